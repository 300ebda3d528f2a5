records: |
  {% macro name(row) -%}
  {% if subject == "product" and rows | selectattr("sku_code", "eq", row.sku_code) | list | length > 1 %}{{ row.product or row.sku_code }}（{{ row.sku_code }}{% if row.owner_code %}，{{ partner_named(row.owner_code) }}{% endif %}）
  {%- elif subject == "product" %}{{ product_named(row.sku_code) }}
  {%- elif subject == "partner" %}{{ partner_named(row.partner_code) }}{% if row.partner and row.partner != row.partner_code %}（{{ row.partner_code }}）{% endif %}
  {%- elif subject == "warehouse" %}{{ warehouse_named(row.warehouse_code) }}{% if row.warehouse and row.warehouse != row.warehouse_code %}（{{ row.warehouse_code }}）{% endif %}
  {%- elif subject == "category" %}{{ row.category }}（{{ row.products | n }} 种商品）
  {%- else %}{{ warehouse_named(row.warehouse_code) }} {{ row[subject ~ "_code"] }}{% endif %}
  {%- endmacro %}
  {% macro said(field, value) -%}
  {% if field == "expiry_managed" %}{{ "需要效期管理" if value else "不做效期管理" }}
  {%- elif field == "owner_code" %}货主 {{ partner_named(value) }}
  {%- elif field == "supplier_code" %}供应商 {{ partner_named(value) }}
  {%- elif field in user_columns %}{{ field }} {{ value if value is string else value | n }}
  {%- else %}{{ heading(field) }} {{ word(field, value) if value is string else value | n }}{% endif %}
  {%- endmacro %}
  {% if in_full and rows %}
  {% for row in rows[:10] %}{% set known = (details + user_columns) | select("in", row) | reject("in", row.items() | selectattr(1, "none") | map("first") | list) | list %}
  {% if total_rows > 1 %}{{ name(row) }}：{% elif subject in ("partner", "warehouse") %}编码 {{ row[subject ~ "_code"] }}{{ "，" if known else "。" }}{% endif %}
  {% for field in known %}{{ said(field, row[field]) }}{{ "。" if loop.last else "，" }}
  {% else %}{{ "有这条记录，但没有更多资料。" if subject not in ("partner", "warehouse") or total_rows > 1 }}
  {% endfor %}
  {% for one in (bought_from if subject == "product" else []) if one.sku_code == row.sku_code and one.get("owner_code") in (none, row.get("owner_code")) %}{{ "采购自" if loop.first }}{{ partner_named(one.partner_code) }}（{{ one.partner_code ~ "，" if partner_named(one.partner_code) != one.partner_code }}{{ one.orders | n }} 单）{{ "。" if loop.last else comma }}
  {% endfor %}
  {% if subject == "location" and "on_hand" in row %}在库 {{ qty(row.on_hand) }}。{% endif %}
  {% set missing = details | reject("in", known) | reject("in", ("spec", "owner_code", "name", "supplier_code", "unit_cost")) | list %}
  {% if missing and total_rows == 1 %}未记录：{% for field in missing %}{{ heading(field) }}{{ comma if not loop.last }}{% endfor %}。{% endif %}
  {% endfor %}
  {% else %}
  {% if linked %}按订单和货物归属看，{% endif %}
  {% if expiry_managed is not none %}{{ "需要" if expiry_managed else "不做" }}效期管理的{% endif %}
  共 {{ total_rows | n }} {{ "家" ~ word("type", partner_type) if partner_type else word("counted", subject) }}
  {%- if rows %}：{% for row in rows[:8] %}{{ name(row) }}{{ comma if not loop.last }}{% endfor %}{{ "等" if total_rows > rows[:8] | length }}{% endif %}。
  {% endif %}
data_age: |
  {% for one in tables %}{{ word("table", one.table) }}截至 {{ one.as_of | when }}{{ "。" if loop.last else "，" }}{% else %}数据在每次提问时实时读取。{% endfor %}
unfit: |
  {{ word("kind", subject) }}资料不能按{% for name in arguments %}{{ word("kind", name) }}{{ comma if not loop.last }}{% endfor %}查询。
  想知道某处放了什么，请问它的库存。
titles:
  product: 商品
  category: 品类
  partner: 往来单位
  warehouse: 仓库
  zone: 库区
  location: 库位
  data_age: 数据时间
columns:
  table: 数据
  as_of: 截至
  days_old: 距今天数
  name: 名称
  spec: 规格
  unit: 单位
  storage: 存储条件
  weight_kg: 重量（千克）
  volume_m3: 体积（立方米）
  supplier_code: 供应商编码
  unit_cost: 单位成本
  contact: 联系人
  phone: 电话
  address: 地址
  timezone: 时区
  products: 商品数
words:
  counted: {product: 种商品, category: 个品类, partner: 家往来单位, warehouse: 个仓库, zone: 个库区, location: 个库位}
  kind: {data_age: 数据时间, sku: 商品, owner: 货主, partner_type: 往来单位类型, expiry_managed: 效期管理}
  storage: {ambient: 常温, chilled: 冷藏, frozen: 冷冻}
