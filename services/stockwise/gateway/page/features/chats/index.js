// Linking one's own account to a chat app's bot.

import * as api from "../../scripts/api.js";
import { acting, fill, h, icon, problemLine } from "../../scripts/dom.js";
import { emptyView, loadingView, openDialog } from "../../scripts/layout.js";
import { moment, t } from "../../scripts/words.js";
import { secretView } from "../people/secrets.js";

const LOOK_AGAIN_MS = 1000;

export const account = [{ view: () => h("button.quiet", { onclick: open }, icon("chat"), t("chats.title")) }];

function open() {
  const [problem, apps, linking] = [problemLine(), h("div", loadingView()), h("div.linking")];
  const dialog = openDialog(t("chats.title"), h("div.chats", apps, linking, problem));

  async function show() {
    const { bots, linked, may_link: mayLink } = await api.get("chats");
    const names = Object.keys({ ...bots, ...linked });
    const rows = names.map((app) => appView(app, bots[app], linked[app], changing));
    fill(apps, rows.length ? h("ul.rows", rows) : emptyView("chat", t("chats.none"), t("chats.none_hint")));
    const button = h("button.primary", { onclick: acting(problem, () => showCode(linked)) }, t("chats.get_code"));
    fill(linking, Object.keys(bots).length > 0 && (mayLink ? [h("p.muted", t("chats.lead")), button] : h("p.muted", t("chats.needs_account"))));
  }

  const changing = (change) => acting(problem, () => change().then(show));

  async function showCode(before) {
    const { code, expires_at: until } = await api.post("chats/code", {});
    const line = secretView(t("chats.code"), t("chats.line", { code }));
    fill(linking, h("p", t("chats.send", { until: moment(until) })), line, h("p.muted", t("chats.keep_secret")));
    const look = async () => {
      if (!dialog.open || !line.isConnected) return;
      const { linked } = await api.get("chats").catch(() => ({ linked: before }));
      if (JSON.stringify(linked) === JSON.stringify(before) && Date.now() < Date.parse(until)) setTimeout(look, LOOK_AGAIN_MS);
      else show().catch(complain);
    };
    setTimeout(look, LOOK_AGAIN_MS);
  }

  const complain = (error) => fill(apps, h("p.problem", { role: "alert" }, error.message));
  show().catch(complain);
}

function appView(app, isConnected, link, changing) {
  const state = link ? t("chats.linked", { at: moment(link.linked_at) }) : t("chats.not_linked");
  const onclick = link && changing(() => api.put(`chats/${app}`, { notifies: !link.notifies }));
  return h(
    "li",
    { "data-app": app },
    h("div", h("strong", t(`chats.app.${app}`)), !isConnected && h("span.badge", { "data-tone": "warn" }, t("chats.offline")), h("p.muted", state)),
    link && h("button.quiet", { onclick: changing(() => api.remove(`chats/${app}`)) }, t("chats.unlink")),
    link && h("label.tick", h("input", { type: "checkbox", checked: link.notifies, onclick }), t("chats.notifies")),
  );
}
