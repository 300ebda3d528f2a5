"""Marks an answer with whose it is, so that someone else who sends the same question id does not get it."""

import hashlib
from typing import Any

from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared.messages import Principal

ASKER_HEADER = "Stockwise-Asker"


def asker_digest(principal: Principal) -> str:
    """Covers role and scope too: an answer worked out for a wider token is not one for a narrower."""
    return hashlib.sha256(principal.model_dump_json().encode()).hexdigest()[:32]


def scope_of(principal: Principal) -> dict[str, Any] | None:
    """As the audit log keeps it. None means no limit."""
    return principal.model_dump(mode="json", include={"warehouses", "owner"}, exclude_none=True) or None


def id_is_taken() -> Refused:
    return Refused(409, "This question id was used under another token. Choose a new one.")
