"""How things are named to a person: the functions that every template of replies can call."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

from stockwise.executor.warehouse.names.index import Names
from stockwise.executor.warehouse.names.lexicon import Entry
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

    def entry(self, kind: Kind, code: str) -> Entry:
        known = self._names[kind].by_code.get(code) if self._names else None
        return known or Entry(kind, code)

    def label(self, entry: Entry) -> str:
        """A name with its code, in the form that suits its kind."""
        name = entry.name_in(self.language)
        spec = entry.spec if entry.spec and entry.spec not in name else None
        return phrases.say(self.language, f"common.labels.{entry.kind}", code=entry.code, name=name, spec=spec)

    def quantity(self, value: Decimal | int, sku: str | None = None) -> str:
        """With the product's own unit, where the reader's language has a word for it."""
        unit = self.entry(Kind.PRODUCT, sku).unit if sku else None
        own = unit if unit and language_of(unit) == self.language else None
        words = self._files[-1].get("units", {}).get((unit or "").lower())
        return phrases.say(self.language, "common.quantity", value=value, unit=words[value != 1] if words else own)

    def _functions(self) -> dict[str, Callable[..., str]]:
        return {
            "label": self.label,
            "qty": self.quantity,
            "word": lambda field, value: self.words(field).get(value, value),
            "heading": self.heading,
            "product_named": lambda code: self.label(self.entry(Kind.PRODUCT, code)),
            "warehouse_named": lambda code: self.label(self.entry(Kind.WAREHOUSE, code)),
            "partner_named": lambda code: self.label(self.entry(Kind.PARTNER, code)),
        }
