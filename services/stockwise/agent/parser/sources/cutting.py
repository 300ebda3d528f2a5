"""Cuts a text into tokens for one source: its words join the usual ones, and the warehouse's names become values."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from stockwise.agent.parser.sources.grammar import LOOSELY, ROW, TOPIC, grammar
from stockwise.agent.parser.sources.knowledge import Source
from stockwise.agent.parser.sources.lexicon import Hit
from stockwise.agent.parser.tokens import (
    BOUND,
    LENGTH,
    PERIOD,
    STOP,
    UNKNOWN,
    Bound,
    Meaning,
    Named,
    Sense,
    Span,
    Token,
)
from stockwise_shared._internal.contracts.mentions import Mentions
from stockwise_shared._internal.contracts.source_fields import SourceField

_LINKED = {
    "@outbound_order": ("order",),
    "@inbound_order": ("inbound_order",),
    **{f"@{name}": (name, "partner") for name in ("customer", "supplier", "owner")},
    **{f"@{name}": (name,) for name in ("product", "category", "warehouse")},
}
_STATED = re.compile(r"""(\w+)\s*=\s*(?:["“「]([^"“”「」]+)["”」]|([^\s,;，；]+))""")
_NAMES = re.compile(r"""["“「]([^"“”「」]+)["”」]|(?<=[^.?!]\s)([A-Z][a-z]+(?: [A-Z][a-z]+)*)""")
_CODED = {"code", "id", "no", "sku"}


def cuts(source: Source, mentions: Mentions, hits: Sequence[Hit], plain: Sequence[Token]) -> Iterator[list[Token]]:
    """First with the source's words before all others, and then with them as their equals. `plain` has none."""
    text = mentions.text
    hits = [hit for hit in hits if not hit.is_inside(wholes(mentions, plain))]
    unnamed = mentions.model_copy(update={"columns": []})
    seen: list[list[Token]] = []
    for is_first in (True, False):
        spans = [*(_span(hit, text, is_first) for hit in hits), *_arguments(source, text)]
        for tokens in source.base.reader.cuts(unnamed, spans):
            found = [_for_source(source, token, tokens[:at], text) for at, token in enumerate(tokens)]
            found = [_denying(found, at, source.known.light) for at in range(len(found))]
            if found not in seen:
                seen.append(found)
                yield found


def wholes(mentions: Mentions, plain: Sequence[Token]) -> list[tuple[int, int]]:
    """The names and periods, no part of which is a source's word."""
    periods = [(token.start, token.end) for token in plain if token.concept == PERIOD]
    return [*((one.start, one.end) for one in mentions.mentions), *periods]


def _span(hit: Hit, text: str, is_first: bool) -> Span:
    said = text[hit.start : hit.end].lower()
    senses = sorted(dict.fromkeys(one.sense for one in hit.entries), key=lambda one: one[0].concept == TOPIC)
    # One Chinese character is more often part of another word.
    is_slight = (len(said) == 1 and not said.isascii()) or all(one[0].concept in ("work", "per") for one in senses)
    cost = 1.05 if is_slight else 0.1 - 0.05 * hit.length**2 if is_first else 0.9
    key = said.rstrip("s") if said.endswith(("us", "ss")) else said
    return Span(cost, Token(key, hit.start, hit.end, tuple(senses)))


def _arguments(source: Source, text: str) -> Iterator[Span]:
    """`name=value`, and what quotes or capitals mark as a name."""
    for found in _STATED.finditer(text):
        if (one := source.fields.get(found[1])) and one.type == "text":
            sense = source.lexicon.value(one, (found[2] or found[3],))
            yield Span(-99, Token(sense[0].concept, found.start(), found.end(), (sense,)))
    for found in _NAMES.finditer(text) if source.open_parameters else ():
        senses = tuple(source.lexicon.value(one, (found[1] or found[2],)) for one in source.open_parameters)
        yield Span(-9 if found[1] else 0.95, Token(senses[0][0].concept, found.start(), found.end(), senses))


def _for_source(source: Source, token: Token, before: Sequence[Token], text: str) -> Token:
    light, said = source.known.light, text[token.start : token.end]
    own = [one for one in token.senses if one and _is_own(one[0].concept)]
    senses = list(own)
    is_value = any(one[0].concept[0] == "@" for one in own)
    # A word for the rows is not another word for a field, and "lost rate" asks for no price.
    borrows = not (is_value or token.meaning(ROW, "rate"))
    for sense in (one for one in token.senses if one not in own):
        if sense and sense[0].concept[0] == "@":
            senses += _as_values(source, sense[0], said, is_value=is_value)
        elif sense and sense[0].concept == LENGTH and sense[0].value.op:
            senses += _as_bounds(source, sense[0].value)
        else:
            borrowed = list(_as_fields(source, sense)) if borrows else []
            senses, borrows = [*senses, *borrowed, sense], borrows and not borrowed
    if any(sense[0].concept == BOUND and sense[1:] and sense[0].value.op == "above" for sense in senses if sense):
        senses = [sense for sense in senses if sense and sense[0].concept == BOUND]
    is_telling = any(one[0].concept.lstrip("@").startswith("field") and not one[1:] for one in own)
    if is_telling:
        senses = [one for one in senses if one in own or not {part.concept for part in one} <= set(grammar().also)]
    if len(said) > 1 and any(one[0].concept[0] == "@" and not one[1:] for one in own):
        # Where "breakdown" is a value, it asks for no split.
        senses = [one for one in senses if one in own or (one and one[0].concept[0] in "@#")]
    if token.concept == "rate":
        senses = senses[:1]
    if is_telling or (token.senses and any(one.concept not in light for one in token.senses[0]) and not own):
        # No ranking here could tell when such a word is only a courtesy.
        relative = (Meaning("that"),) if before and token.concept in ("where", "who") else None
        senses = [one for one in senses if one == relative or any(meaning.concept not in light for meaning in one)]
    if token.doubt == UNKNOWN and not senses and source.spec.examples and before and before[-1].meaning("to", "from"):
        senses = [source.lexicon.value(one, (said.title(),)) for one in source.open_parameters]
    senses = list(dict.fromkeys(senses))
    return replace(token, senses=tuple(senses), doubt="" if senses else UNKNOWN)


def _denying(tokens: Sequence[Token], at: int, light: frozenset[str]) -> Token:
    """Before a word that matters, "no" is not short for "number", and 没 asks nothing."""
    token, following = tokens[at], tokens[at + 1 : at + 2]
    is_label = at and token.key.isascii() and _is_own(tokens[at - 1].concept)
    if not token.meaning("not") or is_label or not following or following[0].concept == STOP:
        return token
    return replace(token, senses=tuple(one for one in token.senses if any(part.concept not in light for part in one)))


def _is_own(concept: str) -> bool:
    return concept in (ROW, TOPIC) or concept.lstrip("@").startswith(("field", "besidefield"))


def _as_fields(source: Source, sense: Sense) -> Iterator[Sense]:
    """ "Heaviest" is the most weight, in a source that has a weight."""
    concepts = [one.concept for one in sense]
    if concepts == ["most", "cheap"]:
        sense, concepts = (Meaning("least"), Meaning("dear")), ["least", "dear"]
    for at, concept in enumerate(concepts):
        for field in source.lexicon.lent.get(concept, ()):
            yield (*sense[:at], Meaning(field), *sense[at + 1 :], *[Meaning(LOOSELY)] * (not sense[1:]))


def _as_bounds(source: Source, length: Bound) -> Iterator[Sense]:
    """ "Over 8 hours" is a bound on a field that counts hours."""
    bound = Meaning(BOUND, replace(length, value=length.value if length.value % 1 else int(length.value)))
    for field in source.lexicon.lent.get("hour", ()):
        yield bound, Meaning(field), *[Meaning(LOOSELY)] * (source.lexicon.hours not in (None, field))


def _as_values(source: Source, name: Meaning, said: str, *, is_value: bool) -> Iterator[Sense]:
    """`is_value`: the source has these very words as a value, which no part of a name can match."""
    named: Named = name.value
    values, value = tuple(map(str, named.values)), source.lexicon.value
    is_code = any(map(str.isdigit, said))
    if named.doubt and (is_value or (named.doubt == "typed" and not is_code)):
        return
    links = _LINKED.get(name.concept, ())
    # The warehouse knows a tracking number as another name for its order.
    is_tracked = name.concept == "@outbound_order" and not named.doubt and not _is_same(said, values[0])
    tracking = [one for one in source.declared.fields if one.link == "tracking_number" and is_tracked]
    linked = [one for one in source.declared.fields if one.link in links]
    if tracking and not values[1:]:
        yield from (value(one, (said,), said) for one in tracking if not is_value)
    elif linked and not (named.doubt == "typed" and source.open_parameters):
        yield from (value(one, values, named.label, named.doubt) for one in linked)
    elif holding := [one for one in source.declared.fields if not one.link and set(values) <= one.values.keys()]:
        yield from (value(one, values, named.label, named.doubt) for one in holding)
    elif named.doubt != "guess" and not is_value:
        kind = {named.field, *(("sku", "item") if named.field == "product" else ())}
        fitting = [one for one in source.open_parameters if kind & _words_of(one) and not named.doubt]
        for one in fitting or source.open_parameters:
            is_coded = not is_tracked and (values[1:] or _CODED & _words_of(one))
            yield value(one, values if is_coded else (said,), said)


def _is_same(said: str, code: str) -> bool:
    said, code = (re.sub(r"\W", "", one).lower() for one in (said, code))
    return said in code or code in said


def _words_of(one: SourceField) -> set[str]:
    return {word for label in one.words for word in label.split()}
