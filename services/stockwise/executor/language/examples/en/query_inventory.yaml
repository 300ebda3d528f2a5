intents:
  stock: |
    how (many|much) <goods> (do we have|have we got|is there|are there|is left|are left|do we hold|are we holding|are we sitting on) [<place>] [<now>]
    how many (units|pieces|bottles|boxes) of <goods> (do we have|are [there] in stock|are on hand|remain) [<place>]
    [<show>] [the] [current|total] (stock|inventory|stock level|on hand quantity|balance|quantity) (of|for|on) <goods> [<place>]
    what's [the|our] [current|total] (stock|inventory|stock position|on hand|count) (of|for|on) <goods> [<place>]
    <goods> (stock|inventory|qty|on hand|soh|stock level|balance|count|stock check) [<where>]
    [<where>] {product} (stock|qty|available|how many|left) [please]
    (stock|qty|inventory|check) {product} [<where>]
    (do we have|have we got|got|is there|are there) [any] {product} [left|in stock] [<place>]
    (is|are) {product} (in stock|available) [<place>]
    any {product} (left|in stock|<place>)
    how (much|many) [of] <goods> (is|are) (available|locked|reserved|allocated|usable|free to sell) [<place>]
    how (many|much) {product} can (i|we) (sell|use|promise) [<place>]
    [<show>] (available|locked|reserved|sellable) (stock|quantity|units) (of|for) <goods> [<place>]
    how (many units are|much stock is|much {product} is) (reserved|locked|allocated|tied up) (for|by|to) orders [<place>]
    on hand, locked and available for {product}
    how (are we doing|are we looking|are we fixed) (on|for) <goods> [<place>]
    how much (damaged|frozen|good|quarantined) (stock|<goods>) (do we have|is there) [<place>]
    (<show>|is there any|do we have any|what) (damaged|frozen|negative|locked|unavailable) (stock|inventory|goods|items) [<place>]
    which (products|skus|items|locations) (have|show) (negative|damaged|frozen|locked|reserved) (stock|inventory|quantities)
    how many {product} are (damaged|frozen|on hold|broken|in good condition)
    what stock is (on hold|in held locations|not available|locked) [<place>]
    what (is|do we have|have we got|is stored|is sitting) (in|at|on) <spot>
    what does <spot> (hold|have|contain)
    <show> (everything|the stock|the contents|all products|all items) (in|of|at) <spot>
    (what|which) (products|items|skus) (are|do we keep|are stored) (in|at) <spot>
    how (many units|much stock|much inventory) (do we have|is there|are there|do we hold) (<place>|in total|altogether|overall)
    total (stock|inventory|units on hand|units) [<place>]
    (<where>|{owner}) (stock|inventory) [summary|total|overview]
    how much (stock|inventory) (does {owner} have|do i have|belongs to {owner})
    <show> (my|our|all) (stock|inventory)
    [total] (stock|inventory) [of <goods>] (by|per|for each) (warehouse|zone|category|product)
    how (much|many) {product} (is|does) (in each warehouse|each warehouse have)
    (stock of|how much) <goods> [<place>] (excluding|not counting|without|apart from|outside) ({zone}|{warehouse}|damaged|the receiving area|frozen stock)
    [<show>] {category} stock (except|excluding|other than) {product}
    [<show>] stock [<place>] (without|excluding|ignoring) zero (stock|rows|quantities)
    which (product|products|items|sku) (has|have|do we have) the (most|least|highest|lowest) (stock|inventory|units on hand) [<place>]
    (top|bottom) <n> (products|skus|items) by (stock|quantity on hand|inventory) [<place>]
    what do we have [the] (most|least) of [<place>]
    (which|list) (products|items|skus) (have|with) (more than|over|under|less than|at least|fewer than) <qty> (units|in stock|on hand) [<place>]
    how (much|many) (is left|units are left|remains) (of|in|from) batch {batch}
    compare [the] stock of {product} (in|between) {warehouse} and {warehouse}
    (<show>|which) {category} (products|items) [are] in <where>
    (what have we got|what do we have|what's there) in the way of <goods> [<place>]
    [could you] (give me a ballpark on|furnish the present holding of|let us have the balance of) <goods> [<place>]
    (any|is there any) {product} (going spare|knocking about|up for sale) [<place>]
    {product}, (what's the count|how many left|what have we got|how much is there)
    (anything|what's) (smashed|broken|damaged|quarantined|gone into minus) [<place>]
    of the {product} [on hand] how (much|many) (is|are) (spoken for|promised to orders|free)
    (break|split) [the] {product} [down] by (site|warehouse|zone)
    how (many|much) {product} could (i|we) actually ship [<now>]
    (any joy|any luck) on the {product} front
    what's the most plentiful (thing|product) we (stock|hold)
    (i swear|pretty sure|could have sworn) we had (loads|plenty|a pile|a stack) of {product}, how many are there
    how (many|much) {product} (do we have|have we got|are there|is there)
    how (many|much) {product} (do|does) (we|i|you) (have|hold|stock) [<place>]
    (across both sites|all told), what does the {product} (come to|add up to)
    (they|sales|the customer) (want|wants) to know the {product} (figure|quantity), what is it
    any chance of a stock figure on [the] {product}
    before i go promising the cafe anything, what's our {product} looking like
    settle an argument for me: how many cartons of {product} are in the building
    the shop's been ringing all morning about {product} and i've nothing to tell them. how many have we
    what's {location} got in its belly
    {product} total, the {zone} doesn't interest me
    cafe just rang wanting {product}. have we much
    not the coconut cream, the {product} - how many
    {product}, {warehouse} end only
    i'm over at {warehouse} today, {product} count
    how many {product} aren't already promised to someone
    someone's left a mess in {location}, what should be there
    got a chap on the line after {product}, what can i tell him we have
    {product} situation
    {product} at the {warehouse} end, just the figure
    what's {warehouse} sitting on in the {product} department
    tot up the {product} and the {product} for me
    what's been put in quarantine
    anything frozen that we can't touch
    how much is left out of lot {batch}
    {product}, how are we off for it
    wot we got left in {product}
    i already know about {warehouse}. {product} in {warehouse}
    {product}, and i mean {warehouse} not hangzhou
    {product} not the large ones, on hand
    {product}, only what's in sound condition
    {product} that are free and clear
    how many {product} have already got someone's name on
    what's {zone} home to at the moment
    how much is locked and why
    what's (in|at) <spot>
    what (is|do we have) in {warehouse}
    {product} - much left
    {location} contents, quick
    how many {product} in decent nick
    (products|items) with <qty> or (more|fewer)
    {product} (not counting|excluding|minus) (frozen|damaged|damaged or frozen)
    need to know what's on the shelf for {product} before i ring back
    don't care about {warehouse}. {product} in {warehouse}
    what's been set aside on {product}
    {warehouse} stock without the zero rows
    stock by category
    {product} by zone
    what stock is unavailable
    stock in held locations
    products with 500 or more
    {product} not counting frozen
  where: |
    where (is|are) [the] {product} [stored|kept|located|sitting] [<place>]
    where (do we keep|can i find|do i pick|do we store|did we put|do i get) {product} [<place>]
    (which|what) (locations|bins|shelves|slots|zones|zone|location|warehouse) (hold|have|has|contain|store) {product} [<place>]
    (which|what) (location|bin|shelf|zone|warehouse) is ({product}|batch {batch}) (in|on|stored in)
    [<show>] [the] (locations|bins|bin locations|whereabouts) (of|for) {product} [<place>]
    {product} (location|locations|where|bin|which bin)
    (locate|where's) ({product}|batch {batch}) [<place>]
    {product} stock (by|per) (location|bin)
    (i'm looking for|i need) [the] {product}, (which aisle|which bin|where)
    where (is|are) [our|the] ({category}|damaged {product}) [kept|stored]
    (i can't find|we're hunting for) [the] {product}[, where is it|, which bin]
    i've been wandering round like a lemon, where've they hidden the {product}
    which bin do i send him to for {product}
    i'm in {warehouse} with a trolley, {product} are where exactly
    any {product} left in the place? how many
    where do {product} hang out in {warehouse}
    where would a body find the {product}
    i need to grab a {product}, where am i going
  batches: |
    (which|what) (batches|lots) (of {product} do we have|does {product} have|are there for {product}) [<place>]
    [<show>] [the|all] (batches|lots|lot numbers) (of|for) {product} [in stock] [<place>]
    {product} (batches|lots|by batch|stock by lot|batch breakdown)
    how (many|much) {product} (per|in each|by) (batch|lot)
    how many (batches|lots) of {product} (are there|do we hold)
    (which|what) (batches|lots) are (in|at) <spot>
  why: |
    why is [the] available [stock|quantity] (of|for) {product} (less|lower) than [the|what's] on hand [<place>]
    (why|how come) (is|are) [some|part of|so much] {product} (not available|unavailable|locked|not usable)
    why (can't i|can't we) (use|sell|pick) all [of] [the] {product} [stock]
    how come {product} (has|shows) stock but (nothing|so little|less) [is] available
    explain the (difference|gap) between on hand and available for {product}
    why (does|do) {product} [only] (have|show) [only] <qty> available
    why don't on hand and available match for {product}
    how come (i|we) can only (sell|ship|pick|allocate) some of the {product}
    on hand and available don't agree for {product}, what's eating the difference
    why's so little of the {product} stock usable
  enough: |
    (is|are) {product} (below|under|above|over) [its|the] (safety stock|minimum|reorder point|safety level) [<place>]
    (is|are) {product} (running low|low|low on stock|out of stock|sold out|running out|short) [<place>]
    are we (low on|out of|short of|running out of|ok on) {product} [<place>]
    (do we need to|should we|is it time to) (reorder|restock|replenish|top up) {product}
    does {product} need (reordering|restocking|replenishing)
    (do we have|is there|have we got) enough {product} [in stock] [<place>]
    (is|are) [the] {product} stock (enough|sufficient|below safety stock)
    how (is|does) {product} (compare to|stand against) [its] safety stock
    can we (ship|fill|pick) <qty> [units of] {product}
    how far (below|under) safety stock is {product}
    (are we alright for|are we well stocked on) {product} [or do we need to get more in]
    (a customer wants|i have someone wanting) <qty> {product}, can we do it
    are {product} still the right side of their minimum
    how many more {product} to get us back to minimum
    do {product} need topping up
