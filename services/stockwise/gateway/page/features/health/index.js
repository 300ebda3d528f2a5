// Admin's part that shows whether each service is running, and whether the data is coming in.

import * as api from "../../scripts/api.js";
import { fill, h } from "../../scripts/dom.js";
import { loadingView, panelView } from "../../scripts/layout.js";
import { moment, t } from "../../scripts/words.js";

const LOOK_EVERY_MS = 10_000;

export const admin = [{ name: "health", order: 60, view: healthView }];

const row = (name, about, isWell, state) =>
  h("li", h("div", h("strong", name), about && h("p.muted", about)), h("span.badge", { "data-tone": isWell ? "good" : "bad" }, state));

function healthView() {
  const view = h("div.stack.health", loadingView());

  async function look() {
    try {
      const health = await api.get("health");
      const data = health.services.loader ? [] : await Promise.all([api.get("feeds"), api.get("imports?limit=1")]).catch(() => []);
      fill(view, report(health, ...data));
    } catch (error) {
      fill(view, panelView({ title: t("health.unwell") }, h("p.problem", { role: "alert" }, error.message)));
    }
    setTimeout(() => view.isConnected && look(), LOOK_EVERY_MS);
  }

  look();
  return view;
}

function report({ release, services, bots }, feeds, imports) {
  const counted = (name, count) => [h("a", { href: "#admin=data" }, t(name)), null, count === 0, count === undefined ? t("health.state.unknown") : count || t("health.none")];
  const folder = feeds?.folder;
  const running = Object.entries(services).map(([name, problem]) => [
    t(`health.${name}`),
    t(problem ? `health.hint.${problem}` : `health.${name}.job`),
    !problem,
    t(`health.state.${problem ?? "well"}`),
  ]);
  const chats = Object.entries(bots).map(([app, isWell]) => [
    t(`chats.app.${app}`),
    t(isWell ? "health.bot.job" : "health.bot.offline"),
    isWell,
    t(`health.state.${isWell ? "well" : "unready"}`),
  ]);
  const data = [
    counted("health.late", feeds?.feeds.filter(({ is_late }) => is_late).length),
    counted("health.set_aside", imports?.set_aside),
    ...(folder ? [[t("health.folder"), folder.problem ?? folder.path, !folder.problem, t(folder.problem ? "health.folder.unwell" : "health.folder.well")]] : []),
  ];
  const all = [...running, ...chats, ...(imports?.is_mapped ? [] : data)];
  const unwell = all.filter(([, , isWell]) => !isWell);
  const well = all.filter(([, , isWell]) => isWell);
  const title = t(unwell.length ? "health.unwell" : "health.well");
  const lead = t("health.release", { release, time: moment(new Date()) });
  return panelView({ title, lead }, h("ul.rows", [...unwell, ...well].map((each) => row(...each))));
}
