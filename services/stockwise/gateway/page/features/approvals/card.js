// An approval's card: what was asked and in which words, the buttons that decide it, and what came of it.

import * as api from "../../scripts/api.js";
import { acting, fill, h, icon, problemLine } from "../../scripts/dom.js";
import { unbroken } from "../../scripts/prose.js";
import { tableView } from "../../scripts/table.js";
import { recount } from "../../scripts/top-bar.js";
import { language, moment, t } from "../../scripts/words.js";
import { markSeen } from "./outcomes.js";

const WATCH_MS = 4000;
const NOT_DECIDED = [403, 503, 504];
const TONES = { approved: "good", refused: "bad", rejected: "plain", expired: "plain", replaced: "plain" };

export const fetchCard = async (id, lang = language) =>
  (await api.request(`approvals/${encodeURIComponent(id)}`, { headers: { "Accept-Language": lang } })).json();

export const stateBadge = ({ state }) => h("span.badge", { "data-tone": TONES[state] }, t(`approvals.state.${state}`));

export const wordsView = ({ asked = [] }) => asked.length > 0 && h("blockquote.asked", asked.map((words) => h("p", words)));

/** The whole card, for a screen that has not shown the request yet. */
export function cardView(card, lang = language) {
  const view = h("article.card.answer.write");
  const draw = (now) =>
    fill(
      view,
      h(
        "div.body",
        h("p.muted.by", t("approvals.asked", { user: now.requester, at: moment(now.created_at) })),
        wordsView(now),
        now.message && h("p", { lang }, unbroken(now.message)),
      ),
      now.tables.map((table) => tableView(table)),
      decisionView(now, draw, { lang }),
    );
  return draw(card);
}

/**
 * While the card waits, this watches for anyone's decision, and gives the decided card to `onDecided`.
 * Only its `id` need be known. With `withWords` the asker's words are shown here.
 */
export function decisionView(card, onDecided, { lang = language, withWords = false } = {}) {
  if ((card.state ?? "waiting") !== "waiting") return outcomeView(card, lang, withWords);
  const [view, problem] = [h("div.approval"), problemLine()];
  let isSettled = false;

  async function refresh() {
    const now = await fetchCard(card.id, lang);
    if (isSettled) return;
    isSettled = now.state !== "waiting";
    if (isSettled || !card.state) recount();
    if (!isSettled) return card.state || draw((card = now));
    onDecided({ ...now, late: view.late });
  }

  const decide = (decision) =>
    acting(problem, async () => {
      const { code, message, data } = await api.post(`approvals/${card.id}`, { decision }, { "Accept-Language": lang });
      if (NOT_DECIDED.includes(code) || code === 404) throw new Error(message);
      if (data.decision && data.decision !== decision) view.late = message;
      await refresh();
    });

  function draw({ may_approve: mayApprove = true, outcome, expires_at: until }) {
    fill(
      view,
      h("h3", icon("shield"), t(mayApprove ? "approvals.title" : "approvals.another")),
      withWords && wordsView(card),
      outcome && h("p.problem", { lang }, outcome),
      h(
        "div.actions",
        mayApprove && h("button.primary", { onclick: decide("approve") }, icon("check"), t("approvals.approve")),
        h("button", { onclick: decide("reject") }, t("approvals.reject")),
      ),
      until && h("p.muted", t("approvals.until", { at: moment(until) })),
      problem,
    );
  }

  // A look that fails is made again in a moment.
  const look = () => refresh().catch(() => {});
  const watch = setInterval(() => {
    if (isSettled || !view.isConnected) clearInterval(watch);
    else if (!document.hidden) look();
  }, WATCH_MS);
  draw(card);
  if (!card.state) look();
  return view;
}

function outcomeView(card, lang, withWords) {
  const { state, decided_by: user, decided_at: at, late } = card;
  // Someone whose rejection came too late must not be shown a success.
  const tone = late ? "late" : state;
  markSeen(card.id);
  const successor = h("div.successor");
  if (card.replaced_by) fetchCard(card.replaced_by, lang).then((next) => fill(successor, cardView(next, lang)), () => {});
  return [
    h(
      "div.approval.decided",
      { role: "status", "data-state": tone },
      h("h3", icon(late ? "warning" : state === "approved" ? "check" : "close"), late ?? t(`approvals.outcome.${state}`, { user })),
      withWords && wordsView(card),
      state === "rejected" ? h("p", t("approvals.unchanged")) : h("p", { lang }, unbroken(card.outcome)),
      at && h("p.muted", moment(at)),
    ),
    card.replaced_by && successor,
  ];
}
