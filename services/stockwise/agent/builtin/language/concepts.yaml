# What the parser knows of concepts, whatever the language. Each language's words.yaml says how they are worded.

# A light concept shapes a question without narrowing it. Every other one must be honoured, or the question is declined.
light:
  [plain, stop, unknown, the, be, of, to, and, have, did, will, can, now, soon, recent, still, total, all, everywhere,
   how_many, which, single, whether, show, opener, greeting, thanks, story, we, because, follow, instead, refer, among, only,
   product, units, warehouse, detail, status, numbered, per, please]

# A clause with one of these asks for something.
asking: [how_many, which, whether, show, where, when, who, why, follow, lock, release, trace, compare]

# A clause with one of these narrows the question, and is never a mere remark.
narrowing: [only, except, aside, per, instead, top, daily]

# Nouns that a word before them would narrow.
heads: [product, units, stock, order, batch, location, zone, warehouse, task, movement, supplier, customer, category, stocktake]

# Words that say what the code beside them is.
labels:
  warehouse: ["@warehouse"]
  zone: ["@zone"]
  location: ["@location"]
  barcode: ["@product"]
  batch: ["@batch"]
  product: ["@product", "@category"]
  category: ["@category"]
  order: ["@outbound_order", "@inbound_order"]
  operator: ["@operator"]
  supplier: ["@supplier"]
  customer: ["@customer", "@owner"]
  owner: ["@owner"]
