stock: |
  {% set sku = products[0].sku_code if products | length == 1 else none %}
  {% set part = only.stock_type or only.exclude_stock_type or only.state in ("negative", "on_hold") %}
  {% macro place(row) -%}
  {% if by == "product" %}{{ product_named(row.sku_code, row.get("owner_code")) }}{% else -%}
  {% if "sku_code" in row and not sku %}{{ product_named(row.sku_code, row.get("owner_code")) }}{% endif -%}
  {% if by == "warehouse" or ("warehouse_code" in row and rows | map(attribute="warehouse_code") | unique | list | length > 1) %}{{ warehouse_named(row.warehouse_code) }}{{ " " if by != "warehouse" }}{% endif -%}
  {% if by == "location" %}{{ row.location_code or "未记库位" }}
  {%- elif by == "zone" %}{{ row.zone_code or "未记库区" }}{{ "区" if row.zone_code and not row.zone_code.endswith("区") }}
  {%- elif by == "batch" %}{{ row.batch_no or "未记批次" }}{% if row.expires_on %}（{{ row.expires_on | when }} 到期{{ "，已过期" if row.expired }}）{% endif %}
  {%- elif by == "category" %}{{ row.category or "未分类" }}{% endif %}{% endif %}
  {%- endmacro %}
  {% macro figure(row) -%}
  {% if only.state == "locked" %}锁定 {{ row.locked | n }}{% elif only.state == "unavailable" %}不可用 {{ (row.on_hand - row.available) | n }}{% else %}有 {{ row.on_hand | n }}{% endif %}
  {%- endmacro %}
  {% set counted = (total_rows | n) ~ " " ~ word("counted", by if products | length < 2 or by in ("product", "batch") else "line") %}

  {% if only.stock_type %}只看{{ word("stock_type", only.stock_type) }}库存，{% endif %}
  {% if only.exclude_stock_type %}不含{{ word("stock_type", only.exclude_stock_type) }}库存，{% endif %}
  {% if only.state == "negative" %}只看负库存，{% elif only.state == "on_hold" %}只看暂停使用的库位，{% endif %}
  {% if bounds %}在库数量
  {% for name, value in bounds.items() %}{{ word("bound", name) }} {{ value | n }} {{ "且" if not loop.last else "的" }}{% endfor %}
  有 {{ counted }}{{ "，合计" if total_rows else "。" }}{% endif %}

  {% if bounds and not total_rows %}
  {% elif not (stocked or locked or available) %}
  {% if products and not part %}商品存在，但没有库存，{% endif %}
  在库 {{ qty(0, sku) }}，可用 0。
  {% else %}
  {{ "合计" if products | length > 1 }}在库 {{ qty(on_hand, sku) }}，
  {% if locked is none %}可用 {{ available | n }}（本系统不记录锁定）。
  {% else %}锁定 {{ locked | n }}，可用 {{ available | n }}。{% endif %}
  {% set why = reasons.items() | selectattr(1) | list %}
  {% if why and (only.state == "unavailable" or why != [("locked_usable", locked)]) %}
  不可用 {{ unavailable | n }}，{% if why | length == 1 %}原因是{{ word("reason", why[0][0]) }}
  {% else %}其中{% for reason, units in why %}{{ word("reason", reason) }} {{ units | n }}{{ comma if not loop.last }}{% endfor %}{% endif %}。
  {% endif %}
  {% endif %}

  {% for one in products[:20] %}
  {% if not sku %}{{ product_named(one.sku_code, one.get("owner_code")) }}：在库 {{ qty(one.on_hand, one.sku_code) }}，
  {% if one.locked %}锁定 {{ one.locked | n }}，{% endif %}
  可用 {{ one.available | n }}{% if one.safety_stock is not none and one.available < one.safety_stock %}，低于安全库存 {{ one.safety_stock | n }}{% elif one.safety_stock %}，不低于安全库存 {{ one.safety_stock | n }}{% endif %}。
  {% elif one.safety_stock is not none and one.available < one.safety_stock %}已低于安全库存 {{ one.safety_stock | n }}，缺 {{ (one.safety_stock - one.available) | n }}。
  {% elif one.safety_stock %}不低于安全库存 {{ one.safety_stock | n }}。
  {% endif %}
  {% endfor %}

  {% if sku and stocked and by == "warehouse" and total_rows == 1 and not (bounds or one_warehouse or only.state) %}全部在{{ place(rows[0]) }}。
  {% elif rows and not (products and (by == "product" or not stocked or (by == "warehouse" and one_warehouse))) %}
  {% if not bounds %}共 {{ counted }}{% if total_rows > stocked and not only.state %}，{{ stocked | n }} {{ word("counted", by) }}有货{% endif %}{{ "：" if total_rows <= 5 and rows | length == total_rows else "。" }}{% endif %}
  {% if total_rows > 5 or rows | length < total_rows %}{{ "最少的是：" if only.sort == "least" else "排在前面的是：" if by == "batch" and not only.sort else "最多的是：" }}{% endif %}
  {% for row in rows[:5] %}{{ place(row) }}{{ " " if by == "location" or (by == "batch" and not row.expires_on) }}{{ figure(row) }}{{ "；" if not loop.last }}{% endfor %}。
  {% endif %}
  {% if negative and only.state != "negative" %}注意：其中含负库存 {{ negative | n }}，请核查。{% endif %}
no_locations: 本系统没有记录库存所在的库位。可以改问它在哪个{{ "库区或" if zones }}仓库。
titles:
  product: 各商品库存
  location: 各库位库存
  batch: 各批次库存
  zone: 各库区库存
  warehouse: 各仓库库存
  category: 各品类库存
words:
  counted: {product: 种商品, location: 个库位, batch: 个批次, zone: 个库区, warehouse: 个仓库, category: 个品类, line: 项}
  bound: {min_quantity: 不少于, max_quantity: 不超过, above_quantity: 超过, below_quantity: 少于}
  reason: {locked_usable: 锁定, damaged: 残损, frozen: 冻结, expired: 过期, on_hold: 库位暂停使用}
