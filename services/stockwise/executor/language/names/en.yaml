# Words that may stand beside a code or name, and say only what kind of thing it is.
labels:
  warehouse: [warehouse, site, depot]
  zone: [zone, area, section]
  location: [location, bin]
  product: [sku, product, item]
  category: [category, products, items]
  partner: [supplier, customer, owner]
# What people call all the zones of one type.
zone_types:
  receiving: [receiving, inbound, goods in]
  shipping: [shipping, dispatch, outbound, goods out]
  picking: [picking, pick]
  storage: [storage, bulk]
# Words that may stand inside a name without being part of it, as in "jacket in size M".
fillers: [in, size, of, the]
# Other ways to write a size or a measure: a pattern, and what it is compared as.
sizes:
  '\bextra[ -]large\b': xl
  '\blarge\b': l
  '\bmedium\b': m
  '\bsmall\b': s
  '(?<=[\d ])(?:litre|liter)s?\b': l
  '(?<=[\d ])kilos?\b': kg
  '(?<=[\d ])grams?\b': g
  '(?<=[\d ])ounces?\b': oz
