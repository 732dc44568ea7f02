scenarios:
  - id: flats
    story:
      en: A graduate looking for a flat to rent has made notes on some viewings and rated each flat.
      zh: 某毕业生在租房时记录了若干套房源的情况及看房后的评价。
    target: {en: Rating, zh: 看房评价}
    classes:
      - en: [Poor, Good]
        zh: [较差, 满意]
      - en: [Poor, Fair, Good]
        zh: [较差, 尚可, 满意]
    attributes:
      - name: {en: Rent, zh: 租金}
        values: {en: [High, Medium, Low], zh: [高, 中, 低]}
      - name: {en: Commute, zh: 通勤时间}
        values: {en: [Long, Medium, Short], zh: [长, 中等, 短]}
        measure: {unit: {en: "minutes", zh: "分钟"}, first: 90, last: 10, step: 5}
      - name: {en: Size, zh: 面积}
        values: {en: [Small, Medium, Large], zh: [小, 中, 大]}
        measure: {unit: {en: "m²", zh: "平方米"}, first: 20, last: 70, step: 2}
      - name: {en: Daylight, zh: 采光}
        values: {en: [Dim, Average, Bright], zh: [昏暗, 一般, 明亮]}
      - name: {en: Street, zh: 周边环境}
        values: {en: [Noisy, Quiet], zh: [嘈杂, 安静]}
      - name: {en: Decor, zh: 装修}
        values: {en: [Shabby, Fresh], zh: [陈旧, 较新]}
      - name: {en: Appliances, zh: 家电}
        values: {en: [Few, Complete], zh: [较少, 齐全]}
