orders: |
  {% set inbound = direction == "inbound" %}{% set finished = "完成收货" if inbound else "发货" %}
  {% set by_finish = date_field == "completed" or (latest and ("completed_at" in latest or "shipped_at" in latest)) %}
  {% if date_field %}按{{ {"created": "创建", "due": "预计到货" if inbound else "应发", "completed": finished}[date_field] }}时间算，{% endif %}
  {% if filters.exclude_status %}不含{% for one in filters.exclude_status %}{{ word("status", one) }}{{ comma if not loop.last }}{% endfor %}的，{% endif %}
  {% if filters.lateness == "overdue" %}{{ "已过预计时间仍未收完" if inbound else "已过应发时间仍未发货" }}的
  {% elif filters.lateness == "late" %}逾期{{ finished }}的{% elif filters.lateness == "on_time" %}按时{{ finished }}的{% endif %}
  {% if filters.discrepancy %}有商品{{ "实收" if inbound else "实发" }}{{ {"short": "少于", "over": "多于", "any": "不等于"}[filters.discrepancy] }}{{ "计划" if inbound else "订购" }}数量的{% endif %}
  {% for one in filters.status %}{{ word("status", one) }}{{ "的" if loop.last else "或" }}{% endfor %}
  {{ word("priority", filters.priority) if filters.priority }}{{ word("type", filters.type) if filters.type }}
  {{ "入库单" if inbound else "出库单" }}
  {% if latest %}，最近的一单是 {{ latest.order_no }}（
  {% for field, verb in {"created_at": "创建", "expected_at": "预计到货", "due_at": "应发", "completed_at": finished, "shipped_at": finished}.items() if field in latest %}{{ latest[field] | when }} {{ verb }}{% endfor %}）
  {% else %}共 {{ orders | n }} 单{% endif %}
  {% if by_status | length > 1 %}：{% for status, count in by_status.items() %}{{ word("status", status) }} {{ count | n }} 单{{ "，" if not loop.last }}{% endfor %}
  {% elif by_status and by_status | list != filters.status and not filters.lateness and not by_finish %}，{{ "均为" if orders > 1 }}{{ word("status", by_status | first) }}{% endif %}。
  {% if overdue and not filters.lateness %}其中 {{ overdue | n }} 单已逾期。{% endif %}
  {% if units is not none %}{{ "计划" if inbound else "订购" }} {{ qty(units) }}
  {% if moved %}，{{ "实收" if inbound else "已发" }} {{ qty(moved) }}{% endif %}。{% endif %}
  {% for row in products[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) }}：{{ row.orders | n }} 单，{{ qty(row.units, row.sku_code) }}。
  {% endfor %}
  {% if latest %}{% elif rows and sort %}{% set first = rows[0] %}{{ {"oldest": "最早", "newest": "最近", "largest": "数量最大"}[sort] }}的是 {{ first.order_no }}
  {% if sort == "largest" %}，{{ qty(first.units) }}{% endif %}。
  {% elif rows and orders == rows | length <= 5 %}单号：{{ rows | map(attribute="order_no") | join(comma) }}。{% endif %}
no_such_status: |
  这类订单没有该状态，可选：{% for one in statuses %}{{ word("status", one) }}{{ comma if not loop.last }}{% endfor %}。
titles:
  inbound: 入库单
  outbound: 出库单
columns:
  units: 件数
words:
  status: {open: 未完成}
