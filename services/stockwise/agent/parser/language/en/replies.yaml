help: |
  I answer questions about the warehouse: stock and where it is, low stock, expiring batches, movements, locations,
  inbound and outbound orders, open tasks, stocktakes, throughput, turnover and returns.
  Ask in your own words, or scan a barcode, a location or an order number.
greeting: |
  Hello. Ask me about stock, batches, locations, orders, tasks or stocktakes, or scan a barcode, a location or an
  order number.
thanks: You're welcome. Ask whenever you need something else.
offers: ["Which products are low on stock?", "What expires in the next 30 days?", "Which orders are overdue?"]
forbidden: Your role ({{ role }}) may not do that. Ask a supervisor.
what_of: "What would you like to know about {{ name }}: its stock, its product record or its batches?"
aspects:
  stock: {label: Stock, reply: "Stock of {{ name }}"}
  record: {label: Product record, reply: "Product record of {{ name }}"}
  batch: {label: Batches, reply: "Batches of {{ name }}"}
which_row: Which one? Choose below, or give its number or code.
scope:
  ask: "Is that only about {{ names | join(comma) }}, or about all products?"
  only: "Only {{ names | join(comma) }}"
  all: All products
missing:
  sku: Which product? Give its code, name or barcode.
  order_no: Which order? Give its number.
  batch: Which batch? Give its number.
  zone: Which zone?
  location: Which location?
  partner: Which supplier, customer or goods owner?
  quantity: How many units?
  other: What should "{{ argument }}" be?
declined:
  why: I can tell why an outbound order is held up, if you give its number. I know no other reasons.
  unclear: |
    I could not tell what to look up. I answer questions about stock, batches, locations, orders, tasks and stocktakes.
  unknown: I do not know what "{{ words }}" refers to, so I have not answered. Try other words, or a code.
  unhonoured: I cannot take "{{ words }}" into account in that question, so I have not answered. Try asking without it.
  foreign: I cannot answer questions about "{{ words }}". I know stock, batches, locations, orders, tasks and stocktakes.
  forecast: I do not forecast or advise. I can tell you what is in stock and on order, and what has shipped so far.
  edit: |
    I cannot make that change. All that I can ask a supervisor to approve is locking or releasing stock, and opening
    a stocktake.
  among: I cannot pick from the list before. Ask it as a question of its own, or name the products.
  impossible_date: There is no such date as "{{ words }}".
