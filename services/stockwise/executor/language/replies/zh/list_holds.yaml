holds: |
  {% set kind = {"open": "生效中的", "ended": "已结束的", "all": ""}[status] %}
  {% if not rows %}没有{{ kind }}锁定单。库存仍可能被订单占用，或在导入的数据里就是锁定的。
  {% elif total_rows > 1 %}共 {{ total_rows | n }} 张{{ kind }}锁定单{% if quantity %}，锁定 {{ qty(quantity) }}{% endif %}。{% endif %}
  {% for row in rows[:3] %}{{ row.hold_no }}：{{ product_named(row.sku_code) if row.sku_code else row.products | n ~ " 种商品" }}
  {{- "，批次 " ~ row.batch_no if row.batch_no else "，" ~ row.batches | n ~ " 个批次" if row.batches }}
  {{- "，" ~ qty(row.quantity, row.sku_code) if row.status == "open" }}，由 {{ row.placed_by }} 于 {{ row.placed_at | when }} 锁定{% if row.reason %}，原因是“{{ row.reason }}”{% endif %}。
  {% if row.released_by %}已由 {{ row.released_by }} 于 {{ row.released_at | when }} 解除。{% elif row.status == "gone" %}名下已没有库存。{% endif %}
  {% endfor %}
not_found: 没有找到锁定单“{{ typed }}”。
titles:
  holds: 锁定单（最新在前）
  stock: 锁定的库存
columns:
  reason: 原因
  placed_by: 申请人
  approved_by: 批准人
  placed_at: 锁定时间
  released_by: 解除人
  released_at: 解除时间
words:
  status: {open: 生效中, released: 已解除, gone: 已无库存}
