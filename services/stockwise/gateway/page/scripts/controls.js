// What an answer understood, as chips. Each control asks the same form again, with one thing changed.

import { PERIODS, warehouseToday } from "./days.js";
import { fill, h, icon } from "./dom.js";
import { t } from "./words.js";

export function controlsView(understood, { answer, answeredAt }, ask) {
  const { parts, splits, dated } = understood;
  const menu = h("div.menu", { hidden: true, role: "group" });
  let opener = null;

  function close() {
    if (opener) opener.ariaExpanded = "false";
    opener = null;
    menu.hidden = true;
  }
  const change = (text, form) => {
    close();
    ask(text, form);
  };
  function opens(name, content, ...label) {
    const onclick = ({ currentTarget }) => {
      const wasOpen = opener === currentTarget;
      close();
      if (wasOpen) return;
      opener = currentTarget;
      opener.ariaExpanded = "true";
      Object.assign(fill(menu, content()), { hidden: false, ariaLabel: name });
      menu.querySelector("button").focus({ preventScroll: true });
      menu.scrollIntoView({ block: "nearest" });
    };
    return h("button.opens", { onclick, title: name, ariaExpanded: "false" }, label, icon("down"));
  }
  function onkeydown({ key }) {
    if (key !== "Escape") return;
    opener?.focus();
    close();
  }

  const periods = () => periodMenu(understood.form, () => warehouseToday(understood.asked_at, answeredAt), change);
  const period = (label) => opens(t("controls.change_period"), periods, icon("calendar"), label);
  function chip({ job, label, without }) {
    const said = h("span", { lang: answer.language }, label);
    const drop = t("controls.drop", { part: label });
    return h(
      "li.chip",
      { "data-job": job },
      job === "period" && dated ? period(said) : said,
      without && h("button.drop", { onclick: () => change(drop, without), title: drop, ariaLabel: drop }, icon("close")),
    );
  }
  const offer = (button) => h("li.chip.offer", button);
  const lacksPeriod = dated && !parts.some(({ job }) => job === "period");
  return h(
    "div.controls",
    { onkeydown },
    h(
      "ul",
      { ariaLabel: t("controls.title") },
      parts.map(chip),
      lacksPeriod && offer(period(understood.of_now ? t("controls.now") : t("controls.any_period"))),
      Object.keys(splits).length > 0 &&
        offer(opens(t("controls.split"), () => splitMenu(understood, change), t("controls.split"))),
    ),
    menu,
  );
}

function periodMenu(form, today, change) {
  // Clock times and the days compared with belonged to the old period.
  const { time_from, time_to, compare_from, compare_to, ...rest } = form;
  const compare = form.compare ?? (compare_from && "previous");
  const during = (text, [first, last]) =>
    change(text, { ...rest, compare, date_from: first || undefined, date_to: last || undefined });
  const named = ([name, days]) =>
    h("button", { onclick: () => during(t(`days.${name}`), days(today())) }, t(`days.${name}`));

  const [from, to] = [form.date_from, form.date_to].map((day) =>
    h("input", { type: "date", value: day ?? "", max: "9999-12-31" }),
  );
  function onsubmit(event) {
    event.preventDefault();
    const days = [from.value, to.value];
    if (!days.some(Boolean)) return from.focus();
    const [first, last] = days.every(Boolean) ? days.sort() : days;
    const ends = { first, last };
    const text = !last ? t("controls.since", ends) : !first ? t("controls.until", ends) : t("controls.between", ends);
    during(text, [first, last]);
  }
  return [
    h("div.options", Object.entries(PERIODS).map(named)),
    h(
      "form.dates",
      { onsubmit },
      h("label", t("controls.from"), from),
      h("label", t("controls.to"), to),
      h("button.primary", { type: "submit" }, t("controls.apply")),
    ),
  ];
}

function splitMenu({ form, parts, splits }, change) {
  const { listed, order, rising, limit, ...rest } = form;
  // Groups can be ranked by the measure, its change or its mean, but have no date to go by.
  const isByMeasure = form.asks.some((name) => order?.replace(/_change$|_per_\w+$/, "") === name || order === name);
  const kept = isByMeasure ? { ...rest, order, rising, limit } : rest;
  const [first, second] = parts.filter(({ job }) => job === "split");
  const keep = h("input", { type: "checkbox" });
  const option = ([field, name]) => {
    const onclick = () =>
      keep.checked
        ? change(t("controls.split_too", { name }), { ...kept, by: [...form.by, field] })
        : change(t("controls.split_by", { name }), { ...kept, by: [field] });
    return h("button", { onclick }, name);
  };
  return [
    first && !second && h("label.tick", keep, t("controls.keep_split", { part: first.label })),
    h("div.options", Object.entries(splits).map(option)),
  ];
}
