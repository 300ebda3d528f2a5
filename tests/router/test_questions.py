import asyncio

import pytest

from stockwise.router import rates
from stockwise_shared import subjects
from stockwise_shared._internal.bus import in_flight
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.catalog import publish_warehouse_tools
from stockwise_shared._internal.contracts.routing import RoutedQuestion
from stockwise_shared._internal.identity.asker import ASKER_HEADER, asker_digest
from stockwise_shared._internal.identity.signing import Verifier
from stockwise_shared.messages import Answer, AuditEvent, Principal
from tests.router.conftest import spec


async def stored(world, stream, model):
    count = (await world.js.stream_info(stream)).state.messages
    return [model.model_validate_json((await world.js.get_msg(stream, n + 1)).data) for n in range(count)]


async def test_a_question_is_queued_once_with_a_grant_in_place_of_the_token(world, keys):
    token = keys.token("operator", "u1", warehouses=["WH1"])
    async with world.router():
        await world.ask("q1", token, frontend="kiosk")
        await world.ask("q1", token, frontend="kiosk")
    (routed,) = await stored(world, "QUESTIONS", RoutedQuestion)
    grant = Verifier(keys.grant_public_key).grant(routed.grant)
    assert (grant.frontend, grant.question_id, grant.principal.warehouses) == ("kiosk", "q1", ("WH1",))
    assert routed.candidates == ["queryInventory"]
    assert token not in routed.model_dump_json()
    events = await stored(world, "AUDIT", AuditEvent)
    assert {(event.step, event.detail["session_id"]) for event in events} == {("asked", routed.session_id)}


async def test_bad_tokens_and_blank_questions_are_refused(world, keys):
    async with world.router():
        for token, text, status in [("nonsense", "Stock?", 401), (keys.token(), " \u3000\n", 400)]:
            with pytest.raises(Refused) as refusal:
                await world.ask("q1", token, text)
            assert refusal.value.status == status
    assert await stored(world, "QUESTIONS", RoutedQuestion) == []


async def test_a_kept_answer_goes_to_its_asker_only(world, keys):
    answer = Answer(id="q1", session_id="s", status="answered", text="12", planner="builtin", trace_id="t")
    headers = {ASKER_HEADER: asker_digest(Principal(user="u1", role="operator"))}
    async with world.router():
        assert (await world.ask("q1", keys.token("operator", "u1"))).answer is None
        await world.js.publish(subjects.answer("handheld", "q1"), answer.model_dump_json().encode(), headers=headers)
        assert (await world.ask("q1", keys.token("operator", "u1"))).answer == answer
        assert (await world.ask("q1", keys.token("operator", "u1"), frontend="kiosk")).answer is None
        for other in (keys.token("operator", "u2"), keys.token("operator", "u1", warehouses=["WH2"])):
            with pytest.raises(Refused) as refusal:
                await world.ask("q1", other)
            assert refusal.value.status == 409


async def test_an_answered_question_is_not_queued_again_after_nats_restarts(world, keys):
    answer = Answer(id="q1", session_id="s", status="answered", text="12", planner="builtin", trace_id="t")
    headers = {ASKER_HEADER: asker_digest(Principal(user="u1", role="operator"))}
    async with world.router():
        await world.ask("q1", keys.token("operator", "u1"))
        await world.js.publish(subjects.answer("handheld", "q1"), answer.model_dump_json().encode(), headers=headers)
        queue = await world.js.pull_subscribe_bind("agent", "QUESTIONS")
        await (await queue.fetch())[0].ack_sync()
        world.server.stop()
        world.server.start()
        assert (await world.ask("q1", keys.token("operator", "u1"))).answer == answer


async def test_two_routers_share_one_limit_for_each_user(world, keys):
    asker = keys.token("operator", "u1")
    async with world.router(rate_per_minute=5), world.router(rate_per_minute=5):
        replies = await asyncio.gather(*(world.ask(f"q{n}", asker) for n in range(12)), return_exceptions=True)
        refusals = [reply for reply in replies if isinstance(reply, Refused)]
        assert [refusal.status for refusal in refusals] == [429] * 7
        assert all(1 <= refusal.retry_after_s <= 60 for refusal in refusals)
        taken = next(n for n, reply in enumerate(replies) if not isinstance(reply, Refused))
        await world.ask(f"q{taken}", asker)
        await world.ask("other", keys.token("operator", "u2"))
    assert len(await stored(world, "QUESTIONS", RoutedQuestion)) == 6
    assert sum(event.kind == "refused" for event in await stored(world, "AUDIT", AuditEvent)) == 7


async def test_questions_past_a_users_places_get_429_until_one_is_answered(world, keys, monkeypatch):
    monkeypatch.setattr(in_flight, "WAIT_S", 0.05)
    asker = keys.token("operator", "u1")
    async with world.router(in_flight_per_user=2), world.server.connect("agent") as agent:
        for question_id in ("q1", "q2", "q1"):
            await world.ask(question_id, asker)
        with pytest.raises(Refused) as refusal:
            await world.ask("q3", asker, frontend="kiosk")
        assert (refusal.value.status, refusal.value.retry_after_s) == (429, 2)
        await world.ask("other", keys.token("operator", "u2"))
        await in_flight.InFlight(await agent.jetstream().key_value("in_flight")).give_back("u1", "handheld.q1")
        await world.ask("q3", asker, frontend="kiosk")
    assert [one.id for one in await stored(world, "QUESTIONS", RoutedQuestion)] == ["q1", "q2", "other", "q3"]


async def test_the_window_slides(world, monkeypatch):
    class Clock:
        now = 1000.0
        time = classmethod(lambda clock: clock.now)

    monkeypatch.setattr(rates, "time", Clock)
    limit = rates.Rates(await world.js.key_value("rates"), 2)
    waits = []
    for Clock.now in (1000, 1030, 1045, 1061, 1062):
        waits.append(await limit.count("u1", str(Clock.now)))
    assert waits == [0, 0, 15, 0, 28]


async def test_the_warehouses_own_tools_are_all_offered_and_fetch_no_model(world, keys):
    own = [spec(f"tool{n}", f"Figure {n}.", "query") for n in range(24)]
    await publish_warehouse_tools(await world.js.key_value("catalog"), own)
    async with world.router():
        await world.ask("q1", keys.token())
        assert (await world.route("figure")).method == "keywords"
    [routed] = await stored(world, "QUESTIONS", RoutedQuestion)
    assert len(routed.candidates) == 24
