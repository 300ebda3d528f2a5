fill: |
  {% for row in rows[:5] %}{% if total_rows > 1 %}In {{ warehouse_named(row.warehouse_code) }},{% endif %}
  {% if row.fill is none %}it holds {{ qty(row.on_hand) }}. Its capacity is not recorded, so how full it is cannot be said.
  {% else %}it is {{ row.fill | n(1) }}% full: {{ qty(row.on_hand) }} on hand of a capacity of {{ row.capacity | n }}, with room for {{ row.room | n }} more.
  {% if quantity %}{{ qty(quantity) }} would {{ "not " if quantity > row.room }}fit.{% endif %}{% endif %}
  {% if row.on_hand < 0 %}Its stock is negative, which needs checking.{% elif not row.on_hand %}It is empty.{% endif %}
  {% if row.status | default("active") != "active" %}It is {{ word("status", row.status) }}, and not to be used.{% endif %}
  {% else %}that location is not of the type, status or zone asked for.
  {% endfor %}
status: |
  {{ total_rows | n }} {{ type ~ " " if type }}{{ "location is" if total_rows == 1 else "locations are" }} {{ word("status", status) }}
  {%- if rows %}, holding {{ qty(on_hand) }}:
  {% for row in rows[:5] %}{{ row.location_code }}{% if rows | map(attribute="warehouse_code") | unique | list | length > 1 %} in {{ warehouse_named(row.warehouse_code) }}{% endif %}{{ comma if not loop.last }}{% endfor %}{{ " and more" if total_rows > rows[:5] | length }}{% endif %}.
ranked: |
  {% if not rows %}no such location has a capacity to measure its fill by.
  {% else %}the {{ view }} {{ type ~ " " if type }}{{ "location" if rows | length == 1 else "locations" }}, by stock on hand over capacity:
  {% for row in rows[:5] %}{{ row.location_code }} in {{ warehouse_named(row.warehouse_code) }} at {{ row.fill | n(1) }}% ({{ row.on_hand | n }} of {{ row.capacity | n }}){{ "." if loop.last else "," }}
  {% endfor %}{% endif %}
empty: |
  {{ total_rows | n }} {{ type ~ " " if type }}{{ "location is" if total_rows == 1 else "locations are" }} empty
  ({{ word("status", status or "active") }}, with nothing on hand){% if quantity %} and can take {{ qty(quantity) }}{% endif %}
  {%- if rows %}: {% for row in rows[:5] %}{{ row.location_code }}{% if rows | map(attribute="warehouse_code") | unique | list | length > 1 %} in {{ warehouse_named(row.warehouse_code) }}{% endif %}{{ comma if not loop.last }}{% endfor %}{{ " and more" if total_rows > rows[:5] | length }}{% endif %}.
  {% if 0 < storage < total_rows %}Without receiving and shipping locations, that is {{ storage | n }}.{% endif %}
  {% if negative %}Note that stock is negative in {{ negative | n }} of them, which needs checking.{% endif %}
best: |
  {% if not rows %}no empty {{ type or "storage" }} location{% if quantity %} can take {{ qty(quantity) }} at once{% else %} is left{% endif %}.
  {% else %}{% set best = rows[0] %}the best place{% if quantity %} for {{ qty(quantity) }}{% endif %} is {{ best.location_code }} in {{ warehouse_named(best.warehouse_code) }}
  {%- if best.capacity is not none %}, with a capacity of {{ best.capacity | n }}: the {{ "smallest empty location that fits" if quantity else "largest empty location" }}{% else %}: an empty location{% endif %}
  {{- " in a zone that already keeps this product" if near }}.
  In all, {{ total_rows | n }} empty {{ type or "storage" }} {{ "location" if total_rows == 1 else "locations" }} would do.{% endif %}
utilisation: |
  {% if not locations %}there is no active {{ type or "rack, floor or aisle" }} location, so there is no utilisation to give.
  {% else %}utilisation is {{ utilisation | n(1) }}%: {{ occupied | n }} of {{ locations | n }} active {{ type or "rack, floor and aisle" }} locations
  {{ "is" if occupied == 1 else "are" }} occupied, and {{ empty | n }} empty.
  {% if warehouses | length > 1 %}{% for row in warehouses[:10] %}{{ warehouse_named(row.warehouse_code) }} is at {{ row.utilisation | n(1) }}%{{ "." if loop.last else "," }}
  {% endfor %}{% endif %}
  {% if highest and highest.zone_code and lowest.zone_code and highest.zone_code != lowest.zone_code and highest.utilisation != lowest.utilisation %}
  {% for row in (highest, lowest) %}{{ "The fullest zone is" if loop.first else "the emptiest" }} {{ row.zone_code }}{% if warehouses | length > 1 %} in {{ warehouse_named(row.warehouse_code) }}{% endif %}
  ({{ row.utilisation | n(1) }}%){{ "." if loop.last else "," }}
  {% endfor %}{% endif %}{% endif %}
only_stocked: This system does not record its empty locations, only those that stock is in, so it cannot say how much room is left.
titles:
  locations: Locations
  fullest: Fullest locations
  emptiest: Emptiest locations
  empty: Empty locations
  best: Best locations
  utilisation: Utilisation by zone
columns:
  fill: Fill %
  room: Room
  locations: Locations
  occupied: Occupied
  empty: Empty
  utilisation: Utilisation %
