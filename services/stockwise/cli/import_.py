"""`stockwise import`."""

import asyncio
import csv
from pathlib import Path

from stockwise.cli.local.home import Home
from stockwise.executor.importing import load_tables


def import_(path: Path, /) -> None:
    """Load a folder of tables, one CSV file for each."""
    files = sorted(path.glob("*.csv"))
    rows = {file.stem: list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines())) for file in files}
    asyncio.run(load_tables(Home.current().loader_url, rows))
    for name, loaded in rows.items():
        print(f"{name}: {len(loaded):,} rows")
