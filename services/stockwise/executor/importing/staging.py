"""Copies sheets into temporary tables, one for each kind, where SQL can check and merge any number of rows."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from datetime import timedelta

from sqlalchemy import DateTime, Numeric
from sqlalchemy.dialects import postgresql

from stockwise.executor.importing.layout import Layout
from stockwise.executor.importing.options import Options
from stockwise.executor.importing.reading import Reader
from stockwise.executor.importing.report import Report, SheetReport, figure, some
from stockwise.executor.importing.transaction import Connection
from stockwise.executor.importing.vocabulary import Field, Kind
from stockwise_shared._errors import StockwiseError

Progress = Callable[[str], None]


@dataclass
class Staged:
    """A kind's rows, in `self.name`: its fields, with `sheet` (a place in `layouts`) and `row_no`.

    Instants are text there, until their warehouse's time zone is known. Only our own names are ever put into SQL.
    """

    connection: Connection
    kind: Kind
    layouts: list[Layout] = field(default_factory=list)
    given: set[str] = field(default_factory=set)
    """The fields that the sheets really hold."""
    offsets: set[timedelta] = field(default_factory=set)
    warehouse_guessed: bool = False

    @property
    def name(self) -> str:
        return f"staged_{self.kind.table}"

    async def rows_where(self, condition: str) -> str | None:
        """Names the first rows that meet a condition, for a message."""
        found = await self.connection.fetchrow(
            f"SELECT sheet, count(*), (array_agg(row_no ORDER BY row_no))[:5] FROM {self.name} WHERE {condition} "
            "GROUP BY sheet ORDER BY sheet LIMIT 1"
        )
        if found is None:
            return None
        sheet, count, rows = found
        return f"{self.layouts[sheet].sheet.name}, row{'s' * (count > 1)} {some(rows, count)}"


async def stage(
    connection: Connection, layouts: list[Layout], options: Options, report: Report, tell: Progress
) -> Staged:
    """`layouts` are all of one kind. A sheet without a warehouse column gets NULL there."""
    staged = Staged(connection, layouts[0].kind, layouts)
    columns = ", ".join(f"{name} {_type(each)}" for name, each in staged.kind.fields.items())
    await connection.execute(f"CREATE TEMPORARY TABLE {staged.name} (sheet int, row_no int, {columns})")
    for number, layout in enumerate(layouts):
        reader = Reader(layout, options)
        await connection.execute(f"ALTER TABLE {staged.name} ALTER sheet SET DEFAULT {number}")
        await connection.copy_to_table(staged.name, columns=["row_no", *layout.columns], source=_blocks(reader, tell))
        # An empty column under our own name says "none so far". Under another, it says that nobody fills it in.
        ours = {name for name, place in layout.columns.items() if layout.headers[place] == name or not reader.rows}
        staged.given |= reader.filled | ours
        staged.offsets |= reader.converters.offsets
        report.sheets.append(await _summary(staged, number, reader))
        report.notes += reader.left_out()
        _check_total(reader, report)
    await connection.execute(f"ANALYZE {staged.name} ({', '.join(sorted({'sheet', *staged.given}))})")
    return staged


def _type(each: Field) -> str:
    kind = each.column.type
    return "text" if isinstance(kind, DateTime) else kind.compile(postgresql.dialect())  # type: ignore[no-untyped-call]


async def _blocks(reader: Reader, tell: Progress) -> AsyncIterator[bytes]:
    sheet = reader.layout.sheet
    for block in reader.blocks():
        tell(f"Reading {sheet.name}: {reader.rows:,}{f' of {sheet.height:,}' if sheet.height else ''} rows")
        yield block


async def _summary(staged: Staged, number: int, reader: Reader) -> SheetReport:
    layout = reader.layout
    summary = SheetReport(
        name=layout.sheet.name,
        table=layout.kind.table,
        columns=[(layout.headers[place], name) for name, place in layout.columns.items()],
        skipped=[text for place, text in enumerate(layout.headers) if text and place not in layout.columns.values()],
        rows=reader.rows,
    )
    amounts = [
        name
        for name in layout.columns
        if name in reader.filled - {"before_qty", "after_qty"}
        and isinstance(layout.kind.fields[name].column.type, Numeric)
        and name.endswith(("qty", "quantity"))
    ]
    if amounts:
        live = "AND is_deleted IS NOT TRUE" if "is_deleted" in layout.columns else ""
        sums = ", ".join(f"coalesce(sum({name}), 0)" for name in amounts)
        row = await staged.connection.fetchrow(f"SELECT {sums} FROM {staged.name} WHERE sheet = $1 {live}", number)
        summary.totals = dict(zip(amounts, row or (), strict=True))
    return summary


def _check_total(reader: Reader, report: Report) -> None:
    if reader.stated_total is None:
        return
    row, stated, labelled = reader.stated_total
    summary = report.sheets[-1]
    if (total := summary.totals.get(reader.amounts[0], 0)) != stated:
        figures = f"{figure(stated)}, and the rows add up to {figure(total)}"
        if not labelled:
            raise StockwiseError(f"{summary.name}, row {row} names no product and is not the total: it has {figures}.")
        report.warnings.append(f"{summary.name}, row {row} gives a total of {figures}.")
