- "刚接班，[沈阳仓](warehouse)还有啥单子没发": {asks: orders, status: open, warehouse: 沈阳仓}
- "着急的单还剩几个": {asks: orders, status: open, priority: urgent}
  "今天就得走的呢": {asks: orders, status: open, priority: urgent, period: ..2026-05-13, dated_by: due}
- "逾期未发的有多少单": {asks: orders, lateness: overdue}
  "都是哪些": {asks: orders, lateness: overdue}
- "拣货还差多少活儿": {asks: tasks, task_kind: picking, status: open}
- "周四都有谁家来货": {either: [{asks: inbound_orders, by: supplier, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}]}
- "[FH0513208](outbound_order)有人拣了吗": {either: [{asks: tasks, task_kind: picking, order: FH0513208}, {asks: order_detail, order: FH0513208}]}
- "[大刘](operator)现在干啥活呢": {either: [{asks: tasks, status: open, operator: 大刘}, {asks: tasks, status: in_progress, operator: 大刘}]}
  "[张秀英](operator)呢": {either: [{asks: tasks, status: open, operator: 张秀英}, {asks: tasks, status: in_progress, operator: 张秀英}]}
- "还有没上架的没": {asks: tasks, task_kind: putaway, status: open}
- "哪几个波次没结束": {asks: tasks, status: open, by: wave}
- "[顺丰冷运](carrier)提前来了，他们的单还有几个没好": {either: [{asks: orders, status: open, carrier: 顺丰冷运}, {asks: orders, status: [pending, picking], carrier: 顺丰冷运}]}
- "今儿两个仓各发了多少单": {asks: orders, status: shipped, dated_by: done, by: warehouse, period: 2026-05-13..2026-05-13}
- "[BC3318](wave)派给[大刘](operator)": {asks: edit}
- "昨天一共拣了多少个任务": {asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
  "按人分": {asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, by: operator}
- "[冷冻一](zone)区空着的货位": {asks: storage_locations, occupancy: empty, zone: 冷冻一}
- "[DH051206](inbound_order)到了吗": {asks: delivery_detail, order: DH051206}
- "下礼拜谁请假了": cannot
- "[BC3321](wave)里有哪些任务": {asks: tasks, wave: BC3321}
- "周一之前下的单还有没发的吗": {asks: orders, status: open, period: ..2026-05-10}
- "[大连仓](warehouse)手里有几个加急": {either: [{asks: orders, priority: urgent, status: open, warehouse: 大连仓}, {asks: orders, priority: urgent, warehouse: 大连仓}]}
- role: operator
  "[猪肉白菜水饺1kg](product)搁哪儿了": {asks: on_hand, by: location, product: 猪肉白菜水饺1kg}
- role: operator
  "[LD-12-03](location)上应该是啥货": {asks: on_hand, by: product, location: LD-12-03}
- role: operator
  "[肥牛卷500g](product)有多少": {asks: on_hand, product: 肥牛卷500g}
  "在哪几个位": {asks: on_hand, by: location, product: 肥牛卷500g}
- role: operator
  "箱子上全是霜，就能看见条码[6938120455017](product)，这是啥": {asks: product_record, product: "6938120455017"}
- role: operator
  "[P260117](batch)哪天过期": {asks: earliest_expiry, by: batch, batch: P260117}
- role: operator
  "[DH051311](inbound_order)要收几件": {asks: delivery_detail, order: DH051311}
- role: operator
  "[鸡翅中1kg](product)该先发哪批": {asks: earliest_expiry, by: batch, product: 鸡翅中1kg, sort: asc, limit: 1}
- role: operator
  "下面就剩两箱了，[虾滑150g](product)还有别的库位吗": {asks: on_hand, by: location, product: 虾滑150g}
- role: operator
  "[小孟](operator)的待拣任务": {asks: tasks, task_kind: picking, status: open, operator: 小孟}
- role: operator
  "棉服破了上哪领新的": cannot
- role: operator
  "[LC-03-01](location)锁没锁": {asks: location_record, location: LC-03-01}
- role: operator
  "[FH0513231](outbound_order)谁家的": {asks: order_detail, order: FH0513231}
  "都要啥": {asks: order_detail, order: FH0513231}
- role: operator
  "[大连仓](warehouse)今天还有几车没到": {asks: inbound_orders, status: open, warehouse: 大连仓, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "[鲜切毛肚250g](product)是冷冻还是冷藏": {asks: product_record, product: 鲜切毛肚250g}
- role: operator
  "[P260402](batch)那批放哪个位了": {asks: on_hand, by: location, batch: P260402}
- role: operator
  "[RW55190](task)啥状态": {asks: tasks, task: RW55190}
- role: operator
  "给我把[鱼豆腐2.5kg](product)加10件库存": {asks: edit}
- role: operator
  "咱家有[手抓饼20片](product)吗": {asks: on_hand, product: 手抓饼20片}
  "在哪": {asks: on_hand, by: location, product: 手抓饼20片}
- role: operator
  "[LD-08-04](location)里有坏的没": {either: [{asks: on_hand, stock_type: damaged, location: LD-08-04}, {asks: on_hand, by: product, stock_type: damaged, location: LD-08-04}]}
- role: operator
  "[DH051302](inbound_order)还有几个没上架": {asks: tasks, task_kind: putaway, status: open, order: DH051302}
- "库存不够的都有啥": {asks: products, below_safety_stock: yes}
  "就看[火锅丸滑](category)": {asks: products, below_safety_stock: yes, category: 火锅丸滑}
  "[速冻面点](category)呢": {asks: products, below_safety_stock: yes, category: 速冻面点}
- "烧烤季要到了，[羊肉串20串](product)还有多少存货": {asks: on_hand, product: 羊肉串20串}
  "后面还有到的吗": {either: [{asks: inbound_orders, status: open, sort: date asc, product: 羊肉串20串}, {asks: units_on_order, product: 羊肉串20串}]}
- "[蒙原肉业](supplier)还有啥没给咱送": {either: [{asks: inbound_orders, status: open, supplier: 蒙原肉业}, {asks: units_on_order, by: product, supplier: 蒙原肉业}]}
- "[沈阳仓](warehouse)超期没到的采购单": {asks: inbound_orders, order_type: purchase, lateness: overdue, warehouse: 沈阳仓}
- "[DH051015](inbound_order)定的哪天到": {asks: delivery_detail, order: DH051015}
- "没货的品给我拉个单子": {asks: products, out_of_stock: yes}
- "月初到现在[肥牛卷500g](product)卖了多少": {either: [{asks: units_shipped, product: 肥牛卷500g, period: 2026-05-01..}, {asks: units_shipped, product: 肥牛卷500g, period: 2026-05-01..2026-05-31}]}
- "上周哪几单到货数量不够": {asks: inbound_orders, difference: short, period: 2026-05-04..2026-05-10, dated_by: done}
- "[带鱼段800g](product)谁家供的，多少钱进的": {asks: product_record, product: 带鱼段800g}
- "帮我催一下[獐海水产](supplier)": {either: [cannot, {asks: edit}]}
- "今年从[獐海水产](supplier)进了哪些货": {asks: units_received, by: product, supplier: 獐海水产, period: 2026-01-01..2026-12-31}
  "总共多少件": {asks: units_received, supplier: 獐海水产, period: 2026-01-01..2026-12-31}
- "[北冰鲜](brand)有没有低于安全库存的": {asks: products, below_safety_stock: yes, brand: 北冰鲜}
- "[黑芝麻汤圆500g](product)够卖多少天": {asks: days_of_cover, product: 黑芝麻汤圆500g}
- "今天猪肉啥行情": cannot
- "现在在途的采购单有几张": {asks: inbound_orders, order_type: purchase, status: open}
- "我得打电话问问，[金穗面业](supplier)联系人是谁": {asks: partner_record, supplier: 金穗面业}
- "[薯条2kg](product)上回啥时候来的货": {asks: movements, movement_type: receipt, product: 薯条2kg, sort: date desc, limit: 1}
- "四月卖得最差的十样": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: asc, limit: 10}
- "缺货又没下采购单的有哪些": {either: [{asks: products, out_of_stock: yes, units_on_order: {at_most: 0}}, {asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}]}
- "帮忙看看[FH0512164](outbound_order)": {asks: order_detail, order: FH0512164}
  "运单号呢": {asks: order_detail, order: FH0512164}
  "谢谢": {asks: thanks}
- "这周给[老街火锅](customer)发过货吗": {either: [{asks: orders, status: shipped, dated_by: done, customer: 老街火锅, period: 2026-05-11..2026-05-17}, {asks: units_shipped, customer: 老街火锅, period: 2026-05-11..2026-05-17}]}
- "客户说啥也没收着，[FH0509077](outbound_order)到底发没发": {asks: order_detail, order: FH0509077}
- "[喜家饺子馆](customer)还欠着哪些单": {asks: orders, status: open, customer: 喜家饺子馆}
- "[鸭血300g](product)可用库存": {asks: available, product: 鸭血300g}
  "[大连仓](warehouse)的": {asks: available, product: 鸭血300g, warehouse: 大连仓}
- "[SF1402298837561](outbound_order)是哪一单": {asks: order_detail, order: SF1402298837561}
- "[FH0510102](outbound_order)订了多少实发多少": {asks: order_detail, order: FH0510102}
- "[FH0513240](outbound_order)先别发，给我拦下来": {asks: edit}
- "[兴隆生鲜](customer)有逾期的单吗": {asks: orders, lateness: overdue, customer: 兴隆生鲜}
  "明天该发的呢": {asks: orders, customer: 兴隆生鲜, period: 2026-05-14..2026-05-14, dated_by: due}
- "这周有哪些退货要回来": {either: [{asks: inbound_orders, order_type: return, period: 2026-05-11..2026-05-17, dated_by: due}, {asks: inbound_orders, order_type: return, status: open, period: 2026-05-11..2026-05-17, dated_by: due}]}
- "[理工大学食堂](customer)电话": {asks: partner_record, customer: 理工大学食堂}
- "上周往[吉林](region)发了哪些单": {asks: orders, status: shipped, dated_by: done, region: 吉林, period: 2026-05-04..2026-05-10}
- "[FH0512190](outbound_order)啥时候下的，啥时候该发": {asks: order_detail, order: FH0512190}
- "司机几点能送到店里": cannot
- "[老街火锅](customer)最近五单": {asks: orders, customer: 老街火锅, sort: date desc, limit: 5}
- "我要给人家退款，[TH0771](inbound_order)退回来的是啥": {asks: delivery_detail, order: TH0771}
- "[兴隆生鲜](customer)买过[虾滑150g](product)没": {asks: units_shipped, customer: 兴隆生鲜, product: 虾滑150g}
- "昨天接了多少单": {asks: orders, period: 2026-05-12..2026-05-12}
- "半个月内到期的有啥": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-28}}
  "光看[冷藏](storage)的": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-28}, storage: 冷藏}
- "啥货过保质期了": {either: [{asks: on_hand, by: batch, days_to_expiry: {below: 0}}, {asks: on_hand, by: product, days_to_expiry: {below: 0}}]}
  "在哪放着": {asks: on_hand, by: location, days_to_expiry: {below: 0}}
- "[大连仓](warehouse)五月的调整单": {asks: movements, movement_type: adjustment, warehouse: 大连仓, period: 2026-05-01..2026-05-31}
  "只看[于洪波](operator)做的": {asks: movements, movement_type: adjustment, warehouse: 大连仓, period: 2026-05-01..2026-05-31, operator: 于洪波}
- "[PD0877](stocktake)盘平了没": {asks: [gains, losses], stocktake: PD0877}
- "这货老丢，[黑虎虾1kg](product)今年调整过几回": {asks: movements, movement_type: adjustment, product: 黑虎虾1kg, period: 2026-01-01..2026-12-31}
- "昨天盘了哪些库位": {asks: lines_counted, by: location, period: 2026-05-12..2026-05-12}
  "有差的吗": {either: [{asks: lines_counted, by: location, difference: [short, over], period: 2026-05-12..2026-05-12}, {asks: lines_counted, difference: [short, over], period: 2026-05-12..2026-05-12}]}
- "残损的总共多少件": {asks: on_hand, stock_type: damaged}
- "[LD-04-01](location)今天有啥进出": {asks: movements, location: LD-04-01, period: 2026-05-13..2026-05-13}
- "[牛肉丸500g](product)上次是谁盘的": {either: [{asks: lines_counted, product: 牛肉丸500g, sort: date desc, limit: 1}, {asks: count_progress, product: 牛肉丸500g, with: {latest: true}}]}
- "状态是冻结的批次有哪些": {asks: on_hand, by: batch, stock_type: frozen}
- "[保鲜](zone)区每样货各有多少": {asks: on_hand, by: product, zone: 保鲜}
- "二号库压缩机修好了吗": cannot
- "六月份过期的货": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "[沈阳仓](warehouse)哪些货位停用了": {either: [{asks: storage_locations, location_status: disabled, warehouse: 沈阳仓}, {asks: storage_locations, location_status: on_hold, warehouse: 沈阳仓}]}
- "这季度调减最多的商品": {either: [{asks: units_adjusted_down, by: product, period: 2026-04-01..2026-06-30, sort: desc, limit: 1}, {asks: units_adjusted_down, by: product, period: 2026-04-01..2026-06-30, sort: desc, limit: 10}]}
- "上周移库多少次": {asks: movements, movement_type: transfer, period: 2026-05-04..2026-05-10}
- "我准备去复盘，[蟹棒500g](product)每个库位账上各是多少": {asks: on_hand, by: location, product: 蟹棒500g}
- "盘盈的记录有哪些": {asks: lines_counted, difference: over}
- "把[LD-09-02](location)解锁": {asks: release, location: LD-09-02}
- role: customer
  "下午好，我想看下我们每个产品的库存": {asks: on_hand, by: product}
- role: customer
  "[东北粘豆包600g](product)还能卖多少": {asks: available, product: 东北粘豆包600g}
  "[酸菜馅饺子500g](product)呢": {asks: available, product: 酸菜馅饺子500g}
- role: customer
  "昨晚视频爆了！今天我们来了多少单": {asks: orders, period: 2026-05-13..2026-05-13}
- role: customer
  "[DH051209](inbound_order)给入上了吗": {asks: delivery_detail, order: DH051209}
  "数对不对": {asks: delivery_detail, order: DH051209}
- role: customer
  "俺家货有快到期的没": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- role: customer
  "还有啥没给我发": {asks: orders, status: open}
- role: customer
  "哪几样我得赶紧补货": {asks: products, below_safety_stock: yes}
- role: customer
  "[FH0512133](outbound_order)发了吗，走的哪家": {asks: order_detail, order: FH0512133}
- role: customer
  "以后发货多放两个冰袋行不": cannot
- role: customer
  "今年我们每个月的发货量": {asks: units_shipped, by: month, period: 2026-01-01..2026-12-31}
- role: customer
  "我家哪个品走得最慢": {asks: units_shipped, by: product, sort: asc, limit: 1}
- role: customer
  "数咋少了呢，[东北粘豆包600g](product)的调整记录给我看看": {asks: movements, movement_type: adjustment, product: 东北粘豆包600g}
- role: customer
  "停电化冻了你们赔不赔": cannot
- role: customer
  "[ND2602](batch)这批你们哪天收到的": {asks: movements, movement_type: receipt, batch: ND2602}
- role: customer
  "我这些货总共值多少钱": {asks: stock_value}
- role: customer
  "我们的加急单有没发的吗": {asks: orders, status: open, priority: urgent}
- role: customer
  "这个月我们退了几单": {asks: inbound_orders, order_type: return, period: 2026-05-01..2026-05-31}
- role: customer
  "我们还有哪些货没到仓": {either: [{asks: inbound_orders, status: open}, {asks: units_on_order, by: product}]}
- "四月整体运营数据给我一份": cannot
- "上周出库件数": {asks: units_shipped, period: 2026-05-04..2026-05-10}
  "跟前一周比呢": {asks: units_shipped, period: 2026-05-04..2026-05-10, compare: previous}
- "今年销量前二十": {asks: units_shipped, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 20}
  "按金额排": {asks: value_shipped, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 20}
- "这个月哪个仓发货更准时": {either: [{asks: on_time_rate, by: warehouse, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}, {asks: on_time_rate, by: warehouse, period: 2026-05-01..2026-05-31, sort: desc}]}
- "有个新客户想进来，[大连仓](warehouse)库位占了百分之多少": {asks: utilisation, warehouse: 大连仓}
- "各品牌库存金额": {asks: stock_value, by: brand}
- "五月各物流的单量": {asks: orders, by: carrier, period: 2026-05-01..2026-05-31}
- "四月下单最勤的客户是谁": {asks: orders, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "一季度一共收了多少件货": {asks: units_received, period: 2026-01-01..2026-03-31}
- "冷库电费上个月多少": cannot
- "上周拣货员排行榜": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc}
- "这个月哪天单最多": {asks: orders, by: day, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
- "四月迟发了多少单": {asks: orders, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due}
  "是哪些客户的": {asks: orders, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due, by: customer}
- "上个月给[屯里香](owner)发了多少货": {asks: units_shipped, owner: 屯里香, period: 2026-04-01..2026-04-30}
- "今年各供应商到货准时率": {asks: supplier_on_time_rate, by: supplier, period: 2026-01-01..2026-12-31}
- "给我做成PPT": {either: [cannot, {asks: export}]}
- "这周拣一个任务平均多长时间": {asks: task_time, task_kind: picking, period: 2026-05-11..2026-05-17}
- "有人吃出异物了，[P260309](batch)发过的客户全列出来": {asks: units_shipped, by: customer, batch: P260309}
  "订单号也要": {either: [{asks: units_shipped, by: [customer, order], batch: P260309}, {asks: units_shipped, by: order, batch: P260309}]}
- "[P260309](batch)的收货记录": {asks: movements, movement_type: receipt, batch: P260309}
- "[P260309](batch)库里还有没有": {asks: on_hand, batch: P260309}
  "冻结了吗": {either: [{asks: on_hand, stock_type: frozen, batch: P260309}, {asks: on_hand, by: stock_type, batch: P260309}]}
- "[P260221](batch)是哪个厂送来的": {either: [{asks: units_received, by: supplier, batch: P260221}, {asks: movements, movement_type: receipt, batch: P260221}]}
- "[牛肉丸500g](product)还有别的批次吗": {asks: on_hand, by: batch, product: 牛肉丸500g}
- "[P260221](batch)最早是哪天发出去的": {asks: movements, movement_type: shipment, batch: P260221, sort: date asc, limit: 1}
- "检疫证明能查吗": cannot
- "做召回演练用，[P251228](batch)的来龙去脉给我查一下": {asks: trace, batch: P251228}
- "[P251228](batch)涉及多少家客户": {asks: units_shipped, by: customer, batch: P251228}
- "[FH0506041](outbound_order)发的是哪个批次": {asks: units_shipped, by: batch, order: FH0506041}
- "5月1号到10号[牛肉丸500g](product)的出库记录": {asks: movements, movement_type: shipment, product: 牛肉丸500g, period: 2026-05-01..2026-05-10}
- "这玩意儿咋用": {asks: help}
- "[理工大学食堂](customer)那边有[P260309](batch)的货吗": {asks: units_shipped, batch: P260309, customer: 理工大学食堂}
- "中午停了会儿电，[沈阳仓](warehouse)还有哪些拣货没完事": {asks: tasks, task_kind: picking, status: open, warehouse: 沈阳仓}
- role: operator
  "不好意思再问一下，[玉米粒1kg](product)在哪旮沓": {asks: on_hand, by: location, product: 玉米粒1kg}
- role: customer
  "我们要换包装了，[酸菜馅饺子500g](product)还剩多少": {asks: on_hand, product: 酸菜馅饺子500g}
- "[金穗面业](supplier)这礼拜送货了吗": {either: [{asks: inbound_orders, status: completed, dated_by: done, supplier: 金穗面业, period: 2026-05-11..2026-05-17}, {asks: units_received, supplier: 金穗面业, period: 2026-05-11..2026-05-17}]}
- "十天内到期的有哪些，我好安排特价": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-23}}
- "[FH0512101](outbound_order)卡哪儿了": {asks: why_held, order: FH0512101}
- "前天发了多少件货": {asks: units_shipped, period: 2026-05-11..2026-05-11}
