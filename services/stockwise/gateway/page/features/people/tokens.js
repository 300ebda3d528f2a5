// The tokens that programs hold: making one, and revoking one.

import * as api from "../../scripts/api.js";
import { acting, h, icon, problemLine } from "../../scripts/dom.js";
import { emptyView, fieldView, openDialog, panelView } from "../../scripts/layout.js";
import { nameInput } from "../../scripts/sign-in.js";
import { t } from "../../scripts/words.js";
import { accessFields, knownCodes, rightsText, unknownCodesView } from "./access.js";
import { listOf } from "./lists.js";
import { secretView } from "./secrets.js";

const DAY_MS = 86_400_000;

export function tokensView() {
  const problem = problemLine();
  const row = (token, codes) => rowView(token, codes, () => revoke(token, list.reload));
  const list = listOf("tokens", row, emptyView("lock", t("tokens.empty"), t("tokens.empty_hint")));
  const add = h("button", { onclick: acting(problem, () => make(list.reload)) }, icon("plus"), t("tokens.make"));
  return panelView({ title: t("tokens.title"), lead: t("tokens.lead"), actions: add }, problem, list.view);
}

function rowView({ id, label, principal, made_by: maker, expires_at: expires }, codes, onclick) {
  const days = Math.round((new Date(expires) - Date.now()) / DAY_MS);
  const facts = [
    label && principal.user,
    rightsText(principal),
    days > 1 ? t("tokens.days_left", { days }) : t("tokens.last_day"),
    maker && t("tokens.made_by", { user: maker }),
  ];
  return h(
    "li",
    h(
      "div",
      h("p", h("strong", label ?? principal.user), h("code.muted", id)),
      h("p.muted", facts.filter(Boolean).join(" · ")),
      unknownCodesView(principal, codes),
    ),
    h("button.small.danger", { onclick }, t("tokens.revoke")),
  );
}

async function make(reload) {
  const problem = problemLine();
  const label = h("input", { required: true, maxLength: 100, autocomplete: "off" });
  const user = Object.assign(nameInput(), { autocomplete: "off" });
  const days = h("input", { type: "number", required: true, min: 1, max: 3650, value: 365 });
  const access = accessFields(await knownCodes());
  const onsubmit = acting(problem, async () => {
    const { token, warnings } = await api.post("tokens", {
      label: label.value,
      user: user.value,
      days: days.valueAsNumber,
      ...access.read(),
    });
    dialog.close();
    const notices = warnings.map((warning) => h("p.notice", icon("warning"), warning));
    openDialog(label.value, h("p", t("tokens.shown_once")), secretView(t("sign.token"), token), notices);
    await reload();
  });
  const names = [fieldView(t("tokens.label"), label), fieldView(t("sign.user"), user, t("tokens.user_hint"))];
  const submit = h("button.primary", { type: "submit" }, t("tokens.submit"));
  const dialog = openDialog(
    t("tokens.make"),
    h("form", { onsubmit }, names, access.fields, fieldView(t("tokens.days"), days), problem, submit),
  );
}

function revoke({ id, label, principal }, reload) {
  const problem = problemLine();
  const onclick = acting(problem, async () => {
    await api.remove(`tokens/${id}`);
    dialog.close();
    await reload();
  });
  const dialog = openDialog(
    label ?? principal.user,
    h("p", t("tokens.revoke_lead")),
    problem,
    h("button.danger", { onclick }, t("tokens.revoke")),
  );
}
