rights: |
  Sent by {{ who.user }}, with the rights of {{ "an" if who.role == "admin" else "a" }} {{ who.role }} of
  {{ who.warehouses | join(comma) if who.warehouses and who.role != "admin" else "all warehouses" }}{{ " for the goods of " ~ who.owner if who.owner }}.
test: {title: A test from Stockwise, text: "{{ by }} sent this to see that notifications arrive here."}
refused: "It was refused with {{ code }}{{ ': ' ~ reason if reason }}."
unreachable: It could not be reached ({{ error }}).
timed_out: It did not reply in {{ seconds }} s.
removed: An admin removed this destination.
narrowed: Its recipient no longer has the rights under which it was found.
needs_supervisor: Sending to a group needs a supervisor.
no_workbook: "The workbook could not be made: {{ why }}"
unlinked: This chat is no longer linked.
no_bot: Its bot is not running, or did not reply.
bot_failed: "Its bot could not send it: {{ reason }}"
