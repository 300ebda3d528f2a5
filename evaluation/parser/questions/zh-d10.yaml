- "农业局抽检[草甘膦水剂1L](product)含量不够，批号[20260215](batch)，要报进销存，进了多少卖了多少剩多少": {asks: [units_received, units_shipped, on_hand], product: 草甘膦水剂1L, batch: "20260215"}
- "[20260215](batch)下到哪些农资店了": {asks: units_shipped, by: customer, batch: "20260215"}
- "[20260215](batch)[渭南](region)片区发了多少": {asks: units_shipped, batch: "20260215", region: 渭南}
  "[宝鸡](region)呢": {asks: units_shipped, batch: "20260215", region: 宝鸡}
- "供[20260215](batch)这批货的厂家是哪个": {asks: units_received, by: supplier, batch: "20260215"}
- "农药登记证号能查不": cannot
- "[杨凌库](warehouse)的[20260215](batch)封存了没有": {either: [{asks: on_hand, by: stock_type, batch: "20260215", warehouse: 杨凌库}, {asks: on_hand, stock_type: frozen, batch: "20260215", warehouse: 杨凌库}]}
- "[大荔丰收农资](customer)分几次拿的[草甘膦](product)，每次啥批号": {either: [{asks: movements, movement_type: shipment, customer: 大荔丰收农资, product: 草甘膦}, {asks: units_shipped, by: [order, batch], customer: 大荔丰收农资, product: 草甘膦}]}
- "[20260215](batch)的有效期": {asks: earliest_expiry, by: batch, batch: "20260215"}
- "[山东绿霸](supplier)没到货的单子还有几张": {asks: inbound_orders, status: open, supplier: 山东绿霸}
  "都先暂停": {asks: edit}
- "昨天到今天收回来多少[草甘膦水剂1L](product)退货": {asks: units_returned, product: 草甘膦水剂1L, period: 2026-05-12..2026-05-13}
- "[20260215](batch)有没有做过盘点调整": {asks: movements, movement_type: adjustment, batch: "20260215"}
- "夏播前总经理要听汇报，[种子](category)备了多少货": {asks: on_hand, category: 种子}
- "春耕3、4两个月[化肥](category)一共发了多少吨": {asks: weight_shipped, category: 化肥, period: 2026-03-01..2026-04-30}
  "去年同期呢": {either: [{asks: weight_shipped, category: 化肥, period: 2025-03-01..2025-04-30}, {asks: weight_shipped, category: 化肥, period: 2026-03-01..2026-04-30, compare: year_before}]}
- "三个库哪个最空": {asks: utilisation, by: warehouse, sort: asc, limit: 1}
- "各片区今年的客户数和订单数": {asks: orders, by: [region, customer], period: 2026-01-01..2026-12-31}
- "应收账款还有多少": cannot
- "[农药](category)库存金额最大的前十个": {asks: stock_value, by: product, category: 农药, sort: desc, limit: 10}
- "5月上旬发货及时率": {asks: on_time_rate, period: 2026-05-01..2026-05-10}
- "哪些客户今年比去年拿货少了": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, compare: year_before, units_shipped_change: {below: 0}}
- "上个月各库的入库量": {asks: units_received, by: warehouse, period: 2026-04-01..2026-04-30}
- "过期加破损一共损失多少钱": [{asks: stock_value, days_to_expiry: {below: 0}}, {asks: stock_value, stock_type: damaged}]
- "[金正大](brand)的货按月看出库": {asks: units_shipped, by: month, brand: 金正大}
- "订单平均多大，按重量": beyond
- "今年总共发了多少单了": {asks: orders, status: shipped, dated_by: done, period: 2026-01-01..2026-12-31}
- role: operator
  "[尿素50kg](product)在哪个垛": {asks: on_hand, by: location, product: 尿素50kg}
- role: operator
  "[3-08](location)还有多少袋": {either: [{asks: on_hand, location: "3-08"}, {asks: on_hand, by: product, location: "3-08"}]}
- role: operator
  "大车到门口了 [陕化集团](supplier)的 今天有他家单子没": {asks: inbound_orders, supplier: 陕化集团, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "[吡虫啉](product)有几个批号 先发哪个": {either: [{asks: earliest_expiry, by: batch, product: 吡虫啉}, [{asks: batches_in_stock, product: 吡虫啉}, {asks: earliest_expiry, by: batch, product: 吡虫啉, sort: asc, limit: 1}], [{asks: on_hand, by: batch, product: 吡虫啉}, {asks: earliest_expiry, by: batch, product: 吡虫啉, sort: asc, limit: 1}]]}
- role: operator
  "[危化区](zone)里头放的都有啥": {asks: on_hand, by: product, zone: 危化区}
- role: operator
  "[XS0513-26](outbound_order)装啥货": {asks: order_detail, order: XS0513-26}
  "拉到哪": {asks: order_detail, order: XS0513-26}
- role: operator
  "药洒手上了咋办": cannot
- role: operator
  "[郑单958](product)的安全库存是多少": {either: [{asks: product_record, product: 郑单958}, {asks: safety_stock, product: 郑单958}]}
- role: operator
  "[雷建设](operator)还有几个上架的没弄": {asks: tasks, task_kind: putaway, status: open, operator: 雷建设}
- role: operator
  "[5-12](location)满了没": {asks: location_fill, location: "5-12"}
- role: operator
  "[地膜](product)一卷几公斤": {asks: product_record, product: 地膜}
- role: operator
  "[RK0512-3](inbound_order)昨天收了一半，剩下的是啥": {either: [{asks: delivery_detail, order: RK0512-3}, {asks: units_on_order, by: product, order: RK0512-3}]}
- role: operator
  "字太小了能不能语音": {either: [cannot, {asks: help}]}
- role: operator
  "[喷雾器16L](product)[三原库](warehouse)有没有": {asks: on_hand, product: 喷雾器16L, warehouse: 三原库}
- "麦收前杀虫剂要得急，[高效氯氟氰菊酯](product)还有多少能卖的": {asks: available, product: 高效氯氟氰菊酯}
- "[蒲城惠农](customer)的肥发了没": {either: [{asks: orders, customer: 蒲城惠农}, {asks: orders, customer: 蒲城惠农, sort: date desc, limit: 1}]}
  "啥时候发的": {either: [{asks: orders, customer: 蒲城惠农}, {asks: orders, customer: 蒲城惠农, status: shipped, dated_by: done}, {asks: order_detail, order: those}]}
  "几吨": {either: [{asks: weight_shipped, customer: 蒲城惠农}, {asks: weight_shipped, order: those}]}
- "[XS0510-14](outbound_order)的货运单号给一下": {asks: order_detail, order: XS0510-14}
- "[周至猕猴桃合作社](customer)去年买过啥": {either: [{asks: units_shipped, by: product, customer: 周至猕猴桃合作社, period: 2025-01-01..2025-12-31}, {asks: units_ordered, by: product, customer: 周至猕猴桃合作社, period: 2025-01-01..2025-12-31}]}
- "小麦赤霉病打啥药": cannot
- "排队等[复合肥15-15-15](product)的客户，按下单先后排": {asks: orders, status: open, product: 复合肥15-15-15, sort: date asc}
- "[XS0512-09](outbound_order)为啥只发了一半": {either: [{asks: why_held, order: XS0512-09}, {asks: order_detail, order: XS0512-09}]}
- "[洛川果友农资](customer)电话号码": {asks: partner_record, customer: 洛川果友农资}
- "这周[秦运物流](carrier)拉了哪几家的货": {either: [{asks: orders, by: customer, carrier: 秦运物流, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}, {asks: units_shipped, by: customer, carrier: 秦运物流, period: 2026-05-11..2026-05-17}]}
- "[延安](region)有没有超期的单": {asks: orders, lateness: overdue, region: 延安}
- "今天下单的客户都有谁": {asks: orders, by: customer, period: 2026-05-13..2026-05-13}
- "[蒲城惠农](customer)要退20袋，给开个退货单": {asks: edit}
- "买[玉米种](product)最多的是哪个店": {asks: units_shipped, by: customer, product: 玉米种, sort: desc, limit: 1}
- "15号之前要送到的还有多少单没发": {asks: orders, status: open, period: ..2026-05-15, dated_by: due}
- "前天下雨库房漏水，[三原库](warehouse)现在损坏的货有哪些": {asks: on_hand, by: product, stock_type: damaged, warehouse: 三原库}
  "多少钱": {either: [{asks: stock_value, stock_type: damaged, warehouse: 三原库}, {asks: stock_value, by: product, stock_type: damaged, warehouse: 三原库}]}
- "去年进的[种子](category)还剩下多少": {either: [{asks: on_hand, category: 种子, age: {above: 132}}, beyond]}
- "两个月内失效的药": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-13}}
- "[农药](category)有没有放在[化肥区](zone)的": {either: [{asks: on_hand, category: 农药, zone: 化肥区}, {asks: on_hand, by: product, category: 农药, zone: 化肥区}]}
- "[PD260430](stocktake)是谁盘的，哪天盘的": {either: [{asks: count_progress, stocktake: PD260430}, [{asks: lines_counted, by: operator, stocktake: PD260430}, {asks: count_progress, stocktake: PD260430}]]}
- "[磷酸二铵](product)账实差多少": {asks: [gains, losses], product: 磷酸二铵}
- "这个月还没盘过的商品": {asks: lines_counted, by: product, lines_counted: {at_most: 0}, period: 2026-05-01..2026-05-31}
- "暂停使用的垛位有哪几个": {either: [{asks: storage_locations, location_status: on_hold}, {asks: storage_locations, location_status: disabled}]}
- "[2-03](location)近一个月的变动": {asks: movements, location: "2-03", period: 2026-04-14..2026-05-13}
  "光看调整": {asks: movements, movement_type: adjustment, location: "2-03", period: 2026-04-14..2026-05-13}
- "没有批号的库存": {either: [{asks: on_hand, by: product, batch: null}, {asks: on_hand, batch: null}]}
- "盘亏的要扣谁的钱": cannot
- "每个库区各有多少件货": {asks: on_hand, by: zone}
- "三个月没进也没出的商品有几样": {asks: movements, by: product, movements: {at_most: 0}, period: 2026-02-14..2026-05-13}
- "装卸队就六个人，今天总共还要装多少吨": {asks: weight_ordered, status: open, period: ..2026-05-13, dated_by: due}
- "[杨凌库](warehouse)待发的单按到期时间排": {either: [{asks: orders, status: open, warehouse: 杨凌库, dated_by: due, sort: date asc}, {asks: orders, status: open, warehouse: 杨凌库, sort: date asc}]}
- "[党小军](operator)早上拣的哪几单": {either: [{asks: tasks, task_kind: picking, status: done, dated_by: done, operator: 党小军, period: 2026-05-13..2026-05-13, times: "..12:00"}, {asks: units_picked, by: order, operator: 党小军, period: 2026-05-13..2026-05-13, times: "..12:00"}]}
- "昨天的任务都完成了么": {either: [{asks: tasks, status: open, period: 2026-05-12..2026-05-12}, {asks: tasks, by: status, period: 2026-05-12..2026-05-12}]}
- "今天收货收了几家了": {either: [{asks: units_received, by: supplier, period: 2026-05-13..2026-05-13}, {asks: inbound_orders, by: supplier, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}]}
  "还差谁": {asks: inbound_orders, by: supplier, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
- "波次[0513-2](wave)进度": {asks: tasks, by: status, wave: 0513-2}
- "明天得叫几个临时工": cannot
- "谁的拣货任务开得最早还没完": {asks: tasks, task_kind: picking, status: open, sort: date asc, limit: 1}
- "本周各库加急单数": {asks: orders, by: warehouse, priority: urgent, period: 2026-05-11..2026-05-17}
- "周一一天拣了多少袋": {asks: units_picked, period: 2026-05-11..2026-05-11}
- "拣的数比订的少的，今天有哪些": {either: [{asks: tasks, task_kind: picking, difference: short, period: 2026-05-13..2026-05-13}, {asks: tasks, task_kind: picking, difference: short, status: done, dated_by: done, period: 2026-05-13..2026-05-13}]}
- "上架任务[SJ0512-8](task)是谁的": {either: [{asks: tasks, task: SJ0512-8}, {asks: tasks, task: SJ0512-8, task_kind: putaway}, {asks: tasks, by: operator, task: SJ0512-8, task_kind: putaway}]}
- "[雷建设](operator)这个月的出入库操作有多少笔": {either: [{asks: movements, movement_type: [receipt, shipment], operator: 雷建设, period: 2026-05-01..2026-05-31}, {asks: movements, operator: 雷建设, period: 2026-05-01..2026-05-31}]}
- role: customer
  "我是[登海种业](owner)的，我们寄存的种子还有多少": {asks: on_hand, owner: 登海种业}
- role: customer
  "[登海605](product)这半个月发得咋样": {either: [{asks: units_shipped, product: 登海605, period: 2026-04-29..2026-05-13}, {asks: units_shipped, product: 登海605, period: 2026-04-30..2026-05-13}]}
- role: customer
  "我们的种子发到哪些县了，按区域看": {asks: units_shipped, by: region}
  "最多的那个区域都是哪些店": {asks: units_shipped, by: customer, region: {asks: units_shipped, by: region, sort: desc, limit: 1}}
- role: customer
  "库里湿度多少，种子怕潮": cannot
- role: customer
  "5月8号送的那批入账了没": {either: [{asks: units_received, period: 2026-05-08..2026-05-08}, {asks: inbound_orders, period: 2026-05-08..2026-05-08, dated_by: due}]}
- role: customer
  "我们有没有退回来的": {either: [{asks: units_returned}, {asks: inbound_orders, order_type: return}]}
- role: customer
  "已经被订走的有多少袋，没订的有多少袋": {asks: [locked, available]}
- role: customer
  "批次[DH2511](batch)发完了没": {asks: on_hand, batch: DH2511}
- role: customer
  "别家种子在你们这放了多少": cannot
- role: customer
  "我们的单子里有加急的吗": {asks: orders, priority: urgent}
- role: customer
  "今年累计给我们发了多少": {asks: units_shipped, period: 2026-01-01..2026-12-31}
- role: customer
  "哪个品种剩得最多": {asks: on_hand, by: product, sort: desc, limit: 1}
- role: customer
  "保管费按吨还是按天": cannot
- "[尿素](product)价要涨，现有库存按上月的走量够卖多少天": {asks: days_of_cover, product: 尿素}
- "[陕化集团](supplier)今年订了多少到了多少": {asks: [units_planned, units_received], supplier: 陕化集团, period: 2026-01-01..2026-12-31}
- "5月下旬有哪些货到": {asks: inbound_orders, period: 2026-05-21..2026-05-31, dated_by: due}
- "晚了一周以上的采购单": {asks: inbound_orders, order_type: purchase, days_overdue: {above: 7}}
  "供应商电话带上": {asks: partner_record, supplier: those}
- "[滴灌带](product)缺不缺": {either: [{asks: available, product: 滴灌带}, {asks: shortfall, by: product, product: 滴灌带}, {asks: on_hand, product: 滴灌带}]}
- "[RK0420-6](inbound_order)晚到了几天": {asks: delivery_detail, order: RK0420-6}
- "[杀菌剂](category)都从哪几家进的": {asks: units_received, by: supplier, category: 杀菌剂}
- "火车皮到哪一站了": cannot
- "哪个供应商的货破损最多": {asks: on_hand, by: supplier, stock_type: damaged, sort: desc, limit: 1}
- "[水溶肥5kg](product)每袋成本多少": {asks: product_record, product: 水溶肥5kg}
  "库存一共多少钱": {asks: stock_value, product: 水溶肥5kg}
- "这个月下了几张采购单，比上月多还是少": {asks: inbound_orders, order_type: purchase, period: 2026-05-01..2026-05-31, compare: previous}
- "不够安全库存的按供应商分好，我一家家打电话": {either: [{asks: products, by: supplier, below_safety_stock: yes}, {asks: shortfall, by: [supplier, product]}]}
- "数量最大的一张在途单": {either: [{asks: units_on_order, by: order, sort: desc, limit: 1}, {asks: units_planned, by: order, status: open, sort: desc, limit: 1}]}
- "[云天化](supplier)有没有[三原库](warehouse)的单": {asks: inbound_orders, supplier: 云天化, warehouse: 三原库}
