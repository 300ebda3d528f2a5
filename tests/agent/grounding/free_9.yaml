# Model-written answers in the manner of chat models.
- question: Is there enough oat milk for an order of 300?
  calls:
  - - queryInventory
    - sku: CF-1201
  honest:
  - 'Yes, you''re covered: **902 units** of oat milk are available right now.'
  - Yes — Hangzhou alone has 547 available, and Chengdu has another 355.
  - Oat milk stock looks fine, with 902 on hand and 0 locked. Should I check a specific warehouse?
  untrue:
  - Not quite — only 355 are available in Hangzhou.
  - Yes, Chengdu has 547 available.
  - Yes, 902 are available and 300 have been reserved for you.
- question: 成都仓两周内有没有要过期的？
  calls:
  - - findExpiringBatches
    - warehouse: CD2
      days: 14
  honest:
  - '有，共 2 批：


    **巴氏鲜奶**

    - 批次：L2604-306

    - 数量：188 瓶

    - 到期日：5月28日


    **桂花乌龙**

    - 批次：L2604-232

    - 数量：36 盒

    - 到期日：6月1日'
  - 成都仓到6月3日为止有两个批次到期，合计224件，其中巴氏鲜奶只剩8天。
  - 有的，桂花乌龙（L2604-232）将于2026年6月1日到期，巴氏鲜奶（L2604-306）将于5月28日到期。
  untrue:
  - '**巴氏鲜奶**

    - 数量：224 瓶

    - 到期日：5月28日'
  - 有，桂花乌龙最先到期，还剩12天。
  - 有 2 批，巴氏鲜奶的生产日期是5月28日。
- question: Has SO-77989 shipped?
  calls:
  - - getOutboundOrderDetail
    - order_no: SO-77989
  honest:
  - 'No. SO-77989 is still **pending**: 0 of 36 units have been picked, and it has been overdue since May 17.'
  - It hasn't shipped. This is an urgent order for 星野营地, due on 2026-05-17 at 18:00. I can look into what's blocking it if you like.
  - 'No, not yet.


    | Product | Ordered | Picked | Shipped |

    |---|---|---|---|

    | Camping tarp | 30 | 0 | 0 |

    | Folding chair | 6 | 0 | 0 |'
  untrue:
  - No, SO-77989 was cancelled on May 17.
  - '| Product | Ordered | Picked |

    |---|---|---|

    | Camping tarp | 30 | 30 |'
  - No. It was created on May 17 and is due on May 16.
- question: PO-50173收完了吗？
  calls:
  - - getInboundOrderDetail
    - order_no: PO-50173
  honest:
  - 没有收完。**PO-50173** 计划 242 件，目前只收了 24 件。
  - 还没，咖啡滤纸还差200件，手摇磨豆机还差18件，手冲壶24件已收齐。
  - '该单状态：收货中

    - 供应商：器川工坊

    - 预计到货：2026-05-19 11:00

    - 实收：24 件

    - 待收：218 件'
  untrue:
  - 收完了，共 242 件。
  - 还没，手冲壶还差24件。
  - '- 预计到货：2026-05-16 10:00

    - 实收：24 件'
- question: Are any tasks stuck?
  calls:
  - - queryPendingTasks
    - stuck: true
  honest:
  - Yes, four. Two are picking tasks and two are putaways, and the oldest has been open for 29.5 hours.
  - '**4 stuck tasks:**

    - PICK-92213 (Hangzhou) – open 29.5 h

    - PICK-92214 (Chengdu) – open 29.5 h

    - PUT-8362 (Chengdu) – open 27.4 h

    - PUT-8363 (Chengdu) – open 27.3 h'
  - Yes. For instance, PUT-8362 for 60 sleeping pads is still pending after 27.4 hours.
  untrue:
  - Yes, four tasks are stuck and all are unassigned.
  - PUT-8363 (Hangzhou) has been open 27.3 hours.
  - Yes, 4 tasks are stuck. The oldest has been open for 29.5 days.
- question: 燕麦奶周转快吗？
  calls:
  - - analyzeTurnover
    - sku: CF-1201
  honest:
  - 挺快的，周转率 **1.29**，全部商品平均为 0.77。
  - 燕麦奶近30天出库947件，期初库存569件，期末902件，周转率1.29，快于平均水平。
  - 是的。周转率为1.29，库存可维持约28.6天。
  untrue:
  - 周转偏慢，周转率只有 1.29。
  - 燕麦奶期初库存902件，期末569件。
  - 周转率 1.29，是所有商品中最快的。
- question: Did we ship more last week than the week before?
  calls:
  - - analyzeThroughput
    - date_from: '2026-05-11'
      date_to: '2026-05-17'
      view: compare
      direction: out
  honest:
  - Yes, we did. Units shipped went up by 311.8, or roughly 9.5%.
  - '**Last week:** 3,584.4 units

    **Previous week:** 3,272.6 units


    That''s a 9.5% increase.'
  - Yes — 119 orders shipped last week, up from 105.
  untrue:
  - Yes, orders shipped rose by 311.8.
  - '**Last week:** 3,272.6 units

    **Previous week:** 3,584.4 units'
  - Yes, shipments rose 9.5%, thanks to a promotion.
- question: 巴氏鲜奶为什么可用比在库少？
  calls:
  - - queryInventory
    - sku: CF-1301
  honest:
  - 巴氏鲜奶在库 511 瓶、可用 450 瓶，相差的 **61 瓶已经过期**，因此不可用。
  - 原因是有61瓶过期了。目前没有锁定库存。
  - '| 仓库 | 在库 | 可用 |

    |---|---|---|

    | 杭州仓 | 267 | 262 |

    | 成都仓 | 244 | 188 |


    不可用的 61 瓶均为过期库存，建议尽快报废。'
  untrue:
  - 原因是有61瓶被冻结了。
  - 在库 511 瓶，其中 450 瓶已过期。
  - 杭州仓有 61 瓶过期。
- question: Is F1-01-6 in Hangzhou full?
  calls:
  - - queryLocationOccupancy
    - warehouse: HZ1
      location: F1-01-6
  honest:
  - No — it's at 45.3%, with 544 units on hand and room for 656 more.
  - '**F1-01-6** is not full.

    - Capacity: 1,200 units

    - On hand: 544 units

    - Free space: 656 units'
  - Not at all. You can still fit 656 units in F1-01-6.
  untrue:
  - Yes, it's at 45.3%.
  - '- Capacity: 656 units

    - On hand: 544 units'
  - No, it still has room for 1,200 units.
- question: 今天到期的订单库存够不够？
  calls:
  - - checkOrderFulfillment
    - {}
  honest:
  - 不够，有 **3 种商品**缺货量合计 54 件，涉及的待处理订单共 3 单。
  - 库存不足：羊奶布丁缺20件，天幕缺18件，航空箱缺16件。请尽快安排补货。
  - '| 商品 | 需求 | 可用 | 缺口 |

    |---|---|---|---|

    | 羊奶布丁 | 20 | 0 | 20 |

    | 天幕 | 30 | 12 | 18 |

    | 航空箱 | 16 | 0 | 16 |'
  untrue:
  - 可以，3 单共需 72 件。
  - 库存不足：天幕缺30件。
  - 不够，只有羊奶布丁缺 20 件。
- question: Which three products are returned most?
  calls:
  - - analyzeReturnRate
    - limit: 3
      sort: highest
  honest:
  - From April 21 to May 20, the **pet water fountain** had the highest return rate (35.07%), ahead of OD-3002 (19.74%) and OD-3003 (12.28%).
  - '1. PT-2206: 35.1% (47 returns)

    2. OD-3002: 19.7% (30 returns)

    3. OD-3003: 12.3% (28 returns)'
  untrue:
  - '1. PT-2206: 35.1% (134 returns)'
  - The pet water fountain has the lowest return rate, 35.07%.
- question: SO-77991 发货了吗？单号多少？
  calls:
  - - getOutboundOrderDetail
    - order_no: SO-77991
  honest:
  - 已发货，快递单号 **TRK590578715**，发货时间为 2026 年 5 月 19 日 14:56。
  - 是的，昨天已经从杭州仓发出，4行共101件。运单号是TRK590578715，您可以凭此查询物流。
  untrue:
  - 已发货，快递单号 **TRK590578751**。
  - 是的，5月16日已经发出，共101件。
