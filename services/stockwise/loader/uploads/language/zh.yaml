# Each of the importer's sentences, and its Chinese. A sentence may have a place before it, as in "stock.csv, row 7: ".
# A slot's name says what it holds: text, n (a number) and cell pass through; list, place, flags, phrase and name are
# worded by the section of that name. A digit tells two slots of one kind apart.
space: ""
colon: ：
semicolon: ；

places:
  "{text}, rows {list}, column {text2}": "{text} 第 {list} 行，“{text2}”列"
  "{text}, row {list}, column {text2}": "{text} 第 {list} 行，“{text2}”列"
  "{text}, rows {list}": "{text} 第 {list} 行"
  "{text}, row {list}": "{text} 第 {list} 行"
  "{text}, column {text2}": "{text}“{text2}”列"

lists:
  "{text} and {n} more": "{text} 及另外 {n} 个"

flags:
  "--value {text}:{text2}={phrase}": “{text}”里的 {text2} 是{phrase}
  "--column {text}={phrase}": “{text}”是{phrase}
  "--column {text}=": 不导入“{text}”
  "--answer {phrase}": "{phrase}"
  "--table {name}": 这是{name}
  "--date-order {text}": 日期顺序为 {text}
  "--decimal {name}": 小数点用{name}
  "--fill-down": 行首的空白表示同上

sentences:
  # Taking files in
  "A file needs a plain name of up to {n} bytes, with no folder or leading dot.": 文件名不能超过 {n} 字节，不能带文件夹，也不能以点开头。
  "{text} is not a CSV, TSV, xlsx or xls file.": "{text} 不是 CSV、TSV、xlsx 或 xls 文件。"
  "Two of the files have the same name.": 有两个文件同名。
  "Too many files are waiting to be imported.": 等待导入的文件太多。
  "Try again shortly.": 请稍后再试。
  "No upload is waiting for that file.": 这次上传已不存在。
  "{text} has not arrived whole.": "{text} 没有传完整。"
  "Send it again.": 请重新上传。
  "The limit is {n} MB.": 上限为 {n} MB。
  "Import larger files with `stockwise import`.": 更大的文件请用 `stockwise import` 导入。
  "The warehouse is read live from another database, so it takes no files.": 仓库数据实时读自另一个数据库，不能导入文件。
  "There is no such import.": 没有这条导入记录。
  "Answer its questions first.": 请先回答其中的问题。
  "Only the last import can be undone.": 只能撤销最近一次导入。
  "That file was not taken in, so there is nothing to look at.": 该文件未被接收，没有可查看的内容。
  "This import has moved on meanwhile.": 这次导入的状态已有变化。
  "Open it again.": 请重新打开。
  "It broke off at every attempt, and nothing was changed.": 每次尝试都中途中断，数据没有改动。
  "The loader's log has the cause.": 原因见导入服务的日志。
  "There is no warehouse {text}.": 没有 {text} 这个仓库。
  "An admin has to confirm a new one on the page.": 新仓库须由管理员在页面上确认。
  "No file with the layout of {text} has been imported yet.": 还没有导入过与 {text} 格式相同的文件。
  "An admin has to confirm its plan on the page, once.": 须由管理员在页面上确认一次导入方案。
  "The stored data has changed since this plan was made, so nothing was imported.": 生成方案之后，现有数据有了变化，因此没有导入。
  "Check it again.": 请重新核对。
  "The answer for {text} is not valid: {text2}.": "{text} 的取值无效：{text2}。"
  "It arrived before {text}, whose stock it would replace.": 它比 {text} 到得早，却会替换后者的库存。
  "There are {n} more.": 另有 {n} 条。
  "The database cannot be reached.": 连不上数据库。
  "Is `stockwise up` running?": "`stockwise up` 在运行吗？"
  "The database refused the import, and nothing was changed: {text}": 数据库拒绝了这次导入，数据没有改动：{text}
  "There is no import to undo.": 没有可撤销的导入。
  "Only the last one can be, once.": 只有最近一次可以撤销，且只能撤销一次。
  "The import of {text} is from before an upgrade, and cannot be undone.": "{text} 是升级之前导入的，不能撤销。"
  "Locks or counts were approved after {text} came in, and would be lost.": "{text} 导入之后批准过锁定或盘点，撤销会丢失它们。"
  "Import the earlier files again, with --replace.": 请改为重新导入之前的文件。

  # Opening them
  "{text} cannot be read: {text2}.": 无法读取 {text}：{text2}。
  "{text} is empty.": "{text} 是空的。"
  "{text} has a header and no rows, so nothing was changed.": "{text} 只有表头，没有数据行，数据没有改动。"
  "{text} is over the limit of {n} GB.": "{text} 超过了 {n} GB 的上限。"
  "Split it by warehouse.": 请按仓库拆分。
  "{text} is not a workbook, and not {text2} text throughout.": "{text} 不是工作簿，也不全是 {text2} 编码的文本。"
  "{text} is not {text2} text throughout.": "{text} 不全是 {text2} 编码的文本。"
  "Name its encoding: --encoding gb18030 for GBK, which Chinese Excel saves; --encoding big5 for Traditional Chinese; --encoding cp1252 for Western Excel.": 请在“选项”里选择它的编码。
  "--encoding {text} is not a text encoding.": "{text} 不是文本编码。"
  "Try gb18030, cp1252 or utf-16.": 可以试试 gb18030、cp1252 或 utf-16。
  "a quotation mark is out of place, or a cell is too long ({text}).": 引号的位置不对，或者某个单元格太长（{text}）。
  "{text} is HTML or XML over the limit of {n} MB.": "{text} 是 HTML 或 XML，超过了 {n} MB 的上限。"
  "Save the sheet as CSV, or split it.": 请另存为 CSV，或者拆分。
  "{text} has no sheet {text2}.": "{text} 里没有工作表 {text2}。"
  "It has: {phrase}.": 它有：{phrase}。
  "{text} is damaged, or is not a workbook despite its name ({phrase}).": "{text} 已损坏，或者并不是工作簿（{phrase}）。"
  "Open it in a spreadsheet program and save it as xlsx or CSV.": 请用表格软件打开，另存为 xlsx 或 CSV。
  "{text} spans more than the limit of {n} cells.": "{text} 超过了 {n} 个单元格的上限。"
  "{text} has a password.": "{text} 设有密码。"
  "Save a copy without one.": 请另存一份不带密码的。
  "{text} unpacks to over the limit of {n} MB.": "{text} 解压后超过了 {n} MB 的上限。"

  # Answers that do not fit
  "--table {text} is none of {phrase}.": "{text} 不是这些表之一：{phrase}。"
  "--timezone {text} is not a time zone such as Asia/Shanghai.": "{text} 不是时区。时区形如 Asia/Shanghai。"
  "--column {cell} names no field.": "{cell} 指定的字段不存在。"
  "Try one of {phrase}.": 可选：{phrase}。
  "{text} is {name}, whose fields are {phrase}.": "{text} 是{name}，它的字段有：{phrase}。"
  "--column gives {name} two columns.": 有两列都被指定为{name}。
  "Rename or skip one.": 请给其中一列改名，或者不导入它。
  "it may be {phrase}.": 可以是{phrase}。
  "--table names {cell}, and there are: {text}.": 没有 {cell}，现有的是：{text}。
  "--table leaves out every sheet.": 所有工作表都被排除了。
  "{text} names {cell}, and the headers are: {text2}.": 没有 {cell} 这一列，现有表头：{text2}。
  "The plan is for other headers than these: {text}.": 该方案不适用于这些表头：{text}。

  # Tables and columns
  "{text} has no header that is known; its fullest row has {list}.": "{text} 里没有认得的表头；内容最多的一行是 {list}。"
  "Say what the columns are, as in --column 'HEADER=sku_code' --column 'HEADER=quantity'.": 请在各表头下面选择该列是什么。
  "If that text is garbled, name its encoding, as in --encoding big5.": 如果是乱码，请在“选项”里选择编码。
  "{text} is the stock": “{text}”就是库存
  "--column 'HEADER=quantity' names it.": 如果有，请在它的表头下面选“数量”。
  "Do the figures under {list} count stock?": “{list}”下面的数字是库存吗？
  "No column is known to be a quantity, so no stock would be loaded.": 没有认出数量列，因此不会导入库存。
  "It is a list of products, with no stock": 这是商品清单，不含库存
  "{cell} is in multiples of the unit, and Stockwise converts none.": "{cell} 以单位的倍数计，Stockwise 不做换算。"
  "Give it in units.": 请按基本单位提供。
  "Count in those multiples": 就按这个倍数计
  "{cell} and {cell2} give the stock in two units, and Stockwise converts none.": "{cell} 和 {cell2} 用两种单位表示库存，Stockwise 不做换算。"
  "Add a column of the total.": 请加一列总数量。
  "Count whole packs only": 只计整件
  "The stock is {text} times {text2}, plus {text3}": 库存是“{text}”乘以“{text2}”，再加“{text3}”
  "The stock is {text} times {text2}": 库存是“{text}”乘以“{text2}”
  "no column is known to be the size of a pack.": 没有认出哪一列是箱规。
  "--column 'HEADER=pack_size' names it.": 请在它的表头下面选“箱规”。
  "{cell} is less than the packs beside it hold.": "{cell} 比旁边整件所含的数量少。"
  "Which is the stock?": 哪个才是库存？
  "the size of its packs is not given.": 没有填写箱规。
  "No column is known to be the product's code, and each name has its own under {list}.": 没有认出商品编码列，而每个名称在“{list}”下各有一个值。
  "Products go by their names or barcodes": 商品按名称或条码区分
  "No column is known to be the {name}, so these orders would all be open.": 没有认出{name}列，这些订单都会被当作未完成。
  "Do the figures under {list} count what is done?": “{list}”下面的数字是已完成的数量吗？
  "They count something else": 是别的数量
  "Its rows go both in and out under {text}, as movements do, and the rest fits stock.": 它的“{text}”列有入有出，像是流水，其余内容又像库存。
  "{cell} has no year.": "{cell} 没有年份。"
  "If the days are older than a year, write theirs in.": 如果这些日期在一年以前，请补上年份。
  "They are of the last twelve months": 都在最近十二个月内
  "{cell} is what is available, and no column is known to be the stock on hand, which includes what is reserved.": "{cell} 是可用量，没有认出在库数量（含已占用部分）的列。"
  "Export that too, if there is any.": 如果有，请一并导出。
  "Nothing is reserved, so it is all that is on hand": 没有占用，可用量就是在库数量
  "{text} is the stock on hand": “{text}”是在库数量
  "Rows of one name differ under {list}.": 同名的行在“{list}”上不同。
  "Are they different products?": 它们是不同的商品吗？
  "{text} tells them apart": 按“{text}”区分
  "One name is one product": 同名就是同一商品
  "{place} has {cell} twice.": "{place}有两个 {cell}。"
  "Rename one, or if two tables stand side by side, put one under the other.": 请给其中一个改名；如果是两张表并排，请改为上下排列。
  "{text} is the {name}": “{text}”是{name}
  "{phrase} could each be the {name}, and they differ.": "{phrase} 都可能是{name}，但内容不同。"
  "Which is?": 哪一列才是？
  "The rows are movements": 这些行是出入库流水
  "Leave it out": 不导入它
  "It is named like stock, and none of that would be loaded.": 它的名称像是库存，但其中的库存不会被导入。
  "{text} is not one of the tables, and was left out.": "{text} 不是可导入的表，已略过。"
  "{text} sums up the others, and was left out.": "{text} 是其他表的汇总，已略过。"
  "{phrase} are each {name}.": "{phrase} 都是{name}。"
  "Which one is to be loaded?": 要导入哪一个？
  "If each is a warehouse's, import them in turn, each with its --sheet and --warehouse.": 如果各属一个仓库，请逐个导入，并在“选项”里填写工作表和仓库。
  "Only {text}": 只导入 {text}
  "{text} has a layout for which this was answered before: {flags}.": "{text} 的格式以前导入过，沿用当时的回答：{flags}。"
  "--afresh drops it.": 可在“选项”里停用。
  "Each is the stock of the warehouse that it names": 每一列都是同名仓库的库存
  "{list} has a column of stock.": "{list} 有一列库存。"
  "Are the figures under {list} stock too?": “{list}”下面的数字也是库存吗？
  "They are no stock": 不是库存
  "{cell} is taken as the stock on hand.": "{cell} 被当作在库数量。"
  "If no choice fits, add a column of the total.": 如果没有合适的选项，请加一列总数量。
  "They are on hand besides it, and not available": 是另外的在库库存，但不可用
  "They are counted in it, or are no stock": 已包含在其中，或者不是库存
  "Each is the stock of the warehouse that it is named after": 每个工作表是同名仓库的库存
  "It could be {phrase}.": 它可能是{phrase}。
  "Which is it?": 是哪一种？
  "It looks like {name}, but no column is known to be its {phrase}.": 它像是{name}，但没有认出哪一列是{phrase}。
  "Its headers are: {text}.": 现有表头：{text}。
  "--column 'HEADER={name}' names any other, and --table another table.": 也可以在表头下面自行选择，或者改选别的表。
  "{text} came in, and {text2} went out": “{text}”是入库，“{text2}”是出库
  "{phrase} is that of a document, and the rest fits stock.": "{phrase}像是单据的，其余内容又像库存。"
  "If it is a delivery or an order, import it with a column of its number or its date and type, or import the stock after it.": 如果是送货单或订单，请带上单号列或日期和类型列再导入，或者导入此后的库存。
  "It is all the stock of its warehouse": 这是该仓库的全部库存
  "It is {name}": 是{name}
  "It is {phrase}": 是 {phrase}
  "Each is the stock of the size that it names": 每列是该尺码的库存
  "{list}: each is a warehouse's stock": "{list}：每列是一个仓库的库存"
  "One {cell} stands beside several products' names.": 同一个 {cell} 对应了多个商品名称。
  "Which column has the product's code?": 哪一列是商品编码？
  "Rows of one code differ under {list}.": 同一编码的各行在 {list} 列不同。
  "{text} has it": 是“{text}”列
  "Each variant is a product": 每个规格算一种商品
  "One code is one product": 一个编码算一种商品
  "{text} is the product's code": “{text}”是商品编码
  "{text} is the product's name": “{text}”是商品名称

  # Rows and cells
  "Its date can be read in two ways.": 它的日期有两种读法。
  "A cell is missing.": 少了一个单元格。
  "If it is not the last, put it in: the cells after it stand in the wrong columns.": 如果少的不是最后一个，请补上，否则其后的内容会错列。
  "Short rows only lack their last cells": 较短的行只是少了末尾的单元格
  "Rows that {phrase} were left out: {list}.": 已略过{phrase}的行：{list}。
  "Do without the {name}": 不要{name}这一列
  "Correct it.": 请改正。
  "Such rows are no data": 这样的行不是数据
  "Leave its rows out": 不导入这些行
  "Its rows count": 这些行照常计入
  "Its rows were never posted, or were cancelled": 这些行未过账或已作废
  "Its rows were reversed": 这些行已冲销
  "It is on hand and not available": 在库，但不可用
  "It is good stock that is reserved": 是良品，已被占用
  "The whole column is beside the point": 整列都无关紧要
  "{cell} {phrase}.": "{cell} {phrase}。"
  "What does it mean?": 它是什么意思？
  "Such cells count as blank.": 这样的单元格按空白处理。
  "Give it in one.": 请只用一种单位。
  "Export it again with the column as text.": 请把该列设为文本后重新导出。
  "columns with a header of more than {n} characters are skipped: {list}.": 表头超过 {n} 个字符的列已略过：{list}。
  "Shorten it to keep one.": 缩短表头即可保留。
  "columns of your own after the first {n} are skipped: {list}.": 自有列只保留前 {n} 个，已略过：{list}。
  "Skip others with --column 'HEADER=' to make room.": 不导入其他列即可腾出位置。
  "{place} is kept as text: its numbers can be read in two ways.": "{place}按文本保存：其中的数字有两种读法。"
  "Pass --decimal.": 请在“选项”里选择小数点。
  "only the first {n} characters of a cell are kept.": 每个单元格只保留前 {n} 个字符。
  "{cell} is unlike the other rows.": "{cell} 与其他行不像。"
  "Is it a product?": 它是商品吗？
  "It is a note or a total": 是备注或合计
  "It is a product": 是商品
  "{cell} reads like all warehouses, but is not the sum of the others.": "{cell} 像是指全部仓库，却不等于其他仓库之和。"
  "Is it a warehouse?": 它是一个仓库吗？
  "Its rows are totals": 这些行是合计
  "It is a warehouse": 是一个仓库
  "The figure is the sum of the rows next to it.": 这个数字等于相邻各行之和。
  "Is it their total?": 它是合计吗？
  "Such rows are totals": 这样的行是合计
  "They are stock": 是库存
  "Every row of a product has the same {text}.": 同一商品每一行的“{text}”都相同。
  "Is that the product's total?": 这是该商品的总数吗？
  "It is the total, and where it lies is not known": 是总数，具体在哪里不清楚
  "Each row has that much": 每一行都有这么多
  "{place} names no product, and its {n} is not a total of other rows.": "{place}没有商品，其中的 {n} 也不是其他行的合计。"
  "Fill it in, or remove the row.": 请补填，或者删掉该行。
  "It gives a total of {n}, and the rows add up to {n2}.": 表中的合计是 {n}，各行相加却是 {n2}。
  "Rows may be missing, or totals may stand among them.": 可能缺了行，也可能其中夹着小计。
  "Export the file again.": 请重新导出。
  "The rows are right, and the total is not": 各行是对的，合计不对
  "{place} has more cells than it should.": "{place}的单元格多了。"
  "A value that holds {cell} needs quotation marks around it.": 含有 {cell} 的值要加引号。
  "{place} has fewer cells than the header, so a value may stand in the wrong column or the file may be cut short.": "{place}的单元格比表头少，可能错列，也可能文件不完整。"
  "Put the missing cell in, even if it is blank, or export again.": 请补上缺少的单元格（空白也要补），或者重新导出。
  "the same {phrase} stands more than once.": 同一个{phrase}出现了不止一次。
  "Blanks at the start of a row mean the same as above": 行首的空白表示同上
  "the {name} is blank.": "{name}是空的。"
  "the warehouse is blank, though other rows name theirs.": 仓库是空的，其他行却都写了仓库。
  "The codes differ only in case.": 这些编码只有大小写不同。
  "Are they one product?": 它们是同一商品吗？
  "Such codes are one product": 是同一商品
  "They are different ones": 是不同的商品
  "with no product code, the name or barcode serves as one.": 没有商品编码，以名称或条码作为编码。
  "every quantity is blank, so no stock would be loaded.": 数量全是空的，不会导入任何库存。
  "If another column has it, pass --column 'HEADER=quantity'.": 如果数量在另一列，请在它的表头下面选“数量”。
  "the quantity is blank, so that stock is not known.": 数量是空的，因此库存未知。
  "The quantity is blank, or a spreadsheet's error, for a product that has stock now.": 某个现有库存的商品，数量是空的或是表格错误值。
  "A blank means none": 空白表示没有库存
  "It means that the stock is not counted": 空白表示未清点
  "{text} is counted in both {phrase}, which cannot be added up.": "{text} 同时用了 {phrase} 计量，无法相加。"
  "Give its quantities in one unit.": 请统一单位。
  "They are in one unit already": 其实是同一个单位

  # Warehouses and ages
  "{text} has rows of the warehouse {text2}, and --warehouse says {text3}.": "{text} 里有仓库 {text2} 的行，指定的仓库却是 {text3}。"
  "Leave the flag out, or skip the file's warehouse column with --column 'HEADER=' to put them all there.": 请不要指定仓库；若要全部归入该仓库，请不导入文件里的仓库列。
  "{text} and {text2} name no warehouse.": "{text} 和 {text2} 都没有写仓库。"
  "Import each with its --warehouse.": 请逐个导入，并在“选项”里填写各自的仓库。
  "{text} names no warehouse, so it goes to {text2}.": "{text} 没有写仓库，因此归入 {text2}。"
  "Pass --warehouse for another.": 可在“选项”里改为别的仓库。
  "It names no warehouse.": 文件里没有写仓库。
  "It names no warehouse, and {phrase}.": 文件里没有写仓库，而且{phrase}。
  "Which is it of?": 它属于哪个仓库？
  "It is a new one": 一个新仓库
  "It is another warehouse's": 是另一个仓库的
  "It is newer stock of {text}": 是 {text} 的最新库存
  "Days in {list} are counted in the time zone {text}.": "{list} 的日期按时区 {text} 计算。"
  "--timezone names another.": 可在“选项”里改为别的时区。
  "The files do not show the warehouse's time zone.": 从文件里看不出仓库的时区。
  "Name it, as in --timezone Asia/Kolkata.": 请在“选项”里选择。
  "It is as of {text}, and what is stored for {text2} is newer: as of {text3}.": 它的数据截至 {text}，而 {text2} 现有的数据更新，截至 {text3}。
  "It is as of {text}, and what is stored is newer: as of {text2}.": 它的数据截至 {text}，而现有的数据更新，截至 {text2}。
  "{text} has only movements of type {phrase}, so it says nothing of others.": "{text} 只有{phrase}类型的流水，无法说明其他类型的情况。"
  "If there were none, pass --answer 'ledger=whole'.": 如果确实没有其他类型，请用 `stockwise import` 导入并注明流水完整。
  "The ledger covers {text} to {text2}.": 流水覆盖 {text} 至 {text2}。
  "--as-of names a later time of export.": 可在“选项”里填写更晚的导出时间。
  "{text} is as of {text2}.": "{text} 的数据截至 {text2}。"

  # What it replaces
  "These tables include the warehouses, so they replace all earlier data.": 这些表里有仓库表，因此会替换之前的全部数据。
  "These tables replace everything, so {name} would go from {n} rows to {n2}.": 这些表会替换全部数据，{name}将从 {n} 行变为 {n2} 行。
  "If it is a part of an export, or an old one, export again.": 如果这只是部分导出或旧文件，请重新导出。
  "It is right, and takes the place of what is stored": 文件没错，用它替换现有数据
  "Earlier movements of the same days, products and types: {n}.": 将替换日期、商品和类型相同的旧流水：{n} 条。
  "Its {n} movements would replace {n2} of the same days, products and types.": 其中的 {n} 条流水将替换日期、商品和类型相同的 {n2} 条。
  "It seems to be older than the stored orders: {n} that are finished would be open again.": 它似乎比现有订单旧：{n} 张已完成的订单会变回未完成。
  "Stock in {text} would go from {n} units to {n2}.": "{text} 的库存将从 {n} 变为 {n2}。"
  "Stock in {text} would go from {n} units to {n2}: {n3} of its {n4} products are not in the file ({list}).": "{text} 的库存将从 {n} 变为 {n2}：{n4} 种商品中有 {n3} 种不在文件里（{list}）。"
  "Stock in {text} would go from {n} units to {n2}, and from {n3} rows to {n4}.": "{text} 的库存将从 {n} 变为 {n2}，行数从 {n3} 变为 {n4}。"
  "Stock in {text} would go from {n} units to {n2}, and the file ends in the middle of a line, which the last one of its layout did not.": "{text} 的库存将从 {n} 变为 {n2}，而且文件在一行的中间结束，上一个同格式的文件不是这样。"
  "It has nothing of the zone {text}, which has {n} units in {text2}.": 文件里没有库区 {text}，而它在 {text2} 有库存 {n}。
  "It has nothing of the owner {text}, which has {n} units in {text2}.": 文件里没有货主 {text}，而该货主在 {text2} 有库存 {n}。
  "Its rows were last updated on {text}, and those stored for {text2} on {text3}.": 文件里的行最后更新于 {text}，而 {text2} 现有的行更新于 {text3}。
  "Products that the file no longer lists have no stock in {text}: {list}.": 文件里不再列出的商品，在 {text} 将没有库存：{list}。

  # Stock
  "Stock is below zero, and is counted so, for {list}.": 这些商品的库存为负，照此计入：{list}。
  "The lock on {n} of {text} at {text2} no longer fits: {n2} stay locked.": "{text} 在 {text2} 锁定的 {n} 已超过库存，保留锁定 {n2}。"
  "It has no batch numbers, so the stock under {text} would no longer be locked.": 文件没有批号，{text} 下的库存将不再锁定。
  "{text} had {n} of {text2} at {text3}, which no longer fits: {n2} stay locked.": "{text} 在 {text3} 锁定的 {n} 个 {text2} 已超过库存，保留锁定 {n2}。"
  "{text} follows its batches, and now locks {n} of this stock, where it had {n2}.": "{text} 跟随批次，现在锁定这些库存中的 {n}，原来是 {n2}。"
  "Stock that was locked now has several owners.": 已锁定的库存现在有多个货主。
  "The lock goes to the one with the most there: {list}.": 锁定归该处库存最多的货主：{list}。
  "Differences that went into the ledger as adjustments: {n}.": 作为调整记入流水的差异：{n} 条。
  "Rows of {list} differ only in expiry, so the date is added to their batch number.": "{list} 的几行只有效期不同，因此在批号后加上了日期。"
  "Rows with the same place, product, batch and stock type were added up, for {list}.": 位置、商品、批次和库存类型都相同的行已合并：{list}。
  "Rows of {list} that were added up differ in {text}, so their sum has none.": "{list} 被合并的行“{text}”不同，合并后该列留空。"
  "Rows of {list} that were added up differ in {text}, so their sum has all their values as one, split by a vertical bar.": "{list} 被合并的行“{text}”不同，合并后各值用竖线连在一起。"
  "To keep such rows apart, pass --column '{text}=batch_no', or give each its location.": 若要分开保存，请把“{text}”选为批号，或者给每行写上库位。
  "It has the same stock more than once, and several days under {text}.": 同一库存出现了多次，而且“{text}”下面有多个日期。
  "Each day's stock is listed, so take the latest": 列的是每天的库存，取最近一天
  "All rows are in stock now, so add them up": 所有行都是现有库存，全部相加
  "Add them up": 全部相加
  "Many rows stand twice, alike in every column.": 许多行出现了两次，每一列都相同。
  "Is the stock listed twice?": 库存是不是列了两遍？
  "Count such rows once": 这样的行只算一次
  "A second header is followed by the same places and products.": 第二个表头后面是相同的位置和商品。
  "If that is other stock, remove it.": 如果那是另一份库存，请删掉。
  "Good stock that the file does not count as available is taken as locked.": 文件里不算可用的良品，按已锁定处理。
  "No column has the stock on hand, so it is what is available and what is locked.": 没有在库数量列，因此按可用量加锁定量计。
  "The rows of {list} have several costs, so the unit cost is their mean by quantity.": "{list} 的各行成本不同，单位成本取按数量加权的平均值。"

  # Movements and orders
  "The movements bring {n} in and take {n2} out.": 这些流水共入库 {n}，出库 {n2}。
  "draft, cancelled and reversed documents were left out.": 草稿、已作废和已冲销的单据已略过。
  "drafts were left out.": 草稿已略过。
  "cancelled lines of other orders were left out.": 其他订单里已取消的行已略过。
  "No movement has a type or a minus sign.": 流水都没有类型，也没有负号。
  "Which way did they go?": 它们是入库还是出库？
  "The rows of {list} have no minus sign, and no known from and to.": “{list}”的行没有负号，也没有认出来源和去向列。
  "They stayed inside, so leave them out": 只是库内移动，不导入
  "All came in": 全是入库
  "All went out": 全是出库
  "{text} has their type": “{text}”是它们的类型

  # Records, owners and columns of one's own
  "{list} names {name} that were not listed, and are now added: {list2}.": "{list} 提到了尚未登记的{name}，现已添加：{list2}。"
  "One code has more than one {phrase} in {name}: {list}.": "{name}中同一编码有多个{phrase}：{list}。"
  "The first is its name and the rest are aliases.": 第一个作为名称，其余作为别名。
  "All count.": 全部保留。
  "The first counts.": 以第一个为准。
  "Rows with no owner left {list} as it was, since the code's owners use it for different goods.": 没有货主的行未改动 {list}，因为各货主用该编码指不同的商品。
  "Add an owner column to change these.": 若要修改，请加上货主列。
  "Several owners use the code {list}, and some of its rows do not say whose they are, so no customer sees those.": 多个货主使用编码 {list}，其中有些行没写货主，因此任何客户都看不到这些行。
  "Import them with an owner column.": 请带上货主列再导入。
  "The owner is corrected for {list}, with the stock and history that name no owner of their own.": 已更正 {list} 的货主，未单独写明货主的库存和历史随之更改。
  "If both use the code, list both in one file.": 如果两个货主都用该编码，请在同一个文件里都列出。
  "The lines of {list} have several owners, so they give the order itself none.": "{list} 的各行分属多个货主，因此订单本身不记货主。"
  "The column {text} is skipped: {name} has {n} columns of your own, which is the most.": “{text}”列已略过：{name}已有 {n} 个自有列，达到上限。
  "The column {text} no longer has one value for each of {name}, so it moves to {name2}.": “{text}”列在{name}中不再是每条一个值，因此移到{name2}。
  "Products whose earlier {text} is replaced, in every warehouse: {n}.": 原有的“{text}”被替换的商品（对所有仓库生效）：{n} 种。
  "The column {text} of {name} is now {name2}.": "{name}的“{text}”列现在是{name2}。"

phrases:
  "{name} or its {phrase}": "{name}或{phrase}"
  "{name} or {phrase}": "{name}或{phrase}"
  "{name} and {phrase}": "{name}和{phrase}"
  "{name}, {phrase}": "{name}、{phrase}"
  "{text} and {phrase}": "{text} 和 {phrase}"
  "one, with no name": 一个没有名称的工作表
  "it holds no table": 里面没有表格
  "its table is cut short": 表格不完整
  "Its title or its name": 它的标题或文件名
  "Its column {text}": “{text}”列
  "is named after another than {text}": 文件名指向的不是 {text}
  "has none of the locations that hold the stock in {text}": 没有 {text} 现存库存的任何一个库位
  "{n} of the {n2} products in {text} have quite other quantities in it": "{text} 的 {n2} 种商品中有 {n} 种数量相差很大"
  "is not understood": 无法识别
  "may be no place where stock is kept": 可能不是存放库存的地方
  "may say that its row does not count": 可能表示这一行不应计入
  "reads like a status": 像是一个状态
  "is not a number": 不是数字
  "is not a date": 不是日期
  "is not a whole number": 不是整数
  "is not a time zone such as Asia/Shanghai": 不是 Asia/Shanghai 这样的时区
  "can be read in two ways, and no other cell settles it": 有两种读法，其他单元格也无法确定
  "does not fit --decimal {text}, which holds for the other cells": 与其他单元格的小数点写法（{text}）不符
  "does not fit --date-order {text}, which holds for the other cells": 与其他单元格的日期顺序（{text}）不符
  "is in two units, and Stockwise converts none": 用了两种单位，Stockwise 不做换算
  "is longer than {n} characters": 超过了 {n} 个字符
  "is longer than the {n} characters that a code may have": 超过了编码最多 {n} 个字符的限制
  "is a code that a spreadsheet has turned into a date": 是被表格软件变成了日期的编码
  "is a code whose digits a spreadsheet has rounded away": 是被表格软件舍去了位数的编码
  "is a spreadsheet's error, not a code": 是表格的错误值，不是编码
  "have a status that does not count": 状态不应计入
  "were said to be no data": 被指明不是数据
  "are of virtual, scrap or partners' locations": 属于虚拟、报废或往来单位库位
  "are of earlier days": 属于更早日期
  "head a group with its total": 作为分组标题并带合计
  "hold a remark and no data": 只有备注、没有数据
  "are totals": 合计
  "have only figures, as totals do": 像合计一样只有数字
  "sum up the warehouses": 汇总各仓库
  "sum up the rows next to them": 汇总相邻各行
  "repeat their product's total": 重复商品总数
  "receipt out": 入库红冲
  "shipment in": 出库退回
  "transfer out": 调出
  "adjustment out": 调减

names:
  warehouses: 仓库
  zones: 库区
  locations: 库位
  partners: 往来单位
  products: 商品
  inventory: 库存
  inventory_movements: 库存流水
  inbound_orders: 入库单
  outbound_orders: 出库单
  inbound_order_lines: 入库单明细
  outbound_order_lines: 出库单明细
  putaway_tasks: 上架任务
  picking_tasks: 拣货任务
  stocktake_tasks: 盘点
  address: 地址
  after_qty: 变动后数量
  aliases: 别名
  available_qty: 可用数量
  barcode: 条码
  batch_no: 批号
  before_qty: 变动前数量
  book_qty: 账面数量
  capacity: 容量
  category: 品类
  category_aliases: 品类别名
  change_qty: 变动数量
  completed_at: 完成时间
  contact: 联系人
  counted_qty: 实盘数量
  created_at: 创建时间
  created_by: 创建人
  damaged_qty: 残次数量
  direction: 出入方向
  done_qty: 已完成数量
  due_at: 截止时间
  expected_at: 预计时间
  expires_on: 到期日
  expiry_managed: 是否管理效期
  from_location: 移出库位
  from_warehouse: 调出仓库
  frozen_qty: 冻结数量
  good_qty: 良品数量
  handle: 商品组标识
  in_qty: 入库数量
  inspection_qty: 待检数量
  is_damaged: 是否残次
  is_deleted: 是否已删除
  is_uncounted: 是否未清点
  line_no: 行号
  location_code: 库位
  locked_change: 锁定数量的变动
  locked_qty: 锁定数量
  movement_id: 流水号
  name: 名称
  occurred_at: 发生时间
  operator: 操作员
  order_no: 单号
  ordered_qty: 订货数量
  out_qty: 出库数量
  owner_code: 货主
  packs: 整件数
  pack_size: 箱规
  loose_units: 散数
  partner_code: 往来单位编码
  partner_name: 往来单位名称
  phone: 电话
  picked_qty: 已拣数量
  planned_qty: 计划数量
  priority: 优先级
  produced_on: 生产日期
  quantity: 数量
  received_qty: 实收数量
  reference_no: 关联单号
  restricted_qty: 受限数量
  safety_stock: 安全库存
  shipped_at: 发货时间
  shipped_qty: 已发数量
  sku_code: 商品编码
  spec: 规格
  spec_2: 规格二
  spec_3: 规格三
  started_at: 开始时间
  status: 状态
  stock_type: 库存类型
  stocktake_no: 盘点单号
  storage: 存储
  supplier_code: 供应商编码
  supplier_name: 供应商名称
  task_no: 任务号
  time_of_day: 时刻
  timezone: 时区
  to_location: 移入库位
  to_warehouse: 调入仓库
  tracking_no: 运单号
  type: 类型
  unit: 单位
  unit_cost: 单位成本
  updated_at: 更新时间
  volume_m3: 体积（立方米）
  warehouse_code: 仓库
  warehouse_name: 仓库名称
  wave_no: 波次
  weight_kg: 重量（千克）
  zone_code: 库区
  sums=skip: 等于相邻各行之和的行是合计
  sums=count: 等于相邻各行之和的行是库存
  variants=apart: 每个规格算一种商品
  variants=together: 一个编码算一种商品
  sheets=sites: 每个工作表是同名仓库的库存
  ledger=whole: 流水包含所有类型
  size: 一个尺码的库存
  repeats=once: 重复的行只算一次
  repeats=count: 重复的行全部相加
  days=latest: 只取最近一天的库存
  days=sum: 各天的库存全部相加
  short-rows=end: 较短的行只是少了末尾的单元格
  year=latest: 没有年份的日期都在最近十二个月内
  case=same: 只有大小写不同的编码是同一商品
  case=different: 只有大小写不同的编码是不同商品
  blanks=zero: 数量空白表示没有库存
  blanks=unknown: 数量空白表示未清点
  comma: 逗号
  point: 点
  keep: 照常计入的
  locked: 已占用
  own: 自有列
  reversed: 已冲销
  site: 仓库的库存
  skip: 不导入的
  void: 已作废
  active: 启用
  adjustment: 调整
  aisle: 通道
  cancelled: 已取消
  completed: 已完成
  counting: 盘点中
  customer: 客户
  damaged: 残次品
  disabled: 停用
  done: 已完成
  draft: 草稿
  floor: 地堆
  frozen: 冻结
  good: 良品
  in: 入库
  in_progress: 进行中
  lock: 锁定
  movement: 流水
  normal: 普通
  numbers: 数字
  on_hold: 挂起
  out: 出库
  owner: 货主
  pending: 待处理
  picked: 已拣货
  picking: 拣货中
  purchase: 采购
  rack: 货架
  receipt: 入库
  receiving: 收货
  resolved: 已处理
  return: 退货
  shipment: 出库
  shipped: 已发货
  shipping: 发货
  supplier: 供应商
  text: 文本
  transfer: 调拨
  unlock: 解锁
  urgent: 加急
