scenarios:
  - id: tea
    story:
      en: A taster at a tea factory has assessed some batches of green tea and given each a grade.
      zh: 某茶厂的评茶员对若干批绿茶进行了审评，并评定了等级。
    target: {en: Grade, zh: 等级}
    classes:
      - en: [Standard, Premium]
        zh: [普通, 特级]
      - en: [Standard, Select, Premium]
        zh: [普通, 优良, 特级]
    attributes:
      - name: {en: Aroma, zh: 香气}
        values: {en: [Faint, Moderate, Rich], zh: [淡薄, 一般, 浓郁]}
      - name: {en: Taste, zh: 滋味}
        values: {en: [Plain, Pleasant, Delicious], zh: [平淡, 尚可, 鲜醇]}
      - name: {en: Tenderness, zh: 嫩度}
        values: {en: [Low, Medium, High], zh: [低, 中, 高]}
      - name: {en: Impurities, zh: 杂质}
        values: {en: [Many, Some, Few], zh: [多, 中等, 少]}
      - name: {en: Brew, zh: 汤色}
        values: {en: [Cloudy, Clear], zh: [浑浊, 清澈]}
      - name: {en: Shape, zh: 外形}
        values: {en: [Broken, Whole], zh: [断碎, 完整]}
      - name: {en: Freshness, zh: 新鲜度}
        values: {en: [Low, High], zh: [低, 高]}
