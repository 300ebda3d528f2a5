// The admin's screen: the questions that were asked, each of which opens its replay, and the reports.

import * as api from "../../scripts/api.js";
import { acting, fill, h, icon, problemLine } from "../../scripts/dom.js";
import { emptyView, loadingView, screenView, tabsView } from "../../scripts/layout.js";
import { tableView } from "../../scripts/table.js";
import { t, timeZone } from "../../scripts/words.js";
import { PERIODS, questionsView } from "./questions.js";

export const screens = [{ name: "audit", icon: "history", order: 80, roles: ["admin"], view: auditView }];

function auditView(context) {
  const isReports = context.link.get("audit") === "reports";
  const tabs = tabsView([
    { href: "#audit", label: t("audit.questions"), current: !isReports },
    { href: "#audit=reports", label: t("audit.reports"), current: isReports },
  ]);
  return screenView({ title: t("audit.title"), lead: t("audit.lead") }, tabs, isReports ? reportsView() : questionsView(context));
}

function reportsView() {
  const [reports, problem] = [h("div.reports.stack", loadingView()), problemLine()];
  const option = (value) => h("option", { value, selected: value === 7 }, t(`period.${value}`));
  const days = h("select", { ariaLabel: t("audit.period"), onchange: load }, PERIODS.map(option));
  let latest;

  async function load() {
    const loading = (latest = api.get(`audit/reports?${new URLSearchParams({ days: days.value, time_zone: timeZone })}`));
    try {
      const { tables } = await loading;
      if (loading !== latest) return;
      const [filled, empty] = [true, false].map((has) => tables.filter(({ rows }) => rows.length > 0 === has));
      const titles = empty.map(({ title }) => title).join(" · ");
      fill(problem);
      fill(
        reports,
        filled.map((table) => h("div.card.panel", tableView(table))),
        empty.length > 0 && h("div.card", emptyView("check", t("audit.nothing_in"), titles)),
      );
    } catch (error) {
      fill(reports);
      fill(problem, error.message);
    }
  }

  load();
  const exportFailed = acting(problem, () => api.download(`audit/failed?days=${days.value}`));
  return [h("div.actions.audit-tools", days, h("button", { onclick: exportFailed }, icon("download"), t("audit.export"))), problem, reports];
}
