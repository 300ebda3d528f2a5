- "门店补货单今天还有几张没配好": {either: [{asks: orders, status: [pending, picking], period: ..2026-05-13, dated_by: due}, {asks: orders, status: [pending, picking], period: 2026-05-13..2026-05-13, dated_by: due}, cannot]}
- "[萧山仓](warehouse)待拣件数": {asks: units_left, warehouse: 萧山仓, task_kind: picking}
  "现在有几个人在拣": {either: [{asks: tasks, by: operator, warehouse: 萧山仓, task_kind: picking, status: in_progress}, {asks: tasks, by: operator, warehouse: 萧山仓, task_kind: picking, status: open}]}
- "[WV0513007](wave)好了伐": {asks: tasks, by: status, wave: WV0513007}
- "[周丽萍](operator)上午做了多少": {either: [{asks: tasks, operator: 周丽萍, status: done, period: 2026-05-13..2026-05-13, times: ..12:00, dated_by: done}, {asks: units_picked, operator: 周丽萍, period: 2026-05-13..2026-05-13, times: ..12:00}]}
  "下午呢": {either: [{asks: tasks, operator: 周丽萍, status: done, period: 2026-05-13..2026-05-13, times: 12:00..18:00, dated_by: done}, {asks: units_picked, operator: 周丽萍, period: 2026-05-13..2026-05-13, times: 12:00..18:00}]}
- "今天到期的单子按仓分一下": {asks: orders, by: warehouse, period: 2026-05-13..2026-05-13, dated_by: due}
- "退货堆成山了，没处理完的退货单有多少张": {asks: inbound_orders, order_type: return, status: open}
  "最久的放了几天": {asks: inbound_orders, order_type: return, status: open, sort: date asc, limit: 1}
- "[唯品会](customer)那张大单拣了百分之多少": {either: [{asks: orders, customer: 唯品会, status: open}, {asks: orders, customer: 唯品会, status: open, sort: units_ordered desc, limit: 1}, {asks: order_detail, order: {asks: orders, customer: 唯品会, status: open, sort: units_ordered desc, limit: 1}}]}
- "新来的[小沈](operator)速度跟别人比怎么样": {either: [{asks: picks_per_active_hour, by: operator}, {asks: picks_per_active_hour, by: operator, sort: desc}]}
- "哪几个上架任务是昨天就开了的": {either: [{asks: tasks, task_kind: putaway, status: open, period: 2026-05-12..2026-05-12}, {asks: tasks, task_kind: putaway, period: 2026-05-12..2026-05-12}]}
- "[WV0513009](wave)取消掉重新分": {asks: edit}
- "已经拣好等快递的有多少": {asks: orders, status: picked}
- "今天一个任务都没完成的人有吗": {asks: tasks, by: operator, status: done, period: 2026-05-13..2026-05-13, dated_by: done, tasks: {at_most: 0}}
- "晚上加班有没有饭": cannot
- "[DD2605130556](outbound_order)在哪个波次里": {either: [{asks: tasks, by: wave, order: DD2605130556}, {asks: tasks, order: DD2605130556, task_kind: picking}]}
- role: operator
  "[纯棉短T白色M](product)库位": {asks: on_hand, by: location, product: 纯棉短T白色M}
  "L的呢": cannot
  "黑色L": cannot
- role: operator
  "[3F-A12-04](location)": {asks: on_hand, by: product, location: 3F-A12-04}
- role: operator
  "[高腰直筒牛仔裤27](product)还有几条": {asks: on_hand, product: 高腰直筒牛仔裤27}
- role: operator
  "[挂装](zone)区空位给我几个": {asks: storage_locations, zone: 挂装, occupancy: empty}
- role: operator
  "[6941872205139](product)吊牌掉了一半 这是什么款": {asks: product_record, product: "6941872205139"}
- role: operator
  "[桐乡锦绣制衣](supplier)这车应该是多少件": {either: [{asks: units_on_order, supplier: 桐乡锦绣制衣}, {asks: inbound_orders, supplier: 桐乡锦绣制衣, status: open}, {asks: units_planned, supplier: 桐乡锦绣制衣, status: open}]}
- role: operator
  "[JH130274](task)还有几件没拿": {either: [{asks: units_left, task: JH130274}, {asks: tasks, task: JH130274}]}
- role: operator
  "[真丝衬衫](product)是挂着放还是叠着放": {either: [{asks: product_record, product: 真丝衬衫}, cannot]}
- role: operator
  "[防晒衣](product)都有啥颜色啥码": {asks: product_record, product: 防晒衣}
- role: operator
  "[2F-C03-01](location)满了没 还能塞多少": {asks: location_fill, location: 2F-C03-01}
- role: operator
  "我这个月计件工资多少了": cannot
- role: operator
  "[RK26051208](inbound_order)收到一半换班了 还有哪些没收": {asks: delivery_detail, order: RK26051208}
- role: operator
  "[法式碎花裙S](product)昨天谁上的架 找不到": {either: [{asks: tasks, task_kind: putaway, product: 法式碎花裙S, status: done, period: 2026-05-12..2026-05-12, dated_by: done}, {asks: units_put_away, by: operator, product: 法式碎花裙S, period: 2026-05-12..2026-05-12}, {asks: tasks, by: operator, task_kind: putaway, product: 法式碎花裙S, status: done, period: 2026-05-12..2026-05-12, dated_by: done}]}
  "上到哪里了": {either: [{asks: tasks, task_kind: putaway, product: 法式碎花裙S, status: done, period: 2026-05-12..2026-05-12, dated_by: done}, {asks: units_put_away, by: location, product: 法式碎花裙S, period: 2026-05-12..2026-05-12}, {asks: tasks, by: location, task_kind: putaway, product: 法式碎花裙S, status: done, period: 2026-05-12..2026-05-12, dated_by: done}]}
- role: operator
  "[吴阿妹](operator)的拣货任务": {either: [{asks: tasks, operator: 吴阿妹, task_kind: picking}, {asks: tasks, operator: 吴阿妹, task_kind: picking, status: open}]}
- role: operator
  "这件[亚麻西装米色M](product)有口红印 转次品": {asks: edit}
- role: operator
  "[羽绒服](category)是不是都搬到[嘉兴仓](warehouse)去了": {asks: on_hand, by: warehouse, category: 羽绒服}
- "[冰丝阔腿裤](product)各个码还剩多少": {asks: on_hand, by: product, product: 冰丝阔腿裤}
  "哪个码走得最快": {asks: units_shipped, by: product, product: 冰丝阔腿裤, sort: desc, limit: 1}
  "翻单的什么时候到": {either: [{asks: inbound_orders, product: 冰丝阔腿裤, status: open, sort: date asc}, {asks: inbound_orders, product: those, status: open, sort: date asc}]}
- "夏装还有多少件在工厂没交，看所有没完成的采购单就行": {asks: units_on_order}
- "[濮院恒丰针织](supplier)又拖了是吧，拖了几天了": {asks: inbound_orders, supplier: 濮院恒丰针织, lateness: overdue}
- "[连衣裙](category)里面低于安全库存的": {asks: products, category: 连衣裙, below_safety_stock: yes}
- "[RK26050615](inbound_order)短装多少": {either: [{asks: delivery_detail, order: RK26050615}, {asks: units_short, order: RK26050615}]}
- "[POLO衫藏青XL](product)成本多少，哪家做的": {asks: product_record, product: POLO衫藏青XL}
- "[常熟华盛](supplier)老板娘电话": {asks: partner_record, supplier: 常熟华盛}
- "最近两周爆款top10": {asks: units_shipped, by: product, period: 2026-04-30..2026-05-13, sort: desc, limit: 10}
  "里面哪些撑不过一周": {asks: days_of_cover, by: product, product: those, days_of_cover: {below: 7}}
- "[防晒衣粉色M](product)追加800件": {asks: edit}
- "下周一到周三有哪些到货": {asks: inbound_orders, period: 2026-05-18..2026-05-20, dated_by: due}
- "今年各家工厂分别交了多少件": {asks: units_received, by: supplier, period: 2026-01-01..2026-12-31}
- "今年夏天流行什么颜色": cannot
- "[针织开衫](product)进来以后一共卖掉多少了": {asks: units_shipped, product: 针织开衫}
- "[湖滨银泰店](customer)的货发出了吗": {either: [{asks: orders, customer: 湖滨银泰店}, {asks: orders, customer: 湖滨银泰店, sort: date desc, limit: 1}]}
- "麻烦查下[DD2605120931](outbound_order)哦": {asks: order_detail, order: DD2605120931}
  "是[申通](carrier)吗": {asks: order_detail, order: DD2605120931}
  "几点出的": {asks: order_detail, order: DD2605120931}
- "顾客想换[纯棉短T黑色XL](product)，有货不": {either: [{asks: available, product: 纯棉短T黑色XL}, {asks: on_hand, product: 纯棉短T黑色XL}]}
- "[773340918826504](outbound_order)查下订单": {asks: order_detail, order: "773340918826504"}
- "[宁波天一店](customer)说到货少了3件，上一单我们发的数是多少": {either: [{asks: orders, customer: 宁波天一店, sort: date desc, limit: 1}, {asks: orders, customer: 宁波天一店, status: shipped, sort: date desc, limit: 1}]}
- "[TH26051144](inbound_order)退回来几件呀": {asks: delivery_detail, order: TH26051144}
- "[DD2605130218](outbound_order)地址写错了能帮忙改下吗": {asks: edit}
- "[南京新街口店](customer)店长电话有吗": {asks: partner_record, customer: 南京新街口店}
- "[华中](region)的加急单都走了没": {asks: orders, region: 华中, priority: urgent, status: open}
- "160高110斤穿[法式碎花裙](product)选啥码": cannot
- "有哪些单子在等[冰丝阔腿裤黑色M](product)": {asks: orders, product: 冰丝阔腿裤黑色M, status: open}
  "一共欠多少条": {asks: units_to_ship, product: 冰丝阔腿裤黑色M}
- "昨天[韵达](carrier)发走的单号都给我一下": {asks: orders, carrier: 韵达, status: shipped, period: 2026-05-12..2026-05-12, dated_by: done}
- "[DD2605090402](outbound_order)是不是超时发的": {asks: order_detail, order: DD2605090402}
- "[苏州观前店](customer)这个月退了几次货": {asks: inbound_orders, order_type: return, customer: 苏州观前店, period: 2026-05-01..2026-05-31}
- "[羽绒服](category)还压着多少件": {asks: on_hand, category: 羽绒服}
  "金额呢": {asks: stock_value, category: 羽绒服}
  "占了几个库位": {either: [{asks: locations_in_stock, category: 羽绒服}, {asks: on_hand, by: location, category: 羽绒服}]}
- "[PD0511-2](stocktake)结果": {either: [{asks: [gains, losses], stocktake: PD0511-2}, {asks: count_progress, stocktake: PD0511-2}]}
- "[高腰直筒牛仔裤28](product)多了5条，[高腰直筒牛仔裤29](product)少了5条，是不是串码了，看下盘点记录": {either: [{asks: lines_counted, product: [高腰直筒牛仔裤28, 高腰直筒牛仔裤29]}, {asks: [gains, losses], by: product, product: [高腰直筒牛仔裤28, 高腰直筒牛仔裤29]}, {asks: lines_counted, by: product, product: [高腰直筒牛仔裤28, 高腰直筒牛仔裤29]}]}
- "次品最多的是哪几个款": {asks: on_hand, by: product, stock_type: damaged, sort: desc, limit: 10}
- "库存只剩一两件的SKU有多少个": {asks: on_hand, by: product, on_hand: {at_least: 1, at_most: 2}}
- "[退货](zone)区的东西这周移走了多少": {either: [{asks: movements, zone: 退货, movement_type: transfer, period: 2026-05-11..2026-05-17}, beyond]}
- "[25AW03](batch)这批还有库存吗": {either: [{asks: on_hand, batch: 25AW03}, {asks: on_hand, by: product, batch: 25AW03}]}
- "单笔超过20件的调整，近一个月的": {asks: movements, movement_type: adjustment, quantity: {above: 20}, period: 2026-04-14..2026-05-13}
  "都是谁操作的": {either: [{asks: movements, by: operator, movement_type: adjustment, quantity: {above: 20}, period: 2026-04-14..2026-05-13}, {asks: movements, movement_type: adjustment, quantity: {above: 20}, period: 2026-04-14..2026-05-13}]}
- "[嘉兴仓](warehouse)上一次盘点是几号": {asks: count_progress, warehouse: 嘉兴仓, with: {latest: true}}
- "停用的库位有几个": {asks: storage_locations, location_status: disabled}
- "[羊绒围巾](product)最后一次出库是什么时候": {asks: movements, product: 羊绒围巾, movement_type: shipment, sort: date desc, limit: 1}
- "[3F-B07-02](location)账面数和上次实盘数": {either: [[{asks: on_hand, by: product, location: 3F-B07-02}, {asks: lines_counted, location: 3F-B07-02, sort: date desc, limit: 1}], {asks: lines_counted, location: 3F-B07-02, sort: date desc, limit: 1}, {asks: count_progress, location: 3F-B07-02, with: {latest: true}}]}
- "明天给[叠装](zone)区建个盘点单": {asks: open_count, zone: 叠装}
- "有没有负库存": {either: [{asks: negative_stock}, {asks: negative_stock, by: product}]}
- role: customer
  "在吗 看下我们家库存": {either: [{asks: on_hand}, {asks: on_hand, by: product}]}
- role: customer
  "[棉麻衬衫杏色均码](product)可售多少": {asks: available, product: 棉麻衬衫杏色均码}
  "昨天不是还有两百多吗 都出给谁了": {either: [{asks: units_shipped, by: customer, product: 棉麻衬衫杏色均码, period: 2026-05-12..}, {asks: units_shipped, by: customer, product: 棉麻衬衫杏色均码, period: 2026-05-12..2026-05-13}]}
- role: customer
  "我是[初禾女装](owner)，今天的单都能发掉吧": {either: [{asks: coverage, owner: 初禾女装, period: ..2026-05-13}, {asks: orders, owner: 初禾女装, status: open, period: ..2026-05-13, dated_by: due}]}
- role: customer
  "我们的退货有多少还没上架": {either: [{asks: units_left, task_kind: putaway, order_type: return}, {asks: tasks, task_kind: putaway, order_type: return, status: open}]}
- role: customer
  "哪些款一个月一件都没卖 我拿去清仓": {either: [{asks: on_hand, by: product, slow_mover: yes}, {asks: on_hand, by: product, days_idle: {at_least: 30}}]}
- role: customer
  "熨烫换吊牌你们做不做": cannot
- role: customer
  "早上到的12包点出来多少件": {either: [{asks: units_received, period: 2026-05-13..2026-05-13, times: ..12:00}, {asks: units_received, period: 2026-05-13..2026-05-13}]}
  "跟单子上差多少": {either: [{asks: units_short, period: 2026-05-13..2026-05-13, times: ..12:00}, {asks: units_short, period: 2026-05-13..2026-05-13}, {asks: delivery_detail, order: {asks: units_received, by: order, period: 2026-05-13..2026-05-13, times: ..12:00}}]}
- role: customer
  "[小鹿童装](owner)4月总共发了几件": {asks: units_shipped, owner: 小鹿童装, period: 2026-04-01..2026-04-30}
- role: customer
  "我们的货主要发到哪些地区": {either: [{asks: units_shipped, by: region, sort: desc}, {asks: units_shipped, by: region}, {asks: units_shipped, by: region, sort: desc, limit: 10}]}
- role: customer
  "怎么显示有次品啊 是哪几件": {asks: on_hand, by: product, stock_type: damaged}
- role: customer
  "以后库存低于50能不能自动提醒我": {asks: watch}
- role: customer
  "我们家订单平均多久发出去": {asks: order_cycle_time}
- role: customer
  "[半身裙](category)还有几个款有货": {asks: products_in_stock, category: 半身裙}
- "本周和上周同期出库件数对比": {asks: units_shipped, period: 2026-05-11..2026-05-17, compare: previous}
- "各门店4月发货件数排名": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc}
  "后五名是哪几家": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: asc, limit: 5}
- "[男装](category)[女装](category)库存各占多少": {asks: on_hand, by: category, category: [男装, 女装], share: true}
- "上个月退货件数除以发货件数是多少": {asks: return_rate, period: 2026-04-01..2026-04-30}
- "[萧山仓](warehouse)哪个区最挤": {asks: utilisation, by: zone, warehouse: 萧山仓, sort: desc, limit: 1}
- "五月份发货及时率，分仓": {asks: on_time_rate, by: warehouse, period: 2026-05-01..2026-05-31}
  "四月的也给我": {either: [{asks: on_time_rate, by: warehouse, period: 2026-04-01..2026-04-30}, {asks: on_time_rate, by: warehouse, period: 2026-05-01..2026-05-31, compare: previous}]}
- "库龄超过180天的货值": {asks: stock_value, age: {above: 180}}
- "最近30天日均单量和峰值": [{asks: orders, period: 2026-04-14..2026-05-13, per: day}, {asks: orders, by: day, period: 2026-04-14..2026-05-13, sort: desc, limit: 1}]
- "上月快递费一共花了多少": cannot
- "[简序](brand)这个牌子今年每月走势": {asks: units_shipped, by: month, brand: 简序, period: 2026-01-01..2026-12-31}
- "今年盘点一共亏了多少件": {asks: losses, period: 2026-01-01..2026-12-31}
- "刚才那个及时率你是怎么算的": {either: [{asks: on_time_rate, with: {define: true}}, {asks: supplier_on_time_rate, with: {define: true}}]}
- "[儿童连帽卫衣](product)绳带不合规要召回，所有码加起来还有多少": {asks: on_hand, product: 儿童连帽卫衣}
  "分别在哪些库位": {asks: on_hand, by: location, product: 儿童连帽卫衣}
- "批次[26SS07](batch)铺到了哪些门店": {asks: units_shipped, by: customer, batch: 26SS07}
  "哪家最多": {asks: units_shipped, by: customer, batch: 26SS07, sort: desc, limit: 1}
- "[26SS07](batch)是[织里童欣](supplier)做的吗": {either: [{asks: units_received, by: supplier, batch: 26SS07}, {asks: trace, batch: 26SS07}, {asks: units_received, batch: 26SS07, supplier: 织里童欣}]}
- "[26SS07](batch)里除了卫衣还有别的款吗": {either: [{asks: on_hand, by: product, batch: 26SS07}, {asks: units_received, by: product, batch: 26SS07}]}
- "[儿童连帽卫衣120](product)冻结了几件，还有几件没冻": {asks: on_hand, by: stock_type, product: 儿童连帽卫衣120}
- "[湖滨银泰店](customer)的[儿童连帽卫衣](product)退回来没有": {either: [{asks: units_returned, customer: 湖滨银泰店, product: 儿童连帽卫衣}, {asks: inbound_orders, order_type: return, customer: 湖滨银泰店, product: 儿童连帽卫衣}]}
- "带[儿童连帽卫衣](product)还没发的单有几张": {asks: orders, product: 儿童连帽卫衣, status: open}
  "全部拦下来": {asks: edit}
- "[26SS07](batch)从入库到现在的完整流水": {either: [{asks: movements, batch: 26SS07}, {asks: trace, batch: 26SS07}]}
- "[织里童欣](supplier)后面还有货要送来吗": {asks: inbound_orders, supplier: 织里童欣, status: open}
