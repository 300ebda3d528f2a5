movements: |
  {% macro units(row, sku) -%}
  {% if type == "shipment" %}发出 {{ qty(row.units_out - row.units_in, sku) }}
  {%- elif type == "receipt" %}收货 {{ qty(row.units_in - row.units_out, sku) }}
  {%- else %}增加 {{ qty(row.units_in, sku) }}，减少 {{ qty(row.units_out, sku) }}{% endif %}
  {%- endmacro %}
  {% set all = {"units_in": units_in, "units_out": units_out} %}
  {% if type in ("shipment", "receipt") %}共{{ units(all, sku) }}，{{ movements | n }} 笔流水{{ "（退货也算收货）" if type == "receipt" and movements }}。
  {% else %}共 {{ movements | n }} 笔{{ word("type", type) if type else "库存" }}流水
  {%- if movements and net is not none and type not in ("lock", "unlock") %}，{{ units(all, sku) }}，净变动 {{ "+" if net > 0 }}{{ net | n }}{% endif %}。
  {% endif %}
  {% if types and not type %}其中
  {% for row in types %}{{ word("type", row.type) }} {{ row.movements | n }} 笔
  {%- if row.type == "receipt" %}（收货 {{ (row.units_in - row.units_out) | n }}）
  {%- elif row.type == "shipment" %}（发出 {{ (row.units_out - row.units_in) | n }}）
  {%- elif row.units_in or row.units_out %}（增 {{ row.units_in | n }}，减 {{ row.units_out | n }}）{% endif %}{{ "。" if loop.last else comma }}
  {% endfor %}{% endif %}
  {% if types | selectattr("type", "eq", "transfer") | list %}移库的两端各记一笔。{% endif %}
  {% for row in products[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) }}：{{ units(row, row.sku_code) }}，{{ row.movements | n }} 笔。
  {% endfor %}
  {% if busiest %}{{ busiest.day | when }} 最多，为 {{ qty(busiest.units, sku) }}。
  {% elif rows and "occurred_at" in rows[0] %}最近一笔在 {{ rows[0].occurred_at | when }}{% if rows[0].get("operator") %}，操作员 {{ rows[0].operator }}{% endif %}。{% endif %}
trace: |
  {% macro orders(rows, total, way) -%}
  {% for row in rows[:5] %}{{ row.order_no or "无单号" }}（{{ qty(row.quantity, row.sku_code) }}，{% if row.partner_code %}{{ way }}{{ partner_named(row.partner_code) }}，{% endif %}{{ row.occurred_at | when }}）{{ comma if not loop.last }}{% endfor %}{{ "等" if total > rows[:5] | length }}
  {%- endmacro %}
  {% if sku and not named %}{{ product_named(sku) }}，{% endif %}
  {% if batches %}这些日期{{ "收货" if dated_by == "receipt" else "发货" }}的有 {{ batches | length | n }} 个批次：{{ batches[:5] | join(comma) }}{{ "等" if batches[5:] }}。
  {% elif batches is not none %}这些货没有批号，因此计入全部库存{{ "和此后的全部发货" if dated_by == "receipt" }}。{% endif %}
  {% if received %}{% if inbound %}经 {{ received.orders | n }} 张入库单收货 {{ qty(received.units, sku) }}：
  {{ orders(inbound, total_inbound, "来自") }}。{% else %}流水里没有它的收货记录。{% endif %}{% endif %}
  {% if shipped %}{% if outbound %}经 {{ shipped.orders | n }} 张出库单发出 {{ qty(shipped.units, sku) }}
  {%- if customers is defined and total_outbound > 3 %}，发给 {{ total_customers | n }} 个客户：
  {% for row in customers %}{{ partner_named(row.partner_code) if row.partner_code else "未记录客户" }}（{{ row.quantity | n }}）{{ comma if not loop.last }}{% endfor %}{{ "等" if total_customers > customers | length }}
  {%- else %}：{{ orders(outbound, total_outbound, "发给") }}{% endif %}。{% else %}已发出 0 件。{% endif %}{% endif %}
  {% if on_hand is not none %}现在在库 {{ qty(on_hand, sku) }}{% if stock %}，分布在{{ " " ~ warehouses | n ~ " 个仓库的" if warehouses > 1 }} {{ locations | n }} 个库位{% endif %}。
  {{ say("common.reserved", reserved=reserved, sku_code=sku) }}
  {% if held %}有 {{ qty(held, sku) }}已由 {{ held_by | join(comma) }} 锁定。{% endif %}{% endif %}
closing_stock: |
  {{ "当天结束时" if day_is_over else "今天到目前" }}{{ "合计" if products }}在库 {{ qty(on_hand, sku) }}（由现有库存按流水倒推）。
  {% for row in products[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) }}：{{ qty(row.on_hand, row.sku_code) }}。
  {% endfor %}
  {% if negative %}注意：其中含负库存 {{ negative | n }}。{% endif %}
which_batch: 请问要追溯哪个批次？也可以给出商品和收货日期。
no_batches: |
  这些日期（{{ say("common.period", first=first, last=last) }}）没有{{ "收到" if type == "receipt" else "发出" }}该商品，因此没有涉及的批次。请换个日期，或给出批号。
too_many_batches: 这些日期涉及的批次超过 {{ most | n }} 个，请缩短日期范围。
which_day: 请问要看哪一天结束时的库存？可以是今天或之前的任何一天。
not_of_stock: 历史库存不能按流水类型、单号或操作员筛选，请改问库存流水。
titles:
  list: 库存流水（最新在前）
  summary: 各类型流水
  by_day: 每日流水
  inbound: 来源入库单
  outbound: 客户及订单
  stock: 剩余库存
  reservations: 订单已占用，仍可能发出
  closing_stock: 日终库存
columns:
  change_qty: 变动数量
  after_qty: 变动后数量
  movements: 笔数
  units_in: 增加
  units_out: 减少
  contact: 联系人
  phone: 电话
