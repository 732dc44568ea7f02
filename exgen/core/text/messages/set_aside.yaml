aside.both: {en: "{first} and {last}", zh: "{first} 和 {last}"}
aside.student: {en: "student {id}", zh: "学生 {id} "}
aside.this_paper: {en: this paper, zh: 这份试卷}

aside.no_student:
  en: the student is missing; fill in the student column
  zh: 缺少学号，请填写 student 列
aside.nobody:
  en: neither a student nor a paper is given; fill one in
  zh: 学号和试卷编号都未填写，请至少填写一项
aside.unknown_student:
  en: student "{name}" is not on the roster; check the id
  zh: 名单中没有学号“{name}”，请核对
aside.other_name:
  en: "on the roster, {id} is {owner}, and {name} is {other}; mend the id or the name"
  zh: "名单中 {id} 是{owner}，{name}的学号是 {other}；请更正学号或姓名"
aside.lost_zeros:
  en: student "{name}" is not on the roster; the roster has "{id}"; format the column as text and retype the zeros
  zh: 名单中没有学号“{name}”，但有“{id}”；请把该列设为文本格式，再补上开头的 0
aside.unknown_paper:
  en: there is no paper "{code}" in this exam; check the code
  zh: 本场考试没有编号为“{code}”的试卷，请核对
aside.other_paper:
  en: "student {id} was given paper {own}, not {code}; mend the row or, if they did sit {code}, put {swap} in marking.yaml"
  zh: "学生 {id} 的试卷是 {own}，不是 {code}；请更正此行。若该生做的确是 {code}，请在 marking.yaml 中写入 {swap}"
aside.shared_paper:
  en: by marking.yaml, paper {code} is not one student's; fill in the student column
  zh: 按 marking.yaml，无法确定试卷 {code} 属于哪位学生，请填写 student 列
aside.no_row:
  en: there is an entry for "{who}", who is in no answer table; add a row
  zh: 其中写有“{who}”，但作答表中没有此人，请添加一行
aside.two_papers:
  en: "{who} has papers {codes}; keep the right one"
  zh: "{who}对应了试卷 {codes}，请只保留正确的一份"
aside.two_submissions:
  en: two submissions from {who} differ in {boxes}; keep the one that counts, or leave a whole file out with --drop
  zh: "{who}有两份作答，其中 {boxes} 不一致，请只保留有效的一份，或用 --drop 去掉整个文件"
aside.no_paper:
  en: the paper of {who} is missing; fill in the paper column
  zh: "{who}缺少试卷编号，请填写 paper 列"
aside.no_paper_to_credit:
  en: full_credit cannot reach {who}, whose paper is not known; fill in the paper column
  zh: "{who}的试卷编号未知，无法按 full_credit 给分；请填写 paper 列"
aside.two_marks:
  en: "{who} has two different marks for {item}; keep one"
  zh: "{who}的 {item} 有两个不同的得分，请只保留一个"
aside.no_item:
  en: there is a mark for {item}, which this paper does not have
  zh: 填写了 {item} 的得分，但这份试卷没有此题
aside.not_out_of:
  en: the mark "{text}" for {item} is not out of {most}
  zh: "{item} 的满分是 {most}，与所填得分“{text}”不符"
aside.not_a_mark:
  en: the mark "{text}" for {item} is not a number from 0 to {most}
  zh: "{item} 的得分“{text}”不是 0 到 {most} 之间的数"
aside.if_a_bonus:
  en: if the extra points are meant, give them in a column headed "bonus"
  zh: 若确要加分，请另设“加分”一列填写
aside.total: {en: the total, zh: 总分}
aside.bonus: {en: the bonus, zh: 加分}
aside.does_not_add_up:
  en: "the mark {mark} for {item} does not fit the marks within it, which add up to {parts}; correct one, or clear it"
  zh: "{item}填的是 {mark}，而其中已填各题合计 {parts}，两者不符；请更正或清空其一"
aside.under_joint:
  en: "it changes question {number}, but {who} has only one mark for that and others together; type the question's own mark beside it"
  zh: "其中改动了第 {number} 题，但{who}只有几道题的合计分；请在表中补填该题的得分"
