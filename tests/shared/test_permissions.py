"""What the NATS server lets each login do."""

import asyncio

import pytest

from stockwise_shared._internal.bus import permissions, subjects


async def denied(server, login, verb, subject):
    errors = []

    async def note(error):
        errors.append(str(error))

    async with server.connect(login, error_cb=note) as connection:
        await (connection.publish(subject, b"{}") if verb == "publish" else connection.subscribe(subject))
        # The server handles a connection's commands in order, so a denial would come before this reply.
        await connection.flush()
        await connection.flush()
    return any("permissions violation" in error.lower() for error in errors)


@pytest.mark.parametrize(
    ("login", "verb", "subject"),
    [
        ("kiosk", "subscribe", subjects.answer("handheld", "*")),
        ("kiosk", "subscribe", subjects.progress("handheld", "q1")),
        ("kiosk", "subscribe", subjects.answer("*", "*")),
        ("kiosk", "subscribe", subjects.ask("handheld")),
        ("kiosk", "subscribe", f"{subjects.inbox('handheld')}.>"),
        ("kiosk", "subscribe", ">"),
        ("kiosk", "publish", subjects.ask("handheld")),
        ("kiosk", "publish", subjects.approve("handheld")),
        ("kiosk", "publish", subjects.answer("kiosk", "q1")),
        ("kiosk", "publish", subjects.QUESTIONS),
        ("kiosk", "publish", subjects.TOOL_CALL),
        ("kiosk", "publish", subjects.TOOL_DIRECT),
        ("kiosk", "publish", subjects.AUDIT_EVENT),
        ("kiosk", "publish", f"{subjects.REGISTRY}.add"),
        ("kiosk", "publish", "$JS.API.DIRECT.GET.ANSWERS.answer.handheld.q1"),
        ("kiosk", "publish", "$KV.catalog.warehouse"),
        ("kiosk", "publish", subjects.link_chat("bot-slack")),
        ("bot-slack", "publish", subjects.approve("bot-slack")),
        ("bot-slack", "publish", subjects.ask("bot-wecom")),
        ("bot-slack", "publish", subjects.link_chat("bot-wecom")),
        ("bot-slack", "subscribe", subjects.tell("bot-wecom")),
        ("gateway", "publish", subjects.ask("bot-slack")),
        ("gateway", "subscribe", subjects.answer("kiosk", "*")),
        ("gateway", "publish", subjects.QUESTIONS),
        ("agent", "publish", subjects.approve("gateway")),
        ("agent", "publish", subjects.approve("agent")),
        ("agent", "publish", subjects.TOOL_DIRECT),
        ("agent", "publish", "$KV.catalog.warehouse"),
        # These three carry users' tokens.
        ("agent", "subscribe", subjects.ask("*")),
        ("agent", "subscribe", subjects.approve("*")),
        ("agent", "subscribe", subjects.TOOL_DIRECT),
        *((service, "publish", "$JS.API.STREAM.PURGE.AUDIT") for service in permissions.SERVICES),
    ],
)
async def test_a_login_is_kept_to_its_own_subjects(nats_server, login, verb, subject):
    assert await denied(nats_server, login, verb, subject)


@pytest.mark.parametrize(
    ("login", "verb", "subject"),
    [
        ("kiosk", "subscribe", subjects.answer("kiosk", "*")),
        ("kiosk", "publish", subjects.ask("kiosk")),
        ("kiosk", "publish", subjects.approve("kiosk")),
        ("agent", "publish", subjects.TOOL_CALL),
    ],
)
async def test_a_login_may_do_its_own_job(nats_server, login, verb, subject):
    assert not await denied(nats_server, login, verb, subject)


async def test_an_answer_reaches_its_own_frontend_alone(nats_server):
    async def ignore(error):
        pass

    async with (
        nats_server.connect("agent") as agent,
        nats_server.connect("handheld") as handheld,
        nats_server.connect("kiosk", error_cb=ignore) as kiosk,
    ):
        own, other = [await frontend.subscribe(subjects.answer("handheld", "*")) for frontend in (handheld, kiosk)]
        await asyncio.gather(handheld.flush(), kiosk.flush())
        await agent.publish(subjects.answer("handheld", "private"), b"{}")
        assert (await own.next_msg(30)).data == b"{}"
        await kiosk.flush()
        assert other.pending_msgs == 0
