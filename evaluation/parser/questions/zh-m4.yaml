- "今年[杭州仓](warehouse)各客户的发货件数": {asks: units_shipped, period: 2026-01-01..2026-12-31, warehouse: 杭州仓, by: customer}
  "只要[宠物用品](category)": {asks: units_shipped, period: 2026-01-01..2026-12-31, warehouse: 杭州仓, by: customer, category: 宠物用品}
  "只看上午的": {asks: units_shipped, period: 2026-01-01..2026-12-31, warehouse: 杭州仓, by: customer, category: 宠物用品, hour: {below: 12}}
  "再按客户和品类": {asks: units_shipped, period: 2026-01-01..2026-12-31, warehouse: 杭州仓, by: [customer, category], category: 宠物用品, hour: {below: 12}}
  "剔掉[好邻居超市](customer)": {asks: units_shipped, period: 2026-01-01..2026-12-31, warehouse: 杭州仓, by: [customer, category], category: 宠物用品, hour: {below: 12}, customer: {is_not: 好邻居超市}}
  "金额呢": {asks: value_shipped, period: 2026-01-01..2026-12-31, warehouse: 杭州仓, by: [customer, category], category: 宠物用品, hour: {below: 12}, customer: {is_not: 好邻居超市}}
- "[武汉仓](warehouse)4月各客户的准时率是多少？": {asks: on_time_rate, warehouse: 武汉仓, by: customer, period: 2026-04-01..2026-04-30}
  "对比3月": {asks: on_time_rate, warehouse: 武汉仓, by: customer, period: 2026-04-01..2026-04-30, compare: previous}
  "哪些变差了": {asks: on_time_rate, warehouse: 武汉仓, by: customer, period: 2026-04-01..2026-04-30, compare: previous, on_time_rate_change: {below: 0}}
  "仅加急": {asks: on_time_rate, warehouse: 武汉仓, by: customer, period: 2026-04-01..2026-04-30, compare: previous, on_time_rate_change: {below: 0}, priority: urgent}
- "[成都仓](warehouse) 各供应商入库件数 4月": {asks: units_received, warehouse: 成都仓, period: 2026-04-01..2026-04-30, by: supplier}
  "至少1000件的": {asks: units_received, warehouse: 成都仓, period: 2026-04-01..2026-04-30, by: supplier, units_received: {at_least: 1000}}
  "提高到3000": {asks: units_received, warehouse: 成都仓, period: 2026-04-01..2026-04-30, by: supplier, units_received: {at_least: 3000}}
  "单看[宠物用品](category)": {asks: units_received, warehouse: 成都仓, period: 2026-04-01..2026-04-30, by: supplier, units_received: {at_least: 3000}, category: 宠物用品}
  "近90天又是多少": {asks: units_received, warehouse: 成都仓, period: 2026-02-13..2026-05-13, by: supplier, units_received: {at_least: 3000}, category: 宠物用品}
- "请显示本月[成都仓](warehouse)每个人的拣货件数": {asks: units_picked, period: 2026-05-01..2026-05-31, warehouse: 成都仓, by: operator}
  "[C区](zone)的": {asks: units_picked, period: 2026-05-01..2026-05-31, warehouse: 成都仓, by: operator, zone: C区}
  "周日不算": {asks: units_picked, period: 2026-05-01..2026-05-31, warehouse: 成都仓, by: operator, zone: C区, weekday: {is_not: sunday}}
  "最少的5个": {asks: units_picked, period: 2026-05-01..2026-05-31, warehouse: 成都仓, by: operator, zone: C区, weekday: {is_not: sunday}, sort: asc, limit: 5}
  "换成上架件数": {asks: units_put_away, period: 2026-05-01..2026-05-31, warehouse: 成都仓, by: operator, zone: C区, weekday: {is_not: sunday}, sort: asc, limit: 5}
- "[杭州仓](warehouse) 各品类库存金额": {asks: stock_value, warehouse: 杭州仓, by: category}
  "仅限[森禾](owner)": {asks: stock_value, warehouse: 杭州仓, by: category, owner: 森禾}
  "用百分比表示": {asks: stock_value, warehouse: 杭州仓, by: category, owner: 森禾, share: true}
  "按供应商": {asks: stock_value, warehouse: 杭州仓, by: supplier, owner: 森禾, share: true}
  "全部仓库": {asks: stock_value, by: supplier, owner: 森禾, share: true}
- "[K-204](customer)今年下了多少单？": {asks: orders, customer: K-204, period: 2026-01-01..2026-12-31}
  "平均每天呢": {asks: orders, customer: K-204, period: 2026-01-01..2026-12-31, per: day}
  "在[华南仓](warehouse)的": {asks: orders, customer: K-204, period: 2026-01-01..2026-12-31, per: day, warehouse: 华南仓}
  "只算晚上6点以后的": {asks: orders, customer: K-204, period: 2026-01-01..2026-12-31, per: day, warehouse: 华南仓, hour: {at_least: 18}}
  "[华美商贸](customer)同样来一份": {asks: orders, customer: 华美商贸, period: 2026-01-01..2026-12-31, per: day, warehouse: 华南仓, hour: {at_least: 18}}
- "本月各供应商交期": {asks: lead_time, period: 2026-05-01..2026-05-31, by: supplier}
  "[武汉仓](warehouse)的[饮料](category)": {asks: lead_time, period: 2026-05-01..2026-05-31, by: supplier, warehouse: 武汉仓, category: 饮料}
  "最长的3家": {asks: lead_time, period: 2026-05-01..2026-05-31, by: supplier, warehouse: 武汉仓, category: 饮料, sort: desc, limit: 3}
  "准时率呢": {asks: supplier_on_time_rate, period: 2026-05-01..2026-05-31, by: supplier, warehouse: 武汉仓, category: 饮料, sort: desc, limit: 3}
- "[苏州仓](warehouse) 每周满足率 上季度": {asks: fill_rate, warehouse: 苏州仓, period: 2026-01-01..2026-03-31, by: week}
  "[永乐便利](customer)的呢": {asks: fill_rate, warehouse: 苏州仓, period: 2026-01-01..2026-03-31, by: week, customer: 永乐便利}
  "扣掉[母婴](category)": {asks: fill_rate, warehouse: 苏州仓, period: 2026-01-01..2026-03-31, by: week, customer: 永乐便利, category: {is_not: 母婴}}
  "按天": {asks: fill_rate, warehouse: 苏州仓, period: 2026-01-01..2026-03-31, by: day, customer: 永乐便利, category: {is_not: 母婴}}
- "看下4月各仓的发货重量": {asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
  "同比": {either: [{asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30, compare: year_before}, {asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30, against: 2025-04-01..2025-04-30}]}
  "[森禾](owner)的货": {either: [{asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30, compare: year_before, owner: 森禾}, {asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30, owner: 森禾, against: 2025-04-01..2025-04-30}]}
  "再加上品类": {either: [{asks: weight_shipped, by: [warehouse, category], period: 2026-04-01..2026-04-30, compare: year_before, owner: 森禾}, {asks: weight_shipped, by: [warehouse, category], period: 2026-04-01..2026-04-30, owner: 森禾, against: 2025-04-01..2025-04-30}]}
- "近90天各品类退货率": {asks: return_rate, period: 2026-02-13..2026-05-13, by: category}
  "[永乐便利](customer)退的": {asks: return_rate, period: 2026-02-13..2026-05-13, by: category, customer: 永乐便利}
  "超过2%的": {asks: return_rate, period: 2026-02-13..2026-05-13, by: category, customer: 永乐便利, return_rate: {above: 2}}
  "按从高到低排序": {asks: return_rate, period: 2026-02-13..2026-05-13, by: category, customer: 永乐便利, return_rate: {above: 2}, sort: desc}
- "[杭州仓](warehouse) 上季度 各商品盘亏数量": {asks: losses, warehouse: 杭州仓, period: 2026-01-01..2026-03-31, by: product}
  "前十": {asks: losses, warehouse: 杭州仓, period: 2026-01-01..2026-03-31, by: product, sort: desc, limit: 10}
  "[u12](operator)盘的": {asks: losses, warehouse: 杭州仓, period: 2026-01-01..2026-03-31, by: product, sort: desc, limit: 10, operator: u12}
  "换成盘盈": {asks: gains, warehouse: 杭州仓, period: 2026-01-01..2026-03-31, by: product, sort: desc, limit: 10, operator: u12}
- "上月各客户订单金额": {asks: value_ordered, by: customer, period: 2026-04-01..2026-04-30}
  "和前一个月比": {asks: value_ordered, by: customer, period: 2026-04-01..2026-04-30, compare: previous}
  "涨得最多的5个": {asks: value_ordered, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: value_ordered_change desc, limit: 5}
  "[饮料](category)的": {asks: value_ordered, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: value_ordered_change desc, limit: 5, category: 饮料}
- "上周订购量最大的商品现在可用多少": {either: [{asks: available, product: {asks: units_ordered, sort: desc, limit: 1, by: product, period: 2026-05-04..2026-05-10}}, {asks: available, product: {asks: units_ordered, sort: desc, limit: 1, by: product, period: 2026-05-04..2026-05-10}, by: product}]}
- "待发金额最高的3个客户今年的满足率": {asks: fill_rate, period: 2026-01-01..2026-12-31, by: customer, customer: {asks: value_to_ship, sort: desc, limit: 3, by: customer}}
- "本月交期最长的供应商还有多少件在途": {either: [{asks: units_on_order, supplier: {asks: lead_time, sort: desc, limit: 1, by: supplier, period: 2026-05-01..2026-05-31}}, {asks: units_on_order, supplier: {asks: lead_time, sort: desc, limit: 1, by: supplier, period: 2026-05-01..2026-05-31}, by: supplier}]}
- "上季度准时率最差的客户还有多少未完成订单": {either: [{asks: orders, status: open, customer: {asks: on_time_rate, sort: asc, limit: 1, by: customer, period: 2026-01-01..2026-03-31}}, {asks: orders, status: open, customer: {asks: on_time_rate, sort: asc, limit: 1, by: customer, period: 2026-01-01..2026-03-31}, by: customer}]}
- "今年收货件数最多的仓库利用率是多少？": {either: [{asks: utilisation, warehouse: {asks: units_received, sort: desc, limit: 1, by: warehouse, period: 2026-01-01..2026-12-31}}, {asks: utilisation, warehouse: {asks: units_received, sort: desc, limit: 1, by: warehouse, period: 2026-01-01..2026-12-31}, by: warehouse}]}
- "三月份退货率超过5%的商品的库存金额": {either: [{asks: stock_value, product: {asks: return_rate, return_rate: {above: 5}, by: product, period: 2026-03-01..2026-03-31}}, {asks: stock_value, product: {asks: return_rate, return_rate: {above: 5}, by: product, period: 2026-03-01..2026-03-31}, by: product}]}
- "近90天盘亏最多的3个商品现在库存多少？": {either: [{asks: on_hand, product: {asks: losses, sort: desc, limit: 3, by: product, period: 2026-02-13..2026-05-13}}, {asks: on_hand, product: {asks: losses, sort: desc, limit: 3, by: product, period: 2026-02-13..2026-05-13}, by: product}]}
- "各供应商在途数量": {asks: units_on_order, by: supplier}
  "到[杭州仓](warehouse)的": {asks: units_on_order, by: supplier, warehouse: 杭州仓}
  "[优品汇](owner)的": {asks: units_on_order, by: supplier, warehouse: 杭州仓, owner: 优品汇}
  "按金额": {asks: value_on_order, by: supplier, warehouse: 杭州仓, owner: 优品汇}
  "前三": {asks: value_on_order, by: supplier, warehouse: 杭州仓, owner: 优品汇, sort: desc, limit: 3}
- "请显示上个月各客户的取消率": {asks: cancellation_rate, period: 2026-04-01..2026-04-30, by: customer}
  "[苏州仓](warehouse)的": {asks: cancellation_rate, period: 2026-04-01..2026-04-30, by: customer, warehouse: 苏州仓}
  "高于5%的": {asks: cancellation_rate, period: 2026-04-01..2026-04-30, by: customer, warehouse: 苏州仓, cancellation_rate: {above: 5}}
  "拿掉[永乐便利](customer)": {asks: cancellation_rate, period: 2026-04-01..2026-04-30, by: customer, warehouse: 苏州仓, cancellation_rate: {above: 5}, customer: {is_not: 永乐便利}}
- "今年各品类报损数量": {asks: units_adjusted_down, period: 2026-01-01..2026-12-31, by: category}
  "[u12](operator)操作的": {asks: units_adjusted_down, period: 2026-01-01..2026-12-31, by: category, operator: u12}
  "各占多少比例": {asks: units_adjusted_down, period: 2026-01-01..2026-12-31, by: category, operator: u12, share: true}
- "上周各仓订单周期": {asks: order_cycle_time, by: warehouse, period: 2026-05-04..2026-05-10}
  "加急单": {asks: order_cycle_time, by: warehouse, period: 2026-05-04..2026-05-10, priority: urgent}
  "比前一周呢": {asks: order_cycle_time, by: warehouse, period: 2026-05-04..2026-05-10, priority: urgent, compare: previous}
- "[饮料](category)各商品可售天数": {asks: days_of_cover, category: 饮料, by: product}
  "[杭州仓](warehouse)的": {asks: days_of_cover, category: 饮料, by: product, warehouse: 杭州仓}
  "少于20天的": {asks: days_of_cover, category: 饮料, by: product, warehouse: 杭州仓, days_of_cover: {below: 20}}
  "从短到长": {asks: days_of_cover, category: 饮料, by: product, warehouse: 杭州仓, days_of_cover: {below: 20}, sort: asc}
- "近90天每周收货体积": {asks: volume_received, period: 2026-02-13..2026-05-13, by: week}
  "[金穗粮油](supplier)送的": {asks: volume_received, period: 2026-02-13..2026-05-13, by: week, supplier: 金穗粮油}
  "[成都仓](warehouse)不算": {asks: volume_received, period: 2026-02-13..2026-05-13, by: week, supplier: 金穗粮油, warehouse: {is_not: 成都仓}}
  "换成重量": {asks: weight_received, period: 2026-02-13..2026-05-13, by: week, supplier: 金穗粮油, warehouse: {is_not: 成都仓}}
- "本月各仓盘点准确率": {asks: count_accuracy, period: 2026-05-01..2026-05-31, by: warehouse}
  "只看[优品汇](owner)": {asks: count_accuracy, period: 2026-05-01..2026-05-31, by: warehouse, owner: 优品汇}
  "低于97%的": {asks: count_accuracy, period: 2026-05-01..2026-05-31, by: warehouse, owner: 优品汇, count_accuracy: {below: 97}}
- "[成都仓](warehouse)哪些品类上周发货件数比前一周多？": {asks: units_shipped, warehouse: 成都仓, by: category, period: 2026-05-04..2026-05-10, compare: previous, units_shipped_change: {above: 0}}
- "哪些供应商4月的交期比3月下降了？": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30, compare: previous, lead_time_change: {below: 0}}
- "[森禾](owner) [杭州仓](warehouse) 待发件数 按优先级": {asks: units_to_ship, owner: 森禾, warehouse: 杭州仓, by: priority}
- "[永乐便利](customer) 待发金额 按仓库": {asks: value_to_ship, customer: 永乐便利, by: warehouse}
- "本月订货最多的客户准时率是多少": {asks: on_time_rate, customer: {asks: units_ordered, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "上周发货量最大的客户还有几单没发": {asks: orders, status: open, customer: {asks: units_shipped, by: customer, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "本月销量最高的商品还能卖几天": {asks: days_of_cover, product: {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "本月退货最多的商品在途多少": {asks: units_on_order, product: {asks: units_returned, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
