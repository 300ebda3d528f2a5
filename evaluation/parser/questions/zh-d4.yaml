- role: operator
  "[角阀](product)放哪了": {asks: on_hand, by: location, product: 角阀}
- role: operator
  "叉车在等，[重货区](zone)哪个托盘位是空的": {asks: storage_locations, occupancy: empty, zone: 重货区}
- role: operator
  "[H2-14](location)还有几件": {either: [{asks: on_hand, location: H2-14}, {asks: on_hand, by: product, location: H2-14}]}
  "有被占用的吗": {asks: locked, location: H2-14}
- role: operator
  "[开平华艺](supplier)这车货对应哪张单，要收几样": {either: [{asks: inbound_orders, status: open, supplier: 开平华艺}, [{asks: inbound_orders, status: open, supplier: 开平华艺}, {asks: inbound_lines, status: open, supplier: 开平华艺}]]}
- role: operator
  "[连体马桶305坑距](product)一个多少方": {asks: product_record, product: 连体马桶305坑距}
- role: operator
  "[阿强](operator)今天的拣货单": {asks: tasks, task_kind: picking, operator: 阿强, period: 2026-05-13..2026-05-13}
- role: operator
  "[DD0513027](outbound_order)总共多重 我看叫什么车": {asks: weight_ordered, order: DD0513027}
- role: operator
  "地上捡到一箱[不锈钢地漏](product) 原来是哪个位的": {asks: on_hand, by: location, product: 不锈钢地漏}
- role: operator
  "叉车没电了": cannot
- role: operator
  "[SJ2231](task)做完没有": {asks: tasks, task: SJ2231}
- role: operator
  "[PPR弯头25](product)哪个位最多": {asks: on_hand, by: location, product: PPR弯头25, sort: desc, limit: 1}
  "第二多的呢": {asks: on_hand, by: location, product: PPR弯头25, sort: desc, limit: 2}
- role: operator
  "[K1-03](location)能不能用": {asks: location_record, location: K1-03}
- role: operator
  "[LT-8806](product)是什么东西": {asks: product_record, product: LT-8806}
- role: operator
  "今天[H5-02](location)有人动过吗": {asks: movements, location: H5-02, period: 2026-05-13..2026-05-13}
- "在吗": {asks: greeting}
- "工地那边等着装，[中山宏达建材](customer)的单现在都什么状态": {either: [{asks: orders, customer: 中山宏达建材}, {asks: orders, by: status, customer: 中山宏达建材}]}
- "[DD0511083](outbound_order)物流单号": {asks: order_detail, order: DD0511083}
  "收货人电话呢": {either: [{asks: partner_record, customer: those}, {asks: partner_record, customer: {asks: orders, by: customer, order: DD0511083}}]}
- "[恒温花洒套装](product)现货有没有80套": {asks: available, product: 恒温花洒套装}
  "[三水仓](warehouse)自己够吗": {asks: available, product: 恒温花洒套装, warehouse: 三水仓}
- "[广西](region)的单上周走了几票": {asks: orders, region: 广西, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "[德邦](carrier)到南宁运费多少": cannot
- "[东莞家美卫浴](customer)说少了两个[浴室柜80cm](product)，[DD0509041](outbound_order)实际发了几个": {either: [{asks: order_detail, order: DD0509041}, {asks: units_shipped, order: DD0509041, product: 浴室柜80cm}]}
- "发了一部分还欠着货的订单": {asks: orders, shipped: partly}
- "[惠州陈记五金](customer)4月拿货明细": {either: [{asks: units_shipped, by: product, customer: 惠州陈记五金, period: 2026-04-01..2026-04-30}, {asks: movements, movement_type: shipment, customer: 惠州陈记五金, period: 2026-04-01..2026-04-30}]}
- "退货单[TH0512-3](inbound_order)处理到哪了": {asks: delivery_detail, order: TH0512-3}
- "今天新进来几张单": {asks: orders, period: 2026-05-13..2026-05-13}
  "谁家的最大": {either: [{asks: orders, period: 2026-05-13..2026-05-13, sort: units_ordered desc, limit: 1}, {asks: units_ordered, by: customer, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}]}
- "[DD0512060](outbound_order)地址改一下，送到江门": {asks: edit}
- "哪些客户买过[智能马桶盖](product)": {asks: units_shipped, by: customer, product: 智能马桶盖}
- "[安能](carrier)那票[AN300918276](outbound_order)是几号走的": {asks: order_detail, order: AN300918276}
- "老板下午过来，[南海仓](warehouse)现在压了多少钱的货": {asks: stock_value, warehouse: 南海仓}
- "各品类库存金额": {asks: stock_value, by: category}
  "[龙头](category)里面再按品牌分": {asks: stock_value, by: brand, category: 龙头}
- "这个月出货比上个月同期怎么样": {asks: units_shipped, period: 2026-05-01..2026-05-31, compare: previous}
- "想退掉一个仓，两边各存了多少立方": {asks: stock_volume, by: warehouse}
- "今年谁是最大的客户": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "最不好卖的十个产品，看近三个月": {asks: units_shipped, by: product, period: 2026-02-14..2026-05-13, sort: asc, limit: 10}
- "[九牧](brand)跟[箭牌](brand)今年各出了多少件": {asks: units_shipped, by: brand, brand: [九牧, 箭牌], period: 2026-01-01..2026-12-31}
- "4月有多少单是按时发的": {asks: orders, lateness: on_time, period: 2026-04-01..2026-04-30, dated_by: due}
  "晚的那些主要是哪家物流": {either: [{asks: orders, by: carrier, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due, sort: desc, limit: 1}, {asks: orders, by: carrier, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due, sort: desc}]}
- "明年行情你觉得会怎样": cannot
- "平均一天出几单": {asks: orders, status: shipped, dated_by: done, per: day}
- "破损的货按成本算损失多少，哪个品类最严重": [{asks: stock_value, stock_type: damaged}, {asks: stock_value, by: category, stock_type: damaged, sort: desc, limit: 1}]
- "空库位总数": {asks: storage_locations, occupancy: empty}
- "上周的收货单数和发货单数": [{asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-04..2026-05-10}, {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}]
- "[304软管60cm](product)有客户装了爆管，先看看库里都是哪些批": {asks: on_hand, by: batch, product: 304软管60cm}
  "[RG2603B](batch)卖给谁了": {either: [{asks: units_shipped, by: customer, batch: RG2603B, product: 304软管60cm}, {asks: units_shipped, by: customer, batch: RG2603B}]}
- "[RG2603B](batch)是不是[玉环永盛](supplier)的货": {either: [{asks: units_received, by: supplier, batch: RG2603B}, {asks: units_received, batch: RG2603B, supplier: 玉环永盛}]}
- "[玉环永盛](supplier)的产品我们手上还有多少库存": {asks: on_hand, supplier: 玉环永盛}
- "[RG2603B](batch)进了多少出了多少": {asks: [units_received, units_shipped], batch: RG2603B}
- "爆管的投诉一共有几起": cannot
- "[中山宏达建材](customer)手里那些[304软管](product)是什么批次的": {asks: units_shipped, by: batch, customer: 中山宏达建材, product: 304软管}
- "[RG2603A](batch)分布在哪几个位 我叫人去贴封条": {asks: on_hand, by: location, batch: RG2603A}
- "[RG2603B](batch)所在的库位都锁上": {either: [{asks: lock, batch: RG2603B}, {asks: edit}]}
- "[304软管60cm](product)还有采购单在路上吗": {asks: inbound_orders, order_type: purchase, status: open, product: 304软管60cm}
  "哪天到": {asks: inbound_orders, order_type: purchase, status: open, product: 304软管60cm, sort: date asc}
- "4月1号到现在[304软管](product)的退货数量": {asks: units_returned, product: 304软管, period: 2026-04-01..}
- role: customer
  "我放你们那的[岩板台盆](product)还有几个": {asks: on_hand, product: 岩板台盆}
- role: customer
  "我的货今天有没有出": {either: [{asks: units_shipped, period: 2026-05-13..2026-05-13}, {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}]}
- role: customer
  "上个月帮我发了几票": {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
  "这个月到现在呢": {asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
- role: customer
  "陶瓷的东西容易烂，我的残次品现在多少了": {asks: on_hand, stock_type: damaged}
  "哪款最多": {asks: on_hand, by: product, stock_type: damaged, sort: desc, limit: 1}
- role: customer
  "我的货占多少个方": {asks: stock_volume}
- role: customer
  "潮州发过去那车，单号[CG0510-02](inbound_order)，数对不对": {asks: delivery_detail, order: CG0510-02}
- role: customer
  "装卸费怎么算的": cannot
- role: customer
  "我哪些货两个月都没走过": {asks: on_hand, by: product, days_idle: {at_least: 60}}
- role: customer
  "[蹲便器](product)最后一次出货是几时": {asks: movements, movement_type: shipment, product: 蹲便器, sort: date desc, limit: 1}
- role: customer
  "还没给我发的单有哪些，急单排前面": {either: [{asks: orders, status: open}, {asks: orders, by: priority, status: open}, beyond]}
- role: customer
  "我总共有多少个型号在你们仓": {either: [{asks: products_in_stock}, {asks: on_hand, by: product}]}
- role: customer
  "能不能每天早上自动发库存表给我": {asks: watch}
- role: customer
  "[感应龙头](product)两个仓加起来够不够300": {asks: available, product: 感应龙头}
- "活多人少，先告诉我今天到期还没开始拣的单": {either: [{asks: orders, status: pending, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: pending, period: ..2026-05-13, dated_by: due}]}
- "[三水仓](warehouse)今天出了几单 还剩几单": {either: [[{asks: orders, warehouse: 三水仓, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}, {asks: orders, warehouse: 三水仓, status: open, period: ..2026-05-13, dated_by: due}], [{asks: orders, warehouse: 三水仓, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}, {asks: orders, warehouse: 三水仓, status: open}]]}
- "[黄志明](operator)这礼拜拣了多少件": {asks: units_picked, operator: 黄志明, period: 2026-05-11..2026-05-17}
  "上礼拜": {asks: units_picked, operator: 黄志明, period: 2026-05-04..2026-05-10}
- "上架任务堆在谁那里最多": {asks: tasks, by: operator, task_kind: putaway, status: open, sort: desc, limit: 1}
- "[0513A](wave)的任务清单": {asks: tasks, wave: 0513A}
- "[德邦](carrier)今天要提的货一共多少方": {asks: volume_ordered, carrier: 德邦, status: open, period: ..2026-05-13, dated_by: due}
- "超期两天以上的单": {either: [{asks: orders, days_overdue: {above: 2}}, {asks: orders, days_overdue: {at_least: 2}}]}
- "今天谁有拣货记录": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13}
- "下午会不会下雨，货还在外面": cannot
- "[DD0512115](outbound_order)是谁拣的，几点拣完的": {asks: tasks, task_kind: picking, order: DD0512115}
- "周六那天发了货没": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-09..2026-05-09}, {asks: units_shipped, period: 2026-05-09..2026-05-09}]}
  "几单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-09..2026-05-09}
- "这周还有哪些货要到，我好留卸货的人": {asks: inbound_orders, status: open, period: 2026-05-11..2026-05-17, dated_by: due}
- "[梁伟](operator)最后一个任务什么时候完成的": {asks: tasks, operator: 梁伟, status: done, dated_by: done, sort: date desc, limit: 1}
- "有没有订单库存不够发的": {asks: orders, stock_covers: no}
- "该补货的给我看看": {asks: products, below_safety_stock: yes}
  "只要[管件](category)": {asks: products, below_safety_stock: yes, category: 管件}
  "分别找哪家买": {either: [{asks: products, by: supplier, below_safety_stock: yes, category: 管件}, {asks: product_record, product: those}]}
- "[潮州恒洁瓷业](supplier)欠我们多少货": {asks: units_on_order, supplier: 潮州恒洁瓷业}
- "[CG0425-07](inbound_order)原定几号到": {asks: delivery_detail, order: CG0425-07}
- "拖得最久的采购单是哪张": {either: [{asks: inbound_orders, order_type: purchase, lateness: overdue, sort: date asc, limit: 1}, {asks: inbound_orders, order_type: purchase, status: open, sort: date asc, limit: 1}]}
- "铜价今天多少": cannot
- "[全铜角阀](product)进价和安全库存": {asks: product_record, product: 全铜角阀}
- "[开平华艺](supplier)和[玉环永盛](supplier)哪家交货快": {asks: lead_time, by: supplier, supplier: [开平华艺, 玉环永盛]}
- "未到货的采购总金额": {asks: value_on_order}
- "[生料带](product)今年进过几次": {either: [{asks: movements, movement_type: receipt, product: 生料带, period: 2026-01-01..2026-12-31}, {asks: inbound_orders, product: 生料带, status: completed, dated_by: done, period: 2026-01-01..2026-12-31}]}
  "每次多少": {either: [{asks: movements, movement_type: receipt, product: 生料带, period: 2026-01-01..2026-12-31}, {asks: units_received, by: order, product: 生料带, period: 2026-01-01..2026-12-31}]}
- "哪些产品没有默认供应商": {asks: products, lacks: supplier}
- "今年没给过单的供应商": {asks: inbound_orders, by: supplier, inbound_orders: {at_most: 0}, period: 2026-01-01..2026-12-31}
- "5月取消了的采购单有吗": {asks: inbound_orders, order_type: purchase, status: cancelled, period: 2026-05-01..2026-05-31}
- "[下水器](product)平均每周出多少": {asks: units_shipped, product: 下水器, per: week}
- "上周盘点盘亏的东西": {either: [{asks: losses, by: product, period: 2026-05-04..2026-05-10}, {asks: lines_counted, difference: short, period: 2026-05-04..2026-05-10}]}
  "亏最多那个在什么位置": {either: [{asks: losses, by: location, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}, {asks: on_hand, by: location, product: {asks: losses, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}]}
- "[小件区](zone)库存明细": {asks: on_hand, by: product, zone: 小件区}
- "[铰链](product)数老是不对，历次盘点结果翻出来看看": {either: [{asks: lines_counted, product: 铰链}, {asks: [gains, losses], by: stocktake, product: 铰链}]}
- "放在5个以上库位的产品，我想并一下": {either: [{asks: locations_in_stock, by: product, locations_in_stock: {at_least: 5}}, {asks: locations_in_stock, by: product, locations_in_stock: {above: 5}}]}
- "库存不到10件的库位": {asks: on_hand, by: location, on_hand: {below: 10}}
- "本月调增多少 调减多少": {asks: [units_adjusted_up, units_adjusted_down], period: 2026-05-01..2026-05-31}
- "[H3-09](location)为什么被锁": {either: [cannot, {asks: location_record, location: H3-09}]}
- "没有体积数据的产品": {asks: products, lacks: volume}
- "还没盘完的盘点单": {asks: count_progress, with: {status: open}}
  "谁负责": {either: [{asks: count_progress, with: {status: open}}, {asks: lines_counted, by: operator, status: open}]}
- "[梁伟](operator)昨天移了哪些货": {either: [{asks: movements, movement_type: transfer, operator: 梁伟, period: 2026-05-12..2026-05-12}, {asks: movements, by: product, movement_type: transfer, operator: 梁伟, period: 2026-05-12..2026-05-12}]}
- "放了一年以上的库存有多少": {either: [{asks: on_hand, age: {above: 365}}, {asks: on_hand, by: product, age: {above: 365}}, {asks: on_hand, age: {at_least: 365}}, {asks: on_hand, by: product, age: {at_least: 365}}]}
- "给[小件区](zone)建个盘点单": {asks: open_count, zone: 小件区}
- "[南海仓](warehouse)有而[三水仓](warehouse)没有的产品": {either: [{asks: on_hand, by: product, warehouse: 南海仓, product: {asks: on_hand, by: product, warehouse: 三水仓, on_hand: {at_most: 0}}}, beyond]}
- "超容量的库位有没有": {asks: location_fill, by: location, location_fill: {above: 100}}
