"""`stockwise demo`."""

import shlex
from datetime import timedelta
from typing import Annotated

from cyclopts import Parameter

from stockwise.cli.local.demo_data import DemoData
from stockwise.cli.local.home import Home
from stockwise.cli.local.settings import CommandSettings
from stockwise.cli.local.stack import Stack
from stockwise.cli.terminal import show
from stockwise.cli.terminal.gateway import Gateway
from stockwise.loader.demo import OWNER, QUESTIONS
from stockwise_shared.messages import Principal, Role

_ROLES = (Role.SUPERVISOR, Role.OPERATOR, Role.CUSTOMER, Role.ADMIN)


def demo(question: str | None = None, /, *, jaeger: Annotated[bool, Parameter(negative=())] = False) -> None:
    """Start everything on a generated warehouse, or answer one question about it.

    Parameters
    ----------
    question
        Answer this and exit.
    jaeger
        Also start Jaeger, and send traces to it.
    """
    settings = CommandSettings()
    home = Home(settings.home).demo()
    if question is not None and home.running:
        _answer(home, question)
        return
    if question is not None:
        # Nobody will open the page, so a taken port need not stand in the way.
        settings.port = None
    with Stack(home, settings, demo=True) as stack:
        data = DemoData(home.loader_url, home.path, settings.now)
        stack.start({}, jaeger=jaeger, fill=data.keep_current)
        if question is not None:
            _answer(home, question)
            return
        _welcome(stack)
        stack.supervise(data.keep_current)


def _token(home: Home, role: Role) -> str:
    principal = Principal(user=f"demo-{role}", role=role, owner=OWNER if role is Role.CUSTOMER else None)
    return home.token(principal, timedelta(days=7))


def _welcome(stack: Stack) -> None:
    url = stack.home.gateway_url
    lines = [f"Stockwise is ready at {url}", "", "Open one of these links to sign in:"]
    for role in _ROLES:
        lines += ["", f"  {role}", f"  {url}/#token={_token(stack.home, role)}"]
    lines += ["", "Ask there, or in another terminal:", ""]
    lines += [f"  stockwise ask {_quoted(text)}" for texts in QUESTIONS.values() for text in texts]
    if stack.jaeger_url:
        lines += ["", f"Traces are at {stack.jaeger_url}"]
    lines += ["", f"Logs are in {stack.home.path / 'logs'}. Ctrl-C stops everything."]
    print("\n".join(lines), flush=True)


def _quoted(text: str) -> str:
    return shlex.quote(text) if set(text) & set('"$`\\!') else f'"{text}"'


def _answer(home: Home, question: str) -> None:
    show.answer(Gateway(home.gateway_url, _token(home, Role.SUPERVISOR)).ask(question))
