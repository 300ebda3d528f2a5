// Admin's part that says which roles see each column of the company's own.

import * as api from "../../scripts/api.js";
import { fill, h, problemLine } from "../../scripts/dom.js";
import { emptyView, loadingView, panelView } from "../../scripts/layout.js";
import { t } from "../../scripts/words.js";
import { tableName } from "../data/pieces.js";

const ROLES = ["operator", "customer"];

export const admin = [{ name: "columns", order: 40, view: columnsView }];

function columnsView() {
  const [list, problem] = [h("div", loadingView()), problemLine()];

  function row({ table, header, numeric, roles }) {
    function tick(role) {
      async function onchange({ target }) {
        target.disabled = true;
        try {
          await api.put("columns", { table, header, role, opened: target.checked });
          fill(problem);
        } catch (error) {
          target.checked = !target.checked;
          fill(problem, error.message);
        }
        target.disabled = false;
      }
      return h("label.tick", h("input", { type: "checkbox", checked: roles.includes(role), onchange }), t(`role.${role}`));
    }
    const about = t(numeric ? "columns.numbers" : "columns.text", { table: tableName(table) });
    return h("li", { role: "group", ariaLabel: header }, h("div", h("strong", header), h("p.muted", about)), h("div.actions", ROLES.map(tick)));
  }

  api.get("columns").then(
    ({ columns, is_mapped }) => {
      const none = is_mapped ? emptyView("outside", t("columns.mapped")) : emptyView("sliders", t("columns.none"), t("columns.none.hint"));
      fill(list, columns.length ? h("ul.rows", columns.map(row)) : none);
    },
    (error) => (fill(list), fill(problem, error.message)),
  );
  return panelView({ title: t("columns.title"), lead: t("columns.lead") }, problem, list);
}
