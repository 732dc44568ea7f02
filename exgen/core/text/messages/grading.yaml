grade.unmarked_questions:
  en: "{who} have no total yet, since question {numbers} has neither an answer nor a mark"
  zh: "{who} 的第 {numbers} 题既无作答也无得分，暂无总分"
grade.unmarked_questions.one:
  en: "{who} has no total yet, since question {numbers} has neither an answer nor a mark"
  zh: "{who} 的第 {numbers} 题既无作答也无得分，暂无总分"
grade.unmarked_questions.remedy:
  en: type its total, 0 for one left blank
  zh: 请补填该题总分，未答的填 0
grade.still_open:
  en: papers that are still open online have no final mark ({count} of them)
  zh: 有 {count} 份在线答卷仍可作答，其成绩不是最终成绩
grade.still_open.remedy: {en: close the exam and grade again, zh: 请结束考试后重新评分}
grade.unseen_online:
  en: students' links, your pages and the marks sent to an LMS follow {usual}, so {files} will not count there
  zh: 学生链接、教师页面和回传教学平台的成绩都以 {usual} 为准，因此不会计入 {files}
grade.unseen_online.remedy:
  en: grade again with -o "{usual}"
  zh: 请加上 -o "{usual}" 重新评分
grade.unused_readings:
  en: "`readings` for {who} change nothing, since no scanned page goes by that name"
  zh: "`readings` 中 {who} 的内容不起作用：其名下没有扫描页"
grade.unused_readings.remedy:
  en: correct a typed answer where it is typed; for a scan, give the paper's code, or on masters the student's id
  zh: 录入的作答请在录入处修改；扫描件请写试卷编号，母卷则写学号
grade.has_sat:
  en: "{who} is said to be absent or excused, but has answers or marks, and those count; to excuse them all the same, use marking.yaml"
  zh: "{who}被记为缺考或缓考，但已有作答或得分，现按后者计分；若仍要记为缓考，请写入 marking.yaml"
grade.has_sat.on_page:
  en: "{who} is said to be absent or excused, but has answers or marks, and those count; you can excuse them on their page"
  zh: "{who}被记为缺考或缓考，但已有作答或得分，现按后者计分；若仍要记为缓考，可在该生的页面上操作"
grade.under_total:
  en: "{who} has a mark for the whole of question {number}, so those for its boxes do not count; change the question's mark"
  zh: "{who}的第 {number} 题已有整题得分，其中各空的得分不计；请改整题得分"
grade.mark_gives_way:
  en: the mark for {item} gives way to the one in marking.yaml
  zh: "{item} 的得分以 marking.yaml 为准，此处的不计"
grade.joint_unused:
  en: the mark for {item} is not used where answers under it were typed; to overrule those, give their questions' totals
  zh: 已录入作答的，{item}一列不予采用；如需改分，请填写相应各题的总分
grade.misfit:
  en: the answers of {who} fit paper {other} far better than their own, {own}, so the score is not final
  zh: "{who} 的作答与试卷 {other} 的吻合程度远高于本人的试卷 {own}，成绩暂不生效"
grade.misfit.remedy:
  en: look for a swapped row or a mistyped code; or write {moved} in marking.yaml if they sat that paper, and {kept} if they did not
  zh: 请检查是否录错了行或试卷编号；若该生做的确是那份试卷，请在 marking.yaml 中写入 {moved}，否则写入 {kept}
grade.no_such_attempt: {en: 'there is no attempt "{name}"', zh: "attempt 不能取“{name}”"}
grade.no_answers: {en: there are no answers to mark, zh: 没有可批改的作答}
grade.no_answers.remedy:
  en: type them into its answers.xlsx and save it, take in scans with "exgen scan", or name the file that holds them after the folder
  zh: 请把作答录入其中的 answers.xlsx 并保存，或用 exgen scan 导入扫描件，或在文件夹之后写上存放作答的文件
grade.other_exam:
  en: this folder holds the results of another exam or another class ("{title}"), so nothing was changed
  zh: 此文件夹中是另一场考试或另一个班的成绩（“{title}”），未作任何改动
grade.other_exam.remedy: {en: give -o a new folder, zh: 请用 -o 另指定一个新文件夹}
grade.unknown_sources:
  en: these results do not say which files they came from, and {who} would lose answers or marks, so nothing was changed
  zh: 这份成绩没有记录其来源文件，继续评分会使 {who} 的作答或得分丢失，因此未作任何改动
grade.unknown_sources.remedy:
  en: name all the files once more, the earlier ones too, or give -o a new folder
  zh: 请把所有文件（包括以前用过的）一并写上，或用 -o 另指定一个新文件夹

sources.still_counts:
  en: "{file} was marked into this folder before, and still counts"
  zh: "{file} 此前已批改到此文件夹，本次一并计入"
sources.replaced:
  en: "{new} takes the place of {old}, as a later version of it"
  zh: "{new} 是 {old} 的新版本，已取而代之"
sources.carried:
  en: it lacks what an earlier version had for {who}, so that still counts
  zh: 该文件的先前版本中有 {who} 的作答或得分，而现在没有，因此仍按先前版本计入
sources.carried.remedy:
  en: to take one mark away, write "absent" in that student's row; to leave out that version, add --drop "{copy}"
  zh: 若要取消某人的成绩，请在其所在行填写“缺考”；若不再计入该版本，请加上 --drop "{copy}"
sources.gone:
  en: it is not there any more, so the copy in the results folder counts
  zh: 该文件已不在原处，改用成绩文件夹中保存的副本
sources.gone.remedy:
  en: to leave it out, add --drop "{name}"
  zh: 若不再计入，请加上 --drop "{name}"
sources.lost:
  en: it was marked into this folder, but both it and its copy have gone, so nothing was changed
  zh: 该文件曾批改到此文件夹，但原件和副本都已不在，因此未作任何改动
sources.lost.remedy:
  en: put it back, or add --drop "{name}" and name the file that holds those answers
  zh: 请把它放回原处，或加上 --drop "{name}" 并写上现在存放这些作答的文件
sources.unreadable:
  en: it was marked into this folder before, so it is read again
  zh: 该文件此前已批改到此文件夹，所以会再次读取
sources.unreadable.remedy:
  en: mend it, move it away so that its copy counts, or add --drop "{name}"
  zh: 请修正它，或把它移走以改用副本，或加上 --drop "{name}"
sources.reused:
  en: since it was marked into this folder it has lost students or marks, or become another table, so nothing was changed
  zh: 该文件批改之后少了学生或得分，或已换成另一张表，因此未作任何改动
sources.reused.remedy:
  en: name it to mark it, which keeps the students whom it lacks; rename it so that its earlier copy counts; or add --drop "{name}"
  zh: 若按现有内容评分（其中缺少的学生保留原成绩），请在命令中写上它；若沿用先前的副本，请把它改名；若不再计入，请加上 --drop "{name}"
sources.unknown:
  en: it cannot be dropped, since it is none of this folder's sources ({known})
  zh: 它不是此成绩文件夹的来源（{known}），无法去掉
sources.named_and_dropped:
  en: it is both named and dropped; do one or the other
  zh: 同一个文件不能既批改又去掉，请二选一

scheme.stray:
  en: this file is not read where it is, so nothing was done
  zh: 此文件的名称或位置不对，不会被读取，因此未作任何处理
scheme.stray.remedy:
  en: to use it, put its lines in {meant}; if it is not for this exam, rename it
  zh: 若要使用，请把其中的内容放入 {meant}；若与本场考试无关，请把它改名
scheme.unknown_item: {en: 'there is no box or question "{name}" in this exam', zh: "本场考试没有答题框或题目“{name}”"}
scheme.unknown_student: {en: 'there is no student "{name}" in this exam', zh: "本场考试没有学生“{name}”"}
scheme.unknown_paper: {en: 'there is no paper "{name}" in this exam', zh: "本场考试没有试卷“{name}”"}
scheme.unknown_concept: {en: 'there is no concept question "{name}" in this exam', zh: "本场考试没有概念题“{name}”"}
scheme.check_the_table: {en: check it against the answer table, zh: 请对照作答表核对}
scheme.write_bank_id:
  en: write its bank id from report.html, or use "void"
  zh: 请填写 report.html 中列出的题库编号，或改用 void
scheme.write_full_credit:
  en: 'to cancel that concept question, write "full_credit: [{name}]"'
  zh: "若要取消这道概念题，请写“full_credit: [{name}]”"
scheme.write_each: {en: "write each one out, with commas between them", zh: 请逐个写出，用逗号分隔}
scheme.write_number:
  en: "for section {numeral}, write the number that you mean: {numbers}"
  zh: "第{numeral}大题包含多道题，请写出所指的题号：{numbers}"
scheme.write_number.one: {en: "for section {numeral}, write {numbers}", zh: "第{numeral}大题请写 {numbers}"}
scheme.no_number: {en: "box {box} holds no number", zh: "{box} 不是数值题"}
scheme.no_number.remedy: {en: remove its tolerance, zh: 请删去它的允许误差}
scheme.too_many: {en: "{item} is worth {most}", zh: "{item} 的满分是 {most}"}
scheme.too_many.remedy: {en: give at most that, zh: 给分不能超过满分}
scheme.no_templates: {en: 'templates: there is no folder "{folder}"', zh: "templates：没有文件夹“{folder}”"}
scheme.no_templates.remedy:
  en: give its path from the folder of this file
  zh: 请写它相对于本文件所在文件夹的路径
scheme.narrower:
  en: the tolerance "{given}" is narrower than the printed one of {boxes}, so it can take marks away
  zh: 允许误差“{given}”比 {boxes} 原有的更严，可能导致扣分
scheme.narrower.remedy: {en: "to keep what was printed, remove it", zh: 若要沿用原有允许误差，请删去它}
scheme.mixed_void:
  en: question {number} differs between papers, so voiding it voids {ids}
  zh: 各卷的第 {number} 题并不相同，作废它等于作废 {ids}
scheme.mixed_void.remedy:
  en: 'to cancel one of them wherever it was dealt, write "full_credit: [ITS-ID]" instead (report.html shows how each fared)'
  zh: "若只想取消其中一道，请改写为“full_credit: [题库编号]”（report.html 列有各题的得分率）"

