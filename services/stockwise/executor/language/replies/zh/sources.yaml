found: |
  {{ source }}{% if asked %}（{% for name, value in asked %}{{ name }} {{ value }}{{ "，" if not loop.last }}{% endfor %}）{% endif %}：
  {% if not total and not partial %}没有符合条件的记录。
  {% elif grouped or not aggregated %}{{ "至少" if partial else "共" }} {{ total | n }} {{ "组" if grouped else "条" }}。{% endif %}
  {% for field, figure in figures %}
  {{ field }}：合计 {{ figure["sum"] | n }}，最小 {{ figure["min"] | n }}，最大 {{ figure["max"] | n }}。
  {% endfor %}
  {% if said and said | length < total %}前 {{ said | length }} 条：{% endif %}
  {% for row in said %}
  {% for field, value in row %}{{ field }}：{{ value }}{{ "，" if not loop.last }}{% else %}没有值{% endfor %}{{ "。" if loop.last else "；" }}
  {% endfor %}
  {% if listed < total %}仅列出 {{ total | n }} 条中的前 {{ listed | n }} 条。{% endif %}
  {% if partial %}结果不完整：数据超过单次读取的上限，以上数字只包含已读取的部分。{% endif %}
  {% if clipped %}部分过长的内容或过多的字段已截断。{% endif %}
fields: |
  {% if fields %}{{ source }} 的字段：{{ fields | join(comma) }}。
  {% else %}{{ source }} 没有返回记录，无法得知它的字段。{% endif %}
as_of: "数据时间 {{ as_of | when }} {{ zone }}{% if age_s is not none %}（{{ age_s | n }} 秒前的缓存）{% endif %}。"
whole: "{{ message }}{{ ending }}"
functions:
  count: "{{ field ~ ' ' if field }}条数"
  sum: "{{ field }} 合计"
  avg: "{{ field }} 平均值"
  min: "{{ field }} 最小值"
  max: "{{ field }} 最大值"

not_found: "{{ source }} 中没有这条记录。"
rejected: "{{ source }} 不接受这些参数。"
unreachable: "暂时连不上 {{ source }}，无法得知结果。"
failed: "{{ source }} 出错了，暂时无法得知结果。"
timed_out: "{{ source }} 没有及时响应，暂时无法得知结果。"
down: "{{ source }} 已停止响应，无法得知结果。系统正在检测，恢复后会自动启用。"
busy: "{{ source }} 的排队请求太多，请稍后再试。"
unreadable: "{{ source }} 返回的内容无法读取，无法得知结果。"
too_large: "{{ source }} 返回的数据超过上限，请缩小范围再问。"
misconfigured: "{{ source }} 的配置有误，请管理员检查。"
registry_down: 暂时无法读取数据源列表。

no_field: "{{ source }} 没有字段“{{ typed }}”。现有字段：{{ fields | join(comma) }}。"
masked: 您的角色不能查看 {{ field }}，因此也不能按它筛选、分组或汇总。
out_of_scope: 您无权查看这个 {{ argument }}。
which: "请问是哪个 {{ argument }}：{{ allowed | join(' 还是 ') }}？"
bad_arguments: |
  {% for fault in faults %}
  {% if fault.type == "extra_forbidden" %}该数据源没有参数 {{ fault.argument }}。
  {% else %}参数 {{ fault.argument.split(".")[0] }} 不符合规则 {{ fault.rule }}。{% endif %}
  {% endfor %}
arguments:
  missing: 缺少参数 {{ argument }}。
  unfit: 参数 {{ argument }} 太长，或含有无法发送的内容。
  path: 参数 {{ argument }} 是地址的一部分，不能为空、全是点或含有斜杠。
  kind: 参数 {{ argument }} 的类型与数据源中的不符。
  alone: 参数 {{ argument }} 必须是对象，且不能与其他以 _ 开头的参数同用。
  twice: 参数 {{ argument }} 与查询中对它的筛选不一致。
  not_numeric: 字段 {{ argument }} 不是数字。
