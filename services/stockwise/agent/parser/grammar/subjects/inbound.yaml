rows.inbound: {also: order inbound delivery warehouse, members: order supplier product}
inbound_orders: {lists: inbound_orders, each: order, also: other when times supplier status}
inbound_lines: {lists: inbound_lines, also: product}
units_planned: {members: product supplier order, also: product}
units_on_order: {implies: pending receiving, members: product supplier order, also: product stock purchase place, ahead: true}
value_on_order: {implies: pending receiving, members: supplier product, also: purchase open value cost, ahead: true}
volume_on_order: {implies: pending receiving, members: supplier product, also: purchase receive, ahead: true}
weight_on_order: {implies: pending receiving, members: supplier product, also: purchase receive, ahead: true}
units_short: {implies: completed, members: product supplier order, better: low, also: product purchase receive ship}
supplier_on_time_rate: {implies: completed, shows: late_deliveries purchases_completed, members: supplier, also: supplier receive purchase ship}
supplier_fill_rate: {implies: completed, shows: units_short, members: supplier, also: supplier receive purchase ship}
lead_time: {implies: completed, members: supplier, better: low, also: supplier mean day place receive purchase}
delivery_detail:
  tool: getInboundOrderDetail
  requires: order
  members: product supplier batch
  also: >
    damaged variant full all cancel tracking order inbound delivery purchase return status line product units receive putaway done supplier customer who when due place
    late on_time warehouse fully partly open short surplus difference expect batch plan left wait why where work size expiry gap
    on_order ship accurate day record received share percent @product @supplier
