// What a table's columns are: which name a row, which only give that name's code, and which hold figures.

const NAMES = { sku_code: "product", partner_code: "partner", owner_code: "owner", warehouse_code: "warehouse" };

/** The place of the column that names the codes of this one, or -1. */
export function namePlace({ fields = [] }, place) {
  const field = fields[place];
  return field ? fields.indexOf(NAMES[field] ?? `${field}_name`) : -1;
}

export const isNumeric = ({ rows }, place) => rows.some((row) => typeof row[place] === "number");

export const measurePlaces = ({ measures = [], fields = [] }) =>
  measures.map((field) => fields.indexOf(field)).filter((place) => place >= 0);

/** The columns that say what a row is of: those of its splits, or else the texts before its first figure. */
export function keyPlaces(table) {
  const { columns, fields = [], splits = [] } = table;
  if (splits.flat().length) return [...new Set(splits.flat())].map((field) => fields.indexOf(field));
  const places = columns.map((_, place) => place);
  const figure = places.find((place) => place > 0 && isNumeric(table, place));
  const texts = places.slice(0, figure).filter((place) => !isNumeric(table, place));
  return texts.length ? texts : [0];
}

/** The columns that a handheld sets out first: the one that best tells rows apart, its code, the product and the main figure. */
export function leadingPlaces(table) {
  const { columns, rows, fields = [] } = table;
  const keys = keyPlaces(table);
  const variety = (place) => (/^warehouse/.test(fields[place]) ? 0 : new Set(rows.map((row) => row[place])).size);
  const best = table.chart === "series" ? keys[0] : keys.reduce((one, other) => (variety(other) > variety(one) ? other : one));
  const title = namePlace(table, best) >= 0 ? namePlace(table, best) : best;
  const code = columns.findIndex((_, place) => namePlace(table, place) === title);
  const isFigure = (_, place) => isNumeric(table, place) && !keys.includes(place) && fields[place] !== "line_no";
  const goods = fields.findIndex((field) => field === "sku_code" || field === "product");
  const product = namePlace(table, goods);
  return { title, code, ...(product >= 0 && { product, sku: goods }), figure: measurePlaces(table)[0] ?? columns.findIndex(isFigure) };
}

/** People know a warehouse or a category by its name, so the page leaves out its code. An export has both. */
export function shownPlaces(table) {
  const { columns, fields = [], rows } = table;
  const isNamed = (place) => rows.every((row) => row[namePlace(table, place)]);
  return columns.map((_, place) => place).filter((place) => !(/^(warehouse|category)/.test(fields[place]) && isNamed(place)));
}
