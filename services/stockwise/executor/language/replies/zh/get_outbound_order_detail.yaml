order: |
  {{ warehouse_named(order.warehouse_code) }}{% if order.partner_code %}发往{{ partner_named(order.partner_code) }}{% if partner_named(order.partner_code) != order.partner_code %}（{{ order.partner_code }}）{% endif %}{% endif %}的{{ "加急" if order.priority == "urgent" }}订单
  {% if order.status == "cancelled" %}，已取消
  {% elif left %}，已发货{% if order.shipped_at %}，发货时间 {{ order.shipped_at | when }}{% endif %}
  {% elif order.status %}，尚未发货，{{ {"pending": "还没开始拣货", "picking": "正在拣货", "picked": "已拣完，等待发运"}.get(order.status, order.status) }}{% endif %}。
  {% if order.due_at %}应发时间 {{ order.due_at | when }}{{ "，已逾期" if order.overdue }}{{ "，发晚了" if order.late }}。{% endif %}
  {% if order.tracking_no %}快递单号 {{ order.tracking_no }}。{{ "本系统不记录包裹到了哪里、是否签收，请向承运商查询。" if left }}
  {% elif not tracking_recorded %}本系统未记录快递单号。
  {% elif order.status != "cancelled" %}{{ "还" if order.status != "shipped" }}没有快递单号。{% endif %}
  {% if not totals %}本系统未记录出库单明细。
  {% elif not totals.lines %}该单没有明细行。
  {% else %}共 {{ totals.lines | n }} 行，订购 {{ qty(totals.ordered) }}
  {% if totals.picked is not none %}，已拣 {{ qty(totals.picked) }}{% endif %}
  {% if totals.shipped is not none %}，已发 {{ qty(totals.shipped) }}{% endif %}
  {% set short = missing and missing.field == "short_qty" %}
  {% if missing and missing.units %}，{{ "少发" if left else "少拣" if short else "待拣" }} {{ qty(missing.units) }}{% elif missing and left and not missing.over %}，已发齐{% endif %}
  {% if missing and missing.over %}，{{ "多发" if left else "多拣" }} {{ qty(missing.over) }}{% endif %}。
  {% set named = rows if totals.lines <= 5 else missing.largest if short else [] %}
  {% if named and totals.lines > 5 and missing.lines > named | length %}{{ missing.lines | n }} 行有短少，少得最多的几行：{% endif %}
  {% for row in named %}{{ product_named(row.sku_code, row.get("owner_code")) }}订购 {{ row.ordered_qty | n }}
  {% if row.shipped_qty %}，已发 {{ row.shipped_qty | n }}{% elif row.picked_qty %}，已拣 {{ row.picked_qty | n }}{% endif %}
  {% if row.get("short_qty") %}，少 {{ row.short_qty | n }}{% endif %}。
  {% endfor %}{% if totals.lines > 5 %}各行明细见表格。{% endif %}{% endif %}
  {% if picking and picking.open %}{{ picking.tasks | n }} 个拣货任务还有 {{ picking.open | n }} 个未完成{% if picking.stuck %}，其中 {{ picking.stuck | n }} 个已卡住{% endif %}。{% endif %}
  {{ say("orders.workers", tasks=tasks, verb="拣货") }}
  {{ say("orders.record", order=order) }}
titles:
  lines: "{{ order.order_no }} 明细"
  batches: 发出的批次
  picks: 拣货任务
columns:
  short_qty: 短少
  to_pick_qty: 待拣
  planned_qty: 计划
  done_qty: 已拣
  ordered_qty: 订购
  picked_qty: 已拣
  shipped_qty: 已发
