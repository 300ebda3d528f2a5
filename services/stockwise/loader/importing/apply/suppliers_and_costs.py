"""A product has one supplier and one cost, though its rows in a stock file may each have their own."""

from stockwise.loader.importing.planning.staging import Staged, StagedColumn
from stockwise.loader.importing.report import Report, examples


async def settle(staged: Staged, report: Report) -> None:
    connection = staged.connection
    live = f"FROM {staged.name} WHERE is_deleted IS NOT TRUE GROUP BY sku_code, owner_code"
    if "unit_cost" in staged.given:
        costs = (
            "SELECT sku_code, owner_code, sum(unit_cost * quantity) FILTER (WHERE quantity > 0) / sum(quantity) "
            f"FILTER (WHERE quantity > 0 AND unit_cost IS NOT NULL) AS mean {live} "
            "HAVING min(unit_cost) <> max(unit_cost)"
        )
        if codes := await examples(connection, f"SELECT DISTINCT sku_code FROM ({costs}) c WHERE mean IS NOT NULL"):
            await connection.execute(
                f"UPDATE {staged.name} s SET unit_cost = trim_scale(round(mean, 9)) FROM ({costs}) c WHERE mean IS NOT "
                "NULL AND s.sku_code = c.sku_code AND coalesce(s.owner_code, '') = coalesce(c.owner_code, '')"
            )
            report.notes.append(f"The rows of {codes} have several costs, so the unit cost is their mean by quantity.")
    name = next((name for name in ("supplier_name", "supplier_code") if name in staged.given), None)
    sheets = [n for n, layout in enumerate(staged.layouts) if name in layout.columns]
    if (
        name
        and sheets
        and await connection.fetchval(f"SELECT EXISTS (SELECT {live} HAVING min({name}) <> max({name}))")
    ):
        # The product gets the first, and no row loses its own.
        header = staged.layouts[sheets[0]].headers[staged.layouts[sheets[0]].columns[name]]
        sources = [(staged.reports[n], header) for n in sheets]
        staged.user_columns.append(StagedColumn(header, name, filled=True, sheets=set(sheets), sources=sources))
