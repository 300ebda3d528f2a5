"""A service's place on NATS: its login, the handlers it attaches, and the ways it sends."""

import asyncio
import inspect
import logging
import math
import ssl
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from datetime import datetime
from typing import Any, TypeVar, get_type_hints

from faststream import AckPolicy, FastStream, StreamMessage
from faststream.nats import JStream, NatsBroker, PullSub
from faststream.nats.annotations import NatsMessage
from faststream.security import SASLPlaintext
from nats.aio.client import Client as Connection
from nats.aio.msg import Msg
from nats.errors import Error as NatsError
from nats.errors import SlowConsumerError
from nats.js import JetStreamContext
from nats.js.errors import APIError, NotFoundError
from nats.js.kv import KeyValue

from stockwise_shared._internal.bus import health, requests, streams, subjects, watching
from stockwise_shared._internal.bus.connection import trusting
from stockwise_shared._internal.bus.delivery import Delivery, decoder, renewed, work
from stockwise_shared._internal.bus.health import Ping, Pong
from stockwise_shared._internal.bus.requests import Refused, Unreachable, seconds_until
from stockwise_shared._internal.bus.streams import Bucket, WorkQueue
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.roster import Roster
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared._internal.settings import BusSettings, TokenSettings
from stockwise_shared.messages import AuditEvent, Model, Refusal

_log = logging.getLogger(__name__)
_Reply = TypeVar("_Reply", bound=Model)
_STREAM_FULL = 10077
_RECORD_S = 30
"""Long enough for a cluster that has lost a server to elect a leader at the second attempt."""
BACKLOG = 512
"""Requests that may wait for a handler. Any more are refused at once, since their senders would give up first."""
_TOO_MUCH_WORK = "Stockwise has too much work waiting. Try again shortly."
_RETRY_AFTER_S = 5
_FINISH_S = 30


class _Broker(NatsBroker):
    async def stop(self, *cause: Any, **named: Any) -> None:
        """FastStream's own fails if NATS is down, when there is nothing left to finish."""
        connection = self.connection
        try:
            await super().stop(*cause, **named)
        except NatsError:
            if connection:
                await connection.close()


class Bus:
    def __init__(self, service: str, settings: BusSettings) -> None:
        self.service = service
        self._disconnected_at = -math.inf
        self._health_file = settings.health_file
        self._served: list[Any] = []
        self._consuming: list[Any] = []
        self._working: set[asyncio.Task[None]] = set()
        self._queues: list[WorkQueue] = []
        self._roster: Roster | None = None
        tls = trusting(settings.nats_ca_file)
        self.broker = _Broker(
            settings.nats_url.split(","),
            name=f"stockwise-{service}",
            security=SASLPlaintext(service, settings.nats_password.get_secret_value(), ssl_context=tls),
            inbox_prefix=subjects.inbox(service),
            max_reconnect_attempts=-1,
            reconnect_time_wait=0.25,  # type: ignore[arg-type]
            ping_interval=5,
            error_cb=self._on_error,
            disconnected_cb=self._on_disconnect,
            reconnected_cb=watching.watch_again,
            middlewares=[Delivery],
            graceful_timeout=_FINISH_S,
            logger=None,
        )

    @property
    def connection(self) -> Connection:
        connection = self.broker.connection
        assert connection is not None, "the bus is used before it has connected"
        return connection

    @property
    def jetstream(self) -> JetStreamContext:
        return self.connection.jetstream(timeout=2)

    def tokens(self, settings: TokenSettings) -> Tokens:
        """Verifies tokens against a copy of the roster, which is kept up to date while the service runs."""
        self._roster = self._roster or Roster()
        return Tokens(settings, self._roster)

    def serve(self, subject: str, handler: Callable[..., Awaitable[Model]], workers: int = 64) -> None:
        """Replies to requests with what `handler` returns. Its first parameter's type is the message it takes."""
        served = self.broker.subscriber(
            subject, queue=self.service, max_workers=workers, pending_msgs_limit=BACKLOG, decoder=_decoder_for(handler)
        )
        served(handler)
        self._served.append(served)

    def consume(self, queue: WorkQueue, handler: Callable[..., Awaitable[None]], workers: int, batch: int = 1) -> None:
        """Works through a queue. A message is acknowledged only once `handler` has returned.

        With `batch`, that many are pulled at once, and one may wait a fifth of a second for the others.
        """
        self._queues.append(queue)
        subscriber = self.broker.subscriber(
            queue.subject,
            stream=JStream(queue.stream, declare=False),
            durable=queue.consumer,
            # A pull that NATS forgot in a restart is made again only after this timeout.
            pull_sub=PullSub(batch, timeout=1 if batch == 1 else 0.2),
            inbox_prefix=f"{subjects.inbox(self.service)}.".encode(),
            ack_policy=AckPolicy.MANUAL,
            no_reply=True,
            decoder=_left_whole,
        )
        self._consuming.append(subscriber)
        decode, free = _decoder_for(handler), asyncio.Semaphore(workers)

        async def handle(message: StreamMessage[Msg]) -> None:
            await handler(await decode(message))

        async def hand_over(message: NatsMessage) -> None:
            """With `max_workers`, FastStream would keep a message waiting unseen, until it was delivered again."""
            with renewed(message.raw_message):
                await free.acquire()
            self._working.add(task := asyncio.create_task(work(handle, message, queue)))
            task.add_done_callback(self._working.discard)
            task.add_done_callback(lambda _: free.release())

        subscriber(hand_over)

    def app(
        self,
        running: Callable[[], AbstractAsyncContextManager[object]],
        check: Callable[[], Awaitable[None]] | None = None,
    ) -> FastStream:
        """The service. `running` is entered once connected, before any handler; `check` raises if it is not ready."""

        async def ready() -> None:
            if self._roster:
                self._roster.everyone()
            if check:
                await check()

        async def ping(_: Ping) -> Pong:
            await ready()
            return Pong()

        async def beat() -> None:
            while not self.connection.is_closed:
                if self._health_file:
                    await health.write(self._health_file, self.connection.is_connected and self.broker.running, ready)
                await asyncio.sleep(health.EVERY_S)
            _log.error("NATS closed the connection for good, so this process ends")
            app.exit()

        @asynccontextmanager
        async def lifespan() -> Any:
            await self.connect()
            async with AsyncExitStack() as stack:
                if roster := self._roster:
                    people = await self.bucket(streams.PEOPLE)
                    following = watching.following(people, ">", lambda entry: roster.take(entry.key, entry.value))
                    await (await stack.enter_async_context(following)).wait()
                await stack.enter_async_context(running())
                beating = asyncio.create_task(beat())
                try:
                    yield
                finally:
                    beating.cancel()

        self.serve(subjects.ping(self.service), ping, workers=4)
        stopping = [self._stop_taking_requests, self._finish_the_work]
        app = FastStream(self.broker, lifespan=lifespan, on_shutdown=stopping, logger=None)
        return app

    async def connect(self) -> None:
        """Waits for a NATS that is not up yet, but not for one that turns this login away."""
        try:
            await self.broker.connect()
        except (NatsError, ssl.SSLError) as error:
            raise StockwiseError(f"Could not connect to NATS as {self.service}: {error}") from None
        for queue in self._queues:
            try:
                await self.jetstream.consumer_info(queue.stream, queue.consumer, timeout=10)
            except NotFoundError:
                raise _not_provisioned(queue.stream) from None

    def disconnected_within(self, seconds: float) -> bool:
        return time.monotonic() - self._disconnected_at < seconds

    async def _on_disconnect(self) -> None:
        self._disconnected_at = time.monotonic()

    async def _on_error(self, error: Exception) -> None:
        """The only place where a denied permission shows, or a request that found the backlog full."""
        if not isinstance(error, SlowConsumerError):
            _log.warning("NATS: %s", str(error) or type(error).__name__)
            return
        _log.warning("Too many messages wait on %s", error.sub.subject)
        if error.reply.startswith(subjects.inbox("")):
            refusal = Refusal(refused=503, message=_TOO_MUCH_WORK, retry_after_s=_RETRY_AFTER_S)
            with suppress(NatsError):
                await self.publish(error.reply, refusal)

    async def _stop_taking_requests(self) -> None:
        """FastStream stays subscribed while it finishes, and drops requests that another replica could have had."""
        for subscriber in self._served:
            subscription, subscriber.subscription = subscriber.subscription, None
            if subscription and self.connection.is_connected:
                with suppress(NatsError, TimeoutError):
                    await asyncio.wait_for(subscription.drain(), 5)
        # Those just drained have yet to reach their handlers, and only then count as work in hand.
        await asyncio.sleep(0.02)

    async def _finish_the_work(self) -> None:
        for subscriber in self._consuming:
            with suppress(NatsError):
                await subscriber.stop()
        if self._working:
            await asyncio.wait(self._working, timeout=_FINISH_S)

    async def request(
        self, subject: str, message: Model, reply: type[_Reply], deadline: datetime, attempt_s: float = 3
    ) -> _Reply:
        return await requests.request(self.connection, subject, message, reply, deadline, attempt_s)

    async def request_once(self, subject: str, message: Model, reply: type[_Reply], wait_s: float) -> _Reply:
        return await requests.request_once(self.connection, subject, message, reply, wait_s)

    async def publish(self, subject: str, message: Model) -> None:
        """For what may be lost."""
        await self.connection.publish(subject, requests.encode(message), headers=requests.headers())

    async def store(
        self, subject: str, message: Model, deadline: datetime, headers: dict[str, str] | None = None
    ) -> bool:
        """Returns once a stream holds the message. False means that it held one with this `Nats-Msg-Id` already."""
        body, headers = requests.encode(message), {**requests.headers(), **(headers or {})}
        while True:
            try:
                return not (await self.jetstream.publish(subject, body, headers=headers)).duplicate
            except NatsError as error:
                if isinstance(error, APIError) and error.err_code == _STREAM_FULL:
                    raise Refused(503, _TOO_MUCH_WORK, _RETRY_AFTER_S) from None
                if seconds_until(deadline) <= 0:
                    raise Unreachable(f"NATS did not store a message on {subject} in time.") from None
                await asyncio.sleep(requests.RETRY_PAUSE_S)

    async def record(self, event: AuditEvent) -> None:
        await self.store(subjects.AUDIT_EVENT, event, requests.after(_RECORD_S))

    async def bucket(self, bucket: Bucket) -> KeyValue:
        try:
            return await self.jetstream.key_value(bucket.name)
        except NotFoundError:
            raise _not_provisioned(bucket.name) from None


def _decoder_for(handler: Callable[..., Awaitable[Any]]) -> Callable[[StreamMessage[Msg]], Awaitable[Model]]:
    return decoder(get_type_hints(handler)[next(iter(inspect.signature(handler).parameters))])


async def _left_whole(message: StreamMessage[Msg]) -> bytes:
    return message.body


def _not_provisioned(name: str) -> StockwiseError:
    return StockwiseError(f"NATS lacks {name}, which this release needs. Run `stockwise migrate`.")
