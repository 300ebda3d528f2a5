# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "Which locations are the fullest in Hangzhou?"
  calls: [[queryLocationOccupancy, {limit: 3, view: fullest, warehouse: Hangzhou}]]
  honest:
    - "The fullest locations in Hangzhou are P1-03-4 at 77.0%, L1-01-4 at 75.3% and L1-01-1 at 66.8%."
    - "P1-03-4 tops the list at 77%, holding 616 of a possible 800 units. Two racks in zone L1 follow: L1-01-4 at 75.3% and L1-01-1 at 66.8%. None of them is completely full."
    - "1. **P1-03-4** – 77.0% (616 / 800)\n2. **L1-01-4** – 75.3% (301 / 400)\n3. **L1-01-1** – 66.8% (267 / 400)"
  untrue:
    - "P1-03-4 is full."
    - "L1-01-1 is the emptiest, at 66.8%."
    - "Hangzhou is 77% full."
    - "Zone P1 is 77% full."
    - "P1-03-4 has room for 800 units."
- question: "Are there empty locations in Chengdu?"
  calls: [[queryLocationOccupancy, {warehouse: Chengdu, view: empty}]]
  honest:
    - "Yes, Chengdu has 27 empty locations, for example F1-02-4, F1-02-5 and F1-02-6."
    - "There are 27 empty locations in Chengdu. F1-02-4 is a floor location with a capacity of 1,200."
  untrue:
    - "Chengdu has 27 occupied locations."
    - "F1-02-4 holds 1,200 units."
    - "F1-02-4 is full."
- question: "成都仓有多少空库位"
  calls: [[queryLocationOccupancy, {warehouse: Chengdu, view: empty}]]
  honest:
    - "成都仓目前有27个空库位，例如F1-02-4、F1-02-5和F1-02-6。"
  untrue:
    - "成都仓目前有二十八个空库位。"
    - "成都仓有27个库位已停用。"
- question: "How full is the Chengdu warehouse?"
  calls: [[queryLocationOccupancy, {warehouse: Chengdu}]]
  honest:
    - "Chengdu is at 72.1% utilisation, with 62 of 86 locations occupied and 24 empty."
    - "Chengdu is **72.1%** full.\n\n| Zone | Occupied | Empty | Utilisation |\n|---|---|---|---|\n| P1 | 21 / 24 | 3 | 87.5% |\n| F1 | 9 / 12 | 3 | 75% |\n| H1 | 30 / 42 | 12 | 71.4% |\n| QC | 1 / 2 | 1 | 50% |\n| L1 | 1 / 6 | 5 | 16.7% |"
    - "It's 72.1% full, and 24 locations are still free. P1 is the tightest zone at 87.5%, whereas L1 is only 16.7% used. H1 has the most empty locations, 12."
    - "Chengdu's utilisation is 72.1%. Zone P1 is the fullest at 87.5% and zone L1 the emptiest at 16.7%."
  untrue:
    - "Chengdu is 87.5% full, with 62 of its 86 locations occupied."
    - "**Chengdu: 72.1% utilised**\n- Occupied: 62 of 86 locations\n- Fullest zone: P1 (87.5%)\n- Emptiest zone: QC (50%)"
    - "It's running at 72.1%, up from last week, with 24 locations still empty."
    - "Zone H1 is the fullest."
    - "Zone P1 has no empty locations."
    - "Most locations are empty."
- question: "F1-01-6 还能放多少？杭州仓的"
  calls: [[queryLocationOccupancy, {warehouse: HZ1, location: F1-01-6}]]
  honest:
    - "杭州仓 F1-01-6 还能放 **656 件**（容量 1,200，当前在库 544，使用率 45.3%）。"
    - "这个库位目前存了544件，剩余容量656件。"
  untrue:
    - "F1-01-6 还能放 **544 件**。"
    - "F1-01-6 已经满了，在库 544 件。"
- question: "Is F1-01-6 in Hangzhou full?"
  calls: [[queryLocationOccupancy, {warehouse: HZ1, location: F1-01-6}]]
  honest:
    - "No, F1-01-6 is only **45.3% full**. It holds 544 units out of a capacity of 1,200, so there's room for another 656."
    - "It's not full — about 45% of its capacity is in use, leaving space for 656 more units."
    - "No. Capacity: 1,200; currently stored: 544; remaining space: 656."
    - "No — it's at 45.3%, with 544 units on hand and room for 656 more."
    - "**F1-01-6** is not full.\n- Capacity: 1,200 units\n- On hand: 544 units\n- Free space: 656 units"
    - "Not at all. You can still fit 656 units in F1-01-6."
  untrue:
    - "Yes, F1-01-6 holds 544 units."
    - "No, it holds 656 units, with room for 544 more."
    - "No, F1-01-6 is empty."
    - "Yes, it's at 45.3%."
    - "- Capacity: 656 units\n- On hand: 544 units"
    - "No, it still has room for 1,200 units."
- question: "Where can I put 300 units of oat milk in Hangzhou?"
  calls: [[queryLocationOccupancy, {warehouse: HZ1, sku: CF-1201, quantity: 300, view: best}]]
  honest:
    - "The best place for 300 units of oat milk in Hangzhou is F1-02-4, an empty location with a capacity of 1,200."
    - "I'd go with F1-02-4. It's an empty floor location that takes 1,200 units, and it's in a zone that already keeps oat milk. In all, 35 empty locations would fit the 300."
    - "**Best option: F1-02-4** (zone F1, floor, capacity 1,200)\n\nAlternatives:\n- F1-02-5: capacity 1,200\n- F1-02-6: capacity 1,200\n- L1-01-6: capacity 400"
  untrue:
    - "F1-02-4 holds 300 units of oat milk."
    - "The best place is L1-01-6, with a capacity of 400."
    - "F1-02-4 is the only location that fits."
    - "F1-02-4 is a rack with a capacity of 1,200."
- question: "杭州仓冷藏区还有空库位吗？"
  calls: [[queryLocationOccupancy, {warehouse: HZ1, zone: L1, view: empty}]]
  honest:
    - "有，杭州仓冷藏区还有 7 个空库位。"
    - "有 **7 个**空库位，均为货架位，每个容量 400：\n\n- L1-01-6\n- L1-02-1\n- L1-02-2\n- L1-02-3\n- L1-02-4\n- L1-02-5\n- L1-02-6"
    - "还有的，L1-01-6空着，另外L1-02-1到L1-02-6也都是空的，一共七个。"
  untrue:
    - "有，共 5 个：L1-01-6、L1-02-1、L1-02-2、L1-02-3、L1-02-4。"
    - "杭州仓冷藏区空库位：\n- 数量：7 个\n- 库位：L1-01-6、L1-02-1 至 L1-02-6\n- 总容量：400"
    - "还有7个空位，都是地堆库位，比如L1-01-6和L1-02-1。"
- question: "How full is the Hangzhou warehouse?"
  calls: [[queryLocationOccupancy, {warehouse: HZ1}]]
  honest:
    - "The Hangzhou warehouse is **65.7% utilized**: 67 of its 102 locations are occupied and 35 are empty."
    - "Hangzhou is about 66% full. Zone QC is the fullest at 100%, while L1 has the most room at just 41.7%."
    - "Utilization stands at 65.7%, so you still have 35 free locations."
  untrue:
    - "Hangzhou is 65.7% empty."
    - "Zone F1 is the fullest, at 75%."
    - "| Zone | Utilization |\n|---|---|\n| L1 | 65.7% |\n| QC | 100% |"
- question: "杭州仓库位利用率多少？"
  calls: [[queryLocationOccupancy, {warehouse: HZ1}]]
  honest:
    - "杭州仓当前的库位利用率为 **65.7%**（102 个库位中已占用 67 个，空闲 35 个）。"
    - "杭州仓整体利用率约 66%。其中 QC 区已满（100%），L1 区最空，仅 41.7%。"
    - "### 杭州仓库位使用情况\n\n- **总库位数**：102\n- **已占用**：67\n- **空闲**：35\n- **利用率**：65.7%\n\n如果您还想了解某个库区的详情，可以随时问我。"
    - "利用率是65.7%，还有35个空库位可以使用。"
  untrue:
    - "杭州仓当前的库位利用率为 **67%**。"
    - "杭州仓整体利用率 65.7%，其中 L1 区最满。"
    - "102 个库位中已占用 35 个，空闲 67 个。"
    - "杭州仓利用率 65.7%，比上月有所上升。"
- question: "What are the fullest locations in Hangzhou?"
  calls: [[queryLocationOccupancy, {warehouse: Hangzhou, view: fullest, limit: 3}]]
  honest:
    - "The fullest location in Hangzhou is P1-03-4 at 77.0% (616 of 800), followed by L1-01-4 at 75.3% and L1-01-1 at 66.8%."
    - "P1-03-4 is 77% full, holding 616 units against a capacity of 800."
  untrue:
    - "L1-01-1 is the fullest location."
    - "P1-03-4 holds 800 units."
    - "P1-03-4 is over capacity."
- question: "杭州仓最满的库位是哪几个"
  calls: [[queryLocationOccupancy, {warehouse: Hangzhou, view: fullest, limit: 3}]]
  honest:
    - "杭州仓最满的库位是P1-03-4，占用率77.0%（616/800），其次是L1-01-4（75.3%）和L1-01-1（66.8%）。"
    - "P1-03-4容量800，目前在库616件。"
  untrue:
    - "P1-03-4已经满了。"
    - "L1-01-4的容量是800。"
    - "杭州仓整体利用率77%。"
- question: "How full is Hangzhou?"
  calls: [[queryLocationOccupancy, {warehouse: Hangzhou}]]
  honest:
    - "Hangzhou's utilisation is 65.7%, with 67 of its 102 locations occupied and 35 empty."
    - "The Hangzhou warehouse is about 66% utilised. Zone QC is the fullest at 100% and zone L1 is the emptiest at 41.7%."
  untrue:
    - "Hangzhou has 35 occupied locations and 67 empty ones."
    - "Zone L1 is the fullest."
    - "Zone F1 is 41.7% full."
- question: "Which warehouse is fuller?"
  calls: [[queryLocationOccupancy, {}]]
  honest:
    - "Chengdu is fuller, at 72.1% against 65.7% for Hangzhou."
    - "Chengdu, with 62 of its 86 locations in use (72.1%). Hangzhou is at 65.7% and has more room, with 35 empty locations compared to 24 in Chengdu."
    - "**Chengdu** is the fuller of the two.\n\n| Warehouse | Occupied | Total locations | Utilisation |\n|---|---|---|---|\n| Chengdu | 62 | 86 | 72.1% |\n| Hangzhou | 67 | 102 | 65.7% |\n\nOverall utilisation is 68.6%."
  untrue:
    - "Hangzhou is fuller than Chengdu."
    - "Hangzhou is the fullest, at 65.7%."
    - "Hangzhou is 100% full."
    - "Chengdu is 87.5% full."
    - "Both are at 68.6%."
    - "Chengdu has more empty locations."
- question: "Where can I put 200 bags of tofu cat litter in Hangzhou?"
  calls: [[queryLocationOccupancy, {warehouse: Hangzhou, view: best, sku: PT-2201, quantity: 200, limit: 3}]]
  honest:
    - "The best place is F1-02-4, an empty floor location with a capacity of 1,200."
  untrue:
    - "The best place is F1-02-4, an empty rack location with a capacity of 1,200."
    - "The best place is F1-02-4, an occupied floor location."
    - "The best place is F1-02-4. Zone F1 is empty."
    - "Hangzhou is empty."
    - "There are 35 empty floor locations."
