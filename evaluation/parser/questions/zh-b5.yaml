- "我想看看四月的量都出在哪，先按品类给我出库件数": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30}
  "把三月的放旁边": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous}
  "哪个变化最大": {either: [{asks: units_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc, limit: 1}, {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc}]}
- "每个仓库平均一张订单有多少件？": {asks: units_per_order, by: warehouse}
- "帮我看下最近七天每个人完成了多少个拣货任务": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-07..2026-05-13}
- "加急单的行数是不是普遍比普通单少？": {asks: lines_per_order, by: priority}
- "四月份上架超过一天才完成的有多少，分别在哪个仓？": beyond
- "这个季度[杭州仓](warehouse)被拣次数最多的十个款是哪些？": {asks: tasks, by: product, task_kind: picking, status: done, dated_by: done, warehouse: 杭州仓, period: 2026-04-01..2026-06-30, sort: desc, limit: 10}
- "上个月的动销率是多少？": {either: [beyond, {asks: products, part: {slow_mover: no}, period: 2026-04-01..2026-04-30}]}
- "三月初到现在，平均拣货时长每周是怎么变化的？": {asks: task_time, by: week, task_kind: picking, period: 2026-03-01..}
- "有没有人上周拣过货这周没拣的？": {asks: units_picked, by: operator, period: 2026-05-11..2026-05-17, units_picked: {at_most: 0}, operator: {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10}}
- "订单按行数的分布是什么样的？": beyond
- "单人单日拣货的最高纪录是多少？": {asks: units_picked, by: [operator, day], sort: desc, limit: 1}
- "比较一下[陈晓](operator)、[吴敏](operator)、[黄志勇](operator)这个月的上架量": {asks: units_put_away, by: operator, operator: [陈晓, 吴敏, 黄志勇], period: 2026-05-01..2026-05-31}
- "哪些商品经常被一起下单？": beyond
- "上周从[存储](zone)区移出去多少件？": {either: [beyond, {asks: movements, movement_type: transfer, zone: 存储, period: 2026-05-04..2026-05-10}]}
- "九成的订单能在多少小时内发出？": beyond
- "3月15日到4月15日[广州仓](warehouse)收了[绍兴华纺](supplier)多少件货？": {asks: units_received, warehouse: 广州仓, supplier: 绍兴华纺, period: 2026-03-15..2026-04-15}
- "[广州仓](warehouse) 四月 KPI": cannot
- "各仓利用率": {asks: utilisation, by: warehouse}
  "最满的那个按区展开": {asks: utilisation, by: zone, warehouse: {asks: utilisation, by: warehouse, sort: desc, limit: 1}}
- "晚发单 分周 分仓": {either: [{asks: orders, by: [week, warehouse], lateness: late}, {asks: orders, by: [week, warehouse], lateness: late, dated_by: due}]}
- "各仓待拣 待上架 数量": {either: [{asks: tasks, by: [warehouse, task_kind], status: open}, {asks: units_left, by: [warehouse, task_kind]}]}
- "今年累计发货单量 同比": {asks: orders, status: shipped, dated_by: done, period: 2026-01-01..2026-12-31, compare: year_before}
- "盘点差异率 最差五个区": {either: [{asks: count_accuracy, by: zone, sort: asc, limit: 5}, {asks: lines_counted, by: zone, part: {difference: [short, over]}, sort: desc, limit: 5}]}
- "锁定库位上还有多少货 多少钱": {asks: [on_hand, stock_value], location_status: on_hold}
- "日均行数 五月对四月": {asks: order_lines, per: day, period: 2026-05-01..2026-05-31, compare: previous}
- "各仓单量占比": {asks: orders, by: warehouse, share: true}
- "没有空位的库区": {asks: storage_locations, by: zone, occupancy: empty, storage_locations: {at_most: 0}}
- "这个月目标完成多少了": cannot
- "每仓每月盘点次数": {asks: counts, by: [warehouse, month]}
- "本周每天 接单数 发货数": [{asks: orders, by: day, period: 2026-05-11..2026-05-17}, {asks: orders, by: day, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}]
- "今年工伤几起": cannot
- "审计要抽样，请给出库存金额最高的25个商品，附数量和单位成本。": {either: [{asks: [stock_value, on_hand], by: product, sort: desc, limit: 25}, beyond]}
- "库龄一年以上的存货有多少？": {either: [{asks: on_hand, age: {at_least: 365}}, {asks: on_hand, age: {above: 365}}, {asks: stock_value, age: {at_least: 365}}]}
  "占总额的比例": {either: [{asks: stock_value, part: {age: {at_least: 365}}}, {asks: stock_value, part: {age: {above: 365}}}, {asks: on_hand, part: {age: {at_least: 365}}}]}
  "按品牌分": {either: [{asks: stock_value, by: brand, part: {age: {at_least: 365}}}, {asks: stock_value, by: brand, part: {age: {above: 365}}}, {asks: on_hand, by: brand, part: {age: {at_least: 365}}}]}
- "[广州仓](warehouse)的[羽绒服](category)和[毛衣](category)合计多少金额，不含残次？": {either: [{asks: stock_value, category: [羽绒服, 毛衣], warehouse: 广州仓, stock_type: {is_not: damaged}}, {asks: stock_value, by: category, category: [羽绒服, 毛衣], warehouse: 广州仓, stock_type: {is_not: damaged}}]}
- "一季度的调减按品类汇总一下。": {asks: units_adjusted_down, by: category, period: 2026-01-01..2026-03-31}
- "多少个商品占了库存金额的80%？": beyond
- "预计五月底前到货的采购单总共多少钱？": {either: [{asks: value_on_order, period: ..2026-05-31}, {asks: value_on_order, period: ..2026-05-31, dated_by: due}]}
- "哪个货主的滞销库存占比最高？": {either: [{asks: on_hand, by: owner, part: {slow_mover: yes}, sort: desc, limit: 1}, {asks: on_hand, by: owner, slow_mover: yes, share: true, sort: desc, limit: 1}]}
- "过去六个月每个月末的库存金额。": {either: [beyond, {asks: stock_value, by: month, period: 2025-11-01..2026-04-30}]}
- "上季度盘点差异按绝对值算是多少钱？": beyond
- "今年有没有人在周末做过库存调整？": {either: [{asks: movements, by: operator, movement_type: adjustment, weekday: [Saturday, Sunday], period: 2026-01-01..2026-12-31}, {asks: movements, movement_type: adjustment, weekday: [Saturday, Sunday], period: 2026-01-01..2026-12-31}]}
- "哪些品牌一年周转不到两次？": {either: [{asks: turnover, by: brand, period: 2025-05-14..2026-05-13, turnover: {below: 2}}, beyond]}
- "四月取消的订单按成本算有多少？": {asks: value_ordered, status: cancelled, period: 2026-04-01..2026-04-30}
- "库存金额折成美元是多少": cannot
- "库存金额十万以上的商品里，哪些今年还没盘过？": {asks: lines_counted, by: product, period: 2026-01-01..2026-12-31, lines_counted: {at_most: 0}, product: {asks: stock_value, by: product, stock_value: {at_least: 100000}}}
- "[纯棉T恤白色L](product) 日均销量": {asks: units_shipped, per: day, product: 纯棉T恤白色L}
- "[防晒衣](category) 在库加在途 对比安全库存": {either: [{asks: [on_hand, units_on_order, safety_stock], by: product, category: 防晒衣}, {asks: [on_hand, units_on_order, safety_stock], category: 防晒衣}]}
- "积压 可售天数 前20": {asks: days_of_cover, by: product, sort: desc, limit: 20}
  "只看[木棉](brand)": {asks: days_of_cover, by: product, brand: 木棉, sort: desc, limit: 20}
  "金额呢": {either: [{asks: stock_value, by: product, product: those}, {asks: stock_value, product: those}, {asks: [days_of_cover, stock_value], by: product, brand: 木棉, sort: desc, limit: 20}]}
- "供应商交期 最短 平均 最长": beyond
- "迟到采购单 按供应商按月": {either: [{asks: inbound_orders, by: [supplier, month], order_type: purchase, lateness: late}, {asks: inbound_orders, by: [supplier, month], order_type: purchase, lateness: late, dated_by: done}]}
- "未来30天到货量 分品类": {asks: units_on_order, by: category, period: 2026-05-13..2026-06-12}
- "[东莞锦程制衣](supplier) 到货率 一季度对二季度": {asks: supplier_fill_rate, supplier: 东莞锦程制衣, period: 2026-04-01..2026-06-30, compare: previous}
- "零库存 有待发订单": {either: [{asks: units_to_ship, by: product, out_of_stock: yes}, {asks: products, out_of_stock: yes, units_to_ship: {above: 0}}]}
- "没有在途单的供应商": {asks: inbound_orders, by: supplier, status: open, inbound_orders: {at_most: 0}}
- "今年各供应商采购额占比": {asks: value_received, by: supplier, share: true, period: 2026-01-01..2026-12-31}
- "滞销款数 按供应商": {either: [{asks: products_in_stock, by: supplier, slow_mover: yes}, {asks: products, by: supplier, slow_mover: yes}]}
- "[直筒牛仔裤30码](product) 90天 分仓销量": {asks: units_shipped, by: warehouse, product: 直筒牛仔裤30码, period: 2026-02-13..2026-05-13}
- "比上月涨了50%以上的款": beyond
- "部分到货的采购单几张": {asks: inbound_orders, order_type: purchase, received: partly}
- "[杭州仓](warehouse) B类 不足14天": {asks: days_of_cover, by: product, abc_class: B, warehouse: 杭州仓, days_of_cover: {below: 14}}
- "[亚麻衬衫M](product)起订量多少": cannot
- "能看下[银泰武林店](customer)这半年的走势吗": {either: [{asks: units_shipped, by: month, customer: 银泰武林店, period: 2025-11-14..2026-05-13}, {asks: orders, by: month, customer: 银泰武林店, period: 2025-11-14..2026-05-13}]}
  "只看[连衣裙](category)呢": {either: [{asks: units_shipped, by: month, customer: 银泰武林店, category: 连衣裙, period: 2025-11-14..2026-05-13}, {asks: orders, by: month, customer: 银泰武林店, category: 连衣裙, period: 2025-11-14..2026-05-13}]}
- "现在哪五个客户的待发件数最多？": {asks: units_to_ship, by: customer, sort: desc, limit: 5}
- "今年[万象城店](customer)的订单有百分之多少是按期发出的？": {asks: on_time_rate, customer: 万象城店, period: 2026-01-01..2026-12-31}
- "[西北](region)有没有从来没下过单的客户？": {asks: orders, by: customer, region: 西北, orders: {at_most: 0}}
- "[银泰武林店](customer)晚发的那些单平均晚了多久？": beyond
- "四月份谁拿[木棉](brand)超过了200件？": {asks: units_shipped, by: customer, brand: 木棉, period: 2026-04-01..2026-04-30, units_shipped: {above: 200}}
- "客户集中度怎么样，前五家加起来占多少？": {either: [{asks: units_shipped, by: customer, share: true, sort: desc, limit: 5}, {asks: units_shipped, part: {customer: {asks: units_shipped, by: customer, sort: desc, limit: 5}}}]}
- "今年每个月都有下单的客户是哪些？": {either: [beyond, {asks: orders, by: [customer, month], period: 2026-01-01..2026-12-31}]}
- "[唯品会](customer)的退货率和整体比高多少？": [{asks: return_rate, customer: 唯品会}, {asks: return_rate}]
- "区域按单量排个序，再告诉我每个区域最大的客户": {either: [beyond, [{asks: orders, by: region, sort: desc}, {asks: orders, by: [region, customer], sort: desc}]]}
- "上个月货值两万以上的订单发了多少张？": {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, value_ordered: {at_least: 20000}}
  "都是谁的": {asks: orders, by: customer, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, value_ordered: {at_least: 20000}}
- "帮我写一封给[万象城店](customer)的延误道歉信": cannot
- "快递 每周 体积": {asks: volume_shipped, by: [carrier, week]}
- "[圆通](carrier) [韵达](carrier) 四月单量": {asks: orders, by: carrier, carrier: [圆通, 韵达], period: 2026-04-01..2026-04-30}
  "重量": {either: [{asks: weight_shipped, by: carrier, carrier: [圆通, 韵达], period: 2026-04-01..2026-04-30}, {asks: weight_ordered, by: carrier, carrier: [圆通, 韵达], period: 2026-04-01..2026-04-30}]}
  "晚发的": {either: [{asks: orders, by: carrier, carrier: [圆通, 韵达], lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}, {asks: weight_ordered, by: carrier, carrier: [圆通, 韵达], lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}]}
- "[华中](region) 待发 重量": {asks: weight_ordered, status: open, region: 华中}
- "单件体积最大的10个商品": beyond
- "各快递加急单比例": {asks: orders, by: carrier, part: {priority: urgent}}
- "上周下午四点后发出的单 分快递": {asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, times: "16:00.."}
- "[广州仓](warehouse)本月日均发货公斤": {asks: weight_shipped, per: day, warehouse: 广州仓, period: 2026-05-01..2026-05-31}
- "区域 仓库 交叉表 今年单量": {asks: orders, by: [region, warehouse], period: 2026-01-01..2026-12-31}
- "用得最少的快递": {asks: orders, by: carrier, sort: asc, limit: 1}
- "本周到期 2方以上 未发": {either: [{asks: orders, status: open, dated_by: due, period: 2026-05-11..2026-05-17, volume_ordered: {at_least: 2}}, {asks: orders, status: open, dated_by: due, period: ..2026-05-17, volume_ordered: {at_least: 2}}]}
- "明天要几辆9米6": cannot
- "五月[百世快运](carrier)发[西南](region)的普通单 总重": {either: [{asks: weight_shipped, carrier: 百世快运, priority: normal, region: 西南, period: 2026-05-01..2026-05-31}, {asks: weight_ordered, carrier: 百世快运, priority: normal, region: 西南, period: 2026-05-01..2026-05-31}]}
- role: customer
  "我在做月报，四月一共发了多少单多少件？": [{asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}, {asks: units_shipped, period: 2026-04-01..2026-04-30}]
  "入库呢": {either: [{asks: units_received, period: 2026-04-01..2026-04-30}, [{asks: inbound_orders, status: completed, dated_by: done, period: 2026-04-01..2026-04-30}, {asks: units_received, period: 2026-04-01..2026-04-30}]]}
  "现在库存值多少": {asks: stock_value}
- role: customer
  "我们哪个品类的库销比最高？": {asks: days_of_cover, by: category, sort: desc, limit: 1}
- role: customer
  "能把每个仓的库存按正品、残次、冻结拆开吗？": {asks: on_hand, by: [warehouse, stock_type]}
- role: customer
  "有库存的款里面今年卖得最差的五个是什么？": {either: [{asks: units_shipped, by: product, out_of_stock: no, period: 2026-01-01..2026-12-31, sort: asc, limit: 5}, {asks: units_shipped, by: product, on_hand: {above: 0}, period: 2026-01-01..2026-12-31, sort: asc, limit: 5}]}
- role: customer
  "上个月我们有多少单超过三天才发？": {either: [beyond, {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, order_cycle_time: {above: 72}}]}
- role: customer
  "我们的单都走哪些快递，各占多少？": {asks: orders, by: carrier, share: true}
- role: customer
  "我们的单量每周是在涨吗？": {asks: orders, by: week}
- role: customer
  "今年哪些区域没要过[四件套1.8m](product)？": {either: [{asks: units_ordered, by: region, product: 四件套1.8m, period: 2026-01-01..2026-12-31, units_ordered: {at_most: 0}}, {asks: units_shipped, by: region, product: 四件套1.8m, period: 2026-01-01..2026-12-31, units_shipped: {at_most: 0}}]}
- role: customer
  "我们不动销的货占了多少体积？": {asks: stock_volume, slow_mover: yes}
- role: customer
  "[乳胶枕](product)三月底的库存跟现在比差多少？": {either: [[{asks: on_hand, product: 乳胶枕, period: 2026-03-31..2026-03-31}, {asks: on_hand, product: 乳胶枕}], {asks: on_hand, product: 乳胶枕, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}]}
- role: customer
  "我们的货盘点准确率怎么样？": {asks: count_accuracy}
- role: customer
  "我们哪个供应商最常迟到？": {either: [{asks: inbound_orders, by: supplier, lateness: late, sort: desc, limit: 1}, {asks: supplier_on_time_rate, by: supplier, sort: asc, limit: 1}]}
- role: customer
  "我们的货占整个仓库的百分之几？": {either: [beyond, {asks: on_hand, by: owner, share: true}, {asks: stock_volume, by: owner, share: true}]}
- role: customer
  "你们一个托盘一天收多少钱？": cannot
- role: operator
  "我这周每天拣了多少件": {asks: units_picked, by: day, operator: "@me", period: 2026-05-11..2026-05-17}
- role: operator
  "[挂装](zone)区最满的三个库位": {asks: location_fill, by: location, zone: 挂装, sort: desc, limit: 3}
- role: operator
  "[PD260511](stocktake)还有几行没盘，已经盘的差了几行": {either: [{asks: count_progress, stocktake: PD260511}, [{asks: count_progress, stocktake: PD260511}, {asks: lines_counted, stocktake: PD260511, difference: [short, over]}]]}
- "库存重量最大的库区": {asks: stock_weight, by: zone, sort: desc, limit: 1}
- "本月各品类库存净增减": {asks: net_change, by: category, period: 2026-05-01..2026-05-31}
- "只在一个仓有货的商品有多少个": beyond
- "上个月卖得最好的那个款，都发给谁了？": {either: [{asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, product: {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}, {asks: units_shipped, by: customer, product: {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}]}
- "各类库位平均装了几成": {asks: location_fill, by: location_type}
- "你都能按哪些维度统计": {asks: help}
