# Words that may stand beside a code or name, and say only what kind of thing it is.
labels:
  warehouse: [warehouse, site, depot, dc, distribution centre, distribution center]
  zone: [zone, area, section]
  location: [location, bin]
  product: [sku, product, item]
  category: [category, products, items]
  partner: [supplier, customer, owner, partner]
  operator: [operator, picker, user]
# What people call all the zones of one type.
zone_types:
  receiving: [receiving, inbound, goods in]
  shipping: [shipping, dispatch, outbound, goods out]
  picking: [picking, pick]
  storage: [storage, bulk]
# What a product's `storage` may be called, whichever of these the data has.
storage: {ambient: [ambient], chilled: [chilled, refrigerated]}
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
# What may follow a number in a size.
units: [g, kg, mg, ml, cl, l, oz, lb, mm, cm, m, ft, gb, tb, mah, w, v, pk, ct]
# What comes before a size that is only a number.
size_marks: [size]
# Patterns, of folded text. Sizes that are no ordinary words:
explicit_sizes: ['(?<![a-z''’])(?:\d?x{0,3}[sl]|m)(?![a-z])', '\bsize \d']
# What shows that the letter before it is a place, and no size.
place_labels: ['(?:zone|area|aisle|warehouse)\b']
# What makes some words a variant of the product before: "the large one", or "and in red?" with nothing after it.
variant_nouns: [' (?:ones?|size|version|variant|flavou?r)\b']
variant_openings: ['(?:(?:ok|and|what about|how about|same for|for|in|the|size)\W+)+']
articles: ['the ', 'our ']
legal_forms: [ltd, limited, inc, incorporated, llc, llp, plc, corp, corporation, co, company, gmbh, ag, bv, sa, srl, pty, pte]
# What calls the number beside it a document's.
numbers:
  outbound_order: {before: '\b(?:(?:sales |outbound )?order|shipment|tracking|parcel)'}
  inbound_order: {before: '\b(?:(?:purchase |inbound )?order|po|asn)'}
  task: {before: '\btask'}
  batch: {before: '\b(?:batch|lot)'}
  stocktake: {before: '\bstocktake'}
numbered: ['\b(?:number|no\.?|id|ref):?', ':', '#']
# What calls it the end of an order's number.
tails: ['(?:\b(?:that|which) )?\b(?:ending|ends)(?: in| with)?', '\blast (?:\w+ )?digits(?: are)?', '\.\.\.']
# What makes it a quantity after all, as in "order 1000 units".
counted: ['(?:units?|pcs|pieces?|items?|cases?|boxes|cartons?|pallets?|kg|more|of)\b']
# Words that questions are made of. None can be taught, and a value or a short name that is one is only a guess.
question_words: >-
  a about after all an and any are at be before between both but by can did do does each for from had has have how i if
  in is it last least less many me more most much my next no none not now of off on only or our out over per show
  list since some than that the their them there these they this those to top total under up us was we were what when
  where which who why will with without yes you
  today yesterday tomorrow day week month quarter year hour time date
  stock inventory order line item product sku unit quantity warehouse zone location bin batch lot task wave count
  customer supplier owner partner operator category brand carrier status type name number value cost rate average
  available locked lock release reserved damaged expired expiring expiry low empty full open closed pending done
  completed cancelled late overdue due urgent ship shipped shipping shipment receive received receiving receipt
  pick picked picking putaway inbound outbound return returned transfer adjustment movement sold
# Other everyday words that are often a column's value, or what is left of a name without "Ltd" or "warehouse".
ordinary_words: >-
  new old other normal standard regular default general main central local global international domestic express
  economy priority premium basic special high medium small large big heavy light fast slow good bad best first second
  third active inactive hold true false unknown mixed own home office store shop retail wholesale online web direct
  trade sale sales bulk spare sample free paid gift box case pack pallet carton bag piece set kit part goods material
  raw finished cold chilled frozen ambient dry fresh fragile hazardous north south east west red blue green black white
  yellow grey gray brown orange pink purple ground air sea road post delivery collection service group supply logistics
  call leave please check note morning afternoon evening night early same one two three four five six ten
  monday tuesday wednesday thursday friday saturday sunday january february march april may june july august september
  october november december spring summer autumn winter
