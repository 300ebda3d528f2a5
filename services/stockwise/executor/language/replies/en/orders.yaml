which_order: |
  {{ total | n }} orders have that tracking number: {{ matches | join(comma) }}{{ ", and more" if total > matches | length }}.
  Which one do you mean?
not_there: Order {{ order_no }} is not of the warehouse or owner that you named.
