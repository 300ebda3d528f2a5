"""`stockwise tokens`."""

from typing import Annotated
from urllib.parse import quote

from cyclopts import App, Parameter

from stockwise.cli.terminal import listing
from stockwise.cli.terminal.gateway import Gateway
from stockwise.cli.terminal.listing import Item

app = App(name="tokens", help="List the tokens that programs hold, and revoke one.")


@app.command(name="list")
def list_(*, json: Annotated[bool, Parameter(negative=())] = False) -> None:
    """Print the tokens that have neither expired nor been revoked.

    Parameters
    ----------
    json
        Print each as a line of JSON.
    """

    def cells(token: Item) -> list[str]:
        who, until = token["principal"], listing.moment(token["expires_at"])
        return [token["id"], who["user"], *listing.rights(who), until, token["made_by"] or "", token["label"] or ""]

    heads = ("id", "user", "role", "warehouses", "owner", "expires", "made by", "label")
    listing.show(listing.fetch(Gateway.as_admin(), "tokens"), heads, cells, as_json=json)


@app.command
def revoke(token: str, /) -> None:
    """End one token, and leave its user's others as they are.

    Parameters
    ----------
    token
        Its id on the list, or the token itself.
    """
    gateway, token = Gateway.as_admin(), token.strip()
    if "." in token:
        token = gateway.request("POST", "/v1/tokens/signed", json={"token": token}).json()["listed"]["id"]
    revoked = gateway.request("DELETE", f"/v1/tokens/{quote(token, safe='')}").json()["listed"]
    print(listing.printable(f"Revoked the token {revoked['id']} of {revoked['principal']['user']}."))
