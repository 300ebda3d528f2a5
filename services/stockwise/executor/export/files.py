"""A result's lists as xlsx or CSV. Text stays text: a code keeps its leading zeros, and is never a formula."""

import csv
import io
import json
import re
from datetime import datetime
from decimal import Decimal
from typing import Any
from unicodedata import east_asian_width

from stockwise_shared.messages import Table, ToolResult, View

_READ_AS_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_NOT_IN_A_SHEET_NAME = re.compile(r"[\[\]:*?/\\'\x00-\x1f]")
_ROWS_MEASURED = 200
_WIDEST = 60
_LINE_POINTS, _NOTE_WIDTH = 15, 36
_STYLES: dict[str, dict[str, Any]] = {
    "heading": {"bold": True, "bg_color": "#E2F3EF", "bottom": 1},
    "sum": {"bold": True, "top": 1},
    "note": {"text_wrap": True, "valign": "top"},
    "text": {"num_format": "@"},
    "day": {"num_format": "yyyy-mm-dd"},
    "minute": {"num_format": "yyyy-mm-dd hh:mm"},
}


def as_csv(result: ToolResult, view: View) -> bytes:
    def cell(value: Any) -> Any:
        # CSV has no types, so only a leading apostrophe keeps a spreadsheet from running such a text.
        return f"'{value}" if isinstance(value, str) and _READ_AS_FORMULA.match(value) else value

    table, text = _table(result, view), io.StringIO()
    rows = ([cell(_flat(value)) for value in row] for row in (table.columns, *table.rows))
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    # Without the byte order mark, Excel garbles Chinese.
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(result: ToolResult, *views: View) -> bytes:
    """A sheet for each list."""
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"title": views[0].title, "comments": result.message})
        formats = {name: book.add_format(style) for name, style in _STYLES.items()}
        for view in views:
            sheet = book.add_worksheet(_NOT_IN_A_SHEET_NAME.sub(" ", view.title)[:31].strip() or None)
            # Of a workbook, the first sheet says whose figures they are, and of when.
            if top := 2 * (len(views) > 1 and view is views[0]):
                sheet.merge_range(0, 0, 0, len(view.columns) - 1, "", formats["note"])
                sheet.write_string(0, 0, result.message, formats["note"])
                sheet.set_row(0, _LINE_POINTS * (2 + _width(result.message) // _NOTE_WIDTH))
            _fill(sheet, top, _table(result, view), view, formats, with_sums=len(views) > 1)
    return file.getvalue()


def _fill(sheet: Any, top: int, table: Table, view: View, formats: dict[str, Any], *, with_sums: bool) -> None:
    from xlsxwriter.utility import xl_range

    times = dict.fromkeys(view.dates, formats["day"]) | dict.fromkeys(view.instants, formats["minute"])
    bottom = top + len(table.rows)
    for column, (field, name) in enumerate(view.columns.items()):
        values = [_flat(row[column]) for row in table.rows]
        sheet.set_column(column, column, min(_WIDEST, 4 + max(map(_width, [name, *values[:_ROWS_MEASURED]]))))
        sheet.write_string(top, column, name, formats["heading"])
        for line, value in enumerate(values, top + 1):
            if not isinstance(value, str):
                sheet.write(line, column, value)
            elif field in times:
                sheet.write_datetime(line, column, datetime.fromisoformat(value), times[field])
            else:
                sheet.write_string(line, column, value, formats["text"])
        if with_sums and field in view.measures:
            # With its value, for readers that do not calculate.
            total = float(sum(Decimal(str(value or 0)) for value in values))
            sheet.write_formula(
                bottom + 1, column, f"=SUBTOTAL(9,{xl_range(top + 1, column, bottom, column)})", formats["sum"], total
            )
    sheet.freeze_panes(top + 1, 0)
    sheet.autofilter(top, 0, bottom, len(table.columns) - 1)


def _table(result: ToolResult, view: View) -> Table:
    return result.model_copy(update={"views": [view]}).tables()[0]


def _flat(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value


def _width(value: Any) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in str(value))
