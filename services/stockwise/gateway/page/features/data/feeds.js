// How old each table's data is and when its next file is due; and, for everyone, a notice of those that are late.

import * as api from "../../scripts/api.js";
import { fill, h, icon, problemLine } from "../../scripts/dom.js";
import { panelView } from "../../scripts/layout.js";
import { language, moment, t } from "../../scripts/words.js";
import { capital, tableName } from "./pieces.js";

const RHYTHMS = ["none", "hourly", "daily", "weekdays", "weekly", "monthly"];
const SHOWN_AT_FIRST = 6;
const LOOK_AGAIN_MS = 60_000;
const UNITS = [["day", 86_400_000, 2], ["hour", 3_600_000, 1], ["minute", 60_000, 1]];

const nameOf = ({ table, warehouse }) => (warehouse ? t("feeds.name", { table: tableName(table), warehouse }) : tableName(table));

function ago(instant, now) {
  const passed = new Date(now) - new Date(instant);
  const [unit, ms] = UNITS.find(([, ms, least]) => passed >= least * ms) ?? [];
  return unit ? new Intl.RelativeTimeFormat(language).format(-Math.floor(passed / ms), unit) : t("feeds.just_now");
}

export function feedsView() {
  const [list, ways, problem] = [h("div"), h("div.body"), problemLine()];
  const element = panelView({ title: t("feeds.title"), lead: t("feeds.lead") }, list, problem, h("details.ways", h("summary", icon("chevron"), t("feeds.ways")), ways));
  element.classList.add("feeds");
  let inFull = false;

  async function take(request) {
    try {
      show(await request);
      fill(problem);
    } catch (error) {
      fill(problem, error.message);
    }
  }

  function show(found) {
    const feeds = inFull ? found.feeds : found.feeds.filter((feed, place) => place < SHOWN_AT_FIRST || feed.is_late);
    const all = () => ((inFull = true), show(found));
    fill(
      list,
      h("ul.rows", feeds.length ? feeds.map((feed) => row(feed, found.now)) : h("li", h("p.muted", t("feeds.none")))),
      feeds.length < found.feeds.length && h("div.older", h("button.quiet", { onclick: all }, t("feeds.all", { count: found.feeds.length }))),
      found.folder?.problem && h("div.body", h("p.notice", icon("warning"), t("feeds.folder.problem", found.folder))),
    );
    const address = new URL("v1/uploads/", location.href);
    fill(
      ways,
      h("p", t("feeds.ways.lead")),
      found.folder ? [h("p", t("feeds.folder")), h("pre", found.folder.path)] : h("p.muted", t("feeds.folder.none")),
      h("p", t("feeds.route")),
      h("pre", `curl --fail-with-body -T stock.csv -H "Authorization: Bearer $TOKEN" ${address}`),
    );
  }

  function row(feed, now) {
    const { table, warehouse_code } = feed;
    const change = ({ target }) => take(api.put("feeds", { table, warehouse_code, rhythm: target.value })).then(lookForLate);
    const options = RHYTHMS.map((value) => h("option", { value, selected: value === feed.rhythm }, t(`feeds.rhythm.${value}`)));
    const due = feed.due_at && t(feed.is_late ? "feeds.was_due" : "feeds.due", { time: moment(feed.due_at) });
    return h(
      "li",
      h(
        "div",
        h("p", h("strong", capital(nameOf(feed))), " ", feed.is_late && h("span.badge", { "data-tone": "bad" }, t("feeds.late"))),
        h("p.muted", [feed.file_name, due].filter(Boolean).join(" · ")),
      ),
      h(
        "div.actions",
        h("span.age", { title: moment(feed.as_of) }, ago(feed.as_of, now)),
        h("select", { ariaLabel: t("feeds.rhythm", { feed: nameOf(feed) }), onchange: change }, options),
      ),
    );
  }

  const load = () => take(api.get("feeds"));
  load();
  return { element, load };
}

let notice = null;

export function lateNotice({ me }) {
  const known = notice?.me === me ? notice.feeds : [];
  notice = { element: h("div.late"), me, feeds: known };
  showLate(notice);
  lookForLate();
  return notice.element;
}

export async function lookForLate() {
  const current = notice;
  // If this cannot be fetched, nor can an answer, which then says why.
  current.feeds = (await api.get("feeds/late").catch(() => current)).feeds;
  showLate(current);
}

function showLate({ element, me, feeds: [first, ...others] }) {
  if (!first) return fill(element);
  const sentence = t(others.length ? "feeds.notice.more" : "feeds.notice", { feed: nameOf(first), time: moment(first.due_at), count: others.length });
  fill(element, h("p.notice", { role: "status" }, icon("warning"), h("span", sentence, " ", me.role === "admin" && h("a", { href: "#admin=data" }, t("feeds.see")))));
}

setInterval(() => notice?.element.isConnected && !document.hidden && lookForLate(), LOOK_AGAIN_MS);
