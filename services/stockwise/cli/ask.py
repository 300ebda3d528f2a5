"""`stockwise ask`."""

import os
import sys
from contextlib import suppress
from typing import Annotated

from cyclopts import Parameter

from stockwise.cli.terminal.conversation import Conversation
from stockwise.cli.terminal.gateway import Gateway, Identity
from stockwise_shared._internal.bus.requests import Refused


def ask(
    *text: str,
    json: Annotated[bool, Parameter(negative=())] = False,
    explain: Annotated[bool, Parameter(negative=())] = False,
    session: str | None = None,
    who: Identity | None = None,
) -> None:
    """Ask the running stack.

    Parameters
    ----------
    text
        The question. Without one, each line of input is a turn of one conversation.
    json
        Print each Answer as a line of JSON.
    explain
        Also show what was understood, and the job of each word.
    session
        Follow up the answer that had this `session_id`.
    """
    conversation = Conversation(Gateway.running(who), session, as_json=json, explains=explain)
    at_keyboard = os.isatty(0) and os.isatty(1)
    if at_keyboard:
        with suppress(ImportError):
            import readline  # noqa: F401  Gives `input` its history, and editing that knows wide characters.
    if text:
        conversation.ask(" ".join(text))
    with suppress(EOFError, KeyboardInterrupt):
        while not text or (conversation.waits and at_keyboard and not json):
            conversation.prompt()
            line = input("\n> " if at_keyboard else "").strip()
            try:
                conversation.hear(line)
            except Refused as error:
                if not at_keyboard or error.status == 401:
                    raise
                print(f"stockwise: {error}", file=sys.stderr)
    conversation.leave()
