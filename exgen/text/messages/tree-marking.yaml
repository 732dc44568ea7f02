tree.root: {en: At the root, zh: 在根结点处}
tree.under: {en: "Under {path}", zh: "在 {path} 处"}
tree.fits_the_data:
  en: Your tree classifies every row correctly, but it is not one that ID3 grows, so it is partly right.
  zh: 你的树能正确分类全部样本，但不是按 ID3 算法生成的，因此只得部分分。
tree.wrong_split:
  en: "{place}, {attribute} gains {gain} but {best} {best_gain}."
  zh: "{place}，“{attribute}”的信息增益为 {gain}，而“{best}”为 {best_gain}。"
tree.carried_split:
  en: "{place}, {attribute} gains {gain} but {best} {best_gain}. You followed your own choice in {box}, so that error is not counted again."
  zh: "{place}，“{attribute}”的信息增益为 {gain}，而“{best}”为 {best_gain}。这里沿用了你在 {box} 中的选择，该错误不重复扣分。"
tree.habit.worst-chosen:
  en: You took the smallest gain; ID3 takes the largest.
  zh: 你选了信息增益最小的属性，应选最大的。
tree.habit.stale-rows:
  en: That is the order of the gains on the whole table; work them out again on the rows that reach the node.
  zh: 这是按整张表上的信息增益排出的顺序；应只用到达该结点的样本重新计算。
tree.reused:
  en: "{place}, {attribute} is tested again, but all the rows there have the same value of it."
  zh: "{place}再次使用了“{attribute}”，但这里的样本在该属性上取值已经相同。"
tree.missing:
  en: "{place}, the branch {test} is missing, though rows go down it."
  zh: "{place}缺少分支 {test}，该分支是有样本的。"
tree.not_a_class:
  en: "{place}, the leaf says “{label}”, which is not a class."
  zh: "{place}，叶结点写的是“{label}”，它不是类别。"
tree.stopped:
  en: "{place}, the rows are still mixed ({tally}), so the tree goes on with {best}."
  zh: "{place}，样本的类别仍不一致（{tally}），应继续按“{best}”划分。"
tree.wrong_leaf:
  en: "{place}, the rows are {tally}, so the leaf is {majority}, not {label}."
  zh: "{place}，样本中{tally}，叶结点应为“{majority}”，而不是“{label}”。"
tree.wrong_empty_leaf:
  en: "{place}, no row arrives, so the leaf takes its parent’s majority, {majority}, not {label}."
  zh: "{place}没有样本，叶结点应取父结点的多数类“{majority}”，而不是“{label}”。"
tree.needless.pure:
  en: "{place}, every row is {majority}, so this is a leaf and needs no split on {attribute}."
  zh: "{place}，样本全部属于“{majority}”，应为叶结点，无需再按“{attribute}”划分。"
tree.needless.empty:
  en: "{place}, no row arrives, so there is nothing to split on {attribute}: the leaf is {majority}."
  zh: "{place}没有样本，不应再按“{attribute}”划分，叶结点应为“{majority}”。"
tree.needless.no_attributes:
  en: "{place}, every attribute is used up, {attribute} too, so the majority makes a leaf: {majority}."
  zh: "{place}，包括“{attribute}”在内的属性都已用过，应按多数表决标记为叶结点“{majority}”。"
tree.needless.rows_agree:
  en: "{place}, the rows agree on {attribute} and all other attributes, so the majority makes a leaf: {majority}."
  zh: "{place}，样本在“{attribute}”等全部属性上取值相同，应按多数表决标记为叶结点“{majority}”。"
tree.needless.zero_gain:
  en: "{place}, neither {attribute} nor any other attribute gains anything, so the majority makes a leaf: {majority}."
  zh: "{place}，“{attribute}”及其他属性的信息增益均为 0，应按多数表决标记为叶结点“{majority}”。"
tree.needless.low_gain:
  en: "{place}, neither {attribute} nor any other attribute reaches the least gain, so the majority makes a leaf: {majority}."
  zh: "{place}，“{attribute}”及其他属性的信息增益均未达到阈值，应按多数表决标记为叶结点“{majority}”。"
