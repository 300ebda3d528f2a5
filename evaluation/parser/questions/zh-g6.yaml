- "[双流仓](warehouse)压了好多单没出，具体几单": {asks: orders, status: open, warehouse: 双流仓}
  "[贵阳仓](warehouse)呢": {asks: orders, status: open, warehouse: 贵阳仓}
- "哪些单早该发了还没发": {asks: orders, lateness: overdue}
- "车四点就走，加急的还有哪些没拣": {asks: orders, priority: urgent, status: [pending, picking]}
- "[D30771](outbound_order)现在啥情况": {asks: order_detail, order: D30771}
- "[老罗](operator)还有哪些活没干完": {asks: tasks, status: open, operator: 老罗}
- "今天还有货要进来没得": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
  "哪家的": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due, by: supplier}
- "没上架的任务按时间从早到晚排": {asks: tasks, task_kind: putaway, status: open, sort: date asc}
- "[P619](wave)这一波还剩几个没拣": {asks: tasks, task_kind: picking, status: open, wave: P619}
- "今天已经发了哪些单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
  "合计多少件": {asks: units_shipped, period: 2026-05-13..2026-05-13}
- "[壹米滴答](carrier)的货还有没拉走的吗": {asks: orders, status: open, carrier: 壹米滴答}
- "今天拣货哪个最多": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}
- "把下午的装车单打出来": {either: [cannot, {asks: export}]}
- "[粮油](zone)区还放得下不，用了多少了": {asks: utilisation, zone: 粮油}
- "周五怕是忙不过来，那天有多少单要交": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "[唐小梅](operator)昨天做上架了吗": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: 唐小梅, period: 2026-05-12..2026-05-12}
- "[R9054](inbound_order)上架上完没有": {either: [{asks: tasks, task_kind: putaway, order: R9054}, {asks: tasks, task_kind: putaway, status: open, order: R9054}]}
- "哪个的健康证要到期了": cannot
- "这周还有多少单要发": {asks: orders, status: open, period: ..2026-05-17, dated_by: due}
- "[P614](wave)波次几点拣完的": {either: [{asks: tasks, wave: P614}, {asks: tasks, task_kind: picking, wave: P614}, {asks: tasks, wave: P614, task_kind: picking, status: done, dated_by: done, sort: date desc, limit: 1}]}
- role: operator
  "[郫县豆瓣1kg](product)在哪个位置": {asks: on_hand, by: location, product: 郫县豆瓣1kg}
- role: operator
  "[3-06-2](location)有些啥子": {asks: on_hand, by: product, location: "3-06-2"}
  "有被预留的没": {either: [{asks: locked, by: product, location: "3-06-2"}, {asks: locked, location: "3-06-2"}]}
- role: operator
  "[菜籽油5L](product)还有好多": {asks: on_hand, product: 菜籽油5L}
- role: operator
  "新来的不熟，请问[花椒油265ml](product)去哪里拿": {asks: on_hand, by: location, product: 花椒油265ml}
- role: operator
  "[R9071](inbound_order)来的是些什么": {asks: delivery_detail, order: R9071}
- role: operator
  "[C250708](batch)过期没有": {asks: earliest_expiry, by: batch, batch: C250708}
- role: operator
  "[6921168593002](product)这个码是哪个货": {asks: product_record, product: "6921168593002"}
- role: operator
  "[5-01-3](location)是不是停用了": {asks: location_record, location: "5-01-3"}
- role: operator
  "[火锅底料500g](product)最先到期的是哪批": {asks: earliest_expiry, by: batch, product: 火锅底料500g, sort: asc, limit: 1}
  "那批在哪": {asks: on_hand, by: location, product: 火锅底料500g, batch: those}
- role: operator
  "[D30802](outbound_order)的货品清单": {asks: order_detail, order: D30802}
- role: operator
  "[J11873](task)哪个在做": {asks: tasks, task: J11873}
- role: operator
  "地牛坏了报给谁": cannot
- role: operator
  "[昆明仓](warehouse)有没有[生抽1.9L](product)": {asks: on_hand, product: 生抽1.9L, warehouse: 昆明仓}
  "[双流仓](warehouse)喃": {asks: on_hand, product: 生抽1.9L, warehouse: 双流仓}
- role: operator
  "[东北大米25kg](product)的条码是多少": {asks: product_record, product: 东北大米25kg}
- role: operator
  "明天要卸哪些货": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}
- role: operator
  "[R9066](inbound_order)帮我确认收货": {asks: edit}
- role: operator
  "[杨波](operator)没拣的单": {asks: tasks, task_kind: picking, status: open, operator: 杨波}
- role: operator
  "过道上有半板[C260112](batch)，系统里它该在哪个位": {asks: on_hand, by: location, batch: C260112}
- role: operator
  "[2-01-1](location)容量多大": {asks: location_record, location: "2-01-1"}
- role: operator
  "[D30790](outbound_order)拣好了没": {asks: order_detail, order: D30790}
- "[酱油醋](category)有哪些要补了": {asks: products, below_safety_stock: yes, category: 酱油醋}
  "[食用油](category)呢": {asks: products, below_safety_stock: yes, category: 食用油}
- "[鸡精454g](product)库存咋样": {asks: on_hand, product: 鸡精454g}
  "到安全线以下了吗": {either: [{asks: products, below_safety_stock: yes, product: 鸡精454g}, {asks: shortfall, by: product, product: 鸡精454g}]}
- "[川香酿造](supplier)有没有逾期没交的": {asks: inbound_orders, lateness: overdue, supplier: 川香酿造}
- "说好周二到的，[R9048](inbound_order)来了没": {asks: delivery_detail, order: R9048}
- "[干辣椒5kg](product)订了还没到的有多少": {asks: units_on_order, product: 干辣椒5kg}
- "库存为零的商品": {asks: products, out_of_stock: yes}
- "[蚝油700g](product)这个月和上个月出货对比": {asks: units_shipped, product: 蚝油700g, period: 2026-05-01..2026-05-31, compare: previous}
- "[白砂糖50kg](product)的采购成本": {asks: product_record, product: 白砂糖50kg}
- "未完成的采购单": {asks: inbound_orders, order_type: purchase, status: open}
  "只看这周该到的": {asks: inbound_orders, order_type: purchase, status: open, period: 2026-05-11..2026-05-17, dated_by: due}
- "[料酒500ml](product)一般从哪家进": {asks: product_record, product: 料酒500ml}
  "他家还供啥": {asks: products, supplier: those}
- "四月有哪些采购单没收够": {either: [{asks: inbound_orders, order_type: purchase, difference: short, period: 2026-04-01..2026-04-30, dated_by: done}, {asks: inbound_orders, order_type: purchase, difference: short, period: 2026-04-01..2026-04-30}]}
- "发个消息问下[川香酿造](supplier)好久到": {either: [cannot, {asks: edit}]}
- "[菜籽油5L](product)按最近的销量能顶多久": {asks: days_of_cover, product: 菜籽油5L}
- "怕又买多了，先看看一个月没出过货的有哪些": {asks: on_hand, by: product, days_idle: {at_least: 30}}
- "最近一个月[金禾粮油](supplier)的到货记录": {either: [{asks: movements, movement_type: receipt, supplier: 金禾粮油, period: 2026-04-14..2026-05-13}, {asks: inbound_orders, status: completed, dated_by: done, supplier: 金禾粮油, period: 2026-04-14..2026-05-13}]}
- "每个仓有几个品低于安全库存": {asks: products, below_safety_stock: yes, by: warehouse}
- "[金禾粮油](supplier)的货款付了没": cannot
- "[贵阳仓](warehouse)里[蜀味坊](brand)的货有多少": {asks: on_hand, brand: 蜀味坊, warehouse: 贵阳仓}
- "[芝麻酱300g](product)最后一次入库是几号": {asks: movements, movement_type: receipt, product: 芝麻酱300g, sort: date desc, limit: 1}
- "请问[D30744](outbound_order)发走了吗": {asks: order_detail, order: D30744}
  "哪家拉的": {asks: order_detail, order: D30744}
  "运单号是多少": {asks: order_detail, order: D30744}
- "[巴适川菜馆](customer)刚来电话，他们有没有还没发的单": {asks: orders, status: open, customer: 巴适川菜馆}
- "[陈醋420ml](product)匀得出250瓶不": {asks: available, product: 陈醋420ml}
- "上周给[红旗副食](customer)发了些啥": {asks: units_shipped, by: product, customer: 红旗副食, period: 2026-05-04..2026-05-10}
- "[D30698](outbound_order)是一次发完的吗，有没有欠货": {asks: order_detail, order: D30698}
- "[川南](region)的超期订单": {asks: orders, lateness: overdue, region: 川南}
  "[黔北](region)呢": {asks: orders, lateness: overdue, region: 黔北}
- "我只有个运单号[YM88204617](outbound_order)，是发给谁的": {asks: order_detail, order: YM88204617}
- "送货的车现在开到哪了": cannot
- "[锦城团餐](customer)的联系人和电话": {asks: partner_record, customer: 锦城团餐}
- "[D30815](outbound_order)标加急了吗": {asks: order_detail, order: D30815}
- "[D30815](outbound_order)交期改到明天": {asks: edit}
- "[红旗副食](customer)那笔退货回来没有": {asks: inbound_orders, order_type: return, customer: 红旗副食}
- "前天接了几单": {asks: orders, period: 2026-05-11..2026-05-11}
  "发了几单了": {either: [{asks: orders, period: 2026-05-11..2026-05-11, status: shipped}, {asks: orders, period: 2026-05-11..2026-05-11, status: shipped, dated_by: done}]}
- "[小龙串串](customer)好久没来了，上次下单是啥时候": {asks: orders, customer: 小龙串串, sort: date desc, limit: 1}
- "[小龙串串](customer)还欠多少钱": cannot
- "本周所有加急单，发没发的都要": {asks: orders, priority: urgent, period: 2026-05-11..2026-05-17}
- "含[火锅底料500g](product)的待发订单": {asks: orders, status: open, product: 火锅底料500g}
- "[滇中](region)有哪些客户": {either: [{asks: orders, by: customer, region: 滇中}, {asks: units_shipped, by: customer, region: 滇中}]}
- "6月30号之前到期的货": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}}
  "值多少钱": {either: [{asks: stock_value, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}}, {asks: stock_value, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}}]}
- "[干货](category)有过期的吗": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, category: 干货}
- "周末屋顶漏雨，[昆明仓](warehouse)登记了多少破损": {asks: on_hand, stock_type: damaged, warehouse: 昆明仓}
  "是哪些货": {asks: on_hand, by: product, stock_type: damaged, warehouse: 昆明仓}
- "今天有人调库存吗": {asks: movements, movement_type: adjustment, period: 2026-05-13..2026-05-13}
- "打开盘点单[PD408](stocktake)看看": {asks: count_progress, stocktake: PD408}
- "上周盘点哪些库位对不上": {either: [{asks: lines_counted, by: location, difference: [short, over], period: 2026-05-04..2026-05-10}, {asks: lines_counted, difference: [short, over], period: 2026-05-04..2026-05-10}]}
- "[香油400ml](product)这半个月的流水": {asks: movements, product: 香油400ml, period: 2026-04-29..2026-05-13}
  "只看调整": {asks: movements, product: 香油400ml, period: 2026-04-29..2026-05-13, movement_type: adjustment}
- "[退货](zone)区堆了些什么": {asks: on_hand, by: product, zone: 退货}
- "[4-09-2](location)今年盘过没有": {asks: count_progress, location: "4-09-2", period: 2026-01-01..2026-12-31}
- "[PD411](stocktake)的差异帮我审批了": {asks: edit}
- "[贵阳仓](warehouse)冻结了哪些货": {asks: on_hand, by: product, stock_type: frozen, warehouse: 贵阳仓}
- "[周建国](operator)周一经手的所有库存变动": {asks: movements, operator: 周建国, period: 2026-05-11..2026-05-11}
- "四月做了多少次盘点": {asks: counts, period: 2026-04-01..2026-04-30}
  "有差异的几次": {asks: counts, period: 2026-04-01..2026-04-30, difference: [short, over]}
- "盘点最容易出差的五个品": {either: [{asks: lines_counted, difference: [short, over], by: product, sort: desc, limit: 5}, {asks: count_accuracy, by: product, sort: asc, limit: 5}]}
- "[老抽500ml](product)好的坏的各多少": {either: [{asks: on_hand, by: stock_type, stock_type: [good, damaged], product: 老抽500ml}, {asks: on_hand, by: stock_type, product: 老抽500ml}]}
- "我想理下货，[双流仓](warehouse)哪些库位是空的": {asks: storage_locations, occupancy: empty, warehouse: 双流仓}
- "仓库湿度现在多少": cannot
- "[食盐400g](product)是谁调的，啥时候调的": {asks: movements, movement_type: adjustment, product: 食盐400g}
- "全部库存一共多少件": {asks: on_hand}
- role: customer
  "老师，我们的货还剩好多": {asks: on_hand}
- role: customer
  "[油辣椒280g](product)有多少库存": {asks: on_hand, product: 油辣椒280g}
  "[贵阳仓](warehouse)单独有多少": {asks: on_hand, product: 油辣椒280g, warehouse: 贵阳仓}
- role: customer
  "厂里要排产了，我们哪些货快见底了": {asks: products, below_safety_stock: yes}
- role: customer
  "昨天我们有单子发出去吗": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- role: customer
  "[R9060](inbound_order)点收了没": {asks: delivery_detail, order: R9060}
  "点出来多少": {asks: delivery_detail, order: R9060}
- role: customer
  "我们[酸汤底料300g](product)各批的到期时间": {asks: earliest_expiry, by: batch, product: 酸汤底料300g}
- role: customer
  "租金能不能便宜点": cannot
- role: customer
  "我们的订单还有几个没出库": {asks: orders, status: open}
- role: customer
  "[D30759](outbound_order)物流单号": {asks: order_detail, order: D30759}
- role: customer
  "一季度我们出了多少货": {asks: units_shipped, period: 2026-01-01..2026-03-31}
- role: customer
  "我们哪个产品最走量": {asks: units_shipped, by: product, sort: desc, limit: 1}
- role: customer
  "今年我们的货有被调减过吗": {asks: units_adjusted_down, period: 2026-01-01..2026-12-31}
- role: customer
  "端午节你们发不发货": cannot
- role: customer
  "都是哪些客户在买我们的[油辣椒280g](product)": {asks: units_shipped, by: customer, product: 油辣椒280g}
- role: customer
  "我们有没有货已经过期了": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- role: customer
  "经销商在抱怨，我们是不是有单子超期没发": {asks: orders, lateness: overdue}
- role: customer
  "我们的货最近一次是哪天盘的": {asks: count_progress, with: {latest: true}}
- role: customer
  "上周收了我们哪些货": {asks: units_received, by: product, period: 2026-05-04..2026-05-10}
- "上周情况简单说一下": cannot
- "四月各品类出库量": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30}
  "五月的呢": {asks: units_shipped, by: category, period: 2026-05-01..2026-05-31}
- "今年前十大客户": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
  "只算[川南](region)": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 10, region: 川南}
- "上个月有多大比例是按期发的": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- "保险要续保，每个仓的货值报给我": {asks: stock_value, by: warehouse}
- "哪个库区快满了": {either: [{asks: utilisation, by: zone, sort: desc, limit: 1}, {asks: utilisation, by: zone, sort: desc}]}
- "最近八周每周接单数": {asks: orders, by: week, period: 2026-03-19..2026-05-13}
- "四月和三月的出货量比一比": {asks: units_shipped, period: 2026-04-01..2026-04-30, compare: previous}
- "上周拣货最少的是谁": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}
- "[双流仓](warehouse)房租一年多少": cannot
- "今年供货量最大的几家": {asks: units_received, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- "[昆明仓](warehouse)五月收了几单货": {asks: inbound_orders, status: completed, dated_by: done, warehouse: 昆明仓, period: 2026-05-01..2026-05-31}
- "我们用得最多的物流是哪家": {asks: orders, by: carrier, sort: desc, limit: 1}
- "[黔山食品](owner)的库存": {either: [{asks: on_hand, owner: 黔山食品}, {asks: on_hand, by: product, owner: 黔山食品}]}
  "货值多少": {asks: stock_value, owner: 黔山食品}
- "上个月的销量第一是啥": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "你这些数是从哪来的": {either: [cannot, {asks: help}]}
- "这个月各仓迟发单数": {asks: orders, lateness: late, by: warehouse, period: 2026-05-01..2026-05-31, dated_by: due}
- "[C260318](batch)查出黄曲霉超标，哪些餐馆拿了货": {asks: units_shipped, by: customer, batch: C260318}
  "每家拿了多少": {asks: units_shipped, by: customer, batch: C260318}
- "[C260318](batch)我们是几号收的": {asks: movements, movement_type: receipt, batch: C260318}
  "哪个供应商": {either: [{asks: units_received, by: supplier, batch: C260318}, {asks: movements, movement_type: receipt, batch: C260318}, {asks: movements, movement_type: receipt, by: supplier, batch: C260318}]}
- "货架上还有[C260318](batch)没得": {asks: on_hand, batch: C260318}
- "[C260226](batch)从进货到客户整个查一遍": {asks: trace, batch: C260226}
- "给涉及的客户群发短信": cannot
- "[花生油5L](product)现有哪些批次": {asks: on_hand, by: batch, product: 花生油5L}
- "[锦城团餐](customer)发过[C260226](batch)这批没有": {asks: units_shipped, batch: C260226, customer: 锦城团餐}
- "[C260226](batch)最后一次出库是哪天": {asks: movements, movement_type: shipment, batch: C260226, sort: date desc, limit: 1}
- "厂家说发了800件，[C260405](batch)我们实际入了多少": {asks: units_received, batch: C260405}
- "[C260405](batch)冻结了多少": {asks: on_hand, stock_type: frozen, batch: C260405}
- "[R8990](inbound_order)进的是哪几个批次": {either: [{asks: units_received, by: batch, order: R8990}, {asks: delivery_detail, order: R8990}]}
- "四月份[C251215](batch)卖给了谁": {asks: units_shipped, by: customer, batch: C251215, period: 2026-04-01..2026-04-30}
- "在吗": {asks: greeting}
- "老板马上过来，今天发了几单了": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- role: operator
  "架子上没看到，[十三香45g](product)库里还有没得": {asks: on_hand, product: 十三香45g}
- role: customer
  "想搞个促销，我们两个月内到期的货有哪些": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-13}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}]}
- "[贵阳仓](warehouse)的急单有几个没发": {asks: orders, status: open, priority: urgent, warehouse: 贵阳仓}
- "[粉丝500g](product)好久能到货，客户天天问": {asks: inbound_orders, status: open, sort: date asc, product: 粉丝500g}
- role: operator
  "[白胡椒粉500g](product)放的哪一排": {asks: on_hand, by: location, product: 白胡椒粉500g}
- "昨天盘点有没有盘亏": {either: [{asks: losses, period: 2026-05-12..2026-05-12}, {asks: lines_counted, difference: short, period: 2026-05-12..2026-05-12}]}
