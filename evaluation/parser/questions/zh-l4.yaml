- "四个仓库本月出库量分别多少": {asks: units_shipped, period: 2026-05-01..2026-05-31, by: warehouse}
  "光看[星河量贩](customer)的": {asks: units_shipped, period: 2026-05-01..2026-05-31, by: warehouse, customer: 星河量贩}
- "三个仓各还有几单没发": {asks: orders, status: open, by: warehouse}
  "加急的呢": {asks: orders, status: open, by: warehouse, priority: urgent}
- role: customer
  "[皮尔森](product)两个仓各剩多少": {asks: on_hand, product: 皮尔森, by: warehouse}
  "能用的呢": {asks: available, product: 皮尔森, by: warehouse}
- "12点前必须出的有哪些": {either: [{asks: orders, status: open, dated_by: due, times: "..12:00", period: 2026-05-13..2026-05-13}, {asks: orders, status: open, dated_by: due, period: ..2026-05-13, times: "..12:00"}]}
- "[重庆仓](warehouse)12点前必须发走的还有啥": {either: [{asks: orders, warehouse: 重庆仓, status: open, dated_by: due, times: "..12:00", period: 2026-05-13..2026-05-13}, {asks: orders, warehouse: 重庆仓, status: open, dated_by: due, period: ..2026-05-13, times: "..12:00"}]}
- "[苏州仓](warehouse)今晚8点前得交的还差哪些": {either: [{asks: orders, period: 2026-05-13..2026-05-13, warehouse: 苏州仓, status: open, dated_by: due, times: "..20:00"}, {asks: orders, period: ..2026-05-13, warehouse: 苏州仓, status: open, dated_by: due, times: "..20:00"}]}
  "只要加急的": {either: [{asks: orders, period: 2026-05-13..2026-05-13, warehouse: 苏州仓, status: open, dated_by: due, times: "..20:00", priority: urgent}, {asks: orders, period: ..2026-05-13, warehouse: 苏州仓, status: open, dated_by: due, times: "..20:00", priority: urgent}]}
- "[鹭岛便利](customer)明早9点前要交的单": {either: [{asks: orders, period: 2026-05-14..2026-05-14, customer: 鹭岛便利, status: open, dated_by: due, times: "..09:00"}, {asks: orders, period: ..2026-05-14, customer: 鹭岛便利, status: open, dated_by: due, times: "..09:00"}]}
- "昨晚8点以后发了几单": {asks: orders, period: 2026-05-12..2026-05-12, status: shipped, dated_by: done, times: "20:00.."}
- "[E125](operator)昨晚7点到10点拣了多少": {asks: units_picked, period: 2026-05-12..2026-05-12, operator: E125, times: "19:00..22:00"}
- "明天要交的单有哪些": {asks: orders, period: 2026-05-14..2026-05-14, status: open, dated_by: due}
  "[西安](warehouse)的呢": {asks: orders, period: 2026-05-14..2026-05-14, status: open, dated_by: due, warehouse: 西安}
- "[恒丰商贸](customer)明天要交的是哪几张": {asks: orders, period: 2026-05-14..2026-05-14, customer: 恒丰商贸, status: open, dated_by: due}
  "[苏州仓](warehouse)发的有哪些": {asks: orders, period: 2026-05-14..2026-05-14, customer: 恒丰商贸, status: open, dated_by: due, warehouse: 苏州仓}
- "明天要发哪些货，各多少": {either: [{asks: units_to_ship, period: 2026-05-14..2026-05-14, dated_by: due, by: product}, {asks: units_ordered, period: 2026-05-14..2026-05-14, status: open, dated_by: due, by: product}]}
- "[L2602A15](batch)都卖给谁了": {asks: units_shipped, batch: L2602A15, by: customer}
  "[万家乐购](customer)拿了多少": {either: [{asks: units_shipped, batch: L2602A15, customer: 万家乐购}, {asks: units_shipped, batch: L2602A15, customer: 万家乐购, by: customer}]}
  "哪几张单": {either: [{asks: orders, batch: L2602A15, customer: 万家乐购}, {asks: units_shipped, batch: L2602A15, customer: 万家乐购, by: order}, {asks: orders, batch: L2602A15, customer: 万家乐购, status: shipped}]}
- "[L2603-022](batch)这批货去了哪些客户那": {asks: units_shipped, batch: L2603-022, by: customer}
  "[星河量贩](customer)收了多少件": {either: [{asks: units_shipped, batch: L2603-022, customer: 星河量贩}, {asks: units_shipped, batch: L2603-022, customer: 星河量贩, by: customer}]}
  "走的哪几单": {either: [{asks: orders, batch: L2603-022, customer: 星河量贩}, {asks: units_shipped, batch: L2603-022, customer: 星河量贩, by: order}, {asks: orders, batch: L2603-022, customer: 星河量贩, status: shipped}]}
- "[优家超市](customer)最新的一张单": {asks: orders, customer: 优家超市, sort: date desc, limit: 1}
  "这单一共多少件": {either: [{asks: units_ordered, order: those}, {asks: order_detail, order: those}, {asks: units_ordered, order: row 1}, {asks: order_detail, order: row 1}]}
- "[恒丰商贸](customer)最近那张订单是哪个": {asks: orders, customer: 恒丰商贸, sort: date desc, limit: 1}
  "这张单有多少件": {either: [{asks: units_ordered, order: those}, {asks: order_detail, order: those}, {asks: units_ordered, order: row 1}, {asks: order_detail, order: row 1}]}
- "看下[优家超市](customer)最新订单": {asks: orders, customer: 优家超市, sort: date desc, limit: 1}
  "这单什么状态": {either: [{asks: order_detail, order: those}, {asks: order_detail, order: row 1}]}
- "[湿巾](product)全部库存多少件": {asks: on_hand, product: 湿巾}
  "[厦门](warehouse)占了几箱": {asks: on_hand, product: 湿巾, warehouse: 厦门}
- "上周一共发了多少件": {asks: units_shipped, period: 2026-05-04..2026-05-10}
  "[重庆仓](warehouse)占多少件": {asks: units_shipped, period: 2026-05-04..2026-05-10, warehouse: 重庆仓}
- "[幼猫粮](product)总数多少，其中冻结多少": {either: [[{asks: on_hand, product: 幼猫粮}, {asks: on_hand, product: 幼猫粮, stock_type: frozen}], {asks: on_hand, product: 幼猫粮, by: stock_type}]}
- "[皮尔森](product)有多少，里面多少是冻结的": {either: [[{asks: on_hand, product: 皮尔森}, {asks: on_hand, product: 皮尔森, stock_type: frozen}], {asks: on_hand, product: 皮尔森, by: stock_type}]}
- "[洗衣液](product)库存多少，其中可用多少": {either: [{asks: [on_hand, available], product: 洗衣液}, [{asks: on_hand, product: 洗衣液}, {asks: available, product: 洗衣液}], {asks: available, product: 洗衣液}, {asks: on_hand, product: 洗衣液}]}
- "哪些货库存在100到500之间": {asks: on_hand, by: product, on_hand: {at_least: 100, at_most: 500}}
- "上周出了50到200件的商品": {asks: units_shipped, period: 2026-05-04..2026-05-10, by: product, units_shipped: {at_least: 50, at_most: 200}}
- "本月100到500件的订单有几张": {asks: orders, period: 2026-05-01..2026-05-31, units_ordered: {at_least: 100, at_most: 500}}
- "4月下午时段发了多少件": {asks: units_shipped, period: 2026-04-01..2026-04-30, hour: {at_least: 12, below: 18}}
- "上周每天晚上一共拣多少": {asks: units_picked, period: 2026-05-04..2026-05-10, hour: {at_least: 18}}
- "[苏州仓](warehouse)锁[湿巾](product)20个": {asks: lock, warehouse: 苏州仓, product: 湿巾, with: {quantity: 20}}
  "[恒丰商贸](customer)这周发走几单": {asks: orders, period: 2026-05-11..2026-05-17, customer: 恒丰商贸, status: shipped, dated_by: done}
- "[L2603-022](batch)全部锁掉": {asks: lock, batch: L2603-022}
  "[武汉仓](warehouse)的[皮尔森](product)有多少": {asks: on_hand, warehouse: 武汉仓, product: 皮尔森}
- "把[充电宝](product)锁10件": {asks: lock, product: 充电宝, with: {quantity: 10}}
  "哪些订单超期了": {asks: orders, lateness: overdue}
- "[DO26050533](outbound_order)签收没": cannot
- "[恒丰商贸](customer)的货送到没有，签收了没": cannot
- "[星河量贩](customer)还欠多少钱": cannot
- "[CK260511007](outbound_order)快递到哪个城市了": cannot
- "[秦川生物](supplier)合同啥时候到期": cannot
- "司机电话多少": cannot
- "[幼猫粮](product)的毛利多少": cannot
- role: operator
  "扫码枪连不上了": cannot
- role: operator
  "胶带用完了去哪领": cannot
- role: customer
  "我们的货上保险没": cannot
- role: customer
  "下季度能便宜点吗": cannot
- "帮我看看[CK260511007](outbound_order)": {asks: order_detail, order: CK260511007}
  "对方签字了没": cannot
- "[北港酿造](supplier)还欠我们几张单没到": {asks: inbound_orders, supplier: 北港酿造, status: open}
  "到[天津](warehouse)的有哪些": {asks: inbound_orders, supplier: 北港酿造, status: open, warehouse: 天津}
- "[北纬乳业](supplier)还有哪些货没到，各多少": {asks: units_on_order, supplier: 北纬乳业, by: product}
  "[保温杯](product)呢": {either: [{asks: units_on_order, supplier: 北纬乳业, by: product, product: 保温杯}, {asks: units_on_order, supplier: 北纬乳业, product: 保温杯}]}
- "[云涧水业](supplier)还欠哪些品，各欠几箱": {asks: units_on_order, supplier: 云涧水业, by: product}
  "其中[发蜡](product)几箱": {either: [{asks: units_on_order, supplier: 云涧水业, by: product, product: 发蜡}, {asks: units_on_order, supplier: 云涧水业, product: 发蜡}]}
- "[西安](warehouse)今天入了哪些品，数量多少": {asks: units_received, period: 2026-05-13..2026-05-13, warehouse: 西安, by: product}
  "本月的呢": {asks: units_received, period: 2026-05-01..2026-05-31, warehouse: 西安, by: product}
- "[湿巾](product)都是哪几家送的，各送了多少": {asks: units_received, product: 湿巾, by: supplier}
- "[L260106B](batch)是跟哪张单进来的，供应商是谁": {either: [{asks: inbound_orders, batch: L260106B}, {asks: units_received, batch: L260106B, by: [supplier, order]}, {asks: trace, batch: L260106B}]}
- role: operator
  "[PO-7731](inbound_order)的[湿巾](product)放到哪个库位": {either: [{asks: tasks, order: PO-7731, product: 湿巾, task_kind: putaway}, {asks: tasks, order: PO-7731, product: 湿巾, task_kind: putaway, by: location}]}
- role: operator
  "[PO-7731](inbound_order)的[燕麦奶](product)该上到哪": {either: [{asks: tasks, order: PO-7731, product: 燕麦奶, task_kind: putaway}, {asks: tasks, order: PO-7731, product: 燕麦奶, task_kind: putaway, by: location}]}
- role: operator
  "[DO26050533](outbound_order)的[幼猫粮](product)在哪个库位拣，拿几个": {either: [{asks: tasks, order: DO26050533, product: 幼猫粮, task_kind: picking}, {asks: tasks, order: DO26050533, product: 幼猫粮, task_kind: picking, by: location}, {asks: tasks, order: DO26050533, product: 幼猫粮, task_kind: picking, status: open}]}
- role: operator
  "[武汉仓](warehouse)的[燕麦奶](product)搁哪了": {asks: on_hand, warehouse: 武汉仓, product: 燕麦奶, by: location}
  "[发蜡](product)在哪": {asks: on_hand, warehouse: 武汉仓, product: 发蜡, by: location}
- role: operator
  "[A-03-11](location)有啥，各多少": {asks: on_hand, location: A-03-11, by: product}
  "批号呢": {either: [{asks: on_hand, location: A-03-11, by: batch}, {asks: on_hand, location: A-03-11, by: [product, batch]}]}
- role: operator
  "[A-03-11](location)现在是啥货": {asks: on_hand, location: A-03-11, by: product}
  "哪几个批次": {either: [{asks: on_hand, location: A-03-11, by: batch}, {asks: on_hand, location: A-03-11, by: [product, batch]}]}
- role: operator
  "我手头拣货的活还有吗": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: tasks, task_kind: picking, status: open, operator: "@me", by: product}]}
  "那上架呢": {asks: tasks, task_kind: putaway, status: open, operator: "@me"}
- role: operator
  "昨天我总共拣了多少": {asks: units_picked, period: 2026-05-12..2026-05-12, operator: "@me"}
  "前天呢": {asks: units_picked, period: 2026-05-11..2026-05-11, operator: "@me"}
- role: operator
  "[西安](warehouse)的[火花塞](product)哪个批号最早到期": {asks: earliest_expiry, warehouse: 西安, product: 火花塞, by: batch, sort: asc, limit: 1}
- "今天每个人拣了几件": {asks: units_picked, period: 2026-05-13..2026-05-13, by: operator}
  "最多的是哪个": {asks: units_picked, period: 2026-05-13..2026-05-13, by: operator, sort: desc, limit: 1}
- "谁手上还有拣货任务，各几个": {asks: tasks, task_kind: picking, status: open, by: operator}
- "哪些客户还有单没发，各几单": {asks: orders, status: open, by: customer}
  "超期的呢": {either: [{asks: orders, status: open, by: customer, lateness: overdue}, {asks: orders, lateness: overdue, by: customer}]}
- "[粤海车服](customer)上周拿了哪些货，各多少": {asks: units_shipped, period: 2026-05-04..2026-05-10, customer: 粤海车服, by: product}
  "[星河量贩](customer)呢": {asks: units_shipped, period: 2026-05-04..2026-05-10, customer: 星河量贩, by: product}
- "昨天[苏州仓](warehouse)出了哪些货，各几件": {asks: units_shipped, period: 2026-05-12..2026-05-12, warehouse: 苏州仓, by: product}
  "只看[鹭岛便利](customer)的": {asks: units_shipped, period: 2026-05-12..2026-05-12, warehouse: 苏州仓, by: product, customer: 鹭岛便利}
- role: customer
  "本月我们的货都发给哪些客户了": {asks: units_shipped, period: 2026-05-01..2026-05-31, by: customer}
  "拿得最多的那家": {asks: units_shipped, period: 2026-05-01..2026-05-31, by: customer, sort: desc, limit: 1}
- role: customer
  "[西安](warehouse)我司坏了哪些货": {asks: on_hand, warehouse: 西安, stock_type: damaged, by: product}
  "被冻结的呢": {asks: on_hand, warehouse: 西安, stock_type: frozen, by: product}
- role: customer
  "还有几单没给我们发": {asks: orders, status: open}
  "里面超期的几张": {either: [{asks: orders, lateness: overdue}, {asks: orders, status: open, lateness: overdue}]}
- "[橙汁](product)有哪几批过期，分别多少": {asks: on_hand, product: 橙汁, days_to_expiry: {below: 0}, by: batch}
  "在哪个位": {either: [{asks: on_hand, product: 橙汁, days_to_expiry: {below: 0}, by: location}, {asks: on_hand, product: 橙汁, days_to_expiry: {below: 0}, by: [batch, location]}]}
- "[L2603-022](batch)现存的位置和数量": {asks: on_hand, batch: L2603-022, by: location}
  "一共发了几箱": {asks: units_shipped, batch: L2603-022}
- "[武汉仓](warehouse)的[火花塞](product)批次和数量给我": {asks: on_hand, warehouse: 武汉仓, product: 火花塞, by: batch}
  "哪个最先到期": {asks: earliest_expiry, warehouse: 武汉仓, product: 火花塞, by: batch, sort: asc, limit: 1}
- "[奶粉](category)哪些不够安全库存，分别差几件": {asks: shortfall, category: 奶粉, by: product}
- "[苏州仓](warehouse)本月盘少了多少": {asks: losses, period: 2026-05-01..2026-05-31, warehouse: 苏州仓}
  "那盘盈多少": {asks: gains, period: 2026-05-01..2026-05-31, warehouse: 苏州仓}
- "60天一件没卖还有库存的货": {asks: on_hand, by: product, days_idle: {at_least: 60}}
- "这个月作废的订单几张": {asks: orders, period: 2026-05-01..2026-05-31, status: cancelled}
  "3月的单里呢": {asks: orders, period: 2026-03-01..2026-03-31, status: cancelled}
  "光[苏州仓](warehouse)": {asks: orders, period: 2026-03-01..2026-03-31, status: cancelled, warehouse: 苏州仓}
- "4月退货的商品和数量": {asks: units_returned, period: 2026-04-01..2026-04-30, by: product}
