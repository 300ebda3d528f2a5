- "下班前还有多少单要出": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
- "[武汉仓](warehouse)的加急单搞完冇": {asks: orders, warehouse: 武汉仓, priority: urgent, status: open}
  "没搞完的谁在拣": {either: [{asks: tasks, by: operator, warehouse: 武汉仓, priority: urgent, task_kind: picking, status: open}, {asks: tasks, order: those, task_kind: picking}]}
- "[胡桂芳](operator)今天拣了几多件": {asks: units_picked, operator: 胡桂芳, period: 2026-05-13..2026-05-13}
- "第[0513-5](wave)波有几张单": {asks: tasks, by: order, wave: 0513-5}
- "早上那车[纸尿裤](category)上架上了多少了": {either: [{asks: units_put_away, category: 纸尿裤, period: 2026-05-13..2026-05-13}, {asks: tasks, by: status, task_kind: putaway, category: 纸尿裤, period: 2026-05-13..2026-05-13, times: ..12:00}]}
- "[孩子王光谷店](customer)的单拣齐了没有": {either: [{asks: orders, customer: 孩子王光谷店, status: open}, {asks: orders, customer: 孩子王光谷店, status: [pending, picking]}]}
- "哪个手上没完成的任务最多": {asks: tasks, by: operator, status: open, sort: desc, limit: 1}
  "分两个给[小熊](operator)": {asks: edit}
- "今天比昨天这个时候发得多还是少": {either: [{asks: units_shipped, period: 2026-05-13..2026-05-13, compare: previous}, {asks: units_shipped, period: 2026-05-13..2026-05-13, times: ..15:00, compare: previous}, {asks: orders, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done, compare: previous}]}
- "[长沙仓](warehouse)有没有拖了两天以上的单": {either: [{asks: orders, warehouse: 长沙仓, hours_open: {above: 48}}, {asks: orders, warehouse: 长沙仓, hours_open: {at_least: 48}}, {asks: orders, warehouse: 长沙仓, days_overdue: {above: 2}}, {asks: orders, warehouse: 长沙仓, days_overdue: {at_least: 2}}]}
- "明天上午到几批货，大概多少方": beyond
- "下午会不会下雨，月台上还堆着货": cannot
- "[FH20260513094](outbound_order)拣货用了多久": {either: [{asks: task_time, order: FH20260513094, task_kind: picking}, {asks: tasks, order: FH20260513094, task_kind: picking}]}
- "这个星期参加过拣货的有哪些人": {either: [{asks: units_picked, by: operator, period: 2026-05-11..2026-05-17}, {asks: tasks, by: operator, task_kind: picking, status: done, period: 2026-05-11..2026-05-17, dated_by: done}]}
- role: operator
  "[飞鹤星飞帆3段](product)在哪个货位": {asks: on_hand, by: location, product: 飞鹤星飞帆3段}
  "2段呢": cannot
- role: operator
  "[好奇铂金装L码](product)还有几包": {asks: on_hand, product: 好奇铂金装L码}
- role: operator
  "请问一下[N-04-02](location)上面的奶粉是什么日期到期的": {asks: earliest_expiry, by: batch, location: N-04-02}
- role: operator
  "[6953787301462](product)查下": {either: [{asks: on_hand, product: "6953787301462"}, {asks: product_record, product: "6953787301462"}]}
- role: operator
  "[婴儿益生菌](product)要放冰箱吗": {asks: product_record, product: 婴儿益生菌}
- role: operator
  "[SH20260513006](inbound_order)单子上是几箱": {asks: delivery_detail, order: SH20260513006}
- role: operator
  "[贝亲奶瓶160ml](product)找不到 货位上是空的": {asks: on_hand, by: location, product: 贝亲奶瓶160ml}
  "还有哪里有": {asks: on_hand, by: location, product: 贝亲奶瓶160ml}
- role: operator
  "[玩具](zone)区有没有空货位放推车": {asks: storage_locations, zone: 玩具, occupancy: empty}
- role: operator
  "罐子瘪了一点算不算残次": cannot
- role: operator
  "[杨师傅](operator)的上架任务还有哪些": {asks: tasks, operator: 杨师傅, task_kind: putaway, status: open}
- role: operator
  "[嘉宝米粉250g](product)日期最老的在哪里": {either: [{asks: earliest_expiry, by: location, product: 嘉宝米粉250g, sort: asc, limit: 1}, {asks: age, by: location, product: 嘉宝米粉250g, sort: desc, limit: 1}, {asks: earliest_expiry, by: [batch, location], product: 嘉宝米粉250g, sort: asc, limit: 1}]}
- role: operator
  "[Z-11-03](location)可以放货不": {asks: location_record, location: Z-11-03}
- role: operator
  "字太小了看不清 能不能调大点": cannot
- role: operator
  "[RW051377](task)是拣给哪个店的": {either: [{asks: tasks, task: RW051377}, {asks: tasks, by: customer, task: RW051377}]}
- role: operator
  "[金佰利](supplier)今天送的是哪几样": {either: [{asks: units_planned, by: product, supplier: 金佰利, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: units_received, by: product, supplier: 金佰利, period: 2026-05-13..2026-05-13}]}
  "一共多少件": {either: [{asks: units_planned, supplier: 金佰利, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: units_received, supplier: 金佰利, period: 2026-05-13..2026-05-13}]}
- role: operator
  "[安全座椅](product)一个好重": {asks: product_record, product: 安全座椅}
- "[奶粉](category)有哪些要补货了": {asks: products, category: 奶粉, below_safety_stock: yes}
  "[郑州仓](warehouse)的单独列一下": {asks: products, category: 奶粉, below_safety_stock: yes, warehouse: 郑州仓}
- "[爱他美卓萃2段](product)在途的有多少，几号到": [{asks: units_on_order, product: 爱他美卓萃2段}, {asks: inbound_orders, product: 爱他美卓萃2段, status: open, sort: date asc}]
- "[飞鹤乳业](supplier)上一单给齐了没有": {either: [{asks: inbound_orders, supplier: 飞鹤乳业, sort: date desc, limit: 1}, {asks: inbound_orders, supplier: 飞鹤乳业, status: completed, sort: date desc, limit: 1}]}
- "[驱蚊液](product)这半个月销量起来没": {either: [{asks: units_shipped, product: 驱蚊液, period: 2026-04-29..2026-05-13, compare: previous}, {asks: units_shipped, product: 驱蚊液, period: 2026-04-30..2026-05-13, compare: previous}]}
- "[帮宝适](brand)各个码的库存": {asks: on_hand, by: product, brand: 帮宝适}
  "NB码上个月出了多少": {either: [cannot, {asks: units_shipped, by: product, brand: 帮宝适, period: 2026-04-01..2026-04-30}]}
- "该昨天到但是没到的有哪几家": {either: [{asks: inbound_orders, by: supplier, status: open, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: inbound_orders, by: supplier, lateness: overdue, period: 2026-05-12..2026-05-12, dated_by: due}]}
- "[婴儿湿巾80抽](product)的安全库存设的多少": {asks: product_record, product: 婴儿湿巾80抽}
- "[健合](supplier)业务员手机号": {asks: partner_record, supplier: 健合}
- "[飞鹤乳业](supplier)这个季度返点是几个点": cannot
- "我上周下的[棉柔巾](product)那张采购单号是多少来着": {asks: inbound_orders, order_type: purchase, product: 棉柔巾, period: 2026-05-04..2026-05-10}
- "[辅食](category)这个月进货花了多少钱": {asks: value_received, category: 辅食, period: 2026-05-01..2026-05-31}
- "六一要做活动，[玩具](category)里面库存最多的是哪几样": {asks: on_hand, by: product, category: 玩具, sort: desc, limit: 10}
- "[SH20260509021](inbound_order)不要了帮我关掉": {asks: edit}
- "[好孩子](supplier)送货一般准时不": {asks: supplier_on_time_rate, supplier: 好孩子}
- "[贝贝佳母婴](customer)的老板问货发了没": {either: [{asks: orders, customer: 贝贝佳母婴}, {asks: orders, customer: 贝贝佳母婴, sort: date desc, limit: 1}]}
  "哪个快递呀": {either: [{asks: orders, customer: 贝贝佳母婴}, {asks: orders, customer: 贝贝佳母婴, sort: date desc, limit: 1}, {asks: order_detail, order: those}, {asks: orders, by: carrier, customer: 贝贝佳母婴}]}
  "单号多少": {either: [{asks: orders, customer: 贝贝佳母婴}, {asks: orders, customer: 贝贝佳母婴, sort: date desc, limit: 1}, {asks: order_detail, order: those}]}
- "宝妈急着要，[FH20260513121](outbound_order)今天发得出去吗": {asks: why_held, order: FH20260513121}
- "现在发的[皇家美素佳儿1段](product)效期到什么时候呀": {either: [{asks: earliest_expiry, by: batch, product: 皇家美素佳儿1段}, {asks: earliest_expiry, by: batch, product: 皇家美素佳儿1段, sort: asc, limit: 1}]}
- "[JT5382910467723](outbound_order)这是哪家店的件": {asks: order_detail, order: JT5382910467723}
- "[乐友襄阳店](customer)说订的XL收到的是L，帮我看看他们上一单的明细": {either: [{asks: orders, customer: 乐友襄阳店, sort: date desc, limit: 1}, {asks: order_detail, order: {asks: orders, customer: 乐友襄阳店, sort: date desc, limit: 1}}]}
- "宝宝喝了[合生元派星](product)拉肚子怎么回复家长": cannot
- "[湘南](region)的店这周有几单没发": {either: [{asks: orders, region: 湘南, status: open, period: 2026-05-11..2026-05-17}, {asks: orders, region: 湘南, status: open, period: 2026-05-11..2026-05-17, dated_by: due}]}
- "[爱婴坊](customer)退的那两台[吸奶器](product)收到了么": {either: [{asks: inbound_orders, order_type: return, customer: 爱婴坊, product: 吸奶器}, {asks: units_returned, customer: 爱婴坊, product: 吸奶器}]}
- "[恒温水壶](product)还能下单吗 有几台": {asks: available, product: 恒温水壶}
  "什么时候补到": {asks: inbound_orders, product: 恒温水壶, status: open, sort: date asc}
- "[安馨月子中心](customer)平时都订些什么": {either: [{asks: units_ordered, by: product, customer: 安馨月子中心}, {asks: units_ordered, by: product, customer: 安馨月子中心, sort: desc}]}
- "[FH20260511058](outbound_order)和[FH20260511059](outbound_order)都发了吧": {either: [{asks: order_detail, order: [FH20260511058, FH20260511059]}, {asks: orders, order: [FH20260511058, FH20260511059]}]}
- "[极兔](carrier)的件三天没更新了，帮我催一下": cannot
- "[宜昌宝贝屋](customer)留的电话是哪个": {asks: partner_record, customer: 宜昌宝贝屋}
- "[奶粉](category)效期不到半年的有多少罐": {either: [{asks: on_hand, category: 奶粉, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}, {asks: on_hand, by: batch, category: 奶粉, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}]}
  "是哪些批次": {asks: on_hand, by: batch, category: 奶粉, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}
  "哪个仓最多": {asks: on_hand, by: warehouse, category: 奶粉, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}, sort: desc, limit: 1}
- "已过期的还有没有在库里的": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "昨天盘点[PD20260512](stocktake)少了什么": {either: [{asks: losses, by: product, stocktake: PD20260512}, {asks: lines_counted, stocktake: PD20260512, difference: short}]}
- "[飞鹤星飞帆3段](product)这个月进了多少出了多少": {asks: [units_received, units_shipped], product: 飞鹤星飞帆3段, period: 2026-05-01..2026-05-31}
- "残次品现在一共多少件": {asks: on_hand, stock_type: damaged}
  "比较值钱的是哪些": {either: [{asks: stock_value, by: product, stock_type: damaged, sort: desc, limit: 10}, {asks: stock_value, by: product, stock_type: damaged, sort: desc}]}
- "[N-02-05](location)为什么少了6罐，查下记录": {asks: movements, location: N-02-05}
- "[郑州仓](warehouse)[洗护](zone)区这个月盘过没有": {asks: count_progress, warehouse: 郑州仓, zone: 洗护, period: 2026-05-01..2026-05-31}
- "[果泥](product)各批次的数量和到期日": {either: [{asks: [on_hand, earliest_expiry], by: batch, product: 果泥}, {asks: on_hand, by: batch, product: 果泥}, {asks: earliest_expiry, by: batch, product: 果泥}]}
- "要[避光](storage)存放的商品有哪些": {asks: products, storage: 避光}
- "上周从[武汉仓](warehouse)调到[长沙仓](warehouse)的明细": {either: [beyond, {asks: movements, movement_type: transfer, warehouse: [武汉仓, 长沙仓], period: 2026-05-04..2026-05-10}]}
- "[刘会](operator)盘的那些货位准不准": {asks: count_accuracy, operator: 刘会}
- "冬天的[睡袋](product)是不是还占着货位": {asks: on_hand, by: location, product: 睡袋}
- "过期的[溶豆](product)直接做报损出库": {asks: edit}
- "有哪些货照现在的销量到期前卖不完": beyond
- role: customer
  "你好我想看下我们[棉朵朵](owner)还有多少货": {either: [{asks: on_hand, owner: 棉朵朵}, {asks: on_hand, by: product, owner: 棉朵朵}]}
- role: customer
  "[纱布浴巾](product)昨天发了几条": {asks: units_shipped, product: 纱布浴巾, period: 2026-05-12..2026-05-12}
  "发到哪里的": {either: [{asks: units_shipped, by: customer, product: 纱布浴巾, period: 2026-05-12..2026-05-12}, {asks: units_shipped, by: region, product: 纱布浴巾, period: 2026-05-12..2026-05-12}]}
- role: customer
  "我们厂里周一发的货你们收到了没有啊": {either: [{asks: inbound_orders, period: 2026-05-11..2026-05-11}, {asks: inbound_orders, status: completed, period: 2026-05-11.., dated_by: done}]}
- role: customer
  "我的东西有没有被冻结的": {either: [{asks: on_hand, stock_type: frozen}, {asks: on_hand, by: product, stock_type: frozen}]}
- role: customer
  "五月份到今天一共给我发了多少单": {either: [{asks: orders, status: shipped, period: 2026-05-01..2026-05-31, dated_by: done}, {asks: orders, status: shipped, period: 2026-05-01..2026-05-13, dated_by: done}]}
  "有没有超时的": {either: [{asks: orders, lateness: late, period: 2026-05-01..2026-05-31, dated_by: due}, {asks: orders, lateness: [overdue, late], period: 2026-05-01..2026-05-31, dated_by: due}, {asks: orders, status: shipped, lateness: late, period: 2026-05-01..2026-05-31, dated_by: done}, {asks: orders, status: shipped, lateness: late, period: 2026-05-01..2026-05-13, dated_by: done}]}
- role: customer
  "对账单什么时候出": cannot
- role: customer
  "[隔尿垫](product)和[口水巾](product)哪个卖得好些": {asks: units_shipped, by: product, product: [隔尿垫, 口水巾]}
- role: customer
  "我们[禾宝辅食](owner)最先到期的是哪一批": {asks: earliest_expiry, by: batch, owner: 禾宝辅食, sort: asc, limit: 1}
  "那批还有多少": {asks: on_hand, owner: 禾宝辅食, batch: those}
- role: customer
  "我想明天过来看下货，仓库几点下班": cannot
- role: customer
  "哪几样该补了": {asks: products, below_safety_stock: yes}
- role: customer
  "[FH20260512203](outbound_order)怎么还没有物流单号": {either: [{asks: why_held, order: FH20260512203}, {asks: order_detail, order: FH20260512203}]}
- role: customer
  "你们最近一次给我盘货是什么时候": {asks: count_progress, with: {latest: true}}
- role: customer
  "这个东西都能问些什么": {asks: help}
- "上个月三个仓的发货量排个序": {asks: units_shipped, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc}
- "[奶粉](category)压了多少资金": {asks: stock_value, category: 奶粉}
  "[纸尿裤](category)呢": {asks: stock_value, category: 纸尿裤}
- "最近四周每周的准时发货率": {either: [{asks: on_time_rate, by: week, period: 2026-04-16..2026-05-13}, {asks: on_time_rate, by: week, period: 2026-04-20..2026-05-17}]}
- "[湖北](region)和[河南](region)的订单各占多少": {asks: orders, by: region, region: [湖北, 河南], share: true}
- "[长沙仓](warehouse)货位还剩几成": {either: [{asks: utilisation, warehouse: 长沙仓}, {asks: storage_locations, warehouse: 长沙仓, part: {occupancy: empty}}]}
- "临期加残损总共多少钱，老板要问": [{asks: stock_value, days_to_expiry: {at_least: 0, at_most: 30}}, {asks: stock_value, stock_type: damaged}]
- "4月哪个品牌出货最多": {asks: units_shipped, by: brand, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
  "前五都列出来": {asks: units_shipped, by: brand, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "本月有下单的门店多少家": {asks: orders, by: customer, period: 2026-05-01..2026-05-31}
- "员工这个月迟到情况": cannot
- "今年退货单每个月有多少": {asks: inbound_orders, by: month, order_type: return, period: 2026-01-01..2026-12-31}
- "上个月订单满足率怎么样，缺货没发够的多不多": {asks: fill_rate, period: 2026-04-01..2026-04-30}
- "拣货效率最高的三个人，要评优": {asks: picks_per_active_hour, by: operator, sort: desc, limit: 3}
- "紧急！[有机高铁米粉225g](product)批次[20260302H](batch)要下架，哪些门店进过": {asks: units_shipped, by: customer, product: 有机高铁米粉225g, batch: 20260302H}
  "各进了多少": {asks: units_shipped, by: customer, product: 有机高铁米粉225g, batch: 20260302H}
  "联系电话一起给我": {asks: partner_record, customer: those}
- "[20260302H](batch)三个仓还各有多少": {asks: on_hand, by: warehouse, batch: 20260302H}
- "[20260302H](batch)的供应商是哪个，什么时候入的库": {either: [{asks: trace, batch: 20260302H}, {asks: movements, movement_type: receipt, batch: 20260302H}]}
- "前后两批[20260301H](batch)、[20260303H](batch)我们有没有进过": {asks: units_received, by: batch, batch: [20260301H, 20260303H]}
- "[安馨月子中心](customer)有没有发过[有机高铁米粉](product)": {asks: units_shipped, customer: 安馨月子中心, product: 有机高铁米粉}
  "是哪个批次的": {asks: units_shipped, by: batch, customer: 安馨月子中心, product: 有机高铁米粉}
- "门店把[20260302H](batch)卖给了哪些家长能查到不": cannot
- "[20260302H](batch)现在还能被拣到吗，状态是什么": {either: [{asks: on_hand, by: stock_type, batch: 20260302H}, {asks: available, batch: 20260302H}, {asks: stock_reasons, batch: 20260302H}]}
- "[禾宝辅食](owner)其他产品在库的还有哪些批次": {either: [{asks: on_hand, by: batch, owner: 禾宝辅食}, {asks: on_hand, by: [product, batch], owner: 禾宝辅食}]}
- "今天建的退货单有几张，预计退回多少": {either: [{asks: [inbound_orders, units_planned], order_type: return, period: 2026-05-13..2026-05-13}, [{asks: inbound_orders, order_type: return, period: 2026-05-13..2026-05-13}, {asks: units_planned, order_type: return, period: 2026-05-13..2026-05-13}]]}
- "最近7天发出去的[20260302H](batch)，把快递单号列出来，我去拦截": {asks: orders, batch: 20260302H, status: shipped, period: 2026-05-07..2026-05-13, dated_by: done}
