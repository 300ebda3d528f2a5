help:
  opening: Ask in your own words, or scan a barcode, a location or an order number. I can work out these, and more.
  rows: "{{ rows | capitalize }}: {{ names | join(comma) }}."
  closing: |
    Any of them can be filtered, ranked, set against another period, or split by {{ splits | join(comma) }}.
    I can also say what needs your attention or why an order has not shipped, trace a batch, make a monthly pack, and explain what a figure means.
    To hear of something when it happens, say "tell me if ..." or "every Monday at 8, send me ...".
examples: ["Which products are low on stock?", "What expires in the next 30 days?", "Which orders are overdue?"]
meanings: |
  {% for name, meaning in meanings %}{{ name[0] | upper }}{{ name[1:] }}: {{ meaning }}
  {% endfor %}
own:
  greeting: Hello. Ask me about stock, orders, deliveries, tasks or counts, or scan a barcode, a location or an order number.
  thanks: You're welcome.
  export: |
    Ask for the list that you want. On the page, each table has buttons that download all of its rows as CSV or Excel.
  edit: |
    I have changed nothing: that is done in your warehouse system. I can ask a supervisor to approve locking or releasing
    stock, or opening a count.
  watch: I have not set anything up. Say the whole of it, as in "tell me if any order goes overdue" or "every Monday at 8, send me last week's units shipped".
  forecast: I do not forecast or advise. I can tell you what is in stock and on order, and what has shipped so far.
  foreign: The warehouse's records do not hold that. I know stock, batches, locations, orders, deliveries, tasks and counts.
  unclear: I could not tell what to look up. Ask "what can I ask?" to see what I know.
wrong: |
  {{ "Thank you, I have marked that answer as wrong." if marked else "There is no earlier answer in this conversation." }}
  {{ "Did you mean one of these?" if has_others else "Tell me in other words what you need." }}
forbidden: Your role ({{ role }}) may not do that. Ask a supervisor.
did_you_mean: I am not sure what you are asking. Is it one of these?
what_of: "What would you like to know about {{ name }}: its stock, its product record or its batches?"
aspects:
  stock: {label: Stock, reply: "Stock of {{ name }}"}
  record: {label: Product record, reply: "Product record of {{ name }}"}
  batch: {label: Batches, reply: "Batches of {{ name }}"}
missing: |
  {{ "Nothing has been done yet." if is_write }}
  {{ {"product": "Which product? Give its code, name or barcode.", "order": "Which order?", "batch": "Which batch? Give its number.",
      "zone": "Which zone?", "location": "Which location?", "quantity": "How many units?"}.get(what, "Which " ~ what ~ "?") }}
  {% if what == "order" %}{{ "Choose one of the oldest that are open, or give its number." if has_choices else "Give its number." }}{% endif %}
declined:
  left_over: I could not use "{{ words | join('" and "') }}", so I have not answered. Would this do instead?
  unknown: I do not know what "{{ words | join('" and "') }}" refers to, so I have not answered. Try other words, or a code.
  unclear: I could not tell what to look up. Try one question at a time, or ask "what can I ask?".
  too_long: That is more than I can take in at once. Ask one question at a time.
  impossible: There is no such date as "{{ words[0] }}".
  no_rows: The answer before has no such row. Name the thing that you mean.
  too_many: That list is too long to go through one by one. Narrow it first, or name the ones that you mean.
pinned: "{{ ([line] + periods) | join(' · ') }}"

subjects:
  order_detail: the order's details
  delivery_detail: the inbound order's details
  why_held: why it has not shipped
  coverage: whether stock covers the orders due
  stock_reasons: why less is available than on hand
  trace: where the batch came from and went
  best_location: where to put it
  count_progress: counts and their progress
  product_record: the product record
  product_list: the products
  data_age: how old the data is
  partner_record: contact details
  warehouse_record: the warehouses
  zone_record: the zones
  location_record: the location's record
  categories: the categories
  lock: lock stock
  release: release stock
  holds: the holds
  open_count: open a count
  brief: what needs attention
  monthly_pack: the monthly pack
  pin: pin the last answer to the brief
  unpin: take an answer off the brief
  taught_words: the words that were taught
parts:
  line: "{% for labels in forms %}{{ labels[0][0] | upper if loop.first else labels[0][0] }}{{ (labels | join(' · '))[1:] }}{{ '; ' if not loop.last }}{% endfor %}"
  measure: "{{ names | join(comma) }}{% if per %} per {{ per }}{% endif %}"
  split: by {{ name }}
  filter: |
    {% if op == "is" and values == ["yes"] %}{{ name }}{% elif op == "is" and values == ["no"] %}{{ name }}: no
    {% else %}{{ name }}{{ {"is": ":", "is_not": " other than", "above": " above", "at_least": " from", "below": " below", "at_most": " up to"}[op] }}
    {{ values[:5] | join(comma) }}{{ " and more" if values[5:] }}{% endif %}
  among: "{{ name }}{% if row %} in {{ 'row ' ~ row if row > 0 else 'the last row' }}{% endif %} of ({{ inner }})"
  me: you
  nobody: none
  change: change in {{ name }}
  period: |
    {{ {"due": "due", "done": "completed", "placed": "placed"}.get(dated, "") }}
    {% if first and first == last %}{{ first }}{% if start or end %} {{ start or "00:00" }} to {{ end or "24:00" }}{% endif %}
    {% else %}{% if first %}{{ "since " if not last }}{{ first }} {{ start or "" }}{% endif %}
    {% if last %}{{ "to" if first else "up to" }} {{ last }} {{ end or "" }}{% endif %}{% endif %}
  comparison: |
    against {{ {"previous": "the period before", "week_before": "a week before", "month_before": "a month before", "year_before": "a year before"}.get(way) or (first if first == last else first ~ " to " ~ last) }}
  share: "{{ 'the share of ' ~ parts | join(comma) if parts else 'with shares' }}"
  order: |
    {% set end = ("oldest" if rising else "latest") if dated else "lowest" if rising else "highest" %}
    {{ "the " ~ end ~ (" " ~ limit if limit > 1 else "") if limit else end ~ " first" }}{{ " by " ~ name if name }}
