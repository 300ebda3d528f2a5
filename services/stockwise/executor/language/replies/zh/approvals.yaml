waits: 尚未执行，正等待{{ "另一位" if second }}主管批准。
rejected: 已驳回，未做任何更改。
not_found: 没有这项审批。
not_a_supervisor: 只有主管才能批准或驳回。
out_of_scope: 这项操作不在您的权限范围内。
second_person: 须由申请人以外的人批准。
expired: 这项审批已过期，或申请人已失去相应权限，未做任何更改。如仍需要，请重新提出。
unknown: 数据库没有确认这次审批。请再提交一次以获知结果，不会重复执行。
changed: 提出申请后库存已有变化，因此没有执行。新的审批单列出了现在会执行的内容。
changing: 提出申请后库存已有变化。批准不会执行任何操作，而会生成一张新的审批单。
already: |
  已由 {{ decided_by }} {{ "批准" if decision == "approve" else "驳回" }}。
  {% if decision == "reject" %}未做任何更改。如仍需要，请重新提出。
  {% elif done %}操作已经执行，驳回不能撤销它。
  {% else %}当时未能执行，未做任何更改。{% endif %}
