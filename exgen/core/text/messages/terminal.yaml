terminal.menu.next: {en: "Next for you: {question}", zh: "为你推荐：{question}"}
terminal.menu.table: {en: "Your own table, from a file", zh: 用自己的数据表文件出题}
terminal.menu.level: {en: "Level: {level}", zh: "难度：{level}"}
terminal.menu.book: {en: "Textbook: {book}", zh: "教材：{book}"}
terminal.menu.how:
  en: Type a number, or paste a question’s code or link. Enter takes 1; q quits.
  zh: 输入序号，或粘贴题目的编号或链接。直接回车选 1，输入 q 退出。
terminal.choose: {en: Type a number from the list. Enter goes back., zh: 请输入列表中的序号，直接回车则返回。}
terminal.unknown: {en: "“{name}” is no topic, code or choice of the menu.", zh: "“{name}”不是专题名称、题目编号或菜单选项。"}
terminal.unknown.close: {en: "There is no topic “{name}”. Did you mean {close}?", zh: "没有“{name}”这个专题，是不是 {close}？"}
terminal.several: {en: "“{name}” fits several topics. Name one of them:{topics}", zh: "与“{name}”相符的专题不止一个，请指定其中之一：{topics}"}
terminal.goodbye: {en: "Goodbye. To carry on: exgen practice next", zh: "再见。继续练习请运行：exgen practice next"}
terminal.table.where:
  en: Type the path of a CSV or xlsx file with the class in its last column. Enter goes back.
  zh: 请输入 CSV 或 xlsx 文件的路径，类别应在最后一列。直接回车则返回。
terminal.table.kinds: {en: "With your own table, choose one of: {kinds}.", zh: "使用自己的数据表时，可选的题型有：{kinds}。"}
terminal.table.control:
  en: "The table holds control characters, which a terminal cannot show safely. Remove them, or use the browser."
  zh: "数据表含有控制字符，无法在终端中安全显示。请删除这些字符，或改用浏览器。"
terminal.progress.none: {en: No question is finished yet., zh: 还没有做完的题目。}
terminal.progress.file: {en: "Kept in {path}; delete it to start afresh.", zh: "进度保存在 {path}，删除该文件即可从头开始。"}

terminal.code: {en: "To get this again: exgen practice {code}", zh: "重做本题：exgen practice {code}"}
terminal.keys:
  en: Type an answer, or ? for a hint. Enter skips a box; /help lists the rest.
  zh: 输入答案，或输入 ? 查看提示。直接回车跳过本格，/help 列出全部命令。
terminal.retry: {en: "Try again, ? for a hint, or Enter to go on.", zh: "可以重新作答，输入 ? 查看提示，或回车继续。"}
terminal.retry.why:
  en: "Type ?? to find your mistake. Or try again, ? for a hint, or Enter to go on."
  zh: "输入 ?? 帮你找错。也可以重新作答，输入 ? 查看提示，或回车继续。"
terminal.why.keys: {en: "Enter alone: I don’t know · /back: to the box", zh: "直接回车：我不会 · /back：回到本格"}
terminal.why.nothing: {en: "There is no working to go through here. Answer first, or type ? for a hint.", zh: "这里没有可以检查的计算。请先作答，或输入 ? 查看提示。"}
terminal.more: {en: "? again: {rung}", zh: "再输入 ?：{rung}"}
terminal.how.tree:
  en: "One branch a line, indented under its parent, and then an empty line:\n  Sky = Clear: Yes\n  Sky = Cloudy\n    Wind = Calm: Yes\n    Wind = Gusty: No\nA cut is written as Age <= 30. Nested dictionaries and IF … THEN rules are read too."
  zh: "每行一个分支，下级分支向右缩进，最后以空行结束：\n  天空 = 晴: 是\n  天空 = 阴\n    风 = 无风: 是\n    风 = 大风: 否\n连续属性写作“年龄 <= 30”。也可以写成嵌套字典或“如果……则……”规则。"
terminal.how.rows: {en: "Row numbers, such as 1, 4, 7.", zh: "请输入样本编号，如 1, 4, 7。"}
terminal.how.multiple: {en: "All the right letters, such as AC.", zh: 请输入所有正确选项的字母，如 AC。}
terminal.tree_read_as: {en: "Your tree, as it was read:", zh: "识别出的树："}
terminal.no_column: {en: "There is no such column. The columns are {columns}.", zh: "没有这一列。可选的列有：{columns}。"}
terminal.unsolved: {en: "Not right yet: {boxes}. To go back, type /{first}.", zh: "尚未答对：{boxes}。输入 /{first} 可以回去修改。"}
terminal.not_counted:
  en: The question counts towards your progress once half its boxes are tried.
  zh: 作答过半后，本题才计入进度。
terminal.onward:
  en: "Enter: next for you · /again: another like this · /solution · /menu · /quit"
  zh: "回车：推荐下一题 · /again：再来一道 · /solution：解答 · /menu：菜单 · /quit：退出"

terminal.command.hint.key: {en: "?", zh: "?"}
terminal.command.hint: {en: A hint; each gives away more than the last, zh: 查看提示，一次比一次详细}
terminal.command.why.key: {en: "??", zh: "??"}
terminal.command.why: {en: Find the mistake in a wrong answer, zh: 答错后，逐步找出错在哪里}
terminal.command.skip.key: {en: Enter, zh: 回车}
terminal.command.skip: {en: Go on to the next box, zh: 跳到下一格}
terminal.command.table.key: {en: "/table [COLUMN]", zh: "/table [列名]"}
terminal.command.table: {en: "The data again, grouped by a column if you name one", zh: 再看一遍数据；给出列名则按该列分组}
terminal.command.back.key: {en: /back, zh: /back}
terminal.command.back: {en: The box before, zh: 回到上一格}
terminal.command.box.key: {en: /1c, zh: /1c}
terminal.command.box: {en: Go to that box, zh: 跳到指定的格}
terminal.command.solution.key: {en: /solution, zh: /solution}
terminal.command.solution: {en: The worked solution; boxes not yet tried earn nothing, zh: 查看完整解答；未作答的格不再得分}
terminal.command.next.key: {en: /next, zh: /next}
terminal.command.next: {en: The question that you need most, zh: 推荐下一题}
terminal.command.again.key: {en: /again, zh: /again}
terminal.command.again: {en: Another like this, zh: 再来一道同类的题}
terminal.command.finish.key: {en: /finish, zh: /finish}
terminal.command.finish: {en: Hand in and see the marks, zh: 交卷并查看成绩}
terminal.command.menu.key: {en: /menu, zh: /menu}
terminal.command.menu: {en: Leave this for the menu, zh: 离开并返回菜单}
terminal.command.quit.key: {en: /quit, zh: /quit}
terminal.command.quit: {en: "Stop, as Ctrl+C does", zh: 退出（也可按 Ctrl+C）}

terminal.mock.rules:
  en: "{minutes} minutes, {points} points, no hints. Give numbers to three decimals. If you leave, the clock stops and your answers are kept."
  zh: "时间 {minutes} 分钟，满分 {points} 分，没有提示。数值保留三位小数。中途离开时计时暂停，作答也会保留。"
terminal.mock.start: {en: Press Enter to start the clock., zh: 按回车开始计时。}
terminal.mock.resume:
  en: "You left this paper with {minutes} min to go. Press Enter to carry on, or type /again for a new one."
  zh: "这份试卷还没做完，剩 {minutes} 分钟。按回车继续，或输入 /again 换一份。"
terminal.mock.kept: {en: "Your paper is kept. To go on with it: exgen practice mock", zh: "试卷已保存。继续作答请运行：exgen practice mock"}
terminal.mock.left: {en: "{count} min", zh: "剩 {count} 分钟"}
terminal.mock.written: {en: "Enter keeps what you wrote:\n{answer}", zh: "直接回车则保留原答案：\n{answer}"}
terminal.mock.empty: {en: "Still empty: {boxes}. To go back, type /{first}.", zh: "尚未作答：{boxes}。输入 /{first} 可以回去作答。"}
terminal.mock.end: {en: That was the last box. Type /finish to hand in., zh: 已是最后一格。输入 /finish 交卷。}
terminal.mock.late: {en: The time is up. What you wrote before then is handed in., zh: 时间到。此前的作答已自动交卷。}
terminal.mock.score: {en: "Your mark: {score} of {points}", zh: "成绩：{score} 分（满分 {points} 分）"}
terminal.mock.onward:
  en: "A question’s number: its solution · Enter: your weakest topic · /again · /menu · /quit"
  zh: "题号：查看该题解答 · 回车：练习最薄弱的专题 · /again：再考一次 · /menu · /quit"

terminal.progress.damaged:
  en: damaged, from a newer exgen, or another kind of file
  zh: 文件已损坏、来自更新的 exgen，或不是进度文件
terminal.progress.unreadable: {en: "cannot read progress from it ({why})", zh: "无法从中读取进度（{why}）"}
terminal.progress.unreadable.remedy:
  en: it is left as it is, so move it away, or name another file with --progress
  zh: 文件未作改动，请把它移走，或用 --progress 另指定一个文件
terminal.progress.unsaved: {en: progress cannot be saved, zh: 无法保存进度}
terminal.progress.unsaved.remedy:
  en: name another file with --progress
  zh: 请用 --progress 另指定一个文件
