order: |
  {{ "an urgent order" if order.priority == "urgent" else "an order" }} from {{ warehouse_named(order.warehouse_code) }}
  {%- if order.partner_code %} to {{ partner_named(order.partner_code) }}{% if partner_named(order.partner_code) != order.partner_code %} ({{ order.partner_code }}){% endif %}{% endif %}
  {%- if order.status == "cancelled" %}, cancelled
  {%- elif order.status == "shipped" or (order.shipped_at and not order.status) %}, shipped{% if order.shipped_at %} on {{ order.shipped_at | when }}{% endif %}
  {%- elif order.status %}, not shipped yet: it is {{ {"pending": "pending, and picking has not begun", "picking": "being picked", "picked": "picked and waiting to leave"}.get(order.status, order.status) }}{% endif %}.
  {% if order.due_at %}Due {{ order.due_at | when }}{{ ", so it is overdue" if order.overdue }}{{ ", so it left late" if order.late }}.{% endif %}
  {% if order.tracking_no %}Tracking number {{ order.tracking_no }}.
  {% elif not tracking_recorded %}This system does not record tracking numbers.
  {% elif order.status != "cancelled" %}It has no tracking number{{ " yet" if order.status != "shipped" }}.{% endif %}
  {% if not totals %}This system does not record its lines.
  {% elif not totals.lines %}It has no lines.
  {% else %}{{ qty(totals.ordered) }} ordered on {{ totals.lines | n }} line{{ "s" if totals.lines != 1 }}
  {%- if totals.picked is not none %}, {{ totals.picked | n }} picked{% endif %}
  {%- if totals.shipped is not none %}, {{ totals.shipped | n }} shipped{% endif %}.
  {% for row in rows if totals.lines <= 5 %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}: {{ row.ordered_qty | n }} ordered
  {%- if row.shipped_qty %}, {{ row.shipped_qty | n }} shipped{% elif row.picked_qty %}, {{ row.picked_qty | n }} picked{% endif %}.
  {% endfor %}{% if totals.lines > 5 %}See the table for the lines.{% endif %}{% endif %}
titles:
  lines: Lines of {{ order.order_no }}
columns:
  ordered_qty: Ordered
  picked_qty: Picked
  shipped_qty: Shipped
