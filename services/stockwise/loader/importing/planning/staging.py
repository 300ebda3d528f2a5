"""Copies sheets into temporary tables, one for each kind, where SQL can check and merge any number of rows."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sqlalchemy import DateTime, Numeric
from sqlalchemy.dialects import postgresql

from stockwise.loader.importing.answers import Rules, Topic
from stockwise.loader.importing.detect.layout import Layout
from stockwise.loader.importing.kept_plans import KeptPlan, layout_key
from stockwise.loader.importing.planning import dating
from stockwise.loader.importing.planning.row_reader import Reader
from stockwise.loader.importing.planning.sums import Sums
from stockwise.loader.importing.planning.years import add_years
from stockwise.loader.importing.questions import Place, at, some
from stockwise.loader.importing.report import Report, SheetReport
from stockwise.loader.importing.steps import Progress, Step
from stockwise.loader.importing.transaction import Connection
from stockwise_shared._internal.spreadsheets.cells import MAX_TEXT, clean_text
from stockwise_shared._internal.spreadsheets.sheets import Sheet
from stockwise_shared._internal.spreadsheets.user_cells import MARKS
from stockwise_shared._internal.spreadsheets.vocabulary import Field, Kind, plain

MAX_USER_COLUMNS, _MAX_HEADER = 100, 100


@dataclass
class StagedColumn:
    """A column of the user's own. Its text is staged under `name`, and its number by each mark as `name_MARK`."""

    header: str
    name: str
    filled: bool = False
    marks: dict[int, str | None] = field(default_factory=dict)
    """For each sheet that has values in it, the decimal mark under which all are numbers."""
    sheets: set[int] = field(default_factory=set)
    sources: list[tuple[SheetReport, str]] = field(default_factory=list)
    """The sheets' reports, each with the header as written there."""
    table: str | None = None
    """Where it is kept, if it is."""
    header_id: int = 0

    @property
    def numeric(self) -> bool:
        return bool(self.marks) and all(self.marks.values())

    @property
    def value(self) -> str:
        """SQL for its value in the staged row `s`."""
        if not self.numeric:
            return f"s.{self.name}"
        return f"CASE s.sheet {' '.join(f'WHEN {n} THEN s.{self.name}_{mark}' for n, mark in self.marks.items())} END"

    @property
    def differs(self) -> str:
        return f"min({self.value}) <> max({self.value})"

    @property
    def staged_names(self) -> list[str]:
        return [self.name, *(f"{self.name}_{mark}" for mark in MARKS)]


@dataclass
class Staged:
    """A kind's rows, in `self.name`: its fields, `sheet` (a place in `layouts`), `row_no`, `mark` and `counted_in`.

    Instants are text there, until their warehouse's time zone is known. Only our own names are ever put into SQL.
    """

    connection: Connection
    kind: Kind
    layouts: list[Layout] = field(default_factory=list)
    given: set[str] = field(default_factory=set)
    """The fields that the sheets really hold."""
    offsets: set[timedelta] = field(default_factory=set)
    warehouses: dict[str, list[int]] = field(default_factory=dict)
    """Those of the rows, each with its sheets."""
    unnamed: dict[str, Sheet] = field(default_factory=dict)
    """The warehouses that nobody named, each with the sheet that is taken to be of it."""
    user_columns: list[StagedColumn] = field(default_factory=list)
    new_products: str = ""
    """The first of the owners' products that nothing had described before these rows."""
    reports: list[SheetReport] = field(default_factory=list)
    """One for each of `layouts`, as are the next two."""
    dated: list[dating.Dated] = field(default_factory=list)
    days: list[dating.Days | None] = field(default_factory=list)
    has_marks: bool = False
    has_second_header: bool = False
    plans: dict[str, KeptPlan] = field(default_factory=dict)
    """By layout, what is to be kept if the import goes through."""

    @property
    def name(self) -> str:
        return f"staged_{self.kind.table}"

    def said(self, topic: Topic) -> str | None:
        return next(filter(None, (layout.answers.choices.get(topic) for layout in self.layouts)), None)

    async def rows_where(self, condition: str, *values: object) -> Place | None:
        """The first rows that meet a condition, for a message."""
        found = await self.connection.fetchrow(
            f"SELECT sheet, count(*), (array_agg(row_no ORDER BY row_no))[:5] FROM {self.name} WHERE {condition} "
            "GROUP BY sheet ORDER BY sheet LIMIT 1",
            *values,
        )
        if found is None:
            return None
        sheet, count, rows = found
        return at(self.layouts[sheet].sheet.name, rows, count)


async def stage(connection: Connection, layouts: list[Layout], now: datetime, report: Report, tell: Progress) -> Staged:
    """`layouts` are all of one kind. A sheet without a warehouse column gets NULL there."""
    staged = Staged(connection, layouts[0].kind, layouts)
    columns = ", ".join(f"{name} {_type(each)}" for name, each in staged.kind.fields.items())
    await connection.execute(
        f"CREATE TEMPORARY TABLE {staged.name} (sheet int, row_no int, mark text, counted_in text, "
        f"owner_inferred boolean DEFAULT false, order_owner text, {columns})"
    )
    for number, layout in enumerate(layouts):
        staged.days.append(days := dating.days_of_stock(layout, now))
        own = await _add_user_columns(staged, layout, report)
        reader = Reader(layout, list(own), days)
        add_years(layout, reader.converters, now)
        await connection.execute(f"ALTER TABLE {staged.name} ALTER sheet SET DEFAULT {number}")
        names = ["row_no", "mark", "counted_in", *layout.columns]
        names += [name for each in own.values() for name in each.staged_names]
        await connection.copy_to_table(staged.name, columns=names, source=_blocks(reader, tell))
        # An empty column under our own name says "none so far". Under another, it says that nobody fills it in.
        ours = {name for name, place in layout.columns.items() if layout.headers[place] == name or not reader.rows}
        staged.given |= reader.filled | ours | ({"counted_in"} if reader.converters.met_units else set())
        staged.offsets |= reader.converters.offsets
        staged.has_marks |= reader.has_marks
        staged.has_second_header |= reader.has_second_header
        staged.dated.append(dating.date_of(layout, list(reader.remarks), days, reader.converters.date_order, now))
        staged.plans[layout_key(layout.headers, layout.titled)] = _to_keep(reader)
        await _place(staged, number, reader)
        await _check_rows(Sums(connection, staged.name, number, reader, report))
        report.sheets.append(await _summary(staged, number, reader))
        staged.reports.append(report.sheets[-1])
        _note_user_columns(own, number, reader, report)
        report.warnings += [
            f"{layout.sheet.name}, column {layout.headers[layout.columns[name]]}: {why}. Such cells count as blank."
            for name, why in reader.converters.unread.items()
        ]
        plans = report.plan.sheets
        plans[:] = [
            each.model_copy(update={"left_out": reader.left_out()}) if each.sheet == layout.sheet.name else each
            for each in plans
        ]
    await connection.execute(f"ANALYZE {staged.name} ({', '.join(sorted({'sheet', *staged.given}))})")
    return staged


async def _check_rows(sums: Sums) -> None:
    """Sums say nothing while it is open which rows count."""
    questions = sums.report.plan.questions
    if of_rows := sums.reader.questions():
        questions += [each for each in of_rows if each not in questions]
        return
    before = len(questions)
    await sums.drop_unmarked()
    if len(questions) == before:
        await sums.check_stated()


def _to_keep(reader: Reader) -> KeptPlan:
    layout, answers = reader.layout, reader.layout.answers
    columns = dict(answers.columns)
    if answers.warehouse:
        # That column gave way to a flag, which is not kept.
        naming = [field for name, field in layout.kind.fields.items() if name.startswith("warehouse_")]
        columns = {key: name for key, name in columns.items() if name or all(f.rank(key) is None for f in naming)}
    ours = set(map(plain, layout.headers))
    rules = Rules(
        table=answers.table,
        columns={header: name for header, name in columns.items() if plain(header) in ours},
        values={header: said for header, said in answers.values.items() if plain(header) in ours},
        choices={topic: chosen for topic, chosen in answers.choices.items() if topic != "total"},
        fill_down=answers.fill_down,
    )
    return KeptPlan(
        rules=rules,
        date_order=reader.converters.date_order,
        decimal=reader.converters.decimal_mark,
        ends_lines=layout.sheet.delimiter is not None and not layout.sheet.ends_in_mid_line,
    )


async def _add_user_columns(staged: Staged, layout: Layout, report: Report) -> dict[int, StagedColumn]:
    """By their places in the sheet. Sheets that have the same header share a column."""
    found: dict[int, StagedColumn] = {}
    too_long, too_many = [], []
    days = staged.days[-1]
    taken = {*layout.columns.values(), *layout.sites, *([days.place] if days and days.is_sure else [])}
    for place, written in enumerate(layout.headers):
        header = first = clean_text(written).encode(errors="replace").decode()
        if not header or place in taken or layout.answers.column(written) == "":
            continue
        for repeat in range(2, len(found) + 2):
            if any(each.header.casefold() == header.casefold() for each in found.values()):
                header = f"{first} ({repeat})"
        column = next((each for each in staged.user_columns if each.header.casefold() == header.casefold()), None)
        if len(first) > _MAX_HEADER:
            too_long.append(f"{header[:30]}...")
        elif column:
            found[place] = column
        elif len(staged.user_columns) == MAX_USER_COLUMNS:
            too_many.append(header)
        else:
            found[place] = column = StagedColumn(header, f"user_{len(staged.user_columns)}")
            staged.user_columns.append(column)
            text, *numbers = column.staged_names
            added = ", ".join([f"ADD {text} text", *(f"ADD {name} numeric" for name in numbers)])
            await staged.connection.execute(f"ALTER TABLE {staged.name} {added}")
    if too_long:
        report.warnings.append(
            f"{layout.sheet.name}: columns with a header of more than {_MAX_HEADER} characters are skipped: "
            f"{some(too_long)}. Shorten it to keep one."
        )
    if too_many:
        report.warnings.append(
            f"{layout.sheet.name}: columns of your own after the first {MAX_USER_COLUMNS} are skipped: "
            f"{some(too_many)}. Skip others with --column 'HEADER=' to make room."
        )
    return found


def _note_user_columns(columns: dict[int, StagedColumn], number: int, reader: Reader, report: Report) -> None:
    layout = reader.layout
    for place, column in columns.items():
        cells, where = reader.user_cells[place], f"{layout.sheet.name}, column {column.header}"
        column.sheets.add(number)
        column.sources.append((report.sheets[-1], layout.headers[place]))
        if not cells.filled:
            continue
        column.filled = True
        column.marks[number] = min(cells.marks, default=None)
        if len(cells.marks) > 1 and cells.depends_on_mark:
            column.marks[number] = layout.answers.decimal or reader.converters.decimal_mark
            if not column.marks[number]:
                report.warnings.append(f"{where} is kept as text: its numbers can be read in two ways. Pass --decimal.")
        if cells.was_cut:
            report.warnings.append(f"{where}: only the first {MAX_TEXT:,} characters of a cell are kept.")


def _type(each: Field) -> str:
    kind = each.column.type
    return "text" if isinstance(kind, DateTime) else kind.compile(postgresql.dialect())  # type: ignore[no-untyped-call]


async def _blocks(reader: Reader, tell: Progress) -> AsyncIterator[bytes]:
    sheet = reader.layout.sheet
    for block in reader.blocks():
        tell(Step("reading", sheet.name, reader.rows, sheet.height))
        yield block


async def _summary(staged: Staged, number: int, reader: Reader) -> SheetReport:
    layout = reader.layout
    summary = SheetReport(
        name=layout.sheet.name,
        table=layout.kind.table,
        columns=[(layout.headers[place], name) for name, place in layout.columns.items()],
        skipped=[
            text
            for place, text in enumerate(layout.headers)
            if text and place not in layout.columns.values() and not layout.sites.get(place)
        ],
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
        live = "AND mark NOT IN ('void', 'draft', 'reversed')"
        live += " AND is_deleted IS NOT TRUE" * ("is_deleted" in layout.columns)
        sums = ", ".join(f"coalesce(sum({name}), 0)" for name in amounts)
        row = await staged.connection.fetchrow(f"SELECT {sums} FROM {staged.name} WHERE sheet = $1 {live}", number)
        summary.totals = dict(zip(amounts, row or (), strict=True))
    return summary


async def _place(staged: Staged, number: int, reader: Reader) -> None:
    """Gives rows the warehouse that their sheet, their column or the caption above them names."""
    layout = reader.layout
    named = {0: layout.warehouse} if layout.warehouse else reader.captions
    flag_wins = layout.answers.warehouse and not layout.warehouse and len(set(named.values())) == 1
    has_column = reader.filled & {"warehouse_code", "warehouse_name"}
    if named and "warehouse_code" in layout.kind.fields and not has_column and not flag_wins:
        await staged.connection.execute(
            f"UPDATE {staged.name} SET warehouse_code = ($1::text[])[width_bucket(row_no, $2::int[])] WHERE sheet = $3",
            list(named.values()),
            list(named),
            number,
        )
