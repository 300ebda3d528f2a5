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
- "[燕麦奶](product)上个月的期初、期末库存": {asks: [opening_stock, closing_stock], product: 燕麦奶, period: 2026-04-01..2026-04-30}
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
- "把[L2604-270](batch)全部锁定": {asks: lock, batch: L2604-270}
- "今天有什么需要我注意的吗？": {asks: brief}
- "怎么用": {asks: help}
- "先暂停[SO-77791](outbound_order)": {asks: edit}
- "靠门口的空库位有哪些": cannot
- "昨天发了多少带赠品的单": cannot
- "下周[燕麦奶](product)能卖多少": cannot
- "[杭州仓](warehouse)有多少库存": {asks: on_hand, warehouse: 杭州仓}
  "你理解错了": {asks: wrong}
- "昨天发出去几单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
  "我问的不是这个": {asks: wrong}
- "[燕麦奶](product)库存": {asks: on_hand, product: 燕麦奶}
  "有在途的吗": {asks: units_on_order, product: 燕麦奶}
- "[杭州仓](warehouse)[燕麦奶](product)库存": {asks: on_hand, warehouse: 杭州仓, product: 燕麦奶}
  "[成都仓](warehouse)呢": {asks: on_hand, warehouse: 成都仓, product: 燕麦奶}
  "谢谢": {asks: thanks}
- "低库存的商品里哪些没有在途": {either: [{asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, below_safety_stock: yes, units_on_order: {at_most: 0}}]}
- role: operator
  "我名下还有几个任务": {asks: tasks, status: open, operator: "@me"}
- role: operator
  "我要拣什么": {asks: tasks, task_kind: picking, status: open, operator: "@me"}
- role: operator
  "我手上有哪些单没做完": {either: [{asks: tasks, status: open, operator: "@me"}, {asks: tasks, status: open, operator: "@me", by: order}, {asks: tasks, status: open, operator: "@me", task_kind: picking}, {asks: tasks, status: open, operator: "@me", task_kind: picking, by: order}]}
- role: operator
  "我昨天上架了多少件": {asks: units_put_away, period: 2026-05-12..2026-05-12, operator: "@me"}
- role: customer
  "我们有几单待发货": {asks: orders, status: open}
- role: customer
  "我们上个月的退货率": {asks: return_rate, period: 2026-04-01..2026-04-30}
- "上个月[茶叶](category)在[杭州仓](warehouse)工作日的出库量": {asks: units_shipped, category: 茶叶, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, weekday: [monday, tuesday, wednesday, thursday, friday]}
- "今年[云岭茶业](supplier)周一送到[杭州仓](warehouse)的货有多少件": {asks: units_received, supplier: 云岭茶业, warehouse: 杭州仓, period: 2026-01-01..2026-12-31, weekday: monday}
- "上个月[杭州仓](warehouse)加急单占多少比例": {asks: orders, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, part: {priority: urgent}}
- "上周每个仓库[拾光连锁](customer)占出库量的比例": {asks: units_shipped, period: 2026-05-04..2026-05-10, by: warehouse, part: {customer: 拾光连锁}}
- "4月[成都仓](warehouse)[茶叶](category)各商品出库量同比": {asks: units_shipped, warehouse: 成都仓, category: 茶叶, period: 2026-04-01..2026-04-30, by: product, compare: year_before}
- "这个月[橙集电商](customer)的出库量环比涨得最多的五个商品": {either: [{asks: units_shipped, customer: 橙集电商, period: 2026-05-01..2026-05-31, by: product, compare: previous, sort: units_shipped_change desc, limit: 5}, {asks: units_shipped, customer: 橙集电商, period: 2026-05-01..2026-05-31, by: product, compare: previous, sort: units_shipped_change desc, limit: 5, units_shipped_change: {above: 0}}]}
- "上周[杭州仓](warehouse)和[成都仓](warehouse)加急单准时率对比": {asks: on_time_rate, warehouse: [杭州仓, 成都仓], period: 2026-05-04..2026-05-10, priority: urgent, by: warehouse}
- "4月[栖木](owner)的[露营装备](category)哪些商品退货率高于5%": {asks: return_rate, owner: 栖木, category: 露营装备, period: 2026-04-01..2026-04-30, by: product, return_rate: {above: 5}}
- "4月[茶叶](category)发货量按客户分，不含[橙集电商](customer)": {asks: units_shipped, category: 茶叶, customer: {is_not: 橙集电商}, period: 2026-04-01..2026-04-30, by: customer}
- "最近30天[杭州仓](warehouse)[茶叶](category)一件都没发的商品": {asks: units_shipped, warehouse: 杭州仓, category: 茶叶, period: 2026-04-14..2026-05-13, by: product, units_shipped: {at_most: 0}}
- "今年每个仓库加急单周均发货单数": {asks: orders, period: 2026-01-01..2026-12-31, status: shipped, dated_by: done, priority: urgent, by: warehouse, per: week}
- "[成都仓](warehouse)逾期且库存够的加急单": {asks: orders, warehouse: 成都仓, lateness: overdue, priority: urgent, stock_covers: yes}
- "[拾光连锁](customer)这周要发但还没发的[茶叶](category)订单": {asks: orders, customer: 拾光连锁, category: 茶叶, period: 2026-05-11..2026-05-17, dated_by: due, status: open}
- "上个月[杭州仓](warehouse)加急单和普通单的平均处理时长": {either: [{asks: order_cycle_time, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, by: priority}, {asks: order_cycle_time, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, by: priority, priority: [urgent, normal]}]}
- "4月[拾光连锁](customer)每个小时下多少加急单": {asks: orders, customer: 拾光连锁, period: 2026-04-01..2026-04-30, priority: urgent, by: hour}
- "今年[杭州仓](warehouse)到货准时率低于80%的供应商": {asks: supplier_on_time_rate, warehouse: 杭州仓, period: 2026-01-01..2026-12-31, by: supplier, supplier_on_time_rate: {below: 80}}
- "4月[栖木](owner)在[成都仓](warehouse)的收货量各供应商占多少": {asks: units_received, owner: 栖木, warehouse: 成都仓, period: 2026-04-01..2026-04-30, by: supplier, share: true}
- "上个月[杭州仓](warehouse)少收最多的三个供应商": {asks: units_short, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, by: supplier, sort: desc, limit: 3}
- "上周[成都仓](warehouse)[拣选区](zone)谁的拣货量大于500件": {asks: units_picked, warehouse: 成都仓, zone: 拣选区, period: 2026-05-04..2026-05-10, by: operator, units_picked: {above: 500}}
- "本周[杭州仓](warehouse)每个人的拣货量跟上周比": {asks: units_picked, warehouse: 杭州仓, period: 2026-05-11..2026-05-17, by: operator, compare: previous}
- "[拣选区](zone)加急单的拣货任务里挂了2小时以上的每人几个": {asks: tasks, zone: 拣选区, task_kind: picking, priority: urgent, hours_open: {above: 2}, by: operator}
- "[成都仓](warehouse)呆滞品里库存金额最高的10个商品": {asks: stock_value, warehouse: 成都仓, by: product, slow_mover: yes, sort: desc, limit: 10}
- "[栖木](owner)在[成都仓](warehouse)不够卖7天的商品": {asks: days_of_cover, owner: 栖木, warehouse: 成都仓, by: product, days_of_cover: {below: 7}}
- "上个月[杭州仓](warehouse)销量前五的商品现在各有多少可用库存": {either: [{asks: available, by: product, product: {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5, warehouse: 杭州仓}}, {asks: available, by: product, product: {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5, warehouse: 杭州仓}, warehouse: 杭州仓}]}
- "[杭州仓](warehouse)利用率超过80%的库区": {asks: utilisation, warehouse: 杭州仓, by: zone, utilisation: {above: 80}}
- "第一季度[茶叶](category)盘亏金额前5的商品": {asks: value_lost, category: 茶叶, period: 2026-01-01..2026-03-31, by: product, sort: desc, limit: 5}
- "上个月[杭州仓](warehouse)按品类看破损损耗额": {either: [{asks: value_adjusted_down, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, by: category}, {asks: stock_value, warehouse: 杭州仓, stock_type: damaged, by: category}]}
- "4月[杭州仓](warehouse)各客户发货量和1月比": {asks: units_shipped, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, by: customer, against: 2026-01-01..2026-01-31}
- "上个月[杭州仓](warehouse)[茶叶](category)发给[拾光连锁](customer)的加急单有多少件": {asks: units_shipped, warehouse: 杭州仓, category: 茶叶, customer: 拾光连锁, period: 2026-04-01..2026-04-30, priority: urgent}
- "第一季度[拾光连锁](customer)从[成都仓](warehouse)出库的货值按月看": {asks: value_shipped, customer: 拾光连锁, warehouse: 成都仓, period: 2026-01-01..2026-03-31, by: month}
- "今年[杭州仓](warehouse)哪个月[茶叶](category)出库最多": {asks: units_shipped, warehouse: 杭州仓, category: 茶叶, period: 2026-01-01..2026-12-31, by: month, sort: desc, limit: 1}
- "近90天[橙集电商](customer)周几下的加急单最多": {asks: orders, customer: 橙集电商, period: 2026-02-13..2026-05-13, priority: urgent, by: weekday, sort: desc, limit: 1}
- "[杭州仓](warehouse)[茶叶](category)库存按库龄段分布": {asks: on_hand, warehouse: 杭州仓, category: 茶叶, by: age_band}
- "4月[头灯](product)、[露营灯](product)每个仓分别发了多少": {asks: units_shipped, product: [头灯, 露营灯], period: 2026-04-01..2026-04-30, by: [product, warehouse]}
- "上个月[杭州仓](warehouse)各品类退货率和3月对比": {asks: return_rate, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, by: category, compare: previous}
