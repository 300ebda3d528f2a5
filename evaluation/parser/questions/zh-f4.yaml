- "[苏州仓](warehouse)近7天急单订[燕麦奶](product)数量": {asks: units_ordered, product: 燕麦奶, priority: urgent, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "这七天[苏州仓](warehouse)的加急单一共要了多少[燕麦奶](product)": {asks: units_ordered, product: 燕麦奶, priority: urgent, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "请汇总过去7天[苏州仓](warehouse)紧急订单中[燕麦奶](product)的订购件数。": {asks: units_ordered, product: 燕麦奶, priority: urgent, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "[苏州仓](warehouse)在途体积最大的品类": {asks: volume_on_order, by: category, warehouse: 苏州仓, sort: desc, limit: 1}
- "[苏州仓](warehouse)买了没到的货里哪一类方数最多": {asks: volume_on_order, by: category, warehouse: 苏州仓, sort: desc, limit: 1}
- "请指出[苏州仓](warehouse)采购未到货体积最大的商品类别。": {asks: volume_on_order, by: category, warehouse: 苏州仓, sort: desc, limit: 1}
- "[燕麦奶](product)各仓在途重量": {asks: weight_on_order, by: warehouse, product: 燕麦奶}
- "每个仓还有多少公斤[燕麦奶](product)在路上": {asks: weight_on_order, by: warehouse, product: 燕麦奶}
- "请分仓库列示[燕麦奶](product)已采购未入库的重量。": {asks: weight_on_order, by: warehouse, product: 燕麦奶}
- "[苏州仓](warehouse)本月退货量环比涨最多的3个商品": {asks: units_returned, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous, sort: units_returned_change desc, limit: 3}
- "这个月比上个月，[苏州仓](warehouse)哪三样货退回来的件数多得最厉害": {asks: units_returned, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous, sort: units_returned_change desc, limit: 3}
- "请列出[苏州仓](warehouse)本月退货数量较上月增加最多的三种商品。": {asks: units_returned, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous, sort: units_returned_change desc, limit: 3}
- "4月[燕麦奶](product)各库位调增量": {asks: units_adjusted_up, by: location, product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "四月[燕麦奶](product)在哪些货位上调多了，各多少": {asks: units_adjusted_up, by: location, product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "请按储位统计4月[燕麦奶](product)的正向调整数量。": {asks: units_adjusted_up, by: location, product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)4月日出库量": {asks: units_shipped, by: day, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
  "最低3天": {asks: units_shipped, by: day, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}
- "四月[苏州仓](warehouse)天天发多少货": {asks: units_shipped, by: day, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
  "最少的是哪三天": {asks: units_shipped, by: day, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}
- "请逐日列出[苏州仓](warehouse)4月的发货数量。": {asks: units_shipped, by: day, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
  "请给出数量最低的三天。": {asks: units_shipped, by: day, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}
- "[B](zone)区本月[饮料](category)调减件数": {asks: units_adjusted_down, category: 饮料, zone: B, period: 2026-05-01..2026-05-31}
- "这个月[B](zone)区的[饮料](category)被调掉了多少": {asks: units_adjusted_down, category: 饮料, zone: B, period: 2026-05-01..2026-05-31}
- "请统计本月[B](zone)区[饮料](category)类商品的库存调减总量。": {asks: units_adjusted_down, category: 饮料, zone: B, period: 2026-05-01..2026-05-31}
- "[栖木](owner)4月各仓库存净变化": {asks: net_change, by: warehouse, owner: 栖木, period: 2026-04-01..2026-04-30}
- "四月份[栖木](owner)的货在每个仓净多了还是净少了，多少件": {asks: net_change, by: warehouse, owner: 栖木, period: 2026-04-01..2026-04-30}
- "请分仓库列示货主[栖木](owner)4月的库存净增减量。": {asks: net_change, by: warehouse, owner: 栖木, period: 2026-04-01..2026-04-30}
- "上周发货超500公斤的客户": {asks: weight_shipped, by: customer, period: 2026-05-04..2026-05-10, weight_shipped: {above: 500}}
- "上周给哪些客户发的超过五百公斤": {asks: weight_shipped, by: customer, period: 2026-05-04..2026-05-10, weight_shipped: {above: 500}}
- "请筛选上周发运重量大于500千克的客户。": {asks: weight_shipped, by: customer, period: 2026-05-04..2026-05-10, weight_shipped: {above: 500}}
- "[苏州仓](warehouse)昨日分时收货重量": {asks: weight_received, by: hour, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "昨天[苏州仓](warehouse)每个小时卸了多重的货": {asks: weight_received, by: hour, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "请按小时统计[苏州仓](warehouse)昨日的入库重量。": {asks: weight_received, by: hour, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "[苏州仓](warehouse)4月1日起每周进出体积": {asks: [volume_received, volume_shipped], by: week, warehouse: 苏州仓, period: 2026-04-01..}
- "四月一号到现在[苏州仓](warehouse)每周收多少方、发多少方": {asks: [volume_received, volume_shipped], by: week, warehouse: 苏州仓, period: 2026-04-01..}
- "请按周列示[苏州仓](warehouse)自4月1日以来的入库体积与出库体积。": {asks: [volume_received, volume_shipped], by: week, warehouse: 苏州仓, period: 2026-04-01..}
- "[云岭](supplier)上周各商品到货量": {asks: units_received, by: product, supplier: 云岭, period: 2026-05-04..2026-05-10}
  "这些本月各退了多少": {asks: units_returned, by: product, product: those, period: 2026-05-01..2026-05-31}
- "[云岭](supplier)上周送了啥，各多少": {asks: units_received, by: product, supplier: 云岭, period: 2026-05-04..2026-05-10}
  "这几样这个月分别被退了几件": {asks: units_returned, by: product, product: those, period: 2026-05-01..2026-05-31}
- "请按商品列出上周[云岭](supplier)的交货数量。": {asks: units_received, by: product, supplier: 云岭, period: 2026-05-04..2026-05-10}
  "请提供上述商品本月各自的退货数量。": {asks: units_returned, by: product, product: those, period: 2026-05-01..2026-05-31}
- "[栖木](owner)今年出库金额 分月分品类": {asks: value_shipped, by: [month, category], owner: 栖木, period: 2026-01-01..2026-12-31}
- "[栖木](owner)今年每个月每类货发了多少钱的": {asks: value_shipped, by: [month, category], owner: 栖木, period: 2026-01-01..2026-12-31}
- "请按月份与类别汇总货主[栖木](owner)本年度的发货货值。": {asks: value_shipped, by: [month, category], owner: 栖木, period: 2026-01-01..2026-12-31}
- "[万家福](customer)一季度[饮料](category)退货率": {asks: return_rate, customer: 万家福, category: 饮料, period: 2026-01-01..2026-03-31}
- "第一季度[万家福](customer)的[饮料](category)退回来的比例有多高": {asks: return_rate, customer: 万家福, category: 饮料, period: 2026-01-01..2026-03-31}
- "请计算第一季度客户[万家福](customer)在[饮料](category)类商品上的退货率。": {asks: return_rate, customer: 万家福, category: 饮料, period: 2026-01-01..2026-03-31}
- "[燕麦奶](product)上周期初、入库、出库": {asks: [opening_stock, units_received, units_shipped], product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "[燕麦奶](product)上周一开始有多少，进了多少又发了多少": {asks: [opening_stock, units_received, units_shipped], product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "请提供[燕麦奶](product)上周的期初库存、收货量及发货量。": {asks: [opening_stock, units_received, units_shipped], product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)近30天周转率前5商品": {asks: turnover, by: product, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, sort: desc, limit: 5}
- "最近三十天[苏州仓](warehouse)哪五样货转得最快": {asks: turnover, by: product, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, sort: desc, limit: 5}
- "请列出过去30天[苏州仓](warehouse)库存周转次数最高的五种商品。": {asks: turnover, by: product, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, sort: desc, limit: 5}
- "[万家福](customer)3月在[苏州仓](warehouse)下的已取消订单": {asks: orders, status: cancelled, customer: 万家福, warehouse: 苏州仓, period: 2026-03-01..2026-03-31}
- "[万家福](customer)三月在[苏州仓](warehouse)下的单有几张撤了": {asks: orders, status: cancelled, customer: 万家福, warehouse: 苏州仓, period: 2026-03-01..2026-03-31}
- "请列出[万家福](customer)于3月向[苏州仓](warehouse)下达且已作废的订单。": {asks: orders, status: cancelled, customer: 万家福, warehouse: 苏州仓, period: 2026-03-01..2026-03-31}
- "[燕麦奶](product)可用量": {asks: available, product: 燕麦奶}
  "可售天数呢": {asks: days_of_cover, product: 燕麦奶}
- "[燕麦奶](product)还有多少能卖": {asks: available, product: 燕麦奶}
  "这够撑几天": {asks: days_of_cover, product: 燕麦奶}
- "请查询[燕麦奶](product)的可用库存。": {asks: available, product: 燕麦奶}
  "请问可维持多少天的发货？": {asks: days_of_cover, product: 燕麦奶}
- "[饮料](category)可售天数最短前十": {asks: days_of_cover, by: product, category: 饮料, sort: asc, limit: 10}
- "[饮料](category)里哪些货能撑的天数最少": {asks: days_of_cover, by: product, category: 饮料, sort: asc, limit: 10}
- "请列出[饮料](category)类库存覆盖天数最低的十种商品。": {asks: days_of_cover, by: product, category: 饮料, sort: asc, limit: 10}
- "[苏州仓](warehouse)4月供应商到货金额排名": {asks: value_received, by: supplier, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc}
- "四月各家给[苏州仓](warehouse)送的货按钱数从高到低排一下": {asks: value_received, by: supplier, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc}
- "请按4月[苏州仓](warehouse)收货货值对供应商进行降序排列。": {asks: value_received, by: supplier, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc}
- "[饮料](category)今年每月报损金额": {asks: value_adjusted_down, by: month, category: 饮料, period: 2026-01-01..2026-12-31}
- "今年[饮料](category)每个月调减掉多少钱的货": {asks: value_adjusted_down, by: month, category: 饮料, period: 2026-01-01..2026-12-31}
- "请按月列示本年度[饮料](category)类商品的核销货值。": {asks: value_adjusted_down, by: month, category: 饮料, period: 2026-01-01..2026-12-31}
- "[苏州仓](warehouse)货架库位数 按状态": {asks: storage_locations, by: location_status, location_type: rack, warehouse: 苏州仓}
- "[苏州仓](warehouse)货架上的位子，各种状态的有几个": {asks: storage_locations, by: location_status, location_type: rack, warehouse: 苏州仓}
- "请按库位状态统计[苏州仓](warehouse)的货架类储位数量。": {asks: storage_locations, by: location_status, location_type: rack, warehouse: 苏州仓}
- "[B](zone)区今天6-14点每小时拣货量": {asks: units_picked, by: hour, zone: B, period: 2026-05-13..2026-05-13, times: 06:00..14:00}
- "今天早上六点到下午两点，[B](zone)区每个钟头拣了多少": {asks: units_picked, by: hour, zone: B, period: 2026-05-13..2026-05-13, times: 06:00..14:00}
- "请按小时列示[B](zone)区今日6:00至14:00的拣货件数。": {asks: units_picked, by: hour, zone: B, period: 2026-05-13..2026-05-13, times: 06:00..14:00}
- "上周各地区订单数": {asks: orders, by: region, period: 2026-05-04..2026-05-10}
  "改看件数": {asks: units_ordered, by: region, period: 2026-05-04..2026-05-10}
- "上周每个地区下了几单": {asks: orders, by: region, period: 2026-05-04..2026-05-10}
  "那各订了多少件": {asks: units_ordered, by: region, period: 2026-05-04..2026-05-10}
- "请按区域统计上周的订单笔数。": {asks: orders, by: region, period: 2026-05-04..2026-05-10}
  "请改为统计订货数量。": {asks: units_ordered, by: region, period: 2026-05-04..2026-05-10}
- "库位利用率 [苏州仓](warehouse)对[武汉仓](warehouse)": {asks: utilisation, by: warehouse, warehouse: [苏州仓, 武汉仓]}
- "[苏州仓](warehouse)跟[武汉仓](warehouse)各用了几成货位": {asks: utilisation, by: warehouse, warehouse: [苏州仓, 武汉仓]}
- "请对比[苏州仓](warehouse)与[武汉仓](warehouse)的储位使用率。": {asks: utilisation, by: warehouse, warehouse: [苏州仓, 武汉仓]}
- "[苏州仓](warehouse)装载率前十库位": {asks: location_fill, by: location, warehouse: 苏州仓, sort: desc, limit: 10}
- "[苏州仓](warehouse)哪些货位塞得最满": {asks: location_fill, by: location, warehouse: 苏州仓, sort: desc, limit: 10}
- "请列出[苏州仓](warehouse)容量使用率最高的十个储位。": {asks: location_fill, by: location, warehouse: 苏州仓, sort: desc, limit: 10}
- "[苏州仓](warehouse)各区剩余容量": {asks: room, by: zone, warehouse: 苏州仓}
- "[苏州仓](warehouse)每个区还装得下多少件": {asks: room, by: zone, warehouse: 苏州仓}
- "请按库区汇总[苏州仓](warehouse)尚可容纳的件数。": {asks: room, by: zone, warehouse: 苏州仓}
- "[苏州仓](warehouse)近30天订单行数前20商品": {asks: order_lines, by: product, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, sort: desc, limit: 20}
- "最近三十天[苏州仓](warehouse)哪二十样货的订单行最多": {asks: order_lines, by: product, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, sort: desc, limit: 20}
- "请列出过去30天[苏州仓](warehouse)订单明细行数最多的二十种商品。": {asks: order_lines, by: product, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, sort: desc, limit: 20}
- "[苏州仓](warehouse) [栖木](owner)冻结库存数量": {asks: on_hand, owner: 栖木, stock_type: frozen, warehouse: 苏州仓}
- "[栖木](owner)在[苏州仓](warehouse)有多少件被冻结了": {asks: on_hand, owner: 栖木, stock_type: frozen, warehouse: 苏州仓}
- "请查询货主[栖木](owner)在[苏州仓](warehouse)处于冻结状态的库存总量。": {asks: on_hand, owner: 栖木, stock_type: frozen, warehouse: 苏州仓}
- "[苏州仓](warehouse)未完成任务最多的人": {asks: tasks, by: operator, status: open, warehouse: 苏州仓, sort: desc, limit: 1}
  "此人今日拣货量": {either: [{asks: units_picked, operator: those, period: 2026-05-13..2026-05-13}, {asks: units_picked, operator: those, period: 2026-05-13..2026-05-13, warehouse: 苏州仓}]}
- "[苏州仓](warehouse)谁手上压的活最多": {asks: tasks, by: operator, status: open, warehouse: 苏州仓, sort: desc, limit: 1}
  "他今天拣了多少件": {either: [{asks: units_picked, operator: those, period: 2026-05-13..2026-05-13}, {asks: units_picked, operator: those, period: 2026-05-13..2026-05-13, warehouse: 苏州仓}]}
- "请指出[苏州仓](warehouse)未结任务数最多的员工。": {asks: tasks, by: operator, status: open, warehouse: 苏州仓, sort: desc, limit: 1}
  "请查询该员工今日的拣货数量。": {either: [{asks: units_picked, operator: those, period: 2026-05-13..2026-05-13}, {asks: units_picked, operator: those, period: 2026-05-13..2026-05-13, warehouse: 苏州仓}]}
- "本月各仓单均件数、单均行数": {asks: [units_per_order, lines_per_order], by: warehouse, period: 2026-05-01..2026-05-31}
- "这个月每个仓平均一单几件、几行": {asks: [units_per_order, lines_per_order], by: warehouse, period: 2026-05-01..2026-05-31}
- "请分仓库计算本月的平均每单件数及平均每单行数。": {asks: [units_per_order, lines_per_order], by: warehouse, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)上周取消率环比": {asks: cancellation_rate, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, compare: previous}
- "[苏州仓](warehouse)上周撤单的比例比上上周高了吗": {asks: cancellation_rate, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, compare: previous}
- "请将[苏州仓](warehouse)上周的订单取消率与前一周作比较。": {asks: cancellation_rate, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, compare: previous}
- "待发件数 按仓库和优先级": {asks: units_to_ship, by: [warehouse, priority]}
- "每个仓还有多少件没发，再按急不急分开": {asks: units_to_ship, by: [warehouse, priority]}
- "请按仓库及紧急程度汇总未结订单的待发数量。": {asks: units_to_ship, by: [warehouse, priority]}
- "[万家福](customer)近14天每日准时发货率": {asks: on_time_rate, by: day, customer: 万家福, period: 2026-04-30..2026-05-13}
- "最近十四天[万家福](customer)的单每天按时发出去几成": {asks: on_time_rate, by: day, customer: 万家福, period: 2026-04-30..2026-05-13}
- "请逐日列示过去14天[万家福](customer)订单的按期发运率。": {asks: on_time_rate, by: day, customer: 万家福, period: 2026-04-30..2026-05-13}
- "本月[燕麦奶](product)出库 各仓占比": {asks: units_shipped, by: warehouse, product: 燕麦奶, period: 2026-05-01..2026-05-31, share: true}
- "这个月发的[燕麦奶](product)，每个仓各出了几成": {asks: units_shipped, by: warehouse, product: 燕麦奶, period: 2026-05-01..2026-05-31, share: true}
- "请计算各仓库在本月[燕麦奶](product)发货量中的份额。": {asks: units_shipped, by: warehouse, product: 燕麦奶, period: 2026-05-01..2026-05-31, share: true}
- "批次[L2605-17](batch)入库总量": {asks: units_received, batch: L2605-17}
  "分仓": {asks: units_received, by: warehouse, batch: L2605-17}
- "[L2605-17](batch)这批一共收了多少": {asks: units_received, batch: L2605-17}
  "各个仓收了多少": {asks: units_received, by: warehouse, batch: L2605-17}
- "请查询批号[L2605-17](batch)的累计收货数量。": {asks: units_received, batch: L2605-17}
  "请按仓库分别列出。": {asks: units_received, by: warehouse, batch: L2605-17}
- "本月平均发货时长超24小时的客户": {asks: order_cycle_time, by: customer, period: 2026-05-01..2026-05-31, order_cycle_time: {above: 24}}
- "这个月哪些客户的单平均要二十四个多小时才发走": {asks: order_cycle_time, by: customer, period: 2026-05-01..2026-05-31, order_cycle_time: {above: 24}}
- "请筛选本月订单平均履约时长大于24小时的客户。": {asks: order_cycle_time, by: customer, period: 2026-05-01..2026-05-31, order_cycle_time: {above: 24}}
- "[苏州仓](warehouse)上周[饮料](category)订单满足率": {asks: fill_rate, category: 饮料, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "上周[苏州仓](warehouse)的[饮料](category)实发占订购的百分之几": {asks: fill_rate, category: 饮料, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请计算[苏州仓](warehouse)上周[饮料](category)类商品的发货满足率。": {asks: fill_rate, category: 饮料, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[木棉](brand)3月1日起每周订单金额": {asks: value_ordered, by: week, brand: 木棉, period: 2026-03-01..}
- "三月一号以来客户每周订了多少钱的[木棉](brand)": {asks: value_ordered, by: week, brand: 木棉, period: 2026-03-01..}
- "请按周汇总[木棉](brand)品牌自3月1日起的订货货值。": {asks: value_ordered, by: week, brand: 木棉, period: 2026-03-01..}
- "[万家福](customer)走[顺丰](carrier)的待发货值": {asks: value_to_ship, customer: 万家福, carrier: 顺丰}
- "[万家福](customer)那些发[顺丰](carrier)的单还有多少钱的货没出": {asks: value_to_ship, customer: 万家福, carrier: 顺丰}
- "请核算[万家福](customer)由[顺丰](carrier)承运的订单中未发货物的金额。": {asks: value_to_ship, customer: 万家福, carrier: 顺丰}
- "[苏州仓](warehouse)本周完成任务数环比": {asks: tasks, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "[苏州仓](warehouse)这周干完的活比上周多还是少": {asks: tasks, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "请对比[苏州仓](warehouse)本周与上周的任务完成数量。": {asks: tasks, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "[燕麦奶](product)库位": {asks: on_hand, by: location, product: 燕麦奶}
  "最多的那个": {asks: on_hand, by: location, product: 燕麦奶, sort: desc, limit: 1}
- "[燕麦奶](product)都搁在哪儿": {asks: on_hand, by: location, product: 燕麦奶}
  "哪个位子上最多": {asks: on_hand, by: location, product: 燕麦奶, sort: desc, limit: 1}
- "请列出[燕麦奶](product)的存放储位。": {asks: on_hand, by: location, product: 燕麦奶}
  "请指出存量最大的一处。": {asks: on_hand, by: location, product: 燕麦奶, sort: desc, limit: 1}
- "昨日各地区订货重量、体积": {asks: [weight_ordered, volume_ordered], by: region, period: 2026-05-12..2026-05-12}
- "昨天每个地区订的货有多重、多少方": {asks: [weight_ordered, volume_ordered], by: region, period: 2026-05-12..2026-05-12}
- "请按区域汇总昨日所下订单的重量与体积。": {asks: [weight_ordered, volume_ordered], by: region, period: 2026-05-12..2026-05-12}
- "[万家福](customer)4月用时最短的订单": {asks: orders, customer: 万家福, period: 2026-04-01..2026-04-30, sort: hours_taken asc, limit: 1}
- "四月[万家福](customer)哪张单办得最快": {asks: orders, customer: 万家福, period: 2026-04-01..2026-04-30, sort: hours_taken asc, limit: 1}
- "请指出4月[万家福](customer)订单中处理耗时最少的一笔。": {asks: orders, customer: 万家福, period: 2026-04-01..2026-04-30, sort: hours_taken asc, limit: 1}
- "[栖木](owner)成本单价最低5个商品": {asks: products, owner: 栖木, sort: unit_cost asc, limit: 5}
- "[栖木](owner)的货里一件最便宜的五样是啥": {asks: products, owner: 栖木, sort: unit_cost asc, limit: 5}
- "请列出货主[栖木](owner)单位成本最低的五种商品。": {asks: products, owner: 栖木, sort: unit_cost asc, limit: 5}
- "锁定库存 按仓库、货主": {asks: locked, by: [warehouse, owner]}
- "每个仓里各个货主被锁了多少件": {asks: locked, by: [warehouse, owner]}
- "请按仓库与货主汇总已占用的库存数量。": {asks: locked, by: [warehouse, owner]}
- "[苏州仓](warehouse)库存最多的商品 上周全公司出库量": {asks: units_shipped, product: {asks: on_hand, by: product, warehouse: 苏州仓, sort: desc, limit: 1}, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)存得最多的那个货，上周所有仓一共发了多少": {asks: units_shipped, product: {asks: on_hand, by: product, warehouse: 苏州仓, sort: desc, limit: 1}, period: 2026-05-04..2026-05-10}
- "请查询[苏州仓](warehouse)在库数量最大的商品上周在全公司的发货量。": {asks: units_shipped, product: {asks: on_hand, by: product, warehouse: 苏州仓, sort: desc, limit: 1}, period: 2026-05-04..2026-05-10}
- "上周拣货量前五": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
  "这几人上周各自每小时拣货次数": {asks: picks_per_active_hour, by: operator, operator: those, period: 2026-05-04..2026-05-10}
- "上周哪五个人拣得最多": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
  "他们那周每人一小时拣几次": {asks: picks_per_active_hour, by: operator, operator: those, period: 2026-05-04..2026-05-10}
- "请列出上周拣货数量最高的五名员工。": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
  "请提供上述人员同期各自的小时拣货效率。": {asks: picks_per_active_hour, by: operator, operator: those, period: 2026-05-04..2026-05-10}
- "[B](zone)区不可用量超50的商品": {asks: unavailable, by: product, zone: B, unavailable: {above: 50}}
- "[B](zone)区哪些货不能用的超过五十件": {asks: unavailable, by: product, zone: B, unavailable: {above: 50}}
- "请筛选[B](zone)区不可用库存大于50件的商品。": {asks: unavailable, by: product, zone: B, unavailable: {above: 50}}
- "[苏州仓](warehouse) [饮料](category)各商品负库存": {asks: negative_stock, by: product, category: 饮料, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[饮料](category)哪些库存是负的，各负多少": {asks: negative_stock, by: product, category: 饮料, warehouse: 苏州仓}
- "请按商品列示[苏州仓](warehouse)内[饮料](category)类的负库存数量。": {asks: negative_stock, by: product, category: 饮料, warehouse: 苏州仓}
- "在库SKU最多的仓": {asks: products_in_stock, by: warehouse, sort: desc, limit: 1}
- "哪个仓现在货的种类最多": {asks: products_in_stock, by: warehouse, sort: desc, limit: 1}
- "请指出有库存品种数最多的仓库。": {asks: products_in_stock, by: warehouse, sort: desc, limit: 1}
- "[木棉](brand)各商品批次数、占用库位数": {asks: [batches_in_stock, locations_in_stock], by: product, brand: 木棉}
- "[木棉](brand)每样货有几个批号，占着几个货位": {asks: [batches_in_stock, locations_in_stock], by: product, brand: 木棉}
- "请逐项统计[木棉](brand)品牌商品的在库批次数量及所占储位数量。": {asks: [batches_in_stock, locations_in_stock], by: product, brand: 木棉}
- "[云岭](supplier)最近3张采购单": {asks: inbound_orders, order_type: purchase, supplier: 云岭, sort: date desc, limit: 3}
- "最后给[云岭](supplier)下的三张采购单是哪些": {asks: inbound_orders, order_type: purchase, supplier: 云岭, sort: date desc, limit: 3}
- "请调取向[云岭](supplier)下达的最新三笔采购订单。": {asks: inbound_orders, order_type: purchase, supplier: 云岭, sort: date desc, limit: 3}
- "4月[饮料](category)订购量前五客户": {asks: units_ordered, by: customer, category: 饮料, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "3月的": {asks: units_ordered, by: customer, category: 饮料, period: 2026-03-01..2026-03-31, sort: desc, limit: 5}
- "四月订[饮料](category)最多的是哪五家": {asks: units_ordered, by: customer, category: 饮料, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "三月份又是哪五家": {asks: units_ordered, by: customer, category: 饮料, period: 2026-03-01..2026-03-31, sort: desc, limit: 5}
- "请列出4月[饮料](category)类订货数量最高的五位客户。": {asks: units_ordered, by: customer, category: 饮料, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "请提供3月的同一排名。": {asks: units_ordered, by: customer, category: 饮料, period: 2026-03-01..2026-03-31, sort: desc, limit: 5}
- "[苏州仓](warehouse) [栖木](owner)库存重量和体积": {asks: [stock_weight, stock_volume], owner: 栖木, warehouse: 苏州仓}
- "[栖木](owner)存在[苏州仓](warehouse)的货有多重、占多少方": {asks: [stock_weight, stock_volume], owner: 栖木, warehouse: 苏州仓}
- "请提供货主[栖木](owner)在[苏州仓](warehouse)存货的总重量及总体积。": {asks: [stock_weight, stock_volume], owner: 栖木, warehouse: 苏州仓}
- "[苏州仓](warehouse)滞销品货值占比": {asks: stock_value, part: {slow_mover: yes}, warehouse: 苏州仓}
- "[苏州仓](warehouse)的库存金额里卖不动的占几成": {asks: stock_value, part: {slow_mover: yes}, warehouse: 苏州仓}
- "请计算呆滞商品在[苏州仓](warehouse)存货总值中的比重。": {asks: stock_value, part: {slow_mover: yes}, warehouse: 苏州仓}
- "[燕麦奶](product)各仓最早到期日": {asks: earliest_expiry, by: warehouse, product: 燕麦奶}
- "每个仓的[燕麦奶](product)最早哪天过期": {asks: earliest_expiry, by: warehouse, product: 燕麦奶}
- "请分仓库列示[燕麦奶](product)的最近失效日期。": {asks: earliest_expiry, by: warehouse, product: 燕麦奶}
- "默认供应商[云岭](supplier)的[饮料](category)低库存商品": {either: [{asks: products, below_safety_stock: yes, product_supplier: 云岭, category: 饮料}, {asks: products, below_safety_stock: yes, supplier: 云岭, category: 饮料}]}
- "平时找[云岭](supplier)进的[饮料](category)，哪些低于安全库存了": {either: [{asks: products, below_safety_stock: yes, product_supplier: 云岭, category: 饮料}, {asks: products, below_safety_stock: yes, supplier: 云岭, category: 饮料}]}
- "请列出主供应商为[云岭](supplier)且低于安全库存的[饮料](category)类商品。": {either: [{asks: products, below_safety_stock: yes, product_supplier: 云岭, category: 饮料}, {asks: products, below_safety_stock: yes, supplier: 云岭, category: 饮料}]}
- "[栖木](owner)各品类安全库存合计": {asks: safety_stock, by: category, owner: 栖木}
- "[栖木](owner)每类货的安全库存加起来是多少": {asks: safety_stock, by: category, owner: 栖木}
- "请按类别汇总货主[栖木](owner)的安全库存总量。": {asks: safety_stock, by: category, owner: 栖木}
- "[万家福](customer)本月发货量": {asks: units_shipped, customer: 万家福, period: 2026-05-01..2026-05-31}
  "对比[百佳](customer)": {asks: units_shipped, customer: [万家福, 百佳], by: customer, period: 2026-05-01..2026-05-31}
- "这个月给[万家福](customer)发了多少": {asks: units_shipped, customer: 万家福, period: 2026-05-01..2026-05-31}
  "跟[百佳](customer)比一下": {asks: units_shipped, customer: [万家福, 百佳], by: customer, period: 2026-05-01..2026-05-31}
- "请统计本月向[万家福](customer)发货的数量。": {asks: units_shipped, customer: 万家福, period: 2026-05-01..2026-05-31}
  "请与[百佳](customer)并列比较。": {asks: units_shipped, customer: [万家福, 百佳], by: customer, period: 2026-05-01..2026-05-31}
- "[饮料](category)安全库存缺口≥100的商品": {asks: shortfall, by: product, category: 饮料, shortfall: {at_least: 100}}
- "[饮料](category)里哪些货离安全库存至少还差一百件": {asks: shortfall, by: product, category: 饮料, shortfall: {at_least: 100}}
- "请筛选[饮料](category)类中安全库存差额达到100件的商品。": {asks: shortfall, by: product, category: 饮料, shortfall: {at_least: 100}}
- "[u12](operator)近10天每日上架量": {asks: units_put_away, by: day, operator: u12, period: 2026-05-04..2026-05-13}
- "最近十天[u12](operator)每天上架多少件": {asks: units_put_away, by: day, operator: u12, period: 2026-05-04..2026-05-13}
- "请逐日列示[u12](operator)过去10天的上架数量。": {asks: units_put_away, by: day, operator: u12, period: 2026-05-04..2026-05-13}
- "[苏州仓](warehouse)剩余件数最多的波次": {asks: units_left, by: wave, warehouse: 苏州仓, sort: desc, limit: 1}
- "[苏州仓](warehouse)哪一波没干完的件数最多": {asks: units_left, by: wave, warehouse: 苏州仓, sort: desc, limit: 1}
- "请指出[苏州仓](warehouse)未完成数量最大的波次。": {asks: units_left, by: wave, warehouse: 苏州仓, sort: desc, limit: 1}
- "4月上架任务平均用时 [u12](operator)对比[u15](operator)": {asks: task_time, by: operator, operator: [u12, u15], task_kind: putaway, period: 2026-04-01..2026-04-30}
- "四月[u12](operator)和[u15](operator)做一个上架任务平均各要多久": {asks: task_time, by: operator, operator: [u12, u15], task_kind: putaway, period: 2026-04-01..2026-04-30}
- "请比较[u12](operator)与[u15](operator)4月上架任务的平均完成时长。": {asks: task_time, by: operator, operator: [u12, u15], task_kind: putaway, period: 2026-04-01..2026-04-30}
- "上周上架时效最慢的仓": {asks: dock_to_stock_time, by: warehouse, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "上周哪个仓货到了以后上架拖得最久": {asks: dock_to_stock_time, by: warehouse, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "请指出上周平均收货至上架时间最长的仓库。": {asks: dock_to_stock_time, by: warehouse, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "[苏州仓](warehouse)已拣待发订单": {asks: orders, status: picked, warehouse: 苏州仓}
  "件数最大的一单": {asks: orders, status: picked, warehouse: 苏州仓, sort: units_ordered desc, limit: 1}
- "[苏州仓](warehouse)哪些单拣好了等着发": {asks: orders, status: picked, warehouse: 苏州仓}
  "里头件数最多的是哪张": {asks: orders, status: picked, warehouse: 苏州仓, sort: units_ordered desc, limit: 1}
- "请列出[苏州仓](warehouse)已完成拣货待发运的订单。": {asks: orders, status: picked, warehouse: 苏州仓}
  "请给出其中订货量最大的一笔。": {asks: orders, status: picked, warehouse: 苏州仓, sort: units_ordered desc, limit: 1}
- "[云岭](supplier)一季度到货量 按星期": {asks: units_received, by: weekday, supplier: 云岭, period: 2026-01-01..2026-03-31}
- "第一季度[云岭](supplier)周一到周日各送了多少件": {asks: units_received, by: weekday, supplier: 云岭, period: 2026-01-01..2026-03-31}
- "请按星期几统计第一季度[云岭](supplier)的交货数量。": {asks: units_received, by: weekday, supplier: 云岭, period: 2026-01-01..2026-03-31}
- "昨日[顺丰](carrier)发货量 分客户分商品": {asks: units_shipped, by: [customer, product], carrier: 顺丰, period: 2026-05-12..2026-05-12}
- "昨天走[顺丰](carrier)的，给每个客户各发了啥、多少件": {asks: units_shipped, by: [customer, product], carrier: 顺丰, period: 2026-05-12..2026-05-12}
- "请按客户及商品汇总昨日经[顺丰](carrier)发运的数量。": {asks: units_shipped, by: [customer, product], carrier: 顺丰, period: 2026-05-12..2026-05-12}
- "[万家福](customer)今年每月超期订单数 含晚发和逾期未发": {asks: orders, by: month, lateness: [overdue, late], customer: 万家福, period: 2026-01-01..2026-12-31, dated_by: due}
- "[万家福](customer)今年每个月有几单误了期，发晚的和还没发的都算": {asks: orders, by: month, lateness: [overdue, late], customer: 万家福, period: 2026-01-01..2026-12-31, dated_by: due}
- "请按月统计本年度[万家福](customer)未按期发出的订单，包括延迟发货及逾期未发。": {asks: orders, by: month, lateness: [overdue, late], customer: 万家福, period: 2026-01-01..2026-12-31, dated_by: due}
- role: operator
  "我的未完成加急任务": {asks: tasks, operator: "@me", status: open, priority: urgent}
- role: operator
  "我手上还有啥急活没干完": {asks: tasks, operator: "@me", status: open, priority: urgent}
- role: operator
  "请列出本人名下尚未完成的紧急任务。": {asks: tasks, operator: "@me", status: open, priority: urgent}
- "[A-03-02](location)数量最多的商品": {asks: on_hand, by: product, location: A-03-02, sort: desc, limit: 1}
- "[A-03-02](location)这个货位上啥货最多": {asks: on_hand, by: product, location: A-03-02, sort: desc, limit: 1}
- "请指出库位[A-03-02](location)内存量最大的商品。": {asks: on_hand, by: product, location: A-03-02, sort: desc, limit: 1}
- "[苏州仓](warehouse)昨日收货量": {asks: units_received, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
  "9到11点": {asks: units_received, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, times: 09:00..11:00}
- "昨天[苏州仓](warehouse)进了多少件": {asks: units_received, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
  "上午九点到十一点那会儿呢": {asks: units_received, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, times: 09:00..11:00}
- "请统计[苏州仓](warehouse)昨日的入库件数。": {asks: units_received, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
  "请将时段限定在9:00至11:00。": {asks: units_received, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, times: 09:00..11:00}
- "[木棉](brand)近30天无人订购的商品": {asks: units_ordered, by: product, brand: 木棉, period: 2026-04-14..2026-05-13, units_ordered: {at_most: 0}}
- "[木棉](brand)的哪些货最近三十天没一个人订": {asks: units_ordered, by: product, brand: 木棉, period: 2026-04-14..2026-05-13, units_ordered: {at_most: 0}}
- "请列出过去30天订购量为零的[木棉](brand)品牌商品。": {asks: units_ordered, by: product, brand: 木棉, period: 2026-04-14..2026-05-13, units_ordered: {at_most: 0}}
- "上周[苏州仓](warehouse)拣货量中[u12](operator)占比": {asks: units_picked, part: {operator: u12}, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "上周[苏州仓](warehouse)拣的件数有几成是[u12](operator)拣的": {asks: units_picked, part: {operator: u12}, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请计算[u12](operator)在[苏州仓](warehouse)上周拣货总量中所占比例。": {asks: units_picked, part: {operator: u12}, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)本月单量环比降最多的客户": {asks: orders, by: customer, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous, sort: orders_change asc, limit: 1}
- "这个月比上个月，谁在[苏州仓](warehouse)下的单少得最多": {asks: orders, by: customer, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous, sort: orders_change asc, limit: 1}
- "请指出本月在[苏州仓](warehouse)的订单数较上月减少最多的客户。": {asks: orders, by: customer, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous, sort: orders_change asc, limit: 1}
- "批次[L2605-17](batch)最早一条流水": {asks: movements, batch: L2605-17, sort: date asc, limit: 1}
- "[L2605-17](batch)这批货的头一笔记录是啥": {asks: movements, batch: L2605-17, sort: date asc, limit: 1}
- "请调取批号[L2605-17](batch)时间最早的库存变动记录。": {asks: movements, batch: L2605-17, sort: date asc, limit: 1}
- "[苏州仓](warehouse)各品类库存量": {asks: on_hand, by: category, warehouse: 苏州仓}
  "加一列金额": {asks: [on_hand, stock_value], by: category, warehouse: 苏州仓}
- "[苏州仓](warehouse)每类货有多少": {asks: on_hand, by: category, warehouse: 苏州仓}
  "把值多少钱也带上": {asks: [on_hand, stock_value], by: category, warehouse: 苏州仓}
- "请按类别汇总[苏州仓](warehouse)的在库数量。": {asks: on_hand, by: category, warehouse: 苏州仓}
  "请一并列出库存货值。": {asks: [on_hand, stock_value], by: category, warehouse: 苏州仓}
- "4月1日起发[万家福](customer)的[燕麦奶](product) 分批次数量": {asks: units_shipped, by: batch, product: 燕麦奶, customer: 万家福, period: 2026-04-01..}
- "四月一号以后给[万家福](customer)的[燕麦奶](product)都是哪几批，各多少": {asks: units_shipped, by: batch, product: 燕麦奶, customer: 万家福, period: 2026-04-01..}
- "请按批号统计自4月1日起向[万家福](customer)发出[燕麦奶](product)的数量。": {asks: units_shipped, by: batch, product: 燕麦奶, customer: 万家福, period: 2026-04-01..}
- "[苏州仓](warehouse)周一完成拣货任务最少的小时": {asks: tasks, by: hour, task_kind: picking, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-11..2026-05-11, sort: asc, limit: 1}
- "这周一[苏州仓](warehouse)几点钟做完的拣货任务最少": {asks: tasks, by: hour, task_kind: picking, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-11..2026-05-11, sort: asc, limit: 1}
- "请指出本周一[苏州仓](warehouse)拣货任务完成数最低的小时段。": {asks: tasks, by: hour, task_kind: picking, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-11..2026-05-11, sort: asc, limit: 1}
- "4月准时率最差3家供应商 本月各到货量": {asks: units_received, by: supplier, supplier: {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}, period: 2026-05-01..2026-05-31}
- "四月送货最不准时的那三家，这个月各送了多少件": {asks: units_received, by: supplier, supplier: {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}, period: 2026-05-01..2026-05-31}
- "请列出4月到货及时率最低的三家供应商本月各自的交货数量。": {asks: units_received, by: supplier, supplier: {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)近30天日均急单数": {asks: orders, per: day, warehouse: 苏州仓, priority: urgent, period: 2026-04-14..2026-05-13}
- "最近三十天[苏州仓](warehouse)平均一天接几张加急单": {asks: orders, per: day, warehouse: 苏州仓, priority: urgent, period: 2026-04-14..2026-05-13}
- "请计算过去30天[苏州仓](warehouse)紧急订单的日平均笔数。": {asks: orders, per: day, warehouse: 苏州仓, priority: urgent, period: 2026-04-14..2026-05-13}
- "[苏州仓](warehouse)明日预计到货单": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: 苏州仓}
  "这些单各商品计划量": {asks: units_planned, by: product, order: those}
- "[苏州仓](warehouse)明天该来哪些单": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: 苏州仓}
  "这几单每样货计划来多少": {asks: units_planned, by: product, order: those}
- "请列出预计明天到达[苏州仓](warehouse)的入库单。": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: 苏州仓}
  "请按商品汇总上述单据的计划数量。": {asks: units_planned, by: product, order: those}
- "[苏州仓](warehouse) [燕麦奶](product) 4月30日结存": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓, period: 2026-04-30..2026-04-30}
- "四月三十号那天结束时[苏州仓](warehouse)还有多少[燕麦奶](product)": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓, period: 2026-04-30..2026-04-30}
- "请查询截至4月30日[燕麦奶](product)在[苏州仓](warehouse)的期末库存。": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓, period: 2026-04-30..2026-04-30}
- "[苏州仓](warehouse)3至4月[饮料](category)每周拣货量": {asks: units_picked, by: week, warehouse: 苏州仓, category: 饮料, period: 2026-03-01..2026-04-30}
- "三四月份[苏州仓](warehouse)每周拣了多少[饮料](category)": {asks: units_picked, by: week, warehouse: 苏州仓, category: 饮料, period: 2026-03-01..2026-04-30}
- "请按周列示3月1日至4月30日[苏州仓](warehouse)的[饮料](category)类拣货数量。": {asks: units_picked, by: week, warehouse: 苏州仓, category: 饮料, period: 2026-03-01..2026-04-30}
- "本周[木棉](brand)订购量 [苏州仓](warehouse)比[武汉仓](warehouse)": {asks: units_ordered, by: warehouse, warehouse: [苏州仓, 武汉仓], brand: 木棉, period: 2026-05-11..2026-05-17}
- "这周客户在[苏州仓](warehouse)和[武汉仓](warehouse)各订了多少件[木棉](brand)": {asks: units_ordered, by: warehouse, warehouse: [苏州仓, 武汉仓], brand: 木棉, period: 2026-05-11..2026-05-17}
- "请比较本周[苏州仓](warehouse)与[武汉仓](warehouse)的[木棉](brand)品牌订货数量。": {asks: units_ordered, by: warehouse, warehouse: [苏州仓, 武汉仓], brand: 木棉, period: 2026-05-11..2026-05-17}
- "[苏州仓](warehouse)昨日零完成任务的人": {asks: tasks, by: operator, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, tasks: {at_most: 0}}
- "昨天[苏州仓](warehouse)谁一个活都没干完": {asks: tasks, by: operator, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, tasks: {at_most: 0}}
- "请列出昨日在[苏州仓](warehouse)未完成任何任务的员工。": {asks: tasks, by: operator, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, tasks: {at_most: 0}}
- "上周出库量环比增幅前五商品（按件数）": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_shipped_change desc, limit: 5}
  "降最多的五个": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_shipped_change asc, limit: 5}
- "上周比上上周，哪五样货多发得最多": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_shipped_change desc, limit: 5}
  "少发得最多的五样呢": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_shipped_change asc, limit: 5}
- "请列出上周发货数量较前一周增加最多的五种商品。": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_shipped_change desc, limit: 5}
  "请再列出减少最多的五种。": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_shipped_change asc, limit: 5}
- "本月已发含批次[L2605-17](batch)的订单": {asks: orders, batch: L2605-17, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
- "这个月发走的单里哪些用了[L2605-17](batch)这批货": {asks: orders, batch: L2605-17, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
- "请列出本月已发运且涉及批号[L2605-17](batch)的订单。": {asks: orders, batch: L2605-17, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)本周入库超300件的商品": {asks: units_received, by: product, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, units_received: {above: 300}}
- "这周[苏州仓](warehouse)哪些货收了不止三百件": {asks: units_received, by: product, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, units_received: {above: 300}}
- "请筛选[苏州仓](warehouse)本周收货总量大于300件的商品。": {asks: units_received, by: product, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, units_received: {above: 300}}
- "[万家福](customer)最新5张订单": {asks: orders, customer: 万家福, sort: date desc, limit: 5}
  "第一张谁拣的": {asks: tasks, task_kind: picking, order: row 1}
- "[万家福](customer)最近下的五单是哪些": {asks: orders, customer: 万家福, sort: date desc, limit: 5}
  "最上面那单是谁啥时候拣的": {asks: tasks, task_kind: picking, order: row 1}
- "请列出[万家福](customer)最近的五笔订单。": {asks: orders, customer: 万家福, sort: date desc, limit: 5}
  "请显示第一笔订单的拣货任务。": {asks: tasks, task_kind: picking, order: row 1}
- "[苏州仓](warehouse)今天上午出库量 不含[饮料](category)": {asks: units_shipped, category: {is_not: 饮料}, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, times: ..12:00}
- "除了[饮料](category)，[苏州仓](warehouse)今天上午发了多少件": {asks: units_shipped, category: {is_not: 饮料}, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, times: ..12:00}
- "请统计[苏州仓](warehouse)今日12点前[饮料](category)类以外商品的发货数量。": {asks: units_shipped, category: {is_not: 饮料}, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, times: ..12:00}
- "[u12](operator)上周拣货总量": {asks: units_picked, operator: u12, period: 2026-05-04..2026-05-10}
  "日均": {asks: units_picked, operator: u12, per: day, period: 2026-05-04..2026-05-10}
- "[u12](operator)上周一共拣了多少件": {asks: units_picked, operator: u12, period: 2026-05-04..2026-05-10}
  "平均一天呢": {asks: units_picked, operator: u12, per: day, period: 2026-05-04..2026-05-10}
- "请统计[u12](operator)上周的拣货件数。": {asks: units_picked, operator: u12, period: 2026-05-04..2026-05-10}
  "请折算为日平均值。": {asks: units_picked, operator: u12, per: day, period: 2026-05-04..2026-05-10}
- "[万家福](customer)4月下单最多的3个小时段": {asks: orders, by: hour, customer: 万家福, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "四月份[万家福](customer)下单最集中的是哪三个钟点": {asks: orders, by: hour, customer: 万家福, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "请列出4月[万家福](customer)订单数最高的三个小时时段。": {asks: orders, by: hour, customer: 万家福, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "[饮料](category)良品库存 分商品分仓": {asks: on_hand, by: [product, warehouse], category: 饮料, stock_type: good}
- "[饮料](category)每样货在每个仓各有多少正品": {asks: on_hand, by: [product, warehouse], category: 饮料, stock_type: good}
- "请按商品和仓库汇总[饮料](category)类的合格品数量。": {asks: on_hand, by: [product, warehouse], category: 饮料, stock_type: good}
- "2月起[苏州仓](warehouse) [木棉](brand)月度出库量": {asks: units_shipped, by: month, brand: 木棉, warehouse: 苏州仓, period: 2026-02-01..}
- "从二月份开始[苏州仓](warehouse)每个月发多少件[木棉](brand)": {asks: units_shipped, by: month, brand: 木棉, warehouse: 苏州仓, period: 2026-02-01..}
- "请按月列示自2月以来[苏州仓](warehouse)的[木棉](brand)品牌发货数量。": {asks: units_shipped, by: month, brand: 木棉, warehouse: 苏州仓, period: 2026-02-01..}
- "[燕麦奶](product)4月入库最多的一天": {asks: units_received, by: day, product: 燕麦奶, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "四月哪天[燕麦奶](product)到得最多": {asks: units_received, by: day, product: 燕麦奶, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "请指出4月[燕麦奶](product)收货数量最大的日期。": {asks: units_received, by: day, product: 燕麦奶, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "[u12](operator)最近完成的一条上架任务": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: u12, sort: date desc, limit: 1}
- "[u12](operator)最后干完的那个上架活是哪个": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: u12, sort: date desc, limit: 1}
- "请调取[u12](operator)最新完成的一项上架任务。": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: u12, sort: date desc, limit: 1}
- "[万家福](customer)本月订购量 品类结构占比": {asks: units_ordered, by: category, customer: 万家福, period: 2026-05-01..2026-05-31, share: true}
- "[万家福](customer)这个月订的件数里每类货各占几成": {asks: units_ordered, by: category, customer: 万家福, period: 2026-05-01..2026-05-31, share: true}
- "请计算本月[万家福](customer)订货数量中各商品类别的比重。": {asks: units_ordered, by: category, customer: 万家福, period: 2026-05-01..2026-05-31, share: true}
- "[苏州仓](warehouse)昨日拣货量较前日": {asks: units_picked, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, compare: previous}
- "[苏州仓](warehouse)昨天拣的比前天多吗": {asks: units_picked, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, compare: previous}
- "请对比[苏州仓](warehouse)昨日与前一日的拣货件数。": {asks: units_picked, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, compare: previous}
- "[苏州仓](warehouse) [万家福](customer)逾期超7天的订单": {asks: orders, days_overdue: {above: 7}, customer: 万家福, warehouse: 苏州仓}
- "[万家福](customer)在[苏州仓](warehouse)的单，哪些过期一个多星期了还没发": {asks: orders, days_overdue: {above: 7}, customer: 万家福, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)中客户[万家福](customer)逾期七天以上仍未发货的订单，不含七天。": {asks: orders, days_overdue: {above: 7}, customer: 万家福, warehouse: 苏州仓}
