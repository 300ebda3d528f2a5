intents:
  totals: |
    how (many units|much|many pieces|much stock) (did we ship|did we receive|went out|came in|were shipped|was received|did we send out) <past> [<place>]
    how (many|much) <goods> (did we ship|did we sell|did we receive|went out|came in|was shipped|were received|sold) [<past>] [<place>]
    [what was|what's|<show>] [the|our] [total] (throughput|outbound volume|inbound volume|shipping volume|inbound and outbound|units shipped|units received) [for <goods>] [<place>] <past>
    [<where>|{product}] (throughput|in and out|inbound vs outbound|outbound|inbound|shipments total|sales) <past>
    how (busy were we|much came in and went out) <past> [<place>]
    (daily|day by day) (shipments|outbound|inbound|throughput|units shipped|receipts|order volume) [for <goods>] [<past>] [<place>]
    (shipments|outbound volume|units received|throughput|orders shipped) (by day|per day|trend|each day) [<past>]
    how (many units|much) did we (ship to {customer}|receive from {supplier}) <past>
    (units shipped|throughput|outbound) (by|per) warehouse <past>
    which (warehouse|day) (shipped|received) the most <past>
    what was [our|the] total (outbound|inbound|shipped|received) (quantity|qty|units) <past> [<place>]
    how many orders and units (did we ship|went out) <past>
    how (much|many units|many {product}) did we (shift|get through|push out) <past>
    what did we (take in|ship|receive) <past> (all told|in total|altogether)
    how much did we shovel out the door last week
    what kind of volume went out last week
    what was yesterday like for volume
    how much {product} has walked out the door this month
    how (many|much) {product} did we (move|shift|do) <past>
    {product} (out|in) <past>
    how (many|much) {product} (have|has) gone <past>
    how many {product} did we move last week
    how much have we taken in so far this month
    what went out between the 1st and the 10th, units
    did more come in or go out today
    what did last week's intake come to
  ranking: |
    [<show>|what are|what were] [the|our] top [<n>] (products|skus|items|{category}) by (shipments|outbound volume|units shipped|units received|sales) [<past>] [<place>]
    (which|what) [<n>] (products|items|product|skus) (shipped|sold|did we ship|did we receive|went out|moved) [the] (most|least) [<past>] [<place>]
    [what are|<show>] [the|our] [top] [<n>] (best sellers|worst sellers|best selling products|most shipped items|least shipped products|top movers) [<past>] [<place>]
    (bottom|top) <n> (products|skus) [shipped|received] <past>
    what (sold|shipped) [the] (most|least|best) <past>
    rank (products|{category}) by (units shipped|outbound|inbound volume) [<past>]
    which [<n>] (lines|products) (barely sold|hardly shipped|flew out) <past>
    units (shipped|received) (per|by|for each) product <past>
    april's podium, top three by units shipped
  compare: |
    compare (shipments|outbound|inbound|throughput|{product} sales|volume) (this week|this month|yesterday) (with|to|against|and) (last week|last month|the day before)
    (how does|how do|how did) (this week's|this month's|last week's) (outbound|shipments|throughput|receipts) compare (to|with) (last week|last month|the week before|the previous period)
    (did we|are we|have we) (ship|shipping|received|receive) more [<goods>] (this week|this month|today) than (last week|last month|yesterday)
    (is|are) (outbound|shipments|inbound volume|throughput) (up or down|up on last week|down from last month) [<place>]
    (outbound|shipments|throughput|inbound) (this week vs last week|this month versus last month|week on week|month over month) [<place>]
    (shipments|throughput) <past> (compared to|vs) the (previous period|period before)
    (are we|did we) (shipping|ship|receiving) (more|less) than (last week|last month|yesterday)
    is this month's shipping a step up on last month
  on_time: |
    [what's|what was|<show>] [the|our] on time (rate|shipping rate|delivery rate|percentage|performance) [<past>] [<place>] [for {customer}]
    what (percentage|share|proportion) of orders (shipped|went out|were) on time [<past>]
    (are we|did we|how often do we) (shipping|ship) on time [<past>]
    how (punctual|timely) (were|are) our shipments [<past>]
    (otd|sla performance|on time rate) <past>
    are we any good at hitting our deadlines this month
    are we getting orders out on time this month
