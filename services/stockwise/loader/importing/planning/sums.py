"""Holds a staged sheet's rows against its totals, and takes out the totals and notes that were read as rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate

from stockwise.loader.importing.answers import KEEP, SKIP, word_in
from stockwise.loader.importing.planning import footnotes, outline
from stockwise.loader.importing.planning.outline import Row
from stockwise.loader.importing.planning.row_reader import Reader
from stockwise.loader.importing.questions import Place, at, choice
from stockwise.loader.importing.report import Report, figure
from stockwise.loader.importing.transaction import Connection
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.totals import TotalWords
from stockwise_shared._internal.spreadsheets.vocabulary import plain, words

_MAX_REPORT_ROWS = 50_000


@dataclass(frozen=True)
class Sums:
    connection: Connection
    table: str
    sheet: int
    reader: Reader
    report: Report

    @property
    def source(self) -> str:
        """The sheet's rows, as SQL that follows FROM."""
        return f"{self.table} WHERE sheet = {self.sheet}"

    async def drop_unmarked(self) -> None:
        """Takes out the notes and totals that no word marks, and asks about the rows that only may be such."""
        doubtful = {line.number: (line.label, line.is_coded) for line in await self._drop_notes()}
        await self._drop_all_warehouses()
        rows, bare = await self._unproven_rows()
        wordy = footnotes.in_words({row.label for row in rows if row.is_coded})
        doubtful |= {row.number: (row.label, row.is_coded) for row in bare if row.amount and row.label in wordy}
        totals = set(await self._drop_totals(rows, bare) if rows else ())
        layout = self.reader.layout
        for number, (label, is_coded) in sorted(doubtful.items()):
            names = ("sku_code", "barcode") if is_coded else ("name",)
            header = next(layout.headers[layout.columns[name]] for name in names if name in layout.columns)
            if number not in totals and not self.reader.is_said_to_count(label):
                self.report.ask(
                    self._at([number]),
                    f"{label[:60]!r} is unlike the other rows. Is it a product?",
                    choice("It is a note or a total", values={header: {label: SKIP}}),
                    choice("It is a product", values={header: {label: KEEP}}),
                )

    def _at(self, rows: Sequence[int]) -> Place:
        return at(self.reader.layout.sheet.name, rows)

    async def _drop_notes(self) -> list[footnotes.Line]:
        """Returns the notes with a figure that it was not sure of."""
        reader = self.reader
        if reader.ends_in_total:
            return []
        lines, grand_total_row = list(reader.last_lines()), None
        if reader.totals:
            number, stated, _ = reader.totals[-1]
            above = f"SELECT sum({reader.amounts[0]}) FROM {self.source} AND row_no < $1"
            grand_total_row = number if stated == await self.connection.fetchval(above, number) else None
        notes = [
            note for note in footnotes.among(lines, grand_total_row) if not reader.is_said_to_count(note.line.label)
        ]
        if sure := [note.line.number for note in notes if note.is_sure]:
            await self._drop(sure, "hold a remark and no data")
        return [line for line, is_sure in notes if line.has_figure and not is_sure]

    async def _drop_all_warehouses(self) -> None:
        """Rows of a warehouse such as `All`, beside those of real ones."""
        reader = self.reader
        seen = (cell for name in ("warehouse_code", "warehouse_name") for cell in reader.converters.of.get(name, ()))
        if reader.layout.kind.table != "inventory" or words("everywhere").isdisjoint(plain(str(cell)) for cell in seen):
            return
        warehouse = "coalesce(warehouse_name, warehouse_code, '')"
        query = f"SELECT {warehouse}, coalesce(sum({reader.amounts[0]}), 0) FROM {self.source} GROUP BY 1"
        units = {row[0]: row[1] for row in await self.connection.fetch(query)}
        name = next((name for name in units if plain(name) in words("everywhere")), None)
        if name is None or len(units) == 1:
            return
        query = f"SELECT array_agg(row_no ORDER BY row_no) FROM {self.source} AND {warehouse} = $1"
        rows, layout = await self.connection.fetchval(query, name), reader.layout
        header = layout.headers[
            layout.columns["warehouse_name" if "warehouse_name" in reader.filled else "warehouse_code"]
        ]
        if word_in(name) in layout.answers.meanings(header):
            return
        if 2 * units[name] == sum(units.values()):
            await self._drop(rows, "sum up the warehouses")
        else:
            self.report.ask(
                self._at(rows),
                f"{name!r} reads like all warehouses, but is not the sum of the others. Is it a warehouse?",
                choice("Its rows are totals", values={header: {name: SKIP}}),
                choice("It is a warehouse", values={header: {name: KEEP}}),
            )

    async def _unproven_rows(self) -> tuple[list[Row], list[Row]]:
        """A stock report's rows, unless its total bears them all out, and those with only a label and figures."""
        reader = self.reader
        if reader.layout.kind.table != "inventory" or reader.rows > _MAX_REPORT_ROWS:
            return [], []
        records = await self.connection.fetch(
            f"SELECT row_no, coalesce(sku_code, name), coalesce({reader.amounts[0]}, 0), sku_code IS NOT NULL, "
            "num_nonnulls(location_code, batch_no) > 0, "
            "concat(warehouse_code, warehouse_name, zone_code, location_code, batch_no), "
            "num_nonnulls(sku_code, name, barcode, location_code, batch_no) = 1 AS is_bare "
            f"FROM {self.source} AND coalesce(sku_code, name) IS NOT NULL ORDER BY row_no"
        )
        rows = [Row(*record[:6]) for record in records]
        if self._stated in ((whole := sum(row.amount for row in rows)), whole + reader.screened):
            return [], []
        return rows, [row for row, record in zip(rows, records, strict=True) if record["is_bare"]]

    @property
    def _stated(self) -> Decimal | None:
        return self.reader.totals[-1][1] if self.reader.ends_in_total else None

    async def _drop_totals(self, rows: list[Row], bare: list[Row]) -> Sequence[int]:
        """Figures alone can be a coincidence, so a row goes only if its label or the sheet's total bears them out.

        Returns the rows that it took out or asked about.
        """
        reader, layout, stated = self.reader, self.reader.layout, self._stated
        total_words, has_codes = TotalWords(), "sku_code" in reader.filled
        suspects = {row.number for row in bare if (has_codes and not row.is_coded) or total_words.occur_in(row.label)}
        patterns = (
            outline.parents(rows),
            outline.product_totals(rows),
            outline.sums_among(rows, suspects),
            outline.sums_throughout(rows),
        )
        said = layout.answers.choices
        found = max(filter(None, patterns), key=lambda each: each.is_sure, default=None)
        if found and said.get("sums") == "count":
            return found.numbers
        if found:
            gone = set(found.numbers)
            if found.is_sure or "sums" in said or stated == sum(row.amount for row in rows if row.number not in gone):
                await self._drop(found.numbers, "sum up the rows next to them")
            else:
                self.report.ask(
                    self._at(found.numbers),
                    "The figure is the sum of the rows next to it. Is it their total?",
                    choice("Such rows are totals", choices={"sums": "skip"}),
                    choice("They are stock", choices={"sums": "count"}),
                )
            return found.numbers
        if said.get("repeats") != "count" and (further := outline.repeating(rows)):
            await self._count_once(further)
        return []

    async def _count_once(self, further: list[int]) -> None:
        layout = self.reader.layout
        if "repeats" not in layout.answers.choices:
            header = layout.headers[layout.columns[self.reader.amounts[0]]]
            self.report.ask(
                self._at(further),
                f"Every row of a product has the same {header}. Is that the product's total?",
                choice("It is the total, and where it lies is not known", choices={"repeats": "once"}),
                choice("Each row has that much", choices={"repeats": "count"}),
            )
            return
        product = "coalesce(sku_code, name)"
        await self.connection.execute(
            f"UPDATE {self.table} SET zone_code = NULL, location_code = NULL, batch_no = NULL "
            f"WHERE sheet = {self.sheet} AND {product} IN (SELECT {product} FROM {self.source} AND row_no = ANY($1))",
            further,
        )
        await self._drop(further, "repeat their product's total")

    async def _drop(self, rows: Sequence[int], why: str) -> None:
        await self.connection.execute(f"DELETE FROM {self.source} AND row_no = ANY($1)", rows)
        self.reader.forget(rows)
        for row in rows:
            self.reader.leave_out(why, row)

    async def check_stated(self) -> None:
        reader, totals = self.reader, self.reader.totals
        if not totals:
            return
        if not all(labelled for *_, labelled in totals) and (stray := await self._stray()):
            raise StockwiseError(
                f"{self._at([stray[0]])} names no product, and its {figure(stray[1])} is not a total of other rows. "
                "Fill it in, or remove the row."
            )
        last = [each for each in totals if each[0] > reader.last_row and each[2]]
        is_on_top = len(totals) == 1 and totals[0][0] == reader.layout.header_row + 1 and totals[0][2]
        if not (last := totals if is_on_top else last) or "total" in reader.layout.answers.choices:
            return
        amount, (row, stated, _) = reader.amounts[0], last[-1]
        above = max((number for number, *_ in totals if number < last[0][0]), default=0)
        # The total may be of the last group only, of figures without their signs, or without the rows that are void.
        ((scale, total, *others),) = await self.connection.fetch(
            f"SELECT coalesce(max(scale({amount})), 0), coalesce(sum({amount}), 0), sum(abs({amount})), "
            f"sum({amount}) FILTER (WHERE mark = ''), "
            f"sum({amount}) FILTER (WHERE row_no > {above}) FROM {self.source}"
        )
        # Each row was rounded by itself.
        slack = reader.rows * Decimal(10) ** -scale / 2 if scale > 1 else 0

        def fits(figures: Sequence[Decimal], sums: Sequence[Decimal | None]) -> bool:
            return any(each is not None and abs(abs(one) - abs(each)) <= slack for one in figures for each in sums)

        figures = [each[1] for each in last]
        is_of_group = len(last) == 1 and fits(figures, others[2:])
        # Several last totals may each be of one unit. A subtotal that agrees does not excuse the total below it.
        claims = [stated, sum(figures, Decimal(0))] if reader.layout.kind.table == "inventory" else figures
        if not is_of_group and not fits(claims, [total, total + reader.screened, *others[:2]]):
            self.report.ask(
                self._at([row]),
                f"It gives a total of {figure(stated)}, and the rows add up to {figure(total)}. Rows may be missing, "
                "or totals may stand among them. Export the file again.",
                choice("The rows are right, and the total is not", choices={"total": "ignore"}),
            )

    async def _stray(self) -> tuple[int, Decimal] | None:
        """The first row of bare figures that is the sum of no group above or below it, nor of one unit's rows."""
        totals, summed = self.reader.totals, f"coalesce(sum({self.reader.amounts[0]}), 0) FROM {self.source}"
        found = await self.connection.fetch(
            f"SELECT width_bucket(row_no, $1::int[]), {summed} GROUP BY 1", [row for row, *_ in totals]
        )
        between = {row[0]: row[1] for row in found}
        above = list(accumulate(between.get(place, 0) for place in range(len(totals) + 1)))
        marks = {0, *above}
        by_unit = {row[0] for row in await self.connection.fetch(f"SELECT {summed} GROUP BY unit")}
        for (row, amount, labelled), so_far in zip(totals, above, strict=False):
            if not (labelled or amount in by_unit or {so_far - amount, so_far + amount} & marks):
                return row, amount
        return None
