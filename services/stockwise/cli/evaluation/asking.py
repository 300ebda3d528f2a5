"""Asks one case's turns, in a conversation of their own."""

import time

from stockwise.cli.evaluation.cases import Case
from stockwise.cli.evaluation.scoring import Score, score
from stockwise.cli.terminal.gateway import Gateway
from stockwise_shared._internal.bus.requests import Refused, Unreachable
from stockwise_shared.messages import Answer, Usage

_RATE_WAITS = 3


def run_case(case: Case, gateway: Gateway) -> Score:
    """The latency is that of the last turn, and the usage that of them all."""
    answers: list[Answer] = []
    latency_ms = 0.0
    try:
        for text in case.turns:
            answer, latency_ms = _ask(gateway, text, answers[-1].session_id if answers else None)
            answers.append(answer)
    except Refused as error:
        # Every other case would fail alike, and a score would blame the answers for it.
        if isinstance(error, Unreachable) or error.status == 401:
            raise
        return score(case, f"refused with {error.status}: {error}", latency_ms, _total(answers))
    return score(case, answers[-1], latency_ms, _total(answers))


def _ask(gateway: Gateway, text: str, session_id: str | None, waits: int = _RATE_WAITS) -> tuple[Answer, float]:
    started = time.perf_counter()
    try:
        return gateway.ask(text, session_id), (time.perf_counter() - started) * 1000
    except Refused as error:
        if error.status != 429 or not waits:
            raise
        time.sleep(error.retry_after_s or 20)
    return _ask(gateway, text, session_id, waits - 1)


def _total(answers: list[Answer]) -> Usage:
    return Usage(**{name: sum(getattr(answer.usage, name) for answer in answers) for name in Usage.model_fields})
