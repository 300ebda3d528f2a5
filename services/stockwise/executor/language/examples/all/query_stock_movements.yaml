lists: type order
selects: true
about: created movement stock record times who when operator newest final result
values: {"#number": limit}
each: [type]
cues:
  receive|inbound ship|outbound: {}
  inbound outbound: {}
  receive|inbound: {type: receipt}
  ship|outbound: {type: shipment}
  transfer: {type: transfer}
  adjust: {type: adjustment}
  released|release: {type: unlock}
  locked|lock: {type: lock}
  daily: {view: by_day}
  why / movement @product: {}
  pick / ship: {}
  done|count|throughput|delivery: {}
  "top / #number": {}
  location / @location: {}
  batch / @batch: {}
  order / @inbound_order|@outbound_order: {}
intents:
  ledger:
    never: ["@outbound_order all|whether ~record|show|#period"]
    leans: true
    needs:
      - movement|transfer|adjust|released
      - record|times receive|inbound|ship|outbound|locked|lock|release|stock
      - receive|inbound|ship|outbound @location|@zone|@batch|@operator
      - receive|inbound|ship|outbound when|who|newest ~due|will
      - show|which receive|inbound|ship|outbound
      - locked|lock|release who|when|#period.past|#period.recent
      - "@operator did #period ~count"
      - who @location
    cues:
      / how_many ~daily|times|movement: {"view?": summary}
  trace:
    leans: true
    subject: "@batch"
    fixed: {view: trace}
    whole: true
    about: under trace batch where order customer supplier ship receive inbound outbound delivery put
    cues: {receive|inbound|ship|outbound: {}}
    needs: [trace, "@batch order|delivery|customer|supplier", "@batch which>inbound", "@batch who|where ship|receive"]
  closing:
    leans: true
    fixed: {view: closing_stock}
    about: closing
    cues: {"when done / #period.past": {}}
    never: ["movement|record|times|who|receive|inbound|ship|outbound|transfer|adjust|locked|lock|daily", when ~done]
    values: {"#period": date_to}
    needs: ["#period.past stock|have|closing", "closing #period", "#period.past @product how_many|did", "#period.start @product|stock"]
