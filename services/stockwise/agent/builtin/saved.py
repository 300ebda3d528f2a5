"""Keeps the trained classifier in the cache, so that only the first start trains it."""

import hashlib
import json
import logging
import os
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

from stockwise.agent.builtin.classifier import Classifier
from stockwise_shared.messages import ToolSpec

_log = logging.getLogger(__name__)
_TRAINING_LIMIT_S = 600


def classifier_for(specs: Mapping[str, ToolSpec], cache_dir: Path) -> Classifier:
    path = cache_dir / f"builtin-{_digest(specs)}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile):
        return Classifier.from_bytes(path.read_bytes())
    saved = _train(specs)
    try:
        cache_dir.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.part")
        draft.write_bytes(saved)
        draft.replace(path)
    except OSError as error:
        _log.warning("The planner will train again at its next start, since it could not be saved: %s", error)
    return Classifier.from_bytes(saved)


def _train(specs: Mapping[str, ToolSpec]) -> bytes:
    """In a process of its own, or scikit-learn's memory would stay with the agent for good."""
    sent = json.dumps({name: spec.model_dump(mode="json") for name, spec in specs.items()}).encode()
    command = [sys.executable, "-P", "-m", f"{__package__}.training"]
    return subprocess.run(command, input=sent, stdout=subprocess.PIPE, check=True, timeout=_TRAINING_LIMIT_S).stdout


def _digest(specs: Mapping[str, ToolSpec]) -> str:
    """Covers the code as well as the data, since the code decides what the features are."""
    digest = hashlib.sha256(json.dumps({name: spec.sentences for name, spec in specs.items()}, sort_keys=True).encode())
    for path in sorted(Path(__file__).parent.rglob("*")):
        if path.suffix in (".py", ".yaml"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:24]
