// The warehouse's days, as ISO dates. They are reckoned in UTC, so that the browser's zone plays no part.

const DAY_MS = 86_400_000;

const iso = (ms) => new Date(ms).toISOString().slice(0, 10);
const after = (day, days) => iso(Date.parse(day) + days * DAY_MS);

function months(day, shift, count = 1) {
  const [year, month] = day.split("-").map(Number);
  return [iso(Date.UTC(year, month - 1 + shift, 1)), iso(Date.UTC(year, month - 1 + shift + count, 0))];
}

function week(day) {
  const monday = after(day, -((new Date(day).getUTCDay() + 6) % 7));
  return [monday, after(monday, 6)];
}

/** The warehouse's clock read `askedAt` when the browser's read `answeredAt`, and midnight may have passed since. */
export function warehouseToday(askedAt, answeredAt = Date.parse(askedAt)) {
  const onTheWall = Date.parse(`${askedAt.slice(0, 19)}Z`);
  return iso(onTheWall + Date.now() - answeredAt);
}

/** Each gives its first and last day. */
export const PERIODS = {
  today: (today) => [today, today],
  yesterday: (today) => [after(today, -1), after(today, -1)],
  this_week: week,
  last_week: (today) => week(after(today, -7)),
  this_month: (today) => months(today, 0),
  last_month: (today) => months(today, -1),
  last_30: (today) => [after(today, -29), today],
};

/** The first and last day of a row of a split by the calendar, from its code. */
export const STEPS = {
  day: (code) => [code, code],
  week,
  month: (code) => months(code, 0),
  quarter: (code) => months(`${code.slice(0, 4)}-01`, (code.at(-1) - 1) * 3, 3),
  year: (code) => months(`${code}-01`, 0, 12),
};

/** The code of the next day, week or month. */
export function stepAfter(step, code) {
  if (!["day", "week", "month"].includes(step) || !/^\d{4}-/.test(code)) return null;
  return after(STEPS[step](code)[1], 1).slice(0, code.length);
}
