figures: |
  {% macro amount(one, value) %}{% if value is none %}none{% else %}{{ value | n(one.places) }}{{ "%" if one.unit == "percent" }}{% endif %}{% endmacro %}
  {% macro figure(one, form) -%}
  {{ one[form] }}
  {%- if "whole" in one %} out of {{ amount(one, one.whole) }}{% endif %}
  {%- if one.get("share") is not none %} ({{ one.share | n(1) }}%){% endif %}
  {%- if one.mean %}, or {{ one.mean.value | n(one.mean.places) }} a {{ one.mean.step }}{{ " on average" if form == "clause" }}{% endif %}
  {%- if "previous" in one %}
  {%- if one.change %}, {{ "up" if one.change > 0 else "down" }} {{ one.change | abs | n(one.places) }}
  {%- if one.unit == "percent" %} points{% elif one.change_percent is not none %} ({{ one.change_percent | abs | n(1) }}%){% endif %} from
  {%- elif one.change is not none %}, unchanged from{% else %}, against{% endif %} {{ amount(one, one.previous) }}{% endif %}
  {%- endmacro %}
  {% macro all(ones, form) %}{% for one in ones %}{{ figure(one, form) }}{{ (", " if loop.revindex > 2 else " and ") if not (loop.last or against or one.mean) else "; " if not loop.last }}{% endfor %}{% endmacro %}
  {% macro listed(form) %}{% for member, ones in groups %}{{ member if not loop.first else member[0] | upper ~ member[1:] if worded else (member ~ " ") | opening | trim }}: {{ all(ones, form if ones | length == 1 else "short") }}{{ "." if loop.last else "; " }}{% endfor %}{% endmacro %}
  {% set overall %}{% if part %}for {{ part | join(" and ") }}, {% endif %}{{ all(figures, "clause") }}{% endset %}
  {% set direction = ranking and ("highest" if ranking.falling else "lowest") %}
  {% set cut = groups | length < total_rows %}
  {% set nothing = groups and not figures[1:] and figures[0].is_amount and not against and not groups | selectattr("1.0.value") | list %}
  {% set in_all = "In all" if figures[0].is_amount else "Overall" %}

  {% if bounds %}
  {{ all_members }} {{ "has" if members == 1 else "have" }} {{ bounds | join(" and ") }}{{ ":" if nothing and not cut else "." }}
  {% if groups and cut and not nothing %}{{ "These are the " ~ (direction or ("first" if along else "largest")) if not ends else "These are the highest and the lowest" }}.{% endif %}
  {% if nothing %}{{ "Among them are " if cut }}{{ groups | map("first") | join(comma) }}.
  {% else %}{{ listed("bare") }}
  {% if total_rows > 1 %}Together, {{ overall }}.{% endif %}{% endif %}
  {% elif not groups %}{{ overall }}.
  {% elif ranking and groups | length == 1 %}
  The {{ direction }}{% if ranking.by != names[0] or names[1:] %} by {{ ranking.by }}{% endif %} is {{ groups[0][0] }}, with {{ all(groups[0][1], "short") }}.
  {% if total_rows > 1 %}Across {{ all_members }}, {{ overall }}.{% endif %}
  {% elif ranking %}
  {% if cut %}Of {{ all_members }}, these {{ groups | length }} rank {{ direction }} by {{ ranking.by }}.{% else %}These are the {{ all_members }} by {{ ranking.by }}, the {{ direction }} first.{% endif %}
  {{ listed("bare") }}
  {{ in_all }}, {{ overall }}.
  {% else %}
  {{ overall }}{% if active %}, across {{ active_members }}{% if active < members %}, with none for {{ (members - active) | n }} more{% endif %}{% endif %}.
  {% if ends %}The highest is {{ groups[0][0] }}, with {{ all(groups[0][1], "short") }}, and the lowest is {{ groups[1][0] }}, with {{ all(groups[1][1], "short") }}.
  {% else %}{% if cut %}These {{ "come first" if along else "lead" }}.{% endif %}
  {{ listed("bare") }}{% endif %}
  {% endif %}
  {% if against %}The comparison is with {{ against | replace("on ", "", 1) }}.{% endif %}
list: |
  {% macro at(verb, instant) %}{% if instant %}, {{ verb }} {{ instant | when }}{% endif %}{% endmacro %}
  {% macro goods(row, value) %}{{ qty(value, row.sku_code) ~ " of " if value is not none }}{{ product_named(row.sku_code, row.get("owner_code")) }}{% if row.get("batch_no") %}, batch {{ row.batch_no }}{% endif %}{% endmacro %}
  {% macro place(row) %} at {{ warehouse_named(row.warehouse_code) }}{% if row.get("location_code") %} {{ row.location_code }}{% endif %}{% endmacro %}
  {% macro size(units, lines) %}{% if lines is not none %}, {{ qty(units or 0) }} on {{ lines | n }} line{{ "s" if lines != 1 }}{% endif %}{% endmacro %}
  {% macro state(row) %}{% if row.status %}, {{ word("status", row.status) }}{% endif %}{% if row.get("operator") %}, by {{ row.operator }}{% endif %}{% endmacro %}
  {% macro first(row) -%}
  {% if kind == "outbound_orders" %}{{ row.order_no }}{% if row.partner_code %} for {{ row.partner or row.partner_code }}{{ " (" ~ row.partner_code ~ ")" if row.partner }}{% endif %}{{ size(row.get("units_ordered"), row.get("order_lines")) }}{{ state(row) if not row.shipped_at }}{{ at("placed", row.created_at) }}{{ at("due", row.due_at) }}{{ at("shipped", row.shipped_at) }}
  {%- elif kind == "inbound_orders" %}{{ row.order_no }}{% if row.partner_code %} from {{ row.partner or row.partner_code }}{{ " (" ~ row.partner_code ~ ")" if row.partner }}{% endif %}{{ size(row.get("units_planned"), row.get("inbound_lines")) }}{{ state(row) if not row.completed_at }}{{ at("placed", row.created_at) }}{{ at("expected", row.expected_at) }}{{ at("completed", row.completed_at) }}
  {%- elif kind == "outbound_lines" %}{{ goods(row, row.ordered_qty) }} on {{ row.order_no }}{{ at("placed", row.get("day")) }}
  {%- elif kind == "inbound_lines" %}{{ goods(row, row.planned_qty) }} on {{ row.order_no }}{{ at("placed", row.get("day")) }}
  {%- elif kind == "movements" %}{{ "an" if row.type[0] in "au" else "a" }} {{ row.type }}{{ (" in" if row.change_qty > 0 else " out") if row.type == "transfer" else (" up" if row.change_qty > 0 else " down") if row.type == "adjustment" }} of {{ goods(row, (row.change_qty | abs) or none) }}{{ "," if row.batch_no }}{{ place(row) }}{{ at("on", row.occurred_at) }}{% if row.get("operator") %}, by {{ row.operator }}{% endif %}{% if row.reference_no %}, for {{ row.reference_no }}{% endif %}{% if row.get("partner_code") %}, {{ "from" if row.change_qty > 0 else "to" }} {{ row.partner or row.partner_code }}{{ " (" ~ row.partner_code ~ ")" if row.partner }}{% endif %}
  {%- elif kind == "tasks" %}{{ row.task_no }}, {{ row.kind }} of {{ goods(row, row.planned_qty) }}{{ place(row) }}{{ state(row) }}{{ at("opened", row.created_at) }}{{ at("done", row.completed_at) }}
  {%- elif kind == "stock" %}{{ goods(row, row.quantity) }}{{ "," if row.batch_no }}{{ place(row) }}{{ at("with expiry date", row.expires_on) }}
  {%- elif kind == "count_lines" %}{{ goods(row, none) }}{{ place(row) }} in {{ row.stocktake_no }}{% if row.counted_qty is not none %}, {{ row.counted_qty | n }} counted against {{ (row.book_qty or 0) | n }} on the books{% endif %}{{ state(row) }}{{ at("on", row.completed_at) }}
  {%- elif kind == "products" %}{{ goods(row, none) }}
  {%- else %}{{ row.location_code }} at {{ warehouse_named(row.warehouse_code) }}{% if row.capacity is not none %}, with a capacity of {{ row.capacity | n }}{% endif %}{% endif %}
  {%- for name, field in extras if row.get(field) is number %}, {{ name }} {{ row[field] | n }}{% endfor %}
  {%- endmacro %}
  {% set units %}{% if sums %}, with {{ sums | join(" and ") }}{% endif %}{% endset %}
  {% set which %}{% if not sorted %}{% elif not sorted.by %}the {{ "latest" if sorted.falling else "oldest" }}{% elif sorted.timed %}the {{ "latest" if sorted.falling else "earliest" }} by {{ sorted.by }}{% else %}the {{ "highest" if sorted.falling else "lowest" }} in {{ sorted.by }}{% endif %}{% endset %}

  {% if not rows %}{{ count.clause }}.
  {% elif total_rows == 1 %}{{ count.clause }}: {{ first(rows[0]) }}.{% if rows[0].get("goods") %} It is for {{ rows[0].goods }}.{% endif %}
  {% elif sorted and rows | length == 1 %}{{ which }} is {{ first(rows[0]) }}. It is one of {{ count.short }}{{ units }}.
  {% else %}{{ count.clause }}{{ units }}{% if numbers and total_rows <= 5 and numbers | length == total_rows %}: {{ numbers | join(comma) }}{% endif %}.
  {% if sorted %}{{ which | opening }} is {{ first(rows[0]) }}.{% endif %}
  {% endif %}
titles:
  figures: "{{ (names | join(', ') ~ ' by ' ~ splits | join(' and ')) | opening }}"
  list: "{{ subject | capitalize }}"

# A measure with its value. One that has no entry under `clauses` is said by its name.
clause: |
  {% set ending = {"now": " now", "closing": " at the end of " ~ (day | when if day else "the period")}.get(moment, "") %}
  {% set following = adjectives | select("in", ["being picked", "being received", "in progress"]) | list %}
  {% set before = adjectives | reject("in", following) | list %}
  {% if form %}
  {% set plural = "were" if moment == "closing" else form[1] if form[1:] else none %}
  {% set verb = {"are": "is", "were": "was"}.get(plural) if one else plural %}
  {{ ("there is" if one else "there are") if whole and not verb and not step }}
  {{ text }} {{ before | join(" ") ~ " " if before }}{{ own_unit or form[0] ~ ("" if one else "es" if form[0].endswith("ch") else "s") }}
  {{ following | join(" ") }}
  {{ verb if whole and verb }}
  {{ form[2] if form[2:] }}{{ ending }}{{ " a " ~ step ~ " on average" if step }}
  {% else %}
  {{ "the " if whole }}{{ name }}{{ ending }} {{ "is " if whole }}{{ text }}{{ {"percent": "%", "kg": " kg", "m3": " m³", "days": " days", "hours": " hours", "minutes": " minutes"}.get(unit, "") }}
  {% endif %}
# What is counted; then, if it takes more to say, the verb and what follows it.
clauses:
  on_hand: [unit, are, on hand]
  locked: [unit, are, locked]
  available: [unit, are, available]
  unavailable: [unit, are, not available]
  closing_stock: [unit, were, on hand at the period's end]
  opening_stock: [unit, were, on hand at the period's start]
  expired_stock: [unit, are, expired]
  products_in_stock: [product, are, in stock]
  batches_in_stock: [batch, are, in stock]
  locations_in_stock: [location, are, holding stock]
  products: [product]
  shortfall: [unit, are, lacking against safety stock]
  units_shipped: [unit, were, shipped]
  units_received: [unit, were, received]
  units_returned: [unit, were, returned]
  units_adjusted_up: [unit, were, adjusted up]
  units_adjusted_down: [unit, were, adjusted down]
  movements: [movement]
  units_in: [unit, were, moved in]
  units_out: [unit, were, moved out]
  orders: [order]
  outbound_orders: [order]
  order_lines: [order line]
  outbound_lines: [order line]
  units_ordered: [unit, were, ordered]
  shipped_qty: [unit, were, shipped]
  missing_qty: [unit, are, missing]
  orders_cancelled: [order, were, cancelled]
  open_orders: [order, are, open]
  units_to_ship: [unit, are, still to ship]
  demand: [unit, are, wanted by pending orders]
  orders_due: [order, are, due]
  orders_on_time: [order, were, shipped on time]
  orders_shipped_late: [order, were, shipped late]
  overdue_orders: [order, are, overdue]
  orders_shipped: [order, were, shipped]
  inbound_orders: [inbound order]
  inbound_lines: [inbound order line]
  units_planned: [unit, were, planned]
  planned_qty: [unit, were, planned]
  received_qty: [unit, were, received]
  units_on_order: [unit, are, on order]
  overdue_deliveries: [inbound order, are, overdue]
  orders_received: [inbound order, were, completed]
  purchases_completed: [purchase order, were, completed]
  late_deliveries: [purchase order, were, delivered late]
  units_short: [unit, were, delivered short]
  tasks: [task]
  tasks_done: [task, were, done]
  done_qty: [unit, were, done]
  units_picked: [unit, were, picked]
  units_put_away: [unit, were, put away]
  open_tasks: [task, are, open]
  stuck_tasks: [task, are, stuck]
  units_left: [unit, are, left to move]
  counts: [stock count]
  count_lines: [count line]
  book_qty: [unit, are, on the books]
  counted_qty: [unit, were, counted]
  lines_counted: [line, were, counted]
  lines_over: [line, were, counted over]
  lines_short: [line, were, counted short]
  gains: [unit, were, counted over]
  losses: [unit, were, counted short]
  stock: [stock record]
  locations: [location]
  storage_locations: [storage location]
  occupied_locations: [location, are, occupied]
  empty_locations: [location, are, empty]
take_adjectives: [orders, outbound_orders, open_orders, overdue_orders, orders_shipped, inbound_orders, tasks, tasks_done, open_tasks, stuck_tasks, movements, locations]
# By dimension, in the order that they are said in. The key is a filter's values, sorted.
adjectives:
  lateness: {overdue: overdue, late: late, on_time: on-time}
  status:
    pending: pending
    picking: being picked
    receiving: being received
    in_progress: in progress
    picked: fully picked
    shipped: shipped
    completed: completed
    cancelled: cancelled
    done: finished
    pending picked picking: open
    pending receiving: open
    in_progress pending: open
  occupancy: {empty: empty, occupied: occupied}
  priority: {urgent: urgent, normal: normal-priority}
  order_type: {purchase: purchase, return: return}
  task_kind: {picking: picking, putaway: putaway}
  movement_type: {receipt: receipt, shipment: shipment, transfer: transfer, adjustment: adjustment}
lacks: "products with {{ values | join(' and ') if negated else 'no ' ~ values | join(' or no ') }} on record"
yes_or_no:
  stock_covers: [open orders that stock covers, open orders that stock does not cover]
  slow_mover: [slow movers, products that are no slow movers]
  below_safety_stock: [products below safety stock, products not below safety stock]
  out_of_stock: [products out of stock, products not out of stock]
no_figure: "{{ 'there is nothing to work out the ' ~ name ~ ' from' if whole else 'no ' ~ name }}"
counted: |
  {% set noun = {"storage": "storage type", "lateness": "timing", "hour": "hour of the day"}.get(field, name) %}
  {{ count | n }}
  {% if noun | language == "zh" or noun != noun | lower and field != "abc_class" or field in ("age", "days_to_expiry", "days_idle", "picked", "shipped", "received", "slow_mover", "below_safety_stock", "out_of_stock", "stock_covers") %}{{ "group" if count == 1 else "groups" }} by {{ name }}
  {% elif count == 1 %}{{ noun }}{% elif field == "hour" %}hours of the day
  {% elif noun.endswith(("s", "ch", "x")) %}{{ noun }}es{% elif noun.endswith("y") and noun[-2:-1] not in "aeou" %}{{ noun[:-1] }}ies{% else %}{{ noun }}s{% endif %}
pairs: "{{ count | n }} {{ 'pair' if count == 1 else 'pairs' }} of {{ splits | join(' and ') }}"
# What else a figure needs beside it, when it is said apart from the message.
apart:
  bounds: "{{ splits | join(' and ') }} with {{ bounds | join(' and ') }}"
  part: "{{ part | join(' and ') }} as a part of the whole"
  against: "the other period being {{ against | replace('on ', '', 1) }}"

amount: |
  {% if value is none %}none{% elif unit == "date" %}{{ value | when }}
  {% else %}{{ value | n(places) }}{{ {"percent": "%", "kg": " kg", "m3": " m³", "days": " days", "hours": " hours", "minutes": " minutes"}.get(unit, "") }}{% endif %}
heading: "{{ name[0] | upper }}{{ name[1:] }}{{ {'percent': ' %', 'kg': ' (kg)', 'm3': ' (m³)', 'days': ' (days)', 'hours': ' (hours)', 'minutes': ' (minutes)'}.get(unit, '') if 'days' not in name }}"
goods: |
  {% for line in lines %}{{ product_named(line.sku, line.owner) }} × {{ line.units | n }}{{ ";" if not loop.last }}
  {% endfor %}{% if more %}and {{ more | n }} more{% endif %}
code_heading: "{{ name[0] | upper }}{{ name[1:] }} code"
rows_of: "rows of {{ name }}"
endings:
  previous: "{{ name }} in the other period"
  change: change in {{ name }}
  change_percent: relative change in {{ name }}
  share: share of {{ name }}
  whole: "{{ name }} in all"
  per_day: "{{ name }} per day"
  per_week: "{{ name }} per week"
  per_month: "{{ name }} per month"
unknown: unknown {{ name }}
partner: "{{ name }}{% if code and code != name %} ({{ code }}){% endif %}"
plain: "{{ value | n if value is number else value }}"
member: "{{ parts | join(' / ') }}"
is: "{{ name or '' }} {{ 'other than ' if negated }}{{ values[:10] | join(' or ') if values else 'none' }}{{ ' and more' if values[10:] }}{% if origin %} ({{ origin }}){% endif %}"
among: "{{ name }} {{ 'not ' if negated }}among those found ({{ origin }})"
origin: |
  {% set lead = ["the " ~ (limit ~ " " if limit > 1 else "") ~ (("highest by " if falling else "lowest by ") ~ lead if lead else "last" if falling else "first")] if limit else ["with any " ~ having] if having else [] %}
  {{ (lead + about) | join(comma) or "all" }}
each: "{{ 'each ' ~ subject if subject else 'each' }} with {{ bounds | join(' and ') }}"
bound: |
  {{ name }} {{ ({"above": "after", "at_least": "from", "below": "before", "at_most": "up to"} if dated else {"above": "above", "at_least": "at least", "below": "below", "at_most": "at most", "is": "of", "is_not": "other than"})[comparison] }} {{ value }}
threshold: |
  {% if form and value == "0" and comparison == "is" %}no {{ form[0] }}{{ "es" if form[0].endswith("ch") else "s" }} {{ form[2] if form[2:] }}
  {% elif form %}{{ {"above": "more than", "at_least": "at least", "below": "fewer than", "at_most": "at most", "is": "exactly", "is_not": "other than"}[comparison] }}
  {{ value }} {{ form[0] }}{{ "" if value == "1" else "es" if form[0].endswith("ch") else "s" }} {{ form[2] if form[2:] }}
  {% else %}{{ name }} {{ {"at_least": "of at least", "at_most": "of at most", "is": "of", "is_not": "other than"}.get(comparison, comparison) }} {{ value }}{% endif %}
period: "{{ period }}{{ ' by ' ~ date if date }}"
all_history: "over all history{{ ' by ' ~ date if date }}"
clock_period: |
  {% if first %}{{ "from " if not last }}{{ first | when }}{{ " " ~ start.strftime("%H:%M") if start }}{% endif %}
  {% if last %}{{ "to" if first else "up to" }} {{ last | when if last != first }}
  {{ end.strftime("%H:%M") if end else "the day's end" if last == first }}{% endif %}
notes:
  swapped: The dates were in reverse order, so they were swapped.
  so_far: The period is unfinished, so it is compared over as many days.
  unknown_left_out: Rows with no {{ name }} are not ranked, and have {{ figure }}.
  tied_last: The last is tied with others that are not listed.
  lacking: "{{ count | n }} {{ 'product has' if count == 1 else 'products have' }} no {{ word('lacking', column) }}, and {{ 'adds' if count == 1 else 'add' }} nothing."
  tied: The ranking that picked them was cut inside a tie.
columns:
  kind: Kind
  storage: Storage
  change_qty: Change
  after_qty: Left after
  ordered_qty: Ordered
  picked_qty: Picked
  shipped_qty: Shipped
  missing_qty: Missing
  goods: Goods
  planned_qty: Planned
  received_qty: Received
  done_qty: Done
  book_qty: On the books
  counted_qty: Counted

refusals:
  role: Your role ({{ word("role", role) }}) may not ask about {{ part }}.
  unknown: |
    There is no "{{ typed }}" for the argument {{ argument }}.
    {% if close %}Did you mean {{ close | join(" or ") }}?{% else %}These would fit: {{ fits | join(comma) }}.{% endif %}
  unfit: |
    {{ subject }} cannot be {{ "split" if argument == "by" else "filtered" }} by {{ field }}, which its rows do not have.
    These would fit: {{ fits | join(comma) }}.
  nothing: "Give measures to work out, or rows to list: {{ fits | join(comma) }}."
  filter_only: "{{ field }} can be filtered on, and not split by. Move it from by to where."
  text_only: "{{ field }} holds no number or date, so its op must be is or is_not."
  not_a_number: "{{ field }} must be set against one number{% if typed %}, and not \"{{ typed }}\"{% endif %}."
  bad_value: "{{ field }} cannot be \"{{ typed }}\" here. These would fit: {{ fits | join(comma) }}."
  no_value: "No {{ field }} \"{{ typed }}\" was found.{% if close %} Did you mean {{ close | join(' or ') }}?{% endif %}"
  other_party: "{{ typed }} is a {{ type }}, and no {{ field }}. Filter on {{ type }} instead."
  value_or_query: The filter on {{ field }} needs either a value, or a query with the op is or is_not.
  inner_split: The query in the filter on {{ field }} must be split by {{ field }} alone.
  too_nested: Filters may hold at most {{ most }} queries, nested {{ deepest }} deep. Ask in steps instead.
  too_many_steps: A split by {{ by }} has at most {{ most | n }} steps. Ask for a shorter period, or a longer step.
  too_many_groups: These two splits have more than {{ most | n }} combinations, counting those with no rows. Filter one of them, or drop one.
  needs_split: "{{ argument }} needs groups to apply to. Add by, such as product or customer."
  needs_variant: "{{ typed }} needs compare, share, part or per to be given."
  list_only: A list of rows has no shares, means or comparison. Ask for measures instead of rows.
  not_of_each: "{{ subject }} is no figure of a single row of {{ rows }}. Drop rows, and split by a dimension instead."
  share_and_part: Give either share, for each group's share of the total, or part, for a part's share of each group.
  no_share: "{{ subject }} is a rate, a mean or an extreme, and has no shares. An amount such as orders or units_shipped has."
  no_mean: "{{ subject }} does not add up over time, so it has no mean per day, week or month. An amount such as orders or units_shipped has."
  mean_steps: A mean is over all the period's days, so per cannot go with {{ field }}. Give the days as date_from and date_to. A weekday's mean is per week.
  compare_period: A comparison needs a period. Give date_from and date_to.
  compare_steps: Two periods have no {{ by }} in common to compare. Split by weekday or hour, or ask for both periods as one.
  level_steps: Stock over time needs date_from, and one split by day, week, month, quarter or year.
  only_now: "{{ subject }} is known only as it is now. Of stock, on_hand can be asked for a past day."
  which_day: For the end of which day is {{ subject }} wanted? Give date_to.
  future: "{{ subject }} is not known for a day that is still to come."
  dated_by: "These rows have no date \"{{ typed }}\". {% if fits %}These would fit: {{ fits | join(comma) }}.{% else %}Leave dated_by out.{% endif %}"
  time_without_day: time_from needs date_from, and time_to needs date_to. For the same hours of every day, filter on hour.
  times_reversed: On one day, time_from must come before time_to. For a night, give the next day as date_to.
  none_has: This system does not record the {{ word("lacking", column) }} of any of these products.
