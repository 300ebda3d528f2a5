# Rules that every tool's sentences may use, and questions that no tool answers.
rules:
  show: (show|show me|list|give me|check|pull up|can you show me|i need|could you check|tell me|let me see|get me|please list|look up)
  goods: ({product}|{product}|{product}|{category}|{product} and {product})
  where: ({warehouse}|{warehouse}|{zone}|{warehouse} {zone})
  place: (in {warehouse}|at {warehouse}|in the {warehouse}|for {warehouse}|across all warehouses|in {warehouse})
  spot: ({location}|{location}|location {location}|{zone}|{zone} of {warehouse}|{warehouse}|{location} in {warehouse})
  partner: ({supplier}|{customer}|{owner})
  now: (now|right now|at the moment|today|currently)
  n: (3|5|10|five|three)
  qty: (20|50|100|250)
  date: (March 3|2025-06-01|the 10th of May)
  day: (yesterday|last month|last week|last Friday|<date>)
  past: (today|yesterday|this week|last week|this month|last month|in the last 7 days|over the past 30 days|in May|on <date>|since Monday|from June 1 to June 10|recently)
  ahead: (this week|next week|this month|within 30 days|in the next 7 days|in 2 weeks|by the end of the month|before July 20|next month)
  due: (today|today|tomorrow|this week|by Friday|by tomorrow|in the next 3 days)
outside: |
  (what's|what is|<show>) the (price|cost|value|margin|selling price) of <goods>
  how much (does|do) {product} (cost|sell for)
  how much is (our|the) (stock|inventory|{product} stock) worth [<place>]
  (what was|<show>) (our|the) (revenue|profit|freight cost|storage fee) <past>
  (forecast|predict|estimate) (demand|sales|shipments|stock) [for {product}] (next week|next month)
  how (many|much) [{product}] will we (sell|ship|need) (next week|next month|tomorrow)
  (delete|remove|cancel|edit|change|update) (order {outbound_order}|{inbound_order}|{product}|all orders|the stock of {product})
  (set|change|update|adjust) [the] (stock|safety stock|quantity) of {product} to <qty>
  (move|transfer|ship|send|receive) <qty> [units of] {product} (to {location}|to {warehouse}|from {location} to {location}|to {customer})
  (move|transfer) {product} (to {location}|from {warehouse} to {warehouse})
  (ship|dispatch|pick|expedite|complete|receive) [order] ({outbound_order}|{inbound_order}) [now|please]
  (create|place|raise|make) (an order|a purchase order|a new product|an outbound order|a picking task) [for {product}|for {customer}]
  (order|buy|reorder) <qty> [more] {product} [from {supplier}]
  (mark|assign) ({outbound_order} as shipped|the task to {operator}|{product} as damaged)
  who (is on shift|is working|is off sick|is the manager|is on duty) [today|tomorrow]
  how many (people|staff|workers|forklifts|trucks) (work here|are on shift|do we have) [<place>]
  (who is|which is) (the fastest picker|our best customer|our best supplier|the most productive operator)
  what's the (weather|time|date|temperature|exchange rate) [today|tomorrow|<place>]
  (tell me a joke|write a poem|who won the game|what's for lunch|translate this|what day is it|what time is it)
  how (do|can|should) (i|we) (improve|reduce|optimise) (turnover|returns|picking|the layout)
  why (are|did) (sales|shipments|returns) (drop|down|go up|so high) [<past>]
  (what does|what is meant by|define|explain) (safety stock|turnover|fefo|a stocktake) [mean]
  (when does|what time does) (the warehouse|{warehouse}) (open|close)
  (email|call|notify|text) ({supplier}|{customer}|my manager) [about {outbound_order}]
  (which|what|how many) orders (are going|went|were sent) (by rail|by air|abroad|by courier)
