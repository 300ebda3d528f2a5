help:
  opening: 直接用自己的话问，也可以扫商品条码、库位或单号。我能算的包括：
  rows: "{{ rows }}：{{ names | join('、') }}。"
  closing: |
    这些都可以筛选、排名、与别的时段对比，或按{{ splits | join("、") }}拆分。我也能列出需要注意的事、查订单为什么没发、追溯批次、出货主月报，以及解释某个指标的含义。
    想让我主动告诉你，可以说“……的时候通知我”或“每周一早上8点发我……”。
examples: [哪些商品库存不足？, 30天内有哪些批次到期？, 哪些订单逾期了？]
meanings: |
  {% for name, meaning in meanings %}{{ name }}：{{ meaning }}
  {% endfor %}
own:
  greeting: 你好。可以问我库存、订单、到货、任务或盘点，也可以扫商品条码、库位或单号。
  thanks: 不客气。
  export: 先问出你要的列表。网页上每张表都有下载按钮，可以把全部行导出为 CSV 或 Excel。
  edit: 我没有做任何修改，这项操作请在仓库系统里完成。我能提交主管审批的是锁定或释放库存，以及发起盘点。
  watch: 还没有设置提醒。请把内容一起说出来，比如“有订单逾期就通知我”或“每周一早上8点发我上周的发货量”。
  forecast: 我不做预测和建议。我可以告诉你现有库存、在途数量和已经发出的数量。
  foreign: 仓库的记录里没有这项信息。我能查库存、批次、库位、订单、到货、任务和盘点。
  unclear: 我没听懂要查什么。可以问“你能查什么”。
wrong: |
  {{ "谢谢，已把上一个回答标记为有误。" if marked else "这次对话里还没有回答。" }}
  {{ "你问的是下面哪一个？" if has_others else "请换个说法告诉我你要查什么。" }}
forbidden: |
  你的角色（{{ {"customer": "货主", "operator": "操作员", "supervisor": "主管", "admin": "管理员"}[role] }}）没有这项权限，请联系主管。
did_you_mean: 我不确定你要问的是什么。是下面哪一个？
what_of: 你想查{{ name }}的库存、商品资料还是批次？
aspects:
  stock: {label: 库存, reply: "{{ name }} 的库存"}
  record: {label: 商品资料, reply: "{{ name }} 的商品资料"}
  batch: {label: 批次, reply: "{{ name }} 的批次"}
missing: |
  {{ "还没有执行。" if is_write }}
  {{ {"product": "哪个商品？请给出编码、名称或条码。", "order": "哪张单？", "batch": "哪个批次？请给出批号。",
      "zone": "哪个库区？", "location": "哪个库位？", "quantity": "数量是多少？"}.get(what, "请说明是哪一个。") }}
  {% if what == "order" %}{{ "可以从最早的几张未完成订单里选，或给出单号。" if has_choices else "请给出单号。" }}{% endif %}
declined:
  left_over: 问题里的“{{ words | join("”和“") }}”我处理不了，所以没有作答。这样查可以吗？
  unknown: 我不知道“{{ words | join("”和“") }}”指什么，所以没有作答。请换个说法，或给出编码。
  unclear: 我没听懂要查什么。请一次问一个问题，或问“你能查什么”。
  too_long: 这段话太长了，请一次问一个问题。
  impossible: 没有“{{ words[0] }}”这个日期。
  no_rows: 上一个回答里没有这一行，请直接说出名称或编号。
  too_many: 上一个列表太长，没法逐个查。请先缩小范围，或直接说出要查哪些。
pinned: "{{ ([line] + periods) | join(' · ') }}"

subjects:
  order_detail: 出库单详情
  delivery_detail: 入库单详情
  why_held: 为什么还没发货
  coverage: 库存够不够发到期的订单
  stock_reasons: 可用为什么少于在库
  trace: 批次的来源和去向
  best_location: 推荐上架库位
  count_progress: 盘点单及进度
  product_record: 商品资料
  product_list: 商品列表
  data_age: 数据的时间
  partner_record: 联系方式
  warehouse_record: 仓库资料
  zone_record: 库区资料
  location_record: 库位资料
  categories: 品类列表
  lock: 锁定库存
  release: 释放库存
  holds: 锁定单
  open_count: 发起盘点
  brief: 需要注意的事
  monthly_pack: 货主月报
  pin: 把上一个回答固定到简报
  unpin: 从简报中移除回答
  taught_words: 已记住的叫法
parts:
  line: "{% for labels in forms %}{{ labels | join(' · ') }}{{ '；' if not loop.last }}{% endfor %}"
  measure: "{% if per %}每{{ {'日期': '日', '月份': '月'}.get(per, per) }}平均{% endif %}{{ names | join('、') }}"
  split: 按{{ name }}
  filter: |
    {{ name }}{{ {"is": "：", "is_not": "：不含", "above": " 大于 ", "at_least": " 不小于 ", "below": " 小于 ", "at_most": " 不大于 "}[op] }}{{ values[:5] | join("、") }}{{ "等" if values[5:] }}
  among: "（{{ inner }}）{% if row %}{{ '第 ' ~ row ~ ' 行' if row > 0 else '最后一行' }}{% endif %}的{{ name }}"
  me: 你
  nobody: 无
  change: "{{ name }}的变化"
  period: |
    {% if first and first == last %}{{ first }}{% if start or end %} {{ start or "00:00" }} 至 {{ end or "24:00" }}{% endif %}
    {% else %}{% if first %}{{ first }}{{ " " ~ start if start }}{{ " 起" if not last }}{% endif %}{% if last %}{{ " 至" if first else "截至" }} {{ last }}{{ " " ~ end if end }}{% endif %}{% endif %}
    {{ {"due": "（按约定时间）", "done": "（按完成时间）", "placed": "（按创建时间）"}.get(dated, "") }}
  comparison: |
    对比{{ {"previous": "上一期", "week_before": "一周前", "month_before": "一个月前", "year_before": "去年同期"}.get(way) or (" " ~ (first if first == last else first ~ " 至 " ~ last)) }}
  share: "{{ parts | join('、') ~ ' 的占比' if parts else '含占比' }}"
  order: |
    {% set end = ("最早" if rising else "最近") if dated else "最低" if rising else "最高" %}
    {{ name or "" }}{{ end }}{{ "的 " ~ limit ~ " 个" if limit else "的在前" }}
