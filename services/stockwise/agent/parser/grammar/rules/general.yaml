# Rules for any subject. docs/language.md explains each field.

# Names and periods
- {says: "@name"}
- {says: "@operator|@owner|@customer|@supplier>under"}
# "This batch" only says again what the question before named.
- {says: "refer>batch", needs: batch}
- says:
    ["not|except>@name", "@name>aside", "except>#dimension>@name", "@name>#dimension>aside", "all>#dimension>but>@name", "leaving>@name>outbound"]
  name: is_not
  dimension: clear
  also: other except aside as_well
- {says: ["#period", "#clock"]}
- {says: mornings, where: {hour: {below: 12}}, of: measures}
- {says: afternoons, where: {hour: {at_least: 12, below: 18}}, of: measures}
- {says: evenings, where: {hour: {at_least: 18}}, of: measures}
- {says: "#ordinal", also: order product batch location customer supplier task delivery goods line}
- {says: ["all>#dimension", "not>only>#dimension"], dimension: clear}
- {says: "other>#dimension", dimension: other}
- {says: "#column #bound", of: measures}
# A figure that the asker quotes, as in "the 60 shirts" and "all three sites", is what the answer checks.
- {says: ["#number>@product", "@product>#number", "#number>units>@product", "#number>warehouse"], number: ignored, also: units warehouse}

# Splits
- {says: ["each|sort>#dimension", "#dimension>each", "#dimension"], of: measures, also: each}
- {says: [what, detail, "each>goods|units"], by: members, of: measures, also: goods product}
- {says: [what, "which|each|most|top goods", "goods detail"], by: product, of: measures, also: what}
- {says: [what, detail, when, who], by: rows, of: &lists orders inbound_orders tasks movements order_lines inbound_lines lines_counted}
- {says: [what, detail], by: rows, of: products storage_locations}
- {says: [who, each>who], by: operator, of: rows.tasks rows.movements rows.count, also: operator work}
- {says: [who, each>who, "where ship|outbound"], by: customer, of: rows.outbound rows.movements, also: customer}
- {says: [who, each>who], by: supplier, of: rows.inbound rows.movements rows.stock rows.products, also: supplier}
- {says: [who, each>who], by: owner, of: measures, also: owner}
- {says: where, by: customer, of: units_shipped weight_shipped volume_shipped value_shipped}
- {says: where, by: location, of: rows.stock rows.locations rows.movements rows.count, also: put location}
- {says: where, by: warehouse, of: measures}
- {says: [trend, when], by: day, of: measures}
- {says: trend, by: week, of: measures, also: rise fall change}
- {says: [trend, "best|rise or worst|fall"], by: month, of: measures, also: rise fall change}
- {says: [type, each>type], by: stock_type, of: rows.stock}
- {says: [type, each>type], by: movement_type, of: rows.movements, also: each}
- {says: [type, each>type], by: task_kind, of: rows.tasks, also: each}
- {says: [type, each>type], by: order_type, of: rows.inbound}
- {says: [type, each>type], by: location_type, of: rows.locations}
- {says: [location>type, type>location], by: location_type, of: rows.stock rows.movements rows.tasks rows.count, also: each}
- {says: [type, each>type], by: category, of: measures}
- {says: [status, each>status], by: stock_type, of: rows.stock}
# "And Leeds too" adds to the question before, where "and Leeds?" changes it.
- {says: [as_well, "versus>@name", "@name>versus", "put|place>@name>versus"], adds: true, of: measures}

# Rankings
- {says: most, rank: most, of: measures, also: more times single}
- {says: least, rank: least, of: measures, also: less times single}
- {says: [top, "#number>most"], rank: top, of: measures, also: most sort big}
- {says: [sort, each>sort], rank: all, of: measures, also: each}
- {says: ascending, rank: all, order: asc, of: measures, also: each sort}
- {says: "#number", of: measures, also: times}
- {says: [more, big, busy, times], order: desc, of: measures}
- {says: [less, small], order: asc, of: measures}
- {says: best, order: best, of: measures}
- {says: worst, order: worst, of: measures}
- {says: [fast, short], order: asc, of: &durations unit.days unit.hours unit.minutes}
- {says: [slow, old], order: desc, of: *durations}
- {says: fast, order: desc, of: unit.units unit.ratio}
- {says: slow, order: asc, of: unit.units unit.ratio}
- {says: [old, slow], order: date asc, of: *lists, also: times}
- {says: new, order: date desc, of: *lists, also: times}

# Bounds on the measure
- {says: "#bound", of: measures, also: times}
- {says: "at_least #number", number: bound, of: measures, also: times}
- {says: "only #number", number: bound, op: is, of: unit.count unit.units}
- {says: "#bound percent", of: unit.percent}
- {says: "above>#number>percent", number: bound, op: above, of: unit.percent}
- {says: "below>#number>percent", number: bound, op: below, of: unit.percent}
# "Between 50 and 200": the one word stands for both ends.
- {says: ["lower_end>#number", "#number>lower_end"], number: bound, op: at_least, of: measures}
- {says: "upper_end and|to>#number", number: bound, op: at_most, of: measures}
- {says: "#length", of: *durations}
- {says: [zero, not], where: {measure: {at_most: 0}}, of: unit.units unit.count, also: times single}
- {says: "!ship|sell", where: {units_shipped: {at_most: 0}}, of: rows.stock rows.movements rows.inbound}
- {says: "!receive", where: {units_received: {at_most: 0}}, of: rows.stock rows.movements}
- {says: ["!on_order|purchase", "!place|open purchase"], where: {units_on_order: {at_most: 0}}, of: rows.stock rows.products units_shipped, also: place}
# A bound in tonnes or pounds would be taken for kilograms.
- {says: other_weight, never: "#bound", of: measures}

# Comparisons
- {says: ["versus|than>#period", "#period>versus"], period: against, of: measures, also: &changes more less rise fall change than busy best worst previous percent fast slow}
- {says: [previous, change, "rise|fall or|and fall|rise", "more|less or less|more"], compare: previous, of: measures, also: *changes}
- {says: [rise, fall, "than|versus>previous"], compare: previous, of: measures, also: *changes}
- {says: ["previous>#number", "previous>#length"], compare: previous, number: ignored, bound: ignored, of: measures, also: *changes}
- {says: year_before, compare: year_before, of: measures, also: *changes}
- {says: week_before, compare: previous, usually: {period: week}, of: measures, also: *changes}
- {says: rise, order: change desc, of: measures, also: more big fast}
- {says: fall, order: change asc, of: measures, also: more big fast worst}
- {says: rise, where: {change: {above: 0}}, compare: previous, never: most top, of: measures}
- {says: fall, where: {change: {below: 0}}, compare: previous, never: most top, of: measures}
- {says: "which|who more than>#period", period: against, where: {change: {above: 0}}, never: most top, of: measures}
- {says: "which|who less than>#period", period: against, where: {change: {below: 0}}, never: most top, of: measures}
- {says: "which|who more than>previous", compare: previous, where: {change: {above: 0}}, never: most top, of: measures}
- {says: "which|who less than>previous", compare: previous, where: {change: {below: 0}}, never: most top, of: measures}
- {says: "which|who slow than>#period", period: against, where: {change: {above: 0}}, never: most top, of: &times unit.days unit.hours unit.minutes, also: change}
- {says: "which|who fast than>#period", period: against, where: {change: {below: 0}}, never: most top, of: *times, also: change}

# Shares and means
- {says: [share, percent, rate], share: true, of: measures, also: share percent rate each}
- {says: [share, percent, rate], of: unit.percent unit.ratio}
- {says: [mean each>day, mean>day, day>mean, pace], per: day, of: measures}
- {says: [mean each>week, mean>week, week>mean], per: week, of: measures}
- {says: [mean each>month, mean>month, month>mean], per: month, of: measures}

# "What does it mean?"
- {says: define, arguments: {define: true}, never: "#period each top", of: measures, also: what}
