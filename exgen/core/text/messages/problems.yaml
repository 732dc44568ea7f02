problem.title: {en: Calculation, zh: 计算题}
problem.yes: {en: "Yes", zh: 是}
problem.no: {en: "No", zh: 否}
problem.rubric: {en: "Marking guide:", zh: 评分要点：}

# What stands beside a box, by function. The fields are the function's parameters.
problem.label.best: {en: Best attribute, zh: 最优划分属性}
problem.label.class_count: {en: "Rows of class {c} in {D}", zh: "{D} 中“{c}”的样本数"}

problem.label.which: {en: "{label} ({which})", zh: "{label}（{which}）"}
problem.comma: {en: ", ", zh: ，}
problem.figures:
  en: In this question, do not round your working, and give a number under 0.1 to three significant figures.
  zh: 本题的中间结果不要取舍；小于 0.1 的答案保留 3 位有效数字。
problem.count_tells:
  en: "the number of these boxes hints at an earlier answer: {boxes}"
  zh: 以下答题框的个数会透露前面的答案：{boxes}
problem.count_tells.remedy:
  en: ask about one branch, as with branch(D, a, 1), or give the attributes equally many values
  zh: 可以只问一个分支，如 branch(D, a, 1)，或让各属性的取值个数相同
problem.same_label:
  en: "these boxes have the same label: {boxes}"
  zh: 以下答题框的标签相同：{boxes}
problem.same_label.remedy:
  en: give each a "label"
  zh: 请用 label 分别命名
problem.order.attributes:
  en: "In {boxes}, take the attributes from left to right."
  zh: "{boxes} 中的属性按表中从左到右的顺序排列。"
problem.order.rising:
  en: "In {boxes}, go from the lowest values to the highest."
  zh: "{boxes} 按取值从小到大的顺序排列。"
problem.order.values:
  en: "In {boxes}, take the values in this order ({orders})."
  zh: "{boxes} 按以下取值顺序排列（{orders}）。"
problem.order.of: {en: "{attribute}: {values}", zh: "{attribute}：{values}"}
problem.tie.attribute:
  en: If you have to go on from a tie between attributes, take the one furthest left.
  zh: 若属性并列且后续计算与此有关，取表中最靠左的一个。
problem.tie.cut:
  en: If you have to go on from a tie between thresholds, take the lowest.
  zh: 若划分点并列且后续计算与此有关，取最小的一个。
problem.tie.listed:
  en: "If you have to go on from a tie among these, take the first: {order}."
  zh: "若以下各项并列且后续计算与此有关，取靠前的一个：{order}。"
problem.stands_for:
  en: "In {boxes}, {symbol} is your answer to {box}."
  zh: "{boxes} 中的 {symbol} 指你在 {box} 中的答案。"
problem.chosen_by: {en: "Splits are chosen by {measure}.", zh: "以{measure}为准则选择划分。"}
problem.rules_of: {en: "{tree}: {rules}", zh: "{tree}：{rules}"}
problem.every_tree: {en: Every tree, zh: 各树通用}

problem.measure.gain: {en: information gain, zh: 信息增益}
problem.measure.mutual_information: {en: mutual information, zh: 互信息}
problem.measure.conditional_entropy: {en: conditional entropy, zh: 条件熵}
problem.measure.gain_ratio: {en: gain ratio, zh: 增益率}
problem.measure.gini_index: {en: Gini index, zh: 基尼指数}
problem.measure.gini_gain: {en: Gini gain, zh: 基尼值的下降量}
problem.measure.split_error: {en: error rate, zh: 错误率}
problem.measure.error_gain: {en: fall in error rate, zh: 错误率的下降量}
problem.measure.cut_error: {en: squared error, zh: 平方误差}

problem.working.wrong: {en: "{tree} misclassifies these rows of {rows}: {wrong}.", zh: "{rows} 中被 {tree} 分错的样本：{wrong}。"}
problem.working.none_wrong: {en: "{tree} classifies every row of {rows} rightly.", zh: "{rows} 中的样本全部被 {tree} 正确分类。"}
problem.working.is: {en: "{name}: {answer}.", zh: "{name}：{answer}。"}
problem.working.of: {en: "{name}:", zh: "{name}："}
problem.working.counts: {en: "{name} has {tally}.", zh: "{name} 中{tally}。"}
problem.working.score: {en: Value, zh: 数值}
problem.working.greatest:
  en: "{name}: {winner}, whose value is the greatest."
  zh: "{name}：{winner}，其数值最大。"
problem.working.least:
  en: "{name}: {winner}, whose value is the least."
  zh: "{name}：{winner}，其数值最小。"
problem.working.tie:
  en: "{name}: {winner}. They tie, and each is right."
  zh: "{name}：{winner}。它们并列最优，答任一个均可。"

problem.bad_range:
  en: '"{given}" is not a rising range of at most {most} numbers'
  zh: "“{given}”不是从小到大、至多 {most} 个数的范围"
problem.bad_range.remedy: {en: "write one such as 1..9 or 0..50 by 5", zh: "请写成 1..9 或 0..50 by 5 的形式"}
problem.bad_size:
  en: a whole number or a range such as 8..12 is needed, of at most {most}
  zh: 应为不超过 {most} 的整数，或 8..12 这样的范围
problem.bad_rows: {en: "write 1 to {most} rows, each a list of values", zh: "请写 1 至 {most} 行，每行为一组取值"}
problem.bad_values:
  en: two or more different values are needed, as a list or as a range such as 1..9
  zh: 应为至少两个互不相同的取值，写成列表或 1..9 这样的范围
problem.no_source: {en: the table has no source, zh: 该数据表没有来源}
problem.no_source.remedy:
  en: give it "columns", "scenario" or "file"
  zh: 请写上 columns、scenario 或 file
problem.key_beside: {en: '"{key}" has no meaning beside "{other}"', zh: "“{key}”不能与“{other}”同用"}
problem.key_beside.remedy: {en: remove one of them, zh: 请删去其中之一}
problem.few_columns: {en: a table needs an attribute and a class, zh: 数据表至少要有一个属性列和一个类别列}
problem.few_values:
  en: '"{name}" has too few values for every row to have its own'
  zh: "“{name}”的取值太少，无法使各行互不相同"
problem.few_values.remedy: {en: give it more values, zh: 请增加取值}
problem.row_length:
  en: a row needs one value for each of {names}
  zh: 每行应依次给出 {names} 的取值
problem.not_numbers:
  en: '"{name}" must hold numbers, and counts cannot be negative or missing'
  zh: "“{name}”列应为数值；计数不能为负，也不能缺失"
problem.nothing_given:
  en: '"sample" and "redraw" need rows to start from'
  zh: sample 和 redraw 需要已有的数据行
problem.nothing_given.remedy: {en: 'list the rows, or name a "file"', zh: 请列出各行，或用 file 指定文件}
problem.outside: {en: '"{name}" is outside the folder of this bank file', zh: "“{name}”不在该题库文件所在的文件夹内"}
problem.outside.remedy: {en: move it there, zh: 请把它移入该文件夹}
problem.vetted_alone:
  en: only a question's one and only table can be "vetted"
  zh: 只有题目自己唯一的数据表才能设置 vetted
problem.vetted_alone.remedy: {en: remove the key, zh: 请删去该项}
problem.named_twice: {en: '"{name}" is defined twice', zh: "“{name}”重复定义"}
problem.named_twice.remedy: {en: rename one of them, zh: 请给其中之一改名}
problem.let_later: {en: '"{name}" is used before it is defined', zh: "“{name}”在定义之前就被使用"}
problem.let_later.remedy: {en: define it further up under "let", zh: 请把它的定义移到 let 中靠前的位置}
problem.ask_or_rubric: {en: the part asks for nothing, zh: 该小题没有要求作答的内容}
problem.ask_or_rubric.remedy:
  en: give it "ask", or "answer" and "rubric"
  zh: 请写上 ask，或写上 answer 和 rubric
problem.answer_alone: {en: a model answer needs a "rubric", zh: 有参考答案时还需给出评分要点 rubric}
problem.answer_alone.remedy: {en: 'add one, or write "explanation" for "answer"', zh: 请补上，或把 answer 改为 explanation}
problem.rubric_points:
  en: these points do not fit those of the rubric, which add up to {sum}
  zh: 该分值与评分要点的分值之和 {sum} 不符
problem.rubric_points.remedy: {en: correct one or the other, zh: 请修改其中之一}
problem.not_halves:
  en: box {box} would get {points} points, and a formal paper gives whole points or halves
  zh: 答题框 {box} 将得 {points} 分，而正式试卷只能给整分或半分
problem.not_halves.remedy:
  en: give its part half a point or more for each box
  zh: 请调整该小题的分值，使每个答题框至少有 0.5 分

problem.unknown_name: {en: '"{name}" is not defined', zh: "“{name}”没有定义"}
problem.define_it:
  en: define it under "tables", "draw" or "let", or put it in quotes if it is text
  zh: 请在 tables、draw 或 let 下定义；若是文字，请加引号
problem.see_functions:
  en: define it under "functions", or see the list in docs/bank.md
  zh: 请在 functions 下定义，或查阅 docs/bank.md 中的函数表
problem.arguments: {en: '"{call}" has the wrong arguments', zh: "“{call}”的参数不对"}
problem.arguments.remedy: {en: "write {signature}", zh: "应写成 {signature}"}
problem.wrong_argument:
  en: an argument of "{call}" is of the wrong sort, or names no column
  zh: "“{call}”中有参数的类型不对，或不是表中的列"
problem.wrong_argument.remedy:
  en: "write {signature}, where D is a table or some rows, a is a column, and T is a tree"
  zh: "应写成 {signature}，其中 D 为数据表或其子集，a 为列名，T 为决策树"
problem.wrong_sort: {en: '"{formula}" has a value of the wrong sort in it', zh: "“{formula}”中有值的类型不对"}
problem.wrong_sort.remedy:
  en: check that each function has its arguments, and that only numbers are added or compared
  zh: 请检查每个函数是否带了参数，参与运算和比较的是否都是数
problem.in_function:
  en: '{function} has a value of the wrong sort in it, when "{formula}" is worked out'
  zh: "计算“{formula}”时，函数 {function} 中有值的类型不对"
problem.in_function.remedy:
  en: check this definition, and the order of the arguments that it is given
  zh: 请检查该函数的定义，以及调用时参数的顺序
problem.class_column: {en: '"{call}" takes an attribute, but "{name}" is the class', zh: "“{call}”需要一个属性，而“{name}”是类别列"}
problem.class_column.remedy:
  en: name another column, or give the table another "target"
  zh: 请改用其他列，或用 target 另行指定类别列
problem.no_column: {en: 'no table has a column "{name}"', zh: "数据表中没有“{name}”列"}
problem.no_value: {en: '"{name}" is not a value of "{column}"', zh: "“{column}”没有“{name}”这个取值"}
problem.not_a_list: {en: '"{formula}" is not a list to draw from', zh: "“{formula}”不是可供抽取的列表"}
problem.not_a_list.remedy:
  en: write a list, a range such as 1..9, or a formula such as attributes(D)
  zh: 请写列表、1..9 这样的范围，或 attributes(D) 这样的公式
problem.few_to_draw: {en: 'there are too few values to draw "{name}" from', zh: "可供“{name}”抽取的值太少"}
problem.no_options:
  en: the options for "{formula}" are not known, or do not include its answer
  zh: 无法确定“{formula}”的选项，或选项中没有正确答案
problem.no_options.remedy: {en: list them under "options", zh: 请在 options 下列出各选项}
problem.option_count: {en: "a choice may have {most} options, all different", zh: "选项应互不相同，且至多 {most} 个"}
problem.no_rows: {en: the answer is a list of no rows, zh: 答案中一个样本也没有}
problem.no_boxes: {en: no part has anything to answer, zh: 没有任何需要作答的小题}
problem.many_boxes: {en: "a question may have {most} boxes", zh: "一道题至多 {most} 个答题框"}
problem.no_grid:
  en: a grid needs two loops, one for its rows and one for its columns
  zh: 表格式答题框需要两重循环，分别对应行和列

problem.unmet: {en: 'the condition "{condition}" does not hold', zh: "条件“{condition}”不成立"}
problem.unmet.remedy: {en: "change it, or the table", zh: 请修改该条件或数据表}
problem.never_met:
  en: the condition "{condition}" held in none of {count} draws
  zh: 抽取了 {count} 次，条件“{condition}”一次也没有成立
problem.never_met.remedy:
  en: loosen it, or allow more rows or values
  zh: 请放宽该条件，或允许更多的样本或取值
problem.never_together:
  en: in {count} draws, the condition "{condition}" never held together with the rest of the question
  zh: 抽取了 {count} 次，条件“{condition}”始终未能与题目的其他要求同时成立
problem.never_together.remedy:
  en: loosen it or another, or allow more rows or values
  zh: 请放宽该条件或其他条件，或允许更多的样本或取值
problem.no_such_table:
  en: found no table "{name}" that has all its values and meets the conditions
  zh: 找不到各取值都出现且满足条件的数据表“{name}”
problem.no_such_table.remedy:
  en: change its number of rows, or allow repeats
  zh: 请改变样本数，或允许重复的样本
problem.close_call:
  en: the conditions leave no clear winner, so honest rounding may decide a choice
  zh: 在所给条件下最优者没有明显领先，舍入误差可能影响选择
problem.close_call.remedy: {en: 'loosen them, or set a smaller "lead"', zh: 请放宽条件，或把 lead 设小一些}
problem.leak:
  en: this text prints "{formula}", which box {box} asks for
  zh: 这段文字给出了“{formula}”的值，而它正是答题框 {box} 的答案
problem.leak.remedy: {en: remove one of them, zh: 请删去其中之一}
problem.variety:
  en: "{papers} papers have {count} different sets of answers to this question"
  zh: "{papers} 份试卷中，该题共有 {count} 组不同的答案"
problem.variety.one:
  en: "{papers} papers have only {count} set of answers to this question"
  zh: "{papers} 份试卷中，该题只有 {count} 组答案"
problem.more.rows:
  en: 'more rows would give more, such as "rows: {rows}" for {name}'
  zh: "增加样本数可得到更多，如把 {name} 设为“rows: {rows}”"
problem.more.rows_where:
  en: 'more rows would give more, such as "rows: {rows}" for {name}, and so would looser conditions'
  zh: "增加样本数（如把 {name} 设为“rows: {rows}”）或放宽条件，可得到更多"
problem.more.draw:
  en: more values to draw from, or looser conditions, would give more
  zh: 扩大抽取范围或放宽条件，可得到更多
concept_file.figure_alone:
  en: a picture, a table or a tree cannot stand in a list, an option or a label
  zh: 图片、数据表和决策树不能放在列表、选项或标签中
concept_file.figure_alone.remedy: {en: give it a paragraph of its own, zh: 请让它单独成段}
problem.counts_of_numbers:
  en: 'rows with counts need classes, but "{name}" holds numbers'
  zh: 带计数的样本只能用于分类，而“{name}”是数值列
problem.counts_of_numbers.remedy: {en: write each row as often as it occurs, zh: 请把每个样本按出现次数逐行写出}
problem.slip:
  en: "You wrote {given}; the answer is {key}. The likely slip: {slip}"
  zh: "你的答案是 {given}，正确答案是 {key}。可能的错因：{slip}"
problem.sets:
  en: "{id}: {papers} draws have {count} different sets of answers"
  zh: "{id}：抽取 {papers} 次，共得到 {count} 组不同的答案"
problem.sets.one: {en: "{id}: {papers} draws all have the same answers", zh: "{id}：抽取 {papers} 次，答案全都相同"}
problem.in_python:
  en: '"{id}" is written in Python, since it needs a search of its own, and so cannot be copied'
  zh: "“{id}”需要专门的搜索，是用 Python 编写的，无法复制"
problem.in_python.remedy:
  en: "copy one of these: {names}"
  zh: "可复制的题目有：{names}"
problem.copy_exists: {en: this file is already there, zh: 该文件已存在}
problem.copy_exists.remedy: {en: name another, zh: 请换一个文件名}
problem.copied:
  en: 'Wrote {path}. In your exam file, name its folder under "bank", and add "- use: {id}" to the questions.'
  zh: "已写入 {path}。在考试文件的 bank 中写上它所在的文件夹，再在 questions 下加一行“- use: {id}”即可。"
