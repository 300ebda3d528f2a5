"""A child process that does not outlive this one, however this one ends."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from stockwise_shared._internal.errors import StockwiseError

# A killed parent runs no clean-up. So a shell waits on a pipe from it, and stops the child if that closes unannounced.
_TETHER = """
read -r _ && exit
kill -s "$2" "$1"; kill -s CONT "$1"
for _ in 1 2 3 4 5 6 7 8 9 10; do sleep 0.5; kill -0 "$1" || exit; done
kill -s KILL "$1"
"""
START_LIMIT_S = 120
_LONGEST_LOG_BYTES = 10_000_000


class Child:
    def __init__(
        self,
        name: str,
        command: Sequence[str | Path],
        *,
        log: Path | None = None,
        env: Mapping[str, str] | None = None,
        stop_signal: signal.Signals = signal.SIGTERM,
        **options: Any,
    ) -> None:
        """Without a `log`, it writes where this process writes its errors."""
        self.name = name
        self.log = log
        self._command = command
        self._options = {"env": env, **options}
        self._stop_signal = stop_signal
        self._process: subprocess.Popen[bytes] | None = None
        self._tether: subprocess.Popen[bytes] | None = None
        self._log_start = 0

    @property
    def pid(self) -> int:
        assert self._process is not None, f"{self.name} has not been started"
        return self._process.pid

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def exit_code(self) -> int | None:
        return self._process.poll() if self._process else None

    def start(self) -> None:
        self._untether()
        if self.log and self.log.exists() and self.log.stat().st_size > _LONGEST_LOG_BYTES:
            self.log.replace(self.log.with_suffix(".old.log"))
        with ExitStack() as files:
            output = files.enter_context(self.log.open("ab")).fileno() if self.log else 2
            self._log_start = self.log.stat().st_size if self.log else 0
            try:
                # In a session of its own Ctrl-C does not reach it, and the parent stops its children in order.
                self._process = subprocess.Popen(
                    self._command,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    start_new_session=True,
                    **self._options,
                )
            except OSError as error:
                raise StockwiseError(f"Could not start {self.name}: {error}") from None
        self._tether = subprocess.Popen(
            ["/bin/sh", "-c", _TETHER, "tether", str(self.pid), self._stop_signal.name.removeprefix("SIG")],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={"PATH": os.environ.get("PATH", os.defpath)},
            start_new_session=True,
        )

    def wait_until(self, ready: Callable[[], bool]) -> None:
        deadline = time.monotonic() + START_LIMIT_S
        while not ready():
            if not self.running:
                raise StockwiseError(f"{self.name} stopped as it started.\n{self.last_words()}".strip())
            if time.monotonic() > deadline:
                raise StockwiseError(f"{self.name} was not ready in {START_LIMIT_S} s.\n{self.last_words()}".strip())
            time.sleep(0.02)

    def last_words(self) -> str:
        written = self.log.read_bytes()[self._log_start :] if self.log else b""
        return "\n".join(written.decode(errors="replace").splitlines()[-10:])

    def send(self, number: signal.Signals) -> None:
        if self._process:
            self._process.send_signal(number)

    def ask_to_stop(self) -> None:
        self.send(self._stop_signal)
        self.send(signal.SIGCONT)

    def wait(self, seconds: float) -> bool:
        """Kills it if it has not ended by then, and returns whether it had."""
        ended = True
        if self._process:
            try:
                self._process.wait(max(seconds, 0))
            except subprocess.TimeoutExpired:
                ended = False
                self._process.kill()
                self._process.wait()
        self._untether()
        return ended

    def stop(self, seconds: float = 10) -> None:
        self.ask_to_stop()
        self.wait(seconds)

    def _untether(self) -> None:
        if self._tether:
            self._tether.communicate(b"\n")
            self._tether = None
