- "今天必须出的还剩哪些": {either: [{asks: orders, period: ..2026-05-13, status: open, dated_by: due}, {asks: orders, period: 2026-05-13..2026-05-13, status: open, dated_by: due}]}
  "急的有哪些": {either: [{asks: orders, period: ..2026-05-13, status: open, dated_by: due, priority: urgent}, {asks: orders, period: 2026-05-13..2026-05-13, status: open, dated_by: due, priority: urgent}]}
- "下班前还得发几单": {either: [{asks: orders, status: open, dated_by: due, period: ..2026-05-13}, {asks: orders, status: open, dated_by: due, period: 2026-05-13..2026-05-13}]}
  "其中加急的": {either: [{asks: orders, status: open, dated_by: due, period: ..2026-05-13, priority: urgent}, {asks: orders, status: open, dated_by: due, period: 2026-05-13..2026-05-13, priority: urgent}]}
- "[厦门](warehouse)有几单还没开始拣": {asks: orders, warehouse: 厦门, status: pending}
  "正在拣的呢": {asks: orders, warehouse: 厦门, status: picking}
- "一点都没开拣的单子": {asks: orders, status: pending}
  "那在拣的有几单": {asks: orders, status: picking}
- "拣好了没发的有哪些": {asks: orders, status: picked}
  "[优家超市](customer)的有吗": {asks: orders, status: picked, customer: 优家超市}
- "[厦门](warehouse)已拣完待发几单": {asks: orders, warehouse: 厦门, status: picked}
  "只看[粤海车服](customer)": {asks: orders, warehouse: 厦门, status: picked, customer: 粤海车服}
- "哪些单超时了，都是哪个客户的": {either: [{asks: orders, lateness: overdue}, {asks: orders, lateness: overdue, by: customer}]}
- "过了交期还压着的单，客户是谁": {either: [{asks: orders, lateness: overdue}, {asks: orders, lateness: overdue, by: customer}]}
- "上周每个仓出了多少张单": {asks: orders, period: 2026-05-04..2026-05-10, status: shipped, dated_by: done, by: warehouse}
  "多少件": {either: [{asks: units_shipped, period: 2026-05-04..2026-05-10, by: warehouse}, {asks: units_ordered, period: 2026-05-04..2026-05-10, status: shipped, dated_by: done, by: warehouse}]}
- "今天两个仓各发了几票": {asks: orders, period: 2026-05-13..2026-05-13, status: shipped, dated_by: done, by: warehouse}
  "各多少箱": {either: [{asks: units_shipped, period: 2026-05-13..2026-05-13, by: warehouse}, {asks: units_ordered, period: 2026-05-13..2026-05-13, status: shipped, dated_by: done, by: warehouse}]}
- "4月迟发了几单": {either: [{asks: orders, period: 2026-04-01..2026-04-30, dated_by: due, lateness: late}, {asks: orders, period: 2026-04-01..2026-04-30, lateness: late, dated_by: done}]}
- "上周各仓准时率分别多少": {asks: on_time_rate, period: 2026-05-04..2026-05-10, by: warehouse}
  "3月呢": {asks: on_time_rate, period: 2026-03-01..2026-03-31, by: warehouse}
- "本月三个仓的准时发货率": {asks: on_time_rate, period: 2026-05-01..2026-05-31, by: warehouse}
  "看下3月的": {asks: on_time_rate, period: 2026-03-01..2026-03-31, by: warehouse}
- "[重庆仓](warehouse)没上架的都是啥货": {either: [{asks: tasks, warehouse: 重庆仓, task_kind: putaway, status: open}, {asks: tasks, warehouse: 重庆仓, task_kind: putaway, status: open, by: product}]}
- "待上架的还有几条": {either: [{asks: tasks, task_kind: putaway, status: open}, {asks: tasks, task_kind: putaway, status: open, by: product}]}
- "今天[u12](operator)拣完多少条任务": {asks: tasks, period: 2026-05-13..2026-05-13, operator: u12, task_kind: picking, status: done, dated_by: done}
  "那[E125](operator)": {asks: tasks, period: 2026-05-13..2026-05-13, operator: E125, task_kind: picking, status: done, dated_by: done}
- "没分人的拣货任务有哪些": {asks: tasks, task_kind: picking, status: open, operator: None}
- "[武汉仓](warehouse)未分配的拣货任务": {asks: tasks, warehouse: 武汉仓, task_kind: picking, status: open, operator: None}
- "[DO26050579](outbound_order)谁拣的货，几点拣完的": {either: [{asks: tasks, order: DO26050579, task_kind: picking}, {asks: tasks, order: DO26050579, task_kind: picking, by: operator}, {asks: tasks, order: DO26050579, task_kind: picking, status: done}]}
- role: operator
  "[SO-48512](outbound_order)还剩哪几样，各拣多少": {either: [{asks: tasks, order: SO-48512, task_kind: picking, status: open}, {asks: tasks, order: SO-48512, task_kind: picking, status: open, by: product}, {asks: order_detail, order: SO-48512}]}
- role: operator
  "[SO-48512](outbound_order)还有几行没拣完": {either: [{asks: tasks, order: SO-48512, task_kind: picking, status: open}, {asks: tasks, order: SO-48512, task_kind: picking, status: open, by: product}, {asks: order_detail, order: SO-48512}]}
- role: operator
  "[A-03-11](location)的[苏打水](product)还有几个": {asks: on_hand, location: A-03-11, product: 苏打水}
  "[TC-01-02](location)呢": {asks: on_hand, location: TC-01-02, product: 苏打水}
- role: operator
  "[火花塞](product)在[SB-02-05](location)有多少": {asks: on_hand, product: 火花塞, location: SB-02-05}
  "[TC-01-02](location)那个位呢": {asks: on_hand, product: 火花塞, location: TC-01-02}
- role: operator
  "[椰子水](product)条码多少": {asks: product_record, product: 椰子水}
- role: operator
  "[黑皮诺](product)的外箱尺寸": {asks: product_record, product: 黑皮诺}
- role: operator
  "[充电宝](product)是哪个货主的": {asks: product_record, product: 充电宝}
- role: operator
  "[天津](warehouse)哪些库位是空的": {asks: storage_locations, warehouse: 天津, occupancy: empty}
- role: operator
  "给我找个[收货区](zone)的空位": {asks: storage_locations, zone: 收货区, occupancy: empty}
- role: operator
  "80件[保温杯](product)往哪个位上合适": {asks: best_location, product: 保温杯, with: {quantity: 80}}
- role: operator
  "[L2603-022](batch)在哪个位": {asks: on_hand, batch: L2603-022, by: location}
  "啥时候过期": {either: [{asks: earliest_expiry, batch: L2603-022, by: batch}, {asks: earliest_expiry, batch: L2603-022}]}
- role: operator
  "[厦门](warehouse)的[L2603-022](batch)放哪儿，有几箱": {asks: on_hand, warehouse: 厦门, batch: L2603-022, by: location}
  "这批几号到期": {either: [{asks: earliest_expiry, warehouse: 厦门, batch: L2603-022, by: batch}, {asks: earliest_expiry, warehouse: 厦门, batch: L2603-022}]}
- "[洗衣液](product)照这个速度能撑多久": {asks: days_of_cover, product: 洗衣液}
  "订了还没到的有多少": {asks: units_on_order, product: 洗衣液}
- "[天津](warehouse)的[燕麦奶](product)库存够用几天": {asks: days_of_cover, warehouse: 天津, product: 燕麦奶}
  "在途呢": {asks: units_on_order, warehouse: 天津, product: 燕麦奶}
- "[发蜡](product)最快哪天来货": {either: [{asks: inbound_orders, product: 发蜡, status: open, sort: date asc}, {asks: inbound_orders, product: 发蜡, status: open, sort: date asc, limit: 1}]}
- "[洗衣液](product)上次进货是哪天": {asks: movements, product: 洗衣液, sort: date desc, limit: 1, movement_type: receipt}
- "上一回收[湿巾](product)是几号，收了多少": {asks: movements, product: 湿巾, sort: date desc, limit: 1, movement_type: receipt}
- "明天预计到几张采购单": {either: [{asks: inbound_orders, period: 2026-05-14..2026-05-14, order_type: purchase, dated_by: due}, {asks: inbound_orders, period: 2026-05-14..2026-05-14, order_type: purchase, dated_by: due, status: open}]}
- "[佛山](warehouse)今天该到的采购单": {either: [{asks: inbound_orders, period: 2026-05-13..2026-05-13, warehouse: 佛山, order_type: purchase, dated_by: due}, {asks: inbound_orders, period: 2026-05-13..2026-05-13, warehouse: 佛山, order_type: purchase, dated_by: due, status: open}]}
- "[北纬乳业](supplier)哪些单过了交期还没来": {asks: inbound_orders, supplier: 北纬乳业, lateness: overdue}
  "那[北港酿造](supplier)": {asks: inbound_orders, supplier: 北港酿造, lateness: overdue}
- "[RK260509002](inbound_order)到了没": {asks: delivery_detail, order: RK260509002}
- "[ASN2605127](inbound_order)收齐了吗": {asks: delivery_detail, order: ASN2605127}
- "[RK260509002](inbound_order)实收多少，差了哪些": {asks: delivery_detail, order: RK260509002}
- "上个月哪些入库单收少了": {either: [{asks: inbound_orders, period: 2026-04-01..2026-04-30, difference: short}, {asks: inbound_orders, period: 2026-04-01..2026-04-30, difference: short, dated_by: done}, {asks: inbound_orders, period: 2026-04-01..2026-04-30, status: completed, dated_by: done, difference: short}]}
- "4月来货不够数的单有哪些": {either: [{asks: inbound_orders, period: 2026-04-01..2026-04-30, difference: short}, {asks: inbound_orders, period: 2026-04-01..2026-04-30, difference: short, dated_by: done}, {asks: inbound_orders, period: 2026-04-01..2026-04-30, status: completed, dated_by: done, difference: short}]}
- "上周出货前十的品和数量": {asks: units_shipped, period: 2026-05-04..2026-05-10, by: product, sort: desc, limit: 10}
  "它们现在各有多少库存": {either: [{asks: on_hand, by: product, product: those}, {asks: on_hand, product: those}]}
- "哪些品已经没货了": {asks: products, out_of_stock: yes}
  "这些有在途吗": {either: [{asks: units_on_order, by: product, product: those}, {asks: units_on_order, product: those}]}
- "现在零库存的商品列一下": {asks: products, out_of_stock: yes}
  "这几个订了多少还没到": {either: [{asks: units_on_order, by: product, product: those}, {asks: units_on_order, product: those}]}
- "客户催[SO-48512](outbound_order)，怎么还没出": {either: [{asks: why_held, order: SO-48512}, {asks: order_detail, order: SO-48512}]}
- "[DO26050579](outbound_order)卡哪了，缺货吗": {either: [{asks: why_held, order: DO26050579}, {asks: order_detail, order: DO26050579}]}
- "[星河量贩](customer)问[燕麦奶](product)还有没有现货": {asks: available, product: 燕麦奶}
- "[星河量贩](customer)本月下了哪些单": {asks: orders, period: 2026-05-01..2026-05-31, customer: 星河量贩}
  "发了几单": {either: [{asks: orders, period: 2026-05-01..2026-05-31, customer: 星河量贩, status: shipped}, {asks: orders, period: 2026-05-01..2026-05-31, customer: 星河量贩, status: shipped, dated_by: done}]}
- "4月[鹭岛便利](customer)一共来了多少单": {asks: orders, period: 2026-04-01..2026-04-30, customer: 鹭岛便利}
  "哪些发了": {either: [{asks: orders, period: 2026-04-01..2026-04-30, customer: 鹭岛便利, status: shipped}, {asks: orders, period: 2026-04-01..2026-04-30, customer: 鹭岛便利, status: shipped, dated_by: done}]}
- "[优家超市](customer)有哪些货还没发，各多少": {either: [{asks: units_to_ship, customer: 优家超市, by: product}, {asks: units_ordered, customer: 优家超市, status: open, by: product}]}
- "[粤海车服](customer)没发的商品和数量": {either: [{asks: units_to_ship, customer: 粤海车服, by: product}, {asks: units_ordered, customer: 粤海车服, status: open, by: product}]}
- "上周有哪些单没发够": {either: [{asks: orders, period: 2026-05-04..2026-05-10, difference: short}, {asks: orders, period: 2026-05-04..2026-05-10, status: shipped, dated_by: done, difference: short}, {asks: orders, period: 2026-05-04..2026-05-10, difference: short, dated_by: done}]}
- "[星河量贩](customer)的退货到了没": {asks: inbound_orders, customer: 星河量贩, order_type: return}
- "查下[星河量贩](customer)的退货单状态": {asks: inbound_orders, customer: 星河量贩, order_type: return}
- "[云涧水业](supplier)电话给我一下": {asks: partner_record, supplier: 云涧水业}
- "[北纬乳业](supplier)找谁对接": {asks: partner_record, supplier: 北纬乳业}
- "[厦门](warehouse)快过期的批次和数量": {either: [{asks: on_hand, warehouse: 厦门, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}, {asks: on_hand, warehouse: 厦门, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}]}
  "[苏打水](product)有吗": {either: [{asks: on_hand, warehouse: 厦门, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, product: 苏打水}, {asks: on_hand, warehouse: 厦门, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}, product: 苏打水}]}
- "各仓冻结了多少": {asks: on_hand, stock_type: frozen, by: warehouse}
  "破损呢": {asks: on_hand, stock_type: damaged, by: warehouse}
- "冻结的货每个仓有多少": {asks: on_hand, stock_type: frozen, by: warehouse}
  "那破损的": {asks: on_hand, stock_type: damaged, by: warehouse}
- "[椰子水](product)本月调整过几次": {asks: movements, period: 2026-05-01..2026-05-31, product: 椰子水, movement_type: adjustment}
- "[SB-02-05](location)这个月有没有调过账": {asks: movements, period: 2026-05-01..2026-05-31, location: SB-02-05, movement_type: adjustment}
- "[燕麦奶](product)今天都有哪些流水": {asks: movements, period: 2026-05-13..2026-05-13, product: 燕麦奶}
- "查下[TC-01-02](location)近7天的变动": {asks: movements, period: 2026-05-07..2026-05-13, location: TC-01-02}
- "[CC0510T](stocktake)还差几行": {asks: count_progress, stocktake: CC0510T}
  "盘盈盘亏各多少": {asks: [gains, losses], stocktake: CC0510T}
- "4月哪些货盘亏了，各亏多少": {asks: losses, period: 2026-04-01..2026-04-30, by: product}
- "本月[重庆仓](warehouse)盘亏的商品和数量": {asks: losses, period: 2026-05-01..2026-05-31, warehouse: 重庆仓, by: product}
- "[佛山](warehouse)的[SD3014](product)有多少被订单占着": {asks: locked, warehouse: 佛山, product: SD3014}
  "还能用多少": {asks: available, warehouse: 佛山, product: SD3014}
- "各仓库存值多少钱": {asks: stock_value, by: warehouse}
  "[奶粉](category)呢": {asks: stock_value, by: warehouse, category: 奶粉}
- "每个仓压了多少钱的货": {asks: stock_value, by: warehouse}
  "[饮料](category)的各多少": {asks: stock_value, by: warehouse, category: 饮料}
- "[重庆仓](warehouse)每个区有几箱货": {asks: on_hand, warehouse: 重庆仓, by: zone}
- role: customer
  "我们都有哪些货，各剩多少": {asks: on_hand, by: product}
  "只看[饮料](category)": {asks: on_hand, by: product, category: 饮料}
- role: customer
  "我们在[苏州仓](warehouse)存了啥，每样多少": {asks: on_hand, warehouse: 苏州仓, by: product}
  "[起泡酒](category)有哪些": {asks: on_hand, warehouse: 苏州仓, by: product, category: 起泡酒}
- role: customer
  "上周给我们收了哪些货，各多少": {asks: units_received, period: 2026-05-04..2026-05-10, by: product}
- role: customer
  "昨天我司到了啥货，各几箱": {asks: units_received, period: 2026-05-12..2026-05-12, by: product}
- role: customer
  "本月我司卖得最好的是哪款": {asks: units_shipped, period: 2026-05-01..2026-05-31, by: product, sort: desc, limit: 1}
  "这个现在库存多少": {either: [{asks: on_hand, product: those}, {asks: on_hand, product: row 1}]}
- role: customer
  "我们4月准时发货率多少": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
  "3月呢": {asks: on_time_rate, period: 2026-03-01..2026-03-31}
- role: customer
  "本月给我们发货的准时率": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "3月份是多少": {asks: on_time_rate, period: 2026-03-01..2026-03-31}
- role: customer
  "我司的呆滞品有哪些，各多少": {asks: on_hand, by: product, slow_mover: yes}
- role: customer
  "我们的[皮尔森](product)上周出了多少": {asks: units_shipped, period: 2026-05-04..2026-05-10, product: 皮尔森}
  "都发给谁了": {asks: units_shipped, period: 2026-05-04..2026-05-10, product: 皮尔森, by: customer}
- role: customer
  "昨天我们[苏打水](product)走了多少": {asks: units_shipped, period: 2026-05-12..2026-05-12, product: 苏打水}
  "按客户分一下": {asks: units_shipped, period: 2026-05-12..2026-05-12, product: 苏打水, by: customer}
- "还没出库的单里哪些带[L260106B](batch)": {asks: orders, batch: L260106B, status: open}
- "[L260106B](batch)各仓还有多少": {asks: on_hand, batch: L260106B, by: warehouse}
  "冻结了多少": {either: [{asks: on_hand, batch: L260106B, stock_type: frozen, by: warehouse}, {asks: on_hand, batch: L260106B, stock_type: frozen}]}
- "三个仓的[L260106B](batch)分别剩多少": {asks: on_hand, batch: L260106B, by: warehouse}
  "已经冻住的有多少": {either: [{asks: on_hand, batch: L260106B, stock_type: frozen, by: warehouse}, {asks: on_hand, batch: L260106B, stock_type: frozen}]}
- "[L2603-022](batch)当时进了几箱": {either: [{asks: units_received, batch: L2603-022}, {asks: movements, batch: L2603-022, movement_type: receipt}, {asks: trace, batch: L2603-022}]}
- "追溯一下[L260106B](batch)": {asks: trace, batch: L260106B}
- "[L2601-047](batch)从哪来到哪去了": {asks: trace, batch: L2601-047}
- "[万家乐购](customer)收到过[皮尔森](product)的哪些批次，各多少": {asks: units_shipped, customer: 万家乐购, product: 皮尔森, by: batch}
- "上周[幼猫粮](product)发的哪几批，每批多少": {asks: units_shipped, period: 2026-05-04..2026-05-10, product: 幼猫粮, by: batch}
- "[L2601-047](batch)退了多少回来": {asks: units_returned, batch: L2601-047}
- "[火花塞](product)的[L2602A15](batch)还有多少没冻": {either: [{asks: available, product: 火花塞, batch: L2602A15}, {asks: on_hand, product: 火花塞, batch: L2602A15, stock_type: good}, {asks: on_hand, product: 火花塞, batch: L2602A15, stock_type: {is_not: frozen}}]}
- "[L2601-047](batch)可用的还剩多少": {either: [{asks: available, batch: L2601-047}, {asks: on_hand, batch: L2601-047, stock_type: good}, {asks: on_hand, batch: L2601-047, stock_type: {is_not: frozen}}]}
