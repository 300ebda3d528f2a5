"""Ports on loopback."""

import random
import socket
from collections.abc import Iterable

LOOPBACK = "127.0.0.1"
# Below the range that systems hand to outgoing connections, one of which could take a restarting server's port.
_RANGE = range(15000, 32000)
_claims: list[socket.socket] = []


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
    """A port that no other Stockwise process picks in the seconds before its server listens, or while it restarts."""
    candidates = (*preferred, *random.SystemRandom().sample(_RANGE, 500))
    return next(port for port in candidates if is_free(port) and _claim(port))


def _claim(port: int) -> bool:
    """Takes the UDP port of the same number, which stands in no TCP server's way and ends with this process."""
    claim = socket.socket(type=socket.SOCK_DGRAM)
    try:
        claim.bind((LOOPBACK, port))
    except OSError:
        claim.close()
        return False
    _claims.append(claim)
    return True


def release_claims() -> None:
    while _claims:
        _claims.pop().close()


def is_listening(port: int) -> bool:
    try:
        socket.create_connection((LOOPBACK, port), timeout=1).close()
    except OSError:
        return False
    return True
