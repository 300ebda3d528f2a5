# Each key is what the phrases under it mean: a concept, or several. "!" negates one, and "@kind=value" names a thing.
# Phrases are templates, apart by commas. The longest that fits is read, and one that is listed again
# has a further sense, which is tried if the first makes no question. The keys that begin with "also" are for those.
# "…" stands for the names and figures that split a phrase in two.
# The frame of a question
the: >-
  the, a, an, our, my, your, some, this, that, these, his, her, th, teh, da, tha, yer, ur, yon, some of [the], a spot of
be: is, are, am, be, being, r, m, iz, thats, youre, theyre, hes, shes, heres, that is, that are, which is currently
be did: was, were, been
of: >-
  of, for, in, at, on, from, with, into, inside, within, across, about, regarding, re, under the, during, among,
  amongst, throughout, via, onto, concerning, containing, contain[s], includ(e|es|ing), involving, belong[s|ing] to,
  related to, in terms of, as for, over at, that ha(s|ve), whose, with regard to, in regard to, for the sake of,
  around the, by way of, fall[s] (under|into|in), come[s] under, sit[s] under, in the way of, when it comes to,
  as regards, as far as, in respect of, with respect to, in relation to, pertaining to, relating to, in connection with,
  wrt, upon, fro, fr, frm, @, w /, up at, down at, down in, out at, out in, back at, on behalf of, in the name of,
  under (our|my) (name|account), on (our|my) (account|behalf), for (our|my) account, as per, per the, on the subject of,
  in the case of, in the matter of, all over, inside of, featuring, against (order|our account), out of the, back in
to: to, till, until, through, thru, ~, til, toward[s], unto
and: >-
  and, or, plus, as well as, along with, together with, nor, &, +, /, 、, n, an also, and also, nd, alongside, and / or,
  as also, not to mention, in addition to, coupled with, plus also
have: >-
  have, has, got, gotten, having, left, left over, remain[s|ing], remainder, hold[s], holding, carry, carrying, carries,
  keep, keeping, there, exist[s|ing], sit[s|ting], sat, sitting (on|at), lying [around], kicking (around|about),
  knocking (around|about), stor(ed|ing), kept, live[s], lives in, housed, down to, stocked, present,
  supposed to be (in|at|on), meant to be (in|at|on), should be (in|at), supposed to be, meant to be, hav, hv got,
  theres, ive got, (sat|sitting|stood|standing) (on|in|at|there|here|around|about),
  (hanging|floating|laying|lying|rattling) (around|about), laying, hiding, hidden, tucked away, stashed [away],
  squirrel[l]ed away, parked, living, reside[s], residing, situated, possess[es],
  in (our|your|my) (possession|care|custody|keeping), retain[s|ed], warehoused, warehousing,
  (ought to|should) be (here|there|in there), ought to be (in|at|on), (we|you) stock, leftover[s], to (our|my) name,
  in the back, out (the|) back, on the premises, under (our|your) roof, boast[s], accommodat(es|ing), house[s],
  held (by you|for us|for me|with you|on (our|my) behalf), runs at,
  (supposed|meant) to (live|sit|be stored|be kept|go) (there|here|in|at), make[s] up, made up of, consist[s] of,
  comprise[s], comprising, (stand|stands|standing) to (our|my) (credit|account), to (its|their) name,
  we (look after|handle for), in our books, home to, cluttering [up], clogging [up], occupying
have of: >-
  (carry|sell|listed|keep) under, left out of
have did: had
did: >-
  did, already, ever, happened, has been, have been, took place, occurred, ended up, has it been, previously, earlier,
  earlier on, used to, so far been
will: will, going to, gonna, shall, would be, gunna, going to be, about to be
can: can, could, able to, possible [to], may, capable of, in a position to, manage to
now: >-
  now, right now, currently, current, at (the moment|present|the minute|this point|this time), atm, rn, presently,
  as (it stands|things stand|of now|of right now|we speak), so far, to date, up to date, live stock, real time,
  these days, nowadays, at (this|the) (moment|minute|second|instant|stage|juncture) [in time],
  at the (present|current) (time|moment), at (present|this point in) time, just at the (moment|minute), at the mo,
  right this (minute|second), as of this (moment|minute), as at now, (the|our) present, thus far,
  up (to|till|until) now, (till|until|by) now, for the time being, present day, till date, as on date, as of yet,
  as yet, this very (minute|moment), this (minute|second|instant)
soon: >-
  soon, shortly, upcoming, imminent[ly], before long, any time soon, anytime soon, coming up, in the near future,
  in the (short|near) term, (fairly|pretty|very) soon, on the horizon, [just] around the corner, just round the corner,
  any day now, in a bit
recent: recent[ly], lately, of late, just now, of recent, in recent (days|weeks|times), just lately, not long ago
still: still, yet, anymore, any more
total: >-
  total[s|led|ling], in total, altogether, all together, overall, combined, sum, in all, all told, grand total,
  aggregate[d], add[ed] up, adds up to, summary, summari(s|z)e, overview, recap, tally, cumulative, net, roll up,
  rollup, sum up, totall, ttl, tot, [all] put together, in (aggregate|sum), as a whole, on the whole, the lot,
  the whole lot, (all|everything) (counted|included|in all), consolidated, collectively, between them, totted up,
  lumped together, gross, whole amount, sum total, running total, bottom line, (come|comes|came) to,
  (amount|amounts) to, (work|works) out (at|to), (all|every|each) size[s] [separately|together|combined]
all: >-
  all, all of, everything, entire, whole, complete list, full list, anything, any, whatever, both, anythin, anyting,
  everythin, evrything, owt, each and every, every (last|single), all and any, any and all, the full (list|set|picture),
  a full
everywhere: >-
  (all|both|any|either|all the|all our|all of our|the two|our two) (warehouse[s]|site[s]|dc[s]|depot[s]|facilities),
  everywhere, anywhere, company wide, companywide, network wide, across the (board|company|network|business),
  [the] whole (company|network|business), globally, nationwide, (every|each and every) (site|location we have) combined,
  across (sites|warehouses|the (group|estate|lot|two sites|whole (operation|estate))),
  (group|system|business|enterprise) wide, in (all|both) places, at (all|both) (places|branches),
  (all|both) (sheds|branches|buildings|hubs), wherever (it is|they are), regardless of (site|warehouse|location),
  no matter (where|which (site|warehouse)), across both, both (together|combined)
how_many: >-
  how many, how much, howmany, how mny, hw many, number of, count of, total number, no of, # of, amount[s], qty, qtys,
  quantit(y|ies), how (big|large), figure[s], numbers, what number of, volume of,
  (current|the|latest|exact) number[s] (on|for), hw (much|many|mny), how (mch|meny|manny), hm, how much of,
  how (man|mani|many many|muc|mutch|manys|may), hows many, howmuch, hw mch, qnty, qnt, quant, quantum,
  a (ballpark|number|figure|count|tally|total|read|reading) (on|for), (the|our) (count|tally|number) (on|for),
  (whats|what is|what) (the|our) count, head count (on|of|for), (ballpark|rough|exact) (figure|number|count)[s],
  how many (more|in all), (what|which) (quantity|amount), nos, how deep, nums, both (nums|numbers|figures),
  the (number|figure) (for|on), [a] [quick] headcount (on|of|for), (give|tell|get) me the (number|figure)
which: >-
  which, what, whats, wat, wht, which ones, what ones, what kind[s] of, what sort of, wot, wots, whts, wats, wut, whut,
  wich, wch, whatre, whatve, whatll, whatcha, what all, what exactly, what else, which (all|exactly), whichever
which did: whatd, wotd
which single: which one, which single
which product: (which|what) lines
which single product: >-
  which (product|sku|item) (has|is|had|was|did|do|does|sold|sells|gets|got|moved|moves|shipped|turns),
  (what|whats) (product|sku|item) (has|is|had|was|did|sold|sells)
single: single, number one, no 1, the one
whether: >-
  whether, if, or not, is there, are there, was there, were there, do (we|i|you), does, did we, have (we|i), has it,
  are we, is it, am i, or no, yes or no, any chance, right ?, should (we|i), shall (we|i), do (we|i) need to,
  is it true [that], is it (the case|correct|right) [that], am i right (in thinking|that|to think) [that], correct ?,
  yes / no, y / n, (isnt|arent|wasnt|werent|dont|doesnt|didnt|havent|hasnt|wont) (it|they|we|there) ?, innit,
  or (isnt|arent|hasnt|havent|didnt|dont) (it|they|we), or is it not, r we, is der, hav we, have you, do (u|ya|they),
  dya, no ?
show: >-
  show, show me, list, listing, list out, give [me|us], gimme, get me, tell (me|us), check, check on, checking on,
  look (up|at|into), lookup, pull [up], bring up, find, find out, fetch, display, view, see, search [for], query,
  report [on], run me through, walk me through, (need|want|like|wanted) to (know|see|check|confirm),
  let (me|us) (know|see), lemme (know|see), wondering, curious, confirm, verify, double check, i need, i want, id like,
  i would like, need a, need the, provide, identify, flag, highlight, name the, print, rundown, run down,
  take a look [at], have a look [at], remind me, send me, share, calculate, work out, compute, analy(s|z)e, analysis,
  review, looking for, read me, dig (up|out), grab me, point me (to|at), direct me to, pull up a list of, clue me in on,
  fill me in on, brief me on, bring me up to speed on, catch me up on, walk through, plot, flag up, pull together,
  put together, throw up, shoot me, ping me, send over, get me a, fetch me, run a report on, spit out, enumerate,
  outline, detail for me, state, specify, advise me of, inform me, quote me, need, (im|i am|i) after, count up, tot up,
  total up, sum up, see if, see whether, check (if|whether), show us, take a peek at, peek at, eyeball, scan, inspect,
  examine, assess, evaluate, measure, gauge, determine, figure out, establish, investigate, dig into, drill (into|down),
  export, download, generate a report, summarise for me, advise, furnish [me with|us with], supply (me|us) with,
  provide (me|us) with, let (me|us) have, (may|might|can|could) (i|we) have, shw, sho, chk, chek, lemme, lmk, tell,
  hit me with, sling (me|us), chuck (me|us), give us a (look|rundown|list) (at|of), run (down|off|through), rattle off,
  reel off, read (out|off|back), call up, fish out, hunt down, knock (up|together), whip up, draw up, compile,
  itemi(s|z)e, tabulate, set out, lay out, spell out, clarify, ascertain, enlighten me (on|about|as to),
  update (me|us) (on|about|with), keep me posted on,
  a (list|schedule|statement|listing|note|report|readout|printout) of, a (look|glance|gander|butchers) at,
  (have|take) a (gander|butchers|peek|glance|nose|squint) [at], cast (an|your) eye over, eyes on,
  (interested|keen) (in|to (know|see)), (enquire|inquire) (about|as to|after|into|regarding),
  (writing|like|wish) to (request|enquire|inquire|ask) [about|for], request, requesting, wish to (know|see),
  wanna (know|see), gotta know, dying to know, trying to (find out|work out|figure out|see|understand),
  help me (find|see|understand|check|with), forward (me|us), revert (with|on), intimate, sanity check, spot check on,
  sense check, get (me|us) a (read|handle) on, talk me through, take me through, go (over|through),
  (need|want) (info|information|details) (on|about), advise (on|us of|us|me), gis, giz, surface, call out, point out,
  single out, round up, name and shame, (we|i) require, and require, run me the (numbers|figures) (on|for),
  (tally|count) (me|) up, tally up, kno, knw, (need|want) to (kno|knw|no), wanna no
opener: >-
  (can|could|would|will) (you|u|someone|somebody) [please|kindly|just], (can|could|may) i (get|have|ask),
  would you mind, do you (know|happen to know), any idea, (quick|one) (question|one|check|thing),
  just (checking|wondering), by the way, btw, is it possible to, are you able to, if you (could|can|would),
  (would|could) it be possible to, i was wondering (if|whether), do me a favo[u]r [and], mind,
  any chance (you|u) (could|can), are you able, i(d| would) (appreciate it|be grateful),
  (you|u) (wouldnt|dont) happen to (know|have), (wouldnt|dont) (suppose|spose) (you|u) (could|know|can|have),
  i dont suppose [you could|you know], [you] couldnt (tell|show|give|check|get|let) [me|us],
  (would|do) you happen to (know|have), (i|we) [would|should] appreciate [it] [if you could|if you would],
  it would (help|be (great|good|helpful|useful|handy|appreciated|nice)) (if you could|to),
  be a (love|dear|star|pal|mate|sport|lamb|darling|gem) and,
  (would|could) you be (so|kind|good) (kind|good|enough) [as] to,
  (might|may|can|could) (i|we) (trouble|bother|ask) you (for|to), (might|may) (i|we) (ask|know),
  any (ideas|clue|notion), (got|have you got|do you have) any idea, (does|would) (anyone|anybody) know,
  (can|could) (anyone|anybody), (anyone|anybody) know, i wonder [if],
  (silly|dumb|daft|stupid|random|small|another|last|quick|simple) (question|q|query), quickie,
  one more (thing|question), while (youre|you are) (at it|there), before i forget, (can|could|cud|wud) (u|ya|yu),
  can you guys, (sorry|apologies) (to|for) (bother|bothering|trouble|troubling|bug|bugging|pester|pestering) [you],
  do us a favo[u]r [and], humo[u]r me,
  (i would|we would|i should|we should|i|we|id|wed) be [most|very] (grateful|obliged|glad) (if you (could|would|can)|for|to),
  i trust [that] you can
opener show: >-
  (can|could|may) i see, (i|we|id) (would like|like|want|need|just want|just need|wanted) to (know|see|check|find out)
please: >-
  please, pls, plz, kindly, go ahead and, lets, let us, (i|we) (need|want|have) to, id like to, i would like to,
  need to, want to, help me, time to, plse, pleas, pliz, plss, pretty please, if you please, be so kind, do the needful,
  (can|could) (you|u) (sort|arrange|action|handle) (it|that|this) [out], sort (it|that) [out], make it happen,
  see to it, crack on and, (i|we) (wanna|gotta|wish to|would like to), id love to
greeting: >-
  hi, hello, hey, hiya, yo, howdy, good (morning|afternoon|evening|day), morning, hi there, hello there, hey there,
  greetings, how are you, are you there, howzit, gday, heya, hullo, helo, sup, oi, hi (all|team|guys|folks),
  hello (all|team), dear (sir|sirs|madam|team|all|colleagues|sir or madam|sir / madam|warehouse [team]),
  to whom it may concern, morning (all|team), hope (you are|youre|all is|this finds you) well, good day to you
thanks: >-
  thanks, thank you, thx, ty, cheers, ta, many thanks, much appreciated, appreciate it, thanks a lot, thanks in advance,
  bye, goodbye, tks, thks, thnx, thanx, tnx, tq, tia, thankyou, thank u,
  thank you (very much|kindly|so much|in advance), thanks (so much|very much|a (bunch|million|ton)|again|mate),
  ta (very much|muchly), cheers (mate|pal), nice one, much obliged, (kind|best|warm|many) regards, regards, rgds,
  yours (faithfully|sincerely|truly), sincerely, with thanks, youre a (star|legend|lifesaver),
  (id|i would) appreciate (it|that)
help: >-
  help, what can (you|i) (do|ask [you]|help [me] with|answer|tell me), what do you (do|know), who are you, what are you,
  how (do i use|does) (this|you) [work], your capabilities,
  what (questions|kind of questions|kinds of questions|things) can (i ask [you]|you (answer|do)),
  what are you able to do
we: >-
  i, im, ive, me, we, weve, us, ourselves, myself, id, ill, wed, yall, you guys,
  you lot, our (side|end|company|firm), (my|our) (lot|lads)
story: >-
  boss, manager, management, supervisor, director, team, colleague, finance, accounts, accounting, auditor[s], audit,
  qa, qc, quality [control|team], purchasing, procurement, planning, planner, buyer[s], marketing, head office, hq,
  driver[s], truck[s], lorry, van, someone, somebody, meeting, standup, stand up, handover, hand over, call[ed|ing],
  phoned, rang, on the (phone|line), email(ed|ing), ask(s|ed|ing), want(s|ed), say(s|ing), said, told,
  complain(s|ed|ing|t), chas(e|es|ing), prepar(e|ing), prep[ping], working on, putting together, writing, trying to,
  worried, concerned, heard, think[s], reckon[s], noticed, apparently, seem[s], holiday[s], peak [season], inspection,
  inspector, visit[ing], sales (team|rep|guy[s]|is|are|wants|asked), presentation, claim(s|ing), furious, angry, upset,
  unhappy, annoyed, keep (asking|telling|saying|calling|getting), insist[s|ing], mentioned, reporting, flagged, queried,
  enquir(y|ies|ing|ed), inquir(y|ies|ing|ed), about to, heading, just (got|had|spoke|saw|been|came), client meeting,
  budget meeting,
  (monthly|weekly|daily|quarterly|month end|end of day|morning) (report|review|meeting|summary|check|run|close|numbers),
  deck, slides, board, ceo, cfo, coo, director[s], lead, foreman, guys on the floor, store[s] (is|are), retailer[s],
  distributor, rep is, flash sale, black friday, christmas, new year, double 11, festival, launching, gearing up,
  getting ready, wrapping up, reconciling, tidying, cleaning, new here, first day, covering for, training, on my way,
  lunch break, as (the|a|an) [goods|new] (owner|customer|supervisor|manager|picker|planner|operator|client),

  gaffer, guvnor, the lads, lads, crew, gm, vp, md, exec[s], leadership, higher ups, upstairs, the office,
  (account|ops|operations|site|area|regional|store|warehouse|sales|transport|shift|line|duty) (manager|director|lead|team|supervisor)[s],
  customer (service[s]|care|support), cs, helpdesk, transport, logistics, haulier, trucker, trailer, wagon,
  (insurance|tax|vat) (guy|man|people|assessor|inspector|broker|company|folks), insurer[s], assessor, surveyor,
  accountant[s], controller, consultant, visitor[s], trainee, new (starter|guy|hire|girl|lad), apprentice, caller,
  (a|this|some) (lady|gent|gentleman|bloke|chap|fella|woman), scanner, handheld, rf gun, scan gun, terminal,

  screaming, shouting, yelling, moaning, grumbling, whinging, nagging, pestering, hassling, hounding, badgering,
  bugging me, kicking off, going (mad|spare about|mental|nuts|ballistic), breathing down (my|our) neck[s],
  on (my|our) (back|case), on at (me|us), on the (blower|other line|warpath),
  (on hold|holding|waiting) on (the line|the phone|line (one|two|three|1|2|3)),
  (customer|client|caller) [is] (on hold|holding), (customers|clients) on hold, fuming, livid, irate, impatient,
  nervous, anxious, panicking, stressing, frustrated, threatening, escalat(ed|ing|ion), swears, suspect[s],
  believe[s|d], doubt[s], feel[s] like, (have|got) a (feeling|hunch), thought, assum(e|ed), hoping, wondered, remember,
  recall that, forgot, understand, spoke (to|with), speaking (to|with), talking (to|with), talked, messaged, texted,
  pinged, wrote (in|to us), ringing, phoning, querying, questioning, disput(e|es|ing),

  (my|this|the|our|next|new|late|early|day) shift, shift (change|handover|start|report|end),
  (start|end) of [my|the] shift, (starting|finishing|ending|taking over) [my|the] shift,
  (clocking|knocking|signing) (off|on|in|out),
  (a|the|our|big) (promo|promotion|campaign|sale|clearance|launch|event) (is|coming [up]|starts|starting|on|next|soon|planned|kicks off|goes live),
  (running|planning|doing|got|have|for) a [big] (promo|promotion|campaign|sale|clearance), conference call, catch up,
  huddle, briefing, toolbox talk, qbr, s & op, year end, (coming|popping|dropping|stopping) (by|round|over),
  backing (in|up), pulling (in|up), just (pulled|rolled) (in|up),
  (im|i am) (stood|standing|walking|down|over|out|here|off), walk(ed|ing) (past|by|round|around|the floor),
  in a (hurry|rush|meeting|bit of a rush), short (staffed|handed), swamped, slammed, manic, hectic, mayhem, nightmare,
  long day, (back from|been on|been off on) (holiday|leave|vacation|break|lunch), been (away|off),
  (before|after) i (go|leave|head), further to [our|my|your], following (our|my|your) (call|conversation|email|meeting),
  for (our|my) (own|) (records|reference|files|peace of mind),
  for (audit|insurance|planning|reporting|reconciliation|accounting) purposes,
  (doing|running|finishing|drafting) (the|a|my) (replen [run]|buying|ordering|rounds|report|paperwork|numbers|plan|budget|forecast|rota|review|quote|reconciliation|books),
  wanting, needing some, after some, asking (for|about|after), looking to (buy|order|take),
  (wants|would like|is keen) to (buy|order|take), (key|big|major|new|important|good) (account|customer|client),
  putting (a|the|an) (po|order|report|list|quote|plan) together, scanned, just scanned, i make it,
  i (counted|can see|can only see|see only|only see|only found), looks (off|wrong|odd|funny|high|low|weird|strange),
  (doesnt|dont) (look|seem|feel) right, keeps (asking|telling|saying|calling|ringing|getting|on),
  (conducting|undertaking|performing|completing|carrying out|finalising) (our|a|an|the) [annual|quarterly|monthly|internal|quarter end|month end|year end] (reconciliation|review|audit|exercise),
  reconciliation, paperwork is, going round in circles,
  (want|wants|need|needs) to (look at|inspect|test|examine) (them|it), is it just me or, me again,
  (reorder|ordering|report|review) (time|day), (third|second|fourth|umpteenth) time, food safety [audit],
  sales (just|have|has|want|need|keep|keeps|said|say|asked|called|rang|pinged), wasting (a|my) (walk|time|trip),
  labels (torn|ripped|gone|missing|unreadable|smudged),
  label (is|has) (torn|ripped|gone|missing|unreadable|smudged|come off), label (torn|ripped|smudged), wont scan,
  (say|saying) yes to, naughty list, (carrier|carriers|courier|couriers) [is] (here|outside|waiting), trade counter,
  mystery (box|carton|pallet|item), doing the write offs, (customer|client|cust|driver) [is] waiting,
  picker[s] (stood|asking|wants|needs), xmas, look[s] off, means nothing to me, rings no bells, sort the rota
because: >-
  because, cos, coz, cuz, since (i|we|the|my|a|they|our), due to, owing to, cause of, cus, bc, bcoz, becos,
  seeing (as|that), on account of, as a result of, thanks to the
purpose: >-
  as (i|we) (need|have|am|are|want), so (that|i|we|they), before (i|we|they), in order to, in case, ahead of,
  for (my|the|a|our) (report|meeting|audit|review|deck|slides|records|handover|boss),
  so (he|she|the (boss|customer|client)) can, so as to, just so (i|we), in time for (the|my|our) (meeting|call|audit),
  for (tomorrows|todays|this weeks|the weekly|the monthly|the morning) (meeting|review|call|report|audit|standup),
  so (nobody|no one|noone)
follow: >-
  (what|how) about, and what about, and for, and in, same (for|but|thing for|question for|again for|in),
  do the same for, now (for|do), what of, also, as well, too, (wat|wot|hw|wht) (about|abt|bout), (what|how) (abt|bout),
  howbout, whatabout, wbu, and how about, [the] same again [for|in|at], [and] the same (for|in|at|with),
  same (with|at|in|deal for|story for|query for), ditto [for], likewise for, again for, repeat (that|it) for,
  (do|try|run) (that|it) [again] for, now (try|in|at|the same for), and at, and over (in|at), and as for,
  what if i (say|look at), how does that look (for|in|at), next up
instead: >-
  instead, rather, actually, i meant, i mean, no i meant, make (it|that), change (it|that) to, switch to, scratch that,
  no wait, (sorry|oops) i meant, my (bad|mistake), on second thought[s], (swap|switch|change) (it|that) (to|for),
  lets (say|try), try with, (push|extend|stretch|widen|expand|bump|take|open) (it|that|this) (out|up|back) to,
  (extend|widen|expand|shorten|reduce|stretch) (it|that|this) to, (bring|pull|cut) (it|that) (in|back|down) to,
  (tighten|loosen|narrow|shrink|shorten|lengthen) (it|that|this) [up|down] to
refer: >-
  it, its, them, their, theirs, that one, this one, (that|this|the same|same) (product|item|sku|stuff|one), those,
  these ones, of (that|this), for that, over there, in there, same, em, they are, this (lot of stuff|line),
  said (product|item), the (above|aforementioned), thereof, of same, that (stuff|line), is that, does that make,
  would that be
refer order: (that|this|the same) order
refer batch: (that|this|the same) (batch|lot)
among: of (those|these|them), among (those|these|them), out of (those|these|them), from (those|these|that list)
only: >-
  only, just the, just for, just in, solely, exclusively, limit(ed|) to, restrict[ed] to, narrow [it] [down] to,
  filter[ed] (to|by|for|on), specifically,
  (narrow|limit|restrict|cut|trim|filter|whittle|pare) (it|that|this|them|those|the list) [down] to,
  just (show|give me) the, (keep|stick) (it|) to, nothing but, purely, strictly, alone, in particular,
  just (at|from|those|the ones), only (bothered|fussed|interested|worried|concerned) (about|in|with), only care about,
  all i (want|need|care about) is
per: >-
  per, by, each, every, for each, in each, broken (down|out) [by], break [it|that|them] down [by], breakdown [by|of],
  split [it|that] [by|across|between], group[ed] by, respectively, separately, distribut(ion|ed), spread [across|over],
  broke down by,
  (slice|sliced|cut|split|divide|divided|bucket|bucketed|itemi(s|z)ed|separated|segmented|arranged|organi(s|z)ed) (by|per),
  split (out|up) [by], (break|split) (it|that|this|them) (up|out) [by], break up, individually, for every, apiece
numbered: >-
  no., nr, num, #, id, ref, reference, code, called, named, number
detail: >-
  detail[s|ed], info, information, particulars, specifics, full details, line items, lines, contents, data, picture,
  snapshot, tell me about, everything (about|on), stats, statistics, metrics, deets,
  the (lowdown|skinny|gen|rundown|ins and outs|full story|particulars) (on|of), dets, specifics of, overview of,
  make up of, makeup, composition, manifest, packing list
status: >-
  status[es], state, situation, progress, stage, update on, an update, how (is|are|was|were), hows, how,
  (look|looks|looking) like, looking, going, going on [with], happening [with], coming along, getting on, doing on,
  stand[s|ing], where (are we|do we stand) (on|with|at), up with, the deal with, the story (with|on), the latest on,
  any (news|word|update[s]) on, how far along, how are we (doing|fixed|set|looking) [for|on], up to, where things stand,
  performance, performing, shape, health, state of play, where (is|are) (it|they) at, where are we at [with|on],
  how (far|goes), hows it going with, whats new with, sitrep, lowdown, scoop, the score, how did, fare[d|ing],
  doing with, whats the story [with|on],
  (whats|what is) (the score|the craic|the crack|the word|the verdict|the latest|happening|occurring|new) [with|on],
  (where|how far) (has|have|s|) (it|they|that) got to, wheres it (got to|at|up to), got to with,
  how (far along|far through|far on|close to done) (is|are) [it|we|they], howre,
  how (we|r we) (doing|looking|fixed|sitting|placed|off|set) [for|on|with],
  how are we (sitting|placed|off|situated|faring|tracking|getting on|holding up|stocked) [for|on|with],
  (shaping|holding) up (for us|so far), shaping up, progressing, faring, any (news|word|update[s]),
  (latest|current) (position|state), what (stage|state), state of affairs, lay of the land, whats the damage (on|with),
  where (do things|does it) stand, sts, any (joy|luck|progress|sign) (with|on|of)
status did: howd, how did (it|that|they|we) (go|do|get on)
product: >-
  product[s], sku[s], item[s], goods, article[s], stuff, thing[s], merchandise, material[s], ones, part[s],
  product lines, stock (lines|items), prod[s], prods, itm[s], commodit(y|ies), wares, stock keeping units,
  product items, references, listings, line of stock, bits and (pieces|bobs),
  (different|distinct|separate|unique|individual) (products|skus|items|lines)
units: >-
  unit[s], piece[s], pcs, pc, ea, eaches, bottle[s], can of, cans, pack[s], packet[s], bag[s], box[es], roll[s],
  pair[s], jar[s], tub[s], tin[s], sets, tube[s], carton[s], case[s], kilos of, met(er|re)s of, sacks, sachets, crates,
  drums, reels, sheets, bundles, barrels, pouches, trays, bars, sticks, kits, pce[s], nos of, each of, unit count,
  singles, punnets, cartons of, bales, coils, spools, canisters, kegs, cylinders, dozen of, lengths, lit(er|re)s of,
  pallet of
warehouse: >-
  warehouse[s], wh, site[s], depot[s], dc[s], facilit(y|ies), distribution cent(er|re)[s], building, shed, whs, whse[s],
  w / h, hub[s], branch[es], godown[s], fulfil(l|)ment cent(er|re)[s], fc[s], premises, stores room, storeroom[s],
  stockroom[s]

# Negation and comparison
not: >-
  not, no, never, non, none, isnt, arent, wasnt, werent, hasnt, havent, hadnt, dont, doesnt, didnt, aint, yet to [be],
  still to [be], left to, wait(ing|s) to [be], (need|needs|needing) to be, fail(ed|s|ing) to, nothing, nobody has,
  no longer, nt, havnt, hasent, havent yet, didn, doesn, isn, dnt, not even, not yet been,
  (remain|remains|remaining) to be, (has|have) yet to [be], (still|) (need|needs|want|wants) to be, neither, no sign of,
  (havent|hasnt|not) got (round|around) to, nowt, shouldnt, wouldnt, mustnt, (should|must) not, nobody, no one, noone,
  nobody even
not can: >-
  cant, cannot, can not, couldnt, wont, unable to, not able to, will not, (isnt|arent|not) able to, no way to,
  (wont|will not|doesnt|does not) let (me|us), not (allowed|letting me|letting us) to, struggling to,
  (wont|will not) be able to, (not|arent|isnt) going to [be able to], shant
not can ship: (cant|cannot|can not|wont|couldnt) (go [out]|leave)
except: >-
  except [for], exclud(e|es|ing), excl, other than, apart from, aside from, besides, without, but not,
  not (in|at|from|counting|including), outside [of], leav(e|ing) out, ignor(e|ing), skip[ping], minus, omit[ting], bar,
  barring, dont (count|include), do not (count|include), disregard[ing], everything but, all but, anywhere but,
  take out, strip out, (forget|forgetting|never mind|nevermind) [about] the, forget about,
  (set|setting|put|putting|leave|leaving) aside (the|any|anything|whatever|what|whats|all),
  (leaving|setting|putting) aside,
  (knock|knocking|take|taking|leave|leaving|strip|stripping|filter|filtering|cut|cutting|rule|ruling) (off|out) (the|any|anything|all|whatever),
  (taking|stripping|filtering|leaving) out,
  (drop|dropping|lose|remove|removing|hide|hiding|subtract|subtracting|discount|discounting|deduct|deducting) (the|any) (ones|stuff|bit) (in|at|from),
  net of, less (the|any|whats|what is|anything), save for, exclusive of, with the exception of, excepting, sans, w / o,
  exc, not incl, (dont|do not) (want|need|care about|bother with|show [me]|list) (the|any),
  not (interested in|bothered about|fussed about), without (counting|including), never mind (what|whats|anything),
  anything but, (anywhere|everywhere) (except|other than|apart from), away from, no need (for|to (count|include)),
  if you (leave out|exclude|ignore|take out|take off|dont count|forget|drop|skip|discount|take away|remove), take away,
  taking away, (once|after|when) you (take out|take off|exclude|remove|strip out|subtract), never mind, forget,
  scrap the, nothing from, (leave|keep|take|knock|strip|cut|count) … (out|off|out of it|aside from it), knock off,
  knocking off, discounting, (dont|do not) care about
aside: >-
  excluded, aside, left out, not (included|counted), (doesnt|dont|does not|do not) count,
  (taken|stripped|filtered|knocked) (out|off) of it, excepted, omitted, ignored, not withstanding, out of it,
  out of the (total|count|figure|picture)
over: >-
  over, more than, above, greater than, exceed(s|ing), in excess of, longer than, older than, >, upwards of,
  higher than, beyond, north of, more then, greater then, bigger than, larger than, upward of, in excess, topping, gt
under: >-
  under, less than, fewer than, below, lower than, <, beneath, shorter than, south of, less then, fewer then,
  smaller than, underneath, lt, slipped (under|below), dipped (under|below), dropped (under|below),
  fallen (under|below)
at_least: at least, >=, ≥, no (less|fewer) than, [a] minimum of, (minimum|min) of, atleast, not (less|fewer) than
at_most: >-
  at most, <=, ≤, no more than, [a] maximum of, not more than, (maximum|max) of, atmost, not (exceeding|above|over),
  no (higher|greater) than, up to a maximum of
or_more: or (more|above|over|longer|higher), and (above|over|up)
or_less: or (less|fewer|below|under|lower), and (below|under)
most: >-
  most, the most, highest, greatest, max, maximum, descending, high to low, most of, leading, peak,
  the (bulk|lions share) of, highest first, biggest first, largest first, (most|highest) to (least|lowest), busiest,
  (snowed under|swamped|overloaded|buried) with, snowed under, overloaded, furthest, farthest, deepest, high,
  more (of|) than any(thing|) (other|else), more than (all the others|the rest), above all
most task: (longest|biggest|heaviest|fullest) (queue|list|workload|load|plate)
most stock: >-
  (heaviest|longest|deepest) on, most (plentiful|abundant|stocked|numerous), best stocked, better stocked,
  have [the] most of
least: >-
  least, the least, lowest, fewest, smallest, bottom, ascending, low to high, poorest, weakest, hardly, barely,
  scarcely, lowest first, smallest first, (least|lowest) to (most|highest), quietest, tiniest, scarcest,
  next to (no|nothing), the other end [of the (list|scale)], bottom end, tail end
least stock: (lightest|thinnest) on, least (plentiful|abundant|stocked), worst stocked, have [the] least of
largest: largest, biggest, bulkiest
top: top, rank[ed|ing|ings], leaderboard, league table, sort[ed], order(ed|) by
first: first, 1st, former
second: second, 2nd
third: third, 3rd
final: last, last one, latter
best: best, ideal, suitable, optimal, good (spot|place|home) for, recommend[ed], suggest[ed|ion]
worst: >-
  worst, ugliest, nastiest, scariest
oldest: >-
  oldest, longest, earliest, soonest, nearest, longest waiting, stalest, most overdue,
  (waited|waiting|open|sat|sitting) [the] longest, longest (standing|outstanding|open), oldest first,
  (goes|go|going) off (first|soonest) of all
oldest expiry: >-
  (closest|nearest) to (expiry|expiring|[its|their] date), shortest (date|dates|shelf life|life|dated),
  least (shelf life|life|time) left
newest: >-
  newest, latest, most recent[ly], last few, freshest, most up to date, newest first, latest first, very last,
  last (couple|handful) of
fast: >-
  fast[est|er], quick(est|er), (fast|quick)[est] (mov(ing|er|ers)|turning),
  (move[s]|moving|turn[s]|turning) [the] (fast[est]|quick(ly|est)),
  (whizz|whiz|fly|flies|race|races|zip|zips|churn|churns|cycle|cycles|rotate|rotates|shift|shifts|go|goes) [through|round] [the] (fastest|quickest),
  speediest, rapid[ly], brisk, high velocity, (fast|quick) (sellers|shifters|runners), runners, nippy, nippiest,
  zippiest
slow: >-
  slow[est|er|ly], slow[est] (mov(ing|er|ers)|turning), (move[s]|moving|turn[s]|turning) [the] slow(est|ly), sluggish,
  stagnant, dead stock, deadstock, gathering dust, collecting dust, not moving, barely moving, overstock[ed],
  shelf warmers,
  (not|isnt|arent|aint|never|hardly|barely|wont|dont|doesnt) (shifting|shift|budging|selling at all|turning [over]),
  (isnt|arent|aint|hardly) moving,
  [just] (sitting|sat) [there|around] (taking up space|doing nothing|gathering dust|collecting dust|unsold|idle on the shelf),
  dust (collectors|gatherers|magnets), non (movers|moving), nonmoving, slowmovers, slow (sellers|shifters|stock),
  dead (weight|wood|inventory|lines|items|skus), dormant, stagnating, laggards, dogs of the range, low velocity,
  (excess|surplus|aged|idle) (stock|inventory), too much (stock|inventory) [of], over stocked,
  (tying|ties|taking|takes) up (space|room|cash|shelf space) (without selling|and not (selling|moving)),
  (hardest|hard|difficult|toughest|slowest) to (shift|sell|move)
most ship: >-
  best sell(er|ers|ing), bestsell(er|ers|ing), top sell(er|ers|ing), (sold|sell[s]|selling) [the] best, most popular,
  hottest, hot sellers, biggest (seller[s]|mover[s]), top mover[s], flying off the shelves,
  (flying|fly|flies|flew) (out [the door]|off [the] (shelf|shelves)), (selling|going|sold|went) like hot[ ]cakes,
  hot (items|products|skus|lines|cakes), (star|top|best) perform(er|ers|ing), big (sellers|movers|hitters),
  most in demand, in (highest|most|greatest) demand, popular, (biggest|top) (shippers|runners), crowd pleasers,
  best shifters
least ship: >-
  worst sell(er|ers|ing), (sold|sell[s]|selling) [the] worst, least popular, slowest sell(er|ers|ing),
  (worst|poorest|weakest|bottom) perform(er|ers|ing), (poor|weak|bottom|lowest) sell(er|ers|ing), unpopular,
  least in demand, flops, duds, (barely|hardly|scarcely) (sold|shipped|sell|sells|went out) [at all]
compare: >-
  compar(e|es|ing|ison), growth, grow[n], grew, increase[d], decrease[d], up or down, (go|gone|went|going) (up|down),
  more or (less|fewer), better or worse, higher or lower, rise, rose, risen, fall, fell, drop, decline[d], stack[s] up,
  busier, (do|did|doing|done) [any] (better|worse), better, worse, quieter, slower or faster, busier or quieter,
  (picked|picking) up or (slowed|slowing) [down], (dropped|dropping|tailed|tailing|fallen|falling) off,
  (ahead|behind) or (behind|ahead), side by side, contrast, (measure|measures|match|matches|shape|shapes) up, uptick,
  downturn, improv(ed|ement) on, swing, growing, shrinking, rising, increasing, decreasing, declining,
  (bigger|better|busier|smaller|quieter|worse) (month|week|day)
compare than: >-
  vs, versus, against, compared (to|with), than, relative to, (up|down) (on|from), stack[s] up against,
  (compared|comparing|comparison) (against|with|to), in comparison (to|with),
  as (against|opposed to|compared to|compared with), (measure|measures|match|matches|shape|shapes) up (to|against),
  (set|weighed|benchmarked) against, v, vis a vis, (look|looks|looking) next to, next to, beat[s|ing], outdo[ing],
  outpacing
compare previous: (week|month|day|period) (on|over) (week|month|day|period), wow, mom
previous: >-
  [the] (week|month|day|period|one) before [that|it], [the] (previous|prior|preceding|last) period, before that,
  [the] (week|month|day|period|fortnight|one) (prior|previous|earlier|preceding) [to (that|it)],
  the (preceding|one previous|previous one|prior one), (prior|previous) to that, [the] fortnight before [that]
daily: >-
  daily, (per|by|each|every) day, day by day, day to day, by date, trend[s|ing], over time, (which|what|busiest) day[s],
  days, (a|one) day at a time, on a (daily|day by day|per day) basis, (for|on) each day, per diem, by the day, everyday,
  (quietest|best|biggest|peak|slowest|heaviest) day[s], (day|daily) (breakdown|split), day wise, daywise, day for day
rate: >-
  rate[s], ratio[s], percent[age], pct, %, proportion, share of, fraction, per cent, percentage wise, hit rate,
  what (share|part|portion), portion, how much of the time
where refer: (point|direct) me to (it|them)
where: >-
  where, wheres, whereabouts, where abouts, locate[d], where (can|do) i (find|get|pick|grab), somewhere to, whr, wer,
  were (is|are|can i find|do we keep), whered, wherever, whereabout,
  (cant|cannot|can not|couldnt|unable to|struggling to|trying to) (find|locate|spot|track down),
  (hunting|searching|hunted|searched|looked [everywhere|all over]) for, (lay|get) (my|our) hands on,
  where to (find|get|look for|pick|go for), where (would|will|should|might|could) (i|we) (find|look for|go for|get),
  which way (to|for|is), (take|send|lead|guide|steer|point) me (to|toward|towards), directions to,
  (in|at) (what|which) place, home (of|location), direct me (toward|towards), (head|heading|headed) (to|for),
  where (to|from) ?, everywhere (its|it has) been, (point|steer) me in the direction of, in the direction of, direction,
  point (me|us) at
where location: (pick|picking|home|storage|bin) location[s] (for|of)
when: >-
  when, whens, what (time|date), date[s], how soon, how long, eta, since when, wen, whn, whend,
  what day (is|was|did|does|will), (by|until|till) when, at what (point|time|date), (on|by) (what|which) date,
  how long ago, timing, timeline
who: >-
  who, whos, whom, who all, whod, whove, which (person|individual), by whom, to whom, who else
who have: who got, whos got
why: >-
  why, how come, reason[s], explain, cause, what(s| is|) (the) (reason|problem|issue|matter), wrong with, what gives,
  whys, y is, y has, why on earth, how is it that, whats the (deal|excuse|explanation|cause|trouble), for what reason,
  on what grounds, explanation, account for, accounts for, what (caused|causes|is causing),
  whats (causing|behind|wrong), (what|whats) (went|gone|has gone) wrong, root cause, how so,
  (require|need|want|expect|demand) an explanation, what happened ?, (who|what) is sitting on

# Stock
stock: >-
  stock[s], inventory, inventories, inv, in stock, on hand, onhand, soh, qoh, stock level[s], inventory level[s],
  stock on hand, balance[s], level[s], (stock|inventory) (position|count|check), on the (shelf|shelves|books),
  in (store|storage), holdings, physically, supply, supplies, stk, physical (stock|quantity|qty|units),
  book (stock|quantity|qty), system (stock|quantity|qty), stockholding[s], stock holding[s], stock situation,
  in inventory, on site, onsite, in house, in the building, quantity on hand, on our hands, to hand now, stok, stck,
  invty, invt, stock wise, stockwise, (on|in) (the|our) (racks|racking|shelving), on (our|your) (shelves|books),
  in the (stores|bins), on hands, in hand, oh qty, o / h, stock in hand, (present|current|total|our) holding,
  stock (figure|number|total|status|quantity|qty|balance|situ|picture|report|statement|list|take on hand)[s],
  units on hand, shelf stock, still on the (shelf|shelves|racks), the cupboard
available: >-
  available, availability, avail, usable, useable, sellable, saleable, salable, pickable, shippable,
  free (stock|to (use|sell|pick|ship|allocate|promise)), atp, (available|ready) to (promise|sell|use), unreserved,
  unallocated, unlocked, uncommitted, spare,
  can (i|we|be) [actually|still|really] (use|used|sell|sold|promise|allocate), (that many|many|are|is) free, free units,
  free quantity, free to (go|commit|take), commit [to], can (be|we|i) commit[ted], good to (go|sell|ship), open to sell,
  net available, unrestricted, usable stock, not (reserved|locked|allocated|spoken for), to (play|work) with, offer,
  avl, avbl, avlbl, availble, going spare, up for (sale|selling),
  (free|fit|ok|okay|good|open|clear|cleared) (for|to) (sale|sell|use|picking|orders|allocation|ordering|order from),
  (available|free) (for|to) (despatch|dispatch|shipping|shipment|ship|sale|use|picking|pick|order|orders|allocation|allocate|call off|draw),
  for sale, at (our|my) disposal,
  (can|could) (i|we) [actually|still|really|safely] (offer|commit|draw on|touch|get at|call off|quote),
  (i|we) can [actually|still|really|safely] (use|sell|promise|offer|allocate|commit),
  not [already|yet] (promised|committed|earmarked|tied up|claimed by orders), unencumbered, unpromised, orderable,
  promisable, free balance, free qty, on offer,
  (can|could) (i|we) (actually|still|really|safely) (ship|send|pick|dispatch|despatch),
  (isnt|arent|not) (tied up|spoken for|reserved|locked|allocated|committed),
  (ok|okay|fine|safe|alright) to (ship|send|pick),
  (once|after|when) you (take off|take out|subtract|remove|deduct) the (reserved|locked|allocated|reservations) [stock|units|ones],
  (net of|less|minus) (reservations|allocations|whats (reserved|locked|allocated)), can (i|we) safely promise,
  free and clear, [the] most (i|we) (can|could) (ship|send|sell|promise), ours to sell, free for us to sell
"!available": >-
  unavailable, unusable, unsellable, unsaleable, unpickable,
  (cant|cannot|can not) (be used|be sold|use|sell|i use|we use|we sell), not (for sale|fit for (sale|use)), off limits,
  out of bounds, untouchable, unsalable, non (sellable|saleable|usable|available), (cant|cannot) (touch|be touched),
  (wont|will not|doesnt) (release|allocate|let (me|us) (have|use|pick|take|allocate)),
  can only (sell|ship|use|pick|allocate|have) (some|part|a few|a bit) of, (cant|cannot) (i|we) (allocate|have|touch),
  (cant|cannot) allocate
locked: >-
  locked, locked up, reserved, allocated, committed, reservation[s], allocation[s], locks, tied up, earmarked,
  spoken for, ring fenced,
  (promised|pledged|assigned|committed|allocated|reserved|held|set aside|put by|booked) (to|for|against) [open|other|existing|customer] orders,
  already (promised|claimed|taken by orders), (hard|soft) allocated, bagsied, under (lock|reservation), on reserve,
  in reserve, rsvd, alloc, called for, tied to orders, tied to, got someones name on
lock: >-
  lock, reserve, put a (lock|hold) on, place a (lock|hold) on, set aside, lock (up|down), earmark, ring fence, allocate,
  hold back, (put|set|keep|place|pop|stick) (aside|by), (to|on) one side, ringfence,
  put a (reservation|block|reserve) on, slap a (lock|hold) on, (stick|pop) a (lock|hold) on, block (off|out), bagsy,
  tie up, keep back, cordon off, freeze (up|off), (quarantine|freeze) off,
  (put|set|keep|stick|pop|place|lay|tuck) … (aside|to one side|on one side|on hold|by), hold … back,
  (ring fence|block|fence) … off, keep … back,
  (need|want|get|have) … (held|reserved|locked|set aside|put aside|put by|earmarked),
  (need|want|get|have) … (ring fenced|ringfenced|frozen|blocked|put on hold), (stick|pop|slap|place) a reservation on
release: >-
  release, unlock, unreserve, free up, (remove|lift|take off|clear) the (lock|hold) (on|from), let go [of],
  (take|lift|drop|cancel|undo|pull|release) the (lock|hold|reservation|block) (on|off|from),
  take (off hold|the hold off), off hold, unhold, unblock, un (lock|reserve|hold|block), de[ ]allocate, unallocate,
  (put|give|hand) back (into|to) (stock|available|circulation), back into (circulation|available [stock]|free stock),
  (hold|lock|reservation) (can|may|should) (come off|be (lifted|removed|released)), (can|may) come off [hold],
  can be (released|unlocked|freed [up]), (give|hand|put) back (the|those), (take|get|pull) … off hold, (free|open) … up,
  let … go, (put|give|hand) … back, let … go free, (need|want|get|have) … (released|unlocked|freed|freed up)
released: released, unlocks, releases, (was|were|been|got) unlocked, unlocking
damaged: >-
  damaged, damage[s], broken, defective, faulty, spoil(ed|t), busted, bad stock, dmg, crushed, smashed, dented, cracked,
  torn, ripped, bashed, squashed, knackered, wrecked, ruined, trashed, breakage[s], dmgd, duff, write off stock,
  in bad (condition|shape|nick), banged up, beat up, bust, mangled, defect[s], imperfect
frozen: frozen, frozen status, quarantine[d], in quarantine
good: >-
  good, undamaged, intact, good condition, in good (condition|shape), sound, healthy, in good nick, sound condition,
  in (perfect|sellable|saleable|mint) condition, first quality, a grade,
  in (decent|good|fair|working|top) (nick|order|shape|condition)
hold: on hold, held, onhold, hold status, suspended
blocked: >-
  blocked, blocking, block[s|er|ers], held up, hold[ ]up, holding [it|them] (up|back), held back, at risk, stopping,
  preventing, keeping it from, in the way, hold[ ]ups, the snag, the catch, the bottleneck, held for, in jeopardy,
  in trouble, jeopardi(s|z)ed, impacted, causing the delay, delaying, slowing,
  (keeping|stopping|preventing|holding) (it|them|this|that) (from|here), (whats|what is|what s) keeping,
  (standing|stands|stand|getting|gets) in the way [of], (hang|hold)[ ]up[s] (on|with), hangup[s], hitch, snag[s],
  sticking point, obstacle[s], roadblock[s], showstopper[s], impediment[s], hinder(ing|ed), imped(ing|ed),
  hamper(ing|ed), obstruct(ing|ed), gumming up, taking so long with, (whats|what is) it waiting (on|for), hung up on,
  in danger, under threat, threatened, exposed, in doubt, (not|isnt) moving forward, stuck on, waiting on stock,
  waiting for stock, the delay (with|on), the hold[ ]up (with|on)
disabled: >-
  disabled, inactive, deactivated, out of (service|use|order), decommissioned, closed off,
  out of (action|commission|operation), (switched|turned|shut) off, taken out of (use|service),
  not in (service|operation), offline, unserviceable, retired, mothballed, (coned|taped|cordoned) off,
  (not allowed|forbidden|banned|barred) (to use|from use), not to be used, (closed|shut) (bins|locations)
negative: >-
  negative[s], below zero, less than zero, under zero, minus (stock|quantit(y|ies)), in the red,
  (into|in|gone|went|showing|at|a) [the] minus, minuses, into the red, sub zero stock, neg,
  minus (figure|number|balance)[s], overdrawn, oversold, below nothing
zero: zero, nil, zeros, zeroes, zeroed [out], 0
nonzero: non zero, nonzero, (above|more than|greater than|over) (zero|0), actually in stock
low: >-
  low, (running|getting|run|runs|gone|going) low, low on, running (thin|down), thin [on], light on, understock[ed],
  under stocked, insufficient, scarce, dwindling, (nearly|almost) (out [of stock]|gone|sold out|empty on),
  (about|close|going) to run(ning|) out, running out [of], critical[ly low], too low, dipped,
  (stock|inventory) (alert[s]|warning[s]|alarm[s]), tight,
  (at risk|in danger|on the verge|on the brink) of (stocking|running|selling) out, stocking out,
  (getting|looking|running) (thin|tight|short), on the low side, nearly (empty|depleted|exhausted|finished),
  down to the last few, last few units, less than (we|it|they) should [have|be], not enough of, need[s] attention,
  under target, below target, in short supply, under stock, critically, red zone, breach(ed|ing), depleting,
  running dry, sparse, skimpy, scant, meag(er|re),
  (looking|getting|running|bit|little|pretty|very|too|kinda) (light|lean|sparse|bare|slim|skinny|scarce),
  thin on the ground, (running|run) on (fumes|empty), on fumes, scraping the [bottom of the] barrel,
  down to (the|its|their|our) (last (few|legs|bits|handful|couple|box|case)|dregs|wire|bare bones),
  (hardly|barely|scarcely) any [left|stock], not (much|many|a lot) left,
  (nearly|almost|just about|about to|close to|soon) (run out|ran out|sell out|stock out|finish|be finished|out of),
  (going|gonna|likely|liable|set) [to] run (out|short|dry) soon, in the danger zone, danger (zone|level),
  (dangerously|worryingly|seriously) low, not (enough|sufficient) stock level, (few|little) (left|remaining),
  less stock, stock (is|are) less, lowstock, low stocks, running low on, on the way out of stock,
  (runs|ran) (thin|short), (under|below|beneath) the line,
  (below|under|lower than|less than|short of) (where|what) (they|it|we) (ought to|should) (be|have), (below|under) par,
  in the red zone, close to the (bone|wire|edge|knuckle), near the (bone|knuckle|edge|limit), sailing close to the wind
low safety: >-
  (dropped|fallen|fell|slipped|dipped|gone|sunk|sank|crashed|broken) (through|past) [its|their|the] (safety (stock|level)|minimum[s]|min|reorder (point|level)[s]|threshold[s]|buffer),
  (miss|misses|missing|missed|shy of|off|adrift of) (its|their|the) (safety (stock|level)|minimum[s]|min|reorder (point|level)[s]),
  (at|hit|reached) (its|their|the) reorder (point|level)[s]
safety: >-
  safety (stock|level|stock level|threshold|line|buffer|quantity)[s], safety,
  (min|minimum|minimums|mins) [stock] [level|levels|quantity], (reorder|re order) (point|level|threshold)[s],
  threshold[s], buffer [stock], par [level|levels], rop, safe level[s],
  (min|minimum|safe|target|floor) (qty|quantity|quantities|amount|holding), min max, safety net, safety margin,
  safety stocks, (trigger|alert|warning) (level|point)[s], replenishment (point|level)[s], cushion,
  (agreed|required|set|stipulated|prescribed|specified) (minimum|min|level)[s] [level],
  (min|minimum) (stock|inventory) (holding|requirement|threshold)[s], safe stock, security stock, safety inventory,
  (reserve|backup|base|floor) (level|stock level)[s], low water mark, water[ ]line, ss level,
  reorder (line|mark|trigger), order point[s], rol, msl, comfort level, (min|minimum) (line|mark), against safety stock,
  against (the|its|their) (min|minimum|safety (stock|level)), (as|is) the floor for, (the|our) floor (for|on) stock,
  safety mark, (minimum|min|least) (we are|were|we re|we) (meant|supposed) to (keep|hold|have|carry), [the] red line,
  (its|their) floor, (the|our) floor weve set
safety record: >-
  (min|minimum|safety stock|reorder point|safety level) [is] set (at|to), what minimum are we holding
reorder: >-
  reorder[ed|ing|s], re order[ed|ing], restock[ed|ing], re stock[ing], replenish[ed|ing|ment], replen, top[ping|ped] up,
  (order|buy) more [of], (need|needs) (ordering|buying), should (i|we) (order|buy), (do we|do i) need to (order|buy),
  resupply, refill[ed|ing], need more [of], (purchase|shopping|buy|buying|purchasing) list, go on order,
  (to|should) be (ordered|reordered|bought), (need|needs|have) to (order|buy|purchase), to (order|buy), order again,
  order in, get more [of|in], bring in more, raise (a po|pos) for, stock up [on], due (a|for a) top up,
  (get|getting|put|putting|go|going|be) (back|) on [re]order for, (be getting|be putting|get|put) on order,
  (want|wants|wanting|need|needs|needing|could do with|could use|due|due for|ready for) [a] (top up|topup|refill|restock|reorder|topping up|replen),
  top ups, topup[s], (get|getting) (some|more|some more) in, (need|needs) (getting|bringing) in,
  (be|need) (buying|ordering|purchasing), (i|we) (should|must|ought to|had better|better) (order|buy|purchase),
  (must|ought) (i|we) (order|buy), re (buy|supply|up|fill), rebuy, procure, replenishments,
  (order|reorder|replen) (suggestion|proposal|candidate)[s], put in an order for more,
  (time|need) to (order|buy) [more], call off more,
  (requiring|require|requires|in need of|calling for) (replenishment|replenishing|reordering|restocking|a top up),
  (need|needs) ordering in, could do with (bumping|topping|building) up,
  (need|needs) to be (reordered|ordered|restocked|replenished|topped up), (ask for|get|order) more of
out_of_stock: >-
  out of stock, oos, stock[ ]out[s], stocked out, sold out, (run|ran) out [of],
  (completely|totally|all|fully|clean|flat) out [of|of stock], (are we|we are|we) out of, (none|nothing) left, depleted,
  exhausted, all gone, run dry, (totally|completely|entirely) (gone|empty),
  (zero|0|nothing|none) (in stock|on hand|on the shelf), cleaned out, wiped out, dried up, none of, no units,
  (none|nothing) (remaining|available), down to (zero|nothing|0), hit zero, bare,
  (fresh|right|plumb|straight|plain|clear) out of [stock], (bugger|sod|naff|sweet|jack) (all|fa) [of|left], zilch, nada,
  nowt left, (not|havent got) a single (one|unit|piece) [of|left], no more (stock|left|inventory),
  (stock|goods|product|item|items|products) (is|are|has|have) finish[ed] [already], finished stock already,
  stock (finish|finished|over|nil), nil (stock|balance), (run|ran|runs) (clean|right|completely|totally) out [of],
  gone to zero, (sitting|sat|showing|stand|standing) at (zero|nil|0), flatlined, bone dry, tapped out, outta stock,
  outta, out of stocks, outofstock, o / s, used up completely, empty shelves, cupboard is bare,
  (none|nothing) (at all|whatsoever) [left|of], (we|you) (dont|do not) have any [more] of,
  (havent|have not) got any [more] of, non stock, outs, runs out [of],
  sold (through|right through|clean through) (anything|of), completely sold through, shelves are bare, bare shelves,
  gone (altogether|completely|entirely), none of whatsoever, at zero, [hit] rock bottom
short: >-
  short, short (on|of|by), shortage[s], shortfall[s], deficit[s], missing, lack[ing], gap[s],
  (fall|falls|falling|come up|came up|comes up) short, under counted, undercount[ed|s], backorder[s|ed], short shipped,
  (less|fewer) than (the system|the books|book|expected|recorded|the record[s]|planned|ordered) [said|says|showed|shows],
  short delivered, under delivered, shy [of|by], (came|come|comes|coming) (up|in|out) (light|under|low),
  (was|were|counted|count) light, (owed|owing) [to us], light by, short (changed|counted|count[s]), (lack|want) of,
  caught short, unders, not all there, (less|fewer) than (we|i) (expected|thought|had on the (system|books)),
  (were|was|came out|ended up) down, down on the (books|system)
short stocktake: down on the (count|stocktake), (came|come) up light on the count
and whether enough: and (have we got|do we have) (it|them|that much|that many)
enough: >-
  enough, sufficient, cover[s|ed], covering, adequate, ok (for|on), okay (for|on), good (for|on), plenty,
  stretch(es|) [far enough], suffice[s], (alright|all right|fine|safe|sorted|set|covered|comfortable|golden) (for|on),
  above water [on], ample, (well|fully|adequately|sufficiently) stocked, go (round|around), enuf, enuff, nuff,
  in the clear on, stretch[es] to, get us through
on_order: >-
  on order, in transit, on (the|its|their) way, (on|en) route, enroute, on (the|its|their) way (in|to us|here),
  on the water, (heading|headed) (our way|to us), in the (post|mail) to us, coming, more coming, back in stock
batch: >-
  batch[es], lot[s], (batch|lot) (number[s]|no|code[s]|id), lote, batchs, btch,
  (lot|batch) (ref|refs|reference[s]|nos|ids|codes)
expiry: >-
  expir(e|es|y|ies|ation|ations), exp, (expiry|expiration|exp) date[s], best before [date|dates], bbd, bbe,
  use by [date|dates], sell by [date|dates], shelf life, (go|goes) (off|bad|out of date), good (until|till|through),
  fefo, (hit|hits|reach|reaches) (its|their) date, dated, in date, freshness, (use|sell|best) by, bb date[s],
  best if used by, life (left|remaining), remaining (life|shelf life), valid (until|till|through), validity, keep until,
  turn bad, expy, expirey, xpiry, (use|used|sell|best) (by|before) (end|day), bb, ubd, date (code|life)[s],
  date wise on, shelflife, (time|days|life) left on, before (it|they) (turn[s]|spoil[s]), lapse[s], perish[es],
  spoil[s], go (stale|sour|rotten|mouldy|moldy|past (its|their) date), (run|runs) out of (date|life),
  (pass|passes) (its|their) (date|use by|best before), end of (life|shelf life), time expire,
  (good|ok|okay|safe|fine) to (eat|drink|use) (until|till), left on (them|the clock|the date), how fresh, date wise,
  datewise, (ok|okay|good|fine|safe|alright) (on|for) date[s], (still|) (in|within) (date|code|shelf life|its date),
  shelf life wise, dies, die, to run before (it|they) (expire[s]|go[es] off), (left|still) to run,
  (wont|will not|isnt going to|arent going to) (make it|last|keep|survive) (to|until|till|past|through),
  (wont|will not) (make it|keep), ticking down to [its|their] (use by|expiry|date|best before),
  (wont|will not) last [another], on the clock, (wont|will not) see out, [or less] left on (it|them),
  (not going to|wont|will not|isnt going to|arent going to) make it (to|past|through)
expiry soon: >-
  expiring, (about|due|set|going|close|soon) to (expire|go off|go bad|expiry|expiring),
  near[ing] (expiry|expiration|[their|its] date), (close to|approaching) [their|its] (date|expiry|expiration),
  short dated, shortdated, short date[s], short shelf life, going (off|bad|out of date), on the turn, near dated,
  running out of (date|shelf life), (shelf life|expiry|expiration|date) (alert|warning|risk|watch)[s],
  at risk of (expiring|expiry|going off), (near|nearing|approaching|close to) the end of [its|their] (shelf life|life),
  (use|shift|clear|sell) (up|first) before, getting old, on its last legs, close dated, nearly (expired|out of date),
  almost (expired|out of date),
  (going to|gonna|about to|set to|due to|starting to|close to) (turn|spoil|perish|lapse|go (stale|sour|out of date)),
  (nearing|approaching|reaching|coming up (to|on)|getting (near|close to)|close to|near|pushing) [its|their|the] (use by|sell by|best before|bbd|bbe|expiry|expiration) [date|dates],
  short (life|coded|code|on (date|life|shelf life)), tight (date[s]|on date[s]),
  (dates|date) (running out|coming up|getting close), (need|needs) (using|eating) up,
  (need|have|got) to (shift|use up|clear|move|sell|get rid of) before (it|they) (go[es] (off|bad|out of date)|expire[s]|turn[s]),
  soon to be (expired|out of date), near expired, going to be (expired|out of date), on borrowed time, lapsing,
  spoiling, (use|using|eat|eating) up, (need|have) to use up,
  on the (verge|brink|point|cusp|edge) of (expiring|expiry|going (off|bad|out of date)|turning)
expired: >-
  expired, out of date, outdated,
  (past|passed|beyond|over) [its|their|the] (date[s]|expiry [date]|expiration [date]|best before [date]|use by [date]|sell by [date]|shelf life),
  gone (off|bad|out of date), went (off|bad|out of date), lapsed, stale, no longer (in date|good|fresh|sellable),
  not in date, (beyond|past|over|exceeded|outlived) [its|their|the] (life|shelf life|expiry), expired already,
  timed out stock, over date, ood, date expired, spoiled by date, past it, dead date[s], (past|passed) (its|their) best,
  (gone|went|already|is|are) past [its|their|the] (date[s]|use by|sell by|best before|bbd|expiry) [date|dates],
  (past|passed|beyond|over) [its|their|the] (bbd|bbe|exp), (gone|turned) (sour|stale|rotten|mouldy|moldy), time expired,
  life expired, out dated, outta date, out of (code|life|shelf life),
  (date|dates|shelf life|expiry [date]|use by [date]) (has|have|is|already) (passed|gone|elapsed|run out|over|ended),
  expd, perished, (need|needs) (binning|chucking|dumping|tossing), overdue (the|its|their) (shelf life|date|expiry),
  (shouldnt|cant|cannot) be (sold|shipped|used) because (its|it is|they are|theyre) (out of date|expired),
  (throw|chuck|toss|bin|write|dump) (away|out|off) because (its|it is|it has|theyre|they are|they have) (expired|out of date|gone off),
  (have|need|got) to (throw|chuck|toss) (away|out) because (its|it is|theyre) (expired|out of date),
  (exceeded|passed|outlived|reached) (its|their|the) (expiry|expiration|use by|best before) date[s], out of daters,
  (already|) gone over
managed: >-
  managed, manag(e|ing), management of, (expiry|batch) control[led], controlled, tracked, track[s] for,
  requir(e|es|ing), subject to
managed expiry: >-
  perishable[s], (expiry|shelf life|expiration) (management|tracking|control),
  track[s] (expiry|expiration|shelf life) [date|dates], date (controlled|managed|tracked),
  (watch|track|record|monitor|check|capture|manage|keep) [the] (dates|expiry dates|use by dates|best before dates) (on|for),
  (date|expiry) (sensitive|monitored), (carry|carries|come with|comes with) (a|an) (expiry|use by|best before) [date],
  fefo (managed|controlled|items|products)
"!managed expiry": non perishable[s], nonperishable[s]

# Places
location: >-
  location[s], loc[s], bin[s], slot[s], shelf, shelves, spot[s], position[s], place[s], bay[s],
  (bin|storage|pick) location[s], pick face[s], cell[s], pallet (position|space|spot)[s], locn[s], lctn,
  bin (number|no|code|loc)[s], (rack|shelf|storage|bin|racking) (space|position|slot|spot)s, pigeon[ ]hole[s],
  cubb(y|ies), hole[s], pickface[s], pick (slot|bin|spot)[s], berth[s], (shelf|rack) (number|no)
zone: zone[s], area[s], section[s]
"@zone=receiving": >-
  (receiving|goods in|inbound|intake) (zone|area|dock|bay|section)[s],
  (still|sitting|sat|stuck|whats|anything) in (goods in|receiving|intake)
"@zone=shipping": (shipping|dispatch|despatch|outbound|goods out|loading) (zone|area|dock|bay|section)[s]
"@zone=picking": (picking|pick) (zone|area|section)[s]
"@zone=storage": (storage|bulk) (zone|area|section)[s]
rack: rack[s], racking
floor: floor, floor stack[s], ground
aisle: aisle[s]
empty: >-
  empty, vacant, unoccupied, unused, (nothing|no stock) (in|on) (it|them), not in use,
  (sitting|standing|lying) (empty|idle|vacant), unfilled, with nothing (in|on) [it|them], not being used,
  hold[ing] nothing, (have|has|with) no (stock|inventory) in [it|them],
  (nothing|nowt|nought|naught|no stock|no goods|no product|zero stock|not a thing) (in|on|inside) (em|them|it|there),
  (nothing|nowt) (stored|inside|in), (going|standing|sitting|sat|lying) (begging|bare|spare and empty|unused|free),
  bare (shelves|bins|racks|slots), cleared out, emptied, mt, blank, up for use,
  nothing (whatsoever|at all) in (it|them)
empty location: gaps in the (racking|racks|shelves|shelving), holes in the (racking|racks), empties
free: free, freed
emptiest: emptiest, least (full|occupied|used|utili(s|z)ed|filled), most (empty|room|space|free space)
full: >-
  full, fill (level|rate)[s], fullness, filled [up], how full, packed out, crowded, maxed out, at capacity,
  (close|near) to (full|capacity), bursting, chock a block, rammed, crammed, overflow[ing], overfull, jam packed,
  stuffed, loaded, load factor, percent full, how busy (is|are) the rack[s|ing], chock[a|er|ers], chockablock,
  chock full, heaving, brimming, full (up|to the brim), (packed|stuffed|full) to the (rafters|gills|brim),
  (bursting|busting) at the seams, congested, cramped, saturat(ed|ion), topped out,
  how (packed|tight|loaded|stuffed) (is|are), fill (percentage|factor|ratio), maxed, to the brim, at (its|the) limit,
  how (near|close to) the top
fullest: >-
  fullest, most (full|occupied|used|utili(s|z)ed|filled|crowded|packed), (nearly|almost) full,
  (closest to|near) (full|capacity), (closest|nearest) to (overflowing|bursting|being full|capacity)
occupancy: >-
  occupancy, occupied, utili(s|z)ation, utili(s|z)ed, usage, in use, used [up], taken [up], using, occup(y|ies),
  how (used|crowded|packed), take[s] up, filled with stock, (are|is) taken, holding stock, spoken for space wise
refer space: >-
  (max|maximum|most) [that] it (holds|takes|can hold|can take), can it hold
space: >-
  space[s], room, capacity, headroom, fit[s], can (hold|take), can it take, (wiggle|elbow|breathing|spare|head) (room|space),
  (squeeze|cram|fit|get) (in|into) there, squeeze[s|d], cram, accommodate, spare capacity,
  (free|open|available|remaining|storage|shelf|rack|empty) (space|room|capacity) left, real estate, vacancy,
  (much|many) more (can|could) (i|we|you) (get|fit|put|squeeze) (in|into|on), (tying|ties|tie) up space,
  more (will|would|can) (go|fit) in, space wise, spacewise, capacity wise, how much more can, any give, give left,
  a bit of give
put: >-
  put, stow, stash, store, putting, drop off, slot in, a home for, (should|can|do|shall) (i|we) place, bung, stick, pop,
  park, plonk, chuck, dump, shove, drop (them|it|these|those),
  (stick|bung|pop|park|plonk|chuck|shove|tuck) (them|it|these|those|em) [away], offload, slotting, find a home for,
  home for, rack (them|it|these) [up], do you want (them|it|these|those),
  (should|shall) (they|it|these) go (in|into|to), want (them|it) put

# The ledger
movement: >-
  movement[s], move[s|d], moving, transaction[s], txn[s], ledger, history, activity, activities, log[s], entries, entry,
  postings, audit trail, stock card, changes, changed, (stock|inventory) (change|flow)[s], touched, bookings,
  ins and outs, comings and goings, stock (record|log|ledger)[s], bin card, kardex, paper trail, posted, posting,
  what happened (to|with), what (has|s) been happening (to|with), action[s], events, stock (moves|activity), journal,
  (been|has been|have been) (going on|happening) (with|to|in|at), (went on|gone on|happened) (with|in|at),
  (mess|messed|messing|muck|mucked|mucking|fiddling|tinkering|tinkered|tampering|tampered|meddling|meddled|playing) [about|around] with,
  touch[ing], mvmt[s], mvt[s], trans, trx, tx, txs, movs, toing and froing, in and out (record|log|history)[s],
  (transaction|movement|stock|activity) (trail|listing|statement|timeline), blow by blow, play by play, goings on,
  track record, audit log, statement of (movements|account), (thing|things) that happened (to|with|in|at),
  happened (to|with), been hit, hits
ship: >-
  ship[s], shipping, dispatch[es|ing], despatch[es|ing], (go|goes|going|get|getting) out, out the door,
  send[s|ing] [out], leave[s], leaving, sell[s], selling, sales, deliver, issue, shipment[s], issues, shift[s|ing],
  (get|getting) (away|out the door|off to), (head|heads|heading) out, (roll|rolls|rolling) out, ship out,
  (get|go|goes|going|getting) through, depart[s|ing|ure|ures],
  (leave|leaves|leaving) the (building|warehouse|dock|site|yard), shp, outflow[s], outgoings, offtake,
  (push|pushing|pump|pumping|move|moving) out, goods out, out of the door, knock out, crank out, churn out, bang out,
  (get|send|push|move) … out
ship did: >-
  shipped [out], dispatched, despatched, (went|gone|got) out [the door], sent [out], sold,
  left (the|our) (warehouse|building|dock|site), issued, delivered, moved out, pushed out, fulfilled, shifted,
  (got|gotten) (away|off|through), went through, (hit|on) the road, departed, (been|was|were|got) collected,
  (on|onto) the (truck|lorry|van|wagon), (rolled|headed|pumped|flew|knocked|turned) out the door,
  (rolled|headed|pumped) out, (sent|shipped) off, left (us|here|the (yard|depot|premises|shed)), shipd, shiped, shpd,
  (gone|went) (already|yet), already gone, gone or not, loaded out, made it out [the door],
  (taken|pulled|drawn|removed|picked|withdrawn) (out of|from), (took|pulled) out of, handed (over|off),
  handed [over] to the (carrier|courier|driver|haulier), (collected|picked up) by the (carrier|courier|driver|haulier),
  with the (carrier|courier), left yet, knocked out, cranked out, churned out, turned around,
  (went|gone|got) out (the|of the) (gate|gates|building|yard)
"!ship": >-
  unshipped, undelivered, unsent, unfulfilled, undispatched,
  (awaiting|waiting for|pending) (shipment|dispatch|despatch|shipping), to (ship|be shipped|be sent|be dispatched),
  (havent|hasnt|not|not yet) left, still here, still in the (warehouse|building), [still] not out,
  (hasnt|havent|not) (gone|moved) yet, sitting here, not on its way,
  [still] (not|hasnt|havent|aint|never) [yet] (gone|budged|shifted|gone anywhere) [out] [yet],
  (still|yet) to (go|leave) [out] [the door],
  (remain|remains|remaining|waiting|left) to (go [out]|be (despatched|dispatched|shipped|sent [out])),
  still (sat|sitting|stuck|stood|waiting|hanging around) (here|there|with you|in the (warehouse|building)),
  still with (you|us), not [yet] (send|sended) [out], un (shipped|sent), undespatched,
  (owe|owed to|owing to) (customers|clients), not away [yet], but not (gone|left|away), but (hasnt|havent) (gone|left)
receive: >-
  receive[s], receipt[s], arriv(e|es|al|als|ing), (come|comes|coming) (in|into), goods in, intake, take in, book in,
  grn[s], show up, (did|has|have|will) (it|they|everything) turn up, land[s|ing], get in, bring in, turn up, turning up,
  (take|takes|taking) delivery [of], (get|gets|getting) (here|delivered to us), (roll|rolls|rolling) in, reach us, recv,
  rcv, recieve, inflow[s], (hit|hits|hitting) (the|our) dock, (book|booking|check|checking) in, showing up,
  (coming|heading) (our way|to us), unload, rock(s|ing|) up, pitch(ing|) up
receive did: >-
  received, arrived, came into, (came|booked|checked|taken|took|brought) in, turned up, showed up, landed, recd, rcvd,
  unloaded, (took|taken) delivery [of], (got|gotten|made it) here, rolled in, reached us,
  (been|was|were|got) delivered to us, dropped off, receipted, goods receipted, recvd, rcvd in, reced, grnd, signed in,
  offloaded, (came|come) through the door, made it in, (put|placed|added|booked|went|gone) into, just dropped [off],
  just delivered, shown up, rocked up, pitched up, come through the door, came through the door
receiving: >-
  receiving, being (received|unloaded|booked in), (partly|partially|part|half) received,
  being (checked|booked|counted|scanned|signed|taken) in,
  (half|part|partly|partially|halfway) (unloaded|booked in|checked in), halfway through (receiving|unloading)
receiving order: (on|at) the dock being (checked in|booked in|unloaded|received)
inbound: inbound, incoming, inward[s], ib, i / b, inbnd, in bound, goods inward[s]
outbound: outbound, outgoing, outward[s], ob, o / b, outbnd, out bound, goods outward[s]
inbound outbound: >-
  in[s] (and|or|vs|versus|/|&) out[s], in out, out and in,
  (units|goods|stock|qty|pieces) in (and|vs|versus|/|&) [units|goods|stock|qty|pieces] out, in n out,
  (both|either) (ways|directions), in v out, (units|pieces|goods) in (units|pieces|goods) out
receive ship did: (came|come|went|gone|moved) in (and|or|vs|versus) [went|gone] out
throughput: >-
  throughput, volume[s], how busy, traffic, flow, handled, processed, how much (work|business), activity level[s],
  output, in and outbound, goods flow
transfer: >-
  transfer[s|red|ring], relocat(ed|ion|ions), (internal|bin|bin to bin|location) move[s], moved (between|around),
  xfer[s],
  (shuffled|shifted|swapped|switched|moved|shunted) (between|around|about|from (bin to bin|one (bin|location|place) to another)),
  shuffled, reshuffle[s|d], reslott(ed|ing), re (located|slotted|binned), rehomed, tfr[s], trf[s],
  bin (transfers|swaps|changes), (shuffled|shifted|swapped|switched|moved|moves) between (bins|locations|slots|zones),
  bin to bin (shuffling|moves|transfers), shuffling
adjust: >-
  adjustment[s], adjusted, correction[s], corrected, write off[s], written off, writeoff[s], adj, tweak[s|ed],
  (fiddle|fiddled|fudge|fudged|massage|massaged|doctor|doctored|alter|altered|amend|amended|override|overrode|edit|edited) (the|our) (numbers|figures|stock|count[s]|quantit(y|ies)),
  manual (change|edit|entr|fix|override|amendment)(s|es|y|ies|), amendments, write (on|up|down)s, written (on|up|down),
  wrote off, adjs, adjust(ments|ing) entries, true ups, overrides,
  (corrected|changed|adjusted|altered|edited|overridden|fixed) (by hand|manually),
  manually (corrected|changed|adjusted|altered|edited),
  (fiddling|fudging|massaging|doctoring|altering|editing|tweaking|changing|cooking) [with] the (stock|inventory|) (numbers|figures|books|counts)
trace: >-
  trace[d|s], tracing, traceability, track [down], follow, recall[ed], journey, genealogy, origin, provenance,
  (come|came) from, end[ed] up, life story, lineage, cradle to grave, end to end, (start|beginning) to (finish|end),
  chain of custody, (one up|forward[s]) (and|) (one down|back|backward[s]),
  (full|whole|life) (story|history|trail) (of|on|for) (lot|batch), life[ ]cycle, pedigree, (wound|wind|winds) up,
  ended up with, originate[d|s], sourced from, trail, mock recall, (trace|track) (back|forward), backtrack,
  who (received|bought|supplied), who got (it|them|lot|batch|any|some), where from, where (its|it has|it s) been,
  where did, (wheres|where has|where is) … ended up, where … ended up
closing: >-
  closing, ending, back (on|then), at the close, historical, month end, end of day balance, eod balance,
  at that (time|point), at the time, as (it|things|they) stood, stood at, at (close|closing) [of (play|business)],
  when (we|the (day|month|week)) (closed|ended|finished), (closed|ended|finished) (on|with|at) stock,
  point in time, eom balance, (carried|brought) forward, (wind|turn|roll) the clock back,
  (close|closed|end|ended|finish|finished) (out|) the (month|week|day) (with|on|at), wind back to, (stand|stood) at,
  as it was, as they were
times: times, how often, occasions

# Orders
order: order[s], ord, consignment[s], document[s], ords, odr[s], oder[s], ordr[s], order book, orderbook, call offs
order created: ordered (anything|something), (placed|put in|sent in|raised) (any|an) order[s]
outbound order: >-
  (sales|customer|shipping|delivery|dispatch) order[s], sos, s / o[s], (client|store|outgoing) order[s], outbounds
inbound order: >-
  asn[s], (receiving|supplier|receipt) order[s], pos, po, p / o[s], p . o .,
  (advance|advanced) ship(ping|ment|) notice[s], pre advice[s], supplier loads,
  (inbound|incoming) (deliver(y|ies)|shipment[s]), inbounds
inbound order overdue: suppliers (are|is) (keeping us waiting|late|running late|behind)
inbound order purchase: (supplier|suppliers|vendor) ['] (deliver(y|ies)|shipment[s])
inbound order due: >-
  (trucks|lorries|loads|wagons|trailers) (are we expecting|[are] (expected|due [in]|coming [in]|arriving)),
  (are we|will we be) getting (more|some more|any more), (do|will) we get (more|some more|any more),
  next (delivery|shipment in|drop|load)
delivery: >-
  delivery, deliveries, drop[s] made, drops
purchase: purchase[s|d]
return: >-
  return[s|ed|ing], rma[s], (sent|send|sending|came|come|comes|coming) back,
  (bounce|bounces|bounced|bouncing|boomerang|boomerangs) back, bounce backs,
  (sends|shipped|ship|brought|bring|given|give|handed|posted|mailed) back,
  (send|sends|sending|sent|bring|ship) (it|them|stuff|things) back, comebacks, send backs, rtn[s], rtv,
  (send|sent|sending|bring|brought) … back, boomerang[s|ed|ing], (get|getting|got|see) … back,
  (get|see) (many|much|a lot of) back
ordered: >-
  ordered, requested, planned, demand, demanded, required, needed, asked for, the paperwork,
  (the|their) (delivery note|packing slip|advice note|docket), advised, what (we|they) (asked for|were promised), plan,
  the plan, expected quantity, what we paid for, call[s] for
pending unstarted: not [yet] started, unstarted, (havent|hasnt) [been] started, (yet|still|waiting) to (start|be started)
pending: >-
  pending, queued, in the queue, unprocessed, untouched,
  not [yet] (begun|processed), (awaiting|waiting for) processing,
  (havent|hasnt|not|nobody has|no one has) [been] (touched|begun|looked at|actioned|kicked off),
  (yet|still|waiting) to (begin|be (actioned|processed)), unactioned,
  not [yet] (actioned|released|allocated to pick), pendng, pndg, in the hopper, on deck, yet to start receiving,
  (nobody|no one|noone) [has] [even] started [on]
waiting: waiting [for|on], awaiting, await[s], wait[s]
open: >-
  open, outstanding, unfinished, incomplete, backlog[ged], to do, todo, to be done, active, unresolved, in the pipeline,
  on (the|our|my) plate, uncompleted, undone, piling up, piled up, left to do, still to do, left to be done,
  (on|off) (his|her|their|your) (plate|list), (havent|hasnt|not) [yet] got (round|around) to,
  (still|) (hanging|kicking|knocking) (about|around) undone, still (hanging|kicking) (about|around),
  (want|wants|need|needs|needing) (doing|finishing|clearing|sorting),
  (still|yet|left|remaining) to (finish|clear|complete|be (finished|completed|cleared)), live, unclosed, backed up,
  stacking up, stacked up, (how far|how much) behind, loose ends, in the works, not (closed|wrapped up|sorted),
  (on|in) (the|our) (order book|to do list), (havent|hasnt|not) [been|yet] (processed|dealt with|handled|closed), pile,
  (still|) in the pile, (yet|still|left) to (get|work|plough|plow) through, got (lined|queued) up
"!start": (nobody|nobodys|nobody has|no one has) started [on]
in_progress: >-
  in progress, underway, under way, ongoing, in process, being (worked [on]|done|processed|counted), wip, started,
  running, on the go, in flight, mid way, (being|getting) (handled|dealt with|actioned|sorted|prepared|prepped),
  in hand now, on going, midway, half[ ]way [through|done], part[ ]way [through],
  (half|part|partly|partially) (done|finished|complete|completed), in the middle of, in motion, in play
done: >-
  done, complete[d], completion, finish[ed], closed [out], finali(s|z)ed, wrapped up, resolved, fully, in full,
  (all|been) (sorted|dealt with), done and dusted, signed off, knocked off, ticked off, concluded,
  the full (whack|amount|lot|quantity|monty), in (its|their) entirety, every last (bit|unit), in one piece, all there,
  all accounted for, cleared
cancelled: >-
  cancel(l|)ed, cancel(l|)ation[s], void[ed], called off, scrapped, axed, binned off, pulled by the (customer|client),
  (got|were|been|was) (pulled|killed|dropped by the customer), withdrawn, rescinded, aborted, annulled, cxl[d], cancld,
  struck off, (got|were|been) canned, (fell|fallen|fall|falls) through
urgent: >-
  urgent, rush [job|jobs], (high|top) priority, priority, expedite[d], express, hot, rushed, emergency, top prio, prio,
  hi pri, high pri[o], time (critical|sensitive), fast track[ed], red hot, pressing, on fire
urgent order: (asap|critical) orders, hot list
normal: normal [priority], regular [priority], standard [priority], ordinary, routine, low priority
overdue: >-
  overdue, over due,
  (past|passed|missed|beyond|over|blown) [its|their|the] (due [date|time|dates]|deadline[s]|cut[ ]off|sla|eta|ship date|expected date),
  behind [schedule], running late, should have [already], (was|were) (supposed|meant) to [have],
  (past|passed|missed|beyond) [its|their|the] (ship by|promised|dispatch|shipping|delivery|required) (date|time)[s],
  behind on, (slipped|gone|went|run|running) (past|over) [its|their|the] (due date[s]|deadline[s]|date[s]),
  breach(ed|ing) [the|their|its] (sla|deadline), out of sla, in arrears,
  (not|never) (arrived|shipped|come|turned up) on time, (was|were) due (already|earlier), already due, no show[s],
  (shoulda|shouldve|should of|should have|ought to have|was meant to have|were meant to have) [already], pastdue, od,
  o / d, (fallen|falling|fell|lagging|running|slipping) behind [on], lagging, slipping,
  (keeping|kept) (customers|clients|people) waiting, (behind|past) (time|target|plan), outside [the|their|our] sla,
  gone red, (due date|deadline)[s] (has|have|already|is) (passed|gone|past), over (the|their) time, out of time,
  (shoulda|shouldve|should have|should of|ought to have) (gone [out]|left|shipped|been (shipped|sent)) [by now|already] [(and|but) (havent|hasnt|didnt)],
  (blown|blew|bust|missed|overshot|overran) (the|their|its|our) (deadline|due date|date|window|slot|sla|cut[ ]off)[s],
  (let|) slip[ped] past (its|their|the) (deadline[s]|due date[s])
overdue inbound: >-
  (shoulda|shouldve|should have|should of|ought to have) (been here|arrived|come in|landed|turned up) [by now|already] [(and|but) (havent|hasnt|arent|isnt|didnt)]
late: >-
  late, delayed, delay[s], tardy, slipped,
  after [its|their|the] (due date[s]|deadline[s]|due time|cut[ ]off|promised date[s]), belated, lateness, too late,
  not on schedule, behindhand, missed (its|their|the) (deadline[s]|due date[s]|ship date[s]|cut[ ]off|sla), days late
on_time: >-
  on time, ontime, punctual[ity|ly], timely, timeliness, otd, otif, on schedule, sla,
  (met|meet|meeting|hit|hitting) (the|their|our) (deadline[s]|due date[s]), service level,
  (made|make|making) (the|their|its) (deadline[s]|due date[s]|cut[ ]off),
  (by|before|within|ahead of) [its|their|the] (due date[s]|deadline[s]|due time|promised date[s]|sla), in time,
  as promised, when promised, on time in full, delivery performance, shipping performance,
  when (they|it|we) (were|was) (meant|supposed|due|promised|scheduled|expected) [to], when (they|it) should [have],
  when we said [they would|we would|it would], (keeping|kept|keep) our (promises|word),
  (to|per|within) (schedule|deadline), on the dot, bang on time, promptly, promptness, dot performance, otp, difot,
  (schedule|sla|deadline) (adherence|compliance|attainment), (dispatch|despatch) performance,
  without (delay|being late),
  (keep|keeping|kept|meet|meeting|met|hit|hitting) our (delivery|shipping|dispatch|ship|promised) (promises|dates|commitments|targets|deadlines)
due: >-
  due, due (date|dates|time), deadline[s], expect(ed|ing), expect, scheduled, supposed to, meant to, promised, slated,
  cut[ ]off, schedule for, on the schedule, (delivery|dispatch|shipping) schedule, planned for, booked for, lined up,
  anticipated arrival[s], required by, needed by, wanted by, pencil[l]ed in [for],
  on the (cards|calendar|diary|docket|slate) [for], in the diary [for], down for, booked in for,
  (fall|falls|falling) due, owed by, wanted for, needed for, timetabled
due ship: >-
  (need|needs|have|has|got|must) [to] (ship|go out|go|be shipped|be sent|leave|send|get out|be dispatched),
  due (out|to ship|to go [out]|to leave), got (going out|leaving), (got|has|have|needs|need) to be (gone|out|away),
  down to (ship|go)
due receive: >-
  due in, due to (arrive|come in|land), got (coming in|landing|arriving), expect(ing|ed) in, are we expecting,
  owe[s] us [a]
created: >-
  created, placed, raised, entered, new, opened, logged, submitted, booked, creation, generated, taken,
  (dropped|rolled|flowed|came|come) in from customers, dropped in, keyed [in], put (on|into) the system, put through,
  punched in, lodged, (came|come) through, set up on, placed any, ordered (anything|something) new
pick: pick[s], picking, pick (list|job)[s], wave[s]
pick did: picked, pulled and (packed|staged), been pulled
picking: being picked, in picking, mid pick, (currently|still) picking, (partly|partially|part|half) picked
"!pick": unpicked, to (pick|be picked)
ready: >-
  ready, ready to (ship|go [out]|be shipped|dispatch), packed, staged,
  (waiting|awaiting|ready) [for] (collection|pickup|pick up|the (truck|lorry|courier|carrier|van|driver)|loading|to be (collected|loaded)),
  ready to (leave|send|load|roll|despatch), ready for (dispatch|despatch|shipping|shipment), all set to go, boxed up,
  (and|) waiting to go [out]
ready order: >-
  picked and [just] [sat|sitting] waiting [for (collection|pickup|the truck)], picked and ready [to (go|ship)]
tracking: >-
  tracking [number|numbers|no|code|id|info|ref], waybill [number], awb, parcel [number],
  (courier|consignment) (number|ref), track and trace [number],
  (tracking|trace|track) (reference|link|details|nr|num|#), con note [number], consignment note, pro number,
  (shipping|shipment|delivery|parcel|carrier|express) (number|ref|reference|no), trk, airway bill, air waybill,
  docket number, trk (no|number)
fulfil: >-
  fulfil[l|s|ls], fulfil(l|)ment, fulfil(l|)able, fulfilling, fill, satisfy, meet, hono[u]r, have what we need,
  keep up with, make good on, get (them|it|everything) [all] out, good for, able to ship, manage all,
  (clear|clearing) (the|our) (order book|backlog) with,
  (get|getting) (them|it|everything|these|those) [all] (away|out the door|filled), (have|got) (we|) the stock (to|for),
  have we the stock, make good, deliver on, come through on, cope with, service (all|the|every), (make|hit) all,
  what do we need to get, (sold|promised|taken orders for) that we (dont|do not) have, oversold on
can fulfil: >-
  can (i|we) (promise|offer|sell|give|quote) (a|the|this|my) (client|customer),
  can we (do|manage|cover|handle|swing) (it|that|this|them)
"!fulfil": >-
  unfulfillable, unfillable, (let|letting) down, disappoint, (have|need|going) to short, short ship,
  go (unfilled|unfulfilled|short), (cant|cannot|wont|can not) (make|manage), (cant|cannot|can not|wont) be filled
difference: >-
  differen(ce|ces|t), discrepanc(y|ies), variance[s], mismatch[es|ed], diff[s], differ[s|ed],
  (didnt|did not|dont|doesnt|do not|does not) (match|tally|add up|agree), deviation[s], off by, (was|were|came out) off,
  errors, miscount[s|ed], (didnt|dont|doesnt|did not|do not) (line up|square|reconcile), out of (line|sync|whack),
  (was|were) wrong, inconsisten(t|cy|cies), gaps between, delta[s], anomal(y|ies), over(s|) (and|or) (under|short)[s],
  plus (and|or) minus, (out of|off) (kilter|step|balance),
  (not|arent|isnt|werent|wasnt) (matching|tallying|adding up|agreeing|lining up),
  (disagree|disagrees|disagreed|diverge|diverged|deviate|deviated), at odds, adrift, tallied wrong,
  mis (match|count)[es|s|ed], ups and downs, pluses and minuses, discreps, var, (say|says|show|shows) one thing and,
  (say|says|show|shows) (another|something (else|different)|otherwise), (any|) surprises, far (off|out)
match: match[es|ed], agree[s], reconcile[d]

# Work
task: >-
  task[s], job[s], work, workload[s], assignment[s], work orders, ticket[s], queue, to dos, todos, chores,
  work (items|list|queue), worklist, supposed to be doing, should be doing, busy with, workin on, doing, tsk[s], duties,
  errands, (work|job|task) (load|sheet|card|board)[s], to do list, action items, (been|be) given to do, jobs list
task in_progress: (operators|team|lads|staff|guys|people) working on
pick task in_progress: pickers working on
open task: >-
  (up to|busy on|tied up with) (right now|just now|at the (moment|minute)|now), got on (still|left|to do),
  (got|have|has) on (at the (moment|minute)|today ?), plate
putaway: >-
  putaway[s], put away[s], putting away, shelv(ed|ing), stowed, stowing, binned, put (on|onto) the (shelf|shelves),
  put (them|it|stuff) away, (be|been|being|get|got|getting) (racked|shelved|slotted|located|stored away|binned), racked,
  put (to|into) (stock|bin[s]|location[s]|the racks), ptwy, put ups, away yet, stowage, dock to stock, put … away,
  shelve[s], waiting for a (shelf|bin|home|slot)
stuck: >-
  stuck, stall(ed|ing), hanging, hung, jammed, (too|so|very|unusually) long,
  (for|taking) (ages|forever|a long time|a while), dragging [on], idle, lingering, timed out, aging, ageing,
  languishing, not (progressing|moved|been touched), no progress, gone (stale|quiet|cold), left hanging, forgotten,
  neglected, abandoned, long (running|overdue|outstanding), bottleneck[s|ed], longer than (it|they) should, overlong,
  frozen up, snagged, (ground|grinding|come|came) to a (halt|standstill|stop), at a standstill, halted, going nowhere,
  (not|isnt|arent|aint) (going|getting) anywhere, in limbo, bogged down, gummed up,
  (fallen|slipped|falling|slipping) through the cracks, left (to rot|lying|sitting|dangling),
  (sat|sitting|open|waiting|hanging|pending) (for|) (ages|forever|yonks|donkeys years|an age|way too long|far too long|too long|a long time|a long while),
  overrunning, dragging (its|their) (feet|heels), festering, dawdling, wedged, gridlocked, seized up, dead in the water,
  stagnated
operator: >-
  operator[s], worker[s], staff [member|members], person, people, employee[s], associate[s], user[s], assignee[s],
  team member[s], everyone, guy[s], op, ops guys, operative[s], warehouseman, warehousemen, handler[s], crew member[s],
  personnel, lad, bod[s], per head, labo[u]rer[s], storeman, storemen, storekeeper[s]
per operator: >-
  (spread|split|shared|divided|distributed) (across|between|among|over) the (team|crew|staff|pickers|lads),
  (per|by) head, (who has|whos got|who is doing|whos doing) what
pick operator: picker[s]
assigned: assigned [to], allocated to, given to, responsible [for], handling, claimed, owner of the task
"!assigned": >-
  unassigned, unclaimed,
  (nobody|no one|noone) (assigned|on (it|them)|has (taken|claimed|picked up)|is (assigned|on|working on)),
  (assigned|given) to (nobody|no one), (no|without [an]) (operator|assignee|picker) [assigned], up for grabs,
  (nobody|nobodys|no one|no ones|noone|noones) [has|is] (grabbed|taken|claimed|picked up|took|owns|got|doing|handling|touched|working [on]|been (given|assigned)),
  (not|havent|hasnt|arent|isnt) [been|yet] (grabbed|claimed|taken|given (out|to anyone|to anybody)|handed out|dished out|allocated to (anyone|anybody)|assigned to (anyone|anybody)),
  (no|without a|without an|with no|missing an) (owner|name|one|body|person|worker) (on|against) (it|them), ownerless,
  unowned, unmanned, orphan[ed|s],
  (need|needs|needing|awaiting|waiting for) (assigning|assignment|an operator|a picker|someone|somebody),
  (has|have|with) (nobody|no one|noone) (put their name to|claimed|taken|grabbed|picked up|signed up for|on them),
  (nobody|no one|noone) [has] (put their name to|signed up for|volunteered for),
  (nobodys|no ones|no|without a) name (on|against) (it|them), nobody on,
  need[s] (a body|someone|somebody|a name) [on (it|them)]
stocktake: >-
  stocktake[s], stock take[s], stocktaking, stock taking, (cycle|physical|blind) count[s|ing], counts,
  (stock|inventory) (counts|audit[s]), counted, counting, recount, physical inventory,
  (the|a|open|that|this) [stock|inventory] count, stk take, stocktak,
  stock (checks|tally|tallies|verification|reconciliation), cyclecount[s], cycle (check|audit)[s],
  inventory (taking|verification), recount[s|ed|ing], (recent|previous|ongoing) count,
  (wall to wall|perpetual inventory|pi|spot) count[s]
in_progress stocktake: mid (stocktake|count|stock take)
"!stocktake": (left|still|yet|remaining) to (count|be counted), uncounted
final stocktake: last (do|run|have|did) a [cycle|stock] (count|stocktake|stock take)
count: count
gain: >-
  gain[s|ed], overage[s], surplus[es], excess, extra, overcount[ed|s], over counted, (came|come|comes) (up|out|in) over,
  overs, more than (the system|the books|book|expected|recorded|the record[s]) [said|says|showed|shows], found extra,
  (came|come|comes|coming) (up|in|out) (heavy|high|long|above|plus), (was|were|counted) heavy,
  more than (there should (be|have been)|we thought), overstated count, found stock, windfall[s],
  (too many|over the book), more than (we|i) (expected|thought|had on the (system|books)), more than (it|there) should,
  (were|was|came out|ended up) up on the (count|stocktake|books|system), more than (we|they) should have
loss: >-
  loss[es], lost, lose, shrink[age], went missing, walked [off|out],
  (gone|go|goes) (missing|walkabout|walkies|astray|awol), went (walkabout|walkies|astray|awol), vanished, disappeared,
  unaccounted [for], evaporated, leakage, losing
accuracy: >-
  accura(cy|te|tely), on the (money|nose|mark), spot on, bang on, dead on,
  how (close|right|good|reliable|clean) (were|was|are|is) (the|our) (counts|count|records|numbers|stocktake[s]), ira,
  correctness, precision
result: >-
  result[s], outcome[s], finding[s], turn[ed] out, found, turn[ed] up any, show[ed] up any, reveal[ed], uncover[ed],
  throw up, (pan|panned|shake|shook|work|worked) out, (come|came) out (like|at), upshot, verdict, takeaways,
  turn up (anything|any)
start: >-
  start, begin, create, launch, initiate, kick off, set up, setup, schedule, raise, arrange, organi(s|z)e, trigger,
  generate, carry out, perform, conduct, commence, (fire|spin|line|tee|queue) up, fire off, get cracking on,
  get going on
start stocktake: >-
  (open|run|do|make|add|start|begin|create|launch|initiate|kick off|set up|schedule|raise|arrange) [up] (a|an|another) [new|fresh|full|quick] (stocktake|stock take|[cycle|stock|inventory|physical] count|recount),
  (want|wants|need|needs|could do with) (counting|recounting|a (count|recount|stocktake|cycle count) doing),
  (get|set) a ([cycle|stock] count|stocktake|stock take|recount) (going|started|rolling|underway|set up|opened|raised|done|booked),
  (id like|i want|we need|i need|order|request) a (recount|cycle count|stocktake),
  (get|have) (it|that|them) (counted|recounted), on the count (schedule|list|plan),
  (get|have|want|need) … (counted|recounted|stocktaken), give … a (count|recount),
  (can|could|shall|lets) [we] (have|do|get) a (stocktake|count|recount|cycle count),
  have (someone|somebody|the lads|the team) count

# Analysis
turnover: >-
  turnover[s], turn over, (inventory|stock) turn[s], turns, turn, turning [over], turned over, velocity, rotation,
  sell through, (stock|inventory) (rotation|velocity|churn), turn (rate|ratio)[s], ito, itr, churn[s|ing],
  rotat(e|es|ing), turnaround of stock, turn round, t / o, (shifting|selling|moving) at all,
  how (quickly|fast|well|slowly)
supply_days: >-
  days [of] (supply|cover|coverage|stock|inventory), days on hand, (days|weeks) ['] worth,
  how many days ['] (worth|of supply|of stock|of cover|of inventory|cover), doh, dos, dio,
  (stock|inventory) (coverage|days), weeks of (supply|cover), lasts, last us, going to last,
  (will|would|it|to|stock|inventory) last, runway, how many days, hold out, hold us, see us through, keep us going,
  tide us over, carry us, (before|until|till) (we|it|they) run[s] out [of],
  (when|how soon) (will|do|would) (we|it) run out [of], days (left|remaining) of, days of (stock|supply) left,
  weeks on hand, burn through, how long (til|till|until|before) (we|it|they|the|our),
  how long (are|r) we (good|ok|okay|covered|set|alright|safe|sorted) (for|on),
  how long (can|could|will) (we|it) (go|keep going|manage|survive|get by|hold on|carry on) [on|with],
  (how many|number of) (days|weeks) (left|cover|before we run out|until we run out|can we (go|last)),
  (weeks|months|days) (of|) (cover|coverage|runway), (weeks|months) of (stock|inventory|supply), burn (rate|down),
  run out date, (stock|forward) cover, woc, wos, dsi, doi, doc, stretch (for|until),
  [how many] (days|weeks|months) ['] (cover|coverage|worth of (stock|cover)),
  how (quickly|fast) (are|do) we (going|getting|go|get|burning|running) through,
  how (quickly|fast|soon) (is|are|does|do) (it|they) (go|going|selling|sell)

# Master data
record: >-
  record[s], master [data|record|file], profile, (product|item|sku) (card|sheet|master|file), catalog[ue], directory,
  set up as, spec sheet, on file, registered, attributes,
  (item|product|sku|article|material) (setup|set up|details|data|info|information|profile|spec|entry|listing),
  data[ ]sheet, fact[ ]sheet, master info, static data, vital statistics, (on|in) (our|the) (records|files|master)
barcode: >-
  barcode[s], bar code[s], ean, upc, gtin, (digits|number|numbers) (under|on|below) the bar[ ]code,
  ean (13|code|number), upc (code|number), gtin (code|number), scan code, bar[ ]code (number|no), jan code
attribute: >-
  spec[s], specification[s], size, pack size, dimensions, weigh[s|t], how heavy, cube, cubic, uom,
  unit of measure[ment], (what|which) unit, sold (by|in), storage (condition|requirement|temperature|type|method)[s],
  storage, (be|is it) (stored|kept) (at|cold|chilled|frozen), how (should|do|must) (i|we) (store|keep), alias[es],
  other names, name[s], full name, description, known as, (storage|stored|keep|kept) (under|conditions),
  [under] what conditions, conditions, handling (requirement|instruction)[s], packaging, pack (format|type),
  measurement[s], measured in, net weight, gross weight, unit (weight|volume), english name, chinese name, stand for,
  refer[s] to, correspond[s] to, [in] (what|which) unit is, unit is, weight wise, (tip|tips) the scales at,
  how (big|wide|tall|bulky) is (a|an|one|each), footprint, cbm, (stored|kept) (how|at what temperature),
  (what|which) temp[erature], storage (temp|class|instructions|needs|rules), (come|comes) (packed|packaged),
  (packed|packaged) (as|in), (also|otherwise) (called|known as), aka, (goes|go) by, nickname[s], wt, is it counted in,
  (what|which) unit[s] (do we|does it|are) [count|come|sell|use|measure],
  how (is|are) … (stored|meant to be stored|to be stored), hows … (stored|meant to be stored|to be stored)
cold: >-
  chilled, refrigerat(ed|ion), ambient, cold (chain|storage), room temperature, fridge, freezer, chiller, cooler,
  cold (room|store), (go|goes|be|kept|live|lives|stay|belong|belongs) in the (chiller|fridge|cooler|cold (room|store)),
  (have|has|need|needs) to (go|be kept|be|live|stay) in the (chiller|fridge|cooler|cold (room|store)),
  (kept|keep|keeping|stay) (cold|cool), chilling, temperature (controlled|sensitive), room temp, reefer
category: >-
  categor(y|ies), product (group|family|type|class)[s], famil(y|ies), department[s], range, class,
  (product|item) (categor(y|ies)|grouping[s]|segment[s]), groupings, classification[s], classed under, filed under,
  dept[s], commodity group[s]
contact: >-
  contact[s], contact (details|info|person|number|name), phone [number|no|numbers], telephone [number], tel,
  mobile [number], reach, get in touch [with], get hold of, who (do|should|can) i (call|ring|talk to|speak to),
  [a] number (to call|to ring|for calling), who to call, point of contact, email address, rep,
  (a|the|their|his|her|any) (number|no) (for|of) (supplier|customer|vendor), (got|have) a number for,
  (their|his|her) number, (a|give them a) (bell|ring|buzz|shout|tinkle), ph, phone #, cell (number|phone), landline,
  (speak|talk) (to|with) (someone|somebody) at, (get|getting) (through|onto|on) to, reach out to,
  (call|ring|phone) them [on|at], poc, go to person, (our|the) (man|guy|person|rep) at, liaison,
  (how|where) (do|can|would) (i|we) (call|ring|phone|contact|reach|get hold of|get in touch with),
  (how (do|can|would) (i|we)|way to) (get in (contact|touch) with|make contact with|get onto|get through to|speak to|talk to),
  get in contact [with], make contact [with], (need|want|have|got) to (ring|call|phone), owe … a call
address: address[es], time[ ]zone, what time[ ]zone
type: type[s], kind[s], used for, purpose
supplier: >-
  supplier[s], vendor[s], supplie(d),
  (everyone|everybody|people|companies|firms|those|who) we (buy|order|source|purchase) from,
  (everyone|people|companies|firms) (who|that) suppl(y|ies) us, sellers to us, provider[s]
customer: >-
  customer[s], client[s], consignee[s], recipient[s],
  (everyone|everybody|people|companies|firms|those|who) we (sell|ship|deliver) to, custs, cust, ship tos
owner: >-
  owner[s], goods owner[s], own[s|ed], owned by, consignor[s], shipper[s],
  whose (product|stock|goods|item|sku|stuff|line) (is|are), (who|whom) does (it|this|that) belong to, principal[s],
  depositor[s], stock owner[s], ownership
partner: partner[s], trading partner[s], business partner[s]
average: average, avg, mean, on average
who supplier: >-
  who (supplies|do we (buy|get|source) [it] from|provides),
  who do we (get|buy|source|order) (our|the|all our) (stuff|stock|goods|products|supplies) (from|off),
  who (sells|sell) (to us|us)
where put: >-
  where (do|does|should|shall|can) (they|it|these|those|this|that) go, where (is|s|) good for, wheres (good|best) for,
  where (is best|would be (good|best)) for,
  (somewhere|someplace|anywhere|a place|a spot) to (put|park|stick|store|stash|keep|bung|stow),
  where to (put|keep|store|place|stick|stow), where (do|should|shall|can) (em|these ones|this lot|that lot) go,
  (where is|wheres|where are) (it|they|this|that|this lot) (going|headed), (find|need|want|got) a home for,
  where should (it|they|these|those) live
start refer: set (one|it|that) up, (start|open|create|raise|schedule) one
pick task: pick lines
inbound due: >-
  (inbound|receiving|arrivals) schedule, (inbound|receiving|arrivals|goods in) (board|calendar|diary|plan|list|docket)
outbound due: outbound schedule, (outbound|dispatch|despatch|shipping) (board|calendar|diary|plan|docket)
product numbered: (item|product|sku|part) (code[s]|number[s]|no)
but: but
other: other[s], another, the rest, remaining ones, elsewhere, the others, everything else, anywhere else, rest of
"!receive": >-
  still to come, yet to come, still (coming|to arrive),
  (never|not|hasnt|havent|didnt) (showed|shown|show|turned|turn|rocked|pitched) [up] yet,
  never (showed|came|appeared|materiali(s|z)ed) [up|in], (not|arent|isnt|aint) here [yet],
  still (waiting|due) to (come|arrive) [in], (yet|still) to (turn up|show [up]|land|come in), unreceived,
  still (owed|owing|expected)
also order: on order
also units: kg, kgs, kilo[s], lbs
vague: >-
  problem[s], trouble, main, key, easy, hard, important, interesting, matter, worry about, worried about,
  concerned about, manual[ly], internal[ly], street, door[s]
we refer: >-
  they, he, she, theyve, theyd, him
mine task: >-
  my [open|own] (task[s]|job[s]|queue|work[load]|work list|to do list), (tasks|jobs) (do|have) i (have|got)
mine pick task: >-
  my [open] (picks|pick[ing] (tasks|jobs|list))
mine putaway task: >-
  my [open] (putaways|putaway (tasks|jobs))
mine: >-
  (assigned|allocated|given) to me, on my (plate|list), are mine, is mine, under my name
newest stocktake: >-
  (last|latest|most recent) [stock|inventory] count
return did: >-
  (came|come) back through the door
put did: >-
  been put, was put
most ship single: >-
  (number one|no 1|top|biggest) seller
late order: >-
  late list
whether out_of_stock: >-
  (were|we are|we) not out of, (cant|cannot) be out of
"!putaway": >-
  (not|never) [been] put away
inbound outbound total: >-
  ins and outs in total, total ins and outs
where did: >-
  where did we
receive movement: >-
  (receipt|receiving|goods in) (lines|entries|postings)
ship movement: >-
  (shipment|shipping|despatch|dispatch) (lines|entries|postings)
supplier record: >-
  suppliers (on|in) our books, suppliers are on our books

# What no tool can honour
forecast: >-
  forecast[s|ed|ing], predict[s|ed|ion|ions], project(ed|ion|ions), estimate[d|s], outlook, likely [to], anticipate[d],
  what if, simulate, guess, optimi(s|z)e, advice, improve, strategy, reduce, how (can|do|should|could) (i|we), how to,
  orders (will we get|are we going to get|can we expect),
  seasonal[ity], future, (will|would|might) we (need|sell|get through) next, expected (demand|sales),
  (going|gonna) to be like, trend forward, extrapolat(e|ion), (should|would) happen if, scenario[s], probability, odds,
  chances of, recommendation[s] on, tips
edit: >-
  delete, remove, erase, wipe, purge, drop (table|the), truncate, update, change, edit, modify, set, reset, amend,
  alter, rename, correct, fix, overwrite, adjust, cancel, add, insert, mark, approve, reject, assign, reassign, scrap,
  dispose [of], destroy, discard, throw (out|away), merge, import, upload, undo, revert, clear, zero out,
  place an order, order (me|some), buy, relocate, freeze, unfreeze, disable, enable, close, reschedule, postpone,
  prioriti(s|z)e, notify, email, text, bump, deduct, subtract, grant, book, register, refund, write,
  (stick|put|add|chuck|bung) (on|onto|into) the system, write (it|them|that) off, (get|getting) rid of,
  bin (it|them|the), void, expunge, override, swap, replace, convert, split the order, combine, archive, restore,
  reopen, escalate, push back, bring forward, reroute, redirect, relabel, repack, sign off, authori(s|z)e, deactivate,
  activate, top it up, increase the, decrease the, lower the, raise the, bump up, knock down, enter
foreign: >-
  [material] safety (data|datasheet|data sheet|sheet|information|info|document|documentation|instruction|notice)[s],
  (send|email|print|forward|attach) [me|us] (the|a) (delivery note|packing slip|advice note|docket), recall notice[s],
  how (do|does|did) (you|we|it|the system) (calculate|compute|define|measure|work out), computed,
  price[s|d], pricing, cost[s|ing|ly], how much (is|are) (it|they) worth, worth, value[s|d], valuation, valuable,
  revenue[s], profit[s|able|ability], margin[s], money, cash, dollar[s], usd, rmb, yuan, euro[s], $, ¥, €, £, expensive,
  cheap[er|est], discount[s|ed], invoice[s|d], bill[s|ed|ing], pay[ment|ments|roll], paid, unpaid, tax[es], vat,
  budget[s], spend, spent, fee[s], charge[s|d], rent, freight, tariff[s], customs, duty, insurance, salar(y|ies),
  wage[s], overtime, attendance, roster, rota, on (duty|shift|leave), sick, vacation, headcount, hire[d], productivity,
  efficien(t|cy), weather, rain[ing], humidity, news, joke[s], poem, song, recipe, movie, football, lunch, translate,
  password[s], login, permission[s], wifi, printer, forklift[s], conveyor[s], robot[s], camera[s], electricity,
  accident[s], injur(y|ies), competitor[s], market, stock market, rating[s], reviews, satisfaction, complaints,
  colo[u]r[s], red, blue, green, black, white, yellow, pink, brand[s|ed], manufactur(er|ers|ed), made by, imported,
  domestic, international, overseas, country, city, province, region[s], organic, vegan, halal, gluten, allergen[s],
  ingredient[s], calories, fragile, hazardous, hazmat, dangerous, flammable, serial [number|numbers], warranty,
  heav(y|ier|iest), light(er|est), kg, kgs, kilo[s|gram|grams], ton[s|ne|nes], lbs, pallet[s], container[s], carrier[s],
  courier[s], route[s], lead time[s], moq, contract[s], photo[s], image[s], abc, vip, discontinued, deleted, obsolete,
  sample[s], gift[s], online, channel[s], amazon, pm, oclock, noon, midnight, afternoon, evening, night [shift], hourly,
  (per|by|each) (hour|week|month|year), weekly, monthly, yearly, annual[ly], weekdays, weekends, year (on|over) year,
  yoy, median, half, twice, double, production date[s], produced, signed [for], instructions, prompt, sql, select,
  start[s|ing] with, end[s|ing] (with|in), big, old, older, newer, stolen, theft, carbon, emission[s],
  credit, label[s|led], note[s], comment[s], remark[s], mistake[s], reliab(le|ility), quality score, based in,
  located in china, sustainab(le|ility), recycl(ed|able|ing), plastic, glass, metal, wooden, flavo[u]r[s|ed], sugar,
  alcohol[ic], nut free, kosher, premium, luxury, wholesale, retail, b2b, b2c, ecommerce, shopify, ebay, dhl, ups,
  fedex, air, sea, cod, rebate[s], commission[s], bonus[es], kpi[s], uptime, downtime, maintenance, repair[s], fire,
  flood, pest[s], leak(s|ing|ed), security, cctv, parking, holiday entitlement, birthday, age, gender, capital of,
  president, meaning of, temperature[s], opening (stock|balance|inventory),

  promo[s], promotion[s|al], on (sale|offer price|special|deal|clearance), markdown[s], coupon[s], voucher[s],
  bundle deal[s], earn[s|ed|er|ers|ings], income, takings, quid, bucks, pounds sterling, gbp, eur, cogs, asp, markup,
  penalt(y|ies), fines, chargeback[s], compensation, deposit[s], owing money, prepaid, quotation[s], financial[ly],
  funding,

  near, nearby, close by, beside, adjacent [to], opposite, closest to the, nearest [to] the,
  near(est|) [to] the (door|dock|exit|entrance|office)[s], by the (door|dock|exit|entrance|office|window|wall)[s],
  (eye|ground|floor|waist|top|bottom|upper|lower|high|low) level (bin|location|slot|shelf|shelve)[s], eye level,
  (top|bottom|upper|lower|middle) (shelf|shelves|tier|row|rack)[s], mezzanine, outdoors, yard, (left|right) hand side,
  within reach, distance, how far (is it|away), met(er|re)s away, postcode, zip code, abroad, export orders, locally,
  destination[s],

  by (rail|road|train|ship|boat|plane|post|mail|truck|lorry|van|hand|bike), rail, parcelforce, royal mail, dpd, usps,
  tnt, ltl, ftl, next day delivery, same day, click and collect, drop[ ]ship[ped|ping], cross[ ]dock[ed|ing],
  gift wrap[ped], shrink wrap[ped], palleti(s|z)ed, repacked, relabel[l]ed, kitting, incoterm[s], proof of delivery,
  pod, signature[s], in transit damage, lost in transit,

  fault of, (whose|our|their|my) fault, blame[d], caused by, down to (the|a|wrong|bad|poor),
  wrong (size|item|colo[u]r|address|product|way),
  (done|picked|packed|shipped|sent|labelled|put away) (wrong|wrongly|incorrectly|badly), incorrect[ly],
  mis[ ]pick[s|ed], mis[ ]ship[s|ped], (water|fire|smoke|heat|transit|forklift|rodent|flood) damage[d], wet, damp,
  mould, mold, rust[y|ed], contaminated, counterfeit, fake, refurbished, second hand, tested, inspected, certified,
  certificate[s], approved by, authori(s|z)ed by, insured, temps, agency (staff|workers), contractors, trainees,
  waterproof, layout, version, edition, variant[s], country of origin, seasonal,
  (before|after|during) (lunch|breakfast|dinner|tea break|the break), made of, (their|the) fault, fault[s],

  resold, re sold, resale, restocked returns, reworked, rechargeable, reusable, disposable, wireless ones, first time,
  repeat customers, launched, over the phone, by (phone|email|fax|edi), cleaning up, dirty,
  more than one (place|location|bin|warehouse|batch|line), summer, winter, autumn, spring season, easter, meaning,
  meant by, definition[s], define, (how is|how are|hows) it (calculated|defined|worked out), calculated, defined as,
  photograph[ed|s], confirmed by, (hasnt|havent|not|been) confirmed, unconfirmed,
  (two|2|three|3|more|several) (people|men|persons|pickers) to, need (two|2|three|3) (people|men|persons), intern[s],
  trade show, exhibition, testing, failed (testing|inspection|qc|qa), passed (testing|inspection|qc|qa), europe, asia,
  america, africa, the (uk|us|eu|usa) market,
  how long (does|do|did) (a|an|it|the|each|our) [average|typical] (pick|picks|putaway|putaways|task|tasks|order|orders|delivery|deliveries|count) take,
  take on average, cycle time[s], turnaround time[s], pick rate[s], (picks|lines|units) (per|an) hour, website,
  web shop, webshop, web site, portal, (the|our) app, marketplace, overnight, kids, children,
  (where|whose|that|which|if) the (customer|client|supplier|vendor|driver|buyer) (has|have|hasnt|had|is|was|wants|asked|called|phoned|complained|said),
  (customer|client|customers|clients) (complained|has complained|have complained|phoned|chased) about, next to the,
  (at|on|to) the (back|front|left|right) [of], in the (morning|afternoon|evening), for free, (up|down) (north|south),
  going for, top accounts, (at|on) ground level, (is|are|was|were) … (made|manufactured|produced|grown), owe for,
  been here (over|more than|longer than)

# Words that carry nothing. In paragraphs: general filler; address and exclamation; emphasis and asides; haste and format;
# light verbs; pace and vague amounts; general adjectives and adverbs; idioms. No word that could be a filter belongs here.
plain: >-
  do, doing it, get, gets, getting, go, goes, gone, went, come, comes, came, make, makes, made, take, takes,
  took, taking, give it, need, needs, needing, want, like, know, look, looks, should, would, must, might, shall we, you,
  u, ya, yours, mine, ours, ourselves, itself, just, really, exactly, exact, precisely, roughly, approximately, approx,
  around, about how, basically, simply, actual, literally, honestly, quickly, quick, real quick, asap, right away,
  straight away, immediately, urgently, again, even, ever so, quite, very, pretty, kinda, sort of, kind of, a bit,
  a little, at all, ok, okay, alright, right, well, so, then, though, however, anyway, oh, um, uh, hmm, er, ah, yeah,
  yes, yep, sure, sorry, excuse me, sorry to bother you, mate, buddy, pal, dude, man, bro, folks, sir, dear, great,
  cool, nice, good to know, perfect, got it, fine, damn, hell, heck, on earth, bloody, here, up, out, off, down, back,
  away, along, as, else, such, much, many, more, various, several, few, a few, a lot of, lots of, bunch, between, while,
  whilst, once, whenever, where possible, if (possible|you can|you could|any|so|you dont mind|you would),
  when you (can|get a (chance|sec|second|minute|moment)|have a (sec|second|minute|moment)), for me, for us, to me,
  a (sec|second|minute|moment), question, system, wms, database, table, chart, graph, showing, shows, shown, listed,
  recorded, marked [as], flagged [as], classed as, considered, counted as, based on, according to, in the end,
  in general, generally, typically, usually, normally, specific, particular, individual, distinct, unique, something,
  anyone, anybody, somewhere, time, period, moment, way, side, point, terms, bit, case of, attention,
  (keep|have) an eye on, watch [out for], aware of, deal with, look out for, use, try, let, says it,
  dropped, fallen, hit, reached, become, turned, run, ran, work with, play with, manage to, managed to, happen, happens,
  s, company, business, operation[s], place is, configured, assigned value, standing, end of, at the end,
  overall picture, a lot, wise, on the floor, head (to|for), good or bad,
  off the (shelf|shelves), pull off, or so, or what, at this stage, for sure, for real, these, by any chance, if at all,
  no rush, no worries, not sure, dont know, no idea, dont remember, cant remember, not urgent,
  should know [about], need to know about, say, tell, telling, grateful, appreciate[d],
  physical, totally, completely, entirely, whatsoever, definitely, certainly, probably, maybe, perhaps, possibly,
  supposedly, essentially, mainly, mostly, nearly, almost, close to, ballpark, rough, approximate, precise, true, real,
  the books, book, on paper, in reality, in practice, in fact, at a glance, briefly, in short, in brief, for now,
  for the moment, for the record, just so i know, out of (curiosity|interest), fyi, heads up, no problem, if thats ok,
  if its not too much trouble, thank goodness, please and thank you, thereabouts, given, whats more, moreover,
  meanwhile, otherwise, likewise, indeed, anyhow, look at, looked, seen, saw, got to, gotta, wanna, ought to, supposed,
  rewind, go back, going back, looking back, back to, that (night|day|evening), turns out, end up, currently showing,
  appear[s|ing], reflect[s|ed], indicate[s|d], reported, noted, logged as, involved, affected, relevant, respective,
  corresponding, associated, applicable, existing, given that, provided, assuming, please do, thing is, all right,
  gimme a sec, whole lot, bits, stuff like that, and such, etc, and so on, or something, or anything, if anything,
  if there are any, if theres any, any at all, worth (knowing|noting|flagging|checking|a look), to hand, handy, at hand,
  in place, as usual, usual, typical, standard report, report, sheet, spreadsheet, excel, dashboard, screen,
  line by line, item by item, one by one, in detail, headline, high level, big picture, bottom line, the damage, pace,
  at (this|the current|our current) (rate|pace|speed), at current (rates|levels|sales|demand|usage), run rate, its own,
  themselves, there at, across the, wide, whole of, course of, throughout the, span, window, timeframe, time frame,
  in that time, during that time, chance, sec, second thought, hand, less, often, frequently,
  commonly, regularly, x, at your [earliest] convenience, dock, in the system, on the system, hv, thru the, lol, k, tho,
  abt, b4, wud, cud, including (today|tomorrow), inclusive,

  love, darling, hun, boss man, chief, guv, my friend, friend, madam, maam, lah, leh, lor, ah ya, na, eh, huh, hm ok,
  ugh, argh, oops, whoops, wow, gosh, blimey, crikey, jeez, geez, christ, god, omg, ffs, wtf, pfft, meh, yo yo, aye,
  nah, yup, ya know, you know, you see, i guess, i suppose, i spose, i take it, i presume, i hope, im afraid, mind you,
  right then, now then, righto, okey, oki, kk, alrighty, lovely, brilliant, brill, fab, grand, super, awesome,
  excellent, splendid, smashing, sweet as, fair enough, gotcha, understood, makes sense, i see, good stuff, hang on,
  hold on, wait a (sec|second|minute|moment), listen, look here, say what, pardon [me], apologies, forgive me,

  blooming, bleeding, flipping, flaming, blasted, blinking, frigging, freaking, fricking, effing, sodding, damned,
  darn[ed], goddamn, fucking, the (hell|heck|fuck|devil|blazes), in the world,
  for (gods|goodness|heavens|petes|christs) sake, once and for all, frankly, seriously, truthfully, truly, genuinely,
  realistically, effectively, technically, officially, obviously, clearly, evidently, presumably, hopefully, ideally,
  preferably, unfortunately, sadly, luckily, naturally, surely, absolutely, utterly, fairly, rather a lot, somewhat,
  slightly, a (tad|touch|wee bit|smidge), wee, awfully, terribly, extremely, particularly, especially, notably, merely,
  eventually, finally, ultimately, lastly, firstly, first (off|of all|things first), secondly, additionally,
  furthermore, incidentally, accordingly, therefore, thus, hence, consequently, nevertheless, regardless, anyways,
  although, whereas, hereby, herewith, duly, to be (honest|fair|clear|sure|safe|precise|exact), tbh, imo, fwiw, afaik,
  i . e ., ie, e . g ., namely, that is to say, in other words, give or take, ish, off the top of your head, offhand,
  in round (numbers|figures), roughly speaking, all things considered, long story short, in a nutshell,

  pronto, stat, sharpish, double quick, quick as you (can|like),
  as (soon|quick|quickly|fast) as (possible|you can|poss), at once, chop chop, real fast,
  when (convenient|possible|youre free|you are free|youre ready|you have time|you get time|you get a mo),
  whenever you (can|like),
  if (poss|convenient|you (will|may|please|have (it|them|time|a (sec|second|minute|moment)))|thats (alright|okay|possible)|you wouldnt mind|you would be so kind|need be|applicable|not|yes|there is any|there are),
  in due course, no hurry, not a rush,
  for (reference|info|information|context|clarity|starters|a start|a change|once), (one|once) more [time],
  one last time, short (answer|version), just the (number|figure|total|headline)[s],
  (keep|make) it (short|brief|simple|quick), in (plain english|a table|writing|one go|one line),
  on (my|the) (screen|phone|scanner), (at|on) (your|our|my|this) end, from your (end|side),
  on your (side|system|records), in your (system|records),
  (according to|going by|as per|per) (the|your|our) (system|records|books|wms|computer|data),
  (the|your) (system|computer|wms|screen) (say|says|show|shows|reckon|reckons|think|thinks), computer, erp, sap,

  doin, goin, gettin, comin, lookin, does it, done so, wanted to, wish, wishes, require to, seem[s|ed] to [be|have],
  appear[s|ed] to [be|have], happen[s|ed] to [be|have], tend[s] to, proceed to, bother[ing], managing to, ought, oughta,
  woulda, coulda, could do, had better, id say, would you say, do you (think|reckon|suppose), dya (think|reckon),
  you (think|reckon), are we (talking|looking at), we talking, talking about, dealing with, contend with, faced with,
  facing, (stand|stands|standing|sit|sits|running) at, (clock|clocks) in at, (be|get|got) (told|informed|advised),
  becom(es|ing), became, gets to, slid, sunk, sank, crept, creeping, drifted, falling, fallen to, dropping,
  (has|have) gone, given us, gave, gives, giving, bring, brings, brought, bringing, makin, (is|are) concerned, goes for,
  regarded as, deemed, treated as, seen as, qualif(y|ies) as, count[s] as, down as, showing as, coming up as,
  tagged [as], labelled as, identified as, set (at|as), keeps,

  at the (rate|pace|speed) (we are|were|we re|we|things are|its|it is|they are) (going|selling|shipping|moving),
  at (this|that|current|present|todays) (rate|pace|clip|burn|run rate|velocity),
  at (the|our) (current|present|usual|recent) (run rate|burn rate|rate of (sale|sales|use|usage)|clip|pace|rate),
  (based|going) on (current|recent) (sales|demand|usage|shipments|rates),
  if (nothing changes|things carry on|we (carry on|keep going|keep selling) (like this|at this rate)|(sales|demand) (hold|holds|stay the same|stays the same)),
  with what we (have|hold|got|ve got) [on hand|in stock], a couple [of], couple of, a handful of, handful, loads of,
  tons of, heaps of, a load of, a ton of, whole bunch of, sorts of, assorted, certain, said, aforesaid, following,
  above mentioned, in question, concerned with, of (interest|note|concern),
  to (note|report|flag|know about|speak of|worry about|be (aware of|worried about|concerned about)),
  (i|we) (should|need to|ought to) (know|be aware|worry|be worried) (about|of), on (my|our|the) radar,
  (round|around) (here|there), round, in here, out there, down there, up there, about the place, at large,
  in there somewhere,

  showed, runs, break, splitting, wanting to, together, live there, lives there, what with,
  (does|do) (the system|you) make it, if (i|we) (had|wanted|needed) to, if (needed|necessary|required|pushed), if you,
  sensible, reasonable, decent, proper, properly, appropriate, postal, major, notable, significant,
  serious, obvious, potential[ly], general, basic, simple, plain, always, sometimes, anyplace, someplace, himself,
  herself, yourself, either, its just, nice to know, easily, helpful, useful,
  worrying, alarming, happy, glad, lucky, aware, idea, clue, sense, feel, thinking, please note, note that,
  bear in mind, fact, instance, example, for (example|instance), such as, like so, effect, respect, regard, purposes,
  sake, basis, manner, extent, degree, further, additional, newly, readily, directly, straight, straight off, outright,
  meantime, in the meantime, afterwards, beforehand,

  jump on, get onto, crack on with, and how bad [is it], how bad, on the (verge|brink) of, product wise, task wise,
  order wise, number[s] wise, quantity wise, on that front, this time, for a second, if youd be so kind, so kind,
  would ya, back there, (come|comes|came) (out to|in at), or am i wasting (a|my) (walk|time|trip), warts and all,
  in the process, process, in the scheme of things, meant, (that|those) days, as in, key in, type in, order wise,
  per se, as in, front, ask[s] for, when (its|it is) at home, since i last (looked|checked), (last|when) i looked,
  if you would, safely, lumped, trouble yourself to, the story, wrong (site|one|warehouse|place|product|week|day),
  net aside, not whats nearly, weve set, we have set, we set, that shouldnt be, dont net them off,
  [rolled|lumped] into one [number|figure], size by size,
  fewer, each one

# Further senses
also plain: >-
  set, set to, size, full, running, fill, value[s], change[s|d], update, count, line[s], number of, quantity, qty,
  amount, work, best, good, new, open, active, order, place, level, volume, book, register, complete, close, clear, fix,
  correct, right, future, range, class, name, type[s], kind[s], taken, using, used, found, store, storage, over, last,
  first, ready, free, move[s|d], moving, history, result[s], performance, delivery, customer[s], floor, shelf, shelves,
  dated, date[s], handled, processed, fully, in full, hot, tight, use, reach, started, extra, room, space, standard,
  normal, regular, missing, expect, planned, needed, required, requested, big, large, small, old, afternoon, evening,
  add, write, market, how (can|do|should|could) (i|we), how to, guys, everyone, people, record[s], against, days, drop,
  recommend, suggest, improve, what time, monthly, weekly, headcount, night, handle, supply, balance, pick, match,
  start, meet, top, cover, leave, send, issue[s], barcode, counted, logged, entered, raised, booked, picked, mind,
  stick, pop, touch, request, cleared, showed, filled, trail, keeps, the lot, gross, alone, house, hole, surface,
  leaving, due, buy, high, defined, on the dock, never mind, forget, coming, closing, end, ending, stand at, stood at,
  post, posted, slipped, to go, dump, bad
also story: shift
also product: (item|product|sku|part) (code[s]|number[s]|no), lines, line
also show: update, find, book, text, email, track [down], pick out, count, read out
also full: fill, fill up, packed, tight, busy
also status: >-
  update, position, result[s], health, activity, looking for
also newest: last
also supply_days: last, cover, coverage, (stock|inventory) cover, how long, run out, runs out, good for, how long until
also movement: change, record[s], moved out, (stock|inventory) (history|activity)
also created: >-
  place, taken, came in, come in, received, got, put in, put through, sent in, took in, taken in, had
also put: place, go, slot, putaway, put away, store[d], keep
also fulfil: cover[ed|s], ship, deliver, complete, handle
also locked: held, on hold, blocked, hold, set aside
also lock: >-
  freeze, hold, block, quarantine, hold
also stuck: >-
  blocked, held up, old, stale, sitting, outstanding, gone stale, gathering dust, collecting dust, growing roots,
  going stale
also blocked: stuck, delay[ed|ing], hold[ing], not moving, isnt moving, keeping, waiting
also hold: blocked, locked, frozen
also stocktake: >-
  count, audit, inventory, stock check, the count (on|for), counted in, a count on, the count on, count on, the book
also low: short, tight, below, under, thin
also over: >-
  exceeded, past, bigger, bigger month, bigger week, busier, and over, and above
also gain: over, more than, above
also short: >-
  under, less than, fewer than, below, out, down, down on, less than (they|it) should [have]
also difference: >-
  out, off, wrong, change, more or less
also overdue: past, missed, old
also receive: delivered, deliveries, delivery, deliver, send, sent, supplied, got, get, bought
also ship: >-
  moved, move, deliveries, delivery, consumed, picked, demand, on (its|the|their) way, en route, in transit, out of,
  out, sellers, movers, outs, seller, mover, sent out, shifters, shifter
also empty: open, clear, spare, idle, available, bare, free
also expired: >-
  expiring, old, bad, already gone, gone already, binned
also expiry: >-
  date[s], good for, last, turn, turns, turning, to run, how many days, how many days left, days left, to go
also trace: >-
  track, history, tracking, movement[s], who got, where did, ended up, end up, where did we
also category: type[s], kind[s], group[s]
also space: hold, take, volume
also attribute: >-
  volume, unit, kg, type, stored, kept, capacity, brand, temperature, the unit, come as, comes as
also in_progress: active, working on, handling, doing
also cancelled: >-
  cancel, binned, scrapped, pulled, dropped, killed, (got|get|given) the (chop|axe|boot|elbow)
also most: best, top, biggest, largest, worst, busiest
also rate: share, how often
also compare: change[d], difference, trend[ing], up, down
also operator: who, picker[s], team, staff
also task: up to
also contact: number, call, ring, email
also urgent: critical
also @zone=receiving: receiving, goods in, on the dock
also @zone=shipping: shipping, dispatch, despatch
also ship did: >-
  gone, left, went, (have|has) gone
also enough: >-
  see us through, carry us, tide us over, hold out, last, flush
also daily: date wise, datewise
also late: (blown|blew|overshot) (the|their|its) (deadline|due date)[s]
also out_of_stock: sold through
also closing: >-
  close, closed, finish, finished, end, ended, back in
also open: >-
  left hanging, hanging, stuck, lined up, queued up, yet to get through, to get through, to go
also release: give back, unfreeze
also ready: good to go, good to ship
also where did: where did
also edit: >-
  ship, send, dispatch, move, transfer, receive, pick, expedite, complete, reorder, restock, replenish, put away,
  deliver, fulfil[l], rush, tell, order, order more, increase, raise, lower, hold, make
also pick did: >-
  pulled
also result: >-
  turn up, turned up, come up with, came up with
also barcode: >-
  scan as, scans as
also expiry soon: >-
  close, merely close, near
also due: >-
  are we expecting
also available: >-
  up for grabs, going, left to sell
also owner: >-
  belong[s] to
also damaged: >-
  write offs, write off, duds
also !ship: >-
  owe, owing
also empty location: >-
  a gap, gaps, gap
also adjust: >-
  adjust
also where: >-
  where did, where did (it|they) go
also how_many: >-
  number
also open order: >-
  on the books for
also have: >-
  stuck, stuck in, dumped, shoved, chucked
