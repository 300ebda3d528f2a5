// Where a link that works once leads: the first admin's account, an invited person's password, or a handheld's sign-in.

import { acting, fill, h, problemLine } from "./dom.js";
import { fieldView, loadingView } from "./layout.js";
import { auth, signIn } from "./session.js";
import { doorView, nameInput, passwordInput } from "./sign-in.js";
import { t } from "./words.js";

/** Opening it uses nothing up, so a chat app's preview cannot. */
export function linkView(code, me, onSignedIn) {
  const door = doorView(loadingView());
  auth("link/purpose", { code })
    .then((purpose) => formView(code, purpose, me, onSignedIn))
    .catch((error) => [
      h("h1", t("sign.title")),
      fill(problemLine(), error.message),
      h("a", { href: "#" }, t("link.leave")),
    ])
    .then((content) => fill(door.firstChild, content).querySelector("input:not([readonly]), button")?.focus());
  return door;
}

/** A new password, typed twice. */
export function newPasswordFields(label, shortest) {
  const [password, again] = [passwordInput("new-password", shortest), passwordInput("new-password")];
  password.oninput = again.oninput = () =>
    again.setCustomValidity(again.value === password.value ? "" : t("link.differs"));
  return {
    password,
    fields: [fieldView(label, password, t("link.password_hint", { shortest })), fieldView(t("link.again"), again)],
  };
}

function formView(code, { kind, user, shortest_password: shortest }, me, onSignedIn) {
  const [problem, remember] = [problemLine(), h("input", { type: "checkbox" })];
  // Shown even where it is fixed, so that a password manager keeps it.
  const name = Object.assign(nameInput(), user && { value: user, readOnly: true });
  const { password, fields } = newPasswordFields(t("sign.password"), shortest);
  const onsubmit = acting(problem, async () => {
    await signIn("link", { code, user: name.value, password: password.value, remember: remember.checked });
    await onSignedIn(kind === "first_admin" ? "#admin" : "");
  });
  return [
    h("h1", t(`link.${kind}.title`, { user })),
    h("p.muted", t(`link.${kind}.lead`)),
    me && me.user !== user && h("p.notice", t("link.replaces", { user: me.user })),
    h(
      "form",
      { onsubmit },
      kind !== "handheld" && [fieldView(t("sign.user"), name), fields, h("label.tick", remember, t("sign.remember"))],
      problem,
      h("button.primary", { type: "submit" }, t(`link.${kind}.submit`)),
    ),
  ];
}
