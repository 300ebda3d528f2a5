- "上周[苏州仓](warehouse)发[万家福](customer)的[燕麦奶](product)数量": {asks: units_shipped, product: 燕麦奶, customer: 万家福, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[万家福](customer)上个礼拜从[苏州仓](warehouse)拿走了多少[燕麦奶](product)啊": {asks: units_shipped, product: 燕麦奶, customer: 万家福, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请核实上周由[苏州仓](warehouse)向[万家福](customer)发运的[燕麦奶](product)共计多少件。": {asks: units_shipped, product: 燕麦奶, customer: 万家福, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse) [燕麦奶](product)最长库龄": {asks: age, product: 燕麦奶, warehouse: 苏州仓}
- "[燕麦奶](product)在[苏州仓](warehouse)放得最久的有多少天了": {asks: age, product: 燕麦奶, warehouse: 苏州仓}
- "请查询[苏州仓](warehouse)现存[燕麦奶](product)的最大库龄。": {asks: age, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)各品类平均库龄": {asks: mean_age, by: category, warehouse: 苏州仓}
- "[苏州仓](warehouse)的货平均放了多久，按类别看看": {asks: mean_age, by: category, warehouse: 苏州仓}
- "请按商品大类列示[苏州仓](warehouse)库存的平均在库天数。": {asks: mean_age, by: category, warehouse: 苏州仓}
- "[燕麦奶](product)呆滞天数": {asks: days_idle, product: 燕麦奶}
- "[燕麦奶](product)多少天没出过货了": {asks: days_idle, product: 燕麦奶}
- "请问[燕麦奶](product)距最近一次出库已有多少天？": {asks: days_idle, product: 燕麦奶}
- "4月各仓盘点次数": {asks: counts, by: warehouse, period: 2026-04-01..2026-04-30}
- "四月份每个仓库盘完了几次": {asks: counts, by: warehouse, period: 2026-04-01..2026-04-30}
- "请分仓库统计4月已完成的盘点单数量。": {asks: counts, by: warehouse, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)昨日每小时下单数": {asks: orders, by: hour, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "昨天[苏州仓](warehouse)各个钟头分别进了几张订单": {asks: orders, by: hour, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "请按小时列出[苏州仓](warehouse)昨日的接单量。": {asks: orders, by: hour, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "4月[燕麦奶](product)分客户发货量": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-04-01..2026-04-30}
  "只要前三": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "四月份[燕麦奶](product)都发给谁了，各多少": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-04-01..2026-04-30}
  "拿得最多的三家呢": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "请按客户统计4月[燕麦奶](product)的出库数量。": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-04-01..2026-04-30}
  "请仅保留排名前三位的客户。": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "[SC-0511](stocktake)每人盘点行数": {asks: lines_counted, by: operator, stocktake: SC-0511}
- "盘点单[SC-0511](stocktake)里大家各自盘了多少行": {asks: lines_counted, by: operator, stocktake: SC-0511}
- "请按盘点人员汇总[SC-0511](stocktake)的已盘明细条数。": {asks: lines_counted, by: operator, stocktake: SC-0511}
- "[苏州仓](warehouse)本月盘盈数量前5商品": {asks: gains, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "这个月[苏州仓](warehouse)盘出来多得最多的五个货是啥": {asks: gains, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "请列出本月[苏州仓](warehouse)盘盈件数最高的五种商品。": {asks: gains, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "4月[苏州仓](warehouse) [饮料](category)盘亏数量": {asks: losses, category: 饮料, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)四月盘点的时候[饮料](category)少了多少件": {asks: losses, category: 饮料, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请统计[饮料](category)类商品4月在[苏州仓](warehouse)的盘亏总件数。": {asks: losses, category: 饮料, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)今年逐月盘点准确率": {asks: count_accuracy, by: month, warehouse: 苏州仓, period: 2026-01-01..2026-12-31}
- "今年[苏州仓](warehouse)每个月盘点对得上的比例是多少": {asks: count_accuracy, by: month, warehouse: 苏州仓, period: 2026-01-01..2026-12-31}
- "请提供[苏州仓](warehouse)本年度各月的账实相符率。": {asks: count_accuracy, by: month, warehouse: 苏州仓, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)库存 按库区、库存类型": {asks: on_hand, by: [zone, stock_type], warehouse: 苏州仓}
- "[苏州仓](warehouse)每个区里良品、残次、冻结的各有多少": {asks: on_hand, by: [zone, stock_type], warehouse: 苏州仓}
- "请按库区及库存状态两个维度汇总[苏州仓](warehouse)的在库数量。": {asks: on_hand, by: [zone, stock_type], warehouse: 苏州仓}
- "[B](zone)区存货清单": {asks: on_hand, by: product, zone: B}
  "这些近7天各出库多少": {asks: units_shipped, by: product, product: those, period: 2026-05-07..2026-05-13}
- "[B](zone)区都放着些啥": {asks: on_hand, by: product, zone: B}
  "它们最近七天分别发了多少": {asks: units_shipped, by: product, product: those, period: 2026-05-07..2026-05-13}
- "请列出[B](zone)区的在库商品。": {asks: on_hand, by: product, zone: B}
  "请给出上述商品过去7天各自的发货数量。": {asks: units_shipped, by: product, product: those, period: 2026-05-07..2026-05-13}
- "一季度盘亏金额最高库区": {asks: value_lost, by: zone, period: 2026-01-01..2026-03-31, sort: desc, limit: 1}
- "第一季度哪个区盘点亏的钱最多": {asks: value_lost, by: zone, period: 2026-01-01..2026-03-31, sort: desc, limit: 1}
- "请指出第一季度盘亏货值最大的库区。": {asks: value_lost, by: zone, period: 2026-01-01..2026-03-31, sort: desc, limit: 1}
- "[SC-0511](stocktake)盘盈金额": {asks: value_gained, stocktake: SC-0511}
- "[SC-0511](stocktake)这次盘多出来的货值多少钱": {asks: value_gained, stocktake: SC-0511}
- "请核算盘点单[SC-0511](stocktake)的盘盈总货值。": {asks: value_gained, stocktake: SC-0511}
- "[云岭](supplier)上周每日入库单行数": {asks: inbound_lines, by: day, supplier: 云岭, period: 2026-05-04..2026-05-10}
- "上礼拜每天给[云岭](supplier)下的入库单有多少行": {asks: inbound_lines, by: day, supplier: 云岭, period: 2026-05-04..2026-05-10}
- "请按日统计上周[云岭](supplier)入库单的明细行数。": {asks: inbound_lines, by: day, supplier: 云岭, period: 2026-05-04..2026-05-10}
- "[PO-2210](inbound_order)各商品计划数量": {asks: units_planned, by: product, order: PO-2210}
- "入库单[PO-2210](inbound_order)上每样货原定来多少": {asks: units_planned, by: product, order: PO-2210}
- "请按商品列出[PO-2210](inbound_order)的计划入库件数。": {asks: units_planned, by: product, order: PO-2210}
- "本月[饮料](category)收货量 供应商占比": {asks: units_received, by: supplier, category: 饮料, period: 2026-05-01..2026-05-31, share: true}
- "这个月收的[饮料](category)，每家供货商各占几成": {asks: units_received, by: supplier, category: 饮料, period: 2026-05-01..2026-05-31, share: true}
- "请计算本月[饮料](category)入库数量中各供应商所占比重。": {asks: units_received, by: supplier, category: 饮料, period: 2026-05-01..2026-05-31, share: true}
- "[u12](operator)今日拣货件数": {asks: units_picked, operator: u12, period: 2026-05-13..2026-05-13}
  "按小时": {asks: units_picked, by: hour, operator: u12, period: 2026-05-13..2026-05-13}
- "[u12](operator)今天拣了多少件": {asks: units_picked, operator: u12, period: 2026-05-13..2026-05-13}
  "每个钟头各多少": {asks: units_picked, by: hour, operator: u12, period: 2026-05-13..2026-05-13}
- "请查询[u12](operator)今天的拣货数量。": {asks: units_picked, operator: u12, period: 2026-05-13..2026-05-13}
  "请细分到每小时。": {asks: units_picked, by: hour, operator: u12, period: 2026-05-13..2026-05-13}
- "[云岭](supplier)到[苏州仓](warehouse)的[燕麦奶](product)在途量": {asks: units_on_order, product: 燕麦奶, supplier: 云岭, warehouse: 苏州仓}
- "[云岭](supplier)还有多少[燕麦奶](product)没送到[苏州仓](warehouse)": {asks: units_on_order, product: 燕麦奶, supplier: 云岭, warehouse: 苏州仓}
- "请查询[苏州仓](warehouse)向[云岭](supplier)采购的[燕麦奶](product)尚未到货的数量。": {asks: units_on_order, product: 燕麦奶, supplier: 云岭, warehouse: 苏州仓}
- "4月准时率低于80%的供应商": {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, supplier_on_time_rate: {below: 80}}
- "四月份哪些供货商按时到货不到八成": {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, supplier_on_time_rate: {below: 80}}
- "请筛选4月到货及时率不足80%的供应商。": {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, supplier_on_time_rate: {below: 80}}
- "[云岭](supplier)近30天各商品短交量": {asks: units_short, by: product, supplier: 云岭, period: 2026-04-14..2026-05-13}
- "最近三十天[云岭](supplier)哪些货少送了，各少几件": {asks: units_short, by: product, supplier: 云岭, period: 2026-04-14..2026-05-13}
- "请按商品汇总[云岭](supplier)过去30天的到货短缺数量。": {asks: units_short, by: product, supplier: 云岭, period: 2026-04-14..2026-05-13}
- "今年供应商到货满足率倒数前三": {asks: supplier_fill_rate, by: supplier, sort: asc, limit: 3, period: 2026-01-01..2026-12-31}
- "今年哪三家供货商的足量交货率最差": {asks: supplier_fill_rate, by: supplier, sort: asc, limit: 3, period: 2026-01-01..2026-12-31}
- "请列出本年度供货满足率最低的三家供应商。": {asks: supplier_fill_rate, by: supplier, sort: asc, limit: 3, period: 2026-01-01..2026-12-31}
- "[u12](operator)今早完成拣货任务数": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: u12, period: 2026-05-13..2026-05-13, times: ..12:00}
- "今天上午[u12](operator)做完了几个拣货任务": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: u12, period: 2026-05-13..2026-05-13, times: ..12:00}
- "请统计[u12](operator)今日中午12点前已完成的拣货任务。": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: u12, period: 2026-05-13..2026-05-13, times: ..12:00}
- "[万家福](customer)最早的5张未发订单": {asks: orders, status: open, customer: 万家福, sort: date asc, limit: 5}
  "第一张详情": {asks: order_detail, order: row 1}
- "[万家福](customer)还没发的单里最老的五张是哪些": {asks: orders, status: open, customer: 万家福, sort: date asc, limit: 5}
  "头一张点开看看": {asks: order_detail, order: row 1}
- "请列出[万家福](customer)下单最早的五笔未完成订单。": {asks: orders, status: open, customer: 万家福, sort: date asc, limit: 5}
  "请展示第一笔的详细信息。": {asks: order_detail, order: row 1}
- "一季度[饮料](category)各供应商交期": {asks: lead_time, by: supplier, category: 饮料, period: 2026-01-01..2026-03-31}
- "第一季度买[饮料](category)，每家从下单到收完货平均要多久": {asks: lead_time, by: supplier, category: 饮料, period: 2026-01-01..2026-03-31}
- "请按供应商列示第一季度[饮料](category)的平均采购提前期。": {asks: lead_time, by: supplier, category: 饮料, period: 2026-01-01..2026-03-31}
- "各仓采购在途金额": {asks: value_on_order, by: warehouse}
- "每个仓买了还没到的货值多少钱": {asks: value_on_order, by: warehouse}
- "请分仓库汇总已采购未到货的货值。": {asks: value_on_order, by: warehouse}
- "[苏州仓](warehouse)在途体积": {asks: volume_on_order, warehouse: 苏州仓}
- "[苏州仓](warehouse)采购了没到的货有多少方": {asks: volume_on_order, warehouse: 苏州仓}
- "请测算[苏州仓](warehouse)未到货采购的总体积。": {asks: volume_on_order, warehouse: 苏州仓}
- "[云岭](supplier)在途重量": {asks: weight_on_order, supplier: 云岭}
- "[云岭](supplier)还没送来的货一共多少公斤": {asks: weight_on_order, supplier: 云岭}
- "请提供[云岭](supplier)尚未交付的采购货物总重量。": {asks: weight_on_order, supplier: 云岭}
- "[万家福](customer)本月订购量环比增加最多的商品": {asks: units_ordered, by: product, customer: 万家福, period: 2026-05-01..2026-05-31, compare: previous, sort: units_ordered_change desc, limit: 1}
- "跟上个月比，[万家福](customer)这个月哪样货多订得最多": {asks: units_ordered, by: product, customer: 万家福, period: 2026-05-01..2026-05-31, compare: previous, sort: units_ordered_change desc, limit: 1}
- "请找出[万家福](customer)本月订货数量较上月增量最大的单品。": {asks: units_ordered, by: product, customer: 万家福, period: 2026-05-01..2026-05-31, compare: previous, sort: units_ordered_change desc, limit: 1}
- "[苏州仓](warehouse)本周入库量": {asks: units_received, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
  "环比": {asks: units_received, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "[苏州仓](warehouse)这礼拜收了多少货": {asks: units_received, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
  "比上礼拜多还是少": {asks: units_received, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "请统计[苏州仓](warehouse)本周的收货件数。": {asks: units_received, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
  "请与上周作对比。": {asks: units_received, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "4月退货量 分客户分商品": {asks: units_returned, by: [customer, product], period: 2026-04-01..2026-04-30}
- "四月份每个客户各退了哪些货、退了几件": {asks: units_returned, by: [customer, product], period: 2026-04-01..2026-04-30}
- "请按客户和商品交叉汇总4月的退货数量。": {asks: units_returned, by: [customer, product], period: 2026-04-01..2026-04-30}
- "上周[u12](operator)在[苏州仓](warehouse)调增数量": {asks: units_adjusted_up, operator: u12, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[u12](operator)上礼拜在[苏州仓](warehouse)往上调了多少件库存": {asks: units_adjusted_up, operator: u12, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请统计上周[苏州仓](warehouse)由[u12](operator)经办的库存调增件数。": {asks: units_adjusted_up, operator: u12, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "4月1日起[燕麦奶](product)每周调减量": {asks: units_adjusted_down, by: week, product: 燕麦奶, period: 2026-04-01..}
- "从四月一号到现在，[燕麦奶](product)每个礼拜调少了多少": {asks: units_adjusted_down, by: week, product: 燕麦奶, period: 2026-04-01..}
- "请按周列示[燕麦奶](product)自4月1日以来的库存调减数量。": {asks: units_adjusted_down, by: week, product: 燕麦奶, period: 2026-04-01..}
- "[苏州仓](warehouse) [燕麦奶](product)近7天每日净变动": {asks: net_change, by: day, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "最近七天[苏州仓](warehouse)的[燕麦奶](product)进减出每天是多少": {asks: net_change, by: day, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "请逐日列出过去7天[燕麦奶](product)在[苏州仓](warehouse)的库存净增减。": {asks: net_change, by: day, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "上周出库第一的商品所在库位": {asks: on_hand, by: location, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "上礼拜发得最多的那个货放在哪儿": {asks: on_hand, by: location, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "请查询上周发货量最高的商品在各库位的存量。": {asks: on_hand, by: location, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "今日新下加急单": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13}
  "只看[苏州仓](warehouse)": {asks: orders, priority: urgent, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "今天来了几张急单": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13}
  "[苏州仓](warehouse)的呢": {asks: orders, priority: urgent, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "请列出今天创建的紧急订单。": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13}
  "请将范围限定为[苏州仓](warehouse)。": {asks: orders, priority: urgent, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "[苏州仓](warehouse)昨日各承运商发货重量": {asks: weight_shipped, by: carrier, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "昨天每家快递从[苏州仓](warehouse)拉走了多少公斤": {asks: weight_shipped, by: carrier, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "请按物流公司汇总[苏州仓](warehouse)昨日的出库重量。": {asks: weight_shipped, by: carrier, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "本月[苏州仓](warehouse)收[云岭](supplier)货重量": {asks: weight_received, supplier: 云岭, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "[云岭](supplier)这个月送到[苏州仓](warehouse)的货有多重": {asks: weight_received, supplier: 云岭, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "请统计本月[苏州仓](warehouse)自[云岭](supplier)收货的总重量。": {asks: weight_received, supplier: 云岭, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "4月发货体积 各地区占比": {asks: volume_shipped, by: region, period: 2026-04-01..2026-04-30, share: true}
- "四月发出去的方数，每个区域各占多少比例": {asks: volume_shipped, by: region, period: 2026-04-01..2026-04-30, share: true}
- "请计算4月各销售区域在出库体积中的比重。": {asks: volume_shipped, by: region, period: 2026-04-01..2026-04-30, share: true}
- "[苏州仓](warehouse)今天8点起入库体积": {asks: volume_received, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, times: 08:00..}
- "今早八点到现在[苏州仓](warehouse)收了多少方货": {asks: volume_received, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, times: 08:00..}
- "请统计[苏州仓](warehouse)今日8:00以后的收货立方数。": {asks: volume_received, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, times: 08:00..}
- "[燕麦奶](product)最近3条调整记录": {asks: movements, movement_type: adjustment, product: 燕麦奶, sort: date desc, limit: 3}
- "[燕麦奶](product)最后三次调库存是啥情况": {asks: movements, movement_type: adjustment, product: 燕麦奶, sort: date desc, limit: 3}
- "请调取[燕麦奶](product)最新的三笔库存调整流水。": {asks: movements, movement_type: adjustment, product: 燕麦奶, sort: date desc, limit: 3}
- "[苏州仓](warehouse)每人未完成任务数": {asks: tasks, status: open, by: operator, warehouse: 苏州仓}
  "再分任务类型": {asks: tasks, status: open, by: [operator, task_kind], warehouse: 苏州仓}
- "[苏州仓](warehouse)每个人手上还剩几个活": {asks: tasks, status: open, by: operator, warehouse: 苏州仓}
  "每个人的再把拣货和上架分开": {asks: tasks, status: open, by: [operator, task_kind], warehouse: 苏州仓}
- "请按作业员统计[苏州仓](warehouse)的未结任务。": {asks: tasks, status: open, by: operator, warehouse: 苏州仓}
  "请在此基础上增加作业类型维度。": {asks: tasks, status: open, by: [operator, task_kind], warehouse: 苏州仓}
- "本月发货金额超10000的客户": {asks: value_shipped, by: customer, period: 2026-05-01..2026-05-31, value_shipped: {above: 10000}}
- "这个月给哪些客户发的货值一万块以上，不含一万": {asks: value_shipped, by: customer, period: 2026-05-01..2026-05-31, value_shipped: {above: 10000}}
- "请筛选本月出库货值高于10000元的客户。": {asks: value_shipped, by: customer, period: 2026-05-01..2026-05-31, value_shipped: {above: 10000}}
- "[饮料](category)近30天退货率前十商品": {asks: return_rate, by: product, category: 饮料, period: 2026-04-14..2026-05-13, sort: desc, limit: 10}
- "最近三十天[饮料](category)里哪些货退货比例最高": {asks: return_rate, by: product, category: 饮料, period: 2026-04-14..2026-05-13, sort: desc, limit: 10}
- "请列出过去30天[饮料](category)类退货率最高的十种商品。": {asks: return_rate, by: product, category: 饮料, period: 2026-04-14..2026-05-13, sort: desc, limit: 10}
- "[苏州仓](warehouse) [燕麦奶](product)本月期初": {asks: opening_stock, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "这个月刚开始的时候[苏州仓](warehouse)有多少[燕麦奶](product)": {asks: opening_stock, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "请查询[燕麦奶](product)在[苏州仓](warehouse)的本月期初结存数量。": {asks: opening_stock, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "4月各品类周转率 从低到高": {asks: turnover, by: category, period: 2026-04-01..2026-04-30, sort: asc}
- "四月份各类货的周转率排一下，慢的放前面": {asks: turnover, by: category, period: 2026-04-01..2026-04-30, sort: asc}
- "请将各商品类别按4月库存周转率升序排列。": {asks: turnover, by: category, period: 2026-04-01..2026-04-30, sort: asc}
- "上周拣货量 [u12](operator)对比[u15](operator)": {asks: units_picked, by: operator, operator: [u12, u15], period: 2026-05-04..2026-05-10}
- "上礼拜[u12](operator)跟[u15](operator)各拣了多少件": {asks: units_picked, by: operator, operator: [u12, u15], period: 2026-05-04..2026-05-10}
- "请比较[u12](operator)与[u15](operator)上周的拣货数量。": {asks: units_picked, by: operator, operator: [u12, u15], period: 2026-05-04..2026-05-10}
- "[饮料](category)低库存商品": {asks: products, below_safety_stock: yes, category: 饮料}
  "这些各自在途多少": {asks: units_on_order, by: product, product: those}
- "[饮料](category)里哪些货不够安全库存了": {asks: products, below_safety_stock: yes, category: 饮料}
  "它们每样还有多少在路上": {asks: units_on_order, by: product, product: those}
- "请列出[饮料](category)类低于安全库存的商品。": {asks: products, below_safety_stock: yes, category: 饮料}
  "请提供上述商品各自的采购未到数量。": {asks: units_on_order, by: product, product: those}
- "[苏州仓](warehouse)可售天数不足7天的商品": {asks: days_of_cover, by: product, warehouse: 苏州仓, days_of_cover: {below: 7}}
- "[苏州仓](warehouse)哪些货撑不到七天了": {asks: days_of_cover, by: product, warehouse: 苏州仓, days_of_cover: {below: 7}}
- "请筛选[苏州仓](warehouse)库存覆盖天数低于7天的商品。": {asks: days_of_cover, by: product, warehouse: 苏州仓, days_of_cover: {below: 7}}
- "[栖木](owner)今年每月入库金额": {asks: value_received, by: month, owner: 栖木, period: 2026-01-01..2026-12-31}
- "货主[栖木](owner)今年每个月进的货值多少钱": {asks: value_received, by: month, owner: 栖木, period: 2026-01-01..2026-12-31}
- "请按月汇总本年度[栖木](owner)的收货货值。": {asks: value_received, by: month, owner: 栖木, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)报损金额 4月比3月": {asks: value_adjusted_down, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, compare: previous}
- "[苏州仓](warehouse)四月调减掉的货值比三月多还是少": {asks: value_adjusted_down, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, compare: previous}
- "请对[苏州仓](warehouse)4月的库存核销金额作环比分析。": {asks: value_adjusted_down, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, compare: previous}
- "[燕麦奶](product)各仓可用量": {asks: available, by: warehouse, product: 燕麦奶}
- "每个仓还有多少[燕麦奶](product)能卖": {asks: available, by: warehouse, product: 燕麦奶}
- "请分仓库列示[燕麦奶](product)的可用库存。": {asks: available, by: warehouse, product: 燕麦奶}
- "[饮料](category)本月零出库商品": {asks: units_shipped, by: product, category: 饮料, period: 2026-05-01..2026-05-31, units_shipped: {at_most: 0}}
- "[饮料](category)里哪些货这个月一件都没发过": {asks: units_shipped, by: product, category: 饮料, period: 2026-05-01..2026-05-31, units_shipped: {at_most: 0}}
- "请列出本月发货量为零的[饮料](category)类商品。": {asks: units_shipped, by: product, category: 饮料, period: 2026-05-01..2026-05-31, units_shipped: {at_most: 0}}
- "[万家福](customer)上周订购件数": {asks: units_ordered, customer: 万家福, period: 2026-05-04..2026-05-10}
  "换成金额": {asks: value_ordered, customer: 万家福, period: 2026-05-04..2026-05-10}
- "[万家福](customer)上礼拜订了多少件": {asks: units_ordered, customer: 万家福, period: 2026-05-04..2026-05-10}
  "那值多少钱": {asks: value_ordered, customer: 万家福, period: 2026-05-04..2026-05-10}
- "请统计[万家福](customer)上周的订货数量。": {asks: units_ordered, customer: 万家福, period: 2026-05-04..2026-05-10}
  "请改按货值统计。": {asks: value_ordered, customer: 万家福, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)各区空库位数": {asks: storage_locations, by: zone, occupancy: empty, warehouse: 苏州仓}
- "[苏州仓](warehouse)每个区还剩几个空货位": {asks: storage_locations, by: zone, occupancy: empty, warehouse: 苏州仓}
- "请按库区统计[苏州仓](warehouse)的闲置储位数量。": {asks: storage_locations, by: zone, occupancy: empty, warehouse: 苏州仓}
- "库位利用率最高的仓": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "哪个仓库最满": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "请指出储位占用率居首的仓库。": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "[B](zone)区装载率超90%的库位": {asks: location_fill, by: location, zone: B, location_fill: {above: 90}}
- "[B](zone)区哪些货位装了九成多了": {asks: location_fill, by: location, zone: B, location_fill: {above: 90}}
- "请筛选[B](zone)区内填充率高于90%的储位。": {asks: location_fill, by: location, zone: B, location_fill: {above: 90}}
- "[A-03-02](location)剩余容量": {asks: room, location: A-03-02}
- "[A-03-02](location)这个货位还能塞多少件": {asks: room, location: A-03-02}
- "请查询库位[A-03-02](location)尚可存放的数量。": {asks: room, location: A-03-02}
- "[苏州仓](warehouse)4月订单行数 按星期几": {asks: order_lines, by: weekday, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "四月份[苏州仓](warehouse)周一到周日各有多少订单行": {asks: order_lines, by: weekday, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请按星期分布统计[苏州仓](warehouse)4月的订单明细行数。": {asks: order_lines, by: weekday, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[万家福](customer)4月加急单占比": {asks: orders, part: {priority: urgent}, customer: 万家福, period: 2026-04-01..2026-04-30}
- "[万家福](customer)四月下的单里有几成是急单": {asks: orders, part: {priority: urgent}, customer: 万家福, period: 2026-04-01..2026-04-30}
- "请计算4月[万家福](customer)订单中紧急订单所占的比例。": {asks: orders, part: {priority: urgent}, customer: 万家福, period: 2026-04-01..2026-04-30}
- "[燕麦奶](product)分批次库存": {asks: on_hand, by: batch, product: 燕麦奶}
  "只看14天内到期的": {asks: on_hand, by: batch, product: 燕麦奶, days_to_expiry: {at_least: 0, at_most: 14}}
- "[燕麦奶](product)每个批次还有多少": {asks: on_hand, by: batch, product: 燕麦奶}
  "里头两周内要过期的呢": {asks: on_hand, by: batch, product: 燕麦奶, days_to_expiry: {at_least: 0, at_most: 14}}
- "请按批号列示[燕麦奶](product)的库存。": {asks: on_hand, by: batch, product: 燕麦奶}
  "请仅保留十四天内到期的批次。": {asks: on_hand, by: batch, product: 燕麦奶, days_to_expiry: {at_least: 0, at_most: 14}}
- "本月单均件数前5客户": {asks: units_per_order, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "这个月哪五个客户平均一单订的件数最多": {asks: units_per_order, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "请列出本月平均每单订货量最高的五位客户。": {asks: units_per_order, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "[苏州仓](warehouse)上周单均行数": {asks: lines_per_order, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "上礼拜[苏州仓](warehouse)一张单平均有几行": {asks: lines_per_order, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请计算[苏州仓](warehouse)上周订单的平均明细行数。": {asks: lines_per_order, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[万家福](customer)3月1日起每周取消率": {asks: cancellation_rate, by: week, customer: 万家福, period: 2026-03-01..}
- "三月一号以来[万家福](customer)每个礼拜撤单的比例是多少": {asks: cancellation_rate, by: week, customer: 万家福, period: 2026-03-01..}
- "请按周提供[万家福](customer)自3月1日至今的订单取消率。": {asks: cancellation_rate, by: week, customer: 万家福, period: 2026-03-01..}
- "[苏州仓](warehouse)周五前待发量 分商品": {asks: units_to_ship, by: product, warehouse: 苏州仓, period: ..2026-05-15, dated_by: due}
- "到这周五为止[苏州仓](warehouse)每样货还得发多少": {asks: units_to_ship, by: product, warehouse: 苏州仓, period: ..2026-05-15, dated_by: due}
- "请按商品列出[苏州仓](warehouse)截至本周五应发未发的数量。": {asks: units_to_ship, by: product, warehouse: 苏州仓, period: ..2026-05-15, dated_by: due}
- "上周[燕麦奶](product)入库量 按天按仓": {asks: units_received, by: [day, warehouse], product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "上礼拜每天每个仓各收了多少[燕麦奶](product)": {asks: units_received, by: [day, warehouse], product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "请按日期和仓库汇总上周[燕麦奶](product)的收货数量。": {asks: units_received, by: [day, warehouse], product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)逾期未到入库单": {asks: inbound_orders, lateness: overdue, warehouse: 苏州仓}
  "超3天的": {asks: inbound_orders, lateness: overdue, warehouse: 苏州仓, days_overdue: {above: 3}}
- "[苏州仓](warehouse)有哪些货过了时间还没到": {asks: inbound_orders, lateness: overdue, warehouse: 苏州仓}
  "拖了三天多的有哪些": {asks: inbound_orders, lateness: overdue, warehouse: 苏州仓, days_overdue: {above: 3}}
- "请列出[苏州仓](warehouse)已超期未收的入库单。": {asks: inbound_orders, lateness: overdue, warehouse: 苏州仓}
  "请进一步筛选逾期超过三天的单据。": {asks: inbound_orders, lateness: overdue, warehouse: 苏州仓, days_overdue: {above: 3}}
- "[苏州仓](warehouse)4月各承运商准时发货率": {asks: on_time_rate, by: carrier, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "四月[苏州仓](warehouse)每家快递的单按时发出的比例是多少": {asks: on_time_rate, by: carrier, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请按承运方列示[苏州仓](warehouse)4月的发货及时率。": {asks: on_time_rate, by: carrier, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)上周加急单平均出库时效": {asks: order_cycle_time, priority: urgent, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "上礼拜[苏州仓](warehouse)的急单从下单到发走平均多久": {asks: order_cycle_time, priority: urgent, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请计算上周[苏州仓](warehouse)紧急订单的平均履约周期。": {asks: order_cycle_time, priority: urgent, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "4月订单满足率 [万家福](customer)和[百佳](customer)对比": {asks: fill_rate, by: customer, customer: [万家福, 百佳], period: 2026-04-01..2026-04-30}
- "四月给[万家福](customer)和给[百佳](customer)的发货满足率各是多少": {asks: fill_rate, by: customer, customer: [万家福, 百佳], period: 2026-04-01..2026-04-30}
- "请对比[万家福](customer)与[百佳](customer)在4月的订单足量交付率。": {asks: fill_rate, by: customer, customer: [万家福, 百佳], period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)逾期单待发金额": {asks: value_to_ship, lateness: overdue, warehouse: 苏州仓}
- "[苏州仓](warehouse)超期的单子还有多少钱的货没发": {asks: value_to_ship, lateness: overdue, warehouse: 苏州仓}
- "请核算[苏州仓](warehouse)逾期订单中尚未发出的货值。": {asks: value_to_ship, lateness: overdue, warehouse: 苏州仓}
- "[SO-4417](outbound_order)订货重量": {asks: weight_ordered, order: SO-4417}
- "订单[SO-4417](outbound_order)订的货一共多沉": {asks: weight_ordered, order: SO-4417}
- "请提供[SO-4417](outbound_order)所订商品的总重量。": {asks: weight_ordered, order: SO-4417}
- "[B](zone)区卡住的上架任务": {asks: tasks, task_kind: putaway, status: open, hours_open: {above: 4}, zone: B}
- "[B](zone)区有哪些上架的活挂了四个多小时还没完": {asks: tasks, task_kind: putaway, status: open, hours_open: {above: 4}, zone: B}
- "请列出[B](zone)区未完成时长超过4小时的上架任务。": {asks: tasks, task_kind: putaway, status: open, hours_open: {above: 4}, zone: B}
- "[木棉](brand)上周每日出库量": {asks: units_shipped, by: day, brand: 木棉, period: 2026-05-04..2026-05-10}
  "本周的": {asks: units_shipped, by: day, brand: 木棉, period: 2026-05-11..2026-05-17}
- "[木棉](brand)这个牌子上礼拜每天发多少": {asks: units_shipped, by: day, brand: 木棉, period: 2026-05-04..2026-05-10}
  "那这礼拜呢": {asks: units_shipped, by: day, brand: 木棉, period: 2026-05-11..2026-05-17}
- "请逐日列示[木棉](brand)品牌上周的发货件数。": {asks: units_shipped, by: day, brand: 木棉, period: 2026-05-04..2026-05-10}
  "请将期间改为本周。": {asks: units_shipped, by: day, brand: 木棉, period: 2026-05-11..2026-05-17}
- "今日各客户订货体积": {asks: volume_ordered, by: customer, period: 2026-05-13..2026-05-13}
- "今天每个客户下的单各有多少方": {asks: volume_ordered, by: customer, period: 2026-05-13..2026-05-13}
- "请按客户汇总今日新下订单的货物体积。": {asks: volume_ordered, by: customer, period: 2026-05-13..2026-05-13}
- "[苏州仓](warehouse)上周耗时最长5张订单": {asks: orders, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: hours_taken desc, limit: 5}
- "上礼拜[苏州仓](warehouse)哪五张单花的时间最久": {asks: orders, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: hours_taken desc, limit: 5}
- "请列出上周[苏州仓](warehouse)处理用时最长的五笔订单。": {asks: orders, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: hours_taken desc, limit: 5}
- "[饮料](category)单价最高商品": {asks: products, category: 饮料, sort: unit_cost desc, limit: 1}
- "[饮料](category)里哪个货一件的成本最贵": {asks: products, category: 饮料, sort: unit_cost desc, limit: 1}
- "请指出[饮料](category)类中单位成本最高的商品。": {asks: products, category: 饮料, sort: unit_cost desc, limit: 1}
- "4月较3月发货量降最多的5个客户": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 5}
- "四月跟三月比，哪五家客户的发货件数掉得最厉害": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 5}
- "请列出4月出库数量环比减少最多的五位客户。": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 5}
- "本月下单最多的客户": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "该客户本月各商品订购量": {asks: units_ordered, by: product, customer: those, period: 2026-05-01..2026-05-31}
- "这个月谁下的单最多": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "他这个月每样货订了多少": {asks: units_ordered, by: product, customer: those, period: 2026-05-01..2026-05-31}
- "请指出本月订单数居首的客户。": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "请按商品列出该客户同期的订货数量。": {asks: units_ordered, by: product, customer: those, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse) [栖木](owner)库龄段分布": {asks: on_hand, by: age_band, owner: 栖木, warehouse: 苏州仓}
- "[栖木](owner)放在[苏州仓](warehouse)的货，各个库龄区间有多少件": {asks: on_hand, by: age_band, owner: 栖木, warehouse: 苏州仓}
- "请按库龄分段统计货主[栖木](owner)在[苏州仓](warehouse)的库存数量。": {asks: on_hand, by: age_band, owner: 栖木, warehouse: 苏州仓}
- "[苏州仓](warehouse)今日各波次拣货量": {asks: units_picked, by: wave, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "今天[苏州仓](warehouse)每一波拣了多少件": {asks: units_picked, by: wave, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "请按波次汇总[苏州仓](warehouse)今日已拣数量。": {asks: units_picked, by: wave, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "[万家福](customer)4月件数最大的一单": {asks: orders, customer: 万家福, period: 2026-04-01..2026-04-30, sort: units_ordered desc, limit: 1}
- "[万家福](customer)四月份下的单里哪张订得最多": {asks: orders, customer: 万家福, period: 2026-04-01..2026-04-30, sort: units_ordered desc, limit: 1}
- "请调出[万家福](customer)在4月订货数量最大的一笔订单。": {asks: orders, customer: 万家福, period: 2026-04-01..2026-04-30, sort: units_ordered desc, limit: 1}
- "[苏州仓](warehouse)4月日均入库量": {asks: units_received, per: day, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "四月份[苏州仓](warehouse)平均一天收多少件": {asks: units_received, per: day, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请计算[苏州仓](warehouse)4月份平均每日的收货数量。": {asks: units_received, per: day, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[燕麦奶](product)昨日流水": {asks: movements, product: 燕麦奶, period: 2026-05-12..2026-05-12}
  "18点以后的": {asks: movements, product: 燕麦奶, period: 2026-05-12..2026-05-12, times: 18:00..}
- "昨天[燕麦奶](product)有哪些库存变动": {asks: movements, product: 燕麦奶, period: 2026-05-12..2026-05-12}
  "晚上六点之后的呢": {asks: movements, product: 燕麦奶, period: 2026-05-12..2026-05-12, times: 18:00..}
- "请调取[燕麦奶](product)昨天的出入库记录。": {asks: movements, product: 燕麦奶, period: 2026-05-12..2026-05-12}
  "请仅显示18:00之后的部分。": {asks: movements, product: 燕麦奶, period: 2026-05-12..2026-05-12, times: 18:00..}
- "[苏州仓](warehouse)近30天订购量 按ABC分类": {asks: units_ordered, by: abc_class, warehouse: 苏州仓, period: 2026-04-14..2026-05-13}
- "最近三十天[苏州仓](warehouse)的ABC三类货各被订了多少件": {asks: units_ordered, by: abc_class, warehouse: 苏州仓, period: 2026-04-14..2026-05-13}
- "请按ABC等级汇总[苏州仓](warehouse)过去30天的客户订货数量。": {asks: units_ordered, by: abc_class, warehouse: 苏州仓, period: 2026-04-14..2026-05-13}
- "[苏州仓](warehouse)库存不够的未发急单": {asks: orders, status: open, stock_covers: no, warehouse: 苏州仓, priority: urgent}
- "[苏州仓](warehouse)没发的加急单里哪些货不够": {asks: orders, status: open, stock_covers: no, warehouse: 苏州仓, priority: urgent}
- "请列出[苏州仓](warehouse)现有库存无法满足的未结紧急订单。": {asks: orders, status: open, stock_covers: no, warehouse: 苏州仓, priority: urgent}
- "[苏州仓](warehouse) [饮料](category)库存": {asks: on_hand, category: 饮料, warehouse: 苏州仓}
  "[武汉仓](warehouse)呢": {asks: on_hand, category: 饮料, warehouse: 武汉仓}
- "[苏州仓](warehouse)现在有多少[饮料](category)": {asks: on_hand, category: 饮料, warehouse: 苏州仓}
  "换[武汉仓](warehouse)看看": {asks: on_hand, category: 饮料, warehouse: 武汉仓}
- "请查询[饮料](category)类在[苏州仓](warehouse)的在库数量。": {asks: on_hand, category: 饮料, warehouse: 苏州仓}
  "请再查询[武汉仓](warehouse)的情况。": {asks: on_hand, category: 饮料, warehouse: 武汉仓}
- "昨日完成拣货任务≥50的人": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, tasks: {at_least: 50}}
- "昨天谁干完了至少五十个拣货任务": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, tasks: {at_least: 50}}
- "请列出昨日完成拣货任务不少于50项的员工。": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, tasks: {at_least: 50}}
- "[栖木](owner)今年各季度出库量": {asks: units_shipped, by: quarter, owner: 栖木, period: 2026-01-01..2026-12-31}
- "货主[栖木](owner)今年每个季度发了多少件": {asks: units_shipped, by: quarter, owner: 栖木, period: 2026-01-01..2026-12-31}
- "请按季度汇总[栖木](owner)本年度的发货数量。": {asks: units_shipped, by: quarter, owner: 栖木, period: 2026-01-01..2026-12-31}
- "[云岭](supplier)本月新建入库单 按状态": {asks: inbound_orders, by: status, supplier: 云岭, period: 2026-05-01..2026-05-31}
- "这个月给[云岭](supplier)开的入库单，各个状态有几张": {asks: inbound_orders, by: status, supplier: 云岭, period: 2026-05-01..2026-05-31}
- "请按单据状态统计本月创建的[云岭](supplier)入库单。": {asks: inbound_orders, by: status, supplier: 云岭, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)本周拣货量第一": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
  "倒数第一": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}
- "这礼拜[苏州仓](warehouse)谁拣得最多": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
  "最少的是谁": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}
- "请指出本周[苏州仓](warehouse)拣货件数最高的员工。": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
  "请再指出最低的一位。": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}
- "4月单数第一的客户 本月[燕麦奶](product)订购量": {asks: units_ordered, product: 燕麦奶, customer: {asks: orders, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "四月下单最多的那家，这个月订了多少[燕麦奶](product)": {asks: units_ordered, product: 燕麦奶, customer: {asks: orders, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "请查询4月订单数最多的客户本月订购[燕麦奶](product)的数量。": {asks: units_ordered, product: 燕麦奶, customer: {asks: orders, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse) [饮料](category)库存 按到期月份": {asks: on_hand, by: expiry_month, category: 饮料, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[饮料](category)每个月各有多少到期": {asks: on_hand, by: expiry_month, category: 饮料, warehouse: 苏州仓}
- "请按失效月份汇总[苏州仓](warehouse)的[饮料](category)类库存数量。": {asks: on_hand, by: expiry_month, category: 饮料, warehouse: 苏州仓}
- "近30天在[苏州仓](warehouse)无订单的客户": {asks: orders, by: customer, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "哪些客户最近三十天没在[苏州仓](warehouse)下过单": {asks: orders, by: customer, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "请列出过去30天未向[苏州仓](warehouse)下达任何订单的客户。": {asks: orders, by: customer, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "[燕麦奶](product)4月入库量": {asks: units_received, product: 燕麦奶, period: 2026-04-01..2026-04-30}
  "加上出库量": {asks: [units_received, units_shipped], product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "四月进了多少[燕麦奶](product)": {asks: units_received, product: 燕麦奶, period: 2026-04-01..2026-04-30}
  "把发出去的也一块列上": {asks: [units_received, units_shipped], product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "请统计[燕麦奶](product)4月的收货数量。": {asks: units_received, product: 燕麦奶, period: 2026-04-01..2026-04-30}
  "请同时附上发货数量。": {asks: [units_received, units_shipped], product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "5月8日14-17点[苏州仓](warehouse)走[顺丰](carrier)的件数": {asks: units_shipped, carrier: 顺丰, warehouse: 苏州仓, period: 2026-05-08..2026-05-08, times: 14:00..17:00}
- "五月八号下午两点到五点，[顺丰](carrier)从[苏州仓](warehouse)拉了多少件": {asks: units_shipped, carrier: 顺丰, warehouse: 苏州仓, period: 2026-05-08..2026-05-08, times: 14:00..17:00}
- "请统计5月8日14:00至17:00间[苏州仓](warehouse)经[顺丰](carrier)发运的数量。": {asks: units_shipped, carrier: 顺丰, warehouse: 苏州仓, period: 2026-05-08..2026-05-08, times: 14:00..17:00}
- "[B](zone)区未完成拣货任务": {asks: tasks, task_kind: picking, status: open, zone: B}
  "没分配的": {asks: tasks, task_kind: picking, status: open, zone: B, operator: null}
- "[B](zone)区还有哪些拣货的活没干完": {asks: tasks, task_kind: picking, status: open, zone: B}
  "里面没人领的呢": {asks: tasks, task_kind: picking, status: open, zone: B, operator: null}
- "请列出[B](zone)区尚未完成的拣货任务。": {asks: tasks, task_kind: picking, status: open, zone: B}
  "请仅显示未指派人员的任务。": {asks: tasks, task_kind: picking, status: open, zone: B, operator: null}
- "5月9-10日[u12](operator)在[苏州仓](warehouse)收[燕麦奶](product)数量": {asks: units_received, product: 燕麦奶, operator: u12, warehouse: 苏州仓, period: 2026-05-09..2026-05-10}
- "五月九号十号两天，[u12](operator)在[苏州仓](warehouse)收了多少[燕麦奶](product)": {asks: units_received, product: 燕麦奶, operator: u12, warehouse: 苏州仓, period: 2026-05-09..2026-05-10}
- "请核对5月9日至10日[u12](operator)在[苏州仓](warehouse)经办入库的[燕麦奶](product)件数。": {asks: units_received, product: 燕麦奶, operator: u12, warehouse: 苏州仓, period: 2026-05-09..2026-05-10}
- "4月[饮料](category)订购量 周一至周日分布": {asks: units_ordered, by: weekday, category: 饮料, period: 2026-04-01..2026-04-30}
- "四月份[饮料](category)礼拜几各被订了多少": {asks: units_ordered, by: weekday, category: 饮料, period: 2026-04-01..2026-04-30}
- "请按星期几汇总4月[饮料](category)类商品的订货件数。": {asks: units_ordered, by: weekday, category: 饮料, period: 2026-04-01..2026-04-30}
