scenarios:
  - id: clinic
    story:
      en: A nurse at a walk-in clinic has recorded the symptoms of recent patients and the priority each was given.
      zh: 某社区门诊的分诊护士记录了近期若干名患者的症状及分诊级别。
    target: {en: Priority, zh: 分诊级别}
    classes:
      - en: [Routine, Urgent]
        zh: [普通, 紧急]
      - en: [Routine, Soon, Urgent]
        zh: [普通, 优先, 紧急]
    attributes:
      - name: {en: Temperature, zh: 体温}
        values: {en: [Normal, Raised, High], zh: [正常, 低热, 高热]}
        measure: {unit: {en: "°C", zh: "°C"}, first: 36.4, last: 39.6, step: 0.2}
      - name: {en: Pain, zh: 疼痛程度}
        values: {en: [Mild, Moderate, Strong], zh: [轻微, 中等, 较重]}
      - name: {en: Trend, zh: 病情变化}
        values: {en: [Improving, Stable, Worsening], zh: [好转, 平稳, 加重]}
      - name: {en: Vomiting, zh: 呕吐}
        values: {en: [Never, Once, Repeated], zh: [无, 一次, 多次]}
      - name: {en: Pulse, zh: 脉搏}
        values: {en: [Normal, Fast], zh: [正常, 偏快]}
        measure: {unit: {en: "beats a minute", zh: "次/分"}, first: 62, last: 120, step: 2}
      - name: {en: Dizziness, zh: 头晕}
        values: {en: [No, Yes], zh: [无, 有]}
      - name: {en: Dehydration, zh: 脱水症状}
        values: {en: [No, Yes], zh: [无, 有]}
