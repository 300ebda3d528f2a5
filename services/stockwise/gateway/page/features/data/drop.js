// Takes files by a drop or a choice, sends them in parts, and opens their plan.

import * as api from "../../scripts/api.js";
import { fill, h, icon, problemLine } from "../../scripts/dom.js";
import { t } from "../../scripts/words.js";
import { addressOf, barView, size } from "./pieces.js";

const ATTEMPTS = 4;

export function dropView({ limit_bytes, part_bytes }) {
  const problem = problemLine();
  const input = h("input", { type: "file", multiple: true, accept: ".csv,.tsv,.txt,.xlsx,.xlsm,.xls", onchange: () => take([...input.files]) });
  const invitation = h(
    "label",
    input,
    icon("upload"),
    h("strong", t("data.drop")),
    h("span.muted", t("data.drop.hint", { limit: size(limit_bytes) })),
    h("span.choose", t("data.choose")),
  );
  const zone = h("section.card.drop", invitation, problem);
  let busy = false;

  async function take(files) {
    if (busy || !files.length) return;
    busy = true;
    const bar = barView();
    const stop = new AbortController();
    const names = files.map(({ name }) => name).join(", ");
    fill(zone, h("div.sending", h("strong", names), bar.element, h("button.small", { onclick: () => stop.abort() }, t("data.cancel"))));
    fill(problem);
    try {
      const id = await send(files, part_bytes, bar.show, stop.signal);
      if (zone.isConnected) location.hash = addressOf(id);
    } catch (error) {
      if (!stop.signal.aborted) fill(problem, error.message);
    }
    input.value = "";
    busy = false;
    fill(zone, invitation, problem);
  }

  zone.ondragover = (event) => {
    event.preventDefault();
    zone.classList.add("over");
  };
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = async (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    const files = await dropped(event.dataTransfer);
    files.length ? take(files) : fill(problem, t("data.no_files"));
  };
  return zone;
}

/** A folder stands for the tables in it. */
async function dropped({ files, items }) {
  const folder = files.length === 1 && items[0].webkitGetAsEntry?.();
  if (!folder?.isDirectory) return [...files];
  const entries = await new Promise((resolve) => folder.createReader().readEntries(resolve, () => resolve([])));
  const tables = entries.filter(({ isFile, name }) => isFile && /^(?!\.|~\$).*\.(csv|tsv|xls[xm]?)$/i.test(name));
  return Promise.all(tables.map((entry) => new Promise((resolve) => entry.file(resolve))));
}

async function send(files, partBytes, show, signal) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let sent = 0;
  const tell = () => show(sent / (total || 1), t("data.sending", { sent: size(sent), total: size(total) }));
  tell();
  const { id, round } = await api.post("imports", { files: files.map(({ name, size }) => ({ name, size })) });
  try {
    for (const [number, file] of files.entries()) {
      for (let part = 0; part * partBytes < file.size; part++) {
        const content = file.slice(part * partBytes, (part + 1) * partBytes);
        await sendPart(`imports/${id}/files/${number}/${part}`, content);
        signal.throwIfAborted();
        sent += content.size;
        tell();
      }
    }
    await api.post(`imports/${id}/plan`, { round });
  } catch (error) {
    api.remove(`imports/${id}`).catch(() => {});
    throw error;
  }
  return id;
}

/** A warehouse's wireless network drops out now and then, which should not cost the whole file. */
async function sendPart(path, content) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await api.put(path, content);
    } catch (error) {
      if (attempt === ATTEMPTS || ![0, 502, 503].includes(error.status)) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1000 * attempt));
    }
  }
}
