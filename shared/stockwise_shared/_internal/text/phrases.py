"""Sentences as data: Jinja templates in YAML files, in a folder for each language."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, StrictUndefined, Template

DEFAULT_LANGUAGE = "en"
_SCRIPTS = {"zh": re.compile(r"[\u3400-\u9fff]"), "en": re.compile(r"[A-Za-z]{2}")}
"""How each language shows in a text. Chinese goes first, since it freely borrows Latin words."""
LANGUAGES = tuple(_SCRIPTS)


def language_of(text: str) -> str | None:
    return next((language for language, script in _SCRIPTS.items() if script.search(text)), None)


def supported(language: str | None) -> str:
    return language if language in LANGUAGES else DEFAULT_LANGUAGE


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def number(value: Decimal | float | int, places: int | None = None) -> str:
    """Thousands grouped, and no trailing zeros unless `places` asks for them."""
    exact = Decimal(str(value))
    return f"{exact:,.{places}f}" if places is not None else f"{exact.normalize() + 0:,f}"


def _moment(value: datetime | date) -> str:
    return value.strftime("%Y-%m-%d %H:%M" if isinstance(value, datetime) else "%Y-%m-%d")


def _opening(text: str) -> str:
    """As a sentence's start. Only a plain word before a space is changed, so `iPhone` and a bare code stay."""
    return text[0].upper() + text[1:] if re.match(r"[a-z]+ ", text) else text


class Phrases:
    """`say("zh", "lock.done", ...)` fills the template `done` of `FOLDER/zh/lock.yaml`.

    Line breaks in a template are layout: with the space around them they become that language's `space`, from its
    `common.yaml`, which also gives the `comma` for lists. Values are filled in as text and never run as templates.
    """

    def __init__(self, folder: Path, filters: Mapping[str, Callable[..., Any]] | None = None) -> None:
        self._folder = folder
        self._jinja = Environment(undefined=StrictUndefined)
        self._jinja.filters.update(
            {"n": number, "when": _moment, "opening": _opening, "language": language_of, **(filters or {})}
        )
        self.file = cache(self._file)
        self._template = cache(self._compile)

    def say(self, language: str, key: str, /, **values: Any) -> str:
        language = supported(language)
        common = self.file(language, "common")
        text = self._template(language, key).render(values, language=language, comma=common["comma"])
        return self.join(language, text.split("\n"))

    def join(self, language: str, sentences: Iterable[str]) -> str:
        space: str = self.file(supported(language), "common")["space"]
        return space.join(filter(None, map(str.strip, sentences)))

    def _file(self, language: str, name: str) -> dict[str, Any]:
        entries: dict[str, Any] = read_yaml(self._folder / language / f"{name}.yaml")
        return entries

    def _compile(self, language: str, key: str) -> Template:
        name, *path = key.split(".")
        entry: Any = self.file(language, name)
        for part in path:
            entry = entry[part]
        return self._jinja.from_string(entry)
