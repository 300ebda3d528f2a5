intents:
  ledger: |
    [<show>] [the|all] [stock] (movements|transactions|movement history|ledger|activity|history) (of|for|on) (<goods>|{location}|batch {batch}) [<place>] [<past>]
    ({product}|{location}|<where>) (movements|history|transactions|ledger|stock card|in and out records) [<past>]
    how many (movements|transactions|ledger entries|transfers|adjustments|stock moves) (were there|did {product} have|happened|for {product}|at {location}) [<past>] [<place>]
    how many times (did|has|was) {product} (move|moved|ship|been received|adjusted) [<past>]
    [<show>] [the|all] [stock] (transfers|adjustments|receipts|write offs|unlocks|shipment records) [for <goods>] [<place>] [<past>]
    (were there|any|have there been) [any] (adjustments|transfers|movements|stock changes) [to {product}|<place>] <past>
    what (moved|was moved|changed|was transferred|was adjusted) (<place>|for {product}|in {location}) <past>
    what (came in|went out|did we receive|did we ship|was received|was shipped|arrived) <past> [<place>]
    [<show>] [the] (last|latest|most recent) [<n>] (movements|transactions|receipts|shipments) (of|for) ({product}|{location})
    when (was|did) {product} last (received|shipped|moved|come in|go out)
    who (moved|adjusted|transferred|received|locked|touched) ({product}|the stock in {location}) [<past>]
    (who|when was) (locked|unlocked|reserved) [the] {product} [stock]
    why did the stock of {product} change <past>
    (what did {operator} move|movements by {operator}|how many transactions did {operator} do) [<past>]
    how (much|many units) (went out of|came into|was shipped from|was received into) ({location}|{zone}) <past>
    (daily|day by day) (movements|transactions|stock changes) (for|of) {product} [<past>]
    (movements|transactions|ledger entries) for [order] ({inbound_order}|{outbound_order})
    [<show>] (lock|unlock|lock and unlock) (history|records) [for {product}] [<past>]
    (what's been going on with|who's been messing with|what happened to) ({product}|{location}) [<past>]
    (did anybody|has anyone) (adjust|move|touch|transfer) {product} [<past>]
    (has|was) anything [been] (taken out of|put into) {location} <past>
    what's the (last|latest) thing that happened to [the] ({product}|{location})
    {product} numbers look fishy, show me what's gone on with it since monday
    any manual corrections go through in april
    what got shifted between bins yesterday
    any bin-to-bin shuffling last week
    show me april's write-ons and write-offs
    (walk me through|list|show) every in and out (on|for) {product} <past>
    how many transactions did {warehouse} post yesterday
    pull up april's adjustments, i {product} a rat
    unlocks this month
    what did {operator} do yesterday
  trace: |
    (trace|track down|follow) [batch|lot] {batch} [for me|from start to finish]
    where did [batch|lot] {batch} (come from|go|end up|get shipped)
    (which|what) (orders|customers|outbound orders) (got|received|used|shipped|contained) [batch|lot] {batch}
    (which|what) (inbound order|supplier|delivery) (did {batch} come in on|supplied batch {batch}|brought in lot {batch})
    [<show>] (traceability|the trace|a recall report|the journey|the origin) (for|of) [batch] {batch}
    who (got|received|did we ship) [batch] {batch} [to]
    where did {batch} come from and where did it go
    [batch] {batch}, where from [and|,] where to
    (which|what) (delivery|order) did [lot] {batch} (come in|arrive) on
    {batch} has been flagged by the maker. which orders had it
    which inbound brought us {batch}
    {batch} is suspect. where has it gone out to
    complaint on lot {batch} - list the orders it went out on
  closing: |
    how (much|many) <goods> did we have [<place>] (on <date>|at the end of <day>|<day>|as of <date>)
    what was [the|our] [closing] (stock|inventory|balance|stock level|on hand) [of <goods>] [<place>] (on <date>|at the end of <day>|<day>|as of <date>)
    [<goods>] (closing stock|ending inventory|closing balance|stock) (for|on|as of|at the end of) <day> [<place>]
    how many {product} were (in stock|on hand|left) (at the end of <day>|on <date>)
    how (many|much) {product} (were we showing|were we holding|was on the books) (at the start of the month|on <date>|at the end of <day>)
    (wind the clock back to|going back to|rewind to) <date>, how (much|many) {product} (was there|did we have)
    what did we (close|end|finish) (last month|last week) with (on|for) {product}
    (what did {product} stand at|{product} as it was|what was {product} down to) [on] <day>
    {product} at (close of business|the end of the day) on <date>
