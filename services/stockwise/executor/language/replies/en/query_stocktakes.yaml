summary: |
  {% if not lines %}no count was finished, so there are no gains or losses to give.
  {% else %}{% if latest %}the latest finished count is {{ latest.stocktake_no }}{% if latest.completed_at %}, on {{ latest.completed_at | when }}{% endif %}. Its
  {% else %}{{ counts | n }} finished count{{ "s" if counts != 1 }} of{% endif %} {{ lines | n }} line{{ "s" if lines != 1 }} found
  gains of {{ qty(gain) }} on {{ over_lines | n }} line{{ "s" if over_lines != 1 }} and losses of {{ qty(loss) }} on {{ short_lines | n }},
  {% if net %}a net {{ "gain" if net > 0 else "loss" }} of {{ net | abs | n }}{% else %}0 net{% endif %}.
  Accuracy is {{ accuracy | n(1) }}%: {{ exact_lines | n }} of the lines matched the books.
  {% for row in products[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}: {% if row.lines %}{{ row.gain | n }} gained, {{ row.loss | n }} lost{% else %}not counted{% endif %}.
  {% endfor %}{% endif %}
lines: |
  {% set how = {"short": "short", "over": "over", "differences": "short or over"}[view] %}
  {% if not lines %}{{ "no count was finished" if status == "finished" else "no open count has a counted line" }}, so nothing was counted {{ how }}.
  {% else %}in {% if latest %}the latest {{ status }} count, {{ latest.stocktake_no }}{% else %}{{ status }} counts{% endif %}, {{ total_rows | n }} of {{ lines | n }} counted line{{ "s" if lines != 1 }} {{ "was" if total_rows == 1 else "were" }} {{ how }}
  {%- if locations %}, at {{ locations | n }} location{{ "s" if locations != 1 }}{% endif %}
  {%- if rows %}: {% if view != "short" %}gains of {{ qty(gain) }}{% endif %}{{ " and " if view == "differences" }}{% if view != "over" %}losses of {{ qty(loss) }}{% endif %}{% endif %}.
  {% if rows and total_rows > 5 %}The largest:{% endif %}
  {% for row in rows[:5] %}{{ product_named(row.sku_code, row.get("owner_code")) | opening if loop.first and total_rows <= 5 else product_named(row.sku_code, row.get("owner_code")) }}{% if row.location_code %} at {{ row.location_code }}{% endif %},
  {{ row.difference | abs | n }} {{ "over" if row.difference > 0 else "short" }}{{ "." if loop.last else ";" }}
  {% endfor %}
  {{ "These figures may change until the counts finish." if status == "open" }}{% endif %}
counts: |
  {{ "the latest" if latest else counts | n }} {{ status ~ " " if status }}count{{ "s" if counts != 1 }}
  {%- if counts and not status and not latest %}, {{ open | n }} open and {{ (counts - open) | n }} finished{% endif %}{{ ":" if latest else "." }}
  {% for row in rows[:5] if row.status in ("pending", "counting") or rows | length <= 3 %}
  {{ row.stocktake_no }} ({{ warehouse_named(row.warehouse_code) }}{% if row.zone_code %}, zone {{ row.zone_code }}{% endif %})
  {% if row.status in ("pending", "counting") %}has {{ row.counted_lines | n }} of {{ row.lines | n }} lines counted, {{ row.progress | n(1) }}%, with {{ (row.lines - row.counted_lines) | n }} to go.
  {% else %}finished{% if row.completed_at %} on {{ row.completed_at | when }}{% endif %}, with differences on {{ row.differing_lines | n }} of {{ row.lines | n }} lines.{% endif %}
  {% endfor %}
titles:
  counts: Counts
  short: Counted short
  over: Counted over
  differences: Count differences
columns:
  book_qty: On the books
  counted_qty: Counted
  difference: Difference
  lines: Lines
  counted_lines: Lines counted
  differing_lines: Lines that differ
  progress: Progress %
  started_at: Started
