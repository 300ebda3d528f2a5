- "下周飞检，近效期6个月的品种先导一份": {either: [{asks: on_hand, by: product, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}]}
  "去掉已经冻结的": {either: [{asks: on_hand, by: product, stock_type: {is_not: frozen}, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}, {asks: on_hand, by: batch, stock_type: {is_not: frozen}, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}]}
  "按仓库汇总下数量": {asks: on_hand, by: warehouse, stock_type: {is_not: frozen}, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}
- "[不合格品区](zone)目前存了些什么": {asks: on_hand, by: product, zone: 不合格品区}
- "[阿莫西林胶囊0.25g](product)各批号结存": {asks: on_hand, by: batch, product: 阿莫西林胶囊0.25g}
- "要求[冷藏](storage)的品种共有多少个": {asks: products, storage: 冷藏}
- "月盘[PD202604](stocktake)账实不符的品种及差异数": {either: [{asks: lines_counted, stocktake: PD202604, difference: [short, over]}, {asks: [gains, losses], by: product, stocktake: PD202604}]}
- "有没有库存是没录有效期的": {either: [{asks: on_hand, by: product, expiry_date: null}, beyond]}
- "阴凉库温湿度记录导出来": cannot
- "5月11日[张会敏](operator)做的那几笔调整是什么": {asks: movements, movement_type: adjustment, operator: 张会敏, period: 2026-05-11..2026-05-11}
- "[洛阳仓](warehouse)哪些货位今年一次都没盘过": {asks: lines_counted, by: location, lines_counted: {at_most: 0}, warehouse: 洛阳仓, period: 2026-01-01..2026-12-31}
- "过期药品的成本合计": {asks: stock_value, days_to_expiry: {below: 0}}
  "金额最大的是哪个": {asks: stock_value, by: product, days_to_expiry: {below: 0}, sort: desc, limit: 1}
- "[批号](batch)查询怎么用": {asks: help}
- "[YL-04-03](location)账面数": {either: [{asks: on_hand, location: YL-04-03}, {asks: on_hand, by: product, location: YL-04-03}]}
- "被冻结的库存占总库存多大比例": {asks: on_hand, part: {stock_type: frozen}}
- "同一个品种在库超过3个批号的有哪些": {asks: batches_in_stock, by: product, batches_in_stock: {above: 3}}
- "[布洛芬缓释胶囊](product)低于安全库存了没": {either: [{asks: products, product: 布洛芬缓释胶囊, below_safety_stock: yes}, {asks: shortfall, by: product, product: 布洛芬缓释胶囊}]}
- "厂家要涨价，我想赶在前头多订点，[连花清瘟颗粒](product)前三个月每月销量多少": {either: [{asks: units_shipped, by: month, product: 连花清瘟颗粒, period: 2026-02-01..2026-04-30}, {asks: units_shipped, by: month, product: 连花清瘟颗粒, period: 2026-02-14..2026-05-13}]}
- "[华北制药](supplier)未完成的订单": {asks: inbound_orders, status: open, supplier: 华北制药}
  "超期的有几张": {either: [{asks: inbound_orders, lateness: overdue, supplier: 华北制药}, {asks: inbound_orders, status: open, lateness: overdue, supplier: 华北制药}]}
  "把业务员电话给我": {asks: partner_record, supplier: 华北制药}
- "缺货又没有在途的品种": {asks: products, out_of_stock: yes, units_on_order: {at_most: 0}}
- "[CG20260507-18](inbound_order)到货情况": {asks: delivery_detail, order: CG20260507-18}
- "今年跟[石药欧意](supplier)一共下了多少单": {asks: inbound_orders, supplier: 石药欧意, period: 2026-01-01..2026-12-31}
- "没设安全库存的品种查一下": {asks: products, lacks: safety_stock}
- "[二甲双胍片0.5g](product)现有多少、在途多少": {asks: [on_hand, units_on_order], product: 二甲双胍片0.5g}
- "[华北制药](supplier)的货款付了没": cannot
- "供应商准时到货率排名": {asks: supplier_on_time_rate, by: supplier, sort: desc}
  "倒数三个": {asks: supplier_on_time_rate, by: supplier, sort: asc, limit: 3}
- "昨天实际到了哪几家的货": {either: [{asks: units_received, by: supplier, period: 2026-05-12..2026-05-12}, {asks: inbound_orders, by: supplier, status: completed, dated_by: done, period: 2026-05-12..2026-05-12}]}
- "[抗生素](category)类本月采购数量": {either: [{asks: units_planned, category: 抗生素, order_type: purchase, period: 2026-05-01..2026-05-31}, {asks: units_planned, category: 抗生素, period: 2026-05-01..2026-05-31}]}
- "有没有实收比计划还多的": {either: [{asks: inbound_orders, difference: over}, {asks: inbound_lines, difference: over}]}
- "库存超过安全库存5倍的是哪些，老板说别再进了": beyond
- "[康宁大药房](customer)问他们的货啥时候发": {either: [{asks: orders, customer: 康宁大药房, status: open}, {asks: orders, customer: 康宁大药房}]}
- "查单 [XS2605120417](outbound_order)": {asks: order_detail, order: XS2605120417}
- "[中牟县人民医院](customer)急用[胰岛素注射液](product)，哪个仓有": {either: [{asks: on_hand, by: warehouse, product: 胰岛素注射液}, {asks: available, by: warehouse, product: 胰岛素注射液}]}
  "效期最远的是哪批": {asks: earliest_expiry, by: batch, product: 胰岛素注射液, sort: desc, limit: 1}
- "[XS2605110233](outbound_order)给客户发的是哪个批号": {asks: units_shipped, by: batch, order: XS2605110233}
- "[XS2605080119](outbound_order)发票开了没有": cannot
- "[豫北](region)客户本周下了多少单": {asks: orders, region: 豫北, period: 2026-05-11..2026-05-17}
  "已发几单": {either: [{asks: orders, region: 豫北, status: shipped, period: 2026-05-11..2026-05-17}, {asks: orders, region: 豫北, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}]}
- "[仁和诊所](customer)的退货入库了吗，退的啥": {either: [{asks: units_returned, by: product, customer: 仁和诊所}, [{asks: inbound_orders, order_type: return, customer: 仁和诊所}, {asks: units_returned, by: product, customer: 仁和诊所}]]}
- "今天用[京东物流](carrier)发的单号都给我": {asks: orders, carrier: 京东物流, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "[百姓康连锁](customer)最常订的是哪些药": {either: [{asks: units_ordered, by: product, customer: 百姓康连锁, sort: desc, limit: 10}, {asks: order_lines, by: product, customer: 百姓康连锁, sort: desc, limit: 10}]}
- "已发货但是运单号是空的有没有": beyond
- "[XS2605130088](outbound_order)是普通还是加急": {asks: order_detail, order: XS2605130088}
- "孕妇能吃[蒲地蓝口服液](product)吗 客户在问": cannot
- "医院投诉我们老晚，[中牟县人民医院](customer)4月的单有几张超时": {asks: orders, customer: 中牟县人民医院, lateness: [overdue, late], period: 2026-04-01..2026-04-30, dated_by: due}
  "一共几张": {either: [{asks: orders, customer: 中牟县人民医院, period: 2026-04-01..2026-04-30}, {asks: orders, customer: 中牟县人民医院, period: 2026-04-01..2026-04-30, dated_by: due}]}
- "[康宁大药房](customer)属于哪个片区": {asks: partner_record, customer: 康宁大药房}
- "厂家二级召回：[缬沙坦胶囊80mg](product)，批号[251107](batch)和[251108](batch)，各剩多少": {asks: on_hand, by: batch, product: 缬沙坦胶囊80mg, batch: ["251107", "251108"]}
- "[251107](batch)销售流向": {asks: units_shipped, by: customer, batch: "251107"}
  "只要[豫西](region)的": {asks: units_shipped, by: customer, batch: "251107", region: 豫西}
- "[251108](batch)对应哪张采购单": {either: [{asks: inbound_orders, order_type: purchase, batch: "251108"}, {asks: movements, movement_type: receipt, batch: "251108"}]}
- "[251107](batch)一共涉及多少家客户": {asks: units_shipped, by: customer, batch: "251107"}
- "通知是周一下的，5月11号之后[缬沙坦胶囊](product)还有出库吗": {asks: units_shipped, product: 缬沙坦胶囊, period: 2026-05-11..}
- "[251108](batch)有没有没冻上的": {either: [{asks: on_hand, batch: "251108", stock_type: {is_not: frozen}}, {asks: on_hand, by: stock_type, batch: "251108"}]}
  "在哪个货位": {asks: on_hand, by: location, batch: "251108", stock_type: {is_not: frozen}}
- "[251107](batch)客户退回来多少了": {asks: units_returned, batch: "251107"}
- "召回进度报给药监局了吗": cannot
- "[251107](batch)在库的货值": {asks: stock_value, batch: "251107"}
- "[251108](batch)最早一笔出库是什么时间": {asks: movements, movement_type: shipment, batch: "251108", sort: date asc, limit: 1}
- "[缬沙坦胶囊80mg](product)被订单预留了多少": {asks: locked, product: 缬沙坦胶囊80mg}
- "[经开仓](warehouse)待拣任务数": {either: [{asks: tasks, task_kind: picking, status: open, warehouse: 经开仓}, {asks: tasks, task_kind: picking, status: pending, warehouse: 经开仓}]}
- "冷链车三点半走，带[胰岛素注射液](product)的单还有哪些没出": {asks: orders, status: open, product: 胰岛素注射液}
- "[李鹏](operator)今天干了多少": {either: [{asks: tasks, status: done, dated_by: done, operator: 李鹏, period: 2026-05-13..2026-05-13}, {asks: units_picked, operator: 李鹏, period: 2026-05-13..2026-05-13}]}
  "昨天呢": {either: [{asks: tasks, status: done, dated_by: done, operator: 李鹏, period: 2026-05-12..2026-05-12}, {asks: units_picked, operator: 李鹏, period: 2026-05-12..2026-05-12}]}
  "[赵倩](operator)呢": {either: [{asks: tasks, status: done, dated_by: done, operator: 赵倩, period: 2026-05-12..2026-05-12}, {asks: units_picked, operator: 赵倩, period: 2026-05-12..2026-05-12}]}
- "波次[B0513-5](wave)都有谁在拣": {either: [{asks: tasks, by: operator, wave: B0513-5, task_kind: picking}, {asks: tasks, by: operator, wave: B0513-5}]}
- "昨天开的拣货任务有没有到现在没结的": {asks: tasks, task_kind: picking, status: open, period: 2026-05-12..2026-05-12}
- "今天订单按状态分一下": {asks: orders, by: status, period: 2026-05-13..2026-05-13}
- "正在收货的是哪几单": {asks: inbound_orders, status: receiving}
- "[李鹏](operator)这周迟到几次": cannot
- "一个拣货任务平均用多长时间": {asks: task_time, task_kind: picking}
  "分人看": {asks: task_time, by: operator, task_kind: picking}
- "[新郑仓](warehouse)的加急单是不是都清了": {asks: orders, status: open, priority: urgent, warehouse: 新郑仓}
- "本周有短拣的订单": {either: [{asks: tasks, task_kind: picking, difference: short, period: 2026-05-11..2026-05-17}, {asks: orders, difference: short, period: 2026-05-11..2026-05-17}]}
- "上架还欠多少件": {asks: units_left, task_kind: putaway}
- "今天行数最多的那张单是哪张": {asks: order_lines, by: order, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}
- role: customer
  "您好，我是[宛西药业](owner)的，请问我司产品目前在贵库的结存情况": {either: [{asks: on_hand, by: product, owner: 宛西药业}, {asks: on_hand, owner: 宛西药业}]}
- role: customer
  "请提供我司4月份的出库明细": {either: [{asks: movements, movement_type: shipment, period: 2026-04-01..2026-04-30}, {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30}]}
  "按客户汇总一下": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30}
- role: customer
  "[六味地黄丸](product)明年1月前到期的有多少": {either: [{asks: on_hand, by: batch, product: 六味地黄丸, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}, {asks: on_hand, product: 六味地黄丸, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}]}
- role: customer
  "我司上周五发来的货是否已全部上架": {either: [{asks: tasks, by: status, task_kind: putaway, period: 2026-05-08..2026-05-08}, {asks: tasks, task_kind: putaway, status: open, period: 2026-05-08..2026-05-08}]}
- role: customer
  "请问[逍遥丸](product)本月入库和出库各是多少": {asks: [units_received, units_shipped], product: 逍遥丸, period: 2026-05-01..2026-05-31}
- role: customer
  "其他厂家的同类产品在你们这走量怎么样": cannot
- role: customer
  "我司有无超期未发的订单": {asks: orders, lateness: overdue}
- role: customer
  "财务对账用，库存总金额": {asks: stock_value}
  "分品种": {asks: stock_value, by: product}
- role: customer
  "批号[260214](batch)存放在哪个仓": {asks: on_hand, by: warehouse, batch: "260214"}
- role: customer
  "最近一次盘点我司产品是哪天": {asks: count_progress, with: {latest: true}}
- role: customer
  "请把我司联系人改为王经理": {asks: edit}
- role: customer
  "我司产品今年销往哪个区域最多": {asks: units_shipped, by: region, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- role: customer
  "[杞菊地黄丸](product)怎么少了20盒，是做过调整吗": {asks: movements, movement_type: adjustment, product: 杞菊地黄丸}
- role: operator
  "[头孢克肟](product)在几号货位": {asks: on_hand, by: location, product: 头孢克肟}
- role: operator
  "[ZJ-12-01](location)是哪个批号": {asks: on_hand, by: batch, location: ZJ-12-01}
  "多少盒": {either: [{asks: on_hand, by: batch, location: ZJ-12-01}, {asks: on_hand, location: ZJ-12-01}]}
- role: operator
  "箱子上写的[260309](batch)，这是啥药": {asks: on_hand, by: product, batch: "260309"}
- role: operator
  "[CG20260511-06](inbound_order)明细": {asks: delivery_detail, order: CG20260511-06}
- role: operator
  "[阴凉区](zone)还有几个空货位": {asks: storage_locations, occupancy: empty, zone: 阴凉区}
- role: operator
  "[双歧杆菌](product)要不要进冷库": {asks: product_record, product: 双歧杆菌}
- role: operator
  "分给[孙亚楠](operator)的上架任务": {either: [{asks: tasks, task_kind: putaway, operator: 孙亚楠, status: open}, {asks: tasks, task_kind: putaway, operator: 孙亚楠}]}
- role: operator
  "[XS2605130152](outbound_order)还差哪样没拣": {either: [{asks: order_detail, order: XS2605130152}, {asks: tasks, task_kind: picking, status: open, order: XS2605130152}]}
  "去哪拿": {either: [{asks: tasks, by: location, task_kind: picking, status: open, order: XS2605130152}, {asks: tasks, task_kind: picking, status: open, order: XS2605130152}]}
- role: operator
  "[6923450601177](product)": {asks: on_hand, product: "6923450601177"}
- role: operator
  "压坏了两盒[藿香正气水](product)，给我报个损": {asks: edit}
- role: operator
  "[ZJ-08-04](location)是整件位还是拆零位": {asks: location_record, location: ZJ-08-04}
- role: operator
  "下午还有来货没": {either: [{asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due, times: "12:00..18:00"}]}
- role: operator
  "[维C银翘片](product)都有啥规格": {asks: product_record, product: 维C银翘片}
- role: operator
  "食堂几点开饭": cannot
- "三个仓的库存金额对比": {asks: stock_value, by: warehouse}
- "经营会材料：今年1到4月每月发货件数": {asks: units_shipped, by: month, period: 2026-01-01..2026-04-30}
  "换成订单数": {either: [{asks: orders, by: month, status: shipped, dated_by: done, period: 2026-01-01..2026-04-30}, {asks: orders, by: month, period: 2026-01-01..2026-04-30}]}
- "[中成药](category)占库存金额的比重": {asks: stock_value, part: {category: 中成药}}
- "4月订单满足率是多少，哪个仓最低": {either: [[{asks: fill_rate, period: 2026-04-01..2026-04-30}, {asks: fill_rate, by: warehouse, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}], {asks: fill_rate, by: warehouse, period: 2026-04-01..2026-04-30, sort: asc}]}
- "销量前20的品种": {asks: units_shipped, by: product, sort: desc, limit: 20}
  "这些现在库存各多少": {asks: on_hand, by: product, product: those}
- "本月毛利多少": cannot
- "这个月库存货值比月初增加了多少": beyond
- "各片区本月订单数": {asks: orders, by: region, period: 2026-05-01..2026-05-31}
- "加急单比例是不是越来越高了，按月看看": {asks: orders, by: month, part: {priority: urgent}}
- "半年没动销的库存压了多少钱": {either: [{asks: stock_value, days_idle: {at_least: 180}}, {asks: stock_value, days_idle: {at_least: 181}}]}
- "上月退货最多的客户是谁": {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "[洛阳仓](warehouse)一共多少货位，用了多少": {either: [{asks: storage_locations, by: occupancy, warehouse: 洛阳仓}, {asks: utilisation, warehouse: 洛阳仓}]}
- "今年4月和去年4月的出库量比一下": {asks: units_shipped, period: 2026-04-01..2026-04-30, compare: year_before}
