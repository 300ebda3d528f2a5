batches: |
  {% set one = batches == 1 %}
  {% if batches %}{{ batches | n }} {{ "batch" if one else "batches" }}{% else %}no batch{% endif %} in stock
  {% if state == "expired" %}{{ "has" if batches < 2 else "have" }} expired
  {%- elif days is not none %}{{ "expires" if batches < 2 else "expire" }} {% if days %}within {{ days }} {{ "day" if days == 1 else "days" }} (today through {{ through | when }}){% else %}today{% endif %}
  {%- else %}{{ "has" if batches < 2 else "have" }} an expiry date{{ " then" if dated }}{% endif %}
  {%- if batches %}, with {{ qty(on_hand) }} on hand{% if expired and state != "expired" %}, {{ expired | n }} of them already expired{% endif %}{% endif %}.
  {% if rows %}{{ "The earliest:" if total_rows > 3 }}
  {% for row in rows[:3] %}{{ product_named(row.sku_code, row.get("owner_code")) | opening if loop.first and total_rows <= 3 else product_named(row.sku_code, row.get("owner_code")) }}{% if row.batch_no %}, batch {{ row.batch_no }}{% endif %},
  {{ qty(row.on_hand, row.sku_code) }} in {{ warehouse_named(row.warehouse_code) }}{% if row.get("location_code") %} at {{ row.location_code }}{% endif %},
  {% if row.days_left < 0 %}expired after {{ row.expires_on | when }}{% else %}usable through {{ row.expires_on | when }}
  ({{ "today" if not row.days_left else "1 day left" if row.days_left == 1 else row.days_left ~ " days left" }}){% endif %}{{ "." if loop.last else ";" }}
  {% endfor %}{% endif %}
  {% if days is not none and already_expired %}Apart from that, stock already expired comes to {{ qty(already_expired) }}.{% endif %}
titles:
  expiring: Batches about to expire
  expired: Expired batches
  any: Expiry dates
columns:
  days_left: Days left
