// A list, with its chart and its export buttons.

import { chartView } from "./chart.js";
import { isNumeric, leadingPlaces, shownPlaces } from "./columns.js";
import { acting, fill, h, icon, problemLine } from "./dom.js";
import { unbroken } from "./prose.js";
import { t, text } from "./words.js";

const FORMATS = { xlsx: "Excel", csv: "CSV" };
const FIRST_ROWS = 8;
const COLUMNS_ON_A_HANDHELD = 3;
const COLUMNS_OF_A_RECORD = 9;
const WRAPS_PAST_CHARS = 28;

/**
 * `exportAs(format)` downloads the whole list. Without it there are no buttons.
 * `drill(place)` gives the `{label, open}` that looks into a row. Without it the rows are only read.
 */
export function tableView(table, exportAs, drill) {
  const { rows, total_rows: total } = table;
  const problem = problemLine();
  const button = ([format, name]) => {
    const label = t("table.export", { format: name });
    const onclick = acting(problem, () => exportAs(format));
    return h("button.small", { onclick, title: label, ariaLabel: label }, icon("download"), name);
  };
  const part = table.chart === "ranking" ? "table.ranked" : "table.cut";
  const count = t(total > rows.length ? part : total === 1 ? "table.one" : "table.all", { shown: rows.length, total });
  const exports = exportAs && h("div.actions", Object.entries(FORMATS).map(button));
  return h(
    "section.list",
    h("header", h("div.title", h("h3", table.title), h("span.muted", count)), exports),
    problem,
    chartView(table),
    rows.length > 0 && grid(table, drill),
  );
}

function grid(list, drill) {
  const { title, columns, rows } = list;
  const numeric = columns.map((_, place) => isNumeric(list, place));
  const kind = (place) => (numeric[place] ? "number" : undefined);
  const leading = Object.entries(leadingPlaces(list));
  const part = (place) => leading.find(([, at]) => at === place)?.[0];
  const places = shownPlaces(list);
  const cells = (row) =>
    places.map((place) => {
      const shown = text(row[place]);
      const className = shown.length > WRAPS_PAST_CHARS ? "long" : kind(place);
      const role = part(place) ?? (shown ? undefined : "blank");
      return h("td", { className, "data-column": columns[place], "data-part": role }, unbroken(shown || "–"));
    });
  const line = (row, place) => {
    if (!drill) return h("tr", cells(row));
    const { label, open } = drill(place) || {};
    if (!open) return h("tr", cells(row), h("td.drill"));
    // The button's click rises to the row. Selecting a code to copy it is no tap.
    const onclick = ({ target, currentTarget }) => {
      const selection = getSelection();
      if (target.closest("button") || selection.isCollapsed || !currentTarget.contains(selection.anchorNode)) open();
    };
    const button = h("button.quiet", { title: label, ariaLabel: label }, icon("chevron"));
    return h("tr.drills", { onclick }, cells(row), h("td.drill", button));
  };
  const body = h("tbody");
  const draw = (some) => fill(body, some.map(line));
  const headings = places.map((place) => h("th", { scope: "col", className: kind(place), "data-part": part(place) }, columns[place]));
  const head = h("thead", h("tr", headings, drill && h("th.drill", { scope: "col", ariaLabel: t("drill.column") })));
  const isWide = places.length > COLUMNS_ON_A_HANDHELD || places.filter((place) => !numeric[place]).length > 1;
  const isRecord = rows.length === 1 && places.length >= COLUMNS_OF_A_RECORD && !drill;
  const table = h(isRecord ? "table.record" : isWide ? "table.wide" : "table", head, body);
  // Focusable, so that a keyboard can scroll it sideways.
  const frame = h("div.grid", { tabIndex: 0, role: "region", ariaLabel: title }, table);
  const folded = rows.length > FIRST_ROWS + 2;
  draw(folded ? rows.slice(0, FIRST_ROWS) : rows);
  const onclick = ({ currentTarget }) => {
    draw(rows);
    frame.focus({ preventScroll: true });
    currentTarget.remove();
  };
  return [frame, folded && h("button.quiet.more", { onclick }, t("table.more", { count: rows.length - FIRST_ROWS }))];
}
