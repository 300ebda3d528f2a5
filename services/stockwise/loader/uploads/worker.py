"""The process that carries out jobs for the service. It ends as soon as the service does."""

import asyncio
import os
import queue
import shutil
import signal
import sys
import tempfile
import threading
import time
from datetime import datetime
from pathlib import Path

from stockwise.loader.importing.steps import Step
from stockwise.loader.uploads.carrying_out import carry_out
from stockwise.loader.uploads.jobs import DONE
from stockwise_shared._internal.contracts.imports import ImportProgress

_TELL_EVERY_S = 0.25


class _Bar:
    """Reading and merging take about as long as each other. Merging can only say which of its passes it is in."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._told_at = 0.0
        self._rows: dict[str, int] = {}
        self._expected: dict[str, int] = {}
        self._merges = 0
        self._done = 0.0

    def __call__(self, step: Step) -> None:
        if step.stage == "reading":
            self._expected = self._expected or self._lines()
            self._expected |= {step.subject: step.of} if step.of else {}
            self._rows[step.subject] = step.rows
            done = 0.05 + 0.45 * min(sum(self._rows.values()) / max(sum(self._expected.values()), 1), 1)
            if time.monotonic() - self._told_at < _TELL_EVERY_S:
                return
        elif step.stage == "merging":
            done = 0.5 + 0.4 * min(self._merges / (2 * max(len(self._rows), 1)), 1)
            self._merges += 1
        else:
            done = 0.9
        self._told_at, self._done = time.monotonic(), max(done, self._done)
        _say(
            ImportProgress(stage=step.stage, done=round(self._done, 3), rows=sum(self._rows.values())).model_dump_json()
        )

    def _lines(self) -> dict[str, int]:
        """A workbook knows its height, and text has to be counted."""
        counts = {}
        for path in self._folder.rglob("*.[cCtT][sSxX][vVtT]"):
            with path.open("rb") as file:
                counts[path.name] = sum(block.count(b"\n") for block in iter(lambda: file.read(2**20), b""))
        return counts


def _say(line: str) -> None:
    print(line, flush=True)


def main() -> None:
    # The service decides when this ends, also where Ctrl-C reaches both.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    url, pinned = os.environ["STOCKWISE_LOADER_DATABASE_URL"], os.environ["STOCKWISE_NOW"]
    folder, ids = Path(sys.argv[1]), queue.SimpleQueue[str]()

    def listen() -> None:
        for line in sys.stdin:
            ids.put(line.strip())
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while import_id := ids.get():
        _say(ImportProgress(stage="opening", done=0.03).model_dump_json())
        with tempfile.TemporaryDirectory(dir=folder) as own:
            now = datetime.fromisoformat(pinned) if pinned else None
            asyncio.run(carry_out(url, import_id, Path(own), _Bar(Path(own)), now))
        _say(DONE)


if __name__ == "__main__":
    main()
