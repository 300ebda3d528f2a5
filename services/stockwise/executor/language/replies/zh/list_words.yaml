listed: |
  {% if not rows %}还没有记过任何叫法。
  {% else %}已记住 {{ total_rows | n }} 个叫法：
  {% for row in rows[:10] %}“{{ row.word }}”是{{ row.means }}{{ "；" if not loop.last }}{% endfor %}{{ "等" if total_rows > rows[:10] | length }}。{% endif %}
gone: "{{ label(meant) }}（数据里已经没有）"
titles:
  words: 已记住的叫法
columns:
  word: 叫法
  kind: 类别
  code: 编码
  means: 所指
