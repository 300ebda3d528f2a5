"""Fetching the servers where a machine has none."""

import hashlib
import io
import subprocess
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from stockwise.cli.local import programs
from stockwise.cli.local.nats_server import NatsServer
from stockwise.cli.local.ports import free_port
from stockwise.cli.local.postgres_server import PostgresServer, database_url
from stockwise.cli.local.settings import CommandSettings
from stockwise_shared._internal.errors import StockwiseError
from tests.fixtures.postgres import scalar


@pytest.fixture
def releases():
    """A stand-in for the makers' download page, whose one program is a script."""
    name, archive, script = programs._nats_release_name(), io.BytesIO(), b"#!/bin/sh\necho fetched\n"
    with tarfile.open(fileobj=archive, mode="w:gz") as files:
        entry = tarfile.TarInfo(f"{name}/nats-server")
        entry.size = len(script)
        files.addfile(entry, io.BytesIO(script))
    served = {f"{name}.tar.gz": archive.getvalue()}
    served["SHA256SUMS"] = f"{hashlib.sha256(archive.getvalue()).hexdigest()}  {name}.tar.gz\n".encode()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(served[self.path.rpartition("/")[2]])

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", served
        server.shutdown()


def test_the_makers_release_is_unpacked_only_if_its_checksum_is_right(releases, tmp_path):
    url, served = releases
    programs._nats_from_its_makers(tmp_path, url)
    assert subprocess.check_output([tmp_path / "nats-server"]) == b"fetched\n"
    served[f"{programs._nats_release_name()}.tar.gz"] += b"\0"
    with pytest.raises(StockwiseError, match="checksum"):
        programs._nats_from_its_makers(tmp_path, url)


def test_a_fetched_postgresql_starts(tmp_path):
    server = PostgresServer(programs.fetched_postgres(CommandSettings(), 17), tmp_path, free_port())
    server.initialise("password")
    server.start()
    try:
        server.wait_until(server.accepts)
        assert scalar(database_url(server.port, "postgres", "password", "postgres"), "SHOW server_version")[:3] == "17."
    finally:
        server.stop()


def test_a_setting_that_names_no_program_is_refused(tmp_path):
    with pytest.raises(StockwiseError, match="STOCKWISE_NATS_SERVER"):
        programs.nats_server(CommandSettings(nats_server=tmp_path))
    with pytest.raises(StockwiseError, match="STOCKWISE_POSTGRES_BIN"):
        programs.postgres_bin(CommandSettings(postgres_bin=tmp_path))


def test_jaeger_on_arm_says_that_there_is_none(monkeypatch):
    monkeypatch.setattr(programs.platform, "machine", lambda: "aarch64")
    with pytest.raises(StockwiseError, match=r"no build for ARM.*OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"):
        programs.jaeger(CommandSettings())


@pytest.mark.parametrize(("release", "syncs"), [("2.9.10", False), ("2.10.0", True), ("3.0.0-RC.1", True)])
def test_nats_syncs_every_write_where_its_release_can(tmp_path, release, syncs):
    (program := tmp_path / "nats-server").write_text(f"#!/bin/sh\necho nats-server: v{release}\n")
    program.chmod(0o755)
    NatsServer(program, tmp_path, 4222, {})
    assert ("sync_interval: always" in (tmp_path / "nats.conf").read_text()) is syncs
