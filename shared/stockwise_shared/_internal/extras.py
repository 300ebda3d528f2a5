"""The packages that only some installations need."""

from importlib.util import find_spec

from stockwise_shared._internal.errors import StockwiseError

_EXTRAS = {
    "embeddings": ("Routing by meaning", "ctranslate2 huggingface_hub safetensors sentencepiece tokenizers"),
    "duckdb": ("A file source", "duckdb"),
    "mysql": ("MySQL or MariaDB", "asyncmy"),
}


def require(extra: str, error: type[Exception] = StockwiseError) -> None:
    use, modules = _EXTRAS[extra]
    if not all(map(find_spec, modules.split())):
        raise error(
            f"{use} needs the extra `{extra}`. In Stockwise's folder, run `uv sync --no-dev --extra {extra}`"
            f" or `uv tool install '.[{extra}]'`, with your other extras, and start it again."
        )
