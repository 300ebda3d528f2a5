// Admin's part for the company's own words, and the questions that may lack one.

import * as api from "../../scripts/api.js";
import { fill, h, icon, problemLine } from "../../scripts/dom.js";
import { emptyView, loadingView, panelView } from "../../scripts/layout.js";
import { moment, t } from "../../scripts/words.js";
import { openForgetting, openTeaching } from "./teaching.js";

export const admin = [{ name: "words", order: 30, view: wordsView }];

function wordsView({ ask }) {
  const [missed, own] = [h("div", loadingView()), h("div", loadingView())];
  const failed = (list) => (error) => fill(list, h("div.failed", fill(problemLine(), error.message)));

  async function load() {
    const known = api.post("tools/listWords", {}).then((result) => (result.code === 0 ? result.data : Promise.reject(new Error(result.message))));
    known.then(showWords, failed(own));
    const taught = await known.then(({ rows }) => rows.map(({ word }) => word.toLowerCase()), () => []);
    api.get("audit/misunderstood").then(({ questions }) => showQuestions(questions, taught), failed(missed));
  }

  function showWords({ rows, total_rows }) {
    const row = ({ word, means }) =>
      h("li", h("div", h("strong", word), h("p.muted", means)), h("button.small", { onclick: () => openForgetting(word, load) }, t("words.forget")));
    fill(
      own,
      rows.length ? h("ul.rows", rows.map(row)) : emptyView("chat", t("words.own.none"), t("words.own.none.hint")),
      total_rows > rows.length && h("p.muted.failed", t("words.own.more", { shown: rows.length, total: total_rows })),
    );
  }

  function showQuestions(questions, taught) {
    function row({ text, reply, words, times, askers, last_at }) {
      const about = [times > 1 ? t("words.times", { times }) : t("words.once"), askers > 1 && t("words.people", { askers }), t("words.last", { time: moment(last_at) })];
      const inText = taught.filter((known) => text.toLowerCase().includes(known));
      const isTaught = inText.length > 0 && words.every((word) => inText.some((known) => known.includes(word.toLowerCase())));
      return h(
        "li",
        h("div", h("p.wording", marked(text, words)), h("p.muted", reply), h("p.muted", about.filter(Boolean).join(" · "))),
        h(
          "div.actions",
          isTaught ? h("span.badge", { "data-tone": "good" }, t("words.taught")) : h("button.small", { onclick: () => openTeaching(stretchOf(text, words), load, text) }, t("words.teach")),
          h("button.small.quiet", { onclick: () => ask(text) }, t("words.try")),
        ),
      );
    }
    fill(missed, questions.length ? h("ul.rows", questions.map(row)) : emptyView("check", t("words.missed.none")));
  }

  load();
  const teach = h("button", { onclick: () => openTeaching("", load) }, icon("plus"), t("words.teach"));
  return h(
    "div.stack.own-words",
    panelView({ title: t("words.missed"), lead: t("words.missed.lead") }, missed),
    panelView({ title: t("words.own"), lead: t("words.own.lead"), actions: teach }, own),
  );
}

const anyOf = (words) => words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");

const marked = (text, words) => (words.length ? text.split(new RegExp(`(${anyOf(words)})`)).map((piece, place) => (place % 2 ? h("mark", piece) : piece)) : text);

/** Unknown words that stand together are most likely one name. */
const stretchOf = (text, words) => (words.length ? (text.match(new RegExp(`(?:(?:${anyOf(words)})\\s*)+`))?.[0].trim() ?? "") : "");
