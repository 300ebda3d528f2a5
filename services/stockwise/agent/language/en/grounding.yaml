# The words that the grounding check knows, split by commas. A word that is neither here nor in the results fails it.
# Field names are read with the same words, so `locked_qty` measures what is locked.
terms:
  stock: stock, in stock, inventory
  on_hand: on hand, on-hand, soh, physically, physical stock, in storage
  locked: locked, lock, locks, reserved, reservation, reservations, allocated, committed
  available: available, availability, usable, sellable, free to use, ready to use, can be used, can use, can sell, can be sold, saleable, available to ship, available for orders, available for sale, pickable
  unavailable: unavailable, unusable
  safety_stock: safety stock, safety level, safety stock level, safety-stock, safety, minimum stock, minimum level, threshold, reorder point
  shortfall: shortfall, shortfalls, short, shortage, shortages, short of, deficit, gap, lacks, lacking, missing, insufficient, falls short, gaps, deficits
  on_order: on order, incoming, in transit, on the way, on its way
  capacity: capacity, can hold, can take
  free: free, spare, room, room for, free space, remaining capacity, spare capacity, free capacity, space for, remaining space, space left, available space, room left, can fit, can still fit
  occupied: occupied, in use, used
  full: full
  fill: fill, filled, utilisation, utilization, utilised, utilized, occupancy
  empty: empty, vacant, unoccupied
  ordered: ordered, requested
  demand: demand, needed, needs, need, required, requires, require
  planned: planned
  remaining: outstanding, to come, still to come, to be received, to be picked, to be moved, left to move, to move
  picked: picked
  shipped: shipped, ship, ships, shipment, shipments, dispatched, despatched, sent, sent out, went out, gone out, out, sold, left the warehouse, shipping
  received: received, receipt, receipts, arrived, came in, come in, took in
  put_away: put away, shelved
  putaway: putaway, put-away, putaways
  returned: returned, return, returns, came back
  gain: gain, gains, gained, surplus, overage, counted over, extra
  loss: loss, losses, lost, counted short, shrinkage
  net: net
  change: change, changed
  difference: difference, differences, discrepancy, discrepancies, variance, differ, differed
  counted: counted
  book: book, system quantity, system qty, books
  accuracy: accuracy, accurate, matched
  turnover: turnover, turns, turned over, turns over
  supply: of supply, of cover, supply, will last, lasts
  average: average, mean, avg
  opening: opening
  closing: closing, closed at
  before: before qty
  after: after qty
  previous: previous, prior, period before, week before, month before, earlier period, preceding
  outbound: outbound
  inbound: inbound
  transfer: transfer, transfers, transferred
  adjustment: adjustment, adjustments, adjusted
  unlock: unlock, unlocked, released
  purchase: purchase
  pending: pending, waiting, awaiting, waits, not started, not yet started, queued, hasn't started, haven't started, has not started, have not started, haven't been started, hasn't been started, not been started
  open: open, unfinished, unshipped, incomplete
  picking: picking, being picked
  not picking: picking hasn't started, picking has not started, picking has not begun, picking hasn't begun
  receiving: receiving, being received, partly received, partially received
  completed: completed, complete, finished, done, closed, fully received, received in full
  resolved: resolved
  counting: counting, being counted
  in_progress: in progress, under way, underway, started, ongoing
  cancelled: cancelled, canceled, voided
  active: active
  disabled: disabled, inactive
  on_hold: on hold, held location, held locations, held
  blocked: blocked, held up, cannot ship, can't ship, cannot be shipped, cannot be fulfilled, cannot be filled
  good: good
  damaged: damaged, broken, defective
  frozen: frozen, quarantined
  negative: negative
  expired: expired, out of date, past its expiry, past their expiry, past expiry
  expiring: expire, expires, expiring, expiry, expiration, best before, good until, good through, usable through, usable until, valid until
  expiry_managed: expiry managed, expiry-managed, managed by expiry, expiry is managed, expiry management, expiry tracking, expiry is tracked
  urgent: urgent, rush, high priority, high-priority
  normal: normal, standard priority
  overdue: overdue, past due, past its due date, behind schedule
  late: late, delayed
  on_time: on time, on-time, on schedule
  stuck: stuck, stalled
  unassigned: unassigned, nobody assigned
  created: created, placed, raised, opened
  due: due, expected, deadline
  below_safety: below safety, below safety stock, below its safety stock, below their safety stock, below the safety stock, under safety stock, under its safety stock, under their safety stock, under the safety stock, low, low stock, low on stock, running low, need reordering, needs reordering, need restocking, needs restocking, need replenishing, needs replenishing, under their safety stock levels, below their safety stock levels, below safety stock levels
  out_of_stock: out of stock, out-of-stock, sold out, run out, ran out, stockout, no stock left
  enough: enough, sufficient, covers, covered, cover, can ship, can be shipped, can be fulfilled, can be filled, can be met, fulfillable
  rising: up, rose, risen, increase, increased, grew, growth, higher, rise, more than in, improved
  falling: down, fell, fallen, decrease, decreased, dropped, drop, lower, decline, declined, fall, fewer
  fast: fast, faster, fast-moving, quickly, above average, above the average
  slow: slow, slower, slow-moving, slowly, below average, below the average
  most: most, top, tops, topped, highest, largest, biggest, best, best-selling, leads, leading, led, peak, peaked, busiest, fullest, fastest, worst, maximum, most urgent, most critical
  least: least, bottom, lowest, smallest, fewest, slowest, emptiest, quietest
  earliest: earliest, soonest, oldest, longest, longest-running, first to
  latest: latest, newest, most recent, most recently
  affirmed: "yes"
  second: second
  third: third
  above: above, over, exceeds, exceed, more than, greater than, at least, higher than, at or above
  below: below, under, less than, fewer than, at most, up to, lower than, beneath

# What the last part of a field's name stands for, where the word would not mean that in a sentence.
field_words: {in: received, over: gain}
# The same for its first part.
field_openers: {over: gain, short: loss, exact: matched}
# Words that give a reason, which must then be something that can be checked.
reasons: because, since, due to, owing to, caused, cause, reason, thanks to, as a result of

# What a number counts.
units:
  goods: unit, units, piece, pieces, pcs, qty, quantity
  items: item, items
  product: product, products, sku, skus
  order: order, orders
  batch: batch, batches, lot, lots
  location: location, locations, bin, bins, slot, slots
  warehouse: warehouse, warehouses, site, sites
  zone: zone, zones
  task: task, tasks
  line: line, lines, counted lines, lines counted
  row: row, rows, record, records, entry, entries, movement, movements
  partner: partner, partners, supplier, suppliers, customer, customers, owner, owners
  operator: operator, operators, people, workers
  category: category, categories
  stocktake: stocktake, stocktakes, counts
  day: day, days
  hour: hour, hours, h
  minute: minute, minutes
  week: week, weeks
  month: month, months
  percent: percent, per cent, pct, percentage, rate, share
  pack: box, boxes, case, cases, carton, cartons, pallet, pallets, bottle, bottles, bag, bags, pack, packs, kg, tons

cues:
  not: not, never, cannot, isn't, aren't, wasn't, weren't, hasn't, haven't, doesn't, don't, didn't, can't, won't, yet to, no longer, neither, nor
  none: no, none, nothing, without any
  all: all, every, everything, entire, entirely, fully, both, whole, in full, completely
  some: some, partly, partially, part of, several
  total: total, totals, totalling, totaling, in all, overall, altogether, combined, together, in sum
  everywhere: all warehouses, all the warehouses, every warehouse, all sites, company-wide, all our warehouses
  of_which: of which
  of: of the, out of, out of the, of its, of a, of
  or: or
  so: so, therefore, leaving, which leaves, that leaves
  only: only, solely
  than: than
  and: and, plus, as well as, followed by, then
  break: but, while, whereas, with, which, because, since it, although, though, where, after, however, as it, as only, due to
  versus: against, versus, vs, vs., compared with, compared to
  including: including, such as, namely, for example, they are, these are, include, includes
  except: excluding, except, without, outside, apart from, other than, not counting, leaving out
  respectively: respectively
  it: it, its
  to: to, through, until, till
  since: since, from, starting, between
  by: as of, as at, by, at the end of, end of
  minus: minus

periods:
  today: today
  yesterday: yesterday
  tomorrow: tomorrow
  this_week: this week
  last_week: last week
  next_week: next week
  this_month: this month
  last_month: last month
  next_month: next month
  this_year: this year
  last_year: last year

# Patterns for what stands before and after the N of a period of N days, and how many days its unit is.
windows:
  - [past, "(?:(?:over|within) the )?(?:last|past) ", "[ -]days?", 1]
  - [coming, "(?:(?:over the |within the )?(?:next|coming)|within) ", "[ -]days?", 1]
  - [coming, "(?:(?:over the |within the )?(?:next|coming)|within) ", "[ -]weeks?", 7]

# Patterns for how advice or an offer opens. From there to the end of its sentence, a draft is not shown.
advice:
  - (?:please |just )?(?:let me know|feel free|tell me|say the word|ask me)
  - (?:would|do) you (?:like|want|need)|shall i|should i|want me|need any|anything else|is there anything
  - if (?:you|that|it) (?:helps|need|want|like|wish|would|have any)|if you'd|if needed|should you
  - (?:i'm |i am |i'd be )?(?:happy|glad) to|(?:i )?hope th|i can\b
  - (?:i|we)(?:'d| would)? (?:recommend|suggest|advise)|(?:recommend|suggest)(?:ation|ion|ed)|next steps?\b
  - (?:you|we) (?:may|might|should|could|will|'ll) (?:want|wish|consider|check|reorder|follow|prioriti)
  - (?:please )?consider\b|please (?:check|contact|follow)
  - (?:it|this|that)(?:'s| is| (?:may|might|would|could) be) (?:worth|a good|advisable|wise|recommended)|worth \w+ing
  - (?:it|this|these|they|those) should (?:probably )?be (?:removed|reordered|restocked|replenished|prioriti|checked|investigated|written|reviewed|disposed)
# Patterns for a yes or no that stands alone at the start.
verdicts:
  affirm: (?:unfortunately,? |short answer\W+|good news\W+)?(?:yes|yep|yeah|correct|indeed|absolutely)(?:, (?:it|we|they|there|you) (?:is|are|has|have|do|did|does|can))?
  deny: (?:unfortunately,? |short answer\W+|sorry, |good news\W+)?(?:no|nope|not|not yet|not quite|not really)(?:, (?:not yet|(?:it|we|they|there|you) (?:is|are|has|have|do|did|does|ca)n't))?
# How a question is rewritten before it is read as a claim.
asked_as:
  - ['\bcan (?:we|you|i) (?:ship|fill|fulfill?|cover|meet)\b', 'enough']
  - ['\bmore\b([^\d?]*)\bthan\b(?! \d)[^?]*', 'up \1']
  - ['\b(?:less|fewer)\b([^\d?]*)\bthan\b(?! \d)[^?]*', 'down \1']
roles: {supplier: "supplier, suppliers", customer: "customer, customers"}
rank_headings: "#, rank, no."

months: [january, february, march, april, may, june, july, august, september, october, november, december]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
numerals: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
scales: {dozen: 12, hundred: 100, thousand: 1000, k: 1000, million: 1000000}
# What stands before the N of "the top N".
tops: top, bottom, first
# What may be left off a warehouse's name.
place_nouns: warehouse, dc, distribution centre, distribution center, depot, hub

# Phrases that look like claims and are none.
idioms: the one, this one, that one, which one, each one, one of, no one else, made up of, make up, makes up, adds up to, add up to, adding up to, broken down, breaks down, break down, set up, looked up, turns out, works out, carried out, spread over, over the, over this, over that, table below, list below, listed below, shown below, see below, listed above, need more, you need, if needed, full list, full details, good news, a lot, of them, of these, of those, the difference is, held in, held at, held by, held across, shipping zone, picking zone, receiving zone, order number, order no., tracking no., batch no., a few examples, came up, due date of, free to ask, feel free, under order, under tracking, under batch, under the name, falls under, up to date, in order, so far, sum up, at the latest, heads-up, heads up, on file, down to, waiting on, on both counts, for comparison, for reference, keep in mind, in other words, at the moment, at a glance, a closer look, short answer, in short, quick summary, for instance

# All that a clause may be made of when it holds nothing to check, as in a lead-in.
framing: |
  a an the i we you me us our your it its this that these those here there is are was were be been has have had 's 're 've s
  across each track in on at for of by as about per what how where which and also just now right currently current sure okay ok please thanks
  sorry unfortunately note according based data system result query report look check found find show shown list listed
  table detail information summary breakdown follow following figure number overview snapshot example key main status see
  meanwhile additionally specifically other rest remaining first finally instead still again stand situation addition

plain: |
  a an the i we you they he she me us our your their them his her this that there these those what who whom whose when how why here
  am is are was were be been being has have had having do does did can could will would 's 're 've 'll 'd s t
  in on at for into onto across among within during per as about around approximately roughly purely simply mainly mostly largely comfortably well put puts originally instead if whether via off
  also just still already yet now currently current presently present right exactly again too very much many any each
  other others another rest else same own such more further additional additionally meanwhile specifically otherwise
  sure okay ok please thanks thank sorry unfortunately note let know like want help see hope
  according based data system result query report lookup look check found find show shown list listed table detail
  information summary breakdown follow following figure number amount count level value sum balance status state type kind
  hold holding contain carry keep kept store stored sit sitting locate located lie stand come comes go goes get got give
  make mean left remain remaining bring take put reach account amounting consist comprise split spread distribute divide
  belong assign assigned handle handled work run move moved process processed record recorded register mark flag say tell
  appear call named name code id barcode spec specification size description storage area place position space goods
  tracking track carrier parcel priority date time period moment point start end first next last past recent ago old age
  long far since ahead soon upcoming coming away early earlier later times ratio share compare comparison
  rank ranked ranking seller selling mover moving volume throughput activity daily
  set define definition reason cause affect affected involve concern relate regarding case addition fact terms
  contact phone person address actual actually use need's able ready attention reference against
  stocked temperature condition situation overview respective recently lately previously initially
  finally beginning begin once when whereas upon toward towards around throughout everywhere anywhere somewhere
  continue indicate suggest represent reflect include read answer question ask check review confirm
  look seem stay contribute generate perform performance achieve see saw seen made gave taken brought found kept held said
  basis pace rate level quantity main primary key particular specific overall entire roughly
   various multiple separate remainder portion part share proportion percent calculated measured computed
  scheduled schedule operation company business side window span range
  covering spanning supplied supplies provide owned trace traced went came sits stands holds makes brings takes single individual different distinct
  anything metric field weigh weight almost nearly exclude excluded snapshot rundown highlight notably progress quite fairly
  example
  closely
