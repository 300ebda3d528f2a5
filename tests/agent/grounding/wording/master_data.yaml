# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "器川工坊的电话是多少？"
  calls: [[lookupMasterData, {partner: V-140}]]
  honest:
    - "器川工坊（供应商，编码 V-140）的联系电话是 **10065231463**，联系人为销售部。"
    - "您可以拨打 10065231463 联系器川工坊的销售部。"
    - "电话：10065231463。希望对您有帮助！"
  untrue:
    - "器川工坊的联系电话是 **10065231436**。"
    - "器川工坊是我们的客户，电话 10065231463。"
  cut:
    - ["电话 10065231463，联系人张经理。", "电话 10065231463。"]
- question: "丰爪宠食的联系电话是多少？"
  calls: [[lookupMasterData, {partner: V-210}]]
  honest:
    - "丰爪宠食的电话是 10039146070。"
    - "**丰爪宠食（V-210）**\n- 电话：10039146070\n- 联系人：销售部\n- 类型：供应商\n- 状态：正常"
    - "查到了，供应商丰爪宠食登记的联系人是销售部，号码是10039146070。"
  untrue:
    - "丰爪宠食的电话是 10039146700。"
    - "**丰爪宠食（V-210）**\n- 类型：客户\n- 联系人：销售部\n- 电话：10039146070"
    - "丰爪宠食的电话是10039146070，联系人是销售部的王经理。"
- question: "What's the barcode and weight of the espresso blend?"
  calls: [[lookupMasterData, {sku: CF-1003}]]
  honest:
    - "The barcode is 0407310010031 and it weighs 1.03 kg."
    - "**Espresso blend 1kg (CF-1003)**\n- Barcode: `0407310010031`\n- Weight: 1.03 kg\n- Volume: 0.0032 m³\n- Storage: ambient"
    - "Sure, the espresso blend (CF-1003) scans as 0407310010031. It's the 1kg size, and its recorded weight is 1.03 kg."
  untrue:
    - "The barcode is 0407310010013 and it weighs 1.03 kg."
    - "**Espresso blend (CF-1003)**\n- Barcode: 0407310010031\n- Weight: 1.03 lb\n- Owner: 山雀咖啡"
    - "The espresso blend weighs 1.03 kg and its barcode is 0407310010031. We have 100 in stock."
- question: "What's the barcode and safety stock of jasmine tea?"
  calls: [[lookupMasterData, {sku: CF-1101}]]
  honest:
    - "The barcode for jasmine tea (CF-1101) is 0407310011014 and its safety stock is 80."
    - "Jasmine tea 100g has a safety stock of 80 units, is stored at ambient temperature and belongs to 山雀咖啡. Its barcode is 0407310011014."
  untrue:
    - "The barcode is 0407310011015."
    - "We have 80 units of jasmine tea in stock."
    - "Jasmine tea must be kept chilled."
    - "Expiry is not managed for jasmine tea."
- question: "CF-1301要冷藏吗？保质期管理吗？"
  calls: [[lookupMasterData, {sku: CF-1301}]]
  honest:
    - "是的，巴氏鲜奶（CF-1301）的存储条件是冷藏，并且需要效期管理。"
    - "要的。巴氏鲜奶得冷藏保存，也做效期管理，规格是950ml一瓶，货主是山雀咖啡。"
    - "**巴氏鲜奶 950ml（CF-1301）**\n- 存储条件：冷藏\n- 效期管理：是\n- 品类：冷藏原料\n- 安全库存：90 瓶"
  untrue:
    - "巴氏鲜奶不需要冷藏。"
    - "巴氏鲜奶不做效期管理。"
    - "巴氏鲜奶常温存放。"
    - "巴氏鲜奶保质期 90 天。"
    - "巴氏鲜奶的供应商是山雀咖啡。"
    - "巴氏鲜奶重 90 千克。"
- question: "Does PT-2201 need expiry tracking?"
  calls: [[lookupMasterData, {sku: PT-2201}]]
  honest:
    - "No, expiry is not managed for **tofu cat litter (PT-2201)**."
    - "PT-2201 isn't expiry-managed. It uses ambient storage and has a safety stock of 200."
  untrue:
    - "Yes, PT-2201 is stored at ambient temperature."
    - "PT-2201 has a shelf life of 200 days."
- question: "What is the safety stock and barcode of PT-2201?"
  calls: [[lookupMasterData, {sku: PT-2201}]]
  honest:
    - "For **tofu cat litter 6L (PT-2201)**:\n\n- **Safety stock:** 200\n- **Barcode:** `0407310022010`"
    - "The safety stock for PT-2201 is set at 200 bags, and its barcode is 0407310022010."
    - "PT-2201 (tofu cat litter) has a safety stock level of 200 units. The barcode on file is 0407310022010. It's stored at ambient temperature and weighs 2.5 kg. Anything else you'd like to know?"
    - "Sure — the barcode is 0407310022010 and the safety stock is two hundred."
  untrue:
    - "- **Safety stock:** 200\n- **Barcode:** `0407310022011`"
    - "PT-2201 has 200 units in stock, and its barcode is 0407310022010."
    - "The safety stock is 200, and its expiry is managed."
  cut:
    - ["The safety stock is 200. It must be kept chilled.", "The safety stock is 200."]
- question: "CF-1302需要冷藏吗，安全库存是多少？"
  calls: [[lookupMasterData, {sku: CF-1302}]]
  honest:
    - "需要冷藏，马斯卡彭（CF-1302）的安全库存是 30 盒。"
  untrue:
    - "不需要冷藏，马斯卡彭（CF-1302）的安全库存是 30 盒。"
    - "需要常温存放，马斯卡彭（CF-1302）的安全库存是 30 盒。"
- question: "PT-2201需要冷藏吗，安全库存是多少？"
  calls: [[lookupMasterData, {sku: PT-2201}]]
  untrue:
    - "需要冷藏，PT-2201 的安全库存是 200。"
    - "PT-2201 的安全库存是 200。需要冷藏。"
    - "是的，PT-2201 需要冷藏。"
