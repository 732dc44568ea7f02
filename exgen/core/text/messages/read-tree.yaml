title.read-tree: {en: Reading a decision tree, zh: 读懂决策树}

read_tree.prompt.tree:
  en: "{story}This tree was grown from those records to predict {target}. Each leaf shows its class and, in brackets, how many training rows reached it, all of that class."
  zh: "{story}用这些记录生成了下面的决策树，用来预测“{target}”。每个叶结点标有类别，括号内是到达该叶结点的训练样本数，这些样本都属于该类别。"
read_tree.prompt.rows:
  en: "The table below shows {count} new rows with their true classes. If a row comes to a node that has no branch for its value, it gets the majority class of the training rows that reached that node."
  zh: "下表是 {count} 个新样本及其真实类别。若样本到达某结点后没有与其取值对应的分支，就把它判为该结点训练样本的多数类。"

read_tree.ask.counts:
  en: Turn the tree into if–then rules, one for each leaf, with one condition for each test on the way to it; merge and shorten nothing. How many rules are there, and how many conditions do they have in all, counting repeats?
  zh: 把决策树写成“如果……则……”规则：每个叶结点对应一条规则，从根到该叶结点的每次判断对应一个条件，不作合并或化简。共有多少条规则？这些规则一共含多少个条件（重复出现的也计入）？
read_tree.ask.rule: {en: "Which of the following is among your rules?", zh: 下列哪一条是上述规则之一？}
read_tree.ask.class: {en: "Which class does the tree give each new row?", zh: 决策树把各新样本分别判为哪一类？}
read_tree.ask.accuracy:
  en: What is the tree’s accuracy on the new rows? {forms}
  zh: 决策树在这些新样本上的准确率是多少？{forms}
read_tree.label.rules: {en: Rules, zh: 规则数}
read_tree.label.conditions: {en: Conditions, zh: 条件总数}
read_tree.label.rule: {en: Letter of the rule, zh: 规则的选项字母}
read_tree.label.class: {en: "Row {row}", zh: "{row} 号样本"}
read_tree.label.accuracy: {en: Accuracy, zh: 准确率}

read_tree.working.counts:
  en: "That is {count} rules, with {terms} conditions. Of the options:"
  zh: "共 {count} 条规则，条件总数为 {terms}。各选项中："
read_tree.working.right: {en: "{letter}. {rule} This is one of the rules.", zh: "{letter}. {rule}这正是其中的一条规则。"}
read_tree.working.wrong:
  en: "{letter}. {rule} False: it covers rows with {path}, to which the tree gives {label}."
  zh: "{letter}. {rule}不成立：它覆盖了 {path} 的样本，而决策树把这些样本判为“{label}”。"
read_tree.working.rows: {en: The new rows, zh: 新样本的分类}
read_tree.working.hit: {en: right, zh: 正确}
read_tree.working.miss: {en: wrong, zh: 错误}
read_tree.working.unseen:
  en: "Row {row} reaches the node {path}, which has no branch for {test}. The leaves below that node hold {tally}, so the row gets {label}."
  zh: "{row} 号样本到达结点 {path} 后，没有 {test} 这一分支。该结点下各叶结点的训练样本合计为{tally}，因此判为“{label}”。"
read_tree.column.row: {en: Row, zh: 编号}
read_tree.column.way: {en: Way down the tree, zh: 经过的路径}
read_tree.column.given: {en: Predicted, zh: 预测类别}
read_tree.column.true: {en: "True", zh: 真实类别}
read_tree.column.verdict: {en: Result, zh: 结果}

cause.error-for-accuracy: {en: error rate, zh: 误算成错误率}
feedback.error-for-accuracy:
  en: "{given} comes from using the share of rows that the tree gets wrong. Accuracy is the share that it gets right."
  zh: "{given} 源于用了分类错误的样本所占的比例，而准确率是分类正确的样本所占的比例。"
slip.name.error-for-accuracy: {en: Error rate for accuracy, zh: 把错误率当成准确率}
slip.meaning.error-for-accuracy:
  en: Gave the share of rows classified wrongly in place of the share classified rightly.
  zh: 算的是分类错误的样本比例，而不是分类正确的样本比例。
