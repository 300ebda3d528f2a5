// What an import could not settle. No choice is picked beforehand, so that none is made by a careless tap.

import { h } from "../../scripts/dom.js";
import { panelView } from "../../scripts/layout.js";
import { t } from "../../scripts/words.js";

export const questionsView = (questions, draft) =>
  panelView({ title: t("data.questions"), lead: t("data.questions.lead") }, questions.map((question, number) => questionView(question, `question-${number}`, draft)));

function questionView({ place, text, choices }, name, draft) {
  function choiceView({ label, answers, needs_code }) {
    const code = needs_code && h("input", { placeholder: t("data.new_code"), ariaLabel: t("data.new_code"), maxLength: 100, oninput: pick });
    const radio = h("input", { type: "radio", name, onchange: () => (pick(), code && code.focus()) });
    function pick() {
      radio.checked = true;
      draft.pick(name, code ? code.value.trim() && { ...answers, warehouse: code.value.trim() } : answers);
    }
    return h("div.offer", h("label", radio, label), code);
  }
  return h("fieldset.asks", h("legend", h("span.muted", place), text), choices.map(choiceView));
}
