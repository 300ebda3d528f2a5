placed: |
  {{ subject ~ ("：" if is_row else "") if subject }}{{ " " if subject and not is_row and subject[-1].isascii() }}{{ said }}{% if about %}（{{ about | join("，") }}）{% endif %}
fact: "{{ said }}。"
cell: "{{ name }} {{ value or '未记录' }}"
row: "{{ cells | join('，') }}"
rows: 行数
comparison: |
  {% set sign = "%" if unit == "percent" else "" %}
  {% set size = (gap | abs | n) ~ (" 个百分点" if sign else "") ~ ("（" ~ relative | n(1) ~ "%）" if relative else "") %}
  {% set way = ("多" if gap > 0 else "少") if unit in ("units", "count") else ("高" if gap > 0 else "低") %}
  {% if holds is not none %}{{ {"at_least": ["没有达到", "达到了"], "above": ["没有超过", "超过了"], "at_most": ["超过了", "没有超过"], "below": ["并不更低", "是更低"], "equal": ["不一样", "一样"]}[op][holds] }}。{% endif %}
  {{ a }}，
  {% if b %}{{ b }}，{{ "两者相同" if not gap else "前者" ~ way ~ " " ~ size }}。
  {% elif not gap %}正好是 {{ number | n }}{{ sign }}。
  {% else %}比 {{ number | n }}{{ sign }} {{ way }} {{ size }}。{% endif %}
sum: "{{ a }}，加上{{ b or ' ' ~ number | n }}，合计 {{ value | n }}。"
ratio: "{{ a }}，除以{{ b or ' ' ~ number | n }}，得 {{ value | n(2) }}。"
percent: "{{ a }}，是{{ b or ' ' ~ number | n }} 的 {{ value | n(1) }}%。"
about: 范围：{{ about | join("，") }}。
as_of: 数据截至 {{ moment | when }}。

numbers: {百: 100, 千: 1000, 万: 10000, 亿: 100000000}
