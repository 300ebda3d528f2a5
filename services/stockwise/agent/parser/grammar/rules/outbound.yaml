# Outbound orders.

# Orders. With no noun, a state or a customer is enough: "anything late for Acme?"
- {says: [order, "outbound order", place, "times place|sell"], asks: orders, also: place}
- {says: "", asks: orders, needs: "late urgent on_time ship cancel open left wait owe pending ready pick start fulfil @customer @value", also: what}
- {says: delivery, asks: orders, needs: "@customer @value", never: return purchase supplier receive}
# A carrier or a region with no figure, as in "top 3 carriers", is weighed by its orders.
- {says: consigned, asks: orders, never: order units weight volume value line on_time rate cycle how_long, also: carry}
- {says: [due, "will>ship"], asks: orders, dated_by: due, looks: ahead, where: &live {status: {is_not: cancelled}}, also: what ship}
- {says: [busy, quiet], asks: orders, never: most least}
- {says: busy, asks: orders, order: desc}
- {says: quiet, asks: orders, order: asc}
- {says: "!place|order", asks: orders, where: &none {measure: {at_most: 0}}, also: place zero}
- {says: "!place", asks: units_ordered, where: *none}
- {says: "quiet customer", asks: orders, by: customer, where: *none, also: zero}

# Their lines, units, weight and value
- {says: ["order line", line], asks: order_lines}
- {says: [place, "order units"], asks: units_ordered, also: place}
- {says: "customer place", asks: units_ordered, never: each which who most top least, also: place}
- {says: "value customer place", asks: value_ordered, never: which who most top least}
- {says: units, asks: units_ordered, needs: customer}
- {says: ["what order", "what|product|goods place"], asks: units_ordered, by: product, needs: customer, also: place product}
- {says: "times place what|product|goods", asks: units_ordered, by: product, rank: top, needs: customer, also: most product what}
- {says: "units due", asks: units_to_ship, dated_by: due, looks: ahead, also: ship}
- {says: order, asks: units_to_ship, by: product, needs: out_of_stock below_safety_stock, also: wait open customer}
- {says: ["!ship", "wait>ship", "will|due>ship", "open units|how_many", owe, "still>short", "units>to>ship"], asks: units_to_ship, also: left open wait owe ship sell}
- {says: units, asks: units_to_ship, needs: open left will wait not, also: ship}
- {says: ["left|will|wait>ship #period", "!ship #period", "will ship units #period"], asks: units_to_ship, dated_by: due, looks: until, also: ship left due wait}
- {says: weight, asks: weight_ordered, needs: &of_orders "order open left wait will not pending pick ready urgent late @value"}
- {says: "weight order|place", asks: weight_ordered}
- {says: ["weight due", "weight will>ship"], asks: weight_ordered, dated_by: due, looks: ahead, where: *live, also: ship}
- {says: volume, asks: volume_ordered, needs: *of_orders}
- {says: "volume order|place", asks: volume_ordered}
- {says: ["volume due", "volume will>ship"], asks: volume_ordered, dated_by: due, looks: ahead, where: *live, also: ship}
- {says: "weight volume order|place", asks: weight_ordered volume_ordered, also: place}
- {says: "value|cost order|place", asks: value_ordered, also: cost value}
- {says: ["value open|owe", "value !ship", "value wait|will>ship", "value wait", "value>to>ship"], asks: value_to_ship, also: cost open left ship}

# Service
- {says: ["on_time rate|percent|share", on_time], asks: on_time_rate, also: done}
- {says: "late rate|percent", asks: on_time_rate, never: most least, also: delivery}
- {says: otif, asks: on_time_rate fill_rate}
- {says: "cancel rate|percent|share", asks: cancellation_rate}
- {says: [fill_rate, "fully|fulfil rate"], asks: fill_rate}
- {says: [cycle, "how_long|speed ship|order|fulfil", "mean hour|day ship", "mean spent|will ship", "lead_time ship"], asks: order_cycle_time, also: how_long turnover spent}
- {says: "fast|slow ship|order", asks: order_cycle_time, never: most}
- {says: "fast ship", asks: order_cycle_time, order: asc}
- {says: "slow ship", asks: order_cycle_time, order: desc}
- {says: ["units each>order", "mean order units|big|size"], asks: units_per_order}
- {says: ["line each>order", "mean order line", "more|less line order"], asks: lines_per_order}
- {says: ["units line each>order", "mean order units line"], asks: units_per_order lines_per_order}

# Priority and lateness
- {says: urgent, where: {priority: urgent}}
- {says: [normal, "not|except>urgent", urgent>aside], where: {priority: normal}}
- {says: each>whether>urgent, by: priority, of: rows.outbound rows.tasks, also: each}
- {says: "urgent normal", by: priority, of: &out rows.outbound, also: than difference gap each}
- {says: [late, "!on_time"], where: &overdue {lateness: overdue}, usually: &due {dated_by: due}, of: *out, also: open}
- {says: ["above>due !ship", "late !ship", "late open", "did due !ship"], where: *overdue, usually: *due, of: *out, also: due ship when wait}
- {says: [late, "late ship", "!on_time ship"], where: {lateness: late}, usually: *due, of: *out}
# Of the orders that shipped in a period, the late ones.
- {says: [late, "late ship"], where: {lateness: late}, dated_by: done, never: "#period", of: orders}
- {says: [late, "!on_time"], where: {lateness: [overdue, late]}, usually: *due, of: *out, also: ship}
- {says: on_time, where: {lateness: on_time}, usually: *due, of: *out, also: ship}
- {says: "soon|will>late", where: {status: [pending, picking, picked]}, dated_by: due, usually: {period: day}, of: orders, also: due}
- {says: stuck, where: *overdue, of: orders}
- {says: [stuck, underway], where: {status: [pending, picking, picked]}, of: orders}
- {says: "most>urgent", where: {status: [pending, picking, picked]}, dated_by: due, order: date asc, rank: most, of: orders}
- {says: how_long, by: rows, needs: lateness, never: mean, of: orders, also: day}
- {says: "worst late", order: desc, where: {lateness: late}, usually: *due, of: orders, also: ship}

# How far they have come
- {says: [open, "!ship|done", "wait>ship", "will>ship", left, owe, wait], where: &is_open {status: [pending, picking, picked]}, of: *out, also: &openly open ship done fully left wait}
- {says: ["open|left #period", "!ship|done #period", "wait|will>ship #period"], where: *is_open, dated_by: due, looks: until, of: *out, also: open ship done fully left wait due}
- {says: ["open|left #period"], where: *is_open, looks: until, of: orders, also: *openly}
- {says: [ship, done], where: &shipped {status: shipped}, usually: &done {dated_by: done}, of: *out, also: done fully}
- {says: carry, where: *shipped, usually: *done, needs: "@value", of: orders}
- {says: locked, where: *is_open, needs: product batch, of: orders}
- {says: cancel, where: {status: cancelled}, of: *out}
- {says: ["not|except>cancel", cancel>aside], where: *live, of: rows.outbound rows.inbound}
- {says: [pending, "not|zero>start", "wait>pick", unassigned], where: {status: pending}, of: *out, also: pick wait status work move}
- {says: ["!pick", "!start pick", "zero pick"], where: {picked: none}, of: *out, also: start}
- {says: ["!pick|ready", "not>fully>pick", "pick !done", "wait|will|left>pick"], where: &unready {status: [pending, picking]}, of: *out, also: done fully left}
- {says: ["underway pick", "pick>now"], where: {status: picking}, of: *out}
- {says: [pick, "pick !ship", ready], where: {status: picked}, of: *out, also: done fully wait open ready}
- {says: ["pick wait>ship|#column|delivery", "wait|will>load"], where: {status: picked}, of: *out, also: done fully ready}
- {says: "partly ship", where: {shipped: partly}, of: *out, also: owe left}
- {says: "fully ship", where: {shipped: fully}, of: *out}
- {says: ["partly pick", "short pick"], where: {picked: partly}, of: *out}
- {says: ["short ship", short, "!fully ship", "ship below>place"], where: {difference: short}, usually: *done, of: *out, also: units}
- {says: ["enough", "can>ship", fulfil], where: {stock_covers: "yes"}, of: orders, also: stock enough ship fully}
- {says: ["!enough|stock", "not enough", "cannot|not>fulfil", "cannot>ship", out_of_stock, short, "wait>stock"], where: {stock_covers: "no"}, of: orders, also: stock enough short out_of_stock cannot ship hold}

# "Have they all gone?" is answered by those that have not, and "has Acme's gone?" by Acme's, whatever their state.
- {says: ["all ship|done", "whether done"], where: *is_open, never: &listing how_many each most not, of: orders, also: done fully left open}
- {says: "all|whether pick|ready", where: *unready, never: *listing, of: orders, also: done fully}
- {says: ["whether|stop|have|did ship|pick|ready", "ship or>not"], needs: customer, never: how_many each which, of: orders, also: done fully}
- {says: [status, tracking, where, "when ship"], by: rows, of: orders}
- {says: [show>those, show], by: rows, needs: status lateness, never: how_many each, of: orders tasks}
- {says: "which|what>other", by: rows, needs: customer, never: customer warehouse product, of: orders}

# "Which carrier do they go by?" does not ask whether they have gone.
- {says: "ship>#dimension", of: orders}
- {says: ship, needs: "@value", never: did, of: orders}
- {says: carry, needs: "@value batch", of: orders}

# Which date counts
- {says: [due, "will>ship"], dated_by: due, looks: ahead, where: *live, of: *out, also: ship}
- {says: due, dated_by: due, looks: ahead, needs: status, of: *out, also: ship}
- {says: ["#period", "ship #period"], dated_by: due, looks: ahead, never: did, of: *out}
- {says: [place, receive], dated_by: placed, of: *out, also: new receive}
- {says: new, dated_by: placed, never: most last previous, of: *out}
# "How many of those have shipped?" and "what percent are done?" keep to the orders of the period.
- {says: ["those>ship|done", "how_many>have>ship|done"], where: *shipped, dated_by: placed, of: orders}
- {says: "done|ship>rate|percent", where: *shipped, share: true, dated_by: placed, of: orders, also: ship}
- {says: "done>rate|percent", where: *shipped, share: true, dated_by: due, of: orders, also: ship}
- {says: "each>due", by: day, dated_by: due, never: sort, of: *out}
- {says: "sort due", order: date asc, dated_by: due, of: orders, also: each when}
- {says: "sort place", order: date asc, of: orders, also: each when old}

# Rankings and bounds
- {says: "most>new", order: date desc, rank: most, of: orders tasks, also: when}
- {says: "most>big", order: units_ordered desc, rank: most, of: orders, also: each units size}
- {says: "which|who more", rank: most, of: orders tasks}
- {says: [big, "sort units|size"], order: units_ordered desc, of: orders, also: each units size}
- {says: "sort weight", order: weight_ordered desc, of: orders, also: each}
- {says: "sort value", order: value_ordered desc, of: orders, also: each}
- {says: "sort line", order: order_lines desc, of: orders, also: each}
- {says: small, order: units_ordered asc, of: orders}
- {says: "units most", order: units_ordered desc, rank: most, of: orders}
- {says: "line most", order: order_lines desc, rank: most, of: orders, also: big each}
- {says: "most>weight", order: weight_ordered desc, rank: most, of: orders}
- {says: "most value", order: value_ordered desc, rank: most, of: orders, also: big}
- {says: "late old|most", order: date asc, rank: most, where: *overdue, dated_by: due, of: orders inbound_orders, also: most old slow}
- {says: [age, age_band], order: date asc, needs: status, of: orders tasks}
- {says: "most worst", order: date asc, rank: most, needs: lateness, of: orders inbound_orders}
- {says: ["#bound", "#bound units"], bound: units_ordered, of: orders, also: single}
- {says: "#number>lower_end units", number: bound, bound: units_ordered, op: at_least, of: orders}
- {says: "upper_end to>#number", number: bound, bound: units_ordered, op: at_most, of: orders}
- {says: "#bound line|product", bound: order_lines, of: orders}
- {says: "#bound>kilograms", bound: weight_ordered, of: orders, also: weight}
- {says: "#bound>volume", bound: volume_ordered, of: orders}
- {says: "#bound value", bound: value_ordered, of: orders}
- {says: "above>value>#number", number: bound, bound: value_ordered, op: above, of: orders}
- {says: "#bound>times", of: orders}
- {says: "single>units", where: {units_ordered: {at_most: 1}}, of: orders}
- {says: "#number>line", number: bound, bound: order_lines, op: is, of: orders}
- {says: "single>line", where: {order_lines: 1}, of: orders}
- {says: ["only>#number>order|times"], number: bound, op: is, of: orders}
- {says: ["#length", "open|wait|old|put|stuck #length"], bound: hours_open, op: above, of: orders inbound_orders tasks, also: open wait old how_long}
- {says: ["late|days_overdue #length", "#length>above>due"], bound: days_overdue, op: above, of: orders inbound_orders, also: due}
- {says: "late #bound>day", bound: days_overdue, of: orders inbound_orders}

# One order
- {says: ["@outbound_order", "#ordinal"], asks: order_detail, needs: "@outbound_order", also: not}
- {says: [status, tracking, detail, what, who, "#column", "order where", "when ship|due"], asks: order_detail, needs: "@outbound_order"}
- {says: ["order status|where|tracking", "whether order ship"], asks: order_detail, never: each}
- {says: [why, "stuck where|what", "wait what"], asks: why_held, also: not cannot}
- {says: ["can>ship", "can>@outbound_order>ship", enough, fulfil, short, stuck, "still>not>ship", "stock locked|lock", "whether|have|did stock"], asks: why_held, needs: "@outbound_order"}
- {says: ["enough order|ship|due|place", fulfil, "short|out_of_stock order|ship|due", "all can>ship"], asks: coverage, also: enough fulfil short not cannot out_of_stock}
- {says: "order|ship|sell above>available|stock", asks: coverage, also: sell wait}

# What may go unsaid
- {says: "", where: *is_open, never: mean trend rise fall previous year_before, of: orders weight_ordered volume_ordered}
- {says: "", where: *shipped, usually: *done, needs: "@value", of: orders}

# Series and splits
- {says: trend, by: week, of: &work rows.outbound rows.tasks}
- {says: ["trend|rise|fall|change each>week", "trend|rise|fall week_before"], by: week, of: *work, also: why}
- {says: ["trend|rise|fall|change each>month", "trend previous"], by: month, of: *work, also: why}
- {says: "done>rate|percent", by: status, of: orders tasks}
- {says: "#number>warehouse", by: warehouse, number: ignored, of: *work, also: each}
- {says: "#number>who|operator", number: ignored, needs: "@operator", of: rows.tasks}
- {says: ["most slow", "most spent|how_long"], order: hours_taken desc, rank: most, never: open wait left late not, of: orders tasks, also: spent how_long work}
- {says: ["most fast", "least spent|how_long", "most>short|old how_long"], order: hours_taken asc, rank: most, of: orders tasks, also: spent how_long work}
- {says: ["most place"], order: units_ordered desc, rank: most, needs: customer, of: orders, also: units big}
- {says: "spent #length", bound: hours_taken, op: above, of: orders tasks, also: how_long}
- {says: "#length", bound: hours_taken, op: at_most, needs: done ship, never: not open left wait spent, of: orders tasks}
