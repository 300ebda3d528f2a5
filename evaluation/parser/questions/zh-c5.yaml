- role: customer
  "[婴儿湿巾80抽](product)剩多少": {asks: on_hand, product: 婴儿湿巾80抽}
- role: customer
  "我们今天有多少订单": {asks: orders, period: 2026-05-13..2026-05-13}
  "发出去几个了": {either: [{asks: orders, period: 2026-05-13..2026-05-13, status: shipped}, {asks: orders, period: 2026-05-13..2026-05-13, status: shipped, dated_by: done}]}
- role: customer
  "帮忙看下我们哪些货缺货了": {asks: products, out_of_stock: yes}
- role: customer
  "4月份我们一共发了多少件": {asks: units_shipped, period: 2026-04-01..2026-04-30}
  "按商品列一下": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: product}
- role: customer
  "[ASN260511A](inbound_order)入库完成了吗": {asks: delivery_detail, order: ASN260511A}
- role: customer
  "我们的货有过期的没": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- role: customer
  "我想预约明天送货": {either: [{asks: edit}, cannot]}
- role: customer
  "[杭州仓](warehouse)有我们多少货": {asks: on_hand, warehouse: 杭州仓}
  "[天津仓](warehouse)呢": {asks: on_hand, warehouse: 天津仓}
- role: customer
  "我们被订单占用的库存": {either: [{asks: locked}, {asks: locked, by: product}]}
- role: customer
  "最近的退货": {asks: inbound_orders, order_type: return, period: 2026-04-14..2026-05-13}
- role: customer
  "我们最大的客户是谁": {asks: units_shipped, by: customer, sort: desc, limit: 1}
- role: customer
  "能看别家的库存吗": {either: [cannot, {asks: help}]}
- "现在几个人有任务在做": {either: [{asks: tasks, status: open, by: operator}, {asks: tasks, status: in_progress, by: operator}]}
- "今日待发": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "[天津仓](warehouse)": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: 天津仓}
  "其中加急": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: 天津仓, priority: urgent}
- "[徐静](operator)昨天拣了几单": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: 徐静, period: 2026-05-12..2026-05-12}
- "上架任务还有几个没做": {asks: tasks, task_kind: putaway, status: open}
  "分别是谁的": {asks: tasks, task_kind: putaway, status: open, by: operator}
- "已经超时的加急单": {asks: orders, priority: urgent, lateness: overdue}
- "波次[WV26051304](wave)谁在拣": {either: [{asks: tasks, wave: WV26051304, by: operator}, {asks: tasks, wave: WV26051304, task_kind: picking, by: operator}]}
- "这周谁上架最多": {asks: units_put_away, by: operator, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
  "拣货呢": {asks: units_picked, by: operator, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
- "今天几点截单": cannot
- "正在收货的单": {asks: inbound_orders, status: receiving}
- "今天和昨天各发了多少单": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13, compare: previous}, {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-13, by: day}]}
- "[高磊](operator)没完成的": {asks: tasks, status: open, operator: 高磊}
  "第一个是什么货": {asks: tasks, task: row 1}
- "各状态订单数量": {asks: orders, by: status}
- "今天开了几个波次": {asks: tasks, by: wave, period: 2026-05-13..2026-05-13}
- "批号[N2601A](batch)库存分布": {either: [{asks: on_hand, by: location, batch: N2601A}, {asks: on_hand, by: warehouse, batch: N2601A}]}
- "[N2601A](batch)出给哪些店了": {asks: units_shipped, by: customer, batch: N2601A}
  "总共多少罐": {asks: units_shipped, batch: N2601A}
- "[有机奶粉2段800g](product)在库批次": {asks: on_hand, by: batch, product: 有机奶粉2段800g}
  "哪些是冻结的": {asks: on_hand, by: batch, product: 有机奶粉2段800g, stock_type: frozen}
- "[N2601B](batch)什么时候到的货": {asks: movements, movement_type: receipt, batch: N2601B}
  "哪张单": {either: [{asks: movements, movement_type: receipt, batch: N2601B}, {asks: movements, movement_type: receipt, batch: N2601B, by: order}, {asks: inbound_orders, batch: N2601B}]}
- "[贝贝屋](customer)拿过[N2601B](batch)吗": {asks: units_shipped, customer: 贝贝屋, batch: N2601B}
- "停发[N2601B](batch)": {asks: lock, batch: N2601B}
- "[北纬乳业](supplier)今年送过哪些货": {asks: units_received, by: product, supplier: 北纬乳业, period: 2026-01-01..2026-12-31}
- "[N2601A](batch)保质期到几号": {asks: earliest_expiry, by: batch, batch: N2601A}
- "[有机奶粉2段800g](product)的退货单有几张": {asks: inbound_orders, order_type: return, product: 有机奶粉2段800g}
- "库位使用情况": {asks: utilisation}
- "临期商品": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}, {asks: on_hand, by: product, days_to_expiry: {at_least: 0, at_most: 30}}]}
  "[辅食](category)的": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, category: 辅食}, {asks: on_hand, by: product, days_to_expiry: {at_least: 0, at_most: 30}, category: 辅食}]}
  "货主是谁": {asks: on_hand, by: owner, days_to_expiry: {at_least: 0, at_most: 30}, category: 辅食}
- "本月盘了多少次": {asks: counts, period: 2026-05-01..2026-05-31}
  "有差异的几次": {asks: counts, period: 2026-05-01..2026-05-31, difference: [short, over]}
- "[纸尿裤L54片](product)良品和残品各多少": {either: [{asks: on_hand, product: 纸尿裤L54片, stock_type: [good, damaged], by: stock_type}, {asks: on_hand, product: 纸尿裤L54片, by: stock_type}]}
- "三个月没有出库的": {either: [{asks: on_hand, by: product, days_idle: {at_least: 89}}, {asks: on_hand, by: product, days_idle: {at_least: 90}}]}
- "今天有没有库存调整": {asks: movements, movement_type: adjustment, period: 2026-05-13..2026-05-13}
- "[K12-03](location)是什么类型的库位": {asks: location_record, location: K12-03}
- "盘点[PD0512-01](stocktake)明细": {asks: lines_counted, stocktake: PD0512-01}
- "生成一张盘点单": {asks: open_count}
- "[奶瓶240ml](product)谁移的库": {either: [{asks: movements, movement_type: transfer, product: 奶瓶240ml}, {asks: movements, movement_type: transfer, product: 奶瓶240ml, by: operator}]}
- "冻结库位清单": {asks: storage_locations, location_status: on_hold}
- "哪个库区破损最多": {asks: on_hand, stock_type: damaged, by: zone, sort: desc, limit: 1}
- "[米粉225g](product)盘点对得上吗": {asks: [gains, losses], product: 米粉225g}
- "年底前到期的货值": {asks: stock_value, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}
- role: operator
  "[拉拉裤XL](product)位置": {asks: on_hand, by: location, product: 拉拉裤XL}
- role: operator
  "[K08-11](location)还有货吗": {either: [{asks: on_hand, by: product, location: K08-11}, {asks: on_hand, location: K08-11}]}
- role: operator
  "我的待办": {asks: tasks, operator: "@me", status: open}
- role: operator
  "[奶粉区](zone)有几个空位": {asks: storage_locations, occupancy: empty, zone: 奶粉区}
  "列一下": {asks: storage_locations, occupancy: empty, zone: 奶粉区}
- role: operator
  "[ASN260513C](inbound_order)计划数": {either: [{asks: delivery_detail, order: ASN260513C}, {asks: units_planned, order: ASN260513C}]}
- role: operator
  "[安抚奶嘴](product)条码多少": {asks: product_record, product: 安抚奶嘴}
- role: operator
  "[T5130466](task)状态": {asks: tasks, task: T5130466}
- role: operator
  "这个月我工资多少": cannot
- role: operator
  "[6970412358812](product)在哪个位": {asks: on_hand, by: location, product: "6970412358812"}
  "多少个": {either: [{asks: on_hand, by: location, product: "6970412358812"}, {asks: on_hand, product: "6970412358812"}]}
- role: operator
  "[K02-05](location)放的哪个批次": {asks: on_hand, by: batch, location: K02-05}
- role: operator
  "[E260513-2207](outbound_order)是加急的吗": {asks: order_detail, order: E260513-2207}
- role: operator
  "[北纬乳业](supplier)今天来不来": {asks: inbound_orders, supplier: 北纬乳业, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "[婴儿推车](product)多大体积": {asks: product_record, product: 婴儿推车}
- "[E260512-1840](outbound_order)": {asks: order_detail, order: E260512-1840}
  "物流单号": {asks: order_detail, order: E260512-1840}
- "[爱婴坊](customer)的订单都发了吗": {either: [{asks: orders, customer: 爱婴坊, status: open}, {asks: orders, customer: 爱婴坊}, {asks: orders, customer: 爱婴坊, by: status}]}
- "[YT7603318845021](outbound_order)里面是什么": {asks: order_detail, order: YT7603318845021}
- "[儿童牙膏](product)可售数量": {asks: available, product: 儿童牙膏}
  "哪个仓有": {asks: available, product: 儿童牙膏, by: warehouse}
- "[贝贝屋](customer)电话": {asks: partner_record, customer: 贝贝屋}
- "[爱婴坊](customer)近一个月买了什么": {either: [{asks: units_shipped, by: product, customer: 爱婴坊, period: 2026-04-14..2026-05-13}, {asks: units_ordered, by: product, customer: 爱婴坊, period: 2026-04-14..2026-05-13}]}
  "哪个最多": {either: [{asks: units_shipped, by: product, customer: 爱婴坊, period: 2026-04-14..2026-05-13, sort: desc, limit: 1}, {asks: units_ordered, by: product, customer: 爱婴坊, period: 2026-04-14..2026-05-13, sort: desc, limit: 1}]}
- "客户说没收到货怎么办": cannot
- "待收货的退货单": {either: [{asks: inbound_orders, order_type: return, status: open}, {asks: inbound_orders, order_type: return, status: pending}]}
  "哪些客户的": {either: [{asks: inbound_orders, order_type: return, status: open, by: customer}, {asks: inbound_orders, order_type: return, status: pending, by: customer}]}
- "[E260510-0932](outbound_order)是按时发的吗": {asks: order_detail, order: E260510-0932}
- "前天[圆通](carrier)发了多少单": {asks: orders, status: shipped, dated_by: done, carrier: 圆通, period: 2026-05-11..2026-05-11}
- "等[辅食机](product)的订单有哪些": {asks: orders, status: open, product: 辅食机}
- "昨天取消的订单": {asks: orders, status: cancelled, period: 2026-05-12..2026-05-12}
- "给[E260513-2251](outbound_order)改发顺丰": {asks: edit}
- "[东北](region)还有几单没发": {asks: orders, status: open, region: 东北}
- "月初到现在出库多少件": {either: [{asks: units_shipped, period: 2026-05-01..2026-05-13}, {asks: units_shipped, period: 2026-05-01..}, {asks: units_shipped, period: 2026-05-01..2026-05-31}]}
  "入库呢": {either: [{asks: units_received, period: 2026-05-01..2026-05-13}, {asks: units_received, period: 2026-05-01..}, {asks: units_received, period: 2026-05-01..2026-05-31}]}
- "各货主库存金额排名": {asks: stock_value, by: owner, sort: desc}
- "上个月销量前10": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
  "[杭州仓](warehouse)的": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 10, warehouse: 杭州仓}
- "两个仓发货及时率对比": {asks: on_time_rate, by: warehouse}
- "近四周每周订单量": {asks: orders, by: week, period: 2026-04-16..2026-05-13}
- "618预计多少单": cannot
- "[洗护](category)库存占比": {asks: on_hand, part: {category: 洗护}}
- "今年哪个月发货最多": {asks: units_shipped, by: month, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "合作的客户有多少家": {asks: partner_record, with: {partner_type: customer}}
- "上月各区域出库件数": {asks: units_shipped, by: region, period: 2026-04-01..2026-04-30}
- "平均每单多少件": {asks: units_per_order}
- "总库存多少件": {asks: on_hand}
  "可用多少": {asks: available}
- "不够安全库存的": {asks: products, below_safety_stock: yes}
  "各差多少": {either: [{asks: shortfall, by: product}, {asks: shortfall, by: product, below_safety_stock: yes}]}
- "[纸尿裤M64片](product)采购单下了没": {either: [{asks: inbound_orders, order_type: purchase, status: open, product: 纸尿裤M64片}, {asks: inbound_orders, order_type: purchase, product: 纸尿裤M64片}]}
  "预计哪天到": {either: [{asks: inbound_orders, order_type: purchase, status: open, product: 纸尿裤M64片, sort: date asc}, {asks: inbound_orders, status: open, product: 纸尿裤M64片, sort: date asc}]}
- "今天应到未到": {either: [{asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, status: open, period: ..2026-05-13, dated_by: due}]}
- "[柔佳纸业](supplier)供哪些商品": {asks: products, supplier: 柔佳纸业}
  "库存各多少": {either: [{asks: on_hand, by: product, supplier: 柔佳纸业}, {asks: on_hand, by: product, product: those}]}
- "在途总量": {asks: units_on_order}
- "5月到货的采购单": {either: [{asks: inbound_orders, order_type: purchase, status: completed, dated_by: done, period: 2026-05-01..2026-05-31}, {asks: inbound_orders, order_type: purchase, dated_by: due, period: 2026-05-01..2026-05-31}]}
- "[果泥100g](product)成本": {asks: product_record, product: 果泥100g}
- "[柔佳纸业](supplier)账期多久": cannot
- "哪个供应商迟到次数最多": {either: [{asks: inbound_orders, lateness: late, by: supplier, sort: desc, limit: 1}, {asks: inbound_orders, lateness: [overdue, late], by: supplier, sort: desc, limit: 1}]}
- "[ASN260506B](inbound_order)少收多少": {either: [{asks: delivery_detail, order: ASN260506B}, {asks: units_short, order: ASN260506B}]}
- "[贝亲](brand)上周出库量": {asks: units_shipped, brand: 贝亲, period: 2026-05-04..2026-05-10}
- "[婴儿洗衣液1L](product)供应商联系方式": {either: [{asks: partner_record, supplier: {asks: products, by: product_supplier, product: 婴儿洗衣液1L}}, {asks: product_record, product: 婴儿洗衣液1L}]}
- "可用库存为0的商品": {asks: products, out_of_stock: yes}
- "你是谁": {either: [{asks: help}, cannot]}
- role: operator
  "[K15-01](location)装了百分之多少": {asks: location_fill, location: K15-01}
- "单价超过200的商品": beyond
- role: customer
  "我们[棉柔巾](product)这周的出入库记录": {asks: movements, product: 棉柔巾, period: 2026-05-11..2026-05-17}
- "[萌芽母婴](owner)本月发了几单": {asks: orders, owner: 萌芽母婴, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
  "未发的呢": {either: [{asks: orders, owner: 萌芽母婴, status: open}, {asks: orders, owner: 萌芽母婴, status: open, period: 2026-05-01..2026-05-31}]}
- "我们有几个仓库": {asks: warehouse_record}
