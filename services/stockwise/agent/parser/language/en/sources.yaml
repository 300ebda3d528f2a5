# For reading a question to a registered source
words:
  # Any of these asks for a source's amount of money.
  money: [charge, fee, bill, billed, expense, expenditure, spend, spent, paid, how much money]
  currencies: [gbp, usd, eur, cny, rmb, jpy, aud, cad, inr, "£", "$", "€", "¥", pounds, dollars, euros]
  # It asks for an amount, and never for a number of rows.
  amount: [how much]
  per: [per]
  marks: [score, rating]
  # Any source's rows are counted in these.
  counters: [rows, entries]
  # Verbs that say only that a source's rows are there
  happening: [make, made, raise, log, file, open up, carry out, carried out, perform, performed, do, did, done, incur, incurred, run, ran,
    submit, submitted, happen, come in, came in, common, frequent, give, gave, given, find, found, pay out, paid out, put in, clock, clocked, issue, issued]
patterns:
  person: '(?:[a-z]{3}(?:er|or)|\bby|^name|person|staff|agent|employee)$'
  origin: '\b(?:from|origin)\b'
  destination: '\b(?:to|dest|destination)\b'
  # A sentence of a description that begins so says what the source is not for.
  disclaimer: "^(?:not|never|does not|do not|don't|doesn't|excludes|use)\\b"
replies:
  missing: |
    The source {{ source }} can answer that. Please give its
    {% for name, values in missing %}
    {{ name }}{% if values %} ({{ values | join(" or ") }}){% endif %}{{ "." if loop.last else "," }}
    {% endfor %}
  which: More than one system can answer that. Which do you mean?
  line: "{{ line }} ({{ source or 'the warehouse' }})"
  near: |
    {{ source }} covers that subject, but
    {% if words %}I could not use "{{ words | join('" and "') }}"{% else %}I could not put this question to it{% endif %}, so I have not answered.
    {% if fields %}It has {{ fields | join(comma) }}.{% endif %}
    {% if example %}It answers questions such as "{{ example }}"{% endif %}
  row: rows
  count: "{{ name }} count"
  sum: "total {{ name }}"
  avg: "average {{ name }}"
  min: "lowest {{ name }}"
  max: "highest {{ name }}"
  distinct: "{{ name }} count"
