"""Request and reply with a deadline, waiting out a service that is restarting."""

import asyncio
import json
from datetime import UTC, datetime, timedelta
from typing import TypeVar

from nats.aio.client import Client as Connection
from nats.errors import Error as NatsError
from opentelemetry import propagate

from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Model, Refusal

MAX_BODY_BYTES = 900_000
"""Well under the server's 1 MiB: a body that overflows it with its headers closes the connection for good."""
RETRY_PAUSE_S = 0.1

_Reply = TypeVar("_Reply", bound=Model)


class Refused(StockwiseError):
    """The request was not taken on. `status` is the HTTP status with the same meaning."""

    def __init__(self, status: int, message: str, retry_after_s: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after_s = retry_after_s


class Unreachable(Refused):
    """Nothing replied before the deadline."""

    def __init__(self, message: str) -> None:
        super().__init__(503, message, retry_after_s=1)


def after(seconds: float) -> datetime:
    return datetime.now(UTC) + timedelta(seconds=seconds)


def seconds_until(deadline: datetime) -> float:
    return (deadline - datetime.now(UTC)).total_seconds()


def encode(message: Model) -> bytes:
    body = message.model_dump_json().encode()
    if len(body) > MAX_BODY_BYTES:
        raise Refused(413, f"The message has {len(body):,} bytes, and the limit is {MAX_BODY_BYTES:,}.")
    return body


def headers() -> dict[str, str]:
    carrier = {"content-type": "application/json"}
    propagate.inject(carrier)
    return carrier


async def request(
    connection: Connection, subject: str, message: Model, reply: type[_Reply], deadline: datetime, attempt_s: float
) -> _Reply:
    """Sends again when nothing listens or no reply comes in `attempt_s`, so the handler may see it twice."""
    body = encode(message)
    while (left := seconds_until(deadline)) > 0:
        try:
            received = await connection.request(subject, body, timeout=min(attempt_s, left), headers=headers())
        except NatsError as error:
            if isinstance(error, TimeoutError):
                # The service may only be busy, and repeats at a steady rate would keep it so.
                attempt_s *= 2
            await asyncio.sleep(min(RETRY_PAUSE_S, left))
            continue
        return _read(received.data, reply)
    raise Unreachable(f"No service replied on {subject} in time.")


async def request_once(
    connection: Connection, subject: str, message: Model, reply: type[_Reply], wait_s: float
) -> _Reply:
    """For a service that need not be running. If it is not, this fails at once."""
    try:
        received = await connection.request(subject, encode(message), timeout=wait_s, headers=headers())
    except NatsError:
        raise Unreachable(f"No service replied on {subject}.") from None
    return _read(received.data, reply)


def _read(body: bytes, reply: type[_Reply]) -> _Reply:
    fields = json.loads(body)
    if "refused" in fields:
        refusal = Refusal.model_validate(fields)
        raise Refused(refusal.refused, refusal.message, refusal.retry_after_s)
    return reply.model_validate(fields)
