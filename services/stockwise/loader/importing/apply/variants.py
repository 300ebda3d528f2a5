"""Variants: a style's colours and sizes, and a shop's list, in which only a product's first has its name."""

from stockwise.loader.importing.planning.staging import Staged
from stockwise_shared._internal.spreadsheets.vocabulary import spellings

_OF_THE_PRODUCT = ("name", "category", "supplier_name")
_OF_A_VARIANT = ("sku_code", "barcode", "spec", "quantity")


async def complete(staged: Staged) -> None:
    connection, table, given = staged.connection, staged.name, staged.given
    for sheet, layout in enumerate(staged.layouts):
        if layout.size:
            # A blank says that the style is not made in this size.
            await connection.execute(f"DELETE FROM {table} WHERE sheet = $1 AND quantity IS NULL", sheet)
            await connection.execute(f"UPDATE {table} SET spec_3 = $1 WHERE sheet = $2", layout.size, sheet)
            given.add("spec_3")
    if given & {"handle", "spec_2", "spec_3"}:
        await connection.execute(
            f"UPDATE {table} SET spec = "
            "nullif(concat_ws(' / ', CASE WHEN lower(spec) <> ALL($1) THEN spec END, spec_2, spec_3), '')",
            spellings("no_variant"),
        )
        given |= {"spec"} if given & {"spec_2", "spec_3"} else set()
    if apart := [
        n for n, each in enumerate(staged.layouts) if each.size or each.answers.choices.get("variants") == "apart"
    ]:
        await connection.execute(
            f"UPDATE {table} SET sku_code = left(sku_code || '-' || replace(spec, ' / ', '-'), 200) "
            "WHERE spec IS NOT NULL AND sheet = ANY($1)",
            apart,
        )
    if "handle" not in given:
        return
    if own := [name for name in _OF_A_VARIANT if name in given]:
        await connection.execute(
            f"DELETE FROM {table} WHERE handle IS NOT NULL AND num_nonnulls(name, {', '.join(own)}) = 0"
        )
    firsts = ", ".join(f"min({name}) AS {name}" for name in _OF_THE_PRODUCT)
    filled = ", ".join(f"{name} = coalesce(s.{name}, first.{name})" for name in _OF_THE_PRODUCT)
    await connection.execute(
        f"UPDATE {table} s SET {filled} FROM (SELECT handle, {firsts} FROM {table} GROUP BY 1) first "
        "WHERE first.handle = s.handle"
    )
    await connection.execute(f"UPDATE {table} SET name = handle WHERE name IS NULL AND sku_code IS NULL")
    if await staged.rows_where("name IS NOT NULL"):
        given.add("name")
