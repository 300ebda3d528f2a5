lists: order
selects: true
about: order count record times
ahead: {date_field: [due]}
values: {"#number": limit}
each: [direction, priority, type, lateness]
cues:
  inbound outbound / order: {direction: [inbound, outbound]}
  newest.one delivery|receive ~ship: {latest: true, direction: inbound, "date_field?": completed}
  newest.one: {latest: true}
  done / newest.one whether|did: {}
  short / receive|inbound|delivery|purchase|ship|did ~stock|will|due: {discrepancy: short}
  gain / receive|inbound|delivery|purchase|ship: {discrepancy: over}
  "difference|!match / receive|inbound|delivery|purchase|ship": {discrepancy: any}
  ordered / difference|!match|short|gain: {}
  "inbound / @product ~order|#period|did": {direction: inbound, status: open}
  inbound: {direction: inbound}
  outbound: {direction: outbound}
  purchase: {direction: inbound, type: purchase}
  return: {direction: inbound, type: return}
  "#period.today / overdue|pending|open|picking|receiving ~created|due|ordered|ship|receive|done": {}
  # Whether they are all so is told by them all, and not by those that are.
  receive / whether wholly|all>receive ~which|how_many: {direction: inbound, "date_field?": due}
  ship|pick|done / whether wholly>ship|pick|done ~which|how_many: {"date_field?": due}
  ship|pick|done / whether|have|did|be all>order|outbound|@customer|#period ~which|how_many|show: {"date_field?": due}
  urgent: {priority: urgent}
  normal|!urgent: {priority: normal}
  "overdue / of>#period.past ~created|ship|receive|did": {lateness: overdue, date_field: due}
  # 没收完 denies the finishing, and not the receiving.
  "done / !receive|!ship ~but|and": {"status?": open}
  overdue receive not: {lateness: overdue, direction: inbound}
  overdue ship not: {lateness: overdue}
  overdue|late / ship>did ~!ship|still|open|now: {lateness: late, "status?": shipped}
  overdue|late / did>ship ~!ship|still|open: {lateness: late, "status?": shipped}
  overdue|late / done ~!done|still|!receive|!ship: {lateness: late}
  overdue|late / receive did ~!receive|still|open: {lateness: late}
  "!on_time / open|!ship|!receive|still": {lateness: overdue}
  "!on_time / ship|receive|done": {lateness: late}
  "late / be>did #period ~!ship|still|open|!receive": {lateness: late}
  overdue|late: {lateness: overdue}
  on_time: {lateness: on_time}
  due / !ship|!receive ~#period: {lateness: overdue}
  "receive / @supplier times": {direction: inbound, "date_field?": completed}
  created / receive ~did: {}
  "due ship / #period": {date_field: due}
  "due receive / #period": {date_field: due, direction: inbound}
  "due|expiry / #period": {date_field: due}
  "over / due !ship|!receive": {lateness: overdue}
  due ship: {"status?": open}
  due receive: {direction: inbound, "status?": open}
  due: {"status?": open}
  "created|ordered / #period": {date_field: created}
  created / ~#period: {"sort?": newest}
  ordered / @product|@customer|@category: {}
  cancelled|cancel: {status: cancelled}
  "!cancelled|!cancel": {exclude_status: cancelled}
  done>receiving: {direction: inbound, status: completed, "date_field?": completed}
  receiving: {direction: inbound, status: receiving}
  "!in_progress|!start pick": {status: pending}
  in_progress pick: {status: picking}
  picking: {status: picking}
  "!ship|waiting / pick did": {status: picked}
  ready: {status: picked}
  waiting>pick / ~did: {status: pending}
  pick / did: {status: picked}
  pick: {status: picking}
  "!pick / picking|in_progress": {}
  "!pick": {status: [pending, picking]}
  pending: {status: pending}
  in_progress / inbound|receive|purchase|@supplier: {status: receiving}
  in_progress: {status: [picking, picked]}
  "!ship|!outbound": {"status?": open, "date_field?": due}
  "!receive|!inbound": {direction: inbound, "status?": open, "date_field?": due}
  waiting ship: {"status?": open, "date_field?": due}
  waiting receive: {direction: inbound, "status?": open, "date_field?": due}
  on_order: {direction: inbound, "status?": open}
  open|!done|waiting: {"status?": open}
  done / inbound|receive|purchase|return|@supplier: {status: completed, "date_field?": completed}
  done: {status: shipped, "date_field?": completed}
  "receive / #period.future": {direction: inbound, "date_field?": due}
  receive / will: {direction: inbound, "date_field?": due, "status?": open}
  receive / outbound|@customer|urgent|created: {"date_field?": created}
  receive / did|#period.past: {direction: inbound, "date_field?": completed}
  receive: {direction: inbound, "date_field?": due}
  "ship / #period.future|will": {"date_field?": due}
  ship / inbound|@supplier: {}
  "ship / #period.today ~did": {"date_field?": due}
  "ship / #period": {"date_field?": completed}
  ship / did: {"status?": shipped, "date_field?": completed}
  ship: {}
  delivery: {"direction?": inbound, "date_field?": due}
  supplier>delivery|order / ~most: {direction: inbound, "type?": purchase}
  supplier / ~per>supplier ~most ~how_many>supplier: {"direction?": inbound}
  when / per>created|due: {}
  customer / ~which|per>customer ~most: {}
  oldest: {sort: oldest}
  newest|final: {sort: newest}
  largest: {sort: largest}
  single / oldest|newest|largest: {"limit?": 1}
  "top / #number": {}
  / @supplier: {"direction?": inbound}
  "/ #period.future": {"date_field?": due}
  which|show / ~how_many: {"view?": list}
  / how_many ~which|show|units: {"view?": count}
intents:
  orders:
    needs:
      - order|delivery
      - due|newest @supplier|@customer
      - "@supplier times receive"
      - receiving
      - "@customer ordered times"
      - "receive|inbound #period.today ~how_many|units|did|total|ship|outbound|movement|record|@product"
      - "@product inbound all|whether ~#period|did"
      - supplier|customer !receive|!ship
      - "@customer|@supplier open|pending|overdue"
      - return done|open|pending|created
      - overdue|late|urgent|on_order ~task|pick|putaway|rate
      - picking
      - due ship|receive|#period
      - "!ship|!receive ~product"
      - "!ship|!receive product still|#period"
      - "receive #period.future"
      - inbound|outbound|receive|ship pending|open|cancelled|receiving|due|waiting
    never: ["@inbound_order|@outbound_order", per>order, "which>single>supplier|customer", "which>supplier|customer most|late", "overdue #period.past did ~due|created|ship|receive", "which>product #period.length ~due|receive", "how_many>@product ~inbound|on_order|ordered|!receive|due|!ship|pending|open", created>customer, "how_many>units @product ~how_many>units>order ~ordered|pending|open|due|on_order|!ship|!receive", will>@product, "how_many>@product order due ~inbound|receive|purchase", "#period.future can how_many", "newest.one units", "will how_many ~#period|due|ship|receive|!ship|!receive|on_order|overdue|late|pending|open", "on_time how_many|rate"]
    cues:
      when / due|receive|ship|on_order: {}
