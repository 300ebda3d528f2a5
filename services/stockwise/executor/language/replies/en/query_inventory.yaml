stock: |
  {% set sku = products[0].sku_code if products | length == 1 else none %}
  {% set part = only.stock_type or only.exclude_stock_type or only.state in ("negative", "on_hold") %}
  {% macro place(row) -%}
  {% if by == "product" %}{{ product_named(row.sku_code, row.get("owner_code")) }}{% else -%}
  {% if "sku_code" in row and not sku %}{{ product_named(row.sku_code, row.get("owner_code")) }} {% endif -%}
  {% if by == "warehouse" or ("warehouse_code" in row and rows | map(attribute="warehouse_code") | unique | list | length > 1) %}{{ warehouse_named(row.warehouse_code) }}{{ " " if by != "warehouse" }}{% endif -%}
  {% if by == "location" %}{{ row.location_code or "no location" }}
  {%- elif by == "zone" %}{{ "zone " ~ row.zone_code if row.zone_code else "no zone" }}
  {%- elif by == "batch" %}{{ row.batch_no or "no batch" }}{% if row.expires_on %} ({{ "expired after" if row.expired else "expiry" }} {{ row.expires_on | when }}){% endif %}
  {%- elif by == "category" %}{{ row.category or "no category" }}{% endif %}{% endif %}
  {%- endmacro %}
  {% macro figure(row) -%}
  {% if only.state == "locked" %}{{ row.locked | n }} locked{% elif only.state == "unavailable" %}{{ (row.on_hand - row.available) | n }} not available{% else %}{{ row.on_hand | n }}{% endif %}
  {%- endmacro %}
  {% set counted = (total_rows | n) ~ " " ~ word("one" if total_rows == 1 else "many", by if products | length < 2 or by in ("product", "batch") else "line") %}

  {% if only.stock_type %}{{ word("stock_type", only.stock_type) }} stock only,{% endif %}
  {% if only.exclude_stock_type %}leaving out {{ word("stock_type", only.exclude_stock_type) }} stock,{% endif %}
  {% if only.state == "negative" %}stock below zero only,{% elif only.state == "on_hold" %}held locations only,{% endif %}
  {% if bounds %}{{ counted }} with
  {% for name, value in bounds.items() %}{{ word("bound", name) }} {{ value | n }}{{ " and" if not loop.last }}
  {% endfor %}on hand{{ ", together" if total_rows else "." }}{% endif %}

  {% if bounds and not total_rows %}
  {% elif not (stocked or locked or available) %}
  {% if products and not part %}{{ "it exists" if sku else "they exist" }}, with none in stock:{% endif %}
  {{ qty(0, sku) }} on hand and 0 available.
  {% else %}
  {{ qty(on_hand, sku) }} on hand{{ " in all" if products | length > 1 }},
  {% if locked is none %}{{ available | n }} available (this system does not record locks).
  {% else %}{{ locked | n }} locked, {{ available | n }} available.{% endif %}
  {% set why = reasons.items() | selectattr(1) | list %}
  {% if why and (only.state == "unavailable" or why != [("locked_usable", locked)]) %}
  {% if why | length == 1 %}The {{ unavailable | n }} not available {{ "is" if unavailable == 1 else "are" }} {{ word("reason", why[0][0]) }}.
  {% else %}Of the {{ unavailable | n }} not available: {% for reason, units in why %}{{ units | n }} {{ word("reason", reason) }}{{ comma if not loop.last }}{% endfor %}.{% endif %}
  {% endif %}
  {% endif %}

  {% for one in products[:20] %}
  {% if not sku %}{{ product_named(one.sku_code, one.get("owner_code")) | opening }}: {{ qty(one.on_hand, one.sku_code) }} on hand,
  {% if one.locked %}{{ one.locked | n }} locked,{% endif %}
  {{ one.available | n }} available{% if one.safety_stock is not none and one.available < one.safety_stock %}, below its safety stock of {{ one.safety_stock | n }}{% elif one.safety_stock %}, not below its safety stock of {{ one.safety_stock | n }}{% endif %}.
  {% elif one.safety_stock is not none and one.available < one.safety_stock %}Available stock is {{ (one.safety_stock - one.available) | n }} below its safety stock of {{ one.safety_stock | n }}.
  {% elif one.safety_stock %}Available stock is not below its safety stock of {{ one.safety_stock | n }}.
  {% endif %}
  {% endfor %}

  {% if sku and stocked and by == "warehouse" and total_rows == 1 and not (bounds or one_warehouse or only.state) %}It is all in {{ place(rows[0]) }}.
  {% elif rows and not (products and (by == "product" or not stocked or (by == "warehouse" and one_warehouse))) %}
  {% if not bounds %}{{ counted }}{% if total_rows > stocked and not only.state %}, {{ stocked | n }} with stock{% endif %}{{ ":" if total_rows <= 5 and rows | length == total_rows else "." }}{% endif %}
  {% if total_rows > 5 or rows | length < total_rows %}{{ "The least:" if only.sort == "least" else "The first:" if by == "batch" and not only.sort else "The most:" }}{% endif %}
  {% for row in rows[:5] %}{{ place(row) }} with {{ figure(row) }}{{ comma if not loop.last }}{% endfor %}.
  {% endif %}
  {% if negative and only.state != "negative" %}Note that this includes negative stock of {{ negative | n }}, which needs checking.{% endif %}
no_locations: This system does not record which location stock is in. You can ask for it by {{ "zone or " if zones }}warehouse.
titles:
  product: Stock by product
  location: Stock by location
  batch: Stock by batch
  zone: Stock by zone
  warehouse: Stock by warehouse
  category: Stock by category
words:
  one: {product: product, location: location, batch: batch, zone: zone, warehouse: warehouse, category: category, line: line}
  many: {product: products, location: locations, batch: batches, zone: zones, warehouse: warehouses, category: categories, line: lines}
  bound: {min_quantity: at least, max_quantity: at most, above_quantity: more than, below_quantity: less than}
  reason: {locked_usable: locked, damaged: damaged, frozen: frozen, expired: expired, on_hold: in held locations}
