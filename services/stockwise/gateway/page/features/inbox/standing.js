// A person's standing questions, and their quiet hours.

import * as api from "../../scripts/api.js";
import { acting, fill, h, problemLine } from "../../scripts/dom.js";
import { emptyView, fieldView, loadingView, openDialog, panelView } from "../../scripts/layout.js";
import { unbroken } from "../../scripts/prose.js";
import { moment, t } from "../../scripts/words.js";

const TONES = { active: "good", paused: "plain", failing: "bad", stale: undefined };
const EXAMPLES = ["overdue", "low", "weekly"];

export function standingView(context) {
  const view = h("div.stack", loadingView());
  const load = async () => {
    const own = await api.get("standing-questions");
    fill(view, questionsView(own, context, load), quietView(own, load));
  };
  load().catch((error) => fill(view, h("p.problem", { role: "alert" }, error.message)));
  return view;
}

function questionsView(own, { ask, me }, load) {
  const { standing_questions: questions, limit, own_destinations: places } = own;
  const problem = problemLine();
  const lead = [
    limit && t("standing.count", { count: questions.length, limit }),
    places.length && t("standing.also_to", { places: places.join(", ") }),
  ];
  const example = (name) => h("button", { onclick: () => ask(t(`standing.example.${name}`)) }, t(`standing.example.${name}`));
  return panelView(
    { title: t("inbox.standing"), lead: lead.filter(Boolean).join(" ") },
    problem,
    questions.length
      ? h("ul.rows", questions.map((one) => questionView(one, own.groups, me, problem, load)))
      : [emptyView("bell", t("standing.none"), t("standing.none_hint")), h("div.actions.examples", EXAMPLES.map(example))],
  );
}

function questionView(one, groups, me, problem, load) {
  const path = `standing-questions/${one.id}`;
  const change = (body) => api.request(path, { method: "PATCH", body }).then(load);
  const isPaused = one.state === "paused";
  const state = h("span.badge", { "data-tone": TONES[one.state] }, t(`standing.state.${one.state}`));
  const facts = [
    one.when,
    one.next_at ? t("standing.next", { at: moment(one.next_at) }) : t("standing.checked", { at: moment(one.checked_at) }),
    one.groups.length && t("standing.to", { places: one.groups.join(", ") }),
  ];
  return h(
    "li",
    h(
      "div",
      h("p", h("span.muted", `${one.number}. `), h("strong", unbroken(one.title)), " ", state),
      h("p.muted.timing", unbroken(facts.filter(Boolean).join(" · "))),
      one.problem && !isPaused && h("p.problem", one.problem),
    ),
    h(
      "div.actions",
      groups.length > 0 && h("button.small", { onclick: () => chooseGroups(one, groups, me, change) }, t("standing.send_to")),
      h("button.small", { onclick: acting(problem, () => change({ paused: !isPaused })) }, t(isPaused ? "standing.resume" : "standing.pause")),
      h("button.small.danger", { onclick: () => confirmEnd(one, () => api.remove(path).then(load)) }, t("standing.end")),
    ),
  );
}

function confirmEnd(one, end) {
  const problem = problemLine();
  const onclick = acting(problem, () => end().then(() => dialog.close()));
  const dialog = openDialog(t("standing.end_title"), h("p", one.title), problem, h("div.actions", h("button.danger", { onclick }, t("standing.end"))));
}

function chooseGroups(one, groups, me, change) {
  const problem = problemLine();
  const boxes = groups.map((name) => h("input", { type: "checkbox", value: name, checked: one.groups.includes(name) }));
  const chosen = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const scope = [me.warehouses?.join(", ") ?? t("scope.all"), me.owner].filter(Boolean).join(" · ");
  const form = h(
    "form.groups",
    { onsubmit: acting(problem, () => change({ groups: chosen() }).then(() => dialog.close())) },
    boxes.map((box) => h("label", box, box.value)),
    h("p.notice", t("standing.rights", { role: t(`role.${me.role}`), scope })),
    problem,
    h("div.actions", h("button.primary", { type: "submit" }, t("standing.save"))),
  );
  const dialog = openDialog(t("standing.send_to"), form);
}

function quietView({ quiet_hours: hours }, load) {
  const problem = problemLine();
  const [start, end] = [hours?.start ?? "22:00", hours?.end ?? "07:00"].map((time) =>
    h("input", { type: "time", required: true, value: time.slice(0, 5) }),
  );
  const form = h(
    "form.quiet-hours",
    { onsubmit: acting(problem, () => api.put("quiet-hours", { start: start.value, end: end.value }).then(load)) },
    fieldView(t("quiet.from"), start),
    fieldView(t("quiet.to"), end),
    h(
      "div.actions",
      h("button", { type: "submit" }, t(hours ? "standing.save" : "quiet.turn_on")),
      hours && h("button.quiet", { onclick: acting(problem, () => api.remove("quiet-hours").then(load)) }, t("quiet.turn_off")),
    ),
  );
  const state = h("span.badge", { "data-tone": hours ? "good" : "plain" }, t(hours ? "quiet.on" : "quiet.off"));
  return panelView({ title: t("quiet.title"), lead: t("quiet.lead"), actions: state }, h("div.body", form, problem));
}
