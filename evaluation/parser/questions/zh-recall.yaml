- "有哪些锁定单": {asks: holds}
- "锁定单": {asks: holds}
- "列出锁定单": {asks: holds}
- "看一下冻结清单": {asks: holds}
- "现在有多少张锁定单": {asks: holds}
- "请列出所有锁定单。": {asks: holds}
- "[苏州仓](warehouse)的锁定单": {asks: holds, warehouse: 苏州仓}
- "[燕麦奶](product)有锁定单吗": {asks: holds, product: 燕麦奶}
- "批次[L2605-17](batch)的冻结单": {asks: holds, batch: L2605-17}
- "锁定列表给我看看": {asks: holds}
- "查锁定单，谁锁的，为什么": {asks: holds}
- "[喵小鲜](owner)有哪些冻结单": {asks: holds, owner: 喵小鲜}
- "我的锁定单": {asks: holds, with: {mine: true}}
- "我锁的有哪些": {asks: holds, with: {mine: true}}
- "已解除的锁定单": {asks: holds, with: {status: ended}}
- "[MX260408](batch)已解锁的锁定单": {asks: holds, batch: MX260408, with: {status: ended}}
- "锁定历史": {asks: holds, with: {status: all}}
- "[燕麦奶](product)的历史冻结单": {asks: holds, product: 燕麦奶, with: {status: all}}
- "批次[L2605-17](batch)是谁锁的": {asks: holds, batch: L2605-17}
- "谁锁定了[燕麦奶](product)": {asks: holds, product: 燕麦奶}
- "[FS260301](batch)谁冻结的": {asks: holds, batch: FS260301}
- "谁把[X250918](batch)这批锁了": {asks: holds, batch: X250918}
- "召回批次[L2605-17](batch)": {asks: trace, batch: L2605-17}
  "剩下的全部锁定": {asks: lock, batch: L2605-17}
  "有哪些锁定单": {asks: holds}
- "发起召回，批号[MX260408](batch)": {asks: trace, batch: MX260408}
  "都冻结": {asks: lock, batch: MX260408}
  "是谁锁的": {asks: holds, batch: MX260408}
- "[FS260301](batch)这批要召回": {asks: trace, batch: FS260301}
  "锁定单列表": {asks: holds}
- "召回[X250918](batch)": {asks: trace, batch: X250918}
- "帮我召回[20260506B](batch)批次": {asks: trace, batch: 20260506B}
- "[防晒霜50ml](product)批次[FS260301](batch)召回排查": {asks: trace, product: 防晒霜50ml, batch: FS260301}
- "追溯4月收货的[燕麦奶](product)": {asks: trace, product: 燕麦奶, period: 2026-04-01..2026-04-30}
  "全部锁定": {either: [{asks: lock, product: 燕麦奶}, {asks: lock, batch: those}]}
- "召回5月1日到5月10日入库的[鸡翅中1kg](product)": {asks: trace, product: 鸡翅中1kg, period: 2026-05-01..2026-05-10}
- "上周到货的[得益原味酸奶](product)要召回": {asks: trace, product: 得益原味酸奶, period: 2026-05-04..2026-05-10}
- "追溯[燕麦奶](product)3月1日至3月15日": {asks: trace, product: 燕麦奶, period: 2026-03-01..2026-03-15}
- "追溯上个月发出的[儿童卫衣](product)": {asks: trace, product: 儿童卫衣, period: 2026-04-01..2026-04-30}
- "[防晒霜50ml](product)溯源": {asks: trace, product: 防晒霜50ml}
- "把[燕麦奶](product)全部锁定": {asks: lock, product: 燕麦奶}
  "列出锁定单": {asks: holds}
  "已解除的锁定单": {asks: holds, with: {status: ended}}
- "锁定[苏州仓](warehouse)所有的[鸡翅中1kg](product)": {asks: lock, product: 鸡翅中1kg, warehouse: 苏州仓}
  "有哪些锁定单": {asks: holds}
  "我的锁定单": {asks: holds, with: {mine: true}}
- "锁定库位[A-03-02](location)的全部库存": {asks: lock, location: A-03-02}
- "把批次[L2605-17](batch)锁了": {asks: lock, batch: L2605-17}
- "批次[MX260408](batch)各仓剩余库存全部冻结": {asks: lock, batch: MX260408}
  "解除锁定": {asks: release, batch: MX260408}
- "整批锁定[FS260301](batch)": {asks: lock, batch: FS260301}
- "解除批次[L2605-17](batch)的锁定": {asks: release, batch: L2605-17}
  "看看锁定单": {asks: holds}
- "[X250918](batch)整批解冻": {asks: release, batch: X250918}
- "[燕麦奶](product)还有多少": {asks: on_hand, product: 燕麦奶}
  "它有锁定单吗": {asks: holds, product: 燕麦奶}
  "所有锁定单": {asks: holds}
- "[苏州仓](warehouse)锁定[燕麦奶](product)": {asks: lock, product: 燕麦奶, warehouse: 苏州仓}
  "24个": {asks: lock, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 24}}
