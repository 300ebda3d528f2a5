# The sentences that set facts together. `a`, `b` and `said` are facts, each worded already.
placed: |
  {% if is_row %}{{ subject }}: {{ said }}{% else %}{{ said }}{{ " for " ~ subject if subject }}{% endif %}
  {% if about %}({{ about | join(comma) }}){% endif %}
fact: "{{ said | opening }}."
cell: "{{ name[0] | lower ~ name[1:] if name[1:2] == name[1:2] | lower and '_' not in name else name }} {{ value or 'not recorded' }}"
row: "{{ cells | join(comma) }}"
rows: number of rows
comparison: |
  {% set sign = "%" if unit == "percent" else "" %}
  {% set size = (gap | abs | n) ~ (" points" if sign else "") ~ (" (" ~ relative | n(1) ~ "%)" if relative else "") %}
  {% set less = "fewer" if unit in ("units", "count") else "less" %}
  {% if holds is not none %}{{ "Yes" if holds else "No" }}
  {#- A bare yes is taken to mean "enough" or "more", so any other claim is spelled out. #}
  {%- if op in ("below", "at_most", "equal") %}, it is {{ "not " if not holds }}{{ {"below": "lower", "at_most": "within that", "equal": "the same"}[op] }}{% endif %}.{% endif %}
  {{ a | opening }},
  {% if b %}against {{ b }}: {{ "the same" if not gap else size ~ " " ~ ("more" if gap > 0 else less) }}.
  {% elif not gap %}which is exactly {{ number | n }}{{ sign }}.
  {% else %}{{ size }} {{ "more than" if gap > 0 else "short of" if op in ("at_least", "above") else less ~ " than" }} {{ number | n }}{{ sign }}.{% endif %}
sum: "{{ a | opening }}. With {{ b or number | n }}, that makes {{ value | n }}."
ratio: "{{ a | opening }}. Divided by {{ b or number | n }}, that is {{ value | n(2) }}."
percent: "{{ a | opening }}, which is {{ value | n(1) }}% of {{ b or number | n }}."
about: This is for {{ about | join(comma) }}.
as_of: As of {{ moment | when }}.

# What a question may write a figure with, besides digits.
numbers: {
  one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12,
  thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30,
  forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 1000, k: 1000, million: 1000000
}
