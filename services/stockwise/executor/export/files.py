"""One list of a result as xlsx or CSV. Text stays text: a code keeps its leading zeros, and nothing is a formula."""

import csv
import io
import json
import re
from collections.abc import Callable
from datetime import datetime
from typing import Any
from unicodedata import east_asian_width

from stockwise_shared._internal.contracts.exports import Format
from stockwise_shared.messages import Table, ToolResult, View

_READ_AS_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_NOT_IN_A_SHEET_NAME = re.compile(r"[\[\]:*?/\\'\x00-\x1f]")
_ROWS_MEASURED = 200
_WIDEST = 60


def as_csv(result: ToolResult, view: View) -> bytes:
    def cell(value: Any) -> Any:
        # CSV has no types, so only a leading apostrophe keeps a spreadsheet from running such a text.
        return f"'{value}" if isinstance(value, str) and _READ_AS_FORMULA.match(value) else value

    table, text = _table(result, view), io.StringIO()
    rows = ([cell(_flat(value)) for value in row] for row in (table.columns, *table.rows))
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    # Without the byte order mark, Excel garbles Chinese.
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(result: ToolResult, view: View) -> bytes:
    import xlsxwriter

    table, file = _table(result, view), io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"title": table.title, "comments": result.message})
        sheet = book.add_worksheet(_NOT_IN_A_SHEET_NAME.sub(" ", table.title)[:31].strip() or None)
        heading = book.add_format({"bold": True, "bg_color": "#E2F3EF", "bottom": 1})
        text, day, minute = (book.add_format({"num_format": form}) for form in ("@", "yyyy-mm-dd", "yyyy-mm-dd hh:mm"))
        times = dict.fromkeys(view.dates, day) | dict.fromkeys(view.instants, minute)
        for column, (field, name) in enumerate(view.columns.items()):
            values = [_flat(row[column]) for row in table.rows]
            sheet.set_column(column, column, min(_WIDEST, 4 + max(map(_width, [name, *values[:_ROWS_MEASURED]]))))
            sheet.write_string(0, column, name, heading)
            for line, value in enumerate(values, 1):
                if not isinstance(value, str):
                    sheet.write(line, column, value)
                elif field in times:
                    sheet.write_datetime(line, column, datetime.fromisoformat(value), times[field])
                else:
                    sheet.write_string(line, column, value, text)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(table.rows), len(table.columns) - 1)
    return file.getvalue()


WRITERS: dict[Format, Callable[[ToolResult, View], bytes]] = {"xlsx": as_xlsx, "csv": as_csv}


def _table(result: ToolResult, view: View) -> Table:
    return result.model_copy(update={"views": [view]}).tables()[0]


def _flat(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value


def _width(value: Any) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in str(value))
