scenarios:
  - id: spam
    story:
      en: A company's spam filter has logged the features of some incoming emails and what it did with each.
      zh: 某公司的垃圾邮件过滤系统记录了若干封邮件的特征及处理方式。
    target: {en: Action, zh: 处理方式}
    classes:
      - en: [Deliver, Block]
        zh: [放行, 拦截]
      - en: [Deliver, Flag, Block]
        zh: [放行, 标记, 拦截]
    attributes:
      - name: {en: Links, zh: 链接数}
        values: {en: [Few, Several, Many], zh: [少, 中等, 多]}
        measure: {unit: {en: "count", zh: "个"}, first: 1, last: 24, step: 1}
      - name: {en: Typos, zh: 错别字}
        values: {en: [Few, Several, Many], zh: [少, 中等, 多]}
      - name: {en: Advertising, zh: 广告用语}
        values: {en: [Light, Moderate, Heavy], zh: [少, 中等, 多]}
      - name: {en: Recipients, zh: 收件人数}
        values: {en: [Few, Dozens, Hundreds], zh: [少, 中等, 多]}
        measure: {unit: {en: "people", zh: "人"}, first: 2, last: 80, step: 2}
      - name: {en: Sender, zh: 发件人}
        values: {en: [Contact, Stranger], zh: [熟悉, 陌生]}
      - name: {en: Tone, zh: 语气}
        values: {en: [Calm, Pushy], zh: [平和, 催促]}
      - name: {en: Formatting, zh: 排版}
        values: {en: [Tidy, Messy], zh: [规整, 杂乱]}
