# The functions that teachers write questions with: what each means, in the order of docs/bank.md,
# and the label of a box that asks for it where the book's notation has none.

function.attributes: {en: the columns that a tree may test, zh: 可用于划分的各属性}
function.classes: {en: the classes, zh: 各类别}
function.values: {en: the values of a column, zh: 某一列的各取值}
function.count: {en: how many examples the rows stand for, zh: 样本数}
function.class_count: {en: how many examples have class `c`, zh: 类别为 `c` 的样本数}
function.subset: {en: the rows that have this value, zh: 在某一列上取该值的样本}
function.having: {en: the rows that have all the values of an example, zh: 与示例的各取值都相同的样本}
function.known: {en: the rows whose value is not missing, zh: 该属性无缺失的样本}
function.known_share: {en: the share of rows whose value is not missing, zh: 无缺失样本所占的比例}
function.below: {en: the rows at or below a threshold, zh: 不大于划分点的样本}
function.above: {en: the rows above a threshold, zh: 大于划分点的样本}
function.subsets: {en: the rows of each branch of a split, zh: 划分所得的各子集}
function.share: {en: the share of `D` that the rows `S` are, zh: "`S` 在 `D` 中的占比"}
function.example: {en: "a row's attributes, as an example", zh: 取某一行的各属性作为示例}
function.is_consistent: {en: whether rows that agree on every attribute have one class, zh: 属性全部相同的样本是否类别也相同}
function.distinct: {en: a list without its repeats, zh: 去掉重复项后的列表}

function.entropy: {en: "the entropy of the classes, in bits", zh: 类别的信息熵（比特）}
function.gini: {en: the Gini value, zh: 基尼值}
function.error_rate: {en: the share of rows outside the majority, zh: 不属于多数类的样本占比}
function.max_entropy: {en: the greatest entropy of `k` classes, zh: "`k` 个类别的最大信息熵"}
function.conditional_entropy: {en: the weighted entropy after a split, zh: 划分后的条件熵}
function.gain: {en: "the information gain; with missing values, scaled by the share that is known", zh: 信息增益；有缺失值时乘以无缺失样本的比例}
function.mutual_information: {en: "the mutual information I(Y; A), which equals the gain", zh: 互信息 I(Y; A)，与信息增益相等}
function.split_info: {en: "the split information: the entropy of the branches' sizes", zh: 分裂信息}
function.gain_ratio: {en: "the gain ratio: gain over split information", zh: 增益率}
function.gini_index: {en: "the Gini index: the weighted Gini value after a split", zh: 划分后的基尼指数}
function.gini_gain: {en: "the fall in Gini value, scaled as gain is", zh: 基尼值的下降量；有缺失值时与信息增益同样加权}
function.split_error: {en: the error rate after a split, zh: 划分后的错误率}
function.error_gain: {en: the fall in error rate, zh: 错误率的下降量}
function.after_split: {en: "any impurity, weighted over the branches", zh: 任一不纯度在各子集上的加权和}
function.average: {en: the mean of a numeric target, zh: 目标值的均值}
function.node_error: {en: the sum of squared errors around the mean, zh: 相对于均值的平方误差之和}
function.cut_error: {en: the sum of squared errors after a split, zh: 划分后的平方误差之和}
function.cut: {en: "a numeric column split at a threshold; it may stand for a column", zh: 连续属性在某划分点处的二分，可代替属性使用}
function.cuts: {en: the cuts at every midpoint, zh: 各候选划分点处的二分}
function.best_cut: {en: "the best threshold, by default by gain or squared error", zh: 最优划分点，默认按信息增益或平方误差}
function.best: {en: "the best attribute by a measure, or by what a split leaves of an impurity", zh: 按某指标或划分后的不纯度选出的最优属性}
function.lead: {en: by how much the best attribute is ahead of the next, zh: 最优属性领先第二名的幅度}

function.grow: {en: "the tree by a measure; a node whose squared error is under `min_error` is a leaf", zh: 按某指标生成的决策树；平方误差小于 `min_error` 的结点为叶结点}
function.pre_pruned: {en: "the tree by gain, split only where that raises the accuracy on `V`", zh: 按信息增益生成、用验证集 `V` 预剪枝的决策树}
function.post_pruned: {en: the tree pruned by accuracy on `V`, zh: 用验证集 `V` 后剪枝得到的决策树}
function.given_tree: {en: "a tree as written, on a table or on axes", zh: 在数据表或坐标轴上直接写出的决策树}
function.random_tree: {en: a tree of cuts on axes, zh: 坐标轴上随机划分得到的决策树}
function.truth_table: {en: "a Boolean formula's table; a `variant` changes its letters and negations", zh: 布尔公式的真值表；`variant` 改变其字母和否定号}
function.formula_of: {en: a truth table's formula, zh: 真值表对应的公式}
function.tree_for: {en: "a smallest tree that fits the table, marked by what it predicts", zh: 与数据表一致的最小决策树，按预测结果评分}
function.equivalent: {en: "a tree, marked by what it predicts", zh: 同一棵树，但按预测结果评分}
function.picture: {en: "a figure of the tree, with its nodes' letters and class counts", zh: 标有结点字母和各类样本数的决策树图}
function.regions: {en: "a figure of its regions; as an answer, blank axes that a person marks", zh: 决策树对平面的划分图；作为答案时给出空白坐标系，由人工评分}
function.depth: {en: the most tests on a path, zh: 树的深度}
function.leaves: {en: the number of leaves, zh: 叶结点数}
function.nodes: {en: "the nodes' letters: A, B, … level by level", zh: 各结点的字母，逐层依次为 A、B、…}
function.rows_at: {en: "the rows at a node, named by its letter or by a list of branches", zh: 到达某结点的样本；结点用字母或沿途各分支的列表表示}
function.attribute_at: {en: the attribute that a node tests, zh: 某结点的划分属性}
function.attribute_at_depth: {en: the attribute of the only test at a depth, zh: 某一深度上唯一的划分属性}
function.tested: {en: "the attributes that are tested, in all or at one depth", zh: 整棵树或某一深度上用到的划分属性}
function.has_ties: {en: whether the rules could have grown another tree, zh: 按同样的规则是否还可能生成别的树}
function.same_tree: {en: whether two trees test and label the training rows alike, zh: 两棵树是否相同}
function.same_predictions: {en: whether two trees agree on every input, zh: 两棵树是否对所有输入都给出相同结果}
function.leaf_reached: {en: the letter of an example's leaf, zh: 示例到达的叶结点}
function.prediction_for: {en: what a tree predicts for an example, zh: 决策树对示例的预测结果}

function.accuracy: {en: "the share of rows that a tree, or a column of predictions, gets right", zh: 决策树或某列预测结果的准确率}
function.tree_error: {en: the share that a tree gets wrong, zh: 决策树的错误率}
function.tree_squared_error: {en: a regression tree's sum of squared errors, zh: 回归树的平方误差之和}
function.confusion: {en: how many rows of one class are predicted as another, zh: 混淆矩阵中的一格}
function.confusion_matrix: {en: every cell of the confusion matrix, zh: 混淆矩阵的各格}
function.matrix_accuracy: {en: "the accuracy, followed through from the confusion matrix", zh: 由混淆矩阵求得的准确率}
function.precision: {en: "the precision, with `c` as the positive class", zh: 以 `c` 为正例的查准率}
function.recall: {en: the recall, zh: 查全率}
function.f1: {en: the harmonic mean of precision and recall, zh: F1 值}
function.prior: {en: "P(c); a `smoothing` of 1 is Laplace's", zh: 先验概率 P(c)；`smoothing` 为 1 即拉普拉斯修正}
function.likelihood: {en: the share of class `c` that has value `v`, zh: 类别 `c` 中取值为 `v` 的样本占比}
function.joint_likelihood: {en: the product of an example's likelihoods, zh: 示例各属性的条件概率之积}
function.bayes_score: {en: the prior times an example's likelihoods, zh: 先验概率与似然之积}
function.posterior: {en: a class's posterior probability for an example, zh: 后验概率}
function.bayes_class: {en: the class that naive Bayes predicts, zh: 朴素贝叶斯的预测类别}

problem.label.best_cut: {en: "Best cut of {D}", zh: "{D} 的最优划分点"}
problem.label.average: {en: "Mean of {D}", zh: "{D} 的均值"}
problem.label.max_entropy: {en: Greatest entropy, zh: 最大信息熵}
problem.label.share: {en: "Share of {S}", zh: "{S} 的占比"}
problem.label.depth: {en: Depth, zh: 深度}
problem.label.leaves: {en: Leaves, zh: 叶结点数}
problem.label.attribute_at: {en: Attribute tested, zh: 划分属性}
problem.label.attribute_at_depth: {en: "Attribute at depth {level}", zh: "深度 {level} 处的属性"}
problem.label.same_tree: {en: "The same tree?", zh: 是否同一棵树}
problem.label.same_predictions: {en: "The same predictions?", zh: 预测是否相同}
problem.label.leaf_reached: {en: Leaf, zh: 叶结点}
problem.label.prediction_for: {en: Prediction, zh: 预测结果}
problem.label.regions: {en: Regions, zh: 区域划分}
problem.label.accuracy: {en: Accuracy, zh: 准确率}
problem.label.matrix_accuracy: {en: Accuracy, zh: 准确率}
problem.label.tree_error: {en: Error rate, zh: 错误率}
problem.label.tree_squared_error: {en: Total squared error, zh: 总平方误差}
problem.label.confusion: {en: "{actual}, predicted {called}", zh: "真实为“{actual}”，预测为“{called}”"}
problem.label.precision: {en: "Precision ({c})", zh: "查准率（{c}）"}
problem.label.recall: {en: "Recall ({c})", zh: "查全率（{c}）"}
problem.label.f1: {en: "F1 ({c})", zh: "F1（{c}）"}
problem.label.bayes_class: {en: Predicted class, zh: 预测类别}

problem.drawing.lines: {en: "Every line is in its place, and ends where it should.", zh: 各分界线的位置和起止正确。}
problem.drawing.labels: {en: Every region has its prediction., zh: 各区域的预测值正确。}
problem.side.actual: {en: Actual, zh: 真实}
problem.side.called: {en: Predicted, zh: 预测}

problem.follows_tie:
  en: >-
    "{formula}" depends on how a tie in the tree is broken, so the sheet says how. "exgen grade"
    also follows a student who breaks it otherwise; the key and an LMS do not
  zh: “{formula}”取决于决策树中的并列如何取舍，因此试卷中说明了取舍方法。学生另作取舍时，exgen grade 仍会按其树评分，参考答案和教学平台则不会
problem.tied_tree:
  en: 'the answer to "{formula}" depends on how a tie in the tree is broken'
  zh: “{formula}”的答案取决于决策树中的并列如何取舍
problem.tied_tree.remedy:
  en: ask for the tree before it, so that it follows from the student's own
  zh: 请先让学生写出这棵树，该空即可按学生自己的树评分
