- "昨天的盘点差异": {either: [{asks: [gains, losses], period: 2026-05-12..2026-05-12}, {asks: lines_counted, difference: [short, over], period: 2026-05-12..2026-05-12}]}
  "只看少了的": {either: [{asks: losses, period: 2026-05-12..2026-05-12}, {asks: lines_counted, difference: short, period: 2026-05-12..2026-05-12}]}
- "[深沟球轴承6205](product)结存": {asks: on_hand, product: 深沟球轴承6205}
- "一年没动的物料": {asks: on_hand, by: product, days_idle: {at_least: 365}}
  "总金额": {asks: stock_value, days_idle: {at_least: 365}}
- "[无锡仓](warehouse)损坏的库存": {either: [{asks: on_hand, stock_type: damaged, warehouse: 无锡仓}, {asks: on_hand, stock_type: damaged, warehouse: 无锡仓, by: product}]}
- "哪些储位是空的": {asks: storage_locations, occupancy: empty}
  "[重货区](zone)的": {asks: storage_locations, occupancy: empty, zone: 重货区}
- "上周调整了多少笔": {asks: movements, movement_type: adjustment, period: 2026-05-04..2026-05-10}
  "都是谁调的": {asks: movements, movement_type: adjustment, period: 2026-05-04..2026-05-10, by: operator}
- "[液压油46号](product)有没有过期的": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: 液压油46号}
- "[3-A-012](location)的库存明细": {asks: on_hand, by: product, location: 3-A-012}
- "盘点[IC2605-07](stocktake)完成没有": {asks: count_progress, stocktake: IC2605-07}
- "差异原因是什么": cannot
- "预留数量最多的五个料": {asks: locked, by: product, sort: desc, limit: 5}
- "停用储位按仓库统计": {asks: storage_locations, location_status: disabled, by: warehouse}
- "[三角带B型](product)最后一次变动是什么时候": {asks: movements, product: 三角带B型, sort: date desc, limit: 1}
- "今年没盘过的物料": {asks: lines_counted, by: product, period: 2026-01-01..2026-12-31, lines_counted: {at_most: 0}}
- "[HT2512](batch)这批螺栓发到哪些厂了": {asks: units_shipped, by: customer, batch: HT2512}
  "哪天发的": {either: [{asks: movements, movement_type: shipment, batch: HT2512}, {asks: units_shipped, by: [customer, day], batch: HT2512}, {asks: units_shipped, by: day, batch: HT2512}]}
- "[HT2512](batch)剩余数量": {asks: on_hand, batch: HT2512}
- "[高强螺栓M16](product)一共几个批次": {either: [{asks: batches_in_stock, product: 高强螺栓M16}, {asks: on_hand, by: batch, product: 高强螺栓M16}]}
- "[HT2601](batch)来料是哪家": {either: [{asks: units_received, by: supplier, batch: HT2601}, {asks: movements, movement_type: receipt, batch: HT2601}]}
  "来了多少": {either: [{asks: units_received, batch: HT2601}, {asks: units_received, by: supplier, batch: HT2601}]}
- "[HT2601](batch)有没有被预留": {asks: locked, batch: HT2601}
- "材质证明发我一下": cannot
- "[宏达机械](customer)收了多少[HT2512](batch)": {asks: units_shipped, customer: 宏达机械, batch: HT2512}
- "[永年紧固件](supplier)的入库记录": {asks: movements, movement_type: receipt, supplier: 永年紧固件}
  "只要今年的": {asks: movements, movement_type: receipt, supplier: 永年紧固件, period: 2026-01-01..2026-12-31}
- "[高强螺栓M16](product)还有哪些单没发": {asks: orders, status: open, product: 高强螺栓M16}
- role: operator
  "[内六角扳手](product)哪个储位": {asks: on_hand, by: location, product: 内六角扳手}
  "有几把": {either: [{asks: on_hand, by: location, product: 内六角扳手}, {asks: on_hand, product: 内六角扳手}]}
- role: operator
  "我名下几个任务没完": {asks: tasks, operator: "@me", status: open}
- role: operator
  "[2-C-105](location)是啥": {asks: on_hand, by: product, location: 2-C-105}
- role: operator
  "[WR26051302](inbound_order)要收哪些料": {asks: delivery_detail, order: WR26051302}
- role: operator
  "[切割片105mm](product)够不够500片": {asks: available, product: 切割片105mm}
- role: operator
  "[5-B-003](location)最多放多少": {asks: location_record, location: 5-B-003}
  "现在放了多少": {either: [{asks: on_hand, location: 5-B-003}, {asks: location_fill, location: 5-B-003}]}
- role: operator
  "叉车钥匙在谁那": cannot
- role: operator
  "[PU3381](task)上到哪": {either: [{asks: tasks, task: PU3381}, {asks: tasks, task: PU3381, by: location}]}
- role: operator
  "今天到货清单": {either: [{asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, status: completed, period: 2026-05-13..2026-05-13, dated_by: done}]}
- role: operator
  "[焊条3.2mm](product)单重": {asks: product_record, product: 焊条3.2mm}
- role: operator
  "[DO26051319](outbound_order)拣完没有": {either: [{asks: order_detail, order: DO26051319}, {asks: tasks, order: DO26051319, task_kind: picking}]}
- role: operator
  "帮我把[PU3381](task)点完成": {asks: edit}
- role: operator
  "[劳保手套](product)别的仓有没有": {asks: on_hand, by: warehouse, product: 劳保手套}
- "请购清单 低于安全库存的": {asks: products, below_safety_stock: yes}
- "[气动接头8mm](product)现有和在途": {asks: [on_hand, units_on_order], product: 气动接头8mm}
- "超期采购单": {asks: inbound_orders, order_type: purchase, lateness: overdue}
  "超了一周以上的": {either: [{asks: inbound_orders, order_type: purchase, lateness: overdue, days_overdue: {above: 7}}, {asks: inbound_orders, order_type: purchase, lateness: overdue, days_overdue: {at_least: 7}}]}
  "供应商电话": {asks: partner_record, supplier: those}
- "[WR26050811](inbound_order)交期": {asks: delivery_detail, order: WR26050811}
- "[人本轴承](supplier)本月交了几单": {asks: inbound_orders, supplier: 人本轴承, status: completed, dated_by: done, period: 2026-05-01..2026-05-31}
  "准时的几单": {asks: inbound_orders, supplier: 人本轴承, status: completed, dated_by: done, period: 2026-05-01..2026-05-31, lateness: on_time}
- "[密封件](category)都是谁供货": {asks: products, by: product_supplier, category: 密封件}
- "本周五前能到的货": {either: [{asks: inbound_orders, status: open, period: ..2026-05-15, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-15, dated_by: due}]}
- "[接触器220V](product)单位成本": {asks: product_record, product: 接触器220V}
- "哪家报价最低": cannot
- "部分到货的单": {asks: inbound_orders, received: partly}
- "四月入库数量按供应商排": {asks: units_received, by: supplier, period: 2026-04-01..2026-04-30, sort: desc}
- "[黄油](product)每个月出多少": {either: [{asks: units_shipped, product: 黄油, by: month}, {asks: units_shipped, product: 黄油, per: month}]}
- "没库存又有订单的料": {asks: units_to_ship, by: product, out_of_stock: yes}
- "各仓出库单数 本月": {either: [{asks: orders, by: warehouse, period: 2026-05-01..2026-05-31}, {asks: orders, by: warehouse, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}]}
  "上月": {either: [{asks: orders, by: warehouse, period: 2026-04-01..2026-04-30}, {asks: orders, by: warehouse, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}]}
- "库存总值": {asks: stock_value}
- "哪类物料最压钱": {asks: stock_value, by: category, sort: desc, limit: 1}
  "里面前五是哪些": {either: [{asks: stock_value, by: product, category: those, sort: desc, limit: 5}, {asks: stock_value, by: product, category: row 1, sort: desc, limit: 5}]}
- "今年客户排名": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc}
- "四月延期发货多少单": {asks: orders, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}
- "[沈阳仓](warehouse)储位占用率": {asks: utilisation, warehouse: 沈阳仓}
  "[长沙仓](warehouse)": {asks: utilisation, warehouse: 长沙仓}
- "这个月进的多还是出的多": {asks: [units_received, units_shipped], period: 2026-05-01..2026-05-31}
- "仓库租金一年多少": cannot
- "近半年出库趋势": {asks: units_shipped, by: month, period: 2025-11-14..2026-05-13}
- "各承运商占比": {asks: orders, by: carrier, share: true}
- "账实相符率": {asks: count_accuracy}
- "[SKF](brand)和[NSK](brand)库存对比": {asks: on_hand, brand: [SKF, NSK], by: brand}
- "物料一共多少种": {asks: products}
- role: customer
  "我方寄存的货还有多少": {asks: on_hand}
- role: customer
  "[变频器2.2kW](product)本周出了几台": {asks: units_shipped, product: 变频器2.2kW, period: 2026-05-11..2026-05-17}
  "给谁的": {asks: units_shipped, product: 变频器2.2kW, period: 2026-05-11..2026-05-17, by: customer}
- role: customer
  "我方未出库订单": {asks: orders, status: open}
- role: customer
  "我方有没有呆滞料": {asks: on_hand, by: product, slow_mover: yes}
- role: customer
  "上次补的货哪天入的库": {either: [{asks: movements, movement_type: receipt, sort: date desc, limit: 1}, {asks: inbound_orders, status: completed, dated_by: done, sort: date desc, limit: 1}]}
- role: customer
  "仓库地址发一下": {either: [{asks: warehouse_record}, cannot]}
- role: customer
  "[伺服电机](product)可用几台": {asks: available, product: 伺服电机}
  "安全库存是多少": {asks: product_record, product: 伺服电机}
- role: customer
  "我方库存金额分仓": {asks: stock_value, by: warehouse}
- role: customer
  "有没有被调整过库存": {asks: movements, movement_type: adjustment}
- role: customer
  "今年每月出货量": {asks: units_shipped, by: month, period: 2026-01-01..2026-12-31}
- role: customer
  "[DO26051144](outbound_order)发了吗": {asks: order_detail, order: DO26051144}
- "[宏达机械](customer)的单到哪一步了": {asks: orders, customer: 宏达机械}
- "[DO26051207](outbound_order)哪天要交": {asks: order_detail, order: DO26051207}
  "都有什么料": {asks: order_detail, order: DO26051207}
  "库存够吗": {asks: why_held, order: DO26051207}
- "[江南重工](customer)联系人": {asks: partner_record, customer: 江南重工}
- "[DO26050833](outbound_order)承运商和单号": {asks: order_detail, order: DO26050833}
- "本周发给[江南重工](customer)的": {either: [{asks: units_shipped, by: product, customer: 江南重工, period: 2026-05-11..2026-05-17}, {asks: orders, status: shipped, dated_by: done, customer: 江南重工, period: 2026-05-11..2026-05-17}]}
  "上周的": {either: [{asks: units_shipped, by: product, customer: 江南重工, period: 2026-05-04..2026-05-10}, {asks: orders, status: shipped, dated_by: done, customer: 江南重工, period: 2026-05-04..2026-05-10}]}
- "[万向轮4寸](product)现货": {either: [{asks: available, product: 万向轮4寸}, {asks: on_hand, product: 万向轮4寸}]}
- "把[DO26051322](outbound_order)设成加急": {asks: edit}
- "四月份的退货": {either: [{asks: inbound_orders, order_type: return, period: 2026-04-01..2026-04-30}, {asks: units_returned, period: 2026-04-01..2026-04-30}]}
  "哪个料退得多": {asks: units_returned, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "没发齐的订单": {either: [{asks: orders, shipped: partly}, {asks: orders, difference: short}]}
- "[苏南](region)客户本月下了多少单": {asks: orders, region: 苏南, period: 2026-05-01..2026-05-31}
- "[KY4000518273](outbound_order)对应订单": {asks: order_detail, order: KY4000518273}
- "谁买过[电磁阀](product)": {asks: units_shipped, by: customer, product: 电磁阀}
- "[恒力泵业](customer)最近一次下单": {asks: orders, customer: 恒力泵业, sort: date desc, limit: 1}
- "手头还有多少拣货任务": {asks: tasks, task_kind: picking, status: open}
  "[无锡仓](warehouse)": {asks: tasks, task_kind: picking, status: open, warehouse: 无锡仓}
- "[钱伟](operator)今天干了多少": {asks: tasks, operator: 钱伟, status: done, dated_by: done, period: 2026-05-13..2026-05-13}
- "加急未发": {asks: orders, priority: urgent, status: open}
  "谁在拣": {either: [{asks: tasks, task_kind: picking, order: those}, {asks: tasks, task_kind: picking, order: those, by: operator}]}
- "今天已发货的订单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "[LOT0513-2](wave)波次有多少任务": {asks: tasks, wave: LOT0513-2}
- "各人待上架数量": {either: [{asks: tasks, task_kind: putaway, status: open, by: operator}, {asks: units_left, task_kind: putaway, by: operator}]}
- "明后两天要交的单": {either: [{asks: orders, period: 2026-05-14..2026-05-15, dated_by: due}, {asks: orders, status: open, period: 2026-05-14..2026-05-15, dated_by: due}]}
- "[朱海涛](operator)请假了吗": cannot
- "上个月拣货件数排行": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, sort: desc}
  "前三": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "今天收货多少件": {asks: units_received, period: 2026-05-13..2026-05-13}
- "前天开的任务还有没做完的吗": {asks: tasks, status: open, period: 2026-05-11..2026-05-11}
- "哪个仓逾期单最多": {asks: orders, lateness: overdue, by: warehouse, sort: desc, limit: 1}
- "[3-A-012](location)今天谁拣过": {either: [{asks: units_picked, by: operator, location: 3-A-012, period: 2026-05-13..2026-05-13}, {asks: tasks, task_kind: picking, status: done, dated_by: done, by: operator, location: 3-A-012, period: 2026-05-13..2026-05-13}]}
- "查询结果能导出吗": {asks: export}
- role: operator
  "[油品区](zone)有哪些货": {asks: on_hand, by: product, zone: 油品区}
- "[汇川](owner)的货占几个储位": {asks: locations_in_stock, owner: 汇川}
- "下个月到期的[胶粘剂](category)": {asks: on_hand, by: batch, category: 胶粘剂, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- role: operator
  "[6941187203354](product)规格": {asks: product_record, product: "6941187203354"}
- "本月移库记录": {asks: movements, movement_type: transfer, period: 2026-05-01..2026-05-31}
  "[长沙仓](warehouse)的": {asks: movements, movement_type: transfer, period: 2026-05-01..2026-05-31, warehouse: 长沙仓}
- "早上好": {asks: greeting}
