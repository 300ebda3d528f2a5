# What people write in cells. Case, spaces and punctuation do not matter.
totals: total, totals, grand total, subtotal, sub total, sub-total, sum, overall result, 合计, 总计, 小计, 共计, 汇总, 总合计, 本页合计, 本页小计
no_value: "null, \\N, none, not stocked, 无, 空"
no_date: n/a, never, no expiry, false, 长期, 永久, 长期有效, 不限
# Headers that suggest a stock file holds several days' stock.
day_of_stock: date, day, as of, as of date, snapshot date, stock date, inventory date, report date, 日期, 库存日期, 统计日期, 快照日期
# Left out of a file's name when that has to name a warehouse.
not_a_warehouse: warehouse, inventory, stock, export, report, on, hand, onhand, levels, 库存表, 库存明细, 即时库存, 库存, 导出

# Each value that a column can have, with other words for it. A column takes those of the values that it allows.
values:
  "true": 1, t, y, yes, x, √, 是, 启用
  "false": 0, f, n, no, 否, 不启用
  good: available, normal, ok, new, sellable, unrestricted, released, in stock, low stock, out of stock, 良品, 正品, 正常, 合格, 可用, 合格品
  damaged: damage, defective, broken, scrap, unsellable, rejected, 残次, 残次品, 残品, 次品, 不良, 不良品, 破损, 损坏, 不合格, 废品
  frozen: blocked, hold, on hold, held, quarantine, quarantined, inspection, quality inspection, 冻结, 已冻结, 待检, 质检, 隔离
  active: enabled, normal, available, in use, 正常, 启用, 可用, 空闲, 占用
  on_hold: hold, held, blocked, locked, frozen, 冻结, 锁定, 暂停
  disabled: inactive, 停用, 禁用
  storage: 存储, 存储区, 储存区
  receiving: partially received, 收货, 收货区, 收货中, 部分收货, 部分入库
  picking: 拣货, 拣货区, 拣选区, 拣货中, 配货中
  shipping: 发货, 发货区
  rack: shelf, 货架
  floor: 地堆, 地面
  aisle: 通道, 过道
  supplier: vendor, 供应商
  customer: client, 客户
  owner: 货主
  purchase: 采购, 采购入库
  return: returns, 退货, 退货入库, 销售退货
  pending: open, new, confirmed, unfulfilled, to deliver, to receive, 待处理, 待收货, 待入库, 待发货, 待出库, 未发货, 待拣货, 待上架, 待盘点
  in_progress: started, 进行中, 执行中
  done: completed, finished, 完成, 已完成
  completed: complete, done, received, closed, 完成, 已完成, 已入库, 已收货
  cancelled: canceled, void, 取消, 已取消, 作废, 已作废
  picked: packed, 已拣货, 已打包
  shipped: delivered, fulfilled, completed, done, 已发货, 已出库, 已完成, 已签收
  normal: standard, medium, low, 普通, 正常, 一般
  urgent: high, rush, 紧急, 加急
  counting: in progress, 盘点中
  resolved: posted, adjusted, 已处理, 已调整
  receipt: in, inbound, receive, received, purchase, purchase receipt, goods receipt, return, 入库, 收货, 采购入库, 退货入库, 销售退货, 生产入库, 其他入库
  shipment: out, outbound, ship, shipped, issue, sale, delivery, delivery note, goods issue, 出库, 发货, 销售出库, 领料出库, 其他出库
  transfer: move, internal transfer, transfer in, 移库, 调拨, 调拨入库, 调入
  adjustment: adjust, stock reconciliation, opening, opening stock, 调整, 盘点, 盘盈, 盘盈入库, 期初, 期初库存
  # In a ledger whose quantities have no sign, these take stock away, as a shipment does.
  transfer out: 调拨出库, 调出
  adjustment out: write off, 盘亏, 盘亏出库, 报损
  lock: 锁定
  unlock: 解锁
