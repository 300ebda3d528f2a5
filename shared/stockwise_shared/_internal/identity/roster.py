"""Who is disabled, what each account may do, and which tokens have ended.

The router publishes this from its tables. Every service that verifies a token keeps a copy, and consults it each time.
"""

import hashlib
import unicodedata
from collections.abc import Iterator
from typing import Self

from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.rights import Rights, within
from stockwise_shared._internal.identity.signing import BadCredential, Claims, Via
from stockwise_shared.messages import Message, Model, Principal

EVERYONE_KEY = "everyone"
TERMINAL = "terminal:"
"""Begins the name that commands act under. It cannot be disabled, so whoever holds the home is never locked out."""


class RosterMissing(StockwiseError):
    """Nobody can be let in, since anybody might be disabled."""


class ChatLink(Model):
    user: str
    identity: str
    """Who they are in the chat app, as its bot names them."""
    since: float
    notifies: bool = True


class Entry(Message):
    """One person. Times are seconds since 1970, and end whatever was signed before them."""

    disabled: bool = False
    rights: Rights | None = None
    """As an admin set them."""
    claimed: Rights | None = None
    """As the company's identity provider stated them at the last sign-in."""
    tokens_ended_at: float | None = None
    sessions_ended_at: float | None = None
    ended: frozenset[str] = frozenset()
    """The ids of single tokens and sessions."""
    chats: dict[str, ChatLink] = {}
    """By app."""


class Everyone(Message):
    """Written after the entries, so whoever has it has them all."""

    epoch: str = ""
    revision: int = 0
    tokens_ended_at: float | None = None


_NO_ENTRY = Entry()


def person_key(user: str) -> str:
    """Names that differ only in case or width are one person, so that disabling `li` does not miss `Li`."""
    return hashlib.sha256(folded(user).encode()).hexdigest()[:32]


def is_reserved(user: str) -> bool:
    return folded(user).startswith(TERMINAL)


def folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().casefold()


class Roster:
    def __init__(self) -> None:
        self._entries: dict[str, Entry] = {}
        self._everyone: Everyone | None = None
        self._chatters: dict[tuple[str, str], str] = {}

    @classmethod
    def empty(cls) -> Self:
        """Limits nobody."""
        roster = cls()
        roster._everyone = Everyone()
        return roster

    def take(self, key: str, value: bytes | None) -> None:
        if key == EVERYONE_KEY:
            self._everyone = Everyone.model_validate_json(value) if value else None
            return
        for app, link in self._entries.get(key, _NO_ENTRY).chats.items():
            # An identity that moves may have reached its new account first.
            if self._chatters.get((app, link.identity)) == link.user:
                del self._chatters[app, link.identity]
        if value:
            # One that cannot be read shuts its person out.
            self._entries[key] = Entry(disabled=True)
            entry = self._entries[key] = Entry.model_validate_json(value)
            self._chatters |= {(app, link.identity): link.user for app, link in entry.chats.items()}
        else:
            self._entries.pop(key, None)

    def everyone(self) -> Everyone:
        if self._everyone is None:
            raise RosterMissing("The router has not yet published who has access. Try again shortly.")
        return self._everyone

    def admit(self, claims: Claims) -> Principal:
        """The rights that a verified token has now."""
        entry = self._entry(claims.principal.user)
        ends = (self.everyone().tokens_ended_at, entry.tokens_ended_at, entry.sessions_ended_at if claims.via else None)
        if claims.id in entry.ended or claims.parent in entry.ended or any(e and claims.issued_at < e for e in ends):
            raise BadCredential("The session has ended." if claims.via else "The token has been revoked.")
        if claims.via is Via.ACCOUNT and entry.rights:
            return entry.rights.held_by(claims.principal.user)
        return within(within(claims.principal, entry.claimed if claims.via is Via.PROVIDER else None), entry.rights)

    def present(self, principal: Principal, follows_account: bool = False) -> Principal:
        """What is left now of the rights that someone had earlier. With `follows_account`, they may have grown."""
        entry = self._entry(principal.user)
        return (_whole(principal.user, entry) if follows_account else None) or within(principal, entry.rights)

    def is_whole(self, principal: Principal) -> bool:
        """Whether these are all the rights of the person's account, and not those of a narrower token."""
        return principal == _whole(principal.user, self._entry(principal.user))

    def still_has(self, principal: Principal, since: float) -> bool:
        """Whether someone who had these rights then has them all now, and was not disabled in between."""
        try:
            return self.present(principal) == principal and since >= (self._entry(principal.user).tokens_ended_at or 0)
        except BadCredential:
            return False

    def account_of(self, user: str) -> Principal:
        if principal := _whole(user, self._entry(user)):
            return principal
        raise BadCredential("This person has no account.")

    def chats_of(self, user: str) -> dict[str, ChatLink]:
        """By app. Whatever ends all of a person's sessions ends the links that one of them made."""
        entry = self._entries.get(person_key(user), _NO_ENTRY)
        ended_at = max(
            at or 0 for at in (self.everyone().tokens_ended_at, entry.tokens_ended_at, entry.sessions_ended_at)
        )
        return {app: link for app, link in entry.chats.items() if link.since >= ended_at and not entry.disabled}

    def chat_links(self) -> Iterator[tuple[str, ChatLink]]:
        for user in set(self._chatters.values()):
            yield from self.chats_of(user).items()

    def chatting(self, app: str, identity: str) -> Principal:
        """Whose account a chat identity is linked to, with the rights that they have now."""
        self.everyone()
        user = self._chatters.get((app, identity))
        if user is None or app not in self.chats_of(user):
            raise BadCredential("This chat identity is not linked.")
        return self.account_of(user)

    def is_disabled(self, user: str) -> bool:
        return self._entries.get(person_key(user), _NO_ENTRY).disabled

    def _entry(self, user: str) -> Entry:
        self.everyone()
        entry = self._entries.get(person_key(user), _NO_ENTRY)
        if entry.disabled:
            raise BadCredential("This person's access has been disabled.")
        return entry


def _whole(user: str, entry: Entry) -> Principal | None:
    first = entry.claimed or entry.rights
    return within(first.held_by(user), entry.rights) if first else None
