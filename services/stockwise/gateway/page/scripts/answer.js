// One turn: the question, and its progress, failure or answer.

import { decisionView } from "../features/approvals/card.js";
import { approvalOpener } from "../features/approvals/ledger.js";
import * as api from "./api.js";
import { controlsView } from "./controls.js";
import { acting, h, icon, problemLine } from "./dom.js";
import { driller } from "./drilling.js";
import { evidenceView } from "./evidence.js";
import { viewsOf } from "./features.js";
import { proseView, unbroken } from "./prose.js";
import { tableView } from "./table.js";
import { t } from "./words.js";

export const statusBadge = (status) => h("span.badge", { "data-status": status }, t(`status.${status}`));

export function turnView(turn, context) {
  const view = turn.answer ? answerView : turn.error ? failureView : progressView;
  return h("article.turn", h("h2.question", turn.text), view(turn, context));
}

function progressView({ progress }) {
  const label = t(`progress.${progress?.stage ?? "sending"}`, { tools: progress?.tools.join(", ") });
  return h("div.progress", { role: "status" }, h("span.spinner"), label);
}

function failureView(turn, { conversation }) {
  const again = h("button", { onclick: () => conversation.send(turn) }, icon("again"), t("answer.again"));
  return h("div.card.answer", h("div.body", h("p.problem", turn.error), !turn.opened && h("div.actions", again)));
}

function answerView(turn, context) {
  const { me, conversation, ask } = context;
  const { answer } = turn;
  const open = turn === conversation.turns.at(-1) && answer.choices.length > 0;
  const choice = ({ label, reply }) => h("button", { onclick: () => ask(reply) }, h("span", unbroken(label)));
  const again = h("button", { onclick: () => ask(turn.text, turn.form) }, icon("again"), t("answer.again"));
  const [mark, feedback] = feedbackView(turn, conversation);
  return h(
    "div.card.answer",
    { "data-status": answer.status },
    h(
      "div.body",
      answer.status !== "answered" && !turn.decided && statusBadge(answer.status),
      proseView(turn.decided?.message ? { ...answer, text: turn.decided.message } : answer),
      open && h("div.actions.choices", { lang: answer.language }, answer.choices.map(choice)),
      answer.status === "unavailable" && h("div.actions", again),
    ),
    answer.understood?.map((understood) => controlsView(understood, turn, ask)),
    answer.tables.map((table) => tableView(table, exporter(answer, table), driller(answer, table, ask) ?? approvalOpener(table, me))),
    answer.approval_id && approvalView(turn, conversation),
    h("footer", evidenceView(answer, me), h("div.offers", viewsOf("answerActions", { ...context, turn, answer }), mark), feedback),
  );
}

function exporter(answer, table) {
  const call = answer.calls.find(({ id }) => id === table.call_id);
  if (call?.code !== 0) return null;
  return (format) => {
    const path = `tools/${encodeURIComponent(call.tool)}/export?${new URLSearchParams({ format, key: table.key })}`;
    // A list that was cut is exported whole, also when it was the question that cut it.
    const values = table.total_rows > table.rows.length ? { ...call.arguments, limit: undefined } : call.arguments;
    return api.download(path, values, { "Accept-Language": answer.language });
  };
}

function approvalView(turn, conversation) {
  const { approval_id: id, language: lang } = turn.answer;
  const keep = (card) => conversation.update(turn, { decided: { ...card, tables: [] } });
  return decisionView(turn.decided?.state ? turn.decided : { id }, keep, { lang, withWords: true });
}

function feedbackView(turn, conversation) {
  if (turn.reported) return [h("span.report.muted", { role: "status" }, icon("check"), t("wrong.thanks"))];
  const comment = h("input", { maxLength: 500, placeholder: t("wrong.comment"), ariaLabel: t("wrong.comment") });
  const problem = problemLine();
  const onsubmit = acting(problem, async () => {
    await api.post(`questions/${turn.answer.id}/feedback`, { comment: comment.value.trim() || undefined });
    conversation.update(turn, { reported: true });
  });
  const send = h("button", { type: "submit" }, t("wrong.send"));
  const form = h("form.feedback", { hidden: true, onsubmit }, comment, send, problem);
  const onclick = ({ currentTarget }) => {
    form.hidden = !form.hidden;
    currentTarget.ariaExpanded = String(!form.hidden);
    comment.focus();
  };
  const label = t("wrong.button");
  const toggle = { onclick, ariaExpanded: "false", ariaLabel: label, title: label };
  return [h("button.quiet.report", toggle, icon("flag"), label), form];
}
