"""An installation with none of the extras."""

import subprocess
import sys

_WITHOUT = """
import asyncio, pathlib, sys, types
sys.modules |= dict.fromkeys("ctranslate2 huggingface_hub safetensors sentencepiece tokenizers duckdb asyncmy".split())
import stockwise.executor.app, stockwise.router.app, stockwise.cli.mapping, stockwise.cli.sources
from stockwise.executor.sources import adapters
from stockwise.executor.warehouse.mapping.warehouse import open_server
from stockwise.router.ranking import embedder
for use in (
    lambda: asyncio.run(embedder.load("any", pathlib.Path())),
    lambda: adapters.of(types.SimpleNamespace(type="file"), None),
    lambda: open_server(types.SimpleNamespace(secret=lambda _: "mysql://reader@wms/wms"), {}),
):
    try:
        use()
    except Exception as error:
        print(error)
"""


def test_the_services_load_and_each_use_names_what_to_install(tmp_path):
    said = subprocess.check_output([sys.executable, "-c", _WITHOUT], cwd=tmp_path, text=True).splitlines()
    assert all(f"--extra {extra}" in line for extra, line in zip(("embeddings", "duckdb", "mysql"), said, strict=True))
