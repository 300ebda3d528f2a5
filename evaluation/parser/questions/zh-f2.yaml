- "周一[苏州仓](warehouse)收[云岭](supplier)的[饮料](category)件数": {asks: units_received, category: 饮料, supplier: 云岭, warehouse: 苏州仓, period: 2026-05-11..2026-05-11}
- "[云岭](supplier)这周一往[苏州仓](warehouse)送了多少[饮料](category)": {asks: units_received, category: 饮料, supplier: 云岭, warehouse: 苏州仓, period: 2026-05-11..2026-05-11}
- "烦请核对本周一[苏州仓](warehouse)接收[云岭](supplier)所供[饮料](category)的数量。": {asks: units_received, category: 饮料, supplier: 云岭, warehouse: 苏州仓, period: 2026-05-11..2026-05-11}
- "[饮料](category)库龄最长5个商品": {asks: age, by: product, category: 饮料, sort: desc, limit: 5}
- "[饮料](category)里压得最久的五样货是哪些": {asks: age, by: product, category: 饮料, sort: desc, limit: 5}
- "请列出[饮料](category)类最大库龄排名前五的商品。": {asks: age, by: product, category: 饮料, sort: desc, limit: 5}
- "[栖木](owner)在[苏州仓](warehouse)的平均库龄": {asks: mean_age, owner: 栖木, warehouse: 苏州仓}
- "[苏州仓](warehouse)里[栖木](owner)的货平均存了几天了": {asks: mean_age, owner: 栖木, warehouse: 苏州仓}
- "请计算货主[栖木](owner)存放于[苏州仓](warehouse)的货物的平均在库时长。": {asks: mean_age, owner: 栖木, warehouse: 苏州仓}
- "[苏州仓](warehouse)未动销天数前十": {asks: days_idle, by: product, warehouse: 苏州仓, sort: desc, limit: 10}
- "[苏州仓](warehouse)哪些货最久没出过库": {asks: days_idle, by: product, warehouse: 苏州仓, sort: desc, limit: 10}
- "请列出[苏州仓](warehouse)呆滞时间最长的十种商品。": {asks: days_idle, by: product, warehouse: 苏州仓, sort: desc, limit: 10}
- "[B](zone)区今年盘点次数": {asks: counts, zone: B, period: 2026-01-01..2026-12-31}
- "今年[B](zone)区盘过几回了": {asks: counts, zone: B, period: 2026-01-01..2026-12-31}
- "请统计本年度[B](zone)区已完成盘点的次数。": {asks: counts, zone: B, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)昨日已发订单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, warehouse: 苏州仓}
  "分承运商": {asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, warehouse: 苏州仓}
- "昨天[苏州仓](warehouse)发走了几单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, warehouse: 苏州仓}
  "每家快递各几单": {asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, warehouse: 苏州仓}
- "请统计[苏州仓](warehouse)昨日完成发货的订单。": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, warehouse: 苏州仓}
  "请按物流商拆分。": {asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, warehouse: 苏州仓}
- "[苏州仓](warehouse)上周出库量高峰小时": {asks: units_shipped, by: hour, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "上礼拜[苏州仓](warehouse)一天里几点发的件数最多": {asks: units_shipped, by: hour, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "请指出上周[苏州仓](warehouse)发货数量最大的小时时段。": {asks: units_shipped, by: hour, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "[苏州仓](warehouse)上周盘点差异行": {asks: lines_counted, difference: [short, over], warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "上礼拜[苏州仓](warehouse)盘点有哪几行对不上": {asks: lines_counted, difference: [short, over], warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请列出[苏州仓](warehouse)上周账实不符的盘点明细。": {asks: lines_counted, difference: [short, over], warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[SC-0511](stocktake)各商品盘盈盘亏": {asks: [gains, losses], by: product, stocktake: SC-0511}
- "[SC-0511](stocktake)盘下来每样货多了几件少了几件": {asks: [gains, losses], by: product, stocktake: SC-0511}
- "请按商品列示盘点单[SC-0511](stocktake)的盈亏数量。": {asks: [gains, losses], by: product, stocktake: SC-0511}
- "4月盘点准确率低于95%的人": {asks: count_accuracy, by: operator, period: 2026-04-01..2026-04-30, count_accuracy: {below: 95}}
- "四月份谁盘的准确率不到百分之九十五": {asks: count_accuracy, by: operator, period: 2026-04-01..2026-04-30, count_accuracy: {below: 95}}
- "请筛选4月盘点相符率未达95%的盘点员。": {asks: count_accuracy, by: operator, period: 2026-04-01..2026-04-30, count_accuracy: {below: 95}}
- "[苏州仓](warehouse)本月盘亏金额环比": {asks: value_lost, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous}
- "[苏州仓](warehouse)这个月盘亏的钱跟上个月比咋样": {asks: value_lost, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous}
- "请将[苏州仓](warehouse)本月盘亏货值与上月进行比较。": {asks: value_lost, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous}
- "[苏州仓](warehouse)残次品清单": {asks: on_hand, by: product, stock_type: damaged, warehouse: 苏州仓}
  "改看金额": {asks: stock_value, by: product, stock_type: damaged, warehouse: 苏州仓}
- "[苏州仓](warehouse)有哪些货是破损的": {asks: on_hand, by: product, stock_type: damaged, warehouse: 苏州仓}
  "这些破损的各值多少钱": {asks: stock_value, by: product, stock_type: damaged, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)的残损库存商品。": {asks: on_hand, by: product, stock_type: damaged, warehouse: 苏州仓}
  "请改以货值列示。": {asks: stock_value, by: product, stock_type: damaged, warehouse: 苏州仓}
- "4月各仓盘盈金额": {asks: value_gained, by: warehouse, period: 2026-04-01..2026-04-30}
- "四月每个仓盘多出来多少钱的货": {asks: value_gained, by: warehouse, period: 2026-04-01..2026-04-30}
- "请分仓库汇总4月份的盘盈货值。": {asks: value_gained, by: warehouse, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)本月采购单行数": {asks: inbound_lines, order_type: purchase, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "这个月[苏州仓](warehouse)下的采购单总共多少行": {asks: inbound_lines, order_type: purchase, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "请统计本月为[苏州仓](warehouse)创建的采购订单明细条数。": {asks: inbound_lines, order_type: purchase, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "4月[燕麦奶](product)计划入库量 分供应商": {asks: units_planned, by: supplier, product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "四月开的入库单里，每家供货商计划送多少[燕麦奶](product)": {asks: units_planned, by: supplier, product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "请按供应商汇总4月所建入库单中[燕麦奶](product)的计划数量。": {asks: units_planned, by: supplier, product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "[云岭](supplier)在途超500件的商品": {asks: units_on_order, by: product, supplier: 云岭, units_on_order: {above: 500}}
- "[云岭](supplier)哪些货欠着没送的超过五百件": {asks: units_on_order, by: product, supplier: 云岭, units_on_order: {above: 500}}
- "请筛选[云岭](supplier)采购未交数量大于500的商品。": {asks: units_on_order, by: product, supplier: 云岭, units_on_order: {above: 500}}
- "上周订购量 地区×品类": {asks: units_ordered, by: [region, category], period: 2026-05-04..2026-05-10}
- "上礼拜每个地区各类货分别订了多少件": {asks: units_ordered, by: [region, category], period: 2026-05-04..2026-05-10}
- "请按区域与商品类别汇总上周的订货数量。": {asks: units_ordered, by: [region, category], period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)本月出库前五商品": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "这几个在该仓的可用量": {asks: available, by: product, product: those, warehouse: 苏州仓}
- "这个月[苏州仓](warehouse)哪五样货走得最多": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "它们在那个仓各还有多少能发": {asks: available, by: product, product: those, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)本月发货量最高的五种商品。": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "请提供这些商品在该仓库各自的可用库存。": {asks: available, by: product, product: those, warehouse: 苏州仓}
- "[云岭](supplier)今年各月到货准时率": {asks: supplier_on_time_rate, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "[云岭](supplier)今年每个月按时送到的比例咋样": {asks: supplier_on_time_rate, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "请按月列示供应商[云岭](supplier)本年度的交货及时率。": {asks: supplier_on_time_rate, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "4月短交最多的供应商": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "四月份哪家少送的件数最多": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "请指出4月交货短缺数量最大的供应商。": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "[云岭](supplier)近90天对[苏州仓](warehouse)的供货满足率": {asks: supplier_fill_rate, supplier: 云岭, warehouse: 苏州仓, period: 2026-02-13..2026-05-13}
- "最近九十天[云岭](supplier)给[苏州仓](warehouse)的货，实到占订的百分之多少": {asks: supplier_fill_rate, supplier: 云岭, warehouse: 苏州仓, period: 2026-02-13..2026-05-13}
- "请计算过去90天[云岭](supplier)向[苏州仓](warehouse)供货的到货足量率。": {asks: supplier_fill_rate, supplier: 云岭, warehouse: 苏州仓, period: 2026-02-13..2026-05-13}
- "4月交期最短的3家供应商": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}
- "四月份哪三家供货商到货最快": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}
- "请列出4月平均供货周期最短的三家供应商。": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}
- "[苏州仓](warehouse)近7天完成任务数 按天按类型": {asks: tasks, by: [day, task_kind], status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "最近七天[苏州仓](warehouse)每天每种活各干完多少个": {asks: tasks, by: [day, task_kind], status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "请按日期及作业类型统计[苏州仓](warehouse)过去7天已完成的任务。": {asks: tasks, by: [day, task_kind], status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "今日各区拣货量": {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13}
  "看占比": {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13, share: true}
- "今天每个区拣了多少件": {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13}
  "各占几成": {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13, share: true}
- "请按库区统计今日拣货数量。": {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13}
  "请换算为各区所占比重。": {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13, share: true}
- "在途金额 各供应商占比": {asks: value_on_order, by: supplier, share: true}
- "没到的采购货值里，每家供货商占几成": {asks: value_on_order, by: supplier, share: true}
- "请计算各供应商在采购未到货金额中的比例。": {asks: value_on_order, by: supplier, share: true}
- "[苏州仓](warehouse)各供应商在途重量和体积": {asks: [weight_on_order, volume_on_order], by: supplier, warehouse: 苏州仓}
- "每家供货商还有多重、多少方的货没送到[苏州仓](warehouse)": {asks: [weight_on_order, volume_on_order], by: supplier, warehouse: 苏州仓}
- "请按供应商列示[苏州仓](warehouse)采购未到货物的重量及体积。": {asks: [weight_on_order, volume_on_order], by: supplier, warehouse: 苏州仓}
- "4月1日以来[万家福](customer)退[燕麦奶](product)数量": {asks: units_returned, product: 燕麦奶, customer: 万家福, period: 2026-04-01..}
- "从四月一号起[万家福](customer)退回来多少[燕麦奶](product)": {asks: units_returned, product: 燕麦奶, customer: 万家福, period: 2026-04-01..}
- "请核实自4月1日起客户[万家福](customer)退回[燕麦奶](product)的总件数。": {asks: units_returned, product: 燕麦奶, customer: 万家福, period: 2026-04-01..}
- "本月每人调增调减数量": {asks: [units_adjusted_up, units_adjusted_down], by: operator, period: 2026-05-01..2026-05-31}
- "这个月每个人调多了几件、调少了几件": {asks: [units_adjusted_up, units_adjusted_down], by: operator, period: 2026-05-01..2026-05-31}
- "请按操作人汇总本月库存调增与调减的件数。": {asks: [units_adjusted_up, units_adjusted_down], by: operator, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)上周净变动为负的商品": {asks: net_change, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, net_change: {below: 0}}
- "上礼拜[苏州仓](warehouse)哪些货出的比进的多": {asks: net_change, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, net_change: {below: 0}}
- "请筛选上周[苏州仓](warehouse)库存净减少的商品。": {asks: net_change, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, net_change: {below: 0}}
- "[苏州仓](warehouse)未发订单": {asks: orders, status: open, warehouse: 苏州仓}
  "超48小时的": {asks: orders, status: open, warehouse: 苏州仓, hours_open: {above: 48}}
- "[苏州仓](warehouse)还有哪些单没发": {asks: orders, status: open, warehouse: 苏州仓}
  "挂了两天多的有哪些": {asks: orders, status: open, warehouse: 苏州仓, hours_open: {above: 48}}
- "请列出[苏州仓](warehouse)的未结订单。": {asks: orders, status: open, warehouse: 苏州仓}
  "请筛选其中已持续超过48小时的。": {asks: orders, status: open, warehouse: 苏州仓, hours_open: {above: 48}}
- "[顺丰](carrier)4月日均发货重量": {asks: weight_shipped, per: day, carrier: 顺丰, period: 2026-04-01..2026-04-30}
- "四月份平均每天走[顺丰](carrier)多少公斤": {asks: weight_shipped, per: day, carrier: 顺丰, period: 2026-04-01..2026-04-30}
- "请计算4月经[顺丰](carrier)发运的日平均重量。": {asks: weight_shipped, per: day, carrier: 顺丰, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)近30天收货重量 按星期": {asks: weight_received, by: weekday, warehouse: 苏州仓, period: 2026-04-14..2026-05-13}
- "最近三十天[苏州仓](warehouse)周一到周日各收了多重的货": {asks: weight_received, by: weekday, warehouse: 苏州仓, period: 2026-04-14..2026-05-13}
- "请按星期几汇总[苏州仓](warehouse)过去30天的入库重量。": {asks: weight_received, by: weekday, warehouse: 苏州仓, period: 2026-04-14..2026-05-13}
- "本周[苏州仓](warehouse)发[万家福](customer)的方数": {asks: volume_shipped, customer: 万家福, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "这礼拜[苏州仓](warehouse)给[万家福](customer)发了几个立方": {asks: volume_shipped, customer: 万家福, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "请统计本周[苏州仓](warehouse)向[万家福](customer)发货的总体积。": {asks: volume_shipped, customer: 万家福, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "上周到货体积前三供应商": {asks: volume_received, by: supplier, period: 2026-05-04..2026-05-10, sort: desc, limit: 3}
- "上礼拜哪三家送来的方数最多": {asks: volume_received, by: supplier, period: 2026-05-04..2026-05-10, sort: desc, limit: 3}
- "请列出上周收货体积最大的三家供应商。": {asks: volume_received, by: supplier, period: 2026-05-04..2026-05-10, sort: desc, limit: 3}
- "[苏州仓](warehouse) [饮料](category)残次占比": {asks: on_hand, part: {stock_type: damaged}, warehouse: 苏州仓, category: 饮料}
- "[苏州仓](warehouse)的[饮料](category)有几成是坏的": {asks: on_hand, part: {stock_type: damaged}, warehouse: 苏州仓, category: 饮料}
- "请计算[苏州仓](warehouse)的[饮料](category)库存中破损品的数量比例。": {asks: on_hand, part: {stock_type: damaged}, warehouse: 苏州仓, category: 饮料}
- "[云岭](supplier)待到入库单 从早到晚": {asks: inbound_orders, supplier: 云岭, status: open, sort: date asc}
  "第一单明细": {asks: delivery_detail, order: row 1}
- "[云岭](supplier)接下来啥时候来货": {asks: inbound_orders, supplier: 云岭, status: open, sort: date asc}
  "头一单里有啥": {asks: delivery_detail, order: row 1}
- "请按时间先后列出[云岭](supplier)尚未到货的入库单。": {asks: inbound_orders, supplier: 云岭, status: open, sort: date asc}
  "请展开第一张单据的详情。": {asks: delivery_detail, order: row 1}
- "[木棉](brand)4月出库金额同比": {asks: value_shipped, brand: 木棉, period: 2026-04-01..2026-04-30, compare: year_before}
- "[木棉](brand)四月发的货值跟去年四月比怎么样": {asks: value_shipped, brand: 木棉, period: 2026-04-01..2026-04-30, compare: year_before}
- "请提供[木棉](brand)品牌4月发货货值与上年同期的对比。": {asks: value_shipped, brand: 木棉, period: 2026-04-01..2026-04-30, compare: year_before}
- "[燕麦奶](product)今年月度退货率": {asks: return_rate, by: month, product: 燕麦奶, period: 2026-01-01..2026-12-31}
- "今年[燕麦奶](product)每个月退回来的比例是多少": {asks: return_rate, by: month, product: 燕麦奶, period: 2026-01-01..2026-12-31}
- "请按月列示[燕麦奶](product)本年度的退货率。": {asks: return_rate, by: month, product: 燕麦奶, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)4月各品类期初库存": {asks: opening_stock, by: category, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "四月一开头[苏州仓](warehouse)每类货各有多少": {asks: opening_stock, by: category, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请按类别列示[苏州仓](warehouse)4月份的期初数量。": {asks: opening_stock, by: category, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "一季度周转率 [苏州仓](warehouse)比[武汉仓](warehouse)": {asks: turnover, by: warehouse, warehouse: [苏州仓, 武汉仓], period: 2026-01-01..2026-03-31}
- "第一季度[苏州仓](warehouse)和[武汉仓](warehouse)的库存各转了几次": {asks: turnover, by: warehouse, warehouse: [苏州仓, 武汉仓], period: 2026-01-01..2026-03-31}
- "请对比[苏州仓](warehouse)与[武汉仓](warehouse)第一季度的库存周转率。": {asks: turnover, by: warehouse, warehouse: [苏州仓, 武汉仓], period: 2026-01-01..2026-03-31}
- "[云岭](supplier)4月收货量环比增最多的3个商品": {asks: units_received, by: product, supplier: 云岭, period: 2026-04-01..2026-04-30, compare: previous, sort: units_received_change desc, limit: 3}
- "四月比三月，[云岭](supplier)送的哪三样货涨得最多": {asks: units_received, by: product, supplier: 云岭, period: 2026-04-01..2026-04-30, compare: previous, sort: units_received_change desc, limit: 3}
- "请列出[云岭](supplier)4月到货数量较3月增加最多的三种商品。": {asks: units_received, by: product, supplier: 云岭, period: 2026-04-01..2026-04-30, compare: previous, sort: units_received_change desc, limit: 3}
- "昨日各商品订购量": {asks: units_ordered, by: product, period: 2026-05-12..2026-05-12}
  "超100的商品": {asks: units_ordered, by: product, period: 2026-05-12..2026-05-12, units_ordered: {above: 100}}
- "昨天每样货被订了多少": {asks: units_ordered, by: product, period: 2026-05-12..2026-05-12}
  "只留一百件往上的货，正好一百的不要": {asks: units_ordered, by: product, period: 2026-05-12..2026-05-12, units_ordered: {above: 100}}
- "请按商品统计昨日的订货数量。": {asks: units_ordered, by: product, period: 2026-05-12..2026-05-12}
  "请仅保留数量大于100的商品。": {asks: units_ordered, by: product, period: 2026-05-12..2026-05-12, units_ordered: {above: 100}}
- "[苏州仓](warehouse) [燕麦奶](product)可售天数": {asks: days_of_cover, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)还够发几天": {asks: days_of_cover, product: 燕麦奶, warehouse: 苏州仓}
- "请测算[燕麦奶](product)在[苏州仓](warehouse)的库存可支撑天数。": {asks: days_of_cover, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)昨日[饮料](category)入库金额": {asks: value_received, category: 饮料, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "昨天[苏州仓](warehouse)进的[饮料](category)值多少钱": {asks: value_received, category: 饮料, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "请核算[苏州仓](warehouse)昨天收到的[饮料](category)类商品货值。": {asks: value_received, category: 饮料, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "今年报损金额前十商品": {asks: value_adjusted_down, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- "今年哪些货调减掉的钱最多": {asks: value_adjusted_down, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- "请列出本年度核销货值最高的十种商品。": {asks: value_adjusted_down, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- "[木棉](brand)可用量不足20的商品": {asks: available, by: product, brand: 木棉, available: {below: 20}}
- "[木棉](brand)牌的哪些货能卖的不到二十件了": {asks: available, by: product, brand: 木棉, available: {below: 20}}
- "请筛选[木棉](brand)品牌可用库存低于20件的商品。": {asks: available, by: product, brand: 木棉, available: {below: 20}}
- "[苏州仓](warehouse)今日零拣货人员": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, units_picked: {at_most: 0}}
- "今天[苏州仓](warehouse)谁一件都还没拣": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, units_picked: {at_most: 0}}
- "请列出今日在[苏州仓](warehouse)没有拣货量的作业员。": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, units_picked: {at_most: 0}}
- "[饮料](category)上周出库件数": {asks: units_shipped, category: 饮料, period: 2026-05-04..2026-05-10}
  "换算重量": {asks: weight_shipped, category: 饮料, period: 2026-05-04..2026-05-10}
- "上礼拜[饮料](category)发了多少": {asks: units_shipped, category: 饮料, period: 2026-05-04..2026-05-10}
  "那有多少公斤": {asks: weight_shipped, category: 饮料, period: 2026-05-04..2026-05-10}
- "请统计[饮料](category)类上周的发货数量。": {asks: units_shipped, category: 饮料, period: 2026-05-04..2026-05-10}
  "请改为按重量统计。": {asks: weight_shipped, category: 饮料, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)锁定量前5商品": {asks: locked, by: product, warehouse: 苏州仓, sort: desc, limit: 5}
- "[苏州仓](warehouse)被占用最多的五样货是啥": {asks: locked, by: product, warehouse: 苏州仓, sort: desc, limit: 5}
- "请列出[苏州仓](warehouse)预留数量最大的五种商品。": {asks: locked, by: product, warehouse: 苏州仓, sort: desc, limit: 5}
- "[苏州仓](warehouse) [燕麦奶](product)不可用数量": {asks: unavailable, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)有多少是动不了的": {asks: unavailable, product: 燕麦奶, warehouse: 苏州仓}
- "请查询[燕麦奶](product)在[苏州仓](warehouse)的不可用库存量。": {asks: unavailable, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)负库存 按库位": {asks: negative_stock, by: location, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些货位库存成负数了，负多少": {asks: negative_stock, by: location, warehouse: 苏州仓}
- "请按储位列示[苏州仓](warehouse)的负库存数量。": {asks: negative_stock, by: location, warehouse: 苏州仓}
- "[苏州仓](warehouse)各区在库SKU数": {asks: products_in_stock, by: zone, warehouse: 苏州仓}
- "[苏州仓](warehouse)每个区放着多少种货": {asks: products_in_stock, by: zone, warehouse: 苏州仓}
- "请按库区统计[苏州仓](warehouse)有库存的品种数。": {asks: products_in_stock, by: zone, warehouse: 苏州仓}
- "[苏州仓](warehouse) [燕麦奶](product)在库批次数": {asks: batches_in_stock, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)现在有几个批号": {asks: batches_in_stock, product: 燕麦奶, warehouse: 苏州仓}
- "请统计[燕麦奶](product)在[苏州仓](warehouse)尚有库存的批次个数。": {asks: batches_in_stock, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)上周数量最大的5笔入库流水": {asks: movements, movement_type: receipt, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: quantity desc, limit: 5}
- "上礼拜[苏州仓](warehouse)单笔收得最多的五条记录是哪些": {asks: movements, movement_type: receipt, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: quantity desc, limit: 5}
- "请调取上周[苏州仓](warehouse)数量最大的五条收货记录。": {asks: movements, movement_type: receipt, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: quantity desc, limit: 5}
- "[苏州仓](warehouse)滞销品": {asks: on_hand, by: product, slow_mover: yes, warehouse: 苏州仓}
  "第一个在该仓的库位": {asks: on_hand, by: location, product: row 1, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些货卖不动": {asks: on_hand, by: product, slow_mover: yes, warehouse: 苏州仓}
  "头一个放在这个仓哪儿": {asks: on_hand, by: location, product: row 1, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)的呆滞库存。": {asks: on_hand, by: product, slow_mover: yes, warehouse: 苏州仓}
  "请查询第一项商品在该仓的存放位置。": {asks: on_hand, by: location, product: row 1, warehouse: 苏州仓}
- "[苏州仓](warehouse)占用库位超5个的商品": {asks: locations_in_stock, by: product, warehouse: 苏州仓, locations_in_stock: {above: 5}}
- "[苏州仓](warehouse)哪些货散在不止五个货位上": {asks: locations_in_stock, by: product, warehouse: 苏州仓, locations_in_stock: {above: 5}}
- "请筛选在[苏州仓](warehouse)存放库位数多于5个的商品。": {asks: locations_in_stock, by: product, warehouse: 苏州仓, locations_in_stock: {above: 5}}
- "[B](zone)区[饮料](category)库存重量": {asks: stock_weight, zone: B, category: 饮料}
- "[B](zone)区放的[饮料](category)总共多少公斤": {asks: stock_weight, zone: B, category: 饮料}
- "请计算[B](zone)区内[饮料](category)类存货的总重。": {asks: stock_weight, zone: B, category: 饮料}
- "[苏州仓](warehouse)库存体积 各货主占比": {asks: stock_volume, by: owner, warehouse: 苏州仓, share: true}
- "[苏州仓](warehouse)存的货按方数算，每个货主占几成": {asks: stock_volume, by: owner, warehouse: 苏州仓, share: true}
- "请计算各货主在[苏州仓](warehouse)在库体积中所占份额。": {asks: stock_volume, by: owner, warehouse: 苏州仓, share: true}
- "库存金额 按仓库、存储条件": {asks: stock_value, by: [warehouse, storage]}
- "每个仓里不同温层的货各值多少钱": {asks: stock_value, by: [warehouse, storage]}
- "请按仓库及储存要求汇总存货价值。": {asks: stock_value, by: [warehouse, storage]}
- "[苏州仓](warehouse) [饮料](category)各商品最早效期": {asks: earliest_expiry, by: product, category: 饮料, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[饮料](category)每样货最早哪天到期": {asks: earliest_expiry, by: product, category: 饮料, warehouse: 苏州仓}
- "请按商品列示[苏州仓](warehouse)内[饮料](category)类库存的最近失效日期。": {asks: earliest_expiry, by: product, category: 饮料, warehouse: 苏州仓}
- "4月晚发订单数 分地区": {asks: orders, by: region, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due}
- "四月该发的单里发晚了的，每个地区有几张": {asks: orders, by: region, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due}
- "请按区域统计4月应发订单中延迟发出的单数。": {asks: orders, by: region, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due}
- "[u12](operator)昨日完成任务": {asks: tasks, status: done, dated_by: done, operator: u12, period: 2026-05-12..2026-05-12}
  "[u15](operator)的": {asks: tasks, status: done, dated_by: done, operator: u15, period: 2026-05-12..2026-05-12}
- "[u12](operator)昨天干完了几个活": {asks: tasks, status: done, dated_by: done, operator: u12, period: 2026-05-12..2026-05-12}
  "那[u15](operator)呢": {asks: tasks, status: done, dated_by: done, operator: u15, period: 2026-05-12..2026-05-12}
- "请统计[u12](operator)昨天完成的任务。": {asks: tasks, status: done, dated_by: done, operator: u12, period: 2026-05-12..2026-05-12}
  "请同样统计[u15](operator)。": {asks: tasks, status: done, dated_by: done, operator: u15, period: 2026-05-12..2026-05-12}
- "缺货商品数 按默认供应商": {either: [{asks: products, by: product_supplier, out_of_stock: yes}, {asks: products, by: supplier, out_of_stock: yes}]}
- "断货的品种，按常用供货商分各有几个": {either: [{asks: products, by: product_supplier, out_of_stock: yes}, {asks: products, by: supplier, out_of_stock: yes}]}
- "请按商品的主供应商统计无货商品的数量。": {either: [{asks: products, by: product_supplier, out_of_stock: yes}, {asks: products, by: supplier, out_of_stock: yes}]}
- "[饮料](category)各商品安全库存": {asks: safety_stock, by: product, category: 饮料}
- "[饮料](category)每样货的保底库存设的是多少": {asks: safety_stock, by: product, category: 饮料}
- "请逐项列出[饮料](category)类商品的安全库存量。": {asks: safety_stock, by: product, category: 饮料}
- "[栖木](owner)安全库存缺口前三": {asks: shortfall, by: product, owner: 栖木, sort: desc, limit: 3}
- "[栖木](owner)的货里离安全库存差得最多的三个是啥": {asks: shortfall, by: product, owner: 栖木, sort: desc, limit: 3}
- "请列出货主[栖木](owner)低于安全库存差额最大的三种商品。": {asks: shortfall, by: product, owner: 栖木, sort: desc, limit: 3}
- "[苏州仓](warehouse)昨天下午每人上架量": {asks: units_put_away, by: operator, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, times: 12:00..18:00}
- "昨儿下午[苏州仓](warehouse)大家各上架了多少件": {asks: units_put_away, by: operator, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, times: 12:00..18:00}
- "请按人员统计[苏州仓](warehouse)昨日12点至18点的上架数量。": {asks: units_put_away, by: operator, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, times: 12:00..18:00}
- "[苏州仓](warehouse)各区待拣件数": {asks: units_left, by: zone, task_kind: picking, warehouse: 苏州仓}
- "[苏州仓](warehouse)每个区还剩多少件没拣": {asks: units_left, by: zone, task_kind: picking, warehouse: 苏州仓}
- "请按库区汇总[苏州仓](warehouse)拣货任务的剩余数量。": {asks: units_left, by: zone, task_kind: picking, warehouse: 苏州仓}
- "库存金额最高的商品 4月各客户发货量": {asks: units_shipped, by: customer, product: {asks: stock_value, by: product, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "压钱最多的那个货，四月都发给了谁、各多少": {asks: units_shipped, by: customer, product: {asks: stock_value, by: product, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "请针对库存货值最大的商品，按客户统计其4月出库数量。": {asks: units_shipped, by: customer, product: {asks: stock_value, by: product, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "本月各供应商到货量": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
  "限[饮料](category)": {asks: units_received, by: supplier, category: 饮料, period: 2026-05-01..2026-05-31}
- "这个月每家供货商送了多少": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
  "光算[饮料](category)呢": {asks: units_received, by: supplier, category: 饮料, period: 2026-05-01..2026-05-31}
- "请按供应商汇总本月收货数量。": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
  "请仅统计[饮料](category)类商品。": {asks: units_received, by: supplier, category: 饮料, period: 2026-05-01..2026-05-31}
- "上周拣货任务平均耗时最长的人": {asks: task_time, by: operator, task_kind: picking, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "上礼拜谁做一个拣货任务平均花的时间最多": {asks: task_time, by: operator, task_kind: picking, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "请指出上周拣货任务平均用时最长的员工。": {asks: task_time, by: operator, task_kind: picking, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "[u12](operator)上周每日拣货时效（次/小时）": {asks: picks_per_active_hour, by: day, operator: u12, period: 2026-05-04..2026-05-10}
- "[u12](operator)上礼拜每天一个钟头能拣几次": {asks: picks_per_active_hour, by: day, operator: u12, period: 2026-05-04..2026-05-10}
- "请逐日列示[u12](operator)上周的每小时拣货次数。": {asks: picks_per_active_hour, by: day, operator: u12, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)4月1日起每周上架时效": {asks: dock_to_stock_time, by: week, warehouse: 苏州仓, period: 2026-04-01..}
- "四月一号以来[苏州仓](warehouse)每个礼拜从收货到上架平均多久": {asks: dock_to_stock_time, by: week, warehouse: 苏州仓, period: 2026-04-01..}
- "请按周提供[苏州仓](warehouse)自4月1日起的平均收货至上架时长。": {asks: dock_to_stock_time, by: week, warehouse: 苏州仓, period: 2026-04-01..}
- "[苏州仓](warehouse)走[顺丰](carrier)的部分拣货订单": {asks: orders, picked: partly, warehouse: 苏州仓, carrier: 顺丰}
- "[苏州仓](warehouse)哪些发[顺丰](carrier)的单只拣了一部分": {asks: orders, picked: partly, warehouse: 苏州仓, carrier: 顺丰}
- "请列出[苏州仓](warehouse)由[顺丰](carrier)承运且仅部分完成拣货的订单。": {asks: orders, picked: partly, warehouse: 苏州仓, carrier: 顺丰}
- "[苏州仓](warehouse) [燕麦奶](product)库存 按库位类型": {asks: on_hand, by: location_type, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)在各种货位上分别有多少": {asks: on_hand, by: location_type, product: 燕麦奶, warehouse: 苏州仓}
- "请按储位类型统计[燕麦奶](product)在[苏州仓](warehouse)的数量。": {asks: on_hand, by: location_type, product: 燕麦奶, warehouse: 苏州仓}
- "[万家福](customer)本月每日单量": {asks: orders, by: day, customer: 万家福, period: 2026-05-01..2026-05-31}
  "改按周": {asks: orders, by: week, customer: 万家福, period: 2026-05-01..2026-05-31}
- "[万家福](customer)这个月每天下几单": {asks: orders, by: day, customer: 万家福, period: 2026-05-01..2026-05-31}
  "还是一周一周看吧": {asks: orders, by: week, customer: 万家福, period: 2026-05-01..2026-05-31}
- "请按日统计[万家福](customer)本月的订单数。": {asks: orders, by: day, customer: 万家福, period: 2026-05-01..2026-05-31}
  "请改为按周汇总。": {asks: orders, by: week, customer: 万家福, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse) [云岭](supplier)部分收货的入库单": {asks: inbound_orders, received: partly, supplier: 云岭, warehouse: 苏州仓}
- "[云岭](supplier)送[苏州仓](warehouse)的单子哪些只收了一部分": {asks: inbound_orders, received: partly, supplier: 云岭, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)仅完成部分收货的[云岭](supplier)入库单。": {asks: inbound_orders, received: partly, supplier: 云岭, warehouse: 苏州仓}
- "[燕麦奶](product)历年出库量": {asks: units_shipped, by: year, product: 燕麦奶}
- "[燕麦奶](product)每年各发了多少": {asks: units_shipped, by: year, product: 燕麦奶}
- "请按年度汇总[燕麦奶](product)的发货数量。": {asks: units_shipped, by: year, product: 燕麦奶}
- "[苏州仓](warehouse)订购量 5月11日比5月4日": {asks: units_ordered, warehouse: 苏州仓, period: 2026-05-11..2026-05-11, against: 2026-05-04..2026-05-04}
- "[苏州仓](warehouse)五月十一号被订的件数跟五月四号比差多少": {asks: units_ordered, warehouse: 苏州仓, period: 2026-05-11..2026-05-11, against: 2026-05-04..2026-05-04}
- "请对比[苏州仓](warehouse)5月11日与5月4日的客户订货数量。": {asks: units_ordered, warehouse: 苏州仓, period: 2026-05-11..2026-05-11, against: 2026-05-04..2026-05-04}
- "[苏州仓](warehouse)最早的未完成上架任务": {asks: tasks, status: open, warehouse: 苏州仓, task_kind: putaway, sort: date asc, limit: 1}
- "[苏州仓](warehouse)哪个上架的活等得最久了": {asks: tasks, status: open, warehouse: 苏州仓, task_kind: putaway, sort: date asc, limit: 1}
- "请调出[苏州仓](warehouse)创建最早且尚未完成的上架任务。": {asks: tasks, status: open, warehouse: 苏州仓, task_kind: putaway, sort: date asc, limit: 1}
- "批次[L2605-17](batch)流向客户": {asks: units_shipped, by: customer, batch: L2605-17}
  "这些客户的未发订单": {asks: orders, status: open, customer: those}
- "[L2605-17](batch)这批货发给谁了": {asks: units_shipped, by: customer, batch: L2605-17}
  "他们还有哪些单没发": {asks: orders, status: open, customer: those}
- "请列出收到批次[L2605-17](batch)的客户及数量。": {asks: units_shipped, by: customer, batch: L2605-17}
  "请查询上述客户的未结订单。": {asks: orders, status: open, customer: those}
- "[u12](operator)本周流水笔数 按类型": {asks: movements, by: movement_type, operator: u12, period: 2026-05-11..2026-05-17}
- "[u12](operator)这礼拜每种库存操作各做了几笔": {asks: movements, by: movement_type, operator: u12, period: 2026-05-11..2026-05-17}
- "请按变动类型统计[u12](operator)本周的库存流水条数。": {asks: movements, by: movement_type, operator: u12, period: 2026-05-11..2026-05-17}
- "[栖木](owner)60天未动的库存": {asks: on_hand, by: product, days_idle: {at_least: 60}, owner: 栖木}
- "[栖木](owner)有哪些货至少六十天没出过了": {asks: on_hand, by: product, days_idle: {at_least: 60}, owner: 栖木}
- "请列出货主[栖木](owner)连续60天及以上无出库的在库商品。": {asks: on_hand, by: product, days_idle: {at_least: 60}, owner: 栖木}
- role: operator
  "我今天10点后[B](zone)区拣货量": {asks: units_picked, operator: "@me", zone: B, period: 2026-05-13..2026-05-13, times: 10:00..}
- role: operator
  "今早十点到现在我在[B](zone)区拣了多少件": {asks: units_picked, operator: "@me", zone: B, period: 2026-05-13..2026-05-13, times: 10:00..}
- role: operator
  "请查询本人今日10:00起在[B](zone)区的拣货数量。": {asks: units_picked, operator: "@me", zone: B, period: 2026-05-13..2026-05-13, times: 10:00..}
- "[燕麦奶](product)各仓库存": {asks: on_hand, by: warehouse, product: 燕麦奶}
  "再细到批次": {asks: on_hand, by: [warehouse, batch], product: 燕麦奶}
- "[燕麦奶](product)每个仓有多少": {asks: on_hand, by: warehouse, product: 燕麦奶}
  "每个仓再按批号分一下": {asks: on_hand, by: [warehouse, batch], product: 燕麦奶}
- "请分仓库列示[燕麦奶](product)的库存。": {asks: on_hand, by: warehouse, product: 燕麦奶}
  "请追加批次维度。": {asks: on_hand, by: [warehouse, batch], product: 燕麦奶}
- "[苏州仓](warehouse)上周超200件的订单": {asks: orders, units_ordered: {above: 200}, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "上礼拜[苏州仓](warehouse)有哪些单订了不止两百件": {asks: orders, units_ordered: {above: 200}, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请筛选[苏州仓](warehouse)上周单笔订货量大于200件的订单。": {asks: orders, units_ordered: {above: 200}, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "4月[燕麦奶](product)出库中[万家福](customer)占比": {asks: units_shipped, part: {customer: 万家福}, product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "四月发的[燕麦奶](product)有几成是给[万家福](customer)的": {asks: units_shipped, part: {customer: 万家福}, product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "请计算[万家福](customer)在4月[燕麦奶](product)发货总量中所占的比重。": {asks: units_shipped, part: {customer: 万家福}, product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "本月[苏州仓](warehouse)零到货供应商": {asks: units_received, by: supplier, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}
- "这个月哪些供货商一件都没往[苏州仓](warehouse)送": {asks: units_received, by: supplier, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}
- "请列出本月未向[苏州仓](warehouse)交付任何货物的供应商。": {asks: units_received, by: supplier, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}
- "[万家福](customer)本月各商品发货量环比": {asks: units_shipped, by: product, customer: 万家福, period: 2026-05-01..2026-05-31, compare: previous}
  "只看下降的": {asks: units_shipped, by: product, customer: 万家福, period: 2026-05-01..2026-05-31, compare: previous, units_shipped_change: {below: 0}}
- "这个月给[万家福](customer)发的每样货跟上月比咋样": {asks: units_shipped, by: product, customer: 万家福, period: 2026-05-01..2026-05-31, compare: previous}
  "哪些变少了": {asks: units_shipped, by: product, customer: 万家福, period: 2026-05-01..2026-05-31, compare: previous, units_shipped_change: {below: 0}}
- "请按商品对比[万家福](customer)本月与上月的发货数量。": {asks: units_shipped, by: product, customer: 万家福, period: 2026-05-01..2026-05-31, compare: previous}
  "请仅列出有所减少的商品。": {asks: units_shipped, by: product, customer: 万家福, period: 2026-05-01..2026-05-31, compare: previous, units_shipped_change: {below: 0}}
- "[苏州仓](warehouse)未开始拣货任务 按优先级": {asks: tasks, by: priority, task_kind: picking, status: pending, warehouse: 苏州仓}
- "[苏州仓](warehouse)还没动的拣货任务，按急不急分各有几个": {asks: tasks, by: priority, task_kind: picking, status: pending, warehouse: 苏州仓}
- "请按紧急程度统计[苏州仓](warehouse)待开始的拣货任务。": {asks: tasks, by: priority, task_kind: picking, status: pending, warehouse: 苏州仓}
- "[万家福](customer)今年每月订[燕麦奶](product)数量": {asks: units_ordered, by: month, product: 燕麦奶, customer: 万家福, period: 2026-01-01..2026-12-31}
- "今年[万家福](customer)一个月一个月的各订了多少[燕麦奶](product)": {asks: units_ordered, by: month, product: 燕麦奶, customer: 万家福, period: 2026-01-01..2026-12-31}
- "请按月列示本年度[万家福](customer)对[燕麦奶](product)的订购量。": {asks: units_ordered, by: month, product: 燕麦奶, customer: 万家福, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)冻结库位里的商品": {asks: on_hand, by: product, location_status: on_hold, warehouse: 苏州仓}
- "[苏州仓](warehouse)那些被暂停的货位上都放着啥": {asks: on_hand, by: product, location_status: on_hold, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)处于挂起状态的库位所存商品及数量。": {asks: on_hand, by: product, location_status: on_hold, warehouse: 苏州仓}
- "上周新建退货单": {asks: inbound_orders, order_type: return, period: 2026-05-04..2026-05-10}
  "哪个客户最多": {asks: inbound_orders, by: customer, order_type: return, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "上礼拜开了几张退货单": {asks: inbound_orders, order_type: return, period: 2026-05-04..2026-05-10}
  "谁退的单最多": {asks: inbound_orders, by: customer, order_type: return, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "请列出上周创建的退货单。": {asks: inbound_orders, order_type: return, period: 2026-05-04..2026-05-10}
  "请指出退货单数最多的客户。": {asks: inbound_orders, by: customer, order_type: return, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "[苏州仓](warehouse)昨日流水笔数 按往来单位": {asks: movements, by: partner, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "昨天[苏州仓](warehouse)跟每个合作方各有几笔出入库": {asks: movements, by: partner, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "请按业务伙伴统计[苏州仓](warehouse)昨日的库存流水条数。": {asks: movements, by: partner, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "[万家福](customer)本月下的部分发货订单": {asks: orders, shipped: partly, customer: 万家福, period: 2026-05-01..2026-05-31}
- "[万家福](customer)这个月下的单哪些只发了一部分": {asks: orders, shipped: partly, customer: 万家福, period: 2026-05-01..2026-05-31}
- "请列出[万家福](customer)本月所下订单中处于部分发运状态的订单。": {asks: orders, shipped: partly, customer: 万家福, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)本周拣货量 按人按天": {asks: units_picked, by: [operator, day], warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "这礼拜[苏州仓](warehouse)每个人每天拣了多少件": {asks: units_picked, by: [operator, day], warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "请按员工和日期汇总[苏州仓](warehouse)本周的拣货数量。": {asks: units_picked, by: [operator, day], warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "[木棉](brand)今日订购量": {asks: units_ordered, brand: 木棉, period: 2026-05-13..2026-05-13}
  "近7天": {asks: units_ordered, brand: 木棉, period: 2026-05-07..2026-05-13}
- "今天客户订了多少件[木棉](brand)的货": {asks: units_ordered, brand: 木棉, period: 2026-05-13..2026-05-13}
  "最近七天呢": {asks: units_ordered, brand: 木棉, period: 2026-05-07..2026-05-13}
- "请统计[木棉](brand)品牌今日的订货数量。": {asks: units_ordered, brand: 木棉, period: 2026-05-13..2026-05-13}
  "请将范围扩大至过去7天。": {asks: units_ordered, brand: 木棉, period: 2026-05-07..2026-05-13}
- "4月订[燕麦奶](product)≥3单的客户": {asks: orders, by: customer, product: 燕麦奶, period: 2026-04-01..2026-04-30, orders: {at_least: 3}}
- "四月份谁至少订了三回[燕麦奶](product)": {asks: orders, by: customer, product: 燕麦奶, period: 2026-04-01..2026-04-30, orders: {at_least: 3}}
- "请筛选4月含[燕麦奶](product)的订单不少于三笔的客户。": {asks: orders, by: customer, product: 燕麦奶, period: 2026-04-01..2026-04-30, orders: {at_least: 3}}
- "[苏州仓](warehouse)昨晚20-22点出库量": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, times: 20:00..22:00}
- "昨天晚上八点到十点[苏州仓](warehouse)走了多少件货": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, times: 20:00..22:00}
- "请统计[苏州仓](warehouse)昨日20:00至22:00的发货数量。": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, times: 20:00..22:00}
- "[苏州仓](warehouse) [木棉](brand)库存 各区占比": {asks: on_hand, by: zone, brand: 木棉, warehouse: 苏州仓, share: true}
- "[苏州仓](warehouse)里[木棉](brand)的货每个区各放了几成": {asks: on_hand, by: zone, brand: 木棉, warehouse: 苏州仓, share: true}
- "请计算[苏州仓](warehouse)各库区在[木棉](brand)品牌库存数量中的比例。": {asks: on_hand, by: zone, brand: 木棉, warehouse: 苏州仓, share: true}
- "[B](zone)区本月拣货量前三商品": {asks: units_picked, by: product, zone: B, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "这个月[B](zone)区哪三样货拣得最多": {asks: units_picked, by: product, zone: B, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "请列出本月[B](zone)区拣选数量最大的三种商品。": {asks: units_picked, by: product, zone: B, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
