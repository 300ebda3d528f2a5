tasks: |
  {% if filters.operator %}for you ({{ filters.operator }}),{% endif %}
  {{ tasks | n }} {{ "unassigned " if filters.unassigned }}{{ kinds[0] ~ " " if kinds | length == 1 }}{{ "task is" if tasks == 1 else "tasks are" }}
  {% if filters.status %}{{ "waiting to start" if filters.status == "pending" else "in progress" }}{{ " and " if filters.hours is not none }}{% endif %}
  {%- if filters.hours == stuck_hours %}stuck (open for more than {{ stuck_hours }} hours)
  {%- elif filters.hours is not none %}open for more than {{ filters.hours | n }} hour{{ "s" if filters.hours != 1 }}
  {%- elif not filters.status %}open{% endif %}
  {%- if tasks and kinds | length > 1 %}: {{ putaway | n }} putaway and {{ picking | n }} picking{% endif %}.
  {% if tasks %}
  {% if not filters.status %}{{ in_progress | n }} in progress, {{ (tasks - in_progress) | n }} not started
  {%- if unassigned and not filters.unassigned %}, {{ unassigned | n }} unassigned{% endif %}.{% endif %}
  {% if units_left is not none %}{{ qty(units_left) }} left to move.{% endif %}
  {% if stuck and filters.hours is none %}{{ stuck | n }} {{ "is" if stuck == 1 else "are" }} stuck (open for more than {{ stuck_hours }} hours).{% endif %}
  {% if view == "by_operator" %}By operator: {% for row in rows[:10] %}{{ row.operator or "unassigned" }} has {{ row.tasks | n }}{{ comma if not loop.last }}{% endfor %}.
  {% elif rows[0].age_hours is not none %}{{ "The oldest" if tasks > 1 else "It" }} is {{ rows[0].task_no }}, open for {{ rows[0].age_hours | n }} hours.{% endif %}
  {% endif %}
  {% for table in not_recorded %}This system does not record {{ word("table", table) }}.{% endfor %}
not_an_operator: No work is recorded under your user name, "{{ user }}". Ask with the name that your tasks carry.
titles:
  list: Open tasks
  by_operator: Open tasks by operator
columns:
  kind: Kind
  planned_qty: Planned
  done_qty: Done
  age_hours: Hours open
  tasks: Tasks
  putaway: Putaway
  picking: Picking
  in_progress: In progress
  stuck: Stuck
