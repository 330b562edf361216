// The choice of a RoboRally puzzle: today's, an endless run, or one about a theme.
import { h } from "preact";
import { useFetched } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { button, mainButton, optionRows } from "../../shell/controls.js";
import { today } from "../../shell/days.js";
import { icon } from "../../shell/icons.js";
import { recall, remember, usePreference } from "../../shell/preferences.js";
import { card } from "../../shell/way-card.js";
import { dailyResults, solvedThemes, streak } from "./progress.js";
import { themeName } from "./words.js";

/** @typedef {Wire.Rally.PuzzleTheme} Theme */

export const MENU = "/rally-puzzles";
const GRADES = ["easy", "medium", "hard"];
const EASY = /** @type {Options} */ ({ grade: "easy" });

/** @template T @param {T[]} items */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/**
 * The address of a new puzzle, of the theme and grade that the player last chose.
 * @param {Theme[]} themes @param {string} [last]  a theme that a mixed run does not repeat
 */
export function newPuzzlePath(themes, last) {
  const wanted = recall("rally-puzzle-grade", EASY).grade;
  const { id, grades } =
    themes.find(({ id }) => id === recall("rally-puzzle-theme", "")) ??
    anyOf(themes.filter(({ id, grades }) => id !== last && grades.some((grade) => grade === wanted)));
  const grade = grades.find((grade) => grade === wanted) ?? grades[0];
  return `${MENU}/${id}-${grade}-${Math.random().toString(36).slice(2, 8) || "0"}`;
}

export function Menu() {
  /** @type {Theme[]} */
  const themes = useFetched("rally/puzzles") ?? [];
  const [options, setOptions] = usePreference("rally-puzzle-grade", EASY);
  const solved = dailyResults()[today()] ? "yes" : "no";
  /** @param {string} theme  or nothing, for a mixed run */
  const start = (theme) => () => {
    remember("rally-puzzle-theme", theme);
    location.assign(newPuzzlePath(themes));
  };
  /** @param {Theme[]} some */
  const list = (some) =>
    h(
      "div",
      { class: "themes" },
      some.map(({ id, option }) =>
        button(
          [themeName(id, option), solvedThemes().includes(id) && icon("check", t("rally-puzzle-solved"))],
          start(id),
          { "data-theme-id": id },
        ),
      ),
    );
  /** @type {Choice} */
  const grade = {
    key: "grade",
    label: t("rally-puzzle-grade.label"),
    help: t("rally-puzzle-grade.help", { grade: String(options.grade) }),
    values: GRADES.map((grade) => [grade, t("rally-puzzle-grade", { grade })]),
  };
  return h(
    "main",
    { class: "ways puzzle-menu" },
    card(
      3,
      t("rally-puzzle-daily"),
      t("rally-puzzle-daily.about", { solved, days: streak() }),
      h(
        "a",
        { class: "button primary", href: `${MENU}/${today()}`, "data-main": true },
        t("rally-puzzle-daily.play", { solved }),
      ),
    ),
    card(
      1,
      t("rally-puzzle-endless"),
      t("rally-puzzle-endless.about"),
      mainButton(t("rally-puzzle-endless.new"), start(""), { disabled: !themes.length }),
      optionRows([grade], options, setOptions),
    ),
    card(
      4,
      t("rally-puzzle-themes"),
      t("rally-puzzle-themes.about"),
      null,
      list(themes.filter(({ option }) => !option)),
    ),
    card(
      2,
      t("rally-puzzle-options"),
      t("rally-puzzle-options.about"),
      null,
      list(themes.filter(({ option }) => option)),
    ),
    h("a", { href: "/school" }, t("rally-puzzle-to-school")),
  );
}
