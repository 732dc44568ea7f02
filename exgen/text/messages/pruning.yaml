pruning.heading.pre: {en: Pre-pruning, zh: 预剪枝}
pruning.heading.post: {en: Post-pruning, zh: 后剪枝}
pruning.rule.pre:
  en: Take the nodes level by level, from left to right. Make a node’s best split only if the whole tree then has a higher validation accuracy, with each new branch as a leaf of its training rows’ majority class; equal accuracy is not enough.
  zh: 自上而下逐层、每层从左到右考察各结点。将结点按最优属性划分，各分支暂以其训练样本的多数类作为叶结点；仅当整棵树的验证集精度提高时才保留该划分，精度持平则不划分。
pruning.rule.post.prune:
  en: Try each inner node once, the deepest level first and from left to right, as a leaf of its training rows’ majority class. Prune it unless the whole tree’s validation accuracy falls; on equal accuracy, prune. Each step starts from the tree that the step before has left.
  zh: 从最深的一层起、每层从左到右，逐个尝试将内部结点替换为叶结点，标记为其训练样本的多数类。只要整棵树的验证集精度不下降就剪枝（持平时也剪枝）。每一步都在上一步所得的树上进行。
pruning.rule.post.keep:
  en: Try each inner node once, the deepest level first and from left to right, as a leaf of its training rows’ majority class. Prune it only if the whole tree’s validation accuracy rises; on equal accuracy, keep it. Each step starts from the tree that the step before has left.
  zh: 从最深的一层起、每层从左到右，逐个尝试将内部结点替换为叶结点，标记为其训练样本的多数类。仅当整棵树的验证集精度提高时才剪枝（持平时保留）。每一步都在上一步所得的树上进行。

pruning.at_root: {en: The root, zh: 根结点}
pruning.at_node: {en: "The node {path}", zh: "结点：{path}"}
pruning.step: {en: "Node {node}", zh: "结点 {node}"}
pruning.predictions:
  en: The unpruned tree classifies the validation rows as follows; those that it gets right are in bold.
  zh: 未剪枝的决策树对验证集的预测如下，预测正确的以粗体标出。
pruning.column.row: {en: Validation row, zh: 验证样本编号}
pruning.column.class: {en: True class, zh: 真实类别}
pruning.column.predicted: {en: Predicted, zh: 预测类别}
pruning.as_leaf:
  en: "Its training rows are {rows} ({tally}), so as a leaf it would be {label}."
  zh: "该结点包含 {rows} 号训练样本（{tally}），替换为叶结点后标记为“{label}”。"
pruning.tied_vote: {en: " The vote is tied, and this class is taken.", zh: 票数相同，此处取该类别。}
pruning.branch: {en: "{test} → {label}", zh: "{test} → {label}"}
pruning.pre.split:
  en: "As a leaf it is {label} ({tally}). Its best split, on {attribute}, gives the leaves {branches}."
  zh: "不划分时标记为“{label}”（{tally}）。按最优属性“{attribute}”划分后，各叶结点为：{branches}。"
pruning.hits: {en: "validation rows {rows} are right", zh: "{rows} 号验证样本预测正确"}
pruning.hits.one: {en: "validation row {rows} is right", zh: "{rows} 号验证样本预测正确"}
pruning.no_hits: {en: no validation row is right, zh: 没有验证样本预测正确}
pruning.before: {en: "Before pruning, {hits}: {accuracy}.", zh: "剪枝前，{hits}，精度为 {accuracy}。"}
pruning.after: {en: "After pruning, {hits}: {accuracy}.", zh: "剪枝后，{hits}，精度为 {accuracy}。"}
pruning.unsplit: {en: "Before the split, {hits}: {accuracy}.", zh: "划分前，{hits}，精度为 {accuracy}。"}
pruning.split: {en: "After the split, {hits}: {accuracy}.", zh: "划分后，{hits}，精度为 {accuracy}。"}
pruning.rises: {en: rises, zh: 提高}
pruning.falls: {en: falls, zh: 下降}
pruning.stays: {en: stays the same, zh: 持平}
pruning.post.pruned: {en: "The accuracy {change}, so {node} is pruned.", zh: "精度{change}，因此对 {node} 剪枝。"}
pruning.post.kept: {en: "The accuracy {change}, so {node} is kept.", zh: "精度{change}，因此保留 {node}。"}
pruning.pre.made: {en: "The accuracy {change}, so the split is made.", zh: "精度{change}，因此进行划分。"}
pruning.pre.refused: {en: "The accuracy {change}, so the node stays a leaf.", zh: "精度{change}，因此不划分。"}
pruning.result: {en: The pruned tree, zh: 剪枝后的决策树}
pruning.final_accuracy: {en: "Its validation accuracy is {accuracy}.", zh: "其验证集精度为 {accuracy}。"}

cost.heading: {en: Cost-complexity pruning, zh: 代价复杂度剪枝}
cost.definitions:
  en: 'A tree $T$ with $|T|$ leaves costs $R_\alpha(T) = R(T) + \alpha |T|$, where {risk}. For an inner node $t$ with the subtree $T_t$, $g(t) = (R(t) - R(T_t)) / (|T_t| - 1)$, where $R(t)$ is what $t$ would add to $R(T)$ as a leaf, and $R(T_t)$ is what the leaves of $T_t$ add.'
  zh: '叶结点数为 $|T|$ 的树 $T$，其损失为 $R_\alpha(T) = R(T) + \alpha |T|$，其中 {risk}。对内部结点 $t$ 及以它为根的子树 $T_t$，定义 $g(t) = (R(t) - R(T_t)) / (|T_t| - 1)$，其中 $R(t)$ 是 $t$ 作为叶结点时计入 $R(T)$ 的部分，$R(T_t)$ 是 $T_t$ 的各叶结点计入的部分之和。'
cost.risk.error-rate:
  en: "$R(T)$ is the number of training rows that it gets wrong, divided by all {count}"
  zh: "$R(T)$ 为误分类的训练样本数除以样本总数 {count}"
cost.risk.entropy:
  en: "$R(T)$ is the sum over the leaves of rows × entropy in bits, not divided by the {count} rows of the whole"
  zh: "$R(T)$ 为各叶结点的样本数与信息熵（以 2 为底）的乘积之和，不除以样本总数 {count}"
cost.risk.weighted-entropy:
  en: "$R(T)$ is the sum over the leaves of rows × entropy in bits, divided by all {count} rows"
  zh: "$R(T)$ 为各叶结点的样本数与信息熵（以 2 为底）的乘积之和，再除以样本总数 {count}"
cost.risk.weighted-gini:
  en: "$R(T)$ is the sum over the leaves of rows × Gini value, divided by all {count} rows"
  zh: "$R(T)$ 为各叶结点的样本数与基尼值的乘积之和，再除以样本总数 {count}"
cost.risk.squared-error:
  en: "$R(T)$ is the sum of the squared errors, divided by all {count} rows"
  zh: "$R(T)$ 为平方误差之和除以样本总数 {count}"
cost.column.node: {en: Node, zh: 结点}
cost.column.counts: {en: Training rows, zh: 训练样本}
cost.column.tree: {en: Subtree, zh: 子树}
cost.column.from: {en: 'Best from $\alpha$', zh: '$\alpha$ 的起点'}
cost.as_leaves:
  en: An inner node’s counts are the sums of its leaves’ counts. A leaf with a single class costs nothing.
  zh: 内部结点的各类样本数等于其下各叶结点的样本数之和。只含一个类别的叶结点，损失为 0。
cost.round: {en: "The weakest link of {tree}", zh: "{tree} 的最弱连接"}
cost.weakest:
  en: "{nodes} share the least $g(t)$, so all {count} are pruned together at {alpha}. That leaves {tree}."
  zh: "{nodes} 这 {count} 个结点的 $g(t)$ 并列最小，在 {alpha} 处同时剪枝，得到 {tree}。"
cost.weakest.one:
  en: "{nodes} has the least $g(t)$, so it is pruned at {alpha}. That leaves {tree}."
  zh: "{nodes} 的 $g(t)$ 最小，在 {alpha} 处将其剪枝，得到 {tree}。"
cost.sequence: {en: The nested subtrees, zh: 子树序列}
cost.best:
  en: "For {alpha}, the smallest subtree of the least cost is {tree}."
  zh: "当 {alpha} 时，损失最小（并列时取叶结点最少）的子树是 {tree}。"
