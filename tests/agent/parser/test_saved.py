"""The trained classifier's life in the cache."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from stockwise.agent.parser.saved import Store


def test_a_later_start_neither_trains_nor_imports_scikit_learn(specs, saved_model):
    script = """
import json, pathlib, subprocess, sys
from stockwise.agent.builtin.planner import Builtin
from stockwise_shared.messages import ToolSpec
subprocess.Popen = None
Builtin(pathlib.Path(sys.argv[1])).learn({name: ToolSpec(**spec) for name, spec in json.load(sys.stdin).items()})
sys.exit("sklearn" in sys.modules)
"""
    sent = json.dumps({name: spec.model_dump(mode="json") for name, spec in specs.items()})
    assert subprocess.run([sys.executable, "-c", script, saved_model.parent], input=sent, text=True).returncode == 0


def test_a_damaged_model_is_trained_again_and_once_for_all_replicas(specs, saved_model, monkeypatch):
    few, cache, started = {name: specs[name] for name in ("findLowStock", "analyzeTurnover")}, saved_model.parent, []
    damaged = Store(cache).path_for(few)
    damaged.write_bytes(saved_model.read_bytes()[:100])
    start = subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *given, **named: started.append(given) or start(*given, **named))

    with ThreadPoolExecutor() as threads:
        trained = list(threads.map(lambda _: Store(cache).classifier_for(few), range(3)))

    assert len(started) == 1
    assert {classifier.intents.weights.tobytes() for classifier in trained} == {trained[0].intents.weights.tobytes()}
    assert damaged.stat().st_size > 100


def test_a_start_removes_only_the_models_that_have_long_been_unused(specs, saved_model):
    cache = saved_model.parent
    old, draft, recent, other = (cache / name for name in ("builtin-a.npz", "builtin-a.1.part", "builtin-b.npz", "x"))
    for path in (old, draft, recent, other):
        path.touch()
    for path in (saved_model, old, draft, other):
        os.utime(path, (0, 0))
    Store(cache).classifier_for(specs)
    assert set(cache.iterdir()) == {saved_model, recent, other}


def test_closing_ends_the_training(specs, tmp_path):
    store = Store(tmp_path)
    store.close()
    with pytest.raises(subprocess.CalledProcessError, match="SIGKILL"):
        store.classifier_for(specs)
    assert list(tmp_path.glob("builtin-*")) == []
