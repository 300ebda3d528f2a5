# What one order or delivery may be waited for. Each language's `events` has the words.
shipped: {order_detail: {asks: orders, where: {status: shipped}}}
picked: {order_detail: {asks: orders, where: {status: [picked, shipped]}}}
overdue:
  order_detail: {asks: orders, where: {lateness: overdue}}
  delivery_detail: {asks: inbound_orders, where: {lateness: overdue}}
cancelled:
  order_detail: {asks: orders, where: {status: cancelled}}
  delivery_detail: {asks: inbound_orders, where: {status: cancelled}}
arrived: {delivery_detail: {asks: inbound_orders, where: {status: [receiving, completed]}}}
