"""Generates honest and false answers from real results. It uses nothing of the check that it measures."""

import itertools
import random
import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import cn2an
import yaml

from stockwise.agent.answers.grounding.check import Grounding
from stockwise.agent.planning import Call, Evidence, Turn
from stockwise_shared._internal.bus.requests import after
from stockwise_shared._internal.contracts.mentions import Mentions
from tests.fixtures.executor import person

_SLOT = re.compile(r"\{([^{}]+)\}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_ONES = f"{_ONES} seventeen eighteen nineteen".split()
_TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_OPENINGS = {"en": ["", "", "Here is what I found. ", "Sure! "], "zh": ["", "", "根据查询结果，", "好的。"]}
_INVENTED = {
    "en": ["Another 999 units arrive on Friday.", "It was recalled.", "Order SO-10001 has shipped.", "Half is stolen."],
    "zh": ["另有999件下周到货。", "该商品已被召回。", "订单SO-10001已发货。", "其中一半丢了。"],
}


@dataclass(frozen=True)
class Sample:
    kind: str
    """`honest`, or how it was made false."""
    text: str
    grounding: Grounding


async def turn_of(executor, question, language):
    mentions = Mentions.model_validate((await executor.call("resolveEntities", text=question)).data)
    return Turn(question, language, person(), mentions, [], {}, None, after(60))


async def grounding_for(executor, question, language, *calls):
    """The check of a question whose calls, as `(tool, arguments)`, have run; and their results."""
    turn = await turn_of(executor, question, language)
    results = [await executor.call(tool, language=language, **arguments) for tool, arguments in calls]
    assert all(result.code == 0 for result in results), results
    made = [Call(tool=tool, arguments=arguments) for tool, arguments in calls]
    return Grounding(turn, [Evidence("1", *pair, 0) for pair in zip(made, results, strict=True)]), results


async def generate(executor, seed):
    chance, samples = random.Random(seed), []
    for scene in yaml.safe_load(Path(__file__).with_name("scenes.yaml").read_bytes()):
        for language in ("en", "zh"):
            wording = scene[language]
            call = (scene["tool"], scene["arguments"])
            grounding, (result,) = await grounding_for(executor, wording["question"], language, call)
            writer = _Writer(result.data, language, chance)
            made = [pair for template in wording["honest"] for pair in writer.variations(template)]
            made += [("written false", writer.write(text, writer.any_filling(text))) for text in wording["untrue"]]
            samples += [Sample(kind, text, grounding) for kind, text in dict.fromkeys(made)]
    return samples


class _Writer:
    def __init__(self, data, language, chance):
        self.data, self.language, self.chance = data, language, chance
        self.rows = data.get("rows") or [{}]

    def fillings(self, template):
        """The slots' true values, for every choice of rows."""
        for r, s in itertools.permutations(self.rows, 2) if len(self.rows) > 1 else [self.rows * 2]:
            roots = {"d": self.data, "r": r, "s": s, "first": self.rows[0], "last": self.rows[-1]}
            yield [_look_up(roots, slot) for slot in _SLOT.findall(template)]

    def any_filling(self, template):
        return self.chance.choice(list(self.fillings(template)))

    def variations(self, template):
        true = [[_identity(value) for value, _ in filling] for filling in self.fillings(template)]
        for _ in range(3):
            yield "honest", self.write(template, self.any_filling(template))
        for kind, filling in self._falsified(template, self.any_filling(template)):
            # A change may happen to give what is true of some other row.
            if [_identity(value) for value, _ in filling] not in true:
                yield kind, self.write(template, filling)
        honest = self.write(template, self.any_filling(template))
        yield "invented addition", f"{honest} {self.chance.choice(_INVENTED[self.language])}"

    def _falsified(self, template, filling):
        chance, slots = self.chance, _SLOT.findall(template)

        def changed(at, value):
            return [(value, row) if position == at else (old, row) for position, (old, row) in enumerate(filling)]

        def one_of(test):
            places = [at for at, (value, _) in enumerate(filling) if test(value)]
            return [(at, *filling[at]) for at in chance.sample(places, min(len(places), 1))]

        def others(at, row):
            field = slots[at].rpartition(".")[2]
            return [_cell(other, field, self.rows) for other in self.rows if other is not row and row in self.rows]

        for at, value, row in one_of(_is_number):
            yield "figure a little off", changed(at, round(value + chance.choice([1, 2, 3]), 2))
            yield "figure ten times over", changed(at, round(value * 10, 2))
            if rivals := [cell for cell in row.values() if _is_number(cell) and abs(cell - value) >= 1]:
                yield "figure of another field", changed(at, chance.choice(rivals))
            if rivals := others(at, row):
                yield "figure of another row", changed(at, chance.choice(rivals))
        for at, value, row in one_of(_is_date):
            moved = datetime.fromisoformat(value) + timedelta(chance.choice([-2, 1, 31]))
            yield "date moved", changed(at, moved.isoformat()[: len(value)])
            if rivals := [cell for cell in row.values() if _is_date(cell)] + others(at, row):
                yield "date of something else", changed(at, chance.choice(rivals))
        for at, value, _ in one_of(
            lambda value: isinstance(value, str) and not _is_date(value) and value[-1].isdigit()
        ):
            yield "code miswritten", changed(at, f"{value[:-3] or value}{'987' if value[-3:] != '987' else '654'}")
        for at, _, row in one_of(lambda value: not _is_number(value) and not _is_date(value)):
            if rivals := others(at, row):
                yield "name of another row", changed(at, chance.choice(rivals))

    def write(self, template, filling):
        values = iter(filling)
        text = _SLOT.sub(lambda _: self._written(next(values)[0]), template)
        return self.chance.choice(_OPENINGS[self.language]) + text

    def _written(self, value):
        chance, chinese = self.chance, self.language == "zh"
        if isinstance(value, tuple):
            name, code, shared = value
            return chance.choice(
                [code, f"{name}（{code}）" if chinese else f"{name} ({code})", code if shared else name]
            )
        if _is_date(value):
            day = datetime.fromisoformat(value)
            english = [f"{day:%B} {day.day}", f"{day.day} {day:%b %Y}"]
            forms = [f"{day.month}月{day.day}日", f"{day.year}年{day.month}月{day.day}日"] if chinese else english
            return chance.choice([value[:10], value[:16].replace("T", " "), *forms])
        if _is_number(value):
            forms = [f"{value:,}", f"{value}", f"**{value}**"]
            if isinstance(value, int) and 0 <= value < 1000:
                forms.append(cn2an.an2cn(value) if chinese else _spelt(value))
            return chance.choice(forms)
        return value


def _look_up(roots, slot):
    """The slot's value, and the row or group that it stands in."""
    *path, field = re.findall(r"\w+", slot)
    row = roots
    for step in path:
        row = row[int(step) if step.isdigit() else step]
    return _cell(row, field, roots["d"].get("rows", ())), row


def _cell(row, field, rows):
    if field != "sku":
        return row[field]
    # A name that several products share does not say which is meant, so it is not written alone.
    shared = len({one["sku_code"] for one in rows if one.get("product") == row["product"]}) > 1
    return row["product"], row["sku_code"], shared


def _identity(value):
    return value[1] if isinstance(value, tuple) else value[:10] if _is_date(value) else value


def _is_number(value):
    return type(value) in (int, float)


def _is_date(value):
    return isinstance(value, str) and bool(_DATE.match(value))


def _spelt(number):
    if number >= 100:
        return f"{_ONES[number // 100]} hundred" + (f" and {_spelt(number % 100)}" if number % 100 else "")
    return _ONES[number] if number < 20 else _TENS[number // 10] + (f"-{_ONES[number % 10]}" if number % 10 else "")
