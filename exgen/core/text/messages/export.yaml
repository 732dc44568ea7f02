# Refusals
export.unknown_lms: {en: 'there is no export to "{name}"', zh: "不支持导出到“{name}”"}
export.only_for: {en: "{option} is only for --to {to}", zh: "{option} 只适用于 --to {to}"}
export.only_for.remedy: {en: leave it out, zh: 请去掉它}
export.suffix: {en: "name a file that ends in {suffix}", zh: "文件名请以 {suffix} 结尾"}
export.all_voided:
  en: "{file}: every question is voided; there is nothing to export"
  zh: "{file}：题目已全部作废，没有可导出的内容"
export.cancelled:
  en: "{file} cancels {items}, which an LMS would still ask and mark"
  zh: "{file} 已把 {items} 作废或给满分，但教学平台仍会照常出题计分"
export.cancelled.remedy:
  en: void the whole question, or build a corrected exam in another folder and export that
  zh: 请作废整道题，或在另一个文件夹中生成改正后的试卷再导出
export.essay_among_boxes:
  en: "question {number}: in Moodle a written part is one line, which scores 0 until it is marked"
  zh: 第 {number} 题：在 Moodle 中，文字作答的小题只有一行输入框，人工评阅前记 0 分
export.essay_among_boxes.remedy:
  en: mark it there by hand, or download the responses and grade them with exgen
  zh: 请在 Moodle 中人工评阅，或下载作答记录后用 exgen 评分
export.too_long:
  en: "question {number}: its table is too long for a cell of the sheet"
  zh: "第 {number} 题：数据表太长，一个单元格放不下"
export.too_long.remedy: {en: use fewer rows, zh: 请减少行数}
export.too_long_for_canvas:
  en: "question {number} is longer than the {most} characters that Canvas keeps"
  zh: "第 {number} 题超过了 Canvas 的 {most} 个字符的上限"
export.too_long_for_canvas.remedy: {en: use fewer rows, zh: 请减少行数}
export.all_tie:
  en: "question {number}: all the options of box {box} tie, but the sheet takes one key"
  zh: "第 {number} 题：{box} 的各选项并列正确，而学习通的单选题只能有一个答案"
export.all_tie.remedy:
  en: use another table, or void the question in marking.yaml
  zh: 请换一张数据表，或在 marking.yaml 中作废这道题
export.template_lacks: {en: "no header row has the column {columns}", zh: "表头中缺少 {columns} 列"}
export.template_lacks.remedy:
  en: give the question template that 学习通 offers for download, or leave out --template
  zh: 请使用从学习通下载的题库模板，或去掉 --template
export.no_size: {en: the upload limit must be more than 0 MB, zh: 上传上限须大于 0 MB}
export.paper_too_large:
  en: "one paper alone makes a file of {size} MB, which is over the upload limit"
  zh: "仅一份试卷导出的文件就有 {size} MB，超过了上传上限"
export.paper_too_large.remedy:
  en: use smaller pictures, or give a higher limit (--part-mb) if the site takes one
  zh: 请换用较小的图片；平台允许的话，也可以调高上限（--part-mb）

# Importing
export.part_title: {en: "{title} ({number} of {of})", zh: "{title}（第 {number} 组，共 {of} 组）"}
export.parts.bank:
  en: >-
    The export is in parts, to fit an upload: {files}. Import each of them once, in that way and into
    the same bank. Together they fill one set of pools.
  zh: "为了不超过上传上限，导出分成了几个文件：{files}。请按上述方法把它们各导入一次，且导入同一个题库，题目会自动归入同一套类别。"
export.parts.quizzes:
  en: >-
    The export is in parts, to fit an upload: {files}. Each is a whole quiz, with variants of its own.
    Import them all, and give each student just one of the quizzes.
  zh: "为了不超过上传上限，导出分成了几个文件：{files}。每个文件都是一个完整的测验，题目版本各不相同。请全部导入，每名学生只分配其中一个测验。"
export.parts.papers:
  en: "The export is in parts, to fit an upload: {files}. Import them all: each has some of the papers."
  zh: "为了不超过上传上限，导出分成了几个文件：{files}。每个文件含一部分试卷，请全部导入。"
export.upload_limit: {en: "Upload limit in MB (optional)", zh: 上传上限（MB，可不填）}
export.wrote: {en: "Wrote {file}.", zh: "已写入 {file}。"}
export.steps: {en: "To import it:", zh: 导入步骤：}
export.moodle.import:
  en: >-
    In the course's question bank: Import, Moodle XML format, with "Get category from file" ticked.
    Import it once: a second time adds duplicates.
  zh: 在课程题库中选择“导入”，格式选“Moodle XML 格式”，并勾选“从文件中获得类别”。只导入一次，再次导入会产生重复的题目。
export.moodle.slots:
  en: 'In a quiz: Questions, Add, a random question. Add one from each category under "{category}", in order. In Moodle 5, press "Switch bank" first, and choose the bank that you imported into.'
  zh: "在测验中选择“试题 > 添加 > 一道随机题”，从“{category}”下的每个类别依次各添加一道。Moodle 5 须先点“切换题库”（Switch bank），选中导入时所用的题库。"
export.moodle.points:
  en: "Moodle makes each of these worth 1. Set the maximum grade to {total}, and their marks:{table}"
  zh: "Moodle 默认每道随机题 1 分。请把最高分设为 {total}，各题分值设为：{table}"
export.moodle.feedback:
  en: "The feedback holds the solutions: choose under Review options when students see it."
  zh: 反馈中含有解答：请在“回顾选项”中设置学生何时可以查看。
export.canvas.import:
  en: >-
    In the course: Settings, Import Course Content, QTI .zip file. Keep the quizzes Classic: New
    Quizzes may take only one of several tied answers.
  zh: 在课程中选择“设置 > 导入课程内容 > QTI .zip 文件”。请保留为经典测验：新版测验可能只认并列答案中的一个。
export.canvas.assign:
  en: Assign each quiz to the students who are to get that paper, and publish it.
  zh: 把每个测验分配给应做该卷的学生，然后发布。
export.canvas.publish:
  en: Publish the quiz. Its groups and their points are set.
  zh: 发布测验。题组及其分值已设置好。
export.canvas.feedback:
  en: 'The feedback holds the solutions. Once all have finished, tick "Let Students See Their Quiz Responses".'
  zh: 反馈中含有解答。待全部学生交卷后，再勾选“允许学生查看其测验回答”。
export.qti21.import:
  en: Import the zip as a QTI 2.1 test or content package. Send Canvas --to canvas instead.
  zh: 把压缩包作为 QTI 2.1 测验或内容包导入。导入 Canvas 请改用 --to canvas。
export.qti21.try:
  en: "Try one question: some importers drop items of several parts, or their scoring."
  zh: 先试做一道题：有的平台会丢掉含多个小问的题目或其计分规则。
export.chaoxing.import:
  en: In the course's 题库, import the sheet with 批量导入 (模板导入).
  zh: 在课程的“题库”中用“批量导入”（模板导入）导入此表。
export.chaoxing.hand_in:
  en: >-
    To have the working of calculations marked, send students their hand-in links (exgen serve) instead,
    and fill 学习通's class list with the marks (exgen gradebook --into).
  zh: 计算题若要按步骤给分，建议改用在线交卷（exgen serve），把链接发给学生，再用 exgen gradebook --into 把成绩填入学习通导出的名单。
export.chaoxing.draw:
  en: "Make a paper with 随机组卷, drawing one question from each folder, for these points:{table}"
  zh: "用“随机组卷”从每个目录各抽一题，分值如下：{table}"

# What is lost
export.losses: {en: "What it loses:", zh: 与纸质试卷相比的不同：}
export.loss.follow_through:
  en: "Follow-through: the LMS counts an early slip again in every answer that builds on it."
  zh: 没有过程分：前面算错一处，平台会在后续用到它的每个答案中重复扣分。
export.loss.follow_through_until_graded:
  en: >-
    Follow-through: the LMS counts an early slip again in every answer that builds on it. To get it
    back, download the responses and run `exgen grade` on them.
  zh: 没有过程分：前面算错一处，平台会在后续用到它的每个答案中重复扣分。下载作答记录并运行 `exgen grade` 即可补回。
export.loss.working.chaoxing:
  en: >-
    Most of the working: each question asks at most {most} things, which share its points, and each
    may come with another table.
  zh: "多数中间步骤不再考查：每题最多 {most} 问，分摊该题分值，各问的数据表可能不同。"
export.loss.working.canvas:
  en: >-
    Most of the working: each question asks at most {most} things, which share its points, and each
    may come with another table. --whole-papers asks everything, of one table.
  zh: "多数中间步骤不再考查：每题最多 {most} 问，分摊该题分值，各问的数据表可能不同。用 --whole-papers 可就同一张表考查全部步骤。"
export.loss.draw:
  en: "The random draw: each paper is a quiz of its own."
  zh: 不再随机抽题：每份试卷各是一个测验。
export.loss.trees:
  en: "Drawn trees: each becomes choices about its root and {examples} new examples."
  zh: "画树题改为关于根结点和 {examples} 个新样本的选择题。"
export.loss.trees.chaoxing: {en: "Drawn trees: each becomes one question.", zh: 每道画树题改为一道选择题。}
export.loss.long_solutions:
  en: "The end of a long worked solution: Canvas limits feedback. The pages that grade writes have it all."
  zh: Canvas 限制反馈的长度，较长的解答只保留前一部分；grade 生成的反馈页中有完整解答。
export.loss.typed_numbers:
  en: "Typed numbers: each becomes a choice among slips and near misses."
  zh: 填数值改为选择题，干扰项来自常见错误和相近的数。
export.loss.layout:
  en: "Layout: tables, trees and formulas are plain text. Of tied options, one is offered."
  zh: 表格、树和公式均为纯文本；并列正确的选项只保留一个。
export.loss.fractions:
  en: "Fractions, percentages and expressions: students are told to type decimals."
  zh: 不接受分数、百分数和算式：题目会提示学生填写小数。
export.loss.slips:
  en: "Feedback on a particular wrong number: the general feedback lists the slips."
  zh: 不能针对某个错误数值给出反馈：常见错误统一列在总体反馈中。
export.loss.zero:
  en: Where the key is 0, Classic Quizzes may also accept text that is no number.
  zh: 答案为 0 时，经典测验可能把不是数字的文字也判为正确。
export.loss.ticks:
  en: In a multiple choice, a wrong tick costs as much as a right one earns.
  zh: 多选题错选一项所扣的分，与选对一项所得的分相同。
export.loss.words:
  en: "Your judgement of words that are not in the key: they are marked wrong."
  zh: 填空题中与参考答案不同的说法一律判错，不再交由你判断。
export.loss.essays: {en: Short answers wait for your mark in the LMS., zh: 简答题需要你在平台上评阅。}
export.loss.instructions:
  en: "The sheet's instructions and table of logarithms: add them to the quiz yourself."
  zh: 不含试卷的答题说明和对数表，请自行添加到测验中。

# Remarks
export.voided: {en: "The {count} voided questions are left out.", zh: "已作废的 {count} 道题没有导出。"}
export.voided.one: {en: The voided question is left out., zh: 已作废的一道题没有导出。}
export.unverified:
  en: >-
    This format is unverified: no such sheet has been tried in 学习通. Pass the template that you
    download there with --template, and look at the questions after importing.
  zh: 此格式尚未在学习通中实际验证。请用 --template 指定从学习通下载的模板，并在导入后检查题目。
export.one_paper:
  en: With one paper, all get the same questions. Build with --variants for more.
  zh: 只有一份试卷，所有学生的题目都相同。生成试卷时可用 --variants 增加份数。
