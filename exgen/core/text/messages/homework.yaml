# The student's pages
homework.rules:
  en: "Your answers are saved as you type. Hand in each question by itself; if time runs out first, what was saved counts."
  zh: 答案随输入自动保存。每道题单独提交；到截止时间仍未提交的，按已保存的答案评分。
homework.rules.best:
  en: "A question with tries left can be tried again on a fresh table. Your best try counts."
  zh: 还有剩余次数的题目可以换一组数据重做，取得分最高的一次。
homework.rules.last:
  en: "A question with tries left can be tried again on a fresh table. The last try in which you write anything counts, even if it is worse."
  zh: 还有剩余次数的题目可以换一组数据重做。一旦在新的一次中作答，就以这一次为准，即使得分更低。
homework.hand_in: {en: "Hand in question {number}", zh: "提交第 {number} 题"}
homework.confirm.title: {en: "Hand in this question?", zh: 提交这道题吗？}
homework.confirm.final: {en: This try cannot be changed afterwards., zh: 提交后，本次作答不能再修改。}
homework.confirm.yes: {en: "Yes, hand in", zh: 确认提交}
homework.try: {en: "Try {number}", zh: "第 {number} 次"}
homework.try_of: {en: "Try {number} of {all}", zh: "第 {number} 次，共 {all} 次"}
homework.one_try: {en: One try, zh: 限答一次}
homework.counts_now: {en: counts, zh: 计分}
homework.counted: {en: "This is try {number}, which counts.", zh: "本题按第 {number} 次作答计分。"}
homework.done: {en: Handed in, zh: 已提交}
homework.key: {en: "Answer: {answer}", zh: "答案：{answer}"}
homework.waits: {en: "So far. Some of it is for your teacher to mark.", zh: 这是暂定得分，部分内容待老师批改。}
homework.slips: {en: "Slips that were noticed: {slips}.", zh: "发现的错误：{slips}。"}
homework.key_waits:
  en: "A classmate or another question has the same table, so the answers stay hidden while anyone can still work on it."
  zh: 其他同学或其他题目也用这组数据，因此在大家做完之前暂不公布答案。
homework.mark_waits:
  en: "Handed in. Classmates have this question too, so its mark shows when your teacher releases feedback."
  zh: 已提交。其他同学也有这道题，得分将在老师发布反馈后显示。
homework.again: {en: Try again on a fresh table, zh: 换一组数据重做}
homework.drawing: {en: Drawing a table…, zh: 正在出题…}
homework.receipt.early: {en: The homework has not opened yet, zh: 作业尚未开放}
homework.receipt.closed: {en: The homework has closed, zh: 作业已截止}
homework.receipt.absent: {en: "The homework has closed, and no answers were saved", zh: 作业已截止，没有保存任何答案}
homework.back: {en: Back to the homework, zh: 返回作业}
homework.no_try.not_now: {en: This question has no further try., zh: 这道题不能再重做。}
homework.no_try.busy: {en: "Others are waiting for a table too. Ask again in a moment; no try was used.", zh: 正在为其他同学出题，请稍后再点；没有扣除次数。}
homework.no_try.failed: {en: "No fresh table could be drawn, and no try was used. If it happens again, tell your teacher.", zh: 未能生成新的数据，没有扣除次数。若再次出现，请告知老师。}
homework.no_try.used_up: {en: "This question has no table left with other answers, so your tries so far stand.", zh: 这道题已没有答案不同的数据，按已有的作答计分。}

# The teacher's
homework.mode: {en: Exam or homework, zh: 考试还是作业}
homework.is.exam: {en: "An exam, not homework", zh: 考试（可改为作业）}
homework.is.best: {en: "Homework: best of {count} tries", zh: "作业：{count} 次取最高分"}
homework.is.best.one: {en: "Homework: one try", zh: 作业：限答一次}
homework.is.last: {en: "Homework: last of {count} tries", zh: "作业：{count} 次取最后一次"}
homework.is.last.one: {en: "Homework: one try", zh: 作业：限答一次}
homework.mode.exam: {en: Exam, zh: 考试}
homework.mode.exam.about: {en: The paper is handed in whole. No mark shows until you release feedback., zh: 整卷提交，发布反馈之前不显示得分。}
homework.mode.homework: {en: Homework, zh: 作业}
homework.mode.homework.about: {en: "Each question is marked when it is handed in, and can be tried again on a fresh table.", zh: 每题提交后立即批改，可以换一组数据重做。}
homework.tries: {en: Tries at each question, zh: 每题可答次数}
homework.counts: {en: The try that counts, zh: 计分方式}
homework.counts.best: {en: The best, zh: 取最高分}
homework.counts.last: {en: The last, zh: 取最后一次}
homework.once:
  en: "Questions {numbers} have one try: a fixed table, a concept question or a written part cannot be fresh."
  zh: "第 {numbers} 题限答一次：固定数据的题、概念题和含简答的题无法换新。"
homework.once.one:
  en: "Question {numbers} has one try: a fixed table, a concept question or a written part cannot be fresh."
  zh: "第 {numbers} 题限答一次：固定数据的题、概念题和含简答的题无法换新。"
homework.save: {en: Save, zh: 保存}
homework.answered: {en: Questions handed in, zh: 已交题数}
homework.tries_done: {en: Tries, zh: 提交次数}
homework.serving.best: {en: "Homework. Tries at each question: {count}; the best counts.", zh: "作业模式：每题可答 {count} 次，取最高分。"}
homework.serving.last: {en: "Homework. Tries at each question: {count}; the last counts.", zh: "作业模式：每题可答 {count} 次，取最后一次。"}
homework.failure: {en: "A student got no fresh table: {why}", zh: "有学生未能获得新的数据：{why}"}
homework.bad_tries: {en: "the tries are a whole number from 1 to {most}", zh: "可答次数须是 1 至 {most} 的整数"}
homework.counts_alone: {en: "--counts is for homework", zh: --counts 只用于作业模式}
homework.counts_alone.remedy: {en: give --tries too, zh: 请同时给出 --tries}
homework.masters:
  en: "students share these papers, so one student's marks would give the key to the others"
  zh: 这些试卷由多名学生共用，一人的批改结果会泄露其他人的答案
homework.masters.remedy: {en: "for homework, make a paper for each student", zh: 布置作业时，请为每位学生单独生成试卷}
handin.refused.exam_begun:
  en: "A whole paper has been handed in, so this cannot become homework. Reopen it first."
  zh: 已有学生整卷提交，不能改为作业。请先退回其答卷。
handin.refused.homework_begun:
  en: "A student has handed in a question and may have seen its key, so this stays homework."
  zh: 已有学生提交题目，可能已看到答案，因此不能改回考试。
