"""What a tool can do once its own transaction has ended, for one that is made of other tools' calls."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from stockwise.executor.toolkit.pins import Pins
from stockwise_shared.messages import Principal, ToolResult


@dataclass(frozen=True)
class Errands:
    principal: Principal
    reads: Callable[[str], bool]
    """Whether that is a warehouse tool that only reads, and that the asker may use."""
    call: Callable[[str, dict[str, Any]], Awaitable[ToolResult]]
    """One of those, as the asker. Any failure is its result."""
    waiting_writes: Callable[[], Awaitable[int]]
    """How many the asker could decide."""
    pins: Pins
