# The brief, what is pinned to it, and the monthly pack.

- {says: brief, asks: brief, also: sort}
- {says: ["#period", "#clock"], of: brief, period: current}
- {says: [monthly_pack, "monthly_pack export"], asks: monthly_pack, usually: {period: last_month}}
- {says: pin, asks: pin}
- {says: unpin, asks: unpin}
