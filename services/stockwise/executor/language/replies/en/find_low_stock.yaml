below_safety: |
  {% if not products %}no product is below its safety stock.
  {% else %}{{ products | n }} {{ "product is" if products == 1 else "products are" }} below safety stock, by available stock,
  short of {{ qty(shortfall) }} in all.
  {% set worst = rows[0] %}{{ "The largest shortfall is" if products > 1 else "It is" }} {{ product_named(worst.sku_code) }}:
  {{ worst.available | n }} available against {{ worst.safety_stock | n }}{% if worst.on_order %}, with {{ worst.on_order | n }} on order{% endif %}.
  {% endif %}
out_of_stock: |
  {% if not products %}no product is out of stock.
  {% else %}{{ products | n }} {{ "product is" if products == 1 else "products are" }} out of stock, with none available:
  {% for row in rows[:5] %}{{ product_named(row.sku_code) }}{{ comma if not loop.last }}{% endfor %}{{ " and more" if products > 5 }}.
  {% endif %}
titles:
  below_safety: Below safety stock
  out_of_stock: Out of stock
