rows.stock: {also: stock goods units warehouse product put other, members: product batch location}
rows.products: {also: product goods stock warehouse put other, members: product}
on_hand: {shows: locked available, also: each}
available: {shows: on_hand locked, also: each}
negative_stock: {also: each}
locked: {shows: on_hand, also: each}
unavailable: {shows: on_hand available}
earliest_expiry: {shows: on_hand, members: batch product location, also: when day month each}
age: {shows: on_hand, members: batch product, better: low, also: day how_long each}
mean_age: {better: low, also: day how_long each}
days_idle: {shows: on_hand, better: low, also: day how_long each}
days_of_cover: {shows: available, also: day how_long ship sell rate available each}
turnover: {also: rate day times each}
stock_value: {also: each}
products_in_stock: {members: location warehouse, also: each}
safety_stock: {shows: available}
shortfall: {shows: available safety_stock units_on_order, also: units each}
products: {lists: products, each: product, also: record}
stock_reasons: {tool: queryInventory, requires: product, members: product, also: stock goods units available locked frozen less}
