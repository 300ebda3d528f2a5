// Admin's first part: a place to drop files, the feeds and the history; or one import, if the address names it.

import * as api from "../../scripts/api.js";
import { fill, h, icon } from "../../scripts/dom.js";
import { emptyView, loadingView } from "../../scripts/layout.js";
import { t } from "../../scripts/words.js";
import { dropView } from "./drop.js";
import { feedsView, lateNotice } from "./feeds.js";
import { historyView, setAsideView } from "./history.js";
import { importView } from "./one-import.js";

export const admin = [{ name: "data", order: 10, view: dataView, count: async () => (await api.get("imports?limit=1")).set_aside }];
export const welcome = [{ order: 10, roles: ["admin"], view: firstStepView }];
export const notices = [{ view: lateNotice }];

function dataView({ link }) {
  if (link.has("import")) return importView(link.get("import"));
  const view = h("div.stack", loadingView());
  api.get("imports").then(
    (history) => {
      if (history.is_mapped) return fill(view, h("div.card", emptyView("outside", t("data.mapped"), t("data.mapped.hint"))));
      const feeds = feedsView();
      const aside = setAsideView();
      aside.load();
      fill(view, dropView(history), aside.element, feeds.element, historyView(history, () => (feeds.load(), aside.load())));
    },
    (error) => fill(view, h("p.problem", { role: "alert" }, error.message)),
  );
  return view;
}

/** In a new home there is nothing to ask about yet. */
function firstStepView() {
  const view = h("a.card.first-step", { href: "#admin=data", hidden: true }, icon("upload"), h("span", h("strong", t("data.first")), h("span.muted", t("data.history.none.hint"))), icon("chevron"));
  api.get("imports?limit=1").then(({ has_data, is_mapped }) => (view.hidden = has_data || is_mapped), () => {});
  return view;
}
