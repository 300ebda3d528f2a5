which_order: |
  这个快递单号对应 {{ total | n }} 张订单：{{ matches | join(comma) }}{{ "等" if total > matches | length }}。请问是哪一张？
not_there: 订单 {{ order_no }} 不属于所问的仓库或货主。
record: |
  {% if order.created_at %}下单时间 {{ order.created_at | when }}{{ "，制单人 " ~ order.created_by if order.get("created_by") }}。{% endif %}
  {% if order.owner_code %}货主：{{ partner_named(order.owner_code) }}。{% endif %}
  {% for one in order.user_columns %}{{ one.header }}：{{ one.value if one.value is string else one.value | n }}。
  {% endfor %}
workers: |
  {% set open = tasks | selectattr("status", "in", ("pending", "in_progress")) | list %}
  {% set people = tasks | selectattr("done_qty") | map(attribute="operator") | select | unique | list %}
  {% for task in open[:3] %}{{ task.task_no }}：{{ product_named(task.sku_code, task.get("owner_code")) }}{% if task.location_code %}，库位 {{ task.location_code }}{% endif %}，{{ "由 " ~ task.operator ~ " 负责" if task.operator else "尚未分配" }}。
  {% else %}{% if people %}由 {{ people | join(comma) }} {{ verb }}。{% endif %}{% endfor %}
