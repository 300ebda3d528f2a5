order: |
  {{ "an urgent order" if order.priority == "urgent" else "an order" }} from {{ warehouse_named(order.warehouse_code) }}
  {%- if order.partner_code %} to {{ partner_named(order.partner_code) }}{% if partner_named(order.partner_code) != order.partner_code %} ({{ order.partner_code }}){% endif %}{% endif %}
  {%- if order.status == "cancelled" %}, cancelled
  {%- elif left %}, shipped{% if order.shipped_at %} on {{ order.shipped_at | when }}{% endif %}
  {%- elif order.status %}, not shipped yet: it is {{ {"pending": "pending, and picking has not begun", "picking": "being picked", "picked": "picked and waiting to leave"}.get(order.status, order.status) }}{% endif %}.
  {% if order.due_at %}Due {{ order.due_at | when }}{{ ", so it is overdue" if order.overdue }}{{ ", so it left late" if order.late }}.{% endif %}
  {% if order.tracking_no %}Tracking number {{ order.tracking_no }}.{{ " Where the parcel is now is not recorded here: ask the carrier." if left }}
  {% elif not tracking_recorded %}This system does not record tracking numbers.
  {% elif order.status != "cancelled" %}It has no tracking number{{ " yet" if order.status != "shipped" }}.{% endif %}
  {% if not totals %}This system does not record its lines.
  {% elif not totals.lines %}It has no lines.
  {% else %}{{ qty(totals.ordered) }} ordered on {{ totals.lines | n }} line{{ "s" if totals.lines != 1 }}
  {%- if totals.picked is not none %}, {{ totals.picked | n }} picked{% endif %}
  {%- if totals.shipped is not none %}, {{ totals.shipped | n }} shipped{% endif %}
  {%- set lacking = "short" if missing and missing.field == "short_qty" else "still to pick" %}
  {%- if missing and missing.units %}: {{ missing.units | n }} {{ lacking }}{% elif missing and left and not missing.over %}, in full{% endif %}
  {%- if missing and missing.over %}, {{ missing.over | n }} over{% endif %}.
  {% set named = rows if totals.lines <= 5 else missing.largest if missing and lacking == "short" else [] %}
  {% if named and totals.lines > 5 and missing.lines > named | length %}{{ missing.lines | n }} lines are short, and these the most.{% endif %}
  {% for row in named %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}: {{ row.ordered_qty | n }} ordered
  {%- if row.shipped_qty %}, {{ row.shipped_qty | n }} shipped{% elif row.picked_qty %}, {{ row.picked_qty | n }} picked{% endif %}
  {%- if row.get("short_qty") %}, {{ row.short_qty | n }} short{% endif %}.
  {% endfor %}{% if totals.lines > 5 %}See the table for the lines.{% endif %}{% endif %}
  {% if picking and picking.open %}Picking has {{ picking.open | n }} of {{ picking.tasks | n }} task{{ "s" if picking.tasks != 1 }} still open{% if picking.stuck %}, {{ picking.stuck | n }} stuck{% endif %}.{% endif %}
  {{ say("orders.workers", tasks=tasks, verb="Picked") }}
  {{ say("orders.record", order=order) }}
titles:
  lines: Lines of {{ order.order_no }}
  batches: Batches shipped
  picks: Picking tasks
columns:
  short_qty: Short
  to_pick_qty: Still to pick
  planned_qty: Planned
  done_qty: Picked
  ordered_qty: Ordered
  picked_qty: Picked
  shipped_qty: Shipped
