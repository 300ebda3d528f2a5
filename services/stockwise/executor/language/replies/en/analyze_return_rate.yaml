rate: |
  {% if return_rate is none %}nothing was shipped, so there is no return rate; {{ qty(returned) }} came back.
  {% else %}the return rate is {{ return_rate | n }}%{{ " together" if rows }}: {{ qty(returned) }} received on return orders, over {{ shipped | n }} shipped in the same period.{% endif %}
  {% for row in rows[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}: {% if row.return_rate is not none %}{{ row.return_rate | n }}%, {% endif %}{{ row.returned | n }} returned and {{ row.shipped | n }} shipped.
  {% endfor %}
ranking: |
  {% if not rows %}no product {{ "had returns among those that " if sort == "highest" }}shipped {{ least_shipped }} units or more, the least that is ranked.
  {% else %}the {{ sort }} return rate{{ "s" if rows | length > 1 }}:
  {% for row in rows[:3] %}{{ product_named(row.sku_code, row.get("owner_code")) }} at {{ row.return_rate | n }}% ({{ row.returned | n }} returned, {{ row.shipped | n }} shipped){{ "." if loop.last else ";" }}
  {% endfor %}
  {% for row in rows[3:10] %}{{ "Then " if loop.first }}{{ row.sku_code }} ({{ row.return_rate | n }}%){{ "." if loop.last else "," }}
  {% endfor %}
  The rate is units received on return orders over units shipped, and products with fewer than {{ least_shipped }} shipped are left out.{% endif %}
titles:
  products: Return rate by product
  highest: Highest return rates
  lowest: Lowest return rates
columns:
  return_rate: Return rate %
  returned: Returned
  shipped: Shipped
