"""What each NATS login may publish and subscribe to. The server's configuration is written from this."""

from dataclasses import dataclass

from stockwise_shared._internal.bus import streams, subjects
from stockwise_shared._internal.bus.streams import Bucket, WorkQueue
from stockwise_shared._internal.chat_apps import BOTS

SERVICES = ("gateway", "router", "agent", "executor", "audit", "loader", "notifier")
ADMIN = "admin"
"""The login that provisions streams and reads dead letters. Commands use it; no service does."""

_REPLY = subjects.inbox(">")
_ACK_PREFIXES = ("", "*.*.")
"""With `js_ack_fc_v2`, which NATS 2.14 added and a later one makes the default, a domain and an account come first."""


@dataclass(frozen=True)
class Permissions:
    publish: list[str]
    subscribe: list[str]


def frontend(name: str) -> Permissions:
    """No JetStream API at all: the router fetches a kept answer when its question is sent again."""
    return Permissions(
        publish=[subjects.ask(name), subjects.approve(name)],
        subscribe=[subjects.answer(name, "*"), subjects.progress(name, "*"), f"{subjects.inbox(name)}.>"],
    )


def services() -> dict[str, Permissions]:
    gateway = frontend("gateway")
    return {
        "gateway": Permissions(
            publish=[
                *gateway.publish,
                subjects.TOOL_DIRECT,
                subjects.TOOL_EXPORT,
                subjects.TOOL_SUGGEST,
                subjects.TIME_ZONE,
                subjects.UNPIN,
                subjects.WAITING,
                subjects.ROUTE,
                f"{subjects.STANDING}.*",
                f"{subjects.PEOPLE}.*",
                subjects.SCOPE_CODES,
                f"{subjects.AUDIT_QUERY}.*",
                f"{subjects.LOADER}.*",
                f"{subjects.WIZARD}.*",
                subjects.LATE_FEEDS,
                subjects.ping("*"),
            ],
            subscribe=gateway.subscribe,
        ),
        "router": _service(
            "router",
            publish=[
                subjects.QUESTIONS,
                subjects.AUDIT_EVENT,
                f"$JS.API.DIRECT.GET.{streams.ANSWERS}.>",
                *_reads(streams.CATALOG, streams.HEALTH, streams.RECENT),
                subjects.SCOPE_CODES,
                *_writes(streams.RATES, streams.PEOPLE, streams.IN_FLIGHT),
            ],
            subscribe=[
                subjects.ask("*"),
                subjects.ROUTE,
                f"{subjects.PEOPLE}.*",
                subjects.STANDING_GRANT,
                subjects.link_chat("*"),
                subjects.unlink_chat("*"),
            ],
        ),
        "agent": _service(
            "agent",
            publish=[
                subjects.TOOL_CALL,
                subjects.STANDING_IN_WORDS,
                subjects.AUDIT_EVENT,
                subjects.answer("*", "*"),
                subjects.progress("*", "*"),
                *_consumes(streams.QUESTIONS),
                *_reads(streams.CATALOG),
                *_writes(streams.CONVERSATIONS, streams.IN_FLIGHT),
            ],
            subscribe=[],
        ),
        "executor": _service(
            "executor",
            publish=[
                subjects.AUDIT_EVENT,
                *_reads(streams.PEOPLE),
                *_writes(streams.CATALOG, streams.HEALTH, streams.RESULTS, streams.RECENT, streams.IN_FLIGHT),
            ],
            subscribe=[
                subjects.TOOL_CALL,
                subjects.TOOL_DIRECT,
                subjects.TOOL_EXPORT,
                subjects.TOOL_SUGGEST,
                subjects.TOOL_STANDING,
                subjects.DATA_STAMP,
                subjects.SCOPE_CODES,
                subjects.TIME_ZONE,
                subjects.LATE_FEEDS,
                subjects.UNPIN,
                subjects.WAITING,
                subjects.approve("*"),
                f"{subjects.REGISTRY}.*",
                f"{subjects.WIZARD}.*",
            ],
        ),
        "notifier": _service(
            "notifier",
            publish=[
                subjects.STANDING_GRANT,
                subjects.TOOL_STANDING,
                subjects.TOOL_EXPORT,
                subjects.DATA_STAMP,
                subjects.tell("*"),
                subjects.AUDIT_EVENT,
                *_reads(streams.PEOPLE),
            ],
            subscribe=[subjects.STANDING_IN_WORDS, f"{subjects.STANDING}.*"],
        ),
        "audit": _service(
            "audit",
            publish=[f"{subjects.ALERTS}.>", *_consumes(streams.AUDIT), *_reads(streams.CATALOG, streams.PEOPLE)],
            subscribe=[f"{subjects.AUDIT_QUERY}.*"],
        ),
        "loader": _service(
            "loader", publish=[subjects.AUDIT_EVENT, *_reads(streams.PEOPLE)], subscribe=[f"{subjects.LOADER}.*"]
        ),
        **{name: _bot(name) for name in BOTS},
    }


def _bot(name: str) -> Permissions:
    """A frontend that cannot approve. It replies to the notifier's letters and the gateway's pings."""
    replies = (f"{subjects.inbox(service)}.>" for service in ("notifier", "gateway"))
    return Permissions(
        publish=[subjects.ask(name), subjects.link_chat(name), subjects.unlink_chat(name), *replies],
        subscribe=[subjects.answer(name, "*"), subjects.tell(name), subjects.ping(name), f"{subjects.inbox(name)}.>"],
    )


def _service(name: str, publish: list[str], subscribe: list[str]) -> Permissions:
    return Permissions([*publish, _REPLY], [*subscribe, subjects.ping(name), f"{subjects.inbox(name)}.>"])


def _consumes(queue: WorkQueue) -> list[str]:
    consumer = f"{queue.stream}.{queue.consumer}"
    return [
        f"$JS.API.CONSUMER.INFO.{consumer}",
        f"$JS.API.CONSUMER.MSG.NEXT.{consumer}",
        *(f"$JS.ACK.{prefix}{consumer}.>" for prefix in _ACK_PREFIXES),
        f"{subjects.DEAD}.{queue.stream}",
    ]


def _reads(*buckets: Bucket) -> list[str]:
    calls = (
        "API.STREAM.INFO.{}",
        "API.STREAM.MSG.GET.{}",
        "API.CONSUMER.CREATE.{}",
        "API.CONSUMER.CREATE.{}.>",
        "API.CONSUMER.INFO.{}.*",
        "API.CONSUMER.DELETE.{}.*",
        *(f"FC.{prefix}{{}}.>" for prefix in _ACK_PREFIXES),
    )
    return [f"$JS.{call.format(f'KV_{bucket.name}')}" for bucket in buckets for call in calls]


def _writes(*buckets: Bucket) -> list[str]:
    return [*_reads(*buckets), *(f"$KV.{bucket.name}.>" for bucket in buckets)]
