"""The monthly pack's figures and sheets. All are read in one transaction, so each sheet adds up to the summary."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from typing import Any

from stockwise.executor.measures import ageing, goods, ledger, orders, outbound, places, stock, times
from stockwise.executor.measures.declarations import Measure
from stockwise.executor.measures.row_kinds import OUTBOUND, STOCK
from stockwise.executor.providers import ROW_CAP
from stockwise.executor.query.compiler import figures
from stockwise.executor.query.conditions import Compares, Condition, Is
from stockwise.executor.query.coverage import covered, require_values
from stockwise.executor.query.listing import listed
from stockwise.executor.query.presets import picked, rows_of
from stockwise.executor.query.query import Query, Sort, Threshold
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Listing, Rows
from stockwise.executor.warehouse.clock import Period
from stockwise_shared.messages import Code

_EXPIRES_DAYS = 90
_IN = ledger.units_received.formula + ledger.units_adjusted_up.formula
_OUT = ledger.units_shipped.formula + ledger.units_adjusted_down.formula
_TRANSFERRED = Measure("units_transferred", ledger.net_change.formula - _IN + _OUT, "units")
"""Between warehouses, or still on its way. Transfers within one come to nothing."""
_MOVED = [
    ledger.units_received,
    ledger.units_shipped,
    ledger.units_adjusted_up,
    ledger.units_adjusted_down,
    _TRANSFERRED,
]
_BALANCE = [ledger.opening_stock, *_MOVED, stock.closing_stock]
_BANDS = {band: f"aged_{band.replace('-', '_').replace(' ', '_')}" for band in ageing.age_band.choices[STOCK]}
_UNAGED = "aged_unknown"


class Pack:
    """An answer has the summary. The other sheets are made only for an export."""

    def __init__(self, ctx: Context, where: Sequence[Condition], period: Period) -> None:
        assert period.first
        self.first = period.first
        self._ctx = ctx
        self._now = Query(where=where)
        self._month = Query(where=where, period=period)
        self._in_full = ctx.row_cap > ROW_CAP
        self._summary: list[dict[str, Any]] = []
        self._sheets: list[Listing] = []

    async def made(self) -> tuple[dict[str, Any], list[Listing]]:
        await self._balance()
        for part in (self._on_time, self._fill, self._ageing, self._expiry):
            await _if_recorded(part)
        totals = {row["figure"]: row["value"] for row in self._summary}
        summary = Listing(Rows(self._summary, len(self._summary)), "summary", key="summary")
        return {"totals": totals}, [summary, *self._sheets]

    def _note(self, values: dict[str, Any]) -> None:
        self._summary += [{"figure": name, "value": value} for name, value in values.items()]

    def _sheet(self, key: str, rows: Rows, summed: Sequence[str] = ()) -> None:
        self._sheets.append(Listing(rows, key, key=key, measures=summed))

    async def _balance(self) -> None:
        ctx, query = self._ctx, self._month.but(measures=_BALANCE)
        totals = (await covered(ctx, query)).totals
        if not ctx.scope.ages.get("inventory_movements"):
            # An imported ledger says which days it covers. A live one that begins too late is refused by this.
            await covered(
                ctx, self._now.but(measures=[stock.closing_stock], period=Period(last=self.first - timedelta(days=1)))
            )
        self._note({one.name: totals[one.name] for one in _BALANCE})
        if not self._in_full:
            return
        names = [one.name for one in _BALANCE]
        each = rows_of(await figures(ctx, query.but(by=[goods.product], order=[Sort(goods.product)])))
        rows = [row for row in picked(each, "sku_code", *names).rows if any(row[name] for name in names)]
        self._sheet("products", Rows(rows, each.total - len(each.rows) + len(rows)), names)

        by_day = self._month.but(measures=[*_MOVED, ledger.net_change], by=[times.day], zeros=True)
        days, held = (await figures(ctx, by_day)).rows, totals[ledger.opening_stock.name]
        for day in days:
            held = day[stock.closing_stock.name] = held + day.pop(ledger.net_change.name)
        self._sheet("days", Rows(days, len(days)), [one.name for one in _MOVED])

    async def _on_time(self) -> None:
        measures = [outbound.orders_due, outbound.orders_on_time, outbound.on_time_rate]
        self._note((await covered(self._ctx, self._month.but(measures=measures))).totals)
        if self._in_full:
            missed = [*self._month.where, Is(orders.lateness, ["late", "overdue"])]
            query = self._month.but(rows=OUTBOUND, where=missed, dated="due", order=[Sort("due_at")])
            self._sheet("late_orders", await listed(self._ctx, query))

    async def _fill(self) -> None:

        measures = [outbound.orders_shipped, outbound.units_asked, outbound.units_filled, outbound.fill_rate]
        self._note((await covered(self._ctx, self._month.but(measures=measures))).totals)

    async def _ageing(self) -> None:
        """Of today's stock, since what has left since has taken its batch's record with it."""
        ctx, query = self._ctx, self._now.but(measures=[stock.on_hand], by=[ageing.age_band])
        found = await covered(ctx, query)
        bands = dict.fromkeys(_BANDS.values(), 0)
        bands |= {_BANDS.get(row["age_band"], _UNAGED): row["on_hand"] for row in found.rows if row["on_hand"]}
        closing = next(row["value"] for row in self._summary if row["figure"] == stock.closing_stock.name)
        self._note({"moved_since": found.totals["on_hand"] - closing, **found.totals, **bands})
        if not self._in_full:
            return
        most = len(bands) * ctx.row_cap
        each = rows_of(await figures(ctx, query.but(by=[goods.product, ageing.age_band], limit=most)))
        products: dict[tuple[str, str], dict[str, Any]] = defaultdict(lambda: dict.fromkeys([*bands, "on_hand"], 0))
        for row in (row for row in each.rows if row["on_hand"]):
            held = products[row["sku_code"], row.get("owner_code") or ""]
            held[_BANDS.get(row["age_band"], _UNAGED)] += row["on_hand"]
            held["on_hand"] += row["on_hand"]
        rows = [{"sku_code": code, **products[code, owner]} for code, owner in sorted(products)]
        self._sheet("ageing", Rows(rows, each.total if each.total > most else len(rows)), [*bands, "on_hand"])

    async def _expiry(self) -> None:
        ctx = self._ctx
        ctx.scope.require("inventory", "expires_on")
        await require_values(ctx, "inventory", "expires_on")
        query = self._now.but(
            measures=[stock.on_hand, stock.expired_stock],
            by=[
                stock.expiry_date,
                goods.batch if ctx.scope.records("inventory", "batch_no") else goods.product,
                places.warehouse,
            ],
            where=[*self._now.where, Compares(stock.days_to_expiry, "at_most", _EXPIRES_DAYS)],
            having=[Threshold(stock.on_hand, "above", 0)],
            order=[Sort(stock.expiry_date)],
        )
        found = await figures(ctx, query)
        expired = found.totals["expired_stock"]
        self._note({"expired_stock": expired, "expiring": found.totals["on_hand"] - expired})
        if self._in_full:
            rows = rows_of(found)
            for row in rows.rows:
                row["expires_on"], row["expiring"] = row["expiry_date"], row["on_hand"] - row["expired_stock"]
            fields = ("sku_code", "batch_no", "warehouse_code", "expires_on", "expired_stock", "expiring")
            self._sheet("expiry", picked(rows, *fields), fields[-2:])


async def _if_recorded(part: Callable[[], Awaitable[None]]) -> None:
    try:
        await part()
    except Refuse as refusal:
        # An owner is refused a table that does not say whose each row is.
        if refusal.code not in (Code.NOT_RECORDED, Code.FORBIDDEN):
            raise
