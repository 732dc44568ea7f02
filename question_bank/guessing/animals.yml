# Each thing lists the questions whose answer is yes. The facts are about adult animals.
singular: {en: Animal, zh: 动物}
plural: {en: animals, zh: 种动物}
target: {en: Group, zh: 类群}
questions:
  flies: {en: "Flies?", zh: 会飞？}
  wings: {en: "Has wings?", zh: 有翅膀？}
  eggs: {en: "Lays eggs?", zh: 卵生？}
  legs: {en: "Has legs?", zh: 有腿？}
  four: {en: "Walks on four legs?", zh: 四足行走？}
  sea: {en: "Feeds at sea?", zh: 在海中觅食？}
  heavy: {en: "Can reach 100 kg?", zh: 可达 100 千克？}
  lungs: {en: "Has lungs?", zh: 有肺？}
groups:
  - name: {en: Mammal, zh: 哺乳类}
    things:
      - {en: Bottlenose dolphin, zh: 宽吻海豚, yes: [sea, heavy, lungs]}
      - {en: Horse, zh: 马, yes: [legs, four, heavy, lungs]}
      - {en: Platypus, zh: 鸭嘴兽, yes: [eggs, legs, four, lungs]}
      - {en: Fruit bat, zh: 果蝠, yes: [flies, wings, legs, lungs]}
      - {en: Hedgehog, zh: 刺猬, yes: [legs, four, lungs]}
      - {en: Blue whale, zh: 蓝鲸, yes: [sea, heavy, lungs]}
      - {en: Giraffe, zh: 长颈鹿, yes: [legs, four, heavy, lungs]}
  - name: {en: Bird, zh: 鸟类}
    things:
      - {en: Ostrich, zh: 鸵鸟, yes: [wings, eggs, legs, heavy, lungs]}
      - {en: Emperor penguin, zh: 帝企鹅, yes: [wings, eggs, legs, sea, lungs]}
      - {en: Albatross, zh: 信天翁, yes: [flies, wings, eggs, legs, sea, lungs]}
      - {en: Sparrow, zh: 麻雀, yes: [flies, wings, eggs, legs, lungs]}
      - {en: Woodpecker, zh: 啄木鸟, yes: [flies, wings, eggs, legs, lungs]}
      - {en: Emu, zh: 鸸鹋, yes: [wings, eggs, legs, lungs]}
  - name: {en: Reptile, zh: 爬行类}
    things:
      - {en: King cobra, zh: 眼镜王蛇, yes: [eggs, lungs]}
      - {en: Rattlesnake, zh: 响尾蛇, yes: [lungs]}
      - {en: Galápagos tortoise, zh: 加拉帕戈斯象龟, yes: [eggs, legs, four, heavy, lungs]}
      - {en: Marine iguana, zh: 海鬣蜥, yes: [eggs, legs, four, sea, lungs]}
      - {en: Leopard gecko, zh: 豹纹守宫, yes: [eggs, legs, four, lungs]}
      - {en: Banded sea krait, zh: 蓝灰扁尾海蛇, yes: [eggs, sea, lungs]}
  - name: {en: Fish, zh: 鱼类}
    things:
      - {en: Great white shark, zh: 大白鲨, yes: [sea, heavy]}
      - {en: Bluefin tuna, zh: 蓝鳍金枪鱼, yes: [eggs, sea, heavy]}
      - {en: Goldfish, zh: 金鱼, yes: [eggs]}
      - {en: Guppy, zh: 孔雀鱼}
      - {en: Clownfish, zh: 小丑鱼, yes: [eggs, sea]}
      - {en: African lungfish, zh: 非洲肺鱼, yes: [eggs, lungs]}
