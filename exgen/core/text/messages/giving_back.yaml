stage.returning: {en: Writing PDFs, zh: 生成反馈 PDF}
returned.not_final: {en: "Not final: {score}", zh: "非最终成绩：{score}"}
returned.still_open: {en: You can still change your answers online., zh: 你仍可在线修改答案。}
returned.left_out:
  en: "Scanned pages that are not in this file: {pages}. Ask your teacher for them."
  zh: 本文件未收入第 {pages} 页的扫描件，如有需要请联系任课教师。
returned.below: {en: see below, zh: 见下}
returned.answer: {en: "answer {answer}", zh: "答案 {answer}"}
returned.failed:
  en: "no PDF was written for {who}, whose feedback is there as HTML: {why}"
  zh: 未能为 {who} 生成 PDF，其反馈仍有 HTML 版本：{why}
returned.waiting:
  en: the PDFs of {who} say that their marks are not final
  zh: "{who} 的成绩尚未确定，其 PDF 上已注明“非最终成绩”"
returned.lacking:
  en: the PDFs of {who} lack pages that are missing, or may be a classmate's
  zh: "{who} 的 PDF 中有页面未收入：这些页面缺失，或可能属于其他同学"
returned.lacking.remedy:
  en: run exgen scan to list them, and place or discard them
  zh: 请运行 exgen scan 查看，再指定归属或设为不计入
returned.no_such_format: {en: 'feedback cannot be "{name}"', zh: "反馈格式不能是“{name}”"}
returned.worksheet_without_pdf:
  en: Moodle's worksheet is for sending PDFs, so it cannot go with feedback as HTML alone
  zh: Moodle 评分工作表用于发还 PDF，不能与“仅生成 HTML 反馈”同时使用
returned.not_a_worksheet:
  en: this is not the grading worksheet of a Moodle assignment, whose rows begin like "Participant 731"
  zh: 这不是 Moodle 作业的评分工作表（其每行以“参与者731”之类的标识开头）
returned.not_a_worksheet.remedy:
  en: turn on "Offline grading worksheet" in the assignment's settings, and download it from the submissions
  zh: 请在作业设置中启用“离线评分工作表”，再到提交列表中下载
returned.for_moodle: {en: "the PDFs whose marks are final, for Moodle", zh: 成绩已确定的 PDF，供上传到 Moodle}
returned.not_in_worksheet:
  en: "left out of the zip for Moodle, as no single row of the worksheet has their id or e-mail address: {who}"
  zh: 以下学生在评分工作表中没有学号或邮箱唯一对应的行，未收入 Moodle 压缩包：{who}

sheet.fixed_boxes:
  en: Write each answer on the answer sheet, in the box whose label stands here in square brackets.
  zh: 请按题中方括号内的编号，将答案填入答题纸上对应的答题框。
fixed_boxes.moved:
  en: "fixed_boxes cannot be kept: box {box} has another size or place on paper {other} than on the answer sheet of {one}"
  zh: 无法固定答题框位置（fixed_boxes）：答题框 {box} 在试卷 {other} 上的大小或位置与 {one} 的答题纸不同
fixed_boxes.lacking:
  en: "fixed_boxes cannot be kept: only one of the papers {one} and {other} has a box {box}"
  zh: 无法固定答题框位置（fixed_boxes）：试卷 {one} 和 {other} 中只有一份有答题框 {box}
fixed_boxes.way_on:
  en: use questions and templates that give every paper the same boxes, or leave fixed_boxes out
  zh: 请选用各卷答题框一致的题目和模板，或删去 fixed_boxes
fixed_boxes.format:
  en: fixed_boxes needs PDF, as {format} has no fixed pages
  zh: fixed_boxes 只适用于 PDF，{format} 格式的版面不固定

gradescope.no_questions:
  en: 'this file from Gradescope has no column for a question, such as "1: Entropy (4.0 pts)"'
  zh: "这份 Gradescope 文件中没有各题得分的列，如“1: Entropy (4.0 pts)”"
gradescope.other_points:
  en: "Gradescope has {theirs} points in {columns}, but {item} is worth {ours} in this exam"
  zh: Gradescope 中 {columns} 共 {theirs} 分，而本场考试的 {item} 为 {ours} 分
gradescope.other_points.remedy:
  en: in Gradescope's outline, give each question this exam's points, and a title such as "Q2" or "2a"
  zh: 请在 Gradescope 的 Outline 中按本场考试设置各题分值，并以“Q2”或“2a”的形式命名
gradescope.no_such_question:
  en: "{columns} would be question {item}, which this exam does not have"
  zh: "{columns} 对应第 {item} 题，但本场考试没有这道题"
gradescope.no_such_question.remedy:
  en: in Gradescope's outline, give each question a title such as "Q2" or "2a"
  zh: 请在 Gradescope 的 Outline 中以“Q2”或“2a”的形式为各题命名
gradescope.not_a_score: {en: 'the row is Graded, but has "{text}" in place of a score', zh: "该行状态为 Graded，但得分处是“{text}”"}
gradescope.other_total:
  en: the Total Score is {total}, but the questions add up to {parts}
  zh: Total Score 为 {total}，而各题得分之和为 {parts}
gradescope.ungraded:
  en: "not yet fully graded in Gradescope, so no marks were taken: {who}"
  zh: 以下学生在 Gradescope 中尚未批改完毕，未读取其得分：{who}
