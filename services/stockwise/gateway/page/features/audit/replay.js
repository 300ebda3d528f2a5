// A question's steps from the audit log, in order. Nothing runs again.

import { statusBadge } from "../../scripts/answer.js";
import * as api from "../../scripts/api.js";
import { fill, h, icon } from "../../scripts/dom.js";
import { argumentList, codeBadge, traceLink } from "../../scripts/evidence.js";
import { duration, moment, t, text } from "../../scripts/words.js";

const chips = (items) => (items.length ? h("div.chips", items.map((item) => h("code", text(item)))) : "–");
const raw = (value) =>
  h("details.raw", h("summary", icon("chevron"), "JSON"), h("pre", { tabIndex: 0 }, JSON.stringify(value, null, 2)));

/** How to show each field of a step's detail, in the order that tells the story. Any other field follows as it is. */
const FIELDS = {
  text: text,
  earlier: chips,
  scope: ({ warehouses, owner }) => [warehouses?.join(", ") ?? t("scope.all"), owner].filter(Boolean).join(" · "),
  candidates: chips,
  requested: (calls) => (calls.length ? calls.map(requestedCall) : "–"),
  arguments: (values) => argumentList(values) || "–",
  message: text,
  data: raw,
  as_of: moment,
  budget_ms: duration,
  cited: chips,
  composed: raw,
  answer: (answer) => [statusBadge(answer.status), h("p", answer.text), raw(answer)],
  tokens: (usage) => t("replay.tokens", usage),
};

function requestedCall(call) {
  const values = call.arguments;
  return [h("code.tool", call.tool), values?.constructor === Object ? argumentList(values) : h("p", text(values))];
}

export async function openReplay(id, me) {
  const content = h("div.body", h("div.progress", h("span.spinner")));
  const close = h("button.quiet", { ariaLabel: t("replay.close"), onclick: () => dialog.close() }, icon("close"));
  const dialog = h(
    "dialog.replay",
    { ariaLabel: t("replay.title"), onclose: () => dialog.remove() },
    h("header", h("h2", t("replay.title")), close),
    content,
  );
  dialog.onclick = (event) => event.target === dialog && dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  try {
    const { steps } = await api.get(`questions/${encodeURIComponent(id)}`);
    const [{ at, frontend, trace_id }] = steps;
    fill(
      content,
      h("p.facts", h("span", moment(at, { seconds: true })), h("span", frontend), h("code", id), traceLink(trace_id, me)),
      h("ol.steps", steps.map((step) => stepView(withOutcome(step, steps), new Date(at)))),
    );
  } catch (error) {
    fill(content, h("p.problem", { role: "alert" }, error.message));
  }
}

/** An answer that said "needs approval" is shown with what became of that. */
function withOutcome(step, steps) {
  const decided = steps.findLast(({ kind, detail }) => kind === "decided" && !detail.approval_id);
  if (!decided || !step.detail.answer) return step;
  const status = decided.detail.decision === "reject" ? "rejected" : decided.code === 0 ? "approved" : "not_done";
  return { ...step, detail: { ...step.detail, answer: { ...step.detail.answer, status } } };
}

function stepView({ kind, at, user, role, tool, code, elapsed_ms, detail }, start) {
  const names = [...new Set([...Object.keys(FIELDS), ...Object.keys(detail)])].filter((name) => detail[name] != null);
  const show = (name) => (FIELDS[name] ?? (typeof detail[name] === "object" ? raw : text))(detail[name]);
  const took = elapsed_ms !== null && t("replay.took", { time: duration(elapsed_ms) });
  const facts = [`+${duration(new Date(at) - start)}`, took, `${user} (${t(`role.${role}`)})`];
  return h(
    "li",
    h("div.head", h("h3", t(`step.${kind}`)), tool && h("code.tool", tool), code !== null && codeBadge(code)),
    h("p.muted", facts.filter(Boolean).join(" · ")),
    h("dl.detail", names.map((name) => [h("dt", t(`detail.${name}`)), h("dd", show(name))])),
  );
}
