"""The streams, consumers and buckets that hold the services' state. Each is bounded, and each works on NATS 2.9."""

from dataclasses import dataclass

from nats.js import JetStreamContext, api
from nats.js.errors import NotFoundError

from stockwise_shared._internal.bus import subjects

_MIB = 1024 * 1024
_DAY_S = 24 * 3600
ANSWERS = "ANSWERS"
DEAD = "DEAD"
DEAD_REASON_HEADER = "Stockwise-Reason"
DEAD_AT_HEADER = "Stockwise-At"
ANSWER_KEPT_S = 600
ACK_WAIT_S = 3.0
"""How long a killed process keeps its messages. A live one renews this as it works."""


@dataclass(frozen=True)
class WorkQueue:
    stream: str
    subject: str
    consumer: str
    capacity: int
    """When full, the queue turns new messages away."""
    attempts: int
    """How often a message may fail before it is dead-lettered. An outage is not a failure of the message."""


QUESTIONS = WorkQueue("QUESTIONS", subjects.QUESTIONS, "agent", capacity=1000, attempts=5)
AUDIT = WorkQueue("AUDIT", subjects.AUDIT_EVENT, "audit", capacity=1_000_000, attempts=5)


@dataclass(frozen=True)
class Bucket:
    name: str
    ttl_s: float | None
    max_bytes: int


CATALOG = Bucket("catalog", None, 512 * _MIB)
HEALTH = Bucket("health", None, 16 * _MIB)
PEOPLE = Bucket("people", None, 64 * _MIB)
RESULTS = Bucket("results", _DAY_S, 128 * _MIB)
CONVERSATIONS = Bucket("conversations", 3600, 128 * _MIB)
RATES = Bucket("rates", 60, 32 * _MIB)
IN_FLIGHT = Bucket("in_flight", 300, 32 * _MIB)
RECENT = Bucket("recent", 30 * _DAY_S, 32 * _MIB)

NOT_BACKED_UP = {
    QUESTIONS.stream,
    ANSWERS,
    *(f"KV_{bucket.name}" for bucket in (HEALTH, PEOPLE, RESULTS, CONVERSATIONS, RATES, IN_FLIGHT)),
}
"""What would be wrong or useless by the time it is restored. A backup takes every other stream and bucket."""


async def provision(js: JetStreamContext, replicas: int = 1) -> None:
    """Creates all of them or brings them up to date. No service's login may do this."""
    for queue in (QUESTIONS, AUDIT):
        await _ensure(js, replicas, _work_queue(queue))
        await js.add_consumer(
            queue.stream,
            durable_name=queue.consumer,
            ack_policy=api.AckPolicy.EXPLICIT,
            ack_wait=ACK_WAIT_S,
            max_ack_pending=1000,
        )
    answers = api.StreamConfig(
        name=ANSWERS,
        subjects=[subjects.answer("*", "*")],
        max_age=ANSWER_KEPT_S,
        duplicate_window=ANSWER_KEPT_S,
        max_msgs_per_subject=1,
        max_bytes=256 * _MIB,
        allow_direct=True,
    )
    dead = api.StreamConfig(name=DEAD, subjects=[f"{subjects.DEAD}.>"], max_age=14 * _DAY_S, max_bytes=64 * _MIB)
    buckets = (CATALOG, HEALTH, PEOPLE, RESULTS, CONVERSATIONS, RATES, IN_FLIGHT, RECENT)
    for stream in (answers, dead, *map(_bucket, buckets)):
        await _ensure(js, replicas, stream)


def _work_queue(queue: WorkQueue) -> api.StreamConfig:
    return api.StreamConfig(
        name=queue.stream,
        subjects=[queue.subject],
        retention=api.RetentionPolicy.WORK_QUEUE,
        discard=api.DiscardPolicy.NEW,
        max_msgs=queue.capacity,
        max_bytes=512 * _MIB,
        duplicate_window=ANSWER_KEPT_S if queue is QUESTIONS else 60,
    )


def _bucket(bucket: Bucket) -> api.StreamConfig:
    """Spelled out as a stream, because the client can create a bucket but not update one."""
    return api.StreamConfig(
        name=f"KV_{bucket.name}",
        subjects=[f"$KV.{bucket.name}.>"],
        max_msgs_per_subject=1,
        max_age=bucket.ttl_s,
        max_bytes=bucket.max_bytes,
        # What expires anyway may make room for the new; what must stay may not.
        discard=api.DiscardPolicy.OLD if bucket.ttl_s else api.DiscardPolicy.NEW,
        duplicate_window=min(bucket.ttl_s or 60, 60),
        allow_rollup_hdrs=True,
        deny_delete=True,
    )


async def _ensure(js: JetStreamContext, replicas: int, config: api.StreamConfig) -> None:
    config = config.evolve(num_replicas=replicas)
    try:
        await js.update_stream(config)
    except NotFoundError:
        await js.add_stream(config)
