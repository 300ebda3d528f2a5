waits: Nothing has changed yet. This waits for {{ "another" if second else "a" }} supervisor's approval.
rejected: Rejected. Nothing was changed.
not_found: There is no such approval.
not_a_supervisor: Only a supervisor may approve or reject a change.
out_of_scope: This change is outside what you have access to.
second_person: Someone other than the person who asked must approve this.
expired: This approval has expired, or whoever asked has lost the rights to it. Nothing was changed. Ask again if it is still wanted.
unknown: The database did not confirm this decision. Send it again to learn the outcome; it cannot happen twice.
changed: The stock has changed since this was asked, so nothing was done. A new card shows what it would do now.
changing: The stock has changed since this was asked. Approving it will change nothing, and bring a new card.
already: |
  Already {{ "approved" if decision == "approve" else "rejected" }} by {{ decided_by }}.
  {% if decision == "reject" %}Nothing was changed. Ask again if it is still wanted.
  {% elif done %}It has been carried out, and rejecting does not take it back.
  {% else %}It could not be carried out, so nothing was changed.{% endif %}
