pinned: |
  "{{ title }}" is now in your brief, where it is worked out afresh each time.
  {% if moves %}Its period moves with the calendar.{% elif dated %}Its dates stay as they are.{% endif %}
unpinned: '"{{ title }}" is no longer in your brief.'
unpin: Unpin "{{ title }}"
which: Which answer should come off your brief?
none: You have pinned nothing to your brief.
no_answer: Nothing was pinned. Ask one question first, and then say "pin this".
not_this: Nothing was pinned. The brief takes single figures and lists from the warehouse, and not changes, reports or other systems' data.
full: Nothing was pinned, as your brief has {{ most }} pinned answers already. Say "unpin" to take one off.
