"""A question to the warehouse about what a source picks, as in "the stock of the product with most claims"."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from stockwise.agent.parser.deciding import Decision
from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.sources.readings import Readings
from stockwise.agent.planning import Turn
from stockwise_shared._internal.contracts.mentions import Kind, Match, Mention, Mentions

PICKED = "@picked"
"""Stands in the warehouse's form for the codes that the source's gives."""
KINDS = {
    "product": Kind.PRODUCT,
    "category": Kind.CATEGORY,
    "warehouse": Kind.WAREHOUSE,
    "order": Kind.OUTBOUND_ORDER,
    "inbound_order": Kind.INBOUND_ORDER,
    **dict.fromkeys(("customer", "supplier", "owner"), Kind.PARTNER),
}
_MOST_TRIED = 6


def nested(whole: Readings, read_alone: Callable[[Turn], Decision]) -> tuple[Form, Form] | None:
    """The source's form and then the warehouse's, if each is sure and they use every word between them."""
    turn, source = whole.turn, whole.source
    for start, end, link in list(_stretches(whole))[:_MOST_TRIED]:
        inner = _only(turn.mentions, start, end)
        hits, plain = source.lexicon.hits(inner.text), source.base.reader.read(inner)
        found = Readings(source, replace(turn, text=inner.text, mentions=inner), hits, plain, None).whole
        form = found[0].forms[0] if len(found) == 1 else None
        if not form or [source.fields[name].link for name in form.by if name in source.fields] != [link]:
            continue
        if any(job == "repeat" and token.concept in ("place", "ship", "receive") for token, job in found[0].jobs):
            # That verb, and what follows it, may be the outer question's.
            continue
        outer = _with_a_name(turn.mentions, start, end, link)
        decision = read_alone(replace(turn, text=outer.text, mentions=outer, history=()))
        if len(decision.forms) == 1 and not any(word.job == "remark" for word in decision.words):
            [asked] = decision.forms
            subject = source.base.subjects[asked.asks[0]]
            is_read = not (subject.described.reply or source.base.writes(subject))
            is_worded = any(word.job == "measure" for word in decision.words)
            if is_read and is_worded and any(one.value == (PICKED,) for one in asked.where):
                return form, asked
    return None


def _stretches(whole: Readings) -> Iterator[tuple[int, int, str]]:
    """English names the things and then says which. Chinese says which, and then names them."""
    source, tokens = whole.source, whole.cuts[0]
    links = {source.lexicon.concepts[one.name]: one.link for one in source.declared.fields if one.link in KINDS}
    for at, token in enumerate(tokens):
        if link := links.get(token.concept):
            if token.key.isascii():
                ranked = [one for one in tokens[max(at - 3, 0) : at] if one.concept in ("top", "#number", "most")]
                yield (ranked[0] if ranked else token).start, tokens[-1].end, link
            else:
                yield 0, token.end, link


def _only(mentions: Mentions, start: int, end: int) -> Mentions:
    def inside(found: list[Mention]) -> list[Mention]:
        return [one for one in found if start <= one.start and one.end <= end]

    text = " " * start + mentions.text[start:end]
    changes = {"text": text, "mentions": inside(mentions.mentions), "guesses": inside(mentions.guesses)}
    return mentions.model_copy(update=changes)


def _with_a_name(mentions: Mentions, start: int, end: int, link: str) -> Mentions:
    def outside(found: list[Mention]) -> list[Mention]:
        return [one for one in found if one.end <= start or end <= one.start]

    name = Mention(start=start, end=end, matches=[Match(kind=KINDS[link], code=PICKED, name="", type=link)])
    text = mentions.text[:start] + "0" * (end - start) + mentions.text[end:]
    changes = {"text": text, "mentions": [*outside(mentions.mentions), name], "guesses": outside(mentions.guesses)}
    return mentions.model_copy(update=changes)
