"""`stockwise up`."""

from typing import Annotated

from cyclopts import Parameter

from stockwise.cli.local import systemd
from stockwise.cli.local.home import Home
from stockwise.cli.local.settings import CommandSettings
from stockwise.cli.local.stack import Stack
from stockwise.cli.terminal.gateway import Gateway
from stockwise_shared._internal.bus.permissions import SERVICES
from stockwise_shared._internal.errors import StockwiseError

_MOST_REPLICAS = 16


def up(
    *,
    replicas: Annotated[tuple[str, ...], Parameter(negative=())] = (),
    jaeger: Annotated[bool, Parameter(negative=())] = False,
) -> None:
    """Start NATS, PostgreSQL and the services on this machine, until Ctrl-C.

    Parameters
    ----------
    replicas
        NAME=N runs N processes of that service. Repeat it for several services.
    jaeger
        Also start Jaeger, and send traces to it.
    """
    counts = dict(map(_count, replicas))
    settings = CommandSettings()
    with Stack(Home(settings.home), settings) as stack:
        stack.start(counts, jaeger=jaeger)
        lines = [f"Stockwise is ready at {' and '.join(stack.gateway_urls)}, with its data in {stack.home.path}."]
        if stack.jaeger_url:
            lines.append(f"Traces are at {stack.jaeger_url}.")
        print("\n".join([*lines, *_first_steps(stack.home)]), flush=True)
        systemd.tell_ready()
        stack.supervise()


def _first_steps(home: Home) -> list[str]:
    try:
        link = Gateway.as_admin(home).request("POST", "/v1/people/first-admin", timeout=15).json()["link"]
    except StockwiseError as error:
        return [f"Could not tell whether there is an admin yet: {error}"]
    return ["Open this link to make the first admin. It works once, for a day:", f"  {link['url']}"] if link else []


def _count(given: str) -> tuple[str, int]:
    name, _, count = given.partition("=")
    if name not in SERVICES or not (count.isdecimal() and 1 <= int(count) <= _MOST_REPLICAS):
        raise StockwiseError(
            f"--replicas takes NAME=N, with N from 1 to {_MOST_REPLICAS} and NAME one of {', '.join(SERVICES)}."
        )
    return name, int(count)
