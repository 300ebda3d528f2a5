// The card that decides a write, and then shows what came of it.

import * as api from "./api.js";
import { acting, h, icon, problemLine } from "./dom.js";
import { argumentList } from "./evidence.js";
import { language, t } from "./words.js";

const STILL_WAITING = [403, 503, 504];

const inWords = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [t(`argument.${name}`), name === "action" ? t(`action.${value}`) : value]),
  );

/** `onDecided` is given what to pass as `decided` from then on. */
export function approvalView({ id, values, decided, lang = language, mayApprove = true }, onDecided) {
  if (decided) {
    const done = decided.code === 0 && decided.decision === "approve";
    const outcome = h("p", { lang }, decided.message);
    return h("div.approval.decided", { role: "status", "data-done": done }, icon(done ? "check" : "close"), outcome);
  }
  const problem = problemLine();
  const decide = (decision) =>
    acting(problem, async () => {
      const { code, message, data } = await api.post(`approvals/${id}`, { decision }, { "Accept-Language": lang });
      if (STILL_WAITING.includes(code)) throw new Error(message);
      onDecided({ code, message, decision: data.decision });
    });
  return h(
    "div.approval",
    h("h3", icon("shield"), t(mayApprove ? "approval.title" : "approval.another")),
    values && argumentList(inWords(values)),
    h(
      "div.actions",
      mayApprove && h("button.primary", { onclick: decide("approve") }, icon("check"), t("approval.approve")),
      h("button", { onclick: decide("reject") }, t("approval.reject")),
    ),
    problem,
  );
}
