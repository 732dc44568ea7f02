stages.compose: {en: Compose, zh: 组卷}
stages.roster: {en: Class, zh: 学生名单}
stages.giving: {en: Give it out, zh: 发卷}
stages.online: {en: Online, zh: 在线作答}
stages.marking: {en: Mark, zh: 批改}
stages.results: {en: Results, zh: 成绩}

standing.draft: {en: No papers are issued yet., zh: 尚未生成试卷。}
standing.issued: {en: "{count} papers are issued.", zh: "已生成 {count} 份试卷。"}
standing.issued.one: {en: 1 paper is issued., zh: 已生成 1 份试卷。}
app.not_issued: {en: this exam has no papers yet, zh: 这场考试还没有生成试卷}
app.not_issued.remedy: {en: make them under “Give it out”, zh: 请先在“发卷”中生成}

job.working: {en: Working…, zh: 正在处理…}
job.starting: {en: Starting…, zh: 正在准备…}
job.stop: {en: Stop, zh: 停止}
job.stopped: {en: Stopped. What was unfinished has changed nothing., zh: 已停止。未完成的部分没有改动任何文件。}
job.goes_on: {en: This goes on if you leave the page., zh: 离开本页后仍会继续。}
job.running: {en: this work is still going on, zh: 这项任务还在进行}
job.running.remedy: {en: "wait for it, or stop it", zh: 请等它完成，或先停止}
job.our_fault:
  en: This failed through a fault in exgen, and nothing was changed. The window that runs exgen has the details.
  zh: exgen 自身出错，任务未完成，文件没有改动。详情见运行 exgen 的窗口。

upload.none: {en: no file was chosen, zh: 没有选择文件}
upload.too_large:
  en: "That is more than {megabytes} MB, so nothing was changed. Check that it is the right file, and keep only what is needed in it."
  zh: "内容超过了 {megabytes} MB，因此没有做任何改动。请确认没有选错文件，并只保留需要的内容。"
upload.too_many:
  en: "That is more than {megabytes} MB or {files} files at once, so nothing was taken in. Send a part at a time, or use the command line."
  zh: "一次最多上传 {megabytes} MB、{files} 个文件，因此本次没有收入任何文件。请分批上传，或改用命令行。"
upload.sending: {en: Reading…, zh: 正在读取…}

draft.stale:
  en: "{name} has been changed elsewhere since this page showed it, so this change was not saved"
  zh: "本页打开之后，{name} 已在别处修改，因此这次改动没有保存"
draft.stale.remedy: {en: look at it as it is now, zh: 请先查看它现在的内容}
draft.only_as_text:
  en: The form cannot change this part of the file without harm to the rest, so nothing was changed
  zh: 在表单中修改这一处会影响文件的其他内容，因此没有改动
draft.only_as_text.remedy: {en: edit the file as text, zh: 请按文本编辑}
draft.nothing_to_undo: {en: there is nothing to undo, zh: 没有可以撤销的改动}
