rows.locations: {also: location warehouse space other, members: location}
storage_locations: {lists: locations, each: location, also: stock goods}
utilisation: {shows: occupied_locations storage_locations, members: zone warehouse, also: rate share mean each}
location_fill: {also: rate share mean}
room: {members: location zone warehouse, also: capacity each}
best_location:
  tool: queryLocationOccupancy
  arguments: {view: best}
  members: location
  also: location empty space goods units best warehouse other delivery receive
