import json

import pytest
import yaml

from stockwise.executor.sources import registry_file
from stockwise_shared._internal.errors import StockwiseError

ENTRIES = [{"source_id": "a", "users": ["007", "no"], "cache_s": 5}, {"source_id": "b", "description": "运费"}]
DOCUMENT = """
openapi: 3.1.0
servers: [{url: "{origin}/v1/", variables: {origin: {default: ORIGIN}}}]
security: [{key: []}]
components:
  securitySchemes: {key: {type: apiKey, in: header, name: X-Key}}
  parameters: {Limit: {name: limit, in: query, schema: {anyOf: [{type: integer}, {type: "null"}]}}}
paths:
  /parcels/{no}/events:
    parameters: [{name: no, in: path, description: Tracking number, schema: {type: string}}]
    get:
      operationId: parcels.events
      summary: The scans of a parcel.
      tags: [logistics]
      parameters: [{$ref: "#/components/parameters/Limit"}]
      responses: {200: {content: {application/json: {schema: {properties: {data: {type: array}, count: {}}}}}}}
    delete: {operationId: forget}
  /label: {get: {responses: {200: {content: {application/pdf: {}}}}}}
"""


def read(tmp_path, content, name="sources.yaml", **options):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return registry_file.read(tmp_path / name, **options)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yaml", "- {source_id: a, users: [007, no], cache_s: 5}\n- {source_id: b, description: 运费}"),
        ("a.yaml", "\ufeff" + yaml.safe_dump_all(ENTRIES).replace("\n", "\r\n")),
        ("a.json", json.dumps(ENTRIES, indent=2)),
        ("a.jsonl", "\ufeff" + "\r\n\r\n".join(map(json.dumps, ENTRIES))),
    ],
)
def test_every_form_gives_the_same_entries(tmp_path, name, content):
    assert read(tmp_path, content, name).entries == ENTRIES


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "no list"), ("- a: [1", "line 1"), ('{"a": 1}\n{"a": ', "line 2"), ("运费".encode("gbk"), "UTF-8")],
)
def test_a_broken_file_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(StockwiseError, match=cause):
        read(tmp_path, content)


def test_a_path_is_taken_from_the_files_folder(tmp_path):
    assert read(tmp_path, "connection: {path: a.csv}").entries == [{"connection": {"path": str(tmp_path / "a.csv")}}]


async def test_an_openapi_documents_get_operations_become_working_sources(site, tmp_path):
    document = DOCUMENT.replace("ORIGIN", f'"{site.api.url}"')
    with pytest.raises(StockwiseError, match="--credential-key"):
        read(tmp_path, document)
    found = read(tmp_path, document, credential_key="carrier")
    assert found.notes == ["GET /label: Left out, since it does not reply in JSON."]
    site.api.routes["v1"] = {"data": [{"place": "Oslo"}], "count": 1}
    await site.add(*({**one, "timeout_ms": 20_000} for one in found.entries))
    assert await site.rows("parcels_events", no="KD1", limit=5) == [{"place": "Oslo"}]
    request = site.api.seen("v1")[-1]
    assert (request.path, request.query, "X-Key" in request.headers) == (
        "/v1/parcels/KD1/events",
        {"limit": ["5"]},
        True,
    )
    assert (await site.call("parcels_events", no="KD1", limit="many")).code == 400
