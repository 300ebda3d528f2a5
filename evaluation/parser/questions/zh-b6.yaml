- "拉一下1到4月各货主每月出库件数": {asks: units_shipped, by: [owner, month], period: 2026-01-01..2026-04-30}
- "[东莞仓](warehouse)本月加急单量": {asks: orders, warehouse: 东莞仓, priority: urgent, period: 2026-05-01..2026-05-31}
  "占总单量多少": {asks: orders, warehouse: 东莞仓, part: {priority: urgent}, period: 2026-05-01..2026-05-31}
  "[昆山仓](warehouse)呢": {asks: orders, warehouse: 昆山仓, part: {priority: urgent}, period: 2026-05-01..2026-05-31}
- "上周人效": {either: [{asks: picks_per_active_hour, period: 2026-05-04..2026-05-10}, {asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10}, {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10}]}
- "[阿杰](operator)跟[林秀梅](operator)平均拣货时长pk一下": {asks: task_time, by: operator, task_kind: picking, operator: [阿杰, 林秀梅]}
- "每个仓拣货行数top5的sku": beyond
- "待上架件数按货主": {asks: units_left, by: owner, task_kind: putaway}
- "上月24小时内发出的订单有多少": {either: [beyond, {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, order_cycle_time: {at_most: 24}}]}
- "五一那五天的单量比节前五天多多少": {either: [{asks: orders, period: 2026-05-01..2026-05-05, against: 2026-04-26..2026-04-30}, {asks: orders, period: 2026-05-01..2026-05-05, compare: previous}]}
- "今天零任务的员工": {either: [{asks: tasks, by: operator, period: 2026-05-13..2026-05-13, tasks: {at_most: 0}}, {asks: tasks, by: operator, status: done, dated_by: done, period: 2026-05-13..2026-05-13, tasks: {at_most: 0}}]}
- "今天每小时拣货量": {asks: units_picked, by: hour, period: 2026-05-13..2026-05-13}
- "本月任务数超过30的波次": {asks: tasks, by: wave, period: 2026-05-01..2026-05-31, tasks: {above: 30}}
- "近7天流水 按操作人和类型": {asks: movements, by: [operator, movement_type], period: 2026-05-07..2026-05-13}
- "拣货最慢的是哪个区": {asks: task_time, by: zone, task_kind: picking, sort: desc, limit: 1}
  "那个区谁拣得最多": {asks: units_picked, by: operator, zone: those, sort: desc, limit: 1}
- "今日拣货完成率": {either: [{asks: tasks, task_kind: picking, part: {status: done}, period: 2026-05-13..2026-05-13}, {asks: tasks, by: status, task_kind: picking, period: 2026-05-13..2026-05-13}]}
- "各货主单均行数": {asks: lines_per_order, by: owner}
- "单量7日移动平均": beyond
- "月会要用，四月各仓入库总量和出库总量": {asks: [units_received, units_shipped], by: warehouse, period: 2026-04-01..2026-04-30}
- "[东莞仓](warehouse)[昆山仓](warehouse)[廊坊仓](warehouse)哪个最满": {either: [{asks: utilisation, by: warehouse, warehouse: [东莞仓, 昆山仓, 廊坊仓]}, {asks: utilisation, by: warehouse, warehouse: [东莞仓, 昆山仓, 廊坊仓], sort: desc, limit: 1}]}
- "上月各货主发货时效达成率": {asks: on_time_rate, by: owner, period: 2026-04-01..2026-04-30}
  "没到98%的有谁": {asks: on_time_rate, by: owner, period: 2026-04-01..2026-04-30, on_time_rate: {below: 98}}
  "看下他们晚发的单": {asks: orders, owner: those, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}
- "每个货主占几个库位": {asks: locations_in_stock, by: owner}
- "库存准确率本季度vs上季度": {asks: count_accuracy, period: 2026-04-01..2026-06-30, compare: previous}
- "今年晚发最多的是第几周": {asks: orders, by: week, lateness: late, dated_by: due, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "超期单按超1天、2天、3天以上分别多少": {either: [{asks: orders, by: days_overdue, lateness: overdue}, beyond]}
- "[廊坊仓](warehouse)没锁定的空货架位有几个": {either: [{asks: storage_locations, occupancy: empty, location_type: rack, location_status: {is_not: on_hold}, warehouse: 廊坊仓}, {asks: storage_locations, occupancy: empty, location_type: rack, location_status: active, warehouse: 廊坊仓}]}
- "这个月没有入库的货主": {asks: units_received, by: owner, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}
- "上架速度比三月快了吗": {either: [{asks: dock_to_stock_time, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}, {asks: task_time, task_kind: putaway, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}]}
- "白班夜班各排了多少人": cannot
- "照这个速度[东莞仓](warehouse)啥时候爆仓": cannot
- "退货单数 分月分仓": {asks: inbound_orders, by: [month, warehouse], order_type: return}
- "三月到四月拣货量进步最大的是谁": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, compare: previous, sort: units_picked_change desc, limit: 1}
- "品牌库存金额top10": {asks: stock_value, by: brand, sort: desc, limit: 10}
  "剩下的加起来多少": {either: [beyond, {asks: stock_value, brand: {is_not: those}}]}
- "各货主库龄结构，看金额": {asks: stock_value, by: [owner, age_band]}
- "[护肤](category)90天以上不动销的金额": {asks: stock_value, category: 护肤, days_idle: {at_least: 90}}
- "今年各仓每月损耗金额": {either: [{asks: value_adjusted_down, by: [warehouse, month], period: 2026-01-01..2026-12-31}, {asks: value_lost, by: [warehouse, month], period: 2026-01-01..2026-12-31}]}
- "[小熊](brand)残次数量和金额": {asks: [on_hand, stock_value], stock_type: damaged, brand: 小熊}
- "一季度[中山美特电器](supplier)的入库金额合计": {asks: value_received, supplier: 中山美特电器, period: 2026-01-01..2026-03-31}
- "各品类出库成本 4月vs3月": {asks: value_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous}
- "库存金额不到500块的sku有多少个": {asks: stock_value, by: product, stock_value: {below: 500}}
- "过期库存金额占比": {asks: stock_value, part: {days_to_expiry: {below: 0}}}
- "上月金额最大的5笔调整": beyond
  "最大那笔谁做的": beyond
- "各货主周转天数": {either: [{asks: days_of_cover, by: owner}, {asks: turnover, by: owner}]}
- "锁定库位里的货值": {asks: stock_value, location_status: on_hold}
- "上个月进项税多少": cannot
- "各品类每立方货值": {either: [beyond, {asks: [stock_value, stock_volume], by: category}]}
- "冻结库存里库龄超30天的，分仓金额": {asks: stock_value, by: warehouse, stock_type: frozen, age: {above: 30}}
- "[厨房小电](category)各sku可售天数": {asks: days_of_cover, by: product, category: 厨房小电}
  "10天以下的": {either: [{asks: days_of_cover, by: product, category: 厨房小电, days_of_cover: {below: 10}}, {asks: days_of_cover, by: product, category: 厨房小电, days_of_cover: {at_most: 10}}]}
  "这些有没有在途": {either: [{asks: units_on_order, by: product, product: those}, {asks: units_on_order, product: those}]}
- "[空气炸锅5L](product)近6个月月销": {asks: units_shipped, by: month, product: 空气炸锅5L, period: 2025-11-14..2026-05-13}
- "供应商准交率排名": {asks: supplier_on_time_rate, by: supplier, sort: desc}
- "各供应商逾期单数和件数": {either: [{asks: [inbound_orders, units_on_order], by: supplier, lateness: overdue}, {asks: [inbound_orders, units_planned], by: supplier, lateness: overdue}]}
- "[广州雅妍](supplier)交期走势": {either: [{asks: lead_time, by: month, supplier: 广州雅妍}, {asks: lead_time, by: week, supplier: 广州雅妍}]}
- "低于安全库存的sku占比": {asks: products, part: {below_safety_stock: yes}}
- "库存已经够90天了还有在途的sku": {either: [{asks: days_of_cover, by: product, days_of_cover: {at_least: 90}, units_on_order: {above: 0}}, {asks: units_on_order, by: product, days_of_cover: {at_least: 90}}]}
- "[昆山仓](warehouse)下周每天到多少方": beyond
- "四月短收数量前十的sku": {asks: units_short, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
- "A类sku清单带可售天数": {asks: days_of_cover, by: product, abc_class: A}
- "今年5单以上且准交率低于80%的供应商": {asks: supplier_on_time_rate, by: supplier, period: 2026-01-01..2026-12-31, inbound_orders: {at_least: 5}, supplier_on_time_rate: {below: 80}}
- "这个月哪个品牌掉得最狠": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31, compare: previous, sort: units_shipped_change asc, limit: 1}
- "[烟酰胺精华30ml](product)和[氨基酸洁面100g](product)周均出库": {asks: units_shipped, by: product, per: week, product: [烟酰胺精华30ml, 氨基酸洁面100g]}
- "[电动牙刷T3](product)今年断过几次货": beyond
- "既没销量也没库存的sku": {either: [{asks: units_shipped, by: product, out_of_stock: yes, units_shipped: {at_most: 0}}, {asks: products, out_of_stock: yes, units_shipped: {at_most: 0}}]}
- "逾期60天以上的采购单全部关掉": {asks: edit}
- "[屈臣氏](customer)今年各品牌拿货量": {asks: units_shipped, by: brand, customer: 屈臣氏, period: 2026-01-01..2026-12-31}
- "四月货值top10客户": {either: [{asks: value_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}, {asks: value_ordered, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}]}
  "对比三月": {either: [{asks: value_shipped, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: desc, limit: 10}, {asks: value_ordered, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: desc, limit: 10}]}
  "里面有晚发的吗": {either: [{asks: orders, by: customer, customer: those, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}, {asks: orders, customer: those, lateness: late}, {asks: orders, customer: those, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}]}
- "上月有单本月没单的客户": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, orders: {at_most: 0}, customer: {asks: orders, by: customer, period: 2026-04-01..2026-04-30}}
- "[苏宁易购](customer)的取消率": {asks: cancellation_rate, customer: 苏宁易购}
- "各客户平均下单间隔": beyond
- "同时买两个以上货主的货的客户有几家": beyond
- "各区域订单满足率": {asks: fill_rate, by: region}
- "[悦颜美妆](owner)每月加急单比例": {asks: orders, by: month, owner: 悦颜美妆, part: {priority: urgent}}
- "单均件数最高的客户": {asks: units_per_order, by: customer, sort: desc, limit: 1}
- "[苏宁易购](customer)欠发数量按商品": {asks: units_to_ship, by: product, customer: 苏宁易购}
- "今年退货超过3次的客户": {asks: inbound_orders, by: customer, order_type: return, period: 2026-01-01..2026-12-31, inbound_orders: {above: 3}}
- "[屈臣氏](customer)和[调色师](customer)四月以来每周单量": {asks: orders, by: [customer, week], customer: [屈臣氏, 调色师], period: 2026-04-01..}
- "昨天各快递票数": {either: [{asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}, {asks: orders, by: carrier, period: 2026-05-12..2026-05-12}]}
- "本月[极兔](carrier)和[申通](carrier)各占多少": {either: [{asks: orders, by: carrier, carrier: [极兔, 申通], share: true, period: 2026-05-01..2026-05-31}, {asks: units_shipped, by: carrier, carrier: [极兔, 申通], share: true, period: 2026-05-01..2026-05-31}]}
  "上月呢": {either: [{asks: orders, by: carrier, carrier: [极兔, 申通], share: true, period: 2026-04-01..2026-04-30}, {asks: units_shipped, by: carrier, carrier: [极兔, 申通], share: true, period: 2026-04-01..2026-04-30}]}
- "[华南](region)待发总方数和重量": {asks: [volume_ordered, weight_ordered], status: open, region: 华南}
- "单均重量 分仓分快递": beyond
- "上周[极兔](carrier)超30kg的单": {asks: orders, carrier: 极兔, period: 2026-05-04..2026-05-10, weight_ordered: {above: 30}}
- "加急单晚发率最高的快递": {either: [{asks: on_time_rate, by: carrier, priority: urgent, sort: asc, limit: 1}, {asks: orders, by: carrier, priority: urgent, part: {lateness: late}, sort: desc, limit: 1}]}
- "近30天每日发货重量": {asks: weight_shipped, by: day, period: 2026-04-14..2026-05-13}
- "四月不到20单的区域": {asks: orders, by: region, period: 2026-04-01..2026-04-30, orders: {below: 20}}
- "[申通](carrier)签收率多少": cannot
- "今天到期还没拣的单，按快递和仓库统计": {either: [{asks: orders, by: [carrier, warehouse], status: [pending, picking], period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, by: [carrier, warehouse], status: [pending, picking], period: ..2026-05-13, dated_by: due}]}
- "[廊坊仓](warehouse)没用过哪些快递": {asks: orders, by: carrier, warehouse: 廊坊仓, orders: {at_most: 0}}
- "今年发货总重最小的区域": {asks: weight_shipped, by: region, period: 2026-01-01..2026-12-31, sort: asc, limit: 1}
- role: customer
  "我们各品类库存金额": {asks: stock_value, by: category}
- role: customer
  "本月每日出库件数": {asks: units_shipped, by: day, period: 2026-05-01..2026-05-31}
  "哪天最高": {asks: units_shipped, by: day, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "那天都出了啥": {either: [beyond, {asks: units_shipped, by: product, day: those}]}
- role: customer
  "四月各sku出库贡献占比": {asks: units_shipped, by: product, share: true, period: 2026-04-01..2026-04-30}
- role: customer
  "半年内到期的按sku列数量和金额": {either: [{asks: [on_hand, stock_value], by: product, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}, {asks: [on_hand, stock_value], by: product, days_to_expiry: {at_least: 0, at_most: 180}}]}
- role: customer
  "库存500件以上的sku有几个": {asks: on_hand, by: product, on_hand: {at_least: 500}}
- role: customer
  "想看下近三个月我们每个月的发货及时率": {asks: on_time_rate, by: month, period: 2026-02-14..2026-05-13}
- role: customer
  "各仓存了多少立方": {asks: stock_volume, by: warehouse}
- role: customer
  "四月入库 计划vs实收": {either: [{asks: [units_planned, units_received], period: 2026-04-01..2026-04-30}, {asks: supplier_fill_rate, period: 2026-04-01..2026-04-30}]}
- role: customer
  "三月以后就没动过的sku": {either: [{asks: on_hand, by: product, slow_mover: yes, period: 2026-03-01..}, {asks: on_hand, by: product, slow_mover: yes, period: 2026-04-01..}, {asks: movements, by: product, period: 2026-03-01.., movements: {at_most: 0}}]}
- role: customer
  "我们每个品牌的前三大客户": beyond
- role: customer
  "今年我们库存转了几次": {asks: turnover, period: 2026-01-01..2026-12-31}
- role: customer
  "近60天各sku退货数量": {asks: units_returned, by: product, period: 2026-03-15..2026-05-13}
- role: customer
  "[便携榨汁杯](product) [华东](region) 四月 件数": {asks: units_shipped, product: 便携榨汁杯, region: 华东, period: 2026-04-01..2026-04-30}
- role: customer
  "别家五一出了多少单": {either: [{asks: orders, by: owner, status: shipped, dated_by: done, period: 2026-05-01..2026-05-05}, {asks: orders, by: owner, status: shipped, dated_by: done, period: 2026-05-01..2026-05-01}]}
- role: customer
  "库存前十的sku可用和占用各多少": {either: [{asks: [available, locked], by: product, product: {asks: on_hand, by: product, sort: desc, limit: 10}}, {asks: [on_hand, available, locked], by: product, sort: desc, limit: 10}]}
- role: operator
  "我今天比昨天多拣了多少": {asks: units_picked, operator: "@me", period: 2026-05-13..2026-05-13, compare: previous}
- role: operator
  "哪个库位放的sku最多": {asks: products_in_stock, by: location, sort: desc, limit: 1}
- role: operator
  "每个区还剩几个上架任务": {asks: tasks, by: zone, task_kind: putaway, status: open}
- "最近三次盘点的差异数量按品类汇总": beyond
- "从没盘过的sku有多少个，总共多少钱": {either: [{asks: [products, stock_value], product: {asks: lines_counted, by: product, lines_counted: {at_most: 0}}}, {asks: stock_value, by: product, lines_counted: {at_most: 0}}]}
- "各仓平均库龄": {asks: mean_age, by: warehouse}
- "库龄180天以上的货有多少在拣货位上": cannot
- "这数不对吧，你从哪取的": {asks: wrong}
- "[贵品](zone)区容量用了多少，总共多少": {either: [{asks: location_fill, zone: 贵品}, {asks: utilisation, zone: 贵品}]}
