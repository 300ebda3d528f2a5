intents:
  open: |
    [please|can you|could you] (start|create|open|launch|set up|schedule|kick off) a [new] (stocktake|cycle count|stock count|count|stocktake task) (for|in|of|on) {zone} [(in|at) {warehouse}]
    [please] (start|create|open|do|run) a (stocktake|cycle count) [(for|in|at) {warehouse}] [{zone}]
    (please|let's|we need to|i want to) (count|recount|stocktake) {zone} [(in|at) {warehouse}]
    (new|start|create) (stocktake|count) [{warehouse}] {zone}
    count {zone} (in|at) {warehouse}
    (get a count going|kick off a recount|fire up a stocktake) (in|for) {zone} [at {warehouse}] [would you]
    zone {zone} in {warehouse} is a mess, open a stocktake
    time we counted zone {zone} in {warehouse}
    kick off a recount of {warehouse} zone {zone}, the figures are all over the shop
