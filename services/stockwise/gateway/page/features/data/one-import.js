// One import: its progress while a job runs, then its questions, what it would change, and the button that applies it.

import * as api from "../../scripts/api.js";
import { acting, fill, h, icon, problemLine } from "../../scripts/dom.js";
import { loadingView } from "../../scripts/layout.js";
import { recount } from "../../scripts/top-bar.js";
import { t } from "../../scripts/words.js";
import { changesView } from "./changes.js";
import { Draft } from "./draft.js";
import { lookForLate } from "./feeds.js";
import { barView, size, sourceOf, stateBadge, stateOf, undoButton } from "./pieces.js";
import { questionsView } from "./questions.js";
import { optionsView, sheetView } from "./sheets.js";

const LOOK_EVERY_MS = 300;
const RETRY_MS = 2000;

export function importView(id) {
  const path = `imports/${encodeURIComponent(id)}`;
  const back = h("a.back", { href: "#admin=data" }, icon("chevron"), t("data.back"));
  const view = h("div.stack.import", back, loadingView());
  const bar = barView();

  async function follow(found) {
    const wasBusy = found.job;
    if (wasBusy) draw(found, h("div.body", bar.element));
    while (found.job) {
      const { stage = "waiting", done = 0, rows = 0 } = found.progress ?? {};
      bar.show(done, t(found.job === "undo" ? "data.stage.undo" : `data.stage.${stage}${found.job === "plan" && stage === "merging" ? ".plan" : ""}`, { rows }));
      await pause(LOOK_EVERY_MS);
      if (!view.isConnected) return;
      try {
        found = await api.get(path);
      } catch (error) {
        // The job goes on without this page, and across a restart.
        bar.show(done, error.message);
        await pause(RETRY_MS);
      }
    }
    show(found);
    if (!wasBusy) return;
    recount();
    lookForLate();
  }

  function draw(found, body, ...rest) {
    const about = [sourceOf(found), found.size !== null && size(found.size)].filter(Boolean).join(" · ");
    const head = h("header", h("div", h("h2", found.name), h("p.muted", about)), h("div.actions", stateBadge(found)));
    view.dataset.state = stateOf(found);
    fill(view, back, h("section.card.panel", head, body), rest);
    view.closest(".screen")?.scrollTo(0, 0);
  }

  function show(found) {
    const { outlook, state } = found;
    const isOpen = ["planned", "refused"].includes(state) && found.size !== null;
    const draft = isOpen ? new Draft(found.answers) : null;
    const asks = isOpen && outlook?.questions.length > 0;
    const isWorkedOut = outlook && (found.imported_at || outlook.stock.length > 0 || (state === "planned" && !asks));
    const lead = h("p", t(`data.lead.${asks ? "questions" : stateOf(found)}`));
    // A set-aside file's reason is its questions, which stand right below.
    const reason = found.problem && !(asks && state === "refused") && h("p.notice.reason", { role: "alert" }, icon("warning"), h("span", found.problem));
    draw(
      found,
      h("div.body", lead, reason, !isOpen && closedActions(found)),
      asks && questionsView(outlook.questions, draft),
      isWorkedOut && changesView(outlook, Boolean(found.imported_at)),
      // While a question is open, its rows are in neither the count nor the totals.
      outlook?.sheets.map((sheet) => sheetView(isWorkedOut ? sheet : { ...sheet, rows: null, totals: {} }, outlook, draft)),
      isOpen && [optionsView(draft), openActions(found, draft, asks)],
    );
  }

  function closedActions(found) {
    const problem = problemLine();
    const ask = found.state === "imported" && h("button.primary.small", { onclick: () => (location.hash = "ask") }, t("data.ask"));
    const dismiss = found.state === "refused" && h("button.small", { onclick: acting(problem, discard) }, t("data.discard"));
    return (ask || dismiss) && [h("div.actions", ask, found.can_undo && undoButton(found, follow), dismiss), problem];
  }

  async function discard() {
    await api.remove(path);
    location.hash = back.hash;
  }

  function openActions(found, draft, asks) {
    const [buttons, problem] = [h("div.actions"), problemLine()];
    const start = (job, answers) => acting(problem, async () => follow(await api.post(`${path}/${job}`, { round: found.round, answers: answers?.() })));
    draft.onChange = () => {
      const isReady = found.state === "planned" && !asks && !draft.isChanged;
      fill(
        buttons,
        h("button.quiet", { onclick: acting(problem, discard) }, t("data.discard")),
        found.answers.length > 0 && h("button.quiet", { onclick: start("plan", () => []) }, t("data.start_over")),
        isReady
          ? h("button.primary", { onclick: start("apply") }, t("data.import"))
          : h("button.primary", { onclick: start("plan", () => draft.answers), disabled: asks && !draft.isChanged }, t(asks ? "data.continue" : "data.check")),
      );
    };
    draft.onChange();
    return h("div.card.decide", problem, buttons);
  }

  api.get(path).then(follow, (error) => fill(view, back, h("p.problem", { role: "alert" }, error.message)));
  return view;
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
