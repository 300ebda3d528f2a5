# The grammar of a registered source. docs/language.md explains a rule's fields.
#
# Training has seen no source, so each rule has its own `weight`, and `weights` has those of the other clues.
# `row` is a word for the source's rows, and `topic` another word for its subject. In a field's rules, `$field` is a word
# for the field, `$value` one of its values, `$name` its name, and `$beside` the words that say nothing more next to it.

# A reading is answered if it is this far ahead of the next.
margin: 0.45
weights:
  absorbed: -0.2
  absorbed topic: -0.2
  left_over: -5
  loosely: -1
  name guess: -2
  name guess over a word: -6
  name typed: -1
  way new: -6
  way edit: 1
  way split_too: -1
  way all: 1
  way beside: 2
  way rows: 0.4
  way names_and_period: -0.2
  way names: -0.8

# Concepts that say nothing more of any source's rows, and those that ask about the one row that is named.
also: row topic what detail place ship receive work carry times spent record mine
of_one_row: where when who status trace result tracking name goods
# A field that is called by a word of one of these is also asked for by that concept's other words.
lent: status weight volume carrier brand region country why result priority units batch
links:
  product: product goods
  category: category
  order: order
  inbound_order: purchase delivery order
  tracking_number: tracking
  partner: partner customer supplier
  customer: customer
  supplier: supplier
  owner: owner
  warehouse: warehouse
money: value cost spend dear
# Words of these are too general to stand for a field of which they are one word. `timed` ones may, if nothing else does.
general: when day units times rate name numbered how_long mean size each total
timed: hour
# A description's or an example's use of one of these does not show that the source honours it.
conditions: >
  not except aside most least top mean each share percent rate above below at_least at_most more less previous rise fall
  change edit cancel lock release forecast watch day week month year

rows:
  - {says: row, asks: count_rows}
  - {says: [how_many>row, row>how_many, how_many>times], asks: count_rows, weight: 1}
  - {says: "", asks: count_rows, weight: -2}
  - {says: [show>those, what], asks: count_rows, by: rows, never: each most least top how_many, weight: -2.1}
  - {says: ["#period", "#clock"]}
  - {says: "each|which>day", by: day, also: each when, weight: 0.5}
  - {says: when, by: day, weight: -1.5}
  - {says: "each|which>week", by: week, also: each, weight: 0.5}
  - {says: "each|which>month", by: month, also: each, weight: 0.5}
  - {says: "each|which>quarter", by: quarter, also: each, weight: 0.5}
  - {says: "each|which>year", by: year, also: each, weight: 0.5}
  - {says: day, by: day, never: how_many, weight: -1}
  - {says: week, by: week, never: how_many, weight: -1}
  - {says: month, by: month, never: how_many, weight: -1}
  - {says: trend, by: week, never: day month quarter, weight: -0.5}
  - {says: trend each>month, by: month}
  - {says: trend each>day, by: day}
  - {says: trend each>week, by: week}
  - {says: [mean each>day, mean>day, day>mean], per: day, weight: 2}
  - {says: [mean each>week, mean>week, week>mean], per: week, weight: 2}
  - {says: [mean each>month, mean>month, month>mean], per: month, weight: 2}
  - {says: most, rank: most, also: more big busy slow single normal}
  - {says: least, rank: least, also: less small single}
  - {says: [most>less, most>small], rank: least}
  - {says: [top, "#number>most"], rank: top, also: most sort big more, weight: -0.5}
  - {says: [sort, each>sort], rank: all, also: each}
  - {says: ascending, rank: all, order: asc, also: each sort}
  - {says: "#number"}
  - {says: new, order: date desc, of: count_rows}
  - {says: old, order: date asc, of: count_rows, weight: -0.5}
  - {says: "#bound", weight: -0.1}
  - {says: ["versus|than>#period", "#period>versus"], period: against, also: &changes more less rise fall change than previous percent}
  - {says: [previous, change, rise, fall, "than|versus>previous"], compare: previous, also: *changes, weight: -0.6}
  - {says: year_before, compare: year_before, also: *changes}
  - {says: week_before, compare: previous, usually: {period: week}, also: *changes}
  - {says: rise, order: change desc, also: more big fast}
  - {says: fall, order: change asc, also: more big fast}
  - {says: previous, steps_back: true, never: versus than change rise fall more less}
  - {says: [share, percent], share: true, also: share percent rate}
  - {says: as_well, adds: true}

# For each field that has values, or that can be given one
valued:
  - {says: $value, also: $beside}
  - {says: ["not|except>$value", "$value>aside", "except>$field>$value"], name: is_not, also: $beside other except aside, weight: 0.1}
  - {says: $value>rate, share: true, of: count_rows, also: $beside percent}
  - {says: all>$field, weight: 0.1}
text:
  - {says: ["each|which|sort>$field", "$field>each"], by: [$name], also: $beside each, weight: 0.5}
  - {says: $field, by: [$name], also: $beside, weight: -1}
  - {says: how_many>$field, asks: [distinct_$name], also: $beside, never: most least top, weight: 0.2}
  - {says: $field>how_many, asks: [distinct_$name], also: $beside, never: most least top, weight: -1.5}
  - {says: "not|missing>$field", where: {$name: null}, also: $beside, weight: -0.5}
person:
  - {says: [who, each>who], by: [$name], also: $beside, weight: -0.5}
  - {says: who $field, by: [$name], also: $beside, weight: 0.5}
# A partner that only the warehouse knows
far_person:
  - {says: [who, each>who], by: [$name], also: $beside, weight: -1.5}
# Where rows come from and go to. It only tells apart two fields that have the same value.
origin:
  - {says: ["from|in>$value", "$value>$field"], also: $beside, weight: 0.6}
destination:
  - {says: to>$value, also: $beside, weight: 0.6}
labelled:
  - {says: $field>$value, also: $beside, weight: 0.6}
boolean:
  - {says: $field, where: {$name: true}, also: $beside}
  - {says: "not|missing>$field", where: {$name: false}, also: $beside, weight: 0.5}
  - {says: $field>rate, where: {$name: true}, share: true, of: count_rows, also: $beside}
  - {says: each>$field, by: [$name], also: $beside}
date:
  - {says: "$field #period", dated_by: $name, also: $beside, weight: 2.5, apart: -1.5}
  - {says: "$field #period", dated_by: $name, looks: ahead, also: $beside, weight: 1.9, apart: -1.5}
  - {says: $field, dated_by: $name, also: $beside, never: "#period", weight: 1.6}
  - {says: $field, where: {$name: {is_not: null}}, also: $beside, weight: -1}
  - {says: not>$field, where: {$name: null}, also: $beside, weight: -0.4}
number:
  - {says: $field, asks: [$usual], also: $beside}
  - {says: [total>$field], asks: [sum_$name], also: $beside, never: mean, weight: 0.6}
  - {says: [mean $field, $field per>row], asks: [avg_$name], also: $beside, weight: 1}
  - {says: mean $field each>row, asks: [avg_$name], also: $beside, weight: 1.2}
  - {says: "most>$field each", asks: [max_$name], also: $beside, never: which who top, weight: -0.2}
  - {says: "least>$field each", asks: [min_$name], also: $beside, never: which who top, weight: -0.2}
  - {says: most $field, order: $name desc, rank: most, of: count_rows, also: $beside more big slow old single}
  - {says: least $field, order: $name desc, rank: least, of: count_rows, also: $beside less small single}
  - {says: top $field, order: $name desc, rank: top, of: count_rows, also: $beside each most sort big, weight: -0.5}
  - {says: sort $field, order: $name desc, rank: all, of: count_rows, also: $beside each}
  - {says: ["$field>#bound", "#bound>$field"], bound: $name, also: $beside}
  - {says: "$field #bound", bound: $name, also: $beside, weight: -0.7}
  - {says: "$field>#number", number: bound, bound: $name, op: is, also: $beside, never: most least top}
  - {says: "#number>$field", number: bound, bound: $name, op: is, also: $beside, never: most least top, weight: -0.1}
  - {says: $field, where: {$name: {above: 0}}, of: counts, also: $beside, never: most least top mean per, weight: -1.6}
  - {says: "not|zero>$field", where: {$name: [0, null]}, of: counts, also: $beside}
rating:
  - {says: best, order: desc, of: [avg_$name]}
  - {says: worst, order: asc, of: [avg_$name]}
# A parameter that is no column can only be given a value.
number_parameter:
  - {says: ["$field>#number", "#number>$field"], number: bound, bound: $name, op: is, weight: 1}
  - {says: "#number", number: bound, bound: $name, op: is}
