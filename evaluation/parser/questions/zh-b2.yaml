- "品类 库存金额": {asks: stock_value, by: category}
- "[佛山仓](warehouse) [轴承](category) 良品 金额": {asks: stock_value, warehouse: 佛山仓, category: 轴承, stock_type: good}
- "呆滞料 180天 金额": {either: [{asks: stock_value, by: product, days_idle: {at_least: 180}}, {asks: stock_value, days_idle: {at_least: 180}}]}
  "前15": {asks: stock_value, by: product, days_idle: {at_least: 180}, sort: desc, limit: 15}
  "都是哪些供应商的": {either: [{asks: product_record, product: those}, {asks: stock_value, by: supplier, product: those}]}
- "各仓 盘亏 今年累计": {asks: losses, by: warehouse, period: 2026-01-01..2026-12-31}
- "4月1号以来单笔超过100件的调整": {asks: movements, movement_type: adjustment, quantity: {above: 100}, period: 2026-04-01..}
- "四月入库金额 按供应商": {asks: value_received, by: supplier, period: 2026-04-01..2026-04-30}
- "入库金额环比": {asks: value_received, period: 2026-05-01..2026-05-31, compare: previous}
- "残次加冻结占库存金额几个点": {asks: stock_value, part: {stock_type: [damaged, frozen]}}
- "各品牌平均单位成本": beyond
- "单价500以上的物料有多少种，压了多少钱": beyond
- "每月调增调减各多少": {asks: [units_adjusted_up, units_adjusted_down], by: month}
- "[佛山仓](warehouse) [苏州仓](warehouse) 周转率对比": {asks: turnover, by: warehouse, warehouse: [佛山仓, 苏州仓]}
- "货值最高的10个库位": {asks: stock_value, by: location, sort: desc, limit: 10}
- "还欠[宁波恒力紧固件](supplier)多少货款": cannot
- "拣完没发的订单货值": {either: [{asks: value_to_ship, status: picked}, {asks: value_ordered, status: picked}]}
- "库存金额比上月底涨了还是降了": {either: [{asks: stock_value, period: 2026-05-01..2026-05-31, compare: previous}, beyond]}
- "上周[苏州仓](warehouse)接了多少单，发了多少单，晚了多少单": [{asks: orders, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}, {asks: orders, warehouse: 苏州仓, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}, {asks: orders, warehouse: 苏州仓, lateness: late, dated_by: due, period: 2026-05-04..2026-05-10}]
- "近8周准时发货率走势": {asks: on_time_rate, by: week, period: 2026-03-19..2026-05-13}
  "分仓看": {asks: on_time_rate, by: [week, warehouse], period: 2026-03-19..2026-05-13}
- "哪个仓出单最快": {asks: order_cycle_time, by: warehouse, sort: asc, limit: 1}
- "[天津仓](warehouse)上周每天有几个人在拣货": {either: [{asks: units_picked, by: [day, operator], warehouse: 天津仓, period: 2026-05-04..2026-05-10}, {asks: tasks, by: [day, operator], task_kind: picking, status: done, dated_by: done, warehouse: 天津仓, period: 2026-05-04..2026-05-10}]}
- "[佛山仓](warehouse)各类型库位的使用率": {asks: utilisation, by: location_type, warehouse: 佛山仓}
- "最空的五个库区": {asks: utilisation, by: zone, sort: asc, limit: 5}
- "积压订单 分仓 分优先级": {asks: orders, by: [warehouse, priority], status: open}
- "一季度出库件数跟去年四季度比怎么样": {asks: units_shipped, period: 2026-01-01..2026-03-31, compare: previous}
- "四月做了几次盘点，几次有差异": [{asks: counts, period: 2026-04-01..2026-04-30}, {asks: counts, difference: [short, over], period: 2026-04-01..2026-04-30}]
  "有差异的是谁盘的": {either: [{asks: lines_counted, by: operator, difference: [short, over], period: 2026-04-01..2026-04-30}, {asks: counts, by: operator, difference: [short, over], period: 2026-04-01..2026-04-30}]}
- "当天下单当天发的比例": beyond
- "这个季度哪些区还没盘过": {either: [{asks: counts, by: zone, period: 2026-04-01..2026-06-30, counts: {at_most: 0}}, {asks: lines_counted, by: zone, period: 2026-04-01..2026-06-30, lines_counted: {at_most: 0}}]}
- "上个月加班时长": cannot
- "五月三个仓人均拣货行数排名": beyond
- "每个仓压得最久的订单是哪张": beyond
- "加急单真的比普通单发得快吗": {asks: order_cycle_time, by: priority}
- "本周[苏州仓](warehouse)每人每天拣货量": {asks: units_picked, by: [operator, day], warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "拣货时长中位数": beyond
- "上周超过40分钟的拣货任务": beyond
  "按人统计": beyond
  "上上周呢": beyond
- "[赵国强](operator) 四月 五月 拣货件数": {either: [{asks: units_picked, by: month, operator: 赵国强, period: 2026-04-01..2026-05-31}, {asks: units_picked, operator: 赵国强, period: 2026-05-01..2026-05-31, compare: previous}]}
- "近30天[小件](zone)区的拣货量占多少": {asks: units_picked, part: {zone: 小件}, period: 2026-04-14..2026-05-13}
- "本月拣货次数最多的20个库位": {either: [{asks: tasks, by: location, task_kind: picking, period: 2026-05-01..2026-05-31, sort: desc, limit: 20}, {asks: tasks, by: location, task_kind: picking, status: done, dated_by: done, period: 2026-05-01..2026-05-31, sort: desc, limit: 20}]}
- "四月只有一行的订单有多少": {asks: orders, order_lines: 1, period: 2026-04-01..2026-04-30}
- "上架平均用时 按人 慢的在前": {either: [{asks: task_time, by: operator, task_kind: putaway, sort: desc}, {asks: dock_to_stock_time, by: operator, sort: desc}]}
- "上周拣货不到100行的人": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-04..2026-05-10, tasks: {below: 100}}
- "五月流水笔数 按类型按仓": {asks: movements, by: [movement_type, warehouse], period: 2026-05-01..2026-05-31}
- "昨天件数最多的波次": {asks: units_picked, by: wave, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
- "一天里几点钟拣货最忙": {either: [{asks: tasks, by: hour, task_kind: picking, status: done, dated_by: done, sort: desc, limit: 1}, {asks: units_picked, by: hour, sort: desc, limit: 1}]}
- "昨天既拣货又上架的有谁": {either: [{asks: tasks, by: [operator, task_kind], status: done, dated_by: done, period: 2026-05-12..2026-05-12}, {asks: units_put_away, by: operator, period: 2026-05-12..2026-05-12, operator: {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12}}]}
- "混放的库位有多少个": {asks: products_in_stock, by: location, products_in_stock: {above: 1}}
- "[天津仓](warehouse)本月发的10行以上的大单": {asks: orders, status: shipped, dated_by: done, warehouse: 天津仓, period: 2026-05-01..2026-05-31, order_lines: {at_least: 10}}
- "行均件数 月度趋势": beyond
- "7号效率为什么那么低": cannot
- "各品类库存能撑几周": {asks: days_of_cover, by: category}
- "[深沟球轴承6204](product)近60天日均用量": {asks: units_shipped, product: 深沟球轴承6204, per: day, period: 2026-03-15..2026-05-13}
  "分仓": {asks: units_shipped, by: warehouse, product: 深沟球轴承6204, per: day, period: 2026-03-15..2026-05-13}
  "现有的够用多久": {either: [{asks: days_of_cover, product: 深沟球轴承6204}, {asks: days_of_cover, by: warehouse, product: 深沟球轴承6204}]}
- "A类 断货": {asks: products, abc_class: A, out_of_stock: yes}
- "本季度迟到两次以上的供应商": {asks: inbound_orders, by: supplier, lateness: late, dated_by: done, period: 2026-04-01..2026-06-30, inbound_orders: {at_least: 2}}
- "在途数量 供应商 仓库": {asks: units_on_order, by: [supplier, warehouse]}
- "交期最长的供应商是哪家": {asks: lead_time, by: supplier, sort: desc, limit: 1}
  "我们从他家买什么": {either: [{asks: products, supplier: those}, {asks: units_planned, by: product, supplier: those}, {asks: units_received, by: product, supplier: those}]}
- "[洛阳精工](supplier)的准时率是变好了还是变差了": {either: [{asks: supplier_on_time_rate, by: month, supplier: 洛阳精工}, {asks: supplier_on_time_rate, supplier: 洛阳精工, period: 2026-05-01..2026-05-31, compare: previous}]}
- "待发数量大于可用库存的物料": {asks: coverage}
- "每家供应商名下有几个料低于安全库存": {either: [{asks: products, by: supplier, below_safety_stock: yes}, {asks: products, by: product_supplier, below_safety_stock: yes}]}
- "[电动工具](category)里库存超过安全库存三倍的": beyond
- "今年每月采购单数": {asks: inbound_orders, by: month, order_type: purchase, period: 2026-01-01..2026-12-31}
- "[宁波恒力紧固件](supplier)年初到现在订了多少收了多少": {either: [{asks: [units_planned, units_received], supplier: 宁波恒力紧固件, period: 2026-01-01..}, {asks: [units_planned, units_received], supplier: 宁波恒力紧固件, period: 2026-01-01..2026-12-31}]}
- "前三大供应商占采购额多少": {asks: value_received, by: supplier, share: true, sort: desc, limit: 3}
- "近30天比前30天掉量最多的物料": {either: [{asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, compare: previous, sort: units_shipped_change asc, limit: 1}, {asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, compare: previous, sort: units_shipped_change asc, limit: 10}]}
- "[东成](brand)从来没出过库的型号": {asks: units_shipped, by: product, brand: 东成, units_shipped: {at_most: 0}}
- "逾期采购单平均拖了几天": beyond
- "[内六角螺栓M8x30](product)安全库存改成5000": {asks: edit}
- "[华泰机械](customer) 月度出货量": {asks: units_shipped, by: month, customer: 华泰机械}
- "[中联装备](customer)本季度订单满足率": {asks: fill_rate, customer: 中联装备, period: 2026-04-01..2026-06-30}
  "缺的是哪些料": {either: [{asks: order_lines, by: product, difference: short, customer: 中联装备, period: 2026-04-01..2026-06-30}, {asks: order_lines, by: product, difference: short, customer: 中联装备, period: 2026-04-01..2026-06-30, dated_by: done}]}
  "这些现在有货吗": {either: [{asks: on_hand, by: product, product: those}, {asks: available, by: product, product: those}, {asks: on_hand, product: those}]}
- "加急单超过一半的客户": {either: [{asks: orders, by: customer, part: {priority: urgent}}, beyond]}
- "今年下单最少的10个客户": {asks: orders, by: customer, period: 2026-01-01..2026-12-31, sort: asc, limit: 10}
- "[华北](region)30天没下单的客户": {asks: orders, by: customer, region: 华北, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "[华泰机械](customer)拿的货各品牌占比": {asks: units_shipped, by: brand, customer: 华泰机械, share: true}
- "今年每个月有多少家客户下单": {either: [{asks: orders, by: [month, customer], period: 2026-01-01..2026-12-31}, beyond]}
- "[顺达机电](customer)和[永盛五金](customer)四月的单数件数对比": {either: [{asks: [orders, units_ordered], by: customer, customer: [顺达机电, 永盛五金], period: 2026-04-01..2026-04-30}, {asks: [orders, units_shipped], by: customer, customer: [顺达机电, 永盛五金], period: 2026-04-01..2026-04-30}]}
- "买了[角磨机](category)但没买[磨片](category)的客户": {asks: units_shipped, by: customer, category: 磨片, units_shipped: {at_most: 0}, customer: {asks: units_shipped, by: customer, category: 角磨机}}
- "退货最多的物料": {either: [{asks: units_returned, by: product, sort: desc, limit: 10}, {asks: units_returned, by: product, sort: desc, limit: 1}]}
  "按退货率排呢": {either: [{asks: return_rate, by: product, sort: desc, limit: 10}, {asks: return_rate, by: product, sort: desc}]}
- "这个月有没有首次下单的新客户": {either: [beyond, {asks: orders, by: customer, period: 2026-05-01..2026-05-31, customer: {asks: orders, by: customer, period: ..2026-04-30, orders: {at_most: 0}}}]}
- "[顺达机电](customer)最大的一单是哪张": {asks: orders, customer: 顺达机电, sort: units_ordered desc, limit: 1}
- "未发货金额 客户 top5": {asks: value_to_ship, by: customer, sort: desc, limit: 5}
- "上周 各物流 发货重量": {asks: weight_shipped, by: carrier, period: 2026-05-04..2026-05-10}
- "[安能](carrier)每月单量占比": {asks: orders, by: month, part: {carrier: 安能}}
- "[天津仓](warehouse)今明两天要发的有多少方": {either: [{asks: volume_ordered, status: open, warehouse: 天津仓, period: 2026-05-13..2026-05-14, dated_by: due}, {asks: volume_ordered, status: open, warehouse: 天津仓, period: ..2026-05-14, dated_by: due}, {asks: volume_ordered, warehouse: 天津仓, period: 2026-05-13..2026-05-14, dated_by: due}]}
- "四月[佛山仓](warehouse)发[华东](region)多少单": {asks: orders, status: shipped, dated_by: done, warehouse: 佛山仓, region: 华东, period: 2026-04-01..2026-04-30}
  "多重": {asks: weight_shipped, warehouse: 佛山仓, region: 华东, period: 2026-04-01..2026-04-30}
  "走的哪几家物流": {either: [{asks: weight_shipped, by: carrier, warehouse: 佛山仓, region: 华东, period: 2026-04-01..2026-04-30}, {asks: orders, by: carrier, status: shipped, dated_by: done, warehouse: 佛山仓, region: 华东, period: 2026-04-01..2026-04-30}]}
- "[跨越](carrier)日均几单": {asks: orders, carrier: 跨越, per: day}
- "近30天晚发单数 分物流分仓": {asks: orders, by: [carrier, warehouse], lateness: late, dated_by: due, period: 2026-04-14..2026-05-13}
- "哪个区域单均最重": beyond
- "本月5公斤以下却走了[安能](carrier)的单": {either: [{asks: orders, status: shipped, dated_by: done, carrier: 安能, period: 2026-05-01..2026-05-31, weight_ordered: {below: 5}}, {asks: orders, carrier: 安能, period: 2026-05-01..2026-05-31, weight_ordered: {below: 5}}, {asks: orders, carrier: 安能, period: 2026-05-01..2026-05-31, weight_ordered: {at_most: 5}}]}
- "发[东北](region)路上平均几天": cannot
- "四月发货重量峰值是哪天": {asks: weight_shipped, by: day, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "未来7天每天到期多少单": {asks: orders, by: day, period: 2026-05-13..2026-05-20, dated_by: due}
- "各区域客户数": {either: [{asks: orders, by: [region, customer]}, beyond]}
- role: customer
  "库存数量 按品类按仓": {asks: on_hand, by: [category, warehouse]}
- role: customer
  "[冲击钻13mm](product)近90天出了多少，占进货的几成": {either: [beyond, {asks: [units_shipped, units_received], product: 冲击钻13mm, period: 2026-02-13..2026-05-13}]}
- role: customer
  "四月准时发货率": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
  "三月呢": {asks: on_time_rate, period: 2026-03-01..2026-03-31}
  "四月晚的是哪几单": {either: [{asks: orders, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}, {asks: orders, lateness: [overdue, late], dated_by: due, period: 2026-04-01..2026-04-30}]}
- role: customer
  "今年收货量前五的客户": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- role: customer
  "放了一年以上的货有多少": {either: [{asks: on_hand, age: {at_least: 365}}, {asks: on_hand, age: {above: 365}}]}
- role: customer
  "我司在[苏州仓](warehouse)的库存总重": {asks: stock_weight, warehouse: 苏州仓}
- role: customer
  "本季度我们的货有没有调整，净数量和金额是多少": beyond
- role: customer
  "不够卖两周的型号": {asks: days_of_cover, by: product, days_of_cover: {below: 14}}
- role: customer
  "近半年每月入库量": {asks: units_received, by: month, period: 2025-11-14..2026-05-13}
- role: customer
  "五月零订单的型号": {either: [{asks: units_ordered, by: product, period: 2026-05-01..2026-05-31, units_ordered: {at_most: 0}}, {asks: orders, by: product, period: 2026-05-01..2026-05-31, orders: {at_most: 0}}]}
- role: customer
  "按金额ABC各有多少个": beyond
- role: customer
  "每周一自动发我邮箱": {asks: watch}
- role: customer
  "各品牌平均库龄": {asks: mean_age, by: brand}
- role: operator
  "我今天拣货排第几": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc}
- role: operator
  "各区还有多少没拣": {either: [{asks: tasks, by: zone, task_kind: picking, status: open}, {asks: units_left, by: zone, task_kind: picking}]}
  "只看加急的": {either: [{asks: tasks, by: zone, task_kind: picking, status: open, priority: urgent}, {asks: units_left, by: zone, task_kind: picking, priority: urgent}]}
- "哪个货主占的体积最大，占几成": {asks: stock_volume, by: owner, share: true, sort: desc, limit: 1}
- "四月盘点有差异的料，五月又被调整过的有哪些": {asks: movements, by: product, movement_type: adjustment, period: 2026-05-01..2026-05-31, product: {asks: lines_counted, by: product, difference: [short, over], period: 2026-04-01..2026-04-30}}
- "能出图表吗": {asks: help}
