- "[同济康大药房](customer)还有哪些单没发": {asks: orders, customer: 同济康大药房, status: open}
- "[亲亲宝贝](customer)来催单了，他们哪些单已经超期": {asks: orders, customer: 亲亲宝贝, lateness: overdue}
- "[哥伦布仓](warehouse)有哪些单子已经超时还没发": {asks: orders, warehouse: 哥伦布仓, lateness: overdue}
- "[苏州](warehouse)拣完了等装车的有哪些": {asks: orders, warehouse: 苏州, status: picked}
- "4月份准时发货率多少": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- "[BC0421-F1](wave)这个波次还差几条没拣": {either: [{asks: tasks, wave: BC0421-F1, status: open}, {asks: tasks, wave: BC0421-F1, status: open, task_kind: picking}]}
- "上个月从接单到发货平均要几个小时": {asks: order_cycle_time, period: 2026-04-01..2026-04-30}
- "今天[武汉](warehouse)还有哪几张入库单要到": {asks: inbound_orders, warehouse: 武汉, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
- "叉车还有几台能用": cannot
- "明天早班排了几个人": cannot
- "今天[长春](warehouse)谁请假了": cannot
- "[L251204A](batch)的胎都装到哪些车上了，要车架号": cannot
- "预测一下下个月[燕麦奶](product)能卖多少": cannot
- "哪些商品低于安全库存了": {asks: products, below_safety_stock: yes}
- "有没有完全断货的品": {asks: products, out_of_stock: yes}
- "[除草剂](product)在途还有多少": {asks: units_on_order, product: 除草剂}
- "[恒泰制动](supplier)还有几张单没交货": {asks: inbound_orders, supplier: 恒泰制动, status: open}
- "[RK260409-01](inbound_order)少收了多少": {either: [{asks: delivery_detail, order: RK260409-01}, {asks: units_short, order: RK260409-01}]}
- "[1段奶粉](product)是哪家供应商送的": {either: [{asks: units_received, product: 1段奶粉, by: supplier}, {asks: product_record, product: 1段奶粉}, {asks: inbound_orders, product: 1段奶粉, by: supplier}]}
- "[阿莫西林](product)5月出了多少": {asks: units_shipped, product: 阿莫西林, period: 2026-05-01..2026-05-31}
  "4月呢": {asks: units_shipped, product: 阿莫西林, period: 2026-04-01..2026-04-30}
- "最近30天一件都没出过、但还有库存的商品": {either: [{asks: on_hand, by: product, slow_mover: yes}, {asks: on_hand, by: product, days_idle: {at_least: 30}}, {asks: products, slow_mover: yes}, {asks: products, slow_mover: yes, period: 2026-04-14..2026-05-13}]}
- "[CK260931088](outbound_order)查一下": {asks: order_detail, order: CK260931088}
- "[SO-79999](outbound_order)发货了吗": {asks: order_detail, order: SO-79999}
- "[乐宝孕婴](customer)这个月下了几单": {asks: orders, customer: 乐宝孕婴, period: 2026-05-01..2026-05-31}
- "客户想要100瓶[玻尿酸精华](product)，现在可用的有多少": {asks: available, product: 玻尿酸精华}
- "4月下单最多的客户是谁": {asks: orders, period: 2026-04-01..2026-04-30, by: customer, sort: desc, limit: 1}
- "[长安仁心药房](customer)没发的单有哪些": {asks: orders, customer: 长安仁心药房, status: open}
  "哪张是加急的": {asks: orders, customer: 长安仁心药房, status: open, priority: urgent}
- "[江城妇幼门诊](customer)4月份从我们这拿了多少件货": {asks: units_shipped, customer: 江城妇幼门诊, period: 2026-04-01..2026-04-30}
- "30天内要到期的批次": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}]}
- "[PD26082801](stocktake)盘出来几行有差异": {either: [{asks: lines_counted, stocktake: PD26082801, difference: [short, over]}, {asks: count_progress, stocktake: PD26082801}]}
- "[长春](warehouse)[轮胎区](zone)还有几个空库位能用": {asks: storage_locations, warehouse: 长春, zone: 轮胎区, occupancy: empty}
- "[里诺仓](warehouse)[冷藏区](zone)现在有多少件货": {asks: on_hand, warehouse: 里诺仓, zone: 冷藏区}
- "[10kg的成猫粮](product)库存是多少": {asks: on_hand, product: 10kg的成猫粮}
- "4月做了几笔库存调整": {asks: movements, movement_type: adjustment, period: 2026-04-01..2026-04-30}
- "[收货区](zone)还堆着哪些货没上架": {asks: on_hand, zone: 收货区, by: product}
- "[武汉仓](warehouse)破损的有哪些": {asks: on_hand, warehouse: 武汉仓, stock_type: damaged, by: product}
  "[西安](warehouse)呢": {asks: on_hand, warehouse: 西安, stock_type: damaged, by: product}
- "把过期的[碎碎面](product)全部报废掉": {asks: edit}
- "批次[L2603-245](batch)发给了哪些客户": {either: [{asks: units_shipped, batch: L2603-245, by: customer}, {asks: trace, batch: L2603-245}]}
- "[同济康大药房](customer)收过多少[L2605G49](batch)": {asks: units_shipped, customer: 同济康大药房, batch: L2605G49}
- "[L260116A](batch)现在分布在哪些库位": {asks: on_hand, batch: L260116A, by: location}
- "哪些没发的单里有[卡车蓄电池](product)": {asks: orders, product: 卡车蓄电池, status: open}
- "[眼线液](product)要召回，库里现在有哪几个批号": {asks: on_hand, product: 眼线液, by: batch}
- "[头孢](product)[L2604F93](batch)冻结了多少，还有多少没冻结": {either: [{asks: on_hand, product: 头孢, batch: L2604F93, by: stock_type}, [{asks: on_hand, product: 头孢, batch: L2604F93, stock_type: frozen}, {asks: on_hand, product: 头孢, batch: L2604F93, stock_type: {is_not: frozen}}]]}
- "5月1号以后[阿莫西林](product)发给了几家客户": {either: [{asks: units_shipped, product: 阿莫西林, by: customer, period: 2026-05-01..}, {asks: units_shipped, product: 阿莫西林, by: customer, period: 2026-05-02..}]}
- "批次[L26098B](batch)还剩多少": {asks: on_hand, batch: L26098B}
  "在哪些库位": {asks: on_hand, batch: L26098B, by: location}
- "[萌购电商](customer)4月发了几单": {asks: orders, customer: 萌购电商, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
  "[乐宝孕婴](customer)呢": {asks: orders, customer: 乐宝孕婴, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
- "今天到了哪些货？给我入库单号": {either: [{asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}, {asks: units_received, period: 2026-05-13..2026-05-13, by: order}, {asks: units_received, period: 2026-05-13..2026-05-13, by: [product, order]}]}
- "[番茄肥](product)四月份出了多少": {asks: units_shipped, product: 番茄肥, period: 2026-04-01..2026-04-30}
  "五月到现在呢": {either: [{asks: units_shipped, product: 番茄肥, period: 2026-05-01..2026-05-31}, {asks: units_shipped, product: 番茄肥, period: 2026-05-01..2026-05-13}, {asks: units_shipped, product: 番茄肥, period: 2026-05-01..}]}
- "这个月哪些采购单到货数量不足": {either: [{asks: inbound_orders, order_type: purchase, difference: short, period: 2026-05-01..2026-05-31}, {asks: inbound_orders, order_type: purchase, difference: short, period: 2026-05-01..2026-05-31, dated_by: done}]}
- "四月份收到了几张退货单": {asks: inbound_orders, order_type: return, period: 2026-04-01..2026-04-30, status: completed, dated_by: done}
- "[CC-428](stocktake)盘点有几行有差异": {asks: lines_counted, stocktake: CC-428, difference: [short, over]}
  "是哪些商品": {either: [{asks: lines_counted, stocktake: CC-428, difference: [short, over]}, {asks: lines_counted, stocktake: CC-428, difference: [short, over], by: product}]}
- "[L2606-393](batch)还剩多少没冻结": {either: [{asks: on_hand, batch: L2606-393, stock_type: {is_not: frozen}}, {asks: on_hand, batch: L2606-393, stock_type: good}, {asks: available, batch: L2606-393}]}
- "[佛山](warehouse)今天到现在进了多少张出库单": {asks: orders, warehouse: 佛山, period: 2026-05-13..2026-05-13}
- "[长春](warehouse)和[佛山](warehouse)这个月各发了多少单": {asks: orders, warehouse: [长春, 佛山], status: shipped, dated_by: done, period: 2026-05-01..2026-05-31, by: warehouse}
- "4月取消了多少单": {asks: orders, status: cancelled, period: 2026-04-01..2026-04-30}
  "3月呢": {asks: orders, status: cancelled, period: 2026-03-01..2026-03-31}
  "只算[长春](warehouse)": {asks: orders, status: cancelled, period: 2026-03-01..2026-03-31, warehouse: 长春}
- "缺货又没下采购单的是哪些，就是低于安全库存而且没有在途的": {either: [{asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, below_safety_stock: yes, units_on_order: {at_most: 0}}]}
- "[发电机](product)还有货吗": {either: [{asks: on_hand, product: 发电机}, {asks: available, product: 发电机}]}
  "订了没有": {either: [{asks: units_on_order, product: 发电机}, {asks: inbound_orders, product: 发电机, status: open}, {asks: inbound_orders, product: 发电机, status: open, order_type: purchase}]}
  "订了多少个": {asks: units_on_order, product: 发电机}
- "[60Ah电瓶](product)[长春](warehouse)可用多少": {asks: available, product: 60Ah电瓶, warehouse: 长春}
  "那[佛山](warehouse)呢": {asks: available, product: 60Ah电瓶, warehouse: 佛山}
- "[佛山仓](warehouse)库存金额是多少": {asks: stock_value, warehouse: 佛山仓}
- "[长春](warehouse)有哪些破损品": {asks: on_hand, warehouse: 长春, stock_type: damaged, by: product}
  "按成本算值多少钱": {either: [{asks: stock_value, warehouse: 长春, stock_type: damaged}, {asks: stock_value, warehouse: 长春, stock_type: damaged, by: product}]}
- "[L251231C](batch)库存在哪": {asks: on_hand, batch: L251231C, by: location}
  "发出去过多少": {asks: units_shipped, batch: L251231C}
  "都给了谁": {asks: units_shipped, batch: L251231C, by: customer}
- "还没发的加急单有哪些": {asks: orders, status: open, priority: urgent}
  "其中今天必须发的是哪几单": {either: [{asks: orders, status: open, priority: urgent, dated_by: due, period: 2026-05-13..2026-05-13}, {asks: orders, status: open, priority: urgent, dated_by: due, period: ..2026-05-13}]}
- "哪个客户没发的单最多": {asks: orders, status: open, by: customer, sort: desc, limit: 1}
- "[SO-40549](outbound_order)订了哪些货": {asks: order_detail, order: SO-40549}
  "一共多少件": {either: [{asks: order_detail, order: SO-40549}, {asks: units_ordered, order: SO-40549}]}
- "[CC-112](stocktake)还有几行没盘": {asks: count_progress, stocktake: CC-112}
- "[CC-105](stocktake)盘点结果": {either: [{asks: count_progress, stocktake: CC-105}, {asks: [gains, losses], stocktake: CC-105}]}
  "有差异的是哪几个库位": {either: [{asks: lines_counted, stocktake: CC-105, difference: [short, over]}, {asks: lines_counted, stocktake: CC-105, difference: [short, over], by: location}]}
- "查下[L26118G](batch)的库存": {either: [{asks: on_hand, batch: L26118G}, {asks: on_hand, batch: L26118G, by: product}]}
  "其中破损的有几支": {either: [{asks: on_hand, batch: L26118G, stock_type: damaged}, {asks: on_hand, batch: L26118G, by: product, stock_type: damaged}]}
- "[L2604-304](batch)这批货是哪张入库单进来的？": {either: [{asks: inbound_orders, batch: L2604-304}, {asks: units_received, batch: L2604-304, by: order}, {asks: trace, batch: L2604-304}]}
- "上周[拾光连锁](customer)下了多少张出库单": {asks: orders, customer: 拾光连锁, period: 2026-05-04..2026-05-10}
- "[CNT-605](stocktake)哪些库位盘亏了": {either: [{asks: lines_counted, stocktake: CNT-605, difference: short}, {asks: lines_counted, stocktake: CNT-605, difference: short, by: location}, {asks: losses, stocktake: CNT-605, by: location}]}
- "最近五天每天的出库量": {asks: units_shipped, period: 2026-05-09..2026-05-13, by: day}
- "周转最快的三个商品": {asks: turnover, by: product, sort: desc, limit: 3}
- "[SO-77989](outbound_order)怎么还没发货？": {asks: why_held, order: SO-77989}
- "[地堆区](zone)安排一次盘点": {asks: open_count, zone: 地堆区}
- "到5月15日为止要发的单，[CF-1001](product)需求多少，够发吗": {asks: coverage, product: CF-1001, period: ..2026-05-15}
- role: operator
  "[武汉](warehouse) [蒙脱石散](product)放哪": {asks: on_hand, warehouse: 武汉, product: 蒙脱石散, by: location}
- role: operator
  "[里诺](warehouse)的[漂粉](product)放在哪个库位": {asks: on_hand, warehouse: 里诺, product: 漂粉, by: location}
- role: operator
  "[RA-02-1](location)上有啥": {asks: on_hand, location: RA-02-1, by: product}
- role: operator
  "[重卡胎](product)一条多重": {asks: product_record, product: 重卡胎}
- role: operator
  "叉车钥匙在谁那里": cannot
- role: operator
  "红色的[冲锋衣](product)有多少件": cannot
- role: operator
  "我有要上架的吗 放哪个位": {either: [{asks: tasks, task_kind: putaway, status: open, operator: "@me"}, {asks: tasks, task_kind: putaway, status: open, operator: "@me", by: location}]}
- role: operator
  "[武汉仓](warehouse)[布洛芬混悬液](product)先出哪个批次": {asks: earliest_expiry, warehouse: 武汉仓, product: 布洛芬混悬液, by: batch, sort: asc, limit: 1}
- role: operator
  "[哥伦布仓](warehouse)[洗甲水](product)还有多少瓶": {asks: on_hand, warehouse: 哥伦布仓, product: 洗甲水}
- role: operator
  "[成都仓](warehouse)的[猫条](product)还有多少？": {asks: on_hand, warehouse: 成都仓, product: 猫条}
- role: operator
  "[武汉仓](warehouse)[2段奶粉](product)在哪": {asks: on_hand, warehouse: 武汉仓, product: 2段奶粉, by: location}
  "[3段](product)的呢": {asks: on_hand, warehouse: 武汉仓, product: 3段, by: location}
- role: operator
  "我名下没拣完的是哪几个订单": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: tasks, task_kind: picking, status: open, operator: "@me", by: order}]}
- role: operator
  "[XA-02-05](location)": {asks: on_hand, location: XA-02-05, by: product}
  "这里哪个货过期了": {either: [{asks: on_hand, location: XA-02-05, by: product, days_to_expiry: {below: 0}}, {asks: on_hand, location: XA-02-05, by: batch, days_to_expiry: {below: 0}}]}
- role: operator
  "[布里斯托](warehouse)[卷尺](product)还有多少": {asks: on_hand, warehouse: 布里斯托, product: 卷尺}
  "放在哪儿": {asks: on_hand, warehouse: 布里斯托, product: 卷尺, by: location}
- role: operator
  "我还有拣货任务吗": {asks: tasks, task_kind: picking, status: open, operator: "@me"}
- role: operator
  "[露营装备](category)类有哪些商品": {asks: products, category: 露营装备}
- role: operator
  "[挂耳咖啡](product)被锁定了多少": {asks: locked, product: 挂耳咖啡}
- role: operator
  "看下临期的货": {either: [{asks: on_hand, days_to_expiry: {at_least: 0, at_most: 30}, by: batch}, {asks: on_hand, days_to_expiry: {at_least: 0, at_most: 30}, by: product}]}
- role: operator
  "[高架区](zone)还剩几个空库位": {asks: storage_locations, zone: 高架区, occupancy: empty}
- role: operator
  "还没发出去的加急单有哪几张": {asks: orders, status: open, priority: urgent}
- role: operator
  "还有哪些上架任务没做完": {asks: tasks, task_kind: putaway, status: open}
- role: operator
  "[猫砂](product)还有多少库存": {asks: on_hand, product: 猫砂}
  "[豆腐](product)的": {asks: on_hand, product: 豆腐}
- role: customer
  "[Fernleigh](owner) 的[营养土](product)库存有多少": {asks: on_hand, owner: Fernleigh, product: 营养土}
- role: customer
  "我司有哪些药品已经过期了？": {either: [{asks: on_hand, days_to_expiry: {below: 0}, by: product}, {asks: on_hand, days_to_expiry: {below: 0}, by: batch}]}
- role: customer
  "你好，请问我们的[冻干鸡胸肉](product)还有多少可用？": {asks: available, product: 冻干鸡胸肉}
- role: customer
  "[小儿感冒颗粒](product)还有多少": {asks: on_hand, product: 小儿感冒颗粒}
  "分仓看一下": {asks: on_hand, product: 小儿感冒颗粒, by: warehouse}
- role: customer
  "我家哪些品该补货了": {asks: products, below_safety_stock: yes}
- role: customer
  "我们的入库单还有哪些没到仓": {asks: inbound_orders, status: open}
- role: customer
  "一个月内要到期的货有哪些": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}, {asks: on_hand, by: product, days_to_expiry: {at_least: 0, at_most: 30}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-13}}, {asks: on_hand, by: product, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}, {asks: on_hand, by: product, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-13}}]}
- role: customer
  "[齿轮油](product)库存": {asks: on_hand, product: 齿轮油}
  "[黄油](product)呢": {asks: on_hand, product: 黄油}
- role: customer
  "这个月哪个客户拿我们的货最多（按数量）": {asks: units_shipped, period: 2026-05-01..2026-05-31, by: customer, sort: desc, limit: 1}
- role: customer
  "[胶原蛋白面膜](product)还有多少": {asks: on_hand, product: 胶原蛋白面膜}
  "里面过期的有多少盒": {either: [{asks: on_hand, product: 胶原蛋白面膜, days_to_expiry: {below: 0}}, {asks: on_hand, product: 胶原蛋白面膜, days_to_expiry: {below: 0}, by: batch}]}
- role: customer
  "帮忙查下[SO-77650](outbound_order)的物流单号": {asks: order_detail, order: SO-77650}
