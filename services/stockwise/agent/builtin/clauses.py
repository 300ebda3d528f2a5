"""Tells what is asked from what is only said around it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from stockwise.agent.builtin.classifier import CONDITION, EXCLUSION, QUESTION, REMARK, Classifier
from stockwise.agent.builtin.intents import Intent
from stockwise.agent.builtin.tokens import NUMBER, PERIOD, PLACES, PLAIN, PRODUCT, STOP, UNKNOWN, UNREAD, Token
from stockwise.agent.builtin.vocabulary import Vocabulary
from stockwise_shared.messages import ToolKind

Reading = tuple[list[Token], list[Token]]
"""What is asked, and the rest of what was remarked."""

_QUESTION_WORDS = frozenset({"how_many", "which", "where", "when", "who", "why", "whether"})
_IDLE = frozenset({UNKNOWN, "story", "vague"})
_OF_STOCK = frozenset({"have", "stock", "available", "enough", "!enough", "out_of_stock"})

# Probabilities of a clause's role.
_POSSIBLE, _LIKELY, _CLEAR, _SURE = 0.25, 0.5, 0.7, 0.9


def _clauses(tokens: Sequence[Token]) -> list[list[Token]]:
    clauses: list[list[Token]] = [[]]
    for token in tokens:
        clauses[-1].append(token)
        if token.symbol == STOP:
            clauses.append([])
    return [clause for clause in clauses if clause]


def readings(tokens: Sequence[Token], vocabulary: Vocabulary, classifier: Classifier) -> Iterator[Reading]:
    """What is asked, with the remarks that may narrow it. Then all of it, should the question lie in a remark."""
    clauses = _clauses(tokens)
    if len(clauses) < 2:
        yield list(tokens), []
        return
    roles = [classifier.roles(clause) for clause in clauses]
    odds = [_remark_odds(clause, role, vocabulary) for clause, role in zip(clauses, roles, strict=True)]
    clauses = [_as_condition(clause, role, vocabulary) for clause, role in zip(clauses, roles, strict=True)]
    remarks = [chance > _LIKELY for chance in odds]
    if all(remarks):
        remarks[max(range(len(roles)), key=lambda at: roles[at][QUESTION])] = False
    together = [
        replace(t, symbol=PLAIN) if remark and t.symbol == "story" else t
        for clause, remark in zip(clauses, remarks, strict=True)
        for t in clause
    ]
    asked, aside = apart = _apart(clauses, remarks, vocabulary)
    # "Lots that we hold, with quantities" asks nothing without its first clause.
    is_whole = any(vocabulary.weighs(t) or t.symbol in ("have", "which") for t in asked if not t.optional)
    # "The ones we have not received, how many?" is all in its denial.
    denies = any(token.negated and vocabulary.weighs(token) for token in aside)
    is_whole |= not denies and any(token.symbol == "how_many" for token in asked)
    is_idle = not any(vocabulary.weighs(token) or token.symbol == UNKNOWN for token in aside)
    if any(remarks) and (is_whole or is_idle):
        yield from (apart, (together, []))
    else:
        yield together, []
        if any(remarks) and not denies:
            yield apart
    # Last, without the clauses that only may be remarks: "60 mops for Friday. Do we have enough?"
    main = max(range(len(roles)), key=lambda at: (roles[at][QUESTION] > _LIKELY, _asks(clauses[at], vocabulary), at))
    of_stock = any(token.symbol in _OF_STOCK for token in clauses[main])
    maybe = [
        at != main and (odds[at] > _POSSIBLE or (at < main and of_stock and _states(clause, vocabulary)))
        for at, clause in enumerate(clauses)
    ]
    if maybe != remarks and any(maybe):
        yield _apart(clauses, maybe, vocabulary)[0], []


def _asks(clause: Sequence[Token], vocabulary: Vocabulary) -> bool:
    return any(token.symbol in vocabulary.asking for token in clause)


def _remark_odds(clause: Sequence[Token], role: Mapping[str, float], vocabulary: Vocabulary) -> float:
    """The classifier's, but for the few words that settle it."""
    symbols = [token.symbol for token in clause]
    if symbols[0] == "purpose" and _QUESTION_WORDS.isdisjoint(symbols):
        return 1
    if symbols[0] == "because" and {"we", "story", UNKNOWN, "please", "will"}.isdisjoint(symbols):
        # A reason in the warehouse's own words is a condition: "stuck because there is no stock".
        return 0
    if [s for s in symbols if s not in (PLAIN, STOP)] in (["urgent"], ["not"]) and clause[-1].text != "?":
        # "Urgent!" and "No," are said to the listener.
        return 1
    # In a longer clause "by" is as likely to be "coming by" or "by noon".
    narrowing = vocabulary.narrowing - ({"per", "top"} if len(clause) > 4 else set())
    narrows = any(t.symbol in narrowing or (t.negated and t.is_thing) for t in clause)
    return 0 if narrows and role[REMARK] < _SURE else role[REMARK]


def _as_condition(clause: list[Token], role: Mapping[str, float], vocabulary: Vocabulary) -> list[Token]:
    """A clause that narrows the question must be understood, though each of its words may be harmless elsewhere."""
    weighty = [token for token in clause if vocabulary.weighs(token)]
    if role[EXCLUSION] > _CLEAR and weighty and all(token.is_thing for token in weighty):
        return [
            replace(t, negated=True) if t.is_thing else t if t.symbol == STOP else replace(t, symbol=PLAIN, negated=False)
            for t in clause
        ]
    if role[CONDITION] + role[EXCLUSION] > _LIKELY:
        doubtful = (UNKNOWN,) if weighty and role[EXCLUSION] > _POSSIBLE else () if weighty else _IDLE
        return [replace(t, symbol=UNREAD) if t.symbol in doubtful else t for t in clause]
    return clause


def _states(clause: Sequence[Token], vocabulary: Vocabulary) -> bool:
    symbols = {token.symbol for token in clause}
    narrows = any(token.negated and token.is_thing for token in clause) or symbols & vocabulary.narrowing
    if narrows or not symbols.isdisjoint({"which", "how_many", "edit"}):
        return False
    if PRODUCT in symbols:
        return "did" not in symbols
    # Two concepts make a statement, as in 今天拣货特别慢, where one would be a condition.
    return (
        not _names(clause)
        and sum(vocabulary.weighs(t) and not t.is_value for t in clause) > 1
        and vocabulary.heads.isdisjoint(symbols)
    )


def _apart(clauses: Sequence[list[Token]], remarks: Sequence[bool], vocabulary: Vocabulary) -> Reading:
    """The things that a remark names join the question, unless it names others of their kind."""
    asked = list(chain.from_iterable(c for c, remark in zip(clauses, remarks, strict=True) if not remark))
    aside = [replace(t, optional=True) for c, remark in zip(clauses, remarks, strict=True) if remark for t in c]
    kinds = {token.symbol for token in asked}
    # "I am in zone A" says nothing of where to look.
    kinds |= PLACES if "everywhere" in kinds else {"@zone", "@location"} if "where" in kinds else set()
    may_guess = not _names(asked) and kinds.isdisjoint({"all", "product", "order", "batch"})
    named = [t for t in aside if t.is_thing and t.symbol not in kinds and (t.value.certain or may_guess)]
    # "I have 120 keyboards to put away. Where?"
    named += [a for a, b in pairwise(t for t in aside if vocabulary.weighs(t)) if a.symbol == NUMBER and b in named]
    return [*named, *asked], [token for token in aside if not token.is_thing]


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
        if token.symbol == "and" and following and following.symbol in _QUESTION_WORDS:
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
    return any(t.symbol in _QUESTION_WORDS for t in tokens) and any(map(vocabulary.weighs, tokens))
