"""What happens around every handler: its span, its reply when it fails, and its acknowledgement."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import UTC, datetime
from typing import Any

from cachetools import LRUCache
from faststream import BaseMiddleware, StreamMessage
from nats.aio.msg import Msg
from nats.errors import Error as NatsError
from opentelemetry import propagate
from opentelemetry.trace import Span, SpanKind, StatusCode
from pydantic import ValidationError

from stockwise_shared._internal.bus import streams, subjects
from stockwise_shared._internal.bus.requests import Refused, encode
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.oidc import ProviderDown
from stockwise_shared._internal.identity.roster import RosterMissing
from stockwise_shared._internal.identity.signing import BadCredential
from stockwise_shared._internal.identity.tokens import NotAllowed
from stockwise_shared._internal.telemetry import meter, tracer
from stockwise_shared.messages import Model, Refusal

_log = logging.getLogger(__name__)
_depth = meter.create_gauge("stockwise.queue.depth", "{message}", "Messages waiting in a work queue.")
_QUEUED = {streams.QUESTIONS.subject, streams.AUDIT.subject}
_STATUS_OF = {BadCredential: 401, NotAllowed: 403, ProviderDown: 503, RosterMissing: 503}
_failures: LRUCache[tuple[str, int, datetime], int] = LRUCache(4096)
"""Counted here, because the server's count of deliveries also rises while a message waits out an outage."""

_Handler = Callable[[StreamMessage[Msg]], Awaitable[Any]]


class Malformed(StockwiseError):
    """The body is not the message that its subject carries."""


class TryLater(StockwiseError):
    """Something that the handler needs is down. The message waits in its queue, however long that takes."""


def status_of(error: Exception) -> int:
    """The HTTP status that a handler's error is replied with."""
    if isinstance(error, Refused):
        return error.status
    return _STATUS_OF.get(type(error), 400) if isinstance(error, StockwiseError) else 500


def decoder(model: type[Model]) -> Callable[[StreamMessage[Msg]], Awaitable[Model]]:
    async def decode(message: StreamMessage[Msg]) -> Model:
        try:
            return model.model_validate_json(message.body)
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, e['loc'])) or 'body'}: {e['msg']}" for e in error.errors()[:3])
            raise Malformed(f"Not a valid {model.__name__}. {'; '.join(faults)}") from None

    return decode


class Delivery(BaseMiddleware[Any, Any]):
    async def consume_scope(self, call_next: _Handler, msg: StreamMessage[Msg]) -> Any:
        subject = msg.raw_message.subject
        if subject in _QUEUED:
            return await call_next(msg)
        if subject.startswith(subjects.ping("")) or subject == subjects.DATA_STAMP:
            return await _reply(call_next, msg)
        with _span(msg):
            return await _reply(call_next, msg)


async def work(handler: _Handler, message: StreamMessage[Msg], queue: streams.WorkQueue) -> None:
    # With NATS down, the message comes again once it is back.
    with suppress(NatsError), _span(message) as span:
        if not await _work(handler, message, queue):
            span.set_status(StatusCode.ERROR)


def _span(message: StreamMessage[Msg]) -> AbstractContextManager[Span]:
    subject = message.raw_message.subject
    attributes = {
        "messaging.system": "nats",
        "messaging.operation.name": "process",
        "messaging.operation.type": "process",
        "messaging.destination.name": subject,
    }
    parent = propagate.extract(message.headers)
    return tracer.start_as_current_span(f"process {subject}", parent, SpanKind.CONSUMER, attributes)


async def _reply(handler: _Handler, message: StreamMessage[Msg]) -> bytes | None:
    if not message.reply_to.startswith(subjects.inbox("")):
        # The sender picks the reply subject. Unchecked, it could have this service publish where it may not itself.
        message.reply_to = ""
        return None
    try:
        return encode(await handler(message))
    except Refused as error:
        refusal = Refusal(refused=error.status, message=str(error), retry_after_s=error.retry_after_s)
    except StockwiseError as error:
        refusal = Refusal(refused=status_of(error), message=str(error))
    except Exception:
        _log.exception("The handler of %s failed", message.raw_message.subject)
        refusal = Refusal(refused=500, message="The request failed inside Stockwise. Its log has the cause.")
    return encode(refusal)


async def _work(handler: _Handler, message: StreamMessage[Msg], queue: streams.WorkQueue) -> bool:
    raw = message.raw_message
    _depth.set(raw.metadata.num_pending, {"messaging.destination.name": queue.subject})
    try:
        with renewed(raw):
            await handler(message)
    except TryLater as error:
        _log.warning("%s", error)
        await raw.nak(delay=1)
    except Malformed as error:
        await _bury(raw, queue, str(error))
    except Exception as error:
        _log.exception("The handler of %s failed", queue.subject)
        key = (queue.stream, raw.metadata.sequence.stream, raw.metadata.timestamp)
        _failures[key] = _failures.get(key, 0) + 1
        if _failures[key] < queue.attempts:
            await raw.nak(delay=0.5)
        else:
            await _bury(raw, queue, type(error).__name__)
    else:
        await raw.ack()
        return True
    return False


@contextmanager
def renewed(message: Msg) -> Iterator[None]:
    """Keeps the server from delivering the message again meanwhile."""

    async def renew() -> None:
        while True:
            await asyncio.sleep(streams.ACK_WAIT_S / 3)
            with suppress(NatsError):
                await message.in_progress()

    renewing = asyncio.create_task(renew())
    try:
        yield
    finally:
        renewing.cancel()


async def _bury(message: Msg, queue: streams.WorkQueue, reason: str) -> None:
    _log.error("A message on %s goes to the dead letters: %s", queue.subject, reason)
    headers = {
        streams.DEAD_REASON_HEADER: " ".join(reason.split())[:500],
        streams.DEAD_AT_HEADER: datetime.now(UTC).isoformat(timespec="seconds"),
        # Dying between the two steps below would otherwise bury it twice.
        "Nats-Msg-Id": f"{queue.stream}.{message.metadata.sequence.stream}",
    }
    body = message.data[:500_000]
    await message._client.jetstream().publish(f"{subjects.DEAD}.{queue.stream}", body, headers=headers)
    await message.term()
