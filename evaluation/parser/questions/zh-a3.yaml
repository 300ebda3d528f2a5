- "昨晚直播的单还剩几多没出": {either: [{asks: orders, status: open, period: 2026-05-12..2026-05-12, times: 18:00..}, {asks: orders, status: open, period: 2026-05-12..2026-05-12}]}
- "[白云仓](warehouse)今天进单多少 出了多少": [{asks: orders, warehouse: 白云仓, period: 2026-05-13..2026-05-13}, {asks: orders, warehouse: 白云仓, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}]
  "[花都仓](warehouse)咧": [{asks: orders, warehouse: 花都仓, period: 2026-05-13..2026-05-13}, {asks: orders, warehouse: 花都仓, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}]
- "[中通](carrier)五点来收件，还有多少单没拣好": {asks: orders, carrier: 中通, status: [pending, picking]}
- "[阿珍](operator)跟[黄嘉欣](operator)今天各做了几个任务": {asks: tasks, by: operator, operator: [阿珍, 黄嘉欣], status: done, period: 2026-05-13..2026-05-13, dated_by: done}
- "现在有几个波次在跑": {asks: tasks, by: wave, status: open}
  "最早开的是哪个": {either: [{asks: tasks, by: wave, status: open, sort: date asc, limit: 1}, {asks: tasks, task_kind: picking, status: open, sort: date asc, limit: 1}]}
  "谁还没搞定": {either: [{asks: tasks, by: operator, wave: those, status: open}, {asks: tasks, by: operator, status: open}]}
- "快超时的单拉出来": {either: [{asks: orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}]}
- "[B0513-11](wave)一共多少件": {either: [{asks: tasks, wave: B0513-11}, {asks: [units_picked, units_left], wave: B0513-11}]}
- "520礼盒到了没上架的有多少，就是那个[心动限定礼盒](product)": {either: [{asks: units_left, product: 心动限定礼盒, task_kind: putaway}, {asks: tasks, product: 心动限定礼盒, task_kind: putaway, status: open}]}
- "临时工今天工时怎么算": cannot
- "加急单都在谁手上": {asks: tasks, by: operator, priority: urgent, status: open}
- "昨天几点钟进单最多": {asks: orders, by: hour, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
- "[SO26051300871](outbound_order)为什么少拣了一支": {either: [{asks: order_detail, order: SO26051300871}, {asks: tasks, order: SO26051300871, task_kind: picking}, {asks: why_held, order: SO26051300871}]}
- "[陈志豪](operator)那个任务开了多久了": {asks: tasks, operator: 陈志豪, status: open}
- "待发的单里面哪个SKU要得最多": {asks: units_to_ship, by: product, sort: desc, limit: 1}
  "拣货位上够不够": {either: [{asks: on_hand, by: location, product: those}, {asks: available, by: location, product: those}, {asks: coverage, product: those}]}
- role: operator
  "[丝绒唇釉03](product)在哪": {asks: on_hand, by: location, product: 丝绒唇釉03}
  "05呢": cannot
- role: operator
  "[P2-08-31](location)有几个": {either: [{asks: on_hand, location: P2-08-31}, {asks: on_hand, by: product, location: P2-08-31}]}
- role: operator
  "[氨基酸洁面100g](product)条码多少": {asks: product_record, product: 氨基酸洁面100g}
- role: operator
  "[6974418300526](product)放边度": {either: [{asks: on_hand, by: location, product: "6974418300526"}, {asks: best_location, product: "6974418300526"}]}
- role: operator
  "[小样](zone)区还有位置吗": {asks: storage_locations, zone: 小样, occupancy: empty}
- role: operator
  "[玻尿酸面膜5片装](product)两个批次拿哪个先": {asks: earliest_expiry, by: batch, product: 玻尿酸面膜5片装, sort: asc, limit: 1}
- role: operator
  "[PO260512-08](inbound_order)有哪些货": {asks: delivery_detail, order: PO260512-08}
  "[卸妆油](product)是多少瓶": {either: [{asks: units_planned, order: PO260512-08, product: 卸妆油}, {asks: delivery_detail, order: PO260512-08}]}
- role: operator
  "我今天拣了多少件啦 [梁燕](operator)": {asks: units_picked, operator: 梁燕, period: 2026-05-13..2026-05-13}
- role: operator
  "pda登不上去了": cannot
- role: operator
  "[VC精华30ml](product)要不要放冷柜": {asks: product_record, product: VC精华30ml}
- role: operator
  "[T-88213](task)做完了 帮我点一下完成": {asks: edit}
- role: operator
  "[S1-03-02](location)是存储位还是拣货位": {asks: location_record, location: S1-03-02}
- role: operator
  "[诺斯贝尔](supplier)今天有没有货来": {asks: inbound_orders, supplier: 诺斯贝尔, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "地上捡到一支[眉笔灰棕](product)，是哪个位的": {asks: on_hand, by: location, product: 眉笔灰棕}
- role: operator
  "[SO26051301102](outbound_order)发什么快递": {asks: order_detail, order: SO26051301102}
- role: operator
  "[P1-12-04](location)系统有货实物没有，最后是谁动的": {asks: movements, location: P1-12-04, sort: date desc, limit: 1}
  "移去哪里了": {either: [{asks: movements, location: P1-12-04, movement_type: transfer, sort: date desc, limit: 1}, {asks: movements, location: P1-12-04, sort: date desc, limit: 1}]}
- "[防晒](category)现在总共多少库存": {asks: on_hand, category: 防晒}
  "最近7天卖了多少": {asks: units_shipped, category: 防晒, period: 2026-05-07..2026-05-13}
  "那够撑几天": {asks: days_of_cover, category: 防晒}
- "618备货的PO还有哪些没到": {asks: inbound_orders, order_type: purchase, status: open}
- "[科丝美诗](supplier)那张单ETA几号": {asks: inbound_orders, supplier: 科丝美诗, status: open, sort: date asc}
- "[清透防晒乳50ml](product)离安全库存还差多少": {either: [{asks: shortfall, product: 清透防晒乳50ml}, {asks: shortfall, by: product, product: 清透防晒乳50ml}]}
- "[花漾](brand)有哪些SKU是0库存": {asks: products, brand: 花漾, out_of_stock: yes}
- "[PO260506-02](inbound_order)订了5000实际来了几多": {asks: delivery_detail, order: PO260506-02}
  "差的那些有没有另外的单": {either: [{asks: inbound_orders, status: open, product: {asks: units_short, by: product, order: PO260506-02}}, {asks: inbound_orders, status: open, product: those}]}
- "[芭薇](supplier)对接人是谁呀": {asks: partner_record, supplier: 芭薇}
- "这个月我们一共下了多少张采购单": {asks: inbound_orders, order_type: purchase, period: 2026-05-01..2026-05-31}
- "[散粉](product)的MOQ是多少": cannot
- "单件成本最高的十个品": beyond
- "[诺斯贝尔](supplier)和[芭薇](supplier)谁交货准一点": {asks: supplier_on_time_rate, by: supplier, supplier: [诺斯贝尔, 芭薇]}
- "[烟酰胺身体乳](product)是不是卖不动了，看看近三个月每月出库": {either: [{asks: units_shipped, by: month, product: 烟酰胺身体乳, period: 2026-02-14..2026-05-13}, {asks: units_shipped, by: month, product: 烟酰胺身体乳, period: 2026-03-01..2026-05-31}]}
- "延期三天以上的到货有吗": {either: [{asks: inbound_orders, days_overdue: {above: 3}}, {asks: inbound_orders, days_overdue: {at_least: 3}}]}
- "亲 帮看下[SO26051200356](outbound_order)出了没": {asks: order_detail, order: SO26051200356}
  "快递号": {asks: order_detail, order: SO26051200356}
- "[78912045563321](outbound_order)这个包裹里有什么": {asks: order_detail, order: "78912045563321"}
- "客人说漏发[化妆棉](product)，[SO26051100928](outbound_order)拣了几个发了几个": {either: [{asks: order_detail, order: SO26051100928}, {asks: [units_picked, units_shipped], order: SO26051100928, product: 化妆棉}]}
  "谁拣的": {either: [{asks: tasks, order: SO26051100928, task_kind: picking, product: 化妆棉}, {asks: tasks, order: SO26051100928, task_kind: picking}]}
- "[娇兰佳人](customer)的单今天能出吗": {either: [{asks: orders, customer: 娇兰佳人, status: open}, {asks: why_held, customer: 娇兰佳人}]}
- "[持妆粉底液N20](product)还有现货吗宝": {either: [{asks: available, product: 持妆粉底液N20}, {asks: on_hand, product: 持妆粉底液N20}]}
- "[YT7590312846650](outbound_order)签收了没": {either: [cannot, {asks: order_detail, order: YT7590312846650}]}
- "[SO26051300415](outbound_order)改发[顺丰](carrier)哈": {asks: edit}
- "[KKV](customer)上周退了什么回来": {asks: units_returned, by: product, customer: KKV, period: 2026-05-04..2026-05-10}
- "孕妇能用[视黄醇晚霜](product)吗": cannot
- "发[西南](region)的一般走哪家快递": {either: [{asks: orders, by: carrier, region: 西南}, {asks: orders, by: carrier, region: 西南, sort: desc, limit: 1}]}
- "[调色师](customer)5月的单全部列一下": {asks: orders, customer: 调色师, period: 2026-05-01..2026-05-31}
  "没发完的是哪几张": {asks: orders, customer: 调色师, status: open, period: 2026-05-01..2026-05-31}
- "已发货但是没有快递单号的有没有": beyond
- "退货单[RT260510-17](inbound_order)仓库收到没呀，客人催退款": {asks: delivery_detail, order: RT260510-17}
- "前天下的单到现在还没发的有多少": {asks: orders, status: open, period: 2026-05-11..2026-05-11}
- "效期不足一年的有哪些": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2027-05-13}}, {asks: on_hand, by: batch, days_to_expiry: {below: 365}}]}
  "[面膜](category)的就好": {either: [{asks: on_hand, by: batch, category: 面膜, expiry_date: {at_least: 2026-05-13, at_most: 2027-05-13}}, {asks: on_hand, by: batch, category: 面膜, days_to_expiry: {below: 365}}]}
  "一共多少盒": {either: [{asks: on_hand, category: 面膜, expiry_date: {at_least: 2026-05-13, at_most: 2027-05-13}}, {asks: on_hand, by: batch, category: 面膜, expiry_date: {at_least: 2026-05-13, at_most: 2027-05-13}}, {asks: on_hand, category: 面膜, days_to_expiry: {below: 365}}]}
- "[残次](zone)区的货值": {asks: stock_value, zone: 残次}
- "[ST0509](stocktake)里面[口红](category)亏了多少": {asks: losses, stocktake: ST0509, category: 口红}
- "[鎏金香水50ml](product)又少了两瓶，最近谁经手过": {either: [{asks: movements, product: 鎏金香水50ml, period: 2026-04-14..2026-05-13}, {asks: movements, by: operator, product: 鎏金香水50ml, period: 2026-04-14..2026-05-13}]}
- "同一个品放了五个库位以上的": {either: [{asks: locations_in_stock, by: product, locations_in_stock: {at_least: 5}}, {asks: locations_in_stock, by: product, locations_in_stock: {above: 5}}]}
- "昨天的调整记录": {asks: movements, movement_type: adjustment, period: 2026-05-12..2026-05-12}
- "[花都仓](warehouse)哪些库位hold住了": {asks: storage_locations, warehouse: 花都仓, location_status: on_hold}
- "[修护面霜50g](product)良品、残品、冻结各多少": {either: [{asks: on_hand, by: stock_type, product: 修护面霜50g}, {asks: on_hand, by: stock_type, product: 修护面霜50g, stock_type: [good, damaged, frozen]}]}
- "有没有新批次先发了老批次还留着的情况": beyond
- "调一下[贵品](zone)区昨天下午的监控": cannot
- "[阿强](operator)上周盘了多少个位": {either: [{asks: lines_counted, by: location, operator: 阿强, period: 2026-05-04..2026-05-10}, {asks: lines_counted, operator: 阿强, period: 2026-05-04..2026-05-10}]}
  "有差异的几个": {either: [{asks: lines_counted, by: location, operator: 阿强, difference: [short, over], period: 2026-05-04..2026-05-10}, {asks: lines_counted, operator: 阿强, difference: [short, over], period: 2026-05-04..2026-05-10}]}
- "90天没出过库的SKU有几个，压了多少钱": {either: [{asks: [products_in_stock, stock_value], days_idle: {at_least: 90}}, {asks: stock_value, by: product, days_idle: {at_least: 90}}]}
- "占用数比库存还大的有吗": {either: [beyond, {asks: available, by: product, available: {below: 0}}]}
- "这周从[白云仓](warehouse)调出去了什么": {asks: movements, movement_type: transfer, warehouse: 白云仓, period: 2026-05-11..2026-05-17}
- role: customer
  "哈喽 我们[山茶花精华油](product)还有多少可以卖 今晚要上播": {asks: available, product: 山茶花精华油}
  "被订单占了多少": {asks: locked, product: 山茶花精华油}
- role: customer
  "[沐颜](owner)今天发了多少单啦": {asks: orders, owner: 沐颜, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}
- role: customer
  "工厂说货早上就到了，怎么库存还没加上": {either: [{asks: inbound_orders, status: open}, {asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}]}
- role: customer
  "我家卖得最好的5个品": {asks: units_shipped, by: product, sort: desc, limit: 5}
- role: customer
  "老板，我们的单怎么还有没发的": {either: [{asks: orders, status: open}, {asks: why_held}]}
  "最早那单是几号的": {asks: orders, status: open, sort: date asc, limit: 1}
- role: customer
  "贴标一个收多少钱": cannot
- role: customer
  "这个月退回来多少件": {asks: units_returned, period: 2026-05-01..2026-05-31}
  "有多少是坏的": {either: [beyond, cannot]}
- role: customer
  "我们的[眼影盘](product)放在哪个仓": {asks: on_hand, by: warehouse, product: 眼影盘}
- role: customer
  "给[泥膜100g](product)留500个别发，达人要用": {asks: lock, product: 泥膜100g, with: {quantity: 500}}
- role: customer
  "我的货一共多少个方": {asks: stock_volume}
- role: customer
  "有没有今年内过期的呀": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0}, expiry_date: {at_least: 2026-01-01, at_most: 2026-12-31}}]}
- role: customer
  "你是真人还是机器人": {either: [cannot, {asks: help}]}
- role: customer
  "上周我们每天的单量": {asks: orders, by: day, period: 2026-05-04..2026-05-10}
- "五一那五天总共发了多少单": {asks: orders, status: shipped, period: 2026-05-01..2026-05-05, dated_by: done}
  "比前面五天多多少": {asks: orders, status: shipped, period: 2026-05-01..2026-05-05, dated_by: done, compare: previous}
- "各品牌库存金额占比": {asks: stock_value, by: brand, share: true}
- "24小时内发出的订单占几成": beyond
- "两个仓还剩多少空库位，看看618顶不顶得住": {either: [{asks: storage_locations, by: warehouse, occupancy: empty}, {asks: storage_locations, occupancy: empty}]}
- "4月各快递的单量": {asks: orders, by: carrier, period: 2026-04-01..2026-04-30}
- "本月拣货排行榜": {asks: units_picked, by: operator, period: 2026-05-01..2026-05-31, sort: desc}
  "按件数排": {asks: units_picked, by: operator, period: 2026-05-01..2026-05-31, sort: desc}
- "[彩妆](category)跟[护肤](category)上个月哪个出得多": {asks: units_shipped, by: category, category: [彩妆, 护肤], period: 2026-04-01..2026-04-30}
- "上个月毛利多少": cannot
- "平均一单几件货": {asks: units_per_order}
- "退货率最近有没有变高": {asks: return_rate, period: 2026-04-14..2026-05-13, compare: previous}
- "今天整体情况讲一下，等下开会": cannot
- "按货主看上月出库件数": {asks: units_shipped, by: owner, period: 2026-04-01..2026-04-30}
- "[美白淡斑霜30g](product)抽检不合格，现在库里有哪些批次": {asks: on_hand, by: batch, product: 美白淡斑霜30g}
  "[GD6C12](batch)发了多少出去": {asks: units_shipped, product: 美白淡斑霜30g, batch: GD6C12}
  "给了哪些客户": {asks: units_shipped, by: customer, product: 美白淡斑霜30g, batch: GD6C12}
- "[GD6C12](batch)是哪个厂做的": {either: [{asks: units_received, by: supplier, batch: GD6C12}, {asks: trace, batch: GD6C12}]}
- "[GD6C13](batch)两个仓都冻结了吧": {either: [{asks: on_hand, by: [warehouse, stock_type], batch: GD6C13}, {asks: on_hand, by: warehouse, batch: GD6C13, stock_type: frozen}]}
- "发过[GD6C12](batch)的订单号和快递单号都要": {either: [{asks: orders, batch: GD6C12}, {asks: orders, batch: GD6C12, status: shipped}]}
- "[屈臣氏](customer)那边拿了多少[美白淡斑霜](product)": {asks: units_shipped, customer: 屈臣氏, product: 美白淡斑霜}
  "他们电话给我": {asks: partner_record, customer: 屈臣氏}
- "跟[GD6C12](batch)同一张入库单进来的还有什么": {either: [{asks: units_received, by: product, order: {asks: units_received, by: order, batch: GD6C12}}, {asks: delivery_detail, order: {asks: inbound_orders, batch: GD6C12}}]}
- "[美白淡斑霜](product)的备案号是什么": cannot
- "正在拣的任务里还有没有[美白淡斑霜30g](product)，赶紧看下": {either: [{asks: tasks, task_kind: picking, status: open, product: 美白淡斑霜30g}, {asks: tasks, task_kind: picking, status: in_progress, product: 美白淡斑霜30g}]}
- "[GD6C12](batch)剩下的全部报废要损失多少钱": {asks: stock_value, batch: GD6C12}
