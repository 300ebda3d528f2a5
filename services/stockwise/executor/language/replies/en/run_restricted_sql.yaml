rows: |
  {% macro cell(value) %}{{ "empty" if value is none else value | string | lower if value is boolean else value | n if value is number else value if value is string else value | when }}{% endmacro %}
  The query on {{ table }} gives {{ total_rows | n }} row{{ "s" if total_rows != 1 }}
  {%- if 0 < total_rows <= 10 and total_rows * headings | length <= 30 %}:
  {% for row in rows %}{% for name in headings %}{{ name }} {{ cell(row[name]) }}{{ comma if not loop.last }}{% endfor %}{{ "; " if not loop.last }}{% endfor %}{% endif %}.
refusals:
  unreadable: That is not a SELECT that can be read. Check its syntax.
  one_select: Only a single SELECT can be run, with no UNION.
  one_table: The SELECT must read from one table, by its name.
  columns: Select between 1 and {{ most }} columns.
  no_table: 'The table "{{ part }}" cannot be read. These can: {{ allowed | join(comma) }}.'
  no_column: 'The table has no column {{ part }}. It has: {{ allowed | join(comma) }}.'
  not_allowed: "This is not allowed in a restricted query: {{ part }}"
  not_a_number: Arithmetic needs numbers, and {{ part }} is not one.
  not_a_date: '"{{ part }}" is not a date. Write one as 2026-05-04 or 2026-05-04 09:30.'
  rejected: The database turned the query down. Check that compared values are of one type, and that every column is grouped or aggregated.
titles:
  rows: Result from {{ table }}
