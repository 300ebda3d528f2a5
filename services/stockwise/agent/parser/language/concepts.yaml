# What the parser knows of concepts, whatever the language. Each language's words.yaml says how they are worded.

# A light concept shapes a question without narrowing it. Every other one must be honoured, or the question is declined.
light:
  [plain, stop, unknown, the, be, of, to, and, have, did, will, can, now, soon, recent, still, total, all, wholly, unstarted, everywhere,
   how_many, which, single, whether, show, opener, greeting, thanks, story, vague, we, because, but, purpose, commands, follow, instead, refer, among, only,
   product, units, warehouse, detail, status, numbered, per, please]

# A loose concept seldom narrows a question. One that is clearly for some tool may have one that the tool has no use for.
loose:
  [stock, times, put, start, result, count, record, throughput, ordered, fulfil, match, enough, type, best, first,
   good, waiting, task, delivery, managed, loss, trace, free]

# A firm concept is never passed over. Any other may be, where the tool is beyond doubt and no condition would stand.
firm:
  [not, except, aside, other, over, under, most, least, top, largest, oldest, newest, final, compare, than, previous, daily, by_warehouse, average,
   rate, why, where, who, when, lock, release, locked, hold, damaged, frozen, negative, expiry, expired, low, out_of_stock, short, difference,
   late, overdue, on_time, urgent, cancelled, cancel, return, ship, receive, inbound, outbound, on_order, adjust, transfer, open, done, stocktake,
   order, batch, zone, category, customer, supplier, owner, mine, cold, attribute, turnover, slow, fast, unread]

# These are never honoured.
refused: [foreign, edit, forecast]

# A clause with one of these asks for something.
asking: [how_many, which, whether, show, where, when, who, why, follow, lock, release, trace, compare]

# A clause with one of these is a whole question about whatever was named before it.
of_a_name:
  [have, available, enough, out_of_stock, where, why, lock, release, barcode, contact, tracking, trace, attribute, safety, supply_days, turnover,
   full, space, expiry]

# A clause with one of these narrows the question, and is never a mere remark.
narrowing: [by_warehouse, only, except, aside, per, instead, top, daily]

# Nouns that a word before them would narrow.
heads: [product, units, stock, order, batch, location, zone, warehouse, task, movement, supplier, customer, category, stocktake]

# Verbs that are plain beside a topic, and are the topic where there is none: "how many did they take last week?".
light_verbs: [take, took, use, get, go, went, gone, come, came, make, made, need, want, 拿, 取, 用, 要, 来, 做, 弄, 掉]

# Words that ask for some of what was named before, and words that may do so or may ask about everything.
partitives: [any, how much]
open_ended: [anything, owt]

# These speak of the asker alone, so what follows may be their own things or tasks, and not the warehouse's.
first_person: [i, im, ive, my, do i, have i, should i, 我, 我 的, 俺]

# A remark with one of these tells who wants to know, and so names the goods that the question is about.
enquiries: [ask, asks, asked, asking, asking about, asked about, asking for, asked for, wants, wanted, 问, 在 问, 催, 在 催, 想 要]

# These turn from one topic to another.
turns: [anyway, anyways, anyhow, by the way, btw, incidentally, 对 了, 话 说, 话 说 回 来, 顺 便, 顺 道, 另 外]

# A word before one of these, or before a `record` or a `detail`, names a document: "inspection report".
papers: [report, sheet, form, note, slip, document, documents, file, log, manual, 报 告, 表, 单, 书, 证, 文 件]

# To say one of these and deny another is to say the first: "expired, not expiring".
rivals:
  [[putaway, pick], [low, out_of_stock, zero], [expiry, expired], [inbound, outbound], [receive, ship], [damaged, frozen, good], [urgent, normal],
   [gain, loss, short], [most, least], [fast, slow], [stock, available, locked], [purchase, return], [units, order, movement, times]]

# What an answer may be asked to be grouped by.
groups: [product, category, zone, location, batch, order, status, type, operator, customer, supplier, owner, by_warehouse]

# A number is the length of a list if the question ranks things, or if the number stands before what a list holds.
ranks: [top, most, least, largest, best, worst, fast, slow, oldest, newest, first, final, fullest, emptiest]
rows: [product, order, location, batch, task, movement, rack, empty, record]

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
