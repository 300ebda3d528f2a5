not_found: |
  没有找到{{ word("kind", kind) }}“{{ typed }}”。
  {% if matches %}您要找的是{{ matches[:-1] | join(comma) }}{{ "或" if matches[1:] }}{{ matches[-1] }}吗？{% endif %}
ambiguous: |
  “{{ typed }}”对应 {{ total }} 项：{{ matches | join(comma) }}{{ "等" if total > matches | length }}。
  您问的是哪一个？
which_warehouse: |
  请问是哪个仓库{% if matches %}：{{ matches | join("，还是") }}{% endif %}？
bad_arguments: |
  {% for fault in faults %}
  {% if fault.type == "missing" %}缺少参数 {{ fault.argument }}。
  {% elif fault.type == "extra_forbidden" %}该工具没有参数 {{ fault.argument }}。
  {% else %}参数 {{ fault.argument.split(".")[0] }} 无效：{{ fault.why }}。{% endif %}
  {% endfor %}
no_tool: 没有名为“{{ typed }}”的工具。
role: 您的角色（{{ word("role", role) }}）没有这项权限。
other_warehouse: 您没有仓库“{{ typed }}”的权限。
no_warehouse: 您的账号还没有任何仓库的权限，请联系管理员。
no_owners: 本系统没有记录货物归属，无法只显示您的货物。
no_table: 本系统没有记录{{ word("table", table) }}。
no_column: 本系统没有记录{{ word("table", table) }}的“{{ heading(column) }}”。
read_only: 本系统没有记录这类操作。Stockwise 对该仓库只读，请到原系统中办理。
unavailable: 暂时连不上仓库数据库，没有查到任何数据。请稍后再试。
timed_out: 查询超时，已中止，没有结果。请重试，或缩小查询范围。
failed: 查询在 Stockwise 内部出错，没有结果。原因已写入日志。
