- "下班前还得出多少单": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
- "[佛山仓](warehouse)有没有急单卡着": {asks: orders, status: open, priority: urgent, warehouse: 佛山仓}
  "是哪些客户的": {asks: orders, status: open, priority: urgent, warehouse: 佛山仓, by: customer}
- "[SO2605-1182](outbound_order)搞定没有": {asks: order_detail, order: SO2605-1182}
- "我待会要出去一趟，有没有已经延误的单": {asks: orders, lateness: overdue}
- "还有几个拣货任务开着": {asks: tasks, task_kind: picking, status: open}
  "都在谁手上": {asks: tasks, task_kind: picking, status: open, by: operator}
- "明天[东莞仓](warehouse)有什么货进来": {asks: inbound_orders, warehouse: 东莞仓, period: 2026-05-14..2026-05-14, dated_by: due}
- "[阿强](operator)的上架做完了吗": {asks: tasks, task_kind: putaway, status: open, operator: 阿强}
- "[B0513-07](wave)波次什么情况": {asks: tasks, by: status, wave: B0513-07}
- "[德邦](carrier)的还有哪些没装走": {asks: orders, status: open, carrier: 德邦}
  "[安能](carrier)的呢": {asks: orders, status: open, carrier: 安能}
- "[南宁仓](warehouse)今天出了几单": {asks: orders, status: shipped, dated_by: done, warehouse: 南宁仓, period: 2026-05-13..2026-05-13}
- "明天帮我多叫两个临时工": cannot
- "有个柜要到，[重货](zone)区还剩多少空库位": {asks: storage_locations, occupancy: empty, zone: 重货}
- "该到没到的货有哪些": {asks: inbound_orders, lateness: overdue}
- "[黄志明](operator)这周完成多少拣货": {either: [{asks: tasks, task_kind: picking, status: done, dated_by: done, operator: 黄志明, period: 2026-05-11..2026-05-17}, {asks: units_picked, operator: 黄志明, period: 2026-05-11..2026-05-17}]}
  "上周呢": {either: [{asks: tasks, task_kind: picking, status: done, dated_by: done, operator: 黄志明, period: 2026-05-04..2026-05-10}, {asks: units_picked, operator: 黄志明, period: 2026-05-04..2026-05-10}]}
- "周五要交的单列出来": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "明天有没有台风": cannot
- "最早的那个没做的上架任务是哪个": {asks: tasks, task_kind: putaway, status: open, sort: date asc, limit: 1}
- "加急单里还没开始拣的有吗": {asks: orders, priority: urgent, status: pending}
- "今天谁干的活最多，按拣货算": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}
- role: operator
  "[薰衣草洗衣液3kg](product)摆在哪里": {asks: on_hand, by: location, product: 薰衣草洗衣液3kg}
- role: operator
  "[D3-08-02](location)有货吗": {asks: on_hand, by: product, location: D3-08-02}
- role: operator
  "[柠檬洗洁精1.5kg](product)还有多少": {asks: on_hand, product: 柠檬洗洁精1.5kg}
  "只看[佛山仓](warehouse)": {asks: on_hand, product: 柠檬洗洁精1.5kg, warehouse: 佛山仓}
- role: operator
  "[L6032](batch)保质期到什么时候": {asks: earliest_expiry, by: batch, batch: L6032}
- role: operator
  "送货单跟实物对不上，[PO2605-216](inbound_order)系统里是多少": {asks: delivery_detail, order: PO2605-216}
- role: operator
  "[抽纸3层24包](product)哪个位有": {asks: on_hand, by: location, product: 抽纸3层24包}
  "[卷纸4层27卷](product)呢": {asks: on_hand, by: location, product: 卷纸4层27卷}
- role: operator
  "[6902088714452](product)": {asks: on_hand, product: "6902088714452"}
- role: operator
  "[洁厕灵500g](product)多重": {asks: product_record, product: 洁厕灵500g}
- role: operator
  "[阿珍](operator)还有啥没拣": {asks: tasks, task_kind: picking, status: open, operator: 阿珍}
- role: operator
  "[薄荷牙膏180g](product)日期最老的在哪": {either: [{asks: earliest_expiry, by: location, product: 薄荷牙膏180g, sort: asc, limit: 1}, {asks: earliest_expiry, by: [batch, location], product: 薄荷牙膏180g, sort: asc, limit: 1}]}
- role: operator
  "[E1-02-01](location)冻结了没": {either: [{asks: location_record, location: E1-02-01}, {asks: on_hand, stock_type: frozen, location: E1-02-01}]}
- role: operator
  "今天还有没有货来，没有我就关卷闸门了": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "饭堂几点开饭": cannot
- role: operator
  "[SO2605-1207](outbound_order)要些什么货": {asks: order_detail, order: SO2605-1207}
  "几时要发": {asks: order_detail, order: SO2605-1207}
- role: operator
  "[T77310](task)上到哪个位": {either: [{asks: tasks, task: T77310}, {asks: tasks, task: T77310, task_kind: putaway}]}
- role: operator
  "这个位不够数，[垃圾袋45x50](product)还有哪里有": {asks: on_hand, by: location, product: 垃圾袋45x50}
- role: operator
  "[L5118](batch)在哪个货架": {asks: on_hand, by: location, batch: L5118}
- role: operator
  "漏了两瓶[84消毒液1L](product)，帮我报损": {asks: edit}
- role: operator
  "[拆零](zone)区有哪些货": {asks: on_hand, by: product, zone: 拆零}
- role: operator
  "[立洁日化](supplier)今天来过没": {either: [{asks: inbound_orders, status: completed, dated_by: done, supplier: 立洁日化, period: 2026-05-13..2026-05-13}, {asks: units_received, supplier: 立洁日化, period: 2026-05-13..2026-05-13}]}
- "什么货快没了": {asks: products, below_safety_stock: yes}
  "其中[纸品](category)有哪些": {asks: products, below_safety_stock: yes, category: 纸品}
- "[去屑洗发水750ml](product)现存量": {asks: on_hand, product: 去屑洗发水750ml}
- "[蚊香液45ml](product)下一批几时到": {asks: inbound_orders, status: open, sort: date asc, product: 蚊香液45ml}
- "[恒柔纸业](supplier)还欠我们哪些单": {asks: inbound_orders, status: open, supplier: 恒柔纸业}
  "最早那张订的是什么": {either: [{asks: inbound_orders, status: open, supplier: 恒柔纸业, sort: date asc, limit: 1}, {asks: delivery_detail, order: {asks: inbound_orders, status: open, supplier: 恒柔纸业, sort: date asc, limit: 1}}]}
- "四点前要报单，[花露水195ml](product)低于安全库存没有": {either: [{asks: products, below_safety_stock: yes, product: 花露水195ml}, {asks: shortfall, by: product, product: 花露水195ml}]}
- "[PO2605-188](inbound_order)到齐没": {asks: delivery_detail, order: PO2605-188}
- "采购单有拖期的吗": {asks: inbound_orders, order_type: purchase, lateness: overdue}
  "各拖了几天": {asks: inbound_orders, order_type: purchase, lateness: overdue}
- "[南宁仓](warehouse)哪些东西卖空了": {asks: products, out_of_stock: yes, warehouse: 南宁仓}
- "上星期[柠檬洗洁精1.5kg](product)走了多少": {asks: units_shipped, product: 柠檬洗洁精1.5kg, period: 2026-05-04..2026-05-10}
- "[钢丝球6只装](product)跟谁拿的货": {asks: product_record, product: 钢丝球6只装}
- "[沐浴露1L](product)单价多少": {asks: product_record, product: 沐浴露1L}
  "库存呢": {asks: on_hand, product: 沐浴露1L}
- "再订一车[抽纸3层24包](product)": {asks: edit}
- "[立洁日化](supplier)这个月交了多少货": {asks: units_received, supplier: 立洁日化, period: 2026-05-01..2026-05-31}
- "这周剩下几天还有哪些到货": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-17, dated_by: due}
- "[个人护理](category)的库存都看一下": {either: [{asks: on_hand, by: product, category: 个人护理}, {asks: on_hand, category: 个人护理}]}
- "[恒柔纸业](supplier)账期是多少天": cannot
- "要续合同了，今年哪家供应商迟到次数最多": {asks: inbound_orders, lateness: late, by: supplier, period: 2026-01-01..2026-12-31, dated_by: done, sort: desc, limit: 1}
- "[粤香化工](supplier)找谁联系": {asks: partner_record, supplier: 粤香化工}
- "90天没出过库的呆滞品": {asks: on_hand, by: product, days_idle: {at_least: 90}}
- "亲，[SO2605-1140](outbound_order)出库了吗": {asks: order_detail, order: SO2605-1140}
  "物流单号给一下": {asks: order_detail, order: SO2605-1140}
- "[美宜家百货](customer)老板又来问了，他的货还有几单没走": {asks: orders, status: open, customer: 美宜家百货}
- "[惠民超市](customer)上一单订了什么": {asks: orders, customer: 惠民超市, sort: date desc, limit: 1}
- "[SO2605-1166](outbound_order)超期了没": {asks: order_detail, order: SO2605-1166}
- "[东莞仓](warehouse)的[洗手液500ml](product)够发120瓶吗": {asks: available, product: 洗手液500ml, warehouse: 东莞仓}
  "其他仓呢": {either: [{asks: available, product: 洗手液500ml, by: warehouse, warehouse: {is_not: 东莞仓}}, {asks: available, product: 洗手液500ml, by: warehouse}]}
- "[粤西](region)还没发的单": {asks: orders, status: open, region: 粤西}
- "查单号[DPK364820017753](outbound_order)": {asks: order_detail, order: DPK364820017753}
- "[SO2605-1021](outbound_order)有没有漏发": {asks: order_detail, order: SO2605-1021}
- "[SO2605-1215](outbound_order)再加十箱抽纸": {asks: edit}
- "[丽晶酒店](customer)五月拿了多少货": {asks: units_shipped, customer: 丽晶酒店, period: 2026-05-01..2026-05-31}
  "四月呢": {asks: units_shipped, customer: 丽晶酒店, period: 2026-04-01..2026-04-30}
- "[丽晶酒店](customer)电话多少": {asks: partner_record, customer: 丽晶酒店}
- "[惠民超市](customer)有退过货吗": {either: [{asks: inbound_orders, order_type: return, customer: 惠民超市}, {asks: units_returned, customer: 惠民超市}]}
- "客户对账有疑问，[SO2604-0893](outbound_order)是哪天发的": {asks: order_detail, order: SO2604-0893}
- "[沐浴露1L](product)批发价能给到多少": cannot
- "今天的订单给我看看": {asks: orders, period: 2026-05-13..2026-05-13}
  "只要加急的": {asks: orders, period: 2026-05-13..2026-05-13, priority: urgent}
- "哪些客户的单被耽误了还没发": {asks: orders, lateness: overdue, by: customer}
- "[SO2605-1153](outbound_order)发的哪家物流": {asks: order_detail, order: SO2605-1153}
- "上周有哪些单是晚发的": {asks: orders, lateness: late, period: 2026-05-04..2026-05-10, dated_by: due}
- "三个月内要过期的货": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-13}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-11}}]}
  "[佛山仓](warehouse)的": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-13}, warehouse: 佛山仓}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-11}, warehouse: 佛山仓}]}
- "过期品有哪些": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "一共值多少钱": {asks: stock_value, days_to_expiry: {below: 0}}
- "[ST2605-09](stocktake)有没有差异": {either: [{asks: [gains, losses], stocktake: ST2605-09}, {asks: lines_counted, difference: [short, over], stocktake: ST2605-09}]}
- "近七天调账记录": {asks: movements, movement_type: adjustment, period: 2026-05-07..2026-05-13}
- "年中大盘快到了，[拆零](zone)区上次是什么时候盘的": {asks: count_progress, zone: 拆零, with: {latest: true}}
- "这周谁动过[护发素400ml](product)": {either: [{asks: movements, product: 护发素400ml, period: 2026-05-11..2026-05-17}, {asks: movements, by: operator, product: 护发素400ml, period: 2026-05-11..2026-05-17}]}
- "各仓坏货数量": {asks: on_hand, stock_type: damaged, by: warehouse}
- "[梁嘉欣](operator)昨天盘了哪些": {asks: lines_counted, operator: 梁嘉欣, period: 2026-05-12..2026-05-12}
  "有不准的吗": {asks: lines_counted, operator: 梁嘉欣, period: 2026-05-12..2026-05-12, difference: [short, over]}
- "[婴儿湿巾80抽](product)各批次的到期日": {asks: earliest_expiry, by: batch, product: 婴儿湿巾80抽}
- "过期那些直接帮我核销": {asks: edit}
- "[D2-05-03](location)的流水": {asks: movements, location: D2-05-03}
- "[南宁仓](warehouse)这个月有没有调减": {asks: units_adjusted_down, warehouse: 南宁仓, period: 2026-05-01..2026-05-31}
- "被锁的库位列一下": {asks: storage_locations, location_status: on_hold}
- "[薰衣草洗衣液3kg](product)预留了多少": {asks: locked, product: 薰衣草洗衣液3kg}
- "实物我数了84，[D1-09-01](location)的[香皂115g](product)系统是几个": {asks: on_hand, product: 香皂115g, location: D1-09-01}
- "这个星期做了几次盘点": {asks: counts, period: 2026-05-11..2026-05-17}
- "哪些商品调整次数最多": {asks: movements, movement_type: adjustment, by: product, sort: desc, limit: 10}
- "调一下三号门的监控": cannot
- "[东莞仓](warehouse)现在满不满": {asks: utilisation, warehouse: 东莞仓}
- role: customer
  "我家库存现在啥情况": {either: [{asks: on_hand}, {asks: on_hand, by: product}]}
- role: customer
  "[竹纤维洗脸巾60抽](product)还有几多": {asks: on_hand, product: 竹纤维洗脸巾60抽}
  "能卖的有多少": {asks: available, product: 竹纤维洗脸巾60抽}
- role: customer
  "我的货有没有临期的": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- role: customer
  "[SO2605-1175](outbound_order)走了没呀": {asks: order_detail, order: SO2605-1175}
- role: customer
  "周一发过去四个托盘，你们收了没": {either: [{asks: inbound_orders}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..}]}
- role: customer
  "我还有多少单在排队没发": {asks: orders, status: open}
- role: customer
  "我们哪些款该补了": {asks: products, below_safety_stock: yes}
  "有在路上的吗": {either: [{asks: units_on_order, product: those}, {asks: units_on_order, by: product, product: those}, {asks: inbound_orders, status: open, product: those}]}
- role: customer
  "四月我们每个品各出了多少": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30}
- role: customer
  "周六可以过去看货吗": cannot
- role: customer
  "今年谁买我们的货最多": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- role: customer
  "有没有压坏的货": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, by: product, stock_type: damaged}]}
- role: customer
  "[PO2605-231](inbound_order)现在什么状态": {asks: delivery_detail, order: PO2605-231}
- role: customer
  "[ZQ0326](batch)这批卖到哪些店了": {asks: units_shipped, by: customer, batch: ZQ0326}
  "这批是几号入仓的": {asks: movements, movement_type: receipt, batch: ZQ0326}
- role: customer
  "看下我们这周的出入库记录": {asks: movements, period: 2026-05-11..2026-05-17}
- role: customer
  "[南宁仓](warehouse)有我们的货吗": {either: [{asks: on_hand, warehouse: 南宁仓}, {asks: on_hand, by: product, warehouse: 南宁仓}]}
- role: customer
  "操作费怎么算的": cannot
- role: customer
  "我在做季度复盘，上个月我们有几单没按时发": {either: [{asks: orders, lateness: [overdue, late], period: 2026-04-01..2026-04-30, dated_by: due}, {asks: orders, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due}]}
- role: customer
  "我们的[氨基酸洁面100g](product)最早几时过期": {either: [{asks: earliest_expiry, by: batch, product: 氨基酸洁面100g, sort: asc, limit: 1}, {asks: earliest_expiry, by: batch, product: 氨基酸洁面100g}]}
- "上个月总共发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
  "每个仓呢": {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, by: warehouse}
- "近半个月什么最好卖": {either: [{asks: units_shipped, by: product, period: 2026-04-29..2026-05-13, sort: desc, limit: 1}, {asks: units_shipped, by: product, period: 2026-04-29..2026-05-13, sort: desc, limit: 10}]}
  "[佛山仓](warehouse)呢": {either: [{asks: units_shipped, by: product, period: 2026-04-29..2026-05-13, sort: desc, limit: 1, warehouse: 佛山仓}, {asks: units_shipped, by: product, period: 2026-04-29..2026-05-13, sort: desc, limit: 10, warehouse: 佛山仓}]}
- "这周按时发货的比例": {asks: on_time_rate, period: 2026-05-11..2026-05-17}
- "库存货值按货主排一下": {asks: stock_value, by: owner, sort: desc}
- "总经理想知道四月哪个区域要货最多": {either: [{asks: units_ordered, by: region, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, {asks: units_shipped, by: region, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}]}
- "三月以来每周出库量": {asks: units_shipped, by: week, period: 2026-03-01..}
- "入库量本月对比上月": {asks: units_received, period: 2026-05-01..2026-05-31, compare: previous}
- "这个月拣货冠军是谁": {asks: units_picked, by: operator, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "上架呢": {asks: units_put_away, by: operator, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
- "哪个牌子出货最多": {asks: units_shipped, by: brand, sort: desc, limit: 1}
- "运费一个月要多少": cannot
- "上个月账实相符率多少": {asks: count_accuracy, period: 2026-04-01..2026-04-30}
- "昨天的总体数据": cannot
- "四月加急单占几成": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
- "今年客户出货量前五": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "以后每周一自动发给我": {asks: watch}
- "四月有多少张退货单": {asks: inbound_orders, order_type: return, period: 2026-04-01..2026-04-30}
  "三月呢": {asks: inbound_orders, order_type: return, period: 2026-03-01..2026-03-31}
- "[青竹生活](owner)在我们这存了多少货": {asks: on_hand, owner: 青竹生活}
- "[L6012](batch)菌落超标，都发去哪些客户了": {asks: units_shipped, by: customer, batch: L6012}
  "我们手上还有多少": {asks: on_hand, batch: L6012}
- "[L6012](batch)是从哪家进的": {either: [{asks: units_received, by: supplier, batch: L6012}, {asks: movements, movement_type: receipt, batch: L6012}]}
- "[L5988](batch)入库日期": {asks: movements, movement_type: receipt, batch: L5988}
  "进了多少": {asks: units_received, batch: L5988}
- "哪几个库位有[L6012](batch)，我去贴封条": {asks: on_hand, by: location, batch: L6012}
- "[婴儿湿巾80抽](product)全部停发": {asks: lock, product: 婴儿湿巾80抽}
- "涉及[L5988](batch)的订单号": {either: [{asks: orders, batch: L5988}, {asks: units_shipped, by: order, batch: L5988}]}
- "周一以后[L6030](batch)还有出过库吗": {asks: units_shipped, batch: L6030, period: 2026-05-11..}
- "[L6030](batch)从进到出的记录都给我": {either: [{asks: movements, batch: L6030}, {asks: trace, batch: L6030}]}
- "这个月哪些客户拿过[婴儿湿巾80抽](product)": {asks: units_shipped, by: customer, product: 婴儿湿巾80抽, period: 2026-05-01..2026-05-31}
- "[L5941](batch)是什么商品": {asks: on_hand, by: product, batch: L5941}
- "好的辛苦了": {asks: thanks}
- "4月20号以后[粤香化工](supplier)送来过什么": {asks: units_received, by: product, supplier: 粤香化工, period: 2026-04-20..}
- "忙晕了，直接告诉我有几单超期": {asks: orders, lateness: overdue}
- role: operator
  "新同事问[衣架10只装](product)放在哪": {asks: on_hand, by: location, product: 衣架10只装}
- role: customer
  "周末要做地推，[压缩毛巾](product)还有多少货": {asks: on_hand, product: 压缩毛巾}
- "昨天[南宁仓](warehouse)收了什么货": {asks: units_received, by: product, warehouse: 南宁仓, period: 2026-05-12..2026-05-12}
- "客户等我回话，[SO2605-1230](outbound_order)最迟哪天发": {asks: order_detail, order: SO2605-1230}
- "拣货任务[T77541](task)归谁": {either: [{asks: tasks, task: T77541}, {asks: tasks, task: T77541, task_kind: picking}]}
- "[保鲜袋中号](product)库存多少？怕不够卖": {asks: on_hand, product: 保鲜袋中号}
- "今天上架完成了几个": {asks: tasks, task_kind: putaway, status: done, dated_by: done, period: 2026-05-13..2026-05-13}
