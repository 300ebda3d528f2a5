will_open: |
  the request is to open a count of {{ lines | n }} {{ "line" if lines == 1 else "lines" }}
  {%- if locations %} in {{ locations | n }} {{ "location" if locations == 1 else "locations" }}{% endif %}.
opened: count {{ stocktake_no }} is open, with {{ lines | n }} {{ "line" if lines == 1 else "lines" }} to count.
already_open: |
  Count {{ stocktake_no }} is still open in {{ label(zone) }} of {{ warehouse_named(warehouse_code) }}.
  Finish it before opening another.
empty: There is no stock to count in {{ label(zone) }} of {{ warehouse_named(warehouse_code) }}.
one_owner: A count covers every owner's goods in a zone, and you have access to one owner's only.
