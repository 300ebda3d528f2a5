// A sheet's first rows under what each column is taken to be, and the options that hold for the whole import.

import { h, icon } from "../../scripts/dom.js";
import { fieldView, panelView } from "../../scripts/layout.js";
import { language, t, text } from "../../scripts/words.js";
import { capital, tableName } from "./pieces.js";

const TABLES = [
  ...["inventory", "inventory_movements", "products", "warehouses", "zones", "locations", "partners"],
  ...["inbound_orders", "inbound_order_lines", "outbound_orders", "outbound_order_lines", "putaway_tasks", "picking_tasks", "stocktake_tasks"],
];
const OPTIONS = {
  encoding: ["utf_8", "gb18030", "big5", "cp1252", "utf_16"],
  date_order: ["dmy", "mdy", "ymd"],
  decimal: ["point", "comma"],
};

/** `choices` are `[value, label]`. A `current` of null is not settled yet. Without a draft, it is only shown. */
function pickView(current, choices, label, draft, about, answersFor) {
  if (!draft) return h("span.fixed", choices.find(([value]) => value === current)?.[1]);
  const options = choices.map(([value, words]) => h("option", { value, selected: value === current }, words));
  const onchange = ({ target }) => draft.pick(about, target.value !== (current ?? "?") && answersFor(target.value));
  return h("select", { ariaLabel: label, onchange }, current === null && h("option", { value: "?", selected: true }, t("data.unsettled")), options);
}

export function sheetView({ name, table, rows, totals, columns, fields, left_out }, { sheets, labels }, draft) {
  const isAlone = sheets.length === 1;
  const tables = [...TABLES.map((each) => [each, capital(tableName(each))]), ...(isAlone ? [] : [["", t("data.leave_out")]])];
  const kind = pickView(table, tables, t("data.table_of", { name }), draft, `table of ${name}`, (value) => (isAlone ? { table: value } : { tables: { [name]: value } }));
  const known = fields.map((field) => [field, capital(labels[field])]).sort(([, one], [, other]) => one.localeCompare(other, language));

  function heading({ header, field }) {
    const site = field?.startsWith("site") ? field : "site";
    const sites = table === "inventory" || field === site ? [[site, t("data.site")], ["size", t("data.size")]] : [];
    const choices = [["own", t("data.own")], ["", t("data.leave_out")], ...sites, ...known];
    const picker = pickView(field, choices, t("data.field_of", { header }), draft, `column ${header}`, (value) => ({ columns: { [header]: value } }));
    return h("th", { scope: "col", "data-use": useOf(field) }, h("span", header), picker);
  }

  const height = Math.max(0, ...columns.map(({ cells }) => cells.length));
  const body = Array.from({ length: height }, (_, row) => h("tr", columns.map(({ cells, field }) => h("td", { "data-use": useOf(field) }, cells[row]))));
  const sums = Object.entries(totals).map(([field, total]) => `${capital(labels[field])} ${text(total)}`);
  const panel = panelView(
    { title: name, lead: [rows !== null && t(rows === 1 ? "data.row" : "data.rows", { count: rows }), t("data.columns", { count: columns.length }), ...sums].filter(Boolean).join(" · "), actions: kind },
    h("div.grid", { tabIndex: 0, role: "region", ariaLabel: t("data.first_rows", { name }) }, h("table", h("thead", h("tr", columns.map(heading))), h("tbody", body))),
    left_out.length > 0 && h("ul.notes", left_out.map((line) => h("li", line))),
  );
  panel.classList.add("preview");
  return panel;
}

const useOf = (field) => (field === null ? "open" : field === "" ? "skipped" : field === "own" ? "own" : "field");

export function optionsView(draft) {
  const set = (name) => ({ target }) => draft.setOption(name, target.type === "checkbox" ? target.checked : target.value.trim());
  const typed = (name, more) => h("input", { value: draft.option(name), oninput: set(name), ...more });
  const picked = (name, values, words) =>
    h("select", { onchange: set(name) }, h("option", { value: "" }, t("data.automatic")), values.map((value) => h("option", { value, selected: value === draft.option(name) }, words(value))));
  const ticked = (name) => h("label.tick", h("input", { type: "checkbox", checked: Boolean(draft.option(name)), onchange: set(name) }), t(`data.option.${name}`));
  const names = ["warehouse", "sheet", "as_of", "timezone", ...Object.keys(OPTIONS), "afresh"];
  return h(
    "details.card.options",
    { open: names.some((name) => draft.option(name)) },
    h("summary", icon("chevron"), t("data.options")),
    h(
      "div.fields",
      fieldView(t("data.option.warehouse"), typed("warehouse", { maxLength: 100 }), t("data.option.warehouse.hint")),
      fieldView(t("data.option.as_of"), typed("as_of", { type: "datetime-local" }), t("data.option.as_of.hint")),
      fieldView(t("data.option.timezone"), picked("timezone", ["UTC", ...Intl.supportedValuesOf("timeZone")], String)),
      fieldView(t("data.option.sheet"), typed("sheet", { maxLength: 100 })),
      Object.entries(OPTIONS).map(([name, values]) => fieldView(t(`data.option.${name}`), picked(name, values, (value) => t(`data.option.${name}.${value}`)))),
      ticked("afresh"),
    ),
  );
}
