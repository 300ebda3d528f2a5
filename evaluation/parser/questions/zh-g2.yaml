- "待发订单还有多少": {asks: orders, status: open}
  "分仓看看": {asks: orders, status: open, by: warehouse}
- "医院那边等着用，加急单还有没出库的吗": {asks: orders, status: open, priority: urgent}
- "有超时的单没": {asks: orders, lateness: overdue}
  "拖得最久的是哪个": {asks: orders, lateness: overdue, sort: date asc, limit: 1}
- "看下[CK-0513-046](outbound_order)的进度": {asks: order_detail, order: CK-0513-046}
- "[赵磊](operator)今天拣了几个任务": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: 赵磊, period: 2026-05-13..2026-05-13}
  "昨天呢": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: 赵磊, period: 2026-05-12..2026-05-12}
- "[济南仓](warehouse)明天预计到几单货": {asks: inbound_orders, warehouse: 济南仓, period: 2026-05-14..2026-05-14, dated_by: due}
- "上午收的货都上架了吗": {asks: tasks, task_kind: putaway, status: open, period: 2026-05-13..2026-05-13, times: "..12:00"}
- "[W0513-2](wave)这个波次还差几个": {either: [{asks: tasks, status: open, wave: W0513-2}, {asks: tasks, by: status, wave: W0513-2}]}
  "谁在拣": {either: [{asks: tasks, status: open, task_kind: picking, by: operator, wave: W0513-2}, {asks: tasks, task_kind: picking, by: operator, wave: W0513-2}, {asks: tasks, status: open, by: operator, wave: W0513-2}]}
- "没完成的拣货任务按人统计下": {asks: tasks, task_kind: picking, status: open, by: operator}
- "走[京东物流](carrier)的还有几单待发": {asks: orders, status: open, carrier: 京东物流}
- "[CK-0513-052](outbound_order)给我改成加急": {asks: edit}
- "一会儿要来两车货，[阴凉](zone)区空库位够不够，有几个": {asks: storage_locations, occupancy: empty, zone: 阴凉}
- "今天都收了哪些货": {either: [{asks: units_received, by: product, period: 2026-05-13..2026-05-13}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}]}
- "拣完了还没发走的单有哪些": {asks: orders, status: picked}
- "叉车年检是几月份": cannot
- "今天到期的订单发完了没有": {either: [{asks: orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}]}
- "昨天留下来的上架任务还有吗": {either: [{asks: tasks, task_kind: putaway, status: open, period: 2026-05-12..2026-05-12}, {asks: tasks, task_kind: putaway, status: open, period: ..2026-05-12}]}
- "[RK-0512-08](inbound_order)是谁上的架": {asks: tasks, task_kind: putaway, order: RK-0512-08}
- "[郑州仓](warehouse)昨天出了多少单": {asks: orders, status: shipped, dated_by: done, warehouse: 郑州仓, period: 2026-05-12..2026-05-12}
- role: operator
  "[一次性注射器5ml](product)货位": {asks: on_hand, by: location, product: 一次性注射器5ml}
- role: operator
  "查下[Y2-06-3](location)有什么": {asks: on_hand, by: product, location: Y2-06-3}
- role: operator
  "[医用外科口罩50只](product)库存多少": {asks: on_hand, product: 医用外科口罩50只}
  "都在哪几个位置": {asks: on_hand, by: location, product: 医用外科口罩50只}
- role: operator
  "司机在门口等着呢，[RK-0513-03](inbound_order)上有哪些品": {asks: delivery_detail, order: RK-0513-03}
- role: operator
  "批号[250914](batch)效期到几号": {asks: earliest_expiry, by: batch, batch: "250914"}
- role: operator
  "[碘伏消毒液500ml](product)效期最近的是哪批": {asks: earliest_expiry, by: batch, product: 碘伏消毒液500ml, sort: asc, limit: 1}
- role: operator
  "[6941257803316](product)扫出来是啥": {asks: product_record, product: "6941257803316"}
- role: operator
  "[H1-02-1](location)是不是封了": {asks: location_record, location: H1-02-1}
- role: operator
  "[孙丽娟](operator)名下没拣完的": {asks: tasks, task_kind: picking, status: open, operator: 孙丽娟}
- role: operator
  "打印机卡纸了找谁": cannot
- role: operator
  "[CK-0513-061](outbound_order)是发给哪家的": {asks: order_detail, order: CK-0513-061}
  "有几样东西": {asks: order_detail, order: CK-0513-061}
- role: operator
  "找了两圈没找着，[留置针22G](product)到底放哪了": {asks: on_hand, by: location, product: 留置针22G}
- role: operator
  "[血糖试纸50片](product)储存条件是啥": {asks: product_record, product: 血糖试纸50片}
- role: operator
  "[SJ-20931](task)这个任务是谁的": {asks: tasks, task: SJ-20931}
- role: operator
  "后面还有没有到货": {asks: inbound_orders, status: open}
- role: operator
  "[260108](batch)还剩几盒": {asks: on_hand, batch: "260108"}
- role: operator
  "[JH-40277](task)帮我点完成": {asks: edit}
- role: operator
  "[青岛仓](warehouse)有[纱布块8x8](product)吗": {asks: on_hand, product: 纱布块8x8, warehouse: 青岛仓}
  "[济南仓](warehouse)呢": {asks: on_hand, product: 纱布块8x8, warehouse: 济南仓}
- role: operator
  "[Y1-11-2](location)最多能放多少": {asks: location_record, location: Y1-11-2}
- role: operator
  "[RK-0512-11](inbound_order)收完了没": {asks: delivery_detail, order: RK-0512-11}
- "该补货的品种给我列出来": {asks: products, below_safety_stock: yes}
  "[康泰医疗](supplier)供的有哪些": {asks: products, below_safety_stock: yes, supplier: 康泰医疗}
- "[丁腈手套M号](product)现在总共多少": {asks: on_hand, product: 丁腈手套M号}
- "[RK-0508-15](inbound_order)预计什么时候到": {asks: delivery_detail, order: RK-0508-15}
- "哪些供应商的货逾期了": {asks: inbound_orders, lateness: overdue, by: supplier}
- "等会儿要跟[威远器械](supplier)对账，四月他们送了哪些货": {asks: units_received, by: product, supplier: 威远器械, period: 2026-04-01..2026-04-30}
  "合计多少件": {asks: units_received, supplier: 威远器械, period: 2026-04-01..2026-04-30}
- "[输液器0.7mm](product)够不够安全库存": {either: [{asks: products, below_safety_stock: yes, product: 输液器0.7mm}, {asks: shortfall, by: product, product: 输液器0.7mm}]}
- "[采血管5ml](product)有没有在途": {asks: units_on_order, product: 采血管5ml}
- "近30天[酒精棉片100片](product)用量": {asks: units_shipped, product: 酒精棉片100片, period: 2026-04-14..2026-05-13}
  "库存还能撑多久": {asks: days_of_cover, product: 酒精棉片100片}
- "[郑州仓](warehouse)零库存的品种": {asks: products, out_of_stock: yes, warehouse: 郑州仓}
- "[RK-0506-04](inbound_order)实收和计划一致吗": {asks: delivery_detail, order: RK-0506-04}
- "[电子体温计](product)成本价": {asks: product_record, product: 电子体温计}
  "供应商是谁": {asks: product_record, product: 电子体温计}
- "上周下了哪些采购单": {asks: inbound_orders, order_type: purchase, period: 2026-05-04..2026-05-10}
- "[华鲁卫材](supplier)的电话": {asks: partner_record, supplier: 华鲁卫材}
- "下一轮集采什么时候开始": cannot
- "[敷料](category)类有缺货风险的吗，就是低于安全线的": {asks: products, below_safety_stock: yes, category: 敷料}
- "今年出得最慢的十个品": {asks: units_shipped, by: product, period: 2026-01-01..2026-12-31, sort: asc, limit: 10}
- "把[导尿包](product)的安全库存调到300": {asks: edit}
- "20号之前能到的采购单有哪些": {either: [{asks: inbound_orders, order_type: purchase, status: open, period: ..2026-05-20, dated_by: due}, {asks: inbound_orders, order_type: purchase, status: open, period: ..2026-05-19, dated_by: due}]}
- "没到货的采购单一共几张": {asks: inbound_orders, order_type: purchase, status: open}
- "护士长打电话来问了，[CK-0512-033](outbound_order)发出去没有": {asks: order_detail, order: CK-0512-033}
  "哪家物流": {asks: order_detail, order: CK-0512-033}
  "单号": {asks: order_detail, order: CK-0512-033}
- "[市第二人民医院](customer)未发的订单": {asks: orders, status: open, customer: 市第二人民医院}
  "有超期的吗": {either: [{asks: orders, status: open, customer: 市第二人民医院, lateness: overdue}, {asks: orders, customer: 市第二人民医院, lateness: overdue}]}
- "客户要800支[一次性注射器10ml](product)，可用的够吗": {asks: available, product: 一次性注射器10ml}
- "运单[JDV00982314576](outbound_order)对应哪张单": {asks: order_detail, order: JDV00982314576}
- "上次给[仁和诊所](customer)发货是哪天": {either: [{asks: movements, movement_type: shipment, customer: 仁和诊所, sort: date desc, limit: 1}, {asks: orders, status: shipped, dated_by: done, customer: 仁和诊所, sort: date desc, limit: 1}]}
- "[CK-0507-019](outbound_order)发全了吗": {asks: order_detail, order: CK-0507-019}
- "[康宁大药房](customer)的联系方式": {asks: partner_record, customer: 康宁大药房}
- "本周发往[胶东](region)的订单": {either: [{asks: orders, status: shipped, dated_by: done, region: 胶东, period: 2026-05-11..2026-05-17}, {asks: orders, region: 胶东, period: 2026-05-11..2026-05-17}]}
- "[仁和诊所](customer)退的货到库了吗": {asks: inbound_orders, order_type: return, customer: 仁和诊所}
- "给[康宁大药房](customer)开张发票": {either: [cannot, {asks: edit}]}
- "他们投诉老是晚，[齐鲁康复医院](customer)今年有几单是迟发的": {asks: orders, lateness: late, customer: 齐鲁康复医院, period: 2026-01-01..2026-12-31, dated_by: due}
- "[CK-0513-012](outbound_order)要求几号发": {asks: order_detail, order: CK-0513-012}
  "开始拣了吗": {either: [{asks: order_detail, order: CK-0513-012}, {asks: tasks, task_kind: picking, order: CK-0513-012}]}
- "今天下的急单有几个": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13}
- "[市第二人民医院](customer)回款了没": cannot
- "本月收到的退货": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-01..2026-05-31}
  "都是哪些客户退的": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-01..2026-05-31, by: customer}
- "哪些客户在等[留置针22G](product)": {either: [{asks: orders, status: open, by: customer, product: 留置针22G}, {asks: units_to_ship, by: customer, product: 留置针22G}]}
- "[CK-0511-070](outbound_order)明细": {asks: order_detail, order: CK-0511-070}
- "这礼拜没发足数的订单": {asks: orders, difference: short, period: 2026-05-11..2026-05-17, dated_by: done}
- "近效期的拉一下，半年以内": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 180}}]}
  "只要[冷藏](storage)的": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}, storage: 冷藏}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 180}, storage: 冷藏}]}
- "昨天有哪些调整": {asks: movements, movement_type: adjustment, period: 2026-05-12..2026-05-12}
- "盘点单[PD-0510-01](stocktake)结果": {asks: [gains, losses], stocktake: PD-0510-01}
  "谁盘的": {asks: lines_counted, by: operator, stocktake: PD-0510-01}
- "破损库存有多少": {asks: on_hand, stock_type: damaged}
  "折合多少钱": {asks: stock_value, stock_type: damaged}
- "[医用棉签100支](product)最近一周的出入库明细": {asks: movements, product: 医用棉签100支, period: 2026-05-07..2026-05-13}
- "周一还是对的，[Y3-04-1](location)是谁调的账": {asks: movements, movement_type: adjustment, location: Y3-04-1}
- "这周盘点有对不上的吗": {either: [{asks: lines_counted, difference: [short, over], period: 2026-05-11..2026-05-17}, {asks: [gains, losses], period: 2026-05-11..2026-05-17}]}
- "[碘伏消毒液500ml](product)有过期的没": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: 碘伏消毒液500ml}
- "停用的货位有几个": {either: [{asks: storage_locations, location_status: disabled}, {asks: storage_locations, location_status: on_hold}]}
- "[血压计臂式](product)最后一次盘点是哪天": {asks: count_progress, product: 血压计臂式, with: {latest: true}}
- "[待验](zone)区现在有什么货": {asks: on_hand, by: product, zone: 待验}
- "冷库今天温度超标了没": cannot
- "[马晓东](operator)四月盘了几次": {asks: counts, operator: 马晓东, period: 2026-04-01..2026-04-30}
- "财务要结账，四月份调整的净数量是多少": {asks: net_change, movement_type: adjustment, period: 2026-04-01..2026-04-30}
- "[N95口罩](product)可用多少，锁定多少": {asks: [available, locked], product: N95口罩}
- "今天的移库记录": {asks: movements, movement_type: transfer, period: 2026-05-13..2026-05-13}
- "[青岛仓](warehouse)冻结品清单": {asks: on_hand, by: product, stock_type: frozen, warehouse: 青岛仓}
  "[郑州仓](warehouse)的也看下": {asks: on_hand, by: product, stock_type: frozen, warehouse: 郑州仓}
- "新建一张盘点单": {asks: open_count}
- "八月份到期的批次": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-08-01, at_most: 2026-08-31}}
- role: customer
  "请给我一份我司目前的库存明细": {asks: on_hand, by: product}
- role: customer
  "[水胶体敷料10x10](product)可发数量是多少": {asks: available, product: 水胶体敷料10x10}
  "在哪个仓": {either: [{asks: available, by: warehouse, product: 水胶体敷料10x10}, {asks: on_hand, by: warehouse, product: 水胶体敷料10x10}]}
- role: customer
  "物流说早上九点就送到了，我们那批货入库了吗": {either: [{asks: inbound_orders}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}]}
- role: customer
  "我司还有哪些订单未发出": {asks: orders, status: open}
  "有加急的吗": {asks: orders, status: open, priority: urgent}
- role: customer
  "合同什么时候到期": cannot
- role: customer
  "[CK-0512-058](outbound_order)发货了吗": {asks: order_detail, order: CK-0512-058}
- role: customer
  "我们有哪些产品库存不足": {asks: products, below_safety_stock: yes}
- role: customer
  "四月份我们一共发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
  "准时率呢": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- role: customer
  "我们哪一批最先到期": {asks: earliest_expiry, by: batch, sort: asc, limit: 1}
- role: customer
  "今年我司出货量前五的产品": {asks: units_shipped, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- role: customer
  "有医院反馈包装漏气，批号[HC2603](batch)都发给谁了": {asks: units_shipped, by: customer, batch: HC2603}
- role: customer
  "[RK-0509-06](inbound_order)实际收了多少": {asks: delivery_detail, order: RK-0509-06}
- role: customer
  "我们有被冻结的货吗": {either: [{asks: on_hand, stock_type: frozen}, {asks: on_hand, by: product, stock_type: frozen}]}
- role: customer
  "你是真人还是机器人": {either: [cannot, {asks: help}]}
- role: customer
  "昨天给我们发了什么": {asks: units_shipped, by: product, period: 2026-05-12..2026-05-12}
- role: customer
  "我们的货这个月盘点有差异吗": {either: [{asks: [gains, losses], period: 2026-05-01..2026-05-31}, {asks: lines_counted, difference: [short, over], period: 2026-05-01..2026-05-31}]}
- role: customer
  "最近有退回来的货吗": {either: [{asks: units_returned, period: 2026-04-14..2026-05-13}, {asks: inbound_orders, order_type: return, period: 2026-04-14..2026-05-13}]}
- role: customer
  "想再租二十个托盘位": cannot
- "本月累计出库多少件": {asks: units_shipped, period: 2026-05-01..2026-05-31}
  "按仓库拆开": {asks: units_shipped, period: 2026-05-01..2026-05-31, by: warehouse}
  "四月的也要": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: warehouse}
- "今年订单数最多的十家客户": {asks: orders, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- "[青岛仓](warehouse)上周发货及时率": {asks: on_time_rate, warehouse: 青岛仓, period: 2026-05-04..2026-05-10}
- "老板在问，现在库存总金额是多少": {asks: stock_value}
- "哪个仓最满": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "最近两周每天的订单量": {asks: orders, by: day, period: 2026-04-30..2026-05-13}
- "四月拣货排名": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, sort: desc}
  "只要前三": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "一季度毛利多少": cannot
- "这个月各供应商的入库量": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
- "本周出库量跟上周比怎么样": {asks: units_shipped, period: 2026-05-11..2026-05-17, compare: previous}
- "一季度哪个品类走得最多": {asks: units_shipped, by: category, period: 2026-01-01..2026-03-31, sort: desc, limit: 1}
- "五月的订单满足率": {asks: fill_rate, period: 2026-05-01..2026-05-31}
- "各承运商上个月分别发了几单": {asks: orders, status: shipped, dated_by: done, by: carrier, period: 2026-04-01..2026-04-30}
- "压资金最多的是哪些品": {asks: stock_value, by: product, sort: desc, limit: 10}
- "[济南仓](warehouse)和[郑州仓](warehouse)这个月谁发的单多": {asks: orders, status: shipped, dated_by: done, warehouse: [济南仓, 郑州仓], by: warehouse, period: 2026-05-01..2026-05-31}
- "帮我写个月度总结": cannot
- "上个月完成了多少张入库单": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-04-01..2026-04-30}
- "厂家发了召回通知，批号[251122](batch)的流向查一下": {either: [{asks: units_shipped, by: customer, batch: "251122"}, {asks: trace, batch: "251122"}]}
  "在库的还有多少": {asks: on_hand, batch: "251122"}
- "[251122](batch)什么时候入的库": {asks: movements, movement_type: receipt, batch: "251122"}
  "哪张入库单": {either: [{asks: movements, movement_type: receipt, batch: "251122"}, {asks: inbound_orders, batch: "251122"}]}
- "追溯一下[260215](batch)": {asks: trace, batch: "260215"}
- "[260215](batch)现在在哪些货位上": {asks: on_hand, by: location, batch: "260215"}
- "通知这些医院停止使用": cannot
- "[输液器0.7mm](product)在库的批号有哪些": {asks: on_hand, by: batch, product: 输液器0.7mm}
- "[251207](batch)已经出了多少": {asks: units_shipped, batch: "251207"}
- "[251207](batch)是哪个供应商的": {either: [{asks: units_received, by: supplier, batch: "251207"}, {asks: movements, movement_type: receipt, batch: "251207"}]}
- "[齐鲁康复医院](customer)拿过[251122](batch)吗？我得先给他们打电话": {asks: units_shipped, batch: "251122", customer: 齐鲁康复医院}
- "[260303](batch)有没有被订单占用": {asks: locked, batch: "260303"}
- "三月份[输液器0.7mm](product)都卖给谁了": {asks: units_shipped, by: customer, product: 输液器0.7mm, period: 2026-03-01..2026-03-31}
- "这数据是实时的吗": {either: [cannot, {asks: help}]}
- "[260303](batch)是谁收的货": {asks: movements, movement_type: receipt, batch: "260303"}
- "月台堵上了，今天还有几单货没到": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "客户来自提了，[CK-0513-077](outbound_order)拣好了吗": {asks: order_detail, order: CK-0513-077}
- role: customer
  "我们准备投标，[泡沫敷料](product)现货有多少": {either: [{asks: on_hand, product: 泡沫敷料}, {asks: available, product: 泡沫敷料}]}
- "[济南仓](warehouse)哪些品种低于下限": {asks: products, below_safety_stock: yes, warehouse: 济南仓}
- "刚开完会，加急单里有超期的吗": {asks: orders, priority: urgent, lateness: overdue}
- role: operator
  "[压舌板](product)在几号货架": {asks: on_hand, by: location, product: 压舌板}
- "昨天入库多少件": {asks: units_received, period: 2026-05-12..2026-05-12}
