responses.examples: {en: "The new examples that the tree was asked about:", zh: 作答时用到的新样本：}
responses.table: {en: "Version {number}", zh: "第 {number} 组数据"}
responses.about_table: {en: "(Version {number}) ", zh: "（第 {number} 组数据）"}

responses.stranger:
  en: "{who} is not on the roster, by id or e-mail address; if they belong there, add their id in a column called id (from Canvas, sis_id; or build again with Canvas's gradebook as the roster)"
  zh: "按学号和邮箱都未在名单中找到 {who}；若确为本班学生，请在 id 列（Canvas 为 sis_id 列）中补上学号，或以 Canvas 的成绩册为名单重新生成"
responses.new_quizzes:
  en: this is a report of Canvas's New Quizzes, which cannot be read
  zh: 这是 Canvas 新版测验（New Quizzes）的报告，无法读取
responses.new_quizzes.remedy:
  en: keep the marks that Canvas gave, or type them as totals; next time, import the quiz as a Classic quiz
  zh: 请直接采用 Canvas 的成绩，或把它作为总分录入；下次请导入为经典测验（Classic Quizzes）
responses.two_students:
  en: "{who} could be more than one student of the roster; correct the id or the e-mail address"
  zh: "{who} 可对应名单中的多名学生；请更正学号或邮箱"
responses.two_people:
  en: different people go by {who}; give each their own id
  zh: "{who} 对应不止一人；请分别填上各自的学号"
responses.unfinished:
  en: "{who} has submitted no attempt; let the LMS submit it, and download again"
  zh: "{who} 尚未提交答卷；请待平台提交后重新下载"
responses.unknown:
  en: this exam has no question {code}; name the folder from which the quiz was exported
  zh: 本次考试中没有题目 {code}；请指定导出该测验时所用的文件夹
responses.not_drawn:
  en: this attempt lacks question {number}, or a part of it, which others have; mark each quiz on its own
  zh: 此答卷缺少第 {number} 题或其中一部分，而其他答卷有；不同的测验请分开评阅
responses.drawn_twice:
  en: this attempt has question {number} twice; a quiz must draw one variant of each question
  zh: 此答卷中第 {number} 题出现了两次；每道题只应抽取一个版本
responses.edited:
  en: the answers to question {number} do not fit its boxes; it may have been edited in the LMS
  zh: 第 {number} 题的作答与答题框对不上；该题可能在平台中被改动过
responses.cut_short:
  en: 'the answers to question {number} do not fit its boxes; Moodle ends the cell at a typed "<", so complete it from the attempt, unless the question was edited'
  zh: 第 {number} 题的作答与答题框对不上；Moodle 会在学生输入的“<”处截断单元格，若题目未被改动，请对照答卷补全
responses.date:
  en: a spreadsheet has turned an answer to question {number} into a date; use the file as it was downloaded
  zh: 第 {number} 题的某个答案被表格软件改成了日期；请使用下载的原始文件
aside.also_online:
  en: "{who} also answered in the LMS; keep the answers that count"
  zh: "{who}在平台上也有作答；请只保留有效的一份"
responses.no_order:
  en: the times of the attempts of {who} cannot be read, so their order is not known; delete the rows that do not count, or use --attempt best
  zh: 无法识别 {who} 各次作答的时间，不能确定先后；请删去不计分的行，或改用 --attempt best

responses.not_in_quiz:
  en: question {numbers} of the exam is not in the quiz, so only you can mark it
  zh: 测验中没有本次考试的第 {numbers} 题，该题只能手工给分
responses.not_in_quiz.remedy:
  en: type its totals, or write "{void}" in marking.yaml if it does not count
  zh: 请录入该题总分；若该题不计分，请在 marking.yaml 中写入“{void}”
responses.best_counts:
  en: of several attempts the best counts; to choose, add --attempt first, last or best
  zh: 多次作答的取最高分；如需另选，请加上 --attempt first、last 或 best
responses.never_submitted:
  en: this attempt of {who} was never submitted, and is left out
  zh: "{who} 的这次作答没有提交，不予评分"
responses.foreign_items:
  en: "{count} of the questions are not from exgen, and are not marked"
  zh: 有 {count} 道题不是 exgen 出的，不予评分
responses.foreign_items.one: {en: "one question is not from exgen, and is not marked", zh: 有 1 道题不是 exgen 出的，不予评分}
responses.foreign_slots:
  en: question {numbers} is not from exgen, and is not marked
  zh: 第 {numbers} 题不是 exgen 出的，不予评分
responses.mixed_exams:
  en: the questions that come from another exam are not marked
  zh: 属于其他考试的题目不予评分
responses.other_exam:
  en: no attempt here is at this exam, whose codes begin EX-{tag}
  zh: 其中没有本次考试的答卷（本次考试的题目代码以 EX-{tag} 开头）
responses.other_exam.remedy:
  en: name the folder from which the quiz was exported
  zh: 请指定导出该测验时所用的文件夹
responses.no_attempts: {en: there are no attempts under the header, zh: 表头下面没有答卷}
responses.no_codes:
  en: no question here has a code such as {example}; only attempts at questions from `exgen export` can be marked
  zh: 其中的题目都没有 {example} 这样的代码；只能批改由 exgen export 导出的题目
responses.moodle_marks: {en: these are Moodle's marks, zh: 这是 Moodle 的成绩表，不是作答记录}
responses.moodle_marks.remedy:
  en: download the answers from the quiz's Results > Responses
  zh: 请在测验的“结果 > 回答”（Results > Responses）中下载
responses.no_responses: {en: the responses are missing, zh: 缺少学生的回答}
responses.no_question_text: {en: the question text is missing, zh: 缺少题干}
responses.tick_both:
  en: in the quiz's Results > Responses, under "Show the", tick both "question text" and "response", press "Show report", and download again
  zh: 请在测验的“结果 > 回答”（Results > Responses）中同时勾选“题干”（question text）和“回答”（response），点击“显示报表”后重新下载
