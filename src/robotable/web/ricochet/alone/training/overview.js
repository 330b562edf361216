// A player's training at a glance: the rating and its plot, results by theme, misses, and the way to each exercise.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../shell/catalogues.js";
import { Plot } from "../../../shell/plot.js";
import { card, go } from "../../../shell/way-card.js";
import { Page } from "../page.js";
import { THEMES, themeHelp, themeName } from "../themes.js";
import { RatedPuzzles } from "./puzzles.js";
import { standing } from "./rating.js";
import { attempts, bestScore, dueMisses, misses, openTask, resultsByTheme, rushes } from "./record.js";

const MOST_POINTS = 120;

/** @param {number[]} ratings */
function ratingPlot(ratings) {
  const last = ratings.length - 1;
  const every = Math.ceil(ratings.length / MOST_POINTS);
  const points = ratings.flatMap((y, x) => (x % every === 0 || x === last ? [{ x, y }] : []));
  return h(Plot, {
    title: t("training-plot"),
    series: [{ name: t("training-plot.rating"), points }],
    x: { label: t("training-plot.puzzles") },
    y: { label: t("training-plot.rating"), format: String },
  });
}

/** @param {ReturnType<typeof resultsByTheme>[number]} results */
const themeRow = ({ theme, tried, solved }) =>
  h(
    "li",
    null,
    h(
      "a",
      { href: `/training/${theme}` },
      h("b", null, themeName(theme)),
      h("span", null, t("training-themes.results", { solved, tried })),
      h("small", { class: "quiet" }, themeHelp(theme)),
      h("i", { style: { "--share": String(tried && solved / tried) } }),
    ),
  );

function Overview() {
  // Back may bring this page from the browser's cache, as it was before the last puzzles.
  const [, redraw] = useState({});
  useEffect(() => addEventListener("pageshow", ({ persisted }) => persisted && redraw({})), []);
  const all = attempts();
  const { rating, provisional, ratings } = standing(all);
  const [due, waiting] = [dueMisses().length, misses().length];
  const runs = rushes();
  return h(
    Page,
    { title: t("training-title") },
    h(
      "main",
      { class: "ways training" },
      card(
        0,
        all.length ? t("training-rating", { rating: String(rating) }) : t("training-rated"),
        !all.length
          ? t("training-rated.about")
          : t(provisional ? "training-rating.provisional" : "training-rating.settled", {
              puzzles: all.length,
            }),
        go(openTask() ? t("training-rated.resume") : t("training-rated.start"), "/training/rated"),
        [
          all.length > 0 && ratingPlot(ratings),
          waiting > 0 &&
            h(
              "p",
              { class: "quiet" },
              due ? t("training-misses.due", { due }) : t("training-misses", { waiting }),
            ),
        ],
      ),
      card(
        11,
        t("training-rush"),
        runs.length
          ? t("training-rush.scores", { best: bestScore(runs), last: runs[0].score })
          : t("training-rush.about"),
        go(t("training-rush.open"), "/rush"),
      ),
      card(4, t("training-themes"), t("training-themes.about"), null, [
        h("ul", { class: "themes" }, resultsByTheme(all).map(themeRow)),
        h("p", { class: "quiet" }, t("training-estimate")),
      ]),
      card(
        5,
        t("alone-hardest"),
        t("alone-hardest.pitch"),
        h("a", { class: "button", href: "/hardest" }, t("alone-hardest.open")),
      ),
    ),
  );
}

/** @param {{name: string}} props  a theme, `rated` for puzzles of any theme, or nothing for the overview */
export const TrainingPage = ({ name }) =>
  name ? h(RatedPuzzles, { theme: THEMES.find((theme) => theme === name) }) : h(Overview, null);
