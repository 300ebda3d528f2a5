movements: |
  {% macro units(row, sku) -%}
  {% if type == "shipment" %}{{ qty(row.units_out - row.units_in, sku) }} shipped
  {%- elif type == "receipt" %}{{ qty(row.units_in - row.units_out, sku) }} received
  {%- else %}{{ qty(row.units_in, sku) }} in and {{ row.units_out | n }} out{% endif %}
  {%- endmacro %}
  {% set all = {"units_in": units_in, "units_out": units_out} %}
  {% if type in ("shipment", "receipt") %}{{ units(all, sku) }}{{ " in all" if products }},
  in {{ movements | n }} {{ "movement" if movements == 1 else "movements" }}{{ " (returns count as receipts)" if type == "receipt" and movements }}.
  {% else %}{{ movements | n }} {{ type ~ " " if type }}{{ "movement" if movements == 1 else "movements" }} in the ledger
  {%- if movements and net is not none and type not in ("lock", "unlock") %}: {{ units(all, sku) }}, a net change of {{ "+" if net > 0 }}{{ net | n }}{% endif %}.
  {% endif %}
  {% if types and not type %}Of these,
  {% for row in types %}{{ row.movements | n }} {{ row.type }}{{ "s" if row.movements != 1 }}
  {%- if row.type == "receipt" %} ({{ (row.units_in - row.units_out) | n }} received)
  {%- elif row.type == "shipment" %} ({{ (row.units_out - row.units_in) | n }} shipped)
  {%- elif row.units_in or row.units_out %} ({{ row.units_in | n }} in, {{ row.units_out | n }} out){% endif %}{{ "." if loop.last else "," }}
  {% endfor %}{% endif %}
  {% if types | selectattr("type", "eq", "transfer") | list %}A transfer counts at each end.{% endif %}
  {% for row in products[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}: {{ units(row, row.sku_code) }}, in {{ row.movements | n }} {{ "movement" if row.movements == 1 else "movements" }}.
  {% endfor %}
  {% if busiest %}The most moved on {{ busiest.day | when }}: {{ qty(busiest.units, sku) }}.
  {% elif rows and "occurred_at" in rows[0] %}The latest was at {{ rows[0].occurred_at | when }}{% if rows[0].get("operator") %}, by {{ rows[0].operator }}{% endif %}.{% endif %}
trace: |
  {% macro orders(rows, total, way) -%}
  {% for row in rows[:5] %}{{ row.order_no or "no order" }} ({{ row.quantity | n }}{% if row.partner_code %} {{ way }} {{ partner_named(row.partner_code) }}{% endif %}, {{ row.occurred_at | when }}){{ comma if not loop.last }}{% endfor %}{{ " and more" if total > rows[:5] | length }}
  {%- endmacro %}
  {% set what = " of " ~ product_named(sku) if sku and not named else "" %}
  {% if batches %}{{ batches | length | n }} {{ "batch was" if batches | length == 1 else "batches were" }} {{ "received" if dated_by == "receipt" else "shipped" }} on those days:
  {{ batches[:5] | join(comma) }}{{ " and more" if batches[5:] }}.
  {% elif batches is not none %}it has no batch numbers there, so all its stock counts{{ ", and all that has shipped since" if dated_by == "receipt" }}.{% endif %}
  {% if received %}{% if inbound %}{{ qty(received.units, sku) }}{{ what }} came in on {{ received.orders | n }} inbound {{ "order" if received.orders == 1 else "orders" }}:
  {{ orders(inbound, total_inbound, "from") }}.{% else %}{{ "the" if batches is none else "The" }} ledger has no receipt of it.{% endif %}{% endif %}
  {% if shipped %}{% if outbound %}{{ qty(shipped.units, sku) }} left on {{ shipped.orders | n }} outbound {{ "order" if shipped.orders == 1 else "orders" }}
  {%- if customers is defined and total_outbound > 3 %}, to {{ total_customers | n }} {{ "customer" if total_customers == 1 else "customers" }}:
  {% for row in customers %}{{ partner_named(row.partner_code) if row.partner_code else "none recorded" }} ({{ row.quantity | n }}){{ comma if not loop.last }}{% endfor %}{{ " and more" if total_customers > customers | length }}
  {%- else %}: {{ orders(outbound, total_outbound, "to") }}{% endif %}.{% else %}0 units have shipped.{% endif %}{% endif %}
  {% if on_hand is not none %}On hand now: {{ qty(on_hand, sku) }}{% if stock %}, in {{ locations | n }} {{ "location" if locations == 1 else "locations" }}{{ " of " ~ warehouses | n ~ " warehouses" if warehouses > 1 }}{% endif %}.
  {{ say("common.reserved", reserved=reserved, sku_code=sku) }}
  {% if held %}{{ held | n }} {{ "is" if held == 1 else "are" }} locked under {{ held_by | join(comma) }}.{% endif %}{% endif %}
closing_stock: |
  {{ qty(on_hand, sku) }} on hand{{ " in all" if products }} {{ "at the end of that day" if day_is_over else "so far today" }},
  worked back from today's stock through the ledger.
  {% for row in products[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) | opening }}: {{ qty(row.on_hand, row.sku_code) }}.
  {% endfor %}
  {% if negative %}Note that this includes negative stock of {{ negative | n }}.{% endif %}
which_batch: Which batch should be traced? A product and the dates on which it came in will do too.
no_batches: |
  None of it was {{ "received" if type == "receipt" else "shipped" }} {{ say("common.period", first=first, last=last) }}, so no batch is affected. Try other dates, or a batch number.
too_many_batches: Those days have more than {{ most | n }} batches. Try fewer days.
which_day: For the end of which day? It can be today or any day before.
not_of_stock: Stock on a past day cannot be narrowed by movement type, order or operator. Ask for the movements instead.
titles:
  list: Stock movements, latest first
  summary: Movements by type
  by_day: Movements by day
  inbound: Came in on
  outbound: Customers and their orders
  stock: Left in stock
  reservations: Reserved for orders, which can still ship
  closing_stock: Stock at the end of the day
columns:
  change_qty: Change
  after_qty: Left after
  movements: Movements
  units_in: Units in
  units_out: Units out
  contact: Contact
  phone: Phone
