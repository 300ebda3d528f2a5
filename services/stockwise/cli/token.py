"""`stockwise token`."""

import sys
from datetime import timedelta
from typing import Annotated

from cyclopts import Parameter

from stockwise.cli.local.home import Home
from stockwise.cli.terminal.gateway import Gateway, principal
from stockwise_shared._internal.contracts.people import LONGEST_DAYS
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Role

_LISTING_S = 6


def token(
    *,
    user: str,
    role: Role,
    warehouse: Annotated[tuple[str, ...], Parameter(negative=())] = (),
    owner: str | None = None,
    days: float = 1,
    label: str | None = None,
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
    label
        What it is for, as `stockwise tokens list` will show it.
    """
    asker = principal(user, role, warehouse, owner)
    if not 0 < days <= LONGEST_DAYS:
        raise StockwiseError(f"--days must be above 0 and at most {LONGEST_DAYS}.")
    home = Home.current()
    signed = home.token(asker, timedelta(days=days))
    for warning in _listed(home, signed, label):
        print(f"stockwise: {warning}", file=sys.stderr)
    print(signed)


def _listed(home: Home, signed: str, label: str | None) -> list[str]:
    """What is wrong with it. A token needs no running stack, and may be for data that is still to come."""
    if not (home.running or home.is_deployment):
        return []
    body = {"token": signed, "label": label}
    try:
        reply = Gateway.as_admin(home).request("POST", "/v1/tokens/signed", json=body, timeout=_LISTING_S)
    except StockwiseError as error:
        return [f"The token is good, but its codes were not checked, and it is listed only once it is used. {error}"]
    warnings: list[str] = reply.json()["warnings"]
    return warnings
