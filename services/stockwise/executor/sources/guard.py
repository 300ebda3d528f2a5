"""Where a source from the wizard may reach: public addresses, and what the settings allow besides."""

import asyncio
import os
import socket
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from pathlib import Path

from stockwise.executor.sources.call import SourceFault

Resolver = Callable[[str, int], Awaitable[Sequence[str]]]
_Address = IPv4Address | IPv6Address
_NAT64 = ip_network("64:ff9b::/96")
_AZURE_PLATFORM = ip_address("168.63.129.16")
"""Public by its number, but it leads to the machine's own host."""


async def _look_up(host: str, port: int) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]


class Guard:
    def __init__(self, hosts: Sequence[str] = (), folders: Sequence[Path] = (), resolve: Resolver = _look_up) -> None:
        self._hosts = {host.lower() for host in hosts}
        self._networks = []
        for host in hosts:
            with suppress(ValueError):
                self._networks.append(ip_network(host, strict=False))
        self._folders = folders
        self._resolve = resolve

    async def addresses(self, host: str, port: int) -> list[str]:
        """Connect to these and never to the name, which could resolve to something else the next time."""
        try:
            found = list(dict.fromkeys(await self._resolve(host, port)))
        except (OSError, UnicodeError):
            found = []
        if not found:
            raise SourceFault("unreachable", f"No host is named {host}.")
        for address in (_unwrapped(ip_address(text)) for text in found):
            if not (_is_public(address) or self._allows(host.lower(), address, port)):
                which = host if host == str(address) else f"{host} leads to {address}, which"
                raise SourceFault(
                    "misconfigured",
                    f"{which} is not a public address. To allow it, add {_with_port(address, port)} to "
                    "STOCKWISE_WIZARD_HOSTS and start Stockwise again.",
                )
        return found

    def path(self, given: Path) -> Path:
        """With its links followed. Whether a file outside the folders exists is not told."""
        real = Path(os.path.realpath(given))
        if not any(real.is_relative_to(os.path.realpath(folder)) for folder in self._folders):
            raise SourceFault(
                "misconfigured",
                f"{given} is outside the allowed folders. To allow it, add its folder to STOCKWISE_WIZARD_FOLDERS "
                "and start Stockwise again.",
            )
        return real

    def _allows(self, name: str, address: _Address, port: int) -> bool:
        if _with_port(address, port) in self._hosts or any(address in network for network in self._networks):
            return True
        # Clouds keep a machine's own keys at a link-local address, so no name is trusted to lead there.
        return not address.is_link_local and bool(self._hosts & {name, f"{name}:{port}"})


def _unwrapped(address: _Address) -> _Address:
    """The IPv4 address that an IPv6 one stands for, if it does."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address


def _is_public(address: _Address) -> bool:
    is_site_local = isinstance(address, IPv6Address) and address.is_site_local
    is_special = address.is_multicast or address.is_reserved or is_site_local or address == _AZURE_PLATFORM
    return address.is_global and not is_special


def _with_port(address: _Address, port: int) -> str:
    return f"[{address}]:{port}" if address.version == 6 else f"{address}:{port}"
