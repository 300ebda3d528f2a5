// Everyone who has an account: inviting them, changing their rights, and disabling them.

import * as api from "../../scripts/api.js";
import { acting, h, icon, problemLine } from "../../scripts/dom.js";
import { emptyView, fieldView, openDialog, panelView } from "../../scripts/layout.js";
import { nameInput } from "../../scripts/sign-in.js";
import { moment, t } from "../../scripts/words.js";
import { accessFields, knownCodes, rightsText, unknownCodesView } from "./access.js";
import { listOf } from "./lists.js";
import { showLink } from "./secrets.js";

const QR_ICON = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z";

export function accountsView(me) {
  const problem = problemLine();
  const row = (person, codes) =>
    rowView(
      person,
      codes,
      acting(problem, () => manage(person, me, list.reload)),
    );
  const list = listOf("people", row, emptyView("person", t("people.empty"), t("people.empty_hint")));
  const add = h(
    "button.primary",
    { onclick: acting(problem, () => invite(list.reload)) },
    icon("plus"),
    t("people.invite"),
  );
  return panelView({ title: t("people.title"), lead: t("people.lead"), actions: add }, problem, list.view);
}

function rowView(person, codes, onclick) {
  const { user, full_name: fullName, rights, disabled, signs_in_with: signsInWith, signed_in_at: at } = person;
  const badge = (tone, word) => h("span.badge", { "data-tone": tone }, word);
  return h(
    "li",
    { "data-disabled": String(disabled) },
    h(
      "div",
      h(
        "p",
        h("strong", fullName ?? user),
        disabled ? badge("bad", t("people.disabled")) : !signsInWith && !at && badge("warn", t("people.invited")),
        signsInWith === "provider" && badge("plain", t("people.provider")),
      ),
      h(
        "p.muted",
        [fullName && user, rights ? rightsText(rights) : t("people.tokens_only")].filter(Boolean).join(" · "),
      ),
      !disabled && unknownCodesView(rights, codes),
    ),
    at && h("span.last-seen", t("people.signed_in_at", { at: moment(at) })),
    h("button.small", { onclick, ariaLabel: t("people.manage_one", { user }) }, t("people.manage")),
  );
}

const fullNameInput = (value) => h("input", { value: value ?? "", maxLength: 100, autocomplete: "off" });

async function invite(reload) {
  const [problem, fullName] = [problemLine(), fullNameInput()];
  const user = Object.assign(nameInput(), { autocomplete: "off" });
  const access = accessFields(await knownCodes());
  const onsubmit = acting(problem, async () => {
    const added = await api.post("people", {
      user: user.value,
      full_name: fullName.value.trim() || null,
      ...access.read(),
    });
    dialog.close();
    showLink("invitation", added);
    await reload();
  });
  const names = [fieldView(t("sign.user"), user, t("people.user_hint")), fieldView(t("people.full_name"), fullName)];
  const submit = h("button.primary", { type: "submit" }, t("people.make_invitation"));
  const dialog = openDialog(t("people.invite"), h("form", { onsubmit }, names, access.fields, problem, submit));
}

async function manage(person, me, reload) {
  const { user, rights, disabled, signs_in_with: signsInWith } = person;
  const [problem, fullName] = [problemLine(), fullNameInput(person.full_name)];
  const doing = (route, linkKind, more = () => {}) =>
    acting(problem, async () => {
      const outcome = await api.post(`people/${route}`, { user, ...more() });
      dialog.close();
      if (linkKind) showLink(linkKind, outcome);
      await reload();
    });
  const access = rights && accessFields(await knownCodes(), rights);
  const form =
    access &&
    h(
      "form",
      { onsubmit: doing("change", null, () => ({ full_name: fullName.value.trim() || null, ...access.read() })) },
      signsInWith === "provider" && h("p.notice", t("people.provider_limit")),
      fieldView(t("people.full_name"), fullName),
      access.fields,
      h("button.primary", { type: "submit" }, t("people.save")),
    );
  const links = rights &&
    !disabled &&
    signsInWith !== "provider" && [
      h("button", { onclick: doing("handheld", "handheld") }, icon(QR_ICON), t("people.handheld")),
      h(
        "button",
        { onclick: doing("invite", "invitation") },
        icon("again"),
        t(signsInWith ? "people.reset" : "people.invite_again"),
      ),
    ];
  const switching = disabled
    ? h("button", { onclick: doing("enable") }, icon("check"), t("people.enable"))
    : user !== me.user && [
        h("button.danger", { onclick: doing("disable") }, icon("close"), t("people.disable")),
        h("small.muted", t("people.disable_hint")),
      ];
  const dialog = openDialog(user, form, problem, h("div.access-actions", links, switching));
  // A phone's keyboard would cover the rest.
  fullName.blur();
}
