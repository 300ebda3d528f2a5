import re
from pathlib import Path

import pytest

from stockwise.agent.parser.numbers import Numbers
from stockwise.agent.planning import Call
from stockwise.agent.standing.frames import Frames, Impossible, Keeping, Once
from stockwise.loader import demo
from stockwise_shared._internal.contracts.mentions import Mentions
from stockwise_shared._internal.contracts.standing import Schedule
from stockwise_shared._internal.text.phrases import LANGUAGES, read_yaml

CASES = read_yaml(Path(__file__).with_name("frames.yaml"))
FRAMES = [Frames(language, Numbers()) for language in LANGUAGES]


def read(text):
    text = text.translate(str.maketrans("，：", ",:"))
    names = [
        {"start": m.start(), "end": m.end(), "matches": [{"kind": "product", "code": m[0], "name": m[0]}]}
        for m in re.finditer(r"P-100|SO-1|燕麦奶", text)
    ]
    mentions = Mentions(text=text, now=demo.PINNED_NOW, mentions=names)
    return next(filter(None, (one.read(text, mentions, 7) for one in FRAMES)), None)


def wrong(cases, fits):
    return {text: found for text in cases if not fits(text, found := read(text))}


def test_a_condition_leaves_a_question_of_how_things_are():
    def fits(text, found):
        return isinstance(found, Keeping) and (found.question.text, found.frame.schedule) == (cases[text], None)

    cases = CASES["conditions"]
    assert wrong(cases, fits) == {}


def test_names_keep_their_places_in_what_is_left():
    question = read("please tell me when P-100 drops below 50").question
    assert [question.text[one.start : one.end] for one in question.mentions.mentions] == ["P-100"]


def test_this_is_the_question_before():
    assert wrong(CASES["refers"], lambda _, found: isinstance(found, Keeping) and found.refers) == {}


def test_a_schedule_comes_off_whole():
    def fits(text, found):
        question, schedule = CASES["schedules"][text]
        expected = question, Schedule.model_validate(schedule)
        return isinstance(found, Keeping) and (found.question.text, found.frame.schedule) == expected

    assert wrong(CASES["schedules"], fits) == {}


def test_a_group_comes_off_as_it_was_typed():
    def fits(text, found):
        return isinstance(found, Keeping) and [found.question.text, found.frame.group] == CASES["groups"][text]

    assert wrong(CASES["groups"], fits) == {}


def test_tell_me_if_may_ask_once():
    cases = CASES["once"]
    assert wrong(cases, lambda text, found: isinstance(found, Once) and found.question.text == cases[text]) == {}


@pytest.mark.parametrize(("name", "kind"), [("impossible", Impossible), ("ordinary", type(None))])
def test_nothing_is_kept_of_these(name, kind):
    assert wrong(CASES[name], lambda _, found: isinstance(found, kind)) == {}


def test_those_kept_are_listed_and_changed_in_words():
    cases = CASES["about_those_kept"]
    assert wrong(cases, lambda text, found: found == Call(tool=cases[text][0], arguments=cases[text][1])) == {}
