new: |
  新增 {{ count | n }} 项：{% for one in names %}{{ one.code }}{{ "（" ~ one.rest ~ "）" if one.rest }}{{ comma if not loop.last }}{% endfor %}{{ " 等" if count > names | length }}。
gone: |
  已解除 {{ count | n }} 项：{% for one in names %}{{ one.code }}{{ "（" ~ one.rest ~ "）" if one.rest }}{{ comma if not loop.last }}{% endfor %}{{ " 等" if count > names | length }}。
in_all: "{{ '现在共 ' ~ count | n ~ ' 项' if count else '现在一项也没有了' }}{% if as_of %}，数据截至 {{ as_of | when }}{% endif %}。"
now: "目前：{{ messages | join }}"
line: |
  {{ "现已" if is_crossed else "已解除，不再" }}{{ {"above": "高于", "at_least": "达到", "below": "低于", "at_most": "小于等于"}[line.op] }} {{ line.value | n }}。{{ message }}
changed: "有变化。{{ message }}"
failed: |
  {{ "这次没能生成。" if is_report else "目前无法检查这一项，没有通知不代表一切正常。" }}
  {{ why }}
  {% if is_outage %}{{ "恢复后我会马上补发。" if is_report else "你的其他提醒可能也受影响。我会继续尝试，恢复后告诉你。" }}
  {% else %}{{ "下次到点我会再试。" if is_report else "恢复后我会告诉你。" }}{% endif %}
stale: "这一项所用的数据没有更新，没有通知不代表一切正常。{{ why }}"
recovered: 已恢复检查，数据也是新的。自上次通知以来没有变化。
unreachable: Stockwise 连不上仓库数据。
titles: {new: 新增, gone: 已解除, details: 说明}
digest:
  title: "免打扰期间的 {{ count }} 条通知"
  entry: "{{ at.strftime('%H:%M') }} {{ title }}"
