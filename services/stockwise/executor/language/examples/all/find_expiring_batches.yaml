lists: product batch location
about: open !available slow pick rack start loss pending put expiry batch stock where location when record
ahead: {state: [expiring, any]}
values: {"#number": limit}
each: [state]
cues:
  expired / when|supply_days ~did: {state: any}
  expired / oldest|first ~did: {state: any}
  expired / will|#period.future ~did>expired: {state: expiring}
  "expired / #period.length ~did": {state: expiring}
  expired / expiry soon: {state: [expired, expiring]}
  expired: {state: expired}
  "expiry / #period.past": {state: expired}
  expiry / did ~soon|will|#period|when|oldest: {state: expired}
  "first / soon": {}
  low / expiry: {}
  oldest|first: {"state?": any}
  single / oldest|first: {"limit?": 1}
  "under|at_most / #period": {}
  "where|location / ~@location": {by_location: true}
  due: {}
  top: {}
  "!ship|!done / expired": {}
intents:
  soon:
    fixed: {state: expiring}
    needs: [expiry|expired, "batch have #period.length"]
    never: ["when"]
  expired:
    fixed: {state: expired}
    needs: [expired]
  dates:
    leans: true
    fixed: {state: any}
    never: ["soon"]
    about: supply_days
    cues:
      pick|ship / oldest|first: {}
      "/ #period": {"state?": expiring}
    needs: [expiry|expired when|oldest|first|supply_days, "expiry @product|@batch|@location", batch oldest]
