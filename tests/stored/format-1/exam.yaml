title: Format 1
seed: 1
bank: bank
questions:
  - {use: id3-tree, table: table.csv, steps: full, points: 20}
  - {use: stored-multiple}
  - {use: stored-words}
  - {use: stored-short}
