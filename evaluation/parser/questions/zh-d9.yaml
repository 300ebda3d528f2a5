- "库里发现耗子了，[主粮区](zone)这两天新增多少破损": {either: [beyond, cannot]}
- "[幼猫粮1.5kg](product)一共几个批次，哪个最早到期": {either: [{asks: earliest_expiry, by: batch, product: 幼猫粮1.5kg}, [{asks: batches_in_stock, product: 幼猫粮1.5kg}, {asks: earliest_expiry, by: batch, product: 幼猫粮1.5kg, sort: asc, limit: 1}], [{asks: on_hand, by: batch, product: 幼猫粮1.5kg}, {asks: earliest_expiry, by: batch, product: 幼猫粮1.5kg, sort: asc, limit: 1}]]}
- "昨天那次盘点短了啥": {either: [{asks: losses, by: product, period: 2026-05-12..2026-05-12}, {asks: lines_counted, difference: short, period: 2026-05-12..2026-05-12}]}
  "短的都是哪个货主的": {either: [{asks: losses, by: owner, period: 2026-05-12..2026-05-12}, {asks: lines_counted, by: owner, difference: short, period: 2026-05-12..2026-05-12}]}
- "有效期在7月底之前的[罐头](category)": {asks: on_hand, by: batch, category: 罐头, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-31}}
- "[M-06-11](location)这个月被盘了几回": {either: [{asks: counts, location: M-06-11, period: 2026-05-01..2026-05-31}, {asks: count_progress, location: M-06-11, period: 2026-05-01..2026-05-31}]}
- "消杀公司上次啥时候来的": cannot
- "整库就剩个位数的商品": {asks: on_hand, by: product, on_hand: {below: 10}}
- "从[浑南仓](warehouse)移出去的货，本周的": {asks: movements, movement_type: transfer, warehouse: 浑南仓, period: 2026-05-11..2026-05-17}
- "冻结的货里金额最高的是啥": {asks: stock_value, by: product, stock_type: frozen, sort: desc, limit: 1}
- "[关丽娜](operator)上礼拜调账调了多少件": {asks: [units_adjusted_up, units_adjusted_down], operator: 关丽娜, period: 2026-05-04..2026-05-10}
- "条码、成本没录全的商品帮我找出来": {asks: products, lacks: [barcode, cost]}
- "[豆腐猫砂6L](product)占了几个托位": {either: [{asks: locations_in_stock, product: 豆腐猫砂6L}, {asks: on_hand, by: location, product: 豆腐猫砂6L}]}
  "每个位多少": {asks: on_hand, by: location, product: 豆腐猫砂6L}
- "4月盘了几次": {asks: counts, period: 2026-04-01..2026-04-30}
- role: customer
  "我家[冻干鸡肉粒](product)咋显示没货了呢": {either: [{asks: stock_reasons, product: 冻干鸡肉粒}, {asks: on_hand, product: 冻干鸡肉粒}]}
- role: customer
  "想做个临期特卖，四个月内到期的都有啥，各多少": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-09-13}}, {asks: on_hand, by: product, expiry_date: {at_least: 2026-05-13, at_most: 2026-09-13}}]}
- role: customer
  "今儿有我家几个单": {asks: orders, period: 2026-05-13..2026-05-13}
  "发走几个了": {either: [{asks: orders, status: shipped, period: 2026-05-13..2026-05-13}, {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}]}
- role: customer
  "[成犬粮10kg](product)4月一共走了多少袋": {asks: units_shipped, product: 成犬粮10kg, period: 2026-04-01..2026-04-30}
- role: customer
  "我家货现在按成本值多少钱": {asks: stock_value}
- role: customer
  "你们周日发货不": cannot
- role: customer
  "厂子发的[猫条](product)到哪了，你们收着没": {either: [{asks: inbound_orders, product: 猫条}, {asks: inbound_orders, product: 猫条, status: open}]}
- role: customer
  "[萌爪宠物医院](customer)从我这拿过多少货": {asks: units_shipped, customer: 萌爪宠物医院}
- role: customer
  "我家哪些东西该补了": {asks: products, below_safety_stock: yes}
  "照上个月销量哪个最急": {either: [{asks: days_of_cover, by: product, below_safety_stock: yes, sort: asc, limit: 1}, {asks: units_shipped, by: product, product: those, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}]}
- role: customer
  "上回说的破包那几袋是哪个品": {asks: on_hand, by: product, stock_type: damaged}
- role: customer
  "给我家[化毛膏](product)留50支别发": {asks: lock, product: 化毛膏, with: {quantity: 50}}
- role: customer
  "我有没有货在[于洪仓](warehouse)": {either: [{asks: on_hand, warehouse: 于洪仓}, {asks: on_hand, by: product, warehouse: 于洪仓}]}
- role: customer
  "这个月我家的单有几个发晚了": {asks: orders, lateness: late, period: 2026-05-01..2026-05-31, dated_by: due}
- role: customer
  "近三个月每个月出库量给我瞅瞅": {asks: units_shipped, by: month, period: 2026-02-14..2026-05-13}
- "两个货主要续约，[喵鲜生](owner)和[汪汪乐](owner)今年的出库量分别多少": {asks: units_shipped, by: owner, owner: [喵鲜生, 汪汪乐], period: 2026-01-01..2026-12-31}
- "[于洪仓](warehouse)还能再接多少货": {asks: room, warehouse: 于洪仓}
- "五一假期那周跟后面一周的单量对比": {either: [{asks: orders, period: 2026-05-04..2026-05-10, compare: previous}, {asks: orders, by: week, period: 2026-04-27..2026-05-10}]}
- "[黑龙江](region)、[吉林](region)的单各占多少": {either: [{asks: orders, by: region, region: [黑龙江, 吉林], share: true}, [{asks: orders, part: {region: 黑龙江}}, {asks: orders, part: {region: 吉林}}]]}
- "每个货主有多少个品": {either: [{asks: products, by: owner}, {asks: products_in_stock, by: owner}]}
- "仓租收入这月能有多少": cannot
- "上月从接单到出库超过48小时的有几单": {either: [{asks: orders, hours_taken: {above: 48}, period: 2026-04-01..2026-04-30}, {asks: orders, hours_taken: {above: 48}, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}]}
  "占比呢": {either: [{asks: orders, part: {hours_taken: {above: 48}}, period: 2026-04-01..2026-04-30}, {asks: orders, part: {hours_taken: {above: 48}}, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}]}
- "[猫砂](category)总重量": {asks: stock_weight, category: 猫砂}
- "今年单量最高的一天是哪天，多少单": {asks: orders, by: day, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "哪个货主退货最多": {asks: units_returned, by: owner, sort: desc, limit: 1}
- "4月拣货冠军是谁": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "库存比上月底多的货主有哪些": {asks: net_change, by: owner, net_change: {above: 0}, period: 2026-05-01..2026-05-31}
- "消防检查是哪天": cannot
- "[皇家](brand)在库多少，上月出了多少": [{asks: on_hand, brand: 皇家}, {asks: units_shipped, brand: 皇家, period: 2026-04-01..2026-04-30}]
- "[烟台中宠](supplier)的货咋还没来，原来说哪天": {either: [{asks: inbound_orders, supplier: 烟台中宠, status: open}, {asks: inbound_orders, supplier: 烟台中宠, lateness: overdue}]}
- "这两天能到的[主粮](category)有多少吨": {either: [{asks: weight_on_order, category: 主粮, period: 2026-05-13..2026-05-14, dated_by: due}, {asks: weight_on_order, category: 主粮, period: 2026-05-13..2026-05-15, dated_by: due}]}
- "[膨润土猫砂10kg](product)订了多少还没收": {asks: units_on_order, product: 膨润土猫砂10kg}
  "分几张单": {either: [{asks: inbound_orders, status: open, product: 膨润土猫砂10kg}, {asks: units_on_order, by: order, product: 膨润土猫砂10kg}]}
- "上月到货缺斤少两的是哪几家，就是实收比订的少的": {either: [{asks: units_short, by: supplier, period: 2026-04-01..2026-04-30}, {asks: inbound_orders, by: supplier, difference: short, period: 2026-04-01..2026-04-30, dated_by: done}]}
- "[CGD0430-5](inbound_order)完事没": {asks: delivery_detail, order: CGD0430-5}
- "安全库存最高的十个品": {asks: safety_stock, by: product, sort: desc, limit: 10}
- "[邢台诺派](supplier)头一回给咱供货是啥时候": {either: [{asks: movements, movement_type: receipt, supplier: 邢台诺派, sort: date asc, limit: 1}, {asks: inbound_orders, supplier: 邢台诺派, sort: date asc, limit: 1}]}
- "[驱虫滴剂](product)起订量多少": cannot
- "库存是0但上个月有销量的": {asks: units_shipped, by: product, out_of_stock: yes, period: 2026-04-01..2026-04-30}
- "[汪汪乐](owner)的货都是哪些厂家送": {either: [{asks: units_received, by: supplier, owner: 汪汪乐}, {asks: inbound_orders, by: supplier, owner: 汪汪乐}, {asks: products, by: supplier, owner: 汪汪乐}]}
- "昨天新建的入库单": {asks: inbound_orders, period: 2026-05-12..2026-05-12}
- "[尿垫60x90](product)今年总共进了多少": {asks: units_received, product: 尿垫60x90, period: 2026-01-01..2026-12-31}
- "[邢台诺派](supplier)联系人换成小赵": {asks: edit}
- role: operator
  "[鸡肉绕钙棒](product)搁哪了": {asks: on_hand, by: location, product: 鸡肉绕钙棒}
- role: operator
  "[M-02-07](location)应该有几袋": {either: [{asks: on_hand, location: M-02-07}, {asks: on_hand, by: product, location: M-02-07}]}
- role: operator
  "这车[猫砂](product)往哪卸": {asks: best_location, product: 猫砂}
  "[地堆区](zone)哪个位空着": {asks: storage_locations, occupancy: empty, zone: 地堆区}
- role: operator
  "[佟刚](operator)今天拣几单了": {either: [{asks: tasks, task_kind: picking, status: done, dated_by: done, operator: 佟刚, period: 2026-05-13..2026-05-13}, {asks: units_picked, by: order, operator: 佟刚, period: 2026-05-13..2026-05-13}]}
- role: operator
  "[FH0513-203](outbound_order)多沉啊 一个人整得动不": {asks: weight_ordered, order: FH0513-203}
- role: operator
  "批号[C260120](batch)过期没": {asks: earliest_expiry, by: batch, batch: C260120}
- role: operator
  "[处方粮](product)有几种": {either: [{asks: product_record, product: 处方粮}, {asks: products, product: 处方粮}]}
- role: operator
  "地牛让谁推走了": cannot
- role: operator
  "[CGD0511-2](inbound_order)里有没有[主食罐170g](product)": {either: [{asks: delivery_detail, order: CGD0511-2}, {asks: inbound_lines, order: CGD0511-2, product: 主食罐170g}]}
  "多少个": {either: [{asks: delivery_detail, order: CGD0511-2}, {asks: units_planned, order: CGD0511-2, product: 主食罐170g}]}
- role: operator
  "[N-10-01](location)归哪个区": {asks: location_record, location: N-10-01}
- role: operator
  "还有没人领的活吗": {asks: tasks, operator: null, status: open}
- role: operator
  "[营养膏](product)扫不上，条码号是啥": {asks: product_record, product: 营养膏}
- role: operator
  "[BC13-4](wave)完事了吗": {asks: tasks, by: status, wave: BC13-4}
- role: operator
  "我明天想串个休": cannot
- "网上有人说猫吃了吐，货主让先查[全价猫粮2kg](product)的[C260308](batch)，卖出去多少了": {asks: units_shipped, product: 全价猫粮2kg, batch: C260308}
- "[C260308](batch)都哪些店进过": {asks: units_shipped, by: customer, batch: C260308}
  "[哈尔滨](region)的有几家": {asks: units_shipped, by: customer, batch: C260308, region: 哈尔滨}
- "[C260308](batch)现在还能被拣到吗，有没有良品状态的": {either: [{asks: on_hand, batch: C260308, stock_type: good}, {asks: available, batch: C260308}]}
- "[C260308](batch)生产日期是哪天": cannot
- "[C260308](batch)分几次收的货": {asks: movements, movement_type: receipt, batch: C260308}
- "[喵鲜生](owner)负责人电话赶紧给我": {asks: partner_record, owner: 喵鲜生}
- "[爱宠之家](customer)说没进过[C260308](batch)，核实一下": {asks: units_shipped, customer: 爱宠之家, batch: C260308}
- "[全价猫粮2kg](product)这周退回来的有多少": {asks: units_returned, product: 全价猫粮2kg, period: 2026-05-11..2026-05-17}
- "[C260308](batch)在[浑南仓](warehouse)的库位和数量": {asks: on_hand, by: location, batch: C260308, warehouse: 浑南仓}
  "另一个仓呢，[于洪仓](warehouse)": {asks: on_hand, by: location, batch: C260308, warehouse: 于洪仓}
- "化验结果出来没": cannot
- "最近三天带[全价猫粮2kg](product)的已发订单和运单号，我让快递拦": {asks: orders, product: 全价猫粮2kg, status: shipped, dated_by: done, period: 2026-05-11..2026-05-13}
- "[萌爪宠物医院](customer)那个急单走了没": {asks: orders, customer: 萌爪宠物医院, priority: urgent}
- "[FH0512-177](outbound_order)是谁家的货，发给谁的": {asks: order_detail, order: FH0512-177}
- "[韵达](carrier)这周发了多少件": {either: [{asks: units_shipped, carrier: 韵达, period: 2026-05-11..2026-05-17}, {asks: orders, carrier: 韵达, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}]}
- "[大连猫舍](customer)说收着的数不对，他最近一单订多少发多少": {either: [{asks: orders, customer: 大连猫舍, sort: date desc, limit: 1}, {asks: order_detail, order: {asks: orders, customer: 大连猫舍, sort: date desc, limit: 1}}]}
- "今天到期没发的单涉及哪些客户，我挨个打电话": {either: [{asks: orders, by: customer, status: open, period: ..2026-05-13, dated_by: due}, {asks: orders, by: customer, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "[FH0509-031](outbound_order)几号下的几号发的": {asks: order_detail, order: FH0509-031}
- "快递丢件咋理赔": cannot
- "[爱宠之家](customer)有几个单没完成": {asks: orders, status: open, customer: 爱宠之家}
  "都差啥货": {either: [{asks: units_to_ship, by: product, customer: 爱宠之家}, {asks: units_to_ship, by: product, order: those}]}
- "[长春](region)的客户名单带电话": {either: [{asks: partner_record, region: 长春, with: {partner_type: customer}}, {asks: partner_record, customer: {asks: orders, by: customer, region: 长春}}]}
- "退货单一直没收着货的有哪些": {either: [{asks: inbound_orders, order_type: return, status: open}, {asks: inbound_orders, order_type: return, status: pending}]}
- "[宠物饮水机](product)最近都谁买了": {asks: units_shipped, by: customer, product: 宠物饮水机, period: 2026-04-14..2026-05-13}
- "[YD4620019983](outbound_order)": {asks: order_detail, order: YD4620019983}
- "[大连猫舍](customer)平均多久订一回": {either: [{asks: orders, customer: 大连猫舍, per: month}, beyond]}
- "现在还有多少件没拣": {asks: units_left, task_kind: picking}
- "[浑南仓](warehouse)今天进多少出多少": {asks: [units_received, units_shipped], warehouse: 浑南仓, period: 2026-05-13..2026-05-13}
- "大袋粮太累人，今天谁拣的总重量最大": beyond
- "[佟刚](operator)有没有昨天剩的任务": {either: [{asks: tasks, status: open, operator: 佟刚, period: 2026-05-12..2026-05-12}, {asks: tasks, status: open, operator: 佟刚, period: ..2026-05-12}]}
- "下午两点以后完成的拣货": {asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-13..2026-05-13, times: "14:00.."}
  "上架的呢": {asks: tasks, task_kind: putaway, status: done, dated_by: done, period: 2026-05-13..2026-05-13, times: "14:00.."}
- "今天哪个波次最大": {asks: tasks, by: wave, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}
- "到了还没开始收的入库单": {asks: inbound_orders, status: pending}
- "本周每天各完成多少上架任务": {asks: tasks, by: day, task_kind: putaway, status: done, dated_by: done, period: 2026-05-11..2026-05-17}
- "[BC13-6](wave)撤了重新分": {asks: edit}
- "急单里没分人的有吗": {asks: tasks, priority: urgent, operator: null, status: open}
- "哪个区今天出货最多": {either: [{asks: units_shipped, by: zone, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}, {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}]}
- "[于洪仓](warehouse)这礼拜都谁在拣货": {asks: units_picked, by: operator, warehouse: 于洪仓, period: 2026-05-11..2026-05-17}
- "你是真人还是机器人": {either: [cannot, {asks: help}]}
