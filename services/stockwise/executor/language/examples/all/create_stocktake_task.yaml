intents:
  open:
    about: overdue times stocktake count start created task zone stock order open
    never: ["how_many|which|who|when|why|status|have|will", whether ~opener, did]
    needs: [start|created stocktake|count, "please|opener stocktake|count @zone ~show", "count|stocktake>@zone ~show|status|detail|recent"]
