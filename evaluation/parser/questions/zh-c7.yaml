- "没发的单子还剩几个": {asks: orders, status: open}
  "哪个仓多": {either: [{asks: orders, status: open, by: warehouse, sort: desc, limit: 1}, {asks: orders, status: open, by: warehouse}]}
- "[小罗](operator)在干什么": {either: [{asks: tasks, operator: 小罗, status: open}, {asks: tasks, operator: 小罗, status: in_progress}]}
- "今天拣货前三名": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 3}
  "本周的": {asks: units_picked, by: operator, period: 2026-05-11..2026-05-17, sort: desc, limit: 3}
- "过了发货时间的订单": {asks: orders, lateness: overdue}
  "第一个是谁的": {asks: order_detail, order: row 1}
- "等着上架的货有多少件": {asks: units_left, task_kind: putaway}
- "[0513早波](wave)完成了几个": {either: [{asks: tasks, wave: 0513早波, status: done, dated_by: done}, {asks: tasks, wave: 0513早波, by: status}]}
- "今天还有几家没送到": {either: [{asks: inbound_orders, status: open, by: supplier, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, status: open, by: supplier, period: ..2026-05-13, dated_by: due}, {asks: inbound_orders, status: open, period: ..2026-05-13, dated_by: due}]}
- "把[小罗](operator)的任务转给[唐勇](operator)": {asks: edit}
- "[重庆仓](warehouse)加急单": {either: [{asks: orders, priority: urgent, warehouse: 重庆仓}, {asks: orders, priority: urgent, warehouse: 重庆仓, status: open}]}
- "昨天每个人上架多少": {asks: units_put_away, by: operator, period: 2026-05-12..2026-05-12}
  "[贵阳仓](warehouse)的": {asks: units_put_away, by: operator, period: 2026-05-12..2026-05-12, warehouse: 贵阳仓}
- "周五到期的订单有多少": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "今天最后发的是哪单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13, sort: date desc, limit: 1}
- "拣货平均用时": {asks: task_time, task_kind: picking}
- role: customer
  "我的酒还有多少瓶": {asks: on_hand}
- role: customer
  "[赤霞珠干红750ml](product)在哪个仓": {asks: on_hand, by: warehouse, product: 赤霞珠干红750ml}
  "能发的有多少": {either: [{asks: available, by: warehouse, product: 赤霞珠干红750ml}, {asks: available, product: 赤霞珠干红750ml}]}
- role: customer
  "这个月给我发了几单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
  "都是哪些客户": {asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31, by: customer}
- role: customer
  "有破损吗": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, stock_type: damaged, by: product}]}
  "值多少钱": {asks: stock_value, stock_type: damaged}
- role: customer
  "我那批[RK2605090](inbound_order)收了好多": {either: [{asks: delivery_detail, order: RK2605090}, {asks: units_received, order: RK2605090}]}
- role: customer
  "破损怎么赔": cannot
- role: customer
  "哪款酒走得最慢": {asks: units_shipped, by: product, sort: asc, limit: 1}
- role: customer
  "今天有我的单没得": {either: [{asks: orders, period: 2026-05-13..2026-05-13}, {asks: orders, period: 2026-05-13..2026-05-13, dated_by: due}]}
- role: customer
  "我的货上个月进出各多少": {asks: [units_received, units_shipped], period: 2026-04-01..2026-04-30}
- role: customer
  "我还有几张入库单没到": {asks: inbound_orders, status: open}
- role: customer
  "低库存的帮我列一下": {asks: products, below_safety_stock: yes}
- "[精酿IPA330ml](product)库存": {asks: on_hand, product: 精酿IPA330ml}
- "[青城酒业](supplier)的货好久到": {asks: inbound_orders, status: open, sort: date asc, supplier: 青城酒业}
  "有些啥": {either: [{asks: units_on_order, by: product, supplier: 青城酒业}, {asks: delivery_detail, order: those}]}
- "要补的货": {asks: products, below_safety_stock: yes}
  "[啤酒](category)类": {asks: products, below_safety_stock: yes, category: 啤酒}
  "供应商分别是谁": {either: [{asks: products, below_safety_stock: yes, category: 啤酒, by: product_supplier}, {asks: product_record, product: those}]}
- "迟到的采购单有哪些": {either: [{asks: inbound_orders, order_type: purchase, lateness: [overdue, late]}, {asks: inbound_orders, order_type: purchase, lateness: overdue}, {asks: inbound_orders, order_type: purchase, lateness: late}]}
- "[苏打水](product)上周走了多少": {asks: units_shipped, product: 苏打水, period: 2026-05-04..2026-05-10}
- "[RK2605112](inbound_order)收完没": {asks: delivery_detail, order: RK2605112}
- "本月采购单数量": {asks: inbound_orders, order_type: purchase, period: 2026-05-01..2026-05-31}
- "[酱香白酒500ml](product)进价好多": {asks: product_record, product: 酱香白酒500ml}
- "夏天啤酒该备多少": cannot
- "[山泉饮品](supplier)电话": {asks: partner_record, supplier: 山泉饮品}
- "到货数量对不上的单": {asks: inbound_orders, difference: [short, over]}
  "差得最多的": {either: [{asks: units_short, by: order, sort: desc, limit: 1}, beyond]}
- "[贵阳仓](warehouse)没货的商品": {asks: products, out_of_stock: yes, warehouse: 贵阳仓}
- "[冰红茶500ml](product)订了多少还没来": {asks: units_on_order, product: 冰红茶500ml}
- "上月哪家供应商送得最多": {asks: units_received, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "今年累计发货多少": {asks: units_shipped, period: 2026-01-01..2026-12-31}
  "每个月呢": {asks: units_shipped, period: 2026-01-01..2026-12-31, by: month}
- "[白酒](category)库存值多少": {asks: stock_value, category: 白酒}
  "[葡萄酒](category)呢": {asks: stock_value, category: 葡萄酒}
- "各仓有多少空位": {asks: storage_locations, occupancy: empty, by: warehouse}
- "本月前十客户": {asks: units_shipped, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "上周和上上周订单数": {asks: orders, period: 2026-05-04..2026-05-10, compare: previous}
- "销售额完成多少了": cannot
- "晚发率": {either: [{asks: on_time_rate}, {asks: orders, part: {lateness: late}}]}
- "[川南](region)四月发了多少件": {asks: units_shipped, region: 川南, period: 2026-04-01..2026-04-30}
- "破损率最高的品类": {asks: on_hand, part: {stock_type: damaged}, by: category, sort: desc, limit: 1}
- "各品牌本月出库排名": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31, sort: desc}
- "[成都仓](warehouse)有多少个品种": {asks: products_in_stock, warehouse: 成都仓}
- "退货最多的客户": {either: [{asks: units_returned, by: customer, sort: desc, limit: 1}, {asks: units_returned, by: customer, sort: desc, limit: 10}]}
- "本周哪天单最多": {asks: orders, by: day, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
- "[FH2605130056](outbound_order)走了没有": {asks: order_detail, order: FH2605130056}
- "[红旗烟酒](customer)订的啥": {either: [{asks: units_ordered, by: product, customer: 红旗烟酒}, {asks: orders, customer: 红旗烟酒}]}
  "发了没": {either: [{asks: orders, customer: 红旗烟酒}, {asks: orders, customer: 红旗烟酒, by: status}]}
- "[九眼桥酒馆](customer)上个月拿了多少[精酿IPA330ml](product)": {asks: units_shipped, customer: 九眼桥酒馆, product: 精酿IPA330ml, period: 2026-04-01..2026-04-30}
- "[FH2605120143](outbound_order)哪个物流": {asks: order_detail, order: FH2605120143}
  "单号": {asks: order_detail, order: FH2605120143}
- "司机电话多少": cannot
- "[青梅酒](product)还有100瓶没": {either: [{asks: available, product: 青梅酒}, {asks: on_hand, product: 青梅酒}]}
- "[红旗烟酒](customer)老板电话": {asks: partner_record, customer: 红旗烟酒}
- "这周退回来的货": {asks: units_returned, by: product, period: 2026-05-11..2026-05-17}
- "[FH2605110088](outbound_order)为啥没发": {asks: why_held, order: FH2605110088}
- "今天下单的客户有哪些": {asks: orders, by: customer, period: 2026-05-13..2026-05-13}
- "[锦江宾馆](customer)有逾期的单吗": {asks: orders, lateness: overdue, customer: 锦江宾馆}
  "几单": {asks: orders, lateness: overdue, customer: 锦江宾馆}
- "[TH260508](inbound_order)状态": {asks: delivery_detail, order: TH260508}
- "走[壹米滴答](carrier)的单 本周": {either: [{asks: orders, carrier: 壹米滴答, period: 2026-05-11..2026-05-17}, {asks: orders, carrier: 壹米滴答, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}]}
  "发[黔北](region)的": {either: [{asks: orders, carrier: 壹米滴答, period: 2026-05-11..2026-05-17, region: 黔北}, {asks: orders, carrier: 壹米滴答, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17, region: 黔北}]}
- role: operator
  "[矿泉水550ml](product)堆在哪": {asks: on_hand, by: location, product: 矿泉水550ml}
- role: operator
  "[D-21](location)有啥子": {asks: on_hand, by: product, location: D-21}
- role: operator
  "我还有活没": {asks: tasks, operator: "@me", status: open}
- role: operator
  "[整托区](zone)哪些位没满": {asks: location_fill, by: location, zone: 整托区, location_fill: {below: 100}}
- role: operator
  "[L260330](batch)在哪个位": {asks: on_hand, by: location, batch: L260330}
  "好久到期": {asks: earliest_expiry, by: batch, batch: L260330}
- role: operator
  "[RK2605131](inbound_order)多少件": {either: [{asks: delivery_detail, order: RK2605131}, {asks: units_planned, order: RK2605131}]}
- role: operator
  "食堂几点开饭": cannot
- role: operator
  "[椰汁1L](product)最老的批次": {either: [{asks: age, by: batch, product: 椰汁1L, sort: desc, limit: 1}, {asks: earliest_expiry, by: batch, product: 椰汁1L, sort: asc, limit: 1}]}
- role: operator
  "[JH77352](task)是哪个单的": {either: [{asks: tasks, task: JH77352}, {asks: tasks, task: JH77352, by: order}]}
- role: operator
  "[D-35](location)能不能放货": {either: [{asks: location_record, location: D-35}, {asks: location_fill, location: D-35}]}
- role: operator
  "[6902538114076](product)": {asks: on_hand, product: "6902538114076"}
- role: operator
  "[原浆啤酒1L](product)怎么存放": {asks: product_record, product: 原浆啤酒1L}
- role: operator
  "我本周拣货数": {asks: units_picked, operator: "@me", period: 2026-05-11..2026-05-17}
  "上周": {asks: units_picked, operator: "@me", period: 2026-05-04..2026-05-10}
- "45天内过期的": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-27}}
  "[成都仓](warehouse)": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-27}, warehouse: 成都仓}
  "按商品汇总": {asks: on_hand, by: product, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-27}, warehouse: 成都仓}
- "五月盘点情况": {either: [{asks: count_progress, period: 2026-05-01..2026-05-31}, {asks: [gains, losses], period: 2026-05-01..2026-05-31}]}
- "[酱香白酒500ml](product)盘点少了没": {either: [{asks: losses, product: 酱香白酒500ml}, {asks: [gains, losses], product: 酱香白酒500ml}, {asks: lines_counted, difference: short, product: 酱香白酒500ml}]}
  "谁盘的": {asks: lines_counted, by: operator, product: 酱香白酒500ml}
- "冻结的货在哪些位": {asks: on_hand, stock_type: frozen, by: location}
- "四个月没卖动的": {asks: on_hand, by: product, days_idle: {at_least: 120}}
- "调减记录 本月": {either: [{asks: units_adjusted_down, period: 2026-05-01..2026-05-31}, {asks: units_adjusted_down, by: product, period: 2026-05-01..2026-05-31}]}
- "[唐勇](operator)昨天移了哪些货": {either: [{asks: movements, movement_type: transfer, operator: 唐勇, period: 2026-05-12..2026-05-12}, {asks: movements, movement_type: transfer, operator: 唐勇, period: 2026-05-12..2026-05-12, by: product}]}
- "[橙汁1L](product)破了多少": {asks: on_hand, stock_type: damaged, product: 橙汁1L}
- "登记破损3瓶[橙汁1L](product)": {asks: edit}
- "一个位放了多个批次的有哪些": {asks: batches_in_stock, by: location, batches_in_stock: {above: 1}}
- "[贵重品区](zone)库存金额": {asks: stock_value, zone: 贵重品区}
- "[PD26-051](stocktake)账面和实盘": {either: [{asks: lines_counted, stocktake: PD26-051}, {asks: [gains, losses], stocktake: PD26-051}]}
- "最空的库区": {asks: utilisation, by: zone, sort: asc, limit: 1}
- "[L260412](batch)都发给谁了": {asks: units_shipped, by: customer, batch: L260412}
  "电话列出来": {asks: partner_record, customer: those}
- "[L260412](batch)三个仓各剩多少": {asks: on_hand, by: warehouse, batch: L260412}
- "[原浆啤酒1L](product)5月发货记录": {asks: movements, movement_type: shipment, product: 原浆啤酒1L, period: 2026-05-01..2026-05-31}
  "只看[L260412](batch)": {asks: movements, movement_type: shipment, product: 原浆啤酒1L, period: 2026-05-01..2026-05-31, batch: L260412}
- "[L260415](batch)进了多少": {asks: units_received, batch: L260415}
- "[L260415](batch)涉及几张订单": {asks: orders, batch: L260415}
- "召回进度怎么样了": cannot
- "[青城酒业](supplier)的货现在库里有多少": {asks: on_hand, supplier: 青城酒业}
- "[L260412](batch)退回来几件": {asks: units_returned, batch: L260412}
- "[L260415](batch)是不是冻结了": {either: [{asks: on_hand, batch: L260415, stock_type: frozen}, {asks: on_hand, batch: L260415, by: stock_type}]}
- "你会不会算错": {either: [cannot, {asks: help}]}
- "[云岭酒庄](owner)的商品清单": {asks: products, owner: 云岭酒庄}
- "[雪花](brand)可用库存": {asks: available, brand: 雪花}
  "占用的呢": {asks: locked, brand: 雪花}
- role: operator
  "[D-08](location)属于哪个区": {asks: location_record, location: D-08}
- "昨天出库流水": {asks: movements, movement_type: shipment, period: 2026-05-12..2026-05-12}
- role: customer
  "我的货最早哪批到期": {asks: earliest_expiry, by: batch, sort: asc, limit: 1}
