"""Finds measures and dimensions by the names that a query gives, among those that the asker may see."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import NoReturn

from stockwise.executor.measures import all_dimensions, all_measures
from stockwise.executor.measures.declarations import Dimension, Measure
from stockwise.executor.measures.row_kinds import ROW_KINDS, RowKind
from stockwise.executor.measures.user_columns import dimension_of
from stockwise.executor.query.rules import may_see, refuse, require_role
from stockwise.executor.toolkit.context import Context
from stockwise.executor.warehouse.names.spelling import fold


class Fields:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._own: dict[str, Dimension] = {}

    def measure(self, name: str) -> Measure:
        if name not in all_measures():
            self.unknown("measures", name, self.offered(all_measures()))
        require_role(self._ctx, all_measures()[name])
        return all_measures()[name]

    def rows(self, name: str) -> RowKind:
        if name not in ROW_KINDS:
            self.unknown("rows", name, self.offered(ROW_KINDS))
        # Before a filter's values are sought in them, or the close matches would tell of them.
        require_role(self._ctx, ROW_KINDS[name])
        return ROW_KINDS[name]

    def dimension(self, name: str) -> Dimension | None:
        """A user's column goes by its header in any case, or as `table.header`, which nothing else can be called."""
        if name in all_dimensions():
            require_role(self._ctx, all_dimensions()[name])
            return all_dimensions()[name]
        visible = self._ctx.scope.user_columns
        exact = [one for one in visible if name in (one.header, f"{one.table}.{one.header}")]
        columns = exact or [
            one for one in visible if fold(name) in (fold(one.header), fold(f"{one.table}.{one.header}"))
        ]
        if columns and name not in self._own and (exact or name not in all_measures()):
            self._own[name] = dimension_of(name, columns)
        return self._own.get(name)

    def split(self, name: str) -> Dimension:
        return self.dimension(name) or self.unknown("by", name, self.dimensions())

    def dimensions(self) -> list[str]:
        return [*self.offered(all_dimensions()), *dict.fromkeys(one.header for one in self._ctx.scope.user_columns)]

    def offered(self, declared: Mapping[str, Measure | Dimension | RowKind]) -> list[str]:
        return sorted(name for name, one in declared.items() if may_see(self._ctx.principal.role, one))

    def unknown(self, argument: str, name: str, known: Iterable[str]) -> NoReturn:
        fits = list(known)
        close = get_close_matches(name.lower(), fits, 3, 0.7) or [one for one in fits if name.lower() in one][:8]
        refuse("unknown", argument=argument, typed=name, close=close, fits=fits)
