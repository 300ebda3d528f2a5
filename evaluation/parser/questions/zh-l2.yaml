- "三个仓昨天各出了多少件": {asks: units_shipped, period: 2026-05-12..2026-05-12, by: warehouse}
  "只算[起泡酒](category)": {asks: units_shipped, period: 2026-05-12..2026-05-12, by: warehouse, category: 起泡酒}
- "这三个仓今天各走了多少箱": {asks: units_shipped, period: 2026-05-13..2026-05-13, by: warehouse}
  "[啤酒](category)的呢": {asks: units_shipped, period: 2026-05-13..2026-05-13, by: warehouse, category: 啤酒}
- "两个仓各压着多少单": {asks: orders, status: open, by: warehouse}
  "只看加急": {asks: orders, status: open, by: warehouse, priority: urgent}
- role: customer
  "我们的货三个仓各放了多少": {asks: on_hand, by: warehouse}
  "可发的各多少": {asks: available, by: warehouse}
- "中午12点前要发的单还剩几张": {either: [{asks: orders, status: open, dated_by: due, times: "..12:00", period: 2026-05-13..2026-05-13}, {asks: orders, status: open, dated_by: due, period: ..2026-05-13, times: "..12:00"}]}
- "今晚8点前要出的单还有几张": {either: [{asks: orders, period: 2026-05-13..2026-05-13, status: open, dated_by: due, times: "..20:00"}, {asks: orders, period: ..2026-05-13, status: open, dated_by: due, times: "..20:00"}]}
  "加急的有几张": {either: [{asks: orders, period: 2026-05-13..2026-05-13, status: open, dated_by: due, times: "..20:00", priority: urgent}, {asks: orders, period: ..2026-05-13, status: open, dated_by: due, times: "..20:00", priority: urgent}]}
- "明早9点前要发的单有哪些": {either: [{asks: orders, period: 2026-05-14..2026-05-14, status: open, dated_by: due, times: "..09:00"}, {asks: orders, period: ..2026-05-14, status: open, dated_by: due, times: "..09:00"}]}
- "明早10点前有哪些货要到": {either: [{asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, times: "..10:00"}, {asks: inbound_orders, period: 2026-05-14..2026-05-14, status: open, dated_by: due, times: "..10:00"}]}
- "昨晚八点之后发走的单有哪些": {asks: orders, period: 2026-05-12..2026-05-12, status: shipped, dated_by: done, times: "20:00.."}
- "今早8点以后进了几单": {asks: orders, period: 2026-05-13..2026-05-13, times: "08:00.."}
- "明天得发的单子给我拉一下": {asks: orders, period: 2026-05-14..2026-05-14, status: open, dated_by: due}
  "只看[重庆仓](warehouse)": {asks: orders, period: 2026-05-14..2026-05-14, status: open, dated_by: due, warehouse: 重庆仓}
- "明天该交货的订单": {asks: orders, period: 2026-05-14..2026-05-14, status: open, dated_by: due}
  "其中[厦门](warehouse)几张": {asks: orders, period: 2026-05-14..2026-05-14, status: open, dated_by: due, warehouse: 厦门}
- "明天得出的商品和数量": {either: [{asks: units_to_ship, period: 2026-05-14..2026-05-14, dated_by: due, by: product}, {asks: units_ordered, period: 2026-05-14..2026-05-14, status: open, dated_by: due, by: product}]}
- "[L2601-047](batch)流向哪些客户，各多少": {asks: units_shipped, batch: L2601-047, by: customer}
  "[粤海车服](customer)那边发了几箱": {either: [{asks: units_shipped, batch: L2601-047, customer: 粤海车服}, {asks: units_shipped, batch: L2601-047, customer: 粤海车服, by: customer}]}
  "是哪些订单发的": {either: [{asks: orders, batch: L2601-047, customer: 粤海车服}, {asks: units_shipped, batch: L2601-047, customer: 粤海车服, by: order}, {asks: orders, batch: L2601-047, customer: 粤海车服, status: shipped}]}
- "谁收到了[L2603-022](batch)，每家几箱": {asks: units_shipped, batch: L2603-022, by: customer}
  "[鹭岛便利](customer)一共拿走多少": {either: [{asks: units_shipped, batch: L2603-022, customer: 鹭岛便利}, {asks: units_shipped, batch: L2603-022, customer: 鹭岛便利, by: customer}]}
  "对应哪些出库单": {either: [{asks: orders, batch: L2603-022, customer: 鹭岛便利}, {asks: units_shipped, batch: L2603-022, customer: 鹭岛便利, by: order}, {asks: orders, batch: L2603-022, customer: 鹭岛便利, status: shipped}]}
- "[恒丰商贸](customer)上一单是哪张": {asks: orders, customer: 恒丰商贸, sort: date desc, limit: 1}
  "这单订了几箱": {either: [{asks: units_ordered, order: those}, {asks: order_detail, order: those}, {asks: units_ordered, order: row 1}, {asks: order_detail, order: row 1}]}
- "[恒丰商贸](customer)最近一单是哪张": {asks: orders, customer: 恒丰商贸, sort: date desc, limit: 1}
  "这单发了吗": {either: [{asks: order_detail, order: those}, {asks: order_detail, order: row 1}]}
- "[万家乐购](customer)上次下的单号多少": {asks: orders, customer: 万家乐购, sort: date desc, limit: 1}
  "这单都有啥": {either: [{asks: order_detail, order: those}, {asks: order_detail, order: row 1}]}
- "[奶粉](category)一共多少库存": {asks: on_hand, category: 奶粉}
  "其中[西安](warehouse)占多少件": {asks: on_hand, category: 奶粉, warehouse: 西安}
- "4月总出库量": {asks: units_shipped, period: 2026-04-01..2026-04-30}
  "[粤海车服](customer)占了多少箱": {asks: units_shipped, period: 2026-04-01..2026-04-30, customer: 粤海车服}
- "[L2604-154](batch)一共多少，冻结了多少": {either: [[{asks: on_hand, batch: L2604-154}, {asks: on_hand, batch: L2604-154, stock_type: frozen}], {asks: on_hand, batch: L2604-154, by: stock_type}]}
- role: customer
  "[椰子水](product)总共多少，其中破损多少": {either: [[{asks: on_hand, product: 椰子水}, {asks: on_hand, product: 椰子水, stock_type: damaged}], {asks: on_hand, product: 椰子水, by: stock_type}]}
- "[发蜡](product)一共几箱，能发的几箱": {either: [{asks: [on_hand, available], product: 发蜡}, [{asks: on_hand, product: 发蜡}, {asks: available, product: 发蜡}], {asks: available, product: 发蜡}, {asks: on_hand, product: 发蜡}]}
- "[佛山](warehouse)库存100至500件的品": {asks: on_hand, warehouse: 佛山, by: product, on_hand: {at_least: 100, at_most: 500}}
- "4月发货量在50到200箱之间的品有哪些": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: product, units_shipped: {at_least: 50, at_most: 200}}
- "上周每天上午一共拣了多少件": {asks: units_picked, period: 2026-05-04..2026-05-10, hour: {below: 12}}
- "上周每天下午总共出了多少货": {asks: units_shipped, period: 2026-05-04..2026-05-10, hour: {at_least: 12, below: 18}}
- "锁定[皮尔森](product) 20箱": {asks: lock, product: 皮尔森, with: {quantity: 20}}
  "今天发了多少单": {asks: orders, period: 2026-05-13..2026-05-13, status: shipped, dated_by: done}
- "[幼猫粮](product)先锁住20箱": {asks: lock, product: 幼猫粮, with: {quantity: 20}}
  "上周发了多少单": {asks: orders, period: 2026-05-04..2026-05-10, status: shipped, dated_by: done}
- "锁一下[L2602A15](batch)": {asks: lock, batch: L2602A15}
  "[饮料](category)库存多少": {asks: on_hand, category: 饮料}
- "锁定[苏州仓](warehouse)的[苏打水](product) 10箱": {asks: lock, warehouse: 苏州仓, product: 苏打水, with: {quantity: 10}}
  "有没有逾期没发的单": {asks: orders, lateness: overdue}
- "[SO-48512](outbound_order)客户签收了吗": cannot
- "[SO-48512](outbound_order)运费多少": cannot
- "今晚谁加班": cannot
- "[苏打水](product)下个月能卖多少": cannot
- "月台几点有空": cannot
- "明天会下雨吗": cannot
- "叉车电充好没": cannot
- role: operator
  "食堂几点开饭": cannot
- role: operator
  "我这月绩效多少": cannot
- role: customer
  "操作费怎么算的": cannot
- "[CK260511007](outbound_order)发了没": {asks: order_detail, order: CK260511007}
  "签收没": cannot
- "[CK260511007](outbound_order)几点出的库": {asks: order_detail, order: CK260511007}
  "运费谁出": cannot
- "[北纬乳业](supplier)没到的单列一下": {asks: inbound_orders, supplier: 北纬乳业, status: open}
  "发往[西安](warehouse)的呢": {asks: inbound_orders, supplier: 北纬乳业, status: open, warehouse: 西安}
- "[云涧水业](supplier)在途的都是啥，每样多少": {asks: units_on_order, supplier: 云涧水业, by: product}
  "[苏打水](product)有多少": {either: [{asks: units_on_order, supplier: 云涧水业, by: product, product: 苏打水}, {asks: units_on_order, supplier: 云涧水业, product: 苏打水}]}
- "上周[秦川生物](supplier)送了哪些货，各多少": {asks: units_received, period: 2026-05-04..2026-05-10, supplier: 秦川生物, by: product}
  "前天呢": {asks: units_received, period: 2026-05-11..2026-05-11, supplier: 秦川生物, by: product}
- "4月从[秦川生物](supplier)进了啥，分别多少": {asks: units_received, period: 2026-04-01..2026-04-30, supplier: 秦川生物, by: product}
  "3月呢": {asks: units_received, period: 2026-03-01..2026-03-31, supplier: 秦川生物, by: product}
- "本月哪些供应商来过货，各几件": {asks: units_received, period: 2026-05-01..2026-05-31, by: supplier}
- "[L2601-047](batch)的供应商和入库单号": {either: [{asks: inbound_orders, batch: L2601-047}, {asks: units_received, batch: L2601-047, by: [supplier, order]}, {asks: trace, batch: L2601-047}]}
- role: operator
  "[RK260509002](inbound_order)里的[充电宝](product)上架到哪了": {either: [{asks: tasks, order: RK260509002, product: 充电宝, task_kind: putaway}, {asks: tasks, order: RK260509002, product: 充电宝, task_kind: putaway, by: location}]}
- role: operator
  "[CK260511007](outbound_order)的[湿巾](product)去哪个位拿": {either: [{asks: tasks, order: CK260511007, product: 湿巾, task_kind: picking}, {asks: tasks, order: CK260511007, product: 湿巾, task_kind: picking, by: location}, {asks: tasks, order: CK260511007, product: 湿巾, task_kind: picking, status: open}]}
- role: operator
  "[发蜡](product)在哪，各有多少": {asks: on_hand, product: 发蜡, by: location}
  "[保温杯](product)呢": {asks: on_hand, product: 保温杯, by: location}
- role: operator
  "找不到[燕麦奶](product)，在哪个位": {asks: on_hand, product: 燕麦奶, by: location}
  "还有[橙汁](product)": {asks: on_hand, product: 橙汁, by: location}
- role: operator
  "[A-03-11](location)里都放了什么，几箱": {asks: on_hand, location: A-03-11, by: product}
  "什么批次": {either: [{asks: on_hand, location: A-03-11, by: batch}, {asks: on_hand, location: A-03-11, by: [product, batch]}]}
- role: operator
  "我还剩几个没拣": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: tasks, task_kind: picking, status: open, operator: "@me", by: product}]}
  "上架的呢": {asks: tasks, task_kind: putaway, status: open, operator: "@me"}
- role: operator
  "还有啥要我拣的": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: tasks, task_kind: picking, status: open, operator: "@me", by: product}]}
  "上架的还有吗": {asks: tasks, task_kind: putaway, status: open, operator: "@me"}
- role: operator
  "本月我拣货多少件": {asks: units_picked, period: 2026-05-01..2026-05-31, operator: "@me"}
  "上个月呢": {asks: units_picked, period: 2026-04-01..2026-04-30, operator: "@me"}
- role: operator
  "[湿巾](product)该先发哪个批次": {asks: earliest_expiry, product: 湿巾, by: batch, sort: asc, limit: 1}
- "[西安](warehouse)上周各人拣货量": {asks: units_picked, period: 2026-05-04..2026-05-10, warehouse: 西安, by: operator}
  "第一名是谁": {asks: units_picked, period: 2026-05-04..2026-05-10, warehouse: 西安, by: operator, sort: desc, limit: 1}
- "没拣完的任务都在谁那，每人几条": {asks: tasks, task_kind: picking, status: open, by: operator}
- "没发的单都是哪些客户的，每家几张": {asks: orders, status: open, by: customer}
  "只看逾期的": {either: [{asks: orders, status: open, by: customer, lateness: overdue}, {asks: orders, lateness: overdue, by: customer}]}
- "4月给[恒丰商贸](customer)发了什么，每样几箱": {asks: units_shipped, period: 2026-04-01..2026-04-30, customer: 恒丰商贸, by: product}
  "那[星河量贩](customer)呢": {asks: units_shipped, period: 2026-04-01..2026-04-30, customer: 星河量贩, by: product}
- role: customer
  "上周哪些客户拿了我们的货，各多少": {asks: units_shipped, period: 2026-05-04..2026-05-10, by: customer}
  "哪家最多": {asks: units_shipped, period: 2026-05-04..2026-05-10, by: customer, sort: desc, limit: 1}
- role: customer
  "我们有哪些货破损了，各多少": {asks: on_hand, stock_type: damaged, by: product}
  "冻结的呢": {asks: on_hand, stock_type: frozen, by: product}
- role: customer
  "我们还有啥单没出": {asks: orders, status: open}
  "有超时的吗": {either: [{asks: orders, lateness: overdue}, {asks: orders, status: open, lateness: overdue}]}
- "哪些批次过期了，各剩多少": {asks: on_hand, days_to_expiry: {below: 0}, by: batch}
  "放在哪些库位": {either: [{asks: on_hand, days_to_expiry: {below: 0}, by: location}, {asks: on_hand, days_to_expiry: {below: 0}, by: [batch, location]}]}
- "[L2602A15](batch)还剩多少，都在哪": {asks: on_hand, batch: L2602A15, by: location}
  "发出去多少了": {asks: units_shipped, batch: L2602A15}
- "[充电宝](product)有哪些批次，各多少": {asks: on_hand, product: 充电宝, by: batch}
  "哪批先到期": {asks: earliest_expiry, product: 充电宝, by: batch, sort: asc, limit: 1}
- "哪些货低于安全库存，各差多少": {asks: shortfall, by: product}
- "4月盘亏多少，不算盘盈": {asks: losses, period: 2026-04-01..2026-04-30}
  "盘盈呢": {asks: gains, period: 2026-04-01..2026-04-30}
- "有货但是60天没动过的商品": {asks: on_hand, by: product, days_idle: {at_least: 60}}
- "本周取消了多少单": {asks: orders, period: 2026-05-11..2026-05-17, status: cancelled}
  "4月下的单里呢": {asks: orders, period: 2026-04-01..2026-04-30, status: cancelled}
  "只看[西安](warehouse)": {asks: orders, period: 2026-04-01..2026-04-30, status: cancelled, warehouse: 西安}
- "上周退回来哪些货，各多少": {asks: units_returned, period: 2026-05-04..2026-05-10, by: product}
- "哪些供应商有单逾期没到，各几张": {asks: inbound_orders, lateness: overdue, by: supplier}
