- "[D2605120451](outbound_order)出库了吗": {asks: order_detail, order: D2605120451}
- "[苏宁天河店](customer)有几单在等": {asks: orders, status: open, customer: 苏宁天河店}
  "最早那单什么时候该发": {asks: orders, status: open, customer: 苏宁天河店, sort: date asc, limit: 1}
- "[空气炸锅5L](product)能卖的还有多少": {asks: available, product: 空气炸锅5L}
  "[佛山仓](warehouse)呢": {asks: available, product: 空气炸锅5L, warehouse: 佛山仓}
- "查单号[DPK364800127755](outbound_order)": {asks: order_detail, order: DPK364800127755}
- "[恒发电器](customer)上次发货是几号": {either: [{asks: orders, customer: 恒发电器, status: shipped, dated_by: done, sort: date desc, limit: 1}, {asks: movements, movement_type: shipment, customer: 恒发电器, sort: date desc, limit: 1}]}
  "发的什么": {either: [{asks: order_detail, order: row 1}, {asks: order_detail, order: those}]}
- "客户要改地址": {either: [{asks: edit}, cannot]}
- "本周退货单": {asks: inbound_orders, order_type: return, period: 2026-05-11..2026-05-17}
  "已经收完的有哪些": {either: [{asks: inbound_orders, order_type: return, period: 2026-05-11..2026-05-17, status: completed}, {asks: inbound_orders, order_type: return, period: 2026-05-11..2026-05-17, status: completed, dated_by: done}]}
- "[D2605090218](outbound_order)订了多少发了多少": {asks: order_detail, order: D2605090218}
- "[恒发电器](customer)找谁对接": {asks: partner_record, customer: 恒发电器}
- "[电热水壶1.7L](product)保修多久": cannot
- "[西南](region)的订单有没有超时的": {either: [{asks: orders, lateness: overdue, region: 西南}, {asks: orders, lateness: [overdue, late], region: 西南}]}
- "昨天下的单还有哪些没发": {asks: orders, status: open, period: 2026-05-12..2026-05-12}
  "只看加急": {asks: orders, status: open, period: 2026-05-12..2026-05-12, priority: urgent}
- "[D2605130077](outbound_order)走哪家物流": {asks: order_detail, order: D2605130077}
- "哪些客户买过[破壁机](product)": {asks: units_shipped, by: customer, product: 破壁机}
- "现在有多少活没干完": {asks: tasks, status: open}
- "[阿强](operator)的任务": {either: [{asks: tasks, operator: 阿强}, {asks: tasks, operator: 阿强, status: open}]}
  "完成的有几个": {asks: tasks, operator: 阿强, status: done, dated_by: done}
- "今天必须发的单": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "[成都仓](warehouse)的": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: 成都仓}
  "共多少台": {asks: units_to_ship, period: ..2026-05-13, dated_by: due, warehouse: 成都仓}
- "每个人今天拣了多少": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13}
- "[B0513-5](wave)还剩几个任务": {asks: tasks, wave: B0513-5, status: open}
- "没人接的拣货任务": {asks: tasks, task_kind: picking, operator: null, status: open}
- "今天到了哪些货": {either: [{asks: units_received, by: product, period: 2026-05-13..2026-05-13}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}]}
  "都上架了吗": {either: [{asks: tasks, task_kind: putaway, period: 2026-05-13..2026-05-13, by: status}, {asks: tasks, task_kind: putaway, period: 2026-05-13..2026-05-13, status: open}, {asks: tasks, task_kind: putaway, order: those}]}
- "明天加不加班": cannot
- "逾期订单数量": {asks: orders, lateness: overdue}
  "按客户分": {asks: orders, lateness: overdue, by: customer}
- "[黄志明](operator)上周上架多少件": {asks: units_put_away, operator: 黄志明, period: 2026-05-04..2026-05-10}
- "上午发了几单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13, times: "..12:00"}
- "超过一天没完成的拣货任务": {asks: tasks, task_kind: picking, hours_open: {above: 24}}
- "[德邦](carrier)今天的单": {either: [{asks: orders, carrier: 德邦, period: 2026-05-13..2026-05-13}, {asks: orders, carrier: 德邦, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}]}
  "[安能](carrier)的呢": {either: [{asks: orders, carrier: 安能, period: 2026-05-13..2026-05-13}, {asks: orders, carrier: 安能, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}]}
- "呆滞库存": {asks: on_hand, by: product, slow_mover: yes}
  "金额最大的五个": {either: [{asks: stock_value, by: product, slow_mover: yes, sort: desc, limit: 5}, {asks: on_hand, by: product, slow_mover: yes, sort: stock_value desc, limit: 5}]}
- "坏机有多少台": {asks: on_hand, stock_type: damaged}
  "都是什么型号": {asks: on_hand, stock_type: damaged, by: product}
  "放在哪": {either: [{asks: on_hand, stock_type: damaged, by: location}, {asks: on_hand, stock_type: damaged, by: [product, location]}]}
- "5月盘点有差异的记录": {asks: lines_counted, difference: [short, over], period: 2026-05-01..2026-05-31}
- "[电饭煲4L](product)分布在哪些库位": {asks: on_hand, by: location, product: 电饭煲4L}
- "最近三天的调整": {asks: movements, movement_type: adjustment, period: 2026-05-11..2026-05-13}
- "[大件区](zone)用了多少": {asks: utilisation, zone: 大件区}
- "空库位数量 按仓": {asks: storage_locations, occupancy: empty, by: warehouse}
- "[P-18-02](location)这周出入记录": {asks: movements, location: P-18-02, period: 2026-05-11..2026-05-17}
- "把[P-18-02](location)的货移到[P-18-05](location)": {asks: edit}
- "[落地扇](product)上次盘点实盘多少": {either: [{asks: lines_counted, product: 落地扇, sort: date desc, limit: 1}, {asks: count_progress, product: 落地扇, with: {latest: true}}]}
  "账面呢": {either: [{asks: lines_counted, product: 落地扇, sort: date desc, limit: 1}, {asks: count_progress, product: 落地扇, with: {latest: true}}]}
- "盘盈的有哪些": {either: [{asks: lines_counted, difference: over}, {asks: gains, by: product}]}
- "冻结库存值多少钱": {asks: stock_value, stock_type: frozen}
- "库存少于10台的商品": {asks: on_hand, by: product, on_hand: {below: 10}}
- "[陈嘉欣](operator)盘了几次": {asks: counts, operator: 陈嘉欣}
- role: customer
  "我家[挂烫机](product)库存": {asks: on_hand, product: 挂烫机}
  "[除螨仪](product)呢": {asks: on_hand, product: 除螨仪}
- role: customer
  "昨天给我们发了多少台": {asks: units_shipped, period: 2026-05-12..2026-05-12}
- role: customer
  "还没发的单有哪些": {asks: orders, status: open}
- role: customer
  "[R260510-03](inbound_order)收了多少": {either: [{asks: delivery_detail, order: R260510-03}, {asks: units_received, order: R260510-03}]}
  "少的是哪个": {asks: delivery_detail, order: R260510-03}
- role: customer
  "我家货值多少": {asks: stock_value}
- role: customer
  "618能多给点库位吗": cannot
- role: customer
  "四月和三月出货对比": {asks: units_shipped, period: 2026-04-01..2026-04-30, compare: previous}
- role: customer
  "哪款退得最多": {asks: units_returned, by: product, sort: desc, limit: 1}
- role: customer
  "有没有低于安全库存的": {asks: products, below_safety_stock: yes}
- role: customer
  "我们的货发往哪个区域最多": {asks: units_shipped, by: region, sort: desc, limit: 1}
- role: customer
  "残次品数量": {asks: on_hand, stock_type: damaged}
- role: operator
  "[养生壶](product)放哪了": {asks: on_hand, by: location, product: 养生壶}
- role: operator
  "[S-06-14](location)": {asks: on_hand, by: product, location: S-06-14}
  "这个位容量多大": {asks: location_record, location: S-06-14}
- role: operator
  "我有没有上架任务": {asks: tasks, task_kind: putaway, status: open, operator: "@me"}
- role: operator
  "[小件区](zone)哪里有空位": {asks: storage_locations, occupancy: empty, zone: 小件区}
- role: operator
  "[R260513-01](inbound_order)是哪家的": {asks: delivery_detail, order: R260513-01}
  "有多少台": {asks: delivery_detail, order: R260513-01}
- role: operator
  "[6925417730286](product)库存": {asks: on_hand, product: "6925417730286"}
- role: operator
  "[微波炉20L](product)体积重量": {asks: product_record, product: 微波炉20L}
- role: operator
  "打印机没纸了": cannot
- role: operator
  "[PK051300342](task)完成了没": {asks: tasks, task: PK051300342}
- role: operator
  "[电磁炉](product)哪个位最多": {asks: on_hand, by: location, product: 电磁炉, sort: desc, limit: 1}
- role: operator
  "我这个月干了多少单": {asks: tasks, operator: "@me", status: done, dated_by: done, period: 2026-05-01..2026-05-31}
- role: operator
  "[D2605130102](outbound_order)要拣哪些": {either: [{asks: order_detail, order: D2605130102}, {asks: tasks, order: D2605130102, task_kind: picking}]}
- "[2603-KF](batch)这批在哪": {asks: on_hand, by: location, batch: 2603-KF}
  "一共几台": {asks: on_hand, batch: 2603-KF}
- "[2603-KF](batch)卖给谁了": {asks: units_shipped, by: customer, batch: 2603-KF}
  "各多少台": {asks: units_shipped, by: customer, batch: 2603-KF}
  "要联系方式": {asks: partner_record, customer: those}
- "[电暖器](product)今年进过几批": {either: [{asks: units_received, by: batch, product: 电暖器, period: 2026-01-01..2026-12-31}, {asks: inbound_orders, status: completed, dated_by: done, product: 电暖器, period: 2026-01-01..2026-12-31}]}
- "[2603-KG](batch)有没有发出去过": {asks: units_shipped, batch: 2603-KG}
- "[2603-KG](batch)入库时间和供应商": {either: [{asks: movements, movement_type: receipt, batch: 2603-KG}, {asks: trace, batch: 2603-KG}]}
- "这批为什么要召回": cannot
- "[顺德精工](supplier)联系人电话": {asks: partner_record, supplier: 顺德精工}
- "[电暖器](product)退货记录": {either: [{asks: inbound_orders, order_type: return, product: 电暖器}, {asks: movements, order_type: return, product: 电暖器}]}
- "[2603-KF](batch)还有没冻结的吗": {either: [{asks: on_hand, batch: 2603-KF, stock_type: {is_not: frozen}}, {asks: on_hand, batch: 2603-KF, by: stock_type}]}
- "[循环扇](product)还有多少没到货": {asks: units_on_order, product: 循环扇}
  "几号到": {asks: inbound_orders, status: open, sort: date asc, product: 循环扇}
- "缺货清单": {asks: products, out_of_stock: yes}
- "未完成采购单": {asks: inbound_orders, order_type: purchase, status: open}
  "[中山美联](supplier)的": {asks: inbound_orders, order_type: purchase, status: open, supplier: 中山美联}
  "有过期没到的吗": {asks: inbound_orders, order_type: purchase, status: open, supplier: 中山美联, lateness: overdue}
- "下周有什么到货": {asks: inbound_orders, period: 2026-05-18..2026-05-24, dated_by: due}
- "[厨房电器](category)哪些库存不足": {asks: products, below_safety_stock: yes, category: 厨房电器}
- "[电吹风](product)进价": {asks: product_record, product: 电吹风}
- "本月入库最多的商品": {either: [{asks: units_received, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}, {asks: units_received, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}]}
- "催一下[中山美联](supplier)": {either: [cannot, {asks: edit}]}
- "[落地扇](product)这周出了多少": {asks: units_shipped, product: 落地扇, period: 2026-05-11..2026-05-17}
  "上周呢": {asks: units_shipped, product: 落地扇, period: 2026-05-04..2026-05-10}
- "哪家供应商欠货最多": {either: [{asks: units_on_order, by: supplier, sort: desc, limit: 1}, {asks: units_short, by: supplier, sort: desc, limit: 1}]}
- "[R260428-07](inbound_order)是不是晚到了": {asks: delivery_detail, order: R260428-07}
- "四月采购了多少台": {either: [{asks: units_planned, order_type: purchase, period: 2026-04-01..2026-04-30}, {asks: units_received, order_type: purchase, period: 2026-04-01..2026-04-30}]}
- "[小熊](brand)库存多少": {asks: on_hand, brand: 小熊}
  "[九阳](brand)呢": {asks: on_hand, brand: 九阳}
- "本月发货总量": {asks: units_shipped, period: 2026-05-01..2026-05-31}
  "分仓": {asks: units_shipped, period: 2026-05-01..2026-05-31, by: warehouse}
  "跟上个月比呢": {asks: units_shipped, period: 2026-05-01..2026-05-31, by: warehouse, compare: previous}
- "库容使用率": {asks: utilisation}
- "客户出货排行": {asks: units_shipped, by: customer, sort: desc}
- "各品类四月出库数量": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30}
- "上周准时率": {asks: on_time_rate, period: 2026-05-04..2026-05-10}
- "上个月运费花了多少": cannot
- "哪个仓库存最多": {asks: on_hand, by: warehouse, sort: desc, limit: 1}
- "今年每月退货单数": {asks: inbound_orders, order_type: return, by: month, period: 2026-01-01..2026-12-31}
- "有几个货主": {asks: partner_record, with: {partner_type: owner}}
  "各有多少货": {asks: on_hand, by: owner}
- "一季度入库总量": {asks: units_received, period: 2026-01-01..2026-03-31}
- "五月平均每天发多少单": {asks: orders, status: shipped, dated_by: done, per: day, period: 2026-05-01..2026-05-31}
- "哪家物流用得最多": {asks: orders, by: carrier, sort: desc, limit: 1}
- "出库最少的十个商品": {asks: units_shipped, by: product, sort: asc, limit: 10}
- "数据多久更新一次": {either: [cannot, {asks: help}]}
- role: operator
  "锁住的库位有哪些": {asks: storage_locations, location_status: on_hold}
- "[佛山仓](warehouse)有哪些库区": {asks: zone_record, warehouse: 佛山仓}
- "[加湿器](product)是谁家的货": {asks: product_record, product: 加湿器}
- role: customer
  "本周有我们的货要到吗": {either: [{asks: inbound_orders, period: 2026-05-11..2026-05-17, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-11..2026-05-17, dated_by: due}]}
- "最大的一张未发订单": {asks: orders, status: open, sort: units_ordered desc, limit: 1}
  "什么时候到期": {either: [{asks: order_detail, order: row 1}, {asks: order_detail, order: those}]}
- "好的谢谢": {asks: thanks}
