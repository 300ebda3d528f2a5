- "今儿还有多少单没发": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "加急的几个": {asks: orders, status: open, priority: urgent, period: ..2026-05-13, dated_by: due}
  "单号给我": {asks: orders, status: open, priority: urgent, period: ..2026-05-13, dated_by: due}
- "[济南仓](warehouse)上午拣了多少件": {asks: units_picked, warehouse: 济南仓, period: 2026-05-13..2026-05-13, times: ..12:00}
- "[王德胜](operator)手里还压着几个活": {asks: tasks, operator: 王德胜, status: open}
- "波次[BC051303](wave)拣完了没有": {asks: tasks, by: status, wave: BC051303}
- "昨天夜里到的货咋还在地上堆着，上架任务还剩多少": {asks: tasks, task_kind: putaway, status: open}
- "今天谁拣的最多": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}
  "最少的呢": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: asc, limit: 1}
- "[家家悦](customer)的车四点到，他家的单子都备齐了吗": {either: [{asks: orders, customer: 家家悦, status: [pending, picking]}, {asks: orders, customer: 家家悦, status: open}]}
- "开了俩小时还没完的拣货任务有哪些": {asks: tasks, task_kind: picking, hours_open: {above: 2}}
- "把[小孟](operator)的任务转给[刘传福](operator)，他请假走了": {asks: edit}
- "明天要发的有多少单，我好排人": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
- "[冷冻](zone)区还有几个空位": {asks: storage_locations, zone: 冷冻, occupancy: empty}
- "[XS260513042](outbound_order)谁拣的": {asks: tasks, order: XS260513042, task_kind: picking}
  "几点拣完的": {asks: tasks, order: XS260513042, task_kind: picking}
  "那咋还没发": {asks: why_held, order: XS260513042}
- "晚班几个人上班": cannot
- "有没有拣的数跟订的数对不上的单": {either: [{asks: tasks, task_kind: picking, difference: short}, {asks: orders, difference: short}]}
- role: operator
  "[青岛啤酒经典500ml](product)在哪": {asks: on_hand, by: location, product: 青岛啤酒经典500ml}
- role: operator
  "[A-03-12](location)放的啥": {asks: on_hand, by: product, location: A-03-12}
- role: operator
  "[6901035614208](product)": {asks: on_hand, product: "6901035614208"}
- role: operator
  "我是[赵小军](operator)，我还有几个任务": {asks: tasks, operator: 赵小军, status: open}
- role: operator
  "[金锣火腿肠](product)先拿哪批": {asks: earliest_expiry, by: batch, product: 金锣火腿肠, sort: asc, limit: 1}
  "在哪个位": {asks: on_hand, by: location, product: 金锣火腿肠, batch: those}
  "那位上够40箱不": {either: [{asks: available, product: 金锣火腿肠, batch: as before, location: those}, {asks: available, by: location, product: 金锣火腿肠, batch: as before}, {asks: on_hand, by: location, product: 金锣火腿肠, batch: as before}]}
- role: operator
  "[CG260511007](inbound_order)应该来多少": {asks: delivery_detail, order: CG260511007}
- role: operator
  "[得益鲜牛奶950ml](product)是冷藏还是常温": {asks: product_record, product: 得益鲜牛奶950ml}
- role: operator
  "[B-02-05](location)是不是锁了 扫不上": {asks: location_record, location: B-02-05}
- role: operator
  "下午还有几车货要来": {either: [{asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, times: 12:00..18:00, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]}
- role: operator
  "[鲁花花生油5L](product)一件多沉": {asks: product_record, product: 鲁花花生油5L}
- role: operator
  "[SJ0513016](task)往哪个位上": {asks: tasks, task: SJ0513016}
- role: operator
  "叉车充电器谁拿走了": cannot
- role: operator
  "[C-01-08](location)空了，[康师傅冰红茶](product)别的地方还有没": {either: [{asks: on_hand, by: location, product: 康师傅冰红茶}, {asks: on_hand, by: location, product: 康师傅冰红茶, location: {is_not: C-01-08}}]}
- role: operator
  "[JH0513088](task)是哪个单的": {asks: tasks, task: JH0513088}
  "急不急": {either: [{asks: tasks, by: priority, task: JH0513088}, {asks: tasks, task: JH0513088, priority: urgent}, {asks: order_detail, order: those}]}
- role: operator
  "[湾仔码头](brand)的水饺都搁哪几个库位了": {either: [{asks: on_hand, by: location, brand: 湾仔码头}, {asks: on_hand, by: [product, location], brand: 湾仔码头}]}
- role: operator
  "摔了两箱[崂山可乐](product) 给我报个损": {asks: edit}
- role: operator
  "[D-04-01](location)最多能放多少": {asks: location_record, location: D-04-01}
- role: operator
  "扫出来[6920202866731](product)这是个啥": {asks: product_record, product: "6920202866731"}
  "谁家的货": {asks: product_record, product: "6920202866731"}
- "低于安全库存的商品列一下": {asks: products, below_safety_stock: yes}
  "只看[饮料](category)": {asks: products, below_safety_stock: yes, category: 饮料}
  "这些平时都是从谁家进的": {either: [{asks: product_record, product: those}, {asks: products, by: supplier, below_safety_stock: yes, category: 饮料}]}
- "[农夫山泉550ml](product)还有多少，在途多少": {asks: [on_hand, units_on_order], product: 农夫山泉550ml}
- "[鲁花商贸](supplier)那批油什么时候到": {asks: inbound_orders, supplier: 鲁花商贸, status: open, sort: date asc}
- "过了预计日期还没到的采购单": {asks: inbound_orders, order_type: purchase, lateness: overdue}
- "天热了，[啤酒](category)这两周出库比前两周多多少": {either: [{asks: units_shipped, category: 啤酒, period: 2026-04-30..2026-05-13, compare: previous}, {asks: units_shipped, category: 啤酒, period: 2026-05-04..2026-05-17, compare: previous}]}
- "[海天生抽1.9L](product)成本价": {asks: product_record, product: 海天生抽1.9L}
- "[得益乳业](supplier)电话多少": {asks: partner_record, supplier: 得益乳业}
- "上个月哪个供应商少送的最多": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
  "具体少了啥": {asks: units_short, by: product, supplier: those, period: 2026-04-01..2026-04-30}
- "按最近一个月的走量，[龙口粉丝](product)还能撑几天": {asks: days_of_cover, product: 龙口粉丝}
- "[CG260508019](inbound_order)收齐了吗": {asks: delivery_detail, order: CG260508019}
- "帮我跟[泰山饮品](supplier)下500箱[雪碧2L](product)": {asks: edit}
- "[恒顺醋业](supplier)从下单到收完货一般得几天": {asks: lead_time, supplier: 恒顺醋业}
- "下个月白糖会不会涨价": cannot
- "已经断货而且还没下采购单的有哪些": {either: [{asks: products, out_of_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, out_of_stock: yes, units_on_order: {at_most: 0}}]}
- "[五芳斋鲜肉粽](product)订了多少了": {asks: units_on_order, product: 五芳斋鲜肉粽}
  "最早一批哪天到": {either: [{asks: inbound_orders, product: 五芳斋鲜肉粽, status: open, sort: date asc, limit: 1}, {asks: inbound_orders, product: 五芳斋鲜肉粽, status: open, sort: date asc}]}
  "进哪个仓": {either: [{asks: delivery_detail, order: those}, {asks: inbound_orders, product: 五芳斋鲜肉粽, status: open, sort: date asc, limit: 1}, {asks: inbound_orders, by: warehouse, product: 五芳斋鲜肉粽, status: open}]}
- "你好，麻烦查一下[XS260512117](outbound_order)发了没": {asks: order_detail, order: XS260512117}
  "物流单号呢": {asks: order_detail, order: XS260512117}
- "[银座超市](customer)说少了6箱[六个核桃](product)，昨天那单实发多少": {either: [{asks: units_shipped, customer: 银座超市, product: 六个核桃, period: 2026-05-12..2026-05-12}, {asks: order_lines, customer: 银座超市, product: 六个核桃, period: 2026-05-12..2026-05-12}]}
- "[JDK00471823659](outbound_order)是哪个客户的": {asks: order_detail, order: JDK00471823659}
- "[老孙家烧烤](customer)又来催了，他的单到哪一步了": {either: [{asks: orders, customer: 老孙家烧烤}, {asks: orders, customer: 老孙家烧烤, status: open}]}
- "超过要求发货时间还没出的有哪些呀": {asks: orders, lateness: overdue}
  "有[胶东](region)的吗": {asks: orders, lateness: overdue, region: 胶东}
- "客户要200箱[特仑苏250ml](product)，[潍坊仓](warehouse)可用的够吗": {asks: available, product: 特仑苏250ml, warehouse: 潍坊仓}
  "[济南仓](warehouse)呢": {asks: available, product: 特仑苏250ml, warehouse: 济南仓}
- "[统一银座](customer)联系人是谁": {asks: partner_record, customer: 统一银座}
- "今天走[荣庆物流](carrier)的有几单": {either: [{asks: orders, carrier: 荣庆物流, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, carrier: 荣庆物流, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: orders, carrier: 荣庆物流, period: 2026-05-13..2026-05-13}]}
- "司机现在到哪儿了，客户等着卸货": cannot
- "[振华商厦](customer)的退货收到了吗": {asks: inbound_orders, order_type: return, customer: 振华商厦}
- "[XS260513065](outbound_order)里面都订了啥": {asks: order_detail, order: XS260513065}
- "[XS260513071](outbound_order)改成加急": {asks: edit}
- "[佳乐家](customer)最近一次下单是哪天": {asks: orders, customer: 佳乐家, sort: date desc, limit: 1}
- "这周下的单里还有哪几张一点都没拣": {either: [{asks: orders, picked: none, period: 2026-05-11..2026-05-17}, {asks: orders, status: pending, period: 2026-05-11..2026-05-17}]}
- "30天内到期的货": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}
  "按金额排": {either: [{asks: stock_value, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}, sort: desc}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}, sort: stock_value desc}]}
  "第一个放在哪": {asks: on_hand, by: location, batch: row 1}
- "有没有已经过期还挂着良品的": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, stock_type: good}
- "[PD260510](stocktake)差异多少": {asks: [gains, losses], stocktake: PD260510}
- "[奥利奥原味116g](product)账上怎么少了24，看下这周流水": {asks: movements, product: 奥利奥原味116g, period: 2026-05-11..2026-05-17}
  "那笔调整谁做的": {asks: movements, product: 奥利奥原味116g, movement_type: adjustment, period: 2026-05-11..2026-05-17}
- "[青岛仓](warehouse)残损一共多少钱": {asks: stock_value, warehouse: 青岛仓, stock_type: damaged}
- "两个月没动过的货有哪些": {asks: on_hand, by: product, days_idle: {at_least: 60}}
- "[A-06-03](location)上回盘点是啥时候": {asks: count_progress, location: A-06-03, with: {latest: true}}
- "一个库位上混了两个批次以上的给我找出来": {either: [{asks: batches_in_stock, by: location, batches_in_stock: {at_least: 2}}, {asks: batches_in_stock, by: location, batches_in_stock: {above: 2}}]}
- "要求[冷藏](storage)的货有没有放到[常温](zone)区的": {asks: on_hand, by: product, storage: 冷藏, zone: 常温}
- "本月盘亏最多的五个品": {asks: losses, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "锁着的库位里边还有货吗": {either: [{asks: on_hand, by: location, location_status: on_hold}, {asks: on_hand, location_status: on_hold}, {asks: on_hand, by: product, location_status: on_hold}]}
- "昨天[张秀兰](operator)做了哪些移库": {asks: movements, movement_type: transfer, operator: 张秀兰, period: 2026-05-12..2026-05-12}
- "冷库昨晚温度超没超": cannot
- "[乳制品](category)各仓分别多少库存": {asks: on_hand, by: warehouse, category: 乳制品}
- role: customer
  "俺家的货还剩多少": {either: [{asks: on_hand}, {asks: on_hand, by: product}]}
- role: customer
  "你好，我是[沂蒙山珍](owner)的，[山楂条200g](product)今天发出去多少": {asks: units_shipped, owner: 沂蒙山珍, product: 山楂条200g, period: 2026-05-13..2026-05-13}
  "还剩多少能卖": {asks: available, owner: 沂蒙山珍, product: 山楂条200g}
- role: customer
  "前天送过去的[小米煎饼](product)入上库了吧": {either: [{asks: units_received, product: 小米煎饼, period: 2026-05-11..}, {asks: units_received, product: 小米煎饼, period: 2026-05-11..2026-05-11}, {asks: inbound_orders, product: 小米煎饼}]}
- role: customer
  "我们有没有快到期的": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
  "三个月以内的都算上": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-13}}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 90}}]}
- role: customer
  "这个月仓储费多少钱": cannot
- role: customer
  "我的货占了你们几个库位": {either: [{asks: locations_in_stock}, {asks: on_hand, by: location}]}
- role: customer
  "发[淄博商厦](customer)那单走的啥物流": {either: [{asks: orders, customer: 淄博商厦}, {asks: orders, customer: 淄博商厦, sort: date desc, limit: 1}, {asks: orders, by: carrier, customer: 淄博商厦}]}
- role: customer
  "[黄桃罐头425g](product)为啥有一部分是冻结的": {asks: stock_reasons, product: 黄桃罐头425g}
- role: customer
  "四月份我们哪个品走得最好": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
  "跟三月比呢": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, compare: previous, sort: desc, limit: 1}
- role: customer
  "我在这里查的东西别的货主能看见不": {either: [cannot, {asks: help}]}
- role: customer
  "有破损的吗 多少箱": {asks: on_hand, stock_type: damaged}
- role: customer
  "[RK260512003](inbound_order)我发了800，你们点的多少": {asks: delivery_detail, order: RK260512003}
- role: customer
  "麻烦把[胶东海味](owner)五一以后的出入库明细列一下": {either: [{asks: movements, owner: 胶东海味, period: 2026-05-01..}, {asks: movements, owner: 胶东海味, movement_type: [receipt, shipment], period: 2026-05-01..}]}
- "上周三个仓各发了多少单": {asks: orders, by: warehouse, status: shipped, period: 2026-05-04..2026-05-10, dated_by: done}
  "准时率呢": {asks: on_time_rate, by: warehouse, period: 2026-05-04..2026-05-10}
  "最差的那个仓晚的都是哪些客户": {either: [{asks: orders, by: customer, lateness: [overdue, late], period: 2026-05-04..2026-05-10, dated_by: due, warehouse: {asks: on_time_rate, by: warehouse, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}}, {asks: orders, by: customer, lateness: late, period: 2026-05-04..2026-05-10, dated_by: due, warehouse: {asks: on_time_rate, by: warehouse, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}}]}
- "目前库存总金额，分品类": {asks: stock_value, by: category}
- "4月发货量前十的客户": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
- "各仓库位使用率": {asks: utilisation, by: warehouse}
- "明早开会用，5月1号到现在每天的入库量和出库量": {either: [{asks: [units_received, units_shipped], by: day, period: 2026-05-01..2026-05-13}, {asks: [units_received, units_shipped], by: day, period: 2026-05-01..}]}
- "从接单到发货平均几个小时": {asks: order_cycle_time}
- "[鲁西南](region)这个月订单是涨了还是掉了": {asks: orders, region: 鲁西南, period: 2026-05-01..2026-05-31, compare: previous}
- "加急单占多大比例": {asks: orders, part: {priority: urgent}}
  "上个月是多少": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
- "能给我导成excel不": {asks: export}
- "[潍坊仓](warehouse)上月盘点准确率": {asks: count_accuracy, warehouse: 潍坊仓, period: 2026-04-01..2026-04-30}
- "哪个货主的货最占地方": {either: [{asks: stock_volume, by: owner, sort: desc, limit: 1}, {asks: locations_in_stock, by: owner, sort: desc, limit: 1}]}
- "今年以来退货最多的是什么商品": {either: [{asks: units_returned, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, {asks: units_returned, by: product, period: 2026-01-01.., sort: desc, limit: 1}]}
- "厂家通知召回，[得益原味酸奶](product)批次[20260506B](batch)库里还有多少": {asks: on_hand, product: 得益原味酸奶, batch: 20260506B}
  "发出去的都给谁了": {asks: units_shipped, by: customer, product: 得益原味酸奶, batch: 20260506B}
  "把这几家电话给我": {asks: partner_record, customer: those}
- "[20260506B](batch)是哪天进的，哪张单": {either: [{asks: movements, movement_type: receipt, batch: 20260506B}, {asks: trace, batch: 20260506B}]}
- "这个[20260507A](batch)批冻结了没": {either: [{asks: on_hand, batch: 20260507A, stock_type: frozen}, {asks: on_hand, by: stock_type, batch: 20260507A}]}
  "全部冻上": {asks: lock, batch: 20260507A}
- "[得益乳业](supplier)五月份一共送来过哪几个批号": {asks: units_received, by: batch, supplier: 得益乳业, period: 2026-05-01..2026-05-31}
- "还没发的单子里有没有带[得益原味酸奶](product)的": {asks: orders, status: open, product: 得益原味酸奶}
- "[家家悦](customer)收到过[20260506B](batch)吗 多少箱": {asks: units_shipped, customer: 家家悦, batch: 20260506B}
- "胀包那批[周村烧饼](product)的质检报告在哪看": cannot
- "批号[ZC260318](batch)总共进了多少出了多少，跟现存对得上吗": {either: [{asks: [units_received, units_shipped, on_hand], batch: ZC260318}, {asks: trace, batch: ZC260318}]}
- "召回的退货单[TH260513002](inbound_order)回来多少了": {asks: delivery_detail, order: TH260513002}
