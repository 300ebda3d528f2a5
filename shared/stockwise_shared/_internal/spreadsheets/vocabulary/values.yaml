# What people write for a status or a type. Case, spaces and punctuation do not matter.
# A column takes those of the values that it allows. Where two of these have the same word, its earlier value wins.
words:
  "true": 1, t, y, yes, x, √, 是, 启用
  "false": 0, f, n, no, 否, 不启用

  good: >-
    available, avail, normal, ok, new, used, refurbished, attention needed, sellable, saleable, unrestricted, unrestricted use, released,
    approved, passed, pass, accepted, on hand, 良品, 正品, 正常, 合格, 可用, 合格品, 可售, 在库, 已放行, 放行, 非限制, 未冻结, 好品, 免检
  damaged: >-
    damage, defective, broken, scrap, unsellable, rejected, failed, destroyed, customer damaged, warehouse damaged, carrier damaged,
    distributor damaged, 残次, 残次品, 残品, 次品, 不良, 不良品, 破损, 损坏, 不合格, 不合格品, 废品, 坏品, 报废, 待报废, 机损, 箱损
  frozen: >-
    blocked, hold, holding, on hold, held, quarantine, quarantined, inspection, quality inspection, in inspection, qc, qa, qc hold,
    qa hold, quality hold, pending inspection, awaiting inspection, restricted, unavailable, not available, expired, recalled,
    冻结, 已冻结, 待检, 待验, 待检验, 待质检, 在检, 检验中, 质检, 质检中, 隔离, 停售, 不可用, 不可售, 过期, 已过期, 退回冻结, 收货冻结, 待退货, 召回
  locked: allocated, reserved, committed, picked, 锁定, 已锁定, 已分配, 预留, 已预留, 占用, 已占用
  # These say whether a product is sold, or how much there is, and nothing of the stock's state.
  any stock: >-
    active, inactive, enabled, disabled, discontinued, obsolete, archived, draft, published, unlisted, live, in stock, low stock,
    out of stock, sold out, instock, outofstock, low, high, reorder, overstock, on backorder, expiring, expiring soon, near expiry, valid, fresh,
    启用, 停用, 禁用, 在售, 停产, 上架, 下架, 已上架, 已下架, 有货, 无货, 缺货, 充足, 不足, 库存不足, 库存充足, 偏低, 预警, 低库存, 积压, 超储, 呆滞,
    临期, 近效期, 有效, 已审核

  # Whether a document counts.
  posted: >-
    done, complete, completed, confirmed, approved, submitted, validated, closed, finished, processed, received, shipped, delivered,
    authorised, authorized, final, valid, normal, ok, success, active, 完成, 已完成, 已审核, 审核, 审核通过, 已审批, 已过账, 已记账, 已确认, 已生效,
    生效, 有效, 正常, 成功, 已入库, 已出库, 已收货, 已发货, 未作废, 未关闭, 未冲销
  unposted: >-
    new, open, pending, waiting, ready, available, assigned, planned, not posted, parked, pending approval, awaiting approval,
    waiting availability, waiting another move, failed, 未审核, 待审核, 审核中, 待审批, 重新审核, 未过账, 未记账, 未生效, 创建, 新建, 开立, 待入库, 待出库
  draft: quote, quotation, quotation sent, estimate, rfq, rfq sent, checkout draft, 草稿, 暂存, 报价
  void: voided, cancelled, canceled, cancel, deleted, rejected, 作废, 已作废, 取消, 已取消, 删除, 已删除, 已撤销, 撤销, 已驳回, 驳回, 无效
  reversed: reversal, 冲销, 已冲销, 被冲销, 红冲, 已红冲

  active: enabled, normal, available, in use, 正常, 启用, 可用, 空闲, 占用
  on_hold: hold, held, blocked, locked, frozen, 冻结, 锁定, 暂停
  disabled: inactive, 停用, 禁用
  storage: 存储, 存储区, 储存区
  receiving: partially received, partial, part received, 收货, 收货区, 收货中, 部分收货, 部分入库, 部分到货
  picking: allocated, being picked, 拣货, 拣货区, 拣选区, 拣货中, 配货中, 发货中, 出库中
  shipping: 发货, 发货区
  rack: shelf, 货架
  floor: 地堆, 地面
  aisle: 通道, 过道
  supplier: vendor, 供应商
  customer: client, 客户
  owner: 货主
  purchase: standard, purchase order, 采购, 采购入库, 采购订单, 标准采购, 标准采购订单, 普通采购
  return: returns, rma, customer return, 退货, 退货入库, 销售退货
  pending: >-
    open, new, confirmed, unfulfilled, unshipped, not shipped, processing, on hold, ordered, placed, issued, sent, backorder, backordered,
    to deliver, to receive, to deliver and bill, to receive and bill, pending fulfillment, pending receipt, pending payment,
    awaiting payment, awaiting shipment, awaiting fulfillment, partial, partially shipped, partially fulfilled, partially delivered,
    部分发货, 部分出库, 未入库, 未出库, 待处理, 待收货, 待到货, 未到货, 待入库, 待发货, 待出库, 未发货, 待拣货, 待上架, 待盘点, 待付款, 等待买家付款,
    买家已付款等待卖家发货, 等待卖家发货, 等待出库, 已付款待审核
  in_progress: started, 进行中, 执行中
  done: completed, finished, 完成, 已完成
  completed: complete, done, received, closed, to bill, 完成, 已完成, 已入库, 已收货, 已到货, 全部入库, 全部到货, fully received
  cancelled: canceled, void, voided, restocked, 取消, 已取消, 作废, 已作废, 交易关闭, 未发货退款成功
  picked: packed, ready to ship, 已拣货, 已打包
  shipped: >-
    delivered, fulfilled, dispatched, despatched, complete, completed, done, to bill, fully delivered, fully shipped, 已发货, 已出库,
    已完成, 完成, 已签收, 全部出库, 全部发货, 交易成功, 卖家已发货, 卖家已发货等待买家确认, 已发货待收货, 已发货未签收, 已收货, 已确认收货
  # These say whether an order was approved or paid, and not how far its goods have come.
  any progress: >-
    approved, submitted, released, authorised, authorized, paid, unpaid, sales order, purchase order, pending approval, valid, normal, active,
    已审核, 未审核, 审核, 审核中, 待审核, 已审批, 已提交, 已生效, 已确认, 创建, 开立, 已付款, 正常, 有效, 未作废, 未关闭
  normal: standard, medium, low, 普通, 正常, 一般, 中, 低
  urgent: high, rush, 紧急, 加急, 高
  counting: in progress, 盘点中
  resolved: posted, adjusted, 已处理, 已调整

  in: inbound, receipt, s, debit, 入, 收, 入库, 收入, 增加, 借
  out: outbound, issue, h, credit, 出, 发, 出库, 发出, 减少, 贷
  # The numbers are SAP's movement types.
  receipt: >-
    in, inbound, receive, received, receiving, receipts, purchase, purchase invoice, return, returns, stock in, grn, gr, output, restock,
    入, 收, 收入, 收货, 进货, 购货, 购入, 采购, 101, 105, 109, 123, 131, 162, 501, 503, 505, 511, 521, 523, 525, 531, 651, 653, 655, 657
  shipment: >-
    out, outbound, ship, shipped, shipments, issue, issued, sale, sales, sold, delivery, delivery note, sales invoice, pos invoice,
    item fulfillment, stock out, gi, consumption, 出, 发, 发出, 销售, 销货, 零售, 领用, 201, 221, 231, 241, 251, 261, 281, 291, 543, 601, 621, 631
  transfer: >-
    move, putaway, put away, relocation, replenishment, 上架, 补货, 移位, 301, 302, 305, 306, 309, 310, 311, 312, 315, 316, 321, 322, 323,
    324, 325, 326, 331, 341, 342, 343, 344, 349, 350, 411, 412, 413, 414, 453, 454, 542, 642
  adjustment: >-
    adj, stock reconciliation, opening, opening stock, opening balance, count, cycle count, stock count, stocktake, correction, found,
    上期结存, 552, 554, 556, 561, 563, 565, 701, 703, 707, 712, 714, 718
  # In a ledger whose quantities have no sign, these go the way that their second word says.
  receipt out: 102, 106, 110, 122, 132, 161, 502, 504, 506, 512, 522, 532, 652, 654, 656
  shipment in: 202, 222, 232, 242, 252, 262, 282, 292, 544, 602, 622, 632
  transfer out: 303, 313, 351, 541, 641, 643, 645, 647
  adjustment out: lost, loss, waste, wastage, spoilage, damage, damaged, theft, 损耗, 333, 551, 553, 555, 562, 564, 566, 702, 704, 708, 711, 713, 717
  lock: 锁定
  unlock: 解锁
  any movement: stock entry, subcontracting receipt, reversal, 冲销, 红冲

# For a word that is not listed above, the first of these that is found in it.
patterns:
  ^(低于|高于|超出?)?(上限|下限|安全库存)$|^(at|or|above|below|under|over)+(required|reorder(point|level)?|min(imum)?|max(imum)?)$: any stock
  ^(551|702)\D|盘亏|报损|报废|writeoff|writtenoff|scrap|shrink|negativeadj|adj.*(out|down|decrease)$: adjustment out
  ^(561|701)\D|盘盈|报溢|盘点|调整|期初|adjust|adjmt: adjustment
  (调拨|移库|移仓|转仓).*出|调出|transfer(out|shipment|issue): transfer out
  ^3[0-4]\d\D|调拨|调入|移库|移仓|转仓|(位|库内|仓内)(移动|转移)|(bin|internal)move|transfer: transfer
  ^(102|122)\D|(采购|进货|购货)退|退供|退厂|退货出库|(purchase|vendor|supplier)return|returnto(vendor|supplier): receipt out
  ^(602|262|202)\D: shipment in
  ^(101|501)\D|(销售|销货|零售|客户)退|(生产|领料)退|(?<!出)入(库|仓)$|收货$|收料$|进货$|(sales?|customer)returns?$|receipt$: receipt
  ^(601|261|201)\D|出(库|仓)$|发货$|出货$|销货$|领料$|发料$|领用$|消耗$|(shipment|issue|dispatch)$: shipment
