// What this device remembers of each puzzle.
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

/** @returns {Record<string, Progress>} */
const puzzles = () => recall("puzzles", {});

/** @param {string} code @returns {Progress} */
export const progressOf = (code) =>
  puzzles()[code] ?? { slides: [], hint: null, hints: 0, optimum: null, shown: false };

/**
 * Change only these fields, since another tab may have changed the others. Gives the whole.
 * @param {string} code @param {Partial<Progress>} changes
 */
export function keepProgress(code, changes) {
  const progress = { ...progressOf(code), ...changes };
  const others = Object.entries(puzzles()).filter(([other]) => other !== code);
  remember("puzzles", Object.fromEntries([...others.slice(1 - KEPT_PUZZLES), [code, progress]]));
  return progress;
}
