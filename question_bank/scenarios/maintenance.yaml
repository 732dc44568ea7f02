scenarios:
  - id: maintenance
    story:
      en: A factory has recorded the condition of its machines at the latest inspection and the action taken on each.
      zh: 某工厂记录了若干台设备的巡检情况及处理措施。
    target: {en: Action, zh: 处理措施}
    classes:
      - en: [Continue, Repair]
        zh: [继续运行, 停机检修]
      - en: [Continue, Monitor, Repair]
        zh: [继续运行, 加强监测, 停机检修]
    attributes:
      - name: {en: Vibration, zh: 振动}
        values: {en: [Weak, Moderate, Strong], zh: [弱, 中, 强]}
      - name: {en: Temperature, zh: 机身温度}
        values: {en: [Normal, Warm, Hot], zh: [正常, 略高, 较高]}
        measure: {unit: {en: "°C", zh: "°C"}, first: 40, last: 96, step: 2}
      - name: {en: Wear, zh: 磨损程度}
        values: {en: [Light, Moderate, Heavy], zh: [轻微, 中等, 较重]}
      - name: {en: Faults, zh: 以往故障}
        values: {en: [Rare, Occasional, Frequent], zh: [很少, 偶尔, 频繁]}
      - name: {en: Noise, zh: 噪声}
        values: {en: [Normal, Loud], zh: [正常, 偏大]}
        measure: {unit: {en: "dB", zh: "分贝"}, first: 60, last: 96, step: 1}
      - name: {en: Oil, zh: 润滑油}
        values: {en: [Clean, Dirty], zh: [清洁, 浑浊]}
      - name: {en: Leak, zh: 渗漏}
        values: {en: [No, Yes], zh: [无, 有]}
    quantity:
      story:
        en: A factory has recorded the condition of some machines and how long each took to service.
        zh: 某工厂记录了若干台设备的状况及检修所用的工时。
      name: {en: Servicing, zh: 检修工时}
      unit: {en: hours, zh: 小时}
      first: 1
      last: 24
      step: 1
