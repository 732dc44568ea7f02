column.attribute: {en: Attribute, zh: 属性}
column.attribute_a: {en: "Attribute {name}", zh: "属性 {name}"}
column.value: {en: Value, zh: 取值}
column.rows: {en: Rows, zh: 样本编号}
column.entropy: {en: Entropy, zh: 信息熵}
column.gini: {en: Gini value, zh: 基尼值}

merit.gain: {en: the highest gain, zh: 信息增益最大}
merit.gain_ratio: {en: the highest gain ratio, zh: 增益率最大}
merit.gini_index: {en: the lowest Gini index, zh: 基尼指数最小}

working.count: {en: "{count} {label}", zh: "“{label}”{count} 个"}
working.all_rows:
  en: "{name} has all {count} rows: {tally}."
  zh: "{name} 包含全部 {count} 个样本，其中{tally}。"
working.some_rows:
  en: "{name} has rows {rows}: {tally}."
  zh: "{name} 包含 {rows} 号样本，其中{tally}。"
working.subsets:
  en: "Each attribute divides {name} as follows."
  zh: "各属性对 {name} 的划分如下。"
working.wins:
  en: "{winner} has {merit}, {score} against {second_score} for {second}, so it is the best split."
  zh: "“{winner}”的{merit}（{score}，其次是“{second}”的 {second_score}），因此选它进行划分。"
working.tie:
  en: "{tied} tie exactly for {merit}, {score}. Any of them is right; this solution takes {winner}."
  zh: "{tied}的{merit}且完全相等（{score}），任选其一均正确；此处选“{winner}”进行划分。"
working.only:
  en: "{winner} is the only attribute left, so it is the split."
  zh: "只剩下属性“{winner}”，因此选它进行划分。"

working.root: {en: The root, zh: 根结点}
working.node: {en: "The node {path}", zh: "结点：{path}"}
working.branch: {en: "{test}, rows {rows}. {outcome}", zh: "{test}：{rows} 号样本。{outcome}"}
working.branch.one: {en: "{test}, row {rows}. {outcome}", zh: "{test}：{rows} 号样本。{outcome}"}
working.empty_branch: {en: "{test}. {outcome}", zh: "{test}：{outcome}"}
working.goes_on:
  en: "The classes are mixed ({tally}), so go on with these rows as {name}."
  zh: "类别不一致（{tally}），记为 {name}，继续考察。"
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
ending.tied:
  en: " The vote is tied, so {others} is just as right."
  zh: "票数相同，标记为{others}同样正确。"
