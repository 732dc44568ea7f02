# What `--help` shows. cli/usage.py says how the keys are found.
help: {en: Write and mark decision-tree exams., zh: 决策树试卷的命题与阅卷。}
help.usage: {en: "Usage: {command} [OPTIONS]", zh: "用法：{command} [选项]"}
help.command: {en: "COMMAND ...", zh: "命令 ..."}
help.options: {en: "Options:", zh: 选项：}
help.commands: {en: "Commands:", zh: 命令：}
help.required: {en: "[required]", zh: "[必填]"}
help.default: {en: "[default: {value}]", zh: "[默认：{value}]"}
help.variable: {en: "[env var: {name}]", zh: "[环境变量：{name}]"}

help.option.help: {en: Show this message and exit., zh: 显示本帮助并退出。}
help.option.book: {en: Whose notation and conventions to follow., zh: 采用哪本教材的记号和约定。}
help.option.encoding:
  en: Of a text table, named here or in the exam file, that is not in Unicode, such as gbk or cp1252. By default it is guessed.
  zh: 此处或考试文件中给出的文本表格若不是 Unicode，其编码，如 gbk、big5。默认自动识别。
help.option.banks: {en: A folder of your own bank files. Repeatable., zh: 自建题库所在的文件夹。可多次使用。}
help.option.topic: {en: Only the concepts on this topic., zh: 只取这一专题的概念题。}
help.option.out: {en: The folder to write., zh: 输出文件夹。}
help.option.jobs: {en: Processes; by default one a core., zh: 进程数，默认每个处理器核一个。}
help.option.port: {en: "With 0, any free port.", zh: 端口。设为 0 时任选一个空闲端口。}
help.option.language: {en: The questions' language., zh: 题目的语言。}

help.init: {en: Write a commented exam file with a random seed., zh: 生成一份带注释和随机种子的考试文件。}
help.init.language: {en: The exam's language., zh: 试卷的语言。}
help.init.exam:
  en: "A ready exam: a 15-minute quiz, a homework, or a 90-minute final."
  zh: 现成的试卷：15 分钟的随堂测验（quiz）、作业（homework）或 90 分钟的期末考试（final）。

help.templates:
  en: |-
    Copy the standard templates into DIR/templates, to change them.

    Delete those that you leave as they are, and name the folder in the exam file. For feedback pages and the class report, name it in marking.yaml too: see "exgen grade --help".
  zh: |-
    把标准模板复制到 DIR/templates，以便修改。

    请删去未改动的模板，并在考试文件中写明该文件夹。若要用于反馈页和班级报告，还须在 marking.yaml 中写明，见“exgen grade --help”。

help.build: {en: "Draw the papers, and print their sheets and keys.", zh: 组卷，并生成试卷和参考答案。}
help.build.variants:
  en: Unnamed papers; with a roster, masters A, B, ...
  zh: 不记名试卷的份数；有名单时，为 A、B 等卷的套数。
help.build.roster: {en: "The students, as CSV or xlsx.", zh: 学生名单（CSV 或 xlsx）。}
help.build.seed: {en: In place of the exam file's seed., zh: 代替考试文件中的随机种子。}
help.build.format: {en: "With none, only exam.json is written.", zh: 选 none 时只生成 exam.json。}
help.build.avoid:
  en: Repeat no table or concept of this exam; repeatable.
  zh: 不与这场考试的数据表和概念题重复。可多次使用。
help.build.force: {en: Replace a different exam that is in the folder., zh: 覆盖文件夹中已有的另一场考试。}

help.solve:
  en: Show the worked solution of your own table (CSV or xlsx).
  zh: 对自己的数据表（CSV 或 xlsx）给出详细解答。
help.solve.algorithm: {en: "By default id3; with --regression, cart.", zh: 默认为 id3；用 --regression 时为 cart。}
help.solve.criterion: {en: What to split by; gain for c45 or error_rate for id3 and cart., zh: 改用其他划分准则：c45 可用 gain，id3 和 cart 可用 error_rate。}
help.solve.regression: {en: "Predict a number, by squared error.", zh: 按平方误差预测数值（回归树）。}
help.solve.target: {en: The class; by default the last column., zh: 类别所在的列，默认为最后一列。}
help.solve.ignore: {en: A column to leave out. Repeatable., zh: 不参与计算的列。可多次使用。}
help.solve.nominal: {en: A column whose digits are codes. Repeatable., zh: 数字仅为代码的列。可多次使用。}
help.solve.prefer: {en: An attribute or class that wins ties. Repeatable., zh: 并列时优先的属性或类别。可多次使用。}
help.solve.max_depth: {en: Stop after so many splits on a path., zh: 每条路径最多划分的次数。}
help.solve.min_leaf: {en: The fewest rows in a branch that has any., zh: 非空分支至少应有的样本数。}
help.solve.min_gain: {en: Stop where the best split improves by less., zh: 最优划分的改进小于此值时停止。}
help.solve.prune: {en: Prune by validation accuracy., zh: 按验证集准确率预剪枝（pre）或后剪枝（post）。}
help.solve.validation: {en: The rows that --prune tests on., zh: --prune 所用的验证集。}
help.solve.alpha: {en: "Prune by cost-complexity, at A a leaf.", zh: 代价复杂度剪枝，每个叶结点的代价为 A。}
help.solve.predict: {en: New rows for the tree to predict., zh: 要用这棵树预测的新样本。}
help.solve.language: {en: "By default, that of the table's header.", zh: 解答的语言，默认与表头相同。}
help.solve.as_json: {en: Print the tree as JSON., zh: 以 JSON 格式输出决策树。}
help.solve.out: {en: "Write a .docx, .pdf or .html file.", zh: 写入 .docx、.pdf 或 .html 文件。}

help.scan:
  en: |-
    Take in scans or photos of the sheets built in DIR.

    FILE is a PDF, JPEG, PNG, TIFF or HEIC file, or a folder of them. Without one, the pages that need a hand are listed again. "exgen grade DIR" then marks the pile.
  zh: |-
    导入 DIR 中试卷的扫描件或照片。

    FILE 可以是 PDF、JPEG、PNG、TIFF、HEIC 文件，或存放这些文件的文件夹。不写 FILE 则重新列出需要人工处理的页面。导入后用“exgen grade DIR”评分。
help.scan.place:
  en: Say what a listed page is. PAGE is its number, or "loose" for an added sheet; on a master, add :STUDENT. Repeatable.
  zh: 指明所列页面的归属。PAGE 为页码，附页写 loose；多人共用的试卷再加“:学号”。可多次使用。
help.scan.discard:
  en: Let a page count for nothing; repeatable. It can be placed again.
  zh: 不计入某一页，之后仍可重新归入。可多次使用。
help.scan.jobs: {en: "How many cores to use; by default all, up to four.", zh: 使用的 CPU 核数，默认全部使用，至多 4 个。}

help.app:
  en: |-
    Set, print and mark exams in the browser.

    It opens the exams in FOLDER, for you alone, through the link that it prints.
  zh: |-
    在浏览器中组卷、发卷和阅卷。

    打开 FOLDER 中的考试；只有通过它显示的链接才能进入。
help.app.no_browser: {en: Only print the link., zh: 只显示链接，不打开浏览器。}
help.app.assistants:
  en: This computer's name or address on the network. Assistants' links, and nothing else, open there too.
  zh: 本机在网络中的名称或地址。助教的链接也可通过它打开，其他页面不行。

help.grade:
  en: |-
    Mark answers against the exam built in DIR.

    ANSWERS are tables (CSV or xlsx), folders of text files, Moodle's responses or Canvas's student analysis; by default, DIR/answers.xlsx. RESULTS remembers them: a late file adds to them, and a corrected one replaces its earlier self.

    To change the marking, write any of these lines in DIR/marking.yaml and grade again into the same RESULTS. The marks that moved are listed.

      tolerance: {1a: 0.01, 2: 0.02}      # for a box or a whole question
      void: [3, 1b]                       # these do not count
      full_credit: []                     # bank ids of faulty concept questions
      marks: {"00123": {1a: 1.5, 2: 10}}  # these win over the workbook's marks
      excused: []                         # ids of students who get no mark
      papers: {"00123": K7Q2M}            # a student who sat another paper
      follow_through: 50%                 # or yes, or no
      expressions: no                     # require a final number
      templates: ../templates             # for feedback pages and the report
  zh: |-
    按 DIR 中的考试批改作答。

    ANSWERS 可以是表格（CSV 或 xlsx）、存放文本文件的文件夹、Moodle 的作答记录或 Canvas 的学生分析，默认为 DIR/answers.xlsx。RESULTS 会记住这些文件：补交的文件会追加，更正后的文件会取代旧版本。

    若要调整评分，请在 DIR/marking.yaml 中写入下列任意几行，再批改到同一个 RESULTS。有变动的成绩会逐一列出。

      tolerance: {1a: 0.01, 2: 0.02}      # 某个答题框或整道题的允许误差
      void: [3, 1b]                       # 作废，不计分
      full_credit: []                     # 有误的概念题的题库 id，一律给满分
      marks: {"00123": {1a: 1.5, 2: 10}}  # 手工给分，优先于工作簿中的分数
      excused: []                         # 缓考或免考学生的学号，不给成绩
      papers: {"00123": K7Q2M}            # 做了另一份试卷的学生
      follow_through: 50%                 # 过程分的比例，或 yes、no
      expressions: no                     # 须写出最终数值
      templates: ../templates             # 反馈页和报告的模板
help.grade.drop:
  en: Forget a file that RESULTS was given before; repeatable.
  zh: 不再计入此前批改到 RESULTS 的某个文件。可多次使用。
help.grade.feedback:
  en: "pdf adds a PDF for each student; html does not. By default, pdf if there are scans."
  zh: 选 pdf 则另为每位学生生成一份 PDF，选 html 则不生成。有扫描件时默认为 pdf。
help.grade.worksheet:
  en: A Moodle assignment's grading worksheet. The PDFs are also zipped for it.
  zh: Moodle 作业的评分工作表。各份 PDF 将另行打包，供批量上传。
help.grade.attempt:
  en: Which of a student's attempts in an LMS counts; by default the best.
  zh: 学生在教学平台上多次作答时以哪一次为准，默认取最高分。

help.export:
  en: |-
    Write the exam built in DIR as a quiz for an LMS.

    Its papers become random pools.
  zh: |-
    把 DIR 中的考试导出为教学平台的测验。

    各份试卷的题目组成随机题库。
help.export.to:
  en: The LMS. The format for chaoxing (学习通) is unverified.
  zh: 教学平台。chaoxing（学习通）的格式未经验证。
help.export.out: {en: ".xml, .zip, .zip or .xlsx, in that order.", zh: 四个平台依次为 .xml、.zip、.zip、.xlsx。}
help.export.whole_papers:
  en: "Canvas: a fixed quiz for each paper, with every box."
  zh: Canvas：每份试卷一个固定测验，含全部答题框。
help.export.template: {en: "学习通: the question template that you downloaded.", zh: 学习通：已下载的题目模板。}
help.export.part_mb:
  en: The site's upload limit, in MB. A larger export comes in parts.
  zh: 平台的上传大小上限（MB），超过时分成多个文件。

help.gradebook: {en: Write the marks in RESULTS as a file for a gradebook., zh: 把 RESULTS 中的成绩写成可导入成绩册的文件。}
help.gradebook.out: {en: The file to write., zh: 输出文件。}
help.gradebook.to: {en: The LMS. With --into it may be left out., zh: 教学平台。用 --into 时可以省略。}
help.gradebook.into:
  en: The LMS's gradebook, or any class list, to copy and fill.
  zh: 平台的成绩册或任意班级名单，成绩将填入其副本。
help.gradebook.column:
  en: The column to fill or add; by default a new one, named as the exam.
  zh: 要填写或新增的列，默认新增一列，以考试名称命名。
help.gradebook.out_of:
  en: The column's maximum, where the download does not state it. Marks are scaled to it.
  zh: 该列的满分，下载的文件未注明时使用。成绩按此折算。
help.gradebook.replace:
  en: Replace other marks that the column holds. Words such as EX always stay.
  zh: 覆盖该列中已有的其他成绩。EX、缺考等文字始终保留。

help.practice:
  en: |-
    Practise in the terminal, with checks, hints and solutions.

    WHAT is "next", "mock", a topic such as id3-tree, or a question's code or link.
  zh: |-
    在终端中练习，有检查、提示和解答。

    WHAT 可以是 next（下一题）、mock（模拟考试）、专题名（如 id3-tree），或某道题的编号或链接。
help.practice.level: {en: "By default, it rises as you progress.", zh: 难度，默认随进度提高。}
help.practice.book: {en: Whose notation to follow. It is remembered., zh: 采用哪本教材的记号。下次沿用。}
help.practice.language: {en: The language. It is remembered., zh: 语言。下次沿用。}
help.practice.table: {en: "Your own table, as CSV or xlsx.", zh: 自己的数据表（CSV 或 xlsx）。}
help.practice.progress:
  en: Where progress is kept; by default, in your data folder.
  zh: 保存进度的文件，默认在用户数据文件夹中。

help.serve:
  en: |-
    Practise in the browser, or let students sit an exam there.

    With DIR, students sit the exam built in that folder, and practice is off until you release its feedback.
  zh: |-
    在浏览器中练习，或让学生在线考试。

    给出 DIR 时，学生参加该文件夹中的考试；发布反馈之前，练习功能关闭。
help.serve.host: {en: "With 0.0.0.0, other devices can connect.", zh: 设为 0.0.0.0 时，其他设备也能连接。}
help.serve.url:
  en: For the links, such as https://exam.example.edu.
  zh: 链接所用的网址，如 https://exam.example.edu。
help.serve.opens:
  en: A time, or "now". By default the exam stays closed until you open it on your page.
  zh: 开考时间，立即开考可写 now。默认不开放，等你在教师页面开考。
help.serve.tries:
  en: "Homework: each question is marked when handed in, and has N tries."
  zh: 作业模式：每题提交后立即批改，可作答 N 次。
help.serve.counts: {en: "The try that counts; by default the best.", zh: 以哪一次计分：best（最高，默认）或 last（最后）。}
help.serve.closes: {en: '"2026-06-15 10:30", or 10:30 for today.', zh: 截止时间，如 "2026-06-15 10:30"；当天可只写 10:30。}

help.restore:
  en: |-
    Bring back an online exam's links and answers from a backup.

    BACKUP is a file from "Download a backup", under any name. Stop the server first. Later links, times and answers that DIR still knows are kept.
  zh: |-
    从备份恢复在线考试的链接和答案。

    BACKUP 是从教师页面下载的备份，文件名不限。请先停止服务。DIR 中比备份更新的链接、时间和答案都会保留。

help.handout:
  en: |-
    Write one offline page of practice, with solutions that unfold.

    It has the exam's kinds of question on other tables, whatever the exam's seed. Your own tables and the concept questions are left out, since their answers would be the exam's.
  zh: |-
    生成一个离线练习网页，解答可以展开。

    题型与考试相同，数据表则不同，且与考试的随机种子无关。自备的数据表和概念题不收入，因为它们的答案就是考试的答案。
help.handout.out: {en: The page to write., zh: 输出的网页文件。}
help.handout.variants: {en: Sets of questions., zh: 练习题的套数。}
help.handout.concepts:
  en: Add the concept questions, which the exam asks too.
  zh: 收入概念题（考试也会考这些题）。

help.site:
  en: |-
    Write practice as a website that needs no server.

    Put the folder on GitHub Pages or in any course web space. It holds no exam and no seed. Anyone who can open it can read every question in it with its answer, those of --bank too.
  zh: |-
    把练习生成为无需服务器的静态网站。

    把文件夹放到 GitHub Pages 或任何课程网站空间即可。其中不含考试和随机种子。能打开网站的人都能看到其中每道题及其答案，包括 --bank 中的题目。
help.site.language: {en: "The language that it opens in; by default, the browser's.", zh: 网站打开时的语言，默认跟随浏览器。}
help.site.pyodide:
  en: The unpacked npm package pyodide. Without it, that is downloaded once.
  zh: 已解压的 npm 包 pyodide。不指定则自动下载一次。

help.formulas: {en: Write a one-page formula sheet., zh: 生成一页公式表。}
help.formulas.out: {en: Write a .pdf or .html file., zh: 写入 .pdf 或 .html 文件。}
help.formulas.language: {en: The sheet's language., zh: 公式表的语言。}
help.formulas.paper_size: {en: The page., zh: 纸张大小。}

help.bank: {en: "Browse the question bank, and check your own.", zh: 浏览题库，检查自建题库。}
help.bank.list:
  en: List the kinds, presets, scenarios and concept questions.
  zh: 列出题型、预设、情境和概念题。
help.bank.show: {en: "Show one variant of a question, with its solution.", zh: 显示某道题的一个变式及其解答。}
help.bank.copy: {en: "Write a built-in question as YAML, to change.", zh: 把内置题目写成 YAML 文件，以便修改。}
help.bank.copy.out: {en: The bank file to write., zh: 要写入的题库文件。}
help.bank.check:
  en: Draw and typeset many variants of all in FOLDER, or in the built-in bank.
  zh: 对 FOLDER（或内置题库）中的每道题生成多个变式并试排版。
help.bank.check.language: {en: "By default, both languages.", zh: 默认检查两种语言。}
