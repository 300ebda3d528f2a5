# Regular expressions that are searched for in headers, cells and captions, in any case. A space after a bar is dropped.

# Headers.
status: (status|state|disposition|condition|docstatus|状态|狀態|检验结果|质检结果|质量状况)\W*$
# A status of something else than the goods or their document. State alone is often part of an address.
other_status: >-
  financial|payment|pay |billing|invoic|tax|print|sync|refund|risk|listing|publish|(product|item|sku|material|lifecycle) status|
  (ship|bill|deliver|address|customer|buyer|recipient|warehouse|site).*state|付款|支付|收款|结算|开票|发票|打印|同步|退款|售后|评价|核销|商品状态|物料状态|上架状态
void_flag: ^(is[ _]?|是否|已)?((cancell?ed|void(ed)?)([ _](at|on|date))?|作废|取消)(标志|标记|时间|日期)?\W*$
reversed_flag: ^(is[ _]?|是否|已)?(reversed|reversal|冲销|红冲)(标志|标记)?\W*$
posted_flag: ^(is[ _]?|是否|已)?(posted|approved|审核|过账|记账)(标志|标记)?\W*$
hold_flag: ^(is[ _]?|是否|已)?((on[ _]?)?hold|blocked|frozen|quarantined?|冻结)(标志|标记|[ _]?flag)?\W*$
kind_of_place: ^(location.?(type|usage)|usage|位置类型|库位类型|仓库类型|仓库属性)$
like_code: (code|model|\bid|\bno|number|#|编码|编号|代码|型号|货号|料号)\W*$
of_no_product: order|\b[ps]o\b|invoice|lot|batch|serial|bin|location|pallet|tax|suppl|vendor|单|批|序列|位|托|税|供应
of_a_document: ^(?!last|最[后近]).*(invoice|txn|transaction|voucher|sold.?(at|on|to)|sales?.?date|delivery.?(no|note)|发票|销售日期|出库(日期|时间))
of_the_period: opening|期初|上期|上月
lettered_size: ^(\d?x{0,4}[sl]|m|one ?size|均码)码?$
numbered_size: ^[1-9]\d{0,2}(\.5)? ?(码|cm)?$
like_stock: stock|qty|quantit|inventory|on ?hand|库存|庫存|数量|數量|存量|结存
# Stock that lies somewhere, and figures that are headed so but are of another time, on their way, or worked out from others.
held: \b(stock|on.?hand|soh|qoh)\b|库存|庫存|存量
not_held: >-
  total|avail|free|net\b|virtual|forecast|project|expect|future|plan|desired|ideal|optim|buffer|low|last|prev|prior|begin|start|\bnew\b|
  av(era)?g|diff|varian|turn|cover|\bage|transit|\b(in|out)\b(?! stock)|receiv|issue|add|adjust|count|book|system|reserv|commit|alloc|
  总|總|合计|可用|可售|可发|可配|虚拟|预|计划|建议|目标|标准|警|上[月周日年]|昨|[月年]初|平均|差|周转|龄|[入出]库|账|系统|盘|锁|占|辅|同步
# Figures that are not the stock of a site.
not_stock: >-
  price|cost|value|amount|(?<!c)rate|tax|vat|margin|msrp|rrp|discount|weight|gram|volume|length|width|height|depth|size|per\b|pack|moq|multiple|
  days|weeks|months|lead|life|year|\bmin|\bmax|reorder|safety|target|\bpar\b|alert|threshold|opening|order|incoming|sold|sales|new quantity|
  rating|rank|position|published|featured|allowed|enabled|\?|\b(id|no|nr|number|code|line|row|ean|upc|isbn|hsn?|zip|phone|kg|cm|mm)\b|id$|[#%$£€¥]|
  价|價|金额|金額|成本|税|率|折扣|重|体积|[长宽高]度|^[长宽高]\W*$|箱规|装箱|起订|天|期|上限|下限|最[高低大小]|安全|销量|在途|序号|行号|编号|编码|代码|电话

# Cells. PostgreSQL reads the first and the two that end in _place too.
outside: >-
  ^(partners?|partner locations?|virtual locations?|合作伙伴位置|合作伙伴|虚拟位置|虚拟库位)\s*/|/(inter-(warehouse|company) transit|transit location)$|
  ^(vendors?|suppliers?|customers?|virtual|scrap|scrapped|inventory (adjustment|loss)|供应商|客户|(虚拟|报废|废品|废料)(仓|库|仓库|区|库位|位置)?)$
maybe_outside: virtual|dummy|transit|\bscrap|customer(?! returns?)|drop.?ship|虚拟|在途|报废|客户仓
outside_kind: ^(vendor|supplier|customer|virtual|view|inventory|inventory loss|production|transit|scrap|供应商|客户|虚拟|盘点损失|在途|报废)( location|位置|仓|库位)?$
# A figure, a price or a size, which is no code.
measured: ^[^\w\s]?[\d.,]+[^\d-]{0,4}$|^\d[\d.]*[a-z]*[x*×]\d
supplier_place: vendor|supplier|供应商
customer_place: customer|production|客户|生产
# A remark that may say that its row does not count.
disowning: >-
  (?<!not )\b(void(ed)?(?!.?fill)|cancell?ed|duplicated?|(entered|booked|counted|keyed) twice|in error|by mistake|ignore|disregard)\b|
  \b(do not|don.t) count|(?<![未不])(作废|取消|撤销)|重复(登记|录入|记|录|单)|[录记登]错|误[录记登]|不计入|不算
# A type of movement that takes a posting back. The numbers are SAP's.
undoing: ^(10[26]|110|132|2[023456789]2|50[246]|5[123]2|544|55[246]|6[023]2|65[246])(?!\d)|revers(al|ed)|冲销|红冲
# A type of transfer that says that its goods came in.
inward: 入|(\b|_|transfer)(in|inbound|receipt|received)\b|^3[01]5
# SAP's changes of a stock's status, which go to no other place.
change_of_status: ^(32[12]|34[1-49]|350)\b
part_of_others: ^\W*(其中|of which\b|thereof\b)

# What stands before a date in a caption.
as_of_label: (as (of|at|on)|snapshot|stock date|balance date|\bto|until|through|end(ing)?( date)?|截至|截止|结束|库存日期|结存日期|统计日期)\D{0,8}$
start_label: (from|since|start(ing)?|开始|起始)\D{0,8}$
printed_label: print|export|generat|run (on|at|date)|report date|打印|导出|制表|生成|查询
other_label: (expir|due|valid|rev\b|version|last count|next|有效|到期|版本|上次|下次)\D{0,12}$
between: \s*(to|through|until|至|到|[-~–—]+)\s*
