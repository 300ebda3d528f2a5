"""Each role reaches what its job needs and no more."""

import asyncpg
import pytest

ALLOWED = {
    "reader": "SELECT count(*) FROM inventory",
    "writer": "UPDATE inventory SET locked_qty = 0",
    "audit": "SELECT count(*) FROM ai_query_log",
    "accounts": "SELECT count(*) FROM app_people",
    "notifier": "SELECT count(*) FROM app_destinations",
}
FORBIDDEN = {
    "reader": [
        "BEGIN READ WRITE; UPDATE inventory SET locked_qty = 0",
        "SELECT * FROM ai_query_log",
        "SELECT * FROM app_approvals",
        "SELECT * FROM app_sources",
        "SELECT * FROM app_words",
        "SELECT * FROM app_people",
        "SELECT * FROM app_notifications",
        "SELECT * FROM app_destinations",
    ],
    "writer": [
        "UPDATE inventory SET quantity = 0",
        "DELETE FROM inventory",
        "DELETE FROM inventory_movements",
        "UPDATE app_approvals SET arguments = '{}'",
        "DELETE FROM app_approvals",
        "UPDATE app_words SET code = ''",
        "SELECT * FROM ai_query_log",
        "SELECT * FROM app_people",
        "CREATE TABLE extra (n int)",
    ],
    "accounts": ["SELECT * FROM inventory", "SELECT * FROM ai_query_log", "DELETE FROM app_people"],
    "notifier": ["SELECT * FROM inventory", "SELECT * FROM ai_query_log", "SELECT * FROM app_people"],
    "audit": ["SELECT * FROM inventory", "UPDATE ai_query_log SET code = 0", "DELETE FROM ai_query_log"],
}


@pytest.mark.parametrize("role", ALLOWED)
async def test_a_role_is_limited(database, role):
    connection = await asyncpg.connect(database.url(role))
    try:
        await connection.execute(ALLOWED[role])
        for statement in FORBIDDEN[role]:
            with pytest.raises(asyncpg.InsufficientPrivilegeError):
                await connection.execute(statement)
            await connection.execute("ROLLBACK")
    finally:
        await connection.close()
