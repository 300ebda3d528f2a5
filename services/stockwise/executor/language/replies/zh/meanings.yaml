# What a measure or dimension means, for whoever asks. One that is not here is explained in English.
on_hand: 仓库里的全部数量，不分库存类型和库区，也不论能不能用。
available: 未过期、不在暂停库位的良品，再减去已预留或锁定的数量。
unavailable: 在库数量减去可用数量。
locked: 已被订单预留或被人工锁定的数量。
closing_stock: 期末的在库数量，由当前库存减去此后的全部变动得出。
opening_stock: 期初的在库数量。
expired_stock: 已过有效期仍在库的数量。到期日当天仍可使用。
stock_value: 在库数量乘以商品单位成本。没有成本的商品不计入。
stock_weight: 在库数量乘以商品重量。
stock_volume: 在库数量乘以商品体积。
safety_stock: 商品资料里设定的最低可用数量。
shortfall: 安全库存减去可用数量，只算不足的商品。
below_safety_stock: 所问仓库里该商品的可用数量低于安全库存。
out_of_stock: 所问仓库里该商品的可用数量为零或负数。
age: 从该批次首次入库到今天的天数。
mean_age: 在库货物按数量加权的平均库龄。
days_idle: 距该商品上一次发货的天数；从未发过货的，从首次入库算起。
slow_mover: 有库存、但期间内（默认近 30 天）没有发过货的商品。
abc_class: 按期间内（默认近 30 天）发货量排序，累计 80% 以前的是 A 类，95% 以前的是 B 类，其余是 C 类。
days_of_cover: 可用库存除以近 30 天的日均发货量，不是预测。
turnover: 发货量除以期初、期末库存的平均值，默认近 30 天。
return_rate: 退货单收货量除以同期发货量，默认近 30 天。
units_shipped: 库存流水里的发货数量。
units_received: 库存流水里的收货数量，含退货。
units_returned: 退货单的收货数量。
units_on_order: 未完成的采购单上还没收到的数量。
units_to_ship: 未完成的出库单上还没发出的数量。
units_short: 已完成的采购单上实收少于计划的数量。
units_picked: 已完成的拣货任务的数量。
orders: 按下单时间统计的出库单数，未说明时含已取消的。
units_per_order: 订购量除以订单数。
lines_per_order: 订单行数除以订单数。
cancellation_rate: 已取消的订单数除以期间内的下单数。
on_time_rate: 在应发时间之前发出的订单，占到期且未取消订单的比例。
fill_rate: 期间内已发货订单的实发数量除以订购数量。
order_cycle_time: 从下单到发货的平均小时数。
lead_time: 采购单从下单到收货完成的平均天数。
supplier_on_time_rate: 在预计到货日当天或之前收完的采购单，占已完成采购单的比例。
supplier_fill_rate: 已完成采购单的实收数量除以计划数量。
stuck_tasks: 创建超过 4 小时还没完成的任务。
task_time: 任务从创建到完成的平均分钟数，含等待时间。
picks_per_active_hour: 完成的拣货任务数，除以有任务完成的小时数。
dock_to_stock_time: 从收货到上架完成的平均小时数。
location_fill: 在库数量除以库位容量，只算有容量的库位。
utilisation: 有库存的库位，占正常使用的货架、地堆和通道库位的比例。
gains: 实盘多于账面的数量。
losses: 实盘少于账面的数量。
count_accuracy: 已完成的盘点中，实盘与账面一致的行数所占的比例。
lateness: 过了约定时间还没完成的是逾期，在约定时间之后才完成的是晚点。
days_to_expiry: 距批次到期日的天数。到期日当天仍可使用，之后算过期。
