"""Asks Stockwise straight over NATS, as a frontend."""

import asyncio
import uuid
from collections.abc import AsyncGenerator, AsyncIterator, Iterator, Sequence
from contextlib import aclosing, asynccontextmanager, contextmanager, suppress
from ssl import SSLContext
from typing import Any, Literal
from urllib.parse import unquote, urlsplit

from nats.aio.client import Client as Connection
from nats.aio.msg import Msg
from nats.errors import Error as NatsError
from pydantic import ValidationError

from stockwise_shared import subjects
from stockwise_shared._internal.bus.connection import connected
from stockwise_shared._internal.bus.requests import Refused, Unreachable, after, request, seconds_until
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.asker import ASKER_HEADER, id_is_taken
from stockwise_shared.messages import Accepted, Answer, ApprovalDecision, Progress, Question, ToolResult

__all__ = ["Client", "Refused", "StockwiseError", "Unreachable", "connect"]

_LOOK_UP_S = 1.0
_ASK_AGAIN_S = 10.0
_LONGEST_DEADLINE_S = 300
_GRACE_S = 2.0
"""The agent words its own answer when a question runs out of time. This lets that answer arrive."""


@asynccontextmanager
async def connect(url: str, *, tls: SSLContext | None = None, timeout_s: float = 30) -> AsyncIterator["Client"]:
    """`url` is what `stockwise frontend add` printed: `nats://NAME:PASSWORD@HOST:PORT`, or several split by commas."""
    frontend = unquote(urlsplit(url.partition(",")[0]).username or "")
    if not frontend:
        raise StockwiseError("The address must hold the frontend's login, as nats://NAME:PASSWORD@HOST:PORT.")
    async with connected(url, frontend, tls, min(timeout_s, 5)) as connection:
        yield Client(connection, frontend, timeout_s=timeout_s)


class Client:
    """One frontend's way in. It serves many users at once, since each call carries its user's token.

    Calls raise `Refused` for a bad token, a malformed question or too many questions, and `Unreachable` when
    nothing has taken the request on within `timeout_s`, or no answer has come by the question's deadline.
    """

    def __init__(self, connection: Connection, frontend: str, *, timeout_s: float = 30) -> None:
        self._connection = connection
        self._frontend = frontend
        self._timeout_s = timeout_s

    async def ask(
        self,
        text: str,
        *,
        token: str,
        session_id: str | None = None,
        question_id: str | None = None,
        earlier: Sequence[str] = (),
        language: str | None = None,
        form: dict[str, Any] | None = None,
    ) -> Answer:
        """Pass an answer's `session_id` to follow it up, and the same `question_id` to get the same answer."""
        with _well_formed():
            question = Question(
                id=question_id or uuid.uuid4().hex,
                token=token,
                text=text,
                session_id=session_id,
                earlier=list(earlier),
                form=form,
                language=language,
            )
        async with aclosing(self.follow(question)) as updates:
            async for update in updates:
                if isinstance(update, Answer):
                    return update
        raise AssertionError("follow() ends with an answer or an error")

    async def follow(self, question: Question) -> AsyncGenerator[Accepted | Progress | Answer, None]:
        """Yields Accepted, then any Progress that the question asked for, then the Answer."""
        async with self._listening(question) as updates:
            ask, seen = subjects.ask(self._frontend), self._connection.stats["reconnects"]
            accepted = await request(self._connection, ask, question, Accepted, after(self._timeout_s), attempt_s=3)
            yield accepted
            # A handheld's clock may be wrong, so the router's deadline can only lengthen the wait, and within bounds.
            wait_s = max(self._timeout_s, min(seconds_until(accepted.deadline), _LONGEST_DEADLINE_S))
            give_up, ask_again = after(wait_s + _GRACE_S), after(_ASK_AGAIN_S)
            answer = accepted.answer
            while answer is None:
                left = seconds_until(give_up)
                if left <= 0:
                    raise Unreachable("The question was not answered by its deadline.")
                try:
                    received = await asyncio.wait_for(updates.get(), min(_LOOK_UP_S, left))
                except TimeoutError:
                    # The answer may have gone by while this connection was down. The router has it if so. Asking
                    # often without such a cause would add to the load that is delaying the answer.
                    reconnects = self._connection.stats["reconnects"]
                    if reconnects != seen or seconds_until(ask_again) <= 0 or left <= _LOOK_UP_S:
                        with suppress(Refused):
                            answer = (await request(self._connection, ask, question, Accepted, after(1), 1)).answer
                            seen = reconnects
                        ask_again = after(_ASK_AGAIN_S)
                    continue
                if received.subject != subjects.answer(self._frontend, question.id):
                    yield Progress.model_validate_json(received.data)
                elif (received.headers or {}).get(ASKER_HEADER, "") == accepted.asker:
                    answer = Answer.model_validate_json(received.data)
                else:
                    raise id_is_taken()
            yield answer

    async def decide(
        self, approval_id: str, decision: Literal["approve", "reject"], *, token: str, language: str = "en"
    ) -> ToolResult:
        """Approves or rejects a waiting write. Repeating this returns the first result."""
        with _well_formed():
            message = ApprovalDecision(token=token, approval_id=approval_id, decision=decision, language=language)
        subject = subjects.approve(self._frontend)
        return await request(self._connection, subject, message, ToolResult, after(self._timeout_s), attempt_s=5)

    @asynccontextmanager
    async def _listening(self, question: Question) -> AsyncIterator[asyncio.Queue[Msg]]:
        updates: asyncio.Queue[Msg] = asyncio.Queue()
        heard = [subjects.answer(self._frontend, question.id)]
        if question.progress:
            heard.append(subjects.progress(self._frontend, question.id))

        async def receive(message: Msg) -> None:
            updates.put_nowait(message)

        subscriptions = [await self._connection.subscribe(subject, cb=receive) for subject in heard]
        try:
            yield updates
        finally:
            for subscription in subscriptions:
                with suppress(NatsError):
                    await subscription.unsubscribe()


@contextmanager
def _well_formed() -> Iterator[None]:
    """Refuses a malformed message here as the service would, so that a caller has one error to catch."""
    try:
        yield
    except ValidationError as error:
        raise Refused(400, "; ".join(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors())) from None
