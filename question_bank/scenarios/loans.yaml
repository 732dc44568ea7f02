scenarios:
  - id: loans
    story:
      en: A credit union has kept a record of its recent loan applications and what it decided.
      zh: 某信用社记录了近期的贷款申请及审批结果。
    target: {en: Decision, zh: 审批结果}
    classes:
      - en: [Decline, Approve]
        zh: [拒绝, 批准]
      - en: [Decline, Review, Approve]
        zh: [拒绝, 复核, 批准]
    attributes:
      - name: {en: Income, zh: 收入}
        values: {en: [Low, Medium, High], zh: [低, 中, 高]}
      - name: {en: Credit, zh: 信用记录}
        values: {en: [Fair, Good, Excellent], zh: [一般, 良好, 优秀]}
      - name: {en: Debt, zh: 现有负债}
        values: {en: [Large, Moderate, Small], zh: [较多, 中等, 较少]}
      - name: {en: Term, zh: 贷款期限}
        values: {en: [Long, Medium, Short], zh: [长期, 中期, 短期]}
      - name: {en: Home, zh: 住房}
        values: {en: [Rented, Owned], zh: [租住, 自有]}
      - name: {en: Job, zh: 工作}
        values: {en: [Temporary, Permanent], zh: [临时, 稳定]}
      - name: {en: Guarantor, zh: 担保人}
        values: {en: [No, Yes], zh: [无, 有]}
