// What the list of people and the list of tokens have in common.

import * as api from "../../scripts/api.js";
import { fill, h, problemLine } from "../../scripts/dom.js";
import { loadingView } from "../../scripts/layout.js";
import { t } from "../../scripts/words.js";
import { knownCodes } from "./access.js";

const SEARCHED_FROM = 9;
const MOST_SHOWN = 100;

/** `rowView(item, codes)` is drawn again once the data's codes are known. Returns the element, and `reload`. */
export function listOf(name, rowView, empty) {
  const [problem, rows] = [problemLine(), h("div", loadingView())];
  const search = h("input", {
    type: "search",
    placeholder: t("people.search"),
    ariaLabel: t("people.search"),
    oninput: draw,
  });
  const searchBar = h("div.body", { hidden: true }, search);
  let [items, codes] = [null, null];

  function draw() {
    if (!items) return;
    const wanted = search.value.trim().toLowerCase();
    const found = items
      .map((item) => rowView(item, codes))
      .filter((row) => row.firstChild.textContent.toLowerCase().includes(wanted));
    const more = found.length > MOST_SHOWN && h("li.muted", t("people.more", { count: found.length - MOST_SHOWN }));
    searchBar.hidden = items.length < SEARCHED_FROM && !wanted;
    fill(
      rows,
      items.length
        ? h("ul.rows", found.slice(0, MOST_SHOWN), more, !found.length && h("li.muted", t("people.none_found")))
        : empty,
    );
  }

  async function reload() {
    try {
      items = await everyPage(name);
      fill(problem);
      draw();
    } catch (error) {
      fill(problem, error.message);
      if (!items) fill(rows);
    }
  }

  reload();
  knownCodes().then((known) => {
    codes = known;
    draw();
  });
  return { view: [problem, searchBar, rows], reload };
}

async function everyPage(name) {
  const items = [];
  while (true) {
    const page = await api.get(`${name}?offset=${items.length}`);
    items.push(...page[name]);
    if (items.length >= page.total) return items;
  }
}
