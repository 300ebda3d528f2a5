"""Whether a date or a time is one that a result gave, and for the event that it is said of."""

from stockwise.agent.answers.grounding.claims import Claim
from stockwise.agent.answers.grounding.reading import Reading
from stockwise.agent.answers.grounding.records import Record
from stockwise.agent.answers.grounding.terms import EVENTS

_DATED_AS = {
    "expired": "expiring",
    "received": "completed",
    "overdue": "due",
    "late": "due",
    "open": "created",
    "ordered": "created",
}
_UNDATED = frozenset({"picking", "picked", "receiving", "in_progress", "put_away", "counting", "locked"})


def dates(record: Record, claim: Claim, reading: Reading) -> bool:
    day, time = claim.value
    events = claim.terms & (EVENTS | {"damaged", "frozen", "on_hold"})
    events |= {event for term, event in _DATED_AS.items() if term in claim.terms and (term in events or not events)}
    # The time that an order is due is not the time at which it "is being picked".
    events = events or claim.terms & _UNDATED
    for moment in record.moments:
        # A ledger row's time has no event of its own, and takes that of its row.
        fits = events & moment.terms if moment.terms else not any(events & other.terms for other in record.moments)
        if (not day or day.states(moment.day)) and time in (None, moment.time) and (fits or not events):
            return True
    return (record is reading.top or not events or "by" in claim.cues) and _frames(claim, events, reading)


def _frames(claim: Claim, events: frozenset[str], reading: Reading) -> bool:
    """Whether the date is an end of the period asked about, or the time of the data."""
    (day, time), (first, last) = claim.value, reading.period or (None, None)
    if day and not time:
        opens = first and day.states(first) and (first == last or "since" in claim.cues)
        closes = last and day.states(last) and (claim.cues & {"by", "to"} or events & {"due", "expiring"})
        if opens or closes:
            return True
    now = reading.result.as_of
    if not now or (day and not day.states(now.date())) or time not in (None, (now.hour, now.minute)):
        return False
    # A figure of a period is not today's for having been looked up today.
    dated = any(events & moment.terms for record in reading.records for moment in record.moments)
    return "by" in claim.cues or (events <= _UNDATED and not dated and bool(time or not reading.period))
