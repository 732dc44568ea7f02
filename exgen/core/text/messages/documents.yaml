template.broken: {en: "{detail}", zh: "模板有误：{detail}"}
template.broken.remedy:
  en: mend the template (saved as UTF-8), or remove it to use the standard one. If it is a copy from an earlier exgen, take a fresh one with "exgen templates" and make your changes there
  zh: 请修改模板（以 UTF-8 编码保存），或删除它以使用标准模板。若它复制自旧版 exgen，请用“exgen templates”重新复制一份，再在其中修改
template.typst:
  en: "Typst cannot set the {template}; mend your template, or remove it to use the standard one. If it is a copy from an earlier exgen, take a fresh one with \"exgen templates\" and make your changes there\n{detail}"
  zh: "Typst 无法排版 {template}；请修改模板，或删除它以使用标准模板。若它复制自旧版 exgen，请用“exgen templates”重新复制一份，再在其中修改\n{detail}"
template.other_layout:
  en: it has no effect on this exam, whose layout uses {name}
  zh: 这个文件对本试卷不起作用：本试卷的版式用的是 {name}
template.unused:
  en: it has no effect, since no standard template has this name and none of yours includes it
  zh: 这个文件不起作用：没有同名的标准模板，你的其他模板也没有引用它
template.unused.remedy:
  en: '"exgen templates" copies the standard ones, with their names'
  zh: 可用“exgen templates”复制出标准模板，对照文件名

font.missing: {en: "no font on this computer has {characters}", zh: "本机没有任何字体包含 {characters}"}
font.missing_many:
  en: "no font on this computer has {characters} and {more} more"
  zh: "本机没有任何字体包含 {characters} 及另外 {more} 个字符"
font.install:
  en: 'install a font that has them, or put one in a folder and name it with "fonts:" in the exam file'
  zh: 请安装含有这些字符的字体，或把字体文件放进一个文件夹，并在考试文件中用“fonts:”指明
font.install_chinese:
  en: 'install a Chinese font that has them (on Debian or Ubuntu: apt install fonts-noto-cjk), or put one in a folder and name it with "fonts:" in the exam file'
  zh: 请安装含有这些字符的中文字体（Debian 或 Ubuntu：apt install fonts-noto-cjk），或把字体文件放进一个文件夹，并在考试文件中用“fonts:”指明

word.save_as_docx:
  en: open it in Word, WPS or LibreOffice, and save it as a Word document (.docx)
  zh: 请用 Word、WPS 或 LibreOffice 打开，另存为 Word 文档（.docx）
word.old_or_locked: {en: "this is an old .doc file, or it has a password", zh: 这是旧式的 .doc 文件，或者设有密码}
word.damaged: {en: "this is not a .docx file, or it is damaged", zh: 这不是 .docx 文件，或者文件已损坏}
word.narrow: {en: its text is too narrow for a table, zh: 版心太窄，排不下表格}
word.narrow.remedy: {en: leave it 110 mm or more, zh: 请把版心宽度留到 110 毫米以上}
word.paper_code: {en: "its header or footer has another paper's code", zh: 页眉或页脚中有另一份试卷的编号}
word.paper_code.remedy: {en: delete that line, zh: 请删去那一行}
word.body_left_out: {en: its body text is left out, zh: 模板的正文不会印出}
word.body_left_out.remedy: {en: move what every paper needs into its header, zh: 每份试卷都需要的内容请移到页眉中}

handout.suffix: {en: a handout is written as .html, zh: 练习页只能保存为 .html 文件}
handout.suffix.remedy: {en: end the name so, zh: 请改用这个扩展名}
handout.variants: {en: "{asked} variants were asked for", zh: "要求生成 {asked} 套题"}
handout.variants.remedy: {en: "ask for 1 to {most}", zh: "套数应在 1 到 {most} 之间"}
handout.only_concepts:
  en: it has only concept questions, whose answers would be the exam's
  zh: 其中只有概念题，练习页会泄露考试的答案
handout.only_concepts.remedy: {en: "if that does no harm, add --concepts", zh: 如果不要紧，请加上 --concepts}
handout.left_out:
  en: left out, since the exam asks the same concept questions
  zh: 未收入练习页，因为考试用的正是这些概念题
handout.left_out.remedy: {en: "if that does no harm, add --concepts", zh: 如果不要紧，请加上 --concepts}
handout.own_table:
  en: your own table stays secret; the handout has drawn ones instead
  zh: 自备的数据表不会公开，练习页改用随机生成的数据表
handout.few_tables:
  en: tables this small are few, and the exam's could come up; the handout has ones of the usual size
  zh: 这么小的数据表种类很少，可能与考题相同，练习页改用通常大小的数据表
formulas.suffix: {en: a formula sheet is written as .pdf or .html, zh: 公式表只能保存为 .pdf 或 .html 文件}
formulas.suffix.remedy: {en: end the name so, zh: 请改用其中一个扩展名}
