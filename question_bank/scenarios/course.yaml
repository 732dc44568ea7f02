scenarios:
  - id: course
    story:
      en: A lecturer has recorded how some students worked during a course and their final results.
      zh: 某任课教师记录了若干名学生一学期的学习情况及课程考核结果。
    target: {en: Result, zh: 考核结果}
    classes:
      - en: [Fail, Pass]
        zh: [重修, 合格]
      - en: [Fail, Pass, Merit]
        zh: [重修, 合格, 优良]
    attributes:
      - name: {en: Attendance, zh: 出勤率}
        values: {en: [Low, Medium, High], zh: [低, 中, 高]}
        measure: {unit: {en: "%", zh: "%"}, first: 40, last: 100, step: 2}
      - name: {en: Homework, zh: 作业质量}
        values: {en: [Poor, Average, Good], zh: [差, 一般, 好]}
      - name: {en: Midterm, zh: 期中成绩}
        values: {en: [Low, Medium, High], zh: [低, 中, 高]}
      - name: {en: Revision, zh: 考前复习}
        values: {en: [Little, Moderate, Thorough], zh: [很少, 一般, 充分]}
        measure: {unit: {en: "hours", zh: "小时"}, first: 2, last: 40, step: 1}
      - name: {en: Foundation, zh: 先修基础}
        values: {en: [Weak, Solid], zh: [薄弱, 扎实]}
      - name: {en: Labs, zh: 实验表现}
        values: {en: [Poor, Good], zh: [差, 好]}
      - name: {en: Engagement, zh: 课堂参与}
        values: {en: [Passive, Active], zh: [被动, 积极]}
    quantity:
      story:
        en: A lecturer has recorded how some students worked during a course and their final marks.
        zh: 某任课教师记录了若干名学生一学期的学习情况及期末成绩。
      name: {en: Mark, zh: 期末成绩}
      unit: {en: points, zh: 分}
      first: 45
      last: 95
      step: 1
