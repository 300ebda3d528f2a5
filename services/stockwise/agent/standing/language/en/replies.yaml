not_kept: I am not watching anything for this yet.
not_scheduled: I have not scheduled anything yet.
nothing_before: Ask the question first, and then say "watch this". Or say it all at once, as in "tell me if any order goes overdue".
no_write: I can only keep questions. A change needs a person to ask for it and to approve it each time.
no_lookup: That is not something that I look up, so there is nothing to keep.
too_many: That is too many questions at once. Keep them one at a time.
impossible_schedule: |
  I can send it every hour or few hours, every day, on days of the week, or on one of the first 28 days of the month or its last.
  For anything quicker, say "tell me when ...".
impossible_time: There is no such time of day.
title: "{{ parts | join(' · ') }}"
text: "{{ before }} ({{ text }})"
period: |
  {% if first and first.unit != "day" %}{{ "this" if not first.shift else "last" }} {{ first.unit }}{{ " so far" if last.unit == "day" }}
  {% elif not first %}up to today{% elif first.shift == last.shift %}{{ "yesterday" if first.shift else "today" }}
  {% else %}the last {{ 1 - first.shift }} days{% endif %}
