scenarios:
  - id: loans
    story:
      en: A credit union has kept a record of its recent loan applications and what it decided.
      zh: 某信用社记录了近期若干笔贷款申请的情况及审批结果。
    target: {en: Decision, zh: 审批结果}
    classes:
      - en: [Decline, Approve]
        zh: [拒绝, 批准]
      - en: [Decline, Review, Approve]
        zh: [拒绝, 复核, 批准]
    attributes:
      - name: {en: Income, zh: 收入}
        values: {en: [Low, Medium, High], zh: [低, 中, 高]}
        measure: {unit: {en: "thousands a year", zh: "万元/年"}, first: 10, last: 60, step: 2}
      - name: {en: Savings, zh: 存款}
        values: {en: [Small, Moderate, Large], zh: [少, 中等, 多]}
      - name: {en: Debt, zh: 现有负债}
        values: {en: [Large, Moderate, Small], zh: [多, 中等, 少]}
        measure: {unit: {en: "% of income", zh: "占收入的百分比"}, first: 60, last: 2, step: 2}
      - name: {en: Amount, zh: 申请金额}
        values: {en: [Large, Medium, Small], zh: [大, 中, 小]}
      - name: {en: Arrears, zh: 逾期记录}
        values: {en: [Yes, No], zh: [有, 无]}
      - name: {en: Collateral, zh: 抵押物}
        values: {en: [No, Yes], zh: [无, 有]}
      - name: {en: Guarantor, zh: 担保人}
        values: {en: [No, Yes], zh: [无, 有]}
    quantity:
      story:
        en: A credit union has recorded some recent applicants and the credit limit that each was given.
        zh: 某信用社记录了近期若干申请人的情况及获批的授信额度。
      name: {en: Limit, zh: 授信额度}
      unit: {en: thousands, zh: 万元}
      first: 2
      last: 40
      step: 1
