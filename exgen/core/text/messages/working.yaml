column.attribute: {en: Attribute, zh: 属性}
column.attribute_a: {en: "Attribute {name}", zh: "属性 {name}"}
column.value: {en: Value, zh: 取值}
column.rows: {en: Rows, zh: 样本编号}
column.entropy: {en: Entropy, zh: 信息熵}
column.gini: {en: Gini value, zh: 基尼值}
column.squared_error: {en: Squared error, zh: 平方误差}
column.error_rate: {en: Error rate, zh: 错误率}
column.mean: {en: Mean, zh: 均值}
column.cut: {en: Cut, zh: 划分点}
column.grouping: {en: Left | right, zh: 左支 | 右支}
column.split: {en: Split, zh: 划分方式}
column.left: {en: "{summary} (left)", zh: "左支（{summary}）"}
column.right: {en: "{summary} (right)", zh: "右支（{summary}）"}

merit.gain: {en: the highest gain, zh: 信息增益最大}
merit.gain_ratio: {en: the highest gain ratio, zh: 增益率最大}
merit.gini_index: {en: the lowest Gini index, zh: 基尼指数最小}
merit.error_rate: {en: the lowest error rate, zh: 划分后的错误率最低}
merit.own_highest: {en: the highest score, zh: 指标值最大}
merit.own_lowest: {en: the lowest score, zh: 指标值最小}
merit.squared_error: {en: the lowest squared error, zh: 平方误差最小}

working.score: {en: Score, zh: 指标值}
working.imposed: {en: "The question puts {winner} at the root.", zh: "题目指定根结点按“{winner}”划分。"}
working.count: {en: "{count} {label}", zh: "“{label}”{count} 个"}
working.all_rows:
  en: "{name} has all {count} rows: {tally}."
  zh: "{name} 包含全部 {count} 个样本，其中{tally}。"
working.some_rows:
  en: "{name} has rows {rows}: {tally}."
  zh: "{name} 包含 {rows} 号样本，其中{tally}。"
working.weighted_rows:
  en: "{name} has rows {rows}; a weight below 1 is in brackets. By weight: {tally}."
  zh: "{name} 包含 {rows} 号样本（括号内为权重，其余权重为 1），按权重计，{tally}。"
working.all_targets:
  en: "{name} has all {count} rows. The mean of {target}, and the sum of squared errors about it, are:"
  zh: "{name} 包含全部 {count} 个样本，“{target}”的均值与平方误差为："
working.some_targets:
  en: "{name} has rows {rows}. The mean of {target}, and the sum of squared errors about it, are:"
  zh: "{name} 包含 {rows} 号样本，“{target}”的均值与平方误差为："
working.subsets:
  en: "Each attribute divides {name} as follows."
  zh: "各属性对 {name} 的划分如下。"
working.best_subsets:
  en: "At its best, each attribute divides {name} as follows."
  zh: "各属性对 {name} 的最优划分如下。"
working.by_value: {en: by value, zh: 按取值}
working.no_split:
  en: "These attributes cannot divide the rows: {attributes}."
  zh: "以下属性无法划分这些样本：{attributes}。"
working.no_allowed_split:
  en: "These attributes have no split that gives each branch {least} or more rows: {attributes}."
  zh: "按以下属性划分无法使每个分支至少有 {least} 个样本：{attributes}。"
working.cuts:
  en: "{attribute} has {count} candidate cuts, midway between neighbouring values."
  zh: "“{attribute}”有 {count} 个候选划分点，即相邻取值的中点。"
working.groupings:
  en: "The values of {attribute} can be parted in two in {count} ways."
  zh: "“{attribute}”的取值有 {count} 种二分方式。"
working.allowed_only:
  en: " Only those that give each side {least} or more rows are counted."
  zh: "此处只计每支至少有 {least} 个样本的划分。"
working.known_only:
  en: " Rows of unknown value are left out, and each gain is scaled by the known share."
  zh: "取值缺失的样本不计入，各信息增益已乘以已知样本所占的比例。"
working.best_few:
  en: " These are the best {count}."
  zh: "下表列出最优的 {count} 个。"

working.unknown:
  en: "{attribute} is unknown in rows {rows}. The other rows are {name} ({tally}), and their share is {share}."
  zh: "{rows} 号样本的“{attribute}”缺失。其余样本记为 {name}（{tally}），所占比例 {share}。"
working.unknown.one:
  en: "{attribute} is unknown in row {rows}. The other rows are {name} ({tally}), and their share is {share}."
  zh: "{rows} 号样本的“{attribute}”缺失。其余样本记为 {name}（{tally}），所占比例 {share}。"
working.shared_out:
  en: "Rows {rows} have no value for {attribute}, so they go down every branch that has rows, with their weights multiplied by "
  zh: "{rows} 号样本的“{attribute}”缺失，因此同时进入各非空分支，权重分别乘以："
working.shared_out.one:
  en: "Row {rows} has no value for {attribute}, so it goes down every branch that has rows, with its weight multiplied by "
  zh: "{rows} 号样本的“{attribute}”缺失，因此同时进入各非空分支，权重分别乘以："
working.share: {en: "{share} for {test}, ", zh: "{share}（{test}）、"}
working.last_share: {en: "{share} for {test}.", zh: "{share}（{test}）。"}

working.average_gain: {en: Average gain, zh: 平均信息增益}
working.filter.at-least-average:
  en: "Only attributes of at least average gain compete on gain ratio: {attributes}."
  zh: "只有信息增益不低于平均水平的属性才比较增益率：{attributes}。"
working.filter.above-average:
  en: "Only attributes of more than average gain compete on gain ratio: {attributes}."
  zh: "只有信息增益高于平均水平的属性才比较增益率：{attributes}。"
working.filter.all:
  en: The gains are all equal, so every attribute competes on gain ratio.
  zh: 各属性的信息增益相等，因此全部参与增益率的比较。
working.unopposed:
  en: "No other attribute competes, so the split is {winner}."
  zh: "没有其他候选属性，因此选“{winner}”进行划分。"
working.only_passing:
  en: "No other attribute passes, so the split is {winner}."
  zh: "符合条件的属性只有一个，因此选“{winner}”进行划分。"
working.wins:
  en: "{winner} has {merit}, {score} against {second_score} for {second}, so it is the best split."
  zh: "“{winner}”的{merit}（{score}，其次是“{second}”的 {second_score}），因此选它进行划分。"
working.tie:
  en: "{tied} tie exactly for {merit}, {score}. Any of them is right; this solution takes {winner}."
  zh: "{tied}的{merit}且完全相等（{score}），任选其一均正确；此处选“{winner}”进行划分。"
working.only:
  en: "{winner} is the only attribute left, so it is the split."
  zh: "只剩下属性“{winner}”，因此选它进行划分。"

working.abridged:
  en: "Attributes are compared at {nodes} nodes, so only the top {count} levels are worked in full. Below them, each node gives only its best split and its branches."
  zh: "需要比较属性的结点共有 {nodes} 个，因此只对最上面 {count} 层给出完整的计算过程，其余结点只给出最优划分及其各分支。"
working.abridged.one:
  en: "Attributes are compared at {nodes} nodes, so only the root is worked in full. Below it, each node gives only its best split and its branches."
  zh: "需要比较属性的结点共有 {nodes} 个，因此只对根结点给出完整的计算过程，其余结点只给出最优划分及其各分支。"
working.root: {en: The root, zh: 根结点}
working.node: {en: "The node {path}", zh: "结点：{path}"}
working.branch: {en: "{test}, rows {rows}. {outcome}", zh: "{test}：{rows} 号样本。{outcome}"}
working.branch.one: {en: "{test}, row {rows}. {outcome}", zh: "{test}：{rows} 号样本。{outcome}"}
working.empty_branch: {en: "{test}. {outcome}", zh: "{test}：{outcome}"}
working.goes_on:
  en: "The classes are mixed ({tally}), so go on with these rows as {name}."
  zh: "类别不一致（{tally}），记为 {name}，继续考察。"
working.targets_differ:
  en: "The targets differ, so go on with these rows as {name}."
  zh: "目标值不全相同，记为 {name}，继续考察。"
working.goes_on_briefly: {en: "The classes are mixed ({tally}), so go on.", zh: "类别不一致（{tally}），继续考察。"}
working.targets_differ_briefly: {en: "The targets differ, so go on.", zh: 目标值不全相同，继续考察。}
working.tree: {en: The tree, zh: 决策树}
working.rules: {en: Its rules, zh: 对应的规则}
working.rule:
  en: "If {path}, then {target} = {label}."
  zh: "如果 {path}，则 {target} = {label}。"

ending.pure:
  en: "There is only one class, so this is a leaf: {label}."
  zh: "类别唯一，标记为叶结点“{label}”。"
ending.no_attributes:
  en: "The classes are mixed ({tally}) but no attribute is left, so the majority makes a leaf: {label}."
  zh: "类别不一致（{tally}），但已无属性可用，按多数表决标记为叶结点“{label}”。"
ending.rows_agree:
  en: "The classes are mixed ({tally}) but the rows agree on all the attributes left, so the majority makes a leaf: {label}."
  zh: "类别不一致（{tally}），但样本在其余属性上取值全部相同，按多数表决标记为叶结点“{label}”。"
ending.empty:
  en: "No row reaches this branch, so it takes its parent’s majority class: {label}."
  zh: "该分支没有样本，按父结点中样本最多的类别标记为叶结点“{label}”。"
ending.low_gain:
  en: "The best gain, {gain}, is below {least}, so the majority ({tally}) makes a leaf: {label}."
  zh: "最大信息增益 {gain} 小于 {least}，按多数表决（{tally}）标记为叶结点“{label}”。"
ending.low_fall:
  en: "The best split lowers the Gini value by {gain}, less than {least}, so the majority ({tally}) makes a leaf: {label}."
  zh: "最优划分只使基尼值下降 {gain}，小于 {least}，按多数表决（{tally}）标记为叶结点“{label}”。"
ending.low_error_fall:
  en: "The best split lowers the error rate by {gain}, less than {least}, so the majority ({tally}) makes a leaf: {label}."
  zh: "最优划分只使错误率下降 {gain}，小于 {least}，按多数表决（{tally}）标记为叶结点“{label}”。"
ending.zero_gain:
  en: "No split improves on this node, so the majority ({tally}) makes a leaf: {label}."
  zh: "任何划分都不能带来改善，按多数表决（{tally}）标记为叶结点“{label}”。"
ending.max_depth:
  en: "The depth limit of {depth} is reached, so the majority ({tally}) makes a leaf: {label}."
  zh: "深度已达到上限 {depth}，按多数表决（{tally}）标记为叶结点“{label}”。"
ending.min_leaf:
  en: "No split gives each branch {size} or more rows, so the majority ({tally}) makes a leaf: {label}."
  zh: "任何划分都无法使每个分支至少有 {size} 个样本，按多数表决（{tally}）标记为叶结点“{label}”。"
ending.nearly_pure:
  en: "Less than one whole row is outside the majority ({tally}), so this is a leaf: {label}."
  zh: "多数类以外的样本权重之和小于 1（{tally}），标记为叶结点“{label}”。"
ending.pruned:
  en: "This node is pruned, so the majority ({tally}) makes a leaf: {label}."
  zh: "该结点被剪枝，按多数表决（{tally}）标记为叶结点“{label}”。"
ending.tied:
  en: " The vote is tied, so {others} is just as right."
  zh: "票数相同，标记为{others}同样正确。"

ending.mean.pure:
  en: "There is only one target value, so this is a leaf: {label}."
  zh: "目标值唯一，标记为叶结点，输出 {label}。"
ending.mean.no_attributes:
  en: "No attribute is left, so the mean makes a leaf: {label}."
  zh: "已无属性可用，标记为叶结点，输出均值 {label}。"
ending.mean.rows_agree:
  en: "The rows agree on all the attributes left, so the mean makes a leaf: {label}."
  zh: "样本在其余属性上取值全部相同，标记为叶结点，输出均值 {label}。"
ending.mean.empty:
  en: "No row reaches this branch, so it takes its parent’s mean: {label}."
  zh: "该分支没有样本，标记为叶结点，输出父结点的均值 {label}。"
ending.mean.low_gain:
  en: "The best split lowers the squared error by {gain}, less than {least}, so the mean makes a leaf: {label}."
  zh: "最优划分只使平方误差下降 {gain}，小于 {least}，标记为叶结点，输出均值 {label}。"
ending.mean.low_error:
  en: "The squared error is below {error}, so the mean makes a leaf: {label}."
  zh: "平方误差已小于 {error}，标记为叶结点，输出均值 {label}。"
ending.mean.zero_gain:
  en: "No split lowers the squared error, so the mean makes a leaf: {label}."
  zh: "任何划分都不能降低平方误差，标记为叶结点，输出均值 {label}。"
ending.mean.max_depth:
  en: "The depth limit of {depth} is reached, so the mean makes a leaf: {label}."
  zh: "深度已达到上限 {depth}，标记为叶结点，输出均值 {label}。"
ending.mean.min_leaf:
  en: "No split gives each branch {size} or more rows, so the mean makes a leaf: {label}."
  zh: "任何划分都无法使每个分支至少有 {size} 个样本，标记为叶结点，输出均值 {label}。"
ending.mean.pruned:
  en: "This node is pruned, so the mean makes a leaf: {label}."
  zh: "该结点被剪枝，标记为叶结点，输出均值 {label}。"
