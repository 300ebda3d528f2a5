- "[AB-2041](product)破损的有多少": {asks: on_hand, stock_type: damaged, product: AB-2041}
  "金额多少": {asks: stock_value, stock_type: damaged, product: AB-2041}
- "[D-40031](outbound_order)要哪些货": {asks: order_detail, order: D-40031}
  "还差哪几个没拣": {either: [{asks: tasks, status: open, task_kind: picking, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "[合肥仓](warehouse)还有多少单没发": {asks: orders, status: open, warehouse: 合肥仓}
  "一共多少件": {either: [{asks: units_to_ship, warehouse: 合肥仓}, {asks: units_ordered, status: open, warehouse: 合肥仓}]}
- "查一下[CK7712](outbound_order)": {asks: order_detail, order: CK7712}
  "他们还有别的单没发吗": {asks: orders, status: open, customer: those}
- "[成都](warehouse)[刹车片](product)有多少": {asks: on_hand, warehouse: 成都, product: 刹车片}
  "哪批先过期": {either: [{asks: earliest_expiry, by: batch, sort: asc, limit: 1, warehouse: 成都, product: 刹车片}, {asks: earliest_expiry, by: batch, warehouse: 成都, product: 刹车片}]}
- "[K12-4](location)里有什么": {asks: on_hand, by: product, location: K12-4}
  "都是什么批次": {asks: on_hand, by: batch, location: K12-4}
- "[刹车片](product)库存": {asks: on_hand, product: 刹车片}
  "可用的呢": {asks: available, product: 刹车片}
- "[瓷砖胶](product)库存": {asks: on_hand, product: 瓷砖胶}
  "能发的有多少": {asks: available, product: 瓷砖胶}
- "追溯批次[B7741](batch)": {asks: trace, batch: B7741}
  "这批已经发出去多少": {asks: units_shipped, batch: B7741}
- "[AB-2041](product)还有多少": {asks: on_hand, product: AB-2041}
  "上周发了多少": {asks: units_shipped, product: AB-2041, period: 2026-05-04..2026-05-10}
- "[猫砂10L](product)破损的有多少": {asks: on_hand, stock_type: damaged, product: 猫砂10L}
  "放在什么位置": {either: [{asks: on_hand, by: location, stock_type: damaged, product: 猫砂10L}, {asks: on_hand, by: [batch, location], stock_type: damaged, product: 猫砂10L}]}
- "[CK7712](outbound_order)要哪些货": {asks: order_detail, order: CK7712}
  "这个客户本周下了多少单": {asks: orders, customer: those, period: 2026-05-11..2026-05-17}
- "[合肥仓](warehouse)有哪些过期的货": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, warehouse: 合肥仓}
  "放在什么位置": {either: [{asks: on_hand, by: location, days_to_expiry: {below: 0}, warehouse: 合肥仓}, {asks: on_hand, by: [batch, location], days_to_expiry: {below: 0}, warehouse: 合肥仓}]}
- "[猫砂10L](product)还有多少": {asks: on_hand, product: 猫砂10L}
  "都是哪些批次": {asks: on_hand, by: batch, product: 猫砂10L}
- "查一下[CK7712](outbound_order)": {asks: order_detail, order: CK7712}
  "运单号多少": {asks: order_detail, order: CK7712}
- "[合肥仓](warehouse)[AB-2041](product)有多少": {asks: on_hand, warehouse: 合肥仓, product: AB-2041}
  "按批次看": {asks: on_hand, by: batch, warehouse: 合肥仓, product: AB-2041}
- "[丁腈手套](product)库存": {asks: on_hand, product: 丁腈手套}
  "4月进了多少": {asks: units_received, product: 丁腈手套, period: 2026-04-01..2026-04-30}
- "这个月发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
  "其中加急的几单": {asks: orders, status: shipped, dated_by: done, priority: urgent, period: 2026-05-01..2026-05-31}
- "[CK7712](outbound_order)什么状态": {asks: order_detail, order: CK7712}
  "这个客户这个月下了多少单": {asks: orders, customer: those, period: 2026-05-01..2026-05-31}
- "[杭州仓](warehouse)还有哪些入库单没到": {either: [{asks: inbound_orders, status: open, warehouse: 杭州仓}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: 杭州仓}]}
  "一共多少件": {either: [{asks: units_on_order, warehouse: 杭州仓}, {asks: units_planned, status: open, warehouse: 杭州仓}]}
- "[D-40031](outbound_order)什么状态": {asks: order_detail, order: D-40031}
  "还有啥没拣": {either: [{asks: tasks, status: open, task_kind: picking, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "[好邻超市](customer)有哪些单没发": {asks: orders, status: open, customer: 好邻超市}
  "合计多少件": {either: [{asks: units_to_ship, customer: 好邻超市}, {asks: units_ordered, status: open, customer: 好邻超市}]}
- "[小周](operator)的待拣任务": {asks: tasks, status: open, task_kind: picking, operator: 小周}
  "都是哪些单": {either: [{asks: tasks, status: open, task_kind: picking, operator: 小周}, {asks: tasks, by: order, status: open, task_kind: picking, operator: 小周}]}
- "追溯批次[L2604-118](batch)": {asks: trace, batch: L2604-118}
  "上周出了多少": {asks: units_shipped, batch: L2604-118, period: 2026-05-04..2026-05-10}
- "[杭州仓](warehouse)[燕麦奶](product)有多少": {asks: on_hand, warehouse: 杭州仓, product: 燕麦奶}
  "分批号看看": {asks: on_hand, by: batch, warehouse: 杭州仓, product: 燕麦奶}
- "昨天给[好邻超市](customer)发了几单": {asks: orders, status: shipped, dated_by: done, customer: 好邻超市, period: 2026-05-12..2026-05-12}
  "只看加急的": {asks: orders, status: shipped, dated_by: done, priority: urgent, customer: 好邻超市, period: 2026-05-12..2026-05-12}
- "批次[B7741](batch)库存多少": {asks: on_hand, batch: B7741}
  "谁送来的": {either: [{asks: units_received, by: supplier, batch: B7741}]}
- "[u07](operator)的待拣任务": {asks: tasks, status: open, task_kind: picking, operator: u07}
  "总共多少件": {asks: units_left, task_kind: picking, operator: u07}
- "[CK7712](outbound_order)要哪些货": {asks: order_detail, order: CK7712}
  "快递单号呢": {asks: order_detail, order: CK7712}
- "[杭州仓](warehouse)还有多少单没发": {asks: orders, status: open, warehouse: 杭州仓}
  "有超时的吗": {asks: orders, lateness: overdue, warehouse: 杭州仓}
- "最近30天给[KH18](customer)发了几单": {asks: orders, status: shipped, dated_by: done, customer: KH18, period: 2026-04-14..2026-05-13}
  "总共多少件": {either: [{asks: units_shipped, customer: KH18, period: 2026-04-14..2026-05-13}, {asks: units_ordered, status: shipped, dated_by: done, customer: KH18, period: 2026-04-14..2026-05-13}]}
- "[AB-2041](product)还有多少": {asks: on_hand, product: AB-2041}
  "够卖几天": {asks: days_of_cover, product: AB-2041}
- "[燕麦奶](product)库存": {asks: on_hand, product: 燕麦奶}
  "有多少是冻结的": {asks: on_hand, stock_type: frozen, product: 燕麦奶}
- "[杭州仓](warehouse)[AB-2041](product)有多少": {asks: on_hand, warehouse: 杭州仓, product: AB-2041}
  "哪个批次效期最近": {either: [{asks: earliest_expiry, by: batch, sort: asc, limit: 1, warehouse: 杭州仓, product: AB-2041}, {asks: earliest_expiry, by: batch, warehouse: 杭州仓, product: AB-2041}]}
- "[合肥仓](warehouse)还有哪些入库单没到": {either: [{asks: inbound_orders, status: open, warehouse: 合肥仓}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: 合肥仓}]}
  "哪些已经逾期了": {asks: inbound_orders, lateness: overdue, warehouse: 合肥仓}
- "[AB-2041](product)破损的有多少": {asks: on_hand, stock_type: damaged, product: AB-2041}
  "哪几个库位": {either: [{asks: on_hand, by: location, stock_type: damaged, product: AB-2041}, {asks: on_hand, by: [batch, location], stock_type: damaged, product: AB-2041}]}
- "[合肥仓](warehouse)还有多少单没发": {asks: orders, status: open, warehouse: 合肥仓}
  "其中加急的有几单": {asks: orders, status: open, priority: urgent, warehouse: 合肥仓}
- "这个月给[KH18](customer)发了几单": {asks: orders, status: shipped, dated_by: done, customer: KH18, period: 2026-05-01..2026-05-31}
  "其中超时才发的有几单": {either: [{asks: orders, lateness: late, dated_by: done, customer: KH18, period: 2026-05-01..2026-05-31}, {asks: orders, lateness: late, dated_by: due, customer: KH18, period: 2026-05-01..2026-05-31}]}
- "[杭州仓](warehouse)有哪些过期的货": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, warehouse: 杭州仓}
  "值多少钱": {asks: stock_value, days_to_expiry: {below: 0}, warehouse: 杭州仓}
- "上周发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
  "那这个月呢": {asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
- "[合肥仓](warehouse)[刹车片](product)有多少": {asks: on_hand, warehouse: 合肥仓, product: 刹车片}
  "都放哪了": {asks: on_hand, by: location, warehouse: 合肥仓, product: 刹车片}
- "本周发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}
  "其中超时才发的有几单": {either: [{asks: orders, lateness: late, dated_by: done, period: 2026-05-11..2026-05-17}, {asks: orders, lateness: late, dated_by: due, period: 2026-05-11..2026-05-17}]}
- "[合肥仓](warehouse)还有哪些入库单没到": {either: [{asks: inbound_orders, status: open, warehouse: 合肥仓}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: 合肥仓}]}
  "其中有超期的吗": {asks: inbound_orders, lateness: overdue, warehouse: 合肥仓}
- "[刹车片](product)有过期的吗": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: 刹车片}
  "在哪": {either: [{asks: on_hand, by: location, days_to_expiry: {below: 0}, product: 刹车片}, {asks: on_hand, by: [batch, location], days_to_expiry: {below: 0}, product: 刹车片}]}
- "[成都](warehouse)有哪些过期的货": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, warehouse: 成都}
  "金额多少": {asks: stock_value, days_to_expiry: {below: 0}, warehouse: 成都}
- "[猫砂10L](product)还有多少": {asks: on_hand, product: 猫砂10L}
  "补货下单了吗": {either: [{asks: units_on_order, product: 猫砂10L}, {asks: inbound_orders, status: open, product: 猫砂10L}, {asks: inbound_orders, status: open, sort: date asc, product: 猫砂10L}]}
- "[合肥仓](warehouse)[猫砂10L](product)有多少": {asks: on_hand, warehouse: 合肥仓, product: 猫砂10L}
  "实际可用多少": {asks: available, warehouse: 合肥仓, product: 猫砂10L}
- "[D-40031](outbound_order)要哪些货": {asks: order_detail, order: D-40031}
  "快递单号呢": {asks: order_detail, order: D-40031}
- "批次[L2604-118](batch)库存多少": {asks: on_hand, batch: L2604-118}
  "效期到哪天": {asks: earliest_expiry, by: batch, batch: L2604-118}
- "查一下[D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "谁拣的": {either: [{asks: tasks, task_kind: picking, order: D-40031}, {asks: tasks, by: operator, task_kind: picking, order: D-40031}]}
- "批次[L2604-118](batch)放在哪": {asks: on_hand, by: location, batch: L2604-118}
  "本周出了多少": {asks: units_shipped, batch: L2604-118, period: 2026-05-11..2026-05-17}
- "[CK7712](outbound_order)什么状态": {asks: order_detail, order: CK7712}
  "快递单号呢": {asks: order_detail, order: CK7712}
- "[燕麦奶](product)还有多少": {asks: on_hand, product: 燕麦奶}
  "补货下单了吗": {either: [{asks: units_on_order, product: 燕麦奶}, {asks: inbound_orders, status: open, product: 燕麦奶}, {asks: inbound_orders, status: open, sort: date asc, product: 燕麦奶}]}
- "[刹车片](product)在[成都](warehouse)还有货吗": {asks: on_hand, product: 刹车片, warehouse: 成都}
  "其中过期的多少": {either: [{asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: 刹车片, warehouse: 成都}, {asks: on_hand, days_to_expiry: {below: 0}, product: 刹车片, warehouse: 成都}]}
- "[北辰食品](supplier)有哪些单没到": {either: [{asks: inbound_orders, status: open, supplier: 北辰食品}, {asks: inbound_orders, status: open, order_type: purchase, supplier: 北辰食品}]}
  "订的什么，各多少": {either: [{asks: units_on_order, by: product, supplier: 北辰食品}, {asks: units_planned, by: product, status: open, supplier: 北辰食品}]}
- "昨天给[KH18](customer)发了几单": {asks: orders, status: shipped, dated_by: done, customer: KH18, period: 2026-05-12..2026-05-12}
  "其中加急的几单": {asks: orders, status: shipped, dated_by: done, priority: urgent, customer: KH18, period: 2026-05-12..2026-05-12}
- "[刹车片](product)破损的有多少": {asks: on_hand, stock_type: damaged, product: 刹车片}
  "都放哪了": {either: [{asks: on_hand, by: location, stock_type: damaged, product: 刹车片}, {asks: on_hand, by: [batch, location], stock_type: damaged, product: 刹车片}]}
- "[合肥仓](warehouse)这个月发了多少单": {asks: orders, status: shipped, dated_by: done, warehouse: 合肥仓, period: 2026-05-01..2026-05-31}
  "那最近30天呢": {asks: orders, status: shipped, dated_by: done, warehouse: 合肥仓, period: 2026-04-14..2026-05-13}
- "查一下[D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "这个客户最近30天下了多少单": {asks: orders, customer: those, period: 2026-04-14..2026-05-13}
- "[CK7712](outbound_order)什么状态": {asks: order_detail, order: CK7712}
  "这个客户最近30天下了多少单": {asks: orders, customer: those, period: 2026-04-14..2026-05-13}
- "[杭州仓](warehouse)4月发了多少单": {asks: orders, status: shipped, dated_by: done, warehouse: 杭州仓, period: 2026-04-01..2026-04-30}
  "这个月呢": {asks: orders, status: shipped, dated_by: done, warehouse: 杭州仓, period: 2026-05-01..2026-05-31}
- "[猫砂10L](product)还有多少": {asks: on_hand, product: 猫砂10L}
  "哪些没发的单要它": {asks: orders, status: open, product: 猫砂10L}
- "[杭州仓](warehouse)还有哪些入库单没到": {either: [{asks: inbound_orders, status: open, warehouse: 杭州仓}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: 杭州仓}]}
  "总共还差多少件": {either: [{asks: units_on_order, warehouse: 杭州仓}, {asks: units_planned, status: open, warehouse: 杭州仓}]}
- "追溯批次[L2604-118](batch)": {asks: trace, batch: L2604-118}
  "哪些未发订单占着这批": {asks: orders, status: open, batch: L2604-118}
- "追溯批次[L2604-118](batch)": {asks: trace, batch: L2604-118}
  "是哪家供应商的": {either: [{asks: units_received, by: supplier, batch: L2604-118}]}
- "[B7741](batch)这批在哪": {asks: on_hand, by: location, batch: B7741}
  "哪些未发订单占着这批": {asks: orders, status: open, batch: B7741}
- "[瓷砖胶](product)还有多少": {asks: on_hand, product: 瓷砖胶}
  "哪批先过期": {either: [{asks: earliest_expiry, by: batch, sort: asc, limit: 1, product: 瓷砖胶}, {asks: earliest_expiry, by: batch, product: 瓷砖胶}]}
- "批次[B7741](batch)库存多少": {asks: on_hand, batch: B7741}
  "都是哪些单发出去的": {either: [{asks: units_shipped, by: order, batch: B7741}, {asks: orders, status: shipped, dated_by: done, batch: B7741}]}
- "[CK7712](outbound_order)什么状态": {asks: order_detail, order: CK7712}
  "这单是谁拣的货": {either: [{asks: tasks, task_kind: picking, order: CK7712}, {asks: tasks, by: operator, task_kind: picking, order: CK7712}]}
- "[小周](operator)还有哪些拣货任务没做": {asks: tasks, status: open, task_kind: picking, operator: 小周}
  "总共多少件": {asks: units_left, task_kind: picking, operator: 小周}
- "查一下[CK7712](outbound_order)": {asks: order_detail, order: CK7712}
  "还差哪几个没拣": {either: [{asks: tasks, status: open, task_kind: picking, order: CK7712}, {asks: order_detail, order: CK7712}]}
- "[瓷砖胶](product)库存": {asks: on_hand, product: 瓷砖胶}
  "最早到期的是哪批": {either: [{asks: earliest_expiry, by: batch, sort: asc, limit: 1, product: 瓷砖胶}, {asks: earliest_expiry, by: batch, product: 瓷砖胶}]}
- "[D-40031](outbound_order)什么状态": {asks: order_detail, order: D-40031}
  "这个客户本周下了多少单": {asks: orders, customer: those, period: 2026-05-11..2026-05-17}
- "最近30天给[好邻超市](customer)发了几单": {asks: orders, status: shipped, dated_by: done, customer: 好邻超市, period: 2026-04-14..2026-05-13}
  "只看加急的": {asks: orders, status: shipped, dated_by: done, priority: urgent, customer: 好邻超市, period: 2026-04-14..2026-05-13}
- "[CK7712](outbound_order)什么状态": {asks: order_detail, order: CK7712}
  "还要拣几件": {either: [{asks: units_left, task_kind: picking, order: CK7712}, {asks: order_detail, order: CK7712}]}
- "[丁腈手套](product)库存": {asks: on_hand, product: 丁腈手套}
  "锁定了多少": {asks: locked, product: 丁腈手套}
- "追溯批次[B7741](batch)": {asks: trace, batch: B7741}
  "效期到哪天": {asks: earliest_expiry, by: batch, batch: B7741}
- "[燕麦奶](product)有过期的吗": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: 燕麦奶}
  "在哪个库位": {either: [{asks: on_hand, by: location, days_to_expiry: {below: 0}, product: 燕麦奶}, {asks: on_hand, by: [batch, location], days_to_expiry: {below: 0}, product: 燕麦奶}]}
- "批次[L2604-118](batch)库存多少": {asks: on_hand, batch: L2604-118}
  "哪些未发订单占着这批": {asks: orders, status: open, batch: L2604-118}
- "[瓷砖胶](product)还有多少": {asks: on_hand, product: 瓷砖胶}
  "在哪个库位": {asks: on_hand, by: location, product: 瓷砖胶}
- "[A-03-2](location)里有什么": {asks: on_hand, by: product, location: A-03-2}
  "里面有过期的吗": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, location: A-03-2}
- "[u07](operator)的待拣任务": {asks: tasks, status: open, task_kind: picking, operator: u07}
  "都在哪几个位": {either: [{asks: tasks, status: open, task_kind: picking, operator: u07}, {asks: tasks, by: location, status: open, task_kind: picking, operator: u07}]}
- "[K12-4](location)里有什么": {asks: on_hand, by: product, location: K12-4}
  "这里哪个货过期了": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, location: K12-4}
- "[丁腈手套](product)破损的有多少": {asks: on_hand, stock_type: damaged, product: 丁腈手套}
  "值多少钱": {asks: stock_value, stock_type: damaged, product: 丁腈手套}
- "[刹车片](product)还有多少": {asks: on_hand, product: 刹车片}
  "有多少是冻结的": {asks: on_hand, stock_type: frozen, product: 刹车片}
- "[D-40031](outbound_order)要哪些货": {asks: order_detail, order: D-40031}
  "这个客户最近30天下了多少单": {asks: orders, customer: those, period: 2026-04-14..2026-05-13}
- "[猫砂10L](product)在[合肥仓](warehouse)还有货吗": {asks: on_hand, product: 猫砂10L, warehouse: 合肥仓}
  "哪个批次效期最近": {either: [{asks: earliest_expiry, by: batch, sort: asc, limit: 1, product: 猫砂10L, warehouse: 合肥仓}, {asks: earliest_expiry, by: batch, product: 猫砂10L, warehouse: 合肥仓}]}
- "批次[L2604-118](batch)放在哪": {asks: on_hand, by: location, batch: L2604-118}
  "发给了哪些客户": {either: [{asks: units_shipped, by: customer, batch: L2604-118}]}
- "[A-03-2](location)里有什么": {asks: on_hand, by: product, location: A-03-2}
  "其中锁定多少": {either: [{asks: locked, location: A-03-2}, {asks: locked, by: product, location: A-03-2}]}
- "[CK7712](outbound_order)什么状态": {asks: order_detail, order: CK7712}
  "他们昨天一共下了几单": {asks: orders, customer: those, period: 2026-05-12..2026-05-12}
- "[好邻超市](customer)有哪些单没发": {asks: orders, status: open, customer: 好邻超市}
  "只看急单": {asks: orders, status: open, priority: urgent, customer: 好邻超市}
- "[合肥仓](warehouse)昨天发了多少单": {asks: orders, status: shipped, dated_by: done, warehouse: 合肥仓, period: 2026-05-12..2026-05-12}
  "其中加急的几单": {asks: orders, status: shipped, dated_by: done, priority: urgent, warehouse: 合肥仓, period: 2026-05-12..2026-05-12}
- "[B7741](batch)这批在哪": {asks: on_hand, by: location, batch: B7741}
  "发了多少了": {asks: units_shipped, batch: B7741}
- "[丁腈手套](product)库存": {asks: on_hand, product: 丁腈手套}
  "哪些没发的单要它": {asks: orders, status: open, product: 丁腈手套}
- "[瓷砖胶](product)破损的有多少": {asks: on_hand, stock_type: damaged, product: 瓷砖胶}
  "值多少钱": {asks: stock_value, stock_type: damaged, product: 瓷砖胶}
- "[杭州仓](warehouse)4月发了多少单": {asks: orders, status: shipped, dated_by: done, warehouse: 杭州仓, period: 2026-04-01..2026-04-30}
  "总共多少件": {either: [{asks: units_shipped, warehouse: 杭州仓, period: 2026-04-01..2026-04-30}, {asks: units_ordered, status: shipped, dated_by: done, warehouse: 杭州仓, period: 2026-04-01..2026-04-30}]}
- "批次[L2604-118](batch)放在哪": {asks: on_hand, by: location, batch: L2604-118}
  "这批这个月发了几件": {asks: units_shipped, batch: L2604-118, period: 2026-05-01..2026-05-31}
- "[u07](operator)的待拣任务": {asks: tasks, status: open, task_kind: picking, operator: u07}
  "一共要拿多少件": {asks: units_left, task_kind: picking, operator: u07}
- "[燕麦奶](product)库存": {asks: on_hand, product: 燕麦奶}
  "订了没有": {either: [{asks: units_on_order, product: 燕麦奶}, {asks: inbound_orders, status: open, product: 燕麦奶}, {asks: inbound_orders, status: open, sort: date asc, product: 燕麦奶}]}
- "[燕麦奶](product)在[杭州仓](warehouse)还有货吗": {asks: on_hand, product: 燕麦奶, warehouse: 杭州仓}
  "还能撑多久": {asks: days_of_cover, product: 燕麦奶, warehouse: 杭州仓}
- "[B7741](batch)这批在哪": {asks: on_hand, by: location, batch: B7741}
  "哪些客户收到了": {either: [{asks: units_shipped, by: customer, batch: B7741}]}
- "追溯批次[L2604-118](batch)": {asks: trace, batch: L2604-118}
  "这批还剩多少": {asks: on_hand, batch: L2604-118}
- "[AB-2041](product)还有多少": {asks: on_hand, product: AB-2041}
  "其中破损的多少": {asks: on_hand, stock_type: damaged, product: AB-2041}
- "[刹车片](product)在[成都](warehouse)还有货吗": {asks: on_hand, product: 刹车片, warehouse: 成都}
  "4月出了多少": {asks: units_shipped, product: 刹车片, warehouse: 成都, period: 2026-04-01..2026-04-30}
- "[杭州仓](warehouse)[丁腈手套](product)有多少": {asks: on_hand, warehouse: 杭州仓, product: 丁腈手套}
  "都是哪些批次": {asks: on_hand, by: batch, warehouse: 杭州仓, product: 丁腈手套}
- "[杭州仓](warehouse)还有多少单没发": {asks: orders, status: open, warehouse: 杭州仓}
  "其中哪些逾期了": {asks: orders, lateness: overdue, warehouse: 杭州仓}
- "批次[L2604-118](batch)库存多少": {asks: on_hand, batch: L2604-118}
  "谁送来的": {either: [{asks: units_received, by: supplier, batch: L2604-118}]}
- "[猫砂10L](product)还有多少": {asks: on_hand, product: 猫砂10L}
  "哪批先过期": {either: [{asks: earliest_expiry, by: batch, sort: asc, limit: 1, product: 猫砂10L}, {asks: earliest_expiry, by: batch, product: 猫砂10L}]}
