missing: |
  数据源 {{ source }} 可以回答这个问题。请提供：
  {% for name, meaning, values in missing %}
  {{ name }}{% if values %}（{{ values | join(comma) }}）{% elif meaning %}（{{ meaning }}）{% endif %}{{ "。" if loop.last else "，" }}
  {% endfor %}
which: 有几个数据源都符合：{{ sources | join(comma) }}。请问是哪一个？
near: 数据源 {{ source }} 有这方面的数据，但我无法按这个问法查询。可以这样问：“{{ example }}”
