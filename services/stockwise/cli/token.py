"""`stockwise token`."""

from datetime import timedelta
from typing import Annotated

from cyclopts import Parameter

from stockwise.cli.local.home import Home
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Principal, Role

_LONGEST_DAYS = 3650


def token(
    *,
    user: str,
    role: Role,
    warehouse: Annotated[tuple[str, ...], Parameter(negative=())] = (),
    owner: str | None = None,
    days: float = 1,
) -> None:
    """Print a user's token.

    Parameters
    ----------
    user
        Who the audit log will name.
    role
        What they may do.
    warehouse
        A warehouse code that they are limited to. Repeat it for several. Without it they see all.
    owner
        The goods owner whose rows alone they see. A customer needs one.
    days
        How long the token lasts.
    """
    asker = principal(user, role, warehouse, owner)
    if not 0 < days <= _LONGEST_DAYS:
        raise StockwiseError(f"--days must be above 0 and at most {_LONGEST_DAYS}.")
    print(Home.current().token(asker, timedelta(days=days)))


def principal(user: str, role: Role, warehouses: tuple[str, ...], owner: str | None) -> Principal:
    """Whom a command's options name."""
    # An unset shell variable must not widen a token to every owner.
    if any(not code.strip() for code in (*warehouses, *([] if owner is None else [owner]))):
        raise StockwiseError("--warehouse and --owner cannot be blank.")
    if role is Role.CUSTOMER and owner is None:
        raise StockwiseError("A customer's token needs --owner.")
    return Principal(user=user, role=role, warehouses=warehouses or None, owner=owner)
