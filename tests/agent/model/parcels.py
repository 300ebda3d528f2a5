"""A source that repeats what it was asked, as every source does."""

from contextlib import asynccontextmanager
from dataclasses import replace

from stockwise_shared.messages import Code, ToolResult, ToolSpec, View

PARCELS = ToolSpec(
    name="parcels",
    kind="source",
    verbatim=True,
    description="Parcels by city.",
    parameters={"type": "object", "properties": {"city": {"type": "string"}}},
    roles=("supervisor",),
    timeout_ms=1000,
)


@asynccontextmanager
async def agent_with_parcels(desk, model):
    """Gives a function that asks it a question."""

    async def between(sent, proceed):
        if sent.tool != "parcels":
            return await proceed(sent)
        rows = [{"parcel": "KD1", "weight": 12}, {"parcel": "KD2", "weight": 30}]
        view = View(key="rows", title="parcels", columns={name: name for name in rows[0]}, total_rows=2)
        return ToolResult(code=Code.OK, message=f"parcels {sent.arguments}.", data={"rows": rows}, views=[view])

    async def fetch(_):
        return [PARCELS]

    desk.between = between
    async with desk.agent_with(model) as agent:
        sourced = replace(agent, fetch_sources=fetch)
        yield lambda text: desk.deliver(desk.question(text, candidates=["parcels"]), sourced)
