import codecs
import json

import pytest

from stockwise.cli.evaluation.cases import Case, read_cases
from stockwise.cli.evaluation.scoring import score
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Answer, Table, Usage

LINE = '{"id": "a", "turns": ["茶还有多少\u2028"], "expect": {"status": ["answered"]}}'


def verdict(expect, text, status="answered", rows=()):
    case = Case(id="a", turns=["What about A-9?"], expect={"status": "answered", **expect})
    tables = [Table(title="", columns=["Code"], rows=[[cell] for cell in rows], total_rows=len(rows))]
    answer = Answer(id="a", session_id="s", status=status, text=text, tables=tables, planner="builtin", trace_id="t")
    return score(case, answer, 1, Usage()).verdict


@pytest.mark.parametrize(
    ("expect", "answer", "expected"),
    [
        ({"numbers": [1200, 7]}, ("1,200 on hand and 7 locked",), "right"),
        ({"numbers": [1200, 7]}, ("1,200 on hand",), "partly"),
        ({"numbers": [1200]}, ("1,201 on hand",), "wrong"),
        ({"numbers": [205]}, ("B205 and OD-205 and P1-205-1",), "wrong"),
        ({"numbers": [30]}, ("In the last 30 days, as of 2026-05-30 14:30",), "wrong"),
        ({"numbers": [30]}, ("30 days of supply",), "right"),
        ({"numbers": [12.5]}, ("12.54%",), "right"),
        ({"numbers": [12.5]}, ("12.6%",), "wrong"),
        ({"numbers": [-4]}, ("a net change of 4",), "wrong"),
        ({"numbers": [4]}, ("a loss of -4",), "right"),
        ({"codes": ["A-1"]}, ("", "answered", ["A-1"]), "right"),
        ({"codes": ["A-1"]}, ("", "answered", ["A-12"]), "wrong"),
        ({"codes": ["A-1"], "only": r"A-\d"}, ("A-9:", "answered", ["A-1", "A-2"]), "wrong"),
        ({"codes": ["A-1"], "only": r"(A)-\d", "may": ["A-2"]}, ("A-9:", "answered", ["A-1", "A-2"]), "right"),
        ({"numbers": [5]}, ("Which one?", "clarify"), "unanswered"),
        ({"numbers": [5]}, ("No such product.", "not_found"), "wrong"),
        ({"status": "unsupported"}, ("5 on hand",), "wrong"),
        ({"absent": ["Rival"]}, ("Did you mean Rival?", "clarify"), "wrong"),
    ],
)
def test_verdicts(expect, answer, expected):
    assert verdict(expect, *answer) == expected


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    (clean := tmp_path / "clean").write_text(LINE, "utf-8")
    (saved := tmp_path / "saved").write_bytes(codecs.BOM_UTF8 + f"\r\n{LINE}\r\n\r\n".encode())
    assert read_cases(saved) == read_cases(clean)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no questions"),
        (LINE.encode("gb18030"), "not UTF-8"),
        (LINE.encode("utf-16"), "not UTF-8"),
        (f"{LINE}\n{{".encode(), "line 2"),
        (f"{LINE}\n{LINE}".encode(), "used twice"),
        (LINE.replace('"status"', '"number": [1], "status"').encode(), "expect.number"),
        (LINE.replace('"status"', '"only": "(", "status"').encode(), "expect.only"),
        (LINE.replace('"id"', '"as": {"role": "customer"}, "id"').encode(), "owner"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, message):
    (path := tmp_path / "questions.jsonl").write_bytes(content)
    with pytest.raises(StockwiseError, match=message):
        read_cases(path)


def test_the_command_scores_a_set_against_the_running_stack(stack, tmp_path):
    on_hand = stack.call("queryInventory", {"sku": "CF-1101", "warehouse": "Chengdu"})["data"]["on_hand"]
    asked = {"status": ["answered"], "tools": ["queryInventory"]}
    cases = [
        {"id": "right", "turns": ["How much CF-1101 is in stock?", "And in Chengdu?"],
         "expect": {**asked, "numbers": [on_hand]}},
        {"id": "wrong", "turns": ["CF-1101还有多少库存"], "expect": {**asked, "numbers": [987654]}},
        {"id": "[none]", "turns": ["Tell me a joke [/]"], "expect": asked, "now": "2001-01-01T00:00:00Z"},
        {"id": "scoped", "turns": ["How much CF-1101 is in Chengdu?"], "expect": {"status": "denied"},
         "as": {"role": "operator", "warehouse": "HZ1"}},
    ]  # fmt: skip
    (path := tmp_path / "questions.jsonl").write_text("\n".join(map(json.dumps, cases)))

    report = json.loads(stack.run("eval", path, "--json").stdout)
    assert [case["verdict"] for case in report["cases"]] == ["right", "wrong", "unanswered", "right"]
    assert (report["total"]["tool_accuracy"], report["total"]["completeness"]) == (66.7, 50)
    assert (report["by_language"]["zh"]["wrong"], report["by_tool"]["queryInventory"]["cases"]) == (1, 3)

    shown = stack.run("eval", path, "--min-right", "98", check=False)
    assert shown.returncode == 1
    assert "987654 is not in the text" in shown.stdout
    assert "50.0% are fully right" in shown.stderr
    assert "STOCKWISE_NOW=2001-01-01" in shown.stderr
