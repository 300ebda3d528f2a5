"""What the brief looks at. Each check is an ordinary call, so a line's figure is that of the rows that it opens."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from enum import StrEnum
from statistics import median
from typing import Any

from stockwise.executor.measures.tasks import OPEN, STUCK_HOURS
from stockwise_shared._internal.contracts.declarations import QUERY_MEASURES

RUNS_OUT_DAYS, EXPIRES_DAYS, USUAL_WEEKS = 7, 30, 4
_NAMED = 3
_Data = Mapping[str, Any]


class Level(StrEnum):
    """The worst first. What could not be checked may hide anything."""

    URGENT = "urgent"
    UNKNOWN = "unknown"
    SOON = "soon"
    NOTE = "note"
    PINNED = "pinned"


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any]

    def within(self, named: Mapping[str, str]) -> "Call":
        """`named` has the warehouse and the owner, if the brief is for one."""
        if self.tool != QUERY_MEASURES or not named:
            return replace(self, arguments={**self.arguments, **named})
        filters = [*self.arguments.get("where", ()), *(_is(name, value) for name, value in named.items())]
        return replace(self, arguments={**self.arguments, "where": filters})


def _counted(data: _Data) -> dict[str, Any]:
    return {"count": data["total_rows"]}


@dataclass(frozen=True)
class Check:
    topic: str
    level: Level
    call: Call
    facts: Callable[[_Data], dict[str, Any]] = _counted
    """For its sentences, beside the call's data. With no `count` there is nothing to say."""
    reasons: Mapping[str, Call] = field(default_factory=dict)
    """Made only if it finds something. The line does without any that fails."""
    opens: Call | None = None
    """What lists its rows, where that takes longer than counting them."""
    limit: int | None = _NAMED


def checks(today: date) -> list[Check]:
    """Within a level, lines stand in this order."""
    tomorrow, yesterday = today + timedelta(days=1), today - timedelta(days=1)
    overdue, covering = _is("lateness", "overdue"), {"date_to": str(tomorrow)}
    stuck = {"field": "hours_open", "op": "above", "value": STUCK_HOURS}
    return [
        Check(
            "overdue",
            Level.URGENT,
            _query(measures=["orders"], by=["status"], where=[overdue]),
            lambda data: {"count": data["totals"]["orders"]},
            reasons={"oldest": _oldest("orders", overdue)},
            opens=_rows("outbound_orders", "due_at", overdue),
        ),
        Check(
            "at_risk",
            Level.URGENT,
            Call("checkOrderFulfillment", {**covering, "view": "orders"}),
            lambda data: {"count": data["blocked"] + data["contested"]},
            reasons={"short": Call("checkOrderFulfillment", {**covering, "limit": _NAMED})},
        ),
        Check("expired", Level.URGENT, Call("findExpiringBatches", {"state": "expired"}), _batches),
        Check(
            "runs_out",
            Level.SOON,
            _query(
                measures=["days_of_cover", "available"],
                by=["product"],
                where=[{"field": "days_of_cover", "op": "at_most", "value": RUNS_OUT_DAYS}],
                order={"by": "days_of_cover", "direction": "asc"},
            ),
        ),
        Check(
            "late_inbound",
            Level.SOON,
            _query(measures=["inbound_orders"], where=[overdue]),
            lambda data: {"count": data["totals"]["inbound_orders"]},
            reasons={"oldest": _oldest("inbound_orders", overdue)},
            opens=_rows("inbound_orders", "expected_at", overdue),
            limit=None,
        ),
        # The status adds nothing to the meaning, and lets an index find them.
        Check("stuck", Level.SOON, _rows("tasks", "created_at", stuck, {"field": "status", "value": list(OPEN)})),
        Check("low", Level.SOON, Call("findLowStock", {})),
        Check("expiring", Level.SOON, Call("findExpiringBatches", {"days": EXPIRES_DAYS}), _batches),
        Check(
            "yesterday",
            Level.NOTE,
            _query(
                measures=["units_shipped", "units_received"],
                by=["day"],
                date_from=str(yesterday - timedelta(weeks=USUAL_WEEKS)),
                date_to=str(yesterday),
            ),
            lambda data: _against_the_usual(data, yesterday),
            limit=None,
        ),
    ]


def _is(name: str, value: str) -> dict[str, Any]:
    return {"field": name, "op": "is", "value": [value]}


def _query(**arguments: Any) -> Call:
    return Call(QUERY_MEASURES, arguments)


def _rows(kind: str, oldest: str, *where: dict[str, Any]) -> Call:
    return _query(rows=kind, where=list(where), order={"by": oldest, "direction": "asc"})


def _oldest(measure: str, where: dict[str, Any]) -> Call:
    first = {"order": {"by": "day", "direction": "asc"}, "limit": 1}
    return _query(measures=[measure], by=["day", "order"], where=[where], dated_by="due", **first)


def _batches(data: _Data) -> dict[str, Any]:
    return {"count": data["batches"]}


def _against_the_usual(data: _Data, yesterday: date) -> dict[str, Any]:
    """The usual is the median of that weekday. Days from before anything moved would drag it down to nothing."""
    days = {date.fromisoformat(row["day"]): row for row in data["rows"]}
    began = min((day for day, row in days.items() if row["units_shipped"] or row["units_received"]), default=None)
    if yesterday not in days or began is None:
        return {"count": None}
    alike = [row for day, row in days.items() if began <= day < yesterday and day.weekday() == yesterday.weekday()]
    usual = {name: median(row[name] for row in alike) for name in ("units_shipped", "units_received") if alike[1:]}
    return {"count": 1, "day": days[yesterday], "usual": usual, "weekday": yesterday.weekday()}
