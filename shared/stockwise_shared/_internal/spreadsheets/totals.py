"""Tells a report's totals and subtotals from its data. Taken for data, they would double the stock."""

import re
from collections.abc import Sequence

from stockwise_shared._internal.spreadsheets.sheets import Cell
from stockwise_shared._internal.spreadsheets.vocabulary import spellings


class TotalWords:
    def __init__(self) -> None:
        said = spellings("totals")
        self.exact = frozenset(form for word in said for form in (word, word.title(), word.upper(), word.capitalize()))
        """The words alone, for finding them in a whole column at once."""
        word = "|".join(r"\s*".join(text.replace(" ", "")) for text in said)
        stock = "|".join(spellings("stock"))
        # "Total", "Total Qty", "Total: 12 items", "Total (12)", "Total for A1", "合计12条", or SAP's stars.
        self._leading = re.compile(
            rf"\*+\s*|\W*({word})(\s*({stock}))?(\W*|\s*[:：(（].*|\s(-|for)\s.*|(?<![a-z])\d+\D)", re.IGNORECASE
        )
        self._anywhere = re.compile(rf"(?<![a-z])({word})(?![a-z])", re.IGNORECASE)
        self._trailing = re.compile(rf"(.+?)(\s+|(?=[^a-z]))({word})\W*", re.IGNORECASE)

    def occur_in(self, text: str) -> bool:
        return bool(self._anywhere.search(text))

    def may_mark(self, cell: Cell) -> bool:
        return isinstance(cell, str) and bool(self._leading.fullmatch(cell) or self._trailing.fullmatch(cell))

    def mark(self, identity: Cell | None, above: Cell | None, others: Sequence[Cell]) -> bool:
        """`identity` is the cell that names the row's product, and `above` the product that it may sum up."""
        if identity is None:
            return any(map(self.may_mark, others))
        if self._leading.fullmatch(str(identity)) or not self.exact.isdisjoint(others):
            return True
        # A product's name may end in "Total" too, but a subtotal repeats the name that it sums up.
        subtotal = self._trailing.fullmatch(str(identity))
        return subtotal is not None and (not subtotal[3].isascii() or subtotal[1] == str(above).strip())
