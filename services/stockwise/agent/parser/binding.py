"""Binds a question's tokens to the arguments of one intent, and fails unless every one of them is honoured."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from itertools import pairwise, product
from typing import Any

from stockwise.agent.parser.intents import Intent, Slot
from stockwise.agent.parser.listed import Row
from stockwise.agent.parser.periods import Dates
from stockwise.agent.parser.tokens import CODE, PERIOD, PLAIN, PRODUCT, UNKNOWN, Token
from stockwise.agent.parser.vocabulary import Vocabulary

MAX_CALLS = 4


class Unhonoured(Exception):
    """The intent has no way to do what this token asks."""

    def __init__(self, token: Token) -> None:
        self.token = token


@dataclass
class Request:
    """A question as one intent understands it."""

    intent: Intent
    said: dict[str, list[Any]] = field(default_factory=dict)
    """Every value given for each argument."""
    periods: list[dict[str, str]] = field(default_factory=list)
    """The arguments for each period, where it asks the same of several."""
    passed: list[Token] = field(default_factory=list)
    """Known words that it had no use for."""
    name: str = ""
    """The words for its product."""
    unsure_of: list[Token] = field(default_factory=list)
    """Goods that narrow it, and that the asker may not have meant to."""
    among: Sequence[Row] = ()
    """The rows of the answer before, if it is about one of them and does not say which. It is made for the first."""
    unnamed: str | None = None
    """The argument for a thing that it points at and does not name."""
    likelihood: float = 1.0
    cued: bool = False
    """Whether a word of the question chose what to list."""
    only_narrows: bool = True
    """Whether every word went into an argument, so that it names no topic of its own."""

    def calls(self) -> list[dict[str, Any]]:
        """One call, or one for each of several values of an argument that takes a single one."""
        options = [
            [[*values]] if self.intent.takes_list(name) else values for name, values in self.said.items() if values
        ]
        names = [name for name, values in self.said.items() if values]
        return [
            {**self.intent.fixed, **dict(zip(names, chosen, strict=True)), **period}
            for chosen in product(*options)
            for period in self.periods or [{}]
        ]

    def said_with(self, changes: Mapping[str, str | None]) -> dict[str, list[Any]]:
        """What was said, with some values changed for others or left out."""
        changed = {name: [changes.get(value, value) for value in values] for name, values in self.said.items()}
        return {name: kept for name, values in changed.items() if (kept := [v for v in values if v is not None])}

    def said_without(self, things: Sequence[Token]) -> dict[str, list[Any]]:
        return self.said_with({value: None for token in things for _, value in token.value.readings})

    def missing(self) -> str | None:
        """The first thing that it cannot do without and was not given."""
        intent = self.intent
        named = {symbol for slot in intent.slots if self.said.get(slot.name) for symbol in slot.symbols}
        if intent.subject and named.isdisjoint(intent.subject):
            return next(slot.name for slot in intent.slots if intent.subject[0] in slot.symbols)
        required = intent.spec.parameters.get("required", ())
        return next((name for name in required if not self.said.get(name) and name not in intent.fixed), self.unnamed)


def _restates(first: Token, second: Token) -> bool:
    ends = [{period.value.behind[1], period.value.ahead[1]} - {None} for period in (first, second)]
    return 0 <= second.start - first.end <= 1 and not ends[0].isdisjoint(ends[1])


class Binder:
    def __init__(self, intent: Intent, tokens: Sequence[Token], vocabulary: Vocabulary, today: date) -> None:
        self._intent = intent
        unwanted = frozenset().union(*(cue.spent[0][0] for cue in intent.never if cue.is_one_word))
        self._tokens = [token for token in tokens if not (token.optional and token.is_any(unwanted))]
        self._vocabulary = vocabulary
        self._today = today
        self._request = Request(intent, cued=bool(intent.fixed))
        self._taken: set[int] = set()
        self._firm: set[str] = set()
        self._cued: set[str] = set()

    def is_called_for(self) -> bool:
        """Whether the question says any of what this intent needs."""
        needs = self._intent.needs
        return not needs or any(cue.find(self._tokens, self._vocabulary.light, set()) is not None for cue in needs)

    def bind(
        self, earlier: Mapping[str, list[Any]] | None = None, *, may_pass: Callable[[Token], bool] = lambda _: False
    ) -> Request:
        """`earlier` is what the question before said, when this one continues it."""
        intent, request = self._intent, self._request
        for cue in intent.never:
            if cue.find(self._tokens, self._vocabulary.light, set()) is not None:
                raise Unhonoured(next(token for token in self._tokens if token.is_any(cue.spent[0][-1])))
        self._cues(defaults=earlier is None)
        self._groupings()
        left = [token for at, token in enumerate(self._tokens) if at not in self._taken]
        self._periods([token for token in left if token.name == PERIOD], earlier or {})
        for token in sorted(left, key=lambda token: token.optional):
            if token.name == PERIOD or token.name == UNKNOWN or not self._vocabulary.weighs(token):
                continue
            if not (self._thing(token) if token.is_thing else self._value(token)) and not token.optional:
                if not token.is_any(intent.about):
                    if not may_pass(token):
                        raise Unhonoured(token)
                    request.passed.append(token)
                request.only_narrows = False
        named = {(token.symbol, token.negated) for token in left if token.is_thing and not token.optional}
        if both := [token for token in left if token.negated and (token.symbol, False) in named]:
            # "In the east but not in the south" compares two lists, where an exclusion only narrows one.
            raise Unhonoured(both[0])
        several = [name for name, values in request.said.items() if len(values) > 1 and not intent.takes_list(name)]
        # Two lists may be meant in pairs or crosswise, and a write is approved one at a time.
        if len(several) > (0 if intent.writes else 1) or len(request.calls()) > MAX_CALLS:
            raise Unhonoured(next(t for t in reversed(self._tokens) if self._vocabulary.weighs(t)))
        return request

    def _cues(self, *, defaults: bool) -> None:
        intent, said = self._intent, self._request.said
        suggested: dict[str, Any] = {}
        for cue, sets in intent.cues:
            places = cue.find(self._tokens, self._vocabulary.light, self._taken)
            if places is None or not (cue.spent or defaults):
                continue
            self._taken |= places
            self._cued |= cue.names if sets else set()
            firm = [self._tokens[at] for at in places if not self._tokens[at].optional]
            self._request.cued |= bool(firm and sets.keys() - {"direction"})
            for name, value in sets.items():
                values = [v for v in (value if isinstance(value, list) else [value]) if v not in said.get(name, ())]
                # A name that ends in "?" is only what this cue suggests.
                if name.endswith("?") or (name in said and not firm):
                    continue
                if name in said and values and not (intent.takes_list(name) or name in intent.each):
                    raise Unhonoured(firm[0])
                said.setdefault(name, []).extend(values)
            suggested = {n[:-1]: v for n, v in sets.items() if n.endswith("?")} | suggested
        for name, value in suggested.items():
            said.setdefault(name, value if isinstance(value, list) else [value])

    def _groupings(self) -> None:
        """ "For each zone" asks for a row for each, which a tool that only knows of zones does not give."""
        said = [token for token in self._tokens if token.symbol not in (PLAIN, "the", "single") and not token.optional]
        for each, noun in pairwise(said):
            is_named = any(token.symbol == f"@{noun.symbol}" for token in self._tokens)
            is_listed = noun.symbol in self._intent.lists | self._cued or self._intent.whole
            if each.symbol == "per" and noun.symbol in self._vocabulary.groups and not (is_named or is_listed):
                raise Unhonoured(noun)

    def _thing(self, token: Token) -> bool:
        said = self._request.said
        for symbol, value in token.value.readings:
            if slot := self._slot(symbol, token.negated):
                if token.optional and slot.name in self._firm:
                    return False
                if not token.optional:
                    self._firm.add(slot.name)
                if value not in said.setdefault(slot.name, []):
                    said[slot.name].append(value)
                if symbol == PRODUCT and not token.negated:
                    self._request.name = token.value.said
                return True
        return False

    def _slot(self, symbol: str, excluded: bool) -> Slot | None:
        if symbol == CODE:
            symbol = self._intent.subject[0] if self._intent.subject else PRODUCT
        fitting = [slot for slot in self._intent.slots if symbol in slot.symbols and slot.excludes == excluded]
        return min(fitting, key=lambda slot: len(slot.symbols), default=None)

    def _value(self, token: Token) -> bool:
        names = [name for name in self._intent.values.get(token.name, ()) if name in self._intent.properties]
        if not names or (
            token.optional
            and (names[0] in self._request.said or names[0] == "limit" or (token.value != 1 and self._intent.writes))
        ):
            return False
        schema, value = self._intent.properties[names[0]], Decimal(str(token.value))
        if self._request.said.get(names[0]) == [value]:
            return True
        if names[0] in self._firm or (schema.get("type") == "integer" and value % 1):
            return False
        if names[0] == "limit":
            if not 0 < value <= 4 * schema.get("maximum", 50) or not self._counts_rows(token):
                return False
            value = min(value, schema.get("maximum", value))
        self._firm.add(names[0])
        self._request.said[names[0]] = [float(value) if value % 1 else int(value)]
        return True

    def _counts_rows(self, number: Token) -> bool:
        """As in "top 5" and "3 empty bins", and not in "which have 5 left"."""
        said = [token for token in self._tokens if token.symbol not in (PLAIN, "the")]
        at = said.index(number)
        if any(token.symbol in self._vocabulary.ranks for token in said):
            return True
        if at and said[at - 1].symbol in ("have", "only", "low", "short", "!enough", "stock"):
            return False
        return any(token.symbol in self._vocabulary.rows for token in said[at + 1 : at + 5])

    def _periods(self, tokens: list[Token], earlier: Mapping[str, list[Any]]) -> None:
        intent, said = self._intent, self._request.said
        names = intent.values.get(PERIOD, ())
        tokens = [token for token in tokens if not token.optional] or tokens[:1]
        tokens = [token for token in tokens if not token.is_any(intent.about)]
        if len(tokens) > 1 and len(names) <= 2:
            # In "as of today, what is due this week" the first only says when it is asked.
            tokens = [t for t in tokens if t.value.behind != (None, self._today)]
        ahead = intent.ahead is True or any(
            (said.get(name) or earlier.get(name) or [intent.fixed.get(name)])[0] in values
            for name, values in (intent.ahead or {}).items()
        )
        # "Sunday May 17" says one day twice, and the later words say it better.
        tokens = [a for a, b in zip(tokens, [*tokens[1:], None], strict=False) if not (b and _restates(a, b))]
        spans: list[Dates] = []
        for token in tokens:
            first, last = token.value.ahead if ahead else token.value.behind
            unknowable = not ahead and token.is_any({"#period.future"})
            if not names or unknowable or (len(names) == 1 and last is None):
                if token.optional or (token.shade == "today" and not names):
                    continue
                raise Unhonoured(token)
            if len(names) == 1 and not ahead and token.is_any({"#period.start"}):
                # What there was at the start of a day is what the day before ended with.
                last -= timedelta(days=1)
            spans.append((first, last if ahead or not last else min(last, self._today)))
        spans = list(dict.fromkeys(spans))
        if len(names) > 2:
            spans = self._compared(spans, tokens)
        if len(spans) > max(1, len(names) // 2):
            if len(names) != 2 or intent.writes or any(None in span for span in spans):
                raise Unhonoured(tokens[-1])
            self._request.periods = [dict(zip(names, map(str, span), strict=True)) for span in spans]
        elif ahead and spans and "days" in intent.properties and spans[0][0] == self._today and spans[0][1]:
            said["days"] = [(spans[0][1] - self._today).days]
        else:
            days = [day for span in spans for day in span][-len(names) :]
            said |= {name: [day.isoformat()] for name, day in zip(names, days, strict=False) if day}

    def _compared(self, spans: list[Dates], tokens: list[Token]) -> list[Dates]:
        """The later period first. In "more than last week" the one that is named is the earlier one."""
        symbols = {token.symbol for token in self._tokens}
        if (
            len(spans) == 1
            and symbols & {"than", "over", "under"}
            and "previous" not in symbols
            and tokens[0].shade == "past"
            and self._is_baseline(tokens[0])
        ):
            first, last = spans[0]
            if first and last and self._today - last <= last - first + timedelta(days=3):
                return [(last + timedelta(days=1), self._today), spans[0]]
        return sorted(spans, key=lambda span: span[0] or date.min, reverse=True)

    def _is_baseline(self, period: Token) -> bool:
        """It follows "than", or stands inside 和…比."""
        at = self._tokens.index(period)
        before = [token.symbol for token in self._tokens[:at] if token.symbol not in (PLAIN, "the", "of")]
        return bool(before) and before[-1] in ("than", "over", "under", "and")
