- "[嘉兴仓](warehouse)今天还剩多少单没发": {asks: orders, status: open, warehouse: 嘉兴仓, period: ..2026-05-13, dated_by: due}
  "里面加急的有几单": {asks: orders, status: open, warehouse: 嘉兴仓, period: ..2026-05-13, dated_by: due, priority: urgent}
- "过了发货期限还没走的单子列一下": {asks: orders, lateness: overdue}
- "马上交班了，拣货任务还有多少没做完": {asks: tasks, task_kind: picking, status: open}
- "[XS260513027](outbound_order)到哪一步了": {asks: order_detail, order: XS260513027}
- "[王海涛](operator)手上还压着几个任务": {asks: tasks, status: open, operator: 王海涛}
  "[刘芳](operator)呢": {asks: tasks, status: open, operator: 刘芳}
- "下午还有哪几家要来送货": {either: [{asks: inbound_orders, status: open, by: supplier, period: 2026-05-13..2026-05-13, times: "12:00..18:00", dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, times: "12:00..18:00", dated_by: due}]}
  "明天呢": {either: [{asks: inbound_orders, status: open, by: supplier, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due}]}
- "波次[BC051303](wave)拣完没": {asks: tasks, by: status, wave: BC051303}
- "[中通](carrier)的车五点到，他家还有哪些单没出": {asks: orders, status: open, carrier: 中通}
- "待上架的还有多少": {asks: tasks, task_kind: putaway, status: open}
- "昨天谁拣得最多": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
  "上周呢": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
  "只看[武汉仓](warehouse)": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1, warehouse: 武汉仓}
- "把[王海涛](operator)的任务分一半给别人": {asks: edit}
- "今天到现在发出去几单了": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "[B](zone)区还有空位吗": {asks: storage_locations, occupancy: empty, zone: B}
- "急单都有哪些还没发": {asks: orders, status: open, priority: urgent}
- "[XS260512114](outbound_order)是谁拣的": {asks: tasks, task_kind: picking, order: XS260512114}
- "今晚夜班排了几个人": cannot
- "[洽丰食品](supplier)的货到了没有": {asks: inbound_orders, supplier: 洽丰食品}
- "明天必须发的有哪些": {either: [{asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, status: open, period: ..2026-05-14, dated_by: due}]}
- "哪些库位现在是锁定的": {asks: storage_locations, location_status: on_hold}
- role: operator
  "[原味瓜子500g](product)在哪": {asks: on_hand, by: location, product: 原味瓜子500g}
- role: operator
  "[A-03-12](location)里放的啥": {asks: on_hand, by: product, location: A-03-12}
- role: operator
  "拣货位空了，[芒果干100g](product)别的地方还有没有": {asks: on_hand, by: location, product: 芒果干100g}
- role: operator
  "[6923450657713](product)是什么东西": {asks: product_record, product: "6923450657713"}
  "放哪个位": {either: [{asks: on_hand, by: location, product: "6923450657713"}, {asks: best_location, product: "6923450657713"}]}
- role: operator
  "[CG26050918](inbound_order)应该来多少": {asks: delivery_detail, order: CG26050918}
- role: operator
  "[20260302A](batch)这批啥时候到期": {asks: earliest_expiry, by: batch, batch: 20260302A}
- role: operator
  "[每日坚果750g](product)先出哪个批次": {asks: earliest_expiry, by: batch, product: 每日坚果750g, sort: asc, limit: 1}
  "在哪个库位": {asks: on_hand, by: location, product: 每日坚果750g, batch: those}
- role: operator
  "[小周](operator)还有几个上架没做": {asks: tasks, task_kind: putaway, status: open, operator: 小周}
- role: operator
  "[C-01-05](location)能用不": {asks: location_record, location: C-01-05}
- role: operator
  "扫码枪没电了去哪换": cannot
- role: operator
  "单子被水泡了看不清，[XS260513058](outbound_order)要拣哪些货": {asks: order_detail, order: XS260513058}
- role: operator
  "[海苔卷60g](product)还有几件": {asks: on_hand, product: 海苔卷60g}
  "[嘉兴仓](warehouse)的": {asks: on_hand, product: 海苔卷60g, warehouse: 嘉兴仓}
- role: operator
  "任务[JH88213](task)完成了吗": {asks: tasks, task: JH88213}
- role: operator
  "今天还有车要卸吗": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "[手撕面包1kg](product)一件多重": {asks: product_record, product: 手撕面包1kg}
- role: operator
  "[B-07-02](location)上[山楂条200g](product)账面是多少": {asks: on_hand, product: 山楂条200g, location: B-07-02}
- role: operator
  "帮我把[A-05-01](location)的货移到[A-05-02](location)": {asks: edit}
- role: operator
  "批次[20260411C](batch)放哪儿了": {asks: on_hand, by: location, batch: 20260411C}
- role: operator
  "[XS260513071](outbound_order)走什么快递": {asks: order_detail, order: XS260513071}
  "急不急": {asks: order_detail, order: XS260513071}
- role: operator
  "[芝士蛋糕400g](product)要冷藏吗": {asks: product_record, product: 芝士蛋糕400g}
- "哪些货低于安全库存了": {asks: products, below_safety_stock: yes}
  "只看[坚果炒货](category)": {asks: products, below_safety_stock: yes, category: 坚果炒货}
- "618要备货了，[每日坚果750g](product)各仓还有多少": {asks: on_hand, by: warehouse, product: 每日坚果750g}
  "在途的有吗": {either: [{asks: units_on_order, product: 每日坚果750g}, {asks: units_on_order, by: warehouse, product: 每日坚果750g}]}
  "几号到": {asks: inbound_orders, status: open, sort: date asc, product: 每日坚果750g}
- "有没有到期没送来的采购单": {asks: inbound_orders, order_type: purchase, lateness: overdue}
- "[CG26050633](inbound_order)收齐了吗": {asks: delivery_detail, order: CG26050633}
  "差多少": {asks: delivery_detail, order: CG26050633}
- "[猪肉脯200g](product)是哪家供的": {asks: product_record, product: 猪肉脯200g}
  "电话给我": {asks: partner_record, supplier: those}
- "已经断货的有哪些": {asks: products, out_of_stock: yes}
- "[闽南果业](supplier)还有几张单没交": {asks: inbound_orders, status: open, supplier: 闽南果业}
- "[芒果干100g](product)上个月出了多少": {asks: units_shipped, product: 芒果干100g, period: 2026-04-01..2026-04-30}
  "三月呢": {asks: units_shipped, product: 芒果干100g, period: 2026-03-01..2026-03-31}
- "下周有什么货要到": {asks: inbound_orders, period: 2026-05-18..2026-05-24, dated_by: due}
- "[夏威夷果250g](product)进价多少": {asks: product_record, product: 夏威夷果250g}
- "给[洽丰食品](supplier)下500箱瓜子": {asks: edit}
- "这个月哪些到货少送了": {asks: inbound_orders, difference: short, period: 2026-05-01..2026-05-31, dated_by: done}
- "两个月都没动过的货有哪些，我想清一清": {asks: on_hand, by: product, days_idle: {at_least: 60}}
- "[辣条108g](product)最近一次进货是哪天": {asks: movements, movement_type: receipt, product: 辣条108g, sort: date desc, limit: 1}
- "腰果下半年会涨价吗": cannot
- "[果小满](brand)的库存给我看下": {either: [{asks: on_hand, brand: 果小满}, {asks: on_hand, by: product, brand: 果小满}]}
- "[碧根果250g](product)照现在的速度还够卖几天": {asks: days_of_cover, product: 碧根果250g}
- "今年哪个供应商送货最多": {asks: units_received, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "[苏打饼干400g](product)安全库存设的多少": {either: [{asks: product_record, product: 苏打饼干400g}, {asks: safety_stock, product: 苏打饼干400g}]}
- "麻烦查下[XS260511086](outbound_order)发了没": {asks: order_detail, order: XS260511086}
  "快递单号多少": {asks: order_detail, order: XS260511086}
- "[好邻居超市](customer)在催，他们还有哪些单没发": {asks: orders, status: open, customer: 好邻居超市}
- "[78912044561230](outbound_order)这个单号是哪个客户的": {asks: order_detail, order: "78912044561230"}
- "[XS260508042](outbound_order)是不是少发了？客户说缺两箱": {asks: order_detail, order: XS260508042}
- "[蛋黄酥6枚装](product)现在能发200盒吗": {asks: available, product: 蛋黄酥6枚装}
  "被占用了多少": {asks: locked, product: 蛋黄酥6枚装}
- "[悦享便利](customer)这个月下了几单": {asks: orders, customer: 悦享便利, period: 2026-05-01..2026-05-31}
  "上个月呢": {asks: orders, customer: 悦享便利, period: 2026-04-01..2026-04-30}
- "发[华南](region)的有没有超期的": {asks: orders, lateness: overdue, region: 华南}
- "[XS260513090](outbound_order)客户不要了，取消掉": {asks: edit}
- "[金桥商贸](customer)联系人是谁": {asks: partner_record, customer: 金桥商贸}
- "退货单[TH260507](inbound_order)收到了吗": {asks: delivery_detail, order: TH260507}
- "[零食驿站](customer)最近一单是什么时候": {asks: orders, customer: 零食驿站, sort: date desc, limit: 1}
  "买的啥": {asks: order_detail, order: those}
- "快递现在到哪个中转站了": cannot
- "今天新进来多少订单": {asks: orders, period: 2026-05-13..2026-05-13}
- "[XS260512130](outbound_order)最晚哪天要发": {asks: order_detail, order: XS260512130}
- "昨天[顺丰](carrier)发走的单子": {asks: orders, status: shipped, dated_by: done, carrier: 顺丰, period: 2026-05-12..2026-05-12}
- "哪些没发的单里有[猪肉脯200g](product)": {asks: orders, status: open, product: 猪肉脯200g}
- "还没处理的退货有几张": {asks: inbound_orders, order_type: return, status: open}
- "[好邻居超市](customer)平时拿得最多的是什么": {asks: units_shipped, by: product, customer: 好邻居超市, sort: desc, limit: 1}
- "一个月内到期的有哪些": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-13}}]}
  "改成两个月": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-13}}]}
  "[成都仓](warehouse)的": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}, warehouse: 成都仓}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-13}, warehouse: 成都仓}]}
- "库里有没有已经过期的": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "这周的库存调整记录": {asks: movements, movement_type: adjustment, period: 2026-05-11..2026-05-17}
  "都是谁调的": {either: [{asks: movements, movement_type: adjustment, period: 2026-05-11..2026-05-17, by: operator}, {asks: movements, movement_type: adjustment, period: 2026-05-11..2026-05-17}]}
- "[PD260509](stocktake)盘出来差多少": {asks: [gains, losses], stocktake: PD260509}
- "昨天下雨淋了一批，现在残次品一共多少": {asks: on_hand, stock_type: damaged}
- "[A-08-03](location)上回盘点是啥时候": {asks: count_progress, location: A-08-03, with: {latest: true}}
- "[开心果250g](product)账对不上，把五月的流水拉给我": {asks: movements, product: 开心果250g, period: 2026-05-01..2026-05-31}
- "本月盘亏的有哪些": {either: [{asks: lines_counted, difference: short, period: 2026-05-01..2026-05-31}, {asks: losses, by: product, period: 2026-05-01..2026-05-31}]}
- "冻结的库存都是什么": {asks: on_hand, by: product, stock_type: frozen}
- "[手撕面包1kg](product)按批次列一下": {asks: on_hand, by: batch, product: 手撕面包1kg}
- "还有没盘完的盘点单吗": {asks: count_progress, with: {status: open}}
- "把[B-02-04](location)的数量改成36": {asks: edit}
- "[陈静](operator)昨天做了哪些移库": {asks: movements, movement_type: transfer, operator: 陈静, period: 2026-05-12..2026-05-12}
- "[武汉仓](warehouse)库存值多少钱": {asks: stock_value, warehouse: 武汉仓}
  "[嘉兴仓](warehouse)呢": {asks: stock_value, warehouse: 嘉兴仓}
- "上个月盘点差异最大的五个商品": {asks: [gains, losses], by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "[C](zone)区都存了些什么": {asks: on_hand, by: product, zone: C}
- "[C-04-01](location)这周的进出记录": {asks: movements, location: C-04-01, period: 2026-05-11..2026-05-17}
- "过期的货报废要走什么流程": cannot
- "[山楂条200g](product)最近有人调过账吗": {asks: movements, movement_type: adjustment, product: 山楂条200g, period: 2026-04-14..2026-05-13}
- role: customer
  "我们现在还有多少货在你们那": {asks: on_hand}
- role: customer
  "你好，[黑芝麻丸135g](product)还剩多少": {asks: on_hand, product: 黑芝麻丸135g}
  "[红枣夹核桃250g](product)呢": {asks: on_hand, product: 红枣夹核桃250g}
- role: customer
  "今晚要直播，我家有没有快断货的": {asks: products, below_safety_stock: yes}
- role: customer
  "我们今天的单都发了吗": {either: [{asks: orders, status: open, period: ..2026-05-13, dated_by: due}, {asks: orders, status: open, period: 2026-05-13..2026-05-13}]}
  "没发的是哪几个": {either: [{asks: orders, status: open, period: ..2026-05-13, dated_by: due}, {asks: orders, status: open, period: 2026-05-13..2026-05-13}]}
- role: customer
  "[CG26051102](inbound_order)入库了没": {asks: delivery_detail, order: CG26051102}
- role: customer
  "我的货有没有七月底前到期的": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-31}}
- role: customer
  "这个月仓储费多少钱": cannot
- role: customer
  "[XS260512077](outbound_order)的运单号发我一下": {asks: order_detail, order: XS260512077}
- role: customer
  "上周一共给我们发了多少件": {asks: units_shipped, period: 2026-05-04..2026-05-10}
  "再上一周呢": {asks: units_shipped, period: 2026-04-27..2026-05-03}
- role: customer
  "我们的货有破损的吗": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, by: product, stock_type: damaged}]}
- role: customer
  "四月份我家哪个品卖得最好": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- role: customer
  "有没有给我们发晚了的单": {asks: orders, lateness: late}
- role: customer
  "跟我们自己的账差了十几件，这个月你们调整过我的库存吗": {asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- role: customer
  "帮我改下收货地址": {asks: edit}
- role: customer
  "我们的[黑芝麻丸135g](product)放在哪个仓": {asks: on_hand, by: warehouse, product: 黑芝麻丸135g}
- role: customer
  "这周我们有哪些货要进仓": {either: [{asks: inbound_orders, period: 2026-05-11..2026-05-17, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-11..2026-05-17, dated_by: due}]}
- role: customer
  "我的货上次盘点结果怎么样": {asks: count_progress, with: {latest: true}}
- role: customer
  "我们库存按成本算值多少": {asks: stock_value}
- "上周各仓发货单量": {asks: orders, status: shipped, dated_by: done, by: warehouse, period: 2026-05-04..2026-05-10}
- "本月出库前十的商品": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
  "倒数十个呢": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: asc, limit: 10}
- "四月准时发货率多少": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
  "五月到现在呢": {either: [{asks: on_time_rate, period: 2026-05-01..2026-05-31}, {asks: on_time_rate, period: 2026-05-01..}]}
- "明早开会要用，库存金额按品类分一下": {asks: stock_value, by: category}
- "一季度拿货最多的五个客户": {asks: units_shipped, by: customer, period: 2026-01-01..2026-03-31, sort: desc, limit: 5}
- "这周每天收了多少货": {asks: units_received, by: day, period: 2026-05-11..2026-05-17}
- "这个月订单比上个月多还是少": {asks: orders, period: 2026-05-01..2026-05-31, compare: previous}
- "三个仓的库位使用率": {asks: utilisation, by: warehouse}
- "上月哪家快递用得最多": {asks: orders, by: carrier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "这个月加班费花了多少": cannot
- "四月盘点准确率": {asks: count_accuracy, period: 2026-04-01..2026-04-30}
  "分仓看": {asks: count_accuracy, period: 2026-04-01..2026-04-30, by: warehouse}
- "各货主分别存了多少货": {asks: on_hand, by: owner}
- "从下单到发货平均要多久": {asks: order_cycle_time}
- "今天整体情况怎么样": cannot
- "能导成Excel吗": {asks: export}
- "上周到了几批货": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-04..2026-05-10}
  "按供应商分": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-04..2026-05-10, by: supplier}
- "本周每个人的拣货量": {asks: units_picked, by: operator, period: 2026-05-11..2026-05-17}
- "[20260218B](batch)这批发给过哪些客户": {asks: units_shipped, by: customer, batch: 20260218B}
  "库里还剩多少": {asks: on_hand, batch: 20260218B}
  "在哪些库位": {asks: on_hand, by: location, batch: 20260218B}
- "[20260218B](batch)是哪天进的，谁家送的": {either: [{asks: movements, movement_type: receipt, batch: 20260218B}, {asks: trace, batch: 20260218B}]}
- "抽检说过氧化值超标，[原味瓜子500g](product)现在有哪几个批次": {asks: on_hand, by: batch, product: 原味瓜子500g}
- "把[20260218B](batch)全部冻结": {asks: lock, batch: 20260218B}
- "批次[20260305D](batch)出在哪些订单上": {either: [{asks: units_shipped, by: order, batch: 20260305D}, {asks: orders, batch: 20260305D}]}
- "[20260305D](batch)的完整流水": {either: [{asks: movements, batch: 20260305D}, {asks: trace, batch: 20260305D}]}
- "[悦享便利](customer)有没有收到过[20260120A](batch)这批": {asks: units_shipped, batch: 20260120A, customer: 悦享便利}
- "[20260120A](batch)对应哪张采购单": {either: [{asks: movements, movement_type: receipt, batch: 20260120A}, {asks: inbound_orders, order_type: purchase, batch: 20260120A}]}
  "当时收了多少": {asks: units_received, batch: 20260120A}
- "四月以来买过[猪肉脯200g](product)的客户": {asks: units_shipped, by: customer, product: 猪肉脯200g, period: 2026-04-01..}
- "市监局下午来人，[20260218B](batch)都冻上了吗": {either: [{asks: on_hand, by: stock_type, batch: 20260218B}, {asks: on_hand, stock_type: frozen, batch: 20260218B}]}
- "[20260305D](batch)一共发出去多少": {asks: units_shipped, batch: 20260305D}
- "你都能查些什么": {asks: help}
- "这批的质检报告在哪": cannot
- "系统刚才卡了一会儿，现在还有几单加急没发": {asks: orders, status: open, priority: urgent}
- role: operator
  "组长让我去补货，[鱿鱼丝80g](product)在哪个库位": {asks: on_hand, by: location, product: 鱿鱼丝80g}
- role: customer
  "团购那边要报数，我们的[桂圆干500g](product)有多少": {asks: on_hand, product: 桂圆干500g}
- "[成都仓](warehouse)今天到货了吗": {either: [{asks: inbound_orders, status: completed, dated_by: done, warehouse: 成都仓, period: 2026-05-13..2026-05-13}, {asks: units_received, warehouse: 成都仓, period: 2026-05-13..2026-05-13}]}
- "这周内过期的有哪些，我拿去做员工福利": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-17}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-11, at_most: 2026-05-17}}]}
- "[XS260513033](outbound_order)怎么还没动静": {asks: why_held, order: XS260513033}
- "近三天一共接了多少单": {asks: orders, period: 2026-05-11..2026-05-13}
