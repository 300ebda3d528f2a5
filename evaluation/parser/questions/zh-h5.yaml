- "[饮料](category)四月出库量 分区域分周": {asks: units_shipped, by: [region, week], category: 饮料, period: 2026-04-01..2026-04-30}
- "[饮料](category)上个月，每个地区每周发了多少件": {asks: units_shipped, by: [region, week], category: 饮料, period: 2026-04-01..2026-04-30}
- "请按区域和周次汇总[饮料](category)类4月的发货数量。": {asks: units_shipped, by: [region, week], category: 饮料, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)今年入库金额 供应商占比": {asks: value_received, by: supplier, warehouse: 苏州仓, period: 2026-01-01..2026-12-31, share: true}
- "[苏州仓](warehouse)今年进货的金额，每家供应商各占多少比例": {asks: value_received, by: supplier, warehouse: 苏州仓, period: 2026-01-01..2026-12-31, share: true}
- "请计算本年度各供应商在[苏州仓](warehouse)收货货值中的份额。": {asks: value_received, by: supplier, warehouse: 苏州仓, period: 2026-01-01..2026-12-31, share: true}
- "上周拣货超2000件的人": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, units_picked: {above: 2000}}
- "上周谁拣了两千件以上，各是多少": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, units_picked: {above: 2000}}
- "请筛选上周拣货量大于2000件的员工。": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, units_picked: {above: 2000}}
- "[木棉](brand)牌本月零订货商品": {asks: units_ordered, by: product, brand: 木棉, period: 2026-05-01..2026-05-31, units_ordered: {at_most: 0}}
- "[木棉](brand)牌的货，这个月哪些没人订": {asks: units_ordered, by: product, brand: 木棉, period: 2026-05-01..2026-05-31, units_ordered: {at_most: 0}}
- "请列出[木棉](brand)品牌本月订购量为零的商品。": {asks: units_ordered, by: product, brand: 木棉, period: 2026-05-01..2026-05-31, units_ordered: {at_most: 0}}
- "4月各供应商交货周期": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30}
  "再加准时率": {asks: [lead_time, supplier_on_time_rate], by: supplier, period: 2026-04-01..2026-04-30}
- "上个月每家平均几天到货": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30}
  "准时率也放上，两个一起看": {asks: [lead_time, supplier_on_time_rate], by: supplier, period: 2026-04-01..2026-04-30}
- "请按供应商列出四月的平均交期。": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30}
  "请一并列出准时到货率。": {asks: [lead_time, supplier_on_time_rate], by: supplier, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)四月准时率最低5个客户": {asks: on_time_rate, by: customer, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: asc, limit: 5}
- "上个月[苏州仓](warehouse)发货最不准时的五个客户，名字和比率都给我": {asks: on_time_rate, by: customer, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: asc, limit: 5}
- "请列出[苏州仓](warehouse)4月按时发货率排名后五位的客户。": {asks: on_time_rate, by: customer, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: asc, limit: 5}
- "[苏州仓](warehouse)一季度报损金额同比": {asks: value_adjusted_down, warehouse: 苏州仓, period: 2026-01-01..2026-03-31, compare: year_before}
- "[苏州仓](warehouse)第一季度核销的金额，比去年同期多还是少": {asks: value_adjusted_down, warehouse: 苏州仓, period: 2026-01-01..2026-03-31, compare: year_before}
- "请对比[苏州仓](warehouse)今年一季度与去年一季度的调减货值。": {asks: value_adjusted_down, warehouse: 苏州仓, period: 2026-01-01..2026-03-31, compare: year_before}
- "上周各承运商发货重量、体积": {asks: [weight_shipped, volume_shipped], by: carrier, period: 2026-05-04..2026-05-10}
- "上周每家物流拉了多重、多少方，两个数一起给": {asks: [weight_shipped, volume_shipped], by: carrier, period: 2026-05-04..2026-05-10}
- "请按承运商汇总上周的出库重量与体积。": {asks: [weight_shipped, volume_shipped], by: carrier, period: 2026-05-04..2026-05-10}
- "[B](zone)区各库龄段体积": {asks: stock_volume, by: age_band, zone: B}
- "[B](zone)区的货，按库龄分档各占多少方": {asks: stock_volume, by: age_band, zone: B}
- "请按库龄区间统计[B](zone)区的库存体积。": {asks: stock_volume, by: age_band, zone: B}
- "本月退货最多的客户": {asks: units_returned, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "退了哪些货": {asks: units_returned, by: product, customer: row 1, period: 2026-05-01..2026-05-31}
- "这个月谁退的件数最多": {asks: units_returned, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "这个客户，都退了些什么": {asks: units_returned, by: product, customer: row 1, period: 2026-05-01..2026-05-31}
- "请问本月退货量最大的是哪家客户？": {asks: units_returned, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "请按商品列出该客户的退货数量。": {asks: units_returned, by: product, customer: row 1, period: 2026-05-01..2026-05-31}
- "安全库存缺口最大商品的在途量": {asks: units_on_order, product: {asks: shortfall, by: product, sort: desc, limit: 1}}
- "离安全库存差得最多的那个货，订了还没到的有多少": {asks: units_on_order, product: {asks: shortfall, by: product, sort: desc, limit: 1}}
- "请查询安全库存缺口第一的商品的采购在途数量。": {asks: units_on_order, product: {asks: shortfall, by: product, sort: desc, limit: 1}}
- "一季度到货准时率 分供应商分仓": {asks: supplier_on_time_rate, by: [supplier, warehouse], period: 2026-01-01..2026-03-31}
- "第一季度，每家供应商往每个仓送货的准时率是多少": {asks: supplier_on_time_rate, by: [supplier, warehouse], period: 2026-01-01..2026-03-31}
- "请按供应商和仓库交叉统计一季度的准时交付率。": {asks: supplier_on_time_rate, by: [supplier, warehouse], period: 2026-01-01..2026-03-31}
- "各仓残次品件数占比": {asks: on_hand, part: {stock_type: damaged}, by: warehouse}
- "每个仓的库存里，破损的占百分之几": {asks: on_hand, part: {stock_type: damaged}, by: warehouse}
- "请分仓计算破损库存占本仓库存数量的比例。": {asks: on_hand, part: {stock_type: damaged}, by: warehouse}
- "[苏州仓](warehouse) [饮料](category)库存少于20件的商品": {asks: on_hand, by: product, category: 饮料, warehouse: 苏州仓, on_hand: {below: 20}}
- "[苏州仓](warehouse)的[饮料](category)，哪些剩不到二十件了": {asks: on_hand, by: product, category: 饮料, warehouse: 苏州仓, on_hand: {below: 20}}
- "请筛选[苏州仓](warehouse)内[饮料](category)类在库数量低于20的商品。": {asks: on_hand, by: product, category: 饮料, warehouse: 苏州仓, on_hand: {below: 20}}
- "4月各仓订单时效": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30}
  "只看急单": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30, priority: urgent}
- "四月每个仓从接单到发货要多久": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30}
  "那加急单呢，要多久": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30, priority: urgent}
- "请按仓库统计4月的平均履约周期。": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30}
  "请仅统计紧急订单。": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30, priority: urgent}
- "[万家福](customer)近60天每周取消率": {asks: cancellation_rate, by: week, customer: 万家福, period: 2026-03-15..2026-05-13}
- "最近六十天，[万家福](customer)每周的取消率是怎么走的": {asks: cancellation_rate, by: week, customer: 万家福, period: 2026-03-15..2026-05-13}
- "请按周展示客户[万家福](customer)过去60天的订单取消率。": {asks: cancellation_rate, by: week, customer: 万家福, period: 2026-03-15..2026-05-13}
- "[苏州仓](warehouse)四月周转率前15商品": {asks: turnover, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 15}
- "[苏州仓](warehouse)上个月，周转最快的十五个货是哪些": {asks: turnover, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 15}
- "请列出[苏州仓](warehouse)4月库存周转率最高的15个商品。": {asks: turnover, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 15}
- "本月各人调增量、调减量": {asks: [units_adjusted_up, units_adjusted_down], by: operator, period: 2026-05-01..2026-05-31}
- "这个月每个人往上调了多少件、往下调了多少件，都列出来": {asks: [units_adjusted_up, units_adjusted_down], by: operator, period: 2026-05-01..2026-05-31}
- "请按操作员汇总本月的库存调增与调减数量。": {asks: [units_adjusted_up, units_adjusted_down], by: operator, period: 2026-05-01..2026-05-31}
- "今年供应商满足率排名 高到低": {asks: supplier_fill_rate, by: supplier, period: 2026-01-01..2026-12-31, sort: desc}
- "今年各家的到货满足率，从好到差排一下": {asks: supplier_fill_rate, by: supplier, period: 2026-01-01..2026-12-31, sort: desc}
- "请按本年度供货满足率对供应商降序排名。": {asks: supplier_fill_rate, by: supplier, period: 2026-01-01..2026-12-31, sort: desc}
- "库龄超90天 各品类货值": {asks: stock_value, by: category, age: {above: 90}}
  "改成180天": {asks: stock_value, by: category, age: {above: 180}}
- "放了九十天以上的货每类值多少钱": {asks: stock_value, by: category, age: {above: 90}}
  "那超过一百八十天的呢": {asks: stock_value, by: category, age: {above: 180}}
- "请按品类统计库龄大于90天的库存金额。": {asks: stock_value, by: category, age: {above: 90}}
  "请将条件调整为大于180天。": {asks: stock_value, by: category, age: {above: 180}}
- "4月退货量 品类占比": {asks: units_returned, by: category, period: 2026-04-01..2026-04-30, share: true}
- "上个月退回来的货，每个品类占几成": {asks: units_returned, by: category, period: 2026-04-01..2026-04-30, share: true}
- "请计算四月各品类在退货总量中的比重。": {asks: units_returned, by: category, period: 2026-04-01..2026-04-30, share: true}
- "[苏州仓](warehouse)上周零订单的承运商": {asks: orders, by: carrier, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, orders: {at_most: 0}}
- "上周[苏州仓](warehouse)，哪几家快递一单都没分到": {asks: orders, by: carrier, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, orders: {at_most: 0}}
- "请列出[苏州仓](warehouse)上周没有任何订单的承运商。": {asks: orders, by: carrier, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, orders: {at_most: 0}}
- "[苏州仓](warehouse)各人拣货效率 本月环比": {asks: picks_per_active_hour, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous}
- "[苏州仓](warehouse)每个人每小时拣几次，这个月跟上个月比一下": {asks: picks_per_active_hour, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous}
- "请按员工对比[苏州仓](warehouse)本月与上月的小时拣货效率。": {asks: picks_per_active_hour, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous}
- "[万家福](customer) 1月1日起月度发货金额": {asks: value_shipped, by: month, customer: 万家福, period: 2026-01-01..}
- "从1月1号到现在，每个月给[万家福](customer)发了多少钱的货": {asks: value_shipped, by: month, customer: 万家福, period: 2026-01-01..}
- "请按月列出自1月1日以来对客户[万家福](customer)的出库货值。": {asks: value_shipped, by: month, customer: 万家福, period: 2026-01-01..}
- "各人未完任务数": {asks: tasks, by: operator, status: open}
  "换成剩余件数": {asks: units_left, by: operator}
- "每个人手上还有几个活": {asks: tasks, by: operator, status: open}
  "按件数算，各剩多少": {asks: units_left, by: operator}
- "请按员工统计未完成的任务数。": {asks: tasks, by: operator, status: open}
  "请改为统计各自的剩余作业量。": {asks: units_left, by: operator}
- "[苏州仓](warehouse)一季度订单满足率 分品类分月": {asks: fill_rate, by: [category, month], warehouse: 苏州仓, period: 2026-01-01..2026-03-31}
- "[苏州仓](warehouse)一到三月，每类货每个月的发货满足率多少": {asks: fill_rate, by: [category, month], warehouse: 苏州仓, period: 2026-01-01..2026-03-31}
- "请按品类和月份统计[苏州仓](warehouse)第一季度的订单满足率。": {asks: fill_rate, by: [category, month], warehouse: 苏州仓, period: 2026-01-01..2026-03-31}
- "[苏州仓](warehouse)四月收货量最高的3天": {asks: units_received, by: day, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "[苏州仓](warehouse)上个月哪三天进货最多，各多少件": {asks: units_received, by: day, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "请列出[苏州仓](warehouse)4月入库数量最大的三个日期。": {asks: units_received, by: day, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "[栖木](owner)今年每月入库金额与出库金额": {asks: [value_received, value_shipped], by: month, owner: 栖木, period: 2026-01-01..2026-12-31}
- "[栖木](owner)的货今年每个月进了多少钱、出了多少钱，一起给": {asks: [value_received, value_shipped], by: month, owner: 栖木, period: 2026-01-01..2026-12-31}
- "请按月列出货主[栖木](owner)本年度的收货及发货货值。": {asks: [value_received, value_shipped], by: month, owner: 栖木, period: 2026-01-01..2026-12-31}
- "利用率最高仓库的分区利用率": {asks: utilisation, by: zone, warehouse: {asks: utilisation, by: warehouse, sort: desc, limit: 1}}
- "最满的那个仓，各个区的库位用了几成": {asks: utilisation, by: zone, warehouse: {asks: utilisation, by: warehouse, sort: desc, limit: 1}}
- "请按库区列出库位使用率第一的仓库的使用率。": {asks: utilisation, by: zone, warehouse: {asks: utilisation, by: warehouse, sort: desc, limit: 1}}
- "本月各品牌出库量": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31}
  "只留超1000的": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31, units_shipped: {above: 1000}}
- "这个月每个牌子发了多少": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31}
  "小的不看了，一千件以上的": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31, units_shipped: {above: 1000}}
- "请按品牌统计本月发货数量。": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31}
  "请仅保留大于1000件的品牌。": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31, units_shipped: {above: 1000}}
- "90天以上库龄段 货值前三货主": {asks: stock_value, by: owner, age_band: over 90, sort: desc, limit: 3}
- "库龄在90天以上那一档，压钱最多的三个货主是谁": {asks: stock_value, by: owner, age_band: over 90, sort: desc, limit: 3}
- "请列出90天以上库龄区间内库存金额最高的3个货主。": {asks: stock_value, by: owner, age_band: over 90, sort: desc, limit: 3}
- "4月入库行数 分仓分单据类型": {asks: inbound_lines, by: [warehouse, order_type], period: 2026-04-01..2026-04-30}
- "上个月每个仓的入库单有多少行，采购和退货分开": {asks: inbound_lines, by: [warehouse, order_type], period: 2026-04-01..2026-04-30}
- "请按仓库及入库类型统计四月的入库单行数。": {asks: inbound_lines, by: [warehouse, order_type], period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)四月满足率达99%的供应商": {asks: supplier_fill_rate, by: supplier, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, supplier_fill_rate: {at_least: 99}}
- "上个月给[苏州仓](warehouse)供货，满足率不低于99%的有哪几家": {asks: supplier_fill_rate, by: supplier, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, supplier_fill_rate: {at_least: 99}}
- "请筛选[苏州仓](warehouse)4月到货满足率大于等于99%的供应商。": {asks: supplier_fill_rate, by: supplier, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, supplier_fill_rate: {at_least: 99}}
- "[苏州仓](warehouse)近30天日均订单行": {asks: order_lines, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, per: day}
- "[苏州仓](warehouse)最近三十天，平均每天多少个订单行": {asks: order_lines, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, per: day}
- "请计算[苏州仓](warehouse)过去30天的日平均订单行数。": {asks: order_lines, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, per: day}
- "今年盘亏金额最大的仓": {asks: value_lost, by: warehouse, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
  "该仓按商品拆": {asks: value_lost, by: product, warehouse: row 1, period: 2026-01-01..2026-12-31}
- "今年哪个仓盘亏的钱最多": {asks: value_lost, by: warehouse, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
  "就这个仓，每样货亏了多少钱": {asks: value_lost, by: product, warehouse: row 1, period: 2026-01-01..2026-12-31}
- "请问本年度盘亏货值最高的是哪个仓库？": {asks: value_lost, by: warehouse, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
  "请按商品列出该仓的盘亏金额。": {asks: value_lost, by: product, warehouse: row 1, period: 2026-01-01..2026-12-31}
- "[饮料](category)可售天数超120天的商品": {asks: days_of_cover, by: product, category: 饮料, days_of_cover: {above: 120}}
- "[饮料](category)里哪些货备多了，够卖一百二十天以上的": {asks: days_of_cover, by: product, category: 饮料, days_of_cover: {above: 120}}
- "请筛选[饮料](category)类库存覆盖天数大于120天的商品。": {asks: days_of_cover, by: product, category: 饮料, days_of_cover: {above: 120}}
- "[苏州仓](warehouse)本周订单 按客户按状态": {asks: orders, by: [customer, status], warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "[苏州仓](warehouse)这周接的单，每个客户各种状态有几张": {asks: orders, by: [customer, status], warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "请按客户和订单状态统计[苏州仓](warehouse)本周的订单数。": {asks: orders, by: [customer, status], warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "本月零到货供应商": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}
- "这个月，哪些供应商一件货都没送来": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}
- "请列出本月收货量为零的供应商。": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}
- "[苏州仓](warehouse)四月出库量环比上升的商品": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, compare: previous, units_shipped_change: {above: 0}}
- "[苏州仓](warehouse)四月跟三月比，哪些货发得更多了": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, compare: previous, units_shipped_change: {above: 0}}
- "请列出[苏州仓](warehouse)4月发货量高于3月的商品。": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, compare: previous, units_shipped_change: {above: 0}}
- "[顺丰](carrier)四月准时发货率": {asks: on_time_rate, carrier: 顺丰, period: 2026-04-01..2026-04-30}
  "分区域": {asks: on_time_rate, by: region, carrier: 顺丰, period: 2026-04-01..2026-04-30}
- "上个月走[顺丰](carrier)的单准时率多少": {asks: on_time_rate, carrier: 顺丰, period: 2026-04-01..2026-04-30}
  "分开看，各个地区呢": {asks: on_time_rate, by: region, carrier: 顺丰, period: 2026-04-01..2026-04-30}
- "请给出4月[顺丰](carrier)承运订单的按时发货率。": {asks: on_time_rate, carrier: 顺丰, period: 2026-04-01..2026-04-30}
  "请按区域细分。": {asks: on_time_rate, by: region, carrier: 顺丰, period: 2026-04-01..2026-04-30}
- "[B](zone)区今年盘盈量前五商品": {asks: gains, by: product, zone: B, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "[B](zone)区今年盘点，多出来最多的五样货是啥": {asks: gains, by: product, zone: B, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "请列出[B](zone)区本年度盘盈数量最大的5个商品。": {asks: gains, by: product, zone: B, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "[u12](operator)占[苏州仓](warehouse)上周拣货量比例": {asks: units_picked, part: {operator: u12}, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)上周拣的货，[u12](operator)一个人占了几成": {asks: units_picked, part: {operator: u12}, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请计算[u12](operator)在[苏州仓](warehouse)上周拣货总量中的占比。": {asks: units_picked, part: {operator: u12}, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[云岭](supplier)一季度短交量及满足率": {asks: [units_short, supplier_fill_rate], supplier: 云岭, period: 2026-01-01..2026-03-31}
- "[云岭](supplier)第一季度少送了多少、满足率多少，两个数一起给": {asks: [units_short, supplier_fill_rate], supplier: 云岭, period: 2026-01-01..2026-03-31}
- "请提供供应商[云岭](supplier)第一季度的短收数量和供货满足率。": {asks: [units_short, supplier_fill_rate], supplier: 云岭, period: 2026-01-01..2026-03-31}
- "[苏州仓](warehouse)近7天上架量 分区分日": {asks: units_put_away, by: [zone, day], warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "最近七天，[苏州仓](warehouse)每个区每天上架多少件": {asks: units_put_away, by: [zone, day], warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "请按库区和日期统计[苏州仓](warehouse)过去7天的上架数量。": {asks: units_put_away, by: [zone, day], warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "各仓平均库龄": {asks: mean_age, by: warehouse}
  "[苏州仓](warehouse)分库龄段件数": {asks: on_hand, by: age_band, warehouse: 苏州仓}
- "每个仓的货平均放了多久": {asks: mean_age, by: warehouse}
  "[苏州仓](warehouse)展开看看，各库龄段多少件": {asks: on_hand, by: age_band, warehouse: 苏州仓}
- "请列出各仓库的平均在库天数。": {asks: mean_age, by: warehouse}
  "请提供[苏州仓](warehouse)各库龄区间的数量。": {asks: on_hand, by: age_band, warehouse: 苏州仓}
- "各仓在途体积 降序": {asks: volume_on_order, by: warehouse, sort: desc}
- "每个仓还有多少方货没到，从多到少排": {asks: volume_on_order, by: warehouse, sort: desc}
- "请按采购未到货体积由大到小对仓库排序。": {asks: volume_on_order, by: warehouse, sort: desc}
- "[燕麦奶](product)与[绿茶](product)今年月度出库对比": {asks: units_shipped, by: [product, month], product: [燕麦奶, 绿茶], period: 2026-01-01..2026-12-31}
- "今年每个月，[燕麦奶](product)和[绿茶](product)各发了多少": {asks: units_shipped, by: [product, month], product: [燕麦奶, 绿茶], period: 2026-01-01..2026-12-31}
- "请按月分别列出[燕麦奶](product)和[绿茶](product)本年度的发货量。": {asks: units_shipped, by: [product, month], product: [燕麦奶, 绿茶], period: 2026-01-01..2026-12-31}
- "逾期单 客户占比": {asks: orders, by: customer, lateness: overdue, share: true}
- "逾期没发的单里，每个客户各占几成": {asks: orders, by: customer, lateness: overdue, share: true}
- "请计算各客户在逾期订单总数中的比例。": {asks: orders, by: customer, lateness: overdue, share: true}
- "[万家福](customer)满足率 本月对比1月": {asks: fill_rate, customer: 万家福, period: 2026-05-01..2026-05-31, against: 2026-01-01..2026-01-31}
- "给[万家福](customer)发货的满足率，这个月比一月份怎么样": {asks: fill_rate, customer: 万家福, period: 2026-05-01..2026-05-31, against: 2026-01-01..2026-01-31}
- "请对比客户[万家福](customer)本月与1月的订单满足率。": {asks: fill_rate, customer: 万家福, period: 2026-05-01..2026-05-31, against: 2026-01-01..2026-01-31}
- "4月没下单的客户": {asks: orders, by: customer, period: 2026-04-01..2026-04-30, orders: {at_most: 0}}
  "他们的联系方式": {asks: partner_record, customer: those}
- "上个月哪些客户一单没下": {asks: orders, by: customer, period: 2026-04-01..2026-04-30, orders: {at_most: 0}}
  "我回访一下，电话都给我": {asks: partner_record, customer: those}
- "请列出四月无订单的客户。": {asks: orders, by: customer, period: 2026-04-01..2026-04-30, orders: {at_most: 0}}
  "请提供上述客户的联系人信息。": {asks: partner_record, customer: those}
- "货值最高品类的4月每周出库量": {asks: units_shipped, by: week, category: {asks: stock_value, by: category, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "库存金额最大的那个品类，四月每周发了多少件": {asks: units_shipped, by: week, category: {asks: stock_value, by: category, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "请按周列出库存货值第一的品类在4月的发货数量。": {asks: units_shipped, by: week, category: {asks: stock_value, by: category, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)本月上架时效最慢的3人": {asks: dock_to_stock_time, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "[苏州仓](warehouse)这个月收货到上架最慢的三个人，各用多久": {asks: dock_to_stock_time, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "请列出[苏州仓](warehouse)本月入库上架时长最长的三名员工。": {asks: dock_to_stock_time, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "一季度订货金额不足1000的客户": {asks: value_ordered, by: customer, period: 2026-01-01..2026-03-31, value_ordered: {below: 1000}}
- "第一季度订货不到一千块的，有哪些客户": {asks: value_ordered, by: customer, period: 2026-01-01..2026-03-31, value_ordered: {below: 1000}}
- "请筛选第一季度订单货值低于1000的客户。": {asks: value_ordered, by: customer, period: 2026-01-01..2026-03-31, value_ordered: {below: 1000}}
- "[苏州仓](warehouse)不可用库存前五品类": {asks: unavailable, by: category, warehouse: 苏州仓, sort: desc, limit: 5}
- "[苏州仓](warehouse)有货却用不了的，哪五类最多": {asks: unavailable, by: category, warehouse: 苏州仓, sort: desc, limit: 5}
- "请列出[苏州仓](warehouse)不可用数量最高的5个品类。": {asks: unavailable, by: category, warehouse: 苏州仓, sort: desc, limit: 5}
- "4月各仓出库重量": {asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
  "换体积": {asks: volume_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
- "上个月每个仓发了多少公斤": {asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
  "按方算呢，多少": {asks: volume_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
- "请按仓库统计四月的发货重量。": {asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
  "请改为统计发货体积。": {asks: volume_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
- "无待办上架任务的人员": {asks: tasks, by: operator, task_kind: putaway, status: open, tasks: {at_most: 0}}
- "现在谁手上，一个上架任务都没挂着": {asks: tasks, by: operator, task_kind: putaway, status: open, tasks: {at_most: 0}}
- "请列出当前没有未完成上架任务的员工。": {asks: tasks, by: operator, task_kind: putaway, status: open, tasks: {at_most: 0}}
- "[万家福](customer)一季度发货金额 分品牌分仓": {asks: value_shipped, by: [brand, warehouse], customer: 万家福, period: 2026-01-01..2026-03-31}
- "第一季度发给[万家福](customer)的货，每个牌子每个仓各多少钱": {asks: value_shipped, by: [brand, warehouse], customer: 万家福, period: 2026-01-01..2026-03-31}
- "请按品牌和仓库统计一季度对客户[万家福](customer)的出库货值。": {asks: value_shipped, by: [brand, warehouse], customer: 万家福, period: 2026-01-01..2026-03-31}
- "[栖木](owner)未动销天数前十商品": {asks: days_idle, by: product, owner: 栖木, sort: desc, limit: 10}
- "[栖木](owner)的货里最久没出过库的十样，各多少天了": {asks: days_idle, by: product, owner: 栖木, sort: desc, limit: 10}
- "请列出货主[栖木](owner)呆滞天数最长的10个商品。": {asks: days_idle, by: product, owner: 栖木, sort: desc, limit: 10}
- "[苏州仓](warehouse)四月每周单量与取消率": {asks: [orders, cancellation_rate], by: week, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)上个月每周多少单、取消率多少，放一起看": {asks: [orders, cancellation_rate], by: week, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请按周列出[苏州仓](warehouse)4月的订单数及取消率。": {asks: [orders, cancellation_rate], by: week, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "各供应商在途件数": {asks: units_on_order, by: supplier}
  "按金额取前三": {asks: value_on_order, by: supplier, sort: desc, limit: 3}
- "每家供应商还有多少件没送": {asks: units_on_order, by: supplier}
  "按钱算，最多的三家是谁": {asks: value_on_order, by: supplier, sort: desc, limit: 3}
- "请按供应商统计采购未到货数量。": {asks: units_on_order, by: supplier}
  "请改按金额列出前三名。": {asks: value_on_order, by: supplier, sort: desc, limit: 3}
- "[苏州仓](warehouse) [木棉](brand)牌货值 库龄段占比": {asks: stock_value, by: age_band, brand: 木棉, warehouse: 苏州仓, share: true}
- "[苏州仓](warehouse)的[木棉](brand)牌库存，按金额算各库龄段占几成": {asks: stock_value, by: age_band, brand: 木棉, warehouse: 苏州仓, share: true}
- "请计算[苏州仓](warehouse)内[木棉](brand)品牌各库龄区间的金额比重。": {asks: stock_value, by: age_band, brand: 木棉, warehouse: 苏州仓, share: true}
- "逾期未到至少2单的供应商": {asks: inbound_orders, by: supplier, lateness: overdue, inbound_orders: {at_least: 2}}
- "有两单或更多该到没到的，是哪几家": {asks: inbound_orders, by: supplier, lateness: overdue, inbound_orders: {at_least: 2}}
- "请筛选逾期入库单不少于2张的供应商。": {asks: inbound_orders, by: supplier, lateness: overdue, inbound_orders: {at_least: 2}}
- "[苏州仓](warehouse)今年盘点准确率月趋势": {asks: count_accuracy, by: month, warehouse: 苏州仓, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)今年盘得准不准，每个月的准确率给我": {asks: count_accuracy, by: month, warehouse: 苏州仓, period: 2026-01-01..2026-12-31}
- "请按月展示[苏州仓](warehouse)本年度的账实相符率。": {asks: count_accuracy, by: month, warehouse: 苏州仓, period: 2026-01-01..2026-12-31}
- "今年发货金额第一客户的本月准时率": {asks: on_time_rate, customer: {asks: value_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "今年发货金额最大的那个客户，这个月给他发货的准时率多少": {asks: on_time_rate, customer: {asks: value_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "请查询本年度出库货值最高的客户本月的按时发货率。": {asks: on_time_rate, customer: {asks: value_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "4月各仓周转率": {asks: turnover, by: warehouse, period: 2026-04-01..2026-04-30}
  "对比3月": {asks: turnover, by: warehouse, period: 2026-04-01..2026-04-30, compare: previous}
- "四月每个仓周转了几次": {asks: turnover, by: warehouse, period: 2026-04-01..2026-04-30}
  "跟三月比，是快了还是慢了": {asks: turnover, by: warehouse, period: 2026-04-01..2026-04-30, compare: previous}
- "请按仓库列出4月的库存周转率。": {asks: turnover, by: warehouse, period: 2026-04-01..2026-04-30}
  "请补充与3月的环比。": {asks: turnover, by: warehouse, period: 2026-04-01..2026-04-30, compare: previous}
- "4月单均不足5件的客户": {asks: units_per_order, by: customer, period: 2026-04-01..2026-04-30, units_per_order: {below: 5}}
- "上个月平均一单不到五件的，是哪些客户": {asks: units_per_order, by: customer, period: 2026-04-01..2026-04-30, units_per_order: {below: 5}}
- "请筛选四月平均每单件数小于5的客户。": {asks: units_per_order, by: customer, period: 2026-04-01..2026-04-30, units_per_order: {below: 5}}
- "[B](zone)区本月流水笔数前十库位": {asks: movements, by: location, zone: B, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "[B](zone)区这个月，动得最勤的十个货位是哪些": {asks: movements, by: location, zone: B, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "请列出[B](zone)区本月变动次数最多的10个库位。": {asks: movements, by: location, zone: B, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "[云岭](supplier)占今年[饮料](category)入库量比例": {asks: units_received, part: {supplier: 云岭}, category: 饮料, period: 2026-01-01..2026-12-31}
- "今年进的[饮料](category)，有几成是[云岭](supplier)供的": {asks: units_received, part: {supplier: 云岭}, category: 饮料, period: 2026-01-01..2026-12-31}
- "请计算供应商[云岭](supplier)在本年度[饮料](category)类收货量中的占比。": {asks: units_received, part: {supplier: 云岭}, category: 饮料, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)昨日拣货量 较前日": {asks: units_picked, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, compare: previous}
- "[苏州仓](warehouse)昨天拣的件数，比前天多还是少": {asks: units_picked, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, compare: previous}
- "请对比[苏州仓](warehouse)昨日与前一日的拣货数量。": {asks: units_picked, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, compare: previous}
- "[苏州仓](warehouse)可售天数最少的5个商品": {asks: days_of_cover, by: product, warehouse: 苏州仓, sort: asc, limit: 5}
  "各自在途量": {asks: units_on_order, by: product, product: those, warehouse: 苏州仓}
- "[苏州仓](warehouse)最撑不了几天的五个货是啥": {asks: days_of_cover, by: product, warehouse: 苏州仓, sort: asc, limit: 5}
  "这五个，各订了多少还没到": {asks: units_on_order, by: product, product: those, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)库存覆盖天数最短的5个商品。": {asks: days_of_cover, by: product, warehouse: 苏州仓, sort: asc, limit: 5}
  "请分别给出其采购在途数量。": {asks: units_on_order, by: product, product: those, warehouse: 苏州仓}
- "库存金额 分仓分库存状态": {asks: stock_value, by: [warehouse, stock_type]}
- "每个仓的货值，良品、残次、冻结分开算": {asks: stock_value, by: [warehouse, stock_type]}
- "请按仓库和库存类型汇总库存金额。": {asks: stock_value, by: [warehouse, stock_type]}
- "[饮料](category)今年采购交期 按月": {asks: lead_time, by: month, category: 饮料, period: 2026-01-01..2026-12-31}
- "[饮料](category)的采购周期，今年每个月平均几天": {asks: lead_time, by: month, category: 饮料, period: 2026-01-01..2026-12-31}
- "请按月展示本年度[饮料](category)类的平均供货周期。": {asks: lead_time, by: month, category: 饮料, period: 2026-01-01..2026-12-31}
- "本周各人拣货时效与件数": {asks: [picks_per_active_hour, units_picked], by: operator, period: 2026-05-11..2026-05-17}
- "这周每个人一小时拣几次、总共拣了多少件，两个数一起给": {asks: [picks_per_active_hour, units_picked], by: operator, period: 2026-05-11..2026-05-17}
- "请按员工列出本周的每小时拣货次数及拣货总量。": {asks: [picks_per_active_hour, units_picked], by: operator, period: 2026-05-11..2026-05-17}
- "4月[木棉](brand)牌零发货区域": {asks: units_shipped, by: region, brand: 木棉, period: 2026-04-01..2026-04-30, units_shipped: {at_most: 0}}
- "[木棉](brand)这个牌子，上个月哪些地区一件都没发": {asks: units_shipped, by: region, brand: 木棉, period: 2026-04-01..2026-04-30, units_shipped: {at_most: 0}}
- "请列出四月未发出[木棉](brand)品牌商品的区域。": {asks: units_shipped, by: region, brand: 木棉, period: 2026-04-01..2026-04-30, units_shipped: {at_most: 0}}
- "4月单量 按星期": {asks: orders, by: weekday, period: 2026-04-01..2026-04-30}
  "改按小时": {asks: orders, by: hour, period: 2026-04-01..2026-04-30}
- "四月的单周一到周日各多少": {asks: orders, by: weekday, period: 2026-04-01..2026-04-30}
  "换个角度，每个钟点各多少": {asks: orders, by: hour, period: 2026-04-01..2026-04-30}
- "请按星期统计4月的订单数。": {asks: orders, by: weekday, period: 2026-04-01..2026-04-30}
  "请改为按小时统计。": {asks: orders, by: hour, period: 2026-04-01..2026-04-30}
- "逾期待发金额前三区域": {asks: value_to_ship, by: region, lateness: overdue, sort: desc, limit: 3}
- "逾期还没发的货，金额最大的三个地区是哪儿": {asks: value_to_ship, by: region, lateness: overdue, sort: desc, limit: 3}
- "请列出逾期订单未发货值最高的3个区域。": {asks: value_to_ship, by: region, lateness: overdue, sort: desc, limit: 3}
- "上周准时率达95%的仓": {asks: on_time_rate, by: warehouse, period: 2026-05-04..2026-05-10, on_time_rate: {at_least: 95}}
- "上周发货准时率不低于95%的仓有哪些，比率带上": {asks: on_time_rate, by: warehouse, period: 2026-05-04..2026-05-10, on_time_rate: {at_least: 95}}
- "请列出上周按时发货率达到95%的仓库。": {asks: on_time_rate, by: warehouse, period: 2026-05-04..2026-05-10, on_time_rate: {at_least: 95}}
- "[燕麦奶](product)库存 分区分库龄段": {asks: on_hand, by: [zone, age_band], product: 燕麦奶}
- "[燕麦奶](product)在每个区，各库龄段有多少件": {asks: on_hand, by: [zone, age_band], product: 燕麦奶}
- "请按库区和库龄区间列示[燕麦奶](product)的在库数量。": {asks: on_hand, by: [zone, age_band], product: 燕麦奶}
- "各品牌4月退货率同比": {asks: return_rate, by: brand, period: 2026-04-01..2026-04-30, compare: year_before}
- "每个牌子四月的退货率，跟去年四月比怎么样": {asks: return_rate, by: brand, period: 2026-04-01..2026-04-30, compare: year_before}
- "请分品牌给出4月退货率与去年同期的对比。": {asks: return_rate, by: brand, period: 2026-04-01..2026-04-30, compare: year_before}
- "滞销货值前五供应商": {asks: stock_value, by: supplier, slow_mover: yes, sort: desc, limit: 5}
  "这几家各自的全部在途金额": {asks: value_on_order, by: supplier, supplier: those}
- "呆滞货金额最大的是哪五家供的": {asks: stock_value, by: supplier, slow_mover: yes, sort: desc, limit: 5}
  "这五家，各自总共还有多少钱的货没到": {asks: value_on_order, by: supplier, supplier: those}
- "请列出滞销库存金额最高的5家供应商。": {asks: stock_value, by: supplier, slow_mover: yes, sort: desc, limit: 5}
  "请分别给出这些供应商全部采购在途的金额。": {asks: value_on_order, by: supplier, supplier: those}
- "[苏州仓](warehouse)本月出库量 按储存条件": {asks: units_shipped, by: storage, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)这个月发的货，按温层分各多少件": {asks: units_shipped, by: storage, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "请按存储方式统计[苏州仓](warehouse)本月的发货数量。": {asks: units_shipped, by: storage, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "本月退货最多商品的档案": {asks: product_record, product: {asks: units_returned, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "这个月退得最多的那个货，商品资料给我看看": {asks: product_record, product: {asks: units_returned, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "请调出本月退货数量第一的商品的主数据。": {asks: product_record, product: {asks: units_returned, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "[苏州仓](warehouse)四月周均出库金额": {asks: value_shipped, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, per: week}
- "[苏州仓](warehouse)上个月，平均每周发多少钱的货": {asks: value_shipped, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, per: week}
- "请计算[苏州仓](warehouse)4月的每周平均发货货值。": {asks: value_shipped, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, per: week}
- "4月盘亏超30件的盘点人": {asks: losses, by: operator, period: 2026-04-01..2026-04-30, losses: {above: 30}}
- "上个月谁盘出来的短少，合计超过三十件": {asks: losses, by: operator, period: 2026-04-01..2026-04-30, losses: {above: 30}}
- "请筛选四月盘亏数量大于30件的盘点人员。": {asks: losses, by: operator, period: 2026-04-01..2026-04-30, losses: {above: 30}}
- "[万家福](customer)今年各品类订货量": {asks: units_ordered, by: category, customer: 万家福, period: 2026-01-01..2026-12-31}
  "换[百佳](customer)": {asks: units_ordered, by: category, customer: 百佳, period: 2026-01-01..2026-12-31}
- "[万家福](customer)今年每类货订了多少": {asks: units_ordered, by: category, customer: 万家福, period: 2026-01-01..2026-12-31}
  "那[百佳](customer)呢，也分品类": {asks: units_ordered, by: category, customer: 百佳, period: 2026-01-01..2026-12-31}
- "请按品类统计客户[万家福](customer)本年度的订购数量。": {asks: units_ordered, by: category, customer: 万家福, period: 2026-01-01..2026-12-31}
  "请同样统计客户[百佳](customer)。": {asks: units_ordered, by: category, customer: 百佳, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)各区库存重量、体积": {asks: [stock_weight, stock_volume], by: zone, warehouse: 苏州仓}
- "[苏州仓](warehouse)每个区的货有多重、多少方，一块儿报": {asks: [stock_weight, stock_volume], by: zone, warehouse: 苏州仓}
- "请按库区列出[苏州仓](warehouse)的库存总重量和总体积。": {asks: [stock_weight, stock_volume], by: zone, warehouse: 苏州仓}
- "4月短交量 供应商占比": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, share: true}
- "上个月少送的件数里，每家各占多少比例": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, share: true}
- "请计算四月各供应商在短收总量中的比重。": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, share: true}
- "近30天急单数前五客户": {asks: orders, by: customer, priority: urgent, period: 2026-04-14..2026-05-13, sort: desc, limit: 5}
- "最近三十天最爱下加急单的五个客户，各下了几单": {asks: orders, by: customer, priority: urgent, period: 2026-04-14..2026-05-13, sort: desc, limit: 5}
- "请列出过去30天紧急订单最多的5家客户。": {asks: orders, by: customer, priority: urgent, period: 2026-04-14..2026-05-13, sort: desc, limit: 5}
- "[苏州仓](warehouse) [燕麦奶](product) 3月1日起每周净变动": {asks: net_change, by: week, product: 燕麦奶, warehouse: 苏州仓, period: 2026-03-01..}
- "从三月一号起，[苏州仓](warehouse)的[燕麦奶](product)每周净增减多少": {asks: net_change, by: week, product: 燕麦奶, warehouse: 苏州仓, period: 2026-03-01..}
- "请按周列出[燕麦奶](product)在[苏州仓](warehouse)自3月1日以来的库存净变化。": {asks: net_change, by: week, product: 燕麦奶, warehouse: 苏州仓, period: 2026-03-01..}
- "[苏州仓](warehouse)上周各区任务平均用时": {asks: task_time, by: zone, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "最慢的那个": {asks: task_time, by: zone, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "[苏州仓](warehouse)上周每个区做个任务平均多久": {asks: task_time, by: zone, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "这里面，哪个区最慢": {asks: task_time, by: zone, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "请按库区统计[苏州仓](warehouse)上周的平均任务时长。": {asks: task_time, by: zone, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "请指出耗时最长的库区。": {asks: task_time, by: zone, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "[苏州仓](warehouse)缺货品种最多的3个品类": {asks: products, by: category, out_of_stock: yes, warehouse: 苏州仓, sort: desc, limit: 3}
- "[苏州仓](warehouse)哪三类断货的商品最多，各几个": {asks: products, by: category, out_of_stock: yes, warehouse: 苏州仓, sort: desc, limit: 3}
- "请列出[苏州仓](warehouse)缺货商品数排名前三的品类。": {asks: products, by: category, out_of_stock: yes, warehouse: 苏州仓, sort: desc, limit: 3}
- "各仓90天以上库龄货值占比": {asks: stock_value, part: {age_band: over 90}, by: warehouse}
- "每个仓的货值里，库龄九十天以上的占几成": {asks: stock_value, part: {age_band: over 90}, by: warehouse}
- "请分仓计算库龄超90天的库存金额占本仓总额的比例。": {asks: stock_value, part: {age_band: over 90}, by: warehouse}
- "各供应商准时率 4月对比1月": {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "每家的到货准时率，四月跟一月比有没有进步": {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "请分供应商比较4月与1月的准时交付率。": {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "本周拣货效率最低者的未完任务": {asks: tasks, status: open, operator: {asks: picks_per_active_hour, by: operator, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}}
- "这周每小时拣得最少的那个人，手上还有哪些活": {asks: tasks, status: open, operator: {asks: picks_per_active_hour, by: operator, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}}
- "请列出本周小时拣货效率垫底的员工名下未完成的任务。": {asks: tasks, status: open, operator: {asks: picks_per_active_hour, by: operator, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}}
- "4月各品类入库金额": {asks: value_received, by: category, period: 2026-04-01..2026-04-30}
  "剔除[苏州仓](warehouse)": {asks: value_received, by: category, period: 2026-04-01..2026-04-30, warehouse: {is_not: 苏州仓}}
- "上个月每类货进了多少钱": {asks: value_received, by: category, period: 2026-04-01..2026-04-30}
  "把[苏州仓](warehouse)去掉，再算一遍": {asks: value_received, by: category, period: 2026-04-01..2026-04-30, warehouse: {is_not: 苏州仓}}
- "请按品类统计四月的收货货值。": {asks: value_received, by: category, period: 2026-04-01..2026-04-30}
  "请排除[苏州仓](warehouse)后重新统计。": {asks: value_received, by: category, period: 2026-04-01..2026-04-30, warehouse: {is_not: 苏州仓}}
- "[万家福](customer)今年各月履约时长": {asks: order_cycle_time, by: month, customer: 万家福, period: 2026-01-01..2026-12-31}
- "[万家福](customer)的单从下单到发货要多久，今年按月看看": {asks: order_cycle_time, by: month, customer: 万家福, period: 2026-01-01..2026-12-31}
- "请按月展示客户[万家福](customer)本年度的平均订单周期。": {asks: order_cycle_time, by: month, customer: 万家福, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)昨日拣货量 按人按区": {asks: units_picked, by: [operator, zone], warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "昨天[苏州仓](warehouse)每个人在每个区拣了多少件": {asks: units_picked, by: [operator, zone], warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "请按员工和库区统计[苏州仓](warehouse)昨日的拣货数量。": {asks: units_picked, by: [operator, zone], warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "一季度报损金额超500的品类": {asks: value_adjusted_down, by: category, period: 2026-01-01..2026-03-31, value_adjusted_down: {above: 500}}
- "第一季度核销超过五百块的，是哪几类货": {asks: value_adjusted_down, by: category, period: 2026-01-01..2026-03-31, value_adjusted_down: {above: 500}}
- "请筛选第一季度调减货值大于500的品类。": {asks: value_adjusted_down, by: category, period: 2026-01-01..2026-03-31, value_adjusted_down: {above: 500}}
- "4月发货量环比降得最多的客户": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 1}
- "四月比三月少发得最多的是哪个客户": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 1}
- "请指出4月较3月出库数量减少最多的一家客户。": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 1}
- "4月急单比例": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
  "分仓": {asks: orders, part: {priority: urgent}, by: warehouse, period: 2026-04-01..2026-04-30}
- "上个月加急单占了几成": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
  "每个仓自己的比例呢": {asks: orders, part: {priority: urgent}, by: warehouse, period: 2026-04-01..2026-04-30}
- "请计算四月紧急订单的占比。": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
  "请分仓库给出该比例。": {asks: orders, part: {priority: urgent}, by: warehouse, period: 2026-04-01..2026-04-30}
