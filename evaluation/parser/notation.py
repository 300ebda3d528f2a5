"""A form as the labelled questions write it: one flat mapping. README.md has the notation."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import Any

from stockwise.agent.parser.forms import OPEN, Filter, Form
from stockwise.agent.parser.rules import GRAMMAR_FOLDER
from stockwise_shared._internal.text.phrases import read_yaml

TODAY = "2026-05-13"
CANNOT, BEYOND = "cannot", "beyond"
_REFUSALS = ("foreign", "forecast")
_DATED_ANY_WAY = ("orders", "order_lines", "units_ordered", "units_to_ship", "inbound_orders", "tasks")
_LENGTHS = ("age", "days_idle", "days_to_expiry", "days_overdue", "hours_open")
_SHOWN = {"on_hand": ("available", "locked"), "available": ("on_hand", "locked"), "locked": ("on_hand",)}
_ROWS = {
    "products": "product",
    "orders": "order",
    "inbound_orders": "order",
    "tasks": "task",
    "storage_locations": "location",
}


def meaning_of(forms: Sequence[Form], before: Form | None) -> Any:
    if not forms or forms[0].asks[0] in _REFUSALS:
        return CANNOT
    return _one_or_all([_written(form, earlier) for form, earlier in zip(forms, [before, *forms], strict=False)])


def is_meant(label: Any, meaning: Any) -> bool:
    return _settled(meaning) in _ways(label)


def holds(meaning: Any, label: Any) -> bool:
    return matches(label, [meaning])[1][0]


def matches(label: Any, meanings: Sequence[Any]) -> tuple[list[bool], list[bool]]:
    """For each meaning: whether it is the label's, and whether its answer would have in it all that the label asks."""
    ways, found = _ways(label), [*map(_settled, meanings)]

    def has(meaning: Any, wanted: Any) -> bool:
        return any(one == wanted or _is_wider(one, wanted) for one in _listed(meaning))

    held = [any(all(has(one, wanted) for wanted in _listed(way)) for way in ways) for one in found]
    return [one in ways for one in found], held


def is_refusal(label: Any) -> bool:
    return any(way == CANNOT or subject_of(way) in ("edit", "watch") for way in _ways(label))


def subject_of(label: Any) -> str:
    first = _listed(label["either"][0] if "either" in label and isinstance(label, dict) else label)[0]
    return str(_listed(first["asks"])[0] if isinstance(first, dict) else first)


def subjects_in(label: Any) -> frozenset[str]:
    if isinstance(label, dict):
        return frozenset(_listed(label.get("asks", []))).union(*map(subjects_in, label.values()))
    return frozenset().union(*map(subjects_in, label)) if isinstance(label, list) else frozenset()


def has_parts(label: Any) -> bool:
    """Whether it has several questions, or one within another."""
    return any(str(way).count("'asks'") > 1 for way in _ways(label))


def _ways(label: Any) -> list[Any]:
    ways = label["either"] if isinstance(label, dict) and "either" in label else [label]
    return [CANNOT if way == BEYOND else _settled(way) for way in ways]


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _is_wider(one: Any, other: Any) -> bool:
    if not (isinstance(one, dict) and isinstance(other, dict)) or "limit" in one or one["asks"] in list(one):
        return False
    wider = {"asks": other["asks"], "by": other["by"]}
    unsorted = {name: value for name, value in one.items() if name != "sort" or "sort" in other}
    shown = _SHOWN.get(str(one["asks"]), ()) if "sort" not in other else ()
    has_all = {*_listed(one["asks"]), *shown} >= set(_listed(other["asks"])) and (
        other["by"] in ([], one["by"]) or (other["by"], one["by"]) == (["product"], ["batch"])
    )
    return has_all and unsorted | wider == other


def _written(form: Form, before: Form | None) -> dict[str, Any]:
    dates = {
        "period": (form.date_from, form.date_to),
        "times": (form.time_from, form.time_to),
        "against": (form.compare_from, form.compare_to),
    }
    fields = {
        "asks": _one_or_all(form.asks),
        "by": _one_or_all(form.by),
        **_filters(form.where, before),
        "part": _filters(form.part, before),
        **{name: _stretch(*ends) for name, ends in dates.items()},
        "dated_by": form.dated_by,
        "compare": form.compare,
        "share": form.share,
        "per": form.per,
        "sort": form.order and f"{form.order} {'asc' if form.rising else 'desc'}".removeprefix(f"{form.asks[0]} "),
        "limit": form.limit,
        "with": {name: value for name, value in form.arguments if name != "wanted"},
    }
    return {name: value for name, value in fields.items() if value not in (None, False, [], {}, "")}


def _filters(filters: Sequence[Filter], before: Form | None) -> dict[str, Any]:
    found: dict[str, dict[str, Any]] = {}
    for one in filters:
        value = "open" if one.value in OPEN else "null" if one.value == (None,) else _one_or_all(one.value)
        if one.query and one.query == before:
            value = f"row {value}" if one.value else "those"
        elif one.query:
            value = "as before" if before and one in before.where else _written(one.query, before)
        found.setdefault(one.field, {})[one.op] = value
    return {name: ops["is"] if list(ops) == ["is"] else ops for name, ops in found.items()}


def _stretch(first: Any, last: Any) -> str | None:
    return f"{first or ''}..{last or ''}" if first or last else None


def _one_or_all(values: Sequence[Any]) -> Any:
    return values[0] if len(values) == 1 else list(values)


def _settled(value: Any) -> Any:
    """Without differences that mean nothing: the order of a list, case, and whether a value was quoted."""
    if isinstance(value, dict):
        settled = {name: _settled(one) for name, one in value.items()}
        return _without_the_implied(settled) if "asks" in settled else settled
    if isinstance(value, list):
        return _one_or_all(sorted(map(_settled, value), key=repr))
    return {"true": "yes", "false": "no", "none": "null"}.get(text := str(value).casefold(), text)


def _without_the_implied(label: dict[str, Any]) -> dict[str, Any]:
    asks, dated_by = label["asks"], label.get("dated_by")
    if (
        isinstance(ends := label.get("expiry_date"), dict)
        and ends.get("at_least", TODAY) <= TODAY <= ends.get("at_most", "")
        and "at_most" in ends
    ):
        days = (date.fromisoformat(ends["at_most"]) - date.fromisoformat(TODAY)).days
        label = {name: one for name, one in label.items() if name != "expiry_date"}
        label["days_to_expiry"] = {"at_least": "0", "at_most": str(days)}
    label = label | {name: _roughly(label[name]) for name in _LENGTHS if isinstance(label.get(name), dict)}
    by = label.get("by", [])
    # A split by one named thing has one group.
    is_named = (name for name in label if isinstance(label[name], str) and label[name] not in ("as before", "open"))
    by = sorted(
        {*(by if isinstance(by, list) else [by])} - {*is_named} - {"product" * ("batch" in by), _ROWS.get(str(asks))}
    )
    implied = {
        "by": True,
        "dated_by": "period" not in label or dated_by == "placed" or asks not in _DATED_ANY_WAY,
        "sort": "limit" not in label and label.get("sort") in ("desc", "date desc"),
        "status": (label.get("status") in ("shipped", "completed", "done") and dated_by == "done" and "period" in label)
        or (label.get("status") in ("open", "shipped", "completed", "done") and asks in _of_one_status())
        or (label.get("status") in ("shipped", "completed") and label.get("lateness") in ("late", "on_time"))
        or label.get("status") in ({"is_not": "cancelled"}, ["completed", "resolved"])
        or (
            label.get("status") == "open"
            and (label.get("lateness") == "overdue" or "hours_open" in label or "days_overdue" in label)
        ),
        "days_to_expiry": label.get("days_to_expiry") == {"at_least": "0"} and "expiry_date" in label,
    }
    settled = {name: one for name, one in label.items() if not implied.get(name)} | {"by": by}
    first, _, last = str(label.get("period", "")).partition("..")
    if first and first <= TODAY <= (last or TODAY) and dated_by != "due":
        # Nothing has happened after today.
        settled["period"] = f"{first}.."
    return settled


@cache
def _of_one_status() -> list[str]:
    subjects = (pair for path in GRAMMAR_FOLDER.glob("subjects/*.yaml") for pair in read_yaml(path).items())
    return [name for name, described in subjects if "implies" in described]


def _roughly(bounds: dict[str, str]) -> dict[str, object]:
    """Labels differ on whether a length includes its end, and on how many days some months are."""
    days = {op.replace("above", "at_least"): float(value) for op, value in bounds.items() if op != "is_not"}
    return {op: round(value / 30) * 30 if value > 55 else value for op, value in days.items()}
