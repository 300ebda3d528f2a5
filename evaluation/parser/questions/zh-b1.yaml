- "上周[嘉兴仓](warehouse)一共发了多少单、多少件": [{asks: orders, status: shipped, dated_by: done, warehouse: 嘉兴仓, period: 2026-05-04..2026-05-10}, {asks: units_shipped, warehouse: 嘉兴仓, period: 2026-05-04..2026-05-10}]
- "今年各仓每个月的出库量": {asks: units_shipped, by: [warehouse, month], period: 2026-01-01..2026-12-31}
- "昨天拣货行数前十的是谁": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, sort: desc, limit: 10}
  "倒数五个呢": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, sort: asc, limit: 5}
  "换成上周": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-04..2026-05-10, sort: asc, limit: 5}
- "四月加急单占比多少": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
- "[嘉兴仓](warehouse)和[武汉仓](warehouse)平均每单几行": {asks: lines_per_order, by: warehouse, warehouse: [嘉兴仓, 武汉仓]}
- "近14天每日拣货任务数": {either: [{asks: tasks, by: day, task_kind: picking, period: 2026-04-30..2026-05-13}, {asks: tasks, by: day, task_kind: picking, status: done, dated_by: done, period: 2026-04-30..2026-05-13}]}
- "上个月日均拣货超过80行的有哪些人": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-04-01..2026-04-30, per: day, tasks: {above: 80}}
- "各库区拣货平均耗时": {asks: task_time, by: zone, task_kind: picking}
- "这周谁一个上架任务都没做": {either: [{asks: tasks, by: operator, task_kind: putaway, status: done, dated_by: done, period: 2026-05-11..2026-05-17, tasks: {at_most: 0}}, {asks: tasks, by: operator, task_kind: putaway, period: 2026-05-11..2026-05-17, tasks: {at_most: 0}}]}
- "一周里星期几订单最多": {asks: orders, by: weekday, sort: desc, limit: 1}
- "昨天订单按小时分布": {asks: orders, by: hour, period: 2026-05-12..2026-05-12}
- "上周跑了多少个波次，平均每个波次多少任务": {either: [{asks: tasks, by: wave, period: 2026-05-04..2026-05-10}, beyond]}
- "[王海涛](operator)和[李春燕](operator)这个月谁拣得多": {asks: units_picked, by: operator, operator: [王海涛, 李春燕], period: 2026-05-01..2026-05-31}
- "五月少拣的任务按商品汇总": {either: [{asks: tasks, by: product, task_kind: picking, difference: short, period: 2026-05-01..2026-05-31}, {asks: tasks, by: product, task_kind: picking, difference: short, period: 2026-05-01..2026-05-31, dated_by: done}]}
  "主要在哪个区": {either: [{asks: tasks, by: zone, task_kind: picking, difference: short, period: 2026-05-01..2026-05-31}, {asks: tasks, by: zone, task_kind: picking, difference: short, period: 2026-05-01..2026-05-31, sort: desc}, {asks: tasks, by: zone, task_kind: picking, difference: short, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}]}
- "单均人工成本是多少": cannot
- "周五要开经营会，一季度发货及时率是多少": {asks: on_time_rate, period: 2026-01-01..2026-03-31}
  "按月拆一下": {asks: on_time_rate, by: month, period: 2026-01-01..2026-03-31}
  "只看[武汉仓](warehouse)": {asks: on_time_rate, by: month, warehouse: 武汉仓, period: 2026-01-01..2026-03-31}
- "三个仓的库位利用率": {asks: utilisation, by: warehouse}
- "[嘉兴仓](warehouse)每个区还剩多少空托盘位": {either: [{asks: storage_locations, by: zone, occupancy: empty, warehouse: 嘉兴仓}, {asks: storage_locations, by: zone, occupancy: empty, location_type: rack, warehouse: 嘉兴仓}]}
- "本月到今天的出库量比上月同期多还是少": {asks: units_shipped, period: 2026-05-01..2026-05-31, compare: previous}
- "近三个月各仓盘点准确率": {asks: count_accuracy, by: warehouse, period: 2026-02-14..2026-05-13}
- "占用率超过九成的库区有哪些": {asks: utilisation, by: zone, utilisation: {above: 90}}
- "给我四月份的整体运营数据": cannot
- "上周晚发了几单，哪个客户最多": {either: [[{asks: orders, lateness: late, period: 2026-05-04..2026-05-10, dated_by: due}, {asks: orders, by: customer, lateness: late, period: 2026-05-04..2026-05-10, dated_by: due, sort: desc, limit: 1}], {asks: orders, by: customer, lateness: late, period: 2026-05-04..2026-05-10, dated_by: due, sort: desc}]}
- "锁定库位占总库位的比例": {asks: storage_locations, part: {location_status: on_hold}}
- "三月以来每周入库量和出库量对比": {asks: [units_received, units_shipped], by: week, period: 2026-03-01..}
- "今年发货最多的是哪一天": {asks: units_shipped, by: day, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "各仓超期未发的订单数": {asks: orders, by: warehouse, lateness: overdue}
  "其中加急的几单": {asks: orders, by: warehouse, lateness: overdue, priority: urgent}
  "列出来": {asks: orders, lateness: overdue, priority: urgent}
- "上个月从收货到上架平均要多久": {asks: dock_to_stock_time, period: 2026-04-01..2026-04-30}
- "帮我做成PPT": {either: [cannot, {asks: export}]}
- "目前库存总金额是多少？": {asks: stock_value}
- "请按货主和仓库汇总库存金额。": {asks: stock_value, by: [owner, warehouse]}
- "[武汉仓](warehouse)残次品金额有多少？": {asks: stock_value, stock_type: damaged, warehouse: 武汉仓}
  "按品类分呢？": {asks: stock_value, by: category, stock_type: damaged, warehouse: 武汉仓}
  "金额最大的五个商品": {asks: stock_value, by: product, stock_type: damaged, warehouse: 武汉仓, sort: desc, limit: 5}
- "库龄超过180天的库存金额，分货主列示。": {asks: stock_value, by: owner, age: {above: 180}}
- "库龄分布，按金额": {asks: stock_value, by: age_band}
- "四月份库存调整的净额是多少？": {either: [beyond, {asks: net_change, movement_type: adjustment, period: 2026-04-01..2026-04-30}]}
- "本季度调减次数最多的是谁？": {either: [beyond, {asks: units_adjusted_down, by: operator, period: 2026-04-01..2026-06-30, sort: desc, limit: 1}]}
- "[坚果炒货](category)占库存总金额的百分之几？": {asks: stock_value, part: {category: 坚果炒货}}
- "一月至今每月出库成本。": {asks: value_shipped, by: month, period: 2026-01-01..}
- "库存金额五万以上且60天没有出库的商品有哪些？": {asks: stock_value, by: product, stock_value: {at_least: 50000}, days_idle: {at_least: 60}}
- "4月30日的期末库存金额。": {either: [{asks: stock_value, period: 2026-04-30..2026-04-30}, beyond]}
- "未到货采购单金额按供应商汇总": {asks: value_on_order, by: supplier}
  "只要已逾期的": {asks: value_on_order, by: supplier, lateness: overdue}
- "各品类近90天周转率": {asks: turnover, by: category, period: 2026-02-13..2026-05-13}
- "[山野集](brand)上个月毛利多少": cannot
- "已过期的货值多少，未来30天还会过期多少": [{asks: stock_value, days_to_expiry: {below: 0}}, {asks: stock_value, days_to_expiry: {at_least: 0, at_most: 30}}]
- "今年盘亏金额最大的十个商品": {asks: value_lost, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- "可售天数不足7天的SKU": {asks: days_of_cover, by: product, days_of_cover: {below: 7}}
- "[每日坚果750g](product)还能卖几天": {asks: days_of_cover, product: 每日坚果750g}
  "只算[嘉兴仓](warehouse)": {asks: days_of_cover, product: 每日坚果750g, warehouse: 嘉兴仓}
  "有在途吗": {asks: units_on_order, product: 每日坚果750g, warehouse: 嘉兴仓}
- "低于安全库存又没下采购单的有哪些": {either: [{asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, below_safety_stock: yes, units_on_order: {at_most: 0}}]}
- "[海盐苏打饼干400g](product)近12周每周出库": {asks: units_shipped, by: week, product: 海盐苏打饼干400g, period: 2026-02-19..2026-05-13}
- "供应商准时率从低到高排": {asks: supplier_on_time_rate, by: supplier, sort: asc}
- "[临安绿源食品](supplier)和[漳州甜心食品](supplier)平均交期各多少天": {asks: lead_time, by: supplier, supplier: [临安绿源食品, 漳州甜心食品]}
- "四月各供应商到货满足率": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-04-30}
  "低于95%的": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-04-30, supplier_fill_rate: {below: 95}}
- "哪些供应商三月以后就没下过单了": {either: [{asks: inbound_orders, by: supplier, period: 2026-03-01.., inbound_orders: {at_most: 0}}, {asks: inbound_orders, by: supplier, period: 2026-04-01.., inbound_orders: {at_most: 0}}]}
- "下周每天预计到货多少件": {either: [{asks: units_on_order, by: day, period: 2026-05-18..2026-05-24}, {asks: units_planned, by: day, period: 2026-05-18..2026-05-24, dated_by: due}]}
- "按出库量做个ABC分类": {either: [{asks: units_shipped, by: abc_class}, {asks: products, by: abc_class}]}
  "A类里低于安全库存的有几个": {asks: products, abc_class: A, below_safety_stock: yes}
- "四月比三月增长最快的商品": {either: [{asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc, limit: 10}, {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc, limit: 1}]}
- "[糖果](category)里库存够卖四个月以上的": {asks: days_of_cover, by: product, category: 糖果, days_of_cover: {at_least: 120}}
- "[嘉兴仓](warehouse)有货但[成都仓](warehouse)没货的商品": {asks: on_hand, by: product, warehouse: 嘉兴仓, product: {asks: products, out_of_stock: yes, warehouse: 成都仓}}
- "[临安绿源食品](supplier)今年有几单没送齐": {either: [{asks: inbound_orders, supplier: 临安绿源食品, difference: short, period: 2026-01-01..2026-12-31, dated_by: done}, {asks: inbound_orders, supplier: 临安绿源食品, difference: short, period: 2026-01-01..2026-12-31}]}
- "预测一下618要备多少货": cannot
- "近30天销量前20，带上现有库存": {asks: [units_shipped, on_hand], by: product, period: 2026-04-14..2026-05-13, sort: desc, limit: 20}
- "每个供应商供多少个品": {either: [{asks: products, by: supplier}, {asks: products, by: product_supplier}]}
- "[好邻居超市](customer)今年下了多少单": {asks: orders, customer: 好邻居超市, period: 2026-01-01..2026-12-31}
  "晚发的有几单": {either: [{asks: orders, customer: 好邻居超市, lateness: late, period: 2026-01-01..2026-12-31}, {asks: orders, customer: 好邻居超市, lateness: late, period: 2026-01-01..2026-12-31, dated_by: due}]}
  "跟[万家福](customer)比呢": {either: [{asks: orders, by: customer, customer: [好邻居超市, 万家福], lateness: late, period: 2026-01-01..2026-12-31}, {asks: orders, by: customer, customer: [好邻居超市, 万家福], lateness: late, period: 2026-01-01..2026-12-31, dated_by: due}]}
- "本季度出货量前十的客户": {asks: units_shipped, by: customer, period: 2026-04-01..2026-06-30, sort: desc, limit: 10}
- "三月下过单、之后再没下的客户有哪些": {asks: orders, by: customer, period: 2026-04-01.., orders: {at_most: 0}, customer: {asks: orders, by: customer, period: 2026-03-01..2026-03-31}}
- "[万家福](customer)拿得最多的是什么货": {either: [{asks: units_shipped, by: product, customer: 万家福, sort: desc, limit: 1}, {asks: units_shipped, by: product, customer: 万家福, sort: desc, limit: 10}]}
- "[零食优选](customer)每个月的按时足量交付率": {either: [beyond, {asks: [on_time_rate, fill_rate], by: month, customer: 零食优选}]}
- "近一个月被晚发3次以上的客户": {asks: orders, by: customer, lateness: late, period: 2026-04-14..2026-05-13, dated_by: due, orders: {at_least: 3}}
- "今年退货按客户排个名": {either: [{asks: units_returned, by: customer, period: 2026-01-01..2026-12-31, sort: desc}, {asks: inbound_orders, by: customer, order_type: return, period: 2026-01-01..2026-12-31, sort: desc}]}
- "[禾味食品](owner)发往[华南](region)的占它总量多少": {asks: units_shipped, owner: 禾味食品, part: {region: 华南}}
- "[零食优选](customer)平均每单多少件，本月和上月比": {asks: units_per_order, customer: 零食优选, period: 2026-05-01..2026-05-31, compare: previous}
- "四月有多少家客户买过[芒果干100g](product)": {asks: units_shipped, by: customer, product: 芒果干100g, period: 2026-04-01..2026-04-30}
- "最大的那个客户上个月主要买了哪五样": {either: [{asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5, customer: {asks: units_shipped, by: customer, sort: desc, limit: 1}}, {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5, customer: {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}]}
- "哪些客户这个季度比上季度下滑了": {asks: units_shipped, by: customer, period: 2026-04-01..2026-06-30, compare: previous, units_shipped_change: {below: 0}}
- "本周各承运商单量": {asks: orders, by: carrier, period: 2026-05-11..2026-05-17}
- "明天要发的货按区域算下总重量": {either: [{asks: weight_ordered, by: region, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: weight_ordered, by: region, status: open, period: 2026-05-14..2026-05-14, dated_by: due}]}
  "体积呢": {either: [{asks: volume_ordered, by: region, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: volume_ordered, by: region, status: open, period: 2026-05-14..2026-05-14, dated_by: due}]}
  "只看[德邦](carrier)": {either: [{asks: volume_ordered, by: region, carrier: 德邦, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: volume_ordered, by: region, carrier: 德邦, status: open, period: 2026-05-14..2026-05-14, dated_by: due}]}
- "[嘉兴仓](warehouse)四月发了多少吨": {asks: weight_shipped, warehouse: 嘉兴仓, period: 2026-04-01..2026-04-30}
- "上月 承运商×区域 单量": {asks: orders, by: [carrier, region], period: 2026-04-01..2026-04-30}
- "500公斤以上还没发的单": {asks: orders, status: open, weight_ordered: {at_least: 500}}
- "[中通](carrier)和[顺丰](carrier)晚发率对比": {either: [{asks: orders, by: carrier, carrier: [中通, 顺丰], part: {lateness: late}}, {asks: on_time_rate, by: carrier, carrier: [中通, 顺丰]}]}
- "各承运商单均重量": beyond
- "[西南](region)周五前到期还没发的加急单有多少": {asks: orders, status: open, priority: urgent, region: 西南, period: ..2026-05-15, dated_by: due}
- "上周哪几家承运商一单都没走": {either: [{asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, orders: {at_most: 0}}, {asks: orders, by: carrier, period: 2026-05-04..2026-05-10, orders: {at_most: 0}}]}
- "今年运费花了多少": cannot
- "昨天最重的五单": {either: [{asks: orders, period: 2026-05-12..2026-05-12, sort: weight_ordered desc, limit: 5}, {asks: weight_ordered, by: order, period: 2026-05-12..2026-05-12, sort: desc, limit: 5}, {asks: weight_shipped, by: order, period: 2026-05-12..2026-05-12, sort: desc, limit: 5}]}
- "已发货但没有运单号的，按承运商数一下": beyond
- role: customer
  "我们在各仓的库存数量和金额": {asks: [on_hand, stock_value], by: warehouse}
- role: customer
  "四月出库前十的商品": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
  "最差的十个呢": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: asc, limit: 10}
- role: customer
  "我们的货在[武汉仓](warehouse)占多少方": {asks: stock_volume, warehouse: 武汉仓}
- role: customer
  "三月以来每周发货单量": {asks: orders, by: week, status: shipped, dated_by: done, period: 2026-03-01..}
- role: customer
  "90天内到期的占我们库存多大比例": {asks: on_hand, part: {days_to_expiry: {at_least: 0, at_most: 90}}}
- role: customer
  "两个月没动过的商品有哪些": {asks: on_hand, by: product, days_idle: {at_least: 60}}
  "一共值多少钱": {either: [{asks: stock_value, days_idle: {at_least: 60}}, {asks: stock_value, product: those}]}
- role: customer
  "上个月按区域和品类的发货量": {asks: units_shipped, by: [region, category], period: 2026-04-01..2026-04-30}
- role: customer
  "从下单到发出平均多长时间": {asks: order_cycle_time}
- role: customer
  "我们占了多少个库位": {asks: locations_in_stock}
- role: customer
  "[手撕面包1kg](product)今年进了多少出了多少": {asks: [units_received, units_shipped], product: 手撕面包1kg, period: 2026-01-01..2026-12-31}
- role: customer
  "我们的及时率跟你们别的货主比怎么样": {asks: on_time_rate, by: owner}
- role: customer
  "库存里已占用和可用的各多少": {asks: [locked, available]}
- role: customer
  "一季度[肉脯](category)和[果干](category)哪个出得多": {asks: units_shipped, by: category, category: [肉脯, 果干], period: 2026-01-01..2026-03-31}
- role: customer
  "五月仓储费大概多少": cannot
- "半年没盘过的库位每个区有多少": beyond
- "[成都仓](warehouse)每周移库次数是不是在涨": {asks: movements, by: week, movement_type: transfer, warehouse: 成都仓}
- "分散在5个以上库位的商品": {asks: locations_in_stock, by: product, locations_in_stock: {at_least: 5}}
- role: operator
  "我这周拣了多少行，比上周多吗": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-11..2026-05-17, compare: previous}
- role: operator
  "超过两天没上架的任务按区统计": {asks: tasks, by: zone, task_kind: putaway, status: open, hours_open: {above: 48}}
- "把[B](zone)区过期的全部报损": {asks: edit}
- "前20个商品占总出库量的多少": {either: [{asks: units_shipped, by: product, share: true, sort: desc, limit: 20}, {asks: units_shipped, part: {product: {asks: units_shipped, by: product, sort: desc, limit: 20}}}]}
- "周转天数你是怎么算的": {either: [{asks: days_of_cover, with: {define: true}}, {asks: turnover, with: {define: true}}]}
