- "两个仓上周各自发了多少": {asks: units_shipped, period: 2026-05-04..2026-05-10, by: warehouse}
  "[湿巾](product)呢": {asks: units_shipped, period: 2026-05-04..2026-05-10, by: warehouse, product: 湿巾}
- "4月三个仓各发多少": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: warehouse}
  "其中[幼猫粮](product)各多少": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: warehouse, product: 幼猫粮}
- "三个仓库未发订单分别几张": {asks: orders, status: open, by: warehouse}
  "里头急单各几张": {asks: orders, status: open, by: warehouse, priority: urgent}
- role: customer
  "三个仓的[充电宝](product)库存分别报一下": {asks: on_hand, product: 充电宝, by: warehouse}
  "可用的有多少": {asks: available, product: 充电宝, by: warehouse}
- "今天12点之前得走的单子": {either: [{asks: orders, period: 2026-05-13..2026-05-13, status: open, dated_by: due, times: "..12:00"}, {asks: orders, period: ..2026-05-13, status: open, dated_by: due, times: "..12:00"}]}
- "今晚八点之前必须发的列一下": {either: [{asks: orders, period: 2026-05-13..2026-05-13, status: open, dated_by: due, times: "..20:00"}, {asks: orders, period: ..2026-05-13, status: open, dated_by: due, times: "..20:00"}]}
  "哪些是急单": {either: [{asks: orders, period: 2026-05-13..2026-05-13, status: open, dated_by: due, times: "..20:00", priority: urgent}, {asks: orders, period: ..2026-05-13, status: open, dated_by: due, times: "..20:00", priority: urgent}]}
- "明早九点之前必须出的有几单": {either: [{asks: orders, period: 2026-05-14..2026-05-14, status: open, dated_by: due, times: "..09:00"}, {asks: orders, period: ..2026-05-14, status: open, dated_by: due, times: "..09:00"}]}
- "明早十点前预计到的入库单": {either: [{asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, times: "..10:00"}, {asks: inbound_orders, period: 2026-05-14..2026-05-14, status: open, dated_by: due, times: "..10:00"}]}
- "昨晚7点到10点拣了多少件": {asks: units_picked, period: 2026-05-12..2026-05-12, times: "19:00..22:00"}
- "今早八点到现在来了多少新订单": {asks: orders, period: 2026-05-13..2026-05-13, times: "08:00.."}
- "[西安](warehouse)明天要出几单": {asks: orders, period: 2026-05-14..2026-05-14, warehouse: 西安, status: open, dated_by: due}
  "[佛山](warehouse)呢": {asks: orders, period: 2026-05-14..2026-05-14, warehouse: 佛山, status: open, dated_by: due}
- "这周要交的单还有多少": {asks: orders, period: 2026-05-11..2026-05-17, status: open, dated_by: due}
  "[苏州仓](warehouse)那边呢": {asks: orders, period: 2026-05-11..2026-05-17, status: open, dated_by: due, warehouse: 苏州仓}
- "[厦门](warehouse)明天要备什么货，每样几件": {either: [{asks: units_to_ship, period: 2026-05-14..2026-05-14, warehouse: 厦门, dated_by: due, by: product}, {asks: units_ordered, period: 2026-05-14..2026-05-14, warehouse: 厦门, status: open, dated_by: due, by: product}]}
- "哪几家拿过[L260106B](batch)": {asks: units_shipped, batch: L260106B, by: customer}
  "给[恒丰商贸](customer)的有多少": {either: [{asks: units_shipped, batch: L260106B, customer: 恒丰商贸}, {asks: units_shipped, batch: L260106B, customer: 恒丰商贸, by: customer}]}
  "单号给我": {either: [{asks: orders, batch: L260106B, customer: 恒丰商贸}, {asks: units_shipped, batch: L260106B, customer: 恒丰商贸, by: order}, {asks: orders, batch: L260106B, customer: 恒丰商贸, status: shipped}]}
- "召回[L260106B](batch)，查下发给了哪些客户": {asks: units_shipped, batch: L260106B, by: customer}
  "其中[优家超市](customer)多少": {either: [{asks: units_shipped, batch: L260106B, customer: 优家超市}, {asks: units_shipped, batch: L260106B, customer: 优家超市, by: customer}]}
  "涉及哪几张订单": {either: [{asks: orders, batch: L260106B, customer: 优家超市}, {asks: units_shipped, batch: L260106B, customer: 优家超市, by: order}, {asks: orders, batch: L260106B, customer: 优家超市, status: shipped}]}
- "查下[鹭岛便利](customer)最后一次下的单": {asks: orders, customer: 鹭岛便利, sort: date desc, limit: 1}
  "那单总共多少": {either: [{asks: units_ordered, order: those}, {asks: order_detail, order: those}, {asks: units_ordered, order: row 1}, {asks: order_detail, order: row 1}]}
- "[粤海车服](customer)最后下的那单": {asks: orders, customer: 粤海车服, sort: date desc, limit: 1}
  "这单快递单号多少": {either: [{asks: order_detail, order: those}, {asks: order_detail, order: row 1}]}
- "[燕麦奶](product)总共有多少": {asks: on_hand, product: 燕麦奶}
  "[武汉仓](warehouse)占多少件": {asks: on_hand, product: 燕麦奶, warehouse: 武汉仓}
- "[椰子水](product)现在总数多少": {asks: on_hand, product: 椰子水}
  "[武汉仓](warehouse)有多少件": {asks: on_hand, product: 椰子水, warehouse: 武汉仓}
- "本月[充电宝](product)出了多少": {asks: units_shipped, period: 2026-05-01..2026-05-31, product: 充电宝}
  "里面[厦门](warehouse)占几件": {asks: units_shipped, period: 2026-05-01..2026-05-31, product: 充电宝, warehouse: 厦门}
- "[武汉仓](warehouse)库存总共多少件，其中冻结的几件": {either: [[{asks: on_hand, warehouse: 武汉仓}, {asks: on_hand, warehouse: 武汉仓, stock_type: frozen}], {asks: on_hand, warehouse: 武汉仓, by: stock_type}]}
- role: customer
  "我们库存一共多少，破损的有多少": {either: [[{asks: on_hand}, {asks: on_hand, stock_type: damaged}], {asks: on_hand, by: stock_type}]}
- "库存100到500件的商品有哪些": {asks: on_hand, by: product, on_hand: {at_least: 100, at_most: 500}}
- "存量介于100和500之间的商品": {asks: on_hand, by: product, on_hand: {at_least: 100, at_most: 500}}
- "订了100到500件的单有哪些": {asks: orders, units_ordered: {at_least: 100, at_most: 500}}
- "本月上午时段拣了多少": {asks: units_picked, period: 2026-05-01..2026-05-31, hour: {below: 12}}
- "这个月晚间拣了多少件": {asks: units_picked, period: 2026-05-01..2026-05-31, hour: {at_least: 18}}
- "帮我把[黑皮诺](product)锁20件": {asks: lock, product: 黑皮诺, with: {quantity: 20}}
  "昨天[武汉仓](warehouse)发了几单": {asks: orders, period: 2026-05-12..2026-05-12, warehouse: 武汉仓, status: shipped, dated_by: done}
- "把[L2602A15](batch)冻结": {asks: lock, batch: L2602A15}
  "[苏打水](product)还有多少库存": {asks: on_hand, product: 苏打水}
- "先把[L2604-154](batch)锁了": {asks: lock, batch: L2604-154}
  "[苏打水](product)现在剩几箱": {asks: on_hand, product: 苏打水}
- "给我锁10个[酱油](product)": {asks: lock, product: 酱油, with: {quantity: 10}}
  "[星河量贩](customer)有哪些单超时了": {asks: orders, customer: 星河量贩, lateness: overdue}
- "[DO26050579](outbound_order)是谁签收的": cannot
- "[南果食品](supplier)的货款付了没": cannot
- "冷库现在几度": cannot
- "[L2602A15](batch)质检报告发我": cannot
- "[鹭岛便利](customer)投诉处理了没": cannot
- "[DO26050579](outbound_order)的回单传了没": cannot
- role: operator
  "我明天几点上班": cannot
- role: operator
  "我请假找谁批": cannot
- role: customer
  "上月账单出了吗": cannot
- role: customer
  "发票什么时候开": cannot
- "[DO26050579](outbound_order)现在啥情况": {asks: order_detail, order: DO26050579}
  "客户收到了吗": cannot
- "[北纬乳业](supplier)有哪些单还没送": {asks: inbound_orders, supplier: 北纬乳业, status: open}
  "送[佛山](warehouse)的是哪几张": {asks: inbound_orders, supplier: 北纬乳业, status: open, warehouse: 佛山}
- "还在等[秦川生物](supplier)的哪些入库单": {asks: inbound_orders, supplier: 秦川生物, status: open}
  "哪几张是进[重庆仓](warehouse)的": {asks: inbound_orders, supplier: 秦川生物, status: open, warehouse: 重庆仓}
- "[天津](warehouse)在途商品和数量": {asks: units_on_order, warehouse: 天津, by: product}
  "只看[幼猫粮](product)": {either: [{asks: units_on_order, warehouse: 天津, by: product, product: 幼猫粮}, {asks: units_on_order, warehouse: 天津, product: 幼猫粮}]}
- "昨天收了什么，每样几件": {asks: units_received, period: 2026-05-12..2026-05-12, by: product}
  "这周呢": {asks: units_received, period: 2026-05-11..2026-05-17, by: product}
- "4月各供应商分别送了多少": {asks: units_received, period: 2026-04-01..2026-04-30, by: supplier}
- "[L2603-022](batch)哪家送来的，哪张入库单": {either: [{asks: inbound_orders, batch: L2603-022}, {asks: units_received, batch: L2603-022, by: [supplier, order]}, {asks: trace, batch: L2603-022}]}
- "查[L2603-022](batch)的来源，谁供的，单号多少": {either: [{asks: inbound_orders, batch: L2603-022}, {asks: units_received, batch: L2603-022, by: [supplier, order]}, {asks: trace, batch: L2603-022}]}
- role: operator
  "[RK260509002](inbound_order)那个[燕麦奶](product)要上哪个位": {either: [{asks: tasks, order: RK260509002, product: 燕麦奶, task_kind: putaway}, {asks: tasks, order: RK260509002, product: 燕麦奶, task_kind: putaway, by: location}]}
- role: operator
  "[SO-48512](outbound_order)里[洗衣液](product)从哪拣": {either: [{asks: tasks, order: SO-48512, product: 洗衣液, task_kind: picking}, {asks: tasks, order: SO-48512, product: 洗衣液, task_kind: picking, by: location}, {asks: tasks, order: SO-48512, product: 洗衣液, task_kind: picking, status: open}]}
- role: operator
  "[燕麦奶](product)哪几个位有货，每个位几箱": {asks: on_hand, product: 燕麦奶, by: location}
  "那[火花塞](product)呢": {asks: on_hand, product: 火花塞, by: location}
- role: operator
  "[发蜡](product)库位和数量": {asks: on_hand, product: 发蜡, by: location}
  "[充电宝](product)的呢": {asks: on_hand, product: 充电宝, by: location}
- role: operator
  "看下[A-03-11](location)上的货和数量": {asks: on_hand, location: A-03-11, by: product}
  "都是哪个批号的": {either: [{asks: on_hand, location: A-03-11, by: batch}, {asks: on_hand, location: A-03-11, by: [product, batch]}]}
- role: operator
  "我名下还有哪些拣货任务": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: tasks, task_kind: picking, status: open, operator: "@me", by: product}]}
  "上架任务呢": {asks: tasks, task_kind: putaway, status: open, operator: "@me"}
- role: operator
  "我今天拣了几箱了": {asks: units_picked, period: 2026-05-13..2026-05-13, operator: "@me"}
  "上周呢": {asks: units_picked, period: 2026-05-04..2026-05-10, operator: "@me"}
- role: operator
  "[充电宝](product)先拿哪批": {asks: earliest_expiry, product: 充电宝, by: batch, sort: asc, limit: 1}
- "昨天都谁拣了货，各拣多少": {asks: units_picked, period: 2026-05-12..2026-05-12, by: operator}
  "谁最多": {asks: units_picked, period: 2026-05-12..2026-05-12, by: operator, sort: desc, limit: 1}
- "这周拣货的都有谁，分别多少件": {asks: units_picked, period: 2026-05-11..2026-05-17, by: operator}
  "哪个人拣得最多": {asks: units_picked, period: 2026-05-11..2026-05-17, by: operator, sort: desc, limit: 1}
- "[重庆仓](warehouse)每个人还剩几个拣货任务": {asks: tasks, warehouse: 重庆仓, task_kind: picking, status: open, by: operator}
- "[西安](warehouse)未发订单按客户数一下": {asks: orders, warehouse: 西安, status: open, by: customer}
  "已经超时的呢": {either: [{asks: orders, warehouse: 西安, status: open, by: customer, lateness: overdue}, {asks: orders, warehouse: 西安, lateness: overdue, by: customer}]}
- "[优家超市](customer)本月都提了哪些品，数量多少": {asks: units_shipped, period: 2026-05-01..2026-05-31, customer: 优家超市, by: product}
  "换成[鹭岛便利](customer)": {asks: units_shipped, period: 2026-05-01..2026-05-31, customer: 鹭岛便利, by: product}
- role: customer
  "4月[黑皮诺](product)发给了谁，每家多少": {asks: units_shipped, period: 2026-04-01..2026-04-30, product: 黑皮诺, by: customer}
  "最多的是谁": {asks: units_shipped, period: 2026-04-01..2026-04-30, product: 黑皮诺, by: customer, sort: desc, limit: 1}
- role: customer
  "破损的都是啥，每样几件": {asks: on_hand, stock_type: damaged, by: product}
  "那冻结的": {asks: on_hand, stock_type: frozen, by: product}
- role: customer
  "我司待发的订单列一下": {asks: orders, status: open}
  "哪些已经逾期": {either: [{asks: orders, lateness: overdue}, {asks: orders, status: open, lateness: overdue}]}
- "[厦门](warehouse)过期的批号和数量": {asks: on_hand, warehouse: 厦门, days_to_expiry: {below: 0}, by: batch}
  "都在哪": {either: [{asks: on_hand, warehouse: 厦门, days_to_expiry: {below: 0}, by: location}, {asks: on_hand, warehouse: 厦门, days_to_expiry: {below: 0}, by: [batch, location]}]}
- "[L260106B](batch)在哪些库位，各多少": {asks: on_hand, batch: L260106B, by: location}
  "已经出了多少": {asks: units_shipped, batch: L260106B}
- "[酱油](product)各批号还剩几箱": {asks: on_hand, product: 酱油, by: batch}
  "最早过期的是哪批": {asks: earliest_expiry, product: 酱油, by: batch, sort: asc, limit: 1}
- "缺口都有多大，按商品列": {asks: shortfall, by: product}
- "上个月光盘亏有多少件": {asks: losses, period: 2026-04-01..2026-04-30}
  "盘多的呢": {asks: gains, period: 2026-04-01..2026-04-30}
- "哪些品压着库存60天都没出过": {asks: on_hand, by: product, days_idle: {at_least: 60}}
- "昨天有几单取消了": {asks: orders, period: 2026-05-12..2026-05-12, status: cancelled}
  "上周下的单呢": {asks: orders, period: 2026-05-04..2026-05-10, status: cancelled}
  "[苏州仓](warehouse)的呢": {asks: orders, period: 2026-05-04..2026-05-10, status: cancelled, warehouse: 苏州仓}
- "[粤海车服](customer)本月退了什么，各几件": {asks: units_returned, period: 2026-05-01..2026-05-31, customer: 粤海车服, by: product}
- "该到没到的都是哪家的，每家几单": {asks: inbound_orders, lateness: overdue, by: supplier}
