scenarios:
  - id: takeaway
    story:
      en: A food delivery service has recorded some recent orders and whether each arrived at the promised time.
      zh: 某外卖平台记录了近期若干笔订单的配送条件及送达情况。
    target: {en: Arrival, zh: 送达情况}
    classes:
      - en: [Punctual, Late]
        zh: [准时, 超时]
      - en: [Early, Punctual, Late]
        zh: [提前, 准时, 超时]
    attributes:
      - name: {en: Distance, zh: 配送距离}
        values: {en: [Short, Medium, Long], zh: [近, 中等, 远]}
        measure: {unit: {en: "km", zh: "公里"}, first: 0.4, last: 6.0, step: 0.2}
      - name: {en: Traffic, zh: 路况}
        values: {en: [Light, Moderate, Heavy], zh: [畅通, 缓行, 拥堵]}
      - name: {en: Kitchen, zh: 出餐速度}
        values: {en: [Fast, Average, Slow], zh: [快, 中等, 慢]}
        measure: {unit: {en: "minutes", zh: "分钟"}, first: 5, last: 35, step: 1}
      - name: {en: Couriers, zh: 骑手运力}
        values: {en: [Plentiful, Adequate, Scarce], zh: [充裕, 一般, 紧张]}
      - name: {en: Weather, zh: 天气}
        values: {en: [Dry, Rainy], zh: [晴, 雨]}
      - name: {en: Address, zh: 收货地址}
        values: {en: [Clear, Vague], zh: [清楚, 模糊]}
      - name: {en: Detour, zh: 绕路}
        values: {en: [No, Yes], zh: [无, 有]}
    quantity:
      story:
        en: A food delivery service has recorded some recent orders and how long each took to arrive.
        zh: 某外卖平台记录了近期若干订单的情况及送达用时。
      name: {en: Duration, zh: 送达用时}
      unit: {en: minutes, zh: 分钟}
      first: 18
      last: 70
      step: 1
