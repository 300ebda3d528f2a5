- "麻烦统计一下未来六个月每个月到期的库存金额。": {either: [{asks: stock_value, by: expiry_month, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}, {asks: stock_value, by: expiry_month, days_to_expiry: {at_least: 0, at_most: 180}}]}
- "[济南仓](warehouse)[冷藏](storage)药品的货值是多少？": {asks: stock_value, storage: 冷藏, warehouse: 济南仓}
  "[郑州仓](warehouse)呢？": {asks: stock_value, storage: 冷藏, warehouse: 郑州仓}
  "哪个货主的最多？": {asks: stock_value, by: owner, storage: 冷藏, warehouse: 郑州仓, sort: desc, limit: 1}
- "冻结状态的库存一共多少钱，涉及多少个批次？": {asks: [stock_value, batches_in_stock], stock_type: frozen}
- "我需要四月份各货主的库存调整金额。": {either: [beyond, {asks: value_adjusted_down, by: owner, period: 2026-04-01..2026-04-30}]}
- "库存金额超过一百万的品类有哪几个？": {asks: stock_value, by: category, stock_value: {above: 1000000}}
- "一季度[康源制药](owner)的出库成本合计是多少？": {asks: value_shipped, owner: 康源制药, period: 2026-01-01..2026-03-31}
- "各仓的破损率分别是多少？": {asks: on_hand, by: warehouse, part: {stock_type: damaged}}
- "效期不足90天的批次里，金额最高的十个": {either: [{asks: stock_value, by: batch, days_to_expiry: {at_least: 0, below: 90}, sort: desc, limit: 10}, {asks: stock_value, by: batch, days_to_expiry: {at_least: 0, at_most: 90}, sort: desc, limit: 10}, {asks: stock_value, by: batch, days_to_expiry: {below: 90}, sort: desc, limit: 10}]}
- "120天没有动销的库存金额，按仓库和品类列一下。": {asks: stock_value, by: [warehouse, category], days_idle: {at_least: 120}}
- "本月有没有单笔金额超过两千元的调整？": beyond
  "是谁操作的？": beyond
- "各供应商采购额，本季度对比上季度": {asks: value_received, by: supplier, period: 2026-04-01..2026-06-30, compare: previous}
- "近效期的跌价准备应该提多少？": cannot
- "3月1日以来退回来的货值多少？": {asks: value_received, order_type: return, period: 2026-03-01..}
- "有没有单位成本为零的品种？": beyond
- "早，上个月各仓的订单按时完成率发我一下": {asks: on_time_rate, by: warehouse, period: 2026-04-01..2026-04-30}
- "上周每个仓每天各发了多少单？": {asks: orders, by: [warehouse, day], status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "二月以来延误订单的趋势怎么样": {either: [{asks: orders, by: week, lateness: [overdue, late], dated_by: due, period: 2026-02-01..}, {asks: orders, by: month, lateness: [overdue, late], dated_by: due, period: 2026-02-01..}, {asks: orders, by: week, lateness: late, dated_by: due, period: 2026-02-01..}, {asks: orders, by: month, lateness: late, dated_by: due, period: 2026-02-01..}]}
  "是不是集中在某一家承运商": {either: [{asks: orders, by: carrier, lateness: [overdue, late], dated_by: due, period: 2026-02-01..}, {asks: orders, by: carrier, lateness: late, dated_by: due, period: 2026-02-01..}]}
- "[阴凉](zone)区还有多少空位？": {asks: storage_locations, occupancy: empty, zone: 阴凉}
- "[郑州仓](warehouse)各区占用率，从高到低": {asks: utilisation, by: zone, warehouse: 郑州仓, sort: desc}
- "今年盘点覆盖了百分之多少的货位？": beyond
- "四月份每个仓拣货前三名是谁？": {either: [beyond, {asks: units_picked, by: [warehouse, operator], period: 2026-04-01..2026-04-30, sort: desc}]}
- "加急单超时的，这个月比上个月多了几单": {asks: orders, priority: urgent, lateness: [overdue, late], dated_by: due, period: 2026-05-01..2026-05-31, compare: previous}
- "昨天收货、上架、拣货、发货各多少，只要总数": {asks: [units_received, units_put_away, units_picked, units_shipped], period: 2026-05-12..2026-05-12}
- "哪个仓账实不符最严重？": {either: [{asks: count_accuracy, by: warehouse, sort: asc, limit: 1}, {asks: lines_counted, by: warehouse, difference: [short, over], sort: desc, limit: 1}]}
- "没完成的上架任务平均挂了多久？": beyond
- "四月冷库温度超标了几次": cannot
- "这周跟去年同期比单量怎么样？": {asks: orders, period: 2026-05-11..2026-05-17, compare: year_before}
- "停用货位按仓库和类型统计": {asks: storage_locations, by: [warehouse, location_type], location_status: disabled}
- "普通单和加急单从下单到出库平均各几小时": {either: [{asks: order_cycle_time, by: priority}, {asks: order_cycle_time, by: priority, priority: [normal, urgent]}]}
- "最近四周各区每周拣货行数": {asks: tasks, by: [zone, week], task_kind: picking, status: done, dated_by: done, period: 2026-04-16..2026-05-13}
- "[孙丽](operator)本月每天拣多少": {either: [{asks: units_picked, by: day, operator: 孙丽, period: 2026-05-01..2026-05-31}, {asks: units_picked, per: day, operator: 孙丽, period: 2026-05-01..2026-05-31}]}
  "大家平均是多少": {either: [beyond, {asks: units_picked, by: operator, per: day, period: 2026-05-01..2026-05-31}]}
  "高于平均的有谁": beyond
- "每个人的拣货准确率": {either: [cannot, {asks: tasks, by: operator, task_kind: picking, part: {difference: short}}]}
- "4小时内完成上架的比例": beyond
- "五月没参加过盘点的员工": {either: [{asks: lines_counted, by: operator, period: 2026-05-01..2026-05-31, lines_counted: {at_most: 0}}, {asks: counts, by: operator, period: 2026-05-01..2026-05-31, counts: {at_most: 0}}]}
- "每个盘点人盘了多少行、差异多少行": {either: [[{asks: lines_counted, by: operator}, {asks: lines_counted, by: operator, difference: [short, over]}], {asks: lines_counted, by: [operator, difference]}]}
- "今年盘点出过两次以上差异的品种": {either: [{asks: lines_counted, by: product, difference: [short, over], period: 2026-01-01..2026-12-31, lines_counted: {at_least: 2}}, {asks: counts, by: product, difference: [short, over], period: 2026-01-01..2026-12-31, counts: {at_least: 2}}]}
- "周末和工作日的单量差多少": {asks: orders, by: weekday}
- "昨天下午两点以后进来多少单": {asks: orders, period: 2026-05-12..2026-05-12, times: "14:00.."}
- "上周耗时最长的5个波次": {asks: task_time, by: wave, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
- "近半个月每天出库的品种数": {either: [beyond, {asks: units_shipped, by: [day, product], period: 2026-04-29..2026-05-13}]}
- "四月移库次数按人排": {asks: movements, by: operator, movement_type: transfer, period: 2026-04-01..2026-04-30, sort: desc}
- "哪些快销品种放在[整件](zone)区": {asks: on_hand, by: product, abc_class: A, zone: 整件}
- "每月取消的订单数": {asks: orders, by: month, status: cancelled}
  "占比呢": {either: [{asks: cancellation_rate, by: month}, {asks: orders, by: month, part: {status: cancelled}}]}
- "[阿莫西林胶囊0.25g*24粒](product)的库存够几个月": {asks: days_of_cover, product: "阿莫西林胶囊0.25g*24粒"}
- "[感冒用药](category)里照现在的速度三周内会断货的有哪些？": {either: [{asks: days_of_cover, by: product, category: 感冒用药, days_of_cover: {at_most: 21}}, {asks: days_of_cover, by: product, category: 感冒用药, days_of_cover: {below: 21}}]}
- "哪些货到效期前卖不完": beyond
- "[齐鲁医药](supplier)今年送了几次货，准时的占多少？": {either: [[{asks: inbound_orders, supplier: 齐鲁医药, status: completed, dated_by: done, period: 2026-01-01..2026-12-31}, {asks: supplier_on_time_rate, supplier: 齐鲁医药, period: 2026-01-01..2026-12-31}], {asks: [inbound_orders, supplier_on_time_rate], supplier: 齐鲁医药, period: 2026-01-01..2026-12-31}]}
  "[华中药业](supplier)呢？": {either: [[{asks: inbound_orders, supplier: 华中药业, status: completed, dated_by: done, period: 2026-01-01..2026-12-31}, {asks: supplier_on_time_rate, supplier: 华中药业, period: 2026-01-01..2026-12-31}], {asks: [inbound_orders, supplier_on_time_rate], supplier: 华中药业, period: 2026-01-01..2026-12-31}]}
- "平均交货周期超过15天的供应商": {asks: lead_time, by: supplier, lead_time: {above: 15}}
- "逾期采购单的未到数量，按品种汇总": {asks: units_on_order, by: product, lateness: overdue}
- "[维生素](category)去年11月到现在每月销量": {asks: units_shipped, by: month, category: 维生素, period: 2025-11-01..}
- "各品类离安全库存一共差多少件？": {asks: shortfall, by: category}
- "可销天数最低的10个品种，零库存的不算": {either: [{asks: days_of_cover, by: product, out_of_stock: no, sort: asc, limit: 10}, {asks: days_of_cover, by: product, on_hand: {above: 0}, sort: asc, limit: 10}]}
- "今年一次都没迟到过的供应商有哪些？": {asks: inbound_orders, by: supplier, lateness: late, dated_by: done, period: 2026-01-01..2026-12-31, inbound_orders: {at_most: 0}}
- "各供应商平均每张采购单多少件": beyond
- "四月进得比出得多的品种": {either: [{asks: [units_received, units_shipped], by: product, period: 2026-04-01..2026-04-30}, {asks: net_change, by: product, period: 2026-04-01..2026-04-30, net_change: {above: 0}}, beyond]}
- "本周[济南仓](warehouse)要到多少方货": beyond
- "C类品种有多少个，合计多少钱": {asks: [products, stock_value], abc_class: C}
- "到货率最差的那家供应商还有哪些单没结？": {asks: inbound_orders, status: open, supplier: {asks: supplier_fill_rate, by: supplier, sort: asc, limit: 1}}
- "[医用外科口罩50只](product)和[N95口罩25只](product)每周用量对比": {either: [{asks: units_shipped, by: [product, week], product: [医用外科口罩50只, N95口罩25只]}, {asks: units_shipped, by: product, per: week, product: [医用外科口罩50只, N95口罩25只]}]}
- "明天去拜访[益民大药房](customer)，近三个月的单数、件数、及时率给我": {either: [{asks: [orders, units_ordered, on_time_rate], customer: 益民大药房, period: 2026-02-14..2026-05-13}, {asks: [orders, units_shipped, on_time_rate], customer: 益民大药房, period: 2026-02-14..2026-05-13}]}
  "分月": {either: [{asks: [orders, units_ordered, on_time_rate], by: month, customer: 益民大药房, period: 2026-02-14..2026-05-13}, {asks: [orders, units_shipped, on_time_rate], by: month, customer: 益民大药房, period: 2026-02-14..2026-05-13}]}
  "主要买哪些品种": {either: [{asks: units_shipped, by: product, customer: 益民大药房, period: 2026-02-14..2026-05-13, sort: desc, limit: 10}, {asks: units_ordered, by: product, customer: 益民大药房, period: 2026-02-14..2026-05-13, sort: desc, limit: 10}, {asks: units_shipped, by: product, customer: 益民大药房, period: 2026-02-14..2026-05-13, sort: desc}]}
- "[鲁南](region)哪些客户比上季度增长最多？": {asks: units_shipped, by: customer, region: 鲁南, period: 2026-04-01..2026-06-30, compare: previous, sort: units_shipped_change desc, limit: 10}
- "[市中心医院](customer)平均多久下一次单": {either: [{asks: orders, customer: 市中心医院, per: week}, {asks: orders, customer: 市中心医院, per: month}, beyond]}
- "[百姓康连锁](customer)占我们出货量的多少？": {asks: units_shipped, part: {customer: 百姓康连锁}}
- "今年没进过[同仁堂](brand)的客户": {either: [{asks: units_shipped, by: customer, brand: 同仁堂, period: 2026-01-01..2026-12-31, units_shipped: {at_most: 0}}, {asks: units_ordered, by: customer, brand: 同仁堂, period: 2026-01-01..2026-12-31, units_ordered: {at_most: 0}}]}
- "下单10次以上的客户里，谁的及时率最低？": {asks: on_time_rate, by: customer, orders: {at_least: 10}, sort: asc, limit: 1}
- "五月各客户各品类的出库数量": {asks: units_shipped, by: [customer, category], period: 2026-05-01..2026-05-31}
- "四月给[市中心医院](customer)少发了多少行": {either: [{asks: order_lines, difference: short, customer: 市中心医院, period: 2026-04-01..2026-04-30, dated_by: done}, {asks: order_lines, difference: short, customer: 市中心医院, period: 2026-04-01..2026-04-30}]}
- "批号[250918A](batch)每家客户各发了多少？": {asks: units_shipped, by: customer, batch: 250918A}
- "[百姓康连锁](customer)回款怎么样": cannot
- "今年只下过一单的客户": {asks: orders, by: customer, period: 2026-01-01..2026-12-31, orders: 1}
- "各货主四月和三月的订单数，带上增幅": {asks: orders, by: owner, period: 2026-04-01..2026-04-30, compare: previous}
- "上月各区域发货公斤数": {asks: weight_shipped, by: region, period: 2026-04-01..2026-04-30}
  "去掉[鲁中](region)": {asks: weight_shipped, by: region, region: {is_not: 鲁中}, period: 2026-04-01..2026-04-30}
  "再按承运商分": {either: [{asks: weight_shipped, by: [region, carrier], region: {is_not: 鲁中}, period: 2026-04-01..2026-04-30}, {asks: weight_shipped, by: carrier, region: {is_not: 鲁中}, period: 2026-04-01..2026-04-30}]}
- "这周每家承运商每天多少票": {either: [{asks: orders, by: [carrier, day], status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}, {asks: orders, by: [carrier, day], period: 2026-05-11..2026-05-17}]}
- "明天要发的[冷藏](storage)订单有几单？": {either: [{asks: orders, storage: 冷藏, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, storage: 冷藏, status: open, period: 2026-05-14..2026-05-14, dated_by: due}]}
- "[京东物流](carrier)发[豫北](region)的准时率": {asks: on_time_rate, carrier: 京东物流, region: 豫北}
- "[济南仓](warehouse)单均体积": beyond
- "加急单主要走哪家": {either: [{asks: orders, by: carrier, priority: urgent, sort: desc, limit: 1}, {asks: orders, by: carrier, priority: urgent, sort: desc}]}
- "还没指定承运商的待发单，各仓多少": {asks: orders, by: warehouse, status: open, carrier: null}
- "四月有哪几天发货超过3吨": {asks: weight_shipped, by: day, period: 2026-04-01..2026-04-30, weight_shipped: {above: 3000}}
- "上周哪些区域没有发货": {asks: units_shipped, by: region, period: 2026-05-04..2026-05-10, units_shipped: {at_most: 0}}
- "三月以后[顺丰医药](carrier)的量是不是降了？": {either: [{asks: orders, by: month, carrier: 顺丰医药, period: 2026-03-01..}, {asks: units_shipped, by: month, carrier: 顺丰医药, period: 2026-03-01..}]}
- "周五帮我加一辆冷藏车": {either: [{asks: edit}, cannot]}
- "[胶东](region)按重量排前十的客户": {asks: weight_shipped, by: customer, region: 胶东, sort: desc, limit: 10}
- role: customer
  "请按到期月份汇总我们的库存。": {asks: on_hand, by: expiry_month}
- role: customer
  "我们四月比三月多发了多少？": {asks: units_shipped, period: 2026-04-01..2026-04-30, compare: previous}
  "分品种看": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, compare: previous}
  "只看下降的": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, compare: previous, units_shipped_change: {below: 0}}
- role: customer
  "我们的订单各仓发货占比是多少？": {either: [{asks: orders, by: warehouse, share: true}, {asks: orders, by: warehouse, status: shipped, share: true}, {asks: units_shipped, by: warehouse, share: true}]}
- role: customer
  "哪些品种库存超过半年的用量？": {asks: days_of_cover, by: product, days_of_cover: {above: 180}}
- role: customer
  "[布洛芬缓释胶囊0.3g](product)现在有几个批次，平均库龄多少": {asks: [batches_in_stock, mean_age], product: 布洛芬缓释胶囊0.3g}
- role: customer
  "破损库存金额按品种列一下": {asks: stock_value, by: product, stock_type: damaged}
- role: customer
  "本月我们日均多少单？": {asks: orders, per: day, period: 2026-05-01..2026-05-31}
- role: customer
  "本季度进货超过一千盒的客户有哪些？": {asks: units_shipped, by: customer, period: 2026-04-01..2026-06-30, units_shipped: {above: 1000}}
- role: customer
  "我们的货到了以后平均多久上架": {asks: dock_to_stock_time}
- role: customer
  "按存储条件统计体积": {asks: stock_volume, by: storage}
- role: customer
  "今年我们的退货率": {asks: return_rate, period: 2026-01-01..2026-12-31}
- role: customer
  "有没有哪个品种一个仓断了另一个仓还有？": {either: [beyond, {asks: available, by: [product, warehouse]}]}
- role: customer
  "[康源制药](owner)卖得最好的是什么？": {either: [{asks: units_shipped, by: product, owner: 康源制药, sort: desc, limit: 1}, {asks: units_shipped, by: product, owner: 康源制药, sort: desc, limit: 10}]}
- role: customer
  "今年出库最多的是哪一周": {asks: units_shipped, by: week, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- role: operator
  "我这周平均一个任务拣多久": {asks: task_time, task_kind: picking, operator: "@me", period: 2026-05-11..2026-05-17}
- role: operator
  "哪个区空货位最多": {asks: storage_locations, by: zone, occupancy: empty, sort: desc, limit: 1}
- role: operator
  "今天各供应商收了多少件": {asks: units_received, by: supplier, period: 2026-05-13..2026-05-13}
- "剩余效期不到三分之一的库存，按货主汇总": {either: [cannot, beyond]}
- "[郑州仓](warehouse)[医用耗材](category)，合格、未占用、效期在年底以后的，共多少件": {either: [{asks: available, category: 医用耗材, warehouse: 郑州仓, expiry_date: {at_least: 2027-01-01}}, {asks: available, stock_type: good, category: 医用耗材, warehouse: 郑州仓, expiry_date: {at_least: 2027-01-01}}]}
- "你的数据最早到什么时候": {either: [{asks: help}, {asks: movements, sort: date asc, limit: 1}]}
- "每个货主的品种数和库存数量": {either: [{asks: [products_in_stock, on_hand], by: owner}, {asks: [products, on_hand], by: owner}]}
- "今年盘亏最多的是哪次盘点？": {asks: losses, by: stocktake, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
  "看下明细": {either: [{asks: lines_counted, stocktake: those}, {asks: lines_counted, stocktake: those, difference: short}]}
- "有库存的品种里金额最低的20个": {either: [{asks: stock_value, by: product, on_hand: {above: 0}, sort: asc, limit: 20}, {asks: stock_value, by: product, sort: asc, limit: 20}]}
- "本月各类流水的笔数占比": {asks: movements, by: movement_type, share: true, period: 2026-05-01..2026-05-31}
- "好的，辛苦了": {asks: thanks}
