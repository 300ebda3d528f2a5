whole: "{{ sentences | join }}"
figures: |
  {% if part %}{{ part | join("，") }}：{% endif %}{{ figures | join("；") }}{% if about %}（{{ about | join("；") }}）{% endif %}。
  {% if splits and not groups %}没有{{ bounds | join("且") ~ " 的" if bounds }}{{ splits | join("和") }}。
  {% elif splits %}
  按{{ splits | join("和") }}{% if order %}，{{ "最低" if order.direction == "asc" else "最高" }}的是{% endif %}
  {% if bounds %}，{{ bounds | join("且") }} 的有 {{ total | n }} 个{% endif %}{% if not order and groups | length < total %}，共 {{ total | n }} 组，前 {{ groups | length }} 组{% endif %}：
  {% for members, clauses in groups %}{{ members | join("，") }}：{{ clauses | join("，") }}{{ "。" if loop.last else "；" }}
  {% endfor %}
  {{ "最后一名有并列，已全部列出。" if tied }}
  {% endif %}
clause: |
  {% if counted %}{{ counted }}{% elif value is none %}{{ name or "" }}未知
  {%- else %}{{ name ~ " " if name }}{{ value | n }}{{ " " ~ unit if unit }}{% endif %}
  {%- if whole is not none %}，总数 {{ whole | n }}{% endif %}
  {%- if share is not none %}，占 {{ share | n }}%{% endif %}
  {%- if compared %}，对比期{{ "无数据" if previous is none else " " ~ previous | n }}
  {%- if change %}，{{ "增加" if change > 0 else "减少" }} {{ change | abs | n }}{% if change_percent is not none %}（{{ change_percent | abs | n }}%）{% endif %}{% endif %}{% endif %}
  {%- for step, mean in (("日", per_day), ("周", per_week), ("月", per_month)) if mean is not none %}，{{ step }}均 {{ mean | n }}{% endfor %}
rows: |
  {{ "至少有" if partial }}{{ counted }}{% if about %}（{{ about | join("；") }}）{% endif %}。
  {% if order and listed %}{{ ordered_by }}{{ (("最大", "最小"), ("最近", "最早"))[is_by_date][order.direction == "asc"] }}的 {{ listed }} 条{{ "：" if rows else "见表。" }}{% endif %}
  {% for row in rows %}
  {% for name, value in row %}{{ name }}：{{ value }}{{ "，" if not loop.last }}{% else %}没有值{% endfor %}{{ "。" if loop.last else "；" }}
  {% endfor %}
  {% if listed < total and not order %}仅列出前 {{ listed | n }} 条。{% endif %}
  {% if partial %}结果不完整：数据超过单次读取的上限。{% endif %}
counted: "{{ noun or '记录' }} {{ count | n }} 条"
filter: |
  {{ name }}{{ {"is": "：", "is_not": "不是 ", "above": "大于 ", "at_least": "不小于 ", "below": "小于 ", "at_most": "不大于 "}[op] }}{{ values[:5] | join(comma) }}{{ "等" if values[5:] }}
bound: '{{ {"is": "等于", "is_not": "不等于", "above": "大于", "at_least": "不小于", "below": "小于", "at_most": "不大于"}[op] }} {{ value }}'
period: "{{ field ~ '：' if field }}{{ days }}{% if start or end %}，{{ start or '00:00' }} 至 {{ end or '24:00' }}{% endif %}"
against: 对比 {{ days }}
unmatched: |
  {% if join.unmatched %}{{ of }}中，有 {{ join.unmatched | n }} 条按{{ field }}在仓库数据里找不到对应记录{{ "，无法判断是否符合条件" if join.is_filter }}。
  {% elif join.rows %}每条记录都按{{ field }}在仓库数据里找到了对应记录。{% endif %}
origin: |
  数据来自 {{ source }}，时间 {{ as_of | when }}{% for table, at in joined %}；关联仓库的{{ table }}，时间 {{ at | when }}{% endfor %}。
title: "{% if splits %}各{{ splits | join('、') }}的{% endif %}{{ name }}"
code_heading: "{{ name }}编码"
with_unit: "{{ name }}（{{ unit }}）"
amount: "{{ value | n }}{{ ' ' ~ unit if unit }}"
named: "{{ name ~ '（' ~ code ~ '）' if name and name != code else code }}"
truth: "{{ '是' if holds else '否' }}"
blank: 无
step: "{{ {'day': '日期', 'date': '日期', 'week': '周', 'month': '月', 'quarter': '季度', 'year': '年'}.get(name, name) }}"
functions:
  count: "{{ name or '记录' }}数"
  sum: "{{ name }}合计"
  avg: 平均{{ name }}
  min: 最低{{ name }}
  max: 最高{{ name }}
  distinct: "{{ name }}个数"
variants:
  whole: 总数
  share: 占比（%）
  previous: 对比期
  change: 变化
  change_percent: 变化（%）
  per_day: 日均
  per_week: 周均
  per_month: 月均
refusals:
  partial: "{{ source }} 的数据超过单次读取的上限，无法给出合计或排名。管理员可以调高它的 `max_pages`。"
  too_many: "{{ source }} 一次给不出这么多分组，请缩短时间范围。"
  no_date: "{{ source }} 没有适用于这个时间范围的日期或时间。"
  period: 时间范围需要有开始日期，且不能晚于结束日期。
  combination: "{{ source }} 不支持这样组合提问，请一次只问一个数字或一张清单。"
  one_value: "{{ source }} 一次只能查一个{{ field }}。"
  no_tracking: 仓库里没有 {{ orders | join(comma) }} 的快递单号，无法向 {{ source }} 查询。
  no_row: "{{ source }} 中没有这条记录（{{ about }}）。"

links:
  product: 商品
  category: 品类
  order: 订单
  inbound_order: 入库单
  tracking_number: 运单号
  partner: 往来单位
  customer: 客户
  supplier: 供应商
  owner: 货主
  warehouse: 仓库
rates: 率|单价|价格|评分|得分|满意度|温度|湿度|时薪|平均
