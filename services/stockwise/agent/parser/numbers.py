"""Numbers in digits or in words."""

import re
from collections.abc import Iterator
from decimal import Decimal

from stockwise.agent.parser.tokens import NUMBER, ORDINAL, Meaning, Span
from stockwise.agent.parser.vocabulary import language_files

_DIGITS = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d{1,12}(?:\.\d+)?"


class Numbers:
    def __init__(self) -> None:
        files = language_files("periods").values()
        self._values: dict[str, int] = {word: n for file in files for word, n in file["numbers"].items()}
        self._packs = {word for file in files for word in file["packs"]}
        word = "|".join(sorted(self._values, key=len, reverse=True))
        scale = "|".join(word for word, n in self._values.items() if n >= 100 or word in self._packs)
        self._parts = re.compile(f"{_DIGITS}|{word}")
        self.pattern = "|".join(
            [rf"(?<![\d.])(?:{_DIGITS})(?: ?(?:{scale})(?![a-z克米]))?", *(f["numeral"] for f in files)]
        )
        self._finder = re.compile(self.pattern)
        self._ordinals = [re.compile(file["ordinal"].replace("NUMERAL", file["numeral"])) for file in files]

    def spans(self, lowered: str) -> Iterator[Span]:
        for match in self._finder.finditer(lowered):
            value = self.value(match[0])
            yield Span.of(1.05, match.start(), match.end(), Meaning(NUMBER, float(value) if value % 1 else int(value)))
        for match in (match for pattern in self._ordinals for match in pattern.finditer(lowered)):
            yield Span.of(0.95, match.start(), match.end(), Meaning(ORDINAL, int(self.value(match[0]))))

    def value(self, text: str) -> Decimal:
        total = group = pending = Decimal(0)
        scale = 1
        parts = self._parts.findall(text)
        for part in parts:
            n = Decimal(self._values[part] if part in self._values else part.replace(",", ""))
            if part in self._packs:
                pending = (pending or 1) * n
            elif part not in self._values or not (n >= 100 or (n == 10 and not part.isascii())):
                pending += n
                scale = scale if n else 1
            elif n > 1000 or (n == 1000 and part.isascii()):
                total, group, pending, scale = total + ((group + pending) or 1) * n, Decimal(0), Decimal(0), int(n)
            else:
                group, pending, scale = group + (pending or 1) * n, Decimal(0), int(n)
        # Spoken Chinese leaves off the last unit: 两百五 is 250.
        if scale >= 100 and not text.isascii():
            pending *= scale // 10
        return total + group + pending
