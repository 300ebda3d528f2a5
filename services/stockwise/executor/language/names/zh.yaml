# Words that may stand beside a code or name, and say only what kind of thing it is.
labels:
  warehouse: [仓库, 号仓, 仓]
  zone: [库区, 区域, 号区, 区]
  location: [库位, 货位]
  product: [商品, 货号]
  category: [品类, 类商品, 类]
  partner: [供应商, 客户, 货主]
# What people call all the zones of one type.
zone_types:
  receiving: [收货, 入库]
  shipping: [发货, 出货, 出库]
  picking: [拣货, 拣选]
  storage: [存储, 储存]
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
  '大[号码]': l
  '中[号码]': m
  '小[号码]': s
