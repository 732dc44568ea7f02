pruning.rule.pre:
  en: Take the nodes level by level, from left to right. Make a node’s best split only if the whole tree then has a higher validation accuracy, with each new branch as a leaf of its training rows’ majority class; equal accuracy is not enough.
  zh: 自上而下逐层、每层从左到右考察各结点。将结点按最优属性划分，各分支暂以其训练样本的多数类作为叶结点；仅当整棵树的验证集准确率提高时才保留该划分，准确率持平则不划分。
pruning.rule.post.prune:
  en: Try each inner node once, the deepest level first and from left to right, as a leaf of its training rows’ majority class. Prune it unless the whole tree’s validation accuracy falls; on equal accuracy, prune. Each step starts from the tree that the step before has left.
  zh: 从最深的一层起、每层从左到右，逐个尝试将内部结点替换为叶结点，标记为其训练样本的多数类。只要整棵树的验证集准确率不下降就剪枝（持平时也剪枝）。每一步都在上一步所得的树上进行。
pruning.rule.post.keep:
  en: Try each inner node once, the deepest level first and from left to right, as a leaf of its training rows’ majority class. Prune it only if the whole tree’s validation accuracy rises; on equal accuracy, keep it. Each step starts from the tree that the step before has left.
  zh: 从最深的一层起、每层从左到右，逐个尝试将内部结点替换为叶结点，标记为其训练样本的多数类。仅当整棵树的验证集准确率提高时才剪枝（持平时保留）。每一步都在上一步所得的树上进行。

pruning.rule.best_allowed:
  en: Take the best of the allowed splits, even if a better one is not allowed.
  zh: 在允许的划分中选最优者，不允许的划分即使更优也不考虑。
pruning.rule.none_allowed: {en: no split is allowed, zh: 没有允许的划分}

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
pruning.before: {en: "Before pruning, {hits}: {accuracy}.", zh: "剪枝前，{hits}，准确率为 {accuracy}。"}
pruning.after: {en: "After pruning, {hits}: {accuracy}.", zh: "剪枝后，{hits}，准确率为 {accuracy}。"}
pruning.unsplit: {en: "Before the split, {hits}: {accuracy}.", zh: "划分前，{hits}，准确率为 {accuracy}。"}
pruning.split: {en: "After the split, {hits}: {accuracy}.", zh: "划分后，{hits}，准确率为 {accuracy}。"}
pruning.rises: {en: rises, zh: 提高}
pruning.falls: {en: falls, zh: 下降}
pruning.stays: {en: stays the same, zh: 持平}
pruning.post.pruned: {en: "The accuracy {change}, so {node} is pruned.", zh: "准确率{change}，因此对 {node} 剪枝。"}
pruning.post.kept: {en: "The accuracy {change}, so {node} is kept.", zh: "准确率{change}，因此保留 {node}。"}
pruning.pre.made: {en: "The accuracy {change}, so the split is made.", zh: "准确率{change}，因此进行划分。"}
pruning.pre.refused: {en: "The accuracy {change}, so the node stays a leaf.", zh: "准确率{change}，因此不划分。"}
pruning.result: {en: The pruned tree, zh: 剪枝后的决策树}
pruning.final_accuracy: {en: "Its validation accuracy is {accuracy}.", zh: "其验证集准确率为 {accuracy}。"}

cost.definitions:
  en: 'A tree $T$ with $\left|T\right|$ leaves costs $R_\alpha(T) = R(T) + \alpha \left|T\right|$, where {risk}. For an inner node $t$ with the subtree $T_t$, $g(t) = (R(t) - R(T_t)) / (\left|T_t\right| - 1)$, where $R(t)$ is what $t$ would add to $R(T)$ as a leaf, and $R(T_t)$ is what the leaves of $T_t$ add.'
  zh: '叶结点数为 $\left|T\right|$ 的树 $T$，其代价为 $R_\alpha(T) = R(T) + \alpha \left|T\right|$，其中 {risk}。对内部结点 $t$ 及以它为根的子树 $T_t$，定义 $g(t) = (R(t) - R(T_t)) / (\left|T_t\right| - 1)$，其中 $R(t)$ 是 $t$ 作为叶结点时计入 $R(T)$ 的部分，$R(T_t)$ 是 $T_t$ 的各叶结点计入的部分之和。'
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
  zh: 内部结点的各类样本数等于其下各叶结点的样本数之和。只含一个类别的叶结点，代价为 0。
cost.round: {en: "The weakest link of {tree}", zh: "{tree} 的最弱连接"}
cost.weakest:
  en: "{nodes} share the least $g(t)$, so all {count} are pruned together at {alpha}. That leaves {tree}."
  zh: "{nodes} 这 {count} 个结点的 $g(t)$ 并列最小，在 {alpha} 处同时剪枝，得到 {tree}。"
cost.weakest.one:
  en: "{nodes} has the least $g(t)$, so it is pruned at {alpha}. That leaves {tree}."
  zh: "{nodes} 的 $g(t)$ 最小，在 {alpha} 处将其剪枝，得到 {tree}。"
cost.abridged:
  en: "Each round prunes the nodes of the least $g(t)$. The tree is large, so only the subtree that each round leaves is listed."
  zh: "每一轮剪去 $g(t)$ 最小的结点。由于树很大，下面只列出各轮剪枝得到的子树。"
cost.sequence: {en: The nested subtrees, zh: 子树序列}
cost.best:
  en: "For {alpha}, the smallest subtree of the least cost is {tree}."
  zh: "当 {alpha} 时，代价最小（并列时取叶结点最少）的子树是 {tree}。"

title.pre-pruning: {en: Pre-pruning, zh: 预剪枝}
title.post-pruning: {en: Post-pruning, zh: 后剪枝}
title.cost-complexity: {en: Cost-complexity pruning, zh: 代价复杂度剪枝}

pruning.prompt.tree:
  en: ID3 has grown this tree on the training set. Its inner nodes are named t1, t2, and so on.
  zh: 用 ID3 算法在该训练集上生成了下面的决策树，其内部结点依次记为 t1、t2 等。
pruning.prompt.validation:
  en: "This is the validation set, of {count} rows."
  zh: "下表为验证集，共 {count} 个样本。"
pruning.prompt.validation.one: {en: "This is the validation set, of one row.", zh: 下表为验证集，只有 1 个样本。}
pruning.prompt.pre:
  en: The tree is grown with ID3 on the training set, and pre-pruned against the validation set.
  zh: 现用 ID3 算法在训练集上生成决策树，并用验证集进行预剪枝。
pruning.order: {en: "So the order is {order}.", zh: "即考察顺序为 {order}。"}
pruning.ties.classes:
  en: "A tied vote goes to the first of the tied classes in this order: {order}."
  zh: "多数表决票数相同时，按{order}的顺序取最靠前的类别。"
pruning.ties.attributes:
  en: "Of equally good attributes, take the first in this order: {order}."
  zh: "多个属性并列最优时，按{order}的顺序取最靠前的一个。"
pruning.unseen:
  en: A row whose value has no branch at a node takes that node’s majority class.
  zh: 若样本的取值在某结点没有对应分支，则预测为该结点的多数类。
pruning.accuracy_forms:
  en: Give an accuracy as a fraction, a decimal, or a percentage with its % sign.
  zh: 准确率可写成分数、小数或带 % 的百分数。
pruning.ask.step:
  en: "Give the whole tree’s validation accuracy as it stands, and with {node} as a leaf."
  zh: "写出整棵树当前的验证集准确率，以及将 {node} 替换为叶结点后的验证集准确率。"
pruning.ask.decision: {en: "Is {node} pruned or kept?", zh: "{node} 应剪枝还是保留？"}
pruning.option.prune: {en: Pruned, zh: 剪枝}
pruning.option.keep: {en: Kept, zh: 保留}
pruning.ask.tree:
  en: Draw the tree that is left after the last step. Label each leaf with its class.
  zh: 画出全部步骤完成后的决策树，并在每个叶结点上标出类别。
pruning.ask.final_accuracy: {en: "What is the pruned tree’s validation accuracy?", zh: 剪枝后的决策树在验证集上的准确率是多少？}
pruning.ask.best_unlimited:
  en: By information gain alone, before any limit on leaf size, which attribute is the best split at the root?
  zh: 暂不考虑叶结点样本数的限制，仅按信息增益准则，根结点应选择哪个属性进行划分？
pruning.ask.root_trial:
  en: Give the validation accuracy with the root as a leaf, and with the root split on that attribute and each branch a leaf.
  zh: 分别写出根结点不划分时，以及按该属性划分一次（各分支均为叶结点）后的验证集准确率。
pruning.ask.grown_tree: {en: "Go on in this way, and draw the pre-pruned tree.", zh: 按上述规则完成预剪枝，画出所得的决策树。}
pruning.ask.stopped_tree:
  en: "Grow the tree with ID3, pre-pruned by the following rules, and draw it. {rules}"
  zh: "用 ID3 算法按下列规则进行预剪枝，画出所得的决策树。{rules}"
pruning.ask.training_accuracy:
  en: "What is this tree’s accuracy on the training set? {forms}"
  zh: "这棵树在训练集上的准确率是多少？{forms}"
pruning.label.before: {en: "Before step {node}", zh: "考察 {node} 之前"}
pruning.label.after: {en: "With {node} as a leaf", zh: "{node} 替换为叶结点后"}
pruning.label.final: {en: Validation accuracy, zh: 验证集准确率}
pruning.label.training: {en: Training accuracy, zh: 训练集准确率}
pruning.label.root_leaf: {en: Root as a leaf, zh: 根结点不划分}
pruning.label.root_split: {en: Root split, zh: 根结点划分后}
pruning.without_limit: {en: "The root, before the limit on leaf size", zh: 根结点（暂不考虑叶结点样本数的限制）}
pruning.training_accuracy:
  en: "The tree gets {count} training rows wrong ({rows}), so its training accuracy is {accuracy}."
  zh: "这棵树错分 {count} 个训练样本（{rows} 号），训练集准确率为 {accuracy}。"
pruning.training_accuracy.one:
  en: "The tree gets only row {rows} wrong, so its training accuracy is {accuracy}."
  zh: "这棵树只错分 {rows} 号样本，训练集准确率为 {accuracy}。"
pruning.training_accuracy.all:
  en: "The tree gets every training row right: {accuracy}."
  zh: "这棵树对全部训练样本都预测正确，准确率为 {accuracy}。"

cost.prompt:
  en: "{story}The tree $T_0$ below predicts {target} and was fitted to {count} training rows. Each leaf shows its class, and how many of its rows have each class, in the order {classes}. The inner nodes are named t1, t2, and so on."
  zh: "{story}下面的决策树 $T_0$ 用于预测“{target}”，由 {count} 个训练样本生成。每个叶结点标有类别，括号内为其中各类别的样本数，顺序为“{classes}”。内部结点依次记为 t1、t2 等。"
cost.ask.whole:
  en: 'Compute $R(T_0)$ and, for {alpha}, $R_\alpha(T_0)$.'
  zh: '计算 $R(T_0)$，以及 {alpha} 时的 $R_\alpha(T_0)$。'
cost.ask.risks:
  en: For each inner node $t$ of $T_0$, compute $R(t)$ and $R(T_t)$.
  zh: 对 $T_0$ 的每个内部结点 $t$，计算 $R(t)$ 和 $R(T_t)$。
cost.ask.strengths:
  en: For each inner node $t$ of $T_0$, compute $g(t)$.
  zh: 对 $T_0$ 的每个内部结点 $t$，计算 $g(t)$。
cost.ask.weakest:
  en: 'Which node is the weakest link, the first to be pruned as $\alpha$ rises from 0?'
  zh: '当 $\alpha$ 从 0 开始增大时，哪个结点最先被剪枝（即最弱连接）？'
cost.ask.best:
  en: 'For {alpha}, draw the pruned tree $T_\alpha$ of the least $R_\alpha$; of several, the smallest. A pruned node becomes a leaf of its majority class. Label each leaf with its class alone.{ties}'
  zh: '当 {alpha} 时，画出使 $R_\alpha$ 最小的子树 $T_\alpha$（若不止一棵，取叶结点最少的）。被剪枝的结点成为叶结点，标记为其多数类；叶结点上只需标出类别。{ties}'
cost.ask.best_cost:
  en: "Compute the cost of that tree for {alpha}."
  zh: "计算 {alpha} 时这棵子树的代价。"
cost.label.weakest: {en: Weakest link, zh: 最弱连接}

cause.training-accuracy: {en: training rows, zh: 误用训练集}
feedback.training-accuracy:
  en: "{given} is the accuracy on the training rows. Pruning is judged on the validation rows, which the tree has not seen."
  zh: "{given} 是训练集上的准确率。是否剪枝要看验证集上的准确率。"
slip.name.training-accuracy: {en: Accuracy on the training rows, zh: 误用训练集准确率}
slip.meaning.training-accuracy:
  en: Measured the accuracy on the training set in place of the validation set.
  zh: 在训练集而不是验证集上计算准确率。
cause.node-rows-only: {en: node’s rows only, zh: 只算了该结点}
feedback.node-rows-only:
  en: "{given} is the accuracy on the validation rows that reach this node. The question asks about the whole tree, on all of them."
  zh: "{given} 只是到达该结点的验证样本上的准确率。题目要求的是整棵树在全部验证样本上的准确率。"
slip.name.node-rows-only: {en: Accuracy at one node, zh: 只算单个结点的准确率}
slip.meaning.node-rows-only:
  en: Counted only the validation rows that reach the node.
  zh: 只统计了到达该结点的验证样本。
cause.node-error-rate: {en: node’s own rate, zh: 分母用错}
feedback.node-error-rate:
  en: "{given} comes from dividing the errors by the node’s own rows. Divide them by all the training rows."
  zh: "{given} 是用错分数除以该结点自身的样本数得到的，应除以训练样本总数。"
slip.name.node-error-rate: {en: Errors over the node’s rows, zh: 错分数除以结点样本数}
slip.meaning.node-error-rate:
  en: Divided a node’s errors by its own rows in place of all the training rows.
  zh: 用结点的错分数除以该结点的样本数，而不是训练样本总数。
cause.leaves-not-less-one: {en: “− 1” forgotten, zh: 漏掉“− 1”}
feedback.leaves-not-less-one:
  en: "{given} comes from dividing by the number of leaves. The pruned node is still one leaf, so divide by one less."
  zh: "{given} 是除以叶结点数得到的。剪枝后仍留下 1 个叶结点，应除以叶结点数减 1。"
slip.name.leaves-not-less-one: {en: Divided by all the leaves, zh: 叶结点数未减 1}
slip.meaning.leaves-not-less-one:
  en: Divided by the subtree’s leaves in place of the leaves that pruning saves.
  zh: 除以子树的叶结点数，而不是剪枝所减少的叶结点数。
cause.all-nodes-counted: {en: all nodes counted, zh: 计入了内部结点}
feedback.all-nodes-counted:
  en: "{given} charges α for every node. Only the leaves are charged."
  zh: "{given} 是把全部结点都乘以 α 得到的，应只计叶结点。"
slip.name.all-nodes-counted: {en: Inner nodes charged, zh: 内部结点计入复杂度}
slip.meaning.all-nodes-counted:
  en: Multiplied α by the number of all nodes in place of the number of leaves.
  zh: 用 α 乘以全部结点数，而不是叶结点数。
cause.strongest-link: {en: greatest g(t), zh: 选成了最大的}
feedback.strongest-link:
  en: "{given} has the greatest g(t). The weakest link has the least: it saves the least for each extra leaf."
  zh: "{given} 的 g(t) 最大。最弱连接是 g(t) 最小的结点，它每多一个叶结点所减少的代价最小。"
slip.name.strongest-link: {en: Strongest link chosen, zh: 选成了最强连接}
slip.meaning.strongest-link:
  en: Chose the node of the greatest g(t) in place of the least.
  zh: 选了 g(t) 最大而不是最小的结点。
