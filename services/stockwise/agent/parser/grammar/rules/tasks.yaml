# Picking and putaway tasks.

- {says: [task, work, "@operator", "@operator>under"], asks: tasks, also: status}
- {says: "", asks: tasks, needs: "wave stuck unassigned mine next", also: what}
- {says: "@task", asks: tasks, also: status done work pick putaway open start who when where what product order customer operator location not put late place units how_long spent carry}
- {says: "#ordinal", asks: tasks, needs: task, also: what product where who put location}
- {says: wave, asks: tasks, by: wave}
- {says: order, asks: tasks, by: order, needs: under}
- {says: operator, asks: tasks, by: operator}
- {says: "who open|left|underway", asks: tasks, by: operator, where: &open {status: [pending, in_progress]}, also: work}
- {says: "who|operator>available|idle", asks: tasks, by: operator, where: {status: [pending, in_progress], measure: {at_most: 0}}}
- {says: pick, asks: tasks, where: &picking {task_kind: picking}}
- {says: putaway, asks: tasks, where: &putaway {task_kind: putaway}, also: receive delivery}
- {says: "done task", asks: tasks, where: &done {status: done}, usually: &finished {dated_by: done}, never: not}
- {says: "done pick", asks: tasks, where: {task_kind: picking, status: done}, usually: *finished, never: not}
- {says: "done putaway", asks: tasks, where: {task_kind: putaway, status: done}, usually: *finished, never: not}
- {says: "who>put", asks: tasks, where: *putaway, needs: location, also: stock}
- {says: "pick putaway", asks: tasks, by: task_kind}
- {says: ["!pick", "wait|left pick", "pick !done", "will>pick"], asks: tasks, where: {task_kind: picking, status: [pending, in_progress]}, also: done fully open}
- {says: ["!putaway", "wait|left putaway", "putaway !done", "will>putaway"], asks: tasks, where: {task_kind: putaway, status: [pending, in_progress]}, also: done fully open receive put ready}
- {says: ["who|operator|when|where pick", "who|which work"], asks: tasks, where: *picking, needs: order, also: done start}
- {says: "who pick", asks: tasks, by: operator, where: *picking, needs: wave, also: wave underway}
- {says: location, asks: tasks, by: location, where: *picking, needs: "@outbound_order"}
- {says: ["location|where will", "location|where put", location, where], asks: tasks, by: location, where: *putaway, needs: "@inbound_order", also: receive put delivery return goods}
- {says: line, asks: tasks, where: *picking, needs: operator, never: order stocktake putaway pick}

# Units
- {says: pick, asks: units_picked, never: task}
- {says: "units pick task", asks: units_picked}
- {says: operator, asks: units_picked, by: operator}
- {says: "@operator", asks: units_picked}
- {says: units, asks: units_picked, needs: mine}
- {says: wave, asks: units_picked, by: wave}
- {says: putaway, asks: units_put_away, never: task}
- {says: "units putaway task", asks: units_put_away}
- {says: "!pick", asks: units_picked, where: &none {measure: {at_most: 0}}}
- {says: "!putaway", asks: units_put_away, where: *none}
- {says: "units left|open task|work", asks: units_left}
- {says: ["units left|open wave", "units will>work wave", "units !done wave"], asks: units_left, by: wave}
- {says: ["left|open|wait pick", "!pick", "units will>pick"], asks: units_left, where: *picking, also: left open wait}
- {says: ["left|open|wait putaway", "!putaway", "units will>putaway"], asks: units_left, where: *putaway, also: left open wait receive}

# Pace
- {says: ["how_long|speed task|work"], asks: task_time}
- {says: ["how_long|speed pick", "mean spent pick"], asks: task_time, where: *picking}
- {says: "how_long wave", asks: task_time, by: wave}
- {says: "how_long|hour|spent each>task", asks: task_time, by: task, also: hour spent}
- {says: "slow wave", asks: task_time, by: wave, order: desc}
- {says: "slow pick", asks: task_time, where: *picking, order: desc}
- {says: "slow who|operator", asks: task_time, by: operator, order: desc}
- {says: ["how_long|speed putaway", dock_to_stock], asks: dock_to_stock_time, also: spent}
- {says: "fast|slow putaway", asks: dock_to_stock_time, never: most}
- {says: "fast putaway", asks: dock_to_stock_time, order: asc}
- {says: "slow putaway", asks: dock_to_stock_time, order: desc, also: spent late}
- {says: [productivity, "pick|line each>hour", "pick|line each>open>hour", "pick>rate", "speed pick|@operator|operator"], asks: picks_per_active_hour}
- {says: "fast|slow pick", asks: picks_per_active_hour, never: most, also: than fast slow}
- {says: "fast pick", asks: picks_per_active_hour, order: desc}
- {says: "fast who|operator", asks: picks_per_active_hour, by: operator, order: desc, also: each hour}
- {says: "slow who|operator pick", asks: picks_per_active_hour, by: operator, order: asc}

# Conditions
- {says: pick, where: *picking, of: &tasks rows.tasks}
- {says: putaway, where: *putaway, of: *tasks}
- {says: return, where: {order_type: return}, needs: putaway, of: *tasks}
- {says: [open, "!done|work", "will>done", left, wait, underway], where: *open, of: *tasks, also: open left wait fully work}
- {says: [done, work], where: *done, usually: *finished, of: *tasks, also: done}
- {says: [pending, "not|zero>start"], where: {status: pending}, of: *tasks}
- {says: underway, where: {status: in_progress}, of: *tasks}
- {says: cancel, where: {status: cancelled}, of: *tasks}
- {says: [stuck, late], where: {hours_open: {above: 4}}, of: *tasks, also: open}
- {says: [short, "!enough|fully", difference], where: {difference: short}, usually: *finished, of: tasks, also: units}
- {says: short, where: {difference: short}, dated_by: placed, of: tasks}
- {says: [unassigned, "not|zero>assign"], where: {operator: [null], status: [pending, in_progress]}, of: *tasks, also: assign who operator}
- {says: mine, where: {operator: "@me"}, of: rows.tasks rows.movements rows.count}
# 我名下. Unlike "my", no subject may pass over it.
- {says: mine>under, where: {operator: "@me"}, of: rows.tasks rows.movements rows.count}
- {says: [place, start], dated_by: placed, of: *tasks}
- {says: new, dated_by: placed, never: most last previous, of: *tasks}
- {says: [next, "most>urgent"], where: *open, order: date asc, limit: 1, of: tasks, also: location}
- {says: [big, "sort units"], order: quantity desc, of: tasks, also: each units}
- {says: "#bound>line|times", of: tasks}
- {says: ["all>not>done|work", "zero done", "!done single"], where: {status: done, measure: {at_most: 0}}, usually: *finished, of: tasks}
- {says: [who, where, status], by: rows, of: tasks, also: put}
- {says: how_long, by: rows, needs: status, of: tasks, also: put wait place}

# "Is it done?" and "is she free?" are answered by the state of each task.
- {says: ["", status, done, where, "done or>not"], by: status, needs: wave, never: plural, of: tasks, also: pick status percent ready}
- {says: "whether|have|stop done", needs: customer supplier order, never: how_many, of: tasks}
- {says: ["all done", "whether done"], where: *open, never: how_many each most not who, of: tasks, also: fully}
- {says: "did done", needs: order, never: how_many, of: tasks}
- {says: [available, busy, idle], where: *open, needs: operator, of: tasks}

# What may go unsaid
- {says: "", where: *open, never: mean trend rise fall previous year_before, of: tasks}
- {says: "", where: *done, usually: *finished, of: tasks}
