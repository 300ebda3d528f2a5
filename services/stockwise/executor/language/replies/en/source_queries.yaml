whole: "{{ sentences | join(' ') }}"
figures: |
  {{ figures | join("; ") | opening }}{% if part %} with {{ part | join(" and ") }}{% endif %}{% if about %} ({{ about | join("; ") }}){% endif %}.
  {% if splits and not groups %}No {{ splits | join(" and ") }} is left{{ " with a figure " ~ bounds | join(" and ") if bounds }}.
  {% elif splits %}
  {% if order %}{{ "Lowest" if order.direction == "asc" else "Highest" }} by{% else %}By{% endif %}
  {{ splits | join(" and ") }}{% if bounds %}, {{ total | n }} {{ bounds | join(" and ") }}{% endif %}{% if not order and groups | length < total %}, the first {{ groups | length }} of {{ total | n }}{% endif %}:
  {% for members, clauses in groups %}{{ members | join(", ") }}: {{ clauses | join(", ") }}{{ "." if loop.last else ";" }}
  {% endfor %}
  {{ "The last place is tied, so all that share it are shown." if tied }}
  {% endif %}
clause: |
  {% if counted %}{{ counted }}{% elif value is none %}{{ name or "" }} not known
  {%- else %}{{ name ~ " " if name }}{{ value | n }}{{ " " ~ unit if unit }}{% endif %}
  {%- if whole is not none %} of {{ whole | n }}{% endif %}
  {%- if share is not none %} ({{ share | n }}%){% endif %}
  {%- if compared %} against {{ "none" if previous is none else previous | n }}
  {%- if change %} ({{ "up" if change > 0 else "down" }} {{ change | abs | n }}{% if change_percent is not none %}, {{ change_percent | abs | n }}%{% endif %}){% endif %}{% endif %}
  {%- for step, mean in (("day", per_day), ("week", per_week), ("month", per_month)) if mean is not none %}, or {{ mean | n }} a {{ step }}{% endfor %}
rows: |
  {{ "At least " if partial }}{{ counted }}{% if about %} ({{ about | join("; ") }}){% endif %}.
  {% if order and listed %}The {{ listed if listed > 1 else "one" }} with the {{ (("highest", "lowest"), ("latest", "earliest"))[is_by_date][order.direction == "asc"] }} {{ ordered_by }}{{ ":" if rows else " are listed." }}{% endif %}
  {% for row in rows %}
  {% for name, value in row %}{{ name }}: {{ value }}{{ ", " if not loop.last }}{% else %}no value{% endfor %}{{ "." if loop.last else ";" }}
  {% endfor %}
  {% if listed < total and not order %}The first {{ listed | n }} are listed.{% endif %}
  {% if partial %}This is partial: the source has more than Stockwise may read in one call.{% endif %}
counted: |
  {% set noun = noun or "row" %}
  {{ count | n }} {{ noun if count == 1 or noun.endswith("s") else noun[:-1] ~ "ies" if noun[-1] == "y" and noun[-2] not in "aeou" else noun ~ "es" if noun.endswith(("ch", "sh", "x")) else noun ~ "s" }}
filter: |
  {{ name }}{{ {"is": ":", "is_not": " other than", "above": " above", "at_least": " from", "below": " below", "at_most": " up to"}[op] }}
  {{ values[:5] | join(comma) }}{{ " and more" if values[5:] }}
bound: '{{ {"is": "at", "is_not": "other than", "above": "above", "at_least": "at or above", "below": "below", "at_most": "at or below"}[op] }} {{ value }}'
period: "{{ field ~ ': ' if field }}{{ days }}{% if start or end %}, {{ start or '00:00' }} to {{ end or '24:00' }}{% endif %}"
against: against {{ days }}
unmatched: |
  {% if join.unmatched %}Of {{ of }}, {{ join.unmatched | n }} found no match in the warehouse by {{ field }}{{ ", and so cannot be told apart by " ~ join.dimension if join.is_filter }}.
  {% elif join.rows %}Every row found its match in the warehouse by {{ field }}.{% endif %}
origin: |
  From {{ source }} as of {{ as_of | when }}{% for table, at in joined %}, joined to the warehouse's {{ table }} as of {{ at | when }}{% endfor %}.
title: "{{ name }}{% if splits %} by {{ splits | join(' and ') }}{% endif %}"
code_heading: "{{ name }} code"
with_unit: "{{ name }} ({{ unit }})"
amount: "{{ value | n }}{{ ' ' ~ unit if unit }}"
named: "{{ name ~ ' (' ~ code ~ ')' if name and name != code else code }}"
truth: "{{ 'yes' if holds else 'no' }}"
blank: none
step: "{{ name }}"
functions:
  count: "{{ name ~ ' ' if name }}count"
  sum: total {{ name }}
  avg: average {{ name }}
  min: lowest {{ name }}
  max: highest {{ name }}
  distinct: "{{ name }} count"
variants:
  whole: out of
  share: share (%)
  previous: before
  change: change
  change_percent: change (%)
  per_day: "{{ name }} a day"
  per_week: "{{ name }} a week"
  per_month: "{{ name }} a month"
refusals:
  partial: "{{ source }} has more rows than Stockwise may read in one call, so no total or ranking can be given. An administrator can raise its `max_pages`."
  too_many: That is too many groups for {{ source }} to give at once. Ask about a shorter period.
  no_date: "{{ source }} has no date or time that fits this period."
  period: The period needs a first day, which may not come after its last.
  combination: "{{ source }} cannot be asked these parts together. Ask for one figure or list at a time."
  one_value: "{{ source }} takes exactly one {{ field }} at a time."
  no_tracking: The warehouse has no tracking number for {{ orders | join(comma) }}, so {{ source }} cannot be asked about it.
  no_row: "{{ source }} has no record with {{ about }}."
for_a_model: |
  In place of the other _ arguments: a query written as for queryMeasures, where dated_by names a date field. Measures are
  count_rows, and sum_, avg_, min_, max_ or distinct_ before a field. With none, rows are listed. Fields:
  {% for one in fields[:40] %}{{ one.name }} ({{ one.type }}{{ ": " ~ notes[one.name] if notes.get(one.name) }}){{ "." if loop.last else "," }}
  {% endfor %}

# How a field is named where its entry does not say
links:
  product: product
  category: category
  order: order
  inbound_order: inbound order
  tracking_number: tracking number
  partner: partner
  customer: customer
  supplier: supplier
  owner: owner
  warehouse: warehouse
# A number with one of these in its name has a mean, and no total.
rates: '\b(rate|price|score|rating|percent|percentage|pct|ratio|satisfaction|temperature|temp|humidity|average|avg|per|unit cost)\b'
# The last word of a field's name may be its unit.
units: {kg: kg, km: km, m3: m³, gbp: GBP, usd: USD, eur: EUR, cny: CNY, rmb: CNY, jpy: JPY, pct: "%"}
