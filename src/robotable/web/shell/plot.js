// A small line plot of several series. It fills its container's width, and its words keep their size.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LOCALE, loadCatalogues, t } from "./catalogues.js";
import { loadStyles } from "./styles.js";

/** @typedef {{x: number, y: number, mark?: string}} Point  `mark` says why the point stands out. */
/** @typedef {{name: string, points: Point[], colour?: string}} Series  The points are in order of `x`. */
/**
 * @typedef {object} Axis
 * @property {string} label
 * @property {(value: number) => string} [format]
 * @property {number[]} [includes] Values that it covers even if no point has them, such as 0.
 * @property {number[]} [ticks] By default, a few round whole numbers.
 */
/** @typedef {{ticks: number[], share: (value: number) => number, format: (value: number) => string}} Scale */

// Series differ in shape and dashes too, so that colour is never the only sign.
const SHAPES = ["M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "M-4-4h8v8h-8z", "M0-5 5 4H-5z", "M0-5 5 0 0 5-5 0z"];
const DASHES = ["none", "7 5", "1 5"];
const MOST_DOTS = 16; // A longer series shows only its last point, and those that are marked.
const MOST_STEPS = 4;
const NUMBER = { maximumFractionDigits: 1, useGrouping: false };

/** Multiples of 1, 2 or 5 times a power of ten, which enclose the range. @param {number} low @param {number} high */
function roundTicks(low, high) {
  const least = Math.max(1, (high - low) / MOST_STEPS);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** @param {Axis} axis @param {number[]} values @param {boolean} widen  to the round numbers on either side @returns {Scale} */
function scaleOf(axis, values, widen) {
  const covered = [...values, ...(axis.includes ?? [])];
  const ticks = axis.ticks ?? roundTicks(Math.min(...covered), Math.max(...covered));
  if (widen) covered.push(...ticks);
  const [low, high] = [Math.min(...covered), Math.max(...covered)];
  return {
    ticks: ticks.filter((tick) => low <= tick && tick <= high),
    share: (value) => (high > low ? (100 * (value - low)) / (high - low) : 50),
    format: axis.format ?? new Intl.NumberFormat(LOCALE, NUMBER).format,
  };
}

/** @param {number} index  of the series */
const dot = (index) => h("path", { class: "plot-dot", d: SHAPES[index % SHAPES.length] });

/** @param {Series} series @param {number} index */
const pen = (series, index) => ({
  "--pen": series.colour ?? `var(--dock-${(index + 1) % 12})`,
  "--dashes": DASHES[index % DASHES.length],
});

/** @param {Series} series @param {number} index @param {Scale} across @param {Scale} up */
function curve(series, index, across, up) {
  const places = series.points.map(({ x, y, mark }) => ({ x: across.share(x), y: 100 - up.share(y), mark }));
  const points = places.map(({ x, y }) => `${x},${y}`).join(" ");
  const dotted = places.filter(
    ({ mark }, n) => mark || places.length <= MOST_DOTS || n === places.length - 1,
  );
  return h(
    "g",
    { style: pen(series, index) },
    h(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      h("polyline", { class: "plot-edge", points }),
      h("polyline", { class: "plot-line", points }),
    ),
    dotted.map(({ x, y, mark }) =>
      h("svg", { x: `${x}%`, y: `${y}%` }, mark && h("circle", { class: "plot-mark", r: 9 }), dot(index)),
    ),
  );
}

/** @param {Scale} across @param {Scale} up */
const grid = (across, up) => [
  up.ticks.map((tick) => {
    const y = `${100 - up.share(tick)}%`;
    return [
      h("line", { class: "plot-grid", x2: "100%", y1: y, y2: y }),
      h("text", { class: "plot-up", x: -12, y }, up.format(tick)),
    ];
  }),
  across.ticks.map((tick) =>
    h("text", { x: `${across.share(tick)}%`, y: "100%", dy: "1.4em" }, across.format(tick)),
  ),
];

/** @param {Series} series @param {number} index */
const legendEntry = (series, index) =>
  h(
    "li",
    { style: pen(series, index) },
    h(
      "svg",
      { viewBox: "-18 -6 36 12", "aria-hidden": true },
      ["plot-edge", "plot-line"].map((name) => h("path", { class: name, d: "M-16 0h32" })),
      dot(index),
    ),
    h("bdi", null, series.name),
  );

/** The same points as text, for those who cannot see the plot. @param {{series: Series[], labels: string[], across: Scale, up: Scale}} props */
function Numbers({ series, labels, across, up }) {
  const [open, setOpen] = useState(false);
  /** @param {Point} point */
  const row = ({ x, y, mark }) =>
    h(
      "tr",
      null,
      h("td", null, across.format(x)),
      h("td", null, up.format(y), mark && h("div", { class: "quiet" }, mark)),
    );
  /** @param {Series} each */
  const table = ({ name, points }) =>
    h(
      "table",
      null,
      h("caption", null, h("bdi", null, name)),
      h(
        "tr",
        null,
        labels.map((label) => h("th", { scope: "col" }, label)),
      ),
      points.map(row),
    );
  /** @param {Event} event */
  const onToggle = (event) => setOpen(/** @type {HTMLDetailsElement} */ (event.currentTarget).open);
  return h("details", { onToggle }, h("summary", null, t("plot-numbers")), open && series.map(table));
}

/**
 * It loads its own styles and words, and draws nothing if there is no point.
 * @param {{title: string, series: Series[], x: Axis, y: Axis}} props  `title` is what a screen reader says.
 */
export function Plot({ title, series, x, y }) {
  const [loaded, setLoaded] = useState(false);
  useEffect(() => {
    Promise.all([loadStyles(["/web/shell/plot.css"]), loadCatalogues(["plot"])]).then(() => setLoaded(true));
  }, []);
  const points = series.flatMap((each) => each.points);
  if (!loaded || !points.length) return null;
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [across, up] = [scaleOf(x, xs, false), scaleOf(y, ys, true)];
  return h(
    "div",
    { class: "plot" },
    h("p", { class: "quiet" }, y.label),
    h(
      "div",
      { class: "plot-area" },
      h(
        "svg",
        { role: "img", "aria-label": title },
        grid(across, up),
        series.map((each, index) => curve(each, index, across, up)),
      ),
    ),
    h("p", { class: "quiet plot-across" }, x.label),
    series.length > 1 && h("ul", { class: "plot-legend" }, series.map(legendEntry)),
    h(Numbers, { series, labels: [x.label, y.label], across, up }),
  );
}
