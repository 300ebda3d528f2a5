# Stock counts.

- {says: [stocktake, "stocktake line", "@stocktake"], asks: lines_counted}
- {says: ["how_many|times stocktake", "stocktake each"], asks: counts, also: times}
- {says: line, asks: lines_counted, needs: stocktake}
- {says: "!stocktake", asks: lines_counted, where: {measure: {at_most: 0}}, usually: {by: product}}
- {says: ["stocktake accurate", accurate], asks: count_accuracy}
- {says: "difference rate", asks: count_accuracy}
- {says: "worst loss value", asks: value_lost, order: desc}
- {says: "difference worst", asks: count_accuracy, order: worst}

# What they found
- {says: &over [gain, "stocktake|@stocktake|difference surplus"], asks: gains}
- {says: &short [loss, "stocktake|@stocktake|difference short", "stocktake gap"], asks: losses, also: difference}
- {says: ["loss value|cost", "stocktake|@stocktake short value|cost"], asks: value_lost, also: difference}
- {says: ["gain value|cost", "stocktake|@stocktake surplus value|cost"], asks: value_gained}
- {says: stocktake adjust_down, asks: losses}
- {says: stocktake adjust_up, asks: gains}
- {says: ["difference value|cost", net loss value, "gain|surplus loss|short value"], asks: value_gained value_lost, also: net}
- {says: [difference, "stocktake result", "stocktake|@stocktake accurate", "short surplus", net loss, "gain|loss short|surplus"], asks: gains losses, also: result net}
- {says: *short, asks: lines_counted, where: {difference: short, status: &finished [completed, resolved]}, also: what location product}
- {says: *over, asks: lines_counted, where: {difference: over, status: *finished}, also: what location product}
- {says: &off [difference, "!accurate"], asks: lines_counted, where: {difference: [short, over], status: *finished}, also: what location product}
- {says: ["gain loss line", "difference where"], asks: lines_counted, where: {difference: [short, over], status: *finished}}
- {says: "difference !resolved", asks: lines_counted, where: {difference: [short, over], status: completed}, also: what location product}
- {says: "difference resolved", asks: lines_counted, where: {difference: [short, over], status: resolved}, also: what location product}
- {says: "!resolved", where: {status: completed}, of: rows.count}
- {says: *off, where: {difference: [short, over]}, of: counts}
- {says: ["not|zero>difference", "difference>all>not"], asks: lines_counted, where: {difference: [short, over], measure: {at_most: 0}}}
- {says: [accurate, "not|zero>difference"], where: {difference: exact}, of: lines_counted}

# The counts themselves
- {says: [stocktake, "@stocktake"], asks: count_progress, also: result}
- {says: "adjust whether", asks: count_progress, needs: stocktake}
- {says: [open, underway, "!done", "!stocktake>done"], arguments: {status: open}, of: count_progress}
- {says: "left !stocktake", arguments: {status: open}, of: count_progress, also: location}
- {says: "stocktake start whether", asks: count_progress}
- {says: done, arguments: {status: finished}, of: count_progress}
- {says: [most new, previous], arguments: {latest: true}, of: count_progress, also: accurate difference units day how_long}
- {says: "@stocktake #period", period: ignored, of: rows.count count_progress}

- {says: "start stocktake", asks: open_count, never: &asking how_many which what whether who when why where did not}
