"""Every tool, for every role, must answer exactly as it would if nothing outside the token's scope existed.

Each call goes to the whole warehouse and to a copy that holds only what the token may see. Any row, total, name or
suggestion from outside would make the two differ. The calls come from each tool's schema, so a new tool joins in.
"""

import asyncio
import itertools
from datetime import timedelta

import asyncpg
import pytest

from stockwise.executor.measures import all_dimensions, all_measures
from stockwise.executor.measures.row_kinds import ROW_KINDS
from stockwise.executor.query.rules import may_see
from stockwise.executor.tools import all_tools
from stockwise.loader import demo
from stockwise.loader.importing import load_tables
from stockwise_shared.messages import Code, Role, ToolKind
from tests.fixtures.executor import Executor, person
from tests.fixtures.postgres import rows as run_sql

WORLD = demo.generate(demo.PINNED_NOW)
HOME = WORLD["warehouses"][0]["warehouse_code"]
PEOPLE = {
    "customer": person("customer", owner=demo.OWNER),
    "customer-in-one-warehouse": person("customer", owner=demo.OWNER, warehouses=[HOME]),
    "operator": person("operator", warehouses=[HOME]),
    "supervisor": person("supervisor", warehouses=[HOME]),
    "admin": person("admin"),
}
NAMED_BY = {
    "warehouse": ("warehouses", "warehouse_code"),
    "zone": ("zones", "zone_code"),
    "location": ("inventory", "location_code"),
    "product": ("products", "sku_code"),
    "category": ("products", "category"),
    "partner": ("partners", "partner_code"),
    "batch": ("inventory", "batch_no"),
    "inbound_order": ("inbound_orders", "order_no"),
    "outbound_order": ("outbound_orders", "order_no"),
    "stocktake": ("stocktake_tasks", "stocktake_no"),
    "task": ("picking_tasks", "task_no"),
    "operator": ("picking_tasks", "operator"),
}
TEACHABLE = ("warehouse", "zone", "location", "product", "category", "partner", "operator")
WORDS = {
    f"{kind} nickname {letter}": (kind, [row for row in WORLD[NAMED_BY[kind][0]] if row[NAMED_BY[kind][1]]][place])
    for kind in TEACHABLE
    for letter, place in (("x", 0), ("y", -1))
}


async def teach(database, seen):
    """The words for the things that are in these rows."""
    connection = await asyncpg.connect(database.url("writer"))
    for word, (kind, row) in WORDS.items():
        table, column = NAMED_BY[kind]
        warehouse = row["warehouse_code"] if kind in ("zone", "location") else None
        owner = row["owner_code"] if kind == "product" else None
        everywhere = (
            [one for rows in seen.values() for one in rows] if kind in ("operator", "location") else seen[table]
        )
        if any(one.get(column) == row[column] and warehouse in (None, one.get("warehouse_code")) for one in everywhere):
            taught = "INSERT INTO app_words VALUES ($1, $1, $2, $3, $4, $5, 'u1', now())"
            await connection.execute(taught, word, kind, row[column], warehouse, owner)
    await connection.close()


def visible(who):
    """The rows that `who` may see, worked out without the executor's code."""

    def codes(table, column):
        return {row[column] for row in seen[table]}

    def keep(tables, test):
        seen.update({table: [row for row in seen[table] if test(row)] for table in tables})

    def having(column):
        return [table for table, rows in WORLD.items() if column in rows[0]]

    seen = dict(WORLD)
    if who.warehouses:
        keep(having("warehouse_code"), lambda row: row["warehouse_code"] in who.warehouses)
    if who.owner:
        keep(having("owner_code"), lambda row: row["owner_code"] in (who.owner, None))
        own = codes("products", "sku_code")
        keep(having("sku_code"), lambda row: row["sku_code"] in own)
        dealt_with = {who.owner} | codes("inbound_orders", "partner_code") | codes("outbound_orders", "partner_code")
        keep(["partners"], lambda row: row["partner_code"] in dealt_with)
    orders = codes("inbound_orders", "order_no") | codes("outbound_orders", "order_no")
    keep(["inbound_order_lines", "outbound_order_lines"], lambda row: row["order_no"] in orders)
    return seen


def disguised(seen, who):
    """A forbidden warehouse's code stays, to be refused with 403. Digits that are masked become other digits."""
    others = [{"warehouse_code": row["warehouse_code"]} for row in WORLD["warehouses"] if row not in seen["warehouses"]]
    partners = [
        {**row, "phone": f"{phone[:3]}{'x' * (len(phone) - 7)}{phone[-4:]}"}
        if (phone := row.get("phone")) and not who.role.at_least(Role.SUPERVISOR)
        else row
        for row in seen["partners"]
    ]
    return {**seen, "warehouses": seen["warehouses"] + others, "partners": partners}


def mentions(kind, seen):
    """Something of this kind that may be seen, something that may not, and a slip in typing the latter."""
    table, column = NAMED_BY[kind]
    inside = [row[column] for row in seen[table] if row.get(column)]
    outside = sorted({row[column] for row in WORLD[table] if row.get(column)} - set(inside))[-1:]
    hidden_names = [row["name"] for row in WORLD[table] if kind in ("product", "partner") and row[column] in outside]
    return [
        *sorted({*inside[:1], *inside[-1:]}),
        *outside,
        *(f"{code[:-1]}x" for code in outside),
        *(name[:-1] for name in hidden_names),
    ]


def free_values():
    """Of users' columns, and waves and the tails of orders, whoever may see them."""
    own = {value for rows in WORLD.values() for row in rows for value in (row.get("user_values") or {}).values()}
    yield ", ".join(sorted(value for value in own if isinstance(value, str)))
    yield " ".join(row["wave_no"] for row in WORLD["picking_tasks"][-200::20])
    yield from (f"order {row['order_no'][-4:]}" for row in WORLD["outbound_orders"][-4:])


def values(name, schema, seen):
    if kinds := schema.get("x-kind"):
        return [text for kind in ([kinds] if isinstance(kinds, str) else kinds) for text in mentions(kind, seen)]
    if options := schema.get("enum") or schema.get("items", {}).get("enum"):
        return options
    if schema.get("format") == "date":
        return [str(demo.PINNED_NOW.date() - timedelta(days=9))]
    free_text = {
        "sql": [f"SELECT count(*) FROM {table}" for table in WORLD]
        + ["SELECT phone FROM partners ORDER BY partner_code"],
        "text": [*(" ".join(mentions(kind, seen)) for kind in NAMED_BY), *free_values(), ", ".join(WORDS)],
        "earlier": [mentions("product", seen)],
        "word": list(WORDS),
        "unit": ["cases"],
        "reason": ["recall"],
        "hold": ["HOLD-00000000"],
        "where": [[{"field": "stock_type", "value": ["good"]}]],
    }
    return {"boolean": [True, False], "integer": [3], "number": [2]}.get(schema["type"]) or free_text[name]


def queries(seen, role):
    """Every measure, every dimension as a split and as a filter, and every list. They come from the declarations."""
    measures = sorted(all_measures().values(), key=lambda one: (not may_see(role, one), one.rows[0].name))
    # One refusal would hide the figures that were asked for with it.
    for _, alike in itertools.groupby(measures, lambda one: (may_see(role, one), one.rows[0], one.lacks)):
        names = [one.name for one in alike]
        yield from ({"measures": names[start : start + 8], "by": ["warehouse"]} for start in range(0, len(names), 8))
    for one in all_dimensions().values():
        rows = next(kind.name for kind in ROW_KINDS.values() if one.is_on(kind))
        yield {"rows": rows, "by": [one.name], "include_zero": True}
        for text in mentions(one.names[0], seen)[1:4] if one.names else ():
            yield {"rows": rows, "where": [{"field": one.name, "value": [text]}]}
    yield from ({"rows": name} for name in ROW_KINDS)


def calls(spec, seen, role):
    """Each value of each argument in turn, and each view of each thing that can be named."""
    if spec.name == "queryMeasures":
        yield from queries(seen, role)
        return
    if spec.name == "teachWord":
        yield from ({"word": word, "means": seen["products"][0]["sku_code"]} for word in ("gizmo", *WORDS))
        for kind in TEACHABLE:
            yield from ({"word": "gizmo", "means": text} for text in mentions(kind, seen))
            yield from ({"word": text, "means": HOME} for text in mentions(kind, seen))
        return
    if spec.name == "getBrief":
        # It is made of the other tools' calls, and takes as long as ten of them.
        yield from ({}, *({"owner": text} for text in mentions("partner", seen)[2:3]))
        return
    if spec.name == "pinAnswer":
        for text in mentions("product", seen):
            call = {"title": "mine", "tool": "queryInventory", "arguments": {"sku": text}}
            yield from ({"action": action, **call} for action in ("pin", "unpin"))
        return
    options = {name: values(name, schema, seen) for name, schema in spec.parameters["properties"].items()}
    needed = {name: options[name][0] for name in spec.parameters.get("required", [])}
    if spec.kind is ToolKind.OPERATION and "warehouse" in options:
        needed["warehouse"] = HOME
    if spec.name == "lockInventory":
        yield from ({name: value, "all": True} for name in ("sku", "batch", "location") for value in options[name])
        needed |= {"sku": options["sku"][0], "quantity": options["quantity"][0]}
    views = options.get("view", [])
    named = [name for name in ("sku", "batch", "order_no") if name in options]
    yield needed
    yield from ({**needed, name: value} for name in options for value in options[name])
    yield from ({**needed, "view": view, name: options[name][0]} for view, name in itertools.product(views, named))


@pytest.fixture(scope="module")
async def whole(make_database, keys):
    database = make_database()
    await load_tables(database.url("loader"), WORLD)
    await teach(database, WORLD)
    async with Executor(database, keys, now=demo.PINNED_NOW) as executor:
        yield executor


@pytest.fixture(scope="module", params=PEOPLE)
async def asker(request, make_database, keys, whole):
    who, database = PEOPLE[request.param], make_database()
    if who.role is Role.ADMIN:
        # What the others asked for is an admin's to see, and the copy does not have it.
        await asyncio.to_thread(run_sql, whole.database.url("postgres"), "DELETE FROM app_approvals")
    seen = visible(who)
    await load_tables(database.url("loader"), disguised(seen, who))
    await teach(database, seen)
    async with Executor(database, keys, now=demo.PINNED_NOW) as executor:
        yield who, seen, executor


@pytest.mark.parametrize("tool", all_tools())
async def test_nothing_outside_the_scope_shows(whole, asker, tool):
    (who, seen, reduced), spec, codes = asker, whole.tools.specs[tool], set()

    # Nothing is outside an admin's scope, so a few calls show that every tool is theirs.
    for arguments in itertools.islice(calls(spec, seen, who.role), 8 if who.role is Role.ADMIN else None):
        both = (executor.call(tool, who, question_id="same", **arguments) for executor in (whole, reduced))
        from_all, from_own = await asyncio.gather(*both)
        assert from_all.model_dump() == from_own.model_dump(), arguments
        assert from_all.code not in (Code.UNAVAILABLE, Code.TIMED_OUT), arguments
        codes.add(from_all.code)

    if spec.allows(who):
        assert codes & {Code.OK, Code.NEEDS_APPROVAL}
    else:
        assert codes == {Code.FORBIDDEN}


def test_each_role_has_the_tools_of_its_job():
    tools = all_tools().values()
    writes = {"createStocktakeTask", "lockInventory", "runRestrictedSql", "teachWord", "forgetWord"}
    floor_work = {"queryLocationOccupancy", "queryPendingTasks", "queryStocktakes", "listHolds"}

    barred = {role: {tool.name for tool in tools if role not in tool.roles} for role in Role}

    assert len(tools) == 27
    assert barred == {"customer": writes | floor_work, "operator": writes, "supervisor": set(), "admin": set()}
