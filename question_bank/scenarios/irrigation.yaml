scenarios:
  - id: irrigation
    story:
      en: A farm has recorded the conditions in each of its plots and how much watering the plot needed.
      zh: 某农场记录了若干地块的田间状况及所需的灌水量。
    target: {en: Watering, zh: 灌水量}
    classes:
      - en: [Light, Heavy]
        zh: [少量, 大量]
      - en: [Light, Moderate, Heavy]
        zh: [少量, 中量, 大量]
    attributes:
      - name: {en: Sunshine, zh: 日照}
        values: {en: [Weak, Medium, Strong], zh: [弱, 中, 强]}
      - name: {en: Showers, zh: 近期降雨}
        values: {en: [Frequent, Occasional, Rare], zh: [较多, 一般, 很少]}
      - name: {en: Temperature, zh: 气温}
        values: {en: [Cool, Warm, Hot], zh: [凉爽, 温暖, 炎热]}
        measure: {unit: {en: "°C", zh: "°C"}, first: 14, last: 38, step: 1}
      - name: {en: Drainage, zh: 渗水速度}
        values: {en: [Slow, Medium, Fast], zh: [慢, 中等, 快]}
      - name: {en: Crop, zh: 作物习性}
        values: {en: [Hardy, Thirsty], zh: [耐旱, 喜水]}
      - name: {en: Shade, zh: 遮阴}
        values: {en: [Yes, No], zh: [有, 无]}
      - name: {en: Planting, zh: 种植密度}
        values: {en: [Sparse, Dense], zh: [稀, 密]}
        measure: {unit: {en: "plants per m²", zh: "株/平方米"}, first: 4, last: 30, step: 1}
    quantity:
      story:
        en: A farm has recorded the conditions in some of its plots and the water that each needed.
        zh: 某农场记录了若干地块的情况及灌溉用水量。
      name: {en: Water, zh: 用水量}
      unit: {en: litres per m², zh: 升/平方米}
      first: 2
      last: 30
      step: 1
