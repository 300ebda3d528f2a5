// Teaches or forgets a word through its tool, so that it is checked, approved and recorded as when it is asked for.

import * as api from "../../scripts/api.js";
import { acting, fill, h, problemLine } from "../../scripts/dom.js";
import { fieldView, loadingView, openDialog } from "../../scripts/layout.js";
import { t } from "../../scripts/words.js";

const WAITS = 202;
const KINDS = /^(product|category|warehouse|zone|location|partner|operator) (.+)/;

export function openTeaching(suggested, then, question) {
  const [word, means] = [h("input", { required: true, value: suggested }), h("input", { required: true })];
  const [problem, choices] = [problemLine(), h("div.actions")];

  async function propose(meaning) {
    const result = await api.post("tools/teachWord", { word: word.value, ...meaning });
    if (result.code === WAITS) return confirm(dialog, result, then);
    const offer = ({ label, reply }) => h("button.small", { onclick: acting(problem, () => propose(meaningOf(reply))) }, label);
    fill(choices, result.choices.map(offer));
    throw new Error(result.message);
  }

  const form = h(
    "form",
    { onsubmit: acting(problem, () => propose({ means: means.value })) },
    question && h("p.muted", question),
    fieldView(t("words.word"), word),
    fieldView(t("words.means"), means, t("words.means.hint")),
    problem,
    choices,
    h("button.primary", { type: "submit" }, t("words.next")),
  );
  const dialog = openDialog(t("words.teach"), form);
  if (suggested) means.focus();
}

/** A choice among things of several kinds names the kind before the code. */
function meaningOf(reply) {
  const [, kind, means] = KINDS.exec(reply) ?? [];
  return kind ? { kind, means } : { means: reply };
}

export async function openForgetting(word, then) {
  const dialog = openDialog(t("words.forget.title"), loadingView());
  const result = await api.post("tools/forgetWord", { word }).catch((error) => error);
  result.code === WAITS ? confirm(dialog, result, then) : fill(dialog.querySelector(".body"), fill(problemLine(), result.message));
}

function confirm(dialog, { approval_id, message }, then) {
  const problem = problemLine();
  const decide = (decision) => api.post(`approvals/${approval_id}`, { decision });
  let isDecided = false;
  const approve = acting(problem, async () => {
    const result = await decide("approve");
    isDecided = true;
    if (result.code !== 0) throw new Error(result.message);
    dialog.close();
    then();
  });
  // Or it would go on waiting for a supervisor.
  dialog.addEventListener("close", () => isDecided || decide("reject").catch(() => {}));
  fill(
    dialog.querySelector(".body"),
    h("p", message),
    problem,
    h("div.actions", h("button.primary", { onclick: approve }, t("words.confirm")), h("button", { onclick: () => dialog.close() }, t("words.cancel"))),
  );
}
