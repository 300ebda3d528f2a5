// The sign-in form: a name and a password, the company's identity provider, or a token.

import { acting, fill, h, problemLine } from "./dom.js";
import { fieldView } from "./layout.js";
import { auth, signIn, wasLeft } from "./session.js";
import { t } from "./words.js";

const DESTINATION = "destination";

export const nameInput = () =>
  h("input", {
    name: "username",
    required: true,
    maxLength: 256,
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: false,
  });

export const passwordInput = (autocomplete, minLength) =>
  h("input", { type: "password", required: true, autocomplete, minLength });

export const doorView = (...content) => h("main.sign-in", h("div.card", content));

/** What the address named before the visit to the identity provider. */
export function takeDestination() {
  const hash = sessionStorage.getItem(DESTINATION) ?? "";
  sessionStorage.removeItem(DESTINATION);
  return hash;
}

export function signInView(message, onSignedIn) {
  const [problem, form, provider] = [fill(problemLine(), message), h("form"), h("div.provider")];
  const remember = h("input", { type: "checkbox" });
  const other = h("button.quiet");

  function offer(route, fields, values, otherWay, showOther) {
    form.onsubmit = acting(problem, async () => {
      await signIn(route, { ...values(), remember: remember.checked });
      await onSignedIn();
    });
    fill(
      form,
      fields,
      problem,
      h("label.tick", remember, t("sign.remember")),
      h("button.primary", { type: "submit" }, t("sign.in")),
    );
    fill(other, otherWay).onclick = () => {
      fill(problem);
      showOther();
      form.querySelector("input").focus();
    };
  }

  function byPassword() {
    const [user, password] = [nameInput(), passwordInput("current-password")];
    // A handheld's scanner types a QR code into whichever field has the focus, and then presses Enter.
    user.onkeydown = password.onkeydown = (event) => {
      const [scanned] = /#link=[\w-]+$/.exec(event.target.value.trim()) ?? [];
      if (event.key !== "Enter" || !scanned) return;
      event.preventDefault();
      location.hash = scanned;
    };
    const fields = [fieldView(t("sign.user"), user), fieldView(t("sign.password"), password)];
    offer("password", fields, () => ({ user: user.value, password: password.value }), t("sign.with_token"), byToken);
  }

  function byToken() {
    const token = passwordInput("off");
    // Also takes a whole sign-in link, and a token that a terminal wrapped over several lines.
    const values = () => ({ token: token.value.replace(/^.*#token=|^\s*Bearer\s|\s/g, "") });
    offer("token", fieldView(t("sign.token"), token), values, t("sign.with_password"), byPassword);
  }

  auth("options").then(
    (options) => options.provider_url && fill(provider, providerView(options)),
    () => {},
  );
  byPassword();
  return doorView(
    h("h1", t("sign.title")),
    h("p.muted", t("sign.lead")),
    provider,
    form,
    h("p.hint", t("sign.hint")),
    other,
  );
}

function providerView({ provider_url: url, provider_name: name }) {
  const onclick = () => {
    sessionStorage.setItem(DESTINATION, location.hash);
    // The provider may still know the person who left, and would let the next one in under their name.
    location.assign(wasLeft() ? `${url}?again=true` : url);
  };
  return [h("button", { onclick }, name ? t("sign.with", { name }) : t("sign.with_provider")), h("p.or", t("sign.or"))];
}
