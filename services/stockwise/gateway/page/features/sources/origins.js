// The form that says where the rows are, for each kind of source. Each gives `{view, read}`.

import * as api from "../../scripts/api.js";
import { fill, h } from "../../scripts/dom.js";
import { fieldView } from "../../scripts/layout.js";
import { t } from "../../scripts/words.js";
import { filledIn, input, secretInput, select } from "./inputs.js";

export const ORIGINS = { sql: database, rest: webApi, file };

function database() {
  const server = select(["postgresql", "mysql"], (name) => ({ postgresql: "PostgreSQL", mysql: "MySQL, MariaDB" })[name]);
  const [host, name, user] = [1, 2, 3].map(() => input({ required: true }));
  const [port, secret] = [input({ type: "number", min: 1, max: 65535 }), secretInput()];
  const tls = select(["verify-full", "require", "disable"], (mode) => t(`sources.tls.${mode}`));
  const [table, tables] = [h("select", { required: true }), h("div")];
  const read = () => ({ kind: "sql", ...filledIn({ server, host, port, database: name, user, tls, table }), secret: secret.value });
  const login = h(
    "div.pairs",
    { oninput: () => fill(table) && fill(tables) },
    fieldView(t("sources.server"), server),
    fieldView(t("sources.host"), host),
    fieldView(t("sources.port"), port),
    fieldView(t("sources.database"), name),
    fieldView(t("sources.user"), user, t("sources.user_hint")),
    fieldView(t("sources.password"), secret, t("sources.secret_hint")),
    fieldView(t("sources.tls"), tls),
  );
  /** A database is first asked for its tables. */
  async function isReady() {
    if (table.value) return true;
    const found = await api.post("sources/tables", { origin: read() });
    if (!found.tables.length) throw new Error(t("sources.no_tables"));
    fill(table, ["", ...found.tables].map((value) => h("option", { value }, value)));
    fill(tables, fieldView(t("sources.table"), table, t("sources.connected")));
    table.focus();
    return false;
  }
  return { view: [login, tables], read, isReady };
}

function webApi() {
  const [samples, samplesView, login] = [new Map(), h("div.pairs"), httpLogin()];
  const names = () => [...new Set([...url.value.matchAll(/{([^{}]+)}/g)].map(([, name]) => name))];
  const sample = (name) => samples.get(name) ?? samples.set(name, input({ required: true })).get(name);
  const oninput = () => fill(samplesView, names().map((name) => fieldView(t("sources.sample", { name }), sample(name))));
  const [url, rows, param, next] = [input({ required: true, inputMode: "url", oninput }), input(), input(), input()];
  const style = select(["", "page", "offset", "cursor", "link"], (name) => t(`sources.paging.${name || "none"}`));
  const view = [
    fieldView(t("sources.url"), url, t("sources.url_hint")),
    samplesView,
    login.view,
    moreView(
      fieldView(t("sources.rows_at"), rows, t("sources.rows_at_hint")),
      fieldView(t("sources.paging"), style),
      fieldView(t("sources.paging_param"), param),
      fieldView(t("sources.paging_next"), next),
    ),
  ];
  const read = () => ({
    kind: "rest",
    ...filledIn({ url, rows }),
    ...login.read(),
    samples: filledIn(Object.fromEntries(names().map((name) => [name, sample(name)]))),
    paging: style.value ? filledIn({ style, param, next }) : null,
  });
  return { view, read };
}

function file() {
  const login = httpLogin();
  const location = input({ required: true, oninput: () => (login.view.hidden = location.value.startsWith("/")) });
  const choice = (...values) => select(["", ...values], (value) => t(`sources.option.${value || "auto"}`));
  const options = {
    format: choice("csv", "excel", "parquet"),
    sheet: input(),
    header_row: input({ type: "number", min: 1 }),
    encoding: input(),
    decimal: choice("point", "comma"),
    date_order: choice("dmy", "mdy", "ymd"),
  };
  const view = [
    fieldView(t("sources.location"), location, t("sources.location_hint")),
    login.view,
    moreView(Object.entries(options).map(([name, control]) => fieldView(t(`sources.file.${name}`), control))),
  ];
  return { view, read: () => ({ kind: "file", ...filledIn({ location }), ...login.read(), options: filledIn(options) }) };
}

function httpLogin() {
  const [user, secret] = [input({ required: true }), secretInput()];
  const kind = select(["none", "bearer", "header", "basic"], (name) => t(`sources.login.${name}`), { onchange: show });
  const view = h("div.pairs", fieldView(t("sources.login"), kind));
  function show() {
    const named = { header: t("sources.header"), basic: t("sources.user") }[kind.value];
    while (view.children.length > 1) view.lastChild.remove();
    if (named) view.append(fieldView(named, user));
    if (kind.value !== "none") view.append(fieldView(t(kind.value === "basic" ? "sources.password" : "sources.key"), secret, t("sources.secret_hint")));
  }
  const read = () => (kind.value === "none" || view.hidden ? {} : { login: kind.value, user: user.value.trim(), secret: secret.value });
  return { view, read };
}

const moreView = (...fields) => h("details", h("summary", t("sources.options")), h("div.pairs", fields));
