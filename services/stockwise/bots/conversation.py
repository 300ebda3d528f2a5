"""What a bot replies to one message. It is the same in every app."""

import hashlib
import logging
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cachetools import TTLCache

from stockwise.bots.platforms.base import Heard
from stockwise_shared._internal.bus import streams, subjects
from stockwise_shared._internal.bus.requests import Refused, after
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.chat_apps import ChatApp
from stockwise_shared._internal.contracts.chats import CODE_GROUPS, ChatLinked, LinkChat, UnlinkChat
from stockwise_shared._internal.telemetry import tracer
from stockwise_shared._internal.text.phrases import LANGUAGES, Phrases, language_of
from stockwise_shared._internal.text.plain_text import inert, written
from stockwise_shared.client import Client
from stockwise_shared.messages import MAX_QUESTION_CHARS, Answer, Model

_log = logging.getLogger(__name__)
_phrases = Phrases(Path(__file__).with_name("language"))
_WAIT_S = 30
_ROWS, _CHOICES, _QUOTED_CHARS = 10, 20, 80
_REFUSALS = {401: "stranger", 429: "too_often"}


def _words(name: str) -> set[str]:
    return {word for language in LANGUAGES for word in _phrases.file(language, "words")[name]}


_LINKING = re.compile(rf"({'|'.join(_words('link'))}):? *((?:[a-z0-9]{{2,6}}-){{{CODE_GROUPS - 1}}}[a-z0-9]{{2,6}})")
_UNLINKING, _DECIDING = _words("unlink"), _words("decide")


@dataclass(frozen=True)
class _Open:
    """What the last answer left open. The conversation itself is the agent's."""

    language: str
    choices: dict[str, str] = field(default_factory=dict)
    approval_link: str | None = None


class Conversations:
    def __init__(self, app: ChatApp, bus: Bus, link: Callable[[str], str]) -> None:
        self._app, self._bus, self._link = app, bus, link
        self._open: TTLCache[str, _Open] = TTLCache(20_000, streams.CONVERSATIONS.ttl_s or 0)

    async def reply(self, identity: str, heard: Heard) -> str:
        last = self._open.get(identity) or _Open(self._app.language)
        language = language_of(heard.text) or last.language
        with tracer.start_as_current_span(f"message {self._app.name}"):
            try:
                return await self._reply(identity, heard, last, language)
            except Refused as refusal:
                if refusal.status == 401:
                    self._open.pop(identity, None)
                return _say(language, _REFUSALS.get(refusal.status, "unavailable"), wait_s=refusal.retry_after_s)
            except Exception:
                _log.exception("A message could not be answered")
                return _say(language, "unavailable")

    async def _reply(self, identity: str, heard: Heard, last: _Open, language: str) -> str:
        text = heard.text.strip()
        plain = unicodedata.normalize("NFKC", text).lower().strip(" .。!)`*")
        if linking := _LINKING.fullmatch(plain):
            request = LinkChat(identity=identity, code=linking[2], is_seen_by_others=heard.is_in_group)
            return await self._link_up(request, language)
        if plain in _UNLINKING:
            await self._change(subjects.unlink_chat(self._app.bot), UnlinkChat(identity=identity))
            self._open.pop(identity, None)
            return _say(language, "unlinked")
        if last.approval_link and plain in _DECIDING:
            return _say(language, "approve", link=last.approval_link)
        if not 0 < len(text) <= MAX_QUESTION_CHARS:
            return _say(language, "too_long" if text else "only_text", most=MAX_QUESTION_CHARS)
        answer = await Client(self._bus.connection, self._app.bot, timeout_s=_WAIT_S).ask(
            last.choices.get(plain, text),
            token=identity,
            session_id=_digest(identity),
            # A message that is delivered again, to a bot that has restarted, asks nothing new.
            question_id=_digest(f"{identity} {heard.id}"),
            language=last.language,
        )
        return self._written(identity, answer, quoting=text if heard.is_in_group else None)

    async def _link_up(self, request: LinkChat, language: str) -> str:
        try:
            linked = await self._change(subjects.link_chat(self._app.bot), request)
        except Refused as refusal:
            if refusal.status != 401:
                raise
            return _say(language, "code_in_group" if request.is_seen_by_others else "wrong_code")
        self._open[request.identity] = _Open(language)
        return _say(language, "linked", user=inert(linked.user))

    async def _change(self, subject: str, request: Model) -> ChatLinked:
        """It is sent again only if nothing listened, since a repeat would be refused."""
        return await self._bus.request(subject, request, ChatLinked, after(_WAIT_S), _WAIT_S)

    def _written(self, identity: str, answer: Answer, quoting: str | None) -> str:
        language, link = answer.language, self._link(f"question={answer.id}")
        choices = {str(place): choice for place, choice in enumerate(answer.choices[:_CHOICES], 1)}
        replies = {place: choice.reply for place, choice in choices.items()}
        self._open[identity] = _Open(language, replies, link if answer.approval_id else None)

        lines = [_say(language, "from_group", text=_shortened(quoting))] if quoting else []
        lines += answer.text.split("\n")
        if choices:
            lines += ["", *(f"{place}) {choice.label}" for place, choice in choices.items()), _say(language, "choose")]
        closing = _say(language, "approve" if answer.approval_id else "on_the_page", link=link)
        return written(lines, answer.tables, [closing], language, self._app.most_bytes, _ROWS)


def _say(language: str, key: str, **values: Any) -> str:
    return _phrases.say(language, f"replies.{key}", **values)


def _shortened(text: str) -> str:
    return text if len(text) <= _QUOTED_CHARS else f"{text[:_QUOTED_CHARS]}…"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]
