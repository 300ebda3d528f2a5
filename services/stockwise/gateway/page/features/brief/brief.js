// What needs attention, worst first. A line opens its rows as an answer, which can then be followed up.

import * as api from "../../scripts/api.js";
import { acting, fill, h, icon, problemLine } from "../../scripts/dom.js";
import { loadingView } from "../../scripts/layout.js";
import { unbroken } from "../../scripts/prose.js";
import { t } from "../../scripts/words.js";

const NOT_RECORDED = 501;

export function briefView({ me, ask }) {
  const view = h("section.card.panel.brief", { ariaLabel: t("brief.title") });
  const tool = (label, sign, onclick) => h("button.quiet.small", { onclick, ariaLabel: label, title: label }, icon(sign));
  const pack = h("button.small", { onclick: () => ask(t("brief.pack_question")) }, icon("download"), t("brief.pack"));

  function show(title, lead, ...content) {
    const actions = h("div.actions", me.role !== "operator" && pack, tool(t("brief.refresh"), "again", load));
    fill(view, h("header", h("h2", title), actions, lead && h("p.muted", unbroken(lead))), content);
  }

  function lineView({ level, topic, title, headline, detail, pin, tool: name, arguments: values }) {
    const words = h("span.words", h("strong", unbroken(headline)), detail && h("span.muted", unbroken(detail)));
    const mark = h("span.mark", { role: "img", ariaLabel: t(`brief.level.${level}`) }, level === "unknown" && icon("warning"));
    const onclick = topic === "approvals" ? () => (location.hash = "approvals") : name && (() => ask(title, { tool: name, arguments: values }));
    const line = onclick ? h("button.line", { onclick }, mark, words, !pin && icon("chevron")) : h("div.line", mark, words);
    const problem = problemLine();
    const unpin = acting(problem, async () => {
      await api.remove(`pins/${pin}`);
      await load();
    });
    return h("li", { "data-level": level, "data-topic": topic }, line, pin && tool(t("brief.unpin"), "close", unpin), problem);
  }

  async function load() {
    if (!view.firstChild) show(t("brief.title"), null, loadingView());
    view.ariaBusy = "true";
    const { code, message, data } = await api.post("tools/getBrief", {}).catch(({ message }) => ({ message }));
    view.ariaBusy = null;
    view.hidden = code === NOT_RECORDED;
    view.dataset.clear = code === 0 && data.all_clear;
    if (code === 0) show(data.headline, data.scope, h("ul", data.lines.map(lineView)));
    else show(t("brief.failed"), null, h("p.problem", { role: "alert" }, message));
  }

  load();
  return view;
}
