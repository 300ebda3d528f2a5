lists: product batch location zone
selects: true
about: stock available locked
never: [top>location, outbound|inbound>how_many, "will have", "which>product only @warehouse|@zone", "numbered @product ~stock|have|available|locked|batch|where"]
each: [stock_type]
values:
  "#number": limit
  "#over": above_quantity
  "#under": below_quantity
  "#at_least": min_quantity
  "#at_most": max_quantity
cues:
  order / locked>order: {}
  "!order occupancy|!locked / available": {}
  customer / available|can ~which|per: {}
  damaged: {stock_type: damaged}
  frozen: {stock_type: frozen}
  good: {stock_type: good}
  "!damaged !frozen": {stock_type: good}
  "!damaged": {exclude_stock_type: damaged}
  "!frozen": {exclude_stock_type: frozen}
  "!good": {exclude_stock_type: good}
  "!zero|nonzero": {include_zero: false}
  "!locked / how_many": {}
  rack|aisle / which: {"by?": location}
  occupancy / which>product: {}
  "expiry / stock>and @product ~soon|#period": {by: batch}
  blocked / hold: {}
  "!movement|!ship|!available|put / frozen|hold|locked|damaged": {}
  barcode / @product have|stock|where: {}
  "ship|pick|fulfil / available": {}
  "ship|pick|fulfil / can how_many|have @product ~#number|#period|order": {}
  attribute / all|per>attribute @product: {}
  hold location: {state: on_hold}
  hold: {state: on_hold}
  negative: {state: negative}
  why / locked and>why ~@product|@batch|@location: {}
  order / locked have|how_many ~which>order ~how_many>order: {}
  locked / ~@product|@batch|available: {state: locked}
  locked / which|where ~available: {state: locked}
  "!available / ~@product|@batch ~product": {state: unavailable}
  "!available / product stock ~@product|@batch|have": {state: unavailable}
  "!available / @product|@batch": {}
  most|largest: {sort: most}
  least: {sort: least}
  top: {"sort?": most}
  single / most|largest|least|top: {"limit?": 1}
  category / per|which: {by: category}
  category: {}
  zone / per|which: {by: zone}
  location / per|which|show ~@location: {by: location}
  location / @location: {}
  batch / ~@batch: {by: batch}
  batch: {}
  where / ~zone|by_warehouse: {"by?": location}
  where / ~per: {"by?": location}
  where: {}
  by_warehouse: {"by?": warehouse}
  which>product: {"by?": product}
  per>product: {"by?": product}
  / most|largest|least|top|#over|#under|#at_least|#at_most ~@product|@batch: {"by?": product}
  put / where|location|zone|@location|@zone did|have: {}
  compare than / @warehouse|@product|@zone ~#period: {}
  compare / @warehouse|@product|@zone ~#period: {}
  count: {}
intents:
  stock:
    leans: true
    scans: "@product @location @batch @zone @warehouse @category"
    needs:
      - stock|available|!available|locked|!locked|damaged|frozen|good|negative|hold|nonzero
      - "@product|@batch|@location|@zone|@category|@warehouse|@owner|@code have|how_many|which|show|whether|status|product|total|detail|per|everywhere"
      - "@product @warehouse|@zone|@location"
      - how_many units|total
      - "@product count|!damaged|!frozen|!good|!@zone|!@warehouse"
      - product most|least|#over|#under|#at_least|#at_most
  where:
    leans: true
    subject: "@product @batch @category"
    never: ["put #number"]
    cues: {"location / ~@location|zone|by_warehouse": {"by?": location}}
    about: put pick location zone aisle floor
    needs: [where, location, rack, aisle, zone, by_warehouse]
  batches:
    leans: true
    about: expiry
    never: ["#number"]
    needs: [batch]
  why:
    leans: true
    subject: "@product @batch @location"
    about: "why difference match !match compare than low short under least !pick !fulfil !assigned !lock !ship occupancy full zero !stock enough !enough created out_of_stock blocked #number"
    values: {"#number": null}
    cues:
      locked|damaged|frozen|hold: {}
    needs: ["!available status", why !enough|out_of_stock|available|!available|locked|stock|occupancy|!assigned|!pick, available difference|!match|short]
  enough:
    leans: true
    subject: "@product"
    never: ["reorder|compare ~whether|stop.asks|how_many|status|show|be|will ~@product>reorder", "safety|stock>to>#number"]
    about: >-
      low safety reorder enough !enough under over or_less or_more at_least out_of_stock lacking !stock short zero compare than
      good !low !under !out_of_stock fulfil #number #at_least
    values: {"#number": null, "#at_least": null}
    cues:
      good: {}
      "ship|pick / can #number": {}
    needs: [low|safety|reorder|enough|!enough|out_of_stock|lacking|!stock|short|!low, "can ship|pick|fulfil #number"]
