// Admin's part that lists the other systems, and opens the wizard that adds one.

import * as api from "../../scripts/api.js";
import { acting, fill, h, icon, problemLine } from "../../scripts/dom.js";
import { emptyView, loadingView, openDialog, panelView } from "../../scripts/layout.js";
import { t } from "../../scripts/words.js";
import { wizardView } from "./wizard.js";

const TONES = { up: "good", untested: "plain", failing: "bad", down: "bad" };

export const admin = [{ name: "sources", order: 45, view: sourcesView }];

function sourcesView() {
  const frame = h("div.stack.sources");
  const showList = (news) => fill(frame, news && h("p.notice", { role: "status" }, news), listView(showWizard));
  const showWizard = () => fill(frame, wizardView(showList));
  showList();
  return frame;
}

function listView(add) {
  const [list, rows, problem] = [h("div", loadingView()), h("ul.rows"), problemLine()];
  async function load(after = "") {
    const { sources, more } = await api.get(`sources?after=${after}`);
    rows.append(...sources.map(sourceView));
    const next = more && h("button.quiet.more", { onclick: acting(problem, () => load(sources.at(-1).source_id)) }, t("sources.more"));
    fill(list, rows.children.length ? [rows, next] : emptyView("outside", t("sources.none"), t("sources.none_hint")));
  }
  load().catch((error) => fill(list) && fill(problem, error.message));
  const actions = h("button.primary", { onclick: add }, icon("plus"), t("sources.add"));
  return panelView({ title: t("admin.sources"), lead: t("sources.lead"), actions }, problem, list);
}

function sourceView({ source_id: id, type, description, roles, state, trial }) {
  const [problem, badge] = [problemLine(), h("span.badge")];
  const show = (now) => (fill(badge, t(`sources.state.${now}`)).dataset.tone = TONES[now]);
  async function test() {
    const found = await api.post(`sources/${id}/test`, {});
    fill(problem, found.problem);
    if (found.tested) show(found.problem ? "failing" : "up");
  }
  function remove() {
    const refusal = problemLine();
    const onclick = acting(refusal, async () => {
      await api.remove(`sources/${id}`);
      row.remove();
      dialog.close();
    });
    const dialog = openDialog(id, h("p", t("sources.remove_hint")), refusal, h("div.actions", h("button.danger", { onclick }, t("sources.remove"))));
  }
  const askers = [...new Set([...roles, "admin"])].map((role) => t(`role.${role}`)).join(", ");
  const row = h(
    "li",
    h("div", h("strong", id), h("p", description), h("p.muted", `${t(`sources.kind.${type}`)} · ${trial ? t("sources.trial") : askers}`), problem),
    h(
      "div.actions",
      badge,
      h("button.small", { onclick: acting(problem, test) }, t("sources.test")),
      h("button.small.danger", { onclick: remove }, t("sources.remove")),
    ),
  );
  show(state);
  return row;
}
