will_lock: the request is to lock {{ qty(quantity, sku_code) }}.
will_release: the request is to release {{ qty(quantity, sku_code) }}.
did_lock: "{{ qty(quantity, sku_code) }} locked."
did_release: "{{ qty(quantity, sku_code) }} released."
cannot_lock: |
  Cannot lock {{ qty(quantity, sku_code) }} of {{ product_named(sku_code) }} in {{ warehouse_named(warehouse_code) }}:
  {% if most %}only {{ most | n }} available{% else %}none is available{% endif %} where you asked. Nothing was changed.
cannot_release: |
  Cannot release {{ qty(quantity, sku_code) }} of {{ product_named(sku_code) }} in {{ warehouse_named(warehouse_code) }}:
  apart from what orders have reserved, {% if most %}only {{ most | n }} locked{% else %}none is locked{% endif %}
  where you asked. Nothing was changed.
titles:
  lock: Stock to lock
  release: Stock to release
