"""When the data was true, the plans that imports keep, and the triggers that let the last import be undone."""

from collections.abc import Iterator

from alembic import op

revision = "0004"
down_revision = "0003"

_BY_WAREHOUSE = [
    *("zones", "locations", "inventory", "inbound_orders", "outbound_orders"),
    *("putaway_tasks", "picking_tasks", "stocktake_tasks"),
]
_KEPT_WHOLE = [
    *("warehouses", "zones", "locations", "partners", "products", "inventory", "app_loaded_tables"),
    *("app_imported_locks", "app_user_columns", "app_spare_products", "app_data_ages", "app_kept_plans"),
]
_KEPT_BY_KEY = {
    "inbound_orders": "order_no",
    "outbound_orders": "order_no",
    "inbound_order_lines": "order_no, line_no",
    "outbound_order_lines": "order_no, line_no",
    "putaway_tasks": "task_no",
    "picking_tasks": "task_no",
    "stocktake_tasks": "stocktake_no, line_no",
    "inventory_movements": "movement_id",
}
"""History grows without end, so only the rows that an import touches are copied."""
_UNDOABLE = "WHEN (current_setting('stockwise.undoable', true) = 'on')"


def upgrade() -> None:
    for statement in (*_tables(), *_first_ages(), *_undo_triggers()):
        op.get_bind().exec_driver_sql(statement)


def _tables() -> Iterator[str]:
    yield "ALTER TABLE products ADD is_uncounted BOOLEAN"
    yield """
        CREATE TABLE app_data_ages (
            table_name TEXT NOT NULL, warehouse_code TEXT, first_day DATE, as_of TIMESTAMPTZ NOT NULL,
            is_exact BOOLEAN NOT NULL, file_name TEXT, movement_type TEXT, came_with_ledger BOOLEAN
        )"""
    yield "GRANT SELECT ON app_data_ages TO stockwise_reader, stockwise_writer"
    yield "CREATE TABLE app_kept_plans (layout TEXT PRIMARY KEY, plan JSONB NOT NULL, used_at TIMESTAMPTZ NOT NULL)"


def _first_ages() -> Iterator[str]:
    """All that is known of stored data is when its table was last loaded, and which days and types its ledger has."""
    for table in _BY_WAREHOUSE:
        yield f"""
            INSERT INTO app_data_ages SELECT table_name, warehouse_code, NULL, loaded_at, false
            FROM app_loaded_tables, (SELECT DISTINCT warehouse_code FROM {table}) held WHERE table_name = '{table}'"""
    yield """
        INSERT INTO app_data_ages SELECT table_name, NULL, NULL, loaded_at, false FROM app_loaded_tables
        WHERE table_name IN ('warehouses', 'partners', 'products')"""
    yield """
        INSERT INTO app_data_ages
        SELECT 'inventory_movements', warehouse_code,
            (first AT TIME ZONE (':' || app_rollup_zone_of(warehouse_code)))::date, last, false, NULL,
            unnest(CASE WHEN types @> '{receipt,shipment}' THEN '{NULL}' ELSE types END)
        FROM (
            SELECT warehouse_code, min(occurred_at) AS first, max(occurred_at) AS last, array_agg(DISTINCT
                coalesce(type, CASE WHEN change_qty < 0 THEN 'shipment' ELSE 'receipt' END)) AS types
            FROM inventory_movements m WHERE (type, reference_no) IS DISTINCT FROM ('adjustment', 'import')
                AND NOT EXISTS (SELECT FROM app_approvals a WHERE a.id = m.reference_no)
            GROUP BY warehouse_code
        ) held"""
    yield """
        UPDATE app_data_ages SET came_with_ledger = true WHERE table_name = 'inventory'
            AND as_of = (SELECT loaded_at FROM app_loaded_tables WHERE table_name = 'inventory_movements')"""
    yield "UPDATE app_data_version SET version = version + 1"


def _undo_triggers() -> Iterator[str]:
    yield """
        CREATE FUNCTION app_keep_whole() RETURNS TRIGGER LANGUAGE plpgsql AS $$ BEGIN
            IF to_regclass('app_undo.' || TG_TABLE_NAME) IS NULL THEN
                EXECUTE concat('CREATE TABLE app_undo.', TG_TABLE_NAME, ' AS TABLE public.', TG_TABLE_NAME);
            END IF;
            RETURN NULL;
        END $$"""
    # A row whose key is noted already is the import's own work, and not what stood there before.
    yield """
        CREATE FUNCTION app_keep_by_key() RETURNS TRIGGER LANGUAGE plpgsql AS $$
        DECLARE
            kept TEXT := 'app_undo.' || TG_TABLE_NAME;
            noted TEXT := kept || '_keys';
            key TEXT := TG_ARGV[0];
        BEGIN
            IF NOT EXISTS (SELECT FROM touched) THEN RETURN NULL; END IF;
            IF to_regclass(kept) IS NULL THEN
                EXECUTE concat('CREATE TABLE ', kept, ' AS TABLE touched WITH NO DATA');
                EXECUTE concat('CREATE TABLE ', noted, ' AS SELECT ', key, ' FROM touched WITH NO DATA');
            END IF;
            IF TG_OP <> 'INSERT' THEN
                EXECUTE concat('INSERT INTO ', kept, ' SELECT t.* FROM touched t LEFT JOIN ', noted, ' n USING (', key,
                    ') WHERE n.', split_part(key, ',', 1), ' IS NULL');
            END IF;
            EXECUTE concat('INSERT INTO ', noted, ' SELECT ', key, ' FROM touched');
            RETURN NULL;
        END $$"""
    yield "REVOKE ALL ON FUNCTION app_keep_whole, app_keep_by_key FROM PUBLIC"
    for table in _KEPT_WHOLE:
        yield f"""
            CREATE TRIGGER keep_for_undo BEFORE INSERT OR UPDATE OR DELETE ON {table}
            {_UNDOABLE} EXECUTE FUNCTION app_keep_whole()"""
    for table, key in _KEPT_BY_KEY.items():
        for event, rows in (("insert", "NEW"), ("update", "OLD"), ("delete", "OLD")):
            yield f"""
                CREATE TRIGGER keep_for_undo_{event} AFTER {event} ON {table} REFERENCING {rows} TABLE AS touched
                {_UNDOABLE} EXECUTE FUNCTION app_keep_by_key('{key}')"""
