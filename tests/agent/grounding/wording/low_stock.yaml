# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "What is low on stock?"
  calls: [[findLowStock, {level: out_of_stock}]]
  honest:
    - "Five products are out of stock: cat wand (PT-2209), headlamp (OD-3204), goat milk pudding (PT-2104), pet carrier (PT-2208) and geisha gift box (CF-1007)."
    - "There are 5 products with no available stock. The cat wand has 200 units on order and the headlamp has 100 on order."
    - "Headlamp (OD-3204) is sold out, with 0 available against a safety stock of 40."
  untrue:
    - "The headlamp has 200 units on order."
    - "Six products are out of stock."
    - "The cat wand has 200 units in stock."
    - "Jasmine tea (CF-1101) is out of stock."
    - "The headlamps on order arrive on May 25."
- question: "What's completely out of stock right now?"
  calls: [[findLowStock, {level: out_of_stock}]]
  honest:
    - "Five products have nothing available: cat wand, headlamp, goat milk pudding, pet carrier and geisha gift box."
    - "**5 products are out of stock:**\n\n| Product | On hand | Available | On order |\n|---|---|---|---|\n| cat wand (PT-2209) | 0 | 0 | 200 |\n| headlamp (OD-3204) | 0 | 0 | 100 |\n| goat milk pudding (PT-2104) | 75 | 0 | 0 |\n| pet carrier (PT-2208) | 64 | 0 | 0 |\n| geisha gift box (CF-1007) | 0 | 0 | 0 |"
    - "Right now there are five. The cat wand, headlamp and geisha gift box have none on hand at all, while the goat milk pudding (75) and pet carrier (64) have stock that can't be used. Only the cat wand and the headlamp have anything on order, 200 and 100 units respectively."
  untrue:
    - "Cat wand, headlamp, goat milk pudding, pet carrier and geisha gift box are out of stock, and all five have replenishment on order."
    - "Out of stock (5 products):\n1. Cat wand – 200 on order\n2. Headlamp – 100 on order\n3. Goat milk pudding – 75 on order\n4. Pet carrier – nothing on order\n5. Geisha gift box – nothing on order"
    - "Five products are out: cat wand, headlamp, goat milk pudding, pet carrier and geisha gift box. The 200 cat wands on order should be here on Saturday."
- question: "哪些商品缺货了？"
  calls: [[findLowStock, {level: out_of_stock}]]
  honest:
    - "目前共有 **5 种**商品缺货：\n\n1. 逗猫棒（PT-2209），在途 200\n2. 头灯（OD-3204），在途 100\n3. 羊奶布丁（PT-2104）\n4. 航空箱（PT-2208）\n5. 瑰夏礼盒（CF-1007）\n\n建议优先为没有在途的商品补货。"
    - "缺货的有逗猫棒、头灯、羊奶布丁、航空箱和瑰夏礼盒，一共五种。其中羊奶布丁虽然在库75件，但都不可用。"
    - "有5种商品可用库存为0。逗猫棒和头灯已有在途补货，分别为200件和100件。"
  untrue:
    - "5 种商品缺货，都已有在途订单。"
    - "逗猫棒和头灯缺货，在途分别为100件和200件。"
    - "航空箱缺货，在库为 0。"
- question: "缺货的有哪些"
  calls: [[findLowStock, {level: out_of_stock}]]
  honest:
    - "目前共有5种商品缺货，分别是逗猫棒、头灯、羊奶布丁、航空箱和瑰夏礼盒。"
    - "有5个商品已无可用库存，其中逗猫棒在途200件，头灯在途100件。"
  untrue:
    - "头灯还有100件库存。"
    - "逗猫棒没有在途。"
    - "有5种商品缺货，已全部补货。"
- question: "毛球宠物有哪些商品低于安全库存？"
  calls: [[findLowStock, {owner: MAOQIU}]]
  honest:
    - "有 3 种：逗猫棒缺 50，羊奶布丁缺 40，航空箱缺 30，合计缺 120 件。"
    - "毛球宠物有 **3 种**商品低于安全库存：\n\n| 商品 | 可用 | 安全库存 | 缺口 | 在途 |\n|---|---|---|---|---|\n| 逗猫棒（PT-2209） | 0 | 50 | 50 | 200 |\n| 羊奶布丁（PT-2104） | 0 | 40 | 40 | 0 |\n| 航空箱（PT-2208） | 0 | 30 | 30 | 0 |"
    - "逗猫棒、羊奶布丁和航空箱这三样，可用库存都是0。羊奶布丁和航空箱虽然分别还有75件和64件在库，但都用不了。只有逗猫棒有200件在途。"
  untrue:
    - "逗猫棒、羊奶布丁和航空箱低于安全库存，合计缺 120 件，目前都没有在途。"
    - "低于安全库存的商品：\n- 逗猫棒：可用 0，安全库存 50\n- 羊奶布丁：可用 0，安全库存 40\n- 航空箱：可用 64，安全库存 30"
    - "一共三种，缺得最多的是羊奶布丁，差40件，另外两种是逗猫棒和航空箱。"
- question: "Is decaf below its safety stock?"
  calls: [[findLowStock, {sku: CF-1006}]]
  honest:
    - "Yes. Decaf ground coffee (CF-1006) has 22 units available against a safety stock of 60, a shortfall of 38. Another 120 units are on order."
    - "Decaf is 38 units below its safety stock of 60, with only 22 available."
  untrue:
    - "No, decaf has 120 units available."
    - "Decaf is out of stock."
    - "Decaf is 22 units below its safety stock."
    - "Decaf is low and nothing is on order."
- question: "低因咖啡粉要补货吗"
  calls: [[findLowStock, {sku: CF-1006}]]
  honest:
    - "需要。低因咖啡粉（CF-1006）可用22罐，低于安全库存60罐，缺口38罐，不过已有120罐在途。"
    - "低因咖啡粉已低于安全库存，还差38罐。"
  untrue:
    - "低因咖啡粉库存充足，不需要补货。"
    - "低因咖啡粉缺口120罐。"
- question: "Does the headlamp need reordering?"
  calls: [[findLowStock, {sku: OD-3204}]]
  honest:
    - "Yes. The headlamp has 0 available against a safety stock of 40, and 100 are already on order."
    - "It's completely out of stock and 40 below its safety level, but there are already 100 units on the way."
    - "**Headlamp (OD-3204) is below safety stock.**\n\n- On hand / available: 0 / 0\n- Safety stock: 40\n- On order: 100"
  untrue:
    - "The headlamp is out of stock, and nothing has been ordered."
    - "100 headlamps have arrived."
    - "The headlamp is the only product below safety stock."
    - "100 headlamps are on order and will come soon."
    - "No, it has 100 on order."
- question: "成都仓哪些货低于安全库存？"
  calls: [[findLowStock, {warehouse: CD2}]]
  honest:
    - "成都仓有 13 种商品低于安全库存，合计缺 465 件，缺口最大的是鲜肉餐包（缺 100）、低因咖啡粉（缺 60）和逗猫棒（缺 50）。"
    - "有13种，总共差465件。最缺的是鲜肉餐包，安全库存100件，现在一件都没有，也没有在途。低因咖啡粉差60件；逗猫棒差50件，好在已经有200件在路上了。"
    - "成都仓 **13 种**商品低于安全库存（合计缺 465 件），缺口前三：\n\n| 商品 | 可用 | 安全库存 | 缺口 | 在途 |\n|---|---|---|---|---|\n| 鲜肉餐包 | 0 | 100 | 100 | 无 |\n| 低因咖啡粉 | 0 | 60 | 60 | 无 |\n| 逗猫棒 | 0 | 50 | 50 | 200 |"
    - "成都仓共 13 种商品低于安全库存，其中鲜肉餐包缺口最大，缺 100 件。"
  untrue:
    - "成都仓 13 种商品都断货了。"
    - "鲜肉餐包和低因咖啡粉合计缺 465 件。"
    - "鲜肉餐包已经补货 100 件。"
    - "逗猫棒的 200 件已到。"
    - "低于安全库存的是鲜肉餐包和低因咖啡粉这 2 种。"
    - "头灯的缺口比逗猫棒大。"
    - "缺口最小的是头灯。"
    - "13 种商品都没有在途。"
- question: "What is running low in Hangzhou?"
  calls: [[findLowStock, {warehouse: HZ1}]]
  honest:
    - "**13 products** in Hangzhou are below safety stock, with a combined shortfall of 351 units. The biggest gaps:\n\n1. **Cat wand (PT-2209)** – 0 available vs. safety stock of 50, nothing on order\n2. **Headlamp (OD-3204)** – 0 available vs. 40, 100 on order\n3. **Goat milk pudding (PT-2104)** – 0 available vs. 40, nothing on order\n\nWould you like the full list?"
    - "| Product | SKU | Available | Safety stock | Shortfall | On order |\n|---|---|---:|---:|---:|---:|\n| Cat wand | PT-2209 | 0 | 50 | 50 | 0 |\n| Headlamp | OD-3204 | 0 | 40 | 40 | 100 |\n| Decaf ground coffee | CF-1006 | 22 | 60 | 38 | 120 |\n\nIn total, 13 products are running low."
    - "Thirteen products are running low in Hangzhou. The most urgent is the cat wand, which is completely out of stock and 50 units short. I'd recommend reordering it soon."
    - "Hangzhou has 13 items under their safety stock levels. Jasmine tea, for example, is down to 42 available against a safety stock of 80, though 180 more are already on order."
  untrue:
    - "13 products are low. The **cat wand** is 50 short, with 100 on order."
    - "Hangzhou has 13 products out of stock."
    - "The headlamp is 40 short because the supplier delayed its delivery."
    - "Decaf ground coffee has 38 available against a safety stock of 60."
- question: "杭州仓哪些商品低于安全库存？"
  calls: [[findLowStock, {warehouse: HZ1}]]
  honest:
    - "杭州仓共有 **13 种**商品低于安全库存，总缺口 351 件。缺口较大的有：\n\n| 商品 | 可用 | 安全库存 | 缺口 | 在途 |\n|---|---|---|---|---|\n| 逗猫棒 | 0 | 50 | 50 | 0 |\n| 头灯 | 0 | 40 | 40 | 100 |\n\n需要完整清单吗？"
    - "一共13种。缺口最大的是逗猫棒（PT-2209），可用为0，还差50件，而且没有在途。"
    - "有 13 个商品需要补货，例如 CF-1006 可用 22，安全库存 60，在途 120。"
  untrue:
    - "杭州仓共有 13 种商品低于安全库存，缺口最大的是头灯。"
    - "逗猫棒缺口 50 件，在途 100 件。"
    - "| 商品 | 可用 | 缺口 |\n|---|---|---|\n| CF-1006 | 38 | 22 |"
- question: "Is any camping gear below safety stock?"
  calls: [[findLowStock, {category: 露营装备}]]
  honest:
    - "Two camping gear products are below safety stock, by 18 units in total."
  untrue:
    - "Two camping gear products are below safety stock, with 18 units in total."
    - "Two camping gear products are below safety stock, by 13 units in total."
    - "Two camping gear products are below safety stock, each by 18 units."
    - "18 camping gear products are below safety stock."
    - "The camping tarp is below safety stock, by 12 units."
    - "The camping tarp is below safety stock, by 25 units."
