# Locations, and how full they are.

- {says: [location, "@location_type"], asks: storage_locations, never: "@product @batch", also: where}
- {says: [empty, space, "left|available location"], asks: storage_locations, where: &empty {occupancy: empty}, never: "@location", also: where left available put}
- {says: "not|zero>empty|space", asks: storage_locations, where: {occupancy: empty, measure: {at_most: 0}}, also: left}
- {says: [utilisation, full, occupied, space, "location left share|percent"], asks: utilisation, never: "@location", also: left full capacity occupied percent put}
- says: [full, "occupied|utilisation rate", "utilisation @location|capacity", space, "occupied capacity|share|percent", "capacity left|more|available"]
  asks: location_fill
  also: left capacity put percent stock
- {says: ["capacity", "can>have more"], asks: location_fill, needs: location, also: left more put other}
- {says: "capacity|space #number", asks: location_fill, number: wanted, needs: location, also: left more put}
- {says: ["occupied #bound"], asks: location_fill, also: percent}
- {says: "most>empty|space", asks: utilisation, order: asc, rank: most, also: left what}
- {says: most>empty, asks: location_fill, order: asc, rank: most}
- {says: space, asks: utilisation, by: members, never: "@location", also: left}
- says: ["space|capacity left|more|available|empty", "space|capacity how_many", "can>put|receive how_many", "still>capacity", "still>can>put|capacity", "can receive|have more|surplus"]
  asks: room
  never: "@product share percent rate"
  also: left more available put then surplus
- {says: [overfull, "above|surplus>capacity"], asks: location_fill, by: location, where: {measure: {above: 100}}}
- {says: utilisation location, asks: location_fill, by: location}
- {says: full location, asks: location_fill, by: location, where: {measure: {at_least: 100}}, never: "#bound most least top", also: fully}
- {says: "!full location", asks: location_fill, by: location, where: {measure: {below: 100}}}
- {says: soon>full, asks: location_fill, by: location, order: desc, rank: top}
- {says: soon>full, asks: location_fill, needs: location}
- {says: soon>full, asks: utilisation, order: desc, rank: most, never: location}

- {says: [empty, "!occupied|stock|goods"], where: *empty, of: rows.locations}
- {says: [occupied, "have|that>stock|goods", "!empty"], where: {occupancy: occupied}, of: storage_locations location_fill}
- {says: [hold, locked, frozen], where: {location_status: on_hold}, of: rows.locations, also: status}
- {says: "not|except>hold|locked|frozen", where: {location_status: {is_not: on_hold}}, of: rows.locations}
- {says: "hold disabled", where: {location_status: [on_hold, disabled]}, of: rows.locations, also: status or}
- {says: disabled, where: {location_status: disabled}, of: rows.locations rows.stock}
# Only the locations in use are counted, unless others are asked for.
- {says: [available, open], needs: occupancy, of: storage_locations}
- {says: [full, busy], order: desc, of: utilisation location_fill}
- {says: empty, order: asc, of: utilisation location_fill}
- {says: [status, each>status], by: location_status, of: rows.locations}
- {says: ["capacity #bound", "can>have|put|receive>#bound"], bound: capacity, of: storage_locations}
- {says: big, order: capacity desc, of: storage_locations}
- {says: small, order: capacity asc, of: storage_locations}
- {says: ["@zone>zone>aside", "@warehouse>warehouse>aside", "not>zone>@zone", "except>goods>zone>@zone"], name: is_not}

- {says: ["where|location put|putaway", "where capacity|space", "capacity|space|empty whether"], asks: best_location, needs: product, also: where put capacity new}
- {says: ["location>#number", "location>capacity>#number"], asks: best_location, number: quantity, needs: product, never: how_many}
- {says: "#number", number: quantity, of: best_location lock release}
