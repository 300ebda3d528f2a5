about: stock available good previous customer !ship !movement
never: ["how_many ~#number", "which|who|when|why|did|status|will", whether ~opener]
values: {"#number": quantity}
cues:
  location / @location: {}
intents:
  lock:
    fixed: {action: lock}
    about: lock put hold
    needs: [lock ~release, put hold ~release]
  release:
    fixed: {action: release}
    about: release locked lock
    needs: [release]
