"""Writes docs/settings.md from the settings classes."""

from pathlib import Path

from pydantic.fields import FieldInfo

from stockwise.cli.local.environment import settings_class
from stockwise.cli.migrate import MigrateSettings
from stockwise_shared._internal.bus.permissions import SERVICES
from stockwise_shared._internal.chat_apps import BOTS

PAGE = Path(__file__).parent.parent / "settings.md"
_HEAD = """\
<!-- Generated from the settings classes: uv run python docs/generate/settings.py -->
# Settings

Each setting is an environment variable with the prefix `STOCKWISE_`. Commands also read them from `.env` in the current
folder, and from `settings.json` in [a restored home](backup.md#after-a-restore). The environment wins, and then `.env`.
A service gets only the settings listed for it here, and `up` and `deploy write` fill
in the addresses, passwords and keys themselves.

`up` also passes on `OTEL_*`, `HF_*`, `PGSSLMODE`, `PGSSLROOTCERT`, the proxy and certificate variables, and those that
Python needs to run. No other variable reaches a service.
"""
_FOLDERS = {"home": "`~/.local/share/stockwise` on Linux", "cache_dir": "`~/.cache/stockwise` on Linux"}
_TABLE = ("| setting | default | meaning |", "|---|---|---|")
_UNDECLARED = {
    "executor": ["| `SECRET_<KEY>` | | The value of a source's or a mapping's `credential_key`, in capitals |"],
}


def page() -> str:
    fields: dict[str, FieldInfo] = {}
    readers: dict[str, list[str]] = {}
    for service in SERVICES:
        for name, field in settings_class(service).model_fields.items():
            fields.setdefault(name, field)
            readers.setdefault(name, []).append(service)
    groups: dict[str, list[str]] = {}
    for name, field in fields.items():
        title = "every service" if len(readers[name]) == len(SERVICES) else ", ".join(readers[name])
        groups.setdefault(title, []).append(_row(name, field))
    for bot in BOTS:
        groups[bot] = [_row(*pair) for pair in settings_class(bot).model_fields.items() if pair[0] not in fields]
    groups["commands"] = [_row(*pair) for pair in MigrateSettings.model_fields.items() if pair[0] not in fields]
    sections = (
        "\n".join([f"## {title.capitalize()}", "", *_TABLE, *rows, *_UNDECLARED.get(title, ()), ""])
        for title, rows in groups.items()
    )
    return "\n".join([_HEAD, *sections])


def _row(name: str, field: FieldInfo) -> str:
    if field.is_required():
        default = "required"
    elif field.default_factory:
        default = _FOLDERS[name]
    elif field.default in (None, {}):
        default = ""
    else:
        default = f"`{str(field.default).lower() if isinstance(field.default, bool) else field.default}`"
    return f"| `{name.upper()}` | {default} | {(field.description or '').removesuffix('.')} |"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
