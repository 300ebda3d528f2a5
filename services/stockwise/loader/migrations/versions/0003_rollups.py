"""The rollups, the triggers that keep them exact, and their first rows; and indexes for what no rollup can hold.

The SQL is written out from the declarations below. They repeat `database/rollups.py`, because a migration must do the
same in every later release. `\\sf app_roll_up_inventory_movements` in psql shows the outcome.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from alembic import op

revision = "0003"
down_revision = "0002"

_STOCK_LOCK = 0x5702D
_READERS = "stockwise_reader, stockwise_writer"
_NEVER_NULL = {
    "occurred_at",
    "warehouse_code",
    "sku_code",
    "order_no",
    "status",
    "priority",
    "incoming",
    "stock_type",
    "positive",
}
_ZONES = "(SELECT jsonb_object_agg(warehouse_code, ':' || timezone) FROM app_rollup_zones)"
"""The colon asks for the zone of that name. Without it, CET is read as an abbreviation, which has no summer time."""


class Rollup(NamedTuple):
    name: str
    grain: str | None
    keys: tuple[str, ...]
    indexed: tuple[str, ...] = ()
    within: str | None = None
    """An earlier, finer rollup, whose change is quicker to add up than the source's."""


class Source(NamedTuple):
    name: str
    instants: tuple[str, ...]
    sums: tuple[str, ...]
    computed: Mapping[str, str]
    rollups: tuple[Rollup, ...]
    only: str = "true"

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(key for rollup in self.rollups for key in rollup.keys))

    @property
    def totals(self) -> tuple[str, ...]:
        return (*self.sums, "row_count")

    def key_of(self, rollup: Rollup) -> tuple[str, ...]:
        return (*(self.instants if rollup.grain else ()), *rollup.keys)


def _orders(name: str, rollup: str, due: str, done: str, kind: str) -> Source:
    computed = {
        "late": f"{done} > {due}",
        "cycle_seconds": f"extract(epoch FROM {done}) - extract(epoch FROM created_at)",
    }
    by_day = Rollup(rollup, "day", ("warehouse_code", "owner_code", "status", kind, "late"))
    return Source(name, ("created_at", due, done), ("cycle_seconds",), computed, (by_day,))


_MOVEMENT = ("warehouse_code", "owner_code", "type", "incoming")
_SOURCES = (
    Source(
        "inventory_movements",
        ("occurred_at",),
        ("change_qty",),
        {"incoming": "change_qty > 0"},
        (
            Rollup("app_ledger_by_operator", "day", (*_MOVEMENT, "operator"), ("occurred_at",)),
            Rollup("app_ledger_by_order", "day", (*_MOVEMENT, "reference_no"), ("occurred_at",)),
            Rollup("app_ledger_by_day", "day", _MOVEMENT, ("occurred_at",), "app_ledger_by_operator"),
            Rollup(
                "app_ledger_by_product_month", "month", (*_MOVEMENT, "sku_code"), ("occurred_at", "type", "sku_code")
            ),
            Rollup(
                "app_ledger_by_product", None, (*_MOVEMENT, "sku_code"), ("sku_code",), "app_ledger_by_product_month"
            ),
        ),
    ),
    _orders("outbound_orders", "app_outbound_by_day", "due_at", "shipped_at", "priority"),
    _orders("inbound_orders", "app_inbound_by_day", "expected_at", "completed_at", "type"),
    Source(
        "outbound_order_lines",
        (),
        ("ordered_qty", "picked_qty", "shipped_qty"),
        {},
        (Rollup("app_outbound_lines_by_order", None, ("order_no", "owner_code"), ("order_no",)),),
    ),
    Source(
        "inventory",
        (),
        ("quantity",),
        {"positive": "quantity > 0"},
        (
            Rollup(
                "app_stock_by_product",
                None,
                ("warehouse_code", "owner_code", "sku_code", "stock_type", "positive"),
                ("sku_code",),
            ),
        ),
        "NOT is_deleted",
    ),
)
_INDEXES = (
    "CREATE INDEX inventory_by_trouble ON inventory (warehouse_code) "
    "WHERE stock_type <> 'good' OR locked_qty <> 0 OR quantity < 0",
    "CREATE INDEX inventory_movements_by_receipt ON inventory_movements (batch_no, sku_code, warehouse_code) "
    "INCLUDE (occurred_at, owner_code) WHERE type = 'receipt'",
)
_DATED = [source for source in _SOURCES if source.instants]


def upgrade() -> None:
    for statement in _statements():
        op.get_bind().exec_driver_sql(statement)


def _statements() -> Iterator[str]:
    yield "CREATE TABLE app_rollup_zones (warehouse_code TEXT PRIMARY KEY, timezone TEXT NOT NULL)"
    yield f"GRANT SELECT ON app_rollup_zones TO {_READERS}"
    yield _ZONE_OF
    for source in _SOURCES:
        for rollup in source.rollups:
            yield f"CREATE TABLE {rollup.name} ({_columns(source, rollup)})"
            yield f"GRANT SELECT ON {rollup.name} TO {_READERS}"
        yield from _triggers(source)
    yield _recut()
    yield "REVOKE ALL ON FUNCTION app_rollup_zone_of, app_recut_rollups FROM PUBLIC"

    for source in _SOURCES:
        yield f"""
            DO $$ DECLARE zones JSONB; BEGIN
                PERFORM set_config('work_mem', '128MB', true), set_config('jit', 'off', true);
                {_note_zones(source, source.name)}
                {_fill(source, source.name)};
            END $$"""
        for rollup in source.rollups:
            columns = ", ".join((*rollup.indexed, _hash(source.key_of(rollup))))
            yield f"CREATE INDEX {rollup.name.replace('_by_', '_')}_key ON {rollup.name} ({columns})"
            yield f"ANALYZE {rollup.name}"
    yield "SELECT app_recut_rollups()"
    yield from _INDEXES


def _each(template: str, names: Iterable[str], between: str = ", ") -> str:
    return between.join(template.format(name) for name in names)


def _hash(columns: Iterable[str]) -> str:
    """Stands for a whole key in an index: it is short, and takes null as a value."""
    return f"hash_record(ROW({', '.join(columns)}))"


def _columns(source: Source, rollup: Rollup) -> str:
    types = dict.fromkeys(source.instants, "TIMESTAMPTZ") | dict.fromkeys(source.sums, "NUMERIC")
    types |= {"incoming": "BOOLEAN", "late": "BOOLEAN", "positive": "BOOLEAN", "row_count": "BIGINT"}
    required = _NEVER_NULL | {*source.totals, *(["type"] if source.name == "inbound_orders" else [])}
    return ", ".join(
        f"{name} {types.get(name, 'TEXT')}{' NOT NULL' * (name in required - {'cycle_seconds'})}"
        for name in (*source.key_of(rollup), *source.totals)
    )


_ZONE_OF = """
    CREATE FUNCTION app_rollup_zone_of(code TEXT) RETURNS TEXT
    LANGUAGE plpgsql STABLE SET search_path = public, pg_temp AS $$
    DECLARE
        name TEXT := coalesce((SELECT nullif(timezone, '') FROM warehouses WHERE warehouse_code = code), 'UTC');
    BEGIN
        PERFORM now() AT TIME ZONE (':' || name);
        RETURN name;
    EXCEPTION WHEN invalid_parameter_value THEN
        -- A zone newer than this server. The rollups then disagree with the warehouse, and are not read.
        RETURN 'UTC';
    END $$"""


def _note_zones(source: Source, rows: str) -> str:
    """Notes the zones of warehouses that are new among `rows`, and sets the variable `zones`."""
    if not source.instants:
        return ""
    return f"""
        INSERT INTO app_rollup_zones SELECT warehouse_code, app_rollup_zone_of(warehouse_code)
        FROM (SELECT warehouse_code FROM {rows} EXCEPT SELECT warehouse_code FROM app_rollup_zones) unnoted;
        zones := {_ZONES};"""


def _signed(source: Source, rows: str, sign: str = "") -> str:
    """The columns of `rows` that any rollup needs, with instants as local dates."""
    columns = [f"({name} AT TIME ZONE (zones ->> warehouse_code))::date AS {name}" for name in source.instants]
    columns += [f"{source.computed.get(name, name)} AS {name}" for name in source.keys]
    columns += [f"{sign}({source.computed.get(name, name)}) AS {name}" for name in source.sums]
    return f"SELECT {', '.join(columns)}, {sign}1 AS row_count FROM (SELECT * FROM {rows}) its WHERE {source.only}"


def _changes(source: Source, signed: str) -> list[str]:
    """A common table expression for each rollup: what the `signed` rows add to it, in the order of its index."""
    totals = ", ".join((_each("sum({0}) AS {0}", source.sums), "sum(row_count)::bigint AS row_count"))
    changed = _each("sum({0}) <> 0", source.totals, " OR ")
    key = ", ".join((*source.instants, *source.keys))
    parts = [f"net AS (SELECT {key}, {totals} FROM ({signed}) signed GROUP BY {key} HAVING {changed})"]
    for rollup in source.rollups:
        instants = source.instants if rollup.grain else ()
        first_day = "date_trunc('month', {0}::timestamp)" if rollup.grain == "month" else "{0}"
        dates = [first_day.format(name) for name in instants]
        selected = [*(f"{date} AS {name}" for date, name in zip(dates, instants, strict=True)), *rollup.keys]
        grouped = "SELECT * FROM net"
        if len(source.rollups) > 1:
            grouped = (
                f"SELECT {', '.join(selected)}, {totals} FROM {f'{rollup.within}_net' if rollup.within else 'net'} "
                f"GROUP BY {', '.join((*dates, *rollup.keys))} HAVING {changed}"
            )
        noons = [
            f"({name} + interval '12 hours') AT TIME ZONE (zones ->> warehouse_code) AS {name}" for name in instants
        ]
        order = f"ORDER BY {', '.join(rollup.indexed)}" if rollup.indexed else ""
        parts += [
            f"{rollup.name}_net AS ({grouped})",
            f"{rollup.name}_change AS (SELECT {', '.join((*noons, *rollup.keys, *source.totals))} "
            f"FROM {rollup.name}_net {order})",
        ]
    return parts


def _statement(parts: Iterable[str]) -> str:
    # PL/pgSQL wants a statement that returns nothing, so the last part becomes the main one.
    *earlier, last = parts
    return "WITH " + ",\n".join(earlier) + "\n" + last.partition(" AS ")[2][1:-1]


def _fill(source: Source, rows: str) -> str:
    """Rolls up `rows`, of which the rollups hold nothing yet."""
    inserts = [f"{r.name}_added AS (INSERT INTO {r.name} SELECT * FROM {r.name}_change)" for r in source.rollups]
    return _statement([*_changes(source, _signed(source, rows)), *inserts])


def _merge(source: Source, signed: str) -> str:
    """Replaces each rollup row that the `signed` rows change, and leaves it out if it then stands for none."""
    parts = _changes(source, signed)
    for rollup in source.rollups:
        name, key = rollup.name, source.key_of(rollup)
        # cycle_seconds is null in all of a key's rows or in none, since the key says which instants are null.
        totals = _each("change.{0} + coalesce(kept.{0}, 0) AS {0}", source.totals)
        parts += [
            f"{name}_merged AS (SELECT kept.place, {_each('change.{0}', key)}, {totals} "
            f"FROM {name}_change change LEFT JOIN LATERAL ({_lookup(source, rollup)}) kept ON true)",
            f"{name}_removed AS (DELETE FROM {name} "
            f"WHERE ctid = ANY (ARRAY(SELECT place FROM {name}_merged WHERE place IS NOT NULL)))",
            f"{name}_added AS (INSERT INTO {name} SELECT {', '.join((*key, *source.totals))} "
            f"FROM {name}_merged WHERE row_count <> 0)",
        ]
    return _statement(parts)


def _lookup(source: Source, rollup: Rollup) -> str:
    """The rollup's row for the key of `change`.

    One index lookup for each key, and no join. A join's plan rests on statistics, which are far out in the middle of
    an import, and a wrong one takes quadratic time.
    """
    key = source.key_of(rollup)
    same = [
        f"{_hash(key)} = {_hash(f'change.{name}' for name in key)}",
        *(f"{name} {'=' if name in rollup.indexed else 'IS NOT DISTINCT FROM'} change.{name}" for name in key),
    ]
    query = f"SELECT ctid AS place, {', '.join(source.totals)} FROM {rollup.name} WHERE {' AND '.join(same)}"
    if "type" in rollup.indexed:
        # An index serves = and IS NULL, but not IS NOT DISTINCT FROM.
        query += " UNION ALL " + query.replace("type = change.type", "type IS NULL AND change.type IS NULL")
    return f"{query} LIMIT 1"


def _triggers(source: Source) -> Iterator[str]:
    function = f"app_roll_up_{source.name}"
    added, removed = _signed(source, "new_rows"), _signed(source, "old_rows", "-")
    # It runs as the tables' owner, so that the writer needs no right to change a rollup.
    yield f"""
        CREATE FUNCTION {function}() RETURNS TRIGGER LANGUAGE plpgsql SECURITY DEFINER
        SET search_path = public, pg_temp SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
        DECLARE
            zones JSONB;
        BEGIN
            IF TG_OP = 'DELETE' THEN
                IF NOT EXISTS (SELECT FROM old_rows) THEN RETURN NULL; END IF;
            ELSIF TG_OP <> 'TRUNCATE' THEN
                IF NOT EXISTS (SELECT FROM new_rows) THEN RETURN NULL; END IF;
            END IF;
            -- Imports and approved writes hold it already. Two merges at once would each miss the other's rows.
            PERFORM pg_advisory_xact_lock({_STOCK_LOCK});

            IF TG_OP IN ('INSERT', 'UPDATE') THEN
                {_note_zones(source, "new_rows")}
                IF TG_OP = 'INSERT' AND NOT EXISTS (SELECT FROM {source.rollups[0].name}) THEN
                    {_fill(source, "new_rows")};
                ELSIF TG_OP = 'INSERT' THEN
                    {_merge(source, added)};
                ELSE
                    {_merge(source, f"{added} UNION ALL {removed}")};
                END IF;
            ELSIF EXISTS (SELECT FROM {source.name}) THEN
                zones := {_ZONES};
                {_merge(source, removed)};
            ELSE
                {_each("DELETE FROM {0};", (rollup.name for rollup in source.rollups), " ")}
            END IF;
            RETURN NULL;
        END $$"""
    yield f"REVOKE ALL ON FUNCTION {function} FROM PUBLIC"
    for event, rows in {
        "insert": "REFERENCING NEW TABLE AS new_rows",
        "update": "REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows",
        "delete": "REFERENCING OLD TABLE AS old_rows",
        "truncate": "",
    }.items():
        yield f"CREATE TRIGGER roll_up_{event} AFTER {event} ON {source.name} {rows} EXECUTE FUNCTION {function}()"


def _recut() -> str:
    """The function that rolls up again the rows of warehouses whose zone is no longer the noted one."""
    moved = "warehouse_code = ANY (moved)"
    steps = []
    for source in _DATED:
        steps += [f"DELETE FROM {rollup.name} WHERE {moved};" for rollup in source.rollups]
        rows = f"{source.name} WHERE {moved}"
        steps += [_note_zones(source, rows), f"{_fill(source, rows)};"]
    body = "\n".join(steps)
    return f"""
        CREATE FUNCTION app_recut_rollups() RETURNS VOID LANGUAGE plpgsql SET search_path = public, pg_temp AS $$
        DECLARE
            moved TEXT[];
            zones JSONB;
        BEGIN
            PERFORM pg_advisory_xact_lock({_STOCK_LOCK});
            WITH stale AS (
                DELETE FROM app_rollup_zones WHERE timezone <> app_rollup_zone_of(warehouse_code)
                RETURNING warehouse_code
            ) SELECT array_agg(warehouse_code) INTO moved FROM stale;
            INSERT INTO app_rollup_zones SELECT warehouse_code, app_rollup_zone_of(warehouse_code) FROM warehouses
            ON CONFLICT DO NOTHING;
            IF moved IS NOT NULL THEN
                {body}
            END IF;
        END $$"""
