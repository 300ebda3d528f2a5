rights: |
  由 {{ who.user }} 发送，所用权限：{{ {"admin": "管理员", "supervisor": "主管"}.get(who.role, who.role) }}，
  {{ who.warehouses | join(comma) if who.warehouses and who.role != "admin" else "所有仓库" }}{{ "，货主 " ~ who.owner if who.owner }}。
test: {title: Stockwise 测试消息, text: "{{ by }} 发来这条消息，确认通知能送到这里。"}
refused: "对方拒收，代码 {{ code }}{{ '：' ~ reason if reason }}。"
unreachable: 连接不上（{{ error }}）。
timed_out: 对方 {{ seconds }} 秒内没有回应。
removed: 管理员已删除这个接收方。
narrowed: 接收人已没有查看这条通知的权限。
needs_supervisor: 发到群里需要主管权限。
no_workbook: "工作簿没能生成：{{ why }}"
unlinked: 这个聊天账号已解除绑定。
no_bot: 机器人没有运行，或没有回应。
bot_failed: "机器人没能发出：{{ reason }}"
