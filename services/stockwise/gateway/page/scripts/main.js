// Decides what the page shows: the sign-in form, or the screen that the address names.

import * as api from "./api.js";
import { askView } from "./ask.js";
import { Conversation } from "./conversation.js";
import { fill, h } from "./dom.js";
import { loadFeatures, partsOf, viewsOf } from "./features.js";
import { signInView } from "./sign-in.js";
import { signedOutBar, topBar } from "./top-bar.js";
import { speak, t } from "./words.js";

const ASK = { name: "ask", icon: "chat", view: askView };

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
  showScreen(link);
}

function showScreen(link) {
  const screens = [ASK, ...partsOf("screens", me)];
  const current = screens.find(({ name }) => link.has(name)) ?? ASK;
  const ask = (text, form) => {
    conversation.ask(text, form);
    location.hash = ASK.name;
  };
  const context = { me, conversation, ask, link };
  const screen = current.view(context);
  const notices = h("div.notices", viewsOf("notices", context));
  fill(document.body, topBar(screens, current, context, { redraw: start, signOut }), notices, screen);
  screen.dispatchEvent(new Event("shown"));
}

function showSignIn(problem) {
  me = null;
  fill(document.body, signedOutBar(start), signInView(problem, start));
  document.querySelector("input").focus();
}

function signOut() {
  conversation.clear();
  api.token.forget();
  showSignIn();
}

addEventListener("hashchange", start);
addEventListener("tokenrefused", () => {
  api.token.forget();
  showSignIn(t("error.401"));
});
await Promise.all([speak(), loadFeatures()]);
await start();
