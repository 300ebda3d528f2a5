"""Reads the file that `sources add` is given: a YAML or JSON list, JSON Lines, or an OpenAPI document."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from stockwise.executor.sources.openapi import Document
from stockwise_shared._internal.errors import StockwiseError


@dataclass(frozen=True)
class RegistryFile:
    entries: list[Any]
    notes: list[str]

    def name(self, position: int) -> str:
        entry = self.entries[position]
        source_id = entry.get("source_id") if isinstance(entry, dict) else None
        return f"Entry {position + 1}" + (f" ({str(source_id)[:80]})" if source_id else "")


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Leaves as text what YAML 1.1 would turn into something else: `no`, the code 007, a date."""

    yaml_implicit_resolvers: dict[str | None, Any] = {
        None: [
            ("tag:yaml.org,2002:null", re.compile(r"(~|null|Null|NULL|)$")),
            ("tag:yaml.org,2002:bool", re.compile(r"(true|True|TRUE|false|False|FALSE)$")),
            ("tag:yaml.org,2002:int", re.compile(r"-?(0|[1-9][0-9]*)$")),
            ("tag:yaml.org,2002:float", re.compile(r"-?(0|[1-9][0-9]*)\.[0-9]+([eE][-+][0-9]+)?$")),
            ("tag:yaml.org,2002:merge", re.compile(r"<<$")),
        ]
    }


def read(path: Path, base_url: str | None = None, credential_key: str | None = None) -> RegistryFile:
    try:
        content = _parsed(path)
    except OSError as error:
        raise StockwiseError(f"Could not read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise StockwiseError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        cause = " ".join(str(error).replace('"<unicode string>", ', "").split())
        raise StockwiseError(f"{path} cannot be read: {cause}") from None
    notes: list[str] = []
    if isinstance(content, dict) and content.keys() & {"openapi", "swagger"}:
        document = Document(content, base_url, credential_key)
        content, notes = list(document.entries()), document.notes
    elif base_url or credential_key:
        raise StockwiseError("--base-url and --credential-key are for an OpenAPI document.")
    entries = [content] if isinstance(content, dict) else content
    if not entries or not isinstance(entries, list):
        raise StockwiseError(" ".join([f"{path} holds no list of sources.", *notes[:5]]))
    for entry in entries:
        connection = entry.get("connection") if isinstance(entry, dict) else None
        if isinstance(connection, dict) and isinstance(connection.get("path"), str):
            connection["path"] = str(path.absolute().parent / Path(connection["path"]).expanduser())
    return RegistryFile(entries, notes)


def _parsed(path: Path) -> Any:
    text = path.read_text("utf-8-sig")
    if not text.lstrip().startswith("{") and path.suffix.lower() != ".json":
        # Through JSON, which is how it travels. That also refuses an anchor that holds itself.
        documents = [one for one in yaml.load_all(text, _Loader) if one is not None]
        documents = json.loads(json.dumps(documents, default=str))
    else:
        documents, decoder, end = [], json.JSONDecoder(), 0
        while start := re.compile(r"\S").search(text, end):
            document, end = decoder.raw_decode(text, start.start())
            documents.append(document)
    if len(documents) == 1:
        return documents[0]
    return [entry for one in documents for entry in (one if isinstance(one, list) else [one])]
