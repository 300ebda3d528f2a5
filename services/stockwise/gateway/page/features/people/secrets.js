// A link or a token, shown once so that it can be passed on.

import { fill, h, icon } from "../../scripts/dom.js";
import { openDialog } from "../../scripts/layout.js";
import { moment, t } from "../../scripts/words.js";

const QUIET_SQUARES = 4;

export function showLink(kind, { person, link }) {
  const isLocal = /^(localhost|127\..*|\[::1\])$/.test(new URL(link.url).hostname);
  openDialog(
    t(`people.${kind}_title`, { user: person.user }),
    h("p", t(`people.${kind}_lead`, { until: moment(link.expires_at) })),
    qrView(link.qr),
    secretView(t("people.link"), link.url),
    isLocal && h("p.notice", icon("warning"), t("people.local_link")),
  );
}

export function secretView(label, value) {
  const field = h("input", { value, readOnly: true, ariaLabel: label });
  const onclick = async () => {
    field.select();
    // The clipboard's own interface exists only under HTTPS and on this machine.
    await (navigator.clipboard?.writeText(value) ?? document.execCommand("copy"));
    fill(copy, icon("check"), t("people.copied"));
  };
  const copy = h("button.primary", { onclick: () => onclick().catch(() => {}) }, t("people.copy"));
  return h("div.secret", field, copy);
}

function qrView(rows) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  const size = rows.length + 2 * QUIET_SQUARES;
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  svg.setAttribute("viewBox", `${-QUIET_SQUARES} ${-QUIET_SQUARES} ${size} ${size}`);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", t("people.qr"));
  svg.classList.add("qr");
  path.setAttribute("d", squares.join(""));
  svg.append(path);
  return svg;
}
