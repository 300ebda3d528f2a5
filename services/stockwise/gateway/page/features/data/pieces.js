// What the list of imports and one import's own screen both show.

import * as api from "../../scripts/api.js";
import { acting, fill, h, problemLine } from "../../scripts/dom.js";
import { openDialog } from "../../scripts/layout.js";
import { moment, t, text } from "../../scripts/words.js";

const TONES = { imported: "good", refused: "bad", set_aside: "bad", undone: "plain", discarded: "plain", working: "plain" };

export const addressOf = (id) => `#admin=data&import=${id}`;
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const tableName = (table) => t(`data.table.${table}`);
export const cameByItself = ({ origin }) => ["upload", "folder"].includes(origin);

export function size(bytes) {
  const [unit, scale] = bytes < 1e6 ? ["kB", 1e3] : ["MB", 1e6];
  return `${text(Math.ceil((10 * bytes) / scale) / 10)}\u00a0${unit}`;
}

export const stateOf = (found) => (found.job ? "working" : found.state === "refused" && cameByItself(found) ? "set_aside" : found.state);

export const stateBadge = (found) => h("span.badge", { "data-tone": TONES[stateOf(found)] }, t(`data.state.${stateOf(found)}`));

export const sourceOf = ({ origin, user, received_at }) =>
  [moment(received_at), t(`data.origin.${origin}`), ["page", "upload"].includes(origin) && user].filter(Boolean).join(" · ");

export function barView() {
  const [bar, label] = [h("progress", { max: 1, value: 0 }), h("p.muted", { role: "status" })];
  const show = (done, words) => {
    Object.assign(bar, { value: done, ariaLabel: words });
    fill(label, words);
  };
  return { element: h("div.bar", bar, label), show };
}

export function undoButton(found, then) {
  function confirm() {
    const problem = problemLine();
    const undo = acting(problem, async () => {
      const started = await api.post(`imports/${found.id}/undo`, { round: found.round });
      dialog.close();
      then(started);
    });
    const dialog = openDialog(
      t("data.undo.title"),
      h("p", t("data.undo.text", { name: found.name })),
      problem,
      h("div.actions", h("button.primary", { onclick: undo }, t("data.undo.confirm")), h("button", { onclick: () => dialog.close() }, t("data.cancel"))),
    );
  }
  return h("button.small", { onclick: confirm }, t("data.undo"));
}
