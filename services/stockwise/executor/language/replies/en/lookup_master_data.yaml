records: |
  {% macro name(row) -%}
  {% if subject == "product" and rows | selectattr("sku_code", "eq", row.sku_code) | list | length > 1 %}{{ row.product or row.sku_code }} ({{ row.sku_code }}{% if row.owner_code %}, {{ partner_named(row.owner_code) }}{% endif %})
  {%- elif subject == "product" %}{{ product_named(row.sku_code) }}
  {%- elif subject == "partner" %}{{ partner_named(row.partner_code) }}{% if row.partner and row.partner != row.partner_code %} ({{ row.partner_code }}){% endif %}
  {%- elif subject == "warehouse" %}{{ warehouse_named(row.warehouse_code) }}{% if row.warehouse and row.warehouse != row.warehouse_code %} ({{ row.warehouse_code }}){% endif %}
  {%- elif subject == "category" %}{{ row.category }} ({{ row.products | n }} {{ "product" if row.products == 1 else "products" }})
  {%- else %}{{ row[subject ~ "_code"] }} in {{ warehouse_named(row.warehouse_code) }}{% endif %}
  {%- endmacro %}
  {% macro said(field, value) -%}
  {% if field == "expiry_managed" %}{{ "expiry is managed" if value else "expiry is not managed" }}
  {%- elif field == "owner_code" %}owned by {{ partner_named(value) }}
  {%- elif field == "supplier_code" %}supplied by {{ partner_named(value) }}
  {%- elif field in user_columns %}{{ field }} {{ value if value is string else value | n }}
  {%- else %}{{ heading(field) | lower }} {{ word(field, value) if value is string else value | n }}{% endif %}
  {%- endmacro %}
  {% if in_full and rows %}
  {% for row in rows[:10] %}{% set known = (details + user_columns) | select("in", row) | reject("in", row.items() | selectattr(1, "none") | map("first") | list) | list %}
  {% if total_rows > 1 %}{{ name(row) | opening }}:{% elif subject in ("partner", "warehouse") %}code {{ row[subject ~ "_code"] }}{{ "," if known else "." }}{% endif %}
  {% for field in known %}{{ said(field, row[field]) }}{{ "." if loop.last else "," }}
  {% else %}{{ "it exists, with no further details." if subject not in ("partner", "warehouse") or total_rows > 1 }}
  {% endfor %}
  {% for one in (bought_from if subject == "product" else []) if one.sku_code == row.sku_code and one.get("owner_code") in (none, row.get("owner_code")) %}{{ "Bought from " if loop.first }}{{ partner_named(one.partner_code) }}
  ({{ one.partner_code ~ ", " if partner_named(one.partner_code) != one.partner_code }}{{ one.orders | n }} order{{ "s" if one.orders != 1 }}){{ "." if loop.last else "," }}
  {% endfor %}
  {% if subject == "location" and "on_hand" in row %}It holds {{ qty(row.on_hand) }}.{% endif %}
  {% set missing = details | reject("in", known) | reject("in", ("spec", "owner_code", "name", "supplier_code", "unit_cost")) | list %}
  {% if missing and total_rows == 1 %}Not recorded: {% for field in missing %}{{ heading(field) | lower }}{{ comma if not loop.last }}{% endfor %}.{% endif %}
  {% endfor %}
  {% else %}
  {{ total_rows | n }} {{ (partner_type ~ ("s" if total_rows != 1 else "")) if partner_type else subject if total_rows == 1 else word("many", subject) }}
  {%- if expiry_managed is not none %} {{ "of goods " if subject != "product" }}whose expiry is {{ "not " if not expiry_managed }}managed{% endif %}
  {%- if linked %}, going by orders and ownership{% endif %}
  {%- if rows %}: {% for row in rows[:8] %}{{ name(row) }}{{ comma if not loop.last }}{% endfor %}{{ " and more" if total_rows > rows[:8] | length }}{% endif %}.
  {% endif %}
data_age: |
  {% for one in tables %}{{ "the data on " if loop.first }}{{ word("table", one.table) }} {{ "is " if loop.first }}as of {{ one.as_of | when }}{{ "." if loop.last else "," }}
  {% else %}the data is read as it is now, at each question.{% endfor %}
unfit: |
  {{ word("many", subject) | capitalize }} cannot be looked up by {{ arguments | join(" or ") | replace("_", " ") }}.
  To learn what is kept in a place, ask about its stock.
titles:
  product: Products
  category: Categories
  partner: Partners
  warehouse: Warehouses
  zone: Zones
  location: Locations
  data_age: When the data was true
columns:
  table: Data
  as_of: As of
  days_old: Days old
  name: Name
  spec: Size
  unit: Unit
  storage: Storage
  weight_kg: Weight (kg)
  volume_m3: Volume (m³)
  supplier_code: Supplier code
  unit_cost: Unit cost
  contact: Contact
  phone: Phone
  address: Address
  timezone: Time zone
  products: Products
words:
  many: {product: products, category: categories, partner: partners, warehouse: warehouses, zone: zones, location: locations, data_age: the data's age}
