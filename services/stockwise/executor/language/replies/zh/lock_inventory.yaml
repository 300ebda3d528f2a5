will_lock: &lock |
  {% set amount = say("lock_inventory.amount", quantity=quantity, sku_code=sku_code, products=products, named=named, owner_code=owner_code | default(none)) %}
  {% if whole and not quantity %}{{ "已建立锁定单 " ~ hold_no if done else "申请建立锁定单" }}，目前没有可锁定的库存。
  {% else %}{{ "已锁定" if done else "申请锁定" }}{{ "全部剩余库存" if whole }} {{ amount }}
  {%- if whole %}，分布在{{ " " ~ warehouses | n ~ " 个仓库的" if warehouses > 1 }} {{ locations | n }} 个库位{% endif %}
  {{- "，锁定单号 " ~ hold_no if done }}。{% endif %}
  {% if (received[0] or received[1]) and not done %}这些批次的收货日期：{{ say("common.period", first=received[0], last=received[1]) }}。{% endif %}
  {% if reserved.units %}{{ say("common.reserved", reserved=reserved, sku_code=sku_code) }}
  锁定拦不住{{ "这张" if reserved.orders == 1 else "这些" }}订单，请在仓储系统里拦截。{% endif %}
  {% if whole and held and not done %}另有 {{ qty(held, sku_code) }}已由 {{ held_by | join(comma) }} 锁定。{% endif %}
  {% if whole and locked_otherwise and not done %}另有 {{ qty(locked_otherwise, sku_code) }}在导入的数据里就是锁定的，查不到对应订单。{% endif %}
  {% if followed and not done %}锁定跟随{{ "这些货物" if unbatched else "该批次" if followed == 1 else "这 " ~ followed | n ~ " 个批次" }}：以后导入时移库、新增或解除占用的部分也会锁定。{% endif %}
  {% if reason and not done %}原因：“{{ reason }}”。{% endif %}
  {{ say("lock_inventory.place", warehouses=in_warehouses) if not placed }}
did_lock: *lock
will_release: &release |
  {{ "已解锁" if done else "申请解锁" }} {{ say("lock_inventory.amount", quantity=quantity, sku_code=sku_code, products=products, named=named, owner_code=owner_code | default(none)) }}。
  {% for hold in holds[:5] if not done %}{{ hold.hold_no }} 由 {{ hold.placed_by }} 于 {{ hold.placed_at | when }} 锁定{% if hold.reason %}，原因是“{{ hold.reason }}”{% endif %}。
  {% endfor %}
  {% if without_hold %}{{ "其中 " ~ qty(without_hold, sku_code) if holds else "这些库存" }}在导入的数据里就是锁定的，没有锁定单。{% endif %}
  {% if staying %}其中 {{ qty(staying, sku_code) }}仍由整批锁定的 {{ stays_under | join(comma) }} 锁着。{% endif %}
  {% if reason and not done %}解锁原因：“{{ reason }}”。{% endif %}
  {{ say("lock_inventory.place", warehouses=in_warehouses) if not placed }}
did_release: *release
amount: |
  {{ qty(quantity, sku_code) }}{% if products > 1 %}（{{ products | n }} 种商品）{% elif sku_code and not named %}{{ product_named(sku_code) }}{% endif %}
  {% if owner_code %}（货主 {{ partner_named(owner_code) }}）{% endif %}
place: |
  范围：{% for code in warehouses or () %}{{ warehouse_named(code) }}{{ comma if not loop.last }}{% else %}所有仓库{% endfor %}。
cannot_lock: |
  无法在{{ warehouse_named(warehouse_code) }}锁定 {{ say("lock_inventory.amount", quantity=quantity, sku_code=sku_code, products=0, named=false, owner_code=owner_code | default(none)) }}：
  指定范围内{% if most %}可用库存只有 {{ most | n }}{% else %}没有可用库存{% endif %}。
  {{ say("common.reserved", reserved=reserved, sku_code=sku_code) }}
  未做任何更改。
nothing_left: |
  没有可再锁定的库存{{ "：这些货没有库存" if not on_hand and not held_by }}。
  {% if held_by %}{{ qty(held, sku_code) if held }}已由 {{ held_by | join(comma) }} 锁定。{% endif %}
  {{ say("common.reserved", reserved=reserved, sku_code=sku_code) }}
  {% if locked_otherwise %}有 {{ qty(locked_otherwise, sku_code) }}在导入的数据里就是锁定的，查不到对应订单。{% endif %}
cannot_release: |
  {% if quantity %}无法解锁 {{ say("lock_inventory.amount", quantity=quantity, sku_code=sku_code, products=0, named=false, owner_code=owner_code | default(none)) }}：{% else %}没有可解除的锁定：{% endif %}
  除去订单占用的部分，指定范围内{% if most %}只锁定了 {{ most | n }}{% else %}没有锁定的库存{% endif %}。
  {{ say("common.reserved", reserved=reserved, sku_code=sku_code) }}
  未做任何更改。
too_many: 涉及的库存超过 {{ most | n }} 行，一次处理不了。请指定批次、库位或仓库。
which_stock: 请问要锁定哪些库存？请指定商品、批次或库位。未做任何更改。
how_many: 请问锁定多少，还是全部锁定？未做任何更改。
all_of_it: 全部
not_positive: 数量必须大于 0，不能锁定或解锁 {{ quantity | n }}。未做任何更改。
which_product: 数量只能针对一种商品。请问是哪一种：{{ matches | join(comma) }}？未做任何更改。
other_unit: |
  {{ product_named(sku_code) }}不按“{{ unit }}”计数，我也不知道如何换算。请问是多少{{ qty(2, sku_code)[2:] }}？未做任何更改。
not_whole: |
  {{ product_named(sku_code) }}按整{{ qty(2, sku_code)[2:] }}计数，不能锁定或解锁 {{ quantity | n }}。未做任何更改。
whose: |
  那里有多个货主的库存都用编码 {{ sku_code }}：
  {% for code in owners %}{{ partner_named(code) if code else "未记录货主的库存" }}{{ "。" if loop.last else comma }}{% endfor %}
  请问是哪个货主的？未做任何更改。
hold_is_released: 锁定单只能解除。要再锁定，请指定库存。
which_hold: |
  {% if has_own %}有 {{ total | n }} 张锁定单符合。{% else %}这些库存上没有您的锁定单。
  {% for hold in holds %}{{ hold.hold_no }} 是 {{ hold.placed_by }} 锁的{{ "。" if loop.last else "，" }}{% endfor %}{% endif %}
  {{ "请问解除哪一张？" if total > 1 else "要解除这一张吗？" }}未做任何更改。
hold_choice: |
  {{ hold_no }}：{{ product_named(sku_code) ~ " " if sku_code }}{{ qty(quantity, sku_code) }}，{{ placed_by }}，{{ placed_at | when }}{{ "，" ~ reason | truncate(30) if reason }}
release_hold: 解锁 {{ hold_no }}{{ " 的 " ~ quantity | n ~ " 件" if quantity }}
only_whole: "{{ hold_no }} 锁的是整个批次，不能只解锁一部分。请先整单解除，再锁定需要保留的部分。"
hold_is_wider: "{{ hold_no }} 还涉及您无权访问的仓库，须由有权限的人解除。"
hold_ended: "{{ hold_no }} {{ '已由 ' ~ released_by ~ ' 解除' if released_by else '名下已没有库存' }}。"
titles:
  lock: 锁定明细
  release: 解锁明细
  reservations: 订单已占用，仍可能发出
columns:
  stays_under: 仍被锁定于
