- "[武汉仓](warehouse) [日化](category) 发货量 仅周二 一季度 每个客户": {asks: units_shipped, warehouse: 武汉仓, category: 日化, period: 2026-01-01..2026-03-31, weekday: tuesday, by: customer}
  "周三呢？": {asks: units_shipped, warehouse: 武汉仓, category: 日化, period: 2026-01-01..2026-03-31, weekday: wednesday, by: customer}
  "[永乐便利](customer)不看": {asks: units_shipped, warehouse: 武汉仓, category: 日化, period: 2026-01-01..2026-03-31, weekday: wednesday, by: customer, customer: {is_not: 永乐便利}}
- "你好，帮我拉一下[优品汇](owner)今年分品类分月的出库件数，谢谢": {asks: units_shipped, owner: 优品汇, by: [category, month], period: 2026-01-01..2026-12-31}
- "除了[杭州仓](warehouse)，4月哪个仓给[华美商贸](customer)发的件数最多？": {asks: units_shipped, warehouse: {is_not: 杭州仓}, period: 2026-04-01..2026-04-30, customer: 华美商贸, by: warehouse, sort: desc, limit: 1}
- "不包括[洗衣液](product)，一季度平均每周给[K-204](customer)发多少件？": {asks: units_shipped, product: {is_not: 洗衣液}, period: 2026-01-01..2026-03-31, customer: K-204, per: week}
- "上个月[洗衣液](product)的发货件数里走加急单的比例是多少？": {asks: units_shipped, period: 2026-04-01..2026-04-30, product: 洗衣液, part: {priority: urgent}}
- "本月[杭州仓](warehouse)收的货里来自[金穗粮油](supplier)的占比是多少？": {asks: units_received, period: 2026-05-01..2026-05-31, warehouse: 杭州仓, part: {supplier: 金穗粮油}}
  "那[V-118](supplier)呢？": {asks: units_received, period: 2026-05-01..2026-05-31, warehouse: 杭州仓, part: {supplier: V-118}}
- "今年[成都仓](warehouse)有哪几周[饮料](category)的入库量超过5000件": {asks: units_received, warehouse: 成都仓, category: 饮料, by: week, period: 2026-01-01..2026-12-31, units_received: {above: 5000}}
- "[优品汇](owner) [杭州仓](warehouse) 入库件数 一季度 对比去年同期": {either: [{asks: units_received, owner: 优品汇, warehouse: 杭州仓, period: 2026-01-01..2026-03-31, compare: year_before}, {asks: units_received, owner: 优品汇, warehouse: 杭州仓, period: 2026-01-01..2026-03-31, against: 2025-01-01..2025-03-31}]}
- "[杭州仓](warehouse)4月比3月入库件数增加最多的5家供应商是谁？": {asks: units_received, warehouse: 杭州仓, by: supplier, period: 2026-04-01..2026-04-30, compare: previous, sort: units_received_change desc, limit: 5}
- "[好邻居超市](customer) [日化](category) 今年月均退货件数": {asks: units_returned, customer: 好邻居超市, category: 日化, period: 2026-01-01..2026-12-31, per: month}
- "上个月[华南仓](warehouse)哪些客户的退货件数环比上升了？": {asks: units_returned, warehouse: 华南仓, by: customer, period: 2026-04-01..2026-04-30, compare: previous, units_returned_change: {above: 0}}
- "今年[武汉仓](warehouse)星期几收到的退货件数最多？": {asks: units_returned, period: 2026-01-01..2026-12-31, warehouse: 武汉仓, by: weekday, sort: desc, limit: 1}
- "[苏州仓](warehouse) 上周 报损数量 按库区和操作员": {asks: units_adjusted_down, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, by: [zone, operator]}
- "麻烦给一下近90天[成都仓](warehouse)报损金额各货主的占比": {asks: value_adjusted_down, period: 2026-02-13..2026-05-13, warehouse: 成都仓, by: owner, share: true}
  "哪个最大？": {asks: value_adjusted_down, period: 2026-02-13..2026-05-13, warehouse: 成都仓, by: owner, share: true, sort: desc, limit: 1}
- "一季度[武汉仓](warehouse)[B区](zone)平均每天有多少条库存流水": {asks: movements, period: 2026-01-01..2026-03-31, warehouse: 武汉仓, zone: B区, per: day}
- "上周[u12](operator)在[华南仓](warehouse)做的超过20件的库存调整": {asks: movements, period: 2026-05-04..2026-05-10, operator: u12, warehouse: 华南仓, movement_type: adjustment, quantity: {above: 20}}
- "三月份[优品汇](owner)在[武汉仓](warehouse)净变化最大的5个商品是哪些？": {asks: net_change, period: 2026-03-01..2026-03-31, owner: 优品汇, warehouse: 武汉仓, by: product, sort: desc, limit: 5}
- "[苏州仓](warehouse) [宠物用品](category) 发货公斤数 按周几 上个月": {asks: weight_shipped, warehouse: 苏州仓, category: 宠物用品, period: 2026-04-01..2026-04-30, by: weekday}
- "上季度[华南仓](warehouse)的发货重量里周末发的占多少？": {asks: weight_shipped, period: 2026-01-01..2026-03-31, warehouse: 华南仓, part: {weekday: [saturday, sunday]}}
- "列出上周[成都仓](warehouse)从[宏达食品](supplier)收货重量超过2000公斤的日子": {asks: weight_received, period: 2026-05-04..2026-05-10, warehouse: 成都仓, supplier: 宏达食品, by: day, weight_received: {above: 2000}}
- "[好邻居超市](customer) [华南仓](warehouse) 发货体积 本月比上月": {asks: volume_shipped, customer: 好邻居超市, warehouse: 华南仓, period: 2026-05-01..2026-05-31, compare: previous}
  "跟2月比": {asks: volume_shipped, customer: 好邻居超市, warehouse: 华南仓, period: 2026-05-01..2026-05-31, against: 2026-02-01..2026-02-28}
- "上个月[成都仓](warehouse)按收货体积算排前三的供应商是谁？": {asks: volume_received, period: 2026-04-01..2026-04-30, warehouse: 成都仓, by: supplier, sort: desc, limit: 3}
- "[蓝海贸易](owner) [武汉仓](warehouse) 上周 工作日 日均出库金额": {asks: value_shipped, owner: 蓝海贸易, warehouse: 武汉仓, period: 2026-05-04..2026-05-10, per: day, weekday: [monday, tuesday, wednesday, thursday, friday]}
- "我要今年在[武汉仓](warehouse)发货金额低于1000的客户": {asks: value_shipped, period: 2026-01-01..2026-12-31, warehouse: 武汉仓, by: customer, value_shipped: {below: 1000}}
- "[饮料](category) [苏州仓](warehouse) 上月入库金额 环比 按供应商": {asks: value_received, category: 饮料, warehouse: 苏州仓, by: supplier, period: 2026-04-01..2026-04-30, compare: previous}
  "只看下降的": {asks: value_received, category: 饮料, warehouse: 苏州仓, by: supplier, period: 2026-04-01..2026-04-30, compare: previous, value_received_change: {below: 0}}
- "[饮料](category) 退货率 客户×月份 今年": {asks: return_rate, category: 饮料, by: [customer, month], period: 2026-01-01..2026-12-31}
- "[华美商贸](customer)的[燕麦奶](product)退货率4月比3月高了吗？": {asks: return_rate, customer: 华美商贸, product: 燕麦奶, period: 2026-04-01..2026-04-30, compare: previous}
- "[日化](category) [华南仓](warehouse) 4月 周转率最低十个商品": {asks: turnover, category: 日化, warehouse: 华南仓, period: 2026-04-01..2026-04-30, by: product, sort: asc, limit: 10}
  "最高的十个": {asks: turnover, category: 日化, warehouse: 华南仓, period: 2026-04-01..2026-04-30, by: product, sort: desc, limit: 10}
  "换[饮料](category)": {asks: turnover, category: 饮料, warehouse: 华南仓, period: 2026-04-01..2026-04-30, by: product, sort: desc, limit: 10}
- "4月[好邻居超市](customer)在周五下的普通订单每个仓各多少？": {asks: orders, period: 2026-04-01..2026-04-30, customer: 好邻居超市, priority: normal, weekday: friday, by: warehouse}
- "[武汉仓](warehouse) 上季度 加急单最多的是几点": {asks: orders, warehouse: 武汉仓, period: 2026-01-01..2026-03-31, priority: urgent, by: hour, sort: desc, limit: 1}
- "给我最近30天[武汉仓](warehouse)每个客户的加急单占比": {asks: orders, period: 2026-04-14..2026-05-13, warehouse: 武汉仓, by: customer, part: {priority: urgent}}
  "改成按月": {asks: orders, period: 2026-04-14..2026-05-13, warehouse: 武汉仓, by: month, part: {priority: urgent}}
- "一季度在[成都仓](warehouse)下单不超过3单的客户": {asks: orders, period: 2026-01-01..2026-03-31, warehouse: 成都仓, by: customer, orders: {at_most: 3}}
- "[华美商贸](customer)含[燕麦奶](product)的订单数 每周 一季度": {asks: orders, customer: 华美商贸, product: 燕麦奶, period: 2026-01-01..2026-03-31, by: week}
- "取消率 按星期 [华美商贸](customer) [武汉仓](warehouse) 近90天": {asks: cancellation_rate, customer: 华美商贸, warehouse: 武汉仓, period: 2026-02-13..2026-05-13, by: weekday}
- "请按仓库比较[森禾](owner)一季度和去年一季度的取消率": {either: [{asks: cancellation_rate, owner: 森禾, by: warehouse, period: 2026-01-01..2026-03-31, compare: year_before}, {asks: cancellation_rate, owner: 森禾, by: warehouse, period: 2026-01-01..2026-03-31, against: 2025-01-01..2025-03-31}]}
- "最近30天[苏州仓](warehouse)晚发订单最多的5个客户是哪些？": {asks: orders, period: 2026-04-14..2026-05-13, warehouse: 苏州仓, lateness: late, dated_by: due, by: customer, sort: desc, limit: 5}
- "[华南仓](warehouse) [森禾](owner) 下周到期的订单 按天": {asks: orders, warehouse: 华南仓, owner: 森禾, dated_by: due, period: 2026-05-18..2026-05-24, by: day}
  "加急的": {asks: orders, warehouse: 华南仓, owner: 森禾, dated_by: due, period: 2026-05-18..2026-05-24, by: day, priority: urgent}
- "[K-204](customer) 加急 准时发货率 上季度 各仓": {asks: on_time_rate, customer: K-204, period: 2026-01-01..2026-03-31, priority: urgent, by: warehouse}
- "今年哪几周[武汉仓](warehouse)对[好邻居超市](customer)的准时率低于90%？": {asks: on_time_rate, warehouse: 武汉仓, customer: 好邻居超市, by: week, period: 2026-01-01..2026-12-31, on_time_rate: {below: 90}}
- "上个月[成都仓](warehouse)哪些客户的准时率下降了？": {asks: on_time_rate, warehouse: 成都仓, by: customer, period: 2026-04-01..2026-04-30, compare: previous, on_time_rate_change: {below: 0}}
- "近90天[杭州仓](warehouse)如果把[华美商贸](customer)拿掉，准时率是多少？": {asks: on_time_rate, period: 2026-02-13..2026-05-13, warehouse: 杭州仓, customer: {is_not: 华美商贸}}
- "[森禾](owner) [武汉仓](warehouse) 订单周期 4月对比3月 按优先级": {asks: order_cycle_time, owner: 森禾, warehouse: 武汉仓, by: priority, period: 2026-04-01..2026-04-30, compare: previous}
- "一季度哪个仓处理[华美商贸](customer)的订单周期最短？": {asks: order_cycle_time, period: 2026-01-01..2026-03-31, customer: 华美商贸, by: warehouse, sort: asc, limit: 1}
- "[杭州仓](warehouse) 周一 订单行数 按小时 一季度": {asks: order_lines, warehouse: 杭州仓, period: 2026-01-01..2026-03-31, weekday: monday, by: hour}
- "请列4月[华美商贸](customer)在[华南仓](warehouse)订单行数前十的商品": {asks: order_lines, period: 2026-04-01..2026-04-30, customer: 华美商贸, warehouse: 华南仓, by: product, sort: desc, limit: 10}
- "一季度[华美商贸](customer)平均每周订多少件[PT-2002](product)？": {asks: units_ordered, period: 2026-01-01..2026-03-31, customer: 华美商贸, product: PT-2002, per: week}
- "4月[好邻居超市](customer)订购至少200件的商品，[饮料](category)的除外": {asks: units_ordered, period: 2026-04-01..2026-04-30, customer: 好邻居超市, category: {is_not: 饮料}, by: product, units_ordered: {at_least: 200}}
- "[华南仓](warehouse) 订购重量 今年 客户top5": {asks: weight_ordered, warehouse: 华南仓, period: 2026-01-01..2026-12-31, by: customer, sort: desc, limit: 5}
- "[蓝海贸易](owner) 加急 订单体积 按周 上个月": {asks: volume_ordered, owner: 蓝海贸易, period: 2026-04-01..2026-04-30, by: week, priority: urgent}
- "4月[成都仓](warehouse)的订单金额有百分之多少来自加急单？": {asks: value_ordered, period: 2026-04-01..2026-04-30, warehouse: 成都仓, part: {priority: urgent}}
- "上周[K-204](customer)和[好邻居超市](customer)平均每单多少件": {asks: units_per_order, period: 2026-05-04..2026-05-10, customer: [K-204, 好邻居超市], by: customer}
- "最近30天[苏州仓](warehouse)单均行数最少的3个客户是谁？": {asks: lines_per_order, period: 2026-04-14..2026-05-13, warehouse: 苏州仓, by: customer, sort: asc, limit: 3}
- "[苏州仓](warehouse)还有哪些商品欠[华美商贸](customer)超过100件没发？": {asks: units_to_ship, warehouse: 苏州仓, customer: 华美商贸, by: product, units_to_ship: {above: 100}}
- "[武汉仓](warehouse)逾期订单的待发金额按客户是多少？": {asks: value_to_ship, warehouse: 武汉仓, lateness: overdue, by: customer}
- "满足率 客户+仓库 4月 去除[日化](category)": {asks: fill_rate, period: 2026-04-01..2026-04-30, category: {is_not: 日化}, by: [customer, warehouse]}
- "本月[永乐便利](customer)在[杭州仓](warehouse)哪个品类的满足率最差？": {asks: fill_rate, period: 2026-05-01..2026-05-31, customer: 永乐便利, warehouse: 杭州仓, by: category, sort: asc, limit: 1}
- "[云岭茶业](supplier) [成都仓](warehouse) 近90天 平均每周采购单数": {asks: inbound_orders, supplier: 云岭茶业, warehouse: 成都仓, period: 2026-02-13..2026-05-13, order_type: purchase, per: week}
- "最近30天[成都仓](warehouse)的入库单里退货单占多少？": {asks: inbound_orders, period: 2026-04-14..2026-05-13, warehouse: 成都仓, part: {order_type: return}}
- "[苏州仓](warehouse) 今年迟到的到货单 按供应商按月": {asks: inbound_orders, warehouse: 苏州仓, lateness: late, dated_by: done, by: [supplier, month], period: 2026-01-01..2026-12-31}
- "一季度[成都仓](warehouse)准时率低于85%的供应商，差的排前面": {asks: supplier_on_time_rate, period: 2026-01-01..2026-03-31, warehouse: 成都仓, by: supplier, supplier_on_time_rate: {below: 85}, sort: asc}
  "看[华南仓](warehouse)": {asks: supplier_on_time_rate, period: 2026-01-01..2026-03-31, warehouse: 华南仓, by: supplier, supplier_on_time_rate: {below: 85}, sort: asc}
  "4月的": {asks: supplier_on_time_rate, period: 2026-04-01..2026-04-30, warehouse: 华南仓, by: supplier, supplier_on_time_rate: {below: 85}, sort: asc}
- "[金穗粮油](supplier) [杭州仓](warehouse) 平均交期 一季度 同比": {either: [{asks: lead_time, supplier: 金穗粮油, warehouse: 杭州仓, period: 2026-01-01..2026-03-31, compare: year_before}, {asks: lead_time, supplier: 金穗粮油, warehouse: 杭州仓, period: 2026-01-01..2026-03-31, against: 2025-01-01..2025-03-31}]}
- "4月[宠物用品](category)交期最短的3家供应商是哪几家？": {asks: lead_time, period: 2026-04-01..2026-04-30, category: 宠物用品, by: supplier, sort: asc, limit: 3}
- "[杭州仓](warehouse) [蓝海贸易](owner) 计划入库件数 三月份 供应商前五": {asks: units_planned, warehouse: 杭州仓, owner: 蓝海贸易, period: 2026-03-01..2026-03-31, by: supplier, sort: desc, limit: 5}
- "[V-118](supplier)的哪些[零食](category)商品在途超过500件？": {asks: units_on_order, supplier: V-118, category: 零食, by: product, units_on_order: {above: 500}}
- "[蓝海贸易](owner) 在途货值 按仓库和供应商": {asks: value_on_order, owner: 蓝海贸易, by: [warehouse, supplier]}
- "今年[云岭茶业](supplier)每个月给[苏州仓](warehouse)短交了多少件？": {asks: units_short, supplier: 云岭茶业, warehouse: 苏州仓, by: month, period: 2026-01-01..2026-12-31}
  "再看[宏达食品](supplier)的": {asks: units_short, supplier: 宏达食品, warehouse: 苏州仓, by: month, period: 2026-01-01..2026-12-31}
- "[金穗粮油](supplier) 到货满足率 分品类 [苏州仓](warehouse) 本月": {asks: supplier_fill_rate, supplier: 金穗粮油, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, by: category}
- "[华南仓](warehouse) 上周完成的上架任务 按人按天": {asks: tasks, warehouse: 华南仓, status: done, dated_by: done, task_kind: putaway, by: [operator, day], period: 2026-05-04..2026-05-10}
- "本月谁在[C区](zone)完成了至少200个拣货任务？": {asks: tasks, period: 2026-05-01..2026-05-31, zone: C区, status: done, dated_by: done, task_kind: picking, by: operator, tasks: {at_least: 200}}
- "上个月[华南仓](warehouse)下午2点到5点各库区拣了多少件？": {asks: units_picked, period: 2026-04-01..2026-04-30, warehouse: 华南仓, by: zone, hour: {at_least: 14, below: 17}}
- "4月[苏州仓](warehouse)的拣货件数里[u12](operator)拣的占百分之几？": {asks: units_picked, period: 2026-04-01..2026-04-30, warehouse: 苏州仓, part: {operator: u12}}
- "[杭州仓](warehouse) 近90天 拣货件数最少的三个人 不含[op03](operator)": {asks: units_picked, warehouse: 杭州仓, period: 2026-02-13..2026-05-13, operator: {is_not: op03}, by: operator, sort: asc, limit: 3}
- "[宠物用品](category) [成都仓](warehouse) 上架件数 本周对比上周 按库区": {asks: units_put_away, category: 宠物用品, warehouse: 成都仓, by: zone, period: 2026-05-11..2026-05-17, compare: previous}
- "4月[蓝海贸易](owner)的上架件数每个人各占多少": {asks: units_put_away, period: 2026-04-01..2026-04-30, owner: 蓝海贸易, by: operator, share: true}
- "平均任务时长 按任务类型和仓库 上季度": {asks: task_time, period: 2026-01-01..2026-03-31, by: [task_kind, warehouse]}
- "[李敏](operator) 每小时拣货次数 按周几 一季度": {asks: picks_per_active_hour, operator: 李敏, period: 2026-01-01..2026-03-31, by: weekday}
- "本月[华南仓](warehouse)上架时效超过6小时的供应商": {either: [{asks: dock_to_stock_time, period: 2026-05-01..2026-05-31, warehouse: 华南仓, by: supplier, dock_to_stock_time: {above: 6}}, {asks: task_time, period: 2026-05-01..2026-05-31, warehouse: 华南仓, by: supplier, dock_to_stock_time: {above: 6}, task_kind: putaway}]}
  "12小时呢": {either: [{asks: dock_to_stock_time, period: 2026-05-01..2026-05-31, warehouse: 华南仓, by: supplier, dock_to_stock_time: {above: 12}}, {asks: task_time, period: 2026-05-01..2026-05-31, warehouse: 华南仓, by: supplier, dock_to_stock_time: {above: 12}, task_kind: putaway}]}
- "[杭州仓](warehouse) [op03](operator) 一季度 日均盘点行数": {asks: lines_counted, warehouse: 杭州仓, operator: op03, period: 2026-01-01..2026-03-31, per: day}
- "[武汉仓](warehouse) [蓝海贸易](owner) 一季度 盘盈盘亏 按品类": {asks: [gains, losses], warehouse: 武汉仓, owner: 蓝海贸易, period: 2026-01-01..2026-03-31, by: category}
- "三月份[杭州仓](warehouse)盘亏金额超过300的商品": {asks: value_lost, period: 2026-03-01..2026-03-31, warehouse: 杭州仓, by: product, value_lost: {above: 300}}
- "[成都仓](warehouse) 上周 盘点准确率最低的3个库区": {asks: count_accuracy, warehouse: 成都仓, period: 2026-05-04..2026-05-10, by: zone, sort: asc, limit: 3}
  "按品类": {asks: count_accuracy, warehouse: 成都仓, period: 2026-05-04..2026-05-10, by: category, sort: asc, limit: 3}
- "[杭州仓](warehouse) A类商品库存金额 按货主": {asks: stock_value, warehouse: 杭州仓, abc_class: A, by: owner}
- "[森禾](owner)在[华南仓](warehouse)库龄超过90天的库存金额占百分之几？": {asks: stock_value, owner: 森禾, warehouse: 华南仓, part: {age: {above: 90}}}
- "[日化](category) 可用数量 货主 仓库 不要[云岭茶业](supplier)": {asks: available, category: 日化, supplier: {is_not: 云岭茶业}, by: [owner, warehouse]}
- "[武汉仓](warehouse)的锁定数量里[森禾](owner)的占百分之多少？": {asks: locked, warehouse: 武汉仓, part: {owner: 森禾}}
- "[武汉仓](warehouse) [P1](zone) 库存体积前五的商品": {asks: stock_volume, warehouse: 武汉仓, zone: P1, by: product, sort: desc, limit: 5}
- "[苏州仓](warehouse)库存重量超过10000公斤的货主": {asks: stock_weight, warehouse: 苏州仓, by: owner, stock_weight: {above: 10000}}
- "[优品汇](owner) 平均库龄 各仓各品类": {asks: mean_age, owner: 优品汇, by: [warehouse, category]}
- "[武汉仓](warehouse)可售天数不足14天的品类，不算[森禾](owner)": {asks: days_of_cover, warehouse: 武汉仓, owner: {is_not: 森禾}, by: category, days_of_cover: {below: 14}}
  "不足7天的": {asks: days_of_cover, warehouse: 武汉仓, owner: {is_not: 森禾}, by: category, days_of_cover: {below: 7}}
- "3月[杭州仓](warehouse)期末库存最高的3个品类是什么？": {either: [{asks: on_hand, warehouse: 杭州仓, by: category, period: 2026-03-01..2026-03-31, sort: desc, limit: 3}, {asks: closing_stock, warehouse: 杭州仓, by: category, period: 2026-03-01..2026-03-31, sort: desc, limit: 3}]}
- "[武汉仓](warehouse)缺口超过100件的供应商": {asks: shortfall, warehouse: 武汉仓, by: supplier, shortfall: {above: 100}}
- "[苏州仓](warehouse)利用率最低的两个库区是哪两个？": {asks: utilisation, warehouse: 苏州仓, by: zone, sort: asc, limit: 2}
- "本月订货最多的客户有哪些逾期订单": {asks: orders, lateness: overdue, customer: {asks: units_ordered, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "本月下单最多的客户准时率是多少": {asks: on_time_rate, customer: {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "上周销量最高的商品还有多少库存": {asks: on_hand, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "上周退货最多的商品还能卖几天": {asks: days_of_cover, product: {asks: units_returned, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "本月拣货最多的拣货员还有几个任务没做完": {asks: tasks, status: open, operator: {asks: units_picked, by: operator, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
