// The wizard's three steps. A credential stays in its field until the wizard closes, and goes with each request.

import * as api from "../../scripts/api.js";
import { acting, fill, h, problemLine } from "../../scripts/dom.js";
import { fieldView, panelView } from "../../scripts/layout.js";
import { proseView } from "../../scripts/prose.js";
import { tableView } from "../../scripts/table.js";
import { t } from "../../scripts/words.js";
import { fieldsForm } from "./fields.js";
import { input, select } from "./inputs.js";
import { ORIGINS } from "./origins.js";

const STEPS = ["connect", "confirm", "try"];

/** `close(news)` is called when it is saved or cancelled. */
export function wizardView(close) {
  const [steps, body, problem] = [h("ol.stages"), h("div"), problemLine()];
  let [confirming, tried] = [null, null];

  function show(step, content) {
    fill(steps, STEPS.map((name) => h("li", { ariaCurrent: name === step ? "step" : null }, t(`sources.step.${name}`))));
    fill(body, content);
    steps.scrollIntoView({ block: "nearest" });
  }
  const back = (step, content) => h("button", { onclick: () => show(step, content) }, t("sources.back"));

  async function dropTrial() {
    if (tried) await api.remove(`sources/${tried}?only_trial=true`).catch((error) => error.status === 404 || Promise.reject(error));
    tried = null;
  }

  const connecting = connectView((origin, preview) => {
    // What was confirmed is kept while it is the same source.
    const key = JSON.stringify([{ ...origin, secret: null }, preview.fields, preview.partial]);
    if (confirming?.key !== key) confirming = { key, ...confirmView(origin, preview) };
    confirming.origin = origin;
    show("confirm", confirming.view);
  });

  function confirmView(origin, preview) {
    const form = fieldsForm(preview, suggestedId(origin));
    const view = formView(form.view, [back("connect", connecting), submit(t("sources.continue"))], async () => {
      const draft = { ...form.read(), origin: confirming.origin };
      if (tried !== draft.source_id) await dropTrial();
      const { routed } = await api.post("sources", { ...draft, trial: true });
      tried = draft.source_id;
      const save = async () => {
        await api.post("sources", draft);
        close(t("sources.saved", { id: draft.source_id }));
      };
      show("try", tryView(draft.source_id, routed, back("confirm", view), save));
    });
    return { view };
  }

  show("connect", connecting);
  const actions = h("button.quiet", { onclick: acting(problem, () => dropTrial().then(() => close())) }, t("sources.cancel"));
  return panelView({ title: t("sources.add"), actions }, problem, h("div.body", steps, body));
}

function connectView(done) {
  const forms = Object.fromEntries(Object.entries(ORIGINS).map(([kind, make]) => [kind, make()]));
  const ofKind = h("div.stack", forms.sql.view);
  const kind = select(Object.keys(forms), (name) => t(`sources.kind.${name}`), { onchange: () => fill(ofKind, forms[kind.value].view) });
  return formView([h("div.pairs", fieldView(t("sources.kind"), kind)), ofKind], submit(t("sources.connect")), async () => {
    const { read, isReady } = forms[kind.value];
    if (isReady && !(await isReady())) return;
    const origin = read();
    done(origin, await api.post("sources/preview", { origin }));
  });
}

function tryView(id, routed, back, save) {
  const [question, reply, problem] = [input({ required: true, maxLength: 500 }), h("div.stack.tried", { role: "status" }), problemLine()];
  const session = crypto.getRandomValues(new Uint32Array(4)).join("-");
  async function ask(text) {
    fill(reply);
    const answer = await api.post("questions", { text, session_id: session });
    const choice = ({ label, reply }) => h("button", { onclick: acting(problem, () => ask(reply)) }, label);
    fill(
      reply,
      !answer.choices.length && !answer.calls.some(({ tool }) => tool === id) && h("p.notice", t("sources.not_used")),
      proseView(answer),
      answer.choices.length > 0 && h("div.actions", answer.choices.map(choice)),
      answer.tables.map((table) => tableView(table)),
    );
  }
  const asking = formView(fieldView(t("sources.question"), question, t("sources.question_hint")), h("button", { type: "submit" }, t("sources.ask")), () => ask(question.value));
  const actions = h("div.actions", back, h("button.primary", { onclick: acting(problem, save) }, t("sources.save")));
  return h("div.stack", h("p.muted", t("sources.trial_hint")), !routed && h("p.notice", t("sources.not_routed")), asking, reply, problem, actions);
}

function formView(content, buttons, action) {
  const problem = problemLine();
  return h("form.stack", { onsubmit: acting(problem, action) }, content, problem, h("div.actions", buttons));
}

const submit = (label) => h("button.primary", { type: "submit" }, label);

function suggestedId({ table, url, location }) {
  const fromPath = () => (url ?? location).split("?")[0].split("/").findLast((part) => part && !part.includes("{")).split(".")[0];
  return (table?.split(".").at(-1) ?? fromPath()).replace(/[^\w-]+/g, "_").replace(/^_+|_+$/g, "").slice(0, 64);
}
