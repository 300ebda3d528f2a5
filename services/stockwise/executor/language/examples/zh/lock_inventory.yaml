intents:
  lock: |
    [请|帮我|麻烦](锁定|锁|预留|锁住)[<where>[的]]<qty>(件|个|箱){product}
    [请|帮我](锁定|预留)[<where>[的]]{product}[的][库存][<qty>[件]]
    [请|帮我]把[<where>的]{product}(锁定|锁|预留)<qty>(件|个)
    [<where>]{product}(锁定|锁|预留)<qty>[件]
    [<where>的]{product}[给我|先](扣下|留出|锁起来|先留)<qty>(个|件)[出来]
    {warehouse}的{product}锁12个，给展会用
    [{warehouse}的]{product}先(锁|留)(一些|一点|点)
    [{warehouse}]{product}给我(留|扣|锁)<qty>[个|件]
  release: |
    [请|帮我|麻烦](释放|解锁|解除锁定)[<where>[的]]<qty>(件|个|箱){product}
    [请|帮我](释放|解锁)[<where>[的]]{product}[锁定的][库存][<qty>[件]]
    [请|帮我]把[<where>的]{product}(解锁|释放)<qty>(件|个)
    把[<where>][之前](锁的|预留的)<qty>(个|件){product}(放了吧|放出来|解掉|释放掉)
    [{warehouse}]{product}[那]<qty>(个|件)(可以放了|解了吧)
