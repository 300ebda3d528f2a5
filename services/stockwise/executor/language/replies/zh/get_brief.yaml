headline: |
  {% if found %}有 {{ found }} 件事需要注意。
  {% elif all_clear %}没有需要注意的事。
  {% else %}不能确认一切正常：部分项目未能按最新数据检查。{% endif %}
scope: |
  {% if all_clear %}已检查：{{ checked | join(comma) }}。{% endif %}
  范围：{{ about | join("，") }}。数据截至 {{ now | when }}。
item: "• {{ text }}"
pinned_title: "{{ title }}："
failed: "{{ title }}：未能检查。"
doubt: 受影响的有：{{ titles | join(comma) }}。
nothing_recorded: 还没有可供检查的库存、订单或任务，请先导入数据。

topics:
  overdue: 超期订单
  at_risk: 缺货订单
  expired: 过期库存
  runs_out: 即将断货
  late_inbound: 逾期到货
  stuck: 卡住的任务
  low: 低于安全库存
  expiring: 临期库存
  yesterday: 昨日进出
  approvals: 待审批
  pinned: 你固定的回答
  data: 数据

overdue:
  headline: "{{ count | n }} 张订单已超期。"
  detail: |
    {% set words = {"pending": "未开始", "picking": "拣货中", "picked": "已拣未发"} %}
    {% for row in rows %}{{ row.orders | n }} 张{{ words[row.status] }}{{ "。" if loop.last else "，" }}{% endfor %}
    {% for row in (oldest.rows if oldest else []) %}{{ "最早的 " if count > 1 }}{{ row.order }} 应于 {{ row.day }} 发出。{% endfor %}
at_risk:
  headline: "{{ count | n }} 张明天及以前到期的订单缺货。"
  detail: |
    {% if blocked_overdue %}其中 {{ blocked_overdue | n }} 张已超期。{% endif %}
    {% if contested %}{{ contested | n }} 张在更早的订单发出后才会不够。{% endif %}
    {% if short %}{% for row in short.rows %}
    {{ product_named(row.sku_code, row.get("owner_code")) }}缺 {{ qty(row.shortfall, row.sku_code) }}{{ "；" if not loop.last else "等。" if short.total_rows > loop.length else "。" }}
    {% endfor %}
    {% if short.misplaced %}有 {{ short.misplaced | n }} 种商品其他仓库有货。{% endif %}{% endif %}
expired:
  headline: "{{ count | n }} 个在库批次已过期。"
  detail: |
    共 {{ qty(on_hand) }}。最早的是{{ product_named(rows[0].sku_code, rows[0].get("owner_code")) }}，有效期至 {{ rows[0].expires_on }}。
runs_out:
  headline: "按近期发货速度，{{ count | n }} 种商品将在 {{ runs_out_days }} 天内断货。"
  detail: |
    {% for row in rows %}{{ product_named(row.product, row.get("owner")) }}
    {{ "已无可用库存" if row.available <= 0 else "还够 " ~ row.days_of_cover | n ~ " 天" }}{{ "；" if not loop.last else "等。" if count > loop.length else "。" }}
    {% endfor %}
late_inbound:
  headline: "{{ count | n }} 张入库单逾期未到。"
  detail: |
    {% for row in (oldest.rows if oldest else []) %}{{ "最早的 " if count > 1 }}{{ row.order }} 应于 {{ row.day }} 到货。{% endfor %}
stuck:
  headline: "{{ count | n }} 个任务超过 {{ stuck_hours }} 小时未完成。"
  detail: |
    {{ "即" if count == 1 else "最早的是" }} {{ rows[0].task_no }}，创建于 {{ rows[0].created_at[:16] | replace("T", " ") }}。
low:
  headline: "{{ count | n }} 种商品低于安全库存。"
  detail: |
    {% for row in rows %}{{ product_named(row.sku_code, row.get("owner_code")) }}差 {{ qty(row.shortfall, row.sku_code) }}{{ "；" if not loop.last else "等。" if count > loop.length else "。" }}
    {% endfor %}
expiring:
  headline: "{{ count | n }} 个批次将在 {{ expires_days }} 天内到期。"
  detail: |
    共 {{ qty(on_hand) }}。最早的是{{ product_named(rows[0].sku_code, rows[0].get("owner_code")) }}，有效期至 {{ rows[0].expires_on }}。
yesterday:
  headline: 昨天发货 {{ qty(day.units_shipped) }}，收货 {{ qty(day.units_received) }}。
  detail: |
    {% if usual %}往常周{{ "一二三四五六日"[weekday] }}发货 {{ usual.units_shipped | n(0) }} 件，收货 {{ usual.units_received | n(0) }} 件。{% endif %}
approvals:
  headline: "{{ count | n }} 项操作等待审批。"
  detail: 无人处理将自动失效。
