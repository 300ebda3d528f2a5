"""Ports on loopback."""

import random
import socket
from collections.abc import Iterable, Iterator
from contextlib import ExitStack

LOOPBACK = "127.0.0.1"
# Below the range that systems hand to outgoing connections, one of which could take a restarting server's port.
_RANGE = range(15000, 32000)
_handed_out: set[int] = set()


def http_url(host: str, port: int) -> str:
    """Where this machine reaches a server that listens on `host`."""
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_free(port: int, host: str = LOOPBACK) -> bool:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError:
        return False
    return True


def free_port(preferred: Iterable[int] = ()) -> int:
    others = (port for port in random.SystemRandom().sample(_RANGE, 500) if port not in _handed_out)
    port = next(port for ports in (preferred, others) for port in ports if is_free(port))
    _handed_out.add(port)
    return port


def claim_port(preferred: Iterable[int], held: ExitStack) -> int:
    """A free port that no other home picks in the seconds before its server listens.

    The claim is the UDP port of the same number, which stands in no TCP server's way and ends with this process.
    """

    def claimed() -> Iterator[int]:
        for port in filter(is_free, preferred):
            claim = held.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            try:
                claim.bind((LOOPBACK, port))
            except OSError:
                continue
            yield port

    return free_port(claimed())


def is_listening(port: int) -> bool:
    try:
        socket.create_connection((LOOPBACK, port), timeout=1).close()
    except OSError:
        return False
    return True
