// An answer's text, set so that its first sentence, which holds the headline figures, stands out.

import { h } from "./dom.js";
import { t } from "./words.js";

const SHORT_CHARS = 110;
// A sentence that runs on for longer ends at its first pause past 60 characters.
const FIRST_SENTENCE = /^.{0,220}?(?:[。？]|[.?](?: (?=[A-Z\d])|$))|^.{60,}?(?:[；，。]|[;.] )/;
const CODE_OR_DATE = /(\b\w{1,8}(?:-\w{1,8}){1,3}\b)/;
const FIGURE = /((?<![\w.,:/#-])-?\d{1,3}(?:,\d{3})*(?:\.\d+)?%?(?![\w:/-]|[.,]\d))/;

/** A line may break at a hyphen, which makes a code or a date read as two. */
export const unbroken = (text) => text.split(CODE_OR_DATE).map((part, place) => (place % 2 ? h("span.whole", part) : part));

const withFigures = (text) =>
  text.split(FIGURE).map((part, place) => (place % 2 ? h("b", part) : unbroken(part)));

export function proseView({ text, language, status, tables }) {
  const [line] = text.split("\n");
  const lead = status === "answered" ? (FIRST_SENTENCE.exec(line)?.[0] ?? line) : text;
  const rest = text.slice(lead.length).trimStart();
  // On a handheld, a long text would push the table that says the same off the screen.
  const folds = tables.length > 0 && rest.length > SHORT_CHARS;
  const onclick = ({ currentTarget }) => currentTarget.parentNode.classList.remove("folded");
  return h(
    folds ? "div.text.folded" : "div.text",
    { lang: language },
    h("p.lead", status === "answered" ? withFigures(lead) : unbroken(lead)),
    rest && h(line === text ? "p.rest.muted" : "p.rest", unbroken(rest)),
    folds && h("button.quiet", { onclick }, t("answer.more")),
  );
}
