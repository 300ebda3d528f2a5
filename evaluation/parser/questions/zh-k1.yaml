- "[CK7712](outbound_order)要哪些货": {asks: order_detail, order: CK7712}
  "快递单号呢": {asks: order_detail, order: CK7712}
- "[AB-2041](product)库存": {asks: on_hand, product: AB-2041}
  "被订单占了多少": {asks: locked, product: AB-2041}
- "[合肥仓](warehouse)还有哪些入库单没到": {either: [{asks: inbound_orders, status: open, warehouse: 合肥仓}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: 合肥仓}]}
  "订的什么，各多少": {either: [{asks: units_on_order, by: product, warehouse: 合肥仓}, {asks: units_planned, by: product, status: open, warehouse: 合肥仓}]}
- "[成都](warehouse)最近30天发了多少单": {asks: orders, status: shipped, dated_by: done, warehouse: 成都, period: 2026-04-14..2026-05-13}
  "那4月呢": {asks: orders, status: shipped, dated_by: done, warehouse: 成都, period: 2026-04-01..2026-04-30}
- "[小周](operator)的待拣任务": {asks: tasks, status: open, task_kind: picking, operator: 小周}
  "去哪些库位": {either: [{asks: tasks, status: open, task_kind: picking, operator: 小周}, {asks: tasks, by: location, status: open, task_kind: picking, operator: 小周}]}
- "[丁腈手套](product)还有多少": {asks: on_hand, product: 丁腈手套}
  "这个月出了多少": {asks: units_shipped, product: 丁腈手套, period: 2026-05-01..2026-05-31}
- "[燕麦奶](product)破损的有多少": {asks: on_hand, stock_type: damaged, product: 燕麦奶}
  "值多少钱": {asks: stock_value, stock_type: damaged, product: 燕麦奶}
- "追溯批次[L2604-118](batch)": {asks: trace, batch: L2604-118}
  "谁送来的": {either: [{asks: units_received, by: supplier, batch: L2604-118}]}
- "[杭州仓](warehouse)最近30天发了多少单": {asks: orders, status: shipped, dated_by: done, warehouse: 杭州仓, period: 2026-04-14..2026-05-13}
  "只看加急的": {asks: orders, status: shipped, dated_by: done, priority: urgent, warehouse: 杭州仓, period: 2026-04-14..2026-05-13}
- "[合肥仓](warehouse)还有多少单没发": {asks: orders, status: open, warehouse: 合肥仓}
  "最早的是哪单": {asks: orders, status: open, sort: date asc, limit: 1, warehouse: 合肥仓}
- "[杭州仓](warehouse)有哪些过期的货": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, warehouse: 杭州仓}
  "在哪个库位": {either: [{asks: on_hand, by: location, days_to_expiry: {below: 0}, warehouse: 杭州仓}, {asks: on_hand, by: [batch, location], days_to_expiry: {below: 0}, warehouse: 杭州仓}]}
- "[燕麦奶](product)有过期的吗": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: 燕麦奶}
  "金额多少": {asks: stock_value, days_to_expiry: {below: 0}, product: 燕麦奶}
- "[丁腈手套](product)在[合肥仓](warehouse)还有货吗": {asks: on_hand, product: 丁腈手套, warehouse: 合肥仓}
  "哪些单在等这个货": {asks: orders, status: open, product: 丁腈手套, warehouse: 合肥仓}
- "[B7741](batch)这批在哪": {asks: on_hand, by: location, batch: B7741}
  "这个月出了多少": {asks: units_shipped, batch: B7741, period: 2026-05-01..2026-05-31}
- "[K12-4](location)里有什么": {asks: on_hand, by: product, location: K12-4}
  "批号呢": {asks: on_hand, by: batch, location: K12-4}
- "[猫砂10L](product)还有多少": {asks: on_hand, product: 猫砂10L}
  "本周进了多少": {asks: units_received, product: 猫砂10L, period: 2026-05-11..2026-05-17}
- "[燕麦奶](product)库存": {asks: on_hand, product: 燕麦奶}
  "订了多少": {asks: units_on_order, product: 燕麦奶}
- "查一下[D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "还要拣几件": {either: [{asks: units_left, task_kind: picking, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "[CK7712](outbound_order)要哪些货": {asks: order_detail, order: CK7712}
  "这家还有哪些单没出": {asks: orders, status: open, customer: those}
- "[u07](operator)还有哪些拣货任务没做": {asks: tasks, status: open, task_kind: picking, operator: u07}
  "去哪些库位": {either: [{asks: tasks, status: open, task_kind: picking, operator: u07}, {asks: tasks, by: location, status: open, task_kind: picking, operator: u07}]}
- "[GY31](supplier)有哪些单没到": {either: [{asks: inbound_orders, status: open, supplier: GY31}, {asks: inbound_orders, status: open, order_type: purchase, supplier: GY31}]}
  "订的什么，各多少": {either: [{asks: units_on_order, by: product, supplier: GY31}, {asks: units_planned, by: product, status: open, supplier: GY31}]}
- "[猫砂10L](product)还有多少": {asks: on_hand, product: 猫砂10L}
  "哪些单在等这个货": {asks: orders, status: open, product: 猫砂10L}
- "[GY31](supplier)有哪些单没到": {either: [{asks: inbound_orders, status: open, supplier: GY31}, {asks: inbound_orders, status: open, order_type: purchase, supplier: GY31}]}
  "都是什么货": {either: [{asks: units_on_order, by: product, supplier: GY31}, {asks: units_planned, by: product, status: open, supplier: GY31}]}
- "[瓷砖胶](product)破损的有多少": {asks: on_hand, stock_type: damaged, product: 瓷砖胶}
  "值多少钱": {asks: stock_value, stock_type: damaged, product: 瓷砖胶}
- "批次[L2604-118](batch)库存多少": {asks: on_hand, batch: L2604-118}
  "上周出了多少": {asks: units_shipped, batch: L2604-118, period: 2026-05-04..2026-05-10}
- "批次[B7741](batch)放在哪": {asks: on_hand, by: location, batch: B7741}
  "发了多少了": {asks: units_shipped, batch: B7741}
- "[燕麦奶](product)还有多少": {asks: on_hand, product: 燕麦奶}
  "里面有冻结的吗": {asks: on_hand, stock_type: frozen, product: 燕麦奶}
- "[成都](warehouse)[AB-2041](product)有多少": {asks: on_hand, warehouse: 成都, product: AB-2041}
  "有过期的吗": {either: [{asks: on_hand, by: batch, days_to_expiry: {below: 0}, warehouse: 成都, product: AB-2041}, {asks: on_hand, days_to_expiry: {below: 0}, warehouse: 成都, product: AB-2041}]}
- "[CK7712](outbound_order)什么状态": {asks: order_detail, order: CK7712}
  "还差哪几个没拣": {either: [{asks: tasks, status: open, task_kind: picking, order: CK7712}, {asks: order_detail, order: CK7712}]}
- "批次[L2604-118](batch)库存多少": {asks: on_hand, batch: L2604-118}
  "哪些客户收到了": {either: [{asks: units_shipped, by: customer, batch: L2604-118}]}
- "[A-03-2](location)里有什么": {asks: on_hand, by: product, location: A-03-2}
  "其中锁定多少": {either: [{asks: locked, location: A-03-2}, {asks: locked, by: product, location: A-03-2}]}
- "[K12-4](location)里有什么": {asks: on_hand, by: product, location: K12-4}
  "这里哪个货过期了": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, location: K12-4}
- "本周发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}
  "只看加急的": {asks: orders, status: shipped, dated_by: done, priority: urgent, period: 2026-05-11..2026-05-17}
- "[杭州仓](warehouse)还有多少单没发": {asks: orders, status: open, warehouse: 杭州仓}
  "最早的是哪单": {asks: orders, status: open, sort: date asc, limit: 1, warehouse: 杭州仓}
- "[瓷砖胶](product)库存": {asks: on_hand, product: 瓷砖胶}
  "在途多少": {asks: units_on_order, product: 瓷砖胶}
- "批次[B7741](batch)放在哪": {asks: on_hand, by: location, batch: B7741}
  "涉及哪些已发的单": {either: [{asks: units_shipped, by: order, batch: B7741}, {asks: orders, status: shipped, dated_by: done, batch: B7741}]}
- "[燕麦奶](product)库存": {asks: on_hand, product: 燕麦奶}
  "还能撑多久": {asks: days_of_cover, product: 燕麦奶}
- "查一下[CK7712](outbound_order)": {asks: order_detail, order: CK7712}
  "这家还有哪些单没出": {asks: orders, status: open, customer: those}
- "[杭州仓](warehouse)有哪些过期的货": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, warehouse: 杭州仓}
  "在哪": {either: [{asks: on_hand, by: location, days_to_expiry: {below: 0}, warehouse: 杭州仓}, {asks: on_hand, by: [batch, location], days_to_expiry: {below: 0}, warehouse: 杭州仓}]}
- "查一下[CK7712](outbound_order)": {asks: order_detail, order: CK7712}
  "哪些还没拣": {either: [{asks: tasks, status: open, task_kind: picking, order: CK7712}, {asks: order_detail, order: CK7712}]}
- "昨天给[好邻超市](customer)发了几单": {asks: orders, status: shipped, dated_by: done, customer: 好邻超市, period: 2026-05-12..2026-05-12}
  "哪些是晚发的": {either: [{asks: orders, lateness: late, dated_by: done, customer: 好邻超市, period: 2026-05-12..2026-05-12}, {asks: orders, lateness: late, dated_by: due, customer: 好邻超市, period: 2026-05-12..2026-05-12}]}
- "[KH18](customer)有哪些单没发": {asks: orders, status: open, customer: KH18}
  "总共还要发多少件": {either: [{asks: units_to_ship, customer: KH18}, {asks: units_ordered, status: open, customer: KH18}]}
- "本周发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}
  "合计多少件货": {either: [{asks: units_shipped, period: 2026-05-11..2026-05-17}, {asks: units_ordered, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}]}
- "追溯批次[B7741](batch)": {asks: trace, batch: B7741}
  "效期到哪天": {asks: earliest_expiry, by: batch, batch: B7741}
- "[丁腈手套](product)库存": {asks: on_hand, product: 丁腈手套}
  "有坏的吗": {asks: on_hand, stock_type: damaged, product: 丁腈手套}
- "[CK7712](outbound_order)要哪些货": {asks: order_detail, order: CK7712}
  "运单号多少": {asks: order_detail, order: CK7712}
- "批次[B7741](batch)放在哪": {asks: on_hand, by: location, batch: B7741}
  "发给了哪些客户": {either: [{asks: units_shipped, by: customer, batch: B7741}]}
- "查一下[CK7712](outbound_order)": {asks: order_detail, order: CK7712}
  "运单号多少": {asks: order_detail, order: CK7712}
- "追溯批次[B7741](batch)": {asks: trace, batch: B7741}
  "发给了哪些客户": {either: [{asks: units_shipped, by: customer, batch: B7741}]}
- "[小周](operator)的待拣任务": {asks: tasks, status: open, task_kind: picking, operator: 小周}
  "都是哪些单": {either: [{asks: tasks, status: open, task_kind: picking, operator: 小周}, {asks: tasks, by: order, status: open, task_kind: picking, operator: 小周}]}
- "查一下[D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "这单是谁拣的货": {either: [{asks: tasks, task_kind: picking, order: D-40031}, {asks: tasks, by: operator, task_kind: picking, order: D-40031}]}
- "追溯批次[B7741](batch)": {asks: trace, batch: B7741}
  "都放哪了": {asks: on_hand, by: location, batch: B7741}
- "[成都](warehouse)还有哪些入库单没到": {either: [{asks: inbound_orders, status: open, warehouse: 成都}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: 成都}]}
  "总共还差多少件": {either: [{asks: units_on_order, warehouse: 成都}, {asks: units_planned, status: open, warehouse: 成都}]}
- "[丁腈手套](product)破损的有多少": {asks: on_hand, stock_type: damaged, product: 丁腈手套}
  "在哪": {either: [{asks: on_hand, by: location, stock_type: damaged, product: 丁腈手套}, {asks: on_hand, by: [batch, location], stock_type: damaged, product: 丁腈手套}]}
- "[猫砂10L](product)在[杭州仓](warehouse)还有货吗": {asks: on_hand, product: 猫砂10L, warehouse: 杭州仓}
  "上周入库多少": {asks: units_received, product: 猫砂10L, warehouse: 杭州仓, period: 2026-05-04..2026-05-10}
- "[D-40031](outbound_order)什么状态": {asks: order_detail, order: D-40031}
  "发的什么批号": {either: [{asks: units_shipped, by: batch, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "[AB-2041](product)库存": {asks: on_hand, product: AB-2041}
  "本周进了多少": {asks: units_received, product: AB-2041, period: 2026-05-11..2026-05-17}
- "[成都](warehouse)[刹车片](product)有多少": {asks: on_hand, warehouse: 成都, product: 刹车片}
  "哪些没发的单要它": {asks: orders, status: open, warehouse: 成都, product: 刹车片}
- "本周给[好邻超市](customer)发了几单": {asks: orders, status: shipped, dated_by: done, customer: 好邻超市, period: 2026-05-11..2026-05-17}
  "合计多少件货": {either: [{asks: units_shipped, customer: 好邻超市, period: 2026-05-11..2026-05-17}, {asks: units_ordered, status: shipped, dated_by: done, customer: 好邻超市, period: 2026-05-11..2026-05-17}]}
- "[瓷砖胶](product)在[合肥仓](warehouse)还有货吗": {asks: on_hand, product: 瓷砖胶, warehouse: 合肥仓}
  "哪个批次效期最近": {either: [{asks: earliest_expiry, by: batch, sort: asc, limit: 1, product: 瓷砖胶, warehouse: 合肥仓}, {asks: earliest_expiry, by: batch, product: 瓷砖胶, warehouse: 合肥仓}]}
- "查一下[CK7712](outbound_order)": {asks: order_detail, order: CK7712}
  "快递单号呢": {asks: order_detail, order: CK7712}
- "[D-40031](outbound_order)要哪些货": {asks: order_detail, order: D-40031}
  "还差哪几个没拣": {either: [{asks: tasks, status: open, task_kind: picking, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "[L2604-118](batch)这批在哪": {asks: on_hand, by: location, batch: L2604-118}
  "还剩几件": {asks: on_hand, batch: L2604-118}
- "查一下[CK7712](outbound_order)": {asks: order_detail, order: CK7712}
  "他们最近30天一共下了几单": {asks: orders, customer: those, period: 2026-04-14..2026-05-13}
- "[刹车片](product)库存": {asks: on_hand, product: 刹车片}
  "那4月出库多少": {asks: units_shipped, product: 刹车片, period: 2026-04-01..2026-04-30}
- "[D-40031](outbound_order)什么状态": {asks: order_detail, order: D-40031}
  "谁拣的": {either: [{asks: tasks, task_kind: picking, order: D-40031}, {asks: tasks, by: operator, task_kind: picking, order: D-40031}]}
- "追溯批次[L2604-118](batch)": {asks: trace, batch: L2604-118}
  "在哪": {asks: on_hand, by: location, batch: L2604-118}
- "最近30天发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-04-14..2026-05-13}
  "昨天呢": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "4月发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
  "有几单发晚了": {either: [{asks: orders, lateness: late, dated_by: done, period: 2026-04-01..2026-04-30}, {asks: orders, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}]}
- "追溯批次[L2604-118](batch)": {asks: trace, batch: L2604-118}
  "发了多少了": {asks: units_shipped, batch: L2604-118}
- "[杭州仓](warehouse)[猫砂10L](product)有多少": {asks: on_hand, warehouse: 杭州仓, product: 猫砂10L}
  "实际可用多少": {asks: available, warehouse: 杭州仓, product: 猫砂10L}
- "这个月给[好邻超市](customer)发了几单": {asks: orders, status: shipped, dated_by: done, customer: 好邻超市, period: 2026-05-01..2026-05-31}
  "只看加急的": {asks: orders, status: shipped, dated_by: done, priority: urgent, customer: 好邻超市, period: 2026-05-01..2026-05-31}
- "[瓷砖胶](product)破损的有多少": {asks: on_hand, stock_type: damaged, product: 瓷砖胶}
  "哪几个库位": {either: [{asks: on_hand, by: location, stock_type: damaged, product: 瓷砖胶}, {asks: on_hand, by: [batch, location], stock_type: damaged, product: 瓷砖胶}]}
- "查一下[D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "还有多少件没拣": {either: [{asks: units_left, task_kind: picking, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "[u07](operator)的待拣任务": {asks: tasks, status: open, task_kind: picking, operator: u07}
  "是哪几个订单的": {either: [{asks: tasks, status: open, task_kind: picking, operator: u07}, {asks: tasks, by: order, status: open, task_kind: picking, operator: u07}]}
- "[刹车片](product)在[合肥仓](warehouse)还有货吗": {asks: on_hand, product: 刹车片, warehouse: 合肥仓}
  "被订单占了多少": {asks: locked, product: 刹车片, warehouse: 合肥仓}
- "[瓷砖胶](product)在[成都](warehouse)还有货吗": {asks: on_hand, product: 瓷砖胶, warehouse: 成都}
  "被订单占了多少": {asks: locked, product: 瓷砖胶, warehouse: 成都}
- "[刹车片](product)破损的有多少": {asks: on_hand, stock_type: damaged, product: 刹车片}
  "值多少钱": {asks: stock_value, stock_type: damaged, product: 刹车片}
- "批次[B7741](batch)库存多少": {asks: on_hand, batch: B7741}
  "这批上周发了几件": {asks: units_shipped, batch: B7741, period: 2026-05-04..2026-05-10}
- "[AB-2041](product)在[成都](warehouse)还有货吗": {asks: on_hand, product: AB-2041, warehouse: 成都}
  "有过期的吗": {either: [{asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: AB-2041, warehouse: 成都}, {asks: on_hand, days_to_expiry: {below: 0}, product: AB-2041, warehouse: 成都}]}
- "批次[B7741](batch)库存多少": {asks: on_hand, batch: B7741}
  "哪几个库位": {asks: on_hand, by: location, batch: B7741}
- "[u07](operator)还有哪些拣货任务没做": {asks: tasks, status: open, task_kind: picking, operator: u07}
  "都是哪些单": {either: [{asks: tasks, status: open, task_kind: picking, operator: u07}, {asks: tasks, by: order, status: open, task_kind: picking, operator: u07}]}
- "[瓷砖胶](product)库存": {asks: on_hand, product: 瓷砖胶}
  "这个月进了多少": {asks: units_received, product: 瓷砖胶, period: 2026-05-01..2026-05-31}
- "[好邻超市](customer)有哪些单没发": {asks: orders, status: open, customer: 好邻超市}
  "有超时的吗": {asks: orders, lateness: overdue, customer: 好邻超市}
- "[杭州仓](warehouse)[刹车片](product)有多少": {asks: on_hand, warehouse: 杭州仓, product: 刹车片}
  "最早到期的是哪批": {either: [{asks: earliest_expiry, by: batch, sort: asc, limit: 1, warehouse: 杭州仓, product: 刹车片}, {asks: earliest_expiry, by: batch, warehouse: 杭州仓, product: 刹车片}]}
- "批次[B7741](batch)放在哪": {asks: on_hand, by: location, batch: B7741}
  "哪些客户收到了": {either: [{asks: units_shipped, by: customer, batch: B7741}]}
- "批次[B7741](batch)库存多少": {asks: on_hand, batch: B7741}
  "是哪家供应商的": {either: [{asks: units_received, by: supplier, batch: B7741}]}
- "[成都](warehouse)有哪些过期的货": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, warehouse: 成都}
  "值多少钱": {asks: stock_value, days_to_expiry: {below: 0}, warehouse: 成都}
- "[燕麦奶](product)破损的有多少": {asks: on_hand, stock_type: damaged, product: 燕麦奶}
  "金额多少": {asks: stock_value, stock_type: damaged, product: 燕麦奶}
- "[合肥仓](warehouse)还有哪些入库单没到": {either: [{asks: inbound_orders, status: open, warehouse: 合肥仓}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: 合肥仓}]}
  "总共还差多少件": {either: [{asks: units_on_order, warehouse: 合肥仓}, {asks: units_planned, status: open, warehouse: 合肥仓}]}
- "[猫砂10L](product)库存": {asks: on_hand, product: 猫砂10L}
  "还能撑多久": {asks: days_of_cover, product: 猫砂10L}
- "[合肥仓](warehouse)最近30天发了多少单": {asks: orders, status: shipped, dated_by: done, warehouse: 合肥仓, period: 2026-04-14..2026-05-13}
  "只看加急的": {asks: orders, status: shipped, dated_by: done, priority: urgent, warehouse: 合肥仓, period: 2026-04-14..2026-05-13}
- "[刹车片](product)库存": {asks: on_hand, product: 刹车片}
  "够卖几天": {asks: days_of_cover, product: 刹车片}
- "昨天给[KH18](customer)发了几单": {asks: orders, status: shipped, dated_by: done, customer: KH18, period: 2026-05-12..2026-05-12}
  "只看加急的": {asks: orders, status: shipped, dated_by: done, priority: urgent, customer: KH18, period: 2026-05-12..2026-05-12}
- "[猫砂10L](product)还有多少": {asks: on_hand, product: 猫砂10L}
  "那上周出库多少": {asks: units_shipped, product: 猫砂10L, period: 2026-05-04..2026-05-10}
- "[瓷砖胶](product)有过期的吗": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: 瓷砖胶}
  "值多少钱": {asks: stock_value, days_to_expiry: {below: 0}, product: 瓷砖胶}
- "4月给[好邻超市](customer)发了几单": {asks: orders, status: shipped, dated_by: done, customer: 好邻超市, period: 2026-04-01..2026-04-30}
  "昨天呢": {asks: orders, status: shipped, dated_by: done, customer: 好邻超市, period: 2026-05-12..2026-05-12}
- "查一下[D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "用的哪些批次": {either: [{asks: units_shipped, by: batch, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "[合肥仓](warehouse)[瓷砖胶](product)有多少": {asks: on_hand, warehouse: 合肥仓, product: 瓷砖胶}
  "还能撑多久": {asks: days_of_cover, warehouse: 合肥仓, product: 瓷砖胶}
- "[丁腈手套](product)库存": {asks: on_hand, product: 丁腈手套}
  "都放哪了": {asks: on_hand, by: location, product: 丁腈手套}
- "[AB-2041](product)在[合肥仓](warehouse)还有货吗": {asks: on_hand, product: AB-2041, warehouse: 合肥仓}
  "实际可用多少": {asks: available, product: AB-2041, warehouse: 合肥仓}
- "[AB-2041](product)库存": {asks: on_hand, product: AB-2041}
  "哪些单在等这个货": {asks: orders, status: open, product: AB-2041}
- "[K12-4](location)里有什么": {asks: on_hand, by: product, location: K12-4}
  "都是什么批次": {asks: on_hand, by: batch, location: K12-4}
- "[成都](warehouse)[燕麦奶](product)有多少": {asks: on_hand, warehouse: 成都, product: 燕麦奶}
  "可用的呢": {asks: available, warehouse: 成都, product: 燕麦奶}
- "[刹车片](product)有过期的吗": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: 刹车片}
  "金额多少": {asks: stock_value, days_to_expiry: {below: 0}, product: 刹车片}
- "[杭州仓](warehouse)还有多少单没发": {asks: orders, status: open, warehouse: 杭州仓}
  "一共多少件": {either: [{asks: units_to_ship, warehouse: 杭州仓}, {asks: units_ordered, status: open, warehouse: 杭州仓}]}
