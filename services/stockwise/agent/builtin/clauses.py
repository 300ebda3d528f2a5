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
_OF_A_NAME = frozenset(
    {"have", "available", "enough", "!enough", "out_of_stock", "where", "why", "lock", "release", "barcode", "contact",
     "tracking", "trace", "attribute", "safety", "supply_days", "turnover", "full", "space", "expiry"}
)
"""What is asked of a thing that has been named."""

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
    # Last, without what may be a remark, or is told before a question that stands by itself.
    main = max(range(len(roles)), key=lambda at: (not remarks[at], _asks(clauses[at], vocabulary), at))
    is_own = _stands_alone(clauses[main], vocabulary)
    maybe = [
        at != main and (odds[at] > _POSSIBLE or (at < main and is_own and _tells(clause, roles[at], vocabulary)))
        for at, clause in enumerate(clauses)
    ]
    if maybe != remarks and any(maybe):
        yield _apart(clauses, maybe, vocabulary)


def _asks(clause: Sequence[Token], vocabulary: Vocabulary) -> bool:
    return any(token.symbol in vocabulary.asking or token.symbol == "start" for token in clause)


def _stands_alone(clause: Sequence[Token], vocabulary: Vocabulary) -> bool:
    """Unlike "how many were late?", it needs no more than a name from the clauses before it."""
    symbols = {token.symbol for token in clause}
    has_subject = _names(clause) or not symbols.isdisjoint((vocabulary.heads - {"units"}) | {"refer"})
    return not symbols.isdisjoint(_OF_A_NAME) or (has_subject and any(map(vocabulary.weighs, clause)))


def _tells(clause: Sequence[Token], role: Mapping[str, float], vocabulary: Vocabulary) -> bool:
    """Whether it could be a statement. One word of the warehouse's alone would be a condition."""
    symbols = {token.symbol for token in clause}
    if _narrows(clause, vocabulary) or role[CONDITION] + role[EXCLUSION] > _LIKELY or UNREAD in symbols:
        return False
    words = sum(token.symbol not in (STOP, "the", "of", "be") for token in clause)
    is_order = clause[0].symbol == "edit"
    return words > 1 and not is_order and symbols.isdisjoint(_QUESTION_WORDS)


def _narrows(clause: Sequence[Token], vocabulary: Vocabulary) -> bool:
    # In a longer clause "by" is as likely to be "coming by" or "by noon".
    narrowing = vocabulary.narrowing - ({"per", "top"} if len(clause) > 4 else set())
    return any(token.symbol in narrowing or (token.negated and token.is_thing) for token in clause)


def _remark_odds(clause: Sequence[Token], role: Mapping[str, float], vocabulary: Vocabulary) -> float:
    """The classifier's, but for the few words that settle it."""
    symbols = [token.symbol for token in clause]
    if symbols[0] == "purpose" and _QUESTION_WORDS.isdisjoint(symbols):
        return 1
    if clause[0].text == "if":
        return role[REMARK]
    if symbols[0] == "because" and {"we", "story", UNKNOWN, "please", "will"}.isdisjoint(symbols):
        # A reason in the warehouse's own words is a condition: "stuck because there is no stock".
        return 0
    if [s for s in symbols if s not in (PLAIN, STOP)] in (["urgent"], ["not"]) and clause[-1].text != "?":
        # "Urgent!" and "No," are said to the listener.
        return 1
    is_plain = {*_IDLE, "we", "foreign", "did", "be"}.isdisjoint(symbols)
    if is_plain and any(token.is_value and not token.optional for token in clause):
        # "Give me two" and "looking 60 days ahead" have nothing in them but their figure.
        return 0
    if _narrows(clause, vocabulary) and role[REMARK] < _SURE:
        return 0
    if not _QUESTION_WORDS.isdisjoint(symbols) or "blocked" in symbols:
        return role[REMARK] if not _IDLE.isdisjoint(symbols) or role[REMARK] > _SURE else min(role[REMARK], _LIKELY)
    # A clause that asks nothing, narrows nothing and has words from outside the warehouse can be little else.
    is_foreign = not {*_IDLE, "foreign"}.isdisjoint(symbols) and role[CONDITION] + role[EXCLUSION] < _POSSIBLE
    return max(role[REMARK], _LIKELY) if is_foreign and not _asks(clause, vocabulary) else role[REMARK]


def _as_condition(clause: list[Token], role: Mapping[str, float], vocabulary: Vocabulary) -> list[Token]:
    """A clause that narrows the question must be understood, though each of its words may be harmless elsewhere."""
    weighty = [token for token in clause if vocabulary.weighs(token)]
    if role[EXCLUSION] > _CLEAR and weighty and all(token.is_thing for token in weighty):
        return [
            replace(t, negated=True) if t.is_thing else t if t.symbol == STOP else replace(t, symbol=PLAIN, negated=False)
            for t in clause
        ]
    restricts = role[EXCLUSION] > _POSSIBLE or any(token.symbol == "only" for token in clause)
    if role[CONDITION] + role[EXCLUSION] > _LIKELY and (restricts or not weighty):
        return [replace(t, symbol=UNREAD) if t.symbol in _IDLE else t for t in clause]
    return clause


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
    # "I have 120 keyboards to put away. Where?"
    named += [a for a, b in pairwise(t for t in aside if vocabulary.weighs(t)) if a.symbol == NUMBER and b in named]
    return [*named, *asked], [token for token in aside if not token.is_thing]


def is_glossed(tokens: Sequence[Token], vocabulary: Vocabulary) -> bool:
    """Whether its last words put the rest plainly: "orders that we are in the doghouse over, the overdue ones"."""
    *earlier, last = _clauses(tokens)
    states = [t for t in last if vocabulary.weighs(t) and t.symbol not in vocabulary.heads]
    if not earlier or len(states) != 1 or states[0].is_thing or states[0].is_value or _asks(last, vocabulary):
        return False
    others = (t for t in chain(*earlier) if t.symbol in vocabulary.firm and t.symbol not in vocabulary.heads)
    return _IDLE.isdisjoint(t.symbol for t in last) and all(t.symbol in vocabulary.asking for t in others)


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
    return any(t.symbol in _QUESTION_WORDS and t.text != "if" for t in tokens) and any(map(vocabulary.weighs, tokens))
