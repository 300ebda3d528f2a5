# What a measure or dimension means, for whoever asks. One that is not here is explained by its declaration's definition.
on_hand: All units in the warehouse, of every stock type and in every zone, whether or not they can be used.
available: Good stock that has not expired and is not in a location on hold, less what is reserved or locked.
locked: Units that orders have reserved, or that someone has put on hold.
stock_value: Units on hand times each product's unit cost. Products with no cost add nothing.
stock_weight: Units on hand times each product's weight.
stock_volume: Units on hand times each product's volume.
safety_stock: The least of a product that should be available, as its record has it.
below_safety_stock: Less of the product is available, in the warehouses asked about, than its safety stock.
out_of_stock: None of the product is available in the warehouses asked about.
units_shipped: The units that the ledger shows as shipped.
units_received: The units that the ledger shows as received, returns included.
units_on_order: Units on open purchase orders that have not been received yet.
units_to_ship: Units on open orders that have not shipped yet.
units_short: Units that were ordered and did not come, on completed purchase orders.
units_picked: The units on picking tasks that are done.
orders: Outbound orders, by the day that they were placed. Cancelled ones count unless you leave them out.
on_time_rate: Orders shipped by their due time, over all orders that were due and not cancelled.
fill_rate: Units shipped over units ordered, on the orders that shipped in the period.
order_cycle_time: The mean hours from an order being placed to its shipping.
lead_time: The mean days from a purchase order being placed to its being received.
supplier_on_time_rate: Purchase orders received on or before the expected day, over all that were received.
supplier_fill_rate: Units received over units ordered, on completed purchase orders.
task_time: The mean minutes from a task's creation to its completion. It includes waiting.
dock_to_stock_time: The mean hours from goods being received to their being put away.
location_fill: Units on hand over capacity, in the locations that have one.
utilisation: Locations that hold stock, over all active rack, floor and aisle locations.
count_accuracy: Counted lines that matched the books, over all lines of finished counts.
lateness: An order is overdue if it is open and past its due time, and late if it was finished after that time.
days_to_expiry: Days until a batch's expiry date. It can be used through that day, and has expired after it.
