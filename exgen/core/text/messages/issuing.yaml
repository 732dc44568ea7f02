issuing.no_copy:
  en: no further paper can be drawn here, as the folder has no copy of its exam file
  zh: 这个文件夹里没有考试文件的副本，无法再生成新的试卷
issuing.no_copy.remedy:
  en: build the exam into this folder once more; its papers are kept
  zh: 请向这个文件夹再生成一次试卷，已有的试卷不会改变
issuing.unnamed_in_use:
  en: this exam's papers are unnamed, and some have been answered, so it cannot take students by name
  zh: 这场考试用的是不记名试卷，且已有人作答，不能再按姓名添加学生
issuing.unnamed_in_use.remedy:
  en: if you only tried one out, leave its answers out on its page; otherwise build the exam into a new folder
  zh: 如果只是你自己试做，请在那份试卷的页面上把作答设为不计分；否则请把试卷生成到一个新文件夹
