"""What a call comes across that bears on when to run it again. Only a standing question's check collects this."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field


@dataclass
class Noticed:
    by_the_minute: bool = False
    stale: list[str] = field(default_factory=list)
    """The sentences on data that is older than it should be."""


_current: ContextVar[Noticed] = ContextVar("noticed")


def noticed() -> Noticed:
    return _current.get(None) or Noticed()


@contextmanager
def noticing() -> Iterator[Noticed]:
    token = _current.set(found := Noticed())
    try:
        yield found
    finally:
        _current.reset(token)
