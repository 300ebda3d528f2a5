// The gateway's routes, under the token of whoever is signed in.

import { language, t } from "./words.js";

const PATIENCE_MS = 330_000;

/** Kept for this tab alone unless the person chooses otherwise, since a warehouse's devices are shared. */
export const token = {
  get: () => sessionStorage.getItem("token") ?? localStorage.getItem("token"),
  set(value, remember = false) {
    sessionStorage.setItem("token", value);
    if (remember) localStorage.setItem("token", value);
  },
  forget() {
    if (localStorage.getItem("token") === this.get()) localStorage.removeItem("token");
    sessionStorage.removeItem("token");
  },
};

export class Refused extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** What every request must carry. */
export const headers = () => ({ Authorization: `Bearer ${encodeURI(token.get())}`, "Accept-Language": language });

/** A body is sent as JSON, unless it is a file. */
export async function request(path, { body, method = body ? "POST" : "GET", headers: more } = {}) {
  const raw = body instanceof Blob;
  let response;
  try {
    response = await fetch(`v1/${path}`, {
      method,
      body: raw ? body : body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
      headers: { ...headers(), "Content-Type": raw ? "application/octet-stream" : "application/json", ...more },
    });
  } catch {
    throw new Refused(0, t("error.offline"));
  }
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event("tokenrefused"));
  const fault = (await response.json().catch(() => ({}))).error;
  throw refusal(fault ?? { code: response.status, message: response.statusText }, response.headers);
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
