- "[格拉斯哥仓](warehouse)还有几单没发？": {asks: orders, warehouse: 格拉斯哥仓, status: open}
- "[Northstar Drug](customer)还有哪些订单没发": {asks: orders, customer: Northstar Drug, status: open}
- "过了交期还没发的单子列一下": {asks: orders, lateness: overdue}
- "加急单还剩哪几个没走": {asks: orders, status: open, priority: urgent}
- "这周谁拣货任务完成得最多": {asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-17, by: operator, sort: desc, limit: 1}
- "三个仓上周各发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, by: warehouse}
- "谁手上压的拣货任务最多？": {asks: tasks, task_kind: picking, status: open, by: operator, sort: desc, limit: 1}
- "这个月[武汉](warehouse)发了多少单": {asks: orders, warehouse: 武汉, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
  "[西安](warehouse)呢": {asks: orders, warehouse: 西安, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
  "其中超时才发的有几单": {either: [{asks: orders, warehouse: 西安, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31, lateness: late}, {asks: orders, warehouse: 西安, dated_by: done, period: 2026-05-01..2026-05-31, lateness: late}]}
- "5月有几单取消了": {asks: orders, status: cancelled, period: 2026-05-01..2026-05-31}
- "[苏州](warehouse)[冷藏区](zone)昨晚温度有没有超标": cannot
- "仓库的货物保险保额是多少": cannot
- "[CK260419-004](outbound_order)的车现在开到哪了，司机电话多少": cannot
- "[Buckeye Barber](customer)的发票开了没有": cannot
- "发往上海的订单有哪些": cannot
- "哪些商品低于安全库存了？": {asks: products, below_safety_stock: yes}
- "现在有啥断货的": {asks: products, out_of_stock: yes}
- "供应商该到没到的采购单": {asks: inbound_orders, lateness: overdue, order_type: purchase}
- "三月份从[辽河润滑](supplier)实际收了多少货": {asks: units_received, supplier: 辽河润滑, period: 2026-03-01..2026-03-31}
- "[睫毛膏](product)离安全库存还差多少": {either: [{asks: shortfall, product: 睫毛膏}, {asks: shortfall, product: 睫毛膏, by: product}]}
- "哪家供应商现在逾期未到的单最多": {asks: inbound_orders, lateness: overdue, by: supplier, sort: desc, limit: 1}
- "[血糖试纸](product)安全库存设的多少": {either: [{asks: product_record, product: 血糖试纸}, {asks: safety_stock, product: 血糖试纸}]}
- "[SF517387561119](outbound_order)是哪个订单的": {asks: order_detail, order: SF517387561119}
- "[CK260415-011](outbound_order)是哪个客户的": {asks: order_detail, order: CK260415-011}
- "客户说[CK260419-005](outbound_order)货不够数，是哪个货少发了，少几个": {asks: order_detail, order: CK260419-005}
- "客户想要[30米花园水管](product)，现在可用的有多少": {asks: available, product: 30米花园水管}
- "还没收到货的退货单有哪些": {asks: inbound_orders, order_type: return, status: open}
- "5月已发货但没发齐的订单有哪些": {either: [{asks: orders, period: 2026-05-01..2026-05-31, dated_by: done, difference: short}, {asks: orders, period: 2026-05-01..2026-05-31, dated_by: done, shipped: partly}, {asks: orders, period: 2026-05-01..2026-05-31, dated_by: done, status: shipped, difference: short}, {asks: orders, period: 2026-05-01..2026-05-31, dated_by: done, status: shipped, shipped: partly}]}
- "[额温枪](product)有货吗": {either: [{asks: on_hand, product: 额温枪}, {asks: available, product: 额温枪}]}
  "[苏州](warehouse)能发多少": {asks: available, product: 额温枪, warehouse: 苏州}
- "仓里有没有已经过期的批次？": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "破损品一共多少件": {asks: on_hand, stock_type: damaged}
- "停用的库位有哪些": {asks: storage_locations, location_status: disabled}
- "[轮胎](category)一共还有多少只，所有型号加一起": {asks: on_hand, category: 轮胎}
- "[茶叶](category)这个品类总共有多少库存": {asks: on_hand, category: 茶叶}
- "两个仓各有多少件库存": {asks: on_hand, by: warehouse}
- "[CQ-01-2](location)那几条破损胎是谁移进去的": {either: [{asks: movements, location: CQ-01-2}, {asks: movements, location: CQ-01-2, by: operator}, {asks: movements, location: CQ-01-2, movement_type: transfer}, {asks: movements, location: CQ-01-2, movement_type: transfer, by: operator}]}
- "过期库存有多少": {either: [{asks: on_hand, days_to_expiry: {below: 0}}, {asks: on_hand, days_to_expiry: {below: 0}, by: batch}]}
  "[西安](warehouse)的在哪些库位": {asks: on_hand, warehouse: 西安, days_to_expiry: {below: 0}, by: location}
- "三个货主各有多少件库存": {asks: on_hand, by: owner}
- "把[H1-01-4](location)的货挪到[H1-06-1](location)": {asks: edit}
- "[L2606B95](batch)发到哪家了，发了多少盒": {either: [{asks: units_shipped, batch: L2606B95, by: customer}, {asks: trace, batch: L2606B95}]}
- "[L26120B](batch)一共发出去多少瓶": {asks: units_shipped, batch: L26120B}
- "有没有还没发出的订单用了[L2603C30](batch)，要马上拦下来": {asks: orders, batch: L2603C30, status: open}
- "[前刹车片](product)现在在库的有哪几个批次": {asks: on_hand, product: 前刹车片, by: batch}
- "[L2601E12](batch)当初总共入库多少": {asks: units_received, batch: L2601E12}
- "供应商通知要召回，批次[L2604-270](batch)都发到哪些订单了": {either: [{asks: orders, batch: L2604-270}, {asks: units_shipped, batch: L2604-270, by: order}, {asks: trace, batch: L2604-270}]}
- "[L2606E45](batch)发给了哪些客户": {asks: units_shipped, batch: L2606E45, by: customer}
  "每家各多少罐": {asks: units_shipped, batch: L2606E45, by: customer}
- "[L2605G49](batch)发给了哪些药房": {asks: units_shipped, batch: L2605G49, by: customer}
  "药房卖给了哪些患者": cannot
- "上个月取消了多少张出库单": {asks: orders, status: cancelled, period: 2026-04-01..2026-04-30}
- "手头没结的采购单一共几张": {asks: inbound_orders, status: open, order_type: purchase}
- "[PO-7191](inbound_order)实收多少件": {either: [{asks: delivery_detail, order: PO-7191}, {asks: units_received, order: PO-7191}]}
- "[CK260420-001](outbound_order)什么状态": {asks: order_detail, order: CK260420-001}
  "里面都是什么货": {asks: order_detail, order: CK260420-001}
- "[格拉斯哥仓](warehouse)有哪些破损的商品": {asks: on_hand, warehouse: 格拉斯哥仓, stock_type: damaged, by: product}
- "[油漆涂料](category)这一类总共还有多少库存": {asks: on_hand, category: 油漆涂料}
  "[布里斯托](warehouse)呢": {asks: on_hand, category: 油漆涂料, warehouse: 布里斯托}
- "昨天两个仓一共发了几单": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}, {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, by: warehouse}]}
- "下午有车要来卸货吗，哪张单": {either: [{asks: inbound_orders, dated_by: due, period: 2026-05-13..2026-05-13, times: "12:00..18:00"}, {asks: inbound_orders, status: open, dated_by: due, period: 2026-05-13..2026-05-13, times: "12:00..18:00"}]}
- "[佛山](warehouse)有哪些单在拣货中": {asks: orders, warehouse: 佛山, status: picking}
  "只看[岭南汽配](owner)的": {asks: orders, warehouse: 佛山, status: picking, owner: 岭南汽配}
- "[5W-30机油](product)最近30天出了多少桶": {asks: units_shipped, product: 5W-30机油, period: 2026-04-14..2026-05-13}
- "[0W-20机油](product)还有多少": {asks: on_hand, product: 0W-20机油}
  "安全库存设的多少": {either: [{asks: product_record, product: 0W-20机油}, {asks: safety_stock, product: 0W-20机油}]}
- "[禅城快修](customer)4月份总共拿了多少条[轮胎](category)": {asks: units_shipped, customer: 禅城快修, category: 轮胎, period: 2026-04-01..2026-04-30}
- "今天[长春](warehouse)的盘点还有几行没盘": {either: [{asks: count_progress, warehouse: 长春, period: 2026-05-13..2026-05-13}, {asks: count_progress, warehouse: 长春, period: 2026-05-13..2026-05-13, with: {status: open}}]}
- "[点火线圈](product)账上总数多少，其中冻结多少": {either: [{asks: on_hand, product: 点火线圈, by: stock_type}, {asks: on_hand, product: 点火线圈, part: {stock_type: frozen}}, [{asks: on_hand, product: 点火线圈}, {asks: on_hand, product: 点火线圈, stock_type: frozen}]]}
- "[轮胎](category)总库存多少条": {asks: on_hand, category: 轮胎}
  "只看[长春](warehouse)": {asks: on_hand, category: 轮胎, warehouse: 长春}
  "哪款最多": {asks: on_hand, category: 轮胎, warehouse: 长春, by: product, sort: desc, limit: 1}
- "昨天谁拣的件数最多": {asks: units_picked, period: 2026-05-12..2026-05-12, by: operator, sort: desc, limit: 1}
- "上个月两个仓各发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, by: warehouse}
- "4月哪家供应商到货件数最多": {asks: units_received, period: 2026-04-01..2026-04-30, by: supplier, sort: desc, limit: 1}
- "4月拿货件数最多的三个客户": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: customer, sort: desc, limit: 3}
- "冻结库存总共多少件": {asks: on_hand, stock_type: frozen}
  "哪个商品最多": {asks: on_hand, stock_type: frozen, by: product, sort: desc, limit: 1}
- "[L25156G](batch)是哪张采购单进来的": {either: [{asks: inbound_orders, batch: L25156G}, {asks: inbound_orders, batch: L25156G, order_type: purchase}, {asks: units_received, batch: L25156G, by: order}]}
  "这批发过哪些订单": {either: [{asks: orders, batch: L25156G}, {asks: orders, batch: L25156G, status: shipped}, {asks: units_shipped, batch: L25156G, by: order}]}
- "[保温杯](product)低于安全库存了吗": {either: [{asks: products, product: 保温杯, below_safety_stock: yes}, {asks: shortfall, product: 保温杯}, {asks: shortfall, product: 保温杯, by: product}]}
- "[云岭茶业](supplier)的联系电话给我一下": {asks: partner_record, supplier: 云岭茶业}
- "有没有卡住的任务": {asks: tasks, hours_open: {above: 4}}
- "5月1日到8日[猫条](product)出了多少": {asks: units_shipped, product: 猫条, period: 2026-05-01..2026-05-08}
- "最近7天的出库量跟之前7天比怎么样": {asks: units_shipped, period: 2026-05-07..2026-05-13, compare: previous}
- "上个月退货率最高的3个商品是哪些": {asks: return_rate, period: 2026-04-01..2026-04-30, by: product, sort: desc, limit: 3}
- "[OD-3108](product)解锁15个": {asks: release, product: OD-3108, with: {quantity: 15}}
- "锁定[折叠桌](product)12张": {asks: lock, product: 折叠桌, with: {quantity: 12}}
  "[杭州仓](warehouse)": {asks: lock, product: 折叠桌, with: {quantity: 12}, warehouse: 杭州仓}
- role: operator
  "我还有哪些货没拣": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: tasks, task_kind: picking, status: open, operator: "@me", by: product}, {asks: units_left, task_kind: picking, operator: "@me"}, {asks: units_left, task_kind: picking, operator: "@me", by: product}]}
- role: operator
  "[长春](warehouse)[机滤](product)放哪": {asks: on_hand, warehouse: 长春, product: 机滤, by: location}
- role: operator
  "[BBK-09](location)上放的是什么": {asks: on_hand, location: BBK-09, by: product}
- role: operator
  "[6977368519736](product) 这个码是什么货": {asks: product_record, product: "6977368519736"}
- role: operator
  "我的待拣任务": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: tasks, task_kind: picking, status: pending, operator: "@me"}]}
  "一共要拿多少件": {either: [{asks: units_left, task_kind: picking, operator: "@me"}, {asks: units_left, task_kind: picking, operator: "@me", status: open}, {asks: units_left, task_kind: picking, operator: "@me", status: pending}]}
- role: operator
  "[杭州](warehouse)明天下雨吗": cannot
- role: operator
  "我今天拣了多少件了": {asks: units_picked, operator: "@me", period: 2026-05-13..2026-05-13}
- role: operator
  "[JH260421-015](task) 去哪个位 拿几个": {either: [{asks: tasks, task: JH260421-015}, {asks: tasks, task: JH260421-015, task_kind: picking}]}
- role: operator
  "[苏州](warehouse)[湿巾](product)还有多少包": {asks: on_hand, warehouse: 苏州, product: 湿巾}
- role: operator
  "批次[L2604-329](batch)还剩多少": {asks: on_hand, batch: L2604-329}
- role: operator
  "[成都](warehouse)这边[双人帐篷](product)还剩几顶啊": {asks: on_hand, warehouse: 成都, product: 双人帐篷}
- role: operator
  "[防潮垫](product)在哪个库位": {asks: on_hand, product: 防潮垫, by: location}
  "[登山杖](product)呢": {asks: on_hand, product: 登山杖, by: location}
- role: operator
  "这礼拜我完成几个拣货任务了": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-11..2026-05-17}
- role: operator
  "[SO-78044](outbound_order)订了多少件，已经拣了多少": {asks: order_detail, order: SO-78044}
- role: operator
  "[RK260414-01](inbound_order)那批[静音胎](product)要上到哪": {either: [{asks: tasks, order: RK260414-01, product: 静音胎, task_kind: putaway}, {asks: tasks, order: RK260414-01, product: 静音胎, task_kind: putaway, by: location}]}
- role: operator
  "[CK260420-009](outbound_order)要拣哪些东西": {either: [{asks: order_detail, order: CK260420-009}, {asks: tasks, order: CK260420-009, task_kind: picking}, {asks: tasks, order: CK260420-009, task_kind: picking, by: product}]}
  "[面包车胎](product)要几条": {either: [{asks: units_ordered, order: CK260420-009, product: 面包车胎}, {asks: tasks, order: CK260420-009, product: 面包车胎, task_kind: picking}, {asks: order_detail, order: CK260420-009}]}
- role: operator
  "客户催着要货，[巴氏鲜奶](product)现在能发的有多少？": {asks: available, product: 巴氏鲜奶}
- role: operator
  "[牵引绳](product)、[猫抓板](product)和[洁齿骨](product)各有多少库存": {asks: on_hand, product: [牵引绳, 猫抓板, 洁齿骨], by: product}
- role: operator
  "[F1-01-1](location)装了百分之多少了": {asks: location_fill, location: F1-01-1}
- role: operator
  "哪些货要[冷藏](storage)": {either: [{asks: products, storage: 冷藏}, {asks: on_hand, storage: 冷藏, by: product}]}
- role: operator
  "[PO-50151](inbound_order)": {asks: delivery_detail, order: PO-50151}
- role: operator
  "[露营灯](product)库存多少": {asks: on_hand, product: 露营灯}
  "其中可用的有多少": {asks: available, product: 露营灯}
- role: customer
  "[贝芽](owner)的[奶粉](category)在你们那存了多少": {asks: on_hand, owner: 贝芽, category: 奶粉}
- role: customer
  "[雪地胎](product)三个规格加起来还剩多少条": {asks: on_hand, product: 雪地胎}
- role: customer
  "请帮忙查一下[门冬胰岛素](product)目前的可用库存": {asks: available, product: 门冬胰岛素}
- role: customer
  "我们有没有被冻结的货，是哪些": {asks: on_hand, stock_type: frozen, by: product}
- role: customer
  "我们在[哥伦布仓](warehouse)还有哪些单没发": {asks: orders, warehouse: 哥伦布仓, status: open}
- role: customer
  "[奶粉](category)有破损的吗，多少罐": {either: [{asks: on_hand, category: 奶粉, stock_type: damaged}, {asks: on_hand, category: 奶粉, stock_type: damaged, by: product}]}
- role: customer
  "[CK260909011](outbound_order)是哪个员工在拣，怎么这么慢": {either: [{asks: tasks, order: CK260909011, task_kind: picking}, {asks: tasks, order: CK260909011, task_kind: picking, by: operator}, cannot]}
- role: customer
  "我们的单是哪个拣货员拣的，谁干得最慢": cannot
- role: customer
  "上个月给我们发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
- role: customer
  "我们4月出了多少件": {asks: units_shipped, period: 2026-04-01..2026-04-30}
  "[佛山](warehouse)占多少件": {either: [{asks: units_shipped, period: 2026-04-01..2026-04-30, warehouse: 佛山}, {asks: units_shipped, period: 2026-04-01..2026-04-30, part: {warehouse: 佛山}}]}
- role: customer
  "我们家上周一共发了多少件货": {asks: units_shipped, period: 2026-05-04..2026-05-10}
