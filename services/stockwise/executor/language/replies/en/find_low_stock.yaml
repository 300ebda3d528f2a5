below_safety: |
  {% if products %}{{ products | n }} {{ "product is" if products == 1 else "products are" }} below safety stock, with available stock
  {{ qty(shortfall) }} short in all{{ ". The largest shortfalls:" if products > rows[:5] | length else ":" }}
  {% for row in rows[:5] %}{{ product_named(row.sku_code, row.get("owner_code")) }} is {{ row.shortfall | n }} short ({{ row.available | n }} available against {{ row.safety_stock | n }}
  {%- if row.on_order is not none %}, {{ row.on_order | n if row.on_order else "none" }} on order{% endif %}){{ "." if loop.last else ";" }}
  {% endfor %}
  {% elif not others %}no product is below its safety stock.{% endif %}
  {% for row in others[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}
  {% if row.safety_stock is none %}has no safety stock set{% else %}is not below its safety stock of {{ row.safety_stock | n }}{% endif %}, with {{ row.available | n }} available.
  {% endfor %}
  {% if negative %}Note that stock is negative for {{ negative | n }} of them, which needs checking.{% endif %}
out_of_stock: |
  {% if products %}{{ products | n }} {{ "product is" if products == 1 else "products are" }} out of stock, with none available:
  {% for row in rows[:5] %}{{ product_named(row.sku_code, row.get("owner_code")) }}{% if row.on_order %} with {{ row.on_order | n }} on order{% endif %}{{ comma if not loop.last }}{% endfor %}{{ " and more" if products > rows[:5] | length }}.
  {% elif not others %}no product is out of stock.{% endif %}
  {% if unusable %}For {{ unusable | n }} of them there is stock on hand, none of which can be used.{% endif %}
  {% if negative %}Note that stock is negative for {{ negative | n }} of them, which needs checking.{% endif %}
  {% for row in others[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }} is in stock, with {{ row.available | n }} available.
  {% endfor %}
titles:
  below_safety: Below safety stock
  out_of_stock: Out of stock
