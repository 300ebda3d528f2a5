fill: |
  {% for row in rows[:5] %}{% if total_rows > 1 %}{{ warehouse_named(row.warehouse_code) }}的这个库位{% endif %}
  {% if row.fill is none %}在库 {{ qty(row.on_hand) }}。没有记录它的容量，算不出装载率。
  {% else %}已装 {{ row.fill | n(1) }}%，在库 {{ qty(row.on_hand) }}，容量 {{ row.capacity | n }}，还能放 {{ row.room | n }}。
  {% if quantity %}{{ qty(quantity) }}{{ "放不下" if quantity > row.room else "放得下" }}。{% endif %}{% endif %}
  {% if row.on_hand < 0 %}库存为负，请核查。{% elif not row.on_hand %}目前是空的。{% endif %}
  {% if row.status | default("active") != "active" %}该库位已{{ word("status", row.status) }}。{% endif %}
  {% else %}该库位不属于所问的类型、状态或库区。
  {% endfor %}
status: |
  {{ word("status", status) }}的{{ word("type", type) if type }}库位有 {{ total_rows | n }} 个
  {%- if rows %}，在库 {{ qty(on_hand) }}：
  {% for row in rows[:5] %}{% if rows | map(attribute="warehouse_code") | unique | list | length > 1 %}{{ warehouse_named(row.warehouse_code) }} {% endif %}{{ row.location_code }}{{ comma if not loop.last }}{% endfor %}{{ " 等" if total_rows > rows[:5] | length }}{% endif %}。
ranked: |
  {% if not rows %}这些库位都没有可用来算装载率的容量。
  {% else %}按在库数量占容量算，{{ "最满" if view == "fullest" else "最空" }}的{{ word("type", type) if type }}库位是：
  {% for row in rows[:5] %}{{ warehouse_named(row.warehouse_code) }} {{ row.location_code }}，{{ row.fill | n(1) }}%（{{ row.on_hand | n }} / {{ row.capacity | n }}）{{ "。" if loop.last else "；" }}
  {% endfor %}{% endif %}
empty: |
  {% if quantity %}放得下 {{ qty(quantity) }}的{% endif %}空{{ word("type", type) if type }}库位（状态{{ word("status", status or "active") }}且没有库存）有 {{ total_rows | n }} 个
  {%- if rows %}：{% for row in rows[:5] %}{% if rows | map(attribute="warehouse_code") | unique | list | length > 1 %}{{ warehouse_named(row.warehouse_code) }} {% endif %}{{ row.location_code }}{{ comma if not loop.last }}{% endfor %}{{ " 等" if total_rows > rows[:5] | length }}{% endif %}。
  {% if 0 < storage < total_rows %}不算收货、发货库位则是 {{ storage | n }} 个。{% endif %}
  {% if negative %}注意：其中 {{ negative | n }} 个库存为负，请核查。{% endif %}
best: |
  {% if not rows %}没有{% if quantity %}能一次放下 {{ qty(quantity) }}的{% endif %}空{{ word("type", type or "storage") }}库位。
  {% else %}{% set best = rows[0] %}{% if quantity %}{{ qty(quantity) }}{% endif %}建议放到{{ warehouse_named(best.warehouse_code) }} {{ best.location_code }}
  {%- if best.capacity is not none %}，容量 {{ best.capacity | n }}{% endif %}。它是{{ "已存放该商品的库区里" if near }}
  {% if best.capacity is not none %}{{ "放得下的最小" if quantity else "最大" }}的{% elif near %}的{% endif %}空库位。
  合适的空{{ word("type", type or "storage") }}库位共 {{ total_rows | n }} 个。{% endif %}
utilisation: |
  {% if not locations %}没有正常使用的{{ word("type", type) if type else "货架、地堆或通道" }}库位，算不出利用率。
  {% else %}库位利用率 {{ utilisation | n(1) }}%。正常使用的{{ word("type", type) if type else "货架、地堆和通道" }}库位共 {{ locations | n }} 个，
  已占用 {{ occupied | n }} 个，空闲 {{ empty | n }} 个。
  {% if warehouses | length > 1 %}{% for row in warehouses[:10] %}{{ warehouse_named(row.warehouse_code) }} {{ row.utilisation | n(1) }}%{{ "。" if loop.last else "，" }}
  {% endfor %}{% endif %}
  {% if highest and highest.zone_code and lowest.zone_code and highest.zone_code != lowest.zone_code and highest.utilisation != lowest.utilisation %}
  {% for row in (highest, lowest) %}{{ "最满的库区是" if loop.first else "最空的是" }}{% if warehouses | length > 1 %}{{ warehouse_named(row.warehouse_code) }}{% endif %} {{ row.zone_code }}
  （{{ row.utilisation | n(1) }}%）{{ "。" if loop.last else "，" }}
  {% endfor %}{% endif %}{% endif %}
only_stocked: 本系统只记录了有库存的库位，没有记录空库位，无法判断还有多少空间。
titles:
  locations: 库位
  fullest: 最满的库位
  emptiest: 最空的库位
  empty: 空库位
  best: 建议库位
  utilisation: 各库区利用率
columns:
  fill: 装载率 %
  room: 剩余容量
  locations: 库位数
  occupied: 已占用
  empty: 空闲
  utilisation: 利用率 %
