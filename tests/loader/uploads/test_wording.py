import ast
import re
from pathlib import Path

import pytest
import yaml

from stockwise.loader import importing
from stockwise.loader.uploads import wording
from stockwise_shared._internal.spreadsheets import sheets
from stockwise_shared._internal.spreadsheets.vocabulary import kinds

FILES = {path.stem: yaml.load(path.read_bytes(), yaml.BaseLoader) for path in wording.FOLDER.glob("*.yaml")}
SECTIONS = ("sentences", "phrases", "places", "lists", "flags")
SOURCES = [
    *Path(importing.__file__).parent.rglob("*.py"),
    *(wording.FOLDER.parent / f"{name}.py" for name in ("carrying_out", "receiving", "requests", "outlook", "history")),
    *(Path(sheets.__file__).with_name(f"{name}.py") for name in ("sheets", "cells")),
]
NOT_ON_THE_PAGE = {"plan.py", "rows.py", "answers.py"}
NO_SENTENCES = (
    "There is no file or folder",
    "holds no CSV, TSV, xlsx or xls file",
    "is not an ordinary file",
    "Save it as one first",
    ", in place of",
)


def stretches(path):
    """Each run of three words or more in the file's strings, but for its docstrings and its SQL."""
    tree = ast.parse(path.read_text())
    skipped = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr | ast.Constant) and re.search(
            r"\b(?!CSV|TSV|HEADER|HTML|XML|GBK)[A-Z]{3,}\b|_\w+\(", ast.unparse(node)[:400].partition("{")[0]
        ):
            skipped |= {id(part) for part in ast.walk(node)}
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in skipped:
            for stretch in re.split(r"(?<=[.?]) ", node.value):
                if re.search(r"\b[A-Za-z]?[a-z]+ [a-z]+ [a-z]+\b", stretch):
                    yield stretch.strip(" .:,'")


def test_chinese_has_every_sentence_of_the_importer():
    known = "\n".join([*(pattern for section in SECTIONS for pattern in FILES["zh"][section]), *NO_SENTENCES])
    said = {stretch for path in SOURCES if path.name not in NOT_ON_THE_PAGE for stretch in stretches(path)}
    assert len(said) > 200
    assert sorted(stretch for stretch in said if stretch not in known) == []
    assert {name for table, kind in kinds().items() for name in (table, *kind.fields)} <= FILES["zh"]["names"].keys()


@pytest.mark.parametrize("language", FILES)
def test_a_wording_has_only_the_slots_of_its_pattern_and_no_flag(language):
    for section in SECTIONS:
        for pattern, worded in FILES[language].get(section, {}).items():
            assert pattern in FILES["zh"][section]
            assert set(re.findall(r"\{\w+}", worded)) <= set(re.findall(r"\{\w+}", pattern)), pattern
            assert "--" not in worded


@pytest.mark.parametrize(
    ("said", "worded"),
    [
        (
            "a.csv, rows 2, 3 and 9 more, column Qty. on hand: 'x. {y}' is not a number. Correct it.",
            "a.csv 第 2, 3 及另外 9 个 行，“Qty. on hand”列：'x. {y}' 不是数字。请改正。",
        ),
        ("It could be inventory or products. Which is it?", "它可能是库存或商品。是哪一种？"),
        ("Rows that are totals were left out: 7.", "已略过合计的行：7。"),
        (
            "a.csv has a layout for which this was answered before: --column 'Nr=' --value 'QC:Z9=frozen'.",
            "a.csv 的格式以前导入过，沿用当时的回答：不导入“Nr”；“QC”里的 Z9 是冻结。",
        ),
        ("Something new. Correct it.", "Something new.请改正。"),
    ],
)
def test_a_files_own_text_passes_through(said, worded):
    assert wording.reworded(said, "zh") == worded
