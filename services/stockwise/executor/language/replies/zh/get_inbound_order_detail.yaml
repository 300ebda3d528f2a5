order: |
  {% if order.partner_code %}{{ partner_named(order.partner_code) }}{% if partner_named(order.partner_code) != order.partner_code %}（{{ order.partner_code }}）{% endif %}{% endif %}发往{{ warehouse_named(order.warehouse_code) }}的{{ word("type", order.type) if order.type }}入库单
  {% if order.status %}，{{ "尚未收货" if order.status == "pending" else word("status", order.status) }}{% endif %}
  {% if order.completed_at %}，完成于 {{ order.completed_at | when }}{% endif %}。
  {% if order.expected_at %}预计到货 {{ order.expected_at | when }}{{ "，已逾期" if order.overdue }}{{ "，到晚了" if order.late }}。{% endif %}
  {% if not totals %}本系统未记录入库单明细。
  {% elif not totals.lines %}该单没有明细行。
  {% else %}共 {{ totals.lines | n }} 行，计划 {{ qty(totals.planned) }}
  {% if totals.received is none %}；本系统未记录实收数量。
  {% else %}，实收 {{ qty(totals.received) }}
  {% if not totals.differing %}，与计划一致
  {% elif totals.received or order.status == "completed" %}
  {% if totals.short %}，{{ "待收" if order.status in ("pending", "receiving") else "少收" }} {{ qty(totals.short) }}{% endif %}
  {% if totals.over %}，多收 {{ qty(totals.over) }}{% endif %}{% endif %}。
  {% if differing and totals.differing > differing | length %}{{ totals.differing | n }} 行有差异，差异最大的几行：{% endif %}
  {% for row in differing %}{{ product_named(row.sku_code, row.get("owner_code")) }}计划 {{ row.planned_qty | n }}，实收 {{ row.received_qty | n }}，{{ "多" if row.difference > 0 else "少" }} {{ row.difference | abs | n }}。
  {% endfor %}
  {% endif %}
  {% for row in rows if totals.lines <= 5 and not (differing and row.difference) %}{{ product_named(row.sku_code, row.get("owner_code")) }}{{ "实收" if row.received_qty else "计划" }} {{ row.planned_qty | n }}。
  {% endfor %}{% if totals.lines > 5 %}各行明细见表格。{% endif %}{% endif %}
  {% if not putaway %}本系统未记录上架情况。
  {% elif not putaway.tasks %}{{ "该单没有上架任务。" if order.status != "cancelled" }}
  {% elif not putaway.open %}上架已完成{% if putaway.done is not none %}，共 {{ qty(putaway.done) }}{% endif %}。
  {% else %}{{ putaway.tasks | n }} 个上架任务还有 {{ putaway.open | n }} 个未完成
  {% if putaway.stuck %}，其中 {{ putaway.stuck | n }} 个已卡住{% endif %}
  {% if putaway.done is not none %}；应上架 {{ qty(putaway.planned) }}，已上架 {{ qty(putaway.done) }}{% endif %}。{% endif %}
  {{ say("orders.workers", tasks=tasks, verb="上架") }}
  {{ say("orders.record", order=order) }}
titles:
  lines: "{{ order.order_no }} 明细"
  putaway: 上架任务
columns:
  planned_qty: 计划
  received_qty: 实收
  difference: 差异
  done_qty: 已上架
