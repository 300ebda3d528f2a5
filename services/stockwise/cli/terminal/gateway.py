"""The running stack's HTTP routes, as commands call them."""

import getpass
from dataclasses import dataclass
from typing import Annotated, Any, Literal
from urllib.parse import quote, urlsplit

import httpx
from cyclopts import Parameter

from stockwise.cli.local.home import Home
from stockwise.cli.local.ports import LOOPBACK
from stockwise.cli.local.settings import CommandSettings
from stockwise_shared._internal.bus.requests import Refused, Unreachable
from stockwise_shared._internal.contracts.approvals import Cards
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.roster import TERMINAL, is_reserved
from stockwise_shared.messages import Answer, Principal, Role, ToolResult

_PATIENCE_S = 330
"""Past the longest deadline that the gateway can be given, so that its own message arrives first."""


@Parameter(name="*", group="Who asks")
@dataclass(frozen=True, kw_only=True)
class Identity:
    token: str | None = None
    """A user's token. Without it or STOCKWISE_TOKEN, a token is signed from the options below."""
    user: str | None = None
    """The name in the audit log. By default, your login name."""
    role: Role | None = None
    """The role to act in. By default, supervisor."""
    warehouse: Annotated[tuple[str, ...], Parameter(negative=())] = ()
    """Limits the scope to this warehouse. May be repeated."""
    owner: str | None = None
    """The goods owner, which a customer needs."""


class Gateway:
    def __init__(self, url: str, token: str) -> None:
        if not (token.strip() and token.isascii() and token.isprintable()):
            raise StockwiseError("The token is not valid.")
        self._url = url
        self._http = httpx.Client(
            headers={"Authorization": f"Bearer {token.strip()}"},
            timeout=httpx.Timeout(_PATIENCE_S, connect=5),
            # A proxy named in the environment cannot reach this machine's loopback.
            trust_env=urlsplit(url).hostname != LOOPBACK,
        )

    @classmethod
    def running(cls, who: Identity | None = None, role: Role = Role.SUPERVISOR) -> "Gateway":
        home, who = Home.current(), who or Identity()
        url = home.gateway_url
        preset = CommandSettings().token
        token = preset.get_secret_value() if preset and who.token is None else who.token
        if token is not None:
            if who != Identity(token=who.token):
                raise StockwiseError(
                    "A token says who asks, so --token and STOCKWISE_TOKEN go with no --user, --role, --warehouse or"
                    " --owner."
                )
            return cls(url, token)
        user = _login_name() if who.user is None else who.user
        return cls(url, home.token(principal(user, who.role or role, who.warehouse, who.owner)))

    @classmethod
    def as_admin(cls, home: Home | None = None) -> "Gateway":
        """Under the home's own key. With no home named, under STOCKWISE_TOKEN if that is set."""
        preset = None if home else CommandSettings().token
        home = home or Home.current()
        return cls(home.gateway_url, preset.get_secret_value() if preset else home.token(terminal_admin()))

    def ask(self, text: str, session_id: str | None = None) -> Answer:
        # Bytes that the terminal's encoding could not read arrive as surrogates, which JSON cannot carry.
        body = {"text": text.encode(errors="replace").decode(), "session_id": session_id}
        return Answer.model_validate_json(self.request("POST", "/v1/questions", json=body).content)

    def approvals(self, **query: str) -> Cards:
        return Cards.model_validate_json(self.request("GET", "/v1/approvals", params=query).content)

    def decide(self, approval_id: str, decision: Literal["approve", "reject"], language: str = "en") -> ToolResult:
        path = f"/v1/approvals/{quote(approval_id, safe='')}"
        return ToolResult.model_validate_json(self.request("POST", path, language, json={"decision": decision}).content)

    def request(self, method: str, path: str, language: str = "en", **options: Any) -> httpx.Response:
        """Raises `Refused` with the gateway's own message for anything but success."""
        try:
            reply = self._http.request(method, self._url + path, headers={"Accept-Language": language}, **options)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Unreachable(f"The gateway at {self._url} did not reply: {error or type(error).__name__}") from None
        if reply.is_success:
            return reply
        try:
            message = reply.json()["error"]["message"]
        except (ValueError, LookupError, TypeError):
            message = f"{self._url} replied {reply.status_code} {reply.reason_phrase}."
        wait = reply.headers.get("Retry-After", "")
        raise Refused(reply.status_code, message, int(wait) if wait.isdecimal() else None)


def principal(user: str, role: Role, warehouses: tuple[str, ...], owner: str | None) -> Principal:
    """Whom a command's options name."""
    # An unset shell variable must not widen a token to every owner.
    if any(not code.strip() for code in (*warehouses, *([] if owner is None else [owner]))):
        raise StockwiseError("--warehouse and --owner cannot be blank.")
    if is_reserved(user):
        raise StockwiseError(f"Names that begin with {TERMINAL} are kept for Stockwise's commands.")
    if role is Role.CUSTOMER and owner is None:
        raise StockwiseError("A customer's token needs --owner.")
    return Principal(user=user, role=role, warehouses=warehouses or None, owner=owner)


def terminal_admin() -> Principal:
    """Whoever can read the home's key. No account limits this name."""
    return Principal(user=f"{TERMINAL}{_login_name()}", role=Role.ADMIN)


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        # A container's user may have no name.
        return "cli"
