"""Writes the logins and their permissions in the NATS server's own format, for `up` and for deployments alike."""

import json
from collections.abc import Mapping
from dataclasses import asdict

from stockwise_shared._internal.bus.permissions import ADMIN, Permissions, frontend, services

PERMISSIONS_FILE = "permissions.conf"


def permissions() -> str:
    """A variable for each service. It holds no secret, and changes with the release."""
    blocks = (f"{_variable(name)} = {_block(allowed, 2)}\n" for name, allowed in services().items())
    return "\n".join(["# What each service's login may do. Written by `stockwise deploy permissions`.\n", *blocks])


def logins(passwords: Mapping[str, str]) -> str:
    """A login that is neither a service's nor the admin's is a frontend's."""
    users, own = [], services()
    for login, password in passwords.items():
        allowed = f"${_variable(login)}" if login in own else _block(frontend(login), None)
        limit = "" if login == ADMIN else f", permissions: {allowed}"
        users.append(f"    {{ user: {json.dumps(login)}, password: {json.dumps(password)}{limit} }}")
    lines = [f'include "{PERMISSIONS_FILE}"', "authorization {", "  timeout: 10", "  users: [", *users, "  ]", "}", ""]
    return "\n".join(lines)


def _variable(login: str) -> str:
    return f"{login.upper().replace('-', '_')}_MAY"


def _block(allowed: Permissions, indent: int | None) -> str:
    return json.dumps({verb: list(dict.fromkeys(names)) for verb, names in asdict(allowed).items()}, indent=indent)
