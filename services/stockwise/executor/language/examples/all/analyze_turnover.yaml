lists: product
about: who times average turnover supply_days stock rate movement when
values: {"#number": limit}
cues:
  fast|slow|good|worst|normal|compare|than|over|under|low|enough / @product: {}
  slow>to>fast: {sort: slowest}
  fast>to>slow: {sort: fastest}
  most|largest / supply_days: {sort: slowest}
  oldest / supply_days: {sort: slowest}
  least|low / supply_days: {sort: fastest}
  most / slow: {}
  fast|most|best: {sort: fastest}
  slow|least|worst|low|!movement|!ship: {sort: slowest}
  top: {"sort?": fastest}
  single / ~@product: {"limit?": 1}
  per>product: {"sort?": fastest}
  out_of_stock / supply_days: {}
  ship / supply_days|fast|slow|turnover: {}
intents:
  turnover:
    leans: true
    about: "#period.thirty_days"
    needs: [turnover|supply_days, "fast|slow ~order|task|pick|putaway|ship|receive|@outbound_order", "fast|slow product|stock|which|show|top|@product|@category|@warehouse|#number", "!movement|!ship product|stock ~order|still|due"]
