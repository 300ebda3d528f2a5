"""What a call's arguments name, resolved, and the conditions that keep a query to it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, FromClause, or_, select, true, tuple_

from stockwise.executor.toolkit.arguments import Arguments, Naming
from stockwise.executor.warehouse.names.index import Names
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.names.resolve import Resolver, is_shared_code, leaves_out_sharers, refuse_as_ambiguous
from stockwise.executor.warehouse.names.spelling import fold
from stockwise.executor.warehouse.scope import Scope
from stockwise_shared._internal.contracts.mentions import Kind

_WAREHOUSE = Naming((Kind.WAREHOUSE,), "warehouse_code")
_ALSO_CALLED = {"order_no": "reference_no"}


@dataclass(frozen=True)
class Filter:
    argument: str
    naming: Naming
    entries: Sequence[Entry]

    @property
    def codes(self) -> list[str]:
        return list(dict.fromkeys(entry.code for entry in self.entries))


def names_some_owners(names: Names, products: Sequence[Entry]) -> bool:
    """Whether another owner's product, which was not meant, has the code of one of these."""
    sharing = (
        other for one in products for other in names[Kind.PRODUCT].coded(fold(one.code)) if other.code == one.code
    )
    return not set(products).issuperset(sharing)


class ResolvedArguments:
    def __init__(self, scope: Scope, names: Names, filters: Sequence[Filter]) -> None:
        self._scope = scope
        self._names = names
        self.filters = filters

    @classmethod
    async def of(cls, arguments: Arguments, scope: Scope, names: Names, resolver: Resolver) -> "ResolvedArguments":
        filters: list[Filter] = []
        warehouses: list[str] = []
        shared: list[tuple[str, list[Entry]]] = []
        # Warehouses go first, because zones and locations are sought within them.
        for name, naming in sorted(arguments.namings(), key=lambda named: list(Kind).index(named[1].kinds[0])):
            value = getattr(arguments, name)
            texts = [value] if isinstance(value, str) else value or []
            entries: list[Entry] = []
            for text in texts:
                entries += (found := await resolver.resolve(naming.kinds, text, warehouses))
                if not (naming.exclude or warehouses) and leaves_out_sharers(found) and len(found) == 1:
                    # A-01@W1 says its warehouse, as surely as that argument would.
                    warehouses = [found[0].warehouse or ""]
                    filters.insert(0, Filter("warehouse", _WAREHOUSE, resolver.outright(Kind.WAREHOUSE, warehouses[0])))
                elif not (naming.exclude or warehouses or arguments.keeps_warehouses_apart):
                    shared.append((text, found))
            if entries:
                filters.append(Filter(name, naming, list(dict.fromkeys(entries))))
                if naming.kinds == (Kind.WAREHOUSE,) and not naming.exclude:
                    warehouses = filters[-1].codes
        resolved = cls(scope, names, filters)
        for text, found in shared:
            meant = [entry for entry in found if resolved.among([entry.warehouse or ""])]
            if is_shared_code(text, meant):
                refuse_as_ambiguous(text, meant)
        return resolved

    def __getitem__(self, argument: str) -> Sequence[Entry]:
        """What that argument named. Empty if it was not given."""
        return next((one.entries for one in self.filters if one.argument == argument), ())

    def codes(self, argument: str) -> list[str]:
        return next((one.codes for one in self.filters if one.argument == argument), [])

    def among(self, warehouses: Collection[str]) -> list[str]:
        """Those of the warehouses that the call is about."""
        named, left_out = self.codes("warehouse"), self.codes("exclude_warehouse")
        return [code for code in warehouses if (not named or code in named) and code not in left_out]

    def where(
        self, *relations: FromClause, only: Collection[str] | None = None, without: Collection[str] = ()
    ) -> list[ColumnElement[bool]]:
        """A condition for each filter, on the first relation that can take it. `only` and `without` name columns.

        A filter that none can take is an error, since dropping it would answer a different question.
        """
        conditions = []
        for one in self.filters:
            if one.naming.column in without or (only is not None and one.naming.column not in only):
                continue
            condition = next(self._conditions(one, relations), None)
            if condition is None:
                raise LookupError(f"No relation in this query can be filtered by {one.argument}.")
            # A row whose value is unknown is not among those left out.
            conditions.append(condition.is_not(true()) if one.naming.exclude else condition)
        return conditions

    def _conditions(self, one: Filter, relations: Sequence[FromClause]) -> Iterator[ColumnElement[bool]]:
        column = one.naming.column
        for relation in relations:
            for name in (column, _ALSO_CALLED.get(column)):
                if name and name in relation.c:
                    yield self._direct(one, relation, name)
        for relation in relations:
            row = relation.c
            if column == "zone_code" and "location_code" in row:
                places = self._scope["locations"]
                inside = select(places.c.warehouse_code, places.c.location_code).where(
                    self._direct(one, places, column)
                )
                yield tuple_(row.warehouse_code, self._column(relation, "location_code")).in_(inside)
            elif column in ("category", "owner_code") and "sku_code" in row:
                products = self._scope["products"]
                yield row.sku_code.in_(select(products.c.sku_code).where(self._direct(one, products, column)))

    def _direct(self, one: Filter, relation: FromClause, name: str) -> ColumnElement[bool]:
        column = self._column(relation, name)
        if name == "zone_code":
            # One name may have a different code in each warehouse.
            pairs = [(entry.warehouse, entry.code) for entry in one.entries]
            return tuple_(relation.c.warehouse_code, column).in_(pairs)
        if name == "sku_code" and names_some_owners(self._names, one.entries):
            owner = relation.c.owner_code
            return or_(*((column == entry.code) & (owner == entry.owner) for entry in one.entries))
        return column == one.codes[0] if len(one.codes) == 1 else column.in_(one.codes)

    def _column(self, relation: FromClause, name: str) -> ColumnElement[Any]:
        if name != "warehouse_code" and (table := self._scope.table_of(relation)):
            self._scope.require(table, name)
        return relation.c[name]
