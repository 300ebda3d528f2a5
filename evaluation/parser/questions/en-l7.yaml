- role: operator
  "my finished putaways today": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: "@me", period: 2026-05-13..2026-05-13}
  "what about picks": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-13..2026-05-13}
- role: operator
  "putaways i completed today, how many": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: "@me", period: 2026-05-13..2026-05-13}
  "picks?": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-13..2026-05-13}
