# Writing a question in the teacher's app. Its scripts have the keys under writing.page.

writing.title.new: {en: Write a question, zh: 编写题目}
writing.title.edit: {en: Edit a question, zh: 修改题目}
writing.add: {en: Add to the exam, zh: 加入试卷}
writing.save: {en: Save, zh: 保存}
writing.back: {en: Back to the exam, zh: 返回试卷}
writing.discard: {en: Discard changes, zh: 放弃修改}
writing.copy_of: {en: 'This is your own copy of "{name}".', zh: "这是“{name}”的副本，可随意修改。"}
writing.replaces: {en: "Once saved, it takes that question's place in this exam.", zh: 保存后，它将取代本试卷中的原题。}
writing.likeness:
  en: '"{name}" finds its tables by a program of its own, which no form can hold. Here is a simpler question on the same matter to start from.'
  zh: “{name}”由专门的程序生成数据，无法在表单中修改。下面是一道考查相同内容的较简单的题目，可在此基础上编写。
writing.in_bank:
  en: This question is in your bank, in {name}. Saving changes it for every exam that uses it.
  zh: 本题在你的题库文件 {name} 中，保存后所有用到它的试卷都会随之改变。
writing.or_concept: {en: "For a choice, a blank or a short answer:", zh: 要出选择、判断、填空或简答题？}
writing.new_concept: {en: write a concept question, zh: 编写概念题}
writing.first.columns:
  en: "Wind: [Weak, Strong]\nSky: [Clear, Grey, Wet]\nSail: [Yes, No]"
  zh: "风力: [弱, 强]\n天气: [晴, 阴, 雨]\n出海: [是, 否]"
writing.first.part: {en: Find the entropy of the class., zh: 计算数据集的信息熵。}
writing.pasted: {en: pasted table, zh: 粘贴的表格}
writing.numbering:
  en: '"{name}" counts the rows, and would be taken as an attribute. Unless you mean that, remove it, or name it under More as a column that is only shown.'
  zh: “{name}”列是行的编号，但会被当作属性。若非有意如此，请删去该列，或在“更多”中把它设为仅供显示的列。

writing.trial: {en: Variants with their keys, zh: 各份题目及参考答案}
writing.variant: {en: Variant, zh: 预览}
writing.others: {en: Others, zh: 换一批}
writing.answer: {en: Answer as a student, zh: 以学生身份试答}
writing.mark: {en: Mark it, zh: 评分}
writing.solution: {en: Worked solution, zh: 解题过程}
writing.score: {en: "Points: {score} of {most}", zh: "得 {score} 分（满分 {most}）"}
writing.size: {en: "Points: {points} · about {time} min", zh: "共 {points} 分 · 约需 {time} 分钟"}
writing.for_a_person: {en: Left for you to mark, zh: 留待人工评分}
writing.sets: {en: "{papers} draws have {count} different sets of answers", zh: "抽取 {papers} 次，共得到 {count} 组不同的答案"}
writing.sets.one: {en: "{papers} draws all have the same answers", zh: "抽取 {papers} 次，答案全都相同"}
writing.same_concept: {en: every student gets the same question, zh: 每位学生的题目都相同}
writing.same_concept.remedy: {en: a drawn value in its wording would vary it, zh: 在题干中加入随机取值，即可因人而异}
writing.same_problem: {en: every student gets the same answers, zh: 每位学生的答案都相同}
writing.same_problem.remedy:
  en: to vary them, draw the table, give each student some of its rows, or draw a value
  zh: 若要因人而异，可随机生成数据表、为每位学生抽取部分样本，或加入随机取值
writing.more_by_level: {en: a higher level or more parts would give more, zh: 提高难度或增加小题，可得到更多}
writing.stopped: {en: The drawing was stopped., zh: 已停止抽取。}
writing.too_slow:
  en: No variant was found in a minute. Loosen a condition, or make the table smaller.
  zh: 一分钟内未能生成题目。请放宽条件，或缩小数据表。
writing.changed:
  en: This question has been changed or removed in {name} since you opened it, so nothing was saved.
  zh: 打开本题之后，{name} 中的这道题已被修改或删除，因此没有保存。
writing.no_file: {en: "These papers have no exam file here, so no question can be added to them.", zh: 这里没有这套试卷的考试文件，无法为它编写题目。}
writing.in_settings: {en: 'in the settings of the exam, under "{key}": {fault}', zh: "试卷设置的“{key}”有误：{fault}"}
writing.also_a_field: {en: '"{key}" is given in its own field too. Remove one of them', zh: "“{key}”已在表单中填写，请删去其中之一"}

# In place of the diagnostic whose code follows, which speaks of a file's keys.
writing.says.yaml.missing: {en: fill this in, zh: 请填写此项}
writing.says.problem.ask_or_rubric: {en: "this part asks for nothing. Add a quantity, or a written answer with its rubric", zh: 该小题没有要求作答的内容。请添加一个量，或添加文字作答及评分要点}
writing.says.problem.answer_alone: {en: a model answer needs at least one rubric item, zh: 有参考答案时，至少要写一条评分要点}
writing.says.problem.no_source: {en: "the table is empty. Give it columns, or paste one", zh: 数据表是空的。请添加列，或粘贴一张表}
writing.says.problem.bad_values: {en: "give two or more different values with commas between them, or a range such as 1..9", zh: 请写至少两个不同的取值并用逗号隔开，或写 1..9 这样的范围}
writing.says.problem.define_it: {en: "check its spelling, add it as a name, or put it in quotes if it is text", zh: 请检查拼写，或先添加这个名称；若是文字，请加引号}
writing.says.problem.see_functions: {en: choose one from the list, zh: 请从列表中选择}
writing.says.problem.more.rows: {en: "more rows would give more, such as {rows} for {name}", zh: "增加样本数可得到更多，如把 {name} 的样本数设为 {rows}"}
writing.says.problem.more.rows_where:
  en: more rows would give more, such as {rows} for {name}, and so would looser conditions
  zh: 增加样本数（如把 {name} 的样本数设为 {rows}）或放宽条件，可得到更多
writing.says.concept_file.no_why: {en: say why this option is wrong, zh: 请说明该选项错在哪里}
writing.says.concept_file.text_or_value: {en: "an option needs a text or a number, and not both", zh: 选项应填写文字或数值，二者取其一}
writing.says.concept_file.accept_or_value: {en: "give the accepted words or a number, and not both", zh: 请填写可接受的答案或数值答案，二者取其一}
writing.says.concept_file.one_right: {en: "tick exactly one option as right, not {count}", zh: "应恰好勾选一个正确选项，现在有 {count} 个"}

# What a function takes: by the sort of the parameter, or else by its name.
writing.takes.rows: {en: Table or rows, zh: 数据表或其子集}
writing.takes.column: {en: Attribute, zh: 属性}
writing.takes.class: {en: Class, zh: 类别}
writing.takes.value: {en: Value, zh: 取值}
writing.takes.measure: {en: Measure, zh: 划分指标}
writing.takes.tree: {en: Tree, zh: 决策树}
writing.takes.model: {en: "Tree, or column of predictions", zh: 决策树或预测结果列}
writing.takes.example: {en: Example, zh: 示例}
writing.takes.root: {en: Attribute imposed at the root, zh: 指定根结点的属性}
writing.takes.actual: {en: Actual class, zh: 真实类别}
writing.takes.called: {en: Predicted class, zh: 预测类别}
writing.takes.depth: {en: Greatest depth, zh: 最大深度}
writing.takes.level: {en: Depth, zh: 深度}
writing.takes.min_leaf: {en: Fewest rows in a leaf, zh: 叶结点的最少样本数}
writing.takes.min_gain: {en: Least gain for a split, zh: 划分所需的最小增益}
writing.takes.min_error: {en: Least squared error for a split, zh: 划分所需的最小平方误差}
writing.takes.among: {en: "Only among these, as [A, B]", zh: "候选属性，如 [A, B]"}
writing.takes.t: {en: Threshold, zh: 划分点}
writing.takes.k: {en: Number of classes, zh: 类别数}
writing.takes.at: {en: 'Node, as "B"', zh: '结点，如 "B"'}
writing.takes.smoothing: {en: Smoothing, zh: 平滑系数}
writing.takes.prior_smoothing: {en: Smoothing of the prior, zh: 先验概率的平滑系数}

writing.page.wording: {en: Wording, zh: 题干}
writing.page.title: {en: Title, zh: 标题}
writing.page.opening: {en: Opening text, zh: 题目说明}
writing.page.question: {en: Question, zh: 题目}
writing.page.text_help: {en: "Put LaTeX between dollar signs, and **bold** between pairs of stars.", zh: LaTeX 公式写在两个美元符号之间，**加粗** 的文字写在两对星号之间。}
writing.page.both: {en: Write it in English and Chinese, zh: 同时编写中文和英文}
writing.page.language_removed: {en: The other language was removed., zh: 已删除另一种语言的文字。}
writing.page.insert: {en: Insert a value, zh: 插入数值}
writing.page.picture: {en: Picture, zh: 插入图片}
writing.page.tables: {en: Tables, zh: 数据表}
writing.page.shared: {en: "The exam's own tables can be used too: {names}.", zh: "也可直接使用整份试卷共用的数据表：{names}。"}
writing.page.name: {en: Name, zh: 名称}
writing.page.source: {en: Where it comes from, zh: 数据来源}
writing.page.source.drawn: {en: Drawn from my columns, zh: 按我给的列随机生成}
writing.page.source.scenario: {en: Drawn from a scenario, zh: 按情境随机生成}
writing.page.source.given: {en: Pasted or uploaded, zh: 粘贴或上传}
writing.page.source.file: {en: A file beside the exam, zh: 试卷旁的文件}
writing.page.rows: {en: Rows, zh: 样本数}
writing.page.row: {en: "Row {number}", zh: "第 {number} 行"}
writing.page.values: {en: Its values, zh: 取值}
writing.page.values_example: {en: "Yes, No   or   1..9", zh: 是，否   或   1..9}
writing.page.columns_help: {en: 'The last column is the class. "id" as the values numbers the rows. Rows may be a range such as 8..12.', zh: 最后一列是类别。取值写 id 即为编号列。样本数也可以写成 8..12 这样的范围。}
writing.page.worked_out: {en: Or worked out from other columns, zh: 或由其他列算出}
writing.page.missing: {en: Missing cells, zh: 缺失个数}
writing.page.distinct: {en: All different, zh: 各行互不相同}
writing.page.sorted: {en: In rising order, zh: 从小到大排列}
writing.page.scenario: {en: Scenario, zh: 情境}
writing.page.any_scenario: {en: Any, zh: 任意}
writing.page.level: {en: Level, zh: 难度}
writing.page.file: {en: File, zh: 文件}
writing.page.sample: {en: Rows that each student gets, zh: 每位学生抽取的样本数}
writing.page.sample_example: {en: All, zh: 全部}
writing.page.paste: {en: Paste a table with its headings, zh: 粘贴表格（含表头）}
writing.page.paste_example: {en: "From Excel, Word or a text file", zh: 可从 Excel、Word 或文本文件中复制}
writing.page.read_table: {en: Use this text, zh: 读入以上内容}
writing.page.upload: {en: Upload a file, zh: 上传文件}
writing.page.target: {en: Class column, zh: 类别列}
writing.page.counts: {en: Columns of counts, zh: 计数列}
writing.page.aside: {en: Columns only shown, zh: 仅供显示的列}
writing.page.numeric: {en: Digits to cut at a threshold, zh: 按连续值处理的数字列}
writing.page.nominal: {en: Digits that are only names, zh: 按离散值处理的数字列}
writing.page.hidden: {en: Do not print this table, zh: 不印出这张表}
writing.page.parts: {en: Parts, zh: 小题}
writing.page.part_text: {en: What to do, zh: 作答要求}
writing.page.points: {en: Points, zh: 分值}
writing.page.all_points: {en: Points in all, zh: 总分}
writing.page.minutes: {en: Minutes, zh: 用时（分钟）}
writing.page.tolerance: {en: Tolerance, zh: 允许误差}
writing.page.weight: {en: Weight, zh: 权重}
writing.page.label: {en: Label beside the box, zh: 答题框旁的文字}
writing.page.model_answer: {en: Model answer, zh: 参考答案}
writing.page.explanation: {en: Explanation in the key, zh: 答案解析}
writing.page.when: {en: Ask it only if, zh: 仅在此条件下提问}
writing.page.lines: {en: Lines left for working, zh: 留作演算的行数}
writing.page.topic: {en: Topic, zh: 章节}
writing.page.type: {en: Type, zh: 题型}
writing.page.answer: {en: Answer, zh: 答案}
writing.page.true: {en: "True", zh: 正确}
writing.page.false: {en: "False", zh: 错误}
writing.page.right: {en: Right, zh: 正确选项}
writing.page.why: {en: Feedback for choosing it, zh: 选此项时的反馈}
writing.page.accept: {en: "Accepted answers, one to a line", zh: 可接受的答案（每行一个）}
writing.page.or_value: {en: Or a number to work out, zh: 或数值答案}
writing.page.option_value: {en: Option as a number, zh: 数值选项}
writing.page.varying: {en: Conditions and names, zh: 条件与名称}
writing.page.varying_help: {en: Each student's values are drawn until every condition holds., zh: 为每位学生抽取的数据都会满足这里的全部条件。}
writing.page.drawn_from: {en: Drawn from, zh: 抽取范围}
writing.page.draw_example: {en: "2..9   or   3, 5, 7", zh: 2..9   或   3，5，7}
writing.page.stands_for: {en: Stands for, zh: 表示}
writing.page.whole: {en: More settings, zh: 更多设置}
writing.page.seldom: {en: More, zh: 更多}
writing.page.in_use: {en: "{count} set", zh: "已设 {count} 项"}
writing.page.more: {en: "Other keys, as in an exam file", zh: 其他设置（写法同考试文件）}

writing.page.item.table: {en: Table, zh: 数据表}
writing.page.item.column: {en: Column, zh: 列}
writing.page.item.part: {en: Part, zh: 小题}
writing.page.item.ask: {en: Quantity asked, zh: 要求的量}
writing.page.item.rubric: {en: Rubric item, zh: 评分要点}
writing.page.item.option: {en: Option, zh: 选项}
writing.page.item.draw: {en: Drawn value, zh: 随机取值}
writing.page.item.let: {en: Name, zh: 名称}
writing.page.item.condition: {en: Condition, zh: 条件}
writing.page.add.table: {en: Table, zh: 添加数据表}
writing.page.add.column: {en: Column, zh: 添加列}
writing.page.add.row: {en: Row, zh: 添加行}
writing.page.add.part: {en: Part, zh: 添加小题}
writing.page.add.ask: {en: Choose a quantity, zh: 选择要求的量}
writing.page.add.typed: {en: Type one, zh: 输入公式}
writing.page.add.written: {en: Written answer, zh: 文字作答}
writing.page.add.rubric: {en: Rubric item, zh: 添加评分要点}
writing.page.add.option: {en: Option, zh: 添加选项}
writing.page.add.draw: {en: Drawn value, zh: 添加随机取值}
writing.page.add.let: {en: Name for a formula, zh: 给公式起名}
writing.page.add.condition: {en: Condition, zh: 添加条件}
writing.page.add.typed_condition: {en: Type a condition, zh: 输入条件}
writing.page.up: {en: "Move up: {what}", zh: "上移：{what}"}
writing.page.down: {en: "Move down: {what}", zh: "下移：{what}"}
writing.page.remove: {en: "Remove: {what}", zh: "删除：{what}"}
writing.page.removed: {en: "{what} was removed.", zh: "已删除：{what}"}
writing.page.replaced: {en: "{what} was replaced.", zh: "已替换：{what}"}
writing.page.undo: {en: Undo, zh: 撤销}
writing.page.close: {en: Close, zh: 关闭}

writing.page.choose: {en: Choose a quantity, zh: 选择一个量}
writing.page.choose_short: {en: Choose…, zh: 选择…}
writing.page.choose_first: {en: Choose from the list., zh: 请在左侧列表中选择。}
writing.page.search: {en: Search, zh: 搜索}
writing.page.nothing_found: {en: Nothing was found., zh: 没有找到。}
writing.page.formula_example: {en: Start typing for suggestions, zh: 输入时会给出提示}
writing.page.each.column: {en: Each attribute, zh: 每个属性}
writing.page.each.class: {en: Each class, zh: 每个类别}
writing.page.best_attribute: {en: The best attribute by gain, zh: 信息增益最大的属性}
writing.page.grown_tree: {en: The tree grown by gain, zh: 按信息增益生成的决策树}
writing.page.must_be: {en: It must be, zh: 须满足}
writing.page.compared_with: {en: Compared with, zh: 比较对象}
writing.page.holds: {en: "true", zh: 成立}
writing.page.use_it: {en: Use it, zh: 确定}
writing.page.name.tables: {en: a table, zh: 数据表}
writing.page.name.own: {en: a name of yours, zh: 自定义的名称}
writing.page.name.columns: {en: a column, zh: 列}
writing.page.name.values: {en: a value, zh: 取值}
writing.page.name.classes: {en: a class, zh: 类别}
writing.page.name.story: {en: the scenario's story, zh: 情境的背景介绍}

writing.page.variant: {en: "Variant {number}", zh: "第 {number} 份"}
writing.page.blank: {en: "Write the question, and it appears here.", zh: 写好题目后，这里会显示预览。}
writing.page.drawing: {en: Drawing variants…, zh: 正在生成题目……}
writing.page.slow: {en: "Still drawing. The first time is slower, and so is a rare condition; you can go on writing.", zh: 仍在生成。首次生成或条件较难满足时会慢一些，此时可以继续编写。}
writing.page.stop: {en: Stop, zh: 停止}
writing.page.stopped: {en: You stopped the search., zh: 已停止搜索。}
writing.page.again: {en: Try again, zh: 重试}
writing.page.go_there: {en: Show me, zh: 查看}
writing.page.unsaved: {en: Not saved yet. This browser keeps your work., zh: 尚未保存，浏览器已暂存你的修改。}
writing.page.unkept: {en: "Not saved yet, and this browser cannot keep your work.", zh: 尚未保存，且浏览器无法暂存你的修改。}
writing.page.restored: {en: Your unsaved work is back., zh: 已恢复上次未保存的修改。}
writing.page.discarded: {en: Your changes were discarded., zh: 已放弃修改。}
writing.page.saving: {en: Checking and saving…, zh: 正在检查并保存……}
writing.page.not_saved: {en: It could not be saved. Your work is kept here., zh: 未能保存，你的修改仍保留在这里。}
writing.page.save_as_new: {en: Add mine as a new question, zh: 把我的版本另存为新题}
writing.page.take_theirs: {en: Open what the file has, zh: 打开文件中的版本}
writing.page.earlier: {en: 'You have unsaved work on another version or question: "{title}".', zh: "另有一份尚未保存的修改：“{title}”。"}
writing.page.open_earlier: {en: Open that work, zh: 打开未保存的修改}
