// What the player has solved, and how far they have got with the latest puzzles.
import { belonging, keyedBelonging } from "../../shell/belongings.js";
import { streakOf } from "../../shell/days.js";

const KEPT_PUZZLES = 20;

/** @typedef {{hints: number, onTime: boolean}} DailyResult */
/** @typedef {{hints: number, actions: Action[]}} Progress */

const daily = keyedBelonging(
  "rally-daily",
  (/** @type {DailyResult} */ newer, /** @type {DailyResult} */ older) => (older.onTime ? older : newer),
);
const puzzles = keyedBelonging(
  "rally-puzzles",
  (/** @type {Progress} */ newer, /** @type {Progress} */ older) => ({
    ...newer,
    hints: Math.max(newer.hints, older.hints),
  }),
  KEPT_PUZZLES,
);
const themes = belonging("rally-themes");

/** @param {string} id */
export const isDaily = (id) => /^\d{4}-\d\d-\d\d$/.test(id);
export const dailyResults = daily.get;
export const streak = () => streakOf(daily.get());
/** Those in which the player has solved a puzzle. */
export const solvedThemes = themes.get;

/** @param {string} id @returns {Progress} */
export const progressOf = (id) => puzzles.get()[id] ?? { hints: 0, actions: [] };

/** @param {string} id @param {Partial<Progress>} changes */
export const keepProgress = (id, changes) => puzzles.set(id, { ...progressOf(id), ...changes });

/** A day keeps its first result. @param {Wire.Rally.PuzzleSummary} puzzle @param {DailyResult} result */
export function keepSolved({ id, theme }, result) {
  if (!themes.get().includes(theme)) themes.add(theme);
  if (isDaily(id) && !daily.get()[id]) daily.set(id, result);
}
