// Changing one's own password, which signs one out everywhere else.

import { acting, fill, h, icon, problemLine } from "../../scripts/dom.js";
import { fieldView, openDialog } from "../../scripts/layout.js";
import { newPasswordFields } from "../../scripts/one-time-link.js";
import { signIn } from "../../scripts/session.js";
import { passwordInput } from "../../scripts/sign-in.js";
import { t } from "../../scripts/words.js";

export const ownPasswordButton = ({ me }) =>
  me.has_account && h("button.quiet", { onclick: () => open(me) }, icon("lock"), t("password.change"));

function open(me) {
  const [problem, current] = [problemLine(), passwordInput("current-password")];
  const { password, fields } = newPasswordFields(t("password.new"), me.shortest_password);
  const onsubmit = acting(problem, async () => {
    await signIn("new-password", { current: current.value, password: password.value });
    fill(form, h("p", { role: "status" }, t("password.changed")));
  });
  const save = h("button.primary", { type: "submit" }, t("password.change"));
  const form = h("form", { onsubmit }, fieldView(t("password.current"), current), fields, problem, save);
  openDialog(t("password.change"), form);
}
