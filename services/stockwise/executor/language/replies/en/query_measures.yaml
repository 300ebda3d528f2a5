figures: |
  {% macro amount(one, value) %}{% if value is none %}no figure{% else %}{{ value | n(one.places) }}{{ "%" if one.unit == "percent" }}{% endif %}{% endmacro %}
  {% macro figure(one, named) -%}
  {% if named %}{{ one.name }}{{ {"now": " now", "closing": " at its end"}.get(one.moment, "") }} {% endif %}{{ one.text }}
  {%- if "whole" in one %} of {{ amount(one, one.whole) }}{% endif %}
  {%- if one.get("share") is not none %} ({{ one.share | n(1) }}%){% endif %}
  {%- if "previous" in one %} against {{ amount(one, one.previous) }}
  {%- if one.change %}, {{ "up" if one.change > 0 else "down" }} {{ one.change | abs | n(one.places) }}
  {%- if one.unit == "percent" %} points{% elif one.change_percent is not none %} ({{ one.change_percent | abs | n(1) }}%){% endif %}
  {%- elif one.change is not none %}, unchanged{% endif %}{% endif %}
  {%- endmacro %}
  {% macro all(ones, named) %}{% for one in ones %}{{ figure(one, named) }}{{ (", " if not against else "; ") if not loop.last }}{% endfor %}{% endmacro %}
  {% set split = splits | join(" and ") %}
  {% if against %}against {{ against | replace("on ", "", 1) }},{% endif %}
  {% if part %}the share of {{ part | join(comma) }}:{% endif %}
  {% if bounds %}by {{ split }}, {{ total_rows | n if total_rows else "none" }} {{ "has" if total_rows < 2 else "have" }} {{ bounds | join(" and ") }}{{ "." if not total_rows else ":" if total_rows == groups | length else "." }}
  {% else %}{{ all(figures, true) }}{{ " in all" if groups }}.
  {% endif %}
  {% if groups %}
  {% if ranking %}{{ "The" if not bounds or total_rows > groups | length else "from the" }} {{ "highest" if ranking.falling else "lowest" }}{% if groups | length < total_rows %}{{ " " ~ groups | length if groups | length > 1 }} of {{ total_rows | n }}{% endif %}{% if not bounds %} by {{ split }}{% endif %}{% if figures | length > 1 or against %}, on {{ ranking.by }}{% endif %}:
  {% elif not bounds %}By {{ split }}{% if groups | length < total_rows %}, the first {{ groups | length }} of {{ total_rows | n }}{% endif %}:
  {% elif groups | length < total_rows %}The first {{ groups | length }}:{% endif %}
  {% for member, ones in groups %}{{ member }} with {{ all(ones, figures | length > 1) }}{{ "." if loop.last else ";" }}
  {% endfor %}
  {% if bounds and total_rows > 1 %}Together: {{ all(figures, true) }}.{% endif %}
  {% endif %}
  {% if tied %}The last is tied with others that are not listed.{% endif %}
  {% for column, count in lacking.items() %}{{ count | n }} {{ "product has" if count == 1 else "products have" }} no {{ word("lacking", column) }}, and {{ "adds" if count == 1 else "add" }} nothing.
  {% endfor %}
  {{ notes | join(" ") }}
list: |
  {{ total_rows | n }} {{ "row" if total_rows == 1 else "rows" }} of {{ subject }}
  {%- if total_rows > 1 %}{% if sorted and sorted.by %}, by {{ sorted.by }}, the {{ "highest" if sorted.falling else "lowest" }} first{% elif dated %}, the {{ "oldest" if sorted and not sorted.falling else "latest" }} first{% endif %}{% endif %}
  {%- if numbers %}: {{ numbers[:5] | join(comma) }}{{ " and more" if total_rows > numbers[:5] | length }}{% endif %}.
  {{ notes | join(" ") }}
titles:
  figures: "{{ (figures | map(attribute='name') | join(', ') ~ ' by ' ~ splits | join(' and ')) | opening }}"
  list: "{{ subject | capitalize }}"

amount: |
  {% if value is none %}has no figure{% elif unit == "date" %}{{ value | when }}
  {% else %}{{ value | n(places) }}{{ {"percent": "%", "kg": " kg", "m3": " m³", "days": " days", "hours": " hours", "minutes": " minutes"}.get(unit, "") }}{% endif %}
heading: "{{ name[0] | upper }}{{ name[1:] }}{{ {'percent': ' %', 'kg': ' (kg)', 'm3': ' (m³)', 'days': ' (days)', 'hours': ' (hours)', 'minutes': ' (minutes)'}.get(unit, '') if 'days' not in name }}"
code_heading: "{{ name[0] | upper }}{{ name[1:] }} code"
rows_of: "rows of {{ name }}"
endings:
  previous: "{{ name }} in the other period"
  change: change in {{ name }}
  change_percent: relative change in {{ name }}
  share: share of {{ name }}
  whole: "{{ name }} in all"
unknown: unknown {{ name }}
partner: "{{ name }}{% if code and code != name %} ({{ code }}){% endif %}"
plain: "{{ value | n if value is number else value }}"
member: "{{ parts | join(' / ') }}"
is: "{{ name }} {{ 'other than ' if negated }}{{ values[:10] | join(' or ') if values else 'none' }}{{ ' and more' if values[10:] }}{% if origin %} ({{ origin }}){% endif %}"
among: "{{ name }} {{ 'not ' if negated }}among those found ({{ origin }})"
origin: |
  {% set lead = ["the " ~ (limit ~ " " if limit > 1 else "") ~ (("highest " if falling else "lowest ") ~ lead if lead else "last" if falling else "first")] if limit else ["with any " ~ having] if having else [] %}
  {{ (lead + about) | join(comma) or "all" }}
each: "{{ 'each ' ~ subject if subject else 'each' }} with {{ bounds | join(' and ') }}"
bound: |
  {{ name }} {{ ({"above": "after", "at_least": "from", "below": "before", "at_most": "up to"} if dated else {"above": "above", "at_least": "at least", "below": "below", "at_most": "at most", "is": "of", "is_not": "other than"})[comparison] }} {{ value }}
period: "{{ period }}{{ ' ' ~ by_date if by_date }}"
by_date: by {{ date }}
all_history: all history
clock_period: |
  {% if first %}{{ "from " if not last }}{{ first | when }}{{ " " ~ start.strftime("%H:%M") if start }}{% endif %}
  {% if last %}{{ "to" if first else "up to" }} {{ last | when if last != first }}
  {{ end.strftime("%H:%M") if end else "the day's end" if last == first }}{% endif %}
notes:
  swapped: The dates were in reverse order, so they were swapped.
  so_far: The period is unfinished, so it is compared over as many days.
  tied: The ranking that picked them was cut inside a tie.
columns:
  kind: Kind
  storage: Storage
  change_qty: Change
  after_qty: Left after
  ordered_qty: Ordered
  picked_qty: Picked
  shipped_qty: Shipped
  planned_qty: Planned
  received_qty: Received
  done_qty: Done
  book_qty: On the books
  counted_qty: Counted
words:
  lacking: {weight_kg: weight, volume_m3: volume, unit_cost: unit cost}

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
  needs_variant: "{{ typed }} needs compare, share or part to be given."
  list_only: A list of rows has no shares or comparison. Ask for measures instead of rows.
  not_of_each: "{{ subject }} is no figure of a single row of {{ rows }}. Drop rows, and split by a dimension instead."
  share_and_part: Give either share, for each group's share of the total, or part, for a part's share of each group.
  no_share: "{{ subject }} is a rate, a mean or an extreme, and has no shares. An amount such as orders or units_shipped has."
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
