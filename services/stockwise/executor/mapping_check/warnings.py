"""What a check finds besides errors: each kind once, with where it was met and whether it can make an answer wrong."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

_QUOTED = re.compile(r"'[^']*'|`[^`]*`|\d+")
_OF_THE_STATEMENT = re.compile(r"deprecated|will be removed|is an alias|same name as|was resolved in", re.IGNORECASE)


@dataclass(frozen=True)
class Kind:
    what: str
    effect: str
    matters: bool = True


@dataclass
class Warnings:
    found: dict[Kind, dict[str, str]] = field(default_factory=dict)
    """For each kind, what was seen of it in each place."""

    def add(self, kind: Kind, place: str = "", seen: str = "") -> None:
        self.found.setdefault(kind, {}).setdefault(place, seen)

    @contextmanager
    def of_the_server(self, place: str) -> Iterator[None]:
        """MySQL warns of each value that it converts, in each statement, and its driver logs every such warning."""
        driver = logging.getLogger("asyncmy")

        def note(record: logging.LogRecord) -> bool:
            if record.levelno == logging.WARNING:
                self.add(_kind_of(message := record.getMessage()), place, message[:200])
            return record.levelno > logging.WARNING

        driver.addFilter(note)
        try:
            yield
        finally:
            driver.removeFilter(note)


def _kind_of(message: str) -> Kind:
    what = f'The server warns "{_QUOTED.sub("...", message)[:200]}"'
    if _OF_THE_STATEMENT.search(message):
        return Kind(what, "It is about how the SQL is written, and changes no value.", matters=False)
    return Kind(what, "It may have read such a value as 0 or NULL. Unless that is meant, convert it in the SELECT.")
