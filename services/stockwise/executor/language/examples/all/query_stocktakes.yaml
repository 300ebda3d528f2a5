about: times adjust stocktake count result record task location stock accuracy rate when who match total
values: {"#number": limit}
cues:
  newest.one: {latest: true}
  "final / ~#number": {latest: true}
intents:
  summary:
    about: gain loss difference !match short over compare than done
    scans: "@stocktake"
    needs:
      - accuracy
      - gain|loss|difference|!match|result ~which|location|where|show
      - gain loss ~location|where
      - stocktake short|over how_many ~which|location|where
      - "@stocktake ~which|location|where"
      - "stocktake status #period.past|did"
  lines:
    lists: location product
    about: where done stock compare than
    cues:
      gain|over short|loss|under: {view: differences}
      short|loss|under|low: {view: short}
      gain|over: {view: over}
      difference|!match|!accuracy: {"view?": differences}
      most|largest|top|worst: {}
      single / most|largest|worst: {"limit?": 1}
    needs:
      - which|location|where|show|product|detail|whether short|loss|gain|over|under|difference|!match|!accuracy stocktake|count|@stocktake
      - "which|location|where|show loss|gain|difference|!match ~#number|have"
  counts:
    fixed: {view: counts}
    never: ["done>@zone|@warehouse|@stocktake ~did|whether|which|show|how_many", which>location, which>product, location>stocktake, "@product ~#period|when|who|did|status|open"]
    about: newest final times zone operator
    cues:
      open|in_progress|pending|!done|waiting|!stocktake|done / @stocktake: {}
      open|in_progress|pending|!done|waiting|!stocktake: {status: open}
      "status / whether|all now ~@stocktake|@zone": {"status?": open}
      where / @stocktake: {}
      done / whether|status|when ~which|how_many|show: {}
      done: {status: finished}
    needs: ["@operator count did", stocktake|@stocktake|!stocktake, count open|in_progress|status|done|pending]
