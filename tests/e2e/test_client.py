import asyncio
import subprocess
import sys
import uuid
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from stockwise_shared.client import Refused, connect
from stockwise_shared.messages import Answer, Question

EXAMPLE = Path(__file__).parents[2] / "examples" / "client.py"


@pytest.fixture(scope="module")
def nats_url(stack):
    return stack.run("frontend", "add", "example").stdout.strip()


class Link:
    """The network between a frontend and NATS, which can go down."""

    def __init__(self, port):
        self.up = True
        self._port = port
        self._writers = []

    async def carry(self, reader, writer):
        if not self.up:
            return writer.close()
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers += [writer, far_writer]
        return await asyncio.gather(self._copy(reader, far_writer), self._copy(far_reader, writer))

    async def _copy(self, reader, writer):
        while data := await reader.read(65536):
            writer.write(data)
        writer.close()

    def cut(self):
        self.up = False
        for writer in self._writers:
            writer.close()


async def test_the_example_gets_an_answer_and_follows_it_up(stack, nats_url, on_hand):
    command = [sys.executable, EXAMPLE, "How much CF-1101 is in stock?", "And CF-1102?"]
    env = {"NATS_URL": nats_url, "TOKEN": stack.token("operator")}
    printed = await asyncio.to_thread(subprocess.check_output, command, env=env, encoding="utf-8")
    first, second = (line for line in printed.splitlines() if line.startswith("[answered]"))
    assert await on_hand("CF-1101") in first
    assert await on_hand("CF-1102") in second


async def test_an_answer_that_went_by_while_the_connection_was_down_still_arrives(stack, nats_url, on_hand):
    question = Question(id=uuid.uuid4().hex, token=stack.token(), text="How much CF-1101 is in stock?")
    port, agent = urlsplit(nats_url).port, stack.child("agent")
    link = Link(port)
    async with await asyncio.start_server(link.carry, "127.0.0.1", 0) as server, connect(nats_url) as beside:
        url = nats_url.replace(f":{port}", f":{server.sockets[0].getsockname()[1]}")
        async with connect(url) as client:
            updates = client.follow(question)
            agent.suspend()
            try:
                await anext(updates)
                link.cut()
            finally:
                agent.resume()
            waiting = asyncio.ensure_future(anext(updates))
            sent = await beside.ask(question.text, token=question.token, question_id=question.id)
            assert not waiting.done()
            link.up = True
            answer = await waiting
            await updates.aclose()
    assert isinstance(answer, Answer)
    assert answer == sent
    assert await on_hand("CF-1101") in answer.text


async def test_a_frontend_approves_over_nats(stack, nats_url, new_counts):
    async with connect(nats_url) as client:
        answer = await client.ask("Start a stocktake of zone H1 in CD2", token=stack.token())
        result = await client.decide(answer.approval_id, "approve", token=stack.token())
    assert [result.data["stocktake_no"]] == await new_counts()


async def test_a_bad_token_or_question_is_refused(stack, nats_url):
    async with connect(nats_url) as client:
        for text, token, status in [("stock?", "nonsense", 401), ("x" * 2001, stack.token(), 400)]:
            with pytest.raises(Refused) as refusal:
                await client.ask(text, token=token)
            assert refusal.value.status == status
