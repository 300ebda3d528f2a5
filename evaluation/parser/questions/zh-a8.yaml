- "各货主还有多少单没发": {asks: orders, by: owner, status: open}
  "[喵小鲜](owner)的里面有几单加急": {asks: orders, owner: 喵小鲜, status: open, priority: urgent}
- "[昆山仓](warehouse)今天发货完成率到多少了": {either: [{asks: orders, warehouse: 昆山仓, period: 2026-05-13..2026-05-13, dated_by: due, part: {status: shipped}}, {asks: on_time_rate, warehouse: 昆山仓, period: 2026-05-13..2026-05-13}]}
- "[BW26051318](wave)谁在拣 怎么这么久": {either: [{asks: tasks, by: operator, wave: BW26051318}, {asks: tasks, wave: BW26051318, status: open}, {asks: tasks, by: operator, wave: BW26051318, status: open}]}
- "再过两小时就超时的单有多少": {either: [{asks: orders, status: open, period: 2026-05-13..2026-05-13, times: 15:00..17:00, dated_by: due}, {asks: orders, status: open, period: 2026-05-13..2026-05-13, times: ..17:00, dated_by: due}]}
- "[马金花](operator)今天的量": {either: [{asks: units_picked, operator: 马金花, period: 2026-05-13..2026-05-13}, {asks: tasks, operator: 马金花, status: done, period: 2026-05-13..2026-05-13, dated_by: done}]}
- "[圆通](carrier)今天交了多少票": {asks: orders, carrier: 圆通, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}
  "[中通](carrier)呢": {asks: orders, carrier: 中通, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}
  "还没交的有多少": {either: [{asks: orders, carrier: 中通, status: open}, {asks: orders, carrier: 中通, status: open, period: ..2026-05-13, dated_by: due}]}
- "[野行户外](owner)的货上完架没，他们老板在群里催": {asks: tasks, owner: 野行户外, task_kind: putaway, status: open}
- "没人领的拣货任务": {asks: tasks, task_kind: picking, operator: null, status: open}
- "明天要叫几个临时工": cannot
- "[廊坊仓](warehouse)那边儿今儿积压多不多": {either: [{asks: orders, warehouse: 廊坊仓, status: open}, {asks: orders, warehouse: 廊坊仓, status: open, period: ..2026-05-13, dated_by: due}]}
- "把[茶里王](owner)的单全部优先": {asks: edit}
- "昨天最后一单几点发的": {asks: orders, status: shipped, period: 2026-05-12..2026-05-12, dated_by: done, sort: date desc, limit: 1}
- "[张磊](operator)和[韦东](operator)这周谁拣得快": {asks: picks_per_active_hour, by: operator, operator: [张磊, 韦东], period: 2026-05-11..2026-05-17}
- role: operator
  "[豆腐猫砂6L](product)哪个位": {asks: on_hand, by: location, product: 豆腐猫砂6L}
- role: operator
  "[K2-15-03](location)是谁家的货": {asks: on_hand, by: owner, location: K2-15-03}
- role: operator
  "[6975203388016](product) 货主 库位": {either: [{asks: on_hand, by: [owner, location], product: "6975203388016"}, [{asks: product_record, product: "6975203388016"}, {asks: on_hand, by: location, product: "6975203388016"}]]}
- role: operator
  "[折叠露营椅](product)拣货位没了 高位有没有": {asks: on_hand, by: location, product: 折叠露营椅}
  "有几个": {either: [{asks: on_hand, by: location, product: 折叠露营椅}, {asks: on_hand, product: 折叠露营椅}]}
- role: operator
  "来了一车没贴单的 司机说是[栖木家居](owner)的 有没有预报": {asks: inbound_orders, owner: 栖木家居, status: open}
  "报的多少件": {either: [{asks: units_planned, owner: 栖木家居, status: open}, {asks: units_planned, order: those}, {asks: units_on_order, owner: 栖木家居}]}
- role: operator
  "[IN260513022](inbound_order)还差几样没收": {asks: delivery_detail, order: IN260513022}
- role: operator
  "[冻干鸡肉粒](product)发哪个日期的": {asks: earliest_expiry, by: batch, product: 冻干鸡肉粒, sort: asc, limit: 1}
- role: operator
  "[C](zone)区空托盘位有多少": {asks: storage_locations, zone: C, occupancy: empty}
- role: operator
  "[天幕帐篷](product)用几号纸箱": cannot
- role: operator
  "[TK5130946](task)啥状态": {asks: tasks, task: TK5130946}
- role: operator
  "我[李二勇](operator) 今天干了多少单了": {either: [{asks: tasks, operator: 李二勇, status: done, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: tasks, by: order, operator: 李二勇, status: done, period: 2026-05-13..2026-05-13, dated_by: done}]}
- role: operator
  "[黑巧礼盒](product)是不是要进恒温库": {asks: product_record, product: 黑巧礼盒}
- role: operator
  "[K1-03-06](location)和[K1-03-07](location)哪个是锁的": {asks: location_record, location: [K1-03-06, K1-03-07]}
- role: operator
  "密码忘了": cannot
- role: operator
  "[保温杯500ml](product)有两家都在卖吧 分别放哪": {either: [{asks: on_hand, by: [owner, location], product: 保温杯500ml}, {asks: on_hand, by: location, product: 保温杯500ml}]}
- "哪些货主有商品低于安全库存了，我挨个通知补货": {asks: products, by: owner, below_safety_stock: yes}
- "[三层纸箱5号](product)还够用几天": {asks: days_of_cover, product: 三层纸箱5号}
  "上回买了多少": {either: [{asks: movements, product: 三层纸箱5号, movement_type: receipt, sort: date desc, limit: 1}, {asks: inbound_orders, order_type: purchase, product: 三层纸箱5号, sort: date desc, limit: 1}]}
  "哪家送的": {either: [{asks: movements, product: 三层纸箱5号, movement_type: receipt, sort: date desc, limit: 1}, {asks: inbound_orders, order_type: purchase, product: 三层纸箱5号, sort: date desc, limit: 1}, {asks: delivery_detail, order: those}]}
- "[永固包装](supplier)的单预计哪天到": {asks: inbound_orders, supplier: 永固包装, status: open, sort: date asc}
- "这周还有哪些入库预报没到，按货主列": {asks: inbound_orders, by: owner, status: open, period: 2026-05-11..2026-05-17, dated_by: due}
- "[包材](category)库存金额": {asks: stock_value, category: 包材}
- "[气泡膜](product)再订200卷": {asks: edit}
- "[中宠食品](supplier)最近五次到货有没有短少": {either: [{asks: inbound_orders, supplier: 中宠食品, status: completed, sort: date desc, limit: 5}, {asks: units_short, by: order, order: {asks: inbound_orders, supplier: 中宠食品, status: completed, sort: date desc, limit: 5}}]}
- "[封箱胶带](product)单价多少": {asks: product_record, product: 封箱胶带}
- "[IN260506041](inbound_order)挂了一个礼拜了 到底来没来": {asks: delivery_detail, order: IN260506041}
- "[永固包装](supplier)联系人": {asks: partner_record, supplier: 永固包装}
- "本月到货最多的供应商是哪家": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
- "[OUT2605130877](outbound_order)商家催了 啥情况": {either: [{asks: order_detail, order: OUT2605130877}, {asks: why_held, order: OUT2605130877}]}
- "[YT8826401937752](outbound_order)是哪个货主的单": {asks: order_detail, order: YT8826401937752}
  "发的什么": {asks: order_detail, order: YT8826401937752}
  "多重": {either: [{asks: weight_shipped, order: YT8826401937752}, {asks: weight_ordered, order: YT8826401937752}]}
- "[栖木家居](owner)投诉昨天发货慢，他们昨天有几单超时": {either: [{asks: orders, owner: 栖木家居, lateness: [overdue, late], period: 2026-05-12..2026-05-12, dated_by: due}, {asks: orders, owner: 栖木家居, lateness: late, period: 2026-05-12..2026-05-12, dated_by: due}]}
- "[宠爱有家](customer)订的[全价猫粮10kg](product)发了几袋": {asks: units_shipped, customer: 宠爱有家, product: 全价猫粮10kg}
- "[茶里王](owner)对接人电话给我下": {asks: partner_record, owner: 茶里王}
- "快递丢件怎么理赔": cannot
- "[野行户外](owner)本周退货明细": {asks: inbound_orders, order_type: return, owner: 野行户外, period: 2026-05-11..2026-05-17}
  "还没到的是哪几单": {asks: inbound_orders, order_type: return, owner: 野行户外, status: open, period: 2026-05-11..2026-05-17}
- "[OUT2605121540](outbound_order)拦截 买家退款了": {asks: edit}
- "[西北](region)的单今天有几个 走的什么快递": {asks: orders, by: carrier, region: 西北, period: 2026-05-13..2026-05-13}
- "因为没库存发不了的单是哪些货主的": {asks: orders, by: owner, stock_covers: no}
- "[盒马昆山](customer)那单约的几号发": {either: [{asks: orders, customer: 盒马昆山, status: open}, {asks: orders, customer: 盒马昆山}, {asks: orders, customer: 盒马昆山, sort: date desc, limit: 1}]}
- "[OUT2605110263](outbound_order)从下单到发出的时间节点给我一下，要回复商家": {asks: order_detail, order: OUT2605110263}
- "有没有两个货主的货混在一个库位的": beyond
- "[喵小鲜](owner)60天内到期的": {asks: on_hand, by: batch, owner: 喵小鲜, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}
  "数量最多的那批在哪": {asks: on_hand, by: location, batch: {asks: on_hand, by: batch, owner: 喵小鲜, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}, sort: desc, limit: 1}}
- "[SC260509](stocktake)差异按货主汇总": {asks: [gains, losses], by: owner, stocktake: SC260509}
  "盘亏的按成本要赔多少": {either: [{asks: value_lost, by: owner, stocktake: SC260509}, {asks: value_lost, stocktake: SC260509}]}
- "[香薰蜡烛](product)的破损是哪天登记的 谁登的": {either: [{asks: movements, product: 香薰蜡烛, movement_type: adjustment}, {asks: movements, product: 香薰蜡烛}, beyond]}
- "今天做了多少笔移库": {asks: movements, movement_type: transfer, period: 2026-05-13..2026-05-13}
- "[佛山仓](warehouse)冻结库存明细": {asks: on_hand, by: product, warehouse: 佛山仓, stock_type: frozen}
- "哪家货主的货最久没动": {asks: days_idle, by: owner, sort: desc, limit: 1}
- "[B](zone)区最近一次盘点对了多少错了多少": {either: [{asks: count_progress, zone: B, with: {latest: true}}, {asks: lines_counted, by: difference, zone: B, stocktake: {asks: count_progress, zone: B, with: {latest: true}}}]}
- "[乳胶枕](product)商家说应该有420，我们账上多少": {asks: on_hand, product: 乳胶枕}
  "四月以来的入库都列出来": {asks: movements, product: 乳胶枕, movement_type: receipt, period: 2026-04-01..}
- "[K3-09-01](location)的货全部移到[K3-09-02](location)": {asks: edit}
- "没维护重量体积的商品有哪些": beyond
- "[恒温](storage)的货都是哪几家的": {either: [{asks: on_hand, by: owner, storage: 恒温}, {asks: products, by: owner, storage: 恒温}]}
- role: customer
  "今天发了多少": {either: [{asks: units_shipped, period: 2026-05-13..2026-05-13}, {asks: orders, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}]}
  "还有多少没发": {either: [{asks: orders, status: open}, {asks: units_to_ship}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}, {asks: units_to_ship, period: ..2026-05-13, dated_by: due}]}
  "没发的是缺货还是没来得及": {either: [{asks: orders, by: stock_covers, status: open}, {asks: why_held}, {asks: orders, by: stock_covers, status: open, period: ..2026-05-13, dated_by: due}]}
- role: customer
  "[全价猫粮1.5kg](product)库存": {asks: on_hand, product: 全价猫粮1.5kg}
- role: customer
  "你好，我们[野行户外](owner)在三个仓的货分别有多少": {asks: on_hand, by: warehouse, owner: 野行户外}
- role: customer
  "[蛋卷桌](product)补的那300张到了吗": {asks: inbound_orders, product: 蛋卷桌}
  "什么时候能上架开卖": {either: [{asks: tasks, task_kind: putaway, product: 蛋卷桌, status: open}, {asks: inbound_orders, product: 蛋卷桌, status: open, sort: date asc}, cannot]}
- role: customer
  "买家说没收到，[OUT2605080419](outbound_order)到底发没发": {asks: order_detail, order: OUT2605080419}
- role: customer
  "上个月账单怎么多了两千多": cannot
- role: customer
  "我们现在占多少立方": {asks: stock_volume}
- role: customer
  "[白桃乌龙茶包](product)批次[T260115](batch)什么时候过期": {asks: earliest_expiry, by: batch, product: 白桃乌龙茶包, batch: T260115}
- role: customer
  "近7天销量排行": {asks: units_shipped, by: product, period: 2026-05-07..2026-05-13, sort: desc}
  "第一名还剩多少库存": {asks: on_hand, product: row 1}
- role: customer
  "为啥[懒人沙发](product)有库存却下不了单，是都被占了吗": {asks: stock_reasons, product: 懒人沙发}
- role: customer
  "我家的件都走的哪些快递，各多少": {either: [{asks: orders, by: carrier}, {asks: orders, by: carrier, status: shipped}]}
- role: customer
  "从明天起我们全部改发[京东快递](carrier)": {asks: edit}
- role: customer
  "昨天的退货里有没有[充气床垫](product)": {either: [{asks: units_returned, product: 充气床垫, period: 2026-05-12..2026-05-12}, {asks: inbound_orders, order_type: return, product: 充气床垫, period: 2026-05-12..2026-05-12}]}
- role: customer
  "我们发[华北](region)的单多不多，在考虑要不要往[廊坊仓](warehouse)多放点": {either: [{asks: orders, region: 华北}, {asks: orders, part: {region: 华北}}]}
- role: customer
  "隔壁那家做猫粮的一天多少单啊": cannot
- role: customer
  "你们有没有把我的货搞丢过 今年的盘亏给我看看": {asks: losses, period: 2026-01-01..2026-12-31}
- role: customer
  "[猫条](product)卖了多少了这个月": {asks: units_shipped, product: 猫条, period: 2026-05-01..2026-05-31}
  "上个月同期呢": {either: [{asks: units_shipped, product: 猫条, period: 2026-04-01..2026-04-13}, {asks: units_shipped, product: 猫条, period: 2026-05-01..2026-05-31, compare: previous}]}
- role: customer
  "有没有断货的": {asks: products, out_of_stock: yes}
- role: customer
  "618期间你们几点截单": cannot
- role: customer
  "帮我看看[IN260511017](inbound_order)实收和预报差在哪": {asks: delivery_detail, order: IN260511017}
- role: customer
  "好的谢谢 没别的事了": {asks: thanks}
- "4月各货主单量排名": {asks: orders, by: owner, period: 2026-04-01..2026-04-30, sort: desc}
  "跟3月比下滑的有谁": {either: [{asks: orders, by: owner, period: 2026-04-01..2026-04-30, compare: previous, orders_change: {below: 0}}, {asks: orders, by: owner, period: 2026-04-01..2026-04-30, compare: previous, orders_change: {below: 0}, sort: desc}]}
- "三个仓的空置率，销售要拿去谈新客户": {either: [{asks: utilisation, by: warehouse}, {asks: storage_locations, by: warehouse, part: {occupancy: empty}}]}
- "每个货主占了多少库位": {asks: locations_in_stock, by: owner}
- "本月SLA，按货主看准时发货率": {asks: on_time_rate, by: owner, period: 2026-05-01..2026-05-31}
  "低于95%的": {asks: on_time_rate, by: owner, period: 2026-05-01..2026-05-31, on_time_rate: {below: 95}}
- "我们现在一共服务多少家货主": {either: [{asks: partner_record, with: {partner_type: owner}}, {asks: on_hand, by: owner}]}
- "[佛山仓](warehouse)最近两周每天单量": {asks: orders, by: day, warehouse: 佛山仓, period: 2026-04-30..2026-05-13}
- "哪个货主最赚钱": cannot
- "入库从到货到完成平均多久，分仓看": {asks: dock_to_stock_time, by: warehouse}
- "[宠物用品](category)占总出库量的多少": {asks: units_shipped, part: {category: 宠物用品}}
- "下午跟[栖木家居](owner)开月度会，把他们4月的入库、出库、退货和现在的库存给我": [{asks: [units_received, units_shipped, units_returned], owner: 栖木家居, period: 2026-04-01..2026-04-30}, {asks: on_hand, owner: 栖木家居}]
- "上周[顺丰](carrier)占比": {either: [{asks: orders, part: {carrier: 顺丰}, period: 2026-05-04..2026-05-10}, {asks: orders, part: {carrier: 顺丰}, status: shipped, period: 2026-05-04..2026-05-10, dated_by: done}]}
- "每天早上八点把日报推给我行不行": {asks: watch}
- "[喵小鲜](owner)通知召回[鸡肉主食罐170g](product)，批号[MX260408](batch)，我们发了多少": {asks: units_shipped, owner: 喵小鲜, product: 鸡肉主食罐170g, batch: MX260408}
  "涉及多少个订单": {either: [{asks: orders, owner: 喵小鲜, product: 鸡肉主食罐170g, batch: MX260408}, {asks: units_shipped, by: order, owner: 喵小鲜, product: 鸡肉主食罐170g, batch: MX260408}]}
  "收货方名单和电话": {asks: partner_record, customer: {asks: units_shipped, by: customer, owner: 喵小鲜, product: 鸡肉主食罐170g, batch: MX260408}}
- "[MX260408](batch)现在在哪几个仓哪几个位": {either: [{asks: on_hand, by: location, batch: MX260408}, {asks: on_hand, by: [warehouse, location], batch: MX260408}]}
- "[MX260409](batch)有没有发出去过": {asks: units_shipped, batch: MX260409}
- "已拣未发的里面有没有[MX260408](batch)": {asks: orders, status: picked, batch: MX260408}
  "单号给我": {asks: orders, status: picked, batch: MX260408}
- "[MX260408](batch)入库单号，收货人是谁": {either: [{asks: movements, movement_type: receipt, batch: MX260408}, {asks: trace, batch: MX260408}]}
- "[鸡肉主食罐](product)所有批次先冻结": {asks: lock, product: 鸡肉主食罐}
- "[MX260408](batch)冻结数跟在库总数一致吗": {asks: on_hand, by: stock_type, batch: MX260408}
- role: customer
  "我们召回的[MX260408](batch)退回来多少罐了": {asks: units_returned, batch: MX260408}
  "退回来的没有算到良品里吧": {either: [{asks: on_hand, by: stock_type, batch: MX260408}, {asks: on_hand, batch: MX260408, stock_type: good}]}
- role: customer
  "[鸡肉主食罐170g](product)没问题的批次还有多少能发": {either: [{asks: available, product: 鸡肉主食罐170g}, {asks: available, by: batch, product: 鸡肉主食罐170g}]}
- "[宠爱有家](customer)是哪天收的[MX260408](batch)那批货，我们哪天发的": {asks: movements, movement_type: shipment, customer: 宠爱有家, batch: MX260408}
