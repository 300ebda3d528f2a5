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

export const moment = (instant) =>
  new Date(instant).toLocaleString(language, {
    ...{ month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", second: "2-digit" },
    hourCycle: "h23",
  });

/** In the zone that it came in, which for a tool's data is the warehouse's, as in the answer's own text. */
export const zoned = (instant) => instant.replace(/T([\d:]{8})[.\d]*(?:Z|([+-][\d:]+))$/, " $1 UTC$2");

export const duration = (ms) =>
  ms < 1000 ? `${ms < 10 ? Number(ms.toFixed(1)) : Math.round(ms)} ms` : `${Number((ms / 1000).toFixed(2))} s`;
