totals: |
  {% macro moved(row) %}{% if "shipped" in row %}{{ row.shipped | n }} out{% endif %}{{ " and " if "shipped" in row and "received" in row }}{% if "received" in row %}{{ row.received | n }} in{% endif %}{% endmacro %}
  {% if shipped is not none %}{{ qty(shipped) }} shipped{% if orders_shipped is not none %}, with {{ orders_shipped | n }} order{{ "s" if orders_shipped != 1 }} sent{% endif %}{{ "." if received is none else ";" }}{% endif %}
  {% if received is not none %}{{ qty(received) }} received, returns included{% if orders_received is not none %}, with {{ orders_received | n }} inbound order{{ "s" if orders_received != 1 }} completed{% endif %}.{% endif %}
  {% if view == "by_day" %}
  {% for measure, row in peak.items() if row[measure] %}On average {{ daily[measure] | n }} {{ measure }} a day, and most on {{ row.day | when }}: {{ row[measure] | n }}.
  {% endfor %}
  {% if 1 < rows | length == total_rows <= 14 %}{% for measure, row in peak.items() if row[measure] %}
  {{ measure | capitalize }} day by day: {{ rows | map(attribute=measure) | map("n") | join(" / ") }}.
  {% endfor %}{% endif %}
  {% elif view == "by_warehouse" %}
  {% for row in rows[:10] %}{{ warehouse_named(row.warehouse_code) }}: {{ moved(row) }}{% if "orders_shipped" in row %}, {{ row.orders_shipped | n }} order{{ "s" if row.orders_shipped != 1 }} sent{% endif %}.
  {% endfor %}
  {% else %}{% for row in rows[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}: {{ moved(row) }}.
  {% endfor %}{% endif %}
ranking: |
  {% if not units %}nothing was {{ measure }}, so there is no ranking.
  {% else %}the {{ "most" if view == "top" else "least" }} {{ measure }}, by units, {{ "is" if rows | length == 1 else "are" }}
  {% for row in rows[:3] %}{{ product_named(row.sku_code, row.get("owner_code")) }} with {{ row[measure] | n }}{{ "." if loop.last else ";" }}
  {% endfor %}
  {% for row in rows[3:10] %}{{ "Then " if loop.first }}{{ row.sku_code }} ({{ row[measure] | n }}){{ "." if loop.last else "," }}
  {% endfor %}
  Over all products, {{ qty(units) }} {{ measure }}{% if idle %}; {{ idle | n }} product{{ "s" if idle != 1 }} had none{% endif %}.{% endif %}
compare: |
  against {{ compare_from | when }}{% if compare_to != compare_from %} to {{ compare_to | when }}{% endif %},
  {% for row in rows %}{{ word("measure", row.measure) }} {{ row.current | n }} against {{ row.previous | n }},
  {% if not row.change %}unchanged{% else %}{{ "up" if row.change > 0 else "down" }} {{ row.change | abs | n }}{% if row.change_percent is not none %} ({{ row.change_percent | abs | n(1) }}%){% endif %}{% endif %}{{ "." if loop.last else ";" }}
  {% endfor %}
  {% for row in products[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}:
  {% for measure in ("shipped", "received") if measure in row %}{{ row[measure] | n }} {{ measure }} against {{ row.previous[measure] | n }}{{ "." if loop.last else ", " }}{% endfor %}
  {% endfor %}
on_time: |
  {% set finished = "received" if inbound else "shipped" %}
  {% if not due %}no {{ "delivery was expected" if inbound else "order was due" }}, so there is no on-time rate.
  {% else %}the on-time rate is {{ rate | n(1) }}%: {{ on_time | n }} of the {{ due | n }} {{ "inbound orders expected" if inbound else "orders due" }} in this period and not cancelled
  {{ "was" if on_time == 1 else "were" }} {{ finished }} on time, {{ late | n }} late, and {{ unfinished | n }} not yet{% if unfinished %} ({{ overdue | n }} overdue){% endif %}.{% endif %}
too_long: A daily series covers at most {{ most | n }} days. Ask for a shorter period, or for the totals.
titles:
  products: By product
  by_day: By day
  by_warehouse: By warehouse
  ranking: "{{ 'Most' if view == 'top' else 'Least' }} {{ measure }}"
  compare: Compared with the other period
columns:
  shipped: Units shipped
  received: Units received
  orders_shipped: Orders shipped
  orders_received: Inbound orders completed
  share: Share %
  measure: Figure
  current: This period
  previous: Other period
  change: Change
  change_percent: Change %
words:
  measure:
    shipped: units shipped
    received: units received
    orders_shipped: orders shipped
    orders_received: inbound orders completed
