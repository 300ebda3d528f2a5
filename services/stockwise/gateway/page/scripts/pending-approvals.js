// The supervisor's screen: the writes that wait for a decision, whoever asked for them.

import { approvalView } from "./approval.js";
import * as api from "./api.js";
import { fill, h, icon, problemLine } from "./dom.js";
import { unbroken } from "./prose.js";
import { tableView } from "./table.js";
import { moment, t } from "./words.js";

export function pendingApprovalsView() {
  const [writes, problem] = [h("div.writes"), problemLine()];

  async function load() {
    try {
      const { approvals, total } = await api.get("approvals");
      const note = total ? total > approvals.length && t("waiting.cut", { shown: approvals.length, total }) : t("waiting.none");
      fill(problem);
      fill(writes, approvals.map(writeView), note && h("p.muted", note));
    } catch (error) {
      fill(problem, error.message);
    }
  }

  load();
  const refresh = h("button", { onclick: load }, icon("again"), t("waiting.refresh"));
  return h("main.waiting", h("header", h("h1", t("waiting.title")), refresh), problem, writes);
}

function writeView(write) {
  const asked = t("waiting.asked", { user: write.requester, at: moment(write.created_at), until: moment(write.expires_at) });
  const place = h("div");
  const draw = (decided) =>
    fill(place, approvalView({ id: write.id, values: write.arguments, mayApprove: write.may_approve, decided }, draw));
  return h(
    "article.card.answer",
    h("div.body", h("p.muted", asked), h("p", unbroken(write.message))),
    write.tables.map((table) => tableView(table)),
    draw(),
  );
}
