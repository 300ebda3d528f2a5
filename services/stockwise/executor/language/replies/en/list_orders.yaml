orders: |
  {% set inbound = direction == "inbound" %}{% set finished = "completed" if inbound else "shipped" %}
  {% set by_finish = date_field == "completed" or (latest and ("completed_at" in latest or "shipped_at" in latest)) %}
  {% set due = "expected" if inbound else "due" %}
  {{ "the latest" if latest else orders | n }}
  {% for one in filters.status if not (date_field == "completed" and filters.status == [finished]) %}{{ "or " if not loop.first }}{{ word("status", one) }} {% endfor %}
  {{ filters.priority or "" }} {{ filters.type or "" }}
  {{ direction }} order{{ "s" if orders != 1 }}
  {%- if date_field %} {{ {"created": "created", "due": due, "completed": finished}[date_field] }} in this period{% endif %}
  {%- if filters.exclude_status %}, not counting {{ filters.exclude_status | join(" or ") }} ones{% endif %}
  {%- if filters.lateness == "overdue" %} overdue (still open and past the time {{ due }})
  {%- elif filters.lateness == "late" %} {{ finished }} later than {{ due }}
  {%- elif filters.lateness == "on_time" %} {{ finished }} on time{% endif %}
  {%- if filters.discrepancy %} with a line {{ "received" if inbound else "shipped" }} {{ {"short": "short", "over": "over", "any": "short or over"}[filters.discrepancy] }}{% endif %}
  {%- if latest %} is {{ latest.order_no }} (
  {%- for field, verb in {"created_at": "created", "expected_at": due, "due_at": due, "completed_at": finished, "shipped_at": finished}.items() if field in latest %}{{ verb }} {{ latest[field] | when }}{% endfor %}){% endif %}
  {%- if by_status | length > 1 %}: {% for status, count in by_status.items() %}{{ count | n }} {{ status }}{{ comma if not loop.last }}{% endfor %}
  {%- elif by_status and by_status | list != filters.status and not filters.lateness and not by_finish %}, {{ "all " if orders > 1 }}{{ by_status | first }}{% endif %}.
  {% if overdue and not filters.lateness %}{{ overdue | n }} {{ "is" if overdue == 1 else "are" }} overdue.{% endif %}
  {% if units is not none %}{{ qty(units) }} {{ "planned" if inbound else "ordered" }}
  {%- if moved %}, {{ moved | n }} {{ "received" if inbound else "shipped" }}{% endif %}.{% endif %}
  {% for row in products[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}: {{ qty(row.units) }} on {{ row.orders | n }} order{{ "s" if row.orders != 1 }}.
  {% endfor %}
  {% if latest %}{% elif rows and sort %}{% set first = rows[0] %}The {{ sort }} is {{ first.order_no }}
  {%- if sort == "largest" %}, with {{ qty(first.units) }}{% endif %}.
  {% elif rows and orders == rows | length <= 5 %}{{ "It is" if orders == 1 else "They are" }} {{ rows | map(attribute="order_no") | join(comma) }}.{% endif %}
no_such_status: "These orders have no such status. Theirs are: {{ statuses | join(comma) }}."
titles:
  inbound: Inbound orders
  outbound: Outbound orders
columns:
  units: Units
