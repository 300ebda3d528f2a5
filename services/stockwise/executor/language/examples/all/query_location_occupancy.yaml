about: location zone
values: {"#number": limit}
cues:
  hold: {location_status: on_hold}
  disabled: {location_status: disabled}
  rack / ~@location: {location_type: rack}
  floor / ~@location: {location_type: floor}
  aisle / ~@location: {location_type: aisle}
  rack|floor|aisle: {}
  single / fullest|emptiest|most|least: {"limit?": 1}
  top: {}
intents:
  fill:
    lists: zone location by_warehouse
    about: locked low !enough enough stock out_of_stock by_warehouse average full occupancy space rate free available !full count
    never: ["@product", which>product, how_many>empty]
    cues:
      fullest / ~zone|by_warehouse: {view: fullest}
      emptiest / ~zone|by_warehouse: {view: emptiest}
      most / space|free location: {view: emptiest}
      most / location ~rate|how_many: {view: fullest}
      least / full|occupancy location: {view: emptiest}
      fullest|emptiest / location: {"view?": fullest}
      fullest|emptiest|most|least|compare|than: {}
      full / which location ~@location|rate|how_many: {view: fullest}
      empty / @location: {}
      empty / rate|occupancy: {}
      put / space|can: {}
    needs:
      - full|occupancy|space|fullest|emptiest|!full
      - location|@location|@zone rate
      - low>location
      - "@location empty|free|put|available"
      - location|rack|floor|aisle hold|disabled|how_many|status ~empty|free|available|stock|product
  empty:
    fixed: {view: empty}
    about: where empty free available open !occupancy !stock space put count
    never: ["@location|@product"]
    needs: [empty, "free|available|open|!occupancy|!stock location|rack|floor|aisle"]
  best:
    fixed: {view: best}
    about: empty free available space put putaway best where receive inbound enough good delivery
    values: {"#number": quantity}
    never: ["@location", locked|hold]
    cues: {did / receive|inbound: {}}
    needs:
      - put|putaway where|location|which|to best|can|#number|please
      - best location|where
      - space|empty @product
      - free location @product
      - "location #number @product ~have|stock"
      - put where ~did|have|now
