"""The warehouse tools. Each file defines one, as `TOOL`, and is found without being listed."""

import importlib
import pkgutil
from typing import Any

from stockwise.executor.toolkit.tool import Tool


def all_tools() -> dict[str, Tool[Any]]:
    files = (found.name for found in pkgutil.iter_modules(__path__) if not found.ispkg)
    modules = (importlib.import_module(f"{__name__}.{name}") for name in files)
    return {module.TOOL.name: module.TOOL for module in modules}
