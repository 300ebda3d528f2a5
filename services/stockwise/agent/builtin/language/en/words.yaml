# Each key is what the phrases under it mean: a concept, or several. "!" negates one, and "@kind=value" names a thing.
# Phrases are templates, apart by commas. The longest that fits is read, and one that is listed again
# has a further sense, which is tried if the first makes no question. The keys that begin with "also" are for those.

# The frame of a question
the: the, a, an, our, my, your, some, this, that, these, his, her
be: is, are, am, be, being, r
be did: was, were, been
of: of, for, in, at, on, from, with, into, inside, within, across, about, regarding, re, under the, during, among, amongst, throughout, via, onto, concerning, containing, contain[s], includ(e|es|ing), involving, belong[s|ing] to, related to, in terms of, as for, over at, that ha(s|ve), whose, with regard to, in regard to, for the sake of, around the, by way of, fall[s] (under|into|in), come[s] under, sit[s] under
to: to, till, until, through, thru, ~
and: and, or, plus, as well as, along with, together with, nor, &, +, /, 、
have: >-
  have, has, got, gotten, having, left, left over, remain[s|ing], remainder, hold[s], holding, carry, carrying, carries, keep, keeping, there, exist[s|ing],
  sit[s|ting], sat, sitting (on|at), lying [around], kicking (around|about), knocking (around|about), stor(ed|ing), kept, live[s], lives in, housed, down to, stocked, present, supposed to be (in|at|on), meant to be (in|at|on), should be (in|at), supposed to be, meant to be
have did: had
did: did, already, ever, happened, has been, have been, took place, occurred, ended up
will: will, going to, gonna, shall, would be
can: can, could, able to, possible [to], may
now: now, right now, currently, current, at (the moment|present|the minute|this point|this time), atm, rn, presently, as (it stands|things stand|of now|of right now|we speak), so far, to date, up to date, live stock, real time, these days, nowadays
soon: soon, shortly, upcoming, imminent[ly], before long, any time soon, anytime soon, coming up, in the near future
recent: recent[ly], lately, of late, just now
still: still, yet, anymore, any more
total: total[s|led|ling], in total, altogether, all together, overall, combined, sum, in all, all told, grand total, aggregate[d], add[ed] up, adds up to, summary, summari(s|z)e, overview, recap, tally, cumulative, net, roll up, rollup, sum up
all: all, all of, everything, entire, whole, complete list, full list, anything, any, whatever, both
everywhere: >-
  (all|both|any|either|all the|all our|all of our|the two|our two) (warehouse[s]|site[s]|dc[s]|depot[s]|facilities), everywhere, anywhere, company wide, companywide, network wide,
  across the (board|company|network|business), [the] whole (company|network|business), globally, nationwide
how_many: >-
  how many, how much, howmany, how mny, hw many, number of, count of, total number, no of, # of, amount[s], qty, qtys, quantit(y|ies), how (big|large), figure[s], numbers, what number of, volume of, (current|the|latest|exact) number[s] (on|for), hw (much|many|mny), how (mch|meny|manny), hm, how much of
which: which, what, whats, wat, wht, which ones, what ones, what kind[s] of, what sort of
which single: which one, which single
which single product: which (product|sku|item) (has|is|had|was|did|do|does|sold|sells|gets|got|moved|moves|shipped|turns), (what|whats) (product|sku|item) (has|is|had|was|did|sold|sells)
single: single, number one, no 1, the one
whether: whether, if, or not, is there, are there, was there, were there, do (we|i|you), does, did we, have (we|i), has it, are we, is it, am i, or no, yes or no, any chance, right ?, should (we|i), shall (we|i), do (we|i) need to
show: >-
  show, show me, list, listing, list out, give [me|us], gimme, get me, tell (me|us), check, check on, checking on, look (up|at|into), lookup, pull [up], bring up, find, find out, fetch, display, view, see,
  search [for], query, report [on], run me through, walk me through, (need|want|like|wanted) to (know|see|check|confirm), let (me|us) (know|see), lemme (know|see), wondering, curious, confirm, verify, double check,
  i need, i want, id like, i would like, need a, need the, provide, identify, flag, highlight, name the, print, rundown, run down, take a look [at], have a look [at], remind me, send me, share, calculate, work out, compute, analy(s|z)e, analysis, review, looking for, read me, dig (up|out), grab me, point me (to|at), direct me to, pull up a list of, clue me in on, fill me in on, brief me on, bring me up to speed on, catch me up on, walk through, plot, flag up, pull together, put together, throw up, shoot me, ping me, send over, get me a, fetch me, run a report on, spit out, enumerate, outline, detail for me, state, specify, advise me of, inform me, quote me, need, (im|i am|i) after, count up, tot up, total up, sum up, see if, see whether, check (if|whether), show us, take a peek at, peek at, eyeball, scan, inspect, examine, assess, evaluate, measure, gauge, determine, figure out, establish, investigate, dig into, drill (into|down), export, download, generate a report, summarise for me, advise
opener: >-
  (can|could|would|will) (you|u|someone|somebody) [please|kindly|just], (can|could|may) i (get|have|ask), would you mind, do you (know|happen to know), any idea, (quick|one) (question|one|check|thing), just (checking|wondering), by the way, btw, is it possible to, are you able to, if you (could|can|would), (would|could) it be possible to, i was wondering (if|whether), do me a favo[u]r [and], mind, any chance (you|u) (could|can), are you able, i(d| would) (appreciate it|be grateful)
opener show: >-
  (can|could|may) i see, (i|we|id) (would like|like|want|need|just want|just need|wanted) to (know|see|check|find out)
please: please, pls, plz, kindly, go ahead and, lets, let us, (i|we) (need|want|have) to, id like to, i would like to, need to, want to, help me, time to
greeting: hi, hello, hey, hiya, yo, howdy, good (morning|afternoon|evening|day), morning, hi there, hello there, hey there, greetings, how are you, are you there
thanks: thanks, thank you, thx, ty, cheers, ta, many thanks, much appreciated, appreciate it, thanks a lot, thanks in advance, bye, goodbye
help: help, what can (you|i) (do|ask [you]|help [me] with|answer|tell me), what do you (do|know), who are you, what are you, how (do i use|does) (this|you) [work], your capabilities, what (questions|kind of questions|kinds of questions|things) can (i ask [you]|you (answer|do)), what are you able to do
we: i, im, ive, me, we, weve, us, they, he, she, ourselves, myself, weve, id, ill
story: >-
  boss, manager, management, supervisor, director, team, colleague, finance, accounts, accounting, auditor[s], audit, qa, qc, quality [control|team], purchasing, procurement, planning, planner, buyer[s], marketing,
  head office, hq, driver[s], truck[s], lorry, van, someone, somebody, meeting, standup, stand up, handover, hand over, call[ed|ing], phoned, rang, on the (phone|line), email(ed|ing), ask(s|ed|ing), want(s|ed), say(s|ing), said, told, complain(s|ed|ing|t), chas(e|es|ing),
  prepar(e|ing), prep[ping], working on, putting together, writing, trying to, worried, concerned, heard, think[s], reckon[s], noticed, apparently, seem[s], promo[tion], campaign, holiday[s], peak [season], shift, inspection, inspector, visit[ing], sales (team|rep|guy[s]|is|are|wants|asked), presentation, claim(s|ing), furious, angry, upset, unhappy, annoyed, keeps, keep (asking|telling|saying|calling|getting), insist[s|ing], mentioned, reporting, flagged, queried, enquir(y|ies|ing|ed), inquir(y|ies|ing|ed), about to, heading, walking, just (got|had|spoke|saw|been|came), client meeting, budget meeting, (monthly|weekly|daily|quarterly|month end|end of day|morning) (report|review|meeting|summary|check|run|close|numbers), deck, slides, board, ceo, cfo, coo, director[s], lead, foreman, guys on the floor, store[s] (is|are), retailer[s], distributor, rep is, clearance, sale, flash sale, black friday, christmas, new year, double 11, festival, launching, gearing up, getting ready, wrapping up, reconciling, tidying, cleaning, new here, first day, covering for, training, on my way, lunch break, as (the|a|an) [goods|new] (owner|customer|supervisor|manager|picker|planner|operator|client), website, web shop, webshop, app, portal, looks (pretty|a bit|very|really|quite)
because: because, cos, coz, cuz, since (i|we|the|my|a|they|our), due to, owing to
purpose: as (i|we) (need|have|am|are|want), so (that|i|we|they), before (i|we|they), in order to, in case, ahead of, for (my|the|a|our) (report|meeting|audit|review|deck|slides|records|handover|boss)
follow: >-
  (what|how) about, and what about, and for, and in, same (for|but|thing for|question for|again for|in), do the same for, now (for|do), what of, also, as well, too
instead: instead, rather, actually, i meant, i mean, no i meant, make (it|that), change (it|that) to, switch to
refer: it, its, them, their, theirs, that one, this one, (that|this|the same|same) (product|item|sku|stuff|one), those, these ones, of (that|this), for that, over there, in there, same
refer order: >-
  (that|this|the same) order
refer batch: >-
  (that|this|the same) (batch|lot)
among: of (those|these|them), among (those|these|them), out of (those|these|them), from (those|these|that list)
only: only, just the, just for, just in, solely, exclusively, limit(ed|) to, restrict[ed] to, narrow [it] [down] to, filter[ed] (to|by|for|on), specifically
per: per, by, each, every, for each, in each, broken (down|out) [by], break [it|that|them] down [by], breakdown [by|of], split [it|that] [by|across|between], group[ed] by, respectively, separately, distribut(ion|ed), spread [across|over]
numbered: >-
  no., nr, num, #, id, ref, reference, code, called, named, number
detail: detail[s|ed], info, information, particulars, specifics, full details, line items, lines, contents, data, picture, snapshot, tell me about, everything (about|on), stats, statistics, metrics
status: >-
  status[es], state, situation, progress, stage, update on, an update, how (is|are|was|were), hows, how, (look|looks|looking) like, looking, going, going on [with], happening [with], coming along, getting on, doing on, stand[s|ing], where (are we|do we stand) (on|with|at),
  up with, the deal with, the story (with|on), the latest on, any (news|word|update[s]) on, how far along, how are we (doing|fixed|set|looking) [for|on], up to, where things stand, performance, performing, shape, health, state of play, where (is|are) (it|they) at, where are we at [with|on], how (far|goes), hows it going with, whats new with, sitrep, lowdown, scoop, the score, how did, fare[d|ing], doing with
product: product[s], sku[s], item[s], goods, article[s], stuff, thing[s], merchandise, material[s], ones, part[s], product lines, stock (lines|items)
units: unit[s], piece[s], pcs, pc, ea, eaches, bottle[s], can of, cans, pack[s], packet[s], bag[s], box[es], roll[s], pair[s], jar[s], tub[s], tin[s], sets, tube[s], carton[s], case[s], kilos of, met(er|re)s of, sacks, sachets, crates, drums, reels, sheets, bundles, barrels, pouches, trays, bars, sticks, kits
warehouse: warehouse[s], wh, site[s], depot[s], dc[s], facilit(y|ies), distribution cent(er|re)[s], building, shed

# Negation and comparison
not: not, no, never, non, none, isnt, arent, wasnt, werent, hasnt, havent, hadnt, dont, doesnt, didnt, aint, yet to [be], still to [be], left to, wait(ing|s) to [be], (need|needs|needing) to be, fail(ed|s|ing) to, nothing, nobody has, no longer
not can: cant, cannot, can not, couldnt, wont, unable to, not able to, will not
except: except [for], exclud(e|es|ing), excl, other than, apart from, aside from, besides, without, but not, not (in|at|from|counting|including), outside [of], leav(e|ing) out, ignor(e|ing), skip[ping], minus, omit[ting], bar, barring, dont (count|include), do not (count|include), disregard[ing], everything but, all but, anywhere but, take out, strip out
aside: excluded, aside, left out, not (included|counted)
over: over, more than, above, greater than, exceed(s|ing), in excess of, longer than, older than, >, upwards of, higher than, beyond
under: under, less than, fewer than, below, lower than, <, beneath, shorter than
at_least: at least, >=, ≥, no (less|fewer) than, [a] minimum of
at_most: at most, <=, ≤, no more than, [a] maximum of, not more than
or_more: or (more|above|over|longer|higher), and (above|over|up)
or_less: or (less|fewer|below|under|lower), and (below|under)
most: most, the most, highest, greatest, max, maximum, descending, high to low, most of, leading, peak
least: least, the least, lowest, fewest, smallest, bottom, ascending, low to high, poorest, weakest, hardly, barely, scarcely
largest: largest, biggest, bulkiest
top: top, rank[ed|ing|ings], leaderboard, league table, sort[ed], order(ed|) by
first: first, 1st, former
second: second, 2nd
third: third, 3rd
final: last, last one, latter
best: best, ideal, suitable, optimal, good (spot|place|home) for, recommend[ed], suggest[ed|ion]
worst: worst
oldest: oldest, longest, earliest, soonest, nearest, longest waiting
newest: newest, latest, most recent[ly], last few, freshest
fast: fast[est|er], quick(est|er), (fast|quick)[est] (mov(ing|er|ers)|turning), (move[s]|moving|turn[s]|turning) [the] (fast[est]|quick(ly|est))
slow: slow[est|er|ly], slow[est] (mov(ing|er|ers)|turning), (move[s]|moving|turn[s]|turning) [the] slow(est|ly), sluggish, stagnant, dead stock, deadstock, gathering dust, collecting dust, not moving, barely moving, overstock[ed], shelf warmers
most ship: best sell(er|ers|ing), bestsell(er|ers|ing), top sell(er|ers|ing), (sold|sell[s]|selling) [the] best, most popular, hottest, hot sellers, biggest (seller[s]|mover[s]), top mover[s], flying off the shelves
least ship: worst sell(er|ers|ing), (sold|sell[s]|selling) [the] worst, least popular, slowest sell(er|ers|ing)
compare: compar(e|es|ing|ison), growth, grow[n], grew, increase[d], decrease[d], up or down, (go|gone|went|going) (up|down), more or (less|fewer), better or worse, higher or lower, rise, rose, risen, fall, fell, drop, decline[d], stack[s] up, busier
compare than: vs, versus, against, compared (to|with), than, relative to, (up|down) (on|from), stack[s] up against
compare previous: >-
  (week|month|day|period) (on|over) (week|month|day|period), wow, mom
previous: >-
  [the] (week|month|day|period|one) before [that|it], [the] (previous|prior|preceding|last) period, before that
daily: daily, (per|by|each|every) day, day by day, day to day, by date, trend[s|ing], over time, (which|what|busiest) day[s], days
rate: rate[s], ratio[s], percent[age], pct, %, proportion, share of, fraction
where: where, wheres, whereabouts, where abouts, locate[d], where (can|do) i (find|get|pick|grab), somewhere to
when: when, whens, what (time|date), date[s], how soon, how long, eta, since when
who: who, whos, whom, who all
why: why, how come, reason[s], explain, cause, what(s| is|) (the) (reason|problem|issue|matter), wrong with, what gives

# Stock
stock: stock[s], inventory, inventories, inv, in stock, on hand, onhand, soh, qoh, stock level[s], inventory level[s], stock on hand, balance[s], level[s], (stock|inventory) (position|count|check), on the (shelf|shelves|books), in (store|storage), holdings, physically, supply, supplies, stk, physical (stock|quantity|qty|units), book (stock|quantity|qty), system (stock|quantity|qty), stockholding[s], stock holding[s], stock situation, in inventory, on site, onsite, in house, in the building, quantity on hand, on our hands, to hand now
available: available, availability, avail, usable, useable, sellable, saleable, salable, pickable, shippable, free (stock|to (use|sell|pick|ship|allocate|promise)), atp, (available|ready) to (promise|sell|use), unreserved, unallocated, unlocked, uncommitted, spare, can (i|we|be) [actually|still|really] (use|used|sell|sold|promise|allocate), (that many|many|are|is) free, free units, free quantity, free to (go|commit|take), commit [to], can (be|we|i) commit[ted], good to (go|sell|ship), open to sell, net available, unrestricted, usable stock, not (reserved|locked|allocated|spoken for), to (play|work) with, offer
"!available": unavailable, unusable, unsellable, unsaleable, unpickable, (cant|cannot|can not) (be used|be sold|use|sell|i use|we use|we sell)
locked: locked, locked up, reserved, allocated, committed, reservation[s], allocation[s], locks, tied up, earmarked, spoken for, ring fenced
lock: lock, reserve, put a (lock|hold) on, place a (lock|hold) on, set aside, lock (up|down), earmark, ring fence, allocate
release: release, unlock, unreserve, free up, (remove|lift|take off|clear) the (lock|hold) (on|from)
released: released, unlocks, releases, (was|were|been|got) unlocked, unlocking
damaged: damaged, damage[s], broken, defective, faulty, spoil(ed|t), busted, bad stock, dmg, crushed
frozen: frozen, quarantine[d], in quarantine
good: good, undamaged, intact, good condition, in good (condition|shape), sound, healthy
hold: on hold, held, onhold, hold status, suspended
blocked: blocked, blocking, block[s|er|ers], held up, hold[ ]up, holding [it|them] (up|back), held back, at risk, stopping, preventing, keeping it from, in the way, hold[ ]ups, the snag, the catch, the bottleneck, held for, in jeopardy, in trouble, jeopardi(s|z)ed, impacted, causing the delay, delaying, slowing
disabled: disabled, inactive, deactivated, out of (service|use|order), decommissioned, closed off
negative: negative[s], below zero, less than zero, under zero, minus (stock|quantit(y|ies)), in the red
zero: zero, nil, zeros, zeroes, zeroed [out], 0
nonzero: non zero, nonzero, (above|more than|greater than|over) (zero|0), actually in stock
low: >-
  low, (running|getting|run|runs|gone|going) low, low on, running (thin|down), thin [on], light on, understock[ed], under stocked, insufficient, scarce, dwindling, (nearly|almost) (out [of stock]|gone|sold out|empty on),
  (about|close|going) to run(ning|) out, running out [of], critical[ly low], too low, dipped, (stock|inventory) (alert[s]|warning[s]|alarm[s]), tight, (at risk|in danger|on the verge|on the brink) of (stocking|running|selling) out, stocking out, (getting|looking|running) (thin|tight|short), on the low side, nearly (empty|depleted|exhausted|finished), down to the last few, last few units, less than (we|it|they) should [have|be], not enough of, need[s] attention, under target, below target, in short supply, under stock, critically, red zone, breach(ed|ing), depleting, running dry
safety: safety (stock|level|stock level|threshold|line|buffer|quantity)[s], safety, (min|minimum|minimums|mins) [stock] [level|levels|quantity], (reorder|re order) (point|level|threshold)[s], threshold[s], buffer [stock], par [level|levels], rop, safe level[s], (min|minimum|safe|target|floor) (qty|quantity|quantities|amount|holding), min max, safety net, safety margin, safety stocks, (trigger|alert|warning) (level|point)[s], replenishment (point|level)[s], cushion
reorder: reorder[ed|ing|s], re order[ed|ing], restock[ed|ing], re stock[ing], replenish[ed|ing|ment], replen, top[ping|ped] up, (order|buy) more [of], (need|needs) (ordering|buying), should (i|we) (order|buy), (do we|do i) need to (order|buy), resupply, refill[ed|ing], need more [of], (purchase|shopping|buy|buying|purchasing) list, go on order, (to|should) be (ordered|reordered|bought), (need|needs|have) to (order|buy|purchase), to (order|buy), order again, order in, get more [of|in], bring in more, raise (a po|pos) for, stock up [on], due (a|for a) top up
out_of_stock: out of stock, oos, stock[ ]out[s], stocked out, sold out, (run|ran) out [of], (completely|totally|all|fully|clean|flat) out [of|of stock], (are we|we are|we) out of, (none|nothing) left, depleted, exhausted, all gone, run dry, (totally|completely|entirely) (gone|empty), (zero|0|nothing|none) (in stock|on hand|on the shelf), cleaned out, wiped out, dried up, none of, no units, (none|nothing) (remaining|available), down to (zero|nothing|0), hit zero, bare
short: short, short (on|of|by), shortage[s], shortfall[s], deficit[s], missing, lack[ing], gap[s], (fall|falls|falling|come up|came up|comes up) short, under counted, undercount[ed|s], backorder[s|ed], short shipped, (less|fewer) than (the system|the books|book|expected|recorded|the record[s]|planned|ordered) [said|says|showed|shows], short delivered, under delivered, shy [of|by]
enough: enough, sufficient, cover[s|ed], covering, adequate, ok (for|on), okay (for|on), good (for|on), plenty
on_order: on order, in transit, on (the|its|their) way
batch: batch[es], lot[s], (batch|lot) (number[s]|no|code[s]|id)
expiry: >-
  expir(e|es|y|ies|ation|ations), exp, (expiry|expiration|exp) date[s], best before [date|dates], bbd, bbe, use by [date|dates], sell by [date|dates], shelf life, (go|goes) (off|bad|out of date), good (until|till|through), fefo, (hit|hits|reach|reaches) (its|their) date, dated, in date, freshness, (use|sell|best) by, bb date[s], best if used by, life (left|remaining), remaining (life|shelf life), valid (until|till|through), validity, keep until, turn bad
expiry soon: >-
  expiring, (about|due|set|going|close|soon) to (expire|go off|go bad|expiry|expiring), near[ing] (expiry|expiration|[their|its] date), (close to|approaching) [their|its] (date|expiry|expiration), short dated, shortdated, short date[s], short shelf life,
  going (off|bad|out of date), on the turn, near dated, running out of (date|shelf life), (shelf life|expiry|expiration|date) (alert|warning|risk|watch)[s], at risk of (expiring|expiry|going off), (near|nearing|approaching|close to) the end of [its|their] (shelf life|life), (use|shift|clear|sell) (up|first) before, getting old, on its last legs, close dated, nearly (expired|out of date), almost (expired|out of date)
expired: expired, out of date, outdated, (past|passed|beyond|over) [its|their|the] (date[s]|expiry [date]|expiration [date]|best before [date]|use by [date]|sell by [date]|shelf life), gone (off|bad|out of date), went (off|bad|out of date), lapsed, stale, no longer (in date|good|fresh|sellable), not in date, (beyond|past|over|exceeded|outlived) [its|their|the] (life|shelf life|expiry), expired already, timed out stock, over date, ood, date expired, spoiled by date
managed: managed, manag(e|ing), management of, (expiry|batch) control[led], controlled, tracked, tracking for, track[s] for, requir(e|es|ing), subject to
managed expiry: perishable[s], (expiry|shelf life|expiration) (management|tracking|control), track[s] (expiry|expiration|shelf life) [date|dates], date (controlled|managed|tracked)
"!managed expiry": non perishable[s], nonperishable[s]

# Places
location: location[s], loc[s], bin[s], slot[s], shelf, shelves, spot[s], position[s], place[s], bay[s], (bin|storage|pick) location[s], pick face[s], cell[s], pallet (position|space|spot)[s]
zone: zone[s], area[s], section[s]
"@zone=receiving": >-
  (receiving|goods in|inbound|intake) (zone|area|dock|bay|section)[s]
"@zone=shipping": >-
  (shipping|dispatch|despatch|outbound|goods out|loading) (zone|area|dock|bay|section)[s]
"@zone=picking": >-
  (picking|pick) (zone|area|section)[s]
"@zone=storage": >-
  (storage|bulk) (zone|area|section)[s]
rack: rack[s], racking
floor: floor, floor stack[s], ground
aisle: aisle[s]
empty: empty, empties, vacant, unoccupied, unused, (nothing|no stock) (in|on) (it|them), not in use, (sitting|standing|lying) (empty|idle|vacant), unfilled, with nothing (in|on) [it|them], not being used, hold[ing] nothing, (have|has|with) no (stock|inventory) in [it|them]
free: free, freed
emptiest: emptiest, least (full|occupied|used|utili(s|z)ed|filled), most (empty|room|space|free space)
full: full, fill (level|rate)[s], fullness, filled [up], how full, packed out, crowded, maxed out, at capacity, (close|near) to (full|capacity), bursting, chock a block, rammed, crammed, overflow[ing], overfull, jam packed, stuffed, loaded, load factor, percent full, how busy (is|are) the rack[s|ing]
fullest: fullest, most (full|occupied|used|utili(s|z)ed|filled|crowded|packed), (nearly|almost) full, (closest to|near) (full|capacity)
occupancy: occupancy, occupied, utili(s|z)ation, utili(s|z)ed, usage, in use, used [up], taken [up], using, occup(y|ies), how (used|crowded|packed), take[s] up, filled with stock, (are|is) taken, holding stock
space: space[s], room, capacity, headroom, fit[s], can [it] (hold|take)
put: put, stow, stash, store, putting, drop off, slot in, a home for, (should|can|do|shall) (i|we) place

# The ledger
movement: >-
  movement[s], move[s|d], moving, transaction[s], txn[s], ledger, history, activity, activities, log[s], entries, entry, postings, audit trail, stock card, changes, changed, (stock|inventory) (change|flow)[s], touched, bookings, ins and outs, comings and goings, stock (record|log|ledger)[s], bin card, kardex, paper trail, posted, posting, what happened (to|with), what (has|s) been happening (to|with), action[s], events, stock (moves|activity), journal
ship: >-
  ship[s], shipping, dispatch[es|ing], despatch[es|ing], (go|goes|going|get|getting) out, out the door, send[s|ing] [out], leave[s], leaving, sell[s], selling, sales, deliver, issue, shipment[s], issues
ship did: shipped [out], dispatched, despatched, (went|gone|got) out [the door], sent [out], sold, left (the|our) (warehouse|building|dock|site), issued, delivered, moved out, pushed out, fulfilled
"!ship": unshipped, undelivered, unsent, unfulfilled, undispatched, (awaiting|waiting for|pending) (shipment|dispatch|despatch|shipping), to (ship|be shipped|be sent|be dispatched), (havent|hasnt|not|not yet) left, still here, still in the (warehouse|building), [still] not out, (hasnt|havent|not) (gone|moved) yet, sitting here, not on its way
receive: receive[s], receipt[s], arriv(e|es|al|als|ing), (come|comes|coming) (in|into), goods in, intake, take in, book in, grn[s], show up, (did|has|have|will) (it|they|everything) turn up, land[s|ing], get in, bring in, turn up, turning up
receive did: received, arrived, came into, (came|booked|checked|taken|took|brought) in, turned up, showed up, landed, recd, rcvd, unloaded
receiving: receiving, being (received|unloaded|booked in), (partly|partially|part|half) received
inbound: inbound[s], incoming, inward[s]
outbound: outbound[s], outgoing, outward[s]
inbound outbound: in[s] (and|or|vs|versus|/|&) out[s], in out, out and in
receive ship did: >-
  (came|come|went|gone|moved) in (and|or|vs|versus) [went|gone] out
throughput: throughput, volume[s], how busy, traffic, flow, handled, processed, how much (work|business), activity level[s], output, in and outbound, goods flow
transfer: transfer[s|red|ring], relocat(ed|ion|ions), (internal|bin|bin to bin|location) move[s], moved (between|around), xfer[s]
adjust: adjustment[s], adjusted, correction[s], corrected, write off[s], written off, writeoff[s], adj
trace: trace[d|s], tracing, traceability, track [down], follow, recall[ed], journey, genealogy, origin, provenance, (come|came) from, end[ed] up, life story, lineage, where did, who (got|received|bought|supplied)
closing: closing, ending, back (on|then), at the close, historical, month end, end of day balance, eod balance, at that (time|point), at the time
times: times, how often, occasions

# Orders
order: order[s], ord, consignment[s], document[s]
outbound order: >-
  (sales|customer|shipping|delivery|dispatch) order[s], sos
inbound order: asn[s], (receiving|supplier|receipt) order[s], (inbound|incoming|supplier) (deliver(y|ies)|shipment[s]), pos, po
delivery: delivery, deliveries
purchase: purchase[s|d]
return: return[s|ed|ing], rma[s], (sent|send|sending|came|come|comes|coming) back
ordered: ordered, requested, planned, demand, demanded, required, needed, asked for
pending: pending, not [yet] started, unstarted, (havent|hasnt) [been] started, queued, in the queue, unprocessed, untouched, not [yet] (begun|processed), (awaiting|waiting for) processing
waiting: waiting [for|on], awaiting, await[s], wait[s]
open: open, outstanding, unfinished, incomplete, backlog[ged], to do, todo, to be done, active, unresolved, in the pipeline, on (the|our|my) plate, uncompleted, undone, piling up, piled up, left to do, still to do, left to be done
in_progress: in progress, underway, under way, ongoing, in process, being (worked [on]|done|processed|counted), wip, started, running, on the go, in flight, mid way
done: done, complete[d], completion, finish[ed], closed [out], finali(s|z)ed, wrapped up, resolved, fully, in full
cancelled: cancel(l|)ed, cancel(l|)ation[s], void[ed], called off, scrapped
urgent: urgent, rush [job|jobs], (high|top) priority, priority, expedite[d], express, hot, rushed, emergency
normal: normal [priority], regular [priority], standard [priority], ordinary, routine, low priority
overdue: overdue, over due, (past|passed|missed|beyond|over|blown) [its|their|the] (due [date|time|dates]|deadline[s]|cut[ ]off|sla|eta|ship date|expected date), behind [schedule], running late, should have [already], (was|were) (supposed|meant) to [have], (past|passed|missed|beyond) [its|their|the] (ship by|promised|dispatch|shipping|delivery|required) (date|time)[s], behind on, (slipped|gone|went|run|running) (past|over) [its|their|the] (due date[s]|deadline[s]|date[s]), breach(ed|ing) [the|their|its] (sla|deadline), out of sla, in arrears, (not|never) (arrived|shipped|come|turned up) on time, (was|were) due (already|earlier), already due, no show[s]
late: late, delayed, delay[s], tardy, slipped, after [its|their|the] (due date[s]|deadline[s]|due time|cut[ ]off|promised date[s])
on_time: on time, ontime, punctual[ity|ly], timely, timeliness, otd, otif, on schedule, sla, (met|meet|meeting|hit|hitting) (the|their|our) (deadline[s]|due date[s]), service level, (made|make|making) (the|their|its) (deadline[s]|due date[s]|cut[ ]off), (by|before|within|ahead of) [its|their|the] (due date[s]|deadline[s]|due time|promised date[s]|sla), in time, as promised, when promised, on time in full, delivery performance, shipping performance
due: due, due (date|dates|time), deadline[s], expect(ed|ing), expect, scheduled, supposed to, meant to, promised, slated, cut[ ]off, schedule for, on the schedule, (delivery|dispatch|shipping) schedule, planned for, booked for, lined up, anticipated arrival[s], required by, needed by, wanted by
due ship: >-
  (need|needs|have|has|got|must) [to] (ship|go out|go|be shipped|be sent|leave|send|get out|be dispatched), due (out|to ship|to go [out]|to leave)
due receive: due in, due to (arrive|come in|land)
created: created, placed, raised, entered, new, opened, logged, submitted, booked, creation, generated, taken
pick: pick[s], picking, pick (list|job)[s], wave[s]
pick did: picked
picking: being picked, in picking, mid pick, (currently|still) picking, (partly|partially|part|half) picked
"!pick": unpicked, to (pick|be picked)
ready: ready, ready to (ship|go [out]|be shipped|dispatch), packed, staged
tracking: tracking [number|numbers|no|code|id|info|ref], waybill [number], awb, parcel [number], (courier|consignment) (number|ref)
fulfil: fulfil[l|s|ls], fulfil(l|)ment, fulfil(l|)able, fulfilling, fill, satisfy, meet, hono[u]r, have what we need, keep up with, make good on, get (them|it|everything) [all] out, good for, able to ship, manage all
"!fulfil": unfulfillable, unfillable
difference: differen(ce|ces|t), discrepanc(y|ies), variance[s], mismatch[es|ed], diff[s], differ[s|ed], (didnt|did not|dont|doesnt|do not|does not) (match|tally|add up|agree), deviation[s], off by, (was|were|came out) off, errors, miscount[s|ed], (didnt|dont|doesnt|did not|do not) (line up|square|reconcile), out of (line|sync|whack), (was|were) wrong, inconsisten(t|cy|cies), gaps between, delta[s], anomal(y|ies), over(s|) (and|or) (under|short)[s], plus (and|or) minus
match: match[es|ed], agree[s], reconcile[d]

# Work
task: task[s], job[s], work, workload[s], assignment[s], work orders, ticket[s], queue, to dos, todos, chores, work (items|list|queue), worklist, supposed to be doing, should be doing, busy with, workin on, doing
putaway: putaway[s], put away[s], putting away, shelv(ed|ing), stowed, stowing, binned, put (on|onto) the (shelf|shelves)
stuck: stuck, stall(ed|ing), hanging, hung, jammed, (too|so|very|unusually) long, (for|taking) (ages|forever|a long time|a while), dragging [on], idle, lingering, timed out, aging, ageing, languishing, not (progressing|moved|been touched), no progress, gone (stale|quiet|cold), left hanging, forgotten, neglected, abandoned, long (running|overdue|outstanding), bottleneck[s|ed], longer than (it|they) should, overlong, frozen up, snagged
operator: operator[s], worker[s], staff [member|members], person, people, employee[s], associate[s], user[s], assignee[s], team member[s], everyone, guy[s]
pick operator: picker[s]
assigned: assigned [to], allocated to, given to, responsible [for], handling, claimed, owner of the task
"!assigned": unassigned, unclaimed, (nobody|no one|noone) (assigned|on (it|them)|has (taken|claimed|picked up)|is (assigned|on|working on)), (assigned|given) to (nobody|no one), (no|without [an]) (operator|assignee|picker) [assigned], up for grabs
stocktake: stocktake[s], stock take[s], stocktaking, stock taking, (cycle|physical|blind) count[s|ing], counts, (stock|inventory) (counts|audit[s]), counted, counting, recount, physical inventory, (the|a|last|latest|open|that|this) [stock|inventory] count
count: count
gain: gain[s|ed], overage[s], surplus[es], excess, extra, overcount[ed|s], over counted, (came|come|comes) (up|out|in) over, overs, more than (the system|the books|book|expected|recorded|the record[s]) [said|says|showed|shows], found extra
loss: loss[es], lost, lose, shrink[age], went missing
accuracy: accura(cy|te|tely)
result: result[s], outcome[s], finding[s], turn[ed] out, found, turn[ed] up any, show[ed] up any, reveal[ed], uncover[ed], throw up
start: start, begin, create, launch, initiate, kick off, set up, setup, schedule, raise, arrange, organi(s|z)e, trigger, generate, carry out, perform, conduct
start stocktake: >-
  (open|run|do|make|add|start|begin|create|launch|initiate|kick off|set up|schedule|raise|arrange) [up] (a|an|another) [new|fresh|full|quick] (stocktake|stock take|[cycle|stock|inventory|physical] count|recount)

# Analysis
turnover: turnover[s], turn over, (inventory|stock) turn[s], turns, turn, turning [over], turned over, velocity, rotation, sell through
supply_days: >-
  days [of] (supply|cover|coverage|stock|inventory), days on hand, (days|weeks) ['] worth, how many days ['] (worth|of supply|of stock|of cover|of inventory|cover), doh, dos, dio, (stock|inventory) (coverage|days), weeks of (supply|cover), lasts, last us, going to last, (will|would|it|to|stock|inventory) last, runway, how many days, hold out, hold us, see us through, keep us going, tide us over, carry us, (before|until|till) (we|it|they) run[s] out [of], (when|how soon) (will|do|would) (we|it) run out [of], days (left|remaining) of, days of (stock|supply) left, weeks on hand, burn through

# Master data
record: record[s], master [data|record|file], profile, (product|item|sku) (card|sheet|master|file), catalog[ue], directory, set up as, spec sheet, on file, registered, attributes
barcode: barcode[s], bar code[s], ean, upc, gtin
attribute: >-
  spec[s], specification[s], size, pack size, dimensions, weigh[s|t], how heavy, cube, cubic, uom, unit of measure[ment], (what|which) unit, sold (by|in), storage (condition|requirement|temperature|type|method)[s], storage,
  (be|is it) (stored|kept) (at|cold|chilled|frozen), how (should|do|must) (i|we) (store|keep), alias[es], other names, name[s], full name, description, known as, (storage|stored|keep|kept) (under|conditions), [under] what conditions, conditions, handling (requirement|instruction)[s], packaging, pack (format|type), measurement[s], measured in, counted in, net weight, gross weight, unit (weight|volume), english name, chinese name, stand for, refer[s] to, correspond[s] to, [in] (what|which) unit is, unit is
cold: chilled, refrigerat(ed|ion), ambient, cold (chain|storage), room temperature, fridge, freezer
category: categor(y|ies), product (group|family|type|class)[s], famil(y|ies), department[s], range, class
contact: contact[s], contact (details|info|person|number|name), phone [number|no|numbers], telephone [number], tel, mobile [number], reach, get in touch [with], get hold of, who (do|should|can) i (call|ring|talk to|speak to), [a] number (to call|to ring|for calling), who to call, point of contact, email address, rep
address: address[es], time[ ]zone, what time[ ]zone
type: type[s], kind[s], used for, purpose
supplier: supplier[s], vendor[s], supplie(d)
customer: customer[s], client[s], consignee[s], recipient[s]
owner: owner[s], goods owner[s], own[s|ed], owned by, consignor[s], shipper[s]
partner: partner[s], trading partner[s], business partner[s]
average: >-
  average, avg, mean, on average
who supplier: >-
  who (supplies|do we (buy|get|source) [it] from|provides)
where put: >-
  where (do|does|should|shall|can) (they|it|these|those|this|that) go
start refer: >-
  set (one|it|that) up, (start|open|create|raise|schedule) one
pick task: >-
  pick lines
inbound due: >-
  (inbound|receiving|arrivals) schedule
outbound due: >-
  outbound schedule
product numbered: >-
  (item|product|sku|part) (code[s]|number[s]|no)
but: >-
  but
other: >-
  other[s], another, the rest, remaining ones, elsewhere
"!receive": >-
  still to come, yet to come, still (coming|to arrive)
also order: >-
  on order
also units: >-
  kg, kgs, kilo[s], lbs

# What no tool can honour
forecast: >-
  forecast[s|ed|ing], predict[s|ed|ion|ions], project(ed|ion|ions), estimate[d|s], outlook, likely [to], anticipate[d], what if, simulate, guess, optimi(s|z)e, advice, improve, strategy, reduce, how (can|do|should|could) (i|we), how to, seasonal[ity], future
edit: >-
  delete, remove, erase, wipe, purge, drop (table|the), truncate, update, change, edit, modify, set, reset, amend, alter, rename, correct, fix, overwrite, adjust, cancel, add, insert, mark, approve, reject, assign, reassign, scrap, dispose [of], destroy, discard,
  throw (out|away), merge, import, upload, undo, revert, clear, zero out, place an order, order (me|some), buy, relocate, freeze, unfreeze, disable, enable, close, reschedule, postpone, prioriti(s|z)e, notify, email, text, bump, deduct, subtract, grant, book, register, refund, write
foreign: >-
  price[s|d], pricing, cost[s|ing|ly], how much (is|are) (it|they) worth, worth, value[s|d], valuation, valuable, revenue[s], profit[s|able|ability], margin[s], money, cash, dollar[s], usd, rmb, yuan, euro[s], $, ¥, €, £, expensive, cheap[er|est], discount[s|ed], invoice[s|d], bill[s|ed|ing],
  pay[ment|ments|roll], paid, unpaid, tax[es], vat, budget[s], spend, spent, fee[s], charge[s|d], rent, freight, tariff[s], customs, duty, insurance, salar(y|ies), wage[s], overtime, attendance, roster, rota, on (duty|shift|leave), sick, vacation, headcount, hire[d], productivity, efficien(t|cy),
  weather, rain[ing], humidity, news, joke[s], poem, song, recipe, movie, football, lunch, translate, password[s], login, permission[s], wifi, printer, forklift[s], conveyor[s], robot[s], camera[s], electricity, accident[s], injur(y|ies), competitor[s], market, stock market, rating[s], reviews, satisfaction, complaints,
  colo[u]r[s], red, blue, green, black, white, yellow, pink, brand[s|ed], manufactur(er|ers|ed), made by, imported, domestic, international, overseas, country, city, province, region[s], organic, vegan, halal, gluten, allergen[s], ingredient[s], calories, fragile, hazardous, hazmat, dangerous, flammable, serial [number|numbers], warranty,
  heav(y|ier|iest), light(er|est), kg, kgs, kilo[s|gram|grams], ton[s|ne|nes], lbs, pallet[s], container[s], carrier[s], courier[s], route[s], lead time[s], moq, contract[s], photo[s], image[s], abc, vip, discontinued, deleted, obsolete, sample[s], gift[s], online, channel[s], amazon,
  pm, oclock, noon, midnight, afternoon, evening, night [shift], hourly, (per|by|each) (hour|week|month|year), weekly, monthly, yearly, annual[ly], weekdays, weekends, year (on|over) year, yoy, median, half, twice, double, production date[s], produced, signed [for], instructions, prompt, sql, select, start[s|ing] with, end[s|ing] (with|in), big, large, small, old, older, newer, stolen, theft, carbon, emission[s], credit, label[s|led], note[s], comment[s], remark[s], mistake[s], reliab(le|ility), quality score, based in, located in china, sustainab(le|ility), recycl(ed|able|ing), plastic, glass, metal, wooden, flavo[u]r[s|ed], sugar, alcohol[ic], nut free, kosher, premium, luxury, wholesale, retail, b2b, b2c, ecommerce, shopify, ebay, dhl, ups, fedex, air, sea, cod, rebate[s], commission[s], bonus[es], kpi[s], uptime, downtime, maintenance, repair[s], fire, flood, pest[s], leak(s|ing|ed), security, cctv, parking, holiday entitlement, birthday, age, gender, capital of, president, meaning of, temperature[s], opening (stock|balance|inventory)

plain: >-
  do, doing it, get, gets, getting, go, goes, gone, went, come, comes, came, coming, make, makes, made, take, takes, took, taking, give it, need, needs, needing, want, like, know, look, looks, should, would, must, might, shall we, you, u, ya, yours, mine, ours, ourselves, itself,
  just, really, exactly, exact, precisely, roughly, approximately, approx, around, about how, basically, simply, actual, literally, honestly, quickly, quick, real quick, asap, right away, straight away, immediately, urgently, again, even, ever so, quite, very, pretty, kinda, sort of, kind of, a bit, a little, at all,
  ok, okay, alright, right, well, so, then, though, however, anyway, oh, um, uh, hmm, er, ah, yeah, yes, yep, sure, sorry, excuse me, sorry to bother you, mate, buddy, pal, dude, man, bro, folks, sir, dear, great, cool, nice, good to know, perfect, got it, fine, damn, hell, heck, on earth, bloody,
  here, up, out, off, down, back, away, along, as, else, such, much, many, more, various, several, few, a few, a lot of, lots of, bunch, between, while, whilst, once, whenever, where possible, if (possible|you can|you could|any|so|you dont mind|you would), when you (can|get a (chance|sec|second|minute|moment)|have a (sec|second|minute|moment)),
  for me, for us, to me, a (sec|second|minute|moment), question, system, wms, database, table, chart, graph, showing, shows, shown, listed, recorded, marked [as], flagged [as], classed as, considered, counted as, based on, according to, in the end, in general, generally, typically, usually, normally, specific, particular, individual, distinct, unique, different (skus|products|items),
  something, anyone, anybody, somewhere, time, period, moment, way, side, point, terms, bit, case of, matter, attention, worry about, (keep|have) an eye on, watch [out for], aware of, deal with, look out for, use, try, let, says it, dropped, fallen, hit, reached, become, turned, run, ran, work with, play with, manage to, managed to, happen, happens, s, company, business, operation[s], place is, configured, defined, assigned value, standing, end of, at the end, overall picture, a lot, wise, on the floor, head (to|for), manual[ly], internal[ly], the door, door[s], good or bad, off the (shelf|shelves), pull off, or so, or what, at this stage, for sure, for real, these, by any chance, if at all, no rush, no worries, not sure, dont know, no idea, dont remember, cant remember, never mind, not urgent, worried about, concerned about, should know [about], need to know about, say, tell, telling, grateful, appreciate[d], physical, totally, completely, entirely, whatsoever, definitely, certainly, probably, maybe, perhaps, possibly, supposedly, essentially, mainly, mostly, nearly, almost, close to, ballpark, rough, approximate, precise, true, real, the books, book, on paper, in reality, in practice, in fact, at a glance, briefly, in short, in brief, for now, for the moment, for the record, just so i know, out of (curiosity|interest), fyi, heads up, no problem, if thats ok, if its not too much trouble, thank goodness, please and thank you, thereabouts, given, whats more, moreover, meanwhile, otherwise, likewise, indeed, anyhow, look at, looked, seen, saw, got to, gotta, wanna, ought to, supposed, rewind, go back, going back, looking back, back to, that (night|day|evening), turns out, end up, currently showing, appear[s|ing], reflect[s|ed], indicate[s|d], reported, noted, logged as, involved, affected, relevant, respective, corresponding, associated, applicable, existing, given that, provided, assuming, please do, thing is, all right, gimme a sec, whole lot, bits, stuff like that, and such, etc, and so on, or something, or anything, if anything, if there are any, if theres any, any at all, worth (knowing|noting|flagging|checking|a look), to hand, handy, at hand, in place, as usual, usual, typical, standard report, report, sheet, spreadsheet, excel, dashboard, screen, line by line, item by item, one by one, in detail, headline, high level, big picture, bottom line, the damage, pace, at (this|the current|our current) (rate|pace|speed), at current (rates|levels|sales|demand|usage), run rate, its own, themselves, there at, across the, wide, whole of, course of, throughout the, span, window, timeframe, time frame, stretch, in that time, during that time, chance, sec, second thought, problem[s], trouble, hand, less, often, frequently, commonly, regularly, x, at your [earliest] convenience, dock, in the system, on the system, hv, thru the, lol, k, tho, abt, b4, wud, cud, including (today|tomorrow), inclusive

# Further senses
also plain: >-
  set, set to, size, full, running, fill, value[s], change[s|d], update, count, line[s], number of, quantity, qty, amount, work, best, good, new, open, active, order, place, level, volume, book, register, complete, close, clear, fix, correct, right, future, range, class, name, type[s], kind[s], taken, using, used, found, store, storage, over, last, first, ready, free, move[s|d], moving, history, result[s], performance,
  delivery, customer[s], floor, shelf, shelves, dated, date[s], handled, processed, fully, in full, hot, tight, use, reach, started, found, extra, room, space, standard, normal, regular, missing, expect, planned, needed, required, requested, big, large, small, old, half, afternoon, evening, add, write, market, how (can|do|should|could) (i|we), how to, guys, everyone, people, record[s], against, days, drop, recommend, suggest, improve, what time, monthly, weekly, headcount, night, handle, supply, balance, pick, match, start, meet, top, cover, leave, send, issue[s], barcode, counted, logged, entered, raised, booked, taken, picked
also product: (item|product|sku|part) (code[s]|number[s]|no)
also show: update, find, book, text, email, track [down], pick out, count, read out
also full: fill, fill up, packed
also status: update, position, result[s], health, activity
also newest: last
also supply_days: last, cover, coverage, (stock|inventory) cover, how long
also movement: change, record[s], moved out, (stock|inventory) (history|activity)
also created: place, taken, came in, come in, received, got
also put: place, go, slot, putaway, put away, store[d], keep
also fulfil: cover[ed|s], ship, deliver, complete, handle
also locked: held, on hold, blocked, hold, set aside
also lock: freeze, hold, block
also stuck: blocked, held up, old, stale, sitting, outstanding
also blocked: stuck, delay[ed|ing], hold[ing]
also hold: blocked, locked, frozen
also stocktake: count, audit, inventory, stock check
also low: short, tight, below, under, thin
also over: exceeded, past
also gain: over, more than, above
also short: under, less than, fewer than, below, out, down
also difference: out, off, wrong, change
also overdue: past, missed, old
also receive: delivered, deliveries, delivery, deliver, send, sent, supplied, got, get, bought
also ship: moved, move, deliveries, delivery, consumed, picked, demand
also empty: open, clear, spare, idle
also expired: expiring, old, bad
also expiry: date[s], good for, last
also trace: track, history, tracking, movement[s]
also category: type[s], kind[s], group[s]
also space: hold, take, volume
also attribute: volume, unit, kg, type, stored, kept, capacity, brand, temperature
also in_progress: active, working on, handling, doing
also cancelled: cancel
also most: best, top, biggest, largest, worst, heaviest, busiest
also rate: share, how often
also compare: change[d], difference, trend[ing], up, down
also operator: who, picker[s], team, staff
also edit: ship, send, dispatch, move, transfer, receive, pick, expedite, complete, reorder, restock, replenish, put away, deliver, fulfil[l], rush
