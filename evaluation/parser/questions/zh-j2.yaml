- "[头灯](product)可用库存是多少": {asks: available, product: 头灯}
- "库存总量是多少？": {asks: on_hand}
- "[M码的冲锋衣](product)还有几件": {asks: on_hand, product: M码的冲锋衣}
- "[帐篷](product)还有几顶": {asks: on_hand, product: 帐篷}
- "[牙膏](product)还剩多少支": {asks: on_hand, product: 牙膏}
- "[台灯](product)还有几盏": {asks: on_hand, product: 台灯}
- "[围巾](product)还有几条": {asks: on_hand, product: 围巾}
- "[燕麦奶](product)的库存，[收货区](zone)的不要算": {asks: on_hand, product: 燕麦奶, zone: {is_not: 收货区}}
- "[猫条](product)存放在什么位置": {asks: on_hand, product: 猫条, by: location}
- "[A-03-02](location)里有什么": {asks: on_hand, location: A-03-02, by: product}
- "列出[茶叶](category)各商品的库存": {asks: on_hand, category: 茶叶, by: product}
- "[燕麦奶](product)有哪些批次": {asks: on_hand, product: 燕麦奶, by: batch}
- "[杭州仓](warehouse)各库区的库存": {asks: on_hand, warehouse: 杭州仓, by: zone}
- "哪些商品库存在1000以上": {either: [{asks: on_hand, by: product, on_hand: {above: 1000}}, {asks: on_hand, by: product, on_hand: {at_least: 1000}}]}
- "[燕麦奶](product)锁定了多少": {asks: locked, product: 燕麦奶}
- "冻结的库存有哪些": {either: [{asks: on_hand, stock_type: frozen}, {asks: on_hand, stock_type: frozen, by: product}]}
- "哪些商品库存是负数": {either: [{asks: negative_stock}, {asks: negative_stock, by: product}, {asks: on_hand, by: product, on_hand: {below: 0}}]}
- "[杭州仓](warehouse)哪些货需要补货": {asks: products, warehouse: 杭州仓, below_safety_stock: yes}
- "哪些商品缺货": {asks: products, out_of_stock: yes}
- "低于安全库存的商品各差多少": {either: [{asks: shortfall, by: product}, {asks: shortfall, by: product, sort: desc}, {asks: shortfall, by: product, below_safety_stock: yes}, {asks: shortfall, by: product, below_safety_stock: yes, sort: desc}]}
- "[杭州仓](warehouse)有快到期的货吗": {asks: on_hand, warehouse: 杭州仓, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- "未来60天有哪些批次会过期": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 60}}
- "过期批次列一下": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "[猫条](product)的保质期到哪天": {asks: earliest_expiry, product: 猫条, by: batch}
- "哪些批次过期了": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "都锁起来": {asks: lock, batch: those}
- "哪些商品是呆滞品": {asks: on_hand, by: product, slow_mover: yes}
- "[燕麦奶](product)的库龄是多少": {either: [{asks: age, product: 燕麦奶}, {asks: mean_age, product: 燕麦奶}]}
- "库存货值是多少": {asks: stock_value}
- "[燕麦奶](product)上个月的期初、期末库存": {either: [{asks: [opening_stock, closing_stock], product: 燕麦奶, period: 2026-04-01..2026-04-30}, {asks: [opening_stock, on_hand], product: 燕麦奶, period: 2026-04-01..2026-04-30}]}
- "今天的库存流水": {asks: movements, period: 2026-05-13..2026-05-13}
- "[头灯](product)上一次调整是什么时候": {asks: movements, product: 头灯, movement_type: adjustment, sort: date desc, limit: 1}
- "[头灯](product)最后一次出库是哪天": {asks: movements, product: 头灯, movement_type: shipment, sort: date desc, limit: 1}
- "今天出库了多少": {asks: units_shipped, period: 2026-05-13..2026-05-13}
- "四月一整月出库多少件": {asks: units_shipped, period: 2026-04-01..2026-04-30}
- "今年一共出了多少货": {asks: units_shipped, period: 2026-01-01..2026-12-31}
- "按客户统计上个月出库量": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: customer}
- "今年出库量按月统计": {asks: units_shipped, period: 2026-01-01..2026-12-31, by: month}
- "昨天和今天分别收了多少货": {asks: units_received, period: 2026-05-12..2026-05-13, by: day}
- "上周哪个商品卖得最好": {asks: units_shipped, period: 2026-05-04..2026-05-10, by: product, sort: desc, limit: 1}
- "上个月卖得最差的五个商品": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: product, sort: asc, limit: 5}
- "昨天发货最多的前两个商品": {asks: units_shipped, period: 2026-05-12..2026-05-12, by: product, sort: desc, limit: 2}
  "改为前六": {asks: units_shipped, period: 2026-05-12..2026-05-12, by: product, sort: desc, limit: 6}
  "[杭州仓](warehouse)呢": {asks: units_shipped, period: 2026-05-12..2026-05-12, by: product, sort: desc, limit: 6, warehouse: 杭州仓}
- "上个月出库量同比": {asks: units_shipped, period: 2026-04-01..2026-04-30, compare: year_before}
- "昨天收了多少件": {asks: units_received, period: 2026-05-12..2026-05-12}
- "上个月入库最多的五个商品": {asks: units_received, period: 2026-04-01..2026-04-30, by: product, sort: desc, limit: 5}
- "[CF-1006](product) 收了多少 发了多少 还剩多少": {either: [{asks: [units_received, units_shipped, on_hand], product: CF-1006}, [{asks: units_received, product: CF-1006}, {asks: units_shipped, product: CF-1006}, {asks: on_hand, product: CF-1006}]]}
- "哪些商品退货率最高？": {either: [{asks: return_rate, by: product, sort: desc, limit: 10}, {asks: return_rate, by: product, sort: desc}]}
- "上个月各品类的退货率": {asks: return_rate, period: 2026-04-01..2026-04-30, by: category}
- "周转率最低的5个商品": {asks: turnover, by: product, sort: asc, limit: 5}
- "哪些出库单已经逾期？": {asks: orders, lateness: overdue}
- "该发没发的单有哪些": {asks: orders, lateness: overdue}
- "超时的订单有哪些": {asks: orders, lateness: overdue}
  "哪一单拖得最久": {either: [{asks: orders, lateness: overdue, sort: date asc, limit: 1}, {asks: orders, lateness: overdue, sort: days_overdue desc, limit: 1}]}
- "哪些逾期单是有货可以发的": {asks: orders, lateness: overdue, stock_covers: yes}
- "[成都仓](warehouse)未完成的出库单": {asks: orders, warehouse: 成都仓, status: open}
- "[成都](warehouse)有哪些没发的单": {asks: orders, warehouse: 成都, status: open}
  "有急的吗": {asks: orders, warehouse: 成都, status: open, priority: urgent}
- "拣货中的单有几张": {asks: orders, status: picking}
- "部分发货的订单有几张": {asks: orders, shipped: partly}
- "5月1日发了几单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-01}
- "今天要发多少单": {either: [{asks: orders, dated_by: due, period: 2026-05-13..2026-05-13}, {asks: orders, dated_by: due, period: 2026-05-13..2026-05-13, status: open}, {asks: orders, dated_by: due, period: ..2026-05-13}, {asks: orders, dated_by: due, period: ..2026-05-13, status: open}]}
- "周五之前还有哪些单要发": {either: [{asks: orders, status: open, dated_by: due, period: ..2026-05-15}, {asks: orders, status: open, dated_by: due, period: ..2026-05-14}]}
- "上周取消的订单": {asks: orders, status: cancelled, period: 2026-05-04..2026-05-10}
- "出库单按状态统计": {asks: orders, by: status}
- "各仓的准时发货率": {asks: on_time_rate, by: warehouse}
- "[SO-78003](outbound_order)": {asks: order_detail, order: SO-78003}
- "[SO-78012](outbound_order)应该哪天发": {asks: order_detail, order: SO-78012}
- "[SO-77791](outbound_order)能发吗": {asks: why_held, order: SO-77791}
- "库存能满足明天的订单吗": {asks: coverage, period: ..2026-05-14}
- "本周要发的订单缺哪些货": {asks: coverage, period: ..2026-05-17}
- "今天有哪些货要到": {either: [{asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due, status: open}]}
- "逾期未到的入库单": {asks: inbound_orders, lateness: overdue}
- "昨天收了几张入库单": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-12..2026-05-12}
- "哪些入库单少收了": {asks: inbound_orders, difference: short}
- "[燕麦奶](product)下一批啥时候到": {either: [{asks: inbound_orders, product: 燕麦奶, status: open, sort: date asc}, {asks: inbound_orders, product: 燕麦奶, status: open, sort: date asc, limit: 1}]}
- "哪些商品有在途": {either: [{asks: units_on_order, by: product}, {asks: units_on_order, by: product, units_on_order: {above: 0}}]}
- "[云岭茶业](supplier)的平均交货周期": {asks: lead_time, supplier: 云岭茶业}
- "[RT-3021](inbound_order)退了什么": {asks: delivery_detail, order: RT-3021}
- "还没开始的任务": {either: [{asks: tasks, status: pending}, {asks: tasks, status: open}]}
- "[u12](operator)名下有几个任务没做": {asks: tasks, operator: u12, status: open}
- "没拣完的任务": {asks: tasks, task_kind: picking, status: open}
- "今天上架了多少": {either: [{asks: units_put_away, period: 2026-05-13..2026-05-13}, {asks: tasks, task_kind: putaway, status: done, dated_by: done, period: 2026-05-13..2026-05-13}]}
- "上周拣货第一名是谁": {asks: units_picked, period: 2026-05-04..2026-05-10, by: operator, sort: desc, limit: 1}
- "谁拣货最慢": {either: [{asks: task_time, task_kind: picking, by: operator, sort: desc, limit: 1}, {asks: picks_per_active_hour, by: operator, sort: asc, limit: 1}]}
- "库位利用率是多少？": {asks: utilisation}
- "每个区的库位占用率": {asks: utilisation, by: zone}
- "[杭州仓](warehouse)的空库位": {asks: storage_locations, warehouse: 杭州仓, occupancy: empty}
  "[成都](warehouse)有多少": {asks: storage_locations, warehouse: 成都, occupancy: empty}
- "[A-03-02](location)的容量是多少": {asks: location_record, location: A-03-02}
- "最近 30 天盘点有哪些差异？": {either: [{asks: [gains, losses], period: 2026-04-14..2026-05-13}, {asks: lines_counted, difference: [short, over], period: 2026-04-14..2026-05-13}]}
- "有正在进行的盘点吗": {asks: count_progress, with: {status: open}}
- "上个月盘亏了多少件": {asks: losses, period: 2026-04-01..2026-04-30}
- "[燕麦奶](product)的规格": {asks: product_record, product: 燕麦奶}
- "[保温杯](product)属于什么品类": {asks: product_record, product: 保温杯}
- "[拾光连锁](customer)的联系人是谁": {asks: partner_record, customer: 拾光连锁}
- "有哪些货主": {asks: partner_record, with: {partner_type: owner}}
- "有哪些品类": {asks: categories}
- "追溯批次[L2605-017](batch)": {asks: trace, batch: L2605-017}
- "[杭州仓](warehouse)锁定[燕麦奶](product)24盒": {asks: lock, warehouse: 杭州仓, product: 燕麦奶, with: {quantity: 24}}
- "今天的简报": {asks: brief}
- "怎么导出": {asks: export}
- "过期的都给我清了": {asks: edit}
- "客户催过的单有哪些": cannot
- "[头灯](product)防水吗": cannot
- "[燕麦奶](product)库存": {asks: on_hand, product: 燕麦奶}
  "不对": {asks: wrong}
- "[茶叶](category)库存多少": {asks: on_hand, category: 茶叶}
  "答错了": {asks: wrong}
- "昨天发货单数": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
  "不是我要的": {asks: wrong}
- "[头灯](product)有多少": {asks: on_hand, product: 头灯}
  "在途多少": {asks: units_on_order, product: 头灯}
- "哪些商品低于安全库存": {asks: products, below_safety_stock: yes}
  "第一个放在哪": {asks: on_hand, by: location, product: row 1}
- "低于安全库存又没有订货的商品": {either: [{asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, below_safety_stock: yes, units_on_order: {at_most: 0}}]}
- role: operator
  "分给我的任务有哪些": {asks: tasks, status: open, operator: "@me"}
- role: operator
  "我还有几条要拣": {asks: tasks, task_kind: picking, status: open, operator: "@me"}
- role: operator
  "我的上架任务": {asks: tasks, task_kind: putaway, status: open, operator: "@me"}
- role: operator
  "我上周拣了多少": {asks: units_picked, period: 2026-05-04..2026-05-10, operator: "@me"}
  "这周呢": {asks: units_picked, period: 2026-05-11..2026-05-17, operator: "@me"}
- role: customer
  "我们的库存还有多少": {asks: on_hand}
- "上个月[杭州仓](warehouse)加急订单按客户统计，只看超过10单的": {asks: orders, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, priority: urgent, by: customer, orders: {above: 10}}
- "4月份周一到周五[橙集电商](customer)从[成都仓](warehouse)拿了多少件": {asks: units_shipped, customer: 橙集电商, warehouse: 成都仓, period: 2026-04-01..2026-04-30, weekday: [monday, tuesday, wednesday, thursday, friday]}
- "一季度[杭州仓](warehouse)各品类出库量占比": {asks: units_shipped, warehouse: 杭州仓, period: 2026-01-01..2026-03-31, by: category, share: true}
- "4月[橙集电商](customer)在[成都仓](warehouse)的订单里加急的占百分之几": {asks: orders, customer: 橙集电商, warehouse: 成都仓, period: 2026-04-01..2026-04-30, part: {priority: urgent}}
- "[杭州仓](warehouse)各品类破损库存占比是多少": {either: [{asks: on_hand, warehouse: 杭州仓, by: category, part: {stock_type: damaged}}, {asks: on_hand, warehouse: 杭州仓, by: category, stock_type: damaged, share: true}]}
- "上个月[拾光连锁](customer)每个商品的发货量跟去年同期比": {asks: units_shipped, customer: 拾光连锁, period: 2026-04-01..2026-04-30, by: product, compare: year_before}
- "上个月[杭州仓](warehouse)准时发货率低于90%的客户": {asks: on_time_rate, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, by: customer, on_time_rate: {below: 90}}
- "比较一下[苏州仓](warehouse)和[武汉仓](warehouse)上周加急订单的准时发货率": {asks: on_time_rate, warehouse: [苏州仓, 武汉仓], period: 2026-05-04..2026-05-10, priority: urgent, by: warehouse}
- "最近90天[宠物用品](category)退货率最高的三个客户": {asks: return_rate, category: 宠物用品, period: 2026-02-13..2026-05-13, by: customer, sort: desc, limit: 3}
- "今年不算[茶叶](category)，[成都仓](warehouse)每月出库多少": {asks: units_shipped, category: {is_not: 茶叶}, warehouse: 成都仓, period: 2026-01-01..2026-12-31, by: month}
- "近30天[栖木](owner)在[成都仓](warehouse)没有出库的商品": {asks: units_shipped, owner: 栖木, warehouse: 成都仓, period: 2026-04-14..2026-05-13, by: product, units_shipped: {at_most: 0}}
- "上个月[杭州仓](warehouse)单笔超过100件的加急订单": {asks: orders, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, priority: urgent, units_ordered: {above: 100}}
- "[拾光连锁](customer)的加急单里已经逾期但有货能发的": {asks: orders, customer: 拾光连锁, lateness: overdue, priority: urgent, stock_covers: yes}
- "上个月各仓各状态的加急单数量": {asks: orders, period: 2026-04-01..2026-04-30, priority: urgent, by: [warehouse, status]}
- "4月[拾光连锁](customer)的订单按优先级看从下单到发货平均多久": {either: [{asks: order_cycle_time, customer: 拾光连锁, period: 2026-04-01..2026-04-30, by: priority}, {asks: order_cycle_time, customer: 拾光连锁, period: 2026-04-01..2026-04-30, by: priority, priority: [urgent, normal]}]}
- "上个月[杭州仓](warehouse)每单平均件数最高的5个客户": {asks: units_per_order, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, by: customer, sort: desc, limit: 5}
- "今年[茶叶](category)的供应商里准时率不到80%的": {asks: supplier_on_time_rate, category: 茶叶, period: 2026-01-01..2026-12-31, by: supplier, supplier_on_time_rate: {below: 80}}
- "今年[云岭茶业](supplier)每月送到各仓的数量": {asks: units_received, supplier: 云岭茶业, period: 2026-01-01..2026-12-31, by: [month, warehouse]}
- "4月[茶叶](category)短收数量前三的供应商": {asks: units_short, category: 茶叶, period: 2026-04-01..2026-04-30, by: supplier, sort: desc, limit: 3}
- "上个月[杭州仓](warehouse)周末拣货最多的三个人": {asks: units_picked, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, weekday: [saturday, sunday], by: operator, sort: desc, limit: 3}
- "这周[拣选区](zone)各拣货员的拣货件数环比": {asks: units_picked, zone: 拣选区, period: 2026-05-11..2026-05-17, by: operator, compare: previous}
- "[杭州仓](warehouse)[茶叶](category)里库龄超过90天且库存大于100的商品": {asks: on_hand, warehouse: 杭州仓, category: 茶叶, by: product, age: {above: 90}, on_hand: {above: 100}}
- "[露营装备](category)滞销商品货值前十": {asks: stock_value, category: 露营装备, by: product, slow_mover: yes, sort: desc, limit: 10}
- "[杭州仓](warehouse)A类商品里低于安全库存的": {asks: products, warehouse: 杭州仓, below_safety_stock: yes, abc_class: A}
- "[杭州](warehouse)缺货但[成都](warehouse)有货的": {either: [{asks: on_hand, warehouse: 成都, by: product, product: {asks: products, out_of_stock: yes, warehouse: 杭州}}, {asks: on_hand, warehouse: 成都, by: product, product: {asks: products, out_of_stock: yes, warehouse: 杭州}, on_hand: {above: 0}}, {asks: available, warehouse: 成都, by: product, product: {asks: products, out_of_stock: yes, warehouse: 杭州}}, {asks: available, warehouse: 成都, by: product, product: {asks: products, out_of_stock: yes, warehouse: 杭州}, available: {above: 0}}]}
- "[成都仓](warehouse)哪些区的库位使用率高于80%": {asks: utilisation, warehouse: 成都仓, by: zone, utilisation: {above: 80}}
- "上个月[杭州仓](warehouse)周末的库存调整按操作人统计": {asks: movements, warehouse: 杭州仓, movement_type: adjustment, period: 2026-04-01..2026-04-30, weekday: [saturday, sunday], by: operator}
- "4月[栖木](owner)每个品类进了多少出了多少": {asks: [units_received, units_shipped], owner: 栖木, period: 2026-04-01..2026-04-30, by: category}
- "上个月[杭州仓](warehouse)[茶叶](category)出库量": {asks: units_shipped, warehouse: 杭州仓, category: 茶叶, period: 2026-04-01..2026-04-30}
  "按客户分，只要前五": {asks: units_shipped, warehouse: 杭州仓, category: 茶叶, period: 2026-04-01..2026-04-30, by: customer, sort: desc, limit: 5}
  "加上占比": {asks: units_shipped, warehouse: 杭州仓, category: 茶叶, period: 2026-04-01..2026-04-30, by: customer, sort: desc, limit: 5, share: true}
- "今年[杭州仓](warehouse)周五下的单里晚发的按客户统计": {either: [{asks: orders, warehouse: 杭州仓, period: 2026-01-01..2026-12-31, weekday: friday, lateness: late, by: customer}, {asks: orders, warehouse: 杭州仓, period: 2026-01-01..2026-12-31, weekday: friday, lateness: late, by: customer, dated_by: due}]}
- "4月[宠物用品](category)出库重量大于1000公斤的客户": {asks: weight_shipped, category: 宠物用品, period: 2026-04-01..2026-04-30, by: customer, weight_shipped: {above: 1000}}
- "上个月[杭州仓](warehouse)出库超过1000件的是哪几天": {asks: units_shipped, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, by: day, units_shipped: {above: 1000}}
- "4月每个仓库有多大比例的订单是周末下的": {asks: orders, period: 2026-04-01..2026-04-30, by: warehouse, part: {weekday: [saturday, sunday]}}
- "今年[杭州仓](warehouse)退货超过5单的客户": {asks: inbound_orders, warehouse: 杭州仓, order_type: return, period: 2026-01-01..2026-12-31, by: customer, inbound_orders: {above: 5}}
- "这周要发的[茶叶](category)待发数量最多的5个客户": {either: [{asks: units_to_ship, category: 茶叶, period: 2026-05-11..2026-05-17, dated_by: due, by: customer, sort: desc, limit: 5}, {asks: units_to_ship, category: 茶叶, period: ..2026-05-17, dated_by: due, by: customer, sort: desc, limit: 5}]}
- "今年[杭州仓](warehouse)每月上架平均耗时": {either: [{asks: task_time, warehouse: 杭州仓, task_kind: putaway, period: 2026-01-01..2026-12-31, by: month}, {asks: dock_to_stock_time, warehouse: 杭州仓, period: 2026-01-01..2026-12-31, by: month}]}
- "这个月到今天发了多少，跟上月全月对比一下": {either: [{asks: units_shipped, period: 2026-05-01..2026-05-13, against: 2026-04-01..2026-04-30}, {asks: units_shipped, period: 2026-05-01..2026-05-31, against: 2026-04-01..2026-04-30}]}
- "对比[成都](warehouse)本月至今和上月全月的发货量": {either: [{asks: units_shipped, period: 2026-05-01..2026-05-13, against: 2026-04-01..2026-04-30, warehouse: 成都}, {asks: units_shipped, period: 2026-05-01..2026-05-31, against: 2026-04-01..2026-04-30, warehouse: 成都}]}
- "[燕麦奶](product)库存数量调整为0": {asks: edit}
- "4月被订次数最多的5个商品": {either: [{asks: orders, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}, {asks: order_lines, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}]}
