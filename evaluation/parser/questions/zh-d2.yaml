- role: customer
  "我那批[肥牛卷500g](product)还剩好多": {asks: on_hand, product: 肥牛卷500g}
- role: customer
  "门店说没收到货，[CK0512-066](outbound_order)到底出库没有": {asks: order_detail, order: CK0512-066}
  "走的哪家": {asks: order_detail, order: CK0512-066}
- role: customer
  "我存的东西总共几吨": {asks: stock_weight}
- role: customer
  "老板问效期，最先到期的五个批次发我": {asks: earliest_expiry, by: batch, sort: asc, limit: 5}
- role: customer
  "昨晚库温正常不": cannot
- role: customer
  "五一那几天，1号到5号，我们出了多少货": {asks: units_shipped, period: 2026-05-01..2026-05-05}
  "[毛肚](product)占多少": {either: [{asks: units_shipped, period: 2026-05-01..2026-05-05, part: {product: 毛肚}}, {asks: units_shipped, period: 2026-05-01..2026-05-05, product: 毛肚}]}
- role: customer
  "怎么有货是冻结状态？是哪些": {asks: on_hand, by: product, stock_type: frozen}
- role: customer
  "今天给我们收货了吗": {either: [{asks: units_received, period: 2026-05-13..2026-05-13}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}]}
- role: customer
  "[虾滑150g](product)可用数": {asks: available, product: 虾滑150g}
- role: customer
  "我想再进一车，之前报的入库单还有没收完的吗": {asks: inbound_orders, status: open}
- role: customer
  "我们发[重庆](region)的单子这个月有几张": {either: [{asks: orders, region: 重庆, period: 2026-05-01..2026-05-31}, {asks: orders, region: 重庆, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}]}
- role: customer
  "冷库租金下季度能不能便宜点": cannot
- role: customer
  "上回盘我们的货，少没少": {either: [{asks: count_progress, with: {latest: true}}, beyond]}
  "少的那些折成钱是多少": {either: [{asks: value_lost, stocktake: those}, beyond]}
- role: customer
  "给[蜀香居春熙店](customer)送的最后一单是啥时候，送了些啥": {either: [{asks: orders, customer: 蜀香居春熙店, status: shipped, dated_by: done, sort: date desc, limit: 1}, {asks: orders, customer: 蜀香居春熙店, sort: date desc, limit: 1}]}
- "刚接到市监局电话。[鸭肠](product)批号[YC0418](batch)，流向哪些门店了": {asks: units_shipped, by: customer, product: 鸭肠, batch: YC0418}
  "每家多少": {asks: units_shipped, by: customer, product: 鸭肠, batch: YC0418}
  "联系电话也要": {asks: partner_record, customer: those}
- "[YC0418](batch)当初收了多少": {asks: units_received, batch: YC0418}
- "[YC0418](batch)两个库还压着几件": {either: [{asks: on_hand, batch: YC0418}, {asks: on_hand, by: warehouse, batch: YC0418}]}
- "[德阳鑫禽](supplier)4月以来送过哪些货": {asks: units_received, by: product, supplier: 德阳鑫禽, period: 2026-04-01..}
- "谁收的[YC0418](batch)": {either: [{asks: movements, movement_type: receipt, batch: YC0418}, {asks: units_received, by: operator, batch: YC0418}]}
- "帮我写个召回通知发给门店": cannot
- "[鸭肠](product)除了冻结的还有多少能发": {asks: available, product: 鸭肠}
- "[YC0418](batch)今天还有没有往外出过": {asks: units_shipped, batch: YC0418, period: 2026-05-13..2026-05-13}
- "[德阳鑫禽](supplier)那边找哪个对接": {asks: partner_record, supplier: 德阳鑫禽}
- "[YC0420](batch)的全部出入记录拉出来": {either: [{asks: movements, batch: YC0420}, {asks: trace, batch: YC0420}]}
  "只留出库的": {asks: movements, batch: YC0420, movement_type: shipment}
- "[老码头火锅](customer)拿过[YC0420](batch)没有": {asks: units_shipped, customer: 老码头火锅, batch: YC0420}
- role: operator
  "[黄喉](product)库位": {asks: on_hand, by: location, product: 黄喉}
- role: operator
  "手套太厚不好打字 [D2-05-1](location)有啥": {asks: on_hand, by: product, location: D2-05-1}
- role: operator
  "月台上来了个[绵阳正牧](supplier)的车，单号是哪个": {asks: inbound_orders, status: open, supplier: 绵阳正牧}
  "一共几个品": {either: [{asks: inbound_lines, status: open, supplier: 绵阳正牧}, {asks: units_on_order, by: product, supplier: 绵阳正牧}, {asks: delivery_detail, order: those}]}
- role: operator
  "[速冻汤圆](product)放冷冻还是冷藏": {asks: product_record, product: 速冻汤圆}
- role: operator
  "[冷藏区](zone)空库位给我几个": {asks: storage_locations, occupancy: empty, zone: 冷藏区}
- role: operator
  "[RK0513-04](inbound_order)还差多少没收": {either: [{asks: delivery_detail, order: RK0513-04}, {asks: units_on_order, order: RK0513-04}]}
- role: operator
  "哪些货收了还没上架": {either: [{asks: tasks, task_kind: putaway, status: open}, {asks: tasks, by: product, task_kind: putaway, status: open}]}
  "[双流仓](warehouse)的": {either: [{asks: tasks, task_kind: putaway, status: open, warehouse: 双流仓}, {asks: tasks, by: product, task_kind: putaway, status: open, warehouse: 双流仓}]}
- role: operator
  "[D1-11-3](location)还能放多少": {asks: room, location: D1-11-3}
- role: operator
  "[BC051303](wave)里头还有几个没拣": {either: [{asks: tasks, wave: BC051303, status: open, task_kind: picking}, {asks: tasks, wave: BC051303, status: open}, {asks: tasks, by: status, wave: BC051303}]}
- role: operator
  "[NR0327](batch)啥时候过期": {asks: earliest_expiry, by: batch, batch: NR0327}
- role: operator
  "棉服破了在哪领新的": cannot
- role: operator
  "[午餐肉340g](product)条码好多": {asks: product_record, product: 午餐肉340g}
- role: operator
  "[JH88213](task)是哪个在拣": {either: [{asks: tasks, task: JH88213}, {asks: tasks, by: operator, task: JH88213}]}
- role: operator
  "[D3-02-2](location)的[羊肉卷](product)被谁挪走了": {either: [{asks: movements, movement_type: transfer, location: D3-02-2, product: 羊肉卷}, {asks: movements, by: operator, movement_type: transfer, location: D3-02-2, product: 羊肉卷}]}
- "7天内要过期的货": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
  "是哪些货主的": {asks: on_hand, by: owner, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
- "[冷冻](storage)的商品有没有放到[常温区](zone)的": {either: [{asks: on_hand, by: product, storage: 冷冻, zone: 常温区}, {asks: on_hand, storage: 冷冻, zone: 常温区}]}
- "昨晚夜班盘了哪些库位": {either: [{asks: lines_counted, by: location, period: 2026-05-12..2026-05-12, times: "18:00.."}, cannot]}
- "[青白江仓](warehouse)破损的明细": {asks: on_hand, by: product, stock_type: damaged, warehouse: 青白江仓}
- "化冻报损那事要跟货主对，5月[鲜毛肚](product)调减了多少": {asks: units_adjusted_down, product: 鲜毛肚, period: 2026-05-01..2026-05-31}
- "没填重量的商品有几个": {asks: products, lacks: weight}
  "都是啥": {asks: products, lacks: weight}
- "[PD0510](stocktake)盘完了吗，有几条差异": [{asks: count_progress, stocktake: PD0510}, {asks: lines_counted, stocktake: PD0510, difference: [short, over]}]
- "哪个库位混放的批次最多": {asks: batches_in_stock, by: location, sort: desc, limit: 1}
- "[川味坊](owner)的货在库里放得最久的是哪批": {asks: age, by: batch, owner: 川味坊, sort: desc, limit: 1}
- "过期的货全部转成不良品": {asks: edit}
- "[杨勇](operator)这个月盘错过几次": {asks: lines_counted, operator: 杨勇, difference: [short, over], period: 2026-05-01..2026-05-31}
- "锁定库位清单": {asks: storage_locations, location_status: on_hold}
- "[鸡翅中1kg](product)月初库存是多少": {asks: opening_stock, product: 鸡翅中1kg, period: 2026-05-01..2026-05-31}
  "现在呢": {asks: on_hand, product: 鸡翅中1kg}
- "今年盘盈最多的商品": {asks: gains, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "总部要数，现在整个公司库存货值": {asks: stock_value}
- "[青白江仓](warehouse)满了几成": {asks: utilisation, warehouse: 青白江仓}
  "[双流仓](warehouse)呢": {asks: utilisation, warehouse: 双流仓}
  "哪个库区最挤": {asks: utilisation, by: zone, warehouse: 双流仓, sort: desc, limit: 1}
- "上周进了多少吨出了多少吨": {asks: [weight_received, weight_shipped], period: 2026-05-04..2026-05-10}
- "一季度出货量前十的客户": {asks: units_shipped, by: customer, period: 2026-01-01..2026-03-31, sort: desc, limit: 10}
- "4月份电费比3月多多少": cannot
- "各货主占的库位数，从多到少": {asks: locations_in_stock, by: owner, sort: desc}
- "这个月晚发的单占百分之几": {either: [{asks: orders, part: {lateness: late}, period: 2026-05-01..2026-05-31, dated_by: due}, {asks: on_time_rate, period: 2026-05-01..2026-05-31}]}
  "上个月是多少": {either: [{asks: orders, part: {lateness: late}, period: 2026-04-01..2026-04-30, dated_by: due}, {asks: on_time_rate, period: 2026-04-01..2026-04-30}]}
- "[水产](category)和[牛羊肉](category)，4月哪个出得多": {asks: units_shipped, by: category, category: [水产, 牛羊肉], period: 2026-04-01..2026-04-30}
- "最近八周每周发货单数": {asks: orders, by: week, status: shipped, dated_by: done, period: 2026-03-19..2026-05-13}
- "我们现在有几个货主": {asks: partner_record, with: {partner_type: owner}}
- "哪天是5月到现在最忙的，按发货单数算": {asks: orders, by: day, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
- "库存周转天数大概多少": {either: [{asks: turnover}, {asks: days_of_cover}]}
- "下午要见[海丰食品](owner)的人，他们现在存了多少货，上月出了多少": [{asks: on_hand, owner: 海丰食品}, {asks: units_shipped, owner: 海丰食品, period: 2026-04-01..2026-04-30}]
- "[蜀香居春熙店](customer)今天订了啥": {asks: units_ordered, by: product, customer: 蜀香居春熙店, period: 2026-05-13..2026-05-13}
- "店长在群里发火了，[CK0513-021](outbound_order)为啥还没走": {asks: why_held, order: CK0513-021}
- "[CK0511-140](outbound_order)订的和实发的一样不": {asks: order_detail, order: CK0511-140}
  "差的那个现在有货没": {either: [{asks: available, product: {asks: order_lines, by: product, order: CK0511-140, difference: short}}, {asks: available, product: those}]}
- "[顺丰冷运](carrier)昨天拉走的单子和运单号": {asks: orders, carrier: 顺丰冷运, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "司机电话多少": cannot
- "[绵阳](region)有哪些客户": {either: [{asks: orders, by: customer, region: 绵阳}, {asks: partner_record, region: 绵阳, with: {partner_type: customer}}]}
- "明天必须发的订单": {either: [{asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due}]}
  "其中[老码头火锅](customer)的": {either: [{asks: orders, customer: 老码头火锅, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, customer: 老码头火锅, status: open, period: 2026-05-14..2026-05-14, dated_by: due}]}
- "[乐山好味来](customer)这个月退了几回货": {asks: inbound_orders, order_type: return, customer: 乐山好味来, period: 2026-05-01..2026-05-31}
- "[CK0513-037](outbound_order)改成加急": {asks: edit}
- "[宽粉250g](product)有哪几家订了还没发": {either: [{asks: orders, by: customer, status: open, product: 宽粉250g}, {asks: units_to_ship, by: customer, product: 宽粉250g}]}
- "[CK0512-098](outbound_order)要求几号送出": {asks: order_detail, order: CK0512-098}
- "一个月没下过单的客户有哪些": {asks: orders, by: customer, orders: {at_most: 0}, period: 2026-04-14..2026-05-13}
- "拣好了还没装车的有几单": {asks: orders, status: picked}
- "交班前看一眼，今天完成了多少拣货任务": {asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-13..2026-05-13}
  "每个人多少": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-13..2026-05-13}
- "[罗建军](operator)现在手头有活没": {asks: tasks, status: open, operator: 罗建军}
- "冻品不能在月台久放，超过2小时没上架的任务有哪些": {asks: tasks, task_kind: putaway, status: open, hours_open: {above: 2}}
- "今天开了几个波次": {asks: tasks, by: wave, period: 2026-05-13..2026-05-13}
- "哪些拣货任务还没派人": {asks: tasks, task_kind: picking, operator: null, status: open}
- "[双流仓](warehouse)今天还有几车要来": {asks: inbound_orders, status: open, warehouse: 双流仓, period: 2026-05-13..2026-05-13, dated_by: due}
  "总共多重": {asks: weight_on_order, warehouse: 双流仓, period: 2026-05-13..2026-05-13, dated_by: due}
- "昨天谁拣得最慢": {either: [{asks: picks_per_active_hour, by: operator, period: 2026-05-12..2026-05-12, sort: asc, limit: 1}, {asks: task_time, by: operator, task_kind: picking, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}]}
- "明天早班是哪几个": cannot
- "中午12点以后进来的急单": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13, times: "12:00.."}
- "[BC051301](wave)几点开始几点结束的": {asks: tasks, wave: BC051301}
- "[何丽](operator)和[杨勇](operator)上周各上架了多少": {asks: units_put_away, by: operator, operator: [何丽, 杨勇], period: 2026-05-04..2026-05-10}
- "没发的单里面等得最久的是哪张": {asks: orders, status: open, sort: date asc, limit: 1}
  "里面是什么货": {either: [{asks: order_detail, order: those}, {asks: order_detail, order: row 1}]}
- "断货的品有哪些": {asks: products, out_of_stock: yes}
- "天热了[小龙虾尾](product)走得快，照最近的量还能撑几天": {asks: days_of_cover, product: 小龙虾尾}
- "[绵阳正牧](supplier)今年迟到过几次": {asks: inbound_orders, supplier: 绵阳正牧, lateness: late, period: 2026-01-01..2026-12-31, dated_by: done}
  "具体哪几单": {asks: inbound_orders, supplier: 绵阳正牧, lateness: late, period: 2026-01-01..2026-12-31, dated_by: done}
- "[青岛海润](supplier)供哪些品": {asks: products, supplier: 青岛海润}
- "下周一到周三预计到货的单": {asks: inbound_orders, period: 2026-05-18..2026-05-20, dated_by: due}
- "[肥牛卷](product)上一次进货是几号，进了多少": {asks: movements, movement_type: receipt, product: 肥牛卷, sort: date desc, limit: 1}
- "给[青岛海润](supplier)下500件[虾滑](product)": {asks: edit}
- "[火锅底料](category)里头哪些该补了": {asks: products, below_safety_stock: yes, category: 火锅底料}
  "离安全库存差多少": {either: [{asks: shortfall, by: product, category: 火锅底料}, {asks: shortfall, by: product, category: 火锅底料, below_safety_stock: yes}]}
- "4月采购额按供应商排一下": {asks: value_received, by: supplier, period: 2026-04-01..2026-04-30, sort: desc}
- "[RK0506-11](inbound_order)哪天收完的": {asks: delivery_detail, order: RK0506-11}
- "哪家供应商到货率最差": {asks: supplier_fill_rate, by: supplier, sort: asc, limit: 1}
- "单价超过100的冻品有哪些": {either: [{asks: products, unit_cost: {above: 100}}, cannot]}
- "你这个数据是实时的吗": {either: [{asks: help}, cannot]}
