product: How much {{ example }} is available?
total: How many units are in stock in total?
where: Where is {{ example }} stored?
low: Which products are below safety stock?
expiring: Which batches expire within 30 days?
overdue: Which outbound orders are overdue?
order: What is the status of order {{ example }}?
covered: Is there enough stock for the orders due tomorrow?
inbound: Which inbound orders are pending?
stuck: Which picking tasks are stuck?
daily: Show units shipped by day for the last 14 days
top: Top 10 products shipped in the last 30 days
returns: Which products have the highest return rate?
utilisation: What is the location utilisation?
counts: Show stocktake differences in the last 30 days
count: Start a stocktake of zone {{ example }} in {{ warehouse }}
