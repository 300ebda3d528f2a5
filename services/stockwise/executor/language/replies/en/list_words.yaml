listed: |
  {% if not rows %}no words have been taught.
  {% else %}{{ total_rows | n }} {{ "word has" if total_rows == 1 else "words have" }} been taught:
  {% for row in rows[:10] %}"{{ row.word }}" is {{ row.means }}{{ "; " if not loop.last }}{% endfor %}{{ "; and more" if total_rows > rows[:10] | length }}.{% endif %}
gone: "{{ label(meant) }}, which the data no longer has"
titles:
  words: Taught words
columns:
  word: Word
  kind: Kind
  code: Code
  means: Means
