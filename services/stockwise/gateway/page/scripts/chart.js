// Columns for a series and bars for a ranking. The table below a chart holds the same figures for a screen reader.

import { h } from "./dom.js";
import { text } from "./words.js";

const MOST_BARS = 10;
const MOST_MEASURES = 3;

export function chartView(table) {
  const draw = { series, ranking }[table.chart];
  const places = table.measures.map((field) => table.fields.indexOf(field)).filter((place) => place >= 0);
  const measures = places.slice(0, MOST_MEASURES);
  if (!draw || !measures.length || table.rows.length < 2) return null;
  const key = (place, tone) => h("span", h("i.mark", { "data-tone": tone }), table.columns[place]);
  return h("figure.chart", { ariaHidden: "true" }, h("figcaption", measures.map(key)), draw(table, measures));
}

/** Where a value's mark starts and how long it is, as shares of an axis that holds zero. */
function scale(rows, measures, round = (limit) => limit) {
  const values = rows.flatMap((row) => measures.map((place) => row[place] ?? 0));
  const [low, high] = [-round(-Math.min(0, ...values)), round(Math.max(0, ...values))];
  const span = high - low || 1;
  const mark = (value, tone) =>
    h("i.mark", { "data-tone": tone, "--from": (Math.min(value, 0) - low) / span, "--share": Math.abs(value) / span });
  return { low: low + 0, high, mark };
}

function roundUp(limit) {
  if (!limit) return 0;
  const unit = 10 ** Math.floor(Math.log10(limit));
  return [1, 2, 3, 4, 5, 6, 8, 10].find((step) => step * unit >= limit) * unit;
}

function series({ rows, columns }, measures) {
  const { low, high, mark } = scale(rows, measures, roundUp);
  const group = (row) => {
    const title = [text(row[0]), ...measures.map((place) => `${columns[place]} ${text(row[place])}`)].join("\n");
    return h("div", { title }, measures.map((place, tone) => mark(row[place] ?? 0, tone)));
  };
  const ends = rows.length % 2 && rows.length > 2 ? [0, (rows.length - 1) / 2, -1] : [0, -1];
  return h(
    "div.series",
    h("div.values", [high, (high + low) / 2, low].map((value) => h("span", text(value)))),
    h("div.plot", rows.map(group)),
    h("div.labels", ends.map((place) => h("span", text(rows.at(place)[0])))),
  );
}

function ranking(table, measures) {
  const rows = table.rows.slice(0, MOST_BARS);
  const { mark } = scale(rows, measures);
  const bar = (value, tone) => h("div", h("div.lane", mark(value ?? 0, tone)), h("span", text(value)));
  return h(
    "div.ranking",
    rows.map((row) => {
      const label = row.filter((value) => typeof value === "string").slice(0, 2).join(" ");
      return [h("span", { title: label }, label), h("div.bars", measures.map((place, tone) => bar(row[place], tone)))];
    }),
  );
}
