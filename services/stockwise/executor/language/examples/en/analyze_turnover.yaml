intents:
  turnover: |
    [what's|what is|<show>] [the|our] [overall] [inventory|stock] (turnover|turnover rate|turns) [(of|for) <goods>] [<place>]
    <goods> (turnover|days of supply|stock turns|days of cover) [<place>]
    how (many days of (supply|stock|cover)|much cover) (do we have|is left|is there) (for|of|on) {product}
    how long will [the|our] [stock of] {product} last [at the current rate]
    how (fast|quickly) (is|does) {product} (moving|turn over|turning|selling)
    is {product} (a slow mover|a fast mover|turning slowly|moving faster than average)
    (which|what) [<n>] (products|items|skus|{category}) (turn over|move|are moving|turn) [the] (fastest|slowest) [<place>]
    (which|what) (products|product|items) (have|has) the (highest|lowest|best|worst) turnover [<place>]
    [<show>] [the] [top] [<n>] (slow movers|fast movers|slowest moving products|dead stock|fastest turning items) [<place>]
    (rank products by|top <n> by|bottom <n> by) turnover
    what's (not moving|gathering dust) [<place>]
    (which|what) (products|items|stock) (are|is) [just] [sitting there] (not selling|not moving)
    how many times (did|does) [our] [inventory of] {product} turn over [in the last 30 days]
    how long (until|till|before) [the|our] {product} (runs out|is gone)
    (when will we run out of|how long are we good for on) {product}
    how many (weeks'|days') cover have we got (on|for) {product}
    (which|what) (products|items|stock) (haven't|hasn't) (moved|sold|shipped) [in the last 30 days|lately]
    how long before the {product} {product} up at this rate
    five worst for turnover
    what's tying up space and not selling
    what's our nippiest mover by turnover
    how many days' worth of {product} is that
    two slowest {category}
    which products haven't moved in the last 30 days
    slowest movers
    are {product} turning over at a decent clip
    three quickest turners
    what sort of turnover are {product} doing
    what's turning over worst
    fastest turning {category}
