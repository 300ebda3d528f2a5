"""`stockwise eval`."""

import re
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators
from rich.console import Console
from rich.progress import track

from stockwise.cli.evaluation.asking import run_case
from stockwise.cli.evaluation.cases import Case, read_cases
from stockwise.cli.evaluation.report import Report
from stockwise.cli.local.home import Home
from stockwise.cli.terminal.gateway import Gateway
from stockwise_shared._internal.errors import StockwiseError

_Percent = Annotated[float, Parameter(validator=validators.Number(gte=0, lte=100))]


def eval_(
    file: Path,
    /,
    *,
    json: Annotated[bool, Parameter(negative=())] = False,
    only: str = "",
    min_right: _Percent = 0,
    max_wrong: _Percent = 100,
) -> None:
    """Score a set of questions against the running stack.

    Parameters
    ----------
    file
        The questions, with what is expected of each: a JSON object on each line.
    json
        Print the report as JSON, with every answer.
    only
        A regular expression that a case's id must match.
    min_right
        Fail if a smaller percentage is fully right.
    max_wrong
        Fail if a larger percentage is wrong or only partly right.
    """
    cases = _chosen(read_cases(file), only)
    home = Home.current()
    url = home.gateway_url
    _warn_of_another_time(cases, home)
    scores = [
        run_case(case, Gateway(url, home.token(case.principal(position))))
        for position, case in track(
            list(enumerate(cases, start=1)),
            "Asking",
            console=Console(stderr=True),
            transient=True,
            disable=not sys.stderr.isatty(),
        )
    ]
    report = Report.of(scores)
    if json:
        print(report.model_dump_json())
    else:
        report.show(Console(width=None if sys.stdout.isatty() else 120))

    total = report.total
    if (right := 100 * total.right / total.cases) < min_right:
        raise StockwiseError(f"{right:.1f}% are fully right, and --min-right is {min_right:g}.")
    if (wrong := 100 * (total.wrong + total.partly) / total.cases) > max_wrong:
        raise StockwiseError(f"{wrong:.1f}% are wrong or partly right, and --max-wrong is {max_wrong:g}.")


def _chosen(cases: list[Case], only: str) -> list[Case]:
    try:
        chosen = [case for case in cases if re.search(only, case.id)]
    except re.error as error:
        raise StockwiseError(f"--only is not a regular expression: {error}.") from None
    if not chosen:
        raise StockwiseError(f"No case has an id that matches {only}.")
    return chosen


def _warn_of_another_time(cases: list[Case], home: Home) -> None:
    state = home.state()
    if home.is_deployment or not state:
        return
    pinned = None
    with suppress(ValueError):
        pinned = datetime.fromisoformat(state.settings.get("STOCKWISE_NOW", ""))
    if wanted := next((case.now for case in cases if case.now and case.now != pinned), None):
        advice = f"Start it with STOCKWISE_NOW={wanted.isoformat()}, or questions about dates will be scored wrong."
        print(f"stockwise: The stack is not pinned to the time of these questions. {advice}", file=sys.stderr)
