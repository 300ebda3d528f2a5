will_lock: the request is to lock {{ qty(quantity, sku_code) }}{% if owner_code is defined and owner_code %} that {{ partner_named(owner_code) }} owns{% endif %}.
will_release: the request is to release {{ qty(quantity, sku_code) }}{% if owner_code is defined and owner_code %} that {{ partner_named(owner_code) }} owns{% endif %}.
did_lock: "{{ qty(quantity, sku_code) }} locked."
did_release: "{{ qty(quantity, sku_code) }} released."
cannot_lock: |
  Cannot lock {{ qty(quantity, sku_code) }} of {{ product_named(sku_code) }}{% if owner_code is defined and owner_code %} that {{ partner_named(owner_code) }} owns{% endif %} in {{ warehouse_named(warehouse_code) }}:
  {% if most %}only {{ most | n }} available{% else %}none is available{% endif %} where you asked. Nothing was changed.
cannot_release: |
  Cannot release {{ qty(quantity, sku_code) }} of {{ product_named(sku_code) }}{% if owner_code is defined and owner_code %} that {{ partner_named(owner_code) }} owns{% endif %} in {{ warehouse_named(warehouse_code) }}:
  apart from what orders have reserved, {% if most %}only {{ most | n }} locked{% else %}none is locked{% endif %}
  where you asked. Nothing was changed.
whose: |
  In {{ warehouse_named(warehouse_code) }}, {{ sku_code }} is the code of several owners' stock:
  {% for code in owners %}{{ partner_named(code) if code else "that with no owner" }}{{ "." if loop.last else "," }}
  {% endfor %}Whose do you mean? Nothing was changed.
not_theirs: |
  "{{ typed }}" is not a product of {{ partner_named(owner_code) }}. Nothing was changed.
titles:
  lock: Stock to lock
  release: Stock to release
