web.skip: {en: Skip to the content, zh: 跳到正文}
web.menu: {en: Menu, zh: 菜单}
web.menu.practice: {en: Practice, zh: 练习}
web.menu.progress: {en: Progress, zh: 进度}
web.other_language: {en: 中文, zh: English}
web.needs_scripts: {en: Checking and hints need JavaScript. Please turn it on., zh: 检查和提示功能需要 JavaScript，请先启用。}

web.error.title: {en: That did not work, zh: 操作未能完成}
web.error.home: {en: Go to the first page, zh: 返回首页}
web.error.400: {en: The request was not understood. Reload the page and try again., zh: 无法理解该请求，请刷新页面后重试。}
web.error.403: {en: This page is not open to you., zh: 你无权访问此页面。}
web.error.404: {en: There is no such page. Check that the link was copied whole., zh: 页面不存在，请检查链接是否复制完整。}
web.error.413: {en: That is too much to send at once. Shorten it and try again., zh: 提交的内容太多，请缩短后重试。}
web.error.500: {en: "The fault is exgen’s, not yours. The server’s console has the details.", zh: 这是 exgen 的故障，与你的操作无关。详情见服务器的控制台。}
web.error.cross_site: {en: "This was sent from another site, so it was refused.", zh: 该请求来自其他网站，已被拒绝。}
web.error.offline: {en: The server cannot be reached. What you wrote is still here; try again., zh: 无法连接服务器。你写的内容还在，请稍后重试。}

web.home.title: {en: Practise decision trees, zh: 决策树练习}
web.home.lead:
  en: Endless fresh questions, checked box by box, with hints when you want them. No account is needed.
  zh: 题目不限量，每一步即时检查，需要时还有提示。无需注册。
web.home.lesson: {en: "Grow your first tree on the classic table, one guided step at a time.", zh: 用经典数据表，跟着引导一步步生成第一棵决策树。}
web.home.start: {en: Start the lesson, zh: 开始学习}
web.home.next: {en: Next for you, zh: 为你推荐}
web.home.continue: {en: Continue, zh: 继续练习}
web.home.mock: {en: "A whole paper against the clock, without hints, at the level chosen below.", zh: 按下方所选难度，限时完成一整份试卷，没有提示。}
web.home.start_mock: {en: Start the clock, zh: 开始计时}
web.home.paste: {en: "Paste a table from your homework, and have your working checked.", zh: 粘贴作业里的数据表，检查自己的每一步计算。}
web.home.start_paste: {en: Paste a table, zh: 粘贴数据表}
web.home.topics: {en: Choose a topic, zh: 选择专题}
web.level: {en: Level, zh: 难度}
web.level.auto: {en: as I progress, zh: 随进度调整}
web.book: {en: Textbook, zh: 教材}
web.levels_passed: {en: "{count} of 4 levels passed", zh: "4 级难度已通过 {count} 级"}

web.paste.title: {en: Your own table, zh: 自己的数据表}
web.paste.how:
  en: "Copy the table from a spreadsheet, or type it with commas or spaces. The headings come first and the class is the last column; write ? for a missing value. At most {rows} rows and {attributes} attributes."
  zh: "从电子表格复制，或用逗号、空格分隔输入。第一行是列名，最后一列是类别，缺失值写作 ?。最多 {rows} 个样本、{attributes} 个属性。"
web.paste.example: {en: "Sky,Wind,Walk\nClear,Calm,Yes\nCloudy,Gusty,No", zh: "天空,风,散步\n晴,无风,是\n阴,大风,否"}
web.paste.unfit: {en: This table cannot be used as it is., zh: 这张表还不能用来出题。}
web.paste.kind: {en: What to work out, zh: 题型}
web.paste.go: {en: Make the question, zh: 生成题目}
web.paste.yours: {en: "Your own table. This page’s link holds it, so you can come back or share it.", zh: 这是你自己的数据表。它就保存在本页的链接里，可以收藏或分享。}

web.number: {en: "no. {number}", zh: "第 {number} 号"}
web.link: {en: This link always gives the same question, zh: 此链接始终对应同一道题}
web.question.peek: {en: See the data, zh: 查看数据}
web.question.close: {en: Close, zh: 关闭}
web.question.group: {en: Click a heading to group the rows by it., zh: 点击列名，可按该列给样本分组。}
web.choose.choice: {en: Choose one., zh: 请选择一项。}
web.choose.multiple: {en: Choose all that are right. Wrong choices cancel right ones., zh: 请选出所有正确的选项，选错会抵消选对的得分。}
web.rows_example: {en: "such as 1, 4, 7", zh: "如 1, 4, 7"}
web.check: {en: Check, zh: 检查}
web.check_all: {en: Check all, zh: 全部检查}
web.hint: {en: Hint, zh: 提示}
web.more: {en: "More help: {rung}", zh: "继续提示：{rung}"}
web.read_as: {en: "read as {text}", zh: "识别为 {text}"}
web.tree_read_as: {en: "Your tree, as it was read", zh: 识别出的树}
web.solved: {en: Every box is right., zh: 全部答对了。}
web.first_try: {en: "Your first tries earned {percent}% of the points.", zh: "首次作答的得分率为 {percent}%。"}
web.show_solution: {en: Show the solution, zh: 查看解答}
web.another: {en: Another like this, zh: 再来一道}
web.next: {en: Next for me, zh: 推荐下一题}

web.steps.whole: {en: Show the whole sheet, zh: 查看整张题纸}
web.steps.stepwise: {en: One step at a time, zh: 一步一步来}
web.steps.place: {en: "Step {number} of {total}", zh: "第 {number} 步，共 {total} 步"}
web.steps.end: {en: That was the last step, zh: 所有步骤已走完}
web.steps.open: {en: "Steps that are not right yet: {count}. Choose one on the bar to go back to it.", zh: "还有 {count} 步没有答对。点上面的进度条可以回到那一步。"}
web.steps.used: {en: From your earlier steps, zh: 前面算出的结果}
web.steps.back: {en: Back, zh: 上一步}
web.steps.skip: {en: Skip, zh: 跳过}
web.steps.next: {en: Next, zh: 下一步}
web.steps.tree: {en: Your tree so far, zh: 目前的决策树}
web.steps.node.right: {en: Right so far. On to the next node., zh: 到目前都对，继续填下一个结点。}
web.steps.node.wrong: {en: The marked node is not right., zh: 标出的结点不正确。}

web.mock.resume: {en: Resume, zh: 继续上次的考试}
web.mock.last: {en: My last marks, zh: 上次的成绩}
web.mock.find: {en: Go over my mistakes, zh: 逐步订正这道题}
web.mock.resit: {en: Sit this one again, zh: 重做这份试卷}
web.mock.rules:
  en: "{minutes} minutes, {points} points. Give numbers to three decimals. The paper is handed in when the time is up; if you close this page, your answers and the clock wait for you."
  zh: "时间 {minutes} 分钟，满分 {points} 分。数值保留三位小数。时间到后自动交卷；关闭本页后计时暂停，答案也会保留。"
web.mock.left: {en: Time left, zh: 剩余时间}
web.mock.finish: {en: Finish and see my marks, zh: 交卷并查看成绩}
web.mock.blank: {en: "Boxes still empty: {count}. Finish anyway?", zh: "还有 {count} 格未作答，确定交卷吗？"}
web.mock.weakest: {en: Practise my weakest topic, zh: 练习最薄弱的专题}
web.mock.another: {en: Another mock exam, zh: 再考一次}

web.progress.title: {en: Your progress, zh: 学习进度}
web.progress.how:
  en: Only your first try at each box counts. Earn 80% of a question to pass its level; pass a hard one to master the topic.
  zh: 每一格只计首次作答。一道题的得分率达到 80% 即通过该难度；通过“较难”即为掌握该专题。
web.progress.mistakes: {en: Mistakes to watch for, zh: 需要留意的错误}
web.progress.slips: {en: Slips that recur, zh: 反复出现的错误}
web.progress.no_slips: {en: None lately., zh: 最近没有。}
web.progress.times: {en: "{count} times", zh: "{count} 次"}
web.progress.skills: {en: "Steps that went wrong lately:", zh: 最近出错的步骤：}
web.progress.done: {en: "done, {percent}%", zh: "已完成，{percent}%"}
web.progress.topics: {en: Topics, zh: 各专题}
web.progress.mastered: {en: mastered, zh: 已掌握}
web.progress.last: {en: "last {percent}%", zh: "上次 {percent}%"}
web.progress.kept: {en: Where this is kept, zh: 进度保存在哪里}
web.progress.cookie: {en: "In this browser. No server stores any of it.", zh: 保存在本浏览器中，不留存在任何服务器上。}
web.progress.forget: {en: Forget my progress, zh: 清除我的进度}

web.builder.build: {en: Build, zh: 点选}
web.builder.type: {en: Type, zh: 输入}
web.builder.typing:
  en: "One branch a line, indented under its parent, such as “Wind = Weak: Yes”. Nested dictionaries and IF … THEN rules are read too."
  zh: "每行一个分支，下级分支向右缩进，如“风力 = 弱: 是”。也可以写成嵌套字典或“如果……则……”规则。"
web.builder.undo: {en: Undo, zh: 撤销}
web.builder.clear: {en: Clear node, zh: 清空结点}
web.builder.given: {en: Copy the given tree, zh: 复制题中的树}
web.builder.root: {en: The root, zh: 根结点}
web.builder.and: {en: " and ", zh: " 且 "}
web.builder.open: {en: not chosen yet, zh: 尚未选择}
web.builder.fault: {en: "fault {tag}", zh: "错误 {tag}"}
web.builder.split: {en: Split on, zh: 划分属性}
web.builder.leaf: {en: Or make a leaf, zh: 或设为叶结点}
web.builder.value: {en: The leaf’s value, zh: 叶结点的值}
web.builder.cut: {en: "Cut {attribute} at", zh: "“{attribute}”的划分点"}
web.builder.subset: {en: "The values of {attribute} for one branch; the rest take the other", zh: "选出“{attribute}”在一个分支的取值，其余归入另一分支"}
web.builder.subset_fault: {en: "Choose some of the values, but not all.", zh: 请选择一部分取值，不能不选或全选。}
web.builder.ok: {en: OK, zh: 确定}
web.builder.cancel: {en: Cancel, zh: 取消}
web.builder.rows: {en: "Rows here: {rows}", zh: "到达此处的样本：{rows}"}
web.builder.more_rows: {en: "In the next table: {rows}", zh: "下一张表中：{rows}"}
web.builder.no_rows: {en: none, zh: 无}
web.builder.partly: {en: "{row} (in part)", zh: "{row}（部分）"}
web.builder.left: {en: "Nodes to fill: {count}", zh: "待填结点：{count}"}
web.builder.complete: {en: Every node is filled, zh: 所有结点均已填好}
