// Tells an asker of their requests that someone else has decided, until they have seen each.

import * as api from "../../scripts/api.js";
import { fill, h, icon } from "../../scripts/dom.js";
import { t } from "../../scripts/words.js";

const KEY = "approvals.seen";
const MOST_KEPT = 100;
const MOST_TOLD = 3;
const TOLD_FOR_MS = 3 * 24 * 3600_000;

const seen = () => JSON.parse(localStorage.getItem(KEY)) ?? [];
let strip = null;

export function markSeen(id) {
  if (!seen().includes(id)) localStorage.setItem(KEY, JSON.stringify([...seen(), id].slice(-MOST_KEPT)));
  strip?.querySelector(`[data-approval="${CSS.escape(id)}"]`)?.remove();
}

export const outcomesView = () => (strip = h("div.outcomes"));

export async function tellOutcomes(me) {
  const { approvals } = await api.get(`approvals?state=closed&mine=true&limit=${MOST_TOLD}`);
  const isNews = ({ id, decided_by, decided_at }) =>
    decided_by && decided_by !== me.user && Date.now() - new Date(decided_at) < TOLD_FOR_MS && !seen().includes(id);
  if (strip) fill(strip, approvals.filter(isNews).map(noticeView));
}

function noticeView({ id, state, asked, decided_by: user }) {
  const outcome = t(`approvals.outcome.${state}`, { user });
  return h(
    "p.notice",
    { "data-approval": id },
    icon("shield"),
    h("a", { href: `#approvals=${id}` }, asked.length ? t("approvals.told", { outcome, words: asked[0] }) : outcome),
    h("button.quiet", { ariaLabel: t("page.close"), onclick: () => markSeen(id) }, icon("close")),
  );
}
