intents:
  rate: |
    [what's|what is|what was|<show>] [the|our] [overall] return rate [(of|for|on) <goods>] [<past>] [<place>]
    <goods> (return rate|returns|return ratio) [<past>]
    (which|what) [<n>] (products|product|items|skus|{category}) (have|has|had) the (highest|lowest|worst) return rate [<past>]
    (which|what) (products|items) (get|are|were) (returned|sent back) [the] most [often] [<past>]
    (top|worst) <n> (products|skus) by (return rate|returns) [<past>]
    how (many|much|often) [units of] {product} (were|was|gets|got) returned [<past>]
    what (percentage|share) of ({product}|shipments|what we ship) (comes back|is returned|was returned) [<past>]
    how (are|many) returns [looking|did we get] [<past>]
    most returned (products|items) [<past>]
    what (keeps coming back|bounces back) [from customers] [<past>]
    are returns on {product} high
    (are people|do customers keep) (sending|bringing) [the] {product} back [a lot]
    what do punters send back the most
    two worst offenders for returns last month
