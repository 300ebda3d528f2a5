"""The passwords and keys of one installation."""

import os
import re
import secrets
import tempfile
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from stockwise_shared._internal.bus.permissions import ADMIN, SERVICES
from stockwise_shared._internal.chat_apps import BOTS
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.signing import generate_keys
from stockwise_shared.messages._base import ID_PATTERN

HOME_VERSION = 1
"""Of this file and of the folder around it. It rises when an earlier release would misread or damage either."""
DATABASE_ROLES = ("loader", "reader", "writer", "audit", "accounts", "notifier")
SUPERUSER = "postgres"
_END_OF_KEY = "-----END PUBLIC KEY-----\n"


class Secrets(BaseModel, hide_input_in_errors=True, extra="allow"):
    """What a later release has added is kept when this one saves the file."""

    version: int = HOME_VERSION
    nats: dict[str, str]
    nats_routes: str
    postgres: dict[str, str]
    token_private_key: str
    token_public_key: str
    grant_private_key: str
    grant_public_key: str
    session_private_key: str = ""
    session_public_key: str = ""
    sealing_key: str = ""
    frontends: dict[str, str] = {}

    @classmethod
    def generate(cls) -> Self:
        token, grant, session = generate_keys(), generate_keys(), generate_keys()
        return cls(
            nats={login: password() for login in (*SERVICES, *BOTS, ADMIN)},
            nats_routes=password(),
            postgres={role: password() for role in (*DATABASE_ROLES, SUPERUSER)},
            token_private_key=token[0],
            token_public_key=token[1],
            grant_private_key=grant[0],
            grant_public_key=grant[1],
            session_private_key=session[0],
            session_public_key=session[1],
            sealing_key=password(),
        )

    def completed(self) -> Self:
        """With the logins, roles and keys that the release which made these did not have."""
        new = self.generate()
        added = (
            {} if self.session_private_key else new.model_dump(include={"session_private_key", "session_public_key"})
        )
        added["sealing_key"] = self.sealing_key or new.sealing_key
        return self.model_copy(update={"nats": new.nats | self.nats, "postgres": new.postgres | self.postgres, **added})

    def with_new_token_key(self, *, overlap: bool) -> Self:
        """Also replaces the router's key for sessions and for the tokens that are made on the page."""
        keys: dict[str, str] = {}
        for name, old in (("token", self.token_public_key), ("session", self.session_public_key)):
            private, public = generate_keys()
            # The newest key stands first, and only it is carried over.
            last = "".join(old.partition(_END_OF_KEY)[:2]) if overlap else ""
            keys |= {f"{name}_private_key": private, f"{name}_public_key": public + last}
        return self.model_copy(update=keys)

    def with_new_service_secrets(self) -> Self:
        """PostgreSQL's superuser keeps its password, since that is what sets the others."""
        new = self.generate()
        new.postgres[SUPERUSER] = self.postgres[SUPERUSER]
        return self.model_copy(
            update=new.model_dump(include={"nats", "postgres", "grant_private_key", "grant_public_key"})
        )

    @property
    def nats_logins(self) -> dict[str, str]:
        return {**self.frontends, **self.nats}

    def add_frontend(self, name: str) -> str:
        """Returns its password, which stays the same if it has one."""
        if not re.fullmatch(ID_PATTERN, name):
            raise StockwiseError("A frontend's name has up to 64 letters, digits, hyphens and underscores.")
        if name in (*SERVICES, *BOTS, ADMIN):
            raise StockwiseError(f"The login {name} is Stockwise's own. Choose another name.")
        return self.frontends.setdefault(name, password())

    def remove_frontend(self, name: str) -> None:
        if self.frontends.pop(name, None) is None:
            raise StockwiseError(f"There is no frontend named {name}.")


def password() -> str:
    # NATS would read a variable that starts with a digit as a number.
    return f"s{secrets.token_hex(20)}"


def write_private(path: Path, text: str) -> None:
    """For this user's eyes only, and never seen half written."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, delete=False) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)
