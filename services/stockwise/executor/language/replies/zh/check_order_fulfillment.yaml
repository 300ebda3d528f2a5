products: |
  {% set due %}{% if due_by %}{{ due_by | when }} 结束前应发（含已逾期）的{% endif %}{% endset %}
  {% if not orders %}没有{{ due }}待处理订单，不存在缺口。
  {% else %}{{ due }}待处理订单共 {{ orders | n }} 单，需要 {{ products | n }} 种商品、{{ qty(demand) }}。
  {% if not short %}可用库存都够。
  {% else %}{{ short | n }} 种商品不够，共缺 {{ qty(shortfall) }}：
  {% for row in rows[:5] %}{{ product_named(row.sku_code, row.get("owner_code")) }}需要 {{ row.demand | n }}，可用 {{ row.available | n }}，缺 {{ row.shortfall | n }}{{ "。" if loop.last else "；" }}
  {% endfor %}{% endif %}
  {% if misplaced %}{{ "另有" if short else "但有" }} {{ misplaced | n }} 种商品总量够，发货仓却不够，需要调拨。{% endif %}{% endif %}
named: |
  {% if due_by %}{{ due_by | when }} 结束前应发（含已逾期）的{% endif %}待处理订单共 {{ orders | n }} 单，
  {% if rows | length > 1 %}合计需要 {{ demand | n }}，可用 {{ available | n }}。{% endif %}
  {% for row in rows[:20] %}{% if rows | length > 1 %}{{ product_named(row.sku_code, row.get("owner_code")) }}{% endif %}
  需要 {{ qty(row.demand, row.sku_code) }}，可用 {{ qty(row.available, row.sku_code) }}，
  {% if row.shortfall %}不够，缺 {{ qty(row.shortfall, row.sku_code) }}。
  {% elif row.to_transfer %}总量够，但有 {{ qty(row.to_transfer, row.sku_code) }}要从其他仓库调拨。
  {% elif not row.demand %}不存在缺口。
  {% else %}库存够用。{% endif %}
  {% endfor %}
orders: |
  {% set due %}{% if due_by %}{{ due_by | when }} 结束前应发（含已逾期）的{% endif %}{% endset %}
  {% if not orders %}没有{{ due }}待处理订单，也就没有因缺货发不出的。
  {% else %}{{ due }}待处理订单共 {{ orders | n }} 单，其中 {{ blocked | n }} 单因发货仓可用库存不足发不出
  {% if rows %}：{{ rows[:5] | map(attribute="order_no") | join(comma) }}{{ " 等" if blocked > rows[:5] | length }}{% endif %}。
  {% if contested %}{{ "另有" if blocked else "但有" }} {{ contested | n }} 单单独看够发，先满足更早到期的订单后就不够了。{% endif %}{% endif %}
order: |
  {% if order.status == "shipped" %}已经发货{% if order.shipped_at %}，发货时间 {{ order.shipped_at | when }}{% endif %}{% if order.tracking_no %}，快递单号 {{ order.tracking_no }}{% endif %}。
  {% elif order.status == "cancelled" %}订单已取消，不会发货。
  {% elif order.status == "picking" %}库存已预留，正在拣货。
  {% if not picking %}本系统未记录拣货任务。
  {% elif not picking.open %}目前没有未完成的拣货任务。
  {% else %}{{ picking.tasks | n }} 个拣货任务还有 {{ picking.open | n }} 个未完成
  {% if picking.stuck %}，其中 {{ picking.stuck | n }} 个已卡住超过 {{ stuck_hours }} 小时{% endif %}
  {% if picking.done is not none %}；应拣 {{ qty(picking.planned) }}，已拣 {{ qty(picking.done) }}{% endif %}。
  {% for row in rows[:5] %}{{ row.task_no }}：{% if row.location_code %}{{ row.location_code }} 的{% endif %}{{ product_named(row.sku_code, row.get("owner_code")) }}，{{ word("status", row.status) }}
  {% if row.operator %}，操作员 {{ row.operator }}{% endif %}{% if row.age_hours is not none %}，已等 {{ row.age_hours | n }} 小时{% endif %}。
  {% endfor %}{% endif %}
  {% elif order.status != "pending" %}已经拣完，只等发运。
  {% elif not products %}订单待处理，没有可核对的明细行。
  {% elif not short %}可以发：{{ warehouse_named(order.warehouse_code) }}的可用库存够这单的 {{ qty(demand) }}，只是还没开始拣货。
  {% else %}暂时发不了，{{ warehouse_named(order.warehouse_code) }}有 {{ short | n }} 种商品库存不足。
  {% for row in rows[:5] %}{{ product_named(row.sku_code, row.get("owner_code")) }}需要 {{ row.demand | n }}，可用 {{ row.available | n }}，缺 {{ row.shortfall | n }}
  {% if row.on_hand != row.available %}（在库 {{ row.on_hand | n }}，其中
  {% for reason in ("locked_usable", "on_hold", "expired", "frozen", "damaged") if row[reason] %}{{ word("reason", reason) }} {{ row[reason] | n }}{{ comma if not loop.last }}{% endfor %}）{% endif %}。
  {% endfor %}{% endif %}
  {% if order.due_at and order.status not in ("shipped", "cancelled") %}应发时间 {{ order.due_at | when }}{{ "，已逾期" if order.overdue }}。{% endif %}
titles:
  short: 库存不足的商品
  cover: 需求与可用库存
  blocked: 因缺货发不出的订单
  tasks: 未完成的拣货任务
columns:
  demand: 需求
  short_products: 缺货商品数
  planned_qty: 应拣
  done_qty: 已拣
  age_hours: 已等（小时）
words:
  reason: {locked_usable: 已锁定, on_hold: 库位暂停使用, expired: 已过期, frozen: 冻结, damaged: 残损}
