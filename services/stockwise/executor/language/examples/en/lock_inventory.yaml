intents:
  lock: |
    [please|can you|could you|i need to] (lock|reserve|set aside|put a hold on) <qty> [units of|pcs of|of] {product} [<place>]
    [please] (lock|reserve) {product} [<qty> [units]] [<place>]
    (lock|reserve) <qty> [units] (of|from) {product} (batch {batch}|at {location}) [in {warehouse}]
    (lock|reserve) [some] (stock|{product}) [<place>]
    [please] (put|place) <qty> [units] [of] {product} on hold [<place>]
    (freeze|hold back|ring fence|earmark) <qty> {product} [<place>]
    (hold|freeze) <qty> [of our] {product} [in {warehouse}] [for QA]
    customer's collecting friday. reserve 5 {product} in {warehouse}
  release: |
    [please|can you|could you|i need to] (release|unlock|free up|unreserve) <qty> [locked] [units of|of] {product} [<place>]
    [please] (release|unlock|remove the lock on) {product} [<qty> [units]] [<place>]
    (release|unlock) <qty> [units] (of|from) {product} (batch {batch}|at {location})
    (give back|let go of) [the] <qty> {product} [we locked] [<place>]
    customer backed out, free up those 5 {product} in {warehouse}
