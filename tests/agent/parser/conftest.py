import json
import shutil
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from stockwise.agent.answers.outcome import reported
from stockwise.agent.parser.planner import Builtin
from stockwise.agent.parser.saved import Store
from stockwise.agent.planning import Evidence, Exchange, Run, Turn, Unsure
from stockwise.executor.tools import all_tools
from stockwise_shared._internal.contracts.mentions import RESOLVE_ENTITIES, Mentions
from stockwise_shared._internal.settings import CacheSettings
from stockwise_shared._internal.text.phrases import language_of
from tests.fixtures.executor import person


@pytest.fixture(scope="session")
def specs():
    return {name: tool.spec(1500) for name, tool in all_tools().items()}


@pytest.fixture(scope="session")
def builtin(specs):
    """It shares the stacks' cache, so that a run of the tests trains once."""
    planner = Builtin(CacheSettings().cache_dir)
    planner.learn(specs)
    return planner


@pytest.fixture
def saved_model(builtin, specs, tmp_path):
    """A copy of the trained model, alone in a cache of its own."""
    return Path(shutil.copy(Store(CacheSettings().cache_dir).path_for(specs), tmp_path))


@dataclass
class Chat:
    """The planner and a real executor, with nothing between them."""

    planner: Builtin
    specs: dict
    executor: object
    who: object = field(default_factory=person)
    history: list = field(default_factory=list)

    async def turn(self, text):
        found = await self.executor.call(RESOLVE_ENTITIES, self.who, text=text)
        mentions = Mentions.model_validate(found.data)
        return Turn(text, language_of(text) or "en", self.who, mentions, self.history, self.specs, None, None)

    async def plan(self, text):
        """The first move, of which nothing is run."""
        return self.planner.first_move(await self.turn(text))

    async def say(self, text):
        turn = await self.turn(text)
        moves = self.planner.plan(turn)
        move = await anext(moves)
        calls = list(move.calls) if isinstance(move, Run) else []
        if calls:
            results = [await self.executor.call(c.tool, self.who, language=turn.language, **c.arguments) for c in calls]
            evidence = [Evidence("1", call, result, 0) for call, result in zip(calls, results, strict=True)]
            await moves.asend(evidence)
            move = reported(evidence, turn.language)
        ending = move.otherwise if isinstance(move, Unsure) else move
        self.choices = list(ending.choices)
        said = {"question_id": "q", "text": text, "language": turn.language, "calls": calls}
        notes = json.loads(json.dumps(turn.notes))
        self.history.append(Exchange(**said, status=ending.status, answer=ending.text, notes=notes))
        return self.history[-1]


@pytest.fixture
def chat(builtin, specs, agents_executor):
    return Chat(builtin, specs, agents_executor)
