tasks: |
  {% if filters.operator %}你（{{ filters.operator }}）名下{% endif %}
  {% if filters.hours == stuck_hours %}卡住（超过 {{ stuck_hours }} 小时未完成）
  {% elif filters.hours is not none %}超过 {{ filters.hours | n }} 小时未完成{% elif not filters.status %}未完成{% endif %}
  {% if filters.status %}{{ "且" if filters.hours is not none }}{{ "尚未开始" if filters.status == "pending" else "正在进行" }}{% endif %}
  {{ "且无人认领" if filters.unassigned }}的{{ word("kind", kinds[0]) if kinds | length == 1 }}任务共 {{ tasks | n }} 个
  {% if tasks and kinds | length > 1 %}：上架 {{ putaway | n }} 个，拣货 {{ picking | n }} 个{% endif %}。
  {% if tasks %}
  {% if not filters.status %}进行中 {{ in_progress | n }} 个，未开始 {{ (tasks - in_progress) | n }} 个
  {% if unassigned and not filters.unassigned %}，{{ unassigned | n }} 个无人认领{% endif %}。{% endif %}
  {% if units_left is not none %}还剩 {{ qty(units_left) }}待作业。{% endif %}
  {% if stuck and filters.hours is none %}{{ stuck | n }} 个已卡住（超过 {{ stuck_hours }} 小时未完成）。{% endif %}
  {% if view == "by_operator" %}按操作员：{% for row in rows[:10] %}{{ row.operator or "未分配" }} 有 {{ row.tasks | n }} 个{{ "，" if not loop.last }}{% endfor %}。
  {% elif rows[0].age_hours is not none %}{{ "最久的是" if tasks > 1 else "任务号" }} {{ rows[0].task_no }}，已等 {{ rows[0].age_hours | n }} 小时。{% endif %}
  {% endif %}
  {% for table in not_recorded %}本系统未记录{{ word("table", table) }}。{% endfor %}
not_an_operator: 你的用户名“{{ user }}”名下没有作业记录。请用任务上登记的名字来问。
titles:
  list: 未完成的任务
  by_operator: 各操作员未完成的任务
columns:
  kind: 类型
  planned_qty: 计划
  done_qty: 已完成
  age_hours: 已等（小时）
  tasks: 任务数
  putaway: 上架
  picking: 拣货
  in_progress: 进行中
  stuck: 卡住
words:
  kind: {putaway: 上架, picking: 拣货}
