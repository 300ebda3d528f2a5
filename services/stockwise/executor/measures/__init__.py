"""Every measure and dimension, each declared once. Nothing lists them: a module here that has one offers it."""

import importlib
import pkgutil
from functools import cache
from typing import TypeVar

from stockwise.executor.measures.declarations import Dimension, Measure

_D = TypeVar("_D", Measure, Dimension)


@cache
def all_measures() -> dict[str, Measure]:
    return _offered(Measure)


@cache
def all_dimensions() -> dict[str, Dimension]:
    return _offered(Dimension)


def _offered(kind: type[_D]) -> dict[str, _D]:
    modules = (importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__))
    declared = (one for module in modules for one in vars(module).values() if isinstance(one, kind))
    return {one.name: one for one in declared if one.definition}
