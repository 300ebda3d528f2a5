rows.outbound: {also: order outbound goods warehouse, members: order customer product}
orders: {lists: outbound_orders, each: order, also: detail when times}
order_lines: {lists: outbound_lines, also: detail}
units_ordered: {members: product customer order, also: units product}
units_to_ship: {implies: pending picking picked, members: product customer order, also: units product}
weight_ordered: {members: order customer product}
volume_ordered: {members: order customer product}
value_ordered: {members: customer order product}
value_to_ship: {implies: pending picking picked, members: customer order product}
on_time_rate: {implies: shipped, shows: orders_on_time orders_due, members: warehouse customer, also: ship}
cancellation_rate: {shows: orders_cancelled orders, members: customer, better: low}
order_cycle_time: {implies: shipped, members: warehouse customer, better: low, also: mean hour day place ship receive work done speed when spent}
fill_rate: {implies: shipped, members: product customer, also: ship place}
units_per_order: {members: customer, also: mean each single size}
lines_per_order: {members: customer, also: mean each single}
order_detail:
  tool: getOutboundOrderDetail
  requires: order
  members: product customer
  also: >
    enough trace order outbound status detail line product goods units ship pick done tracking carrier customer owner who when what where
    due place priority urgent late on_time warehouse fully partly open cancel normal short stock left ready start load how_long receive put most
    #column @value @product @customer #period #number
why_held:
  tool: checkOrderFulfillment
  takes: order
  requires: order
  members: product
  also: >
    order outbound ship pick late stuck wait what product goods stock short enough open where line out_of_stock
    partly fully done hold tracking start pending units place status left why #period #clock #number
coverage:
  tool: checkOrderFulfillment
  ahead: true
  members: product
  also: order outbound ship stock goods units product what due open available place customer gap
