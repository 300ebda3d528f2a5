figures: |
  {% macro amount(one, value) %}{% if value is none %}无数据{% else %}{{ value | n(one.places) }}{{ "%" if one.unit == "percent" }}{% endif %}{% endmacro %}
  {% macro figure(one, form) -%}
  {{ one[form] }}
  {%- if "whole" in one %}，总数 {{ amount(one, one.whole) }}{% endif %}
  {%- if one.get("share") is not none %}，占 {{ one.share | n(1) }}%{% endif %}
  {%- if one.mean %}，{{ {"day": "日", "week": "周", "month": "月"}[one.mean.step] }}均 {{ one.mean.value | n(one.mean.places) }}{% endif %}
  {%- if "previous" in one %}
  {%- if one.change %}，比对比期的 {{ amount(one, one.previous) }} {{ "上升" if one.change > 0 else "下降" }} {{ one.change | abs | n(one.places) }}
  {%- if one.unit == "percent" %} 个百分点{% elif one.change_percent is not none %}（{{ one.change_percent | abs | n(1) }}%）{% endif %}
  {%- elif one.change is not none %}，与对比期的 {{ amount(one, one.previous) }} 持平{% else %}，对比期 {{ amount(one, one.previous) }}{% endif %}{% endif %}
  {%- endmacro %}
  {% macro all(ones, form) %}{% for one in ones %}{{ figure(one, form) }}{{ ("；" if against or one.mean else "，") if not loop.last }}{% endfor %}{% endmacro %}
  {% macro listed(form) %}{% for member, ones in groups %}{{ member }}：{{ all(ones, form if ones | length == 1 else "short") }}{{ "。" if loop.last else "；" }}{% endfor %}{% endmacro %}
  {% set overall %}{% if part %}{{ part | join("且") }}的{% endif %}{{ all(figures, "clause") }}{% endset %}
  {% set direction = ranking and ("最高" if ranking.falling else "最低") %}
  {% set cut = groups | length < total_rows %}
  {% set nothing = groups and not figures[1:] and figures[0].is_amount and not against and not groups | selectattr("1.0.value") | list %}
  {% set in_all %}{{ "合计" if figures[0].is_amount else "总体" }}{% if part %}{{ part | join("且") }}的{% endif %}{{ all(figures, "short") }}{% endset %}

  {% if bounds %}
  有 {{ all_members }}的{{ bounds | join("且") }}{{ "：" if nothing and not cut else "。" }}
  {% if groups and cut and not nothing %}其中{{ "最高和最低" if ends else direction or ("靠前" if along else "最高") }}的如下。{% endif %}
  {% if nothing %}{{ "其中有" if cut }}{{ groups | map("first") | join("、") }}。
  {% else %}{{ listed("bare") }}
  {% if total_rows > 1 %}它们{{ in_all }}。{% endif %}{% endif %}
  {% elif not groups %}{{ overall }}。
  {% elif ranking and groups | length == 1 %}
  {{ ranking.by }}{{ direction }}的是{{ " " if groups[0][0][0].isascii() }}{{ groups[0][0] }}，{{ all(groups[0][1], "short") }}。
  {% if total_rows > 1 %}全部 {{ all_members }}{{ in_all }}。{% endif %}
  {% elif ranking %}
  {{ all_members }}{% if cut %}中，{{ ranking.by }}{{ direction }}的 {{ groups | length }} 个如下{% else %}按{{ ranking.by }}{{ "从高到低" if ranking.falling else "从低到高" }}排列{% endif %}。
  {{ listed("bare") }}
  {{ in_all }}。
  {% else %}
  {{ overall }}{% if active %}，涉及 {{ active_members }}{% if active < members %}，另有 {{ (members - active) | n }} 个为 0{% endif %}{% endif %}。
  {% if ends %}最高的是 {{ groups[0][0] }}，{{ all(groups[0][1], "short") }}；最低的是 {{ groups[1][0] }}，{{ all(groups[1][1], "short") }}。
  {% else %}{% if cut %}前 {{ groups | length }} 个如下。{% endif %}
  {{ listed("bare") }}{% endif %}
  {% endif %}
  {% if against %}对比期为 {{ against }}。{% endif %}
list: |
  {% macro at(verb, instant) %}{% if instant %}，{{ instant | when }} {{ verb }}{% endif %}{% endmacro %}
  {% macro goods(row, value) %}{{ product_named(row.sku_code, row.get("owner_code")) }}{{ " " ~ qty(value, row.sku_code) if value is not none }}{% if row.get("batch_no") %}，批次 {{ row.batch_no }}{% endif %}{% endmacro %}
  {% macro place(row) %}，在{{ warehouse_named(row.warehouse_code) }}{% if row.get("location_code") %} {{ row.location_code }}{% endif %}{% endmacro %}
  {% macro party(row, role) %}{% if row.partner_code %}，{{ role }}{{ row.partner or row.partner_code }}{{ "（" ~ row.partner_code ~ "）" if row.partner }}{% endif %}{% endmacro %}
  {% macro size(units, lines) %}{% if lines is not none %}，{{ lines | n }} 行共 {{ qty(units or 0) }}{% endif %}{% endmacro %}
  {% macro state(row) %}{% if row.get("status") %}，{{ word("status", row.status) }}{% endif %}{% if row.get("operator") %}，操作员 {{ row.operator }}{% endif %}{% endmacro %}
  {% macro first(row) -%}
  {% if kind == "outbound_orders" %} {{ row.order_no }}{{ party(row, "客户") }}{{ size(row.get("units_ordered"), row.get("order_lines")) }}{{ state(row) if not row.shipped_at }}{{ at("下单", row.created_at) }}{{ at("应发", row.due_at) }}{{ at("发货", row.shipped_at) }}
  {%- elif kind == "inbound_orders" %} {{ row.order_no }}{{ party(row, "来自") }}{{ size(row.get("units_planned"), row.get("inbound_lines")) }}{{ state(row) if not row.completed_at }}{{ at("下单", row.created_at) }}{{ at("预计到货", row.expected_at) }}{{ at("收完", row.completed_at) }}
  {%- elif kind == "outbound_lines" %} {{ row.order_no }} 的{{ goods(row, row.ordered_qty) }}{{ at("下单", row.get("day")) }}
  {%- elif kind == "inbound_lines" %} {{ row.order_no }} 的{{ goods(row, row.planned_qty) }}{{ at("下单", row.get("day")) }}
  {%- elif kind == "movements" %} {{ row.occurred_at | when }} 的{{ word("type", row.type) }}{{ ("（增加）" if row.change_qty > 0 else "（减少）") if row.type in ("transfer", "adjustment") }}，{{ goods(row, (row.change_qty | abs) or none) }}{{ place(row) }}{{ state(row) }}{% if row.reference_no %}，单号 {{ row.reference_no }}{% endif %}{{ party(row, "来自" if row.change_qty > 0 else "发往") if row.get("partner_code") }}
  {%- elif kind == "tasks" %} {{ row.task_no }}，{{ word("kind", row.kind) }}{{ goods(row, row.planned_qty) }}{{ place(row) }}{{ state(row) }}{{ at("创建", row.created_at) }}{{ at("完成", row.completed_at) }}
  {%- elif kind == "stock" %}{{ goods(row, row.quantity) }}{{ place(row) }}{{ at("到期", row.expires_on) }}
  {%- elif kind == "count_lines" %} {{ row.stocktake_no }} 的{{ goods(row, none) }}{{ place(row) }}{% if row.counted_qty is not none %}，账面 {{ (row.book_qty or 0) | n }}，实盘 {{ row.counted_qty | n }}{% endif %}{{ state(row) }}{{ at("盘完", row.completed_at) }}
  {%- elif kind == "products" %}{{ goods(row, none) }}
  {%- else %}{{ warehouse_named(row.warehouse_code) }} {{ row.location_code }}{% if row.capacity is not none %}，容量 {{ row.capacity | n }}{% endif %}{% endif %}
  {%- for name, field in extras if row.get(field) is number %}，{{ name }} {{ row[field] | n }}{% endfor %}
  {%- endmacro %}
  {% set units %}{% if sums %}，合计{{ sums | join("，") }}{% endif %}{% endset %}
  {% set which %}{% if not sorted %}{% elif not sorted.by %}{{ "最近" if sorted.falling else "最早" }}{% elif sorted.timed %}{{ sorted.by }}{{ "最晚" if sorted.falling else "最早" }}{% else %}{{ sorted.by }}{{ "最高" if sorted.falling else "最低" }}{% endif %}{% endset %}

  {% if not rows %}{{ count.clause }}。
  {% elif total_rows == 1 %}{{ count.clause }}，是{{ first(rows[0]) }}。{% if rows[0].get("goods") %}货品：{{ rows[0].goods }}。{% endif %}
  {% elif sorted and rows | length == 1 %}{{ which }}的是{{ first(rows[0]) }}。{{ count.clause }}{{ units }}。
  {% else %}{{ count.clause }}{{ units }}{% if numbers and total_rows <= 5 and numbers | length == total_rows %}：{{ numbers | join(comma) }}{% endif %}。
  {% if sorted %}{{ which }}的是{{ first(rows[0]) }}。{% endif %}
  {% endif %}
titles:
  figures: "按{{ splits | join('和') }}的{{ names | join('、') }}"
  list: "{{ subject }}"

clause: |
  {{ {"now": "当前", "closing": "期末"}.get(moment, "") }}{{ {"day": "日均", "week": "周均", "month": "月均"}.get(step, "") if form }}
  {{- adjectives | join("") }}{{ form[0] if form else name }}{{ "有" if whole and form and unit == "count" and not step and form[0] not in ("已盘", "盘盈", "盘亏") }} {{ text }}
  {{- " " ~ (own_unit or form[1]) if form else {"percent": "%", "units": " 件", "kg": " 千克", "m3": " 立方米", "days": " 天", "hours": " 小时", "minutes": " 分钟"}.get(unit, "") }}
# The words before the value, and the counter after it.
clauses:
  on_hand: [在库, 件]
  locked: [锁定, 件]
  available: [可用, 件]
  unavailable: [不可用, 件]
  products_in_stock: [有库存的商品, 种]
  batches_in_stock: [有库存的批次, 个]
  locations_in_stock: [有库存的库位, 个]
  products: [商品, 种]
  units_shipped: [发货, 件]
  units_received: [收货, 件]
  units_returned: [退货, 件]
  units_adjusted_up: [调增, 件]
  units_adjusted_down: [调减, 件]
  movements: [流水, 笔]
  units_in: [流入, 件]
  units_out: [流出, 件]
  orders: [订单, 个]
  outbound_orders: [订单, 个]
  order_lines: [订单明细, 行]
  outbound_lines: [订单明细, 行]
  units_ordered: [订购, 件]
  shipped_qty: [已发, 件]
  missing_qty: [尚差, 件]
  orders_cancelled: [已取消的订单, 个]
  open_orders: [未完成订单, 个]
  units_to_ship: [待发货, 件]
  orders_due: [到期的订单, 个]
  orders_on_time: [准时发货的订单, 个]
  orders_shipped_late: [晚发的订单, 个]
  overdue_orders: [逾期未发订单, 个]
  orders_shipped: [已发货订单, 个]
  inbound_orders: [入库单, 个]
  inbound_lines: [入库单明细, 行]
  units_planned: [计划到货, 件]
  planned_qty: [计划, 件]
  received_qty: [已收, 件]
  units_on_order: [在途, 件]
  overdue_deliveries: [逾期未到的入库单, 个]
  orders_received: [已完成的入库单, 个]
  purchases_completed: [已完成的采购单, 个]
  late_deliveries: [迟到的采购单, 个]
  units_short: [短收, 件]
  tasks: [任务, 个]
  tasks_done: [已完成任务, 个]
  done_qty: [已完成, 件]
  units_picked: [拣货, 件]
  units_put_away: [上架, 件]
  open_tasks: [未完成任务, 个]
  stuck_tasks: [卡住的任务, 个]
  counts: [盘点单, 个]
  count_lines: [盘点明细, 行]
  book_qty: [账面, 件]
  counted_qty: [实盘, 件]
  lines_counted: [已盘, 行]
  lines_over: [盘盈, 行]
  lines_short: [盘亏, 行]
  stock: [库存记录, 条]
  locations: [库位, 个]
  storage_locations: [存储库位, 个]
  occupied_locations: [已占用库位, 个]
  empty_locations: [空库位, 个]
take_adjectives: [orders, outbound_orders, inbound_orders, tasks, movements, locations]
adjectives:
  lateness: {overdue: 逾期的, late: 晚于约定完成的, on_time: 按时完成的}
  status:
    pending: 待处理的
    picking: 拣货中的
    picked: 已拣完的
    receiving: 收货中的
    in_progress: 进行中的
    shipped: 已发货的
    completed: 已完成的
    cancelled: 已取消的
    done: 已完成的
    pending picked picking: 未完成的
    pending receiving: 未完成的
    in_progress pending: 未完成的
  occupancy: {empty: 空, occupied: 已占用}
  priority: {urgent: 加急, normal: 普通}
  order_type: {purchase: 采购, return: 退货}
  task_kind: {picking: 拣货, putaway: 上架}
  movement_type: {receipt: 入库, shipment: 出库, transfer: 移库, adjustment: 调整}
lacks: "{{ '已登记' ~ values | join('和') if negated else '未登记' ~ values | join('或') }}的商品"
yes_or_no:
  stock_covers: [库存够发的未完成订单, 库存不够发的未完成订单]
  slow_mover: [呆滞商品, 非呆滞商品]
  below_safety_stock: [低于安全库存的商品, 不低于安全库存的商品]
  out_of_stock: [缺货商品, 未缺货商品]
no_figure: "{{ '没有可用来计算' ~ name ~ '的记录' if whole else name ~ '无数据' }}"
counted: |
  {{ count | n }} {{ {"day": "天", "week": "周", "month": "个月", "year": "年", "hour": "个时段", "product": "种商品", "operator": "名操作员", "status": "种状态", "weekday": "组（按星期）", "stock_covers": "组（按库存是否够发）"}.get(field, ("个" if name | language == "zh" else "个 ") ~ name) }}
pairs: "{{ count | n }} 个{{ splits | join('和') }}的组合"
apart:
  bounds: "{{ bounds | join('且') }} 的{{ splits | join('和') }}"
  part: "其中{{ part | join('且') }}的部分"
  against: 对比期为 {{ against }}

amount: |
  {% if value is none %}无数据{% elif unit == "date" %}{{ value | when }}
  {% else %}{{ value | n(places) }}{{ {"percent": "%", "kg": " 千克", "m3": " 立方米", "days": " 天", "hours": " 小时", "minutes": " 分钟"}.get(unit, "") }}{% endif %}
heading: "{{ name }}{{ {'percent': ' %', 'kg': '（千克）', 'm3': '（立方米）', 'days': '（天）', 'hours': '（小时）', 'minutes': '（分钟）'}.get(unit, '') if '天数' not in name }}"
goods: |
  {% for line in lines %}{{ product_named(line.sku, line.owner) }} × {{ line.units | n }}{{ "；" if not loop.last }}
  {% endfor %}{% if more %}，另有 {{ more | n }} 种{% endif %}
code_heading: "{{ name }}编码"
rows_of: "{{ name }}记录数"
endings:
  previous: 对比期{{ name }}
  change: "{{ name }}变化"
  change_percent: "{{ name }}变化率"
  share: "{{ name }}占比"
  whole: "{{ name }}总数"
  per_day: 日均{{ name }}
  per_week: 周均{{ name }}
  per_month: 月均{{ name }}
unknown: "{{ name }}未知"
partner: "{{ name }}{% if code and code != name %}（{{ code }}）{% endif %}"
plain: "{{ value | n if value is number else value }}"
member: "{{ parts | join(' / ') }}"
is: "{{ name or '' }}{{ '不是' if negated else '为' if name }}{{ values[:10] | join('或') if values else '无' }}{{ '等' if values[10:] }}{% if origin %}（{{ origin }}）{% endif %}"
among: "{{ name }}{{ '不' if negated }}在筛选结果之内（{{ origin }}）"
origin: |
  {% set lead = [(lead ~ ("最高的" if falling else "最低的") if lead else "最后的" if falling else "最前的") ~ (" " ~ limit ~ " 个" if limit > 1 else "")] if limit else ["有" ~ having] if having else [] %}
  {{ (about + lead) | join("，") or "全部" }}
each: "每{{ '个' ~ subject if subject else '条' }}的{{ bounds | join('且') }}"
bound: |
  {{ name }}{{ ({"above": "晚于", "at_least": "不早于", "below": "早于", "at_most": "不晚于"} if dated else {"above": "高于", "at_least": "不低于", "below": "低于", "at_most": "不高于", "is": "等于", "is_not": "不等于"})[comparison] }} {{ value }}
threshold: |
  {{ name }}{{ {"above": "高于", "at_least": "不低于", "below": "低于", "at_most": "不高于", "is": "等于", "is_not": "不等于"}[comparison] }} {{ value }}
period: "{{ period }}{{ '（按' ~ date ~ '）' if date }}"
all_history: "全部历史{{ '（按' ~ date ~ '）' if date }}"
clock_period: |
  {% if first %}{{ first | when }}{{ " " ~ start.strftime("%H:%M") if start }} {{ "至" if last else "起" }}{% else %}截至{% endif %}{% if last %} {{ (last | when) ~ " " if last != first }}{{ end.strftime("%H:%M") if end else "当天结束" if last == first }}{% endif %}
notes:
  swapped: 起止日期写反了，已对调。
  so_far: 本期尚未结束，因此按相同天数对比。
  unknown_left_out: 没有{{ name }}的记录未参加排名：{{ figure }}。
  tied_last: 最后一名与未列出的并列。
  lacking: 有 {{ count | n }} 个商品没有{{ word("lacking", column) }}，未计入。
  tied: 用来筛选的排名在并列处截断。
columns:
  kind: 任务类型
  storage: 存储条件
  change_qty: 变动
  after_qty: 变动后
  ordered_qty: 订购
  picked_qty: 已拣
  shipped_qty: 已发
  missing_qty: 尚差
  goods: 货品
  planned_qty: 计划
  received_qty: 已收
  done_qty: 已完成
  book_qty: 账面
  counted_qty: 实盘
words:
  kind: {putaway: 上架, picking: 拣货}

refusals:
  role: 您的角色（{{ word("role", role) }}）不能查询 {{ part }}。
  unknown: |
    参数 {{ argument }} 没有“{{ typed }}”这一项。
    {% if close %}您是不是要找 {{ close | join(" 或 ") }}？{% else %}可用的有：{{ fits | join(comma) }}。{% endif %}
  unfit: |
    {{ subject }} 的数据没有 {{ field }}，不能按它{{ "拆分" if argument == "by" else "筛选" }}。
    可用的有：{{ fits | join(comma) }}。
  nothing: 请给出要计算的 measures，或要列出的 rows：{{ fits | join(comma) }}。
  filter_only: "{{ field }} 只能筛选，不能拆分。请把它从 by 移到 where。"
  text_only: "{{ field }} 不是数字或日期，op 只能是 is 或 is_not。"
  not_a_number: "{{ field }} 只能与一个数字比较{% if typed %}，不能是“{{ typed }}”{% endif %}。"
  bad_value: 这里的 {{ field }} 不能是“{{ typed }}”。可用的有：{{ fits | join(comma) }}。
  no_value: 没有找到 {{ field }}“{{ typed }}”。{% if close %}您是不是要找 {{ close | join(" 或 ") }}？{% endif %}
  other_party: "{{ typed }}是{{ word('type', type) }}，不是{{ word('type', field) }}。请改用 {{ type }} 筛选。"
  value_or_query: "{{ field }} 的筛选条件要么给 value，要么给 query 且 op 为 is 或 is_not。"
  inner_split: "{{ field }} 的筛选条件里的查询只能按 {{ field }} 拆分。"
  too_nested: 筛选条件里最多放 {{ most }} 个查询，最多嵌套 {{ deepest }} 层。请分步查询。
  too_many_steps: 按 {{ by }} 拆分最多 {{ most | n }} 段。请缩短期间，或改用更长的单位。
  too_many_groups: 算上没有数据的组合，这两个维度的组合超过 {{ most | n }} 个。请筛选其中一个，或去掉一个。
  needs_split: "{{ argument }} 要作用于分组。请加上 by，例如 product 或 customer。"
  needs_variant: 要用 {{ typed }}，须同时给出 compare、share、part 或 per。
  list_only: 明细列表没有占比、平均和对比。请改用 measures，不用 rows。
  not_of_each: "{{ subject }} 不是 {{ rows }} 单行的数字。请去掉 rows，改按维度拆分。"
  share_and_part: share（各组占总数的比例）和 part（某部分占各组的比例）只能给一个。
  no_share: "{{ subject }} 是比率、平均值或极值，没有占比。orders、units_shipped 这类数量才有。"
  no_mean: "{{ subject }} 不能按时间累加，没有日均、周均或月均。orders、units_shipped 这类数量才有。"
  mean_steps: 平均值按期间内的所有天数计算，per 不能与 {{ field }} 同用。请用 date_from 和 date_to 给出日期；星期几的平均值用 per week。
  compare_period: 对比需要一个期间。请给出 date_from 和 date_to。
  compare_steps: 两个期间没有相同的 {{ by }} 可比。请按 weekday 或 hour 拆分，或把两个期间合成一个来查。
  level_steps: 查库存走势需要 date_from，并且只按 day、week、month、quarter、year 之一拆分。
  only_now: "{{ subject }} 只有当前值。库存里只有 on_hand 可以查过去某天的。"
  which_day: 要查哪一天结束时的 {{ subject }}？请给出 date_to。
  future: 还没到的日子没有 {{ subject }} 可查。
  dated_by: 这些数据没有“{{ typed }}”这种日期。{% if fits %}可用的有：{{ fits | join(comma) }}。{% else %}请去掉 dated_by。{% endif %}
  time_without_day: time_from 需要 date_from，time_to 需要 date_to。要查每天的同一时段，请按 hour 筛选。
  times_reversed: 同一天里 time_from 必须早于 time_to。要查跨夜的时段，请把 date_to 设为第二天。
  none_has: 本系统没有记录这些商品的{{ word("lacking", column) }}。
