# "Make it 14", 改成60天
- {says: ["#number", "#length"], bound: earlier, of: measures, also: edit day, never: how_many which what}
# "And the week before?"
- {says: previous, steps_back: true, never: "versus than change rise fall more less", of: measures}
# "That batch", 这个客户: the thing must be one that was named or listed before.
- {says: "refer|those>batch", needs: batch}
- {says: "refer|those>product", needs: product}
- {says: "refer|those>location", needs: location}
- {says: "refer|those>customer", needs: customer}
- {says: "refer|those>supplier", needs: supplier}
- {says: "refer|those>warehouse", needs: warehouse}
# "How many units is that?", of a list of orders, deliveries or tasks
- {says: units, asks: units_ordered, needs: status lateness priority, never: &verbs stock pick receive}
- {says: units, asks: units_planned, needs: status lateness, never: *verbs}
- {says: units, asks: units_left, needs: task_kind, never: *verbs}
- {says: [what, "which|each product"], asks: units_planned, by: product, needs: status lateness, never: *verbs}
