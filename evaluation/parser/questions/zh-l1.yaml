- "今天发了多少单了": {asks: orders, period: 2026-05-13..2026-05-13, status: shipped, dated_by: done}
- "[苏州仓](warehouse)还有哪些单过了时间没发出去？": {asks: orders, warehouse: 苏州仓, lateness: overdue}
- "加急单还剩哪几个没走": {asks: orders, status: open, priority: urgent}
- "拣完了等装车的有几单": {asks: orders, status: picked}
- "昨天谁完成的拣货任务最多": {asks: tasks, period: 2026-05-12..2026-05-12, task_kind: picking, status: done, dated_by: done, by: operator, sort: desc, limit: 1}
- "三个仓这周各发了多少箱": {asks: units_shipped, period: 2026-05-11..2026-05-17, by: warehouse}
- "4月份准时发货率多少": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- "[E203](operator)手上还压着几个拣货任务": {asks: tasks, operator: E203, task_kind: picking, status: open}
- "明天要交的单子列一下，我好排人": {asks: orders, period: 2026-05-14..2026-05-14, status: open, dated_by: due}
- "[武汉仓](warehouse)有没有货收了还没上架的，任务号给我": {asks: tasks, warehouse: 武汉仓, task_kind: putaway, status: open}
- "上周日[厦门](warehouse)进了几张出库单": {asks: orders, period: 2026-05-10..2026-05-10, warehouse: 厦门}
- "今晚六点前必须发的还差哪些": {either: [{asks: orders, period: 2026-05-13..2026-05-13, status: open, dated_by: due, times: "..18:00"}, {asks: orders, period: ..2026-05-13, status: open, dated_by: due, times: "..18:00"}]}
- "[西安](warehouse)现在还有多少单没发": {asks: orders, warehouse: 西安, status: open}
  "[武汉仓](warehouse)呢": {asks: orders, warehouse: 武汉仓, status: open}
- "超时没发的订单有哪些": {asks: orders, lateness: overdue}
  "里面拖得最久的是哪单": {either: [{asks: orders, lateness: overdue, sort: date asc, limit: 1}, {asks: orders, lateness: overdue, dated_by: due, sort: date asc, limit: 1}, {asks: orders, lateness: overdue, sort: days_overdue desc, limit: 1}]}
- "[u12](operator)这周拣了多少箱": {asks: units_picked, period: 2026-05-11..2026-05-17, operator: u12}
  "上周呢": {asks: units_picked, period: 2026-05-04..2026-05-10, operator: u12}
- "这个月取消了几单": {asks: orders, period: 2026-05-01..2026-05-31, status: cancelled}
  "4月下的单里呢": {asks: orders, period: 2026-04-01..2026-04-30, status: cancelled}
  "只看[武汉仓](warehouse)": {asks: orders, period: 2026-04-01..2026-04-30, status: cancelled, warehouse: 武汉仓}
- "明天[苏州仓](warehouse)谁上早班": cannot
- "2号叉车修好没有": cannot
- "[南果食品](supplier)的账期是多少天": cannot
- "[DO26050579](outbound_order)的司机现在到哪了": cannot
- "[冷藏区](zone)上个月电费多少": cannot
- "[L2603-022](batch)的微生物检测报告结果是什么": cannot
- role: operator
  "我还有啥没拣": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: tasks, task_kind: picking, status: open, operator: "@me", by: product}, {asks: units_left, task_kind: picking, operator: "@me", by: product}]}
- role: operator
  "[重庆仓](warehouse) [椰子水](product)放哪": {asks: on_hand, warehouse: 重庆仓, product: 椰子水, by: location}
- role: operator
  "[A-03-11](location)上是什么货": {asks: on_hand, location: A-03-11, by: product}
- role: operator
  "我这周一共拣了多少箱": {asks: units_picked, period: 2026-05-11..2026-05-17, operator: "@me"}
- role: operator
  "我的上架任务还有哪个": {asks: tasks, task_kind: putaway, status: open, operator: "@me"}
- role: operator
  "[幼猫粮](product) 这个码是啥": {asks: product_record, product: 幼猫粮}
- role: operator
  "[ASN2605127](inbound_order)的[火花塞](product)上到哪个位置": {either: [{asks: tasks, order: ASN2605127, product: 火花塞, task_kind: putaway}, {asks: tasks, order: ASN2605127, product: 火花塞, task_kind: putaway, by: location}]}
- role: operator
  "[苏州仓](warehouse)的[椰子水](product)先出哪个批次，过期的不算": {asks: earliest_expiry, warehouse: 苏州仓, product: 椰子水, by: batch, sort: asc, limit: 1, days_to_expiry: {at_least: 0}}
- role: operator
  "[TC-01-02](location)[皮尔森](product)还剩几箱": {asks: on_hand, location: TC-01-02, product: 皮尔森}
- role: operator
  "[充电宝](product)一箱多重": {asks: product_record, product: 充电宝}
- role: operator
  "[SO-48512](outbound_order)还有什么没拣": {either: [{asks: tasks, order: SO-48512, task_kind: picking, status: open}, {asks: tasks, order: SO-48512, task_kind: picking, status: open, by: product}]}
  "[火花塞](product)在哪个位": {either: [{asks: tasks, order: SO-48512, product: 火花塞, task_kind: picking, status: open}, {asks: tasks, order: SO-48512, product: 火花塞, task_kind: picking, status: open, by: location}, {asks: tasks, order: SO-48512, product: 火花塞, task_kind: picking}]}
- role: operator
  "[厦门](warehouse) [苏打水](product)有多少": {asks: on_hand, warehouse: 厦门, product: 苏打水}
  "都在哪些库位": {asks: on_hand, warehouse: 厦门, product: 苏打水, by: location}
- role: operator
  "我今天拣完几个任务了": {asks: tasks, period: 2026-05-13..2026-05-13, task_kind: picking, status: done, dated_by: done, operator: "@me"}
  "昨天呢": {asks: tasks, period: 2026-05-12..2026-05-12, task_kind: picking, status: done, dated_by: done, operator: "@me"}
- "哪些商品低于安全库存了": {asks: products, below_safety_stock: yes}
- "完全没货的有哪几个": {asks: products, out_of_stock: yes}
- "供应商该到没到的采购单有哪些": {asks: inbound_orders, order_type: purchase, lateness: overdue}
- "[橙汁](product)在途还有多少箱": {asks: units_on_order, product: 橙汁}
- "[北纬乳业](supplier)下周要送几单过来": {either: [{asks: inbound_orders, period: 2026-05-18..2026-05-24, supplier: 北纬乳业, dated_by: due, status: open}, {asks: inbound_orders, period: 2026-05-18..2026-05-24, supplier: 北纬乳业, dated_by: due}]}
- "[苏打水](product)是哪家供的": {either: [{asks: product_record, product: 苏打水}, {asks: units_received, product: 苏打水, by: supplier}]}
- "4月从[南果食品](supplier)一共收了多少箱货": {asks: units_received, period: 2026-04-01..2026-04-30, supplier: 南果食品}
- "4月卖得最好的五款[奶粉](category)": {asks: units_shipped, period: 2026-04-01..2026-04-30, category: 奶粉, by: product, sort: desc, limit: 5}
- "[洗衣液](product)离安全库存还差多少": {either: [{asks: shortfall, product: 洗衣液}, {asks: shortfall, product: 洗衣液, by: product}]}
- "哪家供应商迟到的次数最多": {either: [{asks: inbound_orders, by: supplier, sort: desc, limit: 1, lateness: late}, {asks: inbound_orders, by: supplier, sort: desc, limit: 1, lateness: [overdue, late]}]}
- "有库存但最近30天一箱都没出过的商品": {either: [{asks: on_hand, by: product, days_idle: {at_least: 30}}, {asks: on_hand, product: {asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, units_shipped: {at_most: 0}}}]}
- "[洗衣液](product)还有多少库存": {asks: on_hand, product: 洗衣液}
  "在途的呢": {asks: units_on_order, product: 洗衣液}
- "[PO-7731](inbound_order)什么时候到": {asks: delivery_detail, order: PO-7731}
  "一共订了多少箱": {either: [{asks: delivery_detail, order: PO-7731}, {asks: units_planned, order: PO-7731}]}
- "[北港酿造](supplier)还有哪些单没到货": {asks: inbound_orders, supplier: 北港酿造, status: open}
  "送[重庆仓](warehouse)的是哪几张": {asks: inbound_orders, supplier: 北港酿造, status: open, warehouse: 重庆仓}
- "[皮尔森](product) 4月出了多少箱": {asks: units_shipped, period: 2026-04-01..2026-04-30, product: 皮尔森}
  "3月呢": {asks: units_shipped, period: 2026-03-01..2026-03-31, product: 皮尔森}
- "[DO26050533](outbound_order)快递单号多少": {asks: order_detail, order: DO26050533}
- "客户说[SO-48512](outbound_order)少货了，少发了几箱？": {asks: order_detail, order: SO-48512}
- "麻烦看下[SO-48512](outbound_order)订的都是什么，各几箱": {asks: order_detail, order: SO-48512}
- "[SO-48512](outbound_order)到哪一步了": {asks: order_detail, order: SO-48512}
- "[鹭岛便利](customer)还有哪些单没发": {asks: orders, customer: 鹭岛便利, status: open}
- "[恒丰商贸](customer)这个月下了几单": {asks: orders, period: 2026-05-01..2026-05-31, customer: 恒丰商贸}
- "客户想要50箱[湿巾](product)，[重庆仓](warehouse)现在能用的有多少": {asks: available, product: 湿巾, warehouse: 重庆仓}
- "[优家超市](customer)的联系电话": {asks: partner_record, customer: 优家超市}
- "[粤海车服](customer)来催了，他们哪单已经超时还没发": {asks: orders, customer: 粤海车服, lateness: overdue}
- "还没收到的退货单有哪些": {asks: inbound_orders, order_type: return, status: open}
- "[粤海车服](customer)今天发走的是哪几单": {asks: orders, period: 2026-05-13..2026-05-13, customer: 粤海车服, status: shipped, dated_by: done}
- "[鹭岛便利](customer)4月份一共拿了多少箱[奶粉](category)": {asks: units_shipped, period: 2026-04-01..2026-04-30, customer: 鹭岛便利, category: 奶粉}
- "[SO-48512](outbound_order)发了吗": {asks: order_detail, order: SO-48512}
  "发齐了没，哪个品少了": {asks: order_detail, order: SO-48512}
- "[星河量贩](customer)最近下的一单是哪个": {asks: orders, customer: 星河量贩, sort: date desc, limit: 1}
  "这单总共多少箱": {either: [{asks: units_ordered, order: those}, {asks: order_detail, order: those}, {asks: units_ordered, order: row 1}, {asks: order_detail, order: row 1}]}
- "[恒丰商贸](customer)有没有未发货的订单": {asks: orders, customer: 恒丰商贸, status: open}
  "[万家乐购](customer)呢": {asks: orders, customer: 万家乐购, status: open}
- "[厦门](warehouse)过期的货一共多少箱": {either: [{asks: on_hand, warehouse: 厦门, days_to_expiry: {below: 0}}, {asks: on_hand, warehouse: 厦门, days_to_expiry: {below: 0}, by: batch}]}
- "两周内要到期的批次有哪些（已过期的不要）": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 14}}]}
- "冻结库存都是哪些商品": {asks: on_hand, stock_type: frozen, by: product}
- "各仓破损多少箱": {asks: on_hand, stock_type: damaged, by: warehouse}
- "[CNT-606](stocktake)盘出来哪几个库位有差异": {either: [{asks: lines_counted, stocktake: CNT-606, difference: [short, over]}, {asks: lines_counted, stocktake: CNT-606, by: location, difference: [short, over]}]}
- "[重庆仓](warehouse)今天的盘点还有几行没盘": {asks: count_progress, period: 2026-05-13..2026-05-13, warehouse: 重庆仓}
- "4月盘亏了多少箱，盘盈的不要抵": {asks: losses, period: 2026-04-01..2026-04-30}
- "[重庆仓](warehouse) [收货区](zone)现在放了多少箱": {asks: on_hand, warehouse: 重庆仓, zone: 收货区}
- "[天津](warehouse)停用的库位有哪些": {asks: storage_locations, warehouse: 天津, location_status: disabled}
- "[湿巾](product)被订单锁了多少": {asks: locked, product: 湿巾}
- "[饮料](category)库存按成本算值多少钱": {asks: stock_value, category: 饮料}
- "[XS-04-02](location)最后一次是谁动的": {asks: movements, location: XS-04-02, sort: date desc, limit: 1}
- "[洗衣液](product)总共多少箱": {asks: on_hand, product: 洗衣液}
  "其中过期的有多少": {either: [{asks: on_hand, product: 洗衣液, days_to_expiry: {below: 0}}, {asks: on_hand, product: 洗衣液, days_to_expiry: {below: 0}, by: batch}]}
- "[武汉仓](warehouse)有哪些冻结的货": {asks: on_hand, warehouse: 武汉仓, stock_type: frozen, by: product}
  "[充电宝](product)那批是什么批号": {asks: on_hand, warehouse: 武汉仓, product: 充电宝, stock_type: frozen, by: batch}
- "[厦门](warehouse)库存总箱数": {asks: on_hand, warehouse: 厦门}
  "只算[啤酒](category)": {asks: on_hand, warehouse: 厦门, category: 啤酒}
  "[佛山](warehouse)呢": {asks: on_hand, warehouse: 佛山, category: 啤酒}
- "把[A-03-11](location)过期的[保温杯](product)报废掉": {asks: edit}
- role: customer
  "我们的货现在总共还有多少箱": {asks: on_hand}
- role: customer
  "我司有哪些批次已经过期了": {asks: on_hand, days_to_expiry: {below: 0}, by: batch}
- role: customer
  "这个月帮我们发了多少单": {asks: orders, period: 2026-05-01..2026-05-31, status: shipped, dated_by: done}
- role: customer
  "[燕麦奶](product)三个仓各有多少": {asks: on_hand, product: 燕麦奶, by: warehouse}
- role: customer
  "我们有没有超时未发的订单，单号发我": {asks: orders, lateness: overdue}
- role: customer
  "我们的货破损了多少箱": {asks: on_hand, stock_type: damaged}
- role: customer
  "4月哪个客户拿我们的货最多": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: customer, sort: desc, limit: 1}
- role: customer
  "今天入库了多少箱": {asks: units_received, period: 2026-05-13..2026-05-13}
- role: customer
  "我们哪些产品该补货了，低于安全库存的": {asks: products, below_safety_stock: yes}
- role: customer
  "[起泡酒](category)上周出库多少箱": {asks: units_shipped, period: 2026-05-04..2026-05-10, category: 起泡酒}
- role: customer
  "[充电宝](product)库存多少": {asks: on_hand, product: 充电宝}
  "能发的有多少": {asks: available, product: 充电宝}
- role: customer
  "我们还有几张入库单没到": {asks: inbound_orders, status: open}
  "哪张已经晚了": {either: [{asks: inbound_orders, lateness: overdue}, {asks: inbound_orders, status: open, lateness: overdue}]}
- role: customer
  "我们4月发了多少箱": {asks: units_shipped, period: 2026-04-01..2026-04-30}
  "其中[厦门](warehouse)发的呢": {asks: units_shipped, period: 2026-04-01..2026-04-30, warehouse: 厦门}
- role: customer
  "我们这个月仓储费多少钱": cannot
- "[L2604-154](batch)这批发给了哪些客户": {asks: units_shipped, batch: L2604-154, by: customer}
- "批次[L2602A15](batch)库里还剩多少": {either: [{asks: on_hand, batch: L2602A15}, {asks: on_hand, batch: L2602A15, by: product}]}
- "[L2602A15](batch)一共发出去多少箱": {asks: units_shipped, batch: L2602A15}
- "[L2604-154](batch)要召回，还没发走的单里哪些用了这批，赶紧拦": {asks: orders, batch: L2604-154, status: open}
- "[L2603-022](batch)是哪家供应商送的，入库单号多少": {either: [{asks: inbound_orders, batch: L2603-022}, {asks: units_received, batch: L2603-022, by: [supplier, order]}, {asks: trace, batch: L2603-022}]}
- "[L260106B](batch)现在在哪些库位": {asks: on_hand, batch: L260106B, by: location}
- "[皮尔森](product)在库的都有哪些批号": {asks: on_hand, product: 皮尔森, by: batch}
- "5月以来哪些客户收到过[充电宝](product)": {either: [{asks: units_shipped, product: 充电宝, by: customer, period: 2026-05-01..}, {asks: units_shipped, product: 充电宝, by: customer, period: 2026-05-01..2026-05-13}]}
- "[L260106B](batch)是什么货": {asks: on_hand, batch: L260106B, by: product}
  "发过哪些订单": {either: [{asks: units_shipped, batch: L260106B, by: order}, {asks: orders, batch: L260106B}, {asks: orders, batch: L260106B, status: shipped}]}
- "[L2602A15](batch)发给谁了": {asks: units_shipped, batch: L2602A15, by: customer}
  "[万家乐购](customer)拿了多少箱": {either: [{asks: units_shipped, batch: L2602A15, customer: 万家乐购}, {asks: units_shipped, batch: L2602A15, customer: 万家乐购, by: customer}]}
- "[L2601-047](batch)当初收了多少箱": {asks: units_received, batch: L2601-047}
  "现在还剩多少": {either: [{asks: on_hand, batch: L2601-047}, {asks: on_hand, batch: L2601-047, by: product}]}
