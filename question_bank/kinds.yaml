presets:
  - {id: entropy, kind: entropy, points: 8}
  - {id: information-gain, kind: information-gain, points: 16}
  - {id: id3-tree, kind: id3-tree, points: 20}
  - {id: gain-ratio, kind: gain-ratio, points: 20}
  - {id: gini, kind: gini, points: 12}
