"""The command itself. These share the demo's stack, so they leave it as it was."""

import os
import pty
import re
import shlex
import subprocess

from tests.fixtures.stack import STOCKWISE


def test_a_dry_run_shows_the_columns_the_rows_and_the_totals(stack, tmp_path):
    path = tmp_path / "stock.csv"
    path.write_text("Nr;Qty;Buyer\n0017;1.200,5;u1\nB2;7;u2\n")
    before = stack.call("queryInventory")["data"]["on_hand"]
    lines = stack.run(
        "import", path, "--warehouse", "Chengdu", "--column", "Nr=sku_code", "--dry-run", "--replace"
    ).stdout.splitlines()
    assert lines[:4] == [
        "stock.csv: inventory, 2 rows, quantity 1,207.5",
        "  Nr -> sku_code",
        "  Qty -> quantity",
        "  Kept in products: Buyer",
    ]
    assert any(line.startswith("Stock in CD2: 1,207.5 units, in place of") for line in lines)
    assert stack.call("queryInventory")["data"]["on_hand"] == before


def test_the_flags_that_a_question_shows_answer_it_as_does_a_changed_plan(stack, tmp_path):
    path, plan = tmp_path / "stock.csv", tmp_path / "plan.yaml"
    path.write_text("SKU,Qty,QC: status\nA1,5,OK\nB2,7,it's = -odd\n")
    command = ["import", path, "--warehouse", "NEW", "--dry-run"]
    stopped = stack.run(*command, check=False)
    assert (stopped.returncode, "stock.csv, row 3" in stopped.stderr) == (1, True)
    flags = shlex.split(re.search("Leave its rows out: (.*)", stopped.stderr)[1])
    assert "Stock in NEW: 5 units." in stack.run(*command, *flags, "--save-plan", plan).stdout
    plan.write_text(plan.read_text().replace(": skip", ": damaged"))
    assert "Stock in NEW: 12 units." in stack.run(*command, "--plan", plan).stdout


def test_at_a_keyboard_questions_are_asked_in_turn_and_the_import_can_be_undone(stack, tmp_path):
    path = tmp_path / "stock.csv"
    path.write_text("SKU,Book QOH,Counted QOH\nA1,10,8\n")
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"2\n3\nANNEX\n")
    try:
        done = subprocess.run(
            [STOCKWISE, "import", path],
            env=stack.env,
            stdin=terminal,
            stderr=terminal,
            stdout=subprocess.PIPE,
            timeout=60,
        )
        assert b"Stock in ANNEX: 8 units." in done.stdout
    finally:
        os.close(keyboard)
        os.close(terminal)
        assert "stock.csv" in stack.run("import", "--undo").stdout
    assert stack.call("queryInventory", {"warehouse": "ANNEX"})["code"] == 404


def test_a_refusal_names_its_cause(stack, tmp_path):
    done = stack.run("import", tmp_path / "missing.csv", check=False)
    assert done.returncode == 1
    assert "There is no file or folder" in done.stderr


def test_a_column_is_opened_and_closed(stack):
    closed = "brand: text in products, seen by supervisor, admin"
    assert closed in stack.run("columns", "list").stdout.splitlines()
    try:
        opened = stack.run("columns", "open", "Brand", "--role", "operator").stdout
        assert opened == "brand: text in products, seen by operator, supervisor, admin\n"
    finally:
        assert stack.run("columns", "close", "brand").stdout.strip() == closed
    assert "columns list" in stack.run("columns", "open", "colour", "--role", "customer", check=False).stderr
