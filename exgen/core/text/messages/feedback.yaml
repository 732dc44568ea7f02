feedback.wrong_number: {en: "You gave {given}; the answer is {key}.", zh: "你的答案是 {given}，正确答案是 {key}。"}
feedback.wrong_choice: {en: "You chose {given}; the answer is {key}.", zh: "你选择了“{given}”，正确答案是“{key}”。"}
feedback.surplus:
  en: "After your answer to {boxes}, nothing is left to go in this box."
  zh: "按你在 {boxes} 中的答案，这一空无需填写。"
feedback.wrong_rows: {en: "The rows are {key}.", zh: "正确的样本编号是 {key}。"}
feedback.own_branch:
  en: "With your own {inputs}, the rows are {key}."
  zh: "按你前面的结果（{inputs}），样本编号应为 {key}。"
feedback.missing_rows: {en: "You left out {rows}.", zh: "你漏掉了 {rows}。"}
feedback.extra_rows: {en: "You added {rows}.", zh: "你多写了 {rows}。"}
feedback.all_rows:
  en: You listed the whole table, but only some rows go down one branch.
  zh: 你列出了全部样本，但进入一个分支的只是其中一部分。
feedback.respelt: {en: "“{written}” was read as “{taken}”.", zh: "“{written}”已按“{taken}”理解。"}
feedback.date:
  en: The spreadsheet turned this answer into a date or a time. Format the cell as text and type it again.
  zh: 电子表格把这个答案变成了日期或时间。请将单元格格式设为文本后重新录入。

feedback.carried:
  en: "This follows correctly from your own {inputs}, so the earlier error is not counted again. The true answer is {key}."
  zh: "这一步由你前面的结果（{inputs}）正确推出，先前的错误不重复扣分。正确答案是 {key}。"
feedback.carried_from_right:
  en: "This follows correctly from your own {inputs}. The key has {key}."
  zh: "这一步由你前面的结果（{inputs}）正确推出。参考答案是 {key}。"
feedback.own_tree: {en: "tree in {box}", zh: "{box} 中的树"}
feedback.own_rows: {en: "rows in {box}", zh: "{box} 中列出的样本"}
feedback.not_carried:
  en: "It follows from your {inputs}, but credit is carried only from working that is partly right and leaves something to work out."
  zh: "它虽可由你前面的结果（{inputs}）推出，但只有前面的计算部分正确、且本步确需计算时，才给过程分。"
feedback.no_follow_through:
  en: "It follows from your {inputs}, but this exam gives no credit for following through."
  zh: "它虽可由你前面的结果（{inputs}）推出，但本次考试不给过程分。"

feedback.natural-log:
  en: "{given} comes from using the natural logarithm. Use base 2, or divide by ln 2 ≈ 0.693."
  zh: "{given} 是用自然对数算出的结果。应以 2 为底，或再除以 ln 2 ≈ 0.693。"
feedback.log10:
  en: "{given} comes from using logarithms to base 10. Use base 2, or divide by log₁₀ 2 ≈ 0.301."
  zh: "{given} 是以 10 为底取对数算出的结果。应以 2 为底，或再除以 lg 2 ≈ 0.301。"
feedback.sign:
  en: "{given} has the wrong sign: a minus was lost, or a subtraction reversed. Neither an entropy nor a gain is ever negative."
  zh: "{given} 的符号错了：漏掉了负号，或把减法的顺序弄反了。信息熵和信息增益都不会是负数。"
feedback.sign_of_own:
  en: "Your own numbers give {own}, not {given}: a minus was lost, or a subtraction reversed. A negative result shows that an earlier number is wrong."
  zh: "按你前面的结果应得 {own}，而不是 {given}：漏掉了负号，或把减法的顺序弄反了。结果为负，说明前面有数算错了。"
feedback.unweighted:
  en: "{given} comes from averaging or adding the subsets without weights. Weight each subset by its share of the rows."
  zh: "{given} 是把各子集直接平均或相加的结果。应按各子集的样本占比加权。"
feedback.conditional-for-gain:
  en: "{given} comes from using the conditional entropy. The gain is the entropy before the split minus that."
  zh: "{given} 源于用了条件熵。信息增益等于划分前的信息熵减去条件熵。"
feedback.stale-rows:
  en: "{given} comes from using the whole table, or its entropy. Inside a branch, use only the rows that reach it."
  zh: "{given} 是用整张表（或整张表的信息熵）算出的结果。在分支内只能使用进入该分支的样本。"
feedback.wrong-denominator:
  en: "{given} comes from dividing the gain by the entropy of the class. Divide by the attribute’s split information instead."
  zh: "{given} 源于把信息增益除以了类别信息熵。分母应为该属性的分裂信息。"
feedback.gini-complement:
  en: "{given} comes from adding the squared shares and stopping there. Gini is 1 minus that."
  zh: "{given} 只算到了各类别占比的平方和，还应再用 1 减去它。"
feedback.after-for-fall:
  en: "{given} comes from using what is left after the split. Take that from the value before the split."
  zh: "{given} 源于用了划分后的值，还应用划分前的值减去它。"
feedback.gini-as-error:
  en: "{given} comes from using the error rate of guessing the majority. Gini is 1 minus the sum of the squared shares."
  zh: "{given} 源于用了按多数类预测的错误率。基尼值等于 1 减去各类别占比的平方和。"
feedback.worst-chosen:
  en: "{given} is at the wrong end of the ranking: check whether the largest or the smallest value is wanted."
  zh: "“{given}”恰好排在最后：请注意应选数值最大的还是最小的。"
feedback.miscount:
  en: "That is what counting {counted} rows gives, but there are {right}. Check that your counts add up."
  zh: "这是把样本数数成 {counted} 的结果，实际应为 {right}。请检查各项计数之和。"
feedback.little_work.step.none:
  en: It follows from your earlier answers, but too little of the working in this question is right for it to earn credit.
  zh: 这一步虽可由你前面的结果推出，但本题中算对的部分太少，不给过程分。
feedback.little_work.step.part:
  en: It follows from your earlier answers, and earns credit in proportion to the right working in this question.
  zh: 这一步由你前面的结果推出，按本题中算对的部分所占的比例给过程分。
feedback.little_work.tree.none:
  en: Too little of the working in this question is right for the tree to earn part of its points.
  zh: 本题中算对的部分太少，这棵树不给部分分。
feedback.little_work.tree.part:
  en: The tree earns part of its points, in proportion to the right working in this question.
  zh: 这棵树按本题中算对的部分所占的比例给部分分。
