- "上周走[顺丰](carrier)发给[万家福](customer)的订单": {asks: orders, customer: 万家福, carrier: 顺丰, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "上个星期[万家福](customer)有几单是[顺丰](carrier)送走的": {asks: orders, customer: 万家福, carrier: 顺丰, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "麻烦列出上周通过[顺丰](carrier)向[万家福](customer)完成发运的订单。": {asks: orders, customer: 万家福, carrier: 顺丰, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "[饮料](category)各仓最长库龄": {asks: age, by: warehouse, category: 饮料}
- "每个仓里最老的[饮料](category)放了几天了": {asks: age, by: warehouse, category: 饮料}
- "请分仓库提供[饮料](category)类存货的最大在库天数。": {asks: age, by: warehouse, category: 饮料}
- "[木棉](brand)平均库龄超45天的商品": {asks: mean_age, by: product, brand: 木棉, mean_age: {above: 45}}
- "[木棉](brand)的哪些货平均放了不止四十五天": {asks: mean_age, by: product, brand: 木棉, mean_age: {above: 45}}
- "请筛选[木棉](brand)品牌中平均库龄大于45天的商品。": {asks: mean_age, by: product, brand: 木棉, mean_age: {above: 45}}
- "[栖木](owner)的[饮料](category)各商品闲置天数": {asks: days_idle, by: product, owner: 栖木, category: 饮料}
- "[栖木](owner)那些[饮料](category)每样多久没出货了": {asks: days_idle, by: product, owner: 栖木, category: 饮料}
- "请逐项列示货主[栖木](owner)名下[饮料](category)类商品的未动销天数。": {asks: days_idle, by: product, owner: 栖木, category: 饮料}
- "[苏州仓](warehouse)1月1日起每月盘点次数": {asks: counts, by: month, warehouse: 苏州仓, period: 2026-01-01..}
- "元旦以来[苏州仓](warehouse)每个月盘了几次库": {asks: counts, by: month, warehouse: 苏州仓, period: 2026-01-01..}
- "请按月统计[苏州仓](warehouse)自1月1日起完成的盘点次数。": {asks: counts, by: month, warehouse: 苏州仓, period: 2026-01-01..}
- "[苏州仓](warehouse)昨日发货件数": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
  "分品类": {asks: units_shipped, by: category, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "昨天[苏州仓](warehouse)出了多少货": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
  "按类别拆开看看": {asks: units_shipped, by: category, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "请告知[苏州仓](warehouse)昨日的出库总量。": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
  "请提供各商品大类的明细。": {asks: units_shipped, by: category, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "[u12](operator)本月每日盘点行数": {asks: lines_counted, by: day, operator: u12, period: 2026-05-01..2026-05-31}
- "这个月[u12](operator)每天盘了多少条": {asks: lines_counted, by: day, operator: u12, period: 2026-05-01..2026-05-31}
- "请逐日统计[u12](operator)本月完成的盘点明细数。": {asks: lines_counted, by: day, operator: u12, period: 2026-05-01..2026-05-31}
- "[B](zone)区近30天盘盈件数": {asks: gains, zone: B, period: 2026-04-14..2026-05-13}
- "最近三十天[B](zone)区盘出来比账上多多少件": {asks: gains, zone: B, period: 2026-04-14..2026-05-13}
- "请汇总[B](zone)区过去30天的盘盈数量。": {asks: gains, zone: B, period: 2026-04-14..2026-05-13}
- "[苏州仓](warehouse)4月盘亏数量前三库位": {asks: losses, by: location, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "四月[苏州仓](warehouse)哪三个货位盘少的件数最多": {asks: losses, by: location, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "请列出[苏州仓](warehouse)4月盘亏件数最多的三个储位。": {asks: losses, by: location, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "4月盘点准确率 [苏州仓](warehouse)对[武汉仓](warehouse)": {asks: count_accuracy, by: warehouse, warehouse: [苏州仓, 武汉仓], period: 2026-04-01..2026-04-30}
- "四月份[苏州仓](warehouse)和[武汉仓](warehouse)盘点的准确率比一比": {asks: count_accuracy, by: warehouse, warehouse: [苏州仓, 武汉仓], period: 2026-04-01..2026-04-30}
- "请比较[苏州仓](warehouse)与[武汉仓](warehouse)4月份的账实一致率。": {asks: count_accuracy, by: warehouse, warehouse: [苏州仓, 武汉仓], period: 2026-04-01..2026-04-30}
- "今年各品类盘盈盘亏金额": {asks: [value_gained, value_lost], by: category, period: 2026-01-01..2026-12-31}
- "今年每类货盘点多出来多少钱、亏了多少钱": {asks: [value_gained, value_lost], by: category, period: 2026-01-01..2026-12-31}
- "请按商品类别列示本年度盘盈货值与盘亏货值。": {asks: [value_gained, value_lost], by: category, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)逾期未发订单": {asks: orders, lateness: overdue, warehouse: 苏州仓}
  "这些单各商品待发量": {either: [{asks: units_to_ship, by: product, order: those}, {asks: units_to_ship, by: product, order: those, warehouse: 苏州仓}]}
- "[苏州仓](warehouse)哪些单过了点还没发": {asks: orders, lateness: overdue, warehouse: 苏州仓}
  "这些单每样货还差多少没发": {either: [{asks: units_to_ship, by: product, order: those}, {asks: units_to_ship, by: product, order: those, warehouse: 苏州仓}]}
- "请列出[苏州仓](warehouse)已超期的未发订单。": {asks: orders, lateness: overdue, warehouse: 苏州仓}
  "请按商品汇总上述订单的待发数量。": {either: [{asks: units_to_ship, by: product, order: those}, {asks: units_to_ship, by: product, order: those, warehouse: 苏州仓}]}
- "[云岭](supplier)4月入库单少收的行": {asks: inbound_lines, difference: short, supplier: 云岭, period: 2026-04-01..2026-04-30}
- "四月给[云岭](supplier)下的单里有几行没送够": {asks: inbound_lines, difference: short, supplier: 云岭, period: 2026-04-01..2026-04-30}
- "请列出4月向[云岭](supplier)所下入库单中实收少于计划的明细行。": {asks: inbound_lines, difference: short, supplier: 云岭, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)4月每周计划入库量": {asks: units_planned, by: week, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "四月[苏州仓](warehouse)每个星期的入库单计划进多少件": {asks: units_planned, by: week, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请按周汇总[苏州仓](warehouse)4月份入库单的计划数量。": {asks: units_planned, by: week, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "在途数量 按仓库和品类": {asks: units_on_order, by: [warehouse, category]}
- "每个仓各类货还有多少买了没到": {asks: units_on_order, by: [warehouse, category]}
- "请按仓库、类别两级汇总采购未到货数量。": {asks: units_on_order, by: [warehouse, category]}
- "[云岭](supplier)4月到货准时率环比": {asks: supplier_on_time_rate, supplier: 云岭, period: 2026-04-01..2026-04-30, compare: previous}
- "[云岭](supplier)四月送货比三月更准时了吗": {asks: supplier_on_time_rate, supplier: 云岭, period: 2026-04-01..2026-04-30, compare: previous}
- "请对比供应商[云岭](supplier)4月与3月的按期交付率。": {asks: supplier_on_time_rate, supplier: 云岭, period: 2026-04-01..2026-04-30, compare: previous}
- "[苏州仓](warehouse)今日分时入库量": {asks: units_received, by: hour, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "今天[苏州仓](warehouse)每个钟头收了多少件": {asks: units_received, by: hour, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "请按小时统计[苏州仓](warehouse)今日的收货数量。": {asks: units_received, by: hour, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "卡住的任务": {asks: tasks, status: open, hours_open: {above: 4}}
  "按库区": {asks: tasks, by: zone, status: open, hours_open: {above: 4}}
- "哪些活四个多钟头了还没干完": {asks: tasks, status: open, hours_open: {above: 4}}
  "每个区各有几个": {asks: tasks, by: zone, status: open, hours_open: {above: 4}}
- "请列出未完成且已超过4小时的任务。": {asks: tasks, status: open, hours_open: {above: 4}}
  "请按库区分组统计。": {asks: tasks, by: zone, status: open, hours_open: {above: 4}}
- "[苏州仓](warehouse)本月各供应商短交量及满足率": {asks: [units_short, supplier_fill_rate], by: supplier, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "这个月每家给[苏州仓](warehouse)少送了几件，到货满足率多少": {asks: [units_short, supplier_fill_rate], by: supplier, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "请按供应商列示[苏州仓](warehouse)本月的短缺数量与供货满足率。": {asks: [units_short, supplier_fill_rate], by: supplier, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "[云岭](supplier)供[苏州仓](warehouse)近60天平均交期": {asks: lead_time, supplier: 云岭, warehouse: 苏州仓, period: 2026-03-15..2026-05-13}
- "最近六十天[苏州仓](warehouse)找[云岭](supplier)订货一般多久能到齐": {asks: lead_time, supplier: 云岭, warehouse: 苏州仓, period: 2026-03-15..2026-05-13}
- "请计算过去60天[云岭](supplier)向[苏州仓](warehouse)供货的平均提前期。": {asks: lead_time, supplier: 云岭, warehouse: 苏州仓, period: 2026-03-15..2026-05-13}
- "[云岭](supplier)的[饮料](category)在途货值": {asks: value_on_order, category: 饮料, supplier: 云岭}
- "跟[云岭](supplier)买的[饮料](category)还有多少钱的没到": {asks: value_on_order, category: 饮料, supplier: 云岭}
- "请核算向[云岭](supplier)采购但尚未到货的[饮料](category)类商品金额。": {asks: value_on_order, category: 饮料, supplier: 云岭}
- "[苏州仓](warehouse)容量≥500的库位数 按类型": {asks: storage_locations, by: location_type, capacity: {at_least: 500}, warehouse: 苏州仓}
- "[苏州仓](warehouse)能装至少五百件的货位，每种有几个": {asks: storage_locations, by: location_type, capacity: {at_least: 500}, warehouse: 苏州仓}
- "请按库位类型统计[苏州仓](warehouse)容量不低于500件的储位数量。": {asks: storage_locations, by: location_type, capacity: {at_least: 500}, warehouse: 苏州仓}
- "[苏州仓](warehouse) [饮料](category)库存最少5个商品": {asks: on_hand, by: product, warehouse: 苏州仓, category: 饮料, sort: asc, limit: 5}
- "[苏州仓](warehouse)的[饮料](category)里剩得最少的五样是啥": {asks: on_hand, by: product, warehouse: 苏州仓, category: 饮料, sort: asc, limit: 5}
- "请列出[苏州仓](warehouse)在库数量最低的五种[饮料](category)类商品。": {asks: on_hand, by: product, warehouse: 苏州仓, category: 饮料, sort: asc, limit: 5}
- "[苏州仓](warehouse)昨日入库前十商品": {asks: units_received, by: product, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, sort: desc, limit: 10}
  "第一个全公司库存": {asks: on_hand, product: row 1}
- "昨天[苏州仓](warehouse)收得最多的十样货是啥": {asks: units_received, by: product, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, sort: desc, limit: 10}
  "排头那个所有仓一共有多少": {asks: on_hand, product: row 1}
- "请列出[苏州仓](warehouse)昨日收货量最大的十种商品。": {asks: units_received, by: product, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, sort: desc, limit: 10}
  "请查询第一项商品在全部仓库的总库存。": {asks: on_hand, product: row 1}
- "[苏州仓](warehouse)利用率低于50%的库区": {asks: utilisation, by: zone, warehouse: 苏州仓, utilisation: {below: 50}}
- "[苏州仓](warehouse)哪些区的货位用了不到一半": {asks: utilisation, by: zone, warehouse: 苏州仓, utilisation: {below: 50}}
- "请筛选[苏州仓](warehouse)库位占用率不足50%的区域。": {asks: utilisation, by: zone, warehouse: 苏州仓, utilisation: {below: 50}}
- "[A-03-02](location)装载率": {asks: location_fill, location: A-03-02}
- "[A-03-02](location)这个位子装了几成了": {asks: location_fill, location: A-03-02}
- "请查询库位[A-03-02](location)当前的容量使用率。": {asks: location_fill, location: A-03-02}
- "[B](zone)区剩余容量前5库位": {asks: room, by: location, zone: B, sort: desc, limit: 5}
- "[B](zone)区哪五个货位还能放的最多": {asks: room, by: location, zone: B, sort: desc, limit: 5}
- "请列出[B](zone)区可用容量最大的五个储位。": {asks: room, by: location, zone: B, sort: desc, limit: 5}
- "[万家福](customer)上周[饮料](category)订单行数": {asks: order_lines, customer: 万家福, category: 饮料, period: 2026-05-04..2026-05-10}
- "[万家福](customer)上星期下的单里[饮料](category)有多少行": {asks: order_lines, customer: 万家福, category: 饮料, period: 2026-05-04..2026-05-10}
- "请统计上周[万家福](customer)订单中[饮料](category)类商品的明细条数。": {asks: order_lines, customer: 万家福, category: 饮料, period: 2026-05-04..2026-05-10}
- "4月[饮料](category)出库量 分周分仓": {asks: units_shipped, by: [week, warehouse], category: 饮料, period: 2026-04-01..2026-04-30}
- "四月份每个星期各仓发了多少[饮料](category)": {asks: units_shipped, by: [week, warehouse], category: 饮料, period: 2026-04-01..2026-04-30}
- "请按周次与仓库汇总4月[饮料](category)类商品的发货件数。": {asks: units_shipped, by: [week, warehouse], category: 饮料, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)上周准时发货率": {asks: on_time_rate, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "最差3个客户": {asks: on_time_rate, by: customer, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: asc, limit: 3}
- "上星期[苏州仓](warehouse)按时发出去的有几成": {asks: on_time_rate, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "哪三个客户的最低": {asks: on_time_rate, by: customer, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: asc, limit: 3}
- "请提供[苏州仓](warehouse)上周的发货及时率。": {asks: on_time_rate, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "请列出该指标最低的三位客户。": {asks: on_time_rate, by: customer, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: asc, limit: 3}
- "[万家福](customer)今年各月单均件数": {asks: units_per_order, by: month, customer: 万家福, period: 2026-01-01..2026-12-31}
- "[万家福](customer)今年每个月平均一单要几件": {asks: units_per_order, by: month, customer: 万家福, period: 2026-01-01..2026-12-31}
- "请按月列示[万家福](customer)本年度的平均每单数量。": {asks: units_per_order, by: month, customer: 万家福, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)4月单均行数 按优先级": {asks: lines_per_order, by: priority, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "四月[苏州仓](warehouse)按紧急程度分，平均一单各几行": {asks: lines_per_order, by: priority, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请按订单优先级计算[苏州仓](warehouse)4月的平均每单行数。": {asks: lines_per_order, by: priority, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "近30天取消率超10%的客户": {asks: cancellation_rate, by: customer, period: 2026-04-14..2026-05-13, cancellation_rate: {above: 10}}
- "最近三十天哪些客户撤单超过一成": {asks: cancellation_rate, by: customer, period: 2026-04-14..2026-05-13, cancellation_rate: {above: 10}}
- "请筛选过去30天订单取消比例高于10%的客户。": {asks: cancellation_rate, by: customer, period: 2026-04-14..2026-05-13, cancellation_rate: {above: 10}}
- "欠[万家福](customer)的[燕麦奶](product)待发量": {asks: units_to_ship, product: 燕麦奶, customer: 万家福}
- "[万家福](customer)订的[燕麦奶](product)还有多少没给人家发": {asks: units_to_ship, product: 燕麦奶, customer: 万家福}
- "请查询[万家福](customer)未结订单中[燕麦奶](product)的未发数量。": {asks: units_to_ship, product: 燕麦奶, customer: 万家福}
- "[苏州仓](warehouse)上周拣货量环比增最多的人": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, compare: previous, sort: units_picked_change desc, limit: 1}
- "上星期跟上上星期比，[苏州仓](warehouse)谁多拣得最多": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, compare: previous, sort: units_picked_change desc, limit: 1}
- "请指出[苏州仓](warehouse)上周拣货件数较前一周提升最大的员工。": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, compare: previous, sort: units_picked_change desc, limit: 1}
- "本月[燕麦奶](product)各客户订购量": {asks: units_ordered, by: customer, product: 燕麦奶, period: 2026-05-01..2026-05-31}
  "换[绿茶](product)": {asks: units_ordered, by: customer, product: 绿茶, period: 2026-05-01..2026-05-31}
- "这个月[燕麦奶](product)都谁订了，各订多少": {asks: units_ordered, by: customer, product: 燕麦奶, period: 2026-05-01..2026-05-31}
  "[绿茶](product)呢": {asks: units_ordered, by: customer, product: 绿茶, period: 2026-05-01..2026-05-31}
- "请按客户统计本月[燕麦奶](product)的订货数量。": {asks: units_ordered, by: customer, product: 燕麦奶, period: 2026-05-01..2026-05-31}
  "请以相同口径统计[绿茶](product)。": {asks: units_ordered, by: customer, product: 绿茶, period: 2026-05-01..2026-05-31}
- "4月各仓订单周期 由短到长": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30, sort: asc}
- "四月各仓从接单到发货的平均时间排个序，快的在前": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30, sort: asc}
- "请将各仓库按4月平均订单处理时长升序排列。": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30, sort: asc}
- "[苏州仓](warehouse)本月订单满足率不到100%的商品": {asks: fill_rate, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, fill_rate: {below: 100}}
- "这个月[苏州仓](warehouse)哪些货的发货满足率没到百分百": {asks: fill_rate, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, fill_rate: {below: 100}}
- "请筛选[苏州仓](warehouse)本月订单满足率低于100%的商品。": {asks: fill_rate, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, fill_rate: {below: 100}}
- "上周订单金额最高地区": {asks: value_ordered, by: region, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "上星期哪个区域下单的钱数最多": {asks: value_ordered, by: region, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "请指出上周订货货值居首的销售区域。": {asks: value_ordered, by: region, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "[苏州仓](warehouse)待发金额前五客户": {asks: value_to_ship, by: customer, warehouse: 苏州仓, sort: desc, limit: 5}
- "[苏州仓](warehouse)欠哪五个客户的货最值钱": {asks: value_to_ship, by: customer, warehouse: 苏州仓, sort: desc, limit: 5}
- "请列出[苏州仓](warehouse)未发货值最高的五位客户。": {asks: value_to_ship, by: customer, warehouse: 苏州仓, sort: desc, limit: 5}
- "[苏州仓](warehouse)4月完成上架任务数 按星期几": {asks: tasks, by: weekday, task_kind: putaway, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "四月份[苏州仓](warehouse)礼拜一到礼拜天各做完多少个上架任务": {asks: tasks, by: weekday, task_kind: putaway, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请按星期统计[苏州仓](warehouse)4月已完成的上架任务数。": {asks: tasks, by: weekday, task_kind: putaway, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "过期批次": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "只看货主[栖木](owner)": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, owner: 栖木}
- "有哪些货已经过期了": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "里面[栖木](owner)的呢": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, owner: 栖木}
- "请列出已超过有效期的库存批次。": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "请仅显示归属[栖木](owner)的部分。": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, owner: 栖木}
- "[苏州仓](warehouse)今日下单重量 分承运商": {asks: weight_ordered, by: carrier, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "[苏州仓](warehouse)今天接的单，每家快递的各有多重": {asks: weight_ordered, by: carrier, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "请按物流商汇总[苏州仓](warehouse)今日新增订单的货物重量。": {asks: weight_ordered, by: carrier, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "[万家福](customer)本周在[苏州仓](warehouse)订货体积": {asks: volume_ordered, customer: 万家福, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "这星期[万家福](customer)在[苏州仓](warehouse)订了多少方的货": {asks: volume_ordered, customer: 万家福, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "请统计本周[万家福](customer)向[苏州仓](warehouse)所订货物的总立方数。": {asks: volume_ordered, customer: 万家福, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "[u12](operator)昨日逐个任务耗时": {asks: task_time, by: task, operator: u12, period: 2026-05-12..2026-05-12}
- "[u12](operator)昨天的活，每一个各花了几个钟头": {asks: task_time, by: task, operator: u12, period: 2026-05-12..2026-05-12}
- "请逐项列出[u12](operator)昨日各任务的实际用时。": {asks: task_time, by: task, operator: u12, period: 2026-05-12..2026-05-12}
- "[木棉](brand)单位成本超100的商品": {asks: products, brand: 木棉, unit_cost: {above: 100}}
- "[木棉](brand)的货哪些一件成本高过一百块": {asks: products, brand: 木棉, unit_cost: {above: 100}}
- "请筛选[木棉](brand)品牌中成本单价大于100元的商品。": {asks: products, brand: 木棉, unit_cost: {above: 100}}
- "[苏州仓](warehouse)昨天17点后下的单": {asks: orders, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, times: 17:00..}
- "昨天下午五点以后[苏州仓](warehouse)又来了几单": {asks: orders, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, times: 17:00..}
- "请列出昨日17:00之后[苏州仓](warehouse)接到的订单。": {asks: orders, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, times: 17:00..}
- "[苏州仓](warehouse)今日上架量": {asks: units_put_away, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
  "拣货量呢": {asks: units_picked, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "[苏州仓](warehouse)今天上架了多少件": {asks: units_put_away, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
  "那拣了多少件": {asks: units_picked, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "请统计[苏州仓](warehouse)今日的上架数量。": {asks: units_put_away, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
  "请再给出拣货数量。": {asks: units_picked, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "[燕麦奶](product)批次[L2605-17](batch)锁定量": {asks: locked, product: 燕麦奶, batch: L2605-17}
- "[L2605-17](batch)这批[燕麦奶](product)被占了多少": {asks: locked, product: 燕麦奶, batch: L2605-17}
- "请查询[燕麦奶](product)中批号为[L2605-17](batch)的已预留数量。": {asks: locked, product: 燕麦奶, batch: L2605-17}
- "[苏州仓](warehouse)不可用库存最多的品类": {asks: unavailable, by: category, warehouse: 苏州仓, sort: desc, limit: 1}
- "[苏州仓](warehouse)哪类货不能卖的最多": {asks: unavailable, by: category, warehouse: 苏州仓, sort: desc, limit: 1}
- "请指出[苏州仓](warehouse)不可用数量最大的商品类别。": {asks: unavailable, by: category, warehouse: 苏州仓, sort: desc, limit: 1}
- "[栖木](owner)各仓负库存": {asks: negative_stock, by: warehouse, owner: 栖木}
- "[栖木](owner)的货在每个仓负了多少": {asks: negative_stock, by: warehouse, owner: 栖木}
- "请分仓库汇总货主[栖木](owner)的负数库存。": {asks: negative_stock, by: warehouse, owner: 栖木}
- "[苏州仓](warehouse) [栖木](owner)有货SKU数": {asks: products_in_stock, owner: 栖木, warehouse: 苏州仓}
- "[栖木](owner)在[苏州仓](warehouse)现在有几种货": {asks: products_in_stock, owner: 栖木, warehouse: 苏州仓}
- "请统计货主[栖木](owner)在[苏州仓](warehouse)的在库品项数。": {asks: products_in_stock, owner: 栖木, warehouse: 苏州仓}
- "[饮料](category)在库批次最多的商品": {asks: batches_in_stock, by: product, category: 饮料, sort: desc, limit: 1}
- "[饮料](category)里哪样货的批号最多": {asks: batches_in_stock, by: product, category: 饮料, sort: desc, limit: 1}
- "请指出[饮料](category)类中现存批次数最多的商品。": {asks: batches_in_stock, by: product, category: 饮料, sort: desc, limit: 1}
- "现缺货商品4月各自入库量": {asks: units_received, product: {asks: products, out_of_stock: yes}, by: product, period: 2026-04-01..2026-04-30}
- "现在断货的那些，四月份各进了多少": {asks: units_received, product: {asks: products, out_of_stock: yes}, by: product, period: 2026-04-01..2026-04-30}
- "请列出当前无库存商品在4月的各自收货数量。": {asks: units_received, product: {asks: products, out_of_stock: yes}, by: product, period: 2026-04-01..2026-04-30}
- "4月各承运商发货量": {asks: units_shipped, by: carrier, period: 2026-04-01..2026-04-30}
  "同比": {asks: units_shipped, by: carrier, period: 2026-04-01..2026-04-30, compare: year_before}
- "四月每家物流拉了多少件": {asks: units_shipped, by: carrier, period: 2026-04-01..2026-04-30}
  "跟去年同期比呢": {asks: units_shipped, by: carrier, period: 2026-04-01..2026-04-30, compare: year_before}
- "请按承运商统计4月的发运数量。": {asks: units_shipped, by: carrier, period: 2026-04-01..2026-04-30}
  "请补充与上年同月的对比。": {asks: units_shipped, by: carrier, period: 2026-04-01..2026-04-30, compare: year_before}
- "[苏州仓](warehouse) [燕麦奶](product)占用库位数": {asks: locations_in_stock, product: 燕麦奶, warehouse: 苏州仓}
- "[燕麦奶](product)在[苏州仓](warehouse)占了几个货位": {asks: locations_in_stock, product: 燕麦奶, warehouse: 苏州仓}
- "请统计[苏州仓](warehouse)内存有[燕麦奶](product)的储位个数。": {asks: locations_in_stock, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)存货超1000公斤的库位": {asks: stock_weight, by: location, warehouse: 苏州仓, stock_weight: {above: 1000}}
- "[苏州仓](warehouse)哪些货位上压的货超过一千公斤": {asks: stock_weight, by: location, warehouse: 苏州仓, stock_weight: {above: 1000}}
- "请筛选[苏州仓](warehouse)库存重量大于1000千克的储位。": {asks: stock_weight, by: location, warehouse: 苏州仓, stock_weight: {above: 1000}}
- "[苏州仓](warehouse) [饮料](category)库存体积": {asks: stock_volume, category: 饮料, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[饮料](category)占了多少方": {asks: stock_volume, category: 饮料, warehouse: 苏州仓}
- "请计算[苏州仓](warehouse)现存[饮料](category)类货物的总体积。": {asks: stock_volume, category: 饮料, warehouse: 苏州仓}
- "[苏州仓](warehouse) [栖木](owner)库龄超90天货值": {asks: stock_value, age: {above: 90}, warehouse: 苏州仓, owner: 栖木}
- "[栖木](owner)在[苏州仓](warehouse)放了超过九十天的货值多少钱": {asks: stock_value, age: {above: 90}, warehouse: 苏州仓, owner: 栖木}
- "请核算货主[栖木](owner)在[苏州仓](warehouse)库龄超过90天的存货金额。": {asks: stock_value, age: {above: 90}, warehouse: 苏州仓, owner: 栖木}
- "[苏州仓](warehouse)未来7天每日预计到货单数": {asks: inbound_orders, by: day, warehouse: 苏州仓, period: 2026-05-13..2026-05-20, dated_by: due}
- "接下来七天[苏州仓](warehouse)每天该到几单货": {asks: inbound_orders, by: day, warehouse: 苏州仓, period: 2026-05-13..2026-05-20, dated_by: due}
- "请按日统计[苏州仓](warehouse)今后7天预计到达的入库单数量。": {asks: inbound_orders, by: day, warehouse: 苏州仓, period: 2026-05-13..2026-05-20, dated_by: due}
- "未开始的加急单": {asks: orders, status: pending, priority: urgent}
  "第一单为何没发": {asks: why_held, order: row 1}
- "哪些急单还没开始弄": {asks: orders, status: pending, priority: urgent}
  "头一张卡在哪儿了": {asks: why_held, order: row 1}
- "请列出尚未开始处理的紧急订单。": {asks: orders, status: pending, priority: urgent}
  "请说明第一笔订单未能发货的原因。": {asks: why_held, order: row 1}
- "[苏州仓](warehouse) [燕麦奶](product)最先到期批次": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 苏州仓, sort: asc, limit: 1}
- "[苏州仓](warehouse)的[燕麦奶](product)哪一批最早过期": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 苏州仓, sort: asc, limit: 1}
- "请指出[苏州仓](warehouse)内[燕麦奶](product)效期最近的批次。": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 苏州仓, sort: asc, limit: 1}
- "[栖木](owner)商品档案数 按存储条件": {asks: products, by: storage, owner: 栖木}
- "[栖木](owner)建了档的商品，每种温层各有几个": {asks: products, by: storage, owner: 栖木}
- "请按储存方式统计货主[栖木](owner)登记的商品种数。": {asks: products, by: storage, owner: 栖木}
- "[木棉](brand)各商品安全库存与可用量": {asks: [safety_stock, available], by: product, brand: 木棉}
- "[木棉](brand)每样货的安全线是多少，能用的有多少": {asks: [safety_stock, available], by: product, brand: 木棉}
- "请逐项列示[木棉](brand)品牌商品的安全库存及可用库存。": {asks: [safety_stock, available], by: product, brand: 木棉}
- "各品类安全库存缺口": {asks: shortfall, by: category}
- "每类货离安全库存还差多少件": {asks: shortfall, by: category}
- "请按商品类别汇总低于安全库存的差额。": {asks: shortfall, by: category}
- "[万家福](customer)今年订购量中[饮料](category)占比": {asks: units_ordered, part: {category: 饮料}, customer: 万家福, period: 2026-01-01..2026-12-31}
- "[万家福](customer)今年订的件数里[饮料](category)占几成": {asks: units_ordered, part: {category: 饮料}, customer: 万家福, period: 2026-01-01..2026-12-31}
- "请计算本年度[万家福](customer)订货数量中[饮料](category)类商品的比重。": {asks: units_ordered, part: {category: 饮料}, customer: 万家福, period: 2026-01-01..2026-12-31}
- "昨日每人拣货件数": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12}
  "只算上午": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12, times: ..12:00}
- "昨天大家各拣了多少": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12}
  "光看中午之前的": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12, times: ..12:00}
- "请按人员列出昨日的拣货数量。": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12}
  "请仅统计上午时段。": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12, times: ..12:00}
- "上周[燕麦奶](product)各区上架量": {asks: units_put_away, by: zone, product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "上星期[燕麦奶](product)往每个区上了多少件": {asks: units_put_away, by: zone, product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "请按库区统计上周[燕麦奶](product)的上架数量。": {asks: units_put_away, by: zone, product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "[u12](operator)待上架件数": {asks: units_left, operator: u12, task_kind: putaway}
- "[u12](operator)手上还有多少件没上架": {asks: units_left, operator: u12, task_kind: putaway}
- "请查询[u12](operator)名下上架任务的未完成数量。": {asks: units_left, operator: u12, task_kind: putaway}
- "[苏州仓](warehouse)本周各类任务平均耗时": {asks: task_time, by: task_kind, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "这星期[苏州仓](warehouse)每种活平均多久干完": {asks: task_time, by: task_kind, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "请按作业类型计算[苏州仓](warehouse)本周的任务平均完成时长。": {asks: task_time, by: task_kind, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "[苏州仓](warehouse)本月每小时拣货次数前三": {asks: picks_per_active_hour, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "这个月[苏州仓](warehouse)哪三个人一小时拣的次数最多": {asks: picks_per_active_hour, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "请列出[苏州仓](warehouse)本月小时拣货效率最高的三名员工。": {asks: picks_per_active_hour, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "[苏州仓](warehouse)4月[云岭](supplier)来货上架时效": {asks: dock_to_stock_time, supplier: 云岭, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "四月[云岭](supplier)的货到了[苏州仓](warehouse)平均多久才上架": {asks: dock_to_stock_time, supplier: 云岭, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请计算4月[苏州仓](warehouse)对[云岭](supplier)到货的平均收货至上架用时。": {asks: dock_to_stock_time, supplier: 云岭, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[燕麦奶](product)最近一次发[万家福](customer)的记录": {asks: movements, movement_type: shipment, product: 燕麦奶, customer: 万家福, sort: date desc, limit: 1}
- "上一回给[万家福](customer)发[燕麦奶](product)是啥时候": {asks: movements, movement_type: shipment, product: 燕麦奶, customer: 万家福, sort: date desc, limit: 1}
- "请调取向[万家福](customer)发出[燕麦奶](product)的最新一笔出库流水。": {asks: movements, movement_type: shipment, product: 燕麦奶, customer: 万家福, sort: date desc, limit: 1}
- "[云岭](supplier)今年月度到货量": {asks: units_received, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
  "最高的月": {asks: units_received, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "[云岭](supplier)今年每月送多少货": {asks: units_received, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
  "哪个月最多": {asks: units_received, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "请按月统计本年度[云岭](supplier)的交货数量。": {asks: units_received, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
  "请指出数量最大的月份。": {asks: units_received, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "[饮料](category)6月到期批次": {asks: on_hand, by: batch, category: 饮料, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "[饮料](category)有哪几批是六月份过期的": {asks: on_hand, by: batch, category: 饮料, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "请列出有效期截止日在6月1日至30日之间的[饮料](category)类批次。": {asks: on_hand, by: batch, category: 饮料, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "[苏州仓](warehouse)近30天出库 [燕麦奶](product)对比[绿茶](product)": {asks: units_shipped, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓, period: 2026-04-14..2026-05-13}
- "最近三十天[苏州仓](warehouse)的[燕麦奶](product)跟[绿茶](product)各走了多少": {asks: units_shipped, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓, period: 2026-04-14..2026-05-13}
- "请比较过去30天[燕麦奶](product)与[绿茶](product)在[苏州仓](warehouse)的发货数量。": {asks: units_shipped, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓, period: 2026-04-14..2026-05-13}
- "今日新单 按仓库和状态": {asks: orders, by: [warehouse, status], period: 2026-05-13..2026-05-13}
- "今天下的单，每个仓各个状态有几张": {asks: orders, by: [warehouse, status], period: 2026-05-13..2026-05-13}
- "请按仓库及订单状态统计今日创建的订单。": {asks: orders, by: [warehouse, status], period: 2026-05-13..2026-05-13}
- "[苏州仓](warehouse)上周≥100件的移库记录": {asks: movements, quantity: {at_least: 100}, movement_type: transfer, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "上星期[苏州仓](warehouse)一次挪了至少一百件的有哪几笔": {asks: movements, quantity: {at_least: 100}, movement_type: transfer, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请列出[苏州仓](warehouse)上周单笔数量不少于100的移库流水。": {asks: movements, quantity: {at_least: 100}, movement_type: transfer, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)上周各商品订购量": {asks: units_ordered, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "剔除[万家福](customer)": {asks: units_ordered, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, customer: {is_not: 万家福}}
- "上星期[苏州仓](warehouse)每样货被订了多少": {asks: units_ordered, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "不算[万家福](customer)的呢": {asks: units_ordered, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, customer: {is_not: 万家福}}
- "请按商品统计[苏州仓](warehouse)上周的订货数量。": {asks: units_ordered, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "请排除客户[万家福](customer)的订单。": {asks: units_ordered, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, customer: {is_not: 万家福}}
- "[苏州仓](warehouse)昨日完成的短拣任务": {asks: tasks, task_kind: picking, difference: short, warehouse: 苏州仓, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
- "昨天[苏州仓](warehouse)做完的拣货任务哪些没拣够": {asks: tasks, task_kind: picking, difference: short, warehouse: 苏州仓, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
- "请列出[苏州仓](warehouse)昨日已完成但实拣少于计划的拣货任务。": {asks: tasks, task_kind: picking, difference: short, warehouse: 苏州仓, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
- "一季度[燕麦奶](product)发[万家福](customer)周均量": {asks: units_shipped, per: week, product: 燕麦奶, customer: 万家福, period: 2026-01-01..2026-03-31}
- "第一季度平均每个星期给[万家福](customer)发多少[燕麦奶](product)": {asks: units_shipped, per: week, product: 燕麦奶, customer: 万家福, period: 2026-01-01..2026-03-31}
- "请计算第一季度向[万家福](customer)发运[燕麦奶](product)的周平均数量。": {asks: units_shipped, per: week, product: 燕麦奶, customer: 万家福, period: 2026-01-01..2026-03-31}
- "[苏州仓](warehouse)在库为零的[木棉](brand)商品": {asks: on_hand, by: product, brand: 木棉, warehouse: 苏州仓, on_hand: {at_most: 0}}
- "[木棉](brand)的哪些货[苏州仓](warehouse)一件都没有": {asks: on_hand, by: product, brand: 木棉, warehouse: 苏州仓, on_hand: {at_most: 0}}
- "请列出在[苏州仓](warehouse)没有任何实物库存的[木棉](brand)品牌商品。": {asks: on_hand, by: product, brand: 木棉, warehouse: 苏州仓, on_hand: {at_most: 0}}
- "[A-03-02](location)最近10条流水": {asks: movements, location: A-03-02, sort: date desc, limit: 10}
  "限[u12](operator)操作的": {asks: movements, location: A-03-02, operator: u12, sort: date desc, limit: 10}
- "[A-03-02](location)这个货位最新的十笔变动是啥": {asks: movements, location: A-03-02, sort: date desc, limit: 10}
  "只看[u12](operator)经手的": {asks: movements, location: A-03-02, operator: u12, sort: date desc, limit: 10}
- "请调取库位[A-03-02](location)最近十笔库存记录。": {asks: movements, location: A-03-02, sort: date desc, limit: 10}
  "请将操作人限定为[u12](operator)。": {asks: movements, location: A-03-02, operator: u12, sort: date desc, limit: 10}
- "[苏州仓](warehouse)上周入库量环比降最多的品类": {asks: units_received, by: category, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, compare: previous, sort: units_received_change asc, limit: 1}
- "上星期比前一个星期，[苏州仓](warehouse)哪类货少收得最多": {asks: units_received, by: category, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, compare: previous, sort: units_received_change asc, limit: 1}
- "请指出[苏州仓](warehouse)上周收货数量较前一周减少最多的类别。": {asks: units_received, by: category, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, compare: previous, sort: units_received_change asc, limit: 1}
- "[万家福](customer)近90天周几下单最多": {asks: orders, by: weekday, customer: 万家福, period: 2026-02-13..2026-05-13, sort: desc, limit: 1}
- "最近九十天[万家福](customer)最爱礼拜几下单": {asks: orders, by: weekday, customer: 万家福, period: 2026-02-13..2026-05-13, sort: desc, limit: 1}
- "请指出过去90天[万家福](customer)订单数最集中的是星期几。": {asks: orders, by: weekday, customer: 万家福, period: 2026-02-13..2026-05-13, sort: desc, limit: 1}
- "5月8日[u12](operator)在[B](zone)区拣[饮料](category)件数": {asks: units_picked, category: 饮料, zone: B, operator: u12, period: 2026-05-08..2026-05-08}
- "五月八号那天[u12](operator)从[B](zone)区拣了多少[饮料](category)": {asks: units_picked, category: 饮料, zone: B, operator: u12, period: 2026-05-08..2026-05-08}
- "请核实5月8日[u12](operator)于[B](zone)区拣选[饮料](category)类商品的数量。": {asks: units_picked, category: 饮料, zone: B, operator: u12, period: 2026-05-08..2026-05-08}
- "[苏州仓](warehouse)库存金额前十商品": {asks: stock_value, by: product, warehouse: 苏州仓, sort: desc, limit: 10}
  "这些在该仓各呆滞几天": {asks: days_idle, by: product, product: those, warehouse: 苏州仓}
- "[苏州仓](warehouse)最压钱的十样货是啥": {asks: stock_value, by: product, warehouse: 苏州仓, sort: desc, limit: 10}
  "它们各有多少天没从那儿出过了": {asks: days_idle, by: product, product: those, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)存货价值最高的十种商品。": {asks: stock_value, by: product, warehouse: 苏州仓, sort: desc, limit: 10}
  "请提供上述商品在该仓各自的未动销天数。": {asks: days_idle, by: product, product: those, warehouse: 苏州仓}
- "本周完成上架任务 各人占比": {asks: tasks, by: operator, task_kind: putaway, status: done, dated_by: done, period: 2026-05-11..2026-05-17, share: true}
- "这星期做完的上架任务里每个人占几成": {asks: tasks, by: operator, task_kind: putaway, status: done, dated_by: done, period: 2026-05-11..2026-05-17, share: true}
- "请计算各员工在本周已完成上架任务中所占比例。": {asks: tasks, by: operator, task_kind: putaway, status: done, dated_by: done, period: 2026-05-11..2026-05-17, share: true}
- "[苏州仓](warehouse)今天10点前收完的入库单": {asks: inbound_orders, status: completed, dated_by: done, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, times: ..10:00}
- "今早十点之前[苏州仓](warehouse)收完了哪几单货": {asks: inbound_orders, status: completed, dated_by: done, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, times: ..10:00}
- "请列出[苏州仓](warehouse)今日10:00前完成收货的入库单。": {asks: inbound_orders, status: completed, dated_by: done, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, times: ..10:00}
- "本月[木棉](brand)发货≥1000件的地区": {asks: units_shipped, by: region, brand: 木棉, period: 2026-05-01..2026-05-31, units_shipped: {at_least: 1000}}
- "这个月哪些地区至少发了一千件[木棉](brand)": {asks: units_shipped, by: region, brand: 木棉, period: 2026-05-01..2026-05-31, units_shipped: {at_least: 1000}}
- "请筛选本月[木棉](brand)品牌发货量达到1000件的区域。": {asks: units_shipped, by: region, brand: 木棉, period: 2026-05-01..2026-05-31, units_shipped: {at_least: 1000}}
- "安全库存缺口最大商品的未发订单": {asks: orders, status: open, product: {asks: shortfall, by: product, sort: desc, limit: 1}}
- "离安全库存差得最多的那个货，有哪些单还没发": {asks: orders, status: open, product: {asks: shortfall, by: product, sort: desc, limit: 1}}
- "请列出包含安全库存缺口最大商品的未结订单。": {asks: orders, status: open, product: {asks: shortfall, by: product, sort: desc, limit: 1}}
- "[燕麦奶](product)库存 按供货来源": {asks: on_hand, by: supplier, product: 燕麦奶}
- "手头的[燕麦奶](product)各是哪家送的，各多少": {asks: on_hand, by: supplier, product: 燕麦奶}
- "请按供应商统计[燕麦奶](product)的现存数量。": {asks: on_hand, by: supplier, product: 燕麦奶}
- "明日应发订单 分承运商": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due}
  "只要加急": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "明天该发的单每家快递各几张": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due}
  "光看急单呢": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "请按物流商统计明日到期的订单数。": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due}
  "请仅统计紧急订单。": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "周一[燕麦奶](product)每小时订购量": {asks: units_ordered, by: hour, product: 燕麦奶, period: 2026-05-11..2026-05-11}
- "这周一[燕麦奶](product)每个钟头被订了多少": {asks: units_ordered, by: hour, product: 燕麦奶, period: 2026-05-11..2026-05-11}
- "请按小时列示本周一[燕麦奶](product)的下单数量。": {asks: units_ordered, by: hour, product: 燕麦奶, period: 2026-05-11..2026-05-11}
- "[苏州仓](warehouse)4月入库量 按入库类型": {asks: units_received, by: order_type, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "四月[苏州仓](warehouse)收的货，按单子类型分各多少件": {asks: units_received, by: order_type, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请按入库单类别统计[苏州仓](warehouse)4月的收货数量。": {asks: units_received, by: order_type, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[万家福](customer)发货量 5月1-10日比4月1-10日": {asks: units_shipped, customer: 万家福, period: 2026-05-01..2026-05-10, against: 2026-04-01..2026-04-10}
- "五月头十天给[万家福](customer)发的比四月头十天多吗": {asks: units_shipped, customer: 万家福, period: 2026-05-01..2026-05-10, against: 2026-04-01..2026-04-10}
- "请对比5月上旬与4月上旬向[万家福](customer)发货的数量。": {asks: units_shipped, customer: 万家福, period: 2026-05-01..2026-05-10, against: 2026-04-01..2026-04-10}
- "[苏州仓](warehouse) A类商品各自库存": {asks: on_hand, by: product, warehouse: 苏州仓, abc_class: a}
  "从少到多排": {asks: on_hand, by: product, warehouse: 苏州仓, abc_class: a, sort: asc}
- "[苏州仓](warehouse)的A类货每样有多少": {asks: on_hand, by: product, warehouse: 苏州仓, abc_class: a}
  "少的排前面": {asks: on_hand, by: product, warehouse: 苏州仓, abc_class: a, sort: asc}
- "请列出[苏州仓](warehouse)各A类商品的在库数量。": {asks: on_hand, by: product, warehouse: 苏州仓, abc_class: a}
  "请按数量升序排列。": {asks: on_hand, by: product, warehouse: 苏州仓, abc_class: a, sort: asc}
- "[苏州仓](warehouse) [栖木](owner)一季度入库量同比": {asks: units_received, owner: 栖木, warehouse: 苏州仓, period: 2026-01-01..2026-03-31, compare: year_before}
- "[栖木](owner)第一季度进[苏州仓](warehouse)的货比去年同期多还是少": {asks: units_received, owner: 栖木, warehouse: 苏州仓, period: 2026-01-01..2026-03-31, compare: year_before}
- "请对比货主[栖木](owner)第一季度在[苏州仓](warehouse)的收货数量与上年同期。": {asks: units_received, owner: 栖木, warehouse: 苏州仓, period: 2026-01-01..2026-03-31, compare: year_before}
- "[苏州仓](warehouse)上周订购量倒数三名客户": {asks: units_ordered, by: customer, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: asc, limit: 3}
- "上星期在[苏州仓](warehouse)订货件数最少的是哪三家": {asks: units_ordered, by: customer, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: asc, limit: 3}
- "请列出上周[苏州仓](warehouse)订货数量最低的三位客户。": {asks: units_ordered, by: customer, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: asc, limit: 3}
- "[u12](operator)在[B](zone)区进行中的拣货任务": {asks: tasks, task_kind: picking, status: in_progress, operator: u12, zone: B}
- "[u12](operator)这会儿在[B](zone)区正拣着哪几个任务": {asks: tasks, task_kind: picking, status: in_progress, operator: u12, zone: B}
- "请列出[B](zone)区内[u12](operator)正在执行的拣货任务。": {asks: tasks, task_kind: picking, status: in_progress, operator: u12, zone: B}
