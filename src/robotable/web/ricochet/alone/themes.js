// A puzzle's themes and difficulty, in words.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";

/** A stored attempt has a bit for each, so a new one goes at the end. @type {Ricochet.Theme[]} */
export const THEMES = [
  "one_robot",
  "blocker",
  "blocker_moves_twice",
  "chain",
  "away_and_back",
  "black_robot",
];

/** @param {Ricochet.Theme} theme */
export const themeName = (theme) => t(`alone-theme-${theme.replaceAll("_", "-")}`);

/** @param {Ricochet.Theme} theme */
export const themeHelp = (theme) => t(`alone-theme-${theme.replaceAll("_", "-")}.help`);

/** @param {Ricochet.Assessment | null} assessment */
export const assessmentLine = (assessment) =>
  assessment?.length
    ? h(
        "p",
        { class: "assessment" },
        assessment.themes.map((theme) =>
          h("span", { class: "tag", title: themeHelp(theme) }, themeName(theme)),
        ),
        h("span", { class: "quiet" }, t("alone-difficulty", { difficulty: String(assessment.difficulty) })),
      )
    : null;
