space: " "
comma: ", "

finding: |
  {% if subject %}{{ subject | join(", ") | opening }}: {{ sentence }}{% else %}{{ sentence | opening }}{% endif %}
  {% if about %}This is for {{ about | join(", ") }}.{% endif %}
named: "{{ 'all but ' if exclude }}{{ names[:6] | join(', ') }}{% if names | length > 6 %} and {{ names | length - 6 }} more{% endif %}"
owned: "{{ product }} of {{ owner }}"
placed: "{{ place }} in {{ warehouse }}"
all_warehouses: all warehouses
period: |
  {% if first == last %}on {{ first | when }}
  {% elif first and last %}{{ first | when }} to {{ last | when }}
  {% elif first %}from {{ first | when }}
  {% else %}up to {{ last | when }}{% endif %}
quantity: "{{ value | n }} {{ unit or ('unit' if value == 1 else 'units') }}"
cut: The first {{ shown | n }} of {{ total | n }} rows are listed.
swapped: The dates were in reverse order, so they were swapped.
as_of: As of {{ now | when }}.
old: |
  {% if part %}The data on {{ word("table", part.table) }}{% if part.warehouse_code %} in {{ warehouse_named(part.warehouse_code) }}{% endif %} is
  {% else %}This data is{% endif %}
  {{ days | n }} {{ "day" if days == 1 else "days" }} old{{ ", and some other data is old too" if part and more }}.
late: |
  The next file of {{ word("table", part.table) }}{% if part.warehouse_code %} for {{ warehouse_named(part.warehouse_code) }}{% endif %} is late:
  it was due by {{ due | when }}{{ ", and other files are late too" if more }}.
not_covered: |
  Nothing is known of {{ word("table", table) }} on those days.
  {% if spans %}The data covers only
  {% for span in spans[-3:] %}{{ span.first | when ~ " to" if span.first else "the days up to" }} {{ span.last | when }}{{ "." if loop.last else "," }}
  {% endfor %}{% else %}None were imported for that warehouse.{% endif %}
before_ledger: This system does not record stock that far back. Its ledger begins on {{ begins | when }}.
type_not_covered: |
  Nothing is known of {{ word("type", type) }}s{{ " on those days" if spans }}: the imported ledger has only other types of movement{{ " for them" if spans }}.
  {% if spans %}It has {{ word("type", type) }}s until {{ spans[-1].last | when }}.{% endif %}
ledger_falls_short: >-
  Past stock cannot be worked out. The stock in {{ warehouse_named(warehouse) }} is as of {{ day | when }}, and its ledger
  does not have both receipts and shipments up to that day.
after_stock: Stock is known only up to {{ day | when }}.
no_pace: >-
  Nothing is known of shipments from {{ warehouse_named(warehouse) }} in the last {{ days }} days, so there is no pace to
  give days of cover by.
partly_covered: |
  {% set what = word("type", type) ~ "s" if type else word("table", table) %}
  {% if spans %}The data on {{ what }}{% if warehouses %} in {% for code in warehouses[:6] %}{{ warehouse_named(code) }}{{ comma if not loop.last }}{% endfor %}{% endif %} covers only
  {% for span in spans[-3:] %}{{ span.first | when ~ " to" if span.first else "the days up to" }} {{ span.last | when }},
  {% endfor %}so other days are not counted.
  {% else %}No {{ what }} were imported for {% for code in warehouses[:6] %}{{ warehouse_named(code) }}{{ comma if not loop.last }}{% endfor %}, so none are counted there.{% endif %}
reserved: |
  {% if reserved.units %}{{ "Up to " if reserved.unplaced }}{{ qty(reserved.units, sku_code) }} {{ "is" if reserved.units == 1 else "are" }} reserved for
  {{ "order" if reserved.orders == 1 else reserved.orders | n ~ " orders:" }}
  {% for one in reserved.first %}{{ one.order_no }}{% if reserved.orders > 1 %} ({{ one.quantity | n }}){% endif %}{{ comma if not loop.last }}{% endfor %}{{ " and more" if reserved.orders > reserved.first | length }}.{% endif %}

labels:
  warehouse: "{{ name or code }}"
  zone: zone {{ code }}
  location: location {{ code }}
  product: "{% if name and name != code %}{{ name }}{{ ' ' ~ spec if spec and (spec | language != 'zh' or name | language == 'zh') }} ({{ code }}){% else %}{{ code }}{% endif %}"
  category: category {{ name }}
  partner: "{{ name or code }}"
  batch: batch {{ code }}
  inbound_order: inbound order {{ code }}
  outbound_order: order {{ code }}
  stocktake: count {{ code }}
  operator: operator {{ code }}
  task: task {{ code }}

columns:
  warehouse_code: Warehouse code
  warehouse: Warehouse
  zone_code: Zone
  location_code: Location
  sku_code: Code
  product: Product
  category: Category
  barcode: Barcode
  batch_no: Batch
  partner_code: Partner code
  partner: Partner
  owner_code: Owner code
  owner: Owner
  order_no: Order
  reference_no: Reference
  task_no: Task
  stocktake_no: Count
  tracking_no: Tracking number
  line_no: Line
  type: Type
  status: Status
  priority: Priority
  operator: Operator
  stock_type: Stock type
  quantity: Quantity
  on_hand: On hand
  locked: Locked
  locked_qty: Locked quantity
  locked_change: Locked or freed
  hold_no: Hold
  available: Available
  safety_stock: Safety stock
  shortfall: Shortfall
  on_order: On order
  capacity: Capacity
  expiry_managed: Expiry managed
  expires_on: Expiry date
  day: Day
  created_at: Created
  due_at: Due
  expected_at: Expected
  shipped_at: Shipped at
  completed_at: Completed
  occurred_at: Time

# By a product's unit in lower case, the word for one and for any other number. Others are said as they are recorded.
units:
  each: &each [unit, units]
  ea: *each
  pc: *each
  pcs: *each
  piece: *each
  pieces: *each
  unit: *each
  units: *each
  item: *each
  items: *each
  个: *each
  件: *each
  box: &box [box, boxes]
  boxes: *box
  盒: *box
  case: &case [case, cases]
  cases: *case
  cs: *case
  箱: *case
  carton: &carton [carton, cartons]
  cartons: *carton
  ctn: *carton
  pack: &pack [pack, packs]
  packs: *pack
  pk: *pack
  包: *pack
  bag: &bag [bag, bags]
  bags: *bag
  袋: *bag
  bottle: &bottle [bottle, bottles]
  bottles: *bottle
  瓶: *bottle
  can: &can [can, cans]
  cans: *can
  罐: *can
  roll: &roll [roll, rolls]
  rolls: *roll
  卷: *roll
  pair: &pair [pair, pairs]
  pairs: *pair
  双: *pair
  对: *pair
  set: &set [set, sets]
  sets: *set
  套: *set
  pallet: &pallet [pallet, pallets]
  pallets: *pallet
  托: *pallet
  托盘: *pallet
  kg: &kg [kg, kg]
  kilo: *kg
  kilogram: *kg
  千克: *kg
  公斤: *kg
  g: &g [g, g]
  gram: *g
  克: *g
  吨: &tonne [tonne, tonnes]
  ton: *tonne
  tonne: *tonne
  t: *tonne
  lb: &lb [lb, lb]
  pound: *lb
  m: &m [m, m]
  metre: *m
  meter: *m
  米: *m
  l: &l [L, L]
  litre: *l
  liter: *l
  升: *l
  ml: &ml [ml, ml]
  毫升: *ml

words:
  lacking: {weight_kg: weight, volume_m3: volume, unit_cost: unit cost}
  stock_type: {good: good, damaged: damaged, frozen: frozen}
  priority: {normal: normal, urgent: urgent}
  status: {in_progress: in progress, on_hold: on hold}
  role: {customer: customer, operator: operator, supervisor: supervisor, admin: admin}
  kind:
    inbound_order: inbound order
    outbound_order: order
    stocktake: count
  table:
    warehouses: warehouses
    zones: zones
    locations: locations
    products: products
    partners: partners
    inbound_orders: inbound orders
    inbound_order_lines: the lines of inbound orders
    putaway_tasks: putaway tasks
    outbound_orders: outbound orders
    outbound_order_lines: the lines of outbound orders
    picking_tasks: picking tasks
    inventory: stock
    inventory_movements: stock movements
    stocktake_tasks: stock counts
