// What an import would change, or did.

import { h, icon } from "../../scripts/dom.js";
import { panelView } from "../../scripts/layout.js";
import { t, text } from "../../scripts/words.js";
import { capital, tableName } from "./pieces.js";

const MOST_WAREHOUSES = 50;
const MERGES = { inventory: "stock", inventory_movements: "ledger", inbound_order_lines: "lines", outbound_order_lines: "lines", stocktake_tasks: "lines" };

export function changesView({ sheets, stock, replaces, warnings, notes }, isDone) {
  const rows = new Map();
  for (const sheet of sheets.filter(({ rows }) => rows !== null)) rows.set(sheet.table, (rows.get(sheet.table) ?? 0) + sheet.rows);
  // Where the files replace everything, a line below says so, and nothing is merged.
  const merges = !rows.has("warehouses") || rows.size === 1;
  const tables = [...rows].map(([table, count]) =>
    h("li", h("strong", capital(t(count === 1 ? "data.row_of" : "data.rows_of", { count, table: tableName(table) }))), merges && h("span.muted", t(`data.merges.${MERGES[table] ?? "records"}`))),
  );
  const lines = [...replaces, ...notes];
  return panelView(
    { title: t(isDone ? "data.changed" : "data.would_change") },
    h(
      "div.body.changes",
      stock.length > 0 && h("ul.stocks", stock.slice(0, MOST_WAREHOUSES).map(stockView)),
      h("ul.tables", tables),
      warnings.map((warning) => h("p.notice", icon("warning"), h("span", warning))),
      lines.length > 0 && h("ul.notes", lines.map((line) => h("li", line))),
    ),
  );
}

function stockView({ warehouse, before, after }) {
  const change = after - before;
  const difference = before === null ? t("data.stock.new") : change ? `${change > 0 ? "+" : "−"}${text(Math.abs(change))}` : t("data.stock.same");
  return h(
    "li",
    h("span.muted", t("data.stock.in", { warehouse })),
    h("p", before !== null && h("span.muted", text(before), " → "), h("strong", text(after))),
    h("span.badge", { "data-tone": change < 0 ? undefined : change > 0 ? "good" : "plain" }, difference),
  );
}
