# Refusals
gradebook.unknown_lms: {en: 'there is no gradebook "{name}"', zh: "不支持“{name}”的成绩册"}
gradebook.no_lms:
  en: say which LMS the file is for with --to, or name a class list with --into
  zh: 请用 --to 指明教学平台，或用 --into 给出班级名单
gradebook.other_lms:
  en: "this is a download from {found}; use --to {option}, or name the download from {wanted}"
  zh: "这是从 {found} 下载的文件；请改用 --to {option}，或给出从 {wanted} 下载的文件"
gradebook.no_results: {en: "no {name} here", zh: "这里没有 {name}"}
gradebook.no_results.remedy:
  en: name the folder that `exgen grade` wrote
  zh: 请给出 `exgen grade` 输出的文件夹
gradebook.decided_since:
  en: this has changed since the marks were written, so they may no longer stand
  zh: 成绩生成之后此文件又有改动，原成绩可能已经不对
gradebook.decided_since.remedy:
  en: first run `exgen grade "{exam}" -o "{out}"`
  zh: 请先运行 `exgen grade "{exam}" -o "{out}"`
gradebook.no_marks: {en: no student has a mark, zh: 还没有学生有成绩}
gradebook.no_marks.remedy:
  en: fill in the answer table, with its student column, and run `exgen grade` again
  zh: 请填写作答表（包括学生一列），再运行 `exgen grade`
gradebook.is_workbook: {en: the file will be a workbook, zh: 输出的是工作簿}
gradebook.is_workbook.remedy: {en: end its name in .xlsx, zh: 文件名请以 .xlsx 结尾}
gradebook.is_text: {en: the file will be text, zh: 输出的是文本文件}
gradebook.is_text.remedy: {en: end its name in .csv, zh: 文件名请以 .csv 结尾}
gradebook.bad_maximum: {en: "marks cannot be out of {most}", zh: "满分不能是 {most}"}
gradebook.bad_maximum.remedy: {en: give --out-of a number above 0, zh: --out-of 应为大于 0 的数}
gradebook.other_maximum:
  en: '"{column}" is out of {most}, not {asked}'
  zh: "“{column}”的满分是 {most}，不是 {asked}"
gradebook.other_maximum.remedy:
  en: leave out --out-of, or change the column's maximum first
  zh: 请去掉 --out-of，或先修改该列的满分
gradebook.unknown_maximum:
  en: 'there is no telling what "{column}" is out of'
  zh: "无法确定“{column}”的满分"
gradebook.unknown_maximum.remedy:
  en: give the column's maximum with --out-of
  zh: 请用 --out-of 给出该列的满分
gradebook.canvas_ignores:
  en: 'Canvas ignores a column with "{words}" in its name'
  zh: "Canvas 会忽略名称中含“{words}”的列"
gradebook.canvas_ignores.remedy: {en: give another with --column, zh: 请用 --column 另取列名}
gradebook.two_columns:
  en: 'the columns {columns} are each called "{title}"'
  zh: "{columns} 这几列都叫“{title}”"
gradebook.two_columns.remedy:
  en: give the whole heading, or rename one
  zh: 请给出完整的列名，或修改其中一列的名称
gradebook.not_marks: {en: '"{column}" is not a column of marks', zh: "“{column}”不是成绩列"}
gradebook.not_marks.remedy: {en: name another, zh: 请另选一列}
gradebook.not_points: {en: '"{column}" does not hold points', zh: "“{column}”记的不是分数"}
gradebook.not_points.remedy:
  en: download the gradebook with points, and name that column
  zh: 请下载以分数显示的成绩册，并指定那一列
gradebook.formula: {en: "cell {cell} holds a formula", zh: "单元格 {cell} 中是公式"}
gradebook.formula.remedy: {en: fill another column, zh: 请另选一列}
gradebook.encoding: {en: 'its encoding has no "{text}"', zh: "此文件的编码无法表示“{text}”"}
gradebook.encoding.remedy:
  en: save it as xlsx or in UTF-8, or give the column another name
  zh: 请另存为 xlsx 或 UTF-8 编码，或另取列名
gradebook.not_xlsx: {en: a workbook of this kind cannot be filled, zh: 无法填写这种格式的工作簿}
gradebook.not_xlsx.remedy: {en: save it as .xlsx or CSV, zh: 请另存为 .xlsx 或 CSV}

# Students who get no mark
gradebook.above_maximum:
  en: a bonus puts {who} above the column's maximum
  zh: "{who} 加分后超过了该列的满分"
gradebook.above_maximum.remedy:
  en: let the column take more before you upload; otherwise Moodle refuses the whole file, and Brightspace cuts the mark
  zh: 上传前请允许该列超过满分，否则 Moodle 会拒收整个文件，Brightspace 会按满分计
gradebook.waits:
  en: "{who} has boxes that wait for review ({boxes})"
  zh: "{who} 还有待复核的作答（{boxes}）"
gradebook.waits.remedy:
  en: settle them in "exgen app" or under "marks" in marking.yaml, and grade again
  zh: 请用 exgen app 核对，或在 marking.yaml 的 marks 中给分，再重新评分
gradebook.still_open:
  en: "the online paper of {who} was still open when it was graded"
  zh: "评分时 {who} 的在线答卷仍可作答"
gradebook.still_open.remedy: {en: close the exam and grade again, zh: 请结束考试后重新评分}
gradebook.still_holds:
  en: "{who} has no final mark, but the cell still holds {old}"
  zh: "{who} 没有最终成绩，但单元格中仍是 {old}"
gradebook.still_holds.remedy:
  en: if that should not stand, change it in the gradebook
  zh: 若不应保留，请在成绩册中修改
gradebook.may_still_hold:
  en: "an earlier grading gave a mark to {who}, and this one gives none"
  zh: "{who} 此前有成绩，本次评分后没有"
gradebook.may_still_hold.remedy:
  en: if you uploaded it, change it in the gradebook
  zh: 若已上传，请在成绩册中修改
gradebook.other_name:
  en: "{who} has the number that {other} has in the results"
  zh: "{who} 的编号在评分结果中属于 {other}"
gradebook.other_name.remedy:
  en: fill this class's own list, with the numbers and names of its roster
  zh: 请使用本班的名单，编号和姓名应与出卷时一致
gradebook.unmarked:
  en: "{who} has no mark yet for question {numbers}"
  zh: "{who} 的第 {numbers} 题还没有成绩"
gradebook.unmarked.remedy:
  en: type the answers or the total (0 for one left blank), and grade again
  zh: 请录入作答或该题得分（空题填 0），再重新评分
gradebook.answers_set_aside:
  en: "the answers of {who} were set aside in marking, so there is no mark"
  zh: "{who} 的作答在评分时被搁置，因此没有成绩"
gradebook.nothing_counts:
  en: "every question of {who} is voided, so there is no mark"
  zh: "{who} 的题目全部作废，因此没有成绩"
gradebook.no_student: {en: "paper {paper} has a mark but no student", zh: "试卷 {paper} 有成绩，但没有对应的学生"}
gradebook.no_student.remedy: {en: name one in the answer table, zh: 请在作答表中填写学生}
gradebook.lacks: {en: "{who} has no {keys}", zh: "{who} 缺少 {keys}"}
gradebook.lacks.remedy:
  en: fill the LMS's own download with --into
  zh: 请用 --into 填写从平台下载的成绩册
gradebook.stranger: {en: "{who} is not in the results", zh: "评分结果中没有 {who}"}
gradebook.stranger_but_for_zeros:
  en: "{who} is not in the results (a spreadsheet may have changed the zeros of {ids})"
  zh: "评分结果中没有 {who}（表格软件可能改动了 {ids} 开头的 0）"
gradebook.not_listed: {en: "{who} is not in {file}", zh: "{file} 中没有 {who}"}
gradebook.two_rows:
  en: "{who} could be on any of the lines {lines}"
  zh: "第 {lines} 行都可能是 {who}"
gradebook.holds_word:
  en: '{who} keeps "{old}", and does not get {new}'
  zh: "{who} 保留原有的“{old}”，未填入 {new}"
gradebook.holds_word.remedy: {en: "to give the mark, empty that cell", zh: 若要填入成绩，请先清空该单元格}
gradebook.other_mark:
  en: "{who} keeps the mark {old}, and does not get {new}"
  zh: "{who} 保留原有成绩 {old}，未填入 {new}"
gradebook.other_mark.remedy: {en: "to replace such marks, add --replace", zh: 若要覆盖原有成绩，请加上 --replace}
matching.id_and_email:
  en: "the id is that of student {by_id}, but the e-mail address is that of {by_email}"
  zh: "学号属于学生 {by_id}，邮箱却属于 {by_email}"
matching.id_and_email.remedy: {en: correct one of them, zh: 请更正其中一项}
matching.several: {en: "{who} could be any of the students {ids}", zh: "{who} 可能是 {ids} 中的任何一位"}
matching.several.remedy: {en: add the id, zh: 请补上学号}

# Notices
gradebook.canvas_id:
  en: '"ID" is taken for Canvas''s own number, and is never matched'
  zh: “ID”列被视为 Canvas 的内部编号，不用于匹配学生
gradebook.canvas_id.remedy:
  en: if it holds student numbers, call it "SIS User ID"
  zh: 若其中是学号，请把列名改为“SIS User ID”
gradebook.has_column: {en: '{file} already has "{title}"', zh: "{file} 中已有“{title}”列"}
gradebook.has_column.remedy: {en: "to fill it, name it with --column", zh: 若要填写该列，请用 --column 指定}
gradebook.near_column:
  en: '{file} has no "{title}", so it is added; did you mean "{near}"?'
  zh: "{file} 中没有“{title}”列，已新增该列；是否想写“{near}”？"
gradebook.replaced:
  en: 'the marks replace what was in "{column}": {marks}'
  zh: "已覆盖“{column}”中的原有成绩：{marks}"
gradebook.had: {en: "{who} had {old}", zh: "{who} 原为 {old}"}
gradebook.rows_set_aside:
  en: marking set some answers aside, which these marks leave out; see report.html
  zh: 评分时有作答被搁置，未计入这些成绩；详见 report.html

# What the command says
gradebook.wrote:
  en: 'Wrote {file}: {count} marks out of {most}, under "{column}".'
  zh: "已写入 {file}：“{column}”列共 {count} 个成绩，满分 {most}。"
gradebook.wrote.one:
  en: 'Wrote {file}: {count} mark out of {most}, under "{column}".'
  zh: "已写入 {file}：“{column}”列共 {count} 个成绩，满分 {most}。"
gradebook.state.absent: {en: "Absent, so given no mark: {students}", zh: "缺考，未填成绩：{students}"}
gradebook.state.excused: {en: "Excused, so given no mark: {students}", zh: "缓考或免考，未填成绩：{students}"}
gradebook.state.unmarked: {en: "Not yet marked: {students}", zh: "尚未评分：{students}"}
gradebook.step: {en: "  {number}. {step}", zh: "  {number}. {step}"}

# Uploading
gradebook.step.save_as_csv:
  en: "Save it as CSV in UTF-8: gradebooks take no workbooks."
  zh: 把文件另存为 UTF-8 编码的 CSV：成绩册不接受工作簿。
gradebook.moodle.add_item:
  en: "In Grades > Gradebook setup, add a grade item out of {most}. One that the import makes is out of 100."
  zh: "在“成绩 > 成绩册设置”中添加一个满分为 {most} 的成绩项。导入时自动新建的成绩项满分固定为 100。"
gradebook.moodle.check_item:
  en: "In Grades > Gradebook setup, check that the item is out of {most}."
  zh: "在“成绩 > 成绩册设置”中确认该成绩项的满分是 {most}。"
gradebook.moodle.upload:
  en: "Grades > More > Import > CSV file: upload the file."
  zh: 在“成绩 > 更多 > 导入 > CSV 文件”中上传此文件。
gradebook.moodle.map:
  en: 'Map from "{key}" to "{field}", and "{column}" to that item; ignore the rest.'
  zh: "把“{key}”映射到“{field}”，把“{column}”映射到该成绩项，其余各列忽略。"
gradebook.canvas.upload:
  en: "Grades > Import: upload the file, and check the changes that Canvas lists."
  zh: 在“评分 > 导入”中上传此文件，并核对 Canvas 列出的改动。
gradebook.blackboard.upload:
  en: "Gradebook > Upload: upload the file."
  zh: 在“成绩簿 > 上传”中上传此文件。
gradebook.blackboard.new_column:
  en: 'A new column arrives as text worth 0 points: edit "{column}" to be a score out of {most}.'
  zh: "新增的列会成为 0 分的文本列：请把“{column}”改为分数列，满分 {most}。"
gradebook.brightspace.upload:
  en: "Grades > Enter Grades > Import: upload the file."
  zh: 在“成绩 > 输入成绩 > 导入”中上传此文件。
gradebook.brightspace.new_column:
  en: "If it makes a new item, choose Numeric, out of {most}."
  zh: "若需新建成绩项，请选择“数值”类型，满分 {most}。"
