- "一季度入库金额 分供应商分月": {asks: value_received, by: [supplier, month], period: 2026-01-01..2026-03-31}
- "一到三月，每家供应商每个月送了多少钱的货": {asks: value_received, by: [supplier, month], period: 2026-01-01..2026-03-31}
- "请按供应商及月份汇总第一季度的收货货值。": {asks: value_received, by: [supplier, month], period: 2026-01-01..2026-03-31}
- "[苏州仓](warehouse)本月订单 承运商份额": {asks: orders, by: carrier, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, share: true}
- "[苏州仓](warehouse)这个月的单，各家快递分别占几成": {asks: orders, by: carrier, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, share: true}
- "请计算[苏州仓](warehouse)本月各承运商的订单数占比。": {asks: orders, by: carrier, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, share: true}
- "[苏州仓](warehouse)上周出库满500件的商品": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, units_shipped: {at_least: 500}}
- "上周[苏州仓](warehouse)发了不少于五百件的，有哪些货": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, units_shipped: {at_least: 500}}
- "请筛选[苏州仓](warehouse)上周发货量达到500件的商品。": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, units_shipped: {at_least: 500}}
- "今年没发过[燕麦奶](product)的客户": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-01-01..2026-12-31, units_shipped: {at_most: 0}}
- "[燕麦奶](product)这个货，今年哪些客户一件都没拿过": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-01-01..2026-12-31, units_shipped: {at_most: 0}}
- "请列出本年度[燕麦奶](product)发货量为零的客户。": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-01-01..2026-12-31, units_shipped: {at_most: 0}}
- "4月各仓拣货人效": {asks: picks_per_active_hour, by: warehouse, period: 2026-04-01..2026-04-30}
  "[苏州仓](warehouse)按人看": {asks: picks_per_active_hour, by: operator, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "四月每个仓一小时能拣几次": {asks: picks_per_active_hour, by: warehouse, period: 2026-04-01..2026-04-30}
  "[苏州仓](warehouse)里面，每个人呢": {asks: picks_per_active_hour, by: operator, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请按仓库列出4月的每小时拣货次数。": {asks: picks_per_active_hour, by: warehouse, period: 2026-04-01..2026-04-30}
  "请将[苏州仓](warehouse)细分到员工。": {asks: picks_per_active_hour, by: operator, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[万家福](customer)近90天订货量前三商品": {asks: units_ordered, by: product, customer: 万家福, period: 2026-02-13..2026-05-13, sort: desc, limit: 3}
- "[万家福](customer)最近九十天，订得最多的三样是什么": {asks: units_ordered, by: product, customer: 万家福, period: 2026-02-13..2026-05-13, sort: desc, limit: 3}
- "请列出客户[万家福](customer)过去90天订购数量最高的3个商品。": {asks: units_ordered, by: product, customer: 万家福, period: 2026-02-13..2026-05-13, sort: desc, limit: 3}
- "[云岭](supplier)交期 4月环比": {asks: lead_time, supplier: 云岭, period: 2026-04-01..2026-04-30, compare: previous}
- "[云岭](supplier)的供货周期，四月比三月长了还是短了": {asks: lead_time, supplier: 云岭, period: 2026-04-01..2026-04-30, compare: previous}
- "请对比供应商[云岭](supplier)4月与3月的平均交货时长。": {asks: lead_time, supplier: 云岭, period: 2026-04-01..2026-04-30, compare: previous}
- "[燕麦奶](product)各仓在库数与可用数": {asks: [on_hand, available], by: warehouse, product: 燕麦奶}
- "[燕麦奶](product)每个仓有多少、能用多少，两个数一起给": {asks: [on_hand, available], by: warehouse, product: 燕麦奶}
- "请按仓库列出[燕麦奶](product)的实存量和可用量。": {asks: [on_hand, available], by: warehouse, product: 燕麦奶}
- "[苏州仓](warehouse)货值 品类×库龄段": {asks: stock_value, by: [category, age_band], warehouse: 苏州仓}
- "[苏州仓](warehouse)每个品类，各库龄段压了多少钱": {asks: stock_value, by: [category, age_band], warehouse: 苏州仓}
- "请按品类和库龄区间交叉统计[苏州仓](warehouse)的库存金额。": {asks: stock_value, by: [category, age_band], warehouse: 苏州仓}
- "[万家福](customer)今年逐月单数": {asks: orders, by: month, customer: 万家福, period: 2026-01-01..2026-12-31}
  "改看订货件数": {asks: units_ordered, by: month, customer: 万家福, period: 2026-01-01..2026-12-31}
- "[万家福](customer)今年每个月下几单": {asks: orders, by: month, customer: 万家福, period: 2026-01-01..2026-12-31}
  "不看单数了，看订了多少件": {asks: units_ordered, by: month, customer: 万家福, period: 2026-01-01..2026-12-31}
- "请按月列出客户[万家福](customer)本年度的订单数。": {asks: orders, by: month, customer: 万家福, period: 2026-01-01..2026-12-31}
  "请改为统计订购数量。": {asks: units_ordered, by: month, customer: 万家福, period: 2026-01-01..2026-12-31}
- "今年入库量最大供应商的今年交期": {asks: lead_time, supplier: {asks: units_received, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, period: 2026-01-01..2026-12-31}
- "今年送货最多的那家，今年平均几天到货": {asks: lead_time, supplier: {asks: units_received, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, period: 2026-01-01..2026-12-31}
- "请查询本年度收货量第一的供应商本年度的平均交货周期。": {asks: lead_time, supplier: {asks: units_received, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, period: 2026-01-01..2026-12-31}
- "[云岭](supplier)今年各商品短交数": {asks: units_short, by: product, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "[云岭](supplier)今年哪些货没给够，各差多少件": {asks: units_short, by: product, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "请按商品列出供应商[云岭](supplier)本年度的短收数量。": {asks: units_short, by: product, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)滞销货值占比": {asks: stock_value, part: {slow_mover: yes}, warehouse: 苏州仓}
- "[苏州仓](warehouse)的库存金额里，呆滞品占了几成": {asks: stock_value, part: {slow_mover: yes}, warehouse: 苏州仓}
- "请计算[苏州仓](warehouse)滞销商品占库存总额的比例。": {asks: stock_value, part: {slow_mover: yes}, warehouse: 苏州仓}
- "上周每小时拣货不足12次的人": {asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10, picks_per_active_hour: {below: 12}}
- "上周谁一小时拣不到十二次，名字和效率都要": {asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10, picks_per_active_hour: {below: 12}}
- "请筛选上周小时拣货次数低于12的员工。": {asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10, picks_per_active_hour: {below: 12}}
- "4月满足率最低的供应商": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
  "联系方式": {asks: partner_record, supplier: row 1}
- "上个月哪家到货满足率最差": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
  "我找他们聊聊，电话多少": {asks: partner_record, supplier: row 1}
- "请问四月供货满足率垫底的是哪家供应商？": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
  "请提供其联系人及电话。": {asks: partner_record, supplier: row 1}
- "[苏州仓](warehouse)准时发货率 3月1日起按周": {asks: on_time_rate, by: week, warehouse: 苏州仓, period: 2026-03-01..}
- "从三月初到现在，[苏州仓](warehouse)每周的发货准时率怎么变的": {asks: on_time_rate, by: week, warehouse: 苏州仓, period: 2026-03-01..}
- "请展示[苏州仓](warehouse)自3月1日以来按时出库率的周度走势。": {asks: on_time_rate, by: week, warehouse: 苏州仓, period: 2026-03-01..}
- "[苏州仓](warehouse)存货最重的3个区": {asks: stock_weight, by: zone, warehouse: 苏州仓, sort: desc, limit: 3}
- "[苏州仓](warehouse)哪三个区的货最沉，各多少公斤": {asks: stock_weight, by: zone, warehouse: 苏州仓, sort: desc, limit: 3}
- "请列出[苏州仓](warehouse)库存重量排名前三的库区。": {asks: stock_weight, by: zone, warehouse: 苏州仓, sort: desc, limit: 3}
- "[饮料](category)四月各商品发货量和退货量": {asks: [units_shipped, units_returned], by: product, category: 饮料, period: 2026-04-01..2026-04-30}
- "[饮料](category)上个月每个货发了多少、退了多少，并排放": {asks: [units_shipped, units_returned], by: product, category: 饮料, period: 2026-04-01..2026-04-30}
- "请按商品列出[饮料](category)类4月的出库数与退货数。": {asks: [units_shipped, units_returned], by: product, category: 饮料, period: 2026-04-01..2026-04-30}
- "本月各人上架任务平均用时 升序": {asks: task_time, by: operator, task_kind: putaway, period: 2026-05-01..2026-05-31, sort: asc}
- "这个月上架任务谁做得快，按平均用时从短到长排": {asks: task_time, by: operator, task_kind: putaway, period: 2026-05-01..2026-05-31, sort: asc}
- "请将员工按本月上架任务的平均耗时由低到高排序。": {asks: task_time, by: operator, task_kind: putaway, period: 2026-05-01..2026-05-31, sort: asc}
- "4月各品牌出库金额": {asks: value_shipped, by: brand, period: 2026-04-01..2026-04-30}
  "同比": {asks: value_shipped, by: brand, period: 2026-04-01..2026-04-30, compare: year_before}
- "四月每个牌子发了多少钱的货": {asks: value_shipped, by: brand, period: 2026-04-01..2026-04-30}
  "跟去年同期比，怎么样": {asks: value_shipped, by: brand, period: 2026-04-01..2026-04-30, compare: year_before}
- "请按品牌统计4月的发货货值。": {asks: value_shipped, by: brand, period: 2026-04-01..2026-04-30}
  "请补充与去年同月的对比。": {asks: value_shipped, by: brand, period: 2026-04-01..2026-04-30, compare: year_before}
- "[苏州仓](warehouse)本月拣货量 人员占比": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, share: true}
- "[苏州仓](warehouse)这个月拣的货，每个人各干了百分之几": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, share: true}
- "请计算[苏州仓](warehouse)本月各员工拣货件数的比重。": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, share: true}
- "[苏州仓](warehouse)今年零盘点的库区": {asks: lines_counted, by: zone, warehouse: 苏州仓, period: 2026-01-01..2026-12-31, lines_counted: {at_most: 0}}
- "[苏州仓](warehouse)哪些区，今年一行都没盘过": {asks: lines_counted, by: zone, warehouse: 苏州仓, period: 2026-01-01..2026-12-31, lines_counted: {at_most: 0}}
- "请列出[苏州仓](warehouse)本年度没有任何盘点记录的库区。": {asks: lines_counted, by: zone, warehouse: 苏州仓, period: 2026-01-01..2026-12-31, lines_counted: {at_most: 0}}
- "各区域单量 上周环比": {asks: orders, by: region, period: 2026-05-04..2026-05-10, compare: previous}
- "每个地区的单数，上周跟上上周比一下": {asks: orders, by: region, period: 2026-05-04..2026-05-10, compare: previous}
- "请分区域对比上周与前一周的订单数。": {asks: orders, by: region, period: 2026-05-04..2026-05-10, compare: previous}
- "[燕麦奶](product)近90天每周退货量": {asks: units_returned, by: week, product: 燕麦奶, period: 2026-02-13..2026-05-13}
- "最近九十天，[燕麦奶](product)每周退回来多少": {asks: units_returned, by: week, product: 燕麦奶, period: 2026-02-13..2026-05-13}
- "请按周展示[燕麦奶](product)过去90天的退货数量变化。": {asks: units_returned, by: week, product: 燕麦奶, period: 2026-02-13..2026-05-13}
- "[苏州仓](warehouse) 60天未动销库存": {asks: on_hand, by: product, days_idle: {at_least: 60}, warehouse: 苏州仓}
  "看金额": {asks: stock_value, by: product, days_idle: {at_least: 60}, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些货六十天没动了": {asks: on_hand, by: product, days_idle: {at_least: 60}, warehouse: 苏州仓}
  "换成钱，各值多少": {asks: stock_value, by: product, days_idle: {at_least: 60}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)至少60天无出库的商品库存。": {asks: on_hand, by: product, days_idle: {at_least: 60}, warehouse: 苏州仓}
  "请改为显示各自的库存金额。": {asks: stock_value, by: product, days_idle: {at_least: 60}, warehouse: 苏州仓}
- "4月履约时长 分仓分承运商": {asks: order_cycle_time, by: [warehouse, carrier], period: 2026-04-01..2026-04-30}
- "上个月每个仓走每家快递，从接单到发出平均多久": {asks: order_cycle_time, by: [warehouse, carrier], period: 2026-04-01..2026-04-30}
- "请按仓库和承运商统计四月的平均订单周期。": {asks: order_cycle_time, by: [warehouse, carrier], period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)四月报损金额最高的人": {asks: value_adjusted_down, by: operator, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "上个月[苏州仓](warehouse)谁核销的货最值钱，多少钱": {asks: value_adjusted_down, by: operator, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "请指出[苏州仓](warehouse)4月调减库存金额最大的操作员。": {asks: value_adjusted_down, by: operator, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "本月各供应商入库单数及计划量": {asks: [inbound_orders, units_planned], by: supplier, period: 2026-05-01..2026-05-31}
- "这个月给每家供应商开了几张单、计划多少件，都列出来": {asks: [inbound_orders, units_planned], by: supplier, period: 2026-05-01..2026-05-31}
- "请按供应商汇总本月的入库单数量与计划到货件数。": {asks: [inbound_orders, units_planned], by: supplier, period: 2026-05-01..2026-05-31}
- "上周出库第一商品的可售天数": {asks: days_of_cover, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "上周走得最多的那个货，还够卖几天": {asks: days_of_cover, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "请查询上周发货量最高的商品的库存覆盖天数。": {asks: days_of_cover, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "本月各仓订单满足率": {asks: fill_rate, by: warehouse, period: 2026-05-01..2026-05-31}
  "限[万家福](customer)": {asks: fill_rate, by: warehouse, period: 2026-05-01..2026-05-31, customer: 万家福}
- "这个月每个仓的发货满足率多少": {asks: fill_rate, by: warehouse, period: 2026-05-01..2026-05-31}
  "只算[万家福](customer)的单，是多少": {asks: fill_rate, by: warehouse, period: 2026-05-01..2026-05-31, customer: 万家福}
- "请按仓库给出本月的订单满足率。": {asks: fill_rate, by: warehouse, period: 2026-05-01..2026-05-31}
  "请仅统计客户[万家福](customer)的订单。": {asks: fill_rate, by: warehouse, period: 2026-05-01..2026-05-31, customer: 万家福}
- "[苏州仓](warehouse)库龄61-90天 各品类数量": {asks: on_hand, by: category, age_band: 61-90, warehouse: 苏州仓}
- "[苏州仓](warehouse)库龄在61到90天那一档的，每类有多少件": {asks: on_hand, by: category, age_band: 61-90, warehouse: 苏州仓}
- "请按品类统计[苏州仓](warehouse)处于61至90天库龄段的库存量。": {asks: on_hand, by: category, age_band: 61-90, warehouse: 苏州仓}
- "[苏州仓](warehouse)昨日流水笔数 按人按类型": {asks: movements, by: [operator, movement_type], warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "昨天[苏州仓](warehouse)，每个人每种操作各做了几笔": {asks: movements, by: [operator, movement_type], warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "请按操作员和变动类型统计[苏州仓](warehouse)昨日的流水条数。": {asks: movements, by: [operator, movement_type], warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "今年[饮料](category)交期最短的3家": {asks: lead_time, by: supplier, category: 饮料, period: 2026-01-01..2026-12-31, sort: asc, limit: 3}
- "今年供[饮料](category)的，哪三家到货最快": {asks: lead_time, by: supplier, category: 饮料, period: 2026-01-01..2026-12-31, sort: asc, limit: 3}
- "请列出本年度[饮料](category)类交货周期最短的三家供应商。": {asks: lead_time, by: supplier, category: 饮料, period: 2026-01-01..2026-12-31, sort: asc, limit: 3}
- "[u12](operator)四月日均拣货件数": {asks: units_picked, operator: u12, period: 2026-04-01..2026-04-30, per: day}
- "[u12](operator)上个月，平均每天拣多少件": {asks: units_picked, operator: u12, period: 2026-04-01..2026-04-30, per: day}
- "请计算[u12](operator)4月份的日平均拣货量。": {asks: units_picked, operator: u12, period: 2026-04-01..2026-04-30, per: day}
- "货值TOP20商品": {asks: stock_value, by: product, sort: desc, limit: 20}
  "只看[栖木](owner)": {asks: stock_value, by: product, sort: desc, limit: 20, owner: 栖木}
- "库存最值钱的二十个货是哪些": {asks: stock_value, by: product, sort: desc, limit: 20}
  "光看[栖木](owner)的货，前二十呢": {asks: stock_value, by: product, sort: desc, limit: 20, owner: 栖木}
- "请列出库存金额前20名的商品。": {asks: stock_value, by: product, sort: desc, limit: 20}
  "请限定为货主[栖木](owner)。": {asks: stock_value, by: product, sort: desc, limit: 20, owner: 栖木}
- "[饮料](category)四月周转率小于1的商品": {asks: turnover, by: product, category: 饮料, period: 2026-04-01..2026-04-30, turnover: {below: 1}}
- "[饮料](category)里头，上个月周转不到一次的有哪些": {asks: turnover, by: product, category: 饮料, period: 2026-04-01..2026-04-30, turnover: {below: 1}}
- "请筛选[饮料](category)类4月库存周转率低于1的商品。": {asks: turnover, by: product, category: 饮料, period: 2026-04-01..2026-04-30, turnover: {below: 1}}
- "[苏州仓](warehouse)库位数 分区分空满": {asks: storage_locations, by: [zone, occupancy], warehouse: 苏州仓}
- "[苏州仓](warehouse)每个区，有货的和空着的货位各几个": {asks: storage_locations, by: [zone, occupancy], warehouse: 苏州仓}
- "请按库区及占用状态统计[苏州仓](warehouse)的库位数量。": {asks: storage_locations, by: [zone, occupancy], warehouse: 苏州仓}
- "4月零退货客户": {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, units_returned: {at_most: 0}}
- "上个月一件货都没退的，是哪些客户": {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, units_returned: {at_most: 0}}
- "请列出四月份未发生退货的客户。": {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, units_returned: {at_most: 0}}
- "4月出库量环比增长前三品类": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc, limit: 3}
- "四月比三月，发货量涨得最多的三个品类是啥": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc, limit: 3}
- "请列出4月较3月出库数量增加最多的3个品类。": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc, limit: 3}
- "[苏州仓](warehouse)四月上架时效": {asks: dock_to_stock_time, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
  "按周": {asks: dock_to_stock_time, by: week, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)上个月从收货到上架平均多久": {asks: dock_to_stock_time, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
  "拆开看，每周是多少": {asks: dock_to_stock_time, by: week, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请给出[苏州仓](warehouse)4月的平均入库上架时长。": {asks: dock_to_stock_time, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
  "请按周细分。": {asks: dock_to_stock_time, by: week, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "一季度盘亏数 分仓分品类": {asks: losses, by: [warehouse, category], period: 2026-01-01..2026-03-31}
- "第一季度盘点，每个仓每类货少了多少件": {asks: losses, by: [warehouse, category], period: 2026-01-01..2026-03-31}
- "请按仓库和品类汇总一季度的盘亏数量。": {asks: losses, by: [warehouse, category], period: 2026-01-01..2026-03-31}
- "4月各区域订单中已取消状态的占比": {asks: orders, part: {status: cancelled}, by: region, period: 2026-04-01..2026-04-30}
- "上个月每个地区的单里，状态是已取消的占几成": {asks: orders, part: {status: cancelled}, by: region, period: 2026-04-01..2026-04-30}
- "请分区域计算四月订单中已取消部分所占的比重。": {asks: orders, part: {status: cancelled}, by: region, period: 2026-04-01..2026-04-30}
- "上周各仓履约时长与准时率": {asks: [order_cycle_time, on_time_rate], by: warehouse, period: 2026-05-04..2026-05-10}
- "上周每个仓发货平均多久、准时率多少，两个指标一起看": {asks: [order_cycle_time, on_time_rate], by: warehouse, period: 2026-05-04..2026-05-10}
- "请按仓库列出上周的平均订单周期及按时发货率。": {asks: [order_cycle_time, on_time_rate], by: warehouse, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)四月收货量最大的是星期几": {asks: units_received, by: weekday, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "上个月[苏州仓](warehouse)，礼拜几进货件数最多": {asks: units_received, by: weekday, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "请指出[苏州仓](warehouse)4月入库数量最高的是周几。": {asks: units_received, by: weekday, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "一季度订单金额前三客户": {asks: value_ordered, by: customer, period: 2026-01-01..2026-03-31, sort: desc, limit: 3}
  "他们的未发单": {asks: orders, customer: those, status: open}
- "第一季度订货金额最大的三个客户是谁": {asks: value_ordered, by: customer, period: 2026-01-01..2026-03-31, sort: desc, limit: 3}
  "这三家，现在还有哪些单没发": {asks: orders, customer: those, status: open}
- "请列出第一季度订购货值前3名的客户。": {asks: value_ordered, by: customer, period: 2026-01-01..2026-03-31, sort: desc, limit: 3}
  "请列出上述客户目前未完成的订单。": {asks: orders, customer: those, status: open}
- "[顺丰](carrier)本月各区域发货体积": {asks: volume_shipped, by: region, carrier: 顺丰, period: 2026-05-01..2026-05-31}
- "这个月走[顺丰](carrier)的货，每个地区各多少方": {asks: volume_shipped, by: region, carrier: 顺丰, period: 2026-05-01..2026-05-31}
- "请按区域统计本月由[顺丰](carrier)承运的出库体积。": {asks: volume_shipped, by: region, carrier: 顺丰, period: 2026-05-01..2026-05-31}
- "4月准时率 [苏州仓](warehouse)对比[武汉仓](warehouse)": {asks: on_time_rate, by: warehouse, warehouse: [苏州仓, 武汉仓], period: 2026-04-01..2026-04-30}
- "上个月发货准时率，[苏州仓](warehouse)和[武汉仓](warehouse)各多少": {asks: on_time_rate, by: warehouse, warehouse: [苏州仓, 武汉仓], period: 2026-04-01..2026-04-30}
- "请对比[苏州仓](warehouse)与[武汉仓](warehouse)四月的按时出库率。": {asks: on_time_rate, by: warehouse, warehouse: [苏州仓, 武汉仓], period: 2026-04-01..2026-04-30}
- "在途金额 品类构成比": {asks: value_on_order, by: category, share: true}
- "订了还没到的货值里，各品类占多少比例": {asks: value_on_order, by: category, share: true}
- "请计算各品类在采购未到货金额中的占比。": {asks: value_on_order, by: category, share: true}
- "[苏州仓](warehouse)单量 5月4日至10日对比4月6日至12日": {asks: orders, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, against: 2026-04-06..2026-04-12}
- "[苏州仓](warehouse)上周的单数，跟4月6号那一周比怎么样": {asks: orders, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, against: 2026-04-06..2026-04-12}
- "请将[苏州仓](warehouse)上周的订单数与4月6日至12日进行比较。": {asks: orders, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, against: 2026-04-06..2026-04-12}
- "一季度各供应商短交量": {asks: units_short, by: supplier, period: 2026-01-01..2026-03-31}
  "前五": {asks: units_short, by: supplier, period: 2026-01-01..2026-03-31, sort: desc, limit: 5}
- "第一季度每家少送了多少件": {asks: units_short, by: supplier, period: 2026-01-01..2026-03-31}
  "太多了，就看最多的五家": {asks: units_short, by: supplier, period: 2026-01-01..2026-03-31, sort: desc, limit: 5}
- "请按供应商统计一季度的短收数量。": {asks: units_short, by: supplier, period: 2026-01-01..2026-03-31}
  "请仅保留最高的5家。": {asks: units_short, by: supplier, period: 2026-01-01..2026-03-31, sort: desc, limit: 5}
- "货值最高仓库的各库龄段金额": {asks: stock_value, by: age_band, warehouse: {asks: stock_value, by: warehouse, sort: desc, limit: 1}}
- "库存金额最大的那个仓，各库龄段分别值多少钱": {asks: stock_value, by: age_band, warehouse: {asks: stock_value, by: warehouse, sort: desc, limit: 1}}
- "请按库龄区间列出库存金额第一的仓库的货值。": {asks: stock_value, by: age_band, warehouse: {asks: stock_value, by: warehouse, sort: desc, limit: 1}}
- "本周完成拣货任务数 按人按天": {asks: tasks, by: [operator, day], task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-17}
- "这周每个人，每天做完了几个拣货任务": {asks: tasks, by: [operator, day], task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-17}
- "请按员工和日期统计本周已完成的拣货任务数。": {asks: tasks, by: [operator, day], task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-17}
- "今年盘点准确率低于98%的仓": {asks: count_accuracy, by: warehouse, period: 2026-01-01..2026-12-31, count_accuracy: {below: 98}}
- "今年账实相符率没到98%的，是哪几个仓": {asks: count_accuracy, by: warehouse, period: 2026-01-01..2026-12-31, count_accuracy: {below: 98}}
- "请列出本年度盘点准确率不足98%的仓库。": {asks: count_accuracy, by: warehouse, period: 2026-01-01..2026-12-31, count_accuracy: {below: 98}}
- "[苏州仓](warehouse)四月收货重量前五供应商": {asks: weight_received, by: supplier, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "上个月往[苏州仓](warehouse)送货，按重量算最多的五家是谁": {asks: weight_received, by: supplier, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "请列出[苏州仓](warehouse)4月入库重量最大的5家供应商。": {asks: weight_received, by: supplier, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "[燕麦奶](product)本月逐日出库": {asks: units_shipped, by: day, product: 燕麦奶, period: 2026-05-01..2026-05-31}
  "日均": {asks: units_shipped, product: 燕麦奶, period: 2026-05-01..2026-05-31, per: day}
- "[燕麦奶](product)这个月每天发多少": {asks: units_shipped, by: day, product: 燕麦奶, period: 2026-05-01..2026-05-31}
  "平均下来，一天多少": {asks: units_shipped, product: 燕麦奶, period: 2026-05-01..2026-05-31, per: day}
- "请按日列出[燕麦奶](product)本月的发货量。": {asks: units_shipped, by: day, product: 燕麦奶, period: 2026-05-01..2026-05-31}
  "请计算其日平均值。": {asks: units_shipped, product: 燕麦奶, period: 2026-05-01..2026-05-31, per: day}
- "[苏州仓](warehouse)零库存品类": {asks: on_hand, by: category, warehouse: 苏州仓, on_hand: {at_most: 0}}
- "[苏州仓](warehouse)有哪些品类，一件货都没有": {asks: on_hand, by: category, warehouse: 苏州仓, on_hand: {at_most: 0}}
- "请列出在[苏州仓](warehouse)没有任何库存的商品类别。": {asks: on_hand, by: category, warehouse: 苏州仓, on_hand: {at_most: 0}}
- "逾期单欠发量 按客户按商品": {asks: units_to_ship, by: [customer, product], lateness: overdue}
- "逾期的那些单，每个客户每样货还欠多少件": {asks: units_to_ship, by: [customer, product], lateness: overdue}
- "请按客户及商品统计逾期订单的待发数量。": {asks: units_to_ship, by: [customer, product], lateness: overdue}
- "[苏州仓](warehouse)库龄最长10个商品": {asks: age, by: product, warehouse: 苏州仓, sort: desc, limit: 10}
- "[苏州仓](warehouse)放得最久的十样货，各放了多少天": {asks: age, by: product, warehouse: 苏州仓, sort: desc, limit: 10}
- "请列出[苏州仓](warehouse)最长库龄排名前十的商品。": {asks: age, by: product, warehouse: 苏州仓, sort: desc, limit: 10}
- "4月各仓盘盈金额、盘亏金额": {asks: [value_gained, value_lost], by: warehouse, period: 2026-04-01..2026-04-30}
- "上个月每个仓盘盈多少钱、盘亏多少钱，两个数一起给": {asks: [value_gained, value_lost], by: warehouse, period: 2026-04-01..2026-04-30}
- "请按仓库列出四月盘盈与盘亏的货值。": {asks: [value_gained, value_lost], by: warehouse, period: 2026-04-01..2026-04-30}
- "今日拣货量前五": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 5}
  "后五": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: asc, limit: 5}
- "今天拣得最多的五个人是谁": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 5}
  "反过来，最少的五个呢": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: asc, limit: 5}
- "请列出今日拣货件数最高的5名员工。": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 5}
  "请再列出最低的5名。": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: asc, limit: 5}
- "[栖木](owner)库存金额 ABC占比": {asks: stock_value, by: abc_class, owner: 栖木, share: true}
- "[栖木](owner)的货值里，ABC三档各占几成": {asks: stock_value, by: abc_class, owner: 栖木, share: true}
- "请计算货主[栖木](owner)各ABC类别的库存金额比重。": {asks: stock_value, by: abc_class, owner: 栖木, share: true}
- "4月迟到货次数前三供应商": {asks: inbound_orders, by: supplier, lateness: late, dated_by: done, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "上个月到货迟到次数最多的，是哪三家": {asks: inbound_orders, by: supplier, lateness: late, dated_by: done, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "请列出四月延迟到货单数最多的3家供应商。": {asks: inbound_orders, by: supplier, lateness: late, dated_by: done, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "近30天急单 按下单时段": {asks: orders, by: hour, priority: urgent, period: 2026-04-14..2026-05-13}
- "最近三十天的加急单，每个钟点各来多少": {asks: orders, by: hour, priority: urgent, period: 2026-04-14..2026-05-13}
- "请按小时统计过去30天紧急订单的下单分布。": {asks: orders, by: hour, priority: urgent, period: 2026-04-14..2026-05-13}
- "4月退货率最高商品 当月发给了谁": {asks: units_shipped, by: customer, product: {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "四月退货率最高的那个货，四月都发给哪些客户了": {asks: units_shipped, by: customer, product: {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "请按客户列出4月退货率第一的商品在4月的发货量。": {asks: units_shipped, by: customer, product: {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "今年月度到货准时率": {asks: supplier_on_time_rate, by: month, period: 2026-01-01..2026-12-31}
  "只看[云岭](supplier)": {asks: supplier_on_time_rate, by: month, period: 2026-01-01..2026-12-31, supplier: 云岭}
- "今年供应商每个月的准时率咋样": {asks: supplier_on_time_rate, by: month, period: 2026-01-01..2026-12-31}
  "单拎[云岭](supplier)出来，怎么样": {asks: supplier_on_time_rate, by: month, period: 2026-01-01..2026-12-31, supplier: 云岭}
- "请按月展示本年度的供应商准时交付率。": {asks: supplier_on_time_rate, by: month, period: 2026-01-01..2026-12-31}
  "请仅显示[云岭](supplier)的数据。": {asks: supplier_on_time_rate, by: month, period: 2026-01-01..2026-12-31, supplier: 云岭}
- "4月出库金额超20000的客户": {asks: value_shipped, by: customer, period: 2026-04-01..2026-04-30, value_shipped: {above: 20000}}
- "上个月发货金额过了两万的，有哪些客户": {asks: value_shipped, by: customer, period: 2026-04-01..2026-04-30, value_shipped: {above: 20000}}
- "请筛选四月发货货值大于20000的客户。": {asks: value_shipped, by: customer, period: 2026-04-01..2026-04-30, value_shipped: {above: 20000}}
- "[B](zone)区4月1日起每周调减量": {asks: units_adjusted_down, by: week, zone: B, period: 2026-04-01..}
- "[B](zone)区从四月初起，每周调减掉多少件": {asks: units_adjusted_down, by: week, zone: B, period: 2026-04-01..}
- "请按周统计[B](zone)区自4月1日以来的库存调减数量。": {asks: units_adjusted_down, by: week, zone: B, period: 2026-04-01..}
- "有货SKU数 分仓分库龄段": {asks: products_in_stock, by: [warehouse, age_band]}
- "每个仓各个库龄段，有多少种货": {asks: products_in_stock, by: [warehouse, age_band]}
- "请按仓库与库龄区间统计在库商品的品种数。": {asks: products_in_stock, by: [warehouse, age_band]}
- "[万家福](customer)各商品订货量 本月对比上月": {asks: units_ordered, by: product, customer: 万家福, period: 2026-05-01..2026-05-31, compare: previous}
- "[万家福](customer)每样货订的量，这个月跟上个月比一比": {asks: units_ordered, by: product, customer: 万家福, period: 2026-05-01..2026-05-31, compare: previous}
- "请按商品给出客户[万家福](customer)本月订购数量的环比。": {asks: units_ordered, by: product, customer: 万家福, period: 2026-05-01..2026-05-31, compare: previous}
- "[苏州仓](warehouse)各品类可售天数": {asks: days_of_cover, by: category, warehouse: 苏州仓}
  "[武汉仓](warehouse)的": {asks: days_of_cover, by: category, warehouse: 武汉仓}
- "[苏州仓](warehouse)每类货还能撑几天": {asks: days_of_cover, by: category, warehouse: 苏州仓}
  "换到[武汉仓](warehouse)，能撑几天": {asks: days_of_cover, by: category, warehouse: 武汉仓}
- "请按品类列出[苏州仓](warehouse)的库存覆盖天数。": {asks: days_of_cover, by: category, warehouse: 苏州仓}
  "请同样列出[武汉仓](warehouse)的。": {asks: days_of_cover, by: category, warehouse: 武汉仓}
- "[苏州仓](warehouse)各区待拣件数 从多到少": {asks: units_left, by: zone, task_kind: picking, warehouse: 苏州仓, sort: desc}
- "[苏州仓](warehouse)每个区还剩多少件没拣，多的排前面": {asks: units_left, by: zone, task_kind: picking, warehouse: 苏州仓, sort: desc}
- "请将[苏州仓](warehouse)各库区按剩余拣货量降序排列。": {asks: units_left, by: zone, task_kind: picking, warehouse: 苏州仓, sort: desc}
- "[饮料](category)占[苏州仓](warehouse)一季度出库金额比例": {asks: value_shipped, part: {category: 饮料}, warehouse: 苏州仓, period: 2026-01-01..2026-03-31}
- "[苏州仓](warehouse)第一季度发货金额里，[饮料](category)占了百分之多少": {asks: value_shipped, part: {category: 饮料}, warehouse: 苏州仓, period: 2026-01-01..2026-03-31}
- "请计算[饮料](category)类在[苏州仓](warehouse)第一季度出库货值中的比重。": {asks: value_shipped, part: {category: 饮料}, warehouse: 苏州仓, period: 2026-01-01..2026-03-31}
- "4月各区域单均件数、单均行数": {asks: [units_per_order, lines_per_order], by: region, period: 2026-04-01..2026-04-30}
- "上个月每个地区平均一单几件、几行，两个都要": {asks: [units_per_order, lines_per_order], by: region, period: 2026-04-01..2026-04-30}
- "请按区域列出四月每单的平均件数和平均行数。": {asks: [units_per_order, lines_per_order], by: region, period: 2026-04-01..2026-04-30}
- "本周零上架人员": {asks: units_put_away, by: operator, period: 2026-05-11..2026-05-17, units_put_away: {at_most: 0}}
- "这周到现在，谁一件都没上架过": {asks: units_put_away, by: operator, period: 2026-05-11..2026-05-17, units_put_away: {at_most: 0}}
- "请列出本周上架数量为零的员工。": {asks: units_put_away, by: operator, period: 2026-05-11..2026-05-17, units_put_away: {at_most: 0}}
- "[饮料](category)四月退货率": {asks: return_rate, category: 饮料, period: 2026-04-01..2026-04-30}
  "今年逐月": {asks: return_rate, by: month, category: 饮料, period: 2026-01-01..2026-12-31}
- "[饮料](category)上个月退货率多少": {asks: return_rate, category: 饮料, period: 2026-04-01..2026-04-30}
  "拉长点，今年每个月的呢": {asks: return_rate, by: month, category: 饮料, period: 2026-01-01..2026-12-31}
- "请给出[饮料](category)类4月的退货率。": {asks: return_rate, category: 饮料, period: 2026-04-01..2026-04-30}
  "请展示本年度的月度走势。": {asks: return_rate, by: month, category: 饮料, period: 2026-01-01..2026-12-31}
- "各仓过期货值 降序": {asks: stock_value, by: warehouse, days_to_expiry: {below: 0}, sort: desc}
- "每个仓过期的货值多少钱，从高到低排": {asks: stock_value, by: warehouse, days_to_expiry: {below: 0}, sort: desc}
- "请按过期库存金额由高到低对仓库排序。": {asks: stock_value, by: warehouse, days_to_expiry: {below: 0}, sort: desc}
- "近90天取消率不低于10%的客户": {asks: cancellation_rate, by: customer, period: 2026-02-13..2026-05-13, cancellation_rate: {at_least: 10}}
- "最近九十天，哪些客户的取消率到了一成": {asks: cancellation_rate, by: customer, period: 2026-02-13..2026-05-13, cancellation_rate: {at_least: 10}}
- "请筛选过去90天订单取消率达到10%的客户。": {asks: cancellation_rate, by: customer, period: 2026-02-13..2026-05-13, cancellation_rate: {at_least: 10}}
- "[木棉](brand)品牌季度出库量": {asks: units_shipped, by: quarter, brand: 木棉}
- "[木棉](brand)这个牌子，每个季度发了多少件": {asks: units_shipped, by: quarter, brand: 木棉}
- "请按季度展示[木棉](brand)品牌的发货量走势。": {asks: units_shipped, by: quarter, brand: 木棉}
- "各供应商满足率 季度环比": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-06-30, compare: previous}
- "每家的到货满足率，这个季度比上季度好还是差": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-06-30, compare: previous}
- "请分供应商对比本季度与上季度的供货满足率。": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-06-30, compare: previous}
- "[苏州仓](warehouse)四月出库第一的商品": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
  "发给谁了": {asks: units_shipped, by: customer, product: row 1, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)上个月发得最多的是啥": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
  "这个货，都是哪些客户要的": {asks: units_shipped, by: customer, product: row 1, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请问[苏州仓](warehouse)4月出库量最高的是哪个商品？": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
  "请按客户列出该商品的发货量。": {asks: units_shipped, by: customer, product: row 1, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[栖木](owner)锁定量 分仓分品类": {asks: locked, by: [warehouse, category], owner: 栖木}
- "[栖木](owner)被占用的货，每个仓每类各多少": {asks: locked, by: [warehouse, category], owner: 栖木}
- "请按仓库和品类统计货主[栖木](owner)的锁定库存。": {asks: locked, by: [warehouse, category], owner: 栖木}
- "[云岭](supplier)所供库存 库龄段件数占比": {asks: on_hand, by: age_band, supplier: 云岭, share: true}
- "[云岭](supplier)供的那些货，各库龄段的件数占几成": {asks: on_hand, by: age_band, supplier: 云岭, share: true}
- "请计算来自供应商[云岭](supplier)的库存在各库龄区间的数量比例。": {asks: on_hand, by: age_band, supplier: 云岭, share: true}
- "[苏州仓](warehouse)本周订单行数前8客户": {asks: order_lines, by: customer, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, sort: desc, limit: 8}
- "[苏州仓](warehouse)这周，订单行最多的八个客户是谁": {asks: order_lines, by: customer, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, sort: desc, limit: 8}
- "请列出[苏州仓](warehouse)本周订单行数排名前八的客户。": {asks: order_lines, by: customer, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, sort: desc, limit: 8}
- "[苏州仓](warehouse)拣货任务平均耗时 周环比": {asks: task_time, task_kind: picking, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "[苏州仓](warehouse)一个拣货任务的平均用时，这周比上周长了吗": {asks: task_time, task_kind: picking, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "请对比[苏州仓](warehouse)本周与上周拣货任务的平均完成时长。": {asks: task_time, task_kind: picking, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "各客户待发金额": {asks: value_to_ship, by: customer}
  "仅急单": {asks: value_to_ship, by: customer, priority: urgent}
- "每个客户还有多少钱的货没发": {asks: value_to_ship, by: customer}
  "只算加急的，是多少": {asks: value_to_ship, by: customer, priority: urgent}
- "请按客户统计未发货的订单货值。": {asks: value_to_ship, by: customer}
  "请仅统计紧急订单。": {asks: value_to_ship, by: customer, priority: urgent}
- "[苏州仓](warehouse)各商品安全库存缺口及在途量": {asks: [shortfall, units_on_order], by: product, warehouse: 苏州仓}
- "[苏州仓](warehouse)每样货离安全库存差多少、在途多少，两个数一起给": {asks: [shortfall, units_on_order], by: product, warehouse: 苏州仓}
- "请按商品列出[苏州仓](warehouse)的安全库存差额与采购未到数量。": {asks: [shortfall, units_on_order], by: product, warehouse: 苏州仓}
- "4月退货最多客户的未发订单": {asks: orders, customer: {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, status: open}
- "上个月退货件数最多的那个客户，现在有哪些单没发": {asks: orders, customer: {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, status: open}
- "请列出四月退货量第一的客户目前未完成的订单。": {asks: orders, customer: {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, status: open}
- "[云岭](supplier)一季度月均到货量": {asks: units_received, supplier: 云岭, period: 2026-01-01..2026-03-31, per: month}
- "第一季度，[云岭](supplier)平均每个月送多少件": {asks: units_received, supplier: 云岭, period: 2026-01-01..2026-03-31, per: month}
- "请计算第一季度供应商[云岭](supplier)的月平均入库数量。": {asks: units_received, supplier: 云岭, period: 2026-01-01..2026-03-31, per: month}
- "[B](zone)区装载率超90%的库位": {asks: location_fill, by: location, zone: B, location_fill: {above: 90}}
- "[B](zone)区哪些货位，装了九成以上": {asks: location_fill, by: location, zone: B, location_fill: {above: 90}}
- "请筛选[B](zone)区容量占用高于90%的库位。": {asks: location_fill, by: location, zone: B, location_fill: {above: 90}}
- "4月各人盘点准确率": {asks: count_accuracy, by: operator, period: 2026-04-01..2026-04-30}
  "加上盘点行数": {asks: [count_accuracy, lines_counted], by: operator, period: 2026-04-01..2026-04-30}
- "上个月每个人盘得准不准，准确率多少": {asks: count_accuracy, by: operator, period: 2026-04-01..2026-04-30}
  "各盘了多少行，也一起给": {asks: [count_accuracy, lines_counted], by: operator, period: 2026-04-01..2026-04-30}
- "请按员工列出四月的盘点准确率。": {asks: count_accuracy, by: operator, period: 2026-04-01..2026-04-30}
  "请同时附上盘点行数。": {asks: [count_accuracy, lines_counted], by: operator, period: 2026-04-01..2026-04-30}
- "本月未发过[燕麦奶](product)的仓": {asks: units_shipped, by: warehouse, product: 燕麦奶, period: 2026-05-01..2026-05-31, units_shipped: {at_most: 0}}
- "[燕麦奶](product)这个月，哪些仓一件都没出": {asks: units_shipped, by: warehouse, product: 燕麦奶, period: 2026-05-01..2026-05-31, units_shipped: {at_most: 0}}
- "请列出本月[燕麦奶](product)出库量为零的仓库。": {asks: units_shipped, by: warehouse, product: 燕麦奶, period: 2026-05-01..2026-05-31, units_shipped: {at_most: 0}}
- "[苏州仓](warehouse)近7天每日订货重量": {asks: weight_ordered, by: day, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "最近七天，[苏州仓](warehouse)每天接的单有多少公斤": {asks: weight_ordered, by: day, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "请按日统计[苏州仓](warehouse)过去7天的订单重量。": {asks: weight_ordered, by: day, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "4月各品类出库量 不含[万家福](customer)": {asks: units_shipped, by: category, customer: {is_not: 万家福}, period: 2026-04-01..2026-04-30}
- "不算[万家福](customer)这个客户，上个月每类货发了多少": {asks: units_shipped, by: category, customer: {is_not: 万家福}, period: 2026-04-01..2026-04-30}
- "请按品类统计四月除客户[万家福](customer)以外的发货数量。": {asks: units_shipped, by: category, customer: {is_not: 万家福}, period: 2026-04-01..2026-04-30}
- "平均库龄超60天的品牌": {asks: mean_age, by: brand, mean_age: {above: 60}}
- "哪些牌子的货，平均放了六十天以上": {asks: mean_age, by: brand, mean_age: {above: 60}}
- "请筛选平均在库天数大于60天的品牌。": {asks: mean_age, by: brand, mean_age: {above: 60}}
- "本月各仓单量占比": {asks: orders, by: warehouse, period: 2026-05-01..2026-05-31, share: true}
  "上月的": {asks: orders, by: warehouse, period: 2026-04-01..2026-04-30, share: true}
- "这个月的单每个仓各占几成": {asks: orders, by: warehouse, period: 2026-05-01..2026-05-31, share: true}
  "那上个月呢，各占几成": {asks: orders, by: warehouse, period: 2026-04-01..2026-04-30, share: true}
- "请计算本月各仓库的订单份额。": {asks: orders, by: warehouse, period: 2026-05-01..2026-05-31, share: true}
  "请再提供上月的份额。": {asks: orders, by: warehouse, period: 2026-04-01..2026-04-30, share: true}
- "[苏州仓](warehouse)四月上架量前三名": {asks: units_put_away, by: operator, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "上个月[苏州仓](warehouse)上架件数最多的三个人是谁": {asks: units_put_away, by: operator, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "请列出[苏州仓](warehouse)4月上架数量最高的3名员工，附姓名和件数。": {asks: units_put_away, by: operator, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "一季度交期超10天的供应商": {asks: lead_time, by: supplier, period: 2026-01-01..2026-03-31, lead_time: {above: 10}}
- "第一季度哪几家平均要十多天才到货": {asks: lead_time, by: supplier, period: 2026-01-01..2026-03-31, lead_time: {above: 10}}
- "请筛选第一季度平均交货周期大于10天的供应商。": {asks: lead_time, by: supplier, period: 2026-01-01..2026-03-31, lead_time: {above: 10}}
- "[苏州仓](warehouse)各到期月份货值": {asks: stock_value, by: expiry_month, warehouse: 苏州仓}
- "[苏州仓](warehouse)的货，每个月到期的各值多少钱": {asks: stock_value, by: expiry_month, warehouse: 苏州仓}
- "请按失效月份汇总[苏州仓](warehouse)的库存金额。": {asks: stock_value, by: expiry_month, warehouse: 苏州仓}
- "上周[饮料](category)订货量 各仓占比": {asks: units_ordered, by: warehouse, category: 饮料, period: 2026-05-04..2026-05-10, share: true}
- "上周客户订的[饮料](category)，按件数每个仓各占几成": {asks: units_ordered, by: warehouse, category: 饮料, period: 2026-05-04..2026-05-10, share: true}
- "请计算上周各仓库在[饮料](category)类订购数量中的比重。": {asks: units_ordered, by: warehouse, category: 饮料, period: 2026-05-04..2026-05-10, share: true}
- "[云岭](supplier)今年逐月到货量": {asks: units_received, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
  "换成短交量": {asks: units_short, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "[云岭](supplier)今年每个月送了多少件": {asks: units_received, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
  "那少送的呢，每个月多少": {asks: units_short, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "请按月列出供应商[云岭](supplier)本年度的收货数量。": {asks: units_received, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
  "请改为列出各月的短收数量。": {asks: units_short, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
