"""The rules, words and sentences, checked against each other and against the tools."""

from collections import Counter

import pytest

from stockwise.agent.parser import templates
from stockwise.agent.parser.classifier import OUTSIDE
from stockwise.agent.parser.intents import intents_of
from stockwise.agent.parser.training import examples
from stockwise.agent.parser.vocabulary import Vocabulary, language_files
from stockwise.agent.planning import Run, Turn
from stockwise_shared._internal.text.phrases import LANGUAGES
from stockwise_shared.messages import ToolKind
from tests.fixtures.executor import person

ONLY_FOR_MODELS = {"runRestrictedSql"}
MADE_BY_GRAMMAR = {"by_warehouse", "stop.asks", "newest.one"}


@pytest.fixture
def intents(specs):
    return [intent for spec in specs.values() for intent in intents_of(spec)]


def test_each_tool_has_examples_of_each_intent_in_each_language(specs):
    for spec in specs.values():
        if spec.kind is not ToolKind.SYSTEM and spec.name not in ONLY_FOR_MODELS:
            named = {intent.name.partition(".")[2] for intent in intents_of(spec)}
            assert named, spec.name
            assert [set(spec.sentences[language]["intents"]) for language in LANGUAGES] == [named] * len(LANGUAGES)


def test_the_specs_fit_in_one_message(specs):
    assert sum(len(spec.model_dump_json().encode()) for spec in specs.values()) < 900_000


def test_rules_name_only_concepts_that_have_words(intents):
    meant = {word.lstrip("!") for senses in Vocabulary().meanings.values() for sense in senses for word in sense}
    for intent in intents:
        cues = (*intent.needs, *intent.never, *(cue for cue, _ in intent.cues))
        named = {name.lstrip("!") for name in intent.about.union(*(cue.names for cue in cues))}
        assert {name for name in named if name[0] not in "@#"} - meant - MADE_BY_GRAMMAR == set(), intent.name


def test_rules_set_only_what_the_tool_takes(intents):
    for intent in intents:
        assert {name for names in intent.values.values() for name in names} <= set(intent.properties), intent.name
        for sets in (intent.fixed, *(sets for _, sets in intent.cues)):
            for name, value in sets.items():
                schema = intent.properties[name.rstrip("?")]
                values = value if isinstance(value, list) else [value]
                assert set(values) <= set(schema.get("items", schema).get("enum", values)), (intent.name, name)


def test_every_reply_is_in_every_language():
    def keys(entry):
        return {key: keys(value) for key, value in entry.items()} if isinstance(entry, dict) else None

    first, *others = map(keys, language_files("replies").values())
    assert others == [first] * len(others)


def test_new_wordings_of_the_examples_reach_their_tools(builtin, specs):
    tally = Counter()
    for label, mentions in examples(specs, draws=2, seed=1):
        move = builtin.first_move(Turn(mentions.text, "en", person(), mentions, [], specs, None, None))
        tool = move.calls[-1].tool if isinstance(move, Run) else OUTSIDE
        tally["right" if tool == label.partition(".")[0] else "declined" if tool == OUTSIDE else "other"] += 1
    # The templates also make sentences that two tools answer, or that name a place which the tool cannot take.
    assert tally["right"] / tally.total() > 0.9
    assert tally["other"] / tally.total() < 0.02


def test_a_template_gives_each_wording():
    assert templates.every("[the] (bin|slot)[s]") == [
        f"{article}{noun}" for article in ("", "the ") for noun in ("bin", "bins", "slot", "slots")
    ]


@pytest.mark.parametrize("template", ["(a|b", "a|b)", "[a)"])
def test_a_broken_template_is_named(template):
    with pytest.raises(ValueError, match="bracket"):
        templates.every(template)
