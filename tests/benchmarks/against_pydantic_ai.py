"""Compares the model planner with pydantic-ai in one process: the same tools, SQL, rules and scripted model.

Run it with `uv run --group benchmarks`. The scripted model asks for the calls that the builtin planner made for each
question, or else for the tool that the set expects, and then repeats the results' sentences.
"""

import argparse
import asyncio
import json
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from stockwise.agent.model.offer import function
from stockwise.cli.evaluation.cases import read_cases
from stockwise.loader import demo
from stockwise_shared.messages import ToolKind
from tests.fixtures.executor import Executor
from tests.fixtures.keys import Keys
from tests.fixtures.model import CANNOT, ScriptedModel, asks, raw_call, repeats_the_results, says
from tests.fixtures.stack import Stack

try:
    from pydantic_ai import Agent, Tool
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider
except ImportError:
    sys.exit("This needs pydantic-ai: uv run --group benchmarks python -m tests.benchmarks.against_pydantic_ai")

RULES = "Answer questions about a warehouse from the tools' results, in the language of the question."


class Script:
    """`calls` is set before each question, so both sides are told to make the same ones."""

    def __init__(self):
        self.calls = []

    def __call__(self, request):
        if request["messages"][-1]["role"] == "tool":
            return repeats_the_results(request)
        made = [raw_call(tool, json.dumps(arguments), id=f"call_{n}") for n, (tool, arguments) in enumerate(self.calls)]
        if made:
            return asks(*made)
        return CANNOT if request["tools"][-1]["function"]["name"] == "answer" else says("I cannot answer that.")


class Ours:
    def __init__(self, stack, principal):
        self._stack, self._token, self._session = stack, stack.home.token(principal), None

    async def ask(self, text):
        """The model calls and prompt tokens that it took."""
        self.answer = self._stack.ask(text, self._token, self._session)
        self._session = self.answer["session_id"]
        return self.answer["usage"]["model_calls"], self.answer["usage"]["prompt_tokens"]


class Theirs:
    def __init__(self, executor, model, principal):
        specs = executor.tools.specs.values()
        allowed = [spec for spec in specs if spec.allows(principal) and spec.kind is not ToolKind.SYSTEM]
        tools = [self._tool(executor, spec, principal) for spec in allowed]
        self._agent, self._history = Agent(model, instructions=RULES, tools=tools), None

    @staticmethod
    def _tool(executor, spec, principal):
        async def run(**arguments):
            result = await executor.call(spec.name, principal, **arguments)
            return result.model_dump(mode="json", include={"code", "message", "data"})

        flat = function(spec.name, spec.description, spec.parameters)["function"]["parameters"]
        return Tool.from_schema(run, spec.name, spec.description, flat)

    async def ask(self, text):
        result = await self._agent.run(text, message_history=self._history)
        self._history = result.all_messages()
        return result.usage.requests, result.usage.input_tokens


@contextmanager
def stack_with(model, planner):
    with tempfile.TemporaryDirectory() as folder:
        stack = Stack(Path(folder), env=model.settings, now=demo.PINNED_NOW.isoformat(), planner=planner)
        try:
            yield stack.start().load_demo()
        finally:
            stack.stop()


async def run_auto(cases, model, script):
    """What `auto` spends on each question, and the calls to script for it."""
    spent, plans = [], {}
    with stack_with(model, "auto") as stack:
        for position, case in enumerate(cases):
            ours = Ours(stack, case.principal(position))
            for turn, text in enumerate(case.turns):
                script.calls = [(tool, {}) for tool in case.expect.tools[:1]]
                spent.append(await ours.ask(text))
                plans[case.id, turn] = [(made["tool"], made["arguments"]) for made in ours.answer["calls"]]
    return spent, plans


async def side_by_side(cases, plans, script, make_sides):
    """For each side, every question's milliseconds, model calls and prompt tokens."""
    measured = ([], [])
    for position, case in enumerate(cases):
        sides = make_sides(case.principal(position))
        for turn, text in enumerate(case.turns):
            script.calls = plans[case.id, turn]
            for side in (0, 1) if position % 2 else (1, 0):
                started = time.perf_counter()
                spent = await sides[side].ask(text)
                measured[side].append(((time.perf_counter() - started) * 1000, *spent))
    return measured


async def measure(cases, delayed):
    script = Script()
    # Not strict, since pydantic-ai sends `tool_choice` and `stream`, as it may to OpenAI itself.
    with ScriptedModel(script, strict=False) as model:
        auto, plans = await run_auto(cases, model, script)
        with stack_with(model, "llm") as stack:
            database, settings = SimpleNamespace(url=stack.database_url), {"now": demo.PINNED_NOW}
            async with Executor(database, Keys(), restricted_sql=False, **settings) as executor:
                chat = OpenAIChatModel("scripted", provider=OpenAIProvider(base_url=model.url, api_key="none"))

                def make_sides(principal):
                    model.play(script)
                    return Ours(stack, principal), Theirs(executor, chat, principal)

                await side_by_side(cases[:5], plans, script, make_sides)
                runs = {0: await side_by_side(cases, plans, script, make_sides)}
                model.delay_s = 0.5
                runs[500] = await side_by_side(cases[:: max(len(cases) // delayed, 1)], plans, script, make_sides)

    for delay, sides in runs.items():
        ours, theirs = (statistics.median(ms for ms, *_ in side) for side in sides)
        print(
            f"Model delay {delay:3} ms, {len(sides[0])} questions: llm {ours:.0f} ms, pydantic-ai {theirs:.0f} ms, "
            f"median; ratio {ours / theirs:.2f}"
        )
    spent = {"auto": auto, "llm": [row[1:] for row in runs[0][0]], "pydantic-ai": [row[1:] for row in runs[0][1]]}
    means = {name: [statistics.mean(column) for column in zip(*rows, strict=True)] for name, rows in spent.items()}
    for name, (calls, tokens) in means.items():
        share = calls / means["pydantic-ai"][0]
        print(
            f"{name:12}{calls:.2f} model calls ({share:.0%} of pydantic-ai's), {tokens:,.0f} prompt tokens a question"
        )
    print("A token is taken as four bytes of the request.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", type=Path, default=Path(__file__).parents[2] / "evaluation" / "demo.jsonl")
    parser.add_argument("--delayed", type=int, default=30, help="about how many cases to ask with the delay")
    given = parser.parse_args()
    asyncio.run(measure(read_cases(given.set), given.delayed))
