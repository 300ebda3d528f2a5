which_order: |
  {{ total | n }} orders have that tracking number: {{ matches | join(comma) }}{{ ", and more" if total > matches | length }}.
  Which one do you mean?
not_there: Order {{ order_no }} is not of the warehouse or owner that you named.
# Parts of one order's detail.
record: |
  {% if order.created_at %}Placed {{ order.created_at | when }}{{ " by " ~ order.created_by if order.get("created_by") }}.{% endif %}
  {% if order.owner_code %}Owner: {{ partner_named(order.owner_code) }}.{% endif %}
  {% for one in order.user_columns %}{{ one.header }}: {{ one.value if one.value is string else one.value | n }}.
  {% endfor %}
workers: |
  {% set open = tasks | selectattr("status", "in", ("pending", "in_progress")) | list %}
  {% set people = tasks | selectattr("done_qty") | map(attribute="operator") | select | unique | list %}
  {% for task in open[:3] %}{{ task.task_no }}, for {{ product_named(task.sku_code, task.get("owner_code")) }}{% if task.location_code %} at {{ task.location_code }}{% endif %}, is {{ "with " ~ task.operator if task.operator else "unassigned" }}.
  {% else %}{% if people %}{{ verb }} by {{ people | join(comma) }}.{% endif %}{% endfor %}
