"""Which chat bots the settings turn on."""

from collections.abc import Mapping

from stockwise.bots.settings import SETTINGS
from stockwise.cli.local.environment import PREFIX
from stockwise_shared._internal.chat_apps import CHAT_APPS, ChatApp
from stockwise_shared._internal.errors import StockwiseError


def configured(variables: Mapping[str, str]) -> list[ChatApp]:
    given, found = {name.upper() for name, value in variables.items() if value}, []
    for app in CHAT_APPS.values():
        own = (name for name, field in SETTINGS[app.name].model_fields.items() if field.is_required())
        needed = {f"{PREFIX}{name.upper()}" for name in own if name.startswith(app.name)}
        if needed <= given:
            found.append(app)
        elif needed & given:
            raise StockwiseError(f"The {app.title} bot also needs {', '.join(sorted(needed - given))}.")
    return found
