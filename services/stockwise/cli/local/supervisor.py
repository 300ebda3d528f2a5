"""Keeps a group of child processes running, and stops them in order."""

import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from types import FrameType

from stockwise.cli.local.child import Child

SERVERS = 9
"""The stage of what the services stand on, which is stopped last and never hurried."""
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_SETTLED_S = 10
_LONGEST_PAUSE_S = 10
_GRACE_S = 25


@dataclass
class _Kept:
    child: Child
    stage: int
    started_at: float
    pause_s: float = 0
    due: float | None = None


class Supervisor:
    def __init__(self, on_start: Callable[[Child], None]) -> None:
        self._on_start = on_start
        self._kept: list[_Kept] = []
        self._stopping_since: float | None = None
        self._launching = False

    def take_signals(self) -> None:
        """From here on a stop signal raises KeyboardInterrupt, and one that comes while stopping cuts the grace."""
        for number in _STOP_SIGNALS:
            # Under nohup, a hang-up stays ignored.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._interrupt)

    def start(self, child: Child, stage: int) -> None:
        """Lower stages are stopped first."""
        self._kept.append(_Kept(child, stage, time.monotonic()))
        self._launch(child)

    def restart_the_dead(self) -> None:
        """At once the first time, and after ever longer pauses if a child keeps failing."""
        now = time.monotonic()
        for kept in self._kept:
            if kept.child.running:
                continue
            if kept.due is None:
                failed = (kept.child.exit_code or 0) > 0 and now - kept.started_at < _SETTLED_S
                kept.pause_s = min(max(2 * kept.pause_s, 0.5), _LONGEST_PAUSE_S) if failed else 0
                kept.due = now + kept.pause_s
                say(f"{kept.child.name} ended with status {kept.child.exit_code}. Starting it again.")
            if now >= kept.due:
                self._launch(kept.child)
                kept.started_at, kept.due = now, None

    def stop(self) -> None:
        self._stopping_since = self._stopping_since or time.monotonic()
        deadline = time.monotonic() + _GRACE_S
        for stage in sorted({kept.stage for kept in self._kept}):
            children = [kept.child for kept in self._kept if kept.stage == stage]
            for child in children:
                child.ask_to_stop()
            # However long the earlier stages took, a server gets time to write what it holds.
            deadline = max(deadline, time.monotonic() + 3)
            for child in children:
                if not child.wait(deadline - time.monotonic()):
                    say(f"{child.name} did not stop in time, and was killed.")

    def _launch(self, child: Child) -> None:
        """A stop signal waits for this. Cut short, it would leave a process that nothing knows of."""
        self._launching = True
        try:
            child.start()
            self._on_start(child)
        finally:
            self._launching = False
            if self._stopping_since is not None:
                raise KeyboardInterrupt

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        if self._stopping_since is None:
            self._stopping_since = time.monotonic()
            if not self._launching:
                raise KeyboardInterrupt
        # One Ctrl-C can arrive twice, from the terminal and from a launcher that passes it on.
        if time.monotonic() - self._stopping_since > 1:
            for kept in self._kept:
                if kept.stage < SERVERS:
                    kept.child.send(signal.SIGKILL)


def say(text: str) -> None:
    # The terminal may be gone, which must not keep the children from being stopped.
    with suppress(OSError):
        print(text, file=sys.stderr, flush=True)
