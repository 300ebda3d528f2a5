- "What needs my attention?": {asks: brief}
- "what needs attention today": {asks: brief}
- "anything I should know about this morning?": {asks: brief}
- "morning brief please": {asks: brief}
- "give me today's briefing": {asks: brief}
- "is there anything that requires my attention right now": {asks: brief}
- "what should I worry about today": {asks: brief}
- "anything on fire?": {asks: brief}
- "catch me up": {asks: brief}
- "just got in, bring me up to speed": {asks: brief}
- "any red flags at [Wakefield](warehouse)": {asks: brief, warehouse: Wakefield}
- "what needs attention in [Leeds](warehouse) today": {asks: brief, warehouse: Leeds}
- "brief me on [Tarn](owner)": {asks: brief, owner: Tarn}
- "is everything ok?": {asks: brief}
- "how are things looking today": {asks: brief}
- "where should I start": {asks: brief}
- "what do I need to look at first thing": {asks: brief}
- "show my brief": {asks: brief}
  "and for [Leeds](warehouse)?": {asks: brief, warehouse: Leeds}
- "anything to watch out for this week": {asks: brief}
- "daily rundown": {asks: brief}
- "what's the state of play": {asks: brief}
- "any problems today?": {asks: brief}
- role: customer
  "is there anything we should be aware of": {asks: brief}
- role: operator
  "anything wrong today": {asks: brief}
- "what do we have to deal with today": {asks: brief}
- "monthly pack": {asks: monthly_pack, period: 2026-04-01..2026-04-30}
- "last month's pack for [Tarn](owner)": {asks: monthly_pack, owner: Tarn, period: 2026-04-01..2026-04-30}
- "monthly report for [Tarn](owner)": {asks: monthly_pack, owner: Tarn, period: 2026-04-01..2026-04-30}
  "and for March?": {asks: monthly_pack, owner: Tarn, period: 2026-03-01..2026-03-31}
- "I need the month end pack for [Tarn](owner) for April": {asks: monthly_pack, owner: Tarn, period: 2026-04-01..2026-04-30}
- "[Tarn](owner) monthly statement, [Leeds](warehouse) only": {asks: monthly_pack, owner: Tarn, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "download the monthly workbook": {asks: monthly_pack, period: 2026-04-01..2026-04-30}
- "export the client pack for [Tarn](owner) for March": {asks: monthly_pack, owner: Tarn, period: 2026-03-01..2026-03-31}
- role: customer
  "can I get my monthly report": {asks: monthly_pack, period: 2026-04-01..2026-04-30}
- role: customer
  "our monthly pack for April please": {asks: monthly_pack, period: 2026-04-01..2026-04-30}
- role: customer
  "monthly stock statement for last month in excel": {asks: monthly_pack, period: 2026-04-01..2026-04-30}
- role: customer
  "month-end report for March": {asks: monthly_pack, period: 2026-03-01..2026-03-31}
- role: customer
  "monthly pack for this month so far": {asks: monthly_pack, period: 2026-05-01..2026-05-31}
- role: customer
  "give me the pack for February": {asks: monthly_pack, period: 2026-02-01..2026-02-28}
- "monthly report of units shipped this year": {asks: units_shipped, by: month, period: 2026-01-01..2026-12-31}
- "units shipped by customer last week": {asks: units_shipped, by: customer, period: 2026-05-04..2026-05-10}
  "pin this": {asks: pin}
- "which orders are overdue": {asks: orders, lateness: overdue}
  "add that to my morning brief": {asks: pin}
- "on-time rate this month": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "please pin it to my brief": {asks: pin}
  "unpin that": {asks: unpin}
- "what is out of stock": {asks: products, out_of_stock: yes}
  "put this on my dashboard": {asks: pin}
- "remove something from my brief": {asks: unpin}
- "unpin": {asks: unpin}
- "how much [oat milk](product) is available": {asks: available, product: oat milk}
  "Pin this to my brief": {asks: pin}
- "remove a pin": {asks: unpin}
- "fill rate last month": {asks: fill_rate, period: 2026-04-01..2026-04-30}
  "pin": {asks: pin}
  "unpin this": {asks: unpin}
- "stock by warehouse": {asks: on_hand, by: warehouse}
  "pin that": {asks: pin}
- "unpin an answer": {asks: unpin}
- "units received yesterday": {asks: units_received, period: 2026-05-12..2026-05-12}
  "can you pin this one?": {asks: pin}
  "take that off my brief": {asks: unpin}
- "how much [oat milk](product) is available": {asks: available, product: oat milk}
  "keep this in my daily brief": {asks: pin}
- "can I unpin something?": {asks: unpin}
- "fill rate last month": {asks: fill_rate, period: 2026-04-01..2026-04-30}
  "great, pin it": {asks: pin}
  "remove it from my brief": {asks: unpin}
- "stock by warehouse": {asks: on_hand, by: warehouse}
  "add this to my brief": {asks: pin}
- "unpin please": {asks: unpin}
- "units received yesterday": {asks: units_received, period: 2026-05-12..2026-05-12}
  "pin this answer please": {asks: pin}
  "oops, unpin it": {asks: unpin}
- "how much [oat milk](product) is available": {asks: available, product: oat milk}
  "save that to my briefing": {asks: pin}
- "delete my pins": {asks: unpin}
- "fill rate last month": {asks: fill_rate, period: 2026-04-01..2026-04-30}
  "include this in my morning brief": {asks: pin}
  "drop this from the dashboard": {asks: unpin}
- "Last month's pack": {asks: monthly_pack, period: 2026-04-01..2026-04-30}
