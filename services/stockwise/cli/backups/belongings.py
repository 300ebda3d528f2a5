"""The settings and files that make a home work, wherever they were given and wherever they lie."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from stockwise.cli.backups.archive import is_backup
from stockwise.cli.local.environment import PREFIX, settings_class
from stockwise.cli.local.home import Home, State
from stockwise.cli.local.settings import KEPT_SETTINGS
from stockwise_shared._internal.bus.permissions import SERVICES
from stockwise_shared._internal.errors import StockwiseError

_OF_THIS_MACHINE = {
    f"{PREFIX}{name}" for name in ("HOME", "CACHE_DIR", "NATS_SERVER", "POSTGRES_BIN", "HEALTH_FILE", "TOKEN")
}
_MADE_AGAIN = {"postgres", "nats", "logs", "demo", "lost+found", "state.json", KEPT_SETTINGS}
_WATCHED = "incoming"
"""Its files are other systems' exports, and what was imported from them is in the database."""
_BROUGHT_IN = "files"


@dataclass
class Belongings:
    settings: dict[str, str] = field(default_factory=dict)
    paths_in_home: dict[str, str] = field(default_factory=dict)
    files: dict[str, Path] = field(default_factory=dict)
    """By their paths in a restored home."""


def belongings_of(home: Home, state: State) -> Belongings:
    if state.started_in is None:
        raise StockwiseError("An earlier release is running here. Stop it, and copy the home and your settings.")
    found, inside, paths = Belongings(files=_files_in(home.path)), home.path.resolve(), _path_settings()
    for name, value in {**state.given, **state.settings}.items():
        if not value or name in _OF_THIS_MACHINE:
            continue
        if name not in paths:
            found.settings[name] = value
            continue
        path = (state.started_in / Path(value).expanduser()).resolve()
        if path.is_relative_to(inside):
            found.paths_in_home[name] = str(path.relative_to(inside))
        elif path.is_file():
            place = found.paths_in_home[name] = f"{_BROUGHT_IN}/{name.removeprefix(PREFIX).lower()}/{path.name}"
            found.files[place] = path
        elif path.exists() or name.endswith("_FOLDER"):
            found.settings[name] = str(path)
        else:
            raise StockwiseError(f"{name} names {path}, which is gone. Put it back, or no restored home would start.")
    return found


def _path_settings() -> set[str]:
    fields = (item for service in SERVICES for item in settings_class(service).model_fields.items())
    named = (name for name, one in fields if Path in (one.annotation, *get_args(one.annotation)))
    return {"PGSSLROOTCERT", *(f"{PREFIX}{name.upper()}" for name in named)}


def _files_in(home: Path) -> dict[str, Path]:
    left_out = {*_MADE_AGAIN, _WATCHED}
    tops = [path for path in home.iterdir() if path.name not in left_out and path.suffix not in (".lock", ".part")]
    below = (Path(folder, name) for top in tops for folder, _, names in os.walk(top) for name in names)
    return {str(path.relative_to(home)): path for path in (*tops, *below) if path.is_file() and not is_backup(path)}
