// For admins: the mail addresses and chat groups that notifications may go to.

import * as api from "../../scripts/api.js";
import { acting, fill, h, icon, problemLine } from "../../scripts/dom.js";
import { emptyView, fieldView, loadingView, openDialog, panelView } from "../../scripts/layout.js";
import { moment, t } from "../../scripts/words.js";

const KINDS = ["feishu", "dingtalk", "wecom", "slack", "mail"];
const SIGNED = ["feishu", "dingtalk"];

const pathOf = (name) => `destinations/${encodeURIComponent(name)}`;

export function destinationsView() {
  const [list, problem] = [h("div", loadingView()), problemLine()];
  let canMail = true;
  async function load() {
    const found = await api.get("destinations");
    canMail = found.can_mail;
    const rows = found.destinations.map((one) => destinationView(one, problem, load));
    fill(list, rows.length ? h("ul.rows", rows) : emptyView("send", t("destinations.none"), t("destinations.none_hint")));
  }
  load().catch((error) => fill(list) && fill(problem, error.message));
  const add = h("button.primary", { onclick: () => addDialog(canMail, load) }, icon("plus"), t("destinations.add"));
  const panel = panelView({ title: t("admin.destinations"), lead: t("destinations.lead"), actions: add }, problem, list);
  panel.classList.add("destinations");
  return panel;
}

function destinationView(one, problem, load) {
  const facts = [
    t(`destinations.kind.${one.kind}`),
    one.shown,
    one.user ? t("destinations.of", { user: one.user }) : t("destinations.group"),
    one.sent_at && t("destinations.sent", { at: moment(one.sent_at) }),
    one.waiting && t("destinations.waiting", { count: one.waiting }),
  ];
  const state = one.error ? "failing" : one.sent_at ? "working" : "untried";
  // A test that fails is kept as the destination's own error, which the row then shows.
  const test = () => api.post(`${pathOf(one.name)}/test`, {}).catch((error) => error.status === 502 || Promise.reject(error));
  return h(
    "li",
    h("div", h("strong", one.name), h("p.muted", facts.filter(Boolean).join(" · ")), one.error && h("p.problem", one.error)),
    h(
      "div.actions",
      h("span.badge", { "data-tone": { failing: "bad", working: "good", untried: "plain" }[state] }, t(`destinations.${state}`)),
      h("button.small", { onclick: acting(problem, () => test().then(load)) }, t("destinations.test")),
      h("button.small.danger", { onclick: () => removeDialog(one, load) }, t("destinations.remove")),
    ),
  );
}

function removeDialog({ name }, load) {
  const problem = problemLine();
  const onclick = acting(problem, () => api.remove(pathOf(name)).then(load).then(() => dialog.close()));
  const button = h("button.danger", { onclick }, t("destinations.remove"));
  const dialog = openDialog(name, h("p", t("destinations.remove_hint")), problem, h("div.actions", button));
}

function addDialog(canMail, load) {
  const problem = problemLine();
  const name = h("input", { name: "name", required: true, maxLength: 60, pattern: "[^\\/]+" });
  const kind = h("select", { name: "kind", onchange: show }, KINDS.map((value) => h("option", { value }, t(`destinations.kind.${value}`))));
  const address = h("input", { name: "address", required: true, autocomplete: "off" });
  const secret = h("input", { name: "secret", type: "password", autocomplete: "new-password" });
  const user = h("input", { name: "user", autocomplete: "off" });
  const ofKind = h("div.stack");
  function show() {
    const isMail = kind.value === "mail";
    address.type = isMail ? "email" : "url";
    fill(
      ofKind,
      isMail && !canMail && h("p.notice", t("destinations.no_smtp")),
      fieldView(t(isMail ? "destinations.mail_address" : "destinations.url"), address, !isMail && t("destinations.url_hint")),
      SIGNED.includes(kind.value) && fieldView(t("destinations.secret"), secret, t("destinations.secret_hint")),
    );
  }
  show();
  const onsubmit = acting(problem, async () => {
    const signed = SIGNED.includes(kind.value) && secret.value.trim();
    const to = { kind: kind.value, address: address.value.trim(), secret: signed || null, user: user.value.trim() || null };
    await api.put(pathOf(name.value.trim()), to);
    await load();
    dialog.close();
  });
  const form = h(
    "form",
    { onsubmit },
    fieldView(t("destinations.name"), name, t("destinations.name_hint")),
    fieldView(t("destinations.app"), kind),
    ofKind,
    fieldView(t("destinations.user"), user, t("destinations.user_hint")),
    problem,
    h("div.actions", h("button.primary", { type: "submit" }, t("standing.save"))),
  );
  const dialog = openDialog(t("destinations.add"), form);
}
