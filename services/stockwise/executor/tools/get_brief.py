"""getBrief: what needs the asker's attention."""

from stockwise.executor.toolkit.arguments import Arguments, Owner, Warehouse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.findings import Finding
from stockwise.executor.toolkit.results import everywhere
from stockwise.executor.toolkit.tool import EVERYONE, Brief, Tool
from stockwise.executor.tools.brief.lines import Briefing
from stockwise_shared.messages import ToolKind


class Attention(Arguments):
    warehouse: Warehouse = None
    owner: Owner = None


async def run(ctx: Context, args: Attention) -> Finding:
    # Refuses a customer where the stock does not say whose it is. The checks would only be left out.
    ctx.scope.optional("inventory")
    labels = Labels(ctx.language, ctx.names, TOOL.file)
    named = {one.argument: ctx.only(one.argument) for one in ctx.resolved.filters}
    about = [*([] if args.warehouse else [everywhere(ctx, labels)]), *map(labels.label, named.values())]
    codes = {name: entry.code for name, entry in named.items()}
    return Finding.after(lambda errands: Briefing(errands, labels, ctx.clock.now, codes, about).result())


TOOL = Tool(
    name="getBrief",
    kind=ToolKind.ANALYSIS,
    roles=EVERYONE,
    description="""
        What needs the asker's attention now, worst first: overdue and at-risk orders and what blocks them, what runs
        out or expires, late deliveries, stuck tasks, waiting approvals, yesterday against the usual, and the answers
        that they have pinned. Each of its lines has the call that lists its rows. For one of these alone, make that
        call.
    """,
    brief=Brief("What needs attention.", "warehouse"),
    examples=("What needs my attention?", "今天有什么要注意的"),
    arguments=Attention,
    run=run,
)
