record.damaged:
  en: this is not an exam record, or it is damaged
  zh: 这不是考试记录，或文件已损坏
record.damaged.remedy: {en: restore a copy, zh: 请用备份恢复}
record.damaged_results:
  en: this is not a results file, or it is damaged
  zh: 这不是评分结果文件，或文件已损坏
record.damaged_results.remedy: {en: restore a copy, zh: 请用备份恢复}
record.newer:
  en: this is format {found}, and this exgen reads up to format {known}
  zh: 该文件的格式版本是 {found}，而当前的 exgen 最高只能读取版本 {known}
record.newer.remedy: {en: install a newer exgen, zh: 请安装新版 exgen}
