missing: |
  数据源 {{ source }} 可以回答这个问题。请提供：
  {% for name, meaning, values in missing %}
  {{ name }}{% if values %}（{{ values | join(comma) }}）{% elif meaning %}（{{ meaning }}）{% endif %}{{ "。" if loop.last else "，" }}
  {% endfor %}
which: 有几个数据源都符合：{{ sources | join(comma) }}。请问是哪一个？
