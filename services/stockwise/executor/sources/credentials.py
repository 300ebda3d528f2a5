"""The secrets behind the entries' credential keys, and the hosts that each may go to."""

from collections.abc import Mapping, Sequence
from urllib.parse import urlsplit

from stockwise.executor.sources.call import BadEntry

_PREFIX = "STOCKWISE_SECRET_"


class Credentials:
    def __init__(self, environment: Mapping[str, str], hosts: Mapping[str, Sequence[str]]) -> None:
        self._secrets = {name: value for name, value in environment.items() if name.startswith(_PREFIX) and value}
        self._hosts = {key.upper(): {host.lower() for host in named} for key, named in hosts.items()}

    def secret(self, key: str) -> str:
        if (secret := self._secrets.get(_PREFIX + key.upper())) is None:
            raise BadEntry(f"The executor has no {_PREFIX}{key.upper()}. Set it and start the executor again.")
        return secret.strip()

    def secret_for(self, key: str, url: str) -> str:
        """Whoever may edit the registry must not thereby be able to send a secret to a server of their own."""
        address = urlsplit(url)
        port = address.port or (443 if address.scheme == "https" else 80)
        if not self._hosts.get(key.upper(), set()) & {address.hostname, f"{address.hostname}:{port}"}:
            raise BadEntry(
                f"The credential {key} may not be sent to {address.hostname}. To allow it, start the executor with "
                f"""STOCKWISE_CREDENTIAL_HOSTS='{{"{key}": ["{address.hostname}"]}}'."""
            )
        return self.secret(key)
