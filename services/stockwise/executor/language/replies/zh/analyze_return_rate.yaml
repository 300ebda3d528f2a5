rate: |
  {% if return_rate is none %}没有出库，无法计算退货率；退货入库 {{ qty(returned) }}。
  {% else %}{{ "合计" if rows }}退货率 {{ return_rate | n }}%，即退货入库 {{ qty(returned) }}，除以同期出库 {{ qty(shipped) }}。{% endif %}
  {% for row in rows[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) }}{% if row.return_rate is not none %}退货率 {{ row.return_rate | n }}%，{% endif %}退货 {{ row.returned | n }}，出库 {{ row.shipped | n }}。
  {% endfor %}
ranking: |
  {% if not rows %}{% if sort == "highest" %}出库满 {{ least_shipped }} 件的商品中，没有发生退货的。{% else %}没有商品出库满 {{ least_shipped }} 件，无法排名。{% endif %}
  {% else %}退货率{{ "最高" if sort == "highest" else "最低" }}的是
  {% for row in rows[:3] %}{{ product_named(row.sku_code, row.get("owner_code")) }}{{ row.return_rate | n }}%（退货 {{ row.returned | n }}，出库 {{ row.shipped | n }}）{{ "。" if loop.last else "，" }}
  {% endfor %}
  {% for row in rows[3:10] %}{{ "其次是 " if loop.first }}{{ row.sku_code }}（{{ row.return_rate | n }}%）{{ "。" if loop.last else comma }}
  {% endfor %}
  退货率为退货入库量除以同期出库量，出库不足 {{ least_shipped }} 件的商品不参与排名。{% endif %}
titles:
  products: 各商品退货率
  highest: 退货率最高的商品
  lowest: 退货率最低的商品
columns:
  return_rate: 退货率 %
  returned: 退货
  shipped: 出库
