totals: |
  {% macro moved(row) %}{% if "shipped" in row %}出库 {{ row.shipped | n }}{% endif %}{{ "，" if "shipped" in row and "received" in row }}{% if "received" in row %}入库 {{ row.received | n }}{% endif %}{% endmacro %}
  {% if shipped is not none %}出库 {{ qty(shipped) }}{% if orders_shipped is not none %}，发货 {{ orders_shipped | n }} 单{% endif %}{{ "。" if received is none else "；" }}{% endif %}
  {% if received is not none %}入库 {{ qty(received) }}（含退货）{% if orders_received is not none %}，完成收货 {{ orders_received | n }} 单{% endif %}。{% endif %}
  {% if view == "by_day" %}
  {% for measure, row in peak.items() if row[measure] %}日均{{ "出库" if measure == "shipped" else "入库" }} {{ qty(daily[measure]) }}，最多的是 {{ row.day | when }}，{{ qty(row[measure]) }}。
  {% endfor %}
  {% if 1 < rows | length == total_rows <= 14 %}{% for measure, row in peak.items() if row[measure] %}
  每日{{ "出库" if measure == "shipped" else "入库" }}依次为 {{ rows | map(attribute=measure) | map("n") | join(comma) }}。
  {% endfor %}{% endif %}
  {% elif view == "by_warehouse" %}
  {% for row in rows[:10] %}{{ warehouse_named(row.warehouse_code) }}{{ moved(row) }}{% if "orders_shipped" in row %}，发货 {{ row.orders_shipped | n }} 单{% endif %}。
  {% endfor %}
  {% else %}{% for row in rows[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) }}{{ moved(row) }}。
  {% endfor %}{% endif %}
ranking: |
  {% set moved = "出库" if measure == "shipped" else "入库" %}
  {% if not units %}没有{{ moved }}，无法排名。
  {% else %}按数量算，{{ moved }}{{ "最多" if view == "top" else "最少" }}的是
  {% for row in rows[:3] %}{{ product_named(row.sku_code, row.get("owner_code")) }}{{ qty(row[measure], row.sku_code) }}{{ "。" if loop.last else "，" }}
  {% endfor %}
  {% for row in rows[3:10] %}{{ "其次是 " if loop.first }}{{ row.sku_code }}（{{ row[measure] | n }}）{{ "。" if loop.last else comma }}
  {% endfor %}
  全部商品共{{ moved }} {{ qty(units) }}{% if idle %}，{{ idle | n }} 种没有{{ moved }}{% endif %}。{% endif %}
compare: |
  与 {{ compare_from | when }}{% if compare_to != compare_from %} 至 {{ compare_to | when }}{% endif %} 相比，
  {% for row in rows %}{{ word("measure", row.measure) }}本期 {{ row.current | n }}，对比期 {{ row.previous | n }}，
  {% if not row.change %}持平{% else %}{{ "增加" if row.change > 0 else "减少" }} {{ row.change | abs | n }}{% if row.change_percent is not none %}（{{ row.change_percent | abs | n(1) }}%）{% endif %}{% endif %}{{ "。" if loop.last else "；" }}
  {% endfor %}
  {% for row in products[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) }}
  {% for measure in ("shipped", "received") if measure in row %}{{ word("measure", measure) }}本期 {{ row[measure] | n }}，对比期 {{ row.previous[measure] | n }}{{ "。" if loop.last else "；" }}{% endfor %}
  {% endfor %}
on_time: |
  {% set finished = "收货" if inbound else "发货" %}
  {% if not due %}没有{{ "预计到货的入库单" if inbound else "应发的订单" }}，无法计算准时率。
  {% else %}准时{{ finished }}率 {{ rate | n(1) }}%：期间{{ "应到" if inbound else "应发" }}且未取消的 {{ due | n }} 单中，
  {{ on_time | n }} 单按时{{ finished }}，{{ late | n }} 单晚了，{{ unfinished | n }} 单尚未完成{% if unfinished %}（{{ overdue | n }} 单已逾期）{% endif %}。{% endif %}
too_long: 按天统计最多 {{ most | n }} 天。请缩短时间范围，或只看合计。
titles:
  products: 各商品出入库
  by_day: 每日出入库
  by_warehouse: 各仓库出入库
  ranking: "{{ '出库' if measure == 'shipped' else '入库' }}{{ '最多' if view == 'top' else '最少' }}的商品"
  compare: 两期对比
columns:
  shipped: 出库件数
  received: 入库件数
  orders_shipped: 发货单数
  orders_received: 收货单数
  share: 占比 %
  measure: 指标
  current: 本期
  previous: 对比期
  change: 变化
  change_percent: 变化 %
words:
  measure: {shipped: 出库件数, received: 入库件数, orders_shipped: 发货单数, orders_received: 收货单数}
