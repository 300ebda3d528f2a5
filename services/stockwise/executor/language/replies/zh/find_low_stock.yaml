below_safety: |
  {% if products %}按可用库存算，{{ products | n }} 种商品低于安全库存，合计缺 {{ qty(shortfall) }}。
  {{ "缺口最大的是：" if products > rows[:5] | length }}
  {% for row in rows[:5] %}{{ product_named(row.sku_code, row.get("owner_code")) }}缺 {{ row.shortfall | n }}，可用 {{ row.available | n }}，安全库存 {{ row.safety_stock | n }}
  {%- if row.on_order %}，在途 {{ row.on_order | n }}{% elif row.on_order is not none %}，没有在途{% endif %}{{ "。" if loop.last else "；" }}
  {% endfor %}
  {% elif not others %}没有商品低于安全库存。{% endif %}
  {% for row in others[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) }}可用 {{ row.available | n }}，
  {% if row.safety_stock is none %}没有设置安全库存{% else %}不低于安全库存 {{ row.safety_stock | n }}{% endif %}。
  {% endfor %}
  {% if negative %}注意：其中 {{ negative | n }} 种库存为负，请核查。{% endif %}
out_of_stock: |
  {% if products %}{{ products | n }} 种商品缺货，已无可用库存：
  {% for row in rows[:5] %}{{ product_named(row.sku_code, row.get("owner_code")) }}{% if row.on_order %}在途 {{ row.on_order | n }}{% endif %}{{ comma if not loop.last }}{% endfor %}{{ "等" if products > rows[:5] | length }}。
  {% elif not others %}没有商品缺货。{% endif %}
  {% if unusable %}其中 {{ unusable | n }} 种仍有在库，但都不可用。{% endif %}
  {% if negative %}注意：其中 {{ negative | n }} 种库存为负，请核查。{% endif %}
  {% for row in others[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) }}有货，可用 {{ row.available | n }}。
  {% endfor %}
titles:
  below_safety: 低于安全库存
  out_of_stock: 缺货商品
