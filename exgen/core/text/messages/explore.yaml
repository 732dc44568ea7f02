explore.menu: {en: Explore, zh: 探索}
explore.apply: {en: Apply, zh: 应用}
explore.try: {en: Things to try, zh: 试一试}
explore.table: {en: Table, zh: 数据表}
explore.algorithm: {en: Algorithm, zh: 算法}
explore.paste.go: {en: Explore this table, zh: 使用这张表}
explore.sample.play-tennis: {en: Play tennis, zh: 打网球}
explore.sample.noisy: {en: One to prune, zh: 需要剪枝的数据}
explore.sample.three-classes: {en: Three classes, zh: 三个类别}
explore.sample.numbers: {en: With numbers, zh: 含连续属性}
explore.sample.missing: {en: Missing values, zh: 含缺失值}
explore.pruning.none: {en: None, zh: 不剪枝}
explore.pruning.post: {en: Post-pruning, zh: 后剪枝}
explore.pruning.pre: {en: Pre-pruning, zh: 预剪枝}
explore.pruning.cost: {en: Cost-complexity, zh: 代价复杂度剪枝}

explore.impurity.tab: {en: Impurity, zh: 不纯度}
explore.impurity.title: {en: Entropy and Gini, zh: 信息熵与基尼值}
explore.impurity.lead:
  en: Both measure how mixed a node is. Slide to change how many rows each class has.
  zh: 两者都衡量结点中类别的混杂程度。拖动滑块，改变各类别的样本数。
explore.impurity.classes: {en: Classes, zh: 类别数}
explore.impurity.rows_of: {en: "Rows of class {label}", zh: "{label} 类的样本数"}
explore.impurity.greatest: {en: "at most {value}", zh: "最大为 {value}"}
explore.impurity.empty: {en: A node with no rows has no shares. Give a class some rows., zh: 没有样本就无法计算占比，请至少保留一个样本。}
explore.impurity.chart: {en: Entropy and Gini value against the share of class A, zh: 信息熵和基尼值随 A 类占比变化的曲线}
explore.impurity.axis: {en: Share of class A, zh: A 类的占比}
explore.impurity.others:
  en: Along the curves, the other classes keep their proportions to one another.
  zh: 曲线上其余各类别之间的比例保持不变。
explore.impurity.try.pure: {en: "Make both measures 0. How many ways are there?", zh: 让两个指标都变成 0，有几种办法？}
explore.impurity.try.even: {en: "Can the entropy pass 1? Add a class and see.", zh: 信息熵能超过 1 吗？增加一个类别试试。}
explore.impurity.try.double: {en: "Double every count. What changes?", zh: 把各类别的样本数都加倍，结果会变吗？}

explore.split.tab: {en: A split, zh: 一次划分}
explore.split.title: {en: What a split gains, zh: 一次划分的效果}
explore.split.lead:
  en: Choose an attribute to see how it sorts the rows. A good split leaves subsets that are nearly pure, and a large subset weighs more.
  zh: 选择一个属性，看看它如何把样本分组。好的划分使各子集的纯度尽量高；子集越大，权重越大。
explore.split.by.gain: {en: "Information gain: the highest wins", zh: 信息增益：越大越好}
explore.split.by.gain_ratio: {en: "Gain ratio: higher is better", zh: 增益率：越大越好}
explore.split.by.gini_index: {en: "Gini index: the lowest wins", zh: 基尼指数：越小越好}
explore.split.best: {en: best, zh: 最优}
explore.split.all: {en: All rows, zh: 全部样本}
explore.split.on: {en: "Split on {attribute}", zh: "按“{attribute}”划分"}
explore.split.unknown: {en: "{attribute} is missing", zh: "“{attribute}”缺失"}
explore.split.weight: {en: Weight, zh: 权重}

explore.tree.tab: {en: A whole tree, zh: 整棵树}
explore.tree.title: {en: "Grow a tree, then prune it", zh: 决策树的生成与剪枝}
explore.tree.lead:
  en: Go through it a step at a time. The node in hand is yellow, and so are its rows in the table.
  zh: 一步一步地看。当前结点和到达该结点的样本都以黄色标出。
explore.tree.back: {en: Back, zh: 上一步}
explore.tree.next: {en: Next, zh: 下一步}
explore.tree.slider: {en: Step, zh: 步骤}
explore.tree.step: {en: "Step {number} of {total}", zh: "第 {number} 步，共 {total} 步"}
explore.tree.start: {en: The start, zh: 开始}
explore.tree.opening:
  en: "All {count} training rows start at the root: {tally}. A node marked ? has yet to be decided."
  zh: "全部 {count} 个训练样本都在根结点：{tally}。标有“?”的结点尚待处理。"
explore.tree.opening.one:
  en: "The one training row starts at the root: {tally}."
  zh: "唯一的训练样本在根结点：{tally}。"
explore.tree.grown: {en: The grown tree and its rules, zh: 生成的决策树及其规则}
explore.tree.key: {en: "In brackets, training rows: {classes}", zh: "括号内为训练样本数（{classes}）"}
explore.tree.working: {en: The working, zh: 计算过程}
explore.tree.training: {en: Training rows, zh: 训练集}
explore.tree.validation: {en: Validation rows, zh: 验证集}
explore.tree.held_out:
  en: These are the last third of the table, held out to prune by. With no pruning, or by cost-complexity, the tree grows on every row.
  zh: 验证集取自数据表的后三分之一。若要用全部样本生成决策树，请选择不剪枝或代价复杂度剪枝。
