// The inbox, with a person's standing questions beside it; "Watch this" under an answer; and the admin's destinations.

import * as api from "../../scripts/api.js";
import { h, icon } from "../../scripts/dom.js";
import { screenView, tabsView } from "../../scripts/layout.js";
import { t } from "../../scripts/words.js";
import { destinationsView } from "./destinations.js";
import { notificationsView } from "./notifications.js";
import { standingView } from "./standing.js";

const ABOUT_THOSE_KEPT = ["keepQuestion", "listStandingQuestions", "changeStandingQuestions", "setQuietHours"];

const count = async () => (await api.get("notifications?limit=0")).unread;

export const screens = [{ name: "inbox", icon: "bell", order: 20, view: inboxView, count }];
export const answerActions = [{ view: watchButton }];
export const admin = [{ name: "destinations", order: 60, view: destinationsView }];

function inboxView(context) {
  const isStanding = context.link.get("inbox") === "standing";
  const tabs = tabsView([
    { href: "#inbox", label: t("inbox.notifications"), current: !isStanding },
    { href: "#inbox=standing", label: t("inbox.standing"), current: isStanding },
  ]);
  const screen = screenView({ title: t("nav.inbox") }, tabs, (isStanding ? standingView : notificationsView)(context));
  screen.classList.add("inbox");
  return screen;
}

function watchButton({ answer, turn, conversation, ask }) {
  if (answer.status !== "answered" || !answer.calls.length || answer.approval_id) return null;
  if (answer.calls.some(({ tool }) => ABOUT_THOSE_KEPT.includes(tool))) return null;
  // An earlier answer is named by its form. One that has none can only be pointed at as the last.
  const form = answer.understood?.length === 1 ? answer.understood[0].form : undefined;
  if (!form && turn !== conversation.turns.at(-1)) return null;
  return h("button.small.watch", { onclick: () => ask(t("inbox.watch"), form) }, icon("bell"), t("inbox.watch"));
}
