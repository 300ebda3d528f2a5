// Which chart a table gets: a line over time, bars for a ranking, and stacks or groups for two splits.

import { keyPlaces, measurePlaces, namePlace } from "./columns.js";
import { stepAfter } from "./days.js";
import { t, text } from "./words.js";

const MOST_MEASURES = 4;
const MOST_SERIES = 8;
const MOST_GROUPED_STEPS = 12;
const MOST_STEPS = 1000;
const RECURRING = ["hour", "weekday"];
/** All of a product's bins or batches are a list to work from, which a chart would only push down. */
const LISTED = ["location", "batch"];

/** `{kind, stacked, labels, series: [{label, values}], caption}`, or null. `kind` is line, columns or bars. */
export function plotOf(table) {
  const { chart, rows, fields, columns, total_rows: total, splits = [] } = table;
  const measures = measurePlaces(table).slice(0, MOST_MEASURES);
  if (!chart || !measures.length || rows.length < 2) return null;
  const overTime = chart === "series";
  if (!overTime && total === rows.length && splits.flat().some((field) => LISTED.includes(field))) return null;
  const [first, second] = splits.map((split) => split.map((field) => fields.indexOf(field)));
  // A zone lies within its warehouse, so those two do not cross.
  const crosses = first?.length && second?.length && !first.some((place) => second.includes(place));
  if (crosses && total === rows.length) return crossed(table, first, second, measures[0]);
  // A day that has only some of its rows would look like a poor one.
  if (crosses && overTime) return null;
  const members = membersOf(table, overTime ? (first ?? [0]) : keyPlaces(table));
  const order = rows.map((_, place) => place);
  if (overTime) order.sort((one, other) => inTime(members[one], members[other]));
  return {
    kind: !overTime ? "bars" : RECURRING.includes(splits[0]?.[0]) ? "columns" : "line",
    labels: order.map((place) => members[place].label),
    series: measures.map((place) => ({
      label: columns[place],
      values: order.map((row) => rows[row][place]),
      isBackdrop: fields[place].endsWith("_previous"),
    })),
  };
}

/** Dates and hours can be put in order here. Weekdays come in theirs. */
const inTime = ({ label: one }, { label: other }) =>
  /^\d/.test(one) && /^\d/.test(other) ? one.localeCompare(other, "en", { numeric: true }) : 0;
const distinct = (members) => [...new Map(members.map((member) => [member.key, member])).values()];

/** For each row, what it is of in those columns: by name, and by code too where names are the same. */
function membersOf(table, places) {
  const { rows } = table;
  const varying = places.filter((place) => rows.some((row) => row[place] !== rows[0][place]));
  const said = varying.length ? varying : places;
  const isName = (place) => said.some((code) => namePlace(table, code) === place);
  const named = (row) => said.filter((place) => !row[namePlace(table, place)] && (row[place] || !isName(place)));
  const join = (row, some) => some.map((place) => text(row[place]) || t("chart.none")).join(" · ");
  const members = rows.map((row) => ({
    key: JSON.stringify(places.map((place) => row[place])),
    label: join(row, named(row).length ? named(row) : said),
  }));
  const labels = distinct(members).map(({ label }) => label);
  const isShared = (label) => labels.indexOf(label) !== labels.lastIndexOf(label);
  return members.map((member, place) => (isShared(member.label) ? { ...member, label: join(rows[place], said) } : member));
}

function crossed(table, first, second, measure) {
  const { chart, rows, columns, adds_up: stacked } = table;
  const overTime = chart === "series";
  let [along, across] = [first, second].map((places) => membersOf(table, places));
  if (!overTime && distinct(along).length < distinct(across).length) [along, across] = [across, along];
  const cells = new Map(rows.map((row, place) => [along[place].key + across[place].key, row[measure]]));
  const steps = overTime ? unbroken(distinct(along).sort(inTime), table.fields[first[0]]) : distinct(along);
  const totalOf = (step) => sum(distinct(across).map(({ key }) => cells.get(step.key + key)));
  const isRanked = rows.every((row, place) => !place || row[measure] <= rows[place - 1][measure]);
  if (!overTime && stacked && isRanked) steps.sort((one, other) => totalOf(other) - totalOf(one));
  let series = distinct(across).map(({ key, label }) => ({
    label,
    values: steps.map((step) => cells.get(step.key + key) ?? (stacked ? 0 : null)),
  }));
  let caption = columns[measure];
  if (series.length > MOST_SERIES) {
    const rest = series.sort((one, other) => sum(other.values) - sum(one.values)).splice(MOST_SERIES - 1);
    const values = steps.map((_, place) => sum(rest.map((one) => one.values[place])));
    if (stacked) series = [...series, { label: t("chart.others", { count: rest.length }), values, isBackdrop: true }];
    else caption = t("chart.largest", { name: caption, shown: series.length, total: series.length + rest.length });
  }
  const kind = !overTime ? "bars" : stacked || steps.length <= MOST_GROUPED_STEPS ? "columns" : "line";
  return { kind, stacked, labels: steps.map(({ label }) => label), series, caption };
}

/** A day with no rows keeps its place on the axis. */
function unbroken(steps, field) {
  const all = [];
  for (const step of steps) {
    let code = all.length > 0 && stepAfter(field, all.at(-1).label);
    for (; code && code < step.label && all.length < MOST_STEPS; code = stepAfter(field, code)) all.push({ key: code, label: code });
    all.push(step);
  }
  return all;
}

export const sum = (values) => Number(values.reduce((total, value) => total + (value ?? 0), 0).toFixed(6));
