"""The files that give each container of a deployment its own settings, as `up` does for each process."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import yaml

from stockwise.cli.local import bots, environment, nats_config
from stockwise.cli.local.environment import PREFIX
from stockwise.cli.local.postgres_server import database_url
from stockwise.cli.local.secrets import SUPERUSER, Secrets
from stockwise_shared._internal.bus.permissions import ADMIN, SERVICES
from stockwise_shared._internal.chat_apps import BOTS
from stockwise_shared._internal.errors import StockwiseError

# The image fixes these, and this machine's values would be wrong inside it.
_OF_THIS_MACHINE = {f"{PREFIX}{name}" for name in ("HOST", "PORT", "CACHE_DIR", "WATCH_FOLDER")}
# No container connects to these.
_ONLY_NAMED = {f"{PREFIX}{name}" for name in ("PUBLIC_URL", "JAEGER_URL", "ALLOWED_ORIGINS", "OIDC_AUDIENCE")}


@dataclass(frozen=True)
class Addresses:
    nats: str
    postgres: str
    gateway: str


def files(secrets: Secrets, variables: Mapping[str, str], at: Addresses) -> dict[str, str]:
    given = {
        name: value
        for name, value in variables.items()
        if name.startswith(environment.CONFIGURING) and name not in _OF_THIS_MACHINE
    }
    written = {}
    for service in (*SERVICES, *BOTS):
        wiring = environment.wiring(service, secrets, at.nats, at.postgres, given)
        written[f"{service}.env"] = _lines(environment.for_service(service, {**given, **wiring}))

    def database(role: str, **options: str) -> str:
        return database_url(at.postgres, role, secrets.postgres[role], **options)

    admin = {
        f"{PREFIX}NATS_URL": at.nats,
        f"{PREFIX}NATS_ADMIN_PASSWORD": secrets.nats[ADMIN],
        f"{PREFIX}LOADER_DATABASE_URL": database("loader"),
        **_picked(given, "NATS_CA_FILE"),
        **{name: value for name, value in given.items() if name.startswith("PGSSL")},
    }
    migrate = {
        **admin,
        f"{PREFIX}ADMIN_DATABASE_URL": database(SUPERUSER, database="postgres"),
        **{
            f"{PREFIX}{role.upper()}_DATABASE_URL": database(role)
            for role in ("reader", "writer", "audit", "accounts", "notifier")
        },
        **_picked(given, "ADMIN_DATABASE_URL", "NATS_REPLICAS"),
    }
    commands = {**admin, f"{PREFIX}URL": at.gateway, f"{PREFIX}TOKEN_PRIVATE_KEY": secrets.token_private_key}
    commands |= {name: given[name] for name in environment.OF_THE_DATA if name in given}
    return {
        **written,
        "migrate.env": _lines(migrate),
        "commands.env": _lines(commands),
        "postgres.env": _lines({"POSTGRES_PASSWORD": secrets.postgres[SUPERUSER]}),
        "nats.env": _lines({"ROUTE_PASSWORD": secrets.nats_routes}),
        "logins.conf": nats_config.logins(secrets.nats_logins),
        **_kubernetes([app.bot for app in bots.configured(given)]),
    }


def _kubernetes(names: list[str]) -> dict[str, str]:
    """Kustomize has no conditions, so the bots that are configured are written out for it."""
    kustomization = {
        "apiVersion": "kustomize.config.k8s.io/v1beta1",
        "kind": "Kustomization",
        "resources": ["bots.yaml"],
        "secretGenerator": [{"name": name, "envs": [f"{name}.env"]} for name in names],
    }
    return {"kustomization.yaml": yaml.safe_dump(kustomization), "bots.yaml": yaml.safe_dump_all(map(_bot, names))}


def _bot(name: str) -> dict[str, object]:
    container = {
        "name": "stockwise",
        "image": "stockwise",
        "args": ["run", name],
        "envFrom": [{"secretRef": {"name": name}}],
        "resources": {"requests": {"cpu": "50m", "memory": "128Mi"}},
    }
    pod = {"metadata": {"labels": {"app": name}}, "spec": {"containers": [container]}}
    # One at a time: WeCom allows one connection, and the others would split a person's messages between two.
    spec = {
        "replicas": 1,
        "strategy": {"type": "Recreate"},
        "selector": {"matchLabels": {"app": name}},
        "template": pod,
    }
    return {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name}, "spec": spec}


def naming_loopback(variables: Mapping[str, str], written: Mapping[str, str]) -> list[str]:
    """The user's settings that have a container connect to what was this machine, and would there be itself."""
    lines = {line for text in written.values() for line in text.splitlines()}
    only_named = _ONLY_NAMED if variables.get(f"{PREFIX}OIDC_CLIENT_ID") else {*_ONLY_NAMED, f"{PREFIX}OIDC_ISSUER"}
    passed_on = {name: value for name, value in variables.items() if f"{name}={value}" in lines}
    return sorted(name for name, value in passed_on.items() if name not in only_named and is_loopback(value))


def is_loopback(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
        return host == "localhost" or (address := ip_address(host)).is_loopback or address.is_unspecified
    except ValueError:
        return False


def _picked(given: Mapping[str, str], *names: str) -> dict[str, str]:
    return {PREFIX + name: given[PREFIX + name] for name in names if given.get(PREFIX + name)}


def _lines(settings: Mapping[str, str]) -> str:
    """NAME=value with no quoting, the one form that Compose and Kustomize read alike. It has no way to break a line."""
    lines = []
    for name, value in sorted(settings.items()):
        if value.lstrip().startswith(("-----BEGIN ", "{", "[")):
            # Neither PEM nor JSON needs its line breaks.
            value = re.sub(r"[\r\n]", "", value)
        if re.search(r"[\r\n]", value):
            raise StockwiseError(f"{name} has a line break, which a container's settings file cannot hold.")
        lines.append(f"{name}={value}\n")
    return "".join(lines)
