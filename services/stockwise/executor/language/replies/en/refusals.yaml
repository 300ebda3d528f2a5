not_found: |
  No {{ word("kind", kind) }} "{{ typed }}" was found.
  {% if matches %}Did you mean {{ matches[:-1] | join(comma) }}{{ " or " if matches[1:] }}{{ matches[-1] }}?{% endif %}
ambiguous: |
  "{{ typed }}" could mean any of these {{ total }}: {{ matches | join(comma) }}{{ ", and more" if total > matches | length }}.
  Which one do you mean?
shared_place: |
  {{ total }} warehouses each have their own {{ word("kind", kind) }} "{{ typed }}".
  Which one do you mean: {{ matches | join(" or ") }}{{ ", or another" if total > matches | length }}?
which_warehouse: |
  Which warehouse is this for{% if matches %}: {{ matches | join(" or ") }}{% endif %}?
bad_arguments: |
  {% for fault in faults %}
  {% set name = fault.argument.rstrip(".0123456789") if fault.type in ("too_long", "literal_error") else fault.argument.split(".")[0] %}
  {% if fault.type == "missing" %}The argument {{ fault.argument }} is needed.
  {% elif fault.type == "extra_forbidden" %}This tool has no argument {{ fault.argument }}.
  {% elif fault.type == "literal_error" %}The argument {{ name }} must be one of {{ fault.allowed | join(comma) }}.
  {% elif fault.type == "greater_than" %}The argument {{ name }} must be more than {{ fault.bound }}.
  {% elif fault.type == "greater_than_equal" %}The argument {{ name }} must be at least {{ fault.bound }}.
  {% elif fault.type == "less_than_equal" %}The argument {{ name }} must be at most {{ fault.bound }}.
  {% elif fault.type == "too_long" %}The argument {{ name }} can list at most {{ fault.bound }}.
  {% elif fault.type == "string_too_short" %}The argument {{ name }} cannot be blank.
  {% elif fault.type == "string_too_long" %}The argument {{ name }} can have at most {{ fault.bound }} characters.
  {% elif fault.type == "string_pattern_mismatch" and fault.argument.endswith(("time_from", "time_to")) %}The argument {{ fault.argument }} must be a time as HH:MM, such as 09:30.
  {% elif fault.type == "string_pattern_mismatch" %}The argument {{ name }} has a character that is not allowed.
  {% elif fault.type == "decimal_max_places" %}The argument {{ name }} can have at most {{ fault.bound }} decimal places.
  {% elif fault.type in ("decimal_max_digits", "decimal_whole_digits") %}The argument {{ name }} has too many digits.
  {% elif fault.type.startswith(("decimal_", "float_", "finite_")) %}The argument {{ name }} must be a number.
  {% elif fault.type.startswith("int_") %}The argument {{ name }} must be a whole number.
  {% elif fault.type.startswith("date_") %}The argument {{ name }} must be a real date, as YYYY-MM-DD.
  {% elif fault.type == "bool_type" %}The argument {{ name }} must be true or false.
  {% elif fault.type == "string_type" %}The argument {{ name }} must be text.
  {% elif fault.type == "list_type" %}The argument {{ name }} must be text, or a list of texts.
  {% else %}The argument {{ name }} is not valid: {{ fault.why }}.{% endif %}
  {% endfor %}
no_tool: There is no tool "{{ typed }}".
role: Your role ({{ word("role", role) }}) is not allowed to do that.
hidden_column: Your role ({{ word("role", role) }}) is not allowed to see "{{ heading(column) }}".
other_warehouse: You do not have access to the warehouse "{{ typed }}".
no_warehouse: Your account has access to no warehouse. Ask an administrator for one.
unknown_warehouses: "Your account names no warehouse that is known here: {{ codes | join(comma) }}. Ask an administrator to correct it."
unknown_owner: "Your account names the goods owner {{ owner_code }}, whom the data does not have. Ask an administrator to correct it."
no_owners: This system does not record whose goods are whose, so it cannot show you only yours.
no_table: This system does not record {{ word("table", table) }}.
no_column: This system does not record "{{ heading(column) }}" for {{ word("table", table) }}.
read_only: This system does not record that. Stockwise only reads this warehouse, so make the change in its own system.
unavailable: The warehouse's database cannot be reached just now, so nothing was looked up. Please try again shortly.
timed_out: The lookup took too long and was stopped, so there is no result. Try again, or ask about less at once.
failed: The lookup failed inside Stockwise, so there is no result. Its log has the cause.
too_many_to_watch: That is {{ total | n }} rows, and I can watch {{ most | n }}. Narrow it, as to one warehouse or to recent days.
