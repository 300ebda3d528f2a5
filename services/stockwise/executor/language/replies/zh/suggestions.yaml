product: "{{ example }} 还有多少可用库存？"
total: 库存总量是多少？
where: "{{ example }} 放在哪些库位？"
low: 哪些商品低于安全库存？
expiring: 30 天内有哪些批次到期？
overdue: 哪些出库单已经逾期？
order: 订单 {{ example }} 现在是什么状态？
covered: 明天要发的订单库存够不够？
inbound: 有哪些待收货的入库单？
stuck: 哪些拣货任务卡住了？
daily: 最近 14 天每天的出库量
top: 最近 30 天出库最多的 10 个商品
returns: 哪些商品退货率最高？
utilisation: 库位利用率是多少？
counts: 最近 30 天盘点有哪些差异？
count: 对 {{ warehouse }} 的 {{ example }} 区发起盘点
