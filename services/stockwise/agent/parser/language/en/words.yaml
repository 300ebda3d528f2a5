# English words, under the concepts that they stand for. (a|b) is a choice and [a] is optional.
# A word that stands in several entries has each as a sense. Those under `also` come last.
# Plurals and the forms of verbs are found by themselves.

# Words that need no job
plain: >
  the, a, an, some, just, kindly, hi, hello, hey, hiya, ok, okay, right, well, so, um, oh, ah, yeah, yes, actually, exactly, roughly,
  approx[imately], about, there, here, up, out, off, on, at, for, with, as, by, into, onto, over, per, across, within, during, around, you, u, your,
  do, does, doing, get, gets, getting, go, goes, going, come, comes, look, looks, looking, like, quick, quickly, sorry, mate, guys, team, again,
  ever, even, really, much, far, so far, altogether, though, anyway, please, pls, plz, thanks, thank you, thx, ta, cheers, morning,
  good (morning|afternoon|evening), afternoon, wondering, i (need|want|wanted) [to know|to see], (i|we) would like [to know|to see],
  id like [to know|to see], need, want, know, figure[s], number[s], data, info, information, actual, current, exact, different, specific, particular,
  (in|on) (the|our) system, system, side, thing, kind of, sort of, anywhere, somewhere, down, wants, wanted, sir, madam, maam, boss, gday, g day,
  or so, oh wow, can or not, (it|the system) (think|thinks|say|says|reckon|reckons), system (says|shows),
  (across|in) the (network|business|company|estate), network wide, company wide, at (the|this|our) [current|present] (rate|pace|run rate),
  on the books, in the wms, as (on|at|of) date, on file, registered, ugh, for disposal, in your (custody|care), under your (custody|care),
  for [a|an|the] (replacement|exchange), needed, consecutive, in a row, represent, classified [as], designated [as], configured, suitable,
  attributable, equivalent, took place, standing, how (close|near), counting each (sku|item|product) once, let,
  (building|site|company|warehouse) wide, all up, primary, preferred, usual, whatever, whatevers, containing, contain[s], involving, involve[s|d],
  marked [as], flagged [as], tagged [as], booked as, classed as, and do the needful, leh, lah, lor, sia, bro, bhai, pal, asking [about|for], chasing,
  wants to know, (is|are) asking, (got|get) hit with, matrix, scorecard, manpower, how bad, no idea, bc, because [of], cos, coz,
  (can|pls|please) help [me|to], help me, scanned, just scanned, em, na, ka, kha, krub, khrap, khun, anna, ji, ms, mr, mrs, miss, ma'am, asks,
  reckons, immediately, straight away, right away, at once, sometime, on our behalf, on my behalf, scan, bank holiday, public holiday,
  with immediate effect, effective immediately, include[s], the company, company, set up for, itself, specified, stipulated, i am afraid, im afraid,
  onwards, terms, in terms of, individual, and so on, either, manage[d], corresponding, dodgy, suspect, ye, ya, yous, yours, lol, fyi, btw, urgently,
  folks, all good, apologies, excuse me, hmm, erm, eh, ah ok, anot, honestly, basically, simply, literally, obviously, definitely, possibly, perhaps,
  maybe, probably, apparently, generally, originally, initially, previously, lately, finally, eventually, properly, officially, precisely,
  specifically, particularly, especially, mainly, mostly, quite, pretty, very, fairly, bit, a bit, little, a little, ballpark, rough,
  rough idea [of], idea [of], any idea, do you know, dyou know, (just|) (checking|curious), out of (interest|curiosity), by any chance, if possible,
  when you (can|get a (sec|second|chance|minute)), for us, (at|on) (our|your|this) end, on our side, at all, as such, as it stands, as things stand,
  in general, regarding, re, concerning, wrt, related to, relating to, (according|as) (to|per) the system, (on|in) (record|the books|the records),
  recorded, showing as, down as, considered, counted as, seem[s], appear[s], happen[s|ed], end[ed] up, manage[d] to, tend[s] to, lined up, alongside,
  next to (it|that), side by side, beside, together, ex, via, through, thru, upon, throughout, between, till, until, since, back, each way, level,
  basis, snapshot, picture, rundown, stats, statistics, table, chart, graph, plot, headline, please advise, kindly confirm, clarify, whole lot,
  affected, relevant, concerned, respective, associated, said, distinct, unique, separate, various, range of, bunch of, was wondering, would love,
  would be (good|great|useful), need to (know|see|check), trying to (find|see|work out) [out], looking (for|at), interested in, remind me, recall,
  recalled, x, xx, no worries, one more [thing|question], quick (one|question|q), question, another question, one sec, hang on, now then, right then,
  alright, fine, nice, thx mate, and also, add up to, come to, comes to, themselves, business wide, comparable, applicable, pertaining to,
  in respect of, with (respect|regard|reference) to, as regards, categori(s|z)ed as, represent[s], constitute[s], amount[s] to, equate[s] to,
  in that case, if so, unfortunately, approx., calculation, analysis, statement, overall picture, take[s] place, taken place, occur, occurred,
  conducted, undertaken, put through, lets, let us, and so forth, etc, thereof, therein, herewith, hereby, accordingly,
  at your (earliest|) convenience, i would (be grateful|appreciate) [it] [if] [you] [could], would you mind,
  (i|we) (require|wish to know|wish to see), assistance, for (reference|review|information|my records), in the way of, the case that,
  (a|the) total of, [the] same ranking, attributable to, for comparison, may i ask, good (am|pm), reference, posting, overall figure, showing,
  listed, levels, today, in the same, starting with, beginning with, say, says, found, cust, way, set at, set to, stays, further, onward[s],
  (including|incl|counting) today, today included, inclusive, r, if any, right here, in particular, at hand, we know of, i dont know about,
  (a|the) look at, the team, (the|our) (gm|md|boss|manager|accountant|auditor|director|rep) (wants|is asking|asks|needs|would like) [to know|for],
  (finance|corporate|head office|management|qa|accounts|sales) (wants|needs|is asking|asks) [to know|for], size of, a number for, the number for,
  i (think|reckon|believe|guess|suppose), whatsoever, on the same basis
also plain: >
  advise, defined, stick, how, asap, dear, or not, earlier, physically, rather, for me, logged, posted, away, wise, view, report, confirm, above,
  given, worth of, sort, kind, wait, cool, directory, line, order by, part, first, check, set, make, total, left, open, see, use, using, kept,
  sitting, sat, rate, time, book, record, one, running, being, no, it, usually, normally, typically, taking, takes, take, stay, po, state, express,
  profile, showed, made by, back in, mid, end of day, eod, place, in place, count, best, story
"yes": yep, sure, go on, go ahead, correct
also yes: yes, yeah, ok, okay
and: and, &, plus, as well as, along with, +
or: or
but: but, yet, while, whereas
of: of, among, amongst, out of, (of|among) which, covering, (fall|falls) (under|into)
also of: for
that: that, thats, for which, in which, on which, from whom, for whom, with whom
also that: which, who, whose, where, with, to whom
to: to, towards
ship to: heading to, bound for, headed (to|for)
also ship to: ship to, going to
from: from
in: in, inside
also in: at, under
be: is, are, am, be, being, its, it is, theres, there (is|are), (meant|supposed|sposed) to be
be did: was, were, been
did: did, already, had, got, went, came, took, made, saw, experienced
also did: do a
have: >
  have, has, having, ive, weve, hold[s], holding, carry, carrying, keep, own, any, carried, maintained, has got, included, consist[s] of,
  comprise[s], comprising, made up of, feature[s], featuring
also have: got, held, sitting on, had, with, include, includes
will: will, going to, gonna, should, shall, must, (need|needs|have|has|got|supposed|meant|about|still|yet) to, to be, needs
also will: need, should (i|we)
can: can, could, able to, may, would
now: >
  now, right now, currently, at (the moment|present), atm, as of now, presently, at this point, right this (minute|second|moment), just now,
  at the minute, rn, at this time, as we speak
still: still
also still: yet
then: then, after that, and then, besides that
also then: next
which: >
  which, whats, what, hows, how (is|are|was|were|did|does|do), how, what kind of, what sort of, which of, how has, how have, hows it, how is it, wat,
  wot, wht, wats, wots
also which: which, how about
how_many: >
  how (many|much), number of, no of, count of, count, amount [of], total number of, how many of, kitna [hai], cuanto[s], by how (much|many),
  tally of, headcount, howmany, how may, hw many, hm, how big, what amount of, what quantity of, how much of, no. of, num of, nbr of,
  (please|kindly) count, the count of
also how_many: counts, nos, number, numbers
whether: >
  whether, if, (is|are|was|were) there [any], do (we|you|i) have, have (we|you) got, anything, or not, or no, yet or not, or what, mai, is it true,
  did (we|you|they) ever, have we ever
also whether: any, ever
show: >
  show [me|us], list [out|of|me], give [me|us], gimme, get me, tell (me|us), check [on], look up, find [me|out], pull [up], bring up, see, display,
  view, let me (know|see), run me, report [on|of], (can|could|would|will) (you|u), (can|could|may) i (get|have|see), summary [of], overview [of],
  listing, lists, shows, checked, advise, provide, confirm, (please|pls|kindly) (share|send), explain, present, tabulate, restate, prepare, flag,
  compute, reports, shown, (run|walk|talk|take) (me|us) through, tell, fetch, help check, revert [with], update me on, status update on, outline,
  verify, assess, directory [of], register of, retrieve, produce, generate, analy(s|z)e, quantify, consider, please supply, please name,
  please state, full register of, convert, please express, extend, widen, please (calculate|compute|work out), pull together, put together, draw up,
  send me, shoot me, print out, figure out, tally up, total up, sum up, summari(s|z)e, search [for], query, identify, lets see,
  (please|kindly|you) (state|express|flag|profile|outline|supply|detail|note|return), cross tabulate, crosstab, cross tab, pivot, extract, compile,
  furnish, enumerate, indicate, specify, highlight, describe, evaluate, examine, review, determine, establish, ascertain, lay out, set out, re run,
  recalculate, recompute, open up, pull out, dig (up|out), point out, single out, inform me [of], read (me|out),
  mind (pulling|getting|fetching|running|bringing|looking) [up]
also show: >
  state, calculate, get, grab, share, work out, tally, add up, name, take, i need, i want, repeat, rerun, redo, count
also stock show: (stock|inventory) (list|report|snapshot|summary)
opening: >
  opening, (beginning|starting|opening) (stock|balance|inventory), brought forward, beginning, bop, (start|beginning) of period, going into,
  (start|started|begin|began|open|opened) (off|out) with, carried forward, (start|starting|opening) (position|qty|quantity)
refer: it, this, that one, this one, they, their, he, she, his, her, him, same, one, hers, it all, that order, the same, that same
also refer: that, that lot, them, there, said
also receive refer: got it
restocked: >
  back in [stock], (coming|come|comes) back in [stock], restocked, replenished, (come|comes|coming) in stock, available again, in stock again
also restocked: restock
also where refer: where (does|do|should|shall) (it|this|these|they) go
those: >
  those, these, them, ones, theirs, of (those|these|them), that lot, the lot, each of (them|those|these), all of (them|those|these),
  any of (them|those|these), the above, that list, this list, the list, above ones, both of them, the ones, those ones, these ones
also: >
  also, too, as well, what about, how about, same for, and what about, how bout, what bout, repeat, rerun, redo, and how about,
  same (thing|again|question), do the same, likewise, what if, now do, now for, ditto, and for, and in
as_well: including, incl, add, add in, throw in, (as|at) a second level, additionally, in addition, append
also as_well: also, too, as well, include
instead: >
  instead, i meant, i mean, rather, make (it|that), no i mean, sorry i meant, not that, switch to, change (it|that|this) to,
  extend [it|that|this] to, widen [it|that|this] to
only: >
  only, alone, only the, just the, filter (to|by|on), narrow [it|that] [down] to, limit (it|that) to, (limit|restrict) (this|these|them) to, confine,
  retain, only counting, counting only, solely, purely, exclusively, nothing but, restrict[ed] to, stick to, focus on, restrict, limit,
  narrow [down], keep only, filter [down], confined to, limited to, zoom in on, drill into, include only, isolate
also only: just
total: >
  total, in total, overall, in all, sum, grand total, combined, all together, totals, in sum, all told, all in, overall total, aggregate, cumulative,
  consolidated, sum total, added (together|up), (add|adding) (up|together)
also total: all up
all: all, every, everything, whole, entire, both, all of, full list [of], everywhere, all (two|three|four|five|six)
also all: company wide, full, complete
other: other, others, another, else, rest of the
also other: different, remaining, elsewhere
we: we, our, ours, us, i, me, my, im, mine
numbered: >
  #, no, no., ref, code, id
also numbered: number
versus: >
  vs, v, versus, against, compare[d] [with|to|against], comparison [with|to|of], relative to, ahead of, contrast, as (against|opposed to), next to,
  compares, compare it (to|with), stack[s] up [against], difference between, contrasted, vs., benchmark[ed] against, set against,
  in (comparison|relation) (to|with)
also versus: alongside, between
than: than, (up|down) on
also than: then

# What is asked
what: what all, which ones, which one, something, stuff, contents
also what: what, whats, anything, everything
where: where, wheres, whereabouts, where abouts, located, (which|what) place[s], locate, where to find
also where: find, looking for
several: several, multiple, multi, numerous
other where: elsewhere, (anywhere|somewhere|where) else
when: when, whens, what (time|date|day), which (day|date), eta, date, dates
also when: tell me when, let me know when
who: >
  who, whose, whos, whom, person, people, anyone, anybody, someone, everyone, everybody, which company, somebody, whoever, which (person|people|one of them),
  to whom
also zero who: (hasnt|has not|didnt) (anyone|anybody)
why: >
  why, how come, reason [for|why], (what|whats) [is] (holding|blocking|stopping|delaying) [up], hold up, holdup, (what|whats) [is] preventing,
  (who|whos) [is] (holding up|blocking|delaying)
how_long: >
  how long, time taken, time to, time, duration, how (quick|quickly|fast), how many (minutes|hours|days), minutes, elapsed (time|hours),
  (hrs|hours) taken, time elapsed
also how_long: mins
detail: >
  detail[s], breakdown, break [it|that|this] down, itemi(s|z)e[d], in detail, specifics, drill (down|in), breakup, break up, (full|complete) details
stock detail: (stock|inventory) (list|listing|statement|sheet|report|snapshot), full (stock|inventory) [list|listing|report]
record: >
  record, master data, product (info|information|record|details|card), profile, spec[s], specification[s], description,
  (item|product|sku|material|part) master [data|file|record], catalog[ue], records, master record[s]
also record: on file
climate: >
  fridge, freezer, cooler, chiller, cold (room|store|storage|chain), coolroom, cool room, refrigerated, refrigeration, refrigerate, chilled, ambient,
  room temp[erature], aircon, air con, temperature controlled, temp controlled, undercover, under cover, outdoors, keep (cold|cool|dry), cold, chill,
  kept (cold|cool|dry|frozen), keep frozen
also climate: outside
status: >
  status, statuses, state, progress, stage, update [on], how far [along|through], (whats|what is|what) happening (with|to), going on with, situation,
  where [are] we at, where we are [at], where do we stand, coming along, getting on, progressing, how far (have|are) we
also status: going, story (on|with), (the|whats the) story (on|with)
spent: takes, taking
also spent: took, take, taken, lasted, needed
result: result, outcome, (turn|turns|turned|pan|panned) out
define: >
  mean, means, meaning [of], define, definition [of], (calculated|worked out|measured|defined), (calculate|work out|measure|define), counts as,
  stand for, how do you work out, (counts|count) towards, goes into, formula, calculation method, methodology, computed, derived, (goes|go) into,
  refer[s] to
also define: calculation, represents
trend: trend, trending, over time, trends, trended, over the (months|weeks), pattern, evolution, progression, how (it has|its) changed
also trend: history, tracking
pace: run rate, burn rate, rate of sale, daily (average|rate|usage), ads
also pace: velocity

# Things
stock: >
  stock, inventory, on hand, onhand, in stock, stock (level|levels|position|on hand), soh, qoh, balance, holdings, stocked,
  in (the building|store|storage), inv, physical[ly], stocks, stocking, balances, inventories, stk, stockholding[s], stock holding[s],
  stock balance[s], inventory (level|levels|position|balance), on site, onsite, in house, on the shelf, on the shelves,
  (book|system|physical) (stock|qty|quantity), in inventory, (sitting|sat) on, closing [stock|balance|inventory], ending (stock|balance|inventory),
  rob, consignment (stock|balance|inventory), consigned stock, on hand (qty|quantity|balance|inventory|stock), stock in hand, in hand,
  on (your|our|the) floor, stock (status|situation), (stock|inventory) held
also stock: holding, on the books, stock check
also that stock: whose stock
of stock: whose stock
goods: goods, merchandise, material[s], cargo, gear, kit, wares, spares, spare parts
also goods: stuff, goods in
units: >
  unit, units, piece[s], pcs, pc, qty, quantity, quantities, eaches, case[s], carton[s], box, boxes, bottle[s], bag[s], pack[s], pair[s], item[s],
  volume, nos, ea, tins, cans, tubs, rolls, sacks, drums, jars, vials, trays, sheets, tub, tin, roll, sack, drum, jar, vial, tray, set of, sets,
  kits, reels, kegs, crates, bales, tubes, cartons of
also units: set, can, sheet
product: >
  product, sku, skus, article, part, parts, line, lines, product line[s], style[s], variant[s], part (number|numbers|no|nos),
  stock (code|codes|line|lines), item (code|codes), product (code|codes), references, ndc[s]
also product: item, items
each product: itemwise, skuwise, (item|product|sku) by (item|product|sku), (item|product|sku) level, (each|every|per) thing
how_many product: (distinct|unique) (sku|skus|products|items), (sku|product|item) count, breadth of range, range (width|breadth)
variant: >
  sizes, colo(|u)r[s], colo(|u)rway[s], length[s], flavo(|u)r[s], shade[s], strength[s], version[s], size (run|curve|break), model[s],
  other (size|sizes|colours|colors)
also variant: size, variant[s]
most product: (widest|broadest) (range|assortment|variety|selection) [of products], most variety
batch: batch, batches, lot, lots, (batch|lot) (number|numbers|no|code|codes)
each batch: batchwise, lotwise, batch by batch, lot by lot, (batch|lot) level
location: >
  location, bin, slot, loc, locs, spot, position, bay, shelf, shelves, pick (face|faces), (bin|storage) location[s], bins, places, spaces, slots,
  spots, positions, bays, cell, locn, pickface[s], pick (slot|slots|bin|bins|location|locations), bin (number|numbers|no),
  pallet (location|locations|bin|bins|space|spaces|position|positions|spot|spots|slot|slots|bay|bays|place|places), (which|what) pallet, home,
  (location|bin|slot|spot|space|place) for [a|the|this] pallet, storage (bin|bins|slot|slots|position|positions), cubby, cubbies
also location: locations, place, rack, aisle
also other location: elsewhere, (anywhere|somewhere) else
location_status: (bin|slot|location) (status|statuses|state)
each location: binwise, locationwise
zone: zone, area, section
also zone: room
also since: since
warehouse: >
  warehouse, site, depot, dc, dcs, facility, facilities, building, wh, branch, godown[s], warehouses, plant, hub, shed,
  distribution (centre|center|centres|centers), fulfil(|l)ment (centre|center|centres|centers), fc, whs, whse, locations
also warehouse: location
also other warehouse: elsewhere, (anywhere|somewhere) else
each warehouse: sitewise, warehousewise, site by site, warehouse by warehouse, (site|warehouse) level
also each warehouse: everywhere
category: category, categories, product (group|groups|type|types|family|families), range, department
order: >
  order, orders, (sales|customer|outbound) order[s], sos, shipment, shipments, consignment, parcel, order (number|numbers|no|nos), drops, loads,
  parcels, package[s], consignments, replens, dispatches, (delivery|dispatch|despatch|transfer|web|store) order[s],
  order (volume|volumes|count|counts|intake|id|ids), volumes, deliver(y|ies) to [our] customers, customer deliveries, outbound deliveries,
  delivery note[s], bills, trip[s], indent[s], requisition[s], call off[s], sales ord[s], ords, dn, dns
also order: so, drop, load, replen, despatches, job, jobs, bill, on order
units each order: units/order, pcs/order, qty/order
line each order: lines/order, line count per order
delivery: >
  delivery, deliveries, (inbound|incoming) (order|orders|shipment|shipments|delivery|deliveries), inbounds, asn, asns, truck, lorry, lorries, load,
  container, receipts, arrival[s], intakes, trailer[s], van[s], wagon[s], vehicle[s], grns, appointment[s], booking[s], inbound document[s],
  deliverys
also delivery: deliveries made, inbound, intake, inwards, drop, drops, shipment[s], consignment[s], supply, supplies, goods in, grn, loads
purchase: po, pos, purchase order[s], purchase, purchases, po (number|numbers), buy, bought, procurement, procured, purchasing
also purchase: purchased
return: >
  return, returns, returned, rma, rmas, (sent|send|sends|sending|come|comes|came|coming) back, returning, sent (it|them) back, doa, warranty return[s],
  customer return[s], sales return[s], rtn[s], rto
also return: back
line: line item[s], order line[s]
also line: line, lines
task: task, job, jobs, assignment, tasks, work order[s], pick list[s], picklist[s], ticket[s], queue
wave: wave, waves, wave (number|no), pick (run|runs|wave|waves), release wave[s]
movement: >
  movement, movements, transaction, ledger, history, activity, stock card, audit trail, log, entry, entries, transactions, txn[s], stock movement[s],
  postings, trail, stock ledger, bin card, item card, in and out (record|records|history), (movement|transaction|transfer) records, stock moves
also movement: moves, ins and outs
stocktake: >
  stocktake[s], stock take[s], counts, counted, counting, (cycle|stock|inventory) count[s], recount, stock check[s], stocktaking, stock taking,
  (physical|blind|spot|annual|perpetual) (count|counts|counting), cycle (counting|counted|check|checks), physical (inventory|verification),
  stock (verification|audit|audits), inventory audit[s], audit, audits, audited, recounts, recounted, physically counted, wall to wall, pi count[s],
  pcount[s], p count, inventory (taking|verification|reconciliation), stock reconciliation, physical stock (count|take),
  count (session|sessions|sheet|sheets), (after|following) (a|the) (count|recount|stocktake|stock take|cycle count|stock count)
also stocktake: count, count of, tallied
"also #number=50": half
start stocktake: >
  (start|begin|launch|initiate|create|raise|schedule|set up|kick off|open a|open a new) [a] [new] count, new count,
  get (a|another) [new|cycle|stock] count (going|started|underway), (do|run|need) (a|another) [cycle|stock] (count|recount)
start stocktake zone: (please|kindly|lets|go and|need to|want to) count zone
also start stocktake: recount
missing: lack, lacks, lacking, blank, unset, undefined, absent, null, not (set|set up|entered|filled in|maintained|defined|recorded|populated)
also missing: missing
not stocktake: uncounted
left not stocktake: (still|left|yet) to (count|be counted)
"#number=1": once
"#number=2": twice
customer: >
  customer, client, account, buyer, consignee, ship to, store, dealer[s], distributor[s], retailer[s], reseller[s], stockist[s], shop[s], outlet[s],
  pharmacy, pharmacies, builder[s], hospital[s], clinic[s], pub[s], restaurant[s], salon[s], garage[s], wholesaler[s], party, parties, accounts,
  customers, clients, stores, accounts for, ship tos, end customer[s], recipient[s], destination[s], vessels, cafes, cafe, nurseries, contractors,
  salons, schools, hotels, gyms, bakeries, farms, workshops, dealerships, surgeries, practices, vets
each customer: customer by customer, (customer|account) level
also kilograms: kg, kgs, kilo[s], kilogram[s]
quiet: quiet, quieter, gone quiet, stopped ordering
also quiet: lapsed, inactive, dormant
most quiet: quietest, slackest
carry: hauled, given, gave
also carry: take, took, taken, use, used, carried, carry, handled
supplier: >
  supplier, vendor, supply, supplies, supplied, manufacturer, (default|primary|preferred|usual|assigned) (supplier|vendor),
  (delivering|supplying|designated|main|regular|normal) (supplier|vendor), (normally|usually) (buy|get|source|order) from, makes, made by, factory,
  factories, maker[s], mill[s], producer[s], source, sourced, suppliers
each supplier: supplier by supplier, (supplier|vendor) level
owner: >
  owner, goods owner[s], belong[s] [to], owns, owned, owners, whose one, whose goods, stock owner[s], principal[s], tenant[s], depositor[s],
  brand owner[s], consignor[s]
also owner: client, whose, which company, whose stock
operator: >
  operator, picker, worker, staff, staff member[s], employee, packer, user, operative, team member[s], associate, counter, counters, checker,
  auditor, pickers, packers, operators, workers, (the|our|my) (boys|lads|guys|girls|crew), crew, colleague[s], putaway (staff|guys), selector[s],
  storeman, storemen, storeperson, handler[s], temp[s], loader[s], assignee[s], member[s] of staff, (your|which) (boys|lads|guys|girls), lads
partner: counterparty, counterparties, (trading|business) partner[s]
each operator: per (person|head|man), each person
sort operator: scoreboard
also sort operator: leaderboard, league table
priority: priority, priorities, urgency, (level|levels|degree) of urgency, (urgency|priority) level[s]
stock_type: (stock|inventory) condition, condition
type: type, kind, types, kinds
also type: kind of
each type: (each|every) (kind|sort) of, by (kind|sort) of
storage: >
  storage, storage (type|condition|conditions|requirement|requirements), stored, temperature (regime|class|band|requirement|requirements),
  storage (regime|class), how (it|they) (has|have|needs|need) to be (kept|stored), how (should|do|must) (i|we|you) (store|keep), how to store
each storage: (each|every|by) (kind|type|sort) of storage
hour: hour, hours, hr, time of day, hour of [the] day, hrs
each hour: hourly, hour by hour
mornings: mornings
afternoons: afternoons
evenings: evenings
day: day, days
also day: date
also mean each day: a day
each day: daily, day by day, day to day, a day, in a day, /day, /d
weekday: weekday, day of [the] week, days of the week, [from] monday (to|through) sunday, mon to sun, mondays tuesdays
week: week, weeks
each week: weekly, week by week, a week, /week, /wk
month: month, months
each month: >
  monthly, month by month, at [the] end of (each|every) month, end of (each|every) month, (each|every) month end, month end by month, a month,
  /month, /mth
quarter: quarter
each quarter: quarterly
year: year
each year: yearly, annual[ly]
weekday=monday: mondays
weekday=tuesday: tuesdays
weekday=wednesday: wednesdays
weekday=thursday: thursdays
weekday=friday: fridays
weekday=saturday: saturdays
weekday=sunday: sundays
weekday=saturday,sunday: weekends, (a|the|at|on) weekend[s], saturdays (and|or) sundays
also weekday=saturday,sunday: saturday (and|or) sunday
weekday=monday,tuesday,wednesday,thursday,friday: weekdays
also weekday=monday,tuesday,wednesday,thursday,friday: (from monday|monday|mon) (to|through|thru) (friday|fri)
abc_class: abc [class|classes|analysis|classification]
abc_class=A: class a, a class, a items, a (lines|skus|movers), runners, a item, a class (item|items|products|skus)
also abc_class=A: fast (mover|movers|moving)
abc_class=B: class b, b class, b items
abc_class=C: class c, c class, c items
location_type=rack: rack, racking, racks, shelving, pallet racking
also location_type=rack: shelf
location_type=floor: floor (location|locations|stack|stacks|space|spaces), floor, block (stack|stacks|stacking), bulk floor
also location_type=floor: on (your|our|the) floor
location_type=receiving: receiving (dock|docks|bay|bays|lane|lanes|location|locations)
location_type=shipping: (shipping|dispatch|despatch) (dock|docks|bay|bays|lane|lanes|location|locations)
location_type=aisle: aisle location[s]
age_band: >
  age (band|bands|bucket|buckets), ag(e|)ing [report|profile],
  (age|ageing|aging) (band|bands|bucket|buckets|bracket|brackets|analysis|breakdown|profile), aged (stock|inventory) report,
  [in] (30|thirty) day (bands|buckets), bands, buckets
weight: weight, weigh, heavy, how heavy, kg, kgs, kilo[s], kilogram[s], (gross|net) weight, mass, stored load, load weight
weight other_weight: lb, lbs, pound[s], tonne[s], ton[s], tonnage
least weight: lightest
most weight: heaviest
volume: cube, cubic (metres|meters|metre|meter), m3, cbm, cubic (feet|foot|ft), cu ft, cubes, cbms, cubic volume, cubic capacity, cubic volumes
also volume: volume
single: single, one single, any one
value: >
  value, worth, valuation, money, valued, (in|by) (pounds|dollars|value), £, $, €, dollar[s], dollar (value|amount), usd, gbp, eur, aud, inr,
  euro[s], rupees, quid, bucks, cash, capital, working capital, at cost, cost value, book value, extended cost, total cost, exposure,
  (cash|money|capital) tied up, (tying|ties|tie) up, values, peso[s], php, baht, thb, rm, ringgit, myr, sgd, cad, nzd, rmb, cny, yuan, yen, dong,
  vnd, rand, dirham[s], aed, naira, rs, (carrying|monetary|financial|asset|holding) value, (stock|inventory) investment, invested, value at cost,
  moneys worth, money worth, money terms, monetary (value|terms), monetary [value|terms], (money|dollar|cash|value|cost) terms
also value: in (pounds|dollars|euros), worth of
purchase value: purchase amount
sell value: cogs, cost of (goods|sales) [sold], sales value
most value: most valuable
cost: >
  cost, unit cost, cost price, price, pay, paying, standard cost, cost per (unit|item|piece), unit (price|value), purchase price, landed cost,
  buy price
also cost: rate
dear: expensive, costly, pricey, dear
most dear: dearest, priciest, costliest
cheap: cheap, inexpensive
most cheap: cheapest, least expensive
size: >
  size, dimension[s], pack size, unit of measure, uom, case size, pack qty, case pack, dims, measurements, (what|which) unit (is|are|do we use for)
also size: sizes
barcode: barcode, bar code, ean, upc, gtin
contact: >
  contact, phone, phone number[s], telephone, tel, contact (number|numbers|details|person|name|info), mobile, poc, point of contact, number for,
  hp [number|no], handphone, cell number, mobile (number|no), phone no, contact no, whatsapp, rep, sales rep, account manager, contacts,
  (do|should|can) (i|we) (call|ring|phone|chase|contact|ask for|speak to|talk to), to (call|ring|chase|speak to|talk to), get hold of, pic,
  how (do|can) (i|we) (reach|get in touch with),
  person in charge, (their|his|her) number, contact (no|nos|persons|people), email address, get in touch [with], in touch with, reach out to,
  names and numbers, (who|whom) (do|should|can) (i|we) (call|ring|contact|chase)
also contact: number of, cell, [a] number for
supplier contact: supplier number, vendor number
tracking: >
  tracking, tracking (number|numbers|no|info|details|id|code|ref), waybill, awb, consignment (number|note), con note, docket [number|no],
  lr (number|no), pro (number|no), tracking (ids|codes|refs|nos), awbs, awb (number|numbers|no), waybills, connote, bol, bill of lading
address: address
name: name, called
capacity: >
  capacity, fit, fits, accommodate, squeeze, max (qty|quantity), take another [pallet|case|box], hold another [pallet|case|box], storage capacity,
  absorb, rated (for|at), rated capacity, when [it is|its|it] full
times: times, often, how often, frequently, frequency, always, keeps, repeatedly, regularly, instances, occasions, occurrences, frequent
also times: keep, usually
carrier: >
  carrier, courier, haulier, shipper, shipping company, transporter, freight company, couriers, carriers, hauliers, transporters,
  (courier|delivery|logistics|shipping) (partner|partners), trucking company, forwarder, trucker[s],
  transport (company|companies|provider|providers), freight (carrier|carriers|provider), haulage (firm|company), lsp[s], shipping (line|provider),
  (assigned|allocated) to (carrier|courier|haulier)
also carrier consigned: >
  carrier, carriers, courier, couriers, haulier[s], trucker[s], transporter[s], (shipping|transport|freight|trucking) (company|companies)
brand: brand, make, label
region: region, territory, province, regions, territories, where in the country
also region: state
region consigned: states, provinces
also region consigned: region, regions, territory, territories, state, province
country: country, countries

# What happens to goods
ship: >
  ship, shipped, shipping, send, sent, dispatch, despatch, despatched, despatches, dispatched,
  (go|goes|gone|went|going|get|got|getting|sent|send|shipped|ship) out [the door], gone, leave, leaves, left, leaving, deliver, delivered, issue,
  issued, ships, handover, hand over, handed (over|off), collected, picked up, loaded, manifested, out the door, (get|got) everything out,
  dispatching, despatching, sending, outbounded, posted, served, shipped off, sent off, left the (building|warehouse|dock), on the road, gone to,
  went to, go to, goes to, sent to, supplied [to], handed [over] to, consigned [to], tendered to, outflow[s], drawn, issuance[s]
also ship: supply, supplied, fulfilled, shipments, shipment, dispatches, going to, distributed, went, go
not ship: not out, not [yet] gone out
will ship: (remain|remains|remaining) to be (shipped|dispatched|despatched|sent), still to go [out], still to go on, left to (send|ship|dispatch|go)
also short ship: short (shipped|supplied|supply), undershipped, under shipped
load: loading, collection, pickup, pick up
also load: load, loaded
order ship: shipment (count|counts|volume|volumes), orders out, deliveries made
also order ship: shipment, shipments, dispatches, despatches, loads, consignments, deliveries to customers
can ship: can (we|i|you) serve, (ok|okay|clear|cleared) to (ship|go|dispatch), in a position to (ship|be shipped|be dispatched)
sell: >
  sell, sold, sales, sale, seller, selling, demand, usage, use, used, consumption, (go|went|gone|get|got) through, take, taken, sells, sellers,
  mover, offtake, off take, uptake, consume, consumed, buys, buying, purchased, run through, burn, shifting
also sell: >
  took, bought, buy, movers, moving, throughput, had, gets, supplied, given, volume[s], shift, shifted, move, moves, moved
outbound: outbound, outgoing, goods out, outward[s]
also outbound: out
receive: >
  receive, received, receiving, receipt, receipted, arrive, arrived, arriving,
  (come|comes|came|coming|get|got|book|booked|check|checked|take|took|taken) in, land, landed, (turn|turned|show|showed) up, unload, unloaded,
  booked, grn, receipting, reach, reached, showed, shown up, (book|booked) back in, gotten, bring, bringing, brought, arrives, landing, lands,
  in yet, inwarded, signed for, offloaded, tipped, (come|came|comes) through the door, inflow[s], rock[ed] up, booked in for
also receive: >
  deliver, delivered, receipts, (come|came|comes|coming), get, got, getting, take, took, taken, (drop|dropped|dropping) off, here, send, sent,
  supply, supplied, processed, had, intake
short receive: under received, underreceived, short received, under supplied, under deliver(y|ies)
also short receive: (less|fewer) than (ordered|expected|planned|we ordered)
not receive: unreceived, (yet|still) to (deliver|bring|be delivered)
also not receive: undelivered
inbound: inbound, incoming, goods in, inward[s], intake
also inbound: in
throughput: throughput, in and out, ins and outs, inbound and outbound
place: >
  placed, place, ordered, created, create, raised, entered, ordering, placing, reordered, dropped in, keyed [in], logged, submitted, submit,
  ordered by, requested, asked for, ask for, demanded, cut, opened
also place: (come|came|coming) in, reorder, dropped, booked, asking for, demand, raise, order, issued, put in
spend: spend, spent, spending
customer place: customer demand
order place: orders in, orders taken, orders received, new orders
also order place: order intake
pick: pick, picks, picked, picking, grab, pulls, pulled, pulling, visited
also partly pick: mid pick, started but not (finished|done|complete)
underway pick: >
  being picked, mid pick, in picking, in pick, started [being] (picked|picking) but not (finished|done|complete)
order underway pick: orders in (picking|pick)
also pick: pull, picker, take (out of|from)
task pick: pick ticket, pick tickets, pick slip, pick slips
also task pick: pick list, pick lists, picklist[s]
not pick: unpicked
putaway: >
  putaway[s], put away[s], putting away, shelved, stowed, (put|putting) (it|them) away, away, binning, binned, stows, stowing, put ups,
  put (on|onto|to) [the] (shelf|shelves|rack|racks), on the (shelf|shelves) yet, to shelf, put to stock, put into stock, shelve, onto the shelves,
  stow away
also putaway: stow, shelving, racked
not putaway: unshelved, unbinned
owe: owe, owed, owing, owes, backordered, back ordered, balance to (ship|send|dispatch), still owed
where putaway: >
  where (does|do|should|shall) (it|this|these|they) go, (recommend|suggest|propose) [a] [suitable] [storage|putaway] (location|bin|slot),
  best (place|location|bin|spot) (to put|to store|for), where to slot
put: >
  put, kept, sit, sitting, sat, lying, live, lives, putting, stashed, housed, parked, racked, slotted, spread [over|across], scattered [over|across],
  been here, (lying|stored|kept) with you, put in, warehoused, reside, resides, distributed, dispersed, concentrated, stick, stow, stash,
  (keeping|storing|holding) with (you|us)
also put: store, stored, keep, located, stocked, held, stuck
move: move, moved, moving, touch, touched, shifted
not move: not moving
transfer: >
  transfer, transferred, relocate, relocation, bin to bin, transfers, relocated, internal move[s], moves, bin move[s]
also transfer: move, moved, shifted, shift, stock moves, (moving|moved|move) around, moving
adjust: >
  adjust, adjusted, adjustment, correction, corrected, adjustments, adj, adjs, corrections, (stock|inventory) adjustment[s], amendment[s],
  manual (adjustment|adjustments|correction|corrections)
adjust_down: >
  (write|written|wrote) off, write offs, writeoff[s], adjusted down, negative adjustment[s], write down[s], written down, scrapped, scrap,
  disposed [of], wastage, taken off, (downward|down) adjustment[s], adjusted (off|out), minus adjustment[s]
also adjust_down: binned
adjust_up: (write|written) on, adjusted up, positive adjustment[s], write up[s], written up, write ons, added, (upward|up) adjustment[s]
net: >
  net, net (movement|movements|change|flow), in (minus|less) out, receipts (minus|less) (shipments|issues|dispatches), inflows (less|minus) outflows,
  (grow|grew|grown) or (shrink|shrank|shrunk)
lock: >
  lock, reserve, freeze, block, quarantine, (put|place) [a] hold on, set aside, put aside, on hold, lock (down|up|out), put on hold, place on hold,
  ring fence, ringfence, earmark, embargo, stop sale [on], hold back, allocate, stop (sell|selling|shipping|picking), put a (stop|block|freeze) on,
  (take|pull) off sale, withhold, segregate, (stick|slap|pop) a hold on, so (nobody|no one) (picks|takes|ships) (them|it), withhold from picking,
  placing (them|it) on hold
also lock: hold
holds: >
  (the|open|active|current|all|any|list|show|our|outstanding|existing|stock|what|which|many) holds, holds (on|list|are there), hold (list|log|register),
  list of holds, (open|active|current|manual|list the|show the) locks
also holds: holds, locks
holds mine: my (holds|locks), holds (i|that i) (placed|made|put on), (i|have i) (locked|put on hold)
ended_holds: (released|lifted|closed|ended|past|old) (holds|locks), holds (that|which) were (released|lifted)
every_hold: (hold|lock) history, history of (holds|locks)
also recall: recall
recall: (start|run|do|open|begin) a recall [of|on|for], recall (check|trace) [of|on|for]
release: >
  release, unlock, unreserve, unfreeze, unblock, unhold, free up, (take|lift|remove|clear) (the|my|the recall) (hold|lock|block|freeze|quarantine) [off|on|from],
  off hold, unquarantine, deallocate, un (lock|freeze|block|reserve), let go [of], cancel the (hold|lock|block|freeze|reservation) on, free them,
  back (into|to) available [stock], to available (status|stock), let (them|it) go
also release: free
start: >
  start, started, begin, begun, open, raise, schedule, set up, kick off, do a, initiate, commence, launch, arrange, (open|start|create) a new,
  starting
also start: create, beginning
not start: no work has (commenced|started|begun), yet to (begin|start|be started|commence)
work: >
  work, worked, working, workload, done, handle, handled, works, assigned [to], assign to, allocated to, ran, run, output, process, processed,
  processing, given to, performed, carried out
also work: did, do
wait: wait, waiting, awaiting, waiting (on|for), await
expect: >
  expect, expected, expecting, due in, coming, scheduled, on (the|its|their) way, due to (arrive|come|land), anticipated,
  should (arrive|come|be here), (rocking|turning|showing) up, hitting the dock, due to be (delivered|received)
also expect: incoming, booked in for, eta, arriving, coming in
due: >
  due, due (date|time|out), deadline, promised, required, cut off, cutoff, due dates, ship (date|by), ship by date, promise date, promised date,
  required date, deadlines, due for, committed date, requested (date|ship date), need by [date], required by, dispatch date, despatch date,
  (fall|falls|falling) due, ship date falls, required ship date [falls]
data_age: >
  how (old|fresh|recent|current|up to date) (is|are) (the|this|your|our|these) [stock|inventory] (data|figures|numbers|information|info),
  (data|figures|numbers) (up to date|current|fresh|stale|out of date|live|real time), last (import|sync|refresh|upload),
  (data|figures|numbers|stock) last (updated|imported|synced|refreshed|loaded|uploaded), as of when, data (age|freshness), age of the data
"#number=10": a tenth
expiry_managed: >
  expiry (managed|controlled|tracked), (shelf life|date) (managed|controlled|tracked), (track|tracks|manage|manages) expiry [date|dates]
resolved: resolved, resolve, investigated, dealt with, sorted out, written back, posted to stock
not resolved: unresolved
produced: >
  (production|manufacture|manufacturing|mfg|made on|packed on) date[s], date of (production|manufacture), manufactured, produced
zone_type=storage: (storage|bulk|reserve) (zones|areas), (bulk|reserve) storage
zone_type=storage location_type=rack: (bulk|reserve) (rack|racks|racking)
zone_type=storage location: (bulk|reserve) (location|locations|bin|bins|slot|slots)
zone_type=picking: (picking|pick) (zone|area|zones|areas)
also zone_type=picking location: pick (face|faces), pickface[s]
zone_type=shipping: (shipping|dispatch|despatch|outbound|staging) (zone|area|zones|areas)
zone_type=receiving: (receiving|goods in|inbound|intake) (zone|area|zones|areas), (in|at) (goods in|receiving)
also due: scheduled, due in, date falls, schedule
ship due: dispatch by, despatch by
also ship due: ship by
also sort due: by (due date|deadline|ship date|promised date)
each due: by ship date
also each due: by due date, by deadline, by promised date
plan: planned, plan, supposed to get, supposed to receive, supposed to come, meant to get, advised, (meant|supposed) to (send|deliver|bring)
also plan: supposed to be, meant to be, ordered, expected
trace: >
  trace, tracing, traceability, track, journey, traced, full (history|trace|story), genealogy, recall report, trace back, life of, story [of],
  life cycle, lifecycle, end to end, chain of custody, provenance
fulfil: fulfil, fulfill, fulfilled, fulfilment, fulfillment, fill, cover, covered, meet, fillable, fulfillable, be met, stretch to
also fulfil: (have|got) enough for
last: last, lasts, run out, see us through, lasted, lasting, hold out, keep us going, tide us over, last us, carry us, stay, sustain
run_out: (go|goes|going) out of stock, (sell|sells|selling) out, stocking out, be gone
also run_out: >
  (run|runs|running) (out|dry) [of], stock out,
  (at risk|in danger) of (running out|stocking out|[a] stockout|[a] stock out|selling out|going out of stock)

# States
available: >
  available, availability, avail, free, usable, sellable, saleable, pickable, unreserved, unallocated, free (stock|to sell),
  available to (sell|promise), atp, spare, promise, useable, salable, shippable, uncommitted, unlocked, free to (use|pick|ship|allocate|promise),
  ready to (sell|use), good to sell, net available, open to sell, ats, available for (sale|picking|orders), unrestricted, unfrozen, unblocked,
  on hand and free, issuable, allocatable, releasable, orderable, (free|available) for allocation, good to go, can use, can be used, ok to use
not available: unavailable, unusable, non (sellable|saleable|available), (unavailable|not available) for (sale|picking|use)
also not available: unsellable, unsaleable
locked: >
  locked, reserved, allocated, committed, reservation, allocation, blocked, tied up, earmarked, spoken for, ring fenced, locks, reservations,
  allocations, (hard|soft) allocated, rsvd, alloc
also locked: set aside, promised
hold: held, quarantined, (qa|qc|quality) hold, on (qa|qc|quality) hold, suspended, onhold, placed on hold
also hold: on hold, hold, blocked, holds
also hold disabled: blocked [off], unusable
also stock hold: (stock|inventory) held
left: remaining, remain, remains, left over, to go, rest
also left: left
how_many left: how (many|much) more
capacity left: free capacity, unused capacity, residual capacity, remaining capacity
also capacity left: spare capacity
mixed: mixed, commingled, co mingled, multi sku, shared
damaged: >
  damaged, damage, damages, broken, defective, faulty, breakage[s], dmg, dmgd, spoil(ed|t), busted, crushed, smashed, dented, cracked, torn, ripped,
  leaking, ruined, wrecked, defect[s], bad stock, reject[s], rejected, seconds, bad order [stock|stocks], dent, dents, scratched, water damaged,
  unsaleable, unsellable, non conforming, nonconforming
frozen: frozen, (frozen|held|quarantined) (for|by) (qa|qc|quality), embargoed
also frozen: quarantined, quarantine, (qa|qc|quality) hold, on (qa|qc|quality) hold, blocked
good: good, good stock, undamaged, ok stock, intact, [in] good (condition|shape|nick), sound, first quality
negative: >
  negative, minus, below zero, negatives, in the (red|minus|negative), less than zero, under zero, how far (below|under) zero,
  (gone|went|dropped|dipped|fallen|fell) (below|under) zero, overdrawn
zero: zero, nil, none, nothing, without any, not a single, nobody, no one
also zero: >
  no
expire: >
  expire, expires, expiring, (go|goes|going) (off|bad|out of date), short dated, near (expiry|date), (close to|nearing) (expiry|date), expiry,
  short (date|dates|life|shelf life|coded|code), shortdated, near dated, (close|near) to (its|their) date, (run|runs|running) out of date, lapse,
  lapses, expiries, due to expire, (shelf life|date|expiry) (ends|runs out|falls|lapses)
most old expire: next to expire, first to expire
soon expire: >
  (approaching|nearing|near|close to) (expiration|end of [shelf] life), approaching expiry,
  (at risk|in danger) of (expiring|expiry|expiration|going out of date), (expiry|expiration) risk,
  (approaching|nearing|near|close to) (its|their) (expiry|expiration|use by|best before) [date], (nearly|almost) (out of date|expired),
  (coming|getting) (up|close|near) (to|on) [its|their] (date|expiry|use by|best before), coming up on (expiration|expiry|its date|their date)
also soon expire: short dated, near (expiry|date), (close to|nearing) (expiry|date), short (date|dates|life|shelf life), near dated
fresh: fresh, fresher
most fresh: freshest, (longest|best) dated
expiry: >
  expiration, exp, (expiry|expiration|exp) date[s], best before [date|dates], bbd, bbe, use by [date], shelf life, best by [date|dates],
  sell by [date|dates], use by dates, bb [date|dates], expirations, dating, (remaining|residual) [shelf] life, life [left|remaining],
  (good|valid|in date) (until|till|through), date code[s], (days|day) (to|until|till) (expiry|expiration), dated
also expiry: expiry, date, expiries, dates
expired: >
  expired, out of date, past (its|their|the) (date|expiry|best before), past (date|expiry), gone off, outdated, ood, lapsed,
  (past|passed|beyond) [its|their|the] (use by|sell by|best by|shelf life|expiration|expiry date|best before) [date], no longer in date,
  date expired, (gone|went) out of date, (passed|past) (its|their) (expiry|expiration|date)
not expired: in date, unexpired
first_in: first in first out
also first_in: fifo
first_out: fefo, fifo, first expir(y|ed) first out
soon: soon, shortly, nearly, almost, upcoming
also soon: about to
low: >
  low, low [on] stock, running (low|short), low on, reorder, reordering, re order, restock, restocking, replenish, replenishing,
  (need|needs) ordering, understocked, (below|under|at or below|at or under|beneath) safety stock, light on, thin on, short (on|of) stock,
  (getting|gone|going|run|runs|ran) low, running (thin|down|out [of]), (nearly|almost) (out [of]|gone|sold out|out of stock),
  (about|close) to run(|ning) out [of], under stocked, replen, replenishment, top[ping] up, (need|needs|have|got) to (order|reorder|buy),
  (order|buy) more [of], should (i|we) (order|reorder|buy), (stock|inventory) alert[s], critical[ly low], reorder list,
  (due|up) for (reorder|replenishment), (require|requires|requiring) (replenishment|reordering|restocking), understock, low inventory,
  (at risk|in danger) of (running out|stocking out|[a] stockout|[a] stock out|selling out|going out of stock), (stockout|stock out) risk,
  (getting|running|are we|we are) short (on|of)
safety: >
  safety [stock|level|levels], safety stock level[s], min, minimum [stock|level|levels], reorder (point|level|points|levels), buffer, mins, minimums,
  min (stock|level|levels|qty), par [level|levels], rop, threshold[s], buffer stock, re order (point|level|points|levels), safety stocks,
  minimum (qty|quantity), (minimum|min|safety) (threshold|thresholds|inventory|holding), reorder threshold[s], target (stock|level|levels),
  safety stock (requirement|requirements|target|targets|setting|settings)
out_of_stock: >
  out of stock, oos, stockout[s], stock out[s], sold out, run out of, ran out, ran out of, zero stock, (are we|we are|were) out of, stocked out,
  (clean|flat|all) out [of], depleted, exhausted, all gone, (none|nothing) (left|in stock|on hand), (at|hit|down to) zero, nil stock,
  0 (stock|on hand), zero (inventory|balance|on hand), nil balance, (finish|finished) stock, stock finished
also out_of_stock: run out, out of
gap: >
  shortfall, gap, deficit, how (far|much) (below|under|short), deficits, shortfalls, (get|bring) [me|us|it|them] back (to|up to), back up to,
  (fall|falls|falling) short of, short of, needed to (restore|reach)
also gap: by how (much|many)
why gap: account for the (gap|difference|discrepancy)
overstock: overstock[s], overstocked, over stocked, [way|far] too (much|many) [of], excess (stock|inventory), heavy on, long on, surplus stock
enough: enough, sufficient, stock (ok|okay|in place), all the (goods|stock), the (goods|stock) for, all the (goods|stock) for, fully stocked
also enough: fixed for
cover: >
  days (of|) (cover|supply|stock), coverage, runway, stock (relative to|against|vs) (sales|demand|usage), dos, doh, dio, dsi, woh, wos, woc,
  day [of] (cover|supply), days [of] [stock|inventory] on hand, days of (inventory|coverage), days inventory [outstanding], stock (cover|days),
  inventory days, forward cover, stock to sales [ratio], (stock|inventory) coverage, days sales (of|in) inventory,
  days (to|until|till) (stockout|stock out|depletion), worth of
also cover: cover, supply, worth
turnover: >
  turnover, stock turn[s], turn[s], inventory turn[s], turning, turned, turn over, turned over, turning over, (stock|inventory) (rotation|turnover),
  turn (rate|ratio), velocity, itr, (turnover|turns) (ratio|rate), rotation, (stock|inventory) turnover (ratio|rate)
single_figures: single (figures|digits)
age: age, aged, how old, (days|time) in (stock|storage|inventory), dwell [time], storage (age|duration)
also age: ageing, aging
idle: >
  idle, dead, dead stock, slow (mover|movers|moving), non moving, stagnant, dormant, obsolete, stale, slow (stock|sellers|seller|items|lines),
  slowmoving, nonmoving, non mover[s], deadstock, slob, e & o, excess and obsolete, (gathering|collecting) dust, shelf warmer[s], dogs, sitting idle,
  untouched, unsold, sleeping, slow turning, (zero|no) movers, unmoved, static stock, sluggish, inactivity, (period|spell|stretch) of inactivity,
  (not|never) been sold
also idle: inactive
open: >
  outstanding, unfinished, incomplete, unshipped, unfulfilled, backlog, pending, active, undone, pendency, backlogs, backlogged, carry over,
  carryover, carried over, rolled over, (leave|left) behind, undispatched, undespatched, unsent, undelivered, in the works, wip,
  on (his|her|their|my) plate, to do, todo, working on, unserved, unposted, unprocessed, unconfirmed, unactioned, left hanging,
  in (his|her|their|my) hand[s], on the go, in flight
also open: open, live, in the pipeline, in hand, unfilled, hanging
order open: back order[s], backorder[s], order book, order backlog
pending: unstarted, queued, in the queue, still new, status new, unreleased, not [yet] released
also pending: pending, untouched
underway: >
  in progress, underway, under way, ongoing, running, going on, in the middle of, busy with, partway through,
  started but not (finished|done|complete|completed)
also underway: being
done: >
  complete, completed, finish, finished, closed, cleared, signed off, wrapped up, concluded, finali(s|z)ed, completion, completions, closed out,
  knocked (out|off), finishing, completing, confirmed, (get|got|gotten) through, settle, settled, accomplished, accomplishment[s], achieved,
  caught up, got done, executed, close out
also done: done, closed off, (get|got) through, close
not done: not complete
ready: >
  ready, ready to (go|ship), staged, packed, ready (for|to) (dispatch|despatch|collection|pickup|loading|load|send), on the (dock|bay), in staging,
  marshalled
also ready: good to go
cancel: cancelled, canceled, cancellation, cancel, void, voided
late: >
  late, overdue, delayed, delay, behind [schedule], past due, (past|missed) [its|their|the] (due date|due time|deadline), running late, missed,
  breach, breached, breaches,
  (crossed|passed|beyond|blown|missed|missing) [its|their|the] (due date|due dates|deadline|deadlines|sla|cut off|cutoff|ship date|promise date),
  sla (breach|breaches|breached|miss|misses), past (sla|cut off|cutoff), out of sla, lates, slipped, tardy, delays, overdues, in arrears,
  (overdue|late) (to|for) (ship|shipping|dispatch|despatch|go out|leave),
  after [its|their|the] (due date|due dates|due time|deadline|promised date|promise date|ship date|cut off|cutoff|required date), behind time,
  (missed|missing) dispatch, later than (expected|promised|planned|due), slipping, no show[s],
  (past|after|beyond) [its|their|the] (expected|promised|scheduled) [arrival|delivery] (date|dates|time), past [its|their|the] eta, by now,
  past when (it|they) (should have|shouldve|should) (come|arrived),
  (missed|past|passed|beyond|after) [its|their|the] (ship by|dispatch by|due by|ship|dispatch|despatch|due) (time|times|date|dates),
  (should have|shouldve) (been here|arrived|come|shipped|gone|left) [by now]
also in_full_on_time: difot, otif, on time (and|) in full
of late: of late
on_time: >
  on time, ontime, punctual, punctuality, otd, timely, in time, sla, sla (adherence|compliance|hit|attainment|achievement),
  (within|in|met|meeting|hit|hitting) [the] sla, on schedule, timeliness, ots,
  (by|before|within|making|meeting|hitting|met|hit) [its|their|the] (due date|due dates|deadline|deadlines|promised date|promise date),
  on time (delivery|dispatch|despatch|shipping|shipment) performance, schedule adherence
otif: otif, difot, on time in full, on time and in full
urgent: >
  urgent, urgents, rush, high priority, express, expedited, hot, vor, asap, emergency, stat, rushes, rushed, expedite, hot (list|shot), top priority,
  prio
also urgent: priority, critical
normal: normal, standard, regular, ordinary, non urgent
stuck: >
  stuck, stalled, hanging, held up, jammed, stalling, sitting too long, open too long, preventing, blocking, hung [up], going nowhere, blocker[s],
  bottleneck
also stuck: stale, not moving
unassigned: >
  unassigned, (no one|nobody) (on|assigned), not assigned, unclaimed, unowned, (no|without [a|an]) (picker|operator|assignee),
  not (allocated|claimed|taken), (no one|nobody) (has|has taken|has claimed|is on|is assigned), up for grabs,
  no (operator|picker) (allocated|assigned), (awaiting|pending|waiting for) (assignment|allocation), (havent|hasnt) got anyone on (them|it),
  nobody [has] been put on, has nobody taken, nobody [has] taken
also unassigned: unallocated
mine: assigned to me, for me, my name, (under|with|in|against) my name, on me, myself
also mine: my, mine, i, me
whether mine: have i got
task open mine: am i (on|doing|working on), on my list
also whether mine: do i have
partly: partly, partial, partially, half, only (some|part) of (it|them|the order), some of it, only (some|part) of, only got some of
also partly: part
fully: fully, completely, in full, entirely, totally
also fully: complete, whole
receive fully: (come|came) in full, all there
also not fully: not (full|complete|in full)
short: >
  short, shortage, missing, under delivered, shorted, shorts, shortages, missed off, left off, shorting, short (shipped|supplied|supply),
  undershipped, under shipped, (came|come) up short, (less|fewer) than [the] (order qty|order quantity|ordered|planned|requested|asked), not in full,
  short of [the] (requested|ordered) [quantity], less than was ordered,
  (less|fewer) (units|pieces|items) than [was|were] (ordered|requested|planned|asked for), short ship[ped|s], short deliver[ed|y|ies],
  under ship[ped], under quantity, short quantity
also short: missed, incomplete, not complete, light, shortfall[s]
also most short: shortest
surplus: >
  surplus, excess, extra, overage[s], over delivered, over ship[ped], oversupplied, overdelivered, more than (ordered|expected|planned|we ordered)
also surplus: over, too many, too much, more than the (book|system)
difference: >
  difference, discrepancy, discrepancies, variance, mismatch, mismatches, dramas, problems, errors, differences, variances, diff, diffs, delta,
  miscount[s], miscounted, mismatched, count error[s], (book|system) (vs|v|versus|against) (physical|actual|counted|count),
  (physical|actual|counted) (vs|v|versus|against) (book|system), how far (out|off), overs and unders, ups and downs, off by, out by, deviation[s],
  inaccuracy, inaccuracies, inconsistency, inconsistencies, book to physical, (absolute|gross) (variance|difference|discrepancy), differed, differ,
  over and under, over or under, up (or|and) down by, how far (up or down|over or under)
also difference: out, off, wrong, off by
gain: gain, gains, gained, found extra, overs, overcount[s], surpluses
also gain: found, turned up
loss: loss, losses, lost, shrinkage, shrink, lose, losing, (gone|go|went) (missing|walkabout), unaccounted [for], vanished, disappeared, unders
accurate: >
  accurate, accuracy, match, matched, tally, how accurate, tallied, tallies, matches, agree, agreed, reconcile, reconciled, add up, spot on, bang on,
  ira, accurately, balanced, (tie|ties|tied) out, square, squared, (match|matched|matches) (the|our) (book|books|system|records),
  (inventory|stock) record accuracy
also accurate: balance
on_order: >
  on order, in transit, in the pipeline, already ordered, been ordered, on (a |)po, on open po[s], in the pipe, en route, on the water,
  yet to (come|arrive), still to (come|arrive|reach), to come, on backorder
also on_order: on (the|its|their) way, incoming, inbound, due in, coming, owed, owe, owes
empty: empty, empties, vacant, unused, unoccupied, unfilled, nothing (in|on) (it|them), not in use, vacancies, clear
also empty: free, spare, open
most empty: emptiest, emptier
full: >
  full, how full, fill level, filled, fullness, tight, crowded, rammed, crammed, jam packed, congested, chock(a|er|ers), maxed out, at capacity,
  [how] (close|near) to (full|capacity), near capacity, filled up, to full capacity, near full, fill (percentage|percent|ratio)
also full: fill, packed, fill rate
not full: not full
most full: fullest, tightest, fuller, (closest|nearest) to (capacity|full|full capacity|being full)
overfull: >
  over capacity, overfull, over full, overfilled, overflowing, overloaded, (above|beyond|exceeding|exceed|exceeds) [its|their] capacity,
  over (its|their) capacity
occupied: >
  occupied, occupy, occupying, (take|takes|taking) up, in use, using, taken up, occupies, took up, used up, with stock in [it|them],
  (eating|eats|hogging) [up]
also occupied: used, taken
stock occupied: stock (take|takes) up
utilisation: >
  utili(s|z)ation, utili(s|z)ed, occupancy, space usage, (space|capacity|bin|location|storage) (use|usage|used), vacancy [rate],
  (storage|space|capacity|warehouse) (utilisation|utilization|occupancy)
space: space, room, headroom, spare capacity, (running|run|short) (out of|of|on) (space|room), footprint
disabled: disabled, inactive, out of (use|service), deactivated, decommissioned, out of (action|order), closed off, switched off, offline, retired
fill_rate: >
  fill rate, fulfil(|l)ment rate, service level, (order|line|unit|case) fill [rate], fill rates, in full rate, first time fill,
  (order|line|unit|case) fill (rates|%|percentage), supply fill rate
also fill_rate: fill percentage
cycle: >
  cycle time, turnaround [time], order to ship [time], processing time, turn (round|around), turnround, tat, click to ship,
  order to (dispatch|despatch) [time], (dispatch|despatch|fulfilment|fulfillment|shipping) (time|times|speed), order lead time[s],
  fulfil(|l)ment lead time, order (processing|cycle) time[s], time to (ship|dispatch|despatch|fulfil|fulfill), order to (ship|door),
  [from] (order|order creation|order placement|order entry|order receipt|creation|placement|ordering|being placed) (to|until|till) (ship|shipping|shipment|dispatch|despatch|shipped|going out)
lead_time: >
  lead time[s], leadtime[s], l/t, delivery time[s], supply time, (interval|time|days) from [purchase] order to (receipt|delivery|arrival),
  order to receipt [time], [from] (po|purchase order|ordering|order|order date) (to|until|till) (receipt|arrival|receiving|goods in)
also lead_time: lt
dock_to_stock: >
  dock to stock [time], (arrival|receipt|receiving|dock) to (shelf|stock|putaway|bin), putaway (time|times|lead time|cycle time),
  (receiving bay|goods in|the dock|dock|receipt|receiving|arrival) to [the] (storage|shelf|shelves)
assign: claimed
also assign: assigned [to], allocated [to], given to, assignee, picked up
productivity: >
  productivity, productive, pick rate[s], efficiency, efficient, uph, lph, pph, picking (rate|rates), lines per hour, units per hour,
  output per hour, throughput per (picker|operator|person|hour), picks an hour, lines an hour, labo(|u)r productivity, work rate, hit rate,
  (picks|lines)/(hr|hour|h), hourly (pick|picking) (rate|rates|productivity), picks per (hr|hour)
also productivity: performance

# Operations on figures
not: >
  not, never, without, isnt, arent, wasnt, werent, hasnt, havent, hadnt, didnt, dont, doesnt, non, yet to be, w/o,
  (gone|passed|elapsed|been) without, not even, (hasnt|has not|didnt) (anyone|anybody), nope, neither, nor, aint, nt, didnt ever, no longer,
  not even one, not once, not any, not yet, failed to, fail to, shouldnt
also not: no, nothing, none, yet to, zero, not a single, lack, lacking, without any
but not: but not
cannot: cant, cannot, can not, unable to, couldnt, wont, will not
except: >
  except [for], excluding, exclude, excl, other than, apart from, besides, not (counting|including), ignoring, ignore, leave out, outside [of],
  anywhere but, take out, strip out, bar, barring, save for, aside from, (leave|leaving|take|taking|strip|stripping|filter) out, omit, omitting,
  (leave|leaving|set|setting|put|putting) aside,
  skip, exc, not incl, discounting, disregarding, excl., exc., exclusive of, with the exception of, net of, excepting, disregard, all but,
  everything but, everywhere but, dont (count|include), do not (count|include)
also except: without, minus, drop, but not, remove, less, ex
aside: excluded, aside, left out, excepted, not (included|counted), removed, taken out
leaving: keeping
also leaving: leave, leaving, keep, take, taking
each: >
  each, for each, split [it|that|this] [by], broken down by, break [it|that|this] down by, breakdown by, group[ed] by, wise, separately,
  respectively, group (them|these|those|this) by, divide, distribute, (fall|falls) (in|into|under) each, broken out by, break [it|that|this] out by,
  breakup by, break up by, split [it|that|this] (out|up|down) [by], sliced by, cut by, segmented by, spread by, distribution [by|of|across],
  for (every|all), at each, in each, itemi(s|z)ed by, apiece, individually, one by one, group [it|that|this|them|these|those] by,
  (divide|divided|split|break|separate|segment|arrange|organi(s|z)e) [it|that|this|them|these|those] [up|down|out] by, subdivide, subtotal[s] [by],
  disaggregate[d] [by], each one of, per individual, each individual, apportion, apportioned
also each: by, per, every, breakdown, distributed, spread (over|across), profile, breakup, break up, spread, across
also outbound each: out by
also order each: order by
each location_type: (each|every|by) (type|kind|sort) of [storage] (location|bin|slot)
location_type: (bin|slot|location|storage location) (type|types|kind), (type|types|kind|kinds|sort) of [storage] (location|bin|slot)
most: >
  most, highest, max, maximum, greatest, peak, number one, main, no 1, the most, most of, chief, steepest, sharpest, furthest, farthest, no.1,
  topmost, foremost
also most: biggest, largest, mainly, mostly, top, leading, record
least: least, lowest, fewest
also least: minimum, min
top: top, leading, top of
also top: best, biggest, first
top least: bottom
also top least: worst, last, lowest
sort: >
  rank, ranking, ranked [by], sort [it|that|them|those] [by], sorted [by], order by, league table, leaderboard, first, in order [of],
  rank (them|those|it|these) [by], list in order, arranged by, descending, high to low, top down, league, (please|kindly) order,
  in descending order [of], from (highest|largest|most) to (lowest|smallest|least), (highest|biggest|best) at the top
also sort: ordered by, (highest|biggest|largest|most|top) (first|to (lowest|smallest|least|bottom))
new sort: (newest|latest|most recent) first
old sort: (oldest|earliest|soonest) first, in date order, chronological[ly]
best sort: best (first|to worst)
worst sort: worst (first|to best), worst at the top
ascending: >
  ascending, (lowest|smallest|fewest|least) (first|to (highest|largest|most|biggest)), low to high, bottom up, in ascending order [of],
  from (lowest|smallest|least) to (highest|largest|most), (shortest|lowest) (first|at the top)
big sort: (biggest|largest) first
more: more, higher, greater, a lot, high, heavier, strong, plenty
also more: heavy, lots, loads, bigger
most more: strongest
also most more: heaviest
also how_many more: how (many|much) more
less: less, fewer, lower, light, weak
also less: quiet, quieter, low
more or less: more or less
most less: weakest
also most less: quietest
big: big, large, bigger, larger
most big: biggest, largest
also most big: heaviest
small: small, smaller
most small: smallest
busy: busy, busier
most busy: busiest
best: better, reliable
also best: good
most best: best, most reliable
worst: worse, bad, poor, unreliable
most worst: worst, poorest
fast: fast, faster, quicker, speedy, shorter
also fast: how (fast|quickly), quick, quickly
most fast: fastest, quickest
slow: slow, slower, slowly, longer
most slow: slowest, longest
most best sell: best seller[s], bestseller[s], best selling, most popular
most fast sell: fastest mover[s], fast (mover|movers|moving), fastest (moving|selling)
old: old, older, early, earlier
most old: oldest, earliest, soonest, shortest, nearest, closest, longest held
also most old: longest, first
new: new, newer, recent
most new: newest, latest, most recent[ly], last time, the last, very last
also most new: last
next: next, up next, next up
next delivery: next (lot|load) of
"#ordinal=1": first one, top one, (the|that) top [one], top row, first (row|line|item)
"also #ordinal=1": first, number one
"#ordinal=2": second [one]
"#ordinal=3": third [one]
"#ordinal=4": fourth [one]
"#ordinal=5": fifth [one]
"#ordinal=-1": last one, bottom one, (the|that) last one, last (row|line)
above: >
  above, more than, greater than, exceeding, exceed[s], longer than, older than, higher than, >, in excess of, bigger than, larger than, north of,
  upwards of, beyond, past, in over, later than, gt
also above: over
below: >
  under, below, less than, fewer than, lower than, <, beneath, (dipped|dropped|fallen|fell|gone|dips|slipped) (below|under), south of, not reaching,
  lt, shorter than, smaller than
also below: short of, not even
at_least: at least, minimum of, no less than, >=, ≥, a minimum of, not less than, no fewer than, not fewer than
at_most: at most, up to, no more than, <=, ≤, a maximum of, not more than, not exceeding
or_more: or (more|over|above|longer), and (over|above|up), upwards, and more, or higher, or greater, or older
also or_more: +, plus
or_less: or (less|fewer|under|below), and (under|below)
also lower_end upper_end: between
rise: >
  rise, rose, risen, increase, increased, growth, grow, grew, grown, gone up, jump, improve, improved, rising, growing, climb, climbing, increasing,
  picks up, picking up, (go|goes|going|went) up, surge, spike, uptick, improving, improvement, growers, risers, upward, upped, boosted, ramped up,
  uplift
also rise: up, gain, gained, pick up, picked up, higher, upwards
fall: >
  fall, fell, fallen, decrease, decreased, drop, dropped, decline, gone down, falling, dropping, declining, decreasing, shrank, shrunk, dip, dipped,
  slip, (slow|slowing|slowed) down, (go|goes|going|went) down, (drop|dropped|dropping|fall|fallen|fell|tail|tailed|tailing) off, fallers, decliners,
  downward, downwards, reduced, reduction, cut back, downturn, slump, slumped, contraction
also fall: down, shrink, slipped, lower, drops
adjust rise fall: adjusted up and down, (upward|positive) and (downward|negative) adjustment[s]
change: change, changed, changes, changing, swing, variation, movers
also change: difference, delta, movement, variance
previous: >
  previous [period|one], prior [period], (the|) (week|month|day|period|quarter) before, before that, month on month, mom, month over month,
  the one before, preceding [period], before, period on period, quarter on quarter, qoq, day on day, sequential[ly],
  [the] preceding (day|week|month|quarter|year), the (week|month|quarter) prior, (wk|mth) before
also previous: last, the last, last time
than previous: (over|from|on) last
week_before: week on week, wow, week over week
year_before: >
  year on year, yoy, year over year, (same|this) (period|time|month|week) last year, (a|one) year (ago|earlier|before),
  same (point|day|quarter) last year, ly, py, prior year,
  [the] (same|corresponding|equivalent) (period|month|week|quarter|day) (a year earlier|a year ago|of last year|last year|of the previous year|the year before),
  [the] year before, year earlier
share: >
  share, proportion, fraction, portion, ratio, mix, contribution, contribute, contributes, (make|makes|made) up, account for, accounted for,
  as a share, share of [the] total, of [the] total, concentration, weighting, slice, as a (percentage|proportion|fraction) of [the] (total|whole),
  percentage (distribution|split|breakdown)
also share: accounts for, split
percent: percent, percentage, per cent, %, pct
rate: rate, performance, rates
speed: speed, pace
also speed: how (fast|quick|quickly)
mean: average, avg, on average, typical, typically, usually, normally, avg., ave, averaging, averaged, on avg, in a (typical|normal)
also mean: mean, normal, usual

# Stockwise itself, and what it does not do
help: >
  help, what can (you|i|u) (do|ask [you]), how does (this|it) work, what do you (do|know), who are you, what are you, how do i use (this|you|it),
  what [all] (reports|questions|things) (can you|you can|can i|do you),
  what (kind|kinds|sort|sorts|type|types) of (questions|reports|breakdown|breakdowns|things), what else can you,
  what can you (tell me|answer|show me|help [me] with), (can|do) you (do|make|draw) (charts|graphs), how far back, capabilities, how to use,
  what data do you have, where do (i|we) (start|begin), instructions, example questions, what you can do,
  what (kind|kinds|sort|sorts) of questions work [here], can i ask [you] in (chinese|english), do you (speak|understand) (chinese|english),
  how do i ask, user guide, what should i ask, what (sort|kind|sorts|kinds) of things can i ask [you], questions [that] you (are able to|can) answer,
  commands, menu, [some] examples of what i (may|can|could) ask, (sample|example) (questions|queries),
  can you (change|edit) (data|things|anything|stuff), what (kind|kinds|sort|sorts|type|types) of questions (do|can) you (answer|handle|understand)
greeting: >
  howdy, yo, heya, hello there, hi there, are you (there|working|online|alive|awake), anyone there, how are you, test, testing,
  is this (working|on|thing on)
also greeting: hi, hello, hey, hiya, good (morning|afternoon|evening), gday, morning
thanks: >
  great, perfect, lovely, got it, many thanks, thanks a lot, thankyou, ty, nice one, brilliant, awesome, cool, much appreciated, appreciate it,
  noted, bye, goodbye, thats all, grand, salamat [po], gracias, merci, terima kasih, thanks a million, legend, sweet, good stuff, fab,
  (thanks|many thanks|thank you) [very much] for (your|the) (help|assistance)
also thanks: thanks, thank you, thx, ta, cheers, ok, okay
wrong: >
  wrong, incorrect, not right, not correct, not what i (asked|meant|wanted), (cant|cannot) be right, doesnt look right, makes no sense,
  doesnt make sense, doesnt add up, (looks|seems) (off|wrong), not true, you misunderstood, rubbish, nonsense,
  answer is (incorrect|wrong|not right|not correct), (wrong|incorrect|bad) (answer|result|figure|figures|number|numbers),
  (that|thats|that is|this is|its|it is|must be) (a mistake|an error), you (got|have) (it|that|this) wrong, (youre|you are) (wrong|mistaken),
  not my question, (didnt|did not) ask (that|for that)
export: export, download, excel, csv, spreadsheet, xlsx, xls, pdf, save (this|that|it) as, as a file, to a file, in a file
brief: >
  [(morning|daily|my|shift|start of day|todays)] (brief|briefing|rundown), (morning|daily) (digest|roundup|round up),
  (need|needs|needing|require|requires|requiring|want|wants) [(my|our|any|some)] [urgent] attention, attention,
  (should|must|do) (i|we) [need to|have to] (worry about|be worried about|know about|be aware of|look at|focus on|deal with|watch out for|pay attention to),
  (i|we) (should|must|need to|ought to|have to) (know|know about|worry about|be aware of|look at|deal with|watch out for),
  to (worry about|be aware of|watch out for|look out for), (anything|something) (wrong|on fire|amiss), on fire, red flag[s],
  (any|the main|the biggest) (problems|issues|exceptions|fires) (today|this morning|right now), (catch|fill) me (up|in), bring me up to speed, brief me,
  where (should|do) i start, how (are|is) (things|everything) [looking|going], is everything (ok|okay|alright|all right|fine|under control),
  (my|todays) priorities, state of play
monthly_pack: >
  (monthly|month end|end of month|month s|months|owner|owners|client|reporting) (pack|workbook|statement), month end report, end of month report,
  monthly (report|stock report|stock statement|inventory report|inventory statement|account statement|owner report|client report),
  (kpi|report|stock|management) pack, statement of account
also monthly_pack: pack, workbook
pin: >
  pin [(this|that|it)] [(answer|one|list|table|figure|question)] [(to|on) [(my|the)] (brief|briefing|first screen|home screen|dashboard)],
  (add|put|keep|save|include) (this|that|it) [(answer|one|list|table|figure|question)] (to|in|on|into) [(my|the)] [(morning|daily)] (brief|briefing|first screen|home screen|dashboard)
unpin: >
  unpin [(this|that|it|something|one|an)] [answer] [from [(my|the)] (brief|briefing)], (remove|delete) (a|the|my) pin[s],
  (remove|take|drop) (this|that|it|something|an answer) (from|off|out of) [(my|the)] (brief|briefing|first screen|dashboard)
taught_words: >
  (taught|our own|custom|remembered) words, nicknames, what have you (learnt|learned|remembered),
  words [have] you [been] (taught|learnt|learned|know)
edit: >
  delete, remove, edit, amend, assign, reassign, mark, book, print, email, approve, set, bump, push, prioriti(s|z)e, reprint, reschedule, reopen,
  merge, rename, close, reset, undo, reverse
also edit: change, cancel, update, move, create, raise, send, write off, make, add, adjust, transfer, expedite, dispatch
watch: >
  alert, notify, remind, ping me, warn me, (tell me|let me know) (if|when|whenever|as soon as), keep an eye on, watch, alerts, heads up,
  keep me (posted|updated|informed), (text|message|email) me (if|when|whenever), reminder
forecast: forecast, predict, prediction, projection, likely, recommend, suggest, should (i|we)
foreign: >
  invoice, bill, billing, charge, fee, profit, margin, revenue, salary, wage, overtime, shift, rota, roster, weather, temperature, forklift, scanner,
  printer, password, driver, pallet, pallets, certificate, complaint, refund, photo, (selling|sale|sales|retail|list) price[s], rrp, signed for it,
  signature, proof of delivery, pod
