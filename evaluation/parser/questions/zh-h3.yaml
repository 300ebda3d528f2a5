- "4月出库量 分仓分品类": {asks: units_shipped, by: [warehouse, category], period: 2026-04-01..2026-04-30}
- "上个月每个仓，各个品类都发了多少件": {asks: units_shipped, by: [warehouse, category], period: 2026-04-01..2026-04-30}
- "请按仓库和品类两个维度汇总四月份的出库数量。": {asks: units_shipped, by: [warehouse, category], period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)库存金额 品类占比": {asks: stock_value, by: category, warehouse: 苏州仓, share: true}
- "[苏州仓](warehouse)压的货值里，每个品类各占几成": {asks: stock_value, by: category, warehouse: 苏州仓, share: true}
- "请给出[苏州仓](warehouse)各品类占库存总金额的比重。": {asks: stock_value, by: category, warehouse: 苏州仓, share: true}
- "本月下单超15笔的客户": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, orders: {above: 15}}
- "这个月哪些客户下了不止15单，单数也带上": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, orders: {above: 15}}
- "请筛选本月订单数大于15的客户。": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, orders: {above: 15}}
- "[苏州仓](warehouse)四月零出库商品": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, units_shipped: {at_most: 0}}
- "上个月在[苏州仓](warehouse)，哪些货一件都没发过": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, units_shipped: {at_most: 0}}
- "请列出[苏州仓](warehouse)4月份出库量为零的商品。": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, units_shipped: {at_most: 0}}
- "4月发货量前五客户": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "限[苏州仓](warehouse)": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5, warehouse: 苏州仓}
- "四月发货件数最多的五个客户是谁": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "只算[苏州仓](warehouse)的话，是哪五个": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5, warehouse: 苏州仓}
- "请列出4月出库量排名前5的客户。": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "请将范围缩小至[苏州仓](warehouse)。": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5, warehouse: 苏州仓}
- "一季度到货准时率最低3家供应商": {asks: supplier_on_time_rate, by: supplier, period: 2026-01-01..2026-03-31, sort: asc, limit: 3}
- "第一季度送货最不守时的三家是谁，名字和准时率都给我": {asks: supplier_on_time_rate, by: supplier, period: 2026-01-01..2026-03-31, sort: asc, limit: 3}
- "请列出第一季度准时交付率排名后三位的供应商。": {asks: supplier_on_time_rate, by: supplier, period: 2026-01-01..2026-03-31, sort: asc, limit: 3}
- "各仓准时发货率 本月环比": {asks: on_time_rate, by: warehouse, period: 2026-05-01..2026-05-31, compare: previous}
- "每个仓的发货准时率，这个月比上个月怎么样": {asks: on_time_rate, by: warehouse, period: 2026-05-01..2026-05-31, compare: previous}
- "请分仓对比本月与上月的按时出库率。": {asks: on_time_rate, by: warehouse, period: 2026-05-01..2026-05-31, compare: previous}
- "[苏州仓](warehouse) 4月1日起每周入库量、出库量": {asks: [units_received, units_shipped], by: week, warehouse: 苏州仓, period: 2026-04-01..}
- "从四月初开始[苏州仓](warehouse)每周进多少出多少，两个数一起给": {asks: [units_received, units_shipped], by: week, warehouse: 苏州仓, period: 2026-04-01..}
- "请按周列出[苏州仓](warehouse)自4月1日以来的收货与发货数量。": {asks: [units_received, units_shipped], by: week, warehouse: 苏州仓, period: 2026-04-01..}
- "[苏州仓](warehouse)库龄分布": {asks: on_hand, by: age_band, warehouse: 苏州仓}
- "[苏州仓](warehouse)的货，按库龄段分各有多少件": {asks: on_hand, by: age_band, warehouse: 苏州仓}
- "请提供[苏州仓](warehouse)各库龄区间的库存数量。": {asks: on_hand, by: age_band, warehouse: 苏州仓}
- "上周各人拣货件数": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10}
  "换成每小时拣货次数": {asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10}
- "上周每个人拣了多少件": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10}
  "那效率呢，一小时拣几次": {asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10}
- "请按员工统计上周的拣货量。": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10}
  "请改为展示每小时拣货效率。": {asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10}
- "4月销量冠军的库存": {asks: on_hand, product: {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "上个月发得最多的那个货，现在还剩多少": {asks: on_hand, product: {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "请查询四月出库量第一的商品目前的库存。": {asks: on_hand, product: {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "近90天各供应商交期": {asks: lead_time, by: supplier, period: 2026-02-13..2026-05-13}
- "最近九十天，每家供应商从下单到收完货平均要多久": {asks: lead_time, by: supplier, period: 2026-02-13..2026-05-13}
- "请统计过去90天各供应商的平均供货周期。": {asks: lead_time, by: supplier, period: 2026-02-13..2026-05-13}
- "[苏州仓](warehouse)本月急单占比": {asks: orders, part: {priority: urgent}, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)这个月的单里，加急的占多少": {asks: orders, part: {priority: urgent}, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "请计算[苏州仓](warehouse)本月紧急订单在全部订单中的比例。": {asks: orders, part: {priority: urgent}, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "4月满足率低于95%的客户": {asks: fill_rate, by: customer, period: 2026-04-01..2026-04-30, fill_rate: {below: 95}}
- "上个月订单满足率不到95%的，是哪些客户": {asks: fill_rate, by: customer, period: 2026-04-01..2026-04-30, fill_rate: {below: 95}}
- "请列出四月份发货满足率未达95%的客户。": {asks: fill_rate, by: customer, period: 2026-04-01..2026-04-30, fill_rate: {below: 95}}
- "各库龄段货值": {asks: stock_value, by: age_band}
  "只看[饮料](category)": {asks: stock_value, by: age_band, category: 饮料}
- "库存金额按库龄分一下": {asks: stock_value, by: age_band}
  "那[饮料](category)这一类，是什么样": {asks: stock_value, by: age_band, category: 饮料}
- "请按库龄区间列示库存金额。": {asks: stock_value, by: age_band}
  "请仅统计[饮料](category)品类。": {asks: stock_value, by: age_band, category: 饮料}
- "[苏州仓](warehouse)近14天每日单量": {asks: orders, by: day, warehouse: 苏州仓, period: 2026-04-30..2026-05-13}
- "最近十四天，[苏州仓](warehouse)每天接多少单": {asks: orders, by: day, warehouse: 苏州仓, period: 2026-04-30..2026-05-13}
- "请展示[苏州仓](warehouse)过去14天订单数的逐日走势。": {asks: orders, by: day, warehouse: 苏州仓, period: 2026-04-30..2026-05-13}
- "本月[饮料](category)出库金额TOP10": {asks: value_shipped, by: product, category: 饮料, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "[饮料](category)里头，这个月发货金额最大的十个货是哪些": {asks: value_shipped, by: product, category: 饮料, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "请列出本月[饮料](category)类出库货值排名前十的商品。": {asks: value_shipped, by: product, category: 饮料, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "上周各客户单数和订货件数": {asks: [orders, units_ordered], by: customer, period: 2026-05-04..2026-05-10}
- "上周每个客户下了几单、订了几件，放一张表里": {asks: [orders, units_ordered], by: customer, period: 2026-05-04..2026-05-10}
- "请按客户汇总上周的订单笔数及订购数量。": {asks: [orders, units_ordered], by: customer, period: 2026-05-04..2026-05-10}
- "4月各仓上架时长 从长到短": {asks: dock_to_stock_time, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc}
- "四月哪个仓收货到上架慢，从慢到快排一下": {asks: dock_to_stock_time, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc}
- "请将各仓库按4月平均上架耗时降序排列。": {asks: dock_to_stock_time, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc}
- "4月退货率前五商品": {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "各自库存": {asks: on_hand, by: product, product: those}
- "上个月退货率最高的五个货是啥": {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "这几个，现在各有多少库存": {asks: on_hand, by: product, product: those}
- "请列出四月退货率最高的5个商品。": {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "请分别给出这些商品的现有库存。": {asks: on_hand, by: product, product: those}
- "[燕麦奶](product)今年出库 客户占比": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-01-01..2026-12-31, share: true}
- "今年发的[燕麦奶](product)，每个客户各拿了百分之几": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-01-01..2026-12-31, share: true}
- "请计算本年度各客户在[燕麦奶](product)发货量中的份额。": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-01-01..2026-12-31, share: true}
- "近30天零下单客户": {asks: orders, by: customer, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "最近三十天，哪些客户一单都没下": {asks: orders, by: customer, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "请列出过去30天内没有任何订单的客户。": {asks: orders, by: customer, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "[饮料](category) 4月出库量同比": {asks: units_shipped, category: 饮料, period: 2026-04-01..2026-04-30, compare: year_before}
- "[饮料](category)四月发的件数，跟去年四月比怎么样": {asks: units_shipped, category: 饮料, period: 2026-04-01..2026-04-30, compare: year_before}
- "请给出[饮料](category)类4月出库数量与去年同期的对比。": {asks: units_shipped, category: 饮料, period: 2026-04-01..2026-04-30, compare: year_before}
- "[云岭](supplier)今年月度到货满足率": {asks: supplier_fill_rate, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "[云岭](supplier)今年的交货足量率，每个月是多少": {asks: supplier_fill_rate, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "请按月展示本年度供应商[云岭](supplier)的供货满足率走势。": {asks: supplier_fill_rate, by: month, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "本月各供应商入库量": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
  "看占比": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31, share: true}
- "这个月每家供应商送了多少件": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
  "换算一下，各占几成": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31, share: true}
- "请按供应商统计本月收货数量。": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
  "请改以占总量的百分比显示。": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31, share: true}
- "[苏州仓](warehouse)利用率超85%的库区": {asks: utilisation, by: zone, warehouse: 苏州仓, utilisation: {above: 85}}
- "[苏州仓](warehouse)哪些区快满了，库位占用超过85%的": {asks: utilisation, by: zone, warehouse: 苏州仓, utilisation: {above: 85}}
- "请列出[苏州仓](warehouse)库位使用率高于85%的区域。": {asks: utilisation, by: zone, warehouse: 苏州仓, utilisation: {above: 85}}
- "[苏州仓](warehouse)本周拣货时效前三": {asks: picks_per_active_hour, by: operator, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, sort: desc, limit: 3}
- "[苏州仓](warehouse)这周每小时拣得最快的三个人，名字和速度都报一下": {asks: picks_per_active_hour, by: operator, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, sort: desc, limit: 3}
- "请列出[苏州仓](warehouse)本周每小时拣货次数最高的三名员工。": {asks: picks_per_active_hour, by: operator, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, sort: desc, limit: 3}
- "各货主库存数量与金额": {asks: [on_hand, stock_value], by: owner}
- "每个货主存了多少件、值多少钱，一块儿给": {asks: [on_hand, stock_value], by: owner}
- "请按货主汇总在库件数及货值。": {asks: [on_hand, stock_value], by: owner}
- "本月单数最多的客户 本月发货商品明细": {asks: units_shipped, by: product, customer: {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "这个月下单最多的那个客户，这个月都给他发了什么货": {asks: units_shipped, by: product, customer: {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "请按商品列出本月向本月订单数第一的客户发出的数量。": {asks: units_shipped, by: product, customer: {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)本月订单履约时长": {asks: order_cycle_time, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
  "环比": {asks: order_cycle_time, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous}
- "[苏州仓](warehouse)这个月从接单到发货平均多久": {asks: order_cycle_time, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
  "跟上个月比呢，快了还是慢了": {asks: order_cycle_time, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous}
- "请统计[苏州仓](warehouse)本月的平均订单处理周期。": {asks: order_cycle_time, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
  "请与上月进行对比。": {asks: order_cycle_time, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous}
- "[苏州仓](warehouse)库龄超90天 货值前十": {asks: stock_value, by: product, age: {above: 90}, warehouse: 苏州仓, sort: desc, limit: 10}
- "[苏州仓](warehouse)放了九十天以上的货，最值钱的十样是什么": {asks: stock_value, by: product, age: {above: 90}, warehouse: 苏州仓, sort: desc, limit: 10}
- "请列出[苏州仓](warehouse)库龄大于90天的库存中金额最高的10个商品。": {asks: stock_value, by: product, age: {above: 90}, warehouse: 苏州仓, sort: desc, limit: 10}
- "一季度取消率 分仓分月": {asks: cancellation_rate, by: [warehouse, month], period: 2026-01-01..2026-03-31}
- "第一季度，每个仓每个月的订单取消率是多少": {asks: cancellation_rate, by: [warehouse, month], period: 2026-01-01..2026-03-31}
- "请按仓库、月份交叉列示一季度的订单取消比例。": {asks: cancellation_rate, by: [warehouse, month], period: 2026-01-01..2026-03-31}
- "4月短交超100件的供应商": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, units_short: {above: 100}}
- "上个月少送了一百件以上的，是哪几家": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, units_short: {above: 100}}
- "请筛选四月份短收数量大于100件的供应商。": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, units_short: {above: 100}}
- "[苏州仓](warehouse)四月日均出库量": {asks: units_shipped, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, per: day}
- "[苏州仓](warehouse)上个月，平均一天发多少件": {asks: units_shipped, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, per: day}
- "请计算[苏州仓](warehouse)4月份的日平均发货件数。": {asks: units_shipped, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, per: day}
- "4月各承运商准时发货率": {asks: on_time_rate, by: carrier, period: 2026-04-01..2026-04-30}
  "低于90%的": {asks: on_time_rate, by: carrier, period: 2026-04-01..2026-04-30, on_time_rate: {below: 90}}
- "上个月按快递公司看，准时率各多少": {asks: on_time_rate, by: carrier, period: 2026-04-01..2026-04-30}
  "只留不到九成的": {asks: on_time_rate, by: carrier, period: 2026-04-01..2026-04-30, on_time_rate: {below: 90}}
- "请按承运商统计四月的准时发运率。": {asks: on_time_rate, by: carrier, period: 2026-04-01..2026-04-30}
  "请筛出其中低于90%的。": {asks: on_time_rate, by: carrier, period: 2026-04-01..2026-04-30, on_time_rate: {below: 90}}
- "[苏州仓](warehouse)一季度各品类周转率": {asks: turnover, by: category, warehouse: 苏州仓, period: 2026-01-01..2026-03-31}
- "[苏州仓](warehouse)第一季度，每类货周转了几次": {asks: turnover, by: category, warehouse: 苏州仓, period: 2026-01-01..2026-03-31}
- "请按品类统计[苏州仓](warehouse)第一季度的库存周转率。": {asks: turnover, by: category, warehouse: 苏州仓, period: 2026-01-01..2026-03-31}
- "[苏州仓](warehouse)可售天数不足7天的商品": {asks: days_of_cover, by: product, warehouse: 苏州仓, days_of_cover: {below: 7}}
- "照现在的出货速度，[苏州仓](warehouse)哪些货撑不到七天": {asks: days_of_cover, by: product, warehouse: 苏州仓, days_of_cover: {below: 7}}
- "请列出[苏州仓](warehouse)库存覆盖天数小于7天的商品。": {asks: days_of_cover, by: product, warehouse: 苏州仓, days_of_cover: {below: 7}}
- "[苏州仓](warehouse)昨日零拣货人员": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, units_picked: {at_most: 0}}
- "昨天在[苏州仓](warehouse)，谁一件都没拣": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, units_picked: {at_most: 0}}
- "请列出[苏州仓](warehouse)昨日拣货量为零的员工。": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, units_picked: {at_most: 0}}
- "本月出库量环比降幅前5商品": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, compare: previous, sort: units_shipped_change asc, limit: 5}
- "跟上个月比，这个月发货量掉得最多的五个货是啥": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, compare: previous, sort: units_shipped_change asc, limit: 5}
- "请列出本月较上月出库数量减少最多的五个商品。": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, compare: previous, sort: units_shipped_change asc, limit: 5}
- "今年各仓报损金额": {asks: value_adjusted_down, by: warehouse, period: 2026-01-01..2026-12-31}
  "再按月拆": {asks: value_adjusted_down, by: [warehouse, month], period: 2026-01-01..2026-12-31}
- "今年每个仓核销了多少钱的货": {asks: value_adjusted_down, by: warehouse, period: 2026-01-01..2026-12-31}
  "在这基础上，再分到每个月": {asks: value_adjusted_down, by: [warehouse, month], period: 2026-01-01..2026-12-31}
- "请按仓库统计本年度的调减金额。": {asks: value_adjusted_down, by: warehouse, period: 2026-01-01..2026-12-31}
  "请在此基础上增加月份维度。": {asks: value_adjusted_down, by: [warehouse, month], period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)四月各区盘点准确率": {asks: count_accuracy, by: zone, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)上个月盘点，每个区账实相符率多少": {asks: count_accuracy, by: zone, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请按库区列出[苏州仓](warehouse)4月的盘点准确率。": {asks: count_accuracy, by: zone, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[饮料](category)库龄90天以上件数占比": {asks: on_hand, part: {age_band: over 90}, category: 饮料}
- "[饮料](category)的库存里，放了超过九十天的占几成": {asks: on_hand, part: {age_band: over 90}, category: 饮料}
- "请计算[饮料](category)类库龄超过90天的数量占该类库存的比例。": {asks: on_hand, part: {age_band: over 90}, category: 饮料}
- "4月供应商准时率+满足率": {asks: [supplier_on_time_rate, supplier_fill_rate], by: supplier, period: 2026-04-01..2026-04-30}
- "上个月各家供应商准不准时、给没给够，两个比率一起给": {asks: [supplier_on_time_rate, supplier_fill_rate], by: supplier, period: 2026-04-01..2026-04-30}
- "请按供应商列出四月的准时到货率和到货满足率。": {asks: [supplier_on_time_rate, supplier_fill_rate], by: supplier, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)近90天单量 按星期几": {asks: orders, by: weekday, warehouse: 苏州仓, period: 2026-02-13..2026-05-13}
- "最近九十天，[苏州仓](warehouse)周一到周日各有多少单": {asks: orders, by: weekday, warehouse: 苏州仓, period: 2026-02-13..2026-05-13}
- "请按星期统计[苏州仓](warehouse)过去90天的订单分布。": {asks: orders, by: weekday, warehouse: 苏州仓, period: 2026-02-13..2026-05-13}
- "今年交期最长的供应商": {asks: lead_time, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
  "他家未到货的单": {asks: inbound_orders, supplier: row 1, status: open}
- "今年哪家供货最慢": {asks: lead_time, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
  "这一家，现在还有哪些单没到": {asks: inbound_orders, supplier: row 1, status: open}
- "请问本年度平均交货周期最长的是哪家供应商？": {asks: lead_time, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
  "请列出该供应商所有未完成的入库单。": {asks: inbound_orders, supplier: row 1, status: open}
- "[苏州仓](warehouse)上周各承运商发货重量": {asks: weight_shipped, by: carrier, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "上周[苏州仓](warehouse)发的货，每家物流各拉了多少公斤": {asks: weight_shipped, by: carrier, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请按承运商汇总[苏州仓](warehouse)上周的出库重量。": {asks: weight_shipped, by: carrier, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[u12](operator)、[u15](operator)本月上架量对比": {asks: units_put_away, by: operator, operator: [u12, u15], period: 2026-05-01..2026-05-31}
- "这个月上架的件数，[u12](operator)和[u15](operator)各是多少": {asks: units_put_away, by: operator, operator: [u12, u15], period: 2026-05-01..2026-05-31}
- "请对比[u12](operator)与[u15](operator)本月的上架数量。": {asks: units_put_away, by: operator, operator: [u12, u15], period: 2026-05-01..2026-05-31}
- "一季度订单金额 区域占比": {asks: value_ordered, by: region, period: 2026-01-01..2026-03-31, share: true}
- "第一季度的订货金额，各个地区各占多少比例": {asks: value_ordered, by: region, period: 2026-01-01..2026-03-31, share: true}
- "请计算第一季度各区域订单货值的构成比例。": {asks: value_ordered, by: region, period: 2026-01-01..2026-03-31, share: true}
- "[燕麦奶](product)入库量 4月比2月": {asks: units_received, product: 燕麦奶, period: 2026-04-01..2026-04-30, against: 2026-02-01..2026-02-28}
- "[燕麦奶](product)四月进的货，跟二月比差多少": {asks: units_received, product: 燕麦奶, period: 2026-04-01..2026-04-30, against: 2026-02-01..2026-02-28}
- "请对比[燕麦奶](product)在4月与2月的收货数量。": {asks: units_received, product: 燕麦奶, period: 2026-04-01..2026-04-30, against: 2026-02-01..2026-02-28}
- "[燕麦奶](product)今年月度出库走势": {asks: units_shipped, by: month, product: 燕麦奶, period: 2026-01-01..2026-12-31}
  "换[绿茶](product)": {asks: units_shipped, by: month, product: 绿茶, period: 2026-01-01..2026-12-31}
- "[燕麦奶](product)今年每个月发了多少": {asks: units_shipped, by: month, product: 燕麦奶, period: 2026-01-01..2026-12-31}
  "那[绿茶](product)呢，也按月看": {asks: units_shipped, by: month, product: 绿茶, period: 2026-01-01..2026-12-31}
- "请按月展示[燕麦奶](product)本年度的发货量。": {asks: units_shipped, by: month, product: 燕麦奶, period: 2026-01-01..2026-12-31}
  "请同样展示[绿茶](product)的。": {asks: units_shipped, by: month, product: 绿茶, period: 2026-01-01..2026-12-31}
- "4月短交最多的供应商 联系方式": {asks: partner_record, supplier: {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "上个月少送货最多的那家，电话是多少": {asks: partner_record, supplier: {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "请提供四月短交数量最大的供应商的联系人信息。": {asks: partner_record, supplier: {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "上周任务平均耗时 分仓分类型": {asks: task_time, by: [warehouse, task_kind], period: 2026-05-04..2026-05-10}
- "上周每个仓，每种任务平均花多长时间": {asks: task_time, by: [warehouse, task_kind], period: 2026-05-04..2026-05-10}
- "请按仓库及任务类型统计上周的平均完成时长。": {asks: task_time, by: [warehouse, task_kind], period: 2026-05-04..2026-05-10}
- "货值不低于50000的品牌": {asks: stock_value, by: brand, stock_value: {at_least: 50000}}
- "库存金额到了五万的，有哪些牌子": {asks: stock_value, by: brand, stock_value: {at_least: 50000}}
- "请筛选库存金额大于等于50000的品牌。": {asks: stock_value, by: brand, stock_value: {at_least: 50000}}
- "[苏州仓](warehouse)四月单均件数前五客户": {asks: units_per_order, by: customer, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "上个月在[苏州仓](warehouse)，平均每单件数最多的五个客户是谁": {asks: units_per_order, by: customer, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "请列出[苏州仓](warehouse)4月平均每单订购量最高的5家客户。": {asks: units_per_order, by: customer, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "各仓滞销货值": {asks: stock_value, by: warehouse, slow_mover: yes}
  "改按品类": {asks: stock_value, by: category, slow_mover: yes}
- "每个仓的呆滞货值多少钱": {asks: stock_value, by: warehouse, slow_mover: yes}
  "不分仓了，按品类看": {asks: stock_value, by: category, slow_mover: yes}
- "请按仓库统计滞销库存金额。": {asks: stock_value, by: warehouse, slow_mover: yes}
  "请改为按品类统计。": {asks: stock_value, by: category, slow_mover: yes}
- "今年无入库单的供应商": {asks: inbound_orders, by: supplier, period: 2026-01-01..2026-12-31, inbound_orders: {at_most: 0}}
- "今年到现在，哪些供应商一张单都没有": {asks: inbound_orders, by: supplier, period: 2026-01-01..2026-12-31, inbound_orders: {at_most: 0}}
- "请列出本年度未产生任何入库单的供应商。": {asks: inbound_orders, by: supplier, period: 2026-01-01..2026-12-31, inbound_orders: {at_most: 0}}
- "本月退货量 按客户按商品": {asks: units_returned, by: [customer, product], period: 2026-05-01..2026-05-31}
- "这个月每个客户退了哪些货，各退了几件": {asks: units_returned, by: [customer, product], period: 2026-05-01..2026-05-31}
- "请按客户和商品两级汇总本月退货数量。": {asks: units_returned, by: [customer, product], period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)各品类平均库龄 降序": {asks: mean_age, by: category, warehouse: 苏州仓, sort: desc}
- "[苏州仓](warehouse)的品类按平均库龄排个队，最老的放前面": {asks: mean_age, by: category, warehouse: 苏州仓, sort: desc}
- "请将[苏州仓](warehouse)各品类按平均在库天数由高到低排序。": {asks: mean_age, by: category, warehouse: 苏州仓, sort: desc}
- "[万家福](customer)四月准时率、满足率": {asks: [on_time_rate, fill_rate], customer: 万家福, period: 2026-04-01..2026-04-30}
- "上个月给[万家福](customer)发货的准时率和满足率，两个数一起给": {asks: [on_time_rate, fill_rate], customer: 万家福, period: 2026-04-01..2026-04-30}
- "请提供4月对客户[万家福](customer)的按时发货率及订单满足率。": {asks: [on_time_rate, fill_rate], customer: 万家福, period: 2026-04-01..2026-04-30}
- "各仓逾期单数": {asks: orders, by: warehouse, lateness: overdue}
  "改看最多的3个客户": {asks: orders, by: customer, lateness: overdue, sort: desc, limit: 3}
- "每个仓有几张逾期没发的单": {asks: orders, by: warehouse, lateness: overdue}
  "换成按客户，最多的三家": {asks: orders, by: customer, lateness: overdue, sort: desc, limit: 3}
- "请按仓库统计逾期订单数。": {asks: orders, by: warehouse, lateness: overdue}
  "请改为列出逾期单最多的三家客户。": {asks: orders, by: customer, lateness: overdue, sort: desc, limit: 3}
- "[苏州仓](warehouse)四月出库 ABC分类占比": {asks: units_shipped, by: abc_class, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, share: true}
- "上个月[苏州仓](warehouse)发的货，ABC各类占多少比例": {asks: units_shipped, by: abc_class, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, share: true}
- "请计算[苏州仓](warehouse)4月各ABC等级的出库量比重。": {asks: units_shipped, by: abc_class, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, share: true}
- "在途金额前五供应商": {asks: value_on_order, by: supplier, sort: desc, limit: 5}
- "订了还没到的货，金额最大的五家是谁": {asks: value_on_order, by: supplier, sort: desc, limit: 5}
- "请列出采购未到货金额最高的5家供应商。": {asks: value_on_order, by: supplier, sort: desc, limit: 5}
- "[苏州仓](warehouse)昨日分时拣货量": {asks: units_picked, by: hour, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "昨天[苏州仓](warehouse)，每个钟头拣了多少件": {asks: units_picked, by: hour, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "请按小时列出[苏州仓](warehouse)昨日的拣货数量。": {asks: units_picked, by: hour, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "4月单量最大的仓 当月准时率": {asks: on_time_rate, warehouse: {asks: orders, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "四月接单最多的那个仓，那个月发货准时率多少": {asks: on_time_rate, warehouse: {asks: orders, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "请查询4月订单数居首的仓库在4月的按时发货率。": {asks: on_time_rate, warehouse: {asks: orders, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "一季度各仓盘盈盘亏": {asks: [gains, losses], by: warehouse, period: 2026-01-01..2026-03-31}
  "准确率呢": {asks: count_accuracy, by: warehouse, period: 2026-01-01..2026-03-31}
- "第一季度每个仓盘多了多少、盘少了多少": {asks: [gains, losses], by: warehouse, period: 2026-01-01..2026-03-31}
  "那盘点准确率，各是多少": {asks: count_accuracy, by: warehouse, period: 2026-01-01..2026-03-31}
- "请按仓库列出一季度的盘盈及盘亏数量。": {asks: [gains, losses], by: warehouse, period: 2026-01-01..2026-03-31}
  "请再给出各仓的账实相符率。": {asks: count_accuracy, by: warehouse, period: 2026-01-01..2026-03-31}
- "4月应发单 迟发至少3单的客户": {asks: orders, by: customer, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30, orders: {at_least: 3}}
- "上个月到期的单里，哪些客户有三单或更多是晚发的": {asks: orders, by: customer, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30, orders: {at_least: 3}}
- "请筛选四月应发订单中延迟发出不少于3单的客户。": {asks: orders, by: customer, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30, orders: {at_least: 3}}
- "[苏州仓](warehouse)今年每月入库体积": {asks: volume_received, by: month, warehouse: 苏州仓, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)今年，每个月收了多少方货": {asks: volume_received, by: month, warehouse: 苏州仓, period: 2026-01-01..2026-12-31}
- "请按月统计[苏州仓](warehouse)本年度的收货体积。": {asks: volume_received, by: month, warehouse: 苏州仓, period: 2026-01-01..2026-12-31}
- "[栖木](owner)库存 分仓分库龄段": {asks: on_hand, by: [warehouse, age_band], owner: 栖木}
- "[栖木](owner)的货，每个仓各库龄段有多少件": {asks: on_hand, by: [warehouse, age_band], owner: 栖木}
- "请按仓库与库龄区间列示货主[栖木](owner)的库存数量。": {asks: on_hand, by: [warehouse, age_band], owner: 栖木}
- "上周发货量环比下降的客户": {asks: units_shipped, by: customer, period: 2026-05-04..2026-05-10, compare: previous, units_shipped_change: {below: 0}}
- "上周跟上上周比，哪些客户的发货量少了": {asks: units_shipped, by: customer, period: 2026-05-04..2026-05-10, compare: previous, units_shipped_change: {below: 0}}
- "请列出上周出库数量低于前一周的客户。": {asks: units_shipped, by: customer, period: 2026-05-04..2026-05-10, compare: previous, units_shipped_change: {below: 0}}
- "[云岭](supplier)四月到货准时率": {asks: supplier_on_time_rate, supplier: 云岭, period: 2026-04-01..2026-04-30}
  "交期呢": {asks: lead_time, supplier: 云岭, period: 2026-04-01..2026-04-30}
- "[云岭](supplier)上个月送货准时率多少": {asks: supplier_on_time_rate, supplier: 云岭, period: 2026-04-01..2026-04-30}
  "那从下单到到货，平均几天": {asks: lead_time, supplier: 云岭, period: 2026-04-01..2026-04-30}
- "请查询供应商[云岭](supplier)4月的准时交付率。": {asks: supplier_on_time_rate, supplier: 云岭, period: 2026-04-01..2026-04-30}
  "请再提供其平均交货周期。": {asks: lead_time, supplier: 云岭, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)未完任务超10个的人": {asks: tasks, by: operator, status: open, warehouse: 苏州仓, tasks: {above: 10}}
- "[苏州仓](warehouse)谁手上压的活超过十个，各有几个": {asks: tasks, by: operator, status: open, warehouse: 苏州仓, tasks: {above: 10}}
- "请列出[苏州仓](warehouse)待办任务数大于10的员工。": {asks: tasks, by: operator, status: open, warehouse: 苏州仓, tasks: {above: 10}}
- "[万家福](customer)占4月出库量比例": {asks: units_shipped, part: {customer: 万家福}, period: 2026-04-01..2026-04-30}
- "上个月发的货，[万家福](customer)一家占了多少比重": {asks: units_shipped, part: {customer: 万家福}, period: 2026-04-01..2026-04-30}
- "请计算客户[万家福](customer)在四月总发货量中的占比。": {asks: units_shipped, part: {customer: 万家福}, period: 2026-04-01..2026-04-30}
- "各仓单均行数 本月对比上月": {asks: lines_per_order, by: warehouse, period: 2026-05-01..2026-05-31, compare: previous}
- "每个仓平均一单几行，这个月跟上个月比一下": {asks: lines_per_order, by: warehouse, period: 2026-05-01..2026-05-31, compare: previous}
- "请分仓给出本月每单平均行数的环比。": {asks: lines_per_order, by: warehouse, period: 2026-05-01..2026-05-31, compare: previous}
- "[苏州仓](warehouse)今年盘亏金额前五商品": {asks: value_lost, by: product, warehouse: 苏州仓, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "[苏州仓](warehouse)今年盘点，亏钱最多的五样货是什么": {asks: value_lost, by: product, warehouse: 苏州仓, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "请列出[苏州仓](warehouse)本年度盘亏货值最大的5个商品。": {asks: value_lost, by: product, warehouse: 苏州仓, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "各仓库位利用率": {asks: utilisation, by: warehouse}
  "[苏州仓](warehouse)分区看": {asks: utilisation, by: zone, warehouse: 苏州仓}
- "每个仓都多满了": {asks: utilisation, by: warehouse}
  "就说[苏州仓](warehouse)，各个区呢": {asks: utilisation, by: zone, warehouse: 苏州仓}
- "请列出各仓库的库位使用率。": {asks: utilisation, by: warehouse}
  "请将[苏州仓](warehouse)按库区展开。": {asks: utilisation, by: zone, warehouse: 苏州仓}
- "[苏州仓](warehouse)上周各人拣货量、上架量": {asks: [units_picked, units_put_away], by: operator, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)上周每个人拣了多少、上架了多少，两项都列": {asks: [units_picked, units_put_away], by: operator, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请按员工汇总[苏州仓](warehouse)上周的拣货及上架件数。": {asks: [units_picked, units_put_away], by: operator, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[饮料](category)库存 按到期月份": {asks: on_hand, by: expiry_month, category: 饮料}
- "[饮料](category)的货，每个月各有多少件到期": {asks: on_hand, by: expiry_month, category: 饮料}
- "请按失效月份统计[饮料](category)类的库存数量。": {asks: on_hand, by: expiry_month, category: 饮料}
- "[万家福](customer)近30天各品类订单行数": {asks: order_lines, by: category, customer: 万家福, period: 2026-04-14..2026-05-13}
- "[万家福](customer)最近三十天，每个品类下了多少行": {asks: order_lines, by: category, customer: 万家福, period: 2026-04-14..2026-05-13}
- "请按品类统计客户[万家福](customer)过去30天的订单行数。": {asks: order_lines, by: category, customer: 万家福, period: 2026-04-14..2026-05-13}
- "货值最高商品的库位": {asks: on_hand, by: location, product: {asks: stock_value, by: product, sort: desc, limit: 1}}
- "压钱最多的那个货，都放在哪儿": {asks: on_hand, by: location, product: {asks: stock_value, by: product, sort: desc, limit: 1}}
- "请列出库存金额第一的商品所在的库位。": {asks: on_hand, by: location, product: {asks: stock_value, by: product, sort: desc, limit: 1}}
- "4月各区域单量": {asks: orders, by: region, period: 2026-04-01..2026-04-30}
  "3月的": {asks: orders, by: region, period: 2026-03-01..2026-03-31}
- "四月每个地区来了多少单": {asks: orders, by: region, period: 2026-04-01..2026-04-30}
  "那三月呢，也这么分": {asks: orders, by: region, period: 2026-03-01..2026-03-31}
- "请按区域统计4月订单数。": {asks: orders, by: region, period: 2026-04-01..2026-04-30}
  "请再提供3月的数据。": {asks: orders, by: region, period: 2026-03-01..2026-03-31}
- "[苏州仓](warehouse)本月各品类库存净变动": {asks: net_change, by: category, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)这个月进出相抵，每类货净增减多少": {asks: net_change, by: category, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "请按品类列出[苏州仓](warehouse)本月的库存净增减量。": {asks: net_change, by: category, warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "近90天准时率不足80%的供应商": {asks: supplier_on_time_rate, by: supplier, period: 2026-02-13..2026-05-13, supplier_on_time_rate: {below: 80}}
- "最近九十天到货准时率不到八成的，有哪几家": {asks: supplier_on_time_rate, by: supplier, period: 2026-02-13..2026-05-13, supplier_on_time_rate: {below: 80}}
- "请筛选过去90天准时交货率低于80%的供应商。": {asks: supplier_on_time_rate, by: supplier, period: 2026-02-13..2026-05-13, supplier_on_time_rate: {below: 80}}
- "待发件数 分仓分优先级": {asks: units_to_ship, by: [warehouse, priority]}
- "每个仓还有多少件没发，加急和普通分开算": {asks: units_to_ship, by: [warehouse, priority]}
- "请按仓库和紧急程度统计未发货数量。": {asks: units_to_ship, by: [warehouse, priority]}
- "[栖木](owner)出库金额 本季环比": {asks: value_shipped, owner: 栖木, period: 2026-04-01..2026-06-30, compare: previous}
- "[栖木](owner)的货，这个季度发出去的金额比上季度如何": {asks: value_shipped, owner: 栖木, period: 2026-04-01..2026-06-30, compare: previous}
- "请对比货主[栖木](owner)本季度与上季度的出库货值。": {asks: value_shipped, owner: 栖木, period: 2026-04-01..2026-06-30, compare: previous}
- "本月出库前十商品": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
  "各自可售天数": {asks: days_of_cover, by: product, product: those}
- "这个月走得最多的十个货是啥": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
  "这十个，库存各能撑几天": {asks: days_of_cover, by: product, product: those}
- "请列出本月发货量前10的商品。": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
  "请给出这些商品各自的库存覆盖天数。": {asks: days_of_cover, by: product, product: those}
- "[苏州仓](warehouse)库存体积 各温层占比": {asks: stock_volume, by: storage, warehouse: 苏州仓, share: true}
- "[苏州仓](warehouse)的货按体积算，各种储存条件各占几成": {asks: stock_volume, by: storage, warehouse: 苏州仓, share: true}
- "请计算[苏州仓](warehouse)不同存储条件商品的体积占比。": {asks: stock_volume, by: storage, warehouse: 苏州仓, share: true}
- "[饮料](category)近60天零入库商品": {asks: units_received, by: product, category: 饮料, period: 2026-03-15..2026-05-13, units_received: {at_most: 0}}
- "[饮料](category)里面，最近六十天一件都没进过的有哪些": {asks: units_received, by: product, category: 饮料, period: 2026-03-15..2026-05-13, units_received: {at_most: 0}}
- "请列出[饮料](category)类过去60天没有收货的商品。": {asks: units_received, by: product, category: 饮料, period: 2026-03-15..2026-05-13, units_received: {at_most: 0}}
- "[u12](operator)每小时拣货数 4月1日起周趋势": {asks: picks_per_active_hour, by: week, operator: u12, period: 2026-04-01..}
- "从4月1号到现在，[u12](operator)的拣货效率每周是多少": {asks: picks_per_active_hour, by: week, operator: u12, period: 2026-04-01..}
- "请按周展示[u12](operator)自4月1日以来的小时拣货效率。": {asks: picks_per_active_hour, by: week, operator: u12, period: 2026-04-01..}
- "一季度[万家福](customer)、[百佳](customer)单数对比": {asks: orders, by: customer, customer: [万家福, 百佳], period: 2026-01-01..2026-03-31}
- "第一季度，[万家福](customer)和[百佳](customer)各下了多少单": {asks: orders, by: customer, customer: [万家福, 百佳], period: 2026-01-01..2026-03-31}
- "请分别统计[万家福](customer)与[百佳](customer)第一季度的订单笔数。": {asks: orders, by: customer, customer: [万家福, 百佳], period: 2026-01-01..2026-03-31}
- "4月取消率": {asks: cancellation_rate, period: 2026-04-01..2026-04-30}
  "最高的5个客户": {asks: cancellation_rate, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "上个月订单取消率多少": {asks: cancellation_rate, period: 2026-04-01..2026-04-30}
  "哪五个客户最高，比率也带上": {asks: cancellation_rate, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "请给出四月的订单取消率。": {asks: cancellation_rate, period: 2026-04-01..2026-04-30}
  "请列出取消率最高的五家客户。": {asks: cancellation_rate, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "[苏州仓](warehouse)各品类货值及平均库龄": {asks: [stock_value, mean_age], by: category, warehouse: 苏州仓}
- "[苏州仓](warehouse)每类货值多少钱、平均放了多久，一起给我": {asks: [stock_value, mean_age], by: category, warehouse: 苏州仓}
- "请按品类列出[苏州仓](warehouse)的库存金额和平均库龄。": {asks: [stock_value, mean_age], by: category, warehouse: 苏州仓}
- "[苏州仓](warehouse)四月退货单占入库单比例": {asks: inbound_orders, part: {order_type: return}, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "上个月[苏州仓](warehouse)的入库单里，退货单占几成": {asks: inbound_orders, part: {order_type: return}, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请计算[苏州仓](warehouse)4月入库单中退货类型的占比。": {asks: inbound_orders, part: {order_type: return}, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[木棉](brand)牌4月出库最少5款 不含零出库": {asks: units_shipped, by: product, brand: 木棉, period: 2026-04-01..2026-04-30, units_shipped: {above: 0}, sort: asc, limit: 5}
- "[木棉](brand)牌上个月有发货的商品里，发得最少的五个是啥": {asks: units_shipped, by: product, brand: 木棉, period: 2026-04-01..2026-04-30, units_shipped: {above: 0}, sort: asc, limit: 5}
- "请列出[木棉](brand)品牌四月出库量大于零的商品中最低的5个。": {asks: units_shipped, by: product, brand: 木棉, period: 2026-04-01..2026-04-30, units_shipped: {above: 0}, sort: asc, limit: 5}
- "[苏州仓](warehouse)近30天出库时效 按优先级": {asks: order_cycle_time, by: priority, warehouse: 苏州仓, period: 2026-04-14..2026-05-13}
- "[苏州仓](warehouse)最近三十天，急单和普通单各要多久才发出去": {asks: order_cycle_time, by: priority, warehouse: 苏州仓, period: 2026-04-14..2026-05-13}
- "请按订单优先级统计[苏州仓](warehouse)过去30天的平均履约时长。": {asks: order_cycle_time, by: priority, warehouse: 苏州仓, period: 2026-04-14..2026-05-13}
- "[燕麦奶](product)库龄结构 件数": {asks: on_hand, by: age_band, product: 燕麦奶}
  "换百分比": {asks: on_hand, by: age_band, product: 燕麦奶, share: true}
- "[燕麦奶](product)各个库龄段有多少件": {asks: on_hand, by: age_band, product: 燕麦奶}
  "按比例说，各占多少": {asks: on_hand, by: age_band, product: 燕麦奶, share: true}
- "请按库龄区间列出[燕麦奶](product)的库存数量。": {asks: on_hand, by: age_band, product: 燕麦奶}
  "请改为显示各区间占比。": {asks: on_hand, by: age_band, product: 燕麦奶, share: true}
- "[饮料](category)在途量 分供应商分仓": {asks: units_on_order, by: [supplier, warehouse], category: 饮料}
- "[饮料](category)订了没到的，每家供应商往每个仓还有多少件": {asks: units_on_order, by: [supplier, warehouse], category: 饮料}
- "请按供应商和仓库统计[饮料](category)类的采购未到货数量。": {asks: units_on_order, by: [supplier, warehouse], category: 饮料}
- "上周拣货冠军 本周每日拣货量": {asks: units_picked, by: day, operator: {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}, period: 2026-05-11..2026-05-17}
- "上周拣得最多的那个人，这周每天拣了多少": {asks: units_picked, by: day, operator: {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}, period: 2026-05-11..2026-05-17}
- "请按日列出上周拣货量第一的员工本周的拣货件数。": {asks: units_picked, by: day, operator: {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}, period: 2026-05-11..2026-05-17}
- "[万家福](customer)一季度周均单量": {asks: orders, customer: 万家福, period: 2026-01-01..2026-03-31, per: week}
- "[万家福](customer)第一季度，平均一周下几单": {asks: orders, customer: 万家福, period: 2026-01-01..2026-03-31, per: week}
- "请计算客户[万家福](customer)一季度的每周平均订单数。": {asks: orders, customer: 万家福, period: 2026-01-01..2026-03-31, per: week}
- "今年退货率超5%的品类": {asks: return_rate, by: category, period: 2026-01-01..2026-12-31, return_rate: {above: 5}}
- "今年哪些品类退货率高过5%，比率也列上": {asks: return_rate, by: category, period: 2026-01-01..2026-12-31, return_rate: {above: 5}}
- "请筛选本年度退货率大于5%的商品类别。": {asks: return_rate, by: category, period: 2026-01-01..2026-12-31, return_rate: {above: 5}}
- "4月各仓入库量": {asks: units_received, by: warehouse, period: 2026-04-01..2026-04-30}
  "加上出库量": {asks: [units_received, units_shipped], by: warehouse, period: 2026-04-01..2026-04-30}
- "上个月每个仓收了多少件": {asks: units_received, by: warehouse, period: 2026-04-01..2026-04-30}
  "发货的也带上，两个数一起看": {asks: [units_received, units_shipped], by: warehouse, period: 2026-04-01..2026-04-30}
- "请按仓库统计四月的收货数量。": {asks: units_received, by: warehouse, period: 2026-04-01..2026-04-30}
  "请在同一张表中补充发货数量。": {asks: [units_received, units_shipped], by: warehouse, period: 2026-04-01..2026-04-30}
