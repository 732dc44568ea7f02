title.regression-tree: {en: A regression tree, zh: 回归树}

regression.prompt:
  en: "{story}The table shows a training set {name} of {count} rows. The target $y$ is {target}."
  zh: "{story}下表为训练集 {name}，共 {count} 个样本，目标值 $y$ 为“{target}”。"
regression.units: {en: "Units: {units}.", zh: "单位：{units}。"}
regression.unit: {en: "{name} ({unit})", zh: "{name}（{unit}）"}
regression.cuts:
  en: 'A candidate cut lies midway between neighbouring values of an attribute. In increasing order, {cuts}. Rows at or below a cut $t$ go left, and the others go right. $\mathrm{SE}(t)$ is the sum, over all rows, of $(y - \bar{y})^2$, where $\bar{y}$ is the mean target on the row’s own side.'
  zh: '候选划分点取属性相邻取值的中点。按从小到大的顺序，{cuts}。取值不大于划分点 $t$ 的样本进入左侧，其余进入右侧。平方误差和 $\mathrm{SE}(t)$ 是全部样本的 $(y - \bar{y})^2$ 之和，其中 $\bar{y}$ 为该样本所在一侧目标值的均值。'
regression.cuts_of:
  en: "the cuts of {name} are {names}"
  zh: "将“{name}”的候选划分点记为 {names}"

regression.ask.means:
  en: 'For each candidate cut, compute the mean target on the left, $\bar{y}_L$, and on the right, $\bar{y}_R$.'
  zh: '对每个候选划分点，计算左侧目标值的均值 $\bar{y}_L$ 和右侧目标值的均值 $\bar{y}_R$。'
regression.ask.errors:
  en: 'For each candidate cut $t$, compute the sum of squared errors $\mathrm{SE}(t)$.'
  zh: '对每个候选划分点 $t$，计算平方误差和 $\mathrm{SE}(t)$。'
regression.ask.best:
  en: By the sum of squared errors, which cut is the best at the root?
  zh: 按平方误差和准则，根结点应选择哪个划分点？
regression.ask.tie:
  en: " Of equally good cuts, take the first."
  zh: 若有多个划分点并列最优，取编号最小的一个。
regression.ask.threshold:
  en: At what value of its attribute does that cut lie?
  zh: 写出该划分点的数值。
regression.ask.leaves:
  en: A tree of depth 1 makes just that cut. Give its threshold, and the value that each leaf predicts.
  zh: 用该划分点生成深度为 1 的回归树，写出划分点的数值及两个叶结点的输出值。
regression.ask.tree:
  en: "Grow the regression tree by least squared error, and draw it with its thresholds and leaf values. {rules}"
  zh: "按平方误差和最小的准则生成并画出回归树，标明各划分点及叶结点的输出值。{rules}"

regression.label.best: {en: Best cut, zh: 最优划分点}
regression.label.threshold: {en: Threshold, zh: 划分点的数值}
regression.label.leaf.L: {en: Left leaf, zh: 左叶结点}
regression.label.leaf.R: {en: Right leaf, zh: 右叶结点}

regression.column.cut: {en: Cut, zh: 划分点}
regression.column.left: {en: Left, zh: 左侧}
regression.column.right: {en: Right, zh: 右侧}
regression.column.mean: {en: Mean, zh: 均值}
regression.column.error: {en: "SE, left + right", zh: SE（左 + 右）}
regression.working.cuts:
  en: Each candidate cut at the root parts the targets as follows.
  zh: 根结点的各候选划分点将目标值分为如下两侧。
regression.working.names:
  en: "At the root, {cuts}. The best of them is {winner}, as follows."
  zh: "根结点处，{cuts}。其中最优的是 {winner}，计算过程如下。"
regression.working.name: {en: "{name} is {test}", zh: "{name} 为 {test}"}
regression.working.leaves:
  en: Each leaf predicts the mean of its rows’ targets.
  zh: 每个叶结点输出其样本目标值的均值。
regression.wins:
  en: "{winner} has the least sum of squared errors, {error}, so the best cut is {test}."
  zh: "{winner} 的平方误差和最小（{error}），因此最优划分为 {test}。"
regression.tie:
  en: "{tied} tie exactly for the least sum of squared errors, {error}. The first of them is {test}."
  zh: "{tied} 的平方误差和最小且完全相等（{error}），取其中第一个，即 {test}。"

cause.mean-for-sum: {en: "mean, not sum", zh: 误求平均}
feedback.mean-for-sum:
  en: "{given} comes from averaging the squared errors. The question asks for their sum."
  zh: "{given} 是对平方误差求平均的结果，题目要求的是平方误差之和。"
slip.name.mean-for-sum: {en: Mean in place of sum, zh: 把平方误差和算成均方误差}
slip.meaning.mean-for-sum:
  en: Divided the squared errors by the number of rows.
  zh: 把平方误差之和除以了样本数。

cause.not-squared: {en: not squared, zh: 未平方}
feedback.not-squared:
  en: "{given} comes from adding the errors’ absolute values. Square each error before adding."
  zh: "{given} 是把误差的绝对值相加的结果。应先将每个误差平方，再求和。"
slip.name.not-squared: {en: Errors not squared, zh: 误差未平方}
slip.meaning.not-squared:
  en: Added the absolute errors in place of their squares.
  zh: 相加的是误差的绝对值，而不是误差的平方。

cause.middle-for-mean: {en: median or midpoint, zh: 误用中位数或中点}
feedback.middle-for-mean:
  en: "{given} comes from using the median of the targets, or the midpoint of their range. Squared error is least at their mean."
  zh: "{given} 源于用了目标值的中位数，或其最大值与最小值的中点。使平方误差最小的是均值。"
slip.name.middle-for-mean: {en: Median or midpoint as mean, zh: 把中位数或中点当作均值}
slip.meaning.middle-for-mean:
  en: Predicted the median of the targets, or the midpoint of their range, in place of their mean.
  zh: 应输出目标值的均值，却用了中位数，或最大值与最小值的中点。
