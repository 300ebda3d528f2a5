"""Decides which of the names and codes that the executor found are meant as such."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from stockwise.agent.parser import dictionary
from stockwise.agent.parser.numbers import Numbers
from stockwise.agent.parser.tokens import CODE, NOUN, NUMBER, PLAIN, PRODUCT, STOP, UNKNOWN, Span, Thing, Token
from stockwise.agent.parser.vocabulary import Vocabulary
from stockwise_shared._internal.contracts.mentions import Kind, Match, Mention, Mentions

PARTNERS = ("@supplier", "@customer", "@owner")

_CODE = re.compile(r"(?<![a-z0-9])(?=[a-z0-9_./-]*\d)[a-z0-9]+(?:[-_./][a-z0-9]+)*")
_MEASURE = re.compile(r"[\d.]+(?:[-/][\d.]+)?(?:st|nd|rd|th|[a-z]{0,2}|-?[a-z]{3,})|top-?\d+|x\d{1,2}")
_LONG_NUMBER = re.compile(r"\d{7,}|0\d{2,}")
_BEFORE_A_FIGURE = frozenset({"over", "under", "at_least", "at_most", "top", "least", "lock", "release"})
_AFTER_A_FIGURE = frozenset({"units", "or_more", "or_less", PRODUCT})
_NAMED_LIKE_WORDS = {Kind.ZONE, Kind.LOCATION, Kind.OPERATOR, Kind.BATCH}


def symbol_of(match: Match) -> str:
    return f"@{match.type}" if match.kind is Kind.PARTNER and f"@{match.type}" in PARTNERS else f"@{match.kind}"


def spans(mentions: Mentions, lowered: str, words: Sequence[Span]) -> Iterator[Span]:
    meant = {(w.start, w.end) for w in words if w.tokens[0].symbol != PLAIN and not w.tokens[0].is_thing}
    for mention in mentions.mentions:
        # A zone called "Picking" must not swallow that word wherever it is said.
        is_word = (mention.start, mention.end) in meant and mention.matches[0].kind in _NAMED_LIKE_WORDS
        is_word &= not _is_in_capitals(mention, mentions.text)
        yield Span.of(_token(mention, mentions.text, certain=True), 1.2 if is_word else 0.5)
    for guess in mentions.guesses:
        said = lowered[guess.start : guess.end]
        if said.isdigit() and not _LONG_NUMBER.fullmatch(said):
            cost = 1.0 if len(said) > 3 else 1.3
        elif any(
            guess.start <= m.start and m.end <= guess.end and m.matches[0].kind is Kind.PRODUCT
            for m in mentions.mentions
        ):
            # A size beside a name picks one of the products that share it.
            cost = 1.4
        elif len(said) <= 2 and guess.start and _stands_out(guess, mentions.text):
            cost = 0.9
        else:
            # Dearer than known words, and cheaper than an unknown one.
            cost = 0.55 + 0.95 * max(1, sum(map(str.isalpha, said.split()))) if said.isascii() else 2.1
        if guess.spelling:
            cost += 0.2
        yield Span.of(_token(guess, mentions.text, certain=False), cost)
    for code in _CODE.finditer(lowered):
        if "/" in code[0] and any(mention.start == code.start() for mention in mentions.mentions):
            continue
        if _LONG_NUMBER.fullmatch(code[0]) or not _MEASURE.fullmatch(code[0]):
            said = mentions.text[code.start() : code.end()]
            token = Token(CODE, said, code.start(), code.end(), Thing(((CODE, said),), certain=False))
            yield Span.of(token, 1.0 if said.isdigit() and not _guess_at(mentions, token) else 1.6)


def _is_in_capitals(mention: Mention, text: str) -> bool:
    return text[mention.start : mention.end].isupper() and not (text.isascii() and text.isupper())


def _stands_out(guess: Mention, text: str) -> bool:
    """As the zone does in "what is in A?"."""
    said = text[guess.start : guess.end]
    return said.isupper() and said != "I" and not text.isupper() and text[: guess.start].rstrip()[-1:] not in ".?!"


def _token(mention: Mention, text: str, *, certain: bool) -> Token:
    said = text[mention.start : mention.end]
    codes: dict[str, set[str]] = {}
    for match in mention.matches:
        codes.setdefault(symbol_of(match), set()).add(match.code)
    # Where several fit, the tool gets the words: it knows whether to add them up or to ask.
    readings = tuple(
        (symbol, (mention.spelling or said) if len(found) > 1 else min(found)) for symbol, found in codes.items()
    )
    scanned = mention.matches[0].type == "barcode"
    thing = Thing(readings, certain, scanned, frozenset(codes.get(PRODUCT, ())), mention.spelling or said)
    # A verb is a part of some name by chance: "care" in "home care".
    senses = ((UNKNOWN,),) if not certain and readings[0][0] != "@warehouse" and dictionary.is_verb(said) else ()
    return Token(readings[0][0], said, mention.start, mention.end, thing, senses=senses)


def settled(tokens: list[Token], mentions: Mentions, numbers: Numbers) -> list[Token]:
    """Its neighbours tell a product from a figure or a word: "over 1000 units", "stock of 17"."""
    symbols = [STOP, *(token.symbol for token in tokens), STOP]
    named = any(token.symbol == PRODUCT and not token.text.isdigit() for token in tokens)
    for at, token in enumerate(tokens):
        is_counted = token.symbol == "foreign" and symbols[at] in ("how_many", "where")
        guess = _guess_at(mentions, token) if token.text.isdigit() or is_counted else None
        if not (guess and guess in mentions.guesses and guess.matches[0].kind is Kind.PRODUCT):
            continue
        before, after = symbols[at], symbols[at + 2]
        if is_counted:
            # No tool knows of forklifts or cameras, unless they are what this warehouse stocks.
            tokens[at] = _token(guess, mentions.text, certain=False)
        elif before in _BEFORE_A_FIGURE or after in _AFTER_A_FIGURE:
            tokens[at] = replace(token, symbol=NUMBER, value=numbers.value(token.text))
        elif not named and before in ("of", "how_many", STOP) and after != "product" and len(tokens) > 1:
            tokens[at] = _token(guess, mentions.text, certain=False)
    return tokens


def _guess_at(mentions: Mentions, token: Token) -> Mention | None:
    found = (*mentions.mentions, *mentions.guesses)
    return next((m for m in found if (m.start, m.end) == (token.start, token.end)), None)


def labelled(tokens: list[Token], mentions: Mentions, vocabulary: Vocabulary) -> list[Token]:
    """A word beside a code says what it is, as in "zone A", "3号仓" and "batch 0017", and then says nothing more."""
    tokens = list(tokens)
    for index, label in enumerate(tokens):
        symbols = vocabulary.labels.get(label.name)
        if not symbols:
            continue
        steps = (1, -1) if label.text.isascii() else (-1, 1)
        for step in steps:
            at, taken = index + step, False
            if (
                step == 1
                and at < len(tokens)
                and tokens[at].symbol in ("numbered", "be")
                and (tokens[at].symbol != "be" or not label.text.isascii())
            ):
                at += 1
            if label.symbol == "barcode" and not (0 <= at < len(tokens) and tokens[at].text.isdigit()):
                continue
            while 0 <= at < len(tokens) and (thing := _as(tokens[at], symbols, mentions, step == steps[0], step)):
                tokens[at], taken = thing, True
                if not (0 <= at + step < len(tokens) and tokens[at + step].symbol == "and"):
                    break
                at += 2 * step
            # In "A001 批次" the label asks for something; only one that fits its neighbour is spent.
            if taken:
                tokens[index] = replace(label, symbol=PLAIN)
                break
    return tokens


def _as(token: Token, symbols: Sequence[str], mentions: Mentions, usual_side: bool, step: int) -> Token | None:
    said = mentions.text[token.start : token.end]
    numbered = mentions.text.startswith("号", token.end)
    if not token.is_thing and (guess := _guess_at(mentions, token)):
        known = _token(guess, mentions.text, certain=True)
        is_code = any(match.code.lower() == said.lower() for match in guess.matches)
        # In "top 5 products" and "a zone" the neighbour is no code.
        if is_code and (
            step == 1 or (usual_side and (token.symbol != NUMBER or numbered)) or (said.isupper() and token.start > 0)
        ):
            token = known if any(symbol in symbols for symbol, _ in known.value.readings) else token
    if token.is_thing:
        if fitting := tuple(reading for reading in token.value.readings if reading[0] in symbols):
            return replace(token, symbol=fitting[0][0], value=replace(token.value, readings=fitting))
        guess = _guess_at(mentions, token)
        if step != 1 or token.value.certain or (guess and guess.matches[0].name) or said.isalpha():
            return None
    elif not _could_be_code(token, said, symbols, usual_side, step):
        return None
    return Token(symbols[0], said, token.start, token.end, Thing(tuple((s, said) for s in symbols), certain=False))


def _could_be_code(token: Token, said: str, symbols: Sequence[str], usual_side: bool, step: int) -> bool:
    if token.symbol == NUMBER:
        return step == 1 and said.isdigit() and len(said) > 3
    if token.shade == NOUN and step == -1 and symbols[0] == "@warehouse":
        return True
    is_letter = said.isascii() and said.isalpha() and len(said) <= 2 and token.symbol == UNKNOWN
    return usual_side and is_letter and symbols[0] in ("@zone", "@warehouse")
