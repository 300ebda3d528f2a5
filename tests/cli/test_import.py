"""The command itself. These share the demo's stack, so they only try things out."""


def test_a_dry_run_shows_the_columns_the_rows_and_the_totals(stack, tmp_path):
    path = tmp_path / "stock.csv"
    path.write_text("Nr;Qty;Buyer\n0017;1.200,5;u1\nB2;7;u2\n")
    before = stack.call("queryInventory")["data"]["on_hand"]
    lines = stack.run(
        "import", path, "--warehouse", "Chengdu", "--column", "Nr=sku_code", "--dry-run"
    ).stdout.splitlines()
    assert lines[:4] == [
        "stock.csv: inventory, 2 rows, quantity 1,207.5",
        "  Nr -> sku_code",
        "  Qty -> quantity",
        "  Kept in products: Buyer",
    ]
    assert any(line.startswith("Stock in CD2: 1,207.5 units, in place of") for line in lines)
    assert stack.call("queryInventory")["data"]["on_hand"] == before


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
