lists: product
about: supplier who !reorder !ship !fulfil stock available low safety reorder short !enough under or_less on_order !stock lacking purchase
values: {"#number": limit}
cues:
  out_of_stock / low|safety|reorder ~among: {level: below_safety}
  out_of_stock: {level: out_of_stock}
  ship / out_of_stock ~#period: {}
  zero: {level: out_of_stock}
  "!stock|!available / ~low|safety": {level: out_of_stock}
  lacking / ~low|safety|reorder|short: {"level?": out_of_stock}
  most|top|worst|largest|urgent: {}
  "!at_least|!over / safety": {}
  order / reorder|low|safety|out_of_stock ~how_many|open|pending: {}
intents:
  low:
    needs: [low|reorder|short|!enough|lacking, "safety under|or_less|!at_least|!over"]
    never: ["@product", which|per>supplier]
  out:
    fixed: {level: out_of_stock}
    needs: [out_of_stock|lacking|!stock, zero stock|available|have|product|which, "!available product"]
    never: ["@product"]
