"""What one turn leaves for the next, and how a follow-up builds on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any

from stockwise.agent.parser import variants
from stockwise.agent.parser.binding import Request
from stockwise.agent.parser.intents import Intent
from stockwise.agent.parser.periods import Dates, Period
from stockwise.agent.parser.tokens import (
    CODE,
    GOODS,
    NUMBER,
    ORDERS,
    PERIOD,
    PLACES,
    PLAIN,
    PRODUCT,
    STOP,
    Thing,
    Token,
)
from stockwise.agent.parser.vocabulary import Vocabulary
from stockwise.agent.planning import Exchange
from stockwise_shared.messages import Status, ToolKind

NOTES = "builtin"

_DISPLACES = {
    PRODUCT: GOODS,
    "@category": GOODS,
    "@warehouse": frozenset({"@warehouse", "@location"}),
    "@zone": frozenset({"@zone", "@location"}),
    "@location": frozenset({"@zone", "@location"}),
}
_AROUND_A_CHOICE = frozenset({PLAIN, STOP, "the", "and", "not", "refer", "single", "product", "instead", "please"})
_AROUND_ALL = frozenset({PLAIN, STOP, "the", "and", "all", "product", "of", "follow", "instead", "please"})
_DATES = frozenset({"days", "date_from", "date_to", "compare_from", "compare_to"})


@dataclass(frozen=True)
class Context:
    """The question before."""

    intent: Intent | None = None
    said: Mapping[str, list[Any]] = field(default_factory=dict)
    things: Sequence[tuple[str, str]] = ()
    """The symbol and value of each thing that the conversation is about."""
    waits: bool = False
    """Whether it ended in a question back."""
    doubtful: str | None = None
    """The name that a tool asked back about."""
    choices: Sequence[str] = ()
    offered: Mapping[str, dict[str, list[Any]]] = field(default_factory=dict)
    """All the arguments that each choice stands for, where it was this planner that asked back."""
    listed: Sequence[Sequence[str]] = ()
    """The rows of its answer."""
    declined: bool = False
    name: str = ""
    """The words for its product, of which a follow-up may ask for another size."""

    @classmethod
    def of(cls, request: Request) -> "Context":
        slots = [slot for slot in request.intent.slots if not slot.excludes]
        things = [(slot.symbols[0], str(value)) for slot in slots for value in request.said.get(slot.name, ())]
        return cls(request.intent, request.said, things, name=request.name)

    @classmethod
    def recall(cls, history: Sequence[Exchange], intents: Mapping[str, Intent]) -> "Context":
        """From the latest turn that was understood, by this planner or by another."""
        for exchange in reversed(history):
            notes = exchange.notes.get(NOTES)
            # A model may have answered what this planner declined, or would have asked back about.
            is_answered = exchange.status is Status.ANSWERED
            if notes and not (exchange.calls and (notes["declined"] or (notes["waits"] and is_answered))):
                return cls(**notes | {"intent": intents.get(notes["intent"])})
            for call in reversed(exchange.calls if is_answered else ()):
                for intent in (intent for intent in intents.values() if intent.spec.name == call.tool):
                    given = {n: v for n, v in call.arguments.items() if n in intent.properties and v not in (None, [])}
                    return cls.of(Request(intent, {n: v if isinstance(v, list) else [v] for n, v in given.items()}))
            if exchange.calls:
                break
        return cls()

    def notes(self) -> dict[str, Any]:
        return vars(self) | {"intent": self.intent and self.intent.name}

    def after_declining(self, tokens: Sequence[Token], vocabulary: Vocabulary) -> "Context":
        """A question that was declined ends the one before: "and mops?" after a price asks for another price."""
        symbols = {token.symbol for token in tokens}
        topics = [token for token in tokens if vocabulary.weighs(token) and not (token.is_thing or token.is_value)]
        named = [token.value.readings[0] for token in tokens if token.is_thing and not token.negated]
        if not topics and (not named or "follow" in symbols or tokens[0].symbol == "and"):
            # It was a follow-up that was not understood, and may be tried again in other words.
            return replace(self, declined=True)
        replaced = _replaced(tokens)
        return Context(things=[*named, *(thing for thing in self.things if thing[0] not in replaced)], declined=True)

    def resolved(self, tokens: Sequence[Token]) -> Sequence[Token]:
        """With what "the small" and "the other site" mean after the question before."""
        names = any(token.symbol == PRODUCT and not variants.is_size(token) for token in tokens)
        sites = [value for symbol, value in self.things if symbol == "@warehouse"]
        symbols = {token.symbol for token in tokens}
        resolved = list(tokens)
        for at, token in enumerate(tokens):
            if self.name and not names and variants.is_size(token):
                resolved[at] = replace(token, symbol=PRODUCT, value=variants.in_size(self.name, token))
            elif token.name == "other" and len(sites) == 1 and "warehouse" in symbols and "@warehouse" not in symbols:
                site = Thing((("@warehouse", sites[0]),))
                resolved[at] = replace(token, symbol="@warehouse", value=site, negated=True)
        return resolved

    def expects(self, token: Token) -> bool:
        """Whether a bare name is meant for the question before. A scanned barcode, location or order never is."""
        if not self.intent:
            return False
        if self.waits:
            slots = (s for s in self.intent.slots if not self.doubtful or self.doubtful in self.said.get(s.name, ()))
            return token.symbol == CODE or any(token.symbol in slot.symbols for slot in slots)
        if self.intent.writes:
            return False
        if token.symbol in (PRODUCT, CODE):
            return not token.value.scanned and any(symbol == PRODUCT for symbol, _ in self.things)
        return token.symbol in ("@warehouse", "@zone", "@category")

    def carried(self, tokens: Sequence[Token], today: date, *, period: bool) -> list[Token]:
        """What was being talked about and is not replaced by these tokens."""
        replaced = _replaced(tokens)
        carried = [
            Token(symbol, value, 0, 0, Thing(((symbol, value),)), optional=True)
            for symbol, value in self.things
            if symbol not in replaced
        ]
        first, last = self._dates()
        if period and first and not any(token.symbol == PERIOD for token in tokens):
            dates = Period((first, last), (first, last))
            carried.append(Token(PERIOD, "", 0, 0, dates, optional=True, shade=dates.tense(today)))
        return carried

    def continued(self, request: Request, tokens: Sequence[Token]) -> Request:
        """The earlier question, with what the new one says in place of what it said."""
        replaced = _replaced(tokens)
        dropped = {
            slot.name
            for slot in request.intent.slots
            if not replaced.isdisjoint(slot.symbols) and (not slot.excludes or slot.symbols[0] in PLACES)
        }
        if request.periods or not _DATES.isdisjoint(request.said):
            dropped |= _DATES
        kept = {name: values for name, values in self.said.items() if name not in dropped}
        said = kept | request.said
        for slot in request.intent.slots:
            if slot.excludes and slot.name in kept and slot.name in request.said:
                said[slot.name] = [*kept[slot.name], *request.said[slot.name]]
        return replace(request, said=said, name=request.name or (self.name if PRODUCT not in replaced else ""))

    def chosen(self, reply: str) -> Request | None:
        """The earlier question, with the name that it was asked back about settled."""
        if self.intent and reply in self.offered:
            return Request(self.intent, self.offered[reply])
        if not (self.intent and self.doubtful):
            return None
        said = Request(self.intent, dict(self.said)).said_with({self.doubtful: reply})
        return Request(self.intent, said) if said != self.said else None

    def chosen_by_name(self, tokens: Sequence[Token]) -> Request | None:
        """The same, where the reply has parts of names: "the wool, not the buds"."""
        left = set(self.choices)
        for token in tokens:
            if token.symbol == PRODUCT:
                left = left - token.value.codes if token.negated else left & token.value.codes
            elif token.symbol not in _AROUND_A_CHOICE:
                return None
        return self.chosen(left.pop()) if len(left) == 1 < len(self.choices) else None

    def of_everything(self, tokens: Sequence[Token]) -> Request | None:
        """The earlier question without its goods: "for all products", or "everything" when asked which."""
        symbols = {token.symbol for token in tokens}
        is_wider = "all" in symbols and (self.offered or not symbols.isdisjoint({"of", "and", "follow", "instead"}))
        if not (self.intent and is_wider and symbols <= _AROUND_ALL) or self.intent.writes:
            return None
        goods = {value: None for symbol, value in self.things if symbol in GOODS}
        request = Request(self.intent, Request(self.intent, dict(self.said)).said_with(goods))
        return request if (self.offered or (goods and "product" in symbols)) and not request.missing() else None

    def is_like(self, request: Request) -> bool:
        return bool(
            self.intent and request.intent.spec is self.intent.spec and request.intent.fixed == self.intent.fixed
        )

    def in_period(self, request: Request) -> Request:
        """An analysis that names no period is of the one being talked about."""
        first, last = self._dates()
        is_analysis = request.intent.spec.kind is ToolKind.ANALYSIS and "date_from" in request.intent.properties
        ahead = self.intent.ahead if self.intent else False
        looked_ahead = ahead is True or any(self.said.get(n, [None])[0] in v for n, v in (ahead or {}).items())
        is_dated = request.periods or not _DATES.isdisjoint(request.said)
        if not (is_analysis and first and last) or is_dated or looked_ahead:
            return request
        return replace(request, said={**request.said, "date_from": [str(first)], "date_to": [str(last)]})

    def adjusted(self, token: Token, today: date) -> Request | None:
        """The earlier question with another figure, as in "make it 60", or for the period before."""
        if not self.intent or self.intent.writes:
            return None
        figures = [name for name, values in self.said.items() if type(values[0]) in (int, float)]
        if token.name == NUMBER and len(figures) == 1 and token.value == int(token.value):
            return Request(self.intent, {**self.said, figures[0]: [int(token.value)]})
        first, last = self._dates()
        if token.name != "previous" or not (first and last) or "compare_from" in self.said:
            return None
        end = first - timedelta(days=1)
        if first.day == 1 and (last - first).days > 6:
            start = end.replace(day=1)
        else:
            start = first - (timedelta(weeks=1) if first.weekday() == 0 and first < last == today else last - end)
        return Request(self.intent, {**self.said, "date_from": [str(start)], "date_to": [str(end)]})

    def _dates(self) -> Dates:
        first, last = (
            date.fromisoformat(self.said[n][0]) if n in self.said else None for n in ("date_from", "date_to")
        )
        return first, last


def _replaced(tokens: Sequence[Token]) -> frozenset[str]:
    symbols = {
        token.symbol for token in tokens if token.is_thing and (not token.negated or token.symbol == "@warehouse")
    }
    symbols = {PRODUCT if symbol == CODE else symbol for symbol in symbols}
    replaced = frozenset(symbols).union(*(_DISPLACES.get(symbol, ()) for symbol in symbols))
    if not ORDERS.isdisjoint(symbols):
        replaced |= ORDERS
    return replaced | PLACES if any(token.symbol == "everywhere" for token in tokens) else replaced
