- "入夏了[空调滤芯](product)要起量，手上的加上在途一共有多少": {asks: [on_hand, units_on_order], product: 空调滤芯}
- "[瑞安华瑞](supplier)答应今天到的，来了没": {asks: inbound_orders, supplier: 瑞安华瑞, period: 2026-05-13..2026-05-13, dated_by: due}
  "那单订的是啥": {either: [{asks: delivery_detail, order: those}, {asks: units_planned, by: product, supplier: 瑞安华瑞, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "零库存的件号": {asks: products, out_of_stock: yes}
- "这礼拜该到没到的货，按供应商数一下": {asks: inbound_orders, by: supplier, lateness: overdue, period: 2026-05-11..2026-05-17, dated_by: due}
- "[刹车片D1060](product)是哪家供货的，留个电话": {either: [{asks: partner_record, supplier: {asks: products, by: supplier, product: 刹车片D1060}}, [{asks: product_record, product: 刹车片D1060}, {asks: partner_record, supplier: those}]]}
- "4月下的采购单里还有没结的吗": {asks: inbound_orders, order_type: purchase, status: open, period: 2026-04-01..2026-04-30}
- "[博世](brand)的件哪些快见底了": {asks: products, below_safety_stock: yes, brand: 博世}
- "[P2605-031](inbound_order)值多少钱": {either: [{asks: value_on_order, order: P2605-031}, beyond]}
- "[火花塞](product)别家报价多少": cannot
- "过去半年哪家供应商送货最多": {asks: units_received, by: supplier, period: 2025-11-14..2026-05-13, sort: desc, limit: 1}
  "按金额算呢": {asks: value_received, by: supplier, period: 2025-11-14..2026-05-13, sort: desc, limit: 1}
- "[全合成机油5W-30 4L](product)安全库存调到200": {asks: edit}
- "[十堰东联](supplier)上一回送货隔现在多久了": {either: [{asks: movements, movement_type: receipt, supplier: 十堰东联, sort: date desc, limit: 1}, {asks: inbound_orders, supplier: 十堰东联, status: completed, dated_by: done, sort: date desc, limit: 1}]}
- "月底之前预计还能到多少[蓄电池](product)": {asks: units_on_order, product: 蓄电池, period: ..2026-05-31, dated_by: due}
- "短交的采购行，最近一个月的": {either: [{asks: inbound_lines, order_type: purchase, difference: short, period: 2026-04-14..2026-05-13}, {asks: inbound_lines, difference: short, period: 2026-04-14..2026-05-13}]}
- "早会要讲，昨天[东西湖仓](warehouse)收了几单发了几单": [{asks: inbound_orders, warehouse: 东西湖仓, status: completed, dated_by: done, period: 2026-05-12..2026-05-12}, {asks: orders, warehouse: 东西湖仓, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}]
- "修理厂的急件还压着几个": {asks: orders, status: open, priority: urgent}
  "最早那单几点下的": {asks: orders, status: open, priority: urgent, sort: date asc, limit: 1}
- "[胡兵](operator)名下未完成": {asks: tasks, status: open, operator: 胡兵}
- "[WV513-07](wave)多少件货": {either: [{asks: tasks, wave: WV513-07}, {asks: [units_picked, units_left], wave: WV513-07}]}
- "上午拣货前三名": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, times: "..12:00", sort: desc, limit: 3}
- "新来的[小周](operator)这几天一共完成几个任务，平均一个多久": {either: [[{asks: tasks, status: done, dated_by: done, operator: 小周, period: 2026-05-07..2026-05-13}, {asks: task_time, operator: 小周, period: 2026-05-07..2026-05-13}], [{asks: tasks, status: done, dated_by: done, operator: 小周, period: 2026-04-14..2026-05-13}, {asks: task_time, operator: 小周, period: 2026-04-14..2026-05-13}]]}
- "收货区堆满了，等上架的都是些什么件": {either: [{asks: tasks, by: product, task_kind: putaway, status: open}, {asks: tasks, task_kind: putaway, status: open}]}
  "谁的任务": {asks: tasks, by: operator, task_kind: putaway, status: open}
- "[襄阳仓](warehouse)有逾期单吗": {asks: orders, lateness: overdue, warehouse: 襄阳仓}
- "把剩下的单生成一个波次": {asks: edit}
- "今天已经发走的按承运商数一下": {asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "拣货花了一小时以上的任务，本周的": {either: [{asks: tasks, task_kind: picking, hours_taken: {above: 1}, period: 2026-05-11..2026-05-17}, {asks: tasks, task_kind: picking, status: done, dated_by: done, hours_taken: {above: 1}, period: 2026-05-11..2026-05-17}]}
- "[S260513-118](outbound_order)派给哪个了": {either: [{asks: tasks, task_kind: picking, order: S260513-118}, {asks: tasks, by: operator, order: S260513-118}]}
- "今天的单完成了百分之多少": {either: [{asks: orders, part: {status: shipped}, period: 2026-05-13..2026-05-13}, {asks: orders, part: {status: shipped}, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "昨天最后一单几点出的": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, sort: date desc, limit: 1}
- role: customer
  "我们是[法雷奥](owner)，看下寄售库存": {either: [{asks: on_hand, owner: 法雷奥}, {asks: on_hand, by: product, owner: 法雷奥}]}
- role: customer
  "[雨刮片24寸](product)这周消耗了多少": {asks: units_shipped, product: 雨刮片24寸, period: 2026-05-11..2026-05-17}
  "上周": {asks: units_shipped, product: 雨刮片24寸, period: 2026-05-04..2026-05-10}
  "上上周": {asks: units_shipped, product: 雨刮片24寸, period: 2026-04-27..2026-05-03}
- role: customer
  "要安排下一批补货，哪些型号可用量不到50": {asks: available, by: product, available: {below: 50}}
- role: customer
  "我方在途的入库单有几张": {asks: inbound_orders, status: open}
- role: customer
  "4月收我们的货总共多少件，有没有短收": {either: [{asks: [units_received, units_short], period: 2026-04-01..2026-04-30}, [{asks: units_received, period: 2026-04-01..2026-04-30}, {asks: inbound_orders, difference: short, period: 2026-04-01..2026-04-30, dated_by: done}]]}
- role: customer
  "我们的货投保了吗": cannot
- role: customer
  "[离合器三件套](product)都是哪些修理厂在拿": {asks: units_shipped, by: customer, product: 离合器三件套}
- role: customer
  "被退回来的是哪些型号": {asks: units_returned, by: product}
- role: customer
  "我们在[襄阳仓](warehouse)有货没": {either: [{asks: on_hand, warehouse: 襄阳仓}, {asks: on_hand, by: product, warehouse: 襄阳仓}]}
- role: customer
  "今年以来我方库存调整记录": {asks: movements, movement_type: adjustment, period: 2026-01-01..2026-12-31}
- role: customer
  "订单从接到发你们一般用多久": {asks: order_cycle_time}
- role: customer
  "能导Excel不": {asks: export}
- role: customer
  "[S260512-064](outbound_order)签收了吗": {either: [cannot, {asks: order_detail, order: S260512-064}]}
- "[制动液DOT4](product)含水量超标，问题批是[BF2512](batch)。库存和位置先给我": {asks: on_hand, by: location, product: 制动液DOT4, batch: BF2512}
- "哪些修理厂收到过[BF2512](batch)": {asks: units_shipped, by: customer, batch: BF2512}
  "拿得最多的是哪家": {asks: units_shipped, by: customer, batch: BF2512, sort: desc, limit: 1}
  "他家电话": {asks: partner_record, customer: those}
- "[BF2512](batch)入库日期": {asks: movements, movement_type: receipt, batch: BF2512}
- "[BF2512](batch)良品、冻结、破损各多少": {either: [{asks: on_hand, by: stock_type, batch: BF2512}, {asks: on_hand, by: stock_type, batch: BF2512, stock_type: [good, frozen, damaged]}]}
- "[BF2512](batch)在仓库之间调拨过吗": {asks: movements, movement_type: transfer, batch: BF2512}
- "装到哪些车上了能查吗": cannot
- "[制动液DOT4](product)换别的批次发，还有哪批是好的": {either: [{asks: on_hand, by: batch, product: 制动液DOT4, stock_type: good}, {asks: available, by: batch, product: 制动液DOT4}]}
- "[S260428-209](outbound_order)里有没有[BF2512](batch)": {either: [{asks: units_shipped, order: S260428-209, batch: BF2512}, {asks: orders, order: S260428-209, batch: BF2512}]}
- "是谁把[BF2512](batch)发出去的，昨天那两笔": {either: [{asks: movements, movement_type: shipment, batch: BF2512, period: 2026-05-12..2026-05-12}, {asks: units_shipped, by: operator, batch: BF2512, period: 2026-05-12..2026-05-12}]}
- "跟[BF2512](batch)同一天入库的还有什么": beyond
- "还没收完的退货单列给我": {asks: inbound_orders, order_type: return, status: open}
- role: operator
  "[04152-YZZA1](product)货位": {asks: on_hand, by: location, product: 04152-YZZA1}
- role: operator
  "[机滤](product)还有好多": {asks: on_hand, product: 机滤}
- role: operator
  "[2F-18-04](location)空的吧": {either: [{asks: on_hand, by: product, location: 2F-18-04}, {asks: on_hand, location: 2F-18-04}]}
- role: operator
  "[前减震器](product)左右各在哪": {either: [{asks: on_hand, by: [product, location], product: 前减震器}, {asks: on_hand, by: location, product: 前减震器}]}
- role: operator
  "[P2605-044](inbound_order)是哪家的": {asks: delivery_detail, order: P2605-044}
  "里面有[正时皮带](product)没": {either: [{asks: delivery_detail, order: P2605-044}, {asks: inbound_lines, order: P2605-044, product: 正时皮带}]}
- role: operator
  "这个[刹车盘](product)能装卡罗拉不": cannot
- role: operator
  "[油品区](zone)哪些位被锁了": {asks: storage_locations, location_status: on_hold, zone: 油品区}
- role: operator
  "任务[PK77105](task)拣几个": {asks: tasks, task: PK77105}
- role: operator
  "我[胡兵](operator)，帮我看下今天计件多少了": {asks: units_picked, operator: 胡兵, period: 2026-05-13..2026-05-13}
- role: operator
  "[蓄电池60Ah](product)最老的一批在哪": {either: [{asks: age, by: [batch, location], product: 蓄电池60Ah, sort: desc, limit: 1}, {asks: age, by: location, product: 蓄电池60Ah, sort: desc, limit: 1}]}
- role: operator
  "标签糊了只看得到[1F-06-02](location)，系统里这个位是啥件": {asks: on_hand, by: product, location: 1F-06-02}
- role: operator
  "[防冻液4kg](product)单桶重量": {asks: product_record, product: 防冻液4kg}
- role: operator
  "[S260513-092](outbound_order)急不急": {asks: order_detail, order: S260513-092}
- role: operator
  "密码忘了咋搞": cannot
- "滞销件太多了。180天没出库的有多少种": {either: [{asks: on_hand, by: product, days_idle: {at_least: 180}}, {asks: products_in_stock, days_idle: {at_least: 180}}]}
  "按金额排前20": {asks: stock_value, by: product, days_idle: {at_least: 180}, sort: desc, limit: 20}
- "[易损件区](zone)最近一次盘点的准确率": {either: [{asks: count_accuracy, zone: 易损件区, stocktake: {asks: count_progress, zone: 易损件区, with: {latest: true}}}, {asks: count_accuracy, by: stocktake, zone: 易损件区}]}
- "[点火线圈](product)昨天还有40今天变28了，哪去了": {either: [{asks: movements, product: 点火线圈, period: 2026-05-12..2026-05-13}, {asks: movements, product: 点火线圈, period: 2026-05-12..}]}
- "今年盘点差异超过10个的记录": beyond
- "[油液](category)年底前过期的": {asks: on_hand, by: batch, category: 油液, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}
- "坏件都在哪些货位": {asks: on_hand, by: location, stock_type: damaged}
- "[IC-0509](stocktake)盘了多少个位": {either: [{asks: lines_counted, by: location, stocktake: IC-0509}, {asks: count_progress, stocktake: IC-0509}]}
- "成本是空的商品": {asks: products, lacks: cost}
- "一个货位放了两种以上件的": {either: [{asks: products_in_stock, by: location, products_in_stock: {at_least: 2}}, {asks: products_in_stock, by: location, products_in_stock: {above: 2}}]}
- "这周各类型流水各多少笔": {asks: movements, by: movement_type, period: 2026-05-11..2026-05-17}
- "[大灯总成](product)4月30号结存": {asks: on_hand, product: 大灯总成, period: 2026-04-30..2026-04-30}
- "预留数最多的五个件": {asks: locked, by: product, sort: desc, limit: 5}
- "[万芳](operator)5月做过哪些盘点": {either: [{asks: lines_counted, by: stocktake, operator: 万芳, period: 2026-05-01..2026-05-31}, {asks: counts, operator: 万芳, period: 2026-05-01..2026-05-31}]}
- "[顺达汽修](customer)车在举升机上等着，他的件出库没": {either: [{asks: orders, customer: 顺达汽修}, {asks: orders, customer: 顺达汽修, sort: date desc, limit: 1}]}
  "单号发我": {either: [{asks: orders, customer: 顺达汽修}, {asks: orders, customer: 顺达汽修, sort: date desc, limit: 1}, {asks: order_detail, order: those}]}
- "[汽油泵](product)有货不 哪个仓": {asks: on_hand, by: warehouse, product: 汽油泵}
- "[宜昌车之家](customer)本月下单几次": {asks: orders, customer: 宜昌车之家, period: 2026-05-01..2026-05-31}
- "[S260511-077](outbound_order)超时了多久": {asks: order_detail, order: S260511-077}
- "[顺达汽修](customer)还欠多少货款": cannot
- "[跨越](carrier)的单号[KY4000218833](outbound_order)里装的什么": {asks: order_detail, order: KY4000218833}
- "[鄂西](region)今天有货要发吗": {either: [{asks: orders, region: 鄂西, status: open, period: ..2026-05-13, dated_by: due}, {asks: orders, region: 鄂西, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "客户不记得单号了，只说是上周买的[水箱](product)，帮我找找": {asks: orders, product: 水箱, period: 2026-05-04..2026-05-10}
- "[黄石老李汽配](customer)有没有取消过订单": {asks: orders, customer: 黄石老李汽配, status: cancelled}
- "[S260513-015](outbound_order)和[S260513-016](outbound_order)是不是同一个客户": {either: [{asks: orders, order: [S260513-015, S260513-016]}, {asks: order_detail, order: [S260513-015, S260513-016]}]}
- "[氧传感器](product)没货的话最快啥时候能到": {either: [{asks: inbound_orders, status: open, product: 氧传感器, sort: date asc}, {asks: inbound_orders, status: open, product: 氧传感器, sort: date asc, limit: 1}]}
- "[荆州诚信汽修](customer)退的件是哪天收的": {asks: inbound_orders, order_type: return, customer: 荆州诚信汽修}
  "收了几个": {asks: units_returned, customer: 荆州诚信汽修}
- "本月库存周转率": {asks: turnover, period: 2026-05-01..2026-05-31}
- "跟去年同期比，今年发货量涨了多少": {asks: units_shipped, period: 2026-01-01..2026-12-31, compare: year_before}
- "品牌出库量排行 4月": {asks: units_shipped, by: brand, period: 2026-04-01..2026-04-30, sort: desc}
  "5月": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31, sort: desc}
  "只看[东西湖仓](warehouse)": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31, sort: desc, warehouse: 东西湖仓}
- "急单的准时率和普通单的准时率": {either: [{asks: on_time_rate, by: priority}, {asks: on_time_rate, by: priority, priority: [urgent, normal]}]}
- "各库区的占用情况": {asks: utilisation, by: zone}
- "在库SKU数": {asks: products_in_stock}
- "上月人均拣货件数": {either: [{asks: units_picked, by: operator, period: 2026-04-01..2026-04-30}, beyond]}
- "今年有多少家客户下过单": {asks: orders, by: customer, period: 2026-01-01..2026-12-31}
- "帮我做个汇报PPT": cannot
- "4月出库成本总额，[底盘件](category)占几成": {either: [{asks: value_shipped, part: {category: 底盘件}, period: 2026-04-01..2026-04-30}, [{asks: value_shipped, period: 2026-04-01..2026-04-30}, {asks: value_shipped, part: {category: 底盘件}, period: 2026-04-01..2026-04-30}]]}
- "退货量按月的走势": {asks: units_returned, by: month}
- "两个仓哪个发货更快": {either: [{asks: order_cycle_time, by: warehouse}, {asks: order_cycle_time, by: warehouse, sort: asc, limit: 1}]}
- "刚才那个数不对吧": {asks: wrong}
