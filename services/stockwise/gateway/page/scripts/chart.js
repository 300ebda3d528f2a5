// Draws a table's plot with Chart.js. The table below a chart holds the same figures for a screen reader.

import { isNumeric } from "./columns.js";
import { h } from "./dom.js";
import { plotOf, sum } from "./plot.js";
import { language, t, text } from "./words.js";

const [MOST_BARS_AT_ONCE, FIRST_BARS] = [30, 20];
const MOST_DOTS = 31;
const NARROW_PX = 520;
const LABEL_SHARE = 0.36;
const dark = matchMedia("(prefers-color-scheme: dark)");

/** Chart.js holds on to a chart until it is destroyed, and an element knows when it leaves the page. */
class PlotArea extends HTMLElement {
  #chart;
  #isNarrow;
  #resizes = new ResizeObserver(() => this.#isNarrow !== this.clientWidth < NARROW_PX && this.draw());
  #recolour = () => this.draw();

  async connectedCallback() {
    // Most answers have no chart, so the library is fetched by the first that has.
    await import("../vendor/chart.js/chart.umd.min.js");
    if (!this.isConnected) return;
    this.draw();
    this.#resizes.observe(this);
    dark.addEventListener("change", this.#recolour);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    dark.removeEventListener("change", this.#recolour);
    this.#chart?.destroy();
  }

  draw() {
    this.#chart?.destroy();
    this.#isNarrow = this.clientWidth < NARROW_PX;
    const style = getComputedStyle(this);
    Object.assign(Chart.defaults, { color: style.color, locale: "en-US" });
    Chart.defaults.font.family = style.fontFamily;
    this.#chart = new Chart(this.firstChild, configured(this.plot, (name) => style.getPropertyValue(`--${name}`), this.#isNarrow));
  }
}
customElements.define("plot-area", PlotArea);

export function chartView(table) {
  const whole = plotOf(table);
  if (!whole) return null;
  const { kind, stacked, labels, series, caption } = whole;
  const key = (one, place) => h("span", h("i", { "--tone": `var(--${toneOf(one, place)})` }), one.label);
  const area = (count) => {
    const plot = { ...whole, labels: labels.slice(0, count), series: series.map((one) => ({ ...one, values: one.values.slice(0, count) })) };
    const size = { "--rows": plot.labels.length, "--abreast": stacked ? 1 : series.length };
    return h("plot-area", { plot, "data-kind": kind, ...size }, h("canvas", { role: "img", ariaLabel: table.title }));
  };
  const goesWithoutSaying = !caption && series.length === 1 && table.columns.filter((_, place) => isNumeric(table, place)).length === 1;
  const folds = kind === "bars" && labels.length > MOST_BARS_AT_ONCE;
  const onclick = ({ currentTarget }) => {
    currentTarget.previousSibling.replaceWith(area());
    currentTarget.remove();
  };
  return h(
    "figure.chart",
    !goesWithoutSaying && h("figcaption", caption && h("strong", caption), series.map(key)),
    area(folds ? FIRST_BARS : undefined),
    folds && h("button.quiet.small", { onclick }, t("chart.all", { count: labels.length })),
  );
}

const toneOf = ({ isBackdrop }, place) => (isBackdrop ? "tone-rest" : `tone-${place}`);

function configured(plot, colour, isNarrow) {
  const { kind, stacked, labels, series } = plot;
  const isBars = kind === "bars";
  const dataset = (one, place) => {
    const tone = colour(toneOf(one, place));
    const marks = kind === "line" ? lineMarks(one, tone, series.length === 1) : barMarks(plot, isNarrow);
    return { label: one.label, data: one.values, backgroundColor: tone, borderColor: tone, ...marks };
  };
  const figures = {
    stacked,
    display: !isBars,
    beginAtZero: true,
    bounds: isBars ? "data" : "ticks",
    border: { display: false },
    grid: { color: colour("line"), drawTicks: false },
    ticks: { maxTicksLimit: 5, padding: 8, precision: series.every(({ values }) => values.every(isWhole)) ? 0 : undefined, callback: brief },
  };
  const members = { stacked, grid: { display: false }, border: { display: !isBars, color: colour("edge") } };
  const ends = plot.labels.map((_, row) => series.map(({ values }) => values[row]));
  const written = ends.map((values) => (stacked ? [text(sum(values))] : values.map(text)));
  const room = 12 + 7.5 * Math.max(...written.flat().map((figure) => figure.length));
  return {
    type: kind === "line" ? "line" : "bar",
    data: { labels, datasets: series.map(dataset) },
    plugins: isBars ? [figuresAtTheEnds(written, stacked, colour("ink"))] : [],
    options: {
      animation: false,
      maintainAspectRatio: false,
      indexAxis: isBars ? "y" : "x",
      interaction: { mode: "index", intersect: false, axis: isBars ? "y" : "x" },
      layout: { autoPadding: !isBars, padding: isBars ? { right: room, top: isNarrow ? 8 : 0 } : 0 },
      scales: isBars
        ? { x: figures, y: { ...members, ...names(plot, colour("ink"), isNarrow) } }
        : { x: { ...members, ...calendar(labels) }, y: figures },
      plugins: { legend: { display: false }, tooltip: tooltip(stacked, colour) },
    },
  };
}

const isWhole = (value) => Number.isInteger(value ?? 0);

function lineMarks({ values, isBackdrop }, tone, isAlone) {
  const isLonely = ({ dataIndex: at }) => values[at - 1] == null && values[at + 1] == null;
  return {
    borderWidth: 2,
    borderJoinStyle: "round",
    borderDash: isBackdrop ? [4, 4] : [],
    pointRadius: (point) => (values.length <= MOST_DOTS || isLonely(point) ? 2.5 : 0),
    fill: isAlone && { target: "origin", above: `${tone}1a`, below: `${tone}1a` },
  };
}

function barMarks({ kind, stacked }, isNarrow) {
  if (kind === "columns") return { maxBarThickness: 40, borderRadius: stacked ? 0 : 3, categoryPercentage: 0.85 };
  return { barThickness: isNarrow ? 12 : 14, borderRadius: stacked ? 0 : 3 };
}

/** On a handheld a name stands above its bar, where it has the whole width. */
function names({ labels, series, stacked }, color, isNarrow) {
  function callback(place) {
    return fitted(this.ctx, labels[place], this.chart.width * (isNarrow ? 0.98 : LABEL_SHARE));
  }
  const above = { mirror: true, padding: 0, labelOffset: -9 - 6 * (stacked ? 1 : series.length) };
  const afterFit = (axis) => Object.assign(axis, { paddingTop: 0, paddingBottom: 0 });
  return { afterFit, grid: { display: false, drawTicks: !isNarrow }, ticks: { color, autoSkip: false, callback, ...(isNarrow && above) } };
}

/** Cut in the middle, since the end of a name is often its size. */
function fitted(context, label, width) {
  context.font = Chart.helpers.toFont(Chart.defaults.font).string;
  const letters = [...label];
  let shown = label;
  for (let kept = Math.min(letters.length - 1, 120); kept > 4 && context.measureText(shown).width > width; kept--) {
    shown = [...letters.slice(0, Math.ceil(kept / 2)), "…", ...letters.slice(-Math.floor(kept / 2))].join("");
  }
  return shown;
}

function figuresAtTheEnds(written, stacked, color) {
  function afterDatasetsDraw(chart) {
    const { ctx } = chart;
    const bars = chart.data.datasets.map((_, place) => chart.getDatasetMeta(place).data);
    ctx.save();
    Object.assign(ctx, { fillStyle: color, textAlign: "left", textBaseline: "middle" });
    ctx.font = Chart.helpers.toFont({ ...Chart.defaults.font, weight: 500 }).string;
    written.forEach((figures, row) =>
      figures.forEach((figure, place) => {
        const marks = (stacked ? bars : [bars[place]]).map((all) => all[row]);
        ctx.fillText(figure, Math.max(...marks.flatMap(({ x, base }) => [x, base])) + 6, marks[0].y + 0.5);
      }),
    );
    ctx.restore();
  }
  return { id: "figures", afterDatasetsDraw };
}

function brief(value, _, ticks) {
  const isLarge = ticks.some((tick) => Math.abs(tick.value) >= 100_000);
  return isLarge ? value.toLocaleString(language, { notation: "compact", maximumFractionDigits: 2 }) : text(value);
}

/** Labels are counted back from the newest, which is the one that people look for. */
function calendar(labels) {
  function afterBuildTicks(axis) {
    axis.ctx.font = Chart.helpers.toFont(Chart.defaults.font).string;
    const widest = Math.max(...labels.map((_, place) => axis.ctx.measureText(step(labels, place)).width));
    const stride = Math.ceil(labels.length / Math.max(2, Math.floor((axis.chart.width - 50) / Math.max(widest * 1.3, 24))));
    axis.ticks = axis.ticks.filter(({ value }) => (labels.length - 1 - value) % stride === 0);
  }
  return { afterBuildTicks, ticks: { maxRotation: 0, autoSkip: false, callback: (place) => step(labels, place) } };
}

/** A weekday is cut short, and a day loses its year unless the chart spans more than one. */
function step(labels, place) {
  const label = labels[place];
  if (!/^\d/.test(label)) return label.slice(0, 3);
  const days = (Date.parse(labels.at(-1)) - Date.parse(labels[0])) / 86_400_000;
  if (!/^\d{4}-\d\d-\d\d$/.test(label) || days > 365) return label;
  return new Date(label).toLocaleDateString(language, { month: "short", day: "numeric", timeZone: "UTC" });
}

function tooltip(stacked, colour) {
  const footer = (items) => (stacked ? t("chart.total", { total: sum(items.map(({ raw }) => raw)) }) : "");
  return {
    ...{ backgroundColor: colour("surface"), borderColor: colour("edge"), borderWidth: 1, padding: 10, boxPadding: 4 },
    ...{ titleColor: colour("ink"), bodyColor: colour("ink"), footerColor: colour("ink"), boxWidth: 8, boxHeight: 8 },
    callbacks: {
      label: ({ dataset, raw }) => `${dataset.label}  ${text(raw) || "–"}`,
      labelColor: ({ dataset }) => ({ backgroundColor: dataset.borderColor, borderColor: dataset.borderColor }),
      footer,
    },
  };
}
