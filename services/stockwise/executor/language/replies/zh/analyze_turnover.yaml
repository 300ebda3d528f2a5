turnover: |
  {% if turnover is none %}平均库存不大于零，无法计算周转率：出库 {{ qty(shipped) }}，现有 {{ qty(on_hand) }}。
  {% else %}{{ "合计" if rows }}周转率 {{ turnover | n(2) }}，即近 {{ days }} 天出库 {{ qty(shipped) }}，除以期初（{{ opening | n }}）与期末（{{ on_hand | n }}）库存的平均值。
  {% if average is not none %}全部商品平均为 {{ average | n(2) }}，{{ "与之持平" if turnover == average else "周转快于平均" if turnover > average else "周转慢于平均" }}。{% endif %}
  {% if days_of_supply is none %}期间没有出库，无法估算可售天数。
  {% elif on_hand > 0 %}照此速度，现有库存还够 {{ days_of_supply | n }} 天。{% endif %}{% endif %}
  {% for row in rows[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) }}{% if row.turnover is none %}没有库存可周转{% else %}周转率 {{ row.turnover | n(2) }}
  {% if row.days_of_supply is not none %}，可售 {{ row.days_of_supply | n }} 天{% endif %}{% endif %}。
  {% endfor %}
ranking: |
  {% if not rows %}没有商品有库存，无法排名。
  {% else %}周转{{ "最快" if sort == "fastest" else "最慢" }}的是
  {% for row in rows[:3] %}{{ product_named(row.sku_code, row.get("owner_code")) }}{{ row.turnover | n(2) }}{{ "。" if loop.last else "，" }}
  {% endfor %}
  {% for row in rows[3:10] %}{{ "其次是 " if loop.first }}{{ row.sku_code }}（{{ row.turnover | n(2) }}）{{ "。" if loop.last else comma }}
  {% endfor %}
  {% if average is not none %}全部商品平均为 {{ average | n(2) }}。{% endif %}
  周转率为近 {{ days }} 天出库量除以期初与期末库存的平均值。{% endif %}
titles:
  products: 各商品周转
  fastest: 周转最快的商品
  slowest: 周转最慢的商品
columns:
  turnover: 周转率
  days_of_supply: 可售天数
  shipped: 出库
  opening: 期初库存
