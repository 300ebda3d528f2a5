"""Turns the GET operations of an OpenAPI or Swagger document into registry entries."""

import hashlib
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from stockwise_shared._internal.errors import StockwiseError

_KEPT = ("type", "format", "description", "enum", "default", "minimum", "maximum", "maxLength", "pattern")
_MAX_HOPS = 20


class Document:
    def __init__(self, content: dict[str, Any], base_url: str | None, credential_key: str | None) -> None:
        self._content = content
        self._base_url = base_url
        self._credential_key = credential_key
        self.notes: list[str] = []
        """The operations that were left out, and why."""

    def entries(self) -> Iterator[dict[str, Any]]:
        try:
            for path, item in (self._content.get("paths") or {}).items():
                if not path.startswith("/") or not (operation := (item := self._resolved(item)).get("get")):
                    continue
                try:
                    yield self._entry(path, item, operation)
                except _Unfit as why:
                    self.notes.append(f"GET {path}: Left out, since {why}.")
        except (AttributeError, KeyError, TypeError, _Unfit) as error:
            raise StockwiseError(f"This is not a well-formed OpenAPI document: {error!r}.") from None

    def _entry(self, path: str, item: dict[str, Any], operation: dict[str, Any]) -> dict[str, Any]:
        # An operation's parameter replaces the path's of the same name.
        listed = map(self._resolved, [*item.get("parameters", ()), *operation.get("parameters", ())])
        parameters = {(one["in"], one["name"]): one for one in listed}
        properties, required = {}, []
        for (place, name), one in parameters.items():
            if place in ("path", "query"):
                properties[name] = self._schema(one.get("schema", one))
                properties[name] |= {"description": one["description"]} if one.get("description") else {}
                required += [name] if one.get("required") or place == "path" else []
            elif one.get("required"):
                raise _Unfit(f"it needs {name} in the {place}")
        words = dict.fromkeys(filter(None, (operation.get(key, "").strip() for key in ("summary", "description"))))
        entry = {
            "source_id": _source_id(operation.get("operationId") or f"get{path}"),
            "type": "rest",
            "description": " ".join(words)[:2000] or f"GET {path}",
            "parameters": {"type": "object", "properties": properties, "required": required},
            "connection": {"url": self._server(item, operation) + path, **self._rows(operation)},
        }
        category = {"category": tags[0]} if (tags := operation.get("tags")) else {}
        return entry | category | self._auth(operation)

    def _server(self, item: dict[str, Any], operation: dict[str, Any]) -> str:
        content, url = self._content, self._base_url
        if not url and (servers := operation.get("servers") or item.get("servers") or content.get("servers")):
            variables = servers[0].get("variables", {})
            url = re.sub(r"\{(.*?)\}", lambda name: str(variables[name[1]]["default"]), servers[0]["url"])
        if not url and "host" in content:
            scheme = "https" if "https" in content.get("schemes", ["https"]) else "http"
            url = f"{scheme}://{content['host']}{content.get('basePath', '')}"
        if not url or "://" not in url:
            raise StockwiseError("The document does not say where its API is. Give --base-url.")
        return url.rstrip("/")

    def _auth(self, operation: dict[str, Any]) -> dict[str, Any]:
        choices = operation.get("security", self._content.get("security", ()))
        schemes = self._content.get("components", {}).get("securitySchemes") or self._content.get("securityDefinitions")
        if not self._credential_key:
            if choices and all(choices):
                raise StockwiseError("This API needs a credential. Name one with --credential-key.")
            return {}
        auth = {"credential_key": self._credential_key}
        for scheme in (self._resolved((schemes or {})[name]) for choice in choices for name in choice):
            if "basic" in (scheme["type"], scheme.get("scheme", "").lower()):
                return {"auth": auth | {"scheme": "basic"}}
            if scheme["type"] != "apiKey":
                return {"auth": auth}
            if scheme["in"] == "header":
                return {"auth": auth | {"header": scheme["name"]}}
        if any(choices):
            raise _Unfit("its key does not go in a header")
        return {"auth": auth}

    def _rows(self, operation: dict[str, Any]) -> dict[str, str]:
        """Where a reply only wraps one list of records, that list is the rows."""
        replies = {str(status): reply for status, reply in operation.get("responses", {}).items()}
        reply = self._resolved(replies.get("200", {}))
        forms = [form for kind, form in reply.get("content", {}).items() if "json" in kind or kind == "*/*"]
        if reply.get("content") and not forms:
            raise _Unfit("it does not reply in JSON")
        properties = self._resolved((forms[0] if forms else reply).get("schema", {})).get("properties", {})
        lists = [name for name, schema in properties.items() if self._resolved(schema).get("type") == "array"]
        wraps = len(lists) == 1 and (
            len(properties) == 1 or lists[0] in ("data", "items", "results", "rows", "records")
        )
        # A record with a list inside it, such as an order and its items, has an id of its own.
        return (
            {"rows": f'"{lists[0]}"'} if wraps and not any(name.lower().endswith("id") for name in properties) else {}
        )

    def _schema(self, schema: Any, depth: int = 0) -> dict[str, Any]:
        schema = self._resolved(schema)
        options = map(self._resolved, schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf") or ())
        schema = next((one for one in options if one.get("type") != "null"), {}) | schema
        kept = {key: schema[key] for key in _KEPT if schema.get(key) is not None}
        return kept | ({"items": self._schema(schema["items"], depth + 1)} if "items" in schema and depth < 3 else {})

    def _resolved(self, node: Any) -> dict[str, Any]:
        for _ in range(_MAX_HOPS):
            if not isinstance(node, dict) or "$ref" not in node:
                return node if isinstance(node, dict) else {}
            reference, node = node["$ref"], self._content
            if not reference.startswith("#/"):
                raise _Unfit(f"it refers to another file, {reference}")
            for step in reference[2:].split("/"):
                step = unquote(step).replace("~1", "/").replace("~0", "~")
                node = node[int(step)] if isinstance(node, list) else node[step]
        raise _Unfit("its references go round in a circle")


class _Unfit(Exception):
    """This operation cannot be a source."""


def _source_id(name: str) -> str:
    plain = re.sub(r"[^A-Za-z0-9_-]+", "_", name).strip("_")
    fits = name.isascii() and 0 < len(plain) <= 64
    return plain if fits else f"{plain[:55]}_{hashlib.sha256(name.encode()).hexdigest()[:8]}"
