about: average throughput movement stock count
never: ["average ~daily|on_time", times, "can ~rate|on_time|opener|show"]
values: {"#number": limit}
cues:
  receive|inbound ship|outbound: {direction: both}
  receive|inbound|delivery|purchase: {direction: in}
  ship|outbound: {direction: out}
  daily: {view: by_day}
  by_warehouse: {"view?": by_warehouse}
  customer / @customer: {}
  supplier / @supplier: {}
intents:
  totals:
    leans: true
    about: order
    selects: true
    never: ["per>inbound>outbound ~how_many", "which>product", "#number", "delivery ~units"]
    cues:
      most|least / daily|by_warehouse: {}
      compare than / @warehouse|@product ~previous: {}
      compare|than|over|under|most / receive|inbound ship|outbound ~previous: {}
      compare / @warehouse|@product: {}
    needs:
      - throughput
      - receive|inbound|ship|outbound how_many|total|status|daily|units|detail|#period|per ~order
      - receive|inbound ship|outbound
      - "how_many @product movement #period ~times|record"
      - ship|outbound|receive|inbound order units|daily
  ranking:
    cues:
      least|worst|slow: {view: bottom, "direction?": out}
      most|largest|best|fast: {view: top, "direction?": out}
      top: {"view?": top, "direction?": out}
      per>product: {"view?": top, "limit?": 50}
      single: {"limit?": 1}
      first: {"limit?": 1}
      be>who: {}
    lists: product
    never: ["order|daily", "by_warehouse"]
    needs: [most|least|top|largest|best|worst|fast|slow ship|outbound|receive|inbound|throughput|movement, top product|#number ~stock|have, per>product ship|outbound|receive|inbound]
  compare:
    leans: true
    fixed: {view: compare}
    about: compare than previous order rate short gain difference over under most low
    values: {"#period": date_from date_to compare_from compare_to, "#number": null}
    never: ["receive|inbound>compare>ship|outbound", "ship|outbound>compare>receive|inbound"]
    cues: {daily / compare than: {}}
    needs: ["compare|than|previous|difference ship|outbound|receive|inbound|throughput|order|#period", "over|under>#period ship|outbound|receive|inbound|throughput"]
  on_time:
    fixed: {view: on_time}
    about: compare than expiry occupancy on_time rate order done due delivery fulfil good
    never: ["receive|inbound|daily|by_warehouse", "which>order"]
    cues: {delivery: {}}
    needs: [on_time, rate due ship]
