"""Which variables a service gets: its own settings, and nothing that belongs to another."""

import re
from collections.abc import Mapping
from importlib import import_module

from stockwise.bots import settings as bot_settings
from stockwise.cli.local.postgres_server import database_url
from stockwise.cli.local.secrets import Secrets
from stockwise_shared._internal.chat_apps import BOTS
from stockwise_shared._internal.settings import Settings

PREFIX = "STOCKWISE_"
OF_THE_DATA = (f"{PREFIX}MAPPING", f"{PREFIX}NOW")
"""Commands need these as the executor has them, whatever the terminal that they are typed in has."""
CONFIGURING = (PREFIX, "OTEL_", "HF_ENDPOINT", "PGSSL")
"""How the variables begin that belong to an installation, and not to the machine that it runs on."""
_SECRETS = f"{PREFIX}SECRET_"
# What any program needs to run, to reach the network and to report. Named, since a shell holds other programs' keys.
_FOR_ALL = re.compile(
    r"PATH|HOME|USER|LOGNAME|TMPDIR|TZ|LANG|LANGUAGE|(LD|DYLD)_LIBRARY_PATH|(LC|XDG|OTEL|HF|COVERAGE|MALLOC)_.*|PYTHON.*"
    r"|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|PGSSL(MODE|ROOTCERT)|.*_NUM_THREADS",
    re.IGNORECASE,
)


def settings_class(service: str) -> type[Settings]:
    if service in BOTS:
        return bot_settings.SETTINGS[BOTS[service].name]
    found: type[Settings] = getattr(import_module(f"stockwise.{service}.settings"), f"{service.title()}Settings")
    return found


def setting_names(service: str) -> set[str]:
    return {f"{PREFIX}{field.upper()}" for field in settings_class(service).model_fields}


def wiring(
    service: str, secrets: Secrets, nats_url: str, postgres: int | str, given: Mapping[str, str]
) -> dict[str, str]:
    """The servers and the secrets, as settings. `for_service` then leaves each service its own."""
    settings = {
        "nats_url": nats_url,
        "nats_password": secrets.nats[service],
        # A key that the user names is trusted as well.
        "token_public_key": secrets.token_public_key
        + secrets.session_public_key
        + given.get(f"{PREFIX}TOKEN_PUBLIC_KEY", ""),
        "grant_private_key": secrets.grant_private_key,
        "grant_public_key": secrets.grant_public_key,
        "session_private_key": secrets.session_private_key,
        "sealing_key": secrets.sealing_key,
    }
    for role in ("loader", "reader", "writer", "audit", "accounts", "notifier"):
        settings[f"{role}_database_url"] = database_url(postgres, role, secrets.postgres[role])
    return {f"{PREFIX}{name.upper()}": value for name, value in settings.items()}


def for_service(service: str, variables: Mapping[str, str]) -> dict[str, str]:
    own = setting_names(service)
    return {
        name: value
        for name, value in variables.items()
        if name.upper() in own or _FOR_ALL.fullmatch(name) or (service == "executor" and name.startswith(_SECRETS))
    }
