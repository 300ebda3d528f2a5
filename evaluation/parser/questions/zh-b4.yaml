- "[沈阳仓](warehouse)五月每天出多少件": {asks: units_shipped, by: day, warehouse: 沈阳仓, period: 2026-05-01..2026-05-31}
- "上个月[冷冻](storage)[冷藏](storage)[常温](storage)各出了多少": {asks: units_shipped, by: storage, storage: [冷冻, 冷藏, 常温], period: 2026-04-01..2026-04-30}
- "四月拣货排行榜": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, sort: desc}
  "就看[大连仓](warehouse)": {asks: units_picked, by: operator, warehouse: 大连仓, period: 2026-04-01..2026-04-30, sort: desc}
  "按件数排": {asks: units_picked, by: operator, warehouse: 大连仓, period: 2026-04-01..2026-04-30, sort: desc}
- "俩仓平均一个波次几个任务": beyond
- "这礼拜早上八点前拣完的有多少": {either: [{asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-17, times: "..08:00"}, {asks: units_picked, period: 2026-05-11..2026-05-17, times: "..08:00"}]}
- "上架谁最磨蹭": {either: [{asks: task_time, by: operator, task_kind: putaway, sort: desc, limit: 1}, {asks: dock_to_stock_time, by: operator, sort: desc, limit: 1}]}
- "[刘大伟](operator)一小时能拣多少": {asks: picks_per_active_hour, operator: 刘大伟}
- "每个人这周跟上周的拣货行数比一下": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-17, compare: previous}
- "各仓各状态的订单都有多少": {asks: orders, by: [warehouse, status]}
- "近30天没拣够的任务占多少": {either: [{asks: tasks, task_kind: picking, part: {difference: short}, period: 2026-04-14..2026-05-13}, {asks: tasks, task_kind: picking, status: done, dated_by: done, part: {difference: short}, period: 2026-04-14..2026-05-13}]}
  "分区看看": {either: [{asks: tasks, by: zone, task_kind: picking, part: {difference: short}, period: 2026-04-14..2026-05-13}, {asks: tasks, by: zone, task_kind: picking, status: done, dated_by: done, part: {difference: short}, period: 2026-04-14..2026-05-13}]}
- "昨天跑了三个区以上的拣货员": beyond
- "上个月哪天单最少": {asks: orders, by: day, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
- "挂得最久的十个拣货任务": {asks: tasks, task_kind: picking, status: open, sort: date asc, limit: 10}
- "本月出库按天累计": {either: [beyond, {asks: units_shipped, by: day, period: 2026-05-01..2026-05-31}]}
- "有货但是三个月没人拣过的库位": {asks: on_hand, by: location, location: {asks: units_picked, by: location, period: 2026-02-14..2026-05-13, units_picked: {at_most: 0}}}
- "周六得叫几个临时工": cannot
- "四点开会，四月[大连仓](warehouse)跟[沈阳仓](warehouse)哪个晚发的多": {asks: orders, by: warehouse, warehouse: [大连仓, 沈阳仓], lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}
- "冷冻库满到啥程度了": cannot
- "今年每个月进多少吨出多少吨": {asks: [weight_received, weight_shipped], by: month, period: 2026-01-01..2026-12-31}
- "这个月及时率多少，上个月多少": {asks: on_time_rate, period: 2026-05-01..2026-05-31, compare: previous}
- "[冷藏二](zone)区还剩几个托位": {asks: storage_locations, occupancy: empty, zone: 冷藏二}
  "整个仓呢": {either: [{asks: storage_locations, occupancy: empty}, {asks: storage_locations, by: warehouse, occupancy: empty}]}
- "库容占用比一月份高了没": beyond
- "哪个货主订单行数最多": {asks: order_lines, by: owner, sort: desc, limit: 1}
- "今年盘点准确率一个月一个月给我": {asks: count_accuracy, by: month, period: 2026-01-01..2026-12-31}
- "超期两天以上的有多少单": {either: [{asks: orders, days_overdue: {above: 2}}, {asks: orders, days_overdue: {at_least: 2}}]}
  "按客户分": {either: [{asks: orders, by: customer, days_overdue: {above: 2}}, {asks: orders, by: customer, days_overdue: {at_least: 2}}]}
  "最多那家电话多少": {either: [{asks: partner_record, customer: row 1}, {asks: partner_record, customer: {asks: orders, by: customer, days_overdue: {at_least: 2}, sort: desc, limit: 1}}]}
- "哪个区破损的货最多": {asks: on_hand, by: zone, stock_type: damaged, sort: desc, limit: 1}
- "每个仓平均一天收几单货": {asks: inbound_orders, by: warehouse, per: day, status: completed, dated_by: done}
- "四月有没有哪天一单都没晚": {asks: orders, by: day, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30, orders: {at_most: 0}}
- "各仓总库容": {either: [beyond, {asks: storage_locations, by: warehouse}, {asks: location_fill, by: warehouse}]}
- "上季度冷库电费多少": cannot
- "过期货值 分货主": {asks: stock_value, by: owner, days_to_expiry: {below: 0}}
- "[沈阳仓](warehouse)[乳制品](category)七天内到期的值多少钱": {either: [{asks: stock_value, category: 乳制品, warehouse: 沈阳仓, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}, {asks: stock_value, category: 乳制品, warehouse: 沈阳仓, days_to_expiry: {at_least: 0, at_most: 7}}]}
- "四月以来每周报损多少": {asks: units_adjusted_down, by: week, period: 2026-04-01..}
  "都是啥货": {asks: units_adjusted_down, by: product, period: 2026-04-01..}
  "前三就行": {asks: units_adjusted_down, by: product, period: 2026-04-01.., sort: desc, limit: 3}
- "库存金额按温层和仓库分": {asks: stock_value, by: [storage, warehouse]}
- "[北海渔业](owner)的货值占几成": {asks: stock_value, part: {owner: 北海渔业}}
- "四月调整量占出库量的比例": beyond
- "[肥牛卷500g](product)四月的期初、入库、出库、调整、期末": {asks: [opening_stock, units_received, units_shipped, units_adjusted_up, units_adjusted_down, on_hand], product: 肥牛卷500g, period: 2026-04-01..2026-04-30}
- "这个月到现在收了多少钱的货": {asks: value_received, period: 2026-05-01..2026-05-31}
- "做调整超过20笔的人": {asks: movements, by: operator, movement_type: adjustment, movements: {above: 20}}
- "库龄按30天以内、30到60、60到90、90以上分一下": {asks: on_hand, by: age_band}
- "各仓盘盈盘亏各多少钱": beyond
- "单价最贵的十样": beyond
- "平均一单货值多少": beyond
- "整体库存周转天数": {either: [{asks: days_of_cover}, {asks: turnover}]}
- "四月各客户销售收入": cannot
- "被订单占着的库存值多少钱": beyond
- "[速冻面点](category)都能卖几天，少的排前面": {asks: days_of_cover, by: product, category: 速冻面点, sort: asc}
- "[鸡胸肉2kg](product)每周出多少": {either: [{asks: units_shipped, by: week, product: 鸡胸肉2kg}, {asks: units_shipped, per: week, product: 鸡胸肉2kg}]}
  "进多少": {either: [{asks: units_received, by: week, product: 鸡胸肉2kg}, {asks: units_received, per: week, product: 鸡胸肉2kg}]}
  "现在还剩多少": {asks: on_hand, product: 鸡胸肉2kg}
- "近俩月哪家供应商缺斤短两次数最多": {either: [{asks: inbound_orders, by: supplier, difference: short, dated_by: done, period: 2026-03-14..2026-05-13, sort: desc, limit: 1}, {asks: inbound_orders, by: supplier, difference: short, period: 2026-03-14..2026-05-13, sort: desc, limit: 1}]}
- "明天到货多少公斤，分供应商": beyond
- "[丹东海产](supplier)平均晚几天": beyond
- "一个月没进货但还在往外出的有哪些": {either: [{asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, units_received: {at_most: 0}}, {asks: units_received, by: product, period: 2026-04-14..2026-05-13, units_received: {at_most: 0}, units_shipped: {above: 0}}]}
- "[冰淇淋](category)比上个月这时候走得多不": {asks: units_shipped, category: 冰淇淋, period: 2026-05-01..2026-05-31, compare: previous}
- "各仓低于安全库存的有几个品": {asks: products, by: warehouse, below_safety_stock: yes}
- "每个月从[辉山乳业](supplier)进多少": {either: [{asks: units_received, by: month, supplier: 辉山乳业}, {asks: units_received, per: month, supplier: 辉山乳业}]}
- "两千件以上还没到的采购单": {asks: inbound_orders, order_type: purchase, status: open, units_planned: {at_least: 2000}}
- "各品类平均还剩多少天保质期": beyond
- "上个月每个品类卖得最好的五个": beyond
- "哪家供应商的货破损最多": {asks: on_hand, by: supplier, stock_type: damaged, sort: desc, limit: 1}
- "一天出50件以上、库存又撑不过5天的": {either: [{asks: units_shipped, by: product, per: day, units_shipped: {at_least: 50}, days_of_cover: {below: 5}}, {asks: days_of_cover, by: product, days_of_cover: {below: 5}, product: {asks: units_shipped, by: product, per: day, units_shipped: {at_least: 50}}}]}
- "今年多送的有几回，都是谁家": {either: [{asks: inbound_orders, by: supplier, difference: over, dated_by: done, period: 2026-01-01..2026-12-31}, {asks: inbound_orders, by: supplier, difference: over, period: 2026-01-01..2026-12-31}]}
- "[薯条2.5kg](product)再给我订40箱": {asks: edit}
- "[老边饺子馆](customer)每周下几单": {either: [{asks: orders, by: week, customer: 老边饺子馆}, {asks: orders, per: week, customer: 老边饺子馆}]}
- "[辽南](region)拿货最多的客户": {either: [{asks: units_shipped, by: customer, region: 辽南, sort: desc, limit: 10}, {asks: units_shipped, by: customer, region: 辽南, sort: desc, limit: 1}]}
  "第一名占这个区域多少": {either: [{asks: units_shipped, by: customer, region: 辽南, share: true, sort: desc, limit: 1}, {asks: units_shipped, region: 辽南, part: {customer: row 1}}]}
- "一个半月没动静的客户": {asks: orders, by: customer, period: 2026-03-30..2026-05-13, orders: {at_most: 0}}
- "[新玛特](customer)四月五月的足量发货率": {either: [{asks: fill_rate, by: month, customer: 新玛特, period: 2026-04-01..2026-05-31}, {asks: fill_rate, customer: 新玛特, period: 2026-05-01..2026-05-31, compare: previous}]}
- "每个客户拿多少种货": {either: [{asks: units_shipped, by: [customer, product]}, beyond]}
- "四月谁退货最多": {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "本月加急超过5单的客户": {asks: orders, by: customer, priority: urgent, period: 2026-05-01..2026-05-31, orders: {above: 5}}
- "[东大食堂](customer)比上季度涨了还是跌了": {either: [{asks: units_shipped, customer: 东大食堂, period: 2026-04-01..2026-06-30, compare: previous}, {asks: orders, customer: 东大食堂, period: 2026-04-01..2026-06-30, compare: previous}]}
- "[安井](brand)各区域出货量": {asks: units_shipped, by: region, brand: 安井}
- "[新玛特](customer)三月要过四月没要的货有啥": {asks: units_ordered, by: product, customer: 新玛特, period: 2026-04-01..2026-04-30, units_ordered: {at_most: 0}, product: {asks: units_ordered, by: product, customer: 新玛特, period: 2026-03-01..2026-03-31}}
- "[东大食堂](customer)的发货时效跟其他客户比咋样": {either: [[{asks: order_cycle_time, customer: 东大食堂}, {asks: order_cycle_time, customer: {is_not: 东大食堂}}], {asks: order_cycle_time, by: customer}]}
- "前十大客户里现在谁有超期单": {asks: orders, by: customer, lateness: overdue, customer: {asks: units_shipped, by: customer, sort: desc, limit: 10}}
- "今天还有多少公斤要走，按车队分": {asks: weight_ordered, by: carrier, status: open, period: ..2026-05-13, dated_by: due}
- "明天每个区域送几家": {either: [{asks: orders, by: [region, customer], period: 2026-05-14..2026-05-14, dated_by: due}, beyond]}
- "[荣庆](carrier)上周拉了几单多重": [{asks: orders, status: shipped, dated_by: done, carrier: 荣庆, period: 2026-05-04..2026-05-10}, {asks: weight_shipped, carrier: 荣庆, period: 2026-05-04..2026-05-10}]
  "上上周": [{asks: orders, status: shipped, dated_by: done, carrier: 荣庆, period: 2026-04-27..2026-05-03}, {asks: weight_shipped, carrier: 荣庆, period: 2026-04-27..2026-05-03}]
  "差多少": [{asks: orders, status: shipped, dated_by: done, carrier: 荣庆, period: 2026-05-04..2026-05-10, compare: previous}, {asks: weight_shipped, carrier: 荣庆, period: 2026-05-04..2026-05-10, compare: previous}]
- "近八周按星期几看发货方数": {asks: volume_shipped, by: weekday, period: 2026-03-19..2026-05-13}
- "[吉林](region)方向各承运商重量占比": {asks: weight_shipped, by: carrier, region: 吉林, share: true}
- "本月一吨以上的单按客户数一下": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, weight_ordered: {at_least: 1000}}
- "哪家承运商的单晚发最厉害": {either: [{asks: orders, by: carrier, lateness: late, sort: desc, limit: 1}, {asks: on_time_rate, by: carrier, sort: asc, limit: 1}]}
- "周五[大连仓](warehouse)发[辽西](region)的[冷冻](storage)货有多重": {asks: weight_ordered, storage: 冷冻, warehouse: 大连仓, region: 辽西, period: 2026-05-15..2026-05-15, dated_by: due}
- "拣完等装车的有几单，分承运商": {asks: orders, by: carrier, status: picked}
- "各区域平均一单多少件": {asks: units_per_order, by: region}
- "车辆装载率多少": cannot
- "这个月两个仓都给发过货的客户": {either: [beyond, {asks: units_shipped, by: [customer, warehouse], period: 2026-05-01..2026-05-31}]}
- role: customer
  "上周给我们发了多少件": {asks: units_shipped, period: 2026-05-04..2026-05-10}
  "按天": {asks: units_shipped, by: day, period: 2026-05-04..2026-05-10}
  "再往前一周呢": {asks: units_shipped, by: day, period: 2026-04-27..2026-05-03}
- role: customer
  "我家库存按剩余保质期分一下，7天内、7到14天、14天以上": {either: [beyond, {asks: on_hand, by: days_to_expiry}]}
- role: customer
  "[虾仁1kg](product)今年谁拿得最多": {asks: units_shipped, by: customer, product: 虾仁1kg, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- role: customer
  "四月整单发齐的占百分之多少": {either: [{asks: orders, status: shipped, dated_by: done, part: {shipped: fully}, period: 2026-04-01..2026-04-30}, {asks: orders, part: {shipped: fully}, period: 2026-04-01..2026-04-30}]}
- role: customer
  "各仓存了多少吨": {asks: stock_weight, by: warehouse}
- role: customer
  "最近一个月走得最慢的": {either: [{asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, sort: asc, limit: 10}, {asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, sort: asc, limit: 1}]}
- role: customer
  "今年每个月给我们报损了多少": {asks: units_adjusted_down, by: month, period: 2026-01-01..2026-12-31}
- role: customer
  "四月平均库存多少": beyond
- role: customer
  "哪些货低于安全库存了，差多少": {asks: shortfall, by: product}
- role: customer
  "各区域单量这个月比上个月": {asks: orders, by: region, period: 2026-05-01..2026-05-31, compare: previous}
- role: customer
  "我们的到货有几单比预计晚": {asks: inbound_orders, lateness: late}
- role: customer
  "一点库存都没有的品": {asks: products, out_of_stock: yes}
- role: customer
  "能导成表格不": {asks: export}
- role: operator
  "我四月上了多少个架": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: "@me", period: 2026-04-01..2026-04-30}
- role: operator
  "今天谁拣得最多": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}
- role: operator
  "每个波次还剩多少件没拣": {asks: units_left, by: wave, task_kind: picking}
- "平均一个品有几个批次": {either: [beyond, {asks: [batches_in_stock, products_in_stock]}]}
- "[冷冻一](zone)区放得最久的十个批次，带金额": {asks: [age, stock_value], by: batch, zone: 冷冻一, sort: desc, limit: 10}
- "上个月谁盘点一个差异都没有": {asks: lines_counted, by: operator, difference: [short, over], period: 2026-04-01..2026-04-30, lines_counted: {at_most: 0}}
- "[沈阳仓](warehouse)按拣货频次分ABC": beyond
- "[干货](zone)区装了不到两成的库位": {asks: location_fill, by: location, zone: 干货, location_fill: {below: 20}}
- "你这个数是按箱还是按袋": {either: [cannot, {asks: help}]}
