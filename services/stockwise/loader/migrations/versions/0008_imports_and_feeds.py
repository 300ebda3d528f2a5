"""The history of imports with the files that wait in it, and how often each table's files are expected."""

from alembic import op

revision = "0008"
down_revision = "0007"

_STATEMENTS = (
    """
    CREATE TABLE app_imports (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, files JSONB NOT NULL, size BIGINT, origin TEXT NOT NULL,
        user_name TEXT NOT NULL, received_at TIMESTAMPTZ NOT NULL DEFAULT now(), state TEXT NOT NULL, job TEXT,
        last_job TEXT, job_user TEXT, round INTEGER NOT NULL DEFAULT 0, attempts INTEGER NOT NULL DEFAULT 0,
        changed_at TIMESTAMPTZ NOT NULL DEFAULT now(), progress JSONB, answers JSONB NOT NULL DEFAULT '[]',
        outlook JSONB, problem TEXT, imported_at TIMESTAMPTZ, unaudited JSONB NOT NULL DEFAULT '[]'
    )""",
    "CREATE INDEX app_imports_by_time ON app_imports (received_at)",
    "CREATE INDEX app_imports_in_hand ON app_imports (changed_at) WHERE job IS NOT NULL OR unaudited <> '[]'",
    """
    CREATE TABLE app_import_parts (
        import_id TEXT REFERENCES app_imports ON DELETE CASCADE, file INTEGER, number INTEGER, content BYTEA NOT NULL,
        PRIMARY KEY (import_id, file, number)
    )""",
    # They stay for minutes, which does not repay compressing them.
    "ALTER TABLE app_import_parts ALTER content SET STORAGE EXTERNAL",
    """
    CREATE TABLE app_feeds (
        table_name TEXT, warehouse_code TEXT, rhythm TEXT NOT NULL, PRIMARY KEY (table_name, warehouse_code)
    )""",
    "ALTER TABLE app_data_ages ADD imported_at TIMESTAMPTZ NOT NULL DEFAULT now()",
    "UPDATE app_data_ages a SET imported_at = loaded_at FROM app_loaded_tables l WHERE l.table_name = a.table_name",
    # Each rhythm allows for a file that runs somewhat late.
    """
    CREATE VIEW app_due_feeds AS
    SELECT a.table_name, a.warehouse_code, f.rhythm, a.imported_at + CASE f.rhythm
        WHEN 'hourly' THEN interval '90 minutes'
        WHEN 'daily' THEN interval '36 hours'
        WHEN 'weekdays' THEN
            CASE extract(isodow FROM a.imported_at AT TIME ZONE (':' || app_rollup_zone_of(a.warehouse_code)))
                WHEN 5 THEN interval '84 hours' WHEN 6 THEN interval '60 hours' ELSE interval '36 hours' END
        WHEN 'weekly' THEN interval '8 days'
        WHEN 'monthly' THEN interval '33 days' END AS due_at
    FROM (SELECT table_name, warehouse_code, max(imported_at) AS imported_at FROM app_data_ages GROUP BY 1, 2) a
    JOIN app_feeds f ON f.table_name = a.table_name AND f.warehouse_code = coalesce(a.warehouse_code, '')
    WHERE f.rhythm <> 'none'""",
    "GRANT SELECT ON app_due_feeds TO stockwise_reader, stockwise_writer",
    "GRANT EXECUTE ON FUNCTION app_rollup_zone_of TO stockwise_reader, stockwise_writer",
)


def upgrade() -> None:
    for statement in _STATEMENTS:
        op.get_bind().exec_driver_sql(statement)
