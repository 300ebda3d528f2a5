rules:
  count: (stocktake|cycle count|stock count|stocktakes)
intents:
  summary: |
    (what were|what are|<show>) the <count> (results|differences|gains and losses|variances) [<place>] [<past>]
    how (accurate was|accurate were|did) [the|our] <count> [go] [<place>] [<past>]
    [what's|what was] [the|our] (<count>|inventory|count) accuracy [rate] [<place>] [<past>]
    how (much|many units) (did we lose|did we gain|were lost|went missing|were gained and lost) in [the] <count> [<past>]
    (total|how much) (shrinkage|<count> loss|<count> variance|overage) [<past>] [<place>]
    <count> (summary|results|gains and losses) [<past>]
    (results of|how did|summary of) [stocktake] {stocktake} [turn out]
    (what did {stocktake} find|<show> {stocktake}|{stocktake} details)
    was {stocktake} far off
    stocktake differences for {product}
  lines: |
    (which|what) (locations|bins|products|items) (were counted|came up|counted|were) (short|over) [in the <count>] [<place>] [<past>]
    (which|what) (locations|bins|products|lines) (had|showed|have) (differences|discrepancies|a variance|a loss|a surplus) [in the <count>|in {stocktake}] [<past>]
    where (did we come up short|did we find extra stock|were the discrepancies) in the <count> [<past>]
    <show> [the] (<count> discrepancies|short counts|count overages|locations counted short) [<place>] [<past>]
    (was|were) (anything|{product}|any locations) (short|over) in the <count> [<past>]
    (biggest|top <n>) <count> (differences|losses) by location
    which (bins|locations) (were down on the count|came up light|came in heavy) [<past>]
    where did we find more than we should have
    where did {stocktake} find extra
    worst bin for variance this month
    count discrepancies by location
  counts: |
    (which|what|how many|any) (stocktakes|cycle counts|counts) are (open|in progress|running|not finished|finished|under way) [<place>]
    (how is|how far along is|what's the progress of|what's the status of) (the <count>|{stocktake}) [<place>] [going]
    (is|has) (the <count> <place>|{stocktake}) (finished|done|complete) [yet]
    (is there|do we have) (an open|a running|any) <count> [<place>]
    (<show>|how many) [the] (stocktakes|cycle counts) [did we do] [<place>] [<past>]
    when was {zone} last counted
    (who is counting|who counted) {zone}
    when did we last do a count [<place>]
    is there a count on at the moment
    how's {stocktake} coming along
    which counts haven't been closed off
    which count is still rumbling on
    is any count still in progress
    what percent of counted lines were right this month
    what did {operator} count <past>
