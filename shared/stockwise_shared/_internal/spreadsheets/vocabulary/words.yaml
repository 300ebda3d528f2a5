# What people write in cells. Case, spaces and punctuation do not matter.
totals: total, totals, grand total, subtotal, sub total, sub-total, sum, overall result, everything, all items, all products, 合计, 总计, 小计, 合計, 總計, 小計, 共计, 汇总, 总合计, 本页合计, 本页小计, 本期合计, 本月合计, 本日合计, 本年累计, 过次页, 承前页, carried forward, brought forward
no_value: "null, \\N, none, nan, n/a, na, not stocked, not tracked, untracked, unlimited, parent, 无, 空"
# Statuses that are as often a department, a category or a temperature, and so count only under a header of statuses.
also_no_status: frozen, qa, qc, inspection, restricted, holding, scrap, quote, quotation, estimate, 质检, 报价, 废品
no_variant: default title, default, regular, 默认, 默认规格
no_batch: no lot defined, no lot, no batch, 无批次, 无批号
# Before a colon, these begin a note.
notes: note, notes, nb, remark, remarks, comment, comments, memo, 摘要, 注, 注意, 附注, 备注, 说明
# Headers of a variant's code, which may stand beside that of its product.
variant_codes: sku, sku code, sku id, variant sku, reference, sku编码, sku编号, 规格编码, 商家编码
# Headers that are of the product's code only if they stand right before its name.
bare_codes: "no, number"
# Headers of a column that only numbers the rows.
row_numbers: "#, s/n, s.no, sr no, sl no, row no, line no, 序号, 行号"
# Headers of what tells the variants of one style apart, and of a style.
colours: colour, color, colourway, shade, 颜色, 色号, 花色
styles: style, style no, style number, style code, 款号, 款式, 款式编码
# Headers that are of money unless their cells have units.
mostly_money: amount
# With one of these in brackets, a header such as Qty is of money or of other stock than is on hand.
not_on_hand: >-
  value, cost, usd, eur, gbp, cny, rmb, days, weeks, on order, ordered, incoming, in transit, sold, opening, previous, last month,
  last year, min, max, 元, 万元, 金额, 成本, 天, 在途, 在订, 已售, 期初, 期初结存, 上期, 上月, 上限, 下限
no_date: n/a, never, no expiry, false, 长期, 永久, 长期有效, 不限
# Headers of the day that a file's stock is of, and those that only may be.
day_of_stock: >-
  as of, as of date, as at, snapshot, snapshot date, snapshot time, stock date, report date, export date, exported at,
  balance date, 库存日期, 统计日期, 快照日期, 快照时间, 导出日期, 导出时间, 数据日期, 结存日期, 截止日期
maybe_day_of_stock: date, day, inventory date, 日期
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
# A name that ends so is a warehouse's, also with words for stock after it.
warehouse_endings: warehouse, depot, dc, 仓库, 库房, 仓, 库, 倉, 店
not_warehouse_endings: 入库, 出库, 在库, 移库, 退库, 调库, 盘库, 转库, 入仓, 出仓, 在仓, 数据库
stock: stock, inventory, on hand, qty, quantity, report, export, 库存表, 库存明细, 库存数量, 库存量, 即时库存, 库存, 数量, 结存
before_stock: current, in stock, units, 现存量, 实际库存
everywhere: all, all warehouses, any, 全部, 所有, 全部仓库, 所有仓库, 各仓库, 各仓, 全仓, 不限
# Units that may follow a quantity. Those on one line are the same.
units: [
  "ea, each, pc, pcs, piece, pieces, unit, units, no, nos, st, stk, 个, 個", "kg, kgs, 千克, 公斤", "g, 克", "t, ton, tons, 吨",
  "l, litre, litres, liter, liters, 升", "ml, 毫升", "metre, metres, meter, meters, 米", "lb, lbs", "box, boxes, bx, 盒",
  "case, cases, cs, carton, cartons, ctn, ctns, 箱", "bottle, bottles, btl, 瓶", "bag, bags, 袋", "pack, packs, pk, 包",
  "roll, rolls, 卷", "set, sets, 套", "pair, pairs, pr, 双", "pallet, pallets, plt, 托", "can, cans, 罐, 听", "drum, drums, 桶",
  "sheet, sheets, 张", 件, 只, 支, 台, 条, 把, 本, 根, 块, 片, 斤, 顶, 副, 辆, 枚, 粒, 捆, 提, 组, 部, 盘, 颗, 份, 匹, 筐]
# Left out of a file's name when that has to name a warehouse.
# A file's name may change by these from one export of a warehouse to the next.
passing_words: >-
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, wed, thu, fri, sat, sun, january, february, march, april,
  may, june, july, august, september, october, november, december, jan, feb, mar, apr, jun, jul, aug, sep, oct, nov, dec, day, week,
  today, yesterday, next, new, old, latest, final, copy, updated, fixed, am, pm, 今天, 今日, 昨天, 最新, 副本, 周一, 周二, 周三, 周四, 周五, 周六, 周日
not_a_warehouse: warehouse, inventory, stock, export, report, on, hand, onhand, levels, qty, quantity, 库存表, 库存明细, 即时库存, 库存, 导出
