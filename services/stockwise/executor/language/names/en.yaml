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
