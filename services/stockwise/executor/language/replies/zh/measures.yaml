measures:
  on_hand: 在库
  locked: 锁定
  available: 可用
  unavailable: 不可用
  closing_stock: 期末库存
  opening_stock: 期初库存
  expired_stock: 已过期库存
  negative_stock: 负库存
  products_in_stock: 有库存的商品数
  batches_in_stock: 有库存的批次数
  locations_in_stock: 有库存的库位数
  stock_weight: 库存重量
  stock_volume: 库存体积
  stock_value: 库存金额
  earliest_expiry: 最早到期日
  age: 最长库龄
  mean_age: 平均库龄
  days_idle: 最长呆滞天数
  days_of_cover: 可售天数
  turnover: 周转率
  products: 商品数
  safety_stock: 安全库存
  shortfall: 安全库存缺口
  units_shipped: 发货量
  units_received: 收货量
  units_returned: 退货量
  units_adjusted_up: 调增量
  units_adjusted_down: 调减量
  movements: 流水笔数
  units_in: 流入量
  units_out: 流出量
  net_change: 净变动
  weight_shipped: 发货重量
  weight_received: 收货重量
  volume_shipped: 发货体积
  volume_received: 收货体积
  value_shipped: 发货金额
  value_received: 收货金额
  value_adjusted_down: 调减金额
  return_rate: 退货率
  orders: 订单数
  order_lines: 订单行数
  units_ordered: 订购量
  weight_ordered: 订购重量
  volume_ordered: 订购体积
  value_ordered: 订购金额
  units_per_order: 单均件数
  lines_per_order: 单均行数
  orders_cancelled: 取消订单数
  cancellation_rate: 取消率
  open_orders: 未完成订单数
  units_to_ship: 待发货量
  value_to_ship: 待发货金额
  demand: 待处理订单需求量
  orders_due: 到期订单数
  orders_on_time: 准时发货订单数
  orders_shipped_late: 晚发订单数
  overdue_orders: 逾期未发订单数
  on_time_rate: 准时发货率
  orders_shipped: 已发货订单数
  order_cycle_time: 平均订单周期
  fill_rate: 订单满足率
  inbound_orders: 入库单数
  inbound_lines: 入库单行数
  units_planned: 计划到货量
  units_on_order: 在途量
  weight_on_order: 在途重量
  volume_on_order: 在途体积
  value_on_order: 在途金额
  overdue_deliveries: 逾期未到入库单数
  orders_received: 已完成入库单数
  purchases_completed: 已完成采购单数
  late_deliveries: 迟到采购单数
  supplier_on_time_rate: 供应商准时率
  units_short: 短收量
  supplier_fill_rate: 供应商到货满足率
  lead_time: 平均交期
  tasks: 任务数
  tasks_done: 完成任务数
  units_picked: 拣货量
  units_put_away: 上架量
  open_tasks: 未完成任务数
  stuck_tasks: 卡住的任务数
  units_left: 任务剩余量
  task_time: 任务平均耗时
  picks_per_active_hour: 每有效工时拣货任务数
  dock_to_stock_time: 收货到上架平均时长
  counts: 盘点单数
  lines_counted: 已盘行数
  lines_over: 盘盈行数
  lines_short: 盘亏行数
  gains: 盘盈
  losses: 盘亏
  value_gained: 盘盈金额
  value_lost: 盘亏金额
  count_accuracy: 盘点准确率
  storage_locations: 存储库位数
  occupied_locations: 已占用库位数
  empty_locations: 空库位数
  utilisation: 库位利用率
  location_fill: 库位填充率
  room: 剩余容量

dimensions:
  warehouse: 仓库
  zone: 库区
  zone_type: 库区类型
  location: 库位
  location_type: 库位类型
  location_status: 库位状态
  occupancy: 占用情况
  capacity: 容量
  owner: 货主
  product: 商品
  batch: 批次
  category: 品类
  storage: 存储条件
  product_supplier: 商品供应商
  unit_cost: 单位成本
  lacks: 缺失资料
  order: 单据
  customer: 客户
  supplier: 供应商
  partner: 往来单位
  operator: 操作员
  hour: 小时
  weekday: 星期
  day: 日期
  week: 周
  month: 月份
  quarter: 季度
  year: 年份
  stock_type: 库存类型
  expiry_date: 到期日
  expiry_month: 到期月份
  days_to_expiry: 距到期天数
  age: 库龄天数
  age_band: 库龄段
  days_idle: 呆滞天数
  slow_mover: 是否呆滞
  abc_class: ABC 分类
  below_safety_stock: 是否低于安全库存
  out_of_stock: 是否缺货
  movement_type: 流水类型
  status: 状态
  priority: 优先级
  order_type: 入库类型
  lateness: 时效
  stock_covers: 库存是否够发
  picked: 拣货进度
  shipped: 发货进度
  received: 收货进度
  difference: 差异
  task_kind: 任务类型
  task: 任务
  wave: 波次
  hours_open: 已等待小时数
  hours_taken: 耗时小时数
  days_overdue: 逾期天数
  stocktake: 盘点单
  quantity: 数量

rows:
  stock: 库存
  movements: 库存流水
  outbound_orders: 出库单
  outbound_lines: 出库单明细
  inbound_orders: 入库单
  inbound_lines: 入库单明细
  tasks: 任务
  count_lines: 盘点明细
  products: 商品
  locations: 库位

# What a reader must be told with a measure.
notes:
  orders: &placed 含已取消的订单。
  order_lines: *placed
  units_ordered: *placed
  weight_ordered: *placed
  volume_ordered: *placed
  value_ordered: *placed
  units_per_order: *placed
  lines_per_order: *placed
  inbound_orders: *placed
  inbound_lines: *placed
  units_planned: *placed
  units_received: 收货量含退货。
  on_time_rate: 分母是到期且未取消的订单，含尚未发货的。
  task_time: 耗时从任务创建算起，含等待时间。
  days_of_cover: 可售天数是可用库存除以近 30 天的日均发货量，不是预测。
  turnover: 周转率是发货量除以期初、期末库存的平均值。

# Which date a period goes by.
dates:
  outbound_orders: {placed: 下单时间, due: 应发时间, done: 发货时间}
  inbound_orders: {placed: 下单时间, due: 预计到货时间, done: 收货完成时间}
  tasks: {placed: 创建时间, done: 完成时间}
  count_lines: {placed: 开始时间}

values:
  weekday: {monday: 周一, tuesday: 周二, wednesday: 周三, thursday: 周四, friday: 周五, saturday: 周六, sunday: 周日}
  lateness: {overdue: 逾期未完成, late: 晚于约定完成, on_time: 按时完成}
  location_status: {active: 正常, on_hold: 暂停使用, disabled: 停用}
  occupancy: {empty: 空, occupied: 已占用}
  lacks: {barcode: 条码, weight: 重量, volume: 体积, cost: 单位成本, safety_stock: 安全库存, supplier: 供应商}
  age_band: {0-30: 0-30 天, 31-60: 31-60 天, 61-90: 61-90 天, over 90: 90 天以上}
  slow_mover: &answer {"yes": 是, "no": 否}
  below_safety_stock: *answer
  out_of_stock: *answer
  stock_covers: *answer
  picked: &progress {none: 未开始, partly: 部分完成, fully: 全部完成}
  shipped: *progress
  received: *progress
  difference: {short: 少于应有, over: 多于应有, exact: 一致}
  task_kind: {putaway: 上架, picking: 拣货}

# A value in a sentence, where it would not be clear alone.
forms:
  zone: "{{ value }}{{ '区' if not value.endswith('区') }}"
  hour: "{{ '%02d' % value }}:00"
  week: "{{ value }} 当周"
  abc_class: "{{ value }} 类"
  picked: "{{ {'none': '未', 'partly': '部分', 'fully': '全部'}[value] }}拣货的订单"
  shipped: "{{ {'none': '未', 'partly': '部分', 'fully': '全部'}[value] }}发货的订单"
  received: "{{ {'none': '未', 'partly': '部分', 'fully': '全部'}[value] }}收货的入库单"
