products: |
  {% set due %}{% if due_by %} due by the end of {{ due_by | when }} (overdue ones included){% endif %}{% endset %}
  {% if not orders %}there is no pending order{{ due }}, so nothing is short.
  {% else %}{{ orders | n }} pending order{{ "s" if orders != 1 }}{{ due }} need{{ "s" if orders == 1 }} {{ qty(demand) }} of {{ products | n }} product{{ "s" if products != 1 }}.
  {% if not short %}Available stock covers all of it.
  {% else %}{{ short | n }} {{ "product is" if short == 1 else "products are" }} short, by {{ qty(shortfall) }} in all:
  {% for row in rows[:5] %}{{ product_named(row.sku_code, row.get("owner_code")) }} by {{ row.shortfall | n }} ({{ row.demand | n }} needed, {{ row.available | n }} available){{ "." if loop.last else ";" }}
  {% endfor %}{% endif %}
  {% if misplaced %}For {{ misplaced | n }} {{ "other " if short }}product{{ "s" if misplaced != 1 }} there is enough in all, but not in the warehouse that has to ship it.{% endif %}{% endif %}
named: |
  {{ "for the" if orders else "with" }} {{ orders | n }} pending order{{ "s" if orders != 1 }}{% if due_by %} due by the end of {{ due_by | when }} (overdue ones included){% endif %},
  {% if rows | length > 1 %}demand is {{ demand | n }} and {{ available | n }} are available in all.{% endif %}
  {% for row in rows[:20] %}{% if rows | length > 1 %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}:{% endif %}
  demand is {{ qty(row.demand, row.sku_code) }} against {{ row.available | n }} available,
  {% if row.shortfall %}so stock is short by {{ row.shortfall | n }}.
  {% elif row.to_transfer %}which is enough in all, but {{ row.to_transfer | n }} would have to come from another warehouse.
  {% elif not row.demand %}so nothing is short.
  {% else %}so there is enough.{% endif %}
  {% endfor %}
orders: |
  {% set due %}{% if due_by %} due by the end of {{ due_by | when }} (overdue ones included){% endif %}{% endset %}
  {% if not orders %}there is no pending order{{ due }}, so none is blocked.
  {% else %}of {{ orders | n }} pending order{{ "s" if orders != 1 }}{{ due }}, {{ blocked | n }} {{ "needs" if blocked == 1 else "need" }} more of a product than is available in {{ "its" if blocked == 1 else "their" }} warehouse
  {%- if rows %}: {{ rows[:5] | map(attribute="order_no") | join(comma) }}{{ " and more" if blocked > rows[:5] | length }}{% endif %}.
  {% if contested %}{{ contested | n }} {{ "more " if blocked }}could be filled alone, but not once the orders due earlier have taken their stock.{% endif %}{% endif %}
order: |
  {% if order.status == "shipped" %}it has shipped{% if order.shipped_at %}, on {{ order.shipped_at | when }}{% endif %}{% if order.tracking_no %}, with tracking number {{ order.tracking_no }}{% endif %}.
  {% elif order.status == "cancelled" %}it was cancelled, so it will not ship.
  {% elif order.status == "picking" %}its stock is reserved and it is being picked.
  {% if not picking %}This system does not record its picking tasks.
  {% elif not picking.open %}It has no open picking task.
  {% else %}It waits for {{ picking.open | n }} of {{ picking.tasks | n }} picking task{{ "s" if picking.tasks != 1 }}
  {%- if picking.stuck %}, {{ picking.stuck | n }} stuck for more than {{ stuck_hours }} hours{% endif %}
  {%- if picking.done is not none %}, with {{ picking.done | n }} of {{ qty(picking.planned) }} picked{% endif %}.
  {% for row in rows[:5] %}{{ row.task_no }}, for {{ product_named(row.sku_code, row.get("owner_code")) }}{% if row.location_code %} at {{ row.location_code }}{% endif %}, is {{ word("status", row.status) }}
  {%- if row.operator %} with {{ row.operator }}{% endif %}{% if row.age_hours is not none %}, open for {{ row.age_hours | n }} hours{% endif %}.
  {% endfor %}{% endif %}
  {% elif order.status != "pending" %}it is fully picked, and only waits to leave.
  {% elif not products %}it is pending, and has no line to check.
  {% elif not short %}it can be filled: available stock at {{ warehouse_named(order.warehouse_code) }} covers all {{ qty(demand) }}. It is pending only because picking has not begun.
  {% else %}it cannot be filled, as {{ short | n }} {{ "product is" if short == 1 else "products are" }} short at {{ warehouse_named(order.warehouse_code) }}.
  {% for row in rows[:5] %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }} is short by {{ row.shortfall | n }}: {{ row.demand | n }} needed, {{ row.available | n }} available
  {%- if row.on_hand != row.available %} of {{ row.on_hand | n }} on hand (
  {%- for reason in ("locked_usable", "on_hold", "expired", "frozen", "damaged") if row[reason] %}{{ row[reason] | n }} {{ word("reason", reason) }}{{ comma if not loop.last }}{% endfor %}){% endif %}.
  {% endfor %}{% endif %}
  {% if order.due_at and order.status not in ("shipped", "cancelled") %}It {{ "was" if order.overdue else "is" }} due {{ order.due_at | when }}{{ ", so it is overdue" if order.overdue }}.{% endif %}
titles:
  short: Products that are short
  cover: Demand against available stock
  blocked: Orders that stock cannot fill
  tasks: Open picking tasks
columns:
  demand: Demand
  short_products: Products short
  planned_qty: Planned
  done_qty: Picked
  age_hours: Hours open
words:
  reason: {locked_usable: locked, on_hold: in a location on hold}
