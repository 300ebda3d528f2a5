brief: {tool: getBrief, takes: warehouse owner, also: today warehouse}
monthly_pack: {tool: getMonthlyPack, takes: owner warehouse period, also: owner export stock month}
pin: {tool: pinAnswer, arguments: {action: pin}, takes: nothing, also: brief put}
unpin: {tool: pinAnswer, arguments: {action: unpin}, takes: nothing, also: brief}
