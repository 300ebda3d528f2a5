will_lock: 申请锁定 {{ qty(quantity, sku_code) }}{% if owner_code is defined and owner_code %}（货主 {{ partner_named(owner_code) }}）{% endif %}。
will_release: 申请解锁 {{ qty(quantity, sku_code) }}{% if owner_code is defined and owner_code %}（货主 {{ partner_named(owner_code) }}）{% endif %}。
did_lock: 已锁定 {{ qty(quantity, sku_code) }}。
did_release: 已解锁 {{ qty(quantity, sku_code) }}。
cannot_lock: |
  无法在{{ warehouse_named(warehouse_code) }}锁定{{ product_named(sku_code) }}{% if owner_code is defined and owner_code %}（货主 {{ partner_named(owner_code) }}）{% endif %} {{ qty(quantity, sku_code) }}：
  指定范围内{% if most %}可用库存只有 {{ most | n }}{% else %}没有可用库存{% endif %}。未做任何更改。
cannot_release: |
  无法在{{ warehouse_named(warehouse_code) }}解锁{{ product_named(sku_code) }}{% if owner_code is defined and owner_code %}（货主 {{ partner_named(owner_code) }}）{% endif %} {{ qty(quantity, sku_code) }}：
  除去订单占用的部分，指定范围内{% if most %}只锁定了 {{ most | n }}{% else %}没有锁定的库存{% endif %}。未做任何更改。
whose: |
  在{{ warehouse_named(warehouse_code) }}，有多个货主的库存都用编码 {{ sku_code }}：
  {% for code in owners %}{{ partner_named(code) if code else "未记录货主的库存" }}{{ "。" if loop.last else comma }}{% endfor %}
  请问是哪个货主的？未做任何更改。
not_theirs: |
  “{{ typed }}”不是货主 {{ partner_named(owner_code) }} 的商品。未做任何更改。
titles:
  lock: 锁定明细
  release: 解锁明细
