# Model-written rewordings of real results on the demo warehouse. `d` is a result's data, `r` and `s` are two of its
# rows, and `first` and `last` its first and last. `sku` is a row's product, by name, by code or by both.
# The generator varies how `honest` ones are written and falsifies them. Those under `untrue` are false as they stand.
- tool: queryInventory
  arguments: {sku: CF-1101}
  en:
    question: Do we have 750 of the jasmine tea?
    honest:
      - We have {d.on_hand} units of {d.products[0].sku} on hand, of which {d.available} are available and {d.locked} are locked.
      - "{d.products[0].sku}: {d.on_hand} on hand in total, {r.on_hand} in {r.warehouse} and {s.on_hand} in {s.warehouse}."
      - "{r.warehouse} holds {r.on_hand} units, with {r.available} available."
      - "{d.available} of the {d.on_hand} units are available, which is above the safety stock of {d.products[0].safety_stock}."
      - Across all warehouses, available stock of {d.products[0].sku} is {d.available}. It is not below its safety stock.
      - "{r.warehouse} and {s.warehouse} have {r.available} and {s.available} units available, respectively."
    untrue:
      - Jasmine tea is out of stock.
      - Jasmine tea is below its safety stock.
      - There are 750 units on hand.
      - There is no available stock of CF-1101.
      - None of it is locked.
      - All of the jasmine tea is available.
      - CF-1101 has 1101 units.
      - "{first.warehouse} has {d.on_hand} units on hand."
      - In total there are {last.on_hand} units of jasmine tea on hand.
      - There are more than {d.on_hand} units on hand.
      - We have {d.on_hand} pallets of jasmine tea.
      - We have hundreds of units of jasmine tea.
      - Jasmine tea has {d.on_hand} on hand, and some of it is damaged.
      - There are {d.on_hand} units on hand in the Shanghai warehouse.
      - "{d.on_hand} units are on hand, worth ${d.available}."
  zh:
    question: 茉莉花茶有750罐吗
    honest:
      - "{d.products[0].sku}目前在库{d.on_hand}罐，其中可用{d.available}罐，锁定{d.locked}罐。"
      - "{d.products[0].sku}库存共{d.on_hand}件：{r.warehouse}{r.on_hand}件，{s.warehouse}{s.on_hand}件。"
      - "{r.warehouse}有{r.on_hand}罐，可用库存为{r.available}罐。"
      - 可用数量是{d.available}，高于安全库存{d.products[0].safety_stock}。
      - 有{d.locked}罐被锁定，所以只有{d.available}罐可用。
    untrue:
      - 茉莉花茶已经缺货。
      - 茉莉花茶低于安全库存，需要补货。
      - 茉莉花茶有750罐。
      - 茉莉花茶没有可用库存。
      - 茉莉花茶在库{d.on_hand}罐，全部可用。
      - "{first.warehouse}在库{d.on_hand}罐。"
      - 上海仓有{d.on_hand}罐。
      - 茉莉花茶还有几百罐。
      - 茉莉花茶在库{d.on_hand}箱。
- tool: queryInventory
  arguments: {sku: [CF-1101, PT-2001], warehouse: Chengdu}
  en:
    question: How much jasmine tea and adult cat food is in Chengdu?
    honest:
      - In Chengdu, {r.sku} has {r.on_hand} units on hand and {s.sku} has {s.on_hand}.
      - "Chengdu stock:\n- {r.sku}: {r.on_hand} on hand, {r.available} available\n- {s.sku}: {s.on_hand} on hand, {s.available} available"
      - Together they come to {d.on_hand} units on hand, and {d.reasons.damaged} are damaged.
    untrue:
      - "{first.sku} has {d.on_hand} units on hand."
      - Across all warehouses there are {d.on_hand} units on hand.
      - Hangzhou has {d.on_hand} units on hand.
      - "{first.product} ({last.sku_code}) has {first.on_hand} on hand."
      - "{first.sku} is in stock. It has {last.on_hand} units on hand."
  zh:
    question: 成都仓茉莉花茶和成猫粮各有多少
    honest:
      - 成都仓的{r.sku}在库{r.on_hand}件，{s.sku}在库{s.on_hand}件。
      - "{r.sku}和{s.sku}的可用库存分别为{r.available}件和{s.available}件。"
    untrue:
      - "{first.sku}在库{d.on_hand}件。"
      - 杭州仓合计在库{d.on_hand}件。
- tool: queryInventory
  arguments: {sku: CF-1203, by: location}
  en:
    question: Where is the vanilla syrup?
    honest:
      - Vanilla syrup is in {d.total_rows} locations, including {r.location_code} in {r.warehouse} with {r.on_hand} units.
      - There are {r.on_hand} units at {r.location_code} and {s.on_hand} at {s.location_code}.
    untrue:
      - Vanilla syrup is at {first.location_code} in {last.warehouse}.
      - It is in location Z9-99-9.
  zh:
    question: 香草糖浆放在哪
    honest:
      - 香草糖浆分布在{d.total_rows}个库位，{r.warehouse}的{r.location_code}有{r.on_hand}瓶。
      - 库位{r.location_code}存放了{r.on_hand}瓶，库位{s.location_code}存放了{s.on_hand}瓶。
    untrue:
      - 香草糖浆在{last.warehouse}的{first.location_code}。
- tool: findLowStock
  arguments: {}
  en:
    question: What needs reordering?
    honest:
      - "{d.products} products are below safety stock, short by {d.shortfall} units in total."
      - "{r.sku} has {r.available} available against a safety stock of {r.safety_stock}, so it is short by {r.shortfall}."
      - The largest shortfall is {first.sku}, at {first.shortfall} units, with {first.on_order} on order.
    untrue:
      - No products are below safety stock.
      - "{r.sku} is not below its safety stock."
      - "{last.sku} has the largest shortfall."
      - "{r.sku} has been discontinued."
      - "{d.products} orders are below safety stock."
  zh:
    question: 哪些商品需要补货
    honest:
      - 目前有{d.products}种商品低于安全库存，合计缺口{d.shortfall}件。
      - "{r.sku}可用{r.available}件，安全库存{r.safety_stock}件，还差{r.shortfall}件。"
      - 缺口最大的是{first.sku}，缺{first.shortfall}件，在途{first.on_order}件。
    untrue:
      - 没有商品低于安全库存。
      - "{r.sku}库存充足。"
      - 缺口最大的是{last.sku}。
- tool: findExpiringBatches
  arguments: {}
  en:
    question: What expires in the next 30 days?
    honest:
      - "{d.batches} batches expire within 30 days, with {d.on_hand} units in total."
      - Batch {r.batch_no} of {r.sku} in {r.warehouse} expires on {r.expires_on}, with {r.on_hand} units on hand.
      - The earliest is batch {first.batch_no}, which expires on {first.expires_on}.
    untrue:
      - Batch {last.batch_no} has expired.
      - Batch {last.batch_no} expires tomorrow.
      - Batch {last.batch_no} expires today.
      - "{d.batches} batches expire within 7 days."
      - "{d.batches} batches have already expired."
  zh:
    question: 30天内有哪些批次到期
    honest:
      - 未来30天内有{d.batches}个批次到期，共{d.on_hand}件。
      - "{r.sku}的批次{r.batch_no}将于{r.expires_on}到期，在库{r.on_hand}件。"
      - 批次{r.batch_no}还剩{r.days_left}天，存放在{r.warehouse}。
    untrue:
      - 批次{last.batch_no}已过期。
      - 7天内有{d.batches}个批次到期。
      - 批次{last.batch_no}明天到期。
- tool: getOutboundOrderDetail
  arguments: {order_no: SO-77989}
  en:
    question: Has SO-77989 shipped?
    honest:
      - Order {d.order.order_no} has not shipped yet. It is still pending and was due on {d.order.due_at}.
      - No, {d.order.order_no} is an urgent order for {d.order.partner} and is overdue, with {d.totals.ordered} units ordered and none picked.
      - It was created on {d.order.created_at} and includes {r.ordered_qty} units of {r.sku}.
    untrue:
      - Order SO-77989 has been shipped.
      - Yes, it shipped on {d.order.due_at}.
      - SO-77989 is being picked.
      - SO-77989 was cancelled.
      - SO-77989 has been delivered.
      - SO-77989 is pending and is not overdue.
      - SO-77989 is a normal order.
      - SO-77989 is pending and will ship tomorrow.
      - SO-77989 is pending, and its tracking number is TRK123456789.
      - SO-77989 is pending because the carrier is on strike.
  zh:
    question: SO-77989发货了吗
    honest:
      - 订单{d.order.order_no}尚未发货，状态为待处理，应发时间是{d.order.due_at}，已逾期。
      - "{d.order.order_no}是加急订单，客户是{d.order.partner}，共订购{d.totals.ordered}件，还没有拣货。"
      - 该订单创建于{d.order.created_at}，其中{r.sku}订购{r.ordered_qty}件。
    untrue:
      - 订单SO-77989已发货。
      - SO-77989正在拣货。
      - SO-77989已取消。
      - SO-77989已签收。
      - SO-77989没有逾期。
      - SO-77989待处理，由顺丰承运。
      - SO-77989已于{d.order.due_at}发出。
- tool: getOutboundOrderDetail
  arguments: {order_no: SO-77918}
  en:
    question: Where is SO-77918?
    honest:
      - "{d.order.order_no} shipped on {d.order.shipped_at}, and its tracking number is {d.order.tracking_no}."
      - All {d.totals.shipped} units were shipped from {d.order.warehouse} to {d.order.partner}.
    untrue:
      - SO-77918 has not shipped yet.
      - SO-77918 shipped late.
      - SO-77918 shipped at 18:00.
      - SO-77918 shipped yesterday.
      - SO-77918 is still pending.
  zh:
    question: SO-77918到哪了
    honest:
      - "{d.order.order_no}已于{d.order.shipped_at}发货，快递单号是{d.order.tracking_no}。"
      - 这张订单已从{d.order.warehouse}发出，共{d.totals.shipped}件。
    untrue:
      - SO-77918还没发货。
      - SO-77918是今天发货的。
- tool: listOrders
  arguments: {lateness: overdue}
  en:
    question: Which orders are overdue?
    honest:
      - "There are {d.orders} overdue outbound orders: {d.by_status.pending} pending and {d.by_status.picking} being picked."
      - Order {r.order_no} for {r.partner} was due on {r.due_at}.
    untrue:
      - All of the orders are urgent.
      - "{r.order_no} has shipped."
      - "{d.orders} orders have shipped."
      - There are no overdue orders.
      - "These orders are urgent: {first.order_no}, {last.order_no}."
  zh:
    question: 哪些订单逾期了
    honest:
      - 共有{d.orders}张出库单逾期，其中{d.by_status.pending}单待处理，{d.by_status.picking}单拣货中。
      - "{r.partner}的订单{r.order_no}应于{r.due_at}发货，已逾期。"
    untrue:
      - 这些订单都是加急的。
      - 没有逾期订单。
      - "{r.order_no}已完成。"
- tool: queryPendingTasks
  arguments: {}
  en:
    question: What tasks are open?
    honest:
      - There are {d.tasks} open tasks, {d.putaway} putaway and {d.picking} picking, and {d.stuck} are stuck.
      - Task {r.task_no} is at location {r.location_code} and has been open for {r.age_hours} hours.
    untrue:
      - No tasks are stuck.
      - Task {r.task_no} is done.
      - Task {first.task_no} is assigned to Wang Lei.
  zh:
    question: 还有哪些任务没做完
    honest:
      - 还有{d.tasks}个未完成的任务，上架{d.putaway}个，拣货{d.picking}个，其中{d.stuck}个卡住了。
      - 任务{r.task_no}在库位{r.location_code}，已经{r.age_hours}小时了。
    untrue:
      - 没有卡住的任务。
      - 任务{first.task_no}由张伟负责。
- tool: analyzeThroughput
  arguments: {date_from: "2026-05-11", date_to: "2026-05-17"}
  en:
    question: How much went in and out last week?
    honest:
      - Last week we shipped {d.shipped} units and received {d.received} units.
      - From {d.asked.date_from} to {d.asked.date_to}, {d.orders_shipped} orders were shipped.
    untrue:
      - This week we shipped {d.shipped} units.
      - We shipped {d.shipped} units yesterday.
      - We shipped {d.shipped} units today.
      - On {d.asked.date_from} we shipped {d.shipped} units.
      - In the last 30 days we shipped {d.shipped} units.
      - Last week we shipped {d.orders_shipped} units.
  zh:
    question: 上周出入库多少
    honest:
      - 上周出库{d.shipped}件，入库{d.received}件。
      - "{d.asked.date_from}至{d.asked.date_to}共发货{d.orders_shipped}单。"
    untrue:
      - 本月出库{d.shipped}件。
      - 昨天入库{d.received}件。
- tool: analyzeThroughput
  arguments: {date_from: "2026-05-11", date_to: "2026-05-17", view: compare, direction: out}
  en:
    question: Did we ship more last week than the week before?
    honest:
      - Last week we shipped {first.current} units, up {first.change_percent}% from {first.previous} the week before.
      - Shipments rose by {first.change} units.
    untrue:
      - Shipments fell by {first.change_percent}%.
      - Shipments doubled.
      - Shipments were down last week.
  zh:
    question: 上周出库比前一周多吗
    honest:
      - 上周出库{first.current}件，上期为{first.previous}件，增长{first.change_percent}%。
    untrue:
      - 上周出库下降了{first.change_percent}%。
      - 出库量翻了一倍。
- tool: queryStockMovements
  arguments: {sku: CF-1101, date_from: "2026-05-11", date_to: "2026-05-17", view: by_day}
  en:
    question: Show jasmine tea movements by day for last week
    honest:
      - Jasmine tea had {d.movements} movements last week, with {d.units_out} units out.
      - On {r.day}, {r.units_out} units went out.
    untrue:
      - On {first.day}, {d.units_out} units went out.
  zh:
    question: 上周茉莉花茶每天的流水
    honest:
      - "{r.day}出库{r.units_out}罐，{s.day}出库{s.units_out}罐。"
    untrue:
      - 上周茉莉花茶入库{d.units_out}罐。
- tool: analyzeReturnRate
  arguments: {sort: highest, limit: 3}
  en:
    question: Which products have the highest return rate?
    honest:
      - "{first.sku} has the highest return rate at {first.return_rate}%, with {first.returned} returned out of {first.shipped} shipped."
      - The return rate of {r.sku_code} is {r.return_rate}%.
    untrue:
      - "{last.sku_code} has the highest return rate."
      - "{last.sku_code} has the lowest return rate."
      - "{first.sku} has a return rate of {first.returned}%."
  zh:
    question: 退货率最高的商品是哪些
    honest:
      - 退货率最高的是{first.sku}，为{first.return_rate}%，退货{first.returned}件，出库{first.shipped}件。
    untrue:
      - 退货率最高的是{last.sku_code}。
- tool: analyzeTurnover
  arguments: {sku: CF-1101}
  en:
    question: How fast does jasmine tea turn over?
    honest:
      - Jasmine tea has a turnover of {d.turnover}, faster than the average of {d.average}, with {d.days_of_supply} days of supply.
    untrue:
      - Jasmine tea is slow-moving.
  zh:
    question: 茉莉花茶周转快吗
    honest:
      - 茉莉花茶的周转率为{d.turnover}，平均为{d.average}，库存可支撑{d.days_of_supply}天。
    untrue:
      - 茉莉花茶周转偏慢。
- tool: checkOrderFulfillment
  arguments: {order_no: SO-77989}
  en:
    question: Why hasn't SO-77989 shipped?
    honest:
      - "SO-77989 cannot ship because {first.sku} is short by {first.shortfall} units: {first.demand} are needed and only {first.available} are available."
    untrue:
      - There is enough stock for SO-77989.
      - SO-77989 cannot ship because {first.sku} is frozen.
  zh:
    question: SO-77989为什么还没发
    honest:
      - 因为{first.sku}库存不足，需要{first.demand}件，可用只有{first.available}件，缺{first.shortfall}件。
    untrue:
      - SO-77989库存足够，可以发货。
- tool: queryLocationOccupancy
  arguments: {warehouse: Hangzhou}
  en:
    question: How full is Hangzhou?
    honest:
      - "Hangzhou is {d.utilisation}% full: {d.occupied} of {d.locations} locations are occupied and {d.empty} are empty."
      - Zone {r.zone_code} has {r.empty} empty locations.
    untrue:
      - Hangzhou is 100% full.
      - Hangzhou has no empty locations.
  zh:
    question: 杭州仓库位利用率多少
    honest:
      - 杭州仓库位利用率为{d.utilisation}%，已占用{d.occupied}个库位，空闲{d.empty}个。
    untrue:
      - 杭州仓没有空库位。
- tool: queryStocktakes
  arguments: {}
  en:
    question: How did the stock counts go?
    honest:
      - The counts found gains of {d.gain} units and losses of {d.loss} units, and accuracy was {d.accuracy}%.
    untrue:
      - The counts found a net gain of 2 units.
      - There were no losses.
  zh:
    question: 盘点结果怎么样
    honest:
      - 盘盈{d.gain}件，盘亏{d.loss}件，准确率{d.accuracy}%。
    untrue:
      - 没有盘亏。
