scenarios:
  - id: churn
    story:
      en: A broadband provider has recorded what some of its customers chose to do when their contracts ended.
      zh: 某宽带运营商为分析客户流失的原因，记录了若干名客户的情况及合约到期后的选择。
    target: {en: Choice, zh: 客户选择}
    classes:
      - en: [Renew, Cancel]
        zh: [续约, 退订]
      - en: [Renew, Downgrade, Cancel]
        zh: [续约, 降档, 退订]
    attributes:
      - name: {en: Speed, zh: 网速}
        values: {en: [Fast, Medium, Slow], zh: [快, 中等, 慢]}
        measure: {unit: {en: "Mbit/s", zh: "Mbit/s"}, first: 300, last: 20, step: 10}
      - name: {en: Price, zh: 资费变化}
        values: {en: [Lowered, Unchanged, Raised], zh: [下调, 不变, 上涨]}
      - name: {en: Support, zh: 售后服务}
        values: {en: [Good, Average, Poor], zh: [好, 一般, 差]}
      - name: {en: Usage, zh: 使用量}
        values: {en: [Heavy, Moderate, Light], zh: [大, 中, 小]}
        measure: {unit: {en: "hours a week", zh: "小时/周"}, first: 60, last: 4, step: 2}
      - name: {en: Dropouts, zh: 断网情况}
        values: {en: [Rare, Frequent], zh: [很少, 频繁]}
      - name: {en: Complaints, zh: 投诉记录}
        values: {en: [No, Yes], zh: [无, 有]}
      - name: {en: Gift, zh: 续约赠品}
        values: {en: [Yes, No], zh: [有, 无]}
