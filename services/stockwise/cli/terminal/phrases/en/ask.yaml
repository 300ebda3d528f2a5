cut: The first {{ shown|n }} of {{ total|n }} rows. The web page exports them all.
choose: Reply with a number, or in your own words.
confirm: Approve? [y]es, [n]o, or Enter to decide later
later: "To decide: stockwise approve {{ id }}, or stockwise reject {{ id }}"
approve: ["y", "yes", approve]
reject: ["n", "no", reject]
