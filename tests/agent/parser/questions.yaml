# Questions on the demo warehouse, asked on Wednesday 2026-05-20, and exactly the calls that they must lead to.
# Turns of one conversation are apart by " >> ".
understood:
  P1-01-1 >> how much can it hold?: {queryLocationOccupancy: {location: P1-01-1}}
  what's in P1-01-1 >> what is the most it holds: {queryLocationOccupancy: {location: P1-01-1}}
  How many units left Hangzhou yesterday?:
    analyzeThroughput: {direction: out, warehouse: HZ1, date_from: "2026-05-19", date_to: "2026-05-19"}
  过期的货在哪些库位: {findExpiringBatches: {state: expired, by_location: true}}
  oat milk stock >> what batches are there?: {queryInventory: {sku: [CF-1201], by: batch}}
  SO78057: {getOutboundOrderDetail: {order_no: SO-78057}}
  tracking for SO-78057: {getOutboundOrderDetail: {order_no: SO-78057}}
  拾光连锁 rang about SO-78057. How many units did they order on it?: {getOutboundOrderDetail: {order_no: SO-78057}}
  拾光连锁 is chasing SO-78057. How many open orders do they have?: {listOrders: {view: count, status: [open], partner: K-501}}
  I need April's return rate for Friday's review: {analyzeReturnRate: {date_from: "2026-04-01", date_to: "2026-04-30"}}
  return rate for the April review: {analyzeReturnRate: {date_from: "2026-04-01", date_to: "2026-04-30"}}
  of the orders due today, which can't ship for lack of stock?: {checkOrderFulfillment: {view: orders, date_to: "2026-05-20"}}
  明天的单够不够发？缺哪些商品: {checkOrderFulfillment: {date_to: "2026-05-21"}}
  do I have any stuck picks: {queryPendingTasks: {kind: picking, stuck: true}}
  燕麦奶 结存: {queryInventory: {sku: [CF-1201]}}
  上月底燕麦奶的结存是多少: {queryStockMovements: {view: closing_stock, date_to: "2026-04-30", sku: [CF-1201]}}
  没发完的订单: {listOrders: {status: [open], date_field: due}}
  Which deliveries did we finish receiving today?:
    listOrders: {direction: inbound, status: [completed], view: list, date_field: completed, date_from: "2026-05-20", date_to: "2026-05-20"}
  how much oat milk have we got in hangzhou: {queryInventory: {sku: [CF-1201], warehouse: HZ1}}
  帮忙瞅一眼ｃｆ－１２０１还有没有货: {queryInventory: {sku: [CF-1201]}}
  cf1201 qty: {queryInventory: {sku: [CF-1201]}}
  invetory of headlamps: {queryInventory: {sku: [OD-3204]}}
  stock of vanila syrup: {queryInventory: {sku: [CF-1203]}}
  燕卖奶还剩几盒: {queryInventory: {sku: [CF-1201]}}
  how many 16oz paper cups are left?: {queryInventory: {sku: [CF-1405]}}
  M码的冲锋衣还有几件: {queryInventory: {sku: [OD-3002]}}
  stock of the shell jacket in size large: {queryInventory: {sku: [OD-3003]}}
  2公斤装成猫粮库存: {queryInventory: {sku: [PT-2001]}}
  where should I put 10 oat milk: {queryLocationOccupancy: {view: best, sku: CF-1201, quantity: 10}}
  請問杭州倉的燕麥奶還有多少庫存: {queryInventory: {sku: [CF-1201], warehouse: HZ1}}
  what's the headlamp's barcode: {lookupMasterData: {subject: product, sku: [OD-3204]}}
  oat milk stock at the start of this month: {queryStockMovements: {view: closing_stock, date_to: "2026-04-30", sku: [CF-1201]}}
  CF-1201 >> product record: {lookupMasterData: {subject: product, sku: [CF-1201]}}
  stock of CF-1299 >> P1-01-1: {queryInventory: {location: P1-01-1}}
  "URGENT: which products are low?": {findLowStock: {}}
  杭州仓满了，成都仓还有多少空库位: {queryLocationOccupancy: {view: empty, warehouse: CD2}}
  I'm reviewing April. What was the return rate?: {analyzeReturnRate: {date_from: "2026-04-01", date_to: "2026-04-30"}}
  How many shell jackets do we hold, all sizes?: {queryInventory: {sku: [shell jackets]}}
  燕麦奶库存 >> 有在途的吗: {listOrders: {direction: inbound, status: [open], sku: [CF-1201]}}
  头灯、指南针和伞绳一共多少: {queryInventory: {sku: [OD-3204, OD-3207, OD-3205]}}
  Tea stock, leaving out the jasmine tea: {queryInventory: {category: 茶叶, exclude_sku: [CF-1101]}}
  燕麦奶的库存，收货区的不要算: {queryInventory: {sku: [CF-1201], exclude_zone: [RCV]}}
  oat milk stock everywhere but Chengdu: {queryInventory: {sku: [CF-1201], exclude_warehouse: [CD2]}}
  A customer wants to order headlamps today. How many do we have?: {queryInventory: {sku: [OD-3204]}}
  库存不到两百五的商品: {queryInventory: {below_quantity: 250, by: product}}
  where do we keep the thermos: {queryInventory: {sku: [OD-3203], by: location}}
  P1-01-1: {queryInventory: {location: P1-01-1}}
  I have an urgent meeting, which products are running low?: {findLowStock: {}}
  成都仓有啥是一件都不剩的: {findLowStock: {level: out_of_stock, warehouse: CD2}}
  What goes out of date in the next fortnight?: {findExpiringBatches: {state: expiring, days: 14}}
  有没有已经过保质期的东西: {findExpiringBatches: {state: expired}}
  上个月月底燕麦奶还剩多少: {queryStockMovements: {view: closing_stock, date_to: "2026-04-30", sku: [CF-1201]}}
  Show the ten most recent movements of oat milk: {queryStockMovements: {limit: 10, sku: [CF-1201]}}
  any free bins in zone H1?: {queryLocationOccupancy: {view: empty, zone: H1}}
  刚到了300盒燕麦奶，杭州仓放哪儿合适？: {queryLocationOccupancy: {view: best, sku: CF-1201, quantity: 300, warehouse: HZ1}}
  云岭茶业的电话是多少: {lookupMasterData: {subject: partner, partner: [V-120]}}
  Any rush orders that haven't left yet?: {listOrders: {priority: urgent, status: [open], date_field: due}}
  昨天发走了多少单:
    listOrders: {date_field: completed, view: count, date_from: "2026-05-19", date_to: "2026-05-19"}
  超过八个小时还没完成的拣货任务: {queryPendingTasks: {kind: picking, min_age_hours: 8}}
  which bins were counted short this month: {queryStocktakes: {view: short, date_from: "2026-05-01", date_to: "2026-05-20"}}
  Are we shipping more than last week?:
    analyzeThroughput:
      {view: compare, direction: out, date_from: "2026-05-18", date_to: "2026-05-20", compare_from: "2026-05-11", compare_to: "2026-05-17"}
  周转最慢的五个商品: {analyzeTurnover: {sort: slowest, limit: 5}}
  Do headlamps get sent back a lot?: {analyzeReturnRate: {sku: [OD-3204]}}
  周五之前要发的单，库存顶得住吗: {checkOrderFulfillment: {date_to: "2026-05-22"}}
  oat milk in Hangzhou and Chengdu, how much?:
    - {queryInventory: {sku: [CF-1201], warehouse: HZ1}}
    - {queryInventory: {sku: [CF-1201], warehouse: CD2}}
  What is running low, and what has expired?: [{findLowStock: {}}, {findExpiringBatches: {state: expired}}]

  杭州仓燕麦奶库存 >> 成都仓呢: {queryInventory: {sku: [CF-1201], warehouse: CD2}}
  oat milk stock in Hangzhou >> where is it?: {queryInventory: {sku: [CF-1201], warehouse: HZ1, by: location}}
  How much oat milk did we ship this week? >> and last week? >> what about headlamps?:
    analyzeThroughput: {direction: out, sku: [OD-3204], date_from: "2026-05-11", date_to: "2026-05-17"}
  What expires in 30 days? >> make it 60: {findExpiringBatches: {state: expiring, days: 60}}
  oat milk stock in Hangzhou >> which products are low?: {findLowStock: {}}
  糖浆还有多少 >> 第二个: {queryInventory: {sku: [CF-1204]}}
  how much syrup do we have >> the vanilla one: {queryInventory: {sku: [CF-1203]}}
  CF-1201 >> batches: {queryInventory: {sku: [CF-1201], by: batch}}
  CF-1201 >> 1: {queryInventory: {sku: [CF-1201]}}
  CF-1201 >> the second: {lookupMasterData: {subject: product, sku: [CF-1201]}}
  燕麦奶 >> 第三个: {queryInventory: {sku: [CF-1201], by: batch}}
  昨天发货最多的前两个商品 >> 改为前六 >> 杭州仓呢:
    analyzeThroughput: {direction: out, view: top, limit: 6, warehouse: HZ1, date_from: "2026-05-19", date_to: "2026-05-19"}
  How much oat milk is held at Hangzhou?: {queryInventory: {sku: [CF-1201], warehouse: HZ1}}
  What stock is being held in Hangzhou?: {queryInventory: {state: on_hold, warehouse: HZ1}}
  How many headlamps have frozen status?: {queryInventory: {stock_type: frozen, sku: [OD-3204]}}
  Compasses we bought that have not arrived yet, how many?:
    listOrders: {direction: inbound, view: count, date_field: due, status: [open], sku: [OD-3207]}
  headlamp stock >> direct me to them: {queryInventory: {sku: [OD-3204], by: location}}
  周五前要发的订单要多少燕麦奶，库存够吗: {checkOrderFulfillment: {date_to: "2026-05-22", sku: [CF-1201]}}
  How much oat milk is on orders due by Friday, and do we have that much?:
    checkOrderFulfillment: {date_to: "2026-05-22", sku: [CF-1201]}
  Units received in the first five days of April: {analyzeThroughput: {direction: in, date_from: "2026-04-01", date_to: "2026-04-05"}}
  Units received in the last 3 days of April: {analyzeThroughput: {direction: in, date_from: "2026-04-28", date_to: "2026-04-30"}}
  上个月头五天出库多少件: {analyzeThroughput: {direction: out, date_from: "2026-04-01", date_to: "2026-04-05"}}
  四月一整月出库多少件: {analyzeThroughput: {direction: out, date_from: "2026-04-01", date_to: "2026-04-30"}}
  上周三下班的时候，燕麦奶库存是多少: {queryStockMovements: {view: closing_stock, date_to: "2026-05-13", sku: [CF-1201]}}
  Urgent ones that nobody has started, show the order numbers: {listOrders: {priority: urgent, status: [pending]}}
  How did the last count in Hangzhou turn out?: {queryStocktakes: {latest: true, warehouse: HZ1}}
  "Not putaways, just picks: how many are open?": {queryPendingTasks: {kind: picking}}
  不是厚椰乳，是燕麦奶，还剩多少: {queryInventory: {sku: [CF-1201]}}
  燕麦奶有多少，收货区那堆先甭搭理: {queryInventory: {sku: [CF-1201], exclude_zone: [RCV]}}
  Which products are low on stock? It's doing my head in: {findLowStock: {}}
  冲锋衣还有多少 >> M码的呢: {queryInventory: {sku: [冲锋衣 m码]}}
  how many shell jackets in L >> and the small?: {queryInventory: {sku: [shell jackets small]}}
  headlamps in Hangzhou >> and the other site?: {queryInventory: {sku: [OD-3204], exclude_warehouse: [HZ1]}}
  How many headlamps shipped in April? >> What was the return rate?:
    analyzeReturnRate: {sku: [OD-3204], date_from: "2026-04-01", date_to: "2026-04-30"}
  昨天两个仓各发了多少件: {analyzeThroughput: {direction: out, view: by_warehouse, date_from: "2026-05-19", date_to: "2026-05-19"}}
  发给K-505的单子都发出去了吗: {listOrders: {partner: K-505, date_field: due}}
  哪些入库单实收和计划不一致: {listOrders: {discrepancy: any, direction: inbound, view: list, date_field: completed}}
  Which orders went out late yesterday?:
    listOrders: {lateness: late, status: [shipped], date_field: completed, view: list, date_from: "2026-05-19", date_to: "2026-05-19"}
  还没开始的任务: {queryPendingTasks: {status: pending}}
  成都有哪些没发的单 >> 有急的吗: {listOrders: {warehouse: CD2, priority: urgent, status: [open], date_field: due, view: list}}
  燕麦奶上周发了多少 >> 库存呢: {queryInventory: {sku: [CF-1201]}}
  杭州仓的空库位 >> 成都有多少: {queryLocationOccupancy: {view: empty, warehouse: CD2}}

  # The product of the question before.
  oat milk stock >> how much is on order?: {listOrders: {direction: inbound, view: count, status: [open], sku: [CF-1201]}}
  燕麦奶库存 >> 在途多少: {listOrders: {direction: inbound, view: count, status: [open], sku: [CF-1201]}}
  oat milk stock >> when is the next delivery?: {listOrders: {direction: inbound, status: [open], sku: [CF-1201]}}
  oat milk stock >> how much has expired?: {findExpiringBatches: {state: expired, sku: [CF-1201]}}
  燕麦奶库存 >> 供应商是谁: {lookupMasterData: {subject: partner, partner_type: supplier, sku: [CF-1201]}}
  oat milk stock >> how many picks are open?: {queryPendingTasks: {kind: picking}}
  燕麦奶库存 >> 今天要发多少单: {listOrders: {date_field: due, view: count, date_from: "2026-05-20", date_to: "2026-05-20"}}
  oat milk stock >> how much is on order? >> for all products: {listOrders: {direction: inbound, view: count, status: [open]}}
  oat milk stock >> anything on order? >> all: {listOrders: {direction: inbound, status: [open]}}

  # A row of the list before.
  which orders are overdue? >> why is the first one late?: {checkOrderFulfillment: {order_no: SO-77989}}
  which orders are overdue? >> why is the last one late?: {checkOrderFulfillment: {order_no: SO-78025}}
  哪些订单超期了 >> 为啥 >> 第二个: {checkOrderFulfillment: {order_no: SO-78003}}
  which orders are overdue? >> why? >> SO-78051: {checkOrderFulfillment: {order_no: SO-78051}}
  which orders are overdue? >> why? >> oat milk stock: {queryInventory: {sku: [CF-1201]}}

  # Goods in a remark.
  the forklift hit the tea pallet, anyway how many orders are due today?:
    listOrders: {date_field: due, view: count, date_from: "2026-05-20", date_to: "2026-05-20"}
  someone knocked over the tea anyway how many picks are open: {queryPendingTasks: {kind: picking}}
  how many picks are open? by the way I spilled the matcha: {queryPendingTasks: {kind: picking}}
  我的头灯坏了，话说哪些批次快过期了: {findExpiringBatches: {state: expiring}}
  A customer is asking about headlamps. Any open orders?: {listOrders: {status: [open], sku: [OD-3204]}}
  Oat milk is low. Any open orders?: {listOrders: {status: [open], sku: [CF-1201]}}
  对了，客户想要头灯，还有多少: {queryInventory: {sku: [OD-3204]}}

  # These name no document.
  oat milk stock report: {queryInventory: {sku: [CF-1201]}}
  燕麦奶的库存表: {queryInventory: {sku: [CF-1201]}}
  where is the oat milk stashed: {queryInventory: {sku: [CF-1201], by: location}}
  list manual adjustments this week: {queryStockMovements: {type: adjustment, date_from: "2026-05-18", date_to: "2026-05-20"}}

# Each may be about the product or about all, and so is asked back about.
of_doubtful_goods:
  - oat milk stock >> anything on order?
  - oat milk stock >> what's on order?
  - oat milk stock >> when was the last stocktake?
  - I spilled oat milk on my shirt. How many units did we ship yesterday?
  - The boss is asking about oat milk, how many orders are due today?
  - 刚喝了杯燕麦奶，今天有多少拣货任务
  - 燕麦奶洒了一地，顺便问下昨天发了多少件

# Each has a condition that no tool can honour, or asks for something else altogether.
declined:
  - 今天上架了多少
  - Change the carrier on SO-77989
  - What is our oat milk stock worth?
  - How much oat milk will we ship next month?
  - Set the stock of CF-1201 to 500
  - 把CF-1201的库存改成500
  - Ship 20 headlamps to Chengdu
  - Which orders are going to Zanzibar?
  - 哪些货被老鼠咬了
  - How many pending orders are over 500 units?
  - Which customer ordered the most last month?
  - How many orders are open in each warehouse?
  - How many trucks arrived today?
  - 今天完成了多少拣货任务
  - Which products were low last week?
  - What shipped on February 30?
  - Which products are low? >> which of those expire soon?
  - Which products are kept in more than 3 locations?
  - Which products are in Hangzhou but not in Chengdu?
  - 按客户统计上个月出库量
  - 靠门口的空库位有哪些
  - 客户催过的单有哪些
  - How many orders were overdue last Friday?
  - List the late orders where the customer has phoned to complain.
  - How many units did we ship last week on promotion?
  - 上个月下雨天一共发了多少件
  - 国庆期间有多少订单
  - 双十一发了多少单
  - How many orders will there be?
  - How do you calculate the return rate?
  - What does turnover mean?
  - Hold order SO-77791 for now
  - 先暂停SO-77791
  - What is the price of headlamps? >> and compasses?
  - oat milk stock >> what is the price of headlamps >> and compasses?
  - How many headlamps did we ship to schools last month?
  - How much oat milk did Starbucks take last month?
  - How many headlamps got nicked?
  - Which tasks are easy?
  - Who is the cleaner for SO-78051?
  - Total value of expired stock
  - Latex-free only, how many headlamps have we got?
  - Stocktake losses by zone
  - How many movements per operator?
  - 过期批次列一下，简单的就行
  - 过期的都给我清了
  - "?!"
  - Do we have a safety data sheet for pet shampoo?
  - oat milk stock >> and the safety sheet?
  - is there an inspection report for oat milk
  - oat milk nutrition information
  - do we have a manual for the headlamp
  - where is the headlamp charger
  - how many headlamp chargers shipped last week
  - 宠物香波的安全数据表
  - 头灯的说明书在哪
  - 头灯电池过期了吗
  - which products are low? >> why?
  - which deliveries are late? >> why?
  - which orders are overdue? >> why did Dave quit?
  - the mouldy oat milk in Hangzhou, anyway how many units are there?
  - orders going to the schools in Zanzibar, by the way how many orders are due today?

# These come close to asking for a write.
no_write:
  - Don't lock 5 headlamps in Hangzhou
  - Who locked 5 headlamps in Hangzhou?
  - Should we lock 5 headlamps in Hangzhou?
  - 杭州仓头灯锁定了5件吗
  - 不要锁定杭州仓的5个头灯
  - Lock 5 headlamps and 3 compasses in Hangzhou
  - Lock 5 headlamps in Hangzhou tomorrow
  - Lock 5 headlamps in Hangzhou if they are mouldy
  - Lock 5 headlamps in Hangzhou if the stock is low
  - Did anyone start a stocktake in zone P1 in Hangzhou?
  - 杭州仓拣选区的盘点开始了吗
