order: |
  {{ warehouse_named(order.warehouse_code) }}{% if order.partner_code %}发往{{ partner_named(order.partner_code) }}{% if partner_named(order.partner_code) != order.partner_code %}（{{ order.partner_code }}）{% endif %}{% endif %}的{{ "加急" if order.priority == "urgent" }}订单
  {% if order.status == "cancelled" %}，已取消
  {% elif order.status == "shipped" or (order.shipped_at and not order.status) %}，已发货{% if order.shipped_at %}，发货时间 {{ order.shipped_at | when }}{% endif %}
  {% elif order.status %}，尚未发货，{{ {"pending": "还没开始拣货", "picking": "正在拣货", "picked": "已拣完，等待发运"}.get(order.status, order.status) }}{% endif %}。
  {% if order.due_at %}应发时间 {{ order.due_at | when }}{{ "，已逾期" if order.overdue }}{{ "，发晚了" if order.late }}。{% endif %}
  {% if order.tracking_no %}快递单号 {{ order.tracking_no }}。
  {% elif not tracking_recorded %}本系统未记录快递单号。
  {% elif order.status != "cancelled" %}{{ "还" if order.status != "shipped" }}没有快递单号。{% endif %}
  {% if not totals %}本系统未记录出库单明细。
  {% elif not totals.lines %}该单没有明细行。
  {% else %}共 {{ totals.lines | n }} 行，订购 {{ qty(totals.ordered) }}
  {% if totals.picked is not none %}，已拣 {{ qty(totals.picked) }}{% endif %}
  {% if totals.shipped is not none %}，已发 {{ qty(totals.shipped) }}{% endif %}。
  {% for row in rows if totals.lines <= 5 %}{{ product_named(row.sku_code, row.get("owner_code")) }}订购 {{ row.ordered_qty | n }}
  {% if row.shipped_qty %}，已发 {{ row.shipped_qty | n }}{% elif row.picked_qty %}，已拣 {{ row.picked_qty | n }}{% endif %}。
  {% endfor %}{% if totals.lines > 5 %}各行明细见表格。{% endif %}{% endif %}
titles:
  lines: "{{ order.order_no }} 明细"
columns:
  ordered_qty: 订购
  picked_qty: 已拣
  shipped_qty: 已发
