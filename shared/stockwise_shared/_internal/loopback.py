"""Where a secret may go without TLS."""

import ipaddress
from contextlib import suppress
from urllib.parse import urlsplit


def is_this_machine(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"
