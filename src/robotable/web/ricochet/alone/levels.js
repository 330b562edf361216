// The kinds of endless puzzle.
import { t } from "../../shell/catalogues.js";
import { recall } from "../../shell/preferences.js";

/** The lengths of the shortest routes. @type {Record<string, [number, number]>} */
export const LEVELS = { easy: [2, 4], medium: [5, 7], hard: [8, 10], expert: [11, 14] };

/** @returns {Options} */
export const puzzleOptions = () =>
  recall("endless", { level: "easy", barriers: false, must_ricochet: false });

/** @returns {Choice} */
export const levelChoice = () => ({
  key: "level",
  label: t("alone-level"),
  help: t("alone-level.help"),
  values: Object.entries(LEVELS).map(([level, [least, most]]) => [
    level,
    t("alone-level.choice", { level, least, most }),
  ]),
});
