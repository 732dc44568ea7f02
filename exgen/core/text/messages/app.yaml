app.no_folder: {en: this is no folder, zh: 这不是文件夹}
app.no_folder.remedy: {en: name the folder that holds your exams, zh: 请指定存放考试的文件夹}
app.no_address: {en: '"{host}" is no address that an assistant can open', zh: "“{host}”不是助教能够打开的地址"}
app.no_address.remedy:
  en: give this computer's own name or address on the network
  zh: 请填写本机在网络中的名称或地址
app.on_the_network:
  en: assistants' links, and nothing else, can be opened at {address}, without encryption
  zh: 助教的链接可以通过 {address} 打开（其他页面不行），传输不加密
app.leads_outside: {en: this leads out of the app's folder, zh: 它指向所选文件夹之外}
app.leads_outside.remedy:
  en: copy it into the folder, or start the app in a folder that holds both
  zh: 请把实际的文件复制进来，或在同时包含两者的文件夹中启动
app.running:
  en: The link is your password. Keep this window open while you work; Ctrl+C stops it.
  zh: 此链接就是你的密码。使用期间请勿关闭本窗口；按 Ctrl+C 结束。
app.to_glance: {en: "To look at what waits for a person:", zh: 人工核对请运行：}
app.needs_link:
  en: These pages open only through their link. The teacher's is printed each time that exgen app starts; an assistant's comes from the teacher.
  zh: 这些页面只能通过专用链接打开。教师的链接在每次启动 exgen app 时显示；助教请向教师索取链接。
app.other_host: {en: These pages do not open under this host name., zh: 不能通过这个主机名打开这些页面。}

app.exams: {en: Exams, zh: 考试}
app.counting: {en: Counting…, zh: 正在统计…}
app.pages_wait: {en: "{count} pages are unplaced, missing or doubled.", zh: "有 {count} 页未归入、缺失或重复。"}
app.pages_wait.one: {en: "1 page is unplaced, missing or doubled.", zh: 有 1 页未归入、缺失或重复。}
app.see_pages: {en: See the pages, zh: 查看扫描页}
app.question: {en: Question, zh: 题号}
app.waiting: {en: Waiting, zh: 待核对}
app.look: {en: Look at them, zh: 开始核对}
app.assistants: {en: Assistants, zh: 助教}
app.assistants.how:
  en: A link opens one question, until you withdraw it.
  zh: 每个链接只能批阅一道题，撤回之前一直有效。
app.assistants.local:
  en: It works only on this computer, unless you start exgen app with --assistants.
  zh: 链接仅限本机使用；若要在其他电脑上打开，启动 exgen app 时请加 --assistants。
app.assistants.names: {en: May see names, zh: 允许查看姓名}
app.assistants.invite: {en: Make a link, zh: 生成链接}
app.assistants.withdraw: {en: Withdraw, zh: 撤回}

glance.gone: {en: this answer is not among those that count any more, zh: 这份作答已不在评分范围内}
glance.gone.remedy: {en: reload the page, zh: 请刷新页面}
glance.changed:
  en: this box has changed or been decided since it was shown to you, so yours was not saved
  zh: 此空在你打开之后内容有变或已由他人核对，你的结果未保存
glance.changed.remedy: {en: "look again, and save once more to overrule it", zh: 请再看一遍；若仍以你的为准，请再保存一次}
glance.typed: {en: this answer came in as text, zh: 此空的答案是以文字形式录入的}
glance.typed.remedy: {en: "correct it where it was typed, or give it points here", zh: 请在录入处更正，或在此直接给分}
glance.tell_teacher:
  en: The exam's files are busy or have a fault, so nothing was saved. Try again, or tell the teacher.
  zh: 考试文件正被占用或有错误，本次未保存。请重试，或告知任课教师。
glance.question: {en: "Question {number}", zh: "第 {number} 题"}
glance.picture: {en: "The scan of box {box}", zh: "{box} 的扫描图像"}
glance.reading: {en: What the student wrote, zh: 学生所写的内容}
glance.letters: {en: What the student chose, zh: 学生所选的选项}
glance.empty: {en: empty, zh: 未作答}
glance.confirm: {en: Confirm, zh: 确认}
glance.save: {en: Save, zh: 保存}
glance.right: {en: Right, zh: 满分}
glance.wrong: {en: No points, zh: 零分}
glance.points: {en: "Points, of {most}", zh: "得分（满分 {most}）"}
glance.own_points: {en: Give it points yourself, zh: 直接给分}
glance.whole_page: {en: Whole page, zh: 查看整页}
glance.misplaced: {en: Place this page elsewhere, zh: 调整此页的归属}
glance.skip: {en: Later, zh: 稍后再看}
glance.take_back: {en: Take the decision back, zh: 撤销此项决定}
glance.model: {en: Model answer, zh: 参考答案}
glance.tree.how:
  en: This paper's key. Click the nodes that the student got wrong, or use ← → and Space.
  zh: 下面是本卷的答案。点击学生画错的结点，也可用 ← → 和空格键。
glance.tree.or_build:
  en: If the tree may follow from a tie or an earlier slip, build it.
  zh: 若学生的树可能源于并列或前面的错误，请录入后自动评分。
glance.on_paper: {en: Nothing was entered for this box. Mark it from the student's paper., zh: 此空没有录入内容，请对照学生的答卷给分。}
glance.tree.build: {en: Build the student's tree, zh: 录入学生的树}
glance.tree.mark: {en: Mark this tree, zh: 按此树评分}
glance.stands: {en: "This box has {score} of {most} points.", zh: "此空现得 {score} 分（满分 {most}）。"}
glance.saved: {en: "Saved {box}: {score} of {most}.", zh: "{box} 已保存：{score} / {most} 分。"}
glance.saved.waits: {en: "Saved. {box} still waits.", zh: "已保存，{box} 仍待处理。"}
glance.settled: {en: "That settles {boxes}.", zh: "{boxes} 随之无须核对。"}
glance.hide_names: {en: Hide names, zh: 隐藏姓名}
glance.show_names: {en: Show names, zh: 显示姓名}
glance.names_hidden: {en: names hidden, zh: 隐藏姓名}
glance.done: {en: That is the end of this question., zh: 本题已看到最后。}
glance.skipped: {en: See those left for later, zh: 查看跳过的空}
glance.next: {en: Next question, zh: 下一题}
glance.back: {en: Back to marking, zh: 返回批改}
glance.to_waiting: {en: Those that wait, zh: 待核对的空}
glance.decided: {en: Decided, zh: 已核对}
glance.decided.how: {en: "Open one to change it, or to take it back.", zh: 打开任意一项，即可修改或撤销。}
glance.decided.none: {en: Nothing has been decided in this question., zh: 本题还没有核对过的空。}
glance.js.left: {en: "{count} left", zh: "还剩 {count} 个"}
glance.js.undone: {en: Undone., zh: 已撤销。}
glance.js.really_empty:
  en: "Nothing was read here. Type what the student wrote or, if the box is empty, press Enter again."
  zh: 此空未识别出内容。请输入学生所写的内容；若确实未作答，请再按一次 Enter。
glance.js.no_points: {en: "Give it points first: R for all, X for none.", zh: 请先给分：R 为满分，X 为零分。}
glance.js.no_tree: {en: Build the tree first., zh: 请先录入这棵树。}
glance.js.no_picture: {en: The picture did not load. Reload the page., zh: 图像未能加载，请刷新页面。}

pile.title: {en: Scanned pages, zh: 扫描页}
pile.from: {en: "{file}, page {number}", zh: "{file} 第 {number} 页"}
pile.unplaced: {en: Not placed, zh: 未归入答卷}
pile.missing: {en: Missing, zh: 缺页}
pile.missing.how:
  en: Their boxes wait until the page is scanned or placed.
  zh: 补扫或归入这些页面之后，才能核对其中的作答。
pile.doubled: {en: "Doubled: page {number} of {who}", zh: "重复：{who} 的第 {number} 页"}
pile.doubled.how:
  en: Discard all but one, or place one where it belongs.
  zh: 请只保留一份，其余不计入，或归入正确的位置。
pile.state.placed: {en: Placed, zh: 已归入}
pile.state.by_hand: {en: Placed by hand, zh: 人工归入}
pile.state.no_student: {en: "Whose is it?", zh: 学号不明}
pile.state.unreadable: {en: Unreadable, zh: 无法识别}
pile.state.other_exam: {en: From another exam, zh: 属于另一场考试}
pile.state.blank: {en: Blank, zh: 空白页}
pile.state.discarded: {en: Discarded, zh: 不计入}
pile.where: {en: "Where does it belong?", zh: 此页应归入哪里？}
pile.paper: {en: Paper, zh: 试卷编号}
pile.number: {en: Page, zh: 页码}
pile.either: {en: The paper's code or the student's id is enough., zh: 试卷编号和学号填写其一即可。}
pile.loose: {en: A loose sheet that the student added, zh: 这是学生另加的附页}
pile.place: {en: Place it, zh: 归入}
pile.discard: {en: Discard, zh: 不计入}
pile.moving:
  en: If it moves, what was decided about its boxes is forgotten.
  zh: 归属改变后，此页上已有的核对结果将被清除。
pile.whose: {en: the paper's code is missing, zh: 请填写试卷编号}
pile.which_number: {en: "give the page's number, or tick that it is a loose sheet", zh: 请填写页码，或勾选附页}
pile.changed: {en: this page has been placed or discarded since you opened it, zh: 此页在你打开之后已被处理}
pile.changed.remedy: {en: "to overrule that, send it once more", zh: 若仍以你的为准，请再提交一次}
