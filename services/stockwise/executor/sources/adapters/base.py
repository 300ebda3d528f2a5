"""What every kind of source can do: check its configuration, test its connection, and answer a call."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from pydantic import ValidationError

from stockwise.executor.sources.adapters.selecting import selected
from stockwise.executor.sources.call import BadEntry, Rows, SourceCall
from stockwise.executor.sources.credentials import Credentials
from stockwise.executor.sources.entry import Entry, Strict
from stockwise.executor.sources.guard import Guard
from stockwise.executor.sources.pools import Pools
from stockwise.executor.sources.vault import Sealed, Vault

_Connection = TypeVar("_Connection", bound=Strict)


@dataclass(frozen=True)
class Resources:
    credentials: Credentials | Sealed
    pools: Pools
    guard: Guard
    vault: Vault

    def guard_of(self, entry: Entry) -> Guard | None:
        return self.guard if entry.wizard else None


class Adapter(ABC):
    fixed_fields: ClassVar[bool] = True
    """Whether a probe sees every field that a call can return."""
    takes_lists = False
    """Whether a list, as any parameter's value, means any of its items."""

    @abstractmethod
    def __init__(self, entry: Entry, resources: Resources) -> None:
        """Checks the configuration, raising BadEntry, and opens nothing."""

    @abstractmethod
    async def probe(self, sample: SourceCall | None, timeout: float) -> list[str] | None:
        """Tests the connection, with the entry's sample call if it has one. Returns the fields if it saw them."""

    @abstractmethod
    async def query(self, call: SourceCall) -> Rows:
        """Carries out any of the three actions, raising SourceFault. It is cancelled when its time is up."""

    async def select(self, call: SourceCall) -> Rows:
        """Carries out the call's selection. A source that can filter and add up by itself should be made to."""
        assert call.selection
        return selected(await self.query(call), call.selection)

    def version(self) -> str:
        """Changes when the data is known to have changed, which outdates what is cached."""
        return ""


def connection_of(entry: Entry, model: type[_Connection]) -> _Connection:
    try:
        return model.model_validate(entry.connection)
    except ValidationError as error:
        raise BadEntry(explained(error, "connection")) from None


def explained(error: ValidationError, *within: str) -> str:
    faults = (f"{'.'.join([*within, *map(str, fault['loc'])]) or 'entry'}: {fault['msg']}" for fault in error.errors())
    return f"{'; '.join(list(faults)[:4])}."
