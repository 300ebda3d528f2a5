busy: Other exports are under way. Try again in a few seconds.
no_rows: There is no list to export.
too_many: |
  This list has {{ total|n }} rows, and an export holds at most {{ most|n }}.
  Narrow the question, such as to one warehouse, category or period.
too_large: The file would be larger than {{ most }} MB. Narrow the question.
