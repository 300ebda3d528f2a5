"""Copies sheets into temporary tables, one for each kind, where SQL can check and merge any number of rows."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from datetime import timedelta

from sqlalchemy import DateTime, Numeric
from sqlalchemy.dialects import postgresql

from stockwise.loader.importing.layout import Layout
from stockwise.loader.importing.report import Report, SheetReport, some
from stockwise.loader.importing.row_reader import Reader
from stockwise.loader.importing.sums import Sums
from stockwise.loader.importing.transaction import Connection
from stockwise_shared._internal.spreadsheets.options import Options
from stockwise_shared._internal.spreadsheets.sheets import Sheet
from stockwise_shared._internal.spreadsheets.vocabulary import Field, Kind

Progress = Callable[[str], None]


@dataclass
class Staged:
    """A kind's rows, in `self.name`: its fields, with `sheet` (a place in `layouts`), `row_no` and `counted_in`.

    Instants are text there, until their warehouse's time zone is known. Only our own names are ever put into SQL.
    """

    connection: Connection
    kind: Kind
    layouts: list[Layout] = field(default_factory=list)
    given: set[str] = field(default_factory=set)
    """The fields that the sheets really hold."""
    offsets: set[timedelta] = field(default_factory=set)
    guessed: dict[str, Sheet] = field(default_factory=dict)
    """The warehouses that nobody named, each with the sheet that is taken to be of it."""

    @property
    def name(self) -> str:
        return f"staged_{self.kind.table}"

    async def rows_where(self, condition: str, *values: object) -> str | None:
        """Names the first rows that meet a condition, for a message."""
        found = await self.connection.fetchrow(
            f"SELECT sheet, count(*), (array_agg(row_no ORDER BY row_no))[:5] FROM {self.name} WHERE {condition} "
            "GROUP BY sheet ORDER BY sheet LIMIT 1",
            *values,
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
    await connection.execute(
        f"CREATE TEMPORARY TABLE {staged.name} (sheet int, row_no int, counted_in text, {columns})"
    )
    for number, layout in enumerate(layouts):
        reader = Reader(layout, options)
        await connection.execute(f"ALTER TABLE {staged.name} ALTER sheet SET DEFAULT {number}")
        await connection.copy_to_table(
            staged.name, columns=["row_no", "counted_in", *layout.columns], source=_blocks(reader, tell)
        )
        # An empty column under our own name says "none so far". Under another, it says that nobody fills it in.
        ours = {name for name, place in layout.columns.items() if layout.headers[place] == name or not reader.rows}
        staged.given |= reader.filled | ours | ({"counted_in"} if reader.converters.met_units else set())
        staged.offsets |= reader.converters.offsets
        await _place(staged, number, reader, options)
        sums = Sums(connection, f"{staged.name} WHERE sheet = {number}", reader, report)
        await sums.drop_unmarked()
        report.sheets.append(await _summary(staged, number, reader))
        report.notes += reader.left_out()
        await sums.check_stated(report.sheets[-1].totals)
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


async def _place(staged: Staged, number: int, reader: Reader, options: Options) -> None:
    """Gives rows the warehouse that their sheet, their column or the caption above them names."""
    layout = reader.layout
    named = {0: layout.warehouse} if layout.warehouse else reader.captions
    flag_wins = options.warehouse and not layout.warehouse and len(set(named.values())) == 1
    has_column = reader.filled & {"warehouse_code", "warehouse_name"}
    if named and "warehouse_code" in layout.kind.fields and not has_column and not flag_wins:
        await staged.connection.execute(
            f"UPDATE {staged.name} SET warehouse_code = ($1::text[])[width_bucket(row_no, $2::int[])] WHERE sheet = $3",
            list(named.values()),
            list(named),
            number,
        )
