- "医院的急单还有没出的没得": cannot
- "[双流仓](warehouse)现在待拣好多单": {either: [{asks: orders, warehouse: 双流仓, status: [pending, picking]}, {asks: orders, warehouse: 双流仓, status: pending}]}
  "今天必须走的有好多": {either: [{asks: orders, warehouse: 双流仓, status: [pending, picking], period: ..2026-05-13, dated_by: due}, {asks: orders, warehouse: 双流仓, status: pending, period: ..2026-05-13, dated_by: due}, {asks: orders, warehouse: 双流仓, status: open, period: ..2026-05-13, dated_by: due}]}
- "[W0513-06](wave)里头还差哪几个任务": {asks: tasks, wave: W0513-06, status: open}
  "是哪个在做": {asks: tasks, by: operator, wave: W0513-06, status: open}
- "[罗春燕](operator)今天完成了几个拣货任务": {asks: tasks, operator: 罗春燕, task_kind: picking, status: done, period: 2026-05-13..2026-05-13, dated_by: done}
- "拣完了还没发运的列出来": {asks: orders, status: picked}
- "下午到的[冷藏](storage)品种上架没有": {either: [{asks: tasks, task_kind: putaway, storage: 冷藏, period: 2026-05-13..2026-05-13, times: 12:00..18:00}, {asks: tasks, task_kind: putaway, storage: 冷藏, status: open}]}
- "[市三医院](customer)那张单几点下的，要求几点发": {either: [{asks: orders, customer: 市三医院}, {asks: orders, customer: 市三医院, sort: date desc, limit: 1}]}
- "这周每个人平均一个拣货任务用多长时间": {asks: task_time, by: operator, task_kind: picking, period: 2026-05-11..2026-05-17}
- "还没分到人的任务有几个": {asks: tasks, operator: null, status: open}
- "[CK2605130218](outbound_order)卡在哪儿了": {asks: why_held, order: CK2605130218}
- "昨天遗留的单子清完没有": {either: [{asks: orders, status: open, period: ..2026-05-12, dated_by: due}, {asks: orders, status: open, period: ..2026-05-12}]}
  "剩下那几张是缺货吗": {either: [{asks: orders, status: open, stock_covers: no, period: ..2026-05-12, dated_by: due}, {asks: orders, status: open, stock_covers: no, period: ..2026-05-12}, {asks: why_held, order: those}]}
- "帮我把[绵阳仓](warehouse)剩的单生成一个波次": {asks: edit}
- "中午12点以后新进了多少单": {asks: orders, period: 2026-05-13..2026-05-13, times: 12:00..}
- "[老唐](operator)最后一次操作是几点": {asks: movements, operator: 老唐, sort: date desc, limit: 1}
- role: operator
  "[阿莫西林胶囊0.25g*24粒](product)货位": {asks: on_hand, by: location, product: "阿莫西林胶囊0.25g*24粒"}
- role: operator
  "[连花清瘟](product)有几个批号": {asks: on_hand, by: batch, product: 连花清瘟}
  "效期最近的是哪个": {asks: earliest_expiry, by: batch, product: 连花清瘟, sort: asc, limit: 1}
  "在哪": {asks: on_hand, by: location, product: 连花清瘟, batch: those}
- role: operator
  "[YL-02-14](location)账上有好多": {either: [{asks: on_hand, location: YL-02-14}, {asks: on_hand, by: product, location: YL-02-14}]}
- role: operator
  "[甘精胰岛素](product)啥子储存条件": {asks: product_record, product: 甘精胰岛素}
- role: operator
  "[科伦药业](supplier)的车到了，是哪张单": {asks: inbound_orders, supplier: 科伦药业, status: open}
  "有几个品种": {either: [{asks: delivery_detail, order: those}, {asks: units_planned, by: product, supplier: 科伦药业, status: open}, {asks: inbound_lines, supplier: 科伦药业, status: open}]}
- role: operator
  "批号[2511073](batch)有效期到好久": {asks: earliest_expiry, by: batch, batch: "2511073"}
- role: operator
  "[6923703219054](product)是哪个规格的": {asks: product_record, product: "6923703219054"}
- role: operator
  "[阴凉](zone)区有没有空的整件位": {asks: storage_locations, zone: 阴凉, occupancy: empty}
- role: operator
  "[PK051300412](task)要拣些啥": {asks: tasks, task: PK051300412}
- role: operator
  "[蒙脱石散](product)拆零位不够了 整件在哪里": {asks: on_hand, by: location, product: 蒙脱石散}
- role: operator
  "随货同行单咋个补打": cannot
- role: operator
  "[ZJ-05-03](location)能不能用": {asks: location_record, location: ZJ-05-03}
- role: operator
  "[何敏](operator)名下没上架的": {asks: tasks, operator: 何敏, task_kind: putaway, status: open}
- role: operator
  "[RK2605130031](inbound_order)的[氯化钠注射液250ml](product)计划数是多少": {either: [{asks: units_planned, order: RK2605130031, product: 氯化钠注射液250ml}, {asks: delivery_detail, order: RK2605130031}]}
  "已经收了多少了": {either: [{asks: units_received, order: RK2605130031, product: 氯化钠注射液250ml}, {asks: delivery_detail, order: RK2605130031}]}
- role: operator
  "这个能发语音不": {either: [cannot, {asks: help}]}
- role: operator
  "[藿香正气液](product)是[太极](brand)的还是别家的": {either: [{asks: product_record, product: 藿香正气液}, {asks: products, by: brand, product: 藿香正气液}]}
- "[感冒用药](category)哪些低于安全库存了": {asks: products, category: 感冒用药, below_safety_stock: yes}
- "[布洛芬缓释胶囊](product)近30天出了多少": {asks: units_shipped, product: 布洛芬缓释胶囊, period: 2026-04-14..2026-05-13}
  "现在库存呢": {asks: on_hand, product: 布洛芬缓释胶囊}
  "有没有在途": {asks: units_on_order, product: 布洛芬缓释胶囊}
- "请问[国药控股四川](supplier)还有几张单没到货": {asks: inbound_orders, supplier: 国药控股四川, status: open}
- "明后天预计到货的品种和数量": {either: [{asks: units_on_order, by: product, period: 2026-05-14..2026-05-15}, {asks: units_planned, by: product, period: 2026-05-14..2026-05-15, dated_by: due}]}
- "[二甲双胍片0.5g](product)上次进货是什么时候，进了多少": {asks: movements, product: 二甲双胍片0.5g, movement_type: receipt, sort: date desc, limit: 1}
- "[扬子江](supplier)今年迟到过几次": {asks: inbound_orders, supplier: 扬子江, lateness: late, period: 2026-01-01..2026-12-31, dated_by: done}
- "[阿托伐他汀钙片20mg](product)常用供应商是哪家": {asks: product_record, product: 阿托伐他汀钙片20mg}
  "联系方式": {either: [{asks: partner_record, supplier: those}, {asks: partner_record, supplier: {asks: products, by: supplier, product: 阿托伐他汀钙片20mg}}]}
- "这个月实收少于计划的采购单": {either: [{asks: inbound_orders, order_type: purchase, difference: short, period: 2026-05-01..2026-05-31, dated_by: done}, {asks: inbound_orders, order_type: purchase, difference: short, period: 2026-05-01..2026-05-31}]}
- "[氨氯地平](product)集采中标价是多少": cannot
- "4月从[九州通](supplier)进的货按成本算多少钱": {asks: value_received, supplier: 九州通, period: 2026-04-01..2026-04-30}
- "[藿香正气液](product)安全库存调到3000": {asks: edit}
- "哪些品种库存够卖半年以上的，我就先不进了": {either: [{asks: days_of_cover, by: product, days_of_cover: {at_least: 180}}, {asks: days_of_cover, by: product, days_of_cover: {above: 180}}]}
- "[RK2605090012](inbound_order)啷个还没完成": {asks: delivery_detail, order: RK2605090012}
- "[同康大药房](customer)昨天的货发了吗": {either: [{asks: orders, customer: 同康大药房, period: 2026-05-12..2026-05-12}, {asks: orders, customer: 同康大药房, period: 2026-05-12..2026-05-12, dated_by: due}]}
  "哪家承运的": {either: [{asks: orders, by: carrier, customer: 同康大药房, period: 2026-05-12..2026-05-12}, {asks: order_detail, order: those}, {asks: orders, customer: 同康大药房, period: 2026-05-12..2026-05-12}]}
  "单号发我下": {either: [{asks: orders, customer: 同康大药房, period: 2026-05-12..2026-05-12}, {asks: order_detail, order: those}]}
- "麻烦看下[CK2605120476](outbound_order)是不是只发了一部分": {asks: order_detail, order: CK2605120476}
- "诊所要效期一年以上的[头孢克肟分散片](product)，有没有": {either: [{asks: available, product: 头孢克肟分散片, days_to_expiry: {at_least: 365}}, {asks: on_hand, by: batch, product: 头孢克肟分散片, days_to_expiry: {at_least: 365}}, {asks: on_hand, by: batch, product: 头孢克肟分散片, days_to_expiry: {above: 365}}]}
- "[SF1462098837215](outbound_order)对应哪张销售单": {asks: order_detail, order: SF1462098837215}
- "[华阳社区卫生中心](customer)这个月下了几次单": {asks: orders, customer: 华阳社区卫生中心, period: 2026-05-01..2026-05-31}
- "[川南](region)还有哪些客户的单没发": {asks: orders, by: customer, region: 川南, status: open}
- "[仁和堂](customer)的药品经营许可证到期没有": cannot
- "客户问[云南白药气雾剂](product)啥时候有货": {asks: inbound_orders, product: 云南白药气雾剂, status: open, sort: date asc}
- "[XT2605110004](inbound_order)退的什么药": {asks: delivery_detail, order: XT2605110004}
  "入库了吗": {asks: delivery_detail, order: XT2605110004}
- "[CK2605110352](outbound_order)发的[奥美拉唑](product)是哪个批号，客户说跟票上不一致": {asks: units_shipped, by: batch, order: CK2605110352, product: 奥美拉唑}
- "[德仁诊所](customer)电话": {asks: partner_record, customer: 德仁诊所}
- "[CK2605130307](outbound_order)客户不要了，作废": {asks: edit}
- "今天交给[京东冷链](carrier)的单子": {either: [{asks: orders, carrier: 京东冷链, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: orders, carrier: 京东冷链, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "近效期六个月的品种清单": {either: [{asks: on_hand, by: product, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}]}
  "只要[双流仓](warehouse)的": {either: [{asks: on_hand, by: product, warehouse: 双流仓, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}, {asks: on_hand, by: batch, warehouse: 双流仓, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}]}
  "合计多少金额": {asks: stock_value, warehouse: 双流仓, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}
- "[不合格品](zone)区现在有些什么": {asks: on_hand, by: product, zone: 不合格品}
- "冻结库存按品种汇总一下": {asks: on_hand, by: product, stock_type: frozen}
- "盘点单[PD2605-03](stocktake)盘完了吗": {asks: count_progress, stocktake: PD2605-03}
  "账实不符的有哪几条": {asks: lines_counted, stocktake: PD2605-03, difference: [short, over]}
- "[复方甘草片](product)本月所有出入记录": {asks: movements, product: 复方甘草片, period: 2026-05-01..2026-05-31}
- "五月份的库存调整都是哪些人做的": {asks: movements, by: operator, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "[LC-01-06](location)的货是从哪里移过来的": {asks: movements, movement_type: transfer, location: LC-01-06}
- "需要[阴凉](storage)保存的一共多少个品规": {asks: products, storage: 阴凉}
- "导一下上周冷库温湿度记录": cannot
- "哪些货位三个月都没盘过": {either: [{asks: lines_counted, by: location, period: 2026-02-14..2026-05-13, lines_counted: {at_most: 0}}, {asks: lines_counted, by: location, period: 2026-02-13..2026-05-13, lines_counted: {at_most: 0}}]}
- "[人血白蛋白10g](product)上次哪个盘的，数对不对": {either: [{asks: lines_counted, product: 人血白蛋白10g, sort: date desc, limit: 1}, {asks: count_progress, product: 人血白蛋白10g, with: {latest: true}}]}
- "有没得没录效期的库存": {either: [{asks: on_hand, by: product, expiry_date: null}, {asks: on_hand, by: batch, expiry_date: null}]}
- "这个月底就过期的还有好多": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}}
  "里面有被订单占用的吗": {either: [{asks: locked, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}}, {asks: locked, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}}, {asks: locked, batch: those}]}
- "[速效救心丸](product)总数多少，预留了多少": {asks: [on_hand, locked], product: 速效救心丸}
- role: customer
  "您好，请提供[蜀康制药](owner)目前在库的品种、批号和数量": {either: [{asks: on_hand, by: [product, batch], owner: 蜀康制药}, {asks: on_hand, by: batch, owner: 蜀康制药}]}
- role: customer
  "我司[板蓝根颗粒10g*20袋](product)本周发往了哪些单位": {asks: units_shipped, by: customer, product: "板蓝根颗粒10g*20袋", period: 2026-05-11..2026-05-17}
  "各多少盒": {asks: units_shipped, by: customer, product: "板蓝根颗粒10g*20袋", period: 2026-05-11..2026-05-17}
- role: customer
  "周一那批货验收入库没有": {either: [{asks: inbound_orders, period: 2026-05-11..2026-05-11, dated_by: due}, {asks: inbound_orders, period: 2026-05-11..2026-05-11}]}
- role: customer
  "我们的货两个仓各有多少": {asks: on_hand, by: warehouse}
- role: customer
  "[川贝枇杷膏](product)最早的一批什么时候到期": {asks: earliest_expiry, by: batch, product: 川贝枇杷膏, sort: asc, limit: 1}
- role: customer
  "委托储存合同好久到期": cannot
- role: customer
  "我们有没有订单发晚了的": {either: [{asks: orders, lateness: late}, {asks: orders, lateness: [overdue, late]}]}
  "晚了多久": {either: [{asks: orders, lateness: late}, {asks: order_detail, order: those}]}
- role: customer
  "批号[260214](batch)还剩好多": {asks: on_hand, batch: "260214"}
- role: customer
  "上个月盘点我们的货有差异吗": {asks: [gains, losses], period: 2026-04-01..2026-04-30}
- role: customer
  "我方库存货值合计": {asks: stock_value}
- role: customer
  "[三七粉](product)破损那几盒是哪天记的": {either: [{asks: movements, product: 三七粉, movement_type: adjustment}, {asks: movements, product: 三七粉}, beyond]}
- role: customer
  "别家的[板蓝根](product)在你们这儿走得咋样": {either: [cannot, {asks: units_shipped, product: 板蓝根}]}
- role: customer
  "低于安全库存的跟我说一下，我好安排生产": {either: [{asks: products, below_safety_stock: yes}, {asks: watch}]}
- "4月出库单量、入库单量，和3月对比": {either: [{asks: [orders, inbound_orders], period: 2026-04-01..2026-04-30, compare: previous}, [{asks: orders, period: 2026-04-01..2026-04-30, compare: previous}, {asks: inbound_orders, period: 2026-04-01..2026-04-30, compare: previous}]]}
- "本月按时发货率": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "加急单单独算一下": {asks: on_time_rate, priority: urgent, period: 2026-05-01..2026-05-31}
- "[冷藏](zone)区用了百分之多少了": {asks: utilisation, zone: 冷藏}
- "[中成药](category)占库存金额的比重": {asks: stock_value, part: {category: 中成药}}
- "各区域客户上月发货量排名": {either: [{asks: units_shipped, by: region, period: 2026-04-01..2026-04-30, sort: desc}, {asks: units_shipped, by: [region, customer], period: 2026-04-01..2026-04-30, sort: desc}]}
- "今年每个月盘盈盘亏金额": beyond
- "供应商到货及时率最差的三家": {asks: supplier_on_time_rate, by: supplier, sort: asc, limit: 3}
- "[绵阳仓](warehouse)和[双流仓](warehouse)哪边从到货到上架更快": {asks: dock_to_stock_time, by: warehouse, warehouse: [绵阳仓, 双流仓]}
- "GSP飞检一般查哪些东西": cannot
- "出库前20的品种": {asks: units_shipped, by: product, sort: desc, limit: 20}
  "去掉[大输液](category)再排一次": {asks: units_shipped, by: product, category: {is_not: 大输液}, sort: desc, limit: 20}
- "你这个数据是实时的吗": {either: [cannot, {asks: help}]}
- "上周人均每天拣多少个任务": {either: [{asks: tasks, by: operator, task_kind: picking, status: done, period: 2026-05-04..2026-05-10, dated_by: done, per: day}, beyond]}
- "二级召回，[缬沙坦胶囊80mg](product)批号[X250918](batch)，查全部流向": {either: [{asks: trace, batch: X250918, product: 缬沙坦胶囊80mg}, {asks: units_shipped, by: customer, product: 缬沙坦胶囊80mg, batch: X250918}]}
  "按客户汇总数量": {asks: units_shipped, by: customer, product: 缬沙坦胶囊80mg, batch: X250918}
  "联系人电话也带上": {asks: partner_record, customer: those}
  "库里还剩多少": {asks: on_hand, product: 缬沙坦胶囊80mg, batch: X250918}
- "[X250918](batch)和[X250919](batch)分别在哪些货位": {asks: on_hand, by: [batch, location], batch: [X250918, X250919]}
- "[X250919](batch)是哪家供的，谁收的货": {either: [{asks: movements, movement_type: receipt, batch: X250919}, {asks: trace, batch: X250919}]}
- "昨天下午通知停售以后[缬沙坦胶囊](product)还有没有出过库": {either: [{asks: units_shipped, product: 缬沙坦胶囊, period: 2026-05-12..}, {asks: movements, movement_type: shipment, product: 缬沙坦胶囊, period: 2026-05-12..}, {asks: units_shipped, product: 缬沙坦胶囊, period: 2026-05-12.., times: 12:00..}]}
- "马上锁定批号[X250920](batch)": {asks: lock, batch: X250920}
- "[X250918](batch)还有没有状态是合格的": {asks: on_hand, batch: X250918, stock_type: good}
  "在哪个仓": {asks: on_hand, by: warehouse, batch: X250918, stock_type: good}
- "[缬沙坦胶囊80mg](product)除开[X250918](batch)，其他批号有多少可以拿来换货": {either: [{asks: available, product: 缬沙坦胶囊80mg, batch: {is_not: X250918}}, {asks: available, by: batch, product: 缬沙坦胶囊80mg, batch: {is_not: X250918}}]}
- "本周退货单里有[缬沙坦](product)的有几张": {asks: inbound_orders, order_type: return, product: 缬沙坦, period: 2026-05-11..2026-05-17}
- "[华海医药](supplier)还给我们供哪些品种": {either: [{asks: products, supplier: 华海医药}, {asks: units_received, by: product, supplier: 华海医药}]}
- "[X250918](batch)第一次和最后一次发货的日期": {either: [{asks: movements, movement_type: shipment, batch: X250918}, [{asks: movements, movement_type: shipment, batch: X250918, sort: date asc, limit: 1}, {asks: movements, movement_type: shipment, batch: X250918, sort: date desc, limit: 1}]]}
- "发到[川北](region)的[X250918](batch)一共多少盒": {asks: units_shipped, region: 川北, batch: X250918}
- "给涉及的药店群发个召回通知": {either: [cannot, {asks: edit}]}
