# Why a table cannot be drawn, or a tree cannot be grown.
no_table.rows:
  en: found no table with {rows} different rows that fill a tree of {splits} splits
  zh: 找不到有 {rows} 个互不相同的样本、且能填满 {splits} 次划分的树的数据表
no_table.rows.remedy: {en: change rows or attributes, zh: 请调整 rows 或 attributes}
no_table.splits:
  en: "found no table with a tree of {splits} splits on {attributes} attributes, {rows} rows and {classes} classes (trap: {trap})"
  zh: "找不到有 {attributes} 个属性、{rows} 个样本、{classes} 个类别，且树恰有 {splits} 次划分的数据表（trap: {trap}）"
no_table.splits.remedy:
  en: change splits or trap, or raise rows or attributes
  zh: 请调整 splits 或 trap，或增大 rows 或 attributes
no_table.lead:
  en: found no table with a lead of {lead} for the best attribute
  zh: 找不到最优属性领先 {lead} 的数据表
no_table.lead.remedy:
  en: lower lead or splits, or raise rows
  zh: 请减小 lead 或 splits，或增大 rows
no_table.trap:
  en: found no table with the trap "{trap}" and no other
  zh: 找不到只含陷阱“{trap}”的数据表
no_table.trap.remedy: {en: "change trap, or raise rows", zh: 请调整 trap，或增大 rows}
no_table.work: {en: "found no table with work of about {work}", zh: "找不到计算量约为 {work} 的数据表"}
no_table.work.remedy: {en: change work, zh: 请调整 work}
no_table.balance:
  en: found no table with enough rows of each of {classes} classes, in unequal numbers
  zh: 找不到使 {classes} 个类别的样本都足够多且数目不等的数据表
no_table.balance.remedy: {en: raise rows, zh: 请增大 rows}
no_table.values:
  en: found no table with every value of {attributes} attributes in {rows} rows
  zh: 找不到在 {rows} 个样本中含有 {attributes} 个属性全部取值的数据表
no_table.values.remedy: {en: raise rows, zh: 请增大 rows}
no_table.zero:
  en: found no table with a score above zero for every attribute
  zh: 找不到各属性的准则值都大于零的数据表
no_table.zero.remedy: {en: change rows or attributes, zh: 请调整 rows 或 attributes}
no_table.root:
  en: found no table with a best attribute in every column in turn
  zh: 找不到能让最优属性轮流出现在各列的数据表
no_table.root.remedy: {en: change rows or attributes, zh: 请调整 rows 或 attributes}
no_table.sense:
  en: found no table with a tree that makes sense in the scenario
  zh: 找不到所得的树合乎情境常理的数据表
no_table.sense.remedy: {en: change trap or splits, zh: 请调整 trap 或 splits}
no_table.ratio:
  en: found no table with a split where gain ratio and gain disagree
  zh: 找不到增益率与信息增益在某处选择不同的数据表
no_table.ratio.remedy: {en: raise attributes or splits, zh: 请增大 attributes 或 splits}
no_table.slips:
  en: found no table with the common slips showing beyond the tolerance
  zh: 找不到能让常见错误的结果都落在允许误差之外的数据表
no_table.slips.remedy:
  en: lower tolerance, or change rows
  zh: 请减小 tolerance，或调整 rows
no_table.question: {en: found no table with what this kind of question needs, zh: 找不到符合该题型要求的数据表}
no_table.question.remedy: {en: change rows or attributes, zh: 请调整 rows 或 attributes}

growing.too_deep: {en: "the tree is more than {most} splits deep", zh: "树的深度超过了 {most} 层"}
growing.too_deep.remedy:
  en: limit it (--max-depth or --min-leaf), or use fewer rows
  zh: 请用 --max-depth 或 --min-leaf 加以限制，或减少样本
growing.stop_at_no_gain:
  en: stop where no split lowers the error rate (--min-gain 0.00001), or limit the depth (--max-depth)
  zh: 请在划分不再降低错误率时停止（--min-gain 0.00001），或用 --max-depth 限制深度
growing.long_weights:
  en: "this needs the exact weights of rows with missing values, and they have more than {most} digits"
  zh: "此处需要含缺失值样本的精确权重，而它们已超过 {most} 位数字"
growing.long_weights.remedy:
  en: "limit the tree (--max-depth {depth}), or fill in the missing values"
  zh: "请用 --max-depth {depth} 限制树的深度，或补全缺失值"
growing.many_values:
  en: '"{attribute}" has {count} values, and CART tries every grouping of at most {most}'
  zh: “{attribute}”有 {count} 个取值，而 CART 至多能穷举 {most} 个取值的分组
growing.many_values.remedy:
  en: "merge some values, ignore the column, or set one value against the rest (--book li, or book: li)"
  zh: "请合并一些取值、忽略该列，或改用一个取值对其余取值的划分（--book li 或 book: li）"
