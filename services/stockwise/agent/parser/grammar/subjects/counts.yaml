rows.count: {also: stocktake stock goods warehouse product work, members: location product}
counts: {members: warehouse zone, also: done times}
lines_counted: {lists: count_lines, also: line detail record movement when done times}
count_accuracy: {shows: lines_counted gains losses, members: zone, also: rate percent share}
gains: {members: product location, also: units times}
losses: {members: product location, better: low, also: units times}
count_progress:
  tool: queryStocktakes
  arguments: {view: counts}
  members: stocktake
  also: stocktake status task order detail when who times done work stock product line left
open_count: {tool: createStocktakeTask, requires: zone, also: task order stocktake stock new zone other}
