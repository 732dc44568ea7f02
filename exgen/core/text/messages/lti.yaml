# Where a launch lands
lti.refused: {en: This cannot be opened, zh: 无法打开}
lti.refused.used:
  en: This way in has been used, or has run out. Open the link in your course again.
  zh: 本次进入已经使用过或已失效，请回到课程页面重新点击链接。
lti.refused.expired:
  en: >-
    The launch has expired. Open the link in your course again. If this keeps happening, tell your
    teacher: the clock of the LMS or of the exam's server is wrong.
  zh: 本次进入已过期，请回到课程页面重新点击链接。如果反复出现，请告知老师：教学平台或考试服务器的时钟不准。
lti.refused.signature:
  en: The launch was not signed by the LMS. Open the link in your course again.
  zh: 本次进入没有教学平台的有效签名，请回到课程页面重新点击链接。
lti.refused.incomplete:
  en: The LMS did not say who you are, or in which course. Log in to it, and open the link in your course.
  zh: 教学平台没有提供你的身份或课程。请先登录教学平台，再从课程页面点击链接。
lti.refused.platform:
  en: No exam that is being served here is registered with this LMS. Tell your teacher.
  zh: 这里正在进行的考试都没有在该教学平台注册，请告知老师。
lti.refused.deployment:
  en: The launch comes from another deployment than the one that was registered. Tell your teacher.
  zh: 本次进入所用的部署（deployment）与注册时的不同，请告知老师。
lti.refused.role:
  en: Only the course's students and instructors can open this.
  zh: 只有本课程的学生和教师可以打开。
lti.refused.not_connected:
  en: Your teacher has not connected this link to an exam yet.
  zh: 老师还没有把这个链接关联到考试。
lti.refused.not_served:
  en: This exam is not being served at the moment.
  zh: 这场考试目前没有开启在线作答。
lti.refused.left:
  en: You are not on this exam's roster any more. If that is a mistake, tell your teacher.
  zh: 你已不在这场考试的名单中。如有疑问，请联系老师。
lti.refused.over:
  en: This exam is over and its feedback is out, so no new paper is issued.
  zh: 这场考试已结束并发布了反馈，不再发放新试卷。
lti.refused.also_student:
  en: You are a student of this exam in another course, so its teacher's pages stay shut.
  zh: 你在另一门课程中是这场考试的考生，因此不能打开教师页面。
lti.refused.invitation:
  en: This registration link has been used, or has run out. The teacher can make a new one.
  zh: 这个注册链接已经使用过或已失效，请让教师重新生成。
lti.refused.not_from_lms:
  en: This link is not for a browser. Paste it where the LMS asks for a tool's registration address.
  zh: 这个链接不是用浏览器直接打开的，请把它粘贴到教学平台添加工具时的注册地址栏中。
lti.no_keys:
  en: "The LMS's keys could not be fetched: {why}. Try again in a minute."
  zh: 无法获取教学平台的公钥：{why}。请稍后再试。
lti.lms.silent: {en: the LMS did not answer, zh: 教学平台没有响应}
lti.lms.garbled: {en: the LMS's answer could not be read, zh: 无法解析教学平台的响应}
lti.lms.too_long: {en: "the LMS's answer has more than {megabytes} MB", zh: "教学平台的响应超过了 {megabytes} MB"}
lti.lms.refused: {en: "the LMS refused, with status {status}", zh: "教学平台拒绝了请求（状态码 {status}）"}
lti.registered: {en: exgen is registered, zh: exgen 已注册}
lti.registered.next:
  en: Close this, and activate the tool in the LMS.
  zh: 请关闭本页，并在教学平台中启用该工具。
lti.waiting.paper: {en: Your paper is being drawn, zh: 正在为你生成试卷}
lti.waiting.paper.about: {en: This page goes on by itself., zh: 生成后本页会自动继续。}
lti.waiting.teacher: {en: Your teacher has to confirm who you are, zh: 需要老师确认你的身份}
lti.waiting.teacher.about:
  en: >-
    The LMS's details do not settle which paper is yours. Tell your teacher, whose page shows that
    you are waiting. This page then goes on by itself.
  zh: 仅凭教学平台提供的信息，无法确定哪份试卷是你的。请告知老师，老师的页面上已列出你的名字。确认后本页会自动继续。
lti.waiting.fault: {en: Your paper could not be drawn, zh: 暂时无法生成你的试卷}
lti.waiting.fault.about:
  en: Tell your teacher, whose page says why. This page keeps trying.
  zh: 请告知老师，原因已显示在老师的页面上。本页会自动重试。
lti.waiting.practice: {en: Practice is shut for now, zh: 练习暂未开放}
lti.waiting.practice.about:
  en: It opens when the exam's feedback has been released.
  zh: 考试的反馈发布后，练习即会开放。
lti.onward.paper: {en: Open your paper, zh: 打开我的试卷}
lti.onward.teacher: {en: Open the teacher's pages, zh: 打开教师页面}
lti.onward.practice: {en: Start practising, zh: 开始练习}
lti.onward.window: {en: It opens in a new tab., zh: 将在新标签页中打开。}
lti.practice.title: {en: Decision tree practice, zh: 决策树练习}
lti.pick: {en: "What should this link open?", zh: 这个链接要打开什么？}
lti.pick.an_exam: {en: An exam or homework, zh: 考试或作业}
lti.pick.connected: {en: Already connected to this course, zh: 已关联到本课程的考试或作业}
lti.pick.exam: {en: Add to the course, zh: 添加到课程}
lti.pick.known: {en: 'Add "{title}"', zh: "添加“{title}”"}
lti.pick.practice: {en: Add practice, zh: 添加练习}
lti.pick.practice.about:
  en: >-
    It gives no mark. It would help with an exam, so it is shut while one is served at this address
    and its feedback is not yet released.
  zh: 练习不计成绩。为免学生借助练习答题，本地址上有考试尚未发布反馈时，练习不开放。
lti.connect: {en: Connect this link to an exam, zh: 把这个链接关联到考试}
lti.connect.about:
  en: Its course code is in exgen, under Online, on the page "In your LMS".
  zh: 课程关联码在 exgen 的“在线作答”下的“接入教学平台”页面中。
lti.connect.wrong:
  en: That is not the code of an exam that is registered here. A code works once.
  zh: 这不是已在本平台注册的考试的关联码。每个关联码只能使用一次。
lti.connect.do: {en: Connect, zh: 关联}
lti.code: {en: Course code, zh: 课程关联码}
lti.reply: {en: Going back to your course, zh: 正在返回课程}
lti.reply.back: {en: Continue, zh: 继续}

# The teacher's page
lti.title: {en: In your LMS, zh: 接入教学平台}
lti.about:
  en: Students open their paper from the course page, and marks go back to its gradebook (LTI 1.3).
  zh: 学生从课程页面直接进入自己的试卷，成绩自动回传到平台的成绩册（LTI 1.3）。
lti.back: {en: Back, zh: 返回}
lti.back.online: {en: Times and feedback, zh: 时间与反馈设置}
lti.not_out:
  en: The exam is not being served. Until it is, nobody can open it from the LMS, and no mark is sent.
  zh: 这场考试尚未开启在线作答。开启之前，无法从教学平台进入，也不会回传成绩。
lti.needs_https:
  en: An LMS must be able to reach this server, and nearly all demand an https:// address. Serve the exam behind HTTPS first.
  zh: 教学平台必须能访问本服务器，且几乎都要求 https:// 地址。请先通过 HTTPS 提供服务。
lti.step.register: {en: 1. Register exgen, zh: 1. 注册 exgen}
lti.step.register.about:
  en: This is done once for an address, usually by the LMS's administrator.
  zh: 每个服务器地址只需注册一次，通常由教学平台的管理员完成。
lti.is_registered: {en: Registered, zh: 已注册}
lti.invite: {en: Make a registration link, zh: 生成注册链接}
lti.invite.again: {en: Replace this link, zh: 更换这个链接}
lti.invitation.about:
  en: Paste this into the LMS as a new tool's address. It works once, within {count} days.
  zh: 请在教学平台添加工具时粘贴这个地址。它只能使用一次，{count} 天内有效。
lti.offered:
  en: '{issuer} knows this address from "{title}".'
  zh: “{title}”已在 {issuer} 注册过这个地址。
lti.offered.use: {en: Use that registration, zh: 沿用该注册}
lti.by_hand: {en: Register by copying values, zh: 手动填写注册信息}
lti.by_hand.give:
  en: Give the LMS these. Switch on deep linking, grades, the member list, names and e-mail addresses.
  zh: 把以下地址填入教学平台，并启用深度链接、成绩同步、成员名单，以及共享姓名和邮箱。
lti.by_hand.take: {en: Then copy what the LMS shows., zh: 再把教学平台给出的信息填到下面。}
lti.by_hand.save: {en: Register, zh: 注册}
lti.ours.launch: {en: Tool and redirect URL, zh: 工具及重定向地址}
lti.ours.login: {en: Initiate login URL, zh: 登录发起地址}
lti.ours.keys: {en: Public keyset, zh: 公钥集地址}
lti.theirs.issuer: {en: Platform ID (issuer), zh: 平台 ID（issuer）}
lti.theirs.client_id: {en: Client ID, zh: 客户端 ID（client ID）}
lti.theirs.deployment: {en: Deployment ID, zh: 部署 ID（deployment ID）}
lti.theirs.keys_url: {en: Public keyset URL, zh: 公钥集地址}
lti.theirs.token_url: {en: Access token URL, zh: 访问令牌地址}
lti.theirs.login_url: {en: Authentication request URL, zh: 认证请求地址}
lti.theirs.audience: {en: "Token audience, if it gives one", zh: 令牌受众（audience，没有可不填）}
lti.values: {en: Values for your next exam, zh: 供下一场考试沿用的注册信息}
lti.values.about:
  en: Another exam at this address needs no new registration in the LMS. Copy these to its page.
  zh: 同一地址上的其他考试无须在教学平台重新注册，把以下信息填到那场考试的页面即可。
lti.bad_url:
  en: '"{url}" is not an address that can be used. It must start with https://.'
  zh: “{url}”不是可用的地址，地址应以 https:// 开头。
lti.lacks_value: {en: '"{name}" is empty or too long.', zh: "“{name}”为空或过长。"}
lti.other_values:
  en: This client of {issuer} is already registered, with other addresses. Remove that registration first.
  zh: "{issuer} 的这个客户端已用其他地址注册过，请先移除原有的注册。"
lti.step.course: {en: 2. Put it in your course, zh: 2. 添加到课程}
lti.step.course.about:
  en: In the course, add exgen as an external tool and choose "Select content". It asks for this code, which works once.
  zh: 在课程中添加外部工具 exgen，点击“选择内容”，再输入下面的关联码。关联码只能使用一次。
lti.step.course.later:
  en: The code for your course appears here once step 1 is done.
  zh: 完成第 1 步后，这里会显示课程关联码。
lti.step.course.more:
  en: This code connects one more course. All its instructors then see the whole of this exam.
  zh: 用下面的关联码可以再关联一门课程，该课程的所有教师都将能看到这场考试的全部内容。
lti.is_connected: {en: Connected, zh: 已关联}
lti.no_activity:
  en: Open the new link in the course once, so that exgen learns of it and of the member list.
  zh: 请在课程中打开一次新建的链接，exgen 才能获知该链接和成员名单。
lti.forget: {en: Remove, zh: 移除}
lti.forget.platform:
  en: Remove this LMS? Its courses can then open nothing, and get no marks. Papers and answers stay.
  zh: 要移除这个教学平台吗？其课程将无法进入考试，也收不到成绩。试卷和作答不受影响。
lti.forget.course:
  en: Remove this course? It can then open nothing, and gets no marks. Papers and answers stay.
  zh: 要移除这门课程吗？它将无法进入考试，也收不到成绩。试卷和作答不受影响。
lti.forget.activity:
  en: Stop sending marks to this link? Do so if you have deleted it from the course.
  zh: 不再向这个链接回传成绩吗？适用于已在课程中删除该链接的情况。
lti.members: {en: Take the member list as the roster, zh: 用课程成员作为名单}
lti.members.of: {en: "Students of {course}", zh: "{course} 的学生"}
lti.members.about:
  en: >-
    Each is found on the roster or gets a paper now, so nobody waits at the start. Moodle lists
    non-editing teachers as students, so leave those out.
  zh: 现在就为每人匹配名单或生成试卷，开考时便无须等待。Moodle 会把无编辑权教师也列为学生，请将其排除。
lti.members.released:
  en: Feedback is out, so only those on the roster are taken. To issue papers to the others, withdraw it first.
  zh: 反馈已发布，只能加入名单上已有的学生。如需给其他人发试卷，请先撤回反馈。
lti.members.none: {en: The course has no student who is new to this exam., zh: 课程中没有尚未加入这场考试的学生。}
lti.members.known: {en: "Already taken: {count}", zh: "已加入：{count} 人"}
lti.members.leave_out: {en: Leave out, zh: 排除}
lti.members.take: {en: Take these students, zh: 加入这些学生}
lti.member.name: {en: Name, zh: 姓名}
lti.member.id: {en: ID, zh: 学号}
lti.member.email: {en: E-mail, zh: 邮箱}
lti.no_members:
  en: The LMS does not offer this course's member list. Switch that service on for the tool, and open its link once.
  zh: 教学平台没有提供这门课程的成员名单。请为该工具启用成员名单服务，再打开一次链接。
lti.too_many_members:
  en: The course has more than {most} members. Build the exam with a roster instead.
  zh: 这门课程的成员超过 {most} 人，请改用名单文件生成试卷。
lti.drawing: {en: "Papers still to be drawn: {count}", zh: "还有 {count} 份试卷正在生成"}
lti.doubt: {en: "Who are they?", zh: 请确认这些人的身份}
lti.doubt.count: {en: "Waiting for you to say who they are: {count}", zh: "有 {count} 人等待你确认身份"}
lti.doubt.about:
  en: The LMS's ids, names and e-mail addresses do not settle which students these are. They get no paper until you say.
  zh: 凭教学平台中的学号、姓名和邮箱，无法确定他们是名单上的哪位学生。你确认之前，他们拿不到试卷。
lti.doubt.later: {en: Decide later, zh: 暂不处理}
lti.doubt.likely: {en: Alike, zh: 相近的学生}
lti.doubt.others: {en: Others on the roster, zh: 名单上的其他学生}
lti.doubt.new: {en: Not on the roster; issue a paper, zh: 不在名单上，另发一份试卷}
lti.doubt.save: {en: Confirm, zh: 确认}
lti.taken:
  en: "{id} is already somebody else in the LMS. Nothing was saved."
  zh: "{id} 已对应教学平台中的另一个人，本次确认未保存。"
lti.matched: {en: "Who is who ({count})", zh: "身份对应（{count} 人）"}
lti.matched.lms: {en: In the LMS, zh: 教学平台中}
lti.matched.exam: {en: In this exam, zh: 本场考试中}
lti.dispute: {en: Not this student, zh: 不是此人}
lti.dispute.sure:
  en: Undo this match? The student's link is replaced. Saved answers stay on the paper, so look them over.
  zh: 要解除这个对应吗？该学生的链接会被更换。已保存的作答仍留在试卷上，请检查。
lti.step.marks: {en: 3. Marks go back, zh: 3. 回传成绩}
lti.step.marks.about:
  en: Final marks are sent once you release feedback, and again whenever one changes. What fails is tried again.
  zh: 发布反馈后即回传最终成绩；成绩有改动时会再次回传，失败的会自动重试。
lti.stranded:
  en: "These have a mark, but are not matched to anyone in the course: {who}. Take the member list to match them."
  zh: 以下学生已有成绩，但尚未对应到课程成员：{who}。请用课程成员名单进行匹配。
lti.activity: {en: Link, zh: 链接}
lti.mark: {en: Mark, zh: 成绩}
lti.state: {en: In the LMS, zh: 回传情况}
lti.state.arrived: {en: Arrived, zh: 已送达}
lti.state.sending: {en: To be sent, zh: 待发送}
lti.state.failed: {en: Not arrived, zh: 未送达}
lti.state.unreleased: {en: Waits for release, zh: 等待发布}
lti.state.no_mark: {en: No final mark, zh: 尚无最终成绩}
lti.state.no_column: {en: Takes no grades, zh: 该链接不接收成绩}
lti.send: {en: Try again now, zh: 立即重试}
