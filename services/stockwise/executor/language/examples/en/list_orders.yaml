rules:
  out: (pending|open|urgent|overdue|cancelled|shipped|unshipped|picked|outstanding|late|rush|normal priority|open urgent)
  in: (pending|open|overdue|cancelled|completed|outstanding|late)
  orders: (orders|outbound orders|sales orders|customer orders)
  asns: (inbound orders|purchase orders|asns|deliveries|return orders|pos)
intents:
  orders: |
    [<show>] [all] [the] <out> <orders> [<place>] [for {customer}]
    (which|what) <orders> are [still] (<out>|being picked|not shipped yet|waiting to ship|ready to ship|past due) [<place>]
    how many <orders> are [still] (<out>|being picked|in progress|waiting to be picked|past their due date) [<place>]
    how many <out> <orders> (do we have|are there|does {customer} have) [<place>]
    (any|are there any|do we have any) <out> <orders> [<place>] [<now>]
    (which|what|how many) <orders> (haven't|have not) (shipped|gone out|been picked|been dispatched) [yet]
    (how many|which) <orders> (did we ship|shipped|went out|were shipped|were dispatched) <past> [<place>] [to {customer}]
    (how many|which) <orders> (were created|were placed|did we get|were cancelled) <past> [<place>]
    (how many|which|what) <orders> (are due|need to ship|have to go out|must be shipped) <due> [<place>]
    what (is due|needs to ship|has to go out|is overdue|is running late|hasn't shipped) [<due>] [<place>]
    (which|how many) <orders> (shipped|went out|were shipped) late [<past>]
    [<show>] <orders> (for|from|of) {customer} [<past>]
    (how many|which|what) orders (did {customer} place|does {customer} have) [<past>]
    (which|what|how many) [open|pending] <orders> (contain|include|have|are for|are waiting on) {product}
    [<show>] [the] (oldest|newest|latest|largest|biggest) [<n>] [<out>] <orders>
    [<show>] [all] <orders> [<past>] (excluding|except|but not) cancelled [ones]
    what's (in picking|being picked|being received|picked and waiting) [<now>] [<place>]
    (status of my orders|my open orders|have my orders shipped)
    [<show>] [all] [the] <in> <asns> [<place>] [from {supplier}]
    (which|what|how many) <asns> are [still] (<in>|being received|not received yet|waiting to be received) [<place>]
    (which|what|how many) <asns> (are expected|are due|arrive|are coming in|are due in) <due> [<place>]
    what's (arriving|coming in|due in|expected|on order) [<due>] [from {supplier}]
    (how many|which) <asns> (did we receive|were completed|came in|were created|arrived) <past> [<place>]
    (any|are there any) <asns> (from {supplier}|for {product}|that haven't arrived) [<past>]
    (is any {product} on order|when is the next delivery of {product} due|do we have {product} on the way)
    how many (orders|<asns>|inbound and outbound orders) [were there] <past>
    [<show>] (everything|anything|all) [that is] (overdue|late|urgent|past due|due <due>) [<place>]
    (number of|how many|which) (receipts|deliveries|shipments) [are] [still] (awaiting arrival|outstanding|pending|expected|waiting) [<place>]
    what's (on the inbound schedule|scheduled to ship|going out) <due>
    were [there] any deliveries [received] <past>
    how many orders are we behind on
    [<show>] <orders> that (should have gone by now|remain to be shipped|are waiting for collection)
    [<show>] <asns> that (should have been here by now|never showed up)
    <out> <orders> [still pending|still open], (which ones|how many)
    (has|did) {customer} (ordered anything|placed any orders) <past>
    when are we getting more {product}
    (anything|what's) picked and (waiting for collection|ready to go)
    what have we got (going out|coming in|leaving|landing) <due>
    (which|how many) <orders> missed their (deadline|ship date) <past>
    anything (urgent|overdue) (i should jump on|we ought to tackle|that needs chasing)
    which suppliers are keeping us waiting
    how many orders did we (knock out|get away|turn around) <past>
    (which|any) (<asns>|<orders>) (came up short|were short shipped|didn't match the plan|were over delivered) [<past>]
    what does {customer} have (open|pending|outstanding)
    did (my|the|our) last (delivery|order) (arrive|ship) [in full]
    have all [the] <orders> [for {customer}] (shipped|gone out)
    is there (more|any) {product} (coming|on the way)[, how much]
    who's going to be ringing up to moan that their order's overdue
    what rush jobs are still knocking about
    what's landing on the dock tomorrow? need to sort the rota
    anything rocking up from suppliers tomorrow
    how many orders did we get shot of yesterday
    which orders did customers bail on last week, the cancelled ones
    {customer} is on the warpath, what have they got outstanding with us
    what do we still owe {customer}
    what's gone past its ship date and is still here
    how many orders are we in the doghouse over, overdue ones
    any urgent ones still not out the door
    what's not been touched yet, outbound
    any customer returns waiting to be booked in
    give me the late list
    what are we behind with
    what's half unloaded at the moment
    anything due from {supplier}
    which inbounds got called off
    which open orders have {product} on them
    who's waiting on {product}, which orders
    how much {product} have we got on the way in
    any {product} inbound? how much
    what ought to have shipped already but hasn't
    how many have we let slip past their deadline
    {customer} are chasing. what of theirs hasn't gone
    what's booked to arrive the day after tomorrow
    which deliveries are part way through being received
    how many drops has {supplier} made this month
    the last 5 orders
    what does {customer} have open
    which deliveries didn't match the plan
    which orders were short shipped
    (count of|how many) (returns|rmas) [has {warehouse}] (closed|completed|booked in) <past>
    which orders have we missed the boat on, past due
    what's picked but not gone
    (inbound|arrivals|deliveries) <due>
    orders created last week, leaving out the cancelled ones
    the five biggest open orders
    oldest open order
    which orders shipped on time yesterday
    open orders that aren't urgent
    open purchase orders
    open orders with {category} on them
    orders being picked
    how (often|many times) has {customer} ordered <past>
