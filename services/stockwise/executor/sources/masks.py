"""Hides a source's masked fields from the roles below supervisor."""

from collections.abc import Collection
from typing import Any

from stockwise.executor.sources.entry import Entry
from stockwise_shared.messages import Principal, Role

HIDDEN = "****"


def masks_for(entry: Entry, principal: Principal) -> tuple[str, ...]:
    return () if principal.role.at_least(Role.SUPERVISOR) else entry.mask


def is_masked(field: str, masks: Collection[str]) -> bool:
    """`phone` covers `Phone`, `contact.phone` and `phone.mobile`."""
    return any(f".{mask.casefold()}." in f".{field.casefold()}." for mask in masks)


def masked(value: Any, masks: Collection[str], path: str = "") -> Any:
    if value is not None and is_masked(path, masks):
        return HIDDEN
    if isinstance(value, dict):
        return {name: masked(inner, masks, f"{path}.{name}") for name, inner in value.items()}
    return [masked(item, masks, path) for item in value] if isinstance(value, list) else value
