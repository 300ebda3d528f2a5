"""What the parser keeps of a turn for the next one."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, ValidationError

from stockwise.agent.parser.following import Before
from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.requests import form_of
from stockwise.agent.planning import Call, Exchange
from stockwise_shared.messages import ToolResult

NOTES = "parser"
SOURCE_NOTES = "source"

Offers = dict[str, tuple[Form, ...]]
"""By the reply that picks it, what a choice asks."""


class Listed(BaseModel):
    """The things that an answer listed."""

    codes: dict[str, list[str | None]] = {}
    """By dimension, each row's."""
    is_whole: bool = True


class Memory(BaseModel):
    form: Form | None = None
    echoes: tuple[str, ...] = ()
    listed: Listed | None = None
    offers: Offers = {}
    opens: dict[str, Call] = {}
    """By the reply that picks it, a choice that a tool has given as a call."""
    others: Offers = {}
    """The readings that were passed over."""
    missing: str | None = None
    """What the form waits for."""
    aspect: str | None = None
    """What a product's code alone means in this conversation, once the asker has chosen."""
    asked_aspect: bool = False

    @property
    def before(self) -> Before | None:
        return Before(self.form, self.echoes) if self.form else None

    def notes(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


def recall(history: Sequence[Exchange], known: Knowledge) -> Memory:
    if not history:
        return Memory()
    last = history[-1]
    try:
        memory = Memory.model_validate(last.notes.get(NOTES, {}))
    except ValidationError:
        # Another release wrote it.
        return Memory()
    is_own = memory.listed or memory.opens
    if last.calls and (memory.form is None or memory.offers or memory.form.asks == ("unclear",)) and not is_own:
        # A model, or a source, answered where the parser did not.
        return Memory(form=form_of(last.calls[-1], known))
    return memory if memory.form is None or set(memory.form.asks) <= known.subjects.keys() else Memory()


def source_form(history: Sequence[Exchange]) -> Form | None:
    """What the turn before asked of a source."""
    try:
        return Form.read(history[-1].notes[SOURCE_NOTES])
    except (LookupError, ValidationError):
        return None


def listed_by(results: Sequence[ToolResult], names: Sequence[str], columns: Mapping[str, Sequence[str]]) -> Listed:
    """`names` are the dimensions that a later question may point at."""
    listed = Listed()
    for result in results:
        view = next((view for view in result.views if result.data.get(view.key)), None)
        rows = result.data[view.key] if view else []
        listed.is_whole &= not view or view.total_rows <= len(rows)
        for name in names:
            # One order's customer stands beside its lines, and not in them.
            for holders in (rows, [result.data]):
                keys = [key for key in (name, *columns.get(name, ())) if holders and key in holders[0]]
                if keys:
                    # A preset's `product` is the name beside the code.
                    listed.codes.setdefault(name, []).extend(holder[keys[-1]] for holder in holders)
                    break
    return listed
