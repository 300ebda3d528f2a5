"""Marks a kept answer with whose it is, so that only they can fetch it again."""

import hashlib

from stockwise_shared.messages import Principal

ASKER_HEADER = "Stockwise-Asker"


def asker_digest(principal: Principal) -> str:
    """Covers role and scope too: an answer worked out for a wider token is not one for a narrower."""
    return hashlib.sha256(principal.model_dump_json().encode()).hexdigest()[:32]
