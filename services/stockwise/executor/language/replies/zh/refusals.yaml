not_found: |
  没有找到{{ word("kind", kind) }}“{{ typed }}”。
  {% if matches %}您要找的是{{ matches[:-1] | join(comma) }}{{ "或" if matches[1:] }}{{ matches[-1] }}吗？{% endif %}
ambiguous: |
  “{{ typed }}”对应 {{ total }} 项：{{ matches | join(comma) }}{{ "等" if total > matches | length }}。
  您问的是哪一个？
shared_place: |
  {{ total }} 个仓库各有一个{{ word("kind", kind) }}“{{ typed }}”。
  您问的是{{ matches | join("，还是") }}{{ "，还是其他仓库的" if total > matches | length }}？
which_warehouse: |
  请问是哪个仓库{% if matches %}：{{ matches | join("，还是") }}{% endif %}？
bad_arguments: |
  {% for fault in faults %}
  {% set name = fault.argument.rstrip(".0123456789") if fault.type in ("too_long", "literal_error") else fault.argument.split(".")[0] %}
  {% if fault.type == "missing" %}缺少参数 {{ fault.argument }}。
  {% elif fault.type == "extra_forbidden" %}该工具没有参数 {{ fault.argument }}。
  {% elif fault.type == "literal_error" %}参数 {{ name }} 只能是 {{ fault.allowed | join(comma) }} 之一。
  {% elif fault.type == "greater_than" %}参数 {{ name }} 必须大于 {{ fault.bound }}。
  {% elif fault.type == "greater_than_equal" %}参数 {{ name }} 不能小于 {{ fault.bound }}。
  {% elif fault.type == "less_than_equal" %}参数 {{ name }} 不能大于 {{ fault.bound }}。
  {% elif fault.type == "too_long" %}参数 {{ name }} 最多列出 {{ fault.bound }} 项。
  {% elif fault.type == "string_too_short" %}参数 {{ name }} 不能为空。
  {% elif fault.type == "string_too_long" %}参数 {{ name }} 最多 {{ fault.bound }} 个字符。
  {% elif fault.type == "string_pattern_mismatch" and fault.argument.endswith(("time_from", "time_to")) %}参数 {{ fault.argument }} 必须是 HH:MM 形式的时间，如 09:30。
  {% elif fault.type == "string_pattern_mismatch" %}参数 {{ name }} 含有不允许的字符。
  {% elif fault.type == "decimal_max_places" %}参数 {{ name }} 最多 {{ fault.bound }} 位小数。
  {% elif fault.type in ("decimal_max_digits", "decimal_whole_digits") %}参数 {{ name }} 位数太多。
  {% elif fault.type.startswith(("decimal_", "float_", "finite_")) %}参数 {{ name }} 必须是数字。
  {% elif fault.type.startswith("int_") %}参数 {{ name }} 必须是整数。
  {% elif fault.type.startswith("date_") %}参数 {{ name }} 必须是有效日期，格式为 YYYY-MM-DD。
  {% elif fault.type == "bool_type" %}参数 {{ name }} 必须是 true 或 false。
  {% elif fault.type == "string_type" %}参数 {{ name }} 必须是文本。
  {% elif fault.type == "list_type" %}参数 {{ name }} 必须是文本或文本列表。
  {% else %}参数 {{ name }} 无效：{{ fault.why }}。{% endif %}
  {% endfor %}
no_tool: 没有名为“{{ typed }}”的工具。
role: 您的角色（{{ word("role", role) }}）没有这项权限。
hidden_column: 您的角色（{{ word("role", role) }}）不能查看“{{ heading(column) }}”。
other_warehouse: 您没有仓库“{{ typed }}”的权限。
no_warehouse: 您的账号还没有任何仓库的权限，请联系管理员。
unknown_warehouses: 您的账号指定的仓库（{{ codes | join(comma) }}）在本系统中不存在，请联系管理员更正。
unknown_owner: 您的账号指定的货主（{{ owner_code }}）在数据中不存在，请联系管理员更正。
no_owners: 本系统没有记录货物归属，无法只显示您的货物。
no_table: 本系统没有记录{{ word("table", table) }}。
no_column: 本系统没有记录{{ word("table", table) }}的“{{ heading(column) }}”。
read_only: 本系统没有记录这类操作。Stockwise 对该仓库只读，请到原系统中办理。
unavailable: 暂时连不上仓库数据库，没有查到任何数据。请稍后再试。
timed_out: 查询超时，已中止，没有结果。请重试，或缩小查询范围。
failed: 查询在 Stockwise 内部出错，没有结果。原因已写入日志。
too_many_to_watch: 这有 {{ total | n }} 行，而我最多能盯 {{ most | n }} 行。请缩小范围，比如只看一个仓库或最近几天。
