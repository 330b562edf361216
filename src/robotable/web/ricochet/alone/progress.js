// What this device remembers of each puzzle, and of the daily ones.
import { recall, remember } from "../../shell/preferences.js";

const KEPT_PUZZLES = 100;

/**
 * @typedef {object} Progress
 * @property {Ricochet.Slide[]} slides
 * @property {import("./hints.js").Hint | null} hint
 * @property {number} hints  how many were taken
 * @property {Ricochet.Finding | null} optimum  known once the puzzle has been solved
 * @property {boolean} shown  whether the shortest route has been given away
 */

/** @typedef {{over: number, hints: number, onTime: boolean}} DailyResult */

/** @returns {Record<string, Progress>} */
const puzzles = () => recall("puzzles", {});

/** @param {string} code @returns {Progress} */
export const progressOf = (code) =>
  puzzles()[code] ?? { slides: [], hint: null, hints: 0, optimum: null, shown: false };

/** @param {string} code @param {Progress} progress */
export function keepProgress(code, progress) {
  const others = Object.entries(puzzles()).filter(([other]) => other !== code);
  remember("puzzles", Object.fromEntries([...others.slice(1 - KEPT_PUZZLES), [code, progress]]));
}

/** The player's own date, so many days from today. @param {number} [days] */
export function today(days = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days))
    .toISOString()
    .slice(0, 10);
}

/** @returns {Record<string, DailyResult | undefined>} */
export const dailyResults = () => recall("daily", {});

/** Keeps a day's best result. @param {string} date @param {DailyResult} result */
export function keepDaily(date, result) {
  const results = dailyResults();
  const before = results[date];
  if (before && before.over <= result.over) return;
  remember("daily", { ...results, [date]: { ...result, onTime: result.onTime || before?.onTime } });
}

/** Days in a row that were solved on time. Today's does not break it until the day is over. */
export function streak() {
  const results = dailyResults();
  let days = results[today()]?.onTime ? 1 : 0;
  for (let back = 1; results[today(-back)]?.onTime; back++) days++;
  return days;
}
