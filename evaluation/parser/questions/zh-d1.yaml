- "今天还有多少单没发": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
- "早上两个人请假，我得重新排一下。[昆山仓](warehouse)没拣完的任务都在谁手上": {asks: tasks, by: operator, task_kind: picking, status: open, warehouse: 昆山仓}
- "加急的还剩哪几单": {asks: orders, status: open, priority: urgent}
  "里面有今天到期的吗": {either: [{asks: orders, status: open, priority: urgent, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, priority: urgent, period: ..2026-05-13, dated_by: due}]}
  "都走什么快递": {either: [{asks: orders, by: carrier, status: open, priority: urgent, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, by: carrier, status: open, priority: urgent, period: ..2026-05-13, dated_by: due}]}
- "[W0513-02](wave)这波拣完没": {asks: tasks, by: status, wave: W0513-02}
- "[刘小芳](operator)上午做了几个拣货任务": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: 刘小芳, period: 2026-05-13..2026-05-13, times: "..12:00"}
- "过了发货期限还没出的列一下": {asks: orders, lateness: overdue}
- "昨天发了多少单？": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
  "前天呢": {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..2026-05-11}
- "[中通](carrier)的车四点半到，他家还有几单没发": {asks: orders, status: open, carrier: 中通}
- "待上架的有多少，最早那个是哪天的": {either: [{asks: tasks, task_kind: putaway, status: open, sort: date asc}, [{asks: tasks, task_kind: putaway, status: open}, {asks: tasks, task_kind: putaway, status: open, sort: date asc, limit: 1}]]}
- "把[陈浩](operator)的任务转给[王磊](operator)": {asks: edit}
- "本周拣货件数按人排个名": {asks: units_picked, by: operator, period: 2026-05-11..2026-05-17, sort: desc}
- "[SO26051200318](outbound_order)卡在哪一步了": {either: [{asks: why_held, order: SO26051200318}, {asks: order_detail, order: SO26051200318}]}
- "明天要到几张采购单": {asks: inbound_orders, order_type: purchase, period: 2026-05-14..2026-05-14, dated_by: due}
  "只看[太仓仓](warehouse)": {asks: inbound_orders, order_type: purchase, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: 太仓仓}
- "今晚要不要安排加班": cannot
- role: operator
  "[氨基酸洁面乳120g](product)在哪": {asks: on_hand, by: location, product: 氨基酸洁面乳120g}
- role: operator
  "[A-03-12](location)上面放的啥": {asks: on_hand, by: product, location: A-03-12}
- role: operator
  "6971234500812这个是不是扫错了，帮我查下[6971234500812](product)是什么货": {asks: product_record, product: "6971234500812"}
- role: operator
  "我是[王磊](operator)，我还有几个任务没做": {asks: tasks, status: open, operator: 王磊}
- role: operator
  "[B区](zone)有空位没": {asks: storage_locations, occupancy: empty, zone: B区}
  "[C区](zone)呢": {asks: storage_locations, occupancy: empty, zone: C区}
- role: operator
  "拣货位空了，[玻尿酸面膜10片装](product)别的库位还有吗": {asks: on_hand, by: location, product: 玻尿酸面膜10片装}
- role: operator
  "[PO260508007](inbound_order)应该收多少": {asks: delivery_detail, order: PO260508007}
- role: operator
  "[B-07-02](location)锁了？": {asks: location_record, location: B-07-02}
- role: operator
  "[防晒霜50ml](product)先拿哪个批次": {asks: earliest_expiry, by: batch, product: 防晒霜50ml, sort: asc, limit: 1}
  "那批在哪个位": {asks: on_hand, by: location, product: 防晒霜50ml, batch: those}
- role: operator
  "扫码枪连不上网找谁": cannot
- role: operator
  "[SO26051300045](outbound_order)里面有哪些东西": {asks: order_detail, order: SO26051300045}
- role: operator
  "[洗衣凝珠](product)一件多重": {asks: product_record, product: 洗衣凝珠}
- role: operator
  "[广州雅妍](supplier)的货今天到不到": {either: [{asks: inbound_orders, supplier: 广州雅妍, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, supplier: 广州雅妍, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]}
- role: operator
  "[PT051309](task)要上到哪里": {either: [{asks: tasks, task: PT051309}, {asks: tasks, by: location, task: PT051309}]}
- role: customer
  "你好，我们家现在总库存多少件": {asks: on_hand}
- role: customer
  "今晚八点直播，想先确认下[烟酰胺精华30ml](product)还能卖多少": {asks: available, product: 烟酰胺精华30ml}
  "被订单占了多少": {asks: locked, product: 烟酰胺精华30ml}
- role: customer
  "我们昨天的单都发出去了吧": {either: [{asks: orders, by: status, period: 2026-05-12..2026-05-12}, {asks: orders, status: open, period: 2026-05-12..2026-05-12}]}
- role: customer
  "麻烦给下[SO26051100762](outbound_order)的快递单号": {asks: order_detail, order: SO26051100762}
- role: customer
  "半年内到期的货有哪些": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}, {asks: on_hand, by: product, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}]}
  "三个月内的呢": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-13}}, {asks: on_hand, by: product, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-13}}]}
  "这些值多少钱": {either: [{asks: stock_value, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-13}}, {asks: stock_value, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-13}}]}
- role: customer
  "4月仓储费账单出了吗": cannot
- role: customer
  "上周我们哪个品出得最多": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- role: customer
  "工厂说周一就送到了，[PO260509012](inbound_order)入库了没有，实收多少": {asks: delivery_detail, order: PO260509012}
- role: customer
  "我们有破损的货吗": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, by: product, stock_type: damaged}]}
- role: customer
  "这个月退回来多少件": {asks: units_returned, period: 2026-05-01..2026-05-31}
  "分商品看看": {asks: units_returned, by: product, period: 2026-05-01..2026-05-31}
- role: customer
  "我们的货一共占了几个库位": {either: [{asks: locations_in_stock}, {asks: on_hand, by: location}]}
- role: customer
  "[卸妆油](product)两个仓各有多少": {asks: on_hand, by: warehouse, product: 卸妆油}
- role: customer
  "有没有哪个品已经低于安全库存了呀": {asks: products, below_safety_stock: yes}
- role: customer
  "帮我把[SO26051300101](outbound_order)拦下来，买家不要了": {asks: edit}
- "618要开始备货了，先把库存不够安全线的商品给我": {asks: products, below_safety_stock: yes}
  "已经下过采购单的有哪些": {either: [{asks: units_on_order, by: product, product: those}, {asks: units_on_order, by: product, below_safety_stock: yes}]}
- "[上海沐澜](supplier)还有几张单没到": {asks: inbound_orders, status: open, supplier: 上海沐澜}
- "逾期未到货的采购单": {asks: inbound_orders, order_type: purchase, lateness: overdue}
  "哪家最多": {asks: inbound_orders, by: supplier, order_type: purchase, lateness: overdue, sort: desc, limit: 1}
- "[护手霜60g](product)在途多少，预计几号到": [{asks: units_on_order, product: 护手霜60g}, {asks: inbound_orders, status: open, product: 护手霜60g, sort: date asc}]
- "[广州雅妍](supplier)电话": {asks: partner_record, supplier: 广州雅妍}
- "上个月各供应商分别到了多少货": {asks: units_received, by: supplier, period: 2026-04-01..2026-04-30}
- "[身体乳400ml](product)一般从谁家进": {asks: product_record, product: 身体乳400ml}
- "[PO260428003](inbound_order)是不是少送了": {asks: delivery_detail, order: PO260428003}
  "少的哪几样": {either: [{asks: delivery_detail, order: PO260428003}, {asks: units_short, by: product, order: PO260428003}]}
- "[苏州净佳](supplier)从下单到收完货平均要几天": {asks: lead_time, supplier: 苏州净佳}
- "[眼霜15g](product)成本价多少": {asks: product_record, product: 眼霜15g}
- "下个月原料会涨价吗": cannot
- "最近30天[氨基酸洁面乳](product)出了多少": {asks: units_shipped, product: 氨基酸洁面乳, period: 2026-04-14..2026-05-13}
  "现在还剩多少": {asks: on_hand, product: 氨基酸洁面乳}
- "这周新下了哪些采购单": {asks: inbound_orders, order_type: purchase, period: 2026-05-11..2026-05-17}
- "还没到的那些货加起来有多少方": {asks: volume_on_order}
- "现在有货被冻结吗": {either: [{asks: on_hand, stock_type: frozen}, {asks: on_hand, by: product, stock_type: frozen}]}
- "[ST260511](stocktake)盘出来差异大不大": {asks: [gains, losses], stocktake: ST260511}
  "把对不上的列出来": {asks: lines_counted, stocktake: ST260511, difference: [short, over]}
  "谁盘的": {either: [{asks: lines_counted, by: operator, stocktake: ST260511, difference: [short, over]}, {asks: lines_counted, by: operator, stocktake: ST260511}]}
- "已经过期还挂在良品里的有没有": {asks: on_hand, by: batch, stock_type: good, days_to_expiry: {below: 0}}
- "账上比实物多了12瓶，想看下[爽肤水200ml](product)这周的流水": {asks: movements, product: 爽肤水200ml, period: 2026-05-11..2026-05-17}
- "本月库存调整都是谁做的": {either: [{asks: movements, by: operator, movement_type: adjustment, period: 2026-05-01..2026-05-31}, {asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31}]}
- "90天没出过库的商品": {asks: on_hand, by: product, days_idle: {at_least: 90}}
- "[太仓仓](warehouse)残次品总共多少件": {asks: on_hand, stock_type: damaged, warehouse: 太仓仓}
  "按货主分": {asks: on_hand, by: owner, stock_type: damaged, warehouse: 太仓仓}
- "哪些商品还没维护条码": {asks: products, lacks: barcode}
- "[A-01-05](location)上次盘点是什么时候": {asks: count_progress, location: A-01-05, with: {latest: true}}
- "昨天的移库记录": {asks: movements, movement_type: transfer, period: 2026-05-12..2026-05-12}
- "停用的库位上还有没有货": {either: [{asks: on_hand, location_status: disabled}, {asks: on_hand, by: location, location_status: disabled}, {asks: on_hand, location_status: on_hold}]}
- "把[C-02-08](location)的数量改成36": {asks: edit}
- "4月盘亏金额多少": {asks: value_lost, period: 2026-04-01..2026-04-30}
- "[恒温区](zone)现在有多少个品": {either: [{asks: products_in_stock, zone: 恒温区}, {asks: on_hand, by: product, zone: 恒温区}]}
- "客户来催了，[杭州美购](customer)上周五下的单发了没": {asks: orders, customer: 杭州美购, period: 2026-05-08..2026-05-08}
- "[78912345670021](outbound_order)是哪个客户的": {asks: order_detail, order: "78912345670021"}
- "[SO26051200207](outbound_order)发了吗": {asks: order_detail, order: SO26051200207}
  "几点发的": {asks: order_detail, order: SO26051200207}
  "哪家快递": {asks: order_detail, order: SO26051200207}
- "[南京悦颜商贸](customer)联系人是谁，电话多少": {asks: partner_record, customer: 南京悦颜商贸}
- "这个月有哪些单是少发的": {either: [{asks: orders, difference: short, period: 2026-05-01..2026-05-31}, {asks: orders, difference: short, period: 2026-05-01..2026-05-31, dated_by: done}]}
- "客户说包裹三天没动了，[SF1402233891](outbound_order)现在到哪了": {either: [cannot, {asks: order_detail, order: SF1402233891}]}
- "[合肥丽人坊](customer)最近一次下单是哪天": {asks: orders, customer: 合肥丽人坊, sort: date desc, limit: 1}
- "发[华南](region)的还有几单没走": {asks: orders, status: open, region: 华南}
- "有客户要200支[唇釉03色](product)，可用的够不够": {asks: available, product: 唇釉03色}
- "今天收到退货单没": {either: [{asks: inbound_orders, order_type: return, period: 2026-05-13..2026-05-13}, {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}]}
  "哪个客户退的": {either: [{asks: inbound_orders, by: customer, order_type: return, period: 2026-05-13..2026-05-13}, {asks: inbound_orders, by: customer, order_type: return, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}]}
- "本周被取消的订单有哪些": {asks: orders, status: cancelled, period: 2026-05-11..2026-05-17}
- "[杭州美购](customer)今年一共买了多少[卸妆油](product)": {either: [{asks: units_shipped, customer: 杭州美购, product: 卸妆油, period: 2026-01-01..2026-12-31}, {asks: units_ordered, customer: 杭州美购, product: 卸妆油, period: 2026-01-01..2026-12-31}]}
- "你都能查些什么": {asks: help}
- "品牌方通知[防晒霜50ml](product)的[FS260301](batch)批次要召回，库里还有多少": {asks: on_hand, product: 防晒霜50ml, batch: FS260301}
  "都在哪些库位": {asks: on_hand, by: location, product: 防晒霜50ml, batch: FS260301}
  "发给过哪些客户": {asks: units_shipped, by: customer, product: 防晒霜50ml, batch: FS260301}
- "[FS260301](batch)是哪天进来的，哪家供的": {either: [{asks: movements, movement_type: receipt, batch: FS260301}, {asks: trace, batch: FS260301}]}
- "[FS260301](batch)累计发出去多少支": {asks: units_shipped, batch: FS260301}
- "[FS260302](batch)现在什么状态": {asks: on_hand, by: stock_type, batch: FS260302}
- "[FS260301](batch)全部冻结掉": {asks: lock, batch: FS260301}
- "还没发的订单里有哪些带[防晒霜50ml](product)": {asks: orders, status: open, product: 防晒霜50ml}
- "[防晒霜50ml](product)在库一共几个批次": {either: [{asks: on_hand, by: batch, product: 防晒霜50ml}, {asks: batches_in_stock, product: 防晒霜50ml}]}
  "各自效期到什么时候": {asks: earliest_expiry, by: batch, product: 防晒霜50ml}
- "质检报告能调出来吗": cannot
- "5月有人退过[防晒霜50ml](product)吗": {either: [{asks: units_returned, product: 防晒霜50ml, period: 2026-05-01..2026-05-31}, {asks: units_returned, by: customer, product: 防晒霜50ml, period: 2026-05-01..2026-05-31}]}
- "涉及[FS260302](batch)的出库单号给我一份": {either: [{asks: orders, batch: FS260302}, {asks: units_shipped, by: order, batch: FS260302}]}
- "周五开月度会，4月各仓发货单量给我": {asks: orders, by: warehouse, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
  "跟3月比呢": {asks: orders, by: warehouse, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, compare: previous}
- "上个月准时发货率": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- "两个仓库位利用率分别是多少": {asks: utilisation, by: warehouse}
- "库存金额最高的五个货主": {asks: stock_value, by: owner, sort: desc, limit: 5}
- "近两周每天的订单量": {asks: orders, by: day, period: 2026-04-30..2026-05-13}
- "[花漾生物](owner)这个月出库比上月同期涨了还是跌了": {asks: units_shipped, owner: 花漾生物, period: 2026-05-01..2026-05-31, compare: previous}
- "各快递的单量占比": {asks: orders, by: carrier, share: true}
  "只算加急的": {asks: orders, by: carrier, share: true, priority: urgent}
- "下单到发货平均几个小时": {asks: order_cycle_time}
- "4月人工成本多少": cannot
- "[面部护理](category)类库存值多少钱": {asks: stock_value, category: 面部护理}
- "今年每个月入库件数": {asks: units_received, by: month, period: 2026-01-01..2026-12-31}
- "[清颜](brand)这个牌子上月卖得最好的三款": {asks: units_shipped, by: product, brand: 清颜, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "本月盘点准确率多少": {asks: count_accuracy, period: 2026-05-01..2026-05-31}
  "[昆山仓](warehouse)单独看": {asks: count_accuracy, period: 2026-05-01..2026-05-31, warehouse: 昆山仓}
- "好的谢谢": {asks: thanks}
