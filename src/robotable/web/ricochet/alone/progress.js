// How far the player has got with each puzzle.
import { keyedBelonging } from "../../shell/belongings.js";

const KEPT_PUZZLES = 100;

/**
 * @typedef {object} Progress
 * @property {Ricochet.Slide[]} slides
 * @property {import("./hints.js").Hint | null} hint
 * @property {number} hints  how many were taken
 * @property {Ricochet.Finding | null} optimum  known once the puzzle has been solved
 * @property {boolean} shown  whether the shortest route has been given away
 */

/** Help that was taken on either device counts. @param {Progress} newer @param {Progress} older @returns {Progress} */
const merged = (newer, older) => ({
  ...newer,
  hints: Math.max(newer.hints, older.hints),
  optimum: newer.optimum ?? older.optimum,
  shown: newer.shown || older.shown,
});

const puzzles = keyedBelonging("puzzles", merged, KEPT_PUZZLES);

/** @param {string} code @returns {Progress} */
export const progressOf = (code) =>
  puzzles.get()[code] ?? { slides: [], hint: null, hints: 0, optimum: null, shown: false };

/**
 * Change only these fields, since another tab may have changed the others. Gives the whole.
 * @param {string} code @param {Partial<Progress>} changes
 */
export function keepProgress(code, changes) {
  const progress = { ...progressOf(code), ...changes };
  puzzles.set(code, progress);
  return progress;
}
