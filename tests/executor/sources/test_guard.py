"""The guard's verdicts, with a stand-in for the resolver. Only this file's own server is ever connected to."""

import ssl
from contextlib import suppress

import httpx
import pytest

from stockwise.executor.sources.adapters import guarded_databases, http
from stockwise.executor.sources.adapters.base import Resources
from stockwise.executor.sources.call import BadEntry, SourceFault
from stockwise.executor.sources.credentials import Credentials
from stockwise.executor.sources.entry import Entry
from stockwise.executor.sources.guard import Guard
from stockwise.executor.sources.pools import Pools
from stockwise.executor.sources.vault import Vault
from tests.executor.sources.conftest import entry
from tests.fixtures.api import Api, Send
from tests.fixtures.certificates import self_signed

PUBLIC = "93.184.216.34"


def leading_to(*addresses):
    async def resolve(host, port):
        return addresses

    return resolve


async def refusal(hosts, *addresses, port=443):
    try:
        assert await Guard(hosts, resolve=leading_to(*addresses)).addresses("erp.test", port) == list(addresses)
    except SourceFault as fault:
        return fault.cause


async def test_only_public_addresses_pass_by_default():
    inside = """127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.7.7 100.64.0.1 224.0.0.1 240.0.0.1
        ::1 :: fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1::"""
    for address in inside.split():
        assert "STOCKWISE_WIZARD_HOSTS" in await refusal([], address), address
        assert await refusal([], PUBLIC, address), address
    assert await refusal([], PUBLIC, "2606:2800:220:1::1", f"::ffff:{PUBLIC}") is None
    assert await refusal([]) == "No host is named erp.test."


@pytest.mark.parametrize(
    ("allowed", "address", "passes"),
    [
        ("10.1.0.0/16", "10.1.2.3", True),
        ("10.1.0.0/16", "10.2.0.1", False),
        ("10.1.2.3:443", "10.1.2.3", True),
        ("10.1.2.3:5432", "10.1.2.3", False),
        ("[fd00::1]:443", "fd00::1", True),
        ("ERP.test", "10.1.2.3", True),
        ("erp.test:443", "10.1.2.3", True),
        ("erp.test:80", "10.1.2.3", False),
        ("other.test", "10.1.2.3", False),
        ("erp.test", "169.254.7.7", False),
        ("169.254.7.7", "169.254.7.7", True),
    ],
)
async def test_the_allow_list_opens_what_it_names_and_no_more(allowed, address, passes):
    assert (await refusal([allowed], address) is None) == passes


def test_a_path_must_end_up_in_an_allowed_folder(tmp_path):
    (shared := tmp_path / "shared").mkdir()
    (shared / "link.csv").symlink_to(tmp_path / "own.csv")
    guard = Guard(folders=[shared])
    assert guard.path(shared / "sub/../a.csv") == shared.resolve() / "a.csv"
    for path in (shared / "../own.csv", shared / "link.csv", tmp_path / "shared2/a.csv"):
        with pytest.raises(SourceFault):
            guard.path(path)
    with pytest.raises(SourceFault):
        Guard().path(shared / "a.csv")


async def test_a_request_goes_to_the_address_that_was_checked_and_a_redirect_is_checked_again():
    answers = iter(["127.0.0.1", "127.0.0.1", "127.0.0.2"])

    async def resolve(host, port):
        return [next(answers)]

    with Api() as api:
        api.routes |= {"rows": [], "moved": Send(status=302, headers={"Location": "/rows"})}
        url = httpx.URL(f"http://erp.test:{api.server_port}")
        resources = Resources(Credentials({}, {}), Pools(1), Guard(["127.0.0.1"], resolve=resolve), Vault())
        client = http.Http(Entry(**entry("a", "rest", {}, wizard={})), str(url), {}, resources)
        await client.fetch("GET", url.join("/rows"), 100)
        with pytest.raises(SourceFault) as raised:
            await client.fetch("GET", url.join("/moved"), 100)
        await resources.pools._close(set(resources.pools._open))
    assert "erp.test leads to 127.0.0.2" in raised.value.cause
    assert [(one.path, one.headers["Host"]) for one in api.received] == [
        (path, url.netloc.decode()) for path in ("/rows", "/moved")
    ]


def test_a_databases_certificate_is_checked_against_the_name_that_was_entered(tmp_path, monkeypatch):
    certificate, key = self_signed(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))

    def shake_hands(entered, mode):
        up, down, context = ssl.MemoryBIO(), ssl.MemoryBIO(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, key)
        client = guarded_databases._tls(entered, mode).wrap_bio(down, up, server_hostname="127.0.0.1")
        for side in (client, context.wrap_bio(up, down, server_side=True)) * 2:
            with suppress(ssl.SSLWantReadError):
                side.do_handshake()
        return client.version()

    assert shake_hands("127.0.0.1", "verify-full")
    assert shake_hands("erp.test", "require")
    with pytest.raises(ssl.SSLCertVerificationError, match=r"erp\.test"):
        shake_hands("erp.test", "verify-full")


def test_a_sealed_credential_opens_only_with_its_key_and_for_its_origin():
    sealed = Vault("one").seal("hush", "https://erp.test/a")
    assert Vault("one").open(sealed, "https://erp.test:443/") == "hush"
    for key, url in (("two", "https://erp.test"), ("one", "http://erp.test"), ("one", "https://b.test"), ("one", "")):
        with pytest.raises(BadEntry, match="another"):
            Vault(key).open(sealed, url)
    with pytest.raises(BadEntry, match="STOCKWISE_SEALING_KEY"):
        Vault().seal("hush")
