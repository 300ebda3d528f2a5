# Words that may stand beside a code or name, and say only what kind of thing it is.
labels:
  warehouse: [仓库, 号仓, 仓]
  zone: [库区, 区域, 号区, 区]
  location: [库位, 货位]
  product: [商品, 货号]
  category: [品类, 类商品, 类]
  partner: [供应商, 客户, 货主]
  operator: [操作员, 拣货员, 工号]
# What people call all the zones of one type.
zone_types:
  receiving: [收货, 入库]
  shipping: [发货, 出货, 出库]
  picking: [拣货, 拣选]
  storage: [存储, 储存]
# What a product's `storage` may be called, whichever of these the data has.
storage: {ambient: [常温], chilled: [冷藏]}
# Words that may stand inside a name without being part of it, as in "10kg的猫粮".
fillers: [的]
# Other ways to write a size or a measure: a pattern, and what it is compared as.
sizes:
  '(?<=\d)(?:公斤|千克)装?': kg
  '(?<=\d)毫升装?': ml
  '(?<=\d)升装?': l
  '(?<=\d)克装?': g
  '(?<=\d)盎司装?': oz
  '(?<=[a-z])[码号装]': ''
  '(?<=\d)码': ''
  '大[号码]': l
  '中[号码]': m
  '小[号码]': s
# Patterns, of folded text. Sizes that are no ordinary words:
explicit_sizes: ['\d码', '[大中小][号码]']
# What shows that the letter before it is a place, and no size.
place_labels: ['号?[区仓]', '库[区位]', '货位']
# What makes the words before it a variant of the product before, as in "3段的呢".
variant_nouns: ['的?[那这][个款种]', '款']
variant_endings: [' ?[的呢]', ' ?还?[有剩]多少', ' ?在哪']
no_variants: ['\d+ ?[年月日号天]']
articles: ['我们的', '咱们的']
legal_forms: [股份有限公司, 有限责任公司, 有限公司, 公司, 集团]
# What calls the number beside it a document's.
numbers:
  outbound_order: {before: '(?:出库|发货|销售|快递|[订运])单|(?<![下接])单', after: '的?[那这][个张笔]?订?单|号订?单'}
  inbound_order: {before: '(?:入库|采购|收货|订)单|(?<![下接])单', after: '的?[那这][个张笔]?订?单|号订?单'}
  task: {before: 任务, after: 号任务}
  batch: {before: 批次?}
  stocktake: {before: 盘点单}
numbered: ['编?号码?[是为:]?', '[是为]']
# What calls it the end of an order's number.
tails: ['(?:尾号|尾数|[后末][三四五六3-6]位)[是为:]?']
tails_after: [结尾]
# What makes it a quantity after all, as in "下单1000件".
counted: ['[件个箱瓶袋盒包套台托元天年]', '公斤', '以[上下内]']
# Words that questions are made of. None can be taught, and a value or a short name that is one is only a guess.
question_words: >-
  是 否 有 无 没有 的 和 多少 哪些 哪个 什么 所有 全部 一共 合计 总 最多 最少 平均 今天 昨天 明天 本周 上周 本月 上月 今年 去年 现在
  库存 订单 单 商品 货 数量 仓库 仓 库区 库位 批次 任务 波次 盘点 客户 供应商 货主 操作员 品类 品牌 状态 类型 金额 成本
  可用 锁定 冻结 破损 过期 临期 缺货 完成 已完成 取消 已取消 逾期 超时 加急 紧急 急单 发货 已发货 未发货 待发货 收货 到货 拣货 上架
  入库 出库 退货 调拨 调整 流水 销售 采购 在途
# Other everyday words that are often a column's value, or what is left of a name without 有限公司 or 仓.
ordinary_words: >-
  其他 其它 普通 标准 正常 一般 默认 常规 特殊 新品 新 旧 高 中 低 大 小 主 中心 中央 本地 国内 国际 进口 出口 线上 线下 电商 门店
  零售 批发 自营 自提 快递 物流 配送 成品 半成品 原料 原材料 包材 备件 样品 赠品 正品 良品 次品 不良品 残次 常温 冷藏 冷冻 冷链 恒温
  易碎 保税 临时 中转 东 南 西 北 红色 蓝色 绿色 黑色 白色 黄色 灰色 一号 二号 三号 上午 下午 晚上 白班 夜班 春季 夏季 秋季 冬季 备注
