holds: |
  {% set kind = {"open": "open ", "ended": "ended ", "all": ""}[status] %}
  {% if not rows %}there is no {{ kind }}hold. Stock may still be reserved for orders, or have come locked with the data.
  {% elif total_rows > 1 %}{{ total_rows | n }} {{ kind }}holds{% if quantity %}, with {{ qty(quantity) }} locked{% endif %}.{% endif %}
  {% for row in rows[:3] %}{{ row.hold_no }}{% if row.status == "open" %} has {{ qty(row.quantity, row.sku_code) }} of{% else %} was on{% endif %}
  {{ product_named(row.sku_code) if row.sku_code else row.products | n ~ " products" }}
  {{- ", batch " ~ row.batch_no if row.batch_no else ", " ~ row.batches | n ~ " batches" if row.batches }}.
  It was placed by {{ row.placed_by }} at {{ row.placed_at | when }}{% if row.reason %}, for the reason "{{ row.reason }}"{% endif %}.
  {% if row.released_by %}It was released by {{ row.released_by }} at {{ row.released_at | when }}.{% elif row.status == "gone" %}Its stock is gone.{% endif %}
  {% endfor %}
not_found: No hold "{{ typed }}" was found.
titles:
  holds: Holds, newest first
  stock: Its stock
columns:
  reason: Reason
  placed_by: Placed by
  approved_by: Approved by
  placed_at: Placed at
  released_by: Released by
  released_at: Released at
words:
  status: {open: open, released: released, gone: stock gone}
