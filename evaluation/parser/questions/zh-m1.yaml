- "[K-204](customer) [日化](category) [苏州仓](warehouse) 出库件数 按周 最近30天": {asks: units_shipped, customer: K-204, category: 日化, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, by: week}
  "周五的不要算": {asks: units_shipped, customer: K-204, category: 日化, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, by: week, weekday: {is_not: friday}}
  "换成按商品": {asks: units_shipped, customer: K-204, category: 日化, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, by: product, weekday: {is_not: friday}}
  "只留前5个": {asks: units_shipped, customer: K-204, category: 日化, warehouse: 苏州仓, period: 2026-04-14..2026-05-13, by: product, weekday: {is_not: friday}, sort: desc, limit: 5}
- "麻烦看下4月加急单给各客户发了多少件，[饮料](category)不算": {asks: units_shipped, period: 2026-04-01..2026-04-30, category: {is_not: 饮料}, by: customer, priority: urgent}
- "本月发出的[宠物用品](category)里，从[苏州仓](warehouse)发的占百分之几？": {asks: units_shipped, period: 2026-05-01..2026-05-31, category: 宠物用品, part: {warehouse: 苏州仓}}
- "4月对比3月，发给[永乐便利](customer)的件数降得最多的3个品类是哪些？": {asks: units_shipped, customer: 永乐便利, by: category, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 3}
- "订单最多的那个客户上个月发了多少件": {either: [{asks: units_shipped, period: 2026-04-01..2026-04-30, customer: {asks: orders, sort: desc, limit: 1, by: customer}}, {asks: units_shipped, period: 2026-04-01..2026-04-30, customer: {asks: orders, sort: desc, limit: 1, by: customer}, by: customer}]}
- "[云岭茶业](supplier) [成都仓](warehouse) 周一 收货件数 近90天": {asks: units_received, supplier: 云岭茶业, warehouse: 成都仓, period: 2026-02-13..2026-05-13, weekday: monday}
  "[金穗粮油](supplier)的也看一下": {asks: units_received, supplier: 金穗粮油, warehouse: 成都仓, period: 2026-02-13..2026-05-13, weekday: monday}
  "再按品类拆开": {asks: units_received, supplier: 金穗粮油, warehouse: 成都仓, period: 2026-02-13..2026-05-13, weekday: monday, by: category}
- "请把上周[苏州仓](warehouse)的供应商按[饮料](category)入库件数排个名": {asks: units_received, period: 2026-05-04..2026-05-10, warehouse: 苏州仓, category: 饮料, by: supplier, sort: desc}
- "本月[苏州仓](warehouse)平均每天给[森禾](owner)收多少件货？": {asks: units_received, period: 2026-05-01..2026-05-31, warehouse: 苏州仓, owner: 森禾, per: day}
- "本月中午12点前各仓收货件数，不含[宏达食品](supplier)": {asks: units_received, period: 2026-05-01..2026-05-31, supplier: {is_not: 宏达食品}, by: warehouse, hour: {below: 12}}
- "退货件数 客户 品类 [成都仓](warehouse) 三月份": {asks: units_returned, warehouse: 成都仓, period: 2026-03-01..2026-03-31, by: [customer, category]}
- "上周哪些客户退回的[母婴](category)超过40件？": {asks: units_returned, period: 2026-05-04..2026-05-10, category: 母婴, by: customer, units_returned: {above: 40}}
  "改成100件": {asks: units_returned, period: 2026-05-04..2026-05-10, category: 母婴, by: customer, units_returned: {above: 100}}
  "只算[杭州仓](warehouse)": {asks: units_returned, period: 2026-05-04..2026-05-10, category: 母婴, by: customer, units_returned: {above: 100}, warehouse: 杭州仓}
- "我想知道4月[K-204](customer)退货件数里每个商品占多少比例": {asks: units_returned, period: 2026-04-01..2026-04-30, customer: K-204, by: product, share: true}
- "[杭州仓](warehouse)[零食](category)退货件数 4月对比2月": {asks: units_returned, warehouse: 杭州仓, category: 零食, period: 2026-04-01..2026-04-30, against: 2026-02-01..2026-02-28}
- "[武汉仓](warehouse) 调增件数 按操作员 最近30天": {asks: units_adjusted_up, warehouse: 武汉仓, period: 2026-04-14..2026-05-13, by: operator}
- "近90天[C区](zone)的[饮料](category)一共调增了多少件？": {asks: units_adjusted_up, period: 2026-02-13..2026-05-13, zone: C区, category: 饮料}
- "请给我4月[苏州仓](warehouse)调减件数前5的商品，排除[日化](category)": {asks: units_adjusted_down, period: 2026-04-01..2026-04-30, warehouse: 苏州仓, category: {is_not: 日化}, by: product, sort: desc, limit: 5}
  "按金额呢？": {asks: value_adjusted_down, period: 2026-04-01..2026-04-30, warehouse: 苏州仓, category: {is_not: 日化}, by: product, sort: desc, limit: 5}
  "看[森禾](owner)的": {asks: value_adjusted_down, period: 2026-04-01..2026-04-30, warehouse: 苏州仓, category: {is_not: 日化}, by: product, sort: desc, limit: 5, owner: 森禾}
- "[王强](operator) 周末 调减数量 最近30天": {either: [{asks: units_adjusted_down, operator: 王强, period: 2026-04-14..2026-05-13, weekday: [saturday, sunday]}, {asks: units_adjusted_down, operator: 王强, period: 2026-04-14..2026-05-13, weekday: [saturday, sunday], by: weekday}]}
- "三月份[苏州仓](warehouse)哪些品类的报损金额超过2000？": {asks: value_adjusted_down, period: 2026-03-01..2026-03-31, warehouse: 苏州仓, by: category, value_adjusted_down: {above: 2000}}
- "[森禾](owner) 报损金额 今年 逐月": {asks: value_adjusted_down, owner: 森禾, by: month, period: 2026-01-01..2026-12-31}
- "[杭州仓](warehouse) 库存流水 按操作员和类型 本月": {asks: movements, warehouse: 杭州仓, period: 2026-05-01..2026-05-31, by: [operator, movement_type]}
- "4月[王强](operator)晚上6点以后在[A区](zone)做了多少笔移库？": {asks: movements, period: 2026-04-01..2026-04-30, operator: 王强, zone: A区, movement_type: transfer, hour: {at_least: 18}}
- "一季度[苏州仓](warehouse)的库存流水里调整占多大比例？": {asks: movements, period: 2026-01-01..2026-03-31, warehouse: 苏州仓, part: {movement_type: adjustment}}
- "[母婴](category) [武汉仓](warehouse) 库存净变化 每周 最近30天": {asks: net_change, category: 母婴, warehouse: 武汉仓, period: 2026-04-14..2026-05-13, by: week}
- "能看下近90天[优品汇](owner)各品类的库存净变动吗，[成都仓](warehouse)除外": {asks: net_change, period: 2026-02-13..2026-05-13, owner: 优品汇, warehouse: {is_not: 成都仓}, by: category}
- "[K-204](customer) 加急 发货重量 今年按月": {asks: weight_shipped, customer: K-204, priority: urgent, by: month, period: 2026-01-01..2026-12-31}
  "不限加急": {asks: weight_shipped, customer: K-204, by: month, period: 2026-01-01..2026-12-31}
  "换成体积": {asks: volume_shipped, customer: K-204, by: month, period: 2026-01-01..2026-12-31}
- "不算[K-204](customer)，上季度[苏州仓](warehouse)日均发货多少公斤？": {asks: weight_shipped, customer: {is_not: K-204}, period: 2026-01-01..2026-03-31, warehouse: 苏州仓, per: day}
- "上季度哪些客户的[零食](category)发货重量在500公斤以上？": {asks: weight_shipped, period: 2026-01-01..2026-03-31, category: 零食, by: customer, weight_shipped: {above: 500}}
- "[武汉仓](warehouse) 收货重量 供应商 三月份 倒数前三": {asks: weight_received, warehouse: 武汉仓, period: 2026-03-01..2026-03-31, by: supplier, sort: asc, limit: 3}
- "请把4月[华南仓](warehouse)从[V-118](supplier)收货的重量跟去年同期比一下": {either: [{asks: weight_received, warehouse: 华南仓, supplier: V-118, period: 2026-04-01..2026-04-30, compare: year_before}, {asks: weight_received, warehouse: 华南仓, supplier: V-118, period: 2026-04-01..2026-04-30, against: 2025-04-01..2025-04-30}]}
- "三月份[武汉仓](warehouse)的发货体积中各货主分别占多少？": {asks: volume_shipped, period: 2026-03-01..2026-03-31, warehouse: 武汉仓, by: owner, share: true}
- "本月周六[零食](category)各仓发了多少立方": {asks: volume_shipped, period: 2026-05-01..2026-05-31, category: 零食, weekday: saturday, by: warehouse}
- "[森禾](owner) [苏州仓](warehouse) 入库体积 按星期几 上季度": {asks: volume_received, owner: 森禾, warehouse: 苏州仓, period: 2026-01-01..2026-03-31, by: weekday}
- "近90天[杭州仓](warehouse)平均每周从[云岭茶业](supplier)收货的体积是多少？": {asks: volume_received, period: 2026-02-13..2026-05-13, warehouse: 杭州仓, supplier: 云岭茶业, per: week}
- "[日化](category) 出库金额 客户 前十 4月": {asks: value_shipped, category: 日化, period: 2026-04-01..2026-04-30, by: customer, sort: desc, limit: 10}
  "后十名呢": {asks: value_shipped, category: 日化, period: 2026-04-01..2026-04-30, by: customer, sort: asc, limit: 10}
  "去掉[武汉仓](warehouse)": {asks: value_shipped, category: 日化, period: 2026-04-01..2026-04-30, by: customer, sort: asc, limit: 10, warehouse: {is_not: 武汉仓}}
- "本月[杭州仓](warehouse)的发货金额里[好邻居超市](customer)占了几成？": {asks: value_shipped, period: 2026-05-01..2026-05-31, warehouse: 杭州仓, part: {customer: 好邻居超市}}
- "[优品汇](owner)上个月哪些品类的发货金额比前一个月涨了？": {asks: value_shipped, owner: 优品汇, by: category, period: 2026-04-01..2026-04-30, compare: previous, value_shipped_change: {above: 0}}
- "[成都仓](warehouse) 今年 入库金额 分供应商分月": {asks: value_received, warehouse: 成都仓, by: [supplier, month], period: 2026-01-01..2026-12-31}
- "除了[V-118](supplier)，上季度入库金额不低于10000的供应商有哪些": {asks: value_received, supplier: {is_not: V-118}, period: 2026-01-01..2026-03-31, by: supplier, value_received: {at_least: 10000}}
- "退货率 [好邻居超市](customer) [宠物用品](category) 今年": {asks: return_rate, customer: 好邻居超市, category: 宠物用品, period: 2026-01-01..2026-12-31}
  "分商品看": {asks: return_rate, customer: 好邻居超市, category: 宠物用品, period: 2026-01-01..2026-12-31, by: product}
  "只要高于3%的": {asks: return_rate, customer: 好邻居超市, category: 宠物用品, period: 2026-01-01..2026-12-31, by: product, return_rate: {above: 3}}
- "帮忙列出今年[武汉仓](warehouse)退货率最高的5个商品，[零食](category)除外": {asks: return_rate, period: 2026-01-01..2026-12-31, warehouse: 武汉仓, category: {is_not: 零食}, by: product, sort: desc, limit: 5}
- "库存金额最高的10个商品三月份退货率是多少？": {asks: return_rate, period: 2026-03-01..2026-03-31, by: product, product: {asks: stock_value, sort: desc, limit: 10, by: product}}
- "[森禾](owner) [成都仓](warehouse) 各品类周转率 今年": {asks: turnover, owner: 森禾, warehouse: 成都仓, period: 2026-01-01..2026-12-31, by: category}
- "上个月[华南仓](warehouse)的[母婴](category)里哪些商品周转率低于0.5？": {asks: turnover, period: 2026-04-01..2026-04-30, warehouse: 华南仓, category: 母婴, by: product, turnover: {below: 0.5}}
- "[宠物用品](category)各仓库存周转率，4月和1月比": {asks: turnover, category: 宠物用品, by: warehouse, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "[好邻居超市](customer) [成都仓](warehouse) 加急订单数 按小时 一季度": {asks: orders, customer: 好邻居超市, warehouse: 成都仓, period: 2026-01-01..2026-03-31, priority: urgent, by: hour}
  "改成按星期几": {asks: orders, customer: 好邻居超市, warehouse: 成都仓, period: 2026-01-01..2026-03-31, priority: urgent, by: weekday}
  "普通单呢": {asks: orders, customer: 好邻居超市, warehouse: 成都仓, period: 2026-01-01..2026-03-31, priority: normal, by: weekday}
- "上个月[武汉仓](warehouse)上午9点到11点之间各客户下了多少单？": {asks: orders, period: 2026-04-01..2026-04-30, warehouse: 武汉仓, by: customer, hour: {at_least: 9, below: 11}}
- "上季度[华美商贸](customer)的订单有多大比例是晚上6点以后下的？": {asks: orders, period: 2026-01-01..2026-03-31, customer: 华美商贸, part: {hour: {at_least: 18}}}
- "[优品汇](owner) [成都仓](warehouse) 上季度 日均订单量 不含周日": {asks: orders, owner: 优品汇, warehouse: 成都仓, period: 2026-01-01..2026-03-31, per: day, weekday: {is_not: sunday}}
- "[杭州仓](warehouse)哪些客户4月的订单数比3月少？": {asks: orders, warehouse: 杭州仓, by: customer, period: 2026-04-01..2026-04-30, compare: previous, orders_change: {below: 0}}
- "退货率最高的客户本月下了多少单": {either: [{asks: orders, period: 2026-05-01..2026-05-31, customer: {asks: return_rate, sort: desc, limit: 1, by: customer}}, {asks: orders, period: 2026-05-01..2026-05-31, customer: {asks: return_rate, sort: desc, limit: 1, by: customer}, by: customer}]}
- "[武汉仓](warehouse) 取消订单数 客户前5 近90天": {asks: orders, warehouse: 武汉仓, period: 2026-02-13..2026-05-13, status: cancelled, by: customer, sort: desc, limit: 5}
- "今年[华美商贸](customer)的加急单每周取消了多少？": {asks: orders, period: 2026-01-01..2026-12-31, customer: 华美商贸, status: cancelled, priority: urgent, by: week}
- "[武汉仓](warehouse) 加急单 取消率 今年每月": {asks: cancellation_rate, warehouse: 武汉仓, priority: urgent, by: month, period: 2026-01-01..2026-12-31}
- "请列出4月在[武汉仓](warehouse)取消率超过8%的客户": {asks: cancellation_rate, period: 2026-04-01..2026-04-30, warehouse: 武汉仓, by: customer, cancellation_rate: {above: 8}}
  "[杭州仓](warehouse)呢": {asks: cancellation_rate, period: 2026-04-01..2026-04-30, warehouse: 杭州仓, by: customer, cancellation_rate: {above: 8}}
  "从高到低排": {asks: cancellation_rate, period: 2026-04-01..2026-04-30, warehouse: 杭州仓, by: customer, cancellation_rate: {above: 8}, sort: desc}
- "[优品汇](owner) 未完成订单 按仓库和优先级": {asks: orders, owner: 优品汇, status: open, by: [warehouse, priority]}
- "[成都仓](warehouse)哪些客户至少有5张加急单还没发？": {asks: orders, warehouse: 成都仓, status: open, priority: urgent, by: customer, orders: {at_least: 5}}
- "[华南仓](warehouse)各客户逾期订单数，剔除[华美商贸](customer)": {asks: orders, warehouse: 华南仓, customer: {is_not: 华美商贸}, lateness: overdue, by: customer}
- "[优品汇](owner)逾期的加急单里各仓占比多少？": {asks: orders, owner: 优品汇, lateness: overdue, priority: urgent, by: warehouse, share: true}
- "准时率 [永乐便利](customer) [杭州仓](warehouse) 按周 本月": {asks: on_time_rate, customer: 永乐便利, warehouse: 杭州仓, period: 2026-05-01..2026-05-31, by: week}
  "只看加急单": {asks: on_time_rate, customer: 永乐便利, warehouse: 杭州仓, period: 2026-05-01..2026-05-31, by: week, priority: urgent}
  "所有客户": {asks: on_time_rate, warehouse: 杭州仓, period: 2026-05-01..2026-05-31, by: week, priority: urgent}
- "上季度[成都仓](warehouse)准时发货率最低的3个客户是谁？": {asks: on_time_rate, period: 2026-01-01..2026-03-31, warehouse: 成都仓, by: customer, sort: asc, limit: 3}
- "能把[优品汇](owner)加急单本月的准时率和3月比一比吗？": {asks: on_time_rate, owner: 优品汇, priority: urgent, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}
- "未完成订单最多的5个客户最近30天的准时率": {asks: on_time_rate, period: 2026-04-14..2026-05-13, by: customer, customer: {asks: orders, status: open, sort: desc, limit: 5, by: customer}}
- "[杭州仓](warehouse) 下午发出的订单数 按客户 本月": {asks: orders, warehouse: 杭州仓, period: 2026-05-01..2026-05-31, status: shipped, dated_by: done, hour: {at_least: 12, below: 18}, by: customer}
- "一季度哪几天[华南仓](warehouse)给[森禾](owner)发出的订单不到20单？": {asks: orders, period: 2026-01-01..2026-03-31, warehouse: 华南仓, owner: 森禾, status: shipped, dated_by: done, by: day, orders: {below: 20}}
- "订单周期 分仓库分优先级 4月": {asks: order_cycle_time, period: 2026-04-01..2026-04-30, by: [warehouse, priority]}
- "本月[好邻居超市](customer)的加急单在[杭州仓](warehouse)从下单到发货平均要多久？": {asks: order_cycle_time, period: 2026-05-01..2026-05-31, customer: 好邻居超市, warehouse: 杭州仓, priority: urgent}
  "那近90天呢？": {asks: order_cycle_time, period: 2026-02-13..2026-05-13, customer: 好邻居超市, warehouse: 杭州仓, priority: urgent}
- "请查上季度[武汉仓](warehouse)订单周期超过36小时的客户": {asks: order_cycle_time, period: 2026-01-01..2026-03-31, warehouse: 武汉仓, by: customer, order_cycle_time: {above: 36}}
- "订单行数 [母婴](category) [K-204](customer) 按周 今年": {asks: order_lines, category: 母婴, customer: K-204, period: 2026-01-01..2026-12-31, by: week}
- "三月份[成都仓](warehouse)平均每天有多少[蓝海贸易](owner)的订单行？": {asks: order_lines, period: 2026-03-01..2026-03-31, warehouse: 成都仓, owner: 蓝海贸易, per: day}
- "上周[华南仓](warehouse)的订单行里[母婴](category)占百分之多少？": {asks: order_lines, period: 2026-05-04..2026-05-10, warehouse: 华南仓, part: {category: 母婴}}
- "[K-204](customer) 订购件数 各品类占比 最近30天": {asks: units_ordered, customer: K-204, period: 2026-04-14..2026-05-13, by: category, share: true}
- "我要[武汉仓](warehouse)上周比前一周订购量增长最多的5个商品": {asks: units_ordered, warehouse: 武汉仓, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_ordered_change desc, limit: 5}
  "下降最多的呢": {asks: units_ordered, warehouse: 武汉仓, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_ordered_change asc, limit: 5}
- "[K-204](customer) [武汉仓](warehouse) 订单重量 按优先级 最近30天": {asks: weight_ordered, customer: K-204, warehouse: 武汉仓, period: 2026-04-14..2026-05-13, by: priority}
- "除[零食](category)以外，4月[武汉仓](warehouse)每个客户的订购体积是多少？": {asks: volume_ordered, category: {is_not: 零食}, period: 2026-04-01..2026-04-30, warehouse: 武汉仓, by: customer}
- "本月 [杭州仓](warehouse) 加急 订单金额超过5000的客户": {asks: value_ordered, period: 2026-05-01..2026-05-31, warehouse: 杭州仓, priority: urgent, by: customer, value_ordered: {above: 5000}}
- "请给我[永乐便利](customer)今年[零食](category)每个月的订单金额": {asks: value_ordered, customer: 永乐便利, category: 零食, by: month, period: 2026-01-01..2026-12-31}
  "就看[杭州仓](warehouse)": {asks: value_ordered, customer: 永乐便利, category: 零食, by: month, period: 2026-01-01..2026-12-31, warehouse: 杭州仓}
- "[华美商贸](customer) [华南仓](warehouse) 单均件数 今年按月": {asks: units_per_order, customer: 华美商贸, warehouse: 华南仓, by: month, period: 2026-01-01..2026-12-31}
- "今年[苏州仓](warehouse)哪些客户平均每单超过50件？": {asks: units_per_order, period: 2026-01-01..2026-12-31, warehouse: 苏州仓, by: customer, units_per_order: {above: 50}}
  "超过80件的呢？": {asks: units_per_order, period: 2026-01-01..2026-12-31, warehouse: 苏州仓, by: customer, units_per_order: {above: 80}}
- "加急单 平均每单行数 分仓 上周": {asks: lines_per_order, period: 2026-05-04..2026-05-10, priority: urgent, by: warehouse}
- "[华美商贸](customer)在[苏州仓](warehouse)的单均行数4月比3月有什么变化？": {asks: lines_per_order, customer: 华美商贸, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, compare: previous}
- "[饮料](category) [成都仓](warehouse) 待发件数 按客户": {asks: units_to_ship, category: 饮料, warehouse: 成都仓, by: customer}
- "[华南仓](warehouse)待发货件数里加急单占多少？": {asks: units_to_ship, warehouse: 华南仓, part: {priority: urgent}}
- "[武汉仓](warehouse) 待发货金额 客户前三 不包括[华美商贸](customer)": {asks: value_to_ship, warehouse: 武汉仓, customer: {is_not: 华美商贸}, by: customer, sort: desc, limit: 3}
- "能把[森禾](owner)的待发金额按仓库和品类拆一下吗？": {asks: value_to_ship, owner: 森禾, by: [warehouse, category]}
- "满足率 [宠物用品](category) [好邻居超市](customer) 每周 今年": {asks: fill_rate, category: 宠物用品, customer: 好邻居超市, period: 2026-01-01..2026-12-31, by: week}
- "本月[成都仓](warehouse)加急单里哪些商品的满足率不到95%？": {asks: fill_rate, period: 2026-05-01..2026-05-31, warehouse: 成都仓, priority: urgent, by: product, fill_rate: {below: 95}}
  "90%以下的呢": {asks: fill_rate, period: 2026-05-01..2026-05-31, warehouse: 成都仓, priority: urgent, by: product, fill_rate: {below: 90}}
  "不按商品了，按品类": {asks: fill_rate, period: 2026-05-01..2026-05-31, warehouse: 成都仓, priority: urgent, by: category, fill_rate: {below: 90}}
- "[蓝海贸易](owner) 各仓订单满足率 一季度同比": {either: [{asks: fill_rate, owner: 蓝海贸易, by: warehouse, period: 2026-01-01..2026-03-31, compare: year_before}, {asks: fill_rate, owner: 蓝海贸易, by: warehouse, period: 2026-01-01..2026-03-31, against: 2025-01-01..2025-03-31}]}
- "入库单数 [云岭茶业](supplier) [成都仓](warehouse) 今年分月": {asks: inbound_orders, supplier: 云岭茶业, warehouse: 成都仓, by: month, period: 2026-01-01..2026-12-31}
- "上季度[武汉仓](warehouse)向哪些供应商下了5张以上采购单？": {asks: inbound_orders, period: 2026-01-01..2026-03-31, warehouse: 武汉仓, order_type: purchase, by: supplier, inbound_orders: {above: 5}}
- "[成都仓](warehouse) 逾期未到的入库单 按供应商 [V-118](supplier)除外": {asks: inbound_orders, warehouse: 成都仓, supplier: {is_not: V-118}, lateness: overdue, by: supplier}
- "上季度每逢周二[成都仓](warehouse)收完了[宏达食品](supplier)多少张入库单？": {asks: inbound_orders, period: 2026-01-01..2026-03-31, warehouse: 成都仓, supplier: 宏达食品, status: completed, dated_by: done, weekday: tuesday}
- "供应商准时率 [杭州仓](warehouse) [日化](category) 三月份 最低5家": {asks: supplier_on_time_rate, warehouse: 杭州仓, category: 日化, period: 2026-03-01..2026-03-31, by: supplier, sort: asc, limit: 5}
- "请显示[云岭茶业](supplier)今年每个月送[成都仓](warehouse)的到货准时率": {asks: supplier_on_time_rate, supplier: 云岭茶业, warehouse: 成都仓, by: month, period: 2026-01-01..2026-12-31}
  "改看交期": {asks: lead_time, supplier: 云岭茶业, warehouse: 成都仓, by: month, period: 2026-01-01..2026-12-31}
  "不分仓库，全部一起算": {asks: lead_time, supplier: 云岭茶业, by: month, period: 2026-01-01..2026-12-31}
- "[宠物用品](category) 采购提前期 按供应商和仓库 近90天": {asks: lead_time, category: 宠物用品, period: 2026-02-13..2026-05-13, by: [supplier, warehouse]}
- "[华南仓](warehouse)哪些供应商4月的交期比3月变长了？": {asks: lead_time, warehouse: 华南仓, by: supplier, period: 2026-04-01..2026-04-30, compare: previous, lead_time_change: {above: 0}}
- "在途数量最多的那家供应商上季度的交期是多少？": {either: [{asks: lead_time, period: 2026-01-01..2026-03-31, supplier: {asks: units_on_order, sort: desc, limit: 1, by: supplier}}, {asks: lead_time, period: 2026-01-01..2026-03-31, supplier: {asks: units_on_order, sort: desc, limit: 1, by: supplier}, by: supplier}]}
- "入库单行数 [云岭茶业](supplier) [华南仓](warehouse) 按周 上个月": {asks: inbound_lines, supplier: 云岭茶业, warehouse: 华南仓, period: 2026-04-01..2026-04-30, by: week}
- "一季度[宏达食品](supplier)送[苏州仓](warehouse)的计划入库数量按品类是多少？": {asks: units_planned, period: 2026-01-01..2026-03-31, supplier: 宏达食品, warehouse: 苏州仓, by: category}
- "[宠物用品](category) [苏州仓](warehouse) 下周到的在途数量 按供应商": {asks: units_on_order, category: 宠物用品, warehouse: 苏州仓, by: supplier, period: 2026-05-18..2026-05-24}
  "看占比": {asks: units_on_order, category: 宠物用品, warehouse: 苏州仓, by: supplier, period: 2026-05-18..2026-05-24, share: true}
- "最近30天发货最多的10个商品有多少在途？": {either: [{asks: units_on_order, product: {asks: units_shipped, sort: desc, limit: 10, by: product, period: 2026-04-14..2026-05-13}}, {asks: units_on_order, product: {asks: units_shipped, sort: desc, limit: 10, by: product, period: 2026-04-14..2026-05-13}, by: product}]}
- "[金穗粮油](supplier) 在途重量 分仓": {asks: weight_on_order, supplier: 金穗粮油, by: warehouse}
- "[苏州仓](warehouse)的[零食](category)在途体积，各供应商分别多少？": {asks: volume_on_order, warehouse: 苏州仓, category: 零食, by: supplier}
- "请列一下[优品汇](owner)在途金额大于20000的供应商": {asks: value_on_order, owner: 优品汇, by: supplier, value_on_order: {above: 20000}}
- "[苏州仓](warehouse)的在途金额中[V-118](supplier)占比多少？": {asks: value_on_order, warehouse: 苏州仓, part: {supplier: V-118}}
- "[母婴](category) [杭州仓](warehouse) 短收件数 按供应商 近90天": {asks: units_short, category: 母婴, warehouse: 杭州仓, period: 2026-02-13..2026-05-13, by: supplier}
- "4月[宏达食品](supplier)少送件数最多的3个商品是什么？": {asks: units_short, period: 2026-04-01..2026-04-30, supplier: 宏达食品, by: product, sort: desc, limit: 3}
- "[V-118](supplier) [母婴](category) 供应商满足率 今年月度": {asks: supplier_fill_rate, supplier: V-118, category: 母婴, by: month, period: 2026-01-01..2026-12-31}
- "撇开[零食](category)，三月份[杭州仓](warehouse)哪些供应商的到货满足率低于98%？": {asks: supplier_fill_rate, category: {is_not: 零食}, period: 2026-03-01..2026-03-31, warehouse: 杭州仓, by: supplier, supplier_fill_rate: {below: 98}}
- "4月下单最多的客户还有几单没发": {asks: orders, status: open, customer: {asks: orders, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "上周发货量最大的客户有哪些逾期订单": {asks: orders, lateness: overdue, customer: {asks: units_shipped, by: customer, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "4月销量最高的商品在途多少": {asks: units_on_order, product: {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "上周送货量最大的供应商还有哪些入库单没到": {asks: inbound_orders, status: open, supplier: {asks: units_received, by: supplier, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
