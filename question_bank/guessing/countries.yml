# Each thing lists the questions whose answer is yes.
singular: {en: Country, zh: 国家}
plural: {en: countries, zh: 个国家}
target: {en: Continent, zh: 所在大洲}
questions:
  coast: {en: "Has a coast?", zh: 临海？}
  left: {en: "Drives on the left?", zh: 靠左行车？}
  equator: {en: "On the equator?", zh: 赤道穿过？}
  populous: {en: "Over 100M people?", zh: 人口过亿？}
  monarchy: {en: "A monarchy?", zh: 有君主？}
  island: {en: "Island country?", zh: 是岛国？}
  red: {en: "Red in its flag?", zh: 国旗有红色？}
groups:
  - name: {en: Africa, zh: 非洲}
    things:
      - {en: Kenya, zh: 肯尼亚, yes: [coast, left, equator, red]}
      - {en: Uganda, zh: 乌干达, yes: [left, equator, red]}
      - {en: Ethiopia, zh: 埃塞俄比亚, yes: [populous, red]}
      - {en: Lesotho, zh: 莱索托, yes: [left, monarchy]}
      - {en: Madagascar, zh: 马达加斯加, yes: [coast, island, red]}
      - {en: Nigeria, zh: 尼日利亚, yes: [coast, populous]}
      - {en: Gabon, zh: 加蓬, yes: [coast, equator]}
  - name: {en: Asia, zh: 亚洲}
    things:
      - {en: Japan, zh: 日本, yes: [coast, left, populous, monarchy, island, red]}
      - {en: Mongolia, zh: 蒙古国, yes: [red]}
      - {en: Thailand, zh: 泰国, yes: [coast, left, monarchy, red]}
      - {en: Philippines, zh: 菲律宾, yes: [coast, populous, island, red]}
      - {en: Pakistan, zh: 巴基斯坦, yes: [coast, left, populous]}
      - {en: Nepal, zh: 尼泊尔, yes: [left, red]}
      - {en: Singapore, zh: 新加坡, yes: [coast, left, island, red]}
  - name: {en: Europe, zh: 欧洲}
    things:
      - {en: Switzerland, zh: 瑞士, yes: [red]}
      - {en: Sweden, zh: 瑞典, yes: [coast, monarchy]}
      - {en: Malta, zh: 马耳他, yes: [coast, left, island, red]}
      - {en: Iceland, zh: 冰岛, yes: [coast, island, red]}
      - {en: Luxembourg, zh: 卢森堡, yes: [monarchy, red]}
      - {en: Finland, zh: 芬兰, yes: [coast]}
      - {en: Belgium, zh: 比利时, yes: [coast, monarchy, red]}
  - name: {en: South America, zh: 南美洲}
    things:
      - {en: Brazil, zh: 巴西, yes: [coast, equator, populous]}
      - {en: Chile, zh: 智利, yes: [coast, red]}
      - {en: Bolivia, zh: 玻利维亚, yes: [red]}
      - {en: Ecuador, zh: 厄瓜多尔, yes: [coast, equator, red]}
      - {en: Suriname, zh: 苏里南, yes: [coast, left, red]}
      - {en: Uruguay, zh: 乌拉圭, yes: [coast]}
