"""`stockwise destinations`."""

import sys
from getpass import getpass
from typing import Annotated, Any
from urllib.parse import quote

from cyclopts import App, Parameter

from stockwise.cli.import_ import print_safely
from stockwise.cli.terminal.gateway import Gateway
from stockwise_shared._internal.contracts.standing import DestinationKind, Destinations

app = App(name="destinations", help="Name the mail addresses and chat groups that notifications may go to.")


@app.command
def add(
    name: str,
    kind: DestinationKind,
    address: str | None = None,
    /,
    *,
    user: str | None = None,
    signed: Annotated[bool, Parameter(negative=())] = False,
) -> None:
    """Name a destination, or give one a new address.

    Parameters
    ----------
    name
        What people call it.
    kind
        The app, or mail.
    address
        The mail address, or the webhook's URL. Without it, it is asked for, and stays out of the shell's history.
    user
        Make it this person's own, which gets all their notifications. Otherwise it is a group.
    signed
        Also ask for the secret with which a DingTalk or Feishu robot wants its messages signed.
    """
    address = address or _unseen("Address: ")
    secret = _unseen("Signing secret: ") if signed else None
    _change("PUT", name, json={"kind": kind, "address": address, "secret": secret, "user": user})


@app.command(name="list")
def list_() -> None:
    """Print each destination, and why its last message did not arrive if it did not."""
    found = Destinations.model_validate_json(Gateway.as_admin().request("GET", "/v1/destinations").content)
    for one in found.destinations:
        facts = [one.kind, one.shown, f"{one.user}'s own" if one.user else "group", f"{one.waiting} waiting"]
        print_safely(f"{one.name}: {', '.join(facts)}. {one.error or ''}".strip())
    if not found.destinations:
        print("No destination has been named.")


@app.command
def test(name: str, /) -> None:
    """Send it a test message."""
    _change("POST", name, "/test")


@app.command
def remove(name: str, /) -> None:
    """Send it nothing more."""
    _change("DELETE", name)


def _change(method: str, name: str, action: str = "", **options: Any) -> None:
    path = f"/v1/destinations/{quote(name, safe='')}{action}"
    print_safely(Gateway.as_admin().request(method, path, **options).json()["message"])


def _unseen(prompt: str) -> str:
    return (getpass(prompt) if sys.stdin.isatty() else sys.stdin.readline()).strip()
