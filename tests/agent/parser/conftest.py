import json
from dataclasses import dataclass, field
from types import SimpleNamespace

import pytest

from stockwise.agent.answers.outcome import reported
from stockwise.agent.parser.planner import Builtin
from stockwise.agent.planning import Evidence, Exchange, Reply, Run, Try, Turn, Unsure
from stockwise.executor.tools import all_tools
from stockwise_shared._internal.contracts.mentions import RESOLVE_ENTITIES, Mentions
from stockwise_shared._internal.contracts.standing import KEEP_QUESTION, Keep
from stockwise_shared._internal.text.phrases import language_of
from tests.fixtures.executor import person


@pytest.fixture(scope="session")
def specs():
    return {name: tool.spec(1500) for name, tool in all_tools().items()}


@pytest.fixture(scope="session")
def builtin(specs):
    planner = Builtin()
    planner.learn(specs)
    return planner


@dataclass
class Chat:
    """The planner and a real executor, with nothing between them."""

    planner: Builtin
    specs: dict
    executor: object
    who: object = field(default_factory=person)
    history: list = field(default_factory=list)
    sources: list = field(default_factory=list)

    async def _shortlist(self):
        return [spec for spec in self.sources if spec.allows(self.who)]

    async def _describe(self, source):
        result = await self.executor.call(source, self.who, _describe=True)
        return result.data if result.code == 0 else None

    async def say(self, *texts, form=None):
        """What came of the last text: its `data` is that of its last call. Of a standing question, what is kept."""
        for text in texts:
            said = await self._say(text, form)
        return said

    async def _say(self, text, form):
        mentions = Mentions.model_validate((await self.executor.call(RESOLVE_ENTITIES, self.who, text=text)).data)
        language = language_of(text) or "en"
        given = {"form": form, "describe": self._describe}
        turn = Turn(text, language, self.who, mentions, tuple(self.history), self.specs, self._shortlist, None, **given)
        moves, evidence = self.planner.plan(turn), []
        move = await anext(moves)
        while isinstance(move, Run | Try):
            if move.calls[0].tool == KEEP_QUESTION:
                return Keep.model_validate(move.calls[0].arguments)
            results = [await self.executor.call(c.tool, self.who, language=language, **c.arguments) for c in move.calls]
            found = [
                Evidence(str(len(evidence) + n), *pair, 0)
                for n, pair in enumerate(zip(move.calls, results, strict=True))
            ]
            evidence += found if isinstance(move, Run) else []
            move = await moves.asend(found)
        ending = move.otherwise if isinstance(move, Unsure) else move
        ending, evidence = (ending, []) if isinstance(ending, Reply) else (reported(evidence, language), evidence)
        calls = [item.call for item in evidence]
        said = {"question_id": f"q{len(self.history)}", "text": text, "language": language, "calls": calls}
        notes = json.loads(json.dumps(turn.notes))
        self.history.append(Exchange(**said, status=ending.status, answer=ending.text, notes=notes))
        return SimpleNamespace(
            status=ending.status,
            text=ending.text,
            choices=list(ending.choices),
            is_unsure=isinstance(move, Unsure),
            calls=calls,
            results=[item.result for item in evidence],
            data=evidence[-1].result.data if evidence else None,
            found=turn.found,
        )


@pytest.fixture
def chat(builtin, specs, agents_executor):
    return Chat(builtin, specs, agents_executor)
