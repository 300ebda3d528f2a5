// Decides what the page shows: the sign-in form, or the screen that the address names.

import { askView } from "./ask.js";
import { Conversation } from "./conversation.js";
import { fill, h } from "./dom.js";
import { loadFeatures, partsOf, viewsOf } from "./features.js";
import { loadingView } from "./layout.js";
import { linkView } from "./one-time-link.js";
import { whenScanned } from "./scanner.js";
import * as session from "./session.js";
import { signInView, takeDestination } from "./sign-in.js";
import { learnTimeZone } from "./time-zone.js";
import { signedOutBar, topBar } from "./top-bar.js";
import { speak, t } from "./words.js";

const ASK = { name: "ask", icon: "chat", view: askView };

const CHECK_MS = 15_000;

let me = null;
let conversation = null;

/** Takes what the address holds for signing in out of it, from where it would be bookmarked and passed on. */
async function start() {
  const link = new URLSearchParams(location.hash.slice(1));
  try {
    if (link.has("token")) {
      goTo("");
      become(null);
      await session.signIn("token", { token: link.get("token") });
    } else if (link.has("signed-in")) {
      goTo(takeDestination());
      session.arrived();
    } else if (link.has("not-signed-in")) {
      goTo(takeDestination());
      const status = link.get("not-signed-in");
      throw new Error(t(`sign.provider_${["403", "429", "503"].includes(status) ? status : "401"}`));
    }
    if (!me) become(await session.whoIsHere());
  } catch (error) {
    return showSignIn(error.message);
  }
  show();
}

const goTo = (hash) => history.replaceState(null, "", location.pathname + hash);

/** Nothing that one person saw stays for the next, or for the same one with other rights. */
function become(person) {
  if (me || !person) {
    conversation?.clear();
    sessionStorage.removeItem("conversation");
  }
  me = person;
  conversation = me && new Conversation(me);
}

function show() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (link.has("link")) return fill(document.body, signedOutBar(show), linkView(link.get("link"), me, signedIn));
  if (!me) return showSignIn();
  if (link.has("question")) {
    goTo("");
    conversation.open(link.get("question"));
  }
  showScreen(link);
}

async function showScreen(link) {
  const waiting = learnTimeZone(me);
  if (waiting) {
    const loading = loadingView();
    fill(document.body, loading);
    await waiting;
    if (!loading.isConnected) return;
  }
  const screens = [ASK, ...partsOf("screens", me)];
  const current = screens.find(({ name }) => link.has(name)) ?? ASK;
  const ask = (text, form) => {
    conversation.ask(text, form);
    if (current !== ASK) location.hash = ASK.name;
  };
  whenScanned((code) => me && ask(code));
  const context = { me, conversation, ask, link };
  const screen = current.view(context);
  const notices = h("div.notices", viewsOf("notices", context));
  fill(document.body, topBar(screens, current, context, { redraw: start, signOut }), notices, screen);
  screen.dispatchEvent(new Event("shown"));
}

function showSignIn(problem) {
  fill(document.body, signedOutBar(show), signInView(problem, signedIn));
  document.querySelector("input").focus();
}

async function signedIn(hash = location.hash) {
  become(await session.whoIsHere());
  goTo(hash);
  show();
}

function signOut() {
  become(null);
  goTo("");
  session.signOut();
  showSignIn();
}

/** Notices another tab's sign-in or sign-out, an ended session and changed rights. An outage changes nothing. */
async function check() {
  const before = me;
  const person = await session.whoIsHere().catch(() => before);
  if (me !== before || rightsOf(person) === rightsOf(me)) return;
  become(person);
  if (person || session.wasLeft()) show();
  else showSignIn(t("error.401"));
}

const rightsOf = (person) => JSON.stringify(person && [person.user, person.role, person.warehouses, person.owner]);

addEventListener("hashchange", start);
addEventListener("sessionrefused", check);
session.whenChangedElsewhere(check);
document.addEventListener("visibilitychange", () => document.hidden || check());
setInterval(() => (me || session.isLeaving()) && !document.hidden && check(), CHECK_MS);
// Where an earlier release kept a token, for any script to read.
for (const storage of [localStorage, sessionStorage]) storage.removeItem("token");
await Promise.all([speak(), loadFeatures()]);
await start();
