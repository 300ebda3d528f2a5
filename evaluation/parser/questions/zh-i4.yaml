- "现在还有多少单没发出去": {asks: orders, status: open}
- "超时没发的单子列一下": {asks: orders, lateness: overdue}
- "[顺德宏发](customer)有超期没发的单吗 哪张": {asks: orders, customer: 顺德宏发, lateness: overdue}
- "今天18点要截单了，今天到期还没发的是哪几单": {either: [{asks: orders, status: open, dated_by: due, period: 2026-05-13..2026-05-13}, {asks: orders, status: open, dated_by: due, period: ..2026-05-13}]}
- "[WK011](operator)这周拣了多少件": {asks: units_picked, operator: WK011, period: 2026-05-11..2026-05-17}
- "波次[BC0917W2](wave)还剩几个任务没拣": {either: [{asks: tasks, wave: BC0917W2, status: open}, {asks: tasks, wave: BC0917W2, status: open, task_kind: picking}]}
- "[CK260910009](outbound_order)卡在谁那儿了": {either: [{asks: tasks, order: CK260910009, status: open}, {asks: tasks, order: CK260910009, status: open, by: operator}, {asks: tasks, order: CK260910009, status: open, task_kind: picking}, {asks: tasks, order: CK260910009, status: open, task_kind: picking, by: operator}]}
- "5月拣货件数排名前三的人": {asks: units_picked, period: 2026-05-01..2026-05-31, by: operator, sort: desc, limit: 3}
  "只看[苏州仓](warehouse)，各多少件": {asks: units_picked, period: 2026-05-01..2026-05-31, by: operator, sort: desc, limit: 3, warehouse: 苏州仓}
- "明天早班排了谁": cannot
- "[L2604F93](batch)的质检报告调出来": cannot
- "这批[发泡胶](product)[L2604-278](batch)的质检报告结论是什么": cannot
- "[油液电池区](zone)昨晚温度多少度": cannot
- "[CK260914008](outbound_order)的快递到哪了，签收没": cannot
- "[WK014](operator)昨天拣了多少": {asks: units_picked, operator: WK014, period: 2026-05-12..2026-05-12}
  "他这个月加班几个小时了": cannot
- "我在做补货计划，把[宠物用品](category)里库存不足的列一下": {asks: products, category: 宠物用品, below_safety_stock: yes}
- "[奥司他韦](product)在途还有多少": {asks: units_on_order, product: 奥司他韦}
- "[洁柔坊](supplier)还有几张单没送": {asks: inbound_orders, supplier: 洁柔坊, status: open}
- "[RK26090101](inbound_order)收齐了吗，差多少": {either: [{asks: delivery_detail, order: RK26090101}, {asks: units_short, order: RK26090101}]}
- "[低因咖啡粉](product)离安全库存还差多少": {either: [{asks: shortfall, product: 低因咖啡粉}, {asks: shortfall, product: 低因咖啡粉, by: product}]}
- "[M码纸尿裤](product)还有多少": {asks: on_hand, product: M码纸尿裤}
  "订了没到的有多少": {asks: units_on_order, product: M码纸尿裤}
- "这个月下了多少张采购单": {asks: inbound_orders, order_type: purchase, period: 2026-05-01..2026-05-31}
- "[CK260916013](outbound_order)里都有啥，各几件": {asks: order_detail, order: CK260916013}
- "查下[CK260431-088](outbound_order)": {asks: order_detail, order: CK260431-088}
- "[SO-40527](outbound_order)是哪个商品少发了": {asks: order_detail, order: SO-40527}
- "[佛山](warehouse)[205/55R16四季胎](product)现在能卖的有几条": {asks: available, warehouse: 佛山, product: 205/55R16四季胎}
- "[萌购电商](customer)退的[湿巾](product)是哪张退货单，退几包": {either: [{asks: inbound_orders, customer: 萌购电商, product: 湿巾, order_type: return}, {asks: units_planned, customer: 萌购电商, product: 湿巾, order_type: return, by: order}]}
- "[CK260915012](outbound_order)发了没": {asks: order_detail, order: CK260915012}
  "运单号多少": {asks: order_detail, order: CK260915012}
- "[水解奶粉](product)还有货吗": {either: [{asks: on_hand, product: 水解奶粉}, {asks: available, product: 水解奶粉}]}
- "30天内到期的批次": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}]}
- "残次品一共多少件": {asks: on_hand, stock_type: damaged}
- "[西安仓](warehouse)还有多少个空库位": {asks: storage_locations, warehouse: 西安仓, occupancy: empty}
- "[刹车软管](product)[L260116A](batch)批次要召回，库里还剩多少": {asks: on_hand, product: 刹车软管, batch: L260116A}
- "[冲锋衣](product)一共有多少件？": {asks: on_hand, product: 冲锋衣}
- "[武汉仓](warehouse)被订单占用的库存有多少件": {asks: locked, warehouse: 武汉仓}
- "过期的货按成本算值多少钱": {asks: stock_value, days_to_expiry: {below: 0}}
- "[PD26091701](stocktake)盘得怎么样了": {asks: count_progress, stocktake: PD26091701}
  "还有几行没盘": {asks: count_progress, stocktake: PD26091701}
- "4月盘点准确率（按行算）": {asks: count_accuracy, period: 2026-04-01..2026-04-30}
- "批号[L2604F93](batch)要召回，发给过哪些客户": {either: [{asks: units_shipped, batch: L2604F93, by: customer}, {asks: trace, batch: L2604F93}]}
- "[L2604F93](batch)一共发出去多少盒": {asks: units_shipped, batch: L2604F93}
- "[L2603C77](batch)这批[奶粉](category)现在在哪些库位": {asks: on_hand, batch: L2603C77, category: 奶粉, by: location}
- "[L26102H](batch)有没有还没发的订单占着": {asks: orders, batch: L26102H, status: open}
- "[芦荟胶](product)各批次分别还剩多少": {asks: on_hand, product: 芦荟胶, by: batch}
- "[L26108C](batch)当时入库了多少": {asks: units_received, batch: L26108C}
- "[点火线圈](product)[L260228A](batch)涉及哪些已发货的订单": {either: [{asks: orders, product: 点火线圈, batch: L260228A, status: shipped}, {asks: units_shipped, product: 点火线圈, batch: L260228A, by: order}]}
- "[L2602F80](batch)还有库存吗": {asks: on_hand, batch: L2602F80}
  "都放在哪": {asks: on_hand, batch: L2602F80, by: location}
- "[苏州仓](warehouse)残次品有几种": {either: [{asks: on_hand, warehouse: 苏州仓, stock_type: damaged, by: product}, {asks: products_in_stock, warehouse: 苏州仓, stock_type: damaged}]}
  "数量最多的是哪个": {asks: on_hand, warehouse: 苏州仓, stock_type: damaged, by: product, sort: desc, limit: 1}
- "4月份一共取消了多少单": {asks: orders, status: cancelled, period: 2026-04-01..2026-04-30}
- "现在还有多少张采购单没到货": {asks: inbound_orders, status: open, order_type: purchase}
- "[修枝剪](product)的安全库存是多少，现在库存多少": {either: [{asks: [safety_stock, on_hand], product: 修枝剪}, [{asks: product_record, product: 修枝剪}, {asks: on_hand, product: 修枝剪}], [{asks: safety_stock, product: 修枝剪}, {asks: on_hand, product: 修枝剪}]]}
- "[CK260420-005](outbound_order)发了吗": {asks: order_detail, order: CK260420-005}
  "运单号": {asks: order_detail, order: CK260420-005}
- "[哥伦布仓](warehouse)有哪些商品有破损": {asks: on_hand, warehouse: 哥伦布仓, stock_type: damaged, by: product}
- "[杭州仓](warehouse)[膨润土猫砂](product)有多少": {asks: on_hand, warehouse: 杭州仓, product: 膨润土猫砂}
  "[成都](warehouse)呢？": {asks: on_hand, warehouse: 成都, product: 膨润土猫砂}
- "昨天发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "收了货超过一天还没上架的任务有几条": {asks: tasks, task_kind: putaway, status: open, hours_open: {above: 24}}
- "[E2205](operator)今天完成了几条拣货": {asks: tasks, operator: E2205, task_kind: picking, status: done, dated_by: done, period: 2026-05-13..2026-05-13}
  "他还剩几条": {either: [{asks: tasks, operator: E2205, status: open}, {asks: tasks, operator: E2205, task_kind: picking, status: open}]}
- "5月走量最大的五款[轮胎](category)": {asks: units_shipped, category: 轮胎, period: 2026-05-01..2026-05-31, by: product, sort: desc, limit: 5}
- "[光骏电气](supplier)有哪些单还没到": {asks: inbound_orders, supplier: 光骏电气, status: open}
  "[海通轮业](supplier)的呢": {asks: inbound_orders, supplier: 海通轮业, status: open}
- "[ck260420-014](outbound_order) 一共订了多少件": {either: [{asks: order_detail, order: ck260420-014}, {asks: units_ordered, order: ck260420-014}]}
- "5月盘亏调掉了多少件，不算盘盈": {either: [{asks: losses, period: 2026-05-01..2026-05-31}, {asks: units_adjusted_down, period: 2026-05-01..2026-05-31}]}
- "需要[冷藏](storage)的是哪个产品": {asks: products, storage: 冷藏}
- "[L260220A](batch)是什么货": {asks: on_hand, batch: L260220A, by: product}
  "当时入库收了多少": {asks: units_received, batch: L260220A}
- "[里诺仓](warehouse)现在有多少单正在拣货": {asks: orders, warehouse: 里诺仓, status: picking}
  "[哥伦布](warehouse)呢": {asks: orders, warehouse: 哥伦布, status: picking}
- "5月份发货晚于截止时间的有几单": {either: [{asks: orders, lateness: late, period: 2026-05-01..2026-05-31, dated_by: due}, {asks: orders, lateness: late, period: 2026-05-01..2026-05-31, dated_by: done}]}
- "5月下的采购单里有哪些被取消了": {asks: inbound_orders, order_type: purchase, status: cancelled, period: 2026-05-01..2026-05-31}
- "这个月有哪些客户退过货": {either: [{asks: inbound_orders, order_type: return, period: 2026-05-01..2026-05-31, by: customer}, {asks: units_returned, period: 2026-05-01..2026-05-31, by: customer}]}
- "5月份做过库存调整的是哪些商品": {either: [{asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31}, {asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31, by: product}]}
- "[Glow Bar Studios](customer)收到过[维C精华](product)的哪些批次": {asks: units_shipped, customer: Glow Bar Studios, product: 维C精华, by: batch}
- "昨天一共有多少条库存变动记录": {asks: movements, period: 2026-05-12..2026-05-12}
- "哪些商品不做效期管理？": beyond
- "本月盘点盘盈盘亏各多少": {asks: [gains, losses], period: 2026-05-01..2026-05-31}
- "近十四天的入库量和出库量分别是多少": {asks: [units_received, units_shipped], period: 2026-04-30..2026-05-13}
- "[厚椰乳](product)的周转率是多少": {asks: turnover, product: 厚椰乳}
- "明天之前（含明天）要发的订单，库存够不够？": {asks: coverage, period: ..2026-05-14}
- "给[成都仓](warehouse)[冷藏区](zone)建一个盘点任务": {asks: open_count, warehouse: 成都仓, zone: 冷藏区}
- "[SO-78003](outbound_order)现在什么状态": {asks: order_detail, order: SO-78003}
  "为什么还不发": {asks: why_held, order: SO-78003}
- role: operator
  "[CK260917013](outbound_order)去哪几个库位拿": {either: [{asks: tasks, order: CK260917013}, {asks: tasks, order: CK260917013, by: location}, {asks: tasks, order: CK260917013, task_kind: picking}, {asks: tasks, order: CK260917013, task_kind: picking, by: location}]}
- role: operator
  "[205 55 16的雪地胎](product)[长春](warehouse)这边在哪个库位": {asks: on_hand, product: 205 55 16的雪地胎, warehouse: 长春, by: location}
- role: operator
  "[FT-04-3](location)上是什么货": {asks: on_hand, location: FT-04-3, by: product}
- role: operator
  "[6957477752274](product) 这是啥": {asks: product_record, product: "6957477752274"}
- role: operator
  "我这个月计件工资多少": cannot
- role: operator
  "[冷藏区](zone)现在温度几度": cannot
- role: operator
  "我这个月一共拣了多少件": {asks: units_picked, operator: "@me", period: 2026-05-01..2026-05-31}
- role: operator
  "[PK51233](task)去哪儿拣": {either: [{asks: tasks, task: PK51233}, {asks: tasks, task: PK51233, task_kind: picking}]}
- role: operator
  "[西安仓](warehouse)[啊莫西林](product)还有几盒": {asks: on_hand, warehouse: 西安仓, product: 啊莫西林}
- role: operator
  "[0407310011021](product) 这个条码的货还有多少": {asks: on_hand, product: "0407310011021"}
- role: operator
  "[fp-06-6](location)还剩几个": {either: [{asks: on_hand, location: fp-06-6}, {asks: on_hand, location: fp-06-6, by: product}]}
- role: operator
  "帮我把[JH260911012](task)点完成": {asks: edit}
- role: operator
  "下一个去哪个库位拣": {either: [{asks: tasks, task_kind: picking, status: open}, {asks: tasks, task_kind: picking, status: open, sort: date asc, limit: 1}, {asks: tasks, task_kind: picking, status: open, by: location}, {asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: tasks, task_kind: picking, status: open, operator: "@me", sort: date asc, limit: 1}, {asks: tasks, task_kind: picking, status: open, operator: "@me", by: location}]}
- role: operator
  "我手上还有什么任务": {asks: tasks, status: open, operator: "@me"}
  "[通用营养土](product)那个要拣几袋": {either: [{asks: tasks, status: open, operator: "@me", product: 通用营养土}, {asks: tasks, status: open, operator: "@me", product: 通用营养土, task_kind: picking}, {asks: units_left, product: 通用营养土, operator: "@me"}, {asks: units_left, product: 通用营养土, operator: "@me", task_kind: picking}]}
- role: operator
  "上个礼拜我一共拣了几条任务": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-04..2026-05-10}
- role: operator
  "哪些商品要[冷藏](storage)": {asks: products, storage: 冷藏}
- role: operator
  "[钛锅](product)可用量": {asks: available, product: 钛锅}
- role: operator
  "七天内到期的批次有哪些": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 7}}]}
- role: operator
  "[冷藏区](zone)哪些库位是空的？": {asks: storage_locations, zone: 冷藏区, occupancy: empty}
- role: operator
  "[成都仓](warehouse)地址在哪": {asks: warehouse_record, warehouse: 成都仓}
- role: operator
  "[po-50174](inbound_order)上架完了没": {either: [{asks: delivery_detail, order: po-50174}, {asks: tasks, order: po-50174, task_kind: putaway}, {asks: tasks, order: po-50174, task_kind: putaway, by: status}]}
- role: operator
  "[意式拼配咖啡豆](product)还有多少": {asks: on_hand, product: 意式拼配咖啡豆}
  "只看[杭州仓](warehouse)": {asks: on_hand, product: 意式拼配咖啡豆, warehouse: 杭州仓}
  "它放在哪": {asks: on_hand, product: 意式拼配咖啡豆, warehouse: 杭州仓, by: location}
- role: customer
  "[纸尿裤](category)这个品类总库存多少包": {asks: on_hand, category: 纸尿裤}
- role: customer
  "[岭南汽配](owner)的[刹车片](product)库存有多少": {asks: on_hand, owner: 岭南汽配, product: 刹车片}
- role: customer
  "[待产包](product)现在能卖的还有多少套": {asks: available, product: 待产包}
- role: customer
  "我们被冻结的是哪些货": {asks: on_hand, stock_type: frozen, by: product}
- role: customer
  "上个月我们哪个产品出得最多": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: product, sort: desc, limit: 1}
- role: customer
  "[一段奶粉](product)这个月出了多少": {asks: units_shipped, product: 一段奶粉, period: 2026-05-01..2026-05-31}
  "哪个客户拿得最多": {asks: units_shipped, product: 一段奶粉, period: 2026-05-01..2026-05-31, by: customer, sort: desc, limit: 1}
- role: customer
  "[SO-40563](outbound_order)是你们哪个员工在拣": {either: [{asks: tasks, order: SO-40563, task_kind: picking}, {asks: tasks, order: SO-40563, task_kind: picking, by: operator}, cannot]}
- role: customer
  "[玻璃胶](product)还剩多少": {asks: on_hand, product: 玻璃胶}
  "[木工胶](product)呢": {asks: on_hand, product: 木工胶}
- role: customer
  "我家过期的货总共多少瓶": {either: [{asks: on_hand, days_to_expiry: {below: 0}}, {asks: on_hand, days_to_expiry: {below: 0}, by: batch}]}
- role: customer
  "我的货有破损的吗": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, stock_type: damaged, by: product}]}
  "[长春](warehouse)那边的有几条": {either: [{asks: on_hand, stock_type: damaged, warehouse: 长春}, {asks: on_hand, stock_type: damaged, by: product, warehouse: 长春}]}
- role: customer
  "我有哪些订单逾期没发？": {asks: orders, lateness: overdue}
