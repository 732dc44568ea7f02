scan.origin: {en: "the scanned pages of {who}", zh: "{who} 的扫描答卷"}

scan.doubt.not_full:
  en: The machine's reading does not earn full points, so a person has to look at this box.
  zh: 机器识别的结果未得满分，此空须经人工核对。
scan.doubt.by_person: {en: This kind of answer is always read by a person., zh: 此类作答一律由人工批阅。}
scan.doubt.unclear: {en: The writing in this box could not be read for certain., zh: 此空的字迹无法准确识别。}
scan.doubt.crossed_out: {en: Something in this box may be crossed out., zh: 此空可能有涂改。}
scan.doubt.ink_nearby: {en: Something is written beside this box., zh: 答题框旁另有字迹。}
scan.doubt.missing_page: {en: The page with this box has not been scanned., zh: 此空所在的页面尚未扫描。}
scan.doubt.doubled:
  en: This page was scanned twice, and the two scans differ here.
  zh: 此页扫描了两次，两份在此空不一致。
scan.doubt.loose_sheet:
  en: This box is empty, but the answer may be on an added sheet.
  zh: 此空未填，但答案可能写在附页上。
scan.doubt.not_found: {en: This box could not be found on the scan., zh: 在扫描件上未能定位此答题框。}

scan.unplaced:
  en: "{count} scanned pages belong to no paper yet"
  zh: 有 {count} 页扫描件尚未归入任何答卷
scan.unplaced.one: {en: one scanned page belongs to no paper yet, zh: 有 1 页扫描件尚未归入任何答卷}
scan.unplaced.remedy:
  en: run "exgen scan" with the exam's folder alone to list them
  zh: 运行“exgen scan”并只写考试文件夹，即可列出这些页面
scan.no_layout:
  en: this exam has no layout.json, so its sheets cannot be read from scans
  zh: 这场考试没有 layout.json，无法从扫描件读取答卷
scan.no_layout.remedy:
  en: build it as PDF, and hand out those sheets, which have corner marks and a QR code
  zh: 请以 PDF 格式组卷，并使用带有定位点和二维码的试卷
scan.damaged_layout: {en: this file is damaged, zh: 此文件已损坏}
scan.damaged_layout.remedy:
  en: put back a copy of it, or delete it and build the exam again as it was
  zh: 请用备份替换，或删除后按原样重新组卷
scan.damaged_page: {en: this note of a scanned page is damaged, zh: 这条扫描页记录已损坏}
scan.damaged_page.remedy: {en: "delete it, and take its scan in again", zh: 请删除它，再重新导入该扫描件}
scan.no_such_page: {en: 'no scanned page has the id "{name}"', zh: "没有编号为“{name}”的扫描页"}
scan.no_such_paper: {en: 'no paper with the code "{name}" was printed', zh: "没有印过编号为“{name}”的试卷"}
scan.no_such_number:
  en: paper {paper} has pages 1 to {most}, and no page {number}
  zh: 试卷 {paper} 只有第 1 至 {most} 页，没有第 {number} 页
scan.no_such_student: {en: 'the roster has no student "{name}"', zh: "名单中没有学号“{name}”"}
scan.needs_student:
  en: many students sit paper {paper}, so the page needs a student's id as well
  zh: "{paper} 卷由多名学生共用，还须指明该页属于哪个学号"
scan.not_their_paper:
  en: student {id} was given paper {own}, not {paper}
  zh: 发给学生 {id} 的是试卷 {own}，而不是 {paper}
scan.not_their_paper.remedy:
  en: place the page by its paper alone, and note any swap under "papers" in marking.yaml
  zh: 请只按试卷编号归入该页；如有换卷，请在 marking.yaml 的 papers 中注明
scan.doubt.no_greys:
  en: This box looks empty, but a scan in pure black and white can lose faint pencil.
  zh: 此空看似未填，但纯黑白扫描可能丢失较淡的铅笔字迹。
scan.unused:
  en: no answer was read on the scanned papers of {who}
  zh: "{who} 的扫描答卷上未识别到任何作答"
scan.unused.remedy:
  en: if a student was absent, type "absent" in their row of answers.xlsx, or discard those pages
  zh: 如该生缺考，请在 answers.xlsx 的相应行填“缺考”，或不计入这些页面

scan.no_extra: {en: reading scans needs packages that are not installed, zh: 读取扫描件所需的软件包尚未安装}
scan.no_extra.remedy:
  en: in exgen's own folder, run pip install ".[scan]"
  zh: 请在 exgen 的源码文件夹中运行 pip install ".[scan]"
scan.no_files: {en: there are no scans to take in, zh: 没有可导入的扫描件}
scan.no_files.remedy:
  en: name PDF, JPEG, PNG, TIFF or HEIC files, or a folder that holds some
  zh: 请指定 PDF、JPEG、PNG、TIFF、HEIC 文件，或存放这些文件的文件夹
scan.broken:
  en: this file is damaged, is locked with a password, or is no PDF, JPEG, PNG, TIFF or HEIC file
  zh: 此文件已损坏、设有密码，或不是 PDF、JPEG、PNG、TIFF、HEIC 文件
scan.too_large: {en: "this file is larger than {most} MB", zh: "此文件超过 {most} MB"}
scan.too_large.remedy: {en: scan the pile in smaller batches, zh: 请分批扫描}
scan.too_many_pages: {en: "this file has more than {most} pages", zh: "此文件超过 {most} 页"}
scan.too_many_pages.remedy: {en: scan the pile in smaller batches, zh: 请分批扫描}
scan.too_many_pixels:
  en: this file holds a picture of more than {most} million pixels
  zh: 此文件中的图像超过 {most} 兆像素
scan.too_many_pixels.remedy: {en: scan at 200 or 300 dpi, zh: 请以 200 或 300 dpi 扫描}
scan.no_sheet:
  en: scans are compared with this sheet, which is missing or damaged
  zh: 扫描件须与这份试卷比对，但该文件缺失或已损坏
scan.no_sheet.remedy:
  en: put it back, or build the exam again as it was, and then scan again
  zh: 请放回该文件，或按原样重新组卷，然后再次导入
scan.bad_placement: {en: '"{text}" does not say where a page belongs', zh: "无法从“{text}”看出页面的归属"}
scan.bad_placement.remedy:
  en: write ID=PAPER:PAGE, such as 3f9a12c4=K7Q2M:2, or on a master 3f9a12c4=A:2:20260017
  zh: 请写成“页面编号=试卷:页码”，如 3f9a12c4=K7Q2M:2；多人共用的试卷写成 3f9a12c4=A:2:20260017

stage.scanning: {en: Reading pages, zh: 识别页面}
scan.taken: {en: "Took in {count} pages.", zh: "已导入 {count} 页。"}
scan.taken.one: {en: Took in 1 page., zh: 已导入 1 页。}
scan.known: {en: "Taken in before, and left as they were: {count}.", zh: "另有 {count} 页此前已导入，保持不变。"}
scan.pile:
  en: "Papers in the pile: {papers}. With all their pages: {whole}."
  zh: 现有答卷 {papers} 份，其中 {whole} 份页面齐全。
scan.aside.blank: {en: "Blank pages ({count}): {ids}", zh: "空白页（{count} 页）：{ids}"}
scan.aside.discarded: {en: "Discarded pages ({count}): {ids}", zh: "不计入的页面（{count} 页）：{ids}"}
scan.unseen: {en: "Wholly missing so far ({count}): {who}", zh: "尚无任何页面（{count} 份）：{who}"}
scan.page: {en: "{id} ({file}, page {number})", zh: "{id}（{file} 第 {number} 页）"}
scan.missing: {en: "Missing: page {numbers} of {who} (paper {paper})", zh: "缺页：{who}（试卷 {paper}）的第 {numbers} 页"}
scan.doubled:
  en: "Doubled: page {number} of {who} (paper {paper}) is {scans}"
  zh: 重复：{who}（试卷 {paper}）的第 {number} 页有 {scans}
scan.crooked:
  en: "Not straightened, so a person has to read its boxes: {page}"
  zh: 未能校正，其中的作答须由人工识别：{page}
scan.no_student:
  en: 'Whose? {page} is page {number} of paper {paper}, and its student number may be "{read}"'
  zh: 学号不明：{page}是 {paper} 卷的第 {number} 页，学号可能是“{read}”
scan.listed.unreadable: {en: "Unreadable: {page}", zh: "无法识别：{page}"}
scan.listed.other_exam: {en: "From another exam: {page}", zh: "属于另一场考试：{page}"}
scan.by_hand:
  en: Each page's picture is in {pictures}, under its id. Scan it again, or use --place ID=PAPER:PAGE or --discard ID.
  zh: 各页图像以其编号命名，存放在 {pictures}。可以重新扫描，或使用 --place 编号=试卷:页码、--discard 编号。
scan.next: {en: "To mark the pile:", zh: 评分请运行：}
scan.student_id: {en: "Student ID, on every page", zh: 学号（每页都要填写）}
scan.tick:
  en: Where a box has squares, tick or fill in your choice. To change it, write the new one beside the box.
  zh: 答题框内有小方格的，请勾选或涂满所选项的方格；如需更改，请在框旁写明。
