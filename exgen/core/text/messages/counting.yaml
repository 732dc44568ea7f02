# Slips and hints of the functions in trees/library/counting.yaml, and of those on whole trees.

slip.name.unsmoothed: {en: Not smoothed, zh: 未作平滑}
slip.meaning.unsmoothed:
  en: Left out the Laplace correction.
  zh: 没有作拉普拉斯修正。
cause.unsmoothed: {en: not smoothed, zh: 未作平滑}
feedback.unsmoothed:
  en: "{given} comes from the plain counts. Add the correction above and below the line."
  zh: "{given} 是未经修正的结果，分子和分母都应加上修正项。"

slip.name.condition-reversed: {en: Condition reversed, zh: 条件颠倒}
slip.meaning.condition-reversed:
  en: Divided by the rows of that value, not by those of that class.
  zh: 除以了取该值的样本数，而不是该类别的样本数。
cause.condition-reversed: {en: condition reversed, zh: 条件颠倒}
feedback.condition-reversed:
  en: "{given} comes from dividing by the rows that have the value. Divide by the rows of the class."
  zh: "{given} 除以了取该值的样本数，应除以该类别的样本数。"

slip.name.over-all-rows: {en: Divided by all rows, zh: 除以样本总数}
slip.meaning.over-all-rows:
  en: Divided by all the rows, not by those of that class.
  zh: 除以了样本总数，而不是该类别的样本数。
cause.over-all-rows: {en: divided by all rows, zh: 除以样本总数}
feedback.over-all-rows:
  en: "{given} comes from dividing by all the rows. Divide by the rows of the class."
  zh: "{given} 除以了样本总数，应除以该类别的样本数。"

slip.name.prior-forgotten: {en: Prior forgotten, zh: 漏乘先验概率}
slip.meaning.prior-forgotten:
  en: Did not multiply by the class’s prior.
  zh: 没有乘以类别的先验概率。
cause.prior-forgotten: {en: prior forgotten, zh: 漏乘先验概率}
feedback.prior-forgotten:
  en: "{given} leaves out the prior. Multiply by the class’s share of the rows."
  zh: "{given} 漏乘了先验概率，即该类别在全部样本中的占比。"

slip.name.not-normalised: {en: Not normalised, zh: 未归一化}
slip.meaning.not-normalised:
  en: Gave prior times likelihood as the posterior.
  zh: 把先验概率与似然的乘积当成了后验概率。
cause.not-normalised: {en: not normalised, zh: 未归一化}
feedback.not-normalised:
  en: "{given} comes from stopping at prior times likelihood. Divide that by the sum of those of all the classes."
  zh: "{given} 源于只算了先验概率与似然的乘积，还应除以各类别的这一乘积之和。"

slip.name.transposed: {en: Matrix transposed, zh: 混淆矩阵行列颠倒}
slip.meaning.transposed:
  en: Exchanged the actual and the predicted class.
  zh: 把真实类别与预测类别弄反了。
cause.transposed: {en: matrix transposed, zh: 混淆矩阵行列颠倒}
feedback.transposed:
  en: "{given} belongs in the opposite cell: the actual and the predicted class are exchanged."
  zh: "{given} 应填在对角的另一格：真实类别与预测类别弄反了。"

slip.name.recall-for-precision: {en: Recall as precision, zh: 把查全率当作查准率}
slip.meaning.recall-for-precision:
  en: Divided by the actual positives.
  zh: 除以了真实为正例的样本数。
cause.recall-for-precision: {en: recall as precision, zh: 把查全率当作查准率}
feedback.recall-for-precision:
  en: "{given} comes from using the recall. Precision divides by the rows that are predicted positive."
  zh: "{given} 源于用了查全率（召回率）。查准率应除以预测为正例的样本数。"

slip.name.precision-for-recall: {en: Precision as recall, zh: 把查准率当作查全率}
slip.meaning.precision-for-recall:
  en: Divided by the predicted positives.
  zh: 除以了预测为正例的样本数。
cause.precision-for-recall: {en: precision as recall, zh: 把查准率当作查全率}
feedback.precision-for-recall:
  en: "{given} comes from using the precision. Recall divides by the rows that really are positive."
  zh: "{given} 源于用了查准率（精确率）。查全率应除以真实为正例的样本数。"

slip.name.plain-mean: {en: Plain mean as F1, zh: 把算术平均当作 F1}
slip.meaning.plain-mean:
  en: Took the arithmetic mean of precision and recall.
  zh: 取了查准率与查全率的算术平均。
cause.plain-mean: {en: plain mean as F1, zh: 把算术平均当作 F1}
feedback.plain-mean:
  en: "{given} comes from taking the plain mean of precision and recall. F1 is their harmonic mean."
  zh: "{given} 源于取了查准率与查全率的算术平均，F1 应取调和平均。"

slip.name.accuracy-for-error: {en: Accuracy as error, zh: 把准确率当作错误率}
slip.meaning.accuracy-for-error:
  en: Gave the share of rows that are right.
  zh: 填的是分类正确的样本所占的比例。
cause.accuracy-for-error: {en: accuracy as error, zh: 把准确率当作错误率}
feedback.accuracy-for-error:
  en: "{given} comes from using the share of rows that are right. The error is the rest."
  zh: "{given} 源于用了分类正确的样本所占的比例，错误率等于 1 减去它。"

tutor.idea.share:
  en: "Count the rows that fit, and divide by all the rows."
  zh: "数出符合条件的样本，再除以样本总数。"
tutor.idea.prior:
  en: "The prior is the class’s share of all the examples."
  zh: "先验概率是该类别在全部样本中的占比。"
tutor.idea.likelihood:
  en: "Look only at the examples of that class. What share of them has the value?"
  zh: "只看该类别的样本，求其中取该值的样本所占的比例。"
tutor.idea.joint_likelihood:
  en: "For each attribute, find the share of the class that has the example’s value. Multiply these."
  zh: "对每个属性，求该类别中与待测样本取值相同的样本占比，再把它们相乘。"
tutor.idea.bayes_score:
  en: "Multiply the class’s prior by one conditional probability for each attribute."
  zh: "用该类别的先验概率乘以各属性的条件概率。"
tutor.idea.posterior:
  en: "Divide the class’s prior times likelihood by the sum of those of all the classes."
  zh: "用该类别的先验概率与似然之积，除以各类别的这一乘积之和。"
tutor.idea.bayes_class:
  en: "Take the class whose prior times likelihood is greatest."
  zh: "取先验概率与似然之积最大的类别。"
tutor.idea.confusion:
  en: "Count the rows that have both this actual class and this prediction."
  zh: "数出真实类别和预测类别同时符合的样本。"
tutor.idea.matrix_accuracy:
  en: "Add the cells in which the prediction is right, and divide by all the rows."
  zh: "把预测正确的各格相加，再除以样本总数。"
tutor.idea.precision:
  en: "Of the rows that are predicted positive, what share really is?"
  zh: "在预测为正例的样本中，求真正例所占的比例。"
tutor.idea.recall:
  en: "Of the rows that really are positive, what share is predicted so?"
  zh: "在真实为正例的样本中，求被预测为正例的比例。"
tutor.idea.f1:
  en: "Take twice the product of precision and recall, and divide by their sum."
  zh: "查准率与查全率之积的 2 倍，除以二者之和。"
tutor.idea.depth:
  en: "Count the tests on the longest path from the root to a leaf."
  zh: "数出从根结点到叶结点的最长路径上有几次判断。"
tutor.idea.attribute_at:
  en: "Find the rows that reach the node, and compare the attributes on those alone."
  zh: "先找出到达该结点的样本，只用这些样本比较各属性。"
tutor.idea.leaf_reached:
  en: "Start at the root, and at each test take the branch that has the example’s value."
  zh: "从根结点出发，每次判断都沿着与样本取值一致的分支向下走。"
tutor.idea.tree_for:
  en: "Test one variable, and work out what is left of the formula on each branch. Stop where it is settled."
  zh: "先判断一个变量，再看每个分支上公式化简成什么；真假确定后即为叶结点。"
tutor.idea.equivalent:
  en: "Find a line that crosses the whole figure: that is the root. Do the same on each side of it."
  zh: "先找一条贯穿整个图形的分界线作为根结点，再对它两侧的区域分别照此处理。"
tutor.idea.tree_error:
  en: "Send each row down the tree. Count those whose leaf has another class, and divide by all the rows."
  zh: "让每个样本沿树到达叶结点，数出被分错的样本，再除以样本总数。"
tutor.idea.regions:
  en: Draw the root’s line right across. Each later line divides only the region that reaches its node.
  zh: 先画出根结点的分界线，使其贯穿整个平面；之后每条线只划分到达该结点的那个区域。
