"""One service against servers that are not `up`'s: TLS, a wrong login, and streams that were never made."""

from stockwise.cli.local import nats_admin
from stockwise_shared._internal.bus import streams
from stockwise_shared._internal.bus.service import Bus
from tests.fixtures.certificates import self_signed
from tests.fixtures.nats import Nats


def run_audit(make_stack, keys, server, password):
    never_reached = server.url.replace("nats", "postgresql")
    settings = {"nats_url": server.url, "token_public_key": keys.token_public_key, "audit_database_url": never_reached}
    return make_stack(nats_password=password, **settings).run("run", "audit", check=False)


def test_a_wrong_password_ends_the_service_and_is_named(make_stack, keys, nats_server):
    done = run_audit(make_stack, keys, nats_server, "wrong")
    assert done.returncode == 1
    assert "Could not connect to NATS as audit" in done.stderr


def test_missing_streams_point_to_migrate(make_stack, keys, tmp_path):
    server = Nats(tmp_path)
    server.start()
    try:
        assert "Run `stockwise migrate`" in run_audit(make_stack, keys, server, server.password("audit")).stderr
    finally:
        server.stop()


def test_missing_settings_are_named(make_stack):
    assert "STOCKWISE_NATS_PASSWORD" in make_stack().run("run", "gateway", check=False).stderr


def test_a_service_takes_its_settings_from_dotenv(make_stack, nats_server):
    stack = make_stack()
    (stack.folder / ".env").write_text(f"STOCKWISE_NATS_URL={nats_server.url}\nSTOCKWISE_NATS_PASSWORD=wrong\n")
    assert "Could not connect to NATS as gateway" in stack.run("run", "gateway", check=False).stderr


async def test_commands_and_services_reach_a_nats_that_requires_tls(tmp_path):
    certificate, key = self_signed(tmp_path)
    server = Nats(tmp_path / "nats", f'tls {{ cert_file: "{certificate}", key_file: "{key}" }}')
    server.start()
    try:
        await nats_admin.provision(server.login_url("admin"), ca_file=certificate)
        bus = Bus("executor", server.bus_settings("executor").model_copy(update={"nats_ca_file": certificate}))
        await bus.connect()
        assert await (await bus.bucket(streams.HEALTH)).put("key", b"") == 1
        await bus.broker.stop()
    finally:
        server.stop()
