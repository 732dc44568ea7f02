scenarios:
  - id: fraud
    story:
      en: A bank screens online card payments for fraud and has logged what it did with some recent ones.
      zh: 某银行为防范信用卡盗刷，记录了若干笔线上交易的特征及处理方式。
    target: {en: Action, zh: 处理方式}
    classes:
      - en: [Allow, Block]
        zh: [放行, 拦截]
      - en: [Allow, Verify, Block]
        zh: [放行, 核实, 拦截]
    attributes:
      - name: {en: Amount, zh: 交易金额}
        values: {en: [Small, Medium, Large], zh: [小, 中, 大]}
        measure: {unit: {en: "hundreds", zh: "百元"}, first: 1, last: 40, step: 1}
      - name: {en: Location, zh: 交易地点}
        values: {en: [Local, Distant, Overseas], zh: [本地, 异地, 境外]}
      - name: {en: Merchant, zh: 商户信誉}
        values: {en: [Trusted, Ordinary, Doubtful], zh: [好, 一般, 差]}
      - name: {en: Retries, zh: 验证失败}
        values: {en: [Never, Once, Repeated], zh: [无, 一次, 多次]}
      - name: {en: Time, zh: 交易时段}
        values: {en: [Daytime, Midnight], zh: [白天, 深夜]}
      - name: {en: Device, zh: 所用设备}
        values: {en: [Familiar, New], zh: [常用, 陌生]}
      - name: {en: Frequency, zh: 交易频率}
        values: {en: [Normal, High], zh: [正常, 偏高]}
        measure: {unit: {en: "payments a day", zh: "笔/天"}, first: 1, last: 20, step: 1}
