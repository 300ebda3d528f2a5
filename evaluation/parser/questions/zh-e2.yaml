- "[苏州仓](warehouse) [饮料](category)类库存总数": {asks: on_hand, category: 饮料, warehouse: 苏州仓}
- "[苏州仓](warehouse)里[饮料](category)这一类加起来有多少件": {asks: on_hand, category: 饮料, warehouse: 苏州仓}
- "烦请统计[苏州仓](warehouse)[饮料](category)品类的库存总量。": {asks: on_hand, category: 饮料, warehouse: 苏州仓}
- "批次[L2605-17](batch)可用数": {asks: available, batch: L2605-17}
- "[L2605-17](batch)这批还有多少能发的": {asks: available, batch: L2605-17}
- "请核实批次[L2605-17](batch)目前可供分配的数量。": {asks: available, batch: L2605-17}
- "[苏州仓](warehouse)各商品预留量": {asks: locked, by: product, warehouse: 苏州仓}
  "仅[饮料](category)": {asks: locked, by: product, warehouse: 苏州仓, category: 饮料}
- "[苏州仓](warehouse)哪些货被锁着，各锁了多少": {asks: locked, by: product, warehouse: 苏州仓}
  "[饮料](category)类的呢": {asks: locked, by: product, warehouse: 苏州仓, category: 饮料}
- "请按商品列示[苏州仓](warehouse)的锁定库存。": {asks: locked, by: product, warehouse: 苏州仓}
  "请只保留[饮料](category)品类。": {asks: locked, by: product, warehouse: 苏州仓, category: 饮料}
- "[苏州仓](warehouse) 批次[L2605-17](batch) 库位": {asks: on_hand, by: location, batch: L2605-17, warehouse: 苏州仓}
- "[L2605-17](batch)这批货在[苏州仓](warehouse)搁哪儿了": {asks: on_hand, by: location, batch: L2605-17, warehouse: 苏州仓}
- "请查询批次[L2605-17](batch)在[苏州仓](warehouse)的具体存放位置。": {asks: on_hand, by: location, batch: L2605-17, warehouse: 苏州仓}
- "[苏州仓](warehouse)[B](zone)区存货清单": {asks: on_hand, by: product, zone: B, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[B](zone)区都放了些什么货": {asks: on_hand, by: product, zone: B, warehouse: 苏州仓}
- "请列明[苏州仓](warehouse)[B](zone)区现存的各项商品。": {asks: on_hand, by: product, zone: B, warehouse: 苏州仓}
- "[燕麦奶](product)冻结库存数": {asks: on_hand, stock_type: frozen, product: 燕麦奶}
- "[燕麦奶](product)有多少是冻结状态的": {asks: on_hand, stock_type: frozen, product: 燕麦奶}
- "请查询[燕麦奶](product)库存类型为冻结的数量。": {asks: on_hand, stock_type: frozen, product: 燕麦奶}
- "[燕麦奶](product)近效期": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, product: 燕麦奶}
- "[燕麦奶](product)有快到期的吗，哪几批": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, product: 燕麦奶}
- "请排查[燕麦奶](product)是否存在临近保质期的批次。": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, product: 燕麦奶}
- "7天内到期批次": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
  "改14天": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
- "接下来七天有啥要过期的": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
  "那十四天内呢": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
- "请列出未来7天内失效的批次。": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
  "请将范围放宽至未来14天。": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
- "[苏州仓](warehouse)过期库存 按商品": {asks: on_hand, by: product, days_to_expiry: {below: 0}, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些商品有过了期的，各多少": {asks: on_hand, by: product, days_to_expiry: {below: 0}, warehouse: 苏州仓}
- "请按商品汇总[苏州仓](warehouse)已失效的库存。": {asks: on_hand, by: product, days_to_expiry: {below: 0}, warehouse: 苏州仓}
- "[苏州仓](warehouse) [燕麦奶](product) 最先到期批次": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 苏州仓, sort: asc, limit: 1}
- "[苏州仓](warehouse)的[燕麦奶](product)哪一批最早过期": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 苏州仓, sort: asc, limit: 1}
- "请指出[苏州仓](warehouse)所存[燕麦奶](product)中到期日最早的批次。": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 苏州仓, sort: asc, limit: 1}
- "货主[栖木](owner)库存预警商品": {asks: products, below_safety_stock: yes, owner: 栖木}
- "[栖木](owner)家哪些货掉到安全线下面了": {asks: products, below_safety_stock: yes, owner: 栖木}
- "请提供货主[栖木](owner)未达安全库存的商品名单。": {asks: products, below_safety_stock: yes, owner: 栖木}
- "缺货商品": {asks: products, out_of_stock: yes}
  "[苏州仓](warehouse)的": {asks: products, out_of_stock: yes, warehouse: 苏州仓}
- "现在啥东西断货了": {asks: products, out_of_stock: yes}
  "[苏州仓](warehouse)那边呢": {asks: products, out_of_stock: yes, warehouse: 苏州仓}
- "请列出当前无货的商品。": {asks: products, out_of_stock: yes}
  "请再查看[苏州仓](warehouse)的情况。": {asks: products, out_of_stock: yes, warehouse: 苏州仓}
- "[木棉](brand)品牌呆滞品": {asks: on_hand, by: product, slow_mover: yes, brand: 木棉}
- "[木棉](brand)牌子的货哪些走不动": {asks: on_hand, by: product, slow_mover: yes, brand: 木棉}
- "请梳理[木棉](brand)品牌下不动销的库存商品。": {asks: on_hand, by: product, slow_mover: yes, brand: 木棉}
- "5月1日起发[万家福](customer)件数": {asks: units_shipped, customer: 万家福, period: 2026-05-01..}
- "从五月一号到现在给[万家福](customer)发了多少货": {asks: units_shipped, customer: 万家福, period: 2026-05-01..}
- "请统计自5月1日以来向[万家福](customer)发运的总数量。": {asks: units_shipped, customer: 万家福, period: 2026-05-01..}
- "4月[云岭](supplier)供[燕麦奶](product)入库量": {asks: units_received, product: 燕麦奶, supplier: 云岭, period: 2026-04-01..2026-04-30}
- "上个月从[云岭](supplier)那儿收了多少[燕麦奶](product)": {asks: units_received, product: 燕麦奶, supplier: 云岭, period: 2026-04-01..2026-04-30}
- "请核对四月份自[云岭](supplier)收到的[燕麦奶](product)数量。": {asks: units_received, product: 燕麦奶, supplier: 云岭, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)上周退回件数": {asks: units_returned, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "按商品": {asks: units_returned, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "上周[苏州仓](warehouse)退回来多少东西": {asks: units_returned, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "都是些什么货": {asks: units_returned, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请统计[苏州仓](warehouse)上周的退货入库数量。": {asks: units_returned, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "请按商品展开。": {asks: units_returned, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse) [燕麦奶](product) 末次出库": {asks: movements, movement_type: shipment, product: 燕麦奶, warehouse: 苏州仓, sort: date desc, limit: 1}
- "[苏州仓](warehouse)上一次发[燕麦奶](product)是啥时候": {asks: movements, movement_type: shipment, product: 燕麦奶, warehouse: 苏州仓, sort: date desc, limit: 1}
- "请查询[燕麦奶](product)在[苏州仓](warehouse)的最近一笔出库记录。": {asks: movements, movement_type: shipment, product: 燕麦奶, warehouse: 苏州仓, sort: date desc, limit: 1}
- "[燕麦奶](product)昨日移库记录": {asks: movements, movement_type: transfer, product: 燕麦奶, period: 2026-05-12..2026-05-12}
- "昨天是谁把[燕麦奶](product)挪了位置": {asks: movements, movement_type: transfer, product: 燕麦奶, period: 2026-05-12..2026-05-12}
- "请调取[燕麦奶](product)昨日的移库流水。": {asks: movements, movement_type: transfer, product: 燕麦奶, period: 2026-05-12..2026-05-12}
- "上周[顺丰](carrier)已发订单": {asks: orders, status: shipped, dated_by: done, carrier: 顺丰, period: 2026-05-04..2026-05-10}
- "上个礼拜走[顺丰](carrier)发了多少单": {asks: orders, status: shipped, dated_by: done, carrier: 顺丰, period: 2026-05-04..2026-05-10}
- "请统计上周经由[顺丰](carrier)发出的订单。": {asks: orders, status: shipped, dated_by: done, carrier: 顺丰, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)未出库单数": {asks: orders, status: open, warehouse: 苏州仓}
  "按客户分": {asks: orders, status: open, warehouse: 苏州仓, by: customer}
- "[苏州仓](warehouse)手上还压着多少单没发": {asks: orders, status: open, warehouse: 苏州仓}
  "每个客户各几单": {asks: orders, status: open, warehouse: 苏州仓, by: customer}
- "请统计[苏州仓](warehouse)尚未发运的订单数量。": {asks: orders, status: open, warehouse: 苏州仓}
  "请按客户分类汇总。": {asks: orders, status: open, warehouse: 苏州仓, by: customer}
- "[万家福](customer)周五前待发单": {asks: orders, status: open, period: ..2026-05-15, dated_by: due, customer: 万家福}
- "周五之前还有哪些单要给[万家福](customer)发": {asks: orders, status: open, period: ..2026-05-15, dated_by: due, customer: 万家福}
- "请列出截至本周五应发给[万家福](customer)而尚未发出的订单。": {asks: orders, status: open, period: ..2026-05-15, dated_by: due, customer: 万家福}
- "明天到期的急单": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "明儿该发的单里有哪些是加急的": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "请列出发货期限为明日的紧急订单。": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "[万家福](customer)超期未发单": {asks: orders, lateness: overdue, customer: 万家福}
- "[万家福](customer)有没有单子到期了还压着没发": {asks: orders, lateness: overdue, customer: 万家福}
- "请核查客户[万家福](customer)已逾期且尚未发运的订单。": {asks: orders, lateness: overdue, customer: 万家福}
- "[苏州仓](warehouse)上周超时订单 含已发未发": {asks: orders, lateness: [overdue, late], warehouse: 苏州仓, period: 2026-05-04..2026-05-10, dated_by: due}
- "[苏州仓](warehouse)上周该发的单哪些没赶上点，发晚的和没发的都算": {asks: orders, lateness: [overdue, late], warehouse: 苏州仓, period: 2026-05-04..2026-05-10, dated_by: due}
- "请列出[苏州仓](warehouse)上周到期但未按时发出的全部订单，包括迟发及逾期未发。": {asks: orders, lateness: [overdue, late], warehouse: 苏州仓, period: 2026-05-04..2026-05-10, dated_by: due}
- "[万家福](customer)未拣完订单": {asks: orders, status: [pending, picking], customer: 万家福}
- "[万家福](customer)的单还有哪些没拣出来": {asks: orders, status: [pending, picking], customer: 万家福}
- "请查询[万家福](customer)尚未拣货完成的订单。": {asks: orders, status: [pending, picking], customer: 万家福}
- "[苏州仓](warehouse)拣完待发单": {asks: orders, status: picked, warehouse: 苏州仓}
  "第一单详情": {asks: order_detail, order: row 1}
- "[苏州仓](warehouse)哪些单已经拣好可以走了": {asks: orders, status: picked, warehouse: 苏州仓}
  "第一个里面有啥": {asks: order_detail, order: row 1}
- "请列出[苏州仓](warehouse)已拣毕待出库的订单。": {asks: orders, status: picked, warehouse: 苏州仓}
  "请展开第一条的明细。": {asks: order_detail, order: row 1}
- "[苏州仓](warehouse)短发订单": {asks: orders, difference: short, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些单发出去的时候少发了": {asks: orders, difference: short, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)实发数量少于订购数量的订单。": {asks: orders, difference: short, warehouse: 苏州仓}
- "[万家福](customer)库存可满足订单": {asks: orders, stock_covers: yes, customer: 万家福}
- "[万家福](customer)的单里哪些货是够的": {asks: orders, stock_covers: yes, customer: 万家福}
- "请列出客户[万家福](customer)现有库存足以发货的订单。": {asks: orders, stock_covers: yes, customer: 万家福}
- "[苏州仓](warehouse)逾期超7天订单": {asks: orders, days_overdue: {above: 7}, warehouse: 苏州仓}
- "[苏州仓](warehouse)有哪些单已经拖过期限一个多星期了": {asks: orders, days_overdue: {above: 7}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)逾期天数超过七天的订单。": {asks: orders, days_overdue: {above: 7}, warehouse: 苏州仓}
- "[万家福](customer)的订单": {asks: orders, customer: 万家福}
- "[万家福](customer)来问了，他们的单到哪儿了": {asks: orders, customer: 万家福}
- "请调出客户[万家福](customer)的订单情况。": {asks: orders, customer: 万家福}
- "明日预计到货单": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "到[苏州仓](warehouse)的": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: 苏州仓}
- "明天有哪些货要送过来": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "送[苏州仓](warehouse)的有哪些": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: 苏州仓}
- "请列出计划于明日到达的入库单。": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "请筛选收货仓为[苏州仓](warehouse)的单据。": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: 苏州仓}
- "[苏州仓](warehouse) 4月采购单数": {asks: inbound_orders, order_type: purchase, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "上个月给[苏州仓](warehouse)下了多少张采购单": {asks: inbound_orders, order_type: purchase, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请统计四月份为[苏州仓](warehouse)创建的采购订单。": {asks: inbound_orders, order_type: purchase, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse) [燕麦奶](product) 补货到货时间": {asks: inbound_orders, product: 燕麦奶, warehouse: 苏州仓, status: open, sort: date asc}
- "[苏州仓](warehouse)的[燕麦奶](product)什么时候能补上来": {asks: inbound_orders, product: 燕麦奶, warehouse: 苏州仓, status: open, sort: date asc}
- "请告知[燕麦奶](product)预计何时送达[苏州仓](warehouse)。": {asks: inbound_orders, product: 燕麦奶, warehouse: 苏州仓, status: open, sort: date asc}
- "[云岭](supplier)未交货数量": {asks: units_on_order, supplier: 云岭}
- "[云岭](supplier)还欠咱们多少件货没送": {asks: units_on_order, supplier: 云岭}
- "请统计已向[云岭](supplier)订购但尚未到货的总件数。": {asks: units_on_order, supplier: 云岭}
- "[苏州仓](warehouse)未完成上架任务": {asks: tasks, task_kind: putaway, status: open, warehouse: 苏州仓}
- "[苏州仓](warehouse)还剩几个上架的活没干完": {asks: tasks, task_kind: putaway, status: open, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)尚待完成的上架作业。": {asks: tasks, task_kind: putaway, status: open, warehouse: 苏州仓}
- "卡住的拣货任务": {asks: tasks, task_kind: picking, hours_open: {above: 4}}
  "[u12](operator)的": {asks: tasks, task_kind: picking, hours_open: {above: 4}, operator: u12}
- "哪些拣货任务挂了四个多小时还没完": {asks: tasks, task_kind: picking, hours_open: {above: 4}}
  "有[u12](operator)手上的吗": {asks: tasks, task_kind: picking, hours_open: {above: 4}, operator: u12}
- "请列出停滞未完成的拣货任务。": {asks: tasks, task_kind: picking, hours_open: {above: 4}}
  "请筛选由[u12](operator)负责的任务。": {asks: tasks, task_kind: picking, hours_open: {above: 4}, operator: u12}
- "[u12](operator)昨日拣货件数": {asks: units_picked, operator: u12, period: 2026-05-12..2026-05-12}
- "[u12](operator)昨天拣了多少件": {asks: units_picked, operator: u12, period: 2026-05-12..2026-05-12}
- "请统计员工[u12](operator)昨日的拣货总量。": {asks: units_picked, operator: u12, period: 2026-05-12..2026-05-12}
- "[PO-2210](inbound_order)上架人": {asks: tasks, order: PO-2210, task_kind: putaway}
- "[PO-2210](inbound_order)这单货是谁上的架": {asks: tasks, order: PO-2210, task_kind: putaway}
- "请查询入库单[PO-2210](inbound_order)的上架作业记录。": {asks: tasks, order: PO-2210, task_kind: putaway}
- "[苏州仓](warehouse) 4月盘点盈亏": {asks: [gains, losses], warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "上个月[苏州仓](warehouse)盘点盘多了多少、盘少了多少": {asks: [gains, losses], warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请汇报[苏州仓](warehouse)四月份的盘盈与盘亏数量。": {asks: [gains, losses], warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)空位数": {asks: storage_locations, occupancy: empty, warehouse: 苏州仓}
  "分库区": {asks: storage_locations, occupancy: empty, warehouse: 苏州仓, by: zone}
- "[苏州仓](warehouse)还有多少个空货位": {asks: storage_locations, occupancy: empty, warehouse: 苏州仓}
  "每个区各几个": {asks: storage_locations, occupancy: empty, warehouse: 苏州仓, by: zone}
- "请统计[苏州仓](warehouse)未被占用的库位数量。": {asks: storage_locations, occupancy: empty, warehouse: 苏州仓}
  "请按库区分别统计。": {asks: storage_locations, occupancy: empty, warehouse: 苏州仓, by: zone}
- "[B](zone)区占用率": {asks: utilisation, zone: B}
- "[B](zone)区现在放得有多满": {asks: utilisation, zone: B}
- "请提供[B](zone)区的储位使用率。": {asks: utilisation, zone: B}
- "[苏州仓](warehouse) [A-03-02](location) 满载率": {asks: location_fill, location: A-03-02, warehouse: 苏州仓}
- "[苏州仓](warehouse)那个[A-03-02](location)货位快装满了吗": {asks: location_fill, location: A-03-02, warehouse: 苏州仓}
- "请查询[苏州仓](warehouse)库位[A-03-02](location)当前的填充率。": {asks: location_fill, location: A-03-02, warehouse: 苏州仓}
- "可售天数定义": {asks: days_of_cover, with: {define: true}}
- "库存可用天数是个啥意思": {asks: days_of_cover, with: {define: true}}
- "请解释库存覆盖天数的统计口径。": {asks: days_of_cover, with: {define: true}}
- "查[SO-4417](outbound_order)": {asks: order_detail, order: SO-4417}
  "为何未发": {asks: why_held, order: SO-4417}
- "[SO-4417](outbound_order)订了些什么": {asks: order_detail, order: SO-4417}
  "那为啥还不发": {asks: why_held, order: SO-4417}
- "请显示订单[SO-4417](outbound_order)的商品明细。": {asks: order_detail, order: SO-4417}
  "请问该单未发货的原因是什么？": {asks: why_held, order: SO-4417}
- "[PO-2210](inbound_order)收货状态": {asks: delivery_detail, order: PO-2210}
- "[PO-2210](inbound_order)那单货到了没有": {asks: delivery_detail, order: PO-2210}
- "请确认采购单[PO-2210](inbound_order)目前的收货进度。": {asks: delivery_detail, order: PO-2210}
- "[燕麦奶](product)够不够明天前的单": {asks: coverage, product: 燕麦奶, period: ..2026-05-14}
- "到明天为止要发的单，[燕麦奶](product)够用吗": {asks: coverage, product: 燕麦奶, period: ..2026-05-14}
- "请核实[燕麦奶](product)的库存是否足以覆盖截至明日到期的订单。": {asks: coverage, product: 燕麦奶, period: ..2026-05-14}
- "[苏州仓](warehouse) [燕麦奶](product) 不可用原因": {asks: stock_reasons, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)为啥有一部分用不了": {asks: stock_reasons, product: 燕麦奶, warehouse: 苏州仓}
- "请说明[苏州仓](warehouse)的[燕麦奶](product)在库量与可用量不一致的原因。": {asks: stock_reasons, product: 燕麦奶, warehouse: 苏州仓}
- "[L2605-17](batch)批次履历": {asks: trace, batch: L2605-17}
- "帮我把[L2605-17](batch)这批的来龙去脉捋一遍": {asks: trace, batch: L2605-17}
- "因质量核查需要，请追溯批号[L2605-17](batch)的完整流向。": {asks: trace, batch: L2605-17}
- "[苏州仓](warehouse) [燕麦奶](product) 建议库位": {asks: best_location, product: 燕麦奶, warehouse: 苏州仓}
- "[燕麦奶](product)到[苏州仓](warehouse)了，该往哪儿放": {asks: best_location, product: 燕麦奶, warehouse: 苏州仓}
- "请推荐[燕麦奶](product)在[苏州仓](warehouse)的最佳上架位置。": {asks: best_location, product: 燕麦奶, warehouse: 苏州仓}
- "[SC-0511](stocktake)盘点进度": {asks: count_progress, stocktake: SC-0511}
  "盈亏呢": {asks: [gains, losses], stocktake: SC-0511}
- "[SC-0511](stocktake)盘到哪儿了": {asks: count_progress, stocktake: SC-0511}
  "盘出来差了多少": {asks: [gains, losses], stocktake: SC-0511}
- "请汇报盘点单[SC-0511](stocktake)的完成情况。": {asks: count_progress, stocktake: SC-0511}
  "请再提供其盘盈盘亏数量。": {asks: [gains, losses], stocktake: SC-0511}
- "[燕麦奶](product)规格重量": {asks: product_record, product: 燕麦奶}
- "一个[燕麦奶](product)有多重多大": {asks: product_record, product: 燕麦奶}
- "请查询[燕麦奶](product)的单件重量与体积。": {asks: product_record, product: 燕麦奶}
- "供应商名录": {asks: partner_record, with: {partner_type: supplier}}
- "咱们都有哪些供货商": {asks: partner_record, with: {partner_type: supplier}}
- "请列出系统中登记的全部供应商。": {asks: partner_record, with: {partner_type: supplier}}
- "[苏州仓](warehouse)库区列表": {asks: zone_record, warehouse: 苏州仓}
- "[苏州仓](warehouse)都分了哪些区": {asks: zone_record, warehouse: 苏州仓}
- "请提供[苏州仓](warehouse)的库区设置情况。": {asks: zone_record, warehouse: 苏州仓}
- "[苏州仓](warehouse)锁定[燕麦奶](product)三十件": {asks: lock, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 30}}
- "[苏州仓](warehouse)的[燕麦奶](product)给我留30个，先锁上": {asks: lock, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 30}}
- "请在[苏州仓](warehouse)冻结[燕麦奶](product)共计三十件。": {asks: lock, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 30}}
- "批次[L2605-17](batch)解冻8件": {asks: release, batch: L2605-17, with: {quantity: 8}}
- "[L2605-17](batch)这批给我解开八个": {asks: release, batch: L2605-17, with: {quantity: 8}}
- "请释放批次[L2605-17](batch)中已锁定的8件。": {asks: release, batch: L2605-17, with: {quantity: 8}}
- "[苏州仓](warehouse)新建盘点": {asks: open_count, warehouse: 苏州仓}
- "[苏州仓](warehouse)该盘库了，开一个吧": {asks: open_count, warehouse: 苏州仓}
- "请在[苏州仓](warehouse)启动库存盘点。": {asks: open_count, warehouse: 苏州仓}
- "任务改派": {asks: edit}
- "把这个货的数量给我改一下": {asks: edit}
- "请在系统中新增一个供应商。": {asks: edit}
- "导出表格": {asks: export}
- "这个结果怎么下载下来": {asks: export}
- "请问如何将查询结果导出为Excel文件？": {asks: export}
- "[燕麦奶](product)一季度周转率": {asks: turnover, product: 燕麦奶, period: 2026-01-01..2026-03-31}
- "一到三月[燕麦奶](product)周转了几回": {asks: turnover, product: 燕麦奶, period: 2026-01-01..2026-03-31}
- "请核算[燕麦奶](product)第一季度的库存周转次数。": {asks: turnover, product: 燕麦奶, period: 2026-01-01..2026-03-31}
- "[苏州仓](warehouse) 4月周转率最低10个商品": {asks: turnover, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: asc, limit: 10}
- "上个月[苏州仓](warehouse)周转最慢的十样货是啥": {asks: turnover, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: asc, limit: 10}
- "请列出[苏州仓](warehouse)四月份库存周转率排名后十位的商品。": {asks: turnover, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: asc, limit: 10}
- "[苏州仓](warehouse) [燕麦奶](product) 库存天数": {asks: days_of_cover, product: 燕麦奶, warehouse: 苏州仓}
  "[绿茶](product)呢": {asks: days_of_cover, product: 绿茶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)还能顶多少天": {asks: days_of_cover, product: 燕麦奶, warehouse: 苏州仓}
  "那[绿茶](product)能顶几天": {asks: days_of_cover, product: 绿茶, warehouse: 苏州仓}
- "请评估[燕麦奶](product)在[苏州仓](warehouse)的库存可维持天数。": {asks: days_of_cover, product: 燕麦奶, warehouse: 苏州仓}
  "请同样评估[绿茶](product)。": {asks: days_of_cover, product: 绿茶, warehouse: 苏州仓}
- "可售天数最短的5个商品": {asks: days_of_cover, by: product, sort: asc, limit: 5}
- "哪五样货能撑的天数最少": {asks: days_of_cover, by: product, sort: asc, limit: 5}
- "请列出库存覆盖天数最低的五个商品。": {asks: days_of_cover, by: product, sort: asc, limit: 5}
- "本月分品类退货率": {asks: return_rate, by: category, period: 2026-05-01..2026-05-31}
- "这个月各类货的退货比例是多少": {asks: return_rate, by: category, period: 2026-05-01..2026-05-31}
- "请按品类统计五月份的退货率。": {asks: return_rate, by: category, period: 2026-05-01..2026-05-31}
- "[万家福](customer) 4月退货率环比": {asks: return_rate, customer: 万家福, period: 2026-04-01..2026-04-30, compare: previous}
- "[万家福](customer)四月的退货率比三月高了还是低了": {asks: return_rate, customer: 万家福, period: 2026-04-01..2026-04-30, compare: previous}
- "请对比客户[万家福](customer)四月与三月的退货率。": {asks: return_rate, customer: 万家福, period: 2026-04-01..2026-04-30, compare: previous}
- "[万家福](customer)本月准时发货率": {asks: on_time_rate, customer: 万家福, period: 2026-05-01..2026-05-31}
- "这个月给[万家福](customer)的单有几成是按时发的": {asks: on_time_rate, customer: 万家福, period: 2026-05-01..2026-05-31}
- "请统计本月对客户[万家福](customer)的订单准时率。": {asks: on_time_rate, customer: 万家福, period: 2026-05-01..2026-05-31}
- "近30天准时率最低的仓": {asks: on_time_rate, by: warehouse, period: 2026-04-14..2026-05-13, sort: asc, limit: 1}
- "最近三十天哪个仓发货最不准时": {asks: on_time_rate, by: warehouse, period: 2026-04-14..2026-05-13, sort: asc, limit: 1}
- "请指出过去30天发货及时率最低的仓库。": {asks: on_time_rate, by: warehouse, period: 2026-04-14..2026-05-13, sort: asc, limit: 1}
- "[燕麦奶](product)安全库存设定": {asks: product_record, product: 燕麦奶}
- "[燕麦奶](product)的安全库存设的是多少": {asks: product_record, product: 燕麦奶}
- "请查询商品档案中[燕麦奶](product)的安全库存值。": {asks: product_record, product: 燕麦奶}
- "货主[栖木](owner)安全库存合计": {asks: safety_stock, owner: 栖木}
- "[栖木](owner)所有货的安全库存加一块儿是多少": {asks: safety_stock, owner: 栖木}
- "请汇总货主[栖木](owner)全部商品的安全库存总量。": {asks: safety_stock, owner: 栖木}
- "[苏州仓](warehouse) [燕麦奶](product) 5月8日日末库存": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-08..2026-05-08}
- "上周五下班那会儿[苏州仓](warehouse)还剩多少[燕麦奶](product)": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-08..2026-05-08}
- "请提供5月8日结束时[苏州仓](warehouse)的[燕麦奶](product)结存数量。": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-08..2026-05-08}
- "3月31日各仓结存": {asks: on_hand, by: warehouse, period: 2026-03-31..2026-03-31}
- "三月三十一号那天结束时每个仓各有多少货": {asks: on_hand, by: warehouse, period: 2026-03-31..2026-03-31}
- "请按仓库列示3月31日的期末库存。": {asks: on_hand, by: warehouse, period: 2026-03-31..2026-03-31}
- "[苏州仓](warehouse)总库存": {asks: on_hand, warehouse: 苏州仓}
  "剔除[B](zone)区": {asks: on_hand, warehouse: 苏州仓, zone: {is_not: B}}
- "[苏州仓](warehouse)一共存了多少件": {asks: on_hand, warehouse: 苏州仓}
  "把[B](zone)区刨掉呢": {asks: on_hand, warehouse: 苏州仓, zone: {is_not: B}}
- "请提供[苏州仓](warehouse)的在库总量。": {asks: on_hand, warehouse: 苏州仓}
  "请扣除[B](zone)区后再统计一次。": {asks: on_hand, warehouse: 苏州仓, zone: {is_not: B}}
- "[饮料](category)库存 排除[苏州仓](warehouse)": {asks: on_hand, category: 饮料, warehouse: {is_not: 苏州仓}}
- "[饮料](category)类的货一共有多少，[苏州仓](warehouse)的别算": {asks: on_hand, category: 饮料, warehouse: {is_not: 苏州仓}}
- "请统计除[苏州仓](warehouse)之外其余仓库的[饮料](category)库存总量。": {asks: on_hand, category: 饮料, warehouse: {is_not: 苏州仓}}
- "[苏州仓](warehouse) [燕麦奶](product)和[绿茶](product)可用量": {asks: available, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)还有[绿茶](product)各能发多少": {asks: available, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓}
- "请分别提供[燕麦奶](product)及[绿茶](product)在[苏州仓](warehouse)的可用库存。": {asks: available, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓}
- "上周[燕麦奶](product)、[绿茶](product)入库数": {asks: units_received, by: product, product: [燕麦奶, 绿茶], period: 2026-05-04..2026-05-10}
- "上星期[燕麦奶](product)跟[绿茶](product)各进了多少": {asks: units_received, by: product, product: [燕麦奶, 绿茶], period: 2026-05-04..2026-05-10}
- "请分别统计[燕麦奶](product)和[绿茶](product)上周的收货数量。": {asks: units_received, by: product, product: [燕麦奶, 绿茶], period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)今天上午下单数": {asks: orders, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, times: ..12:00}
- "今儿上午[苏州仓](warehouse)来了多少订单": {asks: orders, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, times: ..12:00}
- "请统计[苏州仓](warehouse)今日中午12点前的新增订单数。": {asks: orders, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, times: ..12:00}
- "[燕麦奶](product)近7天流水": {asks: movements, product: 燕麦奶, period: 2026-05-07..2026-05-13}
  "只看调整": {asks: movements, product: 燕麦奶, period: 2026-05-07..2026-05-13, movement_type: adjustment}
- "最近七天[燕麦奶](product)有多少笔库存变动": {asks: movements, product: 燕麦奶, period: 2026-05-07..2026-05-13}
  "里头调整的有几笔": {asks: movements, product: 燕麦奶, period: 2026-05-07..2026-05-13, movement_type: adjustment}
- "请调取[燕麦奶](product)过去7天的库存台账记录。": {asks: movements, product: 燕麦奶, period: 2026-05-07..2026-05-13}
  "请仅保留调整类记录。": {asks: movements, product: 燕麦奶, period: 2026-05-07..2026-05-13, movement_type: adjustment}
- "本月[饮料](category)销量前三": {asks: units_shipped, by: product, category: 饮料, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "这个月[饮料](category)里卖得最火的三样是啥": {asks: units_shipped, by: product, category: 饮料, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "请列出[饮料](category)品类本月出库量最高的三款商品。": {asks: units_shipped, by: product, category: 饮料, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "[苏州仓](warehouse)库存最少10个商品": {asks: on_hand, by: product, warehouse: 苏州仓, sort: asc, limit: 10}
- "[苏州仓](warehouse)剩得最少的十样货是哪些": {asks: on_hand, by: product, warehouse: 苏州仓, sort: asc, limit: 10}
- "请提供[苏州仓](warehouse)在库数量排名末十位的商品。": {asks: on_hand, by: product, warehouse: 苏州仓, sort: asc, limit: 10}
- "[苏州仓](warehouse)入库量 4月对3月": {asks: units_received, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, compare: previous}
- "[苏州仓](warehouse)四月收的货比三月多多少": {asks: units_received, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, compare: previous}
- "请提供[苏州仓](warehouse)四月入库件数的环比情况。": {asks: units_received, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, compare: previous}
- "[燕麦奶](product)四月出货量": {asks: units_shipped, product: 燕麦奶, period: 2026-04-01..2026-04-30}
  "同比": {asks: units_shipped, product: 燕麦奶, period: 2026-04-01..2026-04-30, compare: year_before}
- "四月份[燕麦奶](product)出了多少": {asks: units_shipped, product: 燕麦奶, period: 2026-04-01..2026-04-30}
  "跟去年同期比呢": {asks: units_shipped, product: 燕麦奶, period: 2026-04-01..2026-04-30, compare: year_before}
- "请统计[燕麦奶](product)四月的发运数量。": {asks: units_shipped, product: 燕麦奶, period: 2026-04-01..2026-04-30}
  "请补充与上年同期的对比。": {asks: units_shipped, product: 燕麦奶, period: 2026-04-01..2026-04-30, compare: year_before}
- "[燕麦奶](product)近14天日出库明细量": {asks: units_shipped, by: day, product: 燕麦奶, period: 2026-04-30..2026-05-13}
- "最近十四天[燕麦奶](product)每天分别走了多少": {asks: units_shipped, by: day, product: 燕麦奶, period: 2026-04-30..2026-05-13}
- "请逐日列出过去14天[燕麦奶](product)的发货量。": {asks: units_shipped, by: day, product: 燕麦奶, period: 2026-04-30..2026-05-13}
- "[苏州仓](warehouse)本周每日拣货量": {asks: units_picked, by: day, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "这周[苏州仓](warehouse)每天都拣了多少件": {asks: units_picked, by: day, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "请按日期汇总[苏州仓](warehouse)本周的拣货件数。": {asks: units_picked, by: day, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "[A-03-02](location) [燕麦奶](product)锁定数": {asks: locked, product: 燕麦奶, location: A-03-02}
  "解锁3个": {asks: release, product: 燕麦奶, location: A-03-02, with: {quantity: 3}}
- "[A-03-02](location)上的[燕麦奶](product)锁了多少": {asks: locked, product: 燕麦奶, location: A-03-02}
  "放三个出来吧": {asks: release, product: 燕麦奶, location: A-03-02, with: {quantity: 3}}
- "请查询库位[A-03-02](location)中[燕麦奶](product)的锁定数量。": {asks: locked, product: 燕麦奶, location: A-03-02}
  "请解除其中三件的锁定。": {asks: release, product: 燕麦奶, location: A-03-02, with: {quantity: 3}}
- "[燕麦奶](product) 批次[L2605-17](batch) 锁100": {asks: lock, product: 燕麦奶, batch: L2605-17, with: {quantity: 100}}
- "把[L2605-17](batch)批的[燕麦奶](product)冻住一百件": {asks: lock, product: 燕麦奶, batch: L2605-17, with: {quantity: 100}}
- "请锁定[燕麦奶](product)批次[L2605-17](batch)的库存一百件。": {asks: lock, product: 燕麦奶, batch: L2605-17, with: {quantity: 100}}
- "[苏州仓](warehouse)[B](zone)区开盘点": {asks: open_count, zone: B, warehouse: 苏州仓}
- "帮我把[苏州仓](warehouse)的[B](zone)区安排盘一下": {asks: open_count, zone: B, warehouse: 苏州仓}
- "请针对[苏州仓](warehouse)[B](zone)区新建一张盘点单。": {asks: open_count, zone: B, warehouse: 苏州仓}
- "[饮料](category)各品安全库存差额": {asks: shortfall, by: product, category: 饮料}
- "[饮料](category)的货每样要补多少才到安全线": {asks: shortfall, by: product, category: 饮料}
- "请逐项列出[饮料](category)类商品距安全库存的缺口数量。": {asks: shortfall, by: product, category: 饮料}
- "[苏州仓](warehouse)库龄180天以上商品": {asks: on_hand, by: product, age: {above: 180}, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些货放了超过一百八十天": {asks: on_hand, by: product, age: {above: 180}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)存放时间超过180天的商品。": {asks: on_hand, by: product, age: {above: 180}, warehouse: 苏州仓}
- "批次[L2605-17](batch)发往客户": {asks: units_shipped, by: customer, batch: L2605-17}
- "[L2605-17](batch)这批货都给了哪些客户": {asks: units_shipped, by: customer, batch: L2605-17}
- "请列出收到批次[L2605-17](batch)货物的客户及数量。": {asks: units_shipped, by: customer, batch: L2605-17}
- "[苏州仓](warehouse)今日剩余待发件数": {asks: units_to_ship, warehouse: 苏州仓, period: ..2026-05-13, dated_by: due}
- "[苏州仓](warehouse)今天还差多少件没发完": {asks: units_to_ship, warehouse: 苏州仓, period: ..2026-05-13, dated_by: due}
- "请统计[苏州仓](warehouse)今日内仍需发出的商品数量。": {asks: units_to_ship, warehouse: 苏州仓, period: ..2026-05-13, dated_by: due}
- "[云岭](supplier) 4月迟到的到货单": {asks: inbound_orders, lateness: late, supplier: 云岭, period: 2026-04-01..2026-04-30, dated_by: done}
- "上个月[云岭](supplier)哪几批货送晚了": {asks: inbound_orders, lateness: late, supplier: 云岭, period: 2026-04-01..2026-04-30, dated_by: done}
- "请列出四月份[云岭](supplier)晚于预计时间到货的入库单。": {asks: inbound_orders, lateness: late, supplier: 云岭, period: 2026-04-01..2026-04-30, dated_by: done}
- "[苏州仓](warehouse)本月拣货量排行": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc}
- "这个月[苏州仓](warehouse)的人按拣货多少排个名": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc}
- "请提供[苏州仓](warehouse)本月员工拣货件数的排名。": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc}
- "上周出库前5商品": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
  "这些的库存": {asks: on_hand, by: product, product: those}
- "上周走得最多的五样是啥": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
  "这几样现在各剩多少": {asks: on_hand, by: product, product: those}
- "请列出上周发货量前五名的商品。": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
  "请提供上述商品各自的现有库存。": {asks: on_hand, by: product, product: those}
- "[苏州仓](warehouse)进行中的盘点": {asks: count_progress, with: {status: open}, warehouse: 苏州仓}
- "[苏州仓](warehouse)还有没盘完的盘点吗": {asks: count_progress, with: {status: open}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)尚未结束的盘点单。": {asks: count_progress, with: {status: open}, warehouse: 苏州仓}
- "[SO-4417](outbound_order)能否发货": {asks: why_held, order: SO-4417}
- "[SO-4417](outbound_order)这单现在发得了吗": {asks: why_held, order: SO-4417}
- "请确认订单[SO-4417](outbound_order)是否具备发货条件。": {asks: why_held, order: SO-4417}
- "嗨": {asks: greeting}
- "哈喽，在吗": {asks: greeting}
- "您好，下午好。": {asks: greeting}
- "[苏州仓](warehouse)各波次任务进度": {asks: tasks, by: [wave, status], warehouse: 苏州仓}
- "[苏州仓](warehouse)每个波次都做到哪一步了": {asks: tasks, by: [wave, status], warehouse: 苏州仓}
- "请按波次和状态汇总[苏州仓](warehouse)的任务数量。": {asks: tasks, by: [wave, status], warehouse: 苏州仓}
- "部分出库的订单": {asks: orders, shipped: partly}
  "限[苏州仓](warehouse)": {asks: orders, shipped: partly, warehouse: 苏州仓}
- "有哪些单发了一部分还没发全": {asks: orders, shipped: partly}
  "[苏州仓](warehouse)有几个": {asks: orders, shipped: partly, warehouse: 苏州仓}
- "请列出仅完成部分发货的订单。": {asks: orders, shipped: partly}
  "请只显示属于[苏州仓](warehouse)的。": {asks: orders, shipped: partly, warehouse: 苏州仓}
- "[苏州仓](warehouse)待分配任务": {asks: tasks, operator: null, status: open, warehouse: 苏州仓}
- "[苏州仓](warehouse)还有啥活没派人": {asks: tasks, operator: null, status: open, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)目前无人负责的未完成任务。": {asks: tasks, operator: null, status: open, warehouse: 苏州仓}
- "本月各品类周转率": {asks: turnover, by: category, period: 2026-05-01..2026-05-31}
- "这个月每个大类周转得怎么样": {asks: turnover, by: category, period: 2026-05-01..2026-05-31}
- "请按商品类别统计本月库存周转率。": {asks: turnover, by: category, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)本月逐日订单数": {asks: orders, by: day, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "这个月[苏州仓](warehouse)每一天各接了多少单": {asks: orders, by: day, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "请按天统计[苏州仓](warehouse)本月的下单量。": {asks: orders, by: day, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
