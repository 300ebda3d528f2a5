lists: product
about: good who operator average return rate ship customer compare than
values: {"#number": limit}
cues:
  most|worst|largest|low / @product: {}
  most|worst|largest: {sort: highest}
  least|best|low: {sort: lowest}
  top: {"sort?": highest}
  single / ~@product: {"limit?": 1}
  per>product: {"sort?": highest}
  which>product: {"sort?": highest}
  receive|inbound / return: {}
intents:
  rate:
    leans: true
    never: ["which>customer ~product", "per>customer"]
    needs: [return]
