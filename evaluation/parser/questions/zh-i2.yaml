- "[武汉仓](warehouse)还有多少单没发出去？": {asks: orders, warehouse: 武汉仓, status: open}
- "[长白汽修](customer)来催了，他们还有哪些单没发": {asks: orders, customer: 长白汽修, status: open}
- "[布里斯托](warehouse)有哪些订单已经超时了还没出库": {asks: orders, warehouse: 布里斯托, lateness: overdue}
- "加急单还有哪些没出": {asks: orders, status: open, priority: urgent}
- "昨天谁拣货任务完成得最多": {asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, by: operator, sort: desc, limit: 1}
- "3月份准时发货率多少": {asks: on_time_rate, period: 2026-03-01..2026-03-31}
- "[武汉](warehouse)现在谁手上压的拣货任务最多": {asks: tasks, warehouse: 武汉, task_kind: picking, status: open, by: operator, sort: desc, limit: 1}
- "[武汉仓](warehouse)有哪些单还没开始拣": {asks: orders, warehouse: 武汉仓, status: pending}
  "里面加急的是哪几个": {asks: orders, warehouse: 武汉仓, status: pending, priority: urgent}
- "[西安仓](warehouse)昨天收货多少件": {asks: units_received, warehouse: 西安仓, period: 2026-05-12..2026-05-12}
- "[楚天制药](supplier)下个月会不会涨价": cannot
- "客户投诉记录里这个月有几条": cannot
- "下个月橡胶会不会涨价": cannot
- "[SO-40569](outbound_order)客户为什么取消": cannot
- "上个月运费花了多少": cannot
- "[彩妆](category)里哪些低于安全库存了": {asks: products, category: 彩妆, below_safety_stock: yes}
- "彻底断货的有哪几样": {asks: products, out_of_stock: yes}
- "过了预计到货时间还没到的采购单有哪些": {asks: inbound_orders, lateness: overdue, order_type: purchase}
- "[楚天制药](supplier)4月一共到货多少件": {asks: units_received, supplier: 楚天制药, period: 2026-04-01..2026-04-30}
- "[羊奶粉](product)离安全库存还差多少罐": {either: [{asks: shortfall, product: 羊奶粉}, {asks: shortfall, product: 羊奶粉, by: product}]}
- "明天有什么货到？数量多少": {either: [{asks: units_on_order, period: 2026-05-14..2026-05-14, by: product}, {asks: units_planned, period: 2026-05-14..2026-05-14, dated_by: due, by: product}]}
- "低于安全库存的有哪些": {asks: products, below_safety_stock: yes}
  "只看[康禾医药](owner)的": {asks: products, below_safety_stock: yes, owner: 康禾医药}
- "[CK260916004](outbound_order)快递单号给我一下": {asks: order_detail, order: CK260916004}
- "[CK260419-004](outbound_order)的快递单号发我下": {asks: order_detail, order: CK260419-004}
- "[SO-48600](outbound_order)少发了吗？少了几件": {asks: order_detail, order: SO-48600}
- "客户要200罐[2段奶粉](product)，[武汉](warehouse)现在能发的有多少": {asks: available, product: 2段奶粉, warehouse: 武汉}
- "[松江轮胎城](customer)最近下的一单单号多少": {asks: orders, customer: 松江轮胎城, sort: date desc, limit: 1}
- "[惠民连锁](customer)被取消过哪些订单": {asks: orders, customer: 惠民连锁, status: cancelled}
- "[CK260917006](outbound_order)是谁的单": {asks: order_detail, order: CK260917006}
  "这个客户还有几单没发": {asks: orders, status: open, customer: those}
- "已经过期还在库里的批次有哪些": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "[佛山](warehouse)冻结的都是些什么": {asks: on_hand, warehouse: 佛山, stock_type: frozen, by: product}
- "5月盘亏的是哪些商品": {either: [{asks: lines_counted, difference: short, period: 2026-05-01..2026-05-31}, {asks: lines_counted, difference: short, period: 2026-05-01..2026-05-31, by: product}, {asks: losses, period: 2026-05-01..2026-05-31, by: product}]}
- "[L2605G49](batch)现在库里还剩多少，破损的也算上": {asks: on_hand, batch: L2605G49}
- "麻烦查下[成都仓](warehouse)[ｐｔ－２２０１](product)的在库数量": {asks: on_hand, warehouse: 成都仓, product: "ｐｔ－２２０１"}
- "[阿莫西林](product)三个仓分别多少": {asks: on_hand, product: 阿莫西林, by: warehouse}
- "[XQ-01-02](location)那批[头孢](product)是谁移进去的": {either: [{asks: movements, location: XQ-01-02, product: 头孢}, {asks: movements, location: XQ-01-02, product: 头孢, by: operator}, {asks: movements, location: XQ-01-02, product: 头孢, movement_type: transfer}, {asks: movements, location: XQ-01-02, product: 头孢, movement_type: transfer, by: operator}]}
- "库存数量最多的三个品": {asks: on_hand, by: product, sort: desc, limit: 3}
- "各货主的库存件数分别是多少": {asks: on_hand, by: owner}
- "把[头灯](product)的安全库存改成80": {asks: edit}
- "[L26101F](batch)这个批次发给了哪些客户": {either: [{asks: units_shipped, batch: L26101F, by: customer}, {asks: trace, batch: L26101F}]}
- "[长白汽修连锁](customer)收到过多少件[L260106B](batch)": {asks: units_shipped, customer: 长白汽修连锁, batch: L260106B}
- "[L260219A](batch)是哪个供应商送来的": {either: [{asks: units_received, batch: L260219A, by: supplier}, {asks: inbound_orders, batch: L260219A}, {asks: inbound_orders, batch: L260219A, by: supplier}, {asks: trace, batch: L260219A}]}
- "[除草剂](product)现在库里有哪几个批次": {asks: on_hand, product: 除草剂, by: batch}
- "[CK260419-005](outbound_order)发的货都是什么批号": {either: [{asks: units_shipped, order: CK260419-005, by: batch}, {asks: order_detail, order: CK260419-005}]}
- "[地板油](product)[L2603-173](batch)涉及哪些出库单": {either: [{asks: orders, product: 地板油, batch: L2603-173}, {asks: units_shipped, product: 地板油, batch: L2603-173, by: order}, {asks: trace, product: 地板油, batch: L2603-173}]}
- "查一下批次[L2604C52](batch)": {either: [{asks: on_hand, batch: L2604C52, by: product}, {asks: trace, batch: L2604C52}]}
  "发出去多少": {asks: units_shipped, batch: L2604C52}
  "[苏州仓](warehouse)发的有多少": {asks: units_shipped, batch: L2604C52, warehouse: 苏州仓}
- "[L2605G49](batch)这批5月份发了多少单": {asks: orders, batch: L2605G49, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
- "现在正在拣的是哪几单": {asks: orders, status: picking}
- "宁波那家供应商 [Ningbo Haida](supplier) 还有哪些采购单没到": {asks: inbound_orders, supplier: Ningbo Haida, status: open, order_type: purchase}
- "[PO-7413](inbound_order)订了什么，各多少": {asks: delivery_detail, order: PO-7413}
- "[SO-48577](outbound_order)是哪个客户的": {asks: order_detail, order: SO-48577}
  "这单订了哪些东西": {asks: order_detail, order: SO-48577}
- "过期的货一共还有多少件": {either: [{asks: on_hand, days_to_expiry: {below: 0}}, {asks: on_hand, days_to_expiry: {below: 0}, by: batch}]}
- "月底前会到期的批次有哪些（已经过期的不算）": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}}
- "[L2605-339](batch)是哪张采购单进来的": {either: [{asks: inbound_orders, batch: L2605-339}, {asks: inbound_orders, batch: L2605-339, order_type: purchase}, {asks: units_received, batch: L2605-339, by: order}]}
  "这批已经发出去多少": {asks: units_shipped, batch: L2605-339}
- "中午12点前必须出的单还有哪些没出": {either: [{asks: orders, status: open, dated_by: due, period: 2026-05-13..2026-05-13, times: "..12:00"}, {asks: orders, status: open, dated_by: due, period: ..2026-05-13, times: "..12:00"}]}
- "上周发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
  "其中晚发的有几单": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, lateness: late}, {asks: orders, dated_by: done, period: 2026-05-04..2026-05-10, lateness: late}]}
- "明天预计到哪几张入库单": {either: [{asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, status: open}]}
- "[西湖龙井](product)的进货价是多少": {asks: product_record, product: 西湖龙井}
- "5月份客户退货有几单": {asks: inbound_orders, order_type: return, period: 2026-05-01..2026-05-31}
- "[PD260417-01](stocktake)哪些库位盘出差异了": {either: [{asks: lines_counted, stocktake: PD260417-01, difference: [short, over]}, {asks: lines_counted, stocktake: PD260417-01, difference: [short, over], by: location}]}
- "现在库存总金额是多少钱": {asks: stock_value}
- "[PD260410-01](stocktake)盘点结果怎么样": {either: [{asks: count_progress, stocktake: PD260410-01}, {asks: [gains, losses], stocktake: PD260410-01}]}
  "谁盘的": {either: [{asks: lines_counted, stocktake: PD260410-01, by: operator}, {asks: counts, stocktake: PD260410-01, by: operator}]}
- "明天到期的订单还有多少没发出去": {asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due}
- "[u12](operator)手上还有哪些拣货任务": {asks: tasks, operator: u12, task_kind: picking, status: open}
- "[防晒霜SPF50](product)上个月出了多少": {asks: units_shipped, product: 防晒霜SPF50, period: 2026-04-01..2026-04-30}
  "[SPF30](product)的呢": {asks: units_shipped, product: SPF30, period: 2026-04-01..2026-04-30}
- "今天已经发出去的订单号给我一下": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "两周内要到期的批次有哪些": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 14}}]}
- "[CQ-01-2](location)里放的是什么": {asks: on_hand, location: CQ-01-2, by: product}
- "[PT-2006](product)的可用数为什么比在库数少？": {asks: stock_reasons, product: PT-2006}
- "[成都仓](warehouse)的库位利用率是多少": {asks: utilisation, warehouse: 成都仓}
- "待处理的出库单里哪些有[CF-1404](product)": {either: [{asks: orders, product: CF-1404, status: pending}, {asks: orders, product: CF-1404, status: open}]}
- "上周总共出库多少件？": {asks: units_shipped, period: 2026-05-04..2026-05-10}
- "近30天[饮品原料](category)里出货最少的两个商品是哪两个": {asks: units_shipped, category: 饮品原料, period: 2026-04-14..2026-05-13, by: product, sort: asc, limit: 2}
- "[PT-2206](product)最近30天退货率多少": {asks: return_rate, product: PT-2206, period: 2026-04-14..2026-05-13}
- "把[燕麦奶](product)锁定二十盒": {asks: lock, product: 燕麦奶, with: {quantity: 20}}
- "这周出库多少件": {asks: units_shipped, period: 2026-05-11..2026-05-17}
  "上周呢": {asks: units_shipped, period: 2026-05-04..2026-05-10}
- role: operator
  "我还有啥没拣的": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: tasks, task_kind: picking, status: open, operator: "@me", by: product}, {asks: units_left, task_kind: picking, operator: "@me"}, {asks: units_left, task_kind: picking, operator: "@me", by: product}]}
- role: operator
  "[扎带](product)在[格拉斯哥](warehouse)哪个库位": {asks: on_hand, product: 扎带, warehouse: 格拉斯哥, by: location}
- role: operator
  "[WB-03-06](location)上面是啥": {asks: on_hand, location: WB-03-06, by: product}
- role: operator
  "[RCV-01](location)": {asks: on_hand, location: RCV-01, by: product}
- role: operator
  "[马斯卡彭](product)要冷藏还是常温存放？": {asks: product_record, product: 马斯卡彭}
- role: operator
  "[双氧奶](product)洒地上了怎么处理": cannot
- role: operator
  "我这周拣了多少件": {asks: units_picked, operator: "@me", period: 2026-05-11..2026-05-17}
- role: operator
  "[JH260913006](task) 拣啥 拣几个": {either: [{asks: tasks, task: JH260913006}, {asks: tasks, task: JH260913006, task_kind: picking}]}
- role: operator
  "[wa-01-06](location)的[布洛芬胶囊](product)还有几盒": {asks: on_hand, location: wa-01-06, product: 布洛芬胶囊}
- role: operator
  "[金枪鱼灌头](product)库存多少": {asks: on_hand, product: 金枪鱼灌头}
- role: operator
  "[糖浆](product)还有多少": {asks: on_hand, product: 糖浆}
- role: operator
  "[哥伦布](warehouse) [眉笔](product)在哪": {asks: on_hand, warehouse: 哥伦布, product: 眉笔, by: location}
  "[遮瑕膏](product)呢": {asks: on_hand, warehouse: 哥伦布, product: 遮瑕膏, by: location}
- role: operator
  "[CK260914003](outbound_order)要哪些货": {asks: order_detail, order: CK260914003}
  "还差哪几个没拣": {either: [{asks: tasks, order: CK260914003, task_kind: picking, status: open}, {asks: tasks, order: CK260914003, task_kind: picking, status: open, by: product}, {asks: order_detail, order: CK260914003}]}
- role: operator
  "[SO-78050](outbound_order)的快递单号是多少": {asks: order_detail, order: SO-78050}
- role: operator
  "有我的上架活儿没": {asks: tasks, task_kind: putaway, status: open, operator: "@me"}
- role: operator
  "[佛山](warehouse)的[雨刷](product)在哪": {asks: on_hand, warehouse: 佛山, product: 雨刷, by: location}
  "还有多少": {either: [{asks: on_hand, warehouse: 佛山, product: 雨刷, by: location}, {asks: on_hand, warehouse: 佛山, product: 雨刷}]}
- role: operator
  "[CA-07-1](location)那个[双氧奶20度](product)是什么批号": {asks: on_hand, location: CA-07-1, product: 双氧奶20度, by: batch}
- role: operator
  "不算[质检区](zone)，[OD-3002](product)还有多少件": {asks: on_hand, zone: {is_not: 质检区}, product: OD-3002}
- role: operator
  "库位[P1-01-3](location)这周有哪些出入记录": {asks: movements, location: P1-01-3, period: 2026-05-11..2026-05-17}
- role: operator
  "[羊毛袜](product)安全库存设的多少": {either: [{asks: product_record, product: 羊毛袜}, {asks: safety_stock, product: 羊毛袜}]}
- role: operator
  "[PO-50173](inbound_order)计划多少，实收多少？": {asks: delivery_detail, order: PO-50173}
- role: operator
  "帮我锁定10个[折叠椅](product)": {asks: lock, product: 折叠椅, with: {quantity: 10}}
- role: customer
  "我们的货在你们仓库一共还有多少件": {asks: on_hand}
- role: customer
  "我们的货在你们那儿总共还有多少": {asks: on_hand}
- role: customer
  "昨天我们发出去了哪几单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- role: customer
  "我们的货有哪些被冻结了": {asks: on_hand, stock_type: frozen, by: product}
- role: customer
  "我司还有哪些订单没发货": {asks: orders, status: open}
- role: customer
  "我们有哪些产品低于安全库存": {asks: products, below_safety_stock: yes}
- role: customer
  "我们送[佛山](warehouse)的货还有哪几单没入库": {asks: inbound_orders, warehouse: 佛山, status: open}
- role: customer
  "这个月仓储费多少钱": cannot
- role: customer
  "我们四月份出货量前三的商品是什么": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: product, sort: desc, limit: 3}
- role: customer
  "[吹风机](product)两个仓各有多少台": {asks: on_hand, product: 吹风机, by: warehouse}
- role: customer
  "我们的货上周一共发了多少件": {asks: units_shipped, period: 2026-05-04..2026-05-10}
