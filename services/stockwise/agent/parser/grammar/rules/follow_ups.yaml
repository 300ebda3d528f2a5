# "Make it 14", 改成60天
- {says: ["#number", "#length"], bound: earlier, of: measures, also: edit day, never: how_many which what}
# "And the week before?"
- {says: previous, steps_back: true, never: "versus than change rise fall more less", of: measures}
