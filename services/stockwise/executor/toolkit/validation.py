"""Checks a call's arguments, and gives each fault as facts that either language can word."""

import json
import re
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import Arguments
from stockwise_shared.messages import Code

_A = TypeVar("_A", bound=Arguments)
_BOUNDS = ("gt", "ge", "lt", "le", "min_length", "max_length", "max_digits", "decimal_places", "whole_digits")


def validated(model: type[_A], arguments: dict[str, Any]) -> _A:
    try:
        # As JSON, where a date is a string and strictness still holds for the rest.
        return model.model_validate_json(json.dumps(arguments))
    except ValidationError as error:
        raise Refuse(Code.BAD_ARGUMENTS, "refusals.bad_arguments", faults=[*map(_fault, error.errors()[:5])]) from None


def _fault(error: ErrorDetails) -> dict[str, Any]:
    """`why` is pydantic's English, for a type of fault that the replies have no words for."""
    fault: dict[str, Any] = {"argument": ".".join(map(str, error["loc"])), "type": error["type"], "why": error["msg"]}
    context = error.get("ctx", {})
    if "expected" in context:
        fault["allowed"] = re.findall(r"'([^']*)'", context["expected"])
    if bounds := [context[name] for name in _BOUNDS if name in context]:
        fault["bound"] = str(bounds[0])
    return fault
