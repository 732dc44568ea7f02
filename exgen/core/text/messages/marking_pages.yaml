# Where an exam stands
standing.no_answers: {en: No answers have come in., zh: 还没有收到作答。}
standing.answered: {en: "{count} have answered.", zh: "已收到 {count} 份作答。"}
standing.answered.one: {en: 1 has answered., zh: 已收到 1 份作答。}
standing.waiting: {en: "{count} have no final mark yet.", zh: "{count} 份尚未评完。"}
standing.waiting.one: {en: 1 has no final mark yet., zh: 1 份尚未评完。}
standing.set_aside: {en: Some answers are set aside., zh: 有作答未能评分。}
standing.written: {en: The results' files are up to date., zh: 成绩文件是最新的。}
standing.stale: {en: The results' files are out of date., zh: 成绩文件已过时。}

# Collecting
stage.collecting: {en: Reading files, zh: 读取文件}
collect.title: {en: Collect answers, zh: 收取作答}
collect.drop: {en: "Drop files here, or choose them", zh: 把文件拖到这里，或点击选择}
collect.drop.hint: {en: "Scans, photos, answer workbooks, LMS downloads, or a zip of them", zh: 扫描件、照片、作答工作簿、教学平台导出的文件，或它们的 zip 压缩包}
collect.workbook: {en: Workbook to fill in, zh: 下载作答工作簿}
collect.sources: {en: What counts, zh: 计入评分的作答}
collect.shelved: {en: Taken out, zh: 已移除}
collect.kind.typed: {en: Typed in the grid, zh: 表格录入}
collect.kind.online: {en: Handed in online, zh: 在线作答}
collect.pages: {en: "{count} pages", zh: "{count} 页"}
collect.pages.one: {en: 1 page, zh: 1 页}
collect.students: {en: "{count} students", zh: "{count} 人"}
collect.students.one: {en: 1 student, zh: 1 人}
collect.take_out: {en: Take out, zh: 移除}
collect.put_back: {en: Put back, zh: 放回}
collect.taken: {en: "Took in {name}: {count} students.", zh: "已导入 {name}：{count} 人。"}
collect.taken.one: {en: "Took in {name}: 1 student.", zh: "已导入 {name}：1 人。"}
collect.known: {en: "{name} is in already, as {old}.", zh: "{name} 此前已导入（{old}）。"}
collect.replaced: {en: "It is a later version of {old}, which was taken out.", zh: "它是 {old} 的新版本，旧版本已移除。"}
collect.set_aside: {en: "Not taken in: {problem}", zh: "未导入：{problem}"}
collect.empty: {en: it holds no answers and no marks, zh: 其中既没有作答，也没有得分}
collect.zip: {en: this zip file cannot be opened here, zh: 无法在这里打开这个压缩包}
collect.files: {en: files, zh: 个文件}
collect.zip.remedy: {en: "unpack it, and drop in its files", zh: 请先解压，再拖入其中的文件}
collect.attempt: {en: "Of several attempts in the LMS, count", zh: 在教学平台多次作答的，计入}
collect.attempt.best: {en: the best, zh: 成绩最高的一次}
collect.attempt.first: {en: the first, zh: 第一次}
collect.attempt.last: {en: the last, zh: 最后一次}
collect.attempt.choose: {en: Mark again, zh: 重新评分}
collect.attempt.done: {en: "Of several attempts, {which} counts.", zh: "多次作答的，以{which}为准。"}
collect.gone: {en: that file has been moved or changed since the page showed it, zh: 本页打开之后，该文件已被移动或修改}
collect.gone.remedy: {en: reload the page, zh: 请刷新页面}

# What waits
queue.title: {en: Waiting for you, zh: 待处理}
queue.nothing_yet:
  en: Answers are marked as they come in. What no rule can mark will wait for you here.
  zh: 作答导入后即自动评分；无法自动评分的内容会列在这里，由你处理。
queue.clear: {en: Nothing waits. Every answer that came in is marked., zh: 没有待处理的内容，收到的作答均已评完。}
queue.swap:
  en: "the answers fit paper {other} far better than {own}. If they stand in the wrong row, move them."
  zh: "作答与试卷 {other} 的吻合程度远高于本人的试卷 {own}。若是录错了行，请更正。"
queue.swap.coded: {en: "the answers name paper {other}, not {own}.", zh: "作答中填写的试卷编号是 {other}，不是本人的 {own}。"}
queue.sat: {en: "They sat {code}…", zh: "做的是 {code}…"}
queue.gaps: {en: "{count} students lack a mark for a question:", zh: "{count} 名学生有题目还没有得分："}
queue.gaps.one: {en: "1 student lacks a mark for a question:", zh: 1 名学生有题目还没有得分：}
queue.still_open: {en: "{count} papers are still open online. They join the queue once they close.", zh: "{count} 份在线答卷仍可作答，结束后才进入待处理。"}
queue.still_open.one: {en: 1 paper is still open online. It joins the queue once it closes., zh: 1 份在线答卷仍可作答，结束后才进入待处理。}
queue.to_results: {en: See the results, zh: 查看成绩}

# Changes
change.title: {en: Change the marking, zh: 调整评分}
change.how: {en: You see whose marks would change before anything does., zh: 调整之前，会先列出哪些学生的成绩将变动。}
change.one_student:
  en: To override a mark or excuse someone, open the student under Results.
  zh: 要修改个别学生的得分，或登记缓考、免考，请在“成绩”中打开该生的答卷。
change.which: {en: Question or box, zh: 题目或小题}
change.within: {en: Within ±, zh: 允许误差 ±}
change.concept: {en: Concept question, zh: 概念题}
change.question: {en: "question {number}", zh: "第 {number} 题"}
change.ask.void: {en: Void…, zh: 不计分…}
change.ask.tolerance: {en: Set tolerance…, zh: 调整误差…}
change.ask.credit: {en: Give full credit…, zh: 一律给满分…}
change.void: {en: "Void {item}", zh: "{item} 不计分"}
change.void.back: {en: "Count {item} again", zh: "{item} 恢复计分"}
change.void.means: {en: It leaves both the scores and full marks., zh: 该题的分值同时从得分和满分中去掉。}
change.tolerance: {en: "Accept {item} within ±{value}", zh: "{item} 允许误差 ±{value}"}
change.tolerance.back: {en: "Give {item} its own tolerance again", zh: "{item} 恢复原定的允许误差"}
change.tolerance.means: {en: "A whole question's tolerance leaves its counts exact.", zh: 为整道题设定误差时，其中的计数仍须准确。}
change.credit: {en: "Give full credit for {item}", zh: "{item} 一律给满分"}
change.credit.back: {en: "Mark {item} as it was answered", zh: "{item} 恢复按作答评分"}
change.credit.means: {en: "Whoever was dealt it gets its points, and full marks stay the same.", zh: 抽到此题的学生都得此题满分，试卷满分不变。}
change.excuse: {en: "Excuse {who}", zh: "{who} 缓考或免考"}
change.excuse.back: {en: "Stop excusing {who}", zh: "取消 {who} 的缓考或免考"}
change.excuse.means: {en: "They get no mark, whatever they handed in.", zh: 无论是否交卷，该生都不记成绩。}
change.paper: {en: "Mark {who} on paper {value}", zh: "{who} 按试卷 {value} 评分"}
change.paper.back: {en: "Mark {who} on the paper that they were given", zh: "{who} 按原发的试卷评分"}
change.paper.means: {en: "Their answers are held against that paper's key.", zh: 该生的作答将对照这份试卷的答案评分。}
change.mark: {en: "Give {who} {value} for {item}", zh: "{who}：{item} 记 {value} 分"}
change.mark.back: {en: "Take back your mark for {item} of {who}", zh: "{who}：撤销 {item} 的人工给分"}
change.mark.means: {en: "Your mark replaces the computed one. A question's mark wins over its boxes'.", zh: 以你给的分数为准；整题得分优先于各小题得分。}
change.moves: {en: "The marks of {count} students would change.", zh: "{count} 名学生的成绩将会变动。"}
change.moves.one: {en: The mark of 1 student would change., zh: 1 名学生的成绩将会变动。}
change.no_moves: {en: "Nobody's total would change.", zh: 没有学生的总分会变动。}
change.not_yet: {en: Nothing has been changed yet., zh: 目前尚未改动。}
change.before: {en: Now, zh: 现在}
change.after: {en: Would be, zh: 调整后}
change.by: {en: By, zh: 变动}
change.make: {en: Make this change, zh: 确认调整}
change.cancel: {en: Cancel, zh: 取消}
change.take_back: {en: Take back…, zh: 撤销…}
change.done: {en: The change is made., zh: 已调整。}
change.undo: {en: Undo…, zh: 撤销…}
change.stale: {en: "the marks have changed since you looked, so nothing was done", zh: 你查看之后成绩又有变动，本次未作调整}
change.stale.remedy: {en: look at the list again, zh: 请重新核对下面的名单}
change.no_item: {en: the exam has no such question or box, zh: 试卷中没有这道题}
change.no_tolerance: {en: '"{text}" is no tolerance', zh: "“{text}”不能作为允许误差"}
change.no_tolerance.remedy: {en: type a number such as 0.01, zh: 请输入 0.01 这样的数}

# The grid
typed.no_column: {en: 'the column "{name}" is missing', zh: "缺少“{name}”列"}
typed.no_column.remedy: {en: put its heading back, zh: 请恢复该列的标题}
grid.answers: {en: Type answers, zh: 录入作答}
grid.marks: {en: Type your own marks, zh: 录入得分}
grid.done: {en: Done, zh: 完成}
grid.total: {en: Whole paper, zh: 总分}
grid.bonus: {en: Bonus, zh: 加分}
grid.answers.how: {en: "Type what the student wrote, or absent. In a row with answers, an empty box counts as blank.", zh: 照录学生所写的内容，或填“缺考”。已有作答的行中，空格按未作答计。}
grid.marks.how: {en: "Type a mark for a question, the whole paper or a box, or absent.", zh: 可按题、按总分或按小题录入得分；缺考填“缺考”。}
grid.keys: {en: "Tab goes right, Enter down, Esc to the search. You can paste.", zh: Tab 右移，Enter 下移，Esc 转到查找框；可从电子表格粘贴。}
grid.overruled: {en: "A later decision, {points} points, stands over this mark.", zh: "此处以后来核定的 {points} 分为准。"}
grid.js.who: {en: Student, zh: 学生}
grid.js.paper: {en: "Paper {paper}", zh: "试卷 {paper}"}
grid.js.read_as: {en: "Read as {read}", zh: "识别为 {read}"}
grid.js.shut: {en: "This came in another way, and cannot be typed over here.", zh: 此内容来自其他途径，不能在这里修改。}
grid.js.loading: {en: Loading…, zh: 正在载入…}
grid.js.saving: {en: Saving…, zh: 正在保存…}
grid.js.saved: {en: All saved, zh: 已全部保存}
grid.js.unsaved: {en: Not saved yet. It is kept here and tried again., zh: 尚未保存。内容仍保留在本页，将自动重试。}
grid.js.stale:
  en: "Some cells were changed elsewhere, and show that now. Yours were not saved: {cells}"
  zh: "有单元格已在别处修改，现显示修改后的内容。你输入的未保存：{cells}"
grid.js.too_long: {en: "A cell holds at most {most} characters, so nothing was pasted.", zh: "每个单元格最多 {most} 个字符，因此没有粘贴。"}
grid.js.too_large: {en: "That does not fit from this cell on, so nothing was pasted.", zh: 从当前单元格起放不下这些内容，因此没有粘贴。}

# Results
results.so_far: {en: so far, zh: 暂计}
results.unfinished:
  en: Some marks are not final. The distribution and the gradebook leave those out.
  zh: 部分成绩尚未评定，不计入成绩分布，也不写入成绩册。
results.as_table: {en: As a table, zh: 查看数据}
results.share: {en: "Score, in % of full marks", zh: 得分占满分的百分比}
results.hardest: {en: Hardest boxes, zh: 得分率最低的小题}
results.class: {en: Class list, zh: 全班成绩}
results.q: {en: "Q{number}", zh: "题 {number}"}
results.find: {en: Find a student, zh: 查找学生}
results.nobody: {en: Nobody matches., zh: 没有找到。}
results.files: {en: Downloads, zh: 下载}
results.unwritten: {en: "Write the feedback, the reports and the marks for your gradebook.", zh: 生成答卷反馈、成绩报告和用于成绩册的成绩。}
results.stale:
  en: The marks have changed since the files were written, so those are out of date. This page is not.
  zh: 生成文件之后成绩有变动，文件已过时。本页显示的是最新成绩。
results.with_pdfs: {en: With a PDF for each student to give back, zh: 同时为每名学生生成可发还的 PDF}
results.write: {en: Write the files, zh: 生成文件}
results.write_again: {en: Write them again, zh: 重新生成}
results.add_pdfs: {en: Add PDFs to give back, zh: 另生成可发还的 PDF}
results.moved: {en: "{count} marks moved. The class report lists them.", zh: "{count} 个成绩有变动，详见班级成绩报告。"}
results.moved.one: {en: 1 mark moved. The class report names it., zh: 1 个成绩有变动，详见班级成绩报告。}
results.shelved: {en: "The folder held the results of other papers. They are kept in {shelf}.", zh: "文件夹中原有的是另一套试卷的成绩，已移至 {shelf}。"}
results.lookalikes: {en: "The class report notes {count} students whose wrong answers fit another paper.", zh: "有 {count} 名学生的错误答案与其他试卷相符，详见班级成绩报告。"}
results.lookalikes.one: {en: The class report notes 1 student whose wrong answers fit another paper., zh: 有 1 名学生的错误答案与其他试卷相符，详见班级成绩报告。}
results.file.report: {en: Class report, zh: 班级成绩报告}
results.file.report.about: {en: "Every question and box, and what needs attention", zh: 各题、各小题的分析，以及需要留意的情况}
results.file.marks: {en: Marks, zh: 成绩表}
results.file.marks.about: {en: "A workbook, by question and by box", zh: 按题、按小题列出的工作簿}
results.file.analysis: {en: Analysis, zh: 试卷分析}
results.file.analysis.about: {en: "The exam office's form", zh: 供教务存档}
results.file.feedback: {en: Feedback, zh: 答卷反馈}
results.file.feedback.about: {en: "A page for each student, zipped", zh: 每名学生一份网页，打包下载}
results.file.feedback.pdfs: {en: "A page and a PDF to give back for each student, with their scans if any", zh: 每名学生一份网页和一份可发还的 PDF（含其扫描页），打包下载}
results.file.moodle: {en: Feedback files for Moodle, zh: 用于 Moodle 的反馈文件}
results.file.moodle.about: {en: "For “Upload multiple feedback files in a zip”", zh: 在作业中以压缩包批量上传}
results.for_moodle: {en: Give the PDFs back through Moodle, zh: 通过 Moodle 发还 PDF}
results.worksheet: {en: Drop the grading worksheet here, zh: 把评分工作表拖到这里}
results.worksheet.hint: {en: "The assignment's offline grading worksheet", zh: 即该作业的离线评分工作表}
results.gradebook: {en: Gradebook, zh: 成绩册}
results.gradebook.about: {en: "Fill your own list, or make a file for an LMS", zh: 填入你的成绩登记表，或生成教学平台的导入文件}
results.gradebook.stale: {en: "The results' files are missing or out of date. Write them first.", zh: 成绩文件尚未生成或已过时，请先生成。}
results.list.drop: {en: Drop your list here to have it filled, zh: 把成绩登记表拖到这里，自动填入成绩}
results.list.hint: {en: "An LMS's gradebook download, or any class list with ids", zh: 教学平台导出的成绩册，或任何带学号的名单}
results.import: {en: Or make an import file from the marks alone, zh: 或直接生成导入文件}
results.lms: {en: LMS, zh: 教学平台}
results.column: {en: Column, zh: 列名}
results.out_of: {en: Out of, zh: 该列满分}
results.replace: {en: Replace other marks in that column, zh: 覆盖该列原有的成绩}
results.fill: {en: Fill this column, zh: 填入该列}
results.make: {en: Make the file, zh: 生成}
results.made: {en: "{count} marks out of {most}, under “{column}”", zh: "“{column}”列共 {count} 个成绩，满分 {most}"}
results.made.one: {en: "1 mark out of {most}, under “{column}”", zh: "“{column}”列共 1 个成绩，满分 {most}"}
results.download: {en: Download, zh: 下载}
results.left_out: {en: Given no mark, zh: 未填成绩}
results.filled: {en: filled, zh: 已填}

student.before: {en: ← Previous, zh: ← 上一名}
student.after: {en: Next →, zh: 下一名 →}
student.from: {en: "From {origins}", zh: "来源：{origins}"}
student.feedback.html: {en: Feedback page, zh: 反馈页}
student.feedback.pdf: {en: PDF to give back, zh: 可发还的 PDF}
student.set_aside: {en: "This student's answers are set aside.", zh: 该生的作答未能评分。}
student.not_final: {en: This mark is not final., zh: 该生的成绩尚未评定。}
student.question: {en: The question and its solution, zh: 题目与解答}
student.their_tree: {en: "The student's tree", zh: 学生的决策树}
student.your_mark: {en: Your mark, zh: 人工给分}
student.mark_for: {en: "Your mark for {item}", zh: "{item} 的人工给分"}
student.override: {en: Change…, zh: 修改…}
student.excuse: {en: Excuse…, zh: 登记缓考或免考…}
student.unexcuse: {en: Stop excusing…, zh: 取消缓考或免考…}
student.other_paper: {en: Sat another paper, zh: 实际所做的试卷}

# On a page, these stand in place of messages that name an option of the command line.
aside.other_paper.on_page:
  en: "student {id} was given paper {own}, not {code}; mend the row, or say above which they sat"
  zh: "学生 {id} 的试卷是 {own}，不是 {code}；请更正此行，或在上方指明该生实际所做的试卷"
aside.two_submissions.on_page:
  en: "two submissions from {who} differ in {boxes}; keep the one that counts, or take a whole file out"
  zh: "{who}有两份作答，其中 {boxes} 不一致；请只保留有效的一份，或移除整个文件"
scheme.mixed_void.on_page:
  en: question {number} differs between papers, and is voided for everyone
  zh: 各卷的第 {number} 题并不相同，所有学生的这道题都将不计分
aside.if_a_bonus.on_page: {en: "if the extra points are meant, give them as a bonus", zh: 若确要加分，请填在“加分”中}
build.total.on_page: {en: "the points add up to {sum} ({terms}), not {total}", zh: "各题分值之和为 {sum}（{terms}），而不是 {total}"}
build.total.over.on_page: {en: "take away {gap}, or change the points to aim for", zh: "请减去 {gap} 分，或修改满分"}
build.total.under.on_page: {en: "add {gap}, or change the points to aim for", zh: "请增加 {gap} 分，或修改满分"}
export.essay_among_boxes.remedy.on_page:
  en: mark it there by hand, or download the responses and drop them in under “Mark”
  zh: 请在 Moodle 中人工评阅，或下载作答记录，拖入“批改”页
export.loss.follow_through_until_graded.on_page:
  en: >-
    Follow-through: the LMS counts an early slip again in every answer that builds on it. To get it
    back, download the responses and drop them in under “Mark”.
  zh: 没有过程分：前面算错一处，平台会在后续用到它的每个答案中重复扣分。下载作答记录并拖入“批改”页，即可补回。
export.moodle.points.on_page:
  en: Moodle makes each of these worth 1. Set the maximum grade to {total}, and each mark to the points in its category's name.
  zh: Moodle 默认每道随机题 1 分。请把最高分设为 {total}，各题分值设为其类别名称中标出的分数。
responses.not_in_quiz.remedy.on_page: {en: "type its marks, or void it", zh: 请录入该题得分，或设为不计分}
sources.carried.remedy.on_page: {en: "to leave out that version, take it out", zh: 若不再计入旧版本，请将它移除}
gradebook.no_marks.remedy.on_page: {en: collect the answers first, zh: 请先收取作答}
gradebook.bad_maximum.remedy.on_page: {en: type a number above 0, zh: 请填写大于 0 的数}
gradebook.other_maximum.remedy.on_page: {en: "leave “Out of” empty, or change the column's maximum first", zh: 请清空“该列满分”，或先修改该列的满分}
gradebook.unknown_maximum.remedy.on_page: {en: type it under “Out of”, zh: 请填写“该列满分”}
gradebook.canvas_ignores.remedy.on_page: {en: give the column another name, zh: 请另取列名}
gradebook.lacks.remedy.on_page: {en: "drop in the LMS's own download", zh: 请改为拖入平台导出的成绩册}
gradebook.other_mark.remedy.on_page: {en: "to replace such marks, tick the box", zh: 若要覆盖，请勾选“覆盖该列原有的成绩”}
gradebook.has_column.remedy.on_page: {en: "to fill it, choose it under “Column”", zh: 若要填入该列，请在“列名”中选择它}
gradebook.waits.remedy.on_page: {en: settle them under “Mark”, zh: 请在“批改”中处理}
gradebook.rows_set_aside.on_page: {en: "some answers are set aside, and these marks leave them out", zh: 有作答未能评分，未计入这些成绩}
grade.misfit.remedy.on_page: {en: settle it under “Mark”, zh: 请在“批改”中处理}
scheme.mixed_void.remedy.on_page: {en: "to cancel one of them wherever it was dealt, give it full credit instead", zh: 若只取消其中一道，请改用“一律给满分”}
scan.no_layout.on_page: {en: "these papers were not printed as PDF, so their scans cannot be read", zh: 这套试卷不是按 PDF 生成的，无法识别其扫描件}
scan.no_layout.remedy.on_page: {en: type the answers or your own marks, zh: 请改为录入作答或得分}
scan.unused.remedy.on_page:
  en: if a student was absent, type "absent" for them among your own marks, or discard those pages
  zh: 若该生缺考，请在“录入得分”中填“缺考”，或将这些页面设为不计入
returned.lacking.remedy.on_page: {en: "place or discard them under Mark, “See the pages”", zh: 请在“批改”页点击“查看扫描页”，再指定归属或设为不计入}
gradebook.other_lms.on_page: {en: "this is a download from {found}, not from {wanted}", zh: "这是从 {found} 而不是 {wanted} 下载的文件"}
grade.mark_gives_way.on_page: {en: "the mark for {item} gives way to the one on the student's page", zh: "{item} 的得分以该生页面上给出的为准，此处的不计"}
sources.lost.remedy.on_page: {en: put it back, zh: 请把它放回原处}
sources.unreadable.remedy.on_page: {en: "mend it, or move it away so that its copy counts", zh: 请修正它，或把它移走以改用副本}
sources.reused.remedy.on_page: {en: rename it so that its earlier copy counts, zh: 请把它改名，以沿用先前的副本}
scheme.write_full_credit.on_page: {en: "to cancel that concept question, give full credit for it", zh: 若要取消这道概念题，请对它一律给满分}
responses.no_order.on_page:
  en: the times of the attempts of {who} cannot be read, so their order is not known; delete the rows that do not count, or count the best attempt
  zh: 无法识别 {who} 各次作答的时间，不能确定先后；请删去不计分的行，或改为计入成绩最高的一次
responses.no_codes.on_page:
  en: no question here has a code such as {example}; only attempts at a quiz that exgen exported can be marked
  zh: 其中的题目都没有 {example} 这样的编号；只能批改由 exgen 导出的测验
scan.not_their_paper.remedy.on_page:
  en: place the page by its paper alone, and note any swap under “Sat another paper” on the student's page
  zh: 请只按试卷编号归入该页；如有换卷，请在该生页面的“实际所做的试卷”中注明
aside.shared_paper.on_page:
  en: since papers were swapped, paper {code} is not one student's; fill in the student column
  zh: 由于有换卷，无法确定试卷 {code} 属于哪位学生，请填写 student 列
aside.no_paper_to_credit.on_page:
  en: full credit cannot reach {who}, whose paper is not known; fill in the paper column
  zh: "{who}的试卷编号未知，无法一律给满分；请填写 paper 列"
store.lost.remedy.on_page:
  en: restore a backup under Online; or, to give up its links and answers, move away {old}
  zh: 请在“在线作答”页从备份恢复；若要放弃原有链接和答案，请移走 {old}
