# Inbound orders.

- {says: [delivery, inbound, receive, "order receive", "order|place @supplier|supplier", "@supplier", supplier], asks: inbound_orders}
- {says: purchase, asks: inbound_orders, where: &purchase {order_type: purchase}}
- {says: [return, "return order"], asks: inbound_orders, where: &return {order_type: return}}
- {says: "most>new place|order", asks: inbound_orders, where: *purchase, order: date desc, limit: 1, needs: product supplier}
- {says: ["!place|order supplier", "supplier zero"], asks: inbound_orders, by: supplier, where: {measure: {at_most: 0}}}
- says: [expect, "will>receive", "when receive|due|low", "!receive", on_order, "when more|stock|have", restocked, "when"]
  asks: inbound_orders
  where: &open {status: [pending, receiving]}
  dated_by: due
  looks: ahead
  usually: {order: date asc}
  also: receive expect due open more stock soon restocked on_order
- {says: ["delivery|inbound|@supplier line|detail"], asks: inbound_lines}
- {says: "purchase line|detail", asks: inbound_lines, where: *purchase}
- {says: [on_order, "will>receive", expect, "!receive", "wait>receive", "open|left|wait|owe purchase|delivery|@supplier|supplier", "!ship @supplier", place], asks: units_on_order, also: &coming left expect receive due open more wait owe on_order supplier}
- says: ["on_order|expect value|cost", "not|will|wait>receive value|cost", "open|left|wait|due|owe purchase|supplier|@supplier value|cost"]
  asks: value_on_order
  also: *coming
- says: ["on_order|expect volume", "not|will|wait>receive volume", "open|left|wait|due|owe purchase|supplier|@supplier volume"]
  asks: volume_on_order
  also: *coming
- says: ["on_order|expect weight", "not|will|wait>receive weight", "open|left|wait|due|owe purchase|supplier|@supplier weight"]
  asks: weight_on_order
  also: *coming
- {says: ["on_order|expect weight volume", "not|will>receive weight volume"], asks: weight_on_order volume_on_order, also: *coming}
- {says: ["!on_order|purchase", "!place|open purchase"], asks: units_on_order, where: {measure: {at_most: 0}}}
- {says: [purchase, "place @supplier|supplier", plan, expect, "units delivery"], asks: units_planned, also: place purchase}
- {says: ["short receive|delivery|inbound|purchase|supplier|@supplier", short], asks: units_short}
- {says: "purchase", asks: units_planned, where: *purchase}
- {says: units, asks: units_planned, needs: supplier}
- {says: "units we>wait", asks: units_on_order}
- {says: "on_time supplier|@supplier|delivery|inbound|receive|purchase", asks: supplier_on_time_rate, also: rate percent share ship mean}
- {says: "delivery|receive|supplier|@supplier rate", asks: supplier_on_time_rate}
- {says: best supplier, asks: supplier_on_time_rate, order: best}
- {says: "on_time supplier", asks: supplier_on_time_rate, by: supplier, also: rate percent share ship mean}
- {says: "fill_rate supplier", asks: supplier_fill_rate, by: supplier}
- {says: supplier, asks: inbound_orders, by: supplier}
- {says: worst supplier, asks: supplier_on_time_rate, order: worst}
- {says: ["fill_rate supplier|@supplier|delivery|inbound|receive|purchase", "fully @supplier", "percent|share place|purchase|plan receive"], asks: supplier_fill_rate}
- {says: "short fill_rate", asks: units_short supplier_fill_rate}
- {says: in_full_on_time, asks: supplier_on_time_rate supplier_fill_rate, needs: supplier}
- {says: [lead_time, "how_long|day receive|delivery|@supplier", "@supplier ship|receive fast|slow"], asks: lead_time, also: how_long ship done}
- {says: fast supplier, asks: lead_time, order: asc, also: ship}
- {says: slow supplier, asks: lead_time, order: desc, also: ship}

- {says: purchase, where: *purchase, of: &in rows.inbound}
- {says: return, where: *return, of: *in}
- {says: [late, "late !receive"], where: {lateness: overdue}, usually: &due {dated_by: due}, of: *in, also: open due expect receive}
- {says: [late, "!on_time"], where: {lateness: late}, usually: &done {dated_by: done}, of: *in, also: receive ship expect than}
- {says: [late, "!on_time"], where: {lateness: [overdue, late]}, usually: *due, of: *in, also: receive ship}
- {says: on_time, where: {lateness: on_time}, usually: *done, of: *in, also: receive}
- says: [open, "!receive|done", "!fully>receive", wait, on_order, left, "will>receive", expect, ""]
  where: *open
  usually: *due
  looks: ahead
  of: inbound_orders inbound_lines units_planned
  also: open receive done fully wait work more
- {says: [receive, done], where: {status: completed}, usually: *done, of: *in, also: done fully}
- {says: "", where: {status: completed}, usually: *done, of: inbound_orders}
- {says: underway, where: {status: receiving}, of: *in, also: receive}
- {says: "more", where: *open, usually: *due, looks: ahead, never: than versus, of: inbound_orders, also: other}
- {says: "due !receive", where: {lateness: overdue}, usually: *due, of: *in}
- {says: "!work", where: *open, of: inbound_orders, also: done}
- {says: "!enough", where: {difference: short}, usually: *done, of: *in, also: receive units}
- {says: "!start", where: {status: pending}, of: *in, also: receive}
- {says: cancel, where: {status: cancelled}, of: *in}
- {says: partly, where: {received: partly}, of: *in, also: receive done}
- {says: [short, "!fully"], where: {difference: short}, usually: *done, of: *in, also: receive ship plan}
- {says: surplus, where: {difference: over}, usually: *done, of: *in, also: receive ship plan place}
- {says: difference, where: {difference: [short, over]}, usually: *done, of: *in, also: receive plan place}
- {says: [due, expect, "will>receive", "receive", ""], dated_by: due, looks: ahead, where: {status: {is_not: cancelled}}, of: inbound_orders units_planned, also: receive due expect}
- {says: [place, start], dated_by: placed, of: *in}
- {says: big, order: units_planned desc, of: inbound_orders}
- {says: ["#bound", "#bound units"], bound: units_planned, of: inbound_orders}
- {says: [next, "most old|soon"], order: date asc, limit: 1, dated_by: due, where: *open, of: inbound_orders}
# The list shows whether each has come.
- {says: ["whether receive|done|putaway", "did|have receive"], of: inbound_orders, also: receive done fully}

- {says: ["@inbound_order", "#ordinal"], asks: delivery_detail, needs: "@inbound_order", also: not}
- {says: [status, detail, what, receive, fully, short, product, expect, plan, when], asks: delivery_detail, needs: "@inbound_order"}
- {says: "#number", number: ignored, of: delivery_detail order_detail}
