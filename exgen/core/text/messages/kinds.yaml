# What the kinds of question tell a teacher whose entry they cannot serve as it stands.
kind.add_rows:
  en: "add rows or columns"
  zh: "请增加样本或属性"
kind.all_pruned:
  en: "the tree is pruned down to a single leaf"
  zh: "剪枝后只剩一个叶结点"
kind.boosting_rows:
  en: "at this level, boosting takes {least} to {most} rows"
  zh: "在此难度下，boosting 需要 {least} 至 {most} 个样本"
kind.boosting_rows.remedy:
  en: "change rows"
  zh: "请调整 rows"
kind.column.gaps:
  en: "a nominal column with missing values"
  zh: "有缺失值的离散属性列"
kind.column.numbers:
  en: "a column of three or more numbers"
  zh: "含三个及以上不同数值的列"
kind.cut_count:
  en: "{kind} needs 2 to {most} candidate cuts, and the table has {cuts}"
  zh: "{kind} 需要 2 至 {most} 个候选划分点，而数据表有 {cuts} 个"
kind.cuts_with_bins:
  en: '"cuts" and "lead" have no meaning together with "bins"'
  zh: "“cuts”和“lead”不能与“bins”同用"
kind.cuts_with_bins.remedy:
  en: "remove them"
  zh: "请删除它们"
kind.empty_bin:
  en: "edges: no row has {test}"
  zh: "edges：没有样本满足 {test}"
kind.empty_bin.remedy:
  en: "move an edge, or remove one"
  zh: "请移动或删除一个分界点"
kind.exact_fit:
  en: "the first stump fits the table exactly, so a second round has nothing to do"
  zh: "第一个树桩已完全拟合数据，第二轮无事可做"
kind.exact_fit.remedy:
  en: "change some of its targets, or set rate below 1"
  zh: "请修改部分目标值，或把 rate 设为小于 1"
kind.few_new_rows:
  en: "the table does not allow {rows} different new rows"
  zh: "由这张数据表给不出 {rows} 个互不相同的新样本"
kind.few_new_rows.remedy:
  en: "add an attribute"
  zh: "请增加一个属性"
kind.few_rows_for_bins:
  en: "{rows} rows cannot fill {bins} bins"
  zh: "{rows} 个样本填不满 {bins} 个区间"
kind.few_rows_for_bins.remedy:
  en: "lower bins, or raise rows"
  zh: "请减小 bins，或增大 rows"
kind.few_rows_for_cuts:
  en: "{rows} rows cannot have {cuts} cuts"
  zh: "{rows} 个样本不可能有 {cuts} 个划分点"
kind.few_rows_for_cuts.remedy:
  en: "lower cuts, or raise rows"
  zh: "请减小 cuts，或增大 rows"
kind.forest.sample:
  en: "a bootstrap sample on which the drawn attributes matter, and one of them clearly wins"
  zh: "能体现属性抽样的作用、且有一个属性明显占优的自助采样集"
kind.forest.trees:
  en: "{trees} small trees that disagree on some row"
  zh: " {trees} 棵在某个样本上意见不一的小树"
kind.forest_size:
  en: "random-forest needs 3 attributes or more, and 6 to {most} rows; the table has {attributes} and {rows}"
  zh: "random-forest 需要至少 3 个属性和 6 至 {most} 个样本，而数据表有 {attributes} 个属性、{rows} 个样本"
kind.many_cuts:
  en: '"{attribute}" has {count} candidate cuts, too many for a box each'
  zh: "“{attribute}”有 {count} 个候选划分点，无法逐一设空"
kind.many_cuts.remedy:
  en: "ask for fewer steps, or give it fewer different values"
  zh: "请减少要求写出的步骤，或减少该属性的不同取值"
kind.many_groupings:
  en: 'the {count} values of "{attribute}" can be parted in two in too many ways to try by hand'
  zh: "“{attribute}”有 {count} 个取值，二分方式太多，无法手算"
kind.many_groupings.remedy:
  en: 'merge some, or leave the column out (ignore: "{attribute}")'
  zh: '请合并一些取值，或忽略该列（ignore: "{attribute}"）'
kind.many_leaves:
  en: "the table’s tree has {leaves} leaves, and a sheet has room for {most}"
  zh: "数据表生成的树有 {leaves} 个叶结点，而试卷至多容纳 {most} 个"
kind.many_leaves.remedy:
  en: "remove rows, or ignore a column of many values"
  zh: "请减少样本，或忽略取值很多的列"
kind.many_rows:
  en: "the table has {count} rows, too many to work by hand"
  zh: "数据表有 {count} 个样本，太多，无法手算"
kind.many_rows.remedy:
  en: "keep {most} at most"
  zh: "请至多保留 {most} 个"
kind.min_gain:
  en: '"min_gain" applies only to a table of your own'
  zh: "“min_gain”只适用于自备的数据表"
kind.min_gain.remedy:
  en: "remove it"
  zh: "请删除它"
kind.mixed_leaf:
  en: "rows {rows} agree on every attribute but not on the class, and read-tree needs leaves of one class"
  zh: "样本 {rows} 的属性完全相同而类别不同，但 read-tree 要求每个叶结点只含一类"
kind.mixed_leaf.remedy:
  en: "change or remove some"
  zh: "请修改或删除其中一些"
kind.needs.attributes:
  en: "{attributes} attributes and {classes} classes"
  zh: " {attributes} 个属性和 {classes} 个类别"
kind.needs.measure:
  en: "{attributes} attributes, one of them with a measure, and {classes} classes"
  zh: " {attributes} 个属性（其中一个可取数值）和 {classes} 个类别"
kind.needs.numbers:
  en: "{classes} classes and an attribute that takes {values} numbers"
  zh: " {classes} 个类别和一个可取 {values} 个数值的属性"
kind.needs.quantity:
  en: "a number to predict and {attributes} numeric attributes"
  zh: "数值型的预测目标和 {attributes} 个连续属性"
kind.no_alpha:
  en: "no α clearly prunes a part of this tree and leaves the rest"
  zh: "没有哪个 α 能明确地剪去这棵树的一部分并保留其余部分"
kind.no_alpha.remedy:
  en: 'set "alpha" yourself, or use another table'
  zh: "请自行设定“alpha”，或换一张数据表"
kind.no_codes:
  en: 'gain chooses "{attribute}", whose {values} values in {rows} rows are nothing like an ID'
  zh: "信息增益选择了“{attribute}”，但它在 {rows} 个样本中只有 {values} 个取值，不像编号"
kind.no_codes.remedy:
  en: "add a column of codes with a value for every row or two, or use: gain-ratio"
  zh: "请添加一列代码，使每一两个样本就有一个取值，或改用 use: gain-ratio"
kind.no_cut:
  en: "no cut lowers the table's squared error"
  zh: "没有哪个划分点能降低数据表的平方误差"
kind.no_cut.remedy:
  en: "change some of its targets"
  zh: "请修改部分目标值"
kind.no_filter:
  en: 'the trap "filter" needs C4.5 with an average-gain filter'
  zh: "陷阱“filter”要求 C4.5 先按平均增益筛选属性"
kind.no_filter.remedy:
  en: "choose another trap"
  zh: "请改用其他陷阱"
kind.no_forest:
  en: "the table does not give {wanted}"
  zh: "由这张数据表得不到{wanted}"
kind.no_forest.remedy:
  en: "add rows or attributes, or lower difficulty"
  zh: "请增加样本或属性，或降低 difficulty"
kind.no_gaps:
  en: "no nominal attribute has both missing and different values"
  zh: "没有哪个离散属性既有缺失值又有不同的取值"
kind.no_gaps.remedy:
  en: "write ? in some cells"
  zh: "请在一些单元格中填写 ?"
kind.no_numbers:
  en: "the table has no column of three or more different numbers"
  zh: "数据表中没有含三个及以上不同数值的列"
kind.no_numbers.remedy:
  en: "add one"
  zh: "请添加一列"
kind.no_scenario:
  en: "no scenario on offer has {needs}"
  zh: "没有哪个可用的情境具备{needs}"
kind.no_scenario.remedy:
  en: "ask for fewer, or name another scenario"
  zh: "请降低要求，或指定其他情境"
kind.no_slip:
  en: "no slip can be planted in the working for this table so that it shows clearly and can be named in only one way"
  zh: "无法在这张表的演算中设置一处既明显又只有一种解释的错误"
kind.no_slip.remedy:
  en: "add rows, so that more subsets mix the classes, or lower tolerance"
  zh: "请增加样本，使更多子集混有不同类别，或减小 tolerance"
kind.no_things:
  en: 'there is no set of things "{name}"'
  zh: "没有名为“{name}”的事物集"
kind.no_tree_to_read:
  en: "found no tree of {splits} splits on {attributes} attributes and {classes} classes with a missing branch and {rules} plausible false rules"
  zh: "找不到有 {attributes} 个属性、{classes} 个类别、{splits} 次划分，缺一个分支且能给出 {rules} 条似是而非的规则的树"
kind.no_tree_to_read.remedy:
  en: "change splits, or raise attributes"
  zh: "请调整 splits，或增大 attributes"
kind.no_usual_limit:
  en: 'no usual "{key}" cuts a split off this tree and leaves another'
  zh: "常用的“{key}”取值都不能剪去这棵树的部分划分并保留其余划分"
kind.no_usual_limit.remedy:
  en: 'set it yourself, or choose another "stop"'
  zh: "请自行设定，或改用其他“stop”"
kind.no_validation:
  en: "a table of your own needs rows to prune by"
  zh: "自备的数据表还需要用于剪枝的验证集"
kind.no_validation.remedy:
  en: 'add "validation: FILE"'
  zh: "请添加“validation: 文件名”"
kind.none_pruned:
  en: "nothing is pruned from the tree"
  zh: "没有任何分支被剪去"
kind.not_numbers:
  en: '{kind} cuts numbers, and "{name}" is not a column of numbers'
  zh: "{kind} 只划分连续属性，而“{name}”不是数值列"
kind.not_numbers.remedy:
  en: 'write it as numbers, or leave it out (ignore: "{name}")'
  zh: '请改写为数值，或忽略该列（ignore: "{name}"）'
kind.not_that_column:
  en: 'attribute: "{name}" is not {what}'
  zh: "attribute：“{name}”不是{what}"
kind.nothing_to_prune:
  en: "ID3 makes no split on this table, so there is nothing to prune"
  zh: "ID3 在这张表上不作任何划分，无枝可剪"
kind.nothing_to_prune.remedy:
  en: "add rows"
  zh: "请增加样本"
kind.one_slip:
  en: "only one kind of slip shows clearly on this table, so every paper has that kind"
  zh: "这张表上只有一种错误能明显显现，因此各卷设置的都是这种错误"
kind.one_split:
  en: "one split cannot be both pruned and kept"
  zh: "只有一次划分，无法既有剪去的又有保留的"
kind.one_split.remedy:
  en: "raise splits"
  zh: "请增大 splits"
kind.only_drawn_table:
  en: '"{key}" applies only to a drawn table'
  zh: "“{key}”只适用于随机生成的数据表"
kind.only_drawn_table.remedy:
  en: "remove it, and for bins give the numbers between them, such as edges: [70, 80]"
  zh: "请删除它；如需分箱，请给出分界点，例如 edges: [70, 80]"
kind.place.gain:
  en: "the best gain"
  zh: "最大信息增益"
kind.place.ratio:
  en: "the best gain ratio"
  zh: "最大增益率"
kind.place.root:
  en: "the root"
  zh: "根结点"
kind.place.round:
  en: "round {number}"
  zh: "第 {number} 轮"
kind.regression_rows:
  en: "a regression tree of depth {depth} takes {least} to {most} rows"
  zh: "深度为 {depth} 的回归树需要 {least} 至 {most} 个样本"
kind.regression_rows.remedy:
  en: "change rows"
  zh: "请调整 rows"
kind.remove_rows:
  en: "remove rows or columns"
  zh: "请减少样本或属性"
kind.same_choice:
  en: 'gain and gain ratio both choose "{attribute}" on this table, and id-trap needs them to differ'
  zh: "在这张表上，信息增益和增益率都选择“{attribute}”，而 id-trap 要求二者不同"
kind.same_choice.remedy:
  en: 'give it a column of codes and an attribute that nearly separates the classes, or use: gain-ratio. A column headed like a row number (ID, No., Day, 编号) is left out on reading: head it "Order number" or the like, and list it under nominal: if its codes are digits'
  zh: "请添加一列代码和一个几乎能分开各类别的属性，或改用 use: gain-ratio。列名像行号（ID、No.、Day、编号）的列在读入时会被略去，请改名为“订单号”之类；若代码全是数字，还须把它列在 nominal: 之下"
kind.small_set:
  en: 'the set "{name}" has {classes} classes and {questions} questions'
  zh: "事物集“{name}”只有 {classes} 个类别和 {questions} 个问题"
kind.small_set.remedy:
  en: "lower classes or attributes"
  zh: "请减小 classes 或 attributes"
kind.small_tree:
  en: "the table’s tree is too small to give {rules} plausible false rules"
  zh: "数据表生成的树太小，给不出 {rules} 条似是而非的规则"
kind.small_tree.remedy:
  en: "use a table whose ID3 tree has three splits or more"
  zh: "请换用 ID3 树至少有三次划分的数据表"
kind.tie:
  en: "the table has a tie at {place}: {equals}; each of them is marked right"
  zh: "数据表在{place}处出现并列：{equals}；任选其一均判为正确"
kind.small_targets:
  en: the values of "{target}" lie so close together that their squared errors vanish at three decimals
  zh: “{target}”的取值相差太小，保留三位小数时平方误差几乎都是 0
kind.small_targets.remedy:
  en: give them in a smaller unit, such as thousandths
  zh: 请换用更小的单位，例如把各值乘以 1000
kind.tie_first:
  en: "{tie}, and the sheet says to go on with the first"
  zh: "{tie}，试卷要求按第一个继续计算"
kind.tied_attributes:
  en: 'the table has tied attributes; the leftmost wins unless "prefer" names one'
  zh: "数据表中有并列的属性；若未用“prefer”指定，则取最左边的一个"
kind.tied_cuts:
  en: '"{attribute}" has equally good cuts: {cuts}'
  zh: "“{attribute}”有并列最优的划分点：{cuts}"
kind.two_stops:
  en: "{others} and {last} are different stopping rules"
  zh: "{others} 与 {last} 是不同的停止条件"
kind.two_stops.remedy:
  en: "keep one"
  zh: "请只保留一个"
kind.undivided:
  en: "no attribute divides the rows of the table"
  zh: "没有哪个属性能划分表中的样本"
kind.undivided.remedy:
  en: "add one whose values differ"
  zh: "请添加一个取值不全相同的属性"
kind.unfilled:
  en: "{things} things do not fill {classes} classes unequally, with at most {most} in each"
  zh: "{things} 个事物无法分成数目不等、且每类至多 {most} 个的 {classes} 个类别"
kind.unfilled.remedy:
  en: "change rows or classes"
  zh: "请调整 rows 或 classes"
kind.unknown_prefer:
  en: 'prefer: "{name}" is neither an attribute nor a class'
  zh: "prefer：“{name}”既不是属性，也不是类别"
kind.validation_gap:
  en: '"{name}" has a missing value'
  zh: "“{name}”有缺失值"
kind.validation_gap.remedy:
  en: "fill it in"
  zh: "请补全"
no_table.binned_gain:
  en: "found no table with a gain well above zero"
  zh: "找不到信息增益明显大于零的数据表"
no_table.binned_gain.remedy:
  en: "raise rows"
  zh: "请增大 rows"
no_table.bins:
  en: "found no table with {bins} bins of mixed classes"
  zh: "找不到 {bins} 个区间内都混有不同类别的数据表"
no_table.bins.remedy:
  en: "lower bins, or raise rows"
  zh: "请减小 bins，或增大 rows"
no_table.counted:
  en: "found no table with {splits} splits on {rows} rows"
  zh: "找不到用 {rows} 个样本作 {splits} 次划分的数据表"
no_table.counted.remedy:
  en: "lower splits, or raise rows"
  zh: "请减小 splits，或增大 rows"
no_table.cut_ahead:
  en: "found no table with one cut clearly ahead at every split"
  zh: "找不到每次划分都有一个划分点明显占优的数据表"
no_table.cut_ahead.remedy:
  en: "change rows"
  zh: "请调整 rows"
no_table.cut_lead:
  en: "found no table with a lead of {lead} for the best cut"
  zh: "找不到最优划分点领先 {lead} 的数据表"
no_table.cut_lead.remedy:
  en: "lower lead or cuts, or raise rows"
  zh: "请减小 lead 或 cuts，或增大 rows"
no_table.cut_sense:
  en: "found no table with cuts that make sense in the scenario"
  zh: "找不到划分合乎情境常理的数据表"
no_table.cut_sense.remedy:
  en: "change rows or scenario"
  zh: "请调整 rows 或 scenario"
no_table.each_cut:
  en: "found no table with each cut best in turn"
  zh: "找不到能让各划分点轮流成为最优的数据表"
no_table.each_cut.remedy:
  en: "change rows"
  zh: "请调整 rows"
no_table.error_left:
  en: "found no table with an error left after two rounds"
  zh: "找不到两轮之后仍有误差的数据表"
no_table.error_left.remedy:
  en: "change rate or rows"
  zh: "请调整 rate 或 rows"
no_table.false_rules:
  en: "found no table with {rules} plausible false rules"
  zh: "找不到能给出 {rules} 条似是而非的规则的数据表"
no_table.false_rules.remedy:
  en: "raise splits or attributes"
  zh: "请增大 splits 或 attributes"
no_table.full_tree:
  en: "found no table with each cut best in turn, and a split at every node"
  zh: "找不到能让各划分点轮流成为最优、且每个结点都继续划分的数据表"
no_table.full_tree.remedy:
  en: "change rows"
  zh: "请调整 rows"
no_table.leaves:
  en: "found no table with {rows} different rows for a tree of {leaves} leaves"
  zh: "无法为有 {leaves} 个叶结点的树给出 {rows} 个互不相同的样本"
no_table.leaves.remedy:
  en: "lower rows or splits"
  zh: "请减小 rows 或 splits"
no_table.like_work:
  en: "found no table with about the same work on every paper"
  zh: "找不到能使各卷计算量相近的数据表"
no_table.like_work.remedy:
  en: "change rows or splits"
  zh: "请调整 rows 或 splits"
no_table.limit:
  en: "found no table with a split that {key} cuts off and one that it leaves"
  zh: "找不到能被 {key} 剪去部分划分、又保留其余划分的数据表"
no_table.limit.remedy:
  en: "change {key}, rows or splits"
  zh: "请调整 {key}、rows 或 splits"
no_table.links:
  en: "found no table with links of clearly different strength, with room for α"
  zh: "找不到各结点的 g(t) 差别明显、便于选取 α 的数据表"
no_table.links.remedy:
  en: "raise rows, or lower splits"
  zh: "请增大 rows，或减小 splits"
no_table.majority:
  en: "found no table with a clear majority at every node"
  zh: "找不到各结点的多数类都唯一的数据表"
no_table.majority.remedy:
  en: "change rows or splits"
  zh: "请调整 rows 或 splits"
no_table.mixed:
  en: "found no table with enough mixed subsets to work out"
  zh: "找不到有足够多混合子集可供计算的数据表"
no_table.mixed.remedy:
  en: "raise rows or classes"
  zh: "请增大 rows 或 classes"
no_table.new_rows:
  en: "found no table with {rows} different rows to classify"
  zh: "找不到 {rows} 个互不相同的待分类样本"
no_table.new_rows.remedy:
  en: "lower rows, or raise attributes"
  zh: "请减小 rows，或增大 attributes"
no_table.question_lead:
  en: "found no table with a lead of {lead} for the best question"
  zh: "找不到最优问题领先 {lead} 的数据表"
no_table.question_lead.remedy:
  en: "lower lead, or change rows"
  zh: "请减小 lead，或调整 rows"
no_table.questions:
  en: "found no table with {questions} different questions of some gain"
  zh: "找不到 {questions} 个互不相同且都有信息增益的问题"
no_table.questions.remedy:
  en: "lower attributes, or raise rows"
  zh: "请减小 attributes，或增大 rows"
no_table.residuals:
  en: "found no table with different residuals in every row"
  zh: "找不到各样本的残差互不相同的数据表"
no_table.residuals.remedy:
  en: "change rows"
  zh: "请调整 rows"
no_table.rising:
  en: "found no table with {classes} classes that rise with the attribute"
  zh: "找不到 {classes} 个类别随属性值递变的数据表"
no_table.rising.remedy:
  en: "raise rows or cuts"
  zh: "请增大 rows 或 cuts"
no_table.same_work:
  en: "found no table with the same work on every paper"
  zh: "找不到能使各卷计算量相同的数据表"
no_table.same_work.remedy:
  en: "change rows"
  zh: "请调整 rows"
no_table.saving:
  en: "found no table with splits that each save an error"
  zh: "找不到每次划分都能减少错误的数据表"
no_table.saving.remedy:
  en: "raise rows, or lower splits"
  zh: "请增大 rows，或减小 splits"
no_table.second_cut:
  en: "found no table with another cut in the second round"
  zh: "找不到第二轮会选用另一划分点的数据表"
no_table.second_cut.remedy:
  en: "change rate or rows"
  zh: "请调整 rate 或 rows"
no_table.uneven:
  en: "found no table with a best question that is not the most even one"
  zh: "找不到最优问题并非划分最均匀者的数据表"
no_table.uneven.remedy:
  en: "raise rows or attributes"
  zh: "请增大 rows 或 attributes"
no_table.validation:
  en: "found no table with validation rows that prune some splits and keep others"
  zh: "找不到能使部分划分被剪去、其余保留的验证集"
no_table.validation.remedy:
  en: "raise attributes or splits"
  zh: "请增大 attributes 或 splits"
no_table.whole_mean:
  en: "found no table with different targets that have a whole mean"
  zh: "找不到目标值互不相同且均值为整数的数据表"
no_table.whole_mean.remedy:
  en: "change rows or scenario"
  zh: "请调整 rows 或 scenario"
