not_found: |
  No {{ word("kind", kind) }} "{{ typed }}" was found.
  {% if matches %}Did you mean {{ matches[:-1] | join(comma) }}{{ " or " if matches[1:] }}{{ matches[-1] }}?{% endif %}
ambiguous: |
  "{{ typed }}" could mean any of these {{ total }}: {{ matches | join(comma) }}{{ ", and more" if total > matches | length }}.
  Which one do you mean?
which_warehouse: |
  Which warehouse is this for{% if matches %}: {{ matches | join(" or ") }}{% endif %}?
bad_arguments: |
  {% for fault in faults %}
  {% if fault.type == "missing" %}The argument {{ fault.argument }} is needed.
  {% elif fault.type == "extra_forbidden" %}This tool has no argument {{ fault.argument }}.
  {% else %}The argument {{ fault.argument.split(".")[0] }} is not valid: {{ fault.why }}.{% endif %}
  {% endfor %}
no_tool: There is no tool "{{ typed }}".
role: Your role ({{ word("role", role) }}) is not allowed to do that.
other_warehouse: You do not have access to the warehouse "{{ typed }}".
no_warehouse: Your account has access to no warehouse. Ask an administrator for one.
no_owners: This system does not record whose goods are whose, so it cannot show you only yours.
no_table: This system does not record {{ word("table", table) }}.
no_column: This system does not record "{{ heading(column) }}" for {{ word("table", table) }}.
read_only: This system does not record that. Stockwise only reads this warehouse, so make the change in its own system.
unavailable: The warehouse's database cannot be reached just now, so nothing was looked up. Please try again shortly.
timed_out: The lookup took too long and was stopped, so there is no result. Try again, or ask about less at once.
failed: The lookup failed inside Stockwise, so there is no result. Its log has the cause.
