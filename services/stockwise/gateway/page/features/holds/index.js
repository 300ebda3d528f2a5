// The holds that locks have left, and the button under a trace that locks all that is left.

import * as api from "../../scripts/api.js";
import { fill, h, icon, problemLine } from "../../scripts/dom.js";
import { emptyView, fieldView, loadingView, openDialog, screenView, tabsView } from "../../scripts/layout.js";
import { unbroken } from "../../scripts/prose.js";
import { tableView } from "../../scripts/table.js";
import { moment, t, text } from "../../scripts/words.js";

const SUPERVISORS = ["supervisor", "admin"];
const NOT_RECORDED = 501;

export const screens = [{ name: "holds", icon: "lock", order: 40, roles: ["operator", ...SUPERVISORS], view: holdsView }];
export const answerActions = [{ order: 10, roles: SUPERVISORS, view: lockButton }];

function lockButton({ turn, answer, conversation, ask }) {
  const isTrace = answer.calls.some((call) => call.arguments.view === "trace" && call.code === 0);
  if (!isTrace || !answer.tables.some(({ key }) => key === "stock")) return null;
  const onclick = () => {
    const reason = h("input", { required: true, maxLength: 300, enterKeyHint: "send" });
    const onsubmit = (event) => {
      event.preventDefault();
      if (!reason.value.trim()) return;
      dialog.close();
      // "All that is left" is of the question before it.
      if (turn !== conversation.turns.at(-1)) ask(turn.text, answer.understood[0]?.form);
      ask(t("holds.lock_request", { reason: reason.value.trim() }));
    };
    const send = h("button.primary", { type: "submit" }, t("holds.request"));
    const dialog = openDialog(t("holds.lock"), h("form", { onsubmit }, fieldView(t("holds.reason"), reason, t("holds.reason_hint")), send));
  };
  return h("button.small.primary", { onclick }, icon("lock"), t("holds.lock"));
}

async function listHolds(values) {
  const result = await api.post("tools/listHolds", values);
  if (result.code !== 0) throw Object.assign(new Error(result.message), { code: result.code });
  return result;
}

function holdsView(context) {
  const status = context.link.get("holds") === "ended" ? "ended" : "open";
  const [content, problem] = [h("div.stack", loadingView()), problemLine()];
  listHolds({ status }).then(
    ({ data: { rows, total_rows: total } }) =>
      fill(
        content,
        rows.map((hold) => holdView(hold, context)),
        total > rows.length && h("p.muted", t("holds.cut", { shown: rows.length, total })),
        !total && h("div.card", emptyView("lock", t(`holds.none.${status}`), status === "open" && t("holds.none_hint"))),
      ),
    (error) => (error.code === NOT_RECORDED ? fill(content, h("div.card", emptyView("lock", error.message))) : fill(content) && fill(problem, error.message)),
  );
  const tabs = [
    { href: "#holds", label: t("holds.open"), current: status === "open" },
    { href: "#holds=ended", label: t("holds.ended"), current: status === "ended" },
  ];
  return screenView({ title: t("nav.holds") }, tabsView(tabs), problem, content);
}

function holdView(hold, { me, ask }) {
  const { hold_no: number, status } = hold;
  const [isOpen, decides] = [status === "open", SUPERVISORS.includes(me.role)];
  const product = hold.sku_code ? [hold.product, hold.sku_code].filter(Boolean).join(" · ") : t("holds.products", { count: hold.products });
  const batch = hold.batch_no ? t("holds.batch", { batch: hold.batch_no }) : hold.batches > 0 && t("holds.batches", { count: hold.batches });
  const fact = (name, value) => value && h("div", h("dt", t(`holds.${name}`)), h("dd", value));
  const [stock, problem] = [h("div"), problemLine()];
  const showStock = async ({ currentTarget }) => {
    try {
      fill(stock, tableView(stockTable(await listHolds({ hold: number }))));
      currentTarget.remove();
    } catch (error) {
      fill(problem, error.message);
    }
  };
  return h(
    "article.card.hold",
    h(
      "header",
      h("div", h("h2", unbroken(product)), h("p.muted", unbroken([batch, hold.owner ?? hold.owner_code].filter(Boolean).join(" · ")))),
      isOpen ? h("p.amount", h("strong", text(hold.quantity)), h("span.muted", t("holds.locked"))) : h("span.badge", { "data-tone": "plain" }, t(`holds.status.${status}`)),
    ),
    h(
      "dl",
      fact("reason", hold.reason),
      fact("placed", `${hold.placed_by} · ${moment(hold.placed_at)}`),
      fact("approved", hold.approved_by),
      fact("released", hold.released_by && `${hold.released_by} · ${moment(hold.released_at)}`),
      fact("number", [h("span.whole", number), hold.follows && h("span.badge", { "data-tone": "good" }, t("holds.follows"))]),
    ),
    stock,
    problem,
    h(
      "div.actions",
      isOpen && decides && h("button.small", { onclick: () => ask(t("holds.release_request", { number })) }, t("holds.release")),
      hold.quantity > 0 && h("button.small", { onclick: showStock }, t("holds.where")),
      decides && h("a", { href: `#approvals=${hold.approval_id}` }, t("holds.approval")),
    ),
  );
}

function stockTable({ views, data }) {
  const { title, columns, total_rows } = views.find(({ key }) => key === "stock");
  const fields = Object.keys(columns);
  return { title, fields, total_rows, columns: Object.values(columns), rows: data.stock.map((row) => fields.map((field) => row[field])) };
}
