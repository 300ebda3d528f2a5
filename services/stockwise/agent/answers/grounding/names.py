"""Every way in which an answer may name a thing of the results."""

import re
from collections.abc import Iterator, Sequence

from stockwise.agent.answers.grounding.fields import kind_of
from stockwise.agent.answers.grounding.reading import Reading
from stockwise.agent.answers.grounding.tokens import Name, Thing, normal
from stockwise.agent.answers.grounding.vocabulary import vocabulary
from stockwise_shared._internal.contracts.mentions import Mentions


def names_of(readings: Sequence[Reading], mentions: Mentions) -> dict[str, Name]:
    """What the question named is here too, so that a figure cannot be pinned on a thing that was never looked up."""
    known: dict[str, set[Thing]] = {}
    for reading in readings:
        for text, things in reading.names.items():
            known.setdefault(text, set()).update(things)
    returned = {thing for things in known.values() for thing in things}

    for mention in [*mentions.mentions, *mentions.guesses]:
        for match in mention.matches:
            code = normal(match.code)
            things = {thing for thing in returned if thing.key == code}
            if things or mention in mentions.mentions:
                for text in (mentions.text[mention.start : mention.end], match.name, match.code):
                    known.setdefault(normal(text).strip(), set()).update(things or {Thing(kind_of(match.kind), code)})

    for reading in readings:
        for text, thing in list(_labels(normal(reading.sentence), known)):
            known.setdefault(text, set()).add(thing)
        for text, thing in list(_warehouse(reading, known)):
            known[text] = {thing}

    names: dict[str, set[Thing]] = {}
    for text, things in known.items():
        for thing in things:
            for form in _forms(text, thing):
                names.setdefault(form, set()).add(thing)
    for value, word in vocabulary().values:
        if value in names:
            names.setdefault(word, set()).update(names[value])
    own_words = set(re.findall(r"[^\W_]+", normal(" ".join(label for one in readings for label in one.labels))))
    for part, things in _parts(known).items():
        if part not in own_words:
            names.setdefault(part, things)
    return {form: frozenset(things) for form, things in names.items()}


def _parts(known: dict[str, set[Thing]]) -> dict[str, set[Thing]]:
    """People shorten a product's name to a word of it, or to its size: "the tuna", "the jacket in XL"."""
    words = vocabulary()
    parts: dict[str, set[Thing]] = {}
    for text, things in known.items():
        products = {thing for thing in things if thing.kind == "product" and thing.key != text}
        name = text.split(" ")[0]
        if products and (size := re.fullmatch(r".+ (x*[sml])", text)):
            # On its own, "s" is the end of "it's".
            for form in [*words.sizes, *(["{}"] if size[1] != "s" else [])]:
                parts.setdefault(form.format(size[1]), set()).update(products)
        ends = [] if name.isascii() else [end for at in range(2, len(name)) for end in (name[:at], name[-at:])]
        for part in [*text.split(), *ends] if products else ():
            if re.fullmatch(r"[^\W\d]{2,}", part) and not (words.phrase.search(part) or words.is_listed(part)):
                parts.setdefault(part, set()).update(products)
    return parts


def _labels(sentence: str, known: dict[str, set[Thing]]) -> Iterator[tuple[str, Thing]]:
    """A tool writes "jasmine tea 100g (CF-1101)". The size is part of the name, and no quantity."""
    for before, code in re.findall(r"([^,:;、。()]+)\(([^()]+)\)", sentence):
        for thing in (thing for thing in known.get(code, ()) if thing.key == code):
            names = [name for name, things in known.items() if thing in things and name != code]
            start = max((before.rfind(name) for name in names), default=0)
            label = before[start:].strip() if start >= 0 else ""
            yield label, thing
            yield label.replace(" ", ""), thing
            name, _, size = label.rpartition(" ")
            if name and label not in names and size[:1].isdigit():
                yield from ((form, thing) for form in (name, size))


def _warehouse(reading: Reading, known: dict[str, set[Thing]]) -> Iterator[tuple[str, Thing]]:
    """The data may have only the code of the warehouse that was looked up. The tool's sentence opens with its name."""
    words = vocabulary()
    asked = [thing for thing in reading.asked if thing.kind == "warehouse"]
    opening = re.match(r"[^,:()]+(?=[,:])", normal(reading.sentence))
    if len(asked) != 1 or not opening or any(name in opening[0] for name in known if len(name) > 1):
        return
    if words.meant_by(opening[0], "unit") <= {"warehouse"} and not words.meant_by(opening[0], "term"):
        yield opening[0], asked[0]


def _forms(text: str, thing: Thing) -> Iterator[str]:
    words = vocabulary()
    if not text:
        return
    if (
        re.fullmatch(r"[a-z]|[1-9]\d{0,3}|0", text)
        or text in words.meanings
        or (len(text) == 2 and text.isascii() and words.is_listed(text))
    ):
        # Zone A is no article, and product 12 no quantity: such a code counts only beside its noun.
        unit = "order" if thing.kind == "document" else thing.kind
        for noun in (phrase for phrase, meaning in words.meanings.items() if meaning == ("unit", unit)):
            yield from (f"{noun} {text}", f"{noun}{text}")
            if not noun.isascii() and not text.isdigit():
                yield from (f"{text}{noun}", f"{text} {noun}")
        return
    yield text
    if thing.kind == "warehouse":
        for noun in words.place_nouns:
            if text.endswith(noun) and len(short := text.removesuffix(noun).strip()) > 1:
                yield short
                yield from (f"{short}{' ' * other.isascii()}{other}" for other in words.place_nouns)
