found: "{{ mentions | length }} named."
