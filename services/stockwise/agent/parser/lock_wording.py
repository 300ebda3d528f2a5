"""Finds what no rule of the grammar could in a request to lock or release: its reason, unit, sign and hold."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from stockwise.agent.parser.forms import Scalar
from stockwise.agent.parser.tokens import BOUND, CLOCK, LENGTH, NUMBER, ORDINAL, PERIOD, STOP, UNKNOWN, Token
from stockwise.agent.parser.vocabulary import language_files

VERBS = ("lock", "release")
_HOLD = re.compile(r"(?<![a-z\d])hold-?[\da-f]{8}(?![a-z\d])", re.IGNORECASE)
_EDGES = " \t\n,.;:!?-—–，。；：！？、\"'“”‘’「」"
_LONGEST_REASON = 500
_NARROWING = frozenset(
    (
        *(NUMBER, ORDINAL, BOUND, PERIOD, CLOCK, LENGTH, "@product", "@batch", "@location", "@zone", "@warehouse"),
        *("@category", "not", "except", "only", "but", "those", "all", "how_many", "which", "what", "where", "who"),
    )
)
_STATES = frozenset(("damaged", "expired", "good", "frozen", "old", "soon", "available"))
"""One of these alone may as well say which stock is meant."""


@dataclass
class Wording:
    arguments: dict[str, Scalar] = field(default_factory=dict)
    is_negative: bool = False
    is_asked: bool = False
    is_vague: bool = False
    """It asks for some, and does not say how many."""
    taken: list[tuple[int, int]] = field(default_factory=list)

    def rest(self, tokens: Sequence[Token]) -> list[Token]:
        """The tokens that are left for the grammar."""
        left = [
            token for token in tokens if not any(token.start < end and start < token.end for start, end in self.taken)
        ]
        firm = [at for at, token in enumerate(left) if token.concept != STOP]
        return left[firm[0] : firm[-1] + 1] if firm else []


def hold_in(text: str) -> re.Match[str] | None:
    return _HOLD.search(text)


def is_state(verb: str) -> bool:
    """Whether this form of it says how things are, unless something is put so."""
    return any(pattern.search(verb) for pattern in _patterns("state"))


def wording_of(text: str, tokens: Sequence[Token]) -> Wording:
    found = Wording(is_asked=text.rstrip().endswith(("?", "？")))
    if reason := _stated_reason(text, tokens):
        _take_reason(found, text, *reason)
    if (hold := _HOLD.search(text)) and not any(start <= hold.start() < end for start, end in found.taken):
        found.arguments["hold"] = hold[0].upper()
        found.taken.append(hold.span())
    if not reason and (reason := next(_remarks(text, found.rest(tokens)), None)):
        _take_reason(found, text, *reason)
    _take_quantity(found, text, found.rest(tokens))
    return found


def _patterns(name: str) -> list[re.Pattern[str]]:
    return [re.compile(file[name], re.IGNORECASE) for file in language_files("locking").values()]


def _take_reason(found: Wording, text: str, marker: int, start: int, end: int) -> None:
    if reason := " ".join(text[start:end].split()).strip(_EDGES)[:_LONGEST_REASON]:
        found.arguments["reason"] = reason
        found.taken.append((marker, end))


def _stated_reason(text: str, tokens: Sequence[Token]) -> tuple[int, int, int] | None:
    """Where its marker starts, and where it starts and ends. One that comes before the request ends with its clause."""
    markers = (match for pattern in _patterns("because") for match in pattern.finditer(text))
    if (marker := min(markers, key=re.Match.start, default=None)) is None:
        return None
    verb = next(
        (token for token in tokens if token.meaning(*VERBS) and not marker.start() <= token.start < marker.end()), None
    )
    stops = [
        token.start for token in tokens if token.concept == STOP and verb and marker.end() < token.start < verb.start
    ]
    if verb and verb.start > marker.start() and not stops and marker.start():
        return None
    return marker.start(), marker.end(), stops[-1] if stops else len(text)


def _remarks(text: str, tokens: Sequence[Token]) -> Iterator[tuple[int, int, int]]:
    """A purpose at the end, or a clause of its own, that narrows nothing."""
    verb = next((token for token in tokens if token.concept in VERBS), None)
    verb = verb or next((token for token in tokens if token.meaning(*VERBS)), None)
    if verb is None:
        return
    for match in (match for pattern in _patterns("purpose") for match in pattern.finditer(text, verb.end)):
        tail = [token for token in tokens if token.end > match.start()]
        if tail and tail[0].start >= match.start() and _is_reason(tail):
            yield match.start(), match.start(), tail[-1].end
    clause: list[Token] = []
    for token in (*tokens, None):
        if token and token.concept != STOP:
            clause.append(token)
        elif clause:
            if verb not in clause and _is_reason(clause):
                yield clause[0].start, clause[0].start, clause[-1].end
            clause = []


def _is_reason(tokens: Sequence[Token]) -> bool:
    concepts = {
        one.concept for token in tokens if token.concept != UNKNOWN for sense in token.senses[:1] for one in sense
    }
    says_more = any(token.concept == UNKNOWN or token.meaning("recall") for token in tokens)
    others = (
        concepts - _STATES - {"plain", "stop", "refer", "be", "we", "now", "thanks", "yes", "can", "show", "mine", "of"}
    )
    return concepts.isdisjoint((*_NARROWING, *VERBS)) and bool(says_more or others)


def _take_quantity(found: Wording, text: str, tokens: Sequence[Token]) -> None:
    unnamed = [token for token in tokens if not token.is_name]

    def is_free(match: re.Match[str]) -> bool:
        """The "box" of "box cutter" is no unit."""
        return any(token.start <= match.end() - 1 < token.end for token in unnamed)

    def unit_at(place: int) -> re.Match[str] | None:
        place += text[place : place + 1] == " "
        return next((match for one in _patterns("unit") if (match := one.match(text, place)) and is_free(match)), None)

    number, unit = next((token for token in tokens if token.concept == NUMBER), None), None
    found.is_vague = not number and any(is_free(match) for one in _patterns("vague") for match in one.finditer(text))
    if number:
        unit = unit_at(number.end)
        for sign in filter(None, (one.search(text[: number.start]) for one in _patterns("minus"))):
            found.is_negative = True
            found.taken.append(sign.span())
    elif not found.is_vague:
        articles = (match for one in _patterns("one") for match in one.finditer(text))
        if unit := next(filter(None, (unit_at(match.end()) for match in articles)), None):
            found.arguments["quantity"] = 1
    if unit:
        found.arguments["unit"] = unit["unit"]
        found.taken.append(unit.span())
