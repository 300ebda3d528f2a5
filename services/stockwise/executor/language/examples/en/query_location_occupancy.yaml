intents:
  fill: |
    how full is (<spot>|the warehouse|each zone) [<now>]
    (what's|what is|<show>) the (utilisation|occupancy|fill rate|utilization rate|space usage|fill level) [of|for|in] [<spot>]
    <spot> (utilisation|occupancy|fill|capacity|space left|usage)
    how much (space|room|capacity) is (left|used|free|remaining) (in|at) <spot>
    is {location} (full|empty|free|occupied|in use)
    (is there|do we have) [any] (room|space) [left] (in|at) <spot>
    what (percentage|share) of [the] (locations|bins) [<place>] (are|is) (occupied|in use|used)
    how many (locations|bins|slots) are (occupied|in use|on hold|disabled|there) [<place>]
    (which|what) (locations|bins|location|slots) (are|is) [the] (fullest|most full|emptiest|nearly full|full) [<place>]
    [top] <n> (fullest|emptiest) (locations|bins) [<place>]
    (which|list the) (locations|bins) [that] are (on hold|disabled|out of service) [<place>]
    (utilisation|occupancy) (by|per) (zone|warehouse)
    which (zone|warehouse) is (the fullest|most utilised)
    (are we running out of|how tight is|are we short of|do we have enough) (space|room) [<place>]
    are [there] any (locations|bins) [currently] (on hold|disabled)
    how much more can {location} (hold|take)
    (will|can) (anything else|any more) (fit|squeeze) (in|into) {location}
    (which|what) (racks|bins) are closest to (overflowing|full)
    how close is {warehouse} to bursting
    how tight are we in zone {zone}
    is {zone} getting full, got a big delivery coming
    are we close to full in {warehouse}
    what's the fill on zone {zone} looking like
    how squeezed is {warehouse} for space
    what fraction of {warehouse}'s bins have something in
    how packed is {location}
    is {warehouse} running out of bins
    what's {zone}'s occupancy like, roughly
    how's {warehouse} doing for space
    any vacancies in {zone}
    rack utilisation
  empty: |
    (which|what) (locations|bins|slots|racks|shelves) are (empty|free|vacant|unused|available) [<place>]
    how many (empty|free|vacant|open|available) (locations|bins|slots|rack locations|spots) (are there|do we have|are left) [<place>]
    [<show>] [<n>] (empty|free|vacant) (locations|bins|slots|floor locations) [<place>]
    (any|are there any|got any) (empty|free|open) (bins|locations|spots|shelves) [<place>]
    <where> (empty|free) (bins|locations)
    (i need|find me) (a couple of|some|a few) (spare|free|empty) (slots|bins) [<place>]
    i need somewhere with nowt in it in {warehouse}
    find me a few spare slots in {zone}
    any totally clear bins in {warehouse}, i've a load coming
    bins {warehouse} isn't using
    how many free slots can {warehouse} muster
  best: |
    where (should|can|do|could) (i|we) (put|store|put away|stow) [<qty>] [units of] {product} [<place>]
    (what's the|which is the|find the|find me the) best (location|bin|spot|place) (for|to put|to store) [<qty>] {product} [<place>]
    (suggest|recommend|find) a (location|bin|slot|putaway location) for <qty> [units of] {product} [<place>]
    which (location|bin|empty location) (can take|has room for|fits|can hold) <qty> [units of] {product}
    (is there|i need) (room|space|an empty bin) for <qty> {product} [<place>]
    (got|we have|just received) <qty> {product}, where (do i put them|should they go|shall i stick them)
    (somewhere to put|where's good for) <qty> {product} [<place>]
    (find|i need) a home for <qty> {product}
    (the driver|we) just dropped <qty> {product}, which bin (do you want them in|should they go in)
    got 40 {product} on a trolley, where shall i stick them
    200 {product} just came off the lorry, where's best
    i've 50 {product} in my {product} and nowhere to put them
    what's a good bin for 60 {product}
