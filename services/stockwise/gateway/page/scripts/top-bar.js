// The bar above every screen: a tab for each screen, and the menu of the person signed in.

import { fill, h, icon } from "./dom.js";
import { viewsOf } from "./features.js";
import { LANGUAGES, language, moment, speak, t, timeZone } from "./words.js";

const RECOUNT_MS = 30_000;
const MOST_COUNTED = 99;

let counters = [];

/** Brings the numbers on the tabs up to date, as after a decision or a reading. */
export const recount = () => counters.forEach((counter) => counter());
setInterval(() => document.hidden || recount(), RECOUNT_MS);

const brand = () => h("div.brand", h("img", { src: "page/logo.svg", alt: "" }), h("span", "Stockwise"));

function languageSwitch(redraw) {
  return Object.entries(LANGUAGES)
    .filter(([code]) => code !== language)
    .map(([code, name]) => h("button.quiet", { lang: code, onclick: () => speak(code).then(redraw) }, icon("globe"), name));
}

export function signedOutBar(redraw) {
  counters = [];
  return h("header.top", brand(), h("div.tools", languageSwitch(redraw)));
}

export function topBar(screens, current, context, { redraw, signOut }) {
  counters = [];
  const tabs = screens.length > 1 && h("nav", screens.map((screen) => tab(screen, screen === current, context.me)));
  recount();
  return h("header.top", brand(), tabs, h("div.tools", accountMenu(context, redraw, signOut)));
}

function tab({ name, icon: sign, count }, isCurrent, me) {
  const number = h("span.count");
  const show = (found) => fill(number, found > MOST_COUNTED ? `${MOST_COUNTED}+` : found > 0 && found);
  // A number that cannot be fetched stays as it was: the screen itself says what is wrong.
  if (count) counters.push(() => count(me).then(show, () => {}));
  return h("a", { href: `#${name}`, ariaCurrent: isCurrent ? "page" : null }, icon(sign), h("span", t(`nav.${name}`)), number);
}

function accountMenu(context, redraw, signOut) {
  const { me } = context;
  const scope = me.owner ?? (me.warehouses ? me.warehouses.join(", ") : t("scope.all"));
  const who = () => h("span.who", h("strong", me.user), h("span", `${t(`role.${me.role}`)} · ${scope}`));
  const menu = h(
    "div.account.card",
    { popover: "auto", onclick: ({ target }) => target.closest("button, a") && menu.isConnected && menu.hidePopover() },
    who(),
    h("p.zone", icon("clock"), `${timeZone.replaceAll("_", " ")} · ${moment(Date.now()).split(" ").at(-1)}`),
    viewsOf("account", context),
    languageSwitch(redraw),
    h("button.quiet", { onclick: signOut }, icon("leave"), t("sign.out")),
  );
  const initial = h("span.avatar", [...me.user][0].toUpperCase());
  return [h("button.quiet", { id: "account", ariaLabel: t("account.menu"), popoverTargetElement: menu }, who(), initial), menu];
}
