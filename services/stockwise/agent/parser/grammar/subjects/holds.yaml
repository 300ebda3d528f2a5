lock:
  tool: lockInventory
  arguments: {action: lock}
  takes: &stock warehouse zone location product batch owner category
  also: units stock goods recall
release: {tool: lockInventory, arguments: {action: release}, takes: *stock, also: units stock goods locked hold frozen holds recall}
holds:
  tool: listHolds
  takes: warehouse location product batch owner
  members: product batch
  also: holds hold lock locked frozen who when why open put stock batch recall
