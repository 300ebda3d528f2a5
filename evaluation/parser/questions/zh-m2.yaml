- "[王强](operator) [C区](zone) 完成任务数 上周每天": {asks: tasks, operator: 王强, zone: C区, status: done, dated_by: done, by: day, period: 2026-05-04..2026-05-10}
- "今年[成都仓](warehouse)每个人晚上6点后完成了多少个拣货任务？": {asks: tasks, period: 2026-01-01..2026-12-31, warehouse: 成都仓, status: done, dated_by: done, task_kind: picking, hour: {at_least: 18}, by: operator}
  "改成中午12点前": {asks: tasks, period: 2026-01-01..2026-12-31, warehouse: 成都仓, status: done, dated_by: done, task_kind: picking, hour: {below: 12}, by: operator}
  "前三名": {asks: tasks, period: 2026-01-01..2026-12-31, warehouse: 成都仓, status: done, dated_by: done, task_kind: picking, hour: {below: 12}, by: operator, sort: desc, limit: 3}
- "今年[成都仓](warehouse)完成的上架任务里[u12](operator)做的占多少？": {asks: tasks, period: 2026-01-01..2026-12-31, warehouse: 成都仓, status: done, dated_by: done, task_kind: putaway, part: {operator: u12}}
- "[华南仓](warehouse) 加急 日均完成拣货任务数 本月": {asks: tasks, warehouse: 华南仓, period: 2026-05-01..2026-05-31, status: done, dated_by: done, task_kind: picking, priority: urgent, per: day}
- "拣货件数 [饮料](category) [B区](zone) 按人 上个月": {asks: units_picked, category: 饮料, zone: B区, period: 2026-04-01..2026-04-30, by: operator}
  "把[op03](operator)去掉": {asks: units_picked, category: 饮料, zone: B区, period: 2026-04-01..2026-04-30, by: operator, operator: {is_not: op03}}
  "各占总数的百分之几": {asks: units_picked, category: 饮料, zone: B区, period: 2026-04-01..2026-04-30, by: operator, operator: {is_not: op03}, share: true}
- "请问三月份[op03](operator)在周四给[永乐便利](customer)拣了多少件": {asks: units_picked, period: 2026-03-01..2026-03-31, operator: op03, customer: 永乐便利, weekday: thursday}
- "[杭州仓](warehouse)哪些拣货员上周拣的件数比前一周少？": {asks: units_picked, warehouse: 杭州仓, by: operator, period: 2026-05-04..2026-05-10, compare: previous, units_picked_change: {below: 0}}
- "[华南仓](warehouse) 昨天 拣货件数 按小时和库区": {asks: units_picked, warehouse: 华南仓, by: [hour, zone], period: 2026-05-12..2026-05-12}
- "未完成任务最多的那个人上季度拣了多少件？": {either: [{asks: units_picked, period: 2026-01-01..2026-03-31, operator: {asks: tasks, status: open, sort: desc, limit: 1, by: operator}}, {asks: units_picked, period: 2026-01-01..2026-03-31, operator: {asks: tasks, status: open, sort: desc, limit: 1, by: operator}, by: operator}]}
- "上架件数 [云岭茶业](supplier) [武汉仓](warehouse) 按操作员 上个月": {asks: units_put_away, supplier: 云岭茶业, warehouse: 武汉仓, period: 2026-04-01..2026-04-30, by: operator}
- "本月在[苏州仓](warehouse)谁上架的[日化](category)超过1000件？": {asks: units_put_away, period: 2026-05-01..2026-05-31, warehouse: 苏州仓, category: 日化, by: operator, units_put_away: {above: 1000}}
  "按库区呢？": {asks: units_put_away, period: 2026-05-01..2026-05-31, warehouse: 苏州仓, category: 日化, by: zone, units_put_away: {above: 1000}}
- "能给我今年[李敏](operator)在[P1](zone)的日均上架件数吗？": {asks: units_put_away, period: 2026-01-01..2026-12-31, operator: 李敏, zone: P1, per: day}
- "[华南仓](warehouse) 加急 未完成拣货任务 按库区": {asks: tasks, warehouse: 华南仓, status: open, task_kind: picking, priority: urgent, by: zone}
- "除了[op03](operator)，[成都仓](warehouse)还有谁手上未完成任务超过10个？": {asks: tasks, operator: {is_not: op03}, warehouse: 成都仓, status: open, by: operator, tasks: {above: 10}}
- "[武汉仓](warehouse) [优品汇](owner) 卡住的上架任务 分库区": {asks: tasks, warehouse: 武汉仓, owner: 优品汇, task_kind: putaway, hours_open: {above: 4}, by: zone}
- "[武汉仓](warehouse) [好邻居超市](customer) 还没拣的件数 按库区": {asks: units_left, warehouse: 武汉仓, customer: 好邻居超市, task_kind: picking, by: zone}
- "[武汉仓](warehouse)未完成的上架任务各品类还剩多少件？": {asks: units_left, warehouse: 武汉仓, task_kind: putaway, by: category}
- "[成都仓](warehouse) 加急 平均拣货耗时 按人 上周": {asks: task_time, warehouse: 成都仓, period: 2026-05-04..2026-05-10, task_kind: picking, priority: urgent, by: operator}
  "只看超过30分钟的": {asks: task_time, warehouse: 成都仓, period: 2026-05-04..2026-05-10, task_kind: picking, priority: urgent, by: operator, task_time: {above: 30}}
- "请对比[苏州仓](warehouse)[B区](zone)上周和前一周的平均任务耗时": {asks: task_time, warehouse: 苏州仓, zone: B区, period: 2026-05-04..2026-05-10, compare: previous}
- "近90天[武汉仓](warehouse)星期几的平均拣货用时最长？": {asks: task_time, period: 2026-02-13..2026-05-13, warehouse: 武汉仓, task_kind: picking, by: weekday, sort: desc, limit: 1}
- "每小时拣货次数 [杭州仓](warehouse) [A区](zone) 按人 上周": {asks: picks_per_active_hour, warehouse: 杭州仓, zone: A区, period: 2026-05-04..2026-05-10, by: operator}
- "最近30天[苏州仓](warehouse)谁每小时拣货不到15次？": {asks: picks_per_active_hour, period: 2026-04-14..2026-05-13, warehouse: 苏州仓, by: operator, picks_per_active_hour: {below: 15}}
  "周六的呢": {asks: picks_per_active_hour, period: 2026-04-14..2026-05-13, warehouse: 苏州仓, by: operator, picks_per_active_hour: {below: 15}, weekday: saturday}
- "我想把[op03](operator)在4月的拣货效率和2月对比一下": {asks: picks_per_active_hour, operator: op03, period: 2026-04-01..2026-04-30, against: 2026-02-01..2026-02-28}
- "收货到上架时长 [云岭茶业](supplier) [杭州仓](warehouse) 按周 最近30天": {either: [{asks: dock_to_stock_time, supplier: 云岭茶业, warehouse: 杭州仓, period: 2026-04-14..2026-05-13, by: week}, {asks: task_time, supplier: 云岭茶业, warehouse: 杭州仓, period: 2026-04-14..2026-05-13, by: week, task_kind: putaway}]}
- "一季度[杭州仓](warehouse)平均上架时长最长的3个品类是哪些？": {either: [{asks: dock_to_stock_time, period: 2026-01-01..2026-03-31, warehouse: 杭州仓, by: category, sort: desc, limit: 3}, {asks: task_time, period: 2026-01-01..2026-03-31, warehouse: 杭州仓, by: category, sort: desc, limit: 3, task_kind: putaway}]}
- "今年各仓每月完成的盘点次数": {asks: counts, by: [warehouse, month], period: 2026-01-01..2026-12-31}
- "盘点行数 [op03](operator) [苏州仓](warehouse) 4月 按库区": {asks: lines_counted, operator: op03, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, by: zone}
- "4月[华南仓](warehouse)的盘点行数里每个人占多少？": {asks: lines_counted, period: 2026-04-01..2026-04-30, warehouse: 华南仓, by: operator, share: true}
- "[苏州仓](warehouse) [零食](category) 盘亏行数 分库区 本月": {asks: lines_counted, warehouse: 苏州仓, category: 零食, period: 2026-05-01..2026-05-31, difference: short, by: zone}
- "最近30天[u12](operator)在[华南仓](warehouse)盘出了多少行盘盈？": {asks: lines_counted, period: 2026-04-14..2026-05-13, operator: u12, warehouse: 华南仓, difference: over}
- "盘盈数量 [日化](category) [成都仓](warehouse) 今年按月": {asks: gains, category: 日化, warehouse: 成都仓, by: month, period: 2026-01-01..2026-12-31}
  "盘亏呢": {asks: losses, category: 日化, warehouse: 成都仓, by: month, period: 2026-01-01..2026-12-31}
  "折成金额": {asks: value_lost, category: 日化, warehouse: 成都仓, by: month, period: 2026-01-01..2026-12-31}
- "近90天[蓝海贸易](owner)哪些商品盘盈超过10件？": {asks: gains, period: 2026-02-13..2026-05-13, owner: 蓝海贸易, by: product, gains: {above: 10}}
- "请给出上季度[成都仓](warehouse)盘亏数量最多的5个库区，不含[母婴](category)": {asks: losses, period: 2026-01-01..2026-03-31, warehouse: 成都仓, category: {is_not: 母婴}, by: zone, sort: desc, limit: 5}
- "上个月[苏州仓](warehouse)的盘亏数量里[零食](category)占百分之几？": {asks: losses, period: 2026-04-01..2026-04-30, warehouse: 苏州仓, part: {category: 零食}}
- "盘盈金额 按品类 [武汉仓](warehouse) 一季度": {asks: value_gained, warehouse: 武汉仓, period: 2026-01-01..2026-03-31, by: category}
- "[蓝海贸易](owner)在[杭州仓](warehouse)4月的盘亏金额跟1月比怎么样？": {asks: value_lost, owner: 蓝海贸易, warehouse: 杭州仓, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "[饮料](category) 盘点准确率 按仓库按月 今年": {asks: count_accuracy, category: 饮料, by: [warehouse, month], period: 2026-01-01..2026-12-31}
- "4月[成都仓](warehouse)哪些人的盘点准确率达到99%及以上？": {asks: count_accuracy, period: 2026-04-01..2026-04-30, warehouse: 成都仓, by: operator, count_accuracy: {at_least: 99}}
- "库存金额最高的仓库近90天的盘点准确率": {either: [{asks: count_accuracy, period: 2026-02-13..2026-05-13, warehouse: {asks: stock_value, sort: desc, limit: 1, by: warehouse}}, {asks: count_accuracy, period: 2026-02-13..2026-05-13, warehouse: {asks: stock_value, sort: desc, limit: 1, by: warehouse}, by: warehouse}]}
- "在库数量 [森禾](owner) [零食](category) 按仓库和库区": {asks: on_hand, owner: 森禾, category: 零食, by: [warehouse, zone]}
  "只看残次品": {asks: on_hand, owner: 森禾, category: 零食, by: [warehouse, zone], stock_type: damaged}
  "值多少钱": {asks: stock_value, owner: 森禾, category: 零食, by: [warehouse, zone], stock_type: damaged}
- "[森禾](owner)在[杭州仓](warehouse)的库存有百分之多少放在[A区](zone)？": {asks: on_hand, owner: 森禾, warehouse: 杭州仓, part: {zone: A区}}
- "请列出[成都仓](warehouse)库存在100到500件之间的[宠物用品](category)商品": {asks: on_hand, warehouse: 成都仓, category: 宠物用品, by: product, on_hand: {at_least: 100, at_most: 500}}
- "今年退货最多的5个商品在[苏州仓](warehouse)的库存": {either: [{asks: on_hand, warehouse: 苏州仓, product: {asks: units_returned, sort: desc, limit: 5, by: product, period: 2026-01-01..2026-12-31}}, {asks: on_hand, warehouse: 苏州仓, product: {asks: units_returned, sort: desc, limit: 5, by: product, period: 2026-01-01..2026-12-31}, by: product}]}
- "可用库存 [云岭茶业](supplier) [武汉仓](warehouse) 按品类": {asks: available, supplier: 云岭茶业, warehouse: 武汉仓, by: category}
- "看下[华南仓](warehouse)可用量最少的10个[母婴](category)商品，[C区](zone)不算": {asks: available, warehouse: 华南仓, category: 母婴, zone: {is_not: C区}, by: product, sort: asc, limit: 10}
- "[优品汇](owner) 锁定数量 分仓分品类": {asks: locked, owner: 优品汇, by: [warehouse, category]}
- "[武汉仓](warehouse)哪些[母婴](category)商品被锁定超过50件？": {asks: locked, warehouse: 武汉仓, category: 母婴, by: product, locked: {above: 50}}
- "不可用库存 [母婴](category) [杭州仓](warehouse) 按库区": {asks: unavailable, category: 母婴, warehouse: 杭州仓, by: zone}
- "[苏州仓](warehouse)的不可用库存各货主占百分之多少？": {asks: unavailable, warehouse: 苏州仓, by: owner, share: true}
- "[华南仓](warehouse) 过期库存 按供应商 排除[母婴](category)": {asks: on_hand, warehouse: 华南仓, category: {is_not: 母婴}, days_to_expiry: {below: 0}, by: supplier}
- "[蓝海贸易](owner)在[武汉仓](warehouse)的库存金额里已过期的占多少？": {asks: stock_value, owner: 蓝海贸易, warehouse: 武汉仓, part: {days_to_expiry: {below: 0}}}
- "库存金额 [云岭茶业](supplier) 仓库 品类": {asks: stock_value, supplier: 云岭茶业, by: [warehouse, category]}
- "能找出[杭州仓](warehouse)里[零食](category)货值超过50000的库区吗？": {asks: stock_value, warehouse: 杭州仓, category: 零食, by: zone, stock_value: {above: 50000}}
  "不限品类": {asks: stock_value, warehouse: 杭州仓, by: zone, stock_value: {above: 50000}}
- "今年周转率最低的20个商品的库存金额": {either: [{asks: stock_value, product: {asks: turnover, sort: asc, limit: 20, by: product, period: 2026-01-01..2026-12-31}}, {asks: stock_value, product: {asks: turnover, sort: asc, limit: 20, by: product, period: 2026-01-01..2026-12-31}, by: product}]}
- "库存重量 [森禾](owner) [杭州仓](warehouse) 库区前3": {asks: stock_weight, owner: 森禾, warehouse: 杭州仓, by: zone, sort: desc, limit: 3}
- "不算[蓝海贸易](owner)，各仓[零食](category)库存有多重？": {asks: stock_weight, owner: {is_not: 蓝海贸易}, category: 零食, by: warehouse}
- "[杭州仓](warehouse) 库存体积 货主占比": {asks: stock_volume, warehouse: 杭州仓, by: owner, share: true}
- "[优品汇](owner)在[苏州仓](warehouse)哪些品类的库存体积超过20立方？": {asks: stock_volume, owner: 优品汇, warehouse: 苏州仓, by: category, stock_volume: {above: 20}}
- "有库存的SKU数 按货主和仓库 不含[饮料](category)": {asks: products_in_stock, category: {is_not: 饮料}, by: [owner, warehouse]}
- "[优品汇](owner)的[母婴](category)在每个仓各有多少个在库批次？": {asks: batches_in_stock, owner: 优品汇, category: 母婴, by: warehouse}
- "平均库龄 [母婴](category) [苏州仓](warehouse) 按供应商": {asks: mean_age, category: 母婴, warehouse: 苏州仓, by: supplier}
- "[蓝海贸易](owner)在[武汉仓](warehouse)哪些品类平均库龄超过60天？": {asks: mean_age, owner: 蓝海贸易, warehouse: 武汉仓, by: category, mean_age: {above: 60}}
  "90天呢": {asks: mean_age, owner: 蓝海贸易, warehouse: 武汉仓, by: category, mean_age: {above: 90}}
- "可售天数 [蓝海贸易](owner) [成都仓](warehouse) 按品类 从低到高": {asks: days_of_cover, owner: 蓝海贸易, warehouse: 成都仓, by: category, sort: asc}
- "4月最畅销的5个商品在[武汉仓](warehouse)还够卖几天？": {asks: days_of_cover, warehouse: 武汉仓, by: product, product: {asks: units_shipped, sort: desc, limit: 5, by: product, period: 2026-04-01..2026-04-30}}
- "请列出[苏州仓](warehouse)里[金穗粮油](supplier)可售天数大于120天的商品": {asks: days_of_cover, warehouse: 苏州仓, supplier: 金穗粮油, by: product, days_of_cover: {above: 120}}
- "期末库存 [零食](category) [蓝海贸易](owner) 分仓 3月": {either: [{asks: on_hand, category: 零食, owner: 蓝海贸易, by: warehouse, period: 2026-03-01..2026-03-31}, {asks: closing_stock, category: 零食, owner: 蓝海贸易, by: warehouse, period: 2026-03-01..2026-03-31}]}
  "期初呢": {asks: opening_stock, category: 零食, owner: 蓝海贸易, by: warehouse, period: 2026-03-01..2026-03-31}
- "不含[宠物用品](category)，[苏州仓](warehouse)各货主4月的期初库存是多少？": {asks: opening_stock, category: {is_not: 宠物用品}, warehouse: 苏州仓, by: owner, period: 2026-04-01..2026-04-30}
- "最早到期日 按品类 [华南仓](warehouse) [优品汇](owner)": {asks: earliest_expiry, warehouse: 华南仓, owner: 优品汇, by: category}
- "安全库存缺口 [日化](category) [苏州仓](warehouse) 按供应商": {asks: shortfall, category: 日化, warehouse: 苏州仓, by: supplier}
- "除去[日化](category)，[森禾](owner)缺口最大的5个商品是哪些？": {asks: shortfall, category: {is_not: 日化}, owner: 森禾, by: product, sort: desc, limit: 5}
- "[蓝海贸易](owner) 安全库存合计 按品类": {asks: safety_stock, owner: 蓝海贸易, by: category}
- "[优品汇](owner)的[宠物用品](category)商品有百分之多少缺货？": {asks: products, owner: 优品汇, category: 宠物用品, part: {out_of_stock: yes}}
- "[森禾](owner) 低于安全库存的商品数 按品类 不要[宏达食品](supplier)的": {asks: products, owner: 森禾, supplier: {is_not: 宏达食品}, below_safety_stock: yes, by: category}
- "[杭州仓](warehouse) 空库位 按库区 只看货架位": {asks: storage_locations, warehouse: 杭州仓, occupancy: empty, location_type: rack, by: zone}
- "[苏州仓](warehouse)哪些库区的空库位多于20个？": {asks: storage_locations, warehouse: 苏州仓, occupancy: empty, by: zone, storage_locations: {above: 20}}
- "库位利用率 按库区 [苏州仓](warehouse) 不含[P1](zone)": {asks: utilisation, warehouse: 苏州仓, zone: {is_not: P1}, by: zone}
  "超过85%的": {asks: utilisation, warehouse: 苏州仓, zone: {is_not: P1}, by: zone, utilisation: {above: 85}}
  "[武汉仓](warehouse)也查一下": {asks: utilisation, warehouse: 武汉仓, zone: {is_not: P1}, by: zone, utilisation: {above: 85}}
- "请按仓库和库位类型显示利用率": {asks: utilisation, by: [warehouse, location_type]}
- "请给我[杭州仓](warehouse)[C区](zone)最满的10个库位": {asks: location_fill, warehouse: 杭州仓, zone: C区, by: location, sort: desc, limit: 10}
- "[成都仓](warehouse) 剩余容量 按库区 仅货架位": {asks: room, warehouse: 成都仓, by: zone, location_type: rack}
- "上周[成都仓](warehouse)和[杭州仓](warehouse)给[华美商贸](customer)发的[饮料](category)件数对比如何？": {asks: units_shipped, period: 2026-05-04..2026-05-10, warehouse: [成都仓, 杭州仓], customer: 华美商贸, category: 饮料, by: warehouse}
- "[永乐便利](customer) 对比 [K-204](customer) 满足率 [苏州仓](warehouse) 一季度": {asks: fill_rate, customer: [永乐便利, K-204], warehouse: 苏州仓, period: 2026-01-01..2026-03-31, by: customer}
- "上个月[金穗粮油](supplier)和[云岭茶业](supplier)的[零食](category)交期哪个是多少": {asks: lead_time, period: 2026-04-01..2026-04-30, supplier: [金穗粮油, 云岭茶业], category: 零食, by: supplier}
- "[u12](operator)和[op03](operator) 拣货件数 按周 一季度": {asks: units_picked, operator: [u12, op03], period: 2026-01-01..2026-03-31, by: [operator, week]}
- "上个月各品类发货金额，[K-204](customer)和[好邻居超市](customer)都不算": {asks: value_shipped, period: 2026-04-01..2026-04-30, customer: {is_not: [K-204, 好邻居超市]}, by: category}
- "[宠物用品](category) [成都仓](warehouse) 今年每月入库件数和退货件数": {asks: [units_received, units_returned], category: 宠物用品, warehouse: 成都仓, by: month, period: 2026-01-01..2026-12-31}
- "请给我本月[永乐便利](customer)在[杭州仓](warehouse)的准时率和满足率": {asks: [on_time_rate, fill_rate], period: 2026-05-01..2026-05-31, customer: 永乐便利, warehouse: 杭州仓}
  "按周看": {asks: [on_time_rate, fill_rate], period: 2026-05-01..2026-05-31, customer: 永乐便利, warehouse: 杭州仓, by: week}
- "本月发给[华美商贸](customer)的重量和体积 分仓": {asks: [weight_shipped, volume_shipped], period: 2026-05-01..2026-05-31, customer: 华美商贸, by: warehouse}
- "4月订货最多的客户还有几单没发": {asks: orders, status: open, customer: {asks: units_ordered, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "4月下单最多的客户有哪些逾期订单": {asks: orders, lateness: overdue, customer: {asks: orders, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "本月发货量最大的客户准时率是多少": {asks: on_time_rate, customer: {asks: units_shipped, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "本月退货最多的商品还有多少库存": {asks: on_hand, product: {asks: units_returned, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "上周送货量最大的供应商平均交期多久": {asks: lead_time, supplier: {asks: units_received, by: supplier, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
