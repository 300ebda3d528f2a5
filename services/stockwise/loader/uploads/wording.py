"""Words what the importer says for the page: in the reader's language, and with no flags of the command.

The importer speaks English, and the history keeps that. `language/LANGUAGE.yaml` gives each of its sentences anew,
and a test finds any that a file lacks. One that no pattern fits is shown as it is.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from stockwise_shared._internal.contracts.imports import Import, Outlook

FOLDER = Path(__file__).with_name("language")
_SLOT = re.compile(r"\{([a-z]+)(\d?)\}")
_SLOTS = {
    "text": ".+?",
    "list": ".+?",
    "place": ".+?",
    "phrase": ".+?",
    "flags": "--.+?",
    "name": "[a-z][a-z_23]*",
    "n": r"-?[\d,.]*\d",
    "cell": r"""'.*?'|".*?\"""",
}
"""`text`, `n` and `cell` are a file's own, and pass through as they are."""
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?]) ")
_LONGEST_SENTENCE, _MOST_PIECES = 1200, 8


def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


def worded(found: Import, language: str) -> Import:
    problem = found.problem and reworded(found.problem, language)
    return found.model_copy(update={"problem": problem, "outlook": found.outlook and _outlook(found.outlook, language)})


def _outlook(outlook: Outlook, language: str) -> Outlook:
    def all_of(lines: list[str]) -> list[str]:
        return list(filter(None, (reworded(line, language) for line in lines)))

    shown = outlook.model_dump()
    shown |= {name: all_of(shown[name]) for name in ("replaces", "notes", "warnings")}
    for sheet in shown["sheets"]:
        sheet["left_out"] = all_of(sheet["left_out"])
        shown["labels"] |= {name: _name(name, language) for name in (*sheet["fields"], *sheet["totals"])}
    for question in shown["questions"]:
        question["place"], question["text"] = _place(question["place"], language), reworded(question["text"], language)
        for choice in question["choices"]:
            choice["label"] = reworded(choice["label"], language)
    return Outlook.model_validate(shown)


@lru_cache(512)
def reworded(text: str, language: str) -> str:
    space: str = _file(language)["space"]
    return "\n".join(space.join(filter(None, _sentences(line, language))) for line in text.split("\n"))


def _sentences(line: str, language: str) -> Iterator[str]:
    """A header or a name may hold a full stop, so a sentence is as few pieces as fit a pattern."""
    pieces = _BETWEEN_SENTENCES.split(line)
    while pieces:
        tries = ((n, _sentence(" ".join(pieces[:n]), language)) for n in range(1, min(len(pieces), _MOST_PIECES) + 1))
        taken, said = next(((n, said) for n, said in tries if said is not None), (1, pieces[0]))
        yield said
        del pieces[:taken]


def _sentence(text: str, language: str) -> str | None:
    if len(text) > _LONGEST_SENTENCE:
        return None
    for colon in re.finditer(": ", text):
        if (rest := _fitted(text[colon.end() :], language, "sentences")) is not None:
            return f"{_place(text[: colon.start()], language)}{_file(language)['colon']}{rest}"
    return _fitted(text, language, "sentences")


def _fitted(text: str, language: str, section: str) -> str | None:
    for pattern, literals, expression in _patterns(section):
        if all(literal in text for literal in literals) and (found := re.fullmatch(expression, text)):
            values = {slot: _value(slot.rstrip("23456"), value, language) for slot, value in found.groupdict().items()}
            template: str = _file(language).get(section, {}).get(pattern, pattern)
            return template.format_map(values)
    return None


def _value(kind: str, text: str, language: str) -> str:
    match kind:
        case "name":
            return _name(text, language)
        case "place":
            return _place(text, language)
        case "list":
            return _fitted(text, language, "lists") or text
        case "flags":
            flags = (re.sub(r" '(.*)'$", r" \1", flag) for flag in re.split(r" (?=--[a-z])", text))
            between: str = _file(language)["semicolon"]
            return between.join(_fitted(flag, language, "flags") or flag for flag in flags)
        case "phrase":
            return _fitted(text, language, "phrases") or _name(text, language)
    return text


def _place(text: str, language: str) -> str:
    return _fitted(text, language, "places") or text


def _name(name: str, language: str) -> str:
    found: str = _file(language)["names"].get(name, name)
    return found


@cache
def _patterns(section: str) -> list[tuple[str, list[str], str]]:
    """Of all languages, since one that needs no change of a sentence does not list it. The most specific come first."""
    found = []
    for pattern in dict.fromkeys(key for language in languages() for key in _file(language).get(section, ())):
        literals = _SLOT.split(pattern)[::3]
        slots = [f"(?P<{kind}{number}>{_SLOTS[kind]})" for kind, number in _SLOT.findall(pattern)]
        expression = "".join(re.escape(literal) + slot for literal, slot in zip(literals, [*slots, ""], strict=True))
        found.append((pattern, literals, expression))
    return sorted(found, key=lambda each: -sum(map(len, each[1])))


@cache
def _file(language: str) -> dict[str, Any]:
    path = FOLDER / f"{language}.yaml"
    content: dict[str, Any] = yaml.load(
        (path if path.exists() else FOLDER / "en.yaml").read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    )
    return content
