when:
  rows: when something new matches, and when it clears
  line: |
    when it goes {{ {"above": "above", "at_least": "up to", "below": "below", "at_most": "down to"}[line.op] }} {{ line.value | n }}, and when that clears
  changes: whenever it changes
  report: |
    {% set days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] %}
    {% if schedule.hours %}every {{ schedule.hours ~ " hours" if schedule.hours > 1 else "hour" }}
    {% elif schedule.day %}on {{ "the last day" if schedule.day < 0 else "day " ~ schedule.day }} of every month
    {% elif not schedule.weekdays %}every day{% endif %}
    {% if schedule.weekdays == [0, 1, 2, 3, 4] %}{{ "on" if schedule.hours else "every" }} Monday to Friday
    {% elif schedule.weekdays %}{{ "on" if schedule.hours else "every" }} {% for day in schedule.weekdays %}{{ days[day] }}{{ comma if not loop.last }}{% endfor %}{% endif %}
    {% if not schedule.hours %}at {{ schedule.at.strftime("%H:%M") }}{% endif %}
    ({{ zone }} time)
kept:
  what: |
    {{ "You already have this, as standing" if begun.was_kept else "Kept as standing" }} question {{ made.number }}: {{ made.title }}.
    {% if made.next_at %}I will send it {{ when }}, next on {{ made.next_at | when }}.{% else %}I will tell you {{ when }}.{% endif %}
  where: |
    It goes to your inbox on the page{% for name in theirs.own_destinations + made.groups %}{{ " and" if loop.last else "," }} to {{ name }}{% endfor %}.
    {% if made.groups %}Everyone there will see it with your rights: {{ who.role }} of
    {{ who.warehouses | join(comma) if who.warehouses and who.role != "admin" else "all warehouses" }}{{ " for the goods of " ~ who.owner if who.owner }}.{% endif %}
    {% if theirs.quiet_hours and not made.next_at %}From {{ theirs.quiet_hours.start.strftime("%H:%M") }} to {{ theirs.quiet_hours.end.strftime("%H:%M") }} it waits for your digest.{% endif %}
    To stop it, say "end standing question {{ made.number }}".
  now: "{{ 'It is past that line already.' if begun.is_crossed else 'Right now:' }}"
too_many: You have {{ limit }} standing questions, which is the limit. End one first.
no_mail: Stockwise has no mail address for you. An admin can add one under Admin, Destinations.
malformed: That is more than one standing question can hold.
no_such: You have no such standing question.
none: You have no standing questions.
group_words: [group, channel, chat, team]
group:
  needs_supervisor: Sending to a group needs a supervisor.
  unknown: |
    I could not tell which destination "{{ typed }}" is.
    {{ "There are: " ~ names[:20] | join(comma) ~ "." if names else "An admin has to name one first, under Admin, Destinations." }}
list:
  said: |
    {% set count = theirs.standing_questions | length %}
    {% if count %}You have {{ count }} standing question{{ "s" if count > 1 }}{{ ", and may keep " ~ theirs.limit if theirs.limit }}.
    Say "pause", "resume" or "end standing question {{ theirs.standing_questions[0].number }}".
    {% else %}You have no standing questions. To keep one, say for example "tell me if any order goes overdue".{% endif %}
    {% if theirs.quiet_hours %}Your quiet hours are {{ theirs.quiet_hours.start.strftime("%H:%M") }} to {{ theirs.quiet_hours.end.strftime("%H:%M") }}.{% endif %}
  title: Standing questions
  columns: {number: "No.", title: What, when: When, state: State, groups: Also sent to}
  states: {active: active, paused: paused, failing: cannot be checked, stale: data not current}
changed: |
  {{ {"pause": "Paused", "resume": "Resumed", "end": "Ended"}[action] }}
  {% if questions[3:] %}{{ questions | length }} standing questions
  {%- else %}{% for one in questions %}standing question {{ one.number }} ({{ one.title }}){{ comma if not loop.last }}{% endfor %}{% endif %}.
which: "{{ 'Several of your standing questions fit.' if fits else 'None of your standing questions fits that.' }} Nothing has been changed. Which shall I {{ action }}?"
choice:
  label: "{{ one.number }}. {{ one.title }}"
  reply: "{{ action | capitalize }} standing question {{ one.number }}"
quiet:
  set: |
    {% if hours %}Your quiet hours are {{ hours.start.strftime("%H:%M") }} to {{ hours.end.strftime("%H:%M") }}, by the warehouse's clock.
    What happens meanwhile comes as one digest when they end. Scheduled reports still come at their time.
    {% else %}You have no quiet hours now.{% endif %}
  no_length: Quiet hours need a start and a different end, as times of day with no zone.
destination:
  named: "{{ name }} is ready. {{ 'It gets all the notifications of ' ~ user ~ '.' if user else 'Supervisors can send standing questions to it.' }}"
  removed: "{{ name }} is removed."
  sent: A test message went to {{ name }}.
  not_sent: "The test message did not reach {{ name }}. {{ error }}"
  unknown: There is no destination named {{ name }}.
  taken: "{{ name }} is another person's or a group's. Remove it first, or choose another name."
  too_many: There are {{ limit | n }} destinations, which is the limit.
  bad_url: A webhook's address is a URL that starts with https://.
  bad_mail: That is not one mail address.
  no_smtp: Mail needs a server. Set STOCKWISE_SMTP_URL, and start Stockwise again.
  unsigned: Only DingTalk and Feishu take a signing secret.
