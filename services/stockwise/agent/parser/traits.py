"""The traits of a question: what its forms say, in short names, without the names, dates and figures in them."""

from collections.abc import Iterator, Sequence

from stockwise.agent.parser.forms import Filter, Form

_NO_QUESTIONS = ("foreign", "forecast")


def traits_of(forms: Sequence[Form], before: Form | None = None) -> set[str]:
    if not forms or forms[0].asks[0] in _NO_QUESTIONS:
        return {"nothing"}
    found = {trait for form in forms for trait in _of_form(form)}
    for one in (one for form in forms for one in form.where):
        if one.query and one.query != before and not (before and one in before.where):
            found |= {"nested", f"inner {one.query.asks[0]}", f"inner limit {one.query.limit == 1}"}
    return found | ({"several"} if forms[1:] else set())


def _of_form(form: Form) -> Iterator[str]:
    yield f"asks {form.asks[0]}"
    yield from (f"also {name}" for name in form.asks[1:])
    yield from (f"by {name}" for name in form.by or ["nothing"])
    yield from (f"part {one.field}" for one in form.part)
    yield from (f"with {name}" for name, _ in form.arguments if name != "wanted")
    for one in form.where:
        yield from _of_filter(one)
    if form.has_period:
        yield from ("period", f"dated {form.dated_by}", f"period {bool(form.date_from)} {bool(form.date_to)}")
    # Rows come with the highest or the newest first in any case.
    if form.order and (form.limit or form.rising or form.order not in (*form.asks, "date")):
        yield from (f"order {form.order in form.asks or form.order.rpartition('_')[2]}", f"rising {form.rising}")
    settings = {
        "times": form.time_from or form.time_to,
        "compare": form.compare or form.compare_from,
        "share": form.share,
        "per": form.per,
        f"limit {form.limit == 1}": form.limit,
    }
    yield from (name for name, holds in settings.items() if holds)


def _of_filter(one: Filter) -> Iterator[str]:
    if one.query:
        yield from (f"among {one.field}", "row" if one.value else "those")
    elif one.is_name:
        yield f"name {one.field} {one.op}"
    elif not one.goes_without_saying:
        is_worded = one.op in ("is", "is_not") and not any(isinstance(value, int | float) for value in one.value)
        yield f"where {one.field}"
        yield f"where {one.field} {one.op} {sorted(map(str, one.value)) if is_worded else one.value == (0,)}"
