below_safety: |
  {% if not products %}没有商品低于安全库存。
  {% else %}按可用库存算，{{ products | n }} 种商品低于安全库存，合计缺 {{ qty(shortfall) }}。
  {% set worst = rows[0] %}{{ "缺口最大的是" if products > 1 }}{{ product_named(worst.sku_code) }}：
  可用 {{ worst.available | n }}，安全库存 {{ worst.safety_stock | n }}{% if worst.on_order %}，在途 {{ worst.on_order | n }}{% endif %}。
  {% endif %}
out_of_stock: |
  {% if not products %}没有商品缺货。
  {% else %}{{ products | n }} 种商品缺货，已无可用库存：
  {% for row in rows[:5] %}{{ product_named(row.sku_code) }}{{ comma if not loop.last }}{% endfor %}{{ "等" if products > 5 }}。
  {% endif %}
titles:
  below_safety: 低于安全库存
  out_of_stock: 缺货商品
