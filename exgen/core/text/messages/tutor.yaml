tutor.chapter.entropy: {en: Entropy, zh: 信息熵}
tutor.chapter.gain: {en: Information gain, zh: 信息增益}
tutor.chapter.id3: {en: ID3, zh: ID3}
tutor.chapter.c45: {en: C4.5, zh: C4.5}
tutor.chapter.cart: {en: CART, zh: CART}
tutor.chapter.pruning: {en: Pruning, zh: 剪枝}
tutor.chapter.ensembles: {en: Ensembles, zh: 集成学习}
tutor.chapter.others: {en: More, zh: 其他}
tutor.chapter.own: {en: The teacher's own, zh: 教师自编题}
tutor.topic.concepts: {en: "Concepts: {chapter}", zh: "概念题：{chapter}"}
tutor.topic.play-tennis: {en: "First lesson: play tennis", zh: "第一课：要不要打网球"}
tutor.topic.mock: {en: Mock exam, zh: 模拟考试}
tutor.book.default: {en: No particular book, zh: 不指定教材}
tutor.book.mitchell: {en: "Mitchell, Machine Learning", zh: Mitchell《机器学习》}
tutor.book.zhou: {en: "Zhou, Machine Learning", zh: 周志华《机器学习》}
tutor.book.li: {en: "Li, Statistical Learning Methods", zh: 李航《统计学习方法》}
tutor.book.han: {en: "Han, Data Mining", zh: 韩家炜《数据挖掘》}
tutor.book.tan: {en: "Tan, Introduction to Data Mining", zh: 陈封能等《数据挖掘导论》}
tutor.bad_code:
  en: This is not the code of a question. Check that it was copied whole.
  zh: 这不是有效的题目编号，请检查是否复制完整。
tutor.no_question:
  en: No table was found for this number. Try another number or level.
  zh: 没有为这个题号找到合适的数据表，请换一个题号或难度。

tutor.pasted.empty: {en: "Paste a table first: a line of headings, then a line for each row.", zh: 请先粘贴数据表：第一行是列名，之后每行一个样本。}
tutor.pasted.long: {en: "The table is too long: at most {limit} characters.", zh: "数据表太长：最多 {limit} 个字符。"}
tutor.pasted.large:
  en: "The table is too large: at most {rows} rows and {attributes} attributes."
  zh: "数据表太大：最多 {rows} 个样本、{attributes} 个属性。"
tutor.pasted.long_cell: {en: "Shorten the cells to {limit} characters or fewer.", zh: "每个单元格最多 {limit} 个字符，请缩短。"}
tutor.pasted.one_class:
  en: "Every row has the same “{column}”, so there is nothing to learn. The class must be the last column."
  zh: "所有样本的“{column}”都相同，无需划分。类别应放在最后一列。"
tutor.pasted.many_classes:
  en: "“{column}” has more than {limit} classes. Put the class in the last column or, to predict a number, choose a regression tree."
  zh: "“{column}”的类别超过 {limit} 个。请把类别放在最后一列；若要预测数值，请选择回归树。"
tutor.pasted.numeric:
  en: "“{column}” holds numbers. Choose C4.5, CART or “Cutting a numeric attribute”, or delete the column."
  zh: "“{column}”是连续属性。请选择 C4.5、CART 或“连续属性的划分点”，或删去该列。"
tutor.pasted.instead.own.not_a_number: {en: "correct it, or write ? if it is missing", zh: "请改正；若是缺失值，请写作 ?"}
tutor.pasted.instead.data.remarks_last: {en: "delete that column, or rename it if it is the class", zh: 请删去该列；若它就是类别，请换一个列名}
tutor.pasted.instead.data.unfit_class: {en: put the class in the last column, zh: 请把类别放在最后一列}
tutor.pasted.numbering:
  en: "“{column}” seems only to number the rows, and a tree would split on it. If so, delete the column."
  zh: "“{column}”似乎只是样本的编号，决策树却会用它来划分。若确实如此，请删去该列。"
tutor.pasted.missing:
  en: "“{column}” has a missing value. Choose C4.5 or “Missing values”, or fill it in."
  zh: "“{column}”有缺失值。请选择 C4.5 或“缺失值处理”，或把它补全。"
tutor.pasted.laborious:
  en: "That is too much to work out: at most {numeric} numeric attributes and {missing} missing values."
  zh: "计算量太大：最多 {numeric} 个连续属性、{missing} 个缺失值。"
tutor.pasted.no_numbers: {en: "No attribute holds numbers, so there is nothing to cut. Choose another kind of question.", zh: 表中没有连续属性，请换一种题型。}
tutor.pasted.none_missing: {en: "No value is missing. Write ? where one is, or choose another kind of question.", zh: "表中没有缺失值。请把缺失处写作 ?，或换一种题型。"}
tutor.pasted.nominal: {en: "This question cuts numbers, but “{column}” holds words. Delete the column.", zh: "该题型只能划分连续属性，而“{column}”不是数值，请删去该列。"}
tutor.pasted.line: {en: "Line {line}: {message}", zh: "第 {line} 行：{message}"}

tutor.verdict.correct: {en: Right, zh: 正确}
tutor.verdict.follow_through: {en: "Right method, earlier error", zh: 方法正确，前面有误}
tutor.verdict.partial: {en: Partly right, zh: 部分正确}
tutor.verdict.wrong: {en: Not right, zh: 不正确}
tutor.verdict.blank: {en: No answer, zh: 未作答}
tutor.verdict.review: {en: Could not be read, zh: 无法识别}
tutor.verdict.essay: {en: Mark this one yourself, zh: 请自行评判}

# In place of the grader's wording of the same key. A wording that gives the {key} away is
# left unsaid, unless it has a twin here that withholds it.
tutor.says.concept.review.words:
  en: This is not among the listed answers. If you mean the same in other words, count it as right.
  zh: 该答案不在参考答案之列。如果只是说法不同，可以算对。
tutor.says.concept.review.essay:
  en: Open the hints as far as the answer, and see which of its points you made.
  zh: 请打开提示查看参考答案，对照要点自查。
tutor.withholds.feedback.carried:
  en: "This follows correctly from your own {inputs}. Mend that first, then work this out again."
  zh: "这一步由你前面的结果（{inputs}）正确推出。请先改正前面的错误，再重算这一步。"
tutor.withholds.feedback.carried_from_right:
  en: "This follows correctly from your own {inputs}."
  zh: "这一步由你前面的结果（{inputs}）正确推出。"

tutor.rung.idea: {en: The idea, zh: 思路}
tutor.rung.counts: {en: The counts, zh: 计数}
tutor.rung.formula: {en: With the numbers put in, zh: 代入数值}
tutor.rung.answer: {en: The answer, zh: 答案}
tutor.rung.solution: {en: The worked solution, zh: 完整解答}
tutor.hint.check: {en: "Check yourself:", zh: "自查："}
tutor.hint.branch: {en: Use only the rows that go down this branch., zh: 只使用进入该分支的样本。}
tutor.hint.under: {en: "Among the rows with {path}:", zh: "在 {path} 的样本中："}
tutor.hint.rows: {en: Rows, zh: 样本}
tutor.hint.total: {en: Total, zh: 合计}
tutor.hint.all: {en: All, zh: 全部}
tutor.hint.compare: {en: "These are the values to compare:", zh: 需要比较的是以下各值：}
tutor.hint.root:
  en: "The root tests {attribute}. Its branches are {branches}, and {count} of them end in a leaf at once."
  zh: "根结点按{attribute}划分，分支为 {branches}，其中 {count} 个直接成为叶结点。"
tutor.hint.root.one:
  en: "The root tests {attribute}. Its branches are {branches}, and one of them ends in a leaf at once."
  zh: "根结点按{attribute}划分，分支为 {branches}，其中 1 个直接成为叶结点。"

tutor.lesson.credit:
  en: "The table is from J. R. Quinlan, “Induction of Decision Trees” (1986)."
  zh: "数据表出自 J. R. Quinlan 的论文 Induction of Decision Trees（1986）。"
tutor.lesson.opening:
  en: On 14 days someone noted the weather, and whether they played tennis. You will find the questions about the weather that predict this soonest. Take one box at a time; a hint is always there.
  zh: 有人记录了 14 天的天气，以及当天是否打了网球。我们要找出问哪些天气问题能最快做出预测。请逐格作答，随时可以查看提示。
tutor.lesson.entropy:
  en: 'First, how unsure are we before asking anything? Entropy measures that: 0 if all days are alike, 1 bit for half and half. Count the days of each class, turn the counts into shares $p$, and add up $-p \log_2 p$.'
  zh: '先看看什么都不问时有多不确定。信息熵衡量的正是这一点：各天结果都相同时为 0，各占一半时为 1 比特。数出每个类别的天数，算出占比 $p$，再把各项 $-p \log_2 p$ 相加。'
tutor.lesson.conditional_entropy:
  en: Now suppose that we know one attribute. Its values sort the days into groups. Work out each group’s entropy as before, then average them, weighting each by its share of the 14 days. That is the doubt that remains.
  zh: 再假设已知某个属性，它的取值把这些天分成几组。像刚才那样算出每组的信息熵，再按各组占 14 天的比例加权平均，就得到剩余的不确定性。
tutor.lesson.gain:
  en: "The gain is the doubt that an attribute removes: the entropy before, less what remains."
  zh: 信息增益就是一个属性消除的不确定性：划分前的信息熵减去剩余的部分。
tutor.lesson.best_attribute:
  en: "ID3 is greedy: it asks first about the attribute that gains the most."
  zh: ID3 是贪心算法：先问信息增益最大的属性。
tutor.lesson.tree:
  en: Put that attribute at the root. A branch whose days all have one class ends in a leaf. In any other, start again with only that branch’s days, and choose among the remaining attributes.
  zh: 把这个属性放在根结点。若某个分支的样本类别相同，它就成为叶结点；否则只用该分支的样本，在剩余属性中重复上述步骤。

# By what a box asks: the idea, and a check that needs no key.
tutor.hint.defined:
  en: The question defines this quantity. Work out each thing in its definition, and then put them together.
  zh: 这个量由题目定义。先分别算出定义中的各项，再代入定义式。
tutor.idea.same_tree:
  en: Grow both trees, and compare them from the root down. One different test or leaf makes them different.
  zh: 分别生成两棵树，再从根结点起逐层比较；只要有一个划分属性或叶结点不同，就不是同一棵树。
tutor.idea.same_predictions:
  en: Look for an input that the two trees label differently. Their shapes may differ though there is none.
  zh: 试着找一个使两棵树预测不同的输入；结构不同的树，预测也可能完全相同。
tutor.idea.other:
  en: Read again what this box asks, and which of the given numbers and your earlier answers bear on it.
  zh: 再读一遍这一格问的是什么，想想它用到哪些已知条件和前面的结果。
tutor.idea.concept:
  en: Recall the definition first. Then try each statement on a tiny example, such as a pure node or a node that is half and half.
  zh: 先回忆定义，再用很小的例子（如样本同属一类、两类各占一半）逐一检验各个说法。
tutor.idea.entropy:
  en: 'Count the rows of each class, turn the counts into shares $p$, and add up $-p \log_2 p$. A class with no rows adds nothing.'
  zh: '数出各类别的样本数，算出占比 $p$，再把各项 $-p \log_2 p$ 相加。没有样本的类别不计入。'
tutor.check.entropy:
  en: 'The shares add up to 1. The entropy of $k$ classes lies between 0 and $\log_2 k$.'
  zh: '各占比之和为 1；$k$ 个类别的信息熵介于 0 和 $\log_2 k$ 之间。'
tutor.idea.attribute_entropy:
  en: 'Ignore the class. Count the rows with each value of this attribute, and add up $-p \log_2 p$ over those shares.'
  zh: '不看类别，数出该属性各取值的样本数，对这些占比求 $-p \log_2 p$ 之和。'
tutor.idea.self_information:
  en: 'An outcome of probability $p$ carries $-\log_2 p$ bits.'
  zh: '概率为 $p$ 的事件，其自信息为 $-\log_2 p$ 比特。'
tutor.check.self_information: {en: "It is never negative, and the rarer outcome carries more.", zh: 自信息不会是负数，越少见的事件自信息越大。}
tutor.idea.max_entropy: {en: Entropy is greatest when all outcomes are equally likely., zh: 各取值等可能时，信息熵最大。}
tutor.idea.most_uncertain:
  en: The more evenly the probability is spread, and over the more outcomes, the higher the entropy.
  zh: 概率分布越均匀、可能的取值越多，信息熵越大。
tutor.idea.conditional_entropy:
  en: Group the rows by this attribute. Find the entropy of the class in each group, then weight each by its share of the rows and add.
  zh: 按该属性把样本分组，求出每组的类别信息熵，再按各组的样本占比加权求和。
tutor.check.conditional_entropy:
  en: The subsets add up to all the rows, a pure subset has entropy 0, and the result is at most the entropy before the split.
  zh: 各子集的样本数之和等于总数；只含一个类别的子集，信息熵为 0；结果不会超过划分前的信息熵。
tutor.idea.gain:
  en: The gain is the entropy before the split, less the weighted mean of the subsets’ entropies. If values are missing, multiply by the share that is known.
  zh: 信息增益等于划分前的信息熵减去各子集信息熵的加权平均。若有缺失值，还要乘以无缺失样本的占比。
tutor.check.gain:
  en: A gain is never negative, and never more than the entropy before the split. The subsets add up to all the rows.
  zh: 信息增益不会是负数，也不会超过划分前的信息熵；各子集的样本数之和等于总数。
tutor.idea.split_info:
  en: Split information is the entropy of the subsets’ sizes. The classes play no part in it.
  zh: 分裂信息是各子集样本占比的熵，与类别无关。
tutor.check.split_info: {en: 'With $k$ branches it is at most $\log_2 k$.', zh: '有 $k$ 个分支时，它不超过 $\log_2 k$。'}
tutor.idea.gain_ratio: {en: Divide the attribute’s gain by its own split information., zh: 用该属性的信息增益除以它自己的分裂信息。}
tutor.check.gain_ratio: {en: A gain ratio lies between 0 and 1., zh: 增益率介于 0 和 1 之间。}
tutor.idea.average_gain: {en: Add the gains of all the candidates and divide by their number., zh: 把所有候选属性的信息增益相加，再除以属性个数。}
tutor.idea.gini: {en: "Square each class’s share, add the squares, and take the sum from 1.", zh: 把各类别的占比平方后相加，再用 1 减去这个和。}
tutor.check.gini: {en: "A pure node has 0; two classes give at most 0.5.", zh: 样本同属一类时基尼值为 0；两个类别时不超过 0.5。}
tutor.idea.gini_index:
  en: Find the Gini value of each subset, then weight each by its share of the rows and add.
  zh: 求出各子集的基尼值，再按各子集的样本占比加权求和。
tutor.check.gini_index:
  en: The subsets add up to all the rows, and the result is at most the Gini value before the split.
  zh: 各子集的样本数之和等于总数；结果不会超过划分前的基尼值。
tutor.idea.gini_gain:
  en: Take the weighted Gini value of the subsets from the Gini value before the split.
  zh: 用划分前的基尼值减去各子集基尼值的加权和。
tutor.idea.error_rate:
  en: Count the rows outside the commonest class, and divide by all the rows.
  zh: 数出不属于多数类的样本，再除以样本总数。
tutor.idea.split_error:
  en: In each subset, count the rows outside its own commonest class. Add them, and divide by all the rows.
  zh: 在每个子集中数出不属于该子集多数类的样本，相加后除以样本总数。
tutor.idea.error_gain:
  en: Take the error rate after the split from the error rate before it.
  zh: 用划分前的错误率减去划分后的错误率。
tutor.idea.best_attribute:
  en: Compare your own values. The largest gain or gain ratio wins, but the smallest Gini index. See whether the question rules any attribute out first.
  zh: 比较你算出的各值：信息增益和增益率取最大，基尼指数取最小。注意题目是否要求先排除某些属性。
tutor.idea.best_grouping:
  en: Work out the Gini index for each way of parting the values in two. The smallest wins.
  zh: 对每一种二分方式计算基尼指数，取最小者。
tutor.idea.best_cut:
  en: Score every candidate cut. The largest gain wins, but the smallest Gini index or squared error.
  zh: 逐个计算候选划分点：信息增益取最大，基尼指数和平方误差取最小。
tutor.idea.candidate_cut:
  en: Sort the rows by this attribute. A candidate cut lies halfway between two neighbouring values that differ.
  zh: 把样本按该属性排序，候选划分点是相邻两个不同取值的中点。
tutor.idea.threshold:
  en: Take the best cut, and write the number halfway between the values on its two sides.
  zh: 找到最优划分，写出其两侧相邻取值的中点。
tutor.idea.known_share: {en: "Count the rows whose value is not “?”, and divide by all the rows.", zh: "数出该属性不是“?”的样本数，再除以样本总数。"}
tutor.idea.known_gain:
  en: Set aside the rows whose value is missing, and work out an ordinary gain on the rest, starting from their own entropy.
  zh: 先去掉该属性缺失的样本，在剩余样本上照常计算信息增益；划分前的信息熵也要用剩余样本来算。
tutor.idea.weight:
  en: A row whose value is missing goes down every branch, weighted by that branch’s share of the known rows.
  zh: 取值缺失的样本进入所有分支，权重是该分支在无缺失样本中的占比。
tutor.check.weight: {en: One row’s weights add up to 1., zh: 同一样本在各分支的权重之和为 1。}
tutor.idea.rows: {en: Go down the table and note each row that passes every test on the way to this branch., zh: 逐行检查，记下满足通往该分支的全部条件的样本。}
tutor.idea.tree:
  en: At each node look only at the rows that reach it. If they have one class, or a stopping rule applies, make a leaf. Otherwise take the best split on those rows, and do the same in each branch.
  zh: 在每个结点只看到达该结点的样本。若类别相同或满足停止条件，就成为叶结点；否则选出这些样本上的最优划分，再对每个分支重复。
tutor.check.tree:
  en: Every row of the table reaches a leaf, and every leaf agrees with most of its rows.
  zh: 每个样本都能到达一个叶结点，且叶结点与其中多数样本一致。
tutor.idea.given_tree:
  en: Apply your decisions above, node by node. A node that is pruned, or not split, becomes a leaf with the majority class of its training rows.
  zh: 按前面各步的结论逐个处理结点：被剪掉或不再划分的结点成为叶结点，类别取其训练样本中的多数类。
tutor.idea.accuracy:
  en: Send each row to be classified down the tree as it stands at this step. Divide the number classified rightly by the number of all those rows.
  zh: 用这一步的树对每个待分类样本做预测，再用预测正确的个数除以这些样本的总数。
tutor.check.accuracy: {en: An accuracy lies between 0 and 1., zh: 准确率介于 0 和 1 之间。}
tutor.idea.prune_or_keep:
  en: Compare the accuracy with the split and without it. The question says what to do if they are equal.
  zh: 比较保留与去掉该划分时的准确率；两者相等时按题目的规定处理。
tutor.idea.risk:
  en: Add up the cost of the leaves concerned, as the question defines it. A pruned node counts as one leaf.
  zh: 按题目的定义，把相关叶结点的代价相加；剪枝后的结点算作一个叶结点。
tutor.idea.cost_complexity: {en: Add α for every leaf to the tree’s cost., zh: 在树的代价上，每个叶结点再加一个 α。}
tutor.idea.link_strength:
  en: Find how much the cost rises if this node becomes a leaf, and divide by the number of leaves that this saves.
  zh: 算出把该结点变为叶结点后代价增加多少，再除以因此减少的叶结点数。
tutor.check.link_strength: {en: It is never negative., zh: 结果不会是负数。}
tutor.idea.weakest_link: {en: The weakest link is the node whose pruning costs the least for each leaf saved., zh: 最先剪掉的，是每减少一个叶结点所增加的代价最小的结点。}
tutor.idea.squared_error:
  en: On each side of the cut, find the mean of the targets and add up the squared distances from it. Then add the two sides.
  zh: 在划分点两侧分别求目标值的均值，把各样本与均值之差的平方相加，再把两侧的结果相加。
tutor.check.squared_error: {en: A split never raises the squared error., zh: 划分不会使平方误差变大。}
tutor.idea.leaf_value:
  en: A leaf predicts the mean of what is being fitted, over the rows that reach it. In boosting that is the residuals.
  zh: 叶结点的输出是到达它的样本上拟合对象的均值；在提升树中，拟合对象是残差。
tutor.check.leaf_value: {en: A mean lies between the least and the greatest value., zh: 均值介于最小值和最大值之间。}
tutor.idea.start: {en: The constant with the least squared error is the mean of the targets., zh: 使平方误差最小的常数是目标值的均值。}
tutor.idea.residual: {en: A residual is the target less the prediction so far., zh: 残差等于目标值减去当前的预测值。}
tutor.check.residual: {en: It is positive where the prediction is too low., zh: 预测偏低时，残差为正。}
tutor.idea.loss: {en: Square each residual and add., zh: 把各残差平方后相加。}
tutor.idea.prediction:
  en: Send the new row down each tree and take the leaf’s value. In boosting, multiply each by the learning rate and add them to the starting constant.
  zh: 让新样本走到每棵树的叶结点并取其输出；在提升树中，各输出乘以学习率后再加到初始常数上。
tutor.idea.out_of_bag: {en: The out-of-bag rows are those that the bootstrap sample never drew., zh: 包外样本是自助采样中一次也没有被抽到的样本。}
tutor.idea.vote: {en: "Send the row down every tree. Each leaf is one vote, and the most votes win.", zh: 让该样本走过每一棵树，每棵树投一票，得票最多的类别胜出。}
tutor.idea.importance:
  en: Weight each split’s fall in impurity by the share of the rows at its node. An attribute’s importance adds these up and averages over the trees.
  zh: 每次划分的不纯度下降量要按该结点的样本占比加权；把同一属性的各项相加，再对所有树取平均，就是它的重要性。
tutor.idea.wrong_line:
  en: Work each line out yourself from the table and the lines above it. Stop at the first that differs.
  zh: 根据数据表和前面各行，自己把每一行重算一遍，找到第一处不一致的地方。
tutor.idea.slip: {en: "Try each of the slips on that line, and see which gives the printed number.", zh: 在出错的那一行逐一尝试各种错误做法，看哪一种能得出所写的数。}
tutor.idea.right_value: {en: "Work that line out afresh from the table, without the slip.", zh: 避开这个错误，根据数据表重新计算那一行。}
tutor.idea.number_of_rules: {en: Each path from the root to a leaf is one rule., zh: 从根结点到叶结点的每条路径对应一条规则。}
tutor.idea.number_of_conditions: {en: A rule has one condition for each test on its path., zh: 路径上的每次判断对应规则中的一个条件。}
tutor.idea.rule: {en: "Follow each rule’s conditions down from the root, and see where they end.", zh: 按每条规则的条件从根结点往下走，看最终到达哪里。}
tutor.idea.class:
  en: Start at the root and take the branch that matches the row, until a leaf. If no branch matches, the question says what to do.
  zh: 从根结点出发，沿着与样本取值相符的分支走到叶结点；若没有相符的分支，按题目的规定处理。

next.why: {en: "Why this one: {why}", zh: "推荐理由：{why}"}
next.skill:
  en: "In “{topic}”, one step went wrong: {skill}. This topic practises it."
  zh: "你在“{topic}”中有一步出了错：{skill}。这个专题正好练这一步。"
next.skill.unplaced: {en: "One step went wrong lately: {skill}. This topic practises it.", zh: "你最近有一步出了错：{skill}。这个专题正好练这一步。"}
next.weak: {en: "This is your weakest topic: its last question earned {percent}%.", zh: "这是你目前最薄弱的专题，上次的得分率为 {percent}%。"}
next.higher: {en: "You have passed this topic’s level below, so here is the next.", zh: 这个专题的上一级难度你已通过，可以再进一级。}
next.new: {en: "Nothing needs mending, and this comes next in the course.", zh: 目前没有需要补的地方，按课程顺序该学这个专题了。}
skill.counting: {en: counting rows, zh: 数样本}
skill.entropy: {en: working out an entropy, zh: 计算信息熵}
skill.weighting: {en: weighting the subsets’ entropies, zh: 对各子集的信息熵加权}
skill.gain: {en: working out a gain, zh: 计算信息增益}
skill.ratio: {en: split information and gain ratio, zh: 计算分裂信息和增益率}
skill.gini: {en: working out a Gini value or index, zh: 计算基尼值或基尼指数}
skill.cutting: {en: finding a cut, zh: 确定划分点}
skill.missing: {en: weighting for missing values, zh: 按缺失值加权}
skill.squares: {en: means and squared errors, zh: 计算均值和平方误差}
skill.classifying: {en: sending rows down a tree, zh: 用决策树对样本分类}
skill.costs: {en: the cost of a node or a subtree, zh: 计算结点或子树的代价}
skill.residuals: {en: residuals and predictions, zh: 计算残差和预测值}
