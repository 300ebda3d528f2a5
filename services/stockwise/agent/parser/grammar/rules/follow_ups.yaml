# "Make it 14", 改成60天
- {says: ["#number", "#length"], bound: earlier, of: measures, also: edit day, never: how_many which what}
