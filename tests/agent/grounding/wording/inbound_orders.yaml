# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "Was PO-50088 received in full?"
  calls: [[getInboundOrderDetail, {order_no: PO-50088}]]
  honest:
    - "Yes. All 310 planned units of PO-50088 were received, and it was completed on 2026-04-19 at 11:20."
    - "Yes, it came in exactly as planned: 230 of fresh milk and 80 of strawberry puree from 禾露原料. Everything has been put away too."
    - "**Yes, PO-50088 is complete.**\n\n| Product | Planned | Received | Difference |\n|---|---|---|---|\n| Fresh milk | 230 | 230 | 0 |\n| Strawberry puree | 80 | 80 | 0 |\n\nPutaway is done (310 units)."
  untrue:
    - "Yes, PO-50088 was completed on time."
    - "PO-50088 arrived early."
    - "No, PO-50088 was short."
    - "Yes, 310 units of fresh milk were received."
    - "The fresh milk was put away at L1-01-3."
    - "PO-50088 was shipped to 禾露原料."
- question: "PO-50164到货了吗？"
  calls: [[getInboundOrderDetail, {order_no: PO-50164}]]
  honest:
    - "还没有。PO-50164 预计 2026-05-18 11:00 到货，现已逾期，计划 200 件，实收 0 件。"
    - "还没到。这是净窝制品发往成都仓的200件逗猫棒，原定5月18日上午11点到，现在已经逾期了，一件都没收到。"
    - "**PO-50164 尚未收货（已逾期）**\n- 供应商：净窝制品\n- 收货仓库：成都仓\n- 商品：逗猫棒（PT-2209）× 200\n- 预计到货：5 月 18 日 11:00"
  untrue:
    - "PO-50164 的 200 件已经上架。"
    - "PO-50164 正在送来。"
    - "PO-50164 是出库单，计划 200 件。"
    - "PO-50164 预计 5 月 18 日晚上到货。"
    - "净窝制品已发出 200 件。"
- question: "Did PO-50173 arrive in full?"
  calls: [[getInboundOrderDetail, {order_no: PO-50173}]]
  honest:
    - "No. Only 24 of the 242 planned units have been received, and 218 are still to come."
    - "**PO-50173 is still being received and is overdue** (expected 2026-05-19 11:00).\n\n| Product | Planned | Received |\n|---|---|---|\n| gooseneck kettle | 24 | 24 |\n| coffee filters | 200 | 0 |\n| hand grinder | 18 | 0 |\n\nOutstanding: 218 units."
    - "No, just the gooseneck kettles have come in so far. All 24 were received and put away at H1-02-2. You're still waiting on 200 coffee filters and 18 hand grinders from 器川工坊, which were expected yesterday at 11:00."
  untrue:
    - "No. 218 of the 242 planned units have been received so far."
    - "PO-50173 (器川工坊 → Hangzhou) is incomplete:\n- Gooseneck kettle: 24 of 24, awaiting putaway\n- Coffee filters: 0 of 200\n- Hand grinder: 0 of 18"
    - "No, only 24 of 242 units arrived. The supplier has the coffee filters and hand grinders on backorder, so 218 units are still outstanding."
- question: "Has PO-50173 been fully received?"
  calls: [[getInboundOrderDetail, {order_no: PO-50173}]]
  honest:
    - "No, it's only partially received. So far 24 of the 242 planned units have arrived, leaving 218 outstanding."
    - "Not yet. **PO-50173** is still being received.\n\n- Planned: 242 units\n- Received: 24 units\n- Outstanding: 218 units\n\nIt was expected on May 19 at 11 AM and is now overdue."
    - "PO-50173 is still open: CF-1401 was received in full (24 units), but CF-1402 is 200 short and CF-1403 is 18 short."
  untrue:
    - "Yes, 24 units have been received."
    - "- Planned: 242 units\n- Received: 218 units\n- Outstanding: 24 units"
    - "No. The rest will come next week."
  cut:
    - ["24 of 242 units were received. The rest is coming soon.", "24 of 242 units were received."]
- question: "Has PO-50173 been received?"
  calls: [[getInboundOrderDetail, {order_no: PO-50173}]]
  honest:
    - "Only partly. PO-50173 is still being received: 24 of the 242 planned units have arrived, and 218 are outstanding."
    - "PO-50173 from 器川工坊 was expected on May 19 and is overdue. The 24 gooseneck kettles are in, while the 200 coffee filters and 18 hand grinders have not been received yet."
    - "Receiving is in progress at Hangzhou, with 24 units received so far against 242 planned."
  untrue:
    - "Yes, PO-50173 has been fully received."
    - "All 242 units have arrived."
    - "200 coffee filters have been received."
    - "PO-50173 is expected on May 21."
    - "PO-50173 arrived on time, with 24 units received."
    - "The gooseneck kettles have not arrived."
- question: "PO-50173到了多少"
  calls: [[getInboundOrderDetail, {order_no: PO-50173}]]
  honest:
    - "PO-50173计划到货242件，目前已收24件，仍有218件未到。"
    - "该入库单正在收货，3行商品中只有CF-1401已收24件。"
  untrue:
    - "PO-50173已收218件。"
    - "PO-50173的咖啡滤纸已到货。"
- question: "PO-50173收完了吗"
  calls: [[getInboundOrderDetail, {order_no: PO-50173}]]
  honest:
    - "还没有。PO-50173仍在收货中，计划242件，实收24件，还有218件待收。"
    - "入库单PO-50173尚未收完，原定5月19日到货，现已逾期。咖啡滤纸和手摇磨豆机都还没有到。"
    - "目前只收到了CF-1401共24件，CF-1402计划200件、实收0件。"
  untrue:
    - "PO-50173已经收完，实收242件。"
    - "手摇磨豆机已收18件。"
    - "PO-50173预计明天到货。"
    - "PO-50173已取消，实收24件。"
- question: "PO-50173收完了吗？"
  calls: [[getInboundOrderDetail, {order_no: PO-50173}]]
  honest:
    - "还没有。PO-50173 目前处于**收货中**，计划 242 件，已收 24 件，还差 218 件。"
    - "尚未收完，明细如下：\n\n| 商品 | 计划 | 实收 | 差异 |\n|---|---|---|---|\n| 手冲壶 | 24 | 24 | 0 |\n| 咖啡滤纸 | 200 | 0 | -200 |\n| 手摇磨豆机 | 18 | 0 | -18 |\n\n该单预计 5 月 19 日 11:00 到货，现已逾期，建议联系供应商器川工坊确认。"
    - "没收完。只有手冲壶的24件收到并已上架，咖啡滤纸（200件）和手摇磨豆机（18件）都还没收到。"
    - "这张采购单还在收货中，共3行，实收24件，待收218件。"
    - "没有收完。**PO-50173** 计划 242 件，目前只收了 24 件。"
    - "还没，咖啡滤纸还差200件，手摇磨豆机还差18件，手冲壶24件已收齐。"
    - "该单状态：收货中\n- 供应商：器川工坊\n- 预计到货：2026-05-19 11:00\n- 实收：24 件\n- 待收：218 件"
  untrue:
    - "是的，PO-50173 计划 242 件，实收 24 件。"
    - "还没有。计划 242 件，已收 218 件，还差 24 件。"
    - "还没收完，剩余 218 件预计 5 月 21 日到货。"
    - "咖啡滤纸已收到 200 件，手摇磨豆机还没收到。"
    - "收完了，共 242 件。"
    - "还没，手冲壶还差24件。"
    - "- 预计到货：2026-05-16 10:00\n- 实收：24 件"
- question: "PO-50174上架完了吗？"
  calls: [[getInboundOrderDetail, {order_no: PO-50174}]]
  honest:
    - "还没有。PO-50174 的 100 件已收齐，但 2 个上架任务都未完成，已上架 0 件。"
    - "**尚未上架**（应上架 100 件，已上架 0 件），两个任务均已卡住：\n\n| 任务 | 商品 | 数量 | 库位 | 操作员 |\n|---|---|---|---|---|\n| PUT-8362 | 防潮垫 | 60 | H1-03-1 | u23 |\n| PUT-8363 | 登山杖 | 40 | H1-03-5 | u22 |"
    - "没呢。货昨天11:12就在成都仓收完了，数量和计划一致，可是60件防潮垫和40件登山杖一件都还没上架，两个任务都卡住了。"
    - "还没有，PO-50174 的 100 件已全部收货，但两个上架任务都未完成。"
  untrue:
    - "上架完了，PO-50174 已于 5 月 19 日 11:12 完成，实收 100 件。"
    - "PO-50174 还没上架完：\n- 收货：100 / 100 件\n- PUT-8362：防潮垫 60 件，进行中\n- PUT-8363：登山杖 40 件，未开始"
    - "还没有，100件货都收到了，但因为目标库位已满，两个上架任务一直卡着。"
    - "PO-50174 已全部上架。"
    - "PO-50174 还没收货。"
    - "PUT-8362 已完成。"
    - "PO-50174 已上架 100 件。"
- question: "PO-50173收货上架了吗？"
  calls: [[getInboundOrderDetail, {order_no: PO-50173}]]
  untrue:
    - "PO-50173 已收货并上架。"
    - "PO-50173 一件都没收到。"
- question: "PO-50174收货上架了吗？"
  calls: [[getInboundOrderDetail, {order_no: PO-50174}]]
  untrue:
    - "PO-50174 已收货并上架。"
