// What an answer stands on: each call, its arguments, the age of its data and its time against its budget.

import { h, icon } from "./dom.js";
import { duration, moment, t, text, zoneOf } from "./words.js";

export function evidenceView(answer, me) {
  const { calls, usage } = answer;
  const spent = calls.reduce((sum, call) => sum + call.elapsed_ms, 0);
  const tokens = usage.prompt_tokens + usage.completion_tokens;
  const count = t(calls.length === 1 ? "evidence.one" : "evidence.many", { count: calls.length });
  // The times in the answer itself are by the clock of the warehouse that it is about.
  const asOf = calls.find(({ as_of }) => as_of)?.as_of;
  return h(
    "details.evidence",
    { ontoggle: ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }) },
    h(
      "summary",
      icon("chevron"),
      t("evidence.title"),
      calls.length > 0 && h("span.spent", `${count} · ${duration(spent)}`),
      asOf && h("span.zone", t("zone.times", { zone: zoneOf(asOf) })),
    ),
    calls.length ? calls.map(callView) : h("p.muted", t("evidence.none")),
    h(
      "p.facts",
      h("span", t("evidence.planner", { name: answer.planner })),
      tokens > 0 && h("span", t("evidence.tokens", { count: tokens })),
      h("span", `${t("evidence.question")} `, h("code", answer.id)),
      traceLink(answer.trace_id, me),
    ),
  );
}

export function traceLink(id, { jaeger_url }) {
  if (!/^https?:/.test(jaeger_url)) return h("span", `${t("evidence.trace")} `, h("code", id));
  const href = `${jaeger_url.replace(/\/$/, "")}/trace/${encodeURIComponent(id)}`;
  return h("a", { href, target: "_blank", rel: "noreferrer" }, t("evidence.jaeger"), icon("outside"));
}

export const codeBadge = (code) => h("span.badge", { "data-code": code }, t(`code.${code}`));

function callView({ tool, code, as_of, elapsed_ms, budget_ms, arguments: values, lineage = [] }) {
  const asOf = as_of && h("span.muted", t("evidence.as_of", { time: moment(as_of) }));
  return h(
    "div.call",
    h("div.head", h("code.tool", tool), codeBadge(code), asOf),
    argumentList(values._query ?? values),
    lineage.filter(({ on }) => on).map(joinView),
    budgetView(elapsed_ms, budget_ms),
  );
}

function joinView({ on, as_of, rows, unmatched }) {
  const counts = rows !== undefined && t("evidence.unmatched", { unmatched, rows });
  return h("p.facts", h("code", on), h("span", t("evidence.as_of", { time: moment(as_of) })), counts && h("span", counts));
}

function budgetView(elapsed, budget) {
  if (!budget) return h("div.budget", duration(elapsed));
  const bar = h("span", { "--share": Math.min(1, elapsed / budget), "data-over": elapsed >= budget });
  const label = t("evidence.budget", { elapsed: duration(elapsed), budget: duration(budget) });
  return h("div.budget", h("div.track", bar), label);
}

export function argumentList(values) {
  const given = Object.entries(values).filter(([, value]) => value !== null);
  const pair = ([name, value]) => h("div", h("dt", name), h("dd", text(value)));
  return given.length > 0 && h("dl.arguments", given.map(pair));
}
