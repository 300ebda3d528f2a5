found: |
  {{ source }}{% if asked %} ({% for name, value in asked %}{{ name }} {{ value }}{{ ", " if not loop.last }}{% endfor %}){% endif %}:
  {% if not total and not partial %}nothing matches.
  {% elif grouped or not aggregated %}{{ "at least " if partial }}{{ total | n }} {{ "group" if grouped else "row" }}{{ "s" if total != 1 }}.{% endif %}
  {% for field, figure in figures %}
  {{ field }}: total {{ figure["sum"] | n }}, from {{ figure["min"] | n }} to {{ figure["max"] | n }}.
  {% endfor %}
  {% if said and said | length < total %}The first {{ said | length }}:{% endif %}
  {% for row in said %}
  {% for field, value in row %}{{ field }}: {{ value }}{{ ", " if not loop.last }}{% else %}no value{% endfor %}{{ "." if loop.last else ";" }}
  {% endfor %}
  {% if listed < total %}The first {{ listed | n }} of {{ total | n }} rows are listed.{% endif %}
  {% if partial %}This is partial: the source has more than Stockwise may read in one call, and the figures cover only what was read.{% endif %}
  {% if clipped %}Some long values or further fields were cut.{% endif %}
fields: |
  {% if fields %}{{ source }} has the fields {{ fields | join(comma) }}.
  {% else %}{{ source }} returned no row, so its fields are not known.{% endif %}
as_of: "As of {{ as_of | when }} {{ zone }}{% if age_s is not none %} (cached {{ age_s | n }} s ago){% endif %}."
whole: "{{ message }} {{ ending }}"
functions:
  count: "{{ 'count of ' ~ field if field else 'count' }}"
  sum: total {{ field }}
  avg: average {{ field }}
  min: lowest {{ field }}
  max: highest {{ field }}

not_found: "{{ source }} has no such record."
rejected: "{{ source }} did not accept these arguments."
unreachable: "{{ source }} cannot be reached, so nothing is known from it just now."
failed: "{{ source }} failed to answer, so nothing is known from it just now."
timed_out: "{{ source }} did not answer in time, so nothing is known from it just now."
down: "{{ source }} has stopped answering, so nothing is known from it. It is being checked, and will return by itself."
busy: "{{ source }} has too many calls waiting. Try again shortly."
unreadable: "{{ source }} sent something that cannot be read, so nothing is known from it."
too_large: "{{ source }} sent more than Stockwise may read. Ask something narrower."
misconfigured: "{{ source }} is not set up correctly. Ask an administrator to test it."
registry_down: The list of sources cannot be read just now.

no_field: '{{ source }} has no field "{{ typed }}". It has {{ fields | join(comma) }}.'
masked: Your role may not see {{ field }}, so it cannot be filtered, grouped or added up either.
out_of_scope: You do not have access to that {{ argument }}.
which: "Which {{ argument }} is this for: {{ allowed | join(' or ') }}?"
bad_arguments: |
  {% for fault in faults %}
  {% if fault.type == "extra_forbidden" %}This source has no argument {{ fault.argument }}.
  {% else %}The argument {{ fault.argument.split(".")[0] }} must meet the rule {{ fault.rule }}.{% endif %}
  {% endfor %}
arguments:
  missing: The argument {{ argument }} is needed.
  unfit: The argument {{ argument }} is too long, or holds something that cannot be sent.
  path: The argument {{ argument }} is part of an address, so it cannot be empty, be only dots, or hold a slash.
  kind: The argument {{ argument }} is not the kind of value that the source keeps there.
  alone: The argument {{ argument }} must be an object, and goes with no other argument that begins with _.
  twice: The argument {{ argument }} and the query's filter on it differ.
  not_numeric: The field {{ argument }} does not hold numbers.
