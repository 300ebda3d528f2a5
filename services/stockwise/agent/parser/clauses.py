"""Tells what is asked from what is only said around it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from stockwise.agent.parser.classifier import Classifier
from stockwise.agent.parser.intents import Intent
from stockwise.agent.parser.roles import LIKELY, POSSIBLE, QUESTION_WORDS, Clause, split
from stockwise.agent.parser.tokens import NUMBER, ORDERS, PERIOD, PLACES, PLAIN, PRODUCT, STOP, STRANGE, UNKNOWN, Token
from stockwise.agent.parser.vocabulary import Vocabulary
from stockwise_shared.messages import ToolKind

_IT = frozenset({"it", "its", "它"})

Reading = tuple[list[Token], list[Token]]
"""What is asked, and the rest of what was remarked."""


def readings(tokens: Sequence[Token], vocabulary: Vocabulary, classifier: Classifier) -> Iterator[Reading]:
    """The question apart from its remarks and together with them, the likelier first."""
    if len(parts := split(tokens)) < 2:
        yield list(tokens), []
        return
    clauses = [Clause.of(part, vocabulary, classifier) for part in parts]
    parts, odds = [clause.tokens for clause in clauses], [clause.remark_odds for clause in clauses]
    for at in _turned_from(clauses, vocabulary):
        parts[at], odds[at] = clauses[at].said, 1
    remarks = [chance > LIKELY for chance in odds]
    if all(remarks):
        remarks[max(range(len(clauses)), key=lambda at: clauses[at].question_odds)] = False
    together = [
        replace(t, symbol=PLAIN) if remark and t.symbol == "story" else t
        for part, remark in zip(parts, remarks, strict=True)
        for t in part
    ]
    if any(remarks):
        yield from _in_order(_apart(parts, remarks, vocabulary), together, vocabulary, trail=remarks[-1])
    else:
        yield together, []
    # Last, without what only may be a remark, or is told before a question that stands by itself.
    main = max(range(len(clauses)), key=lambda at: (not remarks[at], clauses[at].asks, at))
    maybe = [
        at != main and (odds[at] > POSSIBLE or (at < main and clauses[main].stands_alone and clause.may_tell))
        for at, clause in enumerate(clauses)
    ]
    if maybe != remarks and any(maybe):
        yield _apart(parts, maybe, vocabulary)


def _turned_from(clauses: Sequence[Clause], vocabulary: Vocabulary) -> list[int]:
    """The clauses that tell of something outside the warehouse's words, before "anyway" and a question of its own."""
    turn = next((at for at, clause in enumerate(clauses) if clause.said[0].text in vocabulary.turns), 0)
    asked = {symbol for clause in clauses[turn:] if clause.asks for symbol in clause.symbols}
    nouns = (asked & vocabulary.heads) - {"units", "stock"}
    # One that has the question's own noun may tell which are meant.
    return [at for at, c in enumerate(clauses[:turn]) if nouns and c.tells_a_story and nouns.isdisjoint(c.symbols)]


def _in_order(apart: Reading, together: list[Token], vocabulary: Vocabulary, *, trail: bool) -> list[Reading]:
    asked, aside = apart
    own = [token for token in asked if not token.optional]
    # "The ones we have not received, how many?" is all in its denial.
    denies = any(token.negated and vocabulary.weighs(token) for token in aside)
    # "Lots that we hold, with quantities" asks nothing without its first clause.
    is_whole = any(vocabulary.weighs(t) or t.symbol in ("have", "which") for t in own)
    is_whole |= not denies and any(token.symbol == "how_many" for token in own)
    is_idle = not any(vocabulary.weighs(token) or token.symbol == UNKNOWN for token in aside)
    # "Oat milk that is damaged, how much is there?" opens like a statement, and yet every word of it bears.
    is_plain = {*STRANGE, "we", "foreign"}.isdisjoint(token.symbol for token in aside)
    bears = is_plain and (trail or any(token.is_thing and token.optional for token in asked))
    if (is_whole or is_idle) and not bears:
        return [apart, (together, [])]
    return [(together, []), apart] if is_whole or not denies else [(together, [])]


def _apart(clauses: Sequence[list[Token]], remarks: Sequence[bool], vocabulary: Vocabulary) -> Reading:
    """The things that a remark names join the question, unless it names others of their kind."""
    asked = list(chain.from_iterable(c for c, remark in zip(clauses, remarks, strict=True) if not remark))
    aside = [replace(t, optional=True) for c, remark in zip(clauses, remarks, strict=True) if remark for t in c]
    kinds = {token.symbol for token in asked}
    # "I am in zone A" says nothing of where to look.
    kinds |= PLACES if "everywhere" in kinds else {"@zone", "@location"} if "where" in kinds else set()
    may_guess = not _names(asked) and kinds.isdisjoint({"all", "product", "order", "batch"})
    named = [t for t in aside if t.is_thing and t.symbol not in kinds and (t.value.certain or may_guess)]
    if "refer" in kinds and len(named) == 1 and not _names(asked):
        # "Acme rang. What have they got open?" is about nothing else.
        named = [replace(named[0], optional=False)]
    elif any(token.symbol == "refer" and token.text in _IT for token in asked) and not _names(asked):
        # In "Acme rang about SO-1. How many units are on it?" the order cannot be done without.
        named = [replace(token, optional=token.symbol not in ORDERS) for token in named]
    # "I have 120 keyboards to put away. Where?"
    pairs = list(pairwise(t for t in aside if vocabulary.weighs(t)))
    figures = [a for a, b in (*pairs, *(pair[::-1] for pair in pairs)) if a.symbol == NUMBER and b.symbol == PRODUCT]
    if len(figures) == 1 and PRODUCT not in kinds and NUMBER not in kinds:
        # "Six mops for a customer. Lock them" has no other quantity.
        named.append(replace(figures[0], optional=kinds.isdisjoint({"lock", "release"})))
    return [*named, *asked], [token for token in aside if not token.is_thing]


def is_glossed(tokens: Sequence[Token], vocabulary: Vocabulary) -> bool:
    """Whether its last words put the rest plainly: "orders that we are in the doghouse over, the overdue ones"."""
    *earlier, last = split(tokens)
    states = [t for t in last if vocabulary.weighs(t) and t.symbol not in vocabulary.heads]
    is_plain = not any(t.is_thing or t.is_value or t.symbol in STRANGE | vocabulary.asking for t in last)
    said_before = vocabulary.firm.intersection(token.symbol for token in chain(*earlier))
    return bool(earlier and states) and is_plain and said_before <= vocabulary.heads | vocabulary.asking


def _names(tokens: Sequence[Token]) -> bool:
    return any(token.is_thing for token in tokens)


def bearing(remarks: Sequence[Token], asked: Sequence[Token], intent: Intent, light: frozenset[str]) -> list[Token]:
    """The tokens of the remarks that narrow a question, which they do only if they are on its topic."""
    periods = [token for token in remarks if token.symbol == PERIOD]
    if not any(token.name in intent.about and token.symbol not in light and not token.is_value for token in remarks):
        # "I am reviewing February. What was the return rate?" looks back, and has no other period to look at.
        looks_back = intent.spec.kind is ToolKind.ANALYSIS or any(t.symbol == "did" and t.text.isascii() for t in asked)
        is_timely = looks_back and intent.ahead is not True
        return [token for token in periods if is_timely and not token.is_any({"#period.future", "#period.today"})]
    if any(t.symbol not in light and t.symbol not in intent.about and t.symbol[0] not in "@#" for t in asked):
        return periods
    return [token for token in remarks if token.symbol not in light]


def questions(tokens: Sequence[Token], vocabulary: Vocabulary) -> list[list[Token]]:
    """Splits a text that asks several things, such as "how many are there, and where?"."""
    pieces: list[list[Token]] = [[]]
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        if token.symbol == "and" and following and following.symbol in QUESTION_WORDS:
            pieces.append([])
        pieces[-1].append(token)
        if token.symbol == STOP:
            pieces.append([])
    parts: list[list[Token]] = [[]]
    for piece in pieces:
        if _asks_something(piece, vocabulary) and _asks_something(parts[-1], vocabulary):
            parts.append([])
        parts[-1] += piece
    return parts


def _asks_something(tokens: Sequence[Token], vocabulary: Vocabulary) -> bool:
    return any(t.symbol in QUESTION_WORDS and t.text != "if" for t in tokens) and any(map(vocabulary.weighs, tokens))
