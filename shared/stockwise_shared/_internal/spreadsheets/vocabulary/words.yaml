# What people write in cells. Case, spaces and punctuation do not matter.
totals: total, totals, grand total, subtotal, sub total, sub-total, sum, overall result, everything, all items, all products, 合计, 总计, 小计, 共计, 汇总, 总合计, 本页合计, 本页小计, 本期合计, 本月合计, 本日合计, 本年累计, 过次页, 承前页, carried forward, brought forward
no_value: "null, \\N, none, not stocked, parent, 无, 空"
no_batch: no lot defined, no lot, no batch, 无批次, 无批号
# Before a colon, these begin a note.
notes: note, notes, nb, remark, remarks, comment, comments, 注, 注意, 附注, 备注, 说明
# Headers of a variant's code, which may stand beside that of its product.
variant_codes: sku, sku code, sku id, variant sku, reference, sku编码, sku编号, 规格编码, 商家编码
# Headers that are of money unless their cells have units.
mostly_money: amount
# With one of these in brackets, a header such as Qty is of money or of other stock than is on hand.
not_on_hand: >-
  value, cost, usd, eur, gbp, cny, rmb, days, weeks, on order, ordered, incoming, in transit, sold, opening, previous, last month,
  last year, min, max, 元, 万元, 金额, 成本, 天, 在途, 在订, 已售, 期初, 期初结存, 上期, 上月, 上限, 下限
# Beside a column of loose units, these headers count whole packs and not the stock.
packs: 件数
loose_units: 散数, 零数, 散件, 散件数, 零头, 零散数, 零散数量, 散货数量, 尾数
no_date: n/a, never, no expiry, false, 长期, 永久, 长期有效, 不限
# Headers that suggest a stock file holds several days' stock.
day_of_stock: date, day, as of, as of date, snapshot date, stock date, inventory date, report date, 日期, 库存日期, 统计日期, 快照日期
# A header with one of these in brackets gives its figures in multiples.
multiples: 000, 000s, k, thousands, in thousands, 千, 万, 千个, 千件, 万个, 万件, 万只, 万支, 万吨, kpcs
# A heading that ends so is of days.
day_endings: date, on, at, valid from, valid to, until, expiry, 日期, 时间, 有效期, 至
# A heading that ends so is of codes, which stay text even if all are numbers.
code_endings: "code, id, no, nr, number, #, ref, sku, zip, postcode, phone, 编码, 代码, 号, 邮编, 电话"
# These may stand before or after a cost.
currencies: $, £, €, ¥, ￥, USD, EUR, GBP, CNY, RMB, 元
# A cell that repeats the one above.
ditto: 〃, ″, 々, 同上, ditto, Ditto, -do-, ", ”
# What a sheet that adds up the others is called, besides the words for totals.
summary: summary, all, overview, 总表, 汇总表, 库存汇总, 总库存
# Statuses that say whether an order was approved, and not how far it has come.
approval: approved, submitted, released, draft, 已审核, 未审核, 审核, 审核中, 待审核, 已审批, 已提交, 已生效, 暂存, 创建, 开立
# Kinds of movement that may go any way.
any_movement: stock entry, subcontracting receipt
# A name that ends so is a warehouse's, also with words for stock after it.
warehouse_endings: warehouse, depot, dc, 仓库, 库房, 仓, 库, 倉, 店
not_warehouse_endings: 入库, 出库, 在库, 移库, 退库, 调库, 盘库, 转库, 入仓, 出仓, 在仓, 数据库
stock: stock, inventory, on hand, qty, quantity, report, export, 库存表, 库存明细, 库存数量, 库存量, 即时库存, 库存, 数量, 结存
everywhere: all, all warehouses, any, 全部, 所有, 全部仓库, 所有仓库, 各仓库, 各仓, 全仓, 不限
# Units that may follow a quantity. Those on one line are the same.
units: [
  "ea, each, pc, pcs, piece, pieces, unit, units, no, nos, st, stk, 个, 個", "kg, kgs, 千克, 公斤", "g, 克", "t, ton, tons, 吨",
  "l, litre, litres, liter, liters, 升", "ml, 毫升", "metre, metres, meter, meters, 米", "lb, lbs", "box, boxes, bx, 盒",
  "case, cases, cs, carton, cartons, ctn, ctns, 箱", "bottle, bottles, btl, 瓶", "bag, bags, 袋", "pack, packs, pk, 包",
  "roll, rolls, 卷", "set, sets, 套", "pair, pairs, pr, 双", "pallet, pallets, plt, 托", "can, cans, 罐, 听", "drum, drums, 桶",
  "sheet, sheets, 张", 件, 只, 支, 台, 条, 把, 本, 根, 块, 片, 斤, 顶, 副, 辆, 枚, 粒, 捆, 提, 组, 部, 盘, 颗, 份, 匹, 筐]
# Left out of a file's name when that has to name a warehouse.
not_a_warehouse: warehouse, inventory, stock, export, report, on, hand, onhand, levels, qty, quantity, 库存表, 库存明细, 即时库存, 库存, 导出

# Each value that a column can have, with other words for it. A column takes those of the values that it allows.
values:
  "true": 1, t, y, yes, x, √, 是, 启用
  "false": 0, f, n, no, 否, 不启用
  good: available, normal, ok, new, used, refurbished, attention needed, sellable, unrestricted, released, in stock, low stock, out of stock, 良品, 正品, 正常, 合格, 可用, 合格品
  damaged: damage, defective, broken, scrap, unsellable, rejected, 残次, 残次品, 残品, 次品, 不良, 不良品, 破损, 损坏, 不合格, 废品
  frozen: blocked, hold, holding, on hold, held, quarantine, quarantined, inspection, quality inspection, 冻结, 已冻结, 待检, 质检, 隔离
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
  pending: open, new, confirmed, unfulfilled, to deliver, to receive, pending fulfillment, pending receipt, partially shipped, partially fulfilled, 部分发货, 部分出库, 未入库, 未出库, 待处理, 待收货, 待入库, 待发货, 待出库, 未发货, 待拣货, 待上架, 待盘点
  in_progress: started, 进行中, 执行中
  done: completed, finished, 完成, 已完成
  completed: complete, done, received, closed, 完成, 已完成, 已入库, 已收货, 全部入库, fully received
  cancelled: canceled, void, 取消, 已取消, 作废, 已作废
  picked: packed, 已拣货, 已打包
  shipped: delivered, fulfilled, completed, done, 已发货, 已出库, 已完成, 已签收, 全部出库, 全部发货
  normal: standard, medium, low, 普通, 正常, 一般
  urgent: high, rush, 紧急, 加急
  counting: in progress, 盘点中
  resolved: posted, adjusted, 已处理, 已调整
  # The numbers are SAP's movement types.
  receipt: >-
    in, inbound, receive, received, purchase, purchase receipt, purchase invoice, goods receipt, item receipt, return, 入, 收, 入库, 收货, 进货, 采购入库,
    外购入库, 退货入库, 销售退货, 生产入库, 产品入库, 产成品入库, 生产退料, 其他入库, 101, 102, 501, 502, 651, 653
  shipment: >-
    out, outbound, ship, shipped, issue, sale, delivery, delivery note, sales invoice, pos invoice, goods issue, item fulfillment, 出, 发, 出库, 发货, 销售, 销售出库,
    领料, 领用, 领料出库, 生产领料, 材料出库, 其他出库, 201, 202, 261, 262, 601, 602
  transfer: move, internal transfer, inventory transfer, transfer in, 移库, 调拨, 直接调拨, 调拨入库, 调入, 301, 311, 321, 343, 344
  adjustment: >-
    adjust, inventory adjustment, stock reconciliation, opening, opening stock, opening balance, 调整, 盘点, 盘盈, 盘盈入库, 报溢, 期初,
    期初库存, 期初结存, 期初余额, 上期结存, 561, 701
  # In a ledger whose quantities have no sign, these take stock away, as a shipment does.
  receipt out: purchase return, vendor return, 采购退货, 采购退料, 进货退货, 122
  transfer out: 调拨出库, 调出
  adjustment out: write off, 盘亏, 盘亏出库, 报损, 551, 702
  lock: 锁定
  unlock: 解锁
