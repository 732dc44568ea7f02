handin.place: {en: "the online answers of {who}", zh: "{who} 的在线作答"}
handin.closing: {en: "Closing time: {time}", zh: "截止时间：{time}"}
handin.no_closing: {en: No closing time is set., zh: 未设置截止时间。}
handin.last_saved: {en: Last saved, zh: 最后保存}

# The paper
handin.rules:
  en: "Your answers are saved as you type. Hand in when you have finished; if time runs out first, what was saved counts."
  zh: 答案随输入自动保存。做完后请交卷；到截止时间仍未交卷的，按已保存的答案评分。
handin.needs_scripts:
  en: Nothing can be saved without JavaScript. Turn it on and reload the page.
  zh: 未启用 JavaScript，答案无法保存。请启用后刷新页面。
handin.left: {en: Time left, zh: 剩余时间}
handin.hand_in: {en: Hand in, zh: 交卷}
handin.confirm.title: {en: "Hand in now?", zh: 现在交卷吗？}
handin.confirm.final: {en: You cannot change your answers afterwards., zh: 交卷后不能再修改答案。}
handin.confirm.back: {en: Keep working, zh: 继续作答}
handin.confirm.yes: {en: "Yes, hand in", zh: 确认交卷}
handin.script.saved: {en: Saved, zh: 已保存}
handin.script.saving: {en: Saving…, zh: 正在保存…}
handin.script.offline: {en: Offline, zh: 连接中断}
handin.script.answered: {en: "{count} of {all} filled", zh: "已答 {count} / {all}"}
handin.script.days: {en: "{days} d {hours} h", zh: "{days} 天 {hours} 小时"}
handin.script.blank: {en: "Still blank: {boxes}", zh: "尚未作答：{boxes}"}
handin.script.unfinished: {en: "Trees with empty nodes: {boxes}", zh: "决策树尚有空结点：{boxes}"}
handin.script.kept_here:
  en: "The server cannot be reached. Keep working: your answers stay on this device, and count once they are sent. If this lasts, tell your teacher."
  zh: 暂时连不上服务器。请继续作答：答案已存在本机，恢复连接后自动上传，上传后才计分。若长时间未恢复，请告知老师。
handin.script.not_handed_in:
  en: "Not handed in yet: the server cannot be reached. Keep this page open until your receipt appears."
  zh: 连不上服务器，尚未交卷成功。请不要关闭本页，直到出现交卷回执。
handin.script.unsent:
  en: "Your last changes to {boxes} did not reach the server in time. They are still on this device. Tell your teacher now: with extra time, they are sent."
  zh: "你对 {boxes} 的最后修改未能及时上传，仍保存在本机。请立即告知老师：延时后会自动上传。"
handin.script.closing_soon: {en: Less than five minutes are left., zh: 剩余时间不足五分钟。}
handin.script.unlinked:
  en: "This link no longer works: ask your teacher for the new one, and open it in this browser. Your answers stay here, and are sent then."
  zh: 此链接已失效。请向老师索取新链接，并用本浏览器打开；答案仍在本机，届时会自动上传。

# Before and after
handin.receipt.early: {en: The exam has not opened yet, zh: 考试尚未开始}
handin.receipt.wait: {en: "It opens at {time}. Your paper will then appear here.", zh: "开考时间为 {time}，届时本页会自动显示试卷。"}
handin.receipt.wait_for_teacher: {en: "When your teacher opens it, your paper will appear here.", zh: 老师开考后，本页会自动显示试卷。}
handin.receipt.handed_in: {en: Your paper is handed in, zh: 交卷成功}
handin.receipt.closed: {en: The exam has closed, zh: 考试已结束}
handin.receipt.absent: {en: "The exam has closed, and no answers were saved", zh: 考试已结束，没有保存任何答案}
handin.receipt.keep: {en: This page is your receipt. Print it or take a screenshot., zh: 本页即交卷回执，请打印或截图保存。}
handin.receipt.counts: {en: "Your saved answers count, just as if you had handed them in.", zh: 已保存的答案照常评分，与交卷等效。}
handin.receipt.left_out: {en: Your teacher has chosen not to count these online answers., zh: 老师已将这份在线作答设为不计分。}
handin.receipt.code: {en: Receipt, zh: 回执码}
handin.receipt.later: {en: Feedback appears at this link when your teacher releases it., zh: 老师发布反馈后，可通过本链接查看。}
handin.receipt.feedback: {en: See your marks and feedback, zh: 查看成绩与反馈}
handin.receipt.answers: {en: The answers that the server holds, zh: 服务器收到的答案}
handin.unmarked: {en: No marks, zh: 暂无成绩}
handin.unmarked.absent:
  en: "No answers of yours have been marked, so there is no feedback. If you did sit the exam, tell your teacher."
  zh: 没有你的作答记录，因此没有反馈。如果你参加了考试，请联系老师。
handin.unmarked.why:
  en: "There is no feedback, as this student has no mark: they are absent or excused, or are set aside under Mark."
  zh: 该生没有成绩，因此没有反馈：可能是缺考、免考，或答卷在“批改”页中被搁置。

# The teacher's pages
handin.back: {en: Back to the class, zh: 返回全班}
handin.class.private: {en: "This page’s address is its password. Do not share or project it.", zh: 本页的网址就是密码，请勿转发或投屏。}
handin.class.handed_in: {en: "{count} of {all} handed in", zh: "已交卷 {count} / {all}"}
handin.class.now: {en: "The server’s clock: {time}", zh: "服务器时间：{time}"}
handin.class.latest: {en: Saved or handed in, zh: 保存或交卷时间}
handin.class.stale:
  en: "This page is out of date: the server cannot be reached, or your link was replaced."
  zh: 本页已停止更新：无法连接服务器，或教师链接已更换。
handin.window.early: {en: Not open yet, zh: 尚未开考}
handin.window.open: {en: Open, zh: 考试进行中}
handin.window.closed: {en: Closed, zh: 已截止}
handin.answered: {en: Boxes, zh: 已答}
handin.standing: {en: Status, zh: 状态}
handin.standing.not_started: {en: Not started, zh: 未作答}
handin.standing.working: {en: Working, zh: 作答中}
handin.standing.handed_in: {en: Handed in, zh: 已交卷}
handin.standing.collected: {en: Collected at closing, zh: 到时收卷}
handin.standing.absent: {en: No answers, zh: 无作答}
handin.standing.left_out: {en: Left out, zh: 不计分}
handin.times: {en: Times, zh: 作答时间}
handin.times.opens: {en: Opens, zh: 开考时间}
handin.times.closes: {en: Closes, zh: 截止时间}
handin.times.zoned: {en: "{label} ({zone})", zh: "{label}（{zone}）"}
handin.times.empty:
  en: "With no opening time, no paper shows. With no closing time, there is no limit."
  zh: 不设开考时间则不显示试卷；不设截止时间则不限时。
handin.times.open: {en: Open now, zh: 立即开放}
handin.times.save: {en: Save times, zh: 保存时间}
handin.times.close: {en: Close now, zh: 立即截止}
handin.times.sure:
  en: "Close the exam now? Saved answers count, and students with extra time keep it."
  zh: 现在截止吗？已保存的答案照常评分，获准延时的学生仍可用完延时。
handin.link: {en: Link, zh: 链接}
handin.links: {en: Students’ links, zh: 学生链接}
handin.links.about: {en: "Give each student only their own. They lead to {address}.", zh: "每个链接只发给学生本人。链接指向 {address}。"}
handin.links.slips: {en: Slips with QR codes, zh: 二维码考条}
handin.links.table: {en: "Table ({format})", zh: "链接表（{format}）"}
handin.backup: {en: Download a backup, zh: 下载备份}
handin.backup.about: {en: "It holds all links, answers and marks.", zh: 备份含全部链接、答案和分数。}
handin.backup.restore: {en: "To bring it back, stop the server and run “exgen restore”.", zh: 恢复时请先停止服务，再运行“exgen restore”。}
handin.own_link: {en: "Has someone else seen this page’s address?", zh: 本页网址泄露了？}
handin.own_link.about: {en: "Whoever opened it could also see every student’s link.", zh: 打开过本页的人也能看到所有学生的链接。}
handin.own_link.students: {en: "Replace every student’s link too; I will give out the new ones", zh: 同时更换全部学生链接，由我重新发放}
handin.own_link.replace: {en: Replace my link, zh: 更换教师链接}
handin.own_link.sure: {en: "Replace it? The old link stops working at once. All answers stay.", zh: 确定更换吗？原链接立即失效，所有答案保留。}
handin.own_link.done:
  en: "Your link is replaced. Bookmark this page; its address is also in hand-in/teacher-link.txt."
  zh: 教师链接已更换。请收藏本页，新网址也保存在 hand-in/teacher-link.txt 中。
handin.slips.print: {en: Print, zh: 打印}
handin.slips.private: {en: "Scan the code or type the link. It is yours alone; keep it for your feedback.", zh: 扫码或输入链接作答。仅限本人使用，请留存以便查看反馈。}
handin.extra: {en: Extra time, zh: 延时}
handin.extra.short: {en: "+{count} min", zh: "延时 {count} 分钟"}
handin.extra.minutes: {en: Minutes after closing, zh: 截止后延长的分钟数}
handin.extra.give: {en: Give these minutes, zh: 按分钟延时}
handin.extra.until: {en: Or until, zh: 或延长至}
handin.extra.set: {en: Give until then, zh: 延至该时间}
handin.extra.handed_in: {en: "This paper is handed in. To let the student write again, reopen it too.", zh: 该生已交卷。若要继续作答，还需退回答卷。}
handin.reopen: {en: Reopen the paper, zh: 退回重答}
handin.reopen.sure: {en: "Reopen this paper? Its answers stay and its receipt lapses.", zh: 退回这份答卷吗？答案保留，原回执作废。}
handin.replace_link: {en: Replace the link, zh: 更换链接}
handin.replace_link.sure:
  en: "Replace this link? The old one stops working at once, and the saved answers stay. Give the student the new one."
  zh: 更换这个链接吗？原链接立即失效，已保存的答案保留。请把新链接发给该生。
handin.leave_out: {en: Leave these answers out, zh: 设为不计分}
handin.leave_out.sure:
  en: "Leave these online answers out of the marking, as for a student who went over to paper? They are kept, and you can count them again."
  zh: 这份在线作答不参与评分（例如该生已改用纸质试卷）吗？答案会保留，可随时恢复计分。
handin.count: {en: Count these answers again, zh: 恢复计分}
handin.preview: {en: Preview feedback, zh: 预览反馈}
handin.release: {en: Release feedback, zh: 发布反馈}
handin.release.about:
  en: "Each student’s link will then show their marks, the right answers and the worked solutions."
  zh: 发布后，学生可通过自己的链接查看成绩、正确答案和详细解答。
handin.release.sure: {en: "Show the students their marks and the solutions?", zh: 向学生公布成绩和解答吗？}
handin.release.waiting: {en: "{count} boxes still wait for a mark.", zh: "还有 {count} 个答题框待评分。"}
handin.release.waiting.one: {en: 1 box still waits for a mark., zh: 还有 1 个答题框待评分。}
handin.release.unfinished: {en: "Papers not yet finished: {count}", zh: "尚未结束的答卷：{count} 份"}
handin.release.done: {en: Feedback is released. Marks that you change show at once., zh: 反馈已发布，修改分数会立即生效。}
handin.release.withdraw: {en: Withdraw feedback, zh: 撤回反馈}

handin.refused.time:
  en: "“{text}” is not a time; write it as 2026-06-15 10:30, or as 10:30 for today"
  zh: "无法识别时间“{text}”；请写成 2026-06-15 10:30，当天可只写 10:30"
handin.refused.order: {en: The exam would close before it opens. Change one of the two times., zh: 截止时间早于开考时间，请修改其中一个。}
handin.refused.minutes:
  en: "Extra time is whole minutes after the closing time, from 0 up to a year."
  zh: 延时须是截止时间之后的整数分钟，最少为 0，最多一年。
handin.refused.released:
  en: "Feedback is released, so no time can be changed and no paper reopened. Withdraw it first."
  zh: 反馈已发布，不能修改时间或退回答卷。请先撤回反馈。
handin.refused.stale:
  en: "That page was out of date, so nothing was changed. Look at how things stand, and try again."
  zh: 页面已过期，未作任何修改。请查看最新状态后重试。
handin.refused.passed: {en: "That time has already passed, so nothing was changed. Choose a later one.", zh: 该时间已经过去，未作修改。请选择更晚的时间。}
handin.refused.no_time: {en: "This student’s time is up. Give extra time first, and then reopen the paper.", zh: 该生的作答时间已到。请先延时，再退回答卷。}
handin.refused.never_opened: {en: "The exam has no opening time, so nobody can write. Set one first.", zh: 尚未设置开考时间，学生无法作答。请先设置。}
handin.refused.still_open:
  en: "Feedback can be released once nobody can write any more: close the exam, and let any extra time run out."
  zh: 所有学生都结束作答后才能发布反馈：请先截止考试，并等待延时结束。
handin.refused.not_open: {en: "This paper is not open, so nothing was saved.", zh: 试卷当前不可作答，内容未保存。}
handin.refused.not_released: {en: Feedback has not been released yet., zh: 反馈尚未发布。}
handin.refused.no_feedback: {en: There is no feedback for this paper yet. The teacher can see why., zh: 这份答卷暂无反馈，老师可查看原因。}
handin.refused.link:
  en: "This link opens no paper. Check that it is complete; if it was replaced, ask your teacher for the new one, and open it in the browser that you used."
  zh: 此链接没有对应的试卷。请检查链接是否完整；若已更换，请向老师索取新链接，并用原来的浏览器打开。

# In place of practice
handin.door.title: {en: This server holds an exam, zh: 本服务器正用于考试}
handin.door.link: {en: "To sit it, open the link that your teacher gave you.", zh: 参加考试请打开老师发给你的链接。}
handin.door.practice: {en: Practice is off here until the exam’s feedback is released., zh: 老师发布考试反馈之前，这里的练习功能暂不开放。}
