titles:
  outcomes: 提问结果
  tools: 各工具调用情况
  over_budget: 超出时限的调用
  unanswered: 未能回答的问题（已归类）
  bad_arguments: 常见的参数错误
  unused: 未被使用的工具
  together: 常一起调用的工具
  alerts: 告警
  admin_actions: 管理员操作
  standing: 提醒
  sign_ins: 登录记录
columns:
  outcome: 结果
  questions: 问题数
  marked_wrong: 被标为有误
  p50_ms: 中位数（毫秒）
  p95_ms: p95（毫秒）
  tool: 工具
  calls: 调用次数
  over_budget: 超出时限
  failures: 失败或超时
  at: 时间
  elapsed_ms: 耗时（毫秒）
  budget_ms: 时限（毫秒）
  arguments: 参数
  question_id: 问题编号
  question: 最近的问法
  times: 次数
  latest: 最近提问
  argument: 参数
  value: 取值
  fault: 错误
  message: 提示
  last_called: 最近调用
  other_tool: 另一工具
  same_questions: 同一问题中
  same_conversations: 同一对话中
  threshold: 阈值
  user: 操作人
  action: 操作
  result: 结果
  detail: 详情
  happened: 事件
  title: 问题
  destination: 接收方
  why: 原因
words:
  happened:
    {kept: 新建, changed: 修改, paused: 暂停, resumed: 恢复, ended: 取消, notified: 已通知, digest: 已汇总, sent: 已送达,
     not_sent: 暂未送达, given_up: 未送达, set_quiet_hours: 设置免打扰, failed: 检查失败}
  outcome:
    answered: 已回答
    needs_approval: 待审批
    approved: 已批准
    rejected: 已驳回
    not_done: 已批准，未能执行
    clarify: 需要澄清
    denied: 被拒绝
    not_found: 未找到
    unsupported: 不支持
    unavailable: 暂不可用
    none: 没有回答
    wrong: 被标为有误
  fault: {"300": 有歧义, "400": 不合法, "404": 未找到}
  result: {"0": 成功, "400": 不合法, "401": 被拒绝, "403": 被拒绝, "404": 未找到, "409": 被拒绝, "422": 不合法, "500": 失败, "503": 失败}
