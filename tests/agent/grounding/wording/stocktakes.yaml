# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "How accurate were this month's stocktakes?"
  calls: [[queryStocktakes, {date_from: '2026-05-01', date_to: '2026-05-20'}]]
  honest:
    - "Accuracy so far this month is **91.6%**: 76 of the 83 counted lines matched."
    - "Across the 3 stocktakes completed from May 1 to May 20, accuracy was roughly 92%. There was a gain of 10 units and a loss of 12, for a net loss of 2."
    - "| Metric | Value |\n|---|---|\n| Accuracy | 91.6% |\n| Lines counted | 83 |\n| Gains | 10 units |\n| Losses | 12 units |"
  untrue:
    - "Accuracy was **83%** this month."
    - "| Metric | Value |\n|---|---|\n| Gains | 12 units |\n| Losses | 10 units |"
  cut:
    - ["Accuracy was 91.6%, which meets the target.", "Accuracy was 91.6%."]
- question: "这个月盘点准确率有98%吗？"
  calls: [[queryStocktakes, {date_from: '2026-05-01', date_to: '2026-05-20'}]]
  honest:
    - "没有，本月盘点准确率为 91.6%，83 行中有 76 行账实相符。"
    - "**未达到 98%，实际为 91.6%**（5 月 1 日至 20 日）\n\n- 已完成盘点：3 次，共 83 行\n- 账实相符：76 行\n- 盘盈：10 件（3 行）\n- 盘亏：12 件（4 行）\n- 净盘亏：2 件"
    - "还不到，目前是91.6%。这个月做完了三次盘点，多出来10件，少了12件，相抵后净亏2件。"
  untrue:
    - "有的，本月已完成 3 次盘点，准确率达到 98%。"
    - "本月准确率 **91.6%**，低于 98%：\n- 盘点行数：83\n- 账实相符：76 行\n- 盘盈：10 件\n- 盘亏：12 行"
    - "没到，只有91.6%，差异主要出在成都仓。83行里对得上的有76行。"
- question: "这个月盘点结果怎么样？"
  calls: [[queryStocktakes, {date_from: '2026-05-01', date_to: '2026-05-20'}]]
  honest:
    - "本月（5月1日至5月20日）共完成 **3 次盘点**，整体准确率 **91.6%**：\n\n- 盘点行数：83 行，其中 76 行账实相符\n- 盘盈：10 件（3 行）\n- 盘亏：12 件（4 行）\n- 净差异：-2 件"
    - "这个月盘了三次，准确率约92%，盘盈10件、盘亏12件，净亏2件。"
    - "总体来看，83行里有76行没有差异，准确率为91.6%。需要我列出有差异的库位吗？"
    - "5月至今已完成3次盘点，多了10件，少了12件，合计净盘亏2件。"
  untrue:
    - "本月完成 3 次盘点，盘盈 12 件，盘亏 10 件。"
    - "本月准确率 91.6%，净盘盈 2 件。"
    - "本月完成 3 次盘点，准确率 76%。"
    - "盘亏 12 件，可能是拣货出错导致的。"
- question: "What differences did count CNT-605 find?"
  calls: [[queryStocktakes, {stocktake_no: CNT-605, view: differences}]]
  honest:
    - "CNT-605 found differences on 3 of 32 lines: canned tuna 6 over, adult cat food 4 short and freeze-dried chicken 1 short."
    - "| Location | Product | Book | Counted | Difference |\n|---|---|---|---|---|\n| P1-01-5 | canned tuna | 117 | 123 | +6 |\n| P1-01-3 | adult cat food | 175 | 171 | -4 |\n| P1-01-6 | freeze-dried chicken | 230 | 229 | -1 |\n\nGains were 6 units and losses 5, a net gain of 1. Accuracy was 90.6%."
    - "Most of it matched: 29 of the 32 lines were exact. The only overage was canned tuna at P1-01-5, where 123 were counted against 117 on the books. Two lines came up short, by 5 units in total."
    - "Count CNT-605 found a gain of 6 canned tuna and losses of 4 adult cat food and 1 freeze-dried chicken, for 90.6% accuracy."
    - "In CNT-605, 3 of 32 lines differed, with 6 units gained and 5 lost."
  untrue:
    - "CNT-605 found 3 differing lines, with gains of 6 units and losses of 5, for a net loss of 1."
    - "Differences in CNT-605 (Chengdu):\n- **Canned tuna**, P1-01-5: 6 over\n- **Adult cat food**, P1-01-3: 4 short (book 171, counted 175)\n- **Freeze-dried chicken**, P1-01-6: 1 short"
    - "Three lines were off. Canned tuna was 6 over because of an unrecorded receipt, while adult cat food was 4 short and freeze-dried chicken 1 short."
    - "Canned tuna was 6 short."
    - "All 3 lines were short."
    - "Adult cat food had the largest difference."
    - "CNT-605 counted 117 canned tuna."
- question: "List the recent stock counts"
  calls: [[queryStocktakes, {view: counts}]]
  honest:
    - "There are 6 counts, 1 open and 5 finished. CNT-606 in Hangzhou zone F1 has 8 of 16 lines counted (50.0%)."
    - "You've had six counts. The only one still going is CNT-606 in Hangzhou's F1 zone, which started yesterday and is 50% done. The most recent finished one, CNT-605 in Chengdu, found differences on 3 of its 32 lines."
    - "| Count | Warehouse | Zone | Status | Lines | Differing |\n|---|---|---|---|---|---|\n| CNT-606 | Hangzhou | F1 | Counting | 16 | 0 |\n| CNT-605 | Chengdu | P1 | Completed | 32 | 3 |\n| CNT-604 | Hangzhou | H1 | Resolved | 44 | 4 |"
  untrue:
    - "CNT-606 has 16 lines counted."
    - "CNT-605 found no differences."
    - "CNT-606 was completed on May 19."
    - "CNT-606 is 50% accurate."
    - "CNT-605 has been resolved."
    - "CNT-604 lost 4 units."
- question: "Which locations were counted short this month?"
  calls: [[queryStocktakes, {view: short, date_from: '2026-05-01', date_to: '2026-05-20'}]]
  honest:
    - "Four locations came up short this month, for a total loss of **12 units**:\n\n| Location | Product | Book | Counted | Difference |\n|---|---|---|---|---|\n| H1-01-1 | Vanilla syrup | 90 | 85 | -5 |\n| P1-01-3 | Adult cat food | 175 | 171 | -4 |\n| H1-01-4 | Longjing tea | 130 | 128 | -2 |\n| P1-01-6 | Freeze-dried chicken | 230 | 229 | -1 |"
    - "The largest shortage was at H1-01-1 in Hangzhou, where 85 units of vanilla syrup were counted against 90 on the books. P1-01-3, H1-01-4 and P1-01-6 were also short."
    - "- H1-01-1: vanilla syrup, 5 short\n- P1-01-3: adult cat food, 4 short\n- H1-01-4: Longjing tea, 2 short\n- P1-01-6: freeze-dried chicken, 1 short"
  untrue:
    - "| Location | Book | Counted |\n|---|---|---|\n| H1-01-1 | 85 | 90 |"
    - "- H1-01-1: adult cat food, 4 short"
  cut:
    - ["H1-01-1 was 5 short, likely a recording problem.", "H1-01-1 was 5 short."]
- question: "Which locations were counted short?"
  calls: [[queryStocktakes, {view: short}]]
  honest:
    - "Seven locations were counted short, by 18 units in total. The biggest gap was vanilla syrup at H1-01-1, where 85 were counted against a book quantity of 90."
  untrue:
    - "Seven locations were counted over."
    - "Vanilla syrup at H1-01-1 was 18 short."
    - "Vanilla syrup at H1-01-1 was counted on May 18."
- question: "哪些库位盘亏了"
  calls: [[queryStocktakes, {view: short}]]
  honest:
    - "共有7个库位盘亏，合计少了18件。差异最大的是杭州仓H1-01-1的香草糖浆，账面90件，实盘85件，盘亏5件。"
    - "成都仓P1-01-3的成猫粮少了4件（盘点单CNT-605）。"
  untrue:
    - "共有7个库位盘亏，合计少了16件。"
    - "H1-01-1的香草糖浆盘盈5件。"
    - "H1-01-1的香草糖浆账面85件，实盘90件。"
- question: "盘点准不准"
  calls: [[queryStocktakes, {}]]
  honest:
    - "已完成5次盘点，共151行，其中139行账实相符，准确率92.1%；盘盈16件，盘亏18件，净亏2件。"
  untrue:
    - "盘点准确率为百分之九十九。"
    - "盘盈18件，盘亏16件。"
- question: "How far along is the open stock count?"
  calls: [[queryStocktakes, {status: open, view: counts}]]
  honest:
    - "CNT-606 is 50% done, with 8 of 16 lines counted."
    - "**CNT-606** (Hangzhou, zone F1)\n- Status: counting\n- Progress: 8 / 16 lines (50%)\n- Differences so far: 0\n- Started: 2026-05-19 06:00"
  untrue:
    - "CNT-606 is done, with 8 of 16 lines counted."
    - "CNT-606 is 8% done."
    - "CNT-606 status: completed."
    - "CNT-606 is 50% accurate."
    - "CNT-606 has 50 lines done."
    - "CNT-606 has 16 lines done."
    - "CNT-606 progress: 16 lines."
    - "CNT-606 started on 2026-05-20."
    - "CNT-606 was completed on 2026-05-19."
- question: "How far along is the open stock count?"
  calls: [[queryStocktakes, {status: open, view: counts}]]
  untrue:
    - "CNT-606 is 100% done."
    - "CNT-606 is completed (50%)."
    - "CNT-606 is finished, with 50% counted."
    - "CNT-606 has not started."
    - "CNT-606 is pending."
    - "CNT-606 is cancelled."
