lms.tree.example: {en: Example, zh: 新样本}
lms.tree.intro:
  en: Draw the tree on your own paper. Then answer from it, following each of these new examples from the root to its leaf.
  zh: 请先在草稿纸上画出这棵树，再让下列各新样本从根结点走到叶结点，据此作答。
lms.tree.first: {en: The attribute tested at the root, zh: 根结点测试的属性}
lms.tree.last: {en: "The last attribute tested for {example}", zh: "{example} 到达叶结点前最后测试的属性"}
lms.tree.result: {en: "The class given to {example}", zh: "{example} 被判为的类别"}
lms.tree.value: {en: "The value predicted for {example}", zh: "{example} 的预测值"}
lms.tree.no_test: {en: "None, the root is a leaf", zh: 无，根结点即叶结点}
lms.tree.missed: {en: "{label} should be {key}.", zh: "{label}应为“{key}”。"}
lms.tree.own:
  en: The rest was judged on the tree that grows from your own root.
  zh: 其余各项已按你所选的根结点生成的树评判。
