- role: operator
  "[防晒衣 白色M](product)货位发我": {asks: on_hand, by: location, product: 防晒衣 白色M}
- role: operator
  "退货堆成山了，今天还有多少退货单要收": {either: [{asks: inbound_orders, order_type: return, status: open, period: ..2026-05-13, dated_by: due}, {asks: inbound_orders, order_type: return, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]}
- role: operator
  "[3A-15-02](location)是不是[阔腿裤](product)": {either: [{asks: on_hand, by: product, location: 3A-15-02}, {asks: on_hand, location: 3A-15-02, product: 阔腿裤}]}
- role: operator
  "[冰丝T恤](product)各个码还有多少": {asks: on_hand, by: product, product: 冰丝T恤}
  "黑色L的在哪，[冰丝T恤 黑色L](product)": {asks: on_hand, by: location, product: 冰丝T恤 黑色L}
- role: operator
  "吊牌掉了只有款号[YX26S031](product)，哪家的": {asks: product_record, product: YX26S031}
- role: operator
  "[挂装区](zone)空位": {asks: storage_locations, occupancy: empty, zone: 挂装区}
- role: operator
  "[沈佳](operator)今天排第几": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc}
- role: operator
  "[TH260513044](inbound_order)退的是几件": {asks: delivery_detail, order: TH260513044}
- role: operator
  "这件有口红印算次品吗": cannot
- role: operator
  "[W13-021](wave)一共几单": {either: [{asks: tasks, by: order, wave: W13-021}, {asks: tasks, wave: W13-021}]}
- role: operator
  "[4B-02-06](location)最后是谁拿的货": {asks: movements, location: 4B-02-06, sort: date desc, limit: 1}
- role: operator
  "[帆布鞋37码](product)还有没上架的吗": {asks: tasks, task_kind: putaway, status: open, product: 帆布鞋37码}
- role: operator
  "二楼空调能开低点吗": cannot
- role: operator
  "[JH330172](task)超时没": {asks: tasks, task: JH330172}
- role: customer
  "昨晚那场播完一共进了多少单": {either: [{asks: orders, period: 2026-05-12..2026-05-12, times: "18:00.."}, cannot]}
  "现在发掉多少了": {either: [{asks: orders, status: shipped, period: 2026-05-12..2026-05-12, times: "18:00.."}, cannot]}
- role: customer
  "[碎花连衣裙](product)哪些码断了": {asks: products, out_of_stock: yes, product: 碎花连衣裙}
- role: customer
  "我们家5月退货率多少": {asks: return_rate, period: 2026-05-01..2026-05-31}
- role: customer
  "想清掉冬款，[羽绒服](category)还剩多少件，成本多少": {asks: [on_hand, stock_value], category: 羽绒服}
- role: customer
  "工厂的返单[RK260511008](inbound_order)到仓了么": {asks: delivery_detail, order: RK260511008}
  "少没少": {asks: delivery_detail, order: RK260511008}
- role: customer
  "宝子帮我查下[JY2605129915](outbound_order)发没发": {asks: order_detail, order: JY2605129915}
- role: customer
  "近7天爆款前十": {asks: units_shipped, by: product, period: 2026-05-07..2026-05-13, sort: desc, limit: 10}
- role: customer
  "次品能帮我们熨一下重新上架吗": {either: [cannot, {asks: edit}]}
- role: customer
  "上新到现在一件没卖的款有哪些": {asks: units_shipped, by: product, units_shipped: {at_most: 0}}
- role: customer
  "我们的货分别在哪几个仓，各多少": {asks: on_hand, by: warehouse}
- role: customer
  "周末两天发了多少件": {asks: units_shipped, period: 2026-05-09..2026-05-10}
- role: customer
  "[真丝衬衫](product)可售的跟次品分开给我": {either: [{asks: on_hand, by: stock_type, product: 真丝衬衫}, [{asks: available, product: 真丝衬衫}, {asks: on_hand, stock_type: damaged, product: 真丝衬衫}]]}
- role: customer
  "抖店库存怎么没同步": cannot
- role: customer
  "24小时内发出的比例有多少，看这个月": {either: [{asks: orders, part: {hours_taken: {at_most: 24}}, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}, {asks: orders, part: {hours_taken: {at_most: 24}}, period: 2026-05-01..2026-05-31}]}
- role: customer
  "这周还有几批货要入仓": {asks: inbound_orders, status: open, period: 2026-05-11..2026-05-17, dated_by: due}
- "换季要倒仓，[萧山仓](warehouse)60天没出过的有多少件": {either: [{asks: on_hand, warehouse: 萧山仓, days_idle: {at_least: 60}}, {asks: on_hand, by: product, warehouse: 萧山仓, days_idle: {at_least: 60}}]}
  "按货主": {asks: on_hand, by: owner, warehouse: 萧山仓, days_idle: {at_least: 60}}
  "[木棉家](owner)的明细": {asks: on_hand, by: product, owner: 木棉家, warehouse: 萧山仓, days_idle: {at_least: 60}}
- "抽盘[CP0513](stocktake)现在有差异吗": {either: [{asks: [gains, losses], stocktake: CP0513}, {asks: lines_counted, stocktake: CP0513, difference: [short, over]}]}
- "怀疑串码了，[牛仔短裤](product)最近盘点各个码的差异": {either: [{asks: [gains, losses], by: product, product: 牛仔短裤, period: 2026-04-14..2026-05-13}, {asks: lines_counted, product: 牛仔短裤, difference: [short, over], period: 2026-04-14..2026-05-13}]}
- "只放了一两件的货位有多少个": {either: [{asks: on_hand, by: location, on_hand: {at_least: 1, at_most: 2}}, {asks: on_hand, by: location, on_hand: {at_most: 2}}]}
- "次品数量前五的款": {asks: on_hand, by: product, stock_type: damaged, sort: desc, limit: 5}
- "今年盘亏一共多少件，哪个月最多": [{asks: losses, period: 2026-01-01..2026-12-31}, {asks: losses, by: month, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}]
- "[2C-09-01](location)的货是从哪个位移过来的": {asks: movements, movement_type: transfer, location: 2C-09-01}
- "新款还有哪些没录成本": {asks: products, lacks: cost}
- "把所有空货位都锁掉": {either: [{asks: edit}, {asks: lock}]}
- "[叠装区](zone)和[鞋区](zone)各有多少SKU": {asks: products_in_stock, by: zone, zone: [叠装区, 鞋区]}
- "昨天晚上8点以后的调整记录": {asks: movements, movement_type: adjustment, period: 2026-05-12..2026-05-12, times: "20:00.."}
- "有货但被锁的货位，里面一共多少件": {asks: on_hand, location_status: on_hold}
- "[俞凯](operator)最近一次盘点是哪张单": {either: [{asks: lines_counted, operator: 俞凯, sort: date desc, limit: 1}, {asks: counts, operator: 俞凯, sort: date desc, limit: 1}]}
- "积压多少单了现在": {asks: orders, status: open}
- "按货主看下未发": {asks: orders, by: owner, status: open}
  "最多那家里面急单几个": {asks: orders, status: open, priority: urgent, owner: {asks: orders, by: owner, status: open, sort: desc, limit: 1}}
- "[申通](carrier)的件今天出了没有": {asks: orders, carrier: 申通, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "今天拣货不到100件的人": {asks: units_picked, by: operator, units_picked: {below: 100}, period: 2026-05-13..2026-05-13}
- "[沈佳](operator)、[俞凯](operator)、[方圆](operator)三个人本周任务数": {asks: tasks, by: operator, operator: [沈佳, 俞凯, 方圆], period: 2026-05-11..2026-05-17}
- "上午的波次还有没收尾的吗": {asks: tasks, by: wave, status: open, period: 2026-05-13..2026-05-13, times: "..12:00"}
- "快超时了的单，今晚12点前到期的": {either: [{asks: orders, status: open, period: ..2026-05-13, dated_by: due}, {asks: orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "退货上架还压着多少": {either: [{asks: tasks, task_kind: putaway, status: open, order_type: return}, {asks: units_left, task_kind: putaway, order_type: return}]}
- "兼职的考勤在哪看": cannot
- "[临平仓](warehouse)今天比昨天多多少单": {asks: orders, warehouse: 临平仓, period: 2026-05-13..2026-05-13, compare: previous}
- "哪个款今天被拣的次数最多": {either: [{asks: tasks, by: product, task_kind: picking, status: done, dated_by: done, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}, {asks: tasks, by: product, task_kind: picking, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}]}
- "昨天用时最长的拣货任务": {either: [{asks: task_time, by: task, task_kind: picking, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}, {asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, sort: hours_taken desc, limit: 1}]}
  "那单有多少件": {either: [{asks: units_picked, task: those}, {asks: order_detail, order: those}]}
- "照现在的速度几点能发完": cannot
- "[W13-018](wave)是哪个仓的": {asks: tasks, by: warehouse, wave: W13-018}
- "童装[儿童卫衣](product)绳带不合规要下架召回，所有尺码库存合计": {asks: on_hand, product: 儿童卫衣}
- "缸号[G2603-11](batch)的货发给了谁": {asks: units_shipped, by: customer, batch: G2603-11}
- "[G2603-11](batch)涉及几个SKU": {either: [{asks: on_hand, by: product, batch: G2603-11}, {asks: products_in_stock, batch: G2603-11}]}
  "每个剩几件": {asks: on_hand, by: product, batch: G2603-11}
- "[湖州织里童泰](supplier)3月送的那几单单号": {asks: inbound_orders, supplier: 湖州织里童泰, status: completed, dated_by: done, period: 2026-03-01..2026-03-31}
- "[儿童卫衣](product)从上架到现在总销量": {asks: units_shipped, product: 儿童卫衣}
- "召回的运费谁承担": cannot
- "已经拣出来还没发的单里有[儿童卫衣](product)吗": {asks: orders, status: picked, product: 儿童卫衣}
  "单号": {asks: orders, status: picked, product: 儿童卫衣}
- "[G2603-11](batch)冻了多少件了": {asks: on_hand, stock_type: frozen, batch: G2603-11}
- "[G2603-11](batch)发往各区域的件数": {asks: units_shipped, by: region, batch: G2603-11}
- "[儿童卫衣](product)有退货入库的话是哪些客户退的": {asks: units_returned, by: customer, product: 儿童卫衣}
- "[武林银泰店](customer)调走的[G2603-11](batch)有多少": {asks: units_shipped, customer: 武林银泰店, batch: G2603-11}
- "翻单要看数据，[防晒衣](product)最近两周每天出多少": {asks: units_shipped, by: day, product: 防晒衣, period: 2026-04-30..2026-05-13}
- "[海宁锦尚服饰](supplier)手里还有我们几张单，最晚的哪天交": {either: [{asks: inbound_orders, status: open, supplier: 海宁锦尚服饰}, [{asks: inbound_orders, status: open, supplier: 海宁锦尚服饰}, {asks: inbound_orders, status: open, supplier: 海宁锦尚服饰, sort: date desc, limit: 1}]]}
- "交期已过的工厂有哪几家": {asks: inbound_orders, by: supplier, lateness: overdue}
- "[RK260506021](inbound_order)到了几成": {asks: delivery_detail, order: RK260506021}
- "面料什么时候能到工厂": cannot
- "[连衣裙](category)在途总件数": {asks: units_on_order, category: 连衣裙}
  "下周能到的呢": {asks: units_on_order, category: 连衣裙, period: 2026-05-18..2026-05-24, dated_by: due}
- "4月哪家工厂交得最齐": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "[亚麻衬衫](product)是哪个厂做的": {asks: product_record, product: 亚麻衬衫}
- "低于安全库存而且有订单在等的款": {asks: units_to_ship, by: product, below_safety_stock: yes}
- "[濮院恒达针织](supplier)的货现在库里还有多少钱的": {asks: stock_value, supplier: 濮院恒达针织}
- "预计今天到的单把日期改到周五": {asks: edit}
- "5月入库件数最多的款": {asks: units_received, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
- "各工厂平均交货周期": {asks: lead_time, by: supplier}
- "买家说发错码了，[JY2605117302](outbound_order)下的是什么码": {asks: order_detail, order: JY2605117302}
- "[773120958846](outbound_order)哪天发的，哪个仓出的": {asks: order_detail, order: "773120958846"}
- "[武林银泰店](customer)的补货单出了吗": {either: [{asks: orders, customer: 武林银泰店}, {asks: orders, customer: 武林银泰店, sort: date desc, limit: 1}]}
  "多少件": {either: [{asks: units_ordered, customer: 武林银泰店}, {asks: units_ordered, order: those}, {asks: order_detail, order: those}]}
- "[木棉家](owner)今天有取消的吗": {asks: orders, status: cancelled, owner: 木棉家, period: 2026-05-13..2026-05-13}
- "退款到账没有": cannot
- "下单超过三天还没发的，我要去跟商家解释": {asks: orders, status: open, hours_open: {above: 72}}
- "[成都太古里店](customer)本月收货合计": {asks: units_shipped, customer: 成都太古里店, period: 2026-05-01..2026-05-31}
- "[JY2605130466](outbound_order)里的东西都有库存吗": {either: [{asks: why_held, order: JY2605130466}, {asks: available, by: product, product: {asks: order_lines, by: product, order: JY2605130466}}]}
- "[西南](region)的单一般几天发出": {asks: order_cycle_time, region: 西南}
- "寄[顺丰](carrier)的今天有哪几单": {either: [{asks: orders, carrier: 顺丰, period: 2026-05-13..2026-05-13}, {asks: orders, carrier: 顺丰, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}]}
- "[TH260510019](inbound_order)仓库签收了没": {asks: delivery_detail, order: TH260510019}
- "[初见女装](owner)找谁联系": {asks: partner_record, owner: 初见女装}
- "退货超过三次的客户": {asks: inbound_orders, by: customer, order_type: return, inbound_orders: {above: 3}}
- "周报数据：上周入库、出库、退货各多少件": {asks: [units_received, units_shipped, units_returned], period: 2026-05-04..2026-05-10}
- "哪个货主增长最快，4月对比3月": {asks: units_shipped, by: owner, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc, limit: 1}
- "[临平仓](warehouse)空置率": {either: [{asks: storage_locations, part: {occupancy: empty}, warehouse: 临平仓}, {asks: utilisation, warehouse: 临平仓}]}
- "各品牌库存件数": {asks: on_hand, by: brand}
  "前三个占了多少": {asks: on_hand, by: brand, share: true, sort: desc, limit: 3}
- "618期间去年的峰值是多少单，6月1号到20号": {asks: orders, by: day, period: 2025-06-01..2025-06-20, sort: desc, limit: 1}
- "单件操作成本是多少": cannot
- "准时发货率最低的三个货主": {asks: on_time_rate, by: owner, sort: asc, limit: 3}
- "今年每周退货单数": {asks: inbound_orders, by: week, order_type: return, period: 2026-01-01..2026-12-31}
- "男装女装库存对比，[男装](category) [女装](category)": {asks: on_hand, by: category, category: [男装, 女装]}
- "一共多少拣货员上个月干过活": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30}
- "能画成图吗": {either: [cannot, {asks: help}]}
- "[初见女装](owner)的库存周转怎么样": {asks: turnover, owner: 初见女装}
