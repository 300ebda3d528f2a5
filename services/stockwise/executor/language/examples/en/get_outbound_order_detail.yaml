intents:
  order: |
    [<show>] [the] (status|details|progress|lines|tracking number) (of|for|on) [order|outbound order] {outbound_order}
    (has|is|did) [order] {outbound_order} (shipped|gone out|been picked|ship|been dispatched|done|ready|cancelled|urgent) [yet]
    (where is|where's|what's happening with|any update on|how is) [my] [order] {outbound_order}
    how (much|many units) (of|on|for) {outbound_order} (has been|was|were) (picked|shipped|ordered)
    (what's|what is|what items are) (on|in) [order] {outbound_order}
    {outbound_order} (status|details|tracking|shipped|progress|eta)
    (when (did|is) {outbound_order} (ship|due)|who is {outbound_order} for|which customer is {outbound_order} for)
    (what's|is there|give me) [the|a] tracking number
    ordered, picked and shipped for {outbound_order}
    (<show>|track) [order] {outbound_order}
    (has|is) {outbound_order} (been handed to the carrier|on its way|hit the road|en route)
    (whereabouts in the process|at what stage|how far along) is {outbound_order}
    customer's doing my head in about {outbound_order}, has it gone
    where's {outbound_order} got to in the grand scheme
    need something to give the customer so they can track {outbound_order}
    customer says {outbound_order} never turned up, did it leave us
    what's in the box for {outbound_order}
    any movement on {outbound_order}
    put me out of my misery, has {outbound_order} shipped
    is {outbound_order} away
    customer needs something to track {outbound_order} with
    what's {outbound_order} made up of
    did {outbound_order} make it out
    what lines are on {outbound_order}
    how many have been picked for {outbound_order} up to now
    who's {outbound_order} for
    how many units altogether on {outbound_order}
