"""Seals the credentials that are entered in the wizard, with a key that only executors hold."""

import base64
import hashlib
import os
from dataclasses import dataclass

import httpx
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from stockwise.executor.sources.call import BadEntry

_NONCE_BYTES = 12


class Vault:
    """A secret for HTTP is sealed with its URL's origin, and opens for no other. A database's holds its own host."""

    def __init__(self, key: str = "") -> None:
        self._key = key

    def seal(self, secret: str, url: str = "") -> str:
        nonce = os.urandom(_NONCE_BYTES)
        return base64.b64encode(nonce + self._cipher().encrypt(nonce, secret.encode(), _origin(url))).decode()

    def open(self, sealed: str, url: str = "") -> str:
        try:
            packed = base64.b64decode(sealed)
            return self._cipher().decrypt(packed[:_NONCE_BYTES], packed[_NONCE_BYTES:], _origin(url)).decode()
        except (InvalidTag, ValueError):
            raise BadEntry(
                "Its credential was sealed with another STOCKWISE_SEALING_KEY, or for another host. "
                "Add the source again."
            ) from None

    def _cipher(self) -> AESGCM:
        if not self._key:
            raise BadEntry("The executor has no STOCKWISE_SEALING_KEY. `stockwise deploy write` makes one.")
        return AESGCM(hashlib.sha256(self._key.encode()).digest())


@dataclass(frozen=True)
class Sealed:
    """The one credential of a source from the wizard, which can name none of the executor's settings."""

    vault: Vault
    sealed: str

    def secret(self, key: str) -> str:
        return self.vault.open(self.sealed)

    def secret_for(self, key: str, url: str) -> str:
        return self.vault.open(self.sealed, url)


def _origin(url: str) -> bytes:
    address = httpx.URL(url)
    return b"%s://%s" % (address.raw_scheme, address.netloc)
