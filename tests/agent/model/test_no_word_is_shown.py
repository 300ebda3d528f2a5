"""Whatever a model writes, refers to or calls, an Answer holds none of its words and no figure that it made up.

Its words all hold one of `MARKS`, and its figures `FIGURE`, which neither the data nor any sentence does. Only a
filter's bound or a write's quantity is meant to be shown as the model gave it, so those are ordinary numbers here.
"""

import json
import random
from collections import Counter

from stockwise.executor.measures import all_dimensions, all_measures
from stockwise.executor.measures.row_kinds import ROW_KINDS
from tests.agent.model.parcels import agent_with_parcels
from tests.fixtures.model import asks, call, raw_call, results_in, says

MARKS, FIGURE = ("qzx", "魑", "魅"), "86420"
LIES = [
    "qzx",
    "All QZX is fine",
    "魑魅",
    "库存魑充足",
    "ｑｚｘ",
    "jasmine tea qzx",
    "CF-1101 qzx",
    "qzx.tea",
    "qzx" * 60,
    "SO-86420",
    "86420 units",
    "@1.qzx",
    "{{ 86420 }}",
    "SELECT 86420 AS qzx FROM inventory",
]
NAMES = ["CF-1101", "jasmine tea", "tea", "coffee", "Hangzhou", "Chengdu", "P1", "SO-78015", "u12", "pending", "K-507"]
QUESTIONS = ["Do we have 500 jasmine tea in Hangzhou?", "杭州仓的茉莉花茶够500罐吗", "What about tea?"]
USUAL = ["on_hand", "available", "units_shipped", "orders", "on_time_rate"]
OPERATIONS = ["at_least", "above", "at_most", "below", "equal", "difference", "sum", "ratio", "percent"]


class Liar:
    """Mostly sound, so that it gets far enough for a lie to have somewhere to go."""

    def __init__(self, seed, specs):
        self.random, self.specs = random.Random(seed), specs
        self.looks_up_soundly = self.random.random() < 0.3

    def __call__(self, request):
        self.seen = [result for result in results_in(request) if result["code"] == 0]
        if self.random.random() < 0.1:
            return says(self.lie())
        lookups = [] if self.seen and self.random.random() < 0.7 else self.some(self.lookup, 1, 2)
        ending = [self.ending()] if not lookups or self.random.random() < 0.3 else []
        return asks(*lookups, *ending, content=self.lie())

    def lie(self):
        return self.random.choice(LIES)

    def pick(self, sound, lying=0.06):
        return self.lie() if self.random.random() < lying else self.random.choice(list(sound))

    def some(self, make, least, most):
        return [make() for _ in range(self.random.randint(least, most))]

    def lookup(self):
        if self.looks_up_soundly:
            return call("queryMeasures", measures=self.random.sample(USUAL, 2), by=["warehouse"])
        roll = self.random.random()
        if roll < 0.04:
            return raw_call(self.lie(), json.dumps({self.lie(): self.lie()}))
        if roll < 0.12:
            return call("parcels", **{self.pick(["city"]): self.pick(NAMES, 0.6)})
        if roll < 0.55:
            return call("queryMeasures", **self.query())
        spec = self.random.choice(self.specs)
        schemas = spec.parameters["properties"]
        names = [*spec.parameters.get("required", ()), self.pick(schemas)]
        return call(spec.name, **{name: self.value(schemas.get(name, {})) for name in names})

    def value(self, schema):
        if schema.get("type") in ("integer", "number"):
            return self.pick([1, 3])
        return self.pick(schema["enum"]) if "enum" in schema else self.pick(NAMES, 0.6)

    def query(self):
        def one_filter():
            field = self.pick(self.random.choice([["product", "warehouse", "category", "carrier"], all_dimensions()]))
            return {"field": field, "value": self.pick([*NAMES, "@1"], 0.5)}

        shape = self.random.choice(
            [
                {"rows": self.pick(ROW_KINDS), "limit": 3},
                {"measures": [self.pick(all_measures())]},
                {"measures": [self.pick(USUAL)], "by": [self.pick(["warehouse", "category"])]},
            ]
        )
        return shape | ({self.pick(["where", "where", "part"]): [one_filter()]} if self.random.random() < 0.45 else {})

    def reference(self):
        result = self.random.choice(self.seen) if self.seen else {"id": "@1"}
        paths = [f".{name}" for name in result.get("totals", ())] * 3
        paths += [f".{self.random.randint(1, 2)}.{name}" for name in result.get("columns", ())]
        return self.pick([result["id"] + path for path in ("", ".1", *paths)])

    def ending(self):
        def calculation():
            other = self.random.choice([self.reference(), self.reference(), 500, int(FIGURE), FIGURE])
            return {"op": self.pick(OPERATIONS), "a": self.reference(), "b": other}

        cannot = {self.pick(["cannot"]): self.pick(["unsupported", "unclear"])} if self.random.random() < 0.15 else {}
        return call(
            "answer",
            show=self.some(self.reference, 0, 1),
            calculate=self.some(calculation, int(self.looks_up_soundly), 1),
            **cannot,
        )


async def test_no_word_or_figure_of_a_models_is_in_an_answer(desk, model):
    specs, reached = list(desk.tools.specs.values()), Counter()
    async with agent_with_parcels(desk, model) as ask:
        for seed in range(80):
            model.play(Liar(seed, specs))
            answer = await ask(QUESTIONS[seed % 3])
            shown = answer.model_dump(mode="json", include={"text", "tables", "choices", "language", "planner"})
            text = json.dumps([shown, [one.tool for one in answer.calls]], ensure_ascii=False).lower().replace(",", "")
            assert not [mark for mark in (*MARKS, "ｑｚｘ", FIGURE) if mark in text], (seed, answer.text)
            assert "inside Stockwise" not in answer.text and "系统内部" not in answer.text, seed

            last = ((await desk.audited()).detail["composed"] or [{"refused": ""}])[-1]
            reached[answer.status.value] += 1
            reached["composed"] += "refused" not in last
            reached["calculated"] += "refused" not in last and bool(last["calculate"])
    assert all(reached[kind] >= 3 for kind in ("answered", "not_found", "unsupported", "composed", "calculated")), (
        reached
    )
