- "六一前的准备会，想知道各仓还剩多少空位": {asks: storage_locations, by: warehouse, occupancy: empty}
- "5月订单最多的货主top5": {asks: orders, by: owner, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "他们4月是多少": {asks: orders, by: owner, owner: those, period: 2026-04-01..2026-04-30}
- "过去30天日均发货单量": {asks: orders, status: shipped, dated_by: done, period: 2026-04-14..2026-05-13, per: day}
- "[贝乐星](owner)说要走，他家占我们单量多少": {asks: orders, part: {owner: 贝乐星}}
- "哪个货主的超时单最多": {either: [{asks: orders, by: owner, lateness: overdue, sort: desc, limit: 1}, {asks: orders, by: owner, lateness: [overdue, late], sort: desc, limit: 1}]}
- "最近7天[北苑仓](warehouse)每天发了多少件": {asks: units_shipped, by: day, warehouse: 北苑仓, period: 2026-05-07..2026-05-13}
- "临时工这个月用了多少工时": cannot
- "按体积算，谁家货最占地方": {asks: stock_volume, by: owner, sort: desc, limit: 1}
- "上季度入库总量": {asks: units_received, period: 2026-01-01..2026-03-31}
  "出库的呢": {asks: units_shipped, period: 2026-01-01..2026-03-31}
- "[圆通](carrier)和[极兔](carrier)上个月各走了多少票": {asks: orders, by: carrier, carrier: [圆通, 极兔], status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
- "有库存但是这个月一单没出的货主": {either: [{asks: on_hand, by: owner, owner: {asks: units_shipped, by: owner, units_shipped: {at_most: 0}, period: 2026-05-01..2026-05-31}}, beyond]}
- "订单取消率多少": {asks: cancellation_rate}
- "平均每单几件": {asks: units_per_order}
- "预测下六一当天能有多少单": cannot
- "抽检不合格，[硅胶牙胶](product)的[YJ0315](batch)，货主是哪家": {either: [{asks: on_hand, by: owner, product: 硅胶牙胶, batch: YJ0315}, {asks: product_record, product: 硅胶牙胶}]}
- "[YJ0315](batch)出了多少单": {either: [{asks: orders, batch: YJ0315, status: shipped, dated_by: done}, {asks: units_shipped, by: order, batch: YJ0315}]}
  "按地区分下": {either: [{asks: orders, by: region, batch: YJ0315, status: shipped, dated_by: done}, {asks: units_shipped, by: region, batch: YJ0315}]}
- "架子上还有[YJ0315](batch)吗": {asks: on_hand, batch: YJ0315}
- "[YJ0315](batch)有没有被没发的订单占着": {either: [{asks: locked, batch: YJ0315}, {asks: orders, status: open, batch: YJ0315}]}
- "给买过的人群发个短信": {either: [cannot, {asks: edit}]}
- "[YJ0315](batch)从入库到现在的轨迹": {asks: trace, batch: YJ0315}
- "[汕头澄乐](supplier)还给我们供了什么别的": {either: [{asks: units_received, by: product, supplier: 汕头澄乐}, {asks: products, supplier: 汕头澄乐}]}
  "这些有多少库存": {either: [{asks: on_hand, by: product, product: those}, {asks: on_hand, product: those}, {asks: on_hand, by: product, supplier: 汕头澄乐}]}
- "[硅胶牙胶](product)冻结数量对不对，应该是640": {asks: on_hand, product: 硅胶牙胶, stock_type: frozen}
- "[孩子屋母婴](customer)收到[YJ0315](batch)是几号，多少个": {either: [{asks: movements, movement_type: shipment, customer: 孩子屋母婴, batch: YJ0315}, {asks: units_shipped, by: day, customer: 孩子屋母婴, batch: YJ0315}]}
- "[退货区](zone)里有几个[硅胶牙胶](product)": {asks: on_hand, product: 硅胶牙胶, zone: 退货区}
- role: customer
  "亲 今天我家发了多少单啦": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- role: customer
  "[泡泡机](product)爆了！！还有多少库存": {asks: on_hand, product: 泡泡机}
  "待发的要用掉多少": {asks: units_to_ship, product: 泡泡机}
  "补的货啥时候到": {asks: inbound_orders, status: open, product: 泡泡机, sort: date asc}
- role: customer
  "平台要罚延迟发货了，快看看哪些单超时": {asks: orders, lateness: overdue}
- role: customer
  "[纸尿裤L码](product)和[纸尿裤XL码](product)各剩几包": {asks: on_hand, by: product, product: [纸尿裤L码, 纸尿裤XL码]}
- role: customer
  "[YT7588120093](outbound_order)这单发的是什么": {asks: order_detail, order: YT7588120093}
- role: customer
  "我家卖得最差的是哪几个": {asks: units_shipped, by: product, sort: asc, limit: 10}
- role: customer
  "为啥快递费又涨了": cannot
- role: customer
  "昨天送过去的[积木桶100粒](product)上架了没呀": {either: [{asks: tasks, task_kind: putaway, product: 积木桶100粒}, {asks: tasks, task_kind: putaway, product: 积木桶100粒, period: 2026-05-12..2026-05-12}]}
- role: customer
  "我家[奶粉3段](product)最近的效期是几月": {either: [{asks: earliest_expiry, by: batch, product: 奶粉3段, sort: asc, limit: 1}, {asks: earliest_expiry, by: batch, product: 奶粉3段}]}
- role: customer
  "这周退货多不多": {asks: units_returned, period: 2026-05-11..2026-05-17}
  "退的最多的是啥": {asks: units_returned, by: product, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
- role: customer
  "店铺后台显示有货你们说没货，[遥控车](product)到底有没有": {either: [{asks: available, product: 遥控车}, {asks: on_hand, product: 遥控车}, {asks: stock_reasons, product: 遥控车}]}
- role: customer
  "每单帮我塞一张好评卡": {either: [{asks: edit}, cannot]}
- role: customer
  "我家一共多少个sku有库存": {asks: products_in_stock}
- role: customer
  "发[新疆](region)的单子这个月有吗": {asks: orders, region: 新疆, period: 2026-05-01..2026-05-31}
- role: customer
  "看下我家5月每天的单量": {asks: orders, by: day, period: 2026-05-01..2026-05-31}
- role: customer
  "转人工": cannot
- "次品仓位快满了，各货主名下残次数量给我": {asks: on_hand, by: owner, stock_type: damaged}
  "[萌芽母婴](owner)的展开看下": {asks: on_hand, by: product, stock_type: damaged, owner: 萌芽母婴}
- "今天盘了几个位 错了几个": {either: [[{asks: lines_counted, by: location, period: 2026-05-13..2026-05-13}, {asks: lines_counted, difference: [short, over], period: 2026-05-13..2026-05-13}], {asks: lines_counted, by: difference, period: 2026-05-13..2026-05-13}]}
- "[婴儿湿巾80抽](product)都散在哪些位置": {asks: on_hand, by: location, product: 婴儿湿巾80抽}
- "剩余效期不足90天的[辅食](category)": {either: [{asks: on_hand, by: batch, category: 辅食, days_to_expiry: {at_least: 0, below: 90}}, {asks: on_hand, by: batch, category: 辅食, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-11}}]}
- "手工减库存超过50件的，这个月有没有": {either: [{asks: units_adjusted_down, quantity: {above: 50}, period: 2026-05-01..2026-05-31}, {asks: movements, movement_type: adjustment, quantity: {above: 50}, period: 2026-05-01..2026-05-31}]}
- "[PD-0512-B](stocktake)盘盈的部分": {either: [{asks: lines_counted, stocktake: PD-0512-B, difference: over}, {asks: gains, by: product, stocktake: PD-0512-B}]}
- "既没重量也没体积的商品": {either: [{asks: products, lacks: weight, product: {asks: products, lacks: volume}}, beyond]}
- "[E-22-03](location)近一周进出": {asks: movements, location: E-22-03, period: 2026-05-07..2026-05-13}
- "两家货主的货混在一个库位的有吗": beyond
- "上个月差异最多的是哪个区": {either: [{asks: lines_counted, by: zone, difference: [short, over], period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, {asks: [gains, losses], by: zone, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}]}
- "[E-22-03](location)解锁": {asks: release, location: E-22-03}
- "[苏溪仓](warehouse)可用库存和锁定库存分别多少": {asks: [available, locked], warehouse: 苏溪仓}
- "最近一周没动过的[毛绒玩具](category)": {asks: on_hand, by: product, category: 毛绒玩具, days_idle: {at_least: 7}}
- role: operator
  "[水枪大号](product)哪个架子": {asks: on_hand, by: location, product: 水枪大号}
- role: operator
  "[吴婷](operator)还剩几单": {asks: tasks, status: open, operator: 吴婷}
- role: operator
  "[F-01-01](location)": {asks: on_hand, by: product, location: F-01-01}
  "[F-01-02](location)": {asks: on_hand, by: product, location: F-01-02}
  "[F-01-03](location)": {asks: on_hand, by: product, location: F-01-03}
- role: operator
  "扫出来[6952210087345](product)没反应 有这个货吗": {either: [{asks: product_record, product: "6952210087345"}, {asks: on_hand, product: "6952210087345"}]}
- role: operator
  "这箱[安抚奶嘴](product)是谁家的": {asks: product_record, product: 安抚奶嘴}
- role: operator
  "[0513-12](wave)波要拣哪些货": {either: [{asks: tasks, by: product, wave: 0513-12, task_kind: picking}, {asks: tasks, wave: 0513-12}, {asks: units_left, by: product, wave: 0513-12}]}
- role: operator
  "来了80箱[拉拉裤](product)，[大件区](zone)还放得下不": {either: [{asks: best_location, product: 拉拉裤, zone: 大件区, with: {quantity: 80}}, {asks: room, zone: 大件区}]}
- role: operator
  "[ASN051306](inbound_order)收了几件了": {asks: delivery_detail, order: ASN051306}
- role: operator
  "打印机没纸了": cannot
- role: operator
  "[YW26051308821](outbound_order)贴哪家面单": {asks: order_detail, order: YW26051308821}
- role: operator
  "[磁力片](product)今天补过货吗": {either: [{asks: movements, movement_type: transfer, product: 磁力片, period: 2026-05-13..2026-05-13}, {asks: units_received, product: 磁力片, period: 2026-05-13..2026-05-13}]}
- role: operator
  "哪个上架任务最急": {asks: tasks, task_kind: putaway, status: open, sort: date asc, limit: 1}
- role: operator
  "这个月我工资多少": cannot
- role: operator
  "[儿童滑板车](product)有几个是坏的 放哪了": {asks: on_hand, by: location, product: 儿童滑板车, stock_type: damaged}
- "截单前看下，待拣的多少 拣货中的多少": {either: [{asks: orders, by: status, status: [pending, picking]}, [{asks: orders, status: pending}, {asks: orders, status: picking}]]}
- "[贝乐星](owner)今天的单清完了吗": {either: [{asks: orders, owner: 贝乐星, status: open, period: ..2026-05-13, dated_by: due}, {asks: orders, owner: 贝乐星, status: open, period: 2026-05-13..2026-05-13}]}
  "[萌芽母婴](owner)的呢": {either: [{asks: orders, owner: 萌芽母婴, status: open, period: ..2026-05-13, dated_by: due}, {asks: orders, owner: 萌芽母婴, status: open, period: 2026-05-13..2026-05-13}]}
- "还没结束的波次": {asks: tasks, by: wave, status: open}
- "今天拣得最少的是谁": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: asc, limit: 1}
- "[极兔](carrier)说今天只收了300票，我们这边发了多少": {asks: orders, carrier: 极兔, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "前天的单怎么还有没走的，是哪些": {asks: orders, status: open, period: 2026-05-11..2026-05-11}
- "同时挂着5个以上任务的人": {either: [{asks: tasks, by: operator, status: open, tasks: {at_least: 5}}, {asks: tasks, by: operator, status: open, tasks: {above: 5}}]}
- "[郑凯](operator)下午干活了吗": {either: [{asks: tasks, operator: 郑凯, status: done, dated_by: done, period: 2026-05-13..2026-05-13, times: "12:00..18:00"}, {asks: movements, operator: 郑凯, period: 2026-05-13..2026-05-13, times: "12:00..18:00"}]}
- "今天各小时的进单量": {asks: orders, by: hour, period: 2026-05-13..2026-05-13}
- "[苏溪仓](warehouse)明天来多少件货": {asks: units_on_order, warehouse: 苏溪仓, period: 2026-05-14..2026-05-14, dated_by: due}
- "昨天上架平均耗时": {either: [{asks: dock_to_stock_time, period: 2026-05-12..2026-05-12}, {asks: task_time, task_kind: putaway, period: 2026-05-12..2026-05-12}]}
- "未发订单里要得最多的是哪个品": {asks: units_to_ship, by: product, sort: desc, limit: 1}
- "通知所有人今晚加班到九点": {either: [cannot, {asks: edit}]}
- "只有一件货的待发单有多少": {asks: orders, status: open, units_ordered: {at_most: 1}}
- "我管耗材的，[5号纸箱](product)还够用几天": {asks: days_of_cover, product: 5号纸箱}
- "[气泡膜](product)和[胶带](product)订了没": {either: [{asks: units_on_order, by: product, product: [气泡膜, 胶带]}, {asks: inbound_orders, status: open, product: [气泡膜, 胶带]}]}
- "[浦江恒发包装](supplier)最近五张单": {asks: inbound_orders, supplier: 浦江恒发包装, sort: date desc, limit: 5}
  "有晚到的吗": {either: [{asks: inbound_orders, order: those, lateness: late}, {asks: inbound_orders, supplier: 浦江恒发包装, lateness: late, sort: date desc, limit: 5}]}
- "[包材](category)上个月用掉多少 花了多少钱": {asks: [units_shipped, value_shipped], category: 包材, period: 2026-04-01..2026-04-30}
- "预计到货日期没填的单子": beyond
- "帮货主催货，[汕头澄乐](supplier)晚了几天了": {asks: inbound_orders, supplier: 汕头澄乐, lateness: overdue}
- "[快递袋](product)的安全库存设的多少": {either: [{asks: product_record, product: 快递袋}, {asks: safety_stock, product: 快递袋}]}
- "下周到货最多的是哪一天": {either: [{asks: inbound_orders, by: day, period: 2026-05-18..2026-05-24, dated_by: due, sort: desc, limit: 1}, {asks: units_on_order, by: day, period: 2026-05-18..2026-05-24, dated_by: due, sort: desc, limit: 1}]}
- "有没有便宜点的纸箱厂推荐": cannot
- "所有供应商的联系方式": {asks: partner_record, with: {partner_type: supplier}}
- "上周下单这周已经到了的有哪些": {either: [{asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17, order: {asks: inbound_orders, period: 2026-05-04..2026-05-10}}, beyond]}
- "低于安全库存的按货主数一下": {asks: products, by: owner, below_safety_stock: yes}
- "商家在群里@我，[YW26051206630](outbound_order)啥情况": {asks: order_detail, order: YW26051206630}
- "[YW26051104417](outbound_order)买家说漏发": {asks: order_detail, order: YW26051104417}
  "谁拣的": {asks: tasks, task_kind: picking, order: YW26051104417}
- "[孩子屋母婴](customer)的加急单": {asks: orders, customer: 孩子屋母婴, priority: urgent}
- "[童趣优品](owner)对接人电话多少": {asks: partner_record, owner: 童趣优品}
- "[JT3099271546](outbound_order)什么时候出的仓": {asks: order_detail, order: JT3099271546}
- "打包的监控视频能看吗": cannot
- "[童趣优品](owner)昨天的退件都拆完入库没": {either: [{asks: inbound_orders, order_type: return, owner: 童趣优品, period: 2026-05-12..2026-05-12}, {asks: inbound_orders, order_type: return, status: open, owner: 童趣优品, period: 2026-05-12..2026-05-12}]}
- "今天有哪些单带[泡泡机](product)还没拣的": {either: [{asks: orders, product: 泡泡机, status: [pending, picking], period: 2026-05-13..2026-05-13}, {asks: orders, product: 泡泡机, status: [pending, picking], period: ..2026-05-13, dated_by: due}]}
  "一共几个": {either: [{asks: units_ordered, product: 泡泡机, status: [pending, picking], period: 2026-05-13..2026-05-13}, {asks: orders, product: 泡泡机, status: [pending, picking], period: 2026-05-13..2026-05-13}]}
- "[金华宝贝家](customer)三月份的订单还能查到吗": {asks: orders, customer: 金华宝贝家, period: 2026-03-01..2026-03-31}
- "[YW26051300276](outbound_order)最晚啥时候得发": {asks: order_detail, order: YW26051300276}
- "上周发[东北](region)的用的都是哪些快递": {asks: orders, by: carrier, region: 东北, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "这个客户[爱婴坊](customer)是哪的": {asks: partner_record, customer: 爱婴坊}
