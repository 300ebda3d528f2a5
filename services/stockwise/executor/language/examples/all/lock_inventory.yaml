about: stock available good
never: how_many which who when why did status whether will
values: {"#number": quantity}
cues:
  "whether / opener": {}
  location / @location: {}
intents:
  lock:
    fixed: {action: lock}
    about: lock
    needs: [lock ~release]
  release:
    fixed: {action: release}
    about: release locked lock
    needs: [release]
