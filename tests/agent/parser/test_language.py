"""The grammar, the words and the weights agree with one another."""

from collections import Counter
from dataclasses import replace

import pytest

from evaluation.parser.questions import FOLDER, ask, ask_all, knowledge, mentions_of
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.ranking import Weights
from stockwise.agent.parser.vocabulary import language_files
from stockwise_shared._internal.text.phrases import LANGUAGES


@pytest.fixture(scope="module")
def known():
    return knowledge()


def keys(entries, path=()):
    if not isinstance(entries, dict):
        return {path}
    return {key for name, entry in entries.items() for key in keys(entry, (*path, name))}


def test_every_language_has_every_reply():
    first, *others = (keys(file) for file in language_files("replies").values())

    assert all(one == first for one in others)


def test_every_concept_that_a_rule_needs_has_a_word(known):
    worded = {one.concept for senses in known.vocabulary.senses.values() for sense in senses for one in sense}
    needed = {one for patterns in known.patterns.values() for p in patterns for choices in p.wanted for one in choices}

    assert {one for one in needed - worded if one[0] not in "@#"} <= {"stop"}


def test_every_filter_and_split_of_a_rule_is_declared(known):
    declared = {
        *known.declared.dimensions,
        *known.declared.measures,
        "measure",
        "change",
        "members",
        "rows",
        "ignored",
        "earlier",
    }
    used = {name for rule in known.rules for name in (*rule.where, *rule.by, *rule.usually.by, rule.bound)}

    assert used <= declared


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_subject_can_be_said_back(known, language):
    named = language_files("replies")[language]

    assert {name for name, one in known.subjects.items() if one.described.tool} == named["subjects"].keys()


@pytest.mark.parametrize(
    ("text", "by"), [("breakage toll by customer", "customer"), ("按品类看破损损耗额", "category")]
)
def test_a_new_measure_is_asked_for_by_the_words_of_its_declaration(known, text, by):
    spec = known.specs["queryMeasures"]
    measures = spec.declarations["measures"]
    added = measures["value_shipped"] | {"words": {"en": "breakage toll", "zh": "破损损耗额"}}
    declarations = spec.declarations | {"measures": measures | {"breakage_toll": added}}
    wider = Knowledge({**known.specs, spec.name: spec.model_copy(update={"declarations": declarations})})

    [asked] = ask({text: {"asks": "breakage_toll", "by": by}}, wider, Weights.read(), "")

    assert asked.verdict == "right"


def test_the_weights_are_those_of_todays_grammar(known):
    """These files are trained on, so this is no measure of accuracy. It fails when the weights have gone stale."""
    files = [FOLDER / f"{language}-a1.yaml" for language in LANGUAGES]

    verdicts = Counter(asked.verdict for asked in ask_all(files, known, Weights.read()))

    assert verdicts["right"] > 0.75 * verdicts.total()
    assert verdicts["wrong"] < 0.02 * verdicts.total()


@pytest.mark.parametrize(
    ("text", "behind", "times"),
    [
        ("last week", "2026-05-04 2026-05-10", None),
        ("the last 3 months", "2026-02-14 2026-05-13", None),
        ("上周五", "2026-05-08 2026-05-08", None),
        ("双十一那天", "2025-11-11 2025-11-11", None),
        ("去年四季度", "2025-10-01 2025-12-31", None),
        ("1到4月", "2026-01-01 2026-04-30", None),
        ("May 1 to 10", "2026-05-01 2026-05-10", None),
        ("last night", "2026-05-12 2026-05-13", ("18:00", "06:00")),
        ("the last 2 hours", "2026-05-13 2026-05-13", ("13:00", None)),
    ],
)
def test_periods(known, text, behind, times):
    [token] = known.reader.read(mentions_of(text))

    period = token.senses[0][0].value
    assert " ".join(map(str, period.behind)) == behind
    assert period == replace(period, times=times or (None, None))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("before 6 pm", (None, "18:00")),
        ("下午三点半以后", ("15:30", None)),
        ("between 9am and 2pm", ("09:00", "14:00")),
        ("2 dozen", 24),
        ("两百五", 250),
        ("1,300", 1300),
    ],
)
def test_clock_times_and_numbers(known, text, value):
    [token] = known.reader.read(mentions_of(text))

    assert token.senses[0][0].value == value
