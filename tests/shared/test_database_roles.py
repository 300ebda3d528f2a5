"""Each role reaches what its job needs and no more."""

import asyncpg
import pytest


@pytest.mark.parametrize(
    ("role", "allowed", "forbidden"),
    [
        ("reader", "SELECT count(*) FROM inventory", "SELECT count(*) FROM ai_query_log"),
        ("writer", "UPDATE inventory SET locked_qty = 0", "DELETE FROM inventory"),
        ("audit", "SELECT count(*) FROM ai_query_log", "DELETE FROM ai_query_log"),
    ],
)
async def test_a_role_is_limited(database, role, allowed, forbidden):
    connection = await asyncpg.connect(database.url(role))
    try:
        await connection.execute(allowed)
        with pytest.raises(asyncpg.InsufficientPrivilegeError):
            await connection.execute(forbidden)
    finally:
        await connection.close()
