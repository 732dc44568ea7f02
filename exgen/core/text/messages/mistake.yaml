mistake.title: {en: Find my mistake, zh: 帮我找错}
mistake.opening:
  en: Let’s go back through your working, and see where it first goes wrong.
  zh: 我们沿着你的计算往回查，看看最早错在哪一步。
mistake.ask: {en: "What did you get here?", zh: 这一步你得到的是什么？}
mistake.pass: {en: I don’t know, zh: 我不会}
mistake.stop: {en: Close, zh: 收起}
mistake.reply: {en: "{name}: {value}", zh: "{name}：{value}"}
mistake.in_box: {en: "{name}: {value} (your {box})", zh: "{name}：{value}（你的 {box}）"}
mistake.unknown: {en: "{name}: you don’t know yet", zh: "{name}：还不会算"}
mistake.mended: {en: "{name}: {value}, put right", zh: "{name}：{value}，已改正"}
mistake.still: {en: "{name}: {value}, still not right", zh: "{name}：{value}，仍不正确"}
mistake.told: {en: "{name}: the answer is {value}.", zh: "{name}：应为 {value}。"}
mistake.nearly:
  en: "Each is close, but one is far enough out to matter: {name}"
  zh: "各项都很接近，但有一项的偏差足以影响结果：{name}"
mistake.found: {en: This is where it went wrong, zh: 找到了，错在这一步}
mistake.cause.counting: {en: "It is a slip in counting. Go down the rows one by one.", zh: 这里数错了。请逐行再数一遍。}
mistake.cause.alone: {en: "Nothing is worked out before it, so go over this step itself.", zh: 它不依赖别的计算，请仔细重做这一步本身。}
mistake.cause.combining:
  en: All that goes into it is right, so the slip is in putting it together.
  zh: 用到的各项都对，错在把它们合起来计算的这一步。
mistake.cause.choosing:
  en: The values that decide it are right, so the slip is in choosing by them.
  zh: 用来比较的各值都对，错在据此作出的选择。
mistake.cause.rounding:
  en: Your method is right, but you rounded too early. Keep more decimals on the way.
  zh: 方法没有错，只是舍入得太早。中间结果请多保留几位小数。
mistake.start: {en: Start with this step, zh: 先从这一步学起}
mistake.cause.unknown: {en: All that it needs is in the question or worked out above., zh: 所需的数据，题目中已经给出或前面已经算出。}
mistake.cause.uncounted: {en: "Count them one by one.", zh: 请逐个数一数。}
mistake.whole: {en: "This step is a count, so give a whole number.", zh: 这一步问的是个数，请填整数。}
mistake.again: {en: Try it once more., zh: 再做一次。}
mistake.back_up: {en: "Now use the corrected value to work this out.", zh: 现在用改正后的值，算出这一步。}
mistake.earlier:
  en: "This box rests on {box} ({name}), which is not right yet. Find the mistake there first."
  zh: "这一格要用到 {box}（{name}），而那一格还不正确。请先找出那里的错误。"
mistake.tree.opening:
  en: "Start at {node}: it is the highest that is wrong."
  zh: "先看{node}：它是出错的结点中最靠上的。"
mistake.tree.itself:
  en: Your numbers here are right, so the slip is in deciding from them.
  zh: 这里的各项数值都对，错在据此作出的判断。
mistake.tree.mend: {en: "Now choose again at {node}, and check the tree.", zh: "请重新确定{node}，再检查整棵树。"}
mistake.tree.input:
  en: "The input {example} ends here, and should get {right}."
  zh: "输入 {example} 会走到这里，而它的结果应为 {right}。"
mistake.row.extra: {en: "Look again at row {row}: it does not belong in your list.", zh: "再看看第 {row} 号样本：它不应列入。"}
mistake.row.missed: {en: "Look again at row {row}: your list leaves it out.", zh: "再看看第 {row} 号样本：你漏掉了它。"}

step.root: {en: the root, zh: 根结点}
step.node: {en: "the node under {path}", zh: "“{path}”处的结点"}
step.tree: {en: the tree, zh: 这棵树}
step.tree.numbered: {en: "tree {number}", zh: "第 {number} 棵树"}
step.own: {en: "The “{name}” of {of}", zh: "{of}的“{name}”"}
step.to.prune: {en: prune, zh: 剪枝}
step.to.keep: {en: keep, zh: 保留}
step.weight_column: {en: Weight, zh: 权重}
step.rows.first: {en: all rows, zh: 全部样本}
step.rows.first.with: {en: "rows with {tests}", zh: "“{tests}”的样本"}
step.rows.second: {en: the second table’s rows, zh: 第二张表的样本}
step.rows.second.with: {en: "the second table’s rows with {tests}", zh: "第二张表中“{tests}”的样本"}
step.rows.sample: {en: the sample’s rows, zh: 采样集的样本}
step.rows.sample.with: {en: "the sample’s rows with {tests}", zh: "采样集中“{tests}”的样本"}
step.rows.known: {en: "{column} known", zh: "{column}无缺失"}
step.rows.listed: {en: "rows {numbers}", zh: "第 {numbers} 号样本"}
step.rows.listed.one: {en: "row {numbers}", zh: "第 {numbers} 号样本"}
step.rows.tally: {en: "the distribution {counts}", zh: "分布 {counts} "}

# The functions that are steps of a student's working. A field is a parameter, or the {rows} in play.
step.name.count: {en: "The number of {rows}", zh: "{rows}个数"}
step.name.class_count: {en: "The number of “{c}” among {rows}", zh: "{rows}中“{c}”的个数"}
step.name.errors: {en: "The number outside the majority among {rows}", zh: "{rows}中不属于多数类的个数"}
step.name.share: {en: "The share that {S} make up", zh: "{S}所占的比例"}
step.name.entropy: {en: "The entropy of {rows}", zh: "{rows}的信息熵"}
step.name.self_information: {en: "The information in “{c}”", zh: "“{c}”的自信息"}
step.name.gini: {en: "The Gini value of {rows}", zh: "{rows}的基尼值"}
step.name.error_rate: {en: "The error rate of {rows}", zh: "{rows}的错误率"}
step.name.conditional_entropy: {en: "The weighted entropy after splitting {rows} by {a}", zh: "{rows}按“{a}”划分后的条件熵"}
step.name.gain: {en: "The gain of splitting {rows} by {a}", zh: "{rows}按“{a}”划分的信息增益"}
step.name.split_info: {en: "The entropy of the subsets’ sizes, when {a} splits {rows}", zh: "{rows}按“{a}”划分后，各子集占比的熵"}
step.name.gain_ratio: {en: "The gain ratio of splitting {rows} by {a}", zh: "{rows}按“{a}”划分的增益率"}
step.name.gini_index: {en: "The Gini index of splitting {rows} by {a}", zh: "{rows}按“{a}”划分的基尼指数"}
step.name.gini_gain: {en: "The fall in Gini value from splitting {rows} by {a}", zh: "{rows}按“{a}”划分后基尼值的下降量"}
step.name.split_error: {en: "The error rate after splitting {rows} by {a}", zh: "{rows}按“{a}”划分后的错误率"}
step.name.error_gain: {en: "The fall in error rate from splitting {rows} by {a}", zh: "{rows}按“{a}”划分后错误率的下降量"}
step.name.average_gain: {en: "The average gain on {rows}", zh: "{rows}上的平均信息增益"}
step.name.best: {en: "The best split of {rows}", zh: "{rows}的最优划分"}
step.name.best_passing: {en: "The attribute that C4.5 takes for {rows}", zh: "C4.5 为{rows}选出的属性"}
step.name.best_split: {en: "The best way to part {a} in two, on {rows}", zh: "{rows}上“{a}”的最优二分"}
step.name.threshold: {en: "The best cut of {a}, on {rows}", zh: "{rows}上“{a}”的最优划分点"}
step.name.known_share: {en: "The share of {rows} whose {a} is known", zh: "{rows}中“{a}”无缺失的比例"}
step.name.weight: {en: "The weight of an unknown {a} in the branch {v}", zh: "“{a}”缺失的样本在分支“{v}”中的权重"}
step.name.branch_weight: {en: "The total weight in the branch {a} = {v}", zh: "分支“{a} = {v}”中的总权重"}
step.name.mean: {en: "The mean of {values}", zh: "{values} 的均值"}
step.name.squared_error: {en: "The squared error of {values}", zh: "{values} 的平方误差"}
step.name.average: {en: "The mean of the target over {rows}", zh: "{rows}的目标值均值"}
step.name.node_error: {en: "The squared error of {rows}", zh: "{rows}的平方误差"}
step.name.cut_error: {en: "The squared error after splitting {rows} by {s}", zh: "{rows}按“{s}”划分后的平方误差"}
step.name.residual: {en: "The residual of {rows} that round {m} fits", zh: "第 {m} 轮要拟合的{rows}的残差"}
step.name.prediction: {en: "The prediction for {rows} after round {m}", zh: "第 {m} 轮之后对{rows}的预测值"}
step.name.stump_error: {en: "The squared error of the cut {s} in round {m}", zh: "第 {m} 轮按“{s}”划分的平方误差"}
step.name.best_stump: {en: "The best cut in round {m}", zh: "第 {m} 轮的最优划分"}
step.name.stump_leaf: {en: "The leaf’s value for {rows} in round {m}", zh: "第 {m} 轮中{rows}所在叶结点的值"}
step.name.loss: {en: "The squared error after round {m}", zh: "第 {m} 轮之后的平方误差"}
step.name.predicted: {en: "What {T} predicts for row {row}", zh: "{T}对第 {row} 号样本的预测"}
step.name.leaf_reached: {en: "The leaf that {x} reaches", zh: "“{x}”到达的叶结点"}
step.name.hits: {en: "The number of {rows} that {T} gets right", zh: "{rows}中被{T}正确分类的个数"}
step.name.accuracy: {en: "The accuracy on {rows}", zh: "{rows}上的准确率"}
step.name.tree_error: {en: "The tree’s error rate on {rows}", zh: "决策树在{rows}上的错误率"}
step.name.accuracy_before: {en: "The accuracy before pruning {t}", zh: "剪掉{t}之前的准确率"}
step.name.accuracy_after: {en: "The accuracy after pruning {t}", zh: "剪掉{t}之后的准确率"}
step.name.decision: {en: "Whether to prune {t}", zh: "是否剪掉{t}"}
step.name.leaves: {en: The number of leaves, zh: 叶结点数}
step.name.leaves_below: {en: "The number of leaves below {t}", zh: "{t}之下的叶结点数"}
step.name.entropy_cost: {en: "The cost of a leaf with {rows}", zh: "{rows}作为一个叶结点的代价"}
step.name.risk: {en: "The cost of all the tree’s leaves", zh: 整棵树各叶结点的代价之和}
step.name.node_risk: {en: "The cost of {t} as one leaf", zh: "{t}作为叶结点的代价"}
step.name.subtree_risk: {en: "The cost of the leaves below {t}", zh: "{t}之下各叶结点的代价之和"}
step.name.link_strength: {en: "The rise in cost for each leaf saved by pruning {t}", zh: "剪掉{t}时，每减少一个叶结点所增加的代价"}
step.name.weakest_link: {en: The weakest link, zh: 最先剪掉的结点}
step.name.weighted_decrease: {en: "The weighted fall in impurity at split {n}", zh: "第 {n} 次划分的加权不纯度下降量"}
step.name.decrease_by: {en: "The sum of the weighted falls at the splits on {a}", zh: "按“{a}”划分的各加权下降量之和"}
step.name.prior: {en: "The prior probability of “{c}”", zh: "“{c}”的先验概率"}
step.name.likelihood: {en: "The probability of {a} = {v}, given “{c}”", zh: "类别为“{c}”时“{a} = {v}”的条件概率"}
step.name.joint_likelihood: {en: "The product of the probabilities given “{c}”", zh: "类别为“{c}”时各条件概率之积"}
step.name.bayes_score: {en: "The prior of “{c}” times its likelihood", zh: "“{c}”的先验概率与似然之积"}
step.name.confusion: {en: "The number of “{actual}” that are predicted “{called}”", zh: "真实为“{actual}”、预测为“{called}”的个数"}
step.name.precision: {en: "The precision for “{c}”", zh: "“{c}”的查准率"}
step.name.recall: {en: "The recall for “{c}”", zh: "“{c}”的查全率"}
