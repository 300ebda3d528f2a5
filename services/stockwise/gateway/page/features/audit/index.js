// The admin's screen: recent questions, each of which opens its replay, and the reports.

import { statusBadge } from "../../scripts/answer.js";
import * as api from "../../scripts/api.js";
import { acting, fill, h, icon, problemLine } from "../../scripts/dom.js";
import { openReplay } from "../../scripts/replay.js";
import { tableView } from "../../scripts/table.js";
import { duration, moment, t } from "../../scripts/words.js";

const PERIODS = [1, 7, 30, 90];

export const screens = [{ name: "audit", icon: "history", order: 80, roles: ["admin"], view: auditView }];

function auditView({ me }) {
  const [questions, reports, problem] = [h("div.entries"), h("div.reports"), problemLine()];
  const option = (value) => h("option", { value, selected: value === 7 }, t(`period.${value}`));
  const days = h("select", { ariaLabel: t("audit.period"), onchange: load }, PERIODS.map(option));
  const failed = h("input", { type: "checkbox", onchange: load });
  let latest;

  async function load() {
    const loading = (latest = Promise.all([
      api.get(`audit/questions?days=${days.value}&failed=${failed.checked}`),
      api.get(`audit/reports?days=${days.value}`),
    ]));
    try {
      const [recent, { tables }] = await loading;
      if (loading !== latest) return;
      const entries = recent.questions.map((question) => entry(question, me));
      fill(problem);
      fill(questions, entries.length ? entries : h("p.muted", t("audit.none")));
      fill(reports, tables.map((table) => h("div.card", tableView(table))));
    } catch (error) {
      fill(problem, error.message);
    }
  }

  const id = h("input", { required: true, placeholder: t("audit.id"), ariaLabel: t("audit.id") });
  const onsubmit = acting(problem, () => openReplay(id.value.trim(), me));
  const exportFailed = acting(problem, () => api.download(`audit/failed?days=${days.value}`));
  load();
  return h(
    "main.audit",
    h(
      "header",
      h("div", h("h1", t("audit.title")), h("p.muted", t("audit.lead"))),
      h(
        "div.actions",
        days,
        h("button", { onclick: load, title: t("audit.refresh"), ariaLabel: t("audit.refresh") }, icon("again")),
        h("button", { onclick: exportFailed }, icon("download"), t("audit.export")),
      ),
    ),
    problem,
    h(
      "section.card.list",
      h(
        "header",
        h("h2", t("audit.recent")),
        h("label.tick", failed, t("audit.failed")),
        h("form.actions", { onsubmit }, id, h("button", { type: "submit" }, t("replay.title"))),
      ),
      questions,
    ),
    reports,
  );
}

function entry({ id, at, user, text, status, elapsed_ms, wrong }, me) {
  return h(
    "button.entry",
    { onclick: () => openReplay(id, me) },
    h("span.asked", text),
    h("span.badges", wrong && statusBadge("wrong"), statusBadge(status ?? "none")),
    h("span.muted", [user, moment(at), elapsed_ms !== null && duration(elapsed_ms)].filter(Boolean).join(" · ")),
  );
}
