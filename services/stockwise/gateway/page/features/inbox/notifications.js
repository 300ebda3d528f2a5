// What Stockwise has told this person, newest first.

import * as api from "../../scripts/api.js";
import { acting, fill, h, problemLine } from "../../scripts/dom.js";
import { emptyView, loadingView } from "../../scripts/layout.js";
import { unbroken } from "../../scripts/prose.js";
import { tableView } from "../../scripts/table.js";
import { recount } from "../../scripts/top-bar.js";
import { moment, t } from "../../scripts/words.js";

const AT_ONCE = 20;
const LOOK_AGAIN_MS = 10_000;
const TONES = { changed: undefined, report: "plain", problem: "bad", recovered: "good", digest: "plain" };

export function notificationsView() {
  const [list, problem] = [h("div.stack", loadingView()), problemLine()];
  const shown = new Map();
  let oldest;
  const older = h("button", { hidden: true, onclick: acting(problem, () => load(oldest)) }, t("inbox.older"));

  async function load(before) {
    const found = await api.get(`notifications?${new URLSearchParams({ limit: AT_ONCE, ...(before && { before }) })}`);
    const { notifications } = found;
    const isFirst = shown.size === 0;
    if (isFirst) fill(list, !notifications.length && h("div.card", emptyView("bell", t("inbox.none"), t("inbox.none_hint"))));
    const fresh = notifications.filter(({ id }) => !shown.has(id));
    for (const one of fresh) shown.set(one.id, notificationView(one));
    list[before ? "append" : "prepend"](...fresh.map(({ id }) => shown.get(id)));
    for (const one of notifications) fill(shown.get(one.id).querySelector("footer"), one.deliveries.map(deliveryView));
    if (before || isFirst) [older.hidden, oldest] = [!found.more, notifications.at(-1)?.id];
    if (!before && found.unread && notifications.length) {
      await api.post(`notifications/${notifications[0].id}/read`, {});
      recount();
    }
  }

  const look = () =>
    load().then(
      () => fill(problem),
      (error) => {
        if (!shown.size) fill(list);
        fill(problem, error.message);
      },
    );
  const timer = setInterval(() => (list.isConnected ? document.hidden || look() : clearInterval(timer)), LOOK_AGAIN_MS);
  look();
  return h("div.stack", problem, list, h("div.actions", older));
}

function notificationView(one) {
  const badge = h("span.badge", { "data-tone": TONES[one.kind] }, t(`inbox.kind.${one.kind}`));
  const unread = !one.read && h("span.unread", { role: "img", ariaLabel: t("inbox.unread") });
  const tables = one.tables.map((table) => tableView(table, exporter(one, table)));
  const isBrief = one.kind === "digest" || one.tables.length > 2;
  return h(
    "article.card.notification",
    h("header", h("h2", { lang: one.language }, unread, unbroken(one.title)), h("div", badge, h("time.muted", moment(one.at)))),
    h("p.text", { lang: one.language }, unbroken(one.text)),
    isBrief && tables.length ? h("details", h("summary", t("inbox.tables", { count: tables.length })), tables) : tables,
    h("footer"),
  );
}

function exporter(notification, table) {
  const call = notification.calls.find(({ id }) => id === table.call_id);
  if (!call) return null;
  return (format) => {
    const path = `tools/${encodeURIComponent(call.tool)}/export?${new URLSearchParams({ format, key: table.key })}`;
    return api.download(path, call.arguments, { "Accept-Language": notification.language });
  };
}

function deliveryView({ destination, state, attempts, error }) {
  const key = state === "waiting" && error ? "retrying" : state;
  return h(error ? "p.problem" : "p.muted", t(`inbox.delivery.${key}`, { destination, attempts, error }));
}
