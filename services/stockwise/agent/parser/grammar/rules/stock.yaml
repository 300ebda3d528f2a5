# Stock as it is now.

- {says: [stock, have, left, goods, units], asks: on_hand, also: left put}
- {says: ["how_many", what, where, "@category", "@zone", "@owner"], asks: on_hand, also: left put}
- {says: [what, where], asks: on_hand, by: members, also: left put}
- {says: [where, other>location], asks: on_hand, by: location, needs: "product batch category @value", also: left put location}
- {says: location, asks: on_hand, by: location, needs: product batch, never: how_many empty space putaway, also: left put}
- {says: [product, goods], asks: on_hand, by: product, needs: location_status location_type, never: how_many, also: left put status}
- {says: [other>location, other>where], asks: on_hand, by: location, also: left put}
- {says: ["@location", "@batch"], asks: on_hand, usually: {by: product}, also: left put}
- {says: "goods|product|what>occupied", asks: on_hand, by: product, needs: location}
- {says: "@product", asks: on_hand}
- {says: "@value", asks: on_hand, by: product, never: how_many}
- {says: "@location empty", asks: on_hand, usually: {by: product}}
- {says: "@product location>empty", asks: on_hand, by: location, also: where}
- {says: whether, asks: on_hand, needs: product}
- {says: whether, asks: available, needs: product}
- {says: ["@product zero>@location", "@product !have|stock @location"], asks: on_hand}
- {says: [batch, location, zone, warehouse, category, product, variant], asks: on_hand, also: put left}
- {says: "occupied>location", asks: on_hand, by: location, needs: product batch category}
- {says: [available, "can>sell|ship|pick", "can>@warehouse>sell|ship|pick", enough, "not|except>locked"], asks: available, also: left enough available sell customer}
- {says: "can>each>warehouse>sell|ship|pick", asks: available, by: warehouse}
- says: ["enough|available|fulfil #number", "can|have|whether|will #number", "#number>units"]
  asks: available
  number: wanted
  needs: product batch category
  also: left enough available ship order customer fulfil sell
- {says: "enough|available|fulfil|can #number #period", asks: available, number: wanted, period: ignored, needs: product batch, also: left enough available ship order customer fulfil}
- {says: "enough fulfil", asks: available, also: left}
- {says: "whether #bound", asks: available, bound: ignored, needs: product, never: batch location which what each, also: left enough available}
# What cannot be used is never available.
- {says: "not|except>frozen|hold|locked|damaged|expired", of: available}
- {says: [locked, hold], asks: locked, also: order}
- {says: ["!available", "cannot>sell|ship|available|pick"], asks: unavailable}
- {says: weight, asks: stock_weight, also: left}
- {says: [volume, "occupied space"], asks: stock_volume, also: left occupied space}
- {says: negative, asks: negative_stock, usually: {by: product}}
- {says: opening, asks: opening_stock, usually: {period: month}}
- {says: "start>#period|month", asks: opening_stock, usually: {period: month}, needs: product category, never: stocktake pick task order}
- says: ["why available|locked|frozen|hold|out_of_stock", "why cannot", "why stock difference|below|than|more", "gap|difference stock available"]
  asks: stock_reasons
  also: sell ship pick place order partly not below than difference zero hold more short surplus gap

# Its value
- {says: ["stock|goods|have|left value", value, "stock|total|all|left cost"], asks: stock_value, also: left cost locked occupied}
- {says: "units value|cost", asks: on_hand stock_value, also: left}
- {says: "above>value>#number", asks: stock_value, number: bound, op: above}
- {says: "below>value>#number", asks: stock_value, number: bound, op: below}
- {says: "at_least>value>#number", asks: stock_value, number: bound, op: at_least}
- {says: ["sort value"], order: stock_value desc, of: rows.stock, also: each}

# How many products, batches or locations it is
- {says: ["how_many>product", "product>how_many", "how_many>stock>product", "#bound>product", "total>product stock"], asks: products_in_stock, also: left}
- {says: "product #bound>type", asks: products_in_stock}
- {says: ["how_many>batch", "batch>how_many", "how_many>@product>batch", "how_many>stock>batch", "#bound>batch"], asks: batches_in_stock, also: left mixed}
- {says: ["how_many>location", "location>how_many", "how_many>occupied>location", "#bound>location", "occupied>location>#bound"], asks: locations_in_stock, also: left occupied}
- {says: "#number>product>or_more", asks: products_in_stock, number: bound, also: mixed}
- {says: "#number>batch>or_more", asks: batches_in_stock, number: bound, also: mixed}
- {says: "#number>location>or_more", asks: locations_in_stock, number: bound}
- {says: [most>product, product>most], asks: products_in_stock, rank: most, also: mixed}
- {says: [most>batch, batch>most], asks: batches_in_stock, rank: most, also: mixed}
- {says: [most>location, location>most], asks: locations_in_stock, rank: most, also: occupied}
- {says: mixed, asks: products_in_stock, by: location, where: &several {measure: {above: 1}}, also: location}
- {says: mixed batch, asks: batches_in_stock, by: location, where: *several, also: location}
- {says: several>product, asks: products_in_stock, where: *several, also: mixed}
- {says: several>batch, asks: batches_in_stock, where: *several, also: mixed}
- {says: several>location, asks: locations_in_stock, where: *several}

# Splits
- {says: [variant, "each|sort>variant"], by: product, of: rows.stock}
- {says: [all>variant, single], of: rows.stock}
# A number may only say what the asker knows: "the three warehouses", "those 40 units".
- {says: "#number>warehouse", by: warehouse, number: wanted, never: &ranked most least top, of: rows.stock rows.locations, also: each}
- {says: "#number>warehouse>which", by: warehouse, number: ignored, of: rows.stock rows.locations}
- {says: climate each, by: storage, of: rows.stock rows.products}
- {says: ["refer|those>#number", "#number>batch"], number: wanted, never: *ranked, of: on_hand locked earliest_expiry}
- {says: show, by: members, of: on_hand available locked stock_value days_of_cover}
- {says: show, by: rows, of: products storage_locations}
- {says: how_many, of: products storage_locations}
- {says: which, by: batch, of: on_hand, needs: product}
- {says: [which, whether], by: product, of: on_hand, needs: abc_class storage}

# Its state
- {says: damaged, where: {stock_type: damaged}, also: status}
- {says: &held [frozen, hold, "frozen|hold cannot>ship|sell|pick"], where: {stock_type: frozen}, also: status}
- {says: good, where: {stock_type: good}, also: status}
- {says: ["not|except>damaged", damaged>aside], where: {stock_type: {is_not: damaged}}}
- {says: ["not|except>frozen|hold", frozen>aside], where: {stock_type: {is_not: frozen}}, of: rows.stock}
- {says: [damaged, frozen, good], asks: on_hand, also: left, needs: stock_type}
- {says: damaged, asks: on_hand, where: {stock_type: damaged}, usually: {by: product}, never: how_many stock, also: left status}
- {says: *held, asks: on_hand, where: {stock_type: frozen}, usually: {by: product}, never: how_many stock units, also: left status}
- {says: loss, of: stock_value, needs: stock_type}
- {says: good damaged frozen, asks: on_hand, by: stock_type, also: each status}
- says: ["good damaged|frozen", "damaged frozen each", "all|fully frozen|hold|damaged", "frozen !frozen", "frozen accurate"]
  by: stock_type
  of: rows.stock
  also: good damaged frozen each status available detail
- {says: [worst, times], of: on_hand, order: desc, needs: stock_type}
- {says: "hold|locked|frozen location", where: {location_status: on_hold}, of: rows.stock, also: status}
- {says: "hold|locked|frozen location", by: location location_status, of: on_hand, needs: batch, never: which what how_many}
- {says: "not|missing>batch", where: {batch: null}, of: rows.stock, never: other}

# Expiry
- {says: expired, asks: on_hand, where: &expired {days_to_expiry: {below: 0}}, usually: &by_date {by: batch}, also: left}
- {says: expired, where: *expired, of: rows.stock}
- {says: ["!expired", "except>expired", "expired>aside"], where: &usable {days_to_expiry: {at_least: 0}}, of: rows.stock}
- {says: &near [soon expire, soon>expired], asks: on_hand, where: &soon {days_to_expiry: {at_least: 0, at_most: 30}}, usually: *by_date, never: "#length", also: left}
- {says: *near, where: *soon, of: rows.stock, never: "#length"}
- {says: expire, asks: on_hand, where: *soon, usually: *by_date, never: &timed "#period #length", also: left}
- {says: expire, where: *soon, of: rows.stock, never: *timed}
- {says: &until "expire|expired|expiry #period", asks: on_hand, period: expiry_date, looks: ahead, where: *usable, usually: *by_date, also: soon left}
- {says: *until, period: expiry_date, looks: ahead, where: *usable, of: rows.stock, also: soon}
- {says: "expired #period", asks: on_hand, period: expiry_date, where: *expired, usually: *by_date}
- {says: &life "expire|expired|expiry #length", asks: on_hand, bound: days_to_expiry, op: at_most, where: *usable, usually: *by_date, also: soon left customer}
- {says: *life, bound: days_to_expiry, op: at_most, where: *usable, of: rows.stock, also: soon left}
- {says: "expiry #bound", bound: days_to_expiry, where: *usable, of: rows.stock, also: left day}
- {says: &undated ["not|missing>expiry", expiry>missing], asks: on_hand, where: {expiry_date: null}, usually: {by: product}}
- {says: *undated, where: {expiry_date: null}, of: rows.stock}
- {says: ["when|how_long expire|expired", expiry], asks: earliest_expiry, usually: *by_date, also: expire expiry left ship short}
- {says: "expired whether", asks: earliest_expiry, usually: *by_date, needs: batch}
- {says: [when, "batch when"], asks: earliest_expiry, usually: *by_date, needs: product batch, never: receive ship expect due place more}
- {says: ["new expire|expiry", "fresh"], asks: earliest_expiry, order: desc, usually: *by_date, also: when expiry}
- {says: ["old|fast|short expire|expired|expiry", first_out], asks: earliest_expiry, order: asc, usually: *by_date, also: when old pick ship}
- {says: "most>soon expire|expired|expiry", asks: earliest_expiry, order: asc, rank: most, usually: *by_date, also: when}
- says: [first_out, "which|what batch|expiry old", "which|what batch|expiry pick|ship", "batch old pick|ship|sell", "which|when expiry old"]
  asks: earliest_expiry
  by: batch
  order: asc
  rank: most
  also: most old pick ship sell batch each
- {says: "which location old pick|ship", asks: earliest_expiry, by: location, order: asc, rank: most, needs: product, also: most}
# The first date of each group is no ranking of the groups.
- {says: "most>old|soon each|all", of: earliest_expiry, never: top sort}
- {says: ["each>month expire|expiry", "expire|expiry>month"], asks: on_hand, by: expiry_month, also: each}
- {says: "expire|expiry>month", by: expiry_month, of: stock_value batches_in_stock, also: each}
- {says: ["each>month", month], by: expiry_month, of: on_hand stock_value batches_in_stock}

# Levels
- {says: &low [low, "below|less safety", "!enough"], asks: products, where: &short {below_safety_stock: "yes"}, also: low safety available left fall}
- {says: *low, where: *short, also: low safety}
- {says: ["not|except>low", "above safety"], where: {below_safety_stock: "no"}, of: rows.stock rows.products}
- {says: &out [out_of_stock, "!stock|goods|left", "zero stock"], asks: products, where: &gone {out_of_stock: "yes"}, also: fully available}
- {says: *out, where: *gone, also: fully}
- {says: ["not|except>out_of_stock", "except>what>out_of_stock", "out_of_stock>aside"], where: {out_of_stock: "no"}, of: rows.stock rows.products}
- says: ["not|zero|except>on_order|purchase", "not|zero|except>open>purchase"]
  where: {units_on_order: {at_most: 0}}
  of: products on_hand shortfall days_of_cover
  also: open
- {says: [on_order, open>purchase], where: {units_on_order: {above: 0}}, of: products days_of_cover}
- {says: ["short|gap safety|low", gap], asks: shortfall, usually: {by: product}, also: low short gap below available}
- {says: "short|gap safety|low", asks: shortfall, also: low short gap below available}
- {says: ["most>low", "most>below>safety"], asks: shortfall, by: product, rank: most, also: low safety}
- says: ["#bound>low", "#bound>units>low", "#bound>below>safety", "#bound>units>below>safety", "safety gap #bound"]
  asks: shortfall
  by: product
  also: safety left
- {says: "safety at_least gap #number", asks: shortfall, by: product, number: bound, also: left}
- {says: variant, of: products}
- {says: safety, asks: safety_stock, also: each}
- {says: "whether enough|or_less|below safety", asks: safety_stock, needs: product}
- {says: [product, "each>product"], asks: products}
- {says: "sell|purchase from", asks: products, needs: supplier, also: what}
- {says: turnover, asks: turnover}
- {says: "speed|fast move|sell", asks: turnover, needs: product category, never: most}
- {says: who supplier, asks: products, by: product_supplier, needs: category owner}
- {says: single_figures, where: {measure: {below: 10}}, of: on_hand available}

# What a product's record lacks. A list may deny only one of its members: "no barcode or cost".
- {says: [which, what, how_many, show, record], asks: products, needs: lacks}
- {says: ["not|missing>barcode", "barcode>missing|empty"], where: {lacks: barcode}, of: &goods rows.products rows.stock, also: &blank record missing}
- {says: ["not|missing>weight", "weight>missing|empty"], where: {lacks: weight}, of: *goods, also: *blank}
- {says: ["not|missing>volume", "volume>missing|empty"], where: {lacks: volume}, of: *goods, also: *blank}
- {says: ["not|missing>cost", "cost>missing|empty|zero"], where: {lacks: cost}, of: *goods, also: *blank}
- {says: ["not|missing>safety", "safety>missing|empty|zero"], where: {lacks: safety_stock}, of: *goods, also: *blank}
- {says: ["not|missing>supplier", "supplier>missing|empty"], where: {lacks: supplier}, of: *goods, also: *blank}
- {says: ["and|or>barcode", "barcode>and|or"], where: {lacks: barcode}, of: products, needs: not missing}
- {says: ["and|or>weight", "weight>and|or"], where: {lacks: weight}, of: products, needs: not missing}
- {says: ["and|or>volume", "volume>and|or"], where: {lacks: volume}, of: products, needs: not missing}
- {says: ["and|or>cost", "cost>and|or"], where: {lacks: cost}, of: products, needs: not missing}
- {says: ["and|or>safety", "safety>and|or"], where: {lacks: safety_stock}, of: products, needs: not missing}
- {says: ["and|or>supplier", "supplier>and|or"], where: {lacks: supplier}, of: products, needs: not missing}
- {says: zero>or, of: products, needs: lacks}

# What one unit costs
- {says: "cost>#bound", bound: unit_cost, of: *goods, also: each}
- {says: [dear, "most|top cost"], asks: products, order: unit_cost desc, rank: most, also: most top cost each}
- {says: [cheap, "least cost"], asks: products, order: unit_cost asc, rank: most, also: most cost each}

# How long it will last
- says: [cover, "how_long|day|week|month last|enough", "how_long|day|week|month can>sell", "when|how_long run_out", "available>how_long", "fulfil>how_many>day|week|month", "week|month>stock"]
  asks: days_of_cover
  also: last enough left week month available
- {says: ["last|enough|cover #length", "can>sell #length", "#length>stock|sell", "enough sell #length"], asks: days_of_cover, also: last enough left}
- {says: "!last|enough #length", asks: days_of_cover, op: below, also: last enough left}
- {says: "how_long|day|week|month left", asks: days_of_cover, needs: product, never: expire expiry expired}
- {says: how_many>week|month, asks: days_of_cover, needs: product, never: ship receive}
- {says: "last|enough #period", asks: days_of_cover, period: ignored, needs: product, also: last enough left}
- {says: "run_out #length", asks: days_of_cover, op: at_most}
- {says: overstock, asks: days_of_cover, order: desc, also: cover}
- {says: "old|soon|fast run_out", asks: days_of_cover, order: asc}

# Age and pace
- {says: [age, "how_long put|stock", "put how_many>day"], asks: age, also: put old}
# An age is that of the oldest stock, so "the oldest" need not rank anything.
- {says: "most each|all", of: age days_idle, never: top sort, also: old slow big}
- {says: most, of: age, needs: product, never: batch location warehouse where top sort, also: old slow big}
- {says: ["mean age", "mean put how_long|day", "mean put|old #length"], asks: mean_age, also: put old}
- {says: [old, put slow], asks: age, order: desc, also: put}
- {says: ["which|what old", first_in], asks: age, order: desc, rank: most, usually: *by_date, also: most receive pick ship each}
- {says: ["old value", "put slow value"], asks: age stock_value, order: desc}
- {says: [age, "age each", age_band], asks: on_hand, by: age_band, also: detail age}
- {says: &aged ["age|old|put #length", "stock|goods|receive>#length", "stock|goods>of>@name>#length", "did>@warehouse|@zone|@location>#length", "age|old|put #bound>day"], asks: on_hand, bound: age, usually: {by: product}, also: put old age}
- {says: *aged, bound: age, of: rows.stock, also: put old age}
- {says: when receive, asks: age, by: batch, needs: location}
- {says: &idle [idle, "!move|ship|sell|movement|outbound"], asks: on_hand, where: &slow {slow_mover: "yes"}, usually: {by: product}, never: "#length", also: idle movement}
- {says: *idle, where: *slow, of: rows.stock rows.products, never: "#length", also: idle}
- {says: &idle_for ["idle #length", "idle #bound>day", "not|zero>move|ship|sell|movement|outbound|order #length"], asks: on_hand, bound: days_idle, usually: {by: product}, also: idle age movement}
- {says: *idle_for, bound: days_idle, of: rows.stock rows.products, also: idle movement}
- {says: "idle #length value", asks: stock_value, bound: days_idle, usually: {by: product}}
- {says: ["how_long|day idle", "how_long|day !move|ship|sell|order|outbound"], asks: days_idle, also: warehouse}
- {says: "how_long|day since ship|sell|move|order|outbound", asks: days_idle, also: most new}
- {says: ["old|most idle", "old|slow !move|ship|sell"], asks: days_idle, order: desc, rank: most, also: most slow}
- {says: abc_class, asks: products, by: abc_class}
