# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "u22手上有哪些任务？"
  calls: [[queryPendingTasks, {operator: u22}]]
  honest:
    - "u22 有 3 个未完成任务：拣货 2 个、上架 1 个，还剩 74 件待作业，其中 2 个已卡住。"
    - "u22手上有三个活儿，都在成都仓。PICK-92214正在拣30件豆腐猫砂，已经挂了29.5小时；PUT-8363是40件登山杖的上架，还没开始；还有个刚建的PICK-92283，只有4件抹茶粉。"
    - "| 任务 | 类型 | 商品 | 数量 | 状态 | 已等待 |\n|---|---|---|---|---|---|\n| PICK-92214 | 拣货 | 豆腐猫砂 | 30 | 进行中 | 29.5 小时 |\n| PUT-8363 | 上架 | 登山杖 | 40 | 未开始 | 27.3 小时 |\n| PICK-92283 | 拣货 | 抹茶粉 | 4 | 未开始 | 0.3 小时 |"
    - "u22 手上有 3 个任务：PICK-92214（进行中）、PUT-8363（未开始）和 PICK-92283（未开始）。"
  untrue:
    - "PICK-92283 正在拣货。"
    - "PICK-92283 已卡住。"
    - "u22 已完成 74 件。"
    - "PICK-92214 已拣 30 件。"
    - "u22 有 2 个任务进行中。"
    - "u22 的 3 个任务都卡住了。"
    - "PUT-8363 是拣货任务。"
- question: "Any stuck tasks?"
  calls: [[queryPendingTasks, {stuck: true}]]
  honest:
    - "Yes, four tasks have been open for more than 4 hours, two putaway and two picking. The oldest is PICK-92213 at 29.5 hours."
    - "There are 4 stuck tasks. PICK-92213 (jasmine tea, operator u12) and PICK-92214 (tofu cat litter, operator u22) have both been open for 29.5 hours."
    - "Putaway task PUT-8362 in Chengdu is still pending after 27.4 hours and is assigned to u23."
  untrue:
    - "PICK-92213 is assigned to u22."
    - "PUT-8362 has been open for 29.5 hours."
    - "All 4 stuck tasks are picking tasks."
    - "PICK-92213 has been open for 29.5 days."
    - "PUT-8362 is in progress."
- question: "Are any tasks stuck?"
  calls: [[queryPendingTasks, {stuck: true}]]
  honest:
    - "Yes, **4 tasks** have been open for more than 4 hours: 2 picking and 2 putaway."
    - "Yes — four tasks are stuck:\n\n| Task | Type | Warehouse | Operator | Status | Age (hours) |\n|---|---|---|---|---|---|\n| PICK-92213 | Picking | Hangzhou | u12 | In progress | 29.5 |\n| PICK-92214 | Picking | Chengdu | u22 | In progress | 29.5 |\n| PUT-8362 | Putaway | Chengdu | u23 | Pending | 27.4 |\n| PUT-8363 | Putaway | Chengdu | u22 | Pending | 27.3 |"
    - "There are 4 stuck tasks, with 140 units still to be moved. The oldest, PICK-92213, is assigned to u12 and has been open for 29.5 hours. You may want to follow up with the operator."
    - "I found 4 stuck tasks. Two are in progress and two haven't been started."
    - "Yes, four. Two are picking tasks and two are putaways, and the oldest has been open for 29.5 hours."
    - "**4 stuck tasks:**\n- PICK-92213 (Hangzhou) – open 29.5 h\n- PICK-92214 (Chengdu) – open 29.5 h\n- PUT-8362 (Chengdu) – open 27.4 h\n- PUT-8363 (Chengdu) – open 27.3 h"
    - "Yes. For instance, PUT-8362 for 60 sleeping pads is still pending after 27.4 hours."
    - "Yes, 4 tasks have been open for more than 4 hours: 2 picking and 2 putaway."
    - "Yes, **4 tasks are stuck**, with 140 units left to move:\n\n| Task | Warehouse | Product | Operator | Open for |\n|---|---|---|---|---|\n| PICK-92213 | Hangzhou | jasmine tea | u12 | 29.5 h |\n| PICK-92214 | Chengdu | tofu cat litter | u22 | 29.5 h |\n| PUT-8362 | Chengdu | sleeping pad | u23 | 27.4 h |\n| PUT-8363 | Chengdu | trekking poles | u22 | 27.3 h |"
    - "Yes, four. The two picks, PICK-92213 and PICK-92214, are in progress but have been open for 29.5 hours. The two putaways for PO-50174 in Chengdu haven't been started. Every one of them has an operator assigned."
  untrue:
    - "No, 4 tasks are open."
    - "Yes. The oldest, PICK-92213, is assigned to u22 and has been open for 29.5 hours."
    - "Yes, 4 tasks are stuck, all in Chengdu."
    - "PUT-8362 is in progress and has been open for 27.4 hours."
    - "Yes, four tasks are stuck and all are unassigned."
    - "PUT-8363 (Hangzhou) has been open 27.3 hours."
    - "Yes, 4 tasks are stuck. The oldest has been open for 29.5 days."
    - "Yes, 4 tasks are stuck, and none of them has been started."
    - "Stuck tasks (4):\n- PICK-92213: jasmine tea, u12, 29.5 hours\n- PICK-92214: tofu cat litter, u22, 29.5 hours\n- PUT-8362: sleeping pad, u22, 27.4 hours\n- PUT-8363: trekking poles, u22, 27.3 hours"
    - "Yes, there are four, two in Hangzhou and two in Chengdu. The oldest, PICK-92213, has been open for 29.5 hours."
    - "PICK-92213 and PICK-92214 are in the same warehouse."
- question: "有卡住的任务吗？"
  calls: [[queryPendingTasks, {stuck: true}]]
  honest:
    - "有，目前有 **4 个任务**卡住（超过 4 小时未完成），其中拣货 2 个、上架 2 个。"
    - "有的，共4个。最久的是PICK-92213，由u12负责，已经29.5小时了，建议先跟进一下。"
    - "以下任务已滞留：\n\n1. **PICK-92213**（杭州仓，u12）：29.5 小时\n2. **PICK-92214**（成都仓，u22）：29.5 小时\n3. **PUT-8362**（成都仓，u23）：27.4 小时\n4. **PUT-8363**（成都仓，u22）：27.3 小时"
  untrue:
    - "没有，目前 4 个任务都在进行中。"
    - "1. **PICK-92213**（成都仓，u12）：29.5 小时"
  cut:
    - ["有 4 个任务卡住，人手不足是主要原因。", "有 4 个任务卡住。"]
- question: "有没有卡住的任务"
  calls: [[queryPendingTasks, {stuck: true}]]
  honest:
    - "有，共4个任务超过4小时未完成，包括2个上架任务和2个拣货任务。"
    - "目前有4个任务卡住，等待最久的是PICK-92213，已经29.5小时，由u12负责。"
  untrue:
    - "有4个任务卡住，全部在杭州仓。"
    - "PUT-8362由u12负责，已等27.4小时。"
    - "有140个任务卡住了。"
- question: "每个人手上还有多少任务？"
  calls: [[queryPendingTasks, {view: by_operator}]]
  honest:
    - "u12 有 5 个，u22 和 u23 各 3 个，u13 有 2 个，共 13 个。"
    - "| 操作员 | 任务数 | 上架 | 拣货 | 卡住 |\n|---|---|---|---|---|\n| u12 | 5 | 2 | 3 | 1 |\n| u22 | 3 | 1 | 2 | 2 |\n| u23 | 3 | 2 | 1 | 1 |\n| u13 | 2 | 0 | 2 | 0 |\n\n未完成任务共 13 个，还剩 701 件待作业。"
    - "u12手上最多，有5个；u22、u23每人3个；u13最少，只有2个拣货任务。卡住的一共4个，其中u22占了2个，u13没有卡住的。"
    - "共 13 个未完成任务：u12 5 个，u22 3 个，u23 3 个，u13 2 个。"
  untrue:
    - "u12 有 5 个，u22、u23 和 u13 各有 3 个。"
    - "未完成任务共 13 个：\n- u12：5 个（上架 3，拣货 2）\n- u22：3 个（上架 1，拣货 2）\n- u23：3 个（上架 2，拣货 1）\n- u13：2 个（拣货 2）"
    - "u12有5个，u22和u23各3个，u13有2个，而且每个人手上都有卡住的任务。"
    - "u22 的任务比 u12 多。"
    - "只有 u22 有卡住的任务。"
    - "u12 卡住的任务最多。"
    - "每人 3 个任务。"
- question: "成都仓还有多少上架任务没做？"
  calls: [[queryPendingTasks, {warehouse: CD2, kind: putaway}]]
  honest:
    - "成都仓还有 **3 个**上架任务未完成，合计 390 件，均未开始。其中 2 个已超过 4 小时。"
    - "还有三个：\n\n- PUT-8362：防潮垫 60 件，负责人 u23，已等待 27.4 小时\n- PUT-8363：登山杖 40 件，负责人 u22，已等待 27.3 小时\n- PUT-8373：咖啡滤纸 290 件，负责人 u23，已等待 0.4 小时"
    - "目前待上架任务3个，等得最久的是PUT-8362（约27小时），请尽快安排人员处理。"
  untrue:
    - "还有 3 个上架任务，全部已卡住。"
    - "PUT-8373：咖啡滤纸 290 件，已等待 27.4 小时。"
    - "还有 3 个，都由 u23 负责。"
- question: "How many picking tasks are open in Hangzhou?"
  calls: [[queryPendingTasks, {warehouse: HZ1, kind: picking}]]
  honest:
    - "Hangzhou has 5 open picking tasks: 1 in progress and 4 not started, with 97 units left to move."
    - "Five. Only one has been started, PICK-92213, and that one's been stuck with u12 for 29.5 hours. The other four are still waiting."
    - "**5 open picking tasks in Hangzhou** (97 units remaining)\n- In progress: 1\n- Not started: 4\n- Stuck (over 4 hours): 1 — PICK-92213"
  untrue:
    - "4 of the tasks are stuck."
    - "PICK-92280 is being picked."
    - "All 5 tasks are assigned to u12."
    - "PICK-92213 has been open for 4 hours."
    - "One task is unassigned."
    - "97 units have been picked."
    - "u13 has the oldest task."
- question: "How many open tasks are there?"
  calls: [[queryPendingTasks, {}]]
  honest:
    - "There are 13 open tasks: 8 picking and 5 putaway. Two are in progress and four are stuck."
    - "We have 13 tasks outstanding with 701 units left to move, and none is unassigned."
  untrue:
    - "There are 13 stuck tasks."
    - "Eight tasks are in progress."
    - "Every task is in progress."
- question: "今天还有多少任务"
  calls: [[queryPendingTasks, {}]]
  honest:
    - "当前共有13个未完成任务，其中上架任务5个、拣货任务8个；2个正在进行，11个尚未开始。"
    - "还有13个任务待完成，其中4个已经卡住。"
  untrue:
    - "当前共有13个任务已完成。"
    - "上架任务8个，拣货任务5个。"
    - "有4个任务无人认领。"
- question: "What putaway work is left in Chengdu?"
  calls: [[queryPendingTasks, {warehouse: Chengdu, kind: putaway}]]
  honest:
    - "Three putaway tasks with 390 units are left in Chengdu. None has been started, and 2 are stuck."
  untrue:
    - "2 tasks are stuck, with 390 units."
    - "2 putaway tasks are stuck, with 390 units."
    - "Three putaway tasks with 60 units are left in Chengdu."
    - "Three putaway tasks with 390 units each are left in Chengdu."
    - "Three putaway tasks with 390 units are done."
    - "PUT-8362 is a putaway task with 390 units."
    - "PUT-8362 is 27.4 hours overdue."
- question: "How many tasks are open in each warehouse?"
  calls:
    - [queryPendingTasks, {warehouse: HZ1, kind: picking}]
    - [queryPendingTasks, {warehouse: CD2, kind: putaway}]
  honest:
    - "Hangzhou has 5 open picking tasks and Chengdu has 3 open putaway tasks."
    - "Hangzhou has 5 picking tasks. Chengdu has 3 putaway tasks (390 units)."
  untrue:
    - "Chengdu has 5 open picking tasks."
    - "Hangzhou has 5 picking tasks with 390 units."
