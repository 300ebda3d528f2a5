order: |
  {{ "a " ~ order.type if order.type else "a delivery" }}{% if order.partner_code %} from {{ partner_named(order.partner_code) }}{% if partner_named(order.partner_code) != order.partner_code %} ({{ order.partner_code }}){% endif %}{% endif %}
  to {{ warehouse_named(order.warehouse_code) }}
  {%- if order.status %}, {{ {"pending": "not yet received", "receiving": "being received"}.get(order.status, order.status) }}{% endif %}
  {%- if order.completed_at %}{{ " on" if order.status == "completed" else ", closed on" }} {{ order.completed_at | when }}{% endif %}.
  {% if order.expected_at %}Expected {{ order.expected_at | when }}{{ ", so it is overdue" if order.overdue }}{{ ", so it came late" if order.late }}.{% endif %}
  {% if not totals %}This system does not record its lines.
  {% elif not totals.lines %}It has no lines.
  {% else %}{{ qty(totals.planned) }} planned on {{ totals.lines | n }} line{{ "s" if totals.lines != 1 }}
  {%- if totals.received is none %}; this system does not record what was received.
  {% else %}, {{ totals.received | n }} received
  {%- if not totals.differing %}, exactly as planned
  {%- elif totals.received or order.status == "completed" %}:
  {% if totals.short %}{{ totals.short | n }} {{ "still to come" if order.status in ("pending", "receiving") else "short" }}{% endif %}
  {{- " and " if totals.short and totals.over }}{% if totals.over %}{{ totals.over | n }} over{% endif %}{% endif %}.
  {% if differing and totals.differing > differing | length %}{{ totals.differing | n }} lines differ, and these the most.{% endif %}
  {% for row in differing %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}: {{ row.received_qty | n }} of {{ row.planned_qty | n }} ({{ row.difference | abs | n }} {{ "over" if row.difference > 0 else "fewer" }}).
  {% endfor %}
  {% endif %}
  {% for row in rows if totals.lines <= 5 and not (differing and row.difference) %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}: {{ row.planned_qty | n }} {{ "received" if row.received_qty else "planned" }}.
  {% endfor %}{% if totals.lines > 5 %}See the table for the lines.{% endif %}{% endif %}
  {% if not putaway %}This system does not record its putaway.
  {% elif not putaway.tasks %}{{ "It has no putaway task." if order.status != "cancelled" }}
  {% elif not putaway.open %}Putaway is done{% if putaway.done is not none %}: {{ qty(putaway.done) }}{% endif %}.
  {% else %}Putaway has {{ putaway.open | n }} of {{ putaway.tasks | n }} task{{ "s" if putaway.tasks != 1 }} still open
  {%- if putaway.stuck %}, {{ putaway.stuck | n }} stuck{% endif %}
  {%- if putaway.done is not none %}, with {{ putaway.done | n }} of {{ qty(putaway.planned) }} put away{% endif %}.{% endif %}
  {{ say("orders.workers", tasks=tasks, verb="Put away") }}
  {{ say("orders.record", order=order) }}
titles:
  lines: Lines of {{ order.order_no }}
  putaway: Putaway tasks
columns:
  planned_qty: Planned
  received_qty: Received
  difference: Difference
  done_qty: Put away
