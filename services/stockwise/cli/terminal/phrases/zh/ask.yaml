cut: 共 {{ total|n }} 行，以上为前 {{ shown|n }} 行。可在网页上导出全部。
choose: 请输入序号，或直接说明。
confirm: 是否批准？[y] 批准，[n] 拒绝，回车稍后决定
later: 批准：stockwise approve {{ id }}；拒绝：stockwise reject {{ id }}
approve: ["y", "yes", 是, 批准]
reject: ["n", "no", 否, 拒绝]
