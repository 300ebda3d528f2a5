cut: The first {{ shown|n }} of {{ total|n }} rows. The web page exports them all.
choose: Reply with a number, or in your own words.
confirm: Approve? [y]es, [n]o, or Enter to decide later
later: "To decide: stockwise approve {{ id }}, or stockwise reject {{ id }}"
approve: ["y", "yes", approve]
reject: ["n", "no", reject]
understood: "Understood as: {{ parts | join(' · ') }}"
word_and_job: [Word, Job]
jobs:
  measure: what is asked
  split: a split
  filter: a filter
  period: the period
  comparison: the comparison
  share: a share
  order: the ranking
  courtesy: none needed
  repeat: says it again
  remark: a remark, set aside
  left_over: could not be used
