// The admin's screen: a tab for each part that a feature exports as `admin`.

import { partsOf } from "../../scripts/features.js";
import { screenView, tabsView } from "../../scripts/layout.js";
import { t } from "../../scripts/words.js";

export const screens = [{ name: "admin", icon: "sliders", order: 90, roles: ["admin"], view: adminView, count }];

function adminView(context) {
  const parts = partsOf("admin", context.me);
  const current = parts.find(({ name }) => name === context.link.get("admin")) ?? parts[0];
  const tabs = tabsView(parts.map(({ name }) => ({ href: `#admin=${name}`, label: t(`admin.${name}`), current: name === current.name })));
  const screen = screenView({ title: t("nav.admin") }, tabs, current?.view(context));
  screen.classList.add("admin");
  return screen;
}

async function count(me) {
  const counts = await Promise.all(partsOf("admin", me).map((part) => part.count?.(me) ?? 0));
  return counts.reduce((sum, one) => sum + one, 0);
}
