// The page's own words, from a file for each language, and how it writes values.

export const LANGUAGES = { en: "English", zh: "中文" };
export let language = "en";
let words = {};

export async function speak(chosen) {
  if (chosen) localStorage.setItem("language", chosen);
  const wanted = [localStorage.getItem("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  language = wanted.find((code) => code in LANGUAGES) ?? "en";
  words = await (await fetch(`page/words/${language}.json`)).json();
  document.documentElement.lang = language;
}

/** A key that has no entry shows its last part, so that a value added by a later release still reads. */
export function t(key, values = {}) {
  const template = words[key] ?? key.slice(key.indexOf(".") + 1);
  return template.replace(/{(\w+)}/g, (whole, name) => (name in values ? text(values[name]) : whole));
}

export function text(value) {
  if (value === null || value === undefined) return "";
  if (typeof value === "number") return value.toLocaleString("en-US", { maximumFractionDigits: 6 });
  if (typeof value === "boolean") return t(`value.${value}`);
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** The zone of the person's warehouses, which their answers are in too. Until that is known, the browser's. */
export let timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function useTimeZone(zone) {
  if (zone) timeZone = zone;
}

/** As an answer writes a time, with the zone named: `2026-05-20 14:30 UTC+8`. */
export function moment(instant, { seconds = false } = {}) {
  const digits = { year: "numeric", month: "2-digit", day: "2-digit", hour: "2-digit", minute: "2-digit", second: "2-digit" };
  const format = new Intl.DateTimeFormat("en-US", { ...digits, hourCycle: "h23", timeZone, timeZoneName: "longOffset" });
  const parts = Object.fromEntries(format.formatToParts(new Date(instant)).map(({ type, value }) => [type, value]));
  const { year, month, day, hour, minute, second, timeZoneName } = parts;
  return `${year}-${month}-${day} ${hour}:${minute}${seconds ? `:${second}` : ""} ${zoneOf(timeZoneName)}`;
}

/** From what ends in an offset, as an instant in ISO's form does. */
export function zoneOf(instant) {
  const [, sign, hours, minutes] = /([+-])(\d\d):(\d\d)$/.exec(instant) ?? [];
  return Number(hours + minutes) ? `UTC${sign}${Number(hours)}${minutes === "00" ? "" : `:${minutes}`}` : "UTC";
}

export const duration = (ms) =>
  ms < 1000 ? `${ms < 10 ? Number(ms.toFixed(1)) : Math.round(ms)} ms` : `${Number((ms / 1000).toFixed(2))} s`;
