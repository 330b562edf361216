// The player's results of the daily puzzles, and the streak.
import { keyedBelonging } from "../../shell/belongings.js";
import { streakOf } from "../../shell/days.js";

const TRIED_DAYS = 10;

/**
 * @typedef {object} DailyResult
 * @property {number} [moves]  missing from results of version 0.2
 * @property {number | null} over  moves over the best, or null until the server has said what the best is
 * @property {number} hints
 * @property {boolean} [shown]  whether the player had seen the solver's answer
 * @property {boolean} onTime
 */

/** Of two devices' results for one day. @param {DailyResult} newer @param {DailyResult} older @returns {DailyResult} */
const merged = (newer, older) => ({
  ...(!newer.shown && (older.shown || isShorter(newer, older)) ? newer : older),
  onTime: newer.onTime || older.onTime,
});

const { get: dailyResults, set: keep } = keyedBelonging("daily", merged);
export { dailyResults };

const tried = keyedBelonging("daily-tried", () => true, TRIED_DAYS);

/** The server shows a club's results of a day only to those who have tried its puzzle. @param {string} date */
export const keepTried = (date) => tried.set(date, true);

/** @param {DailyResult} next @param {DailyResult} before */
function isShorter(next, before) {
  if (next.moves !== undefined && before.moves !== undefined) return next.moves < before.moves;
  return next.over !== null && before.over !== null && next.over < before.over;
}

/** Keep a day's first result, or a shorter one found without the answer. @param {string} date @param {DailyResult} result */
export function keepDaily(date, result) {
  const before = dailyResults()[date];
  if (!before) keep(date, result);
  else if (!result.shown && isShorter(result, before)) keep(date, { ...result, onTime: before.onTime });
}

/** Complete a result that was kept before the best was known. @param {string} date @param {number} best */
export function compareDaily(date, best) {
  const result = dailyResults()[date];
  if (result?.moves !== undefined) keep(date, { ...result, over: result.moves - best });
}

export const streak = () => streakOf(dailyResults());
