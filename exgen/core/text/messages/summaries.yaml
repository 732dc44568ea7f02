# What `build` and `grade` say when they are done.
summary.built:
  en: "Built {count} papers; estimated time by hand: {minutes} minutes."
  zh: 已生成 {count} 份试卷，预计手算用时 {minutes} 分钟。
summary.built.one:
  en: "Built 1 paper; estimated time by hand: {minutes} minutes."
  zh: 已生成 1 份试卷，预计手算用时 {minutes} 分钟。
summary.sets:
  en: "Question {number} has {count} different sets of answers among the {papers} papers."
  zh: 第 {number} 题在 {papers} 份试卷中共有 {count} 组不同的答案。
summary.sets.one:
  en: "Question {number} has the same answers on all {papers} papers."
  zh: 第 {number} 题在 {papers} 份试卷中的答案都相同。
summary.file.sheets:
  en: for the students; one file each in sheets/
  zh: 发给学生的试卷；sheets/ 中每份一个文件
summary.file.keys:
  en: marking guides and worked solutions; one file each in keys/
  zh: 评分标准和详细解答；keys/ 中每份一个文件
summary.file.hand_key:
  en: each question's answers on all papers, to mark by hand
  zh: 每道题在各份试卷上的答案，供手工阅卷
summary.file.fairness: {en: how alike the papers are, zh: 各份试卷难度的比较}
summary.file.answers: {en: type the students' answers in here, zh: 在此录入学生的答案}
summary.file.blueprint: {en: "the points by topic, level and objective", zh: 按专题、难度和课程目标统计的分值}
summary.file.record: {en: "the record: keep it, marking needs it", zh: 考试记录：阅卷时要用，请妥善保存}
summary.file.marks:
  en: the marks; also in marks.csv and results.json
  zh: 成绩；marks.csv 和 results.json 中也有
summary.file.report: {en: how the class did, zh: 全班的答题情况}
summary.file.feedback: {en: a page for each student, zh: 每位学生一页反馈}
summary.file.analysis: {en: "the analysis for the exam office, to complete", zh: 交教务的试卷分析，待补全}
summary.file.review: {en: "{count} boxes to mark by hand", zh: "有 {count} 个答题框须人工评阅"}
summary.file.review.one: {en: 1 box to mark by hand, zh: 有 1 个答题框须人工评阅}
summary.marked: {en: "Marked {count} students", zh: "已批改 {count} 名学生"}
summary.marked.one: {en: Marked 1 student, zh: 已批改 1 名学生}
summary.mean:
  en: "{marked}, mean {mean} of {most}"
  zh: "{marked}，平均 {mean} 分（满分 {most} 分）"
summary.others: {en: "{marked}; {others}", zh: "{marked}；{others}"}
summary.state.waiting: {en: "{count} partly marked", zh: "尚未评完 {count} 人"}
summary.state.absent: {en: "{count} absent", zh: "缺考 {count} 人"}
summary.state.excused: {en: "{count} excused", zh: "缓考或免考 {count} 人"}
summary.state.unmarked: {en: "{count} with no answers yet", zh: "未见答卷 {count} 人"}
summary.state.set_aside: {en: "{count} set aside", zh: "作答未能评分 {count} 人"}
summary.sentence: {en: "{text}.", zh: "{text}。"}
summary.to_change:
  en: To change a tolerance or void a question, see marking.yaml in "exgen grade --help".
  zh: 若要调整允许误差或作废某题，请看“exgen grade --help”中关于 marking.yaml 的说明。
summary.moved: {en: "{count} marks moved:", zh: "有 {count} 个成绩变动："}
summary.moved.one: {en: "1 mark moved:", zh: 有 1 个成绩变动：}
summary.no_mark: {en: no mark, zh: 无成绩}
summary.change: {en: "{who}: {before} -> {after}", zh: "{who}：{before} -> {after}"}
summary.change_in:
  en: "{change} (question {questions})"
  zh: "{change}（第 {questions} 题）"
summary.lookalikes:
  en: Some wrong answers match another paper's key; see the report. No mark was changed.
  zh: 有些错误答案与另一份试卷的正确答案相同，详见报告。成绩未因此改动。
