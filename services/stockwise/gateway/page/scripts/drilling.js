// Looks into one row of a split: the same question, narrowed to what that row is of.

import { STEPS } from "./days.js";
import { t, text } from "./words.js";

// A code may be unique only with one of these, and the table then has that column too: a zone has its warehouse.
const QUALIFIERS = ["warehouse", "owner", "product"];

/** What `tableView` takes as `drill`, or nothing for a table that is no split. */
export function driller(answer, table, ask) {
  const understood = understoodOf(answer, table);
  if (!understood) return null;
  const keys = table.fields.filter((field) => understood.form.by.includes(field) || QUALIFIERS.includes(field));
  return (place) => {
    const members = keys.map((field) => member(table, place, field));
    const label = t("drill.row", { row: members.map(({ said }) => said).join(" · ") });
    return { label, open: () => ask(label, members.reduce(narrowed, understood.drilled)) };
  };
}

/** An answer to several questions has its tables in their order. Where they do not pair off, none is guessed at. */
function understoodOf({ understood = [], calls, tables }, table) {
  const shape = (measures, by) => JSON.stringify([[measures].flat(), [by].flat()]);
  const shapeOf = ({ call_id }) => {
    const given = calls.find(({ id }) => id === call_id)?.arguments ?? {};
    const { measures, by } = given._query ?? given;
    return shape(measures, by);
  };
  const alike = tables.filter((other) => shapeOf(other) === shapeOf(table));
  const asked = understood.filter(({ form, drilled }) => drilled && shape(form.asks, form.by) === shapeOf(table));
  const found = asked.length === alike.length && asked[alike.indexOf(table)];
  return found && found.form.by.every((field) => table.fields.includes(field)) && found;
}

function member({ fields, columns, rows, codes }, place, field) {
  const cell = (name) => rows[place][fields.indexOf(name)];
  const code = field in codes ? codes[field][place] : cell(field);
  const label = code === null ? undefined : text(cell(`${field}_name`) ?? cell(field));
  const heading = columns[Math.max(fields.indexOf(field), fields.indexOf(`${field}_name`))];
  return { field, code, label, said: label ?? t("drill.unknown", { name: heading }) };
}

function narrowed(form, { field, code, label }) {
  if (Object.hasOwn(STEPS, field) && code !== null) return within(form, STEPS[field](String(code)));
  const others = (form.where ?? []).filter((one) => one.field !== field || (one.op ?? "is") !== "is");
  return { ...form, where: [...others, { field, op: "is", value: [code], concepts: [`@${field}`], label }] };
}

/** A week at the edge of the period counted only its days inside, and so must its details. */
function within(form, [first, last]) {
  const starts = !(form.date_from >= first) && { date_from: first, time_from: undefined };
  const ends = !(form.date_to <= last) && { date_to: last, time_to: undefined };
  return { ...form, ...starts, ...ends };
}
