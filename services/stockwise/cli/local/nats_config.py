"""Writes the logins and their permissions in the NATS server's own format, for `up` and for deployments alike."""

import json
from collections.abc import Iterable, Mapping

from stockwise_shared import _permissions
from stockwise_shared._permissions import ADMIN, SERVICES, Permissions


def authorization(passwords: Mapping[str, str]) -> str:
    """A login that is neither a service's nor the admin's is a frontend's. A password of `$NAME` reads a variable."""
    services = _permissions.services()
    lines = ["authorization {", "  timeout: 10", "  users: ["]
    for login, password in passwords.items():
        lines += ["    {", f"      user: {json.dumps(login)}", f"      password: {_secret(password)}"]
        if login != ADMIN:
            lines += _permission_lines(services[login] if login in SERVICES else _permissions.frontend(login))
        lines += ["    }"]
    return "\n".join([*lines, "  ]", "}", ""])


def _secret(password: str) -> str:
    return password if password.startswith("$") else json.dumps(password)


def _permission_lines(permissions: Permissions) -> list[str]:
    allowed = [*_subjects("publish", permissions.publish), *_subjects("subscribe", permissions.subscribe)]
    return ["      permissions: {", *allowed, "      }"]


def _subjects(verb: str, subjects: Iterable[str]) -> list[str]:
    listed = (f"          {json.dumps(subject)}" for subject in dict.fromkeys(subjects))
    return [f"        {verb}: [", *listed, "        ]"]
