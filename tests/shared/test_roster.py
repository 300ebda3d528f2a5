import itertools
import time
from datetime import timedelta

import jwt
import pytest

from stockwise.executor.warehouse.scope import reach
from stockwise_shared._internal.identity.rights import Rights, within
from stockwise_shared._internal.identity.roster import EVERYONE_KEY, Entry, Everyone, Roster, RosterMissing, person_key
from stockwise_shared._internal.identity.signing import BadCredential, Signer, Via, token_id
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared._internal.settings import TokenSettings
from stockwise_shared.messages import Role

NORTH = Rights(role="operator", warehouses=("N",))
BOTH = Rights(role="supervisor", warehouses=("N", "S"))


@pytest.fixture
def tokens(keys):
    return Tokens(TokenSettings(token_public_key=keys.token_public_key), Roster.empty())


def publish(tokens, user="li", **entry):
    tokens.roster.take(person_key(user), Entry(**entry).model_dump_json().encode())


def signed(keys, rights, via=None, parent=None):
    return Signer(keys.token_private_key).token(rights.held_by("li"), timedelta(hours=1), via, parent)


def test_two_limits_leave_exactly_what_both_allow():
    def may(rights):
        warehouses, owner, role = reach(rights.held_by("li"))
        rows = itertools.product(warehouses if warehouses is not None else "NSW", [owner] if owner else "ABC")
        return set(itertools.product(filter(role.at_least, Role), rows))

    everyone = [
        Rights(role=role, warehouses=warehouses, owner=owner)
        for role, warehouses, owner in itertools.product(Role, [None, (), ("N",), ("N", "S"), ("S",)], [None, "A", "B"])
    ]
    for held, limit in itertools.product(everyone, repeat=2):
        try:
            left = may(Rights.of(within(held.held_by("li"), limit)))
        except BadCredential:
            left = set()
        assert left == may(held) & may(limit), (held, limit)


async def test_an_account_widens_its_own_sessions_and_only_narrows_the_rest(keys, tokens):
    held = {via: signed(keys, NORTH, via) for via in (None, *Via)}
    publish(tokens, rights=BOTH)

    now = {via: Rights.of(await tokens.verify(token)) for via, token in held.items()}

    assert now == {None: NORTH, Via.TOKEN: NORTH, Via.PROVIDER: NORTH, Via.ACCOUNT: BOTH}
    assert Rights.of(await tokens.verify(signed(keys, Rights(role="admin")))) == BOTH


async def test_the_providers_latest_word_limits_its_earlier_sessions(keys, tokens):
    publish(tokens, claimed=NORTH)
    assert Rights.of(await tokens.verify(signed(keys, BOTH, Via.PROVIDER))) == NORTH


def test_a_kept_query_grows_with_the_account_only_if_it_had_all_its_rights(tokens):
    publish(tokens, rights=BOTH)
    assert (tokens.roster.is_whole(BOTH.held_by("li")), tokens.roster.is_whole(NORTH.held_by("li"))) == (True, False)
    assert Rights.of(tokens.roster.present(NORTH.held_by("li"))) == NORTH
    assert Rights.of(tokens.roster.present(NORTH.held_by("li"), follows_account=True)) == BOTH


async def test_a_revoked_token_takes_its_sessions_with_it_however_it_is_spelled(keys, tokens):
    token, other = signed(keys, NORTH), signed(keys, NORTH)
    session = signed(keys, NORTH, Via.TOKEN, token_id(token))
    await tokens.verify(token)
    publish(tokens, ended={token_id(token)})

    for ended in (token, f"{token}==", session):
        with pytest.raises(BadCredential):
            await tokens.verify(ended)
    await tokens.verify(other)


@pytest.mark.parametrize("key", [EVERYONE_KEY, person_key("ＬＩ")])
async def test_a_token_of_the_first_release_works_until_it_is_ended(keys, tokens, key):
    claims = {"iss": "stockwise", "aud": "stockwise", "sub": "li", "exp": time.time() + 60, "role": "operator"}
    token = jwt.encode(claims, keys.token_private_key, "EdDSA")
    assert (await tokens.verify(token)).user == "li"

    tokens.roster.take(key, Everyone(tokens_ended_at=time.time()).model_dump_json().encode())

    with pytest.raises(BadCredential, match="revoked"):
        await tokens.verify(token)
    await tokens.verify(signed(keys, NORTH))


async def test_nobody_gets_in_before_the_roster_has_arrived(keys):
    with pytest.raises(RosterMissing):
        await Tokens(TokenSettings(token_public_key=keys.token_public_key), Roster()).verify(keys.token("admin"))
