// The log's questions, searched and filtered. The address holds the filters, so a search outlives a reload.

import { statusBadge } from "../../scripts/answer.js";
import * as api from "../../scripts/api.js";
import { fill, h, icon, problemLine } from "../../scripts/dom.js";
import { emptyView, fieldView, loadingView } from "../../scripts/layout.js";
import { duration, moment, t, timeZone } from "../../scripts/words.js";
import { openReplay } from "./replay.js";

export const PERIODS = [1, 7, 30, 90, 365];
const STATUSES = ["wrong", "answered", "clarify", "not_found", "unsupported", "denied", "unavailable", "needs_approval", "approved", "rejected", "not_done", "none"];
const PAGE_ROWS = 25;
const TYPING_MS = 300;

export function questionsView({ me, link }) {
  const [entries, pages, problem] = [h("div.entries", loadingView()), h("footer.actions"), problemLine()];
  const filters = filtersView(link, () => load([]));
  let latest;

  /** `trail` has where each page up to this one began, but for the first. */
  async function load(trail) {
    const chosen = Object.entries(Object.fromEntries(new FormData(filters))).filter(([, value]) => value);
    if (filters.isConnected) history.replaceState(null, "", `#audit&${new URLSearchParams(chosen)}`);
    const loading = (latest = api.get(`audit/questions?${queryOf(Object.fromEntries(chosen), trail.at(-1))}`));
    entries.ariaBusy = "true";
    const { questions, next, message } = await loading.catch((error) => error);
    if (loading !== latest) return;
    entries.ariaBusy = null;
    fill(problem, message);
    if (!questions) return [entries, pages].forEach((place) => fill(place));
    fill(entries, questions.length ? questions.map((question) => entry(question, me)) : emptyView("search", t("audit.none"), t("audit.widen")));
    const turn = (label, to) => {
      const onclick = () => load(to).then(() => filters.scrollIntoView({ block: "nearest" }));
      return h("button.small", { disabled: !to, onclick }, label);
    };
    const first = trail.length * PAGE_ROWS + 1;
    const shown = h("span.muted", t("audit.shown", { first, last: first + questions.length - 1 }));
    const hasPages = next || trail.length > 0;
    fill(pages, hasPages && [shown, turn(t("audit.newer"), trail.length > 0 && trail.slice(0, -1)), turn(t("audit.older"), next && [...trail, next])]);
  }

  load([]);
  return [filters, problem, h("section.card.panel", entries, pages)];
}

function queryOf({ status, days, ...rest }, before) {
  const outcome = status === "failed" ? { failed: true } : status && { status };
  const period = days === "dates" ? { days: PERIODS.at(-1) } : { days };
  return new URLSearchParams({ ...rest, ...outcome, ...period, ...(before && { before }), limit: PAGE_ROWS, time_zone: timeZone });
}

function filtersView(link, onchange) {
  const select = (name, label, options, usual) => {
    const option = ([value, words]) => h("option", { value, selected: value === (link.get(name) ?? usual) }, words);
    return h("select", { name, ariaLabel: label }, options.map(option));
  };
  const input = (name, type, more) => h("input", { name, type, value: link.get(name) ?? "", ...more });
  const search = input("search", "search", { maxLength: 200, placeholder: t("audit.search"), ariaLabel: t("audit.search") });
  const statuses = [["", t("audit.any_status")], ["failed", t("audit.failed")], ...STATUSES.map((one) => [one, t(`status.${one}`)])];
  const periods = [...PERIODS.map((days) => [String(days), t(`period.${days}`)]), ["dates", t("audit.dates")]];
  const days = select("days", t("audit.period"), periods, "30");
  const day = (name, label) => fieldView(label, input(name, "date", { min: "1970-01-01", max: "9998-12-31" }));
  const dates = h("fieldset", day("date_from", t("controls.from")), day("date_to", t("controls.to")));
  const showDates = () => (dates.hidden = dates.disabled = days.value !== "dates");
  let typing;
  function changed(event) {
    if (event.type === "submit") event.preventDefault();
    showDates();
    clearTimeout(typing);
    const isTyping = event.target.matches("input");
    typing = setTimeout(() => form.isConnected && form.checkValidity() && onchange(), isTyping ? TYPING_MS : 0);
  }
  const form = h(
    "form.audit-filters",
    { role: "search", oninput: changed, onsubmit: changed },
    h("div.search", icon("search"), search),
    select("status", t("audit.status"), statuses, ""),
    days,
    h("button", { type: "submit", title: t("audit.refresh"), ariaLabel: t("audit.refresh") }, icon("again")),
    dates,
  );
  showDates();
  return form;
}

function entry({ id, at, user, text, status, elapsed_ms, wrong, comment }, me) {
  return h(
    "button.entry",
    { onclick: () => openReplay(id, me) },
    h("span.asked", text),
    h("span.badges", wrong && statusBadge("wrong"), statusBadge(status ?? "none")),
    h("span.muted", [user, moment(at), elapsed_ms !== null && duration(elapsed_ms)].filter(Boolean).join(" · ")),
    comment && h("q", comment),
  );
}
