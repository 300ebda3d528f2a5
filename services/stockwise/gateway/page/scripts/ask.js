// The conversation's screen: suggestions, the turns so far, and the field to ask in.

import { turnView } from "./answer.js";
import * as api from "./api.js";
import { fill, h, icon } from "./dom.js";
import { viewsOf } from "./features.js";
import { unbroken } from "./prose.js";
import { t } from "./words.js";

const TOPIC_ICONS = { stock: "box", orders: "truck", analysis: "chart", operations: "sliders" };

export function askView(context) {
  const { me, conversation } = context;
  const [beside, below] = [h("div.suggestions"), h("div.suggestions")];
  const welcome = h("div.welcome");
  const thread = h("div.thread", { role: "log", ariaLabel: t("ask.conversation") });
  const scroller = h("div.scroller", welcome, thread);
  const field = h("input", {
    id: "question",
    placeholder: t("ask.placeholder"),
    ariaLabel: t("ask.question"),
    autocomplete: "off",
    enterKeyHint: "send",
  });
  const shown = new Map();

  // On a touch screen, focus would cover the answer with a keyboard.
  const refocus = () => matchMedia("(pointer: fine)").matches && field.focus();
  const ask = (question, form) => {
    conversation.ask(question, form);
    refocus();
  };
  const restart = () => {
    conversation.clear();
    refocus();
  };

  const greet = () => {
    const parts = h("div.stack", viewsOf("welcome", { ...context, ask }), below);
    fill(welcome, h("h1", t("ask.title")), h("p.muted", t("ask.lead")), parts);
  };

  function draw(turn) {
    const drawn = turnView(turn, { me, conversation, ask });
    if (shown.has(turn)) shown.get(turn).replaceWith(drawn);
    else thread.append(drawn);
    shown.set(turn, drawn);
  }

  conversation.onchange = (turn) => {
    view.classList.toggle("empty", !conversation.turns.length);
    if (turn) draw(turn);
    else {
      if (!conversation.turns.length) greet();
      shown.clear();
      fill(thread);
      conversation.turns.forEach(draw);
    }
    const last = conversation.turns.at(-1);
    if (!last) scroller.scrollTo(0, 0);
    else if (!turn || turn === last) shown.get(last).scrollIntoView({ block: "start" });
  };

  function onsubmit(event) {
    event.preventDefault();
    const question = field.value.trim();
    const limit = me.max_question_chars;
    field.setCustomValidity([...question].length > limit ? t("ask.too_long", { limit }) : "");
    if (!question || !field.reportValidity()) return;
    field.value = "";
    ask(question);
  }
  field.oninput = () => field.setCustomValidity("");

  const view = h(
    "div.ask",
    h("aside", h("button", { onclick: restart }, icon("plus"), t("ask.new")), beside),
    h(
      "main",
      scroller,
      h(
        "form.composer",
        { onsubmit },
        h("button.quiet.restart", { title: t("ask.new"), ariaLabel: t("ask.new"), onclick: restart }, icon("plus")),
        h("div.field", field, h("button.primary", { type: "submit", ariaLabel: t("ask.send") }, icon("send"))),
      ),
    ),
  );
  view.addEventListener("shown", () => {
    conversation.onchange();
    refocus();
  });
  // Suggestions are a convenience, and the page works without them.
  api.get("suggestions").then(
    ({ suggestions }) => [beside, below].forEach((place) => fill(place, groups(suggestions, ask))),
    () => {},
  );
  return view;
}

function groups(suggestions, ask) {
  return [...new Set(suggestions.map(({ topic }) => topic))].map((name) =>
    h(
      "section",
      h("h2", icon(TOPIC_ICONS[name] ?? "chat"), t(`topic.${name}`)),
      suggestions.filter(({ topic }) => topic === name).map(({ text }) => h("button", { onclick: () => ask(text) }, h("span", unbroken(text)))),
    ),
  );
}
