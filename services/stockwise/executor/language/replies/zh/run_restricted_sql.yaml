rows: |
  {% macro cell(value) %}{{ "空" if value is none else value | string | lower if value is boolean else value | n if value is number else value if value is string else value | when }}{% endmacro %}
  查询 {{ table }} 得到 {{ total_rows | n }} 行
  {% if 0 < total_rows <= 10 and total_rows * headings | length <= 30 %}：
  {% for row in rows %}{% for name in headings %}{{ name }} 为 {{ cell(row[name]) }}{{ "，" if not loop.last }}{% endfor %}{{ "；" if not loop.last }}{% endfor %}{% endif %}。
refusals:
  unreadable: 无法解析这条 SELECT，请检查语法。
  one_select: 只能执行一条 SELECT，且不能使用 UNION。
  one_table: SELECT 必须按表名读取一张表。
  columns: 查询的列数须在 1 到 {{ most }} 之间。
  no_table: 不能查询表“{{ part }}”。可查询：{{ allowed | join(comma) }}。
  no_column: 表中没有 {{ part }} 这一列。可用的列：{{ allowed | join(comma) }}。
  not_allowed: 受限查询不允许使用：{{ part }}
  not_a_number: 只有数字能参与运算，{{ part }} 不是数字。
  not_a_date: “{{ part }}”不是日期，请写成 2026-05-04 或 2026-05-04 09:30。
  rejected: 数据库拒绝了这条查询。请检查比较的值类型是否一致，以及每一列是否都已分组或聚合。
titles:
  rows: "{{ table }} 查询结果"
