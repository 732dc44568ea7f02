presets:
  - {id: entropy, kind: entropy, points: 8}
  - {id: information-gain, kind: information-gain, points: 16}
  - {id: id3-tree, kind: id3-tree, points: 20}
  - {id: gain-ratio, kind: gain-ratio, points: 20}
  - {id: gini, kind: gini, points: 12}
  - {id: regression-tree, kind: regression-tree, points: 16}
  - {id: random-forest, kind: random-forest, points: 16}
  - {id: boosting, kind: boosting, points: 20}
