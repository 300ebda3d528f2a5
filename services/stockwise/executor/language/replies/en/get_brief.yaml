headline: |
  {% if found %}{{ found }} {{ "thing needs" if found == 1 else "things need" }} attention.
  {% elif all_clear %}Nothing needs attention.
  {% else %}This is no all-clear: not everything could be checked on current data.{% endif %}
scope: |
  {% if all_clear %}Checked: {{ checked | join(comma) | lower }}.{% endif %}
  This is for {{ about | join(comma) }}. As of {{ now | when }}.
item: "• {{ text }}"
pinned_title: "{{ title }}:"
failed: "{{ title }}: could not be checked."
doubt: That bears on {{ titles | join(comma) | lower }}.
nothing_recorded: There is no stock, order or task here to check yet. Import your data first.

topics:
  overdue: Overdue orders
  at_risk: Orders at risk
  expired: Expired stock
  runs_out: Running out
  late_inbound: Late deliveries
  stuck: Stuck tasks
  low: Below safety stock
  expiring: Expiring stock
  yesterday: Yesterday
  approvals: Approvals
  pinned: Your pinned answers
  data: The data

overdue:
  headline: '{{ count | n }} {{ "order is" if count == 1 else "orders are" }} overdue.'
  detail: |
    {% set words = {"pending": "not started", "picking": "being picked", "picked": "picked and not shipped"} %}
    {% for row in rows %}{{ row.orders | n }} {{ words[row.status] }}{{ "." if loop.last else "," }}
    {% endfor %}
    {% for row in (oldest.rows if oldest else []) %}{{ row.order }} {{ "has waited longest: it " if count > 1 }}was due on {{ row.day }}.{% endfor %}
at_risk:
  headline: '{{ count | n }} {{ "order due by tomorrow lacks" if count == 1 else "orders due by tomorrow lack" }} stock.'
  detail: |
    {% if blocked_overdue %}{{ blocked_overdue | n }} {{ "is" if blocked_overdue == 1 else "are" }} overdue already.{% endif %}
    {% if contested %}{{ contested | n }} would run short only after earlier orders ship.{% endif %}
    {% if short %}{% for row in short.rows %}{{ "Short:" if loop.first }}
    {{ product_named(row.sku_code, row.get("owner_code")) }} by {{ qty(row.shortfall, row.sku_code) }}{{ ";" if not loop.last else "; and more." if short.total_rows > loop.length else "." }}
    {% endfor %}
    {% if short.misplaced %}{{ short.misplaced | n }} {{ "product is" if short.misplaced == 1 else "products are" }} in stock, but in another warehouse.{% endif %}{% endif %}
expired:
  headline: '{{ count | n }} {{ "batch in stock has" if count == 1 else "batches in stock have" }} expired.'
  detail: |
    {{ qty(on_hand) }} in all. The oldest is {{ product_named(rows[0].sku_code, rows[0].get("owner_code")) }}, usable through {{ rows[0].expires_on }}.
runs_out:
  headline: '{{ count | n }} {{ "product runs" if count == 1 else "products run" }} out within {{ runs_out_days }} days at the recent pace.'
  detail: |
    Left: {% for row in rows %}{{ "none" if row.available <= 0 else row.days_of_cover | n ~ (" day" if row.days_of_cover == 1 else " days") }}
    of {{ product_named(row.product, row.get("owner")) }}{{ ";" if not loop.last else "; and more." if count > loop.length else "." }}
    {% endfor %}
late_inbound:
  headline: '{{ count | n }} {{ "delivery is" if count == 1 else "deliveries are" }} late.'
  detail: |
    {% for row in (oldest.rows if oldest else []) %}{{ row.order }} {{ "is the longest overdue: it " if count > 1 }}was expected on {{ row.day }}.{% endfor %}
stuck:
  headline: '{{ count | n }} {{ "task has" if count == 1 else "tasks have" }} been open for over {{ stuck_hours }} hours.'
  detail: |
    {{ "It is" if count == 1 else "The oldest is" }} {{ rows[0].task_no }}, since {{ rows[0].created_at[:16] | replace("T", " ") }}.
low:
  headline: '{{ count | n }} {{ "product is" if count == 1 else "products are" }} below safety stock.'
  detail: |
    Short: {% for row in rows %}{{ product_named(row.sku_code, row.get("owner_code")) }} by {{ qty(row.shortfall, row.sku_code) }}{{ ";" if not loop.last else "; and more." if count > loop.length else "." }}
    {% endfor %}
expiring:
  headline: '{{ count | n }} {{ "batch expires" if count == 1 else "batches expire" }} within {{ expires_days }} days.'
  detail: |
    {{ qty(on_hand) }} in all. The first is {{ product_named(rows[0].sku_code, rows[0].get("owner_code")) }}, usable through {{ rows[0].expires_on }}.
yesterday:
  headline: Yesterday {{ qty(day.units_shipped) }} went out and {{ day.units_received | n }} came in.
  detail: |
    {% if usual %}A usual {{ ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"][weekday] }} has
    {{ usual.units_shipped | n(0) }} out and {{ usual.units_received | n(0) }} in.{% endif %}
approvals:
  headline: '{{ count | n }} {{ "change waits" if count == 1 else "changes wait" }} for approval.'
  detail: '{{ "It expires" if count == 1 else "They expire" }} if nobody decides.'
