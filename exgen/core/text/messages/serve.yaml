serve.cannot_listen: {en: "cannot listen on {host}, port {port} ({why})", zh: "无法监听 {host} 的 {port} 端口（{why}）"}
serve.cannot_listen.remedy: {en: choose another with --host or --port, zh: 请用 --host 或 --port 另选一个}
serve.needs_exam: {en: "--url, --opens, --closes, --tries and --counts are for an exam", zh: --url、--opens、--closes、--tries 和 --counts 只用于考试或作业}
serve.needs_exam.remedy: {en: name its folder too, zh: 请同时给出考试所在的文件夹}
serve.bad_url: {en: 'links cannot start with "{url}"', zh: "链接不能以“{url}”开头"}
serve.bad_url.remedy:
  en: "give the address that students open, with no path after it, such as https://exam.example.edu"
  zh: 请给出学生访问的网址，后面不带路径，如 https://exam.example.edu
serve.named: {en: 'the links name this computer as "{name}"', zh: "链接中用“{name}”指代本机"}
serve.named.remedy: {en: "if students cannot reach that, give --url", zh: 若学生无法访问，请用 --url 指定网址}
serve.loopback: {en: the links work on this computer only, zh: 这些链接只能在本机打开}
serve.loopback.remedy: {en: "for a class, give --url, or --host 0.0.0.0", zh: 供全班使用时，请加上 --url 或 --host 0.0.0.0}
serve.old_links: {en: "the links in {home} are out of date ({why})", zh: "{home} 中的链接未能更新（{why}）"}
serve.old_links.remedy: {en: download them from your page, zh: 请从教师页面下载链接表}
serve.practice: {en: "Open {address} (Ctrl+C to stop).", zh: "请打开 {address} （按 Ctrl+C 停止）。"}
serve.serving: {en: "Serving at {address} (Ctrl+C to stop).", zh: "服务地址：{address} （按 Ctrl+C 停止）。"}
serve.unopened:
  en: "Hand-in: not open. Open it on your page, or give --opens. {closing}"
  zh: "在线作答：尚未开考。请在教师页面开考，或用 --opens 指定时间。{closing}"
serve.early: {en: "Hand-in: opens {time}. {closing}", zh: "在线作答：{time} 开考。{closing}"}
serve.open: {en: "Hand-in: open. {closing}", zh: "在线作答：进行中。{closing}"}
serve.closed: {en: "Hand-in: closed. {closing}", zh: "在线作答：已截止。{closing}"}
serve.links: {en: "Students' links ({count}): {file}", zh: "学生链接（{count} 个）：{file}"}
serve.your_page: {en: "Your page: {link}", zh: "教师页面：{link}"}
serve.your_page_in: {en: "Your page: the link in {file}", zh: "教师页面：链接见 {file}"}

restore.done: {en: "Restored: {count} of {all} papers hold answers.", zh: "已恢复：{all} 份试卷中 {count} 份有作答。"}
restore.carried:
  en: Links, times and extra time stay as you last set them.
  zh: 链接、考试时间和延时均保持你最后的设置。
restore.not_carried:
  en: "Nothing later than the backup is known here. If you replaced a link after it, the old one works again: replace it once more. Check the times and any extra time too."
  zh: 此处没有比该备份更新的记录。备份之后更换过的链接已恢复为旧链接，请重新更换；另请核对考试时间和延时。
restore.relinked: {en: "These keep the links that replaced those in the backup: {who}.", zh: "以下学生沿用更换后的链接，备份中的旧链接仍然无效：{who}。"}
restore.other_marks:
  en: "This folder's marking.yaml stays as it is. The backup's differs, and is in {file}: copy over any marks that you lack."
  zh: "文件夹中的 marking.yaml 保持不变。备份中的版本与之不同，已另存为 {file}；缺少的分数请从中复制。"
restore.shelf: {en: "The database that was here is kept in {shelf}.", zh: "原有的数据库已移至 {shelf}。"}
restore.next:
  en: "Serve the exam again, and ask students to open their links in the browser that they used. It sends any later answers again, even after closing."
  zh: 请重新启动考试服务，并让学生用原来的浏览器打开链接。浏览器会补传备份之后的答案，截止后也可以。

store.damaged: {en: "this is not a hand-in database, or it is damaged", zh: 这不是在线作答的数据库，或已损坏}
store.damaged.remedy: {en: 'bring back a sound backup, in the app or with "exgen restore"', zh: 请在“在线作答”页或用“exgen restore”恢复一份完好的备份}
store.cannot_open: {en: "cannot be opened ({why})", zh: "无法打开（{why}）"}
store.cannot_open.remedy: {en: keep it on a local disk that can be written, zh: 请把它放在可写入的本地磁盘上}
store.other_papers: {en: its links and answers are for other papers than those in exam.json, zh: 其中的链接和答案不属于 exam.json 中的试卷}
store.other_papers.remedy: {en: keep it with the exam.json that was served, zh: 请配合当时考试所用的 exam.json 使用}
store.read_only: {en: cannot write there, zh: 无法写入}
store.read_only.remedy: {en: serve a copy that can be written, zh: 请复制到可写入的位置再启动}
store.lost: {en: "this exam has been served, but its database is missing or empty", zh: 这场考试曾在线开放，但数据库已丢失或为空}
store.lost.remedy:
  en: 'bring it back with: exgen restore "{folder}" "{backup}"; or, to give up its links and answers, move away {old}'
  zh: '请运行 exgen restore "{folder}" "{backup}" 恢复；若要放弃原有链接和答案，请移走 {old}'
store.older:
  en: "this is an older copy of the database. The later links and times are kept, and later answers come back as students open their links"
  zh: 这是较早的数据库副本。此后设置的链接和时间仍然有效；此后的答案将在学生打开链接时补传
store.served: {en: its exam is being served, zh: 该考试的服务正在运行}
store.served.remedy: {en: 'stop "exgen serve" before restoring', zh: 请先停止“exgen serve”再恢复}
store.no_backup: {en: there is no such file, zh: 找不到该文件}
store.no_backup.remedy: {en: name the backup that you downloaded from your page, zh: 请指定从教师页面下载的备份}
store.empty_backup: {en: this holds no links or answers, zh: 其中没有任何链接或答案}
store.empty_backup.remedy: {en: name a backup that you downloaded from your page, zh: 请指定从教师页面下载的备份}
store.other_sitting: {en: "this is from another sitting than the answers in {home}", zh: "该备份与 {home} 中的作答不属于同一场考试"}
store.other_sitting.remedy: {en: "to use it in their place, move {home} elsewhere first", zh: "若要改用该备份，请先把 {home} 移到别处"}
store.signed_twice:
  en: 'paper {paper} is signed "{id}", which another paper also goes by; its marks are filed under its code'
  zh: 试卷 {paper} 所填的学号“{id}”与另一份试卷相同，其成绩记在试卷编号名下
