// Every import, newest first. It keeps itself up to date, since files also come by themselves.

import * as api from "../../scripts/api.js";
import { acting, fill, h, problemLine } from "../../scripts/dom.js";
import { emptyView, panelView } from "../../scripts/layout.js";
import { t } from "../../scripts/words.js";
import { addressOf, sourceOf, stateBadge, stateOf, tableName, undoButton } from "./pieces.js";

const BUSY_MS = 700;
const IDLE_MS = 10_000;
const TABLES_SHOWN = 3;

export function historyView(first, onChange) {
  const [list, problem] = [h("div"), problemLine()];
  const panel = panelView({ title: t("data.history") }, list, problem);
  panel.classList.add("imports");
  let shown, drawn, paged;

  function show(history) {
    shown = history;
    const older = acting(problem, async () => {
      const next = await api.get(`imports?before=${encodeURIComponent(shown.imports.at(-1).received_at)}`);
      paged = true;
      show({ ...next, imports: [...shown.imports, ...next.imports] });
    });
    fill(
      list,
      history.imports.length ? h("ul.rows", history.imports.map((found) => entry(found, stateOf(found) === "refused"))) : emptyView("history", t("data.history.none"), t("data.history.none.hint")),
      history.more && h("div.older", h("button.quiet", { onclick: older }, t("data.older"))),
    );
    drawn = JSON.stringify(history);
  }

  async function follow() {
    do {
      await new Promise((resolve) => setTimeout(resolve, shown.imports.some(({ job }) => job) ? BUSY_MS : IDLE_MS));
      if (document.hidden || paged || !panel.isConnected) continue;
      const history = await api.get("imports").catch(() => shown);
      if (paged || JSON.stringify(history) === drawn) continue;
      show(history);
      onChange();
    } while (panel.isConnected);
  }

  show(first);
  follow();
  return panel;
}

/** The files that came by themselves and wait for an admin, however far down the history they have slipped. */
export function setAsideView() {
  const [list, problem] = [h("ul.rows"), problemLine()];
  let waiting = [];
  const discardAll = acting(problem, async () => {
    for (const { id } of waiting) await api.remove(`imports/${id}`);
    dispatchEvent(new HashChangeEvent("hashchange"));
  });
  const actions = h("button.small", { onclick: discardAll }, t("data.aside.discard"));
  const element = panelView({ title: t("data.state.set_aside"), lead: t("data.aside.lead"), actions }, problem, list);
  element.classList.add("imports");
  element.hidden = true;

  async function load() {
    waiting = (await api.get("imports?set_aside=true").catch(() => ({ imports: waiting }))).imports;
    fill(list, waiting.map((found) => entry(found, true)));
    element.hidden = !waiting.length;
  }
  return { element, load };
}

function entry(found, withReason) {
  const tables = Object.entries(found.rows);
  const rows = tables.slice(0, TABLES_SHOWN).map(([table, count]) => t(count === 1 ? "data.row_of" : "data.rows_of", { count, table: tableName(table) }));
  if (tables.length > TABLES_SHOWN) rows.push(t("data.more_tables", { count: tables.length - TABLES_SHOWN }));
  return h(
    "li",
    h(
      "div",
      h("a", { href: addressOf(found.id) }, found.name),
      h("p.muted", [sourceOf(found), found.imported_at && rows.join(", ")].filter(Boolean).join(" · ")),
      withReason && h("p.reason", found.problem),
    ),
    h("div.actions", found.can_undo && !found.job && undoButton(found, () => (location.hash = addressOf(found.id))), stateBadge(found)),
  );
}
