import json

from rich.text import Text

from stockwise.cli.terminal import show
from stockwise_shared.messages import Table

COUNT = "Start a stocktake of zone H1 in CD2"


async def test_a_conversation_shows_tables_clarifies_and_approves(stack, new_counts):
    lines = ["哪些商品低于安全库存？", "How much syrup is in stock?", "2", COUNT, "n", COUNT, "y"]
    printed = stack.run("ask", input="\n".join(lines)).stdout
    table, rest = printed.split("  2. ")
    assert any("CF-1006" in line and "低因咖啡粉" in line for line in table.splitlines()[1:])
    chosen = "CF-1204" if "CF-1204" in rest.splitlines()[0] else "CF-1203"
    assert chosen in rest.split("own words.")[1]
    assert "Rejected" in printed
    [number] = await new_counts()
    assert number in printed


async def test_a_write_asked_for_in_a_script_waits_for_the_approve_command(stack, new_counts):
    answer = json.loads(stack.run("ask", "--json", COUNT, input="y\n").stdout)
    assert (answer["status"], await new_counts()) == ("needs_approval", [])
    denied = stack.run("approve", answer["approval_id"], "--role", "operator", check=False)
    assert (denied.returncode, "supervisor" in denied.stderr) == (1, True)
    listed = stack.run("approve", "--user", "second").stdout
    assert (answer["approval_id"] in listed, await new_counts()) == (True, [])
    printed = stack.run("approve", answer["approval_id"]).stdout
    [number] = await new_counts()
    assert printed.index("asked by") < printed.index(number)
    assert stack.run("reject", answer["approval_id"], check=False).returncode == 1


def test_a_cell_is_neither_markup_nor_an_escape_code(capsys):
    show.table(Table(title="[red]t", columns=["[/]"], rows=[["[bold]x\x1b[2J"], [1234.5]], total_rows=70))
    printed = capsys.readouterr().out
    assert all(text in printed for text in ("[red]t", "[/]", "[bold]x", "1,234.5", "2 of 70"))
    assert "\x1b[2J" not in printed


def test_a_ranking_is_not_called_a_list_cut_short(capsys):
    show.table(Table(title="t", columns=["n"], rows=[[9], [8]], total_rows=60, chart="ranking"))
    assert "60" not in capsys.readouterr().out


def test_a_table_too_wide_for_the_terminal_breaks_no_code(capsys, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("COLUMNS", "40")
    codes = [f"SO-7798{number}" for number in range(9)]
    show.table(Table(title="t", columns=["单号"] * 9, rows=[codes], total_rows=1))
    printed = Text.from_ansi(capsys.readouterr().out).split()
    assert all(any(code in line.plain for line in printed) for code in codes)
    assert max(line.cell_len for line in printed) <= 40
