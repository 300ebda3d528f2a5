- "急件还剩几个没整完": {asks: orders, priority: urgent, status: open}
  "都谁家的": {asks: orders, by: customer, priority: urgent, status: open}
- "[长春仓](warehouse)今天出多少单了": {asks: orders, warehouse: 长春仓, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}
- "[大刘](operator)干啥呢 手上有任务没": {asks: tasks, operator: 大刘, status: open}
- "下午这波[260513-4](wave)拣到啥程度了": {asks: tasks, by: status, wave: 260513-4}
- "走[德邦](carrier)的都拣出来没，车马上来了": {asks: orders, carrier: 德邦, status: [pending, picking]}
- "上架的活谁那儿剩得多": {asks: tasks, by: operator, task_kind: putaway, status: open, sort: desc, limit: 1}
- "瞅瞅有没有昨天该发没发的": {either: [{asks: orders, status: open, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: orders, lateness: overdue, period: 2026-05-12..2026-05-12, dated_by: due}]}
  "差啥件": {either: [{asks: units_to_ship, by: product, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: coverage, period: ..2026-05-12}, {asks: why_held, order: those}]}
  "[沈阳仓](warehouse)有没有": {either: [{asks: available, by: product, product: those, warehouse: 沈阳仓}, {asks: on_hand, by: product, product: those, warehouse: 沈阳仓}, {asks: on_hand, product: those, warehouse: 沈阳仓}]}
- "[孙宝国](operator)这礼拜拣了多少个任务": {asks: tasks, operator: 孙宝国, task_kind: picking, status: done, period: 2026-05-11..2026-05-17, dated_by: done}
  "上礼拜呢": {asks: tasks, operator: 孙宝国, task_kind: picking, status: done, period: 2026-05-04..2026-05-10, dated_by: done}
- "[S0513-0186](outbound_order)派给[小于](operator)": {asks: edit}
- "今天收了几张单了还剩几张": {either: [[{asks: inbound_orders, status: completed, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: inbound_orders, status: open, period: ..2026-05-13, dated_by: due}], [{asks: inbound_orders, status: completed, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}], {asks: inbound_orders, by: status, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "[大件](zone)区还有多少活没拣": {asks: tasks, zone: 大件, task_kind: picking, status: open}
- "今天最慢的一个拣货任务干了多长时间": {asks: task_time, by: task, task_kind: picking, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}
- "周六谁值班": cannot
- "发[黑龙江](region)的今天一共多沉，我看叫多大车": {either: [{asks: weight_ordered, region: 黑龙江, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: weight_ordered, region: 黑龙江, status: open, period: ..2026-05-13, dated_by: due}]}
- role: operator
  "[迈腾前刹车片](product)搁哪呢": {asks: on_hand, by: location, product: 迈腾前刹车片}
- role: operator
  "[机滤W712/94](product)还有几个": {asks: on_hand, product: 机滤W712/94}
  "哪个位最多": {asks: on_hand, by: location, product: 机滤W712/94, sort: desc, limit: 1}
- role: operator
  "[H3-07-2](location)里都有啥玩意": {asks: on_hand, by: product, location: H3-07-2}
- role: operator
  "[瓦尔塔蓄电池60Ah](product)多少公斤": {asks: product_record, product: 瓦尔塔蓄电池60Ah}
- role: operator
  "[P0511-023](inbound_order)来的是左大灯还是右大灯": {asks: delivery_detail, order: P0511-023}
- role: operator
  "[轮胎](zone)区哪还有地方": {asks: storage_locations, zone: 轮胎, occupancy: empty}
- role: operator
  "[6937520411867](product)啥件": {asks: product_record, product: "6937520411867"}
- role: operator
  "[NGK](brand)火花塞有几种": {either: [{asks: products, brand: NGK}, {asks: on_hand, by: product, brand: NGK}]}
  "都在哪": {either: [{asks: on_hand, by: location, brand: NGK}, {asks: on_hand, by: [product, location], brand: NGK}, {asks: on_hand, by: location, product: those}]}
- role: operator
  "[速腾空滤](product)跟宝来的通用不": cannot
- role: operator
  "[J13057](task)是我的不 我[王铁柱](operator)": {either: [{asks: tasks, task: J13057}, {asks: tasks, task: J13057, operator: 王铁柱}]}
- role: operator
  "[美孚1号5W-30 4L](product)哪批来得早": {either: [{asks: age, by: batch, product: 美孚1号5W-30 4L, sort: desc, limit: 1}, {asks: movements, movement_type: receipt, product: 美孚1号5W-30 4L, sort: date asc, limit: 1}]}
- role: operator
  "[K1-02-1](location)咋不让放货": {asks: location_record, location: K1-02-1}
- role: operator
  "[博世贸易](supplier)送来这堆是哪个单子的": {asks: inbound_orders, supplier: 博世贸易, status: open}
- role: operator
  "[捷达前保险杠](product)体积多大 [D2-01-1](location)能塞下不": {either: [[{asks: product_record, product: 捷达前保险杠}, {asks: location_record, location: D2-01-1}], [{asks: product_record, product: 捷达前保险杠}, {asks: location_fill, location: D2-01-1}]]}
- role: operator
  "我刚才把[雨刮片24寸](product)放错位了 给改到[H1-04-3](location)": {asks: edit}
- role: operator
  "[S0513-0142](outbound_order)一共几样": {asks: order_detail, order: S0513-0142}
  "还差哪样没拣": {either: [{asks: order_detail, order: S0513-0142}, {asks: tasks, order: S0513-0142, task_kind: picking, status: open}]}
- "[滤清器](category)该补货的有啥": {asks: products, category: 滤清器, below_safety_stock: yes}
- "[米其林205/55R16](product)三个库各多少条": {asks: on_hand, by: warehouse, product: 米其林205/55R16}
  "订的还有多少没来": {either: [{asks: units_on_order, product: 米其林205/55R16}, {asks: units_on_order, by: warehouse, product: 米其林205/55R16}]}
- "[富奥](supplier)欠咱多少货没交": {asks: units_on_order, supplier: 富奥}
  "最早那张是几号订的": {asks: inbound_orders, supplier: 富奥, status: open, sort: date asc, limit: 1}
- "[空调压缩机](product)进价多少钱": {asks: product_record, product: 空调压缩机}
- "这礼拜应该到的采购单都到没": {either: [{asks: inbound_orders, order_type: purchase, period: 2026-05-11..2026-05-17, dated_by: due}, {asks: inbound_orders, order_type: purchase, status: open, period: 2026-05-11..2026-05-17, dated_by: due}]}
- "[防冻液-45度](product)开春以后还走不走货": {either: [{asks: units_shipped, product: 防冻液-45度, period: 2026-03-01..}, {asks: units_shipped, by: month, product: 防冻液-45度}]}
- "[马勒](supplier)那边找谁 电话多少": {asks: partner_record, supplier: 马勒}
- "[正时链条套件](product)一般从哪家拿": {asks: product_record, product: 正时链条套件}
- "还欠[富奥](supplier)多少货款": cannot
- "哪家供应商老晚点": {either: [{asks: supplier_on_time_rate, by: supplier, sort: asc, limit: 1}, {asks: inbound_orders, by: supplier, lateness: late, sort: desc, limit: 1}, {asks: supplier_on_time_rate, by: supplier, sort: asc}]}
- "[R134a冷媒](product)四月卖多少 五月到现在卖多少": {either: [{asks: units_shipped, product: R134a冷媒, period: 2026-05-01..2026-05-31, compare: previous}, [{asks: units_shipped, product: R134a冷媒, period: 2026-04-01..2026-04-30}, {asks: units_shipped, product: R134a冷媒, period: 2026-05-01..2026-05-31}], {asks: units_shipped, by: month, product: R134a冷媒, period: 2026-04-01..2026-05-31}]}
- "客户订了但是库里不够的件给我列列": {asks: coverage}
- "[P0428-011](inbound_order)哪天收完的，比说好的晚几天": {asks: delivery_detail, order: P0428-011}
- "有没有来多了的，实收比订的多的": {either: [{asks: inbound_orders, difference: over}, {asks: inbound_lines, difference: over}]}
- "[顺达汽修](customer)的件发没发 车在架子上等着呢": {either: [{asks: orders, customer: 顺达汽修}, {asks: orders, customer: 顺达汽修, sort: date desc, limit: 1}]}
  "啥时候发的": {either: [{asks: orders, customer: 顺达汽修}, {asks: orders, customer: 顺达汽修, sort: date desc, limit: 1}, {asks: order_detail, order: those}]}
  "单号": {either: [{asks: orders, customer: 顺达汽修}, {asks: orders, customer: 顺达汽修, sort: date desc, limit: 1}, {asks: order_detail, order: those}]}
- "[奥迪A6L水泵](product)有现货没": {either: [{asks: available, product: 奥迪A6L水泵}, {asks: on_hand, product: 奥迪A6L水泵}]}
- "[DPK364820175593](outbound_order)是发给谁的": {asks: order_detail, order: DPK364820175593}
- "[途虎净月店](customer)说发错了，查下他昨天订的啥": {either: [{asks: units_ordered, by: product, customer: 途虎净月店, period: 2026-05-12..2026-05-12}, {asks: order_lines, customer: 途虎净月店, period: 2026-05-12..2026-05-12}]}
- "[S0512-0077](outbound_order)订4个咋就发俩": {either: [{asks: order_detail, order: S0512-0077}, {asks: why_held, order: S0512-0077}]}
- "[老韩汽配](customer)退的[起动机](product)到库没": {either: [{asks: inbound_orders, order_type: return, customer: 老韩汽配, product: 起动机}, {asks: units_returned, customer: 老韩汽配, product: 起动机}]}
- "[哈尔滨仓](warehouse)有没有[CRV后减震器](product)": {asks: on_hand, warehouse: 哈尔滨仓, product: CRV后减震器}
  "那哪个库有": {asks: on_hand, by: warehouse, product: CRV后减震器}
- "[宏宇4S店](customer)今年买过几回[变速箱油](product)": {asks: orders, customer: 宏宇4S店, product: 变速箱油, period: 2026-01-01..2026-12-31}
- "发延吉运费得多少钱": cannot
- "[吉林](region)的客户都有哪些": {asks: orders, by: customer, region: 吉林}
- "[S0513-0201](outbound_order)要求哪天发": {asks: order_detail, order: S0513-0201}
- "[鑫源修配厂](customer)还有几单没给人发": {asks: orders, customer: 鑫源修配厂, status: open}
- "[瓦尔塔](brand)电瓶质保多长时间": cannot
- "一年没动弹的件有多少": {asks: on_hand, by: product, days_idle: {at_least: 365}}
  "值多少钱": {either: [{asks: stock_value, days_idle: {at_least: 365}}, {asks: stock_value, by: product, days_idle: {at_least: 365}}]}
  "最贵的十个": {asks: stock_value, by: product, days_idle: {at_least: 365}, sort: desc, limit: 10}
- "[PD-0508](stocktake)谁盘的": {asks: lines_counted, by: operator, stocktake: PD-0508}
- "[点火线圈](product)账上36实际31，把流水调出来": {asks: movements, product: 点火线圈}
- "[玻璃](category)破损的有几块": {asks: on_hand, category: 玻璃, stock_type: damaged}
- "上个月盘盈的都有啥": {either: [{asks: gains, by: product, period: 2026-04-01..2026-04-30}, {asks: lines_counted, difference: over, period: 2026-04-01..2026-04-30}]}
- "[油品](zone)区有没有快过期的": {asks: on_hand, by: batch, zone: 油品, days_to_expiry: {at_least: 0, at_most: 30}}
- "[H2-11-4](location)这个月进出记录": {asks: movements, location: H2-11-4, period: 2026-05-01..2026-05-31}
- "超容量的库位有没有": {asks: location_fill, by: location, location_fill: {above: 100}}
- "[氧传感器](product)库存给我调成18": {asks: edit}
- "冻结的件都在哪些位上": {asks: on_hand, by: location, stock_type: frozen}
  "光看[沈阳仓](warehouse)": {asks: on_hand, by: location, stock_type: frozen, warehouse: 沈阳仓}
- "[李艳](operator)这个月做了几笔调整 一共调了多少": {either: [{asks: movements, movement_type: adjustment, operator: 李艳, period: 2026-05-01..2026-05-31}, [{asks: movements, movement_type: adjustment, operator: 李艳, period: 2026-05-01..2026-05-31}, {asks: [units_adjusted_up, units_adjusted_down], operator: 李艳, period: 2026-05-01..2026-05-31}]]}
- "还有没盘完的盘点单吗": {asks: count_progress, with: {status: open}}
- "连着两回盘点都对不上的是哪些件": beyond
- "没有条码的商品有多少": beyond
- role: customer
  "我[北方制动](owner)的，我家还有多少货在你那": {either: [{asks: on_hand, owner: 北方制动}, {asks: on_hand, by: product, owner: 北方制动}]}
- role: customer
  "[陶瓷刹车片D1108](product)这个月走了多少套": {asks: units_shipped, product: 陶瓷刹车片D1108, period: 2026-05-01..2026-05-31}
  "都谁要的": {asks: units_shipped, by: customer, product: 陶瓷刹车片D1108, period: 2026-05-01..2026-05-31}
- role: customer
  "昨天拉过去那车[刹车盘](product)点完数没": {either: [{asks: inbound_orders, product: 刹车盘, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: units_received, product: 刹车盘, period: 2026-05-12..}, {asks: units_received, product: 刹车盘, period: 2026-05-12..2026-05-12}]}
  "上架了吗": {either: [{asks: tasks, task_kind: putaway, product: 刹车盘, period: 2026-05-12..}, {asks: tasks, task_kind: putaway, product: 刹车盘, period: 2026-05-12..2026-05-12}, {asks: tasks, task_kind: putaway, order: those}]}
- role: customer
  "咱家有啥快卖没了的": {asks: products, below_safety_stock: yes}
- role: customer
  "明年租金能不能便宜点": cannot
- role: customer
  "我那货有没有磕了碰了的": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, by: product, stock_type: damaged}]}
- role: customer
  "今天有我家的单没": {asks: orders, period: 2026-05-13..2026-05-13}
- role: customer
  "师傅麻烦问一下[S0511-0093](outbound_order)走的哪家物流": {asks: order_detail, order: S0511-0093}
- role: customer
  "我放[哈尔滨仓](warehouse)的货是不是一直没动": {either: [{asks: days_idle, by: product, warehouse: 哈尔滨仓}, {asks: on_hand, by: product, warehouse: 哈尔滨仓, slow_mover: yes}]}
- role: customer
  "[华泰橡胶](owner)四月进多少出多少": {asks: [units_received, units_shipped], owner: 华泰橡胶, period: 2026-04-01..2026-04-30}
- role: customer
  "我想找个活人说话 咋转人工": {either: [cannot, {asks: help}]}
- role: customer
  "退回来的件有几个": {asks: units_returned}
- "三个库库存金额各是多少": {asks: stock_value, by: warehouse}
- "上月急件按时发出去的有多少 占几成": {either: [{asks: on_time_rate, priority: urgent, period: 2026-04-01..2026-04-30}, [{asks: orders, priority: urgent, lateness: on_time, period: 2026-04-01..2026-04-30, dated_by: due}, {asks: on_time_rate, priority: urgent, period: 2026-04-01..2026-04-30}]]}
  "没按时的是哪个库多": {asks: orders, by: warehouse, priority: urgent, lateness: [overdue, late], period: 2026-04-01..2026-04-30, dated_by: due, sort: desc, limit: 1}
- "今年前四个月每月发货单数": {asks: orders, by: month, status: shipped, period: 2026-01-01..2026-04-30, dated_by: done}
- "[底盘件](category)周转天数大概多少": {either: [{asks: days_of_cover, category: 底盘件}, {asks: turnover, category: 底盘件}]}
- "大客户前五名，按发货成本金额算": {asks: value_shipped, by: customer, sort: desc, limit: 5}
  "跟上个月比谁掉得多": {either: [{asks: value_shipped, by: customer, period: 2026-05-01..2026-05-31, compare: previous, sort: value_shipped_change asc, limit: 1}, {asks: value_shipped, by: customer, customer: those, period: 2026-05-01..2026-05-31, compare: previous, sort: value_shipped_change asc, limit: 1}]}
- "[沈阳仓](warehouse)满没满": {asks: utilisation, warehouse: 沈阳仓}
- "[安能](carrier)和[德邦](carrier)上个月各拉了多少单": {asks: orders, by: carrier, carrier: [安能, 德邦], status: shipped, period: 2026-04-01..2026-04-30, dated_by: done}
- "哪些修理厂俩月没下单了": {either: [{asks: orders, by: customer, period: 2026-03-14..2026-05-13, orders: {at_most: 0}}, {asks: orders, by: customer, period: 2026-03-15..2026-05-13, orders: {at_most: 0}}]}
- "帮我整个周会PPT": cannot
- "退货最多的客户是谁": {asks: units_returned, by: customer, sort: desc, limit: 1}
- "一个礼拜里头星期几最忙": {either: [{asks: orders, by: weekday, sort: desc, limit: 1}, {asks: units_shipped, by: weekday, sort: desc, limit: 1}]}
- "咱现在总共多少个品种有货": {asks: products_in_stock}
- "上周[长春仓](warehouse)每个人的拣货量和上架量": {asks: [units_picked, units_put_away], by: operator, warehouse: 长春仓, period: 2026-05-04..2026-05-10}
- "[制动软管](product)批次[BH2603-17](batch)厂家说有裂纹，都发给谁了": {asks: units_shipped, by: customer, product: 制动软管, batch: BH2603-17}
  "每家几根": {asks: units_shipped, by: customer, product: 制动软管, batch: BH2603-17}
  "电话都给我": {asks: partner_record, customer: those}
- "[BH2603-17](batch)库里还有没 在哪个位": {asks: on_hand, by: location, batch: BH2603-17}
- "[BH2603-17](batch)当时一共进了多少根": {asks: units_received, batch: BH2603-17}
- "[顺达汽修](customer)4月20号拿的[制动软管](product)是哪批的": {asks: units_shipped, by: batch, customer: 顺达汽修, product: 制动软管, period: 2026-04-20..2026-04-20}
- "这批[BH2603-18](batch)装到哪些车上了 有车架号吗": cannot
- "[华泰橡胶](owner)的货现在冻结了多少": {asks: on_hand, owner: 华泰橡胶, stock_type: frozen}
- "[BH2603-18](batch)往别的库调过没有": {asks: movements, movement_type: transfer, batch: BH2603-18}
  "谁调的": {either: [{asks: movements, movement_type: transfer, batch: BH2603-18}, {asks: movements, by: operator, movement_type: transfer, batch: BH2603-18}]}
- "[制动软管](product)到今天退回来几根了": {either: [{asks: units_returned, product: 制动软管}, {asks: units_returned, product: 制动软管, period: ..2026-05-13}]}
- "[H4-03-2](location)先给我封了": {either: [{asks: lock, location: H4-03-2}, {asks: edit}]}
- "换货的新[制动软管](product)哪天能到": {asks: inbound_orders, product: 制动软管, status: open, sort: date asc}
