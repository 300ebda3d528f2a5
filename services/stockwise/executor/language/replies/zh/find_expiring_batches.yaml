batches: |
  {% if state == "expired" %}已过期
  {% elif days is not none %}{% if days %}{{ days }} 天内（今天至 {{ through | when }}）{% else %}今天{% endif %}到期
  {% elif dated %}这段时间到期{% else %}记有到期日{% endif %}
  {% if not batches %}的在库批次为 0 个。
  {% else %}的在库批次有 {{ batches | n }} 个，共 {{ qty(on_hand) }}{% if expired and state != "expired" %}，其中 {{ qty(expired) }}已过期{% endif %}。
  {{ "最早的是：" if total_rows > 3 }}
  {% for row in rows[:3] %}{{ product_named(row.sku_code, row.get("owner_code")) }}{% if row.batch_no %}批次 {{ row.batch_no }}{% endif %}，
  {{ warehouse_named(row.warehouse_code) }}{% if row.get("location_code") %} {{ row.location_code }} {% endif %}有 {{ qty(row.on_hand, row.sku_code) }}，{{ row.expires_on | when }} 到期
  （{{ "已过期 " ~ -row.days_left ~ " 天" if row.days_left < 0 else "还剩 " ~ row.days_left ~ " 天" if row.days_left else "今天仍可用" }}）{{ "。" if loop.last else "；" }}
  {% endfor %}{% endif %}
  {% if days is not none and already_expired %}另有 {{ qty(already_expired) }}已经过期。{% endif %}
titles:
  expiring: 临期批次
  expired: 已过期批次
  any: 各批次到期日
columns:
  days_left: 剩余天数
