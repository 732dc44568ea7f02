stage.downloading: {en: Downloading Python for the browser, zh: 下载浏览器用的 Python}
stage.first_pages: {en: Writing the first pages, zh: 生成首批页面}

site.wrote:
  en: "Wrote the site in {path} ({megabytes} MB). Upload the whole folder, and give students its address."
  zh: "网站已写入 {path}（{megabytes} MB）。请上传整个文件夹，再把网址发给学生。"
site.public.built_in:
  en: The built-in questions are public with their answers, as in every copy of exgen. The site holds no exam and no seed.
  zh: 内置题目及其答案是公开的，与每份 exgen 自带的相同。网站不含任何考试和随机种子。
site.public.drawn:
  en: "Your questions that become public, on other tables than an exam's: {names}."
  zh: "以下自编题将公开，数据表与考试不同：{names}。"
site.public.fixed:
  en: "Your questions that become public, with answers that an exam's may share: {names}."
  zh: "以下自编题将公开，答案可能与考试相同：{names}。"
site.public.scenarios: {en: "Your scenarios that become public: {names}.", zh: "以下自编情境将公开：{names}。"}

site.holds_secrets: {en: "this folder holds {secret}, which would be uploaded with the site", zh: "此文件夹中有 {secret}，它会随网站一起被上传"}
site.holds_secrets.remedy: {en: give the site a folder of its own, zh: 请为网站单独指定一个文件夹}
site.no_question: {en: "no practice question could be drawn for {id}", zh: "无法为 {id} 生成练习题"}
site.no_question.remedy: {en: "`exgen bank check` on its folder tells why", zh: "对其所在文件夹运行 `exgen bank check` 可查看原因"}
site.not_pyodide: {en: "this is not the npm package pyodide: it lacks {names}", zh: "这不是 npm 包 pyodide：缺少 {names}"}
site.not_pyodide.remedy:
  en: "run `npm pack pyodide@{version}`, unpack the file, and name that folder"
  zh: "请运行 `npm pack pyodide@{version}`，解压后指定该文件夹"
site.other_pyodide: {en: "this is a release of Pyodide that the site cannot use", zh: 网站无法使用这一版本的 Pyodide}
site.other_pyodide.remedy: {en: "take {version}", zh: "请改用 {version} 版"}
site.no_download: {en: "could not download {address} ({reason})", zh: "无法下载 {address}（{reason}）"}
site.no_download.remedy:
  en: "try again; or get the npm package pyodide {version} another way, unpack it, and name its folder with `exgen site --pyodide`"
  zh: "请重试；或通过其他途径获取 npm 包 pyodide {version}，解压后用 `exgen site --pyodide` 指定其文件夹"
site.wrong_hash: {en: "the download of {name} is not the file that was expected, so it was not kept", zh: "下载到的 {name} 校验不符，已丢弃"}
site.wrong_hash.remedy: {en: "try again, or on another network", zh: 请重试，或换一个网络}
site.no_wheels: {en: "pip could not fetch {names} ({reason})", zh: "pip 未能下载 {names}（{reason}）"}
site.no_wheels.remedy:
  en: check that pip reaches a package index, or put those files in the folder that --pyodide names
  zh: 请确认 pip 能访问软件源，或把这些文件放入 --pyodide 指定的文件夹

site.needs_more:
  en: This site cannot read that. For a table, copy its cells as plain text.
  zh: 本网站无法读取这些内容。如果是数据表，请以纯文本复制各单元格。
site.shell.loading: {en: Loading the marker. You can start already., zh: 正在加载批改程序，可以先做题。}
site.shell.waiting: {en: "This page needs the marker, which is loading…", zh: 此页面需要批改程序，正在加载…}
site.shell.working: {en: One moment…, zh: 请稍候…}
site.shell.failed: {en: "Part of this site did not load. Check the connection, or use a newer browser.", zh: 网站未能完整加载。请检查网络，或换用新版浏览器。}
site.shell.retry: {en: Try again, zh: 重试}
site.shell.file:
  en: A browser cannot run this site from a disk. Upload the folder; or, to try it here, run “python -m http.server” in it.
  zh: 浏览器无法直接从磁盘运行本网站。请上传此文件夹；如需在本机试用，可在其中运行“python -m http.server”。

site.page.title: {en: Practice site, zh: 练习网站}
site.page.lead:
  en: Give students a link to the lesson, every topic and mock exams, checked in their own browser. It needs no server and no account, and holds none of your exams.
  zh: 给学生一个链接，就能学习第一课、练习各专题、参加模拟考试，批改在学生自己的浏览器中完成。不需要服务器和账号，也不含你的任何考试。
site.page.language: {en: Opens in, zh: 默认语言}
site.page.language.any: {en: the student's language, zh: 跟随学生的浏览器}
site.page.language.en: {en: English, zh: English}
site.page.language.zh: {en: 中文, zh: 中文}
site.page.banks: {en: Your own questions, zh: 自编题}
site.page.public:
  en: Anyone who opens the site can read the questions that you tick, and their answers.
  zh: 勾选的题目及其答案，任何能打开网站的人都能看到。
site.page.build: {en: Build the site, zh: 生成网站}
site.page.again: {en: Build it again, zh: 重新生成}
site.page.first: {en: The first time downloads about 15 MB., zh: 首次生成需下载约 15 MB。}
site.page.publish: {en: Publish it, zh: 发布}
site.page.how:
  en: "Unpack the zip into your course web space or a GitHub Pages repository, and give students the address of its index.html. The same files are in the folder {folder}."
  zh: "把压缩包解压到课程网站空间或 GitHub Pages 仓库，再把其中 index.html 的网址发给学生。同样的文件也保存在 {folder} 文件夹中。"
site.page.download: {en: Download the zip, zh: 下载压缩包}

moving.title: {en: Keep it or move it, zh: 备份与迁移}
moving.how:
  en: Progress stays in this browser. Save it to a file, and load that on another device. Loading takes away no level that you have passed here.
  zh: 进度只保存在本浏览器中。可以存为文件，再在其他设备上导入。导入不会取消你在这里已通过的难度。
moving.save: {en: Save to a file, zh: 存为文件}
moving.file: {en: A saved file, zh: 已保存的文件}
moving.load: {en: Load, zh: 导入}
moving.loaded: {en: The file's progress is loaded., zh: 已导入文件中的进度。}
moving.not_progress:
  en: This is not a file of progress that exgen saved, so nothing was changed. Look for exgen-progress.json.
  zh: 这不是 exgen 保存的进度文件，进度未作改动。请选择 exgen-progress.json。
