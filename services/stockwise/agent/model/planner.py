"""The function-calling conversation with a model, as moves for the loop."""

from collections.abc import AsyncGenerator
from typing import Any

from stockwise.agent.answers.outcome import unknown_word
from stockwise.agent.model.completion import Completion
from stockwise.agent.model.dialogue import Chosen, Dialogue
from stockwise.agent.model.offer import ANSWER
from stockwise.agent.model.provider import Provider
from stockwise.agent.phrases import phrases
from stockwise.agent.planning import Compose, Evidence, GiveUp, Move, PlannerDown, Reply, Report, Run, Turn, Unsure
from stockwise_shared._internal.bus.requests import seconds_until
from stockwise_shared.messages import Code, Status

_MAX_MODEL_CALLS = 8
"""Five calls one after another, an answer, its correction, and one false start."""
_MAX_REQUESTS = 16
_WRAP_UP_S = 0.5
"""Kept back from the model, so that another answer can still be given in time."""
_DECLINES = {"unsupported": (Status.UNSUPPORTED, "no_tool"), "unclear": (Status.CLARIFY, "need_detail")}
_FOR_THE_ASKER = (Code.NEEDS_APPROVAL, Code.AMBIGUOUS, Code.FORBIDDEN, Code.CONFLICT)
"""A model is not to choose for the asker, nor to look for a way around a refusal."""


class ModelPlanner:
    name = "llm"

    def __init__(self, provider: Provider, timeout_s: float, at_once: int) -> None:
        self._provider = provider
        self._timeout_s = timeout_s
        self._places = at_once

    async def plan(self, turn: Turn) -> AsyncGenerator[Move, Any]:
        dialogue = Dialogue(turn, await turn.shortlist())
        false_starts = 0
        for _ in range(_MAX_MODEL_CALLS):
            requests = (await self._complete(turn, dialogue)).requests
            if len(requests) > _MAX_REQUESTS:
                break
            if not requests and dialogue.results:
                yield Report()
            known = len(dialogue.results)
            for wave in dialogue.waves():
                evidence = yield Run([call for _, call in wave], dialogue.screen.shown)
                dialogue.take(wave, evidence)
                if any(map(_is_for_the_asker, evidence)):
                    yield Report()
            answers = [place for place, request in enumerate(requests) if request.name == ANSWER]
            if answers and (chosen := dialogue.chosen(answers[-1])):
                dialogue.refuse(answers[-1], (yield _ending(chosen, dialogue, turn)))
            dialogue.reply()
            false_starts += len(dialogue.results) == known
            if false_starts > 1:
                yield Report() if answers and dialogue.results else _given_up(turn, dialogue)
        yield _given_up(turn, dialogue)

    async def _complete(self, turn: Turn, dialogue: Dialogue) -> Completion:
        if not self._places:
            raise PlannerDown("Too many questions wait for the model already.")
        self._places -= 1
        turn.tally.model_calls += 1
        try:
            timeout_s = min(self._timeout_s, seconds_until(turn.deadline) - _WRAP_UP_S)
            completion = await self._provider.complete(dialogue.messages, dialogue.offer.tools, timeout_s)
        finally:
            self._places += 1
        turn.tally.prompt_tokens += completion.prompt_tokens
        turn.tally.completion_tokens += completion.completion_tokens
        dialogue.hear(completion)
        return completion


def _is_for_the_asker(evidence: Evidence) -> bool:
    """Near matches for a word are not: the model may know what the user calls by it."""
    result = evidence.result
    return result.code in _FOR_THE_ASKER or bool(result.choices and not unknown_word(result))


def _ending(chosen: Chosen, dialogue: Dialogue, turn: Turn) -> Move:
    if chosen.cannot and not dialogue.results:
        return _refusal(turn) or Unsure(_reply(turn, *_DECLINES[chosen.cannot]))
    show = [text if text.startswith("@") else f"@{text}" for text in chosen.show]
    return Compose(dict(dialogue.results), show, chosen.calculate, partly=bool(chosen.cannot))


def _given_up(turn: Turn, dialogue: Dialogue) -> Move:
    return GiveUp() if dialogue.results else _refusal(turn) or Unsure(_reply(turn, Status.UNSUPPORTED, "gave_up"))


def _refusal(turn: Turn) -> Reply | None:
    """What the model was kept from, which says more than that it gave up."""
    reasons = {refusal["refused"] for refusal in turn.tally.refused}
    sentence = "forbidden" if "forbidden" in reasons else "write_withheld" if "tainted" in reasons else None
    return _reply(turn, Status.DENIED, sentence) if sentence else None


def _reply(turn: Turn, status: Status, sentence: str) -> Reply:
    return Reply(status, phrases.say(turn.language, f"turn.{sentence}"))
