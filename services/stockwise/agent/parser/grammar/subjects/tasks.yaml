rows.tasks: {also: task goods warehouse work, members: task order operator product}
tasks: {lists: tasks, each: task, also: detail when times line}
units_picked: {implies: done, shows: tasks_done, members: operator product, also: units product done}
units_put_away: {implies: done, shows: tasks_done, members: operator product, also: units product done}
units_left: {implies: pending in_progress, members: product operator order, also: units product}
task_time: {implies: done, members: operator, better: low, also: mean done how_long spent}
picks_per_active_hour: {implies: done, members: operator, also: mean pick line speed}
dock_to_stock_time: {implies: done, members: warehouse operator, better: low, also: mean receive putaway hour delivery inbound done how_long when}
