"""Which passwords are taken, and their argon2id hashes."""

import asyncio
import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from stockwise.router.people.refusals import refusal
from stockwise_shared._internal.contracts.sign_in import SHORTEST_PASSWORD

_FIRST_GUESSES = ("password", "stockwise", "warehouse")
_KEY_RUNS = ("01234567890", "abcdefghijklmnopqrstuvwxyz", "qwertyuiopasdfghjklzxcvbnm", "1q2w3e4r5t6y", "1qaz2wsx3edc")


class Passwords:
    def __init__(self) -> None:
        self._hasher = PasswordHasher()
        # Each hash takes 64 MB and a core, which questions need too.
        self._turn = asyncio.Lock()

    async def hash(self, password: str, user: str, language: str) -> str:
        password = _normal(password)
        if len(password) < SHORTEST_PASSWORD:
            raise refusal(422, language, "short_password", shortest=SHORTEST_PASSWORD)
        if _is_plain(password.casefold(), user.casefold()):
            raise refusal(422, language, "plain_password")
        async with self._turn:
            return await asyncio.to_thread(self._hasher.hash, password)

    async def matches(self, password: str, hashed: str | None) -> bool:
        async with self._turn:
            return await asyncio.to_thread(self._matches, _normal(password), hashed)

    def _matches(self, password: str, hashed: str | None) -> bool:
        if hashed is None:
            # Takes as long, so that the time does not tell which names have accounts.
            self._hasher.hash(password)
            return False
        try:
            return self._hasher.verify(hashed, password)
        except VerificationError:
            return False


def _normal(password: str) -> str:
    """A Chinese input method may type the same keys full-width."""
    return unicodedata.normalize("NFKC", password)


def _is_plain(password: str, user: str) -> bool:
    rest = password
    for word in (*_FIRST_GUESSES, *([user] if len(user) > 2 else [])):
        rest = rest.replace(word, "")
    return len(set(rest)) < 5 or any(rest in run or rest in run[::-1] for run in _KEY_RUNS)
