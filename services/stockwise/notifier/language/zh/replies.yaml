when:
  rows: 出现新的符合项或解除时
  line: |
    {{ {"above": "高于", "at_least": "达到", "below": "低于", "at_most": "降到"}[line.op] }} {{ line.value | n }} 时，以及解除时
  changes: 有变化时
  report: |
    {% if schedule.weekdays == [0, 1, 2, 3, 4] %}每周一至周五{% elif schedule.weekdays %}每{% for day in schedule.weekdays %}周{{ "一二三四五六日"[day] }}{{ comma if not loop.last }}{% endfor %}{% endif -%}
    {% if schedule.hours %}每{{ " " ~ schedule.hours ~ " " if schedule.hours > 1 }}小时
    {%- else %}{% if schedule.day %}每月{{ "最后一天" if schedule.day < 0 else " " ~ schedule.day ~ " 日" }}{% elif not schedule.weekdays %}每天{% endif %} {{ schedule.at.strftime("%H:%M") }}{% endif %}（{{ zone }} 时间）
kept:
  what: |
    {{ "你已经有这条提醒了，编号" if begun.was_kept else "已设为提醒" }} {{ made.number }}：{{ made.title }}。
    {% if made.next_at %}{{ when }}发送，下一次是 {{ made.next_at | when }}。{% else %}{{ when }}，我会通知你。{% endif %}
  where: |
    通知会发到页面上你的收件箱{% for name in theirs.own_destinations + made.groups %}{{ "和" if loop.last else comma }}“{{ name }}”{% endfor %}。
    {% if made.groups %}群里所有人都会看到按你的权限查出的内容：{{ {"admin": "管理员", "supervisor": "主管"}.get(who.role, who.role) }}，
    {{ who.warehouses | join(comma) if who.warehouses and who.role != "admin" else "所有仓库" }}{{ "，货主 " ~ who.owner if who.owner }}。{% endif %}
    {% if theirs.quiet_hours and not made.next_at %}{{ theirs.quiet_hours.start.strftime("%H:%M") }} 到 {{ theirs.quiet_hours.end.strftime("%H:%M") }} 免打扰，结束后汇总发送。{% endif %}
    不需要了就说“取消提醒 {{ made.number }}”。
  now: "{{ '现在已经过线了。' if begun.is_crossed else '目前：' }}"
too_many: 你已有 {{ limit }} 条提醒，达到了上限。请先取消一条。
no_mail: Stockwise 还没有你的邮箱。管理员可以在“管理”的“接收方”里添加。
malformed: 内容太多，一条提醒放不下。
no_such: 你没有这条提醒。
none: 你还没有设置提醒。
group_words: [群里, 群, 频道]
group:
  needs_supervisor: 发到群里需要主管权限。
  unknown: |
    我不确定“{{ typed }}”是哪个接收方。
    {{ "现有：" ~ names[:20] | join(comma) ~ "。" if names else "需要管理员先在“管理”的“接收方”里添加。" }}
list:
  said: |
    {% set count = theirs.standing_questions | length %}
    {% if count %}你有 {{ count }} 条提醒{{ "，最多可设 " ~ theirs.limit ~ " 条" if theirs.limit }}。
    可以说“暂停”“恢复”或“取消提醒 {{ theirs.standing_questions[0].number }}”。
    {% else %}你还没有设置提醒。可以这样说：“有订单逾期就通知我”。{% endif %}
    {% if theirs.quiet_hours %}免打扰时间是 {{ theirs.quiet_hours.start.strftime("%H:%M") }} 到 {{ theirs.quiet_hours.end.strftime("%H:%M") }}。{% endif %}
  title: 我的提醒
  columns: {number: 编号, title: 内容, when: 何时通知, state: 状态, groups: 同时发到}
  states: {active: 生效中, paused: 已暂停, failing: 无法检查, stale: 数据未更新}
changed: |
  已{{ {"pause": "暂停", "resume": "恢复", "end": "取消"}[action] }}{% if questions[3:] %} {{ questions | length }} 条提醒
  {% else %}{% for one in questions %}提醒 {{ one.number }}（{{ one.title }}）{{ comma if not loop.last }}{% endfor %}{% endif %}。
which: "{{ '有好几条提醒都符合' if fits else '没有找到符合的提醒' }}，还没有做任何改动。要{{ {'pause': '暂停', 'resume': '恢复', 'end': '取消'}[action] }}哪一条？"
choice:
  label: "{{ one.number }}. {{ one.title }}"
  reply: "{{ {'pause': '暂停', 'resume': '恢复', 'end': '取消'}[action] }}提醒 {{ one.number }}"
quiet:
  set: |
    {% if hours %}免打扰时间已设为 {{ hours.start.strftime("%H:%M") }} 到 {{ hours.end.strftime("%H:%M") }}，以仓库时间为准。
    其间的通知会在结束后汇总成一条发给你，定时报表仍按时发送。
    {% else %}已关闭免打扰。{% endif %}
  no_length: 免打扰需要不同的开始和结束时间，且不带时区。
destination:
  named: "“{{ name }}”已添加。{{ user ~ ' 的所有通知都会发到这里。' if user else '主管可以把提醒发到这里。' }}"
  removed: “{{ name }}”已删除。
  sent: 测试消息已发到“{{ name }}”。
  not_sent: "测试消息没能发到“{{ name }}”。{{ error }}"
  unknown: 没有名为“{{ name }}”的接收方。
  taken: “{{ name }}”已属于另一个人或群。请先删除它，或换个名字。
  too_many: 已有 {{ limit | n }} 个接收方，达到了上限。
  bad_url: Webhook 地址必须是以 https:// 开头的网址。
  bad_mail: 这不是一个邮箱地址。
  no_smtp: 发邮件需要邮件服务器。请设置 STOCKWISE_SMTP_URL 后重启 Stockwise。
  unsigned: 只有钉钉和飞书需要签名密钥。
