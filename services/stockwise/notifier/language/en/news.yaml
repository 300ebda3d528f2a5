new: |
  {{ count | n }} new: {% for one in names %}{{ one.code }}{{ " (" ~ one.rest ~ ")" if one.rest }}{{ comma if not loop.last }}{% endfor %}{{ " and more" if count > names | length }}.
gone: |
  {{ count | n }} cleared: {% for one in names %}{{ one.code }}{{ " (" ~ one.rest ~ ")" if one.rest }}{{ comma if not loop.last }}{% endfor %}{{ " and more" if count > names | length }}.
in_all: "{{ 'That makes ' ~ count | n if count else 'None is left' }}{% if as_of %}, as of {{ as_of | when }}{% endif %}."
now: "Now: {{ messages | join(' ') }}"
line: |
  {{ "It is now" if is_crossed else "Cleared: it is no longer" }}
  {{ {"above": "above", "at_least": "at or above", "below": "below", "at_most": "at or below"}[line.op] }} {{ line.value | n }}. {{ message }}
changed: "This has changed. {{ message }}"
failed: |
  {{ "I could not make this report." if is_report else "I cannot check this at present, so hearing nothing does not mean that all is well." }}
  {{ why }}
  {% if is_outage %}{{ "I will send it as soon as I can." if is_report else "That may hold for your other standing questions too. I will keep trying, and say when it works again." }}
  {% else %}{{ "I will try again at its next time." if is_report else "I will say when it works again." }}{% endif %}
stale: "The data for this is no longer current, so hearing nothing does not mean that all is well. {{ why }}"
recovered: This is being checked again, on current data. Nothing has changed since you last heard.
unreachable: Stockwise cannot reach the warehouse's data.
titles: {new: New, gone: Cleared, details: Details}
digest:
  title: "{{ count }} notifications from your quiet hours"
  entry: "{{ at.strftime('%H:%M') }} {{ title }}"
