// Decides what the page shows: the sign-in form, the conversation, the writes that wait or the audit log.

import * as api from "./api.js";
import { askView } from "./ask.js";
import { auditView } from "./audit.js";
import { Conversation } from "./conversation.js";
import { fill, h, icon } from "./dom.js";
import { signInView } from "./sign-in.js";
import { pendingApprovalsView } from "./pending-approvals.js";
import { LANGUAGES, language, speak, t } from "./words.js";

const SCREENS = {
  ask: { view: askView },
  approvals: { view: pendingApprovalsView, roles: ["supervisor", "admin"] },
  audit: { view: auditView, roles: ["admin"] },
};

let me = null;
let conversation = null;

async function start() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (link.has("token")) {
    api.token.set(link.get("token"));
    me = null;
    // A token must not stay in the address bar, from where it would be bookmarked and passed on.
    history.replaceState(null, "", location.pathname);
  }
  if (!api.token.get()) return showSignIn();
  if (!me) {
    try {
      me = await api.get("me");
    } catch (error) {
      return showSignIn(error.message);
    }
    conversation = new Conversation(me);
  }
  if (link.has("question")) {
    history.replaceState(null, "", location.pathname);
    conversation.open(link.get("question"));
  }
  const offered = Object.keys(SCREENS).filter((name) => SCREENS[name].roles?.includes(me.role) ?? true);
  const current = offered.find((name) => link.has(name)) ?? "ask";
  fill(document.body, header(offered, current), SCREENS[current].view(me, conversation));
  document.body.lastChild.dispatchEvent(new Event("shown"));
}

function showSignIn(problem) {
  me = null;
  fill(document.body, h("header.top", brand(), h("div.tools", languageSwitch())), signInView(problem, start));
  document.querySelector("input").focus();
}

function signOut() {
  conversation.clear();
  api.token.forget();
  showSignIn();
}

const brand = () => h("div.brand", h("img", { src: "page/logo.svg", alt: "" }), h("span", "Stockwise"));

function languageSwitch() {
  return Object.entries(LANGUAGES)
    .filter(([code]) => code !== language)
    .map(([code, name]) => h("button.quiet", { lang: code, onclick: () => speak(code).then(start) }, name));
}

function header(offered, current) {
  const tab = (name) => h("a", { href: `#${name}`, ariaCurrent: name === current ? "page" : null }, t(`nav.${name}`));
  const scope = me.owner ?? (me.warehouses ? me.warehouses.join(", ") : t("scope.all"));
  return h(
    "header.top",
    brand(),
    offered.length > 1 && h("nav", offered.map(tab)),
    h(
      "div.tools",
      h("div.who", h("strong", me.user), h("span", `${t(`role.${me.role}`)} · ${scope}`)),
      languageSwitch(),
      h("button.quiet", { title: t("sign.out"), ariaLabel: t("sign.out"), onclick: signOut }, icon("leave")),
    ),
  );
}

addEventListener("hashchange", start);
addEventListener("tokenrefused", () => {
  api.token.forget();
  showSignIn(t("error.401"));
});
await speak();
await start();
