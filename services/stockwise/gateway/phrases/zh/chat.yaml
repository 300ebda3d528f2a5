cut: 共 {{ total|n }} 行，以上为前 {{ shown|n }} 行。[导出全部]({{ link }})。
approve: 聊天中无法批准此操作。请[在 Stockwise 页面上处理]({{ link }})，或运行 `stockwise approve {{ id }}`。
