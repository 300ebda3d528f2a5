// The gateway's routes, as whoever is signed in. Their session is a cookie, which no script can read.

import { language, t } from "./words.js";

const PATIENCE_MS = 330_000;

export class Refused extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** What every request must carry. The gateway takes the cookie only with the first, which other sites cannot send. */
export const headers = () => ({ "Stockwise-Page": "1", "Accept-Language": language });

/** A body is sent as JSON, unless it is a file. */
export async function send(address, { body, method = body ? "POST" : "GET", headers: more } = {}) {
  const raw = body instanceof Blob;
  try {
    return await fetch(address, {
      method,
      body: raw ? body : body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
      headers: { ...headers(), "Content-Type": raw ? "application/octet-stream" : "application/json", ...more },
    });
  } catch {
    throw new Refused(0, t("error.offline"));
  }
}

export const faultOf = async (response) =>
  (await response.json().catch(() => ({}))).error ?? { code: response.status, message: response.statusText };

export async function request(path, options) {
  const response = await send(`v1/${path}`, options);
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event("sessionrefused"));
  throw refusal(await faultOf(response), response.headers);
}

function refusal({ code, message }, headers) {
  const seconds = Number(headers?.get("Retry-After") ?? 1);
  return new Refused(code, [401, 429, 503].includes(code) ? t(`error.${code}`, { seconds }) : message);
}

export const get = async (path) => (await request(path)).json();
export const post = async (path, body, headers) => (await request(path, { body, headers })).json();
export const put = async (path, body) => (await request(path, { body, method: "PUT" })).json();
export const remove = async (path) => (await request(path, { method: "DELETE" })).json().catch(() => null);

/** Sending `key` again fetches the same answer, which is how a question outlives a reload. */
export async function ask(question, key, onProgress) {
  const headers = { Accept: "text/event-stream", "Idempotency-Key": key };
  const response = await request("questions", { body: question, headers });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  while (true) {
    const { value, done } = await reader.read().catch(() => ({ done: true }));
    if (done) throw new Refused(0, t("error.offline"));
    const events = (unread + value).split("\n\n");
    unread = events.pop();
    for (const event of events) {
      const [name, data] = event.split("\n").map((line) => line.slice(line.indexOf(" ") + 1));
      if (name === "answer") return JSON.parse(data);
      if (name === "error") throw refusal(JSON.parse(data).error);
      onProgress(JSON.parse(data));
    }
  }
}

export async function download(path, body, headers) {
  const response = await request(path, { body, headers });
  const link = document.createElement("a");
  link.download = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition"))?.[1] ?? "stockwise";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
