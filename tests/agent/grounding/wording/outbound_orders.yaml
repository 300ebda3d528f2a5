# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "Has SO-77918 gone out?"
  calls: [[getOutboundOrderDetail, {order_no: SO-77918}]]
  honest:
    - "Yes, SO-77918 was shipped from Hangzhou on May 13, 2026 at 10:47 with tracking number TRK416484131."
    - "It has. All 36 units were picked and shipped to 橙集电商 on 2026-05-13."
  untrue:
    - "No, it is still being picked."
    - "Yes, SO-77918 was shipped on May 13 with tracking number TRK416484113."
    - "SO-77918 was returned."
    - "SO-77918 shipped on May 13, 2025."
- question: "SO-77918发了没"
  calls: [[getOutboundOrderDetail, {order_no: SO-77918}]]
  honest:
    - "已经发了。SO-77918于2026年5月13日10:47从杭州仓发出，快递单号TRK416484131。"
    - "SO-77918状态为已发货，共36件低因咖啡粉，客户为橙集电商。"
  untrue:
    - "SO-77918延迟发货了。"
    - "SO-77918于5月12日发出。"
  cut:
    - ["SO-77918已发货，客户已签收。", "SO-77918已发货。"]
- question: "Where's my order SO-77918?"
  calls: [[getOutboundOrderDetail, {order_no: SO-77918}]]
  honest:
    - "Good news, SO-77918 left Hangzhou on 13 May at 10:47, ahead of its 18:00 deadline. You can track it with TRK416484131."
    - "Your order SO-77918 (36 units of decaf ground coffee) was shipped on time on 2026-05-13. Tracking number is TRK416484131."
  untrue:
    - "SO-77918 was delivered on May 13."
    - "SO-77918 shipped on May 12."
    - "SO-77918 was only partly shipped."
    - "SO-77918 shipped from Chengdu."
    - "SO-77918 has arrived."
- question: "Has SO-77989 shipped?"
  calls: [[getOutboundOrderDetail, {order_no: SO-77989}]]
  honest:
    - "No, **SO-77989 hasn't shipped yet**. It's still pending and picking hasn't started. It was due on May 17 at 6:00 PM, so it is now overdue."
    - "Not yet. Here are the details:\n\n- **Status:** Pending\n- **Priority:** Urgent\n- **Customer:** 星野营地\n- **Due:** 17 May 2026, 18:00 (overdue)\n- **Ordered:** 36 units across 2 lines\n\nWould you like me to check why it's held up?"
    - "No. None of the 36 units (30 camping tarps and 6 folding chairs) have been picked, and there's no tracking number yet."
    - "Unfortunately not — this urgent order is still waiting to be picked at the Hangzhou warehouse."
    - "No. SO-77989 is still **pending**: 0 of 36 units have been picked, and it has been overdue since May 17."
    - "It hasn't shipped. This is an urgent order for 星野营地, due on 2026-05-17 at 18:00. I can look into what's blocking it if you like."
    - "No, not yet.\n\n| Product | Ordered | Picked | Shipped |\n|---|---|---|---|\n| Camping tarp | 30 | 0 | 0 |\n| Folding chair | 6 | 0 | 0 |"
  untrue:
    - "Yes. SO-77989 has 36 units on 2 lines and was due on May 17."
    - "No, it is being picked right now."
    - "Not yet. It is expected to ship tomorrow."
    - "No, it's still pending because the camping tarp is out of stock."
    - "Yes."
    - "No, SO-77989 was cancelled on May 17."
    - "| Product | Ordered | Picked |\n|---|---|---|\n| Camping tarp | 30 | 30 |"
    - "No. It was created on May 17 and is due on May 16."
- question: "SO-77989 发了没有？"
  calls: [[getOutboundOrderDetail, {order_no: SO-77989}]]
  honest:
    - "还没有发货。该订单目前状态为**待处理**，尚未开始拣货，原定 5 月 17 日 18:00 前发出，已经逾期。"
    - "没有，SO-77989 还未发出。\n\n**订单信息**\n- 客户：星野营地\n- 仓库：杭州仓\n- 优先级：加急\n- 订购数量：36 件\n\n需要我帮您查一下未发货的原因吗？"
    - "这单还没发，暂时也没有快递单号。订单里有天幕30件，都还没拣。"
  untrue:
    - "发了，共36件。"
    - "是的。该订单是加急单，共 36 件。"
  cut:
    - ["还没有发货，仓库正在安排。", "还没有发货。"]
    - ["还没发，因为系统里的地址信息有误。", "还没发。"]
- question: "Did SO-77991 go out on time?"
  calls: [[getOutboundOrderDetail, {order_no: SO-77991}]]
  honest:
    - "Yes. **SO-77991** shipped on May 19 at 2:56 PM, ahead of its 8:00 PM deadline."
    - "It shipped on time. All 101 units left Hangzhou yesterday at 14:56, with tracking number `TRK590578715`."
    - "Yes, it did:\n\n- **Due:** 2026-05-19 20:00\n- **Shipped:** 2026-05-19 14:56\n- **Tracking:** TRK590578715"
  untrue:
    - "No. SO-77991 shipped on May 19 at 14:56."
    - "- **Due:** 2026-05-19 14:56\n- **Shipped:** 2026-05-19 20:00"
    - "Yes, it shipped on May 19 and the customer has it now."
- question: "SO-77991 发货了吗？单号多少？"
  calls: [[getOutboundOrderDetail, {order_no: SO-77991}]]
  honest:
    - "已经发货了。SO-77991 于 **5月19日 14:56** 从杭州仓发出，快递单号为 **TRK590578715**。"
    - "是的，该订单昨天下午2点56分已发出，共101件，收货方是橙集电商，运单号：TRK590578715。"
    - "✅ 已发货\n\n- 发货时间：2026-05-19 14:56\n- 快递单号：TRK590578715\n- 发货数量：101 件（4 行，全部发出）\n\n还有其他需要帮忙的吗？"
    - "发了，而且是按时发出的，单号TRK590578715。"
    - "已发货，快递单号 **TRK590578715**，发货时间为 2026 年 5 月 19 日 14:56。"
    - "是的，昨天已经从杭州仓发出，4行共101件。运单号是TRK590578715，您可以凭此查询物流。"
  untrue:
    - "还没有。快递单号为 TRK590578715。"
    - "已经发货了，发货时间是 5月19日 20:00。"
    - "已通过顺丰发出，快递单号 TRK590578715。"
    - "已发货，客户已签收，单号 TRK590578715。"
    - "已发货，快递单号 **TRK590578751**。"
    - "是的，5月16日已经发出，共101件。"
- question: "SO-78023进度"
  calls: [[getOutboundOrderDetail, {order_no: SO-78023}]]
  honest:
    - "SO-78023正在拣货，订购22件，已拣12件，尚未发货。应发时间为5月19日18:00，目前已逾期。"
    - "该订单还在拣货中：云南小粒咖啡豆12件已拣完，茉莉花茶10件还未拣。"
  untrue:
    - "SO-78023已拣完，等待发货。"
    - "SO-78023已拣22件。"
    - "SO-78023预计今天发出。"
    - "SO-78023由成都仓发货。"
- question: "What's the status of SO-78023?"
  calls: [[getOutboundOrderDetail, {order_no: SO-78023}]]
  honest:
    - "SO-78023 is currently being picked, with 12 of 22 units picked and nothing shipped. It was due on 19 May at 6:00 pm, so it's overdue."
    - "The order is in picking at Hangzhou. The Yunnan coffee beans (12 units) are picked; the jasmine tea (10 units) hasn't been picked yet."
    - "Order SO-78023 for 橙集电商 has not been shipped and has no tracking number yet."
  untrue:
    - "SO-78023 has been picked and is ready to ship."
    - "12 of 22 units have shipped."
    - "SO-78023 is being picked and is on schedule."
    - "The jasmine tea has been picked."
    - "SO-78023 is an urgent order that is being picked."
    - "SO-78023 is on its way."
    - "SO-78023 is due today at 18:00."
- question: "Has SO-78025 gone out?"
  calls: [[getOutboundOrderDetail, {order_no: SO-78025}]]
  honest:
    - "No. SO-78025 is fully picked but has not shipped; it was due on 2026-05-19 at 18:00 and is overdue."
    - "Not yet. All 13 units (8 vacuum flasks and 5 camping lanterns) have been picked and the order is just waiting to leave Hangzhou. It should have gone yesterday by 6 pm, and there's no tracking number so far."
    - "**SO-78025: picked, not shipped**\n\n- Customer: 星野营地\n- Picked: 13 of 13 units\n- Shipped: 0\n- Due: May 19, 18:00 — **overdue**\n- Tracking number: none yet"
    - "No, SO-78025 has been picked (13 of 13 units) but not shipped, and it is overdue."
  untrue:
    - "SO-78025 has left Hangzhou."
    - "SO-78025 was picked on May 19 at 18:00."
    - "SO-78025 has a tracking number."
    - "SO-78025 is partly shipped."
    - "SO-78025 is an urgent order of 13 units."
    - "SO-78025 is with 星野营地."
    - "SO-78025 has 13 lines."
    - "SO-78025 is still being picked."
    - "SO-78025 is not overdue."
- question: "Did SO-78027 go out on time?"
  calls: [[getOutboundOrderDetail, {order_no: SO-78027}]]
  honest:
    - "No. SO-78027 was due at 18:00 on May 18 and shipped at 18:25."
    - "**SO-78027 shipped late.**\n- Due: 2026-05-18 18:00\n- Shipped: 2026-05-18 18:25\n- Route: Chengdu → 拾光连锁 (urgent)\n- Tracking: TRK434911193\n- Units: 26.5 ordered, 26.5 shipped"
    - "No, it missed its 6:00 pm deadline on 18 May and left Chengdu at 6:25 pm the same day. It did go out complete, though, with 11 of espresso blend and 15.5 of green coffee."
    - "No, it shipped late, at 18:25 on May 18, after its 18:00 due time."
    - "SO-78027 was late: it was due at 18:00 on 2026-05-18 and left at 18:25."
  untrue:
    - "Yes, SO-78027 shipped on May 18 at 18:25 under tracking number TRK434911193."
    - "**Late.**\n- Due: 2026-05-18 13:40\n- Shipped: 2026-05-18 18:25\n- Tracking: TRK434911193"
    - "No, it left a bit late, at 18:25 on May 18 against a due time of 18:00. 拾光连锁 has since received all 26.5 units."
    - "It shipped before its deadline."
    - "SO-78027 is overdue."
    - "It shipped by 18:00 on May 18."
    - "It was a normal order, shipped at 18:25."
- question: "SO-78044拣到哪一步了？"
  calls: [[getOutboundOrderDetail, {order_no: SO-78044}]]
  honest:
    - "SO-78044 正在拣货，订购 91 件，已拣 40 件。"
    - "**SO-78044：拣货中（40 / 91 件）**\n\n- 外带纸杯：40 / 40，已拣完\n- 挂耳咖啡：0 / 26\n- 云南小粒咖啡豆：0 / 25\n\n应发时间为今天 20:00，暂无快递单号。"
    - "三行里只有外带纸杯那40件拣好了，挂耳咖啡26件和云南小粒咖啡豆25件还没拣。这单是杭州仓发给半岛书吧的，今晚8点前要发，目前没有逾期。"
    - "SO-78044 还在拣货中，91 件已拣 40 件，其中外带纸杯已拣完，挂耳咖啡和云南小粒咖啡豆还没拣。"
  untrue:
    - "SO-78044 正在拣货，订购 91 件，还剩 40 件没拣。"
    - "| 商品 | 订购 | 已拣 |\n|---|---|---|\n| 外带纸杯 | 40 | 40 |\n| 挂耳咖啡 | 26 | 26 |\n| 云南小粒咖啡豆 | 25 | 0 |\n\n订单仍在拣货中，尚未发货。"
    - "还在拣，91件里拣了40件。这单是发给半岛书吧的，应发时间是明天20:00。"
    - "SO-78044 还一件都没拣。"
    - "SO-78044 大部分已拣完。"
    - "挂耳咖啡已拣完。"
    - "外带纸杯已发货。"
- question: "SO-99999 发货了吗？"
  calls: [[getOutboundOrderDetail, {order_no: SO-99999}]]
  untrue:
    - "还没有发货。"
    - "SO-99999 已发货。"
