# Each thing lists the questions whose answer is yes.
singular: {en: Number, zh: 整数}
plural: {en: numbers, zh: 个整数}
target: {en: Range, zh: 范围}
questions:
  even: {en: "Even?", zh: 是偶数？}
  prime: {en: "Prime?", zh: 是质数？}
  square: {en: "A square?", zh: 是平方数？}
  three: {en: "Multiple of 3?", zh: 是 3 的倍数？}
  four: {en: "Multiple of 4?", zh: 是 4 的倍数？}
  seven: {en: "Multiple of 7?", zh: 是 7 的倍数？}
  rising: {en: "Second digit larger?", zh: 个位大于十位？}
  sum: {en: "Digit sum over 8?", zh: 数字和大于 8？}
groups:
  - name: {en: Twenties, zh: 二十几}
    things:
      - {en: 21, zh: 21, yes: [three, seven]}
      - {en: 22, zh: 22, yes: [even]}
      - {en: 23, zh: 23, yes: [prime, rising]}
      - {en: 24, zh: 24, yes: [even, three, four, rising]}
      - {en: 25, zh: 25, yes: [square, rising]}
      - {en: 26, zh: 26, yes: [even, rising]}
      - {en: 27, zh: 27, yes: [three, rising, sum]}
      - {en: 28, zh: 28, yes: [even, four, seven, rising, sum]}
      - {en: 29, zh: 29, yes: [prime, rising, sum]}
  - name: {en: Thirties, zh: 三十几}
    things:
      - {en: 31, zh: 31, yes: [prime]}
      - {en: 32, zh: 32, yes: [even, four]}
      - {en: 33, zh: 33, yes: [three]}
      - {en: 34, zh: 34, yes: [even, rising]}
      - {en: 35, zh: 35, yes: [seven, rising]}
      - {en: 36, zh: 36, yes: [even, square, three, four, rising, sum]}
      - {en: 37, zh: 37, yes: [prime, rising, sum]}
      - {en: 38, zh: 38, yes: [even, rising, sum]}
      - {en: 39, zh: 39, yes: [three, rising, sum]}
  - name: {en: Forties, zh: 四十几}
    things:
      - {en: 41, zh: 41, yes: [prime]}
      - {en: 42, zh: 42, yes: [even, three, seven]}
      - {en: 43, zh: 43, yes: [prime]}
      - {en: 44, zh: 44, yes: [even, four]}
      - {en: 45, zh: 45, yes: [three, rising, sum]}
      - {en: 46, zh: 46, yes: [even, rising, sum]}
      - {en: 47, zh: 47, yes: [prime, rising, sum]}
      - {en: 48, zh: 48, yes: [even, three, four, rising, sum]}
      - {en: 49, zh: 49, yes: [square, seven, rising, sum]}
  - name: {en: Sixties, zh: 六十几}
    things:
      - {en: 61, zh: 61, yes: [prime]}
      - {en: 62, zh: 62, yes: [even]}
      - {en: 63, zh: 63, yes: [three, seven, sum]}
      - {en: 64, zh: 64, yes: [even, square, four, sum]}
      - {en: 65, zh: 65, yes: [sum]}
      - {en: 66, zh: 66, yes: [even, three, sum]}
      - {en: 67, zh: 67, yes: [prime, rising, sum]}
      - {en: 68, zh: 68, yes: [even, four, rising, sum]}
      - {en: 69, zh: 69, yes: [three, rising, sum]}
