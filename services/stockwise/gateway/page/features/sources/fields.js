// The step that shows a source's first rows, and has its fields, roles and masks confirmed.

import { h } from "../../scripts/dom.js";
import { fieldView } from "../../scripts/layout.js";
import { tableView } from "../../scripts/table.js";
import { t } from "../../scripts/words.js";
import { filledIn, input, select, wordsIn } from "./inputs.js";

const TYPES = ["text", "number", "date", "time", "boolean"];
const LINKS = ["", "product", "order", "inbound_order", "tracking_number", "customer", "supplier", "partner", "owner", "warehouse"];
const ROLES = ["supervisor", "operator", "customer"];

export function fieldsForm({ fields, rows, total_rows, partial, rows_at, scopes }, suggestedId) {
  const id = input({ required: true, pattern: "[A-Za-z0-9_\\-]{1,64}", value: suggestedId });
  const [description, row] = [input({ required: true, maxLength: 2000 }), input()];
  const lines = fields.map(fieldLine);
  const among = (names, none) => select(["", ...names], (name) => name || none);
  const dates = fields.filter(({ type }) => type === "date" || type === "time").map(({ name }) => name);
  const datedBy = select(dates, (name) => name);
  const scope = { owner: among(scopes, t("sources.unrestricted")), warehouse: among(scopes, t("sources.unrestricted")) };
  const roles = ROLES.map((value) => h("input", { type: "checkbox", value, checked: value === "supervisor" }));
  const headings = ["name", "label", "type", "unit", "link", "masked"].map((name) => h("th", { scope: "col" }, t(`sources.field.${name}`)));
  const view = [
    tableView({ title: t("sources.preview"), columns: fields.map(({ name }) => name), rows, total_rows }),
    rows_at && rows_at !== "@" && h("p.muted", t("sources.rows_found", { path: rows_at })),
    partial && h("p.notice", t("sources.partial")),
    h("div.pairs", fieldView(t("sources.id"), id, t("sources.id_hint")), fieldView(t("sources.row"), row, t("sources.row_hint"))),
    fieldView(t("sources.description"), description, t("sources.description_hint")),
    h("h3", t("sources.fields")),
    h("p.muted", t("sources.fields_hint")),
    h("div.fields", h("table", h("thead", h("tr", headings)), h("tbody", lines.map(({ view }) => view)))),
    dates.length > 1 && h("div.pairs", fieldView(t("sources.dated_by"), datedBy)),
    h("h3", t("sources.roles")),
    h("div.actions", roles.map((box) => h("label.tick", box, t(`role.${box.value}`)))),
    scopes.length > 0 &&
      h("div.pairs", Object.entries(scope).map(([name, control]) => fieldView(t(`sources.scope.${name}`), control, t(`sources.scope.${name}_hint`)))),
  ];
  const read = () => ({
    ...filledIn({ source_id: id, description }),
    row: wordsIn(row),
    fields: lines.map((line) => line.read()),
    dated_by: dates.length > 1 ? datedBy.value : null,
    roles: roles.filter(({ checked }) => checked).map(({ value }) => value),
    scope: filledIn(scope),
  });
  return { view, read };
}

function fieldLine(field) {
  const named = (part) => ({ ariaLabel: `${field.name}: ${t(`sources.field.${part}`)}` });
  const [label, unit] = [input(named("label")), input({ ...named("unit"), value: field.unit ?? "", size: 6 })];
  const type = select(TYPES, (name) => t(`sources.type.${name}`), { ...named("type"), chosen: field.type });
  const link = select(LINKS, (name) => (name ? t(`sources.link.${name}`) : "–"), { ...named("link"), chosen: field.link });
  const masked = h("input", { type: "checkbox", checked: field.masked, ...named("masked") });
  const view = h("tr", h("th", { scope: "row" }, field.name), [label, type, unit, link, masked].map((control) => h("td", control)));
  const read = () => ({
    name: field.name,
    label: wordsIn(label),
    type: type.value === field.type ? null : type.value,
    ...filledIn({ unit, link }),
    masked: masked.checked,
  });
  return { view, read };
}
