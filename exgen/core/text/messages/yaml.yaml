# Faults in any YAML file, and in any typed value.
yaml.not_text: {en: "the character U+{code} cannot stand in a YAML text file", zh: "YAML 文本文件中不能有字符 U+{code}"}
yaml.not_text.remedy: {en: "remove it, or save the file as plain text", zh: 请删去它，或把文件另存为纯文本}
yaml.unreadable: {en: this line cannot be read as YAML, zh: 这一行不符合 YAML 语法}
yaml.open_quote: {en: the quotation that starts here is never closed, zh: 从这里开始的引号没有闭合}
yaml.open_quote.remedy: {en: add the closing quotation mark, zh: 请补上后引号}
yaml.fix.fence: {en: "remove the lines that start with ```", zh: "请删去以 ``` 开头的行"}
yaml.fix.spaces: {en: "indent with plain spaces, not tabs or wide spaces", zh: 请用半角空格缩进，不要用制表符或全角空格}
yaml.fix.colon:
  en: after a key, type ":" and a space, not the full-width "："
  zh: 键名后请用半角的“:”加一个空格，不要用全角的“：”
yaml.fix.comma:
  en: between items, type "," and a space, not the full-width "，"
  zh: 各项之间请用半角的“,”加一个空格，不要用全角的“，”
yaml.fix.backslash:
  en: put text that has a backslash in single quotes, not double ones
  zh: 含反斜杠的文字请用单引号，不要用双引号
yaml.fix.brackets:
  en: close each bracket, put commas between the items, and quote text that has a bracket in it
  zh: 请检查括号是否闭合、各项之间是否有逗号；含括号的文字请加引号
yaml.fix.sign: {en: 'put text that starts with "{sign}" in quotes', zh: "以“{sign}”开头的文字请加引号"}
yaml.fix.documents: {en: 'remove the line "---"', zh: 请删去“---”这一行}
yaml.fix.indentation:
  en: 'check the indentation and the space after ":", and quote text that has ": " in it'
  zh: "请检查缩进和“:”后的空格；含“: ”的文字请加引号"
yaml.too_large:
  en: "more than {values} values, {characters} characters or {levels} levels deep, once its aliases are written out"
  zh: "展开别名后，超过了 {values} 个值、{characters} 个字符或 {levels} 层嵌套的上限"
yaml.too_large.remedy: {en: make it smaller, zh: 请缩小文件}
yaml.many_keys: {en: "more than {most} keys", zh: "文件中的键超过了 {most} 个"}
yaml.many_keys.remedy:
  en: check that this is the right file, and remove the unknown keys
  zh: 请确认没有选错文件，并删去多余的键
yaml.lost_as_comment: {en: '"{text}" would be lost as a comment', zh: "“{text}”会被当作注释而丢失"}
yaml.lost_as_comment.remedy: {en: put the text in quotes, zh: 请给整段文字加引号}
yaml.twice: {en: '"{key}" is given twice', zh: "“{key}”写了两次"}
yaml.twice.remedy: {en: remove one, zh: 请删去一处}
yaml.cut_by_comma: {en: 'a comma cuts the text before "{key}"', zh: "“{key}”前面的逗号把文字截断了"}
yaml.cut_by_comma.remedy: {en: put it in quotes, zh: 请给整段文字加引号}
yaml.unknown_key: {en: 'unknown key "{key}"', zh: "没有“{key}”这个键"}
yaml.missing: {en: '"{key}" is missing', zh: "缺少“{key}”"}
yaml.missing.remedy: {en: 'add a line "{key}: ..."', zh: "请加一行“{key}: ...”"}

value.of: {en: "{key}: {fault}", zh: "{key}：{fault}"}
value.not_known: {en: '"{given}" is not known', zh: "无法识别“{given}”"}
value.not_mapping:
  en: 'expected lines of "key: value", with a plain ":" and a space after it'
  zh: "此处应为若干行“键: 值”，冒号用半角，后跟一个空格"
value.not_list: {en: 'expected a list, each item on a line that starts with "- "', zh: 此处应为列表，每项一行，以“- ”开头}
value.not_text: {en: expected text, zh: 此处应为文字}
value.not_text.remedy: {en: put it in quotes, zh: 请加引号}
value.not_single: {en: "expected a single value, not a list or keys", zh: 此处应为单个值，不能是列表或键值对}
value.not_whole: {en: '"{given}" is not a whole number', zh: "“{given}”不是整数"}
value.not_whole.remedy: {en: write one such as 14, zh: 请写整数，如 14}
value.not_number: {en: '"{given}" is not a number', zh: "“{given}”不是数"}
value.not_number.remedy: {en: write one such as 2 or 0.5, zh: 请写数字，如 2 或 0.5}
value.many_digits: {en: it has too many digits, zh: 位数太多}
value.not_finite: {en: it should be a finite number, zh: 应为有限的数}
value.not_yes_or_no: {en: '"{given}" is not known', zh: "无法识别“{given}”"}
value.not_yes_or_no.remedy: {en: write yes or no, zh: 请写 yes 或 no}
value.not_share: {en: '"{given}" is not a share', zh: "“{given}”不是比例"}
value.not_share.remedy: {en: "write yes, no, or a number from 0 to 1", zh: 请写 yes、no 或 0 到 1 之间的数}
value.above: {en: "it should be greater than {limit}", zh: "应大于 {limit}"}
value.at_least: {en: "it should be greater than or equal to {limit}", zh: "不能小于 {limit}"}
value.below: {en: "it should be less than {limit}", zh: "应小于 {limit}"}
value.at_most: {en: "it should be less than or equal to {limit}", zh: "不能大于 {limit}"}
value.few_items: {en: "it should have at least {count} items", zh: "至少应有 {count} 项"}
value.few_items.one: {en: it should have at least 1 item, zh: 至少应有 1 项}
value.many_items: {en: "it should have at most {count} items", zh: "至多只能有 {count} 项"}
value.item_missing: {en: the list is too short, zh: 列表的项数不够}
value.short_text: {en: "it should have at least {count} characters", zh: "至少应有 {count} 个字符"}
value.short_text.one: {en: it should not be empty, zh: 不能为空}
value.long_text: {en: "it should have at most {count} characters", zh: "至多只能有 {count} 个字符"}
value.unfit: {en: '"{given}" cannot be used here', zh: "此处不能用“{given}”"}
