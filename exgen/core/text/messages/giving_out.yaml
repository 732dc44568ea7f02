# The app's Exams, Class and Give it out.
shelf.welcome: {en: Set your first exam, zh: 出第一份试卷}
shelf.folder: {en: "Everything is kept in {folder}", zh: "所有文件都保存在 {folder}"}
shelf.start: {en: Start an exam, zh: 新建考试}
shelf.title: {en: Title, zh: 名称}
shelf.title.hint: {en: such as Quiz 3, zh: 如：第三次随堂测验}
shelf.language: {en: Language of the papers, zh: 试卷语言}
shelf.ready.quiz: {en: Quiz, zh: 随堂测验}
shelf.ready.quiz.about: {en: "15 minutes: six concept questions and one small tree.", zh: 15 分钟：六道概念题，加一棵小决策树。}
shelf.ready.quiz.start: {en: Start a quiz, zh: 新建测验}
shelf.ready.homework: {en: Homework, zh: 课后作业}
shelf.ready.homework.about: {en: "Entropy, ID3, gain ratio and Gini, with all the working.", zh: 信息熵、ID3、增益率和基尼指数，要求写出计算过程。}
shelf.ready.homework.start: {en: Start homework, zh: 新建作业}
shelf.ready.final: {en: Final, zh: 期末考试}
shelf.ready.final.about: {en: "90 minutes and 100 points, across the course.", zh: 90 分钟，满分 100 分，覆盖整门课程。}
shelf.ready.final.start: {en: Start a final, zh: 新建期末试卷}
shelf.then:
  en: You can change every question. Then add your class, and each student gets a table of their own.
  zh: 每道题都可以修改。再导入学生名单，每名学生就有一份数据各不相同的试卷。
shelf.or_copy:
  en: To set an earlier exam again with fresh tables, open “Copy or remove” on its card.
  zh: 若要沿用以往的考试并换用新数据，请点开它的“复制或移除”。
shelf.more: {en: Copy or remove, zh: 复制或移除}
shelf.copy.title: {en: Title of the copy, zh: 副本名称}
shelf.copy: {en: Copy with fresh tables, zh: 复制并换用新数据}
shelf.remove: {en: Remove this exam, zh: 移除这场考试}
shelf.removed: {en: "“{title}” is removed.", zh: "已移除“{title}”。"}
shelf.undo: {en: Undo, zh: 撤销}
shelf.put_back: {en: Put back, zh: 恢复}
shelf.all_removed: {en: "Removed exams ({count})", zh: "已移除的考试（{count}）"}
shelf.no_file: {en: the exam file of these papers is not in the app's folder, zh: 这批试卷的考试文件不在所选文件夹中}
shelf.no_file.remedy: {en: put it beside their folder, zh: 请把它放到试卷文件夹旁边}
shelf.in_use: {en: this exam is online or being worked on, zh: 这场考试的在线服务尚未停止，或仍有任务在处理}
shelf.in_use.remedy: {en: "stop serving under “Online”, or wait for the work to end", zh: 请先在“在线作答”中停止服务，或等待处理结束}
shelf.holds_others: {en: this exam's folder holds more than this exam, zh: 这场考试的文件夹里还有其他内容}
shelf.holds_others.remedy: {en: move it with your file manager, zh: 请用文件管理器移走}
shelf.in_the_way: {en: a newer file has this name, zh: 已有同名的新文件}
shelf.in_the_way.remedy: {en: remove or rename it first, zh: 请先把它移除或改名}

class.why:
  en: With a class list, each student gets a paper with their name on it, and marks go straight into your gradebook.
  zh: 导入名单后，每名学生都有一份印着姓名的试卷，成绩也能直接填回成绩册。
class.without: {en: "No list at hand?", zh: 手头没有名单？}
class.skip: {en: Make papers without names, zh: 生成不记名的试卷}
class.drop: {en: "Drop your class list here, or choose it", zh: 把学生名单拖到这里，或点击选择}
class.drop.newer: {en: "Drop a newer list here, or choose it", zh: 把新的名单拖到这里，或点击选择}
class.drop.hint:
  en: Excel or CSV with an id and a name, or a download from Moodle, Canvas, Blackboard, Brightspace or 学习通
  zh: 含学号和姓名的 Excel 或 CSV，或从教务系统、学习通、Moodle、Canvas 等下载的名单
class.paste: {en: Or paste it, zh: 或直接粘贴}
class.paste.hint: {en: "Copy the rows from a spreadsheet, with their headings.", zh: 从表格中连同表头一起复制。}
class.paste.example: {en: "id, name", zh: 学号，姓名}
class.read: {en: Read it, zh: 读取}
class.same_as: {en: The class of another exam, zh: 沿用其他考试的名单}
class.refused: {en: "{file} cannot be used as it is.", zh: "{file} 暂时无法使用。"}
class.reads: {en: "It reads “{text}”", zh: "应为“{text}”"}
class.count: {en: "{count} students", zh: "{count} 名学生"}
class.count.one: {en: 1 student, zh: 1 名学生}
class.joined: {en: "Joined ({count}):", zh: "新增 {count} 人："}
class.left: {en: "Left ({count}):", zh: "退出 {count} 人："}
class.renamed: {en: "Renamed:", zh: 姓名有更正：}
class.others_keep:
  en: Everyone else keeps their paper. Answers of those who left are still marked.
  zh: 其他学生的试卷不变。退出的学生如已作答，仍会批改。
class.take: {en: Use this list, zh: 使用这份名单}
class.cancel: {en: Cancel, zh: 取消}
class.column.id: {en: Id, zh: 学号}
class.column.name: {en: Name, zh: 姓名}
class.column.email: {en: E-mail, zh: 邮箱}
class.column.group: {en: Class, zh: 班级}
class.column.login: {en: Username, zh: 用户名}

giving.sort: {en: "Which papers?", zh: 生成哪种试卷？}
giving.named: {en: "A paper for each of the {count} students", zh: "{count} 名学生每人一份"}
giving.named.one: {en: A paper for the one student, zh: 为这名学生生成一份}
giving.named.about: {en: "With their name on it, and tables of their own.", zh: 印有姓名，数据各不相同。}
giving.masters: {en: A few versions to photocopy, zh: 几套母卷，复印使用}
giving.masters.about: {en: "A, B and so on. Students write their own names.", zh: A 卷、B 卷等，由学生自己填写姓名。}
giving.unnamed: {en: Papers without names, zh: 不记名的试卷}
giving.unnamed.about: {en: Each has a code. This also suits a quiz in an LMS., zh: 每份有一个试卷编号，也适合导入教学平台。}
giving.office: {en: The exam office's set, zh: 教务处归档材料}
giving.office.about:
  en: A and B with their marking guides and a blueprint. This sets the exam's layout to formal.
  zh: A、B 卷及其评分标准和双向细目表。试卷版式将改为正式版式。
giving.how_many: {en: How many, zh: 份数}
giving.no_class: {en: This exam has no class yet., zh: 这场考试还没有学生名单。}
giving.add_class: {en: Add your class list, zh: 导入名单}
giving.format: {en: "As what?", zh: 生成什么文件？}
giving.format.pdf: {en: PDF, zh: PDF}
giving.format.pdf.about: {en: "To print, and to scan back in", zh: 打印使用，可扫描阅卷}
giving.format.docx: {en: Word, zh: Word}
giving.format.docx.about: {en: To change before printing, zh: 打印前还可修改}
giving.format.none: {en: Nothing to print, zh: 不打印}
giving.format.none.about: {en: "Online, or in an LMS", zh: 在线作答或导入教学平台}
giving.avoid: {en: "A resit: repeat nothing from…", zh: 补考：不与以下考试重复}
giving.make: {en: Make the papers, zh: 生成试卷}
giving.kept: {en: The papers are up to date. Those issued before have the same questions., zh: 试卷已更新。此前生成的试卷题目不变。}
giving.print_new: {en: "To print:", zh: 需要补印：}
giving.class_changed: {en: "The class has changed: {joined} joined, and {left} left.", zh: "名单有变动：新增 {joined} 人，退出 {left} 人。"}
giving.class_unused:
  en: These papers were made before the class was added, and have no names. For named ones, replace them below.
  zh: 这批试卷是在导入名单之前生成的，没有姓名。如需记名试卷，请在下方重新生成。
giving.edited: {en: The exam has been edited since its papers were made., zh: 生成试卷之后，考试内容又有改动。}
giving.update: {en: Update the papers, zh: 更新试卷}
giving.on_paper: {en: On paper, zh: 纸质考试}
giving.file.sheets: {en: The students' papers, zh: 学生试卷}
giving.file.sheets.about: {en: All in one file. Print on both sides., zh: 合为一个文件，请双面打印。}
giving.file.keys: {en: Keys, zh: 参考答案}
giving.file.keys.about: {en: A marking guide and a worked solution for each paper, zh: 每份试卷的评分标准和详细解答}
giving.file.hand-key: {en: Key by question, zh: 按题汇总的答案}
giving.file.hand-key.about: {en: To mark one question across the whole pile, zh: 供流水阅卷}
giving.file.fairness: {en: Fairness, zh: 难度比较}
giving.file.fairness.about: {en: How alike the papers are, zh: 各份试卷的难度是否相当}
giving.file.gradescope: {en: Gradescope template, zh: Gradescope 模板}
giving.file.gradescope.about: {en: The blank answer sheet, zh: 空白答题纸}
giving.file.singles: {en: One file a paper, zh: 每份试卷一个文件}
giving.file.singles.about: {en: To send to each student, zh: 可分别发给学生}
giving.file.answers: {en: Answer table, zh: 作答工作簿}
giving.file.answers.about: {en: "To type answers into, away from the app", zh: 可在 Excel 中录入答案}
giving.file.blueprint: {en: Blueprint, zh: 双向细目表}
giving.file.blueprint.about: {en: "Points by topic, level and objective", zh: 按专题、难度和课程目标统计的分值}
giving.file.office: {en: The exam office's set, zh: 教务处归档材料}
giving.file.office.about: {en: "Papers, keys and blueprint; after marking, the analysis too", zh: 试卷、答案和细目表；阅卷后还包括试卷分析}
giving.office.sheets: {en: "Paper {letter}", zh: "试卷（{letter}卷）"}
giving.office.keys: {en: "Key {letter}", zh: "参考答案及评分标准（{letter}卷）"}
giving.office.blueprint: {en: Blueprint.xlsx, zh: 双向细目表.xlsx}
giving.office.analysis: {en: Analysis.xlsx, zh: 试卷分析.xlsx}
giving.also.pdf: {en: Print them as PDF, zh: 生成 PDF}
giving.also.docx: {en: Make them as Word, zh: 生成 Word}
giving.in_all: {en: Papers in all, zh: 试卷总份数}
giving.add: {en: Add papers, zh: 增加试卷}
giving.no_file:
  en: The exam file of these papers is not in the app's folder, so none can be added here.
  zh: 这批试卷的考试文件不在所选文件夹中，因此无法在这里补印。
giving.replace: {en: Replace the papers, zh: 重新生成试卷}
giving.replace.about:
  en: For changed questions, or another sort of paper. The old record is kept in a folder of its own, with any answers to it. If papers have been handed out, copy the exam instead.
  zh: 题目有改动或要换一种试卷时使用。旧的考试记录及其作答会另存到单独的文件夹。如果试卷已经发给学生，请改为复制这场考试。
giving.replace.answered:
  en: These papers have been served online or answered. Their links, answers and marks will leave this exam with them. To go on with them, copy the exam instead.
  zh: 这套试卷已开放过在线作答，或已收到作答。重新生成后，其链接、作答和成绩都将随旧试卷移出这场考试。若还要继续使用，请改为复制这场考试。
giving.replaced: {en: Papers that were replaced, zh: 被替换的试卷}
giving.replaced.about:
  en: They come back as an exam of their own, with their answers and marks.
  zh: 恢复后成为一场单独的考试，其作答和评分都还在。
giving.replaced.back: {en: "Bring back set {number}", zh: "恢复第 {number} 批"}
giving.replace.sure: {en: No student will hand in one of the old papers, zh: 旧试卷不会再有学生交回}
giving.replace.do: {en: Replace them, zh: 确认重新生成}
giving.online:
  en: Each student answers at a link of their own, with a tree builder, or from your course page. It suits homework too.
  zh: 每名学生通过自己的链接或课程页面作答，可以直接画树。也可用于课后作业。
giving.to_online: {en: Set times and links, zh: 设置时间和链接}
giving.quiz: {en: As a quiz in your LMS, zh: 导入教学平台}
giving.lms: {en: LMS, zh: 教学平台}
giving.to.moodle: {en: Moodle, zh: Moodle}
giving.to.canvas: {en: Canvas, zh: Canvas}
giving.to.canvas_whole: {en: "Canvas, whole papers", zh: Canvas（整份试卷）}
giving.to.qti21: {en: "QTI 2.1: Blackboard, Brightspace", zh: QTI 2.1：Blackboard、Brightspace}
giving.to.chaoxing: {en: 学习通, zh: 学习通}
giving.template: {en: "The question template from 学习通, if you have it", zh: 学习通的题目导入模板（可不选）}
giving.export: {en: Make the quiz, zh: 生成导入文件}
giving.exporting: {en: Writing the quiz, zh: 正在生成导入文件}
giving.download: {en: "Download {name}", zh: "下载 {name}"}

standing.next: {en: "Next: {step}", zh: "下一步：{step}"}
standing.class: {en: "The class has {count} students.", zh: "名单中有 {count} 名学生。"}
standing.class.one: {en: The class has 1 student., zh: 名单中有 1 名学生。}
standing.faulty: {en: The exam file has a fault., zh: 考试文件有错误。}
standing.working: {en: Work is going on., zh: 任务正在进行。}
standing.class_changed: {en: The class has changed since., zh: 此后名单有变动。}

# Where the command line's wording names an option.
build.different.on_page:
  en: papers have been made for this exam as it was ({why}), and may have been handed out
  zh: 已按原来的设置生成过试卷（{why}），它们可能已经发给学生
build.different.remedy.on_page:
  en: to keep them, {keep}; otherwise copy the exam, or replace the papers under “Give it out”
  zh: 若要保留，{keep}；否则请复制这场考试，或在“发卷”中重新生成试卷
build.keep.named.on_page: {en: add the class list, zh: 请导入学生名单}
build.keep.masters.on_page: {en: "ask for {count} versions", zh: "请选择 {count} 套母卷"}
build.keep.unnamed.on_page: {en: "ask for {count} or more papers without names", zh: "请选择不少于 {count} 份不记名试卷"}
build.keep.fewer.on_page: {en: "ask for {count} or more", zh: "份数请不少于 {count}"}
build.why.avoid.on_page: {en: they repeat questions of an exam that is to be avoided, zh: 它们与要避开的考试有重复}
build.keep.avoid.on_page: {en: untick that exam, zh: 请取消勾选那场考试}
build.more_tables.on_page: {en: "raise its level, or make fewer papers", zh: 请提高难度，或减少份数}
build.worker_lost.remedy.on_page: {en: "close other programs, and try again", zh: 请关闭其他程序后重试}
build.served.remedy.on_page: {en: stop it under “Online” first, zh: 请先在“在线作答”中停止}
export.one_paper.on_page: {en: "With one paper, all get the same questions. Add papers for more.", zh: 只有一份试卷时，所有学生的题目相同。可以增加试卷。}
export.qti21.import.on_page: {en: Import the zip as a QTI 2.1 test or content package., zh: 把 zip 文件作为 QTI 2.1 测验或内容包导入。}
export.loss.working.canvas.on_page:
  en: "Most of the working: each question asks at most {most} things, which share its points, and each may come with another table. “Canvas, whole papers” asks everything, of one table."
  zh: 大部分计算过程：每道题最多问 {most} 项，平分该题分值，且各项可能来自不同的数据表。选择“Canvas（整份试卷）”则会就同一张表问全部内容。
export.chaoxing.hand_in.on_page:
  en: To have the working of calculations marked, send students their links from “Online” instead, and fill 学习通's class list under “Results”.
  zh: 若要批改计算过程，请改用“在线作答”把链接发给学生，再在“成绩”中填写学习通的班级名单。
export.unverified.on_page:
  en: "This format is unverified: no such sheet has been tried in 学习通. Choose the template that you download there, and look at the questions after importing."
  zh: 此格式未经验证：尚未在学习通中实际导入过。请选择从学习通下载的模板，导入后逐题检查。
export.template_lacks.remedy.on_page: {en: "choose the question template that 学习通 offers, or none", zh: 请选择学习通提供的题目导入模板，或不选模板}
file.encoding_in_doubt.remedy.on_page: {en: "say which it is where you are asked, or save the file as UTF-8", zh: 请选择正确的一种，或把文件另存为 UTF-8}
build.ran_out_avoiding.on_page:
  en: ran out of different tables after {count} papers, besides those of the exams not to be repeated
  zh: 生成 {count} 份试卷后，除不得重复的那些考试用过的以外，已找不到不重复的数据表
build.table_avoided.on_page: {en: this table was on an exam that is not to be repeated, zh: 不得重复的那些考试用过这张表}
build.kept.on_page:
  en: The papers that were issued are kept as they are. If none has been handed out, “Replace the papers” draws them again from today's bank.
  zh: 已生成的试卷保持不变。若尚未发出，可用“重新生成试卷”按现在的题库重新出卷。
export.all_tie.remedy.on_page: {en: "use another table, or void the question under Mark", zh: 请换一张数据表，或在“批改”页将该题设为不计分}
export.paper_too_large.remedy.on_page:
  en: use smaller pictures, or give a higher upload limit if the site takes one
  zh: 请换用较小的图片；平台允许的话，也可以调高上传上限
fixed_boxes.moved.on_page:
  en: "the boxes cannot stay at fixed places: box {box} has another size or place on paper {other} than on the answer sheet of {one}"
  zh: 无法固定答题框位置：答题框 {box} 在试卷 {other} 上的大小或位置与 {one} 的答题纸不同
fixed_boxes.lacking.on_page:
  en: "the boxes cannot stay at fixed places: only one of the papers {one} and {other} has a box {box}"
  zh: 无法固定答题框位置：试卷 {one} 和 {other} 中只有一份有答题框 {box}
fixed_boxes.way_on.on_page:
  en: Use questions that give every paper the same boxes, or untick the answer sheet for Gradescope under Compose.
  zh: 请选用各卷答题框一致的题目，或在“组卷”页取消勾选用于 Gradescope 的答题纸。
fixed_boxes.format.on_page:
  en: boxes at fixed places need PDF, as {format} has no fixed pages
  zh: 固定答题框位置只适用于 PDF，{format} 格式的版面不固定
kind.min_gain.on_page: {en: a least gain applies only to a table of your own, zh: 最小信息增益只适用于自备的数据表}
kind.same_choice.remedy.on_page:
  en: 'give it a column of codes and an attribute that nearly separates the classes, or ask for gain ratio. A column headed like a row number (ID, No., Day, 编号) is left out on reading: head it "Order number" or the like, and list it under “Columns of codes” if its codes are digits'
  zh: 请添加一列代码和一个几乎能分开各类别的属性，或改出增益率的题。列名像行号（ID、No.、Day、编号）的列在读入时会被略去，请改名为“订单号”之类；若代码全是数字，还须把它填入“数字表示类别的列”
own.missing.remedy.on_page:
  en: fill it in, or ask a question on C4.5, which shares such rows out
  zh: 请补上该值，或改出 C4.5 的题，它能按权重分配这类样本
own.numbers.remedy.on_page:
  en: ask a question on C4.5 or CART, which cut them, or, if they are codes, list it under “Columns of codes”
  zh: 请改出能划分连续属性的 C4.5 或 CART 的题；若只是代号，请把它填入“数字表示类别的列”
own.numbering.remedy.on_page: {en: "if so, list it under “Columns to leave out”", zh: 若是如此，请把它填入“不使用的列”}
own.all_differ.remedy.on_page: {en: "if it only names the rows, list it under “Columns to leave out”", zh: 若它只是各行的名称，请把它填入“不使用的列”}
