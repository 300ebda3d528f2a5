"""Offers the names and codes that the executor found, and those that it did not, as spans."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from stockwise.agent.parser.tokens import COLUMN, NUMBER, UNKNOWN, Meaning, Named, Span, Token
from stockwise.agent.parser.vocabulary import Vocabulary, phrase_of
from stockwise_shared._internal.contracts.mentions import Kind, Match, Mention, Mentions
from stockwise_shared._internal.text.phrases import language_of

PARTNERS = ("customer", "supplier", "owner")
_FIELDS = {"@outbound_order": "order", "@inbound_order": "order"}
_CODE = re.compile(r"(?<![a-z0-9])(?=[a-z0-9_./-]*\d)[a-z0-9]+(?:[-_./][a-z0-9]+)*")
_MEASURE = re.compile(r"[\d.]+(?:[-/][\d.]+)?(?:st|nd|rd|th|[a-z]{0,2}|-?[a-z]{3,})|top-?\d+|x\d{1,2}|q[1-4]")
_LONG_NUMBER = re.compile(r"\d{7,}|0\d{2,}")


def spans(mentions: Mentions, lowered: str) -> Iterator[Span]:
    for mention in mentions.mentions:
        yield _span(0.5, mention, mentions.text, "")
    for guess in mentions.guesses:
        said = lowered[guess.start : guess.end]
        if said.isdigit() and not _LONG_NUMBER.fullmatch(said):
            cost = 1.0 if len(said) > 3 else 1.3
        elif len(said) <= 2 and said.isascii():
            cost = 0.9 if _stands_out(guess, mentions.text) else 1.3
        else:
            # Dearer than known words, and cheaper than an unknown one.
            cost = 0.55 + 0.95 * len(said.split()) if said.isascii() else 1.9
        doubt = "guess" if any(match.name or match.code.lower() != said for match in guess.matches) else "typed"
        yield _span(cost + 0.2 * bool(guess.spelling), guess, mentions.text, doubt)
    for code in _CODE.finditer(lowered):
        is_list = "/" in code[0] and any(mention.start == code.start() for mention in mentions.mentions)
        is_found = any((one.start, one.end) == code.span() for one in (*mentions.mentions, *mentions.guesses))
        if not (is_list or is_found) and (_LONG_NUMBER.fullmatch(code[0]) or not _MEASURE.fullmatch(code[0])):
            said = mentions.text[code.start() : code.end()]
            yield Span.of(1.02 if said.isdigit() else 1.6, code.start(), code.end(), *typed(said, ["@product"]))


def typed(said: str, concepts: Sequence[str]) -> list[Meaning]:
    """For a name that is not in the data. The tool says so, and offers those that are close."""
    return [Meaning(one, Named(_FIELDS.get(one, one[1:]), (said,), said, "typed")) for one in concepts]


def column_spans(mentions: Mentions, lowered: str) -> Iterator[Span]:
    for column in mentions.columns:
        words = "[ _-]?".join(map(re.escape, phrase_of(column.header)))
        for found in re.finditer(rf"(?<![a-z0-9]){words}(?:e?s)?(?![a-z0-9])", lowered) if words else ():
            yield Span.of(1.02, found.start(), found.end(), Meaning(COLUMN, column.header))


def columns_by_concept(mentions: Mentions, vocabulary: Vocabulary) -> dict[str, str]:
    """A column headed "courier" is also what 承运商 asks for."""
    senses = ((column, vocabulary.senses.get(phrase_of(column.header), ())) for column in mentions.columns)
    return {found[0][0].concept: column.header for column, found in senses if found and len(found[0]) == 1}


def labelled(tokens: Sequence[Token], text: str, labels: Mapping[str, Sequence[str]]) -> list[Token]:
    """A word beside a code says what it is, as in "zone A", "3号仓" and "batch 0017"."""
    is_scanned = any(token.key == "@barcode" for token in tokens)
    tokens = [replace(one, senses=((),)) if is_scanned and one.concept == "barcode" else one for one in tokens]
    found = list(tokens)
    for at, label in enumerate(tokens):
        concepts = labels.get(label.concept)
        for step in (1, -1) if concepts else ():
            place = at + step * (2 if _is_sign(tokens, at + step) else 1)
            if concepts and 0 <= place < len(found):
                # English puts the label first, and Chinese does too for all but places.
                usual = step == 1 if label.key.isascii() else step == -1 or label.concept not in ("zone", "warehouse")
                found[place] = _as(found[place], text, concepts, usual)
    return found


def _is_sign(tokens: Sequence[Token], at: int) -> bool:
    return 0 <= at < len(tokens) and tokens[at].concept == "numbered"


def _as(token: Token, text: str, concepts: Sequence[str], usual_side: bool) -> Token:
    said = text[token.start : token.end]
    fitting = tuple(sense for sense in token.senses if len(sense) == 1 and sense[0].concept in concepts)
    if fitting and (token.is_name or (usual_side and said.isascii())):
        others = tuple(sense for sense in token.senses if sense not in fitting)
        fitting = tuple(
            (one._replace(value=replace(one.value, doubt=one.value.doubt.replace("guess", ""))),) for (one,) in fitting
        )
        return replace(token, key=fitting[0][0].concept, senses=fitting + others, doubt="")
    if usual_side and token.is_name and token.senses[0][0].value.doubt == "typed":
        return replace(token, key=concepts[0], senses=(tuple(typed(said, concepts[:1])),))
    is_letter = len(said) == 1 and said.isascii() and said.isalpha() and (said.isupper() or token.doubt == UNKNOWN)
    if usual_side and (is_letter if concepts[0] == "@zone" else token.concept == NUMBER and len(said) > 3):
        senses = (tuple(typed(said, concepts[:1])),)
        return replace(token, key=concepts[0], senses=senses + (() if is_letter else token.senses), doubt="")
    return token


def _stands_out(guess: Mention, text: str) -> bool:
    """As the zone does in "what is in A?"."""
    said = text[guess.start : guess.end]
    before = text[: guess.start].rstrip()[-1:]
    return said.isupper() and said != "I" and (not text.isascii() or not (text.isupper() or before in ".?!"))


def _span(cost: float, mention: Mention, text: str, doubt: str) -> Span:
    said = text[mention.start : mention.end]
    matches: dict[tuple[str, str], dict[str, Match]] = {}
    for match in mention.matches:
        for key in _concepts_and_fields(match):
            matches.setdefault(key, {})[match.code] = match
    meanings = []
    for (concept, field), by_code in matches.items():
        one = next(iter(by_code.values()))
        several = len(by_code) > 1
        # It is said back by its full name, unless that is in another language than the asker's own word for it.
        is_fitting = said.casefold() == one.code.casefold() or language_of(one.name) == language_of(said)
        label = one.name if one.name and is_fitting and not several else said
        meanings.append(
            Meaning(concept, Named(field, ((mention.spelling or said) if several else one.code,), label, doubt))
        )
    # Every reading of a code that is not in the data would end the same way.
    span = Span.of(cost, mention.start, mention.end, *(meanings[:1] if doubt == "typed" else meanings))
    scanned = mention.matches[0].type == "barcode"
    return Span(cost, replace(span.token, key="@barcode")) if scanned else span


def _concepts_and_fields(match: Match) -> list[tuple[str, str]]:
    if match.kind is Kind.PARTNER:
        return [(f"@{role}", role) for role in PARTNERS if match.type == role or match.type not in PARTNERS]
    if match.kind is Kind.VALUE:
        return [("@value", match.type or "")]
    return [(f"@{match.kind}", _FIELDS.get(f"@{match.kind}", match.kind.value))]
