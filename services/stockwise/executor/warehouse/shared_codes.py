"""Finds out whether one product code stands for the goods of several owners."""

from sqlalchemy import ColumnElement, FromClause, func, literal_column, or_, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection


async def has_shared_codes(connection: AsyncConnection, products: FromClause, stock: FromClause | None) -> bool:
    """Stock may be of an owner whom no product names. Pass it where its owners are not simply those of the products."""
    one: ColumnElement[int] = literal_column("1")
    none: ColumnElement[int] = literal_column("0")
    parts = [
        select(rows.c.sku_code, rows.c.owner_code, is_stock.label("is_stock")).where(~rows.c.is_deleted).distinct()
        for rows, is_stock in ((products, none), (stock, one))
        if rows is not None
    ]
    row = union_all(*parts).subquery().c
    several = or_(
        func.min(row.owner_code) != func.max(row.owner_code),
        func.sum(row.is_stock) > one,
        func.sum(one - row.is_stock) > one,
    )
    first = select(row.sku_code).group_by(row.sku_code).having(several).limit(1)
    return (await connection.execute(first)).first() is not None
