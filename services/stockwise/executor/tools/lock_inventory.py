"""lockInventory: sets stock aside under a hold, or frees what was set aside."""

from dataclasses import replace
from typing import Any

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding
from stockwise.executor.toolkit.tool import SUPERVISORS, Approved, Brief, Tool
from stockwise.executor.tools.holds.arguments import Lock
from stockwise.executor.tools.holds.locking import Locking, locking
from stockwise.executor.tools.holds.releasing import Releasing, releasing
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Code, ToolKind


async def run(ctx: Context, args: Lock) -> Finding:
    change = await _change(ctx, args)
    finding = _finding(ctx, args, change, "will")
    return replace(finding, proposal=_exactly(ctx, args, change), plan=change.plan)


async def apply(ctx: Context, args: Lock, approved: Approved) -> Finding:
    change = await _change(ctx, args)
    written, finding = await change.write(ctx, args, approved), _finding(ctx, args, change, "did")
    return replace(finding, facts={**finding.facts, **written})


async def _change(ctx: Context, args: Lock) -> Locking | Releasing:
    if args.quantity is not None and args.quantity <= 0:
        raise Refuse(Code.BAD_ARGUMENTS, "lock_inventory.not_positive", quantity=args.quantity, missing="quantity")
    return await (locking(ctx, args) if args.action == "lock" else releasing(ctx, args))


def _finding(ctx: Context, args: Lock, change: Locking | Releasing, tense: str) -> Finding:
    finding = change.finding(ctx, args)
    said = {
        "done": tense == "did",
        "named": bool(args.sku),
        "received": (args.received_from, args.received_to),
        "placed": bool(ctx.resolved["warehouse"]),
        "in_warehouses": change.warehouses,
    }
    # The sentence gives the warehouses that it came to, which need not be all that were asked about.
    return replace(finding, phrase=f"{tense}_{finding.phrase}", placed=False, said=said)


def _exactly(ctx: Context, args: Lock, change: Locking | Releasing) -> dict[str, Any]:
    """Codes in place of names, which may come to mean something else while the approval waits."""
    exact = args.model_dump(mode="json", exclude_defaults=True) | {"action": args.action}
    exact |= {one.argument: one.codes[0] for one in ctx.resolved.filters if len(one.codes) == 1}
    if change.warehouses and len(change.warehouses) == 1:
        exact["warehouse"] = change.warehouses[0]
    if args.sku and len(products := {(row["sku_code"], row["owner_code"]) for row in change.shares}) == 1:
        [(sku, owner)] = products
        # What is approved is this owner's stock, whoever else has some by then.
        if ctx.scope.shared_codes and owner in ctx.names[Kind.PARTNER].by_code:
            exact["owner"] = owner
        elif product := ctx.names[Kind.PRODUCT].of(sku, owner):
            exact["sku"] = product.reference if len(ctx.resolved.codes("sku")) == 1 else args.sku
    elif args.sku:
        exact["sku"] = args.sku
    return exact


TOOL = Tool(
    name="lockInventory",
    kind=ToolKind.OPERATION,
    roles=SUPERVISORS,
    description="""
        Asks to lock stock so that it cannot be allocated, or to release it. It returns a preview, and nothing changes
        until a supervisor approves. With a quantity it locks that much of one product in one warehouse. Without, it
        locks all that is left of a batch, location or product, as for a recall. Each lock becomes a hold. A release
        frees the hold that is named, or the asker's own, and never what an order reserved. Use it only when the user
        asks for the change; to see holds, use listHolds.
    """,
    brief=Brief(
        "Requests a lock or release. No quantity: all.",
        "action sku quantity unit all warehouse zone location batch owner reason hold",
    ),
    verbatim=True,
    examples=("Lock 12 units of SKU-1042 in A-03-02", "Lock batch L2605-017 because of a recall", "把SKU-1042解锁5件"),
    fields=("inventory.locked_qty",),
    needs=("inventory",),
    arguments=Lock,
    run=run,
    apply=apply,
)
