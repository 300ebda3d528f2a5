- "今天到现在发了几单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "[Lomond Nurseries](customer) 还有哪些订单没发货": {asks: orders, customer: Lomond Nurseries, status: open}
- "[优家超市](customer)有超期没发的单吗 单号给我": {asks: orders, customer: 优家超市, lateness: overdue}
- "有哪些出库单已经超期还没发": {asks: orders, lateness: overdue}
- "拣完了还堆着没装车的有哪些": {asks: orders, status: picked}
- "4月的准时发货率是多少？": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- "没上架的任务还有几条": {asks: tasks, task_kind: putaway, status: open}
- "昨天进了多少新订单": {asks: orders, period: 2026-05-12..2026-05-12}
  "前天呢": {asks: orders, period: 2026-05-11..2026-05-11}
- "未发的单里下单最早的是哪张": {asks: orders, status: open, sort: date asc, limit: 1}
- "[秦川生物](supplier)的账期是多少天": cannot
- "宁波过来的海运费现在一个柜多少钱": cannot
- "2号叉车啥时候该保养": cannot
- "[角蛋白洗发水](product)下个月供应商会涨价吗": cannot
- "今天晚班是谁值班": cannot
- "哪些货低于安全库存了": {asks: products, below_safety_stock: yes}
- "哪些商品断货了": {asks: products, out_of_stock: yes}
- "[发蜡](product)在途有多少": {asks: units_on_order, product: 发蜡}
- "[丰爪宠食](supplier)还有哪些入库单没到货": {asks: inbound_orders, supplier: 丰爪宠食, status: open}
- "近30天出货量最大的5个品": {asks: units_shipped, period: 2026-04-14..2026-05-13, by: product, sort: desc, limit: 5}
- "[防爆胎](product)是哪家供的": {either: [{asks: units_received, product: 防爆胎, by: supplier}, {asks: product_record, product: 防爆胎}, {asks: inbound_orders, product: 防爆胎, by: supplier}]}
- "[北纬乳业](supplier)有哪些单没到": {asks: inbound_orders, supplier: 北纬乳业, status: open}
  "[西安](warehouse)那张订的什么，各多少": {either: [{asks: units_on_order, supplier: 北纬乳业, warehouse: 西安, by: product}, {asks: units_planned, supplier: 北纬乳业, warehouse: 西安, status: open, by: product}]}
- "[奶粉](category)类3月和4月分别出库多少罐": {either: [{asks: units_shipped, category: 奶粉, period: 2026-03-01..2026-04-30, by: month}, {asks: units_shipped, category: 奶粉, period: 2026-04-01..2026-04-30, compare: previous}]}
- "[SO-48596](outbound_order)的快递单号是多少": {asks: order_detail, order: SO-48596}
- "客户说[CK260915001](outbound_order)少发了，帮我查下少了什么，少多少": {asks: order_detail, order: CK260915001}
- "[粤海车服](customer)这个月下了多少单": {asks: orders, customer: 粤海车服, period: 2026-05-01..2026-05-31}
- "[云朵月子中心](customer)最近一次下单是哪张": {asks: orders, customer: 云朵月子中心, sort: date desc, limit: 1}
- "[姑苏百草堂](customer)这周发走了哪几单": {asks: orders, customer: 姑苏百草堂, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}
- "[鹏程网约车](customer)还有几单没发": {asks: orders, customer: 鹏程网约车, status: open}
  "哪单是加急的": {asks: orders, customer: 鹏程网约车, status: open, priority: urgent}
- "[CK260915003](outbound_order)": {asks: order_detail, order: CK260915003}
  "这单发票开了没有": cannot
- "[苏州仓](warehouse)冻结了哪些货": {asks: on_hand, warehouse: 苏州仓, stock_type: frozen, by: product}
- "还没盘完的盘点单": {asks: count_progress, with: {status: open}}
- "[武汉仓](warehouse)需要[冷藏](storage)的货总共多少件": {asks: on_hand, warehouse: 武汉仓, storage: 冷藏}
- "[美甲](category)类的库存总量是多少": {asks: on_hand, category: 美甲}
- "[收货区](zone)现在还压着多少件货": {asks: on_hand, zone: 收货区}
- "这个月做了几笔库存调整": {asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "4月底的时候[湿巾](product)库存是多少": {either: [{asks: closing_stock, product: 湿巾, period: 2026-04-30..2026-04-30}, {asks: closing_stock, product: 湿巾, period: 2026-04-01..2026-04-30}, {asks: on_hand, product: 湿巾, period: 2026-04-30..2026-04-30}]}
- "[儿童牙膏](product)库存": {asks: on_hand, product: 儿童牙膏}
  "冻结的有多少": {asks: on_hand, product: 儿童牙膏, stock_type: frozen}
  "哪个批号": {asks: on_hand, product: 儿童牙膏, stock_type: frozen, by: batch}
- "把[SO-78045](outbound_order)删掉": {asks: edit}
- "[L251204A](batch)这批胎发给过哪些客户": {either: [{asks: units_shipped, batch: L251204A, by: customer}, {asks: trace, batch: L251204A}]}
- "批次[L260106B](batch)已经发出去多少件了": {asks: units_shipped, batch: L260106B}
- "[L2602E25](batch)是哪家供应商来的，入库单号是多少": {either: [{asks: inbound_orders, batch: L2602E25}, {asks: units_received, batch: L2602E25, by: [supplier, order]}, {asks: trace, batch: L2602E25}]}
- "[甘精胰岛素](product)在库的有哪几个批号": {asks: on_hand, product: 甘精胰岛素, by: batch}
- "[CK260914001](outbound_order)发的是什么批号": {either: [{asks: units_shipped, order: CK260914001, by: batch}, {asks: order_detail, order: CK260914001}]}
- "[L2602A15](batch)涉及哪些出库单": {either: [{asks: orders, batch: L2602A15}, {asks: units_shipped, batch: L2602A15, by: order}, {asks: trace, batch: L2602A15}]}
- "[L2604H97](batch)是什么药": {asks: on_hand, batch: L2604H97, by: product}
  "都发给谁了": {asks: units_shipped, batch: L2604H97, by: customer}
- "[L2603H37](batch)过期以后还有没有发出去过": beyond
- "昨天一共发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
  "前天呢": {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..2026-05-11}
- "加急单还有哪些没发": {asks: orders, status: open, priority: urgent}
  "其中[格拉斯哥](warehouse)的呢": {asks: orders, status: open, priority: urgent, warehouse: 格拉斯哥}
- "[前刹车片](product)4月出库多少": {asks: units_shipped, product: 前刹车片, period: 2026-04-01..2026-04-30}
  "5月到现在呢": {either: [{asks: units_shipped, product: 前刹车片, period: 2026-05-01..2026-05-31}, {asks: units_shipped, product: 前刹车片, period: 2026-05-01..2026-05-13}, {asks: units_shipped, product: 前刹车片, period: 2026-05-01..}]}
- "[Toolbarn](customer)上周下了几单": {asks: orders, customer: Toolbarn, period: 2026-05-04..2026-05-10}
  "这周呢": {asks: orders, customer: Toolbarn, period: 2026-05-11..2026-05-17}
- "过期的库存一共有多少件": {either: [{asks: on_hand, days_to_expiry: {below: 0}}, {asks: on_hand, days_to_expiry: {below: 0}, by: batch}]}
- "[电钻](product)冻结了多少": {asks: on_hand, product: 电钻, stock_type: frozen}
- "[L251204A](batch)还有多少条没冻结": {either: [{asks: on_hand, batch: L251204A, stock_type: {is_not: frozen}}, {asks: on_hand, batch: L251204A, stock_type: good}, {asks: available, batch: L251204A}]}
- "上周[长春仓](warehouse)谁拣的件数最多，拣了多少": {asks: units_picked, warehouse: 长春仓, period: 2026-05-04..2026-05-10, by: operator, sort: desc, limit: 1}
- "[长春](warehouse)还有几个拣货任务没完成": {asks: tasks, warehouse: 长春, task_kind: picking, status: open}
  "[佛山](warehouse)呢": {asks: tasks, warehouse: 佛山, task_kind: picking, status: open}
- "[CK260420-012](outbound_order)卡在哪个货上了，还有啥没拣": {either: [{asks: tasks, order: CK260420-012, task_kind: picking, status: open}, {asks: tasks, order: CK260420-012, task_kind: picking, status: open, by: product}, {asks: order_detail, order: CK260420-012}, {asks: why_held, order: CK260420-012}]}
- "[AGM启停电池](product)成本价多少": {asks: product_record, product: AGM启停电池}
- "昨天下的单里哪些取消了": {asks: orders, status: cancelled, period: 2026-05-12..2026-05-12}
- "库里有哪些已经过期的货": {either: [{asks: on_hand, days_to_expiry: {below: 0}, by: batch}, {asks: on_hand, days_to_expiry: {below: 0}, by: product}]}
- "[负离子吹风机](product)的在库货值按成本算是多少": {asks: stock_value, product: 负离子吹风机}
- "[补胎液](product)有过期的吗": {asks: on_hand, product: 补胎液, days_to_expiry: {below: 0}, by: batch}
  "在哪个库位": {either: [{asks: on_hand, product: 补胎液, days_to_expiry: {below: 0}, by: location}, {asks: on_hand, product: 补胎液, days_to_expiry: {below: 0}, by: [batch, location]}]}
- "查一下批次[L260110B](batch)的库存": {either: [{asks: on_hand, batch: L260110B}, {asks: on_hand, batch: L260110B, by: product}]}
  "这批4月份发了几只": {asks: units_shipped, batch: L260110B, period: 2026-04-01..2026-04-30}
- "[SPATEL](operator)手上还剩几个拣货任务": {asks: tasks, operator: SPATEL, task_kind: picking, status: open}
- "[Pearl River](supplier)还有哪几张单没交": {asks: inbound_orders, supplier: Pearl River, status: open}
  "哪些已经逾期了": {either: [{asks: inbound_orders, supplier: Pearl River, lateness: overdue}, {asks: inbound_orders, supplier: Pearl River, lateness: overdue, status: open}]}
- "[Blush Boutique](customer)这个月下了几单": {asks: orders, customer: Blush Boutique, period: 2026-05-01..2026-05-31}
  "上个月呢": {asks: orders, customer: Blush Boutique, period: 2026-04-01..2026-04-30}
- "[CNT-606](stocktake)盘到哪一步了": {asks: count_progress, stocktake: CNT-606}
- "昨天两个仓一共收了多少件货": {either: [{asks: units_received, period: 2026-05-12..2026-05-12}, {asks: units_received, period: 2026-05-12..2026-05-12, by: warehouse}]}
- "哪些客户收到过[L26094B](batch)": {asks: units_shipped, batch: L26094B, by: customer}
  "一共涉及几张已发货的订单": {asks: orders, batch: L26094B, status: shipped}
- "5月10日结束时[豆腐猫砂](product)的库存是多少": {either: [{asks: closing_stock, product: 豆腐猫砂, period: 2026-05-10..2026-05-10}, {asks: on_hand, product: 豆腐猫砂, period: 2026-05-10..2026-05-10}]}
- "四月份创建的退货单有多少张": {asks: inbound_orders, order_type: return, period: 2026-04-01..2026-04-30}
- "[CNT-604](stocktake)的盘点准确率": {asks: count_accuracy, stocktake: CNT-604}
- "上个月出库量前五的商品": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: product, sort: desc, limit: 5}
- "照现在的出货速度，[幼犬粮](product)的库存够撑几天": {asks: days_of_cover, product: 幼犬粮}
- "客户在问[SO-78024](outbound_order)，卡在哪儿了": {either: [{asks: why_held, order: SO-78024}, {asks: order_detail, order: SO-78024}]}
- "锁定[CF-1003](product) 30袋": {asks: lock, product: CF-1003, with: {quantity: 30}}
- role: operator
  "我还有几个货没拣": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: tasks, task_kind: picking, status: open, operator: "@me", by: product}, {asks: units_left, task_kind: picking, operator: "@me"}, {asks: units_left, task_kind: picking, operator: "@me", by: product}]}
- role: operator
  "[L2605G49](batch)在[西安](warehouse)哪个货位": {asks: on_hand, batch: L2605G49, warehouse: 西安, by: location}
- role: operator
  "[手冲壶](product)放哪儿了": {asks: on_hand, product: 手冲壶, by: location}
- role: operator
  "[QC-01](location)上放的都是啥": {asks: on_hand, location: QC-01, by: product}
- role: operator
  "[抹茶粉](product)的条码是多少": {asks: product_record, product: 抹茶粉}
- role: operator
  "我这个月计件工资能拿多少": cannot
- role: operator
  "我昨天拣了多少件": {asks: units_picked, operator: "@me", period: 2026-05-12..2026-05-12}
- role: operator
  "我有没有要上架的货，放哪": {either: [{asks: tasks, task_kind: putaway, status: open, operator: "@me"}, {asks: tasks, task_kind: putaway, status: open, operator: "@me", by: location}]}
- role: operator
  "[佛山](warehouse)[刹车油](product)先出哪个批次": {asks: earliest_expiry, warehouse: 佛山, product: 刹车油, by: batch, sort: asc, limit: 1}
- role: operator
  "[燕麦奶](product)现在还有多少库存？": {asks: on_hand, product: 燕麦奶}
- role: operator
  "[CF-1205](product)": {asks: on_hand, product: CF-1205}
- role: operator
  "[长春](warehouse)[火花塞](product)在哪个货位": {asks: on_hand, warehouse: 长春, product: 火花塞, by: location}
  "[氧传感器](product)呢": {asks: on_hand, warehouse: 长春, product: 氧传感器, by: location}
- role: operator
  "[SB-04-02](location)有没有过期的货 哪个批号": {asks: on_hand, location: SB-04-02, days_to_expiry: {below: 0}, by: batch}
- role: operator
  "[CK260909011](outbound_order)是哪个客户的": {asks: order_detail, order: CK260909011}
- role: operator
  "[SO-48599](outbound_order)还差哪几样没拣": {either: [{asks: tasks, order: SO-48599, task_kind: picking, status: open}, {asks: tasks, order: SO-48599, task_kind: picking, status: open, by: product}, {asks: order_detail, order: SO-48599}]}
- role: operator
  "我还有几个拣货任务没做完": {asks: tasks, task_kind: picking, status: open, operator: "@me"}
- role: operator
  "[SO-40568](outbound_order)还要拣什么": {either: [{asks: tasks, order: SO-40568, task_kind: picking, status: open}, {asks: tasks, order: SO-40568, task_kind: picking, status: open, by: product}, {asks: order_detail, order: SO-40568}]}
  "[电推剪](product)要拿几个": {either: [{asks: tasks, order: SO-40568, product: 电推剪, task_kind: picking}, {asks: tasks, order: SO-40568, product: 电推剪, task_kind: picking, status: open}, {asks: units_left, order: SO-40568, product: 电推剪}, {asks: units_left, order: SO-40568, product: 电推剪, task_kind: picking}, {asks: units_ordered, order: SO-40568, product: 电推剪}]}
- role: operator
  "[自动饮水机](product)有几台是破损的？": {asks: on_hand, product: 自动饮水机, stock_type: damaged}
- role: operator
  "查一下[西湖龙井](product)最近7天的库存流水": {asks: movements, product: 西湖龙井, period: 2026-05-07..2026-05-13}
- role: operator
  "刚到了300袋[幼猫粮](product)，放哪个库位合适？": {asks: best_location, product: 幼猫粮, with: {quantity: 300}}
- role: operator
  "5月15号预计到货的入库单有哪些": {either: [{asks: inbound_orders, period: 2026-05-15..2026-05-15, dated_by: due}, {asks: inbound_orders, period: 2026-05-15..2026-05-15, dated_by: due, status: open}]}
- role: operator
  "今天收了多少货": {asks: units_received, period: 2026-05-13..2026-05-13}
- role: operator
  "[杭州仓](warehouse)有哪些库区": {asks: zone_record, warehouse: 杭州仓}
- role: customer
  "我们在[格拉斯哥仓](warehouse)一共有多少件货": {asks: on_hand, warehouse: 格拉斯哥仓}
- role: customer
  "昨天我们发了几单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- role: customer
  "我们被冻结的货有哪些，各多少": {asks: on_hand, stock_type: frozen, by: product}
- role: customer
  "我们还有几单没发货": {asks: orders, status: open}
- role: customer
  "哪些产品该补货了": {asks: products, below_safety_stock: yes}
- role: customer
  "我们还有哪些入库单没到货": {asks: inbound_orders, status: open}
- role: customer
  "4月给我们发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
  "总共多少件": {asks: units_shipped, period: 2026-04-01..2026-04-30}
- role: customer
  "[哑光口红宝石红](product)库存多少": {asks: on_hand, product: 哑光口红宝石红}
  "[裸色](product)的呢": {asks: on_hand, product: 裸色}
- role: customer
  "麻烦查一下[空滤](product)两个仓分别有多少": {asks: on_hand, product: 空滤, by: warehouse}
- role: customer
  "我们还没到仓的采购单有哪些": {asks: inbound_orders, status: open, order_type: purchase}
- role: customer
  "[杭州仓](warehouse)库位利用率现在多高": {asks: utilisation, warehouse: 杭州仓}
