# A kind that has a module in exgen/questions/kinds cannot be copied into a form. For each, this is
# a simpler question on the same matter, which the app offers as the start instead.

guessing-game:
  topic: gain
  title: {en: "Which question first?", zh: 先问哪个问题}
  tables:
    D: {rows: 8, columns: {Flies: [Yes, No], Swims: [Yes, No], Legs: [two, four, six], Pet: [Yes, No]}}
  translate: {zh: {Flies: 会飞, Swims: 会游泳, Legs: 腿数, Pet: 宠物, Yes: 是, No: 否, two: 两条, four: 四条, six: 六条}}
  text:
    en: A friend thinks of one of these animals, each as likely as the next.
    zh: 朋友从下列动物中等可能地选定一种，让你来猜。
  parts:
    - text: {en: 'How many bits does the answer about each attribute give?', zh: 询问各属性分别能得到多少比特的信息？}
      points: 6
      ask: split_info(D, a) for a in attributes(D)
    - text: {en: 'Which attribute should you ask about first?', zh: 应先询问哪个属性？}
      points: 2
      ask: best(D, split_info)

find-the-error:
  topic: gain
  title: {en: Correct the working, zh: 改正计算中的错误}
  tables:
    D: {scenario: any, difficulty: easy}
  draw: {a: attributes(D)}
  let:
    claimed: entropy(D) - mean([entropy(S) for S in subsets(D, a)])
  where: ["abs(claimed - gain(D, a)) > 0.05"]
  text:
    en: <<story>>Someone takes the plain mean of the subsets' entropies, and finds that <<a>> gains <<claimed>>.
    zh: <<story>>某同学对各子集的信息熵直接取平均，算得“<<a>>”的信息增益为 <<claimed>>。
  parts:
    - text: {en: 'What is wrong with that?', zh: 这种算法错在哪里？}
      answer: {en: Each subset must be weighted by its share of the rows., zh: 各子集的信息熵应按其样本占比加权。}
      rubric:
        - {text: {en: Names the missing weights., zh: 指出遗漏了权重。}, points: 2}
    - text: {en: Find the conditional entropy and the gain., zh: 计算正确的条件熵和信息增益。}
      points: 6
      ask: ["conditional_entropy(D, a)", "gain(D, a)"]

read-tree:
  topic: id3
  title: {en: Reading a tree, zh: 读决策树}
  tables:
    D: {scenario: any, difficulty: easy}
  draw: {n: 1..6}
  let:
    T: grow(D, gain, depth=2)
    x: example(D, n)
  where: [not has_ties(T)]
  text: "<<story>>\n\n<<D>>\n\n<<T>>"
  parts:
    - text: {en: 'What does the tree predict for <<x>>?', zh: 决策树对 <<x>> 的预测结果是什么？}
      points: 2
      ask: prediction_for(T, x)
    - text: {en: "Give its depth, its number of leaves, and its accuracy on the table.", zh: 求它的深度、叶结点数，以及在上表上的准确率。}
      points: 6
      ask: [depth(T), leaves(T), "accuracy(T, D)"]

id-trap:
  topic: c45
  title: {en: Gain and an id column, zh: 信息增益与编号属性}
  tables:
    D: {rows: 10..12, columns: {Number: id, Wind: [Weak, Strong], Sky: [Clear, Grey, Wet], Sail: [Yes, No]}}
  where: ["best(D, gain) == Number", "best(D, gain_ratio) != Number"]
  translate: &sailing
    zh: {Number: 编号, Wind: 风力, Sky: 天气, Warmth: 气温, Sail: 出海, Weak: 弱, Strong: 强, Clear: 晴, Grey: 阴, Wet: 雨, Yes: 是, No: 否}
  parts:
    - text: {en: "Find each column's gain, and the best by gain.", zh: 计算各列的信息增益，并按信息增益选出最优者。}
      points: 6
      ask: ["gain(D, a) for a in attributes(D)", "best(D, gain)"]
    - text: {en: Do the same by gain ratio., zh: 改用增益率再做一次。}
      points: 6
      ask: ["gain_ratio(D, a) for a in attributes(D)", "best(D, gain_ratio)"]

threshold:
  topic: c45
  title: {en: The best threshold, zh: 连续属性的最优划分点}
  tables:
    D: {rows: 8, columns: {Warmth: {values: 5..35, distinct: yes, sorted: yes}, Sail: [Yes, No]}}
  let: {s: "best_cut(D, Warmth)"}
  translate: {zh: {Warmth: 气温, Sail: 出海, Yes: 是, No: 否}}
  parts:
    - text: {en: Find the entropy., zh: 计算信息熵。}
      points: 2
      ask: entropy(D)
    - text: {en: "Find the threshold with the highest gain, and that gain.", zh: 求信息增益最大的划分点及其信息增益。}
      points: 8
      ask: [s, "gain(D, cut(Warmth, s))"]

missing-values:
  topic: c45
  title: {en: Gain with missing values, zh: 有缺失值时的信息增益}
  tables:
    D:
      rows: 12
      columns: {Wind: {values: [Weak, Strong], missing: 1..3}, Sky: {values: [Clear, Grey, Wet], missing: 1..3}, Sail: [Yes, No]}
  translate: *sailing
  parts:
    - text: {en: "For each attribute, find the share of rows whose value is known.", zh: 计算各属性无缺失样本所占的比例。}
      points: 2
      ask: known_share(D, a) for a in attributes(D)
    - text: {en: "Find each gain, scaled by that share. Which attribute is best?", zh: 计算按该比例加权的信息增益。哪个属性最优？}
      points: 8
      ask: ["gain(D, a) for a in attributes(D)", "best(D, gain)"]

c45-tree:
  topic: c45
  title: {en: A tree by gain ratio, zh: 按增益率生成决策树}
  tables:
    D: {rows: 10, columns: {Wind: [Weak, Strong], Sky: [Clear, Grey, Wet], Warmth: 10..30 by 5, Sail: [Yes, No]}}
  translate: *sailing
  parts:
    - text: {en: Find the gain ratio of Wind and of Sky., zh: 计算风力和天气的增益率。}
      points: 6
      ask: ["gain_ratio(D, Wind)", "gain_ratio(D, Sky)"]
    - text: {en: Grow the tree to depth 2., zh: 生成深度不超过 2 的决策树。}
      points: 10
      ask: grow(D, gain_ratio, depth=2)

cart-tree:
  topic: cart
  title: {en: A tree by Gini index, zh: 按基尼指数生成决策树}
  tables:
    D: {rows: 10, columns: {A: [T, F], B: [T, F], C: [T, F], Class: ["+", "-"]}}
  translate: {zh: {Class: 类别}}
  parts:
    - text: {en: Find each attribute's Gini index., zh: 计算各属性的基尼指数。}
      points: 6
      ask: gini_index(D, a) for a in attributes(D)
    - text: {en: Grow the tree to depth 2., zh: 生成深度不超过 2 的决策树。}
      points: 10
      ask: grow(D, gini_index, depth=2)

regression-tree:
  topic: cart
  title: {en: A regression tree, zh: 回归树}
  tables:
    D: {rows: 8, columns: {x: {is: row}, y: {values: 1.0..9.0, sorted: yes}}}
  let:
    s: best_cut(D, x)
    T: grow(D, squared_error, depth=2)
  parts:
    - text: {en: "Find the best cut, and the mean on each side.", zh: 求最优划分点及其两侧的均值。}
      points: 6
      ask: [s, "average(below(D, x, s))", "average(above(D, x, s))"]
    - text: {en: "Grow the tree to depth 2, and find its squared error.", zh: 生成深度为 2 的回归树，并求其平方误差。}
      points: 10
      ask: [T, "tree_squared_error(T, D)"]

pre-pruning:
  topic: pruning
  title: {en: Pre-pruning, zh: 预剪枝}
  tables: &validated
    D: {rows: 10, columns: {A: [T, F], B: [T, F], C: [T, F], Class: ["+", "-"]}}
    V: {rows: 6, columns: {A: [T, F], B: [T, F], C: [T, F], Class: ["+", "-"]}}
  let: {T: "pre_pruned(D, V)"}
  where: [depth(T) > 0]
  translate: {zh: {Class: 类别}}
  text: {en: "<<D>> is for training, and <<V>> for validation.", zh: <<D>> 为训练集，<<V>> 为验证集。}
  parts:
    - text:
        en: Grow the tree by gain, splitting only where that raises the accuracy on <<V>>. Give that accuracy.
        zh: 按信息增益生成决策树，仅当划分能提高 <<V>> 上的准确率时才划分，并求最终的准确率。
      points: 14
      ask: [T, "accuracy(T, V)"]

post-pruning:
  topic: pruning
  title: {en: Post-pruning, zh: 后剪枝}
  tables: *validated
  let:
    T: grow(D, gain, depth=2)
    P: post_pruned(T, V)
  where: [not has_ties(T), 1 < leaves(P) < leaves(T)]
  translate: {zh: {Class: 类别}}
  text:
    en: "This tree was grown on <<D>>, and <<V>> is for validation.\n\n<<T>>"
    zh: "下面的决策树由 <<D>> 生成，<<V>> 为验证集。\n\n<<T>>"
  parts:
    - text: {en: Find its accuracy on <<V>>., zh: 求它在 <<V>> 上的准确率。}
      points: 4
      ask: accuracy(T, V)
    - text: {en: "Prune it, and find the accuracy again.", zh: 对它进行后剪枝，再求准确率。}
      points: 10
      ask: [P, "accuracy(P, V)"]

cost-complexity:
  topic: pruning
  title: {en: The cost of a tree, zh: 决策树的代价复杂度}
  tables:
    D: {rows: 40..60, columns: {A: [T, F], B: [T, F], Class: ["+", "-"]}, hidden: yes}
  let: {T: "grow(D, gain)"}
  where: [not has_ties(T), "error_rate(D) - tree_error(T, D) > 0.1"]
  translate: {zh: {Class: 类别}}
  text:
    en: "A tree costs its error rate, and $\\alpha$ more for each leaf.\n\n<<picture(T)>>"
    zh: "决策树的代价等于其错误率加上叶结点数的 $\\alpha$ 倍。\n\n<<picture(T)>>"
  parts:
    - text: {en: "Find the error rate of this tree, and of its root alone.", zh: 分别求这棵树和只保留根结点时的错误率。}
      points: 4
      ask:
        - {is: "tree_error(T, D)", label: {en: The tree, zh: 整棵树}}
        - {is: error_rate(D), label: {en: The root alone, zh: 只保留根结点}}
    - text: {en: 'At which $\alpha$ do the two cost the same?', zh: $\alpha$ 取何值时二者的代价相等？}
      points: 6
      ask: {is: "(error_rate(D) - tree_error(T, D)) / (leaves(T) - 1)", label: $\alpha$}

random-forest:
  topic: ensembles
  title: {en: One tree of a forest, zh: 随机森林中的一棵树}
  tables:
    D: {rows: 10, columns: {A: [T, F], B: [T, F], C: [T, F], E: [T, F], Class: ["+", "-"]}}
  draw:
    offered: {from: attributes(D), count: 2}
  translate: {zh: {Class: 类别}}
  text:
    en: The table is one tree's bootstrap sample. Its root may test only these attributes, <<offered>>.
    zh: 下表是某棵树的自助采样集，其根结点的候选属性为 <<offered>>。
  parts:
    - text: {en: "Find their gains, and choose the root.", zh: 计算各候选属性的信息增益，并选出根结点的划分属性。}
      points: 8
      ask: ["gain(D, a) for a in offered", "best(D, gain, among=offered)"]

boosting:
  topic: ensembles
  title: {en: The first round of AdaBoost, zh: AdaBoost 的第一轮}
  tables:
    D: {rows: 10..14, columns: {A: [T, F], B: [T, F], C: [T, F], Class: ["+", "-"]}}
  let:
    e: split_error(D, best(D, split_error))
  where: [0 < e < 0.4]
  translate: {zh: {Class: 类别}}
  text: {en: All rows begin with the same weight., zh: 各样本的初始权重相同。}
  parts:
    - text: {en: "Which attribute gives the stump with the least error, and what is that error $e$?", zh: 按哪个属性划分的决策树桩错误率最低？求该错误率 $e$。}
      points: 6
      ask: ["best(D, split_error)", {is: e, label: $e$}]
    - text: {en: 'Find its weight, $\alpha = \frac12 \ln \frac{1 - e}{e}$.', zh: '求它的权重 $\alpha = \frac12 \ln \frac{1 - e}{e}$。'}
      points: 4
      ask: {is: ln((1 - e) / e) / 2, label: $\alpha$}
