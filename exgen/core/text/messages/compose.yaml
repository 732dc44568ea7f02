compose.next: {en: "Next: your class", zh: 下一步：学生名单}
compose.heading: {en: The exam, zh: 考试信息}
compose.questions: {en: Questions, zh: 题目}
compose.add: {en: Add questions, zh: 从题库选题}
compose.write: {en: Write a question, zh: 自己出题}
compose.edit: {en: Edit the question, zh: 编辑题目}
compose.copy: {en: Start from this, zh: 以此题改编}
compose.copy.about: {en: Write your own question from a copy of this one, zh: 复制这道题，改写成自己的题目}
compose.empty:
  en: There are no questions yet. Add some from the gallery, or write your own.
  zh: 还没有题目。可以从题库选题，也可以自己出题。
compose.picked: {en: Concepts at random, zh: 随机抽取概念题}
compose.own: {en: Your own question, zh: 自编题}
compose.more_settings: {en: More settings, zh: 更多设置}
compose.more_options: {en: More options, zh: 更多选项}
compose.drag: {en: Drag to reorder, zh: 拖动可调整顺序}
compose.do.up: {en: Move up, zh: 上移}
compose.do.down: {en: Move down, zh: 下移}
compose.do.remove: {en: Remove, zh: 删除}
compose.any: {en: (any), zh: （不限）}
compose.unset: {en: Automatic, zh: 自动}
compose.as_book: {en: As in the textbook, zh: 与教材一致}
compose.upload: {en: Upload a table…, zh: 上传数据表…}
compose.replace_table: {en: Replace…, zh: 更换…}
compose.drop_table: {en: Stop using it, zh: 不再使用}
compose.count: {en: "{count} questions", zh: "{count} 道题"}
compose.count.one: {en: 1 question, zh: 1 道题}
compose.minutes: {en: "about {count} min", zh: "约 {count} 分钟"}

compose.preview: {en: The paper as it will print, zh: 试卷打印效果}
compose.sheet: {en: Paper, zh: 试卷}
compose.answers: {en: Key, zh: 答案}
compose.another: {en: Another student's paper, zh: 换一名学生的试卷}

compose.kept_in: {en: "All of this is kept in {name}.", zh: "以上内容都保存在 {name} 中。"}
compose.as_text: {en: Edit it as text, zh: 按文本编辑}
compose.as_form: {en: Back to the form, zh: 返回表单}
compose.unreadable:
  en: The exam file cannot be read as it is. Mend it here, then go back to the form.
  zh: 考试文件有错误，无法读取。请在这里改正，再返回表单。
compose.at_line: {en: "Line {line}: {text}", zh: "第 {line} 行：{text}"}
compose.no_file:
  en: The exam file that these papers were made from is not in this folder, so there is nothing to change here.
  zh: 生成这些试卷所用的考试文件不在此文件夹中，因此无法在这里修改。
compose.not_pairs: {en: "Each line needs a name of its own, a colon, and its text", zh: 每行应写成“名称：内容”，名称不能重复}

compose.issued:
  en: "{count} papers are already issued. If you change the questions, their points, the language or the layout, they will have to be replaced."
  zh: "已生成 {count} 份试卷。如果修改题目、分值、语言或版式，就需要重新生成，替换这些试卷。"
compose.issued.one:
  en: A paper is already issued. If you change the questions, their points, the language or the layout, it will have to be replaced.
  zh: 已生成 1 份试卷。如果修改题目、分值、语言或版式，就需要重新生成，替换这份试卷。
compose.issued.reprint:
  en: The issued papers ({count}) keep their questions and answers. To bring your changes onto them, make them again under “Give it out”.
  zh: 已生成的 {count} 份试卷，题目和答案都不受影响。要让这些改动生效，请到“发卷”中再生成一次。
compose.issued.differs:
  en: "This is not the exam that was issued: {why}. To keep the issued papers, undo the change. To use the change, replace them under “Give it out”."
  zh: "已生成的试卷与现在的内容不一致：{why}。要保留这些试卷，请撤销改动；要采用改动，请到“发卷”中替换试卷。"

compose.search: {en: Search the questions, zh: 搜索题目}
compose.done: {en: Done, zh: 完成}
compose.close: {en: Close, zh: 关闭}
compose.all_topics: {en: All topics, zh: 全部章节}
compose.add_one: {en: Add, zh: 加入试卷}
compose.on_paper: {en: On the paper, zh: 已在试卷中}
compose.yours: {en: your bank, zh: 自建题库}
compose.enlarge: {en: Enlarge, zh: 放大}
compose.example: {en: One example. Data and options differ between students., zh: 仅为示例，每名学生的数据或选项各不相同。}
compose.pick:
  en: Each student gets their own draw from this topic, with the same mix of levels.
  zh: 从本章的概念题中为每名学生分别抽取，难度搭配相同。
compose.choose_concepts: {en: "Choose particular concept questions ({count})", zh: "挑选具体的概念题（共 {count} 道）"}
compose.nothing_found: {en: No question matches., zh: 没有找到符合的题目。}

compose.js.saved: {en: Saved, zh: 改动已保存}
compose.js.saving: {en: Saving…, zh: 正在保存…}
compose.js.unsaved: {en: Not saved., zh: 未保存。}
compose.js.undo: {en: Undo, zh: 撤销}
compose.js.dismiss: {en: OK, zh: 知道了}
compose.js.typed: {en: What you had typed, zh: 你刚才输入的内容}
compose.js.elsewhere:
  en: The exam file was changed elsewhere. This page shows it as it is now.
  zh: 考试文件已在别处修改，本页显示的是最新内容。
compose.js.moved: {en: "Moved to place {place} of {count}.", zh: "已移到第 {place} 位，共 {count} 项。"}
compose.js.removed: {en: "Removed “{name}”.", zh: "已删除“{name}”。"}
compose.js.added: {en: "Added “{name}” ({count} so far)", zh: "已加入“{name}”（本次共 {count} 项）"}
compose.js.drawing: {en: Drawing…, zh: 正在排版…}
compose.js.page: {en: "Page {count}", zh: "第 {count} 页"}
compose.js.held: {en: The paper will be drawn when what is marked in red is mended., zh: 改正标红的问题后，这里会重新显示试卷。}
compose.js.no_questions: {en: The paper appears here once it has a question., zh: 加入题目后，这里会显示试卷。}
compose.js.too_long: {en: "over the {count} min allowed", zh: "超出考试时长（{count} 分钟）"}
compose.js.faults: {en: "{count} things to mend", zh: "{count} 处需要改正"}
compose.js.faults.one: {en: 1 thing to mend, zh: 1 处需要改正}
compose.js.of_field: {en: "{name}: {fault}", zh: "{name}：{fault}"}
compose.js.go_to_line: {en: Show the line, zh: 定位到该行}

compose.group.page: {en: Instructions and paper, zh: 考生须知与纸张}
compose.group.office: {en: For the exam office, zh: 教务要求}
compose.group.marking: {en: Marking, zh: 评分}
compose.group.conventions: {en: Where textbooks differ, zh: 各教材不同的约定}
compose.group.notation: {en: Notation, zh: 符号}
compose.group.files: {en: "Your bank, templates and seed", zh: 自建题库、模板与随机种子}

compose.key.title: {en: Title, zh: 试卷标题}
compose.key.course: {en: Course, zh: 课程}
compose.key.date: {en: Date, zh: 考试日期}
compose.key.duration: {en: Minutes allowed, zh: 考试时长（分钟）}
compose.key.total: {en: Points to aim for, zh: 满分（用于核对）}
compose.key.language: {en: Language, zh: 试卷语言}
compose.key.book: {en: Textbook, zh: 教材}
compose.key.layout: {en: Layout, zh: 版式}
compose.key.room: {en: Room to work, zh: 演算空间}
compose.key.instructions: {en: Instructions, zh: 考生须知}
compose.hint.instructions: {en: One to a line., zh: 每行一条。}
compose.key.paper_size: {en: Paper size, zh: 纸张}
compose.key.log_table: {en: "Print a table of logarithms, for exams without calculators", zh: 附对数表（不允许使用计算器时）}
compose.key.fixed_boxes: {en: "Put the boxes on an answer sheet, at fixed places, for Gradescope", zh: 答题框集中在答题纸的固定位置（用于 Gradescope）}
compose.key.school: {en: School, zh: 学校}
compose.key.term: {en: Term, zh: 学年学期}
compose.key.details: {en: Further facts in the heading, zh: 卷头的其他信息}
compose.hint.details: {en: "One to a line, such as “Form: closed book”.", zh: 每行一项，如“考试形式：闭卷”。}
compose.key.version: {en: Letter of the paper, zh: 卷别（A、B…）}
compose.key.answer_sheet: {en: A separate answer sheet, zh: 另附答题纸}
compose.key.objectives: {en: Course objectives, zh: 课程目标}
compose.hint.objectives: {en: "One to a line, such as “1: Grow a decision tree”.", zh: 每行一项，如“1：能够构造决策树”。}
compose.key.follow_through: {en: Credit after an earlier slip, zh: 沿用前面错误结果的得分比例}
compose.hint.follow_through:
  en: From 0 to 1. What a box earns when it follows rightly from the student's own earlier mistake.
  zh: 0 到 1。前面算错、后续步骤正确时，后续各空按此比例给分。
compose.key.expressions: {en: Accept an expression in place of a final number, zh: 允许用算式代替最终数值}
compose.key.seed: {en: Seed, zh: 随机种子}
compose.hint.seed: {en: "Keep it secret: with it, anyone can make the keys.", zh: 请保密：有了它就能生成答案。}
compose.key.bank: {en: Folders of your own questions, zh: 自建题库文件夹}
compose.hint.bank: {en: Their questions appear in the gallery., zh: 其中的题目会出现在选题页面。}
compose.key.templates: {en: Folder of your templates, zh: 自定义模板文件夹}
compose.key.fonts: {en: Folder of your fonts, zh: 字体文件夹}
compose.key.word.template: {en: Your Word template, zh: Word 模板文件}
compose.key.word.questions_only: {en: "In Word, only the questions and their key", zh: Word 文件只含题目和答案}
compose.key.conventions.empty_branch: {en: A branch without rows, zh: 没有样本的分支}
compose.key.conventions.zero_gain: {en: When no attribute has any gain, zh: 信息增益都为 0 时}
compose.key.conventions.gain_filter: {en: Gains that compete in C4.5, zh: C4.5 的候选属性}
compose.key.conventions.unknown_is_branch: {en: Missing values count as a branch in split information, zh: 计算分裂信息时，缺失值单独算一个分支}
compose.key.conventions.gini_split: {en: Splits in a Gini question, zh: 基尼指数题的划分方式}
compose.key.conventions.cart_split: {en: Splits in CART, zh: CART 的划分方式}
compose.key.conventions.equal_accuracy: {en: Post-pruning at equal accuracy, zh: 后剪枝前后准确率相等时}
compose.key.conventions.cost: {en: R(T) in cost-complexity pruning, zh: 代价复杂度剪枝中的 R(T)}
compose.key.notation.data: {en: Letter for the rows, zh: 数据集的字母}
compose.hint.notation.data: {en: All of these are LaTeX., zh: 各项均用 LaTeX 书写。}
compose.key.notation.attribute: {en: Letter for an attribute, zh: 属性的字母}
compose.hint.notation.attribute: {en: "Below, <D> stands for the rows and <A> for the attribute.", zh: 以下用 <D> 代表数据集，<A> 代表属性。}
compose.key.notation.entropy: {en: Entropy, zh: 信息熵}
compose.key.notation.conditional_entropy: {en: Conditional entropy, zh: 条件熵}
compose.key.notation.gain: {en: Information gain, zh: 信息增益}
compose.key.notation.split_info: {en: Split information, zh: 分裂信息}
compose.key.notation.gain_ratio: {en: Gain ratio, zh: 增益率}
compose.key.notation.gini: {en: Gini value, zh: 基尼值}
compose.key.notation.gini_index: {en: Gini index, zh: 基尼指数}
compose.key.notation.gini_gain: {en: Fall in Gini value, zh: 基尼值的下降量}
compose.key.notation.error_rate: {en: Error rate, zh: 错误率}
compose.key.notation.split_error: {en: Error rate of a split, zh: 划分后的错误率}

compose.key.use: {en: Question, zh: 题目}
compose.key.difficulty: {en: Level, zh: 难度}
compose.key.points: {en: Points, zh: 分值}
compose.key.points_each: {en: Points each, zh: 每题分值}
compose.key.steps: {en: Answer boxes for, zh: 需要填写}
compose.key.pick: {en: How many, zh: 题数}
compose.key.topic: {en: Topics, zh: 章节}
compose.key.type: {en: Types, zh: 题型}
compose.key.not_with: {en: Not given away by, zh: 避开这些题的提示}
compose.hint.not_with: {en: Ids of kinds of question., zh: 填写计算题的 id。}
compose.key.section: {en: Start a section named, zh: 从本题起的大题名称}
compose.key.objective: {en: Course objective, zh: 对应的课程目标}
compose.key.tolerance: {en: Tolerance, zh: 允许误差}
compose.key.table: {en: Your own table, zh: 自备数据表}
compose.hint.table:
  en: CSV or Excel, with a heading row and the class last. Every student then gets this same table.
  zh: CSV 或 Excel，首行为列名，最后一列为类别。使用后，所有学生的数据表相同。
compose.key.validation: {en: Validation table, zh: 验证集}
compose.key.target: {en: Class column, zh: 类别所在的列}
compose.hint.target: {en: If it is not the last., zh: 默认为最后一列。}
compose.key.ignore: {en: Columns to leave out, zh: 不使用的列}
compose.hint.ignore: {en: With commas between., zh: 用逗号分隔。}
compose.key.nominal: {en: Columns of codes, zh: 数字表示类别的列}
compose.hint.nominal: {en: Their digits are no quantities., zh: 按离散属性处理。}
compose.key.scenario: {en: The table is about, zh: 数据表的情境}
compose.key.rows: {en: Rows, zh: 样本数}
compose.key.attributes: {en: Attributes, zh: 属性个数}
compose.key.classes: {en: Classes, zh: 类别数}
compose.key.splits: {en: Splits in the tree, zh: 树的划分次数}
compose.key.lead: {en: The winner's least lead, zh: 最优属性至少领先}
compose.key.work: {en: Impurities to work out, zh: 需计算的不纯度个数}
compose.key.trap: {en: Special case, zh: 特殊情形}
compose.key.min_gain: {en: Least gain for a split, zh: 最小信息增益}
compose.key.max_depth: {en: Greatest depth, zh: 最大深度}
compose.key.min_leaf: {en: Fewest rows in a leaf, zh: 叶结点最少样本数}
compose.key.stop: {en: Stop growing by, zh: 停止条件}
compose.key.prefer: {en: Who wins a tie, zh: 并列时的优先顺序}
compose.hint.prefer: {en: "Attributes and classes, in order.", zh: 依次写出属性和类别。}
compose.key.alpha: {en: α, zh: α}
compose.key.rate: {en: Learning rate, zh: 学习率}
compose.key.criterion: {en: Split by, zh: 划分准则}
compose.key.things: {en: Things to guess, zh: 要猜的事物}
compose.key.depth: {en: Depth, zh: 深度}
compose.key.cuts: {en: Candidate cuts, zh: 候选划分点个数}
compose.key.bins: {en: Bins in place of cuts, zh: 改为分箱，箱数}
compose.key.edges: {en: Edges of the bins, zh: 分箱的边界}
compose.key.attribute: {en: Column to split on, zh: 用来划分的列}

compose.value.language.en: {en: English, zh: 英文}
compose.value.language.zh: {en: Chinese, zh: 中文}
compose.value.layout.plain: {en: Plain, zh: 简洁}
compose.value.layout.formal: {en: Exam office, zh: 正式试卷}
compose.value.paper_size.a4: {en: A4, zh: A4}
compose.value.paper_size.letter: {en: Letter, zh: Letter}
compose.as_exam: {en: Default, zh: 与全卷一致}
compose.value.room.none: {en: None, zh: 不留}
compose.value.room.some: {en: Some, zh: 适中}
compose.value.room.ample: {en: Ample, zh: 充足}
compose.value.steps.answer: {en: The answer only, zh: 仅最终答案}
compose.value.steps.root: {en: The main steps, zh: 主要步骤}
compose.value.steps.full: {en: Every step, zh: 全部步骤}
compose.value.trap.none: {en: None, zh: 无}
compose.value.trap.tie: {en: A tie, zh: 属性并列}
compose.value.trap.empty: {en: An empty branch, zh: 空分支}
compose.value.trap.vote: {en: A majority vote, zh: 多数表决}
compose.value.trap.filter: {en: C4.5's filter decides, zh: 增益率最高的属性被筛除}
compose.value.criterion.gain-ratio: {en: Gain ratio, zh: 增益率}
compose.value.criterion.gain: {en: Information gain, zh: 信息增益}
compose.value.stop.depth: {en: Depth, zh: 深度}
compose.value.stop.leaf-size: {en: Size of a leaf, zh: 叶结点样本数}
compose.value.stop.gain: {en: Gain, zh: 信息增益}
compose.value.stop.validation: {en: Validation rows, zh: 验证集}
compose.value.things.animals: {en: Animals, zh: 动物}
compose.value.things.countries: {en: Countries, zh: 国家}
compose.value.things.numbers: {en: Numbers, zh: 数字}
compose.value.scenario.cars: {en: Buying a car, zh: 购车}
compose.value.scenario.churn: {en: Customers who leave, zh: 客户流失}
compose.value.scenario.clinic: {en: Triage, zh: 门诊分诊}
compose.value.scenario.course: {en: Passing a course, zh: 课程考核}
compose.value.scenario.flats: {en: Viewing flats, zh: 看房}
compose.value.scenario.flights: {en: Flight delays, zh: 航班延误}
compose.value.scenario.fraud: {en: Fraud, zh: 交易风控}
compose.value.scenario.irrigation: {en: Irrigation, zh: 农田灌溉}
compose.value.scenario.loans: {en: Loans, zh: 贷款审批}
compose.value.scenario.maintenance: {en: Maintenance, zh: 设备维护}
compose.value.scenario.spam: {en: Spam, zh: 垃圾邮件}
compose.value.scenario.takeaway: {en: Food delivery, zh: 外卖配送}
compose.value.scenario.tea: {en: Grading tea, zh: 茶叶分级}
compose.value.scenario.wildfire: {en: Wildfire, zh: 森林火险}
compose.value.conventions.empty_branch.majority: {en: Takes its parent's majority, zh: 取父结点的多数类}
compose.value.conventions.empty_branch.left-out: {en: Is left out, zh: 不生成该分支}
compose.value.conventions.zero_gain.go-on: {en: Go on splitting, zh: 继续划分}
compose.value.conventions.zero_gain.stop: {en: Stop, zh: 停止划分}
compose.value.conventions.gain_filter.at-least-average: {en: At least the average, zh: 信息增益不低于平均值}
compose.value.conventions.gain_filter.above-average: {en: Above the average, zh: 信息增益高于平均值}
compose.value.conventions.gain_filter.none: {en: All, zh: 全部属性}
compose.value.branching.multiway: {en: A branch for each value, zh: 每个取值一个分支}
compose.value.branching.one-against-rest: {en: One value against the rest, zh: 一个取值对其余取值}
compose.value.branching.any-subset: {en: Any two groups of values, zh: 取值任意分成两组}
compose.value.conventions.equal_accuracy.prune: {en: Prune, zh: 剪枝}
compose.value.conventions.equal_accuracy.keep: {en: Keep, zh: 保留}
compose.value.conventions.cost.error-rate: {en: Error rate, zh: 错误率}
compose.value.conventions.cost.entropy: {en: Σ rows × entropy, zh: Σ 样本数 × 信息熵}

compose.about.entropy: {en: The entropy of a table's classes, zh: 计算类别的信息熵}
compose.about.information-gain: {en: "Each attribute's gain, and the best one", zh: 计算各属性的信息增益，选出最优属性}
compose.about.id3-tree: {en: Grow the whole tree, zh: 构造完整的决策树}
compose.about.gain-ratio: {en: Choose an attribute as C4.5 does, zh: 按增益率选择划分属性}
compose.about.gini: {en: Choose a split as CART does, zh: 按基尼指数选择划分}
compose.about.guessing-game: {en: The yes/no question that tells most, zh: 找出信息量最大的提问}
compose.about.id-trap: {en: A column of codes that misleads gain, zh: 编号属性如何误导信息增益}
compose.about.read-tree: {en: "Rules, predictions and accuracy", zh: 提取规则、预测并计算准确率}
compose.about.find-the-error: {en: The first wrong line of a student's working, zh: 找出解答中第一处错误}
compose.about.c45-tree: {en: Grow the whole tree by gain ratio, zh: 按增益率构造完整的决策树}
compose.about.threshold: {en: The best threshold, zh: 求最优划分点}
compose.about.missing-values: {en: "Gain, and the weights of rows", zh: 计算信息增益和样本权重}
compose.about.cart-tree: {en: Grow the whole tree by Gini index, zh: 按基尼指数构造完整的决策树}
compose.about.regression-tree: {en: Cut by squared error, zh: 按平方误差选择划分点}
compose.about.pre-pruning: {en: Grow a tree that stops early, zh: 按停止条件构造决策树}
compose.about.post-pruning: {en: Prune a tree with validation rows, zh: 用验证集逐个结点剪枝}
compose.about.cost-complexity: {en: The weakest link and the best subtree, zh: 求最弱连接和最优子树}
compose.about.random-forest: {en: "Bootstrap sample, votes and importance", zh: 自助采样、投票与属性重要性}
compose.about.boosting: {en: Two rounds of stumps on residuals, zh: 对残差拟合两轮决策树桩}
