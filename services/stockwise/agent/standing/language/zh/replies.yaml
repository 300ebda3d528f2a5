not_kept: 还没有设置提醒。
not_scheduled: 还没有设置定时发送。
nothing_before: 请先提问，再说“盯着这个”。也可以一句话说完，比如“有订单逾期就通知我”。
no_write: 只有查询可以设为提醒。改动每次都要有人提出并批准。
no_lookup: 这不是我能查询的内容，没法设为提醒。
too_many: 一次问得太多了，请一条一条地设。
impossible_schedule: 可以每小时或每几小时、每天、每周某几天、每月 1 到 28 日中的一天或最后一天发送。想更快知道，可以说“……的时候通知我”。
impossible_time: 没有这个时间。
title: "{{ parts | join(' · ') }}"
text: "{{ before }}（{{ text }}）"
period: |
  {% if first and first.unit != "day" %}{{ {"week": ["本周", "上周"], "month": ["本月", "上月"], "quarter": ["本季度", "上季度"], "year": ["今年", "去年"]}[first.unit][-first.shift] }}{{ "至今" if last.unit == "day" }}
  {% elif not first %}截至今天{% elif first.shift == last.shift %}{{ "昨天" if first.shift else "今天" }}
  {% else %}最近 {{ 1 - first.shift }} 天{% endif %}
