import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from stockwise.cli.local.ports import free_port
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.oidc import ProviderDown
from stockwise_shared._internal.identity.roster import Roster
from stockwise_shared._internal.identity.signing import BadCredential
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared._internal.settings import TokenSettings
from stockwise_shared.messages import Principal

ISSUER = "https://login.example"
KEY, OTHER_KEY = (rsa.generate_private_key(65537, 2048) for _ in range(2))


@pytest.fixture(scope="module")
def jwks_url():
    published = {"keys": [{**jwt.algorithms.RSAAlgorithm.to_jwk(KEY.public_key(), as_dict=True), "kid": "one"}]}

    class Keys(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(published).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Keys) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/keys"
        server.shutdown()


def verifier(url, **settings):
    return Tokens(TokenSettings(oidc_jwks_url=url, oidc_issuer=ISSUER, oidc_audience="wms", **settings), Roster.empty())


def issued(key=KEY, algorithm="RS256", kid="one", **changes):
    claims = {"iss": ISSUER, "aud": "wms", "sub": "u1", "exp": time.time() + 60, "role": "operator", **changes}
    return jwt.encode({k: v for k, v in claims.items() if v is not None}, key, algorithm, headers={"kid": kid})


@pytest.mark.parametrize(("claim", "warehouses"), [(None, ()), ("*", None), ("N", ("N",)), (["N", "S"], ("N", "S"))])
async def test_a_missing_warehouse_claim_means_none_and_a_star_means_all(jwks_url, claim, warehouses):
    principal = await verifier(jwks_url).verify(issued(warehouses=claim))

    assert principal == Principal(user="u1", role="operator", warehouses=warehouses)


async def test_claims_may_have_the_providers_own_names(jwks_url):
    names = {
        "oidc_user_claim": "email",
        "oidc_role_claim": "realm.roles",
        "oidc_groups": {"wms-clients": "customer", "wms-leads": "supervisor"},
        "oidc_owner_claim": "https://wms.example/owner",
    }
    claims = {"email": "u@wms.example", "realm": {"roles": ["admin", "wms-clients"]}, "https://wms.example/owner": 17}

    principal = await verifier(jwks_url, **names).verify(issued(**claims, role="admin", warehouses="*"))

    assert principal == Principal(user="u@wms.example", role="customer", owner="17")


@pytest.mark.parametrize(
    "fault",
    [
        {"iss": "https://elsewhere.example"},
        {"aud": "payroll"},
        {"aud": None},
        {"exp": 1},
        {"exp": None},
        {"sub": None},
        {"sub": "Terminal:root"},
        {"role": "billing"},
        {"role": ["admin"]},
        {"role": "customer"},
        {"role": "customer", "owner": ["O1", "O2"]},
        {"key": OTHER_KEY},
        {"kid": "two"},
        {"key": "s" * 32, "algorithm": "HS256"},
        {"key": None, "algorithm": "none"},
    ],
    ids=lambda fault: "-".join(fault),
)
async def test_a_faulty_token_is_refused(jwks_url, fault):
    with pytest.raises(BadCredential):
        await verifier(jwks_url).verify(issued(**fault))


async def test_with_a_mapping_only_its_groups_count_and_the_highest_wins(jwks_url, caplog):
    tokens = verifier(jwks_url, oidc_groups={"pickers": "operator", "leads": "supervisor"})

    assert (await tokens.verify(issued(role=["leads", "pickers", "admin"]))).role == "supervisor"
    assert (await tokens.verify(issued(role="pickers"))).role == "operator"
    with pytest.raises(BadCredential):
        await tokens.verify(issued(role="admin"))
    assert "holds admin, and STOCKWISE_OIDC_GROUPS gives none of them a role" in caplog.text


async def test_an_address_that_the_provider_has_not_verified_names_no_one(jwks_url):
    with pytest.raises(BadCredential, match="not verified"):
        await verifier(jwks_url, oidc_user_claim="email").verify(issued(email="boss@wms.example", email_verified=False))


async def test_own_tokens_work_beside_the_providers(jwks_url, keys):
    both = verifier(jwks_url, token_public_key=keys.token_public_key)

    assert [(await both.verify(token)).user for token in (issued(), keys.token(user="u2"))] == ["u1", "u2"]


async def test_a_provider_that_is_down_is_not_blamed_on_the_token():
    with pytest.raises(ProviderDown):
        await verifier(f"http://127.0.0.1:{free_port()}/keys").verify(issued())


def test_a_provider_without_an_audience_stops_the_start(jwks_url):
    with pytest.raises(StockwiseError, match="OIDC_AUDIENCE"):
        Tokens(TokenSettings(oidc_jwks_url=jwks_url, oidc_issuer=ISSUER), Roster.empty())
