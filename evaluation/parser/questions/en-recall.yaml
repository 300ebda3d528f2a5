- "list the holds": {asks: holds}
- "show holds": {asks: holds}
- "holds": {asks: holds}
- "what holds are there?": {asks: holds}
- "any holds at [Leeds](warehouse)?": {asks: holds, warehouse: Leeds}
- "Please give me a list of holds.": {asks: holds}
- "open holds": {asks: holds}
- "which holds are still open": {asks: holds}
- "current holds on [oat milk](product)": {asks: holds, product: oat milk}
- "are there any holds on batch [L2605-17](batch)?": {asks: holds, batch: L2605-17}
- "show me the holds, with who and why": {asks: holds}
- "how many holds do we have": {asks: holds}
- "list holds for [Tarn](owner)": {asks: holds, owner: Tarn}
- "active locks": {asks: holds}
- "show my holds": {asks: holds, with: {mine: true}}
- "my locks at [Leeds](warehouse)": {asks: holds, warehouse: Leeds, with: {mine: true}}
- "what have i locked": {asks: holds, with: {mine: true}}
- "released holds": {asks: holds, with: {status: ended}}
- "show past holds on [GM2603B](batch)": {asks: holds, batch: GM2603B, with: {status: ended}}
- "hold history": {asks: holds, with: {status: all}}
- "hold history for [rye flour](product)": {asks: holds, product: rye flour, with: {status: all}}
- "who locked batch [L2605-17](batch)?": {asks: holds, batch: L2605-17}
- "who put [GM2603B](batch) on hold": {asks: holds, batch: GM2603B}
- "who locked the [oat milk](product) and why": {asks: holds, product: oat milk}
- "who quarantined lot [25K114](batch)": {asks: holds, batch: 25K114}
- "recall batch [L2605-17](batch)": {asks: trace, batch: L2605-17}
  "lock all that is left": {asks: lock, batch: L2605-17}
  "list the holds": {asks: holds}
- "start a recall of lot [HM260428](batch)": {asks: trace, batch: HM260428}
  "quarantine the rest": {asks: lock, batch: HM260428}
  "who locked it?": {asks: holds, batch: HM260428}
- "we need to recall [25C077](batch)": {asks: trace, batch: 25C077}
  "show holds": {asks: holds}
- "recall lot [S5340](batch) please": {asks: trace, batch: S5340}
- "Recall [TY-2551](batch)": {asks: trace, batch: TY-2551}
- "run a recall on [houmous 1kg](product) batch [HM260430](batch)": {asks: trace, product: houmous 1kg, batch: HM260430}
- "trace [oat milk](product) received between May 1 and May 10": {asks: trace, product: oat milk, period: 2026-05-01..2026-05-10}
  "lock all of it": {either: [{asks: lock, product: oat milk}, {asks: lock, batch: those}]}
- "recall [rye flour](product) from April": {asks: trace, product: rye flour, period: 2026-04-01..2026-04-30}
- "recall the [houmous 1kg](product) that came in last week": {asks: trace, product: houmous 1kg, period: 2026-05-04..2026-05-10}
- "trace [piccalilli 280g](product) from April 1 to April 15": {asks: trace, product: piccalilli 280g, period: 2026-04-01..2026-04-15}
- "trace [oat milk](product) shipped in March": {asks: trace, product: oat milk, period: 2026-03-01..2026-03-31}
- "start a recall for [Smart Plug](product) delivered since May 4": {asks: trace, product: Smart Plug, period: 2026-05-04..}
- "trace [Rice Cleanser](product)": {asks: trace, product: Rice Cleanser}
- "lock all [oat milk](product)": {asks: lock, product: oat milk}
  "open holds": {asks: holds}
  "released holds": {asks: holds, with: {status: ended}}
- "lock all the [rye flour](product) at [Leeds](warehouse)": {asks: lock, product: rye flour, warehouse: Leeds}
  "what holds are there": {asks: holds}
  "my holds": {asks: holds, with: {mine: true}}
- "lock everything in [A-03-02](location)": {asks: lock, location: A-03-02}
- "lock all remaining stock of batch [GM2603B](batch) in all warehouses": {asks: lock, batch: GM2603B}
- "put all of lot [25K109](batch) on hold": {asks: lock, batch: 25K109}
  "release the hold": {asks: release, batch: 25K109}
- "lock all of zone [B](zone) at [Leeds](warehouse)": {asks: lock, zone: B, warehouse: Leeds}
- "release the hold on batch [L2605-17](batch)": {asks: release, batch: L2605-17}
  "list holds": {asks: holds}
- "release my hold on [oat milk](product)": {asks: release, product: oat milk}
- "lift the recall hold on [HM260428](batch)": {asks: release, batch: HM260428}
- "how much [oat milk](product) is there": {asks: on_hand, product: oat milk}
  "any holds on it?": {asks: holds, product: oat milk}
  "list all holds": {asks: holds}
- "lock [oat milk](product) at [Leeds](warehouse)": {asks: lock, product: oat milk, warehouse: Leeds}
  "24": {asks: lock, product: oat milk, warehouse: Leeds, with: {quantity: 24}}
