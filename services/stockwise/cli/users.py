"""`stockwise users`."""

from typing import Annotated, Any

import segno
from cyclopts import App, Parameter

from stockwise.cli.terminal import listing
from stockwise.cli.terminal.gateway import Gateway
from stockwise.cli.terminal.listing import Item
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.roster import person_key
from stockwise_shared.messages import Role

app = App(name="users", help="Manage people's accounts.")

Flag = Annotated[bool, Parameter(negative=())]
Codes = Annotated[tuple[str, ...], Parameter(negative=())]


@app.command
def add(
    user: str,
    /,
    *,
    role: Role,
    warehouse: Codes = (),
    owner: str | None = None,
    name: str | None = None,
    not_loaded_yet: Flag = False,
) -> None:
    """Make an account, and print the link with which its holder sets a password.

    Parameters
    ----------
    user
        What they sign in with, and whom the audit log will name.
    role
        What they may do.
    warehouse
        A warehouse that they are limited to. Repeat it for several. Without it they see all.
    owner
        The goods owner whose rows alone they see. A customer needs one.
    name
        Their full name.
    not_loaded_yet
        Take a warehouse or an owner that the data does not have.
    """
    rights = {"role": role, "warehouses": warehouse or None, "owner": owner, "not_loaded_yet": not_loaded_yet}
    added = _post("", user, full_name=name, **rights)
    print(f"Added {_described(added['person'])}.")
    _print_invitation(added["link"])


@app.command
def change(
    user: str,
    /,
    *,
    role: Role | None = None,
    warehouse: Codes = (),
    all_warehouses: Flag = False,
    owner: str | None = None,
    all_owners: Flag = False,
    name: str | None = None,
    not_loaded_yet: Flag = False,
) -> None:
    """Change an account's rights or name. What is not named stays as it is.

    Parameters
    ----------
    user
        Whose.
    role
        What they may do.
    warehouse
        The warehouses that they are limited to from now on. Repeat it for several.
    all_warehouses
        Let them see every warehouse.
    owner
        The goods owner whose rows alone they see.
    all_owners
        Let them see every owner's goods.
    name
        Their full name.
    not_loaded_yet
        Take a warehouse or an owner that the data does not have.
    """
    if (warehouse and all_warehouses) or (owner is not None and all_owners):
        raise StockwiseError("Name warehouses or an owner, or ask for all of them, but not both.")
    everyone = listing.fetch(Gateway.as_admin(), "people")
    person = next((one for one in everyone if one["rights"] and person_key(one["user"]) == person_key(user)), None)
    if person is None:
        raise StockwiseError(f"There is no account named {user}.")
    held, unlimited = person["rights"], role is Role.ADMIN
    changed = _post(
        "/change",
        user,
        role=role or held["role"],
        warehouses=warehouse or (None if all_warehouses or unlimited else held["warehouses"]),
        owner=held["owner"] if owner is None and not (all_owners or unlimited) else owner,
        full_name=name or person["full_name"],
        not_loaded_yet=not_loaded_yet,
    )
    print(f"Changed {_described(changed['person'])}.")


@app.command(name="list")
def list_(*, json: Flag = False) -> None:
    """Print every account, and every name that is disabled.

    Parameters
    ----------
    json
        Print each as a line of JSON.
    """

    def cells(person: Item) -> list[str]:
        state = "disabled" if person["disabled"] else "active" if person["signs_in_with"] else "invited"
        last = listing.moment(person["signed_in_at"])
        return [person["user"], *listing.rights(person["rights"]), state, last, person["full_name"] or ""]

    heads = ("user", "role", "warehouses", "owner", "state", "last sign-in", "name")
    listing.show(listing.fetch(Gateway.as_admin(), "people"), heads, cells, as_json=json)


@app.command
def disable(user: str, /) -> None:
    """Shut a person out, and end every session and token that names them, with or without an account."""
    person = _post("/disable", user)["person"]
    print(f"Disabled {user}. Every session and token of that name has ended.")
    if not person["rights"]:
        print("No account has that name. If you meant one, `stockwise users list` shows them.")


@app.command
def enable(user: str, /) -> None:
    """Let a person in again. Their password works as before, and their earlier tokens do not."""
    _post("/enable", user)
    print(f"Enabled {user}. Their earlier tokens stay ended.")


@app.command
def invite(user: str, /) -> None:
    """Print a new link that sets a person's password, as when they have forgotten it."""
    _print_invitation(_post("/invite", user)["link"])


@app.command
def qr(user: str, /) -> None:
    """Print a QR code that signs one handheld in as that person."""
    link = _post("/handheld", user)["link"]
    segno.make_qr(link["url"]).terminal(compact=True)
    print(f"It works once, until {listing.moment(link['expires_at'])}:\n{link['url']}")


def _post(route: str, user: str, **fields: Any) -> Item:
    outcome: Item = Gateway.as_admin().request("POST", f"/v1/people{route}", json={"user": user, **fields}).json()
    return outcome


def _described(person: Item) -> str:
    role, warehouses, owner = listing.rights(person["rights"])
    return listing.printable(f"{person['user']}: {role}, warehouses {warehouses}{f', owner {owner}' if owner else ''}")


def _print_invitation(link: Item) -> None:
    print(f"This link sets their password. It works once, until {listing.moment(link['expires_at'])}:\n{link['url']}")
