- "今天有什么要注意的": {asks: brief}
- "今天有什么需要我注意的吗？": {asks: brief}
- "有啥要紧的事": {asks: brief}
- "今日简报": {asks: brief}
- "给我看下早报": {asks: brief}
- "今天需要关注什么": {asks: brief}
- "有没有需要留意的情况": {asks: brief}
- "现在有哪些值得关注的问题": {asks: brief}
- "今天要重点盯什么": {asks: brief}
- "[杭州仓](warehouse)今天有什么要注意的": {asks: brief, warehouse: 杭州仓}
- "[成都仓](warehouse)的简报": {asks: brief, warehouse: 成都仓}
- "[栖木](owner)有什么需要关注的": {asks: brief, owner: 栖木}
- "今天一切正常吗": {asks: brief}
- "今天整体情况怎么样": {asks: brief}
- "有什么需要我处理的": {asks: brief}
- "今天先处理什么": {asks: brief}
- "今天的注意事项": {asks: brief}
- "我的简报": {asks: brief}
  "[杭州仓](warehouse)呢": {asks: brief, warehouse: 杭州仓}
- "这周有什么要留意的": {asks: brief}
- "早上好，有急事吗": {asks: brief}
- "来一份今天的晨报": {asks: brief}
- role: customer
  "我们有什么要注意的吗": {asks: brief}
- role: operator
  "今天我该注意些啥": {asks: brief}
- "仓库里有什么要操心的": {asks: brief}
- "货主月报": {asks: monthly_pack, period: 2026-04-01..2026-04-30}
- "[栖木](owner)上个月的月报": {asks: monthly_pack, owner: 栖木, period: 2026-04-01..2026-04-30}
- "出一份[栖木](owner)的月度报告": {asks: monthly_pack, owner: 栖木, period: 2026-04-01..2026-04-30}
  "3月的呢": {asks: monthly_pack, owner: 栖木, period: 2026-03-01..2026-03-31}
- "导出[栖木](owner)4月的库存对账单": {asks: monthly_pack, owner: 栖木, period: 2026-04-01..2026-04-30}
- "[栖木](owner)在[杭州仓](warehouse)的月报": {asks: monthly_pack, owner: 栖木, warehouse: 杭州仓, period: 2026-04-01..2026-04-30}
- "上个月的货主月报": {asks: monthly_pack, period: 2026-04-01..2026-04-30}
- "下载月度报表": {asks: monthly_pack, period: 2026-04-01..2026-04-30}
- "[栖木](owner)的进销存月报": {asks: monthly_pack, owner: 栖木, period: 2026-04-01..2026-04-30}
- role: customer
  "给我上个月的月报": {asks: monthly_pack, period: 2026-04-01..2026-04-30}
- role: customer
  "我要4月份的月度对账单": {asks: monthly_pack, period: 2026-04-01..2026-04-30}
- role: customer
  "本月的库存月报": {asks: monthly_pack, period: 2026-05-01..2026-05-31}
- role: customer
  "我们的月报": {asks: monthly_pack, period: 2026-04-01..2026-04-30}
- role: customer
  "三月的月结报表，要excel": {asks: monthly_pack, period: 2026-03-01..2026-03-31}
- "上周各客户的发货量": {asks: units_shipped, by: customer, period: 2026-05-04..2026-05-10}
  "把这个固定到简报": {asks: pin}
- "有哪些超期订单": {asks: orders, lateness: overdue}
  "加到我的简报里": {asks: pin}
- "本月准时率": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "置顶这个": {asks: pin}
  "取消置顶": {asks: unpin}
- "哪些商品没货了": {asks: products, out_of_stock: yes}
  "放到首页": {asks: pin}
- "从简报里移除一项": {asks: unpin}
- "取消固定": {asks: unpin}
- "[燕麦奶](product)可用多少": {asks: available, product: 燕麦奶}
  "固定到简报": {asks: pin}
- "我要取消固定": {asks: unpin}
- "上个月的订单满足率": {asks: fill_rate, period: 2026-04-01..2026-04-30}
  "把这条加到简报": {asks: pin}
  "取消固定这个": {asks: unpin}
- "各仓库的库存": {asks: on_hand, by: warehouse}
  "固定这个": {asks: pin}
- "从简报中移除": {asks: unpin}
- "昨天收了多少货": {asks: units_received, period: 2026-05-12..2026-05-12}
  "帮我把它放到简报里": {asks: pin}
  "把这条从简报里去掉": {asks: unpin}
- "[燕麦奶](product)可用多少": {asks: available, product: 燕麦奶}
  "添加到我的每日简报": {asks: pin}
- "帮我取消置顶": {asks: unpin}
- "上个月的订单满足率": {asks: fill_rate, period: 2026-04-01..2026-04-30}
  "把这个置顶": {asks: pin}
  "把它从首页拿掉": {asks: unpin}
- "各仓库的库存": {asks: on_hand, by: warehouse}
  "加入简报": {asks: pin}
- "从我的简报里删掉一项": {asks: unpin}
- "昨天收了多少货": {asks: units_received, period: 2026-05-12..2026-05-12}
  "请固定到首页": {asks: pin}
  "算了，取消固定": {asks: unpin}
- "[燕麦奶](product)可用多少": {asks: available, product: 燕麦奶}
  "把这个回答固定下来": {asks: pin}
- "请取消固定": {asks: unpin}
- "上个月的订单满足率": {asks: fill_rate, period: 2026-04-01..2026-04-30}
  "好的，保存到简报": {asks: pin}
  "从简报删除这个": {asks: unpin}
