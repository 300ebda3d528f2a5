"""Holds a staged sheet's rows against its totals, and takes out the totals and notes that were read as rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate

from stockwise.loader.importing.planning import footnotes, outline
from stockwise.loader.importing.planning.outline import Row
from stockwise.loader.importing.planning.row_reader import Reader
from stockwise.loader.importing.report import Report, figure, some
from stockwise.loader.importing.transaction import Connection
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.totals import TotalWords
from stockwise_shared._internal.spreadsheets.vocabulary import plain, words

_MAX_REPORT_ROWS = 50_000


@dataclass(frozen=True)
class Sums:
    connection: Connection
    source: str
    """The sheet's rows, as SQL that follows FROM."""
    reader: Reader
    report: Report

    async def drop_unmarked(self) -> None:
        """Takes out the notes and totals that no word marks, and points out the rows that only may be such."""
        doubtful = {line.number: line.label for line in await self._drop_notes()}
        await self._drop_all_warehouses()
        rows, bare = await self._unproven_rows()
        wordy = footnotes.in_words({row.label for row in rows if row.is_coded})
        doubtful |= {row.number: row.label for row in bare if row.amount and row.label in wordy}
        totals = set(await self._drop_totals(rows, bare) if rows else ())
        if counted := {number: label for number, label in sorted(doubtful.items()) if number not in totals}:
            self.report.warnings.append(
                f"{self._quoted(counted)}: unlike the other rows, but counted. "
                "If they are notes, remove them, and import the file again."
            )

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
        notes = footnotes.among(lines, grand_total_row)
        if sure := [note.line for note in notes if note.is_sure]:
            await self._drop([line.number for line in sure], "hold a remark and no data")
            last = max(line.number for line in lines if line not in sure)
            reader.ends_in_total = bool(reader.totals) and reader.totals[-1][0] > last
        if figures := {line.number: line.label for line in sure if line.has_figure}:
            self.report.warnings.append(
                f"{self._quoted(figures)}: taken for notes under the table, and not counted. "
                "If they are products, move them up into the table, and import the file again."
            )
        return [line for line, is_sure in notes if line.has_figure and not is_sure]

    def _quoted(self, labels: Mapping[int, str]) -> str:
        rows = some([f"{number} ({label[:40]!r})" for number, label in labels.items()])
        return f"{self.reader.layout.sheet.name}, row{'s' * (len(labels) > 1)} {rows}"

    async def _drop_all_warehouses(self) -> None:
        """Rows of a warehouse such as `All`, beside those of real ones."""
        reader = self.reader
        if reader.layout.kind.table != "inventory" or not reader.filled & {"warehouse_code", "warehouse_name"}:
            return
        warehouse = "coalesce(warehouse_name, warehouse_code, '')"
        query = f"SELECT {warehouse}, coalesce(sum({reader.amounts[0]}), 0) FROM {self.source} GROUP BY 1"
        units = {row[0]: row[1] for row in await self.connection.fetch(query)}
        name = next((name for name in units if plain(name) in words("everywhere")), None)
        if name is None or len(units) == 1:
            return
        if 2 * units[name] == sum(units.values()):
            query = f"SELECT array_agg(row_no ORDER BY row_no) FROM {self.source} AND {warehouse} = $1"
            await self._drop(await self.connection.fetchval(query, name), "sum up the warehouses")
        else:
            self.report.warnings.append(
                f"{reader.layout.sheet.name}: {name!r} counts as a warehouse, since it is not the sum of the others. "
                "If its rows are totals, remove them, and import the file again."
            )

    async def _unproven_rows(self) -> tuple[list[Row], list[Row]]:
        """A stock report's rows, unless its total bears them all out, and those with only a label and figures."""
        reader = self.reader
        if reader.layout.kind.table != "inventory" or reader.rows > _MAX_REPORT_ROWS:
            return [], []
        records = await self.connection.fetch(
            f"SELECT row_no, coalesce(sku_code, name), coalesce({reader.amounts[0]}, 0), sku_code IS NOT NULL, "
            "num_nonnulls(location_code, batch_no) > 0, "
            "num_nonnulls(sku_code, name, barcode, location_code, batch_no) = 1 AS is_bare "
            f"FROM {self.source} AND coalesce(sku_code, name) IS NOT NULL ORDER BY row_no"
        )
        rows = [Row(*record[:5]) for record in records]
        if self._stated == sum(row.amount for row in rows):
            return [], []
        return rows, [row for row, record in zip(rows, records, strict=True) if record["is_bare"]]

    @property
    def _stated(self) -> Decimal | None:
        return self.reader.totals[-1][1] if self.reader.ends_in_total else None

    async def _drop_totals(self, rows: list[Row], bare: list[Row]) -> Sequence[int]:
        """Figures alone can be a coincidence, so a row goes only if its label or the sheet's total bears them out.

        Returns the rows that it took out or pointed out.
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
        if found := max(filter(None, patterns), key=lambda each: each.is_sure, default=None):
            gone = set(found.numbers)
            if found.is_sure or stated == sum(row.amount for row in rows if row.number not in gone):
                await self._drop(found.numbers, "sum up the rows next to them")
            else:
                self.report.warnings.append(
                    f"{layout.sheet.name}, rows {some(found.numbers)}: each is the sum of the rows next to it. "
                    "If they are totals, the stock now counts twice: remove them, and import the file again."
                )
            return found.numbers
        if alike := outline.repeating(rows):
            header = layout.headers[layout.columns[reader.amounts[0]]]
            self.report.warnings.append(
                f"{layout.sheet.name}: every row of a product has the same {header}, as for {some(alike)}. If that is "
                "the product's total, it now counts several times: name another column with --column 'HEADER=quantity'."
            )
        return []

    async def _drop(self, rows: Sequence[int], why: str) -> None:
        await self.connection.execute(f"DELETE FROM {self.source} AND row_no = ANY($1)", rows)
        self.reader.rows -= len(rows)
        for row in rows:
            self.reader.leave_out(why, row)

    async def check_stated(self, sums: Mapping[str, Decimal]) -> None:
        """`sums` has the sum of each field."""
        totals, name = self.reader.totals, self.reader.layout.sheet.name
        if not totals:
            return
        if not all(labelled for *_, labelled in totals) and (stray := await self._stray()):
            raise StockwiseError(
                f"{name}, row {stray[0]} names no product, and its {figure(stray[1])} is not a total of other rows. "
                "Fill it in, or remove the row."
            )
        (row, stated, labelled), total = totals[-1], sums.get(self.reader.amounts[0], 0)
        # A sheet may end in its last group's subtotal.
        if self.reader.ends_in_total and labelled and total not in (stated, sum(each[1] for each in totals)):
            self.report.warnings.append(
                f"{name}, row {row} gives a total of {figure(stated)}, and the rows add up to {figure(total)}."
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
