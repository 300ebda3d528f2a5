missing: |
  The source {{ source }} can answer that. Please give its
  {% for name, meaning, values in missing %}
  {{ name }}{% if values %} ({{ values | join(" or ") }}){% elif meaning %} ({{ meaning }}){% endif %}{{ "." if loop.last else "," }}
  {% endfor %}
which: "Several sources fit that: {{ sources | join(comma) }}. Which one do you mean?"
near: 'The source {{ source }} covers that subject, but I cannot put this question to it. It answers questions such as "{{ example }}"'
