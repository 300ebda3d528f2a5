// The pieces that screens are built of, so that they look alike.

import { h, icon } from "./dom.js";
import { t } from "./words.js";

export const screenView = ({ title, lead, actions }, ...content) =>
  h(
    "main.screen",
    h("header", h("div", h("h1", title), lead && h("p.muted", lead)), actions && h("div.actions", actions)),
    content,
  );

/** A card with a heading. Its content reaches the edges, unless it is within a `div.body` or is a `ul.rows`. */
export const panelView = ({ title, lead, actions }, ...content) =>
  h(
    "section.card.panel",
    h("header", h("div", h("h2", title), lead && h("p.muted", lead)), actions && h("div.actions", actions)),
    content,
  );

/** Links between the parts of one screen. Each tab is `{href, label, current}`. */
export const tabsView = (tabs) =>
  h("nav.tabs", tabs.map(({ href, label, current }) => h("a", { href, ariaCurrent: current ? "page" : null }, label)));

export const emptyView = (sign, title, hint) => h("div.nothing", icon(sign), h("p", title), hint && h("p.muted", hint));

export const loadingView = () => h("div.nothing", { role: "status", ariaLabel: t("page.loading") }, h("span.spinner"));

export const fieldView = (label, control, hint) =>
  h("label.labelled", h("span", label), control, hint && h("small.muted", hint));

/** Returns the dialog, which leaves the page when it is closed. */
export function openDialog(title, ...content) {
  const close = h("button.quiet", { ariaLabel: t("page.close"), onclick: () => dialog.close() }, icon("close"));
  const dialog = h(
    "dialog.sheet",
    { ariaLabel: title, onclose: () => dialog.remove() },
    h("header", h("h2", title), close),
    h("div.body", content),
  );
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector(".body :is(input, select, textarea)")?.focus();
  return dialog;
}
