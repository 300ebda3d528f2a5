// The supervisor's screen: the writes that wait for a decision, the history of the others, and any one of them.

import * as api from "../../scripts/api.js";
import { acting, fill, h, icon, problemLine } from "../../scripts/dom.js";
import { emptyView, loadingView, screenView, tabsView } from "../../scripts/layout.js";
import { moment, t } from "../../scripts/words.js";
import { cardView, fetchCard, stateBadge } from "./card.js";
import { outcomesView, tellOutcomes } from "./outcomes.js";

const roles = ["supervisor", "admin"];

export const screens = [{ name: "approvals", icon: "shield", order: 30, roles, view: approvalsView, count }];
export const notices = [{ roles, view: outcomesView }];

async function count(me) {
  const [{ total }] = await Promise.all([api.get("approvals?limit=0"), tellOutcomes(me)]);
  return total;
}

function approvalsView({ link }) {
  const part = link.get("approvals");
  const [content, problem] = [h("div.stack", loadingView()), problemLine()];
  const load = async () => {
    try {
      fill(content, await (part === "history" ? history() : part ? fetchCard(part).then((card) => cardView(card)) : waiting()));
      fill(problem);
    } catch (error) {
      fill(content);
      fill(problem, error.status === 404 ? t("approvals.unknown") : error.message);
    }
  };
  load();
  const tabs = [
    { href: "#approvals", label: t("approvals.waiting"), current: !part },
    { href: "#approvals=history", label: t("approvals.history"), current: part === "history" },
  ];
  const actions = h("button", { onclick: load }, icon("again"), t("approvals.refresh"));
  const screen = screenView({ title: t("nav.approvals"), actions }, tabsView(tabs), problem, content);
  screen.classList.add("approvals");
  return screen;
}

async function waiting() {
  const { approvals, total } = await api.get("approvals");
  if (!total) return h("div.card", emptyView("shield", t("approvals.none"), t("approvals.none_hint")));
  const isCut = total > approvals.length;
  return [approvals.map((card) => cardView(card)), isCut && h("p.muted", t("approvals.cut", { shown: approvals.length, total }))];
}

async function history() {
  const [list, problem, shown] = [h("ul.rows"), problemLine(), new Set()];
  const more = h("button", { onclick: acting(problem, addPage) }, t("approvals.older"));

  async function addPage() {
    const { approvals, total } = await api.get(`approvals?state=closed&offset=${shown.size}`);
    // One that was decided meanwhile moves the others down a place.
    const added = approvals.filter(({ id }) => !shown.has(id) && shown.add(id));
    list.append(...added.map(entryView));
    more.hidden = !added.length || shown.size >= total;
  }

  await addPage();
  return shown.size ? [h("div.card.panel.history", list), problem, more] : h("div.card", emptyView("history", t("approvals.no_history")));
}

function entryView(card) {
  const { id, asked, message, outcome, requester, created_at, state, decided_by: user } = card;
  const people = [t("approvals.asked", { user: requester, at: moment(created_at) }), user && t(`approvals.outcome.${state}`, { user })];
  const title = asked.join(" · ") || message || outcome;
  return h(
    "li",
    h("a", { href: `#approvals=${id}` }, h("strong", title), asked.length > 0 && h("span.what", message), h("span.muted", people.filter(Boolean).join(" · "))),
    stateBadge(card),
  );
}
