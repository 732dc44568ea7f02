online.title: {en: Online hand-in, zh: 在线作答}
online.needs_papers:
  en: Each student answers their own paper at their own link, so make the papers first.
  zh: 每位学生通过专属链接作答自己的试卷，因此请先生成试卷。
online.how: {en: "How will students reach this computer?", zh: 学生如何访问这台电脑？}
online.way.local: {en: On this computer only, zh: 仅限本机}
online.way.local.about:
  en: "To try it yourself, on a copy of the exam: what you write at a link counts as that student’s."
  zh: 用于自己试用。请使用考试的副本：通过链接写下的答案会记在该生名下。
online.way.network: {en: On the same network, zh: 同一局域网}
online.way.network.about:
  en: "For a classroom or a campus. Nothing is encrypted, so others on the network can read the traffic."
  zh: 适合教室或校园网。传输不加密，同一网络中的其他人可能截获内容。
online.way.proxy: {en: At a public address, zh: 公网地址}
online.way.proxy.about:
  en: "A reverse proxy on this computer, such as nginx, passes requests on to 127.0.0.1 at the port below."
  zh: 由本机的反向代理（如 nginx）把请求转发到 127.0.0.1 的下列端口。
online.host: {en: This computer’s address, zh: 本机的 IP 地址}
online.url: {en: The address that students open, zh: 学生访问的网址}
online.port: {en: Port, zh: 端口}
online.start: {en: Start serving, zh: 启动服务}
online.start.about: {en: No paper shows until you open the exam., zh: 开考之前，学生看不到试卷。}
online.standing: {en: "It is served at {address}.", zh: "在线作答地址：{address}。"}
online.out: {en: Serving, zh: 服务中}
online.out.local: {en: "The links work on this computer only. For a class, stop serving and choose another way.", zh: 链接只能在本机打开。供全班使用时，请先停止服务，再改选其他方式。}
online.out.keep: {en: Keep the app running and this computer awake while students work., zh: 学生作答期间，请保持 exgen 运行，不要让电脑休眠。}
online.stop: {en: Stop serving, zh: 停止服务}
online.stop.sure:
  en: "Stop serving? No link opens until you start again. All answers stay, and the clock runs on."
  zh: 停止服务吗？再次启动之前，所有链接都打不开。答案全部保留，截止时间不会顺延。
online.stopped:
  en: "The app is not serving this exam. Start it at the same address, and the links that you gave out work again."
  zh: 本应用当前没有提供这场考试。用原来的地址启动，已发出的链接即可继续使用。
online.no_address: {en: The links appear once the exam is served., zh: 启动服务后即可获取链接。}
online.relink: {en: "Have the links leaked?", zh: 链接泄露了？}
online.relink.all: {en: "I will give every student a new link", zh: 我会给每位学生重新发放链接}
online.relink.replace: {en: Replace all links, zh: 更换全部链接}
online.relinked: {en: All links are replaced. Give out the new ones., zh: 全部链接已更换，请重新发放。}
online.backup: {en: Backup, zh: 备份}
online.restore: {en: Restore a backup, zh: 从备份恢复}
online.restore.drop: {en: "Drop the backup here, or choose it", zh: 把备份文件拖到这里，或点击选择}
online.restore.about: {en: "Later links, times and answers are kept.", zh: 备份之后的链接、时间和答案不会被覆盖。}
online.restore.next:
  en: Ask students to open their links in the browser that they used. It sends any later answers again.
  zh: 请让学生用原来的浏览器打开链接，浏览器会补传备份之后的答案。

online.bad_host: {en: "other devices cannot reach this computer at “{host}”", zh: "其他设备无法通过“{host}”访问本机"}
online.bad_host.remedy: {en: "give its IP address on the network, such as 192.168.1.20", zh: 请填写本机在局域网中的 IP 地址，如 192.168.1.20}
online.bad_port: {en: "A port is a whole number up to 65535, such as 8000.", zh: 端口须是不大于 65535 的整数，如 8000。}
online.another_port: {en: "check the address, or choose another port", zh: 请核对地址，或换一个端口}
online.elsewhere: {en: another exgen is serving this exam, zh: 另一个 exgen 正在提供这场考试}
online.elsewhere.remedy: {en: stop that one first, zh: 请先停止它}
online.resumed: {en: "“{title}” is served to students again, at {address}", zh: "“{title}”已恢复在线作答，地址为 {address}"}
online.not_resumed: {en: "“{title}” could not be served again: {why}", zh: "“{title}”未能恢复在线作答：{why}"}
online.unread: {en: "The papers are served as they were, and nobody can join: {why}", zh: "目前仍按原有试卷提供服务，无法加入新学生：{why}"}
online.needs_link:
  en: "This link opens nothing: it is incomplete, was replaced, or has expired. If you came from your course, open it there again."
  zh: 此链接无效：可能不完整、已更换或已过期。如果是从课程平台进入的，请回到课程重新打开。
online.not_with_pass: {en: "That can be done only from the server: in its exgen app, or with the link in hand-in/teacher-link.txt.", zh: 此操作须在服务器上的 exgen 应用中进行，或使用 hand-in/teacher-link.txt 中的链接。}
