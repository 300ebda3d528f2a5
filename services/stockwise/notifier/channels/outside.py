"""Sends one letter to one address, or says why it could not in words that hold no secret."""

import asyncio
import json
import re
import smtplib
import uuid
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import urlsplit

from stockwise.notifier.channels import mail
from stockwise.notifier.channels.webhooks import WEBHOOKS
from stockwise.notifier.phrases import phrases
from stockwise.notifier.records import Letter
from stockwise.notifier.settings import NotifierSettings
from stockwise_shared._internal.contracts.standing import Address
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.loopback import is_this_machine
from stockwise_shared._internal.text.plain_text import inert, written
from stockwise_shared.messages import Principal

SEND_S = 10
_MAIL_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@[\w-]+(\.[\w-]+)*", re.ASCII)
_MAIL_BYTES, _MAIL_ROWS, CHAT_ROWS = 200_000, 50, 10
_REPLY_BYTES, _REASON_CHARS = 4096, 200


class NotSent(StockwiseError):
    pass


class Outside:
    def __init__(self, settings: NotifierSettings) -> None:
        self._settings = settings
        self.can_mail = settings.smtp_url is not None

    def fault_of(self, to: Address) -> str | None:
        """The name of what is wrong with it."""
        if to.secret and not (to.kind in WEBHOOKS and WEBHOOKS[to.kind].is_signed):
            return "unsigned"
        if to.kind == "mail":
            return "bad_mail" if not _MAIL_ADDRESS.fullmatch(to.address) else None if self.can_mail else "no_smtp"
        with suppress(ValueError):
            url = urlsplit(to.address)
            # The URL is the webhook's password, so it crosses no network in the clear.
            is_private = url.scheme == "https" or (url.scheme == "http" and is_this_machine(to.address))
            if is_private and url.hostname and url.port != 0 and re.fullmatch(r"[!-~]+", to.address):
                return None
        return "bad_url"

    async def send(
        self,
        to: Address,
        letter: Letter,
        recipient: Principal | None = None,
        key: str | None = None,
        files: Sequence[mail.File] = (),
    ) -> None:
        # A group's readers are told whose view of the warehouse this is.
        closing = (
            [inert(phrases.say(letter.language, "sending.rights", who=recipient))] if recipient and not to.user else []
        )
        closing.append(f"Stockwise {self._settings.link('inbox')}")
        try:
            if to.kind == "mail":
                await self._mail(to, letter, closing, key or uuid.uuid4().hex, files)
            else:
                async with asyncio.timeout(SEND_S):
                    await self._post(to, letter, closing)
        except TimeoutError:
            raise NotSent(phrases.say(letter.language, "sending.timed_out", seconds=SEND_S)) from None

    async def _mail(
        self, to: Address, letter: Letter, closing: Sequence[str], key: str, files: Sequence[mail.File]
    ) -> None:
        if self._settings.smtp_url is None:
            raise NotSent(phrases.say(letter.language, "replies.destination.no_smtp"))
        url = self._settings.smtp_url.get_secret_value()
        text = written(letter.lines, letter.tables, closing, letter.language, _MAIL_BYTES, _MAIL_ROWS)
        key = uuid.uuid5(uuid.NAMESPACE_URL, f"{key}/{to.address}").hex
        message = mail.message(self._settings.mail_from, to.address, inert(letter.title), text, key, files)
        try:
            await asyncio.to_thread(mail.send, url, message, SEND_S, may_be_plain=is_this_machine(url))
        except smtplib.SMTPRecipientsRefused as error:
            raise _refused(letter, *next(iter(error.recipients.values()))) from None
        except smtplib.SMTPResponseException as error:
            raise _refused(letter, error.smtp_code, error.smtp_error) from None
        except (OSError, ValueError) as error:
            raise _unreachable(letter, error) from None

    async def _post(self, to: Address, letter: Letter, closing: Sequence[str]) -> None:
        # Imported late, so that a notifier with no webhook does not pay for it.
        import httpx

        hook, received = WEBHOOKS[to.kind], b""
        text = written(letter.lines, letter.tables, closing, letter.language, hook.most_bytes, CHAT_ROWS)
        post = hook.post(text, to.secret)
        try:
            url = httpx.URL(to.address).copy_merge_params(post.query)
            # No redirect is followed, so a letter goes only where the admin said.
            client = httpx.AsyncClient(timeout=SEND_S, trust_env=not is_this_machine(to.address))
            async with client, client.stream("POST", url, json=post.body) as reply:
                async for chunk in reply.aiter_bytes():
                    if len(received := received + chunk) > _REPLY_BYTES:
                        break
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise _unreachable(letter, error) from None
        if not reply.is_success:
            raise _refused(letter, reply.status_code, received if re.fullmatch(rb"\w+", received) else "")
        if hook.verdict:
            code, reason = None, ""
            with suppress(ValueError, AttributeError):
                code, reason = map(json.loads(received).get, hook.verdict)
            if code != 0:
                raise _refused(letter, code or reply.status_code, reason or "")


def _refused(letter: Letter, code: object, reason: object) -> NotSent:
    said = reason.decode(errors="replace") if isinstance(reason, bytes) else str(reason)
    facts = {"code": inert(str(code))[:20], "reason": inert(said)[:_REASON_CHARS]}
    return NotSent(phrases.say(letter.language, "sending.refused", **facts))


def _unreachable(letter: Letter, error: Exception) -> NotSent:
    """Not the error's own words, which may hold the address and the key in it."""
    return NotSent(phrases.say(letter.language, "sending.unreachable", error=type(error).__name__))
