- role: operator
  "[一次性注射器5ml](product)货位": {asks: on_hand, by: location, product: 一次性注射器5ml}
- role: operator
  "[H2-11-03](location)里有啥": {asks: on_hand, by: product, location: H2-11-03}
- role: operator
  "我的拣货任务": {asks: tasks, task_kind: picking, status: open, operator: "@me"}
  "最早的那个是哪张单": {asks: tasks, task_kind: picking, status: open, operator: "@me", sort: date asc, limit: 1}
- role: operator
  "批号[260207B](batch)效期到什么时候": {asks: earliest_expiry, by: batch, batch: 260207B}
- role: operator
  "[阴凉区](zone)还有空位吗": {asks: storage_locations, occupancy: empty, zone: 阴凉区}
  "[济南仓](warehouse)的": {asks: storage_locations, occupancy: empty, zone: 阴凉区, warehouse: 济南仓}
- role: operator
  "[RK-0513-06](inbound_order)有几个品种": {either: [{asks: delivery_detail, order: RK-0513-06}, {asks: inbound_lines, order: RK-0513-06}]}
- role: operator
  "[医用纱布块](product)条码": {asks: product_record, product: 医用纱布块}
- role: operator
  "上架任务[SJ88215](task)放哪个位": {either: [{asks: tasks, task: SJ88215}, {asks: tasks, task: SJ88215, task_kind: putaway}, {asks: tasks, task: SJ88215, task_kind: putaway, by: location}]}
- role: operator
  "冷库现在几度": cannot
- role: operator
  "[碘伏消毒液500ml](product)一件多重": {asks: product_record, product: 碘伏消毒液500ml}
- role: operator
  "[H1-03-02](location)满了没": {asks: location_fill, location: H1-03-02}
  "[H1-03-03](location)呢": {asks: location_fill, location: H1-03-03}
- role: operator
  "[CK-0513-118](outbound_order)谁在拣": {asks: tasks, order: CK-0513-118, task_kind: picking}
- role: operator
  "下午还有哪几家来送货": {either: [{asks: inbound_orders, status: open, by: supplier, period: 2026-05-13..2026-05-13, times: "12:00..18:00", dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, times: "12:00..18:00", dated_by: due}]}
- "库存总金额多少": {asks: stock_value}
  "三个仓分别多少": {asks: stock_value, by: warehouse}
- "今年每个月的出库单量": {either: [{asks: orders, by: month, period: 2026-01-01..2026-12-31}, {asks: orders, status: shipped, dated_by: done, by: month, period: 2026-01-01..2026-12-31}]}
- "上周入库和出库各多少件": {asks: [units_received, units_shipped], period: 2026-05-04..2026-05-10}
- "四月发货量前十的医院": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
- "[济南仓](warehouse)和[青岛仓](warehouse)哪个更满": {asks: utilisation, warehouse: [济南仓, 青岛仓], by: warehouse}
- "上月加急单占多少": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
- "本月迟发了几单": {asks: orders, lateness: late, dated_by: due, period: 2026-05-01..2026-05-31}
  "是哪些客户的": {asks: orders, lateness: late, dated_by: due, period: 2026-05-01..2026-05-31, by: customer}
  "上个月呢": {asks: orders, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30, by: customer}
- "上季度毛利多少": cannot
- "库存金额最高的20个产品": {asks: stock_value, by: product, sort: desc, limit: 20}
- "平均多久发一单": {asks: order_cycle_time}
- "本周订单比上周多还是少": {asks: orders, period: 2026-05-11..2026-05-17, compare: previous}
- "每个仓有多少库位": {asks: storage_locations, by: warehouse}
- "各品牌库存数量": {asks: on_hand, by: brand}
- "半年内到期的批次": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}
  "只看[检验试剂](category)": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}, category: 检验试剂}
  "三个月内的呢": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-13}, category: 检验试剂}
- "过期还在库的有多少": {either: [{asks: on_hand, by: batch, days_to_expiry: {below: 0}}, {asks: on_hand, days_to_expiry: {below: 0}}]}
- "昨天盘了哪些货位": {asks: lines_counted, by: location, period: 2026-05-12..2026-05-12}
  "有差异吗": {either: [{asks: lines_counted, difference: [short, over], period: 2026-05-12..2026-05-12}, {asks: [gains, losses], period: 2026-05-12..2026-05-12}, {asks: lines_counted, by: location, difference: [short, over], period: 2026-05-12..2026-05-12}]}
- "[丁腈手套M码](product)账上多少": {asks: on_hand, product: 丁腈手套M码}
- "残损品清单": {asks: on_hand, stock_type: damaged, by: product}
- "半年没出库的产品": {either: [{asks: on_hand, by: product, days_idle: {at_least: 181}}, {asks: on_hand, by: product, days_idle: {at_least: 180}}]}
  "压了多少钱": {either: [{asks: stock_value, days_idle: {at_least: 181}}, {asks: stock_value, by: product, days_idle: {at_least: 181}}]}
- "[孙丽](operator)这个月做过哪些调整": {asks: movements, movement_type: adjustment, operator: 孙丽, period: 2026-05-01..2026-05-31}
- "还没盘完的盘点单": {asks: count_progress, with: {status: open}}
- "解锁[H3-02-01](location)": {asks: release, location: H3-02-01}
- "[留置针24G](product)5月份进出明细": {asks: movements, product: 留置针24G, period: 2026-05-01..2026-05-31}
- "哪些货位停用了": {asks: storage_locations, location_status: disabled}
  "里面还有货吗": {either: [{asks: on_hand, by: location, location: those}, {asks: on_hand, by: product, location: those}, {asks: on_hand, by: location, location_status: disabled}]}
- "盘点差异最大的产品": {either: [{asks: [gains, losses], by: product, sort: desc, limit: 1}, {asks: [gains, losses], by: product, sort: desc, limit: 10}]}
- "[临沂仓](warehouse)冻结数量": {asks: on_hand, stock_type: frozen, warehouse: 临沂仓}
- "[PD-0428](stocktake)是谁盘的": {asks: lines_counted, stocktake: PD-0428, by: operator}
- "[市立医院](customer)的货发了吗": {asks: orders, customer: 市立医院}
- "[CK-0512-074](outbound_order)什么状态": {asks: order_detail, order: CK-0512-074}
  "里面有哪些东西": {asks: order_detail, order: CK-0512-074}
  "都拣了吗": {asks: order_detail, order: CK-0512-074}
- "[仁和诊所](customer)电话多少": {asks: partner_record, customer: 仁和诊所}
- "[血糖试纸50片](product)有现货吗": {either: [{asks: available, product: 血糖试纸50片}, {asks: on_hand, product: 血糖试纸50片}]}
  "[青岛仓](warehouse)有没有": {either: [{asks: available, product: 血糖试纸50片, warehouse: 青岛仓}, {asks: on_hand, product: 血糖试纸50片, warehouse: 青岛仓}]}
- "[CK-0511-032](outbound_order)运单号": {asks: order_detail, order: CK-0511-032}
- "[县中医院](customer)今年下了多少单": {asks: orders, customer: 县中医院, period: 2026-01-01..2026-12-31}
  "最近一单哪天": {either: [{asks: orders, customer: 县中医院, period: 2026-01-01..2026-12-31, sort: date desc, limit: 1}, {asks: orders, customer: 县中医院, sort: date desc, limit: 1}]}
- "发票开了没有": cannot
- "[TH-0506-02](inbound_order)退回来了吗": {asks: delivery_detail, order: TH-0506-02}
- "今天到期还没出库的单子": {either: [{asks: orders, status: open, period: ..2026-05-13, dated_by: due}, {asks: orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "[JDV01877345620](outbound_order)发给谁的": {asks: order_detail, order: JDV01877345620}
- "把[CK-0513-095](outbound_order)撤了": {asks: edit}
- "[胶东](region)有哪些客户": {either: [{asks: orders, by: customer, region: 胶东}, beyond]}
- "上个月哪个客户退货最多": {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "[康宁大药房](customer)4月买了多少[医用外科口罩](product)": {either: [{asks: units_shipped, customer: 康宁大药房, product: 医用外科口罩, period: 2026-04-01..2026-04-30}, {asks: units_ordered, customer: 康宁大药房, product: 医用外科口罩, period: 2026-04-01..2026-04-30}]}
  "5月呢": {either: [{asks: units_shipped, customer: 康宁大药房, product: 医用外科口罩, period: 2026-05-01..2026-05-31}, {asks: units_ordered, customer: 康宁大药房, product: 医用外科口罩, period: 2026-05-01..2026-05-31}]}
- "[输液器](product)批号[251126A](batch)流向": {either: [{asks: units_shipped, by: customer, product: 输液器, batch: 251126A}, {asks: trace, product: 输液器, batch: 251126A}]}
- "[251126A](batch)库里还有吗": {asks: on_hand, batch: 251126A}
  "冻结了没": {either: [{asks: on_hand, batch: 251126A, stock_type: frozen}, {asks: on_hand, batch: 251126A, by: stock_type}]}
- "[251126A](batch)一共进了多少": {asks: units_received, batch: 251126A}
  "出了多少": {asks: units_shipped, batch: 251126A}
- "收到过[251128C](batch)的客户和电话": {either: [{asks: partner_record, customer: {asks: units_shipped, by: customer, batch: 251128C}}, {asks: trace, batch: 251128C}]}
- "[251128C](batch)对应哪张入库单": {either: [{asks: inbound_orders, batch: 251128C}, {asks: movements, movement_type: receipt, batch: 251128C}]}
- "[鲁威医疗](supplier)供的产品有哪些": {asks: products, supplier: 鲁威医疗}
- "帮我写个召回通知": cannot
- "[输液器](product)这周退回来多少": {asks: units_returned, product: 输液器, period: 2026-05-11..2026-05-17}
- "[输液器](product)各批号库存": {asks: on_hand, by: batch, product: 输液器}
  "只要合格的": {asks: on_hand, by: batch, product: 输液器, stock_type: good}
- role: customer
  "查下我司库存": {either: [{asks: on_hand, by: product}, {asks: on_hand}]}
- role: customer
  "[电子血压计](product)还剩几台": {asks: on_hand, product: 电子血压计}
  "占用了几台": {asks: locked, product: 电子血压计}
- role: customer
  "我司昨天出库明细": {asks: movements, movement_type: shipment, period: 2026-05-12..2026-05-12}
- role: customer
  "我们的到货入库了没": {either: [{asks: inbound_orders}, {asks: inbound_orders, status: open}]}
- role: customer
  "有没有延误的订单": {either: [{asks: orders, lateness: overdue}, {asks: orders, lateness: [overdue, late]}]}
  "第一单是哪家的": {asks: order_detail, order: row 1}
- role: customer
  "近效期的有哪些": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- role: customer
  "合同什么时候到期": cannot
- role: customer
  "[雾化器](product)上个月发了多少台": {asks: units_shipped, product: 雾化器, period: 2026-04-01..2026-04-30}
  "都发给谁了": {asks: units_shipped, product: 雾化器, period: 2026-04-01..2026-04-30, by: customer}
- role: customer
  "我们的货放在哪几个仓": {asks: on_hand, by: warehouse}
- role: customer
  "我们的货最近盘点有差异吗": {either: [{asks: [gains, losses], period: 2026-04-14..2026-05-13}, {asks: lines_counted, difference: [short, over], period: 2026-04-14..2026-05-13}]}
- role: customer
  "本月出库总数": {asks: units_shipped, period: 2026-05-01..2026-05-31}
- "待拣货任务还有多少": {asks: tasks, task_kind: picking, status: open}
  "都在谁手上": {asks: tasks, task_kind: picking, status: open, by: operator}
- "加急单还有哪些没出": {asks: orders, priority: urgent, status: open}
- "[赵鹏](operator)今天完成几个任务": {asks: tasks, status: done, dated_by: done, operator: 赵鹏, period: 2026-05-13..2026-05-13}
  "[马晓燕](operator)呢": {asks: tasks, status: done, dated_by: done, operator: 马晓燕, period: 2026-05-13..2026-05-13}
  "她昨天呢": {asks: tasks, status: done, dated_by: done, operator: 马晓燕, period: 2026-05-12..2026-05-12}
- "[WB0513A](wave)波次进度": {asks: tasks, wave: WB0513A, by: status}
- "拣完没发的有几单": {asks: orders, status: picked}
- "明天到货计划": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}
- "昨天没上完架的": {asks: tasks, task_kind: putaway, status: open, period: 2026-05-12..2026-05-12}
- "本周拣货排名": {asks: units_picked, by: operator, period: 2026-05-11..2026-05-17, sort: desc}
- "给[赵鹏](operator)派两个上架任务": {asks: edit}
- "各仓未发订单数": {asks: orders, status: open, by: warehouse}
- "今天[顺丰](carrier)走了多少单": {asks: orders, status: shipped, dated_by: done, carrier: 顺丰, period: 2026-05-13..2026-05-13}
- "拖得最久的订单是哪个": {either: [{asks: orders, status: open, sort: date asc, limit: 1}, {asks: orders, lateness: overdue, sort: date asc, limit: 1}]}
  "哪个客户的": {either: [{asks: order_detail, order: row 1}, {asks: order_detail, order: those}]}
- "今天新来了多少订单": {asks: orders, period: 2026-05-13..2026-05-13}
- "需要补货的产品": {asks: products, below_safety_stock: yes}
  "哪些还没下采购单": {either: [{asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, product: those, units_on_order: {at_most: 0}}]}
- "[采血管5ml](product)在途数量": {asks: units_on_order, product: 采血管5ml}
- "[安泰器械](supplier)的单什么时候到": {asks: inbound_orders, status: open, sort: date asc, supplier: 安泰器械}
- "延期的采购单有几张": {either: [{asks: inbound_orders, order_type: purchase, lateness: overdue}, {asks: inbound_orders, order_type: purchase, lateness: [overdue, late]}]}
  "哪几家的": {either: [{asks: inbound_orders, order_type: purchase, lateness: overdue, by: supplier}, {asks: inbound_orders, order_type: purchase, lateness: [overdue, late], by: supplier}]}
- "[医用棉签](product)安全库存设的多少": {asks: product_record, product: 医用棉签}
- "上周下了哪些采购单": {asks: inbound_orders, order_type: purchase, period: 2026-05-04..2026-05-10}
- "[安泰器械](supplier)四月送了多少货": {asks: units_received, supplier: 安泰器械, period: 2026-04-01..2026-04-30}
  "[鲁威医疗](supplier)呢": {asks: units_received, supplier: 鲁威医疗, period: 2026-04-01..2026-04-30}
- "实收少于计划的入库单": {asks: inbound_orders, difference: short}
- "下个月口罩会涨价吗": cannot
- "[敷料](category)类零库存的": {asks: products, out_of_stock: yes, category: 敷料}
- "[导尿包](product)单价和供应商": {asks: product_record, product: 导尿包}
- "供应商名单": {asks: partner_record, with: {partner_type: supplier}}
- "[RK-0507-11](inbound_order)哪天完成的": {asks: delivery_detail, order: RK-0507-11}
- "[酒精棉片](product)近三个月每月用量": {asks: units_shipped, product: 酒精棉片, by: month, period: 2026-02-14..2026-05-13}
- "怎么用": {asks: help}
- role: operator
  "[冷藏](storage)的产品有哪些": {asks: products, storage: 冷藏}
  "放在哪": {either: [{asks: on_hand, by: location, storage: 冷藏}, {asks: on_hand, by: location, product: those}]}
- role: operator
  "今天谁动过[H2-08-01](location)": {either: [{asks: movements, location: H2-08-01, period: 2026-05-13..2026-05-13}, {asks: movements, location: H2-08-01, period: 2026-05-13..2026-05-13, by: operator}]}
- "[瑞康达](owner)有多少库存": {asks: on_hand, owner: 瑞康达}
  "金额呢": {asks: stock_value, owner: 瑞康达}
- "本周已完成的入库单": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17}
- role: customer
  "我们一共有几个品种": {either: [{asks: products}, {asks: products_in_stock}]}
- "[绷带](product)和[医用胶带](product)各有多少": {asks: on_hand, product: [绷带, 医用胶带], by: product}
- "今天移库几次": {asks: movements, movement_type: transfer, period: 2026-05-13..2026-05-13}
