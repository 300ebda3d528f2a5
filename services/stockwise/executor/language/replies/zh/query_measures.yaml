figures: |
  {% macro amount(one, value) %}{% if value is none %}无数据{% else %}{{ value | n(one.places) }}{{ "%" if one.unit == "percent" }}{% endif %}{% endmacro %}
  {% macro figure(one, named) -%}
  {% if named %}{{ {"now": "当前", "closing": "期末"}.get(one.moment, "") }}{{ one.name }}{% endif %} {{ one.text }}
  {%- if "whole" in one %}，总数 {{ amount(one, one.whole) }}{% endif %}
  {%- if one.get("share") is not none %}，占 {{ one.share | n(1) }}%{% endif %}
  {%- if "previous" in one %}，对比期 {{ amount(one, one.previous) }}
  {%- if one.change %}，{{ "上升" if one.change > 0 else "下降" }} {{ one.change | abs | n(one.places) }}
  {%- if one.unit == "percent" %} 个百分点{% elif one.change_percent is not none %}（{{ one.change_percent | abs | n(1) }}%）{% endif %}
  {%- elif one.change is not none %}，持平{% endif %}{% endif %}
  {%- endmacro %}
  {% macro all(ones, named) %}{% for one in ones %}{{ figure(one, named) }}{{ ("，" if not against else "；") if not loop.last }}{% endfor %}{% endmacro %}
  {% set split = splits | join("和") %}
  {% if against %}对比 {{ against }}，{% endif %}
  {% if part %}其中{{ part | join(comma) }}的{% endif %}
  {% if bounds %}按{{ split }}看，{{ bounds | join("且") }} 的{% if total_rows %}有 {{ total_rows | n }} 个{% else %}一个也没有{% endif %}。
  {% else %}{{ "合计" if groups and not part }}{{ all(figures, true) }}。
  {% endif %}
  {% if groups %}
  {% if ranking %}{% if not bounds %}按{{ split }}看，{% endif %}{% if groups | length < total_rows %}{{ total_rows | n }} 个中{{ ranking.by }}最{{ "高" if ranking.falling else "低" }}的{% if groups | length > 1 %} {{ groups | length }} 个{% endif %}{% else %}{{ ranking.by }}{{ "从高到低" if ranking.falling else "从低到高" }}{% endif %}：
  {% elif not bounds %}按{{ split }}{% if groups | length < total_rows %}（共 {{ total_rows | n }} 个，前 {{ groups | length }} 个）{% endif %}：
  {% elif groups | length < total_rows %}前 {{ groups | length }} 个：{% endif %}
  {% for member, ones in groups %}{{ member }}{{ "，" if figures | length > 1 }}{{ all(ones, figures | length > 1) }}{{ "。" if loop.last else "；" }}
  {% endfor %}
  {% if bounds and total_rows > 1 %}它们合计{{ all(figures, true) }}。{% endif %}
  {% endif %}
  {% if tied %}最后一名与未列出的并列。{% endif %}
  {% for column, count in lacking.items() %}有 {{ count | n }} 个商品没有{{ word("lacking", column) }}，未计入。
  {% endfor %}
  {{ notes | join("") }}
list: |
  {{ subject }}共 {{ total_rows | n }} 条
  {%- if total_rows > 1 %}{% if sorted and sorted.by %}，按{{ sorted.by }}{{ "从高到低" if sorted.falling else "从低到高" }}{% elif dated %}，{{ "最早" if sorted and not sorted.falling else "最新" }}的在前{% endif %}{% endif %}
  {%- if numbers %}：{{ numbers[:5] | join(comma) }}{{ " 等" if total_rows > numbers[:5] | length }}{% endif %}。
  {{ notes | join("") }}
titles:
  figures: "按{{ splits | join('和') }}的{{ figures | map(attribute='name') | join('、') }}"
  list: "{{ subject }}"

amount: |
  {% if value is none %}无数据{% elif unit == "date" %}{{ value | when }}
  {% else %}{{ value | n(places) }}{{ {"percent": "%", "units": " 件", "kg": " 千克", "m3": " 立方米", "days": " 天", "hours": " 小时", "minutes": " 分钟"}.get(unit, "") }}{% endif %}
heading: "{{ name }}{{ {'percent': ' %', 'kg': '（千克）', 'm3': '（立方米）', 'days': '（天）', 'hours': '（小时）', 'minutes': '（分钟）'}.get(unit, '') if '天数' not in name }}"
code_heading: "{{ name }}编码"
rows_of: "{{ name }}记录数"
endings:
  previous: 对比期{{ name }}
  change: "{{ name }}变化"
  change_percent: "{{ name }}变化率"
  share: "{{ name }}占比"
  whole: "{{ name }}总数"
unknown: "{{ name }}未知"
partner: "{{ name }}{% if code and code != name %}（{{ code }}）{% endif %}"
plain: "{{ value | n if value is number else value }}"
member: "{{ parts | join(' / ') }}"
is: "{{ name }}{{ '不是' if negated else '为' }}{{ values[:10] | join('或') if values else '无' }}{{ '等' if values[10:] }}{% if origin %}（{{ origin }}）{% endif %}"
among: "{{ name }}{{ '不' if negated }}在筛选结果之内（{{ origin }}）"
origin: |
  {% set lead = [(lead ~ ("最高的" if falling else "最低的") if lead else "最后的" if falling else "最前的") ~ (" " ~ limit ~ " 个" if limit > 1 else "")] if limit else ["有" ~ having] if having else [] %}
  {{ (about + lead) | join("，") or "全部" }}
each: "每{{ '个' ~ subject if subject else '条' }}的{{ bounds | join('且') }}"
bound: |
  {{ name }}{{ ({"above": "晚于", "at_least": "不早于", "below": "早于", "at_most": "不晚于"} if dated else {"above": "高于", "at_least": "不低于", "below": "低于", "at_most": "不高于", "is": "等于", "is_not": "不等于"})[comparison] }} {{ value }}
period: "{{ period }}{{ by_date }}"
by_date: （按{{ date }}）
all_history: 全部历史
clock_period: |
  {% if first %}{{ first | when }}{{ " " ~ start.strftime("%H:%M") if start }} {{ "至" if last else "起" }}{% else %}截至{% endif %}{% if last %} {{ (last | when) ~ " " if last != first }}{{ end.strftime("%H:%M") if end else "当天结束" if last == first }}{% endif %}
notes:
  swapped: 起止日期写反了，已对调。
  so_far: 本期尚未结束，因此按相同天数对比。
  tied: 用来筛选的排名在并列处截断。
columns:
  kind: 任务类型
  storage: 存储条件
  change_qty: 变动
  after_qty: 变动后
  ordered_qty: 订购
  picked_qty: 已拣
  shipped_qty: 已发
  planned_qty: 计划
  received_qty: 已收
  done_qty: 已完成
  book_qty: 账面
  counted_qty: 实盘
words:
  kind: {putaway: 上架, picking: 拣货}
  lacking: {weight_kg: 重量, volume_m3: 体积, unit_cost: 单位成本}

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
  needs_variant: 要用 {{ typed }}，须同时给出 compare、share 或 part。
  list_only: 明细列表没有占比和对比。请改用 measures，不用 rows。
  not_of_each: "{{ subject }} 不是 {{ rows }} 单行的数字。请去掉 rows，改按维度拆分。"
  share_and_part: share（各组占总数的比例）和 part（某部分占各组的比例）只能给一个。
  no_share: "{{ subject }} 是比率、平均值或极值，没有占比。orders、units_shipped 这类数量才有。"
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
