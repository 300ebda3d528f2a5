rows.movements: {also: stock warehouse product, members: product order}
movements: {lists: movements, also: movement times when work done put status, members: order product operator}
units_shipped: {also: outbound sell ship order place done, members: product customer order batch}
weight_shipped: {also: outbound ship order, members: product customer}
volume_shipped: {also: outbound ship order, members: product customer}
value_shipped: {also: outbound ship sell order cost value each, members: product customer}
units_received: {also: inbound delivery receive done work, members: product supplier order batch}
weight_received: {also: inbound delivery receive, members: product supplier}
volume_received: {also: inbound delivery receive, members: product supplier}
value_received: {also: inbound delivery receive purchase cost value each, members: product supplier}
units_returned: {better: low, also: receive customer, members: product customer}
units_adjusted_up: {also: adjust work}
units_adjusted_down: {better: low, also: adjust work}
value_adjusted_down: {better: low, also: adjust cost value each}
return_rate: {shows: units_returned units_shipped, better: low}
trace:
  tool: queryStockMovements
  arguments: {view: trace}
  takes: batch product warehouse period
  requires: batch|product
  members: order customer batch
  also: all times produced expiry batch product movement where ship receive order purchase delivery supplier customer who when stock left accurate
