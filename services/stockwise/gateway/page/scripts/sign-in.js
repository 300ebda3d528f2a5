import { token } from "./api.js";
import { h } from "./dom.js";
import { t } from "./words.js";

export function signInView(problem, onToken) {
  const field = h("input", { id: "token", type: "password", required: true, autocomplete: "off", value: token.get() });
  const remember = h("input", { type: "checkbox" });
  const onsubmit = (event) => {
    event.preventDefault();
    // Also takes a whole sign-in link, and a token that a terminal wrapped over several lines.
    token.set(field.value.replace(/^.*#token=|^\s*Bearer\s|\s/g, ""), remember.checked);
    onToken();
  };
  return h(
    "main.sign-in",
    h(
      "form.card",
      { onsubmit },
      h("h1", t("sign.title")),
      h("p.muted", t("sign.lead")),
      h("label", { htmlFor: "token" }, t("sign.token")),
      field,
      h("p.problem", { role: "alert" }, problem),
      h("label.tick", remember, t("sign.remember")),
      h("button.primary", { type: "submit" }, t("sign.in")),
      h("p.hint", t("sign.hint"), h("code", "stockwise token --user NAME --role operator")),
    ),
  );
}
