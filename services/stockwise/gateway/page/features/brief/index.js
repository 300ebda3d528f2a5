// The brief on the first screen, and under an answer the ways to pin it or to download its workbook.

import { h, icon } from "../../scripts/dom.js";
import { t } from "../../scripts/words.js";
import { briefView } from "./brief.js";
import { workbookButton } from "./workbook.js";

const PIN = "M9 4h6l-1 6 3 3v2H7v-2l3-3zM12 15v6";
const NOT_PINNED = ["getBrief", "getMonthlyPack", "pinAnswer"];

function pinButton({ answer, conversation, ask }) {
  const [call, another] = answer.calls;
  // The server pins the last answer of this conversation, and one opened from a link is of another.
  const isOwn = answer.session_id === conversation.session;
  if (!isOwn || answer.status !== "answered" || !call || another || NOT_PINNED.includes(call.tool)) return null;
  const onclick = () => ask(t("brief.pin_this"), { asks: ["pin"] });
  return h("button.small.pin", { onclick }, icon(PIN), t("brief.pin"));
}

function packButton({ answer }) {
  const call = answer.calls.find(({ tool, code }) => tool === "getMonthlyPack" && code === 0);
  return call ? workbookButton(call.tool, call.arguments, answer.language) : null;
}

export const welcome = [{ view: briefView, order: 10 }];
export const answerActions = [{ view: packButton, order: 10 }, { view: pinButton, order: 60 }];
