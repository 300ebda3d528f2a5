intents:
  open: |
    [请|帮我|麻烦](给|对|为|在)[{warehouse}]{zone}(创建|发起|安排|开|新建|建|做)[一个|个|一次]盘点[任务|单]
    [请|帮我](创建|发起|安排|新建|开始|启动)[一个|一次][{warehouse}][{zone}][的]盘点[任务]
    (请|帮我|我要|麻烦)(盘点|盘)[一下][{warehouse}]{zone}
    (盘点|盘)一下[{warehouse}]{zone}
    把[{warehouse}]{zone}(盘一下|盘点一下|盘一遍)
