pack: |
  {% if unnamed %}the stock of {{ partner_named(owner_code) }}{% else %}stock{% endif %} opened at {{ qty(totals.opening_stock) }} and closed at {{ totals.closing_stock | n }}.
  {{ totals.units_received | n }} came in and {{ totals.units_shipped | n }} went out
  {%- if totals.units_adjusted_up or totals.units_adjusted_down %}; adjustments added {{ totals.units_adjusted_up | n }} and took away {{ totals.units_adjusted_down | n }}{% endif %}
  {%- if totals.units_transferred %}; transfers {{ "added" if totals.units_transferred > 0 else "took away" }} {{ totals.units_transferred | abs | n }}{% endif %}.
  {% if totals.get("on_time_rate") is not none %}{{ totals.on_time_rate | n(1) }}% of the {{ totals.orders_due | n }} orders due shipped on time.{% endif %}
  {% if totals.get("fill_rate") is not none %}The fill rate was {{ totals.fill_rate | n(1) }}%.{% endif %}
  {% if "on_hand" in totals or "expiring" in totals %}Ageing and expiry are of today's stock.{% endif %}
which_owner: Whose pack? Name the owner of the goods.
no_owner: "{{ label(partner) }} owns no goods here, so there is no pack."
future: That period has not begun, so there is no pack for it yet.
too_long: A pack covers at most {{ most }} days.
titles:
  summary: Summary
  products: Stock by product
  days: Stock by day
  late_orders: Orders not on time
  ageing: Ageing today
  expiry: Expiry today
columns:
  figure: Figure
  value: Value
  opening_stock: Opening stock
  units_received: Received
  units_shipped: Shipped
  units_adjusted_up: Adjusted up
  units_adjusted_down: Adjusted down
  units_transferred: Transfers, net
  closing_stock: Closing stock
  aged_0_30: 0-30 days
  aged_31_60: 31-60 days
  aged_61_90: 61-90 days
  aged_over_90: Over 90 days
  aged_unknown: Age unknown
  expired_stock: Expired
  expiring: Expires within 90 days
words:
  figure:
    opening_stock: Opening stock
    units_received: Plus received, with returns
    units_shipped: Less shipped
    units_adjusted_up: Plus adjusted up
    units_adjusted_down: Less adjusted down
    units_transferred: Plus transfers, net
    closing_stock: Closing stock
    orders_due: Orders due
    orders_on_time: Of those, shipped on time
    on_time_rate: On-time rate (%)
    orders_shipped: Orders shipped
    units_asked: Units ordered on those
    units_filled: Units shipped on those
    fill_rate: Fill rate (%)
    moved_since: Change since closing
    on_hand: On hand today
    aged_0_30: Aged 0-30 days
    aged_31_60: Aged 31-60 days
    aged_61_90: Aged 61-90 days
    aged_over_90: Aged over 90 days
    aged_unknown: Age unknown
    expired_stock: Expired
    expiring: Expires within 90 days
