will_lock: &lock |
  {% set amount = say("lock_inventory.amount", quantity=quantity, sku_code=sku_code, products=products, named=named, owner_code=owner_code | default(none)) %}
  {% if whole and not quantity %}{{ "hold " ~ hold_no ~ " is placed, with" if done else "the request is to place a hold, though there is" }} nothing to lock now.
  {% else %}{% if done %}{{ amount }} locked{% else %}the request is to lock {{ "all that is left, " if whole }}{{ amount }}{% endif %}
  {%- if whole %}, in {{ locations | n }} {{ "location" if locations == 1 else "locations" }}{{ " of " ~ warehouses | n ~ " warehouses" if warehouses > 1 }}{% endif %}
  {{- ", under " ~ hold_no if done }}.{% endif %}
  {% if (received[0] or received[1]) and not done %}These are of the batches received {{ say("common.period", first=received[0], last=received[1]) }}.{% endif %}
  {% if reserved.units %}{{ say("common.reserved", reserved=reserved, sku_code=sku_code) }}
  A lock does not stop {{ "that order" if reserved.orders == 1 else "those orders" }}: stop {{ "it" if reserved.orders == 1 else "them" }} in your warehouse system.{% endif %}
  {% if whole and held and not done %}Another {{ held | n }} {{ "is" if held == 1 else "are" }} already under {{ held_by | join(comma) }}.{% endif %}
  {% if whole and locked_otherwise and not done %}Another {{ locked_otherwise | n }} came locked with the data, for no order that is known.{% endif %}
  {% if followed and not done %}The hold follows {{ "these goods" if unbatched else "the batch" if followed == 1 else "these " ~ followed | n ~ " batches" }}: what an import moves, adds or frees is locked too.{% endif %}
  {% if reason and not done %}Reason: "{{ reason }}".{% endif %}
  {{ say("lock_inventory.place", warehouses=in_warehouses) if not placed }}
did_lock: *lock
will_release: &release |
  {% set amount = say("lock_inventory.amount", quantity=quantity, sku_code=sku_code, products=products, named=named, owner_code=owner_code | default(none)) %}
  {% if done %}{{ amount }} released.{% else %}the request is to release {{ amount }}.{% endif %}
  {% for hold in holds[:5] if not done %}{{ hold.hold_no }} was placed by {{ hold.placed_by }} at {{ hold.placed_at | when }}{% if hold.reason %}, for the reason "{{ hold.reason }}"{% endif %}.
  {% endfor %}
  {% if without_hold %}{{ "Of these, " ~ without_hold | n if holds else "They" }} came locked with the data, under no hold.{% endif %}
  {% if staying %}{{ staying | n }} of them stay locked, under {{ stays_under | join(comma) }}, which is on the whole batch.{% endif %}
  {% if reason and not done %}Reason for the release: "{{ reason }}".{% endif %}
  {{ say("lock_inventory.place", warehouses=in_warehouses) if not placed }}
did_release: *release
amount: |
  {{ qty(quantity, sku_code) }}{% if products > 1 %} of {{ products | n }} products{% elif sku_code and not named %} of {{ product_named(sku_code) }}{% endif %}
  {% if owner_code %}that {{ partner_named(owner_code) }} owns{% endif %}
place: |
  This is for {% for code in warehouses or () %}{{ warehouse_named(code) }}{{ comma if not loop.last }}{% else %}all warehouses{% endfor %}.
cannot_lock: |
  Cannot lock {{ say("lock_inventory.amount", quantity=quantity, sku_code=sku_code, products=0, named=false, owner_code=owner_code | default(none)) }}
  in {{ warehouse_named(warehouse_code) }}: {% if most %}only {{ most | n }} available{% else %}none is available{% endif %} where you asked.
  {{ say("common.reserved", reserved=reserved, sku_code=sku_code) }}
  Nothing was changed.
nothing_left: |
  Nothing is left to lock{% if not on_hand and not held_by %}: there is no such stock{% endif %}.
  {% if held_by %}{{ qty(held, sku_code) ~ (" is" if held == 1 else " are") if held else "It is" }} already under {{ held_by | join(comma) }}.{% endif %}
  {{ say("common.reserved", reserved=reserved, sku_code=sku_code) }}
  {% if locked_otherwise %}{{ locked_otherwise | n }} came locked with the data, for no order that is known.{% endif %}
cannot_release: |
  {% if quantity %}Cannot release {{ say("lock_inventory.amount", quantity=quantity, sku_code=sku_code, products=0, named=false, owner_code=owner_code | default(none)) }}:
  {% else %}There is no hold to release:{% endif %}
  apart from what orders have reserved, {% if most %}only {{ most | n }} locked{% else %}none is locked{% endif %} where you asked.
  {{ say("common.reserved", reserved=reserved, sku_code=sku_code) }}
  Nothing was changed.
too_many: That is more than {{ most | n }} stock rows, too many for one request. Name a batch, a place or a warehouse.
which_stock: Which stock should be locked? Name a product, a batch or a location. Nothing was changed.
how_many: Nothing has been done yet. How many units? Give a quantity, or say "all of it".
all_of_it: All of it
not_positive: A quantity must be more than 0, so {{ quantity | n }} cannot be locked or released. Nothing was changed.
which_product: "A quantity is of one product. Which: {{ matches | join(comma) }}? Nothing was changed."
other_unit: |
  {{ product_named(sku_code) | opening }} is not counted in "{{ unit }}", and I do not know how many that is.
  How many {{ qty(2, sku_code)[2:] }} do you mean? Nothing was changed.
not_whole: |
  {{ product_named(sku_code) | opening }} is counted in whole {{ qty(2, sku_code)[2:] }}, so {{ quantity | n }} cannot be locked or released.
  Nothing was changed.
whose: |
  {{ sku_code }} is the code of several owners' stock there:
  {% for code in owners %}{{ partner_named(code) if code else "that with no owner" }}{{ "." if loop.last else "," }}
  {% endfor %}Whose do you mean? Nothing was changed.
hold_is_released: A hold can only be released. To lock more, name the stock.
which_hold: |
  {% if has_own %}{{ total | n }} holds fit that.{% else %}You have no hold on that stock.
  {% for hold in holds %}{{ hold.hold_no }} is {{ hold.placed_by }}'s{{ "." if loop.last else "," }}
  {% endfor %}{% endif %}
  {{ "Which should be released?" if total > 1 else "Should that one be released?" }} Nothing was changed.
hold_choice: |
  {{ hold_no }}: {{ qty(quantity, sku_code) }}{% if sku_code %} of {{ product_named(sku_code) }}{% endif %}, by {{ placed_by }}, {{ placed_at | when }}{{ ", " ~ reason | truncate(60) if reason }}
release_hold: Release {{ quantity | n ~ " of " if quantity }}{{ hold_no }}
only_whole: |
  {{ hold_no }} is on the whole batch, wherever it is, so a part of it cannot be released. Release all of it, and then lock what should stay.
hold_is_wider: "{{ hold_no }} is also for warehouses that you have no access to, so someone who has must release it."
hold_ended: "{{ hold_no }} {{ 'was already released by ' ~ released_by if released_by else 'has no stock left' }}."
titles:
  lock: Stock to lock
  release: Stock to release
  reservations: Reserved for orders, which can still ship
columns:
  stays_under: Stays locked under
