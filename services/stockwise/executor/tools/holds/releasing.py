"""Works out a release: of the hold that is named, or of the asker's own. Another person's is only ever offered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, NoReturn

from sqlalchemy import select

from stockwise.executor.measures import goods
from stockwise.executor.query.conditions import Condition, Is
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.tool import Approved
from stockwise.executor.tools.holds import records, reservations, writing
from stockwise.executor.tools.holds.arguments import Lock
from stockwise.executor.tools.holds.quantities import check_quantity
from stockwise.executor.tools.holds.records import Hold
from stockwise.executor.tools.holds.stock_rows import (
    KEY,
    Goods,
    Stock,
    conditions_of,
    goods_of,
    key_of,
    product_of,
    require_one_owner,
    require_one_product,
    shown,
    stock_rows,
    sum_of,
    warehouse_of,
)
from stockwise_shared._internal.database.state import held_goods, holds
from stockwise_shared.messages import Choice, Code

_MOST_CHOICES = 8


@dataclass(frozen=True)
class _Part:
    """What one hold has of the stock that is asked about."""

    hold: Hold
    rows: Sequence[Stock]
    """Each with the hold's `share`."""
    followed: frozenset[Goods]

    @property
    def quantity(self) -> Decimal:
        return sum_of(self.rows, "share")


@dataclass(frozen=True)
class Releasing:
    shares: Sequence[Stock]
    """Each row has its `share`, the `hold_no` that loses it if any, and the hold that it `stays_under` if any."""
    parts: Sequence[_Part]
    holds: Sequence[Hold]
    """All that are on these products."""

    @property
    def warehouses(self) -> Sequence[str] | None:
        following = [part.hold.warehouses for part in self.parts if part.followed]
        codes = {*(row["warehouse_code"] for row in self.shares), *(code for one in following for code in one or ())}
        return None if None in following else sorted(codes)

    @property
    def plan(self) -> Any:
        shares = [(key_of(row), row["share"], row["hold_no"], row["stays_under"]) for row in self.shares]
        return sorted(shares, key=str), [(part.hold.hold_no, sorted(part.followed, key=str)) for part in self.parts]

    async def write(self, ctx: Context, _: Lock, approved: Approved) -> dict[str, Any]:
        freed: dict[tuple[Any, ...], Stock] = {}
        for row in (row for row in self.shares if not row["stays_under"]):
            freed.setdefault(key_of(row), {**row, "change": 0})["change"] -= row["share"]
        await writing.change_locks(ctx, list(freed.values()), approved)
        await writing.rewrite_holds(ctx, self.holds, [*map(self._afterwards, self.holds)], approved)
        return {}

    def _afterwards(self, hold: Hold) -> Hold:
        if not any(hold.hold_no in (row["hold_no"], row["stays_under"]) for row in self.shares) and not any(
            part.hold is hold for part in self.parts
        ):
            return hold
        amounts = _amounts([hold])
        for row in self.shares:
            amounts[key_of(row)] += row["share"] * (
                (row["stays_under"] == hold.hold_no) - (row["hold_no"] == hold.hold_no)
            )
        stock = [
            {**dict(zip(KEY, key, strict=True)), "hold_no": hold.hold_no, "quantity": amount}
            for key, amount in amounts.items()
            if amount > 0
        ]
        ended = {one for part in self.parts if part.hold is hold for one in part.followed}
        return replace(hold, stock=stock, followed=hold.followed - ended)

    def finding(self, ctx: Context, args: Lock) -> Finding:
        staying = [row for row in self.shares if row["stays_under"]]
        followed = [{"sku_code": sku, "owner_code": owner} for part in self.parts for sku, owner, _ in part.followed]
        facts = {
            "action": "release",
            "quantity": sum_of(self.shares, "share"),
            **product_of(ctx, [*self.shares, *followed]),
            "holds": [_described(part) for part in self.parts],
            "without_hold": sum_of((row for row in self.shares if not row["hold_no"]), "share"),
            "staying": sum_of(staying, "share"),
            "stays_under": sorted({row["stays_under"] for row in staying}),
            "reason": args.reason,
        }
        more = ["hold_no"] * (len({row["hold_no"] for row in self.shares}) > 1) + ["stays_under"] * bool(staying)
        return Finding("release", facts, [Listing(shown(ctx, self.shares, *more), "release")])


async def releasing(ctx: Context, args: Lock) -> Releasing:
    if args.quantity and args.sku:
        ctx.only("sku")
    conditions = await conditions_of(ctx, args)
    offered = await _holds_asked_about(ctx, args)
    if offered is not None:
        conditions.append(Is(goods.product, sorted({sku for hold in offered for sku in _products(hold)})))
    rows = await stock_rows(ctx, conditions, only_locked=True) if offered != [] else []
    if args.sku:
        require_one_owner(ctx, args, rows)
    skus = {*(row["sku_code"] for row in rows), *ctx.resolved.codes("sku")}
    skus |= {sku for hold in offered or () for sku in _products(hold)} | await _products_of_batch(ctx)
    every = await records.holds_on(ctx, skus)
    numbers = {hold.hold_no for hold in (every if offered is None else offered)}
    parts = [_part(ctx, args, hold, rows) for hold in reversed(every) if hold.hold_no in numbers]
    parts = [part for part in parts if part.rows or part.followed]
    mine = [part for part in parts if args.hold or part.hold.placed_by == ctx.principal.user]

    if args.quantity is None:
        if parts and len(mine) != 1:
            _offer(ctx, args, parts)
        chosen, shares = mine, list(mine[0].rows) if mine else await _without_hold(ctx, rows, every)
        if not (chosen or shares):
            await _refuse(ctx, args, rows, Decimal(0))
    else:
        chosen, shares = await _some(ctx, args, rows, every, parts, mine)
    for part in chosen:
        _require_whole(ctx, part, shares)
    ending = {(part.hold.hold_no, one) for part in chosen for one in part.followed}
    for row in shares:
        heirs = (hold.hold_no for hold in every if hold.follows(row) and (hold.hold_no, goods_of(row)) not in ending)
        row["stays_under"] = next(heirs, None)
    return Releasing(shares, chosen, every)


async def _some(
    ctx: Context, args: Lock, rows: list[Stock], every: Sequence[Hold], parts: Sequence[_Part], mine: Sequence[_Part]
) -> tuple[list[_Part], list[Stock]]:
    assert args.quantity
    own_places = {row["warehouse_code"] for part in mine for row in part.rows}
    is_all_of_it = len(mine) == 1 and mine[0].quantity == args.quantity
    if not is_all_of_it:
        warehouse = own_places.pop() if len(own_places) == 1 else warehouse_of(ctx)
        rows = [row for row in rows if row["warehouse_code"] == warehouse]
        parts = [part for hold in parts if (part := _part(ctx, args, hold.hold, rows)).rows]
        mine = [part for part in parts if any(part.hold is one.hold for one in mine)]
    # The hold of that very size is the one meant. A hold on a whole batch is the last to be broken into.
    mine = sorted(mine, key=lambda part: (part.quantity != args.quantity, bool(part.followed)))
    own = [row for part in mine for row in part.rows]
    require_one_product(ctx, own or rows)
    if rows:
        check_quantity(ctx, args.quantity, args.unit, own or rows)
    of_product = [row for row in rows if not own or row["sku_code"] == own[0]["sku_code"]]
    sources = [*own, *([] if args.hold else await _without_hold(ctx, of_product, every))]
    if (most := sum_of(sources, "share")) < args.quantity:
        if len(parts) > len(mine):
            _offer(ctx, args, parts)
        await _refuse(ctx, args, rows, most)
    left, shares = args.quantity, []
    for row in sources:
        if (share := min(left, row["share"])) > 0:
            shares.append({**row, "share": share})
            left -= share
    return [part for part in mine if any(row["hold_no"] == part.hold.hold_no for row in shares)], shares


async def _holds_asked_about(ctx: Context, args: Lock) -> list[Hold] | None:
    """None where the stock that is named says which."""
    if not args.hold:
        return None if args.names_stock else await records.open_holds(ctx)
    this = holds.c.hold_no == records.number_of(args.hold)
    if found := await records.open_holds(ctx, this):
        return found
    ended = select(*holds.c["hold_no", "released_by"]).where(this, *records.visible(ctx.scope))
    for row in await ctx.all(ended):
        raise Refuse(Code.CONFLICT, "lock_inventory.hold_ended", **row)
    raise Refuse(Code.NOT_FOUND, "list_holds.not_found", typed=args.hold)


async def _products_of_batch(ctx: Context) -> set[str]:
    """A hold may follow a batch of which no stock is left."""
    batches = ctx.resolved.codes("batch")
    followed = select(held_goods.c.sku_code).where(held_goods.c.batch_no.in_(batches), held_goods.c.is_followed)
    return {row["sku_code"] for row in await ctx.all(followed)} if batches else set()


def _products(hold: Hold) -> set[str]:
    return {sku for sku, _, _ in (*hold.followed, *map(goods_of, hold.stock))}


def _amounts(of: Sequence[Hold]) -> Counter[tuple[Any, ...]]:
    amounts: Counter[tuple[Any, ...]] = Counter()
    for row in (row for hold in of for row in hold.stock):
        amounts[key_of(row)] += row["quantity"]
    return amounts


def _part(ctx: Context, args: Lock, hold: Hold, rows: Sequence[Stock]) -> _Part:
    amounts = _amounts([hold])
    shares = [
        {**row, "hold_no": hold.hold_no, "share": min(amounts[key_of(row)], row["locked_qty"])}
        for row in rows
        if amounts[key_of(row)]
    ]
    skus, batches, warehouses = (ctx.resolved.codes(name) for name in ("sku", "batch", "warehouse"))
    owners = ctx.resolved.codes("owner") or ([ctx.scope.owner] if ctx.scope.owner else [])
    in_stock, has_stock = set(map(goods_of, shares)), set(map(goods_of, hold.stock))

    def is_named(one: Goods) -> bool:
        """Of a batch that has no stock, by which to tell."""
        fits = all(not codes or code in codes for code, codes in zip(one, (skus, owners, batches), strict=True))
        return fits and hold.reaches(warehouses) and not (args.location or args.zone or args.where or args.quantity)

    followed = (one for one in hold.followed if one in in_stock or (one not in has_stock and is_named(one)))
    return _Part(hold, shares, frozenset(followed))


def _require_whole(ctx: Context, part: _Part, shares: Sequence[Stock]) -> None:
    """The next import would lock a released part of a followed batch again, so a batch goes whole or not at all."""
    hold, reach = part.hold, ctx.scope.warehouses
    if not part.followed:
        return
    if reach is not None and not (hold.warehouses and set(hold.warehouses) <= set(reach)):
        raise Refuse(Code.FORBIDDEN, "lock_inventory.hold_is_wider", hold_no=hold.hold_no)
    of_batches = [row for row in hold.stock if goods_of(row) in part.followed]
    if sum_of((row for row in shares if row["hold_no"] == hold.hold_no), "share") < sum_of(of_batches, "quantity"):
        whole = Labels(ctx.language).say("lock_inventory.release_hold", hold_no=hold.hold_no, quantity=None)
        raise Refuse(
            Code.CONFLICT, "lock_inventory.only_whole", [Choice(label=whole, reply=whole)], hold_no=hold.hold_no
        )


async def _without_hold(ctx: Context, rows: Sequence[Stock], every: Sequence[Hold]) -> list[Stock]:
    """The locks that came with the data, apart from what orders have reserved."""
    if not rows:
        return []
    of_products: list[Condition] = [Is(goods.product, sorted({row["sku_code"] for row in rows}))]
    held, reserved, wanted = _amounts(every), await reservations.reservations_near(ctx, rows), set(map(key_of, rows))
    products: dict[tuple[Any, ...], list[Stock]] = {}
    for row in await stock_rows(ctx, of_products, only_locked=True):
        products.setdefault((row["warehouse_code"], row["sku_code"], row["owner_code"]), []).append(row)
    shares = []
    for locked in products.values():
        theirs = [one for one in reserved if reservations.is_of_product(ctx, one, locked[0])]
        # Where no task says which rows an order holds, the warehouse as a whole must keep enough locked for it.
        spare = sum(row["locked_qty"] - held[key_of(row)] for row in locked) - sum_of(theirs, "quantity")
        for row in (row for row in locked if key_of(row) in wanted):
            here = (one for one in theirs if all(one[name] == row[name] for name in ("location_code", "batch_no")))
            if (share := min(row["locked_qty"] - held[key_of(row)] - sum_of(here, "quantity"), spare)) > 0:
                shares.append({**row, "hold_no": None, "share": share})
                spare -= share
    return shares


def _described(part: _Part) -> dict[str, Any]:
    hold = part.hold
    return {"hold_no": hold.hold_no, "placed_by": hold.placed_by, "placed_at": hold.placed_at, "reason": hold.reason}


def _offer(ctx: Context, args: Lock, parts: Sequence[_Part]) -> NoReturn:
    labels, choices = Labels(ctx.language, ctx.names), []
    offered = sorted(parts, key=lambda part: part.hold.placed_by != ctx.principal.user)[:_MOST_CHOICES]
    for part in offered:
        some = args.quantity if args.quantity and args.quantity < part.quantity and not part.followed else None
        facts = {**_described(part), **product_of(ctx, part.rows), "placed_at": ctx.clock.local(part.hold.placed_at)}
        label = labels.say("lock_inventory.hold_choice", quantity=part.quantity, **facts)
        reply = labels.say("lock_inventory.release_hold", hold_no=part.hold.hold_no, quantity=some)
        choices.append(Choice(label=label, reply=reply))
    facts = {"holds": [{"hold_no": part.hold.hold_no, "placed_by": part.hold.placed_by} for part in offered]}
    has_own = offered[0].hold.placed_by == ctx.principal.user
    raise Refuse(Code.AMBIGUOUS, "lock_inventory.which_hold", choices, total=len(parts), has_own=has_own, **facts)


async def _refuse(ctx: Context, args: Lock, rows: Sequence[Stock], most: Decimal) -> NoReturn:
    reserved = reservations.told(await reservations.reservations_of(ctx, rows, whole_batches=False))
    facts = {"quantity": args.quantity, "most": most, **product_of(ctx, rows), **reserved}
    raise Refuse(Code.CONFLICT, "lock_inventory.cannot_release", **facts)
