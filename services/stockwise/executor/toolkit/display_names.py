"""How things are named to a person: the functions that every template of replies can call."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any

from stockwise.executor.warehouse.names import spelling
from stockwise.executor.warehouse.names.index import Names
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.names.spelling import fold
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.text.phrases import Phrases, language_of, supported

phrases = Phrases(Path(__file__).parent.parent / "language" / "replies")


class Labels:
    def __init__(self, language: str, names: Names | None = None, file: str = "common") -> None:
        self.language = supported(language)
        self._names = names
        self._files = [phrases.file(self.language, name) for name in (file, "common")]

    def say(self, phrase: str, /, **values: Any) -> str:
        return phrases.say(self.language, phrase, **{**values, **self._functions()})

    def heading(self, field: str) -> str:
        return str(next((file["columns"][field] for file in self._files if field in file.get("columns", ())), field))

    def words(self, field: str) -> Mapping[str, str]:
        """The words for an enumerated field's values. A tool's own come before the common ones."""
        own, common = (file.get("words", {}).get(field, {}) for file in self._files)
        return {**common, **own}

    def entry(self, kind: Kind, code: str, owner: str | None = None) -> Entry:
        """A code that several owners' products share has a name only with its owner, or if they all agree on it."""
        lexicon = self._names.lexicons.get(kind) if self._names else None
        if lexicon is None or code not in lexicon.by_code:
            return Entry(kind, code)
        if kind is not Kind.PRODUCT:
            return lexicon.by_code[code]
        names = {entry.name for entry in lexicon.coded(fold(code)) if entry.code == code}
        return lexicon.of(code, owner) or (lexicon.by_code[code] if len(names) == 1 else Entry(kind, code))

    def product(self, code: str, owner: str | None = None) -> str:
        """With its owner, where a row gives one because owners share codes."""
        label = self.label(self.entry(Kind.PRODUCT, code, owner))
        return (
            self.say("common.owned", product=label, owner=self.label(self.entry(Kind.PARTNER, owner)))
            if owner
            else label
        )

    def name(self, entry: Entry) -> str | None:
        """For a table. Where products share a name, each has its size or variant too."""
        name = entry.name_in(self.language)
        if name and entry.spec and entry.spec not in name and self._names:
            namesakes = self._names[entry.kind].named("".join(spelling.words(fold(name))))
            if any(other.code != entry.code for other in namesakes):
                return f"{name} {entry.spec}"
        return name or None

    def label(self, entry: Entry) -> str:
        """A name with its code, in the form that suits its kind."""
        if entry.warehouse and (code := entry.code.removesuffix(f"@{entry.warehouse}")) != entry.code:
            place = self.label(replace(entry, code=code, warehouse=None))
            return self.say(
                "common.placed", place=place, warehouse=self.label(self.entry(Kind.WAREHOUSE, entry.warehouse))
            )
        name = entry.name_in(self.language)
        spec = entry.spec if entry.spec and entry.spec not in name else None
        return phrases.say(self.language, f"common.labels.{entry.kind}", code=entry.code, name=name, spec=spec)

    def quantity(self, value: Decimal | int, sku: str | None = None) -> str:
        return phrases.say(self.language, "common.quantity", value=value, unit=self.unit(sku, many=value != 1))

    def unit(self, sku: str | None, *, many: bool) -> str | None:
        """The product's own unit, where the reader's language has a word for it."""
        unit = self.entry(Kind.PRODUCT, sku).unit if sku else None
        own = unit if unit and language_of(unit) == self.language else None
        words = self._files[-1].get("units", {}).get((unit or "").lower())
        return words[many] if words else own

    def _functions(self) -> dict[str, Callable[..., str]]:
        return {
            "say": self.say,
            "label": self.label,
            "qty": self.quantity,
            "word": lambda field, value: self.words(field).get(value, value),
            "heading": self.heading,
            "product_named": lambda code, owner=None: self.product(code, owner or None),
            "warehouse_named": lambda code: self.label(self.entry(Kind.WAREHOUSE, code)),
            "partner_named": lambda code: self.label(self.entry(Kind.PARTNER, code)),
        }
