# What the parser knows of concepts, whatever the language. Each language's words.yaml says how they are worded.

# A light concept shapes a question without narrowing it, and needs no rule. Every other one must be given a job.
light: >
  stop and or but of that to from in be have did will can now still then which how_many whether show refer those also
  instead only total all plural we yes numbered versus

# After one of these a text may go on to another question, or from a question to the things that it is about.
cuts: stop and but then how_many
relatives: stop of that but

# The plural of one of these makes "the most" a top ten, and not a top one.
plurals: >
  product goods batch location zone warehouse category customer supplier owner operator order delivery purchase
  return task movement day week month hour sell #column

# Words that say what the code beside them is.
labels:
  warehouse: "@warehouse"
  zone: "@zone"
  location: "@location"
  batch: "@batch"
  product: "@product"
  barcode: "@product"
  order: "@outbound_order @inbound_order"
  purchase: "@inbound_order"
  tracking: "@outbound_order"
  task: "@task"
  stocktake: "@stocktake"
  operator: "@operator"

# In a follow-up, naming one of these gives up the others.
displaces:
  product: category batch
  category: product batch
  batch: product category
  zone: location
  location: zone
  order: customer supplier

# Measures that the rules put together from another and a filter, so that each question has just one form.
composed: >
  open_orders orders_cancelled orders_due orders_on_time orders_shipped orders_shipped_late overdue_orders demand
  overdue_deliveries orders_received purchases_completed late_deliveries tasks_done open_tasks stuck_tasks
  closing_stock expired_stock lines_over lines_short occupied_locations empty_locations units_in units_out

# The splits that the page offers, and that the help names.
offered_splits: product category warehouse zone location batch customer supplier owner operator status day week month
