"""Tells what is asked from what is only said around it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from stockwise.agent.builtin.intents import Intent
from stockwise.agent.builtin.strangers import DENIES
from stockwise.agent.builtin.tokens import NUMBER, PERIOD, PLACES, PLAIN, PRODUCT, STOP, UNKNOWN, Token
from stockwise.agent.builtin.vocabulary import Vocabulary
from stockwise_shared.messages import ToolKind

Reading = tuple[list[Token], list[Token]]
"""What is asked, and the rest of what was remarked."""

_QUESTION_WORDS = frozenset({"how_many", "which", "where", "when", "who", "why", "whether"})
_IDLE = frozenset({UNKNOWN, "story"})
_OF_STOCK = frozenset({"have", "stock", "available", "enough", "!enough", "out_of_stock"})


def _clauses(tokens: Sequence[Token]) -> list[list[Token]]:
    clauses: list[list[Token]] = [[]]
    for token in tokens:
        clauses[-1].append(token)
        if token.symbol == STOP:
            clauses.append([])
    return [clause for clause in clauses if clause]


def _is_remark(clause: Sequence[Token], vocabulary: Vocabulary, *, leads: bool) -> bool:
    """A clause that asks nothing and narrows nothing, and reads like an account of what is going on."""
    symbols = [token.symbol for token in clause]
    if symbols[0] in ("because", "purpose"):
        # A reason in the warehouse's own words is a condition: "stuck because there is no stock".
        is_personal = (
            symbols[0] == "purpose" or not {"please", "will"}.isdisjoint(symbols) or {"we", "story"} <= {*symbols}
        )
        return (is_personal or (leads and not _IDLE.isdisjoint(symbols))) and _QUESTION_WORDS.isdisjoint(symbols)
    length = sum(symbol not in (STOP, "the", "of") for symbol in symbols)
    if [symbol for symbol in symbols if symbol not in (PLAIN, STOP)] in (["urgent"], ["not"]) and clause[
        -1
    ].text != "?":
        # "Urgent!" and "No," are said to the listener.
        return True
    if _narrows(clause, vocabulary, length):
        return False
    is_personal = not {"story", "we"}.isdisjoint(symbols)
    if (
        "story" not in symbols
        and next((s for s in symbols if s != "the"), STOP) in vocabulary.heads
        and "we" in symbols
    ):
        # "Lots that we hold" names what is asked for.
        return False
    is_foreign = not {UNKNOWN, *vocabulary.refused}.isdisjoint(symbols)
    if not any(map(vocabulary.weighs, clause)):
        if not {"which", "how_many", "whether"}.isdisjoint(symbols):
            return False
        # "统统列出来" only asks to be shown, where "list the fragile ones" has a noun to narrow.
        return is_foreign and vocabulary.heads.isdisjoint(symbols) if "show" in symbols else is_personal or leads
    asking = vocabulary.asking.intersection(symbols)
    # Looking and checking are also things that people tell of: "an inspector comes to check tomorrow".
    tells_of_looking = leads and asking == {"show"} and (is_foreign or "story" in symbols) and symbols[0] != "show"
    if clause[-1].text == "?" or (asking and not tells_of_looking):
        return False
    if not is_personal and length <= 4 and "did" not in symbols and any(t.is_any({"#period.past"}) for t in clause):
        # "Rewind to May 10" sets the day that is asked about.
        return False
    names = any(token.is_thing for token in clause)
    if is_personal or (leads and "refer" in symbols) or (leads and is_foreign and (length > 2 or not names)):
        return True
    is_sentence = clause[-1].text in ".。!" and not names and PERIOD not in symbols
    has_happened = any(token.text == "了" for token in clause)
    return leads and length > 2 and (is_sentence or has_happened or not {"be", "will", "soon"}.isdisjoint(symbols))


def _narrows(clause: Sequence[Token], vocabulary: Vocabulary, length: int) -> bool:
    # In a longer clause "by" is as likely to be "coming by" or "by noon".
    narrowing = vocabulary.narrowing - ({"per", "top"} if length > 3 else set())
    # A name with an unknown denial after it is being left out, in words that the vocabulary lacks.
    denied = any(a.is_thing for a in clause) and any(t.symbol == UNKNOWN and DENIES.search(t.text) for t in clause)
    return denied or any(t.symbol in narrowing or (t.negated and t.is_thing) for t in clause)


def readings(tokens: Sequence[Token], vocabulary: Vocabulary) -> Iterator[Reading]:
    """What is asked, with the remarks that may narrow it. Then all of it, should the question lie in a remark."""
    clauses = _clauses(tokens)
    asks = [not vocabulary.asking.isdisjoint(t.symbol for t in clause) for clause in clauses]
    last = max((i for i, asking in enumerate(asks) if asking), default=len(clauses) - 1)
    remarks = [_is_remark(clause, vocabulary, leads=i < last) for i, clause in enumerate(clauses)]
    if all(remarks) or not any(remarks):
        yield list(tokens), []
    else:
        asked, aside = apart = _apart(clauses, remarks, vocabulary)
        said = {token.start for token in asked if not token.optional}
        together = [replace(t, symbol=PLAIN) if t.symbol == "story" and t.start not in said else t for t in tokens]
        # "Lots that we hold, with quantities" asks nothing without its first clause.
        is_whole = any(vocabulary.weighs(t) or t.symbol in ("have", "which") for t in asked if not t.optional)
        is_personal = any(token.symbol in ("story", "we") for token in aside)
        # "The ones we have not received, how many?" is all in its denial.
        denies = any(token.negated and vocabulary.weighs(token) for token in aside)
        is_whole |= is_personal and not denies and any(token.symbol == "how_many" for token in asked)
        if is_whole or not any(vocabulary.weighs(token) or token.symbol == UNKNOWN for token in aside):
            yield from (apart, (together, []))
        else:
            yield together, []
            if is_personal and not denies:
                yield apart
    # Last, a statement about a product that shows no sign of being a remark: "60 mops for Friday. Do we have enough?"
    statements = [i < last and _states(clause, vocabulary) for i, clause in enumerate(clauses)]
    if statements != remarks and any(statements) and any(t.symbol in _OF_STOCK for t in clauses[last]):
        yield _apart(clauses, statements, vocabulary)[0], []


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
