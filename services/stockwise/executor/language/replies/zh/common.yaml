space: ""
comma: "、"

finding: |
  {% if subject %}{{ subject | join("，") }}：{% endif %}{{ sentence }}
  {% if about %}范围：{{ about | join("，") }}。{% endif %}
named: "{{ '不含' if exclude }}{{ names[:6] | join('、') }}{% if names | length > 6 %}等 {{ names | length }} 项{% endif %}"
owned: "{{ owner }}的{{ product }}"
placed: "{{ warehouse }}的{{ place }}"
all_warehouses: 所有仓库
period: |
  {% if first == last %}{{ first | when }}
  {% elif first and last %}{{ first | when }} 至 {{ last | when }}
  {% elif first %}{{ first | when }} 起
  {% else %}截至 {{ last | when }}{% endif %}
quantity: "{{ value | n }} {{ unit or '件' }}"
cut: 共 {{ total | n }} 行，列出前 {{ shown | n }} 行。
swapped: 起止日期写反了，已对调。
as_of: 数据截至 {{ now | when }}。
old: |
  {% if part %}{{ warehouse_named(part.warehouse_code) ~ "的" if part.warehouse_code }}{{ word("table", part.table) }}{% endif %}数据已是 {{ days | n }} 天前的{{ "，另有部分数据也未更新" if part and more }}。
late: |
  {{ warehouse_named(part.warehouse_code) ~ "的" if part.warehouse_code }}{{ word("table", part.table) }}文件未按时更新，本应在 {{ due | when }} 前送达{{ "，另有文件也未送达" if more }}。
not_covered: |
  没有这些日期的{{ word("table", table) }}数据。
  {% if spans %}现有数据只覆盖{% for span in spans[-3:] %} {{ span.first | when ~ " 至 " ~ span.last | when if span.first else span.last | when ~ " 及以前" }}{{ "。" if loop.last else comma }}{% endfor %}
  {% else %}该仓库尚未导入。{% endif %}
before_ledger: 本系统没有记录那么早的库存，流水从 {{ begins | when }} 才开始。
type_not_covered: |
  没有{{ "这些日期的" if spans }}{{ word("type", type) }}数据：已导入的流水只有其他类型。
  {% if spans %}{{ word("type", type) }}流水只到 {{ spans[-1].last | when }}。{% endif %}
ledger_falls_short: 无法倒推以往的库存。{{ warehouse_named(warehouse) }}的库存截至 {{ day | when }}，而到这一天为止的入库和出库流水不全。
after_stock: 库存数据只到 {{ day | when }}。
no_pace: 没有{{ warehouse_named(warehouse) }}最近 {{ days }} 天的出库数据，算不出可用天数。
partly_covered: |
  {% set what = word("type", type) ~ "流水" if type else word("table", table) %}
  {% for code in warehouses[:6] %}{{ warehouse_named(code) }}{{ "的" if loop.last else comma }}{% endfor %}{{ what }}
  {%- if spans %}只覆盖{% for span in spans[-3:] %} {{ span.first | when ~ " 至 " ~ span.last | when if span.first else span.last | when ~ " 及以前" }}{{ "，" if loop.last else comma }}{% endfor %}其余日期未计入。
  {%- else %}尚未导入，未计入。{% endif %}
reserved: |
  {% if reserved.units %}{{ "最多" if reserved.unplaced }}有 {{ qty(reserved.units, sku_code) }}已被{{ "订单" if reserved.orders == 1 else " " ~ reserved.orders | n ~ " 张订单占用：" }}
  {%- for one in reserved.first %}{% if reserved.orders > 1 %}{{ one.order_no }}（{{ one.quantity | n }}）{% else %} {{ one.order_no }} 占用{% endif %}{{ comma if not loop.last }}{% endfor %}{{ "等" if reserved.orders > reserved.first | length }}。{% endif %}

labels:
  warehouse: "{{ name or code }}"
  zone: "{{ name ~ ('' if code in name else '（' ~ code ~ '）') if name.endswith('区') else code if code.endswith('区') else code ~ '区' }}"
  location: 库位 {{ code }}
  product: "{% if name and name != code %}{{ name }}{{ ' ' ~ spec if spec }}（{{ code }}）{% else %}{{ code }}{% endif %}"
  category: "“{{ name }}”品类"
  partner: "{{ name or code }}"
  batch: 批次 {{ code }}
  inbound_order: 入库单 {{ code }}
  outbound_order: 出库单 {{ code }}
  stocktake: 盘点单 {{ code }}
  operator: 操作员 {{ code }}
  task: 任务 {{ code }}

columns:
  warehouse_code: 仓库编码
  warehouse: 仓库
  zone_code: 库区
  location_code: 库位
  sku_code: 编码
  product: 商品
  category: 品类
  barcode: 条码
  batch_no: 批次
  partner_code: 往来单位编码
  partner: 往来单位
  owner_code: 货主编码
  owner: 货主
  order_no: 单号
  reference_no: 关联单号
  task_no: 任务号
  stocktake_no: 盘点单
  tracking_no: 快递单号
  line_no: 行号
  type: 类型
  status: 状态
  priority: 优先级
  operator: 操作员
  stock_type: 库存类型
  quantity: 数量
  on_hand: 在库
  locked: 锁定
  locked_change: 锁定变动
  hold_no: 锁定单
  locked_qty: 锁定数量
  available: 可用
  safety_stock: 安全库存
  shortfall: 缺口
  on_order: 在途
  capacity: 容量
  expiry_managed: 效期管理
  expires_on: 到期日
  day: 日期
  created_at: 创建时间
  due_at: 应发时间
  expected_at: 预计到货
  shipped_at: 发货时间
  completed_at: 完成时间
  occurred_at: 时间

words:
  lacking: {weight_kg: 重量, volume_m3: 体积, unit_cost: 单位成本}
  stock_type: {good: 良品, damaged: 残损, frozen: 冻结}
  priority: {normal: 普通, urgent: 加急}
  status:
    pending: 待处理
    receiving: 收货中
    completed: 已完成
    cancelled: 已取消
    picking: 拣货中
    picked: 已拣完
    shipped: 已发货
    in_progress: 进行中
    done: 已完成
    counting: 盘点中
    resolved: 已处理差异
    active: 正常
    on_hold: 暂停使用
    disabled: 停用
  type:
    purchase: 采购
    return: 退货
    receipt: 入库
    shipment: 出库
    transfer: 移库
    adjustment: 调整
    lock: 锁定
    unlock: 解锁
    rack: 货架
    floor: 地堆
    aisle: 通道
    receiving: 收货
    shipping: 发货
    storage: 存储
    picking: 拣货
    supplier: 供应商
    customer: 客户
    owner: 货主
  role: {customer: 客户, operator: 操作员, supervisor: 主管, admin: 管理员}
  kind:
    warehouse: 仓库
    zone: 库区
    location: 库位
    product: 商品
    category: 品类
    partner: 往来单位
    batch: 批次
    inbound_order: 入库单
    outbound_order: 订单
    stocktake: 盘点单
    operator: 操作员
    task: 任务
  table:
    warehouses: 仓库
    zones: 库区
    locations: 库位
    products: 商品
    partners: 往来单位
    inbound_orders: 入库单
    inbound_order_lines: 入库单明细
    putaway_tasks: 上架任务
    outbound_orders: 出库单
    outbound_order_lines: 出库单明细
    picking_tasks: 拣货任务
    inventory: 库存
    inventory_movements: 库存流水
    stocktake_tasks: 盘点
