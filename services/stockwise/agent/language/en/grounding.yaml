# The words that the grounding check knows, split by commas. A word that is neither here nor in the results fails it.
# Field names are read with the same words, so `locked_qty` measures what is locked.
terms:
  stock: stock, in stock, inventory
  on_hand: on hand, on-hand, soh, physically, physical stock, in storage, physical, physical quantity, stock on hand, stock level, stock levels
  locked: locked, lock, locks, reserved, reservation, reservations, allocated, committed, tied up, earmarked, set aside
  available: available, availability, usable, sellable, free to use, ready to use, can be used, can use, can sell, can be sold, saleable, available to ship, available for orders, available for sale, pickable, shippable, free to ship, free to sell, ready to sell, free to pick, good to go, can be picked, can pick, can be allocated, available to pick, available to sell, available for picking, available for use, available for shipping, free stock, available to use
  unavailable: unavailable, unusable, unsellable, off limits, can't be used, cannot be used, can't be sold, cannot be sold, can't use, cannot use, can't be picked
  safety_stock: safety stock, safety level, safety stock level, safety-stock, safety, minimum stock, minimum level, threshold, reorder point, safety minimum, safety threshold, safety buffer, safety line, minimum, safety levels, safety stock levels, safety stock threshold, buffer
  shortfall: shortfall, shortfalls, short, shortage, shortages, short of, deficit, gap, lacks, lacking, missing, insufficient, falls short, gaps, deficits, short by, shy of, shy, lack, fall short, fell short, falling short, falls short of, fell short of, came up short, come up short, comes up short, missed, miss
  on_order: on order, incoming, in transit, on the way, on its way, already ordered, been ordered, on open purchase orders, on purchase orders, en route, replenishment, restock, on their way
  capacity: capacity, can hold, can take, max capacity, maximum capacity, holds up to, can hold up to, can take up to
  free: free, spare, room, room for, free space, remaining capacity, spare capacity, free capacity, space for, remaining space, space left, available space, room left, can fit, can still fit, headroom, room to spare, space remaining, space available, can take another, can hold another, unused, can still take, can still hold
  occupied: occupied, in use, used, taken, taken up
  full: full
  fill: fill, filled, utilisation, utilization, utilised, utilized, occupancy, fill rate, fill level, fullness
  empty: empty, vacant, unoccupied, open slots, free locations, free slots, free bins
  ordered: ordered, requested
  demand: demand, needed, needs, need, required, requires, require, calls for, call for, wants, asks for, needing, requirement
  planned: planned, plan, as planned
  remaining: outstanding, to come, still to come, to be received, to be picked, to be moved, left to move, to move, left to pick, to pick, to go, left to go, left to receive, left to do, to be put away, to put away, left to put away, still owed, owed, still waiting on, still waiting for, yet to arrive, still to arrive, still expected, still due
  picked: picked
  shipped: shipped, ship, ships, shipment, shipments, dispatched, despatched, sent, sent out, went out, gone out, out, sold, left the warehouse, shipped out, go out, goes out, going out, moved out, took out, taken out, outgoing, sales, sell, sells, selling, left the building, sent off, dispatch, shipping
  received: received, receipt, receipts, arrived, came in, come in, took in, arrive, arrives, arriving, arrival, arrivals, receive, comes in, coming in, booked in, checked in, taken in, brought in, showed up, turned up, landed
  put_away: put away, shelved, putaway is done, putaway is complete, putaway is finished, putaway done, putaway complete
  putaway: putaway, put-away, putaways, put aways, put-aways, putting away
  returned: returned, return, returns, came back, come back, sent back, coming back
  gain: gain, gains, gained, surplus, overage, counted over, extra, overages, surpluses, excess, came up over, came out over
  loss: loss, losses, lost, counted short, shrinkage, shrink
  net: net
  change: change, changed
  difference: difference, differences, discrepancy, discrepancies, variance, differ, differed, off by, were off, was off, is off, differing, differs, variances, mismatch, mismatches, mismatched, discrepant
  counted: counted, physical count, actual count, on the shelf count
  book: book, system quantity, system qty, books, book quantity, book stock, in the system, system count, system stock
  accuracy: accuracy, accurate, matched, match, matches, matching, exact, spot on
  turnover: turnover, turns, turned over, turns over, turn over, turning over, turn, turning, turned, turnover rate, turnover ratio, turn rate
  supply: of supply, of cover, supply, will last, lasts, would last, should last, last about, last roughly, last around, last for, last another, days' worth, worth of stock, coverage, runway, of stock left
  average: average, mean, avg, on average, averaging, averaged, averages, norm, per day, a day, daily average, average daily, on average each day, daily
  opening: opening, starting stock, beginning stock, started with, started at, opened at, opened with, at the start, at the beginning
  closing: closing, closed at, ending stock, ended with, ended at, closed with, end of day, end-of-day, end of the day, close of business
  before: before qty
  after: after qty, qty after, quantity after, stock after, balance after, after the change
  previous: previous, prior, period before, week before, month before, earlier period, preceding, day before, previous week, previous period, prior week, prior period, week earlier, comparison period
  outbound: outbound, sales order, sales orders
  inbound: inbound, replenishment order, delivery, deliveries, po, pos
  transfer: transfer, transfers, transferred
  adjustment: adjustment, adjustments, adjusted, adjust
  unlock: unlock, unlocked, released
  purchase: purchase
  pending: pending, waiting, awaiting, waits, not started, not yet started, queued, hasn't started, haven't started, has not started, have not started, haven't been started, hasn't been started, not been started, untouched, not begun, yet to start, hasn't begun, haven't begun, has not begun, have not begun, waiting to start, waiting to be picked, awaiting picking, waiting for picking, in the queue, waiting to be received, awaiting receipt, waiting to be put away, awaiting putaway, unstarted
  open: open, unfinished, unshipped, incomplete, backlog
  picking: picking, being picked, pick, picks, in picking, mid-pick
  not picking: picking hasn't started, picking has not started, picking has not begun, picking hasn't begun, picking hasn't even started, picking has yet to start, picking not started, picking not begun, picking has not yet started, picking has not yet begun, nobody has started picking, no picking has started
  receiving: receiving, being received, partly received, partially received
  completed: completed, complete, finished, done, closed, fully received, received in full, completion, wrapped up, finish
  resolved: resolved
  counting: counting, being counted
  in_progress: in progress, under way, underway, started, ongoing, being worked on, in-progress, begun
  cancelled: cancelled, canceled, voided
  active: active
  disabled: disabled, inactive
  on_hold: on hold, held location, held locations, held, on-hold
  blocked: blocked, held up, cannot ship, can't ship, cannot be shipped, cannot be fulfilled, cannot be filled, can't be shipped, can't be filled, can't be fulfilled, can't go out, cannot go out, holding it up, holding up, hold-up, holdup, blocker, blocking, bottleneck
  good: good
  damaged: damaged, broken, defective, damage
  frozen: frozen, quarantined
  negative: negative
  expired: expired, out of date, past its expiry, past their expiry, past expiry, past its date, past their date, past date, past its expiry date, past their expiry date, past their use-by date, lapsed
  expiring: expire, expires, expiring, expiry, expiration, best before, good until, good through, usable through, usable until, valid until, last usable day, last usable date, use-by, use by, use-by date, best-before, shelf life, expiry date, expiration date, last day, near expiry, near-expiry, usable till
  expiry_managed: expiry managed, expiry-managed, managed by expiry, expiry is managed, expiry management, expiry tracking, expiry is tracked, expiry-tracked, expiry tracked, expiry-controlled, tracked by expiry, track expiry, tracks expiry
  urgent: urgent, rush, high priority, high-priority
  normal: normal, standard priority
  overdue: overdue, past due, past its due date, behind schedule, past its deadline, past their deadline, past the deadline, past their due date, past its due time, past their due time, past the due date, running behind, past-due
  late: late, delayed, missed its deadline, missed their deadline, missed the deadline, delay, delays
  on_time: on time, on-time, on schedule, in time, early, ahead of schedule, ahead of time, made their deadline, made its deadline, met its deadline, met the deadline, met their deadline, punctual
  stuck: stuck, stalled, stalling, stall
  unassigned: unassigned, nobody assigned
  created: created, placed, raised, opened, creation
  due: due, expected, deadline, expecting, expect, scheduled, slated, eta, cutoff, cut-off, supposed to, meant to
  below_safety: below safety, below safety stock, below its safety stock, below their safety stock, below the safety stock, under safety stock, under its safety stock, under their safety stock, under the safety stock, low, low stock, low on stock, running low, need reordering, needs reordering, need restocking, needs restocking, need replenishing, needs replenishing, under their safety stock levels, below their safety stock levels, below safety stock levels, run low, runs low, getting low, understocked, low-stock, need to be reordered, needs to be reordered, need replenishment, needs replenishment
  out_of_stock: out of stock, out-of-stock, sold out, run out, ran out, stockout, no stock left, completely out, fully out, totally out, stockouts, stock-out, stock-outs, stock out, no stock at all
  enough: enough, sufficient, covers, covered, cover, can ship, can be shipped, can be fulfilled, can be filled, can be met, fulfillable, plenty, ample, adequate, can fill, can fulfil, can fulfill, can cover, can go out, well stocked, well-stocked, covering that, suffices, looks fine, is fine, healthy, in good shape, looks good
  rising: up, rose, risen, increase, increased, grew, growth, higher, rise, more than in, improved, climbed, jumped, jump, went up, gone up, grown, rising, increasing, growing, uptick, improvement, gone higher
  falling: down, fell, fallen, decrease, decreased, dropped, drop, lower, decline, declined, fall, went down, gone down, dipped, dip, slipped, shrank, falling, decreasing, declining, reduced, reduction, slid
  fast: fast, faster, fast-moving, quickly, above average, above the average, quick, quicker, briskly, brisk, above-average
  slow: slow, slower, slow-moving, slowly, below average, below the average, sluggish, below-average
  most: most, top, tops, topped, highest, largest, biggest, best, best-selling, leads, leading, led, peak, peaked, busiest, fastest, worst, maximum, most urgent, most critical, greatest, heaviest, strongest, quickest, bestseller, bestsellers, top-selling, lead, leader, number one, heads the list, hardest hit, worst off, most severe, tightest, most crowded, most utilised, most utilized, most pressing
  least: least, bottom, lowest, smallest, fewest, slowest, quietest, weakest, lightest, slowest-moving, least full
  earliest: earliest, soonest, oldest, longest, longest-running, first to, nearest, closest, longest-waiting, next to expire
  latest: latest, newest, most recent, most recently, last
  second: second
  third: third
  above: above, exceeds, exceed, more than, greater than, at least, higher than, at or above, exceeding, exceeded, in excess of, clear of, better than, longer than, beats, beat, topping, over
  below: below, under, less than, fewer than, at most, up to, lower than, beneath, shorter than, worse than, just under
  first: first, best place, best option, best choice, best fit, best spot, best location
  fourth: fourth
  more: more, larger, bigger, greater, busier, ahead of, edged out, edges out, outsold, outsells, better stocked
  less: less, smaller, quieter, emptier, behind, trails, fewer
  reached: hit, hits, reach, reaches, reached, reaching, met, meets, meet, achieved
  tracking: tracking, tracking number, tracking no., tracking no, tracking code, tracking id, waybill, track it, track the parcel, track the shipment, tracked
  not put_away: unshelved
  not picked: unpicked
  not received: unreceived
  affirmed: "yes"
  weight: weight, weigh, weighs, weighing, weighed
  inflow: inflow
  outflow: outflow
  same: same, equal, identical, level with, even with
  each_day: each day, every day
  not shipped: idle, unsold
  never: never, ever

# What the last part of a field's name stands for, where the word would not mean that in a sentence.
field_words: {in: received, over: gain}
# The same for its first part.
field_openers: {over: gain, short: loss, exact: matched, started: begun}
# Words of a field's name that do not say what it measures.
vague: stocked amount count value sum moved left already age size storage
# Words that give a reason, which must then be something that can be checked.
reasons: because, since, due to, owing to, caused, cause, reason, thanks to, as a result of
# A question with one of these asks for a reason, which may then not be cut.
why: why, how come, what is holding, what's holding
# Words that open a clause which cannot stand without the next.
dependent: with, without, since, because, although, though, while, if, when, as, of, for, at, in, on, given, after, despite, based

# What a number counts.
units:
  goods: unit, units, piece, pieces, pcs, qty, quantity
  items: item, items
  product: product, products, sku, skus, kinds, lines of stock
  order: order, orders
  batch: batch, batches, lot, lots
  location: location, locations, bin, bins, slot, slots, spot, spots, places, positions, shelves
  warehouse: warehouse, warehouses, site, sites
  zone: zone, zones
  task: task, tasks, job, jobs
  line: line, lines
  row: row, rows, record, records, entry, entries, movement, movements, transactions, transaction, ledger entries
  partner: partner, partners, supplier, suppliers, customer, customers, owner, owners, vendor, vendors, client, clients
  operator: operator, operators, people, workers, picker, pickers, staff
  category: category, categories
  stocktake: stocktake, stocktakes, counts, stock counts, stock count, cycle counts, cycle count
  day: day, days
  hour: hour, hours, h, hr, hrs
  minute: minute, minutes
  week: week, weeks
  month: month, months
  percent: percent, per cent, pct, percentage, rate, share
  pack: box, boxes, case, cases, carton, cartons, pallet, pallets, bottle, bottles, bag, bags, pack, packs, kg, tons, cans, tins, tin, jars, jar, sets, pairs, pair, rolls, roll, sleeves, sleeve, tubs, tub, packets, pouches, lb, lbs

cues:
  not: not, cannot, isn't, aren't, wasn't, weren't, hasn't, haven't, doesn't, don't, didn't, can't, won't, yet to, no longer, neither, nor, couldn't, wouldn't, unable to, failed to, nobody, no one
  none: no, none, nothing, without any, zero of, not a single, not one, not any
  all: all, everything, entire, entirely, fully, both, whole, in full, completely, every
  some: some, partly, partially, part of, several, a few, a portion, portion of, a couple of
  total: total, totals, totalling, totaling, in all, overall, altogether, combined, together, in sum, totaled, totalled, between them, all told, in aggregate, collectively, grand total
  everywhere: all warehouses, all the warehouses, every warehouse, all sites, company-wide, all our warehouses, both warehouses, both sites, the two warehouses, all of our warehouses
  of_which: of which, of them, of these, of those, of that, among them, among these, among those
  of: of the, out of, out of the, of its, of a, of
  or: or
  so: so, therefore, leaving, which leaves, that leaves, thus, hence, as a result, that means, this means, giving, making, resulting in
  only: only, solely, sole, alone, exclusively, nothing but, single, the only
  than: than
  and: and, as well as, followed by, then, closely followed by, finally, lastly
  break: but, while, whereas, with, which, because, since it, although, though, where, after, however, as it, as only, due to, that said, even though, except that, yet still, whilst, given that, thanks to, owing to, because of, meaning, which means
  versus: against, versus, vs, vs., compared with, compared to, relative to, compared against
  including: including, such as, namely, for example, they are, these are, include, includes, for instance, like, e.g., e.g, i.e., notably, among others
  except: excluding, except, without, outside, apart from, other than, not counting, leaving out, aside from, besides, exclusive of, not including
  respectively: respectively
  it: it, its, they, their
  to: to, through, until, till, into, →, ->, towards, bound for, destined for
  since: since, from, starting, between
  by: as of, as at, by, at the end of, end of, at the close of, up until
  minus: minus
  each: each, apiece, each one
  mostly: mostly, mainly, largely, most of, the bulk of, the majority of, bulk of, primarily, almost all, nearly all
  now: now, currently, at the moment, at present, presently, right now
  chiefly: main reason, main cause, mainly because, mostly because, mainly due to, mostly due to, largely because, largely due to
  plus: plus, in addition to that, on top of those
  held_by: is with, are with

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
  affirm: (?:unfortunately,? |short answer\W+|good news\W+)?(?:yes|yep|yeah|correct|indeed|absolutely|(?:it|we|they|there|you) (?:is|are|has|have|do|did|does|can))(?:, (?:it|we|they|there|you) (?:is|are|has|have|do|did|does|can))?
  deny: (?:unfortunately,? |short answer\W+|sorry, |good news\W+)?(?:no|nope|not|not yet|not quite|not really|not fully|not entirely|not completely|not in full|not all of (?:them|it)|i'm afraid not|afraid not)(?:, (?:i'm afraid|not yet|not quite|(?:it|we|they|there|you) (?:is|are|has|have|do|did|does|ca)n't))?
# How a question is rewritten before it is read as a claim.
asked_as:
  - ['\b(?:arrived?|received|come in|delivered) in full\b', 'completed']
  - ['\b(?:that )?(?:we|you|i) can (?:actually |really )?(?:ship|use|sell)\b', 'available']
  - ['\bcan (?:we|you|i) (?:ship|fill|fulfill?|cover|meet)\b', 'enough']
  - ['\bmore\b([^\d?]*)\bthan\b(?! \d)[^?]*', 'up \1']
  - ['\b(?:less|fewer)\b([^\d?]*)\bthan\b(?! \d)[^?]*', 'down \1']
# The words for `picking` that are not just the name of a kind of task.
under_way: being picked, in picking, mid-pick
# How a size such as M is written on its own.
sizes: ['size {}']
# The words for `only` that are said of a thing named earlier.
sole: the only, sole
# These open a list if names follow. Otherwise they speak of what was named before.
pointing: they are, these are
# With one of these, a denial is of every part.
at_all: any, anything
# Before a warehouse's name, these mean that goods were shipped.
leaving: left
# In a ranking, these put the name after them right behind the name before.
next_in_rank: followed by, closely followed by
roles: {supplier: "supplier, suppliers, vendor, vendors", customer: "customer, customers, client, clients", owner: owner}
# With one of these, what stands before a colon is a statement and not just a heading.
asserting: has, have
rank_headings: "#, rank, no."
# Other words for values that a query may return as they are stored.
values: {ambient: room temperature, chilled: refrigerated}
# Headings that say nothing of their column.
bare_headings: value, metric, measure, figure, field, item, detail, details, result, outcome, count, number

months: [january, february, march, april, may, june, july, august, september, october, november, december]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
numerals: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
scales: {dozen: 12, hundred: 100, thousand: 1000, k: 1000, million: 1000000}
# What stands before the N of "the top N".
tops: top, bottom, first, last
# What may be left off a warehouse's name.
place_nouns: warehouse, dc, distribution centre, distribution center, depot, hub

# Phrases that look like claims and are none.
idioms: the one, this one, that one, which one, one of, made up of, make up, makes up, adds up to, add up to, adding up to, broken down, breaks down, break down, set up, looked up, turns out, works out, carried out, spread over, over the, over this, over that, table below, list below, listed below, shown below, see below, listed above, need more, you need, if needed, full list, full details, good news, held in, held at, held by, held across, shipping zone, picking zone, receiving zone, order number, order no., batch no., a few examples, due date of, free to ask, feel free, under order, under batch, under the name, falls under, so far, sum up, heads-up, heads up, on file, down to, waiting on, for comparison, for reference, keep in mind, in other words, at a glance, a closer look, short answer, in short, quick summary, you'll find, you will find, you'll see, you can find, can be found, you can see, i can see, came in at, comes in at, come in at, coming in at, comes to, come to, came to, coming to a, comes out to, comes out at, came out at, came out to, works out to, works out at, worked out, add up, adds up, added up, adding up, stands out, stand out, rounding out, rounds out, that puts, which puts, puts it at, putting it at, that makes, which makes, that brings, bringing the, brings the, that gives, which gives, go to, goes by, as follows, listed under, filed under, registered under, you asked about, you asked for, you're after, you wanted, i'm afraid, bad news, bottom line, quick look, quick rundown, quick update, to sum up, on top of that, on the other hand, by comparison, by contrast, in contrast, as well, as for, as it stands, as things stand, at this point, at that point, at this rate, at that rate, at the current rate, at that time, same period, same week, same day, same time, over the same period, to date, in the meantime, after that, after which, first of all, looks like, look like, it seems, close behind, just behind, right behind, not far behind, next up, in turn, no problem, of course, note that, worth noting, more specifically, at all, plus side, all right, be reached, reach them, reach out, can reach, can call, can contact, to be exact, to be precise, day by day, day-by-day, by day, first thing, take a look, full breakdown, full picture, full record, a mix of, left over, held there, held here, week over week, week-over-week, week on week, week-on-week, count as, counts as, counted as, count toward, count towards, on both counts, the difference is, the gap is, i'm, round out, rounded out, takes in, take in, a look, before that, i'd, come next, comes next, go with, a possible, you've had, we've had

# Wordings that only their place in a sentence gives a meaning, and what they are read as. They are applied in order.
read_as:
  # Words that add nothing.
  - ['\bunder (?=[a-z]+-?\d|tracking|reference)', 'on ']
  - ['\b(has|have) had\b', '\1']
  - ['\bmore (?=sharply|quickly|slowly|precisely)', '']
  - ['\b(into|from) the same (?=location|bin)', '\1 ']
  - ['\b(?:actually|really|actively) ', '']
  - ['(\d) (more|additional|extra|further)\b(?! than)', '\1']
  # Pairs of figures, and dates.
  - ['(\d) / (?=[\d,.]+(?: units)?(?:[ ]?[,;.)]|$|\n| ?[^\x00-\x7f]))', '\1/']
  - ['([a-z]+(?: [a-z]+)?) / ([a-z]+(?: [a-z]+)?): ([\d,.]+) ?/ ?(?=\d)', '\1: \3; \2: ']
  - ['\b((?:on|by) |(?:due|expected|expires?|expiry|created|date)(?::| ·)? )(\d\d?)/(\d\d?)\b(?!/)', '\1\2月\3日']
  # Headings and labels.
  - ['(· |^|[\n;] ?)(before|after)(?= ·|: ?\d)', '\1\2 qty']
  # Deadlines.
  - ['\bshould have (?:gone|left|shipped|arrived)(?: out)?', 'was due']
  - ['\bwaiting to (?:leave|ship|go out|be shipped)', 'not shipped']
  - ['(?:ahead of|before|within) (?:its|the|their|that) ([^,.;]{0,25}(?:deadline|due|cut-?off))', 'on time, \1']
  - ['(?:after|past) (?:its|the|their|that) ([^,.;]{1,25} (?:deadline|due|cut-?off))', 'late, \1']
  - ['after (?:its|the|their|that) (deadline|due|cut-?off)', 'late, \1']
  - ['\bleft (on time|late|yesterday|today)\b', 'shipped \1']
  - ['\bmissed (?:its|the|their) ([^,.;]{1,25} (?:deadline|cut-?off))', 'late, \1']
  - ['(?:\b\w+n''t|\bnot) due until\b', 'due']
  # In and out.
  - ['(\d(?: [a-z]+)?) (?:are |is |was |were )?in(?= *(?:[,.;:)/·]|$|and\b))', '\1 inflow']
  - ['(none|nothing|units|boxes) in(?= *(?:[,.;:)/·]|$|and\b))', '\1 received']
  - ['(^|[\n;·] ?)in(?= ?[:·])', '\1inflow']
  - ['(^|[\n;·] ?)out(?= ?[:·])', '\1outflow']
  - ['(\d(?: [a-z]+)?) out(?= *(?:[,.;:)/·]|$|and\b))', '\1 outflow']
  # Over and short.
  - ['\bshort (?=by a total of)', 'short, ']
  - ['(\d(?: [a-z]+)?) over(?= *(?:[,.;:)(]|$|\n|and\b|at\b|in\b))', '\1 surplus']
  - ['\bover by\b', 'surplus of']
  - ['(\d(?: units)?) (?:below|under)(?= ?[),.;]|$| it\b| that\b)', '\1 short']
  - ['\b(?:short|shy) of (?:its|the|their) (?=safety)', 'below its ']
  - ['(?:(?:available )?stock is )?(\d[\d,.]*(?: (?!available|on\b|are|is|items?|products?|skus?)[a-z]+)?) (?:below|under) (?=(?:its |the |their )?safety)', '\1 short, below ']
  # Fill and rank.
  - ['\btakes (?=\d)', 'can take ']
  - ['\bfull(er|est)\b(?: of the two)?', 'high\1 fill']
  - ['\bemptiest\b', 'lowest fill']
  - ['\bhigher fill', 'more fill']
  - ['\b(?:holds|holding|contains|stored:)(?= \d)', 'stock']
  - ['\bahead of (?=the [\d. ]*average)', 'above ']
  - ['\bahead of(?= [^,.;]*\()', 'followed by']
  - ['\ba (\w+)-way tie', '\1 products']
  # Quantifiers and counts.
  - ['(?<!the )\bmost (?=[a-z]+s (?:are|were|have)\b)', 'most of ']
  - ['\bboth (?=are|have|hold|at\b)', 'each ']
  - ['\bjust (?=the\b)', 'only ']
  - ['\b(pick|putaway|put-away)s\b', '\1 tasks']
  - ['\bthe only one\b', 'the only']
  - ['\bevery one\b', 'all']
  - ['\ba single\b', 'one']
  - ['\bone (?=of (?:its|the|their) (?:\d|two|three|four|five|six))', '1 ']
  - ['(n''t|not|never) (\w+) one (?:unit|item|piece)', '\1 \2']
  - ['(?:is|are|has|have|was|were)?(?:n''t| ?\bnot) (?:yet )?(?:been )?(?:fully|entirely|completely) (?=available|usable|picked|shipped|put away)', ' partly not ']
  - ['(^|[.;] )(?:these|those) (?=orders|products|items|batches|tasks|locations)', '\1their ']
  - ['\bnot (?:all|everything)(?: of)?\b', 'partly not']

# Words that say something, by what must stand beside them for it to be checked. See COMPANIONS in terms.py.
bound:
  future: will, 'll, would, soon, shortly, upcoming, away, going, about to, approaching, nearing, imminent
  coming: coming, come, comes, schedule, headed, heading, lined up
  past: had, ago, earlier, previously, originally, initially, formerly, recent, recently, lately, back then, began, before
  age: old, older, age, aged, long, waited, running, elapsed, duration, past
  ongoing: being
  ready: ready
  handling: assigned, assignee, handled, handling, handles, working, worked, responsible, processed, performed, owns
  movement: move, moves, moved, moving, mover, movers, went, gone, go, goes, came, took, brought, flow, pace, speed, activity, throughput, volume, processing
  parcel: parcel, carrier, courier, track
  quantity: almost, nearly, close to, another, additional, further, tie, tied, take, takes, taking, get, gets, make, makes, making, made, next
  rest: rest, remainder
  degree: well, far, much, very, quite, fairly, comfortably, safely, slightly, a bit, a little, somewhat, significantly, considerably, noticeably, clearly, easily, narrowly, barely, way, pretty, closely, sharply, by far, clear, relatively, marginally, substantially
  morning: morning
  afternoon: afternoon
  evening: evening, tonight, night

# Words that claim nothing anywhere. A clause that holds nothing to check, such as a lead-in, may have no others.
framing: |
  a an the i we you me us our your it its this that these those here there is are was were be been has have 's 're 've s
  across in on at for of by as about per what how where which when and also just right current sure okay ok please thanks
  sorry unfortunately note according based data system result query report look check found find show shown list listed
  table detail information summary breakdown follow following figure number overview snapshot example key main status see
  meanwhile additionally specifically other remaining instead still stand situation addition separately otherwise actually
  certainly basically essentially briefly namely anyway besides moreover furthermore likewise similarly indeed fact
  luckily fortunately sadly rundown recap highlight picture answer question short info update scope period date time
  tell say mean ask

# Words that claim nothing beside a figure, a name or a status. None of them tells of an event, a time or an amount.
plain: |
  they he she their them his her who whom whose why am do does did got t onto among within during around approximately
  approx roughly purely simply exactly precisely already yet too any anything others else own such many even really
  either itself themselves lookup amount count level value sum balance state type kind hold holding contain carry keep
  kept store stored sit sitting sat locate located lie live stood house give gave left remain leave account consist
  comprise split spread distribute divide belong record recorded register log logged mark flag appear seem consider
  classify class rated set call named name code id barcode scan spec specification size description storage area place
  position space goods priority moment point start end window span range ratio share compare comparison rank ranked
  ranking seller define definition reason cause affect involve concern relate regarding terms contact phone person
  department actual use able reference present overall temperature condition indicate represent reflect read confirm
  stay contribute performance saw seen said basis particular specific various multiple separate part proportion
  calculated measured computed derived company business side covering spanning supplied supplies provide owned trace
  traced individual different distinct metric field exclude excluded progress outcome target goal sort sorted can
  route option alternative choice candidate fit suit suitable remark comment label title aka bucket group grouped
  segment tier variant version sizes colour color flavour possible stocked
