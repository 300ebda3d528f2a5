"""Keeps the trained classifier in the cache, so that only the first start trains it."""

import hashlib
import json
import logging
import os
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from zipfile import BadZipFile

from filelock import FileLock

from stockwise.agent.parser.classifier import Classifier
from stockwise_shared.messages import ToolSpec

_log = logging.getLogger(__name__)
_TRAINING_LIMIT_S = 600
_KEPT_UNUSED_S = 7 * 24 * 3600
"""Another release may share the cache, or be gone back to."""


class Store:
    def __init__(self, cache_dir: Path) -> None:
        self._folder = cache_dir
        self._closed = threading.Event()

    def path_for(self, specs: Mapping[str, ToolSpec]) -> Path:
        return self._folder / f"builtin-{_digest(specs)}.npz"

    def classifier_for(self, specs: Mapping[str, ToolSpec]) -> Classifier:
        path = self.path_for(specs)
        classifier = _load(path) or self._train_once(specs, path)
        with suppress(OSError):
            os.utime(path)
            for other in self._folder.glob("builtin-*"):
                if time.time() - other.stat().st_mtime > _KEPT_UNUSED_S:
                    other.unlink()
        return classifier

    def close(self) -> None:
        """Ends a training that another thread waits for."""
        self._closed.set()

    def _train_once(self, specs: Mapping[str, ToolSpec], path: Path) -> Classifier:
        """Replicas start together, and would each train on the same cores."""
        with ExitStack() as turn:
            # Without the lock, as in a read-only cache, the only loss is time.
            with suppress(OSError):
                lock = FileLock(self._folder / "training.lock")
                turn.enter_context(lock.acquire(_TRAINING_LIMIT_S, cancel_check=self._closed.is_set))
            if classifier := _load(path):
                return classifier
            saved = self._train(specs)
            _save(saved, path)
        return Classifier.from_bytes(saved)

    def _train(self, specs: Mapping[str, ToolSpec]) -> bytes:
        """In a process of its own, or scikit-learn's memory would stay with the agent for good."""
        sent = json.dumps({name: spec.model_dump(mode="json") for name, spec in specs.items()}).encode()
        command = [sys.executable, "-P", "-m", f"{__package__}.training"]
        deadline = time.monotonic() + _TRAINING_LIMIT_S
        with TemporaryFile() as given, TemporaryFile() as saved:
            given.write(sent)
            given.seek(0)
            with subprocess.Popen(command, stdin=given, stdout=saved) as process:
                while process.poll() is None:
                    if self._closed.wait(0.05) or time.monotonic() > deadline:
                        process.kill()
            if process.returncode:
                raise subprocess.CalledProcessError(process.returncode, command)
            saved.seek(0)
            return saved.read()


def _load(path: Path) -> Classifier | None:
    try:
        return Classifier.from_bytes(path.read_bytes())
    except (OSError, ValueError, EOFError, BadZipFile):
        return None


def _save(saved: bytes, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.part")
        draft.write_bytes(saved)
        draft.replace(path)
    except OSError as error:
        _log.warning("The planner will train again at its next start, since it could not be saved: %s", error)


def _digest(specs: Mapping[str, ToolSpec]) -> str:
    """Covers the code as well as the data, since the code decides what the features are."""
    digest = hashlib.sha256(json.dumps({name: spec.sentences for name, spec in specs.items()}, sort_keys=True).encode())
    for path in sorted(Path(__file__).parent.rglob("*")):
        if path.suffix in (".py", ".yaml"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:24]
