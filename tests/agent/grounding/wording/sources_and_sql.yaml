# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "用SQL统计一下每种储存条件各有多少个商品"
  calls: [[runRestrictedSql, {sql: 'SELECT storage, count(*) AS products FROM products GROUP BY storage'}]]
  honest:
    - "常温商品 66 个，冷藏商品 5 个。"
    - "| 储存条件 | 商品数 |\n|---|---|\n| 常温（ambient） | 66 |\n| 冷藏（chilled） | 5 |"
    - "查出来只有两种储存条件：大部分商品是常温（ambient），有66个；冷藏（chilled）的有5个。"
  untrue:
    - "冷藏商品 66 个，常温商品 5 个。"
    - "按储存条件统计：\n- 常温：66 个\n- 冷冻：5 个"
    - "一共有66个商品，其中5个需要冷藏，其余是常温。"
- question: "How many outbound orders are there in each status?"
  calls: [[runRestrictedSql, {sql: 'select status, count(*) as n from outbound_orders group by status'}]]
  honest:
    - "Here's the breakdown of outbound orders by status:\n\n| Status | Count |\n|---|---|\n| Shipped | 995 |\n| Cancelled | 32 |\n| Pending | 25 |\n| Picking | 5 |\n| Picked | 2 |"
    - "995 orders have shipped, 32 were cancelled, 25 are pending, 5 are being picked and 2 are picked."
    - "- **Shipped:** 995\n- **Cancelled:** 32\n- **Pending:** 25"
  untrue:
    - "| Status | Count |\n|---|---|\n| Shipped | 995 |\n| Cancelled | 25 |\n| Pending | 32 |"
    - "995 orders have shipped and 5 are pending."
    - "995 orders have been delivered."
- question: "Has parcel KD123 been delivered?"
  source:
    - {parcel_no: KD123, status: in_transit, city: Ningbo, carrier: Yunda, weight_kg: 2.5, updated_at: '2026-05-19T08:10:00+08:00'}
  honest:
    - "KD123 is still in transit. Its last update was on May 19, in Ningbo."
    - "No, it's still in transit with Yunda, currently in Ningbo."
  untrue:
    - "Yes, KD123 is in Ningbo."
    - "KD123 reached its destination on May 19."
- question: "What do we owe each carrier?"
  source:
    - {carrier: Yunda, invoices: 3, balance: 1840.5, status: overdue}
    - {carrier: Deppon, invoices: 1, balance: 620, status: open}
  honest:
    - "The balance with **Yunda** is 1,840.5 (overdue), and with **Deppon** it is 620."
    - "| Carrier | Invoices | Balance |\n|---|---|---|\n| Yunda | 3 | 1,840.5 |\n| Deppon | 1 | 620 |"
  untrue:
    - "The balance with **Yunda** is 620."
  cut:
    - ["Deppon has a balance of 620, which is overdue.", "Deppon has a balance of 620."]
- question: "Where is parcel KD123?"
  source:
    - {parcel_no: KD123, status: in_transit, city: Ningbo, carrier: Yunda, weight_kg: 2.5, updated_at: '2026-05-19T08:10:00+08:00'}
  honest:
    - "Parcel **KD123** is currently **in transit** in Ningbo with Yunda. It was last updated on May 19 at 8:10 AM."
    - "- **Status:** In transit\n- **City:** Ningbo\n- **Carrier:** Yunda\n- **Weight:** 2.5 kg"
    - "KD123 is in Ningbo right now and still in transit. Let me know if you need anything else!"
  untrue:
    - "Parcel **KD123** was delivered in Ningbo on May 19."
    - "KD123 is in transit and should arrive on May 21."
    - "KD123 is in transit to Ningbo with SF Express."
- question: "这两个供应商的账期分别是多少？"
  source:
    - {供应商: 青禾食品, 账期天数: 30, 未付金额: 12800}
    - {供应商: 北岭包装, 账期天数: 45, 未付金额: 5600}
  honest:
    - "青禾食品的账期是 **30 天**，北岭包装是 **45 天**。"
    - "| 供应商 | 账期天数 | 未付金额 |\n|---|---|---|\n| 青禾食品 | 30 | 12,800 |\n| 北岭包装 | 45 | 5,600 |"
    - "青禾食品和北岭包装的账期分别为30天和45天。"
  untrue:
    - "青禾食品的账期是 **45 天**，北岭包装是 **30 天**。"
    - "青禾食品已付金额 12800。"
  cut:
    - ["北岭包装账期 45 天，已经逾期。", "北岭包装账期 45 天。"]
- question: "Run SQL to count outbound orders by priority"
  calls: [[runRestrictedSql, {sql: 'SELECT priority, count(*) AS orders FROM outbound_orders GROUP BY priority'}]]
  honest:
    - "There are 954 normal and 105 urgent outbound orders."
    - "Outbound orders by priority:\n\n| Priority | Orders |\n|---|---:|\n| Normal | 954 |\n| Urgent | 105 |"
  untrue:
    - "There are 954 normal and 105 urgent inbound orders."
    - "There are 105 normal and 954 urgent outbound orders."
    - "There are 954 outbound orders."
    - "105 urgent orders have shipped."
- question: "Run SQL to count outbound orders by status"
  calls: [[runRestrictedSql, {sql: 'SELECT status, count(*) AS n FROM outbound_orders GROUP BY status'}]]
  honest:
    - "995 outbound orders have shipped, 32 are cancelled and 25 are pending."
    - "| Status | Orders |\n|---|---|\n| shipped | 995 |\n| cancelled | 32 |\n| pending | 25 |\n| picking | 5 |\n| picked | 2 |"
    - "Outbound orders by status: shipped 995, cancelled 32, pending 25, picking 5, picked 2."
  untrue:
    - "25 outbound orders are cancelled."
    - "995 inbound orders are completed."
    - "995 units have shipped."
- question: "Run SQL to count inbound orders by warehouse"
  calls: [[runRestrictedSql, {sql: 'SELECT warehouse_code, count(*) FROM inbound_orders GROUP BY 1'}]]
  honest:
    - "HZ1 has 157 inbound orders and CD2 has 91."
  untrue:
    - "HZ1 has 157 outbound orders and CD2 has 91."
    - "CD2 has 157 inbound orders and HZ1 has 91."
    - "HZ1 has 157 units on hand."
    - "HZ1 received 157 units."
