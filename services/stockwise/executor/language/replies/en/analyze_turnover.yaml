turnover: |
  {% if turnover is none %}there is no turnover to give, as average stock was not above zero: {{ qty(shipped) }} shipped, {{ on_hand | n }} on hand.
  {% else %}turnover is {{ turnover | n(2) }}{{ " together" if rows }}: {{ qty(shipped) }} shipped in {{ days }} days, over the mean of opening stock ({{ opening | n }}) and closing stock ({{ on_hand | n }}).
  {% if average is not none %}That is {{ "level with" if turnover == average else "faster than" if turnover > average else "slower than" }} the average of {{ average | n(2) }} for all goods.{% endif %}
  {% if days_of_supply is none %}With nothing shipped, there is no pace to give days of supply by.
  {% elif on_hand > 0 %}At this pace the stock on hand lasts {{ days_of_supply | n }} days.{% endif %}{% endif %}
  {% for row in rows[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}: {% if row.turnover is none %}no stock to turn{% else %}{{ row.turnover | n(2) }}
  {%- if row.days_of_supply is not none %}, with {{ row.days_of_supply | n }} days of supply{% endif %}{% endif %}.
  {% endfor %}
ranking: |
  {% if not rows %}no product had stock, so there is no ranking.
  {% else %}the {{ sort }} turnover:
  {% for row in rows[:3] %}{{ product_named(row.sku_code, row.get("owner_code")) }} at {{ row.turnover | n(2) }}{{ "." if loop.last else ";" }}
  {% endfor %}
  {% for row in rows[3:10] %}{{ "Then " if loop.first }}{{ row.sku_code }} ({{ row.turnover | n(2) }}){{ "." if loop.last else "," }}
  {% endfor %}
  {% if average is not none %}The average for all goods is {{ average | n(2) }}.{% endif %}
  Turnover is the units shipped in {{ days }} days over the mean of opening and closing stock.{% endif %}
titles:
  products: Turnover by product
  fastest: Fastest turnover
  slowest: Slowest turnover
columns:
  turnover: Turnover
  days_of_supply: Days of supply
  shipped: Shipped
  opening: Opening stock
