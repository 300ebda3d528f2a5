intents:
  cover: |
    (do we have|is there|have we got) enough (stock|inventory|{product}) (for|to cover|to fill|to ship) [all] [the] (orders due <due>|today's orders|tomorrow's orders|pending orders|open orders) [<place>]
    can we (fulfil|fill|cover|ship|meet) [all] [the] (orders due <due>|today's orders|pending orders|everything due <due>|demand for {product}) [<place>]
    (will|does) [our|the] [{product}] stock cover [the] (orders|demand) [due] [<due>]
    (which|what) (products|items|skus) are (short|we short of|lacking) for [the] (orders due <due>|today's orders|pending orders)
    (any|what are the|<show> the) (shortages|shortfalls) (for|against|on) (today's orders|open orders|orders due <due>)
    (which|what|how many) orders (can't be fulfilled|are blocked|can't ship|are short of stock|are at risk|can't we fill) [<due>] [because of stock] [<place>]
    (which|any) orders [are] (stuck|waiting|held up|not shipping) (because|due to) (there is no stock|of shortages|we are out of stock)
    (demand|orders) (vs|against) available stock [for {product}] [<due>]
    (fulfilment|order fulfillment) check [<due>] [<place>]
    will [the|our] {product} (stretch to|be enough for|cover) (everything|all the orders) due <due>
    (have we got|do we have) the (goods|stock|stuff) for (everything|what's|all the orders) due <due>
    what'll we be short of if we try to ship all of today's
    how much {product} do the orders due tomorrow call for
    can {warehouse} fill everything it owes by tomorrow
    are {product} going to hold up tomorrow's orders
    what are we missing for this week's orders
  order: |
    (why|how come) (hasn't|has not|didn't|isn't) [order] {outbound_order} (shipped|gone out|ship|been picked|been dispatched) [yet]
    why is [order] {outbound_order} (late|stuck|delayed|still pending|overdue|not shipped|still here|on hold)
    what's (holding up|blocking|stopping|the holdup with|the problem with|wrong with) [order] {outbound_order}
    (can|could) (we ship|we fulfil|we fill) [order] {outbound_order} [today|now|in full]
    can {outbound_order} (ship|go out|be fulfilled) [today]
    (is there|do we have) enough stock for [order] {outbound_order}
    (what is {outbound_order} (waiting for|short of|missing)|which product is short on {outbound_order})
    {outbound_order} (not shipped|stuck|is late), why
    what's keeping {outbound_order} from (shipping|going out)
    any reason {outbound_order} can't go [today]
    (is {outbound_order} waiting on stock|what's {outbound_order} stuck on)
    what's {outbound_order} waiting (for|on)
    {outbound_order} has been sat there like a lemon, what gives
    what's {outbound_order} waiting for, christmas
    who or what is sitting on {outbound_order}
    what's the blocker on {outbound_order}
    customer's threatening to cancel {outbound_order}. what's held it up
