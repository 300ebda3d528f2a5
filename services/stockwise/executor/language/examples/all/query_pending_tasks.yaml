selects: true
never: ["most #period", "pick>did most", "pick|putaway / pick|putaway>did>how_many ~open|pending|!done|!pick|!putaway"]
about: short task open !done waiting count order oldest
values: {"#number": limit, "#age": min_age_hours}
each: [status]
cues:
  putaway|!putaway pick|!pick|picking: {}
  putaway|!putaway|!put: {kind: putaway}
  pick|!pick|picking: {kind: picking}
  pending / unstarted: {status: pending}
  pending / ~task|pick|putaway: {status: pending}
  pending / in_progress: {status: pending}
  pending|!start: {}
  in_progress: {status: in_progress}
  stuck|late|overdue|blocked / ~#age: {stuck: true}
  stuck|late|overdue|blocked|!movement: {}
  mine: {mine: true}
  "!assigned": {unassigned: true}
  "!operator": {unassigned: true}
  assigned / @operator|who|operator: {}
  per|which>operator: {view: by_operator}
  operator / per|most: {view: by_operator}
  who most: {view: by_operator}
  most / operator: {}
  who|operator: {}
  receive|inbound / putaway|!putaway: {}
  single / oldest: {"limit?": 1}
  "done / whether ~how_many|which|#period": {}
  "top / #number": {}
  "start / #age": {}
  location / @location: {}
  when / oldest|stuck: {}
intents:
  tasks:
    scans: "@operator"
    needs:
      - task ~stocktake
      - mine
      - "waiting|open|pending #age ~order"
      - who most ~stock|ship|receive|return|ordered|order|product
      - putaway|!putaway|!pick ~order
      - pick open|pending|waiting|stuck|!done|in_progress|have|late|overdue|#age|!assigned|status|who ~order
      - pick|putaway|!putaway|!pick @inbound_order|@outbound_order task|who
      - stuck ~order
      - open ~order|stocktake|location|inbound|outbound|delivery
      - "@operator have|open|pending|waiting|status|assigned|in_progress|story"
