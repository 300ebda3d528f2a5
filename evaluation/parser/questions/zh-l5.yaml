- "今天还有多少单要走": {either: [{asks: orders, period: ..2026-05-13, status: open, dated_by: due}, {asks: orders, period: 2026-05-13..2026-05-13, status: open, dated_by: due}]}
  "加急的呢": {either: [{asks: orders, period: ..2026-05-13, status: open, dated_by: due, priority: urgent}, {asks: orders, period: 2026-05-13..2026-05-13, status: open, dated_by: due, priority: urgent}]}
- "[佛山](warehouse)今天该发没发的有几张": {either: [{asks: orders, period: ..2026-05-13, warehouse: 佛山, status: open, dated_by: due}, {asks: orders, period: 2026-05-13..2026-05-13, warehouse: 佛山, status: open, dated_by: due}]}
  "急单有几张": {either: [{asks: orders, period: ..2026-05-13, warehouse: 佛山, status: open, dated_by: due, priority: urgent}, {asks: orders, period: 2026-05-13..2026-05-13, warehouse: 佛山, status: open, dated_by: due, priority: urgent}]}
- "今天的单还有哪些没出完": {either: [{asks: orders, period: ..2026-05-13, status: open, dated_by: due}, {asks: orders, period: 2026-05-13..2026-05-13, status: open, dated_by: due}]}
  "哪些是急的": {either: [{asks: orders, period: ..2026-05-13, status: open, dated_by: due, priority: urgent}, {asks: orders, period: 2026-05-13..2026-05-13, status: open, dated_by: due, priority: urgent}]}
- "还没人动的订单有哪些": {asks: orders, status: pending}
  "拣货中的呢": {asks: orders, status: picking}
- "[优家超市](customer)哪些单还没开拣": {asks: orders, customer: 优家超市, status: pending}
  "已经在拣的呢": {asks: orders, customer: 优家超市, status: picking}
- "等着装车的单子列一下": {asks: orders, status: picked}
  "有[粤海车服](customer)的没": {asks: orders, status: picked, customer: 粤海车服}
- "哪些单货都拣齐了还没出": {asks: orders, status: picked}
  "里面[万家乐购](customer)的几张": {asks: orders, status: picked, customer: 万家乐购}
- "逾期没发的单和客户列一下": {either: [{asks: orders, lateness: overdue}, {asks: orders, lateness: overdue, by: customer}]}
- "昨天各仓分别发了几单": {asks: orders, period: 2026-05-12..2026-05-12, status: shipped, dated_by: done, by: warehouse}
  "件数呢": {either: [{asks: units_shipped, period: 2026-05-12..2026-05-12, by: warehouse}, {asks: units_ordered, period: 2026-05-12..2026-05-12, status: shipped, dated_by: done, by: warehouse}]}
- "本月几个仓各发走几单": {asks: orders, period: 2026-05-01..2026-05-31, status: shipped, dated_by: done, by: warehouse}
  "按件数算呢": {either: [{asks: units_shipped, period: 2026-05-01..2026-05-31, by: warehouse}, {asks: units_ordered, period: 2026-05-01..2026-05-31, status: shipped, dated_by: done, by: warehouse}]}
- "上周有哪些单发晚了": {either: [{asks: orders, period: 2026-05-04..2026-05-10, dated_by: due, lateness: late}, {asks: orders, period: 2026-05-04..2026-05-10, lateness: late, dated_by: done}]}
- "本月[鹭岛便利](customer)有几张单是超时才发的": {either: [{asks: orders, period: 2026-05-01..2026-05-31, customer: 鹭岛便利, dated_by: due, lateness: late}, {asks: orders, period: 2026-05-01..2026-05-31, customer: 鹭岛便利, lateness: late, dated_by: done}]}
- "4月每个仓准时发货率多少，都列下": {asks: on_time_rate, period: 2026-04-01..2026-04-30, by: warehouse}
  "那3月份": {asks: on_time_rate, period: 2026-03-01..2026-03-31, by: warehouse}
- "还有哪些货等着上架，各多少": {either: [{asks: tasks, task_kind: putaway, status: open}, {asks: tasks, task_kind: putaway, status: open, by: product}]}
- "收完没上架的任务列一下": {either: [{asks: tasks, task_kind: putaway, status: open}, {asks: tasks, task_kind: putaway, status: open, by: product}]}
- "[u12](operator)昨天做完几个拣货任务": {asks: tasks, period: 2026-05-12..2026-05-12, operator: u12, task_kind: picking, status: done, dated_by: done}
  "[E203](operator)呢": {asks: tasks, period: 2026-05-12..2026-05-12, operator: E203, task_kind: picking, status: done, dated_by: done}
- "[E125](operator)上周完成了几个拣货任务": {asks: tasks, period: 2026-05-04..2026-05-10, operator: E125, task_kind: picking, status: done, dated_by: done}
  "[E203](operator)做了几个": {asks: tasks, period: 2026-05-04..2026-05-10, operator: E203, task_kind: picking, status: done, dated_by: done}
- "还有几个拣货任务没人领": {asks: tasks, task_kind: picking, status: open, operator: None}
- "[DO26050533](outbound_order)是谁拣的": {either: [{asks: tasks, order: DO26050533, task_kind: picking}, {asks: tasks, order: DO26050533, task_kind: picking, by: operator}, {asks: tasks, order: DO26050533, task_kind: picking, status: done}]}
- "查下[SO-48512](outbound_order)的拣货人": {either: [{asks: tasks, order: SO-48512, task_kind: picking}, {asks: tasks, order: SO-48512, task_kind: picking, by: operator}, {asks: tasks, order: SO-48512, task_kind: picking, status: done}]}
- role: operator
  "[DO26050533](outbound_order)没拣的货和库位": {either: [{asks: tasks, order: DO26050533, task_kind: picking, status: open}, {asks: tasks, order: DO26050533, task_kind: picking, status: open, by: product}, {asks: order_detail, order: DO26050533}]}
- role: operator
  "[DO26050533](outbound_order)差啥没拿": {either: [{asks: tasks, order: DO26050533, task_kind: picking, status: open}, {asks: tasks, order: DO26050533, task_kind: picking, status: open, by: product}, {asks: order_detail, order: DO26050533}]}
- role: operator
  "[TC-01-02](location)上[发蜡](product)剩多少": {asks: on_hand, location: TC-01-02, product: 发蜡}
  "那[XS-04-02](location)": {asks: on_hand, location: XS-04-02, product: 发蜡}
- role: operator
  "看下[SB-02-05](location)还有没有[酱油](product)": {asks: on_hand, location: SB-02-05, product: 酱油}
  "[A-03-11](location)有吗": {asks: on_hand, location: A-03-11, product: 酱油}
- role: operator
  "[洗衣液](product)一件几公斤": {asks: product_record, product: 洗衣液}
- role: operator
  "[黑皮诺](product)要不要冷藏": {asks: product_record, product: 黑皮诺}
- role: operator
  "[收货区](zone)有空位没": {asks: storage_locations, zone: 收货区, occupancy: empty}
- role: operator
  "[收货区](zone)还有几个空库位": {asks: storage_locations, zone: 收货区, occupancy: empty}
- role: operator
  "来了80箱[燕麦奶](product)，放哪好": {asks: best_location, product: 燕麦奶, with: {quantity: 80}}
- role: operator
  "[佛山](warehouse)有80箱[保温杯](product)要上架，推荐个库位": {asks: best_location, warehouse: 佛山, product: 保温杯, with: {quantity: 80}}
- role: operator
  "[L2601-047](batch)这批搁哪了": {asks: on_hand, batch: L2601-047, by: location}
  "效期到哪天": {either: [{asks: earliest_expiry, batch: L2601-047, by: batch}, {asks: earliest_expiry, batch: L2601-047}]}
- "[发蜡](product)还够卖几天": {asks: days_of_cover, product: 发蜡}
  "在途有多少": {asks: units_on_order, product: 发蜡}
- "[饮料](category)还能顶多少天": {asks: days_of_cover, category: 饮料}
  "路上还有多少": {asks: units_on_order, category: 饮料}
- "[发蜡](product)下一批啥时候到": {either: [{asks: inbound_orders, product: 发蜡, status: open, sort: date asc}, {asks: inbound_orders, product: 发蜡, status: open, sort: date asc, limit: 1}]}
- "[湿巾](product)补货几号能到": {either: [{asks: inbound_orders, product: 湿巾, status: open, sort: date asc}, {asks: inbound_orders, product: 湿巾, status: open, sort: date asc, limit: 1}]}
- "[燕麦奶](product)最近一次入库什么时候": {asks: movements, product: 燕麦奶, sort: date desc, limit: 1, movement_type: receipt}
- "这周有哪些采购单要到": {either: [{asks: inbound_orders, period: 2026-05-11..2026-05-17, order_type: purchase, dated_by: due}, {asks: inbound_orders, period: 2026-05-11..2026-05-17, order_type: purchase, dated_by: due, status: open}]}
- "下周[北港酿造](supplier)有哪些采购单到货": {either: [{asks: inbound_orders, period: 2026-05-18..2026-05-24, supplier: 北港酿造, order_type: purchase, dated_by: due}, {asks: inbound_orders, period: 2026-05-18..2026-05-24, supplier: 北港酿造, order_type: purchase, dated_by: due, status: open}]}
- "[北纬乳业](supplier)有没有拖着没交的单": {asks: inbound_orders, supplier: 北纬乳业, lateness: overdue}
  "[云涧水业](supplier)呢": {asks: inbound_orders, supplier: 云涧水业, lateness: overdue}
- "[北港酿造](supplier)逾期未到的有几张": {asks: inbound_orders, supplier: 北港酿造, lateness: overdue}
  "[秦川生物](supplier)有吗": {asks: inbound_orders, supplier: 秦川生物, lateness: overdue}
- "[PO-7731](inbound_order)里都有啥，各多少": {asks: delivery_detail, order: PO-7731}
- "[ASN2605127](inbound_order)是哪家的，几号到": {asks: delivery_detail, order: ASN2605127}
- "[ASN2605127](inbound_order)啥状态了": {asks: delivery_detail, order: ASN2605127}
- "[云涧水业](supplier)本月有几单短收": {either: [{asks: inbound_orders, period: 2026-05-01..2026-05-31, supplier: 云涧水业, difference: short}, {asks: inbound_orders, period: 2026-05-01..2026-05-31, supplier: 云涧水业, difference: short, dated_by: done}, {asks: inbound_orders, period: 2026-05-01..2026-05-31, supplier: 云涧水业, status: completed, dated_by: done, difference: short}]}
- "4月[啤酒](category)里哪些卖得最好，各多少": {asks: units_shipped, period: 2026-04-01..2026-04-30, category: 啤酒, by: product, sort: desc, limit: 10}
  "这些还剩多少库存": {either: [{asks: on_hand, by: product, product: those}, {asks: on_hand, product: those}]}
- "近30天[佛山](warehouse)走得最快的十个货": {asks: units_shipped, period: 2026-04-14..2026-05-13, warehouse: 佛山, by: product, sort: desc, limit: 10}
  "这几个库存还有多少": {either: [{asks: on_hand, by: product, product: those}, {asks: on_hand, product: those}]}
- "[啤酒](category)里断货的有哪些": {asks: products, category: 啤酒, out_of_stock: yes}
  "它们在途各多少": {either: [{asks: units_on_order, by: product, product: those}, {asks: units_on_order, product: those}]}
- "[CK260511007](outbound_order)为啥还没发": {either: [{asks: why_held, order: CK260511007}, {asks: order_detail, order: CK260511007}]}
- "[CK260511007](outbound_order)今天能不能发": {either: [{asks: why_held, order: CK260511007}, {asks: order_detail, order: CK260511007}]}
- "[星河量贩](customer)要30箱[火花塞](product)，[重庆仓](warehouse)够不够": {asks: available, product: 火花塞, warehouse: 重庆仓}
- "[幼猫粮](product)现在能卖的还有几箱，[粤海车服](customer)在问": {asks: available, product: 幼猫粮}
- "[星河量贩](customer)上周订了几单": {asks: orders, period: 2026-05-04..2026-05-10, customer: 星河量贩}
  "其中已经发走的呢": {either: [{asks: orders, period: 2026-05-04..2026-05-10, customer: 星河量贩, status: shipped}, {asks: orders, period: 2026-05-04..2026-05-10, customer: 星河量贩, status: shipped, dated_by: done}]}
- "[优家超市](customer)昨天有下单吗": {asks: orders, period: 2026-05-12..2026-05-12, customer: 优家超市}
  "发出去的有几张": {either: [{asks: orders, period: 2026-05-12..2026-05-12, customer: 优家超市, status: shipped}, {asks: orders, period: 2026-05-12..2026-05-12, customer: 优家超市, status: shipped, dated_by: done}]}
- "还欠[恒丰商贸](customer)什么货，每样几箱": {either: [{asks: units_to_ship, customer: 恒丰商贸, by: product}, {asks: units_ordered, customer: 恒丰商贸, status: open, by: product}]}
- "[恒丰商贸](customer)哪些单少发了": {either: [{asks: orders, customer: 恒丰商贸, difference: short}, {asks: orders, customer: 恒丰商贸, status: shipped, dated_by: done, difference: short}, {asks: orders, customer: 恒丰商贸, difference: short, dated_by: done}]}
- "本月短发的订单列一下": {either: [{asks: orders, period: 2026-05-01..2026-05-31, difference: short}, {asks: orders, period: 2026-05-01..2026-05-31, status: shipped, dated_by: done, difference: short}, {asks: orders, period: 2026-05-01..2026-05-31, difference: short, dated_by: done}]}
- "[恒丰商贸](customer)有哪些退货单": {asks: inbound_orders, customer: 恒丰商贸, order_type: return}
- "[万家乐购](customer)联系人是谁": {asks: partner_record, customer: 万家乐购}
- "[恒丰商贸](customer)的电话号码多少": {asks: partner_record, customer: 恒丰商贸}
- "30天内到期的有哪些，各多少": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}]}
  "只看[橙汁](product)": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, product: 橙汁}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}, product: 橙汁}]}
- "[起泡酒](category)临期的都有哪几批，各剩几箱": {either: [{asks: on_hand, category: 起泡酒, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}, {asks: on_hand, category: 起泡酒, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}]}
  "[皮尔森](product)的呢": {either: [{asks: on_hand, category: 起泡酒, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, product: 皮尔森}, {asks: on_hand, category: 起泡酒, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}, product: 皮尔森}]}
- "三个仓冻结库存各几箱": {asks: on_hand, stock_type: frozen, by: warehouse}
  "破损的各多少": {asks: on_hand, stock_type: damaged, by: warehouse}
- "昨天做了哪些库存调整": {asks: movements, period: 2026-05-12..2026-05-12, movement_type: adjustment}
- "上周[武汉仓](warehouse)的调整记录，谁调的": {asks: movements, period: 2026-05-04..2026-05-10, warehouse: 武汉仓, movement_type: adjustment}
- "[TC-01-02](location)昨天的进出记录": {asks: movements, period: 2026-05-12..2026-05-12, location: TC-01-02}
- "[L2603-022](batch)上周的出入库明细": {asks: movements, period: 2026-05-04..2026-05-10, batch: L2603-022}
- "[CNT-606](stocktake)盘完没": {asks: count_progress, stocktake: CNT-606}
  "差异多少": {asks: [gains, losses], stocktake: CNT-606}
- "[CNT-606](stocktake)进度怎么样了": {asks: count_progress, stocktake: CNT-606}
  "盈亏情况呢": {asks: [gains, losses], stocktake: CNT-606}
- "[CNT-606](stocktake)亏的是哪些品，各几件": {asks: losses, stocktake: CNT-606, by: product}
- "[橙汁](product)被锁了多少": {asks: locked, product: 橙汁}
  "可用的呢": {asks: available, product: 橙汁}
- "[皮尔森](product)锁定数量是几箱": {asks: locked, product: 皮尔森}
  "那能发的": {asks: available, product: 皮尔森}
- "三个仓的货值分别多少": {asks: stock_value, by: warehouse}
  "只算[起泡酒](category)": {asks: stock_value, by: warehouse, category: 起泡酒}
- "[西安](warehouse)各库区分别放了多少": {asks: on_hand, warehouse: 西安, by: zone}
- "[饮料](category)在各个库区各有多少": {asks: on_hand, category: 饮料, by: zone}
- role: customer
  "我司库存明细发我": {asks: on_hand, by: product}
  "[起泡酒](category)的呢": {asks: on_hand, by: product, category: 起泡酒}
- role: customer
  "把我们各个品的库存列一下": {asks: on_hand, by: product}
  "就看[啤酒](category)": {asks: on_hand, by: product, category: 啤酒}
- role: customer
  "我们本月入了什么，数量多少": {asks: units_received, period: 2026-05-01..2026-05-31, by: product}
- role: customer
  "我们上个月哪个品出得最多": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: product, sort: desc, limit: 1}
  "它还剩多少": {either: [{asks: on_hand, product: those}, {asks: on_hand, product: row 1}]}
- role: customer
  "4月我们走量最大的货": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: product, sort: desc, limit: 1}
  "这款还有几箱": {either: [{asks: on_hand, product: those}, {asks: on_hand, product: row 1}]}
- role: customer
  "上周我司的单准时率怎么样": {asks: on_time_rate, period: 2026-05-04..2026-05-10}
  "那3月": {asks: on_time_rate, period: 2026-03-01..2026-03-31}
- role: customer
  "我们哪些货不动销": {asks: on_hand, by: product, slow_mover: yes}
- role: customer
  "我们有啥滞销的货": {asks: on_hand, by: product, slow_mover: yes}
- role: customer
  "本月[SD3014](product)帮我们发了几箱": {asks: units_shipped, period: 2026-05-01..2026-05-31, product: SD3014}
  "哪些客户拿的，各多少": {asks: units_shipped, period: 2026-05-01..2026-05-31, product: SD3014, by: customer}
- "[L260106B](batch)有哪些没发的单在用": {asks: orders, batch: L260106B, status: open}
- "[L2601-047](batch)被哪些待发订单占着": {asks: orders, batch: L2601-047, status: open}
- "[L2601-047](batch)在哪几个仓，各剩几箱": {asks: on_hand, batch: L2601-047, by: warehouse}
  "其中冻结的呢": {either: [{asks: on_hand, batch: L2601-047, stock_type: frozen, by: warehouse}, {asks: on_hand, batch: L2601-047, stock_type: frozen}]}
- "[L2601-047](batch)什么时候入的库，收了多少": {either: [{asks: units_received, batch: L2601-047}, {asks: movements, batch: L2601-047, movement_type: receipt}, {asks: trace, batch: L2601-047}]}
- "[L2602A15](batch)总共收过多少": {either: [{asks: units_received, batch: L2602A15}, {asks: movements, batch: L2602A15, movement_type: receipt}, {asks: trace, batch: L2602A15}]}
- "[L260106B](batch)要召回，来龙去脉给我": {asks: trace, batch: L260106B}
- "[L2604-154](batch)的完整流向": {asks: trace, batch: L2604-154}
- "4月发给[恒丰商贸](customer)的[发蜡](product)都是什么批号": {asks: units_shipped, period: 2026-04-01..2026-04-30, customer: 恒丰商贸, product: 发蜡, by: batch}
- "[L2603-022](batch)有没有退回来的": {asks: units_returned, batch: L2603-022}
- "[鹭岛便利](customer)退回了几箱[L2603-022](batch)": {asks: units_returned, customer: 鹭岛便利, batch: L2603-022}
- "[L2601-047](batch)还能发的有几箱": {either: [{asks: available, batch: L2601-047}, {asks: on_hand, batch: L2601-047, stock_type: good}, {asks: on_hand, batch: L2601-047, stock_type: {is_not: frozen}}]}
