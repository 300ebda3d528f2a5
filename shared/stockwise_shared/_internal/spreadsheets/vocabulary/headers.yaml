# What people's files call each field. Case, spaces and punctuation do not matter, and a field's own name always fits.
# Qty and quantity are one word, a last 数量 may be 数 or 量, a last "number" may be "no", and
# "Date of expiry" fits "expiry date".
# A field has lines of headers split by commas, and an earlier line wins over a later one. A header may stand under
# several fields: it goes to the one that lists it earliest and is still free. A line in slashes is a pattern.
sku_code:
  - >-
    sku, sku code, sku id, sku no, item code, item no, item number, item #, product code, product no, product number,
    product sku, item sku, variant sku, seller sku, merchant sku, msku, part no, part number, part #, part code, stock code,
    material number, material code, material no, matnr, article no, article number, article code, goods code,
    internal reference, internal part number, ipn, default code, lineitem sku, sku编码, sku编号, sku码, 商品编码, 商品编号, 商品代码, 物料编码, 物料编号, 物料代码,
    物料号, 存货编码, 存货编号, 存货代码, 产品编码, 产品编号, 产品代码, 商家编码, 规格编码, 货物编码, 货物编号, 物品编码,
    物品编号, 物资编码, 材料编码, 药品编码, 配件编码, 备件编码, 零件号, 料号, 品号, 商品編號, 商品編碼, 產品編號, 物料編號, 料號, 品號
  - 货品编码, 货品编号, 货品代码, 货号, 商品货号, 物料长代码, item id, product id, part id, 商品id, stock no, stock number
  - >-
    code, item, material, article, part, reference, reference #, ref, 编码, 代码, 编号, 物料, 款式编码, 款号
  - /^(?!parent|supplier|vendor|fn|bundle)[a-z]+sku$|^(material|article|goods|component|ingredient|sku)(id|code|no|number|#)$|^(耗材|物资|药品|配件|备件|材料|原料|器材|物品|物料|产品|货品)(编码|编号|代码|id)$|^(商品|产品|货品|库存|本地|系统)sku(编码|编号)?$/
name:
  - >-
    product name, item name, sku name, goods name, material name, part name, article name, product title, lineitem name, 商品名称, 商品名,
    物料名称, 存货名称, 产品名称, 货品名称, 商品全名, 存货全名, 货物名称, 物品名称, 物资名称, 材料名称, 药品名称, 配件名称,
    备件名称, sku名称, 品名, 商品名稱, 產品名稱, 物料名稱
  - name, title, display name, product, inventory name, 标题, 商品标题, 宝贝标题, 名称, 商品, 产品, 货品, 存货, 物品, 商品简称, 通用名称, 通用名
  - >-
    item description, product description, material description, part description, goods desc, goods description, maktx,
    物料描述, 商品描述, 产品描述, 货品描述, 中文描述, 中文名称
  - item, material, article, part, label, ingredient, raw material, medicine, generic name, 物料, 材料, 原料, 物资, 药品
  - description, desc, particulars, what, 描述
  - /^(component|ingredient|medicine|drug)name$|^(耗材|原料|器材|设备|食材)名称$/
barcode:
  - >-
    barcode, barcodes, variant barcode, product barcode, item barcode, ean, ean13, ean code, upc, upc code, gtin, ean/upc,
    gtin upc ean or isbn, 条码, 条形码, 商品条码, 商品条形码, 货品条码, 产品条码, 规格条码, 主条码, 国际条码, 国标码, 69码
aliases: ["alias, other names, english name, 别名, 英文名, 英文名称, 商品别名"]
category:
  - >-
    category, categories, product category, product group, item category, category name, item group, material group, goods class, 分类, 类别, 品类,
    商品分类, 商品类别, 产品分类, 产品类别, 物料分组, 物料分类, 物料类别, 存货分类, 存货分类名称, 存货类别, 货品分类, 货物类别, 分类名称
  - class, group, 类目, 大类, 存货大类
spec:
  - spec, specs, specification, goods specs, variant, variant title, variation name, 规格, 规格型号, 规格名称, 商品规格, 货物规格, 颜色及规格, 颜色规格, 規格
  - size, model, option, option1 value, 型号, 产品型号, 商品型号, 尺码, 尺寸
# A shop lists a product's further variants below it, with only its handle and their options.
handle: ["url handle"]
spec_2: ["option2 value"]
spec_3: ["option3 value"]
unit:
  - >-
    unit, uom, unit of measure, stock uom, inventory uom, base unit, base uom, base unit of measure, bun, meins, stock unit, usage unit,
    goods unit, default unit of measure, default uom, primary uom, unit of entry, eun, 单位, 單位, 商品单位, 货物单位, 计量单位, 基本单位, 库存单位, 主单位, 库存主单位, 主计量单位, 主计量, 基本计量单位
  - sales unit, purchase unit, 采购单位, 销售单位, 包装单位
storage: ["storage condition, storage conditions, 存储条件, 储存条件, 温层"]
weight_kg: ["unit weight kg, 重量kg, 单重kg, 重量千克, 重量公斤"]
volume_m3: ["unit volume m3, 体积m3, 体积立方米"]
safety_stock:
  - safety stock, safety stock level, safety qty, eisbe, 安全库存, 安全库存量, 安全库存数量, 安全库存下限, 最低安全库存
  - >-
    min stock, minimum stock, min qty, min quantity, minimum quantity, min level, reorder level, reorder point, reorder at,
    low stock amount, low stock threshold, low stock level, min stock level, limit for alert, stock limit for alert, 最低库存,
    最低库存量, 最低备货, 最小库存, 库存下限, 警戒库存, 预警库存, 库存预警值
expiry_managed: ["has expiry date, use expiration date, lot and expiry control, 效期管理, 保质期管理, 是否保质期管理, 启用保质期"]
owner_code: ["owner code, 货主编码, 货主编号, 货主代码", "owner, goods owner, 货主, 货主名称"]
supplier_code: ["supplier id, supplier no, supplier number, vendor code, vendor id, vendor no, vendor number, 供应商编码, 供应商编号, 供应商代码"]
supplier_name:
  - supplier, vendor, vendor name, default supplier, preferred supplier, preferred vendor, pref vendor, main supplier, 供应商, 供应商名称, 供货商, 默认供应商, 主供应商
unit_cost:
  - cost price, cost per unit, cost per item, average cost, location average cost, avg cost, standard cost, valuation rate, 单位成本, 成本价, 成本单价, 平均成本, 平均单价, 标准成本, 成本均价, 单位库存成本
  - purchase price, purchase cost, buying price, last cost, 进价, 进货价, 采购价, 采购单价, 参考成本
is_deleted: ["deleted, is delete, del flag, 已删除, 是否删除, 删除标记"]

warehouse_code:
  - warehouse code, warehouse id, warehouse no, wh code, whse code, site code, plant code, facility id, facility code, warehouse ref, 仓库编码, 仓库编号, 仓库代码
  - warehouse, wh, whs, whse, plant, plnt, werks, site, depot, facility, 仓库, 所在仓库, 所属仓库, 仓储方, 分仓, 库房, 盘点仓库, 存放仓库, 倉庫, 倉別, 庫別, 库别
  - store, store id, store name, store code, branch, fulfillment center, source code, short name of location, 门店, 工厂, 发货仓库, 收货仓库, 出库仓库, 入库仓库, 发货仓
  - location, location name, inventory location
warehouse_name: ["warehouse name, site name, facility name, 仓库名称, 仓库全名, 仓库名, 倉庫名稱, 庫別名稱, 库别名称", "", "warehouse, 仓库"]
zone_code:
  - zone code, 区域编码, 库区编码, 库区编号, 库区代码
  - zone, area, storage area, storage type, subinventory, 子库存, 库区, 区域, 货区, 库区名称
  - ""
  - storage location, sloc, lgort, 库存地点
location_code:
  - >-
    location code, bin, bin code, bin location, bin name, bin no, bin number, storage bin, lgpla, 库位, 库位编码, 库位编号,
    库位号, 库位代码, 货位, 货位编码, 货位编号, 货位号, 仓位, 仓位编码, 储位, 储位编码, loc code, 儲位, 庫位
  - slot, shelf, rack, shelf location, locator, warehouse location, location seq id, 所在库位, 库位名称, 货位名称, 仓位名称, 主仓位, 货架, 货架号, 货架位, 存放位置, 位置
  - location, location name, storage location, sloc, lgort, 库存地点
  - location id
batch_no:
  - >-
    batch, batch no, batch number, batch #, batch id, batch code, lot, lot no, lot number, lot #, lot id, lot code,
    lot/serial number, serial/lot number, lot/serial, lot/batch, batch/lot, batch/sn, charg, 批次, 批号, 批次号, 批次编号, 生产批号, 生产批次,
    货物批号, 商品批号, 批號
  - inventory number
  - /^(tracking|inventory)(lot|batch)(no|number)?$|^(lot|batch)(or)?serial(no|number)$/
expires_on:
  - >-
    expiry, expiry date, expiration, expiration date, expire date, expires, expires at, exp, exp date, best before,
    best before date, use by, use by date, eat by date, bbd, sled, sled/bbd, shelf life expiration date, vfdat, 有效期至, 到期日, 到期日期,
    到期时间, 失效日期, 失效日, 过期日期, 过期时间, 保质期至, 有效日期, 效期至
  - next due date, 有效期, 效期
  - /expir(y|ation)date$/
produced_on: ["production date, manufacturing date, manufacture date, mfg date, 生产日期"]
stock_type:
  - stock type, stock status, inventory status, quality status, qc status, lot status, condition, disposition, quality, 质量, 质检状态, 检验状态, 库存类型, 库存状态, 库存属性, 质量状态, 品质
  - status, bin property, 状态, 库位属性
quantity:
  - >-
    on hand, qty on hand, quantity on hand, on hand qty, on hand quantity, stock on hand, on hand stock, qoh, soh,
    inventory on hand, in stock, units in stock, qty in stock, quantity in stock, current stock, stock qty, stock quantity,
    stock level, inventory qty, inventory quantity, variant inventory qty, actual qty, balance qty, bal qty, closing stock,
    closing qty, closing quantity, ending qty, ending quantity, ending warehouse balance, 库存数量, 库存量, 库存数, 现存量, 现存数量, 现有库存, 现有量,
    当前库存, 即时库存, 实际库存, 实际库存数, 在库数量, 在库库存, 在仓库存, 在仓数量, 结存数量, 结存量, 期末数量, 期末结存数量, 期末库存, 库存总量,
    总库存, 库存余量, 本月结存, 本期结存, 月末结存, 月末库存, 结余数量, 剩余数量, 结存数, 现存量(主),
    本期结存数量, 本月结存数量, real stock, afn warehouse quantity, closing balance quantity, physical inventory, physical stock, 庫存數量, 庫存量, 現有庫存
  - >-
    quantity, qty, stock, inventory, total qty, total quantity, total stock, goods qty, inventoried quantity, 数量, 库存, 结存,
    期末结存, 总数量, 总数, 商品数量, 货物数量, 存量, 基本单位数量, 账面库存, 账面数量, 实物库存, 实存数量, 实盘数量, 结余, 數量, 庫存
  - /^(?!.*(value|cost|price|amount|days|date|weeks|opening|金额|成本|天数|上期|上月|期初)).*(qoh|onhand|currentquantity|实际库存|现存量|结存数量)|^(现有|现存|实有|实存|当前|在库|实物|实际)(库存)?总?(数量|数|量)$/
  - units, count, balance, pcs, pieces, amount, 件数
locked_qty:
  - >-
    locked, locked quantity, reserved, reserved qty, reserved quantity, reserved stock, qty reserved, committed,
    committed stock, committed qty, quantity committed, allocated, allocated qty, qty allocated, ordered stock, 锁定数量, 锁定量,
    锁定库存, 锁定数, 可用锁定量, 锁库量, 占用数量, 占用量, 占用库存, 订单占有数, 订单占有, 预留量, 预留数量, 已分配数量, 分配数量,
    已被下单数量, physical reserved, afn reserved quantity
available_qty:
  - >-
    available, available qty, available quantity, available stock, qty available, quantity available, available for sale,
    free to use, free qty, can order stock, 可用, 可用量, 可用数, 可用数量, 可用库存, 可被下单数量, available physical,
    available to promise, available to promise total, atp
  - fulfillable, afn fulfillable quantity, 可售库存, 可发库存
good_qty: ["unrestricted, unrestricted use, unrestricted stock, labst, 非限制使用的库存, 良品, 良品数量, 良品库存, 正品库存, 正品数量"]
damaged_qty: ["damaged, damage stock, damaged stock, damaged quantity, afn unsellable quantity, 不良品, 次品, 残品, 残次品数量, 残品库存, 次品库存, 次品数量, 次品量, 残次品量, 不良品量, 不良品数量, 破损数量, 破损库存"]
frozen_qty: ["unavailable, blocked, blocked stock, speme, hold stock, on hold, frozen, quarantined, 冻结数量, 冻结库存, 冻结量, 已冻结, 其中冻结数量"]
restricted_qty: ["restricted use stock, restricted use, restricted, einme, 限制使用的库存"]
is_damaged: ["残次品, 是否残次品, 是否残品, defective"]
inspection_qty: ["quality inspection, in quality insp, in quality inspection, qual insp, insme, inspect stock, 质量检验, 待检数量, 待验数量, 质检库存"]
# These count only together, in a file with no column of the total.
packs: ["cases, cartons, boxes, ctns, case qty, carton qty, no of cases, no of cartons, 件数, 箱数, 整件, 整箱, 整件数, 整箱数", "/^(full|whole|sealed)(cases|cartons|boxes|packs)$/"]
pack_size: ["case size, case pack, carton size, 箱规, 装箱数, 装箱量, 箱入数, 每箱数量, 每件数量, 件装数", "/^(units|pcs|pieces|qty|quantity|each)?per(case|carton|ctn|box|pack)$|^(units|pcs|qty)(case|carton|ctn|box)$/"]
loose_units: ["loose, loose qty, loose pcs, singles, eaches, odd units, 散数, 零数, 散件, 散件数, 零头, 零散数, 零散数量, 散货数量, 尾数"]
updated_at: ["last updated, last updated on, update time, 更新时间, 最后更新时间"]

type: ["type, 类型"]
status: ["status, order status, fulfillment status, 状态, 订单状态, 单据状态, 任务状态"]
address: ["地址, 仓库地址"]
timezone: ["时区"]
capacity: ["max capacity, max qty, 容量, 库容, 最大容量"]
partner_code: ["partner, 往来单位编码, 单位编码"]
partner_name: ["往来单位, 往来单位名称"]
contact: ["contact person, contact name, 联系人"]
phone: ["telephone, tel, mobile, phone number, 电话, 联系电话, 手机, 手机号"]
order_no: ["order number, order id, order #, 主订单编号, 主订单号, 订单号, 订单编号", "order, order reference, document number, 单号, 单据编号, 单据号, invoice number, invoice no"]
line_no: ["line, line number, 行号"]
task_no: ["task, task number, task id, 任务号, 任务编号, 任务单号"]
wave_no: ["wave, wave number, 波次, 波次号"]
priority: ["优先级, 紧急程度"]
tracking_no: ["tracking number, tracking, waybill, 运单号, 快递单号, 物流单号"]
created_at: ["created, created on, creation date, order date, purchase date, po date, purchase order date, sales order date, 采购日期, 订货日期, 录单日期, 开单日期, 订单创建时间, 创建时间, 创建日期, 下单时间, 下单日期, 订单日期, 制单日期", "date, 日期, 单据日期"]
created_by: ["创建人, 制单人"]
completed_at: ["completed, completed on, completion date, 完成时间, 完成日期"]
expected_at: ["expected date, expected arrival, expected delivery date, eta, 预计到货时间, 预计到货日期, 预计到货, 计划到货日期, 交货日期"]
due_at: ["due, due date, ship by, expected shipment date, required date, delivery date, 要求发货时间, 要求发货日期, 最晚发货时间, 要货日期, 交货日期, 交期"]
shipped_at: ["shipped date, ship date, shipped on, fulfilled at, 发货时间, 发货日期"]
started_at: ["started, start date, 开始时间, 盘点日期, 盘点时间"]
planned_qty: ["planned quantity, expected qty, expected quantity, ordered qty, order quantity, ordered, 订单数量, 订购数量, 订货数量, 计划数量, quantity ordered, 应收数量, 采购数量", "quantity, qty, 数量, 商品数量, 货物数量"]
received_qty: ["received, received quantity, receipt quantity, qty received, quantity received, 实收数量, 已收数量, 已入库数量, 累计入库数量, 累计收料数量"]
ordered_qty: ["ordered, ordered quantity, qty ordered, quantity ordered, lineitem quantity, quantity purchased, order quantity, 订单数量, 购买数量, 销售数量, 订购数量, 订货数量, 应发数量", "quantity, qty, 数量, 商品数量, 货物数量"]
picked_qty: ["picked, picked quantity, 已拣数量, 拣货数量"]
shipped_qty: ["shipped quantity, qty shipped, quantity shipped, 累计发货数量, 累计出库数量, delivered qty, 已发数量, 实发数量, 发货数量"]
done_qty: ["done, done quantity, 完成数量, 已完成数量"]
operator: ["user, user name, done by, 操作人, 操作员, 经办人, 经手人, 盘点人, 领用人, 领料人, issued to"]
movement_id: ["move id, transaction id, 流水号"]
change_qty: ["change, qty change, quantity change, qty in un. of entry, qty in unit of entry, qty in une, qty in eun, 变动数量, 变化数量, 异动数量, 出入库数量", "quantity, qty, quantity done, done, 数量, 商品数量, 货物数量",
  "/^(?=.*(qty|quantity))(?=.*(change|delta|consum|move))/", "demand"]
# A stock file has the second lines too, for what is on its way. They count only beside a type or a balance.
in_qty: ["qty in, quantity in, in qty, stock in, in, 入库, 入库数量, 入库数, 收入数量", "incoming, inward, inwards, received, receipts, 收入"]
out_qty: ["qty out, quantity out, out qty, stock out, out, 出库, 出库数量, 出库数, 发出数量, 领用数量, qty issued", "outgoing, outward, outwards, issued, issues, 发出"]
before_qty: ["qty before, before, balance before, previous stock, 变动前数量, 变动前库存, 操作前库存"]
after_qty: ["qty after, after, qty after transaction, balance qty, balance after, running balance, new stock, new stock level, 变动后数量, 变动后库存, 操作后库存, 结存数量", "结存, 结余"]
reference_no: ["reference, reference id, voucher no, voucher #, document number, material document, material doc, mat doc, order no, 单号, 单据编号, 单据号, 关联单号"]
occurred_at: ["posting date, pstng date, postg date, transaction date, movement date, timestamp, 发生时间, 操作时间, 事务时间, 事务日期, 业务时间, 业务日期, 单据日期, 领用日期, 领料日期, 出库日期, issue date", "date, datetime, date and time, entry date, document date, 日期, 过账日期, 入库日期, 入库时间, 出库时间, sold at, sale date, 出入库时间, 出入库日期, 变动时间, 交易时间", "time, 时间, created at, created on, 创建时间"]
direction: ["出/入, 入/出, 出入库, 收发, 方向, 收发标志, 出入库方向, 库存方向, in/out, debit/credit ind, d/c indicator, d/c, shkzg"]
time_of_day: ["time, time of entry, entry time, posting time, 时间"]
from_location: ["from, source location, from bin, source bin, 源位置, 源库位, 来源库位, 来源货位, 源货位, 原库位, 调出库位, 移出库位"]
to_location: ["to, destination location, to bin, destination bin, 目的位置, 目标库位, 目的库位, 目标货位, 调入库位, 移入库位"]
from_warehouse: ["source warehouse, 调出仓库, 源仓库"]
to_warehouse: ["target warehouse, destination warehouse, 调入仓库, 目标仓库"]
stocktake_no: ["stocktake, count no, count number, 盘点单号, 盘点编号"]
book_qty: ["book quantity, system qty, expected qty, 账面数量, 账存数量, 系统数量"]
counted_qty: ["counted, counted quantity, 实盘数量, 盘点数量"]
