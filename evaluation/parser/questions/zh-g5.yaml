- "今天截单前必须出的有哪些": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "只看[昆山仓](warehouse)": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: 昆山仓}
- "紧急订单清完了吗": {asks: orders, status: open, priority: urgent}
- "现在积压了几张超期单": {asks: orders, lateness: overdue}
  "列出来": {asks: orders, lateness: overdue}
- "晚班二十分钟后到，剩下的拣货任务给我看看": {asks: tasks, task_kind: picking, status: open}
- "[OB7781204](outbound_order)怎么样了": {asks: order_detail, order: OB7781204}
- "今日到货计划": {asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}
  "哪些已经收完了": {either: [{asks: inbound_orders, status: completed, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, status: completed, period: 2026-05-13..2026-05-13, dated_by: done}]}
- "[徐文杰](operator)有几条上架没完成": {asks: tasks, task_kind: putaway, status: open, operator: 徐文杰}
- "[WV2291](wave)结束了没有": {asks: tasks, by: status, wave: WV2291}
- "谁手里没做完的任务最多": {asks: tasks, status: open, by: operator, sort: desc, limit: 1}
- "[圆通](carrier)待发的订单": {asks: orders, status: open, carrier: 圆通}
- "[天津仓](warehouse)今天发货多少单": {asks: orders, status: shipped, dated_by: done, warehouse: 天津仓, period: 2026-05-13..2026-05-13}
  "昨天多少": {asks: orders, status: shipped, dated_by: done, warehouse: 天津仓, period: 2026-05-12..2026-05-12}
- "下一个波次放出来吧": {asks: edit}
- "要算绩效了，[何小燕](operator)四月拣了多少": {asks: units_picked, operator: 何小燕, period: 2026-04-01..2026-04-30}
- "[奶粉](zone)区还有几个空储位": {asks: storage_locations, occupancy: empty, zone: 奶粉}
- "[贝安乳业](supplier)那车货收了吗": {asks: inbound_orders, supplier: 贝安乳业}
- "明天到期的订单": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "其中紧急的几张": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "今天谁迟到了": cannot
- "有没有隔夜还没拣完的任务": {asks: tasks, task_kind: picking, status: open, period: ..2026-05-12}
- "三个仓各有多少单没发": {asks: orders, status: open, by: warehouse}
- role: operator
  "[纸尿裤L码54片](product)储位在哪": {asks: on_hand, by: location, product: 纸尿裤L码54片}
- role: operator
  "[K14-03-2](location)存的什么": {asks: on_hand, by: product, location: K14-03-2}
- role: operator
  "[婴儿奶粉2段800g](product)数量": {asks: on_hand, product: 婴儿奶粉2段800g}
  "[重庆仓](warehouse)有多少": {asks: on_hand, product: 婴儿奶粉2段800g, warehouse: 重庆仓}
- role: operator
  "系统让拣12个这里只有4个，[宽口奶瓶240ml](product)其他位置有吗": {asks: on_hand, by: location, product: 宽口奶瓶240ml}
- role: operator
  "[OB7781647](outbound_order)里面有啥": {asks: order_detail, order: OB7781647}
- role: operator
  "条码[6970341228065](product)的货在哪里": {asks: on_hand, by: location, product: "6970341228065"}
- role: operator
  "[K02-01-1](location)能不能放货，有没有被锁": {asks: location_record, location: K02-01-1}
- role: operator
  "[轻便婴儿推车](product)体积多大": {asks: product_record, product: 轻便婴儿推车}
- role: operator
  "随货单丢了，[IB554310](inbound_order)一共多少件": {asks: delivery_detail, order: IB554310}
- role: operator
  "[小邓](operator)的拣货任务": {asks: tasks, task_kind: picking, operator: 小邓}
  "只要没完成的": {asks: tasks, task_kind: picking, operator: 小邓, status: open}
- role: operator
  "[M2509](batch)有效期": {asks: earliest_expiry, by: batch, batch: M2509}
- role: operator
  "[拉拉裤XL码40片](product)还有吗": {asks: on_hand, product: 拉拉裤XL码40片}
  "[拉拉裤XXL码36片](product)呢": {asks: on_hand, product: 拉拉裤XXL码36片}
- role: operator
  "工资几号发": cannot
- role: operator
  "明天[昆山仓](warehouse)来什么货": {asks: inbound_orders, warehouse: 昆山仓, period: 2026-05-14..2026-05-14, dated_by: due}
- role: operator
  "[TK640233](task)做了没": {asks: tasks, task: TK640233}
- role: operator
  "[高铁米粉225g](product)哪批最快过期": {asks: earliest_expiry, by: batch, product: 高铁米粉225g, sort: asc, limit: 1}
- role: operator
  "有一罐摔瘪了，帮我转成残品": {asks: edit}
- role: operator
  "[OB7781712](outbound_order)用哪个快递": {asks: order_detail, order: OB7781712}
- role: operator
  "[M2602](batch)在几号储位": {asks: on_hand, by: location, batch: M2602}
- role: operator
  "有退货要收吗": {asks: inbound_orders, order_type: return, status: open}
- "低库存清单": {asks: products, below_safety_stock: yes}
  "[重庆仓](warehouse)的": {asks: products, below_safety_stock: yes, warehouse: 重庆仓}
- "六一活动要开始了，[积木桶100粒](product)全部仓加起来有多少": {asks: on_hand, product: 积木桶100粒}
- "跟[柔贝纸品](supplier)订的货还有哪些没来": {either: [{asks: inbound_orders, status: open, supplier: 柔贝纸品}, {asks: units_on_order, by: product, supplier: 柔贝纸品}]}
  "什么时候能到": {asks: inbound_orders, status: open, sort: date asc, supplier: 柔贝纸品}
- "延期的采购订单": {asks: inbound_orders, order_type: purchase, lateness: overdue}
- "[IB553880](inbound_order)全部收完了吗": {asks: delivery_detail, order: IB553880}
  "少了什么": {asks: delivery_detail, order: IB553880}
- "[辅食](category)里哪些没库存了": {asks: products, out_of_stock: yes, category: 辅食}
- "[婴儿奶粉3段800g](product)近三个月出库量": {either: [{asks: units_shipped, product: 婴儿奶粉3段800g, period: 2026-02-14..2026-05-13}, {asks: units_shipped, product: 婴儿奶粉3段800g, period: 2026-02-13..2026-05-13}]}
  "按月看": {either: [{asks: units_shipped, product: 婴儿奶粉3段800g, period: 2026-02-14..2026-05-13, by: month}, {asks: units_shipped, product: 婴儿奶粉3段800g, period: 2026-02-13..2026-05-13, by: month}]}
- "[安抚奶嘴](product)什么牌子的，成本多少": {asks: product_record, product: 安抚奶嘴}
- "[护臀膏50g](product)下过采购单没有，还没到的那种": {asks: inbound_orders, order_type: purchase, status: open, product: 护臀膏50g}
- "上周[贝安乳业](supplier)到了些什么": {asks: units_received, by: product, supplier: 贝安乳业, period: 2026-05-04..2026-05-10}
- "[IB554602](inbound_order)作废": {asks: edit}
- "哪个供应商交货最不准时": {asks: supplier_on_time_rate, by: supplier, sort: asc, limit: 1}
- "别家卖多少钱一罐": cannot
- "下周一到什么": {asks: inbound_orders, period: 2026-05-18..2026-05-18, dated_by: due}
- "想跟厂家谈退货，[萌趣](brand)有哪些120天没动销": {asks: on_hand, by: product, brand: 萌趣, days_idle: {at_least: 120}}
- "[童乐玩具厂](supplier)的联系电话": {asks: partner_record, supplier: 童乐玩具厂}
- "[宽口奶瓶240ml](product)离安全库存差多少": {asks: shortfall, by: product, product: 宽口奶瓶240ml}
- "[柔贝纸品](supplier)给我们供哪些商品": {asks: products, supplier: 柔贝纸品}
- "四月一共下了几张采购单": {asks: inbound_orders, order_type: purchase, period: 2026-04-01..2026-04-30}
- "宝妈说家里快断粮了，[OB7780988](outbound_order)寄出了吗": {asks: order_detail, order: OB7780988}
  "单号": {asks: order_detail, order: OB7780988}
- "[爱婴坊](customer)有哪些单在处理中": {asks: orders, status: open, customer: 爱婴坊}
- "[天津仓](warehouse)能不能出16台[儿童餐椅](product)": {asks: available, product: 儿童餐椅, warehouse: 天津仓}
- "[OB7779415](outbound_order)数量发够了吗": {asks: order_detail, order: OB7779415}
- "[YT7946551203881](outbound_order)帮我查下": {asks: order_detail, order: YT7946551203881}
- "[宝贝计划母婴](customer)四月的订单": {asks: orders, customer: 宝贝计划母婴, period: 2026-04-01..2026-04-30}
  "一共多少件": {asks: units_ordered, customer: 宝贝计划母婴, period: 2026-04-01..2026-04-30}
- "六个月宝宝该喝几段": cannot
- "[馨月月子中心](customer)有没有超时未发的": {asks: orders, lateness: overdue, customer: 馨月月子中心}
- "[OB7781503](outbound_order)应该哪天发": {asks: order_detail, order: OB7781503}
  "是加急单吗": {asks: order_detail, order: OB7781503}
- "[OB7781503](outbound_order)换成顺丰发": {asks: edit}
- "没收到货的退货单": {asks: inbound_orders, order_type: return, status: open}
  "有[爱婴坊](customer)的吗": {asks: inbound_orders, order_type: return, status: open, customer: 爱婴坊}
- "[乐友孕婴](customer)对接人是哪位": {asks: partner_record, customer: 乐友孕婴}
- "[西南](region)待发的有多少单": {asks: orders, status: open, region: 西南}
- "最近一次给[乐友孕婴](customer)发的是哪单": {asks: orders, status: shipped, dated_by: done, customer: 乐友孕婴, sort: date desc, limit: 1}
- "哪些订单在等[恒温水壶](product)？我挨个去解释": {asks: orders, status: open, product: 恒温水壶}
- "昨天到现在新下的单": {asks: orders, period: 2026-05-12..}
- "周一[韵达](carrier)带走了哪些单": {asks: orders, status: shipped, dated_by: done, carrier: 韵达, period: 2026-05-11..2026-05-11}
- "[OB7778609](outbound_order)是按时发的吗": {asks: order_detail, order: OB7778609}
- "本月调整明细": {asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31}
  "只看减少的": {asks: units_adjusted_down, period: 2026-05-01..2026-05-31}
  "[昆山仓](warehouse)的": {asks: units_adjusted_down, period: 2026-05-01..2026-05-31, warehouse: 昆山仓}
- "昨天盘点的差异": {asks: [gains, losses], period: 2026-05-12..2026-05-12}
- "剩余效期不到180天的库存": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, below: 180}}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 180}}, {asks: on_hand, by: batch, days_to_expiry: {below: 180}}]}
- "周五前要找物流索赔，[重庆仓](warehouse)有哪些破损品": {asks: on_hand, by: product, stock_type: damaged, warehouse: 重庆仓}
- "[CC10442](stocktake)是谁做的": {asks: lines_counted, by: operator, stocktake: CC10442}
  "哪几项不对": {asks: lines_counted, difference: [short, over], stocktake: CC10442}
- "[恒温水壶](product)五月的库存变动": {asks: movements, product: 恒温水壶, period: 2026-05-01..2026-05-31}
- "[K07-02-3](location)最近盘过吗": {either: [{asks: count_progress, location: K07-02-3, period: 2026-04-14..2026-05-13}, {asks: count_progress, location: K07-02-3, with: {latest: true}}]}
- "[天津仓](warehouse)有过期商品吗": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, warehouse: 天津仓}
- "[纸尿裤M码64片](product)被订单占了多少": {asks: locked, product: 纸尿裤M码64片}
- "每个仓锁了多少储位": {asks: storage_locations, location_status: on_hold, by: warehouse}
- "今年谁做的调整最多": {asks: movements, movement_type: adjustment, by: operator, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "[M2511](batch)解冻": {asks: release, batch: M2511}
- "昨天从[K01-04-1](location)移走了什么": {either: [{asks: movements, movement_type: transfer, location: K01-04-1, period: 2026-05-12..2026-05-12}, {asks: movements, location: K01-04-1, period: 2026-05-12..2026-05-12}]}
- "[奶粉](category)这一类的库存金额": {asks: stock_value, category: 奶粉}
- "进行中的盘点": {asks: count_progress, with: {status: open}}
- "总觉得数不对，[维D滴剂30粒](product)上次盘点盘了多少": {either: [{asks: lines_counted, product: 维D滴剂30粒, sort: date desc, limit: 1}, {asks: count_progress, product: 维D滴剂30粒, with: {latest: true}}]}
- "[果泥100g](product)有几个批次，各多少": {asks: on_hand, by: batch, product: 果泥100g}
- "四月盘亏了多少": {asks: losses, period: 2026-04-01..2026-04-30}
- "差异超过多少需要复盘": cannot
- role: customer
  "查库存": {either: [{asks: on_hand}, {asks: on_hand, by: product}]}
  "只看[昆山仓](warehouse)": {either: [{asks: on_hand, warehouse: 昆山仓}, {asks: on_hand, by: product, warehouse: 昆山仓}]}
- role: customer
  "[纱布浴巾](product)可售多少": {asks: available, product: 纱布浴巾}
- role: customer
  "大促快到了，我们哪些SKU低于安全库存": {asks: products, below_safety_stock: yes}
- role: customer
  "我们工厂发的那单[IB554196](inbound_order)签收入库了吗": {asks: delivery_detail, order: IB554196}
- role: customer
  "今天帮我们发了几单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
  "还剩几单": {either: [{asks: orders, status: open}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}]}
- role: customer
  "上个月账单怎么贵了这么多": cannot
- role: customer
  "我们店有超时的订单吗": {asks: orders, lateness: overdue}
- role: customer
  "问下[OB7781336](outbound_order)的状态": {asks: order_detail, order: OB7781336}
- role: customer
  "上个月我们销量前三": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
  "这个月呢": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- role: customer
  "[婴儿睡袋](product)有残次的吗": {asks: on_hand, stock_type: damaged, product: 婴儿睡袋}
- role: customer
  "四月我们入了多少货": {asks: units_received, period: 2026-04-01..2026-04-30}
- role: customer
  "上周有没有动过我们的账面库存，调整之类的": {asks: movements, movement_type: adjustment, period: 2026-05-04..2026-05-10}
- role: customer
  "寄十条[纱布浴巾](product)到我们公司": {asks: edit}
- role: customer
  "我们的货主要发往哪些地区": {either: [{asks: units_shipped, by: region, sort: desc, limit: 10}, {asks: units_shipped, by: region, sort: desc}]}
- role: customer
  "我们的[抚触油100ml](product)有今年到期的吗": {either: [{asks: on_hand, by: batch, product: 抚触油100ml, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}, {asks: on_hand, by: batch, product: 抚触油100ml, expiry_date: {at_least: 2026-01-01, at_most: 2026-12-31}}]}
- role: customer
  "会计要个数，我们的存货成本总额": {asks: stock_value}
- role: customer
  "下周我们预约了哪些入库": {asks: inbound_orders, period: 2026-05-18..2026-05-24, dated_by: due}
- role: customer
  "今年我们给[爱婴坊](customer)发过哪些货": {asks: units_shipped, by: product, customer: 爱婴坊, period: 2026-01-01..2026-12-31}
- "今年每个月的发货单数": {asks: orders, status: shipped, dated_by: done, by: month, period: 2026-01-01..2026-12-31}
- "总部要四月各仓的准时率": {asks: on_time_rate, by: warehouse, period: 2026-04-01..2026-04-30}
- "上月出库量TOP15": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 15}
  "只看[纸尿裤](category)": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 15, category: 纸尿裤}
- "今天仓库情况汇总下": cannot
- "库容利用率": {asks: utilisation}
  "[昆山仓](warehouse)按库区看": {asks: utilisation, by: zone, warehouse: 昆山仓}
- "本季度的大客户有哪些": {asks: units_shipped, by: customer, period: 2026-04-01..2026-06-30, sort: desc, limit: 10}
- "四月入库比三月涨了还是跌了": {asks: units_received, period: 2026-04-01..2026-04-30, compare: previous}
- "单均人工成本是多少": cannot
- "近7天各人拣货数": {asks: units_picked, by: operator, period: 2026-05-07..2026-05-13}
- "今年的库存准确率": {asks: count_accuracy, period: 2026-01-01..2026-12-31}
- "哪个货主货最多": {asks: on_hand, by: owner, sort: desc, limit: 1}
- "四月平均每天多少单": {asks: orders, per: day, period: 2026-04-01..2026-04-30}
- "上周哪个仓出货最多": {asks: units_shipped, by: warehouse, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "预测下618的单量": cannot
- "上个月有多少紧急单": {asks: orders, priority: urgent, period: 2026-04-01..2026-04-30}
  "占比多少": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
- "上个月平均发货时效": {asks: order_cycle_time, period: 2026-04-01..2026-04-30}
- "今年退得最多的商品": {either: [{asks: units_returned, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, {asks: units_returned, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}]}
- "品牌方要召回[M2604](batch)，发给哪些门店了": {asks: units_shipped, by: customer, batch: M2604}
  "还有多少没卖出去": {asks: on_hand, batch: M2604}
  "在哪": {asks: on_hand, by: location, batch: M2604}
- "[M2604](batch)是哪张单进来的": {either: [{asks: movements, movement_type: receipt, batch: M2604}, {asks: inbound_orders, batch: M2604}]}
- "[M2603](batch)所有的出入库记录": {asks: movements, batch: M2603}
- "[婴儿奶粉1段800g](product)今年进过哪些批次": {asks: units_received, by: batch, product: 婴儿奶粉1段800g, period: 2026-01-01..2026-12-31}
- "有[M2604](batch)的储位全锁掉": {asks: lock, batch: M2604}
- "[馨月月子中心](customer)收过[M2603](batch)吗": {asks: units_shipped, batch: M2603, customer: 馨月月子中心}
  "多少罐": {asks: units_shipped, batch: M2603, customer: 馨月月子中心}
- "[M2512](batch)的到货时间和供应商": {either: [{asks: movements, movement_type: receipt, batch: M2512}, {asks: trace, batch: M2512}]}
- "法务在要，[M2512](batch)是跟着哪些订单出去的": {either: [{asks: units_shipped, by: order, batch: M2512}, {asks: orders, batch: M2512}]}
- "[M2604](batch)累计发出数量": {asks: units_shipped, batch: M2604}
- "近60天进过[婴儿奶粉1段800g](product)的客户名单": {asks: units_shipped, by: customer, product: 婴儿奶粉1段800g, period: 2026-03-15..2026-05-13}
- "[重庆仓](warehouse)有没有[M2603](batch)": {asks: on_hand, batch: M2603, warehouse: 重庆仓}
- "你能改数据吗还是只能查": {asks: help}
- "[婴儿奶粉1段800g](product)有退回来的吗": {asks: units_returned, product: 婴儿奶粉1段800g}
- "我休了两天假，[天津仓](warehouse)现在有哪些逾期订单": {asks: orders, lateness: overdue, warehouse: 天津仓}
- role: operator
  "门店的人来调货，[隔尿垫](product)还有没有": {asks: on_hand, product: 隔尿垫}
- role: customer
  "开票前确认一下，[OB7781420](outbound_order)已经发了吧": {asks: order_detail, order: OB7781420}
- "[重庆仓](warehouse)未完成的上架任务": {asks: tasks, task_kind: putaway, status: open, warehouse: 重庆仓}
- "下周有几单到货，我要排班": {asks: inbound_orders, period: 2026-05-18..2026-05-24, dated_by: due}
- role: operator
  "[牙胶](product)去哪找": {asks: on_hand, by: location, product: 牙胶}
- "四月做了多少笔库存调整": {asks: movements, movement_type: adjustment, period: 2026-04-01..2026-04-30}
