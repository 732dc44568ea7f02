column.who: {en: Student, zh: 学生}
column.max: {en: Out of, zh: 满分}
column.waiting: {en: Boxes to review, zh: 待复核答题框数}
column.note: {en: Note, zh: 备注}
column.page: {en: Feedback page, zh: 反馈页}
column.box: {en: Box, zh: 题号}
column.given: {en: Written, zh: 作答}
column.hint: {en: Why it waits, zh: 待复核原因}
column.answer: {en: Right answer, zh: 正确答案}
column.set_aside: {en: "What was not marked, and why", zh: 未评分的内容及原因}
column.before: {en: Before, zh: 原成绩}
column.after: {en: Now, zh: 现成绩}
column.questions: {en: Questions, zh: 涉及的题目}
column.other_paper: {en: Right for paper, zh: 相符的试卷}
column.boxes: {en: Boxes, zh: 涉及的答题框}

marks.sheet.totals: {en: Totals, zh: 成绩}
marks.sheet.boxes: {en: Boxes, zh: 小题得分}
marks.sheet.review: {en: To review, zh: 待复核}
marks.sheet.set_aside: {en: Set aside, zh: 未评分}
marks.sheet.moved: {en: Moved, zh: 成绩变动}
state.marked: {en: Marked, zh: 已评分}
state.waiting: {en: Partly marked, zh: 尚未评完}
state.absent: {en: Absent, zh: 缺考}
state.excused: {en: Excused, zh: 缓考或免考}
state.unmarked: {en: No answers, zh: 未见答卷}
state.set_aside: {en: Set aside, zh: 作答未评分}
state.unmarked_question: {en: Not marked yet, zh: 尚未评分}
marks.by_hand: {en: "By hand: {what}", zh: "手工评分：{what}"}
marks.gaps: {en: "not marked yet: {what}", zh: "尚未评分：{what}"}
marks.joint: {en: "Questions {numbers} together: {points}", zh: "第 {numbers} 题合计：{points}"}
marks.bonus: {en: "Bonus: {points}", zh: "加分：{points}"}
marks.fits: {en: "the answers fit paper {paper}", zh: "作答与试卷 {paper} 相符"}

verdict.correct: {en: Right, zh: 正确}
verdict.follow_through: {en: Follows through, zh: 过程分}
verdict.partial: {en: Partly right, zh: 部分正确}
verdict.wrong: {en: Wrong, zh: 错误}
verdict.blank: {en: Blank, zh: 未作答}
verdict.review: {en: Awaits review, zh: 待复核}
verdict.by_hand: {en: Marked by hand, zh: 教师评分}
verdict.voided: {en: Not counted, zh: 不计分}

feedback.title: {en: Feedback, zh: 答卷反馈}
feedback.given: {en: You wrote, zh: 你的作答}
feedback.as_written: {en: "As written:", zh: 作答原文：}
feedback.verdict: {en: Result, zh: 评定}
feedback.points: {en: Points, zh: 得分}
feedback.their_tree: {en: Your tree, zh: 你的决策树}
feedback.right_tree: {en: A right tree, zh: 一棵正确的决策树}
feedback.solution: {en: Worked solution, zh: 详细解答}
feedback.waiting:
  en: "{count} boxes ({boxes}) wait for your teacher to mark them, so your score may rise."
  zh: "有 {count} 处作答（{boxes}）等待教师复核，成绩可能还会提高。"
feedback.waiting.one:
  en: "Box {boxes} waits for your teacher to mark it, so your score may rise."
  zh: "{boxes} 的作答等待教师复核，成绩可能还会提高。"
feedback.gaps:
  en: No answer or mark was recorded for questions {numbers}, so you have no total yet. If you answered them, tell your teacher.
  zh: 第 {numbers} 题没有录入作答或得分，暂无总分。如果你做了这些题，请告知教师。
feedback.gaps.one:
  en: No answer or mark was recorded for question {numbers}, so you have no total yet. If you answered it, tell your teacher.
  zh: 第 {numbers} 题没有录入作答或得分，暂无总分。如果你做了这道题，请告知教师。
feedback.unentered:
  en: Neither an answer nor a mark has been entered.
  zh: 尚未录入作答或得分。
feedback.remark:
  en: This may be a note about the student, and not an answer.
  zh: 这可能是对该生情况的备注，而不是作答。
feedback.no_paper:
  en: Your teacher marked your paper by hand. Its code was not recorded, so its questions and answers cannot be shown here.
  zh: 你的答卷由教师手工评分。由于未登记试卷编号，这里无法显示题目和答案。
feedback.voided:
  en: This question was withdrawn. It counts neither towards your score nor towards full marks.
  zh: 本题已作废，不计入得分，也不计入满分。
feedback.full_credit:
  en: This question was cancelled. Everyone who had it gets its full points.
  zh: 本题已取消，凡试卷中有此题的学生均得本题满分。
feedback.marked_together: {en: Marked together, zh: 合并计分}
feedback.misfit:
  en: Your teacher is checking which paper these answers belong to. The marks below are not final.
  zh: 教师正在核对这份作答对应的试卷，以下得分不是最终成绩。
feedback.total_only:
  en: Your teacher marked this question by hand. Compare your paper with the answers below.
  zh: 本题由教师手工评分，请对照下面的答案查看自己的答卷。
feedback.total_over_boxes:
  en: Your teacher gave this question’s total by hand. The remarks on its boxes do not change that total.
  zh: 本题总分由教师手工给出，下面对各小题的评语不影响该分数。

report.title: {en: Class report, zh: 班级成绩报告}
report.full: {en: Full marks, zh: 满分}
report.mean: {en: Mean, zh: 平均分}
report.median: {en: Median, zh: 中位数}
report.deviation: {en: Standard deviation, zh: 标准差}
report.lowest: {en: Lowest, zh: 最低分}
report.highest: {en: Highest, zh: 最高分}
report.nobody:
  en: Nobody has a score that is final, so there are no totals to show.
  zh: 目前还没有学生获得最终成绩，暂无总分统计。
report.left_out:
  en: Students without a final score are left out of the totals’ figures; none is counted as zero.
  zh: 尚无最终成绩的学生不参与总分统计，也不按零分计。
report.provisional:
  en: "{count} boxes wait for review. They have no points yet, so some scores may rise."
  zh: "有 {count} 处作答待复核，目前尚未给分，部分成绩可能还会提高。"
report.provisional.one:
  en: One box waits for review. It has no points yet, so a score may rise.
  zh: 有 1 处作答待复核，目前尚未给分，该生成绩可能还会提高。
report.distribution: {en: Score distribution, zh: 成绩分布}
report.distribution.axis:
  en: Students by score, in per cent of full marks. A score on a boundary is in the higher band.
  zh: 各分数段的人数，横轴为得分占满分的百分比；恰在分界点的成绩计入较高的一段。
report.questions: {en: Questions, zh: 各题分析}
report.question: {en: Question, zh: 题目}
report.section: {en: "section {numeral}", zh: "第{numeral}大题"}
report.concepts: {en: Concept questions, zh: 各概念题得分率}
report.concepts.meaning:
  en: "Each question of the bank, wherever it was dealt, the hardest first. Voided answers, and those that wait for review, are left out. To cancel a faulty one, write full_credit: [its id] in marking.yaml: everyone who had it gets its points."
  zh: "按题库中的题目统计，不论它在各卷中是第几题，得分率低的在前；已作废和待复核的作答不参与统计。如某题有误，在 marking.yaml 中写入 full_credit: [题库编号]，抽到该题的学生均得该题满分。"
report.bank_id: {en: Bank id, zh: 题库编号}
report.dealt_as: {en: Dealt as, zh: 卷面题号}
report.facility: {en: Facility, zh: 得分率}
report.discrimination: {en: Discrimination, zh: 区分度}
report.facility.meaning:
  en: "Facility is the share of the points that the class earned: the higher, the easier."
  zh: 得分率是全班实得分占应得分的比例，越高说明题目越容易。
report.discrimination.meaning:
  en: Discrimination, from −1 to 1, is the correlation of a question’s score with the total of the other questions. Near 0 or below, those who did well elsewhere did no better here. In a small class it is only a rough guide.
  zh: 此处的区分度按相关法计算，即本题得分与其余各题总分的相关系数，取值在 −1 到 1 之间；接近 0 或为负，说明其他题答得好的学生在本题上并无优势。人数较少时仅供参考。
report.undefined:
  en: "A dash means that the figure is undefined: fewer than three students, scores that do not vary, or no other question to compare with."
  zh: “–”表示该指标无法计算：学生少于三人、得分完全相同，或没有其他题目可供比较。
report.boxes: {en: Facility of each box, zh: 各小题得分率}
report.boxes.meaning:
  en: Credit for following through counts. A box that waits for review, or whose question was given a total by hand, is left out.
  zh: 过程分计算在内；待复核的作答，以及由教师直接给出整题总分的作答，不参与统计。
report.students: {en: Students, zh: 人数}
report.slips: {en: Commonest slips, zh: 常见错误}
report.slip: {en: Slip, zh: 错误类型}
report.slips.meaning:
  en: A student counts once for a slip, however often it was made. A wrong answer that fits no known slip is not listed.
  zh: 同一学生多次出现同一错误只计一次；无法归因的错误答案不在此列。
report.waiting: {en: Boxes waiting for review, zh: 待复核的作答}
report.waiting.meaning:
  en: Retype the answer, or give the box a mark on the Marks sheet of the answer workbook, and grade again.
  zh: 请重新录入作答，或在作答工作簿的“手工评分”表中直接给分，然后重新评分。
report.gaps: {en: Questions with nothing entered, zh: 未录入的题目}
report.gaps.meaning:
  en: These have neither an answer nor a mark, so their students have no total. Type each total on the Marks sheet (0 for a question left blank), and grade again.
  zh: 以下题目既无作答也无得分，相应学生暂无总分。请在“手工评分”表中补填总分（确实未答的填 0），然后重新评分。
report.set_aside: {en: Set aside, zh: 未评分的记录}
report.set_aside.meaning:
  en: These were not marked. Mend them and grade again.
  zh: 以下记录未予评分，请更正后重新评分。
report.moved: {en: Marks that moved, zh: 成绩变动}
report.moved.meaning:
  en: Compared with the results that were in this folder before. A dash means no score.
  zh: 与此文件夹中上一次的评分结果相比；“–”表示没有成绩。
report.lookalikes: {en: Answers that fit another paper, zh: 与其他试卷答案相符的作答}
report.lookalikes.meaning:
  en: These numbers are wrong for the student’s own paper and right for another, more often than chance would explain. This is a fact to look into, and it changed no mark. A mix-up of papers or rows has the same effect, so check the paper code first.
  zh: 下列数值不符合该生本人试卷的答案，却与另一份试卷的答案相符，且次数远超巧合。这只是一项有待核实的情况，未影响任何成绩。发错试卷或录入串行也会如此，请先核对试卷编号。

report.in_branch: {en: "{asks}, in a branch", zh: "分支上的{asks}"}
report.asks.varies: {en: Differs between papers, zh: 各卷内容不同}
report.asks.count: {en: Rows of a class, zh: 某类别的样本数}
report.asks.entropy: {en: Entropy, zh: 信息熵}
report.asks.subset_entropy: {en: Entropy of a subset, zh: 子集的信息熵}
report.asks.conditional_entropy: {en: Conditional entropy, zh: 条件熵}
report.asks.gain: {en: Information gain, zh: 信息增益}
report.asks.split_info: {en: Split information, zh: 分裂信息}
report.asks.gain_ratio: {en: Gain ratio, zh: 增益率}
report.asks.gini: {en: Gini value, zh: 基尼值}
report.asks.subset_gini: {en: Gini value of a subset, zh: 子集的基尼值}
report.asks.gini_index: {en: Gini index, zh: 基尼指数}
report.asks.best_attribute: {en: Best attribute, zh: 最优划分属性}
report.asks.rows: {en: Row numbers, zh: 样本编号}
report.asks.self_information: {en: Self-information, zh: 自信息}
report.asks.attribute_entropy: {en: Entropy of a column, zh: 某属性取值的信息熵}
report.asks.most_uncertain: {en: Most uncertain distribution, zh: 不确定性最大的分布}
report.asks.written: {en: Written answer, zh: 文字作答}
report.asks.tree: {en: Decision tree, zh: 决策树}
report.asks.max_entropy: {en: Greatest entropy, zh: 最大熵}

slip.name.natural-log: {en: Natural logarithm, zh: 误用自然对数}
slip.meaning.natural-log: {en: Used ln where the base should be 2., zh: 对数应以 2 为底，却用了 ln。}
slip.name.log10: {en: Logarithm to base 10, zh: 误用常用对数}
slip.meaning.log10: {en: Used base 10 where the base should be 2., zh: 对数应以 2 为底，却以 10 为底。}
slip.name.sign: {en: Wrong sign, zh: 符号错误}
slip.meaning.sign:
  en: Lost a minus sign, or subtracted the wrong way round.
  zh: 漏掉了负号，或把减法的顺序弄反了。
slip.name.unweighted: {en: Subsets not weighted, zh: 子集未加权}
slip.meaning.unweighted:
  en: Averaged or added the subsets without weighting them by their sizes.
  zh: 对各子集直接求平均或求和，没有按样本数加权。
slip.name.conditional-for-gain: {en: Conditional entropy as gain, zh: 把条件熵当作增益}
slip.meaning.conditional-for-gain:
  en: Gave the conditional entropy without subtracting it from the entropy.
  zh: 直接填了条件熵，没有用信息熵减去它。
slip.name.miscount: {en: Rows miscounted, zh: 样本计数有误}
slip.meaning.miscount:
  en: Dropped a row or counted one twice, so that the subsets do not add up.
  zh: 漏数或重复数了一个样本，各子集的样本数之和与总数不符。
slip.name.stale-rows: {en: Whole table in a branch, zh: 分支内误用全表}
slip.meaning.stale-rows:
  en: Used the whole table, or its entropy, where only the rows of a branch count.
  zh: 在分支内应只用该分支的样本，却用了全表或全表的信息熵。
slip.name.wrong-denominator: {en: Wrong denominator, zh: 增益率分母错误}
slip.meaning.wrong-denominator:
  en: Divided the gain by the entropy of the class, not by the split information.
  zh: 信息增益应除以分裂信息，却除以了类别的信息熵。
slip.name.gini-complement: {en: “1 −” forgotten, zh: 漏掉“1 −”}
slip.meaning.gini-complement:
  en: Gave the sum of the squared shares without taking it from 1.
  zh: 只求了各类别比例的平方和，没有用 1 减去它。
slip.name.after-for-fall: {en: Value after the split as its fall, zh: 把划分后的值当作下降量}
slip.meaning.after-for-fall:
  en: Gave the impurity that is left after the split, not by how much it falls.
  zh: 填的是划分后的不纯度，而不是它的下降量。
slip.name.gini-as-error: {en: Error rate as Gini, zh: 把错误率当作基尼值}
slip.meaning.gini-as-error:
  en: Gave the share of rows outside the majority class.
  zh: 填的是不属于多数类的样本所占的比例。
slip.name.worst-chosen: {en: Worst attribute chosen, zh: 选成了最差的属性}
slip.meaning.worst-chosen:
  en: Chose the smallest gain, or the largest Gini index.
  zh: 选了增益最小或基尼指数最大的属性。
slip.name.split-pure: {en: Pure node split, zh: 类别相同仍划分}
slip.meaning.split-pure:
  en: Split a node whose rows all have one class.
  zh: 结点的样本已属于同一类别，却继续划分。
slip.name.stopped-early: {en: Stopped early, zh: 过早停止}
slip.meaning.stopped-early:
  en: Made a leaf of a mixed node that should have been split.
  zh: 结点的样本类别不一，本应继续划分，却作为叶结点。
slip.name.leaf-without-class: {en: Leaf without a class, zh: 叶结点未标类别}
slip.meaning.leaf-without-class:
  en: Labelled a leaf with a value of an attribute.
  zh: 叶结点上写的是属性的取值，而不是类别。
slip.name.minority-leaf: {en: Wrong class at a leaf, zh: 叶结点类别错误}
slip.meaning.minority-leaf:
  en: Labelled a leaf with a class that is not the majority there.
  zh: 叶结点标记的不是该处样本最多的类别。
slip.name.missing-branch: {en: Missing branch, zh: 遗漏分支}
slip.meaning.missing-branch:
  en: Left out the branch for a value that some rows have.
  zh: 某个取值有样本，却没有画出对应的分支。
slip.name.attribute-reused: {en: Attribute used again, zh: 重复使用属性}
slip.meaning.attribute-reused:
  en: Split on an attribute that was already used higher on the same path.
  zh: 在同一条路径上再次使用了已用过的属性。

workbook.help.blank:
  en: For a paper that was handed in empty, type - in any box. That counts as zero.
  zh: 交白卷的学生，在任一答题框中填 -，即按零分计。
workbook.help.marking:
  en: "To change the marking, save a text file named marking.yaml beside this workbook, and grade again. It can hold any of these lines:"
  zh: 如需调整评分，请在本工作簿所在的文件夹中新建文本文件 marking.yaml，然后重新评分。其中可写入以下任意几行：
workbook.marking.tolerance: {en: for a box or a whole question, zh: 某个答题框或整道题的允许误差}
workbook.marking.void: {en: questions or boxes that do not count, zh: 作废的题目或答题框}
workbook.marking.full_credit:
  en: bank ids of faulty concept questions, whose points everyone gets
  zh: 有误的概念题的题库编号，抽到的学生均得该题满分
workbook.marking.marks: {en: "these win over the workbook’s marks", zh: 直接给分，优先于工作簿中的得分}
workbook.marking.excused: {en: ids of students who get no mark, zh: 缓考或免考学生的学号，不给成绩}
workbook.marking.papers: {en: a student who sat another paper, zh: 学生做的不是自己的试卷}
workbook.marking.follow_through:
  en: "credit for working on from an error: yes, no or a share"
  zh: 过程分：yes、no 或一个比例
workbook.marking.expressions: {en: require a final number, zh: 必须写出最终数值，不接受算式}
workbook.marking.templates:
  en: your own templates, for the feedback pages and the report
  zh: 反馈页和成绩报告所用的自定义模板

hand_key.title: {en: Key for marking by hand, zh: 手工阅卷答案表}
hand_key.rubric: {en: "Rubric {number}", zh: "评分要点 {number}"}
hand_key.how:
  en: Papers are in the roster’s order, or else in that of their codes. Points are in [brackets] and the tolerance follows ±, both under the box’s number; a paper that differs has its own under its answer. Where attributes or classes tie, other trees are right too.
  zh: 试卷按名单顺序排列，无名单时按编号排列。[方括号]内为分值，± 后为允许误差，均标在题号下方；个别试卷与之不同的，另标在其答案下方。属性或类别出现并列时，正确的决策树不止一棵。
