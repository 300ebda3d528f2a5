# A question is offered if the asker may use its tool and the data has what the tool and `needs` name.
# `example` is a table's column, from whose rows the wording's `example` comes: none there, no question.
# The wording is in language/replies/LANGUAGE/suggestions.yaml.
- {key: product, topic: stock, tool: queryInventory, example: inventory.sku_code}
- {key: total, topic: stock, tool: queryInventory}
- {key: where, topic: stock, tool: queryInventory, example: inventory.sku_code, needs: [inventory.location_code]}
- {key: low, topic: stock, tool: findLowStock, needs: [products.safety_stock]}
- {key: expiring, topic: stock, tool: findExpiringBatches}

- {key: overdue, topic: orders, tool: listOrders, needs: [outbound_orders.due_at]}
- {key: order, topic: orders, tool: getOutboundOrderDetail, example: outbound_orders.order_no}
- {key: covered, topic: orders, tool: checkOrderFulfillment, needs: [outbound_orders.due_at]}
- {key: inbound, topic: orders, tool: listOrders, needs: [inbound_orders]}
- {key: stuck, topic: orders, tool: queryPendingTasks, needs: [picking_tasks]}

- {key: daily, topic: analysis, tool: analyzeThroughput, needs: [inventory_movements]}
- {key: top, topic: analysis, tool: analyzeThroughput, needs: [inventory_movements]}
- {key: returns, topic: analysis, tool: analyzeReturnRate, needs: [inbound_orders]}

- {key: utilisation, topic: operations, tool: queryLocationOccupancy, needs: [locations.capacity]}
- {key: counts, topic: operations, tool: queryStocktakes}
- {key: count, topic: operations, tool: createStocktakeTask, example: inventory.zone_code}
