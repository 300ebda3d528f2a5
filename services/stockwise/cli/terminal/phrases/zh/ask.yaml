cut: 共 {{ total|n }} 行，以上为前 {{ shown|n }} 行。可在网页上导出全部。
choose: 请输入序号，或直接说明。
confirm: 是否批准？[y] 批准，[n] 拒绝，回车稍后决定
later: 批准：stockwise approve {{ id }}；拒绝：stockwise reject {{ id }}
approve: ["y", "yes", 是, 批准]
reject: ["n", "no", 否, 拒绝]
understood: "理解为：{{ parts | join(' · ') }}"
word_and_job: [词, 作用]
jobs:
  measure: 所问的内容
  split: 拆分
  filter: 筛选
  period: 时间范围
  comparison: 对比
  share: 占比
  order: 排序
  courtesy: 虚词或客套话
  repeat: 同义重复
  remark: 背景说明，未采用
  left_over: 无法使用
