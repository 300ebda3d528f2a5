# Master data, writes, and what Stockwise says of itself.

- says: [record, detail, barcode, storage, weight, volume, cost, unit_cost, size, category, safety, owner, supplier, brand, name, what, "#column", variant, "which>product"]
  asks: product_record
  needs: product
  also: "@value receive customer"
- {says: [climate, "storage|put due"], asks: product_record, needs: product, also: "put receive warehouse zone location normal storage frozen space @value @location_type"}
- {says: ["who|which|where from", "who receive|purchase|sell"], asks: product_record, needs: product, never: when how_many, also: receive purchase sell}
- {says: "single>units weight|volume|cost|value", asks: product_record, needs: product}
- {says: [record, barcode, cost, size], asks: product_record}
- {says: expiry_managed, asks: product_list, arguments: {expiry_managed: true}, never: "@product"}
- {says: "!expiry_managed", asks: product_list, arguments: {expiry_managed: false}, never: "@product"}
- {says: expiry_managed, asks: product_record, needs: product}
- {says: data_age, asks: data_age}
- {says: [contact, address, record, detail, name, "#column"], asks: partner_record, needs: customer supplier owner, also: customer supplier owner}
- {says: supplier, asks: partner_record, arguments: {partner_type: supplier}}
- {says: customer, asks: partner_record, arguments: {partner_type: customer}}
- {says: owner, asks: partner_record, arguments: {partner_type: owner}}
- {says: [warehouse, address], asks: warehouse_record, also: warehouse}
- {says: [zone, storage>zone], asks: zone_record}
- {says: [record, capacity, type, status, hold, locked, frozen, disabled, zone, available, location_status, "can|cannot>put|pick|move", "most>put", location>or>location], asks: location_record, needs: location, also: put pick most why open units carry}
- {says: "lock|locked|hold or>not", asks: location_record, needs: location, also: lock}
- {says: category, asks: categories}

- {says: lock, asks: lock, never: &asking how_many which what whether who when why where did not, also: &ordering put soon old left full fully batch pick}
- {says: [release, "release>available"], asks: release, never: how_many which what whether who when why where, also: put soon old left full fully batch pick lock return}
- {says: taught_words, asks: taught_words}

- {says: help, asks: help}
- {says: greeting, asks: greeting}
- {says: thanks, asks: thanks}
- {says: wrong, asks: wrong}
- {says: export, asks: export, never: monthly_pack}
- {says: [edit, ""], asks: edit}
- {says: watch, asks: watch}
- {says: forecast, asks: forecast}
- {says: foreign, asks: foreign}
