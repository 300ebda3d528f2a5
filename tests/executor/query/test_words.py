import pytest

from stockwise.executor.measures import all_dimensions, all_measures
from stockwise.executor.measures.row_kinds import ROW_KINDS
from stockwise.executor.toolkit.display_names import Labels, phrases
from stockwise_shared._internal.text.phrases import language_of

DECLARED = {"measures": all_measures(), "dimensions": all_dimensions(), "rows": ROW_KINDS}


@pytest.mark.parametrize("section", DECLARED)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_all_that_is_declared_has_a_name_of_its_own(language, section):
    names = phrases.file(language, "measures")[section]
    assert names.keys() == DECLARED[section].keys()
    assert {language_of(name) for name in names.values()} == {language}
    assert len(set(names.values())) == len(names)


def test_every_choice_of_a_dimension_has_a_chinese_word():
    labels, own = Labels("zh", None, "query_measures"), phrases.file("zh", "measures")["values"]
    lacking = {
        (name, choice)
        for name, dimension in all_dimensions().items()
        for choices in dimension.choices.values()
        for choice in choices
        if choice not in {*labels.words("type"), *labels.words(name), *own.get(name, {}), "A", "B", "C"}
    }
    assert not lacking


@pytest.mark.parametrize("section", ["notes", "dates", "forms"])
def test_both_languages_say_the_same_things(section):
    english, chinese = (phrases.file(language, "measures")[section] for language in ("en", "zh"))
    assert english.keys() == chinese.keys()
