# What the page shows in place of the importer's own words, where those name a flag. zh.yaml has all the patterns.
space: " "
colon: ": "
semicolon: "; "

flags:
  "--value {text}:{text2}={phrase}": "{text2} under {text} is {phrase}"
  "--column {text}={phrase}": "{text} is {phrase}"
  "--column {text}=": "{text} is left out"
  "--answer {phrase}": "{phrase}"
  "--table {name}": it is {name}
  "--date-order {text}": dates are {text}
  "--decimal {name}": the decimal mark is a {name}
  "--fill-down": blanks at the start of a row mean the same as above

sentences:
  "--column 'HEADER=pack_size' names it.": Choose "units in a pack" under its header.
  "{text} has a layout for which this was answered before: {flags}.": "Earlier answers hold for {text}: {flags}."
  "--as-of names a later time of export.": Under Options, you can give a later time of export.
  "--timezone names another.": Under Options, you can choose another.
  "Name it, as in --timezone Asia/Kolkata.": Choose it under Options.
  "Pass --warehouse for another.": Under Options, you can name another.
  "Pass --decimal.": Choose the decimal mark under Options.
  "If there were none, pass --answer 'ledger=whole'.": If there were none, `stockwise import` can be told that the ledger is whole.
  "--afresh drops it.": Under Options, you can do without them.
  "If another column has it, pass --column 'HEADER=quantity'.": If another column has it, choose Quantity under that header.
  "--column 'HEADER=quantity' names it.": If there is one, choose Quantity under its header.
  "--column 'HEADER={name}' names any other, and --table another table.": You can also choose it under its header, or choose another table.
  "To keep such rows apart, pass --column '{text}=batch_no', or give each its location.": To keep such rows apart, choose Batch under {text}, or give each its location.
  "Skip others with --column 'HEADER=' to make room.": Leave others out to make room.
  "{text} has rows of the warehouse {text2}, and --warehouse says {text3}.": "{text} has rows of the warehouse {text2}, but was sent for {text3}."
  "Leave the flag out, or skip the file's warehouse column with --column 'HEADER=' to put them all there.": Name no warehouse, or leave out the file's warehouse column to put them all there.
  "Import each with its --warehouse.": Import them in turn, and name each one's warehouse under Options.
  "If each is a warehouse's, import them in turn, each with its --sheet and --warehouse.": If each is a warehouse's, import them in turn, and name its sheet and warehouse under Options.
  "Say what the columns are, as in --column 'HEADER=sku_code' --column 'HEADER=quantity'.": Choose under each header what its column is.
  "If that text is garbled, name its encoding, as in --encoding big5.": If that text is garbled, choose its encoding under Options.
  "Name its encoding: --encoding gb18030 for GBK, which Chinese Excel saves; --encoding big5 for Traditional Chinese; --encoding cp1252 for Western Excel.": Choose its encoding under Options.
  "--encoding {text} is not a text encoding.": "{text} is not a text encoding."
  "--timezone {text} is not a time zone such as Asia/Shanghai.": "{text} is not a time zone such as Asia/Shanghai."
  "--column gives {name} two columns.": Two columns are each said to be the {name}.
  "--table leaves out every sheet.": Every sheet is left out.
  "Import the earlier files again, with --replace.": Import the earlier files again instead.

phrases:
  "does not fit --decimal {text}, which holds for the other cells": does not fit the decimal {text} of the other cells
  "does not fit --date-order {text}, which holds for the other cells": does not fit the date order ({text}) of the other cells

names:
  inventory: stock
  inventory_movements: stock movements
  inbound_orders: inbound orders
  outbound_orders: outbound orders
  inbound_order_lines: inbound order lines
  outbound_order_lines: outbound order lines
  putaway_tasks: putaway tasks
  picking_tasks: picking tasks
  stocktake_tasks: stock counts
  after_qty: balance after
  available_qty: available quantity
  batch_no: batch
  before_qty: balance before
  book_qty: book quantity
  category_aliases: category's aliases
  change_qty: change in quantity
  completed_at: time completed
  counted_qty: counted quantity
  created_at: time created
  created_by: creator
  damaged_qty: damaged quantity
  done_qty: quantity done
  due_at: due time
  expected_at: expected time
  expires_on: expiry date
  expiry_managed: has an expiry
  from_location: location it left
  from_warehouse: warehouse it left
  frozen_qty: frozen quantity
  good_qty: good quantity
  in_qty: quantity in
  inspection_qty: quantity in inspection
  is_damaged: is damaged
  is_deleted: is deleted
  is_uncounted: is not counted
  line_no: line number
  location_code: location
  locked_change: change in locked quantity
  locked_qty: locked quantity
  movement_id: movement number
  occurred_at: time of movement
  order_no: order number
  ordered_qty: ordered quantity
  out_qty: quantity out
  owner_code: owner
  packs: whole packs
  pack_size: units in a pack
  loose_units: loose units
  partner_code: partner code
  partner_name: partner name
  picked_qty: picked quantity
  planned_qty: planned quantity
  produced_on: production date
  received_qty: received quantity
  reference_no: document number
  restricted_qty: restricted quantity
  safety_stock: safety stock
  shipped_at: time shipped
  shipped_qty: shipped quantity
  sku_code: product code
  spec_2: second option
  spec_3: third option
  started_at: time started
  stock_type: stock type
  stocktake_no: count number
  supplier_code: supplier code
  supplier_name: supplier name
  task_no: task number
  time_of_day: time of day
  timezone: time zone
  to_location: location it reached
  to_warehouse: warehouse it reached
  tracking_no: tracking number
  unit_cost: unit cost
  updated_at: time updated
  volume_m3: volume (m³)
  warehouse_code: warehouse
  warehouse_name: warehouse name
  wave_no: wave
  weight_kg: weight (kg)
  zone_code: zone
  in_progress: in progress
  on_hold: on hold
  sums=skip: rows that sum up their neighbours are totals
  sums=count: rows that sum up their neighbours are stock
  variants=apart: each variant is a product
  variants=together: one code is one product
  ledger=whole: the ledger has every type of movement
  size: a size's stock
  repeats=once: repeated rows count once
  repeats=count: repeated rows are added up
  days=latest: only the latest day's stock counts
  days=sum: the stock of all days is added up
  short-rows=end: short rows only lack their last cells
  sheets=sites: each sheet is a warehouse's stock
  year=latest: days with no year are of the last twelve months
  case=same: codes that differ in case are one product
  case=different: codes that differ in case are different products
  blanks=zero: a blank quantity means none
  blanks=unknown: a blank quantity means not counted
  keep: counted
  own: a column of your own
  site: a warehouse's stock
  skip: left out
